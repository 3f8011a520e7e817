"""The instructions and registers of gfx950. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from ._shared.gfx908_to_gfx9_4_generic_2 import _AISrc_128, _AReg_128, _AV_64
from ._shared.gfx600_to_gfx9_4_generic import _SReg_128, _SS_32, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_abs_neg, _form78, _form84
from ._shared.gfx90a_to_gfx9_4_generic import _VISrc_128
from ._shared.gfx90a_to_gfx9_4_generic_3 import _VReg_64_abs_neg
from ._shared.gfx600_to_gfx9_4_generic_7 import _form106, _form69, _form82, _form85
from ._shared.gfx900_to_gfx9_4_generic_4 import _form296, _form298
from ._shared.gfx900_to_gfx9_4_generic_7 import _form320
from ._shared.gfx900_to_gfx9_4_generic import _form321
from ._shared.gfx90a_to_gfx9_4_generic_4 import _form347, _form384, _form389, _form390, _form391, _form392, _form406, _form414
from ._shared.gfx942_to_gfx9_4_generic_2 import _form420, _form436, _form457
from ._shared.gfx942_to_gfx950 import _form448, _form451
from ._shared.gfx950_to_gfx1251 import _form473
from ._shared.gfx600_to_gfx9_4_generic import *
from ._shared.gfx600_to_gfx9_4_generic_ import *
from ._shared.gfx600_to_gfx9_4_generic_2 import *
from ._shared.gfx600_to_gfx9_4_generic_3 import *
from ._shared.gfx600_to_gfx9_4_generic_4 import *
from ._shared.gfx600_to_gfx9_4_generic_7 import *
from ._shared.gfx700_to_gfx9_4_generic import *
from ._shared.gfx700_to_gfx9_4_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx9_4_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic_3 import *
from ._shared.gfx801_to_gfx9_4_generic_4 import *
from ._shared.gfx900_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic_ import *
from ._shared.gfx900_to_gfx9_4_generic_2 import *
from ._shared.gfx900_to_gfx9_4_generic_3 import *
from ._shared.gfx900_to_gfx9_4_generic_4 import *
from ._shared.gfx900_to_gfx9_4_generic_7 import *
from ._shared.gfx904_to_gfx9_4_generic import *
from ._shared.gfx906_to_gfx9_4_generic import *
from ._shared.gfx906_to_gfx9_4_generic_ import *
from ._shared.gfx906_to_gfx9_4_generic_2 import *
from ._shared.gfx908_to_gfx9_4_generic import *
from ._shared.gfx908_to_gfx9_4_generic_ import *
from ._shared.gfx908_to_gfx9_4_generic_2 import *
from ._shared.gfx90a_to_gfx9_4_generic_2 import *
from ._shared.gfx90a_to_gfx9_4_generic_4 import *
from ._shared.gfx942_to_gfx950 import *
from ._shared.gfx942_to_gfx9_4_generic import *
from ._shared.gfx942_to_gfx1251 import *
from ._shared.gfx942_to_gfx9_4_generic_ import *
from ._shared.gfx942_to_gfx9_4_generic_2 import *
from ._shared.gfx950_to_gfx1251 import *
@overload
def _form458(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form458(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form458(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form458(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form458(off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form458(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form458(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form458(vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
def _form459(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form460(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, bitop3: int = ..., op_sel: Sequence[int] = ...) -> Inst: ...
def _form461(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, bitop3: int = ...) -> Inst: ...
def _form462(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VS_32 | float, /) -> Inst: ...
def _form463(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form464(vdst: _VReg_64, src0: _VReg_64, src1: _VS_32 | float, /) -> Inst: ...
def _form465(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form466(vdst: _VReg_64, src0: _VS_32 | float, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form467(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form468(vdst: _VReg_64, src0: _VReg_64, src1: _VS_32 | float, src2: _VS_32 | float, /) -> Inst: ...
def _form469(vdst: _VGPR_32, src0: _VReg_64_abs_neg, src1: _VS_32 | float, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form470(vdst: _AReg_128, src0: _AV_64, src1: _AV_64, src2: _AISrc_128 | float, /, *, cbsz: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form470(vdst: _VReg_64, src0: _AV_64, src1: _AV_64, src2: _VISrc_128 | float, /, *, cbsz: int = ..., blgp: int = ...) -> Inst: ...
def _form471(src0: _VS_32 | float, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ...) -> Inst: ...
@overload
def _form472(vdst: _AReg_128, src0: _AV_64, src1: _AV_64, src2: _AISrc_128 | float, scale_src0: _VGPR_32, scale_src1: _VGPR_32, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., cbsz: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form472(vdst: _VReg_64, src0: _AV_64, src1: _AV_64, src2: _VISrc_128 | float, scale_src0: _VGPR_32, scale_src1: _VGPR_32, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., cbsz: int = ..., blgp: int = ...) -> Inst: ...
buffer_atomic_pk_add_bf16 = _form420
"""Adds to each of two bf16 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_load_dwordx3 = _form458
"""Loads three words from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx4 = _form458
"""Loads four words from a buffer. It loads; reads exec. Format: MUBUF8."""
ds_read_b64_tr_b16 = _form347
"""Loads a tile of 16-bit values, transposed, from the data share. It loads; reads exec. Format: DS8."""
ds_read_b64_tr_b4 = _form347
"""Loads a tile of 4-bit values, transposed, from the data share. It loads; reads exec. Format: DS8."""
ds_read_b64_tr_b8 = _form347
"""Loads a tile of bytes, transposed, from the data share. It loads; reads exec. Format: DS8."""
ds_read_b96_tr_b6 = _form347
"""Loads a tile of 6-bit values, transposed, from the data share. It loads; reads exec. Format: DS8."""
global_load_lds_dwordx3 = _form436
"""Copies three words from global memory to the data share, at m0. It loads; stores; reads exec and m0. Format: FLAT940."""
global_load_lds_dwordx4 = _form436
"""Copies four words from global memory to the data share, at m0. It loads; stores; reads exec and m0. Format: FLAT940."""
v_ashr_pk_i8_i32 = _form459
"""Shifts two signed 32-bit integers right, saturates them to signed 8-bit integers, and packs those. It reads exec. Format: VOP3A."""
v_ashr_pk_i8_i32_e64 = _form459
"""Shifts two signed 32-bit integers right, saturates them to signed 8-bit integers, and packs those. Same as `v_ashr_pk_i8_i32`."""
v_ashr_pk_u8_i32 = _form459
"""Shifts two signed 32-bit integers right, saturates them to unsigned 8-bit integers, and packs those. It reads exec. Format: VOP3A."""
v_ashr_pk_u8_i32_e64 = _form459
"""Shifts two signed 32-bit integers right, saturates them to unsigned 8-bit integers, and packs those. Same as `v_ashr_pk_u8_i32`."""
v_bitop3_b16 = _form460
"""Applies any function of three bits, given as its truth table, to three 16-bit values. It reads exec. Format: VOP3A."""
v_bitop3_b16_e64 = _form460
"""Applies any function of three bits, given as its truth table, to three 16-bit values. Same as `v_bitop3_b16`."""
v_bitop3_b32 = _form461
"""Applies any function of three bits, given as its truth table, to three 32-bit values. It reads exec. Format: VOP3A."""
v_bitop3_b32_e64 = _form461
"""Applies any function of three bits, given as its truth table, to three 32-bit values. Same as `v_bitop3_b32`."""
v_cvt_f32_bf16 = _form391
"""Converts a bfloat16 value to a single-precision float. `(fpextend bf16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_bf16_dpp = _form392
"""Converts a bfloat16 value to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_bf16` as ShortDPP."""
v_cvt_f32_bf16_e32 = _form84
"""Converts a bfloat16 value to a single-precision float. `v_cvt_f32_bf16` as VOP1."""
v_cvt_f32_bf16_e64 = _form85
"""Converts a bfloat16 value to a single-precision float. `v_cvt_f32_bf16` as VOP3A."""
v_cvt_f32_bf16_sdwa = _form298
"""Converts a bfloat16 value to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_bf16` as SDWAWord."""
v_cvt_pk_bf16_f32 = _form69
"""Converts two single-precision floats to packed bfloat16 values. `(build_vector (fpround f32:$src0), (fpround f32:$src1))` It reads exec and mode. Format: VOP3A."""
v_cvt_pk_bf16_f32_e64 = _form69
"""Converts two single-precision floats to packed bfloat16 values. Same as `v_cvt_pk_bf16_f32`."""
v_cvt_pk_f16_f32 = _form69
"""Converts two single-precision floats to packed half-precision floats. `(build_vector (fpround f32:$src0), (fpround f32:$src1))` It reads exec and mode. Format: VOP3A."""
v_cvt_pk_f16_f32_e64 = _form69
"""Converts two single-precision floats to packed half-precision floats. Same as `v_cvt_pk_f16_f32`."""
v_cvt_scalef32_2xpk16_bf6_f32 = _form462
"""Converts two sets of sixteen single-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_2xpk16_bf6_f32_e64 = _form462
"""Converts two sets of sixteen single-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. Same as `v_cvt_scalef32_2xpk16_bf6_f32`."""
v_cvt_scalef32_2xpk16_fp6_f32 = _form462
"""Converts two sets of sixteen single-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_2xpk16_fp6_f32_e64 = _form462
"""Converts two sets of sixteen single-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. Same as `v_cvt_scalef32_2xpk16_fp6_f32`."""
v_cvt_scalef32_f16_bf8 = _form463
"""Converts an 8-bit float (E5M2) to a half-precision float, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_f16_bf8_e64 = _form463
"""Converts an 8-bit float (E5M2) to a half-precision float, multiplied by a scale. Same as `v_cvt_scalef32_f16_bf8`."""
v_cvt_scalef32_f16_fp8 = _form463
"""Converts an 8-bit float (E4M3) to a half-precision float, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_f16_fp8_e64 = _form463
"""Converts an 8-bit float (E4M3) to a half-precision float, multiplied by a scale. Same as `v_cvt_scalef32_f16_fp8`."""
v_cvt_scalef32_f32_bf8 = _form463
"""Converts an 8-bit float (E5M2) to a single-precision float, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_f32_bf8_e64 = _form463
"""Converts an 8-bit float (E5M2) to a single-precision float, multiplied by a scale. Same as `v_cvt_scalef32_f32_bf8`."""
v_cvt_scalef32_f32_fp8 = _form463
"""Converts an 8-bit float (E4M3) to a single-precision float, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_f32_fp8_e64 = _form463
"""Converts an 8-bit float (E4M3) to a single-precision float, multiplied by a scale. Same as `v_cvt_scalef32_f32_fp8`."""
v_cvt_scalef32_pk32_bf16_bf6 = _form464
"""Converts thirty-two 6-bit floats (E3M2) to packed bfloat16 values, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_bf16_bf6_e64 = _form464
"""Converts thirty-two 6-bit floats (E3M2) to packed bfloat16 values, multiplied by a scale. Same as `v_cvt_scalef32_pk32_bf16_bf6`."""
v_cvt_scalef32_pk32_bf16_fp6 = _form464
"""Converts thirty-two 6-bit floats (E2M3) to packed bfloat16 values, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_bf16_fp6_e64 = _form464
"""Converts thirty-two 6-bit floats (E2M3) to packed bfloat16 values, multiplied by a scale. Same as `v_cvt_scalef32_pk32_bf16_fp6`."""
v_cvt_scalef32_pk32_bf6_bf16 = _form464
"""Converts thirty-two bfloat16 values to packed 6-bit floats (E3M2), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_bf6_bf16_e64 = _form464
"""Converts thirty-two bfloat16 values to packed 6-bit floats (E3M2), after dividing by a scale. Same as `v_cvt_scalef32_pk32_bf6_bf16`."""
v_cvt_scalef32_pk32_bf6_f16 = _form464
"""Converts thirty-two half-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_bf6_f16_e64 = _form464
"""Converts thirty-two half-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. Same as `v_cvt_scalef32_pk32_bf6_f16`."""
v_cvt_scalef32_pk32_f16_bf6 = _form464
"""Converts thirty-two 6-bit floats (E3M2) to packed half-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_f16_bf6_e64 = _form464
"""Converts thirty-two 6-bit floats (E3M2) to packed half-precision floats, multiplied by a scale. Same as `v_cvt_scalef32_pk32_f16_bf6`."""
v_cvt_scalef32_pk32_f16_fp6 = _form464
"""Converts thirty-two 6-bit floats (E2M3) to packed half-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_f16_fp6_e64 = _form464
"""Converts thirty-two 6-bit floats (E2M3) to packed half-precision floats, multiplied by a scale. Same as `v_cvt_scalef32_pk32_f16_fp6`."""
v_cvt_scalef32_pk32_f32_bf6 = _form464
"""Converts thirty-two 6-bit floats (E3M2) to packed single-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_f32_bf6_e64 = _form464
"""Converts thirty-two 6-bit floats (E3M2) to packed single-precision floats, multiplied by a scale. Same as `v_cvt_scalef32_pk32_f32_bf6`."""
v_cvt_scalef32_pk32_f32_fp6 = _form464
"""Converts thirty-two 6-bit floats (E2M3) to packed single-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_f32_fp6_e64 = _form464
"""Converts thirty-two 6-bit floats (E2M3) to packed single-precision floats, multiplied by a scale. Same as `v_cvt_scalef32_pk32_f32_fp6`."""
v_cvt_scalef32_pk32_fp6_bf16 = _form464
"""Converts thirty-two bfloat16 values to packed 6-bit floats (E2M3), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_fp6_bf16_e64 = _form464
"""Converts thirty-two bfloat16 values to packed 6-bit floats (E2M3), after dividing by a scale. Same as `v_cvt_scalef32_pk32_fp6_bf16`."""
v_cvt_scalef32_pk32_fp6_f16 = _form464
"""Converts thirty-two half-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_fp6_f16_e64 = _form464
"""Converts thirty-two half-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. Same as `v_cvt_scalef32_pk32_fp6_f16`."""
v_cvt_scalef32_pk_bf16_bf8 = _form463
"""Converts two 8-bit floats (E5M2) to packed bfloat16 values, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_bf16_bf8_e64 = _form463
"""Converts two 8-bit floats (E5M2) to packed bfloat16 values, multiplied by a scale. Same as `v_cvt_scalef32_pk_bf16_bf8`."""
v_cvt_scalef32_pk_bf16_fp4 = _form463
"""Converts two 4-bit floats (E2M1) to packed bfloat16 values, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_bf16_fp4_e64 = _form463
"""Converts two 4-bit floats (E2M1) to packed bfloat16 values, multiplied by a scale. Same as `v_cvt_scalef32_pk_bf16_fp4`."""
v_cvt_scalef32_pk_bf16_fp8 = _form463
"""Converts two 8-bit floats (E4M3) to packed bfloat16 values, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_bf16_fp8_e64 = _form463
"""Converts two 8-bit floats (E4M3) to packed bfloat16 values, multiplied by a scale. Same as `v_cvt_scalef32_pk_bf16_fp8`."""
v_cvt_scalef32_pk_bf8_bf16 = _form448
"""Converts two bfloat16 values to packed 8-bit floats (E5M2), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_bf8_bf16_e64 = _form448
"""Converts two bfloat16 values to packed 8-bit floats (E5M2), after dividing by a scale. Same as `v_cvt_scalef32_pk_bf8_bf16`."""
v_cvt_scalef32_pk_bf8_f16 = _form448
"""Converts two half-precision floats to packed 8-bit floats (E5M2), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_bf8_f16_e64 = _form448
"""Converts two half-precision floats to packed 8-bit floats (E5M2), after dividing by a scale. Same as `v_cvt_scalef32_pk_bf8_f16`."""
v_cvt_scalef32_pk_bf8_f32 = _form465
"""Converts two single-precision floats to packed 8-bit floats (E5M2), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_bf8_f32_e64 = _form465
"""Converts two single-precision floats to packed 8-bit floats (E5M2), after dividing by a scale. Same as `v_cvt_scalef32_pk_bf8_f32`."""
v_cvt_scalef32_pk_f16_bf8 = _form463
"""Converts two 8-bit floats (E5M2) to packed half-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_f16_bf8_e64 = _form463
"""Converts two 8-bit floats (E5M2) to packed half-precision floats, multiplied by a scale. Same as `v_cvt_scalef32_pk_f16_bf8`."""
v_cvt_scalef32_pk_f16_fp4 = _form463
"""Converts two 4-bit floats (E2M1) to packed half-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_f16_fp4_e64 = _form463
"""Converts two 4-bit floats (E2M1) to packed half-precision floats, multiplied by a scale. Same as `v_cvt_scalef32_pk_f16_fp4`."""
v_cvt_scalef32_pk_f16_fp8 = _form463
"""Converts two 8-bit floats (E4M3) to packed half-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_f16_fp8_e64 = _form463
"""Converts two 8-bit floats (E4M3) to packed half-precision floats, multiplied by a scale. Same as `v_cvt_scalef32_pk_f16_fp8`."""
v_cvt_scalef32_pk_f32_bf8 = _form466
"""Converts two 8-bit floats (E5M2) to packed single-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_f32_bf8_e64 = _form466
"""Converts two 8-bit floats (E5M2) to packed single-precision floats, multiplied by a scale. Same as `v_cvt_scalef32_pk_f32_bf8`."""
v_cvt_scalef32_pk_f32_fp4 = _form466
"""Converts two 4-bit floats (E2M1) to packed single-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_f32_fp4_e64 = _form466
"""Converts two 4-bit floats (E2M1) to packed single-precision floats, multiplied by a scale. Same as `v_cvt_scalef32_pk_f32_fp4`."""
v_cvt_scalef32_pk_f32_fp8 = _form466
"""Converts two 8-bit floats (E4M3) to packed single-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_f32_fp8_e64 = _form466
"""Converts two 8-bit floats (E4M3) to packed single-precision floats, multiplied by a scale. Same as `v_cvt_scalef32_pk_f32_fp8`."""
v_cvt_scalef32_pk_fp4_bf16 = _form448
"""Converts two bfloat16 values to packed 4-bit floats (E2M1), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_fp4_bf16_e64 = _form448
"""Converts two bfloat16 values to packed 4-bit floats (E2M1), after dividing by a scale. Same as `v_cvt_scalef32_pk_fp4_bf16`."""
v_cvt_scalef32_pk_fp4_f16 = _form448
"""Converts two half-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_fp4_f16_e64 = _form448
"""Converts two half-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. Same as `v_cvt_scalef32_pk_fp4_f16`."""
v_cvt_scalef32_pk_fp4_f32 = _form465
"""Converts two single-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_fp4_f32_e64 = _form465
"""Converts two single-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. Same as `v_cvt_scalef32_pk_fp4_f32`."""
v_cvt_scalef32_pk_fp8_bf16 = _form448
"""Converts two bfloat16 values to packed 8-bit floats (E4M3), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_fp8_bf16_e64 = _form448
"""Converts two bfloat16 values to packed 8-bit floats (E4M3), after dividing by a scale. Same as `v_cvt_scalef32_pk_fp8_bf16`."""
v_cvt_scalef32_pk_fp8_f16 = _form448
"""Converts two half-precision floats to packed 8-bit floats (E4M3), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_fp8_f16_e64 = _form448
"""Converts two half-precision floats to packed 8-bit floats (E4M3), after dividing by a scale. Same as `v_cvt_scalef32_pk_fp8_f16`."""
v_cvt_scalef32_pk_fp8_f32 = _form465
"""Converts two single-precision floats to packed 8-bit floats (E4M3), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_fp8_f32_e64 = _form465
"""Converts two single-precision floats to packed 8-bit floats (E4M3), after dividing by a scale. Same as `v_cvt_scalef32_pk_fp8_f32`."""
v_cvt_scalef32_sr_bf8_bf16 = _form467
"""Converts a bfloat16 value to an 8-bit float (E5M2), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_bf8_bf16_e64 = _form467
"""Converts a bfloat16 value to an 8-bit float (E5M2), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_bf8_bf16`."""
v_cvt_scalef32_sr_bf8_f16 = _form467
"""Converts a half-precision float to an 8-bit float (E5M2), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_bf8_f16_e64 = _form467
"""Converts a half-precision float to an 8-bit float (E5M2), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_bf8_f16`."""
v_cvt_scalef32_sr_bf8_f32 = _form467
"""Converts a single-precision float to an 8-bit float (E5M2), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_bf8_f32_e64 = _form467
"""Converts a single-precision float to an 8-bit float (E5M2), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_bf8_f32`."""
v_cvt_scalef32_sr_fp8_bf16 = _form467
"""Converts a bfloat16 value to an 8-bit float (E4M3), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_fp8_bf16_e64 = _form467
"""Converts a bfloat16 value to an 8-bit float (E4M3), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_fp8_bf16`."""
v_cvt_scalef32_sr_fp8_f16 = _form467
"""Converts a half-precision float to an 8-bit float (E4M3), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_fp8_f16_e64 = _form467
"""Converts a half-precision float to an 8-bit float (E4M3), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_fp8_f16`."""
v_cvt_scalef32_sr_fp8_f32 = _form467
"""Converts a single-precision float to an 8-bit float (E4M3), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_fp8_f32_e64 = _form467
"""Converts a single-precision float to an 8-bit float (E4M3), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_fp8_f32`."""
v_cvt_scalef32_sr_pk32_bf6_bf16 = _form468
"""Converts thirty-two bfloat16 values to packed 6-bit floats (E3M2), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk32_bf6_bf16_e64 = _form468
"""Converts thirty-two bfloat16 values to packed 6-bit floats (E3M2), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk32_bf6_bf16`."""
v_cvt_scalef32_sr_pk32_bf6_f16 = _form468
"""Converts thirty-two half-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk32_bf6_f16_e64 = _form468
"""Converts thirty-two half-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk32_bf6_f16`."""
v_cvt_scalef32_sr_pk32_bf6_f32 = _form468
"""Converts thirty-two single-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk32_bf6_f32_e64 = _form468
"""Converts thirty-two single-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk32_bf6_f32`."""
v_cvt_scalef32_sr_pk32_fp6_bf16 = _form468
"""Converts thirty-two bfloat16 values to packed 6-bit floats (E2M3), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk32_fp6_bf16_e64 = _form468
"""Converts thirty-two bfloat16 values to packed 6-bit floats (E2M3), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk32_fp6_bf16`."""
v_cvt_scalef32_sr_pk32_fp6_f16 = _form468
"""Converts thirty-two half-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk32_fp6_f16_e64 = _form468
"""Converts thirty-two half-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk32_fp6_f16`."""
v_cvt_scalef32_sr_pk32_fp6_f32 = _form468
"""Converts thirty-two single-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk32_fp6_f32_e64 = _form468
"""Converts thirty-two single-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk32_fp6_f32`."""
v_cvt_scalef32_sr_pk_fp4_bf16 = _form467
"""Converts two bfloat16 values to packed 4-bit floats (E2M1), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk_fp4_bf16_e64 = _form467
"""Converts two bfloat16 values to packed 4-bit floats (E2M1), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk_fp4_bf16`."""
v_cvt_scalef32_sr_pk_fp4_f16 = _form467
"""Converts two half-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk_fp4_f16_e64 = _form467
"""Converts two half-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk_fp4_f16`."""
v_cvt_scalef32_sr_pk_fp4_f32 = _form469
"""Converts two single-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk_fp4_f32_e64 = _form469
"""Converts two single-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk_fp4_f32`."""
v_cvt_sr_bf16_f32 = _form451
"""Converts a single-precision float to a bfloat16 value. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_sr_bf16_f32_e64 = _form451
"""Converts a single-precision float to a bfloat16 value. Random bits in another source decide the rounding. Same as `v_cvt_sr_bf16_f32`."""
v_cvt_sr_f16_f32 = _form451
"""Converts a single-precision float to a half-precision float. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_sr_f16_f32_e64 = _form451
"""Converts a single-precision float to a half-precision float. Random bits in another source decide the rounding. Same as `v_cvt_sr_f16_f32`."""
v_dot2_f32_bf16 = _form320
"""Adds the products of two pairs of bfloat16 values to a single-precision float. It reads exec and mode. Format: VOP3P."""
v_dot2_f32_bf16_e64 = _form320
"""Adds the products of two pairs of bfloat16 values to a single-precision float. Same as `v_dot2_f32_bf16`."""
v_dot2c_f32_bf16 = _form406
"""Adds the products of two pairs of bfloat16 values to the result's old value, a single-precision float. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_dot2c_f32_bf16_dpp = _form384
"""Adds the products of two pairs of bfloat16 values to the result's old value, a single-precision float. Its first source comes from another lane (DPP). `v_dot2c_f32_bf16` as ShortDPP."""
v_dot2c_f32_bf16_e32 = _form78
"""Adds the products of two pairs of bfloat16 values to the result's old value, a single-precision float. `v_dot2c_f32_bf16` as VOP2."""
v_dot2c_f32_bf16_e64 = _form69
"""Adds the products of two pairs of bfloat16 values to the result's old value, a single-precision float. `v_dot2c_f32_bf16` as VOP3A."""
v_maximum3_f32 = _form106
"""Gives the greatest of three single-precision floats. Any NaN gives NaN. `(fmaximum (fmaximum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_maximum3_f32_e64 = _form106
"""Gives the greatest of three single-precision floats. Any NaN gives NaN. Same as `v_maximum3_f32`."""
v_mfma_f32_16x16x128_f8f6f4 = _form470
"""Multiplies a matrix of 16x128 by one of 128x16, of floats of 8, 6 or 4 bits, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x128_f8f6f4_e64 = _form470
"""Multiplies a matrix of 16x128 by one of 128x16, of floats of 8, 6 or 4 bits, and adds one of f32. Same as `v_mfma_f32_16x16x128_f8f6f4`."""
v_mfma_f32_16x16x32_bf16 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_bf16_e64 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of f32. Same as `v_mfma_f32_16x16x32_bf16`."""
v_mfma_f32_16x16x32_f16 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_f16_e64 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f32. Same as `v_mfma_f32_16x16x32_f16`."""
v_mfma_f32_16x16x32bf16 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of f32. Same as `v_mfma_f32_16x16x32_bf16`."""
v_mfma_f32_16x16x32bf16_e64 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of f32. Same as `v_mfma_f32_16x16x32_bf16`."""
v_mfma_f32_16x16x32f16 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f32. Same as `v_mfma_f32_16x16x32_f16`."""
v_mfma_f32_16x16x32f16_e64 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f32. Same as `v_mfma_f32_16x16x32_f16`."""
v_mfma_f32_32x32x16_bf16 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of bf16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_bf16_e64 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of bf16, and adds one of f32. Same as `v_mfma_f32_32x32x16_bf16`."""
v_mfma_f32_32x32x16_f16 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of f16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_f16_e64 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of f16, and adds one of f32. Same as `v_mfma_f32_32x32x16_f16`."""
v_mfma_f32_32x32x16bf16 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of bf16, and adds one of f32. Same as `v_mfma_f32_32x32x16_bf16`."""
v_mfma_f32_32x32x16bf16_e64 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of bf16, and adds one of f32. Same as `v_mfma_f32_32x32x16_bf16`."""
v_mfma_f32_32x32x16f16 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of f16, and adds one of f32. Same as `v_mfma_f32_32x32x16_f16`."""
v_mfma_f32_32x32x16f16_e64 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of f16, and adds one of f32. Same as `v_mfma_f32_32x32x16_f16`."""
v_mfma_f32_32x32x64_f8f6f4 = _form470
"""Multiplies a matrix of 32x64 by one of 64x32, of floats of 8, 6 or 4 bits, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x64_f8f6f4_e64 = _form470
"""Multiplies a matrix of 32x64 by one of 64x32, of floats of 8, 6 or 4 bits, and adds one of f32. Same as `v_mfma_f32_32x32x64_f8f6f4`."""
v_mfma_i32_16x16x64_i8 = _form414
"""Multiplies a matrix of 16x64 by one of 64x16, of i8, and adds one of i32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_16x16x64_i8_e64 = _form414
"""Multiplies a matrix of 16x64 by one of 64x16, of i8, and adds one of i32. Same as `v_mfma_i32_16x16x64_i8`."""
v_mfma_i32_16x16x64i8 = _form414
"""Multiplies a matrix of 16x64 by one of 64x16, of i8, and adds one of i32. Same as `v_mfma_i32_16x16x64_i8`."""
v_mfma_i32_16x16x64i8_e64 = _form414
"""Multiplies a matrix of 16x64 by one of 64x16, of i8, and adds one of i32. Same as `v_mfma_i32_16x16x64_i8`."""
v_mfma_i32_32x32x32_i8 = _form414
"""Multiplies a matrix of 32x32 by one of 32x32, of i8, and adds one of i32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_32x32x32_i8_e64 = _form414
"""Multiplies a matrix of 32x32 by one of 32x32, of i8, and adds one of i32. Same as `v_mfma_i32_32x32x32_i8`."""
v_mfma_i32_32x32x32i8 = _form414
"""Multiplies a matrix of 32x32 by one of 32x32, of i8, and adds one of i32. Same as `v_mfma_i32_32x32x32_i8`."""
v_mfma_i32_32x32x32i8_e64 = _form414
"""Multiplies a matrix of 32x32 by one of 32x32, of i8, and adds one of i32. Same as `v_mfma_i32_32x32x32_i8`."""
v_mfma_ld_scale_b32 = _form471
"""Sets the scales of A and B for the product that follows it. op_sel chooses their bytes. It reads exec. Format: VOP3P."""
v_mfma_ld_scale_b32_e64 = _form471
"""Sets the scales of A and B for the product that follows it. op_sel chooses their bytes. Same as `v_mfma_ld_scale_b32`."""
v_mfma_scale_f32_16x16x128_f8f6f4 = _form472
"""Multiplies a matrix of 16x128 by one of 128x16, of floats of 8, 6 or 4 bits, and adds one of f32. Each run of A and of B along K is first multiplied by its own scale. It reads exec and mode. Format: ScaledWords."""
v_mfma_scale_f32_16x16x128_f8f6f4_e64 = _form472
"""Multiplies a matrix of 16x128 by one of 128x16, of floats of 8, 6 or 4 bits, and adds one of f32. Each run of A and of B along K is first multiplied by its own scale. Same as `v_mfma_scale_f32_16x16x128_f8f6f4`."""
v_mfma_scale_f32_32x32x64_f8f6f4 = _form472
"""Multiplies a matrix of 32x64 by one of 64x32, of floats of 8, 6 or 4 bits, and adds one of f32. Each run of A and of B along K is first multiplied by its own scale. It reads exec and mode. Format: ScaledWords."""
v_mfma_scale_f32_32x32x64_f8f6f4_e64 = _form472
"""Multiplies a matrix of 32x64 by one of 64x32, of floats of 8, 6 or 4 bits, and adds one of f32. Each run of A and of B along K is first multiplied by its own scale. Same as `v_mfma_scale_f32_32x32x64_f8f6f4`."""
v_minimum3_f32 = _form106
"""Gives the least of three single-precision floats. Any NaN gives NaN. `(fminimum (fminimum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_minimum3_f32_e64 = _form106
"""Gives the least of three single-precision floats. Any NaN gives NaN. Same as `v_minimum3_f32`."""
v_permlane32_swap_b32 = _form473
"""Exchanges one VGPR's upper half with another's lower. It reads exec. Format: VOP1, VOP3A."""
v_permlane32_swap_b32_e32 = _form321
"""Exchanges one VGPR's upper half with another's lower. `v_permlane32_swap_b32` as VOP1."""
v_permlane32_swap_b32_e64 = _form473
"""Exchanges one VGPR's upper half with another's lower. `v_permlane32_swap_b32` as VOP3A."""
v_pk_maximum3_f16 = _form320
"""Gives the greatest of three half-precision floats. Any NaN gives NaN. It does so in both halves of its operands. `(fmaximum (fmaximum<one_use=1> v2f16:$src0, v2f16:$src1), v2f16:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_maximum3_f16_e64 = _form320
"""Gives the greatest of three half-precision floats. Any NaN gives NaN. It does so in both halves of its operands. Same as `v_pk_maximum3_f16`."""
v_pk_minimum3_f16 = _form320
"""Gives the least of three half-precision floats. Any NaN gives NaN. It does so in both halves of its operands. `(fminimum (fminimum<one_use=1> v2f16:$src0, v2f16:$src1), v2f16:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_minimum3_f16_e64 = _form320
"""Gives the least of three half-precision floats. Any NaN gives NaN. It does so in both halves of its operands. Same as `v_pk_minimum3_f16`."""
v_prng_b32 = _form389
"""Gives the next number of a pseudo-random sequence. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_prng_b32_dpp = _form390
"""Gives the next number of a pseudo-random sequence. Its first source comes from another lane (DPP). `v_prng_b32` as ShortDPP."""
v_prng_b32_e64 = _form82
"""Gives the next number of a pseudo-random sequence. `v_prng_b32` as VOP3A."""
v_prng_b32_sdwa = _form296
"""Gives the next number of a pseudo-random sequence. Its operands may be single bytes or halves of registers (SDWA). `v_prng_b32` as SDWAWord."""
v_smfmac_f32_16x16x128_bf8_bf8 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x128_bf8_bf8_e64 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_bf8_bf8`."""
v_smfmac_f32_16x16x128_bf8_fp8 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x128_bf8_fp8_e64 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_bf8_fp8`."""
v_smfmac_f32_16x16x128_fp8_bf8 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x128_fp8_bf8_e64 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_fp8_bf8`."""
v_smfmac_f32_16x16x128_fp8_fp8 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x128_fp8_fp8_e64 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_fp8_fp8`."""
v_smfmac_f32_16x16x128bf8bf8 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_bf8_bf8`."""
v_smfmac_f32_16x16x128bf8bf8_e64 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_bf8_bf8`."""
v_smfmac_f32_16x16x128bf8fp8 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_bf8_fp8`."""
v_smfmac_f32_16x16x128bf8fp8_e64 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_bf8_fp8`."""
v_smfmac_f32_16x16x128fp8bf8 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_fp8_bf8`."""
v_smfmac_f32_16x16x128fp8bf8_e64 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_fp8_bf8`."""
v_smfmac_f32_16x16x128fp8fp8 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_fp8_fp8`."""
v_smfmac_f32_16x16x128fp8fp8_e64 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_fp8_fp8`."""
v_smfmac_f32_16x16x64_bf16 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_bf16_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_bf16`."""
v_smfmac_f32_16x16x64_f16 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_f16_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_f16`."""
v_smfmac_f32_16x16x64bf16 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_bf16`."""
v_smfmac_f32_16x16x64bf16_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_bf16`."""
v_smfmac_f32_16x16x64f16 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_f16`."""
v_smfmac_f32_16x16x64f16_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_f16`."""
v_smfmac_f32_32x32x32_bf16 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_bf16_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_bf16`."""
v_smfmac_f32_32x32x32_f16 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_f16_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_f16`."""
v_smfmac_f32_32x32x32bf16 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_bf16`."""
v_smfmac_f32_32x32x32bf16_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_bf16`."""
v_smfmac_f32_32x32x32f16 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_f16`."""
v_smfmac_f32_32x32x32f16_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_f16`."""
v_smfmac_f32_32x32x64_bf8_bf8 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x64_bf8_bf8_e64 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_bf8_bf8`."""
v_smfmac_f32_32x32x64_bf8_fp8 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x64_bf8_fp8_e64 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_bf8_fp8`."""
v_smfmac_f32_32x32x64_fp8_bf8 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x64_fp8_bf8_e64 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_fp8_bf8`."""
v_smfmac_f32_32x32x64_fp8_fp8 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x64_fp8_fp8_e64 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_fp8_fp8`."""
v_smfmac_f32_32x32x64bf8bf8 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_bf8_bf8`."""
v_smfmac_f32_32x32x64bf8bf8_e64 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_bf8_bf8`."""
v_smfmac_f32_32x32x64bf8fp8 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_bf8_fp8`."""
v_smfmac_f32_32x32x64bf8fp8_e64 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_bf8_fp8`."""
v_smfmac_f32_32x32x64fp8bf8 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_fp8_bf8`."""
v_smfmac_f32_32x32x64fp8bf8_e64 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_fp8_bf8`."""
v_smfmac_f32_32x32x64fp8fp8 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_fp8_fp8`."""
v_smfmac_f32_32x32x64fp8fp8_e64 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_fp8_fp8`."""
v_smfmac_i32_16x16x128_i8 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_i32_16x16x128_i8_e64 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_16x16x128_i8`."""
v_smfmac_i32_16x16x128i8 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_16x16x128_i8`."""
v_smfmac_i32_16x16x128i8_e64 = _form457
"""Multiplies a matrix of 16x128 by one of 128x16, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_16x16x128_i8`."""
v_smfmac_i32_32x32x64_i8 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_i32_32x32x64_i8_e64 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_32x32x64_i8`."""
v_smfmac_i32_32x32x64i8 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_32x32x64_i8`."""
v_smfmac_i32_32x32x64i8_e64 = _form457
"""Multiplies a matrix of 32x64 by one of 64x32, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_32x32x64_i8`."""
