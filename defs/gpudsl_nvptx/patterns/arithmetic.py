"""Integer arithmetic in cheaper instructions, and in several where PTX lacks one."""

from collections.abc import Iterator
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    Bits,
    I,
    Imm,
    Multiclass,
    Rewrite,
    Satisfies,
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
    IntCond,
    abs_,
    add,
    mul,
    saddo,
    saddsat,
    select,
    smullohi,
    ssubo,
    ssubsat,
    sub,
    uaddo,
    uaddsat,
    umullohi,
    usubo,
    usubsat,
)

from ..classes.forms import Ternary
from ..compare import SELP, SETP_GE_S, SETP_GT_S, SETP_LT_S, SETP_LT_U
from ..integer import (
    ABS,
    ADD,
    MAD16,
    MAD32,
    MAD64,
    MAX_S,
    MAX_U,
    MIN_S,
    MIN_U,
    MUL_HI_S,
    MUL_HI_U,
    MUL_LO,
    NEG,
    SUB,
)
from ..logic import NOT, SHL, SHR_S, XOR, XOR_pred
from ..nodes import ineg, u32


def is_power(k: Bits) -> Bits:
    return (k > 1) & (k & k - 1 == 0)


PowerOfTwo: TypeAlias = Annotated[Imm[I], Satisfies(is_power)]


def log2(k: Imm[I]) -> Imm[i32]:
    return computed(i32, k.bits.bit_length() - 1)


def clamped(wrapped: Value[I], overflow: Value[i1]) -> Value[I]:
    """A result that overflowed has the wrong sign, which says what end it went past."""
    vt = wrapped.value_type
    end = XOR[vt].ri(SHR_S[vt].ri(wrapped, u32(vt.bits - 1)), const(vt, -(1 << vt.bits - 1)))
    return SELP[vt].rr(end, wrapped, overflow)


@multiclass
class Arithmetic(Multiclass, Generic[I]):
    vt: type[I]
    mad: Ternary[I]

    @pattern
    def subtract_constant(self, a: Value[I], b: Value[I], k: Imm[I]) -> Iterator[Rewrite]:
        yield rewrite(sub(a, k), to=ADD[self.vt].ri(a, -k)).let(complexity=1)
        yield rewrite(sub(mul(a, b).where(one_use()), k), to=self.mad.rri(a, b, -k))

    @pattern
    def negation(self, a: Value[I], b: Value[I]) -> Iterator[Rewrite]:
        vt = self.vt
        yield rewrite(mul(a, const(vt, -1)), to=NEG[vt](a))
        yield rewrite(add(a, ineg(b)), to=SUB[vt].rr(a, b))
        yield rewrite(sub(a, ineg(b)), to=ADD[vt].rr(a, b))
        yield rewrite(ineg(sub(a, b)), to=SUB[vt].rr(b, a))
        yield rewrite(abs_(any_of(abs_(a), ineg(a))), to=ABS[vt](a))

    @pattern
    def by_power_of_two(self, a: Value[I], k: PowerOfTwo[I]) -> Rewrite:
        return rewrite(mul(a, k), to=SHL[self.vt].ri(a, log2(k)))

    @pattern
    def by_negative_power(self, a: Value[I], k: Imm[I]) -> Rewrite:
        size = -k.bits
        shifted = SHL[self.vt].ri(a, computed(i32, size.bit_length() - 1))
        return rewrite(mul(a, k), to=NEG[self.vt](shifted), when=is_power(size)).let(complexity=1)

    @pattern
    def extremes(self, a: Value[I], b: Value[I]) -> Iterator[Rewrite]:
        for below, at_most, least, most in (
            (IntCond.LT, IntCond.LE, MIN_S, MAX_S),
            (IntCond.ULT, IntCond.ULE, MIN_U, MAX_U),
        ):
            first = any_of(below(a, b), at_most(a, b))
            yield rewrite(select(first, a, b), to=least[self.vt].rr(a, b))
            yield rewrite(select(first, b, a), to=most[self.vt].rr(a, b))

    @pattern
    def saturating(self, a: Value[I], b: Value[I], k: Imm[I]) -> Iterator[Rewrite]:
        vt = self.vt
        yield rewrite(uaddsat(a, k), to=ADD[vt].ri(MIN_U[vt].ri(a, ~k), k))
        yield rewrite(usubsat(a, k), to=ADD[vt].ri(MAX_U[vt].ri(a, k), -k))
        yield rewrite(usubsat(k, a), to=SUB[vt].rr(MAX_U[vt].ri(a, k), a))
        yield rewrite(uaddsat(a, b), to=ADD[vt].rr(MIN_U[vt].rr(a, NOT[vt](b)), b))
        yield rewrite(usubsat(a, b), to=SUB[vt].rr(MAX_U[vt].rr(a, b), b))

    @pattern
    def saturating_one_way(self, a: Value[I], k: Imm[I]) -> Iterator[Rewrite]:
        """A positive constant can pass just one end of the range."""
        vt, most = self.vt, const(self.vt, (1 << self.vt.bits - 1) - 1)
        up, down = ADD[vt].ri(a, k), ADD[vt].ri(a, -k)
        raised = SELP[vt].ir(most, up, SETP_LT_S[vt].rr(up, a))
        lowered = SELP[vt].ir(~most, down, SETP_GE_S[vt].rr(down, a))
        yield rewrite(saddsat(a, k), to=raised, when=k.bits > 0)
        yield rewrite(ssubsat(a, k), to=lowered, when=k.bits > 0)
        if subtract := SUB[vt].ir:
            rest, positive = subtract(k, a), SETP_GT_S[vt].ri(a, const(vt, 0))
            borrowed = XOR_pred.rr(SETP_LT_S[vt].ri(rest, k), positive)
            yield rewrite(ssubsat(k, a), to=SELP[vt].ir(most, rest, borrowed), when=k.bits >= 0)

    @pattern
    def overflowing(self, a: Value[I], b: Value[I]) -> Iterator[Rewrite]:
        vt, zero = self.vt, const(self.vt, 0)
        total, difference = ADD[vt].rr(a, b), SUB[vt].rr(a, b)
        yield rewrite(uaddo(a, b), to=(total, SETP_LT_U[vt].rr(total, a)))
        yield rewrite(usubo(a, b), to=(difference, SETP_LT_U[vt].rr(a, b)))
        carried = XOR_pred.rr(SETP_LT_S[vt].rr(total, a), SETP_LT_S[vt].ri(b, zero))
        yield rewrite(saddo(a, b), to=(total, carried))
        borrowed = XOR_pred.rr(SETP_LT_S[vt].rr(difference, a), SETP_GT_S[vt].ri(b, zero))
        yield rewrite(ssubo(a, b), to=(difference, borrowed))
        yield rewrite(saddsat(a, b), to=clamped(total, carried))
        yield rewrite(ssubsat(a, b), to=clamped(difference, borrowed))

    @pattern
    def both_halves(self, a: Value[I], b: Value[I]) -> Iterator[Rewrite]:
        low = MUL_LO[self.vt].rr(a, b)
        yield rewrite(umullohi(a, b), to=(low, MUL_HI_U[self.vt].rr(a, b)))
        yield rewrite(smullohi(a, b), to=(low, MUL_HI_S[self.vt].rr(a, b)))


ARITHMETIC_i16 = Arithmetic(i16, MAD16)
ARITHMETIC_i32 = Arithmetic(i32, MAD32)
ARITHMETIC_i64 = Arithmetic(i64, MAD64)
