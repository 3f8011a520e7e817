"""Bit fields, rotations, counts and byte order."""

from collections.abc import Iterator
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Emits,
    I,
    Imm,
    Multiclass,
    Rewrite,
    Satisfies,
    Value,
    any_of,
    computed,
    const,
    i16,
    i32,
    i64,
    multiclass,
    pattern,
    rewrite,
)
from gpudsl.nodes import (
    and_,
    anyext,
    bitreverse,
    bswap,
    ctlz,
    ctlz_zero_undef,
    ctpop,
    cttz,
    cttz_zero_undef,
    rotl,
    rotr,
    sext,
    shl,
    sra,
    srl,
    trunc,
    zext,
)

from ..classes.fields import Extract
from ..convert import (
    CVT_INREG_s32_s16,
    CVT_INREG_s64_s16,
    CVT_INREG_s64_s32,
    CVT_s64_s16,
    CVT_u16_u32,
    CVT_u16_u64,
    CVT_u32_u16,
    CVT_u32_u64,
    CVT_u64_u16,
    CVT_u64_u32,
)
from ..integer import ADD, NEG
from ..logic import (
    AND,
    BFE_S32,
    BFE_S64,
    BFE_U32,
    BFE_U64,
    NOT,
    OR,
    PRMT,
    SHF_L_WRAP,
    SHF_R_WRAP,
    SHL,
    SHR_S,
    SHR_U,
    CLZ_i32,
    CLZ_i64,
    POPC_i32,
    POPC_i64,
)
from ..move import PACK_i64, UNPACK_i64, move
from ..nodes import u32

LowMask: TypeAlias = Annotated[Imm[I], Satisfies(lambda k: (k > 0) & (k & k + 1 == 0))]


@multiclass
class Fields(Multiclass, Generic[I]):
    vt: type[I]
    unsigned: Extract[I]
    signed: Extract[I]

    @pattern
    def shift_then_mask(self, a: Value[I], n: Imm[i32], mask: LowMask[I]) -> Iterator[Rewrite]:
        length = mask.bits.bit_length()
        field = self.unsigned.rii(a, n & 0xFF, computed(i32, length))
        inside = (n.bits > 0) & (n.bits + length <= self.vt.bits)
        yield rewrite(and_(any_of(srl(a, n), sra(a, n)), mask), to=field, when=inside)

    @pattern
    def mask_then_shift(self, a: Value[I], mask: Imm[I], n: Imm[i32]) -> Rewrite:
        kept = mask.bits >> n.bits(5, 0)
        field = self.unsigned.rii(a, n & 0xFF, computed(i32, kept.bit_length()))
        unbroken = n.bits.between(1, self.vt.bits - 1) & (kept > 0) & (kept & kept + 1 == 0)
        return rewrite(srl(and_(a, mask), n), to=field, when=unbroken)

    @pattern
    def up_then_down(self, a: Value[I], up: Imm[i32], down: Imm[i32]) -> Iterator[Rewrite]:
        start, length = down - up & 0xFF, self.vt.bits - down & 0xFF
        inside = (up.bits > 0) & down.bits.between(1, self.vt.bits - 1) & (up.bits <= down.bits)
        yield rewrite(sra(shl(a, up), down), to=self.signed.rii(a, start, length), when=inside)
        yield rewrite(srl(shl(a, up), down), to=self.unsigned.rii(a, start, length), when=inside)


FIELDS_i32 = Fields(i32, BFE_U32, BFE_S32)
FIELDS_i64 = Fields(i64, BFE_U64, BFE_S64)


