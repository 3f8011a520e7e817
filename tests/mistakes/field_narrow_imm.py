"""An immediate admits 16 bits, and its field holds 12."""

from typing import Annotated, TypeAlias

import toy
from toy import Reg, Word

from gpudsl import Bits, Imm, InRange, Instruction, Target, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

Operand: TypeAlias = Annotated[Imm[i32], InRange(-32768, 32767)]
# right: Operand: TypeAlias = Annotated[Imm[i32], InRange(-2048, 2047)]


@instruction
class Xor(Instruction):
    def pattern(self, a: Reg[i32], b: Operand) -> Reg[i32]:
        return xor(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=4, dst=dst, a=a, b=b)  # error: field-narrow


XOR = Xor()

TARGET = Target("case", [toy], dialect=Dialect())
