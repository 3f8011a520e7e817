"""What gfx942, gfx950, gfx1250, gfx1251, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VReg_64, _VS_64_imm_
def _form455(vdst: _VReg_64, src0: _VS_64_imm_, /) -> Inst: ...
v_mov_b64_e32 = _form455
"""Copies a 64-bit value. `v_mov_b64` as VOP1."""
