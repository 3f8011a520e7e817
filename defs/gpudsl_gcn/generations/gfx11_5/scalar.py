"""The scalar ALU and program control of gfx11.5."""

from gpudsl import Changes

from ...instructions.sop1 import *
from ...instructions.sop2 import *
from ...instructions.sopc import *
from ..tables import in_order

# fmt: off
SCALAR = Changes(
    added={
        # SOP2
        S_ADD_F32: 0x40, S_SUB_F32: 0x41, S_MIN_F32: 0x42, S_MAX_F32: 0x43, S_MUL_F32: 0x44,
        S_FMAAK_F32: 0x45, S_FMAMK_F32: 0x46, S_FMAC_F32: 0x47, S_CVT_PK_RTZ_F16_F32: 0x48,
        S_ADD_F16: 0x49, S_SUB_F16: 0x4A, S_MIN_F16: 0x4B, S_MAX_F16: 0x4C, S_MUL_F16: 0x4D,
        S_FMAC_F16: 0x4E,
        # SOP1
        S_CEIL_F32: 0x60, S_FLOOR_F32: 0x61, S_TRUNC_F32: 0x62, S_RNDNE_F32: 0x63,
        S_CVT_F32_I32: 0x64, S_CVT_F32_U32: 0x65, S_CVT_I32_F32: 0x66, S_CVT_U32_F32: 0x67,
        S_CVT_F16_F32: 0x68, S_CVT_F32_F16: 0x69, S_CVT_HI_F32_F16: 0x6A, S_CEIL_F16: 0x6B,
        S_FLOOR_F16: 0x6C, S_TRUNC_F16: 0x6D, S_RNDNE_F16: 0x6E,
        # SOPC
        **in_order(S_CMP_F32, first=0x41),
        **in_order(S_CMP_F16, first=0x51),
    },
)
