"""What tahiti, gfx942 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from .tahiti_to_gfx1100_3 import _VReg_64, _VS_32, _VS_64
def _form142(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, src2: _VS_64 | float, /) -> Inst: ...
