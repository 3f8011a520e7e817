"""Two opcodes clash on one processor only."""

import toy
from toy import FLOATS, Reg, Word

from gpudsl import Bits, Features, Instruction, Target, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect


@instruction
class Xor(Instruction):
    def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
        return xor(a, b)

    def encode(self, cpu: Features, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=3 if FLOATS in cpu else 4, dst=dst, a=a, b=b)
        # right: return Word(op=5 if FLOATS in cpu else 4, dst=dst, a=a, b=b)


XOR = Xor()  # error: encoding-duplicate

TARGET = Target("case", [toy], dialect=Dialect())
