"""What gfx906, gfx908 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx801_to_gfx9_generic_3 import _form188, _form191
from .gfx900_to_gfx9_generic_3 import _form288, _form317
v_fmac_f32 = _form317
"""Multiplies two single-precision floats and adds the result's old value, rounding once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_fmac_f32_dpp = _form188
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Its first source comes from another lane (DPP). `v_fmac_f32` as ShortDPP."""
v_xnor_b32 = _form288
"""Inverts the bitwise XOR of two 32-bit values. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_xnor_b32_dpp = _form191
"""Inverts the bitwise XOR of two 32-bit values. Its first source comes from another lane (DPP). `v_xnor_b32` as ShortDPP."""
