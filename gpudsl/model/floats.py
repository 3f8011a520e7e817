"""IEEE 754 binary formats in exact arithmetic, so that nothing is rounded twice."""

from __future__ import annotations

import math
import struct
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple, TypeAlias

Real: TypeAlias = Fraction | float
"""An exact number. Zeros, infinities and NaN are floats, since a Fraction has none of them."""


class FloatFormat(NamedTuple):
    exponent: int
    precision: int
    """The bits of the significand, its hidden one included."""
    layout: str = ""
    """For `struct`, which converts far faster. Without one it is the top half of an `f32`."""

    @property
    def bits(self) -> int:
        return self.exponent + self.precision

    @property
    def bias(self) -> int:
        return (1 << self.exponent - 1) - 1

    @property
    def sign(self) -> int:
        return 1 << self.bits - 1

    @property
    def smallest_normal(self) -> int:
        return 1 << self.precision - 1

    @property
    def infinity(self) -> int:
        return self.sign - self.smallest_normal

    @property
    def quiet(self) -> int:
        """The usual quiet NaN."""
        return self.infinity | self.smallest_normal >> 1

    def is_nan(self, pattern: int) -> bool:
        return pattern & self.sign - 1 > self.infinity

    def value(self, pattern: int) -> float:
        if not self.layout:
            return FORMATS["f32"].value(pattern << 16)
        return float(struct.unpack(self.layout, pattern.to_bytes(self.bits // 8, "little"))[0])

    def pattern(self, value: float) -> int:
        """As `round`, but a NaN keeps its payload, and what is too large raises OverflowError."""
        if self.layout:
            return int.from_bytes(struct.pack(self.layout, value), "little")
        if math.isfinite(value) and value:
            step = max(math.frexp(value)[1], 2 - self.bias) - self.precision
            value = math.copysign(math.ldexp(round(math.ldexp(value, -step)), step), value)
        return FORMATS["f32"].pattern(value) >> 16

    def shortest(self, pattern: int) -> str:
        """A finite number in the fewest digits from which `pattern` gives these bits again."""
        value, magnitude = self.value(pattern), pattern & self.sign - 1
        for places in range(17):
            digits, power = f"{abs(value):.{places}e}".replace(".", "").split("e")
            # At a power of two the gap above is wider: the nearest may miss, and the next hit.
            for each in (int(digits), int(digits) + 1):
                near = float(f"{each}e{int(power) - places}")
                with suppress(OverflowError):
                    if self.pattern(near) == magnitude:
                        return repr(math.copysign(near, value))
        raise ValueError(f"{pattern:#x} is not finite")

    def round(self, value: Real, nan: int | None = None, toward: str = "") -> int:
        """The bits of the nearest number, ties to even; or the next `up`, `down` or to `zero`."""
        if isinstance(value, float):
            if math.isnan(value):
                return self.quiet if nan is None else nan
            if math.isinf(value) or not value:
                return self.sign * (math.copysign(1, value) < 0) | self.infinity * bool(value)
            value = Fraction(value)
        if not value:
            return 0
        size = abs(value)
        power = size.numerator.bit_length() - size.denominator.bit_length()
        power = max(power - (size < Fraction(2) ** power), 1 - self.bias)
        exact = size * Fraction(2) ** (self.precision - 1 - power)
        shrinks = toward in ("zero", "up" if value < 0 else "down")
        significand = math.floor(exact) if shrinks else math.ceil(exact) if toward else round(exact)
        # The hidden bit, and a carry out of the significand, add to the exponent field.
        pattern = (power + self.bias - 1) * self.smallest_normal + significand
        return self.sign * (value < 0) | min(pattern, self.infinity - shrinks)


FORMATS = {
    "f16": FloatFormat(5, 11, "<e"),
    "bf16": FloatFormat(8, 8),
    "f32": FloatFormat(8, 24, "<f"),
    "f64": FloatFormat(11, 53, "<d"),
}


def _ordinary(value: Real) -> bool:
    return isinstance(value, Fraction) or (math.isfinite(value) and value != 0)


def _kind(value: Real) -> float:
    """All that matters of an operand once the other is zero, infinite or NaN."""
    return (1.0 if value > 0 else -1.0) if _ordinary(value) else float(value)


def add(a: Real, b: Real) -> Real:
    if _ordinary(a) and _ordinary(b):
        return Fraction(a) + Fraction(b) or 0.0
    if (_ordinary(a) or _ordinary(b)) and 0 in (a, b):
        return a or b
    return _kind(a) + _kind(b)


def multiply(a: float, b: float) -> Real:
    return Fraction(a) * Fraction(b) if _ordinary(a) and _ordinary(b) else _kind(a) * _kind(b)


def divide(a: float, b: float) -> Real:
    if _ordinary(a) and _ordinary(b):
        return Fraction(a) / Fraction(b)
    return _kind(a) * (1 / _kind(b) if b else math.copysign(math.inf, b))


def scale(a: float, power: int) -> Real:
    """`a` times two to a power. Past 4096 either way, every format overflows or underflows."""
    return Fraction(a) * Fraction(2) ** max(-4096, min(4096, power)) if _ordinary(a) else a


def remainder(a: float, b: float) -> float:
    return math.nan if math.isinf(a) or b == 0 else math.fmod(a, b)


def square_root(a: float) -> Real:
    """Not the root itself, but so near and on such a side that every format rounds it alike."""
    if a < 0 or not _ordinary(a):
        return math.nan if a < 0 else a
    root = Fraction(math.sqrt(a))
    return root + (Fraction(a) - root * root) / (root * 2**20)


def power(a: float, b: float) -> float:
    odd = b % 2 == 1
    try:
        return math.pow(a, b)
    except OverflowError:
        pass
    except ValueError:
        if a:
            return math.nan
    return math.copysign(math.inf, a) if odd else math.inf


def logarithm(a: float) -> float:
    return math.log2(a) if a > 0 else -math.inf if a == 0 else math.nan
