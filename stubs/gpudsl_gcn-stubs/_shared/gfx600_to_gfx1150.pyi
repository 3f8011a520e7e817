"""What gfx600, gfx700, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from .gfx600_to_gfx9_generic import _form10, _form11, _form12, _form13, _form14, _form15, _form17, _form21, _form5, _form6, _form8, _form9
from .gfx600_to_gfx9_4_generic_2 import _form16
ds_add_rtn_u32 = _form5
"""Adds to a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_rtn_u64 = _form6
"""Adds to a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_u32 = _form8
"""Adds to a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_u64 = _form9
"""Adds to a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_b32 = _form8
"""ANDs the data into 32 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_b64 = _form9
"""ANDs the data into 64 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_rtn_b32 = _form5
"""ANDs the data into 32 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_rtn_b64 = _form6
"""ANDs the data into 64 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_append = _form10
"""Adds the count of active lanes to a word. It loads; stores; reads exec and m0. Format: DS6."""
ds_consume = _form10
"""Takes the count of active lanes from a word. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_rtn_u32 = _form5
"""Counts down, wrapping to the data after 0, a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_rtn_u64 = _form6
"""Counts down, wrapping to the data after 0, a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_u32 = _form8
"""Counts down, wrapping to the data after 0, a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_u64 = _form9
"""Counts down, wrapping to the data after 0, a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_barrier = _form15
"""Waits until a number of waves, of any workgroups, have reached a barrier. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_init = _form15
"""Sets the count of a semaphore or barrier that all workgroups share. It stores; reads exec and m0. Format: DS6."""
ds_gws_sema_br = _form15
"""Releases a number of the waves that wait for a shared semaphore. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_sema_p = _form16
"""Waits for a semaphore that all workgroups share, and takes one from it. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_sema_v = _form16
"""Adds one to a semaphore that all workgroups share. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_rtn_u32 = _form5
"""Counts up, wrapping to 0 after the data, a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_rtn_u64 = _form6
"""Counts up, wrapping to 0 after the data, a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_u32 = _form8
"""Counts up, wrapping to 0 after the data, a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_u64 = _form9
"""Counts up, wrapping to 0 after the data, a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_f32 = _form8
"""Keeps the greater of the data and an f32 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_f64 = _form9
"""Keeps the greater of the data and an f64 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_i32 = _form8
"""Keeps the greater of the data and a signed 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_i64 = _form9
"""Keeps the greater of the data and a signed 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_f32 = _form5
"""Keeps the greater of the data and an f32 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_f64 = _form6
"""Keeps the greater of the data and an f64 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_i32 = _form5
"""Keeps the greater of the data and a signed 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_i64 = _form6
"""Keeps the greater of the data and a signed 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_u32 = _form5
"""Keeps the greater of the data and an unsigned 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_u64 = _form6
"""Keeps the greater of the data and an unsigned 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_u32 = _form8
"""Keeps the greater of the data and an unsigned 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_u64 = _form9
"""Keeps the greater of the data and an unsigned 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_f32 = _form8
"""Keeps the lesser of the data and an f32 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_f64 = _form9
"""Keeps the lesser of the data and an f64 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_i32 = _form8
"""Keeps the lesser of the data and a signed 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_i64 = _form9
"""Keeps the lesser of the data and a signed 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_f32 = _form5
"""Keeps the lesser of the data and an f32 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_f64 = _form6
"""Keeps the lesser of the data and an f64 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_i32 = _form5
"""Keeps the lesser of the data and a signed 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_i64 = _form6
"""Keeps the lesser of the data and a signed 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_u32 = _form5
"""Keeps the lesser of the data and an unsigned 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_u64 = _form6
"""Keeps the lesser of the data and an unsigned 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_u32 = _form8
"""Keeps the lesser of the data and an unsigned 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_u64 = _form9
"""Keeps the lesser of the data and an unsigned 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_b32 = _form11
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_b64 = _form12
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_rtn_b32 = _form13
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_rtn_b64 = _form14
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_b32 = _form8
"""ORs the data into 32 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_b64 = _form9
"""ORs the data into 64 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_rtn_b32 = _form5
"""ORs the data into 32 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_rtn_b64 = _form6
"""ORs the data into 64 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_ordered_count = _form17
"""Adds to a counter in the order in which the waves were launched. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_rtn_u32 = _form5
"""Takes from the data, and so replaces, a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_rtn_u64 = _form6
"""Takes from the data, and so replaces, a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_u32 = _form8
"""Takes from the data, and so replaces, a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_u64 = _form9
"""Takes from the data, and so replaces, a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_rtn_u32 = _form5
"""Subtracts from a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_rtn_u64 = _form6
"""Subtracts from a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_u32 = _form8
"""Subtracts from a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_u64 = _form9
"""Subtracts from a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_swizzle_b32 = _form21
"""Reads another lane's register, by a pattern that the offset gives. No memory is touched. It reads exec. Format: DS6."""
ds_xor_b32 = _form8
"""XORs the data into 32 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_b64 = _form9
"""XORs the data into 64 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_rtn_b32 = _form5
"""XORs the data into 32 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_rtn_b64 = _form6
"""XORs the data into 64 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
