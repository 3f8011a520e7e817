"""VOP3: the operations that have no 32-bit form."""

# isort: skip_file
from gpudsl import Value, f16, i8, i16, i32, let, v2f16
from gpudsl.nodes import (
    add, and_, build_vector, fldexp, fma, fmad, fmaximum, fmaxnum, fminimum, fminnum, fshr, mul,
    mulhs, mulhu, or_, saddsat, smax, smin, ssubsat, sub, uaddsat, umax, umin, xor,
)  # fmt: skip

from .. import meanings as s
from ..behaviours import division, floats, integers
from ..behaviours.floats import least, most
from ..behaviours.integers import by_truth_table, clamped_mad, quad_sad_16, quad_sad_32, sad
from ..behaviours.packed import float_dot
from ..formats.vector.capabilities import RIGHT_SHIFT_SCALARS
from ..formats.vector.families import VOP3Inst, WithOperand
from ..registers import VCC
from .profiles import *
from ..meanings import median, then


# --- f32 ---
V_MAD_F32 = VOP3Inst(F32x4, fmad, does=floats.mad)
V_FMA_F32 = VOP3Inst(F32x4, fma)
V_MAD_LEGACY_F32 = VOP3Inst(F32x4, commutes=True, does=floats.legacy_mad)
V_FMA_LEGACY_F32 = VOP3Inst(F32x4, commutes=True, has_dpp=False, does=floats.legacy_fma)
V_MULLIT_F32 = VOP3Inst(F32x4, does=floats.lighting)
V_MIN3_F32 = VOP3Inst(F32x4, then(fminnum, fminnum), does=then(least, least))
V_MAX3_F32 = VOP3Inst(F32x4, then(fmaxnum, fmaxnum), does=then(most, most))
V_MAXMIN_F32 = VOP3Inst(F32x4, then(fmaxnum, fminnum), does=then(most, least))
V_MINMAX_F32 = VOP3Inst(F32x4, then(fminnum, fmaxnum), does=then(least, most))
V_MED3_F32 = VOP3Inst(F32x4, does=floats.middle)
V_CUBEID_F32 = VOP3Inst(F32x4, does=floats.cube("face"))
V_CUBESC_F32 = VOP3Inst(F32x4, does=floats.cube("s"))
V_CUBETC_F32 = VOP3Inst(F32x4, does=floats.cube("t"))
V_CUBEMA_F32 = VOP3Inst(F32x4, does=floats.cube("axis"))
V_CVT_PK_I16_F32 = VOP3Inst(V2I16_F32_F32, does=floats.pair_of(s.to_signed(i16)))
V_CVT_PK_U16_F32 = VOP3Inst(V2I16_F32_F32, does=floats.pair_of(s.to_unsigned(i16)))
V_CVT_PK_U8_F32 = VOP3Inst(I32_F32_I32_I32, does=floats.into_byte)

# --- f64 ---
V_FMA_F64 = VOP3Inst(F64x4, fma)
V_LDEXP_F64 = VOP3Inst(F64_F64_I32, fldexp)
V_TRIG_PREOP_F64 = VOP3Inst(F64_F64_I32, does=division.angle_digits)

