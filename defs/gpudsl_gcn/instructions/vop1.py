"""VOP1: operations on one source."""

# isort: skip_file
from gpudsl import Flag, f16, f32, f64, i16, i32, let
from gpudsl.nodes import bitreverse, fceil, ffloor, froundeven, ftrunc

from ..features import REAL_TRUE16
from .. import meanings as s
from ..behaviours import floats, integers
from ..behaviours.floats import GREATEST_F32, finite
from ..formats.vector.families import IndexedMove, VOPInst
from ..formats.vector.modifiers import MODIFIERS_READ_MODE
from .profiles import *

# --- Moves and bits ---
with let(flags=[Flag.MoveImm]):
    V_MOV_B32 = VOPInst(I32x2, s.same)
    V_MOV_B64 = VOPInst(I64x2, s.same)
    V_MOV_B16 = VOPInst(I16x2, s.same).let(requires=[REAL_TRUE16])
V_NOT_B16 = VOPInst(I16x2, s.invert)
V_NOT_B32 = VOPInst(I32x2, s.invert)
V_BFREV_B32 = VOPInst(I32x2, bitreverse)
V_FFBH_U32 = VOPInst(I32x2, s.first_high_one)
V_FFBL_B32 = VOPInst(I32x2, s.first_low_one)
V_FFBH_I32 = VOPInst(I32x2, s.first_unlike_sign)
V_SAT_PK_U8_I16 = VOPInst(I16_I32, does=integers.saturated_bytes)
V_SAT_PK4_I4_I8 = VOPInst(I16_I32, "Four i8 saturated to four bits each.")
V_SAT_PK4_U4_U8 = VOPInst(I16_I32, "Four u8 saturated to four bits each.")
V_PRNG_B32 = VOPInst(
    I32x2, "The next number of a pseudo-random sequence.", does=integers.next_random
)
V_SCREEN_PARTITION_4SE_B32 = VOPInst(I32x2, "The shader engines of a tile.")

_ALL = 31, 0
V_MOVRELD_B32 = IndexedMove(I32x2, does=s.same, result_by=_ALL)
V_MOVRELS_B32 = IndexedMove(FROM_VGPR, does=s.same, source_by=_ALL)
V_MOVRELSD_B32 = IndexedMove(FROM_VGPR, does=s.same, source_by=_ALL, result_by=_ALL)
V_MOVRELSD_2_B32 = IndexedMove(FROM_VGPR, does=s.same, source_by=(9, 0), result_by=(25, 16))

# --- Conversions ---
V_CVT_I32_I16 = VOPInst(I32_I16, s.sign_extended)
V_CVT_U32_U16 = VOPInst(I32_I16, s.zero_extended)
V_CVT_F32_I32 = VOPInst(F32_I32, s.from_signed(f32))
V_CVT_F32_U32 = VOPInst(F32_I32, s.from_unsigned(f32))
V_CVT_F64_I32 = VOPInst(F64_I32, s.from_signed(f64))
V_CVT_F64_U32 = VOPInst(F64_I32, s.from_unsigned(f64))
V_CVT_I32_F32 = VOPInst(I32_F32_OMOD, s.to_signed(i32))
V_CVT_U32_F32 = VOPInst(I32_F32_OMOD, s.to_unsigned(i32))
V_CVT_I32_F64 = VOPInst(I32_F64, s.to_signed(i32))
V_CVT_U32_F64 = VOPInst(I32_F64, s.to_unsigned(i32))
V_CVT_F16_F32 = VOPInst(F16_F32, s.narrowed(f16))
V_CVT_F32_F16 = VOPInst(F32_F16, s.widened(f32))
V_CVT_F32_F64 = VOPInst(F32_F64, s.narrowed(f32))
V_CVT_F64_F32 = VOPInst(F64_F32, s.widened(f64))
V_CVT_RPI_I32_F32 = VOPInst(I32_F32, exact=True, does=floats.nearest_upward)
V_CVT_FLR_I32_F32 = VOPInst(I32_F32, s.floor_to_int, exact=True)
with let(allow=[MODIFIERS_READ_MODE]):
    V_CVT_OFF_F32_I4 = VOPInst(F32_I32, exact=True, does=floats.sixteenths)
    V_CVT_F32_UBYTE0 = VOPInst(F32_I32, s.from_byte(0), exact=True)
    V_CVT_F32_UBYTE1 = VOPInst(F32_I32, s.from_byte(1), exact=True)
    V_CVT_F32_UBYTE2 = VOPInst(F32_I32, s.from_byte(2), exact=True)
    V_CVT_F32_UBYTE3 = VOPInst(F32_I32, s.from_byte(3), exact=True)

