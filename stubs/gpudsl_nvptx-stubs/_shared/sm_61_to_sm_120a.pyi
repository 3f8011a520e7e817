"""What sm_61, sm_70, sm_75, sm_80, sm_86, sm_87, sm_88, sm_89, sm_90, sm_90a, sm_100, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _Int32Regs, _form130
def _form225(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs, c: _Int32Regs, /) -> Statement: ...
dp2a_hi_s32_s32 = _form225
"""Add the dot product of two 16-bit values and two bytes to a third value. The types say whether each vector is signed. `(nvvm_dp2a_hi_s_s i32:$a, i32:$b, i32:$c)` `dp2a.hi.s32.s32 $dst, $a, $b, $c;`"""
dp2a_hi_s32_u32 = _form225
"""Add the dot product of two 16-bit values and two bytes to a third value. The types say whether each vector is signed. `(nvvm_dp2a_hi_s_u i32:$a, i32:$b, i32:$c)` `dp2a.hi.s32.u32 $dst, $a, $b, $c;`"""
dp2a_hi_u32_s32 = _form225
"""Add the dot product of two 16-bit values and two bytes to a third value. The types say whether each vector is signed. `(nvvm_dp2a_hi_u_s i32:$a, i32:$b, i32:$c)` `dp2a.hi.u32.s32 $dst, $a, $b, $c;`"""
dp2a_hi_u32_u32 = _form225
"""Add the dot product of two 16-bit values and two bytes to a third value. The types say whether each vector is signed. `(nvvm_dp2a_hi_u_u i32:$a, i32:$b, i32:$c)` `dp2a.hi.u32.u32 $dst, $a, $b, $c;`"""
dp2a_lo_s32_s32 = _form225
"""Add the dot product of two 16-bit values and two bytes to a third value. The types say whether each vector is signed. `(nvvm_dp2a_lo_s_s i32:$a, i32:$b, i32:$c)` `dp2a.lo.s32.s32 $dst, $a, $b, $c;`"""
dp2a_lo_s32_u32 = _form225
"""Add the dot product of two 16-bit values and two bytes to a third value. The types say whether each vector is signed. `(nvvm_dp2a_lo_s_u i32:$a, i32:$b, i32:$c)` `dp2a.lo.s32.u32 $dst, $a, $b, $c;`"""
dp2a_lo_u32_s32 = _form225
"""Add the dot product of two 16-bit values and two bytes to a third value. The types say whether each vector is signed. `(nvvm_dp2a_lo_u_s i32:$a, i32:$b, i32:$c)` `dp2a.lo.u32.s32 $dst, $a, $b, $c;`"""
dp2a_lo_u32_u32 = _form225
"""Add the dot product of two 16-bit values and two bytes to a third value. The types say whether each vector is signed. `(nvvm_dp2a_lo_u_u i32:$a, i32:$b, i32:$c)` `dp2a.lo.u32.u32 $dst, $a, $b, $c;`"""
dp4a_s32_s32 = _form130
"""Add the dot product of two vectors of four bytes to a third value. The types say whether each vector is signed. `(dp4a_s i32:$a, i32:$b, i32:$c)` `dp4a.s32.s32 $dst, $a, $b, $c;`"""
dp4a_s32_u32 = _form130
"""Add the dot product of two vectors of four bytes to a third value. The types say whether each vector is signed. `(nvvm_idp4a_s_u i32:$a, i32:$b, i32:$c)` `dp4a.s32.u32 $dst, $a, $b, $c;`"""
dp4a_u32_s32 = _form130
"""Add the dot product of two vectors of four bytes to a third value. The types say whether each vector is signed. `(nvvm_idp4a_u_s i32:$a, i32:$b, i32:$c)` `dp4a.u32.s32 $dst, $a, $b, $c;`"""
dp4a_u32_u32 = _form130
"""Add the dot product of two vectors of four bytes to a third value. The types say whether each vector is signed. `(dp4a_u i32:$a, i32:$b, i32:$c)` `dp4a.u32.u32 $dst, $a, $b, $c;`"""
