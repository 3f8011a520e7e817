"""What gfx600, gfx700, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl import Inst
from gpudsl.builders import Applied
from .gfx600_to_gfx9_4_generic import _SRegOrLds_32, _SS_32, _VGPR_32, _VS_32, _VS_32_imm_3
_VS_32_imm_abs_: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32_imm_3] | Applied[Literal["lit"], float]
_VS_32_imm_abs_neg_: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32_imm_3] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_abs_]
_SRegOrLds_32_imm: TypeAlias = _SRegOrLds_32 | float | Applied[Literal["lit"], float]
def _form146(vdst: _VGPR_32, src0: _SRegOrLds_32_imm, src1: _SS_32 | float, /) -> Inst: ...
v_writelane_b32_e32 = _form146
"""Copies a scalar value into one lane. Same as `v_writelane_b32`."""
