"""What gfx600, gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx1010, gfx1011, gfx1013, gfx1030, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal
from gpudsl import Inst
from gpudsl.builders import Reg
from .gfx600_to_gfx9_4_generic import _VGPR_32, _form68
def _form135(vdst: _VGPR_32, vsrc: Literal["p0", "p10", "p20"], attr: str, /) -> Inst: ...
def _form136(vdst: _VGPR_32, vsrc: _VGPR_32, attr: str, /) -> Inst: ...
src_lds_direct: Reg[Literal["src_lds_direct"]]
"""The 32-bit register `src_lds_direct`."""
lds_direct: Reg[Literal["src_lds_direct"]]
"""The 32-bit register `src_lds_direct`."""
v_mul_legacy_f32_e32 = _form68
"""Multiplies two single-precision floats. Zero times anything is zero. `v_mul_legacy_f32` as VOP2."""
