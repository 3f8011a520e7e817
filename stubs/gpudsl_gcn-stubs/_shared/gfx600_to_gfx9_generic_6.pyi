"""What gfx600, gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32, _VReg_64, _VS_64_imm
from .gfx600_to_gfx9_4_generic_6 import _VS_64_imm_abs_neg
_tgt: TypeAlias = Literal["mrt0", "mrt1", "mrt2", "mrt3", "mrt4", "mrt5", "mrt6", "mrt7", "mrtz", "null", "param0", "param1", "param10", "param11", "param12", "param13", "param14", "param15", "param16", "param17", "param18", "param19", "param2", "param20", "param21", "param22", "param23", "param24", "param25", "param26", "param27", "param28", "param29", "param3", "param30", "param31", "param4", "param5", "param6", "param7", "param8", "param9", "pos0", "pos1", "pos2", "pos3"]
def _form26(tgt: _tgt, src0: _VGPR_32 | Literal["off"], src0_: _VGPR_32 | Literal["off"], src1: _VGPR_32 | Literal["off"], src1_: _VGPR_32 | Literal["off"], /, *, done: bool = ..., compr: bool = ..., vm: bool = ...) -> Inst: ...
@overload
def _form107(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form107(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form132(vdst: _VReg_64, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form132(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
exp = _form26
"""Sends four components to a later stage of the graphics pipeline. It stores; reads exec. Format: EXPWord."""
