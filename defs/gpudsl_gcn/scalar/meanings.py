"""What the scalar instructions compute, where no one standard node says it."""

from collections.abc import Callable
from typing import TypeAlias

from gpudsl import I, IntType, Value, const, i1, i8, i16, i32, i64
from gpudsl.nodes import (
    IntCond,
    abs_,
    add,
    and_,
    ctlz,
    ctpop,
    cttz,
    or_,
    select,
    sext_inreg,
    shl,
    sra,
    srl,
    sub,
    trunc,
    xor,
)  # fmt: skip

Binary: TypeAlias = Callable[[Value[I], Value[I]], Value[I]]
Shift: TypeAlias = Callable[[Value[I], Value[i32]], Value[I]]


def not_(x: Value[I]) -> Value[I]:
    return xor(x, const(x.value_type, -1))


def and_not(a: Value[I], b: Value[I]) -> Value[I]:
    return and_(a, not_(b))


def or_not(a: Value[I], b: Value[I]) -> Value[I]:
    return or_(a, not_(b))


def nand(a: Value[I], b: Value[I]) -> Value[I]:
    return not_(and_(a, b))


def nor(a: Value[I], b: Value[I]) -> Value[I]:
    return not_(or_(a, b))


def xnor(a: Value[I], b: Value[I]) -> Value[I]:
    return not_(xor(a, b))


def _count(vt: type[IntType], count: Value[i32]) -> Value[i32]:
    """Only the low bits of a shift count or a bit number are looked at."""
    return and_(count, const(i32, vt.bits - 1))


def shift_left(x: Value[I], count: Value[i32]) -> Value[I]:
    return shl(x, _count(x.value_type, count))


def shift_right(x: Value[I], count: Value[i32]) -> Value[I]:
    return srl(x, _count(x.value_type, count))


def shift_right_signed(x: Value[I], count: Value[i32]) -> Value[I]:
    return sra(x, _count(x.value_type, count))


def shift_add(count: int) -> Binary[i32]:
    return lambda a, b: add(shl(a, const(i32, count)), b)


def absolute_difference(a: Value[i32], b: Value[i32]) -> Value[i32]:
    return abs_(sub(a, b))


def field_mask(vt: type[I]) -> Callable[[Value[i32], Value[i32]], Value[I]]:
    one = const(vt, 1)
    return lambda width, offset: shift_left(add(shift_left(one, width), const(vt, -1)), offset)


def pack_halves(low_from: int, high_from: int) -> Binary[i32]:
    """Of the first source's 16 bits from bit `low_from`, under the second's from `high_from`."""
    half = const(i32, 16)
    return lambda a, b: or_(
        srl(a, half) if low_from else and_(a, const(i32, 0xFFFF)),
        and_(b, const(i32, 0xFFFF0000)) if high_from else shl(b, half),
    )


def from_byte(x: Value[i32]) -> Value[i32]:
    return sext_inreg(x, i8)


def from_half(x: Value[i32]) -> Value[i32]:
    return sext_inreg(x, i16)


def _found(x: Value[I], position: Value[i32]) -> Value[i32]:
    """A search of no bits at all gives -1."""
    return select(IntCond.EQ(x, const(x.value_type, 0)), const(i32, -1), position)


def first_one(x: Value[i32]) -> Value[i32]:
    return _found(x, cttz(x))


def first_one_64(x: Value[i64]) -> Value[i32]:
    return _found(x, trunc(i32, cttz(x)))


def leading_zeros(x: Value[i32]) -> Value[i32]:
    return _found(x, ctlz(x))


def leading_zeros_64(x: Value[i64]) -> Value[i32]:
    return _found(x, trunc(i32, ctlz(x)))


def ones_64(x: Value[i64]) -> Value[i32]:
    return trunc(i32, ctpop(x))


def zeros_64(x: Value[i64]) -> Value[i32]:
    return ones_64(not_(x))


def first_zero_64(x: Value[i64]) -> Value[i32]:
    return first_one_64(not_(x))


def bit_is_set(x: Value[I], index: Value[i32]) -> Value[i1]:
    vt = x.value_type
    return IntCond.NE(and_(shift_right(x, index), const(vt, 1)), const(vt, 0))


def bit_is_clear(x: Value[I], index: Value[i32]) -> Value[i1]:
    vt = x.value_type
    return IntCond.EQ(and_(shift_right(x, index), const(vt, 1)), const(vt, 0))
