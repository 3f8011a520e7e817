"""What the matrix products share: how a lane reads its elements, dense, sparse or scaled."""

# isort: skip_file
from collections.abc import Callable
from typing import TypeAlias

from gpudsl import (
    Features, FloatType, T, Value, ValueType, bf16, const, f16, f32, f64, i1, i32, pack, part,
)  # fmt: skip
from gpudsl.behaviour import (
    all_lanes, bit, choose, equal, from_lane, is_constant, lane_id, nonzero, piece, routine, write,
)  # fmt: skip
from gpudsl.nodes import fcanonicalize, fmul, fpextend, select, sra

from ...behaviours.floats import kept
from ...behaviours.small_floats import (
    E2M1, E2M3, E3M2, E4M3, E5M2, as_on, double, packed_field, scale_factor,
)  # fmt: skip
from ...meanings import Word
from .computing import with_signs
from .matrices import BF8, BF16, F16, F32, FP8, I32, XF32, Element

Reader: TypeAlias = Callable[[Word], Value[ValueType]]
"""A lane's element with an index, in the type in which products are summed."""

FORMATS = E4M3, E5M2, E2M3, E3M2, E2M1
"""By their numbers in an F8F6F4 product."""
NO_SIGNS: Word = const(i32, 0)


@routine
def matrix_element(kind: Element, x: Value[T], index: Word, signs: Word) -> Value[ValueType]:
    """Bit 0 of `signs` says that integers are signed, or negates floats.

    Of 16-bit floats it negates those in low halves, and bit 1 the others.
    """
    if kind is I32:
        return piece(kind.held_as, x, index)
    if kind.held_as is i32:
        unused = const(i32, 32 - kind.size)
        top = packed_field(kind.size, x, index) << unused
        return part(kind.held_as, select(bit(signs, 0), sra(top, unused), top >> unused))
    if kind in (F16, BF16):
        half: type[FloatType] = f16 if kind is F16 else bf16
        single = kept(fpextend(f32, piece(half, x, index)))
        return untyped(with_signs(single, piece(i1, signs, index & 1), const(i1, 0)))
    if kind is XF32:
        return part(kind.held_as, piece(i32, x, index) & -(1 << 13))
    return with_signs(piece(kind.held_as, x, index), bit(signs, 0), const(i1, 0))


def untyped(x: Value[T]) -> Value[ValueType]:
    vt: type[ValueType] = x.value_type
    return part(vt, x)


def elements(kind: Element, x: Value[T], signs: Word = NO_SIGNS) -> Reader:
    return lambda index: matrix_element(kind, x, index, signs)


def dense(cpu: Features, kind: Element, x: Value[T], signs: Word = NO_SIGNS) -> Reader:
    """Of A or B. Only those of f32 follow the mode, which may flush their denormals."""
    if kind in (FP8, BF8):
        form = as_on(cpu, E4M3 if kind is FP8 else E5M2)
        return lambda index: untyped(form.decode(packed_field(8, x, index)))
    if kind is F32:
        return lambda n: untyped(fcanonicalize(part(f32, matrix_element(kind, x, n, signs))))
    return elements(kind, x, signs)


@routine
def unless_skipped(indexes: Word, index: Word, first: Value[T], second: Value[T]) -> Value[T]:
    """A nibble of `indexes` says which two of four elements are stored. The others are 0."""
    nibble, place = indexes >> (index & ~3), index & 3
    zero = part(first.value_type, const(i32, 0))
    return select(
        equal(nibble & 3, place), first, select(equal(nibble >> 2 & 3, place), second, zero)
    )


def sparse(stored: Reader, count: int, indexes: Word, which: Word) -> Reader:
    """A with its zeros, `count` elements to a lane. `which` chooses among the sets of indexes."""
    chosen = indexes >> (which * count & 31)
    return lambda n: unless_skipped(chosen, n, stored(n >> 1 & ~1), stored(n >> 1 | 1))


@routine
def scaled_element(rows: int, x: Value[T], format_: Word, scales: Word, index: Word) -> Value[f64]:
    """Each 32 elements along K have a scale, which the groups of lanes hold one after another.

    A lane holds 32 narrow elements in one run, or 8-bit ones in two, half of K apart.
    """
    value = choose(format_, *(form.decode(packed_field(form.bits, x, index)) for form in FORMATS))
    row, group = lane_id() & rows - 1, lane_id() >> rows.bit_length() - 1
    of_bytes = from_lane(scales, row + ((index >> 4) * (64 // rows) + group >> 1) * rows)
    scale = select(nonzero(format_ >> 1), scales, of_bytes)
    return kept(fmul(double(value), scale_factor(scale)))


@routine
def by_lane_groups(x: Value[T], blgp: Word) -> Value[T]:
    """B as blgp says: a half of the wave broadcast, a rotation by 16, or a quarter broadcast."""
    lane = lane_id()
    quarter = lane & 15 | (blgp & 3) << 4
    source = choose(blgp, lane, lane & 31, lane | 32, lane + 16, quarter)
    return select(nonzero(blgp), from_lane(x, source), x)


@routine
def filled(kind: Element, x: Value[T], is_constant: Value[i1]) -> Value[T]:
    """A constant stands for every element."""
    count = x.value_type.bits // kind.size
    return select(is_constant, pack(x.value_type, *[part(kind.held_as, x)] * count), x)


def addend(kind: Element, src2: Value[T]) -> Value[T]:
    return filled(kind, src2, is_constant(src2))


def write_all(vdst: Value[ValueType], value: Value[T]) -> None:
    """A product takes no notice of exec."""
    with all_lanes():
        write(vdst, value)
