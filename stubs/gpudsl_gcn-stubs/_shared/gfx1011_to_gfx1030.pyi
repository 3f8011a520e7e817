"""What gfx1011, gfx1030 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32, _VS_32_imm_3
from .gfx1010_to_gfx1251 import _form533, _form539, _form622
from .gfx1010_to_gfx1150 import _form623
from .gfx1011_to_gfx1251 import _form624
@overload
def _form625(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form625(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form625(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
v_dot2_f32_f16 = _form622
"""Adds the products of two pairs of half-precision floats to a single-precision float. It reads exec and mode. Format: VOP3P."""
v_dot2_f32_f16_e64 = _form622
"""Adds the products of two pairs of half-precision floats to a single-precision float. Same as `v_dot2_f32_f16`."""
v_dot2_i32_i16 = _form622
"""Adds the products of two pairs of signed 16-bit integers to a signed 32-bit integer. It reads exec. Format: VOP3P."""
v_dot2_i32_i16_e64 = _form622
"""Adds the products of two pairs of signed 16-bit integers to a signed 32-bit integer. Same as `v_dot2_i32_i16`."""
v_dot2_u32_u16 = _form622
"""Adds the products of two pairs of unsigned 16-bit integers to an unsigned 32-bit integer. It reads exec. Format: VOP3P."""
v_dot2_u32_u16_e64 = _form622
"""Adds the products of two pairs of unsigned 16-bit integers to an unsigned 32-bit integer. Same as `v_dot2_u32_u16`."""
v_dot2c_f32_f16 = _form623
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. It reads exec and mode. Format: VOP2, ShortDPP."""
v_dot2c_f32_f16_dpp = _form533
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. Its first source comes from another lane (DPP). `v_dot2c_f32_f16` as ShortDPP."""
v_dot4_i32_i8 = _form624
"""Adds the products of four pairs of signed 8-bit integers to a signed 32-bit integer. It reads exec. Format: VOP3P."""
v_dot4_i32_i8_e64 = _form624
"""Adds the products of four pairs of signed 8-bit integers to a signed 32-bit integer. Same as `v_dot4_i32_i8`."""
v_dot4c_i32_i8 = _form625
"""Adds the products of four pairs of signed 8-bit integers to the result's old value, a signed 32-bit integer. It reads exec. Format: VOP2, ShortDPP."""
v_dot4c_i32_i8_dpp = _form539
"""Adds the products of four pairs of signed 8-bit integers to the result's old value, a signed 32-bit integer. Its first source comes from another lane (DPP). `v_dot4c_i32_i8` as ShortDPP."""
v_dot8_i32_i4 = _form624
"""Adds the products of eight pairs of signed 4-bit integers to a signed 32-bit integer. It reads exec. Format: VOP3P."""
v_dot8_i32_i4_e64 = _form624
"""Adds the products of eight pairs of signed 4-bit integers to a signed 32-bit integer. Same as `v_dot8_i32_i4`."""
