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
"""Adds two double-precision floats. Same as `v_add_f64`."""
v_bfe_i32_e64 = _form76
"""Extracts a bit field, by its offset and width, and extends it to a signed 32-bit integer. Same as `v_bfe_i32`."""
v_bfe_u32_e64 = _form76
"""Extracts a bit field, by its offset and width, and extends it to an unsigned 32-bit integer. Same as `v_bfe_u32`."""
v_bfi_b32_e64 = _form76
"""Takes the second source's bits where the first has ones, and the third's elsewhere. Same as `v_bfi_b32`."""
v_cmp_class_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f32` as VOPC."""
v_cmp_class_f64_e32 = _form90
"""Sets each lane's bit of a mask to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f64` as VOPC."""
v_cmp_eq_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f32` as VOPC."""
v_cmp_eq_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f64` as VOPC."""
v_cmp_eq_i32_e32 = _form98
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. `v_cmp_eq_i32` as VOPC."""
v_cmp_eq_i64_e32 = _form101
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is equal to another. `v_cmp_eq_i64` as VOPC."""
v_cmp_eq_u32_e32 = _form98
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. `v_cmp_eq_u32` as VOPC."""
v_cmp_eq_u64_e32 = _form101
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is equal to another. `v_cmp_eq_u64` as VOPC."""
v_cmp_f_f32_e32 = _form87
"""Clears each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_f_f32` as VOPC."""
v_cmp_f_f64_e32 = _form95
"""Clears each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_f_f64` as VOPC."""
v_cmp_f_i32_e32 = _form98
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. `v_cmp_f_i32` as VOPC."""
v_cmp_f_i64_e32 = _form101
"""Clears each lane's bit of a mask, whatever two signed 64-bit integers are. `v_cmp_f_i64` as VOPC."""
v_cmp_f_u32_e32 = _form98
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. `v_cmp_f_u32` as VOPC."""
v_cmp_f_u64_e32 = _form101
"""Clears each lane's bit of a mask, whatever two unsigned 64-bit integers are. `v_cmp_f_u64` as VOPC."""
v_cmp_ge_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. `v_cmp_ge_f32` as VOPC."""
v_cmp_ge_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is at least another. A NaN gives 0. `v_cmp_ge_f64` as VOPC."""
v_cmp_ge_i32_e32 = _form98
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. `v_cmp_ge_i32` as VOPC."""
v_cmp_ge_i64_e32 = _form101
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at least another. `v_cmp_ge_i64` as VOPC."""
v_cmp_ge_u32_e32 = _form98
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. `v_cmp_ge_u32` as VOPC."""
v_cmp_ge_u64_e32 = _form101
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at least another. `v_cmp_ge_u64` as VOPC."""
v_cmp_gt_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f32` as VOPC."""
v_cmp_gt_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f64` as VOPC."""
v_cmp_gt_i32_e32 = _form98
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. `v_cmp_gt_i32` as VOPC."""
v_cmp_gt_i64_e32 = _form101
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is greater than another. `v_cmp_gt_i64` as VOPC."""
v_cmp_gt_u32_e32 = _form98
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. `v_cmp_gt_u32` as VOPC."""
v_cmp_gt_u64_e32 = _form101
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is greater than another. `v_cmp_gt_u64` as VOPC."""
v_cmp_le_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. `v_cmp_le_f32` as VOPC."""
v_cmp_le_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is at most another. A NaN gives 0. `v_cmp_le_f64` as VOPC."""
v_cmp_le_i32_e32 = _form98
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. `v_cmp_le_i32` as VOPC."""
v_cmp_le_i64_e32 = _form101
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at most another. `v_cmp_le_i64` as VOPC."""
v_cmp_le_u32_e32 = _form98
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. `v_cmp_le_u32` as VOPC."""
v_cmp_le_u64_e32 = _form101
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at most another. `v_cmp_le_u64` as VOPC."""
v_cmp_lg_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f32` as VOPC."""
v_cmp_lg_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f64` as VOPC."""
v_cmp_lt_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. `v_cmp_lt_f32` as VOPC."""
v_cmp_lt_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is less than another. A NaN gives 0. `v_cmp_lt_f64` as VOPC."""
v_cmp_lt_i32_e32 = _form98
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. `v_cmp_lt_i32` as VOPC."""
v_cmp_lt_i64_e32 = _form101
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is less than another. `v_cmp_lt_i64` as VOPC."""
v_cmp_lt_u32_e32 = _form98
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. `v_cmp_lt_u32` as VOPC."""
v_cmp_lt_u64_e32 = _form101
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is less than another. `v_cmp_lt_u64` as VOPC."""
v_cmp_ne_i32_e32 = _form98
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. `v_cmp_ne_i32` as VOPC."""
v_cmp_ne_i64_e32 = _form101
"""Sets each lane's bit of a mask to whether a signed 64-bit integer differs from another. `v_cmp_ne_i64` as VOPC."""
v_cmp_ne_u32_e32 = _form98
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. `v_cmp_ne_u32` as VOPC."""
v_cmp_ne_u64_e32 = _form101
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer differs from another. `v_cmp_ne_u64` as VOPC."""
v_cmp_neq_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f32` as VOPC."""
v_cmp_neq_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f64` as VOPC."""
v_cmp_nge_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f32` as VOPC."""
v_cmp_nge_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f64` as VOPC."""
v_cmp_ngt_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f32` as VOPC."""
v_cmp_ngt_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f64` as VOPC."""
v_cmp_nle_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f32` as VOPC."""
v_cmp_nle_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f64` as VOPC."""
v_cmp_nlg_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f32` as VOPC."""
v_cmp_nlg_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f64` as VOPC."""
v_cmp_nlt_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f32` as VOPC."""
v_cmp_nlt_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f64` as VOPC."""
v_cmp_o_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. `v_cmp_o_f32` as VOPC."""
v_cmp_o_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether neither of two double-precision floats is NaN. `v_cmp_o_f64` as VOPC."""
v_cmp_t_i32_e32 = _form98
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. `v_cmp_t_i32` as VOPC."""
v_cmp_t_i64_e32 = _form101
"""Sets each lane's bit of a mask, whatever two signed 64-bit integers are. `v_cmp_t_i64` as VOPC."""
v_cmp_t_u32_e32 = _form98
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. `v_cmp_t_u32` as VOPC."""
v_cmp_t_u64_e32 = _form101
"""Sets each lane's bit of a mask, whatever two unsigned 64-bit integers are. `v_cmp_t_u64` as VOPC."""
v_cmp_tru_f32_e32 = _form87
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_tru_f32` as VOPC."""
v_cmp_tru_f64_e32 = _form95
"""Sets each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_tru_f64` as VOPC."""
v_cmp_u_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. `v_cmp_u_f32` as VOPC."""
v_cmp_u_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether either of two double-precision floats is NaN. `v_cmp_u_f64` as VOPC."""
v_cmpx_class_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f32` as VOPC."""
v_cmpx_class_f64_e32 = _form90
"""Sets each lane's bit of exec to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f64` as VOPC."""
v_cmpx_eq_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f32` as VOPC."""
v_cmpx_eq_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f64` as VOPC."""
v_cmpx_eq_i32_e32 = _form98
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. `v_cmpx_eq_i32` as VOPC."""
v_cmpx_eq_i64_e32 = _form101
"""Sets each lane's bit of exec to whether a signed 64-bit integer is equal to another. `v_cmpx_eq_i64` as VOPC."""
v_cmpx_eq_u32_e32 = _form98
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. `v_cmpx_eq_u32` as VOPC."""
v_cmpx_eq_u64_e32 = _form101
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is equal to another. `v_cmpx_eq_u64` as VOPC."""
v_cmpx_f_f32_e32 = _form87
"""Clears each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_f_f32` as VOPC."""
v_cmpx_f_f64_e32 = _form95
"""Clears each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_f_f64` as VOPC."""
v_cmpx_f_i32_e32 = _form98
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. `v_cmpx_f_i32` as VOPC."""
v_cmpx_f_i64_e32 = _form101
"""Clears each lane's bit of exec, whatever two signed 64-bit integers are. `v_cmpx_f_i64` as VOPC."""
v_cmpx_f_u32_e32 = _form98
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. `v_cmpx_f_u32` as VOPC."""
v_cmpx_f_u64_e32 = _form101
"""Clears each lane's bit of exec, whatever two unsigned 64-bit integers are. `v_cmpx_f_u64` as VOPC."""
v_cmpx_ge_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f32` as VOPC."""
v_cmpx_ge_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f64` as VOPC."""
v_cmpx_ge_i32_e32 = _form98
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. `v_cmpx_ge_i32` as VOPC."""
v_cmpx_ge_i64_e32 = _form101
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at least another. `v_cmpx_ge_i64` as VOPC."""
v_cmpx_ge_u32_e32 = _form98
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. `v_cmpx_ge_u32` as VOPC."""
v_cmpx_ge_u64_e32 = _form101
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at least another. `v_cmpx_ge_u64` as VOPC."""
v_cmpx_gt_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f32` as VOPC."""
v_cmpx_gt_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f64` as VOPC."""
v_cmpx_gt_i32_e32 = _form98
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. `v_cmpx_gt_i32` as VOPC."""
v_cmpx_gt_i64_e32 = _form101
"""Sets each lane's bit of exec to whether a signed 64-bit integer is greater than another. `v_cmpx_gt_i64` as VOPC."""
v_cmpx_gt_u32_e32 = _form98
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. `v_cmpx_gt_u32` as VOPC."""
v_cmpx_gt_u64_e32 = _form101
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is greater than another. `v_cmpx_gt_u64` as VOPC."""
v_cmpx_le_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. `v_cmpx_le_f32` as VOPC."""
v_cmpx_le_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is at most another. A NaN gives 0. `v_cmpx_le_f64` as VOPC."""
v_cmpx_le_i32_e32 = _form98
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. `v_cmpx_le_i32` as VOPC."""
v_cmpx_le_i64_e32 = _form101
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at most another. `v_cmpx_le_i64` as VOPC."""
v_cmpx_le_u32_e32 = _form98
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. `v_cmpx_le_u32` as VOPC."""
v_cmpx_le_u64_e32 = _form101
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at most another. `v_cmpx_le_u64` as VOPC."""
v_cmpx_lg_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f32` as VOPC."""
v_cmpx_lg_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f64` as VOPC."""
v_cmpx_lt_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f32` as VOPC."""
v_cmpx_lt_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f64` as VOPC."""
v_cmpx_lt_i32_e32 = _form98
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. `v_cmpx_lt_i32` as VOPC."""
v_cmpx_lt_i64_e32 = _form101
"""Sets each lane's bit of exec to whether a signed 64-bit integer is less than another. `v_cmpx_lt_i64` as VOPC."""
v_cmpx_lt_u32_e32 = _form98
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. `v_cmpx_lt_u32` as VOPC."""
v_cmpx_lt_u64_e32 = _form101
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is less than another. `v_cmpx_lt_u64` as VOPC."""
v_cmpx_ne_i32_e32 = _form98
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. `v_cmpx_ne_i32` as VOPC."""
v_cmpx_ne_i64_e32 = _form101
"""Sets each lane's bit of exec to whether a signed 64-bit integer differs from another. `v_cmpx_ne_i64` as VOPC."""
v_cmpx_ne_u32_e32 = _form98
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. `v_cmpx_ne_u32` as VOPC."""
v_cmpx_ne_u64_e32 = _form101
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer differs from another. `v_cmpx_ne_u64` as VOPC."""
v_cmpx_neq_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f32` as VOPC."""
v_cmpx_neq_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f64` as VOPC."""
v_cmpx_nge_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f32` as VOPC."""
v_cmpx_nge_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f64` as VOPC."""
v_cmpx_ngt_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f32` as VOPC."""
v_cmpx_ngt_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f64` as VOPC."""
v_cmpx_nle_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f32` as VOPC."""
v_cmpx_nle_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f64` as VOPC."""
v_cmpx_nlg_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f32` as VOPC."""
v_cmpx_nlg_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f64` as VOPC."""
v_cmpx_nlt_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f32` as VOPC."""
v_cmpx_nlt_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f64` as VOPC."""
v_cmpx_o_f32_e32 = _form87
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. `v_cmpx_o_f32` as VOPC."""
v_cmpx_o_f64_e32 = _form95
"""Sets each lane's bit of exec to whether neither of two double-precision floats is NaN. `v_cmpx_o_f64` as VOPC."""
v_cmpx_t_i32_e32 = _form98
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. `v_cmpx_t_i32` as VOPC."""
v_cmpx_t_i64_e32 = _form101
"""Sets each lane's bit of exec, whatever two signed 64-bit integers are. `v_cmpx_t_i64` as VOPC."""
v_cmpx_t_u32_e32 = _form98
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. `v_cmpx_t_u32` as VOPC."""
v_cmpx_t_u64_e32 = _form101
"""Sets each lane's bit of exec, whatever two unsigned 64-bit integers are. `v_cmpx_t_u64` as VOPC."""
v_cmpx_tru_f32_e32 = _form87
"""Sets each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_tru_f32` as VOPC."""
v_cmpx_tru_f64_e32 = _form95
"""Sets each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_tru_f64` as VOPC."""
v_cmpx_u_f32_e32 = _form87
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. `v_cmpx_u_f32` as VOPC."""
v_cmpx_u_f64_e32 = _form95
"""Sets each lane's bit of exec to whether either of two double-precision floats is NaN. `v_cmpx_u_f64` as VOPC."""
v_cndmask_b32_e32 = _form104
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. `v_cndmask_b32` as VOP2."""
v_cubeid_f32_e64 = _form106
"""Gives the number of the cube map's face at which a direction points. Same as `v_cubeid_f32`."""
v_cubema_f32_e64 = _form106
"""Gives twice that coordinate of a direction which has the largest magnitude. Same as `v_cubema_f32`."""
v_cubesc_f32_e64 = _form106
"""Gives a direction's coordinate s on its face of a cube map, before division. Same as `v_cubesc_f32`."""
v_cubetc_f32_e64 = _form106
"""Gives a direction's coordinate t on its face of a cube map, before division. Same as `v_cubetc_f32`."""
v_div_fixup_f32_e64 = _form106
"""Corrects a quotient of single-precision floats where the divisor or the dividend is zero, infinite or NaN. Same as `v_div_fixup_f32`."""
v_div_fixup_f64_e64 = _form129
"""Corrects a quotient of double-precision floats where the divisor or the dividend is zero, infinite or NaN. Same as `v_div_fixup_f64`."""
v_div_fmas_f32_e64 = _form106
"""Multiplies two single-precision floats and adds a third, rounding once, and undoes `v_div_scale` where vcc is set. Same as `v_div_fmas_f32`."""
v_div_fmas_f64_e64 = _form129
"""Multiplies two double-precision floats and adds a third, rounding once, and undoes `v_div_scale` where vcc is set. Same as `v_div_fmas_f64`."""
v_fma_f32_e64 = _form106
"""Multiplies two single-precision floats and adds a third, rounding once. Same as `v_fma_f32`."""
v_fma_f64_e64 = _form129
"""Multiplies two double-precision floats and adds a third, rounding once. Same as `v_fma_f64`."""
v_ldexp_f64_e64 = _form139
"""Multiplies a double-precision float by 2 to the power of an integer. Same as `v_ldexp_f64`."""
v_lerp_u8_e64 = _form76
"""Averages four pairs of bytes. The low bit of each byte of a third source rounds up. Same as `v_lerp_u8`."""
v_max3_f32_e64 = _form106
"""Gives the greatest of three single-precision floats. It passes over a NaN. Same as `v_max3_f32`."""
v_max3_i32_e64 = _form76
"""Gives the greatest of three signed 32-bit integers. Same as `v_max3_i32`."""
v_max3_u32_e64 = _form76
"""Gives the greatest of three unsigned 32-bit integers. Same as `v_max3_u32`."""
v_max_f64_e64 = _form70
"""Gives the greater of two double-precision floats. It passes over a NaN. Same as `v_max_f64`."""
v_med3_f32_e64 = _form106
"""Gives the middle one of three single-precision floats. Same as `v_med3_f32`."""
v_med3_i32_e64 = _form76
"""Gives the middle one of three signed 32-bit integers. Same as `v_med3_i32`."""
v_med3_u32_e64 = _form76
"""Gives the middle one of three unsigned 32-bit integers. Same as `v_med3_u32`."""
v_min3_f32_e64 = _form106
"""Gives the least of three single-precision floats. It passes over a NaN. Same as `v_min3_f32`."""
v_min3_i32_e64 = _form76
"""Gives the least of three signed 32-bit integers. Same as `v_min3_i32`."""
v_min3_u32_e64 = _form76
"""Gives the least of three unsigned 32-bit integers. Same as `v_min3_u32`."""
v_min_f64_e64 = _form70
"""Gives the lesser of two double-precision floats. It passes over a NaN. Same as `v_min_f64`."""
v_mul_f64_e64 = _form70
"""Multiplies two double-precision floats. Same as `v_mul_f64`."""
v_mul_hi_i32_e64 = _form79
"""Multiplies two signed 32-bit integers, and keeps the bits of the product from 32 up. Same as `v_mul_hi_i32`."""
v_mul_hi_u32_e64 = _form79
"""Multiplies two unsigned 32-bit integers, and keeps the bits of the product from 32 up. Same as `v_mul_hi_u32`."""
v_mul_lo_u32_e64 = _form79
"""Multiplies two unsigned 32-bit integers, and keeps the low half of the product. Same as `v_mul_lo_u32`."""
v_trig_preop_f64_e64 = _form139
"""Gives a 53-bit part of 2/pi, with which a large angle is brought into range. Same as `v_trig_preop_f64`."""
