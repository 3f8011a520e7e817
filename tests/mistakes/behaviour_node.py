"""A behaviour uses a node that nothing defines."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, Value, i32, instruction, no_pattern, node
from gpudsl import behaviour as b
from gpudsl.nodes import IntUnary


@node()
class mystery(IntUnary[i32]):
    """Some function."""


@instruction
class Step(Instruction):
    asm = "step $dst, $a"

    def pattern(self, a: Reg[i32]) -> Reg[i32]:
        no_pattern()

    def behaviour(self, dst: Value[i32], a: Value[i32]) -> None:
        b.write(dst, mystery(a))  # error: behaviour-node-undefined
        # right: b.write(dst, a)


STEP = Step()

TARGET = Target("case", [toy])
