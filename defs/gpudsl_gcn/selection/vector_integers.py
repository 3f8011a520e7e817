"""Integer nodes that no single instruction means, as the instructions that compute them."""

# isort: skip_file
from collections.abc import Iterator
from typing import Annotated

from gpudsl import (
    Imm, InRange, Rewrite, Satisfies, Value, any_of, computed, const, f32, i1, i8, i16, i32, i64,
    one_use, pack, part, pattern, rewrite, v2i16,
)  # fmt: skip
from gpudsl.nodes import (
    abs_, add, and_, anyext, bitreverse, bswap, build_vector, ctlz, ctlz_zero_undef, ctpop, cttz,
    cttz_zero_undef, extractelt, fshl, mul, or_, rotl, rotr, select, sext, sext_inreg, shl, smax,
    smin, sra, srl, sub, trunc, uaddsat, umax, umin, undef, usubsat, xor, zext,
)  # fmt: skip

from ..formats.vector.capabilities import ADD_WITHOUT_CARRY, MAD_64_BIT
from ..instructions import vop1, vop2, vop3, vop3p, vopc
from ..meanings import Word, invert


def word(n: int) -> Imm[i32]:
    return const(i32, n)


def low(x: Value[i64]) -> Word:
    return part(i32, x, 0)


def high(x: Value[i64]) -> Word:
    return part(i32, x, 1)


def widened(x: Value[i16]) -> Word:
    """The register that holds a 16-bit value, whose top half may be anything."""
    return pack(i32, x, undef(i16))


def zero_extended(x: Value[i16]) -> Word:
    return vop2.V_AND_B32.e32(word(0xFFFF), widened(x))


def sign_extended(x: Value[i16]) -> Word:
    return vop3.V_BFE_I32.e64(widened(x), word(0), word(16))


def chosen(mask: Value[i1], yes: Word, no: Word) -> Word:
    return part(i32, vop2.V_CNDMASK_B32.e64(part(f32, no), part(f32, yes), mask))


# --- Constants ---


@pattern
def constant_32(x: Imm[i32]) -> Rewrite:
    return rewrite(x, to=vop1.V_MOV_B32.e32(x))


@pattern
def constant_16(x: Imm[i16]) -> Rewrite:
    return rewrite(x, to=part(i16, vop1.V_MOV_B32.e32(computed(i32, x.bits))))


@pattern
def constant_64(x: Imm[i64]) -> Rewrite:
    halves = (vop1.V_MOV_B32.e32(computed(i32, x.bits(top, top - 31))) for top in (31, 63))
    return rewrite(x, to=pack(i64, *halves))


# --- Sums ---


@pattern
def sums_with_a_carry(a: Word, b: Word) -> Iterator[Rewrite]:
    """Before gfx9, every sum writes a carry."""
    for node, made in ((add, vop2.V_ADD_CO_U32), (sub, vop2.V_SUB_CO_U32)):
        for form in (made.e32, made.e64):
            yield rewrite(node(a, b), to=form(a, b)[0]).let(requires=[~ADD_WITHOUT_CARRY])
    yield rewrite(sub(a, b), to=vop2.V_SUBREV_CO_U32.e32(b, a)[0]).let(
        requires=[~ADD_WITHOUT_CARRY]
    )


@pattern
def sums_64(a: Value[i64], b: Value[i64]) -> Iterator[Rewrite]:
    for node, first, second in (
        (add, vop2.V_ADD_CO_U32, vop2.V_ADDC_U32),
        (sub, vop2.V_SUB_CO_U32, vop2.V_SUBB_U32),
    ):
        bottom, carry = first.e64(low(a), low(b))
        yield rewrite(node(a, b), to=pack(i64, bottom, second.e64(high(a), high(b), carry)[0]))


@pattern
def scaled_sums_64(
    a: Value[i64], b: Value[i64], n: Annotated[Imm[i32], InRange(1, 4)]
) -> Iterator[Rewrite]:
    yield rewrite(add(a, b), to=vop3.V_LSHL_ADD_U64.e64(a, word(0), b))
    yield rewrite(add(shl(a, n), b), to=vop3.V_LSHL_ADD_U64.e64(a, n, b))


