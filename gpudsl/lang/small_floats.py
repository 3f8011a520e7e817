"""Float formats that no value type has, as data, with the conversions that follow from it."""

from __future__ import annotations

import math
from dataclasses import KW_ONLY, dataclass
from typing import Literal, get_args

from gpudsl.lang.actions import routine
from gpudsl.lang.computing import below, bit, equal, nonzero, resized
from gpudsl.lang.execution import Rounding, in_mode
from gpudsl.lang.sites import fault
from gpudsl.lang.types import F, I, f32, f64, i1, i32, i64
from gpudsl.lang.values import Value, const, part
from gpudsl.nodes import fabs, fminnum, fmul, fpextend, is_fpclass, select

Specials = Literal["ieee", "fn", "fnuz", "finite"]
_NANS = 0b11


@dataclass(frozen=True)
class SmallFloat:
    """A sign, an exponent and a fraction in at most 16 bits: `SmallFloat(4, 3, "fn")` is E4M3."""

    exponent_bits: int
    fraction_bits: int
    specials: Specials = "ieee"
    """`ieee` has infinities and NaNs. In `fn` only all ones is a NaN, in `fnuz` only the code of
    -0 is, and in `finite` every code is a number."""
    _: KW_ONLY
    bias: int | None = None
    """By default IEEE's, or with `fnuz` one more."""

    def __post_init__(self) -> None:
        if self.specials not in get_args(Specials):
            kinds = ", ".join(get_args(Specials))
            raise fault("behaviour-misuse", f"`specials` is one of {kinds}, not {self.specials!r}")
        is_small = self.exponent_bits > 1 and self.fraction_bits > 0 and self.bits <= 16
        if not is_small or not 0 <= self._bias <= 127 or self._top_exponent > 127:
            message = "a small float has at most 16 bits, and only values that an f32 has"
            hint = "it needs two bits of exponent, one of fraction, and a bias from 0 to 127"
            raise fault("behaviour-misuse", message, hint)

    @property
    def bits(self) -> int:
        return 1 + self.exponent_bits + self.fraction_bits

    @property
    def name(self) -> str:
        """Such as `e4m3fnuz`."""
        bias = "" if self.bias is None else f"b{self.bias}"
        kind = "" if self.specials == "ieee" else self.specials
        return f"e{self.exponent_bits}m{self.fraction_bits}{bias}{kind}"

    def decode(self, code: Value[I]) -> Value[f32]:
        """The value of an integer's low bits, exactly."""
        return from_small_float(self, resized(i32, code))

    def encode(
        self, value: Value[F], *, saturate: bool = False, random: Value[i32] | None = None
    ) -> Value[i32]:
        """The nearest code, or at a tie the even one.

        With `random`, that over 2**32 of a step is added to the size, and the rest is cut off.
        Too great a size gives an infinity, else a NaN, else the greatest number. `saturate` always
        gives the last.
        """
        wide = part(f64, value) if value.value_type.bits == 64 else _exact(fpextend(f64, value))
        if random is None:
            return to_small_float(self, wide, saturate)
        return to_small_float_at_random(self, wide, saturate, random)

    @property
    def _bias(self) -> int:
        usual = (1 << self.exponent_bits - 1) - (self.specials != "fnuz")
        return usual if self.bias is None else self.bias

    @property
    def _sign(self) -> int:
        return 1 << self.bits - 1

    @property
    def _greatest(self) -> int:
        """The code of the greatest number."""
        return self._sign - 1 - {"ieee": 1 << self.fraction_bits, "fn": 1}.get(self.specials, 0)

    @property
    def _top_exponent(self) -> int:
        return (self._greatest >> self.fraction_bits) - self._bias


def _exact(node: Value[F]) -> Value[F]:
    return in_mode(node, rounding=Rounding.NEAREST, flush=False)


@routine
def from_small_float(form: SmallFloat, code: Value[i32]) -> Value[f32]:
    """In a single's fields, a code differs from its value by a power of two, denormal or not."""
    size = code & form._sign - 1
    moved = size << 23 - form.fraction_bits
    found = part(i32, _exact(fmul(part(f32, moved), const(f32, 2.0 ** (127 - form._bias)))))
    if form.specials in ("ieee", "fn"):
        found = select(below(size, form._greatest + 1), found, moved | 0x7F80_0000)
    value = part(f32, found | (code & form._sign) << 32 - form.bits)
    if form.specials == "fnuz":
        return select(equal(code & 2 * form._sign - 1, form._sign), const(f32, math.nan), value)
    return value


def _aligned(form: SmallFloat, value: Value[f64]) -> Value[i64]:
    """The bits of a double that has the code's exponent, and is denormal where the code is."""
    size = _exact(fminnum(fabs(value), const(f64, 2.0 ** (form._top_exponent + 1))))
    return part(i64, _exact(fmul(size, const(f64, 2.0 ** (form._bias - 1023)))))


def _code(form: SmallFloat, value: Value[f64], rounded: Value[i64], saturate: bool) -> Value[i32]:
    size = resized(i32, rounded >> 52 - form.fraction_bits)
    beyond = form._greatest + (not saturate and form.specials != "finite")
    size = select(below(size, form._greatest + 1), size, const(i32, beyond))
    negative: Value[i1] = bit(value, 63)
    if form.specials == "fnuz":
        negative &= nonzero(size)
    nan = const(i32, form._sign - (form.specials != "fnuz"))
    is_nan = is_fpclass(value, const(i32, _NANS))
    return select(is_nan, nan, size | resized(i32, negative) << form.bits - 1)


@routine
def to_small_float(form: SmallFloat, value: Value[f64], saturate: bool) -> Value[i32]:
    bits, cut = _aligned(form, value), 52 - form.fraction_bits
    return _code(form, value, bits + (bits >> cut & 1) + ((1 << cut - 1) - 1), saturate)


@routine
def to_small_float_at_random(
    form: SmallFloat, value: Value[f64], saturate: bool, random: Value[i32]
) -> Value[i32]:
    added = resized(i64, random) << 20 - form.fraction_bits
    return _code(form, value, _aligned(form, value) + added, saturate)
