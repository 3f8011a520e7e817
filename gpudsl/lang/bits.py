"""Symbolic integers, whose arithmetic is recorded as an `Expr`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NoReturn, TypeAlias

from gpudsl.lang.sites import fault
from gpudsl.model.expr import Expr, Op, Operator, evaluate, format_expr
from gpudsl.model.syntax import Piece


class Bits:
    """An operand's bits, or a number computed from them. TableGen's `bits<n>`.

    `src0(8, 0)` is a slice. Arithmetic and comparisons give more `Bits`; join conditions with `&`
    and `|`, and branch with `if_else`.
    """

    __slots__ = ("bounds", "expr", "width")

    def __init__(self, expr: Expr, width: int = 0, bounds: tuple[int, int] | None = None) -> None:
        self.expr = expr
        self.width = width
        self.bounds = bounds

    def __repr__(self) -> str:
        return f"Bits({format_expr(self.expr)})"

    def __call__(self, high: int, low: int | None = None) -> Bits:
        """Bits `high` down to `low`, or the one bit `high`: TableGen's `src0{8-0}`."""
        low = high if low is None else low
        if not 0 <= low <= high:
            raise fault("bits-range", f"({high}, {low}) is no bit range", "the high bit is first")
        if isinstance(self.expr, int):
            return Bits(self.expr >> low & (2 << high - low) - 1, high - low + 1)
        return Bits(Op("slice", (self.expr, expr_of(high), expr_of(low))), high - low + 1)

    def popcount(self) -> Bits:
        """How many bits are set."""
        return _apply("popcount", self(self.width - 1, 0) if self.width else self)

    def bit_length(self) -> Bits:
        """The position of the highest set bit, counting from 1."""
        return _apply("bit_length", self)

    def among(self, *values: int) -> Bits:
        """Whether this equals one of `values`."""
        found = [self == value for value in values] or [Bits(0, 1)]
        while len(found) > 1:  # pairwise, to keep the tree shallow
            pairs = zip(found[::2], found[1::2], strict=False)
            found = [a | b for a, b in pairs] + found[len(found) & ~1 :]
        return found[0]

    def between(self, low: int, high: int) -> Bits:
        """Whether this lies from `low` to `high` inclusive."""
        return (self >= low) & (self <= high)

    def __bool__(self) -> NoReturn:
        hint = "use `&`, `|` and `if_else`"
        raise fault("symbolic-truth", "an operand has no truth value yet, for `if` to test", hint)

    def __invert__(self) -> Bits:
        """Every bit flipped, within the width where that is known; so also a condition's `not`."""
        flipped = _apply("not", self)
        return flipped(self.width - 1, 0) if self.width else flipped

    # fmt: off
    def __neg__(self) -> Bits: return _apply("neg", self)
    def __add__(self, other: Field) -> Bits: return _apply("add", self, other)
    def __radd__(self, other: int) -> Bits: return _apply("add", other, self)
    def __sub__(self, other: Field) -> Bits: return _apply("sub", self, other)
    def __rsub__(self, other: int) -> Bits: return _apply("sub", other, self)
    def __mul__(self, other: Field) -> Bits: return _apply("mul", self, other)
    def __rmul__(self, other: int) -> Bits: return _apply("mul", other, self)
    def __floordiv__(self, other: Field) -> Bits: return _apply("div", self, other)
    def __mod__(self, other: Field) -> Bits: return _apply("mod", self, other)
    def __lshift__(self, other: Field) -> Bits: return _apply("shl", self, other)
    def __rlshift__(self, other: int) -> Bits: return _apply("shl", other, self)
    def __rshift__(self, other: Field) -> Bits: return _apply("shr", self, other)
    def __rrshift__(self, other: int) -> Bits: return _apply("shr", other, self)
    def __and__(self, other: Field) -> Bits: return _bitwise("and", self, other)
    def __rand__(self, other: int) -> Bits: return _bitwise("and", self, other)
    def __or__(self, other: Field) -> Bits: return _bitwise("or", self, other)
    def __ror__(self, other: int) -> Bits: return _bitwise("or", self, other)
    def __xor__(self, other: Field) -> Bits: return _bitwise("xor", self, other)
    def __rxor__(self, other: int) -> Bits: return _bitwise("xor", self, other)
    def __lt__(self, other: Field) -> Bits: return _apply("lt", self, other, width=1)
    def __le__(self, other: Field) -> Bits: return _apply("le", self, other, width=1)
    def __gt__(self, other: Field) -> Bits: return _apply("lt", other, self, width=1)
    def __ge__(self, other: Field) -> Bits: return _apply("le", other, self, width=1)
    # fmt: on

    def __eq__(self, other: Field) -> Bits:  # type: ignore[override]
        return _apply("eq", self, other, width=1)

    def __ne__(self, other: Field) -> Bits:  # type: ignore[override]
        return _apply("ne", self, other, width=1)


