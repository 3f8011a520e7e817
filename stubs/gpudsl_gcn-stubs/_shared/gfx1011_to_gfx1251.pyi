"""What gfx1011, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from collections.abc import Sequence
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32, _VS_32_imm_3
def _form624(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
v_dot4_u32_u8 = _form624
"""Adds the products of four pairs of unsigned 8-bit integers to an unsigned 32-bit integer. It reads exec. Format: VOP3P."""
v_dot4_u32_u8_e64 = _form624
"""Adds the products of four pairs of unsigned 8-bit integers to an unsigned 32-bit integer. Same as `v_dot4_u32_u8`."""
v_dot8_u32_u4 = _form624
"""Adds the products of eight pairs of unsigned 4-bit integers to an unsigned 32-bit integer. It reads exec. Format: VOP3P."""
v_dot8_u32_u4_e64 = _form624
"""Adds the products of eight pairs of unsigned 4-bit integers to an unsigned 32-bit integer. Same as `v_dot8_u32_u4`."""
