"""What gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx1010_to_gfx1251 import _form542, _form543, _form549, _form595, _form596, _form597, _form605, _form607, _form613, _form617, _form618
v_ashrrev_i64 = _form543
"""Shifts a signed 64-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_ashrrev_i64_e64 = _form543
"""Shifts a signed 64-bit integer right, keeping its sign. The count is the first source, modulo the width. Same as `v_ashrrev_i64`."""
v_ceil_f64 = _form549
"""Rounds a double-precision float up to a whole number. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f32_f64 = _form595
"""Converts a double-precision float to a single-precision float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f64_f32 = _form596
"""Converts a single-precision float to a double-precision float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f64_i32 = _form597
"""Converts a signed 32-bit integer to a double-precision float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f64_u32 = _form597
"""Converts an unsigned 32-bit integer to a double-precision float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_i32_f64 = _form595
"""Converts a double-precision float to a signed 32-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_u32_f64 = _form595
"""Converts a double-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_div_fixup_f64 = _form605
"""Corrects a quotient of double-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f64_e64 = _form605
"""Corrects a quotient of double-precision floats where the divisor or the dividend is zero, infinite or NaN. Same as `v_div_fixup_f64`."""
v_div_fmas_f64 = _form605
"""Multiplies two double-precision floats and adds a third, rounding once, and undoes `v_div_scale` where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f64_e64 = _form605
"""Multiplies two double-precision floats and adds a third, rounding once, and undoes `v_div_scale` where vcc is set. Same as `v_div_fmas_f64`."""
v_div_scale_f64 = _form607
"""Scales a dividend or a divisor into the range in which double-precision floats can be divided, and says whether the quotient must be scaled back. It reads exec and mode. Format: VOP3B."""
v_div_scale_f64_e64 = _form607
"""Scales a dividend or a divisor into the range in which double-precision floats can be divided, and says whether the quotient must be scaled back. Same as `v_div_scale_f64`."""
v_floor_f64 = _form549
"""Rounds a double-precision float down to a whole number. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_fma_f64 = _form605
"""Multiplies two double-precision floats and adds a third, rounding once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP3A."""
v_fma_f64_e64 = _form605
"""Multiplies two double-precision floats and adds a third, rounding once. Same as `v_fma_f64`."""
v_fract_f64 = _form549
"""Gives a double-precision float less its floor, which is from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_exp_i32_f64 = _form595
"""Gives the exponent of a double-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_mant_f64 = _form549
"""Gives the significand of a double-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_ldexp_f64 = _form613
"""Multiplies a double-precision float by 2 to the power of an integer. `(fldexp f64:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A."""
v_ldexp_f64_e64 = _form613
"""Multiplies a double-precision float by 2 to the power of an integer. Same as `v_ldexp_f64`."""
v_lshrrev_b64 = _form543
"""Shifts a 64-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshrrev_b64_e64 = _form543
"""Shifts a 64-bit value right, filling with zeros. The count is the first source, modulo the width. Same as `v_lshrrev_b64`."""
v_mqsad_pk_u16_u8 = _form617
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. It reads exec. Format: VOP3A."""
v_mqsad_pk_u16_u8_e64 = _form617
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. Same as `v_mqsad_pk_u16_u8`."""
v_mqsad_u32_u8 = _form618
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 32-bit integers. It reads exec. Format: VOP3A."""
v_mqsad_u32_u8_e64 = _form618
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 32-bit integers. Same as `v_mqsad_u32_u8`."""
v_mul_hi_i32 = _form542
"""Multiplies two signed 32-bit integers, and keeps the bits of the product from 32 up. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_i32_e64 = _form542
"""Multiplies two signed 32-bit integers, and keeps the bits of the product from 32 up. Same as `v_mul_hi_i32`."""
v_mul_hi_u32 = _form542
"""Multiplies two unsigned 32-bit integers, and keeps the bits of the product from 32 up. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_u32_e64 = _form542
"""Multiplies two unsigned 32-bit integers, and keeps the bits of the product from 32 up. Same as `v_mul_hi_u32`."""
v_mul_lo_u32 = _form542
"""Multiplies two unsigned 32-bit integers, and keeps the low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_lo_u32_e64 = _form542
"""Multiplies two unsigned 32-bit integers, and keeps the low half of the product. Same as `v_mul_lo_u32`."""
v_qsad_pk_u16_u8 = _form617
"""Does `v_sad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. It reads exec. Format: VOP3A."""
v_qsad_pk_u16_u8_e64 = _form617
"""Does `v_sad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. Same as `v_qsad_pk_u16_u8`."""
v_rcp_f64 = _form549
"""Approximates the reciprocal of a double-precision float. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rndne_f64 = _form549
"""Rounds a double-precision float to the nearest whole number, with ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rsq_f64 = _form549
"""Approximates the reciprocal of the square root of a double-precision float. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_sqrt_f64 = _form549
"""Approximates the square root of a double-precision float. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_trig_preop_f64 = _form613
"""Gives a 53-bit part of 2/pi, with which a large angle is brought into range. It reads exec and mode. Format: VOP3A."""
v_trig_preop_f64_e64 = _form613
"""Gives a 53-bit part of 2/pi, with which a large angle is brought into range. Same as `v_trig_preop_f64`."""
v_trunc_f64 = _form549
"""Rounds a double-precision float toward zero, to a whole number. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
