# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of sm_53 as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

from .sm_52 import *

_T = TypeVar("_T")
_Float16Regs: TypeAlias = Reg[Literal["h"]]
_Float16x2Regs: TypeAlias = Reg[Literal["hh"]]
_Int1Regs: TypeAlias = Reg[Literal["p"]]

def _form0(dst: _Float16Regs, a: _Float16Regs, b: _Float16Regs, /) -> Statement: ...
def _form1(dst: _Float16x2Regs, a: _Float16x2Regs, b: _Float16x2Regs, /) -> Statement: ...
def _form2(dst: _Float16Regs, a: _Float16Regs, b: _Float16Regs, c: _Float16Regs, /) -> Statement: ...
def _form3(dst: _Float16x2Regs, a: _Float16x2Regs, b: _Float16x2Regs, c: _Float16x2Regs, /) -> Statement: ...
def _form4(dst: _Int1Regs, a: _Float16Regs, b: _Float16Regs, /) -> Statement: ...

add_f16 = _form0
"""A result from two sources. `(fadd<contract=1> f16:$a, f16:$b)` `add.f16 $dst, $a, $b;`"""
add_f16x2 = _form1
"""A result from two sources. `(fadd<contract=1> v2f16:$a, v2f16:$b)` `add.f16x2 $dst, $a, $b;`"""
add_rn_f16 = _form0
"""A result from two sources. `(fadd f16:$a, f16:$b)` `add.rn.f16 $dst, $a, $b;`"""
add_rn_f16x2 = _form1
"""A result from two sources. `(fadd v2f16:$a, v2f16:$b)` `add.rn.f16x2 $dst, $a, $b;`"""
fma_rn_f16 = _form2
"""A result from three sources. `(fma f16:$a, f16:$b, f16:$c)` `fma.rn.f16 $dst, $a, $b, $c;`"""
fma_rn_f16x2 = _form3
"""A result from three sources. `(fma v2f16:$a, v2f16:$b, v2f16:$c)` `fma.rn.f16x2 $dst, $a, $b, $c;`"""
mul_f16 = _form0
"""A result from two sources. `(fmul<contract=1> f16:$a, f16:$b)` `mul.f16 $dst, $a, $b;`"""
mul_f16x2 = _form1
"""A result from two sources. `(fmul<contract=1> v2f16:$a, v2f16:$b)` `mul.f16x2 $dst, $a, $b;`"""
mul_rn_f16 = _form0
"""A result from two sources. `(fmul f16:$a, f16:$b)` `mul.rn.f16 $dst, $a, $b;`"""
mul_rn_f16x2 = _form1
"""A result from two sources. `(fmul v2f16:$a, v2f16:$b)` `mul.rn.f16x2 $dst, $a, $b;`"""
setp_eq_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, setoeq)` `setp.eq.f16 $dst, $a, $b;`"""
setp_equ_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, setueq)` `setp.equ.f16 $dst, $a, $b;`"""
setp_ge_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, setoge)` `setp.ge.f16 $dst, $a, $b;`"""
setp_geu_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, setuge)` `setp.geu.f16 $dst, $a, $b;`"""
setp_gt_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, setogt)` `setp.gt.f16 $dst, $a, $b;`"""
setp_gtu_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, setugt)` `setp.gtu.f16 $dst, $a, $b;`"""
setp_le_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, setole)` `setp.le.f16 $dst, $a, $b;`"""
setp_leu_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, setule)` `setp.leu.f16 $dst, $a, $b;`"""
setp_lt_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, setolt)` `setp.lt.f16 $dst, $a, $b;`"""
setp_ltu_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, setult)` `setp.ltu.f16 $dst, $a, $b;`"""
setp_nan_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, setuo)` `setp.nan.f16 $dst, $a, $b;`"""
setp_ne_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, setone)` `setp.ne.f16 $dst, $a, $b;`"""
setp_neu_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, setune)` `setp.neu.f16 $dst, $a, $b;`"""
setp_num_f16 = _form4
"""A result from two sources. `(setcc f16:$a, f16:$b, seto)` `setp.num.f16 $dst, $a, $b;`"""
sub_f16 = _form0
"""A result from two sources. `(fsub<contract=1> f16:$a, f16:$b)` `sub.f16 $dst, $a, $b;`"""
sub_f16x2 = _form1
"""A result from two sources. `(fsub<contract=1> v2f16:$a, v2f16:$b)` `sub.f16x2 $dst, $a, $b;`"""
sub_rn_f16 = _form0
"""A result from two sources. `(fsub f16:$a, f16:$b)` `sub.rn.f16 $dst, $a, $b;`"""
sub_rn_f16x2 = _form1
"""A result from two sources. `(fsub v2f16:$a, v2f16:$b)` `sub.rn.f16x2 $dst, $a, $b;`"""
