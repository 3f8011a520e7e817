"""What gfx1010, gfx1011, gfx1013, gfx1030, gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32, _VS_32_imm_3
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx600_to_gfx1251 import _VS_32_imm_abs_neg_
from .gfx1010_to_gfx1251 import _form533, _form545, _form547
def _form536(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form540(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form602(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form604(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form611(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form611(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
v_add_f16_dpp = _form533
"""The sum, rounded to nearest even. `v_add_f16` as ShortDPP."""
v_ceil_f16_dpp = _form547
"""Rounded up to an integer. `v_ceil_f16` as ShortDPP."""
v_cos_f16_dpp = _form547
"""The approximate cosine of a number of whole turns. `v_cos_f16` as ShortDPP."""
v_cvt_f16_f32_dpp = _form547
"""Rounded to a narrower float. `v_cvt_f16_f32` as ShortDPP."""
v_cvt_f16_i16_dpp = _form545
"""A signed integer as a float. `v_cvt_f16_i16` as ShortDPP."""
v_cvt_f16_u16_dpp = _form545
"""An unsigned integer as a float. `v_cvt_f16_u16` as ShortDPP."""
v_cvt_f32_f16_dpp = _form547
"""As a wider float. `v_cvt_f32_f16` as ShortDPP."""
v_cvt_i16_f16_dpp = _form547
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as ShortDPP."""
v_cvt_norm_i16_f16_dpp = _form547
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as ShortDPP."""
v_cvt_norm_u16_f16_dpp = _form547
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as ShortDPP."""
v_cvt_u16_f16_dpp = _form547
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as ShortDPP."""
v_exp_f16_dpp = _form547
"""Approximately two to this power. `v_exp_f16` as ShortDPP."""
v_floor_f16_dpp = _form547
"""Rounded down to an integer. `v_floor_f16` as ShortDPP."""
v_fmac_f16_dpp = _form533
"""a * b + c, rounded once. `v_fmac_f16` as ShortDPP."""
v_fract_f16_dpp = _form547
"""The part after the point, from 0 to just below 1. `v_fract_f16` as ShortDPP."""
v_frexp_exp_i16_f16_dpp = _form547
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as ShortDPP."""
v_frexp_mant_f16_dpp = _form547
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as ShortDPP."""
v_ldexp_f16_dpp = _form611
"""`value` times two to the `exponent`. `v_ldexp_f16` as ShortDPP."""
v_log_f16_dpp = _form547
"""The approximate logarithm to base two. `v_log_f16` as ShortDPP."""
v_mul_f16_dpp = _form533
"""The product. `v_mul_f16` as ShortDPP."""
v_rcp_f16_dpp = _form547
"""The approximate reciprocal. `v_rcp_f16` as ShortDPP."""
v_rndne_f16_dpp = _form547
"""Rounded to an integer, ties to even. `v_rndne_f16` as ShortDPP."""
v_rsq_f16_dpp = _form547
"""The approximate reciprocal of the square root. `v_rsq_f16` as ShortDPP."""
v_sat_pk_u8_i16_dpp = _form545
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as ShortDPP."""
v_sin_f16_dpp = _form547
"""The approximate sine of a number of whole turns. `v_sin_f16` as ShortDPP."""
v_sqrt_f16_dpp = _form547
"""The approximate square root. `v_sqrt_f16` as ShortDPP."""
v_sub_f16_dpp = _form533
"""The difference. `v_sub_f16` as ShortDPP."""
v_subrev_f16_dpp = _form533
"""The difference. The sources are swapped. `v_subrev_f16` as ShortDPP."""
v_trunc_f16_dpp = _form547
"""Rounded toward zero to an integer. `v_trunc_f16` as ShortDPP."""
