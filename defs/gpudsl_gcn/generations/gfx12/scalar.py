"""The scalar ALU and program control of gfx12."""

from gpudsl import Changes

from ...formats.scalar.capabilities import (
    HARDWARE_REGISTERS,
    MESSAGES,
    Names,
)
from ...instructions.sop1 import *
from ...instructions.sop2 import *
from ...instructions.sopk import *
from ...instructions.sopp import *
from ..gfx11 import scalar as gfx11
from ..tables import without

# fmt: off
_OF_THE_WAVE = {
    1: "MODE", 2: "STATUS", 4: "STATE_PRIV", 5: "GPR_ALLOC", 6: "LDS_ALLOC", 17: "EXCP_FLAG_PRIV",
    18: "EXCP_FLAG_USER", 19: "TRAP_CTRL", 20: "SCRATCH_BASE_LO", 21: "SCRATCH_BASE_HI",
    23: "HW_ID1", 24: "HW_ID2", 31: "DVGPR_ALLOC_LO", 32: "DVGPR_ALLOC_HI",
}
HWREGS: Names = {
    **{number: (f"WAVE_{name}", name) for number, name in _OF_THE_WAVE.items()},
    7: "IB_STS", 10: "PERF_SNAPSHOT_DATA", 11: "PERF_SNAPSHOT_PC_LO", 12: "PERF_SNAPSHOT_PC_HI",
    15: "PERF_SNAPSHOT_DATA1", 16: "PERF_SNAPSHOT_DATA2", 26: "WAVE_SCHED_MODE",
    29: "SHADER_CYCLES_LO", 30: "SHADER_CYCLES_HI",
}
MSGS = {**without(gfx11.MSGS, "STALL_WAVE_GEN", "HALT_WAVES"), 135: "RTN_GET_SE_AID_ID"}

SCALAR = Changes(
    sets=[HARDWARE_REGISTERS(HWREGS), MESSAGES(MSGS)],
    added={
        # SOP2
        S_MINIMUM_F32: 0x4F, S_MAXIMUM_F32: 0x50, S_MINIMUM_F16: 0x51, S_MAXIMUM_F16: 0x52,
        S_ADD_U64: 0x53, S_SUB_U64: 0x54, S_MUL_U64: 0x55,
        # SOP1
        S_BARRIER_SIGNAL: 0x4E, S_BARRIER_SIGNAL_ISFIRST: 0x4F, S_GET_BARRIER_STATE: 0x50,
        S_BARRIER_INIT: 0x51, S_BARRIER_JOIN: 0x52, S_ALLOC_VGPR: 0x53, S_SLEEP_VAR: 0x58,
        # SOPP
        S_BARRIER_WAIT: 0x14, S_BARRIER_LEAVE: 0x15, S_WAIT_LOADCNT: 0x40, S_WAIT_STORECNT: 0x41,
        S_WAIT_SAMPLECNT: 0x42, S_WAIT_BVHCNT: 0x43, S_WAIT_EXPCNT: 0x44, S_WAIT_DSCNT: 0x46,
        S_WAIT_KMCNT: 0x47, S_WAIT_LOADCNT_DSCNT: 0x48, S_WAIT_STORECNT_DSCNT: 0x49,
    },
    removed=[
        # SOPK
        *S_CMPK.values(),
        S_SUBVECTOR_LOOP_BEGIN, S_SUBVECTOR_LOOP_END, S_WAITCNT_VSCNT, S_WAITCNT_VMCNT,
        S_WAITCNT_EXPCNT, S_WAITCNT_LGKMCNT,
        # SOPP
        S_INST_PREFETCH, S_CBRANCH_CDBGSYS, S_CBRANCH_CDBGUSER, S_CBRANCH_CDBGSYS_OR_USER,
        S_CBRANCH_CDBGSYS_AND_USER, S_ENDPGM_ORDERED_PS_DONE, S_BARRIER,
    ],
    renamed={
        # SOP2
        S_ADD_U32: "s_add_co_u32", S_SUB_U32: "s_sub_co_u32", S_ADD_I32: "s_add_co_i32",
        S_SUB_I32: "s_sub_co_i32", S_ADDC_U32: "s_add_co_ci_u32", S_SUBB_U32: "s_sub_co_ci_u32",
        S_MIN_F32: "s_min_num_f32", S_MAX_F32: "s_max_num_f32", S_MIN_F16: "s_min_num_f16",
        S_MAX_F16: "s_max_num_f16", S_ADD_U64: "s_add_nc_u64", S_SUB_U64: "s_sub_nc_u64",
        # SOPK
        S_ADDK_I32: "s_addk_co_i32",
        # SOPP
        S_WAITCNT_DEPCTR: "s_wait_alu",
    },
)
