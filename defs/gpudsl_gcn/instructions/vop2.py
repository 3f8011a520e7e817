"""VOP2: operations on two sources."""

# isort: skip_file
from gpudsl import f16, f32, f64, let
from gpudsl.nodes import (
    add, and_, fadd, fldexp, fma, fmad, fmaxnum, fminnum, fmul, fsub, mul, or_, smax, smin, sub,
    uaddsat, umax, umin, usubsat, xor,
)  # fmt: skip

from ..features import DOT
from .. import meanings as s
from ..behaviours import floats, integers
from ..behaviours.integers import on_carry
from ..behaviours.packed import float_dot, signed_dot
from ..formats.vector.capabilities import (
    DPP_PACKED_FMAC, PACKED_SUMS_IN_VOP3, SDWA_MAC, SDWA_PACKED_FMAC,
)  # fmt: skip
from ..formats.vector.families import (
    Commuted, DotAccumulate, IntoResult, RevInst, RevShift, VOPInst,
)  # fmt: skip
from ..formats.vector.literals import AddsLiteral, MultipliesByLiteral
from ..formats.vector.modifiers import MODIFIERS_READ_MODE
from .profiles import *

with let(allow=[MODIFIERS_READ_MODE]):
    V_CNDMASK_B32 = VOPInst(CHOICE_32, s.choose, exact=True)


# --- f32 ---
V_ADD_F32 = VOPInst(F32x3, fadd)
V_SUB_F32 = VOPInst(F32x3, fsub, commutes=True)
V_SUBREV_F32 = RevInst(F32x3, s.rev(fsub))
V_MUL_F32 = VOPInst(F32x3, fmul)
V_MIN_F32 = VOPInst(F32x3, fminnum, does=floats.least)
V_MAX_F32 = VOPInst(F32x3, fmaxnum, does=floats.most)
V_LDEXP_F32 = VOPInst(F32_F32_I32, fldexp)
V_MAC_F32 = VOPInst(MAC_F32, fmad, has_sdwa=SDWA_MAC, does=floats.mad)
V_MADMK_F32 = MultipliesByLiteral(f32, fmad)
V_MADAK_F32 = AddsLiteral(f32, fmad)
V_FMAC_F32 = VOPInst(MAC_F32, fma)
V_FMAMK_F32 = MultipliesByLiteral(f32, fma)
V_FMAAK_F32 = AddsLiteral(f32, fma)

V_MUL_LEGACY_F32 = VOPInst(F32x3, commutes=True, does=floats.legacy_mul)
V_MAC_LEGACY_F32 = VOPInst(MAC_F32, commutes=True, has_dpp=False, does=floats.legacy_mad)
V_FMAC_LEGACY_F32 = VOPInst(MAC_F32, commutes=True, has_dpp=False, does=floats.legacy_fma)
V_MIN_LEGACY_F32 = VOPInst(F32x3, s.legacy_min)
V_MAX_LEGACY_F32 = VOPInst(F32x3, s.legacy_max)

# --- f64 ---
V_ADD_F64 = VOPInst(F64x3, fadd)
V_MUL_F64 = VOPInst(F64x3, fmul)
V_MIN_F64 = VOPInst(F64x3, fminnum, does=floats.least)
V_MAX_F64 = VOPInst(F64x3, fmaxnum, does=floats.most)
V_FMAC_F64 = VOPInst(MAC_F64, fma)
V_FMAMK_F64 = MultipliesByLiteral(f64, fma)
V_FMAAK_F64 = AddsLiteral(f64, fma)

