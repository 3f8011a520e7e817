"""may_load is False on a load."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, i32, instruction
from gpudsl.nodes import load
from gpudsl.syntax import Dialect


@instruction
class Load(Instruction):
    def pattern(self, address: Reg[i32]) -> Reg[i32]:
        return load(i32, address)


LOAD = Load(may_load=False)  # error: flag-missing
# right: LOAD = Load()

TARGET = Target("case", [toy], dialect=Dialect())
