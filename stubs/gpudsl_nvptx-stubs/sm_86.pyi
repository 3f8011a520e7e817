# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of sm_86 as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

from .sm_80 import *

_T = TypeVar("_T")
_Float32Regs: TypeAlias = Reg[Literal["f"]]
_BFloat16Regs: TypeAlias = Reg[Literal["bf"]]

def _form0(dst: _Float32Regs, a: _BFloat16Regs, /) -> Statement: ...

cvt_f32_bf16 = _form0
"""A value as another type. `(fpextend bf16:$a)` `cvt.f32.bf16 $dst, $a;`"""
