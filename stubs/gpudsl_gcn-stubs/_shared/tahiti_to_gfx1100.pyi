"""What tahiti, gfx1100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl import Inst
from gpudsl.builders import Applied
from .tahiti_to_gfx1100_3 import _SS_32, _SS_32_imm, _VGPR_32, _VS_32, _VS_32_imm_3, _form16, _form4
from .tahiti_to_gfx1100_2 import _form10, _form11, _form12, _form13, _form14, _form15, _form17, _form21, _form5, _form6, _form8, _form9
_VS_32_imm_abs_: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32_imm_3] | Applied[Literal["lit"], float]
_VS_32_imm_abs_neg_: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32_imm_3] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_abs_]
def _form145(vdst: _VGPR_32, src0: _SS_32_imm, src1: _SS_32 | float, /) -> Inst: ...
ds_add_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_b32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_b64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_rtn_b32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_rtn_b64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_append = _form10
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS6."""
ds_consume = _form10
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_barrier = _form15
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_init = _form15
"""A semaphore or barrier between waves of any workgroup. It stores; reads exec and m0. Format: DS6."""
ds_gws_sema_br = _form15
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_sema_p = _form16
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_sema_v = _form16
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_f32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_f64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_i32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_i64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_f32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_f64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_i32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_i64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_f32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_f64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_i32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_i64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_f32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_f64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_i32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_i64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_b32 = _form11
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_b64 = _form12
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_rtn_b32 = _form13
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_rtn_b64 = _form14
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_or_b32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_b64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_rtn_b32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_rtn_b64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_ordered_count = _form17
"""Adds to a counter in the order in which the waves were launched. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_swizzle_b32 = _form21
"""Reads another lane's register, by a pattern that the offset gives. No memory is touched. It reads exec. Format: DS6."""
ds_xor_b32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_b64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_rtn_b32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_rtn_b64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
v_nop = _form4
"""Does nothing. It reads exec. Format: VOP1."""
v_nop_e32 = _form4
"""Does nothing. Same as `v_nop`."""
v_writelane_b32_e32 = _form145
"""Copies a scalar value into one lane. Same as `v_writelane_b32`."""
