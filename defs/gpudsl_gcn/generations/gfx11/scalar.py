"""The scalar ALU and program control of gfx11."""

from gpudsl import Changes

from ...formats.scalar.capabilities import (
    BYTE_MESSAGES,
    HARDWARE_REGISTERS,
    MESSAGES,
    WAIT_COUNTERS,
    WAIT_REGISTER,
)
from ...instructions.sop1 import *
from ...instructions.sop2 import *
from ...instructions.sopc import *
from ...instructions.sopk import *
from ...instructions.sopp import *
from ..gfx10 import scalar as gfx10
from ..gfx10_3 import scalar as gfx10_3
from ..tables import without

# fmt: off
HWREGS = {
    **without(gfx10_3.HWREGS, "TBA_LO", "TBA_HI", "TMA_LO", "TMA_HI", "POPS_PACKER"),
    18: "PERF_SNAPSHOT_PC_LO", 19: "PERF_SNAPSHOT_PC_HI", 23: "HW_ID1", 27: "PERF_SNAPSHOT_DATA",
}
MSGS = {
    **without(
        gfx10.MSGS, "SAVEWAVE", "ORDERED_PS_DONE", "EARLY_PRIM_DEALLOC", "GET_DOORBELL", "GET_DDID"
    ),
    2: "HS_TESSFACTOR", 3: "DEALLOC_VGPRS", 128: "RTN_GET_DOORBELL", 129: "RTN_GET_DDID",
    130: "RTN_GET_TMA", 131: "RTN_GET_REALTIME", 132: "RTN_SAVE_WAVE", 133: "RTN_GET_TBA",
    134: "RTN_GET_TBA_TO_PC",
}

