"""A third target, in the manner of NVIDIA's: big-endian words of 128 bits, each under a guard.

Comparisons write predicate registers, and a branch's target is written as an address.
There is a zero register, a source has cases, and a call names its link register.
"""

# isort: skip_file
from collections.abc import Callable
from enum import Enum
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Bits, Effect, Field, Imm, InRange, InRegister, Instruction, Keyword, Label, Register,
    RegisterClass, Rewrite, Spelled, T, Target, Value, any_of, bits, const, encoding, f32, fixed,
    fold, i1, i8, i16, i32, instruction, no_pattern, operand, pattern, registers, rewrite,
)  # fmt: skip
from gpudsl import nodes as n
from gpudsl.abi import Abi
from gpudsl.behaviour import Execution, jump, next_pc, write
from gpudsl.nodes import FloatCond, IntCond
from gpudsl.syntax import (
    Dialect, Relocation, Spelling, assign, decimal, flag, group, number, one_of,
)  # fmt: skip

R, RZ = registers("R{}", 15), Register("RZ", 15, bits=32, aliases=["ZERO"])
PT = Register("PT", 3, bits=1)
GPR = RegisterClass([i32, f32], [*R, RZ])
PRED = RegisterClass([i1], [*registers("P{}", 3, bits=1), PT])

Reg: TypeAlias = Annotated[Value[T], InRegister(GPR)]
Pred: TypeAlias = Annotated[Value[i1], InRegister(PRED)]
AS_ADDRESS = Spelled(lambda x: number(x, radix=16, pc_relative=16, from_start=True, address=True))
Place: TypeAlias = Annotated[Label, InRange(-32768, 32767), AS_ADDRESS]
OFF, ZERO = const(i1, 0), const(i32, 0)


@encoding(width=128)
class IssueBits:
    guard: Field = bits(9, 8)
    unless: Field = bits(10)
    stall: Field = bits(13, 11)
    reuse: Field = bits(14)


@operand
class Issue:
    guard: Pred = PT.value(i1)
    unless: Imm[i1] = OFF
    stall: Annotated[Imm[i32], InRange(0, 7)] = ZERO
    reuse: Imm[i1] = OFF

    def asm(self) -> Spelling:
        always = assign(self.guard.bits, 3), assign(self.unless.bits, 0)
        guard = one_of(always, ("@", flag(self.unless.bits, "!"), "$guard "))
        return guard, "$instruction", group("?stall:$stall", flag(self.reuse.bits, "?reuse")), " ;"

    def encode(self) -> IssueBits:
        guard, unless = self.guard.bits, self.unless.bits
        return IssueBits(guard=guard, unless=unless, stall=self.stall.bits, reuse=self.reuse.bits)

    def behaviour(self) -> Value[i1]:
        return self.guard ^ self.unless


@encoding(width=128)
class Word:
    op: Field = bits(7, 0)
    negate: Field = bits(15, default=0)
    dst: Field = bits(19, 16, default=0)
    a: Field = bits(23, 20, default=0)
    c: Field = bits(27, 24, default=0)
    mode: Field = bits(31, 28, default=0)
    b: Field = bits(64, 32, default=0)
    gap: Field = fixed(71, 65, 0)
    distance: Field = bits(87, 72, default=0)
    spare: Field = fixed(127, 88, 0)


@encoding(width=33)
class SourceBits:
    value: Field = bits(31, 0)
    kind: Field = bits(32)


@operand
class Gpr(Value[T]):
    reg: Reg[T]

    def encode(self) -> SourceBits:
        return SourceBits(kind=0, value=self.reg.bits(3, 0))


@operand
class Immediate(Value[i32]):
    value: Imm[i32]

    def encode(self) -> SourceBits:
        return SourceBits(kind=1, value=self.value.bits)


@operand
class Real(Value[f32]):
    value: Annotated[Imm[f32], Spelled(decimal)]

    def encode(self) -> SourceBits:
        return SourceBits(kind=1, value=self.value.bits)


Source: TypeAlias = Immediate | Gpr[i32]


