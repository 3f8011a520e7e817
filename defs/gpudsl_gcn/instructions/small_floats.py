"""Conversions to and from bf16, pairs of 16-bit floats, and 8-bit floats."""

# isort: skip_file
from collections.abc import Callable
from dataclasses import replace

from gpudsl import F, V, Value, bf16, f16, f32, i16, i32, let, signature, v2f16, v2f32
from gpudsl.nodes import build_vector, fpround

from .. import meanings as s
from ..behaviours.small_floats import E4M3, E5M2, E5M10, E8M7
from ..features import FP8, TRUE16
from ..formats.vector.capabilities import BYTE_SEL, FROM_FP8_CLAMP, TO_FP8_CLAMP, WIDENING_MODIFIERS
from ..formats.vector.converting import Narrowing, Widening
from ..formats.vector.families import VOP3Inst, VOPInst
from ..formats.vector.profiles import Byte, Floating, Plain
from ..types import v2bf16


def _both_rounded(pair: type[V], half: type[F]) -> Callable[[Value[f32], Value[f32]], Value[V]]:
    text = f"Two f32 as {half.__name__}, rounded to the nearest."
    return s.described(text, lambda a, b: build_vector(pair, fpround(half, a), fpround(half, b)))


# --- 16 bits ---
_FROM_BF16 = Floating(
    signature(f32, bf16), clamp=WIDENING_MODIFIERS, omod=WIDENING_MODIFIERS, op_sel=TRUE16
)
_RANDOM_F16 = Plain(signature(f16, f32, i32), clamp=False, omod=False, op_sel=True)
_RANDOM_BF16 = Plain(signature(bf16, f32, i32), clamp=False, omod=False, op_sel=True)

V_CVT_F32_BF16 = VOPInst(_FROM_BF16, s.widened(f32))
V_CVT_PK_F16_F32 = VOP3Inst(Plain(signature(v2f16, f32, f32)), _both_rounded(v2f16, f16))
V_CVT_PK_BF16_F32 = VOP3Inst(Plain(signature(v2bf16, f32, f32)), _both_rounded(v2bf16, bf16))
V_CVT_SR_F16_F32 = Narrowing(_RANDOM_F16, small=E5M10, random=True)
V_CVT_SR_BF16_F32 = Narrowing(_RANDOM_BF16, small=E8M7, random=True)
V_CVT_SR_PK_F16_F32 = VOP3Inst(Plain(signature(v2f16, f32, f32, i32)))
V_CVT_SR_PK_BF16_F32 = VOP3Inst(Plain(signature(v2bf16, f32, f32, i32)))

# --- 8 bits and f32. fp8 has four bits of exponent and three of mantissa, and bf8 five and two. ---
_FROM_BF8 = Floating(
    signature(f32, i32),
    clamp=WIDENING_MODIFIERS,
    omod=WIDENING_MODIFIERS,
    byte_sel=Byte.OF_SOURCE,
    whole_result=True,
)
_FROM_FP8 = replace(_FROM_BF8, clamp=FROM_FP8_CLAMP)
_FROM_PAIR = Plain(
    signature(v2f32, i32),
    clamp=WIDENING_MODIFIERS,
    omod=WIDENING_MODIFIERS,
    op_sel=TRUE16,
    whole_result=True,
    last_half=i16,
    last_constants=f16,
)
_TO_BF8_PAIR = Plain(
    signature(i32, f32, f32, i32), clamp=False, op_sel=True, accumulates=True, half_result=True
)
_TO_FP8_PAIR = replace(_TO_BF8_PAIR, clamp=TO_FP8_CLAMP)
_TO_BF8 = Plain(
    signature(i32, f32, i32, i32),
    clamp=False,
    op_sel=~BYTE_SEL,
    op_sel_bits=(0, 1, 2, 3),
    byte_sel=Byte.OF_RESULT,
    accumulates=True,
)
_TO_FP8 = replace(_TO_BF8, clamp=TO_FP8_CLAMP)

with let(requires=[FP8]):
    V_CVT_F32_FP8 = Widening(_FROM_FP8, small=E4M3)
    V_CVT_F32_BF8 = Widening(_FROM_BF8, small=E5M2)
    V_CVT_PK_F32_FP8 = Widening(_FROM_PAIR, small=E4M3, has_dpp=~BYTE_SEL)
    V_CVT_PK_F32_BF8 = Widening(_FROM_PAIR, small=E5M2, has_dpp=~BYTE_SEL)
    V_CVT_PK_FP8_F32 = Narrowing(_TO_FP8_PAIR, small=E4M3)
    V_CVT_PK_BF8_F32 = Narrowing(_TO_BF8_PAIR, small=E5M2)
    V_CVT_SR_FP8_F32 = Narrowing(_TO_FP8, small=E4M3, random=True)
    V_CVT_SR_BF8_F32 = Narrowing(_TO_BF8, small=E5M2, random=True)

# --- 8 bits and f16 ---
_F16_FROM_8 = Plain(
    signature(f16, i32),
    clamp=False,
    omod=False,
    op_sel=True,
    op_sel_bits=(None, 3),
    byte_sel=Byte.OF_SOURCE,
)
_V2F16_FROM_8 = Plain(signature(v2f16, i16), clamp=False, omod=False, op_sel=True)
_V2F16_TO_8 = Plain(signature(i16, v2f16), op_sel=True, inline=False)
_F16_TO_8 = Plain(
    signature(i32, f16, i32),
    clamp=False,
    op_sel=True,
    op_sel_bits=(0, 1, None),
    byte_sel=Byte.OF_RESULT,
    writes_part=True,
)

V_CVT_F16_FP8 = VOPInst(_F16_FROM_8)
V_CVT_F16_BF8 = VOPInst(_F16_FROM_8)
V_CVT_PK_F16_FP8 = VOPInst(_V2F16_FROM_8, has_suffix=False)
V_CVT_PK_F16_BF8 = VOPInst(_V2F16_FROM_8, has_suffix=False)
V_CVT_PK_FP8_F16 = VOP3Inst(_V2F16_TO_8)
V_CVT_PK_BF8_F16 = VOP3Inst(_V2F16_TO_8)
V_CVT_SR_FP8_F16 = VOP3Inst(_F16_TO_8)
V_CVT_SR_BF8_F16 = VOP3Inst(_F16_TO_8)
