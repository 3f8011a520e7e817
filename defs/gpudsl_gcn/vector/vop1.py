"""VOP1: operations on one source."""

# isort: skip_file
from gpudsl import f16, f32, f64, i16, i32, let
from gpudsl.nodes import bitreverse, fceil, ffloor, froundeven, ftrunc

from ..features import FP8
from ..legacy import opcodes
from .. import meanings as s
from .families import VOPInst
from .profiles import (
    EXACT, F16_F32, F16_I16, F32_F16, F32_F64, F32_I32, F64_F32, F64_I32, FROM_8, FROM_8_PAIR,
    I16_F16, I16_I32, I32_F32, I32_F64, I32_I16, OMOD, F16x2, F32x2, F64x2, I16x2, I32x2, I64x2,
    Trait,
)  # fmt: skip

# fmt: off
# --- Moves and bits ---
V_MOV_B32 = VOPInst(I32x2, s.same, opcodes(0x01, 0x01, 0x01))
V_MOV_B64 = VOPInst(I64x2, s.same, opcodes(cdna3=0x38))
V_MOV_B16 = VOPInst(I16x2, s.same, opcodes(gfx11=0x1C))
V_NOT_B16 = VOPInst(I16x2, s.invert, opcodes(gfx11=0x69))
V_NOT_B32 = VOPInst(I32x2, s.invert, opcodes(0x37, 0x2B, 0x37))
V_BFREV_B32 = VOPInst(I32x2, bitreverse, opcodes(0x38, 0x2C, 0x38))
V_FFBH_U32 = VOPInst(I32x2, s.first_high_one, opcodes(0x39, 0x2D, (0x39, "v_clz_i32_u32")))
V_FFBL_B32 = VOPInst(I32x2, s.first_low_one, opcodes(0x3A, 0x2E, (0x3A, "v_ctz_i32_b32")))
V_FFBH_I32 = VOPInst(I32x2, s.first_unlike_sign, opcodes(0x3B, 0x2F, (0x3B, "v_cls_i32")))
V_SAT_PK_U8_I16 = VOPInst(I16_I32, "Two i16 saturated to two bytes.",
    opcodes(gfx9=0x4F, gfx11=0x62))
V_SCREEN_PARTITION_4SE_B32 = VOPInst(I32x2, "The shader engines of a tile.", opcodes(gfx9=0x37))

_INDEXED, _FROM_INDEXED = Trait.READS_M0, Trait.READS_M0 | Trait.VGPR_SOURCE
V_MOVRELD_B32 = VOPInst(I32x2, "A copy to the VGPR m0 further on.",
    opcodes(0x42, 0x36, 0x42, gfx9=None), _INDEXED)
V_MOVRELS_B32 = VOPInst(I32x2, "A copy from the VGPR m0 further on.",
    opcodes(0x43, 0x37, 0x43, gfx9=None), _FROM_INDEXED)
V_MOVRELSD_B32 = VOPInst(I32x2, "A copy with m0 added to both VGPRs.",
    opcodes(0x44, 0x38, 0x44, gfx9=None), _FROM_INDEXED)
V_MOVRELSD_2_B32 = VOPInst(I32x2, "A copy with an offset in m0 for each VGPR.",
    opcodes(gfx11=0x48), _FROM_INDEXED)

# --- Conversions ---
V_CVT_I32_I16 = VOPInst(I32_I16, s.sign_extended, opcodes(gfx11=0x6A))
V_CVT_U32_U16 = VOPInst(I32_I16, s.zero_extended, opcodes(gfx11=0x6B))
V_CVT_F32_I32 = VOPInst(F32_I32, s.from_signed(f32), opcodes(0x05, 0x05, 0x05))
V_CVT_F32_U32 = VOPInst(F32_I32, s.from_unsigned(f32), opcodes(0x06, 0x06, 0x06))
V_CVT_F64_I32 = VOPInst(F64_I32, s.from_signed(f64), opcodes(0x04, 0x04, 0x04))
V_CVT_F64_U32 = VOPInst(F64_I32, s.from_unsigned(f64), opcodes(0x16, 0x16, 0x16))
V_CVT_I32_F32 = VOPInst(I32_F32, s.to_signed(i32), opcodes(0x08, 0x08, 0x08), OMOD)
V_CVT_U32_F32 = VOPInst(I32_F32, s.to_unsigned(i32), opcodes(0x07, 0x07, 0x07), OMOD)
V_CVT_I32_F64 = VOPInst(I32_F64, s.to_signed(i32), opcodes(0x03, 0x03, 0x03))
V_CVT_U32_F64 = VOPInst(I32_F64, s.to_unsigned(i32), opcodes(0x15, 0x15, 0x15))
V_CVT_F16_F32 = VOPInst(F16_F32, s.narrowed(f16), opcodes(0x0A, 0x0A, 0x0A))
V_CVT_F32_F16 = VOPInst(F32_F16, s.widened(f32), opcodes(0x0B, 0x0B, 0x0B))
V_CVT_F32_F64 = VOPInst(F32_F64, s.narrowed(f32), opcodes(0x0F, 0x0F, 0x0F))
V_CVT_F64_F32 = VOPInst(F64_F32, s.widened(f64), opcodes(0x10, 0x10, 0x10))
V_CVT_RPI_I32_F32 = VOPInst(I32_F32, "The nearest integer, ties upward.",
    opcodes(0x0C, 0x0C, (0x0C, "v_cvt_nearest_i32_f32")), EXACT)
