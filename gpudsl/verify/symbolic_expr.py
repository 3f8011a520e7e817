"""An `Expr` as a signed z3 bit-vector that is wide enough never to overflow."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import z3

from gpudsl.model.expr import LONGEST_SHIFT, Expr, Op, fold
from gpudsl.model.intervals import Interval, immediate_interval, result_interval
from gpudsl.semantics.interpreter import TypedBits
from gpudsl.verify.bitvectors import bit, bit_length, count_ones, number, resize

_LEAST_BITS = LONGEST_SHIFT.bit_length() + 1
"""Room for the counts of shifts and of bits."""

_PLAIN: Mapping[str, Callable[..., z3.BitVecRef]] = {
    "add": operator.add, "sub": operator.sub, "mul": operator.mul, "neg": operator.neg,
    "and": operator.and_, "or": operator.or_, "xor": operator.xor, "not": operator.invert,
    "eq": lambda a, b: bit(a == b, 2), "ne": lambda a, b: bit(a != b, 2),
    "lt": lambda a, b: bit(a < b, 2), "le": lambda a, b: bit(a <= b, 2),
}  # fmt: skip
"""These get no spare bit: z3 bounds a variable only where it is compared at its own size."""


class _Bounded(NamedTuple):
    term: z3.BitVecRef
    interval: Interval
    """The term has as many bits as this needs."""

    def at(self, size: int) -> z3.BitVecRef:
        if self.interval.low == self.interval.high:
            return number(self.interval.low, size)
        spare = size - self.interval.bits
        return z3.SignExt(spare, self.term) if spare else self.term


def translate(
    expr: Expr, names: Mapping[str, TypedBits[z3.BitVecRef]], features: frozenset[str]
) -> z3.BitVecRef:
    def field(name: str) -> _Bounded:
        interval = immediate_interval(names[name].type)
        return _Bounded(resize(names[name].bits, interval.bits, interval.low < 0), interval)

    return fold(expr, _constant, field, lambda name: _constant(name in features), _operation).term


def _constant(value: int) -> _Bounded:
    interval = Interval(value, value)
    return _Bounded(number(int(value), interval.bits), interval)


def _operation(expr: Op, args: list[_Bounded]) -> _Bounded:
    interval = result_interval(expr.op, [arg.interval for arg in args])
    size = max(interval.bits, *(arg.interval.bits for arg in args))
    if expr.op not in _PLAIN:
        size = max(size, _LEAST_BITS, len(args).bit_length()) + 1
    term = _at_one_size(expr, [arg.at(size) for arg in args], size)
    return _Bounded(resize(term, interval.bits, True), interval)


def _at_one_size(expr: Op, terms: Sequence[z3.BitVecRef], size: int) -> z3.BitVecRef:
    a, b = terms[0], terms[-1]
    match expr.op:
        case "div" | "mod":
            # z3's `%` has the divisor's sign, as Python's has; its `/` truncates.
            return z3.If(b == 0, 0, a % b if expr.op == "mod" else (a - a % b) / b)
        case "shl" | "shr":
            return z3.If(z3.ULE(b, LONGEST_SHIFT), a << b if expr.op == "shl" else a >> b, 0)
        case "slice":
            return a >> b & (1 << terms[1] - b + 1) - 1
        case "popcount":
            return count_ones(resize(a, 64, True))
        case "bit_length":
            return bit_length(z3.If(a < 0, -a, a))
        case "if":
            return z3.If(a != 0, terms[1], b)
        case "table":
            found = z3.BitVecVal(0, size)
            for at, entry in enumerate(terms[1:]):
                found = z3.If(a == at, entry, found)
            return found
    return _PLAIN[expr.op](*terms)
