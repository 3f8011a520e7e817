"""A 4-bit field holds a class of 32 registers."""

import toy
from toy import Reg

from gpudsl import Bits, Field, Instruction, Target, bits, encoding, fixed, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect


@encoding(width=32)
class Long:
    op: Field = bits(5, 0)
    dst: Field = bits(10, 6)
    a: Field = bits(15, 11)
    b: Field = bits(31, 28)
    # right: b: Field = bits(31, 27)
    spare: Field = fixed(27, 16, 0)
    # right: spare: Field = fixed(26, 16, 0)


@instruction
class Xor(Instruction):
    def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
        return xor(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Long:
        return Long(op=4, dst=dst, a=a, b=b)  # error: field-narrow


XOR = Xor()

TARGET = Target("case", [toy], dialect=Dialect())