@multiclass
class OwnWidth(Multiclass, Generic[I]):
    """Shifts by a count as wide as the value, as LLVM IR has them."""

    vt: type[I]
    as_word: Emits[[Value[I]], Value[i32]]

    @pattern
    def shift(self, a: Value[I], n: Value[I], k: Imm[I]) -> Iterator[Rewrite]:
        for node, family in ((shl, SHL), (srl, SHR_U), (sra, SHR_S)):
            yield rewrite(node(a, n), to=family[self.vt].rr(a, self.as_word(n)))
            yield rewrite(node(a, k), to=family[self.vt].ri(a, computed(i32, k.bits)))

    @pattern
    def without_sign(self, k: Imm[I], n: Value[I]) -> Rewrite:
        shifted = SHR_U[self.vt].rr(move(self.vt).i(k), self.as_word(n))
        return rewrite(sra(k, n), to=shifted, when=k.bits >= 0)


SHIFT_i16 = OwnWidth(i16, CVT_u32_u16)
SHIFT_i64 = OwnWidth(i64, CVT_u32_u64)


@pattern
def shift_by_word(a: Value[i64], n: Value[i32]) -> Iterator[Rewrite]:
    for node, family in ((shl, SHL), (srl, SHR_U), (sra, SHR_S)):
        yield rewrite(node(a, any_of(zext(i64, n), sext(i64, n))), to=family[i64].rr(a, n))


@pattern
def rotate_i32(a: Value[i32], n: Value[i32], k: Imm[i32]) -> Iterator[Rewrite]:
    yield rewrite(rotl(a, n), to=SHF_L_WRAP.rrr(a, a, n))
    yield rewrite(rotr(a, n), to=SHF_R_WRAP.rrr(a, a, n))
    yield rewrite(rotl(a, k), to=SHF_L_WRAP.rri(a, a, k))
    yield rewrite(rotr(a, k), to=SHF_R_WRAP.rri(a, a, k))


@multiclass
class RotateByShifts(Multiclass, Generic[I]):
    """Only 32 bits have a funnel shift."""

    vt: type[I]

    @pattern
    def rotate(self, a: Value[I], n: Value[i32], k: Imm[i32]) -> Iterator[Rewrite]:
        vt, last = self.vt, self.vt.bits - 1
        ahead, back = AND[i32].ri(n, u32(last)), AND[i32].ri(NEG[i32](n), u32(last))
        for node, there, around in ((rotl, SHL[vt], SHR_U[vt]), (rotr, SHR_U[vt], SHL[vt])):
            yield rewrite(node(a, n), to=OR[vt].rr(there.rr(a, ahead), around.rr(a, back)))
            yield rewrite(node(a, k), to=OR[vt].rr(there.ri(a, k & last), around.ri(a, -k & last)))


ROTATE = {vt: RotateByShifts(vt) for vt in (i16, i64)}


def below_lowest_one(a: Value[I]) -> Value[I]:
    """Ones where `a` has its trailing zeros."""
    vt = a.value_type
    return AND[vt].rr(NOT[vt](a), ADD[vt].ri(a, const(vt, -1)))


def trailing_zeros(a: Value[I]) -> Value[I]:
    return any_of(cttz(a), cttz_zero_undef(a))


def leading_zeros(half: Value[i32]) -> Value[i32]:
    return ADD[i32].ri(CLZ_i32(half), u32(-16))


@pattern
def count_i16(a: Value[i16]) -> Iterator[Rewrite]:
    wide = CVT_u32_u16(a)
    leading = CVT_u16_u32(leading_zeros(wide))
    yield rewrite(ctpop(a), to=CVT_u16_u32(POPC_i32(wide)))
    yield rewrite(any_of(ctlz(a), ctlz_zero_undef(a)), to=leading)
    yield rewrite(trailing_zeros(a), to=CVT_u16_u32(POPC_i32(CVT_u32_u16(below_lowest_one(a)))))


@pattern
def count_i32(a: Value[i32]) -> Iterator[Rewrite]:
    yield rewrite(ctlz_zero_undef(a), to=CLZ_i32(a))
    yield rewrite(trailing_zeros(a), to=POPC_i32(below_lowest_one(a)))


