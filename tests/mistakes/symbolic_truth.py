"""`if` tests a pattern's value."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect


@instruction
class Xor(Instruction):
    def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
        return xor(a, b) if b else a  # error: symbolic-truth
        # right: return xor(a, b)


XOR = Xor()

TARGET = Target("case", [toy], dialect=Dialect())
