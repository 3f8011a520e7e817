"""Operations on integers, bytes and bits."""

# isort: skip_file
from collections.abc import Callable
from functools import reduce
from typing import TypeAlias

from typing_extensions import Unpack

from gpudsl import I, J, Ts, Value, const, i1, i8, i16, i32, i64, lane, pack, part, v2i16, v4i32
from gpudsl.behaviour import (
    below, bit, choose, equal, field, lane_id, nonzero, piece, resized, routine,
)  # fmt: skip
from gpudsl.nodes import ctlz, ctpop, saddsat, select, smax, smin, sra, uaddsat, umin

from ..meanings import Word, ashr, distance, lshl, lshr, mad_i64, signed_24, unsigned_24

Three: TypeAlias = Callable[[Word, Word, Word], Word]


def wide(x: Value[I], signed: bool = False) -> Value[i64]:
    return resized(i64, x, signed=signed)


@routine
def saturated(vt: type[I], x: Value[J], signed: bool) -> Value[I]:
    """The nearest number to a signed one that a narrower type holds."""
    least, most = (-(1 << vt.bits - 1), (1 << vt.bits - 1) - 1) if signed else (0, 2**vt.bits - 1)
    return resized(vt, smin(smax(x, const(x.value_type, least)), const(x.value_type, most)))


def clamped_mad(vt: type[I], signed: bool) -> Callable[[Value[J], Value[J], Value[I]], Value[I]]:
    return lambda a, b, c: saturated(
        vt, wide(a, signed) * wide(b, signed) + wide(c, signed), signed
    )


def clamped_mad_24(signed: bool) -> Three:
    low, whole = signed_24 if signed else unsigned_24, clamped_mad(i32, signed)
    return lambda a, b, c: whole(low(a), low(b), c)


def clamped_mul_24(signed: bool) -> Callable[[Word, Word], Word]:
    return lambda a, b: clamped_mad_24(signed)(a, b, const(i32, 0))


def on_carry(
    operation: Callable[[Unpack[Ts]], tuple[Value[I], Value[i1]]], limit: int
) -> Callable[[Unpack[Ts]], tuple[Value[I], Value[i1]]]:
    """With `limit` for its result wherever it carries or borrows."""

    def clamped(*sources: Unpack[Ts]) -> tuple[Value[I], Value[i1]]:
        result, carry = operation(*sources)
        return select(carry, const(result.value_type, limit), result), carry

    return clamped


def clamped_mad_i64(a: Word, b: Word, c: Value[i64]) -> tuple[Value[i64], Value[i1]]:
    return saddsat(wide(a, True) * wide(b, True), c), mad_i64(a, b, c)[1]


def saturated_pair(signed: bool) -> Callable[[Word, Word], Value[v2i16]]:
    return lambda a, b: pack(v2i16, *(saturated(i16, wide(x, signed), signed) for x in (a, b)))


def saturated_bytes(x: Word) -> Value[i16]:
    return pack(i16, *(saturated(i8, part(i16, x, n), False) for n in (0, 1)))


def shifted_bytes(signed: bool) -> Callable[[Word, Word, Word], Value[i16]]:
    return lambda a, b, n: pack(i16, *(saturated(i8, ashr(x, n), signed) for x in (a, b)))


def ones_below_lane(high: bool) -> Callable[[Word, Word], Word]:
    def count(mask: Word, addend: Word) -> Word:
        return ctpop(mask & part(i32, (const(i64, 1) << lane_id()) - 1, high)) + addend

    return count


@routine
def chosen_byte(both: Value[i64], choice: Value[i8]) -> Value[i8]:
    """0 to 7 choose a byte, 8 to 11 the sign of a half, 12 gives 0, and the rest all ones."""
    sign = sra(piece(i8, both, (choice & 3) * 2 + 1), const(i8, 7))
    other = select(equal(choice, 12), const(i8, 0), const(i8, -1))
    return select(below(choice, 8), piece(i8, both, choice), select(below(choice, 12), sign, other))


def permuted(high: Word, low: Word, choices: Word) -> Word:
    both = pack(i64, low, high)
    return pack(i32, *(chosen_byte(both, part(i8, choices, n)) for n in range(4)))


