"""What gfx803, gfx900, gfx942, gfx1100 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl import Inst
from gpudsl.builders import Applied
from .tahiti_to_gfx1100_3 import _SS_64_imm, _VGPR_32, _form132, _form144, _form4
def _form171(src0: _SS_64_imm, src1: _SS_64_imm, /) -> Inst: ...
_VGPR_32_abs: TypeAlias = _VGPR_32 | Applied[Literal["abs"], _VGPR_32]
_VGPR_32_abs_neg: TypeAlias = _VGPR_32 | Applied[Literal["abs"], _VGPR_32] | Applied[Literal["neg"], _VGPR_32_abs]
s_cmp_eq_u64 = _form171
"""`(setcc i64:$src0, i64:$src1, seteq)` Format: SOPCWord."""
s_cmp_lg_u64 = _form171
"""`(setcc i64:$src0, i64:$src1, setne)` Format: SOPCWord."""
s_endpgm_saved = _form4
"""It returns. Format: SOPPWord."""
s_wakeup = _form4
"""It loads; stores. Format: SOPPWord."""
v_ceil_f64_e32 = _form132
"""Rounded up to an integer. `v_ceil_f64` as VOP1."""
v_floor_f64_e32 = _form132
"""Rounded down to an integer. `v_floor_f64` as VOP1."""
v_nop_e64 = _form4
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A."""
v_readlane_b32 = _form144
"""Copies one lane's value to a scalar register. `(readlane i32:$src0, i32:$src1)` Format: VOP3A."""
v_rndne_f64_e32 = _form132
"""Rounded to an integer, ties to even. `v_rndne_f64` as VOP1."""
v_trunc_f64_e32 = _form132
"""Rounded toward zero to an integer. `v_trunc_f64` as VOP1."""
