"""VOP2: operations on two sources."""

# isort: skip_file
from gpudsl import f16, f32, let
from gpudsl.nodes import (
    add, and_, fadd, fldexp, fma, fmad, fmaxnum, fminnum, fmul, fsub, mul, or_, smax, smin, sub,
    uaddsat, umax, umin, usubsat, xor,
)  # fmt: skip

from ..features import DOT
from ..legacy import Opcodes, opcodes
from .. import meanings as s
from .families import Commuted, VOPInst
from .literals import AddsLiteral, MultipliesByLiteral
from .profiles import (
    ACCUMULATES, CARRY_IN_OUT, CARRY_OUT, CHOICE_32, CLAMP, COMMUTES, EXACT, F16_F16_I16,
    F32_F32_I32, F32_V2F16_V2F16_F32, I32_F32_I32, I32_V2I16_V2I16_I32, REVERSED, V2F16_F32_F32,
    V2I16_F32_F32, V2I16_I32_I32, F16x3, F16x4, F32x3, F32x4, F64x4, I16x3, I32x3, I32x4, Trait,
    V2F16x4,
)  # fmt: skip

_SWAPPED = COMMUTES | REVERSED
_ONLY_E32 = ACCUMULATES | Trait.NO_RDNA_VOP3 | Trait.NO_RDNA_DPP
_SHIFT = _SWAPPED | Trait.PARTNER_ON_GFX6

V_CNDMASK_B32 = VOPInst(CHOICE_32, s.choose, opcodes(0x00, 0x00, 0x01))

# fmt: off
# --- f32 and f64 ---
V_ADD_F32 = VOPInst(F32x3, fadd, opcodes(0x03, 0x01, 0x03))
V_SUB_F32 = VOPInst(F32x3, fsub, opcodes(0x04, 0x02, 0x04), COMMUTES)
V_SUBREV_F32 = VOPInst(F32x3, s.rev(fsub), opcodes(0x05, 0x03, 0x05), _SWAPPED)
V_MUL_F32 = VOPInst(F32x3, fmul, opcodes(0x08, 0x05, 0x08))
V_MIN_F32 = VOPInst(F32x3, fminnum, opcodes(0x0F, 0x0A, 0x0F))
V_MAX_F32 = VOPInst(F32x3, fmaxnum, opcodes(0x10, 0x0B, 0x10))
V_LDEXP_F32 = VOPInst(F32_F32_I32, fldexp, opcodes(0x2B, 0x288, 0x31C))
V_MAC_F32 = VOPInst(F32x4, fmad, opcodes(0x1F, 0x16, cdna3=None), ACCUMULATES)
V_MADMK_F32 = MultipliesByLiteral(opcodes(0x20, 0x17, cdna3=None), f32, fmad)
V_MADAK_F32 = AddsLiteral(opcodes(0x21, 0x18, cdna3=None), f32, fmad)
V_FMAC_F32 = VOPInst(F32x4, fma, opcodes(cdna3=0x3B, gfx11=0x2B), ACCUMULATES)
V_FMAMK_F32 = MultipliesByLiteral(opcodes(cdna3=0x17, gfx11=0x2C), f32, fma)
V_FMAAK_F32 = AddsLiteral(opcodes(cdna3=0x18, gfx11=0x2D), f32, fma)
V_FMAC_F64 = VOPInst(F64x4, fma, opcodes(cdna3=0x04), ACCUMULATES)

_PRODUCT = "The product, where zero times anything is zero"
V_MUL_LEGACY_F32 = VOPInst(F32x3, f"{_PRODUCT}.",
    opcodes(0x07, 0x04, (0x07, "v_mul_dx9_zero_f32"), cdna3=0x2A1), COMMUTES)
