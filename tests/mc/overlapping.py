"""A target whose longer instructions differ from its shortest only in their last bits."""

from gpudsl import (
    Bits,
    Effect,
    Field,
    Imm,
    Instruction,
    Target,
    bits,
    encoding,
    i64,
    instruction,
    no_pattern,
)
from gpudsl.syntax import Dialect


@encoding(width=16)
class Short:
    op: Field = bits(7, 0)
    value: Field = bits(15, 8)


@encoding(width=48)
class Middling:
    op: Field = bits(7, 0)
    value: Field = bits(39, 8)
    late: Field = bits(47, 40)


@encoding(width=80)
class Long:
    op: Field = bits(7, 0)
    value: Field = bits(71, 8)
    late: Field = bits(79, 72)


@instruction
class Takes(Instruction):
    length: int
    op: int
    late: int = 0

    def asm(self) -> str:
        return f"{self.defined_name.lower()} $a"

    def pattern(self, a: Imm[i64]) -> Effect:
        no_pattern()

    def encode(self, a: Bits) -> Short | Middling | Long:
        if self.length == 2:
            return Short(op=self.op, value=a(7, 0))
        if self.length == 6:
            return Middling(op=self.op, value=a(31, 0), late=self.late)
        return Long(op=self.op, value=a, late=self.late)


A, A_MIDDLING = Takes(2, 1), Takes(6, 1, 1)
B, B_LONG, B_OTHER = Takes(2, 2), Takes(10, 2, 1), Takes(10, 2, 2)
C = Takes(2, 3)
TARGET = Target("overlapping", dialect=Dialect(word_bytes=2))
