"""What gfx801, gfx802, gfx810, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx1251_2 import _form142
v_movrels_b32_e64 = _form142
"""Copies a 32-bit value from the register that lies m0 beyond the one named. `v_movrels_b32` as VOP3A."""
v_movrelsd_b32_e64 = _form142
"""Copies a 32-bit value, with m0 added to the numbers of both registers. `v_movrelsd_b32` as VOP3A."""
