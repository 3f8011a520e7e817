"""What gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic_7 import _form106, _form69
from .gfx600_to_gfx9_4_generic import _form4
buffer_wbinvl1 = _form4
"""Writes back and invalidates the L1 cache. It reads exec. Format: MUBUF8."""
buffer_wbinvl1_vol = _form4
"""Flushes L1's volatile lines. It reads exec. Format: MUBUF8."""
v_mac_f32_e64 = _form69
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. `v_mac_f32` as VOP3A."""
v_mad_f32 = _form106
"""Multiplies two single-precision floats and adds a third, rounding twice. `(fmad f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_mad_legacy_f32 = _form106
"""Multiplies two single-precision floats and adds a third, rounding twice. Zero times anything is zero. It reads exec and mode. Format: VOP3A."""
