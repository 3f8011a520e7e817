"""What gfx700, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_generic import _form13, _form6
from .gfx600_to_gfx9_4_generic_2 import _form16
ds_condxchg32_rtn_b64 = _form6
"""Replaces, where the data's top bit is set, each of two words in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_sema_release_all = _form16
"""Releases all the waves that wait for a shared semaphore. It loads; stores; reads exec and m0. Format: DS6."""
ds_wrap_rtn_b32 = _form13
"""Subtracts data0 if it can, or adds data1. It loads; stores; reads exec and m0. Format: DS6."""
