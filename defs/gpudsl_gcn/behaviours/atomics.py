"""What an atomic leaves in memory, from the old value and its data."""

from collections.abc import Callable

from gpudsl import F, I, T, U, Value, const, i32, i64, pack, part
from gpudsl.behaviour import below, bit, equal, routine
from gpudsl.nodes import FloatCond, fadd, fmaxnum, fminnum, select

from .floats import kept


def replaced(old: Value[T], data: Value[T]) -> Value[T]:
    return data


@routine
def counted_up(old: Value[I], limit: Value[I]) -> Value[I]:
    """One more, or 0 from the limit on."""
    return select(below(old, limit), old + 1, const(old.value_type, 0))


@routine
def counted_down(old: Value[I], limit: Value[I]) -> Value[I]:
    """One less, or the limit from 0 or from above the limit."""
    return select(below(old - 1, limit), old - 1, limit)


def less_if_enough(old: Value[I], data: Value[I]) -> Value[I]:
    return select(below(old, data), old, old - data)


def float_sum(old: Value[F], data: Value[F]) -> Value[F]:
    return kept(fadd(old, data))


def float_least(old: Value[F], data: Value[F]) -> Value[F]:
    return kept(fminnum(old, data))


def float_most(old: Value[F], data: Value[F]) -> Value[F]:
    return kept(fmaxnum(old, data))


def if_equal(old: Value[I], expected: Value[I], new: Value[I]) -> Value[I]:
    return select(equal(old, expected), new, old)


def if_equal_float(old: Value[F], expected: Value[F], new: Value[F]) -> Value[F]:
    return select(FloatCond.OEQ(old, expected), new, old)


def new_first(
    swap: Callable[[Value[T], Value[T], Value[T]], Value[T]],
) -> Callable[[Value[T], Value[T], Value[T]], Value[T]]:
    return lambda old, new, expected: swap(old, expected, new)


def by_pair(
    swap: Callable[[Value[T], Value[T], Value[T]], Value[T]],
) -> Callable[[Value[T], Value[U]], Value[T]]:
    """Its data is the new value, and then the expected one."""
    return lambda old, data: swap(old, part(old.value_type, data, 1), part(old.value_type, data, 0))


def masked_or(old: Value[I], cleared: Value[I], ones: Value[I]) -> Value[I]:
    return old & ~cleared | ones


def wrapped(old: Value[i32], less: Value[i32], more: Value[i32]) -> Value[i32]:
    return select(below(old, less), old + more, old - less)


def marked_words(old: Value[i64], data: Value[i64]) -> Value[i64]:
    """Each word of the data whose top bit is set replaces, without that bit."""
    pairs = ((part(i32, old, n), part(i32, data, n)) for n in (0, 1))
    return pack(i64, *(select(bit(new, 31), new & 0x7FFFFFFF, word) for word, new in pairs))
