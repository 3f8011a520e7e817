"""The types and modifiers that vector operations share."""

# isort: skip_file
from dataclasses import replace

from gpudsl import (
    bf16, f16, f32, f64, i1, i16, i32, i64, signature, v2f16, v2i16, v2i32, v3i32, v4i32,
)  # fmt: skip

from ..formats.vector.capabilities import *
from ..formats.vector.profiles import Carrying, Floating, Plain
from ..types import v2bf16

# A name lists the result's type, then the sources'. `x3` is three operands of one type.
I16x2 = Plain(signature(i16, i16))
I16_F16 = Plain(signature(i16, f16), omod=True)
I16_I32 = Plain(signature(i16, i32))
I32_I16 = Plain(signature(i32, i16))
I32x2 = Plain(signature(i32, i32))
I32_F32 = Plain(signature(i32, f32))
I32_F64 = Plain(signature(i32, f64), omod=True)
I64x2 = Plain(signature(i64, i64))
F16x2 = Floating(signature(f16, f16))
F16_I16 = Floating(signature(f16, i16))
F16_F32 = Floating(signature(f16, f32))
F32x2 = Floating(signature(f32, f32))
F32_I32 = Floating(signature(f32, i32))
F32_F16 = Floating(signature(f32, f16))
F32_F64 = Floating(signature(f32, f64))
F64x2 = Floating(signature(f64, f64))
F64_I32 = Floating(signature(f64, i32))
F64_F32 = Floating(signature(f64, f32))
BF16x2 = Plain(signature(bf16, bf16), clamp=False, omod=False)

I16x3 = Plain(signature(i16, i16, i16))
I32x3 = Plain(signature(i32, i32, i32))
I64x3 = Plain(signature(i64, i64, i64))
I32_F32_I32 = Plain(signature(i32, f32, i32))
I64_I32_I64 = Plain(signature(i64, i32, i64))
I64_I64_I32 = Plain(signature(i64, i64, i32))
F16x3 = Floating(signature(f16, f16, f16))
F16_F16_I16 = Floating(signature(f16, f16, i16), last_constants=f16)
F32x3 = Floating(signature(f32, f32, f32))
F32_F32_I32 = Floating(signature(f32, f32, i32))
F64x3 = Floating(signature(f64, f64, f64))
F64_F64_I32 = Floating(signature(f64, f64, i32))
V2I16_I32_I32 = Plain(signature(v2i16, i32, i32))
V2I16_F32_F32 = Plain(signature(v2i16, f32, f32))
V2F16_F32_F32 = Plain(signature(v2f16, f32, f32))

I16x4 = Plain(signature(i16, i16, i16, i16))
I32x4 = Plain(signature(i32, i32, i32, i32))
I32_F32_I32_I32 = Plain(signature(i32, f32, i32, i32))
I64_I64_I32_I64 = Plain(signature(i64, i64, i32, i64))
I64_I32_I32_I64 = Plain(signature(i64, i32, i32, i64), clamp=True)
F16x4 = Floating(signature(f16, f16, f16, f16))
F32x4 = Floating(signature(f32, f32, f32, f32))
F64x4 = Floating(signature(f64, f64, f64, f64))

# --- With modifiers that the types alone would not have ---
I32_F32_OMOD = replace(I32_F32, omod=True)
I16x3_CLAMP = replace(I16x3, clamp=INTEGER_CLAMP)
I32x3_CLAMP = replace(I32x3, clamp=INTEGER_CLAMP)
I16x4_CLAMP = replace(I16x4, clamp=INTEGER_CLAMP)
I32x4_CLAMP = replace(I32x4, clamp=INTEGER_CLAMP)
I16x3_SUM = replace(I16x3_CLAMP, op_sel=SUM_16_OP_SEL)
I16x3_RDNA = replace(I16x3, op_sel=INT_16_MODIFIERS, clamp=INT_16_MODIFIERS)
I64x3_CLAMP = replace(I64x3, clamp=True)
F16x3_OP_SEL = replace(F16x3, op_sel=True)
I16x3_OP_SEL = replace(I16x3, op_sel=VOP3_OP_SEL, clamp=VOP3_OP_SEL)
I16x4_OP_SEL = replace(I16x4, op_sel=VOP3_OP_SEL, clamp=VOP3_OP_SEL)
F16x4_OP_SEL = replace(F16x4, op_sel=VOP3_OP_SEL)
I32_I16_I16_I32 = Plain(signature(i32, i16, i16, i32), op_sel=True, clamp=True)
V2I16_F16_F16 = Plain(signature(v2i16, f16, f16), op_sel=VOP3_OP_SEL)
V2F16_F16_F16 = Plain(signature(v2f16, f16, f16), op_sel=VOP3_OP_SEL, omod=False)

