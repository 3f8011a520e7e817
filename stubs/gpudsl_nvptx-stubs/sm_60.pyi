# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of sm_60 as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

from .sm_53 import *

_T = TypeVar("_T")
_how: TypeAlias = Literal["acq_rel", "acquire", "relaxed", "release"]
_how_scope: TypeAlias = Literal["cluster", "cta", "gpu", "sys"]
_how_space: TypeAlias = Literal["const", "global", "local", "param", "shared"]
_Float64Regs: TypeAlias = Reg[Literal["fd"]]
_addr: TypeAlias = Reg[Literal["r", "rd"]]
_Int64Regs: TypeAlias = Reg[Literal["rd"]]

@overload
def _form0(dst: _Float64Regs, addr: _addr | str, b: _Float64Regs | float, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...
@overload
def _form0(dst: _Float64Regs, addr: _Int64Regs, addr_offset: int, b: _Float64Regs | float, /, *, how: _how = ..., how_scope: _how_scope = ..., how_space: _how_space = ...) -> Statement: ...

atom_add_f64 = _form0
"""Changes a value in memory, and gives the old one. `(atomic_load_fadd iPTR:$addr, f64:$b)` It loads; stores. `atom$how$how_scope$how_space.add.f64 $dst, [$addr], $b;`"""
