"""What gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form140, _form141
v_fmaak_f32 = _form140
"""Multiplies two single-precision floats and adds a literal, rounding once. `(fma f32:$src0, f32:$src1, f32:$imm)` It reads exec and mode. Format: VOP2."""
v_fmaak_f32_e32 = _form140
"""Multiplies two single-precision floats and adds a literal, rounding once. Same as `v_fmaak_f32`."""
v_fmamk_f32 = _form141
"""Multiplies a single-precision float by a literal and adds another source, rounding once. `(fma f32:$src0, f32:$imm, f32:$src1)` It reads exec and mode. Format: VOP2."""
v_fmamk_f32_e32 = _form141
"""Multiplies a single-precision float by a literal and adds another source, rounding once. Same as `v_fmamk_f32`."""
