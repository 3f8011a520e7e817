"""The behaviour of a signed shift fills with zeros."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, Value, i32, instruction
from gpudsl.behaviour import write
from gpudsl.nodes import sra, srl


@instruction
class Shift(Instruction):
    signed: bool
    asm = "sra $dst, $a, $n"

    def pattern(self, a: Reg[i32], n: Reg[i32]) -> Reg[i32]:
        return sra(a, n)

    def behaviour(self, dst: Value[i32], a: Value[i32], n: Value[i32]) -> None:
        write(dst, sra(a, n) if self.signed else srl(a, n))


SRA = Shift(signed=False)  # error: behaviour-refuted
# right: SRA = Shift(signed=True)

TARGET = Target("case", [toy])
