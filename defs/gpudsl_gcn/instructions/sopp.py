"""SOPP: branches, waits, messages and other program control, with at most an immediate."""

from gpudsl import (
    Flag,
    let,
)

from ..features import VGPR_INDEXING
from ..formats.scalar.immediates import DELAY, DEPCTR, GPR_IDX, HEX, SENDMSG, SMALL, WAITCNT
from ..formats.scalar.sopp import Bare, Branch, BranchOnScc, BranchOnVcc, End, Jump, Takes
from ..registers import EXEC, M0, MODE

S_BRANCH = Jump()
S_CBRANCH_SCC0 = BranchOnScc(taken_if=False)
S_CBRANCH_SCC1 = BranchOnScc(taken_if=True)
S_CBRANCH_VCCZ = BranchOnVcc()
S_CBRANCH_VCCNZ = BranchOnVcc()
S_CBRANCH_EXECZ = Branch(uses=[EXEC])
S_CBRANCH_EXECNZ = Branch(uses=[EXEC])
S_CBRANCH_CDBGSYS = Branch()
S_CBRANCH_CDBGUSER = Branch()
S_CBRANCH_CDBGSYS_OR_USER = Branch()
S_CBRANCH_CDBGSYS_AND_USER = Branch()

with let(flags=[Flag.Return, Flag.Barrier, Flag.Terminator]):
    S_ENDPGM = End(side_effects=True)
    S_ENDPGM_SAVED = Bare()
    S_ENDPGM_ORDERED_PS_DONE = Bare()
    S_CODE_END = Bare(description="Padding after a program's last instruction")

S_NOP = Takes(SMALL, description="Idles for one cycle more than it says")

with let(side_effects=True):
    S_WAKEUP = Bare(may_load=True, may_store=True)
    S_BARRIER = Bare(convergent=True)
    S_SETKILL = Takes(SMALL)
    S_WAITCNT = Takes(WAITCNT)
    S_SETHALT = Takes(SMALL)
    S_SLEEP = Takes(SMALL)
    S_SETPRIO = Takes(SMALL)
    S_SENDMSG = Takes(SENDMSG, uses=[EXEC, M0])
    S_SENDMSGHALT = Takes(SENDMSG, uses=[EXEC, M0])
    S_TRAP = Takes(SMALL, flags=[Flag.Trap])
    S_ICACHE_INV = Bare()
    S_INCPERFLEVEL = Takes(SMALL)
    S_DECPERFLEVEL = Takes(SMALL)
    S_TTRACEDATA = Bare(uses=[M0])

with let(requires=[VGPR_INDEXING], uses=[MODE], defs=[MODE]):
    S_SET_GPR_IDX_OFF = Bare(side_effects=True)
    S_SET_GPR_IDX_MODE = Takes(GPR_IDX, most=15, defs=[M0])

S_INST_PREFETCH = Takes(HEX)
S_CLAUSE = Takes(HEX, description="Issues the next instructions as one run")
S_DELAY_ALU = Takes(DELAY)
S_WAITCNT_DEPCTR = Takes(DEPCTR)
S_WAIT_IDLE = Bare()
S_WAIT_EVENT = Takes(HEX, side_effects=True)
S_ROUND_MODE = Takes(HEX, uses=[MODE], defs=[MODE])
S_DENORM_MODE = Takes(SMALL, uses=[MODE], defs=[MODE])
S_TTRACEDATA_IMM = Takes(HEX)
