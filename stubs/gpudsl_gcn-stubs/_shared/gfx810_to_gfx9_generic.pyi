"""What gfx810, gfx900, gfx904, gfx906, gfx908, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx801_to_gfx9_generic_ import _form156, _form157
from .gfx801_to_gfx9_generic_3 import _form159, _form160, _form185, _form186
buffer_load_format_d16_xy = _form160
"""Loads two converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyz = _form159
"""Loads three converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyzw = _form159
"""Loads four converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xy = _form156
"""Stores two converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyz = _form157
"""Stores three converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyzw = _form157
"""Stores four converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF8."""
tbuffer_load_format_d16_xy = _form185
"""Loads two converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyz = _form186
"""Loads three converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyzw = _form186
"""Loads four converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xy = _form185
"""Stores two converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyz = _form186
"""Stores three converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyzw = _form186
"""Stores four converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
