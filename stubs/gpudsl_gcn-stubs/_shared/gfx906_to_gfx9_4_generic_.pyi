"""What gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx900_to_gfx9_4_generic_4 import _form289
v_xnor_b32_sdwa = _form289
"""Inverts the bitwise XOR of two 32-bit values. Its operands may be single bytes or halves of registers (SDWA). `v_xnor_b32` as SDWAWord."""
