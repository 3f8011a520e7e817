"""The wait states that software must give on GCN and CDNA, but for those of the matrix cores."""

# isort: skip_file
from typing import TypeAlias

from gpudsl import Bits, Features, let
from gpudsl.pipeline import (
    MAY_LOAD,
    MAY_STORE,
    Filler,
    InstructionGroup,
    RegisterAccess,
    WaitStates,
    instructions,
    those,
)

from ..features import XNACK
from ..formats.memory import buffer, ds, flat
from ..formats.vector import interpolation, lanes
from ..formats.vector.long_forms import E64
from ..formats.vector.sdwa import Part
from ..instructions import sop1, sop2, sopc, sopp
from ..instructions.lanes import V_NOP
from ..instructions.vop1 import V_MOV_B32
from ..registers import EXEC, LDS_DIRECT, M0, SRC_EXECZ, SRC_VCCZ, VCC, VGPRS
from .capabilities import (
    LATE_M0_INDEXES, LATE_M0_MESSAGES, LATE_SMEM_SOURCES, LATE_TRAP_STATUS, LATE_VMEM_SOURCES,
    LONGEST_NOP, MANUAL_WAIT_STATES, OVERLAPPED_VALU, SETREG_STATES, WIDE_STORE_STATES,
)  # fmt: skip
from .groups import (
    AGPR, BUFFER, CACHE_CONTROL, CMPX, DIV_FMAS, DPP, DS, EXPORT, GDS, GETREG, MESSAGE, ONE_LANE,
    READLANE, S_MOVREL, SALU, SDWA, SETREG, SGPR, SMEM, TO_LDS, TRANS, VALU, VGPR, VINTRP, VMEM,
)  # fmt: skip

_Side: TypeAlias = InstructionGroup | RegisterAccess

_LONGEST_CLAUSE = 64
"""No more accesses than this can be under way."""
_MODE, _TRAPSTS, _VSKIP_BIT, _FIRST_CONSTANT = 1, 3, 28, 128


def _nop_states(simm16: Bits, cpu: Features) -> Bits:
    return simm16 % cpu[LONGEST_NOP] + 1


FILLERS = [
    Filler(sopp.S_NOP, _nop_states),
    Filler(V_NOP.e32),
    Filler(V_MOV_B32.e32, operands={"vdst": VGPRS[0], "src0": VGPRS[0]}),
]


def _which(simm16: Bits) -> Bits:
    """The number of a hardware register."""
    return simm16(5, 0)


def _covers_vskip(simm16: Bits) -> Bits:
    low, size = simm16(10, 6), simm16(15, 11) + 1
    return (_which(simm16) == _MODE) & (low <= _VSKIP_BIT) & (low + size > _VSKIP_BIT)


_SET, _GET = SETREG.names(_which), GETREG.names(_which)
_GET_MODE = GETREG.when(lambda simm16: _which(simm16) == _MODE)
_SET_TRAPSTS = SETREG.when(lambda simm16: _which(simm16) == _TRAPSTS)
_SET_VSKIP = SETREG.when(_covers_vskip)
_VECTOR = VALU | VMEM | DS | EXPORT
_RFE = instructions(sop1.S_RFE_B64, sop2.S_RFE_RESTORE_B64)
_WITH_M0 = MESSAGE | sopp.S_TTRACEDATA | GDS
_BY_M0 = VINTRP | interpolation.Interpolation | S_MOVREL | TO_LDS | those(ds.DS, lambda i: i.at_m0)

_WIDE = those(flat.FlatAccess, lambda each: each.element.vt.bits > 64) | those(
    buffer.BufferAccess, lambda each: each.element.vt.bits > 64
)
_WIDE_STORE = (_WIDE & MAY_STORE) - BUFFER.when(lambda soffset: soffset < _FIRST_CONSTANT)
_PART_OF_RESULT = (
    SDWA.when(lambda dst_sel: dst_sel != Part.DWORD.number)
    | instructions(E64).when(lambda op_sel: op_sel(3))
    | those(E64, lambda each: each.profile.byte_sel is not None).when(lambda op_sel: op_sel(2))
    | those(E64, lambda each: each.profile.writes_part).when(lambda op_sel: op_sel(2))
)
_ROW_SWAP = instructions(lanes.RowSwap)

