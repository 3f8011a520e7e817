"""The value types that only the widest operands have, and the types of each register size."""

from typing import TypeAlias

from gpudsl import (
    FloatType,
    IntType,
    ValueType,
    VectorOf,
    bf16,
    f16,
    f32,
    f64,
    i16,
    i32,
    i64,
    v2f16,
    v2f32,
    v2f64,
    v2i16,
    v2i32,
    v2i64,
    v3f32,
    v3i32,
    v4f16,
    v4f32,
    v4f64,
    v4i8,
    v4i16,
    v4i32,
    v4i64,
    v8f32,
    v8i32,
    v16f32,
    v16i32,
)  # fmt: skip


# fmt: off
class v2bf16(VectorOf[bf16], FloatType): ...
class v4bf16(VectorOf[bf16], FloatType): ...
class v8bf16(VectorOf[bf16], FloatType): ...
class v16bf16(VectorOf[bf16], FloatType): ...
class v3f16(VectorOf[f16], FloatType): ...
class v8f16(VectorOf[f16], FloatType): ...
class v16f16(VectorOf[f16], FloatType): ...
class v32f16(VectorOf[f16], FloatType): ...
class v32bf16(VectorOf[bf16], FloatType): ...
class v8i16(VectorOf[i16], IntType): ...
class v16i16(VectorOf[i16], IntType): ...
class v5i32(VectorOf[i32], IntType): ...
class v6i32(VectorOf[i32], IntType): ...
class v7i32(VectorOf[i32], IntType): ...
class v9i32(VectorOf[i32], IntType): ...
class v10i32(VectorOf[i32], IntType): ...
class v11i32(VectorOf[i32], IntType): ...
class v12i32(VectorOf[i32], IntType): ...
class v32i32(VectorOf[i32], IntType): ...
class v32f32(VectorOf[f32], FloatType): ...
class v16f64(VectorOf[f64], FloatType): ...
# fmt: on


Types: TypeAlias = list[type[ValueType]]

HALF_TYPES: Types = [i16, f16, bf16]
TYPES: dict[int, Types] = {
    1: [i32, f32, *HALF_TYPES, v2i16, v2f16, v2bf16, v4i8],
    2: [i64, f64, v2i32, v2f32, v4i16, v4f16, v4bf16, v3f16],
    3: [v3i32, v3f32],
    4: [v4i32, v4f32, v2i64, v2f64, v8i16, v8f16, v8bf16],
    5: [v5i32],
    6: [v6i32],
    7: [v7i32],
    8: [v8i32, v8f32, v4i64, v4f64, v16i16, v16f16, v16bf16],
    9: [v9i32],
    10: [v10i32],
    11: [v11i32],
    12: [v12i32],
    16: [v16i32, v16f32, v32f16, v32bf16],
    32: [v32i32, v32f32],
}
"""What fits in so many 32-bit registers."""
