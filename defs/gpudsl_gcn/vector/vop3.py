"""VOP3: the operations that have no 32-bit form."""

# isort: skip_file
from gpudsl import Value, f16, let, v2f16
from gpudsl.nodes import (
    add, and_, build_vector, fadd, fldexp, fma, fmad, fmaxnum, fminnum, fmul, fshr, mul, mulhs,
    mulhu, or_, saddsat, smax, smin, ssubsat, sub, umax, umin, xor,
)  # fmt: skip

from ..features import FP8
from ..legacy import Opcodes, opcodes
from .. import meanings as s
from .families import VOP3Inst
from .profiles import (
    CHOICE_16, CLAMP, COMMUTES, DOT_BF16, DOT_F16, F64_F64_I32, I32_F32_I32_I32, I32_I16_I16_I32,
    I64_I32_I64, I64_I64_I32, I64_I64_I32_I64, MAD_64_32, OP_SEL, REVERSED, SCALE_F32, SCALE_F64,
    TO_8_PAIR, TO_8_RANDOM, V2F16_F16_F16, V2I16_F16_F16, V2I16_F32_F32, V4I32_I64_I32_V4I32, F16x4,
    F32x4, F64x3, F64x4, I16x3, I16x4, I32x3, I32x4, Trait,
)  # fmt: skip
from ..meanings import median, then

_NO_DPP = Trait.NO_RDNA_DPP

# fmt: off
# --- f32 ---
V_MAD_F32 = VOP3Inst(F32x4, fmad, opcodes(0x141, 0x1C1, cdna3=None))
V_FMA_F32 = VOP3Inst(F32x4, fma, opcodes(0x14B, 0x1CB, 0x213))
V_MAD_LEGACY_F32 = VOP3Inst(F32x4, "a * b + c, where zero times anything is zero.",
    opcodes(0x140, 0x1C0, cdna3=None), COMMUTES)
V_FMA_LEGACY_F32 = VOP3Inst(F32x4, "A fused a * b + c, where zero times anything is zero.",
    opcodes(gfx11=(0x209, "v_fma_dx9_zero_f32")), COMMUTES | _NO_DPP)
V_MULLIT_F32 = VOP3Inst(F32x4, "The product for lighting.", opcodes(0x150, gfx11=0x218))
V_MIN3_F32 = VOP3Inst(F32x4, then(fminnum, fminnum), opcodes(0x151, 0x1D0, 0x219))
V_MAX3_F32 = VOP3Inst(F32x4, then(fmaxnum, fmaxnum), opcodes(0x154, 0x1D3, 0x21C))
V_MAXMIN_F32 = VOP3Inst(F32x4, then(fmaxnum, fminnum), opcodes(gfx11=0x25E))
V_MINMAX_F32 = VOP3Inst(F32x4, then(fminnum, fmaxnum), opcodes(gfx11=0x25F))
V_MED3_F32 = VOP3Inst(F32x4, "The middle one of three.", opcodes(0x157, 0x1D6, 0x21F))
V_CUBEID_F32 = VOP3Inst(F32x4, "The face of a cube map that a direction meets.",
    opcodes(0x144, 0x1C4, 0x20C))
V_CUBESC_F32 = VOP3Inst(F32x4, "A direction's s on its cube face.", opcodes(0x145, 0x1C5, 0x20D))
V_CUBETC_F32 = VOP3Inst(F32x4, "A direction's t on its cube face.", opcodes(0x146, 0x1C6, 0x20E))
V_CUBEMA_F32 = VOP3Inst(F32x4, "Twice a direction's major axis.", opcodes(0x147, 0x1C7, 0x20F))
V_CVT_PK_I16_F32 = VOP3Inst(V2I16_F32_F32, "Two f32 as i16.", opcodes(gfx11=0x306))
V_CVT_PK_U16_F32 = VOP3Inst(V2I16_F32_F32, "Two f32 as u16.", opcodes(gfx11=0x307))
V_CVT_PK_U8_F32 = VOP3Inst(I32_F32_I32_I32, "An f32 into a byte of a word.",
    opcodes(0x15E, 0x1DD, 0x226))

