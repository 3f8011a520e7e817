"""VOP3P: arithmetic on two values packed in each operand, dot products, and mixed precision."""

# isort: skip_file
from gpudsl import Flag, bf16, f16, f32, i32, let, signature, v2f16, v2f32, v2i16, v2i32
from gpudsl.nodes import (
    add, fadd, fma, fmaximum, fmaxnum, fminimum, fminnum, fmul, mul, saddsat, smax, smin, ssubsat,
    sub, uaddsat, umax, umin, usubsat,
)  # fmt: skip

from ..behaviours.floats import least, most
from ..behaviours.packed import by_halves, clamped_mads, low_words
from ..behaviours.small_floats import E4M3, E5M2
from ..features import FMA_MIX, MAD_MIX, PACKED_F32
from ..registers import MODE
from ..types import v2bf16
from ..formats.vector.packed import IntegerDot, Mixed, Packed
from ..formats.vector.packed_dpp import ByteDotInst, DotInst, MixedInst
from ..meanings import ashr, lshl, lshr, rev, then

V2I16x3, V2I16x4 = signature(v2i16, v2i16, v2i16), signature(v2i16, v2i16, v2i16, v2i16)
V2F16x3, V2F16x4 = signature(v2f16, v2f16, v2f16), signature(v2f16, v2f16, v2f16, v2f16)
V2BF16x3, V2BF16x4 = signature(v2bf16, v2bf16, v2bf16), signature(v2bf16, v2bf16, v2bf16, v2bf16)
V2F32x3, V2F32x4 = signature(v2f32, v2f32, v2f32), signature(v2f32, v2f32, v2f32, v2f32)
V2I32x3 = signature(v2i32, v2i32, v2i32)

V_PK_ADD_U16 = Packed(V2I16x3, add, saturating=uaddsat)
V_PK_SUB_U16 = Packed(V2I16x3, sub, saturating=usubsat)
V_PK_ADD_I16 = Packed(V2I16x3, add, saturating=saddsat)
V_PK_SUB_I16 = Packed(V2I16x3, sub, saturating=ssubsat)
V_PK_MUL_LO_U16 = Packed(V2I16x3, mul)
V_PK_MAD_U16 = Packed(V2I16x4, then(mul, add), clamped=clamped_mads(False), commutative=True)
V_PK_MAD_I16 = Packed(
    V2I16x4, then(mul, add), clamped=clamped_mads(True), commutative=True, selectable=False
)
V_PK_MIN_I16 = Packed(V2I16x3, smin)
V_PK_MAX_I16 = Packed(V2I16x3, smax)
V_PK_MIN_U16 = Packed(V2I16x3, umin)
V_PK_MAX_U16 = Packed(V2I16x3, umax)
V_PK_LSHLREV_B16 = Packed(V2I16x3, rev(lshl), reversed=True)
V_PK_LSHRREV_B16 = Packed(V2I16x3, rev(lshr), reversed=True)
V_PK_ASHRREV_I16 = Packed(V2I16x3, rev(ashr), reversed=True)

with let(commutative=True, description="The least or the greatest of three, in each half."):
    V_PK_MIN3_I16 = Packed(V2I16x4, then(smin, smin), negates=False)
    V_PK_MAX3_I16 = Packed(V2I16x4, then(smax, smax), negates=False)
    V_PK_MIN3_U16 = Packed(V2I16x4, then(umin, umin), negates=False)
    V_PK_MAX3_U16 = Packed(V2I16x4, then(umax, umax), negates=False)
    with let(uses=[MODE], flags=[Flag.MayRaiseFPException]):
        V_PK_MIN3_NUM_F16 = Packed(V2F16x4, then(fminnum, fminnum))
        V_PK_MAX3_NUM_F16 = Packed(V2F16x4, then(fmaxnum, fmaxnum))
        V_PK_MINIMUM3_F16 = Packed(V2F16x4, then(fminimum, fminimum))
        V_PK_MAXIMUM3_F16 = Packed(V2F16x4, then(fmaximum, fmaximum))

