"""RDNA 3 brings matrix products, VOPD and VINTERP."""

from gpudsl import Changes

from ...formats.vector.dual_operations import SECOND_OPERATIONS
from ...formats.vector.packed_capabilities import *
from ...instructions.vinterp import *
from ...instructions.vop3p import *
from ...instructions.vopd import *
from ...instructions.wmma import *

# fmt: off
DUAL = {
    V_DUAL_FMAC_F32: 0x00, V_DUAL_FMAAK_F32: 0x01, V_DUAL_FMAMK_F32: 0x02, V_DUAL_MUL_F32: 0x03,
    V_DUAL_ADD_F32: 0x04, V_DUAL_SUB_F32: 0x05, V_DUAL_SUBREV_F32: 0x06,
    V_DUAL_MUL_DX9_ZERO_F32: 0x07, V_DUAL_MOV_B32: 0x08, V_DUAL_CNDMASK_B32: 0x09,
    V_DUAL_MAX_F32: 0x0A, V_DUAL_MIN_F32: 0x0B, V_DUAL_DOT2ACC_F32_F16: 0x0C,
    V_DUAL_DOT2ACC_F32_BF16: 0x0D,
    # X has four bits, so these can only be Y.
    V_DUAL_ADD_NC_U32: 0x10, V_DUAL_LSHLREV_B32: 0x11, V_DUAL_AND_B32: 0x12,
}

PACKED = Changes(
    gains=[INTERPOLATION_IN_VGPRS, DOT_SIGNS],
    sets=[SECOND_OPERATIONS([*DUAL])],
    added={
        # VOP3P
        V_DOT2_F32_BF16: 0x1A,
        # WMMA
        V_WMMA_F32_16X16X16_F16: 0x40, V_WMMA_F32_16X16X16_BF16: 0x41,
        V_WMMA_F16_16X16X16_F16: 0x42, V_WMMA_BF16_16X16X16_BF16: 0x43,
        V_WMMA_I32_16X16X16_IU8: 0x44, V_WMMA_I32_16X16X16_IU4: 0x45,
        # VINTERP
        V_INTERP_P10_F32_inreg: 0x00, V_INTERP_P2_F32_inreg: 0x01, V_INTERP_P10_F16_F32_inreg: 0x02,
        V_INTERP_P2_F16_F32_inreg: 0x03, V_INTERP_P10_RTZ_F16_F32_inreg: 0x04,
        V_INTERP_P2_RTZ_F16_F32_inreg: 0x05,
        **dict(DUAL.items()),
    },
    removed=[
        # VOP3P
        V_DOT2_I32_I16, V_DOT2_U32_U16,
        # Interpolation in VOP3
        V_INTERP_P1_F32_e64, V_INTERP_P2_F32_e64, V_INTERP_MOV_F32_e64, V_INTERP_P1LL_F16,
        V_INTERP_P1LV_F16, V_INTERP_P2_F16,
    ],
    renamed={V_DOT4_I32_I8: "v_dot4_i32_iu8", V_DOT8_I32_I4: "v_dot8_i32_iu4"},
)
