"""What gfx942, gfx950, gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form81
v_cvt_f32_bf8_e32 = _form81
"""Converts an 8-bit float (E5M2) to a single-precision float. `v_cvt_f32_bf8` as VOP1."""
v_cvt_f32_fp8_e32 = _form81
"""Converts an 8-bit float (E4M3) to a single-precision float. `v_cvt_f32_fp8` as VOP1."""