V_CVT_FLR_I32_F32 = VOPInst(I32_F32, s.floor_to_int,
    opcodes(0x0D, 0x0D, (0x0D, "v_cvt_floor_i32_f32")), EXACT)
V_CVT_OFF_F32_I4 = VOPInst(F32_I32, "Four signed bits, in sixteenths.",
    opcodes(0x0E, 0x0E, 0x0E), EXACT)
V_CVT_F32_UBYTE0 = VOPInst(F32_I32, s.from_byte(0), opcodes(0x11, 0x11, 0x11), EXACT)
V_CVT_F32_UBYTE1 = VOPInst(F32_I32, s.from_byte(1), opcodes(0x12, 0x12, 0x12), EXACT)
V_CVT_F32_UBYTE2 = VOPInst(F32_I32, s.from_byte(2), opcodes(0x13, 0x13, 0x13), EXACT)
V_CVT_F32_UBYTE3 = VOPInst(F32_I32, s.from_byte(3), opcodes(0x14, 0x14, 0x14), EXACT)

with let(requires=[FP8]):
    V_CVT_F32_FP8 = VOPInst(FROM_8, "An E4M3 byte as f32.", opcodes(cdna3=0x54))
    V_CVT_F32_BF8 = VOPInst(FROM_8, "An E5M2 byte as f32.", opcodes(cdna3=0x55))
    V_CVT_PK_F32_FP8 = VOPInst(FROM_8_PAIR, "Two E4M3 bytes as f32.", opcodes(cdna3=0x56))
    V_CVT_PK_F32_BF8 = VOPInst(FROM_8_PAIR, "Two E5M2 bytes as f32.", opcodes(cdna3=0x57))

# --- f32 ---
_EXPONENT = "The exponent that goes with frexp_mant."
V_TRUNC_F32 = VOPInst(F32x2, ftrunc, opcodes(0x21, 0x1C, 0x21))
V_CEIL_F32 = VOPInst(F32x2, fceil, opcodes(0x22, 0x1D, 0x22))
V_RNDNE_F32 = VOPInst(F32x2, froundeven, opcodes(0x23, 0x1E, 0x23))
V_FLOOR_F32 = VOPInst(F32x2, ffloor, opcodes(0x24, 0x1F, 0x24))
V_FRACT_F32 = VOPInst(F32x2, s.fract, opcodes(0x20, 0x1B, 0x20))
V_FREXP_MANT_F32 = VOPInst(F32x2, s.frexp_mant, opcodes(0x40, 0x34, 0x40))
V_FREXP_EXP_I32_F32 = VOPInst(I32_F32, _EXPONENT, opcodes(0x3F, 0x33, 0x3F))
V_EXP_F32 = VOPInst(F32x2, s.exp_hw, opcodes(0x25, 0x20, 0x25))
V_LOG_F32 = VOPInst(F32x2, s.log_hw, opcodes(0x27, 0x21, 0x27))
V_RCP_F32 = VOPInst(F32x2, s.rcp, opcodes(0x2A, 0x22, 0x2A))
V_RCP_IFLAG_F32 = VOPInst(F32x2, "The reciprocal, for integer division.", opcodes(0x2B, 0x23, 0x2B))
V_RSQ_F32 = VOPInst(F32x2, s.rsq, opcodes(0x2E, 0x24, 0x2E))
V_SQRT_F32 = VOPInst(F32x2, s.sqrt_hw, opcodes(0x33, 0x27, 0x33))
V_SIN_F32 = VOPInst(F32x2, s.sin_hw, opcodes(0x35, 0x29, 0x35))
V_COS_F32 = VOPInst(F32x2, s.cos_hw, opcodes(0x36, 0x2A, 0x36))

_FINITE, _ZEROED = "An infinity becomes the greatest float.", "An infinity becomes zero."
V_LOG_CLAMP_F32 = VOPInst(F32x2, f"The logarithm. {_FINITE}", opcodes(0x26))
V_RCP_CLAMP_F32 = VOPInst(F32x2, f"The reciprocal. {_FINITE}", opcodes(0x28))
V_RSQ_CLAMP_F32 = VOPInst(F32x2, f"The reciprocal root. {_FINITE}", opcodes(0x2C))
V_RCP_LEGACY_F32 = VOPInst(F32x2, f"The reciprocal. {_ZEROED}", opcodes(0x29))
V_RSQ_LEGACY_F32 = VOPInst(F32x2, f"The reciprocal root. {_ZEROED}", opcodes(0x2D))
V_EXP_LEGACY_F32 = VOPInst(F32x2, "Two to this power, as older chips had it.", opcodes(gfx8=0x4B))
V_LOG_LEGACY_F32 = VOPInst(F32x2, "The logarithm, as older chips had it.", opcodes(gfx8=0x4C))

