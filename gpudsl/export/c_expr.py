"""An `Expr` as statements that are both C99 and C++, exact or else refused.

Every value is a `uint64_t` that holds its low 64 bits, so that no arithmetic is undefined. Its
interval says whether those bits are the whole value, and whether the top one is a sign.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gpudsl.diagnostics import Diagnostic, Error
from gpudsl.model.expr import LONGEST_SHIFT, OPERATORS, Expr, Op, fold, format_expr
from gpudsl.model.intervals import Interval, result_interval

_ONES = (1 << 64) - 1
_BIT_64 = {
    "add": "({s} ^ {t} ^ ({a} + {b} < {a}))",
    "sub": "({s} ^ {t} ^ ({a} - {b} > {a}))",
    "and": "({s} & {t})",
    "or": "({s} | {t})",
    "xor": "({s} ^ {t})",
}
"""From the operands and their signs, so that `x & (x - 1)` of a 64-bit `x` can be compared."""


class TooWide(Error):
    """An expression depends on more than the low 64 bits of a value."""

    def __init__(self, expr: Expr) -> None:
        self.reason = f"`{format_expr(expr)}` can need more than 64 bits"
        hint = "C computes in 64 bits: take a slice of the value, as in `x[63:0]`"
        super().__init__(Diagnostic("limit", self.reason, hint=hint))


class CValue(NamedTuple):
    """`text` gives the value once `statements` have run."""

    expr: Expr
    text: str
    interval: Interval
    statements: tuple[str, ...] = ()
    bit_64: str = ""
    """The next bit, where that is known. It is the sign of a value that is one bit too wide."""

    @property
    def fits(self) -> bool:
        return self.interval.bits <= (64 if self.interval.low < 0 else 65)

    @property
    def has_sign(self) -> bool:
        return self.fits or (self.interval.bits == 65 and bool(self.bit_64))

    @property
    def exact(self) -> str:
        """`text`, for a use that needs all of the value."""
        if not self.fits:
            raise TooWide(self.expr)
        return self.text

    @property
    def sign(self) -> str:
        """1 if it is negative, or else 0."""
        if not self.has_sign:
            raise TooWide(self.expr)
        if not self.fits:
            return self.bit_64
        return f"({self.text} >> 63)" if self.interval.low < 0 else "0"

    @property
    def magnitude(self) -> str:
        text = self.exact
        return text if self.sign == "0" else f"({self.sign} ? 0 - {text} : {text})"

    def body(self, result: str) -> str:
        return " ".join([*self.statements, f"return {result};"])


def to_c(
    expr: Expr, field: Callable[[str], tuple[str, Interval]], feature: Callable[[str], str]
) -> CValue:
    """`field` gives the source that reads a field, and its interval. `feature` gives a test."""
    names: dict[Expr, str] = {}

    def variable(item: Expr, text: str, interval: Interval, args: Sequence[CValue] = ()) -> CValue:
        """Each operation gets one, or compilers warn of comparisons that are always true."""
        name = names.setdefault(item, f"t{len(names)}")
        before = dict.fromkeys(statement for arg in args for statement in arg.statements)
        statement = text.replace("@", name) if "@" in text else f"uint64_t {name} = {text};"
        return CValue(item, name, interval, (*before, statement))

    def operation(item: Op, args: list[CValue]) -> CValue:
        interval = result_interval(item.op, [arg.interval for arg in args])
        if interval.low == interval.high:
            return _constant(interval.low)
        if item.op in ("eq", "le", "ne", "lt") and item.args[0] == item.args[1]:
            return _constant(int(item.op in ("eq", "le")))
        value, a, b = variable(item, _operation(item, args), interval, args), args[0], args[-1]
        if item.op in _BIT_64 and a.has_sign and b.has_sign:
            next_bit = _BIT_64[item.op].format(a=a.text, b=b.text, s=a.sign, t=b.sign)
            return value._replace(bit_64=next_bit)
        return value

    return fold(
        expr,
        _constant,
        lambda name: variable(name, *field(name)),
        lambda name: variable(Op("feature", (name,)), feature(name), Interval(0, 1)),
        operation,
    )


def _constant(value: int) -> CValue:
    bits = value & _ONES
    text = f"UINT64_C({bits:d})" if bits < 4096 else f"UINT64_C({bits:#x})"
    return CValue(value, text, Interval(value, value))


def _operation(item: Op, args: Sequence[CValue]) -> str:
    """An expression, or whole statements in which `@` is the result."""
    a, b, symbol = args[0], args[-1], OPERATORS[item.op].symbol
    match item.op:
        case "not":
            return f"~{a.text}"
        case "neg":
            return f"0 - {a.text}"
        case "eq" | "ne" | "lt" | "le":
            return _comparison(symbol, a, b)
        case "div":
            return f"{b.exact} != 0 ? {_quotient(a, b)} : 0"
        case "mod":
            return f"{b.exact} != 0 ? {a.text} - {b.text} * ({_quotient(a, b)}) : 0"
        case "shl":
            return f"{b.exact} > 63 ? 0 : {a.text} << ({b.text} & 63)"
        case "shr":
            return f"{b.exact} > {LONGEST_SHIFT} ? 0 : {_shifted_right(a, b.text)}"
        case "slice":
            high, low = args[1].interval.low, b.interval.low
            moved = f"({a.text} >> {low})" if high < 64 else _shifted_right(a, b.text)
            return f"{moved} & {_constant((1 << high - low + 1) - 1).text}"
        case "popcount":
            return f"uint64_t @ = 0; for (uint64_t x = {a.text}; x; x &= x - 1) {{ @++; }}"
        case "bit_length":
            return f"uint64_t @ = 0; for (uint64_t x = {a.magnitude}; x; x >>= 1) {{ @++; }}"
        case "if":
            return f"{a.exact} != 0 ? {args[1].text} : {b.text}"
        case "table":
            cases = (f"{a.exact} == {n} ? {entry.text} : " for n, entry in enumerate(args[1:]))
            return f"{''.join(cases)}0"
    return f"{a.text} {symbol} {b.text}"


def _comparison(symbol: str, a: CValue, b: CValue) -> str:
    if a.sign == b.sign:
        return f"{a.text} {symbol} {b.text}"
    if max(a.interval.bits, b.interval.bits) <= 64:
        return f"(int64_t){a.text} {symbol} (int64_t){b.text}"
    signs = f"uint64_t @a = {a.sign}, @b = {b.sign}, @x = {a.text}, @y = {b.text};"
    return f"{signs} uint64_t @ = @a != @b ? @b {symbol} @a : @x {symbol} @y;"


def _quotient(a: CValue, b: CValue) -> str:
    """Rounded down. The divisor is not 0."""
    whole = f"{a.magnitude} / {b.magnitude}"
    if a.sign == b.sign:
        return whole
    return f"({a.sign} ^ {b.sign}) ? 0 - {whole} - ({a.magnitude} % {b.magnitude} != 0) : {whole}"


def _shifted_right(a: CValue, count: str) -> str:
    if a.sign == "0":
        return f"({count} > 63 ? 0 : {a.text} >> ({count} & 63))"
    fill = f"(0 - {a.sign})"
    return f"({count} > 63 ? {fill} : (({a.text} ^ {fill}) >> ({count} & 63)) ^ {fill})"
