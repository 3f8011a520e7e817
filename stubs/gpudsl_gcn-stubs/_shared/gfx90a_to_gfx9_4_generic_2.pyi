"""What gfx90a, gfx942, gfx950, gfx1250, gfx1251, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx90a_to_gfx9_4_generic_ import _form411
v_fmac_f64_e32 = _form411
"""Multiplies two double-precision floats and adds the result's old value, rounding once. `v_fmac_f64` as VOP2."""