# --- f32 ---
V_TRUNC_F32 = VOPInst(F32x2, ftrunc)
V_CEIL_F32 = VOPInst(F32x2, fceil)
V_RNDNE_F32 = VOPInst(F32x2, froundeven)
V_FLOOR_F32 = VOPInst(F32x2, ffloor)
V_FRACT_F32 = VOPInst(F32x2, s.fract)
V_FREXP_MANT_F32 = VOPInst(F32x2, s.frexp_mant)
V_FREXP_EXP_I32_F32 = VOPInst(I32_F32, does=floats.frexp_exponent)
V_EXP_F32 = VOPInst(F32x2, s.exp_hw)
V_LOG_F32 = VOPInst(F32x2, s.log_hw)
V_RCP_F32 = VOPInst(F32x2, s.rcp)
V_RCP_IFLAG_F32 = VOPInst(F32x2, does=s.rcp)
V_RSQ_F32 = VOPInst(F32x2, s.rsq)
V_SQRT_F32 = VOPInst(F32x2, s.sqrt_hw)
V_SIN_F32 = VOPInst(F32x2, s.sin_hw)
V_COS_F32 = VOPInst(F32x2, s.cos_hw)
V_TANH_F32 = VOPInst(F32x2, s.tanh_hw)

_FINITE, _ZEROED = "An infinity becomes the greatest float.", "An infinity becomes zero."
V_LOG_CLAMP_F32 = VOPInst(F32x2, does=finite(s.log_hw, GREATEST_F32))
V_RCP_CLAMP_F32 = VOPInst(F32x2, does=finite(s.rcp, GREATEST_F32))
V_RSQ_CLAMP_F32 = VOPInst(F32x2, does=finite(s.rsq, GREATEST_F32))
V_RCP_LEGACY_F32 = VOPInst(F32x2, does=finite(s.rcp, 0))
V_RSQ_LEGACY_F32 = VOPInst(F32x2, does=finite(s.rsq, 0))
V_EXP_LEGACY_F32 = VOPInst(F32x2, does=s.exp_hw)
V_LOG_LEGACY_F32 = VOPInst(F32x2, does=s.log_hw)

# --- f64 ---
V_TRUNC_F64 = VOPInst(F64x2, ftrunc)
V_CEIL_F64 = VOPInst(F64x2, fceil)
V_RNDNE_F64 = VOPInst(F64x2, froundeven)
V_FLOOR_F64 = VOPInst(F64x2, ffloor)
V_FRACT_F64 = VOPInst(F64x2, s.fract)
V_FREXP_MANT_F64 = VOPInst(F64x2, s.frexp_mant)
V_FREXP_EXP_I32_F64 = VOPInst(I32_F64, does=floats.frexp_exponent)
V_RCP_F64 = VOPInst(F64x2, s.rcp)
V_RSQ_F64 = VOPInst(F64x2, s.rsq)
V_SQRT_F64 = VOPInst(F64x2, s.sqrt_hw)
V_RCP_CLAMP_F64 = VOPInst(F64x2, f"The reciprocal. {_FINITE}")
V_RSQ_CLAMP_F64 = VOPInst(F64x2, f"The reciprocal root. {_FINITE}")

# --- f16 ---
V_CVT_F16_U16 = VOPInst(F16_I16, s.from_unsigned(f16))
V_CVT_F16_I16 = VOPInst(F16_I16, s.from_signed(f16))
V_CVT_U16_F16 = VOPInst(I16_F16, s.to_unsigned(i16))
V_CVT_I16_F16 = VOPInst(I16_F16, s.to_signed(i16))
V_CVT_NORM_I16_F16 = VOPInst(I16_F16, does=floats.snorm)
V_CVT_NORM_U16_F16 = VOPInst(I16_F16, does=floats.unorm)
V_TRUNC_F16 = VOPInst(F16x2, ftrunc)
V_CEIL_F16 = VOPInst(F16x2, fceil)
V_RNDNE_F16 = VOPInst(F16x2, froundeven)
V_FLOOR_F16 = VOPInst(F16x2, ffloor)
V_FRACT_F16 = VOPInst(F16x2, s.fract)
V_FREXP_MANT_F16 = VOPInst(F16x2, s.frexp_mant)
V_FREXP_EXP_I16_F16 = VOPInst(I16_F16, does=floats.short_exponent)
V_EXP_F16 = VOPInst(F16x2, s.exp_hw)
V_LOG_F16 = VOPInst(F16x2, s.log_hw)
V_RCP_F16 = VOPInst(F16x2, s.rcp)
V_RSQ_F16 = VOPInst(F16x2, s.rsq)
V_SQRT_F16 = VOPInst(F16x2, s.sqrt_hw)
V_SIN_F16 = VOPInst(F16x2, s.sin_hw)
V_COS_F16 = VOPInst(F16x2, s.cos_hw)
V_TANH_F16 = VOPInst(F16x2, s.tanh_hw)

# --- bf16 ---
V_EXP_BF16 = VOPInst(BF16x2, s.exp_hw)
V_LOG_BF16 = VOPInst(BF16x2, s.log_hw)
V_RCP_BF16 = VOPInst(BF16x2, s.rcp)
V_RSQ_BF16 = VOPInst(BF16x2, s.rsq)
V_SQRT_BF16 = VOPInst(BF16x2, s.sqrt_hw)
V_SIN_BF16 = VOPInst(BF16x2, s.sin_hw)
V_COS_BF16 = VOPInst(BF16x2, s.cos_hw)
V_TANH_BF16 = VOPInst(BF16x2, s.tanh_hw)