W = WaitStates
# fmt: off
with let(requires=[MANUAL_WAIT_STATES]):
    REQUIRED = [
        W(_SET, _GET, 2, "s_setreg, then s_getreg of that register"),
        W(_SET, _SET, SETREG_STATES, "s_setreg, then s_setreg of that register"),
        W(sopc.S_SETVSKIP, _GET_MODE, 2, "s_setvskip, then s_getreg of MODE"),
        W(_SET_VSKIP, _VECTOR, 2, "s_setreg of MODE.vskip, then a vector instruction"),
        W(_SET_TRAPSTS, _RFE, 1, "s_setreg of TRAPSTS, then s_rfe", requires=[LATE_TRAP_STATUS]),
        W(VALU.writes(VCC), VALU.reads(SRC_VCCZ), 5, "VALU writes vcc, VALU reads vccz",
          overlap="unrelated"),
        W(VALU.writes(EXEC), VALU.reads(SRC_EXECZ), 5, "VALU writes exec, VALU reads execz",
          overlap="unrelated"),
        W(VALU.writes(SGPR), ONE_LANE.reads("src1"), 4, "VALU writes an SGPR that chooses a lane"),
        W(VALU.writes(VCC), DIV_FMAS, 4, "VALU writes vcc, then v_div_fmas"),
        W(VALU.writes(SGPR), VMEM.reads(), 5, "VALU writes an SGPR, VMEM reads it",
          requires=[LATE_VMEM_SOURCES]),
        W(VALU.writes(SGPR), SMEM.reads(), 4, "VALU writes an SGPR, SMEM reads it",
          requires=[LATE_SMEM_SOURCES]),
        W(VALU.writes(VGPR), DPP.reads(), 2, "VALU writes a VGPR, DPP reads it"),
        W(VALU.writes(EXEC), DPP, 5, "VALU writes exec, then DPP"),
        W(_WIDE_STORE.reads("vdata"), VALU.writes(VGPR, AGPR), WIDE_STORE_STATES,
          "a store of more than 64 bits, VALU overwrites its data"),
        W(SALU.writes(M0), _WITH_M0, 1, "SALU writes m0, then GDS, a message or s_ttracedata",
          requires=[LATE_M0_MESSAGES]),
        W(SALU.writes(M0), _BY_M0, 1, "SALU writes m0, then VINTRP, s_movrel or an LDS address",
          requires=[LATE_M0_INDEXES]),
        W(SALU.writes(M0), VALU.reads(LDS_DIRECT), 1, "SALU writes m0, VALU reads lds_direct",
          overlap="unrelated", requires=[LATE_M0_INDEXES]),
    ]

with let(requires=[OVERLAPPED_VALU]):
    FORWARDED = [
        W(VALU.writes(SGPR), VALU.reads("src0", "src1", "src2"), 2,
          "VALU writes an SGPR, VALU reads it"),
        W(VALU.writes(EXEC), READLANE | ONE_LANE, 4, "VALU writes exec, then an access to a lane"),
        W(VALU.writes(VGPR), READLANE.reads(), 1, "VALU writes a VGPR, v_readlane reads it"),
        W(TRANS.writes(VGPR), (VALU - TRANS).reads(), 1,
          "a transcendental's result, other VALU reads it"),
        W(_PART_OF_RESULT.writes(VGPR), VALU.touches(), 1,
          "VALU writes part of a VGPR by dst_sel or op_sel, VALU uses it"),
        W(VALU.writes(VGPR), _ROW_SWAP.reads(), 2, "VALU writes a VGPR, v_permlane_swap reads it"),
        W(CMPX, _ROW_SWAP, 4, "v_cmpx, then v_permlane_swap"),
    ]
# fmt: on


def _clause(of: InstructionGroup, kind: str) -> list[WaitStates]:
    """After a page fault a run of accesses is tried again from its start."""
    loads, others = of & MAY_LOAD, (SALU | _VECTOR | SMEM) - of

    def rule(first: _Side, second: _Side, cause: str) -> WaitStates:
        text = f"a run of {kind} instructions may be replayed, and {cause}"
        return W(first, second, 1, text, counting=others, lapses={of: _LONGEST_CLAUSE})

    return [
        rule(loads.reads(), of.writes(), "one overwrites another's source"),
        rule(loads.overwrites(), of, "the first overwrites its own source"),
        rule(loads, of.overwrites(), "the second overwrites its own source"),
        rule(loads.writes(), of & MAY_STORE, "a store may change what a load has read"),
    ]


with let(requires=[XNACK]):
    SCALAR_CLAUSES = _clause(SMEM, "SMEM")
    with let(requires=[MANUAL_WAIT_STATES]):
        VECTOR_CLAUSES = _clause(VMEM - CACHE_CONTROL, "VMEM")
