"""What gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl.builders import Applied
from .gfx600_to_gfx9_4_generic import _T, _form4, _form68, _form81, _form84
_dst_sel: TypeAlias = Literal["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "DWORD", "WORD_0", "WORD_1"]
_dst_unused: TypeAlias = Literal["UNUSED_PAD", "UNUSED_PRESERVE", "UNUSED_SEXT"]
def sext(x: _T, /) -> Applied[Literal["sext"], _T]:
    """The operand that assembly writes as `sext(...)`."""
v_add_f16_e32 = _form68
"""Adds two half-precision floats. `v_add_f16` as VOP2."""
v_ceil_f16_e32 = _form84
"""Rounds a half-precision float up to a whole number. `v_ceil_f16` as VOP1."""
v_clrexcp_e64 = _form4
"""Gives the 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A."""
v_cos_f16_e32 = _form84
"""Approximates the cosine of a half-precision float, which counts whole turns. `v_cos_f16` as VOP1."""
v_cvt_f16_i16_e32 = _form81
"""Converts a signed 16-bit integer to a half-precision float. `v_cvt_f16_i16` as VOP1."""
v_cvt_f16_u16_e32 = _form81
"""Converts an unsigned 16-bit integer to a half-precision float. `v_cvt_f16_u16` as VOP1."""
v_cvt_i16_f16_e32 = _form84
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. `v_cvt_i16_f16` as VOP1."""
v_cvt_u16_f16_e32 = _form84
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. `v_cvt_u16_f16` as VOP1."""
v_exp_f16_e32 = _form84
"""Approximates 2 to the power of a half-precision float. `v_exp_f16` as VOP1."""
v_floor_f16_e32 = _form84
"""Rounds a half-precision float down to a whole number. `v_floor_f16` as VOP1."""
v_fract_f16_e32 = _form84
"""Gives a half-precision float less its floor, which is from 0 to just below 1. `v_fract_f16` as VOP1."""
v_frexp_exp_i16_f16_e32 = _form84
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i16_f16` as VOP1."""
v_frexp_mant_f16_e32 = _form84
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f16` as VOP1."""
v_ldexp_f16_e32 = _form68
"""Multiplies a half-precision float by 2 to the power of an integer. `v_ldexp_f16` as VOP2."""
v_log_f16_e32 = _form84
"""Approximates the base-2 logarithm of a half-precision float. `v_log_f16` as VOP1."""
v_max_f16_e32 = _form68
"""Gives the greater of two half-precision floats. It passes over a NaN. `v_max_f16` as VOP2."""
v_min_f16_e32 = _form68
"""Gives the lesser of two half-precision floats. It passes over a NaN. `v_min_f16` as VOP2."""
v_mul_f16_e32 = _form68
"""Multiplies two half-precision floats. `v_mul_f16` as VOP2."""
v_nop_e32 = _form4
"""Does nothing, in the vector ALU. `v_nop` as VOP1."""
v_nop_sdwa = _form4
"""Does nothing, in the vector ALU. It reads exec. Format: SDWAWord."""
v_rcp_f16_e32 = _form84
"""Approximates the reciprocal of a half-precision float. `v_rcp_f16` as VOP1."""
v_rndne_f16_e32 = _form84
"""Rounds a half-precision float to the nearest whole number, with ties to even. `v_rndne_f16` as VOP1."""
v_rsq_f16_e32 = _form84
"""Approximates the reciprocal of the square root of a half-precision float. `v_rsq_f16` as VOP1."""
v_sin_f16_e32 = _form84
"""Approximates the sine of a half-precision float, which counts whole turns. `v_sin_f16` as VOP1."""
v_sqrt_f16_e32 = _form84
"""Approximates the square root of a half-precision float. `v_sqrt_f16` as VOP1."""
v_sub_f16_e32 = _form68
"""Subtracts the second of two half-precision floats from the first. `v_sub_f16` as VOP2."""
v_subrev_f16_e32 = _form68
"""Subtracts the first of two half-precision floats from the second. `v_subrev_f16` as VOP2."""
v_trunc_f16_e32 = _form84
"""Rounds a half-precision float toward zero, to a whole number. `v_trunc_f16` as VOP1."""
