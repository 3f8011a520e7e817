"""Vega 20 brings dot products."""

from gpudsl import Changes

from ...instructions.vop3p import *

# fmt: off
PACKED = Changes(
    added={
        V_DOT2_F32_F16: 0x23, V_DOT2_I32_I16: 0x26, V_DOT2_U32_U16: 0x27, V_DOT4_I32_I8: 0x28,
        V_DOT4_U32_U8: 0x29, V_DOT8_I32_I4: 0x2A, V_DOT8_U32_U4: 0x2B,
    },
    removed=[V_MAD_MIX_F32, V_MAD_MIXLO_F16, V_MAD_MIXHI_F16],
)
