"""What gfx600, gfx700, gfx1010, gfx1011, gfx1013 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_4_generic import _form68
from .gfx600_to_gfx9_generic_2 import _form7
ds_add_src2_u32 = _form7
"""Adds to a 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_src2_u64 = _form7
"""Adds to a 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_src2_b32 = _form7
"""ANDs the data into 32 bits in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_src2_b64 = _form7
"""ANDs the data into 64 bits in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_src2_u32 = _form7
"""Counts down, wrapping to the data after 0, a 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_src2_u64 = _form7
"""Counts down, wrapping to the data after 0, a 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_src2_u32 = _form7
"""Counts up, wrapping to 0 after the data, a 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_src2_u64 = _form7
"""Counts up, wrapping to 0 after the data, a 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_f32 = _form7
"""Keeps the greater of the data and an f32 in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_f64 = _form7
"""Keeps the greater of the data and an f64 in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_i32 = _form7
"""Keeps the greater of the data and a signed 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_i64 = _form7
"""Keeps the greater of the data and a signed 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_u32 = _form7
"""Keeps the greater of the data and an unsigned 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_u64 = _form7
"""Keeps the greater of the data and an unsigned 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_f32 = _form7
"""Keeps the lesser of the data and an f32 in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_f64 = _form7
"""Keeps the lesser of the data and an f64 in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_i32 = _form7
"""Keeps the lesser of the data and a signed 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_i64 = _form7
"""Keeps the lesser of the data and a signed 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_u32 = _form7
"""Keeps the lesser of the data and an unsigned 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_u64 = _form7
"""Keeps the lesser of the data and an unsigned 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_src2_b32 = _form7
"""ORs the data into 32 bits in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_src2_b64 = _form7
"""ORs the data into 64 bits in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_src2_u32 = _form7
"""Takes from the data, and so replaces, a 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_src2_u64 = _form7
"""Takes from the data, and so replaces, a 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_src2_u32 = _form7
"""Subtracts from a 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_src2_u64 = _form7
"""Subtracts from a 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_write_src2_b32 = _form7
"""Replaces a 32-bit value in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_write_src2_b64 = _form7
"""Replaces a 64-bit value in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_src2_b32 = _form7
"""XORs the data into 32 bits in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_src2_b64 = _form7
"""XORs the data into 64 bits in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
v_mac_legacy_f32_e32 = _form68
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. Zero times anything is zero. `v_mac_legacy_f32` as VOP2."""
