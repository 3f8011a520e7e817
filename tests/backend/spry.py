"""A second target, as unlike minigpu as it can be.

Instructions have 1 to 7 bytes and overwrite their first source. A comparison sets a flag, and
arithmetic spoils it. A call pushes its return address, and has two words in registers. There is no
indirect jump, no choice and no 16-bit access. Floats have registers of their own, and only `full`
has them or a multiplier.
"""

# isort: skip_file
from collections.abc import Callable
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Bits, Effect, Feature, Field, Fixed, Imm, InRange, InRegister, Instruction, Label, Processor,
    Register, RegisterClass, Rewrite, Spelled, T, Target, TiedTo, U, Value, any_of, bits, const,
    encoding, f32, fixed, i1, i8, i32, instruction, let, no_pattern, operand, pattern, registers,
    rewrite,
)  # fmt: skip
from gpudsl import nodes as n
from gpudsl.abi import Abi
from gpudsl.behaviour import Execution, MemorySpace, jump, next_pc, nonzero, read, write
from gpudsl.nodes import FloatCond, IntCond
from gpudsl.syntax import Constants, Dialect, Inline, LiteralSlot, Relocation, number

MATH = Feature("a multiplier and float registers", name="math")
lean, full = Processor(), Processor([MATH], elf_flags=1)

MEMORY = MemorySpace("memory")

SP = Register("sp", 0, bits=32)
A = registers("a{}", 11, first_code=1)
F = [Register(f"f{index}", {MATH: index}, bits=32) for index in range(6)]
FLAG = Register("flag", 0, bits=1)
GPR = RegisterClass([i32], [SP, *A])
FPR = RegisterClass([f32], F)
FLAGS = RegisterClass([i1], [FLAG])

SMALL = tuple(Inline(32 + index, index, str(index)) for index in range(64))
NUMBERS = Constants(32, "f32", (*SMALL, Inline(96, 0xFFFFFFFF, "-1")), LiteralSlot(127))

Reg: TypeAlias = Annotated[Value[T], InRegister(GPR, FPR)]
Changed: TypeAlias = Annotated[Value[T], InRegister(GPR, FPR), TiedTo()]
Source: TypeAlias = Annotated[Value[i32], InRegister(GPR), NUMBERS]
Truth: TypeAlias = Annotated[Value[i1], Fixed(FLAG)]
IN_BYTES = Spelled(lambda x: number(x, pc_relative=1, from_start=True))
Near: TypeAlias = Annotated[Label, InRange(-(1 << 11), (1 << 11) - 1), IN_BYTES]
Far: TypeAlias = Annotated[Label, InRange(-(1 << 31), (1 << 31) - 1), IN_BYTES]


@encoding(width=8)
class Bare:
    op: Field = bits(7, 0)


@encoding(width=16)
class Pair:
    op: Field = bits(7, 0)
    a: Field = bits(11, 8)
    b: Field = bits(15, 12, default=0)


@encoding(width=24)
class WithByte:
    head: Pair = bits(15, 0)
    byte: Field = bits(23, 16)


@encoding(width=48)
class WithWord:
    head: Pair = bits(15, 0)
    word: Field = bits(47, 16)


@encoding(width=16)
class Hop:
    op: Field = bits(7, 0)
    distance: Field = bits(15, 8)


@encoding(width=24)
class Skip:
    op: Field = bits(7, 0)
    spare: Field = fixed(11, 8, 0)
    distance: Field = bits(23, 12)


@encoding(width=40)
class Leap:
    op: Field = bits(7, 0)
    distance: Field = bits(39, 8)


@instruction
class Named(Instruction):
    mnemonic: str
    opcode: int


@instruction
class FromSource(Named):
    asm = "$mnemonic $dst <- $b"

    def encode(self, dst: Bits, b: Bits) -> WithByte:
        return WithByte(head=Pair(op=self.opcode, a=dst), byte=b)


@instruction
class Move(FromSource):
    def pattern(self, b: Source) -> Reg[i32]:
        return b


