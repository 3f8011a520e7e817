"""What gfx600, gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl.builders import Reg
_VReg_ANY: TypeAlias = Reg[Literal["v", "v[:]"]]