@operand
class Address(Value[i32]):
    base: Reg[i32]
    offset: Annotated[Imm[i32], InRange(0, 0xFF)] = ZERO

    def matches(self) -> Value[i32]:
        return any_of(n.add(self.base, self.offset), self.base)

    def asm(self) -> Spelling:
        offset = self.offset.bits
        return "[$base", one_of(assign(offset, 0), ("+", number(offset, radix=16))), "]"


class Cache(Keyword, Enum):
    USUAL = 0, ""
    GLOBAL = 1, ".CG"
    ONCE = 2, ".CS"


@instruction
class Op(Instruction):
    mnemonic: str
    opcode: int


@instruction
class Binary(Op):
    asm = "$mnemonic $dst, $a, $b"

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=self.opcode, dst=dst, a=a, b=b)


@instruction
class Integer(Binary):
    op: Callable[[Value[i32], Value[i32]], Value[i32]]

    def pattern(self, a: Reg[i32], b: Source) -> Reg[i32]:
        return self.op(a, b)


@instruction
class Compare(Binary):
    condition: IntCond

    def pattern(self, a: Reg[i32], b: Source) -> Pred:
        return n.setcc(a, b, self.condition)


@instruction
class CompareFloats(Binary):
    condition: FloatCond

    def pattern(self, a: Reg[f32], b: Reg[f32]) -> Pred:
        return n.setcc(a, b, self.condition)


@instruction
class Float(Op):
    op: Callable[[Value[f32], Value[f32]], Value[f32]]

    def pattern(self, a: Reg[f32], b: Real | Gpr[f32], neg: Imm[i1] = OFF) -> Reg[f32]:
        return self.op(fold(neg, a, n.fneg), b)

    def asm(self, neg: Bits) -> Spelling:
        return "$mnemonic $dst, ", flag(neg, "-"), "$a, $b"

    def encode(self, dst: Bits, a: Bits, b: Bits, neg: Bits) -> Word:
        return Word(op=self.opcode, dst=dst, a=a, b=b, negate=neg)


@instruction
class Select(Op):
    asm = "$mnemonic $dst, $a, $b, $test"

    def pattern(self, a: Reg[i32], b: Reg[i32], test: Pred) -> Reg[i32]:
        return n.select(test, a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits, test: Bits) -> Word:
        return Word(op=self.opcode, dst=dst, a=a, b=b, c=test)


@instruction
class Move(Op):
    asm = "$mnemonic $dst, $value"

    def pattern(self, value: Imm[i32]) -> Reg[i32]:
        return value

    def encode(self, dst: Bits, value: Bits) -> Word:
        return Word(op=self.opcode, dst=dst, b=value)


@instruction
class Load(Op, Generic[T]):
    read: Callable[[Value[i32]], Value[T]]
    asm = "$mnemonic$cache $dst, $at"

    def pattern(self, at: Address, cache: Cache = Cache.USUAL) -> Reg[T]:
        return self.read(at)

    def encode(self, dst: Bits, at: Address, cache: Bits) -> Word:
        return Word(op=self.opcode, dst=dst, a=at.base.bits, b=at.offset.bits, mode=cache)


@instruction
class Store(Op):
    put: Callable[[Value[i32], Value[i32]], Effect]
    asm = "$mnemonic $at, $value"

    def pattern(self, value: Reg[i32], at: Address) -> Effect:
        return self.put(value, at)

    def encode(self, value: Bits, at: Address) -> Word:
        return Word(op=self.opcode, dst=value, a=at.base.bits, b=at.offset.bits)


@instruction
class AtomicAdd(Binary):
    def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
        return n.atomic_load_add(a, b)


@instruction
class CompareAndSwap(Op):
    asm = "$mnemonic $dst, [$a], $b, $c"

    def pattern(self, a: Reg[i32], b: Reg[i32], c: Reg[i32]) -> Reg[i32]:
        return n.atomic_cmp_swap(a, b, c)

    def encode(self, dst: Bits, a: Bits, b: Bits, c: Bits) -> Word:
        return Word(op=self.opcode, dst=dst, a=a, b=b, c=c)