with let(requires=[FP8]):
    V_CVT_PK_FP8_F32 = VOP3Inst(TO_8_PAIR, "Two f32 as E4M3 bytes.", opcodes(cdna3=0x2A2))
    V_CVT_PK_BF8_F32 = VOP3Inst(TO_8_PAIR, "Two f32 as E5M2 bytes.", opcodes(cdna3=0x2A3))
    V_CVT_SR_FP8_F32 = VOP3Inst(TO_8_RANDOM, "As E4M3, rounded at random.", opcodes(cdna3=0x2A4))
    V_CVT_SR_BF8_F32 = VOP3Inst(TO_8_RANDOM, "As E5M2, rounded at random.", opcodes(cdna3=0x2A5))

# --- f64 ---
V_ADD_F64 = VOP3Inst(F64x3, fadd, opcodes(0x164, 0x280, 0x327))
V_MUL_F64 = VOP3Inst(F64x3, fmul, opcodes(0x165, 0x281, 0x328))
V_MIN_F64 = VOP3Inst(F64x3, fminnum, opcodes(0x166, 0x282, 0x329))
V_MAX_F64 = VOP3Inst(F64x3, fmaxnum, opcodes(0x167, 0x283, 0x32A))
V_FMA_F64 = VOP3Inst(F64x4, fma, opcodes(0x14C, 0x1CC, 0x214))
V_LDEXP_F64 = VOP3Inst(F64_F64_I32, fldexp, opcodes(0x168, 0x284, 0x32B))
V_TRIG_PREOP_F64 = VOP3Inst(F64_F64_I32, "53 bits of 2/pi, to reduce an angle.",
    opcodes(0x174, 0x292, 0x32F))

# --- The steps of a correctly rounded division ---
_SCALE = "A dividend or divisor scaled into range, and whether the quotient is."
_FMAS = "A fused a * b + c, scaled back where vcc is set."
_FIXUP = "A quotient, corrected for zeros, infinities and NaNs."
V_DIV_SCALE_F32 = VOP3Inst(SCALE_F32, _SCALE, opcodes(0x16D, 0x1E0, 0x2FC), _NO_DPP)
V_DIV_SCALE_F64 = VOP3Inst(SCALE_F64, _SCALE, opcodes(0x16E, 0x1E1, 0x2FD))
V_DIV_FMAS_F32 = VOP3Inst(F32x4, _FMAS,
    opcodes(0x16F, 0x1E2, 0x237), COMMUTES | Trait.READS_VCC | _NO_DPP)
V_DIV_FMAS_F64 = VOP3Inst(F64x4, _FMAS, opcodes(0x170, 0x1E3, 0x238), COMMUTES | Trait.READS_VCC)
V_DIV_FIXUP_F32 = VOP3Inst(F32x4, _FIXUP, opcodes(0x15F, 0x1DE, 0x227), _NO_DPP)
V_DIV_FIXUP_F64 = VOP3Inst(F64x4, _FIXUP, opcodes(0x160, 0x1DF, 0x228))

# --- Products ---
_MAD = CLAMP | COMMUTES
V_MUL_LO_U32 = VOP3Inst(I32x3, mul, opcodes(0x169, 0x285, 0x32C), _NO_DPP)
V_MUL_HI_U32 = VOP3Inst(I32x3, mulhu, opcodes(0x16A, 0x286, 0x32D), _NO_DPP)
V_MUL_HI_I32 = VOP3Inst(I32x3, mulhs, opcodes(0x16C, 0x287, 0x32E), _NO_DPP)
V_MUL_LO_I32 = VOP3Inst(I32x3, mul, opcodes(0x16B)).let(selectable=False)
V_MAD_I32_I24 = VOP3Inst(I32x4, then(s.mul_i24, add), opcodes(0x142, 0x1C2, 0x20A), _MAD)
V_MAD_U32_U24 = VOP3Inst(I32x4, then(s.mul_u24, add), opcodes(0x143, 0x1C3, 0x20B), _MAD)
V_MAD_U64_U32 = VOP3Inst(MAD_64_32, s.mad_u64, opcodes(gfx8=0x1E8, gfx11=0x2FE), COMMUTES)
V_MAD_I64_I32 = VOP3Inst(MAD_64_32, s.mad_i64, opcodes(gfx8=0x1E9, gfx11=0x2FF), COMMUTES)
V_MAD_U32_U16 = VOP3Inst(I32_I16_I16_I32, s.mad_u16, opcodes(gfx9=0x1F1, gfx11=0x259), OP_SEL)
V_MAD_I32_I16 = VOP3Inst(I32_I16_I16_I32, s.mad_i16, opcodes(gfx9=0x1F2, gfx11=0x25A), OP_SEL)

