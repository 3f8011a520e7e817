"""What gfx700, gfx1010, gfx1011, gfx1013, gfx1030 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_generic import _form20, _form9
ds_read_b128 = _form20
"""Loads four words from the data share. It loads; reads exec and m0. Format: DS6."""
ds_read_b96 = _form20
"""Loads three words from the data share. It loads; reads exec and m0. Format: DS6."""
ds_write_b128 = _form9
"""Stores four words to the data share. It stores; reads exec and m0. Format: DS6."""
ds_write_b96 = _form9
"""Stores three words to the data share. It stores; reads exec and m0. Format: DS6."""