SCALAR = Changes(
    gains=[BYTE_MESSAGES],
    loses=[WAIT_REGISTER],
    sets=[
        HARDWARE_REGISTERS(HWREGS), MESSAGES(MSGS),
        WAIT_COUNTERS(lambda x: {"vmcnt": x(15, 10), "expcnt": x(2, 0), "lgkmcnt": x(9, 4)}),
    ],
    added={
        S_PACK_HL_B32_B16: 0x35,
        S_SENDMSG_RTN_B32: 0x4C, S_SENDMSG_RTN_B64: 0x4D,
        S_DELAY_ALU: 0x07, S_WAIT_EVENT: 0x0B,
    },
    removed=[S_FF0_I32_B32, S_FF0_I32_B64],
    renumbered={
        # SOP2
        S_ABSDIFF_I32: 0x06, S_LSHL_B32: 0x08, S_LSHL_B64: 0x09, S_LSHR_B32: 0x0A, S_LSHR_B64: 0x0B,
        S_ASHR_I32: 0x0C, S_ASHR_I64: 0x0D, S_LSHL1_ADD_U32: 0x0E, S_LSHL2_ADD_U32: 0x0F,
        S_LSHL3_ADD_U32: 0x10, S_LSHL4_ADD_U32: 0x11, S_MIN_I32: 0x12, S_MIN_U32: 0x13,
        S_MAX_I32: 0x14, S_MAX_U32: 0x15, S_AND_B32: 0x16, S_AND_B64: 0x17, S_OR_B32: 0x18,
        S_OR_B64: 0x19, S_XOR_B32: 0x1A, S_XOR_B64: 0x1B, S_NAND_B32: 0x1C, S_NAND_B64: 0x1D,
        S_NOR_B32: 0x1E, S_NOR_B64: 0x1F, S_XNOR_B32: 0x20, S_XNOR_B64: 0x21, S_ANDN2_B32: 0x22,
        S_ANDN2_B64: 0x23, S_ORN2_B32: 0x24, S_ORN2_B64: 0x25, S_BFE_U32: 0x26, S_BFE_I32: 0x27,
        S_BFE_U64: 0x28, S_BFE_I64: 0x29, S_BFM_B32: 0x2A, S_BFM_B64: 0x2B, S_MUL_I32: 0x2C,
        S_MUL_HI_U32: 0x2D, S_MUL_HI_I32: 0x2E, S_CSELECT_B32: 0x30, S_CSELECT_B64: 0x31,
        # SOPK
        S_GETREG_B32: 0x11, S_SETREG_B32: 0x12, S_SETREG_IMM32_B32: 0x13, S_CALL_B64: 0x14,
        S_SUBVECTOR_LOOP_BEGIN: 0x16, S_SUBVECTOR_LOOP_END: 0x17, S_WAITCNT_VSCNT: 0x18,
        S_WAITCNT_VMCNT: 0x19, S_WAITCNT_EXPCNT: 0x1A, S_WAITCNT_LGKMCNT: 0x1B,
        # SOP1
        S_MOV_B32: 0x00, S_MOV_B64: 0x01, S_CMOV_B32: 0x02, S_CMOV_B64: 0x03, S_BREV_B32: 0x04,
        S_BREV_B64: 0x05, S_FF1_I32_B32: 0x08, S_FF1_I32_B64: 0x09, S_FLBIT_I32_B32: 0x0A,
        S_FLBIT_I32_B64: 0x0B, S_FLBIT_I32: 0x0C, S_FLBIT_I32_I64: 0x0D, S_SEXT_I32_I8: 0x0E,
        S_SEXT_I32_I16: 0x0F, S_BITSET0_B32: 0x10, S_BITSET0_B64: 0x11, S_BITSET1_B32: 0x12,
        S_BITSET1_B64: 0x13, S_BITREPLICATE_B64_B32: 0x14, S_ABS_I32: 0x15, S_BCNT0_I32_B32: 0x16,
        S_BCNT0_I32_B64: 0x17, S_BCNT1_I32_B32: 0x18, S_BCNT1_I32_B64: 0x19, S_QUADMASK_B32: 0x1A,
        S_QUADMASK_B64: 0x1B, S_WQM_B32: 0x1C, S_WQM_B64: 0x1D, S_NOT_B32: 0x1E, S_NOT_B64: 0x1F,
        S_AND_SAVEEXEC_B32: 0x20, S_AND_SAVEEXEC_B64: 0x21, S_OR_SAVEEXEC_B32: 0x22,
        S_OR_SAVEEXEC_B64: 0x23, S_XOR_SAVEEXEC_B32: 0x24, S_XOR_SAVEEXEC_B64: 0x25,
        S_NAND_SAVEEXEC_B32: 0x26, S_NAND_SAVEEXEC_B64: 0x27, S_NOR_SAVEEXEC_B32: 0x28,
        S_NOR_SAVEEXEC_B64: 0x29, S_XNOR_SAVEEXEC_B32: 0x2A, S_ANDN1_SAVEEXEC_B32: 0x2C,
        S_ANDN1_SAVEEXEC_B64: 0x2D, S_ORN1_SAVEEXEC_B32: 0x2E, S_ORN1_SAVEEXEC_B64: 0x2F,
        S_ANDN2_SAVEEXEC_B32: 0x30, S_ANDN2_SAVEEXEC_B64: 0x31, S_ORN2_SAVEEXEC_B32: 0x32,
        S_ORN2_SAVEEXEC_B64: 0x33, S_ANDN1_WREXEC_B32: 0x34, S_ANDN1_WREXEC_B64: 0x35,
        S_ANDN2_WREXEC_B32: 0x36, S_ANDN2_WREXEC_B64: 0x37, S_MOVRELS_B32: 0x40,
        S_MOVRELS_B64: 0x41, S_MOVRELD_B32: 0x42, S_MOVRELD_B64: 0x43, S_MOVRELSD_2_B32: 0x44,
        S_GETPC_B64: 0x47, S_SETPC_B64: 0x48, S_SWAPPC_B64: 0x49, S_RFE_B64: 0x4A,
        # SOPC
        S_CMP_EQ_U64: 0x10, S_CMP_LG_U64: 0x11,
        # SOPP
        S_SETKILL: 0x01, S_SETHALT: 0x02, S_SLEEP: 0x03, S_INST_PREFETCH: 0x04, S_CLAUSE: 0x05,
        S_WAITCNT_DEPCTR: 0x08, S_WAITCNT: 0x09, S_WAIT_IDLE: 0x0A, S_TRAP: 0x10,
        S_ROUND_MODE: 0x11, S_DENORM_MODE: 0x12, S_BRANCH: 0x20, S_CBRANCH_SCC0: 0x21,
        S_CBRANCH_SCC1: 0x22, S_CBRANCH_VCCZ: 0x23, S_CBRANCH_VCCNZ: 0x24, S_CBRANCH_EXECZ: 0x25,
        S_CBRANCH_EXECNZ: 0x26, S_CBRANCH_CDBGSYS: 0x27, S_CBRANCH_CDBGUSER: 0x28,
        S_CBRANCH_CDBGSYS_OR_USER: 0x29, S_CBRANCH_CDBGSYS_AND_USER: 0x2A, S_ENDPGM: 0x30,
        S_ENDPGM_SAVED: 0x31, S_ENDPGM_ORDERED_PS_DONE: 0x32, S_WAKEUP: 0x34, S_SETPRIO: 0x35,
        S_SENDMSG: 0x36, S_SENDMSGHALT: 0x37, S_INCPERFLEVEL: 0x38, S_DECPERFLEVEL: 0x39,
        S_TTRACEDATA: 0x3A, S_TTRACEDATA_IMM: 0x3B, S_ICACHE_INV: 0x3C, S_BARRIER: 0x3D,
    },
    renamed={
        # SOP2
        S_ANDN2_B32: "s_and_not1_b32", S_ANDN2_B64: "s_and_not1_b64", S_ORN2_B32: "s_or_not1_b32",
        S_ORN2_B64: "s_or_not1_b64",
        # SOP1
        S_FF1_I32_B32: "s_ctz_i32_b32", S_FF1_I32_B64: "s_ctz_i32_b64",
        S_FLBIT_I32_B32: "s_clz_i32_u32", S_FLBIT_I32_B64: "s_clz_i32_u64",
        S_FLBIT_I32: "s_cls_i32", S_FLBIT_I32_I64: "s_cls_i32_i64",
        S_ANDN1_SAVEEXEC_B32: "s_and_not0_saveexec_b32",
        S_ANDN1_SAVEEXEC_B64: "s_and_not0_saveexec_b64",
        S_ORN1_SAVEEXEC_B32: "s_or_not0_saveexec_b32",
        S_ORN1_SAVEEXEC_B64: "s_or_not0_saveexec_b64",
        S_ANDN2_SAVEEXEC_B32: "s_and_not1_saveexec_b32",
        S_ANDN2_SAVEEXEC_B64: "s_and_not1_saveexec_b64",
        S_ORN2_SAVEEXEC_B32: "s_or_not1_saveexec_b32",
        S_ORN2_SAVEEXEC_B64: "s_or_not1_saveexec_b64", S_ANDN1_WREXEC_B32: "s_and_not0_wrexec_b32",
        S_ANDN1_WREXEC_B64: "s_and_not0_wrexec_b64", S_ANDN2_WREXEC_B32: "s_and_not1_wrexec_b32",
        S_ANDN2_WREXEC_B64: "s_and_not1_wrexec_b64",
        # SOPP
        S_INST_PREFETCH: "s_set_inst_prefetch_distance",
    },
)
