# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of sm_89 as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

from .sm_87 import *

_T = TypeVar("_T")
_Int64Regs: TypeAlias = Reg[Literal["rd"]]

def _form0(dst: _Int64Regs, a: _Int64Regs, /) -> Statement: ...

cvta_param_u64 = _form0
"""A result from one register of the same type. `(addrspacecast i64:$a, (i32 101), (i32 0))` `cvta.param.u64 $dst, $a;`"""
cvta_to_param_u64 = _form0
"""A result from one register of the same type. `(addrspacecast i64:$a, (i32 0), (i32 101))` `cvta.to.param.u64 $dst, $a;`"""
