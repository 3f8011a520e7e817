"""What gfx90a, gfx942, gfx950, gfx1200, gfx1250, gfx1251, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VReg_64, _VS_64_imm
def _form411(vdst: _VReg_64, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
