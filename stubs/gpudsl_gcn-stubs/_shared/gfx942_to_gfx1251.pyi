"""What gfx942, gfx950, gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form81
v_cvt_f32_bf8_e32 = _form81
"""An E5M2 byte as f32. `v_cvt_f32_bf8` as VOP1."""
v_cvt_f32_fp8_e32 = _form81
"""An E4M3 byte as f32. `v_cvt_f32_fp8` as VOP1."""
