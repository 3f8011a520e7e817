"""What gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form78
v_pk_fmac_f16_e32 = _form78
"""Multiplies two half-precision floats and adds the result's old value, rounding once. It does so in both halves of its operands. `v_pk_fmac_f16` as VOP2."""
