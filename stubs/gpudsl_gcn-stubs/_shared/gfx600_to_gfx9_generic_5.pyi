"""What gfx600, gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic_7 import _form106
v_mad_f32_e64 = _form106
"""Multiplies two single-precision floats and adds a third, rounding twice. Same as `v_mad_f32`."""
v_mad_legacy_f32_e64 = _form106
"""Multiplies two single-precision floats and adds a third, rounding twice. Zero times anything is zero. Same as `v_mad_legacy_f32`."""
