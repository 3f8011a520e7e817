"""fadd is applied to i32."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, i32, instruction
from gpudsl.nodes import fadd, xor
from gpudsl.syntax import Dialect


@instruction
class Xor(Instruction):
    def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
        return fadd(a, b)  # error: type-mismatch
        # right: return xor(a, b)


XOR = Xor()

TARGET = Target("case", [toy], dialect=Dialect())
