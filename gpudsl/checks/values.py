"""The values that an immediate admits: those most likely to show a fault."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from gpudsl.model.expr import Expr, Op
from gpudsl.model.instructions import Operand
from gpudsl.model.patterns import Variable, admits
from gpudsl.model.syntax import Constants
from gpudsl.model.types import immediate_value, width

EXHAUSTIVE = 256
"""A range of at most this many values is tried whole."""


@lru_cache(maxsize=4096)
def samples(slot: Variable | Operand) -> tuple[int, ...]:
    """Values that `slot` admits, nearest to zero first: its ends, and the edges of every width."""
    bits, low, high = width(slot.type), slot.low, slot.high
    if low is not None and high is not None and high - low < EXHAUSTIVE:
        tried = set(range(low, high + 1))
    else:
        edges = {0, low or 0, high or 0, *_constants(slot.predicate)}
        edges.update(sign << bit for bit in range(bits) for sign in (1, -1))
        tried = {edge + step for edge in edges for step in (-1, 0, 1)}
        if low is None or high is None:
            tried = {immediate_value(slot.type, value % (1 << bits)) for value in tried}
        else:
            tried = {value for value in tried if low <= value <= high}
    admitted = (value for value in tried if admits(slot, value % (1 << bits)))
    return tuple(sorted(admitted, key=lambda value: (abs(value), value)))


def admits_nothing(slot: Variable | Operand) -> bool:
    """Sure only of a range that can be tried whole."""
    if slot.predicate is None or slot.low is None or slot.high is None or samples(slot):
        return False
    values, modulus = range(slot.low, slot.high + 1), 1 << width(slot.type)
    return slot.high - slot.low < 1 << 16 and not any(admits(slot, v % modulus) for v in values)


def constant_codes(table: Constants) -> list[tuple[str, int]]:
    """The text and the code of each inline constant, and of the literal."""
    literals = dict.fromkeys((slot.field, slot.code) for slot in table.slots)
    return [*((inline.text, inline.code) for inline in table.inline), *literals]


def _constants(expr: Expr | None) -> Iterator[int]:
    if isinstance(expr, int):
        yield expr
    elif isinstance(expr, Op):
        for arg in expr.args:
            yield from _constants(arg)
