"""Integer arithmetic in cheaper instructions, and in several where PTX lacks one."""

from collections.abc import Iterator
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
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
    new_node,
    one_use,
    pattern,
    rewrite,
)
from gpudsl.nodes import (
    IntCond,
    add,
    mul,
    saddo,
    sdiv,
    select,
    smullohi,
    ssubo,
    sub,
    uaddo,
    uaddsat,
    udiv,
    umullohi,
    urem,
    usubo,
    usubsat,
)

from ..classes.forms import Ternary
from ..compare import SETP_GT_S, SETP_LT_S, SETP_LT_U
from ..integer import (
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
from ..logic import AND, NOT, SHL, SHR_S, SHR_U, XOR_pred
from ..nodes import SignedHigh, UnsignedHigh, ineg, u32

PowerOfTwo: TypeAlias = Annotated[Imm[I], Satisfies(lambda k: (k > 1) & (k & k - 1 == 0))]


def log2(k: Imm[I]) -> Imm[i32]:
    return computed(i32, k.bits.bit_length() - 1)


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

    @pattern
    def by_power_of_two(self, a: Value[I], k: PowerOfTwo[I]) -> Iterator[Rewrite]:
        vt = self.vt
        yield rewrite(mul(a, k), to=SHL[vt].ri(a, log2(k)))
        yield rewrite(udiv(a, k), to=SHR_U[vt].ri(a, log2(k)))
        yield rewrite(urem(a, k), to=AND[vt].ri(a, k - 1))
        # A shift rounds down, so a negative dividend first gains k - 1.
        bias = SHR_U[vt].ri(SHR_S[vt].ri(a, u32(vt.bits - 1)), vt.bits - log2(k))
        yield rewrite(sdiv(a, k), to=SHR_S[vt].ri(ADD[vt].rr(a, bias), log2(k)))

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
    def saturating(self, a: Value[I], b: Value[I]) -> Iterator[Rewrite]:
        vt = self.vt
        yield rewrite(uaddsat(a, b), to=ADD[vt].rr(MIN_U[vt].rr(a, NOT[vt](b)), b))
        yield rewrite(usubsat(a, b), to=SUB[vt].rr(MAX_U[vt].rr(a, b), b))

    @pattern
    def overflowing(self, a: Value[I], b: Value[I]) -> Iterator[Rewrite]:
        vt, zero = self.vt, const(self.vt, 0)
        total, difference = ADD[vt].rr(a, b), SUB[vt].rr(a, b)
        yield rewrite(uaddo(a, b), to=(total, SETP_LT_U[vt].rr(total, a)))
        yield rewrite(usubo(a, b), to=(difference, SETP_LT_U[vt].rr(a, b)))
        wrong_way = XOR_pred.rr(SETP_LT_S[vt].rr(total, a), SETP_LT_S[vt].ri(b, zero))
        yield rewrite(saddo(a, b), to=(total, wrong_way))
        wrong_way = XOR_pred.rr(SETP_LT_S[vt].rr(difference, a), SETP_GT_S[vt].ri(b, zero))
        yield rewrite(ssubo(a, b), to=(difference, wrong_way))

    @pattern
    def both_halves(self, a: Value[I], b: Value[I]) -> Iterator[Rewrite]:
        low = MUL_LO[self.vt].rr(a, b)
        yield rewrite(umullohi(a, b), to=(low, MUL_HI_U[self.vt].rr(a, b)))
        yield rewrite(smullohi(a, b), to=(low, MUL_HI_S[self.vt].rr(a, b)))


@multiclass
class HighHalf(Multiclass, Generic[I]):
    """The intrinsics for the high half of a product, whose names end as C's types begin."""

    vt: type[I]
    letters: str

    @pattern
    def intrinsic(self, a: Value[I], b: Value[I]) -> Iterator[Rewrite]:
        signed = new_node(
            SignedHigh, f"mulhi_{self.letters}", intrinsic=f"llvm.nvvm.mulhi.{self.letters}"
        )
        unsigned = new_node(
            UnsignedHigh, f"mulhi_u{self.letters}", intrinsic=f"llvm.nvvm.mulhi.u{self.letters}"
        )
        yield rewrite(signed(a, b), to=MUL_HI_S[self.vt].rr(a, b))
        yield rewrite(unsigned(a, b), to=MUL_HI_U[self.vt].rr(a, b))


MULHI_i16, MULHI_i32, MULHI_i64 = HighHalf(i16, "s"), HighHalf(i32, "i"), HighHalf(i64, "ll")

ARITHMETIC_i16 = Arithmetic(i16, MAD16)
ARITHMETIC_i32 = Arithmetic(i32, MAD32)
ARITHMETIC_i64 = Arithmetic(i64, MAD64)
