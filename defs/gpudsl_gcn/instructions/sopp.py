"""SOPP: branches, waits, messages and other program control, with at most an immediate."""

from gpudsl import (
    Flag,
    let,
)
from gpudsl.behaviour import fail, stop

from ..features import VGPR_INDEXING
from ..formats.scalar import state
from ..formats.scalar.immediates import DELAY, DEPCTR, GPR_IDX, HEX, SENDMSG, SMALL, WAITCNT
from ..formats.scalar.sopp import (
    Bare,
    BranchOnDebugger,
    BranchOnExec,
    BranchOnScc,
    BranchOnVcc,
    End,
    Hint,
    Jump,
    Takes,
)
from ..formats.scalar.state import nothing
from ..registers import EXEC, M0, MODE, SCC

S_BRANCH = Jump(description="Jumps to a label")
S_CBRANCH_SCC0 = BranchOnScc(taken_if=False, description="Jumps if SCC is clear")
S_CBRANCH_SCC1 = BranchOnScc(taken_if=True, description="Jumps if SCC is set")
S_CBRANCH_VCCZ = BranchOnVcc(taken_if=False)
S_CBRANCH_VCCNZ = BranchOnVcc(taken_if=True)
S_CBRANCH_EXECZ = BranchOnExec(taken_if=False, description="Jumps if no lane is active")
S_CBRANCH_EXECNZ = BranchOnExec(taken_if=True, description="Jumps if any lane is active")

with let(description="Jumps on the debugger's flags: the system's, the user's, either or both"):
    S_CBRANCH_CDBGSYS = BranchOnDebugger()
    S_CBRANCH_CDBGUSER = BranchOnDebugger()
    S_CBRANCH_CDBGSYS_OR_USER = BranchOnDebugger()
    S_CBRANCH_CDBGSYS_AND_USER = BranchOnDebugger()

with let(flags=[Flag.Return, Flag.Barrier, Flag.Terminator]):
    S_ENDPGM = End(side_effects=True)
    S_ENDPGM_SAVED = Bare(description="Ends a wave whose context has been saved", does=stop)
    S_ENDPGM_ORDERED_PS_DONE = Bare(
        description="Ends the wave and its ordered pixel section", does=stop
    )
    S_CODE_END = Bare(
        description="Padding after a program's last instruction",
        does=lambda: fail("the program has ended"),
    )

with let(side_effects=True):
    S_NOP = Hint(SMALL, description="Idles for one cycle more than it says")
    S_SLEEP = Hint(SMALL, description="Sleeps for about 64 cycles times the number")
    S_MONITOR_SLEEP = Hint(SMALL, description="Sleeps, and wakes early if watched memory changes")
    S_WAKEUP = Bare(
        may_load=True, may_store=True, description="Wakes the work-group's waves", does=nothing
    )
    S_SETKILL = Takes(SMALL, description="Kills the wave if bit 0 is set")
    S_SETHALT = Takes(SMALL, description="Halts the wave, or lets it go on")
    S_SETPRIO = Hint(SMALL, description="Sets the wave's priority, from 0 to 3")
    S_SETPRIO_INC_WG = Hint(SMALL, description="Raises the priority of the work-group's waves")
    S_SET_VGPR_MSB = Takes(SMALL, defs=[MODE], description="Sets the top bits of VGPR numbers")
    S_SENDMSG = Takes(
        SENDMSG, uses=[EXEC, M0], description="Sends a message, with data in m0", does=state.message
    )
    S_SENDMSGHALT = Takes(SENDMSG, uses=[EXEC, M0], description="Sends a message, and halts")
    S_TRAP = Takes(SMALL, flags=[Flag.Trap], description="Enters the trap handler", does=state.trap)
    S_ICACHE_INV = Bare(description="Empties the instruction cache", does=nothing)
    S_INCPERFLEVEL = Hint(SMALL, description="Adds one to a performance counter")
    S_DECPERFLEVEL = Hint(SMALL, description="Takes one from a performance counter")
    S_TTRACEDATA = Bare(uses=[M0], description="Writes m0 to the thread trace", does=nothing)
    S_TTRACEDATA_IMM = Hint(HEX, description="Writes a number to the thread trace")

with let(side_effects=True, convergent=True):
    S_BARRIER = Bare(
        description="Waits until all the work-group's waves have come", does=state.barrier
    )
    S_BARRIER_WAIT = Takes(
        SMALL,
        description="Waits until all of a barrier's waves have signalled",
        does=state.wait_at_barrier,
    )
    S_BARRIER_LEAVE = Bare(defs=[SCC], description="Leaves the named barrier that the wave joined")

with let(side_effects=True):
    S_WAITCNT = Hint(WAITCNT, description="Waits until at most so many accesses are under way")
    S_WAITCNT_DEPCTR = Hint(DEPCTR, description="Waits for earlier reads and writes of registers")
    S_WAIT_IDLE = Bare(description="Waits until all the wave's work is done", does=nothing)
    S_WAIT_EVENT = Hint(HEX, description="Waits for an event, such as the wave's turn to export")
    S_WAIT_LOADCNT = Hint(HEX, description="Waits until only so many vector loads remain")
    S_WAIT_STORECNT = Hint(HEX, description="Waits until only so many vector stores remain")
    S_WAIT_SAMPLECNT = Hint(HEX, description="Waits until only so many image samples remain")
    S_WAIT_BVHCNT = Hint(HEX, description="Waits until only so many ray queries remain")
    S_WAIT_EXPCNT = Hint(HEX, description="Waits until only so many exports remain")
    S_WAIT_DSCNT = Hint(HEX, description="Waits until only so many DS accesses remain")
    S_WAIT_KMCNT = Hint(HEX, description="Waits for scalar loads and messages, but for so many")
    S_WAIT_XCNT = Hint(HEX, description="Waits until only so many addresses are untranslated")
    S_WAIT_ASYNCCNT = Hint(HEX, description="Waits for asynchronous copies, but for so many")
    S_WAIT_TENSORCNT = Hint(HEX, description="Waits until only so many tensor copies remain")
    S_WAIT_LOADCNT_DSCNT = Hint(HEX, description="Waits for loads by the high byte, DS by the low")
    S_WAIT_STORECNT_DSCNT = Hint(
        HEX, description="Waits for stores by the high byte, DS by the low"
    )

with let(requires=[VGPR_INDEXING], uses=[MODE], defs=[MODE]):
    S_SET_GPR_IDX_OFF = Bare(
        side_effects=True,
        description="Stops adding m0 to VGPR numbers",
        does=lambda: state.turn_indexing(False),
    )
    S_SET_GPR_IDX_MODE = Takes(
        GPR_IDX,
        most=15,
        uses=[M0],
        defs=[M0],
        allow=[state.AS_A_MODE],
        description="Chooses what is indexed",
        does=lambda x: state.set_index(None, x),
    )

with let(uses=[MODE], defs=[MODE]):
    S_ROUND_MODE = Takes(
        HEX, description="Sets how floats are rounded", does=lambda x: state.set_mode(0, 4, x)
    )
    S_DENORM_MODE = Takes(
        SMALL, description="Sets whether denormals are kept", does=lambda x: state.set_mode(4, 4, x)
    )

S_INST_PREFETCH = Hint(HEX, description="Sets how far ahead instructions are fetched")
S_CLAUSE = Hint(HEX, description="Issues the next instructions as one run")
S_DELAY_ALU = Hint(DELAY, description="Holds the next instructions until their inputs are ready")
