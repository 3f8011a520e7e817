"""An input has the name of the result."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, i32, instruction
from gpudsl.nodes import ctpop
from gpudsl.syntax import Dialect


@instruction
class Count(Instruction):
    def pattern(self, dst: Reg[i32]) -> Reg[i32]:  # error: operand-name-dup
    # right: def pattern(self, src: Reg[i32]) -> Reg[i32]:
        return ctpop(dst)
        # right: return ctpop(src)


COUNT = Count()

TARGET = Target("case", [toy], dialect=Dialect())