# --- Minima and maxima that give a NaN if any source is one ---
V_MINIMUM_F16 = VOP3Inst(F16x3_OP_SEL, fminimum)
V_MAXIMUM_F16 = VOP3Inst(F16x3_OP_SEL, fmaximum)
V_MINIMUM3_F16 = VOP3Inst(F16x4_OP_SEL, then(fminimum, fminimum))
V_MAXIMUM3_F16 = VOP3Inst(F16x4_OP_SEL, then(fmaximum, fmaximum))
V_MINIMUMMAXIMUM_F16 = VOP3Inst(F16x4_OP_SEL, then(fminimum, fmaximum))
V_MAXIMUMMINIMUM_F16 = VOP3Inst(F16x4_OP_SEL, then(fmaximum, fminimum))
V_MINIMUM_F32 = VOP3Inst(F32x3, fminimum)
V_MAXIMUM_F32 = VOP3Inst(F32x3, fmaximum)
V_MINIMUM3_F32 = VOP3Inst(F32x4, then(fminimum, fminimum))
V_MAXIMUM3_F32 = VOP3Inst(F32x4, then(fmaximum, fmaximum))
V_MINIMUMMAXIMUM_F32 = VOP3Inst(F32x4, then(fminimum, fmaximum))
V_MAXIMUMMINIMUM_F32 = VOP3Inst(F32x4, then(fmaximum, fminimum))
V_MINIMUM_F64 = VOP3Inst(F64x3, fminimum)
V_MAXIMUM_F64 = VOP3Inst(F64x3, fmaximum)

# --- One approximation for the whole wave, in scalar registers ---
with let(selectable=False):
    V_S_EXP_F16 = VOP3Inst(SCALAR_F16, s.exp_hw, has_dpp=False)
    V_S_LOG_F16 = VOP3Inst(SCALAR_F16, s.log_hw, has_dpp=False)
    V_S_RCP_F16 = VOP3Inst(SCALAR_F16, s.rcp, has_dpp=False)
    V_S_RSQ_F16 = VOP3Inst(SCALAR_F16, s.rsq, has_dpp=False)
    V_S_SQRT_F16 = VOP3Inst(SCALAR_F16, s.sqrt_hw, has_dpp=False)
    V_S_EXP_F32 = VOP3Inst(SCALAR_F32, s.exp_hw, has_dpp=False)
    V_S_LOG_F32 = VOP3Inst(SCALAR_F32, s.log_hw, has_dpp=False)
    V_S_RCP_F32 = VOP3Inst(SCALAR_F32, s.rcp, has_dpp=False)
    V_S_RSQ_F32 = VOP3Inst(SCALAR_F32, s.rsq, has_dpp=False)
    V_S_SQRT_F32 = VOP3Inst(SCALAR_F32, s.sqrt_hw, has_dpp=False)

# --- The steps of a correctly rounded division ---
_FMAS = "A fused a * b + c, scaled back where vcc is set."
_FIXUP = "A quotient, corrected for zeros, infinities and NaNs."
V_DIV_SCALE_F32 = VOP3Inst(SCALE_F32, has_dpp=False, does=division.scaled_for_division)
V_DIV_SCALE_F64 = VOP3Inst(SCALE_F64, does=division.scaled_for_division)
V_DIV_FMAS_F32 = WithOperand(
    F32x4, _FMAS, commutes=True, uses=[VCC], has_dpp=False, using=division.scaled_back
)
V_DIV_FMAS_F64 = WithOperand(F64x4, _FMAS, commutes=True, uses=[VCC], using=division.scaled_back)
V_DIV_FIXUP_F32 = VOP3Inst(F32x4, has_dpp=False, does=division.fixed_up)
V_DIV_FIXUP_F64 = VOP3Inst(F64x4, does=division.fixed_up)