V_MAC_LEGACY_F32 = VOPInst(F32x4, f"{_PRODUCT}, added.", opcodes(0x06), ACCUMULATES | COMMUTES)
V_FMAC_LEGACY_F32 = VOPInst(F32x4, f"{_PRODUCT}, added and rounded once.",
    opcodes(gfx11=(0x06, "v_fmac_dx9_zero_f32")), ACCUMULATES | COMMUTES | Trait.NO_RDNA_DPP)
V_MIN_LEGACY_F32 = VOPInst(F32x3, s.legacy_min, opcodes(0x0D))
V_MAX_LEGACY_F32 = VOPInst(F32x3, s.legacy_max, opcodes(0x0E))

# --- f16 ---
V_ADD_F16 = VOPInst(F16x3, fadd, opcodes(gfx8=0x1F, gfx11=0x32))
V_SUB_F16 = VOPInst(F16x3, fsub, opcodes(gfx8=0x20, gfx11=0x33), COMMUTES)
V_SUBREV_F16 = VOPInst(F16x3, s.rev(fsub), opcodes(gfx8=0x21, gfx11=0x34), _SWAPPED)
V_MUL_F16 = VOPInst(F16x3, fmul, opcodes(gfx8=0x22, gfx11=0x35))
V_MIN_F16 = VOPInst(F16x3, fminnum, opcodes(gfx8=0x2E, gfx11=0x3A))
V_MAX_F16 = VOPInst(F16x3, fmaxnum, opcodes(gfx8=0x2D, gfx11=0x39))
V_LDEXP_F16 = VOPInst(F16_F16_I16, fldexp, opcodes(gfx8=0x33, gfx11=0x3B))
V_MAC_F16 = VOPInst(F16x4, fmad, opcodes(gfx8=0x23), ACCUMULATES)
V_MADMK_F16 = MultipliesByLiteral(opcodes(gfx8=0x24), f16, fmad)
V_MADAK_F16 = AddsLiteral(opcodes(gfx8=0x25), f16, fmad)
V_FMAC_F16 = VOPInst(F16x4, fma, opcodes(gfx11=0x36), ACCUMULATES)
V_FMAMK_F16 = MultipliesByLiteral(opcodes(gfx11=0x37), f16, fma)
V_FMAAK_F16 = AddsLiteral(opcodes(gfx11=0x38), f16, fma)
V_PK_FMAC_F16 = VOPInst(V2F16x4, fma,
    opcodes(cdna3=0x3C, gfx11=0x3C), _ONLY_E32).let(selectable=False)

# --- Dot products, added to the result ---
with let(requires=[DOT]):
    _DOT = ACCUMULATES | COMMUTES | CLAMP
    V_DOT2C_F32_F16 = VOPInst(F32_V2F16_V2F16_F32, "A dot product of two f16.",
        opcodes(cdna3=0x37, gfx11=(0x02, "v_dot2acc_f32_f16")), _DOT | Trait.NO_RDNA_VOP3)
    V_DOT2C_I32_I16 = VOPInst(I32_V2I16_V2I16_I32, "A dot product of two i16.",
        opcodes(cdna3=0x38), _DOT)
    V_DOT4C_I32_I8 = VOPInst(I32x4, "A dot product of four i8.", opcodes(cdna3=0x39), _DOT)
    V_DOT8C_I32_I4 = VOPInst(I32x4, "A dot product of eight i4.", opcodes(cdna3=0x3A), _DOT)

# --- Sums. gfx9 gave the names that gfx8 has for those with a carry to new ones without. ---
V_ADD_U32 = VOPInst(I32x3, add,
    opcodes(gfx9=0x34, gfx11=(0x25, "v_add_nc_u32")), CLAMP, saturating=uaddsat)
V_SUB_U32 = VOPInst(I32x3, sub,
    opcodes(gfx9=0x35, gfx11=(0x26, "v_sub_nc_u32")), CLAMP | COMMUTES, saturating=usubsat)
V_SUBREV_U32 = VOPInst(I32x3, s.rev(sub),
    opcodes(gfx9=0x36, gfx11=(0x27, "v_subrev_nc_u32")), CLAMP | _SWAPPED)


