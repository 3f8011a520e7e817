"""Patterns for pairs of floats, where no instruction has the node as its own meaning."""

from collections.abc import Iterator

from gpudsl import Rewrite, Value, const, i32, pattern, rewrite, v2f16
from gpudsl.nodes import fmaximum, fminimum, fsub

from ..formats.vector.packed import FloatPair
from ..instructions.vop3p import V_PK_ADD_BF16, V_PK_MAXIMUM3_F16, V_PK_MINIMUM3_F16
from ..types import v2bf16


@pattern
def bf16_difference(a: FloatPair[v2bf16], b: Value[v2bf16]) -> Rewrite:
    return rewrite(fsub(a, b), to=V_PK_ADD_BF16(a, FloatPair(b, neg=const(i32, 0b11))))


@pattern
def packed_extremes_of_two(a: FloatPair[v2f16], b: FloatPair[v2f16]) -> Iterator[Rewrite]:
    """CDNA 4 has these only for three sources."""
    yield rewrite(fminimum(a, b), to=V_PK_MINIMUM3_F16(a, b, b))
    yield rewrite(fmaximum(a, b), to=V_PK_MAXIMUM3_F16(a, b, b))
