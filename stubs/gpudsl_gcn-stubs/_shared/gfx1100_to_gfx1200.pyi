"""What gfx1100, gfx1150, gfx1200 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32, _VReg_64, _form48
from .gfx1100_to_gfx1251 import _VGPR_32_neg_
from .gfx1010_to_gfx1251 import _form622
def _form636(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, data1: _VReg_64, /, *, offset: int = ...) -> Inst: ...
_tgt_2: TypeAlias = Literal["dual_src_blend0", "dual_src_blend1", "mrt0", "mrt1", "mrt2", "mrt3", "mrt4", "mrt5", "mrt6", "mrt7", "mrtz", "pos0", "pos1", "pos2", "pos3", "pos4", "prim"]
def _form637(tgt: _tgt_2, src0: _VGPR_32 | Literal["off"], src1: _VGPR_32 | Literal["off"], src2: _VGPR_32 | Literal["off"], src3: _VGPR_32 | Literal["off"], /, *, done: bool = ..., row_en: bool = ...) -> Inst: ...
_format_3: TypeAlias = Literal["BUF_DATA_FORMAT_10_10_10_2", "BUF_DATA_FORMAT_10_11_11", "BUF_DATA_FORMAT_11_11_10", "BUF_DATA_FORMAT_16", "BUF_DATA_FORMAT_16_16", "BUF_DATA_FORMAT_16_16_16_16", "BUF_DATA_FORMAT_2_10_10_10", "BUF_DATA_FORMAT_32", "BUF_DATA_FORMAT_32_32", "BUF_DATA_FORMAT_32_32_32", "BUF_DATA_FORMAT_32_32_32_32", "BUF_DATA_FORMAT_8", "BUF_DATA_FORMAT_8_8", "BUF_DATA_FORMAT_8_8_8_8", "BUF_DATA_FORMAT_INVALID", "BUF_FMT_10_10_10_2_SINT", "BUF_FMT_10_10_10_2_SNORM", "BUF_FMT_10_10_10_2_UINT", "BUF_FMT_10_10_10_2_UNORM", "BUF_FMT_10_11_11_FLOAT", "BUF_FMT_11_11_10_FLOAT", "BUF_FMT_16_16_16_16_FLOAT", "BUF_FMT_16_16_16_16_SINT", "BUF_FMT_16_16_16_16_SNORM", "BUF_FMT_16_16_16_16_SSCALED", "BUF_FMT_16_16_16_16_UINT", "BUF_FMT_16_16_16_16_UNORM", "BUF_FMT_16_16_16_16_USCALED", "BUF_FMT_16_16_FLOAT", "BUF_FMT_16_16_SINT", "BUF_FMT_16_16_SNORM", "BUF_FMT_16_16_SSCALED", "BUF_FMT_16_16_UINT", "BUF_FMT_16_16_UNORM", "BUF_FMT_16_16_USCALED", "BUF_FMT_16_FLOAT", "BUF_FMT_16_SINT", "BUF_FMT_16_SNORM", "BUF_FMT_16_SSCALED", "BUF_FMT_16_UINT", "BUF_FMT_16_UNORM", "BUF_FMT_16_USCALED", "BUF_FMT_2_10_10_10_SINT", "BUF_FMT_2_10_10_10_SNORM", "BUF_FMT_2_10_10_10_SSCALED", "BUF_FMT_2_10_10_10_UINT", "BUF_FMT_2_10_10_10_UNORM", "BUF_FMT_2_10_10_10_USCALED", "BUF_FMT_32_32_32_32_FLOAT", "BUF_FMT_32_32_32_32_SINT", "BUF_FMT_32_32_32_32_UINT", "BUF_FMT_32_32_32_FLOAT", "BUF_FMT_32_32_32_SINT", "BUF_FMT_32_32_32_UINT", "BUF_FMT_32_32_FLOAT", "BUF_FMT_32_32_SINT", "BUF_FMT_32_32_UINT", "BUF_FMT_32_FLOAT", "BUF_FMT_32_SINT", "BUF_FMT_32_UINT", "BUF_FMT_8_8_8_8_SINT", "BUF_FMT_8_8_8_8_SNORM", "BUF_FMT_8_8_8_8_SSCALED", "BUF_FMT_8_8_8_8_UINT", "BUF_FMT_8_8_8_8_UNORM", "BUF_FMT_8_8_8_8_USCALED", "BUF_FMT_8_8_SINT", "BUF_FMT_8_8_SNORM", "BUF_FMT_8_8_SSCALED", "BUF_FMT_8_8_UINT", "BUF_FMT_8_8_UNORM", "BUF_FMT_8_8_USCALED", "BUF_FMT_8_SINT", "BUF_FMT_8_SNORM", "BUF_FMT_8_SSCALED", "BUF_FMT_8_UINT", "BUF_FMT_8_UNORM", "BUF_FMT_8_USCALED", "BUF_FMT_INVALID", "BUF_NUM_FORMAT_FLOAT", "BUF_NUM_FORMAT_SINT", "BUF_NUM_FORMAT_SNORM", "BUF_NUM_FORMAT_SSCALED", "BUF_NUM_FORMAT_UINT", "BUF_NUM_FORMAT_UNORM", "BUF_NUM_FORMAT_USCALED"]
def _form785(vdst: _VGPR_32, src0: _VGPR_32_neg_, src1: _VGPR_32_neg_, src2: _VGPR_32_neg_, /, *, clamp: bool = ..., wait_exp: int = ...) -> Inst: ...
exp = _form637
"""Sends four components to a later stage of the graphics pipeline. It stores; reads exec. Format: EXPWord."""
s_wait_event = _form48
"""Waits for an event, such as the wave's turn to export. Format: SOPPWord."""
v_dot2_f32_bf16_e64 = _form622
"""Adds the products of two pairs of bfloat16 values to a single-precision float. `v_dot2_f32_bf16` as VOP3P."""
v_dot2_f32_f16_e64 = _form622
"""Adds the products of two pairs of half-precision floats to a single-precision float. `v_dot2_f32_f16` as VOP3P."""
v_interp_p10_f32 = _form785
"""Starts interpolating an attribute of single-precision floats that a quad holds: P0 + i * P10. It reads exec and m0 and mode. Format: VINTERP."""
v_interp_p2_f32 = _form785
"""Finishes interpolating an attribute of single-precision floats, by adding j * P20. It reads exec and m0 and mode. Format: VINTERP."""
