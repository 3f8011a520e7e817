"""A condition admits 32 for a 5-bit field."""

from typing import Annotated, TypeAlias

import toy
from toy import Reg, Word

from gpudsl import Bits, Imm, Instruction, Satisfies, Target, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

Operand: TypeAlias = Annotated[Imm[i32], Satisfies(lambda x: x.between(0, 32))]
# right: Operand: TypeAlias = Annotated[Imm[i32], Satisfies(lambda x: x.between(0, 31))]


@instruction
class Xor(Instruction):
    def pattern(self, a: Reg[i32], b: Operand) -> Reg[i32]:
        return xor(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=4, dst=dst, a=b, b=a)  # error: field-narrow


XOR = Xor()

TARGET = Target("case", [toy], dialect=Dialect())
