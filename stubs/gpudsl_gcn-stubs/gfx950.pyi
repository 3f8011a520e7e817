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
"""Two i32 shifted right, and saturated to an i8 each. It reads exec. Format: VOP3A."""
v_ashr_pk_i8_i32_e64 = _form459
"""Two i32 shifted right, and saturated to an i8 each. Same as `v_ashr_pk_i8_i32`."""
v_ashr_pk_u8_i32 = _form459
"""Two i32 shifted right, and saturated to a u8 each. It reads exec. Format: VOP3A."""
v_ashr_pk_u8_i32_e64 = _form459
"""Two i32 shifted right, and saturated to a u8 each. Same as `v_ashr_pk_u8_i32`."""
v_bitop3_b16 = _form460
"""Any function of three bits, as a truth table gives it. It reads exec. Format: VOP3A."""
v_bitop3_b16_e64 = _form460
"""Any function of three bits, as a truth table gives it. Same as `v_bitop3_b16`."""
v_bitop3_b32 = _form461
"""Any function of three bits, as a truth table gives it. It reads exec. Format: VOP3A."""
v_bitop3_b32_e64 = _form461
"""Any function of three bits, as a truth table gives it. Same as `v_bitop3_b32`."""
v_cvt_f32_bf16 = _form391
"""As a wider float. `(fpextend bf16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_bf16_dpp = _form392
"""As a wider float. `v_cvt_f32_bf16` as ShortDPP."""
v_cvt_f32_bf16_e32 = _form84
"""As a wider float. `v_cvt_f32_bf16` as VOP1."""
v_cvt_f32_bf16_e64 = _form85
"""As a wider float. `v_cvt_f32_bf16` as VOP3A."""
v_cvt_f32_bf16_sdwa = _form298
"""As a wider float. `v_cvt_f32_bf16` as SDWAWord."""
v_cvt_pk_bf16_f32 = _form69
"""Two f32 as bf16, rounded to the nearest. `(build_vector (fpround f32:$src0), (fpround f32:$src1))` It reads exec and mode. Format: VOP3A."""
v_cvt_pk_bf16_f32_e64 = _form69
"""Two f32 as bf16, rounded to the nearest. Same as `v_cvt_pk_bf16_f32`."""
v_cvt_pk_f16_f32 = _form69
"""Two f32 as f16, rounded to the nearest. `(build_vector (fpround f32:$src0), (fpround f32:$src1))` It reads exec and mode. Format: VOP3A."""
v_cvt_pk_f16_f32_e64 = _form69
"""Two f32 as f16, rounded to the nearest. Same as `v_cvt_pk_f16_f32`."""
v_cvt_scalef32_2xpk16_bf6_f32 = _form462
"""v16f32 and v16f32 divided by a scale, as E3M2. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_2xpk16_bf6_f32_e64 = _form462
"""v16f32 and v16f32 divided by a scale, as E3M2. Same as `v_cvt_scalef32_2xpk16_bf6_f32`."""
v_cvt_scalef32_2xpk16_fp6_f32 = _form462
"""v16f32 and v16f32 divided by a scale, as E2M3. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_2xpk16_fp6_f32_e64 = _form462
"""v16f32 and v16f32 divided by a scale, as E2M3. Same as `v_cvt_scalef32_2xpk16_fp6_f32`."""
v_cvt_scalef32_f16_bf8 = _form463
"""E5M2 times a scale, as f16. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_f16_bf8_e64 = _form463
"""E5M2 times a scale, as f16. Same as `v_cvt_scalef32_f16_bf8`."""
v_cvt_scalef32_f16_fp8 = _form463
"""E4M3 times a scale, as f16. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_f16_fp8_e64 = _form463
"""E4M3 times a scale, as f16. Same as `v_cvt_scalef32_f16_fp8`."""
v_cvt_scalef32_f32_bf8 = _form463
"""E5M2 times a scale, as f32. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_f32_bf8_e64 = _form463
"""E5M2 times a scale, as f32. Same as `v_cvt_scalef32_f32_bf8`."""
v_cvt_scalef32_f32_fp8 = _form463
"""E4M3 times a scale, as f32. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_f32_fp8_e64 = _form463
"""E4M3 times a scale, as f32. Same as `v_cvt_scalef32_f32_fp8`."""
v_cvt_scalef32_pk32_bf16_bf6 = _form464
"""E3M2 times a scale, as v32bf16. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_bf16_bf6_e64 = _form464
"""E3M2 times a scale, as v32bf16. Same as `v_cvt_scalef32_pk32_bf16_bf6`."""
v_cvt_scalef32_pk32_bf16_fp6 = _form464
"""E2M3 times a scale, as v32bf16. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_bf16_fp6_e64 = _form464
"""E2M3 times a scale, as v32bf16. Same as `v_cvt_scalef32_pk32_bf16_fp6`."""
v_cvt_scalef32_pk32_bf6_bf16 = _form464
"""v32bf16 divided by a scale, as E3M2. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_bf6_bf16_e64 = _form464
"""v32bf16 divided by a scale, as E3M2. Same as `v_cvt_scalef32_pk32_bf6_bf16`."""
v_cvt_scalef32_pk32_bf6_f16 = _form464
"""v32f16 divided by a scale, as E3M2. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_bf6_f16_e64 = _form464
"""v32f16 divided by a scale, as E3M2. Same as `v_cvt_scalef32_pk32_bf6_f16`."""
v_cvt_scalef32_pk32_f16_bf6 = _form464
"""E3M2 times a scale, as v32f16. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_f16_bf6_e64 = _form464
"""E3M2 times a scale, as v32f16. Same as `v_cvt_scalef32_pk32_f16_bf6`."""
v_cvt_scalef32_pk32_f16_fp6 = _form464
"""E2M3 times a scale, as v32f16. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_f16_fp6_e64 = _form464
"""E2M3 times a scale, as v32f16. Same as `v_cvt_scalef32_pk32_f16_fp6`."""
v_cvt_scalef32_pk32_f32_bf6 = _form464
"""E3M2 times a scale, as v32f32. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_f32_bf6_e64 = _form464
"""E3M2 times a scale, as v32f32. Same as `v_cvt_scalef32_pk32_f32_bf6`."""
v_cvt_scalef32_pk32_f32_fp6 = _form464
"""E2M3 times a scale, as v32f32. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_f32_fp6_e64 = _form464
"""E2M3 times a scale, as v32f32. Same as `v_cvt_scalef32_pk32_f32_fp6`."""
v_cvt_scalef32_pk32_fp6_bf16 = _form464
"""v32bf16 divided by a scale, as E2M3. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_fp6_bf16_e64 = _form464
"""v32bf16 divided by a scale, as E2M3. Same as `v_cvt_scalef32_pk32_fp6_bf16`."""
v_cvt_scalef32_pk32_fp6_f16 = _form464
"""v32f16 divided by a scale, as E2M3. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk32_fp6_f16_e64 = _form464
"""v32f16 divided by a scale, as E2M3. Same as `v_cvt_scalef32_pk32_fp6_f16`."""
v_cvt_scalef32_pk_bf16_bf8 = _form463
"""E5M2 times a scale, as v2bf16. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_bf16_bf8_e64 = _form463
"""E5M2 times a scale, as v2bf16. Same as `v_cvt_scalef32_pk_bf16_bf8`."""
v_cvt_scalef32_pk_bf16_fp4 = _form463
"""E2M1 times a scale, as v2bf16. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_bf16_fp4_e64 = _form463
"""E2M1 times a scale, as v2bf16. Same as `v_cvt_scalef32_pk_bf16_fp4`."""
v_cvt_scalef32_pk_bf16_fp8 = _form463
"""E4M3 times a scale, as v2bf16. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_bf16_fp8_e64 = _form463
"""E4M3 times a scale, as v2bf16. Same as `v_cvt_scalef32_pk_bf16_fp8`."""
v_cvt_scalef32_pk_bf8_bf16 = _form448
"""v2bf16 divided by a scale, as E5M2. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_bf8_bf16_e64 = _form448
"""v2bf16 divided by a scale, as E5M2. Same as `v_cvt_scalef32_pk_bf8_bf16`."""
v_cvt_scalef32_pk_bf8_f16 = _form448
"""v2f16 divided by a scale, as E5M2. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_bf8_f16_e64 = _form448
"""v2f16 divided by a scale, as E5M2. Same as `v_cvt_scalef32_pk_bf8_f16`."""
v_cvt_scalef32_pk_bf8_f32 = _form465
"""f32 and f32 divided by a scale, as E5M2. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_bf8_f32_e64 = _form465
"""f32 and f32 divided by a scale, as E5M2. Same as `v_cvt_scalef32_pk_bf8_f32`."""
v_cvt_scalef32_pk_f16_bf8 = _form463
"""E5M2 times a scale, as v2f16. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_f16_bf8_e64 = _form463
"""E5M2 times a scale, as v2f16. Same as `v_cvt_scalef32_pk_f16_bf8`."""
v_cvt_scalef32_pk_f16_fp4 = _form463
"""E2M1 times a scale, as v2f16. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_f16_fp4_e64 = _form463
"""E2M1 times a scale, as v2f16. Same as `v_cvt_scalef32_pk_f16_fp4`."""
v_cvt_scalef32_pk_f16_fp8 = _form463
"""E4M3 times a scale, as v2f16. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_f16_fp8_e64 = _form463
"""E4M3 times a scale, as v2f16. Same as `v_cvt_scalef32_pk_f16_fp8`."""
v_cvt_scalef32_pk_f32_bf8 = _form466
"""E5M2 times a scale, as v2f32. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_f32_bf8_e64 = _form466
"""E5M2 times a scale, as v2f32. Same as `v_cvt_scalef32_pk_f32_bf8`."""
v_cvt_scalef32_pk_f32_fp4 = _form466
"""E2M1 times a scale, as v2f32. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_f32_fp4_e64 = _form466
"""E2M1 times a scale, as v2f32. Same as `v_cvt_scalef32_pk_f32_fp4`."""
v_cvt_scalef32_pk_f32_fp8 = _form466
"""E4M3 times a scale, as v2f32. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_f32_fp8_e64 = _form466
"""E4M3 times a scale, as v2f32. Same as `v_cvt_scalef32_pk_f32_fp8`."""
v_cvt_scalef32_pk_fp4_bf16 = _form448
"""v2bf16 divided by a scale, as E2M1. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_fp4_bf16_e64 = _form448
"""v2bf16 divided by a scale, as E2M1. Same as `v_cvt_scalef32_pk_fp4_bf16`."""
v_cvt_scalef32_pk_fp4_f16 = _form448
"""v2f16 divided by a scale, as E2M1. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_fp4_f16_e64 = _form448
"""v2f16 divided by a scale, as E2M1. Same as `v_cvt_scalef32_pk_fp4_f16`."""
v_cvt_scalef32_pk_fp4_f32 = _form465
"""f32 and f32 divided by a scale, as E2M1. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_fp4_f32_e64 = _form465
"""f32 and f32 divided by a scale, as E2M1. Same as `v_cvt_scalef32_pk_fp4_f32`."""
v_cvt_scalef32_pk_fp8_bf16 = _form448
"""v2bf16 divided by a scale, as E4M3. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_fp8_bf16_e64 = _form448
"""v2bf16 divided by a scale, as E4M3. Same as `v_cvt_scalef32_pk_fp8_bf16`."""
v_cvt_scalef32_pk_fp8_f16 = _form448
"""v2f16 divided by a scale, as E4M3. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_fp8_f16_e64 = _form448
"""v2f16 divided by a scale, as E4M3. Same as `v_cvt_scalef32_pk_fp8_f16`."""
v_cvt_scalef32_pk_fp8_f32 = _form465
"""f32 and f32 divided by a scale, as E4M3. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk_fp8_f32_e64 = _form465
"""f32 and f32 divided by a scale, as E4M3. Same as `v_cvt_scalef32_pk_fp8_f32`."""
v_cvt_scalef32_sr_bf8_bf16 = _form467
"""bf16 divided by a scale, as E5M2, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_bf8_bf16_e64 = _form467
"""bf16 divided by a scale, as E5M2, rounded at random. Same as `v_cvt_scalef32_sr_bf8_bf16`."""
v_cvt_scalef32_sr_bf8_f16 = _form467
"""f16 divided by a scale, as E5M2, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_bf8_f16_e64 = _form467
"""f16 divided by a scale, as E5M2, rounded at random. Same as `v_cvt_scalef32_sr_bf8_f16`."""
v_cvt_scalef32_sr_bf8_f32 = _form467
"""f32 divided by a scale, as E5M2, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_bf8_f32_e64 = _form467
"""f32 divided by a scale, as E5M2, rounded at random. Same as `v_cvt_scalef32_sr_bf8_f32`."""
v_cvt_scalef32_sr_fp8_bf16 = _form467
"""bf16 divided by a scale, as E4M3, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_fp8_bf16_e64 = _form467
"""bf16 divided by a scale, as E4M3, rounded at random. Same as `v_cvt_scalef32_sr_fp8_bf16`."""
v_cvt_scalef32_sr_fp8_f16 = _form467
"""f16 divided by a scale, as E4M3, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_fp8_f16_e64 = _form467
"""f16 divided by a scale, as E4M3, rounded at random. Same as `v_cvt_scalef32_sr_fp8_f16`."""
v_cvt_scalef32_sr_fp8_f32 = _form467
"""f32 divided by a scale, as E4M3, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_fp8_f32_e64 = _form467
"""f32 divided by a scale, as E4M3, rounded at random. Same as `v_cvt_scalef32_sr_fp8_f32`."""
v_cvt_scalef32_sr_pk32_bf6_bf16 = _form468
"""v32bf16 divided by a scale, as E3M2, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk32_bf6_bf16_e64 = _form468
"""v32bf16 divided by a scale, as E3M2, rounded at random. Same as `v_cvt_scalef32_sr_pk32_bf6_bf16`."""
v_cvt_scalef32_sr_pk32_bf6_f16 = _form468
"""v32f16 divided by a scale, as E3M2, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk32_bf6_f16_e64 = _form468
"""v32f16 divided by a scale, as E3M2, rounded at random. Same as `v_cvt_scalef32_sr_pk32_bf6_f16`."""
v_cvt_scalef32_sr_pk32_bf6_f32 = _form468
"""v32f32 divided by a scale, as E3M2, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk32_bf6_f32_e64 = _form468
"""v32f32 divided by a scale, as E3M2, rounded at random. Same as `v_cvt_scalef32_sr_pk32_bf6_f32`."""
v_cvt_scalef32_sr_pk32_fp6_bf16 = _form468
"""v32bf16 divided by a scale, as E2M3, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk32_fp6_bf16_e64 = _form468
"""v32bf16 divided by a scale, as E2M3, rounded at random. Same as `v_cvt_scalef32_sr_pk32_fp6_bf16`."""
v_cvt_scalef32_sr_pk32_fp6_f16 = _form468
"""v32f16 divided by a scale, as E2M3, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk32_fp6_f16_e64 = _form468
"""v32f16 divided by a scale, as E2M3, rounded at random. Same as `v_cvt_scalef32_sr_pk32_fp6_f16`."""
v_cvt_scalef32_sr_pk32_fp6_f32 = _form468
"""v32f32 divided by a scale, as E2M3, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk32_fp6_f32_e64 = _form468
"""v32f32 divided by a scale, as E2M3, rounded at random. Same as `v_cvt_scalef32_sr_pk32_fp6_f32`."""
v_cvt_scalef32_sr_pk_fp4_bf16 = _form467
"""v2bf16 divided by a scale, as E2M1, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk_fp4_bf16_e64 = _form467
"""v2bf16 divided by a scale, as E2M1, rounded at random. Same as `v_cvt_scalef32_sr_pk_fp4_bf16`."""
v_cvt_scalef32_sr_pk_fp4_f16 = _form467
"""v2f16 divided by a scale, as E2M1, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk_fp4_f16_e64 = _form467
"""v2f16 divided by a scale, as E2M1, rounded at random. Same as `v_cvt_scalef32_sr_pk_fp4_f16`."""
v_cvt_scalef32_sr_pk_fp4_f32 = _form469
"""v2f32 divided by a scale, as E2M1, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk_fp4_f32_e64 = _form469
"""v2f32 divided by a scale, as E2M1, rounded at random. Same as `v_cvt_scalef32_sr_pk_fp4_f32`."""
v_cvt_sr_bf16_f32 = _form451
"""An f32 as bf16, rounded by random bits. It reads exec and mode. Format: VOP3A."""
v_cvt_sr_bf16_f32_e64 = _form451
"""An f32 as bf16, rounded by random bits. Same as `v_cvt_sr_bf16_f32`."""
v_cvt_sr_f16_f32 = _form451
"""An f32 as f16, rounded by random bits. It reads exec and mode. Format: VOP3A."""
v_cvt_sr_f16_f32_e64 = _form451
"""An f32 as f16, rounded by random bits. Same as `v_cvt_sr_f16_f32`."""
v_dot2_f32_bf16 = _form320
"""The dot product of the parts of two sources, plus the third. It reads exec and mode. Format: VOP3P."""
v_dot2_f32_bf16_e64 = _form320
"""The dot product of the parts of two sources, plus the third. Same as `v_dot2_f32_bf16`."""
v_dot2c_f32_bf16 = _form406
"""A dot product of two bf16. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_dot2c_f32_bf16_dpp = _form384
"""A dot product of two bf16. `v_dot2c_f32_bf16` as ShortDPP."""
v_dot2c_f32_bf16_e32 = _form78
"""A dot product of two bf16. `v_dot2c_f32_bf16` as VOP2."""
v_dot2c_f32_bf16_e64 = _form69
"""A dot product of two bf16. `v_dot2c_f32_bf16` as VOP3A."""
v_maximum3_f32 = _form106
"""The maximum; NaN if either is. Then, with the third source: the maximum; nan if either is. `(fmaximum (fmaximum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_maximum3_f32_e64 = _form106
"""The maximum; NaN if either is. Then, with the third source: the maximum; nan if either is. Same as `v_maximum3_f32`."""
v_mfma_f32_16x16x128_f8f6f4 = _form470
"""A 16x128 matrix times a 128x16 one, of floats of 8, 6 or 4 bits, plus one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x128_f8f6f4_e64 = _form470
"""A 16x128 matrix times a 128x16 one, of floats of 8, 6 or 4 bits, plus one of f32. Same as `v_mfma_f32_16x16x128_f8f6f4`."""
v_mfma_f32_16x16x32_bf16 = _form414
"""A 16x32 matrix times a 32x16 one, of bf16, plus one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_bf16_e64 = _form414
"""A 16x32 matrix times a 32x16 one, of bf16, plus one of f32. Same as `v_mfma_f32_16x16x32_bf16`."""
v_mfma_f32_16x16x32_f16 = _form414
"""A 16x32 matrix times a 32x16 one, of f16, plus one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_f16_e64 = _form414
"""A 16x32 matrix times a 32x16 one, of f16, plus one of f32. Same as `v_mfma_f32_16x16x32_f16`."""
v_mfma_f32_16x16x32bf16 = _form414
"""A 16x32 matrix times a 32x16 one, of bf16, plus one of f32. Same as `v_mfma_f32_16x16x32_bf16`."""
v_mfma_f32_16x16x32bf16_e64 = _form414
"""A 16x32 matrix times a 32x16 one, of bf16, plus one of f32. Same as `v_mfma_f32_16x16x32_bf16`."""
v_mfma_f32_16x16x32f16 = _form414
"""A 16x32 matrix times a 32x16 one, of f16, plus one of f32. Same as `v_mfma_f32_16x16x32_f16`."""
v_mfma_f32_16x16x32f16_e64 = _form414
"""A 16x32 matrix times a 32x16 one, of f16, plus one of f32. Same as `v_mfma_f32_16x16x32_f16`."""
v_mfma_f32_32x32x16_bf16 = _form414
"""A 32x16 matrix times a 16x32 one, of bf16, plus one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_bf16_e64 = _form414
"""A 32x16 matrix times a 16x32 one, of bf16, plus one of f32. Same as `v_mfma_f32_32x32x16_bf16`."""
v_mfma_f32_32x32x16_f16 = _form414
"""A 32x16 matrix times a 16x32 one, of f16, plus one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_f16_e64 = _form414
"""A 32x16 matrix times a 16x32 one, of f16, plus one of f32. Same as `v_mfma_f32_32x32x16_f16`."""
v_mfma_f32_32x32x16bf16 = _form414
"""A 32x16 matrix times a 16x32 one, of bf16, plus one of f32. Same as `v_mfma_f32_32x32x16_bf16`."""
v_mfma_f32_32x32x16bf16_e64 = _form414
"""A 32x16 matrix times a 16x32 one, of bf16, plus one of f32. Same as `v_mfma_f32_32x32x16_bf16`."""
v_mfma_f32_32x32x16f16 = _form414
"""A 32x16 matrix times a 16x32 one, of f16, plus one of f32. Same as `v_mfma_f32_32x32x16_f16`."""
v_mfma_f32_32x32x16f16_e64 = _form414
"""A 32x16 matrix times a 16x32 one, of f16, plus one of f32. Same as `v_mfma_f32_32x32x16_f16`."""
v_mfma_f32_32x32x64_f8f6f4 = _form470
"""A 32x64 matrix times a 64x32 one, of floats of 8, 6 or 4 bits, plus one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x64_f8f6f4_e64 = _form470
"""A 32x64 matrix times a 64x32 one, of floats of 8, 6 or 4 bits, plus one of f32. Same as `v_mfma_f32_32x32x64_f8f6f4`."""
v_mfma_i32_16x16x64_i8 = _form414
"""A 16x64 matrix times a 64x16 one, of i8, plus one of i32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_16x16x64_i8_e64 = _form414
"""A 16x64 matrix times a 64x16 one, of i8, plus one of i32. Same as `v_mfma_i32_16x16x64_i8`."""
v_mfma_i32_16x16x64i8 = _form414
"""A 16x64 matrix times a 64x16 one, of i8, plus one of i32. Same as `v_mfma_i32_16x16x64_i8`."""
v_mfma_i32_16x16x64i8_e64 = _form414
"""A 16x64 matrix times a 64x16 one, of i8, plus one of i32. Same as `v_mfma_i32_16x16x64_i8`."""
v_mfma_i32_32x32x32_i8 = _form414
"""A 32x32 matrix times a 32x32 one, of i8, plus one of i32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_32x32x32_i8_e64 = _form414
"""A 32x32 matrix times a 32x32 one, of i8, plus one of i32. Same as `v_mfma_i32_32x32x32_i8`."""
v_mfma_i32_32x32x32i8 = _form414
"""A 32x32 matrix times a 32x32 one, of i8, plus one of i32. Same as `v_mfma_i32_32x32x32_i8`."""
v_mfma_i32_32x32x32i8_e64 = _form414
"""A 32x32 matrix times a 32x32 one, of i8, plus one of i32. Same as `v_mfma_i32_32x32x32_i8`."""
v_mfma_ld_scale_b32 = _form471
"""Sets the scales of A and B for the product that follows it. op_sel chooses their bytes. It reads exec. Format: VOP3P."""
v_mfma_ld_scale_b32_e64 = _form471
"""Sets the scales of A and B for the product that follows it. op_sel chooses their bytes. Same as `v_mfma_ld_scale_b32`."""
v_mfma_scale_f32_16x16x128_f8f6f4 = _form472
"""A 16x128 matrix times a 128x16 one, of floats of 8, 6 or 4 bits, plus one of f32. Each run of A and of B along K is first multiplied by its own scale. It reads exec and mode. Format: ScaledWords."""
v_mfma_scale_f32_16x16x128_f8f6f4_e64 = _form472
"""A 16x128 matrix times a 128x16 one, of floats of 8, 6 or 4 bits, plus one of f32. Each run of A and of B along K is first multiplied by its own scale. Same as `v_mfma_scale_f32_16x16x128_f8f6f4`."""
v_mfma_scale_f32_32x32x64_f8f6f4 = _form472
"""A 32x64 matrix times a 64x32 one, of floats of 8, 6 or 4 bits, plus one of f32. Each run of A and of B along K is first multiplied by its own scale. It reads exec and mode. Format: ScaledWords."""
v_mfma_scale_f32_32x32x64_f8f6f4_e64 = _form472
"""A 32x64 matrix times a 64x32 one, of floats of 8, 6 or 4 bits, plus one of f32. Each run of A and of B along K is first multiplied by its own scale. Same as `v_mfma_scale_f32_32x32x64_f8f6f4`."""
v_minimum3_f32 = _form106
"""The minimum; NaN if either is. Then, with the third source: the minimum; nan if either is. `(fminimum (fminimum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_minimum3_f32_e64 = _form106
"""The minimum; NaN if either is. Then, with the third source: the minimum; nan if either is. Same as `v_minimum3_f32`."""
v_permlane32_swap_b32 = _form473
"""Exchanges one VGPR's upper 32 lanes with another's lower. It reads exec. Format: VOP1, VOP3A."""
v_permlane32_swap_b32_e32 = _form321
"""Exchanges one VGPR's upper 32 lanes with another's lower. `v_permlane32_swap_b32` as VOP1."""
v_permlane32_swap_b32_e64 = _form473
"""Exchanges one VGPR's upper 32 lanes with another's lower. `v_permlane32_swap_b32` as VOP3A."""
v_pk_maximum3_f16 = _form320
"""The least or the greatest of three, in each half. `(fmaximum (fmaximum<one_use=1> v2f16:$src0, v2f16:$src1), v2f16:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_maximum3_f16_e64 = _form320
"""The least or the greatest of three, in each half. Same as `v_pk_maximum3_f16`."""
v_pk_minimum3_f16 = _form320
"""The least or the greatest of three, in each half. `(fminimum (fminimum<one_use=1> v2f16:$src0, v2f16:$src1), v2f16:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_minimum3_f16_e64 = _form320
"""The least or the greatest of three, in each half. Same as `v_pk_minimum3_f16`."""
v_prng_b32 = _form389
"""The next number of a pseudo-random sequence. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_prng_b32_dpp = _form390
"""The next number of a pseudo-random sequence. `v_prng_b32` as ShortDPP."""
v_prng_b32_e64 = _form82
"""The next number of a pseudo-random sequence. `v_prng_b32` as VOP3A."""
v_prng_b32_sdwa = _form296
"""The next number of a pseudo-random sequence. `v_prng_b32` as SDWAWord."""
v_smfmac_f32_16x16x128_bf8_bf8 = _form457
"""A 16x128 matrix times a 128x16 one, of bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x128_bf8_bf8_e64 = _form457
"""A 16x128 matrix times a 128x16 one, of bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_bf8_bf8`."""
v_smfmac_f32_16x16x128_bf8_fp8 = _form457
"""A 16x128 matrix times a 128x16 one, of bf8 and fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x128_bf8_fp8_e64 = _form457
"""A 16x128 matrix times a 128x16 one, of bf8 and fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_bf8_fp8`."""
v_smfmac_f32_16x16x128_fp8_bf8 = _form457
"""A 16x128 matrix times a 128x16 one, of fp8 and bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x128_fp8_bf8_e64 = _form457
"""A 16x128 matrix times a 128x16 one, of fp8 and bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_fp8_bf8`."""
v_smfmac_f32_16x16x128_fp8_fp8 = _form457
"""A 16x128 matrix times a 128x16 one, of fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x128_fp8_fp8_e64 = _form457
"""A 16x128 matrix times a 128x16 one, of fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_fp8_fp8`."""
v_smfmac_f32_16x16x128bf8bf8 = _form457
"""A 16x128 matrix times a 128x16 one, of bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_bf8_bf8`."""
v_smfmac_f32_16x16x128bf8bf8_e64 = _form457
"""A 16x128 matrix times a 128x16 one, of bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_bf8_bf8`."""
v_smfmac_f32_16x16x128bf8fp8 = _form457
"""A 16x128 matrix times a 128x16 one, of bf8 and fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_bf8_fp8`."""
v_smfmac_f32_16x16x128bf8fp8_e64 = _form457
"""A 16x128 matrix times a 128x16 one, of bf8 and fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_bf8_fp8`."""
v_smfmac_f32_16x16x128fp8bf8 = _form457
"""A 16x128 matrix times a 128x16 one, of fp8 and bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_fp8_bf8`."""
v_smfmac_f32_16x16x128fp8bf8_e64 = _form457
"""A 16x128 matrix times a 128x16 one, of fp8 and bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_fp8_bf8`."""
v_smfmac_f32_16x16x128fp8fp8 = _form457
"""A 16x128 matrix times a 128x16 one, of fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_fp8_fp8`."""
v_smfmac_f32_16x16x128fp8fp8_e64 = _form457
"""A 16x128 matrix times a 128x16 one, of fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x128_fp8_fp8`."""
v_smfmac_f32_16x16x64_bf16 = _form457
"""A 16x64 matrix times a 64x16 one, of bf16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_bf16_e64 = _form457
"""A 16x64 matrix times a 64x16 one, of bf16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_bf16`."""
v_smfmac_f32_16x16x64_f16 = _form457
"""A 16x64 matrix times a 64x16 one, of f16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_f16_e64 = _form457
"""A 16x64 matrix times a 64x16 one, of f16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_f16`."""
v_smfmac_f32_16x16x64bf16 = _form457
"""A 16x64 matrix times a 64x16 one, of bf16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_bf16`."""
v_smfmac_f32_16x16x64bf16_e64 = _form457
"""A 16x64 matrix times a 64x16 one, of bf16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_bf16`."""
v_smfmac_f32_16x16x64f16 = _form457
"""A 16x64 matrix times a 64x16 one, of f16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_f16`."""
v_smfmac_f32_16x16x64f16_e64 = _form457
"""A 16x64 matrix times a 64x16 one, of f16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_f16`."""
v_smfmac_f32_32x32x32_bf16 = _form457
"""A 32x32 matrix times a 32x32 one, of bf16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_bf16_e64 = _form457
"""A 32x32 matrix times a 32x32 one, of bf16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_bf16`."""
v_smfmac_f32_32x32x32_f16 = _form457
"""A 32x32 matrix times a 32x32 one, of f16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_f16_e64 = _form457
"""A 32x32 matrix times a 32x32 one, of f16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_f16`."""
v_smfmac_f32_32x32x32bf16 = _form457
"""A 32x32 matrix times a 32x32 one, of bf16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_bf16`."""
v_smfmac_f32_32x32x32bf16_e64 = _form457
"""A 32x32 matrix times a 32x32 one, of bf16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_bf16`."""
v_smfmac_f32_32x32x32f16 = _form457
"""A 32x32 matrix times a 32x32 one, of f16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_f16`."""
v_smfmac_f32_32x32x32f16_e64 = _form457
"""A 32x32 matrix times a 32x32 one, of f16, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_f16`."""
v_smfmac_f32_32x32x64_bf8_bf8 = _form457
"""A 32x64 matrix times a 64x32 one, of bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x64_bf8_bf8_e64 = _form457
"""A 32x64 matrix times a 64x32 one, of bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_bf8_bf8`."""
v_smfmac_f32_32x32x64_bf8_fp8 = _form457
"""A 32x64 matrix times a 64x32 one, of bf8 and fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x64_bf8_fp8_e64 = _form457
"""A 32x64 matrix times a 64x32 one, of bf8 and fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_bf8_fp8`."""
v_smfmac_f32_32x32x64_fp8_bf8 = _form457
"""A 32x64 matrix times a 64x32 one, of fp8 and bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x64_fp8_bf8_e64 = _form457
"""A 32x64 matrix times a 64x32 one, of fp8 and bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_fp8_bf8`."""
v_smfmac_f32_32x32x64_fp8_fp8 = _form457
"""A 32x64 matrix times a 64x32 one, of fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x64_fp8_fp8_e64 = _form457
"""A 32x64 matrix times a 64x32 one, of fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_fp8_fp8`."""
v_smfmac_f32_32x32x64bf8bf8 = _form457
"""A 32x64 matrix times a 64x32 one, of bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_bf8_bf8`."""
v_smfmac_f32_32x32x64bf8bf8_e64 = _form457
"""A 32x64 matrix times a 64x32 one, of bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_bf8_bf8`."""
v_smfmac_f32_32x32x64bf8fp8 = _form457
"""A 32x64 matrix times a 64x32 one, of bf8 and fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_bf8_fp8`."""
v_smfmac_f32_32x32x64bf8fp8_e64 = _form457
"""A 32x64 matrix times a 64x32 one, of bf8 and fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_bf8_fp8`."""
v_smfmac_f32_32x32x64fp8bf8 = _form457
"""A 32x64 matrix times a 64x32 one, of fp8 and bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_fp8_bf8`."""
v_smfmac_f32_32x32x64fp8bf8_e64 = _form457
"""A 32x64 matrix times a 64x32 one, of fp8 and bf8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_fp8_bf8`."""
v_smfmac_f32_32x32x64fp8fp8 = _form457
"""A 32x64 matrix times a 64x32 one, of fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_fp8_fp8`."""
v_smfmac_f32_32x32x64fp8fp8_e64 = _form457
"""A 32x64 matrix times a 64x32 one, of fp8, plus one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x64_fp8_fp8`."""
v_smfmac_i32_16x16x128_i8 = _form457
"""A 16x128 matrix times a 128x16 one, of i8, plus one of i32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_i32_16x16x128_i8_e64 = _form457
"""A 16x128 matrix times a 128x16 one, of i8, plus one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_16x16x128_i8`."""
v_smfmac_i32_16x16x128i8 = _form457
"""A 16x128 matrix times a 128x16 one, of i8, plus one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_16x16x128_i8`."""
v_smfmac_i32_16x16x128i8_e64 = _form457
"""A 16x128 matrix times a 128x16 one, of i8, plus one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_16x16x128_i8`."""
v_smfmac_i32_32x32x64_i8 = _form457
"""A 32x64 matrix times a 64x32 one, of i8, plus one of i32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_i32_32x32x64_i8_e64 = _form457
"""A 32x64 matrix times a 64x32 one, of i8, plus one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_32x32x64_i8`."""
v_smfmac_i32_32x32x64i8 = _form457
"""A 32x64 matrix times a 64x32 one, of i8, plus one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_32x32x64_i8`."""
v_smfmac_i32_32x32x64i8_e64 = _form457
"""A 32x64 matrix times a 64x32 one, of i8, plus one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_32x32x64_i8`."""
