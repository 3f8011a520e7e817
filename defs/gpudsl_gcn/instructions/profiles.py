"""The types and modifiers that vector operations share."""

# isort: skip_file
from dataclasses import replace

from gpudsl import bf16, f16, f32, f64, i1, i16, i32, i64, signature, v2f16, v2f32, v2i16, v4i32

from ..formats.vector.profiles import Carrying, Floating, OpSel, Plain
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

I16x3 = Plain(signature(i16, i16, i16))
I32x3 = Plain(signature(i32, i32, i32))
I32_F32_I32 = Plain(signature(i32, f32, i32))
I64_I32_I64 = Plain(signature(i64, i32, i64))
I64_I64_I32 = Plain(signature(i64, i64, i32))
F16x3 = Floating(signature(f16, f16, f16))
F16_F16_I16 = Floating(signature(f16, f16, i16), last_as_f16=True)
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
F16x4 = Floating(signature(f16, f16, f16, f16))
F32x4 = Floating(signature(f32, f32, f32, f32))
F64x4 = Floating(signature(f64, f64, f64, f64))

# --- With modifiers that the types alone would not have ---
I32_F32_OMOD = replace(I32_F32, omod=True)
I16x3_CLAMP = replace(I16x3, clamp=True)
I32x3_CLAMP = replace(I32x3, clamp=True)
I16x4_CLAMP = replace(I16x4, clamp=True)
I32x4_CLAMP = replace(I32x4, clamp=True)
I16x3_OP_SEL = replace(I16x3, op_sel=OpSel.HALVES)
I16x4_OP_SEL = replace(I16x4, op_sel=OpSel.HALVES)
F16x4_OP_SEL = replace(F16x4, op_sel=OpSel.HALVES)
I32_I16_I16_I32 = Plain(signature(i32, i16, i16, i32), op_sel=OpSel.HALVES)
V2I16_F16_F16 = Plain(signature(v2i16, f16, f16), op_sel=OpSel.HALVES)
V2F16_F16_F16 = Plain(signature(v2f16, f16, f16), op_sel=OpSel.HALVES, omod=False)

# --- Added to the result's register ---
MAC_F16 = replace(F16x4, accumulates=True)
MAC_F32 = replace(F32x4, accumulates=True)
MAC_F64 = replace(F64x4, accumulates=True)
MAC_V2F16 = Plain(signature(v2f16, v2f16, v2f16, v2f16), accumulates=True)
DOT_ACC_F16 = Floating(signature(f32, v2f16, v2f16, f32), accumulates=True)
DOT_ACC_I16 = Plain(signature(i32, v2i16, v2i16, i32), accumulates=True, clamp=True)
DOT_ACC_I32 = replace(I32x4_CLAMP, accumulates=True)

# --- Of a few operations each ---
FROM_VGPR = replace(I32x2, vgpr_source=True)
ALIGN = replace(I32x4, op_sel=OpSel.HALVES, last_half=i16)
QUAD_SAD_16 = replace(I64_I64_I32_I64, clamp=True, early_clobber=True)
QUAD_SAD_32 = Plain(signature(v4i32, i64, i32, v4i32), clamp=True, early_clobber=True)
CLASS_F16 = Plain(signature(i1, f16, i32), clamp=False, last_half=f16, last_as_f16=True)
CLASS_F32 = Plain(signature(i1, f32, i32), clamp=False)
CLASS_F64 = Plain(signature(i1, f64, i32), clamp=False)

DOT_F16 = Plain(signature(f16, v2f16, v2f16, f16), clamp=False, omod=False)
DOT_BF16 = Plain(signature(bf16, v2bf16, v2bf16, bf16), clamp=False, omod=False)

FROM_8 = Floating(signature(f32, i32), whole_result=True)
FROM_8_PAIR = Plain(signature(v2f32, i32), whole_result=True)
TO_8_PAIR = Plain(signature(i32, f32, f32, i32), accumulates=True, clamp=False, op_sel=OpSel.HALVES)
TO_8_RANDOM = Plain(
    signature(i32, f32, i32, i32), accumulates=True, clamp=False, op_sel=OpSel.RESULT_BYTE
)

CARRY_OUT = Carrying(signature(i32, i32, i32), clamp=True)
CARRY_IN_OUT = Carrying(signature(i32, i32, i32, i1), clamp=True)
MAD_64_32 = Carrying(signature(i64, i32, i32, i64), clamp=True)
SCALE_F32 = Carrying(signature(f32, f32, f32, f32))
SCALE_F64 = Carrying(signature(f64, f64, f64, f64))

# The sources are floats for the sake of their modifiers, which work on the top bit of any value.
CHOICE_32 = Plain(signature(f32, f32, f32, i1), clamp=False, omod=False)
CHOICE_16 = Plain(signature(i16, i16, i16, i1), signed_sources=True)
