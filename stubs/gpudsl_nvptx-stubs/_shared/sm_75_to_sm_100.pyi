"""What sm_75, sm_80, sm_86, sm_88, sm_89, sm_90, sm_100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import overload
from gpudsl.builders import Statement
from .sm_50_to_sm_100 import _Float16Regs, _Float16x2Regs, _Int16Regs, _Int32Regs, _Int64Regs, _addr, _how, _how_scope, _how_space
from .sm_70_to_sm_100 import _form136
def _form149(dst: _Int32Regs, /) -> Statement: ...
@overload
def _form150(dst: _Float16Regs, addr: _addr | str, b: _Float16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form150(dst: _Float16Regs, addr: _Int64Regs, addr_offset: int, b: _Float16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form151(dst: _Float16x2Regs, addr: _addr | str, b: _Float16x2Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form151(dst: _Float16x2Regs, addr: _Int64Regs, addr_offset: int, b: _Float16x2Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form152(dst: _Int16Regs, addr: _Int64Regs, b: _Int16Regs, c: _Int16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
activemask_b32 = _form149
"""A result from no source. `(activemask)` It loads; stores. `activemask.b32 $dst;`"""
atom_add_noftz_f16 = _form150
"""Changes a value in memory, and gives the old one. `(atomic_load_fadd iPTR:$addr, f16:$b)` It loads; stores. `atom$how$how_scope$how_space.add.noftz.f16 $dst, [$addr], $b;`"""
atom_add_noftz_f16x2 = _form151
"""Changes a value in memory, and gives the old one. `(atomic_load_fadd iPTR:$addr, v2f16:$b)` It loads; stores. `atom$how$how_scope$how_space.add.noftz.f16x2 $dst, [$addr], $b;`"""
atom_cas_b16 = _form152
"""Compare and swap, with an ordering and a scope. `(atomic_cmp_swap i64:$addr, i16:$b, i16:$c)` It loads; stores. `atom$how$how_scope$how_space.cas.b16 $dst, [$addr], $b, $c;`"""
nanosleep_u32 = _form136
"""An effect with one source. `(nanosleep i32:$a)` `nanosleep.u32 $a;`"""
