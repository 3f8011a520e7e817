"""`$dst0 dst1`, in a class that takes its text and has no assembler."""

import toy
from toy import Reg

from gpudsl import Instruction, Target, f32, instruction, no_pattern


@instruction
class Pair(Instruction):
    asm: str

    def pattern(self, a: Reg[f32]) -> tuple[Reg[f32], Reg[f32]]:
        no_pattern()


PAIR_XY = Pair("pair.xy $a : $dst0 $dst1")
PAIR_ZW = Pair("pair.zw $a : $dst0 dst1")  # error: asm-operand-missing
# right: PAIR_ZW = Pair("pair.zw $a : $dst0 $dst1")

TARGET = Target("case", [toy])
