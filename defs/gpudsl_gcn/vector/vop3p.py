"""VOP3P: arithmetic on two values packed in each operand, and on a mix of f16 and f32."""

# isort: skip_file
from gpudsl import Flag, f32, i32, let, signature, v2f16, v2f32, v2i16, v2i32
from gpudsl.nodes import (
    add, fadd, fma, fmaxnum, fminnum, fmul, mul, saddsat, smax, smin, ssubsat, sub, uaddsat, umax,
    umin, usubsat,
)  # fmt: skip

from ..features import PACKED_F32
from ..legacy import opcodes
from ..registers import MODE
from ..types import v2bf16
from .packed import Dot, Mixed, Packed
from .packed_dpp import DotCrossings, MixedCrossings
from ..meanings import ashr, lshl, lshr, rev, then

V2I16x3, V2I16x4 = signature(v2i16, v2i16, v2i16), signature(v2i16, v2i16, v2i16, v2i16)
V2F16x3, V2F16x4 = signature(v2f16, v2f16, v2f16), signature(v2f16, v2f16, v2f16, v2f16)

V_PK_ADD_U16 = Packed(opcodes(gfx9=0x0A, gfx11=0x0A), V2I16x3, add, saturating=uaddsat)
V_PK_SUB_U16 = Packed(opcodes(gfx9=0x0B, gfx11=0x0B), V2I16x3, sub, saturating=usubsat)
V_PK_ADD_I16 = Packed(opcodes(gfx9=0x02, gfx11=0x02), V2I16x3, add, saturating=saddsat)
V_PK_SUB_I16 = Packed(opcodes(gfx9=0x03, gfx11=0x03), V2I16x3, sub, saturating=ssubsat)
V_PK_MUL_LO_U16 = Packed(opcodes(gfx9=0x01, gfx11=0x01), V2I16x3, mul)
V_PK_MAD_U16 = Packed(opcodes(gfx9=0x09, gfx11=0x09), V2I16x4, then(mul, add), commutative=True)
V_PK_MAD_I16 = Packed(
    opcodes(gfx9=0x00, gfx11=0x00), V2I16x4, then(mul, add), commutative=True, selectable=False
)
V_PK_MIN_I16 = Packed(opcodes(gfx9=0x08, gfx11=0x08), V2I16x3, smin)
V_PK_MAX_I16 = Packed(opcodes(gfx9=0x07, gfx11=0x07), V2I16x3, smax)
V_PK_MIN_U16 = Packed(opcodes(gfx9=0x0D, gfx11=0x0D), V2I16x3, umin)
V_PK_MAX_U16 = Packed(opcodes(gfx9=0x0C, gfx11=0x0C), V2I16x3, umax)
V_PK_LSHLREV_B16 = Packed(opcodes(gfx9=0x04, gfx11=0x04), V2I16x3, rev(lshl), reversed=True)
V_PK_LSHRREV_B16 = Packed(opcodes(gfx9=0x05, gfx11=0x05), V2I16x3, rev(lshr), reversed=True)
V_PK_ASHRREV_I16 = Packed(opcodes(gfx9=0x06, gfx11=0x06), V2I16x3, rev(ashr), reversed=True)

with let(uses=[MODE], flags=[Flag.MayRaiseFPException]):
    V_PK_ADD_F16 = Packed(opcodes(gfx9=0x0F, gfx11=0x0F), V2F16x3, fadd)
    V_PK_MUL_F16 = Packed(opcodes(gfx9=0x10, gfx11=0x10), V2F16x3, fmul)
    V_PK_MIN_F16 = Packed(opcodes(gfx9=0x11, gfx11=0x11), V2F16x3, fminnum)
    V_PK_MAX_F16 = Packed(opcodes(gfx9=0x12, gfx11=0x12), V2F16x3, fmaxnum)
    V_PK_FMA_F16 = Packed(opcodes(gfx9=0x0E, gfx11=0x0E), V2F16x4, fma)

V_MAD_MIX_F32 = Mixed(opcodes(gfx9=0x20, cdna3=None))
V_MAD_MIXLO_F16 = Mixed(opcodes(gfx9=0x21, cdna3=None), keeps_half=True)
V_MAD_MIXHI_F16 = Mixed(opcodes(gfx9=0x22, cdna3=None), keeps_half=True)
V_FMA_MIX_F32 = Mixed(opcodes(cdna3=0x20, gfx11=0x20))
V_FMA_MIXLO_F16 = Mixed(opcodes(cdna3=0x21, gfx11=0x21), keeps_half=True)
V_FMA_MIXHI_F16 = Mixed(opcodes(cdna3=0x22, gfx11=0x22), keeps_half=True)

with let(requires=[PACKED_F32]):
    V_PK_MOV_B32 = Packed(opcodes(cdna3=0x33), signature(v2i32, v2i32, v2i32))
    with let(uses=[MODE], flags=[Flag.MayRaiseFPException]):
        V_PK_FMA_F32 = Packed(opcodes(cdna3=0x30), signature(v2f32, v2f32, v2f32, v2f32), fma)
        V_PK_MUL_F32 = Packed(opcodes(cdna3=0x31), signature(v2f32, v2f32, v2f32), fmul)
        V_PK_ADD_F32 = Packed(opcodes(cdna3=0x32), signature(v2f32, v2f32, v2f32), fadd)

_HALVES, _SMALLER = signature(i32, v2i16, v2i16, i32), signature(i32, i32, i32, i32)
V_DOT2_F32_F16 = Dot(
    opcodes(cdna3=0x23, gfx11=0x13), signature(f32, v2f16, v2f16, f32), uses=[MODE]
)
V_DOT2_I32_I16 = Dot(opcodes(cdna3=0x26), _HALVES)
V_DOT2_U32_U16 = Dot(opcodes(cdna3=0x27), _HALVES)
V_DOT4_I32_I8 = Dot(opcodes(cdna3=0x28, gfx11=(0x16, "v_dot4_i32_iu8")), _SMALLER)
V_DOT4_U32_U8 = Dot(opcodes(cdna3=0x29, gfx11=0x17), _SMALLER)
V_DOT8_I32_I4 = Dot(opcodes(cdna3=0x2A, gfx11=(0x18, "v_dot8_i32_iu4")), _SMALLER)
V_DOT8_U32_U4 = Dot(opcodes(cdna3=0x2B, gfx11=0x19), _SMALLER)
V_DOT2_F32_BF16 = Dot(opcodes(gfx11=0x1A), signature(f32, v2bf16, v2bf16, f32), uses=[MODE])

WITH_DPP = {
    "V_DOT2_F32_F16": DotCrossings(V_DOT2_F32_F16),
    "V_DOT2_F32_BF16": DotCrossings(V_DOT2_F32_BF16),
    "V_FMA_MIX_F32": MixedCrossings(V_FMA_MIX_F32),
    "V_FMA_MIXLO_F16": MixedCrossings(V_FMA_MIXLO_F16),
    "V_FMA_MIXHI_F16": MixedCrossings(V_FMA_MIXHI_F16),
}