# --- f16 ---
V_ADD_F16 = VOPInst(F16x3, fadd)
V_SUB_F16 = VOPInst(F16x3, fsub, commutes=True)
V_SUBREV_F16 = RevInst(F16x3, s.rev(fsub))
V_MUL_F16 = VOPInst(F16x3, fmul)
V_MIN_F16 = VOPInst(F16x3, fminnum, does=floats.least)
V_MAX_F16 = VOPInst(F16x3, fmaxnum, does=floats.most)
V_LDEXP_F16 = VOPInst(F16_F16_I16, fldexp)
V_MAC_F16 = VOPInst(MAC_F16, fmad, has_sdwa=SDWA_MAC, does=floats.mad)
V_MADMK_F16 = MultipliesByLiteral(f16, fmad)
V_MADAK_F16 = AddsLiteral(f16, fmad)
V_FMAC_F16 = VOPInst(MAC_F16, fma)
V_FMAMK_F16 = MultipliesByLiteral(f16, fma)
V_FMAAK_F16 = AddsLiteral(f16, fma)
V_PK_FMAC_F16 = VOPInst(
    MAC_V2F16, fma, has_vop3=PACKED_SUMS_IN_VOP3, has_dpp=DPP_PACKED_FMAC, has_sdwa=SDWA_PACKED_FMAC
).let(selectable=False)

# --- Dot products, added to the result ---
with let(requires=[DOT]):
    V_DOT2C_F32_F16 = DotAccumulate(DOT_ACC_F16, does=float_dot)
    V_DOT2C_F32_BF16 = DotAccumulate(DOT_ACC_BF16, does=float_dot)
    V_DOT2C_I32_I16 = DotAccumulate(
        DOT_ACC_I16, does=signed_dot(16), clamped=signed_dot(16, clamps=True)
    )
    V_DOT4C_I32_I8 = DotAccumulate(
        DOT_ACC_I32, does=signed_dot(8), clamped=signed_dot(8, clamps=True)
    )
    V_DOT8C_I32_I4 = DotAccumulate(
        DOT_ACC_I32, does=signed_dot(4), clamped=signed_dot(4, clamps=True)
    )

# --- Sums. gfx9 gave the names that gfx8 has for those with a carry to new ones without. ---
V_ADD_U32 = VOPInst(I32x3_CLAMP, add, saturating=uaddsat)
V_SUB_U32 = VOPInst(I32x3_CLAMP, sub, commutes=True, saturating=usubsat)
V_SUBREV_U32 = RevInst(I32x3_CLAMP, s.rev(sub), clamped=s.rev(usubsat))

V_ADD_CO_U32 = VOPInst(CARRY_OUT, s.add_carry, clamped=on_carry(s.add_carry, -1))
V_SUB_CO_U32 = VOPInst(CARRY_OUT, s.sub_borrow, commutes=True, clamped=on_carry(s.sub_borrow, 0))
V_SUBREV_CO_U32 = RevInst(CARRY_OUT, s.rev(s.sub_borrow), clamped=on_carry(s.rev(s.sub_borrow), 0))
V_ADDC_U32 = VOPInst(CARRY_IN_OUT, s.add_with_carry, clamped=on_carry(s.add_with_carry, -1))
V_SUBB_U32 = VOPInst(
    CARRY_IN_OUT, s.sub_with_borrow, commutes=True, clamped=on_carry(s.sub_with_borrow, 0)
)
V_SUBBREV_U32 = RevInst(
    CARRY_IN_OUT, s.subrev_with_borrow, clamped=on_carry(s.subrev_with_borrow, 0)
)

# --- 32-bit integers ---
V_MUL_I32_I24 = VOPInst(
    I32x3_CLAMP, s.mul_i24, commutes=True, clamped=integers.clamped_mul_24(True)
)
V_MUL_HI_I32_I24 = VOPInst(I32x3, s.mul_hi_i24, commutes=True)
V_MUL_U32_U24 = VOPInst(
    I32x3_CLAMP, s.mul_u24, commutes=True, clamped=integers.clamped_mul_24(False)
)
V_MUL_HI_U32_U24 = VOPInst(I32x3, s.mul_hi_u24, commutes=True)
V_MIN_I32 = VOPInst(I32x3, smin)
V_MAX_I32 = VOPInst(I32x3, smax)
V_MIN_U32 = VOPInst(I32x3, umin)
V_MAX_U32 = VOPInst(I32x3, umax)
V_AND_B32 = VOPInst(I32x3, and_)
V_OR_B32 = VOPInst(I32x3, or_)
V_XOR_B32 = VOPInst(I32x3, xor)
V_XNOR_B32 = VOPInst(I32x3, s.equivalent, commutes=True)
V_LSHLREV_B32 = RevShift(I32x3, s.rev(s.lshl))
V_LSHRREV_B32 = RevShift(I32x3, s.rev(s.lshr))
V_ASHRREV_I32 = RevShift(I32x3, s.rev(s.ashr))
V_LSHL_B32 = VOPInst(I32x3, s.lshl, commutes=True)
V_LSHR_B32 = VOPInst(I32x3, s.lshr, commutes=True)
V_ASHR_I32 = VOPInst(I32x3, s.ashr, commutes=True)
V_BFM_B32 = VOPInst(I32x3, s.field_mask)
V_BCNT_U32_B32 = VOPInst(I32x3, s.count_and_add)

