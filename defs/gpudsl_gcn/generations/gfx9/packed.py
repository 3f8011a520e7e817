"""Vega brings VOP3P."""

from gpudsl import Changes

from ...formats.vector.packed_capabilities import *
from ...instructions.vinterp import *
from ...instructions.vop3p import *

# fmt: off
PACKED = Changes(
    gains=[DOT_OP_SEL],
    added={
        # VOP3P. A processor has one of the two kinds of mixed multiply-add, or neither.
        V_PK_MAD_I16: 0x00, V_PK_MUL_LO_U16: 0x01, V_PK_ADD_I16: 0x02, V_PK_SUB_I16: 0x03,
        V_PK_LSHLREV_B16: 0x04, V_PK_LSHRREV_B16: 0x05, V_PK_ASHRREV_I16: 0x06, V_PK_MAX_I16: 0x07,
        V_PK_MIN_I16: 0x08, V_PK_MAD_U16: 0x09, V_PK_ADD_U16: 0x0A, V_PK_SUB_U16: 0x0B,
        V_PK_MAX_U16: 0x0C, V_PK_MIN_U16: 0x0D, V_PK_FMA_F16: 0x0E, V_PK_ADD_F16: 0x0F,
        V_PK_MUL_F16: 0x10, V_PK_MIN_F16: 0x11, V_PK_MAX_F16: 0x12,
        V_MAD_MIX_F32: 0x20, V_MAD_MIXLO_F16: 0x21, V_MAD_MIXHI_F16: 0x22,
        V_FMA_MIX_F32: 0x20, V_FMA_MIXLO_F16: 0x21, V_FMA_MIXHI_F16: 0x22,
        # Interpolation in VOP3
        V_INTERP_P2_F16_gfx9: 0x277,
    },
    renamed={V_INTERP_P2_F16: "v_interp_p2_legacy_f16", V_INTERP_P2_F16_gfx9: "v_interp_p2_f16"},
    keeps_old_names=False,
)
