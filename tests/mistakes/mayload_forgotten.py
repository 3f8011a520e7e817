"""A load is selected only by a rewrite, and does not say that it loads."""

import toy
from toy import Reg

from gpudsl import (
    Instruction, Rewrite, Target, Value, i32, instruction, no_pattern, pattern, rewrite,
)
from gpudsl.nodes import load
from gpudsl.syntax import Dialect


@instruction
class Load(Instruction):
    def pattern(self, address: Reg[i32]) -> Reg[i32]:
        no_pattern()


LOAD = Load()
# right: LOAD = Load(may_load=True)


@pattern
def load_word(x: Value[i32]) -> Rewrite:
    return rewrite(load(i32, x), to=LOAD(x))  # error: flag-missing

TARGET = Target("case", [toy], dialect=Dialect())
