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
    i16,
    i32,
    i64,
    instruction,
    no_pattern,
)

from ...constants import SGPR, SSrc
from ...registers import M0, SCC
from ..base import Opcoded
from .immediates import SENDMSG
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

    def kinds(self) -> Kinds:
        return {"src0": [self.source]}

    def pattern(self, src0: Value[U]) -> Reg[T]:
        return self.meaning(src0) if self.meaning else no_pattern()


@instruction
class MoveIf(SOP1, Generic[I]):
    """Copies the source if SCC is set, and otherwise leaves the result as it was."""

    vt: type[I]
    uses = (SCC,)

    def pattern(self, src0: Src[I]) -> Annotated[Value[I], SGPR, PartlyWritten()]:
        no_pattern()


@instruction
class SetBit(SOP1, Generic[I]):
    """Clears or sets the one bit that the source numbers."""

    vt: type[I]

    def pattern(self, src0: Src[i32], sdst_in: Annotated[Value[I], TiedTo()]) -> Reg[I]:
        no_pattern()


@instruction
class MoveToRelative(SOP1, Generic[I]):
    """Writes the register that lies m0 beyond the one named, so that one is no result."""

    vt: type[I]
    uses = (M0,)

    def pattern(self, sdst: Reg[I], src0: Src[I]) -> Effect:
        no_pattern()


@instruction
class Consume(SOP1, Generic[I]):
    vt: type[I]
    source: Kind
    text = " $src0"

    def kinds(self) -> Kinds:
        return {"src0": [self.source]}

    def pattern(self, src0: Value[I]) -> Effect:
        no_pattern()


@instruction
class Produce(SOP1):
    text = " $sdst"

    def pattern(self) -> Reg[i64]:
        no_pattern()


@instruction
class Ask(SOP1, Generic[I]):
    """Sends a message, and receives its answer."""

    vt: type[I]
    side_effects = True

    def pattern(self, src0: Annotated[Imm[i16], InRange(0, 255), SENDMSG]) -> Reg[I]:
        no_pattern()
