"""The instructions and registers of gfx908. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from ._shared.gfx908_to_gfx9_4_generic_2 import _AISrc_128, _AReg_128, _AV_32, _AV_64
from ._shared.gfx900_to_gfx9_4_generic import _SAddr_64
from ._shared.gfx600_to_gfx9_4_generic import _SReg_128, _SS_32, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_3, _VS_32_imm_abs_neg
from ._shared.gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from ._shared.gfx801_to_gfx9_4_generic_ import _dst_sel, _dst_unused
from ._shared.gfx801_to_gfx9_generic_3 import _form188, _form191
from ._shared.gfx600_to_gfx9_generic_ import *
from ._shared.gfx600_to_gfx9_generic_4 import *
from ._shared.gfx600_to_gfx9_4_generic import *
from ._shared.gfx600_to_gfx9_4_generic_ import *
from ._shared.gfx600_to_gfx9_4_generic_2 import *
from ._shared.gfx600_to_gfx9_4_generic_3 import *
from ._shared.gfx600_to_gfx9_4_generic_4 import *
from ._shared.gfx600_to_gfx9_4_generic_7 import *
from ._shared.gfx600_to_gfx9_generic_5 import *
from ._shared.gfx600_to_gfx9_generic_6 import *
from ._shared.gfx700_to_gfx9_4_generic import *
from ._shared.gfx700_to_gfx9_4_generic_ import *
from ._shared.gfx700_to_gfx9_generic import *
from ._shared.gfx801_to_gfx9_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx9_4_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic_3 import *
from ._shared.gfx801_to_gfx9_generic_2 import *
from ._shared.gfx801_to_gfx9_generic_3 import *
from ._shared.gfx801_to_gfx9_4_generic_4 import *
from ._shared.gfx810_to_gfx9_generic import *
from ._shared.gfx900_to_gfx9_generic_ import *
from ._shared.gfx900_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic_ import *
from ._shared.gfx900_to_gfx9_4_generic_2 import *
from ._shared.gfx900_to_gfx9_4_generic_3 import *
from ._shared.gfx900_to_gfx9_4_generic_4 import *
from ._shared.gfx900_to_gfx9_4_generic_7 import *
from ._shared.gfx900_to_gfx9_generic_2 import *
from ._shared.gfx900_to_gfx9_generic_3 import *
from ._shared.gfx904_to_gfx9_4_generic import *
from ._shared.gfx906_to_gfx908 import *
from ._shared.gfx906_to_gfx9_4_generic import *
from ._shared.gfx906_to_gfx9_4_generic_ import *
from ._shared.gfx906_to_gfx9_4_generic_2 import *
from ._shared.gfx908_to_gfx9_4_generic import *
from ._shared.gfx908_to_gfx9_4_generic_ import *
from ._shared.gfx908_to_gfx9_4_generic_2 import *
@overload
def _form323(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form323(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form323(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form323(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form324(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form324(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form327(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form327(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form327(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form328(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form328(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form328(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form329(vdst: _AReg_128, src0: _AV_64, src1: _AV_64, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
def _form330(vdst: _AReg_128, src0: _AV_32, src1: _AV_32, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form331(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form331(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form331(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
buffer_atomic_add_f32 = _form323
"""Adds to an f32 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_pk_add_f16 = _form323
"""Adds to each of two f16 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
global_atomic_add_f32 = _form324
"""Adds to an f32 in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_pk_add_f16 = _form324
"""Adds to each of two f16 in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
v_dot2c_f32_f16 = _form327
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_dot2c_f32_f16_dpp = _form188
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. Its first source comes from another lane (DPP). `v_dot2c_f32_f16` as ShortDPP."""
v_dot2c_i32_i16 = _form328
"""Adds the products of two pairs of signed 16-bit integers to the result's old value, a signed 32-bit integer. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot2c_i32_i16_dpp = _form191
"""Adds the products of two pairs of signed 16-bit integers to the result's old value, a signed 32-bit integer. Its first source comes from another lane (DPP). `v_dot2c_i32_i16` as ShortDPP."""
v_dot4c_i32_i8 = _form328
"""Adds the products of four pairs of signed 8-bit integers to the result's old value, a signed 32-bit integer. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot4c_i32_i8_dpp = _form191
"""Adds the products of four pairs of signed 8-bit integers to the result's old value, a signed 32-bit integer. Its first source comes from another lane (DPP). `v_dot4c_i32_i8` as ShortDPP."""
v_dot8c_i32_i4 = _form328
"""Adds the products of eight pairs of signed 4-bit integers to the result's old value, a signed 32-bit integer. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot8c_i32_i4_dpp = _form191
"""Adds the products of eight pairs of signed 4-bit integers to the result's old value, a signed 32-bit integer. Its first source comes from another lane (DPP). `v_dot8c_i32_i4` as ShortDPP."""
v_mfma_f32_16x16x16f16 = _form329
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x16f16_e64 = _form329
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f32. Same as `v_mfma_f32_16x16x16f16`."""
v_mfma_f32_16x16x1f32 = _form330
"""Multiplies a matrix of 16x1 by one of 1x16, of f32, and adds one of f32 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x1f32_e64 = _form330
"""Multiplies a matrix of 16x1 by one of 1x16, of f32, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x1f32`."""
v_mfma_f32_16x16x2bf16 = _form330
"""Multiplies a matrix of 16x2 by one of 2x16, of bf16, and adds one of f32 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x2bf16_e64 = _form330
"""Multiplies a matrix of 16x2 by one of 2x16, of bf16, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x2bf16`."""
v_mfma_f32_16x16x4f16 = _form329
"""Multiplies a matrix of 16x4 by one of 4x16, of f16, and adds one of f32 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4f16_e64 = _form329
"""Multiplies a matrix of 16x4 by one of 4x16, of f16, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x4f16`."""
v_mfma_f32_16x16x4f32 = _form330
"""Multiplies a matrix of 16x4 by one of 4x16, of f32, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4f32_e64 = _form330
"""Multiplies a matrix of 16x4 by one of 4x16, of f32, and adds one of f32. Same as `v_mfma_f32_16x16x4f32`."""
v_mfma_f32_16x16x8bf16 = _form330
"""Multiplies a matrix of 16x8 by one of 8x16, of bf16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x8bf16_e64 = _form330
"""Multiplies a matrix of 16x8 by one of 8x16, of bf16, and adds one of f32. Same as `v_mfma_f32_16x16x8bf16`."""
v_mfma_f32_32x32x1f32 = _form330
"""Multiplies a matrix of 32x1 by one of 1x32, of f32, and adds one of f32 in each of 2 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x1f32_e64 = _form330
"""Multiplies a matrix of 32x1 by one of 1x32, of f32, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x1f32`."""
v_mfma_f32_32x32x2bf16 = _form330
"""Multiplies a matrix of 32x2 by one of 2x32, of bf16, and adds one of f32 in each of 2 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x2bf16_e64 = _form330
"""Multiplies a matrix of 32x2 by one of 2x32, of bf16, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x2bf16`."""
v_mfma_f32_32x32x2f32 = _form330
"""Multiplies a matrix of 32x2 by one of 2x32, of f32, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x2f32_e64 = _form330
"""Multiplies a matrix of 32x2 by one of 2x32, of f32, and adds one of f32. Same as `v_mfma_f32_32x32x2f32`."""
v_mfma_f32_32x32x4bf16 = _form330
"""Multiplies a matrix of 32x4 by one of 4x32, of bf16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4bf16_e64 = _form330
"""Multiplies a matrix of 32x4 by one of 4x32, of bf16, and adds one of f32. Same as `v_mfma_f32_32x32x4bf16`."""
v_mfma_f32_32x32x4f16 = _form329
"""Multiplies a matrix of 32x4 by one of 4x32, of f16, and adds one of f32 in each of 2 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4f16_e64 = _form329
"""Multiplies a matrix of 32x4 by one of 4x32, of f16, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x4f16`."""
v_mfma_f32_32x32x8f16 = _form329
"""Multiplies a matrix of 32x8 by one of 8x32, of f16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x8f16_e64 = _form329
"""Multiplies a matrix of 32x8 by one of 8x32, of f16, and adds one of f32. Same as `v_mfma_f32_32x32x8f16`."""
v_mfma_f32_4x4x1f32 = _form330
"""Multiplies a matrix of 4x1 by one of 1x4, of f32, and adds one of f32 in each of 16 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x1f32_e64 = _form330
"""Multiplies a matrix of 4x1 by one of 1x4, of f32, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x1f32`."""
v_mfma_f32_4x4x2bf16 = _form330
"""Multiplies a matrix of 4x2 by one of 2x4, of bf16, and adds one of f32 in each of 16 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x2bf16_e64 = _form330
"""Multiplies a matrix of 4x2 by one of 2x4, of bf16, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x2bf16`."""
v_mfma_f32_4x4x4f16 = _form329
"""Multiplies a matrix of 4x4 by one of 4x4, of f16, and adds one of f32 in each of 16 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x4f16_e64 = _form329
"""Multiplies a matrix of 4x4 by one of 4x4, of f16, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x4f16`."""
v_mfma_i32_16x16x16i8 = _form330
"""Multiplies a matrix of 16x16 by one of 16x16, of i8, and adds one of i32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_16x16x16i8_e64 = _form330
"""Multiplies a matrix of 16x16 by one of 16x16, of i8, and adds one of i32. Same as `v_mfma_i32_16x16x16i8`."""
v_mfma_i32_16x16x4i8 = _form330
"""Multiplies a matrix of 16x4 by one of 4x16, of i8, and adds one of i32 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_16x16x4i8_e64 = _form330
"""Multiplies a matrix of 16x4 by one of 4x16, of i8, and adds one of i32 in each of 4 blocks. Same as `v_mfma_i32_16x16x4i8`."""
v_mfma_i32_32x32x4i8 = _form330
"""Multiplies a matrix of 32x4 by one of 4x32, of i8, and adds one of i32 in each of 2 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_32x32x4i8_e64 = _form330
"""Multiplies a matrix of 32x4 by one of 4x32, of i8, and adds one of i32 in each of 2 blocks. Same as `v_mfma_i32_32x32x4i8`."""
v_mfma_i32_32x32x8i8 = _form330
"""Multiplies a matrix of 32x8 by one of 8x32, of i8, and adds one of i32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_32x32x8i8_e64 = _form330
"""Multiplies a matrix of 32x8 by one of 8x32, of i8, and adds one of i32. Same as `v_mfma_i32_32x32x8i8`."""
v_mfma_i32_4x4x4i8 = _form330
"""Multiplies a matrix of 4x4 by one of 4x4, of i8, and adds one of i32 in each of 16 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_4x4x4i8_e64 = _form330
"""Multiplies a matrix of 4x4 by one of 4x4, of i8, and adds one of i32 in each of 16 blocks. Same as `v_mfma_i32_4x4x4i8`."""
v_pk_fmac_f16 = _form331
"""Multiplies two half-precision floats and adds the result's old value, rounding once. It does so in both halves of its operands. `(fma v2f16:$src0, v2f16:$src1, v2f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_pk_fmac_f16_dpp = _form188
"""Multiplies two half-precision floats and adds the result's old value, rounding once. It does so in both halves of its operands. Its first source comes from another lane (DPP). `v_pk_fmac_f16` as ShortDPP."""
