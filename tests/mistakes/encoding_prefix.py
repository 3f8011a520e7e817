"""The first word of a 64-bit instruction is a 32-bit one."""

import toy
from toy import Reg, Word

from gpudsl import Bits, Field, Imm, Instruction, Target, bits, encoding, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect


@encoding(width=64)
class Long:
    first: Word = bits(31, 0)
    literal: Field = bits(63, 32)


@instruction
class Xor(Instruction):
    def pattern(self, a: Reg[i32], b: Imm[i32]) -> Reg[i32]:
        return xor(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Long:
        return Long(first=Word(op=1, dst=dst, a=a, b=0), literal=b)
        # right: return Long(first=Word(op=4, dst=dst, a=a, b=0), literal=b)


XOR = Xor()  # error: encoding-prefix

TARGET = Target("case", [toy], dialect=Dialect())