# --- Added to the result's register ---
MAC_F16 = replace(F16x4, accumulates=True)
MAC_F32 = replace(F32x4, accumulates=True)
MAC_F64 = replace(F64x4, accumulates=True)
MAC_V2F16 = Plain(signature(v2f16, v2f16, v2f16, v2f16), accumulates=True)
DOT_ACC_F16 = Floating(signature(f32, v2f16, v2f16, f32), accumulates=True)
DOT_ACC_BF16 = Floating(signature(f32, v2bf16, v2bf16, f32), accumulates=True)
DOT_ACC_I16 = Plain(signature(i32, v2i16, v2i16, i32), accumulates=True, clamp=INTEGER_CLAMP)
DOT_ACC_I32 = replace(I32x4_CLAMP, accumulates=True)

# --- Of a few operations each ---
FROM_VGPR = replace(I32x2, vgpr_source=True)
ALIGN = replace(I32x4, op_sel=VOP3_OP_SEL, clamp=VOP3_OP_SEL, last_half=i16, last_constants=i16)
QUAD_SAD_16 = replace(I64_I64_I32_I64, clamp=INTEGER_CLAMP, early_clobber=True)
QUAD_SAD_32 = Plain(signature(v4i32, i64, i32, v4i32), clamp=INTEGER_CLAMP, early_clobber=True)
CLASS_F16 = Plain(signature(i1, f16, i32), clamp=False, last_half=f16, last_constants=f16)
CLASS_F32 = Plain(signature(i1, f32, i32), clamp=False)
CLASS_F64 = Plain(signature(i1, f64, i32), clamp=False)

_DOT = (None, None, 2, 3)
DOT_F16 = Plain(
    signature(f16, v2f16, v2f16, f16), clamp=False, omod=False, op_sel=True, op_sel_bits=_DOT
)
DOT_BF16 = Plain(
    signature(bf16, v2bf16, v2bf16, bf16), clamp=False, omod=False, op_sel=True, op_sel_bits=_DOT
)
SCALAR_F16 = replace(F16x2, scalar=True)
SCALAR_F32 = replace(F32x2, scalar=True)
BITOP_16 = replace(I16x4, immediate="bitop3", op_sel=True)
BITOP_32 = replace(I32x4, immediate="bitop3")
SHIFTED_BYTES = Plain(signature(i16, i32, i32, i32), op_sel=True)
LOOKUP_4 = Plain(signature(v2i32, i32, i32, v2i32))
LOOKUP_6 = Plain(signature(v3i32, i32, i64, v2i32))
LOOKUP_8 = Plain(signature(v4i32, i64, i64, v2i32))
INTO_BYTE = replace(I32_F32_I32, writes_part=True)

CARRY_OUT = Carrying(signature(i32, i32, i32), clamp=INTEGER_CLAMP)
CARRY_IN_OUT = Carrying(signature(i32, i32, i32, i1), clamp=INTEGER_CLAMP)
MAD_64_32 = Carrying(signature(i64, i32, i32, i64), clamp=INTEGER_CLAMP)
SCALE_F32 = Carrying(signature(f32, f32, f32, f32))
SCALE_F64 = Carrying(signature(f64, f64, f64, f64))

# The sources are floats for the sake of their modifiers, which work on the top bit of any value.
CHOICE_32 = Plain(signature(f32, f32, f32, i1), clamp=False, omod=False)
CHOICE_16 = Plain(signature(i16, i16, i16, i1), signs=True)
