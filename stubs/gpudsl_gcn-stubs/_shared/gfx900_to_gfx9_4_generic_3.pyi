"""What gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx1200, gfx1250, gfx1251, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form81
v_sat_pk_u8_i16_e32 = _form81
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. `v_sat_pk_u8_i16` as VOP1."""
