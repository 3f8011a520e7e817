"""Two inputs are tied."""

from typing import Annotated, TypeAlias

import toy
from toy import Reg

from gpudsl import Instruction, Target, TiedTo, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

Operand: TypeAlias = Annotated[Reg[i32], TiedTo("b")]
# right: Operand: TypeAlias = Annotated[Reg[i32], TiedTo("dst")]


@instruction
class Xor(Instruction):
    def pattern(self, a: Operand, b: Reg[i32]) -> Reg[i32]:  # error: tied-inputs
        return xor(a, b)


XOR = Xor()

TARGET = Target("case", [toy], dialect=Dialect())
