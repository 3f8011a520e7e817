"""In NVPTX's matrix tables, a wrong element or fragment type is a type error."""

from gpudsl import Value, f32, i32, v2f16
from gpudsl_nvptx.classes.elements import BF16, F16, F32, F64, FP8, S8, S32, TF32, Tile
from gpudsl_nvptx.classes.fragments import WarpProducts
from gpudsl_nvptx.classes.products import Dense, Sparse
from gpudsl_nvptx.matrix.mma import MMA_BF16, MMA_f32
from gpudsl_nvptx.matrix.wgmma import GroupProducts

K16 = Tile.m16n8k16


def tables() -> None:
    Dense(F32, [F16], {K16: []})
    Dense(F16, FP8, {K16: []})
    Dense(F16, [BF16], {K16: []})  # wrong: bf16 adds up in singles alone
    Dense(F32, [S8], {K16: []})  # wrong: integers into floats
    Dense(F64, [TF32], {K16: []})  # wrong: tf32 into doubles
    Dense(F32, [F32], {K16: []})  # wrong: f32 is no factor
    Sparse(S32, [F16], {K16: []})  # wrong: halves into integers
    WarpProducts(F32, F16, F16, [K16])
    WarpProducts(F16, BF16, F32, [K16])  # wrong: D is of halves
    GroupProducts(F16, [8], [F16], [[TF32]])  # wrong: tf32 into halves


def uses(h: Value[v2f16], n: Value[i32], x: Value[f32]) -> None:
    product = MMA_f32[K16, F16, F16]
    total = product((h, h, h, h), (h, h), (x, x, x, x))
    product((h, h, h, h), (h, h), total)
    product((n, n, n, n), (h, h), total)  # wrong: A is packed words, not halves
    product(total, (h, h), total)  # wrong: an accumulator as A
    MMA_BF16[K16, BF16, BF16]((n, n, n, n), (n, n), (h, h))  # wrong: C is of singles
