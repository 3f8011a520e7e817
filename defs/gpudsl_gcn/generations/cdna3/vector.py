"""The vector ALU of cdna3."""

from gpudsl import Changes

from ...formats.vector.capabilities import *
from ...instructions.vop1 import *
from ...instructions.vop2 import *
from ...instructions.vop3 import *

# fmt: off
VECTOR = Changes(
    gains=[PACKED_SUMS_IN_VOP3, DPP_PACKED_FMAC],
    added={
        # VOP1
        V_MOV_B64: 0x38, V_CVT_F32_FP8: 0x54, V_CVT_F32_BF8: 0x55, V_CVT_PK_F32_FP8: 0x56,
        V_CVT_PK_F32_BF8: 0x57,
        # VOP2
        V_FMAC_F64: 0x04, V_FMAMK_F32: 0x17, V_FMAAK_F32: 0x18, V_DOT2C_F32_F16: 0x37,
        V_DOT2C_I32_I16: 0x38, V_DOT4C_I32_I8: 0x39, V_DOT8C_I32_I4: 0x3A, V_FMAC_F32: 0x3B,
        V_PK_FMAC_F16: 0x3C, V_XNOR_B32: 0x3D,
        # VOP3
        V_LSHL_ADD_U64: 0x208, V_CVT_PK_FP8_F32: 0x2A2, V_CVT_PK_BF8_F32: 0x2A3,
        V_CVT_SR_FP8_F32: 0x2A4, V_CVT_SR_BF8_F32: 0x2A5,
    },
    removed=[V_MAC_F32, V_MADMK_F32, V_MADAK_F32, V_MAD_LEGACY_F32, V_MAD_F32],
    renumbered={V_MUL_LEGACY_F32: 0x2A1},
)
