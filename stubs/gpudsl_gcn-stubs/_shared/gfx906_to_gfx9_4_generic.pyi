"""What gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form68, _form78
v_fmac_f32_e32 = _form68
"""Multiplies two single-precision floats and adds the result's old value, rounding once. `v_fmac_f32` as VOP2."""
v_xnor_b32_e32 = _form78
"""Inverts the bitwise XOR of two 32-bit values. `v_xnor_b32` as VOP2."""
