"""Opcode 75 is put in 6 bits that lie in two places."""

import toy
from toy import Reg

from gpudsl import Bits, Field, Instruction, Target, bits, encoding, i32, instruction, scattered
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect


@encoding(width=32)
class Long:
    op: Field = scattered((31, 29), (2, 0))
    dst: Field = bits(10, 3)
    a: Field = bits(15, 11)
    b: Field = bits(28, 16)


@instruction
class Xor(Instruction):
    opcode: int

    def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
        return xor(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Long:
        return Long(op=self.opcode, dst=dst, a=a, b=b)


XOR = Xor(75)  # error: opcode-wide
# right: XOR = Xor(12)

TARGET = Target("case", [toy], dialect=Dialect())
