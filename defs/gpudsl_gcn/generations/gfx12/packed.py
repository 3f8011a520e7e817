"""RDNA 4 holds each matrix once, and brings sparse products and 8-bit floats."""

from gpudsl import Changes

from ...formats.vector.packed_capabilities import *
from ...instructions.vop3p import *
from ...instructions.vopd import *
from ...instructions.wmma import *

# fmt: off
PACKED = Changes(
    gains=[DUAL_MOVES_ANY_BANK],
    added={
        # VOP3P
        V_PK_MINIMUM_F16: 0x1D, V_PK_MAXIMUM_F16: 0x1E, V_DOT4_F32_FP8_BF8: 0x24,
        V_DOT4_F32_BF8_FP8: 0x25, V_DOT4_F32_FP8_FP8: 0x26, V_DOT4_F32_BF8_BF8: 0x27,
        # WMMA
        V_WMMA_F32_16X16X16_F16_gfx12: 0x40, V_WMMA_F32_16X16X16_BF16_gfx12: 0x41,
        V_WMMA_F16_16X16X16_F16_gfx12: 0x42, V_WMMA_BF16_16X16X16_BF16_gfx12: 0x43,
        V_WMMA_I32_16X16X16_IU8_gfx12: 0x44, V_WMMA_I32_16X16X16_IU4_gfx12: 0x45,
        V_WMMA_F32_16X16X16_FP8_FP8: 0x46, V_WMMA_F32_16X16X16_FP8_BF8: 0x47,
        V_WMMA_F32_16X16X16_BF8_FP8: 0x48, V_WMMA_F32_16X16X16_BF8_BF8: 0x49,
        V_WMMA_I32_16X16X32_IU4: 0x4A,
        # SWMMAC
        V_SWMMAC_F32_16X16X32_F16: 0x50, V_SWMMAC_F32_16X16X32_BF16: 0x51,
        V_SWMMAC_F16_16X16X32_F16: 0x52, V_SWMMAC_BF16_16X16X32_BF16: 0x53,
        V_SWMMAC_I32_16X16X32_IU8: 0x54, V_SWMMAC_I32_16X16X32_IU4: 0x55,
        V_SWMMAC_I32_16X16X64_IU4: 0x56, V_SWMMAC_F32_16X16X32_FP8_FP8: 0x57,
        V_SWMMAC_F32_16X16X32_FP8_BF8: 0x58, V_SWMMAC_F32_16X16X32_BF8_FP8: 0x59,
        V_SWMMAC_F32_16X16X32_BF8_BF8: 0x5A,
    },
    removed=[
        V_WMMA_F32_16X16X16_F16, V_WMMA_F32_16X16X16_BF16, V_WMMA_F16_16X16X16_F16,
        V_WMMA_BF16_16X16X16_BF16, V_WMMA_I32_16X16X16_IU8, V_WMMA_I32_16X16X16_IU4,
    ],
    renumbered={V_PK_MIN_F16: 0x1B, V_PK_MAX_F16: 0x1C},
    renamed={
        V_PK_MIN_F16: "v_pk_min_num_f16", V_PK_MAX_F16: "v_pk_max_num_f16",
        V_DUAL_MIN_F32: "v_dual_min_num_f32", V_DUAL_MAX_F32: "v_dual_max_num_f32",
    },
    aliases={V_DUAL_MIN_F32: [], V_DUAL_MAX_F32: []},
)
