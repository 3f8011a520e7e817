"""A misspelt setting would declare a new field."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect


@instruction
class Xor(Instruction):
    is_commutible = True  # error: field-misspelt
    # right: commutative = True

    def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
        return xor(a, b)


XOR = Xor()

TARGET = Target("case", [toy], dialect=Dialect())
