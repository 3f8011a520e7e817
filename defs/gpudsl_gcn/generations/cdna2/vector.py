"""The vector ALU of cdna2."""

from gpudsl import Changes

from ...instructions.vop2 import *

# fmt: off
VECTOR = Changes(
    added={V_FMAC_F64: 0x04},
    renumbered={V_MUL_LEGACY_F32: 0x2A1},
)
