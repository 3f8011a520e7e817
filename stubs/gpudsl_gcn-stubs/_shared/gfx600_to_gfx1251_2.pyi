"""What gfx600, gfx700, gfx801, gfx802, gfx810, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32, _form81
def _form142(vdst: _VGPR_32, src0: _VGPR_32, /) -> Inst: ...
v_movreld_b32_e32 = _form81
"""Copies a 32-bit value to the register that lies m0 beyond the one named. `v_movreld_b32` as VOP1."""
v_movrels_b32_e32 = _form142
"""Copies a 32-bit value from the register that lies m0 beyond the one named. `v_movrels_b32` as VOP1."""
v_movrelsd_b32_e32 = _form142
"""Copies a 32-bit value, with m0 added to the numbers of both registers. `v_movrelsd_b32` as VOP1."""
