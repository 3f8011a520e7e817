"""What gfx801, gfx802, gfx810, gfx1010, gfx1011, gfx1013, gfx1030 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl import Inst
from gpudsl.builders import Applied
from .gfx600_to_gfx9_4_generic import _VGPR_32
from .gfx801_to_gfx9_4_generic_ import _dst_sel, _dst_unused
from .gfx801_to_gfx9_generic_ import _form238
_VGPR_32_sext: TypeAlias = _VGPR_32 | Applied[Literal["sext"], _VGPR_32]
def _form206(vdst: _VGPR_32, src0: _VGPR_32_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
v_interp_p2_f16 = _form238
"""Finishes interpolating an attribute of half-precision floats, by adding j * P20. It reads exec and m0 and mode. Format: VOP3A."""
v_interp_p2_f16_e64 = _form238
"""Finishes interpolating an attribute of half-precision floats, by adding j * P20. Same as `v_interp_p2_f16`."""
