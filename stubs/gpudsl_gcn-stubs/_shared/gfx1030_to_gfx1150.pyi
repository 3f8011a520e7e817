"""What gfx1030, gfx1100, gfx1150 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32
from .gfx1030_to_gfx1251 import _form629, _operand
def _form627(vdst: _VGPR_32, operand: _operand, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form628(vdata: _VGPR_32, operand: _operand, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
s_waitcnt_depctr = _form629
"""Waits for earlier reads and writes of registers. Format: SOPPWord."""
