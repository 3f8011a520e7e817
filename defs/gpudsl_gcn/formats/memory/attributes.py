"""The operands that name a pixel's parameter, for VINTRP, LDSDIR and their VOP3 forms."""

from typing import Annotated, TypeAlias

from gpudsl import Imm, InRange, Spelled, i32
from gpudsl.syntax import names, number

Attribute: TypeAlias = Annotated[
    Imm[i32], InRange(0, 32), Spelled(lambda x: ("attr", number(x, plain=True)))
]
Channel: TypeAlias = Annotated[
    Imm[i32], InRange(0, 3), Spelled(lambda x: names(x, [".x", ".y", ".z", ".w"]))
]
Slot: TypeAlias = Annotated[
    Imm[i32], InRange(0, 2), Spelled(lambda x: names(x, ["p10", "p20", "p0"]))
]
