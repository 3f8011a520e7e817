# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of sm_75 as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

from .sm_72 import *

_T = TypeVar("_T")
_Int32Regs: TypeAlias = Reg[Literal["r"]]
_how: TypeAlias = Literal["acq_rel", "acquire", "relaxed", "release"]
_how_scope: TypeAlias = Literal["cluster", "cta", "gpu", "sys"]
_how_space: TypeAlias = Literal["const", "global", "local", "param", "shared"]
_Float16Regs: TypeAlias = Reg[Literal["h"]]
_addr: TypeAlias = Reg[Literal["r", "rd"]]
_Int64Regs: TypeAlias = Reg[Literal["rd"]]
_Float16x2Regs: TypeAlias = Reg[Literal["hh"]]
_Int16Regs: TypeAlias = Reg[Literal["rs"]]

def _form0(dst: _Int32Regs, /) -> Statement: ...
@overload
def _form1(dst: _Float16Regs, addr: _addr | str, b: _Float16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form1(dst: _Float16Regs, addr: _Int64Regs, addr_offset: int, b: _Float16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form2(dst: _Float16x2Regs, addr: _addr | str, b: _Float16x2Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form2(dst: _Float16x2Regs, addr: _Int64Regs, addr_offset: int, b: _Float16x2Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form3(dst: _Int16Regs, addr: _Int64Regs, b: _Int16Regs, c: _Int16Regs, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
def _form4(a: _Int32Regs | int, /) -> Statement: ...

activemask_b32 = _form0
"""A result from no source. `(activemask)` It loads; stores. `activemask.b32 $dst;`"""
atom_add_noftz_f16 = _form1
"""Changes a value in memory, and gives the old one. `(atomic_load_fadd iPTR:$addr, f16:$b)` It loads; stores. `atom$how$how_scope$how_space.add.noftz.f16 $dst, [$addr], $b;`"""
atom_add_noftz_f16x2 = _form2
"""Changes a value in memory, and gives the old one. `(atomic_load_fadd iPTR:$addr, v2f16:$b)` It loads; stores. `atom$how$how_scope$how_space.add.noftz.f16x2 $dst, [$addr], $b;`"""
atom_cas_b16 = _form3
"""Compare and swap, with an ordering and a scope. `(atomic_cmp_swap i64:$addr, i16:$b, i16:$c)` It loads; stores. `atom$how$how_scope$how_space.cas.b16 $dst, [$addr], $b, $c;`"""
nanosleep_u32 = _form4
"""An effect with one source. `(nanosleep i32:$a)` `nanosleep.u32 $a;`"""
