"""What gfx942, gfx1100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl.builders import Reg
from .tahiti_to_gfx1100_3 import _form139, _form140, _form66, _form77
_VISrc_128: TypeAlias = Reg[Literal["null", "src_execz", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "v[:]"]]
v_fmaak_f32 = _form139
"""The product of the sources, plus a literal. `(fma f32:$src0, f32:$src1, f32:$imm)` It reads exec and mode. Format: VOP2."""
v_fmaak_f32_e32 = _form139
"""The product of the sources, plus a literal. Same as `v_fmaak_f32`."""
v_fmac_f32_e32 = _form66
"""a * b + c, rounded once. `v_fmac_f32` as VOP2."""
v_fmamk_f32 = _form140
"""The first source times a literal, plus the second. `(fma f32:$src0, f32:$imm, f32:$src1)` It reads exec and mode. Format: VOP2."""
v_fmamk_f32_e32 = _form140
"""The first source times a literal, plus the second. Same as `v_fmamk_f32`."""
v_xnor_b32_e32 = _form77
"""Ones where the bits are equal. `v_xnor_b32` as VOP2."""
