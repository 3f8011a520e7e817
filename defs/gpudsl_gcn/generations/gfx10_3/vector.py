"""The vector ALU of gfx10.3."""

from gpudsl import Changes

from ...instructions.vop2 import *
from ...instructions.vop3 import *

# fmt: off
VECTOR = Changes(
    added={V_FMAC_LEGACY_F32: 0x06, V_FMA_LEGACY_F32: 0x140},
    removed=[
        # VOP2
        V_MAC_LEGACY_F32, V_MAC_F32, V_MADMK_F32, V_MADAK_F32,
        # VOP3
        V_MAD_LEGACY_F32, V_MAD_F32, V_MUL_LO_I32,
    ],
)
