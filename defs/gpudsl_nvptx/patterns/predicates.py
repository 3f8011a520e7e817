"""Predicates as numbers. PTX gives them only logic, and `selp` to leave them by."""

from collections.abc import Iterator
from typing import Generic

from gpudsl import (
    F,
    I,
    Imm,
    Multiclass,
    Rewrite,
    Value,
    any_of,
    const,
    i1,
    i32,
    multiclass,
    pattern,
    rewrite,
)
from gpudsl.nodes import (
    IntCond,
    abs_,
    add,
    anyext,
    ctpop,
    fp_to_sint,
    fp_to_uint,
    mul,
    select,
    sext,
    sext_inreg,
    sint_to_fp,
    smax,
    smin,
    sub,
    trunc,
    uint_to_fp,
    umax,
    umin,
    zext,
)

from ..compare import SELP, SETP_NE
from ..convert import between
from ..integer import NEG
from ..logic import AND, AND_pred, NOT_pred, OR_pred, XOR_pred
from ..nodes import u32
from ..registers import FLOATS, INTEGERS


@pattern
def predicate_arithmetic(p: Value[i1], q: Value[i1], r: Value[i1]) -> Iterator[Rewrite]:
    yield rewrite(any_of(add(p, q), sub(p, q), IntCond.NE(p, q)), to=XOR_pred.rr(p, q))
    yield rewrite(any_of(mul(p, q), umin(p, q), smax(p, q)), to=AND_pred.rr(p, q))
    yield rewrite(any_of(umax(p, q), smin(p, q)), to=OR_pred.rr(p, q))
    yield rewrite(select(p, q, r), to=OR_pred.rr(AND_pred.rr(p, q), AND_pred.rr(NOT_pred(p), r)))
    yield rewrite(select(p, q, const(i1, 0)), to=AND_pred.rr(p, q))
    yield rewrite(select(p, const(i1, 1), q), to=OR_pred.rr(p, q))


@pattern
def predicate_comparison(p: Value[i1], q: Value[i1]) -> Iterator[Rewrite]:
    """True is 1 without a sign, and -1 with one."""
    yield rewrite(IntCond.EQ(p, q), to=NOT_pred(XOR_pred.rr(p, q)))
    yield rewrite(any_of(IntCond.ULT(p, q), IntCond.GT(p, q)), to=AND_pred.rr(NOT_pred(p), q))
    yield rewrite(any_of(IntCond.ULE(p, q), IntCond.GE(p, q)), to=OR_pred.rr(NOT_pred(p), q))


@multiclass
class AsInteger(Multiclass, Generic[I]):
    vt: type[I]

    @pattern
    def convert(self, p: Value[i1], a: Value[I]) -> Iterator[Rewrite]:
        vt = self.vt
        zero, one, low_bit = const(vt, 0), const(vt, 1), AND[vt].ri(a, const(vt, 1))
        yield rewrite(any_of(zext(vt, p), anyext(vt, p)), to=SELP[vt].ii(one, zero, p))
        yield rewrite(sext(vt, p), to=SELP[vt].ii(-one, zero, p))
        yield rewrite(trunc(i1, a), to=SETP_NE[vt].ri(low_bit, zero))
        yield rewrite(zext(vt, trunc(i1, a)), to=low_bit)
        yield rewrite(any_of(sext_inreg(a, i1), sext(vt, trunc(i1, a))), to=NEG[vt](low_bit))
        yield rewrite(trunc(i1, any_of(zext(vt, p), sext(vt, p))), to=p)

    @pattern
    def zero_or_one(self, p: Value[i1]) -> Rewrite:
        vt, bit = self.vt, zext(self.vt, p)
        same = SELP[vt].ii(const(vt, 1), const(vt, 0), p)
        return rewrite(any_of(abs_(bit), ctpop(bit)), to=same).let(complexity=1)

    @pattern
    def odd_product(self, a: Value[I], k: Imm[I]) -> Rewrite:
        vt = self.vt
        odd = SETP_NE[vt].ri(AND[vt].ri(a, const(vt, 1)), const(vt, 0))
        return rewrite(trunc(i1, mul(a, k)), to=odd, when=k.bits(0) == 1)


@multiclass
class AsFloat(Multiclass, Generic[F]):
    vt: type[F]

    @pattern
    def convert(self, p: Value[i1], a: Value[F]) -> Iterator[Rewrite]:
        vt, cvt, zero = self.vt, between(self.vt, i32), u32(0)
        yield rewrite(uint_to_fp(vt, p), to=cvt.from_u(SELP[i32].ii(u32(1), zero, p)))
        yield rewrite(sint_to_fp(vt, p), to=cvt.from_s(SELP[i32].ii(u32(-1), zero, p)))
        whole = any_of(fp_to_uint(i1, a), fp_to_sint(i1, a))
        yield rewrite(whole, to=SETP_NE[i32].ri(cvt.to_s(a), zero))


AS_INTEGER = {vt: AsInteger(vt) for vt in INTEGERS}
AS_FLOAT = {vt: AsFloat(vt) for vt in FLOATS}
