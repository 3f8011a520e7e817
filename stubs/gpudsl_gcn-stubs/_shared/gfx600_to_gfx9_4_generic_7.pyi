"""What gfx600, gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Reg
from .gfx600_to_gfx9_4_generic import _SS_32, _SS_64, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg, _VS_64, _VS_64_imm, _VS_64_imm_, _form37, _form46
from .gfx600_to_gfx9_4_generic_6 import _VS_64_imm_abs_neg
def _form45(src0: _SS_64 | float, src1: _SS_64 | float, /) -> Inst: ...
def _form47(src0: _SS_32, /) -> Inst: ...
def _form69(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form70(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
_VCC: TypeAlias = Reg[Literal["vcc"]]
def _form76(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /) -> Inst: ...
def _form79(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
def _form82(vdst: _VGPR_32, src0: _VS_32 | float, /) -> Inst: ...
def _form85(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form87(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form87(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form88(vdst: _SS_64, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form89(vdst: _VCC, src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form89(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form89(vdst: _SS_64, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form90(vdst: _VCC, src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form90(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
def _form91(vdst: _SS_64, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form95(vdst: _VCC, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form95(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form98(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form98(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form99(vdst: _SS_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form100(vdst: _VCC, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form100(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form100(vdst: _SS_64, src0: _VS_64 | float, src1: _VS_64 | float, /) -> Inst: ...
@overload
def _form101(vdst: _VCC, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form101(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
def _form102(vdst: _SS_64, src0: _VS_64 | float, src1: _VS_64 | float, /) -> Inst: ...
@overload
def _form104(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form104(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form105(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
def _form106(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form109(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form111(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form114(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form117(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form129(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, src2: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form134(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form138(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form139(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
s_cbranch_g_fork = _form45
"""Splits a wave by a mask. It branches; reads exec; writes exec. Format: SOP2Word."""
s_cbranch_i_fork = _form46
"""Splits a wave by a mask. It branches; reads exec; writes exec. Format: SOPKWord."""
s_cbranch_join = _form47
"""Rejoins a split wave. It branches; writes exec. Format: SOP1Word."""
s_setvskip = _form37
"""Skips vector instructions from here on if bit src1 of src0 is set. Format: SOPCWord."""
v_add_f64_e64 = _form70
"""The sum, rounded to nearest even. Same as `v_add_f64`."""
v_bfe_i32_e64 = _form76
"""`width` bits from `offset` up, extended with their sign. Same as `v_bfe_i32`."""
v_bfe_u32_e64 = _form76
"""`width` bits from `offset` up, extended with zeros. Same as `v_bfe_u32`."""
v_bfi_b32_e64 = _form76
"""The second source's bits where the first has ones, and the third's elsewhere. Same as `v_bfi_b32`."""
v_cmp_class_f32_e32 = _form87
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOPC."""
v_cmp_class_f64_e32 = _form90
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOPC."""
v_cmp_eq_f32_e32 = _form87
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOPC."""
v_cmp_eq_f64_e32 = _form95
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOPC."""
v_cmp_eq_i32_e32 = _form98
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOPC."""
v_cmp_eq_i64_e32 = _form101
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOPC."""
v_cmp_eq_u32_e32 = _form98
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOPC."""
v_cmp_eq_u64_e32 = _form101
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOPC."""
v_cmp_f_f32_e32 = _form87
"""Whether F holds in each lane. `v_cmp_f_f32` as VOPC."""
v_cmp_f_f64_e32 = _form95
"""Whether F holds in each lane. `v_cmp_f_f64` as VOPC."""
v_cmp_f_i32_e32 = _form98
"""Whether F holds in each lane. `v_cmp_f_i32` as VOPC."""
v_cmp_f_i64_e32 = _form101
"""Whether F holds in each lane. `v_cmp_f_i64` as VOPC."""
v_cmp_f_u32_e32 = _form98
"""Whether F holds in each lane. `v_cmp_f_u32` as VOPC."""
v_cmp_f_u64_e32 = _form101
"""Whether F holds in each lane. `v_cmp_f_u64` as VOPC."""
v_cmp_ge_f32_e32 = _form87
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOPC."""
v_cmp_ge_f64_e32 = _form95
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOPC."""
v_cmp_ge_i32_e32 = _form98
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOPC."""
v_cmp_ge_i64_e32 = _form101
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOPC."""
v_cmp_ge_u32_e32 = _form98
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOPC."""
v_cmp_ge_u64_e32 = _form101
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOPC."""
v_cmp_gt_f32_e32 = _form87
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOPC."""
v_cmp_gt_f64_e32 = _form95
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOPC."""
v_cmp_gt_i32_e32 = _form98
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOPC."""
v_cmp_gt_i64_e32 = _form101
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOPC."""
v_cmp_gt_u32_e32 = _form98
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOPC."""
v_cmp_gt_u64_e32 = _form101
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOPC."""
v_cmp_le_f32_e32 = _form87
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOPC."""
v_cmp_le_f64_e32 = _form95
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOPC."""
v_cmp_le_i32_e32 = _form98
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOPC."""
v_cmp_le_i64_e32 = _form101
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOPC."""
v_cmp_le_u32_e32 = _form98
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOPC."""
v_cmp_le_u64_e32 = _form101
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOPC."""
v_cmp_lg_f32_e32 = _form87
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOPC."""
v_cmp_lg_f64_e32 = _form95
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOPC."""
v_cmp_lt_f32_e32 = _form87
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOPC."""
v_cmp_lt_f64_e32 = _form95
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOPC."""
v_cmp_lt_i32_e32 = _form98
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOPC."""
v_cmp_lt_i64_e32 = _form101
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOPC."""
v_cmp_lt_u32_e32 = _form98
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOPC."""
v_cmp_lt_u64_e32 = _form101
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOPC."""
v_cmp_ne_i32_e32 = _form98
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOPC."""
v_cmp_ne_i64_e32 = _form101
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOPC."""
v_cmp_ne_u32_e32 = _form98
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOPC."""
v_cmp_ne_u64_e32 = _form101
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOPC."""
v_cmp_neq_f32_e32 = _form87
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOPC."""
v_cmp_neq_f64_e32 = _form95
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOPC."""
v_cmp_nge_f32_e32 = _form87
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOPC."""
v_cmp_nge_f64_e32 = _form95
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOPC."""
v_cmp_ngt_f32_e32 = _form87
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOPC."""
v_cmp_ngt_f64_e32 = _form95
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOPC."""
v_cmp_nle_f32_e32 = _form87
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOPC."""
v_cmp_nle_f64_e32 = _form95
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOPC."""
v_cmp_nlg_f32_e32 = _form87
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOPC."""
v_cmp_nlg_f64_e32 = _form95
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOPC."""
v_cmp_nlt_f32_e32 = _form87
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOPC."""
v_cmp_nlt_f64_e32 = _form95
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOPC."""
v_cmp_o_f32_e32 = _form87
"""Whether O holds in each lane. `v_cmp_o_f32` as VOPC."""
v_cmp_o_f64_e32 = _form95
"""Whether O holds in each lane. `v_cmp_o_f64` as VOPC."""
v_cmp_t_i32_e32 = _form98
"""Whether T holds in each lane. `v_cmp_t_i32` as VOPC."""
v_cmp_t_i64_e32 = _form101
"""Whether T holds in each lane. `v_cmp_t_i64` as VOPC."""
v_cmp_t_u32_e32 = _form98
"""Whether T holds in each lane. `v_cmp_t_u32` as VOPC."""
v_cmp_t_u64_e32 = _form101
"""Whether T holds in each lane. `v_cmp_t_u64` as VOPC."""
v_cmp_tru_f32_e32 = _form87
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as VOPC."""
v_cmp_tru_f64_e32 = _form95
"""Whether TRU holds in each lane. `v_cmp_tru_f64` as VOPC."""
v_cmp_u_f32_e32 = _form87
"""Whether U holds in each lane. `v_cmp_u_f32` as VOPC."""
v_cmp_u_f64_e32 = _form95
"""Whether U holds in each lane. `v_cmp_u_f64` as VOPC."""
v_cmpx_class_f32_e32 = _form87
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOPC."""
v_cmpx_class_f64_e32 = _form90
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOPC."""
v_cmpx_eq_f32_e32 = _form87
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOPC."""
v_cmpx_eq_f64_e32 = _form95
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOPC."""
v_cmpx_eq_i32_e32 = _form98
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOPC."""
v_cmpx_eq_i64_e32 = _form101
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOPC."""
v_cmpx_eq_u32_e32 = _form98
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOPC."""
v_cmpx_eq_u64_e32 = _form101
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOPC."""
v_cmpx_f_f32_e32 = _form87
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOPC."""
v_cmpx_f_f64_e32 = _form95
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOPC."""
v_cmpx_f_i32_e32 = _form98
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOPC."""
v_cmpx_f_i64_e32 = _form101
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOPC."""
v_cmpx_f_u32_e32 = _form98
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOPC."""
v_cmpx_f_u64_e32 = _form101
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOPC."""
v_cmpx_ge_f32_e32 = _form87
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOPC."""
v_cmpx_ge_f64_e32 = _form95
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOPC."""
v_cmpx_ge_i32_e32 = _form98
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOPC."""
v_cmpx_ge_i64_e32 = _form101
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOPC."""
v_cmpx_ge_u32_e32 = _form98
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOPC."""
v_cmpx_ge_u64_e32 = _form101
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOPC."""
v_cmpx_gt_f32_e32 = _form87
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOPC."""
v_cmpx_gt_f64_e32 = _form95
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOPC."""
v_cmpx_gt_i32_e32 = _form98
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOPC."""
v_cmpx_gt_i64_e32 = _form101
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOPC."""
v_cmpx_gt_u32_e32 = _form98
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOPC."""
v_cmpx_gt_u64_e32 = _form101
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOPC."""
v_cmpx_le_f32_e32 = _form87
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOPC."""
v_cmpx_le_f64_e32 = _form95
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOPC."""
v_cmpx_le_i32_e32 = _form98
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOPC."""
v_cmpx_le_i64_e32 = _form101
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOPC."""
v_cmpx_le_u32_e32 = _form98
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOPC."""
v_cmpx_le_u64_e32 = _form101
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOPC."""
v_cmpx_lg_f32_e32 = _form87
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOPC."""
v_cmpx_lg_f64_e32 = _form95
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOPC."""
v_cmpx_lt_f32_e32 = _form87
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOPC."""
v_cmpx_lt_f64_e32 = _form95
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOPC."""
v_cmpx_lt_i32_e32 = _form98
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOPC."""
v_cmpx_lt_i64_e32 = _form101
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOPC."""
v_cmpx_lt_u32_e32 = _form98
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOPC."""
v_cmpx_lt_u64_e32 = _form101
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOPC."""
v_cmpx_ne_i32_e32 = _form98
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOPC."""
v_cmpx_ne_i64_e32 = _form101
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOPC."""
v_cmpx_ne_u32_e32 = _form98
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOPC."""
v_cmpx_ne_u64_e32 = _form101
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOPC."""
v_cmpx_neq_f32_e32 = _form87
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOPC."""
v_cmpx_neq_f64_e32 = _form95
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOPC."""
v_cmpx_nge_f32_e32 = _form87
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOPC."""
v_cmpx_nge_f64_e32 = _form95
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOPC."""
v_cmpx_ngt_f32_e32 = _form87
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOPC."""
v_cmpx_ngt_f64_e32 = _form95
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOPC."""
v_cmpx_nle_f32_e32 = _form87
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOPC."""
v_cmpx_nle_f64_e32 = _form95
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOPC."""
v_cmpx_nlg_f32_e32 = _form87
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOPC."""
v_cmpx_nlg_f64_e32 = _form95
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOPC."""
v_cmpx_nlt_f32_e32 = _form87
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOPC."""
v_cmpx_nlt_f64_e32 = _form95
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOPC."""
v_cmpx_o_f32_e32 = _form87
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOPC."""
v_cmpx_o_f64_e32 = _form95
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOPC."""
v_cmpx_t_i32_e32 = _form98
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOPC."""
v_cmpx_t_i64_e32 = _form101
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOPC."""
v_cmpx_t_u32_e32 = _form98
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOPC."""
v_cmpx_t_u64_e32 = _form101
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOPC."""
v_cmpx_tru_f32_e32 = _form87
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as VOPC."""
v_cmpx_tru_f64_e32 = _form95
"""Whether TRU holds in each lane. `v_cmpx_tru_f64` as VOPC."""
v_cmpx_u_f32_e32 = _form87
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOPC."""
v_cmpx_u_f64_e32 = _form95
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOPC."""
v_cndmask_b32_e32 = _form104
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP2."""
v_cubeid_f32_e64 = _form106
"""The face of a cube map that a direction meets. Same as `v_cubeid_f32`."""
v_cubema_f32_e64 = _form106
"""Twice a direction's major axis. Same as `v_cubema_f32`."""
v_cubesc_f32_e64 = _form106
"""A direction's s on its cube face. Same as `v_cubesc_f32`."""
v_cubetc_f32_e64 = _form106
"""A direction's t on its cube face. Same as `v_cubetc_f32`."""
v_div_fixup_f32_e64 = _form106
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f32`."""
v_div_fixup_f64_e64 = _form129
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f64`."""
v_div_fmas_f32_e64 = _form106
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f32`."""
v_div_fmas_f64_e64 = _form129
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f64`."""
v_fma_f32_e64 = _form106
"""a * b + c, rounded once. Same as `v_fma_f32`."""
v_fma_f64_e64 = _form129
"""a * b + c, rounded once. Same as `v_fma_f64`."""
v_ldexp_f64_e64 = _form139
"""`value` times two to the `exponent`. Same as `v_ldexp_f64`."""
v_lerp_u8_e64 = _form76
"""The averages of four pairs of bytes. Same as `v_lerp_u8`."""
v_max3_f32_e64 = _form106
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. Same as `v_max3_f32`."""
v_max3_i32_e64 = _form76
"""The signed maximum. Then, with the third source: the signed maximum. Same as `v_max3_i32`."""
v_max3_u32_e64 = _form76
"""The unsigned maximum. Then, with the third source: the unsigned maximum. Same as `v_max3_u32`."""
v_max_f64_e64 = _form70
"""The maximum, passing over a NaN. Same as `v_max_f64`."""
v_med3_f32_e64 = _form106
"""The middle one of three. Same as `v_med3_f32`."""
v_med3_i32_e64 = _form76
"""The middle one of three. Same as `v_med3_i32`."""
v_med3_u32_e64 = _form76
"""The middle one of three. Same as `v_med3_u32`."""
v_min3_f32_e64 = _form106
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. Same as `v_min3_f32`."""
v_min3_i32_e64 = _form76
"""The signed minimum. Then, with the third source: the signed minimum. Same as `v_min3_i32`."""
v_min3_u32_e64 = _form76
"""The unsigned minimum. Then, with the third source: the unsigned minimum. Same as `v_min3_u32`."""
v_min_f64_e64 = _form70
"""The minimum, passing over a NaN. Same as `v_min_f64`."""
v_mul_f64_e64 = _form70
"""The product. Same as `v_mul_f64`."""
v_mul_hi_i32_e64 = _form79
"""The high half of the signed product. Same as `v_mul_hi_i32`."""
v_mul_hi_u32_e64 = _form79
"""The high half of the unsigned product. Same as `v_mul_hi_u32`."""
v_mul_lo_u32_e64 = _form79
"""The low half of the product. Same as `v_mul_lo_u32`."""
v_trig_preop_f64_e64 = _form139
"""53 bits of 2/pi, to reduce an angle. Same as `v_trig_preop_f64`."""
