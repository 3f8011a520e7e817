"""What gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl import Inst
from gpudsl.builders import Applied
from .gfx600_to_gfx9_4_generic import _SS_64_imm, _VGPR_32, _form145, _form4
def _form174(src0: _SS_64_imm, src1: _SS_64_imm, /) -> Inst: ...
_VGPR_32_abs: TypeAlias = _VGPR_32 | Applied[Literal["abs"], _VGPR_32]
_VGPR_32_abs_neg: TypeAlias = _VGPR_32 | Applied[Literal["abs"], _VGPR_32] | Applied[Literal["neg"], _VGPR_32_abs]
s_cmp_eq_u64 = _form174
"""Sets SCC to whether an unsigned 64-bit integer is equal to another. `(setcc i64:$src0, i64:$src1, seteq)` Format: SOPCWord."""
s_cmp_lg_u64 = _form174
"""Sets SCC to whether an unsigned 64-bit integer differs from another. `(setcc i64:$src0, i64:$src1, setne)` Format: SOPCWord."""
s_endpgm_saved = _form4
"""Ends a wave whose context has been saved. It returns. Format: SOPPWord."""
s_wakeup = _form4
"""Wakes the work-group's waves. It loads; stores. Format: SOPPWord."""
v_nop_e64 = _form4
"""Does nothing, in the vector ALU. It reads exec. Format: VOP3A."""
v_readlane_b32 = _form145
"""Copies one lane's value to a scalar register. `(readlane i32:$src0, i32:$src1)` Format: VOP3A."""