with let(commutative=True, description="A saturating sum, bounded by the third source."):
    V_PK_ADD_MIN_I16 = Packed(V2I16x4, then(saddsat, smin), negates=False)
    V_PK_ADD_MAX_I16 = Packed(V2I16x4, then(saddsat, smax), negates=False)
    V_PK_ADD_MIN_U16 = Packed(V2I16x4, then(uaddsat, umin), negates=False)
    V_PK_ADD_MAX_U16 = Packed(V2I16x4, then(uaddsat, umax), negates=False)

with let(uses=[MODE], flags=[Flag.MayRaiseFPException]):
    V_PK_ADD_F16 = Packed(V2F16x3, fadd)
    V_PK_MUL_F16 = Packed(V2F16x3, fmul)
    V_PK_MIN_F16 = Packed(V2F16x3, fminnum, does=by_halves(f16, least))
    V_PK_MAX_F16 = Packed(V2F16x3, fmaxnum, does=by_halves(f16, most))
    V_PK_FMA_F16 = Packed(V2F16x4, fma)
    V_PK_MINIMUM_F16 = Packed(V2F16x3, fminimum)
    V_PK_MAXIMUM_F16 = Packed(V2F16x3, fmaximum)

    V_PK_ADD_BF16 = Packed(V2BF16x3, fadd)
    V_PK_MUL_BF16 = Packed(V2BF16x3, fmul)
    V_PK_MIN_NUM_BF16 = Packed(V2BF16x3, fminnum)
    V_PK_MAX_NUM_BF16 = Packed(V2BF16x3, fmaxnum)
    V_PK_FMA_BF16 = Packed(V2BF16x4, fma)

# `lo` and `hi` round the result to 16 bits, and put it in that half of the register.
with let(requires=[MAD_MIX]):
    V_MAD_MIX_F32 = Mixed(fused=False)
    V_MAD_MIXLO_F16 = Mixed(half=0, fused=False)
    V_MAD_MIXHI_F16 = Mixed(half=1, fused=False)
with let(requires=[FMA_MIX]):
    V_FMA_MIX_F32 = MixedInst()
    V_FMA_MIXLO_F16 = MixedInst(half=0)
    V_FMA_MIXHI_F16 = MixedInst(half=1)
    V_FMA_MIX_F32_BF16 = MixedInst(bf16)
    V_FMA_MIXLO_BF16 = MixedInst(bf16, half=0)
    V_FMA_MIXHI_BF16 = MixedInst(bf16, half=1)

with let(requires=[PACKED_F32]):
    V_PK_MOV_B32 = Packed(V2I32x3, does=low_words)
    with let(uses=[MODE], flags=[Flag.MayRaiseFPException]):
        V_PK_FMA_F32 = Packed(V2F32x4, fma)
        V_PK_MUL_F32 = Packed(V2F32x3, fmul)
        V_PK_ADD_F32 = Packed(V2F32x3, fadd)

_HALVES, _SMALLER = signature(i32, v2i16, v2i16, i32), signature(i32, i32, i32, i32)
V_DOT2_F32_F16 = DotInst(signature(f32, v2f16, v2f16, f32))
V_DOT2_F32_BF16 = DotInst(signature(f32, v2bf16, v2bf16, f32))
V_DOT2_I32_I16 = IntegerDot(_HALVES, bits=16, signed=True)
V_DOT2_U32_U16 = IntegerDot(_HALVES, bits=16, signed=False)
V_DOT4_U32_U8 = IntegerDot(_SMALLER, bits=8, signed=False)
V_DOT8_U32_U4 = IntegerDot(_SMALLER, bits=4, signed=False)
# From gfx11 on, neg_lo says whether each of these sources is signed.
V_DOT4_I32_I8 = IntegerDot(_SMALLER, bits=8, signed=True)
V_DOT8_I32_I4 = IntegerDot(_SMALLER, bits=4, signed=True)

with let(description="The dot product of four 8-bit floats in each source, plus an f32."):
    V_DOT4_F32_FP8_BF8 = ByteDotInst(E4M3, E5M2)
    V_DOT4_F32_BF8_FP8 = ByteDotInst(E5M2, E4M3)
    V_DOT4_F32_FP8_FP8 = ByteDotInst(E4M3, E4M3)
    V_DOT4_F32_BF8_BF8 = ByteDotInst(E5M2, E5M2)
