"""The classes of SOPP instructions."""

from typing import Annotated, ClassVar

from gpudsl import (
    Effect,
    Features,
    Field,
    Flag,
    Imm,
    InRange,
    Kinds,
    Spelled,
    Value,
    const,
    i1,
    i16,
    instruction,
    no_pattern,
)
from gpudsl.nodes import br, brcond
from gpudsl.syntax import Spelling, group

from ...constants import InVcc, LaneMask
from ...meanings import invert
from ..base import Opcoded
from .sopk import Target
from .words import Scc, SOPPWord


@instruction
class SOPP(Opcoded):
    text: ClassVar[Spelling] = " $simm16"

    def encode(self, cpu: Features, simm16: Field = 0) -> SOPPWord:
        return SOPPWord(op=cpu.opcode(self), simm16=simm16)


@instruction
class Bare(SOPP):
    text = ""

    def pattern(self) -> Effect:
        no_pattern()


@instruction
class Takes(SOPP):
    spelled: Spelled
    most: int | None = None

    def kinds(self) -> Kinds:
        return {"simm16": [self.spelled, *([InRange(0, self.most)] if self.most else [])]}

    def pattern(self, simm16: Imm[i16]) -> Effect:
        no_pattern()


@instruction
class End(SOPP):
    """Ends the wave."""

    text = group("$simm16")

    def pattern(self, simm16: Annotated[Imm[i16], InRange(0, 0xFFFF)] = const(i16, 0)) -> Effect:
        no_pattern()


@instruction
class Branch(SOPP):
    flags = (Flag.Branch, Flag.Terminator)

    def pattern(self, simm16: Target) -> Effect:
        no_pattern()


@instruction
class Jump(Branch):
    flags = (Flag.Barrier,)

    def pattern(self, simm16: Target) -> Effect:
        return br(simm16)


@instruction
class BranchOnScc(SOPP):
    taken_if: bool
    flags = (Flag.Branch, Flag.Terminator)

    def pattern(self, simm16: Target, scc: Scc) -> Effect:
        return brcond(scc if self.taken_if else invert(scc), simm16)


@instruction
class BranchOnVcc(SOPP):
    """VCCZ is taken if no bit of vcc is set, and VCCNZ if any is."""

    flags = (Flag.Branch, Flag.Terminator)

    def pattern(self, simm16: Target, vcc: Annotated[Value[i1], LaneMask, InVcc]) -> Effect:
        no_pattern()
