"""Rounding a float to a whole number."""

from collections.abc import Iterator
from typing import Generic

from gpudsl import (
    F,
    I,
    Multiclass,
    Rewrite,
    Value,
    any_of,
    const,
    f16,
    f32,
    f64,
    multiclass,
    pattern,
    rewrite,
)
from gpudsl.nodes import (
    fabs,
    fceil,
    ffloor,
    fnearbyint,
    frint,
    fround,
    froundeven,
    ftrunc,
    sint_to_fp,
    uint_to_fp,
)

from ..compare import FSETP_GT, FSETP_LT, SELP
from ..convert import CVT_RMI, CVT_RNI, CVT_RPI, CVT_RZI, CVT_f16_f32, CVT_f32_f16, between
from ..floating import FABS, FADD, copysign
from ..logic import AND_f32, OR_f32
from ..nodes import u32
from ..registers import FLOATS, INTEGERS


def rounded_again(a: Value[F]) -> Value[F]:
    return any_of(*(node(a) for node in (frint, froundeven, ftrunc, ffloor, fceil, fround)))


@multiclass
class Whole(Multiclass, Generic[F]):
    vt: type[F]

    @pattern
    def nearest(self, a: Value[F]) -> Rewrite:
        """There is no rounding mode to change, and no exception to raise."""
        return rewrite(any_of(frint(a), fnearbyint(a)), to=CVT_RNI[self.vt](a))

    @pattern
    def already(self, a: Value[F]) -> Iterator[Rewrite]:
        for rounded, cvt in (
            (any_of(frint(a), froundeven(a)), CVT_RNI),
            (ftrunc(a), CVT_RZI),
            (ffloor(a), CVT_RMI),
            (fceil(a), CVT_RPI),
        ):
            yield rewrite(rounded_again(rounded), to=cvt[self.vt](a))


@multiclass
class FromInteger(Multiclass, Generic[F, I]):
    real: type[F]
    integer: type[I]

    @pattern
    def already(self, n: Value[I]) -> Iterator[Rewrite]:
        cvt, unsigned = between(self.real, self.integer), uint_to_fp(self.real, n)
        yield rewrite(rounded_again(sint_to_fp(self.real, n)), to=cvt.from_s(n))
        yield rewrite(rounded_again(unsigned), to=cvt.from_u(n))
        yield rewrite(fabs(unsigned), to=cvt.from_u(n))


WHOLE = {vt: Whole(vt) for vt in FLOATS}
WHOLE_FROM = {(real, n): FromInteger(real, n) for real in FLOATS for n in INTEGERS}


def away_from_zero(a: Value[f32]) -> Value[f32]:
    """Adding a half is wrong just below 0.5, and from where every number is whole."""
    size, half = FABS[f32](a), OR_f32(AND_f32(a, u32(0x8000_0000)), u32(0x3F00_0000))
    rounded = CVT_RZI[f32](FADD[f32].rr(a, half))
    large = SELP[f32].rr(a, rounded, FSETP_GT[f32].ri(size, const(f32, 2.0**23)))
    return SELP[f32].rr(CVT_RZI[f32](a), large, FSETP_LT[f32].ri(size, const(f32, 0.5)))


def _once_or_twice(a: Value[F], rounded: Value[F]) -> Iterator[Rewrite]:
    yield rewrite(fround(a), to=rounded)
    yield rewrite(rounded_again(fround(a)), to=rounded)


@pattern
def round_away(half: Value[f16], single: Value[f32]) -> Iterator[Rewrite]:
    yield from _once_or_twice(single, away_from_zero(single))
    yield from _once_or_twice(half, CVT_f16_f32(away_from_zero(CVT_f32_f16(half))))


@pattern
def round_away_f64(a: Value[f64]) -> Iterator[Rewrite]:
    size, half = FABS[f64](a), const(f64, 0.5)
    rounded = CVT_RZI[f64](FADD[f64].ri(size, half))
    small = SELP[f64].ir(const(f64, 0.0), rounded, FSETP_LT[f64].ri(size, half))
    large = FSETP_GT[f64].ri(size, const(f64, 2.0**52))
    yield from _once_or_twice(a, SELP[f64].rr(a, copysign(f64).rr(a, small), large))
