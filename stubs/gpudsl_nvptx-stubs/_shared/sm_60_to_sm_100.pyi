"""What sm_60, sm_61, sm_70, sm_75, sm_80, sm_86, sm_88, sm_89, sm_90, sm_100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import overload
from gpudsl.builders import Statement
from .sm_50_to_sm_100 import _Float64Regs, _Int32Regs, _Int64Regs, _addr, _how, _how_scope, _how_space
@overload
def _form133(dst: _Float64Regs, addr: _addr | str, b: _Float64Regs | float, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form133(dst: _Float64Regs, addr: _Int64Regs, addr_offset: int, b: _Float64Regs | float, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form134(dst: _Int32Regs, addr: _Int64Regs, b: _Int32Regs, c: _Int32Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form135(dst: _Int64Regs, addr: _Int64Regs, b: _Int64Regs, c: _Int64Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
atom_add_f64 = _form133
"""Changes a value in memory, and gives the old one. `(atomic_load_fadd iPTR:$addr, f64:$b)` It loads; stores. `atom$how$how_scope$how_space.add.f64 $dst, [$addr], $b;`"""
atom_cas_b32_ = _form134
"""Compare and swap, with an ordering and a scope. `(atomic_cmp_swap i64:$addr, i32:$b, i32:$c)` It loads; stores. `atom$how$how_scope$how_space.cas.b32 $dst, [$addr], $b, $c;`"""
atom_cas_b64_ = _form135
"""Compare and swap, with an ordering and a scope. `(atomic_cmp_swap i64:$addr, i64:$b, i64:$c)` It loads; stores. `atom$how$how_scope$how_space.cas.b64 $dst, [$addr], $b, $c;`"""
