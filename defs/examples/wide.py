"""An invented GPU with 128-bit words, and a guard and control fields on every instruction.

@!P0 FADD.FTZ.RM R1, -R2, c[0x0][0x28] ?stall:4 ;
"""

# isort: skip_file
from collections.abc import Callable
from enum import Enum
from typing import Annotated, TypeAlias

from gpudsl import (
    Alias, Bits, Effect, Field, Flag, Imm, InRange, InRegister, Instruction, Keyword, Label,
    Register, RegisterClass, Rewrite, Spelled, T, Target, Value, any_of, bits, const, encoding,
    f32, fixed, fold, i1, i32, instruction, let, no_pattern, operand, pattern, registers, rewrite,
)  # fmt: skip
from gpudsl.behaviour import Execution, bit, write
from gpudsl.nodes import (
    IntCond, add, and_, br, fadd, fmul, fneg, load, mul, or_, select, store, xor,
)  # fmt: skip
from gpudsl.syntax import Dialect, Spelling, assign, decimal, flag, group, number, one_of

RZ, PT = Register("RZ", 255, bits=32), Register("PT", 7, bits=1)
R = registers("R{}", 255)
GPR = RegisterClass([i32, f32], [*R, RZ], prefix="%R")
PRED = RegisterClass([i1], [*registers("P{}", 7, bits=1), PT], prefix="%P")

Reg: TypeAlias = Annotated[Value[T], InRegister(GPR)]
Pred: TypeAlias = Annotated[Value[i1], InRegister(PRED)]
OFF, ZERO = const(i1, 0), const(i32, 0)


@encoding(width=128)
class IssueBits:
    guard: Field = bits(14, 12)
    unless: Field = bits(15)
    stall: Field = bits(115, 112)
    wait: Field = bits(121, 116)


@operand
class Issue:
    """What every instruction has: whether it runs, and what it waits for."""

    guard: Pred = PT.value(i1)
    unless: Imm[i1] = OFF
    stall: Annotated[Imm[i32], InRange(0, 15)] = ZERO
    wait: Annotated[Imm[i32], InRange(0, 63)] = ZERO

    def asm(self) -> Spelling:
        always = assign(self.guard.bits, 7), assign(self.unless.bits, 0)
        guard = one_of(always, ("@", flag(self.unless.bits, "!"), "$guard "))
        return guard, "$instruction", group("?stall:$stall", "?wait:$wait"), " ;"

    def encode(self) -> IssueBits:
        guard, unless = self.guard.bits, self.unless.bits
        return IssueBits(guard=guard, unless=unless, stall=self.stall.bits, wait=self.wait.bits)

    def behaviour(self) -> Value[i1]:
        return self.guard ^ self.unless


@encoding(width=34)
class SourceBits:
    value: Field = bits(31, 0)
    kind: Field = bits(33, 32)


@encoding(width=34)
class BankBits:
    offset: Field = bits(13, 0)
    bank: Field = bits(18, 14)
    spare: Field = fixed(31, 19, 0)
    kind: Field = fixed(33, 32, 2)


@operand
class Gpr(Value[T]):
    reg: Reg[T]

    def encode(self) -> SourceBits:
        return SourceBits(kind=0, value=self.reg.bits(7, 0))


@operand
class Immediate(Value[T]):
    value: Imm[T]

    def encode(self) -> SourceBits:
        return SourceBits(kind=1, value=self.value.bits)


@operand
class Real(Value[f32]):
    value: Annotated[Imm[f32], Spelled(decimal)]

    def encode(self) -> SourceBits:
        return SourceBits(kind=1, value=self.value.bits)


@operand
class Bank(Value[T]):
    """A word of constant memory. The selector never chooses it."""

    index: Annotated[Imm[i32], InRange(0, 31)]
    offset: Annotated[Imm[i32], InRange(0, 0x3FFF)]

    def matches(self) -> Value[T]:
        no_pattern()

    def asm(self) -> Spelling:
        offset = number(self.offset.bits, radix=16, scale=4)
        return "c[", number(self.index.bits, radix=16), "][", offset, "]"

    def encode(self) -> BankBits:
        return BankBits(bank=self.index.bits, offset=self.offset.bits)


Source: TypeAlias = Immediate[T] | Gpr[T] | Bank[T]
"""The selector takes the first case that matches, so the immediate goes before the register."""
FloatSource: TypeAlias = Real | Gpr[f32] | Bank[f32]


@operand
class Address(Value[i32]):
    base: Reg[i32]
    offset: Annotated[Imm[i32], InRange(0, 0xFFFFFF)] = ZERO

    def matches(self) -> Value[i32]:
        return any_of(add(self.base, self.offset), self.base)

    def asm(self) -> Spelling:
        offset = self.offset.bits
        return "[$base", one_of(assign(offset, 0), ("+", number(offset, radix=16))), "]"


@encoding(width=128)
class Word:
    """Its gaps are the fields of `IssueBits`."""

    op: Field = bits(11, 0)
    dst: Field = bits(23, 16, default=0)
    a: Field = bits(31, 24, default=0)
    b: Field = bits(65, 32, default=0)
    negate: Field = bits(66, default=0)
    ftz: Field = bits(67, default=0)
    mode: Field = bits(75, 68, default=0)
    spare: Field = fixed(111, 76, 0)
    top: Field = fixed(127, 122, 0)


class Round(Keyword, Enum):
    NEAREST = 0, ""
    DOWN = 1, ".RM"
    UP = 2, ".RP"
    TO_ZERO = 3, ".RZ"