def _carry_out(name: str, gfx6: int, gfx8: int, gfx11: int) -> Opcodes:
    first, second, third = (f"v_{name}_{end}" for end in ("i32", "u32", "co_u32"))
    return opcodes((gfx6, first), (gfx8, second), gfx11, gfx9=(gfx8, third))


def _carry_in(name: str, gfx6: int, gfx8: int, gfx11: int, new: str) -> Opcodes:
    return opcodes(gfx6, gfx8, (gfx11, f"v_{new}_co_ci_u32"), gfx9=(gfx8, f"v_{name}_co_u32"))


V_ADD_CO_U32 = VOPInst(CARRY_OUT, s.add_carry, _carry_out("add", 0x25, 0x19, 0x300))
V_SUB_CO_U32 = VOPInst(CARRY_OUT, s.sub_borrow, _carry_out("sub", 0x26, 0x1A, 0x301), COMMUTES)
V_SUBREV_CO_U32 = VOPInst(CARRY_OUT, s.rev(s.sub_borrow),
    _carry_out("subrev", 0x27, 0x1B, 0x302), _SWAPPED)
V_ADDC_U32 = VOPInst(CARRY_IN_OUT, s.add_with_carry, _carry_in("addc", 0x28, 0x1C, 0x20, "add"))
V_SUBB_U32 = VOPInst(CARRY_IN_OUT, s.sub_with_borrow,
    _carry_in("subb", 0x29, 0x1D, 0x21, "sub"), COMMUTES)
V_SUBBREV_U32 = VOPInst(CARRY_IN_OUT, s.subrev_with_borrow,
    _carry_in("subbrev", 0x2A, 0x1E, 0x22, "subrev"), _SWAPPED)

# --- 32-bit integers ---
V_MUL_I32_I24 = VOPInst(I32x3, s.mul_i24, opcodes(0x09, 0x06, 0x09), CLAMP | COMMUTES)
V_MUL_HI_I32_I24 = VOPInst(I32x3, s.mul_hi_i24, opcodes(0x0A, 0x07, 0x0A), COMMUTES)
V_MUL_U32_U24 = VOPInst(I32x3, s.mul_u24, opcodes(0x0B, 0x08, 0x0B), CLAMP | COMMUTES)
V_MUL_HI_U32_U24 = VOPInst(I32x3, s.mul_hi_u24, opcodes(0x0C, 0x09, 0x0C), COMMUTES)
V_MIN_I32 = VOPInst(I32x3, smin, opcodes(0x11, 0x0C, 0x11))
V_MAX_I32 = VOPInst(I32x3, smax, opcodes(0x12, 0x0D, 0x12))
V_MIN_U32 = VOPInst(I32x3, umin, opcodes(0x13, 0x0E, 0x13))
V_MAX_U32 = VOPInst(I32x3, umax, opcodes(0x14, 0x0F, 0x14))
V_AND_B32 = VOPInst(I32x3, and_, opcodes(0x1B, 0x13, 0x1B))
V_OR_B32 = VOPInst(I32x3, or_, opcodes(0x1C, 0x14, 0x1C))
V_XOR_B32 = VOPInst(I32x3, xor, opcodes(0x1D, 0x15, 0x1D))
V_XNOR_B32 = VOPInst(I32x3, s.equivalent, opcodes(cdna3=0x3D, gfx11=0x1E), COMMUTES)
V_LSHLREV_B32 = VOPInst(I32x3, s.rev(s.lshl), opcodes(0x1A, 0x12, 0x18), _SHIFT)
V_LSHRREV_B32 = VOPInst(I32x3, s.rev(s.lshr), opcodes(0x16, 0x10, 0x19), _SHIFT)
V_ASHRREV_I32 = VOPInst(I32x3, s.rev(s.ashr), opcodes(0x18, 0x11, 0x1A), _SHIFT)
V_LSHL_B32 = VOPInst(I32x3, s.lshl, opcodes(0x19), COMMUTES)
V_LSHR_B32 = VOPInst(I32x3, s.lshr, opcodes(0x15), COMMUTES)
V_ASHR_I32 = VOPInst(I32x3, s.ashr, opcodes(0x17), COMMUTES)
V_BFM_B32 = VOPInst(I32x3, s.field_mask, opcodes(0x1E, 0x293, 0x31D))
V_BCNT_U32_B32 = VOPInst(I32x3, s.count_and_add, opcodes(0x22, 0x28B, 0x31E))

