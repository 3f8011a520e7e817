"""The scalar ALU and program control of gfx12.5."""

from gpudsl import Changes

from ...formats.scalar.capabilities import (
    HARDWARE_REGISTERS,
    MESSAGES,
)
from ...instructions.sop1 import *
from ...instructions.sopk import *
from ...instructions.sopp import *
from ..gfx12 import scalar as gfx12

# fmt: off
HWREGS = {**gfx12.HWREGS, 28: "IB_STS2", 33: "XNACK_STATE_PRIV", 34: "XNACK_MASK"}
MSGS = {**gfx12.MSGS, 10: "SAVEWAVE_HAS_TDM", 136: "RTN_GET_CLUSTER_BARRIER_STATE"}

SCALAR = Changes(
    sets=[HARDWARE_REGISTERS(HWREGS), MESSAGES(MSGS)],
    added={
        # SOP1
        S_GET_SHADER_CYCLES_U64: 0x06, S_ADD_PC_I64: 0x4B, S_WAKEUP_BARRIER: 0x57,
        # SOPP
        S_MONITOR_SLEEP: 0x04, S_SET_VGPR_MSB: 0x06, S_SETPRIO_INC_WG: 0x3E, S_WAIT_XCNT: 0x45,
        S_WAIT_ASYNCCNT: 0x4A, S_WAIT_TENSORCNT: 0x4B,
    },
    removed=[S_SETKILL, S_WAITCNT, S_WAIT_EVENT, S_WAIT_SAMPLECNT, S_WAIT_BVHCNT, S_WAIT_EXPCNT],
    renamed={
        S_CALL_B64: "s_call_i64",
        S_GETPC_B64: "s_get_pc_i64", S_SETPC_B64: "s_set_pc_i64", S_SWAPPC_B64: "s_swap_pc_i64",
        S_RFE_B64: "s_rfe_i64",
    },
)
