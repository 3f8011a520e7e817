"""SOPP: branches, waits, messages and other program control, with at most an immediate."""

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
    let,
    no_pattern,
)
from gpudsl.nodes import br, brcond
from gpudsl.syntax import Spelling, group

from ..base import Opcoded
from ..constants import InVcc, LaneMask
from ..features import VGPR_INDEXING
from ..legacy import opcodes
from ..registers import EXEC, M0, MODE
from .formats import Scc, SOPPWord
from .immediates import DELAY, DEPCTR, GPR_IDX, HEX, SENDMSG, SMALL, WAITCNT
from .meanings import not_
from .sopk import Target


@instruction
class SOPP(Opcoded):
    text: ClassVar[Spelling] = " $simm16"

    def encode(self, cpu: Features, simm16: Field = 0) -> SOPPWord:
        return SOPPWord(op=self.op.number(cpu), simm16=simm16)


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
        return brcond(scc if self.taken_if else not_(scc), simm16)


@instruction
class BranchOnVcc(SOPP):
    """VCCZ is taken if no bit of vcc is set, and VCCNZ if any is."""

    flags = (Flag.Branch, Flag.Terminator)

    def pattern(self, simm16: Target, vcc: Annotated[Value[i1], LaneMask, InVcc]) -> Effect:
        no_pattern()


S_BRANCH = Jump(opcodes(0x02, 0x02, 0x20))
S_CBRANCH_SCC0 = BranchOnScc(opcodes(0x04, 0x04, 0x21), taken_if=False)
S_CBRANCH_SCC1 = BranchOnScc(opcodes(0x05, 0x05, 0x22), taken_if=True)
S_CBRANCH_VCCZ = BranchOnVcc(opcodes(0x06, 0x06, 0x23))
S_CBRANCH_VCCNZ = BranchOnVcc(opcodes(0x07, 0x07, 0x24))
S_CBRANCH_EXECZ = Branch(opcodes(0x08, 0x08, 0x25), uses=[EXEC])
S_CBRANCH_EXECNZ = Branch(opcodes(0x09, 0x09, 0x26), uses=[EXEC])
S_CBRANCH_CDBGSYS = Branch(opcodes(0x17, 0x17, 0x27))
S_CBRANCH_CDBGUSER = Branch(opcodes(0x18, 0x18, 0x28))
S_CBRANCH_CDBGSYS_OR_USER = Branch(opcodes(0x19, 0x19, 0x29))
S_CBRANCH_CDBGSYS_AND_USER = Branch(opcodes(0x1A, 0x1A, 0x2A))

with let(flags=[Flag.Return, Flag.Barrier, Flag.Terminator]):
    S_ENDPGM = End(opcodes(0x01, 0x01, 0x30), side_effects=True)
    S_ENDPGM_SAVED = Bare(opcodes(None, 0x1B, 0x31))
    S_ENDPGM_ORDERED_PS_DONE = Bare(opcodes(gfx9=0x1E, gfx11=0x32))
    S_CODE_END = Bare(opcodes(gfx11=0x1F), description="Padding after a program's last instruction")

S_NOP = Takes(opcodes(0x00, 0x00, 0x00), SMALL, description="Idles for one cycle more than it says")

with let(side_effects=True):
    S_WAKEUP = Bare(opcodes(None, 0x03, 0x34), may_load=True, may_store=True)
    S_BARRIER = Bare(opcodes(0x0A, 0x0A, 0x3D), convergent=True)
    S_SETKILL = Takes(opcodes(0x0B, 0x0B, 0x01), SMALL)
    S_WAITCNT = Takes(opcodes(0x0C, 0x0C, 0x09), WAITCNT)
    S_SETHALT = Takes(opcodes(0x0D, 0x0D, 0x02), SMALL)
    S_SLEEP = Takes(opcodes(0x0E, 0x0E, 0x03), SMALL)
    S_SETPRIO = Takes(opcodes(0x0F, 0x0F, 0x35), SMALL)
    S_SENDMSG = Takes(opcodes(0x10, 0x10, 0x36), SENDMSG, uses=[EXEC, M0])
    S_SENDMSGHALT = Takes(opcodes(0x11, 0x11, 0x37), SENDMSG, uses=[EXEC, M0])
    S_TRAP = Takes(opcodes(0x12, 0x12, 0x10), SMALL, flags=[Flag.Trap])
    S_ICACHE_INV = Bare(opcodes(0x13, 0x13, 0x3C))
    S_INCPERFLEVEL = Takes(opcodes(0x14, 0x14, 0x38), SMALL)
    S_DECPERFLEVEL = Takes(opcodes(0x15, 0x15, 0x39), SMALL)
    S_TTRACEDATA = Bare(opcodes(0x16, 0x16, 0x3A), uses=[M0])

with let(requires=[VGPR_INDEXING], uses=[MODE], defs=[MODE]):
    S_SET_GPR_IDX_OFF = Bare(opcodes(gfx8=0x1C), side_effects=True)
    S_SET_GPR_IDX_MODE = Takes(opcodes(gfx8=0x1D), GPR_IDX, most=15, defs=[M0])

S_INST_PREFETCH = Takes(opcodes(gfx11=(0x04, "s_set_inst_prefetch_distance")), HEX)
S_CLAUSE = Takes(opcodes(gfx11=0x05), HEX, description="Issues the next instructions as one run")
S_DELAY_ALU = Takes(opcodes(gfx11=0x07), DELAY)
S_WAITCNT_DEPCTR = Takes(opcodes(gfx11=0x08), DEPCTR)
S_WAIT_IDLE = Bare(opcodes(gfx11=0x0A))
S_WAIT_EVENT = Takes(opcodes(gfx11=0x0B), HEX, side_effects=True)
S_ROUND_MODE = Takes(opcodes(gfx11=0x11), HEX, uses=[MODE], defs=[MODE])
S_DENORM_MODE = Takes(opcodes(gfx11=0x12), SMALL, uses=[MODE], defs=[MODE])
S_TTRACEDATA_IMM = Takes(opcodes(gfx11=0x3B), HEX)
