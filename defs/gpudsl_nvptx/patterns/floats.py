"""Floating-point rewrites. All are exact, but for those that say why they are not."""

from collections.abc import Iterator
from typing import Generic

from gpudsl import (
    Bits,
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
    fcopysign,
    fcos,
    fdiv,
    fexp2,
    flog2,
    fma,
    fmad,
    fmaxnum,
    fminnum,
    fmul,
    fneg,
    fsin,
    fsqrt,
    fsub,
)

from ..classes.forms import InRegisters
from ..compare import SELP, SETP_NE
from ..convert import CVT_f16_f32, CVT_f32_f16
from ..floating import (
    CONTRACT,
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
    copysign,
)
from ..logic import AND, OR, SHR_U_f16
from ..move import bitcast, move
from ..nodes import u32
from ..processors import APPROX, SM80
from ..rounded import COS_APPROX, EX2_APPROX, LG2_APPROX, SIN_APPROX, EX2_APPROX_f16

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
    def negated_and_constant(self, a: Value[F], k: Imm[F]) -> Iterator[Rewrite]:
        load = move(self.vt).i
        yield rewrite(fadd(fneg(a), k), to=self.sub.rr(load(k), a))
        yield rewrite(fsub(fneg(a), k), to=self.sub.rr(load(-k), a)).let(complexity=1)

    @pattern
    def known_sign(self, a: Value[F], k: Imm[F]) -> Iterator[Rewrite]:
        size, sign = FABS[self.vt](a), k.bits(self.vt.bits - 1)
        yield rewrite(fcopysign(a, k), to=size, when=sign == 0)
        yield rewrite(fcopysign(a, k), to=FNEG[self.vt](size), when=sign == 1)

    @pattern
    def by_one(self, a: Value[F], b: Value[F]) -> Iterator[Rewrite]:
        one = const(self.vt, 1.0)
        yield rewrite(any_of(fmul(a, one), fdiv(a, one)), to=a)
        yield rewrite(fma(a, one, b), to=self.add.rr(a, b))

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
            yield rewrite(source.where(CONTRACT), to=result).let(complexity=1)


PRECISION_f16 = EveryPrecision(f16, FADD.half(f16), FSUB.half(f16), FMUL.half(f16), FMA_f16)
PRECISION_f32 = EveryPrecision(f32, FADD[f32], FSUB[f32], FMUL[f32], FMA_f32.rrr)
PRECISION_f64 = EveryPrecision(f64, FADD[f64], FSUB[f64], FMUL[f64], FMA_f64.rrr)


def reciprocal(k: Imm[F], fraction_bits: int) -> tuple[Imm[F], Bits]:
    """1 / k, and when it is that: for a power of two, whose exponent it mirrors."""
    top, low = k.value_type.bits - 1, fraction_bits
    exponent, mirror = k.bits(top - 1, low), (1 << top - low) - 2
    inverse = computed(k.value_type, k.bits(top) << top | mirror - exponent << low)
    return inverse, (k.bits(low - 1, 0) == 0) & exponent.between(1, mirror - 1)


@multiclass
class WithLiterals(Multiclass, Generic[F]):
    vt: type[F]
    fraction_bits: int

    @pattern
    def subtract_constant(self, a: Value[F], k: Imm[F]) -> Rewrite:
        return rewrite(fsub(a, k), to=FADD[self.vt].ri(a, -k)).let(complexity=1)

    @pattern
    def by_one(self, a: Value[F], k: Imm[F]) -> Rewrite:
        return rewrite(fma(a, const(self.vt, 1.0), k), to=FADD[self.vt].ri(a, k))

    @pattern
    def replaced_sign(self, a: Value[F], b: Value[F]) -> Rewrite:
        source = fcopysign(any_of(fabs(a), fneg(a)), b)
        return rewrite(source, to=copysign(self.vt).rr(b, a))

    @pattern
    def negate_constant(self, a: Value[F], k: Imm[F]) -> Rewrite:
        negated = any_of(fneg(fmul(a, k).where(one_use())), fmul(fneg(a), k))
        return rewrite(negated, to=FMUL[self.vt].ri(a, -k))

    @pattern
    def divide_exactly(self, a: Value[F], k: Imm[F]) -> Rewrite:
        inverse, exact = reciprocal(k, self.fraction_bits)
        return rewrite(fdiv(a, k), to=FMUL[self.vt].ri(a, inverse), when=exact)

    @pattern
    def canonical(self, a: Value[F]) -> Rewrite:
        return rewrite(fcanonicalize(a), to=FMUL[self.vt].ri(a, const(self.vt, 1.0)))


