"""The vector ALU of cdna3."""

from gpudsl import Changes

from ...formats.vector.capabilities import *
from ...instructions.small_floats import *
from ...instructions.vop1 import *
from ...instructions.vop2 import *
from ...instructions.vop3 import *

# fmt: off
VECTOR = Changes(
    gains=[WIDENING_MODIFIERS, FROM_FP8_CLAMP],
    added={
        # VOP1
        V_MOV_B64: 0x38, V_CVT_F32_FP8: 0x54, V_CVT_F32_BF8: 0x55, V_CVT_PK_F32_FP8: 0x56,
        V_CVT_PK_F32_BF8: 0x57,
        # VOP2
        V_FMAMK_F32: 0x17, V_FMAAK_F32: 0x18,
        # VOP3
        V_LSHL_ADD_U64: 0x208, V_CVT_PK_FP8_F32: 0x2A2, V_CVT_PK_BF8_F32: 0x2A3,
        V_CVT_SR_FP8_F32: 0x2A4, V_CVT_SR_BF8_F32: 0x2A5,
    },
    removed=[V_MAC_F32, V_MADMK_F32, V_MADAK_F32, V_MAD_LEGACY_F32, V_MAD_F32],
)