# --- Bits and shifts ---
V_BFE_U32 = VOP3Inst(I32x4, s.unsigned_field, opcodes(0x148, 0x1C8, 0x210))
V_BFE_I32 = VOP3Inst(I32x4, s.signed_field, opcodes(0x149, 0x1C9, 0x211))
V_BFI_B32 = VOP3Inst(I32x4, s.insert_bits, opcodes(0x14A, 0x1CA, 0x212))
V_ALIGNBIT_B32 = VOP3Inst(I32x4, fshr, opcodes(0x14E, 0x1CE, 0x216), OP_SEL | Trait.HALF_LAST)
V_ALIGNBYTE_B32 = VOP3Inst(I32x4, s.align_bytes,
    opcodes(0x14F, 0x1CF, 0x217), OP_SEL | Trait.HALF_LAST)
V_PERM_B32 = VOP3Inst(I32x4, "Any four of the bytes of two words.",
    opcodes(gfx8=0x1ED, gfx11=0x244))
V_LSHLREV_B64 = VOP3Inst(I64_I32_I64, s.rev(s.lshl),
    opcodes(gfx8=0x28F, gfx11=0x33C), REVERSED | Trait.NARROW_BUS)
V_LSHRREV_B64 = VOP3Inst(I64_I32_I64, s.rev(s.lshr),
    opcodes(gfx8=0x290, gfx11=0x33D), REVERSED | Trait.NARROW_BUS)
V_ASHRREV_I64 = VOP3Inst(I64_I32_I64, s.rev(s.ashr),
    opcodes(gfx8=0x291, gfx11=0x33E), REVERSED | Trait.NARROW_BUS)
V_LSHL_B64 = VOP3Inst(I64_I64_I32, s.lshl, opcodes(0x161))
V_LSHR_B64 = VOP3Inst(I64_I64_I32, s.lshr, opcodes(0x162))
V_ASHR_I64 = VOP3Inst(I64_I64_I32, s.ashr, opcodes(0x163))

# --- Two integer operations in one ---
V_MIN3_I32 = VOP3Inst(I32x4, then(smin, smin), opcodes(0x152, 0x1D1, 0x21A), COMMUTES)
V_MIN3_U32 = VOP3Inst(I32x4, then(umin, umin), opcodes(0x153, 0x1D2, 0x21B), COMMUTES)
V_MAX3_I32 = VOP3Inst(I32x4, then(smax, smax), opcodes(0x155, 0x1D4, 0x21D), COMMUTES)
V_MAX3_U32 = VOP3Inst(I32x4, then(umax, umax), opcodes(0x156, 0x1D5, 0x21E), COMMUTES)
V_MED3_I32 = VOP3Inst(I32x4, median(smin, smax), opcodes(0x158, 0x1D7, 0x220), COMMUTES)
V_MED3_U32 = VOP3Inst(I32x4, median(umin, umax), opcodes(0x159, 0x1D8, 0x221), COMMUTES)
V_MAXMIN_U32 = VOP3Inst(I32x4, then(umax, umin), opcodes(gfx11=0x262), COMMUTES)
V_MINMAX_U32 = VOP3Inst(I32x4, then(umin, umax), opcodes(gfx11=0x263), COMMUTES)
V_MAXMIN_I32 = VOP3Inst(I32x4, then(smax, smin), opcodes(gfx11=0x264), COMMUTES)
V_MINMAX_I32 = VOP3Inst(I32x4, then(smin, smax), opcodes(gfx11=0x265), COMMUTES)
V_XOR3_B32 = VOP3Inst(I32x4, then(xor, xor), opcodes(gfx11=0x240), COMMUTES)
V_ADD3_U32 = VOP3Inst(I32x4, then(add, add), opcodes(gfx9=0x1FF, gfx11=0x255), COMMUTES)
V_OR3_B32 = VOP3Inst(I32x4, then(or_, or_), opcodes(gfx9=0x202, gfx11=0x258), COMMUTES)
V_AND_OR_B32 = VOP3Inst(I32x4, then(and_, or_), opcodes(gfx9=0x201, gfx11=0x257), COMMUTES)
V_XAD_U32 = VOP3Inst(I32x4, then(xor, add), opcodes(gfx9=0x1F3, gfx11=0x245), COMMUTES)
V_ADD_LSHL_U32 = VOP3Inst(I32x4, then(add, s.lshl), opcodes(gfx9=0x1FE, gfx11=0x247), COMMUTES)
V_LSHL_ADD_U32 = VOP3Inst(I32x4, then(s.lshl, add), opcodes(gfx9=0x1FD, gfx11=0x246))
V_LSHL_OR_B32 = VOP3Inst(I32x4, then(s.lshl, or_), opcodes(gfx9=0x200, gfx11=0x256))
V_LSHL_ADD_U64 = VOP3Inst(I64_I64_I32_I64, s.shift_and_add,
    opcodes(cdna3=0x208)).let(selectable=False)

