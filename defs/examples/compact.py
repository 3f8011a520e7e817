"""An invented GPU with instructions of 2 to 6 bytes, and 16, 32 and 64-bit views of its registers.

fadd r1, r2.discard, u3
"""

# isort: skip_file
from collections.abc import Callable
from enum import Enum
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Alias, Bits, Effect, Field, Flag, Imm, InRange, InRegister, Instruction, Keyword, Label,
    Register, RegisterClass, Spelled, T, Target, Value, bits, encoding, f16, f32, fixed, i16, i32,
    i64, instruction, let, operand, tuples,
)  # fmt: skip
from gpudsl.behaviour import Execution
from gpudsl.nodes import add, br, fadd, fmul, load, or_, store, sub
from gpudsl.syntax import Dialect, Spelling, flag, number


def file_of(letter: str, count: int) -> list[Register]:
    """32-bit registers with their halves. A code counts halves, so that all views share one."""
    return [
        Register(
            f"{letter}{n}",
            2 * n,
            parts=[Register(f"{letter}{n}{end}", 2 * n + i, bits=16) for i, end in enumerate("lh")],
        )
        for n in range(count)
    ]


R, U = file_of("r", 128), file_of("u", 256)
PAIRS = tuples("{}", R, 2, align=2, join="_")

GPR32 = RegisterClass([i32, f32], R, prefix="%r")
GPR16 = RegisterClass([i16, f16], [half for r in R for half in r.parts], prefix="%h")
GPR64 = RegisterClass([i64], PAIRS, prefix="%d")
UNIFORM32 = RegisterClass([i32, f32], U, prefix="%u")
UNIFORM16 = RegisterClass([i16, f16], [half for u in U for half in u.parts], prefix="%uh")

Reg: TypeAlias = Annotated[Value[T], InRegister(GPR32, GPR16, GPR64)]


class Hint(Keyword, Enum):
    """What becomes of a register's copy in the cache once it is read."""

    NONE = 1, ""
    CACHE = 2, ".cache"
    DISCARD = 3, ".discard"


# A source has 11 bits. What bits 9 and 8 mean depends on its case.


@encoding(width=11)
class GprBits:
    code: Field = bits(7, 0)
    hint: Field = bits(9, 8)
    kind: Field = fixed(10, 10, 0)


@encoding(width=11)
class UniformBits:
    code: Field = bits(8, 0)
    kind: Field = fixed(10, 9, 0b10)


@encoding(width=11)
class SmallBits:
    value: Field = bits(7, 0)
    kind: Field = fixed(10, 8, 0b000)


@operand
class Gpr(Value[T]):
    reg: Reg[T]
    hint: Hint = Hint.NONE
    asm = "$reg$hint"

    def encode(self) -> GprBits:
        return GprBits(code=self.reg.bits, hint=self.hint.bits)


@operand
class Uniform(Value[T]):
    reg: Annotated[Value[T], InRegister(UNIFORM32, UNIFORM16)]

    def encode(self) -> UniformBits:
        return UniformBits(code=self.reg.bits)


@operand
class Small(Value[T]):
    value: Annotated[Imm[T], InRange(0, 255)]

    def encode(self) -> SmallBits:
        return SmallBits(value=self.value.bits)


IntSource: TypeAlias = Small[T] | Gpr[T] | Uniform[T]
FloatSource: TypeAlias = Gpr[T] | Uniform[T]


@encoding(width=32)
class Head:
    op: Field = bits(6, 0)
    has_tail: Field = bits(7)
    dst: Field = bits(13, 8)
    a: Field = bits(19, 14)
    a_kind: Field = bits(22, 20)
    b: Field = bits(28, 23)
    b_kind: Field = bits(31, 29)


@encoding(width=48)
class WithTail:
    head: Head = bits(31, 0)
    dst: Field = bits(33, 32)
    a: Field = bits(35, 34)
    b: Field = bits(37, 36)
    sat: Field = bits(38)
    spare: Field = fixed(47, 39, 0)


