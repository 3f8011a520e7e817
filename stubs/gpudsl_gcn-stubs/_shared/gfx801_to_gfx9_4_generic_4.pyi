"""What gfx801, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal
from gpudsl.builders import Reg
xnack_mask_lo: Reg[Literal["xnack_mask_lo"]]
"""The 32-bit register `xnack_mask_lo`."""
xnack_mask_hi: Reg[Literal["xnack_mask_hi"]]
"""The 32-bit register `xnack_mask_hi`."""
xnack_mask: Reg[Literal["xnack_mask"]]
"""The 64-bit register `xnack_mask`."""
