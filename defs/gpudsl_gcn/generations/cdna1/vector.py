"""The vector ALU of cdna1."""

from gpudsl import Changes

from ...formats.vector.capabilities import *
from ...instructions.vop2 import *

# fmt: off
VECTOR = Changes(
    gains=[PACKED_SUMS_IN_VOP3, SDWA_PACKED_FMAC, DPP_PACKED_FMAC],
    added={
        # VOP2
        V_DOT2C_F32_F16: 0x37, V_DOT2C_I32_I16: 0x38, V_DOT4C_I32_I8: 0x39, V_DOT8C_I32_I4: 0x3A,
        V_PK_FMAC_F16: 0x3C,
    },
)
