"""The steps of a correctly rounded division, and of reducing a large angle.

AMD's pseudocode for these does not give a right quotient as it is printed: it scales a huge divisor
up, and scales back by 2**32 always. This is what the steps must do for the sequence to be right.
"""

# isort: skip_file
import math
from functools import cache

from gpudsl import F, Value, const, f64, i1, i32, i64, pack, part
from gpudsl.behaviour import below, choose, in_mode, routine
from gpudsl.nodes import (
    FloatCond, IntCond, fabs, fadd, fcopysign, fdiv, fldexp, fma, fneg, fshl, fsub, select, smax,
    uint_to_fp,
)  # fmt: skip

from .floats import (
    DENORMAL, FRACTION_BITS, INFINITE, NAN, ZERO, bias, bits_of, exponent_field, is_among, kept,
)  # fmt: skip

_SCALE = {32: 64, 64: 128}
_NEAR_OVERFLOW = {32: 96, 64: 768}
_TINY = {32: 23, 64: 53}


def _scaled(x: Value[F], power: int) -> Value[F]:
    return kept(fldexp(x, const(i32, power)))


@routine
def scaled_for_division(
    x: Value[F], divisor: Value[F], dividend: Value[F]
) -> tuple[Value[F], Value[i1]]:
    """`x`, which is one of the other two, scaled into range; and whether the quotient is."""
    vt = x.value_type
    up, down = _scaled(x, _SCALE[vt.bits]), _scaled(x, -_SCALE[vt.bits])
    is_divisor, is_dividend = (IntCond.EQ(bits_of(x), bits_of(y)) for y in (divisor, dividend))
    gap = exponent_field(dividend) - exponent_field(divisor)
    is_huge = FloatCond.OGT(fabs(divisor), const(vt, 2.0 ** (bias(vt) - 1)))
    underflows = is_among(kept(fdiv(dividend, divisor)), ZERO | DENORMAL)
    cases = [
        (is_among(dividend, ZERO) | is_among(divisor, ZERO), const(vt, math.nan), 0),
        (IntCond.GE(gap, const(i32, _NEAR_OVERFLOW[vt.bits])), select(is_divisor, up, x), 1),
        (is_among(divisor, DENORMAL), up, 0),
        (is_huge & underflows, select(is_divisor, down, x), 1),
        (is_huge, down, 0),
        (underflows, select(is_dividend, up, x), 1),
        (below(exponent_field(dividend), _TINY[vt.bits] + 1), up, 0),
    ]
    found: Value[F] = x
    flag: Value[i1] = const(i1, 0)
    for holds, value, is_scaled in reversed(cases):
        found, flag = select(holds, value, found), select(holds, const(i1, is_scaled), flag)
    return found, flag


@routine
def scaled_back(a: Value[F], b: Value[F], c: Value[F], is_scaled: Value[i1]) -> Value[F]:
    """`a * b + c`, and if the quotient `c` was scaled, scaled back. It is rounded once."""
    vt, total = c.value_type, in_mode(fma(a, b, c), flush=False)
    scale, down = _SCALE[vt.bits], _scaled(total, -_SCALE[vt.bits])
    # Where the sum is halfway between two denormals, what its rounding lost decides.
    half_step = const(vt, 2.0 ** (scale - bias(vt) - FRACTION_BITS[vt]))
    is_tie = FloatCond.OEQ(fabs(kept(fsub(total, _scaled(down, scale)))), half_step)
    lost = kept(fma(a, b, kept(fsub(c, total))))
    nudged = _scaled(kept(fadd(total, fcopysign(half_step, lost))), -scale)
    down = select(is_tie & ~is_among(lost, ZERO), nudged, down)
    back = select(below(exponent_field(c), bias(vt) + 1), down, _scaled(total, scale))
    return select(is_scaled, back, total)


@routine
def fixed_up(quotient: Value[F], divisor: Value[F], dividend: Value[F]) -> Value[F]:
    """The quotient, or what zeros, infinities, NaNs and the ends of the range make it."""
    vt = quotient.value_type
    zero_by, infinite_by = (FloatCond.OEQ(fabs(divisor), const(vt, x)) for x in (0, math.inf))
    zero, infinite = (FloatCond.OEQ(fabs(dividend), const(vt, x)) for x in (0, math.inf))
    gap = exponent_field(dividend) - exponent_field(divisor)
    vanishes = IntCond.LT(gap, const(i32, -bias(vt) - FRACTION_BITS[vt]))
    size: Value[F] = fabs(quotient)
    if vt.bits > 16:
        size = select(is_among(quotient, NAN | INFINITE), const(vt, math.inf), size)
        size = select(vanishes, const(vt, 0), size)
    size = select(infinite_by | zero, const(vt, 0), size)
    size = select(zero_by | infinite, const(vt, math.inf), size)
    found: Value[F] = fcopysign(size, part(vt, bits_of(divisor) ^ bits_of(dividend)))
    found = select(zero & zero_by | infinite & infinite_by, fneg(const(vt, math.nan)), found)
    return select(FloatCond.UO(dividend, divisor), kept(fadd(dividend, divisor)), found)


@cache
def _two_over_pi(words: int = 19) -> list[int]:
    """The first 1,201 bits of its fraction, 64 at a time, by Machin's formula."""
    one = 1 << 64 * (words + 1)

    def arctan_of_inverse(n: int) -> int:
        return sum((-1) ** k * (one // n ** (2 * k + 1)) // (2 * k + 1) for k in range(300))

    pi = 16 * arctan_of_inverse(5) - 4 * arctan_of_inverse(239)
    digits = (2 * one << 1201) // pi << 64 * words - 1201
    return [digits >> 64 * n & (1 << 64) - 1 for n in reversed(range(words))]


@routine
def angle_digits(x: Value[f64], segment: Value[i32]) -> Value[f64]:
    """53 bits of 2/pi, from where they matter to `x` times it."""
    power = exponent_field(x)
    shift = (segment & 31) * 53 + smax(power - 1077, const(i32, 0))
    table = [const(i64, word) for word in (*_two_over_pi(), 0)]
    high, low = choose(shift >> 6, *table), choose(shift >> 6, *table[1:])
    digits = fshl(high, low, pack(i64, shift, const(i32, 0))) >> 11
    scale = -53 - shift + select(below(power, 1968), const(i32, 0), const(i32, 128))
    return fldexp(uint_to_fp(f64, digits), scale)
