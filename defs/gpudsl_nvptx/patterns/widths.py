"""Conversions between widths that a neighbouring operation makes needless."""

from collections.abc import Iterator
from typing import Generic

from gpudsl import (
    Emits,
    I,
    Imm,
    J,
    Multiclass,
    Rewrite,
    Value,
    any_of,
    computed,
    const,
    i1,
    i16,
    i32,
    i64,
    multiclass,
    one_use,
    pattern,
    rewrite,
)
from gpudsl.nodes import (
    add,
    and_,
    bswap,
    ctlz,
    ctpop,
    mul,
    or_,
    sext,
    shl,
    sint_to_fp,
    sra,
    srl,
    sub,
    trunc,
    uint_to_fp,
    xor,
    zext,
)

from ..compare import SELP, SETP_NE
from ..convert import (
    CVT_u16_u32,
    CVT_u16_u64,
    CVT_u32_u16,
    CVT_u32_u64,
    CVT_u64_u16,
    CVT_u64_u32,
    between,
)
from ..integer import ADD, MUL_LO, NEG
from ..logic import AND, OR, SHL, SHR_S, SHR_U, XOR, CLZ_i64, POPC_i32, POPC_i64
from ..move import move
from ..nodes import u32
from ..registers import FLOATS
from .bits import bytes_exchanged, leading_zeros

SHIFTS = ((shl, SHL), (srl, SHR_U), (sra, SHR_S))


def narrowed(a: Value[I], k: Imm[I], low: Value[J]) -> Iterator[tuple[Value[I], Value[J]]]:
    """Operations with a constant, each with how to get its low bits from `low`, those of `a`."""
    vt = low.value_type
    for node, family in ((add, ADD), (mul, MUL_LO), (and_, AND), (or_, OR), (xor, XOR)):
        yield node(a, k).where(one_use()), family[vt].ri(low, computed(vt, k.bits))
    yield sub(a, k).where(one_use()), ADD[vt].ri(low, computed(vt, -k.bits))


def spread(p: Value[i1], bit: Value[I]) -> Iterator[Rewrite]:
    """The extensions of a predicate that is at hand as 0 or 1."""
    yield rewrite(zext(bit.value_type, p), to=bit)
    yield rewrite(sext(bit.value_type, p), to=NEG[bit.value_type](bit))


@multiclass
class Narrowing(Multiclass, Generic[I, J]):
    wide: type[I]
    narrow: type[J]
    cvt: Emits[[Value[I]], Value[J]]
    extend: Emits[[Value[J]], Value[I]]

    @pattern
    def low_bits(self, a: Value[I], k: Imm[I], p: Value[i1]) -> Iterator[Rewrite]:
        vt, zero = self.narrow, const(self.narrow, 0)
        for source, result in narrowed(a, k, self.cvt(a)):
            yield rewrite(trunc(vt, source), to=result)
        for extend, true in ((zext, 1), (sext, -1)):
            narrow = SELP[vt].ii(const(vt, true), zero, p)
            wide = SELP[self.wide].ii(const(self.wide, true), const(self.wide, 0), p)
            yield rewrite(trunc(vt, extend(self.wide, p)), to=narrow)
            yield rewrite(extend(self.wide, extend(vt, p)), to=wide)

    @pattern
    def low_bit(self, a: Value[I], b: Value[J]) -> Iterator[Rewrite]:
        wide, narrow = self.wide, self.narrow
        yield from spread(trunc(i1, a), AND[narrow].ri(self.cvt(a), const(narrow, 1)))
        yield from spread(trunc(i1, b), AND[wide].ri(self.extend(b), const(wide, 1)))
        odd = SETP_NE[narrow].ri(AND[narrow].ri(b, const(narrow, 1)), const(narrow, 0))
        yield rewrite(trunc(i1, any_of(zext(wide, b), sext(wide, b))), to=odd)


NARROW_i16_i32 = Narrowing(i32, i16, CVT_u16_u32, CVT_u32_u16)
NARROW_i16_i64 = Narrowing(i64, i16, CVT_u16_u64, CVT_u64_u16)
NARROW_i32_i64 = Narrowing(i64, i32, CVT_u32_u64, CVT_u64_u32)


def shifts(a: Value[I], k: Imm[I], count: Value[I], word: Value[i32]) -> Iterator[Rewrite]:
    """Shifts by a count that is at hand in 32 bits."""
    vt = a.value_type
    for node, family in SHIFTS:
        yield rewrite(node(a, count), to=family[vt].rr(a, word))
    yield rewrite(sra(k, count), to=SHR_U[vt].rr(move(vt).i(k), word), when=k.bits >= 0)


@pattern
def half_from_word(
    a: Value[i16], k: Imm[i16], b: Value[i16], word: Value[i32]
) -> Iterator[Rewrite]:
    """Some 16-bit values are made in 32 bits, the upper half zero, and some are used so."""
    for half, wide in (
        (ctpop(b), POPC_i32(CVT_u32_u16(b))),
        (ctlz(b), leading_zeros(CVT_u32_u16(b))),
        (bswap(b), bytes_exchanged(CVT_u32_u16(b))),
        (trunc(i16, word), AND[i32].ri(word, u32(0xFFFF))),
    ):
        yield rewrite(ctpop(half), to=CVT_u16_u32(POPC_i32(wide)))
        yield rewrite(ctlz(half), to=CVT_u16_u32(leading_zeros(wide)))
        yield from shifts(a, k, half, wide)


@pattern
def half_from_predicate(a: Value[i16], k: Imm[i16], p: Value[i1]) -> Iterator[Rewrite]:
    half, wide = zext(i16, p), SELP[i32].ii(u32(1), u32(0), p)
    yield rewrite(ctlz(half), to=CVT_u16_u32(leading_zeros(wide)))
    yield from shifts(a, k, half, wide)


@pattern
def counted_in_word(b: Value[i16]) -> Iterator[Rewrite]:
    wide = CVT_u32_u16(b)
    yield rewrite(zext(i32, bswap(b)), to=bytes_exchanged(wide))
    for half, count in ((ctpop(b), POPC_i32(wide)), (ctlz(b), leading_zeros(wide))):
        yield rewrite(any_of(zext(i32, half), sext(i32, half)), to=count)
        yield rewrite(any_of(zext(i64, half), sext(i64, half)), to=CVT_u64_u32(count))
        yield rewrite(bswap(half), to=CVT_u16_u32(bytes_exchanged(count)))
        for vt in FLOATS:
            yield rewrite(sint_to_fp(vt, half), to=between(vt, i32).from_s(count))
            yield rewrite(uint_to_fp(vt, half), to=between(vt, i32).from_u(count))


@pattern
def count_from_word(a: Value[i64], k: Imm[i64], b: Value[i64], j: Imm[i64]) -> Iterator[Rewrite]:
    yield from shifts(a, k, ctpop(b), POPC_i64(b))
    yield from shifts(a, k, ctlz(b), CLZ_i64(b))
    for count, word in narrowed(b, j, CVT_u32_u64(b)):
        yield from shifts(a, k, count, word)
