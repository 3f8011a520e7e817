"""What gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Iterator
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, NumberedReg, RegRange
from .gfx600_to_gfx9_4_generic import _SRegOrLds_32, _SReg_64, _SS_32, _SS_32_imm, _SS_64, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_abs_neg, _VS_64, _VS_64_imm, _form140, _form141, _form38, _form4, _form68, _form78
from .gfx600_to_gfx9_4_generic_7 import _VCC, _form100, _form102, _form105, _form106, _form109, _form111, _form114, _form117, _form129, _form134, _form138, _form139, _form69, _form70, _form76, _form79, _form82, _form85, _form87, _form88, _form89, _form91, _form98, _form99
from .gfx600_to_gfx9_4_generic_5 import _VS_32_imm_neg, _VS_64_imm_neg
from .gfx600_to_gfx9_4_generic_6 import _VS_64_imm_abs_neg
from .gfx600_to_gfx9_4_generic_2 import _form16
from .gfx801_to_gfx9_4_generic_2 import _form179
_simm16_2: TypeAlias = int | Literal["gpr_idx()"] | Applied[Literal["gpr_idx"], None]
def _form180(simm16: _simm16_2, /) -> Inst: ...
def _form181(src0: _SS_32_imm, src1: _simm16_2, /) -> Inst: ...
_format_: TypeAlias = Literal["BUF_DATA_FORMAT_10_10_10_2", "BUF_DATA_FORMAT_10_11_11", "BUF_DATA_FORMAT_11_11_10", "BUF_DATA_FORMAT_16", "BUF_DATA_FORMAT_16_16", "BUF_DATA_FORMAT_16_16_16_16", "BUF_DATA_FORMAT_2_10_10_10", "BUF_DATA_FORMAT_32", "BUF_DATA_FORMAT_32_32", "BUF_DATA_FORMAT_32_32_32", "BUF_DATA_FORMAT_32_32_32_32", "BUF_DATA_FORMAT_8", "BUF_DATA_FORMAT_8_8", "BUF_DATA_FORMAT_8_8_8_8", "BUF_DATA_FORMAT_INVALID", "BUF_DATA_FORMAT_RESERVED_15", "BUF_NUM_FORMAT_FLOAT", "BUF_NUM_FORMAT_RESERVED_6", "BUF_NUM_FORMAT_SINT", "BUF_NUM_FORMAT_SNORM", "BUF_NUM_FORMAT_SSCALED", "BUF_NUM_FORMAT_UINT", "BUF_NUM_FORMAT_UNORM", "BUF_NUM_FORMAT_USCALED"]
def _form192(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form196(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form200(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /, *, clamp: bool = ...) -> Inst: ...
def _form203(vdst: _VReg_64, src0: _VS_32 | float, src1: _VS_64 | float, /) -> Inst: ...
def _form213(vdst: _SS_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form215(vdst: _VCC, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form215(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form215(vdst: _SS_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form216(vdst: _SS_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form228(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form229(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form230(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form231(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form232(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32_imm_neg, src1: _VS_32_imm_neg, src2: _VS_32_imm_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form233(vdst: _VReg_64, sdst: _SReg_64, src0: _VS_64_imm_neg, src1: _VS_64_imm_neg, src2: _VS_64_imm_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form242(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form243(vdst: _VReg_64, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form244(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form245(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, src2: _VReg_64, /, *, clamp: bool = ...) -> Inst: ...
def _form247(vdst: _VGPR_32, src0: _SRegOrLds_32 | float, src1: _SS_32 | float, /) -> Inst: ...
_gpr_idx: TypeAlias = Literal["DST", "SRC0", "SRC1", "SRC2"]
class _s_file_:
    @overload
    def __getitem__(self, number: int, /) -> NumberedReg[Literal["s"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> RegRange[Literal["s[:]"], NumberedReg[Literal["s"]]]: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[NumberedReg[Literal["s"]]]: ...
s: _s_file_
"""The registers `s[0]` to `s[101]`. A range such as `s[0:1]` includes its last register."""
@overload
def gpr_idx(x0: _gpr_idx, /) -> Applied[Literal["gpr_idx"], None]:
    """The operand that assembly writes as `gpr_idx(...)`."""
@overload
def gpr_idx(x0: _gpr_idx, x1: _gpr_idx, /) -> Applied[Literal["gpr_idx"], None]:
    """The operand that assembly writes as `gpr_idx(...)`."""
@overload
def gpr_idx(x0: _gpr_idx, x1: _gpr_idx, x2: _gpr_idx, /) -> Applied[Literal["gpr_idx"], None]:
    """The operand that assembly writes as `gpr_idx(...)`."""
@overload
def gpr_idx(x0: _gpr_idx, x1: _gpr_idx, x2: _gpr_idx, x3: _gpr_idx, /) -> Applied[Literal["gpr_idx"], None]:
    """The operand that assembly writes as `gpr_idx(...)`."""
ds_gws_sema_p = _form16
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_sema_release_all = _form16
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_sema_v = _form16
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_nop = _form4
"""Does nothing. It reads exec and m0. Format: DS8."""
s_rfe_restore_b64 = _form38
"""Ends a trap handler that switched context. It branches. Format: SOP2Word."""
s_set_gpr_idx_idx = _form179
"""Sets what is added to VGPR numbers. It reads m0 and mode; writes m0 and mode. Format: SOP1Word."""
s_set_gpr_idx_mode = _form180
"""Chooses what is indexed. It reads mode; writes m0 and mode. Format: SOPPWord."""
s_set_gpr_idx_off = _form4
"""Stops adding m0 to VGPR numbers. It reads mode; writes mode. Format: SOPPWord."""
s_set_gpr_idx_on = _form181
"""From here on, src0 is added to the VGPR numbers of the operands listed. It reads m0 and mode; writes m0 and mode. Format: SOPCWord."""
v_add_f16_e64 = _form69
"""The sum, rounded to nearest even. `v_add_f16` as VOP3A."""
v_add_f32_e64 = _form69
"""The sum, rounded to nearest even. `v_add_f32` as VOP3A."""
v_add_f64 = _form70
"""The sum, rounded to nearest even. `(fadd f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_add_u16_e32 = _form78
"""The sum, wrapping. `v_add_u16` as VOP2."""
v_add_u16_e64 = _form192
"""The sum, wrapping. `v_add_u16` as VOP3A."""
v_and_b32_e64 = _form79
"""Bitwise and. `v_and_b32` as VOP3A."""
v_ashrrev_i16_e32 = _form78
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as VOP2."""
v_ashrrev_i16_e64 = _form79
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as VOP3A."""
v_ashrrev_i32_e64 = _form79
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP3A."""
v_ashrrev_i64 = _form203
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_ashrrev_i64_e64 = _form203
"""Arithmetic shift right, modulo the width. The sources are swapped. Same as `v_ashrrev_i64`."""
v_bcnt_u32_b32 = _form79
"""The number of set bits, plus the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP3A."""
v_bcnt_u32_b32_e64 = _form79
"""The number of set bits, plus the second source. Same as `v_bcnt_u32_b32`."""
v_bfe_i32 = _form76
"""`width` bits from `offset` up, extended with their sign. It reads exec. Format: VOP3A."""
v_bfe_u32 = _form76
"""`width` bits from `offset` up, extended with zeros. It reads exec. Format: VOP3A."""
v_bfi_b32 = _form76
"""The second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A."""
v_bfm_b32 = _form79
"""A mask of `width` bits from `offset` up. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP3A."""
v_bfm_b32_e64 = _form79
"""A mask of `width` bits from `offset` up. Same as `v_bfm_b32`."""
v_bfrev_b32_e64 = _form82
"""The bits reversed. `v_bfrev_b32` as VOP3A."""
v_ceil_f16_e64 = _form85
"""Rounded up to an integer. `v_ceil_f16` as VOP3A."""
v_ceil_f32_e64 = _form85
"""Rounded up to an integer. `v_ceil_f32` as VOP3A."""
v_ceil_f64_e64 = _form134
"""Rounded up to an integer. `v_ceil_f64` as VOP3A."""
v_cmp_class_f16_e32 = _form87
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as VOPC."""
v_cmp_class_f16_e64 = _form88
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as VOP3A."""
v_cmp_class_f32_e64 = _form88
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOP3A."""
v_cmp_class_f64 = _form89
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_class_f64_e64 = _form91
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOP3A."""
v_cmp_eq_f16_e32 = _form87
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as VOPC."""
v_cmp_eq_f16_e64 = _form213
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as VOP3A."""
v_cmp_eq_f32_e64 = _form213
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOP3A."""
v_cmp_eq_f64 = _form215
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_eq_f64_e64 = _form216
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOP3A."""
v_cmp_eq_i16_e32 = _form98
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as VOPC."""
v_cmp_eq_i16_e64 = _form99
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as VOP3A."""
v_cmp_eq_i32_e64 = _form99
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOP3A."""
v_cmp_eq_i64 = _form100
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_i64_e64 = _form102
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOP3A."""
v_cmp_eq_u16_e32 = _form98
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as VOPC."""
v_cmp_eq_u16_e64 = _form99
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as VOP3A."""
v_cmp_eq_u32_e64 = _form99
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOP3A."""
v_cmp_eq_u64 = _form100
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_u64_e64 = _form102
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOP3A."""
v_cmp_f_f16_e32 = _form87
"""Whether F holds in each lane. `v_cmp_f_f16` as VOPC."""
v_cmp_f_f16_e64 = _form213
"""Whether F holds in each lane. `v_cmp_f_f16` as VOP3A."""
v_cmp_f_f32_e64 = _form213
"""Whether F holds in each lane. `v_cmp_f_f32` as VOP3A."""
v_cmp_f_f64 = _form215
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_f_f64_e64 = _form216
"""Whether F holds in each lane. `v_cmp_f_f64` as VOP3A."""
v_cmp_f_i16_e32 = _form98
"""Whether F holds in each lane. `v_cmp_f_i16` as VOPC."""
v_cmp_f_i16_e64 = _form99
"""Whether F holds in each lane. `v_cmp_f_i16` as VOP3A."""
v_cmp_f_i32_e64 = _form99
"""Whether F holds in each lane. `v_cmp_f_i32` as VOP3A."""
v_cmp_f_i64 = _form100
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_i64_e64 = _form102
"""Whether F holds in each lane. `v_cmp_f_i64` as VOP3A."""
v_cmp_f_u16_e32 = _form98
"""Whether F holds in each lane. `v_cmp_f_u16` as VOPC."""
v_cmp_f_u16_e64 = _form99
"""Whether F holds in each lane. `v_cmp_f_u16` as VOP3A."""
v_cmp_f_u32_e64 = _form99
"""Whether F holds in each lane. `v_cmp_f_u32` as VOP3A."""
v_cmp_f_u64 = _form100
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_u64_e64 = _form102
"""Whether F holds in each lane. `v_cmp_f_u64` as VOP3A."""
v_cmp_ge_f16_e32 = _form87
"""Whether GE holds in each lane. `v_cmp_ge_f16` as VOPC."""
v_cmp_ge_f16_e64 = _form213
"""Whether GE holds in each lane. `v_cmp_ge_f16` as VOP3A."""
v_cmp_ge_f32_e64 = _form213
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOP3A."""
v_cmp_ge_f64 = _form215
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ge_f64_e64 = _form216
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOP3A."""
v_cmp_ge_i16_e32 = _form98
"""Whether GE holds in each lane. `v_cmp_ge_i16` as VOPC."""
v_cmp_ge_i16_e64 = _form99
"""Whether GE holds in each lane. `v_cmp_ge_i16` as VOP3A."""
v_cmp_ge_i32_e64 = _form99
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOP3A."""
v_cmp_ge_i64 = _form100
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_i64_e64 = _form102
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOP3A."""
v_cmp_ge_u16_e32 = _form98
"""Whether GE holds in each lane. `v_cmp_ge_u16` as VOPC."""
v_cmp_ge_u16_e64 = _form99
"""Whether GE holds in each lane. `v_cmp_ge_u16` as VOP3A."""
v_cmp_ge_u32_e64 = _form99
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOP3A."""
v_cmp_ge_u64 = _form100
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_u64_e64 = _form102
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOP3A."""
v_cmp_gt_f16_e32 = _form87
"""Whether GT holds in each lane. `v_cmp_gt_f16` as VOPC."""
v_cmp_gt_f16_e64 = _form213
"""Whether GT holds in each lane. `v_cmp_gt_f16` as VOP3A."""
v_cmp_gt_f32_e64 = _form213
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOP3A."""
v_cmp_gt_f64 = _form215
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_gt_f64_e64 = _form216
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOP3A."""
v_cmp_gt_i16_e32 = _form98
"""Whether GT holds in each lane. `v_cmp_gt_i16` as VOPC."""
v_cmp_gt_i16_e64 = _form99
"""Whether GT holds in each lane. `v_cmp_gt_i16` as VOP3A."""
v_cmp_gt_i32_e64 = _form99
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOP3A."""
v_cmp_gt_i64 = _form100
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_i64_e64 = _form102
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOP3A."""
v_cmp_gt_u16_e32 = _form98
"""Whether GT holds in each lane. `v_cmp_gt_u16` as VOPC."""
v_cmp_gt_u16_e64 = _form99
"""Whether GT holds in each lane. `v_cmp_gt_u16` as VOP3A."""
v_cmp_gt_u32_e64 = _form99
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOP3A."""
v_cmp_gt_u64 = _form100
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_u64_e64 = _form102
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOP3A."""
v_cmp_le_f16_e32 = _form87
"""Whether LE holds in each lane. `v_cmp_le_f16` as VOPC."""
v_cmp_le_f16_e64 = _form213
"""Whether LE holds in each lane. `v_cmp_le_f16` as VOP3A."""
v_cmp_le_f32_e64 = _form213
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOP3A."""
v_cmp_le_f64 = _form215
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_le_f64_e64 = _form216
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOP3A."""
v_cmp_le_i16_e32 = _form98
"""Whether LE holds in each lane. `v_cmp_le_i16` as VOPC."""
v_cmp_le_i16_e64 = _form99
"""Whether LE holds in each lane. `v_cmp_le_i16` as VOP3A."""
v_cmp_le_i32_e64 = _form99
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOP3A."""
v_cmp_le_i64 = _form100
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_i64_e64 = _form102
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOP3A."""
v_cmp_le_u16_e32 = _form98
"""Whether LE holds in each lane. `v_cmp_le_u16` as VOPC."""
v_cmp_le_u16_e64 = _form99
"""Whether LE holds in each lane. `v_cmp_le_u16` as VOP3A."""
v_cmp_le_u32_e64 = _form99
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOP3A."""
v_cmp_le_u64 = _form100
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_u64_e64 = _form102
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOP3A."""
v_cmp_lg_f16_e32 = _form87
"""Whether LG holds in each lane. `v_cmp_lg_f16` as VOPC."""
v_cmp_lg_f16_e64 = _form213
"""Whether LG holds in each lane. `v_cmp_lg_f16` as VOP3A."""
v_cmp_lg_f32_e64 = _form213
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOP3A."""
v_cmp_lg_f64 = _form215
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lg_f64_e64 = _form216
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOP3A."""
v_cmp_lt_f16_e32 = _form87
"""Whether LT holds in each lane. `v_cmp_lt_f16` as VOPC."""
v_cmp_lt_f16_e64 = _form213
"""Whether LT holds in each lane. `v_cmp_lt_f16` as VOP3A."""
v_cmp_lt_f32_e64 = _form213
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOP3A."""
v_cmp_lt_f64 = _form215
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lt_f64_e64 = _form216
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOP3A."""
v_cmp_lt_i16_e32 = _form98
"""Whether LT holds in each lane. `v_cmp_lt_i16` as VOPC."""
v_cmp_lt_i16_e64 = _form99
"""Whether LT holds in each lane. `v_cmp_lt_i16` as VOP3A."""
v_cmp_lt_i32_e64 = _form99
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOP3A."""
v_cmp_lt_i64 = _form100
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_i64_e64 = _form102
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOP3A."""
v_cmp_lt_u16_e32 = _form98
"""Whether LT holds in each lane. `v_cmp_lt_u16` as VOPC."""
v_cmp_lt_u16_e64 = _form99
"""Whether LT holds in each lane. `v_cmp_lt_u16` as VOP3A."""
v_cmp_lt_u32_e64 = _form99
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOP3A."""
v_cmp_lt_u64 = _form100
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_u64_e64 = _form102
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOP3A."""
v_cmp_ne_i16_e32 = _form98
"""Whether NE holds in each lane. `v_cmp_ne_i16` as VOPC."""
v_cmp_ne_i16_e64 = _form99
"""Whether NE holds in each lane. `v_cmp_ne_i16` as VOP3A."""
v_cmp_ne_i32_e64 = _form99
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOP3A."""
v_cmp_ne_i64 = _form100
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_i64_e64 = _form102
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOP3A."""
v_cmp_ne_u16_e32 = _form98
"""Whether NE holds in each lane. `v_cmp_ne_u16` as VOPC."""
v_cmp_ne_u16_e64 = _form99
"""Whether NE holds in each lane. `v_cmp_ne_u16` as VOP3A."""
v_cmp_ne_u32_e64 = _form99
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOP3A."""
v_cmp_ne_u64 = _form100
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_u64_e64 = _form102
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOP3A."""
v_cmp_neq_f16_e32 = _form87
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as VOPC."""
v_cmp_neq_f16_e64 = _form213
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as VOP3A."""
v_cmp_neq_f32_e64 = _form213
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOP3A."""
v_cmp_neq_f64 = _form215
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_neq_f64_e64 = _form216
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOP3A."""
v_cmp_nge_f16_e32 = _form87
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as VOPC."""
v_cmp_nge_f16_e64 = _form213
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as VOP3A."""
v_cmp_nge_f32_e64 = _form213
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOP3A."""
v_cmp_nge_f64 = _form215
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nge_f64_e64 = _form216
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOP3A."""
v_cmp_ngt_f16_e32 = _form87
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as VOPC."""
v_cmp_ngt_f16_e64 = _form213
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as VOP3A."""
v_cmp_ngt_f32_e64 = _form213
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOP3A."""
v_cmp_ngt_f64 = _form215
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ngt_f64_e64 = _form216
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOP3A."""
v_cmp_nle_f16_e32 = _form87
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as VOPC."""
v_cmp_nle_f16_e64 = _form213
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as VOP3A."""
v_cmp_nle_f32_e64 = _form213
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOP3A."""
v_cmp_nle_f64 = _form215
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nle_f64_e64 = _form216
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOP3A."""
v_cmp_nlg_f16_e32 = _form87
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as VOPC."""
v_cmp_nlg_f16_e64 = _form213
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as VOP3A."""
v_cmp_nlg_f32_e64 = _form213
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOP3A."""
v_cmp_nlg_f64 = _form215
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlg_f64_e64 = _form216
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOP3A."""
v_cmp_nlt_f16_e32 = _form87
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as VOPC."""
v_cmp_nlt_f16_e64 = _form213
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as VOP3A."""
v_cmp_nlt_f32_e64 = _form213
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOP3A."""
v_cmp_nlt_f64 = _form215
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlt_f64_e64 = _form216
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOP3A."""
v_cmp_o_f16_e32 = _form87
"""Whether O holds in each lane. `v_cmp_o_f16` as VOPC."""
v_cmp_o_f16_e64 = _form213
"""Whether O holds in each lane. `v_cmp_o_f16` as VOP3A."""
v_cmp_o_f32_e64 = _form213
"""Whether O holds in each lane. `v_cmp_o_f32` as VOP3A."""
v_cmp_o_f64 = _form215
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_o_f64_e64 = _form216
"""Whether O holds in each lane. `v_cmp_o_f64` as VOP3A."""
v_cmp_t_i16_e32 = _form98
"""Whether T holds in each lane. `v_cmp_t_i16` as VOPC."""
v_cmp_t_i16_e64 = _form99
"""Whether T holds in each lane. `v_cmp_t_i16` as VOP3A."""
v_cmp_t_i32_e64 = _form99
"""Whether T holds in each lane. `v_cmp_t_i32` as VOP3A."""
v_cmp_t_i64 = _form100
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_i64_e64 = _form102
"""Whether T holds in each lane. `v_cmp_t_i64` as VOP3A."""
v_cmp_t_u16_e32 = _form98
"""Whether T holds in each lane. `v_cmp_t_u16` as VOPC."""
v_cmp_t_u16_e64 = _form99
"""Whether T holds in each lane. `v_cmp_t_u16` as VOP3A."""
v_cmp_t_u32_e64 = _form99
"""Whether T holds in each lane. `v_cmp_t_u32` as VOP3A."""
v_cmp_t_u64 = _form100
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_u64_e64 = _form102
"""Whether T holds in each lane. `v_cmp_t_u64` as VOP3A."""
v_cmp_tru_f16_e32 = _form87
"""Whether TRU holds in each lane. `v_cmp_tru_f16` as VOPC."""
v_cmp_tru_f16_e64 = _form213
"""Whether TRU holds in each lane. `v_cmp_tru_f16` as VOP3A."""
v_cmp_tru_f32_e64 = _form213
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as VOP3A."""
v_cmp_tru_f64 = _form215
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_tru_f64_e64 = _form216
"""Whether TRU holds in each lane. `v_cmp_tru_f64` as VOP3A."""
v_cmp_u_f16_e32 = _form87
"""Whether U holds in each lane. `v_cmp_u_f16` as VOPC."""
v_cmp_u_f16_e64 = _form213
"""Whether U holds in each lane. `v_cmp_u_f16` as VOP3A."""
v_cmp_u_f32_e64 = _form213
"""Whether U holds in each lane. `v_cmp_u_f32` as VOP3A."""
v_cmp_u_f64 = _form215
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_u_f64_e64 = _form216
"""Whether U holds in each lane. `v_cmp_u_f64` as VOP3A."""
v_cmpx_class_f16_e32 = _form87
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as VOPC."""
v_cmpx_class_f16_e64 = _form88
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as VOP3A."""
v_cmpx_class_f32_e64 = _form88
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOP3A."""
v_cmpx_class_f64 = _form89
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_class_f64_e64 = _form91
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOP3A."""
v_cmpx_eq_f16_e32 = _form87
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as VOPC."""
v_cmpx_eq_f16_e64 = _form213
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as VOP3A."""
v_cmpx_eq_f32_e64 = _form213
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOP3A."""
v_cmpx_eq_f64 = _form215
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_f64_e64 = _form216
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOP3A."""
v_cmpx_eq_i16_e32 = _form98
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as VOPC."""
v_cmpx_eq_i16_e64 = _form99
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as VOP3A."""
v_cmpx_eq_i32_e64 = _form99
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOP3A."""
v_cmpx_eq_i64 = _form100
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_i64_e64 = _form102
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOP3A."""
v_cmpx_eq_u16_e32 = _form98
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as VOPC."""
v_cmpx_eq_u16_e64 = _form99
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as VOP3A."""
v_cmpx_eq_u32_e64 = _form99
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOP3A."""
v_cmpx_eq_u64 = _form100
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_u64_e64 = _form102
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOP3A."""
v_cmpx_f_f16_e32 = _form87
"""Whether F holds in each lane. `v_cmpx_f_f16` as VOPC."""
v_cmpx_f_f16_e64 = _form213
"""Whether F holds in each lane. `v_cmpx_f_f16` as VOP3A."""
v_cmpx_f_f32_e64 = _form213
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOP3A."""
v_cmpx_f_f64 = _form215
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_f64_e64 = _form216
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOP3A."""
v_cmpx_f_i16_e32 = _form98
"""Whether F holds in each lane. `v_cmpx_f_i16` as VOPC."""
v_cmpx_f_i16_e64 = _form99
"""Whether F holds in each lane. `v_cmpx_f_i16` as VOP3A."""
v_cmpx_f_i32_e64 = _form99
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOP3A."""
v_cmpx_f_i64 = _form100
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_i64_e64 = _form102
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOP3A."""
v_cmpx_f_u16_e32 = _form98
"""Whether F holds in each lane. `v_cmpx_f_u16` as VOPC."""
v_cmpx_f_u16_e64 = _form99
"""Whether F holds in each lane. `v_cmpx_f_u16` as VOP3A."""
v_cmpx_f_u32_e64 = _form99
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOP3A."""
v_cmpx_f_u64 = _form100
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_u64_e64 = _form102
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOP3A."""
v_cmpx_ge_f16_e32 = _form87
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as VOPC."""
v_cmpx_ge_f16_e64 = _form213
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as VOP3A."""
v_cmpx_ge_f32_e64 = _form213
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOP3A."""
v_cmpx_ge_f64 = _form215
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_f64_e64 = _form216
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOP3A."""
v_cmpx_ge_i16_e32 = _form98
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as VOPC."""
v_cmpx_ge_i16_e64 = _form99
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as VOP3A."""
v_cmpx_ge_i32_e64 = _form99
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOP3A."""
v_cmpx_ge_i64 = _form100
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_i64_e64 = _form102
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOP3A."""
v_cmpx_ge_u16_e32 = _form98
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as VOPC."""
v_cmpx_ge_u16_e64 = _form99
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as VOP3A."""
v_cmpx_ge_u32_e64 = _form99
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOP3A."""
v_cmpx_ge_u64 = _form100
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_u64_e64 = _form102
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOP3A."""
v_cmpx_gt_f16_e32 = _form87
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as VOPC."""
v_cmpx_gt_f16_e64 = _form213
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as VOP3A."""
v_cmpx_gt_f32_e64 = _form213
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOP3A."""
v_cmpx_gt_f64 = _form215
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_f64_e64 = _form216
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOP3A."""
v_cmpx_gt_i16_e32 = _form98
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as VOPC."""
v_cmpx_gt_i16_e64 = _form99
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as VOP3A."""
v_cmpx_gt_i32_e64 = _form99
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOP3A."""
v_cmpx_gt_i64 = _form100
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_i64_e64 = _form102
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOP3A."""
v_cmpx_gt_u16_e32 = _form98
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as VOPC."""
v_cmpx_gt_u16_e64 = _form99
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as VOP3A."""
v_cmpx_gt_u32_e64 = _form99
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOP3A."""
v_cmpx_gt_u64 = _form100
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_u64_e64 = _form102
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOP3A."""
v_cmpx_le_f16_e32 = _form87
"""Whether LE holds in each lane. `v_cmpx_le_f16` as VOPC."""
v_cmpx_le_f16_e64 = _form213
"""Whether LE holds in each lane. `v_cmpx_le_f16` as VOP3A."""
v_cmpx_le_f32_e64 = _form213
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOP3A."""
v_cmpx_le_f64 = _form215
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_f64_e64 = _form216
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOP3A."""
v_cmpx_le_i16_e32 = _form98
"""Whether LE holds in each lane. `v_cmpx_le_i16` as VOPC."""
v_cmpx_le_i16_e64 = _form99
"""Whether LE holds in each lane. `v_cmpx_le_i16` as VOP3A."""
v_cmpx_le_i32_e64 = _form99
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOP3A."""
v_cmpx_le_i64 = _form100
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_i64_e64 = _form102
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOP3A."""
v_cmpx_le_u16_e32 = _form98
"""Whether LE holds in each lane. `v_cmpx_le_u16` as VOPC."""
v_cmpx_le_u16_e64 = _form99
"""Whether LE holds in each lane. `v_cmpx_le_u16` as VOP3A."""
v_cmpx_le_u32_e64 = _form99
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOP3A."""
v_cmpx_le_u64 = _form100
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_u64_e64 = _form102
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOP3A."""
v_cmpx_lg_f16_e32 = _form87
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as VOPC."""
v_cmpx_lg_f16_e64 = _form213
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as VOP3A."""
v_cmpx_lg_f32_e64 = _form213
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOP3A."""
v_cmpx_lg_f64 = _form215
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lg_f64_e64 = _form216
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOP3A."""
v_cmpx_lt_f16_e32 = _form87
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as VOPC."""
v_cmpx_lt_f16_e64 = _form213
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as VOP3A."""
v_cmpx_lt_f32_e64 = _form213
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOP3A."""
v_cmpx_lt_f64 = _form215
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_f64_e64 = _form216
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOP3A."""
v_cmpx_lt_i16_e32 = _form98
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as VOPC."""
v_cmpx_lt_i16_e64 = _form99
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as VOP3A."""
v_cmpx_lt_i32_e64 = _form99
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOP3A."""
v_cmpx_lt_i64 = _form100
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_i64_e64 = _form102
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOP3A."""
v_cmpx_lt_u16_e32 = _form98
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as VOPC."""
v_cmpx_lt_u16_e64 = _form99
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as VOP3A."""
v_cmpx_lt_u32_e64 = _form99
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOP3A."""
v_cmpx_lt_u64 = _form100
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_u64_e64 = _form102
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOP3A."""
v_cmpx_ne_i16_e32 = _form98
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as VOPC."""
v_cmpx_ne_i16_e64 = _form99
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as VOP3A."""
v_cmpx_ne_i32_e64 = _form99
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOP3A."""
v_cmpx_ne_i64 = _form100
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_i64_e64 = _form102
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOP3A."""
v_cmpx_ne_u16_e32 = _form98
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as VOPC."""
v_cmpx_ne_u16_e64 = _form99
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as VOP3A."""
v_cmpx_ne_u32_e64 = _form99
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOP3A."""
v_cmpx_ne_u64 = _form100
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_u64_e64 = _form102
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOP3A."""
v_cmpx_neq_f16_e32 = _form87
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as VOPC."""
v_cmpx_neq_f16_e64 = _form213
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as VOP3A."""
v_cmpx_neq_f32_e64 = _form213
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOP3A."""
v_cmpx_neq_f64 = _form215
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_neq_f64_e64 = _form216
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOP3A."""
v_cmpx_nge_f16_e32 = _form87
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as VOPC."""
v_cmpx_nge_f16_e64 = _form213
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as VOP3A."""
v_cmpx_nge_f32_e64 = _form213
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOP3A."""
v_cmpx_nge_f64 = _form215
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nge_f64_e64 = _form216
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOP3A."""
v_cmpx_ngt_f16_e32 = _form87
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as VOPC."""
v_cmpx_ngt_f16_e64 = _form213
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as VOP3A."""
v_cmpx_ngt_f32_e64 = _form213
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOP3A."""
v_cmpx_ngt_f64 = _form215
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ngt_f64_e64 = _form216
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOP3A."""
v_cmpx_nle_f16_e32 = _form87
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as VOPC."""
v_cmpx_nle_f16_e64 = _form213
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as VOP3A."""
v_cmpx_nle_f32_e64 = _form213
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOP3A."""
v_cmpx_nle_f64 = _form215
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nle_f64_e64 = _form216
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOP3A."""
v_cmpx_nlg_f16_e32 = _form87
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as VOPC."""
v_cmpx_nlg_f16_e64 = _form213
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as VOP3A."""
v_cmpx_nlg_f32_e64 = _form213
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOP3A."""
v_cmpx_nlg_f64 = _form215
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlg_f64_e64 = _form216
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOP3A."""
v_cmpx_nlt_f16_e32 = _form87
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as VOPC."""
v_cmpx_nlt_f16_e64 = _form213
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as VOP3A."""
v_cmpx_nlt_f32_e64 = _form213
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOP3A."""
v_cmpx_nlt_f64 = _form215
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlt_f64_e64 = _form216
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOP3A."""
v_cmpx_o_f16_e32 = _form87
"""Whether O holds in each lane. `v_cmpx_o_f16` as VOPC."""
v_cmpx_o_f16_e64 = _form213
"""Whether O holds in each lane. `v_cmpx_o_f16` as VOP3A."""
v_cmpx_o_f32_e64 = _form213
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOP3A."""
v_cmpx_o_f64 = _form215
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_o_f64_e64 = _form216
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOP3A."""
v_cmpx_t_i16_e32 = _form98
"""Whether T holds in each lane. `v_cmpx_t_i16` as VOPC."""
v_cmpx_t_i16_e64 = _form99
"""Whether T holds in each lane. `v_cmpx_t_i16` as VOP3A."""
v_cmpx_t_i32_e64 = _form99
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOP3A."""
v_cmpx_t_i64 = _form100
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_i64_e64 = _form102
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOP3A."""
v_cmpx_t_u16_e32 = _form98
"""Whether T holds in each lane. `v_cmpx_t_u16` as VOPC."""
v_cmpx_t_u16_e64 = _form99
"""Whether T holds in each lane. `v_cmpx_t_u16` as VOP3A."""
v_cmpx_t_u32_e64 = _form99
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOP3A."""
v_cmpx_t_u64 = _form100
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_u64_e64 = _form102
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOP3A."""
v_cmpx_tru_f16_e32 = _form87
"""Whether TRU holds in each lane. `v_cmpx_tru_f16` as VOPC."""
v_cmpx_tru_f16_e64 = _form213
"""Whether TRU holds in each lane. `v_cmpx_tru_f16` as VOP3A."""
v_cmpx_tru_f32_e64 = _form213
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as VOP3A."""
v_cmpx_tru_f64 = _form215
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_tru_f64_e64 = _form216
"""Whether TRU holds in each lane. `v_cmpx_tru_f64` as VOP3A."""
v_cmpx_u_f16_e32 = _form87
"""Whether U holds in each lane. `v_cmpx_u_f16` as VOPC."""
v_cmpx_u_f16_e64 = _form213
"""Whether U holds in each lane. `v_cmpx_u_f16` as VOP3A."""
v_cmpx_u_f32_e64 = _form213
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOP3A."""
v_cmpx_u_f64 = _form215
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_u_f64_e64 = _form216
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOP3A."""
v_cndmask_b32_e64 = _form105
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP3A."""
v_cos_f16_e64 = _form85
"""The approximate cosine of a number of whole turns. `v_cos_f16` as VOP3A."""
v_cos_f32_e64 = _form85
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP3A."""
v_cubeid_f32 = _form106
"""The face of a cube map that a direction meets. It reads exec and mode. Format: VOP3A."""
v_cubema_f32 = _form106
"""Twice a direction's major axis. It reads exec and mode. Format: VOP3A."""
v_cubesc_f32 = _form106
"""A direction's s on its cube face. It reads exec and mode. Format: VOP3A."""
v_cubetc_f32 = _form106
"""A direction's t on its cube face. It reads exec and mode. Format: VOP3A."""
v_cvt_f16_f32_e64 = _form85
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP3A."""
v_cvt_f16_i16_e64 = _form111
"""A signed integer as a float. `v_cvt_f16_i16` as VOP3A."""
v_cvt_f16_u16_e64 = _form111
"""An unsigned integer as a float. `v_cvt_f16_u16` as VOP3A."""
v_cvt_f32_f16_e64 = _form85
"""As a wider float. `v_cvt_f32_f16` as VOP3A."""
v_cvt_f32_f64_e64 = _form109
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP3A."""
v_cvt_f32_i32_e64 = _form111
"""A signed integer as a float. `v_cvt_f32_i32` as VOP3A."""
v_cvt_f32_u32_e64 = _form111
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP3A."""
v_cvt_f32_ubyte0_e64 = _form111
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP3A."""
v_cvt_f32_ubyte1_e64 = _form111
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP3A."""
v_cvt_f32_ubyte2_e64 = _form111
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP3A."""
v_cvt_f32_ubyte3_e64 = _form111
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP3A."""
v_cvt_f64_f32_e64 = _form114
"""As a wider float. `v_cvt_f64_f32` as VOP3A."""
v_cvt_f64_i32_e64 = _form117
"""A signed integer as a float. `v_cvt_f64_i32` as VOP3A."""
v_cvt_f64_u32_e64 = _form117
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP3A."""
v_cvt_flr_i32_f32_e64 = _form228
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as VOP3A."""
v_cvt_i16_f16_e64 = _form85
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as VOP3A."""
v_cvt_i32_f32_e64 = _form85
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP3A."""
v_cvt_i32_f64_e64 = _form109
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP3A."""
v_cvt_off_f32_i4_e64 = _form111
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP3A."""
v_cvt_pk_i16_i32 = _form79
"""Two i32 as i16. It reads exec. Format: VOP3A."""
v_cvt_pk_i16_i32_e64 = _form79
"""Two i32 as i16. Same as `v_cvt_pk_i16_i32`."""
v_cvt_pk_u16_u32 = _form79
"""Two u32 as u16. It reads exec. Format: VOP3A."""
v_cvt_pk_u16_u32_e64 = _form79
"""Two u32 as u16. Same as `v_cvt_pk_u16_u32`."""
v_cvt_pk_u8_f32 = _form229
"""An f32 into a byte of a word. It reads exec and mode. Format: VOP3A."""
v_cvt_pk_u8_f32_e64 = _form229
"""An f32 into a byte of a word. Same as `v_cvt_pk_u8_f32`."""
v_cvt_pkaccum_u8_f32 = _form230
"""An f32 into a byte of the result. It reads exec and mode. Format: VOP3A."""
v_cvt_pkaccum_u8_f32_e64 = _form230
"""An f32 into a byte of the result. Same as `v_cvt_pkaccum_u8_f32`."""
v_cvt_pknorm_i16_f32 = _form231
"""Two f32 as snorm16. It reads exec. Format: VOP3A."""
v_cvt_pknorm_i16_f32_e64 = _form231
"""Two f32 as snorm16. Same as `v_cvt_pknorm_i16_f32`."""
v_cvt_pknorm_u16_f32 = _form231
"""Two f32 as unorm16. It reads exec. Format: VOP3A."""
v_cvt_pknorm_u16_f32_e64 = _form231
"""Two f32 as unorm16. Same as `v_cvt_pknorm_u16_f32`."""
v_cvt_pkrtz_f16_f32 = _form69
"""Two f32 as f16, toward zero. It reads exec and mode. Format: VOP3A."""
v_cvt_pkrtz_f16_f32_e64 = _form69
"""Two f32 as f16, toward zero. Same as `v_cvt_pkrtz_f16_f32`."""
v_cvt_rpi_i32_f32_e64 = _form228
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as VOP3A."""
v_cvt_u16_f16_e64 = _form85
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as VOP3A."""
v_cvt_u32_f32_e64 = _form85
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP3A."""
v_cvt_u32_f64_e64 = _form109
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP3A."""
v_div_fixup_f32 = _form106
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f64 = _form129
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fmas_f32 = _form106
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f64 = _form129
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_scale_f32 = _form232
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f32_e64 = _form232
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f32`."""
v_div_scale_f64 = _form233
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f64_e64 = _form233
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f64`."""
v_exp_f16_e64 = _form85
"""Approximately two to this power. `v_exp_f16` as VOP3A."""
v_exp_f32_e64 = _form85
"""Approximately two to this power. `v_exp_f32` as VOP3A."""
v_exp_legacy_f32_e64 = _form85
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as VOP3A."""
v_ffbh_i32_e64 = _form82
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as VOP3A."""
v_ffbh_u32_e64 = _form82
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as VOP3A."""
v_ffbl_b32_e64 = _form82
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as VOP3A."""
v_floor_f16_e64 = _form85
"""Rounded down to an integer. `v_floor_f16` as VOP3A."""
v_floor_f32_e64 = _form85
"""Rounded down to an integer. `v_floor_f32` as VOP3A."""
v_floor_f64_e64 = _form134
"""Rounded down to an integer. `v_floor_f64` as VOP3A."""
v_fma_f32 = _form106
"""a * b + c, rounded once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_fma_f64 = _form129
"""a * b + c, rounded once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP3A."""
v_fract_f16_e64 = _form85
"""The part after the point, from 0 to just below 1. `v_fract_f16` as VOP3A."""
v_fract_f32_e64 = _form85
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP3A."""
v_fract_f64_e64 = _form134
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP3A."""
v_frexp_exp_i16_f16_e64 = _form85
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as VOP3A."""
v_frexp_exp_i32_f32_e64 = _form228
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP3A."""
v_frexp_exp_i32_f64_e64 = _form109
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP3A."""
v_frexp_mant_f16_e64 = _form85
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as VOP3A."""
v_frexp_mant_f32_e64 = _form85
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP3A."""
v_frexp_mant_f64_e64 = _form134
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP3A."""
v_ldexp_f16_e64 = _form138
"""`value` times two to the `exponent`. `v_ldexp_f16` as VOP3A."""
v_ldexp_f32 = _form138
"""`value` times two to the `exponent`. `(fldexp f32:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A."""
v_ldexp_f32_e64 = _form138
"""`value` times two to the `exponent`. Same as `v_ldexp_f32`."""
v_ldexp_f64 = _form139
"""`value` times two to the `exponent`. `(fldexp f64:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A."""
v_lerp_u8 = _form76
"""The averages of four pairs of bytes. It reads exec. Format: VOP3A."""
v_log_f16_e64 = _form85
"""The approximate logarithm to base two. `v_log_f16` as VOP3A."""
v_log_f32_e64 = _form85
"""The approximate logarithm to base two. `v_log_f32` as VOP3A."""
v_log_legacy_f32_e64 = _form85
"""The logarithm, as older chips had it. `v_log_legacy_f32` as VOP3A."""
v_lshlrev_b16_e32 = _form78
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as VOP2."""
v_lshlrev_b16_e64 = _form79
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as VOP3A."""
v_lshlrev_b32_e64 = _form79
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP3A."""
v_lshlrev_b64 = _form203
"""Shift left, modulo the width. The sources are swapped. `(shl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshlrev_b64_e64 = _form203
"""Shift left, modulo the width. The sources are swapped. Same as `v_lshlrev_b64`."""
v_lshrrev_b16_e32 = _form78
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as VOP2."""
v_lshrrev_b16_e64 = _form79
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as VOP3A."""
v_lshrrev_b32_e64 = _form79
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP3A."""
v_lshrrev_b64 = _form203
"""Logical shift right, modulo the width. The sources are swapped. `(srl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshrrev_b64_e64 = _form203
"""Logical shift right, modulo the width. The sources are swapped. Same as `v_lshrrev_b64`."""
v_mac_f16_e32 = _form68
"""a * b + c, rounded twice. `v_mac_f16` as VOP2."""
v_mac_f16_e64 = _form69
"""a * b + c, rounded twice. `v_mac_f16` as VOP3A."""
v_mad_i32_i24 = _form242
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. It reads exec. Format: VOP3A."""
v_mad_i32_i24_e64 = _form242
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_i32_i24`."""
v_mad_i64_i32 = _form243
"""The full signed product plus 64 bits, and bit 64 of that sum. It reads exec. Format: VOP3B."""
v_mad_i64_i32_e64 = _form243
"""The full signed product plus 64 bits, and bit 64 of that sum. Same as `v_mad_i64_i32`."""
v_mad_u32_u24 = _form242
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_u32_u24_e64 = _form242
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_u32_u24`."""
v_mad_u64_u32 = _form243
"""The full unsigned product plus 64 bits, and the carry. It reads exec. Format: VOP3B."""
v_mad_u64_u32_e64 = _form243
"""The full unsigned product plus 64 bits, and the carry. Same as `v_mad_u64_u32`."""
v_madak_f16 = _form140
"""The product of the sources, plus a literal. `(fmad f16:$src0, f16:$src1, f16:$imm)` It reads exec and mode. Format: VOP2."""
v_madak_f16_e32 = _form140
"""The product of the sources, plus a literal. Same as `v_madak_f16`."""
v_madmk_f16 = _form141
"""The first source times a literal, plus the second. `(fmad f16:$src0, f16:$imm, f16:$src1)` It reads exec and mode. Format: VOP2."""
v_madmk_f16_e32 = _form141
"""The first source times a literal, plus the second. Same as `v_madmk_f16`."""
v_max3_f32 = _form106
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `(fmaxnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_max3_i32 = _form76
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_max3_u32 = _form76
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_max_f16_e64 = _form69
"""The maximum, passing over a NaN. `v_max_f16` as VOP3A."""
v_max_f32_e64 = _form69
"""The maximum, passing over a NaN. `v_max_f32` as VOP3A."""
v_max_f64 = _form70
"""The maximum, passing over a NaN. `(fmaxnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_max_i16_e32 = _form78
"""The signed maximum. `v_max_i16` as VOP2."""
v_max_i16_e64 = _form79
"""The signed maximum. `v_max_i16` as VOP3A."""
v_max_i32_e64 = _form79
"""The signed maximum. `v_max_i32` as VOP3A."""
v_max_u16_e32 = _form78
"""The unsigned maximum. `v_max_u16` as VOP2."""
v_max_u16_e64 = _form79
"""The unsigned maximum. `v_max_u16` as VOP3A."""
v_max_u32_e64 = _form79
"""The unsigned maximum. `v_max_u32` as VOP3A."""
v_mbcnt_hi_u32_b32 = _form79
"""The mask's ones below this lane, added: lanes 32 to 63. It reads exec. Format: VOP3A."""
v_mbcnt_hi_u32_b32_e64 = _form79
"""The mask's ones below this lane, added: lanes 32 to 63. Same as `v_mbcnt_hi_u32_b32`."""
v_mbcnt_lo_u32_b32 = _form79
"""The mask's ones below this lane, added: lanes 0 to 31. It reads exec. Format: VOP3A."""
v_mbcnt_lo_u32_b32_e64 = _form79
"""The mask's ones below this lane, added: lanes 0 to 31. Same as `v_mbcnt_lo_u32_b32`."""
v_med3_f32 = _form106
"""The middle one of three. It reads exec and mode. Format: VOP3A."""
v_med3_i32 = _form76
"""The middle one of three. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A."""
v_med3_u32 = _form76
"""The middle one of three. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A."""
v_min3_f32 = _form106
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `(fminnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_min3_i32 = _form76
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_min3_u32 = _form76
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_min_f16_e64 = _form69
"""The minimum, passing over a NaN. `v_min_f16` as VOP3A."""
v_min_f32_e64 = _form69
"""The minimum, passing over a NaN. `v_min_f32` as VOP3A."""
v_min_f64 = _form70
"""The minimum, passing over a NaN. `(fminnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_min_i16_e32 = _form78
"""The signed minimum. `v_min_i16` as VOP2."""
v_min_i16_e64 = _form79
"""The signed minimum. `v_min_i16` as VOP3A."""
v_min_i32_e64 = _form79
"""The signed minimum. `v_min_i32` as VOP3A."""
v_min_u16_e32 = _form78
"""The unsigned minimum. `v_min_u16` as VOP2."""
v_min_u16_e64 = _form79
"""The unsigned minimum. `v_min_u16` as VOP3A."""
v_min_u32_e64 = _form79
"""The unsigned minimum. `v_min_u32` as VOP3A."""
v_mov_b32_e64 = _form82
"""A copy. `v_mov_b32` as VOP3A."""
v_mqsad_pk_u16_u8 = _form244
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_pk_u16_u8_e64 = _form244
"""Four masked SADs. Same as `v_mqsad_pk_u16_u8`."""
v_mqsad_u32_u8 = _form245
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_u32_u8_e64 = _form245
"""Four masked SADs. Same as `v_mqsad_u32_u8`."""
v_msad_u8 = _form242
"""The SAD of the bytes that are not masked, added. It reads exec. Format: VOP3A."""
v_msad_u8_e64 = _form242
"""The SAD of the bytes that are not masked, added. Same as `v_msad_u8`."""
v_mul_f16_e64 = _form69
"""The product. `v_mul_f16` as VOP3A."""
v_mul_f32_e64 = _form69
"""The product. `v_mul_f32` as VOP3A."""
v_mul_f64 = _form70
"""The product. `(fmul f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_mul_hi_i32 = _form79
"""The high half of the signed product. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_i32_i24_e64 = _form79
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP3A."""
v_mul_hi_u32 = _form79
"""The high half of the unsigned product. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_u32_u24_e64 = _form79
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP3A."""
v_mul_i32_i24_e64 = _form192
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP3A."""
v_mul_lo_i32 = _form79
"""The low half of the product. Same as `v_mul_lo_u32`."""
v_mul_lo_i32_e64 = _form79
"""The low half of the product. Same as `v_mul_lo_u32`."""
v_mul_lo_u16_e32 = _form78
"""The low half of the product. `v_mul_lo_u16` as VOP2."""
v_mul_lo_u16_e64 = _form79
"""The low half of the product. `v_mul_lo_u16` as VOP3A."""
v_mul_lo_u32 = _form79
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_u32_u24_e64 = _form192
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP3A."""
v_not_b32_e64 = _form82
"""Every bit flipped. `v_not_b32` as VOP3A."""
v_or_b32_e64 = _form79
"""Bitwise or. `v_or_b32` as VOP3A."""
v_perm_b32 = _form76
"""Any four of the bytes of two words. It reads exec. Format: VOP3A."""
v_perm_b32_e64 = _form76
"""Any four of the bytes of two words. Same as `v_perm_b32`."""
v_qsad_pk_u16_u8 = _form244
"""Four sliding SADs. It reads exec. Format: VOP3A."""
v_qsad_pk_u16_u8_e64 = _form244
"""Four sliding SADs. Same as `v_qsad_pk_u16_u8`."""
v_rcp_f16_e64 = _form85
"""The approximate reciprocal. `v_rcp_f16` as VOP3A."""
v_rcp_f32_e64 = _form85
"""The approximate reciprocal. `v_rcp_f32` as VOP3A."""
v_rcp_f64_e64 = _form134
"""The approximate reciprocal. `v_rcp_f64` as VOP3A."""
v_rcp_iflag_f32_e64 = _form85
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP3A."""
v_rndne_f16_e64 = _form85
"""Rounded to an integer, ties to even. `v_rndne_f16` as VOP3A."""
v_rndne_f32_e64 = _form85
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP3A."""
v_rndne_f64_e64 = _form134
"""Rounded to an integer, ties to even. `v_rndne_f64` as VOP3A."""
v_rsq_f16_e64 = _form85
"""The approximate reciprocal of the square root. `v_rsq_f16` as VOP3A."""
v_rsq_f32_e64 = _form85
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP3A."""
v_rsq_f64_e64 = _form134
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP3A."""
v_sad_hi_u8 = _form242
"""The SAD of four bytes, added at bit 16. It reads exec. Format: VOP3A."""
v_sad_hi_u8_e64 = _form242
"""The SAD of four bytes, added at bit 16. Same as `v_sad_hi_u8`."""
v_sad_u16 = _form242
"""The SAD of two halves, added. It reads exec. Format: VOP3A."""
v_sad_u16_e64 = _form242
"""The SAD of two halves, added. Same as `v_sad_u16`."""
v_sad_u32 = _form242
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_sad_u32_e64 = _form242
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. Same as `v_sad_u32`."""
v_sad_u8 = _form242
"""The SAD of four bytes, added. It reads exec. Format: VOP3A."""
v_sad_u8_e64 = _form242
"""The SAD of four bytes, added. Same as `v_sad_u8`."""
v_sin_f16_e64 = _form85
"""The approximate sine of a number of whole turns. `v_sin_f16` as VOP3A."""
v_sin_f32_e64 = _form85
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP3A."""
v_sqrt_f16_e64 = _form85
"""The approximate square root. `v_sqrt_f16` as VOP3A."""
v_sqrt_f32_e64 = _form85
"""The approximate square root. `v_sqrt_f32` as VOP3A."""
v_sqrt_f64_e64 = _form134
"""The approximate square root. `v_sqrt_f64` as VOP3A."""
v_sub_f16_e64 = _form69
"""The difference. `v_sub_f16` as VOP3A."""
v_sub_f32_e64 = _form69
"""The difference. `v_sub_f32` as VOP3A."""
v_sub_u16_e32 = _form78
"""The difference, wrapping. `v_sub_u16` as VOP2."""
v_sub_u16_e64 = _form192
"""The difference, wrapping. `v_sub_u16` as VOP3A."""
v_subrev_f16_e64 = _form69
"""The difference. The sources are swapped. `v_subrev_f16` as VOP3A."""
v_subrev_f32_e64 = _form69
"""The difference. The sources are swapped. `v_subrev_f32` as VOP3A."""
v_subrev_u16_e32 = _form78
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as VOP2."""
v_subrev_u16_e64 = _form192
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as VOP3A."""
v_trig_preop_f64 = _form139
"""53 bits of 2/pi, to reduce an angle. It reads exec and mode. Format: VOP3A."""
v_trunc_f16_e64 = _form85
"""Rounded toward zero to an integer. `v_trunc_f16` as VOP3A."""
v_trunc_f32_e64 = _form85
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP3A."""
v_trunc_f64_e64 = _form134
"""Rounded toward zero to an integer. `v_trunc_f64` as VOP3A."""
v_writelane_b32 = _form247
"""Copies a scalar value into one lane. `(writelane i32:$src0, i32:$src1, i32:$old)` Format: VOP3A."""
v_writelane_b32_e32 = _form247
"""Copies a scalar value into one lane. Same as `v_writelane_b32`."""
v_xor_b32_e64 = _form79
"""Bitwise exclusive or. `v_xor_b32` as VOP3A."""
