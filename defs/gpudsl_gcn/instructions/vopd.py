"""VOPD: two operations, X and Y, in one instruction. Each X is a definition, and Y an operand."""

from gpudsl import f32, f64, i32, v2f16

from ..formats.vector.dual_operations import Takes
from ..formats.vector.vopd3 import DualInst, WideFirstDualInst
from ..types import v2bf16

V_DUAL_FMAC_F32 = DualInst(f32, "Adds a product to its result.", Takes.VGPR_AND_RESULT)
V_DUAL_FMAAK_F32 = DualInst(f32, "A product plus a literal.", Takes.VGPR_AND_LITERAL)
V_DUAL_FMAMK_F32 = DualInst(f32, "A product with a literal, plus a VGPR.", Takes.LITERAL_AND_VGPR)
V_DUAL_FMA_F32 = DualInst(f32, "A fused multiply-add.", Takes.TWO_VGPRS)
V_DUAL_MUL_F32 = DualInst(f32, "A product.")
V_DUAL_ADD_F32 = DualInst(f32, "A sum.")
V_DUAL_SUB_F32 = DualInst(f32, "The first source less the second.")
V_DUAL_SUBREV_F32 = DualInst(f32, "The second source less the first.")
V_DUAL_MUL_DX9_ZERO_F32 = DualInst(f32, "A product in which zero times anything is zero.")
V_DUAL_MOV_B32 = DualInst(f32, "A copy.", Takes.NOTHING)
V_DUAL_CNDMASK_B32 = DualInst(f32, "Chooses a source by the lane's bit.", Takes.VGPR_AND_MASK)
V_DUAL_MAX_F32 = DualInst(f32, "The greater of two floats.")
V_DUAL_MIN_F32 = DualInst(f32, "The lesser of two floats.")

_DOT = "Adds a dot product of pairs to its result."
V_DUAL_DOT2ACC_F32_F16 = DualInst(v2f16, _DOT, Takes.VGPR_AND_RESULT)
V_DUAL_DOT2ACC_F32_BF16 = WideFirstDualInst(v2bf16, _DOT, Takes.VGPR_AND_RESULT)

V_DUAL_ADD_NC_U32 = DualInst(i32, "A sum, with no carry.")
V_DUAL_SUB_NC_U32 = DualInst(i32, "A difference, with no borrow.")
V_DUAL_LSHLREV_B32 = DualInst(i32, "The second source shifted left by the first.")
V_DUAL_LSHRREV_B32 = DualInst(i32, "The second source shifted right by the first, with zeros.")
V_DUAL_ASHRREV_I32 = DualInst(i32, "The second source shifted right by the first, with its sign.")
V_DUAL_AND_B32 = DualInst(i32, "Ones where both sources have them.", only_second=True)
V_DUAL_MAX_I32 = DualInst(i32, "The greater of two signed integers.", only_second=True)
V_DUAL_MIN_I32 = DualInst(i32, "The lesser of two signed integers.", only_second=True)
V_DUAL_BITOP2_B32 = DualInst(
    i32, "Any bitwise function of two sources.", Takes.VGPR_AND_TRUTH_TABLE, only_second=True
)

V_DUAL_FMA_F64 = DualInst(f64, "A fused multiply-add.", Takes.TWO_VGPRS)
V_DUAL_ADD_F64 = DualInst(f64, "A sum.")
V_DUAL_MUL_F64 = DualInst(f64, "A product.")
V_DUAL_MAX_NUM_F64 = DualInst(f64, "The greater of two floats.")
V_DUAL_MIN_NUM_F64 = DualInst(f64, "The lesser of two floats.")
