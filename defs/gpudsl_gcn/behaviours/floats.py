"""Operations on floats, but for the steps of a division."""

# isort: skip_file
import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

from gpudsl import (
    F, FloatType, G, I, IntType, Value, bf16, const, f16, f32, f64, i1, i8, i16, i32, i64, pack,
    part, v2f16, v2f32, v2i16,
)  # fmt: skip
from gpudsl.behaviour import Rounding, field, in_mode, resized, routine
from gpudsl.nodes import (
    FloatCond, ctlz, fabs, fadd, fcanonicalize, fcopysign, fdiv, fexp2, ffloor, fldexp, flog2, fma,
    fmad, fmaxnum, fminnum, fmul, fneg, fp_to_sint_sat, fp_to_uint_sat, fpextend, fpround,
    froundeven, fsin, fsqrt, fsub, is_fpclass, select, sint_to_fp, sra,
)  # fmt: skip

from ..execution import IEEE, mode_bit
from ..types import v2bf16

Single: TypeAlias = Value[f32]
Double: TypeAlias = Value[f64]

SIGNALLING, NAN, INFINITE, ZERO, DENORMAL = 0x001, 0x003, 0x204, 0x060, 0x090
FRACTION_BITS: dict[object, int] = {f16: 10, bf16: 7, f32: 23, f64: 52}
_INTEGERS: dict[int, type[IntType]] = {16: i16, 32: i32, 64: i64}
ELEMENTS: dict[object, type[FloatType]] = {vt: vt for vt in (f16, bf16, f32, f64)}
ELEMENTS |= {v2f16: f16, v2bf16: bf16, v2f32: f32}
GREATEST_F32 = 2.0**128 - 2.0**104


def is_among(x: Value[F], classes: int) -> Value[i1]:
    return is_fpclass(x, const(i32, classes))


def bits_of(x: Value[F]) -> Value[IntType]:
    return part(_INTEGERS[x.value_type.bits], x)


def bias(vt: type[F]) -> int:
    return (1 << vt.bits - FRACTION_BITS[vt] - 2) - 1


def exponent_field(x: Value[F]) -> Value[i32]:
    vt = x.value_type
    return resized(i32, field(bits_of(x), vt.bits - 2, FRACTION_BITS[vt]))


def kept(node: Value[F]) -> Value[F]:
    """To nearest and with denormals, whatever the mode."""
    return in_mode(node, rounding=Rounding.NEAREST, flush=False)


def converted(vt: type[G], x: Value[F]) -> Value[G]:
    if vt.bits == x.value_type.bits:
        return part(vt, x)
    return fpextend(vt, x) if vt.bits > x.value_type.bits else fpround(vt, x)


# --- Minima and maxima ---


@routine
def unless_signalling(a: Value[F], b: Value[F], otherwise: Value[F]) -> Value[F]:
    """In IEEE mode a signalling NaN wins, and is made quiet."""
    first = select(is_among(a, SIGNALLING), a, b)
    quiet = part(a.value_type, bits_of(first) | 1 << FRACTION_BITS[a.value_type] - 1)
    return select(mode_bit(IEEE) & is_among(first, SIGNALLING), quiet, otherwise)


def least(a: Value[F], b: Value[F]) -> Value[F]:
    return unless_signalling(a, b, fminnum(a, b))


def most(a: Value[F], b: Value[F]) -> Value[F]:
    return unless_signalling(a, b, fmaxnum(a, b))


@routine
def middle(a: Value[F], b: Value[F], c: Value[F]) -> Value[F]:
    """The median, or with a NaN the least."""
    has_nan = FloatCond.UO(a, b) | is_among(c, NAN)
    return select(has_nan, least(least(a, b), c), fmaxnum(fminnum(a, b), fminnum(fmaxnum(a, b), c)))


# --- Products ---


def mad(a: Value[F], b: Value[F], c: Value[F]) -> Value[F]:
    """The multiply-add that rounds twice has no denormals."""
    return in_mode(fmad(a, b, c), flush=True)


def _has_zero(a: Single, b: Single) -> Value[i1]:
    return FloatCond.OEQ(a, const(f32, 0)) | FloatCond.OEQ(b, const(f32, 0))


def legacy_mul(a: Single, b: Single) -> Single:
    return select(_has_zero(a, b), const(f32, 0), fmul(a, b))


def legacy_mad(a: Single, b: Single, c: Single) -> Single:
    return select(_has_zero(a, b), c, mad(a, b, c))


def legacy_fma(a: Single, b: Single, c: Single) -> Single:
    return select(_has_zero(a, b), c, fma(a, b, c))


def lighting(a: Single, b: Single, c: Single) -> Single:
    lowest = const(f32, -GREATEST_F32)
    is_dark = FloatCond.ULE(b, lowest) | FloatCond.ULE(c, const(f32, 0))
    return select(is_dark, lowest, legacy_mul(a, b))


def cube(what: str) -> Callable[[Single, Single, Single], Single]:
    """Of the face of a cube map that a direction meets: its `face`, `s`, `t` or major `axis`."""

    def choice(x: Single, y: Single, z: Single) -> Single:
        def by_sign(axis: Single, positive: Single, negative: Single) -> Single:
            return select(FloatCond.OLT(axis, const(f32, 0)), negative, positive)

        faces = [
            by_sign(v, const(f32, 2 * n), const(f32, 2 * n + 1)) for n, v in enumerate((x, y, z))
        ]
        choices: dict[str, Sequence[Single]] = {
            "face": faces,
            "s": [by_sign(x, fneg(z), z), x, by_sign(z, x, fneg(x))],
            "t": [fneg(y), by_sign(y, z, fneg(z)), fneg(y)],
            "axis": [fmul(v, const(f32, 2)) for v in (x, y, z)],
        }
        on_x, on_y, on_z = choices[what]
        is_z = FloatCond.OGE(fabs(z), fabs(x)) & FloatCond.OGE(fabs(z), fabs(y))
        return select(is_z, on_z, select(FloatCond.OGE(fabs(y), fabs(x)), on_y, on_x))

    return choice


