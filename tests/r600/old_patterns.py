"""R600 with the float comparisons that LLVM once selected wrongly."""

from collections.abc import Iterator

from gpudsl import Rewrite, Target, Value, f32, i32, pattern, rewrite
from gpudsl.nodes import FloatCond, fp_to_sint, select
from gpudsl_r600 import TARGET as R600
from gpudsl_r600 import evergreen
from gpudsl_r600.alu import SETE, SETE_DX10, SETGE_DX10, SETGT_DX10, SETNE_DX10, SGE, SGT, SNE
from gpudsl_r600.nodes import real, word


@pattern
def old_ordered(a: Value[f32], b: Value[f32]) -> Iterator[Rewrite]:
    yield rewrite(select(FloatCond.O(a, b), real(1), real(0)), to=SETE(a, b))
    yield rewrite(select(FloatCond.O(a, b), word(-1), word(0)), to=SETE_DX10(a, b))


@pattern
def old_unordered(a: Value[f32], b: Value[f32]) -> Iterator[Rewrite]:
    yield rewrite(select(FloatCond.UO(a, b), real(1), real(0)), to=SNE(a, b))
    yield rewrite(select(FloatCond.UO(a, b), word(-1), word(0)), to=SETNE_DX10(a, b))


@pattern
def old_less_or_unordered(a: Value[f32], b: Value[f32]) -> Iterator[Rewrite]:
    yield rewrite(select(FloatCond.ULT(a, b), real(1), real(0)), to=SGT(b, a))
    yield rewrite(select(FloatCond.ULE(a, b), real(1), real(0)), to=SGE(b, a))
    yield rewrite(select(FloatCond.ULT(a, b), word(-1), word(0)), to=SETGT_DX10(b, a))
    yield rewrite(select(FloatCond.ULE(a, b), word(-1), word(0)), to=SETGE_DX10(b, a))


@pattern
def old_untruncated(x: Value[f32]) -> Rewrite:
    return rewrite(fp_to_sint(i32, x), to=evergreen.FLT_TO_INT(x))


TARGET = Target("old", R600.modules, pointer_types=[i32])
