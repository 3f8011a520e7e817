"""RDNA's matrix products: 16 x 16 x 16, spread over the lanes of the wave."""

from gpudsl import v2i32, v4f32, v4i32, v8f32, v8i32

from ..formats.vector.wmma import WMMAInst
from ..types import v8bf16, v8f16, v16bf16, v16f16

V_WMMA_F32_16X16X16_F16 = WMMAInst(v16f16, v8f32, v4f32)
V_WMMA_F32_16X16X16_BF16 = WMMAInst(v16bf16, v8f32, v4f32)
V_WMMA_F16_16X16X16_F16 = WMMAInst(v16f16, v16f16, v8f16)
V_WMMA_BF16_16X16X16_BF16 = WMMAInst(v16bf16, v16bf16, v8bf16)
V_WMMA_I32_16X16X16_IU8 = WMMAInst(v4i32, v8i32, v4i32)
V_WMMA_I32_16X16X16_IU4 = WMMAInst(v2i32, v8i32, v4i32)
