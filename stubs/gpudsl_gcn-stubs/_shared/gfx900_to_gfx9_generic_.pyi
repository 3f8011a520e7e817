"""What gfx900, gfx904, gfx906, gfx908, gfx1010, gfx1011, gfx1013, gfx1030, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx900_to_gfx9_4_generic_4 import _form286
v_mul_legacy_f32_sdwa = _form286
"""Multiplies two single-precision floats. Zero times anything is zero. Its operands may be single bytes or halves of registers (SDWA). `v_mul_legacy_f32` as SDWAWord."""
