"""VOPD: two operations, X and Y, in one instruction. Each X is a definition, and Y an operand."""

from gpudsl import allow, f32, v2f16

from ..formats.vector.vopd import Dual, Op
from ..types import v2bf16

_SHARED = allow("asm-operand-twice", "where both operations have a literal, it is the same one")

V_DUAL_FMAC_F32 = Dual(Op.FMAC_F32, f32)
V_DUAL_FMAAK_F32 = Dual(Op.FMAAK_F32, f32, allow=[_SHARED])
V_DUAL_FMAMK_F32 = Dual(Op.FMAMK_F32, f32, allow=[_SHARED])
V_DUAL_MUL_F32 = Dual(Op.MUL_F32, f32)
V_DUAL_ADD_F32 = Dual(Op.ADD_F32, f32)
V_DUAL_SUB_F32 = Dual(Op.SUB_F32, f32)
V_DUAL_SUBREV_F32 = Dual(Op.SUBREV_F32, f32)
V_DUAL_MUL_DX9_ZERO_F32 = Dual(Op.MUL_DX9_ZERO_F32, f32)
V_DUAL_MOV_B32 = Dual(Op.MOV_B32, f32)
V_DUAL_CNDMASK_B32 = Dual(Op.CNDMASK_B32, f32)
V_DUAL_MAX_F32 = Dual(Op.MAX_F32, f32)
V_DUAL_MIN_F32 = Dual(Op.MIN_F32, f32)
V_DUAL_DOT2ACC_F32_F16 = Dual(Op.DOT2ACC_F32_F16, v2f16)
V_DUAL_DOT2ACC_F32_BF16 = Dual(Op.DOT2ACC_F32_BF16, v2bf16)