@instruction
class Fence(Op):
    asm = "$mnemonic"

    def pattern(self) -> Effect:
        return n.atomic_fence()

    def encode(self) -> Word:
        return Word(op=self.opcode)


@instruction
class Jump(Op):
    asm = "$mnemonic $to"

    def pattern(self, to: Place) -> Effect:
        return n.br(to)

    def encode(self, to: Bits) -> Word:
        return Word(op=self.opcode, distance=to)


@instruction
class Branch(Op):
    def pattern(self, test: Pred, to: Place, neg: Imm[i1] = OFF) -> Effect:
        return n.brcond(fold(neg, test, lambda truth: n.xor(truth, const(i1, 1))), to)

    def asm(self, neg: Bits) -> Spelling:
        return "$mnemonic ", flag(neg, "!"), "$test, $to"

    def encode(self, test: Bits, to: Bits, neg: Bits) -> Word:
        return Word(op=self.opcode, c=test, distance=to, negate=neg)


@instruction
class JumpToRegister(Op):
    asm = "$mnemonic $to"

    def pattern(self, to: Reg[i32]) -> Effect:
        no_pattern()

    def behaviour(self, to: Reg[i32]) -> None:
        jump(to)

    def encode(self, to: Bits) -> Word:
        return Word(op=self.opcode, a=to)


@instruction
class CallRegister(Op):
    asm = "$mnemonic $dst, $to"

    def pattern(self, to: Reg[i32]) -> Reg[i32]:
        no_pattern()

    def behaviour(self, dst: Reg[i32], to: Reg[i32]) -> None:
        write(dst, next_pc(i32))
        jump(to)

    def encode(self, dst: Bits, to: Bits) -> Word:
        return Word(op=self.opcode, dst=dst, a=to)


MOV = Move("MOV32I", 1)
IADD, ISUB, IMUL = Integer("IADD", 2, n.add), Integer("ISUB", 3, n.sub), Integer("IMUL", 4, n.mul)
AND, OR, XOR = Integer("AND", 5, n.and_), Integer("OR", 6, n.or_), Integer("XOR", 7, n.xor)
SHL, SHR, SAR = Integer("SHL", 8, n.shl), Integer("SHR", 9, n.srl), Integer("SAR", 10, n.sra)
UDIV, UMIN = Integer("UDIV", 11, n.udiv), Integer("UMIN", 12, n.umin)
EQ, LT = Compare("ISETP.EQ", 16, IntCond.EQ), Compare("ISETP.LT", 17, IntCond.LT)
LO = Compare("ISETP.LO", 18, IntCond.ULT)
FLE = CompareFloats("FSETP.LE", 19, FloatCond.OLE)
FADD, FMUL = Float("FADD", 20, n.fadd), Float("FMUL", 21, n.fmul)
SEL = Select("SEL", 22)
LD = Load[i32]("LD", 32, lambda at: n.load(i32, at))
LDB = Load[i32]("LD.U8", 33, lambda at: n.zextload(i32, i8, at))
LDH = Load[i32]("LD.S16", 34, lambda at: n.sextload(i32, i16, at))
ST, STB = Store("ST", 36, n.store), Store("ST.8", 37, lambda x, at: n.truncstore(i8, x, at))
ATOM, CAS = AtomicAdd("ATOM.ADD", 48), CompareAndSwap("ATOM.CAS", 49)
MEMBAR = Fence("MEMBAR", 50)
BRP = Branch("BRP", 39)
BRA, BRX, CALL = Jump("BRA", 40), JumpToRegister("BRX", 41), CallRegister("CALL", 42)


@pattern
def zero() -> Rewrite:
    return rewrite(ZERO, to=RZ.value(i32))


TARGET = Target(
    "guarded",
    common=Issue,
    pointer_types=[i32],
    dialect=Dialect(
        comments=("//",),
        word_bytes=16,
        big_endian=True,
        elf_machine=0x4755,
        relocations=(Relocation("R_GUARDED_32", 1),),
    ),
    execution=Execution(computed={RZ: 0, PT: 1}),
    abi=Abi(stack=R[1], link=R[0], arguments=R[4:8], results=R[4:6], callee_saved=R[11:]),
)
