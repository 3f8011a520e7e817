"""RDNA 1 moves VOP3P and the interpolations. Only some processors have the dot products."""

from gpudsl import Changes

from ...formats.vector.packed_capabilities import *
from ...instructions.vinterp import *
from ...instructions.vop3p import *

# fmt: off
PACKED = Changes(
    sets=[VOP3P_TAG(0b110011000)],
    added={
        V_DOT2_F32_F16: 0x13, V_DOT2_I32_I16: 0x14, V_DOT2_U32_U16: 0x15, V_DOT4_I32_I8: 0x16,
        V_DOT4_U32_U8: 0x17, V_DOT8_I32_I4: 0x18, V_DOT8_U32_U4: 0x19,
    },
    removed=[V_MAD_MIX_F32, V_MAD_MIXLO_F16, V_MAD_MIXHI_F16, V_INTERP_P2_F16_gfx9],
    renumbered={
        V_INTERP_P1_F32_e64: 0x200, V_INTERP_P2_F32_e64: 0x201, V_INTERP_MOV_F32_e64: 0x202,
        V_INTERP_P1LL_F16: 0x342, V_INTERP_P1LV_F16: 0x343, V_INTERP_P2_F16: 0x35A,
    },
    renamed={V_INTERP_P2_F16: "v_interp_p2_f16"},
    keeps_old_names=False,
)
