"""Floating-point rewrites. All are exact, but for those that say why they are not."""

from collections.abc import Iterator
from typing import Generic

from gpudsl import (
    Condition,
    Emits,
    F,
    Imm,
    Multiclass,
    Rewrite,
    Value,
    any_of,
    computed,
    const,
    f16,
    f32,
    f64,
    i16,
    multiclass,
    one_use,
    pattern,
    rewrite,
)
from gpudsl.nodes import (
    fabs,
    fadd,
    fcanonicalize,
    fceil,
    fcopysign,
    fcos,
    fdiv,
    fexp2,
    ffloor,
    flog2,
    fmad,
    fmaxnum,
    fminnum,
    fmul,
    fnearbyint,
    fneg,
    frint,
    fround,
    froundeven,
    fsin,
    fsqrt,
    fsub,
    ftrunc,
)

from ..classes.forms import InRegisters
from ..convert import CVT_RMI, CVT_RNI, CVT_RPI, CVT_RZI, CVT_f16_f32, CVT_f32_f16
from ..floating import (
    CONTRACT,
    COPYSIGN,
    FABS,
    FADD,
    FDIV,
    FMAX,
    FMIN,
    FMUL,
    FNEG,
    FSUB,
    RCP,
    SQRT,
    FMA_f16,
    FMA_f32,
    FMA_f64,
)
from ..logic import AND, OR
from ..move import bitcast, move
from ..processors import APPROX, SM80
from ..rounded import COS_APPROX, EX2_APPROX, LG2_APPROX, SIN_APPROX, EX2_APPROX_f16

FUSED = "the program lets the product go unrounded"
APPROXIMATE = "the hardware's result may be off in its last bits"


@multiclass
class EveryPrecision(Multiclass, Generic[F]):
    vt: type[F]
    add: InRegisters[F, F]
    sub: InRegisters[F, F]
    mul: InRegisters[F, F]
    fma: Emits[[Value[F], Value[F], Value[F]], Value[F]]

    @pattern
    def negation(self, a: Value[F], b: Value[F]) -> Iterator[Rewrite]:
        yield rewrite(fadd(a, fneg(b)), to=self.sub.rr(a, b))
        yield rewrite(fsub(a, fneg(b)), to=self.add.rr(a, b))
        yield rewrite(fneg(fneg(a)), to=a)
        yield rewrite(fabs(any_of(fneg(a), fabs(a))), to=FABS[self.vt](a))
        yield rewrite(fmul(a, const(self.vt, -1.0)), to=FNEG[self.vt](a))

    @pattern
    def doubling(self, a: Value[F]) -> Rewrite:
        return rewrite(fmul(a, const(self.vt, 2.0)), to=self.add.rr(a, a))

    @pattern
    def unfused(self, a: Value[F], b: Value[F], c: Value[F]) -> Rewrite:
        return rewrite(fmad(a, b, c), to=self.add.rr(self.mul.rr(a, b), c))

    @pattern
    def fused(self, a: Value[F], b: Value[F], c: Value[F]) -> Iterator[Rewrite]:
        product, negated = fmul(a, b).where(CONTRACT, one_use()), FNEG[self.vt]
        for source, result in (
            (fadd(product, c), self.fma(a, b, c)),
            (fsub(product, c), self.fma(a, b, negated(c))),
            (fsub(c, product), self.fma(negated(a), b, c)),
        ):
            yield rewrite(source.where(CONTRACT), to=result, approximate=FUSED).let(complexity=1)

    @pattern
    def nearest(self, a: Value[F]) -> Rewrite:
        """There is no rounding mode to change, and no exception to raise."""
        return rewrite(any_of(frint(a), fnearbyint(a)), to=CVT_RNI[self.vt](a))

    @pattern
    def already_whole(self, a: Value[F]) -> Iterator[Rewrite]:
        for rounded, cvt in (
            (any_of(frint(a), froundeven(a)), CVT_RNI),
            (ftrunc(a), CVT_RZI),
            (ffloor(a), CVT_RMI),
            (fceil(a), CVT_RPI),
        ):
            again = (node(rounded) for node in (frint, froundeven, ftrunc, ffloor, fceil))
            yield rewrite(any_of(*again), to=cvt[self.vt](a))


PRECISION_f16 = EveryPrecision(f16, FADD.half(f16), FSUB.half(f16), FMUL.half(f16), FMA_f16)
PRECISION_f32 = EveryPrecision(f32, FADD[f32], FSUB[f32], FMUL[f32], FMA_f32.rrr)
PRECISION_f64 = EveryPrecision(f64, FADD[f64], FSUB[f64], FMUL[f64], FMA_f64.rrr)


def away_from_zero(a: Value[F], fraction_bits: int) -> Value[F]:
    """Adding a whole half would carry the number just below 0.5 up to 1."""
    vt = a.value_type
    nearly_half = const(vt, 0.5 - 2.0 ** -(fraction_bits + 2))
    return CVT_RZI[vt](FADD[vt].rr(a, COPYSIGN[vt].ri(a, nearly_half)))


