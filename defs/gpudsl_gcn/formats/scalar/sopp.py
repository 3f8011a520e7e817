"""The classes of SOPP instructions."""

from collections.abc import Callable
from typing import Annotated, ClassVar

from gpudsl import (
    Effect,
    Features,
    Field,
    Flag,
    Imm,
    InRange,
    Kinds,
    Register,
    Spelled,
    Value,
    const,
    i1,
    i16,
    instruction,
    no_pattern,
)
from gpudsl.behaviour import equal, jump, no_behaviour, stop, when
from gpudsl.nodes import br, brcond
from gpudsl.syntax import Spelling, group

from ...constants import InVcc, LaneMask
from ...execution import lane_mask
from ...meanings import invert
from ...registers import EXEC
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
    does: Callable[[], None] = no_behaviour
    text = ""

    def pattern(self) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        self.does()


@instruction
class Takes(SOPP):
    spelled: Spelled
    most: int | None = None
    does: Callable[[Value[i16]], None] | None = None

    def kinds(self) -> Kinds:
        return {"simm16": [self.spelled, *([InRange(0, self.most)] if self.most else [])]}

    def pattern(self, simm16: Imm[i16]) -> Effect:
        no_pattern()

    def behaviour(self, simm16: Value[i16]) -> None:
        return self.does(simm16) if self.does else no_behaviour()


@instruction
class Hint(Takes):
    """It changes when things happen, and not what."""

    def behaviour(self, simm16: Value[i16]) -> None:
        pass


@instruction
class End(SOPP):
    """Ends the wave."""

    text = group("$simm16")

    def pattern(self, simm16: Annotated[Imm[i16], InRange(0, 0xFFFF)] = const(i16, 0)) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        stop()


@instruction
class Branch(SOPP):
    flags = (Flag.Branch, Flag.Terminator)

    def pattern(self, simm16: Target) -> Effect:
        no_pattern()


@instruction
class BranchOnDebugger(Branch):
    def behaviour(self, simm16: Target) -> None:
        """No debugger is there to set a flag."""
        with when(const(i1, 0)):
            jump(simm16)


@instruction
class BranchOnExec(Branch):
    taken_if: bool
    """Whether any lane is on."""
    uses = (EXEC,)

    def behaviour(self, simm16: Target) -> None:
        _branch_on(EXEC, self.taken_if, simm16)


def _branch_on(mask: Register | Value[i1], taken_if: bool, target: Target) -> None:
    is_empty = equal(lane_mask(mask), 0)
    with when(~is_empty if taken_if else is_empty):
        jump(target)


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

    taken_if: bool
    flags = (Flag.Branch, Flag.Terminator)

    def pattern(self, simm16: Target, vcc: Annotated[Value[i1], LaneMask, InVcc]) -> Effect:
        no_pattern()

    def behaviour(self, simm16: Target, vcc: Value[i1]) -> None:
        _branch_on(vcc, self.taken_if, simm16)
