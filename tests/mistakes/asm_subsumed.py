"""An earlier instruction takes every text of one with a narrower immediate."""

from typing import Annotated

import toy
from toy import Reg

from gpudsl import Imm, InRange, Instruction, Target, i32, instruction, no_pattern
from gpudsl.syntax import Dialect


@instruction
class Short(Instruction):
    asm = "ADDI  $dst,$a,$n"
    # right: asm = "addi.s $dst, $a, $n"

    def pattern(self, a: Reg[i32], n: Annotated[Imm[i32], InRange(0, 7)]) -> Reg[i32]:
        no_pattern()


SHORT = Short()  # error: asm-duplicate

TARGET = Target("case", [toy], dialect=Dialect())
