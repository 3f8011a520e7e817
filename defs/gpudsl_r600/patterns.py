"""Nodes that take modifiers, or several instructions."""

import math
from collections.abc import Iterator
from typing import Annotated, TypeAlias

from gpudsl import (
    Imm,
    InRange,
    Rewrite,
    Satisfies,
    Value,
    any_of,
    computed,
    f32,
    i1,
    i8,
    i16,
    i32,
    lane,
    part,
    pattern,
    rewrite,
    v4f32,
)
from gpudsl.nodes import (
    and_,
    ctlz_zero_undef,
    cttz_zero_undef,
    fabs,
    fadd,
    fcopysign,
    fcos,
    fdiv,
    fexp2,
    flog2,
    fmul,
    fnearbyint,
    fneg,
    fp_to_sint,
    fp_to_uint,
    fpow,
    frint,
    fsin,
    fsqrt,
    fsub,
    or_,
    rotl,
    rotr,
    sext_inreg,
    shl,
    sra,
    srl,
    xor,
)
from gpudsl_r600.alu import (
    ADD,
    CNDE,
    COS,
    EXP_IEEE,
    FRACT,
    KILL,
    LOG_IEEE,
    MOV,
    MUL,
    MUL_IEEE,
    MULADD_IEEE,
    RECIP_IEEE,
    RECIPSQRT_IEEE,
    RNDNE,
    SGT,
    SIN,
    SUB_INT,
    TRUNC,
    UINT_TO_FLT,
)
from gpudsl_r600.capabilities import INTEGER_RECIPROCAL, RADIANS
from gpudsl_r600.evergreen import (
    BFE_INT,
    BFE_UINT,
    BFI_INT,
    BIT_ALIGN_INT,
    FFBH_UINT,
    FFBL_INT,
    FLT_TO_INT,
    FLT_TO_UINT,
)
from gpudsl_r600.nodes import bitalign, dot4, kill, real, urecip, word
from gpudsl_r600.operands import ON, FloatSource, FloatSource3
from gpudsl_r600.pseudos import DOT_4, MASK_WRITE, Product

Shift: TypeAlias = Annotated[Imm[i32], InRange(0, 31)]


@pattern
def constant(number: Imm[f32], integer: Imm[i32]) -> Iterator[Rewrite]:
    yield rewrite(number, to=MOV(number))
    yield rewrite(integer, to=part(i32, MOV(computed(f32, integer.bits))))


@pattern
def sign(x: Value[f32]) -> Iterator[Rewrite]:
    yield rewrite(fneg(x), to=MOV(FloatSource(x, neg=ON)))
    yield rewrite(fabs(x), to=MOV(FloatSource(x, abs=ON)))
    yield rewrite(fneg(fabs(x)), to=MOV(FloatSource(x, neg=ON, abs=ON)))


@pattern
def subtract(a: FloatSource, b: FloatSource) -> Rewrite:
    return rewrite(fsub(a, b), to=ADD(a, FloatSource(b.value, neg=~b.neg, abs=b.abs)))


@pattern
def multiply_add(a: FloatSource3, b: FloatSource3, c: FloatSource3) -> Rewrite:
    """MULADD_IEEE rounds its product, so this is no contraction."""
    return rewrite(fadd(fmul(a, b), c), to=MULADD_IEEE(a, b, c))


@pattern
def round_to_even(x: FloatSource) -> Rewrite:
    return rewrite(any_of(frint(x), fnearbyint(x)), to=RNDNE(x))


@pattern
def float_to_signed(x: FloatSource) -> Rewrite:
    return rewrite(fp_to_sint(i32, x), to=FLT_TO_INT(TRUNC(x)))


@pattern
def float_to_unsigned(x: FloatSource) -> Rewrite:
    return rewrite(fp_to_uint(i32, x), to=FLT_TO_UINT(TRUNC(x)))


@pattern
def dot_product(a: Value[v4f32], b: Value[v4f32]) -> Rewrite:
    x, y, z, w = (Product(FloatSource(lane(a, n)), FloatSource(lane(b, n))) for n in range(4))
    return rewrite(dot4(a, b), to=DOT_4(x, y, z, w))


@pattern
def kill_pixel(x: FloatSource) -> Rewrite:
    return rewrite(kill(x), to=MASK_WRITE(KILL["KILLGT"](real(0), x)))


# Bit fields


@pattern
def unsigned_field(
    x: Value[i32],
    offset: Shift,
    mask: Annotated[Imm[i32], Satisfies(lambda m: (m > 0) & (m & (m + 1) == 0))],
) -> Rewrite:
    """The mask must be known: a width of 32 would extract nothing."""
    width = computed(i32, mask.bits.popcount())
    return rewrite(and_(srl(x, offset), mask), to=BFE_UINT(x, offset, width))


@pattern
def signed_field(x: Value[i32], left: Shift, right: Shift) -> Rewrite:
    inside = (right.bits >= left.bits) & (right.bits > 0)
    return rewrite(sra(shl(x, left), right), to=BFE_INT(x, right - left, 32 - right), when=inside)


