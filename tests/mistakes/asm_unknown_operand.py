"""The assembly string names an operand that does not exist."""

import toy
from toy import Reg, Word

from gpudsl import Bits, Instruction, Target, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect


@instruction
class Xor(Instruction):
    asm = "xor $dst, $a, $c"  # error: asm-unknown-operand
    # right: asm = "xor $dst, $a, $b"

    def pattern(self, a: Reg[i32], b: Reg[i32]) -> Reg[i32]:
        return xor(a, b)

    def encode(self, dst: Bits, a: Bits, b: Bits) -> Word:
        return Word(op=4, dst=dst, a=a, b=b)


XOR = Xor()

TARGET = Target("case", [toy], dialect=Dialect())
