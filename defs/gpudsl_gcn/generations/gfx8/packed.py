"""VOP3P, the matrix instructions, VOPD and interpolation on gfx8."""

from gpudsl import Changes

from ...instructions.vinterp import *

# fmt: off
PACKED = Changes(
    added={
        # Interpolation in VOP3
        V_INTERP_P1_F32_e64: 0x270, V_INTERP_P2_F32_e64: 0x271, V_INTERP_MOV_F32_e64: 0x272,
        V_INTERP_P1LL_F16: 0x274, V_INTERP_P1LV_F16: 0x275, V_INTERP_P2_F16: 0x276,
    },
)
