"""The classes of SOP1 instructions."""

from collections.abc import Callable
from typing import Annotated, Generic

from gpudsl import (
    IGNORED,
    Effect,
    Features,
    Field,
    I,
    Imm,
    InRange,
    Kind,
    Kinds,
    PartlyWritten,
    Signature,
    T,
    TiedTo,
    U,
    Value,
    const,
    i1,
    i16,
    i32,
    i64,
    instruction,
    no_pattern,
    part,
)
from gpudsl.behaviour import field, indexed, no_behaviour, read, when, write

from ...constants import SGPR, SSrc
from ...meanings import lshl
from ...registers import EXEC, M0, SCC
from ..base import Opcoded
from .immediates import SENDMSG
from .state import answer, flagged
from .words import Reg, SOP1Word, Src


@instruction
class SOP1(Opcoded):
    text = " $sdst, $src0"
    result_names = ("sdst",)

    def encode(self, cpu: Features, sdst: Field = IGNORED, src0: Field = IGNORED) -> SOP1Word:
        return SOP1Word(op=cpu.opcode(self), sdst=sdst, ssrc0=src0)


@instruction
class Unary(SOP1, Generic[T, U]):
    types: Signature[T, Value[U]]
    meaning: Callable[[Value[U]], Value[T]] | None = None
    source: Kind = SSrc
    does: Callable[[Value[U]], Value[T]] | None = None
    """Its behaviour, where it has no meaning."""

    def kinds(self) -> Kinds:
        return {"src0": [self.source]}

    def pattern(self, src0: Value[U]) -> Reg[T]:
        return self.meaning(src0) if self.meaning else no_pattern()

    def result(self, src0: Value[U]) -> Value[T]:
        if self.does:
            return self.does(src0)
        return self.meaning(src0) if self.meaning else no_behaviour()

    def behaviour(self, sdst: Value[T], src0: Value[U]) -> None:
        write(sdst, self.result(src0))


@instruction
class FlaggedUnary(Unary[I, U]):
    """SCC says whether the result is not zero"""

    defs = (SCC,)

    def behaviour(self, sdst: Value[I], src0: Value[U]) -> None:
        flagged(sdst, self.result(src0))


@instruction
class WithExec(SOP1, Generic[I]):
    """Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new"""

    vt: type[I]
    combine: Callable[[Value[I], Value[I]], Value[I]]
    """Of the source and the mask."""
    saves: bool = True
    uses, defs = (EXEC,), (EXEC, SCC)
    side_effects = True

    def pattern(self, src0: Src[I]) -> Reg[I]:
        no_pattern()

    def behaviour(self, sdst: Value[I], src0: Value[I]) -> None:
        old = read(self.vt, EXEC)
        new = self.combine(src0, old)
        write(sdst, old if self.saves else new)
        flagged(part(self.vt, read(i64, EXEC)), new)


@instruction
class MoveFromRelative(Unary[I, I]):
    """Reads the register that lies m0 beyond the one named"""

    both: bool = False
    """m0 has an offset for the result too."""
    uses = (M0,)

    def behaviour(self, sdst: Value[I], src0: Value[I]) -> None:
        m0 = read(i32, M0)
        if self.both:
            write(indexed(sdst, field(m0, 25, 16)), indexed(src0, field(m0, 9, 0)))
        else:
            write(sdst, indexed(src0, m0))


@instruction
class MoveIf(SOP1, Generic[I]):
    """Copies the source if SCC is set, and otherwise leaves the result as it was."""

    vt: type[I]
    uses = (SCC,)

    def pattern(self, src0: Src[I]) -> Annotated[Value[I], SGPR, PartlyWritten()]:
        no_pattern()

    def behaviour(self, sdst: Value[I], src0: Value[I]) -> None:
        with when(read(i1, SCC)):
            write(sdst, src0)


@instruction
class SetBit(SOP1, Generic[I]):
    """Clears or sets the one bit that the source numbers."""

    vt: type[I]
    sets: bool

    def pattern(self, src0: Src[i32], sdst_in: Annotated[Value[I], TiedTo()]) -> Reg[I]:
        no_pattern()

    def behaviour(self, sdst: Value[I], src0: Value[i32], sdst_in: Value[I]) -> None:
        one = lshl(const(self.vt, 1), src0)
        write(sdst, sdst_in | one if self.sets else sdst_in & ~one)


@instruction
class MoveToRelative(SOP1, Generic[I]):
    """Writes the register that lies m0 beyond the one named, so that one is no result."""

    vt: type[I]
    uses = (M0,)

    def pattern(self, sdst: Reg[I], src0: Src[I]) -> Effect:
        no_pattern()

    def behaviour(self, sdst: Value[I], src0: Value[I]) -> None:
        write(indexed(sdst, read(i32, M0)), src0)


@instruction
class Consume(SOP1, Generic[I]):
    vt: type[I]
    source: Kind
    does: Callable[[Value[I]], None] | None = None
    text = " $src0"

    def kinds(self) -> Kinds:
        return {"src0": [self.source]}

    def pattern(self, src0: Value[I]) -> Effect:
        no_pattern()

    def behaviour(self, src0: Value[I]) -> None:
        return self.does(src0) if self.does else no_behaviour()


@instruction
class Produce(SOP1):
    does: Callable[[], Value[i64]]
    text = " $sdst"

    def pattern(self) -> Reg[i64]:
        no_pattern()

    def behaviour(self, sdst: Value[i64]) -> None:
        write(sdst, self.does())


@instruction
class Ask(SOP1, Generic[I]):
    """Sends a message, and receives its answer."""

    vt: type[I]
    side_effects = True

    def pattern(self, src0: Annotated[Imm[i16], InRange(0, 255), SENDMSG]) -> Reg[I]:
        no_pattern()

    def behaviour(self, sdst: Value[I], src0: Value[i16]) -> None:
        write(sdst, part(self.vt, answer(src0)))
