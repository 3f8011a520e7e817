"""What gfx908, gfx90a, gfx942, gfx950, gfx1011, gfx1030, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form78
v_dot2c_f32_f16_e32 = _form78
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. `v_dot2c_f32_f16` as VOP2."""
v_dot4c_i32_i8_e32 = _form78
"""Adds the products of four pairs of signed 8-bit integers to the result's old value, a signed 32-bit integer. `v_dot4c_i32_i8` as VOP2."""
