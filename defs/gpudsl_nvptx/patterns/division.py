"""Division by a constant, as a shift or as a product with its reciprocal.

The reciprocals are those of Granlund and Montgomery, "Division by Invariant Integers using
Multiplication" (1994), theorems 4.2 and 5.1.
"""

from collections.abc import Iterator
from typing import Generic

from gpudsl import (
    Bits,
    I,
    Imm,
    Multiclass,
    Rewrite,
    Value,
    computed,
    const,
    i32,
    multiclass,
    pattern,
    rewrite,
)
from gpudsl.nodes import sdiv, srem, udiv, urem

from ..classes.families import IntOp2
from ..integer import ADD, MUL_HI_S, MUL_HI_U, MUL_LO, SUB
from ..logic import AND, SHR_S, SHR_U
from ..nodes import u32
from ..registers import INTEGERS
from .arithmetic import PowerOfTwo, is_power, log2

UNPROVED = "exact, but a proof for every divisor is beyond the solver"


def sign_bit(a: Value[I]) -> Value[I]:
    return SHR_U[a.value_type].ri(a, u32(a.value_type.bits - 1))


def reciprocal(vt: type[I], divisor: Bits, shift: Bits | int) -> Imm[I]:
    """1 / divisor, rounded up, with `shift` more bits after the point than the type has."""
    return computed(vt, (Bits(1) << vt.bits + shift) // divisor + 1)


def excess(vt: type[I], divisor: Bits, shift: Bits | int) -> Bits:
    """What rounding up adds to the product of the divisor and its `reciprocal`."""
    return divisor - (Bits(1) << vt.bits + shift) % divisor


@multiclass
class Division(Multiclass, Generic[I]):
    vt: type[I]

    @pattern
    def by_power_of_two(self, a: Value[I], k: PowerOfTwo[I]) -> Iterator[Rewrite]:
        vt = self.vt
        yield rewrite(udiv(a, k), to=SHR_U[vt].ri(a, log2(k)))
        yield rewrite(urem(a, k), to=AND[vt].ri(a, k - 1))
        # A shift rounds down, so a negative dividend first gains k - 1.
        bias = SHR_U[vt].ri(SHR_S[vt].ri(a, u32(vt.bits - 1)), vt.bits - log2(k))
        biased = ADD[vt].rr(a, bias)
        yield rewrite(sdiv(a, k), to=SHR_S[vt].ri(biased, log2(k)))
        yield rewrite(srem(a, k), to=SUB[vt].rr(a, AND[vt].ri(biased, -k)))

    @pattern
    def by_two(self, a: Value[I]) -> Iterator[Rewrite]:
        vt, two, biased = self.vt, const(self.vt, 2), ADD[self.vt].rr(a, sign_bit(a))
        yield rewrite(sdiv(a, two), to=SHR_S[vt].ri(biased, u32(1)))
        yield rewrite(srem(a, two), to=SUB[vt].rr(a, AND[vt].ri(biased, -two)))

    @pattern
    def unsigned(self, a: Value[I], k: Imm[I]) -> Iterator[Rewrite]:
        vt, d, shift = self.vt, k.bits, log2(k)
        close = excess(vt, d, shift.bits) <= 1 << shift.bits
        product = MUL_HI_U[vt].ri(a, reciprocal(vt, d, shift.bits))
        yield from self._both(udiv, urem, a, k, SHR_U[vt].ri(product, shift), close)

        # Without an even divisor's factors of two, the dividend is short enough for any excess.
        twos = (d & -d).bit_length() - 1
        rest, short = shift.bits - twos, SHR_U[vt].ri(a, computed(i32, twos))
        product = MUL_HI_U[vt].ri(short, reciprocal(vt, d >> twos, rest))
        quotient = SHR_U[vt].ri(product, computed(i32, rest))
        yield from self._both(udiv, urem, a, k, quotient, ~close & (d(0) == 0))

        # One more bit does not fit. Its share is `a` itself, added by halves so as not to carry.
        product = MUL_HI_U[vt].ri(a, reciprocal(vt, d, shift.bits + 1))
        mean = ADD[vt].rr(SHR_U[vt].ri(SUB[vt].rr(a, product), u32(1)), product)
        yield from self._both(udiv, urem, a, k, SHR_U[vt].ri(mean, shift), ~close & (d(0) == 1))

    @pattern
    def signed(self, a: Value[I], k: Imm[I]) -> Iterator[Rewrite]:
        """The product rounds down, so a negative quotient gains 1."""
        vt, d, shift = self.vt, k.bits, log2(k)
        at_once = excess(vt, d, 0) <= 2
        product = MUL_HI_S[vt].ri(a, reciprocal(vt, d, 0))
        yield from self._both(sdiv, srem, a, k, ADD[vt].rr(product, sign_bit(product)), at_once)

        close = excess(vt, d, shift.bits - 1) <= 1 << shift.bits
        product = MUL_HI_S[vt].ri(a, reciprocal(vt, d, shift.bits - 1))
        quotient = ADD[vt].rr(SHR_S[vt].ri(product, shift - 1), sign_bit(product))
        yield from self._both(sdiv, srem, a, k, quotient, close & ~at_once)

        # One more bit lands in the sign, which takes `a` off the product.
        product = ADD[vt].rr(MUL_HI_S[vt].ri(a, reciprocal(vt, d, shift.bits)), a)
        quotient = ADD[vt].rr(SHR_S[vt].ri(product, shift), sign_bit(product))
        yield from self._both(sdiv, srem, a, k, quotient, ~close)

    def _both(
        self, div: IntOp2, rem: IntOp2, a: Value[I], k: Imm[I], quotient: Value[I], when: Bits
    ) -> Iterator[Rewrite]:
        when &= (k.bits > 2) & ~is_power(k.bits)
        remainder = SUB[self.vt].rr(a, MUL_LO[self.vt].ri(quotient, k))
        yield rewrite(div(a, k), to=quotient, when=when, approximate=UNPROVED)
        yield rewrite(rem(a, k), to=remainder, when=when, approximate=UNPROVED)


DIVISION = {vt: Division(vt) for vt in INTEGERS}
