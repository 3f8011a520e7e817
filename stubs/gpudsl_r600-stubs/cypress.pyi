"""The instructions and registers of cypress. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
from gpudsl import Inst
from ._shared.r600_to_cayman import _R600_Reg128, _R600_TReg32_X, _form9
from ._shared.cypress_to_cayman import _R600_TReg32_X_
from ._shared.cypress_to_cayman import *
from ._shared.r600_to_cypress import *
from ._shared.r600_to_cayman import *
from ._shared.rv770_to_cayman import *
def _form23(data: _R600_TReg32_X_, index: _R600_TReg32_X, eop: int, /) -> Inst: ...
def _form24(data: _R600_Reg128, index: _R600_Reg128, eop: int, /, *, RAT: int) -> Inst: ...
GROUP_SEQ_BEGIN = _form9
"""An ALU instruction without sources or a result. Format: ALU_OP2."""
GROUP_SEQ_END = _form9
"""An ALU instruction without sources or a result. Format: ALU_OP2."""
MEM_RAT_CACHELESS_STORE_RAW = _form23
"""`Store`, which may end the program. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_STORE_TYPED = _form24
"""Stores a texel of an image. It loads; stores. Format: CF_ALLOC_EXPORT_WORD."""
SET_CF_IDX0 = _form9
"""An ALU instruction without sources or a result. Format: ALU_OP2."""
SET_CF_IDX1 = _form9
"""An ALU instruction without sources or a result. Format: ALU_OP2."""
