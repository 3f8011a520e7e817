"""What gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx1010, gfx1011, gfx1013, gfx1030, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, overload
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _SReg_128, _SS_32, _VGPR_32, _VReg_64
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx600_to_gfx9_generic_ import _form135, _form136
@overload
def _form156(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form156(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form156(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form156(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form157(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form157(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form157(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form157(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form234(vdst: _VGPR_32, src1: Literal["p0", "p10", "p20"], attr: str, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form235(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form236(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, /, *, high: bool = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form237(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, src2: _VGPR_32_abs_neg, /, *, high: bool = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form238(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, src2: _VGPR_32_abs_neg, /, *, high: bool = ..., clamp: bool = ...) -> Inst: ...
v_interp_mov_f32 = _form234
"""Copies one of an attribute's parameters, P0, P10 or P20, from the data share. It reads mode and m0 and exec. Format: VINTRPWord, VOP3A."""
v_interp_mov_f32_e32 = _form135
"""Copies one of an attribute's parameters, P0, P10 or P20, from the data share. `v_interp_mov_f32` as VINTRPWord."""
v_interp_mov_f32_e64 = _form234
"""Copies one of an attribute's parameters, P0, P10 or P20, from the data share. `v_interp_mov_f32` as VOP3A."""
v_interp_p1_f32 = _form235
"""Starts interpolating an attribute in the data share: P0 + i * P10. It reads mode and m0 and exec. Format: VINTRPWord, VOP3A."""
v_interp_p1_f32_e32 = _form136
"""Starts interpolating an attribute in the data share: P0 + i * P10. `v_interp_p1_f32` as VINTRPWord."""
v_interp_p1_f32_e64 = _form235
"""Starts interpolating an attribute in the data share: P0 + i * P10. `v_interp_p1_f32` as VOP3A."""
v_interp_p1ll_f16 = _form236
"""Starts interpolating an attribute of half-precision floats in the data share: P0 + i * P10. It reads exec and m0 and mode. Format: VOP3A."""
v_interp_p1ll_f16_e64 = _form236
"""Starts interpolating an attribute of half-precision floats in the data share: P0 + i * P10. Same as `v_interp_p1ll_f16`."""
v_interp_p1lv_f16 = _form237
"""Starts interpolating an attribute of half-precision floats, with P0 in a VGPR: P0 + i * P10. It reads exec and m0 and mode. Format: VOP3A."""
v_interp_p1lv_f16_e64 = _form237
"""Starts interpolating an attribute of half-precision floats, with P0 in a VGPR: P0 + i * P10. Same as `v_interp_p1lv_f16`."""
v_interp_p2_f32 = _form235
"""Finishes interpolating an attribute of single-precision floats, by adding j * P20. It reads mode and m0 and exec. Format: VINTRPWord, VOP3A."""
v_interp_p2_f32_e32 = _form136
"""Finishes interpolating an attribute of single-precision floats, by adding j * P20. `v_interp_p2_f32` as VINTRPWord."""
v_interp_p2_f32_e64 = _form235
"""Finishes interpolating an attribute of single-precision floats, by adding j * P20. `v_interp_p2_f32` as VOP3A."""
