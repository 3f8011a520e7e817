"""A behaviour sets the carry, which is not among the `defs`."""

import toy
from toy import Reg

from gpudsl import Instruction, Register, Target, Value, i32, instruction, no_pattern
from gpudsl import behaviour as b

CARRY = Register("carry", bits=1)


@instruction
class Step(Instruction):
    asm = "step $dst, $a"

    def pattern(self, a: Reg[i32]) -> Reg[i32]:
        no_pattern()

    def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:
        b.write(dst, a + 1)
        b.write(CARRY, b.equal(a, -1))  # error: behaviour-write-unstated
        # right: pass


STEP = Step()

TARGET = Target("case", [toy])