# --- Sums that saturate as signed numbers ---
V_ADD_I32 = VOP3Inst(I32x3, add,
    opcodes(gfx9=0x29C, gfx11=(0x326, "v_add_nc_i32")), CLAMP, saturating=saddsat)
V_SUB_I32 = VOP3Inst(I32x3, sub,
    opcodes(gfx9=0x29D, gfx11=(0x325, "v_sub_nc_i32")), CLAMP, saturating=ssubsat)
V_ADD_I16 = VOP3Inst(I16x3, add,
    opcodes(gfx9=0x29E, gfx11=(0x30D, "v_add_nc_i16")), OP_SEL, saturating=saddsat)
V_SUB_I16 = VOP3Inst(I16x3, sub,
    opcodes(gfx9=0x29F, gfx11=(0x30E, "v_sub_nc_i16")), OP_SEL, saturating=ssubsat)

# --- Sums of absolute differences (SAD), for video ---
_QUAD = CLAMP | Trait.SCATTERS
V_LERP_U8 = VOP3Inst(I32x4, "The averages of four pairs of bytes.",
    opcodes(0x14D, 0x1CD, 0x215), COMMUTES)
V_SAD_U8 = VOP3Inst(I32x4, "The SAD of four bytes, added.", opcodes(0x15A, 0x1D9, 0x222), _MAD)
V_SAD_HI_U8 = VOP3Inst(I32x4, "The SAD of four bytes, added at bit 16.",
    opcodes(0x15B, 0x1DA, 0x223), _MAD)
V_SAD_U16 = VOP3Inst(I32x4, "The SAD of two halves, added.", opcodes(0x15C, 0x1DB, 0x224), _MAD)
V_SAD_U32 = VOP3Inst(I32x4, then(s.distance, add), opcodes(0x15D, 0x1DC, 0x225), _MAD)
V_MSAD_U8 = VOP3Inst(I32x4, "The SAD of the bytes that are not masked, added.",
    opcodes(0x171, 0x1E4, 0x239), CLAMP)
V_QSAD_PK_U16_U8 = VOP3Inst(I64_I64_I32_I64, "Four sliding SADs.",
    opcodes(gfx8=0x1E5, gfx11=0x23A), _QUAD)
V_MQSAD_PK_U16_U8 = VOP3Inst(I64_I64_I32_I64, "Four masked SADs.",
    opcodes(0x173, 0x1E6, 0x23B), _QUAD)
V_MQSAD_U32_U8 = VOP3Inst(V4I32_I64_I32_V4I32, "Four masked SADs.",
    opcodes(gfx8=0x1E7, gfx11=0x23D), _QUAD)


# --- 16 bits ---
def _pair(low: Value[f16], high: Value[f16]) -> Value[v2f16]:
    """Two f16 in one register."""
    return build_vector(v2f16, low, high)


