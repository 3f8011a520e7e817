"""What gfx600, gfx700, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form4
v_nop = _form4
"""Does nothing, in the vector ALU. It reads exec. Format: VOP1."""
v_nop_e32 = _form4
"""Does nothing, in the vector ALU. Same as `v_nop`."""
