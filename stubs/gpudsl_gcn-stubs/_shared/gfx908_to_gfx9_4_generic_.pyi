"""What gfx908, gfx90a, gfx942, gfx950, gfx1011, gfx1030, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form78
v_dot2c_f32_f16_e32 = _form78
"""A dot product of two f16. `v_dot2c_f32_f16` as VOP2."""
v_dot4c_i32_i8_e32 = _form78
"""A dot product of four i8. `v_dot4c_i32_i8` as VOP2."""
