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
"""Adds two half-precision floats. Its first source comes from another lane (DPP). `v_add_f16` as ShortDPP."""
v_ceil_f16_dpp = _form547
"""Rounds a half-precision float up to a whole number. Its first source comes from another lane (DPP). `v_ceil_f16` as ShortDPP."""
v_cos_f16_dpp = _form547
"""Approximates the cosine of a half-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_cos_f16` as ShortDPP."""
v_cvt_f16_f32_dpp = _form547
"""Converts a single-precision float to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_f32` as ShortDPP."""
v_cvt_f16_i16_dpp = _form545
"""Converts a signed 16-bit integer to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_i16` as ShortDPP."""
v_cvt_f16_u16_dpp = _form545
"""Converts an unsigned 16-bit integer to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_u16` as ShortDPP."""
v_cvt_f32_f16_dpp = _form547
"""Converts a half-precision float to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_f16` as ShortDPP."""
v_cvt_i16_f16_dpp = _form547
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_i16_f16` as ShortDPP."""
v_cvt_norm_i16_f16_dpp = _form547
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_norm_i16_f16` as ShortDPP."""
v_cvt_norm_u16_f16_dpp = _form547
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_norm_u16_f16` as ShortDPP."""
v_cvt_u16_f16_dpp = _form547
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_u16_f16` as ShortDPP."""
v_exp_f16_dpp = _form547
"""Approximates 2 to the power of a half-precision float. Its first source comes from another lane (DPP). `v_exp_f16` as ShortDPP."""
v_floor_f16_dpp = _form547
"""Rounds a half-precision float down to a whole number. Its first source comes from another lane (DPP). `v_floor_f16` as ShortDPP."""
v_fmac_f16_dpp = _form533
"""Multiplies two half-precision floats and adds the result's old value, rounding once. Its first source comes from another lane (DPP). `v_fmac_f16` as ShortDPP."""
v_fract_f16_dpp = _form547
"""Gives a half-precision float less its floor, which is from 0 to just below 1. Its first source comes from another lane (DPP). `v_fract_f16` as ShortDPP."""
v_frexp_exp_i16_f16_dpp = _form547
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. Its first source comes from another lane (DPP). `v_frexp_exp_i16_f16` as ShortDPP."""
v_frexp_mant_f16_dpp = _form547
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. Its first source comes from another lane (DPP). `v_frexp_mant_f16` as ShortDPP."""
v_ldexp_f16_dpp = _form611
"""Multiplies a half-precision float by 2 to the power of an integer. Its first source comes from another lane (DPP). `v_ldexp_f16` as ShortDPP."""
v_log_f16_dpp = _form547
"""Approximates the base-2 logarithm of a half-precision float. Its first source comes from another lane (DPP). `v_log_f16` as ShortDPP."""
v_mul_f16_dpp = _form533
"""Multiplies two half-precision floats. Its first source comes from another lane (DPP). `v_mul_f16` as ShortDPP."""
v_rcp_f16_dpp = _form547
"""Approximates the reciprocal of a half-precision float. Its first source comes from another lane (DPP). `v_rcp_f16` as ShortDPP."""
v_rndne_f16_dpp = _form547
"""Rounds a half-precision float to the nearest whole number, with ties to even. Its first source comes from another lane (DPP). `v_rndne_f16` as ShortDPP."""
v_rsq_f16_dpp = _form547
"""Approximates the reciprocal of the square root of a half-precision float. Its first source comes from another lane (DPP). `v_rsq_f16` as ShortDPP."""
v_sat_pk_u8_i16_dpp = _form545
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. Its first source comes from another lane (DPP). `v_sat_pk_u8_i16` as ShortDPP."""
v_sin_f16_dpp = _form547
"""Approximates the sine of a half-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_sin_f16` as ShortDPP."""
v_sqrt_f16_dpp = _form547
"""Approximates the square root of a half-precision float. Its first source comes from another lane (DPP). `v_sqrt_f16` as ShortDPP."""
v_sub_f16_dpp = _form533
"""Subtracts the second of two half-precision floats from the first. Its first source comes from another lane (DPP). `v_sub_f16` as ShortDPP."""
v_subrev_f16_dpp = _form533
"""Subtracts the first of two half-precision floats from the second. Its first source comes from another lane (DPP). `v_subrev_f16` as ShortDPP."""
v_trunc_f16_dpp = _form547
"""Rounds a half-precision float toward zero, to a whole number. Its first source comes from another lane (DPP). `v_trunc_f16` as ShortDPP."""
