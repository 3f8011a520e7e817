"""What gfx803, gfx900, gfx942 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, Reg
from .tahiti_to_gfx1100_3 import _SReg_64, _SS_32, _SS_32_imm, _SS_64, _T, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_abs_neg, _VS_64, _VS_64_imm, _form139, _form140, _form16, _form38, _form4, _form66, _form77, _form80, _form83
from .tahiti_to_gfx942 import _VCC, _VS_32_imm_neg, _VS_64_imm_abs_neg, _VS_64_imm_neg, _form101, _form104, _form105, _form108, _form110, _form113, _form116, _form128, _form133, _form137, _form138, _form55, _form67, _form68, _form75, _form78, _form81, _form84, _form86, _form87, _form88, _form90, _form97, _form98, _form99
def _form176(src0: _SS_32_imm, /) -> Inst: ...
_simm16_2: TypeAlias = int | Literal["gpr_idx()"] | Applied[Literal["gpr_idx"], None]
def _form177(simm16: _simm16_2, /) -> Inst: ...
def _form178(src0: _SS_32_imm, src1: _simm16_2, /) -> Inst: ...
_format_: TypeAlias = Literal["BUF_DATA_FORMAT_10_10_10_2", "BUF_DATA_FORMAT_10_11_11", "BUF_DATA_FORMAT_11_11_10", "BUF_DATA_FORMAT_16", "BUF_DATA_FORMAT_16_16", "BUF_DATA_FORMAT_16_16_16_16", "BUF_DATA_FORMAT_2_10_10_10", "BUF_DATA_FORMAT_32", "BUF_DATA_FORMAT_32_32", "BUF_DATA_FORMAT_32_32_32", "BUF_DATA_FORMAT_32_32_32_32", "BUF_DATA_FORMAT_8", "BUF_DATA_FORMAT_8_8", "BUF_DATA_FORMAT_8_8_8_8", "BUF_DATA_FORMAT_INVALID", "BUF_DATA_FORMAT_RESERVED_15", "BUF_NUM_FORMAT_FLOAT", "BUF_NUM_FORMAT_RESERVED_6", "BUF_NUM_FORMAT_SINT", "BUF_NUM_FORMAT_SNORM", "BUF_NUM_FORMAT_SSCALED", "BUF_NUM_FORMAT_UINT", "BUF_NUM_FORMAT_UNORM", "BUF_NUM_FORMAT_USCALED"]
_dst_sel: TypeAlias = Literal["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "DWORD", "WORD_0", "WORD_1"]
_dst_unused: TypeAlias = Literal["UNUSED_PAD", "UNUSED_PRESERVE", "UNUSED_SEXT"]
def _form189(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form193(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form197(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /, *, clamp: bool = ...) -> Inst: ...
def _form200(vdst: _VReg_64, src0: _VS_32 | float, src1: _VS_64 | float, /) -> Inst: ...
def _form210(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form212(vdst: _VCC, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form212(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form212(vdst: _SReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form213(vdst: _SReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form225(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form226(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form227(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form228(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form229(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32_imm_neg, src1: _VS_32_imm_neg, src2: _VS_32_imm_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form230(vdst: _VReg_64, sdst: _SReg_64, src0: _VS_64_imm_neg, src1: _VS_64_imm_neg, src2: _VS_64_imm_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form239(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form240(vdst: _VReg_64, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form241(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form242(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, src2: _VReg_64, /, *, clamp: bool = ...) -> Inst: ...
def _form244(vdst: _VGPR_32, src0: _SS_32 | float, src1: _SS_32 | float, /) -> Inst: ...
_gpr_idx: TypeAlias = Literal["DST", "SRC0", "SRC1", "SRC2"]
class _s_file_:
    @overload
    def __getitem__(self, number: int, /) -> Reg[Literal["s"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> Reg[Literal["s[:]"]]: ...
s: _s_file_
"""The registers `s[0]` to `s[101]`. A range such as `s[0:1]` includes its last register."""
flat_scratch_lo: Reg[Literal["flat_scratch_lo"]]
"""The 32-bit register `flat_scratch_lo`."""
flat_scratch_hi: Reg[Literal["flat_scratch_hi"]]
"""The 32-bit register `flat_scratch_hi`."""
flat_scratch: Reg[Literal["flat_scratch"]]
"""The 64-bit register `flat_scratch`."""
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
def sext(x: _T, /) -> Applied[Literal["sext"], _T]:
    """The operand that assembly writes as `sext(...)`."""
ds_gws_sema_p = _form16
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_sema_release_all = _form16
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_sema_v = _form16
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_nop = _form4
"""It reads exec and m0. Format: DS8."""
s_dcache_inv = _form4
"""It loads. Format: SMEM."""
s_dcache_inv_vol = _form4
"""It loads. Format: SMEM."""
s_dcache_wb = _form4
"""It loads. Format: SMEM."""
s_dcache_wb_vol = _form4
"""It loads. Format: SMEM."""
s_memrealtime = _form55
"""A counter of constant rate. Format: SMEM."""
s_memtime = _form55
"""The core's cycle counter. Format: SMEM."""
s_rfe_restore_b64 = _form38
"""Format: SOP2Word."""
s_set_gpr_idx_idx = _form176
"""It reads m0 and mode; writes m0 and mode. Format: SOP1Word."""
s_set_gpr_idx_mode = _form177
"""It reads mode; writes m0 and mode. Format: SOPPWord."""
s_set_gpr_idx_off = _form4
"""It reads mode; writes mode. Format: SOPPWord."""
s_set_gpr_idx_on = _form178
"""From here on, src0 is added to the VGPR numbers of the operands listed. It reads m0 and mode; writes m0 and mode. Format: SOPCWord."""
v_add_f16_e32 = _form66
"""The sum, rounded to nearest even. `v_add_f16` as VOP2."""
v_add_f16_e64 = _form67
"""The sum, rounded to nearest even. `v_add_f16` as VOP3A."""
v_add_f32_e64 = _form67
"""The sum, rounded to nearest even. `v_add_f32` as VOP3A."""
v_add_f64 = _form68
"""The sum, rounded to nearest even. It reads exec and mode. Format: VOP3A."""
v_add_u16_e32 = _form77
"""The sum, wrapping. `v_add_u16` as VOP2."""
v_add_u16_e64 = _form189
"""The sum, wrapping. `v_add_u16` as VOP3A."""
v_and_b32_e64 = _form78
"""Bitwise and. `v_and_b32` as VOP3A."""
v_ashrrev_i16_e32 = _form77
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as VOP2."""
v_ashrrev_i16_e64 = _form78
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as VOP3A."""
v_ashrrev_i32_e64 = _form78
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP3A."""
v_ashrrev_i64 = _form200
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_ashrrev_i64_e64 = _form200
"""Arithmetic shift right, modulo the width. The sources are swapped. Same as `v_ashrrev_i64`."""
v_bcnt_u32_b32 = _form78
"""The number of set bits, plus the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP3A."""
v_bcnt_u32_b32_e64 = _form78
"""The number of set bits, plus the second source. Same as `v_bcnt_u32_b32`."""
v_bfe_i32 = _form75
"""`width` bits from `offset` up, extended with their sign. It reads exec. Format: VOP3A."""
v_bfe_u32 = _form75
"""`width` bits from `offset` up, extended with zeros. It reads exec. Format: VOP3A."""
v_bfi_b32 = _form75
"""The second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A."""
v_bfm_b32 = _form78
"""A mask of `width` bits from `offset` up. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP3A."""
v_bfm_b32_e64 = _form78
"""A mask of `width` bits from `offset` up. Same as `v_bfm_b32`."""
v_bfrev_b32_e64 = _form81
"""The bits reversed. `v_bfrev_b32` as VOP3A."""
v_ceil_f16_e32 = _form83
"""Rounded up to an integer. `v_ceil_f16` as VOP1."""
v_ceil_f16_e64 = _form84
"""Rounded up to an integer. `v_ceil_f16` as VOP3A."""
v_ceil_f32_e64 = _form84
"""Rounded up to an integer. `v_ceil_f32` as VOP3A."""
v_ceil_f64_e64 = _form133
"""Rounded up to an integer. `v_ceil_f64` as VOP3A."""
v_clrexcp_e64 = _form4
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A."""
v_cmp_class_f16_e32 = _form86
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as VOPC."""
v_cmp_class_f16_e64 = _form87
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as VOP3A."""
v_cmp_class_f32_e64 = _form87
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOP3A."""
v_cmp_class_f64 = _form88
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_class_f64_e64 = _form90
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOP3A."""
v_cmp_eq_f16_e32 = _form86
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as VOPC."""
v_cmp_eq_f16_e64 = _form210
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as VOP3A."""
v_cmp_eq_f32_e64 = _form210
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOP3A."""
v_cmp_eq_f64 = _form212
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_eq_f64_e64 = _form213
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOP3A."""
v_cmp_eq_i16_e32 = _form97
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as VOPC."""
v_cmp_eq_i16_e64 = _form98
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as VOP3A."""
v_cmp_eq_i32_e64 = _form98
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOP3A."""
v_cmp_eq_i64 = _form99
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_i64_e64 = _form101
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOP3A."""
v_cmp_eq_u16_e32 = _form97
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as VOPC."""
v_cmp_eq_u16_e64 = _form98
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as VOP3A."""
v_cmp_eq_u32_e64 = _form98
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOP3A."""
v_cmp_eq_u64 = _form99
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_u64_e64 = _form101
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOP3A."""
v_cmp_f_f16_e32 = _form86
"""Whether F holds in each lane. `v_cmp_f_f16` as VOPC."""
v_cmp_f_f16_e64 = _form210
"""Whether F holds in each lane. `v_cmp_f_f16` as VOP3A."""
v_cmp_f_f32_e64 = _form210
"""Whether F holds in each lane. `v_cmp_f_f32` as VOP3A."""
v_cmp_f_f64 = _form212
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_f_f64_e64 = _form213
"""Whether F holds in each lane. `v_cmp_f_f64` as VOP3A."""
v_cmp_f_i16_e32 = _form97
"""Whether F holds in each lane. `v_cmp_f_i16` as VOPC."""
v_cmp_f_i16_e64 = _form98
"""Whether F holds in each lane. `v_cmp_f_i16` as VOP3A."""
v_cmp_f_i32_e64 = _form98
"""Whether F holds in each lane. `v_cmp_f_i32` as VOP3A."""
v_cmp_f_i64 = _form99
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_i64_e64 = _form101
"""Whether F holds in each lane. `v_cmp_f_i64` as VOP3A."""
v_cmp_f_u16_e32 = _form97
"""Whether F holds in each lane. `v_cmp_f_u16` as VOPC."""
v_cmp_f_u16_e64 = _form98
"""Whether F holds in each lane. `v_cmp_f_u16` as VOP3A."""
v_cmp_f_u32_e64 = _form98
"""Whether F holds in each lane. `v_cmp_f_u32` as VOP3A."""
v_cmp_f_u64 = _form99
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_u64_e64 = _form101
"""Whether F holds in each lane. `v_cmp_f_u64` as VOP3A."""
v_cmp_ge_f16_e32 = _form86
"""Whether GE holds in each lane. `v_cmp_ge_f16` as VOPC."""
v_cmp_ge_f16_e64 = _form210
"""Whether GE holds in each lane. `v_cmp_ge_f16` as VOP3A."""
v_cmp_ge_f32_e64 = _form210
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOP3A."""
v_cmp_ge_f64 = _form212
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ge_f64_e64 = _form213
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOP3A."""
v_cmp_ge_i16_e32 = _form97
"""Whether GE holds in each lane. `v_cmp_ge_i16` as VOPC."""
v_cmp_ge_i16_e64 = _form98
"""Whether GE holds in each lane. `v_cmp_ge_i16` as VOP3A."""
v_cmp_ge_i32_e64 = _form98
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOP3A."""
v_cmp_ge_i64 = _form99
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_i64_e64 = _form101
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOP3A."""
v_cmp_ge_u16_e32 = _form97
"""Whether GE holds in each lane. `v_cmp_ge_u16` as VOPC."""
v_cmp_ge_u16_e64 = _form98
"""Whether GE holds in each lane. `v_cmp_ge_u16` as VOP3A."""
v_cmp_ge_u32_e64 = _form98
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOP3A."""
v_cmp_ge_u64 = _form99
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_u64_e64 = _form101
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOP3A."""
v_cmp_gt_f16_e32 = _form86
"""Whether GT holds in each lane. `v_cmp_gt_f16` as VOPC."""
v_cmp_gt_f16_e64 = _form210
"""Whether GT holds in each lane. `v_cmp_gt_f16` as VOP3A."""
v_cmp_gt_f32_e64 = _form210
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOP3A."""
v_cmp_gt_f64 = _form212
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_gt_f64_e64 = _form213
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOP3A."""
v_cmp_gt_i16_e32 = _form97
"""Whether GT holds in each lane. `v_cmp_gt_i16` as VOPC."""
v_cmp_gt_i16_e64 = _form98
"""Whether GT holds in each lane. `v_cmp_gt_i16` as VOP3A."""
v_cmp_gt_i32_e64 = _form98
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOP3A."""
v_cmp_gt_i64 = _form99
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_i64_e64 = _form101
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOP3A."""
v_cmp_gt_u16_e32 = _form97
"""Whether GT holds in each lane. `v_cmp_gt_u16` as VOPC."""
v_cmp_gt_u16_e64 = _form98
"""Whether GT holds in each lane. `v_cmp_gt_u16` as VOP3A."""
v_cmp_gt_u32_e64 = _form98
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOP3A."""
v_cmp_gt_u64 = _form99
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_u64_e64 = _form101
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOP3A."""
v_cmp_le_f16_e32 = _form86
"""Whether LE holds in each lane. `v_cmp_le_f16` as VOPC."""
v_cmp_le_f16_e64 = _form210
"""Whether LE holds in each lane. `v_cmp_le_f16` as VOP3A."""
v_cmp_le_f32_e64 = _form210
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOP3A."""
v_cmp_le_f64 = _form212
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_le_f64_e64 = _form213
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOP3A."""
v_cmp_le_i16_e32 = _form97
"""Whether LE holds in each lane. `v_cmp_le_i16` as VOPC."""
v_cmp_le_i16_e64 = _form98
"""Whether LE holds in each lane. `v_cmp_le_i16` as VOP3A."""
v_cmp_le_i32_e64 = _form98
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOP3A."""
v_cmp_le_i64 = _form99
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_i64_e64 = _form101
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOP3A."""
v_cmp_le_u16_e32 = _form97
"""Whether LE holds in each lane. `v_cmp_le_u16` as VOPC."""
v_cmp_le_u16_e64 = _form98
"""Whether LE holds in each lane. `v_cmp_le_u16` as VOP3A."""
v_cmp_le_u32_e64 = _form98
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOP3A."""
v_cmp_le_u64 = _form99
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_u64_e64 = _form101
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOP3A."""
v_cmp_lg_f16_e32 = _form86
"""Whether LG holds in each lane. `v_cmp_lg_f16` as VOPC."""
v_cmp_lg_f16_e64 = _form210
"""Whether LG holds in each lane. `v_cmp_lg_f16` as VOP3A."""
v_cmp_lg_f32_e64 = _form210
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOP3A."""
v_cmp_lg_f64 = _form212
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lg_f64_e64 = _form213
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOP3A."""
v_cmp_lt_f16_e32 = _form86
"""Whether LT holds in each lane. `v_cmp_lt_f16` as VOPC."""
v_cmp_lt_f16_e64 = _form210
"""Whether LT holds in each lane. `v_cmp_lt_f16` as VOP3A."""
v_cmp_lt_f32_e64 = _form210
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOP3A."""
v_cmp_lt_f64 = _form212
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lt_f64_e64 = _form213
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOP3A."""
v_cmp_lt_i16_e32 = _form97
"""Whether LT holds in each lane. `v_cmp_lt_i16` as VOPC."""
v_cmp_lt_i16_e64 = _form98
"""Whether LT holds in each lane. `v_cmp_lt_i16` as VOP3A."""
v_cmp_lt_i32_e64 = _form98
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOP3A."""
v_cmp_lt_i64 = _form99
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_i64_e64 = _form101
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOP3A."""
v_cmp_lt_u16_e32 = _form97
"""Whether LT holds in each lane. `v_cmp_lt_u16` as VOPC."""
v_cmp_lt_u16_e64 = _form98
"""Whether LT holds in each lane. `v_cmp_lt_u16` as VOP3A."""
v_cmp_lt_u32_e64 = _form98
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOP3A."""
v_cmp_lt_u64 = _form99
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_u64_e64 = _form101
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOP3A."""
v_cmp_ne_i16_e32 = _form97
"""Whether NE holds in each lane. `v_cmp_ne_i16` as VOPC."""
v_cmp_ne_i16_e64 = _form98
"""Whether NE holds in each lane. `v_cmp_ne_i16` as VOP3A."""
v_cmp_ne_i32_e64 = _form98
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOP3A."""
v_cmp_ne_i64 = _form99
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_i64_e64 = _form101
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOP3A."""
v_cmp_ne_u16_e32 = _form97
"""Whether NE holds in each lane. `v_cmp_ne_u16` as VOPC."""
v_cmp_ne_u16_e64 = _form98
"""Whether NE holds in each lane. `v_cmp_ne_u16` as VOP3A."""
v_cmp_ne_u32_e64 = _form98
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOP3A."""
v_cmp_ne_u64 = _form99
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_u64_e64 = _form101
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOP3A."""
v_cmp_neq_f16_e32 = _form86
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as VOPC."""
v_cmp_neq_f16_e64 = _form210
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as VOP3A."""
v_cmp_neq_f32_e64 = _form210
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOP3A."""
v_cmp_neq_f64 = _form212
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_neq_f64_e64 = _form213
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOP3A."""
v_cmp_nge_f16_e32 = _form86
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as VOPC."""
v_cmp_nge_f16_e64 = _form210
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as VOP3A."""
v_cmp_nge_f32_e64 = _form210
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOP3A."""
v_cmp_nge_f64 = _form212
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nge_f64_e64 = _form213
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOP3A."""
v_cmp_ngt_f16_e32 = _form86
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as VOPC."""
v_cmp_ngt_f16_e64 = _form210
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as VOP3A."""
v_cmp_ngt_f32_e64 = _form210
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOP3A."""
v_cmp_ngt_f64 = _form212
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ngt_f64_e64 = _form213
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOP3A."""
v_cmp_nle_f16_e32 = _form86
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as VOPC."""
v_cmp_nle_f16_e64 = _form210
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as VOP3A."""
v_cmp_nle_f32_e64 = _form210
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOP3A."""
v_cmp_nle_f64 = _form212
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nle_f64_e64 = _form213
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOP3A."""
v_cmp_nlg_f16_e32 = _form86
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as VOPC."""
v_cmp_nlg_f16_e64 = _form210
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as VOP3A."""
v_cmp_nlg_f32_e64 = _form210
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOP3A."""
v_cmp_nlg_f64 = _form212
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlg_f64_e64 = _form213
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOP3A."""
v_cmp_nlt_f16_e32 = _form86
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as VOPC."""
v_cmp_nlt_f16_e64 = _form210
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as VOP3A."""
v_cmp_nlt_f32_e64 = _form210
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOP3A."""
v_cmp_nlt_f64 = _form212
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlt_f64_e64 = _form213
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOP3A."""
v_cmp_o_f16_e32 = _form86
"""Whether O holds in each lane. `v_cmp_o_f16` as VOPC."""
v_cmp_o_f16_e64 = _form210
"""Whether O holds in each lane. `v_cmp_o_f16` as VOP3A."""
v_cmp_o_f32_e64 = _form210
"""Whether O holds in each lane. `v_cmp_o_f32` as VOP3A."""
v_cmp_o_f64 = _form212
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_o_f64_e64 = _form213
"""Whether O holds in each lane. `v_cmp_o_f64` as VOP3A."""
v_cmp_t_i16_e32 = _form97
"""Whether T holds in each lane. `v_cmp_t_i16` as VOPC."""
v_cmp_t_i16_e64 = _form98
"""Whether T holds in each lane. `v_cmp_t_i16` as VOP3A."""
v_cmp_t_i32_e64 = _form98
"""Whether T holds in each lane. `v_cmp_t_i32` as VOP3A."""
v_cmp_t_i64 = _form99
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_i64_e64 = _form101
"""Whether T holds in each lane. `v_cmp_t_i64` as VOP3A."""
v_cmp_t_u16_e32 = _form97
"""Whether T holds in each lane. `v_cmp_t_u16` as VOPC."""
v_cmp_t_u16_e64 = _form98
"""Whether T holds in each lane. `v_cmp_t_u16` as VOP3A."""
v_cmp_t_u32_e64 = _form98
"""Whether T holds in each lane. `v_cmp_t_u32` as VOP3A."""
v_cmp_t_u64 = _form99
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_u64_e64 = _form101
"""Whether T holds in each lane. `v_cmp_t_u64` as VOP3A."""
v_cmp_tru_f16_e32 = _form86
"""Whether TRU holds in each lane. `v_cmp_tru_f16` as VOPC."""
v_cmp_tru_f16_e64 = _form210
"""Whether TRU holds in each lane. `v_cmp_tru_f16` as VOP3A."""
v_cmp_tru_f32_e64 = _form210
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as VOP3A."""
v_cmp_tru_f64 = _form212
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_tru_f64_e64 = _form213
"""Whether TRU holds in each lane. `v_cmp_tru_f64` as VOP3A."""
v_cmp_u_f16_e32 = _form86
"""Whether U holds in each lane. `v_cmp_u_f16` as VOPC."""
v_cmp_u_f16_e64 = _form210
"""Whether U holds in each lane. `v_cmp_u_f16` as VOP3A."""
v_cmp_u_f32_e64 = _form210
"""Whether U holds in each lane. `v_cmp_u_f32` as VOP3A."""
v_cmp_u_f64 = _form212
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_u_f64_e64 = _form213
"""Whether U holds in each lane. `v_cmp_u_f64` as VOP3A."""
v_cmpx_class_f16_e32 = _form86
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as VOPC."""
v_cmpx_class_f16_e64 = _form87
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as VOP3A."""
v_cmpx_class_f32_e64 = _form87
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOP3A."""
v_cmpx_class_f64 = _form88
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_class_f64_e64 = _form90
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOP3A."""
v_cmpx_eq_f16_e32 = _form86
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as VOPC."""
v_cmpx_eq_f16_e64 = _form210
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as VOP3A."""
v_cmpx_eq_f32_e64 = _form210
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOP3A."""
v_cmpx_eq_f64 = _form212
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_f64_e64 = _form213
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOP3A."""
v_cmpx_eq_i16_e32 = _form97
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as VOPC."""
v_cmpx_eq_i16_e64 = _form98
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as VOP3A."""
v_cmpx_eq_i32_e64 = _form98
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOP3A."""
v_cmpx_eq_i64 = _form99
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_i64_e64 = _form101
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOP3A."""
v_cmpx_eq_u16_e32 = _form97
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as VOPC."""
v_cmpx_eq_u16_e64 = _form98
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as VOP3A."""
v_cmpx_eq_u32_e64 = _form98
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOP3A."""
v_cmpx_eq_u64 = _form99
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_u64_e64 = _form101
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOP3A."""
v_cmpx_f_f16_e32 = _form86
"""Whether F holds in each lane. `v_cmpx_f_f16` as VOPC."""
v_cmpx_f_f16_e64 = _form210
"""Whether F holds in each lane. `v_cmpx_f_f16` as VOP3A."""
v_cmpx_f_f32_e64 = _form210
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOP3A."""
v_cmpx_f_f64 = _form212
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_f64_e64 = _form213
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOP3A."""
v_cmpx_f_i16_e32 = _form97
"""Whether F holds in each lane. `v_cmpx_f_i16` as VOPC."""
v_cmpx_f_i16_e64 = _form98
"""Whether F holds in each lane. `v_cmpx_f_i16` as VOP3A."""
v_cmpx_f_i32_e64 = _form98
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOP3A."""
v_cmpx_f_i64 = _form99
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_i64_e64 = _form101
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOP3A."""
v_cmpx_f_u16_e32 = _form97
"""Whether F holds in each lane. `v_cmpx_f_u16` as VOPC."""
v_cmpx_f_u16_e64 = _form98
"""Whether F holds in each lane. `v_cmpx_f_u16` as VOP3A."""
v_cmpx_f_u32_e64 = _form98
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOP3A."""
v_cmpx_f_u64 = _form99
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_u64_e64 = _form101
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOP3A."""
v_cmpx_ge_f16_e32 = _form86
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as VOPC."""
v_cmpx_ge_f16_e64 = _form210
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as VOP3A."""
v_cmpx_ge_f32_e64 = _form210
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOP3A."""
v_cmpx_ge_f64 = _form212
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_f64_e64 = _form213
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOP3A."""
v_cmpx_ge_i16_e32 = _form97
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as VOPC."""
v_cmpx_ge_i16_e64 = _form98
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as VOP3A."""
v_cmpx_ge_i32_e64 = _form98
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOP3A."""
v_cmpx_ge_i64 = _form99
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_i64_e64 = _form101
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOP3A."""
v_cmpx_ge_u16_e32 = _form97
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as VOPC."""
v_cmpx_ge_u16_e64 = _form98
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as VOP3A."""
v_cmpx_ge_u32_e64 = _form98
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOP3A."""
v_cmpx_ge_u64 = _form99
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_u64_e64 = _form101
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOP3A."""
v_cmpx_gt_f16_e32 = _form86
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as VOPC."""
v_cmpx_gt_f16_e64 = _form210
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as VOP3A."""
v_cmpx_gt_f32_e64 = _form210
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOP3A."""
v_cmpx_gt_f64 = _form212
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_f64_e64 = _form213
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOP3A."""
v_cmpx_gt_i16_e32 = _form97
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as VOPC."""
v_cmpx_gt_i16_e64 = _form98
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as VOP3A."""
v_cmpx_gt_i32_e64 = _form98
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOP3A."""
v_cmpx_gt_i64 = _form99
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_i64_e64 = _form101
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOP3A."""
v_cmpx_gt_u16_e32 = _form97
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as VOPC."""
v_cmpx_gt_u16_e64 = _form98
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as VOP3A."""
v_cmpx_gt_u32_e64 = _form98
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOP3A."""
v_cmpx_gt_u64 = _form99
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_u64_e64 = _form101
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOP3A."""
v_cmpx_le_f16_e32 = _form86
"""Whether LE holds in each lane. `v_cmpx_le_f16` as VOPC."""
v_cmpx_le_f16_e64 = _form210
"""Whether LE holds in each lane. `v_cmpx_le_f16` as VOP3A."""
v_cmpx_le_f32_e64 = _form210
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOP3A."""
v_cmpx_le_f64 = _form212
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_f64_e64 = _form213
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOP3A."""
v_cmpx_le_i16_e32 = _form97
"""Whether LE holds in each lane. `v_cmpx_le_i16` as VOPC."""
v_cmpx_le_i16_e64 = _form98
"""Whether LE holds in each lane. `v_cmpx_le_i16` as VOP3A."""
v_cmpx_le_i32_e64 = _form98
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOP3A."""
v_cmpx_le_i64 = _form99
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_i64_e64 = _form101
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOP3A."""
v_cmpx_le_u16_e32 = _form97
"""Whether LE holds in each lane. `v_cmpx_le_u16` as VOPC."""
v_cmpx_le_u16_e64 = _form98
"""Whether LE holds in each lane. `v_cmpx_le_u16` as VOP3A."""
v_cmpx_le_u32_e64 = _form98
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOP3A."""
v_cmpx_le_u64 = _form99
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_u64_e64 = _form101
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOP3A."""
v_cmpx_lg_f16_e32 = _form86
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as VOPC."""
v_cmpx_lg_f16_e64 = _form210
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as VOP3A."""
v_cmpx_lg_f32_e64 = _form210
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOP3A."""
v_cmpx_lg_f64 = _form212
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lg_f64_e64 = _form213
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOP3A."""
v_cmpx_lt_f16_e32 = _form86
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as VOPC."""
v_cmpx_lt_f16_e64 = _form210
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as VOP3A."""
v_cmpx_lt_f32_e64 = _form210
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOP3A."""
v_cmpx_lt_f64 = _form212
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_f64_e64 = _form213
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOP3A."""
v_cmpx_lt_i16_e32 = _form97
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as VOPC."""
v_cmpx_lt_i16_e64 = _form98
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as VOP3A."""
v_cmpx_lt_i32_e64 = _form98
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOP3A."""
v_cmpx_lt_i64 = _form99
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_i64_e64 = _form101
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOP3A."""
v_cmpx_lt_u16_e32 = _form97
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as VOPC."""
v_cmpx_lt_u16_e64 = _form98
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as VOP3A."""
v_cmpx_lt_u32_e64 = _form98
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOP3A."""
v_cmpx_lt_u64 = _form99
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_u64_e64 = _form101
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOP3A."""
v_cmpx_ne_i16_e32 = _form97
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as VOPC."""
v_cmpx_ne_i16_e64 = _form98
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as VOP3A."""
v_cmpx_ne_i32_e64 = _form98
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOP3A."""
v_cmpx_ne_i64 = _form99
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_i64_e64 = _form101
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOP3A."""
v_cmpx_ne_u16_e32 = _form97
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as VOPC."""
v_cmpx_ne_u16_e64 = _form98
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as VOP3A."""
v_cmpx_ne_u32_e64 = _form98
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOP3A."""
v_cmpx_ne_u64 = _form99
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_u64_e64 = _form101
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOP3A."""
v_cmpx_neq_f16_e32 = _form86
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as VOPC."""
v_cmpx_neq_f16_e64 = _form210
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as VOP3A."""
v_cmpx_neq_f32_e64 = _form210
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOP3A."""
v_cmpx_neq_f64 = _form212
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_neq_f64_e64 = _form213
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOP3A."""
v_cmpx_nge_f16_e32 = _form86
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as VOPC."""
v_cmpx_nge_f16_e64 = _form210
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as VOP3A."""
v_cmpx_nge_f32_e64 = _form210
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOP3A."""
v_cmpx_nge_f64 = _form212
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nge_f64_e64 = _form213
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOP3A."""
v_cmpx_ngt_f16_e32 = _form86
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as VOPC."""
v_cmpx_ngt_f16_e64 = _form210
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as VOP3A."""
v_cmpx_ngt_f32_e64 = _form210
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOP3A."""
v_cmpx_ngt_f64 = _form212
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ngt_f64_e64 = _form213
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOP3A."""
v_cmpx_nle_f16_e32 = _form86
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as VOPC."""
v_cmpx_nle_f16_e64 = _form210
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as VOP3A."""
v_cmpx_nle_f32_e64 = _form210
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOP3A."""
v_cmpx_nle_f64 = _form212
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nle_f64_e64 = _form213
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOP3A."""
v_cmpx_nlg_f16_e32 = _form86
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as VOPC."""
v_cmpx_nlg_f16_e64 = _form210
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as VOP3A."""
v_cmpx_nlg_f32_e64 = _form210
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOP3A."""
v_cmpx_nlg_f64 = _form212
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlg_f64_e64 = _form213
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOP3A."""
v_cmpx_nlt_f16_e32 = _form86
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as VOPC."""
v_cmpx_nlt_f16_e64 = _form210
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as VOP3A."""
v_cmpx_nlt_f32_e64 = _form210
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOP3A."""
v_cmpx_nlt_f64 = _form212
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlt_f64_e64 = _form213
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOP3A."""
v_cmpx_o_f16_e32 = _form86
"""Whether O holds in each lane. `v_cmpx_o_f16` as VOPC."""
v_cmpx_o_f16_e64 = _form210
"""Whether O holds in each lane. `v_cmpx_o_f16` as VOP3A."""
v_cmpx_o_f32_e64 = _form210
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOP3A."""
v_cmpx_o_f64 = _form212
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_o_f64_e64 = _form213
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOP3A."""
v_cmpx_t_i16_e32 = _form97
"""Whether T holds in each lane. `v_cmpx_t_i16` as VOPC."""
v_cmpx_t_i16_e64 = _form98
"""Whether T holds in each lane. `v_cmpx_t_i16` as VOP3A."""
v_cmpx_t_i32_e64 = _form98
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOP3A."""
v_cmpx_t_i64 = _form99
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_i64_e64 = _form101
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOP3A."""
v_cmpx_t_u16_e32 = _form97
"""Whether T holds in each lane. `v_cmpx_t_u16` as VOPC."""
v_cmpx_t_u16_e64 = _form98
"""Whether T holds in each lane. `v_cmpx_t_u16` as VOP3A."""
v_cmpx_t_u32_e64 = _form98
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOP3A."""
v_cmpx_t_u64 = _form99
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_u64_e64 = _form101
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOP3A."""
v_cmpx_tru_f16_e32 = _form86
"""Whether TRU holds in each lane. `v_cmpx_tru_f16` as VOPC."""
v_cmpx_tru_f16_e64 = _form210
"""Whether TRU holds in each lane. `v_cmpx_tru_f16` as VOP3A."""
v_cmpx_tru_f32_e64 = _form210
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as VOP3A."""
v_cmpx_tru_f64 = _form212
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_tru_f64_e64 = _form213
"""Whether TRU holds in each lane. `v_cmpx_tru_f64` as VOP3A."""
v_cmpx_u_f16_e32 = _form86
"""Whether U holds in each lane. `v_cmpx_u_f16` as VOPC."""
v_cmpx_u_f16_e64 = _form210
"""Whether U holds in each lane. `v_cmpx_u_f16` as VOP3A."""
v_cmpx_u_f32_e64 = _form210
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOP3A."""
v_cmpx_u_f64 = _form212
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_u_f64_e64 = _form213
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOP3A."""
v_cndmask_b32_e64 = _form104
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP3A."""
v_cos_f16_e32 = _form83
"""The approximate cosine of a number of whole turns. `v_cos_f16` as VOP1."""
v_cos_f16_e64 = _form84
"""The approximate cosine of a number of whole turns. `v_cos_f16` as VOP3A."""
v_cos_f32_e64 = _form84
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP3A."""
v_cubeid_f32 = _form105
"""The face of a cube map that a direction meets. It reads exec and mode. Format: VOP3A."""
v_cubema_f32 = _form105
"""Twice a direction's major axis. It reads exec and mode. Format: VOP3A."""
v_cubesc_f32 = _form105
"""A direction's s on its cube face. It reads exec and mode. Format: VOP3A."""
v_cubetc_f32 = _form105
"""A direction's t on its cube face. It reads exec and mode. Format: VOP3A."""
v_cvt_f16_f32_e64 = _form84
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP3A."""
v_cvt_f16_i16_e32 = _form80
"""A signed integer as a float. `v_cvt_f16_i16` as VOP1."""
v_cvt_f16_i16_e64 = _form110
"""A signed integer as a float. `v_cvt_f16_i16` as VOP3A."""
v_cvt_f16_u16_e32 = _form80
"""An unsigned integer as a float. `v_cvt_f16_u16` as VOP1."""
v_cvt_f16_u16_e64 = _form110
"""An unsigned integer as a float. `v_cvt_f16_u16` as VOP3A."""
v_cvt_f32_f16_e64 = _form84
"""As a wider float. `v_cvt_f32_f16` as VOP3A."""
v_cvt_f32_f64_e64 = _form108
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP3A."""
v_cvt_f32_i32_e64 = _form110
"""A signed integer as a float. `v_cvt_f32_i32` as VOP3A."""
v_cvt_f32_u32_e64 = _form110
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP3A."""
v_cvt_f32_ubyte0_e64 = _form110
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP3A."""
v_cvt_f32_ubyte1_e64 = _form110
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP3A."""
v_cvt_f32_ubyte2_e64 = _form110
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP3A."""
v_cvt_f32_ubyte3_e64 = _form110
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP3A."""
v_cvt_f64_f32_e64 = _form113
"""As a wider float. `v_cvt_f64_f32` as VOP3A."""
v_cvt_f64_i32_e64 = _form116
"""A signed integer as a float. `v_cvt_f64_i32` as VOP3A."""
v_cvt_f64_u32_e64 = _form116
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP3A."""
v_cvt_flr_i32_f32_e64 = _form225
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as VOP3A."""
v_cvt_i16_f16_e32 = _form83
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as VOP1."""
v_cvt_i16_f16_e64 = _form84
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as VOP3A."""
v_cvt_i32_f32_e64 = _form84
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP3A."""
v_cvt_i32_f64_e64 = _form108
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP3A."""
v_cvt_off_f32_i4_e64 = _form110
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP3A."""
v_cvt_pk_i16_i32 = _form78
"""Two i32 as i16. It reads exec. Format: VOP3A."""
v_cvt_pk_i16_i32_e64 = _form78
"""Two i32 as i16. Same as `v_cvt_pk_i16_i32`."""
v_cvt_pk_u16_u32 = _form78
"""Two u32 as u16. It reads exec. Format: VOP3A."""
v_cvt_pk_u16_u32_e64 = _form78
"""Two u32 as u16. Same as `v_cvt_pk_u16_u32`."""
v_cvt_pk_u8_f32 = _form226
"""An f32 into a byte of a word. It reads exec and mode. Format: VOP3A."""
v_cvt_pk_u8_f32_e64 = _form226
"""An f32 into a byte of a word. Same as `v_cvt_pk_u8_f32`."""
v_cvt_pkaccum_u8_f32 = _form227
"""An f32 into a byte of the result. It reads exec and mode. Format: VOP3A."""
v_cvt_pkaccum_u8_f32_e64 = _form227
"""An f32 into a byte of the result. Same as `v_cvt_pkaccum_u8_f32`."""
v_cvt_pknorm_i16_f32 = _form228
"""Two f32 as snorm16. It reads exec. Format: VOP3A."""
v_cvt_pknorm_i16_f32_e64 = _form228
"""Two f32 as snorm16. Same as `v_cvt_pknorm_i16_f32`."""
v_cvt_pknorm_u16_f32 = _form228
"""Two f32 as unorm16. It reads exec. Format: VOP3A."""
v_cvt_pknorm_u16_f32_e64 = _form228
"""Two f32 as unorm16. Same as `v_cvt_pknorm_u16_f32`."""
v_cvt_pkrtz_f16_f32 = _form67
"""Two f32 as f16, toward zero. It reads exec and mode. Format: VOP3A."""
v_cvt_pkrtz_f16_f32_e64 = _form67
"""Two f32 as f16, toward zero. Same as `v_cvt_pkrtz_f16_f32`."""
v_cvt_rpi_i32_f32_e64 = _form225
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as VOP3A."""
v_cvt_u16_f16_e32 = _form83
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as VOP1."""
v_cvt_u16_f16_e64 = _form84
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as VOP3A."""
v_cvt_u32_f32_e64 = _form84
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP3A."""
v_cvt_u32_f64_e64 = _form108
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP3A."""
v_div_fixup_f32 = _form105
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f64 = _form128
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fmas_f32 = _form105
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f64 = _form128
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_scale_f32 = _form229
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f32_e64 = _form229
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f32`."""
v_div_scale_f64 = _form230
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f64_e64 = _form230
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f64`."""
v_exp_f16_e32 = _form83
"""Approximately two to this power. `v_exp_f16` as VOP1."""
v_exp_f16_e64 = _form84
"""Approximately two to this power. `v_exp_f16` as VOP3A."""
v_exp_f32_e64 = _form84
"""Approximately two to this power. `v_exp_f32` as VOP3A."""
v_exp_legacy_f32_e32 = _form83
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as VOP1."""
v_exp_legacy_f32_e64 = _form84
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as VOP3A."""
v_ffbh_i32_e64 = _form81
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as VOP3A."""
v_ffbh_u32_e64 = _form81
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as VOP3A."""
v_ffbl_b32_e64 = _form81
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as VOP3A."""
v_floor_f16_e32 = _form83
"""Rounded down to an integer. `v_floor_f16` as VOP1."""
v_floor_f16_e64 = _form84
"""Rounded down to an integer. `v_floor_f16` as VOP3A."""
v_floor_f32_e64 = _form84
"""Rounded down to an integer. `v_floor_f32` as VOP3A."""
v_floor_f64_e64 = _form133
"""Rounded down to an integer. `v_floor_f64` as VOP3A."""
v_fma_f32 = _form105
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fma_f64 = _form128
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fract_f16_e32 = _form83
"""The part after the point, from 0 to just below 1. `v_fract_f16` as VOP1."""
v_fract_f16_e64 = _form84
"""The part after the point, from 0 to just below 1. `v_fract_f16` as VOP3A."""
v_fract_f32_e64 = _form84
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP3A."""
v_fract_f64_e64 = _form133
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP3A."""
v_frexp_exp_i16_f16_e32 = _form83
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as VOP1."""
v_frexp_exp_i16_f16_e64 = _form84
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as VOP3A."""
v_frexp_exp_i32_f32_e64 = _form225
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP3A."""
v_frexp_exp_i32_f64_e64 = _form108
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP3A."""
v_frexp_mant_f16_e32 = _form83
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as VOP1."""
v_frexp_mant_f16_e64 = _form84
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as VOP3A."""
v_frexp_mant_f32_e64 = _form84
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP3A."""
v_frexp_mant_f64_e64 = _form133
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP3A."""
v_ldexp_f16_e32 = _form66
"""`value` times two to the `exponent`. `v_ldexp_f16` as VOP2."""
v_ldexp_f16_e64 = _form137
"""`value` times two to the `exponent`. `v_ldexp_f16` as VOP3A."""
v_ldexp_f32 = _form137
"""`value` times two to the `exponent`. `(fold<$clamp> (fold<$omod> (fldexp (fold<$src0_neg> (fold<$src0_abs> f32:$src0)), i32:$src1)))` It reads exec and mode. Format: VOP3A."""
v_ldexp_f32_e64 = _form137
"""`value` times two to the `exponent`. Same as `v_ldexp_f32`."""
v_ldexp_f64 = _form138
"""`value` times two to the `exponent`. `(fold<$clamp> (fold<$omod> (fldexp (fold<$src0_neg> (fold<$src0_abs> f64:$src0)), i32:$src1)))` It reads exec and mode. Format: VOP3A."""
v_lerp_u8 = _form75
"""The averages of four pairs of bytes. It reads exec. Format: VOP3A."""
v_log_f16_e32 = _form83
"""The approximate logarithm to base two. `v_log_f16` as VOP1."""
v_log_f16_e64 = _form84
"""The approximate logarithm to base two. `v_log_f16` as VOP3A."""
v_log_f32_e64 = _form84
"""The approximate logarithm to base two. `v_log_f32` as VOP3A."""
v_log_legacy_f32_e32 = _form83
"""The logarithm, as older chips had it. `v_log_legacy_f32` as VOP1."""
v_log_legacy_f32_e64 = _form84
"""The logarithm, as older chips had it. `v_log_legacy_f32` as VOP3A."""
v_lshlrev_b16_e32 = _form77
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as VOP2."""
v_lshlrev_b16_e64 = _form78
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as VOP3A."""
v_lshlrev_b32_e64 = _form78
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP3A."""
v_lshlrev_b64 = _form200
"""Shift left, modulo the width. The sources are swapped. `(shl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshlrev_b64_e64 = _form200
"""Shift left, modulo the width. The sources are swapped. Same as `v_lshlrev_b64`."""
v_lshrrev_b16_e32 = _form77
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as VOP2."""
v_lshrrev_b16_e64 = _form78
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as VOP3A."""
v_lshrrev_b32_e64 = _form78
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP3A."""
v_lshrrev_b64 = _form200
"""Logical shift right, modulo the width. The sources are swapped. `(srl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshrrev_b64_e64 = _form200
"""Logical shift right, modulo the width. The sources are swapped. Same as `v_lshrrev_b64`."""
v_mac_f16_e32 = _form66
"""a * b + c, rounded twice. `v_mac_f16` as VOP2."""
v_mac_f16_e64 = _form67
"""a * b + c, rounded twice. `v_mac_f16` as VOP3A."""
v_mad_i32_i24 = _form239
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. It reads exec. Format: VOP3A."""
v_mad_i32_i24_e64 = _form239
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_i32_i24`."""
v_mad_i64_i32 = _form240
"""The full signed product plus 64 bits, and bit 64 of that sum. It reads exec. Format: VOP3B."""
v_mad_i64_i32_e64 = _form240
"""The full signed product plus 64 bits, and bit 64 of that sum. Same as `v_mad_i64_i32`."""
v_mad_u32_u24 = _form239
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_u32_u24_e64 = _form239
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_u32_u24`."""
v_mad_u64_u32 = _form240
"""The full unsigned product plus 64 bits, and the carry. It reads exec. Format: VOP3B."""
v_mad_u64_u32_e64 = _form240
"""The full unsigned product plus 64 bits, and the carry. Same as `v_mad_u64_u32`."""
v_madak_f16 = _form139
"""The product of the sources, plus a literal. `(fmad f16:$src0, f16:$src1, f16:$imm)` It reads exec and mode. Format: VOP2."""
v_madak_f16_e32 = _form139
"""The product of the sources, plus a literal. Same as `v_madak_f16`."""
v_madmk_f16 = _form140
"""The first source times a literal, plus the second. `(fmad f16:$src0, f16:$imm, f16:$src1)` It reads exec and mode. Format: VOP2."""
v_madmk_f16_e32 = _form140
"""The first source times a literal, plus the second. Same as `v_madmk_f16`."""
v_max3_f32 = _form105
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A."""
v_max3_i32 = _form75
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_max3_u32 = _form75
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_max_f16_e32 = _form66
"""The maximum, passing over a NaN. `v_max_f16` as VOP2."""
v_max_f16_e64 = _form67
"""The maximum, passing over a NaN. `v_max_f16` as VOP3A."""
v_max_f32_e64 = _form67
"""The maximum, passing over a NaN. `v_max_f32` as VOP3A."""
v_max_f64 = _form68
"""The maximum, passing over a NaN. It reads exec and mode. Format: VOP3A."""
v_max_i16_e32 = _form77
"""The signed maximum. `v_max_i16` as VOP2."""
v_max_i16_e64 = _form78
"""The signed maximum. `v_max_i16` as VOP3A."""
v_max_i32_e64 = _form78
"""The signed maximum. `v_max_i32` as VOP3A."""
v_max_u16_e32 = _form77
"""The unsigned maximum. `v_max_u16` as VOP2."""
v_max_u16_e64 = _form78
"""The unsigned maximum. `v_max_u16` as VOP3A."""
v_max_u32_e64 = _form78
"""The unsigned maximum. `v_max_u32` as VOP3A."""
v_mbcnt_hi_u32_b32 = _form78
"""The mask's ones below this lane, added: lanes 32 to 63. It reads exec. Format: VOP3A."""
v_mbcnt_hi_u32_b32_e64 = _form78
"""The mask's ones below this lane, added: lanes 32 to 63. Same as `v_mbcnt_hi_u32_b32`."""
v_mbcnt_lo_u32_b32 = _form78
"""The mask's ones below this lane, added: lanes 0 to 31. It reads exec. Format: VOP3A."""
v_mbcnt_lo_u32_b32_e64 = _form78
"""The mask's ones below this lane, added: lanes 0 to 31. Same as `v_mbcnt_lo_u32_b32`."""
v_med3_f32 = _form105
"""The middle one of three. It reads exec and mode. Format: VOP3A."""
v_med3_i32 = _form75
"""The middle one of three. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A."""
v_med3_u32 = _form75
"""The middle one of three. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A."""
v_min3_f32 = _form105
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A."""
v_min3_i32 = _form75
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_min3_u32 = _form75
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_min_f16_e32 = _form66
"""The minimum, passing over a NaN. `v_min_f16` as VOP2."""
v_min_f16_e64 = _form67
"""The minimum, passing over a NaN. `v_min_f16` as VOP3A."""
v_min_f32_e64 = _form67
"""The minimum, passing over a NaN. `v_min_f32` as VOP3A."""
v_min_f64 = _form68
"""The minimum, passing over a NaN. It reads exec and mode. Format: VOP3A."""
v_min_i16_e32 = _form77
"""The signed minimum. `v_min_i16` as VOP2."""
v_min_i16_e64 = _form78
"""The signed minimum. `v_min_i16` as VOP3A."""
v_min_i32_e64 = _form78
"""The signed minimum. `v_min_i32` as VOP3A."""
v_min_u16_e32 = _form77
"""The unsigned minimum. `v_min_u16` as VOP2."""
v_min_u16_e64 = _form78
"""The unsigned minimum. `v_min_u16` as VOP3A."""
v_min_u32_e64 = _form78
"""The unsigned minimum. `v_min_u32` as VOP3A."""
v_mov_b32_e64 = _form81
"""A copy. `v_mov_b32` as VOP3A."""
v_mqsad_pk_u16_u8 = _form241
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_pk_u16_u8_e64 = _form241
"""Four masked SADs. Same as `v_mqsad_pk_u16_u8`."""
v_mqsad_u32_u8 = _form242
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_u32_u8_e64 = _form242
"""Four masked SADs. Same as `v_mqsad_u32_u8`."""
v_msad_u8 = _form239
"""The SAD of the bytes that are not masked, added. It reads exec. Format: VOP3A."""
v_msad_u8_e64 = _form239
"""The SAD of the bytes that are not masked, added. Same as `v_msad_u8`."""
v_mul_f16_e32 = _form66
"""The product. `v_mul_f16` as VOP2."""
v_mul_f16_e64 = _form67
"""The product. `v_mul_f16` as VOP3A."""
v_mul_f32_e64 = _form67
"""The product. `v_mul_f32` as VOP3A."""
v_mul_f64 = _form68
"""The product. It reads exec and mode. Format: VOP3A."""
v_mul_hi_i32 = _form78
"""The high half of the signed product. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_i32_i24_e64 = _form78
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP3A."""
v_mul_hi_u32 = _form78
"""The high half of the unsigned product. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_u32_u24_e64 = _form78
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP3A."""
v_mul_i32_i24_e64 = _form189
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP3A."""
v_mul_lo_u16_e32 = _form77
"""The low half of the product. `v_mul_lo_u16` as VOP2."""
v_mul_lo_u16_e64 = _form78
"""The low half of the product. `v_mul_lo_u16` as VOP3A."""
v_mul_lo_u32 = _form78
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_u32_u24_e64 = _form189
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP3A."""
v_nop_e32 = _form4
"""Does nothing. `v_nop` as VOP1."""
v_not_b32_e64 = _form81
"""Every bit flipped. `v_not_b32` as VOP3A."""
v_or_b32_e64 = _form78
"""Bitwise or. `v_or_b32` as VOP3A."""
v_perm_b32 = _form75
"""Any four of the bytes of two words. It reads exec. Format: VOP3A."""
v_perm_b32_e64 = _form75
"""Any four of the bytes of two words. Same as `v_perm_b32`."""
v_qsad_pk_u16_u8 = _form241
"""Four sliding SADs. It reads exec. Format: VOP3A."""
v_qsad_pk_u16_u8_e64 = _form241
"""Four sliding SADs. Same as `v_qsad_pk_u16_u8`."""
v_rcp_f16_e32 = _form83
"""The approximate reciprocal. `v_rcp_f16` as VOP1."""
v_rcp_f16_e64 = _form84
"""The approximate reciprocal. `v_rcp_f16` as VOP3A."""
v_rcp_f32_e64 = _form84
"""The approximate reciprocal. `v_rcp_f32` as VOP3A."""
v_rcp_f64_e64 = _form133
"""The approximate reciprocal. `v_rcp_f64` as VOP3A."""
v_rcp_iflag_f32_e64 = _form84
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP3A."""
v_rndne_f16_e32 = _form83
"""Rounded to an integer, ties to even. `v_rndne_f16` as VOP1."""
v_rndne_f16_e64 = _form84
"""Rounded to an integer, ties to even. `v_rndne_f16` as VOP3A."""
v_rndne_f32_e64 = _form84
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP3A."""
v_rndne_f64_e64 = _form133
"""Rounded to an integer, ties to even. `v_rndne_f64` as VOP3A."""
v_rsq_f16_e32 = _form83
"""The approximate reciprocal of the square root. `v_rsq_f16` as VOP1."""
v_rsq_f16_e64 = _form84
"""The approximate reciprocal of the square root. `v_rsq_f16` as VOP3A."""
v_rsq_f32_e64 = _form84
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP3A."""
v_rsq_f64_e64 = _form133
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP3A."""
v_sad_hi_u8 = _form239
"""The SAD of four bytes, added at bit 16. It reads exec. Format: VOP3A."""
v_sad_hi_u8_e64 = _form239
"""The SAD of four bytes, added at bit 16. Same as `v_sad_hi_u8`."""
v_sad_u16 = _form239
"""The SAD of two halves, added. It reads exec. Format: VOP3A."""
v_sad_u16_e64 = _form239
"""The SAD of two halves, added. Same as `v_sad_u16`."""
v_sad_u32 = _form239
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_sad_u32_e64 = _form239
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. Same as `v_sad_u32`."""
v_sad_u8 = _form239
"""The SAD of four bytes, added. It reads exec. Format: VOP3A."""
v_sad_u8_e64 = _form239
"""The SAD of four bytes, added. Same as `v_sad_u8`."""
v_sin_f16_e32 = _form83
"""The approximate sine of a number of whole turns. `v_sin_f16` as VOP1."""
v_sin_f16_e64 = _form84
"""The approximate sine of a number of whole turns. `v_sin_f16` as VOP3A."""
v_sin_f32_e64 = _form84
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP3A."""
v_sqrt_f16_e32 = _form83
"""The approximate square root. `v_sqrt_f16` as VOP1."""
v_sqrt_f16_e64 = _form84
"""The approximate square root. `v_sqrt_f16` as VOP3A."""
v_sqrt_f32_e64 = _form84
"""The approximate square root. `v_sqrt_f32` as VOP3A."""
v_sqrt_f64_e64 = _form133
"""The approximate square root. `v_sqrt_f64` as VOP3A."""
v_sub_f16_e32 = _form66
"""The difference. `v_sub_f16` as VOP2."""
v_sub_f16_e64 = _form67
"""The difference. `v_sub_f16` as VOP3A."""
v_sub_f32_e64 = _form67
"""The difference. `v_sub_f32` as VOP3A."""
v_sub_u16_e32 = _form77
"""The difference, wrapping. `v_sub_u16` as VOP2."""
v_sub_u16_e64 = _form189
"""The difference, wrapping. `v_sub_u16` as VOP3A."""
v_subrev_f16_e32 = _form66
"""The difference. The sources are swapped. `v_subrev_f16` as VOP2."""
v_subrev_f16_e64 = _form67
"""The difference. The sources are swapped. `v_subrev_f16` as VOP3A."""
v_subrev_f32_e64 = _form67
"""The difference. The sources are swapped. `v_subrev_f32` as VOP3A."""
v_subrev_u16_e32 = _form77
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as VOP2."""
v_subrev_u16_e64 = _form189
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as VOP3A."""
v_trig_preop_f64 = _form138
"""53 bits of 2/pi, to reduce an angle. It reads exec and mode. Format: VOP3A."""
v_trunc_f16_e32 = _form83
"""Rounded toward zero to an integer. `v_trunc_f16` as VOP1."""
v_trunc_f16_e64 = _form84
"""Rounded toward zero to an integer. `v_trunc_f16` as VOP3A."""
v_trunc_f32_e64 = _form84
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP3A."""
v_trunc_f64_e64 = _form133
"""Rounded toward zero to an integer. `v_trunc_f64` as VOP3A."""
v_writelane_b32 = _form244
"""Copies a scalar value into one lane. `(writelane i32:$src0, i32:$src1, i32:$old)` Format: VOP3A."""
v_writelane_b32_e32 = _form244
"""Copies a scalar value into one lane. Same as `v_writelane_b32`."""
v_xor_b32_e64 = _form78
"""Bitwise exclusive or. `v_xor_b32` as VOP3A."""
