"""What a constant operand makes simpler. LLVM does these in C++, before it selects."""

from collections.abc import Iterator
from typing import Generic

from gpudsl import (
    I,
    Imm,
    Multiclass,
    Rewrite,
    Value,
    any_of,
    const,
    i32,
    multiclass,
    pattern,
    rewrite,
)
from gpudsl.nodes import (
    IntCond,
    add,
    and_,
    bitreverse,
    bswap,
    mul,
    or_,
    sdiv,
    shl,
    sra,
    srl,
    sub,
    udiv,
    xor,
)

from ..compare import SETP_EQ, SETP_GT_S, SETP_GT_U, SETP_LT_S, SETP_LT_U, SETP_NE
from ..integer import ADD, NEG
from ..logic import AND, NOT, OR, SHR_U, XOR
from ..move import move
from ..nodes import u32
from ..registers import INTEGERS


@multiclass
class Constants(Multiclass, Generic[I]):
    vt: type[I]

    @pattern
    def identity(self, a: Value[I]) -> Iterator[Rewrite]:
        zero, one, ones = (const(self.vt, n) for n in (0, 1, -1))
        for same in (
            any_of(add(a, zero), sub(a, zero), or_(a, zero), xor(a, zero), and_(a, ones)),
            any_of(mul(a, one), udiv(a, one), sdiv(a, one)),
            any_of(shl(a, u32(0)), srl(a, u32(0)), sra(a, u32(0))),
        ):
            yield rewrite(same, to=a).let(complexity=1)
        yield rewrite(any_of(and_(a, zero), mul(a, zero)), to=move(self.vt).i(zero))
        yield rewrite(or_(a, ones), to=move(self.vt).i(ones))
        yield rewrite(sub(ones, a), to=NOT[self.vt](a))
        yield rewrite(sdiv(a, ones), to=NEG[self.vt](a))

    @pattern
    def twice(self, a: Value[I], j: Imm[I], k: Imm[I]) -> Iterator[Rewrite]:
        vt = self.vt
        yield rewrite(add(add(a, j), k), to=ADD[vt].ri(a, j + k))
        yield rewrite(add(sub(a, j), k), to=ADD[vt].ri(a, k - j))
        yield rewrite(sub(add(a, j), k), to=ADD[vt].ri(a, j - k))
        yield rewrite(sub(sub(a, j), k), to=ADD[vt].ri(a, -j - k))
        yield rewrite(sub(k, sub(j, a)), to=ADD[vt].ri(a, k - j))
        yield rewrite(and_(and_(a, j), k), to=AND[vt].ri(a, j & k))
        yield rewrite(or_(or_(a, j), k), to=OR[vt].ri(a, j | k))
        yield rewrite(xor(xor(a, j), k), to=XOR[vt].ri(a, j ^ k))

    @pattern
    def there_and_back(self, a: Value[I]) -> Rewrite:
        return rewrite(any_of(bswap(bswap(a)), bitreverse(bitreverse(a))), to=a)

    @pattern
    def strict(self, a: Value[I], k: Imm[I]) -> Iterator[Rewrite]:
        """At most 5 is below 6, unless there is no next number."""
        vt, most = self.vt, (1 << self.vt.bits - 1) - 1
        for cond, setp, step, end in (
            (IntCond.LE, SETP_LT_S, 1, most),
            (IntCond.GE, SETP_GT_S, -1, -most - 1),
            (IntCond.ULE, SETP_LT_U, 1, -1),
            (IntCond.UGE, SETP_GT_U, -1, 0),
        ):
            yield rewrite(cond(a, k), to=setp[vt].ri(a, k + step), when=k.bits != end).let(
                complexity=1
            )

    @pattern
    def without_sign(self, k: Imm[I], n: Value[i32]) -> Rewrite:
        shifted = SHR_U[self.vt].rr(move(self.vt).i(k), n)
        return rewrite(sra(k, n), to=shifted, when=k.bits >= 0)

    @pattern
    def against_zero(self, a: Value[I]) -> Iterator[Rewrite]:
        vt, zero, one = self.vt, const(self.vt, 0), const(self.vt, 1)
        yield rewrite(
            any_of(IntCond.ULE(a, zero), IntCond.ULT(a, one)), to=SETP_EQ[vt].ri(a, zero)
        ).let(complexity=1)
        yield rewrite(
            any_of(IntCond.UGT(a, zero), IntCond.UGE(a, one)), to=SETP_NE[vt].ri(a, zero)
        ).let(complexity=1)


CONSTANT = {vt: Constants(vt) for vt in INTEGERS}
