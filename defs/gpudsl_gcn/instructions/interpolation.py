"""A pixel's parameters, read from the data share: VINTRP, and RDNA's LDSDIR."""

from ..formats.memory.interpolation import (
    InterpolateFirst,
    InterpolateSecond,
    LoadDirect,
    LoadParameter,
    MoveParameter,
)

V_INTERP_P1_F32 = InterpolateFirst()
V_INTERP_P2_F32 = InterpolateSecond()
V_INTERP_MOV_F32 = MoveParameter()

LDS_PARAM_LOAD = LoadParameter()
LDS_DIRECT_LOAD = LoadDirect()