@pattern
def saturating_by_the_carry(a: Word, b: Word) -> Iterator[Rewrite]:
    total, carry = vop2.V_ADD_CO_U32.e64(a, b)
    yield rewrite(uaddsat(a, b), to=chosen(carry, word(-1), total)).let(
        requires=[~ADD_WITHOUT_CARRY]
    )
    difference, borrow = vop2.V_SUB_CO_U32.e64(a, b)
    yield rewrite(usubsat(a, b), to=chosen(borrow, word(0), difference)).let(
        requires=[~ADD_WITHOUT_CARRY]
    )


def _sum(a: Word, b: Word) -> Word:
    return vop2.V_ADD_CO_U32.e64(a, b)[0]


def _negated(x: Word) -> Word:
    return vop2.V_SUB_CO_U32.e64(word(0), x)[0]


@pattern
def magnitude(x: Word) -> Rewrite:
    return rewrite(abs_(x), to=vop2.V_MAX_I32.e32(x, _negated(x)))


# --- Products ---


@pattern
def product_64(a: Value[i64], b: Value[i64]) -> Rewrite:
    times, top = vop3.V_MUL_LO_U32.e64, vop3.V_MUL_HI_U32.e64
    across = _sum(times(low(a), high(b)), times(high(a), low(b)))
    return rewrite(
        mul(a, b), to=pack(i64, times(low(a), low(b)), _sum(top(low(a), low(b)), across))
    )


@pattern
def wide_products(a: Word, b: Word, c: Value[i64]) -> Iterator[Rewrite]:
    for extend, mad, top in (
        (zext, vop3.V_MAD_U64_U32.e64, vop3.V_MUL_HI_U32.e64),
        (sext, vop3.V_MAD_I64_I32.e64, vop3.V_MUL_HI_I32.e64),
    ):
        product = mul(extend(i64, a), extend(i64, b))
        yield rewrite(add(product, c), to=mad(a, b, c)[0])
        yield rewrite(product, to=mad(a, b, const(i64, 0))[0])
        yield rewrite(product, to=pack(i64, vop3.V_MUL_LO_U32.e64(a, b), top(a, b))).let(
            requires=[~MAD_64_BIT]
        )


# --- Shifts. The hardware takes the count modulo the width, where the nodes leave it undefined. ---


@pattern
def shifts_32(x: Word, n: Word) -> Iterator[Rewrite]:
    for node, made in (
        (shl, vop2.V_LSHLREV_B32),
        (srl, vop2.V_LSHRREV_B32),
        (sra, vop2.V_ASHRREV_I32),
    ):
        yield rewrite(node(x, n), to=made.e32(n, x))
        yield rewrite(node(x, any_of(and_(n, word(31)), n)), to=made.e64(n, x))


@pattern
def shifts_16(x: Value[i16], n: Value[i16], wide: Word) -> Iterator[Rewrite]:
    for node, made in (
        (shl, vop2.V_LSHLREV_B16),
        (srl, vop2.V_LSHRREV_B16),
        (sra, vop2.V_ASHRREV_I16),
    ):
        for form in (made.e32, made.e64):
            yield rewrite(node(x, n), to=form(n, x))
            yield rewrite(node(x, wide), to=form(part(i16, wide), x))


@pattern
def shifts_packed(x: Value[v2i16], n: Value[v2i16]) -> Iterator[Rewrite]:
    yield rewrite(shl(x, n), to=vop3p.V_PK_LSHLREV_B16(n, x))
    yield rewrite(srl(x, n), to=vop3p.V_PK_LSHRREV_B16(n, x))
    yield rewrite(sra(x, n), to=vop3p.V_PK_ASHRREV_I16(n, x))


@pattern
def shifts_64(x: Value[i64], n: Word, wide: Value[i64]) -> Iterator[Rewrite]:
    for node, since_gfx8, before in (
        (shl, vop2.V_LSHLREV_B64.e64, vop3.V_LSHL_B64.e64),
        (srl, vop3.V_LSHRREV_B64.e64, vop3.V_LSHR_B64.e64),
        (sra, vop3.V_ASHRREV_I64.e64, vop3.V_ASHR_I64.e64),
    ):
        yield rewrite(node(x, n), to=since_gfx8(n, x))
        yield rewrite(node(x, n), to=before(x, n))
        yield rewrite(node(x, wide), to=since_gfx8(low(wide), x))
        yield rewrite(node(x, wide), to=before(x, low(wide)))