@instruction
class Integer(FromSource):
    op: Callable[[Value[i32], Value[i32]], Value[i32]]
    defs = (FLAG,)

    def pattern(self, a: Changed[i32], b: Source) -> Reg[i32]:
        return self.op(a, b)

    def behaviour(self, dst: Reg[i32], a: Changed[i32], b: Source) -> None:
        write(dst, self.op(a, b))
        write(FLAG, nonzero(self.op(a, b)))


@instruction
class Unary(Named, Generic[T, U]):
    op: Callable[[Value[T]], Value[U]]
    asm = "$mnemonic $dst <- $b"

    def pattern(self, b: Reg[T]) -> Reg[U]:
        return self.op(b)

    def encode(self, dst: Bits, b: Bits) -> Pair:
        return Pair(op=self.opcode, a=dst, b=b)


@instruction
class Float(Named):
    op: Callable[[Value[f32], Value[f32]], Value[f32]]
    asm = "$mnemonic $dst <- $b"

    def pattern(self, a: Changed[f32], b: Reg[f32]) -> Reg[f32]:
        return self.op(a, b)

    def encode(self, dst: Bits, b: Bits) -> Pair:
        return Pair(op=self.opcode, a=dst, b=b)


@instruction
class Compare(Named):
    condition: IntCond
    asm = "$mnemonic $dst <- $a, $b"

    def pattern(self, a: Reg[i32], b: Source) -> Truth:
        return n.setcc(a, b, self.condition)

    def encode(self, a: Bits, b: Bits) -> WithByte:
        return WithByte(head=Pair(op=self.opcode, a=a), byte=b)


@instruction
class CompareFloats(Named):
    condition: FloatCond
    asm = "$mnemonic $dst <- $a, $b"

    def pattern(self, a: Reg[f32], b: Reg[f32]) -> Truth:
        return n.setcc(a, b, self.condition)

    def encode(self, a: Bits, b: Bits) -> Pair:
        return Pair(op=self.opcode, a=a, b=b)


@operand
class Address(Value[i32]):
    base: Reg[i32]
    offset: Annotated[Imm[i32], InRange(-(1 << 31), (1 << 31) - 1)] = const(i32, 0)
    asm = "$offset($base)"

    def matches(self) -> Value[i32]:
        return any_of(n.add(self.base, self.offset), self.base)


def access(opcode: int, data: Bits, at: Address) -> list[Pair | WithByte | WithWord]:
    plain, short, long = (Pair(op=opcode + i, a=data, b=at.base.bits) for i in range(3))
    offset = at.offset.bits
    return [plain, WithByte(head=short, byte=offset(7, 0)), WithWord(head=long, word=offset)]


@instruction
class Load(Named, Generic[T]):
    read: Callable[[Value[i32]], Value[T]]
    asm = "$mnemonic $dst <- $at"

    def pattern(self, at: Address) -> Reg[T]:
        return self.read(at)

    def encode(self, dst: Bits, at: Address) -> list[Pair | WithByte | WithWord]:
        return access(self.opcode, dst, at)


@instruction
class Store(Named, Generic[T]):
    write: Callable[[Value[T], Value[i32]], Effect]
    asm = "$mnemonic $at <- $value"

    def pattern(self, value: Reg[T], at: Address) -> Effect:
        return self.write(value, at)

    def encode(self, value: Bits, at: Address) -> list[Pair | WithByte | WithWord]:
        return access(self.opcode, value, at)


@instruction
class Branch(Named):
    where: bool
    asm = "$mnemonic $test, $to"

    def pattern(self, test: Truth, to: Near) -> Effect:
        return n.brcond(test if self.where else n.xor(test, const(i1, 1)), to)

    def encode(self, to: Bits) -> list[Hop | Skip]:
        return [Hop(op=self.opcode, distance=to(7, 0)), Skip(op=self.opcode + 1, distance=to)]


@instruction
class Jump(Named):
    asm = "$mnemonic $to"

    def pattern(self, to: Far) -> Effect:
        return n.br(to)

    def encode(self, to: Bits) -> list[Hop | Leap]:
        return [Hop(op=self.opcode, distance=to(7, 0)), Leap(op=self.opcode + 1, distance=to)]


