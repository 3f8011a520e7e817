"""What gfx1013, gfx1030 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import overload
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _SReg_128, _VGPR_32, _VReg_64
from .gfx1010_to_gfx1150 import _form499
@overload
def _form626(vdata: _VReg_64, vaddr: _VReg_64 | Sequence[_VGPR_32], srsrc: _SReg_128, /) -> Inst: ...
@overload
def _form626(vdata: _VReg_64, vaddr: _VReg_64 | Sequence[_VGPR_32], srsrc: _SReg_128, /, *, a16: bool) -> Inst: ...
image_bvh64_intersect_ray = _form626
"""Tests a ray against a node: four boxes, or a triangle. It loads; reads exec. Format: NSA3, NSA2, MIMG10."""
image_bvh_intersect_ray = _form626
"""Tests a ray against a node: four boxes, or a triangle. It loads; reads exec. Format: NSA3, NSA2, MIMG10."""
image_msaa_load = _form499
"""Loads from a multisampled image. It loads; reads exec. Format: NSA1, MIMG10."""
