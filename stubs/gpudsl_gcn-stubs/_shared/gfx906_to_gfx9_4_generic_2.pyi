"""What gfx906, gfx908, gfx90a, gfx942, gfx950, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from collections.abc import Sequence
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32, _VS_32
from .gfx900_to_gfx9_4_generic_7 import _form320
from .gfx600_to_gfx9_4_generic_7 import _form69, _form79
def _form322(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
v_dot2_f32_f16 = _form320
"""Adds the products of two pairs of half-precision floats to a single-precision float. It reads exec and mode. Format: VOP3P."""
v_dot2_f32_f16_e64 = _form320
"""Adds the products of two pairs of half-precision floats to a single-precision float. Same as `v_dot2_f32_f16`."""
v_dot2_i32_i16 = _form320
"""Adds the products of two pairs of signed 16-bit integers to a signed 32-bit integer. It reads exec. Format: VOP3P."""
v_dot2_i32_i16_e64 = _form320
"""Adds the products of two pairs of signed 16-bit integers to a signed 32-bit integer. Same as `v_dot2_i32_i16`."""
v_dot2_u32_u16 = _form320
"""Adds the products of two pairs of unsigned 16-bit integers to an unsigned 32-bit integer. It reads exec. Format: VOP3P."""
v_dot2_u32_u16_e64 = _form320
"""Adds the products of two pairs of unsigned 16-bit integers to an unsigned 32-bit integer. Same as `v_dot2_u32_u16`."""
v_dot4_i32_i8 = _form322
"""Adds the products of four pairs of signed 8-bit integers to a signed 32-bit integer. It reads exec. Format: VOP3P."""
v_dot4_i32_i8_e64 = _form322
"""Adds the products of four pairs of signed 8-bit integers to a signed 32-bit integer. Same as `v_dot4_i32_i8`."""
v_dot4_u32_u8 = _form322
"""Adds the products of four pairs of unsigned 8-bit integers to an unsigned 32-bit integer. It reads exec. Format: VOP3P."""
v_dot4_u32_u8_e64 = _form322
"""Adds the products of four pairs of unsigned 8-bit integers to an unsigned 32-bit integer. Same as `v_dot4_u32_u8`."""
v_dot8_i32_i4 = _form322
"""Adds the products of eight pairs of signed 4-bit integers to a signed 32-bit integer. It reads exec. Format: VOP3P."""
v_dot8_i32_i4_e64 = _form322
"""Adds the products of eight pairs of signed 4-bit integers to a signed 32-bit integer. Same as `v_dot8_i32_i4`."""
v_dot8_u32_u4 = _form322
"""Adds the products of eight pairs of unsigned 4-bit integers to an unsigned 32-bit integer. It reads exec. Format: VOP3P."""
v_dot8_u32_u4_e64 = _form322
"""Adds the products of eight pairs of unsigned 4-bit integers to an unsigned 32-bit integer. Same as `v_dot8_u32_u4`."""
v_fmac_f32_e64 = _form69
"""Multiplies two single-precision floats and adds the result's old value, rounding once. `v_fmac_f32` as VOP3A."""
v_xnor_b32_e64 = _form79
"""Inverts the bitwise XOR of two 32-bit values. `v_xnor_b32` as VOP3A."""