# --- Parts of a float ---


def fraction(x: Value[F]) -> Value[F]:
    vt = x.value_type
    rest, top = fsub(x, ffloor(x)), const(vt, 1 - 2.0 ** -(FRACTION_BITS[vt] + 1))
    return select(FloatCond.OGT(rest, top), top, rest)


@routine
def frexp_exponent(x: Value[F]) -> Value[i32]:
    """The power of two that a significand from 0.5 to 1 needs. 0 for zeros, infinities and NaNs."""
    vt, x = x.value_type, fcanonicalize(x)
    zeros = resized(i32, ctlz(bits_of(fabs(x)))) - (vt.bits - FRACTION_BITS[vt])
    power = select(is_among(x, DENORMAL), 0 - zeros, exponent_field(x)) - (bias(vt) - 1)
    return select(is_among(x, ZERO | INFINITE | NAN), const(i32, 0), power)


def frexp_significand(x: Value[F]) -> Value[F]:
    return fldexp(x, 0 - frexp_exponent(x))


def short_exponent(x: Value[f16]) -> Value[i16]:
    return resized(i16, frexp_exponent(x))


# --- Approximations. The hardware's are within a unit in the last place of these. ---


def approximated(x: Value[F], function: Callable[[Double], Double]) -> Value[F]:
    """Those of f32 have no denormals, whatever the mode."""
    vt = x.value_type
    if vt.bits == 64:
        return part(vt, function(part(f64, x)))
    flush = True if vt.bits == 32 else None
    exact = function(in_mode(fpextend(f64, x), flush=flush))
    return in_mode(fpround(vt, exact), rounding=Rounding.NEAREST, flush=flush)


def _inverse(x: Double) -> Double:
    return in_mode(fdiv(const(f64, 1), x), rounding=Rounding.NEAREST)


def _root(x: Double) -> Double:
    return in_mode(fsqrt(x), rounding=Rounding.NEAREST)


def _sine(turns: Double) -> Double:
    """The angle is brought within a quarter turn first, which is exact."""
    near = kept(fsub(turns, froundeven(turns)))
    mirrored = kept(fsub(fcopysign(const(f64, 0.5), near), near))
    angle = select(FloatCond.OGT(fabs(near), const(f64, 0.25)), mirrored, near)
    angle = select(is_among(turns, ZERO), turns, angle)
    return fsin(kept(fmul(angle, const(f64, math.tau))))


def _cosine(turns: Double) -> Double:
    return _sine(kept(fsub(const(f64, 0.25), fabs(kept(fsub(turns, froundeven(turns)))))))


def _tanh(x: Double) -> Double:
    one, falling = const(f64, 1), fexp2(kept(fmul(fabs(x), const(f64, -2 / math.log(2)))))
    size = kept(fdiv(kept(fsub(one, falling)), kept(fadd(one, falling))))
    return select(FloatCond.OLT(fabs(x), const(f64, 2.0**-14)), x, fcopysign(size, x))


FUNCTIONS: dict[str, Callable[[Double], Double]] = {
    "rcp": _inverse,
    "rsq": lambda x: _inverse(_root(x)),
    "sqrt_hw": _root,
    "exp_hw": fexp2,
    "log_hw": flog2,
    "sin_hw": _sine,
    "cos_hw": _cosine,
    "tanh_hw": _tanh,
}
"""By the names of the nodes."""


def finite(
    function: Callable[[Value[F]], Value[F]], limit: float
) -> Callable[[Value[F]], Value[F]]:
    """With `limit`, under its sign, in place of an infinity."""

    def bounded(x: Value[F]) -> Value[F]:
        found = function(x)
        return select(
            is_among(found, INFINITE), fcopysign(const(x.value_type, limit), found), found
        )

    return bounded


# --- Conversions ---


def nearest_upward(x: Single) -> Value[i32]:
    return fp_to_sint_sat(i32, ffloor(fadd(x, const(f32, 0.5))))


def sixteenths(x: Value[i32]) -> Single:
    return fmul(sint_to_fp(f32, sra(x << 28, const(i32, 28))), const(f32, 1 / 16))


@routine
def normalised(x: Value[F], signed: bool) -> Value[i16]:
    """From -1, or else from 0, to 1 as the range of a 16-bit integer."""
    top = const(f64, 0x7FFF if signed else 0xFFFF)
    whole = froundeven(kept(fmul(fpextend(f64, x), top)))
    scaled = select(FloatCond.OLT(whole, fneg(top)), fneg(top), whole)
    return fp_to_sint_sat(i16, scaled) if signed else fp_to_uint_sat(i16, scaled)


def snorm(x: Value[F]) -> Value[i16]:
    return normalised(x, True)


def unorm(x: Value[F]) -> Value[i16]:
    return normalised(x, False)


def pair_of(
    convert: Callable[[Value[F]], Value[I]],
) -> Callable[[Value[F], Value[F]], Value[v2i16]]:
    return lambda low, high: pack(v2i16, convert(low), convert(high))


def halves_toward_zero(low: Single, high: Single) -> Value[v2f16]:
    return pack(v2f16, *(in_mode(fpround(f16, x), rounding=Rounding.ZERO) for x in (low, high)))


def into_byte(x: Single, which: Value[i32], word: Value[i32]) -> Value[i32]:
    shift = (which & 3) * 8
    return word & ~(const(i32, 0xFF) << shift) | resized(i32, fp_to_uint_sat(i8, x)) << shift
