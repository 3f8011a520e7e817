"""What gfx900, gfx904, gfx906, gfx908, gfx1010, gfx1011, gfx1013, gfx1030, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx900_to_gfx9_4_generic_4 import _form286
v_mul_legacy_f32_sdwa = _form286
"""The product, where zero times anything is zero. `v_mul_legacy_f32` as SDWAWord."""
