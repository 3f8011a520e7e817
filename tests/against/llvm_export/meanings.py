"""A target with each thing that an operand, an alias or a shorter form can mean."""

# isort: skip_file
from typing import Annotated, TypeAlias

from gpudsl import (
    Alias, Bits, Effect, Field, Imm, InRange, Instruction, Label, RegisterClass, Spelled, Target,
    Value, bits, encoding, fixed, i32, instruction, no_pattern, registers,
)  # fmt: skip
from gpudsl.nodes import add
from gpudsl.syntax import Dialect, number

R = registers("r{}", 16)
GPR = RegisterClass([i32], R)
Signed: TypeAlias = Annotated[Imm[i32], InRange(-32768, 32767)]
Unsigned: TypeAlias = Annotated[Imm[i32], InRange(0, 31)]
Distance: TypeAlias = Annotated[
    Label, InRange(-32768, 32767), Spelled(lambda x: number(x, pc_relative=2))
]


@encoding(width=32)
class Long:
    op: Field = bits(7, 0)
    dst: Field = bits(11, 8)
    a: Field = bits(15, 12)
    k: Field = bits(31, 16)


@encoding(width=16)
class Short:
    op: Field = fixed(3, 0, 15)
    dst: Field = bits(6, 4)
    a: Field = bits(9, 7)
    k: Field = bits(15, 10)


@encoding(width=16)
class Near:
    op: Field = fixed(7, 0, 14)
    distance: Field = bits(15, 8)


@instruction
class AddImmediate(Instruction):
    asm = "addi $dst, $a, $k"

    def pattern(self, a: Value[i32], k: Signed) -> Value[i32]:
        return add(a, k)

    def encode(self, dst: Bits, a: Bits, k: Bits) -> list[Short | Long]:
        return [Short(dst=dst(2, 0), a=a(2, 0), k=k(5, 0)), Long(op=1, dst=dst, a=a, k=k)]


@instruction
class Rotate(Instruction):
    asm = "rot $dst, $a, $k"
    aliases = ("rol",)

    def pattern(self, a: Value[i32], k: Unsigned) -> Value[i32]:
        no_pattern()

    def encode(self, dst: Bits, a: Bits, k: Bits) -> Long:
        return Long(op=2, dst=dst, a=a, k=k)


@instruction
class Jump(Instruction):
    asm = "jmp $to"

    def pattern(self, to: Distance) -> Effect:
        no_pattern()

    def encode(self, to: Bits) -> list[Near | Long]:
        return [Near(distance=to(7, 0)), Long(op=3, dst=0, a=0, k=to)]


ADDI, ROT, JMP = AddImmediate(), Rotate(), Jump()
DEC = Alias(ADDI, "dec $dst", a="$dst", k=-1)
CLEAR = Alias(ROT, "clear $dst", a=R[0], k=0, printed=False)

TARGET = Target("meanings", dialect=Dialect(word_bytes=2))
