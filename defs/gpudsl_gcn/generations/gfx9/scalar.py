"""The scalar ALU and program control of gfx9."""

from gpudsl import Changes, concat

from ...formats.scalar.capabilities import (
    HARDWARE_REGISTERS,
    MESSAGES,
    SYSTEM_OPERATIONS,
    WAIT_COUNTERS,
)
from ...instructions.sop1 import *
from ...instructions.sop2 import *
from ...instructions.sopk import *
from ...instructions.sopp import *
from ..gfx6 import scalar as gfx6
from ..gfx8 import scalar as gfx8
from ..tables import without

# fmt: off
HWREGS = {**gfx6.HWREGS, 15: "SH_MEM_BASES", 16: "TBA_LO", 17: "TBA_HI", 18: "TMA_LO", 19: "TMA_HI"}
MSGS = {
    **gfx8.MSGS, 5: "STALL_WAVE_GEN", 6: "HALT_WAVES", 7: "ORDERED_PS_DONE",
    8: "EARLY_PRIM_DEALLOC", 9: "GS_ALLOC_REQ", 10: "GET_DOORBELL",
}

SCALAR = Changes(
    sets=[
        HARDWARE_REGISTERS(HWREGS), MESSAGES(MSGS),
        SYSTEM_OPERATIONS(without(gfx6.SYSMSG_OPS, "HOST_TRAP_ACK")),
        WAIT_COUNTERS(
            lambda x: {"vmcnt": concat(x(15, 14), x(3, 0)), "expcnt": x(6, 4), "lgkmcnt": x(11, 8)}
        ),
    ],
    added={
        # SOP2
        S_MUL_HI_U32: 0x2C, S_MUL_HI_I32: 0x2D, S_LSHL1_ADD_U32: 0x2E, S_LSHL2_ADD_U32: 0x2F,
        S_LSHL3_ADD_U32: 0x30, S_LSHL4_ADD_U32: 0x31, S_PACK_LL_B32_B16: 0x32,
        S_PACK_LH_B32_B16: 0x33, S_PACK_HH_B32_B16: 0x34,
        # SOPK
        S_CALL_B64: 0x15,
        # SOP1
        S_ANDN1_SAVEEXEC_B64: 0x33, S_ORN1_SAVEEXEC_B64: 0x34, S_ANDN1_WREXEC_B64: 0x35,
        S_ANDN2_WREXEC_B64: 0x36, S_BITREPLICATE_B64_B32: 0x37,
        # SOPP
        S_ENDPGM_ORDERED_PS_DONE: 0x1E,
    },
)
