"""CDNA 4 doubles the depth of its products, and brings scaled ones of 4 to 8 bits."""

from gpudsl import Changes

from ...formats.vector.packed_capabilities import FNUZ
from ...instructions.mfma import *
from ...instructions.vop3p import *

# fmt: off
_DEEPER = {
    V_MFMA_F32_16X16X32BF16: 0x35, V_MFMA_I32_16X16X64I8: 0x36, V_MFMA_F32_32X32X16BF16: 0x37,
    V_MFMA_I32_32X32X32I8: 0x38, V_MFMA_F32_16X16X32F16: 0x54, V_MFMA_F32_32X32X16F16: 0x55,
    V_SMFMAC_F32_16X16X64BF16: 0x39, V_SMFMAC_I32_16X16X128I8: 0x3A,
    V_SMFMAC_F32_16X16X128BF8BF8: 0x3B, V_SMFMAC_F32_16X16X128BF8FP8: 0x3C,
    V_SMFMAC_F32_16X16X128FP8BF8: 0x3D, V_SMFMAC_F32_16X16X128FP8FP8: 0x43,
    V_SMFMAC_F32_32X32X32BF16: 0x46, V_SMFMAC_I32_32X32X64I8: 0x47,
    V_SMFMAC_F32_32X32X64BF8BF8: 0x4B, V_SMFMAC_F32_32X32X64BF8FP8: 0x4E,
    V_SMFMAC_F32_32X32X64FP8BF8: 0x4F, V_SMFMAC_F32_32X32X64FP8FP8: 0x53,
    V_SMFMAC_F32_16X16X64F16: 0x5A, V_SMFMAC_F32_32X32X32F16: 0x5B,
}

PACKED = Changes(
    loses=[FNUZ],
    added={
        # VOP3P
        V_DOT2_F32_BF16: 0x1A, V_PK_MINIMUM3_F16: 0x1B, V_PK_MAXIMUM3_F16: 0x1C,
        V_MFMA_LD_SCALE_B32: 0x2C,
        # MFMA. A scaled one is the load of its scales, and then the product.
        V_MFMA_F32_16X16X128_F8F6F4: 0x2D, V_MFMA_SCALE_F32_16X16X128_F8F6F4: 0x2D,
        V_MFMA_F32_32X32X64_F8F6F4: 0x2E, V_MFMA_SCALE_F32_32X32X64_F8F6F4: 0x2E,
        **dict(_DEEPER.items()),
    },
    removed=[V_MFMA_F32_16X16X8XF32, V_MFMA_F32_32X32X4XF32],
    renamed={each: each.full_name() for each in _DEEPER},
)
