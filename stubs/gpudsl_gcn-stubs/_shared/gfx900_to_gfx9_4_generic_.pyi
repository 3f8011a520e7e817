"""What gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form46
s_call_b64 = _form46
"""Branches, and yields the address of the next instruction. It calls. Format: SOPKWord."""