_BELOW = "The mask's ones below this lane, added"
V_MBCNT_LO_U32_B32 = VOPInst(I32x3, f"{_BELOW}: lanes 0 to 31.", opcodes(0x23, 0x28C, 0x31F))
V_MBCNT_HI_U32_B32 = VOPInst(I32x3, f"{_BELOW}: lanes 32 to 63.", opcodes(0x24, 0x28D, 0x320))

# --- 16-bit integers ---
V_ADD_U16 = VOPInst(I16x3, add,
    opcodes(gfx8=0x26, gfx11=(0x303, "v_add_nc_u16")), CLAMP, saturating=uaddsat)
V_SUB_U16 = VOPInst(I16x3, sub,
    opcodes(gfx8=0x27, gfx11=(0x304, "v_sub_nc_u16")), CLAMP | COMMUTES, saturating=usubsat)
V_SUBREV_U16 = VOPInst(I16x3, s.rev(sub), opcodes(gfx8=0x28), CLAMP | _SWAPPED)
V_MUL_LO_U16 = VOPInst(I16x3, mul, opcodes(gfx8=0x29, gfx11=0x305))
V_MIN_I16 = VOPInst(I16x3, smin, opcodes(gfx8=0x32, gfx11=0x30C))
V_MAX_I16 = VOPInst(I16x3, smax, opcodes(gfx8=0x30, gfx11=0x30A))
V_MIN_U16 = VOPInst(I16x3, umin, opcodes(gfx8=0x31, gfx11=0x30B))
V_MAX_U16 = VOPInst(I16x3, umax, opcodes(gfx8=0x2F, gfx11=0x309))
V_LSHLREV_B16 = VOPInst(I16x3, s.rev(s.lshl), opcodes(gfx8=0x2A, gfx11=0x338), REVERSED)
V_LSHRREV_B16 = VOPInst(I16x3, s.rev(s.lshr), opcodes(gfx8=0x2B, gfx11=0x339), REVERSED)
V_ASHRREV_I16 = VOPInst(I16x3, s.rev(s.ashr), opcodes(gfx8=0x2C, gfx11=0x33A), REVERSED)

# --- Two values packed into one register ---
V_CVT_PK_U16_U32 = VOPInst(V2I16_I32_I32, "Two u32 as u16.", opcodes(0x30, 0x297, 0x323))
V_CVT_PK_I16_I32 = VOPInst(V2I16_I32_I32, "Two i32 as i16.", opcodes(0x31, 0x298, 0x324))
V_CVT_PKRTZ_F16_F32 = VOPInst(V2F16_F32_F32, "Two f32 as f16, toward zero.",
    opcodes(0x2F, 0x296, (0x2F, "v_cvt_pk_rtz_f16_f32")))
V_CVT_PKNORM_I16_F32 = VOPInst(V2I16_F32_F32, "Two f32 as snorm16.",
    opcodes(0x2D, 0x294, (0x321, "v_cvt_pk_norm_i16_f32")), EXACT)
V_CVT_PKNORM_U16_F32 = VOPInst(V2I16_F32_F32, "Two f32 as unorm16.",
    opcodes(0x2E, 0x295, (0x322, "v_cvt_pk_norm_u16_f32")), EXACT)
V_CVT_PKACCUM_U8_F32 = VOPInst(I32_F32_I32, "An f32 into a byte of the result.",
    opcodes(0x2C, 0x1F0))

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
