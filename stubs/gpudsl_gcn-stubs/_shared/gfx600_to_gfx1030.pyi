"""What gfx600, gfx700, gfx1010, gfx1011, gfx1013, gfx1030 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_generic import _form11, _form12, _form13, _form14, _form18, _form19, _form20, _form22, _form23, _form24, _form25, _form5, _form6, _form8, _form9
from .gfx600_to_gfx9_4_generic import _form68
ds_cmpst_b32 = _form11
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_b64 = _form12
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_f32 = _form11
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_f64 = _form12
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_rtn_b32 = _form13
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_rtn_b64 = _form14
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_rtn_f32 = _form13
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_rtn_f64 = _form14
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_read2_b32 = _form18
"""Loads 32 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS6."""
ds_read2_b64 = _form18
"""Loads 64 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS6."""
ds_read2st64_b32 = _form18
"""Loads 32 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS6."""
ds_read2st64_b64 = _form18
"""Loads 64 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS6."""
ds_read_b32 = _form19
"""Loads a word from the data share. It loads; reads exec and m0. Format: DS6."""
ds_read_b64 = _form20
"""Loads two words from the data share. It loads; reads exec and m0. Format: DS6."""
ds_read_i16 = _form19
"""Loads 16 bits, sign-extended, from the data share. It loads; reads exec and m0. Format: DS6."""
ds_read_i8 = _form19
"""Loads a byte, sign-extended, from the data share. It loads; reads exec and m0. Format: DS6."""
ds_read_u16 = _form19
"""Loads 16 bits, zero-extended, from the data share. It loads; reads exec and m0. Format: DS6."""
ds_read_u8 = _form19
"""Loads a byte, zero-extended, from the data share. It loads; reads exec and m0. Format: DS6."""
ds_write2_b32 = _form22
"""Stores 32 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS6."""
ds_write2_b64 = _form23
"""Stores 64 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS6."""
ds_write2st64_b32 = _form22
"""Stores 32 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS6."""
ds_write2st64_b64 = _form23
"""Stores 64 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS6."""
ds_write_b16 = _form8
"""Stores 16 bits to the data share. It stores; reads exec and m0. Format: DS6."""
ds_write_b32 = _form8
"""Stores a word to the data share. It stores; reads exec and m0. Format: DS6."""
ds_write_b64 = _form9
"""Stores two words to the data share. It stores; reads exec and m0. Format: DS6."""
ds_write_b8 = _form8
"""Stores a byte to the data share. It stores; reads exec and m0. Format: DS6."""
ds_wrxchg2_rtn_b32 = _form24
"""Exchanges 32 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg2_rtn_b64 = _form25
"""Exchanges 64 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg2st64_rtn_b32 = _form24
"""Exchanges 32 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg2st64_rtn_b64 = _form25
"""Exchanges 64 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg_rtn_b32 = _form5
"""Replaces a 32-bit value in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg_rtn_b64 = _form6
"""Replaces a 64-bit value in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
v_cvt_pkrtz_f16_f32_e32 = _form68
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. `v_cvt_pkrtz_f16_f32` as VOP2."""
