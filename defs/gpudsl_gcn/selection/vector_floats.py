"""Float nodes that no single instruction means, as the instructions that compute them."""

# isort: skip_file
from collections.abc import Iterator
from math import pi
from typing import Generic, TypeAlias

from gpudsl import (
    F, I, Imm, Multiclass, Rewrite, Value, computed, const, f16, f32, f64, i1, i16, i32, multiclass,
    pack, part, pattern, rewrite, v2f16, v2f32,
)  # fmt: skip
from gpudsl.nodes import (
    extractelt, fabs, fcanonicalize, fcopysign, fcos, fdiv, fexp2, flog2, fmaximum, fmaxnum,
    fminimum, fminnum, fnearbyint, fneg, fp_to_sint, fp_to_uint, fpextend, frint, fsin, fsqrt, fsub,
    is_fpclass, select, sint_to_fp, uint_to_fp,
)  # fmt: skip

from ..instructions import vop1, vop2, vop3, vop3p, vopc
from ..formats.vector.families import VOPInst
from ..formats.vector.modifiers import ON, FloatSource
from ..formats.vector.packed import FloatPair
from .vector_integers import chosen, sign_extended, widened, word, zero_extended
from ..meanings import Word

Unary: TypeAlias = VOPInst[Value[F], F, Value[F]]

_ULP = "the hardware's result may be off in its last place, and takes no denormals in f32"


@multiclass
class Rounding(Multiclass, Generic[F]):
    """Rounding to an integer is always to the nearest even one."""

    nearest: Unary[F]

    @pattern
    def itself(self, plain: Value[F], x: FloatSource[F]) -> Iterator[Rewrite]:
        for node in (frint, fnearbyint):
            yield rewrite(node(plain), to=self.nearest.e32(plain))
            yield rewrite(node(x), to=self.nearest.e64(x))


@multiclass
class ToInteger(Multiclass, Generic[I, F]):
    """The hardware saturates, where the nodes leave the result undefined."""

    vt: type[I]
    signed: VOPInst[Value[I], I, Value[F]]
    unsigned: VOPInst[Value[I], I, Value[F]]

    @pattern
    def itself(self, plain: Value[F], x: FloatSource[F]) -> Iterator[Rewrite]:
        for node, made in ((fp_to_sint, self.signed), (fp_to_uint, self.unsigned)):
            yield rewrite(node(self.vt, plain), to=made.e32(plain))
            yield rewrite(node(self.vt, x), to=made.e64(x))


@multiclass
class Classes(Multiclass, Generic[F]):
    test: VOPInst[Value[i1], i1, Value[F], Word]

    @pattern
    def itself(self, x: FloatSource[F], mask: Imm[i32]) -> Rewrite:
        return rewrite(is_fpclass(x, mask), to=self.test.e64(x, mask))


@multiclass
class Approximations(Multiclass, Generic[F]):
    vt: type[F]
    times: VOPInst[Value[F], F, Value[F], Value[F]]
    rcp: Unary[F]
    sqrt: Unary[F]
    exp: Unary[F]
    log: Unary[F]

    @pattern
    def itself(self, a: FloatSource[F], b: FloatSource[F]) -> Iterator[Rewrite]:
        inverse = self.rcp.e64(b)
        yield rewrite(fdiv(const(self.vt, 1.0), b), to=inverse, approximate=_ULP)
        rounded_twice = "the reciprocal is approximate, and is rounded before the product"
        yield rewrite(fdiv(a, b), to=self.times.e64(a, inverse), approximate=rounded_twice)
        for node, made in ((fsqrt, self.sqrt), (fexp2, self.exp), (flog2, self.log)):
            yield rewrite(node(a), to=made.e64(a), approximate=_ULP)


ROUND_F16 = Rounding(vop1.V_RNDNE_F16)
ROUND_F32 = Rounding(vop1.V_RNDNE_F32)
ROUND_F64 = Rounding(vop1.V_RNDNE_F64)
TO_I16_F16 = ToInteger(i16, vop1.V_CVT_I16_F16, vop1.V_CVT_U16_F16)
TO_I32_F32 = ToInteger(i32, vop1.V_CVT_I32_F32, vop1.V_CVT_U32_F32)
TO_I32_F64 = ToInteger(i32, vop1.V_CVT_I32_F64, vop1.V_CVT_U32_F64)
CLASS_F16 = Classes(vopc.V_CMP_CLASS_F16)
CLASS_F32 = Classes(vopc.V_CMP_CLASS_F32)
CLASS_F64 = Classes(vopc.V_CMP_CLASS_F64)
APPROXIMATE_F16 = Approximations(
    f16, vop2.V_MUL_F16, vop1.V_RCP_F16, vop1.V_SQRT_F16, vop1.V_EXP_F16, vop1.V_LOG_F16
)
APPROXIMATE_F32 = Approximations(
    f32, vop2.V_MUL_F32, vop1.V_RCP_F32, vop1.V_SQRT_F32, vop1.V_EXP_F32, vop1.V_LOG_F32
)


