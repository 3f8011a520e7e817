"""What gfx900, gfx904, gfx906, gfx908, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32
def _form248(data0: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
