"""Added complexity makes the immediate form unreachable."""

import toy
from toy import Binary, Reg, Simm12

from gpudsl import Instruction, Target, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

XOR = Binary(i32, "xor", xor, 4, complexity=10)
# right: XOR = Binary(i32, "xor", xor, 4)


@instruction
class XorImmediate(Instruction):
    def pattern(self, a: Reg[i32], b: Simm12) -> Reg[i32]:
        return xor(a, b)


XORI = XorImmediate()  # error: pattern-shadowed

TARGET = Target("case", [toy], dialect=Dialect())
