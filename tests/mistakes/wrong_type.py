"""An f32 operand in an integer sub."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, f32, i32, instruction
from gpudsl.nodes import ctpop, sub
from gpudsl.syntax import Dialect


@instruction
class Distance(Instruction):
    def pattern(self, a: Reg[i32], b: Reg[f32]) -> Reg[i32]:
    # right: def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
        return ctpop(sub(a, b))  # error: type-mismatch


DISTANCE = Distance()

TARGET = Target("case", [toy], dialect=Dialect())
