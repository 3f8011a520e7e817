"""An operand is absent from its instruction's own pattern."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect


@instruction
class Xor(Instruction):
    def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:  # error: pattern-operand-absent
        return xor(a, a)
        # right: return xor(a, b)


XOR = Xor()

TARGET = Target("case", [toy], dialect=Dialect())
