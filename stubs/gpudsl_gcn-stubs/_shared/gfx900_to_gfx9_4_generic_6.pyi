"""What gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from collections.abc import Sequence
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32, _VS_32_imm_abs_neg
def _form318(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
