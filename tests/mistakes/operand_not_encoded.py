"""`encode` takes an operand and never places it."""

import toy
from toy import Reg, Word

from gpudsl import Bits, Instruction, Target, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect


@instruction
class Xor(Instruction):
    def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
        return xor(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=4, dst=dst, a=a, b=0)  # error: operand-not-encoded
        # right: return Word(op=4, dst=dst, a=a, b=b)


XOR = Xor()

TARGET = Target("case", [toy], dialect=Dialect())
