"""What cedar, cypress share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import overload
from gpudsl import Inst
from .r600_to_cayman import _R600_Reg128, _R600_TReg32_X, _form10, _form9, _sw_x
from .cedar_to_cayman import _R600_TReg32_X_
@overload
def _form16(gpr: _R600_Reg128, /, *, sw_x: _sw_x = ..., sw_y: _sw_x = ..., sw_z: _sw_x = ..., sw_w: _sw_x = ..., PIXEL: bool = ..., POS: bool = ..., PARAM: bool = ..., BASE: int = ..., DONE: bool = ..., EOP: bool = ...) -> Inst: ...
@overload
def _form16(gpr: _R600_Reg128, /, *, MEM_STREAM0_BUF0: bool = ..., MEM_STREAM0_BUF1: bool = ..., MEM_STREAM0_BUF2: bool = ..., MEM_STREAM0_BUF3: bool = ..., MEM_STREAM1_BUF0: bool = ..., MEM_STREAM1_BUF1: bool = ..., MEM_STREAM1_BUF2: bool = ..., MEM_STREAM1_BUF3: bool = ..., MEM_STREAM2_BUF0: bool = ..., MEM_STREAM2_BUF1: bool = ..., MEM_STREAM2_BUF2: bool = ..., MEM_STREAM2_BUF3: bool = ..., MEM_STREAM3_BUF0: bool = ..., MEM_STREAM3_BUF1: bool = ..., MEM_STREAM3_BUF2: bool = ..., MEM_STREAM3_BUF3: bool = ..., TYPE: int = ..., BASE: int = ..., SIZE: int = ..., MASK: int = ..., EOP: bool = ...) -> Inst: ...
def _form23(data: _R600_TReg32_X_, index: _R600_TReg32_X, eop: int, /) -> Inst: ...
def _form24(data: _R600_Reg128, index: _R600_Reg128, eop: int, /, *, RAT: int) -> Inst: ...
EXPORT = _form16
"""Hands a colour, a position or a parameter to the next stage. Format: CF_ALLOC_EXPORT_WORD."""
GROUP_SEQ_BEGIN = _form9
"""Starts code that the waves of a work-group run one after another. Format: ALU_OP2."""
GROUP_SEQ_END = _form9
"""Ends code that the waves of a work-group run one after another. Format: ALU_OP2."""
MEM_RAT_CACHELESS_STORE_RAW = _form23
"""Stores 32 bits to a buffer, past the cache. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_STORE_TYPED = _form24
"""Stores a texel of an image. It loads; stores. Format: CF_ALLOC_EXPORT_WORD."""
SET_CF_IDX0 = _form9
"""Copies the address register to index register 0. Format: ALU_OP2."""
SET_CF_IDX1 = _form9
"""Copies the address register to index register 1. Format: ALU_OP2."""
VTX = _form10
"""Runs a clause of fetches through the vertex cache. Format: CF_WORD."""
