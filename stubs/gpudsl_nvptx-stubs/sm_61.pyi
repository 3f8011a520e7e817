# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of sm_61 as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

from .sm_60 import *

_T = TypeVar("_T")
_Int32Regs: TypeAlias = Reg[Literal["r"]]

def _form0(dst: _Int32Regs, a: _Int32Regs, b: _Int32Regs | int, c: _Int32Regs | int, /) -> Statement: ...

dp4a_s32_s32 = _form0
"""A result from three sources. `(dp4a_s i32:$a, i32:$b, i32:$c)` `dp4a.s32.s32 $dst, $a, $b, $c;`"""
dp4a_u32_u32 = _form0
"""A result from three sources. `(dp4a_u i32:$a, i32:$b, i32:$c)` `dp4a.u32.u32 $dst, $a, $b, $c;`"""