# --- Products ---
V_MUL_LO_U32 = VOP3Inst(I32x3, mul, in_f64_unit=True)
V_MUL_HI_U32 = VOP3Inst(I32x3, mulhu, in_f64_unit=True)
V_MUL_HI_I32 = VOP3Inst(I32x3, mulhs, in_f64_unit=True)
V_MUL_LO_I32 = VOP3Inst(I32x3, mul).let(selectable=False)
V_MAD_U32 = VOP3Inst(I32x4, then(mul, add), commutes=True, in_f64_unit=True)
V_MAD_I32_I24 = VOP3Inst(
    I32x4_CLAMP, then(s.mul_i24, add), commutes=True, clamped=integers.clamped_mad_24(True)
)
V_MAD_U32_U24 = VOP3Inst(
    I32x4_CLAMP, then(s.mul_u24, add), commutes=True, clamped=integers.clamped_mad_24(False)
)
V_MAD_U64_U32 = VOP3Inst(
    MAD_64_32, s.mad_u64, commutes=True, clamped=integers.on_carry(s.mad_u64, -1)
)
V_MAD_I64_I32 = VOP3Inst(
    MAD_64_32, s.mad_i64, signed=True, commutes=True, clamped=integers.clamped_mad_i64
)
V_MAD_NC_U64_U32 = VOP3Inst(I64_I32_I32_I64, s.mad_u64_alone, commutes=True)
V_MAD_NC_I64_I32 = VOP3Inst(I64_I32_I32_I64, s.mad_i64_alone, signed=True, commutes=True)
V_MAD_U32_U16 = VOP3Inst(I32_I16_I16_I32, s.mad_u16, clamped=clamped_mad(i32, False))
V_MAD_I32_I16 = VOP3Inst(I32_I16_I16_I32, s.mad_i16, clamped=clamped_mad(i32, True))

# --- Bits and shifts ---
V_BFE_U32 = VOP3Inst(I32x4, s.unsigned_field)
V_BFE_I32 = VOP3Inst(I32x4, s.signed_field)
V_BFI_B32 = VOP3Inst(I32x4, s.insert_bits)
V_ALIGNBIT_B32 = VOP3Inst(ALIGN, fshr)
V_ALIGNBYTE_B32 = VOP3Inst(ALIGN, s.align_bytes)
V_PERM_B32 = VOP3Inst(I32x4, does=integers.permuted)
V_BITOP3_B16 = WithOperand(
    BITOP_16, "Any function of three bits, as a truth table gives it.", using=by_truth_table
)
V_BITOP3_B32 = WithOperand(
    BITOP_32, "Any function of three bits, as a truth table gives it.", using=by_truth_table
)
V_ASHR_PK_I8_I32 = VOP3Inst(SHIFTED_BYTES, does=integers.shifted_bytes(True))
V_ASHR_PK_U8_I32 = VOP3Inst(SHIFTED_BYTES, does=integers.shifted_bytes(False))
V_LSHRREV_B64 = VOP3Inst(I64_I32_I64, s.rev(s.lshr), reversed=True, one_scalar=~RIGHT_SHIFT_SCALARS)
V_ASHRREV_I64 = VOP3Inst(
    I64_I32_I64, s.rev(s.ashr), signed=True, reversed=True, one_scalar=~RIGHT_SHIFT_SCALARS
)
V_LSHL_B64 = VOP3Inst(I64_I64_I32, s.lshl)
V_LSHR_B64 = VOP3Inst(I64_I64_I32, s.lshr)
V_ASHR_I64 = VOP3Inst(I64_I64_I32, s.ashr, signed=True)

# --- Sixteen values looked up in a table of two sources, by the third's 4-bit indexes ---
V_PERM_PK16_B4_U4 = VOP3Inst(LOOKUP_4, "Sixteen lookups of 4 bits.", has_dpp=False)
V_PERM_PK16_B6_U4 = VOP3Inst(LOOKUP_6, "Sixteen lookups of 6 bits.", has_dpp=False)
V_PERM_PK16_B8_U4 = VOP3Inst(LOOKUP_8, "Sixteen lookups of 8 bits.", has_dpp=False)

# --- 64-bit integers ---
V_MIN_I64 = VOP3Inst(I64x3, smin, signed=True)
V_MAX_I64 = VOP3Inst(I64x3, smax, signed=True)
V_MIN_U64 = VOP3Inst(I64x3, umin)
V_MAX_U64 = VOP3Inst(I64x3, umax)

