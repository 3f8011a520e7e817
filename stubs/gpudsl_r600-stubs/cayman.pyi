"""The instructions and registers of cayman. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import overload
from gpudsl import Inst
from ._shared.r600_to_cayman import _R600_Reg128, _R600_TReg32_X, _form0, _form5, _sw_x
from ._shared.cedar_to_cayman import _R600_TReg32_X_
from ._shared.cedar_to_cayman import *
from ._shared.cypress_to_cayman import *
from ._shared.r600_to_cayman import *
from ._shared.rv710_to_cayman import *
@overload
def _form25(gpr: _R600_Reg128, /, *, sw_x: _sw_x = ..., sw_y: _sw_x = ..., sw_z: _sw_x = ..., sw_w: _sw_x = ..., PIXEL: bool = ..., POS: bool = ..., PARAM: bool = ..., BASE: int = ..., DONE: bool = ..., RESERVED: bool = ...) -> Inst: ...
@overload
def _form25(gpr: _R600_Reg128, /, *, MEM_STREAM0_BUF0: bool = ..., MEM_STREAM0_BUF1: bool = ..., MEM_STREAM0_BUF2: bool = ..., MEM_STREAM0_BUF3: bool = ..., MEM_STREAM1_BUF0: bool = ..., MEM_STREAM1_BUF1: bool = ..., MEM_STREAM1_BUF2: bool = ..., MEM_STREAM1_BUF3: bool = ..., MEM_STREAM2_BUF0: bool = ..., MEM_STREAM2_BUF1: bool = ..., MEM_STREAM2_BUF2: bool = ..., MEM_STREAM2_BUF3: bool = ..., MEM_STREAM3_BUF0: bool = ..., MEM_STREAM3_BUF1: bool = ..., MEM_STREAM3_BUF2: bool = ..., MEM_STREAM3_BUF3: bool = ..., TYPE: int = ..., BASE: int = ..., SIZE: int = ..., MASK: int = ..., RESERVED: bool = ...) -> Inst: ...
def _form26(data: _R600_TReg32_X_, index: _R600_TReg32_X, /) -> Inst: ...
@overload
def _form27(data: _R600_Reg128, index: _R600_Reg128, eop: int, /, *, RAT: int) -> Inst: ...
@overload
def _form27(data: _R600_Reg128, index: _R600_Reg128, /, *, RAT: int) -> Inst: ...
EXPORT = _form25
"""Hands a colour, a position or a parameter to the next stage. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_CACHELESS_STORE_DWORD = _form26
"""Stores 32 bits to a buffer, past the cache. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_STORE_TYPED = _form27
"""Stores a texel of an image. It loads; stores. Format: CF_ALLOC_EXPORT_WORD."""
MULADD_INT24 = _form5
"""Multiplies two signed 24-bit integers, and adds a word. `(add (mul_i24 i32:$src0, i32:$src1), i32:$src2)` Format: ALU_OP3."""
MULHI_INT24 = _form0
"""Multiplies two signed 24-bit integers, and keeps the bits from 32 up. `(mulhi_i24 i32:$src0, i32:$src1)` Format: ALU_OP2."""
MUL_INT24 = _form0
"""Multiplies two signed 24-bit integers, and keeps the low 32 bits. `(mul_i24 i32:$src0, i32:$src1)` Format: ALU_OP2."""
