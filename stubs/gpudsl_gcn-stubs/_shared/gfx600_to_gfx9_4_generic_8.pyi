"""What gfx600, gfx700, gfx942, gfx950, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VReg_64, _VS_32, _VS_64
def _form143(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, src2: _VS_64 | float, /) -> Inst: ...
