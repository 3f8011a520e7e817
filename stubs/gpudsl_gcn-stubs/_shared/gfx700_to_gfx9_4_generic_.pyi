"""What gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal
from gpudsl.builders import Reg
from .gfx600_to_gfx9_4_generic import _form84
flat_scratch_lo: Reg[Literal["flat_scratch_lo"]]
"""The 32-bit register `flat_scratch_lo`."""
flat_scratch_hi: Reg[Literal["flat_scratch_hi"]]
"""The 32-bit register `flat_scratch_hi`."""
flat_scratch: Reg[Literal["flat_scratch"]]
"""The 64-bit register `flat_scratch`."""
v_exp_legacy_f32_e32 = _form84
"""Approximates 2 to the power of a single-precision float, as older chips did. `v_exp_legacy_f32` as VOP1."""
v_log_legacy_f32_e32 = _form84
"""Approximates the base-2 logarithm of a single-precision float, as older chips did. `v_log_legacy_f32` as VOP1."""
