"""One operation in each of its forms: `r` is a source in a register, and `i` is a literal."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from gpudsl import (
    Bits,
    Flag,
    I,
    Imm,
    IntType,
    J,
    Multiclass,
    Rewrite,
    T,
    U,
    Value,
    computed,
    const,
    i1,
    i32,
    instruction,
    member,
    multiclass,
    pattern,
    rewrite,
)
from gpudsl.behaviour import below, write
from gpudsl.nodes import mul, select, shl

from .instructions import B, Op1, Op2, Op3
from .operands import Lit, Reg

Count = TypeVar("Count", bound=IntType)


@multiclass
class InRegisters(Multiclass, Generic[T, U]):
    """Two sources in registers, which is all that half-precision instructions take."""

    result: type[T]
    source: type[U]
    mnemonic: str
    op: Callable[[Value[U], Value[U]], Value[T]]

    @member
    def rr(self) -> Op2[T, Reg[U], Reg[U]]:
        return Op2(self.mnemonic, self.op)


@multiclass
class Binary(InRegisters[T, U]):
    """Two sources of one type."""

    ordered: bool = False
    """The sources do not commute, so a literal on the left needs a form of its own."""

    @member
    def ri(self) -> Op2[T, Reg[U], Lit[U]]:
        return Op2(self.mnemonic, self.op)

    @member
    def ir(self) -> Op2[T, Lit[U], Reg[U]] | None:
        return Op2(self.mnemonic, self.op) if self.ordered else None


@instruction
class Shifted(Op2[I, Reg[I], B]):
    """A count beyond the width shifts everything out."""

    shift: Callable[[Value[I], Value[i32]], Value[I]]

    def behaviour(self, dst: Reg[I], a: Reg[I], b: Reg[i32]) -> None:
        most = const(i32, a.value_type.bits - 1)
        all_out = self.shift(self.shift(a, most), const(i32, 1))
        write(dst, select(below(most, b), all_out, self.shift(a, b)))


@multiclass
class Shift(Multiclass, Generic[I]):
    """A value and a count, which has 32 bits at every width."""

    vt: type[I]
    mnemonic: str
    op: Callable[[Value[I], Value[i32]], Value[I]]

    @member
    def rr(self) -> Op2[I, Reg[I], Reg[i32]]:
        return Shifted[I, Reg[i32]](self.mnemonic, self.op, self.op)

    @member
    def ri(self) -> Op2[I, Reg[I], Lit[i32]]:
        return Shifted[I, Lit[i32]](self.mnemonic, self.op, self.op)


@multiclass
class Widening(Multiclass, Generic[I, J]):
    """The whole product of two narrow integers."""

    wide: type[I]
    narrow: type[J]
    mnemonic: str
    extend: Callable[[type[I], Value[J]], Value[I]]
    signed: bool

    def _product(self, a: Value[J], b: Value[J]) -> Value[I]:
        return mul(self.extend(self.wide, a), self.extend(self.wide, b))

    def _fits(self, number: Bits) -> Bits:
        low = -(1 << self.narrow.bits - 1) if self.signed else 0
        return number.between(low, low + (1 << self.narrow.bits) - 1)

    @member
    def rr(self) -> Op2[I, Reg[J], Reg[J]]:
        return Op2(self.mnemonic, self._product, commutative=True)

    @member
    def ri(self) -> Op2[I, Reg[J], Lit[J]]:
        return Op2(self.mnemonic, self._product, selectable=False)

    @pattern
    def by_constant(self, a: Value[J], k: Imm[I]) -> Rewrite:
        product = self.ri(a, computed(self.narrow, k.bits))
        return rewrite(mul(self.extend(self.wide, a), k), to=product, when=self._fits(k.bits))

    @pattern
    def by_shift(self, a: Value[J], n: Imm[i32], wide_n: Imm[I]) -> Iterator[Rewrite]:
        yield self._shifted(a, n)
        if self.wide is not i32:
            yield self._shifted(a, wide_n)

    def _shifted(self, a: Value[J], n: Imm[Count]) -> Rewrite:
        product = self.ri(a, computed(self.narrow, 1 << n.bits(4, 0)))
        fits = n.bits.between(1, self.narrow.bits - 1 - self.signed)
        return rewrite(shl(self.extend(self.wide, a), n), to=product, when=fits)


@multiclass
class Funnel(Multiclass, Generic[T]):
    """Three sources of one type, the first two in registers."""

    vt: type[T]
    mnemonic: str
    op: Callable[[Value[T], Value[T], Value[T]], Value[T]]

    @member
    def rrr(self) -> Op3[T, Reg[T], Reg[T], Reg[T]]:
        return Op3(self.mnemonic, self.op)

    @member
    def rri(self) -> Op3[T, Reg[T], Reg[T], Lit[T]]:
        return Op3(self.mnemonic, self.op)


@multiclass
class Ternary(Funnel[T]):
    """Three sources of one type, the first in a register."""

    @member
    def rir(self) -> Op3[T, Reg[T], Lit[T], Reg[T]]:
        return Op3(self.mnemonic, self.op)

    @member
    def rii(self) -> Op3[T, Reg[T], Lit[T], Lit[T]]:
        return Op3(self.mnemonic, self.op)


@multiclass
class AnyTernary(Ternary[T]):
    """Three sources, of which any may be a literal."""

    @member
    def irr(self) -> Op3[T, Lit[T], Reg[T], Reg[T]]:
        return Op3(self.mnemonic, self.op)

    @member
    def iri(self) -> Op3[T, Lit[T], Reg[T], Lit[T]]:
        return Op3(self.mnemonic, self.op)

    @member
    def iir(self) -> Op3[T, Lit[T], Lit[T], Reg[T]]:
        return Op3(self.mnemonic, self.op)

    @member
    def iii(self) -> Op3[T, Lit[T], Lit[T], Lit[T]]:
        return Op3(self.mnemonic, self.op)


def _chosen(a: Value[T], b: Value[T], c: Value[i1]) -> Value[T]:
    return select(c, a, b)


@multiclass
class Select(Multiclass, Generic[T]):
    """`a` where the predicate `c` holds, else `b`."""

    vt: type[T]
    mnemonic: str

    @member
    def rr(self) -> Op3[T, Reg[T], Reg[T], Reg[i1]]:
        return Op3(self.mnemonic, _chosen)

    @member
    def ri(self) -> Op3[T, Reg[T], Lit[T], Reg[i1]]:
        return Op3(self.mnemonic, _chosen)

    @member
    def ir(self) -> Op3[T, Lit[T], Reg[T], Reg[i1]]:
        return Op3(self.mnemonic, _chosen)

    @member
    def ii(self) -> Op3[T, Lit[T], Lit[T], Reg[i1]]:
        return Op3(self.mnemonic, _chosen)


@multiclass
class Move(Multiclass, Generic[T]):
    """A copy of a register or of a literal."""

    vt: type[T]
    mnemonic: str

    @member
    def r(self) -> Op1[T, Reg[T]]:
        return Op1(self.mnemonic, lambda a: a, flags=[Flag.MoveReg])

    @member
    def i(self) -> Op1[T, Lit[T]]:
        return Op1(self.mnemonic, lambda a: a, flags=[Flag.MoveImm, Flag.Rematerializable])
