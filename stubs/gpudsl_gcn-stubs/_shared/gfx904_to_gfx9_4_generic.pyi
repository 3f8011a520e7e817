"""What gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx900_to_gfx9_4_generic_6 import _form318
v_fma_mix_f32 = _form318
"""Multiplies two sources and adds a third in single precision, fused, into a single-precision float. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P."""
v_fma_mix_f32_e64 = _form318
"""Multiplies two sources and adds a third in single precision, fused, into a single-precision float. Each source is an f32 or either half of a register. Same as `v_fma_mix_f32`."""
v_fma_mixhi_f16 = _form318
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the high half. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P."""
v_fma_mixhi_f16_e64 = _form318
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the high half. Each source is an f32 or either half of a register. Same as `v_fma_mixhi_f16`."""
v_fma_mixlo_f16 = _form318
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the low half. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P."""
v_fma_mixlo_f16_e64 = _form318
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the low half. Each source is an f32 or either half of a register. Same as `v_fma_mixlo_f16`."""
