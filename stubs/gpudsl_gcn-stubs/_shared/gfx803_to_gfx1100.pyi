"""What gfx803, gfx1100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .tahiti_to_gfx1100_ import _form141
v_movrels_b32_e64 = _form141
"""A copy from the VGPR m0 further on. `v_movrels_b32` as VOP3A."""
v_movrelsd_b32_e64 = _form141
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as VOP3A."""
