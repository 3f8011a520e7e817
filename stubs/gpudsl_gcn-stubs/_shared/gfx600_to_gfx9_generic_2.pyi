"""What gfx600, gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx1010, gfx1011, gfx1013, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32
def _form7(addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