@routine
def by_truth_table(a: Value[I], b: Value[I], c: Value[I], table: Word) -> Value[I]:
    """Bit `a << 2 | b << 1 | c` of the table, for each bit of the sources."""
    rows = [x & y & z for x in (~a, a) for y in (~b, b) for z in (~c, c)]
    zero = const(a.value_type, 0)
    taken: list[Value[I]] = [select(bit(table, n), row, zero) for n, row in enumerate(rows)]
    return reduce(lambda x, y: x | y, taken)


def next_random(x: Word) -> Word:
    return x << 1 ^ select(bit(x, 31), const(i32, 197), const(i32, 0))


# --- Sums of absolute differences ---


def _parts(vt: type[I], x: Word) -> list[Word]:
    return [resized(i32, part(vt, x, n)) for n in range(32 // vt.bits)]


def averages(a: Word, b: Word, rounding: Word) -> Word:
    rows = zip(_parts(i8, a), _parts(i8, b), _parts(i8, rounding), strict=True)
    return pack(i32, *(part(i8, x + y + (up & 1) >> 1) for x, y, up in rows))


@routine
def differences(vt: type[I], a: Word, b: Word, is_masked: bool) -> Word:
    """The sum of the distances between the parts of two words. Masked, less where `b`'s is 0."""
    pairs = zip(_parts(vt, a), _parts(vt, b), strict=True)
    found = (
        select(nonzero(y), distance(x, y), y) if is_masked else distance(x, y) for x, y in pairs
    )
    return reduce(lambda x, y: x + y, found)


def sad(vt: type[I], *, masked: bool = False, shift: int = 0, clamps: bool = False) -> Three:
    def total(a: Word, b: Word, c: Word) -> Word:
        found = differences(vt, a, b, masked)
        found = found << shift if shift else found
        return uaddsat(found, c) if clamps else found + c

    return total


def _sliding(a: Value[i64], b: Word, masked: bool) -> list[Word]:
    return [differences(i8, part(i32, a >> 8 * n), b, masked) for n in range(4)]


def quad_sad_16(
    masked: bool, clamps: bool = False
) -> Callable[[Value[i64], Word, Value[i64]], Value[i64]]:
    def totals(a: Value[i64], b: Word, c: Value[i64]) -> Value[i64]:
        pairs = [(part(i16, x), part(i16, c, n)) for n, x in enumerate(_sliding(a, b, masked))]
        return pack(i64, *(uaddsat(x, y) if clamps else x + y for x, y in pairs))

    return totals


def quad_sad_32(clamps: bool = False) -> Callable[[Value[i64], Word, Value[v4i32]], Value[v4i32]]:
    def totals(a: Value[i64], b: Word, c: Value[v4i32]) -> Value[v4i32]:
        pairs = [(x, lane(c, n)) for n, x in enumerate(_sliding(a, b, True))]
        return pack(v4i32, *(uaddsat(x, y) if clamps else x + y for x, y in pairs))

    return totals


# --- Of the scalar ALU ---


def bit_field(signed: bool) -> Callable[[Value[I], Word], Value[I]]:
    def extract(x: Value[I], where: Word) -> Value[I]:
        vt = x.value_type
        spare = vt.bits - umin(field(where, 22, 16), const(i32, vt.bits))
        right = ashr if signed else lshr
        return select(
            equal(spare, vt.bits), const(vt, 0), right(lshl(right(x, where), spare), spare)
        )

    return extract


def _any_of_four(x: Value[I]) -> Value[I]:
    """In the lowest bit of each four."""
    return (x | x >> 1 | x >> 2 | x >> 3) & (1 << x.value_type.bits) // 15


def whole_quads(x: Value[I]) -> Value[I]:
    return _any_of_four(x) * 15


def quad_mask(x: Value[I]) -> Value[I]:
    vt, marks = x.value_type, _any_of_four(x)
    return pack(
        vt, *(bit(marks, 4 * n) if 4 * n < vt.bits else const(i1, 0) for n in range(vt.bits))
    )


def doubled_bits(x: Word) -> Value[i64]:
    return pack(i64, *(bit(x, n // 2) for n in range(64)))


def first_unlike_sign_64(x: Value[i64]) -> Word:
    unlike = x ^ sra(x, const(i32, 63))
    return choose(nonzero(unlike), const(i32, -1), resized(i32, ctlz(unlike)))


def shifted_sum_overflows(count: int) -> Callable[[Word, Word], Value[i1]]:
    return lambda a, b: nonzero(part(i32, (wide(a) << count) + wide(b), 1))