Field: TypeAlias = Bits | int
"""What an encoding's field holds: an operand's bits or a number."""


def expr_of(value: Field) -> Expr:
    if isinstance(value, Bits):
        return value.expr
    if not isinstance(value, int):
        raise fault("type-mismatch", f"a number or Bits is needed here, not {type(value).__name__}")
    return int(value)


def _apply(op: Operator, *values: Field, width: int = 0) -> Bits:
    args = tuple(map(expr_of, values))
    for arg in args:
        if type(arg) is not int:
            return Bits(Op(op, args), width)
    return Bits(evaluate(Op(op, args), {}), width)


def _bitwise(op: Operator, a: Bits, b: Field) -> Bits:
    other = b.width if isinstance(b, Bits) else (b.bit_length() or 1) * (expr_of(b) == abs(b))
    return _apply(op, a, b, width=max(a.width, other) if a.width and other else 0)


def if_else(condition: Field, then: Field, otherwise: Field) -> Bits:
    """`then` where the condition is not 0. TableGen's `!if`, decided for each instruction word."""
    if isinstance(known := expr_of(condition), int):
        return Bits(expr_of(then if known else otherwise))
    return _apply("if", condition, then, otherwise)


def lookup(index: Field, table: Sequence[Field]) -> Bits:
    """`table[index]`, or 0 outside the table."""
    return _apply("table", index, *table)


def concat(*parts: Bits) -> Bits:
    """The parts side by side, most significant first. `Bits(0, 2)` is two constant bits."""
    expr: Expr = 0
    width = 0
    for part in reversed(parts):
        if not part.width:
            raise fault("bits-width", f"{part} has no known width", "slice it, as in `x(7, 0)`")
        moved = part(part.width - 1, 0) << width
        expr = (moved | Bits(expr)).expr if width else moved.expr
        width += part.width
    return Bits(expr, width)


def shared(first: Bits, *others: Bits) -> Bits:
    """For a field that holds the same bits of several operands, which must then agree in them."""
    for other in others:
        first = Bits(Op("if", ((first == other).expr, first.expr, other.expr)), first.width)
    return first


@lru_cache(maxsize=1 << 14)
def scatter(expr: Expr, low: int, width: int, at: int = 0) -> tuple[int, tuple[Piece, ...]]:
    """`width` bits of `expr` from `low` up, put at bit `at`: the constant ones, and the pieces.

    Raises ValueError for arithmetic, which a decoder could not undo.
    """
    if width <= 0:
        return 0, ()
    if isinstance(expr, int):
        return (expr >> low & (1 << width) - 1) << at, ()
    if isinstance(expr, str):
        return 0, (Piece(expr, low, width, at),)
    match expr.op, expr.args:
        case "slice", (inner, int(top), int(bottom)):
            return scatter(inner, bottom + low, min(width, top - bottom + 1 - low), at)
        case "shr", (inner, int(count)):
            return scatter(inner, low + count, width, at)
        case "shl", (inner, int(count)):
            zeros = max(0, count - low)
            return scatter(inner, low + zeros - count, width - zeros, at + zeros)
        case "and", (inner, int(mask)) if mask >= 0 and not mask & mask + 1:
            return scatter(inner, low, min(width, mask.bit_length() - low), at)
        case "not", (inner,):
            ones, pieces = scatter(inner, low, width, at)
            flipped = tuple(Piece(p.field, p.low, p.width, p.at, not p.invert) for p in pieces)
            return (1 << width) - 1 << at & ~ones & ~covered(pieces), flipped
        case "if", (Op(op="eq", args=pair), a, b) if pair == (a, b):  # see `shared`
            (ones, pieces), (_, more) = (scatter(x, low, width, at) for x in (a, b))
            return ones, pieces + more
        case "or", (a, b):
            (ones, pieces), (more_ones, more) = (scatter(x, low, width, at) for x in (a, b))
            if not (ones | covered(pieces)) & covered(more) | more_ones & covered(pieces):
                return ones | more_ones, tuple(sorted(pieces + more, key=lambda p: p.at))
    raise ValueError(f"`{format_expr(expr)}` is not made of slices of operands")


def covered(pieces: Sequence[Piece]) -> int:
    """The mask of the bits where these pieces lie."""
    mask = 0
    for piece in pieces:
        mask |= (1 << piece.width) - 1 << piece.at
    return mask
