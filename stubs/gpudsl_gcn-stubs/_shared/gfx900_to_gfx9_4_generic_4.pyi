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
"""Sets exec to (NOT the source) AND exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn1_wrexec_b64 = _form33
"""Sets exec to (NOT the source) AND exec, and gives the new exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn2_wrexec_b64 = _form33
"""Sets exec to the source AND (NOT exec), and gives the new exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_orn1_saveexec_b64 = _form33
"""Sets exec to (NOT the source) OR exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
v_add_f16_sdwa = _form286
"""Adds two half-precision floats. Its operands may be single bytes or halves of registers (SDWA). `v_add_f16` as SDWAWord."""
v_add_f32_sdwa = _form286
"""Adds two single-precision floats. Its operands may be single bytes or halves of registers (SDWA). `v_add_f32` as SDWAWord."""
v_and_b32_sdwa = _form289
"""Gives the bitwise AND of two 32-bit values. Its operands may be single bytes or halves of registers (SDWA). `v_and_b32` as SDWAWord."""
v_ashrrev_i32_sdwa = _form289
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. Its operands may be single bytes or halves of registers (SDWA). `v_ashrrev_i32` as SDWAWord."""
v_bfrev_b32_sdwa = _form296
"""Reverses the bits of a 32-bit value. Its operands may be single bytes or halves of registers (SDWA). `v_bfrev_b32` as SDWAWord."""
v_ceil_f16_sdwa = _form298
"""Rounds a half-precision float up to a whole number. Its operands may be single bytes or halves of registers (SDWA). `v_ceil_f16` as SDWAWord."""
v_ceil_f32_sdwa = _form298
"""Rounds a single-precision float up to a whole number. Its operands may be single bytes or halves of registers (SDWA). `v_ceil_f32` as SDWAWord."""
v_cos_f16_sdwa = _form298
"""Approximates the cosine of a half-precision float, which counts whole turns. Its operands may be single bytes or halves of registers (SDWA). `v_cos_f16` as SDWAWord."""
v_cos_f32_sdwa = _form298
"""Approximates the cosine of a single-precision float, which counts whole turns. Its operands may be single bytes or halves of registers (SDWA). `v_cos_f32` as SDWAWord."""
v_cvt_f16_f32_sdwa = _form298
"""Converts a single-precision float to a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f16_f32` as SDWAWord."""
v_cvt_f16_i16_sdwa = _form308
"""Converts a signed 16-bit integer to a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f16_i16` as SDWAWord."""
v_cvt_f16_u16_sdwa = _form308
"""Converts an unsigned 16-bit integer to a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f16_u16` as SDWAWord."""
v_cvt_f32_f16_sdwa = _form298
"""Converts a half-precision float to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_f16` as SDWAWord."""
v_cvt_f32_i32_sdwa = _form308
"""Converts a signed 32-bit integer to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_i32` as SDWAWord."""
v_cvt_f32_u32_sdwa = _form308
"""Converts an unsigned 32-bit integer to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_u32` as SDWAWord."""
v_cvt_f32_ubyte0_sdwa = _form308
"""Converts a register's unsigned byte 0 to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_ubyte0` as SDWAWord."""
v_cvt_f32_ubyte1_sdwa = _form308
"""Converts a register's unsigned byte 1 to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_ubyte1` as SDWAWord."""
v_cvt_f32_ubyte2_sdwa = _form308
"""Converts a register's unsigned byte 2 to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_ubyte2` as SDWAWord."""
v_cvt_f32_ubyte3_sdwa = _form308
"""Converts a register's unsigned byte 3 to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_ubyte3` as SDWAWord."""
v_cvt_flr_i32_f32_sdwa = _form310
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_flr_i32_f32` as SDWAWord."""
v_cvt_i16_f16_sdwa = _form310
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_i16_f16` as SDWAWord."""
v_cvt_i32_f32_sdwa = _form310
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_i32_f32` as SDWAWord."""
v_cvt_norm_i16_f16_e32 = _form84
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_i16_f16` as VOP1."""
v_cvt_norm_i16_f16_sdwa = _form310
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_norm_i16_f16` as SDWAWord."""
v_cvt_norm_u16_f16_e32 = _form84
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_u16_f16` as VOP1."""
v_cvt_norm_u16_f16_sdwa = _form310
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_norm_u16_f16` as SDWAWord."""
v_cvt_off_f32_i4_sdwa = _form308
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_off_f32_i4` as SDWAWord."""
v_cvt_rpi_i32_f32_sdwa = _form310
"""Converts a single-precision float to the nearest signed integer, with ties upward. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_rpi_i32_f32` as SDWAWord."""
v_cvt_u16_f16_sdwa = _form310
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_u16_f16` as SDWAWord."""
v_cvt_u32_f32_sdwa = _form310
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_u32_f32` as SDWAWord."""
v_exp_f16_sdwa = _form298
"""Approximates 2 to the power of a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_exp_f16` as SDWAWord."""
v_exp_f32_sdwa = _form298
"""Approximates 2 to the power of a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_exp_f32` as SDWAWord."""
v_ffbh_i32_sdwa = _form296
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. Its operands may be single bytes or halves of registers (SDWA). `v_ffbh_i32` as SDWAWord."""
v_ffbh_u32_sdwa = _form296
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. Its operands may be single bytes or halves of registers (SDWA). `v_ffbh_u32` as SDWAWord."""
v_ffbl_b32_sdwa = _form296
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. Its operands may be single bytes or halves of registers (SDWA). `v_ffbl_b32` as SDWAWord."""
v_floor_f16_sdwa = _form298
"""Rounds a half-precision float down to a whole number. Its operands may be single bytes or halves of registers (SDWA). `v_floor_f16` as SDWAWord."""
v_floor_f32_sdwa = _form298
"""Rounds a single-precision float down to a whole number. Its operands may be single bytes or halves of registers (SDWA). `v_floor_f32` as SDWAWord."""
v_fract_f16_sdwa = _form298
"""Gives a half-precision float less its floor, which is from 0 to just below 1. Its operands may be single bytes or halves of registers (SDWA). `v_fract_f16` as SDWAWord."""
v_fract_f32_sdwa = _form298
"""Gives a single-precision float less its floor, which is from 0 to just below 1. Its operands may be single bytes or halves of registers (SDWA). `v_fract_f32` as SDWAWord."""
v_frexp_exp_i16_f16_sdwa = _form310
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. Its operands may be single bytes or halves of registers (SDWA). `v_frexp_exp_i16_f16` as SDWAWord."""
v_frexp_exp_i32_f32_sdwa = _form310
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. Its operands may be single bytes or halves of registers (SDWA). `v_frexp_exp_i32_f32` as SDWAWord."""
v_frexp_mant_f16_sdwa = _form298
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. Its operands may be single bytes or halves of registers (SDWA). `v_frexp_mant_f16` as SDWAWord."""
v_frexp_mant_f32_sdwa = _form298
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. Its operands may be single bytes or halves of registers (SDWA). `v_frexp_mant_f32` as SDWAWord."""
v_ldexp_f16_sdwa = _form316
"""Multiplies a half-precision float by 2 to the power of an integer. Its operands may be single bytes or halves of registers (SDWA). `v_ldexp_f16` as SDWAWord."""
v_log_f16_sdwa = _form298
"""Approximates the base-2 logarithm of a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_log_f16` as SDWAWord."""
v_log_f32_sdwa = _form298
"""Approximates the base-2 logarithm of a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_log_f32` as SDWAWord."""
v_lshlrev_b32_sdwa = _form289
"""Shifts a 32-bit value left. The count is the first source, modulo the width. Its operands may be single bytes or halves of registers (SDWA). `v_lshlrev_b32` as SDWAWord."""
v_lshrrev_b32_sdwa = _form289
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. Its operands may be single bytes or halves of registers (SDWA). `v_lshrrev_b32` as SDWAWord."""
v_max_f16_sdwa = _form286
"""Gives the greater of two half-precision floats. It passes over a NaN. Its operands may be single bytes or halves of registers (SDWA). `v_max_f16` as SDWAWord."""
v_max_f32_sdwa = _form286
"""Gives the greater of two single-precision floats. It passes over a NaN. Its operands may be single bytes or halves of registers (SDWA). `v_max_f32` as SDWAWord."""
v_max_i32_sdwa = _form289
"""Gives the greater of two signed 32-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_max_i32` as SDWAWord."""
v_max_u32_sdwa = _form289
"""Gives the greater of two unsigned 32-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_max_u32` as SDWAWord."""
v_min_f16_sdwa = _form286
"""Gives the lesser of two half-precision floats. It passes over a NaN. Its operands may be single bytes or halves of registers (SDWA). `v_min_f16` as SDWAWord."""
v_min_f32_sdwa = _form286
"""Gives the lesser of two single-precision floats. It passes over a NaN. Its operands may be single bytes or halves of registers (SDWA). `v_min_f32` as SDWAWord."""
v_min_i32_sdwa = _form289
"""Gives the lesser of two signed 32-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_min_i32` as SDWAWord."""
v_min_u32_sdwa = _form289
"""Gives the lesser of two unsigned 32-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_min_u32` as SDWAWord."""
v_mov_b32_sdwa = _form296
"""Copies a 32-bit value. Its operands may be single bytes or halves of registers (SDWA). `v_mov_b32` as SDWAWord."""
v_mul_f16_sdwa = _form286
"""Multiplies two half-precision floats. Its operands may be single bytes or halves of registers (SDWA). `v_mul_f16` as SDWAWord."""
v_mul_f32_sdwa = _form286
"""Multiplies two single-precision floats. Its operands may be single bytes or halves of registers (SDWA). `v_mul_f32` as SDWAWord."""
v_mul_hi_i32_i24_sdwa = _form289
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. Its operands may be single bytes or halves of registers (SDWA). `v_mul_hi_i32_i24` as SDWAWord."""
v_mul_hi_u32_u24_sdwa = _form289
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. Its operands may be single bytes or halves of registers (SDWA). `v_mul_hi_u32_u24` as SDWAWord."""
v_mul_i32_i24_sdwa = _form289
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. Its operands may be single bytes or halves of registers (SDWA). `v_mul_i32_i24` as SDWAWord."""
v_mul_u32_u24_sdwa = _form289
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. Its operands may be single bytes or halves of registers (SDWA). `v_mul_u32_u24` as SDWAWord."""
v_not_b32_sdwa = _form296
"""Inverts every bit of a 32-bit value. Its operands may be single bytes or halves of registers (SDWA). `v_not_b32` as SDWAWord."""
v_or_b32_sdwa = _form289
"""Gives the bitwise OR of two 32-bit values. Its operands may be single bytes or halves of registers (SDWA). `v_or_b32` as SDWAWord."""
v_rcp_f16_sdwa = _form298
"""Approximates the reciprocal of a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_rcp_f16` as SDWAWord."""
v_rcp_f32_sdwa = _form298
"""Approximates the reciprocal of a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_rcp_f32` as SDWAWord."""
v_rcp_iflag_f32_sdwa = _form298
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. Its operands may be single bytes or halves of registers (SDWA). `v_rcp_iflag_f32` as SDWAWord."""
v_rndne_f16_sdwa = _form298
"""Rounds a half-precision float to the nearest whole number, with ties to even. Its operands may be single bytes or halves of registers (SDWA). `v_rndne_f16` as SDWAWord."""
v_rndne_f32_sdwa = _form298
"""Rounds a single-precision float to the nearest whole number, with ties to even. Its operands may be single bytes or halves of registers (SDWA). `v_rndne_f32` as SDWAWord."""
v_rsq_f16_sdwa = _form298
"""Approximates the reciprocal of the square root of a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_rsq_f16` as SDWAWord."""
v_rsq_f32_sdwa = _form298
"""Approximates the reciprocal of the square root of a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_rsq_f32` as SDWAWord."""
v_sat_pk_u8_i16_sdwa = _form296
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. Its operands may be single bytes or halves of registers (SDWA). `v_sat_pk_u8_i16` as SDWAWord."""
v_sin_f16_sdwa = _form298
"""Approximates the sine of a half-precision float, which counts whole turns. Its operands may be single bytes or halves of registers (SDWA). `v_sin_f16` as SDWAWord."""
v_sin_f32_sdwa = _form298
"""Approximates the sine of a single-precision float, which counts whole turns. Its operands may be single bytes or halves of registers (SDWA). `v_sin_f32` as SDWAWord."""
v_sqrt_f16_sdwa = _form298
"""Approximates the square root of a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_sqrt_f16` as SDWAWord."""
v_sqrt_f32_sdwa = _form298
"""Approximates the square root of a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_sqrt_f32` as SDWAWord."""
v_sub_f16_sdwa = _form286
"""Subtracts the second of two half-precision floats from the first. Its operands may be single bytes or halves of registers (SDWA). `v_sub_f16` as SDWAWord."""
v_sub_f32_sdwa = _form286
"""Subtracts the second of two single-precision floats from the first. Its operands may be single bytes or halves of registers (SDWA). `v_sub_f32` as SDWAWord."""
v_subrev_f16_sdwa = _form286
"""Subtracts the first of two half-precision floats from the second. Its operands may be single bytes or halves of registers (SDWA). `v_subrev_f16` as SDWAWord."""
v_subrev_f32_sdwa = _form286
"""Subtracts the first of two single-precision floats from the second. Its operands may be single bytes or halves of registers (SDWA). `v_subrev_f32` as SDWAWord."""
v_trunc_f16_sdwa = _form298
"""Rounds a half-precision float toward zero, to a whole number. Its operands may be single bytes or halves of registers (SDWA). `v_trunc_f16` as SDWAWord."""
v_trunc_f32_sdwa = _form298
"""Rounds a single-precision float toward zero, to a whole number. Its operands may be single bytes or halves of registers (SDWA). `v_trunc_f32` as SDWAWord."""
v_xor_b32_sdwa = _form289
"""Gives the bitwise XOR of two 32-bit values. Its operands may be single bytes or halves of registers (SDWA). `v_xor_b32` as SDWAWord."""