LITERALS_f32 = WithLiterals(f32, fraction_bits=23)
LITERALS_f64 = WithLiterals(f64, fraction_bits=52)


@pattern
def half_as_single(a: Value[f16], b: Value[f16]) -> Iterator[Rewrite]:
    """A single has over twice the digits of a half, so rounding twice does no harm."""
    x, y = CVT_f32_f16(a), CVT_f32_f16(b)
    yield rewrite(fdiv(a, b), to=CVT_f16_f32(FDIV[f32].rr(x, y)))
    yield rewrite(fdiv(const(f16, 1.0), a), to=CVT_f16_f32(RCP[f32](x)))
    yield rewrite(fsqrt(a), to=CVT_f16_f32(SQRT[f32](x)))
    yield rewrite(fminnum(a, b), to=CVT_f16_f32(FMIN[f32].rr(x, y))).let(requires=[~SM80])
    yield rewrite(fmaxnum(a, b), to=CVT_f16_f32(FMAX[f32].rr(x, y))).let(requires=[~SM80])


@pattern
def half_constant(a: Value[f16], k: Imm[f16]) -> Iterator[Rewrite]:
    negative, negated = move(f16).i(-k), any_of(fneg(fmul(a, k).where(one_use())), fmul(fneg(a), k))
    yield rewrite(fsub(a, k), to=FADD.half(f16).rr(a, negative))
    yield rewrite(negated, to=FMUL.half(f16).rr(a, negative))


@pattern
def half_quotient(a: Value[f16], k: Imm[f16]) -> Iterator[Rewrite]:
    """A normal half becomes a single by a longer fraction and another bias."""
    x, normal = CVT_f32_f16(a), k.bits(14, 10).between(1, 30)
    single = computed(f32, k.bits(15) << 31 | k.bits(14, 0) + (127 - 15 << 10) << 13)
    inverse, exact = reciprocal(k, fraction_bits=10)
    yield rewrite(fdiv(a, k), to=FMUL.half(f16).rr(a, move(f16).i(inverse)), when=exact)
    yield rewrite(fdiv(a, k), to=CVT_f16_f32(FDIV[f32].ri(x, single)), when=normal & ~exact)
    yield rewrite(fdiv(k, a), to=CVT_f16_f32(FDIV[f32].rr(move(f32).i(single), x)), when=normal)


@pattern
def half_sign(a: Value[f16], b: Value[f16], k: Imm[f16]) -> Iterator[Rewrite]:
    sign = AND[i16].ri(SHR_U_f16(b, u32(15)), const(i16, 1))
    negative, size = SETP_NE[i16].ri(sign, const(i16, 0)), FABS[f16](a)
    yield rewrite(fcopysign(a, b), to=SELP[f16].rr(FNEG[f16](size), size, negative))
    below, above = computed(f16, k.bits | 0x8000), computed(f16, k.bits & 0x7FFF)
    yield rewrite(fcopysign(k, b), to=SELP[f16].ii(below, above, negative))


@pattern
def half_sign_by_bits(a: Value[f16], b: Value[f16]) -> Rewrite:
    """For where there is no `abs.f16`. Converting a NaN may lose its sign."""
    size = AND[i16].ri(bitcast(i16, f16)(a), const(i16, 0x7FFF))
    sign = AND[i16].ri(bitcast(i16, f16)(b), const(i16, 0x8000))
    joined = bitcast(f16, i16)(OR[i16].rr(size, sign))
    return rewrite(fcopysign(a, b), to=joined).let(complexity=-1)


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
