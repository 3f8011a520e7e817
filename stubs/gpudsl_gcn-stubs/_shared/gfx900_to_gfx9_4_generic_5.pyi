"""What gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1100, gfx1150, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import overload
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _SReg_32, _SReg_64
@overload
def _form261(sdata: int, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form261(sdata: int, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form261(sdata: int, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
