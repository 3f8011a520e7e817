"""VOP3P, the matrix instructions, VOPD and interpolation on gfx11."""

from gpudsl import Changes

from ...formats.vector.packed_capabilities import *
from ...instructions.vinterp import *
from ...instructions.vop3p import *
from ...instructions.vopd import *
from ...instructions.wmma import *

# fmt: off
PACKED = Changes(
    gains=[FLOAT_DOT_OP_SEL, INTERPOLATION_IN_VGPRS],
    sets=[VOP3P_TAG(0b110011000)],
    added={
        # VOP3P
        V_DOT2_F32_F16: 0x13, V_DOT4_I32_I8: 0x16, V_DOT4_U32_U8: 0x17, V_DOT8_I32_I4: 0x18,
        V_DOT8_U32_U4: 0x19, V_DOT2_F32_BF16: 0x1A, V_FMA_MIX_F32: 0x20, V_FMA_MIXLO_F16: 0x21,
        V_FMA_MIXHI_F16: 0x22,
        # WMMA
        V_WMMA_F32_16X16X16_F16: 0x40, V_WMMA_F32_16X16X16_BF16: 0x41,
        V_WMMA_F16_16X16X16_F16: 0x42, V_WMMA_BF16_16X16X16_BF16: 0x43,
        V_WMMA_I32_16X16X16_IU8: 0x44, V_WMMA_I32_16X16X16_IU4: 0x45,
        # VOPD
        V_DUAL_FMAC_F32: 0x00, V_DUAL_FMAAK_F32: 0x01, V_DUAL_FMAMK_F32: 0x02, V_DUAL_MUL_F32: 0x03,
        V_DUAL_ADD_F32: 0x04, V_DUAL_SUB_F32: 0x05, V_DUAL_SUBREV_F32: 0x06,
        V_DUAL_MUL_DX9_ZERO_F32: 0x07, V_DUAL_MOV_B32: 0x08, V_DUAL_CNDMASK_B32: 0x09,
        V_DUAL_MAX_F32: 0x0A, V_DUAL_MIN_F32: 0x0B, V_DUAL_DOT2ACC_F32_F16: 0x0C,
        V_DUAL_DOT2ACC_F32_BF16: 0x0D,
        # VINTERP
        V_INTERP_P10_F32_inreg: 0x00, V_INTERP_P2_F32_inreg: 0x01, V_INTERP_P10_F16_F32_inreg: 0x02,
        V_INTERP_P2_F16_F32_inreg: 0x03, V_INTERP_P10_RTZ_F16_F32_inreg: 0x04,
        V_INTERP_P2_RTZ_F16_F32_inreg: 0x05,
    },
    removed=[
        # VOP3P
        V_MAD_MIX_F32, V_MAD_MIXLO_F16, V_MAD_MIXHI_F16,
        # Interpolation in VOP3
        V_INTERP_P1_F32_e64, V_INTERP_P2_F32_e64, V_INTERP_MOV_F32_e64, V_INTERP_P1LL_F16,
        V_INTERP_P1LV_F16, V_INTERP_P2_F16, V_INTERP_P2_F16_gfx9,
    ],
    renamed={V_DOT4_I32_I8: "v_dot4_i32_iu8", V_DOT8_I32_I4: "v_dot8_i32_iu4"},
)