@pattern
def shifts_in_pairs(a: Word, b: Word, c: Word) -> Iterator[Rewrite]:
    shifted = shl(a, b).where(one_use())
    yield rewrite(add(shifted, c), to=vop3.V_LSHL_ADD_U32.e64(a, b, c))
    yield rewrite(or_(shifted, c), to=vop3.V_LSHL_OR_B32.e64(a, b, c))
    yield rewrite(shl(add(a, b).where(one_use()), c), to=vop3.V_ADD_LSHL_U32.e64(a, b, c))


@pattern
def rotations(
    x: Word, y: Word, n: Word, k: Annotated[Imm[i32], InRange(1, 31)]
) -> Iterator[Rewrite]:
    align = vop3.V_ALIGNBIT_B32.e64
    yield rewrite(rotr(x, n), to=align(x, x, n))
    yield rewrite(rotl(x, n), to=align(x, x, _negated(n)))
    yield rewrite(rotl(x, k), to=align(x, x, 32 - k))
    yield rewrite(fshl(x, y, k), to=align(x, y, 32 - k))
    halved = vop2.V_LSHRREV_B32.e32(word(1), x), align(x, y, word(1))
    yield rewrite(fshl(x, y, n), to=align(*halved, vop1.V_NOT_B32.e32(n)))


# --- Bits ---

Position = Annotated[Imm[i32], InRange(0, 31)]
LowMask = Annotated[Imm[i32], InRange(1, 0x7FFFFFFF), Satisfies(lambda m: m & (m + 1) == 0)]


@pattern
def fields(
    x: Word, offset: Word, mask: LowMask, left: Position, right: Position
) -> Iterator[Rewrite]:
    unsigned, signed = vop3.V_BFE_U32.e64, vop3.V_BFE_I32.e64
    width = computed(i32, mask.bits.popcount())
    yield rewrite(and_(srl(x, offset).where(one_use()), mask), to=unsigned(x, offset, width))
    inside = (left.bits <= right.bits) & (right.bits > 0)
    for node, extract in ((srl, unsigned), (sra, signed)):
        moved = node(shl(x, left).where(one_use()), right)
        yield rewrite(moved, to=extract(x, right - left, 32 - right), when=inside)
    yield rewrite(sext_inreg(x, i1), to=signed(x, word(0), word(1)))
    yield rewrite(sext_inreg(x, i8), to=signed(x, word(0), word(8)))
    yield rewrite(sext_inreg(x, i16), to=signed(x, word(0), word(16)))


@pattern
def merges(mask: Word, a: Word, b: Word) -> Rewrite:
    return rewrite(xor(b, and_(mask, xor(a, b))), to=vop3.V_BFI_B32.e64(mask, a, b))


@pattern
def counts(x: Word) -> Iterator[Rewrite]:
    yield rewrite(ctpop(x), to=vop2.V_BCNT_U32_B32.e64(x, word(0)))
    for count, of_nonzero, find in (
        (ctlz, ctlz_zero_undef, vop1.V_FFBH_U32.e32),
        (cttz, cttz_zero_undef, vop1.V_FFBL_B32.e32),
    ):
        yield rewrite(of_nonzero(x), to=find(x))
        yield rewrite(count(x), to=vop2.V_MIN_U32.e32(word(32), find(x)))


@pattern
def bytes_reversed(x: Word) -> Rewrite:
    by_8, by_24 = (vop3.V_ALIGNBIT_B32.e64(x, x, word(n)) for n in (8, 24))
    return rewrite(bswap(x), to=vop3.V_BFI_B32.e64(word(0x00FF00FF), by_24, by_8))


@pattern
def bits_64(a: Value[i64], b: Value[i64]) -> Iterator[Rewrite]:
    for node, made in ((and_, vop2.V_AND_B32), (or_, vop2.V_OR_B32), (xor, vop2.V_XOR_B32)):
        yield rewrite(
            node(a, b), to=pack(i64, made.e32(low(a), low(b)), made.e32(high(a), high(b)))
        )
    flip, mirror, count = vop1.V_NOT_B32.e32, vop1.V_BFREV_B32.e32, vop2.V_BCNT_U32_B32.e64
    yield rewrite(invert(a), to=pack(i64, flip(low(a)), flip(high(a))))
    yield rewrite(bitreverse(a), to=pack(i64, mirror(high(a)), mirror(low(a))))
    zero = vop1.V_MOV_B32.e32(word(0))
    yield rewrite(ctpop(a), to=pack(i64, count(high(a), count(low(a), word(0))), zero))


