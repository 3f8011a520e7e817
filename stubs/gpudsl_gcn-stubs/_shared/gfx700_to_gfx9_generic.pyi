"""What gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import overload
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32, _VReg_64
@overload
def _form147(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form147(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form148(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form148(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form149(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form149(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form150(vdst: _VGPR_32, vaddr: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form151(vdst: _VReg_64, vaddr: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form152(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form153(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
flat_atomic_add = _form147
"""Adds to a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_add_x2 = _form148
"""Adds to a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_and = _form147
"""ANDs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_and_x2 = _form148
"""ANDs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_cmpswap = _form149
"""Replaces, if it is as expected, a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_cmpswap_x2 = _form148
"""Replaces, if it is as expected, a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_dec = _form147
"""Counts down, wrapping to the data after 0, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_dec_x2 = _form148
"""Counts down, wrapping to the data after 0, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_inc = _form147
"""Counts up, wrapping to 0 after the data, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_inc_x2 = _form148
"""Counts up, wrapping to 0 after the data, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_or = _form147
"""ORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_or_x2 = _form148
"""ORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_smax = _form147
"""Keeps the greater of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_smax_x2 = _form148
"""Keeps the greater of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_smin = _form147
"""Keeps the lesser of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_smin_x2 = _form148
"""Keeps the lesser of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_sub = _form147
"""Subtracts from a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_sub_x2 = _form148
"""Subtracts from a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_swap = _form147
"""Replaces a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_swap_x2 = _form148
"""Replaces a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_umax = _form147
"""Keeps the greater of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_umax_x2 = _form148
"""Keeps the greater of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_umin = _form147
"""Keeps the lesser of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_umin_x2 = _form148
"""Keeps the lesser of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_xor = _form147
"""XORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_xor_x2 = _form148
"""XORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_load_dword = _form150
"""Loads a word from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_dwordx2 = _form151
"""Loads two words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_dwordx3 = _form151
"""Loads three words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_dwordx4 = _form151
"""Loads four words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_sbyte = _form150
"""Loads a byte, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_sshort = _form150
"""Loads 16 bits, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_ubyte = _form150
"""Loads a byte, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_ushort = _form150
"""Loads 16 bits, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_store_byte = _form152
"""Stores a byte to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
flat_store_dword = _form152
"""Stores a word to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
flat_store_dwordx2 = _form153
"""Stores two words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
flat_store_dwordx3 = _form153
"""Stores three words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
flat_store_dwordx4 = _form153
"""Stores four words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
flat_store_short = _form152
"""Stores 16 bits to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