# --- Two integer operations in one ---
V_MIN3_I32 = VOP3Inst(I32x4, then(smin, smin), commutes=True)
V_MIN3_U32 = VOP3Inst(I32x4, then(umin, umin), commutes=True)
V_MAX3_I32 = VOP3Inst(I32x4, then(smax, smax), commutes=True)
V_MAX3_U32 = VOP3Inst(I32x4, then(umax, umax), commutes=True)
V_MED3_I32 = VOP3Inst(I32x4, median(smin, smax), commutes=True)
V_MED3_U32 = VOP3Inst(I32x4, median(umin, umax), commutes=True)
V_MAXMIN_U32 = VOP3Inst(I32x4, then(umax, umin), commutes=True)
V_MINMAX_U32 = VOP3Inst(I32x4, then(umin, umax), commutes=True)
V_MAXMIN_I32 = VOP3Inst(I32x4, then(smax, smin), commutes=True)
V_MINMAX_I32 = VOP3Inst(I32x4, then(smin, smax), commutes=True)
V_ADD_MIN_I32 = VOP3Inst(I32x4_CLAMP, then(saddsat, smin), commutes=True)
V_ADD_MAX_I32 = VOP3Inst(I32x4_CLAMP, then(saddsat, smax), commutes=True)
V_ADD_MIN_U32 = VOP3Inst(I32x4_CLAMP, then(uaddsat, umin), commutes=True)
V_ADD_MAX_U32 = VOP3Inst(I32x4_CLAMP, then(uaddsat, umax), commutes=True)
V_XOR3_B32 = VOP3Inst(I32x4, then(xor, xor), commutes=True)
V_ADD3_U32 = VOP3Inst(I32x4, then(add, add), commutes=True)
V_OR3_B32 = VOP3Inst(I32x4, then(or_, or_), commutes=True)
V_AND_OR_B32 = VOP3Inst(I32x4, then(and_, or_), commutes=True)
V_XAD_U32 = VOP3Inst(I32x4, then(xor, add), commutes=True)
V_ADD_LSHL_U32 = VOP3Inst(I32x4, then(add, s.lshl), commutes=True)
V_LSHL_ADD_U32 = VOP3Inst(I32x4, then(s.lshl, add))
V_LSHL_OR_B32 = VOP3Inst(I32x4, then(s.lshl, or_))
V_LSHL_ADD_U64 = VOP3Inst(I64_I64_I32_I64, s.shift_and_add).let(selectable=False)

# --- Sums that saturate as signed numbers ---
V_ADD_I32 = VOP3Inst(I32x3_CLAMP, add, saturating=saddsat)
V_SUB_I32 = VOP3Inst(I32x3_CLAMP, sub, saturating=ssubsat)
V_ADD_I16 = VOP3Inst(I16x3_OP_SEL, add, saturating=saddsat)
V_SUB_I16 = VOP3Inst(I16x3_OP_SEL, sub, saturating=ssubsat)

# --- Sums of absolute differences (SAD), for video ---
V_LERP_U8 = VOP3Inst(I32x4, commutes=True, does=integers.averages)
V_SAD_U8 = VOP3Inst(I32x4_CLAMP, commutes=True, does=sad(i8), clamped=sad(i8, clamps=True))
V_SAD_HI_U8 = VOP3Inst(
    I32x4_CLAMP, commutes=True, does=sad(i8, shift=16), clamped=sad(i8, shift=16, clamps=True)
)
V_SAD_U16 = VOP3Inst(I32x4_CLAMP, commutes=True, does=sad(i16), clamped=sad(i16, clamps=True))
V_SAD_U32 = VOP3Inst(
    I32x4_CLAMP, then(s.distance, add), commutes=True, clamped=then(s.distance, uaddsat)
)
V_MSAD_U8 = VOP3Inst(
    I32x4_CLAMP, does=sad(i8, masked=True), clamped=sad(i8, masked=True, clamps=True)
)
V_QSAD_PK_U16_U8 = VOP3Inst(
    QUAD_SAD_16, does=quad_sad_16(False), clamped=quad_sad_16(False, clamps=True)
)
V_MQSAD_PK_U16_U8 = VOP3Inst(
    QUAD_SAD_16, does=quad_sad_16(True), clamped=quad_sad_16(True, clamps=True)
)
V_MQSAD_U32_U8 = VOP3Inst(QUAD_SAD_32, does=quad_sad_32(), clamped=quad_sad_32(clamps=True))


