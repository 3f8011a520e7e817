"""An i1 operand has an i32 default."""

import toy

from gpudsl import Effect, Imm, Instruction, Target, const, i1, i32, instruction, no_pattern
from gpudsl.syntax import Dialect


@instruction
class Wait(Instruction):
    def pattern(self, flag: Imm[i1] = const(i32, 7)) -> Effect:  # error: default-type
    # right: def pattern(self, flag: Imm[i1] = const(i1, 1)) -> Effect:
        no_pattern()


WAIT = Wait()

TARGET = Target("case", [toy], dialect=Dialect())
