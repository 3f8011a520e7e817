"""What gfx801, gfx802 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx801_to_gfx9_generic_ import _form157
from .gfx801_to_gfx9_generic_3 import _form159, _form186
buffer_load_format_d16_xy = _form159
"""Loads two converted 16-bit components, a register each, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyz = _form159
"""Loads three converted 16-bit components, a register each, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyzw = _form159
"""Loads four converted 16-bit components, a register each, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xy = _form157
"""Stores two converted 16-bit components, a register each, to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyz = _form157
"""Stores three converted 16-bit components, a register each, to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyzw = _form157
"""Stores four converted 16-bit components, a register each, to a buffer. It stores; reads exec. Format: MUBUF8."""
tbuffer_load_format_d16_xy = _form186
"""Loads two converted 16-bit components, a register each, from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyz = _form186
"""Loads three converted 16-bit components, a register each, from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyzw = _form186
"""Loads four converted 16-bit components, a register each, from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xy = _form186
"""Stores two converted 16-bit components, a register each, to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyz = _form186
"""Stores three converted 16-bit components, a register each, to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyzw = _form186
"""Stores four converted 16-bit components, a register each, to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