@multiclass
class WithLiterals(Multiclass, Generic[F]):
    vt: type[F]
    fraction_bits: int

    @pattern
    def subtract_constant(self, a: Value[F], k: Imm[F]) -> Rewrite:
        return rewrite(fsub(a, k), to=FADD[self.vt].ri(a, -k)).let(complexity=1)

    @pattern
    def negate_constant(self, a: Value[F], k: Imm[F]) -> Rewrite:
        negated = any_of(fneg(fmul(a, k).where(one_use())), fmul(fneg(a), k))
        return rewrite(negated, to=FMUL[self.vt].ri(a, -k))

    @pattern
    def known_sign(self, a: Value[F], k: Imm[F]) -> Iterator[Rewrite]:
        size, sign = FABS[self.vt](a), k.bits(self.vt.bits - 1)
        yield rewrite(fcopysign(a, k), to=size, when=sign == 0)
        yield rewrite(fcopysign(a, k), to=FNEG[self.vt](size), when=sign == 1)

    @pattern
    def divide_exactly(self, a: Value[F], k: Imm[F]) -> Rewrite:
        """A power of two has an exact reciprocal, whose exponent mirrors its own."""
        top, low = self.vt.bits - 1, self.fraction_bits
        exponent, mirror = k.bits(top - 1, low), (1 << top - low) - 2
        reciprocal = computed(self.vt, k.bits(top) << top | mirror - exponent << low)
        exact = (k.bits(low - 1, 0) == 0) & exponent.between(1, mirror - 1)
        return rewrite(fdiv(a, k), to=FMUL[self.vt].ri(a, reciprocal), when=exact)

    @pattern
    def canonical(self, a: Value[F]) -> Rewrite:
        return rewrite(fcanonicalize(a), to=FMUL[self.vt].ri(a, const(self.vt, 1.0)))

    @pattern
    def round_away(self, a: Value[F]) -> Rewrite:
        return rewrite(fround(a), to=away_from_zero(a, self.fraction_bits))


LITERALS_f32 = WithLiterals(f32, fraction_bits=23)
LITERALS_f64 = WithLiterals(f64, fraction_bits=52)


@pattern
def half_as_single(a: Value[f16], b: Value[f16]) -> Iterator[Rewrite]:
    """A single has over twice the digits of a half, so rounding twice does no harm."""
    x, y = CVT_f32_f16(a), CVT_f32_f16(b)
    yield rewrite(fdiv(a, b), to=CVT_f16_f32(FDIV[f32].rr(x, y)))
    yield rewrite(fdiv(const(f16, 1.0), a), to=CVT_f16_f32(RCP[f32](x)))
    yield rewrite(fsqrt(a), to=CVT_f16_f32(SQRT[f32](x)))
    yield rewrite(fround(a), to=CVT_f16_f32(away_from_zero(x, 23)))
    yield rewrite(fminnum(a, b), to=CVT_f16_f32(FMIN[f32].rr(x, y))).let(requires=[~SM80])
    yield rewrite(fmaxnum(a, b), to=CVT_f16_f32(FMAX[f32].rr(x, y))).let(requires=[~SM80])


@pattern
def half_constant(a: Value[f16], k: Imm[f16]) -> Iterator[Rewrite]:
    yield rewrite(fsub(a, k), to=FADD.half(f16).rr(a, move(f16).i(-k)))


@pattern
def half_sign(a: Value[f16], b: Value[f16]) -> Rewrite:
    """By its bits, since converting a NaN may lose its sign."""
    size = AND[i16].ri(bitcast(i16, f16)(a), const(i16, 0x7FFF))
    sign = AND[i16].ri(bitcast(i16, f16)(b), const(i16, 0x8000))
    return rewrite(fcopysign(a, b), to=bitcast(f16, i16)(OR[i16].rr(size, sign)))


@pattern
def exponential(single: Value[f32], half: Value[f16]) -> Iterator[Rewrite]:
    yield rewrite(fexp2(single), to=EX2_APPROX(single), approximate=APPROXIMATE)
    yield rewrite(fexp2(half), to=EX2_APPROX_f16(half), approximate=APPROXIMATE)


@pattern
def transcendental(a: Value[f32]) -> Iterator[Rewrite]:
    """Only where the node, or the whole compilation, allows an approximation."""
    for node, rough in ((fsin, SIN_APPROX), (fcos, COS_APPROX), (flog2, LG2_APPROX)):
        allowed = node(a).where(Condition("approximate"))
        yield rewrite(allowed, to=rough(a), approximate=APPROXIMATE)
        yield rewrite(node(a), to=rough(a), approximate=APPROXIMATE).let(requires=[APPROX])
