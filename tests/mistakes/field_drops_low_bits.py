"""A field drops an offset's two low bits, though only one is always 0."""

from typing import Annotated, TypeAlias

import toy
from toy import Reg, Word

from gpudsl import Bits, Imm, InRange, Instruction, Satisfies, Target, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

Operand: TypeAlias = Annotated[Imm[i32], InRange(0, 4095), Satisfies(lambda x: x % 2 == 0)]
# right: Operand: TypeAlias = Annotated[Imm[i32], InRange(0, 4095), Satisfies(lambda x: x % 4 == 0)]


@instruction
class Xor(Instruction):
    def pattern(self, a: Reg[i32], b: Operand) -> Reg[i32]:
        return xor(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=4, dst=dst, a=a, b=b(11, 2))  # error: field-narrow


XOR = Xor()

TARGET = Target("case", [toy], dialect=Dialect())
