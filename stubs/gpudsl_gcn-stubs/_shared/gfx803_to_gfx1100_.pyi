"""What gfx803, gfx900, gfx1100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from .tahiti_to_gfx1100_3 import _VGPR_32
def _form152(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