@instruction
class Op(Instruction):
    mnemonic: str
    opcode: int


@instruction
class Float(Op):
    op: Callable[[Value[f32], Value[f32]], Value[f32]]

    def pattern(
        self, a: Reg[f32], b: FloatSource, neg: Imm[i1] = OFF, ftz: Imm[i1] = OFF,
        rounding: Round = Round.NEAREST,
    ) -> Reg[f32]:  # fmt: skip
        return self.op(fold(neg, a, fneg), b)

    def asm(self, neg: Bits, ftz: Bits) -> Spelling:
        return "$mnemonic", flag(ftz, ".FTZ"), "$rounding $dst, ", flag(neg, "-"), "$a, $b"

    def encode(self, dst: Bits, a: Bits, b: Bits, neg: Bits, ftz: Bits, rounding: Bits) -> Word:
        return Word(op=self.opcode, dst=dst, a=a, b=b, negate=neg, ftz=ftz, mode=rounding)


@instruction
class Integer(Op):
    op: Callable[[Value[i32], Value[i32]], Value[i32]]
    asm = "$mnemonic $dst, $a, $b"

    def pattern(self, a: Reg[i32], b: Source[i32]) -> Reg[i32]:
        return self.op(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=self.opcode, dst=dst, a=a, b=b)


@instruction
class Compare(Op):
    test: Callable[[Value[i32], Value[i32]], Value[i1]]
    asm = "$mnemonic $dst, $a, $b"

    def pattern(self, a: Reg[i32], b: Source[i32]) -> Pred:
        return self.test(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=self.opcode, dst=dst(2, 0), a=a, b=b)


@instruction
class Logic(Op):
    """Any function of two bits, given as its truth table."""

    asm = "$mnemonic $dst, $a, $b, $table"

    def pattern(
        self, a: Reg[i32], b: Source[i32], table: Annotated[int, InRange(0, 15)]
    ) -> Reg[i32]:
        no_pattern()

    def behaviour(self, dst: Value[i32], a: Value[i32], b: Value[i32], table: Value[i32]) -> None:
        rows = [~a & ~b, ~a & b, a & ~b, a & b]
        taken = [select(bit(table, n), row, ZERO) for n, row in enumerate(rows)]
        write(dst, taken[0] | taken[1] | taken[2] | taken[3])

    def encode(self, dst: Bits, a: Bits, b: Bits, table: Bits) -> Word:
        return Word(op=self.opcode, dst=dst, a=a, b=b, mode=table)


@instruction
class Load(Op):
    asm = "$mnemonic $dst, $at"

    def pattern(self, at: Address) -> Reg[i32]:
        return load(i32, at)

    def encode(self, dst: Bits, at: Bits, at_offset: Bits) -> Word:
        return Word(op=self.opcode, dst=dst, a=at, b=at_offset)


@instruction
class Store(Op):
    asm = "$mnemonic $at, $value"

    def pattern(self, at: Address, value: Reg[i32]) -> Effect:
        return store(value, at)

    def encode(self, at: Bits, at_offset: Bits, value: Bits) -> Word:
        return Word(op=self.opcode, dst=value, a=at, b=at_offset)


AS_ADDRESS = Spelled(lambda x: number(x, radix=16, pc_relative=16, from_start=True, address=True))
Distance: TypeAlias = Annotated[Label, InRange(-(1 << 31), (1 << 31) - 1), AS_ADDRESS]


@instruction
class Branch(Op):
    asm = "$mnemonic $to"

    def pattern(self, to: Distance) -> Effect:
        return br(to)

    def encode(self, to: Bits) -> Word:
        return Word(op=self.opcode, b=to)


FADD = Float("FADD", 0x021, fadd)
FMUL = Float("FMUL", 0x020, fmul)
IADD = Integer("IADD", 0x010, add)
IMUL = Integer("IMUL", 0x024, mul)
ISETP_LT = Compare("ISETP.LT", 0x00C, IntCond.LT)
ISETP_EQ = Compare("ISETP.EQ", 0x00D, IntCond.EQ)
LOP = Logic("LOP.LUT", 0x012)
LDG = Load("LDG.E", 0x181)
STG = Store("STG.E", 0x186)
with let(flags=[Flag.Branch, Flag.Terminator]):
    BRA = Branch("BRA", 0x147)

AND = Alias(LOP, "AND $dst, $a, $b", table=0b1000)
OR = Alias(LOP, "OR $dst, $a, $b", table=0b1110)
XOR = Alias(LOP, "XOR $dst, $a, $b", table=0b0110)
MOV = Alias(IADD, "MOV $dst, $b", a=RZ)
JMP = Alias(BRA, "JMP", printed=False)


@pattern
def logic(a: Value[i32], b: Source[i32]) -> list[Rewrite]:
    tables = {0b1000: and_(a, b), 0b1110: or_(a, b), 0b0110: xor(a, b)}
    return [rewrite(source, to=LOP(a, b, table)) for table, source in tables.items()]


@pattern
def constant(k: Imm[i32]) -> Rewrite:
    return rewrite(k, to=IADD(RZ.value(i32), Immediate(k)))


DIALECT = Dialect(comments=("//",), word_bytes=16)
WARPS = Execution(
    lanes=32, independent=True, computed={RZ: 0, PT: 1}, thread_id=R[0], arguments=R[1:9]
)
TARGET = Target("wide", common=Issue, pointer_types=[i32], dialect=DIALECT, execution=WARPS)
