"""A behaviour loads, and `may_load` is not set."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, Value, i32, instruction, no_pattern
from gpudsl import behaviour as b

MEMORY = b.MemorySpace("memory")


@instruction
class Step(Instruction):
    asm = "step $dst, $a"

    def pattern(self, a: Reg[i32]) -> Reg[i32]:
        no_pattern()

    def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:  # error: behaviour-flag-missing
        b.write(dst, MEMORY.load(i32, a))
        # right: b.write(dst, a)


STEP = Step()

TARGET = Target("case", [toy], execution=b.Execution(memories=[MEMORY]))
