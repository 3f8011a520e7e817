"""What gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl import Inst
from gpudsl.builders import Applied, Reg
from .gfx600_to_gfx9_4_generic import _VGPR_32, _VS_32, _VS_32_imm_abs_neg, _form33, _form84
from .gfx801_to_gfx9_4_generic_ import _dst_sel, _dst_unused
_VS_32_imm_sext: TypeAlias = _VS_32 | float | Applied[Literal["sext"], _VS_32 | float]
def _form286(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form289(vdst: _VGPR_32, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form296(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
def _form298(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
def _form308(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
def _form310(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
def _form316(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
src_pops_exiting_wave_id: Reg[Literal["src_pops_exiting_wave_id"]]
"""The 32-bit register `src_pops_exiting_wave_id`."""
pops_exiting_wave_id: Reg[Literal["src_pops_exiting_wave_id"]]
"""The 32-bit register `src_pops_exiting_wave_id`."""
s_andn1_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn1_wrexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn2_wrexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_orn1_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
v_add_f16_sdwa = _form286
"""The sum, rounded to nearest even. `v_add_f16` as SDWAWord."""
v_add_f32_sdwa = _form286
"""The sum, rounded to nearest even. `v_add_f32` as SDWAWord."""
v_and_b32_sdwa = _form289
"""Bitwise and. `v_and_b32` as SDWAWord."""
v_ashrrev_i32_sdwa = _form289
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as SDWAWord."""
v_bfrev_b32_sdwa = _form296
"""The bits reversed. `v_bfrev_b32` as SDWAWord."""
v_ceil_f16_sdwa = _form298
"""Rounded up to an integer. `v_ceil_f16` as SDWAWord."""
v_ceil_f32_sdwa = _form298
"""Rounded up to an integer. `v_ceil_f32` as SDWAWord."""
v_cos_f16_sdwa = _form298
"""The approximate cosine of a number of whole turns. `v_cos_f16` as SDWAWord."""
v_cos_f32_sdwa = _form298
"""The approximate cosine of a number of whole turns. `v_cos_f32` as SDWAWord."""
v_cvt_f16_f32_sdwa = _form298
"""Rounded to a narrower float. `v_cvt_f16_f32` as SDWAWord."""
v_cvt_f16_i16_sdwa = _form308
"""A signed integer as a float. `v_cvt_f16_i16` as SDWAWord."""
v_cvt_f16_u16_sdwa = _form308
"""An unsigned integer as a float. `v_cvt_f16_u16` as SDWAWord."""
v_cvt_f32_f16_sdwa = _form298
"""As a wider float. `v_cvt_f32_f16` as SDWAWord."""
v_cvt_f32_i32_sdwa = _form308
"""A signed integer as a float. `v_cvt_f32_i32` as SDWAWord."""
v_cvt_f32_u32_sdwa = _form308
"""An unsigned integer as a float. `v_cvt_f32_u32` as SDWAWord."""
v_cvt_f32_ubyte0_sdwa = _form308
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as SDWAWord."""
v_cvt_f32_ubyte1_sdwa = _form308
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as SDWAWord."""
v_cvt_f32_ubyte2_sdwa = _form308
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as SDWAWord."""
v_cvt_f32_ubyte3_sdwa = _form308
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as SDWAWord."""
v_cvt_flr_i32_f32_sdwa = _form310
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as SDWAWord."""
v_cvt_i16_f16_sdwa = _form310
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as SDWAWord."""
v_cvt_i32_f32_sdwa = _form310
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as SDWAWord."""
v_cvt_norm_i16_f16_e32 = _form84
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as VOP1."""
v_cvt_norm_i16_f16_sdwa = _form310
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as SDWAWord."""
v_cvt_norm_u16_f16_e32 = _form84
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as VOP1."""
v_cvt_norm_u16_f16_sdwa = _form310
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as SDWAWord."""
v_cvt_off_f32_i4_sdwa = _form308
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as SDWAWord."""
v_cvt_rpi_i32_f32_sdwa = _form310
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as SDWAWord."""
v_cvt_u16_f16_sdwa = _form310
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as SDWAWord."""
v_cvt_u32_f32_sdwa = _form310
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as SDWAWord."""
v_exp_f16_sdwa = _form298
"""Approximately two to this power. `v_exp_f16` as SDWAWord."""
v_exp_f32_sdwa = _form298
"""Approximately two to this power. `v_exp_f32` as SDWAWord."""
v_ffbh_i32_sdwa = _form296
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as SDWAWord."""
v_ffbh_u32_sdwa = _form296
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as SDWAWord."""
v_ffbl_b32_sdwa = _form296
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as SDWAWord."""
v_floor_f16_sdwa = _form298
"""Rounded down to an integer. `v_floor_f16` as SDWAWord."""
v_floor_f32_sdwa = _form298
"""Rounded down to an integer. `v_floor_f32` as SDWAWord."""
v_fract_f16_sdwa = _form298
"""The part after the point, from 0 to just below 1. `v_fract_f16` as SDWAWord."""
v_fract_f32_sdwa = _form298
"""The part after the point, from 0 to just below 1. `v_fract_f32` as SDWAWord."""
v_frexp_exp_i16_f16_sdwa = _form310
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as SDWAWord."""
v_frexp_exp_i32_f32_sdwa = _form310
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as SDWAWord."""
v_frexp_mant_f16_sdwa = _form298
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as SDWAWord."""
v_frexp_mant_f32_sdwa = _form298
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as SDWAWord."""
v_ldexp_f16_sdwa = _form316
"""`value` times two to the `exponent`. `v_ldexp_f16` as SDWAWord."""
v_log_f16_sdwa = _form298
"""The approximate logarithm to base two. `v_log_f16` as SDWAWord."""
v_log_f32_sdwa = _form298
"""The approximate logarithm to base two. `v_log_f32` as SDWAWord."""
v_lshlrev_b32_sdwa = _form289
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as SDWAWord."""
v_lshrrev_b32_sdwa = _form289
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as SDWAWord."""
v_max_f16_sdwa = _form286
"""The maximum, passing over a NaN. `v_max_f16` as SDWAWord."""
v_max_f32_sdwa = _form286
"""The maximum, passing over a NaN. `v_max_f32` as SDWAWord."""
v_max_i32_sdwa = _form289
"""The signed maximum. `v_max_i32` as SDWAWord."""
v_max_u32_sdwa = _form289
"""The unsigned maximum. `v_max_u32` as SDWAWord."""
v_min_f16_sdwa = _form286
"""The minimum, passing over a NaN. `v_min_f16` as SDWAWord."""
v_min_f32_sdwa = _form286
"""The minimum, passing over a NaN. `v_min_f32` as SDWAWord."""
v_min_i32_sdwa = _form289
"""The signed minimum. `v_min_i32` as SDWAWord."""
v_min_u32_sdwa = _form289
"""The unsigned minimum. `v_min_u32` as SDWAWord."""
v_mov_b32_sdwa = _form296
"""A copy. `v_mov_b32` as SDWAWord."""
v_mul_f16_sdwa = _form286
"""The product. `v_mul_f16` as SDWAWord."""
v_mul_f32_sdwa = _form286
"""The product. `v_mul_f32` as SDWAWord."""
v_mul_hi_i32_i24_sdwa = _form289
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as SDWAWord."""
v_mul_hi_u32_u24_sdwa = _form289
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as SDWAWord."""
v_mul_i32_i24_sdwa = _form289
"""The signed product of the low 24 bits. `v_mul_i32_i24` as SDWAWord."""
v_mul_u32_u24_sdwa = _form289
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as SDWAWord."""
v_not_b32_sdwa = _form296
"""Every bit flipped. `v_not_b32` as SDWAWord."""
v_or_b32_sdwa = _form289
"""Bitwise or. `v_or_b32` as SDWAWord."""
v_rcp_f16_sdwa = _form298
"""The approximate reciprocal. `v_rcp_f16` as SDWAWord."""
v_rcp_f32_sdwa = _form298
"""The approximate reciprocal. `v_rcp_f32` as SDWAWord."""
v_rcp_iflag_f32_sdwa = _form298
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as SDWAWord."""
v_rndne_f16_sdwa = _form298
"""Rounded to an integer, ties to even. `v_rndne_f16` as SDWAWord."""
v_rndne_f32_sdwa = _form298
"""Rounded to an integer, ties to even. `v_rndne_f32` as SDWAWord."""
v_rsq_f16_sdwa = _form298
"""The approximate reciprocal of the square root. `v_rsq_f16` as SDWAWord."""
v_rsq_f32_sdwa = _form298
"""The approximate reciprocal of the square root. `v_rsq_f32` as SDWAWord."""
v_sat_pk_u8_i16_sdwa = _form296
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as SDWAWord."""
v_sin_f16_sdwa = _form298
"""The approximate sine of a number of whole turns. `v_sin_f16` as SDWAWord."""
v_sin_f32_sdwa = _form298
"""The approximate sine of a number of whole turns. `v_sin_f32` as SDWAWord."""
v_sqrt_f16_sdwa = _form298
"""The approximate square root. `v_sqrt_f16` as SDWAWord."""
v_sqrt_f32_sdwa = _form298
"""The approximate square root. `v_sqrt_f32` as SDWAWord."""
v_sub_f16_sdwa = _form286
"""The difference. `v_sub_f16` as SDWAWord."""
v_sub_f32_sdwa = _form286
"""The difference. `v_sub_f32` as SDWAWord."""
v_subrev_f16_sdwa = _form286
"""The difference. The sources are swapped. `v_subrev_f16` as SDWAWord."""
v_subrev_f32_sdwa = _form286
"""The difference. The sources are swapped. `v_subrev_f32` as SDWAWord."""
v_trunc_f16_sdwa = _form298
"""Rounded toward zero to an integer. `v_trunc_f16` as SDWAWord."""
v_trunc_f32_sdwa = _form298
"""Rounded toward zero to an integer. `v_trunc_f32` as SDWAWord."""
v_xor_b32_sdwa = _form289
"""Bitwise exclusive or. `v_xor_b32` as SDWAWord."""