@pattern
def sign_extension(x: Value[i32]) -> Iterator[Rewrite]:
    for narrow, width in ((i1, 1), (i8, 8), (i16, 16)):
        yield rewrite(sext_inreg(x, narrow), to=BFE_INT(x, word(0), word(width)))


@pattern
def insert_bits(mask: Value[i32], a: Value[i32], b: Value[i32]) -> Iterator[Rewrite]:
    yield rewrite(xor(b, and_(mask, xor(a, b))), to=BFI_INT(mask, a, b))
    yield rewrite(or_(and_(mask, a), and_(xor(mask, word(-1)), b)), to=BFI_INT(mask, a, b))


@pattern
def copy_sign(size: Value[f32], sign: Value[f32]) -> Rewrite:
    joined = BFI_INT(word(0x7FFFFFFF), part(i32, size), part(i32, sign))
    return rewrite(fcopysign(size, sign), to=part(f32, joined))


@pattern
def align(high: Value[i32], low: Value[i32], count: Value[i32]) -> Iterator[Rewrite]:
    yield rewrite(bitalign(high, low, count), to=BIT_ALIGN_INT(high, low, count))
    yield rewrite(rotr(low, count), to=BIT_ALIGN_INT(low, low, count))
    yield rewrite(rotl(low, count), to=BIT_ALIGN_INT(low, low, SUB_INT(word(0), count)))


@pattern
def count_zeros(x: Value[i32]) -> Iterator[Rewrite]:
    yield rewrite(ctlz_zero_undef(x), to=FFBH_UINT(x))
    yield rewrite(cttz_zero_undef(x), to=FFBL_INT(x))


# Division, roots and transcendentals

RECIPROCAL = "the ALU's reciprocals are not correctly rounded"
TRANSCENDENTAL = "the ALU's transcendentals are not correctly rounded"


@pattern
def divide(a: FloatSource, b: FloatSource) -> Iterator[Rewrite]:
    yield rewrite(fdiv(real(1), b), to=RECIP_IEEE(b), approximate=RECIPROCAL).let(complexity=2)
    yield rewrite(fdiv(a, b), to=MUL_IEEE(a, RECIP_IEEE(b)), approximate=RECIPROCAL)


@pattern
def square_root(x: FloatSource) -> Iterator[Rewrite]:
    yield rewrite(fsqrt(x), to=RECIP_IEEE(RECIPSQRT_IEEE(x)), approximate=RECIPROCAL)
    yield rewrite(fdiv(real(1), fsqrt(x)), to=RECIPSQRT_IEEE(x), approximate=RECIPROCAL)


@pattern
def integer_reciprocal(x: Value[i32]) -> Rewrite:
    scaled = MUL_IEEE(RECIP_IEEE(UINT_TO_FLT(x)), real(2.0**32))
    by_floats = rewrite(urecip(x), to=FLT_TO_UINT(scaled), approximate=RECIPROCAL)
    return by_floats.let(requires=[~INTEGER_RECIPROCAL])


@pattern
def exponential(x: FloatSource) -> Rewrite:
    """EXP_IEEE has no subnormal results, so those are made 2 ** 64 times too large first."""
    tiny = SGT(real(-126), x)
    power = EXP_IEEE(ADD(x, CNDE(tiny, real(0), real(64))))
    result = MUL_IEEE(power, CNDE(tiny, real(1), real(2.0**-64)))
    return rewrite(fexp2(x), to=result, approximate=TRANSCENDENTAL)


@pattern
def logarithm(x: FloatSource) -> Rewrite:
    """LOG_IEEE takes no subnormal number, so one is made 2 ** 32 times as large first."""
    tiny = SGT(real(2.0**-126), x)
    too_high = LOG_IEEE(MUL_IEEE(x, CNDE(tiny, real(1), real(2.0**32))))
    result = ADD(too_high, FloatSource(CNDE(tiny, real(0), real(32)), neg=ON))
    return rewrite(flog2(x), to=result, approximate=TRANSCENDENTAL)


@pattern
def power(x: FloatSource, y: FloatSource) -> Rewrite:
    return rewrite(fpow(x, y), to=EXP_IEEE(MUL(y, LOG_IEEE(x))), approximate=TRANSCENDENTAL)


@pattern
def trigonometry(x: FloatSource3) -> Iterator[Rewrite]:
    """The angle is brought within half a turn of zero, and for R600 back to radians."""
    turns = ADD(FRACT(MULADD_IEEE(x, real(1 / math.tau), real(0.5))), real(-0.5))
    radians = MUL_IEEE(turns, real(math.tau))
    for function, unit in ((fsin, SIN), (fcos, COS)):
        for angle, need in ((turns, ~RADIANS), (radians, RADIANS)):
            yield rewrite(function(x), to=unit(angle), approximate=TRANSCENDENTAL).let(
                requires=[need]
            )