@pattern
def bits_16(a: Value[i16], b: Value[i16], c: Value[v2i16], d: Value[v2i16]) -> Iterator[Rewrite]:
    for node, made in ((and_, vop2.V_AND_B32), (or_, vop2.V_OR_B32), (xor, vop2.V_XOR_B32)):
        yield rewrite(node(a, b), to=part(i16, made.e32(widened(a), widened(b))))
        yield rewrite(node(c, d), to=part(v2i16, made.e32(part(i32, c), part(i32, d))))


# --- Changes of width ---


@pattern
def extensions(bit: Value[i1], half: Value[i16], x: Word) -> Iterator[Rewrite]:
    zero = vop1.V_MOV_B32.e32(word(0))
    for extend, one in ((zext, 1), (anyext, 1), (sext, -1)):
        number = chosen(bit, word(one), word(0))
        yield rewrite(extend(i32, bit), to=number)
        yield rewrite(extend(i16, bit), to=part(i16, number))
        yield rewrite(extend(i64, bit), to=pack(i64, number, number if one < 0 else zero))
    unsigned, signed = zero_extended(half), sign_extended(half)
    yield rewrite(zext(i32, half), to=unsigned)
    yield rewrite(sext(i32, half), to=signed)
    yield rewrite(zext(i64, half), to=pack(i64, unsigned, zero))
    yield rewrite(sext(i64, half), to=pack(i64, signed, vop2.V_ASHRREV_I32.e32(word(31), signed)))
    yield rewrite(anyext(i32, half), to=widened(half))
    yield rewrite(any_of(zext(i64, x), anyext(i64, x)), to=pack(i64, x, zero))
    yield rewrite(sext(i64, x), to=pack(i64, x, vop2.V_ASHRREV_I32.e32(word(31), x)))


@pattern
def truncations(x: Word, wide: Value[i64]) -> Iterator[Rewrite]:
    yield rewrite(trunc(i32, wide), to=low(wide))
    yield rewrite(trunc(i16, x), to=part(i16, x))
    yield rewrite(trunc(i16, wide), to=part(i16, low(wide)))
    odd = vop2.V_AND_B32.e32(word(1), x)
    yield rewrite(trunc(i1, x), to=vopc.CMP_U32["V_CMP_EQ_U32"].e64(word(1), odd))


@pattern
def pairs(a: Value[i16], b: Value[i16], both: Value[v2i16]) -> Iterator[Rewrite]:
    top = vop2.V_LSHLREV_B32.e32(word(16), widened(b))
    merged = vop3.V_BFI_B32.e64(word(0xFFFF), widened(a), top)
    yield rewrite(build_vector(v2i16, a, b), to=part(v2i16, merged))
    lowered = vop2.V_LSHRREV_B32.e32(word(16), part(i32, both))
    yield rewrite(extractelt(i16, both, word(1)), to=part(i16, lowered))


# --- Choices ---


@pattern
def choices(mask: Value[i1], a: Word, b: Word) -> Iterator[Rewrite]:
    for form in (vop2.V_CNDMASK_B32.e32, vop2.V_CNDMASK_B32.e64):
        yield rewrite(select(mask, a, b), to=part(i32, form(part(f32, b), part(f32, a), mask)))


@pattern
def choices_16(mask: Value[i1], a: Value[i16], b: Value[i16]) -> Rewrite:
    return rewrite(select(mask, a, b), to=part(i16, chosen(mask, widened(a), widened(b))))


@pattern
def choices_packed(mask: Value[i1], a: Value[v2i16], b: Value[v2i16]) -> Rewrite:
    return rewrite(select(mask, a, b), to=part(v2i16, chosen(mask, part(i32, a), part(i32, b))))


@pattern
def choices_64(mask: Value[i1], a: Value[i64], b: Value[i64]) -> Iterator[Rewrite]:
    def either(is_a: Value[i1]) -> Value[i64]:
        return pack(i64, chosen(is_a, low(a), low(b)), chosen(is_a, high(a), high(b)))

    yield rewrite(select(mask, a, b), to=either(mask))
    yield rewrite(smin(a, b), to=either(vopc.CMP_I64["V_CMP_LT_I64"].e64(a, b)))
    yield rewrite(smax(a, b), to=either(vopc.CMP_I64["V_CMP_GT_I64"].e64(a, b)))
    yield rewrite(umin(a, b), to=either(vopc.CMP_U64["V_CMP_LT_U64"].e64(a, b)))
    yield rewrite(umax(a, b), to=either(vopc.CMP_U64["V_CMP_GT_U64"].e64(a, b)))