# --- f64 ---
V_TRUNC_F64 = VOPInst(F64x2, ftrunc, opcodes(gfx8=0x17, gfx11=0x17))
V_CEIL_F64 = VOPInst(F64x2, fceil, opcodes(gfx8=0x18, gfx11=0x18))
V_RNDNE_F64 = VOPInst(F64x2, froundeven, opcodes(gfx8=0x19, gfx11=0x19))
V_FLOOR_F64 = VOPInst(F64x2, ffloor, opcodes(gfx8=0x1A, gfx11=0x1A))
V_FRACT_F64 = VOPInst(F64x2, s.fract, opcodes(0x3E, 0x32, 0x3E))
V_FREXP_MANT_F64 = VOPInst(F64x2, s.frexp_mant, opcodes(0x3D, 0x31, 0x3D))
V_FREXP_EXP_I32_F64 = VOPInst(I32_F64, _EXPONENT, opcodes(0x3C, 0x30, 0x3C))
V_RCP_F64 = VOPInst(F64x2, s.rcp, opcodes(0x2F, 0x25, 0x2F))
V_RSQ_F64 = VOPInst(F64x2, s.rsq, opcodes(0x31, 0x26, 0x31))
V_SQRT_F64 = VOPInst(F64x2, s.sqrt_hw, opcodes(0x34, 0x28, 0x34))
V_RCP_CLAMP_F64 = VOPInst(F64x2, f"The reciprocal. {_FINITE}", opcodes(0x30))
V_RSQ_CLAMP_F64 = VOPInst(F64x2, f"The reciprocal root. {_FINITE}", opcodes(0x32))

# --- f16 ---
V_CVT_F16_U16 = VOPInst(F16_I16, s.from_unsigned(f16), opcodes(gfx8=0x39, gfx11=0x50))
V_CVT_F16_I16 = VOPInst(F16_I16, s.from_signed(f16), opcodes(gfx8=0x3A, gfx11=0x51))
V_CVT_U16_F16 = VOPInst(I16_F16, s.to_unsigned(i16), opcodes(gfx8=0x3B, gfx11=0x52))
V_CVT_I16_F16 = VOPInst(I16_F16, s.to_signed(i16), opcodes(gfx8=0x3C, gfx11=0x53))
V_CVT_NORM_I16_F16 = VOPInst(I16_F16, "-1 to 1 as the range of an i16.",
    opcodes(gfx9=0x4D, gfx11=0x63))
V_CVT_NORM_U16_F16 = VOPInst(I16_F16, "0 to 1 as the range of a u16.",
    opcodes(gfx9=0x4E, gfx11=0x64))
V_TRUNC_F16 = VOPInst(F16x2, ftrunc, opcodes(gfx8=0x46, gfx11=0x5D))
V_CEIL_F16 = VOPInst(F16x2, fceil, opcodes(gfx8=0x45, gfx11=0x5C))
V_RNDNE_F16 = VOPInst(F16x2, froundeven, opcodes(gfx8=0x47, gfx11=0x5E))
V_FLOOR_F16 = VOPInst(F16x2, ffloor, opcodes(gfx8=0x44, gfx11=0x5B))
V_FRACT_F16 = VOPInst(F16x2, s.fract, opcodes(gfx8=0x48, gfx11=0x5F))
V_FREXP_MANT_F16 = VOPInst(F16x2, s.frexp_mant, opcodes(gfx8=0x42, gfx11=0x59))
V_FREXP_EXP_I16_F16 = VOPInst(I16_F16, _EXPONENT, opcodes(gfx8=0x43, gfx11=0x5A))
V_EXP_F16 = VOPInst(F16x2, s.exp_hw, opcodes(gfx8=0x41, gfx11=0x58))
V_LOG_F16 = VOPInst(F16x2, s.log_hw, opcodes(gfx8=0x40, gfx11=0x57))
V_RCP_F16 = VOPInst(F16x2, s.rcp, opcodes(gfx8=0x3D, gfx11=0x54))
V_RSQ_F16 = VOPInst(F16x2, s.rsq, opcodes(gfx8=0x3F, gfx11=0x56))
V_SQRT_F16 = VOPInst(F16x2, s.sqrt_hw, opcodes(gfx8=0x3E, gfx11=0x55))
V_SIN_F16 = VOPInst(F16x2, s.sin_hw, opcodes(gfx8=0x49, gfx11=0x60))
V_COS_F16 = VOPInst(F16x2, s.cos_hw, opcodes(gfx8=0x4A, gfx11=0x61))
