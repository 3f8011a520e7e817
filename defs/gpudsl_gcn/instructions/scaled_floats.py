"""Conversions between floats and those of 8, 6 and 4 bits, with a scale that is a power of two."""

# isort: skip_file
from dataclasses import replace

from gpudsl import (
    Multiclass, Signature, ValueType, bf16, f16, f32, i32, v2f16, v2f32, v2i32, v3i32, v8f32,
    v16f32,
)  # fmt: skip
from gpudsl.behaviour import SmallFloat

from ..behaviours.small_floats import E2M1, E2M3, E3M2, E4M3, E5M2
from ..formats.vector.converting import Narrowing, ScaledWidening
from ..formats.vector.profiles import Plain
from ..types import v2bf16, v6i32, v8bf16, v8f16, v16bf16, v16f16, v32bf16, v32f16, v32f32


def _packed(small: SmallFloat, count: int) -> type[ValueType]:
    words: dict[int, type[ValueType]] = {1: i32, 2: v2i32, 3: v3i32, 6: v6i32}
    return words[count * small.bits // 32]


def _from_part(wide: type[ValueType], small: SmallFloat) -> Multiclass:
    types: Plain[ValueType] = Plain(
        Signature(wide, [i32, f32]), clamp=False, omod=False, op_sel=True
    )
    return ScaledWidening(types, small=small)


def _into_part(small: SmallFloat, *wide: type[ValueType], random: bool = False) -> Multiclass:
    """The sources are the values, any random bits, and the scale."""
    sources = [*wide, i32, f32] if random else [*wide, f32]
    types: Plain[ValueType] = Plain(
        Signature(i32, sources),
        clamp=False,
        op_sel=True,
        op_sel_bits=(0, 1, 2, 3) if small is E2M1 else (),
        writes_part=True,
        vgpr_source=wide[0].bits > 32,
    )
    return Narrowing(types, small=small, random=random, scaled=True)


def _whole(result: type[ValueType], *sources: type[ValueType]) -> Plain[ValueType]:
    return Plain(
        Signature(result, sources),
        clamp=False,
        omod=False,
        signs=False,
        vgpr_source=True,
        early_clobber=True,
    )


def _unpack(wide: type[ValueType], small: SmallFloat, shared_scale: bool = False) -> Multiclass:
    """A shared scale is a byte that `scale_sel` chooses; any other is an f32's exponent."""
    types = _whole(wide, _packed(small, wide.lanes), i32 if shared_scale else f32)
    if shared_scale:
        types = replace(types, immediate="scale_sel")
    return ScaledWidening(types, small=small, has_dpp=False)


def _pack(small: SmallFloat, *wide: type[ValueType], random: bool = False) -> Multiclass:
    result = _packed(small, sum(vt.lanes for vt in wide))
    types = _whole(result, *wide, i32, f32) if random else _whole(result, *wide, f32)
    return Narrowing(types, small=small, random=random, scaled=True, has_dpp=False)


# --- With a scale, one or two values, which op_sel places in a register ---
V_CVT_SCALEF32_F16_FP8 = _from_part(f16, E4M3)
V_CVT_SCALEF32_F16_BF8 = _from_part(f16, E5M2)
V_CVT_SCALEF32_F32_FP8 = _from_part(f32, E4M3)
V_CVT_SCALEF32_F32_BF8 = _from_part(f32, E5M2)
V_CVT_SCALEF32_PK_F16_FP8 = _from_part(v2f16, E4M3)
V_CVT_SCALEF32_PK_F16_BF8 = _from_part(v2f16, E5M2)
V_CVT_SCALEF32_PK_F16_FP4 = _from_part(v2f16, E2M1)
V_CVT_SCALEF32_PK_BF16_FP8 = _from_part(v2bf16, E4M3)
V_CVT_SCALEF32_PK_BF16_BF8 = _from_part(v2bf16, E5M2)
V_CVT_SCALEF32_PK_BF16_FP4 = _from_part(v2bf16, E2M1)
V_CVT_SCALEF32_PK_F32_FP8 = _from_part(v2f32, E4M3)
V_CVT_SCALEF32_PK_F32_BF8 = _from_part(v2f32, E5M2)
V_CVT_SCALEF32_PK_F32_FP4 = _from_part(v2f32, E2M1)
V_CVT_SCALEF32_PK_FP8_F16 = _into_part(E4M3, v2f16)
V_CVT_SCALEF32_PK_FP8_BF16 = _into_part(E4M3, v2bf16)
V_CVT_SCALEF32_PK_BF8_F16 = _into_part(E5M2, v2f16)
V_CVT_SCALEF32_PK_BF8_BF16 = _into_part(E5M2, v2bf16)
V_CVT_SCALEF32_PK_FP4_F16 = _into_part(E2M1, v2f16)
V_CVT_SCALEF32_PK_FP4_BF16 = _into_part(E2M1, v2bf16)
V_CVT_SCALEF32_PK_FP8_F32 = _into_part(E4M3, f32, f32)
V_CVT_SCALEF32_PK_BF8_F32 = _into_part(E5M2, f32, f32)
V_CVT_SCALEF32_PK_FP4_F32 = _into_part(E2M1, f32, f32)
V_CVT_SCALEF32_SR_FP8_F16 = _into_part(E4M3, f16, random=True)
V_CVT_SCALEF32_SR_FP8_BF16 = _into_part(E4M3, bf16, random=True)
V_CVT_SCALEF32_SR_FP8_F32 = _into_part(E4M3, f32, random=True)
V_CVT_SCALEF32_SR_BF8_F16 = _into_part(E5M2, f16, random=True)
V_CVT_SCALEF32_SR_BF8_BF16 = _into_part(E5M2, bf16, random=True)
V_CVT_SCALEF32_SR_BF8_F32 = _into_part(E5M2, f32, random=True)
V_CVT_SCALEF32_SR_PK_FP4_F16 = _into_part(E2M1, v2f16, random=True)
V_CVT_SCALEF32_SR_PK_FP4_BF16 = _into_part(E2M1, v2bf16, random=True)
V_CVT_SCALEF32_SR_PK_FP4_F32 = _into_part(E2M1, v2f32, random=True)

# --- With a scale, whole registers of values ---
V_CVT_SCALE_PK8_F16_FP8 = _unpack(v8f16, E4M3, shared_scale=True)
V_CVT_SCALE_PK8_F16_BF8 = _unpack(v8f16, E5M2, shared_scale=True)
V_CVT_SCALE_PK8_F16_FP4 = _unpack(v8f16, E2M1, shared_scale=True)
V_CVT_SCALE_PK8_BF16_FP8 = _unpack(v8bf16, E4M3, shared_scale=True)
V_CVT_SCALE_PK8_BF16_BF8 = _unpack(v8bf16, E5M2, shared_scale=True)
V_CVT_SCALE_PK8_BF16_FP4 = _unpack(v8bf16, E2M1, shared_scale=True)
V_CVT_SCALE_PK8_F32_FP8 = _unpack(v8f32, E4M3, shared_scale=True)
V_CVT_SCALE_PK8_F32_BF8 = _unpack(v8f32, E5M2, shared_scale=True)
V_CVT_SCALE_PK8_F32_FP4 = _unpack(v8f32, E2M1, shared_scale=True)
V_CVT_SCALE_PK16_F16_FP6 = _unpack(v16f16, E2M3, shared_scale=True)
V_CVT_SCALE_PK16_F16_BF6 = _unpack(v16f16, E3M2, shared_scale=True)
V_CVT_SCALE_PK16_BF16_FP6 = _unpack(v16bf16, E2M3, shared_scale=True)
V_CVT_SCALE_PK16_BF16_BF6 = _unpack(v16bf16, E3M2, shared_scale=True)
V_CVT_SCALE_PK16_F32_FP6 = _unpack(v16f32, E2M3, shared_scale=True)
V_CVT_SCALE_PK16_F32_BF6 = _unpack(v16f32, E3M2, shared_scale=True)
V_CVT_SCALEF32_PK32_F16_FP6 = _unpack(v32f16, E2M3)
V_CVT_SCALEF32_PK32_F16_BF6 = _unpack(v32f16, E3M2)
V_CVT_SCALEF32_PK32_BF16_FP6 = _unpack(v32bf16, E2M3)
V_CVT_SCALEF32_PK32_BF16_BF6 = _unpack(v32bf16, E3M2)
V_CVT_SCALEF32_PK32_F32_FP6 = _unpack(v32f32, E2M3)
V_CVT_SCALEF32_PK32_F32_BF6 = _unpack(v32f32, E3M2)

V_CVT_SCALEF32_PK8_FP8_F16 = _pack(E4M3, v8f16)
V_CVT_SCALEF32_PK8_FP8_BF16 = _pack(E4M3, v8bf16)
V_CVT_SCALEF32_PK8_FP8_F32 = _pack(E4M3, v8f32)
V_CVT_SCALEF32_PK8_BF8_F16 = _pack(E5M2, v8f16)
V_CVT_SCALEF32_PK8_BF8_BF16 = _pack(E5M2, v8bf16)
V_CVT_SCALEF32_PK8_BF8_F32 = _pack(E5M2, v8f32)
V_CVT_SCALEF32_PK8_FP4_F16 = _pack(E2M1, v8f16)
V_CVT_SCALEF32_PK8_FP4_BF16 = _pack(E2M1, v8bf16)
V_CVT_SCALEF32_PK8_FP4_F32 = _pack(E2M1, v8f32)
V_CVT_SCALEF32_PK16_FP6_F16 = _pack(E2M3, v16f16)
V_CVT_SCALEF32_PK16_FP6_BF16 = _pack(E2M3, v16bf16)
V_CVT_SCALEF32_PK16_FP6_F32 = _pack(E2M3, v16f32)
V_CVT_SCALEF32_PK16_BF6_F16 = _pack(E3M2, v16f16)
V_CVT_SCALEF32_PK16_BF6_BF16 = _pack(E3M2, v16bf16)
V_CVT_SCALEF32_PK16_BF6_F32 = _pack(E3M2, v16f32)
V_CVT_SCALEF32_PK32_FP6_F16 = _pack(E2M3, v32f16)
V_CVT_SCALEF32_PK32_FP6_BF16 = _pack(E2M3, v32bf16)
V_CVT_SCALEF32_PK32_BF6_F16 = _pack(E3M2, v32f16)
V_CVT_SCALEF32_PK32_BF6_BF16 = _pack(E3M2, v32bf16)
V_CVT_SCALEF32_2XPK16_FP6_F32 = _pack(E2M3, v16f32, v16f32)
V_CVT_SCALEF32_2XPK16_BF6_F32 = _pack(E3M2, v16f32, v16f32)

V_CVT_SCALEF32_SR_PK8_FP8_F16 = _pack(E4M3, v8f16, random=True)
V_CVT_SCALEF32_SR_PK8_FP8_BF16 = _pack(E4M3, v8bf16, random=True)
V_CVT_SCALEF32_SR_PK8_FP8_F32 = _pack(E4M3, v8f32, random=True)
V_CVT_SCALEF32_SR_PK8_BF8_F16 = _pack(E5M2, v8f16, random=True)
V_CVT_SCALEF32_SR_PK8_BF8_BF16 = _pack(E5M2, v8bf16, random=True)
V_CVT_SCALEF32_SR_PK8_BF8_F32 = _pack(E5M2, v8f32, random=True)
V_CVT_SCALEF32_SR_PK8_FP4_F16 = _pack(E2M1, v8f16, random=True)
V_CVT_SCALEF32_SR_PK8_FP4_BF16 = _pack(E2M1, v8bf16, random=True)
V_CVT_SCALEF32_SR_PK8_FP4_F32 = _pack(E2M1, v8f32, random=True)
V_CVT_SCALEF32_SR_PK16_FP6_F16 = _pack(E2M3, v16f16, random=True)
V_CVT_SCALEF32_SR_PK16_FP6_BF16 = _pack(E2M3, v16bf16, random=True)
V_CVT_SCALEF32_SR_PK16_FP6_F32 = _pack(E2M3, v16f32, random=True)
V_CVT_SCALEF32_SR_PK16_BF6_F16 = _pack(E3M2, v16f16, random=True)
V_CVT_SCALEF32_SR_PK16_BF6_BF16 = _pack(E3M2, v16bf16, random=True)
V_CVT_SCALEF32_SR_PK16_BF6_F32 = _pack(E3M2, v16f32, random=True)
V_CVT_SCALEF32_SR_PK32_FP6_F16 = _pack(E2M3, v32f16, random=True)
V_CVT_SCALEF32_SR_PK32_FP6_BF16 = _pack(E2M3, v32bf16, random=True)
V_CVT_SCALEF32_SR_PK32_FP6_F32 = _pack(E2M3, v32f32, random=True)
V_CVT_SCALEF32_SR_PK32_BF6_F16 = _pack(E3M2, v32f16, random=True)
V_CVT_SCALEF32_SR_PK32_BF6_BF16 = _pack(E3M2, v32bf16, random=True)
V_CVT_SCALEF32_SR_PK32_BF6_F32 = _pack(E3M2, v32f32, random=True)
