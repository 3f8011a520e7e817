"""What tahiti, gfx803, gfx900, gfx942 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, Reg
from .tahiti_to_gfx1100_3 import _SReg_64, _SReg_64_XEXEC, _SS_32, _SS_64, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg, _VS_64, _VS_64_imm, _VS_64_imm_, _form29, _form30, _form32, _form33, _form35, _form37, _form4, _form46, _form80, _form83
def _form45(src0: _SS_64 | float, src1: _SS_64 | float, /) -> Inst: ...
def _form47(src0: _SS_32, /) -> Inst: ...
def _form55(sdst: _SReg_64_XEXEC, /) -> Inst: ...
def _form67(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
_VS_64_imm_abs: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_64 | float]
_VS_64_imm_abs_neg: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_64 | float] | Applied[Literal["neg"], _VS_64_imm_abs]
def _form68(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
_VCC: TypeAlias = Reg[Literal["vcc"]]
def _form75(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /) -> Inst: ...
def _form78(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
def _form81(vdst: _VGPR_32, src0: _VS_32 | float, /) -> Inst: ...
def _form84(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form86(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form86(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form87(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form88(vdst: _VCC, src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form88(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form88(vdst: _SReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form89(vdst: _VCC, src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form89(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
def _form90(vdst: _SReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form94(vdst: _VCC, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form94(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form97(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form97(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form98(vdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form99(vdst: _VCC, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form99(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form99(vdst: _SReg_64, src0: _VS_64 | float, src1: _VS_64 | float, /) -> Inst: ...
@overload
def _form100(vdst: _VCC, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form100(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
def _form101(vdst: _SReg_64, src0: _VS_64 | float, src1: _VS_64 | float, /) -> Inst: ...
@overload
def _form103(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form103(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form104(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
def _form105(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form108(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form110(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form113(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form116(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form128(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, src2: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
_VS_32_imm_neg: TypeAlias = _VS_32 | float | Applied[Literal["neg"], _VS_32 | float]
_VS_64_imm_neg: TypeAlias = _VS_64 | float | Applied[Literal["neg"], _VS_64 | float]
def _form133(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form137(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form138(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
_sendmsg: TypeAlias = int | Literal["MSG_GS", "MSG_GS_DONE", "MSG_SYSMSG"]
src_vccz: Reg[Literal["src_vccz"]]
"""The 32-bit register `src_vccz`."""
src_execz: Reg[Literal["src_execz"]]
"""The 32-bit register `src_execz`."""
vccz: Reg[Literal["src_vccz"]]
"""The 32-bit register `src_vccz`."""
execz: Reg[Literal["src_execz"]]
"""The 32-bit register `src_execz`."""
s_andn2_b32 = _form30
"""SCC says whether the result is not zero. `(and i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_andn2_b64 = _form32
"""SCC says whether the result is not zero. `(and i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_andn2_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_cbranch_g_fork = _form45
"""Splits a wave by a mask. Format: SOP2Word."""
s_cbranch_i_fork = _form46
"""Splits a wave by a mask. Format: SOPKWord."""
s_cbranch_join = _form47
"""Rejoins a split wave. Format: SOP1Word."""
s_ff0_i32_b32 = _form29
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_ff0_i32_b64 = _form35
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_ff1_i32_b32 = _form29
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` Format: SOP1Word."""
s_ff1_i32_b64 = _form35
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (cttz i64:$src0)))` Format: SOP1Word."""
s_flbit_i32 = _form29
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_flbit_i32_b32 = _form29
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` Format: SOP1Word."""
s_flbit_i32_b64 = _form35
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (ctlz i64:$src0)))` Format: SOP1Word."""
s_flbit_i32_i64 = _form35
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_orn2_b32 = _form30
"""SCC says whether the result is not zero. `(or i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_orn2_b64 = _form32
"""SCC says whether the result is not zero. `(or i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_orn2_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_setvskip = _form37
"""Skips vector instructions from here on if bit src1 of src0 is set. Format: SOPCWord."""
v_add_f64_e64 = _form68
"""The sum, rounded to nearest even. Same as `v_add_f64`."""
v_bfe_i32_e64 = _form75
"""`width` bits from `offset` up, extended with their sign. Same as `v_bfe_i32`."""
v_bfe_u32_e64 = _form75
"""`width` bits from `offset` up, extended with zeros. Same as `v_bfe_u32`."""
v_bfi_b32_e64 = _form75
"""The second source's bits where the first has ones, and the third's elsewhere. Same as `v_bfi_b32`."""
v_clrexcp = _form4
"""Clears the wave's exception flags. It reads exec. Format: VOP1."""
v_clrexcp_e32 = _form4
"""Clears the wave's exception flags. Same as `v_clrexcp`."""
v_cmp_class_f32_e32 = _form86
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOPC."""
v_cmp_class_f64_e32 = _form89
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOPC."""
v_cmp_eq_f32_e32 = _form86
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOPC."""
v_cmp_eq_f64_e32 = _form94
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOPC."""
v_cmp_eq_i32_e32 = _form97
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOPC."""
v_cmp_eq_i64_e32 = _form100
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOPC."""
v_cmp_eq_u32_e32 = _form97
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOPC."""
v_cmp_eq_u64_e32 = _form100
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOPC."""
v_cmp_f_f32_e32 = _form86
"""Whether F holds in each lane. `v_cmp_f_f32` as VOPC."""
v_cmp_f_f64_e32 = _form94
"""Whether F holds in each lane. `v_cmp_f_f64` as VOPC."""
v_cmp_f_i32_e32 = _form97
"""Whether F holds in each lane. `v_cmp_f_i32` as VOPC."""
v_cmp_f_i64_e32 = _form100
"""Whether F holds in each lane. `v_cmp_f_i64` as VOPC."""
v_cmp_f_u32_e32 = _form97
"""Whether F holds in each lane. `v_cmp_f_u32` as VOPC."""
v_cmp_f_u64_e32 = _form100
"""Whether F holds in each lane. `v_cmp_f_u64` as VOPC."""
v_cmp_ge_f32_e32 = _form86
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOPC."""
v_cmp_ge_f64_e32 = _form94
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOPC."""
v_cmp_ge_i32_e32 = _form97
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOPC."""
v_cmp_ge_i64_e32 = _form100
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOPC."""
v_cmp_ge_u32_e32 = _form97
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOPC."""
v_cmp_ge_u64_e32 = _form100
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOPC."""
v_cmp_gt_f32_e32 = _form86
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOPC."""
v_cmp_gt_f64_e32 = _form94
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOPC."""
v_cmp_gt_i32_e32 = _form97
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOPC."""
v_cmp_gt_i64_e32 = _form100
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOPC."""
v_cmp_gt_u32_e32 = _form97
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOPC."""
v_cmp_gt_u64_e32 = _form100
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOPC."""
v_cmp_le_f32_e32 = _form86
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOPC."""
v_cmp_le_f64_e32 = _form94
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOPC."""
v_cmp_le_i32_e32 = _form97
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOPC."""
v_cmp_le_i64_e32 = _form100
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOPC."""
v_cmp_le_u32_e32 = _form97
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOPC."""
v_cmp_le_u64_e32 = _form100
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOPC."""
v_cmp_lg_f32_e32 = _form86
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOPC."""
v_cmp_lg_f64_e32 = _form94
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOPC."""
v_cmp_lt_f32_e32 = _form86
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOPC."""
v_cmp_lt_f64_e32 = _form94
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOPC."""
v_cmp_lt_i32_e32 = _form97
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOPC."""
v_cmp_lt_i64_e32 = _form100
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOPC."""
v_cmp_lt_u32_e32 = _form97
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOPC."""
v_cmp_lt_u64_e32 = _form100
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOPC."""
v_cmp_ne_i32_e32 = _form97
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOPC."""
v_cmp_ne_i64_e32 = _form100
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOPC."""
v_cmp_ne_u32_e32 = _form97
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOPC."""
v_cmp_ne_u64_e32 = _form100
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOPC."""
v_cmp_neq_f32_e32 = _form86
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOPC."""
v_cmp_neq_f64_e32 = _form94
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOPC."""
v_cmp_nge_f32_e32 = _form86
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOPC."""
v_cmp_nge_f64_e32 = _form94
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOPC."""
v_cmp_ngt_f32_e32 = _form86
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOPC."""
v_cmp_ngt_f64_e32 = _form94
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOPC."""
v_cmp_nle_f32_e32 = _form86
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOPC."""
v_cmp_nle_f64_e32 = _form94
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOPC."""
v_cmp_nlg_f32_e32 = _form86
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOPC."""
v_cmp_nlg_f64_e32 = _form94
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOPC."""
v_cmp_nlt_f32_e32 = _form86
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOPC."""
v_cmp_nlt_f64_e32 = _form94
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOPC."""
v_cmp_o_f32_e32 = _form86
"""Whether O holds in each lane. `v_cmp_o_f32` as VOPC."""
v_cmp_o_f64_e32 = _form94
"""Whether O holds in each lane. `v_cmp_o_f64` as VOPC."""
v_cmp_t_i32_e32 = _form97
"""Whether T holds in each lane. `v_cmp_t_i32` as VOPC."""
v_cmp_t_i64_e32 = _form100
"""Whether T holds in each lane. `v_cmp_t_i64` as VOPC."""
v_cmp_t_u32_e32 = _form97
"""Whether T holds in each lane. `v_cmp_t_u32` as VOPC."""
v_cmp_t_u64_e32 = _form100
"""Whether T holds in each lane. `v_cmp_t_u64` as VOPC."""
v_cmp_tru_f32_e32 = _form86
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as VOPC."""
v_cmp_tru_f64_e32 = _form94
"""Whether TRU holds in each lane. `v_cmp_tru_f64` as VOPC."""
v_cmp_u_f32_e32 = _form86
"""Whether U holds in each lane. `v_cmp_u_f32` as VOPC."""
v_cmp_u_f64_e32 = _form94
"""Whether U holds in each lane. `v_cmp_u_f64` as VOPC."""
v_cmpx_class_f32_e32 = _form86
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOPC."""
v_cmpx_class_f64_e32 = _form89
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOPC."""
v_cmpx_eq_f32_e32 = _form86
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOPC."""
v_cmpx_eq_f64_e32 = _form94
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOPC."""
v_cmpx_eq_i32_e32 = _form97
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOPC."""
v_cmpx_eq_i64_e32 = _form100
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOPC."""
v_cmpx_eq_u32_e32 = _form97
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOPC."""
v_cmpx_eq_u64_e32 = _form100
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOPC."""
v_cmpx_f_f32_e32 = _form86
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOPC."""
v_cmpx_f_f64_e32 = _form94
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOPC."""
v_cmpx_f_i32_e32 = _form97
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOPC."""
v_cmpx_f_i64_e32 = _form100
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOPC."""
v_cmpx_f_u32_e32 = _form97
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOPC."""
v_cmpx_f_u64_e32 = _form100
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOPC."""
v_cmpx_ge_f32_e32 = _form86
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOPC."""
v_cmpx_ge_f64_e32 = _form94
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOPC."""
v_cmpx_ge_i32_e32 = _form97
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOPC."""
v_cmpx_ge_i64_e32 = _form100
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOPC."""
v_cmpx_ge_u32_e32 = _form97
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOPC."""
v_cmpx_ge_u64_e32 = _form100
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOPC."""
v_cmpx_gt_f32_e32 = _form86
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOPC."""
v_cmpx_gt_f64_e32 = _form94
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOPC."""
v_cmpx_gt_i32_e32 = _form97
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOPC."""
v_cmpx_gt_i64_e32 = _form100
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOPC."""
v_cmpx_gt_u32_e32 = _form97
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOPC."""
v_cmpx_gt_u64_e32 = _form100
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOPC."""
v_cmpx_le_f32_e32 = _form86
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOPC."""
v_cmpx_le_f64_e32 = _form94
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOPC."""
v_cmpx_le_i32_e32 = _form97
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOPC."""
v_cmpx_le_i64_e32 = _form100
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOPC."""
v_cmpx_le_u32_e32 = _form97
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOPC."""
v_cmpx_le_u64_e32 = _form100
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOPC."""
v_cmpx_lg_f32_e32 = _form86
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOPC."""
v_cmpx_lg_f64_e32 = _form94
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOPC."""
v_cmpx_lt_f32_e32 = _form86
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOPC."""
v_cmpx_lt_f64_e32 = _form94
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOPC."""
v_cmpx_lt_i32_e32 = _form97
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOPC."""
v_cmpx_lt_i64_e32 = _form100
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOPC."""
v_cmpx_lt_u32_e32 = _form97
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOPC."""
v_cmpx_lt_u64_e32 = _form100
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOPC."""
v_cmpx_ne_i32_e32 = _form97
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOPC."""
v_cmpx_ne_i64_e32 = _form100
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOPC."""
v_cmpx_ne_u32_e32 = _form97
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOPC."""
v_cmpx_ne_u64_e32 = _form100
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOPC."""
v_cmpx_neq_f32_e32 = _form86
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOPC."""
v_cmpx_neq_f64_e32 = _form94
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOPC."""
v_cmpx_nge_f32_e32 = _form86
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOPC."""
v_cmpx_nge_f64_e32 = _form94
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOPC."""
v_cmpx_ngt_f32_e32 = _form86
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOPC."""
v_cmpx_ngt_f64_e32 = _form94
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOPC."""
v_cmpx_nle_f32_e32 = _form86
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOPC."""
v_cmpx_nle_f64_e32 = _form94
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOPC."""
v_cmpx_nlg_f32_e32 = _form86
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOPC."""
v_cmpx_nlg_f64_e32 = _form94
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOPC."""
v_cmpx_nlt_f32_e32 = _form86
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOPC."""
v_cmpx_nlt_f64_e32 = _form94
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOPC."""
v_cmpx_o_f32_e32 = _form86
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOPC."""
v_cmpx_o_f64_e32 = _form94
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOPC."""
v_cmpx_t_i32_e32 = _form97
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOPC."""
v_cmpx_t_i64_e32 = _form100
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOPC."""
v_cmpx_t_u32_e32 = _form97
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOPC."""
v_cmpx_t_u64_e32 = _form100
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOPC."""
v_cmpx_tru_f32_e32 = _form86
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as VOPC."""
v_cmpx_tru_f64_e32 = _form94
"""Whether TRU holds in each lane. `v_cmpx_tru_f64` as VOPC."""
v_cmpx_u_f32_e32 = _form86
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOPC."""
v_cmpx_u_f64_e32 = _form94
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOPC."""
v_cndmask_b32_e32 = _form103
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP2."""
v_cubeid_f32_e64 = _form105
"""The face of a cube map that a direction meets. Same as `v_cubeid_f32`."""
v_cubema_f32_e64 = _form105
"""Twice a direction's major axis. Same as `v_cubema_f32`."""
v_cubesc_f32_e64 = _form105
"""A direction's s on its cube face. Same as `v_cubesc_f32`."""
v_cubetc_f32_e64 = _form105
"""A direction's t on its cube face. Same as `v_cubetc_f32`."""
v_cvt_f16_f32_e32 = _form83
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP1."""
v_cvt_f32_f16_e32 = _form83
"""As a wider float. `v_cvt_f32_f16` as VOP1."""
v_cvt_flr_i32_f32_e32 = _form83
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as VOP1."""
v_cvt_rpi_i32_f32_e32 = _form83
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as VOP1."""
v_div_fixup_f32_e64 = _form105
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f32`."""
v_div_fixup_f64_e64 = _form128
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f64`."""
v_div_fmas_f32_e64 = _form105
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f32`."""
v_div_fmas_f64_e64 = _form128
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f64`."""
v_ffbh_i32_e32 = _form80
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as VOP1."""
v_ffbh_u32_e32 = _form80
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as VOP1."""
v_ffbl_b32_e32 = _form80
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as VOP1."""
v_fma_f32_e64 = _form105
"""a * b + c, rounded once. Same as `v_fma_f32`."""
v_fma_f64_e64 = _form128
"""a * b + c, rounded once. Same as `v_fma_f64`."""
v_ldexp_f64_e64 = _form138
"""`value` times two to the `exponent`. Same as `v_ldexp_f64`."""
v_lerp_u8_e64 = _form75
"""The averages of four pairs of bytes. Same as `v_lerp_u8`."""
v_max3_f32_e64 = _form105
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. Same as `v_max3_f32`."""
v_max3_i32_e64 = _form75
"""The signed maximum. Then, with the third source: the signed maximum. Same as `v_max3_i32`."""
v_max3_u32_e64 = _form75
"""The unsigned maximum. Then, with the third source: the unsigned maximum. Same as `v_max3_u32`."""
v_max_f64_e64 = _form68
"""The maximum, passing over a NaN. Same as `v_max_f64`."""
v_med3_f32_e64 = _form105
"""The middle one of three. Same as `v_med3_f32`."""
v_med3_i32_e64 = _form75
"""The middle one of three. Same as `v_med3_i32`."""
v_med3_u32_e64 = _form75
"""The middle one of three. Same as `v_med3_u32`."""
v_min3_f32_e64 = _form105
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. Same as `v_min3_f32`."""
v_min3_i32_e64 = _form75
"""The signed minimum. Then, with the third source: the signed minimum. Same as `v_min3_i32`."""
v_min3_u32_e64 = _form75
"""The unsigned minimum. Then, with the third source: the unsigned minimum. Same as `v_min3_u32`."""
v_min_f64_e64 = _form68
"""The minimum, passing over a NaN. Same as `v_min_f64`."""
v_mul_f64_e64 = _form68
"""The product. Same as `v_mul_f64`."""
v_mul_hi_i32_e64 = _form78
"""The high half of the signed product. Same as `v_mul_hi_i32`."""
v_mul_hi_u32_e64 = _form78
"""The high half of the unsigned product. Same as `v_mul_hi_u32`."""
v_mul_lo_u32_e64 = _form78
"""The low half of the product. Same as `v_mul_lo_u32`."""
v_trig_preop_f64_e64 = _form138
"""53 bits of 2/pi, to reduce an angle. Same as `v_trig_preop_f64`."""
