"""An f32 operand in an integer node."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, f32, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect


@instruction
class Xor(Instruction):
    def pattern(self, a: Reg[i32], b: Reg[f32]) -> Reg[i32]:
    # right: def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
        return xor(a, b)  # error: type-mismatch


XOR = Xor()

TARGET = Target("case", [toy], dialect=Dialect())
