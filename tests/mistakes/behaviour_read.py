"""A behaviour reads the carry, which is not among the `uses`."""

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
        b.write(dst, a + b.read(i32, CARRY))  # error: behaviour-read-unstated
        # right: b.write(dst, a + 1)


STEP = Step()

TARGET = Target("case", [toy])
