"""The scalar ALU and program control of gfx10."""

from gpudsl import Changes, concat

from ...formats.scalar.capabilities import (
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
from ..gfx9 import scalar as gfx9
from ..tables import in_order, without

# fmt: off
HWREGS = {
    **without(gfx9.HWREGS, "HW_ID"), 20: "FLAT_SCR_LO", 21: "FLAT_SCR_HI", 22: "XNACK_MASK",
    23: ("HW_ID1", "HW_ID"), 24: "HW_ID2", 25: "POPS_PACKER",
}
MSGS = {**gfx9.MSGS, 11: "GET_DDID"}

SCALAR = Changes(
    gains=[WAIT_REGISTER],
    sets=[
        HARDWARE_REGISTERS(HWREGS), MESSAGES(MSGS),
        WAIT_COUNTERS(
            lambda x: {"vmcnt": concat(x(15, 14), x(3, 0)), "expcnt": x(6, 4), "lgkmcnt": x(13, 8)}
        ),
    ],
    added={
        # SOPK
        S_VERSION: 0x01, S_WAITCNT_VSCNT: 0x17, S_WAITCNT_VMCNT: 0x18, S_WAITCNT_EXPCNT: 0x19,
        S_WAITCNT_LGKMCNT: 0x1A, S_SUBVECTOR_LOOP_BEGIN: 0x1B, S_SUBVECTOR_LOOP_END: 0x1C,
        # SOP1
        S_AND_SAVEEXEC_B32: 0x3C, S_OR_SAVEEXEC_B32: 0x3D, S_XOR_SAVEEXEC_B32: 0x3E,
        S_ANDN2_SAVEEXEC_B32: 0x3F, S_ORN2_SAVEEXEC_B32: 0x40, S_NAND_SAVEEXEC_B32: 0x41,
        S_NOR_SAVEEXEC_B32: 0x42, S_XNOR_SAVEEXEC_B32: 0x43, S_ANDN1_SAVEEXEC_B32: 0x44,
        S_ORN1_SAVEEXEC_B32: 0x45, S_ANDN1_WREXEC_B32: 0x46, S_ANDN2_WREXEC_B32: 0x47,
        S_MOVRELSD_2_B32: 0x49,
        # SOPP
        S_CODE_END: 0x1F, S_INST_PREFETCH: 0x20, S_CLAUSE: 0x21, S_WAIT_IDLE: 0x22,
        S_WAITCNT_DEPCTR: 0x23, S_ROUND_MODE: 0x24, S_DENORM_MODE: 0x25, S_TTRACEDATA_IMM: 0x28,
    },
    removed=[
        # SOP2
        S_CBRANCH_G_FORK, S_RFE_RESTORE_B64,
        # SOPK
        S_CBRANCH_I_FORK,
        # SOP1
        S_CBRANCH_JOIN, S_SET_GPR_IDX_IDX,
        # SOPC
        S_SETVSKIP, S_SET_GPR_IDX_ON,
        # SOPP
        S_SET_GPR_IDX_OFF, S_SET_GPR_IDX_MODE,
    ],
    renumbered={
        # SOP2
        S_AND_B32: 0x0E, S_AND_B64: 0x0F, S_OR_B32: 0x10, S_OR_B64: 0x11, S_XOR_B32: 0x12,
        S_XOR_B64: 0x13, S_ANDN2_B32: 0x14, S_ANDN2_B64: 0x15, S_ORN2_B32: 0x16, S_ORN2_B64: 0x17,
        S_NAND_B32: 0x18, S_NAND_B64: 0x19, S_NOR_B32: 0x1A, S_NOR_B64: 0x1B, S_XNOR_B32: 0x1C,
        S_XNOR_B64: 0x1D, S_LSHL_B32: 0x1E, S_LSHL_B64: 0x1F, S_LSHR_B32: 0x20, S_LSHR_B64: 0x21,
        S_ASHR_I32: 0x22, S_ASHR_I64: 0x23, S_BFM_B32: 0x24, S_BFM_B64: 0x25, S_MUL_I32: 0x26,
        S_BFE_U32: 0x27, S_BFE_I32: 0x28, S_BFE_U64: 0x29, S_BFE_I64: 0x2A, S_ABSDIFF_I32: 0x2C,
        S_MUL_HI_U32: 0x35, S_MUL_HI_I32: 0x36,
        # SOPK
        S_CMOVK_I32: 0x02,
        **in_order(S_CMPK, first=0x03),
        S_ADDK_I32: 0x0F, S_MULK_I32: 0x10, S_GETREG_B32: 0x12, S_SETREG_B32: 0x13,
        S_SETREG_IMM32_B32: 0x15, S_CALL_B64: 0x16,
        # SOP1
        S_MOV_B32: 0x03, S_MOV_B64: 0x04, S_CMOV_B32: 0x05, S_CMOV_B64: 0x06, S_NOT_B32: 0x07,
        S_NOT_B64: 0x08, S_WQM_B32: 0x09, S_WQM_B64: 0x0A, S_BREV_B32: 0x0B, S_BREV_B64: 0x0C,
        S_BCNT0_I32_B32: 0x0D, S_BCNT0_I32_B64: 0x0E, S_BCNT1_I32_B32: 0x0F, S_BCNT1_I32_B64: 0x10,
        S_FF0_I32_B32: 0x11, S_FF0_I32_B64: 0x12, S_FF1_I32_B32: 0x13, S_FF1_I32_B64: 0x14,
        S_FLBIT_I32_B32: 0x15, S_FLBIT_I32_B64: 0x16, S_FLBIT_I32: 0x17, S_FLBIT_I32_I64: 0x18,
        S_SEXT_I32_I8: 0x19, S_SEXT_I32_I16: 0x1A, S_BITSET0_B32: 0x1B, S_BITSET0_B64: 0x1C,
        S_BITSET1_B32: 0x1D, S_BITSET1_B64: 0x1E, S_GETPC_B64: 0x1F, S_SETPC_B64: 0x20,
        S_SWAPPC_B64: 0x21, S_RFE_B64: 0x22, S_AND_SAVEEXEC_B64: 0x24, S_OR_SAVEEXEC_B64: 0x25,
        S_XOR_SAVEEXEC_B64: 0x26, S_ANDN2_SAVEEXEC_B64: 0x27, S_ORN2_SAVEEXEC_B64: 0x28,
        S_NAND_SAVEEXEC_B64: 0x29, S_NOR_SAVEEXEC_B64: 0x2A, S_XNOR_SAVEEXEC_B64: 0x2B,
        S_QUADMASK_B32: 0x2C, S_QUADMASK_B64: 0x2D, S_MOVRELS_B32: 0x2E, S_MOVRELS_B64: 0x2F,
        S_MOVRELD_B32: 0x30, S_MOVRELD_B64: 0x31, S_ABS_I32: 0x34, S_ANDN1_SAVEEXEC_B64: 0x37,
        S_ORN1_SAVEEXEC_B64: 0x38, S_ANDN1_WREXEC_B64: 0x39, S_ANDN2_WREXEC_B64: 0x3A,
        S_BITREPLICATE_B64_B32: 0x3B,
    },
)
