"""What each standard node on integers computes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, get_args

from gpudsl.semantics.words import B, Primitive, Word, where


def _sum(a: Word[B], b: Word[B], carry: Word[B] | None = None) -> tuple[Word[B], Word[B]]:
    total = a + b
    if carry is None:
        return total, total.ult(a)
    whole = total + carry.resized(a.size)
    return whole, total.ult(a) | whole.ult(total)


def _difference(a: Word[B], b: Word[B], borrow: Word[B] | None = None) -> tuple[Word[B], Word[B]]:
    if borrow is None:
        return a - b, a.ult(b)
    return a - b - borrow.resized(a.size), a.ult(b) | a.eq(b) & borrow


def _signed_sum(a: Word[B], b: Word[B]) -> tuple[Word[B], Word[B]]:
    total = a + b
    return total, ((a ^ total) & (b ^ total)).negative


def _signed_difference(a: Word[B], b: Word[B]) -> tuple[Word[B], Word[B]]:
    rest = a - b
    return rest, ((a ^ b) & (a ^ rest)).negative


def _saturated(a: Word[B], result: Word[B], overflow: Word[B]) -> Word[B]:
    """A signed sum or difference overflows on the side of its first operand."""
    return where(overflow, where(a.negative, a.like(a.sign_bit), a.sign_bit - 1), result)


def _shift(op: Primitive, a: Word[B], count: Word[B]) -> Word[B]:
    size = max(a.size, count.size)
    return a.resized(size, op == "sra").apply(op, count.resized(size)).resized(a.size)


def _modulo_size(count: Word[B], size: int) -> Word[B]:
    return count.resized(max(count.size, size)).apply("urem", size).resized(size)


def _funnel_left(high: Word[B], low: Word[B], count: Word[B]) -> Word[B]:
    count = _modulo_size(count, high.size)
    return high << count | low >> count.like(high.size) - count


def _funnel_right(high: Word[B], low: Word[B], count: Word[B]) -> Word[B]:
    count = _modulo_size(count, high.size)
    return low >> count | high << count.like(high.size) - count


def _reversed(a: Word[B], step: int) -> Word[B]:
    places = [(low, min(step, a.size - low)) for low in range(0, a.size, step)]
    parts = [(a.backend.slice(a.bits, low, size), size) for low, size in reversed(places)]
    return Word(a.backend, a.backend.join(parts), a.size)


def _leading_zeros(a: Word[B]) -> Word[B]:
    return a.like(a.size) - Word(a.backend, a.backend.bit_length(a.bits), a.size)


def _trailing_zeros(a: Word[B]) -> Word[B]:
    return _leading_zeros(_reversed(a, 1))


def _primitive(op: Primitive, a: Word[B], b: Word[B]) -> Word[B]:
    return a.apply(op, b)


INTEGER_NODES: Mapping[str, Callable[..., Word[Any] | tuple[Word[Any], ...]]] = {
    **{op: partial(_primitive, op) for op in get_args(Primitive)},
    "shl": partial(_shift, "shl"),
    "srl": partial(_shift, "srl"),
    "sra": partial(_shift, "sra"),
    "umullohi": lambda a, b: (a.apply("mul", b), a.apply("mulhu", b)),
    "smullohi": lambda a, b: (a.apply("mul", b), a.apply("mulhs", b)),
    "smin": lambda a, b: where(a.slt(b), a, b),
    "smax": lambda a, b: where(b.slt(a), a, b),
    "umin": lambda a, b: where(a.ult(b), a, b),
    "umax": lambda a, b: where(b.ult(a), a, b),
    "abs": lambda a: where(a.negative, -a, a),
    **dict.fromkeys(("uaddo", "uaddo_carry"), _sum),
    **dict.fromkeys(("usubo", "usubo_carry"), _difference),
    "saddo": _signed_sum,
    "ssubo": _signed_difference,
    "uaddsat": lambda a, b: where((a + b).ult(a), a.like(-1), a + b),
    "usubsat": lambda a, b: where(a.ult(b), a.like(0), a - b),
    "saddsat": lambda a, b: _saturated(a, *_signed_sum(a, b)),
    "ssubsat": lambda a, b: _saturated(a, *_signed_difference(a, b)),
    "rotl": lambda a, count: _funnel_left(a, a, count),
    "rotr": lambda a, count: _funnel_right(a, a, count),
    "fshl": _funnel_left,
    "fshr": _funnel_right,
    "ctpop": lambda a: Word(a.backend, a.backend.count_ones(a.bits), a.size),
    **dict.fromkeys(("ctlz", "ctlz_zero_undef"), _leading_zeros),
    **dict.fromkeys(("cttz", "cttz_zero_undef"), _trailing_zeros),
    "bswap": lambda a: _reversed(a, 8),
    "bitreverse": lambda a: _reversed(a, 1),
}

UNDEFINED_IF: Mapping[str, Callable[..., Word[Any]]] = {
    **dict.fromkeys(("shl", "srl", "sra"), lambda a, n: ~n.resized(max(n.size, 16)).ult(a.size)),
    **dict.fromkeys(("udiv", "urem"), lambda a, b: b.eq(0)),
    **dict.fromkeys(("sdiv", "srem"), lambda a, b: b.eq(0) | a.eq(a.sign_bit) & b.eq(-1)),
    **dict.fromkeys(("ctlz_zero_undef", "cttz_zero_undef"), lambda a: a.eq(0)),
}


def compare_integers(condition: str, a: Word[B], b: Word[B]) -> Word[B]:
    """`condition` is `setcc`'s, without `set`."""
    relation = condition[-2:]
    if relation in ("eq", "ne"):
        return a.eq(b) if relation == "eq" else a.ne(b)
    if relation in ("gt", "le"):
        a, b = b, a
    less = a.ult(b) if condition.startswith("u") else a.slt(b)
    return less if relation in ("lt", "gt") else ~less
