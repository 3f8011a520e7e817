"""may_store is True on an increment."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, Value, i32, instruction, no_pattern
from gpudsl import behaviour as b


@instruction
class Step(Instruction):
    asm = "step $dst, $a"
    may_store = True  # error: behaviour-flag-spurious
    # right: may_store = False

    def pattern(self, a: Reg[i32]) -> Reg[i32]:
        no_pattern()

    def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:
        b.write(dst, a + 1)


STEP = Step()

TARGET = Target("case", [toy])
