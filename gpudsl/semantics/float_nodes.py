"""What each standard node on floats computes, on their bits.

Only what has to round is left to a back end's `arithmetic`: sums, products, quotients, roots,
`fma`, `fldexp`, conversions to a float, and the transcendentals.
"""

from __future__ import annotations

from collections.abc import Sequence

from gpudsl.model.floats import FORMATS, FloatFormat
from gpudsl.model.types import width
from gpudsl.semantics.integer_nodes import compare_integers
from gpudsl.semantics.words import B, ScalarCall, Word, where

_ROUNDINGS = ("ffloor", "fceil", "ftrunc", "fround", "frint", "fnearbyint", "froundeven")


def float_result(call: ScalarCall, args: Sequence[Word[B]]) -> Word[B]:
    node, a, b = call.node, args[0], args[-1]
    form = FORMATS.get(call.operands[0]) or FORMATS[call.result]
    match node:
        case "fneg":
            return a ^ form.sign
        case "fabs":
            return _magnitude(a)
        case "fcopysign":
            return _magnitude(a) | b & form.sign
        case "setcc":
            return _compare(form, call.token[3:], a, b)
        case "is_fpclass":
            return (b >> _class(form, a).resized(b.size)).resized(1)
        case "fp_to_sint" | "fp_to_sint_sat" | "fp_to_uint" | "fp_to_uint_sat":
            return to_integer(call, a)[0]
        case "fsub":
            return float_result(call._replace(node="fadd"), (a, b ^ form.sign))
        case "fadd" | "fma" if call.token == "down":  # so that an exact 0 is negative
            negated = a ^ form.sign, *args[1:-1], b ^ form.sign
            found = float_result(call._replace(token="up"), negated)
            return where(is_nan(form, found), found, found ^ form.sign)
        case "fmad":
            call = call._replace(operands=call.operands[:2])
            product = float_result(call._replace(node="fmul"), args[:2])
            return float_result(call._replace(node="fadd"), (product, b))
    nan = Word(a.backend, a.backend.nan(call.result), width(call.result))
    if node == "fcanonicalize":
        return where(is_nan(form, a), nan, a)
    if node in _ROUNDINGS:
        return where(is_nan(form, a), nan, _integral(form, node, a))
    if node in ("fminnum", "fmaxnum", "fminimum", "fmaximum"):
        return _extreme(form, node, nan, a, b)
    return Word(a.backend, a.backend.arithmetic(call, [arg.bits for arg in args]), nan.size)


def is_nan(form: FloatFormat, a: Word[B]) -> Word[B]:
    return _magnitude(a).ugt(form.infinity)


def _magnitude(a: Word[B]) -> Word[B]:
    return a & a.sign_bit - 1


def _compare(form: FloatFormat, condition: str, a: Word[B], b: Word[B]) -> Word[B]:
    unordered = is_nan(form, a) | is_nan(form, b)
    if condition in ("o", "uo"):
        return unordered if condition == "uo" else ~unordered
    # As signed integers these are in order, and the two zeros are equal.
    x, y = (where(each.negative, -_magnitude(each), each) for each in (a, b))
    holds = compare_integers(condition[-2:], x, y)
    return unordered | holds if condition.startswith("u") else ~unordered & holds


def _extreme(form: FloatFormat, node: str, nan: Word[B], a: Word[B], b: Word[B]) -> Word[B]:
    # With the size of a negative number inverted, bits are in order, and -0 is below +0.
    x, y = (where(each.negative, each ^ form.sign - 1, each) for each in (a, b))
    found = where(x.slt(y), a, b) if node in ("fminnum", "fminimum") else where(x.slt(y), b, a)
    a_nan, b_nan = is_nan(form, a), is_nan(form, b)
    if node in ("fminimum", "fmaximum"):
        return where(a_nan | b_nan, nan, found)
    return where(a_nan, where(b_nan, nan, b), where(b_nan, a, found))


def _exponent(form: FloatFormat, a: Word[B]) -> Word[B]:
    return (_magnitude(a) >> form.precision - 1) - form.bias


def _integral(form: FloatFormat, node: str, a: Word[B]) -> Word[B]:
    size, exponent = _magnitude(a), _exponent(form, a)
    one, half = a.like(form.pattern(1.0)), a.like(form.pattern(0.5))
    fraction = a.like(form.smallest_normal - 1) >> exponent
    small = size.ult(one)
    down = where(small, a.like(0), size & ~fraction)
    step = where(small, one, fraction + 1)
    rest, halfway = size - down, where(small, half, step >> 1)
    match node:
        case "ftrunc":
            return down | a & form.sign
        case "ffloor" | "fceil":
            grows = a.negative if node == "ffloor" else ~a.negative
        case "fround":
            grows = ~rest.ult(halfway)
        case _:
            odd = ~small & (exponent.eq(0) | (down & step).ne(0))
            grows = rest.ugt(halfway) | rest.eq(halfway) & odd
    return where(rest.ne(0) & grows, down + step, down) | a & form.sign


def _class(form: FloatFormat, a: Word[B]) -> Word[B]:
    """The bit of LLVM's FPClassTest: two for NaNs, then from minus to plus infinity."""
    size, rank = _magnitude(a), a.like(0)
    for least in (1, form.smallest_normal, form.infinity):
        rank += (~size.ult(least)).resized(a.size)
    quiet = (~size.ult(form.quiet)).resized(a.size)
    return where(is_nan(form, a), quiet, where(a.negative, a.like(5) - rank, rank + 6))


def to_integer(call: ScalarCall, a: Word[B]) -> tuple[Word[B], Word[B]]:
    """The float less its fraction, or else the nearest integer of the type; and whether it fits."""
    form, size = FORMATS[call.operands[0]], width(call.result)
    room, point = max(size, form.bits), form.precision - 1
    exponent = _exponent(form, a).resized(room, True)
    significand = (a & form.smallest_normal - 1 | form.smallest_normal).resized(room)
    up, down = significand << exponent - point, significand >> exponent.like(point) - exponent
    whole = where(exponent.slt(point), down, up).resized(size)
    fits = exponent.slt(min(size, form.bias + 1))
    if call.node in ("fp_to_sint", "fp_to_sint_sat"):
        least = whole.like(whole.sign_bit)
        fits &= whole.ult(least) | a.negative & whole.eq(least)
    else:
        least = whole.like(0)
        fits &= ~a.negative | whole.eq(0)
    limit = where(is_nan(form, a), whole.like(0), where(a.negative, least, ~least))
    return where(fits, where(a.negative, -whole, whole), limit), fits
