# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of sm_80 as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

from .sm_75 import *

_T = TypeVar("_T")
_Float16Regs: TypeAlias = Reg[Literal["h"]]
_Float16x2Regs: TypeAlias = Reg[Literal["hh"]]
_BFloat16Regs: TypeAlias = Reg[Literal["bf"]]
_Float32Regs: TypeAlias = Reg[Literal["f"]]
_Int32Regs: TypeAlias = Reg[Literal["r"]]

def _form0(dst: _Float16Regs, a: _Float16Regs, /) -> Statement: ...
def _form1(dst: _Float16x2Regs, a: _Float16x2Regs, /) -> Statement: ...
def _form2(dst: _BFloat16Regs, a: _Float32Regs, /) -> Statement: ...
def _form3(dst: _Float16Regs, a: _Float16Regs, b: _Float16Regs, /) -> Statement: ...
def _form4(dst: _Float16x2Regs, a: _Float16x2Regs, b: _Float16x2Regs, /) -> Statement: ...
def _form5(dst: _Float32Regs, a: _Float32Regs, b: _Float32Regs | float, /) -> Statement: ...
def _form6(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, /) -> Statement: ...

abs_f16 = _form0
"""A result from one register of the same type. `(fabs f16:$a)` `abs.f16 $dst, $a;`"""
abs_f16x2 = _form1
"""A result from one register of the same type. `(fabs v2f16:$a)` `abs.f16x2 $dst, $a;`"""
cvt_rn_bf16_f32 = _form2
"""A value as another type. `(fpround f32:$a)` `cvt.rn.bf16.f32 $dst, $a;`"""
ex2_approx_f16 = _form0
"""A result from one register of the same type. `(nvvm_ex2_approx_f16 f16:$a)` `ex2.approx.f16 $dst, $a;`"""
max_NaN_f16 = _form3
"""A result from two sources. `(fmaximum f16:$a, f16:$b)` `max.NaN.f16 $dst, $a, $b;`"""
max_NaN_f16x2 = _form4
"""A result from two sources. `(fmaximum v2f16:$a, v2f16:$b)` `max.NaN.f16x2 $dst, $a, $b;`"""
max_NaN_f32 = _form5
"""A result from two sources. `(fmaximum f32:$a, f32:$b)` `max.NaN.f32 $dst, $a, $b;`"""
max_f16 = _form3
"""A result from two sources. `(fmaxnum f16:$a, f16:$b)` `max.f16 $dst, $a, $b;`"""
max_f16x2 = _form4
"""A result from two sources. `(fmaxnum v2f16:$a, v2f16:$b)` `max.f16x2 $dst, $a, $b;`"""
min_NaN_f16 = _form3
"""A result from two sources. `(fminimum f16:$a, f16:$b)` `min.NaN.f16 $dst, $a, $b;`"""
min_NaN_f16x2 = _form4
"""A result from two sources. `(fminimum v2f16:$a, v2f16:$b)` `min.NaN.f16x2 $dst, $a, $b;`"""
min_NaN_f32 = _form5
"""A result from two sources. `(fminimum f32:$a, f32:$b)` `min.NaN.f32 $dst, $a, $b;`"""
min_f16 = _form3
"""A result from two sources. `(fminnum f16:$a, f16:$b)` `min.f16 $dst, $a, $b;`"""
min_f16x2 = _form4
"""A result from two sources. `(fminnum v2f16:$a, v2f16:$b)` `min.f16x2 $dst, $a, $b;`"""
redux_sync_add_s32 = _form6
"""A result from two sources. `(redux_sync_add i32:$a, i32:$b)` It loads; stores. `redux.sync.add.s32 $dst, $a, $b;`"""
redux_sync_and_b32 = _form6
"""A result from two sources. `(redux_sync_and i32:$a, i32:$b)` It loads; stores. `redux.sync.and.b32 $dst, $a, $b;`"""
redux_sync_max_s32 = _form6
"""A result from two sources. `(redux_sync_max i32:$a, i32:$b)` It loads; stores. `redux.sync.max.s32 $dst, $a, $b;`"""
redux_sync_max_u32 = _form6
"""A result from two sources. `(redux_sync_umax i32:$a, i32:$b)` It loads; stores. `redux.sync.max.u32 $dst, $a, $b;`"""
redux_sync_min_s32 = _form6
"""A result from two sources. `(redux_sync_min i32:$a, i32:$b)` It loads; stores. `redux.sync.min.s32 $dst, $a, $b;`"""
redux_sync_min_u32 = _form6
"""A result from two sources. `(redux_sync_umin i32:$a, i32:$b)` It loads; stores. `redux.sync.min.u32 $dst, $a, $b;`"""
redux_sync_or_b32 = _form6
"""A result from two sources. `(redux_sync_or i32:$a, i32:$b)` It loads; stores. `redux.sync.or.b32 $dst, $a, $b;`"""
redux_sync_xor_b32 = _form6
"""A result from two sources. `(redux_sync_xor i32:$a, i32:$b)` It loads; stores. `redux.sync.xor.b32 $dst, $a, $b;`"""
