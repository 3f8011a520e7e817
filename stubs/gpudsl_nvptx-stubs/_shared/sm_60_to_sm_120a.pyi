"""What sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_87, sm_88, sm_89, sm_90, sm_90a, sm_100, sm_100f, sm_100a, sm_101f, sm_101a, sm_120f, sm_120a share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, overload
from gpudsl.builders import Statement
from .sm_50_to_sm_120a import _Float64Regs, _Int32Regs, _Int64Regs, _addr, _form13, _form132, _form201, _form202, _how, _how_scope, _how_space, _space
@overload
def _form220(dst: _Float64Regs, addr: _addr | str, b: _Float64Regs | float, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form220(dst: _Float64Regs, addr: _Int64Regs, addr_offset: int, b: _Float64Regs | float, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form221(dst: _Int32Regs, addr: _Int64Regs, b: _Int32Regs, c: _Int32Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form221(dst: _Int32Regs, addr: _Int64Regs, addr_offset: int, b: _Int32Regs, c: _Int32Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form222(dst: _Int64Regs, addr: _Int64Regs, b: _Int64Regs, c: _Int64Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form222(dst: _Int64Regs, addr: _Int64Regs, addr_offset: int, b: _Int64Regs, c: _Int64Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form223(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs, c: _Int32Regs, d: int, /) -> Statement: ...
def _form224(addr: _Int64Regs, addr_offset: str, b: _Float64Regs, /, *, order: Literal["relaxed", "release"] = ..., scope: _how_scope = ..., space: _space = ...) -> Statement: ...
add_cc_s64 = _form13
"""Add two signed 64-bit integers. It sets the carry flag. It writes CC.CF. `add.cc.s64 $dst, $src0, $src1;`"""
add_cc_u64 = _form13
"""Add two unsigned 64-bit integers. It sets the carry flag. It writes CC.CF. `add.cc.u64 $dst, $src0, $src1;`"""
addc_cc_s64 = _form13
"""Add two signed 64-bit integers and the carry flag. It sets the carry flag. It reads CC.CF; writes CC.CF. `addc.cc.s64 $dst, $src0, $src1;`"""
addc_cc_u64 = _form13
"""Add two unsigned 64-bit integers and the carry flag. It sets the carry flag. It reads CC.CF; writes CC.CF. `addc.cc.u64 $dst, $src0, $src1;`"""
atom_add_f64 = _form220
"""Atomically replace a double-precision float in memory with its sum with the operand, and give the old one. `(atomic_load_fadd iPTR:$addr, f64:$b)` It loads; stores. `atom$how$how_scope$how_space.add.f64 $dst, [$addr], $b;`"""
atom_cas_b32_ = _form221
"""Atomically replace a 32-bit value in memory with the second operand if it equals the first, and give the old one. `(atomic_cmp_swap i64:$addr, i32:$b, i32:$c)` It loads; stores. `atom$how$how_scope$how_space.cas.b32 $dst, [$addr], $b, $c;`"""
atom_cas_b64_ = _form222
"""Atomically replace a 64-bit value in memory with the second operand if it equals the first, and give the old one. `(atomic_cmp_swap i64:$addr, i64:$b, i64:$c)` It loads; stores. `atom$how$how_scope$how_space.cas.b64 $dst, [$addr], $b, $c;`"""
lop3_b32 = _form223
"""Apply any function of three bits, given as its truth table, to three 32-bit values. `(lop3 i32:$a, i32:$b, i32:$c, i32:$d)` `lop3.b32 $dst, $a, $b, $c, $d;`"""
mad_hi_cc_s64 = _form132
"""Add a third value to the high half of the product of two signed 64-bit integers. It sets the carry flag. It writes CC.CF. `mad.hi.cc.s64 $dst, $src0, $src1, $src2;`"""
mad_hi_cc_u64 = _form132
"""Add a third value to the high half of the product of two unsigned 64-bit integers. It sets the carry flag. It writes CC.CF. `mad.hi.cc.u64 $dst, $src0, $src1, $src2;`"""
mad_lo_cc_s64 = _form132
"""Add a third value to the low half of the product of two signed 64-bit integers. It sets the carry flag. It writes CC.CF. `mad.lo.cc.s64 $dst, $src0, $src1, $src2;`"""
mad_lo_cc_u64 = _form132
"""Add a third value to the low half of the product of two unsigned 64-bit integers. It sets the carry flag. It writes CC.CF. `mad.lo.cc.u64 $dst, $src0, $src1, $src2;`"""
madc_hi_cc_s64 = _form132
"""Add a third value and the carry flag to the high half of the product of two signed 64-bit integers. It sets the carry flag. It reads CC.CF; writes CC.CF. `madc.hi.cc.s64 $dst, $src0, $src1, $src2;`"""
madc_hi_cc_u64 = _form132
"""Add a third value and the carry flag to the high half of the product of two unsigned 64-bit integers. It sets the carry flag. It reads CC.CF; writes CC.CF. `madc.hi.cc.u64 $dst, $src0, $src1, $src2;`"""
madc_lo_cc_s64 = _form132
"""Add a third value and the carry flag to the low half of the product of two signed 64-bit integers. It sets the carry flag. It reads CC.CF; writes CC.CF. `madc.lo.cc.s64 $dst, $src0, $src1, $src2;`"""
madc_lo_cc_u64 = _form132
"""Add a third value and the carry flag to the low half of the product of two unsigned 64-bit integers. It sets the carry flag. It reads CC.CF; writes CC.CF. `madc.lo.cc.u64 $dst, $src0, $src1, $src2;`"""
red_add_f64 = _form224
"""Atomically replace a double-precision float in memory with its sum with the operand. It loads; stores. `red$order$scope$space.add.f64 [$addr+$addr_offset], $b;`"""
sub_cc_s64 = _form13
"""Subtract the second of two signed 64-bit integers from the first. It sets the carry flag. It writes CC.CF. `sub.cc.s64 $dst, $src0, $src1;`"""
sub_cc_u64 = _form13
"""Subtract the second of two unsigned 64-bit integers from the first. It sets the carry flag. It writes CC.CF. `sub.cc.u64 $dst, $src0, $src1;`"""
subc_cc_s64 = _form13
"""Subtract signed 64-bit integers, and the borrow too. It sets the carry flag. It reads CC.CF; writes CC.CF. `subc.cc.s64 $dst, $src0, $src1;`"""
subc_cc_u64 = _form13
"""Subtract unsigned 64-bit integers, and the borrow too. It sets the carry flag. It reads CC.CF; writes CC.CF. `subc.cc.u64 $dst, $src0, $src1;`"""
tex_grad_acube_v4_f32_f32 = _form201
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. Gradients choose the mipmap level. There are four. It loads. `tex.grad.acube.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at2}], {$dx0, $dx1, $dx2, $dx2}, {$dy0, $dy1, $dy2, $dy2};`"""
tex_grad_acube_v4_s32_f32 = _form202
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.acube.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at2}], {$dx0, $dx1, $dx2, $dx2}, {$dy0, $dy1, $dy2, $dy2};`"""
tex_grad_acube_v4_u32_f32 = _form202
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.acube.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$layer, $at0, $at1, $at2}], {$dx0, $dx1, $dx2, $dx2}, {$dy0, $dy1, $dy2, $dy2};`"""
tex_grad_cube_v4_f32_f32 = _form201
"""Sample a texture at coordinates that are single-precision floats, and give four single-precision floats. Gradients choose the mipmap level. There are four. It loads. `tex.grad.cube.v4.f32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}], {$dx0, $dx1, $dx2, $dx2}, {$dy0, $dy1, $dy2, $dy2};`"""
tex_grad_cube_v4_s32_f32 = _form202
"""Sample a texture at coordinates that are single-precision floats, and give four signed 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.cube.v4.s32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}], {$dx0, $dx1, $dx2, $dx2}, {$dy0, $dy1, $dy2, $dy2};`"""
tex_grad_cube_v4_u32_f32 = _form202
"""Sample a texture at coordinates that are single-precision floats, and give four unsigned 32-bit integers. Gradients choose the mipmap level. There are four. It loads. `tex.grad.cube.v4.u32.f32 {$dst0, $dst1, $dst2, $dst3}, [$texture, {$at0, $at1, $at2, $at2}], {$dx0, $dx1, $dx2, $dx2}, {$dy0, $dy1, $dy2, $dy2};`"""
