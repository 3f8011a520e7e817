"""The least and the greatest value that an `Expr` can have, for lowerings to fixed widths."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gpudsl.model.expr import LONGEST_SHIFT, Operator, operate
from gpudsl.model.types import type_info, width


class Interval(NamedTuple):
    low: int
    high: int

    @property
    def bits(self) -> int:
        """How many hold every value in two's complement."""
        return max(self.high, ~self.low).bit_length() + 1

    @property
    def magnitude(self) -> int:
        return max(self.high, -self.low)


def unsigned_interval(bits: int) -> Interval:
    return Interval(0, (1 << bits) - 1)


def signed_interval(bits: int) -> Interval:
    return Interval(-(1 << bits - 1), (1 << bits - 1) - 1)


def immediate_interval(type_name: str) -> Interval:
    """What `immediate_value` can give."""
    is_signed = type_info(type_name).kind == "int" and width(type_name) > 1
    return (signed_interval if is_signed else unsigned_interval)(width(type_name))


def _around(values: Iterable[int]) -> Interval:
    ordered = sorted(values)
    return Interval(ordered[0], ordered[-1])


def result_interval(op: Operator, args: Sequence[Interval]) -> Interval:
    """It holds every result of the operator on operands in these intervals."""
    if all(arg.low == arg.high for arg in args):
        return _around([operate(op, *(arg.low for arg in args))])
    a, b = args[0], args[-1]
    match op:
        case "div" | "mod" if b == (0, 0):
            return b
        case "add" | "sub" | "mul" | "lt" | "le":
            return _at_corners(op, a, b)
        case "not" | "neg":
            return _around(operate(op, end) for end in a)
        case "shl" | "shr":
            counts = Interval(*(max(0, min(end, LONGEST_SHIFT)) for end in b))
            found = _at_corners(op, a, counts)
            return found if counts == b else _around([0, *found])
        case "div":
            return _around([0, *a] if b.low >= 0 else [-a.magnitude, a.magnitude])
        case "mod":
            return _around([0, *b])
        case "and" if a.low >= 0 or b.low >= 0:
            return Interval(0, min(arg.high for arg in args if arg.low >= 0))
        case "and" | "or" | "xor":
            bits = max(a.bits, b.bits)
            return signed_interval(bits) if min(a.low, b.low) < 0 else unsigned_interval(bits - 1)
        case "slice":
            return unsigned_interval(args[1].low - args[2].low + 1)
        case "popcount":
            return Interval(0, 64)
        case "bit_length":
            return Interval(0, a.bits)
        case "if" | "table":
            ends = [end for arg in args[1:] for end in arg]
            return _around(ends if op == "if" else [0, *ends])
    return Interval(0, 1)


def _at_corners(op: Operator, a: Interval, b: Interval) -> Interval:
    """For an operator that only rises or only falls with each operand."""
    return _around(operate(op, x, y) for x in a for y in b)
