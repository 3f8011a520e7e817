"""What gfx700, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form4
ds_nop = _form4
"""Does nothing. It reads exec and m0. Format: DS6."""
