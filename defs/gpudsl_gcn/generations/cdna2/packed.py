"""CDNA 2 brings pairs of f32, matrices in VGPRs, and products of f64."""

from gpudsl import Changes

from ...formats.vector.packed_capabilities import *
from ...instructions.mfma import *
from ...instructions.vop3p import *

# fmt: off
PACKED = Changes(
    gains=[MATRICES_IN_VGPRS, MATRIX_SCALAR_SOURCES],
    added={
        # VOP1
        V_ACCVGPR_MOV_B32: 0x52,
        # VOP3P
        V_PK_FMA_F32: 0x30, V_PK_MUL_F32: 0x31, V_PK_ADD_F32: 0x32, V_PK_MOV_B32: 0x33,
        # MFMA
        V_MFMA_F32_32X32X4BF16_1K: 0x63, V_MFMA_F32_16X16X4BF16_1K: 0x64,
        V_MFMA_F32_4X4X4BF16_1K: 0x65, V_MFMA_F32_32X32X8BF16_1K: 0x66,
        V_MFMA_F32_16X16X16BF16_1K: 0x67, V_MFMA_F64_16X16X4F64: 0x6E, V_MFMA_F64_4X4X4F64: 0x6F,
    },
)
