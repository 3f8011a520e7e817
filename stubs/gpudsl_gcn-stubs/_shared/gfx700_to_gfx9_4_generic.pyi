"""What gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form133
v_ceil_f64_e32 = _form133
"""Rounds a double-precision float up to a whole number. `v_ceil_f64` as VOP1."""
v_floor_f64_e32 = _form133
"""Rounds a double-precision float down to a whole number. `v_floor_f64` as VOP1."""
v_rndne_f64_e32 = _form133
"""Rounds a double-precision float to the nearest whole number, with ties to even. `v_rndne_f64` as VOP1."""
v_trunc_f64_e32 = _form133
"""Rounds a double-precision float toward zero, to a whole number. `v_trunc_f64` as VOP1."""
