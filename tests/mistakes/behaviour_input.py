"""A behaviour changes its source."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, Value, i32, instruction, no_pattern
from gpudsl import behaviour as b


@instruction
class Step(Instruction):
    asm = "step $dst, $a"

    def pattern(self, a: Reg[i32]) -> Reg[i32]:
        no_pattern()

    def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:  # error: behaviour-writes-input
        b.write(dst, a + 1)
        b.write(a, a + 1)
        # right: pass


STEP = Step()

TARGET = Target("case", [toy])
