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
"""Waits for a semaphore that all workgroups share, and takes one from it. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_sema_release_all = _form16
"""Releases all the waves that wait for a shared semaphore. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_sema_v = _form16
"""Adds one to a semaphore that all workgroups share. It loads; stores; reads exec and m0. Format: DS8."""
ds_nop = _form4
"""Does nothing. It reads exec and m0. Format: DS8."""
s_rfe_restore_b64 = _form38
"""Ends a trap handler that switched context. It branches. Format: SOP2Word."""
s_set_gpr_idx_idx = _form179
"""Sets what is added to VGPR numbers. It reads m0 and mode; writes m0 and mode. Format: SOP1Word."""
s_set_gpr_idx_mode = _form180
"""Chooses what is indexed. It reads m0 and mode; writes m0 and mode. Format: SOPPWord."""
s_set_gpr_idx_off = _form4
"""Stops adding m0 to VGPR numbers. It reads mode; writes mode. Format: SOPPWord."""
s_set_gpr_idx_on = _form181
"""From here on, src0 is added to the VGPR numbers of the operands listed. It reads m0 and mode; writes m0 and mode. Format: SOPCWord."""
v_add_f16_e64 = _form69
"""Adds two half-precision floats. `v_add_f16` as VOP3A."""
v_add_f32_e64 = _form69
"""Adds two single-precision floats. `v_add_f32` as VOP3A."""
v_add_f64 = _form70
"""Adds two double-precision floats. `(fadd f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_add_u16_e32 = _form78
"""Adds two unsigned 16-bit integers. `v_add_u16` as VOP2."""
v_add_u16_e64 = _form192
"""Adds two unsigned 16-bit integers. `v_add_u16` as VOP3A."""
v_and_b32_e64 = _form79
"""Gives the bitwise AND of two 32-bit values. `v_and_b32` as VOP3A."""
v_ashrrev_i16_e32 = _form78
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. `v_ashrrev_i16` as VOP2."""
v_ashrrev_i16_e64 = _form79
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. `v_ashrrev_i16` as VOP3A."""
v_ashrrev_i32_e64 = _form79
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. `v_ashrrev_i32` as VOP3A."""
v_ashrrev_i64 = _form203
"""Shifts a signed 64-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_ashrrev_i64_e64 = _form203
"""Shifts a signed 64-bit integer right, keeping its sign. The count is the first source, modulo the width. Same as `v_ashrrev_i64`."""
v_bcnt_u32_b32 = _form79
"""Counts the set bits of a 32-bit value, and adds the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP3A."""
v_bcnt_u32_b32_e64 = _form79
"""Counts the set bits of a 32-bit value, and adds the second source. Same as `v_bcnt_u32_b32`."""
v_bfe_i32 = _form76
"""Extracts a bit field, by its offset and width, and extends it to a signed 32-bit integer. It reads exec. Format: VOP3A."""
v_bfe_u32 = _form76
"""Extracts a bit field, by its offset and width, and extends it to an unsigned 32-bit integer. It reads exec. Format: VOP3A."""
v_bfi_b32 = _form76
"""Takes the second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A."""
v_bfm_b32 = _form79
"""Makes a mask, in a 32-bit value, from a width and an offset. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP3A."""
v_bfm_b32_e64 = _form79
"""Makes a mask, in a 32-bit value, from a width and an offset. Same as `v_bfm_b32`."""
v_bfrev_b32_e64 = _form82
"""Reverses the bits of a 32-bit value. `v_bfrev_b32` as VOP3A."""
v_ceil_f16_e64 = _form85
"""Rounds a half-precision float up to a whole number. `v_ceil_f16` as VOP3A."""
v_ceil_f32_e64 = _form85
"""Rounds a single-precision float up to a whole number. `v_ceil_f32` as VOP3A."""
v_ceil_f64_e64 = _form134
"""Rounds a double-precision float up to a whole number. `v_ceil_f64` as VOP3A."""
v_cmp_class_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f16` as VOPC."""
v_cmp_class_f16_e64 = _form88
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f16` as VOP3A."""
v_cmp_class_f32_e64 = _form88
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f32` as VOP3A."""
v_cmp_class_f64 = _form89
"""Sets each lane's bit of a mask to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f64:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_class_f64_e64 = _form91
"""Sets each lane's bit of a mask to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f64` as VOP3A."""
v_cmp_eq_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f16` as VOPC."""
v_cmp_eq_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f16` as VOP3A."""
v_cmp_eq_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f32` as VOP3A."""
v_cmp_eq_f64 = _form215
"""Sets each lane's bit of a mask to whether a double-precision float is equal to another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_eq_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether a double-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f64` as VOP3A."""
v_cmp_eq_i16_e32 = _form98
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. `v_cmp_eq_i16` as VOPC."""
v_cmp_eq_i16_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. `v_cmp_eq_i16` as VOP3A."""
v_cmp_eq_i32_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. `v_cmp_eq_i32` as VOP3A."""
v_cmp_eq_i64 = _form100
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is equal to another. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_i64_e64 = _form102
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is equal to another. `v_cmp_eq_i64` as VOP3A."""
v_cmp_eq_u16_e32 = _form98
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. `v_cmp_eq_u16` as VOPC."""
v_cmp_eq_u16_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. `v_cmp_eq_u16` as VOP3A."""
v_cmp_eq_u32_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. `v_cmp_eq_u32` as VOP3A."""
v_cmp_eq_u64 = _form100
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is equal to another. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_u64_e64 = _form102
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is equal to another. `v_cmp_eq_u64` as VOP3A."""
v_cmp_f_f16_e32 = _form87
"""Clears each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_f_f16` as VOPC."""
v_cmp_f_f16_e64 = _form213
"""Clears each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_f_f16` as VOP3A."""
v_cmp_f_f32_e64 = _form213
"""Clears each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_f_f32` as VOP3A."""
v_cmp_f_f64 = _form215
"""Clears each lane's bit of a mask, whatever two double-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_f_f64_e64 = _form216
"""Clears each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_f_f64` as VOP3A."""
v_cmp_f_i16_e32 = _form98
"""Clears each lane's bit of a mask, whatever two signed 16-bit integers are. `v_cmp_f_i16` as VOPC."""
v_cmp_f_i16_e64 = _form99
"""Clears each lane's bit of a mask, whatever two signed 16-bit integers are. `v_cmp_f_i16` as VOP3A."""
v_cmp_f_i32_e64 = _form99
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. `v_cmp_f_i32` as VOP3A."""
v_cmp_f_i64 = _form100
"""Clears each lane's bit of a mask, whatever two signed 64-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_i64_e64 = _form102
"""Clears each lane's bit of a mask, whatever two signed 64-bit integers are. `v_cmp_f_i64` as VOP3A."""
v_cmp_f_u16_e32 = _form98
"""Clears each lane's bit of a mask, whatever two unsigned 16-bit integers are. `v_cmp_f_u16` as VOPC."""
v_cmp_f_u16_e64 = _form99
"""Clears each lane's bit of a mask, whatever two unsigned 16-bit integers are. `v_cmp_f_u16` as VOP3A."""
v_cmp_f_u32_e64 = _form99
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. `v_cmp_f_u32` as VOP3A."""
v_cmp_f_u64 = _form100
"""Clears each lane's bit of a mask, whatever two unsigned 64-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_u64_e64 = _form102
"""Clears each lane's bit of a mask, whatever two unsigned 64-bit integers are. `v_cmp_f_u64` as VOP3A."""
v_cmp_ge_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. `v_cmp_ge_f16` as VOPC."""
v_cmp_ge_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. `v_cmp_ge_f16` as VOP3A."""
v_cmp_ge_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. `v_cmp_ge_f32` as VOP3A."""
v_cmp_ge_f64 = _form215
"""Sets each lane's bit of a mask to whether a double-precision float is at least another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ge_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether a double-precision float is at least another. A NaN gives 0. `v_cmp_ge_f64` as VOP3A."""
v_cmp_ge_i16_e32 = _form98
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. `v_cmp_ge_i16` as VOPC."""
v_cmp_ge_i16_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. `v_cmp_ge_i16` as VOP3A."""
v_cmp_ge_i32_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. `v_cmp_ge_i32` as VOP3A."""
v_cmp_ge_i64 = _form100
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at least another. `(setcc i64:$src0, i64:$src1, setge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_i64_e64 = _form102
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at least another. `v_cmp_ge_i64` as VOP3A."""
v_cmp_ge_u16_e32 = _form98
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. `v_cmp_ge_u16` as VOPC."""
v_cmp_ge_u16_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. `v_cmp_ge_u16` as VOP3A."""
v_cmp_ge_u32_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. `v_cmp_ge_u32` as VOP3A."""
v_cmp_ge_u64 = _form100
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at least another. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_u64_e64 = _form102
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at least another. `v_cmp_ge_u64` as VOP3A."""
v_cmp_gt_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f16` as VOPC."""
v_cmp_gt_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f16` as VOP3A."""
v_cmp_gt_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f32` as VOP3A."""
v_cmp_gt_f64 = _form215
"""Sets each lane's bit of a mask to whether a double-precision float is greater than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_gt_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether a double-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f64` as VOP3A."""
v_cmp_gt_i16_e32 = _form98
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. `v_cmp_gt_i16` as VOPC."""
v_cmp_gt_i16_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. `v_cmp_gt_i16` as VOP3A."""
v_cmp_gt_i32_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. `v_cmp_gt_i32` as VOP3A."""
v_cmp_gt_i64 = _form100
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is greater than another. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_i64_e64 = _form102
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is greater than another. `v_cmp_gt_i64` as VOP3A."""
v_cmp_gt_u16_e32 = _form98
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. `v_cmp_gt_u16` as VOPC."""
v_cmp_gt_u16_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. `v_cmp_gt_u16` as VOP3A."""
v_cmp_gt_u32_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. `v_cmp_gt_u32` as VOP3A."""
v_cmp_gt_u64 = _form100
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is greater than another. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_u64_e64 = _form102
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is greater than another. `v_cmp_gt_u64` as VOP3A."""
v_cmp_le_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. `v_cmp_le_f16` as VOPC."""
v_cmp_le_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. `v_cmp_le_f16` as VOP3A."""
v_cmp_le_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. `v_cmp_le_f32` as VOP3A."""
v_cmp_le_f64 = _form215
"""Sets each lane's bit of a mask to whether a double-precision float is at most another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_le_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether a double-precision float is at most another. A NaN gives 0. `v_cmp_le_f64` as VOP3A."""
v_cmp_le_i16_e32 = _form98
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. `v_cmp_le_i16` as VOPC."""
v_cmp_le_i16_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. `v_cmp_le_i16` as VOP3A."""
v_cmp_le_i32_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. `v_cmp_le_i32` as VOP3A."""
v_cmp_le_i64 = _form100
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at most another. `(setcc i64:$src0, i64:$src1, setle)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_i64_e64 = _form102
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at most another. `v_cmp_le_i64` as VOP3A."""
v_cmp_le_u16_e32 = _form98
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. `v_cmp_le_u16` as VOPC."""
v_cmp_le_u16_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. `v_cmp_le_u16` as VOP3A."""
v_cmp_le_u32_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. `v_cmp_le_u32` as VOP3A."""
v_cmp_le_u64 = _form100
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at most another. `(setcc i64:$src0, i64:$src1, setule)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_u64_e64 = _form102
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at most another. `v_cmp_le_u64` as VOP3A."""
v_cmp_lg_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f16` as VOPC."""
v_cmp_lg_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f16` as VOP3A."""
v_cmp_lg_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f32` as VOP3A."""
v_cmp_lg_f64 = _form215
"""Sets each lane's bit of a mask to whether a double-precision float is less than or greater than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lg_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether a double-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f64` as VOP3A."""
v_cmp_lt_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. `v_cmp_lt_f16` as VOPC."""
v_cmp_lt_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. `v_cmp_lt_f16` as VOP3A."""
v_cmp_lt_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. `v_cmp_lt_f32` as VOP3A."""
v_cmp_lt_f64 = _form215
"""Sets each lane's bit of a mask to whether a double-precision float is less than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lt_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether a double-precision float is less than another. A NaN gives 0. `v_cmp_lt_f64` as VOP3A."""
v_cmp_lt_i16_e32 = _form98
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. `v_cmp_lt_i16` as VOPC."""
v_cmp_lt_i16_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. `v_cmp_lt_i16` as VOP3A."""
v_cmp_lt_i32_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. `v_cmp_lt_i32` as VOP3A."""
v_cmp_lt_i64 = _form100
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is less than another. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_i64_e64 = _form102
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is less than another. `v_cmp_lt_i64` as VOP3A."""
v_cmp_lt_u16_e32 = _form98
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. `v_cmp_lt_u16` as VOPC."""
v_cmp_lt_u16_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. `v_cmp_lt_u16` as VOP3A."""
v_cmp_lt_u32_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. `v_cmp_lt_u32` as VOP3A."""
v_cmp_lt_u64 = _form100
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is less than another. `(setcc i64:$src0, i64:$src1, setult)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_u64_e64 = _form102
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is less than another. `v_cmp_lt_u64` as VOP3A."""
v_cmp_ne_i16_e32 = _form98
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. `v_cmp_ne_i16` as VOPC."""
v_cmp_ne_i16_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. `v_cmp_ne_i16` as VOP3A."""
v_cmp_ne_i32_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. `v_cmp_ne_i32` as VOP3A."""
v_cmp_ne_i64 = _form100
"""Sets each lane's bit of a mask to whether a signed 64-bit integer differs from another. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_i64_e64 = _form102
"""Sets each lane's bit of a mask to whether a signed 64-bit integer differs from another. `v_cmp_ne_i64` as VOP3A."""
v_cmp_ne_u16_e32 = _form98
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. `v_cmp_ne_u16` as VOPC."""
v_cmp_ne_u16_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. `v_cmp_ne_u16` as VOP3A."""
v_cmp_ne_u32_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. `v_cmp_ne_u32` as VOP3A."""
v_cmp_ne_u64 = _form100
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer differs from another. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_u64_e64 = _form102
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer differs from another. `v_cmp_ne_u64` as VOP3A."""
v_cmp_neq_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f16` as VOPC."""
v_cmp_neq_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f16` as VOP3A."""
v_cmp_neq_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f32` as VOP3A."""
v_cmp_neq_f64 = _form215
"""Sets each lane's bit of a mask to whether a double-precision float is not equal to another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_neq_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether a double-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f64` as VOP3A."""
v_cmp_nge_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f16` as VOPC."""
v_cmp_nge_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f16` as VOP3A."""
v_cmp_nge_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f32` as VOP3A."""
v_cmp_nge_f64 = _form215
"""Sets each lane's bit of a mask to whether a double-precision float is not at least another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nge_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether a double-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f64` as VOP3A."""
v_cmp_ngt_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f16` as VOPC."""
v_cmp_ngt_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f16` as VOP3A."""
v_cmp_ngt_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f32` as VOP3A."""
v_cmp_ngt_f64 = _form215
"""Sets each lane's bit of a mask to whether a double-precision float is not greater than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ngt_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether a double-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f64` as VOP3A."""
v_cmp_nle_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f16` as VOPC."""
v_cmp_nle_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f16` as VOP3A."""
v_cmp_nle_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f32` as VOP3A."""
v_cmp_nle_f64 = _form215
"""Sets each lane's bit of a mask to whether a double-precision float is not at most another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nle_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether a double-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f64` as VOP3A."""
v_cmp_nlg_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f16` as VOPC."""
v_cmp_nlg_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f16` as VOP3A."""
v_cmp_nlg_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f32` as VOP3A."""
v_cmp_nlg_f64 = _form215
"""Sets each lane's bit of a mask to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlg_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f64` as VOP3A."""
v_cmp_nlt_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f16` as VOPC."""
v_cmp_nlt_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f16` as VOP3A."""
v_cmp_nlt_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f32` as VOP3A."""
v_cmp_nlt_f64 = _form215
"""Sets each lane's bit of a mask to whether a double-precision float is not less than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlt_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether a double-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f64` as VOP3A."""
v_cmp_o_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. `v_cmp_o_f16` as VOPC."""
v_cmp_o_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. `v_cmp_o_f16` as VOP3A."""
v_cmp_o_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. `v_cmp_o_f32` as VOP3A."""
v_cmp_o_f64 = _form215
"""Sets each lane's bit of a mask to whether neither of two double-precision floats is NaN. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_o_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether neither of two double-precision floats is NaN. `v_cmp_o_f64` as VOP3A."""
v_cmp_t_i16_e32 = _form98
"""Sets each lane's bit of a mask, whatever two signed 16-bit integers are. `v_cmp_t_i16` as VOPC."""
v_cmp_t_i16_e64 = _form99
"""Sets each lane's bit of a mask, whatever two signed 16-bit integers are. `v_cmp_t_i16` as VOP3A."""
v_cmp_t_i32_e64 = _form99
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. `v_cmp_t_i32` as VOP3A."""
v_cmp_t_i64 = _form100
"""Sets each lane's bit of a mask, whatever two signed 64-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_i64_e64 = _form102
"""Sets each lane's bit of a mask, whatever two signed 64-bit integers are. `v_cmp_t_i64` as VOP3A."""
v_cmp_t_u16_e32 = _form98
"""Sets each lane's bit of a mask, whatever two unsigned 16-bit integers are. `v_cmp_t_u16` as VOPC."""
v_cmp_t_u16_e64 = _form99
"""Sets each lane's bit of a mask, whatever two unsigned 16-bit integers are. `v_cmp_t_u16` as VOP3A."""
v_cmp_t_u32_e64 = _form99
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. `v_cmp_t_u32` as VOP3A."""
v_cmp_t_u64 = _form100
"""Sets each lane's bit of a mask, whatever two unsigned 64-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_u64_e64 = _form102
"""Sets each lane's bit of a mask, whatever two unsigned 64-bit integers are. `v_cmp_t_u64` as VOP3A."""
v_cmp_tru_f16_e32 = _form87
"""Sets each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_tru_f16` as VOPC."""
v_cmp_tru_f16_e64 = _form213
"""Sets each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_tru_f16` as VOP3A."""
v_cmp_tru_f32_e64 = _form213
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_tru_f32` as VOP3A."""
v_cmp_tru_f64 = _form215
"""Sets each lane's bit of a mask, whatever two double-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_tru_f64_e64 = _form216
"""Sets each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_tru_f64` as VOP3A."""
v_cmp_u_f16_e32 = _form87
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. `v_cmp_u_f16` as VOPC."""
v_cmp_u_f16_e64 = _form213
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. `v_cmp_u_f16` as VOP3A."""
v_cmp_u_f32_e64 = _form213
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. `v_cmp_u_f32` as VOP3A."""
v_cmp_u_f64 = _form215
"""Sets each lane's bit of a mask to whether either of two double-precision floats is NaN. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_u_f64_e64 = _form216
"""Sets each lane's bit of a mask to whether either of two double-precision floats is NaN. `v_cmp_u_f64` as VOP3A."""
v_cmpx_class_f16_e32 = _form87
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f16` as VOPC."""
v_cmpx_class_f16_e64 = _form88
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f16` as VOP3A."""
v_cmpx_class_f32_e64 = _form88
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f32` as VOP3A."""
v_cmpx_class_f64 = _form89
"""Sets each lane's bit of exec to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f64:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_class_f64_e64 = _form91
"""Sets each lane's bit of exec to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f64` as VOP3A."""
v_cmpx_eq_f16_e32 = _form87
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f16` as VOPC."""
v_cmpx_eq_f16_e64 = _form213
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f16` as VOP3A."""
v_cmpx_eq_f32_e64 = _form213
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f32` as VOP3A."""
v_cmpx_eq_f64 = _form215
"""Sets each lane's bit of exec to whether a double-precision float is equal to another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_f64_e64 = _form216
"""Sets each lane's bit of exec to whether a double-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f64` as VOP3A."""
v_cmpx_eq_i16_e32 = _form98
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. `v_cmpx_eq_i16` as VOPC."""
v_cmpx_eq_i16_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. `v_cmpx_eq_i16` as VOP3A."""
v_cmpx_eq_i32_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. `v_cmpx_eq_i32` as VOP3A."""
v_cmpx_eq_i64 = _form100
"""Sets each lane's bit of exec to whether a signed 64-bit integer is equal to another. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_i64_e64 = _form102
"""Sets each lane's bit of exec to whether a signed 64-bit integer is equal to another. `v_cmpx_eq_i64` as VOP3A."""
v_cmpx_eq_u16_e32 = _form98
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. `v_cmpx_eq_u16` as VOPC."""
v_cmpx_eq_u16_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. `v_cmpx_eq_u16` as VOP3A."""
v_cmpx_eq_u32_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. `v_cmpx_eq_u32` as VOP3A."""
v_cmpx_eq_u64 = _form100
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is equal to another. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_u64_e64 = _form102
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is equal to another. `v_cmpx_eq_u64` as VOP3A."""
v_cmpx_f_f16_e32 = _form87
"""Clears each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_f_f16` as VOPC."""
v_cmpx_f_f16_e64 = _form213
"""Clears each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_f_f16` as VOP3A."""
v_cmpx_f_f32_e64 = _form213
"""Clears each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_f_f32` as VOP3A."""
v_cmpx_f_f64 = _form215
"""Clears each lane's bit of exec, whatever two double-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_f64_e64 = _form216
"""Clears each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_f_f64` as VOP3A."""
v_cmpx_f_i16_e32 = _form98
"""Clears each lane's bit of exec, whatever two signed 16-bit integers are. `v_cmpx_f_i16` as VOPC."""
v_cmpx_f_i16_e64 = _form99
"""Clears each lane's bit of exec, whatever two signed 16-bit integers are. `v_cmpx_f_i16` as VOP3A."""
v_cmpx_f_i32_e64 = _form99
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. `v_cmpx_f_i32` as VOP3A."""
v_cmpx_f_i64 = _form100
"""Clears each lane's bit of exec, whatever two signed 64-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_i64_e64 = _form102
"""Clears each lane's bit of exec, whatever two signed 64-bit integers are. `v_cmpx_f_i64` as VOP3A."""
v_cmpx_f_u16_e32 = _form98
"""Clears each lane's bit of exec, whatever two unsigned 16-bit integers are. `v_cmpx_f_u16` as VOPC."""
v_cmpx_f_u16_e64 = _form99
"""Clears each lane's bit of exec, whatever two unsigned 16-bit integers are. `v_cmpx_f_u16` as VOP3A."""
v_cmpx_f_u32_e64 = _form99
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. `v_cmpx_f_u32` as VOP3A."""
v_cmpx_f_u64 = _form100
"""Clears each lane's bit of exec, whatever two unsigned 64-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_u64_e64 = _form102
"""Clears each lane's bit of exec, whatever two unsigned 64-bit integers are. `v_cmpx_f_u64` as VOP3A."""
v_cmpx_ge_f16_e32 = _form87
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f16` as VOPC."""
v_cmpx_ge_f16_e64 = _form213
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f16` as VOP3A."""
v_cmpx_ge_f32_e64 = _form213
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f32` as VOP3A."""
v_cmpx_ge_f64 = _form215
"""Sets each lane's bit of exec to whether a double-precision float is at least another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_f64_e64 = _form216
"""Sets each lane's bit of exec to whether a double-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f64` as VOP3A."""
v_cmpx_ge_i16_e32 = _form98
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. `v_cmpx_ge_i16` as VOPC."""
v_cmpx_ge_i16_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. `v_cmpx_ge_i16` as VOP3A."""
v_cmpx_ge_i32_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. `v_cmpx_ge_i32` as VOP3A."""
v_cmpx_ge_i64 = _form100
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at least another. `(setcc i64:$src0, i64:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_i64_e64 = _form102
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at least another. `v_cmpx_ge_i64` as VOP3A."""
v_cmpx_ge_u16_e32 = _form98
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. `v_cmpx_ge_u16` as VOPC."""
v_cmpx_ge_u16_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. `v_cmpx_ge_u16` as VOP3A."""
v_cmpx_ge_u32_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. `v_cmpx_ge_u32` as VOP3A."""
v_cmpx_ge_u64 = _form100
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at least another. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_u64_e64 = _form102
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at least another. `v_cmpx_ge_u64` as VOP3A."""
v_cmpx_gt_f16_e32 = _form87
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f16` as VOPC."""
v_cmpx_gt_f16_e64 = _form213
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f16` as VOP3A."""
v_cmpx_gt_f32_e64 = _form213
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f32` as VOP3A."""
v_cmpx_gt_f64 = _form215
"""Sets each lane's bit of exec to whether a double-precision float is greater than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_f64_e64 = _form216
"""Sets each lane's bit of exec to whether a double-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f64` as VOP3A."""
v_cmpx_gt_i16_e32 = _form98
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. `v_cmpx_gt_i16` as VOPC."""
v_cmpx_gt_i16_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. `v_cmpx_gt_i16` as VOP3A."""
v_cmpx_gt_i32_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. `v_cmpx_gt_i32` as VOP3A."""
v_cmpx_gt_i64 = _form100
"""Sets each lane's bit of exec to whether a signed 64-bit integer is greater than another. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_i64_e64 = _form102
"""Sets each lane's bit of exec to whether a signed 64-bit integer is greater than another. `v_cmpx_gt_i64` as VOP3A."""
v_cmpx_gt_u16_e32 = _form98
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. `v_cmpx_gt_u16` as VOPC."""
v_cmpx_gt_u16_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. `v_cmpx_gt_u16` as VOP3A."""
v_cmpx_gt_u32_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. `v_cmpx_gt_u32` as VOP3A."""
v_cmpx_gt_u64 = _form100
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is greater than another. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_u64_e64 = _form102
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is greater than another. `v_cmpx_gt_u64` as VOP3A."""
v_cmpx_le_f16_e32 = _form87
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. `v_cmpx_le_f16` as VOPC."""
v_cmpx_le_f16_e64 = _form213
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. `v_cmpx_le_f16` as VOP3A."""
v_cmpx_le_f32_e64 = _form213
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. `v_cmpx_le_f32` as VOP3A."""
v_cmpx_le_f64 = _form215
"""Sets each lane's bit of exec to whether a double-precision float is at most another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_f64_e64 = _form216
"""Sets each lane's bit of exec to whether a double-precision float is at most another. A NaN gives 0. `v_cmpx_le_f64` as VOP3A."""
v_cmpx_le_i16_e32 = _form98
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. `v_cmpx_le_i16` as VOPC."""
v_cmpx_le_i16_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. `v_cmpx_le_i16` as VOP3A."""
v_cmpx_le_i32_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. `v_cmpx_le_i32` as VOP3A."""
v_cmpx_le_i64 = _form100
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at most another. `(setcc i64:$src0, i64:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_i64_e64 = _form102
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at most another. `v_cmpx_le_i64` as VOP3A."""
v_cmpx_le_u16_e32 = _form98
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. `v_cmpx_le_u16` as VOPC."""
v_cmpx_le_u16_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. `v_cmpx_le_u16` as VOP3A."""
v_cmpx_le_u32_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. `v_cmpx_le_u32` as VOP3A."""
v_cmpx_le_u64 = _form100
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at most another. `(setcc i64:$src0, i64:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_u64_e64 = _form102
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at most another. `v_cmpx_le_u64` as VOP3A."""
v_cmpx_lg_f16_e32 = _form87
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f16` as VOPC."""
v_cmpx_lg_f16_e64 = _form213
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f16` as VOP3A."""
v_cmpx_lg_f32_e64 = _form213
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f32` as VOP3A."""
v_cmpx_lg_f64 = _form215
"""Sets each lane's bit of exec to whether a double-precision float is less than or greater than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lg_f64_e64 = _form216
"""Sets each lane's bit of exec to whether a double-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f64` as VOP3A."""
v_cmpx_lt_f16_e32 = _form87
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f16` as VOPC."""
v_cmpx_lt_f16_e64 = _form213
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f16` as VOP3A."""
v_cmpx_lt_f32_e64 = _form213
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f32` as VOP3A."""
v_cmpx_lt_f64 = _form215
"""Sets each lane's bit of exec to whether a double-precision float is less than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_f64_e64 = _form216
"""Sets each lane's bit of exec to whether a double-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f64` as VOP3A."""
v_cmpx_lt_i16_e32 = _form98
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. `v_cmpx_lt_i16` as VOPC."""
v_cmpx_lt_i16_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. `v_cmpx_lt_i16` as VOP3A."""
v_cmpx_lt_i32_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. `v_cmpx_lt_i32` as VOP3A."""
v_cmpx_lt_i64 = _form100
"""Sets each lane's bit of exec to whether a signed 64-bit integer is less than another. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_i64_e64 = _form102
"""Sets each lane's bit of exec to whether a signed 64-bit integer is less than another. `v_cmpx_lt_i64` as VOP3A."""
v_cmpx_lt_u16_e32 = _form98
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. `v_cmpx_lt_u16` as VOPC."""
v_cmpx_lt_u16_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. `v_cmpx_lt_u16` as VOP3A."""
v_cmpx_lt_u32_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. `v_cmpx_lt_u32` as VOP3A."""
v_cmpx_lt_u64 = _form100
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is less than another. `(setcc i64:$src0, i64:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_u64_e64 = _form102
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is less than another. `v_cmpx_lt_u64` as VOP3A."""
v_cmpx_ne_i16_e32 = _form98
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. `v_cmpx_ne_i16` as VOPC."""
v_cmpx_ne_i16_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. `v_cmpx_ne_i16` as VOP3A."""
v_cmpx_ne_i32_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. `v_cmpx_ne_i32` as VOP3A."""
v_cmpx_ne_i64 = _form100
"""Sets each lane's bit of exec to whether a signed 64-bit integer differs from another. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_i64_e64 = _form102
"""Sets each lane's bit of exec to whether a signed 64-bit integer differs from another. `v_cmpx_ne_i64` as VOP3A."""
v_cmpx_ne_u16_e32 = _form98
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. `v_cmpx_ne_u16` as VOPC."""
v_cmpx_ne_u16_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. `v_cmpx_ne_u16` as VOP3A."""
v_cmpx_ne_u32_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. `v_cmpx_ne_u32` as VOP3A."""
v_cmpx_ne_u64 = _form100
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer differs from another. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_u64_e64 = _form102
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer differs from another. `v_cmpx_ne_u64` as VOP3A."""
v_cmpx_neq_f16_e32 = _form87
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f16` as VOPC."""
v_cmpx_neq_f16_e64 = _form213
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f16` as VOP3A."""
v_cmpx_neq_f32_e64 = _form213
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f32` as VOP3A."""
v_cmpx_neq_f64 = _form215
"""Sets each lane's bit of exec to whether a double-precision float is not equal to another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_neq_f64_e64 = _form216
"""Sets each lane's bit of exec to whether a double-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f64` as VOP3A."""
v_cmpx_nge_f16_e32 = _form87
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f16` as VOPC."""
v_cmpx_nge_f16_e64 = _form213
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f16` as VOP3A."""
v_cmpx_nge_f32_e64 = _form213
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f32` as VOP3A."""
v_cmpx_nge_f64 = _form215
"""Sets each lane's bit of exec to whether a double-precision float is not at least another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nge_f64_e64 = _form216
"""Sets each lane's bit of exec to whether a double-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f64` as VOP3A."""
v_cmpx_ngt_f16_e32 = _form87
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f16` as VOPC."""
v_cmpx_ngt_f16_e64 = _form213
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f16` as VOP3A."""
v_cmpx_ngt_f32_e64 = _form213
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f32` as VOP3A."""
v_cmpx_ngt_f64 = _form215
"""Sets each lane's bit of exec to whether a double-precision float is not greater than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ngt_f64_e64 = _form216
"""Sets each lane's bit of exec to whether a double-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f64` as VOP3A."""
v_cmpx_nle_f16_e32 = _form87
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f16` as VOPC."""
v_cmpx_nle_f16_e64 = _form213
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f16` as VOP3A."""
v_cmpx_nle_f32_e64 = _form213
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f32` as VOP3A."""
v_cmpx_nle_f64 = _form215
"""Sets each lane's bit of exec to whether a double-precision float is not at most another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nle_f64_e64 = _form216
"""Sets each lane's bit of exec to whether a double-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f64` as VOP3A."""
v_cmpx_nlg_f16_e32 = _form87
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f16` as VOPC."""
v_cmpx_nlg_f16_e64 = _form213
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f16` as VOP3A."""
v_cmpx_nlg_f32_e64 = _form213
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f32` as VOP3A."""
v_cmpx_nlg_f64 = _form215
"""Sets each lane's bit of exec to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlg_f64_e64 = _form216
"""Sets each lane's bit of exec to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f64` as VOP3A."""
v_cmpx_nlt_f16_e32 = _form87
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f16` as VOPC."""
v_cmpx_nlt_f16_e64 = _form213
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f16` as VOP3A."""
v_cmpx_nlt_f32_e64 = _form213
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f32` as VOP3A."""
v_cmpx_nlt_f64 = _form215
"""Sets each lane's bit of exec to whether a double-precision float is not less than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlt_f64_e64 = _form216
"""Sets each lane's bit of exec to whether a double-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f64` as VOP3A."""
v_cmpx_o_f16_e32 = _form87
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. `v_cmpx_o_f16` as VOPC."""
v_cmpx_o_f16_e64 = _form213
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. `v_cmpx_o_f16` as VOP3A."""
v_cmpx_o_f32_e64 = _form213
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. `v_cmpx_o_f32` as VOP3A."""
v_cmpx_o_f64 = _form215
"""Sets each lane's bit of exec to whether neither of two double-precision floats is NaN. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_o_f64_e64 = _form216
"""Sets each lane's bit of exec to whether neither of two double-precision floats is NaN. `v_cmpx_o_f64` as VOP3A."""
v_cmpx_t_i16_e32 = _form98
"""Sets each lane's bit of exec, whatever two signed 16-bit integers are. `v_cmpx_t_i16` as VOPC."""
v_cmpx_t_i16_e64 = _form99
"""Sets each lane's bit of exec, whatever two signed 16-bit integers are. `v_cmpx_t_i16` as VOP3A."""
v_cmpx_t_i32_e64 = _form99
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. `v_cmpx_t_i32` as VOP3A."""
v_cmpx_t_i64 = _form100
"""Sets each lane's bit of exec, whatever two signed 64-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_i64_e64 = _form102
"""Sets each lane's bit of exec, whatever two signed 64-bit integers are. `v_cmpx_t_i64` as VOP3A."""
v_cmpx_t_u16_e32 = _form98
"""Sets each lane's bit of exec, whatever two unsigned 16-bit integers are. `v_cmpx_t_u16` as VOPC."""
v_cmpx_t_u16_e64 = _form99
"""Sets each lane's bit of exec, whatever two unsigned 16-bit integers are. `v_cmpx_t_u16` as VOP3A."""
v_cmpx_t_u32_e64 = _form99
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. `v_cmpx_t_u32` as VOP3A."""
v_cmpx_t_u64 = _form100
"""Sets each lane's bit of exec, whatever two unsigned 64-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_u64_e64 = _form102
"""Sets each lane's bit of exec, whatever two unsigned 64-bit integers are. `v_cmpx_t_u64` as VOP3A."""
v_cmpx_tru_f16_e32 = _form87
"""Sets each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_tru_f16` as VOPC."""
v_cmpx_tru_f16_e64 = _form213
"""Sets each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_tru_f16` as VOP3A."""
v_cmpx_tru_f32_e64 = _form213
"""Sets each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_tru_f32` as VOP3A."""
v_cmpx_tru_f64 = _form215
"""Sets each lane's bit of exec, whatever two double-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_tru_f64_e64 = _form216
"""Sets each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_tru_f64` as VOP3A."""
v_cmpx_u_f16_e32 = _form87
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. `v_cmpx_u_f16` as VOPC."""
v_cmpx_u_f16_e64 = _form213
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. `v_cmpx_u_f16` as VOP3A."""
v_cmpx_u_f32_e64 = _form213
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. `v_cmpx_u_f32` as VOP3A."""
v_cmpx_u_f64 = _form215
"""Sets each lane's bit of exec to whether either of two double-precision floats is NaN. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_u_f64_e64 = _form216
"""Sets each lane's bit of exec to whether either of two double-precision floats is NaN. `v_cmpx_u_f64` as VOP3A."""
v_cndmask_b32_e64 = _form105
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. `v_cndmask_b32` as VOP3A."""
v_cos_f16_e64 = _form85
"""Approximates the cosine of a half-precision float, which counts whole turns. `v_cos_f16` as VOP3A."""
v_cos_f32_e64 = _form85
"""Approximates the cosine of a single-precision float, which counts whole turns. `v_cos_f32` as VOP3A."""
v_cubeid_f32 = _form106
"""Gives the number of the cube map's face at which a direction points. It reads exec and mode. Format: VOP3A."""
v_cubema_f32 = _form106
"""Gives twice that coordinate of a direction which has the largest magnitude. It reads exec and mode. Format: VOP3A."""
v_cubesc_f32 = _form106
"""Gives a direction's coordinate s on its face of a cube map, before division. It reads exec and mode. Format: VOP3A."""
v_cubetc_f32 = _form106
"""Gives a direction's coordinate t on its face of a cube map, before division. It reads exec and mode. Format: VOP3A."""
v_cvt_f16_f32_e64 = _form85
"""Converts a single-precision float to a half-precision float. `v_cvt_f16_f32` as VOP3A."""
v_cvt_f16_i16_e64 = _form111
"""Converts a signed 16-bit integer to a half-precision float. `v_cvt_f16_i16` as VOP3A."""
v_cvt_f16_u16_e64 = _form111
"""Converts an unsigned 16-bit integer to a half-precision float. `v_cvt_f16_u16` as VOP3A."""
v_cvt_f32_f16_e64 = _form85
"""Converts a half-precision float to a single-precision float. `v_cvt_f32_f16` as VOP3A."""
v_cvt_f32_f64_e64 = _form109
"""Converts a double-precision float to a single-precision float. `v_cvt_f32_f64` as VOP3A."""
v_cvt_f32_i32_e64 = _form111
"""Converts a signed 32-bit integer to a single-precision float. `v_cvt_f32_i32` as VOP3A."""
v_cvt_f32_u32_e64 = _form111
"""Converts an unsigned 32-bit integer to a single-precision float. `v_cvt_f32_u32` as VOP3A."""
v_cvt_f32_ubyte0_e64 = _form111
"""Converts a register's unsigned byte 0 to a single-precision float. `v_cvt_f32_ubyte0` as VOP3A."""
v_cvt_f32_ubyte1_e64 = _form111
"""Converts a register's unsigned byte 1 to a single-precision float. `v_cvt_f32_ubyte1` as VOP3A."""
v_cvt_f32_ubyte2_e64 = _form111
"""Converts a register's unsigned byte 2 to a single-precision float. `v_cvt_f32_ubyte2` as VOP3A."""
v_cvt_f32_ubyte3_e64 = _form111
"""Converts a register's unsigned byte 3 to a single-precision float. `v_cvt_f32_ubyte3` as VOP3A."""
v_cvt_f64_f32_e64 = _form114
"""Converts a single-precision float to a double-precision float. `v_cvt_f64_f32` as VOP3A."""
v_cvt_f64_i32_e64 = _form117
"""Converts a signed 32-bit integer to a double-precision float. `v_cvt_f64_i32` as VOP3A."""
v_cvt_f64_u32_e64 = _form117
"""Converts an unsigned 32-bit integer to a double-precision float. `v_cvt_f64_u32` as VOP3A."""
v_cvt_flr_i32_f32_e64 = _form228
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `v_cvt_flr_i32_f32` as VOP3A."""
v_cvt_i16_f16_e64 = _form85
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. `v_cvt_i16_f16` as VOP3A."""
v_cvt_i32_f32_e64 = _form85
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. `v_cvt_i32_f32` as VOP3A."""
v_cvt_i32_f64_e64 = _form109
"""Converts a double-precision float to a signed 32-bit integer, rounding toward zero and saturating. `v_cvt_i32_f64` as VOP3A."""
v_cvt_off_f32_i4_e64 = _form111
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. `v_cvt_off_f32_i4` as VOP3A."""
v_cvt_pk_i16_i32 = _form79
"""Converts two signed 32-bit integers to packed signed 16-bit integers, saturating. It reads exec. Format: VOP3A."""
v_cvt_pk_i16_i32_e64 = _form79
"""Converts two signed 32-bit integers to packed signed 16-bit integers, saturating. Same as `v_cvt_pk_i16_i32`."""
v_cvt_pk_u16_u32 = _form79
"""Converts two unsigned 32-bit integers to packed unsigned 16-bit integers, saturating. It reads exec. Format: VOP3A."""
v_cvt_pk_u16_u32_e64 = _form79
"""Converts two unsigned 32-bit integers to packed unsigned 16-bit integers, saturating. Same as `v_cvt_pk_u16_u32`."""
v_cvt_pk_u8_f32 = _form229
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of a third source. It reads exec and mode. Format: VOP3A."""
v_cvt_pk_u8_f32_e64 = _form229
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of a third source. Same as `v_cvt_pk_u8_f32`."""
v_cvt_pkaccum_u8_f32 = _form230
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of the result. It reads exec and mode. Format: VOP3A."""
v_cvt_pkaccum_u8_f32_e64 = _form230
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of the result. Same as `v_cvt_pkaccum_u8_f32`."""
v_cvt_pknorm_i16_f32 = _form231
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. It reads exec. Format: VOP3A."""
v_cvt_pknorm_i16_f32_e64 = _form231
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pknorm_i16_f32`."""
v_cvt_pknorm_u16_f32 = _form231
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. It reads exec. Format: VOP3A."""
v_cvt_pknorm_u16_f32_e64 = _form231
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pknorm_u16_f32`."""
v_cvt_pkrtz_f16_f32 = _form69
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. It reads exec and mode. Format: VOP3A."""
v_cvt_pkrtz_f16_f32_e64 = _form69
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. Same as `v_cvt_pkrtz_f16_f32`."""
v_cvt_rpi_i32_f32_e64 = _form228
"""Converts a single-precision float to the nearest signed integer, with ties upward. `v_cvt_rpi_i32_f32` as VOP3A."""
v_cvt_u16_f16_e64 = _form85
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. `v_cvt_u16_f16` as VOP3A."""
v_cvt_u32_f32_e64 = _form85
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `v_cvt_u32_f32` as VOP3A."""
v_cvt_u32_f64_e64 = _form109
"""Converts a double-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `v_cvt_u32_f64` as VOP3A."""
v_div_fixup_f32 = _form106
"""Corrects a quotient of single-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f64 = _form129
"""Corrects a quotient of double-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A."""
v_div_fmas_f32 = _form106
"""Multiplies two single-precision floats and adds a third, rounding once, and undoes `v_div_scale` where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f64 = _form129
"""Multiplies two double-precision floats and adds a third, rounding once, and undoes `v_div_scale` where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_scale_f32 = _form232
"""Scales a dividend or a divisor into the range in which single-precision floats can be divided, and says whether the quotient must be scaled back. It reads exec and mode. Format: VOP3B."""
v_div_scale_f32_e64 = _form232
"""Scales a dividend or a divisor into the range in which single-precision floats can be divided, and says whether the quotient must be scaled back. Same as `v_div_scale_f32`."""
v_div_scale_f64 = _form233
"""Scales a dividend or a divisor into the range in which double-precision floats can be divided, and says whether the quotient must be scaled back. It reads exec and mode. Format: VOP3B."""
v_div_scale_f64_e64 = _form233
"""Scales a dividend or a divisor into the range in which double-precision floats can be divided, and says whether the quotient must be scaled back. Same as `v_div_scale_f64`."""
v_exp_f16_e64 = _form85
"""Approximates 2 to the power of a half-precision float. `v_exp_f16` as VOP3A."""
v_exp_f32_e64 = _form85
"""Approximates 2 to the power of a single-precision float. `v_exp_f32` as VOP3A."""
v_exp_legacy_f32_e64 = _form85
"""Approximates 2 to the power of a single-precision float, as older chips did. `v_exp_legacy_f32` as VOP3A."""
v_ffbh_i32_e64 = _form82
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. `v_ffbh_i32` as VOP3A."""
v_ffbh_u32_e64 = _form82
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `v_ffbh_u32` as VOP3A."""
v_ffbl_b32_e64 = _form82
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `v_ffbl_b32` as VOP3A."""
v_floor_f16_e64 = _form85
"""Rounds a half-precision float down to a whole number. `v_floor_f16` as VOP3A."""
v_floor_f32_e64 = _form85
"""Rounds a single-precision float down to a whole number. `v_floor_f32` as VOP3A."""
v_floor_f64_e64 = _form134
"""Rounds a double-precision float down to a whole number. `v_floor_f64` as VOP3A."""
v_fma_f32 = _form106
"""Multiplies two single-precision floats and adds a third, rounding once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_fma_f64 = _form129
"""Multiplies two double-precision floats and adds a third, rounding once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP3A."""
v_fract_f16_e64 = _form85
"""Gives a half-precision float less its floor, which is from 0 to just below 1. `v_fract_f16` as VOP3A."""
v_fract_f32_e64 = _form85
"""Gives a single-precision float less its floor, which is from 0 to just below 1. `v_fract_f32` as VOP3A."""
v_fract_f64_e64 = _form134
"""Gives a double-precision float less its floor, which is from 0 to just below 1. `v_fract_f64` as VOP3A."""
v_frexp_exp_i16_f16_e64 = _form85
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i16_f16` as VOP3A."""
v_frexp_exp_i32_f32_e64 = _form228
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i32_f32` as VOP3A."""
v_frexp_exp_i32_f64_e64 = _form109
"""Gives the exponent of a double-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i32_f64` as VOP3A."""
v_frexp_mant_f16_e64 = _form85
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f16` as VOP3A."""
v_frexp_mant_f32_e64 = _form85
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f32` as VOP3A."""
v_frexp_mant_f64_e64 = _form134
"""Gives the significand of a double-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f64` as VOP3A."""
v_ldexp_f16_e64 = _form138
"""Multiplies a half-precision float by 2 to the power of an integer. `v_ldexp_f16` as VOP3A."""
v_ldexp_f32 = _form138
"""Multiplies a single-precision float by 2 to the power of an integer. `(fldexp f32:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A."""
v_ldexp_f32_e64 = _form138
"""Multiplies a single-precision float by 2 to the power of an integer. Same as `v_ldexp_f32`."""
v_ldexp_f64 = _form139
"""Multiplies a double-precision float by 2 to the power of an integer. `(fldexp f64:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A."""
v_lerp_u8 = _form76
"""Averages four pairs of bytes. The low bit of each byte of a third source rounds up. It reads exec. Format: VOP3A."""
v_log_f16_e64 = _form85
"""Approximates the base-2 logarithm of a half-precision float. `v_log_f16` as VOP3A."""
v_log_f32_e64 = _form85
"""Approximates the base-2 logarithm of a single-precision float. `v_log_f32` as VOP3A."""
v_log_legacy_f32_e64 = _form85
"""Approximates the base-2 logarithm of a single-precision float, as older chips did. `v_log_legacy_f32` as VOP3A."""
v_lshlrev_b16_e32 = _form78
"""Shifts a 16-bit value left. The count is the first source, modulo the width. `v_lshlrev_b16` as VOP2."""
v_lshlrev_b16_e64 = _form79
"""Shifts a 16-bit value left. The count is the first source, modulo the width. `v_lshlrev_b16` as VOP3A."""
v_lshlrev_b32_e64 = _form79
"""Shifts a 32-bit value left. The count is the first source, modulo the width. `v_lshlrev_b32` as VOP3A."""
v_lshlrev_b64 = _form203
"""Shifts a 64-bit value left. The count is the first source, modulo the width. `(shl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshlrev_b64_e64 = _form203
"""Shifts a 64-bit value left. The count is the first source, modulo the width. Same as `v_lshlrev_b64`."""
v_lshrrev_b16_e32 = _form78
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. `v_lshrrev_b16` as VOP2."""
v_lshrrev_b16_e64 = _form79
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. `v_lshrrev_b16` as VOP3A."""
v_lshrrev_b32_e64 = _form79
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. `v_lshrrev_b32` as VOP3A."""
v_lshrrev_b64 = _form203
"""Shifts a 64-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshrrev_b64_e64 = _form203
"""Shifts a 64-bit value right, filling with zeros. The count is the first source, modulo the width. Same as `v_lshrrev_b64`."""
v_mac_f16_e32 = _form68
"""Multiplies two half-precision floats and adds the result's old value, rounding twice. `v_mac_f16` as VOP2."""
v_mac_f16_e64 = _form69
"""Multiplies two half-precision floats and adds the result's old value, rounding twice. `v_mac_f16` as VOP3A."""
v_mad_i32_i24 = _form242
"""Multiplies two signed 24-bit integers, and adds a signed 32-bit integer. It reads exec. Format: VOP3A."""
v_mad_i32_i24_e64 = _form242
"""Multiplies two signed 24-bit integers, and adds a signed 32-bit integer. Same as `v_mad_i32_i24`."""
v_mad_i64_i32 = _form243
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. It reads exec. Format: VOP3B."""
v_mad_i64_i32_e64 = _form243
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_i64_i32`."""
v_mad_u32_u24 = _form242
"""Multiplies two unsigned 24-bit integers, and adds an unsigned 32-bit integer. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_u32_u24_e64 = _form242
"""Multiplies two unsigned 24-bit integers, and adds an unsigned 32-bit integer. Same as `v_mad_u32_u24`."""
v_mad_u64_u32 = _form243
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. It reads exec. Format: VOP3B."""
v_mad_u64_u32_e64 = _form243
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_u64_u32`."""
v_madak_f16 = _form140
"""Multiplies two half-precision floats and adds a literal, rounding twice. `(fmad f16:$src0, f16:$src1, f16:$imm)` It reads exec and mode. Format: VOP2."""
v_madak_f16_e32 = _form140
"""Multiplies two half-precision floats and adds a literal, rounding twice. Same as `v_madak_f16`."""
v_madmk_f16 = _form141
"""Multiplies a half-precision float by a literal and adds another source, rounding twice. `(fmad f16:$src0, f16:$imm, f16:$src1)` It reads exec and mode. Format: VOP2."""
v_madmk_f16_e32 = _form141
"""Multiplies a half-precision float by a literal and adds another source, rounding twice. Same as `v_madmk_f16`."""
v_max3_f32 = _form106
"""Gives the greatest of three single-precision floats. It passes over a NaN. `(fmaxnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_max3_i32 = _form76
"""Gives the greatest of three signed 32-bit integers. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_max3_u32 = _form76
"""Gives the greatest of three unsigned 32-bit integers. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_max_f16_e64 = _form69
"""Gives the greater of two half-precision floats. It passes over a NaN. `v_max_f16` as VOP3A."""
v_max_f32_e64 = _form69
"""Gives the greater of two single-precision floats. It passes over a NaN. `v_max_f32` as VOP3A."""
v_max_f64 = _form70
"""Gives the greater of two double-precision floats. It passes over a NaN. `(fmaxnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_max_i16_e32 = _form78
"""Gives the greater of two signed 16-bit integers. `v_max_i16` as VOP2."""
v_max_i16_e64 = _form79
"""Gives the greater of two signed 16-bit integers. `v_max_i16` as VOP3A."""
v_max_i32_e64 = _form79
"""Gives the greater of two signed 32-bit integers. `v_max_i32` as VOP3A."""
v_max_u16_e32 = _form78
"""Gives the greater of two unsigned 16-bit integers. `v_max_u16` as VOP2."""
v_max_u16_e64 = _form79
"""Gives the greater of two unsigned 16-bit integers. `v_max_u16` as VOP3A."""
v_max_u32_e64 = _form79
"""Gives the greater of two unsigned 32-bit integers. `v_max_u32` as VOP3A."""
v_mbcnt_hi_u32_b32 = _form79
"""Counts a mask's set bits below this lane, among lanes 32 to 63, and adds the second source. It reads exec. Format: VOP3A."""
v_mbcnt_hi_u32_b32_e64 = _form79
"""Counts a mask's set bits below this lane, among lanes 32 to 63, and adds the second source. Same as `v_mbcnt_hi_u32_b32`."""
v_mbcnt_lo_u32_b32 = _form79
"""Counts a mask's set bits below this lane, among lanes 0 to 31, and adds the second source. It reads exec. Format: VOP3A."""
v_mbcnt_lo_u32_b32_e64 = _form79
"""Counts a mask's set bits below this lane, among lanes 0 to 31, and adds the second source. Same as `v_mbcnt_lo_u32_b32`."""
v_med3_f32 = _form106
"""Gives the middle one of three single-precision floats. It reads exec and mode. Format: VOP3A."""
v_med3_i32 = _form76
"""Gives the middle one of three signed 32-bit integers. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A."""
v_med3_u32 = _form76
"""Gives the middle one of three unsigned 32-bit integers. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A."""
v_min3_f32 = _form106
"""Gives the least of three single-precision floats. It passes over a NaN. `(fminnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_min3_i32 = _form76
"""Gives the least of three signed 32-bit integers. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_min3_u32 = _form76
"""Gives the least of three unsigned 32-bit integers. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_min_f16_e64 = _form69
"""Gives the lesser of two half-precision floats. It passes over a NaN. `v_min_f16` as VOP3A."""
v_min_f32_e64 = _form69
"""Gives the lesser of two single-precision floats. It passes over a NaN. `v_min_f32` as VOP3A."""
v_min_f64 = _form70
"""Gives the lesser of two double-precision floats. It passes over a NaN. `(fminnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_min_i16_e32 = _form78
"""Gives the lesser of two signed 16-bit integers. `v_min_i16` as VOP2."""
v_min_i16_e64 = _form79
"""Gives the lesser of two signed 16-bit integers. `v_min_i16` as VOP3A."""
v_min_i32_e64 = _form79
"""Gives the lesser of two signed 32-bit integers. `v_min_i32` as VOP3A."""
v_min_u16_e32 = _form78
"""Gives the lesser of two unsigned 16-bit integers. `v_min_u16` as VOP2."""
v_min_u16_e64 = _form79
"""Gives the lesser of two unsigned 16-bit integers. `v_min_u16` as VOP3A."""
v_min_u32_e64 = _form79
"""Gives the lesser of two unsigned 32-bit integers. `v_min_u32` as VOP3A."""
v_mov_b32_e64 = _form82
"""Copies a 32-bit value. `v_mov_b32` as VOP3A."""
v_mqsad_pk_u16_u8 = _form244
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. It reads exec. Format: VOP3A."""
v_mqsad_pk_u16_u8_e64 = _form244
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. Same as `v_mqsad_pk_u16_u8`."""
v_mqsad_u32_u8 = _form245
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 32-bit integers. It reads exec. Format: VOP3A."""
v_mqsad_u32_u8_e64 = _form245
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 32-bit integers. Same as `v_mqsad_u32_u8`."""
v_msad_u8 = _form242
"""Adds the sum of the absolute differences of two registers' bytes to a third source, but leaves out those where the second has 0. It reads exec. Format: VOP3A."""
v_msad_u8_e64 = _form242
"""Adds the sum of the absolute differences of two registers' bytes to a third source, but leaves out those where the second has 0. Same as `v_msad_u8`."""
v_mul_f16_e64 = _form69
"""Multiplies two half-precision floats. `v_mul_f16` as VOP3A."""
v_mul_f32_e64 = _form69
"""Multiplies two single-precision floats. `v_mul_f32` as VOP3A."""
v_mul_f64 = _form70
"""Multiplies two double-precision floats. `(fmul f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_mul_hi_i32 = _form79
"""Multiplies two signed 32-bit integers, and keeps the bits of the product from 32 up. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_i32_i24_e64 = _form79
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. `v_mul_hi_i32_i24` as VOP3A."""
v_mul_hi_u32 = _form79
"""Multiplies two unsigned 32-bit integers, and keeps the bits of the product from 32 up. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_u32_u24_e64 = _form79
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. `v_mul_hi_u32_u24` as VOP3A."""
v_mul_i32_i24_e64 = _form192
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. `v_mul_i32_i24` as VOP3A."""
v_mul_lo_i32 = _form79
"""Multiplies two unsigned 32-bit integers, and keeps the low half of the product. Same as `v_mul_lo_u32`."""
v_mul_lo_i32_e64 = _form79
"""Multiplies two unsigned 32-bit integers, and keeps the low half of the product. Same as `v_mul_lo_u32`."""
v_mul_lo_u16_e32 = _form78
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. `v_mul_lo_u16` as VOP2."""
v_mul_lo_u16_e64 = _form79
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. `v_mul_lo_u16` as VOP3A."""
v_mul_lo_u32 = _form79
"""Multiplies two unsigned 32-bit integers, and keeps the low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_u32_u24_e64 = _form192
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. `v_mul_u32_u24` as VOP3A."""
v_not_b32_e64 = _form82
"""Inverts every bit of a 32-bit value. `v_not_b32` as VOP3A."""
v_or_b32_e64 = _form79
"""Gives the bitwise OR of two 32-bit values. `v_or_b32` as VOP3A."""
v_perm_b32 = _form76
"""Picks four bytes from the eight of two registers. A byte may also be 0x00, 0xff or copies of a sign bit. It reads exec. Format: VOP3A."""
v_perm_b32_e64 = _form76
"""Picks four bytes from the eight of two registers. A byte may also be 0x00, 0xff or copies of a sign bit. Same as `v_perm_b32`."""
v_qsad_pk_u16_u8 = _form244
"""Does `v_sad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. It reads exec. Format: VOP3A."""
v_qsad_pk_u16_u8_e64 = _form244
"""Does `v_sad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. Same as `v_qsad_pk_u16_u8`."""
v_rcp_f16_e64 = _form85
"""Approximates the reciprocal of a half-precision float. `v_rcp_f16` as VOP3A."""
v_rcp_f32_e64 = _form85
"""Approximates the reciprocal of a single-precision float. `v_rcp_f32` as VOP3A."""
v_rcp_f64_e64 = _form134
"""Approximates the reciprocal of a double-precision float. `v_rcp_f64` as VOP3A."""
v_rcp_iflag_f32_e64 = _form85
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. `v_rcp_iflag_f32` as VOP3A."""
v_rndne_f16_e64 = _form85
"""Rounds a half-precision float to the nearest whole number, with ties to even. `v_rndne_f16` as VOP3A."""
v_rndne_f32_e64 = _form85
"""Rounds a single-precision float to the nearest whole number, with ties to even. `v_rndne_f32` as VOP3A."""
v_rndne_f64_e64 = _form134
"""Rounds a double-precision float to the nearest whole number, with ties to even. `v_rndne_f64` as VOP3A."""
v_rsq_f16_e64 = _form85
"""Approximates the reciprocal of the square root of a half-precision float. `v_rsq_f16` as VOP3A."""
v_rsq_f32_e64 = _form85
"""Approximates the reciprocal of the square root of a single-precision float. `v_rsq_f32` as VOP3A."""
v_rsq_f64_e64 = _form134
"""Approximates the reciprocal of the square root of a double-precision float. `v_rsq_f64` as VOP3A."""
v_sad_hi_u8 = _form242
"""Adds the sum of the absolute differences of two registers' bytes to a third's high half. It reads exec. Format: VOP3A."""
v_sad_hi_u8_e64 = _form242
"""Adds the sum of the absolute differences of two registers' bytes to a third's high half. Same as `v_sad_hi_u8`."""
v_sad_u16 = _form242
"""Adds the sum of the absolute differences of two registers' unsigned 16-bit integers to a third source. It reads exec. Format: VOP3A."""
v_sad_u16_e64 = _form242
"""Adds the sum of the absolute differences of two registers' unsigned 16-bit integers to a third source. Same as `v_sad_u16`."""
v_sad_u32 = _form242
"""Adds the absolute difference of two unsigned 32-bit integers to a third. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_sad_u32_e64 = _form242
"""Adds the absolute difference of two unsigned 32-bit integers to a third. Same as `v_sad_u32`."""
v_sad_u8 = _form242
"""Adds the sum of the absolute differences of two registers' unsigned 8-bit integers to a third source. It reads exec. Format: VOP3A."""
v_sad_u8_e64 = _form242
"""Adds the sum of the absolute differences of two registers' unsigned 8-bit integers to a third source. Same as `v_sad_u8`."""
v_sin_f16_e64 = _form85
"""Approximates the sine of a half-precision float, which counts whole turns. `v_sin_f16` as VOP3A."""
v_sin_f32_e64 = _form85
"""Approximates the sine of a single-precision float, which counts whole turns. `v_sin_f32` as VOP3A."""
v_sqrt_f16_e64 = _form85
"""Approximates the square root of a half-precision float. `v_sqrt_f16` as VOP3A."""
v_sqrt_f32_e64 = _form85
"""Approximates the square root of a single-precision float. `v_sqrt_f32` as VOP3A."""
v_sqrt_f64_e64 = _form134
"""Approximates the square root of a double-precision float. `v_sqrt_f64` as VOP3A."""
v_sub_f16_e64 = _form69
"""Subtracts the second of two half-precision floats from the first. `v_sub_f16` as VOP3A."""
v_sub_f32_e64 = _form69
"""Subtracts the second of two single-precision floats from the first. `v_sub_f32` as VOP3A."""
v_sub_u16_e32 = _form78
"""Subtracts the second of two unsigned 16-bit integers from the first. `v_sub_u16` as VOP2."""
v_sub_u16_e64 = _form192
"""Subtracts the second of two unsigned 16-bit integers from the first. `v_sub_u16` as VOP3A."""
v_subrev_f16_e64 = _form69
"""Subtracts the first of two half-precision floats from the second. `v_subrev_f16` as VOP3A."""
v_subrev_f32_e64 = _form69
"""Subtracts the first of two single-precision floats from the second. `v_subrev_f32` as VOP3A."""
v_subrev_u16_e32 = _form78
"""Subtracts the first of two unsigned 16-bit integers from the second. `v_subrev_u16` as VOP2."""
v_subrev_u16_e64 = _form192
"""Subtracts the first of two unsigned 16-bit integers from the second. `v_subrev_u16` as VOP3A."""
v_trig_preop_f64 = _form139
"""Gives a 53-bit part of 2/pi, with which a large angle is brought into range. It reads exec and mode. Format: VOP3A."""
v_trunc_f16_e64 = _form85
"""Rounds a half-precision float toward zero, to a whole number. `v_trunc_f16` as VOP3A."""
v_trunc_f32_e64 = _form85
"""Rounds a single-precision float toward zero, to a whole number. `v_trunc_f32` as VOP3A."""
v_trunc_f64_e64 = _form134
"""Rounds a double-precision float toward zero, to a whole number. `v_trunc_f64` as VOP3A."""
v_writelane_b32 = _form247
"""Copies a scalar value into one lane. `(writelane i32:$src0, i32:$src1, i32:$old)` Format: VOP3A."""
v_writelane_b32_e32 = _form247
"""Copies a scalar value into one lane. Same as `v_writelane_b32`."""
v_xor_b32_e64 = _form79
"""Gives the bitwise XOR of two 32-bit values. `v_xor_b32` as VOP3A."""
