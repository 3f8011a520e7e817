"""What gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32
def _form162(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
