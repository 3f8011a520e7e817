"""One operand has two defaults."""

import toy

from gpudsl import Effect, Imm, Instruction, Target, const, i1, instruction, no_pattern
from gpudsl.syntax import Dialect

OFF = const(i1, 0)


@instruction
class Wait(Instruction):
    def pattern(self, flag: Imm[i1] = (OFF, OFF)) -> Effect:  # error: default-type
    # right: def pattern(self, flag: Imm[i1] = OFF) -> Effect:
        no_pattern()


WAIT = Wait()

TARGET = Target("case", [toy], dialect=Dialect())