@pattern
def count_i64(a: Value[i64]) -> Iterator[Rewrite]:
    yield rewrite(ctpop(a), to=CVT_u64_u32(POPC_i64(a)))
    yield rewrite(any_of(ctlz(a), ctlz_zero_undef(a)), to=CVT_u64_u32(CLZ_i64(a)))
    yield rewrite(trailing_zeros(a), to=CVT_u64_u32(POPC_i64(below_lowest_one(a))))


def bytes_reversed(a: Value[i32]) -> Value[i32]:
    return PRMT.rii(a, u32(0), u32(0x0123))


def bytes_exchanged(half: Value[i32]) -> Value[i32]:
    return PRMT.rii(half, u32(0), u32(0x7701))


def each_byte_reversed(a: Value[i16]) -> Value[i16]:
    """Neighbours change places: nibbles, then pairs, then bits."""
    for size, lower in ((4, 0x0F0F), (2, 0x3333), (1, 0x5555)):
        mask, n = const(i16, lower), u32(size)
        a = OR[i16].rr(AND[i16].ri(SHR_U[i16].ri(a, n), mask), SHL[i16].ri(AND[i16].ri(a, mask), n))
    return a


@pattern
def reverse(half: Value[i16], word: Value[i32], pair: Value[i64]) -> Iterator[Rewrite]:
    swapped = CVT_u16_u32(bytes_exchanged(CVT_u32_u16(half)))
    low, high = UNPACK_i64(pair)
    yield rewrite(bswap(half), to=swapped)
    yield rewrite(bswap(word), to=bytes_reversed(word))
    yield rewrite(bswap(pair), to=PACK_i64(bytes_reversed(high), bytes_reversed(low)))
    yield rewrite(bitreverse(half), to=each_byte_reversed(swapped))


@pattern
def narrow_then_widen(word: Value[i32], pair: Value[i64]) -> Iterator[Rewrite]:
    yield rewrite(zext(i32, trunc(i16, word)), to=AND[i32].ri(word, u32(0xFFFF)))
    yield rewrite(zext(i64, trunc(i16, pair)), to=AND[i64].ri(pair, const(i64, 0xFFFF)))
    yield rewrite(zext(i64, trunc(i32, pair)), to=AND[i64].ri(pair, const(i64, 0xFFFF_FFFF)))
    yield rewrite(sext(i32, trunc(i16, word)), to=CVT_INREG_s32_s16(word))
    yield rewrite(sext(i64, trunc(i16, pair)), to=CVT_INREG_s64_s16(pair))
    yield rewrite(sext(i64, trunc(i32, pair)), to=CVT_INREG_s64_s32(pair))


@pattern
def widen_then_narrow(half: Value[i16], word: Value[i32]) -> Iterator[Rewrite]:
    for extend in (zext, sext):
        yield rewrite(trunc(i16, extend(i32, half)), to=half)
        yield rewrite(trunc(i16, extend(i64, half)), to=half)
        yield rewrite(trunc(i32, extend(i64, word)), to=word)
        yield rewrite(trunc(i16, extend(i64, word)), to=CVT_u16_u32(word))


@pattern
def two_steps(half: Value[i16], pair: Value[i64]) -> Iterator[Rewrite]:
    unsigned = zext(i32, half)
    yield rewrite(any_of(zext(i64, unsigned), sext(i64, unsigned)), to=CVT_u64_u16(half))
    yield rewrite(sext(i64, sext(i32, half)), to=CVT_s64_s16(half))
    yield rewrite(trunc(i16, trunc(i32, pair)), to=CVT_u16_u64(pair))


@pattern
def widen_anyhow(half: Value[i16], word: Value[i32]) -> Iterator[Rewrite]:
    yield rewrite(anyext(i32, half), to=CVT_u32_u16(half))
    yield rewrite(anyext(i64, half), to=CVT_u64_u16(half))
    yield rewrite(anyext(i64, word), to=CVT_u64_u32(word))
