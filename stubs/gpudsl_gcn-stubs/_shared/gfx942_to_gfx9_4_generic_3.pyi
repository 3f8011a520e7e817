"""What gfx942, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx942_to_gfx9_4_generic_2 import _form421
buffer_load_dwordx3 = _form421
"""Loads three words from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx4 = _form421
"""Loads four words from a buffer. It loads; reads exec. Format: MUBUF8."""
