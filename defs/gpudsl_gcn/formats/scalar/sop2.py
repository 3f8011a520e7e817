"""The classes of SOP2 instructions."""

from collections.abc import Callable
from typing import Annotated, Generic, TypeAlias, TypeVar

from gpudsl import (
    IGNORED,
    Bits,
    Effect,
    F,
    Features,
    Field,
    I,
    Imm,
    Kind,
    Kinds,
    Results,
    Signature,
    T,
    TiedTo,
    U,
    Value,
    ValueType,
    f32,
    i1,
    i32,
    i64,
    instruction,
    no_pattern,
)
from gpudsl.behaviour import no_behaviour, write
from gpudsl.nodes import (
    fma,
    select,
)

from ...constants import AlwaysLiteral, SSrc
from ...registers import SCC
from ..base import Opcoded
from .state import flagged
from .words import Reg, Scc, SOP2Word, Src

_Second = TypeVar("_Second", bound=ValueType)
K: TypeAlias = Annotated[Imm[f32], AlwaysLiteral]


@instruction
class SOP2(Opcoded):
    text = " $sdst, $src0, $src1"
    result_names = ("sdst", "scc")

    def encode(self, cpu: Features, src0: Bits, src1: Bits, sdst: Field = IGNORED) -> SOP2Word:
        return SOP2Word(op=cpu.opcode(self), sdst=sdst, ssrc0=src0, ssrc1=src1)


@instruction
class Binary(SOP2, Generic[T, U, _Second]):
    types: Signature[T, Value[U], Value[_Second]]
    meaning: Callable[[Value[U], Value[_Second]], Value[T]] | None = None
    first: Kind = SSrc
    does: Callable[[Value[U], Value[_Second]], Value[T]] | None = None
    """Its behaviour, where it has no meaning or the hardware does more than that says."""
    scc: Callable[[Value[U], Value[_Second]], Value[i1]] | None = None
    """What it leaves in SCC."""

    def kinds(self) -> Kinds:
        return {"src0": [self.first]}

    def pattern(self, src0: Value[U], src1: Src[_Second]) -> Reg[T]:
        return self.meaning(src0, src1) if self.meaning else no_pattern()

    def result(self, src0: Value[U], src1: Value[_Second]) -> Value[T]:
        if self.does:
            return self.does(src0, src1)
        return self.meaning(src0, src1) if self.meaning else no_behaviour()

    def behaviour(self, sdst: Value[T], src0: Value[U], src1: Value[_Second]) -> None:
        write(sdst, self.result(src0, src1))
        if self.scc:
            write(SCC, self.scc(src0, src1))


@instruction
class FlaggedBinary(Binary[I, U, _Second]):
    """SCC says whether the result is not zero"""

    defs = (SCC,)

    def behaviour(self, sdst: Value[I], src0: Value[U], src1: Value[_Second]) -> None:
        flagged(sdst, self.result(src0, src1))


@instruction
class Accumulate(SOP2, Generic[F]):
    """Adds the product of the sources to the result's old value, and rounds once."""

    vt: type[F]

    def pattern(self, src0: Src[F], src1: Src[F], src2: Annotated[Value[F], TiedTo()]) -> Reg[F]:
        return fma(src0, src1, src2)


@instruction
class MultiplyAddK(SOP2):
    """The product of the sources plus a literal, rounded once."""

    text = " $sdst, $src0, $src1, $imm"

    def pattern(self, src0: Src[f32], src1: Src[f32], imm: K) -> Reg[f32]:
        return fma(src0, src1, imm)


@instruction
class MultiplyKAdd(SOP2):
    """The first source times a literal, plus the second, rounded once."""

    text = " $sdst, $src0, $imm, $src1"
    commutative = False

    def pattern(self, src0: Src[f32], imm: K, src1: Src[f32]) -> Reg[f32]:
        return fma(src0, imm, src1)


@instruction
class CarryOut(SOP2):
    """Unsigned arithmetic that leaves its carry or borrow in SCC."""

    meaning: Callable[[Value[i32], Value[i32]], Results[Value[i32], Value[i1]]]

    def pattern(self, src0: Src[i32], src1: Src[i32]) -> tuple[Reg[i32], Scc]:
        return self.meaning(src0, src1).results


@instruction
class CarryInOut(SOP2):
    """Unsigned arithmetic that takes a carry or borrow from SCC, and leaves the next one there."""

    meaning: Callable[[Value[i32], Value[i32], Value[i1]], Results[Value[i32], Value[i1]]]

    def pattern(self, src0: Src[i32], src1: Src[i32], scc_in: Scc) -> tuple[Reg[i32], Scc]:
        return self.meaning(src0, src1, scc_in).results


@instruction
class Select(SOP2, Generic[I]):
    """The first source if SCC is set, and the second if not."""

    vt: type[I]

    def pattern(self, src0: Src[I], src1: Src[I], scc: Scc) -> Reg[I]:
        return select(scc, src0, src1)


@instruction
class Control(SOP2, Generic[I]):
    vt: type[I]
    source: Kind
    does: Callable[[Value[i64], Value[I]], None] | None = None
    text = " $src0, $src1"

    def kinds(self) -> Kinds:
        return {"src0": [self.source], "src1": [self.source]}

    def pattern(self, src0: Value[i64], src1: Value[I]) -> Effect:
        no_pattern()

    def behaviour(self, src0: Value[i64], src1: Value[I]) -> None:
        return self.does(src0, src1) if self.does else no_behaviour()
