"""The vector ALU of gfx906."""

from gpudsl import Changes

from ...instructions.vop2 import *

# fmt: off
VECTOR = Changes(
    added={V_FMAC_F32: 0x3B, V_XNOR_B32: 0x3D},
)