def push_return_address() -> None:
    top = read(i32, SP) - 4
    MEMORY.store(top, next_pc(i32))
    write(SP, top)


@instruction
class Call(Jump):
    def pattern(self, to: Far) -> Effect:
        no_pattern()

    def behaviour(self, to: Far) -> None:
        push_return_address()
        jump(to)


@instruction
class CallRegister(Named):
    asm = "$mnemonic *$to"

    def pattern(self, to: Reg[i32]) -> Effect:
        no_pattern()

    def behaviour(self, to: Reg[i32]) -> None:
        push_return_address()
        jump(to)

    def encode(self, to: Bits) -> Pair:
        return Pair(op=self.opcode, a=to)


@instruction
class Return(Named):
    asm = "$mnemonic"

    def pattern(self) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        jump(MEMORY.load(i32, read(i32, SP)))
        write(SP, read(i32, SP) + 4)

    def encode(self) -> Bare:
        return Bare(op=self.opcode)


MOV = Move("mov", 0x01)
ADD, SUB = Integer("add", 0x02, n.add), Integer("sub", 0x03, n.sub)
AND, OR, XOR = Integer("and", 0x04, n.and_), Integer("or", 0x05, n.or_), Integer("xor", 0x06, n.xor)
SHL, SHR, SAR = (
    Integer("shl", 0x07, n.shl),
    Integer("shr", 0x08, n.srl),
    Integer("sar", 0x09, n.sra),
)
IS_EQ, IS_LT = Compare("is.eq", 0x10, IntCond.EQ), Compare("is.lt", 0x11, IntCond.LT)
LOAD = Load[i32]("load", 0x20, lambda at: n.load(i32, at))
LOADB = Load[i32]("loadb", 0x24, lambda at: n.sextload(i32, i8, at))
STORE = Store[i32]("store", 0x28, n.store)
STOREB = Store[i32]("storeb", 0x2C, lambda value, at: n.truncstore(i8, value, at))
IF, UNLESS = Branch("if", 0x40, True), Branch("unless", 0x42, False)
GOTO = Jump("goto", 0x44)

with let(uses=[SP], defs=[SP]):
    CALL = Call("call", 0x46, may_store=True)
    CALLR = CallRegister("call", 0x48, may_store=True)
    RETURN = Return("return", 0x49, may_load=True)

with let(requires=[MATH]):
    MUL = Integer("mul", 0x0A, n.mul)
    FMOV = Unary[f32, f32]("fmov", 0x50, lambda x: x)
    TO_FLOAT = Unary[i32, f32]("fbits", 0x51, lambda x: n.bitconvert(f32, x))
    FROM_FLOAT = Unary[f32, i32]("ibits", 0x52, lambda x: n.bitconvert(i32, x))
    FADD, FMUL = Float("fadd", 0x53, n.fadd), Float("fmul", 0x54, n.fmul)
    IS_FEQ = CompareFloats("is.feq", 0x55, FloatCond.OEQ)
    IS_FLT = CompareFloats("is.flt", 0x56, FloatCond.OLT)
    FLOAD = Load[f32]("fload", 0x30, lambda at: n.load(f32, at))
    FSTORE = Store[f32]("fstore", 0x34, n.store)


@pattern
def constant(k: Imm[i32]) -> Rewrite:
    return rewrite(k, to=MOV(k))


RELOCATIONS = (
    Relocation("R_SPRY_32", 1),
    Relocation("R_SPRY_FAR", 2, pc_relative=True, bias=1, role="branch"),
)
TARGET = Target(
    "spry",
    pointer_types=[i32],
    dialect=Dialect(
        comments=("#",),
        word_bytes=1,
        elf_machine=0x5350,
        elf_bits=32,
        relocations=RELOCATIONS,
        elf_flags_mask=1,
    ),
    execution=Execution(memories=[MEMORY]),
    abi=Abi(
        stack=SP,
        arguments=[A[2], A[1], F[0]],
        results=[A[0], F[1]],
        callee_saved=[*A[6:10], *F[4:]],
        reserved=[A[10]],
        stack_alignment=16,
    ),
)