V_MBCNT_LO_U32_B32 = VOPInst(I32x3, does=integers.ones_below_lane(False))
V_MBCNT_HI_U32_B32 = VOPInst(I32x3, does=integers.ones_below_lane(True))

# --- 16-bit integers ---
V_ADD_U16 = VOPInst(I16x3_SUM, add, saturating=uaddsat)
V_SUB_U16 = VOPInst(I16x3_SUM, sub, commutes=True, saturating=usubsat)
V_SUBREV_U16 = RevInst(I16x3_CLAMP, s.rev(sub), clamped=s.rev(usubsat))
V_MUL_LO_U16 = VOPInst(I16x3_RDNA, mul)
V_MIN_I16 = VOPInst(I16x3_RDNA, smin)
V_MAX_I16 = VOPInst(I16x3_RDNA, smax)
V_MIN_U16 = VOPInst(I16x3_RDNA, umin)
V_MAX_U16 = VOPInst(I16x3_RDNA, umax)
V_LSHLREV_B16 = VOPInst(I16x3_RDNA, s.rev(s.lshl), reversed=True)
V_LSHRREV_B16 = VOPInst(I16x3_RDNA, s.rev(s.lshr), reversed=True)
V_ASHRREV_I16 = VOPInst(I16x3_RDNA, s.rev(s.ashr), reversed=True)

# --- 64-bit integers ---
V_ADD_NC_U64 = VOPInst(I64x3_CLAMP, add, saturating=uaddsat)
V_SUB_NC_U64 = VOPInst(I64x3_CLAMP, sub, saturating=usubsat)
V_MUL_U64 = VOPInst(I64x3, mul, has_dpp=False)
V_LSHLREV_B64 = VOPInst(I64_I32_I64, s.rev(s.lshl), reversed=True, one_scalar=True)

# --- Two values packed into one register ---
V_CVT_PK_U16_U32 = VOPInst(V2I16_I32_I32, does=integers.saturated_pair(False))
V_CVT_PK_I16_I32 = VOPInst(V2I16_I32_I32, does=integers.saturated_pair(True))
V_CVT_PKRTZ_F16_F32 = VOPInst(V2F16_F32_F32, does=floats.halves_toward_zero)
V_CVT_PKNORM_I16_F32 = VOPInst(V2I16_F32_F32, exact=True, does=floats.pair_of(floats.snorm))
V_CVT_PKNORM_U16_F32 = VOPInst(V2I16_F32_F32, exact=True, does=floats.pair_of(floats.unorm))
V_CVT_PKACCUM_U8_F32 = IntoResult(
    INTO_BYTE, "An f32 into a byte of the result.", into=floats.into_byte
)

COMMUTED_PAIRS = [
    Commuted(V_SUB_F32, V_SUBREV_F32),
    Commuted(V_SUB_F16, V_SUBREV_F16),
    Commuted(V_SUB_U32, V_SUBREV_U32),
    Commuted(V_SUB_U16, V_SUBREV_U16),
    Commuted(V_SUB_CO_U32, V_SUBREV_CO_U32),
    Commuted(V_SUBB_U32, V_SUBBREV_U32),
    Commuted(V_LSHL_B32, V_LSHLREV_B32),
    Commuted(V_LSHR_B32, V_LSHRREV_B32),
    Commuted(V_ASHR_I32, V_ASHRREV_I32),
]