@instruction
class Alu(Instruction, Generic[T]):
    """The tail holds the top bits of each operand, and is left out where they are all 0."""

    mnemonic: str
    opcode: int
    vt: type[T]
    op: Callable[[Value[T], Value[T]], Value[T]]

    def asm(self, sat: Bits) -> Spelling:
        return "$mnemonic", flag(sat, ".sat"), " $dst, $a, $b"

    def encode(self, dst: Bits, a: Bits, b: Bits, sat: Bits) -> list[Head | WithTail]:
        def head(has_tail: bool) -> Head:
            return Head(
                op=self.opcode, has_tail=has_tail, dst=dst(5, 0),
                a=a(5, 0), a_kind=a(10, 8), b=b(5, 0), b_kind=b(10, 8),
            )  # fmt: skip

        return [
            head(False),
            WithTail(head=head(True), dst=dst(7, 6), a=a(7, 6), b=b(7, 6), sat=sat),
        ]


@instruction
class Float(Alu[T]):
    def pattern(self, a: FloatSource[T], b: FloatSource[T], sat: bool = False) -> Reg[T]:
        return self.op(a, b)


@instruction
class Integer(Alu[T]):
    def pattern(self, a: IntSource[T], b: IntSource[T], sat: bool = False) -> Reg[T]:
        return self.op(a, b)


@encoding(width=32)
class MemoryWord:
    op: Field = bits(7, 0)
    data: Field = bits(15, 8)
    address: Field = bits(23, 16)
    spare: Field = fixed(31, 24, 0)


@instruction
class Memory(Instruction, Generic[T]):
    mnemonic: str
    opcode: int
    vt: type[T]
    asm = "$mnemonic $data, [$address]"
    result_names = ("data",)

    def encode(self, data: Bits, address: Bits) -> MemoryWord:
        return MemoryWord(op=self.opcode, data=data, address=address)


@instruction
class Load(Memory[T]):
    def pattern(self, address: Reg[i64]) -> Reg[T]:
        return load(self.vt, address)


@instruction
class Store(Memory[T]):
    def pattern(self, data: Reg[T], address: Reg[i64]) -> Effect:
        return store(data, address)


@encoding(width=16)
class Near:
    op: Field = fixed(7, 0, 0x20)
    distance: Field = bits(15, 8)


@encoding(width=48)
class Far:
    op: Field = fixed(15, 0, 0xA0)
    distance: Field = bits(47, 16)


Distance: TypeAlias = Annotated[
    Label, InRange(-(1 << 31), (1 << 31) - 1), Spelled(lambda x: number(x, pc_relative=1))
]


@instruction
class Jump(Instruction):
    """It grows where its target is more than a signed byte away."""

    asm = "jmp $to"

    def pattern(self, to: Distance) -> Effect:
        return br(to)

    def encode(self, to: Bits) -> list[Near | Far]:
        return [Near(distance=to(7, 0)), Far(distance=to)]


FADD = Float("fadd", 0x01, f32, fadd)
FADD16 = Float("fadd16", 0x02, f16, fadd)
FMUL = Float("fmul", 0x03, f32, fmul)
FMUL16 = Float("fmul16", 0x04, f16, fmul)
IADD = Integer("iadd", 0x05, i32, add)
IADD16 = Integer("iadd16", 0x06, i16, add)
ISUB = Integer("isub", 0x07, i32, sub)
OR = Integer("or", 0x08, i32, or_)

LOAD16, STORE16 = Load("load", 0x10, i16), Store("store", 0x14, i16)
LOAD32, STORE32 = Load("load", 0x11, i32), Store("store", 0x15, i32)
LOAD64, STORE64 = Load("load", 0x12, i64), Store("store", 0x16, i64)

with let(flags=[Flag.Branch, Flag.Terminator, Flag.Barrier]):
    JMP = Jump()

MOV = Alias(OR, "mov $dst, $a", b_small=0)

THREADS = Execution(thread_id=R[0], arguments=PAIRS[1:5])
TARGET = Target("compact", dialect=Dialect(word_bytes=2), execution=THREADS)
