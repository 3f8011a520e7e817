"""What gfx950, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32, _form81
from .gfx900_to_gfx9_4_generic import _form321
def _form473(vdst: _VGPR_32, vdst1: _VGPR_32, /, *, bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
v_permlane16_swap_b32 = _form473
"""Exchanges one VGPR's odd rows with another's even. It reads exec. Format: VOP1, VOP3A."""
v_permlane16_swap_b32_e32 = _form321
"""Exchanges one VGPR's odd rows with another's even. `v_permlane16_swap_b32` as VOP1."""
v_permlane16_swap_b32_e64 = _form473
"""Exchanges one VGPR's odd rows with another's even. `v_permlane16_swap_b32` as VOP3A."""
v_prng_b32_e32 = _form81
"""Gives the next number of a pseudo-random sequence. `v_prng_b32` as VOP1."""
