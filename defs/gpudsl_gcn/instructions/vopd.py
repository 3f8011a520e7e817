"""VOPD: two operations, X and Y, in one instruction. Each X is a definition, and Y an operand."""

from gpudsl import f32, f64, i32, v2f16
from gpudsl.nodes import add, and_, fadd, fma, fmaxnum, fminnum, fmul, fsub, smax, smin, sub

from ..behaviours.floats import least, legacy_mul, most
from ..behaviours.integers import by_truth_table
from ..behaviours.packed import float_dot
from ..formats.vector.dual_operations import Takes
from ..formats.vector.vopd3 import DualInst, WideFirstDualInst
from ..meanings import ashr, choose, lshl, lshr, rev, same
from ..types import v2bf16

V_DUAL_FMAC_F32 = DualInst(f32, fma, Takes.VGPR_AND_RESULT)
V_DUAL_FMAAK_F32 = DualInst(f32, fma, Takes.VGPR_AND_LITERAL)
V_DUAL_FMAMK_F32 = DualInst(f32, fma, Takes.LITERAL_AND_VGPR)
V_DUAL_FMA_F32 = DualInst(f32, fma, Takes.TWO_VGPRS)
V_DUAL_MUL_F32 = DualInst(f32, fmul)
V_DUAL_ADD_F32 = DualInst(f32, fadd)
V_DUAL_SUB_F32 = DualInst(f32, fsub)
V_DUAL_SUBREV_F32 = DualInst(f32, rev(fsub))
V_DUAL_MUL_DX9_ZERO_F32 = DualInst(f32, legacy_mul)
V_DUAL_MOV_B32 = DualInst(f32, same, Takes.NOTHING)
V_DUAL_CNDMASK_B32 = DualInst(f32, choose, Takes.VGPR_AND_MASK)
V_DUAL_MAX_F32 = DualInst(f32, most)
V_DUAL_MIN_F32 = DualInst(f32, least)

V_DUAL_DOT2ACC_F32_F16 = DualInst(v2f16, float_dot, Takes.VGPR_AND_RESULT)
V_DUAL_DOT2ACC_F32_BF16 = WideFirstDualInst(v2bf16, float_dot, Takes.VGPR_AND_RESULT)

V_DUAL_ADD_NC_U32 = DualInst(i32, add)
V_DUAL_SUB_NC_U32 = DualInst(i32, sub)
V_DUAL_LSHLREV_B32 = DualInst(i32, rev(lshl))
V_DUAL_LSHRREV_B32 = DualInst(i32, rev(lshr))
V_DUAL_ASHRREV_I32 = DualInst(i32, rev(ashr))
V_DUAL_AND_B32 = DualInst(i32, and_, only_second=True)
V_DUAL_MAX_I32 = DualInst(i32, smax, only_second=True)
V_DUAL_MIN_I32 = DualInst(i32, smin, only_second=True)
V_DUAL_BITOP2_B32 = DualInst(i32, by_truth_table, Takes.VGPR_AND_TRUTH_TABLE, only_second=True)

V_DUAL_FMA_F64 = DualInst(f64, fma, Takes.TWO_VGPRS)
V_DUAL_ADD_F64 = DualInst(f64, fadd)
V_DUAL_MUL_F64 = DualInst(f64, fmul)
V_DUAL_MAX_NUM_F64 = DualInst(f64, fmaxnum)
V_DUAL_MIN_NUM_F64 = DualInst(f64, fminnum)
