"""The instructions and registers of cayman. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import overload
from gpudsl import Inst
from ._shared.r600_to_cayman import _R600_Reg128, _R600_TReg32_X, _form0, _form5
from ._shared.cypress_to_cayman import _R600_TReg32_X_
from ._shared.cypress_to_cayman import *
from ._shared.r600_to_cayman import *
from ._shared.rv770_to_cayman import *
def _form25(data: _R600_TReg32_X_, index: _R600_TReg32_X, /) -> Inst: ...
@overload
def _form26(data: _R600_Reg128, index: _R600_Reg128, eop: int, /, *, RAT: int) -> Inst: ...
@overload
def _form26(data: _R600_Reg128, index: _R600_Reg128, /, *, RAT: int) -> Inst: ...
MEM_RAT_CACHELESS_STORE_DWORD = _form25
"""Stores at a word's index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_STORE_TYPED = _form26
"""Stores a texel of an image. It loads; stores. Format: CF_ALLOC_EXPORT_WORD."""
MULADD_INT24 = _form5
"""An ALU instruction of three sources. `(add (mul_i24 i32:$src0, i32:$src1), i32:$src2)` Format: ALU_OP3."""
MULHI_INT24 = _form0
"""An ALU instruction of two sources. `(mulhi_i24 i32:$src0, i32:$src1)` Format: ALU_OP2."""
MUL_INT24 = _form0
"""An ALU instruction of two sources. `(mul_i24 i32:$src0, i32:$src1)` Format: ALU_OP2."""
