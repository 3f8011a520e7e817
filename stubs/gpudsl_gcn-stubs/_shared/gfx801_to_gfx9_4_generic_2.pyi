"""What gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1200, gfx1250, gfx1251, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _SS_32_imm
def _form179(src0: _SS_32_imm, /) -> Inst: ...
