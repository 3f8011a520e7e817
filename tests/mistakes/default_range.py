"""The default of a 1-bit operand is 7."""

from typing import Annotated, TypeAlias

import toy

from gpudsl import Effect, Imm, InRange, Instruction, Target, const, i32, instruction, no_pattern
from gpudsl.syntax import Dialect

Bit: TypeAlias = Annotated[Imm[i32], InRange(0, 1)]


@instruction
class Wait(Instruction):
    def pattern(self, flag: Bit = const(i32, 7)) -> Effect:  # error: default-range
    # right: def pattern(self, flag: Bit = const(i32, 1)) -> Effect:
        no_pattern()


WAIT = Wait()

TARGET = Target("case", [toy], dialect=Dialect())