@pattern
def angles(x: Value[f32]) -> Iterator[Rewrite]:
    turns = vop1.V_FRACT_F32.e32(vop2.V_MUL_F32.e32(const(f32, 0.5 / pi), x))
    reason = "the angle is reduced in f32, and the hardware's result is approximate"
    yield rewrite(fsin(x), to=vop1.V_SIN_F32.e32(turns), approximate=reason)
    yield rewrite(fcos(x), to=vop1.V_COS_F32.e32(turns), approximate=reason)


@pattern
def constants(single: Imm[f32], half: Imm[f16], double: Imm[f64]) -> Iterator[Rewrite]:
    def moved(x: Imm[F], top: int) -> Word:
        return vop1.V_MOV_B32.e32(computed(i32, x.bits(top, max(top - 31, 0))))

    yield rewrite(single, to=part(f32, moved(single, 31)))
    yield rewrite(half, to=part(f16, moved(half, 15)))
    yield rewrite(double, to=pack(f64, moved(double, 31), moved(double, 63)))


@pattern
def differences(
    a: FloatSource[f64], b: Value[f64], c: Value[v2f16], d: Value[v2f16]
) -> Iterator[Rewrite]:
    """These types have no subtraction, so the second source is negated."""
    plus = vop2.V_ADD_F64.e64
    yield rewrite(fsub(a, b), to=plus(a, FloatSource(b, neg=ON)))
    yield rewrite(fsub(a, fabs(b)), to=plus(a, FloatSource(b, neg=ON, abs=ON)))
    yield rewrite(fsub(a, fneg(b)), to=plus(a, b))
    yield rewrite(fsub(c, d), to=vop3p.V_PK_ADD_F16(c, FloatPair(d, neg=word(0b11))))


@pattern
def packed_difference(a: FloatPair[v2f32], b: Value[v2f32]) -> Rewrite:
    return rewrite(fsub(a, b), to=vop3p.V_PK_ADD_F32(a, FloatPair(b, neg=word(0b11))))


