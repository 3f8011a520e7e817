"""What gfx600, gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx1010, gfx1011, gfx1013, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form140, _form141, _form68
v_mac_f32_e32 = _form68
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. `v_mac_f32` as VOP2."""
v_madak_f32 = _form140
"""Multiplies two single-precision floats and adds a literal, rounding twice. `(fmad f32:$src0, f32:$src1, f32:$imm)` It reads exec and mode. Format: VOP2."""
v_madak_f32_e32 = _form140
"""Multiplies two single-precision floats and adds a literal, rounding twice. Same as `v_madak_f32`."""
v_madmk_f32 = _form141
"""Multiplies a single-precision float by a literal and adds another source, rounding twice. `(fmad f32:$src0, f32:$imm, f32:$src1)` It reads exec and mode. Format: VOP2."""
v_madmk_f32_e32 = _form141
"""Multiplies a single-precision float by a literal and adds another source, rounding twice. Same as `v_madmk_f32`."""
