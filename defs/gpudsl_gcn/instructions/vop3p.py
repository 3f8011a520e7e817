"""VOP3P: arithmetic on two values packed in each operand, and on a mix of f16 and f32."""

# isort: skip_file
from gpudsl import Flag, f32, i32, let, signature, v2f16, v2f32, v2i16, v2i32
from gpudsl.nodes import (
    add, fadd, fma, fmaxnum, fminnum, fmul, mul, saddsat, smax, smin, ssubsat, sub, uaddsat, umax,
    umin, usubsat,
)  # fmt: skip

from ..features import PACKED_F32
from ..registers import MODE
from ..types import v2bf16
from ..formats.vector.packed import Dot, Mixed, Packed
from ..formats.vector.packed_dpp import DotInst, MixedInst
from ..meanings import ashr, lshl, lshr, rev, then

V2I16x3, V2I16x4 = signature(v2i16, v2i16, v2i16), signature(v2i16, v2i16, v2i16, v2i16)
V2F16x3, V2F16x4 = signature(v2f16, v2f16, v2f16), signature(v2f16, v2f16, v2f16, v2f16)

V_PK_ADD_U16 = Packed(V2I16x3, add, saturating=uaddsat)
V_PK_SUB_U16 = Packed(V2I16x3, sub, saturating=usubsat)
V_PK_ADD_I16 = Packed(V2I16x3, add, saturating=saddsat)
V_PK_SUB_I16 = Packed(V2I16x3, sub, saturating=ssubsat)
V_PK_MUL_LO_U16 = Packed(V2I16x3, mul)
V_PK_MAD_U16 = Packed(V2I16x4, then(mul, add), commutative=True)
V_PK_MAD_I16 = Packed(V2I16x4, then(mul, add), commutative=True, selectable=False)
V_PK_MIN_I16 = Packed(V2I16x3, smin)
V_PK_MAX_I16 = Packed(V2I16x3, smax)
V_PK_MIN_U16 = Packed(V2I16x3, umin)
V_PK_MAX_U16 = Packed(V2I16x3, umax)
V_PK_LSHLREV_B16 = Packed(V2I16x3, rev(lshl), reversed=True)
V_PK_LSHRREV_B16 = Packed(V2I16x3, rev(lshr), reversed=True)
V_PK_ASHRREV_I16 = Packed(V2I16x3, rev(ashr), reversed=True)

with let(uses=[MODE], flags=[Flag.MayRaiseFPException]):
    V_PK_ADD_F16 = Packed(V2F16x3, fadd)
    V_PK_MUL_F16 = Packed(V2F16x3, fmul)
    V_PK_MIN_F16 = Packed(V2F16x3, fminnum)
    V_PK_MAX_F16 = Packed(V2F16x3, fmaxnum)
    V_PK_FMA_F16 = Packed(V2F16x4, fma)

V_MAD_MIX_F32 = Mixed()
V_MAD_MIXLO_F16 = Mixed(keeps_half=True)
V_MAD_MIXHI_F16 = Mixed(keeps_half=True)
V_FMA_MIX_F32 = MixedInst()
V_FMA_MIXLO_F16 = MixedInst(keeps_half=True)
V_FMA_MIXHI_F16 = MixedInst(keeps_half=True)

with let(requires=[PACKED_F32]):
    V_PK_MOV_B32 = Packed(signature(v2i32, v2i32, v2i32))
    with let(uses=[MODE], flags=[Flag.MayRaiseFPException]):
        V_PK_FMA_F32 = Packed(signature(v2f32, v2f32, v2f32, v2f32), fma)
        V_PK_MUL_F32 = Packed(signature(v2f32, v2f32, v2f32), fmul)
        V_PK_ADD_F32 = Packed(signature(v2f32, v2f32, v2f32), fadd)

_HALVES, _SMALLER = signature(i32, v2i16, v2i16, i32), signature(i32, i32, i32, i32)
V_DOT2_F32_F16 = DotInst(signature(f32, v2f16, v2f16, f32))
V_DOT2_I32_I16 = Dot(_HALVES)
V_DOT2_U32_U16 = Dot(_HALVES)
V_DOT4_I32_I8 = Dot(_SMALLER)
V_DOT4_U32_U8 = Dot(_SMALLER)
V_DOT8_I32_I4 = Dot(_SMALLER)
V_DOT8_U32_U4 = Dot(_SMALLER)
V_DOT2_F32_BF16 = DotInst(signature(f32, v2bf16, v2bf16, f32))