@multiclass
class Signs(Multiclass, Generic[F]):
    """A sign that no instruction's modifier takes is changed as a bit."""

    vt: type[F]
    sign: int
    """The sign bits, in the value's top word."""

    def top(self, x: Value[F]) -> Word:
        if self.vt.bits == 16:
            return widened(part(i16, x))
        return part(i32, x, self.vt.bits // 32 - 1)

    def with_top(self, x: Value[F], top: Word) -> Value[F]:
        return pack(self.vt, part(i32, x), top) if self.vt.bits == 64 else part(self.vt, top)

    @pattern
    def itself(self, x: Value[F], y: Value[F]) -> Iterator[Rewrite]:
        sign, rest, top = word(self.sign), word(~self.sign & 0xFFFFFFFF), self.top(x)
        yield rewrite(fneg(x), to=self.with_top(x, vop2.V_XOR_B32.e32(sign, top)))
        yield rewrite(fabs(x), to=self.with_top(x, vop2.V_AND_B32.e32(rest, top)))
        yield rewrite(fneg(fabs(x)), to=self.with_top(x, vop2.V_OR_B32.e32(sign, top)))
        copied = vop3.V_BFI_B32.e64(rest, top, self.top(y))
        yield rewrite(fcopysign(x, y), to=self.with_top(x, copied))


SIGN_F16 = Signs(f16, 0x8000)
SIGN_F32 = Signs(f32, 0x80000000)
SIGN_F64 = Signs(f64, 0x80000000)
SIGN_V2F16 = Signs(v2f16, 0x80008000)


@pattern
def canonical(
    half: FloatSource[f16], single: FloatSource[f32], double: FloatSource[f64]
) -> Iterator[Rewrite]:
    yield rewrite(fcanonicalize(half), to=vop2.V_MUL_F16.e64(const(f16, 1.0), half))
    yield rewrite(fcanonicalize(single), to=vop2.V_MUL_F32.e64(const(f32, 1.0), single))
    yield rewrite(fcanonicalize(double), to=vop2.V_MAX_F64.e64(double, double))


@pattern
def through_f32(half: Value[f16], short: Value[i16], bit: Value[i1]) -> Iterator[Rewrite]:
    """Conversions that have no instruction, and that f32 serves exactly."""
    single = vop1.V_CVT_F32_F16.e32(half)
    yield rewrite(fpextend(f64, half), to=vop1.V_CVT_F64_F32.e32(single))
    yield rewrite(fp_to_sint(i32, half), to=vop1.V_CVT_I32_F32.e32(single))
    yield rewrite(fp_to_uint(i32, half), to=vop1.V_CVT_U32_F32.e32(single))
    yield rewrite(sint_to_fp(f32, short), to=vop1.V_CVT_F32_I32.e32(sign_extended(short)))
    yield rewrite(uint_to_fp(f32, short), to=vop1.V_CVT_F32_U32.e32(zero_extended(short)))
    for node, one in ((uint_to_fp, 1.0), (sint_to_fp, -1.0)):
        number = vop2.V_CNDMASK_B32.e64(const(f32, 0.0), const(f32, one), bit)
        yield rewrite(node(f32, bit), to=number)


@pattern
def to_16_bits(x: Value[f32], n: Word) -> Iterator[Rewrite]:
    yield rewrite(fp_to_sint(i16, x), to=part(i16, vop1.V_CVT_I32_F32.e32(x)))
    yield rewrite(fp_to_uint(i16, x), to=part(i16, vop1.V_CVT_U32_F32.e32(x)))
    # An integer that f32 would round is beyond f16's range, so nothing is rounded twice.
    yield rewrite(sint_to_fp(f16, n), to=vop1.V_CVT_F16_F32.e32(vop1.V_CVT_F32_I32.e32(n)))
    yield rewrite(uint_to_fp(f16, n), to=vop1.V_CVT_F16_F32.e32(vop1.V_CVT_F32_U32.e32(n)))


@multiclass
class Clamping(Multiclass, Generic[F]):
    """A clamp that no other instruction's bit takes."""

    vt: type[F]
    most: VOPInst[Value[F], F, Value[F], Value[F]]

    @pattern
    def itself(self, x: FloatSource[F]) -> Rewrite:
        clamped = fminnum(fmaxnum(x, const(self.vt, 0.0)), const(self.vt, 1.0))
        return rewrite(clamped, to=self.most.e64(x, x, clamp=ON))


CLAMP_F16 = Clamping(f16, vop2.V_MAX_F16)
CLAMP_F32 = Clamping(f32, vop2.V_MAX_F32)
CLAMP_F64 = Clamping(f64, vop2.V_MAX_F64)


@pattern
def extremes_of_two(a: FloatSource[f32], b: FloatSource[f32]) -> Iterator[Rewrite]:
    """CDNA 4 has these only of three."""
    yield rewrite(fminimum(a, b), to=vop3.V_MINIMUM3_F32.e64(a, b, b))
    yield rewrite(fmaximum(a, b), to=vop3.V_MAXIMUM3_F32.e64(a, b, b))


@pattern
def packed_choice(mask: Value[i1], a: Value[v2f16], b: Value[v2f16]) -> Rewrite:
    return rewrite(select(mask, a, b), to=part(v2f16, chosen(mask, part(i32, a), part(i32, b))))


@pattern
def upper_half(both: Value[v2f16]) -> Rewrite:
    lowered = vop2.V_LSHRREV_B32.e32(word(16), part(i32, both))
    return rewrite(extractelt(f16, both, word(1)), to=part(f16, lowered))


@pattern
def float_choices(
    mask: Value[i1], a: Value[f64], b: Value[f64], c: Value[f16], d: Value[f16]
) -> Iterator[Rewrite]:
    halves = (chosen(mask, part(i32, a, n), part(i32, b, n)) for n in (0, 1))
    yield rewrite(select(mask, a, b), to=pack(f64, *halves))
    either = chosen(mask, widened(part(i16, c)), widened(part(i16, d)))
    native = vop3.V_CNDMASK_B16.e64(part(i16, d), part(i16, c), mask)
    yield rewrite(select(mask, c, d), to=part(f16, native))
    yield rewrite(select(mask, c, d), to=part(f16, either))
