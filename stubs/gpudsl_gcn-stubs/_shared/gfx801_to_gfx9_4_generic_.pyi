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
"""The sum, rounded to nearest even. `v_add_f16` as VOP2."""
v_ceil_f16_e32 = _form84
"""Rounded up to an integer. `v_ceil_f16` as VOP1."""
v_clrexcp_e64 = _form4
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A."""
v_cos_f16_e32 = _form84
"""The approximate cosine of a number of whole turns. `v_cos_f16` as VOP1."""
v_cvt_f16_i16_e32 = _form81
"""A signed integer as a float. `v_cvt_f16_i16` as VOP1."""
v_cvt_f16_u16_e32 = _form81
"""An unsigned integer as a float. `v_cvt_f16_u16` as VOP1."""
v_cvt_i16_f16_e32 = _form84
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as VOP1."""
v_cvt_u16_f16_e32 = _form84
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as VOP1."""
v_exp_f16_e32 = _form84
"""Approximately two to this power. `v_exp_f16` as VOP1."""
v_floor_f16_e32 = _form84
"""Rounded down to an integer. `v_floor_f16` as VOP1."""
v_fract_f16_e32 = _form84
"""The part after the point, from 0 to just below 1. `v_fract_f16` as VOP1."""
v_frexp_exp_i16_f16_e32 = _form84
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as VOP1."""
v_frexp_mant_f16_e32 = _form84
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as VOP1."""
v_ldexp_f16_e32 = _form68
"""`value` times two to the `exponent`. `v_ldexp_f16` as VOP2."""
v_log_f16_e32 = _form84
"""The approximate logarithm to base two. `v_log_f16` as VOP1."""
v_max_f16_e32 = _form68
"""The maximum, passing over a NaN. `v_max_f16` as VOP2."""
v_min_f16_e32 = _form68
"""The minimum, passing over a NaN. `v_min_f16` as VOP2."""
v_mul_f16_e32 = _form68
"""The product. `v_mul_f16` as VOP2."""
v_nop_e32 = _form4
"""Does nothing. `v_nop` as VOP1."""
v_nop_sdwa = _form4
"""The SDWA form of an instruction with no operands. It reads exec. Format: SDWAWord."""
v_rcp_f16_e32 = _form84
"""The approximate reciprocal. `v_rcp_f16` as VOP1."""
v_rndne_f16_e32 = _form84
"""Rounded to an integer, ties to even. `v_rndne_f16` as VOP1."""
v_rsq_f16_e32 = _form84
"""The approximate reciprocal of the square root. `v_rsq_f16` as VOP1."""
v_sin_f16_e32 = _form84
"""The approximate sine of a number of whole turns. `v_sin_f16` as VOP1."""
v_sqrt_f16_e32 = _form84
"""The approximate square root. `v_sqrt_f16` as VOP1."""
v_sub_f16_e32 = _form68
"""The difference. `v_sub_f16` as VOP2."""
v_subrev_f16_e32 = _form68
"""The difference. The sources are swapped. `v_subrev_f16` as VOP2."""
v_trunc_f16_e32 = _form84
"""Rounded toward zero to an integer. `v_trunc_f16` as VOP1."""
