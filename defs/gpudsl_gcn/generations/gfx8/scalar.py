"""The scalar ALU and program control of gfx8."""

from gpudsl import Changes

from ...formats.scalar.capabilities import MESSAGES
from ...instructions.sop1 import *
from ...instructions.sop2 import *
from ...instructions.sopc import *
from ...instructions.sopk import *
from ...instructions.sopp import *
from ..gfx6 import scalar as gfx6
from ..tables import in_order

# fmt: off
MSGS = {**gfx6.MSGS, 4: "SAVEWAVE"}

SCALAR = Changes(
    sets=[MESSAGES(MSGS)],
    added={
        # SOP2
        S_RFE_RESTORE_B64: 0x2B,
        # SOP1
        S_SET_GPR_IDX_IDX: 0x32,
        # SOPC
        S_SET_GPR_IDX_ON: 0x11, S_CMP_EQ_U64: 0x12, S_CMP_LG_U64: 0x13,
        # SOPP
        S_WAKEUP: 0x03, S_ENDPGM_SAVED: 0x1B, S_SET_GPR_IDX_OFF: 0x1C, S_SET_GPR_IDX_MODE: 0x1D,
    },
    renumbered={
        # SOP2
        S_AND_B32: 0x0C, S_AND_B64: 0x0D, S_OR_B32: 0x0E, S_OR_B64: 0x0F, S_XOR_B32: 0x10,
        S_XOR_B64: 0x11, S_ANDN2_B32: 0x12, S_ANDN2_B64: 0x13, S_ORN2_B32: 0x14, S_ORN2_B64: 0x15,
        S_NAND_B32: 0x16, S_NAND_B64: 0x17, S_NOR_B32: 0x18, S_NOR_B64: 0x19, S_XNOR_B32: 0x1A,
        S_XNOR_B64: 0x1B, S_LSHL_B32: 0x1C, S_LSHL_B64: 0x1D, S_LSHR_B32: 0x1E, S_LSHR_B64: 0x1F,
        S_ASHR_I32: 0x20, S_ASHR_I64: 0x21, S_BFM_B32: 0x22, S_BFM_B64: 0x23, S_MUL_I32: 0x24,
        S_BFE_U32: 0x25, S_BFE_I32: 0x26, S_BFE_U64: 0x27, S_BFE_I64: 0x28, S_CBRANCH_G_FORK: 0x29,
        S_ABSDIFF_I32: 0x2A,
        # SOPK
        S_CMOVK_I32: 0x01,
        **in_order(S_CMPK, first=0x02),
        S_ADDK_I32: 0x0E, S_MULK_I32: 0x0F, S_CBRANCH_I_FORK: 0x10, S_GETREG_B32: 0x11,
        S_SETREG_B32: 0x12, S_SETREG_IMM32_B32: 0x14,
        # SOP1
        S_MOV_B32: 0x00, S_MOV_B64: 0x01, S_CMOV_B32: 0x02, S_CMOV_B64: 0x03, S_NOT_B32: 0x04,
        S_NOT_B64: 0x05, S_WQM_B32: 0x06, S_WQM_B64: 0x07, S_BREV_B32: 0x08, S_BREV_B64: 0x09,
        S_BCNT0_I32_B32: 0x0A, S_BCNT0_I32_B64: 0x0B, S_BCNT1_I32_B32: 0x0C, S_BCNT1_I32_B64: 0x0D,
        S_FF0_I32_B32: 0x0E, S_FF0_I32_B64: 0x0F, S_FF1_I32_B32: 0x10, S_FF1_I32_B64: 0x11,
        S_FLBIT_I32_B32: 0x12, S_FLBIT_I32_B64: 0x13, S_FLBIT_I32: 0x14, S_FLBIT_I32_I64: 0x15,
        S_SEXT_I32_I8: 0x16, S_SEXT_I32_I16: 0x17, S_BITSET0_B32: 0x18, S_BITSET0_B64: 0x19,
        S_BITSET1_B32: 0x1A, S_BITSET1_B64: 0x1B, S_GETPC_B64: 0x1C, S_SETPC_B64: 0x1D,
        S_SWAPPC_B64: 0x1E, S_RFE_B64: 0x1F, S_AND_SAVEEXEC_B64: 0x20, S_OR_SAVEEXEC_B64: 0x21,
        S_XOR_SAVEEXEC_B64: 0x22, S_ANDN2_SAVEEXEC_B64: 0x23, S_ORN2_SAVEEXEC_B64: 0x24,
        S_NAND_SAVEEXEC_B64: 0x25, S_NOR_SAVEEXEC_B64: 0x26, S_XNOR_SAVEEXEC_B64: 0x27,
        S_QUADMASK_B32: 0x28, S_QUADMASK_B64: 0x29, S_MOVRELS_B32: 0x2A, S_MOVRELS_B64: 0x2B,
        S_MOVRELD_B32: 0x2C, S_MOVRELD_B64: 0x2D, S_CBRANCH_JOIN: 0x2E, S_ABS_I32: 0x30,
    },
)
