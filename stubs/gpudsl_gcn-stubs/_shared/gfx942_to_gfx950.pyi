"""What gfx942, gfx950 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_3, _VS_32_imm_abs_neg, _form116
from .gfx801_to_gfx9_4_generic_ import _dst_sel
from .gfx600_to_gfx9_4_generic_7 import _form111, _form117
from .gfx90a_to_gfx9_4_generic_4 import _form390, _form403, _form414
from .gfx942_to_gfx9_4_generic_2 import _form457
@overload
def _form446(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form446(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form446(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form447(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., src0_sel: _dst_sel = ...) -> Inst: ...
def _form448(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form449(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form449(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form449(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form450(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., src0_sel: _dst_sel = ...) -> Inst: ...
def _form451(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
v_cvt_f32_bf8 = _form446
"""Converts an 8-bit float (E5M2) to a single-precision float. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_bf8_dpp = _form390
"""Converts an 8-bit float (E5M2) to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_bf8` as ShortDPP."""
v_cvt_f32_bf8_e64 = _form111
"""Converts an 8-bit float (E5M2) to a single-precision float. `v_cvt_f32_bf8` as VOP3A."""
v_cvt_f32_bf8_sdwa = _form447
"""Converts an 8-bit float (E5M2) to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_bf8` as SDWAWord."""
v_cvt_f32_fp8 = _form446
"""Converts an 8-bit float (E4M3) to a single-precision float. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_fp8_dpp = _form390
"""Converts an 8-bit float (E4M3) to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_fp8` as ShortDPP."""
v_cvt_f32_fp8_e64 = _form111
"""Converts an 8-bit float (E4M3) to a single-precision float. `v_cvt_f32_fp8` as VOP3A."""
v_cvt_f32_fp8_sdwa = _form447
"""Converts an 8-bit float (E4M3) to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_fp8` as SDWAWord."""
v_cvt_pk_bf8_f32 = _form448
"""Converts two single-precision floats to packed 8-bit floats (E5M2). It reads exec and mode. Format: VOP3A."""
v_cvt_pk_bf8_f32_e64 = _form448
"""Converts two single-precision floats to packed 8-bit floats (E5M2). Same as `v_cvt_pk_bf8_f32`."""
v_cvt_pk_f32_bf8 = _form449
"""Converts two 8-bit floats (E5M2) to packed single-precision floats. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_pk_f32_bf8_dpp = _form403
"""Converts two 8-bit floats (E5M2) to packed single-precision floats. Its first source comes from another lane (DPP). `v_cvt_pk_f32_bf8` as ShortDPP."""
v_cvt_pk_f32_bf8_e32 = _form116
"""Converts two 8-bit floats (E5M2) to packed single-precision floats. `v_cvt_pk_f32_bf8` as VOP1."""
v_cvt_pk_f32_bf8_e64 = _form117
"""Converts two 8-bit floats (E5M2) to packed single-precision floats. `v_cvt_pk_f32_bf8` as VOP3A."""
v_cvt_pk_f32_bf8_sdwa = _form450
"""Converts two 8-bit floats (E5M2) to packed single-precision floats. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_pk_f32_bf8` as SDWAWord."""
v_cvt_pk_f32_fp8 = _form449
"""Converts two 8-bit floats (E4M3) to packed single-precision floats. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_pk_f32_fp8_dpp = _form403
"""Converts two 8-bit floats (E4M3) to packed single-precision floats. Its first source comes from another lane (DPP). `v_cvt_pk_f32_fp8` as ShortDPP."""
v_cvt_pk_f32_fp8_e32 = _form116
"""Converts two 8-bit floats (E4M3) to packed single-precision floats. `v_cvt_pk_f32_fp8` as VOP1."""
v_cvt_pk_f32_fp8_e64 = _form117
"""Converts two 8-bit floats (E4M3) to packed single-precision floats. `v_cvt_pk_f32_fp8` as VOP3A."""
v_cvt_pk_f32_fp8_sdwa = _form450
"""Converts two 8-bit floats (E4M3) to packed single-precision floats. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_pk_f32_fp8` as SDWAWord."""
v_cvt_pk_fp8_f32 = _form448
"""Converts two single-precision floats to packed 8-bit floats (E4M3). It reads exec and mode. Format: VOP3A."""
v_cvt_pk_fp8_f32_e64 = _form448
"""Converts two single-precision floats to packed 8-bit floats (E4M3). Same as `v_cvt_pk_fp8_f32`."""
v_cvt_sr_bf8_f32 = _form451
"""Converts a single-precision float to an 8-bit float (E5M2). Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_sr_bf8_f32_e64 = _form451
"""Converts a single-precision float to an 8-bit float (E5M2). Random bits in another source decide the rounding. Same as `v_cvt_sr_bf8_f32`."""
v_cvt_sr_fp8_f32 = _form451
"""Converts a single-precision float to an 8-bit float (E4M3). Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_sr_fp8_f32_e64 = _form451
"""Converts a single-precision float to an 8-bit float (E4M3). Random bits in another source decide the rounding. Same as `v_cvt_sr_fp8_f32`."""
v_mfma_f32_16x16x32_bf8_bf8 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of bf8, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_bf8_bf8_e64 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of bf8, and adds one of f32. Same as `v_mfma_f32_16x16x32_bf8_bf8`."""
v_mfma_f32_16x16x32_bf8_fp8 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of bf8 and fp8, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_bf8_fp8_e64 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of bf8 and fp8, and adds one of f32. Same as `v_mfma_f32_16x16x32_bf8_fp8`."""
v_mfma_f32_16x16x32_fp8_bf8 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of fp8 and bf8, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_fp8_bf8_e64 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of fp8 and bf8, and adds one of f32. Same as `v_mfma_f32_16x16x32_fp8_bf8`."""
v_mfma_f32_16x16x32_fp8_fp8 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of fp8, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_fp8_fp8_e64 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of fp8, and adds one of f32. Same as `v_mfma_f32_16x16x32_fp8_fp8`."""
v_mfma_f32_32x32x16_bf8_bf8 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of bf8, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_bf8_bf8_e64 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of bf8, and adds one of f32. Same as `v_mfma_f32_32x32x16_bf8_bf8`."""
v_mfma_f32_32x32x16_bf8_fp8 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of bf8 and fp8, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_bf8_fp8_e64 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of bf8 and fp8, and adds one of f32. Same as `v_mfma_f32_32x32x16_bf8_fp8`."""
v_mfma_f32_32x32x16_fp8_bf8 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of fp8 and bf8, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_fp8_bf8_e64 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of fp8 and bf8, and adds one of f32. Same as `v_mfma_f32_32x32x16_fp8_bf8`."""
v_mfma_f32_32x32x16_fp8_fp8 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of fp8, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_fp8_fp8_e64 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of fp8, and adds one of f32. Same as `v_mfma_f32_32x32x16_fp8_fp8`."""
v_smfmac_f32_16x16x64_bf8_bf8 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_bf8_bf8_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_bf8_bf8`."""
v_smfmac_f32_16x16x64_bf8_fp8 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_bf8_fp8_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_bf8_fp8`."""
v_smfmac_f32_16x16x64_fp8_bf8 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_fp8_bf8_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_fp8_bf8`."""
v_smfmac_f32_16x16x64_fp8_fp8 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_fp8_fp8_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_fp8_fp8`."""
v_smfmac_f32_16x16x64bf8bf8 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_bf8_bf8`."""
v_smfmac_f32_16x16x64bf8bf8_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_bf8_bf8`."""
v_smfmac_f32_16x16x64bf8fp8 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_bf8_fp8`."""
v_smfmac_f32_16x16x64bf8fp8_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_bf8_fp8`."""
v_smfmac_f32_16x16x64fp8bf8 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_fp8_bf8`."""
v_smfmac_f32_16x16x64fp8bf8_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_fp8_bf8`."""
v_smfmac_f32_16x16x64fp8fp8 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_fp8_fp8`."""
v_smfmac_f32_16x16x64fp8fp8_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x64_fp8_fp8`."""
v_smfmac_f32_32x32x32_bf8_bf8 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_bf8_bf8_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_bf8_bf8`."""
v_smfmac_f32_32x32x32_bf8_fp8 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_bf8_fp8_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_bf8_fp8`."""
v_smfmac_f32_32x32x32_fp8_bf8 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_fp8_bf8_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_fp8_bf8`."""
v_smfmac_f32_32x32x32_fp8_fp8 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_fp8_fp8_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_fp8_fp8`."""
v_smfmac_f32_32x32x32bf8bf8 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_bf8_bf8`."""
v_smfmac_f32_32x32x32bf8bf8_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_bf8_bf8`."""
v_smfmac_f32_32x32x32bf8fp8 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_bf8_fp8`."""
v_smfmac_f32_32x32x32bf8fp8_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_bf8_fp8`."""
v_smfmac_f32_32x32x32fp8bf8 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_fp8_bf8`."""
v_smfmac_f32_32x32x32fp8bf8_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_fp8_bf8`."""
v_smfmac_f32_32x32x32fp8fp8 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_fp8_fp8`."""
v_smfmac_f32_32x32x32fp8fp8_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x32_fp8_fp8`."""
