"""Floats of 8, 6 and 4 bits: their formats, how they are packed, and their scales."""

# isort: skip_file
import math
from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_
from typing import TypeAlias

from gpudsl import F, Features, T, Value, const, f32, f64, i32, i64, pack, part
from gpudsl.behaviour import SmallFloat, equal, piece, resized, routine
from gpudsl.nodes import fma, fpextend, select

from ..formats.vector.packed_capabilities import FNUZ
from ..meanings import Word
from .floats import kept

E4M3, E5M2 = SmallFloat(4, 3, "fn"), SmallFloat(5, 2)
E2M3, E3M2, E2M1 = (
    SmallFloat(2, 3, "finite"),
    SmallFloat(3, 2, "finite"),
    SmallFloat(2, 1, "finite"),
)
E5M10, E8M7 = SmallFloat(5, 10), SmallFloat(8, 7)
"""f16 and bf16, for stochastic rounding."""

ByteDotProduct: TypeAlias = Callable[[Word, Word, Value[f32]], Value[f32]]


def as_on(cpu: Features, form: SmallFloat) -> SmallFloat:
    if form.bits == 8 and FNUZ in cpu:
        return SmallFloat(form.exponent_bits, form.fraction_bits, "fnuz")
    return form


@routine
def packed_field(bits: int, whole: Value[T], index: Word) -> Word:
    """One of the fields that lie side by side in some registers, with other bits above it."""
    at = index * bits
    word = piece(i32, whole, at >> 5)
    if 32 % bits == 0:
        return word >> (at & 31)
    return part(i32, pack(i64, word, piece(i32, whole, (at >> 5) + 1)) >> (at & 31))


def side_by_side(bits: int, fields: Sequence[Word]) -> list[Word]:
    """The words that hold them. A field may lie across two."""

    def word(low: int) -> Word:
        starts = ((n * bits - low, x) for n, x in enumerate(fields))
        inside = ((at, x) for at, x in starts if -bits < at < 32)
        return reduce(or_, (x >> -at if at < 0 else x << at if at else x for at, x in inside))

    return [word(low) for low in range(0, bits * len(fields), 32)]


@routine
def scale_factor(exponent: Word) -> Value[f64]:
    """A power of two, from a byte that is biased as a single's exponent is. All ones is a NaN."""
    byte = exponent & 0xFF
    power = part(f64, resized(i64, byte + (1023 - 127)) << 52)
    return select(equal(byte, 0xFF), const(f64, math.nan), power)


def double(x: Value[F]) -> Value[f64]:
    """No scale takes a narrower float out of its range."""
    return kept(fpextend(f64, x))


def byte_dot(first: SmallFloat, second: SmallFloat) -> ByteDotProduct:
    def dot(a: Word, b: Word, total: Value[f32]) -> Value[f32]:
        for low in range(0, 32, 8):
            total = kept(fma(first.decode(a >> low), second.decode(b >> low), total))
        return total

    return dot
