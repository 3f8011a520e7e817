"""What gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import overload
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _SReg_128, _SReg_32, _form4
@overload
def _form262(sdata: int, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form262(sdata: int, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form262(sdata: int, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
s_endpgm_ordered_ps_done = _form4
"""Ends the wave and its ordered pixel section. It returns. Format: SOPPWord."""