# --- 16 bits ---
def _pair(low: Value[f16], high: Value[f16]) -> Value[v2f16]:
    """Two f16 in one register."""
    return build_vector(v2f16, low, high)


V_MIN3_F16 = VOP3Inst(F16x4_OP_SEL, then(fminnum, fminnum), does=then(least, least))
V_MAX3_F16 = VOP3Inst(F16x4_OP_SEL, then(fmaxnum, fmaxnum), does=then(most, most))
V_MAXMIN_F16 = VOP3Inst(F16x4_OP_SEL, then(fmaxnum, fminnum), does=then(most, least))
V_MINMAX_F16 = VOP3Inst(F16x4_OP_SEL, then(fminnum, fmaxnum), does=then(least, most))
V_MED3_F16 = VOP3Inst(F16x4_OP_SEL, does=floats.middle)
V_MIN3_I16 = VOP3Inst(I16x4_OP_SEL, then(smin, smin))
V_MIN3_U16 = VOP3Inst(I16x4_OP_SEL, then(umin, umin))
V_MAX3_I16 = VOP3Inst(I16x4_OP_SEL, then(smax, smax))
V_MAX3_U16 = VOP3Inst(I16x4_OP_SEL, then(umax, umax))
V_MED3_I16 = VOP3Inst(I16x4_OP_SEL, median(smin, smax))
V_MED3_U16 = VOP3Inst(I16x4_OP_SEL, median(umin, umax))
V_AND_B16 = VOP3Inst(I16x3, and_)
V_OR_B16 = VOP3Inst(I16x3, or_)
V_XOR_B16 = VOP3Inst(I16x3, xor)
V_CNDMASK_B16 = VOP3Inst(CHOICE_16, s.choose)
V_DOT2_F16_F16 = VOP3Inst(DOT_F16, does=float_dot)
V_DOT2_BF16_BF16 = VOP3Inst(DOT_BF16, does=float_dot)
V_PACK_B32_F16 = VOP3Inst(V2F16_F16_F16, _pair)
V_CVT_PKNORM_I16_F16 = VOP3Inst(V2I16_F16_F16, does=floats.pair_of(floats.snorm))
V_CVT_PKNORM_U16_F16 = VOP3Inst(V2I16_F16_F16, does=floats.pair_of(floats.unorm))

# gfx9 gave these names to new opcodes, which have op_sel and keep the result's other half.
V_MAD_F16_gfx9 = VOP3Inst(F16x4_OP_SEL, fmad, does=floats.mad)
V_MAD_U16_gfx9 = VOP3Inst(
    I16x4_OP_SEL, then(mul, add), commutes=True, clamped=clamped_mad(i16, False)
)
V_MAD_I16_gfx9 = VOP3Inst(
    I16x4_OP_SEL, then(mul, add), commutes=True, clamped=clamped_mad(i16, True)
).let(selectable=False)
V_FMA_F16_gfx9 = VOP3Inst(F16x4_OP_SEL, fma)
V_DIV_FIXUP_F16_gfx9 = VOP3Inst(F16x4_OP_SEL, _FIXUP, does=division.fixed_up)

V_MAD_F16 = VOP3Inst(F16x4, fmad, does=floats.mad)
V_MAD_U16 = VOP3Inst(I16x4_CLAMP, then(mul, add), commutes=True, clamped=clamped_mad(i16, False))
V_MAD_I16 = VOP3Inst(
    I16x4_CLAMP, then(mul, add), commutes=True, clamped=clamped_mad(i16, True)
).let(selectable=False)
V_FMA_F16 = VOP3Inst(F16x4, fma)
V_DIV_FIXUP_F16 = VOP3Inst(F16x4, does=division.fixed_up)