V_MIN3_F16 = VOP3Inst(F16x4, then(fminnum, fminnum), opcodes(gfx9=0x1F4, gfx11=0x249), OP_SEL)
V_MAX3_F16 = VOP3Inst(F16x4, then(fmaxnum, fmaxnum), opcodes(gfx9=0x1F7, gfx11=0x24C), OP_SEL)
V_MAXMIN_F16 = VOP3Inst(F16x4, then(fmaxnum, fminnum), opcodes(gfx11=0x260))
V_MINMAX_F16 = VOP3Inst(F16x4, then(fminnum, fmaxnum), opcodes(gfx11=0x261))
V_MED3_F16 = VOP3Inst(F16x4, "The middle one of three.", opcodes(gfx9=0x1FA, gfx11=0x24F), OP_SEL)
V_MIN3_I16 = VOP3Inst(I16x4, then(smin, smin), opcodes(gfx9=0x1F5, gfx11=0x24A), OP_SEL)
V_MIN3_U16 = VOP3Inst(I16x4, then(umin, umin), opcodes(gfx9=0x1F6, gfx11=0x24B), OP_SEL)
V_MAX3_I16 = VOP3Inst(I16x4, then(smax, smax), opcodes(gfx9=0x1F8, gfx11=0x24D), OP_SEL)
V_MAX3_U16 = VOP3Inst(I16x4, then(umax, umax), opcodes(gfx9=0x1F9, gfx11=0x24E), OP_SEL)
V_MED3_I16 = VOP3Inst(I16x4, median(smin, smax), opcodes(gfx9=0x1FB, gfx11=0x250), OP_SEL)
V_MED3_U16 = VOP3Inst(I16x4, median(umin, umax), opcodes(gfx9=0x1FC, gfx11=0x251), OP_SEL)
V_AND_B16 = VOP3Inst(I16x3, and_, opcodes(gfx11=0x362))
V_OR_B16 = VOP3Inst(I16x3, or_, opcodes(gfx11=0x363))
V_XOR_B16 = VOP3Inst(I16x3, xor, opcodes(gfx11=0x364))
V_CNDMASK_B16 = VOP3Inst(CHOICE_16, s.choose, opcodes(gfx11=0x25D))
V_DOT2_F16_F16 = VOP3Inst(DOT_F16, "A dot product of two f16, added.", opcodes(gfx11=0x266))
V_DOT2_BF16_BF16 = VOP3Inst(DOT_BF16, "A dot product of two bf16, added.", opcodes(gfx11=0x267))
V_PACK_B32_F16 = VOP3Inst(V2F16_F16_F16, _pair, opcodes(gfx9=0x2A0, gfx11=0x311), OP_SEL)
V_CVT_PKNORM_I16_F16 = VOP3Inst(V2I16_F16_F16, "Two f16 as snorm16.",
    opcodes(gfx9=0x299, gfx11=(0x312, "v_cvt_pk_norm_i16_f16")), OP_SEL)
V_CVT_PKNORM_U16_F16 = VOP3Inst(V2I16_F16_F16, "Two f16 as unorm16.",
    opcodes(gfx9=0x29A, gfx11=(0x313, "v_cvt_pk_norm_u16_f16")), OP_SEL)

# gfx9 gave these names to new opcodes, which have op_sel and keep the result's other half.
_MAD_16 = COMMUTES | OP_SEL
V_MAD_F16_gfx9 = VOP3Inst(F16x4, fmad, opcodes(gfx9=0x203), OP_SEL, name="v_mad_f16")
V_MAD_U16_gfx9 = VOP3Inst(I16x4, then(mul, add),
    opcodes(gfx9=0x204, gfx11=0x241), _MAD_16, name="v_mad_u16")
V_MAD_I16_gfx9 = VOP3Inst(I16x4, then(mul, add),
    opcodes(gfx9=0x205, gfx11=0x253), _MAD_16, name="v_mad_i16").let(selectable=False)
V_FMA_F16_gfx9 = VOP3Inst(F16x4, fma, opcodes(gfx9=0x206, gfx11=0x248), OP_SEL, name="v_fma_f16")
V_DIV_FIXUP_F16_gfx9 = VOP3Inst(F16x4, _FIXUP,
    opcodes(gfx9=0x207, gfx11=0x254), OP_SEL, name="v_div_fixup_f16")


def _legacy(opcode: int, name: str) -> Opcodes:
    return opcodes(gfx8=opcode, gfx9=(opcode, name))


V_MAD_F16 = VOP3Inst(F16x4, fmad, _legacy(0x1EA, "v_mad_legacy_f16"))
V_MAD_U16 = VOP3Inst(I16x4, then(mul, add), _legacy(0x1EB, "v_mad_legacy_u16"), _MAD)
V_MAD_I16 = VOP3Inst(I16x4, then(mul, add),
    _legacy(0x1EC, "v_mad_legacy_i16"), _MAD).let(selectable=False)
V_FMA_F16 = VOP3Inst(F16x4, fma, _legacy(0x1EE, "v_fma_legacy_f16"))
V_DIV_FIXUP_F16 = VOP3Inst(F16x4, _FIXUP, _legacy(0x1EF, "v_div_fixup_legacy_f16"))
