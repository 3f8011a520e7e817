"""What gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx1010_to_gfx1251 import _form542, _form543, _form549, _form595, _form596, _form597, _form605, _form607, _form613, _form617, _form618
v_ashrrev_i64 = _form543
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_ashrrev_i64_e64 = _form543
"""Arithmetic shift right, modulo the width. The sources are swapped. Same as `v_ashrrev_i64`."""
v_ceil_f64 = _form549
"""Rounded up to an integer. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f32_f64 = _form595
"""Rounded to a narrower float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f64_f32 = _form596
"""As a wider float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f64_i32 = _form597
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f64_u32 = _form597
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_i32_f64 = _form595
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_u32_f64 = _form595
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_div_fixup_f64 = _form605
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f64_e64 = _form605
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f64`."""
v_div_fmas_f64 = _form605
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f64_e64 = _form605
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f64`."""
v_div_scale_f64 = _form607
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f64_e64 = _form607
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f64`."""
v_floor_f64 = _form549
"""Rounded down to an integer. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_fma_f64 = _form605
"""a * b + c, rounded once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP3A."""
v_fma_f64_e64 = _form605
"""a * b + c, rounded once. Same as `v_fma_f64`."""
v_fract_f64 = _form549
"""The part after the point, from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_exp_i32_f64 = _form595
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_mant_f64 = _form549
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_ldexp_f64 = _form613
"""`value` times two to the `exponent`. `(fldexp f64:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A."""
v_ldexp_f64_e64 = _form613
"""`value` times two to the `exponent`. Same as `v_ldexp_f64`."""
v_lshrrev_b64 = _form543
"""Logical shift right, modulo the width. The sources are swapped. `(srl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshrrev_b64_e64 = _form543
"""Logical shift right, modulo the width. The sources are swapped. Same as `v_lshrrev_b64`."""
v_mqsad_pk_u16_u8 = _form617
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_pk_u16_u8_e64 = _form617
"""Four masked SADs. Same as `v_mqsad_pk_u16_u8`."""
v_mqsad_u32_u8 = _form618
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_u32_u8_e64 = _form618
"""Four masked SADs. Same as `v_mqsad_u32_u8`."""
v_mul_hi_i32 = _form542
"""The high half of the signed product. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_i32_e64 = _form542
"""The high half of the signed product. Same as `v_mul_hi_i32`."""
v_mul_hi_u32 = _form542
"""The high half of the unsigned product. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_u32_e64 = _form542
"""The high half of the unsigned product. Same as `v_mul_hi_u32`."""
v_mul_lo_u32 = _form542
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_lo_u32_e64 = _form542
"""The low half of the product. Same as `v_mul_lo_u32`."""
v_qsad_pk_u16_u8 = _form617
"""Four sliding SADs. It reads exec. Format: VOP3A."""
v_qsad_pk_u16_u8_e64 = _form617
"""Four sliding SADs. Same as `v_qsad_pk_u16_u8`."""
v_rcp_f64 = _form549
"""The approximate reciprocal. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rndne_f64 = _form549
"""Rounded to an integer, ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rsq_f64 = _form549
"""The approximate reciprocal of the square root. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_sqrt_f64 = _form549
"""The approximate square root. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_trig_preop_f64 = _form613
"""53 bits of 2/pi, to reduce an angle. It reads exec and mode. Format: VOP3A."""
v_trig_preop_f64_e64 = _form613
"""53 bits of 2/pi, to reduce an angle. Same as `v_trig_preop_f64`."""
v_trunc_f64 = _form549
"""Rounded toward zero to an integer. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
