"""What gfx600, gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _form30, _form31, _form4, _form40, _form68
def _form16(*, offset: int = ..., gds: bool) -> Inst: ...
s_add_i32 = _form30
"""Adds two signed 32-bit integers. SCC says whether the result overflowed. `(add i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_add_u32 = _form30
"""Adds two unsigned 32-bit integers. SCC gets the carry. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` Format: SOP2Word."""
s_addc_u32 = _form30
"""Adds two unsigned 32-bit integers and SCC. SCC gets the carry. `(uaddo_carry i32:$src0, i32:$src1, i1:$scc_in):0; (uaddo_carry i32:$src0, i32:$src1, i1:$scc_in):1` Format: SOP2Word."""
s_addk_i32 = _form31
"""Adds the sign-extended immediate to a register. SCC says whether that overflowed. `(add i32:$src0, (sext i16:$simm16))` It writes scc. Format: SOPKWord."""
s_barrier = _form4
"""Waits until all the work-group's waves have come. Format: SOPPWord."""
s_cbranch_cdbgsys = _form40
"""Jumps if the debugger has set the system's flag. It branches. Format: SOPPWord."""
s_cbranch_cdbgsys_and_user = _form40
"""Jumps if the debugger has set both the system's flag and the user's. It branches. Format: SOPPWord."""
s_cbranch_cdbgsys_or_user = _form40
"""Jumps if the debugger has set the system's flag or the user's. It branches. Format: SOPPWord."""
s_cbranch_cdbguser = _form40
"""Jumps if the debugger has set the user's flag. It branches. Format: SOPPWord."""
s_cmpk_eq_i32 = _form31
"""Sets SCC to whether a signed 32-bit integer is equal to the immediate. `(setcc i32:$sdst, (sext i16:$simm16), seteq)` Format: SOPKWord."""
s_cmpk_eq_u32 = _form31
"""Sets SCC to whether an unsigned 32-bit integer is equal to the immediate. `(setcc i32:$sdst, (zext i16:$simm16), seteq)` Format: SOPKWord."""
s_cmpk_ge_i32 = _form31
"""Sets SCC to whether a signed 32-bit integer is at least the immediate. `(setcc i32:$sdst, (sext i16:$simm16), setge)` Format: SOPKWord."""
s_cmpk_ge_u32 = _form31
"""Sets SCC to whether an unsigned 32-bit integer is at least the immediate. `(setcc i32:$sdst, (zext i16:$simm16), setuge)` Format: SOPKWord."""
s_cmpk_gt_i32 = _form31
"""Sets SCC to whether a signed 32-bit integer is greater than the immediate. `(setcc i32:$sdst, (sext i16:$simm16), setgt)` Format: SOPKWord."""
s_cmpk_gt_u32 = _form31
"""Sets SCC to whether an unsigned 32-bit integer is greater than the immediate. `(setcc i32:$sdst, (zext i16:$simm16), setugt)` Format: SOPKWord."""
s_cmpk_le_i32 = _form31
"""Sets SCC to whether a signed 32-bit integer is at most the immediate. `(setcc i32:$sdst, (sext i16:$simm16), setle)` Format: SOPKWord."""
s_cmpk_le_u32 = _form31
"""Sets SCC to whether an unsigned 32-bit integer is at most the immediate. `(setcc i32:$sdst, (zext i16:$simm16), setule)` Format: SOPKWord."""
s_cmpk_lg_i32 = _form31
"""Sets SCC to whether a signed 32-bit integer differs from the immediate. `(setcc i32:$sdst, (sext i16:$simm16), setne)` Format: SOPKWord."""
s_cmpk_lg_u32 = _form31
"""Sets SCC to whether an unsigned 32-bit integer differs from the immediate. `(setcc i32:$sdst, (zext i16:$simm16), setne)` Format: SOPKWord."""
s_cmpk_lt_i32 = _form31
"""Sets SCC to whether a signed 32-bit integer is less than the immediate. `(setcc i32:$sdst, (sext i16:$simm16), setlt)` Format: SOPKWord."""
s_cmpk_lt_u32 = _form31
"""Sets SCC to whether an unsigned 32-bit integer is less than the immediate. `(setcc i32:$sdst, (zext i16:$simm16), setult)` Format: SOPKWord."""
s_sub_i32 = _form30
"""Subtracts the second of two signed 32-bit integers from the first. SCC says whether the result overflowed. `(sub i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_sub_u32 = _form30
"""Subtracts the second of two unsigned 32-bit integers from the first. SCC gets the borrow. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` Format: SOP2Word."""
s_subb_u32 = _form30
"""Subtracts the second of two unsigned 32-bit integers, and SCC, from the first. SCC gets the borrow. `(usubo_carry i32:$src0, i32:$src1, i1:$scc_in):0; (usubo_carry i32:$src0, i32:$src1, i1:$scc_in):1` Format: SOP2Word."""
v_max_f32_e32 = _form68
"""Gives the greater of two single-precision floats. It passes over a NaN. `v_max_f32` as VOP2."""
v_min_f32_e32 = _form68
"""Gives the lesser of two single-precision floats. It passes over a NaN. `v_min_f32` as VOP2."""
