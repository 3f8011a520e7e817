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

V_DUAL_FMAC_F32 = DualInst(f32, fma, "Adds a product to its result.", Takes.VGPR_AND_RESULT)
V_DUAL_FMAAK_F32 = DualInst(f32, fma, "A product plus a literal.", Takes.VGPR_AND_LITERAL)
V_DUAL_FMAMK_F32 = DualInst(f32, fma, "Times a literal, plus a VGPR.", Takes.LITERAL_AND_VGPR)
V_DUAL_FMA_F32 = DualInst(f32, fma, "A fused multiply-add.", Takes.TWO_VGPRS)
V_DUAL_MUL_F32 = DualInst(f32, fmul, "A product.")
V_DUAL_ADD_F32 = DualInst(f32, fadd, "A sum.")
V_DUAL_SUB_F32 = DualInst(f32, fsub, "The first source less the second.")
V_DUAL_SUBREV_F32 = DualInst(f32, rev(fsub), "The second source less the first.")
V_DUAL_MUL_DX9_ZERO_F32 = DualInst(f32, legacy_mul, "A product, in which 0 times anything is 0.")
V_DUAL_MOV_B32 = DualInst(f32, same, "A copy.", Takes.NOTHING)
V_DUAL_CNDMASK_B32 = DualInst(f32, choose, "Chooses by the lane's bit.", Takes.VGPR_AND_MASK)
V_DUAL_MAX_F32 = DualInst(f32, most, "The greater of two floats.")
V_DUAL_MIN_F32 = DualInst(f32, least, "The lesser of two floats.")

_DOT = "Adds a dot product of pairs to its result."
V_DUAL_DOT2ACC_F32_F16 = DualInst(v2f16, float_dot, _DOT, Takes.VGPR_AND_RESULT)
V_DUAL_DOT2ACC_F32_BF16 = WideFirstDualInst(v2bf16, float_dot, _DOT, Takes.VGPR_AND_RESULT)

V_DUAL_ADD_NC_U32 = DualInst(i32, add, "A sum, with no carry.")
V_DUAL_SUB_NC_U32 = DualInst(i32, sub, "A difference, with no borrow.")
V_DUAL_LSHLREV_B32 = DualInst(i32, rev(lshl), "The second source, shifted left.")
V_DUAL_LSHRREV_B32 = DualInst(i32, rev(lshr), "The second source, shifted right with zeros.")
V_DUAL_ASHRREV_I32 = DualInst(i32, rev(ashr), "The second source, shifted right with its sign.")
V_DUAL_AND_B32 = DualInst(i32, and_, "Ones where both sources have them.", only_second=True)
V_DUAL_MAX_I32 = DualInst(i32, smax, "The greater of two signed integers.", only_second=True)
V_DUAL_MIN_I32 = DualInst(i32, smin, "The lesser of two signed integers.", only_second=True)
V_DUAL_BITOP2_B32 = DualInst(
    i32,
    by_truth_table,
    "Any bitwise function of two sources.",
    Takes.VGPR_AND_TRUTH_TABLE,
    only_second=True,
)

V_DUAL_FMA_F64 = DualInst(f64, fma, "A fused multiply-add.", Takes.TWO_VGPRS)
V_DUAL_ADD_F64 = DualInst(f64, fadd, "A sum.")
V_DUAL_MUL_F64 = DualInst(f64, fmul, "A product.")
V_DUAL_MAX_NUM_F64 = DualInst(f64, fmaxnum, "The greater of two floats.")
V_DUAL_MIN_NUM_F64 = DualInst(f64, fminnum, "The lesser of two floats.")
