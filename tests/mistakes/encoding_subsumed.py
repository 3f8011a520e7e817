"""A register form reuses the opcode of an immediate form."""

import toy
from toy import Reg, Word

from gpudsl import Bits, Instruction, Target, const, i32, instruction
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect


@instruction
class Not(Instruction):
    asm = "not $dst, $a"

    def pattern(self, a: Reg[i32]) -> Reg[i32]:
        return xor(a, const(i32, -1))

    def encode(self, dst: Bits, a: Bits) -> Word:
        return Word(op=2, dst=dst, a=a, b=0)
        # right: return Word(op=4, dst=dst, a=a, b=0)


NOT = Not()  # error: encoding-overlap

TARGET = Target("case", [toy], dialect=Dialect())
