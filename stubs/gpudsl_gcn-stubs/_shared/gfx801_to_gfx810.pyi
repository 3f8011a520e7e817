"""What gfx801, gfx802, gfx810 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied
from .gfx600_to_gfx9_4_generic import _SReg_128, _SReg_32, _SReg_32_XM0_XEXEC, _SReg_64, _SReg_64_XEXEC, _SReg_OR_NULL_128, _SS_64, _VGPR_32, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg, _form4, _form81
from .gfx600_to_gfx810 import _SReg_OR_NULL_512, _form72, _sendmsg_
from .gfx600_to_gfx9_4_generic_7 import _VCC, _form106, _form76, _form82
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx801_to_gfx1030 import _VGPR_32_sext, _form206
from .gfx600_to_gfx9_generic_3 import _VReg_ANY
from .gfx801_to_gfx9_4_generic_ import _dst_sel, _dst_unused
from .gfx600_to_gfx1251_2 import _form142
from .gfx801_to_gfx9_4_generic_3 import _form196, _form200, _form242
from .gfx600_to_gfx9_4_generic_4 import _form56, _sendmsg, _sendmsg_2
def _form163(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., r128: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ..., d16: bool = ...) -> Inst: ...
def _form164(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., r128: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ..., d16: bool = ...) -> Inst: ...
@overload
def _form165(sdata: int, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form165(sdata: int, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form166(sdata: int, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form166(sdata: int, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form167(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form167(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form168(sdst: _SReg_OR_NULL_512, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form168(sdst: _SReg_OR_NULL_512, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form169(sdst: _SReg_64_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form169(sdst: _SReg_64_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form170(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form170(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form171(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form171(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form172(sdata: _SReg_64_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form172(sdata: _SReg_64_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form173(sdata: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form173(sdata: _SReg_OR_NULL_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form175(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form175(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form176(sdst: _SReg_OR_NULL_512, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form176(sdst: _SReg_OR_NULL_512, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form177(sdst: _SReg_64_XEXEC, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form177(sdst: _SReg_64_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form178(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form178(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form182(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form182(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form183(sdata: _SReg_64_XEXEC, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form183(sdata: _SReg_64_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form184(sdata: _SReg_OR_NULL_128, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form184(sdata: _SReg_OR_NULL_128, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form187(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form187(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form187(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form187(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form189(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form190(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form190(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form190(vdst: _VGPR_32, src0: _VGPR_32_sext, src1: _VGPR_32_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form190(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form193(vdst: _VGPR_32, src0: _VGPR_32_sext, src1: _VGPR_32_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form194(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form194(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form194(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32_sext, src1: _VGPR_32_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form194(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form195(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form197(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32_sext, src1: _VGPR_32_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form198(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form198(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form198(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form198(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32_sext, src1: _VGPR_32_sext, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form198(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form198(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form199(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form199(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form201(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32_sext, src1: _VGPR_32_sext, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form202(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form202(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form202(vdst: _VGPR_32, src0: _VGPR_32_sext, src1: _VGPR_32_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form202(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form204(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form204(vdst: _VGPR_32, src0: _VGPR_32_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form204(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form207(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form207(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form207(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form207(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form209(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form210(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form210(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form210(vdst: _SS_64, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form210(vdst: _VCC, src0: _VGPR_32_abs_neg, src1: _VGPR_32_sext, /, *, clamp: bool = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form211(vdst: _VCC, src0: _VGPR_32_abs_neg, src1: _VGPR_32_sext, /, *, clamp: bool = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form212(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form212(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form212(vdst: _SS_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form212(vdst: _VCC, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form214(vdst: _VCC, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form217(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form217(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form217(vdst: _SS_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form217(vdst: _VCC, src0: _VGPR_32_sext, src1: _VGPR_32_sext, /, *, clamp: bool = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form218(vdst: _VCC, src0: _VGPR_32_sext, src1: _VGPR_32_sext, /, *, clamp: bool = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form219(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form219(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form219(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
@overload
def _form219(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form219(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form219(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form221(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form222(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form222(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form222(vdst: _VGPR_32, src0: _VGPR_32_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form222(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form227(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form227(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form227(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form227(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form239(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form239(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form239(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form239(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form241(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
_sendmsg_3: TypeAlias = int | Literal["MSG_INTERRUPT", "MSG_SAVEWAVE"]
@overload
def sendmsg(x0: _sendmsg_3, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg, x1: _sendmsg_, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg_2, x1: _sendmsg_, x2: int, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
image_gather4 = _form163
"""Loads one component of each of the four texels around a point. It loads; reads exec. Format: MIMG6."""
image_gather4_b = _form163
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_b_cl = _form163
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_b_cl_o = _form163
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_b_o = _form163
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_c = _form163
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It loads; reads exec. Format: MIMG6."""
image_gather4_c_b = _form163
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_cl = _form163
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_cl_o = _form163
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_o = _form163
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_c_cl = _form163
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_c_cl_o = _form163
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_c_l = _form163
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_c_l_o = _form163
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_c_lz = _form163
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. The level of detail is 0. It loads; reads exec. Format: MIMG6."""
image_gather4_c_lz_o = _form163
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_c_o = _form163
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_cl = _form163
"""Loads one component of each of the four texels around a point. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_cl_o = _form163
"""Loads one component of each of the four texels around a point. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_l = _form163
"""Loads one component of each of the four texels around a point. It is given the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_l_o = _form163
"""Loads one component of each of the four texels around a point. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_lz = _form163
"""Loads one component of each of the four texels around a point. The level of detail is 0. It loads; reads exec. Format: MIMG6."""
image_gather4_lz_o = _form163
"""Loads one component of each of the four texels around a point. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_o = _form163
"""Loads one component of each of the four texels around a point. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_load = _form164
"""Loads a texel of an image. It loads; reads exec. Format: MIMG6."""
image_load_mip = _form164
"""Loads a texel of an image. It is given the mipmap level. It loads; reads exec. Format: MIMG6."""
image_sample = _form163
"""Samples an image. It loads; reads exec. Format: MIMG6."""
image_sample_b = _form163
"""Samples an image. It is given a bias to the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_b_cl = _form163
"""Samples an image. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_b_cl_o = _form163
"""Samples an image. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_b_o = _form163
"""Samples an image. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_c = _form163
"""Samples an image. It compares each texel with a depth. It loads; reads exec. Format: MIMG6."""
image_sample_c_b = _form163
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_c_b_cl = _form163
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_c_b_cl_o = _form163
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_c_b_o = _form163
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_c_cd = _form163
"""Samples an image. It compares each texel with a depth. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_cl = _form163
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_cl_o = _form163
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_o = _form163
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_c_cl = _form163
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_c_cl_o = _form163
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_c_d = _form163
"""Samples an image. It compares each texel with a depth. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_c_d_cl = _form163
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_c_d_cl_o = _form163
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_c_d_o = _form163
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_c_l = _form163
"""Samples an image. It compares each texel with a depth. It is given the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_c_l_o = _form163
"""Samples an image. It compares each texel with a depth. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_c_lz = _form163
"""Samples an image. It compares each texel with a depth. The level of detail is 0. It loads; reads exec. Format: MIMG6."""
image_sample_c_lz_o = _form163
"""Samples an image. It compares each texel with a depth. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_c_o = _form163
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_cd = _form163
"""Samples an image. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_cd_cl = _form163
"""Samples an image. It is given a bound on the level of detail. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_cd_cl_o = _form163
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_cd_o = _form163
"""Samples an image. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_cl = _form163
"""Samples an image. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_cl_o = _form163
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_d = _form163
"""Samples an image. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_d_cl = _form163
"""Samples an image. It is given a bound on the level of detail. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_d_cl_o = _form163
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_d_o = _form163
"""Samples an image. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_l = _form163
"""Samples an image. It is given the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_l_o = _form163
"""Samples an image. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_lz = _form163
"""Samples an image. The level of detail is 0. It loads; reads exec. Format: MIMG6."""
image_sample_lz_o = _form163
"""Samples an image. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_o = _form163
"""Samples an image. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_store = _form164
"""Stores a texel of an image. It stores; reads exec. Format: MIMG6."""
image_store_mip = _form164
"""Stores a texel of an image. It is given the mipmap level. It stores; reads exec. Format: MIMG6."""
s_atc_probe = _form165
"""Asks for an address's translation ahead of its use. Format: SMEM8, SMEM8ByRegister."""
s_atc_probe_buffer = _form166
"""Asks for an address's translation ahead of its use. Format: SMEM8, SMEM8ByRegister."""
s_buffer_load_dword = _form167
"""Loads a word from a buffer, through the scalar cache. It loads. Format: SMEM8, SMEM8ByRegister."""
s_buffer_load_dwordx16 = _form168
"""Loads sixteen words from a buffer, through the scalar cache. It loads. Format: SMEM8, SMEM8ByRegister."""
s_buffer_load_dwordx2 = _form169
"""Loads two words from a buffer, through the scalar cache. It loads. Format: SMEM8, SMEM8ByRegister."""
s_buffer_load_dwordx4 = _form170
"""Loads four words from a buffer, through the scalar cache. It loads. Format: SMEM8, SMEM8ByRegister."""
s_buffer_load_dwordx8 = _form170
"""Loads eight words from a buffer, through the scalar cache. It loads. Format: SMEM8, SMEM8ByRegister."""
s_buffer_store_dword = _form171
"""Stores a word to a buffer, through the scalar cache. It stores. Format: SMEM8, SMEM8ByRegister."""
s_buffer_store_dwordx2 = _form172
"""Stores two words to a buffer, through the scalar cache. It stores. Format: SMEM8, SMEM8ByRegister."""
s_buffer_store_dwordx4 = _form173
"""Stores four words to a buffer, through the scalar cache. It stores. Format: SMEM8, SMEM8ByRegister."""
s_dcache_inv = _form4
"""Invalidates the scalar cache. It loads. Format: SMEM8."""
s_dcache_inv_vol = _form4
"""Invalidates the scalar cache's volatile lines. It loads. Format: SMEM8."""
s_dcache_wb = _form4
"""Writes back the scalar cache. It loads. Format: SMEM8."""
s_dcache_wb_vol = _form4
"""Writes back the scalar cache's volatile lines. It loads. Format: SMEM8."""
s_load_dword = _form175
"""Loads a word from memory, through the scalar cache. It loads. Format: SMEM8, SMEM8ByRegister."""
s_load_dwordx16 = _form176
"""Loads sixteen words from memory, through the scalar cache. It loads. Format: SMEM8, SMEM8ByRegister."""
s_load_dwordx2 = _form177
"""Loads two words from memory, through the scalar cache. It loads. Format: SMEM8, SMEM8ByRegister."""
s_load_dwordx4 = _form178
"""Loads four words from memory, through the scalar cache. It loads. Format: SMEM8, SMEM8ByRegister."""
s_load_dwordx8 = _form178
"""Loads eight words from memory, through the scalar cache. It loads. Format: SMEM8, SMEM8ByRegister."""
s_memrealtime = _form56
"""Reads a counter of constant rate. Format: SMEM8."""
s_memtime = _form56
"""Reads the core's cycle counter. Format: SMEM8."""
s_store_dword = _form182
"""Stores a word to memory, through the scalar cache. It stores. Format: SMEM8, SMEM8ByRegister."""
s_store_dwordx2 = _form183
"""Stores two words to memory, through the scalar cache. It stores. Format: SMEM8, SMEM8ByRegister."""
s_store_dwordx4 = _form184
"""Stores four words to memory, through the scalar cache. It stores. Format: SMEM8, SMEM8ByRegister."""
v_add_f16 = _form187
"""Adds two half-precision floats. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f16_sdwa = _form189
"""Adds two half-precision floats. Its operands may be single bytes or halves of registers (SDWA). `v_add_f16` as SDWAWord."""
v_add_f32 = _form187
"""Adds two single-precision floats. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f32_sdwa = _form189
"""Adds two single-precision floats. Its operands may be single bytes or halves of registers (SDWA). `v_add_f32` as SDWAWord."""
v_add_u16 = _form190
"""Adds two unsigned 16-bit integers. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u16_sdwa = _form193
"""Adds two unsigned 16-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_add_u16` as SDWAWord."""
v_add_u32 = _form194
"""Adds two unsigned 32-bit integers, and gives the carry too. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_add_u32_dpp = _form195
"""Adds two unsigned 32-bit integers, and gives the carry too. Its first source comes from another lane (DPP). `v_add_u32` as ShortDPP."""
v_add_u32_e32 = _form72
"""Adds two unsigned 32-bit integers, and gives the carry too. `v_add_u32` as VOP2."""
v_add_u32_e64 = _form196
"""Adds two unsigned 32-bit integers, and gives the carry too. `v_add_u32` as VOP3B."""
v_add_u32_sdwa = _form197
"""Adds two unsigned 32-bit integers, and gives the carry too. Its operands may be single bytes or halves of registers (SDWA). `v_add_u32` as SDWAWord."""
v_addc_u32 = _form198
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_addc_u32_dpp = _form199
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. Its first source comes from another lane (DPP). `v_addc_u32` as ShortDPP."""
v_addc_u32_e64 = _form200
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `v_addc_u32` as VOP3B."""
v_addc_u32_sdwa = _form201
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. Its operands may be single bytes or halves of registers (SDWA). `v_addc_u32` as SDWAWord."""
v_alignbit_b32 = _form76
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A."""
v_alignbyte_b32 = _form76
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A."""
v_and_b32 = _form202
"""Gives the bitwise AND of two 32-bit values. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_and_b32_sdwa = _form193
"""Gives the bitwise AND of two 32-bit values. Its operands may be single bytes or halves of registers (SDWA). `v_and_b32` as SDWAWord."""
v_ashrrev_i16 = _form202
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i16_sdwa = _form193
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. Its operands may be single bytes or halves of registers (SDWA). `v_ashrrev_i16` as SDWAWord."""
v_ashrrev_i32 = _form202
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i32_sdwa = _form193
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. Its operands may be single bytes or halves of registers (SDWA). `v_ashrrev_i32` as SDWAWord."""
v_bfrev_b32 = _form204
"""Reverses the bits of a 32-bit value. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_bfrev_b32_sdwa = _form206
"""Reverses the bits of a 32-bit value. Its operands may be single bytes or halves of registers (SDWA). `v_bfrev_b32` as SDWAWord."""
v_ceil_f16 = _form207
"""Rounds a half-precision float up to a whole number. `(fceil f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f16_sdwa = _form209
"""Rounds a half-precision float up to a whole number. Its operands may be single bytes or halves of registers (SDWA). `v_ceil_f16` as SDWAWord."""
v_ceil_f32 = _form207
"""Rounds a single-precision float up to a whole number. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f32_sdwa = _form209
"""Rounds a single-precision float up to a whole number. Its operands may be single bytes or halves of registers (SDWA). `v_ceil_f32` as SDWAWord."""
v_cmp_class_f16 = _form210
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f16:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_class_f16_sdwa = _form211
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_class_f16` as SDWAWord."""
v_cmp_class_f32 = _form210
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_class_f32_sdwa = _form211
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_class_f32` as SDWAWord."""
v_cmp_eq_f16 = _form212
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_f16` as SDWAWord."""
v_cmp_eq_f32 = _form212
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_f32` as SDWAWord."""
v_cmp_eq_i16 = _form217
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_i16_sdwa = _form218
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_i16` as SDWAWord."""
v_cmp_eq_i32 = _form217
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_i32_sdwa = _form218
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_i32` as SDWAWord."""
v_cmp_eq_u16 = _form217
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_u16_sdwa = _form218
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_u16` as SDWAWord."""
v_cmp_eq_u32 = _form217
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_u32_sdwa = _form218
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_u32` as SDWAWord."""
v_cmp_f_f16 = _form212
"""Clears each lane's bit of a mask, whatever two half-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_f16_sdwa = _form214
"""Clears each lane's bit of a mask, whatever two half-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_f16` as SDWAWord."""
v_cmp_f_f32 = _form212
"""Clears each lane's bit of a mask, whatever two single-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_f32_sdwa = _form214
"""Clears each lane's bit of a mask, whatever two single-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_f32` as SDWAWord."""
v_cmp_f_i16 = _form217
"""Clears each lane's bit of a mask, whatever two signed 16-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_i16_sdwa = _form218
"""Clears each lane's bit of a mask, whatever two signed 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_i16` as SDWAWord."""
v_cmp_f_i32 = _form217
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_i32_sdwa = _form218
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_i32` as SDWAWord."""
v_cmp_f_u16 = _form217
"""Clears each lane's bit of a mask, whatever two unsigned 16-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_u16_sdwa = _form218
"""Clears each lane's bit of a mask, whatever two unsigned 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_u16` as SDWAWord."""
v_cmp_f_u32 = _form217
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_u32_sdwa = _form218
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_u32` as SDWAWord."""
v_cmp_ge_f16 = _form212
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_f16` as SDWAWord."""
v_cmp_ge_f32 = _form212
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_f32` as SDWAWord."""
v_cmp_ge_i16 = _form217
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_i16_sdwa = _form218
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_i16` as SDWAWord."""
v_cmp_ge_i32 = _form217
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_i32_sdwa = _form218
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_i32` as SDWAWord."""
v_cmp_ge_u16 = _form217
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_u16_sdwa = _form218
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_u16` as SDWAWord."""
v_cmp_ge_u32 = _form217
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_u32_sdwa = _form218
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_u32` as SDWAWord."""
v_cmp_gt_f16 = _form212
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_f16` as SDWAWord."""
v_cmp_gt_f32 = _form212
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_f32` as SDWAWord."""
v_cmp_gt_i16 = _form217
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_i16_sdwa = _form218
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_i16` as SDWAWord."""
v_cmp_gt_i32 = _form217
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_i32_sdwa = _form218
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_i32` as SDWAWord."""
v_cmp_gt_u16 = _form217
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_u16_sdwa = _form218
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_u16` as SDWAWord."""
v_cmp_gt_u32 = _form217
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_u32_sdwa = _form218
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_u32` as SDWAWord."""
v_cmp_le_f16 = _form212
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_f16` as SDWAWord."""
v_cmp_le_f32 = _form212
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_f32` as SDWAWord."""
v_cmp_le_i16 = _form217
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setle)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_i16_sdwa = _form218
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_i16` as SDWAWord."""
v_cmp_le_i32 = _form217
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_i32_sdwa = _form218
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_i32` as SDWAWord."""
v_cmp_le_u16 = _form217
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setule)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_u16_sdwa = _form218
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_u16` as SDWAWord."""
v_cmp_le_u32 = _form217
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_u32_sdwa = _form218
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_u32` as SDWAWord."""
v_cmp_lg_f16 = _form212
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lg_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lg_f16` as SDWAWord."""
v_cmp_lg_f32 = _form212
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lg_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lg_f32` as SDWAWord."""
v_cmp_lt_f16 = _form212
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_f16` as SDWAWord."""
v_cmp_lt_f32 = _form212
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_f32` as SDWAWord."""
v_cmp_lt_i16 = _form217
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_i16_sdwa = _form218
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_i16` as SDWAWord."""
v_cmp_lt_i32 = _form217
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_i32_sdwa = _form218
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_i32` as SDWAWord."""
v_cmp_lt_u16 = _form217
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setult)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_u16_sdwa = _form218
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_u16` as SDWAWord."""
v_cmp_lt_u32 = _form217
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_u32_sdwa = _form218
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_u32` as SDWAWord."""
v_cmp_ne_i16 = _form217
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_i16_sdwa = _form218
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ne_i16` as SDWAWord."""
v_cmp_ne_i32 = _form217
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_i32_sdwa = _form218
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ne_i32` as SDWAWord."""
v_cmp_ne_u16 = _form217
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_u16_sdwa = _form218
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ne_u16` as SDWAWord."""
v_cmp_ne_u32 = _form217
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_u32_sdwa = _form218
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ne_u32` as SDWAWord."""
v_cmp_neq_f16 = _form212
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_neq_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_neq_f16` as SDWAWord."""
v_cmp_neq_f32 = _form212
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_neq_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_neq_f32` as SDWAWord."""
v_cmp_nge_f16 = _form212
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nge_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nge_f16` as SDWAWord."""
v_cmp_nge_f32 = _form212
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nge_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nge_f32` as SDWAWord."""
v_cmp_ngt_f16 = _form212
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ngt_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ngt_f16` as SDWAWord."""
v_cmp_ngt_f32 = _form212
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ngt_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ngt_f32` as SDWAWord."""
v_cmp_nle_f16 = _form212
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nle_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nle_f16` as SDWAWord."""
v_cmp_nle_f32 = _form212
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nle_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nle_f32` as SDWAWord."""
v_cmp_nlg_f16 = _form212
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlg_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nlg_f16` as SDWAWord."""
v_cmp_nlg_f32 = _form212
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlg_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nlg_f32` as SDWAWord."""
v_cmp_nlt_f16 = _form212
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlt_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nlt_f16` as SDWAWord."""
v_cmp_nlt_f32 = _form212
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlt_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nlt_f32` as SDWAWord."""
v_cmp_o_f16 = _form212
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_o_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_o_f16` as SDWAWord."""
v_cmp_o_f32 = _form212
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_o_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_o_f32` as SDWAWord."""
v_cmp_t_i16 = _form217
"""Sets each lane's bit of a mask, whatever two signed 16-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_i16_sdwa = _form218
"""Sets each lane's bit of a mask, whatever two signed 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_t_i16` as SDWAWord."""
v_cmp_t_i32 = _form217
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_i32_sdwa = _form218
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_t_i32` as SDWAWord."""
v_cmp_t_u16 = _form217
"""Sets each lane's bit of a mask, whatever two unsigned 16-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_u16_sdwa = _form218
"""Sets each lane's bit of a mask, whatever two unsigned 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_t_u16` as SDWAWord."""
v_cmp_t_u32 = _form217
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_u32_sdwa = _form218
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_t_u32` as SDWAWord."""
v_cmp_tru_f16 = _form212
"""Sets each lane's bit of a mask, whatever two half-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_tru_f16_sdwa = _form214
"""Sets each lane's bit of a mask, whatever two half-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_tru_f16` as SDWAWord."""
v_cmp_tru_f32 = _form212
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_tru_f32_sdwa = _form214
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_tru_f32` as SDWAWord."""
v_cmp_u_f16 = _form212
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_u_f16_sdwa = _form214
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_u_f16` as SDWAWord."""
v_cmp_u_f32 = _form212
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_u_f32_sdwa = _form214
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_u_f32` as SDWAWord."""
v_cmpx_class_f16 = _form210
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f16:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_class_f16_sdwa = _form211
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_class_f16` as SDWAWord."""
v_cmpx_class_f32 = _form210
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_class_f32_sdwa = _form211
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_class_f32` as SDWAWord."""
v_cmpx_eq_f16 = _form212
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_f16` as SDWAWord."""
v_cmpx_eq_f32 = _form212
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_f32` as SDWAWord."""
v_cmpx_eq_i16 = _form217
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_i16_sdwa = _form218
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_i16` as SDWAWord."""
v_cmpx_eq_i32 = _form217
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_i32_sdwa = _form218
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_i32` as SDWAWord."""
v_cmpx_eq_u16 = _form217
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_u16_sdwa = _form218
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_u16` as SDWAWord."""
v_cmpx_eq_u32 = _form217
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_u32_sdwa = _form218
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_u32` as SDWAWord."""
v_cmpx_f_f16 = _form212
"""Clears each lane's bit of exec, whatever two half-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_f16_sdwa = _form214
"""Clears each lane's bit of exec, whatever two half-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_f16` as SDWAWord."""
v_cmpx_f_f32 = _form212
"""Clears each lane's bit of exec, whatever two single-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_f32_sdwa = _form214
"""Clears each lane's bit of exec, whatever two single-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_f32` as SDWAWord."""
v_cmpx_f_i16 = _form217
"""Clears each lane's bit of exec, whatever two signed 16-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_i16_sdwa = _form218
"""Clears each lane's bit of exec, whatever two signed 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_i16` as SDWAWord."""
v_cmpx_f_i32 = _form217
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_i32_sdwa = _form218
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_i32` as SDWAWord."""
v_cmpx_f_u16 = _form217
"""Clears each lane's bit of exec, whatever two unsigned 16-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_u16_sdwa = _form218
"""Clears each lane's bit of exec, whatever two unsigned 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_u16` as SDWAWord."""
v_cmpx_f_u32 = _form217
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_u32_sdwa = _form218
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_u32` as SDWAWord."""
v_cmpx_ge_f16 = _form212
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_f16` as SDWAWord."""
v_cmpx_ge_f32 = _form212
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_f32` as SDWAWord."""
v_cmpx_ge_i16 = _form217
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_i16_sdwa = _form218
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_i16` as SDWAWord."""
v_cmpx_ge_i32 = _form217
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_i32_sdwa = _form218
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_i32` as SDWAWord."""
v_cmpx_ge_u16 = _form217
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_u16_sdwa = _form218
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_u16` as SDWAWord."""
v_cmpx_ge_u32 = _form217
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_u32_sdwa = _form218
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_u32` as SDWAWord."""
v_cmpx_gt_f16 = _form212
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_f16` as SDWAWord."""
v_cmpx_gt_f32 = _form212
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_f32` as SDWAWord."""
v_cmpx_gt_i16 = _form217
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_i16_sdwa = _form218
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_i16` as SDWAWord."""
v_cmpx_gt_i32 = _form217
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_i32_sdwa = _form218
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_i32` as SDWAWord."""
v_cmpx_gt_u16 = _form217
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_u16_sdwa = _form218
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_u16` as SDWAWord."""
v_cmpx_gt_u32 = _form217
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_u32_sdwa = _form218
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_u32` as SDWAWord."""
v_cmpx_le_f16 = _form212
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_f16` as SDWAWord."""
v_cmpx_le_f32 = _form212
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_f32` as SDWAWord."""
v_cmpx_le_i16 = _form217
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_i16_sdwa = _form218
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_i16` as SDWAWord."""
v_cmpx_le_i32 = _form217
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_i32_sdwa = _form218
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_i32` as SDWAWord."""
v_cmpx_le_u16 = _form217
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_u16_sdwa = _form218
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_u16` as SDWAWord."""
v_cmpx_le_u32 = _form217
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_u32_sdwa = _form218
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_u32` as SDWAWord."""
v_cmpx_lg_f16 = _form212
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lg_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lg_f16` as SDWAWord."""
v_cmpx_lg_f32 = _form212
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lg_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lg_f32` as SDWAWord."""
v_cmpx_lt_f16 = _form212
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_f16` as SDWAWord."""
v_cmpx_lt_f32 = _form212
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_f32` as SDWAWord."""
v_cmpx_lt_i16 = _form217
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_i16_sdwa = _form218
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_i16` as SDWAWord."""
v_cmpx_lt_i32 = _form217
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_i32_sdwa = _form218
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_i32` as SDWAWord."""
v_cmpx_lt_u16 = _form217
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_u16_sdwa = _form218
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_u16` as SDWAWord."""
v_cmpx_lt_u32 = _form217
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_u32_sdwa = _form218
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_u32` as SDWAWord."""
v_cmpx_ne_i16 = _form217
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_i16_sdwa = _form218
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ne_i16` as SDWAWord."""
v_cmpx_ne_i32 = _form217
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_i32_sdwa = _form218
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ne_i32` as SDWAWord."""
v_cmpx_ne_u16 = _form217
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_u16_sdwa = _form218
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ne_u16` as SDWAWord."""
v_cmpx_ne_u32 = _form217
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_u32_sdwa = _form218
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ne_u32` as SDWAWord."""
v_cmpx_neq_f16 = _form212
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_neq_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_neq_f16` as SDWAWord."""
v_cmpx_neq_f32 = _form212
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_neq_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_neq_f32` as SDWAWord."""
v_cmpx_nge_f16 = _form212
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nge_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nge_f16` as SDWAWord."""
v_cmpx_nge_f32 = _form212
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nge_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nge_f32` as SDWAWord."""
v_cmpx_ngt_f16 = _form212
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ngt_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ngt_f16` as SDWAWord."""
v_cmpx_ngt_f32 = _form212
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ngt_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ngt_f32` as SDWAWord."""
v_cmpx_nle_f16 = _form212
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nle_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nle_f16` as SDWAWord."""
v_cmpx_nle_f32 = _form212
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nle_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nle_f32` as SDWAWord."""
v_cmpx_nlg_f16 = _form212
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlg_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nlg_f16` as SDWAWord."""
v_cmpx_nlg_f32 = _form212
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlg_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nlg_f32` as SDWAWord."""
v_cmpx_nlt_f16 = _form212
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlt_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nlt_f16` as SDWAWord."""
v_cmpx_nlt_f32 = _form212
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlt_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nlt_f32` as SDWAWord."""
v_cmpx_o_f16 = _form212
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_o_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_o_f16` as SDWAWord."""
v_cmpx_o_f32 = _form212
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_o_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_o_f32` as SDWAWord."""
v_cmpx_t_i16 = _form217
"""Sets each lane's bit of exec, whatever two signed 16-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_i16_sdwa = _form218
"""Sets each lane's bit of exec, whatever two signed 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_t_i16` as SDWAWord."""
v_cmpx_t_i32 = _form217
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_i32_sdwa = _form218
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_t_i32` as SDWAWord."""
v_cmpx_t_u16 = _form217
"""Sets each lane's bit of exec, whatever two unsigned 16-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_u16_sdwa = _form218
"""Sets each lane's bit of exec, whatever two unsigned 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_t_u16` as SDWAWord."""
v_cmpx_t_u32 = _form217
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_u32_sdwa = _form218
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_t_u32` as SDWAWord."""
v_cmpx_tru_f16 = _form212
"""Sets each lane's bit of exec, whatever two half-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_tru_f16_sdwa = _form214
"""Sets each lane's bit of exec, whatever two half-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_tru_f16` as SDWAWord."""
v_cmpx_tru_f32 = _form212
"""Sets each lane's bit of exec, whatever two single-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_tru_f32_sdwa = _form214
"""Sets each lane's bit of exec, whatever two single-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_tru_f32` as SDWAWord."""
v_cmpx_u_f16 = _form212
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_u_f16_sdwa = _form214
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_u_f16` as SDWAWord."""
v_cmpx_u_f32 = _form212
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_u_f32_sdwa = _form214
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_u_f32` as SDWAWord."""
v_cndmask_b32 = _form219
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_cndmask_b32_sdwa = _form221
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. Its operands may be single bytes or halves of registers (SDWA). `v_cndmask_b32` as SDWAWord."""
v_cos_f16 = _form207
"""Approximates the cosine of a half-precision float, which counts whole turns. `(cos_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f16_sdwa = _form209
"""Approximates the cosine of a half-precision float, which counts whole turns. Its operands may be single bytes or halves of registers (SDWA). `v_cos_f16` as SDWAWord."""
v_cos_f32 = _form207
"""Approximates the cosine of a single-precision float, which counts whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f32_sdwa = _form209
"""Approximates the cosine of a single-precision float, which counts whole turns. Its operands may be single bytes or halves of registers (SDWA). `v_cos_f32` as SDWAWord."""
v_cvt_f16_f32 = _form207
"""Converts a single-precision float to a half-precision float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_f32_sdwa = _form209
"""Converts a single-precision float to a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f16_f32` as SDWAWord."""
v_cvt_f16_i16 = _form222
"""Converts a signed 16-bit integer to a half-precision float. `(sint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_i16_sdwa = _form206
"""Converts a signed 16-bit integer to a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f16_i16` as SDWAWord."""
v_cvt_f16_u16 = _form222
"""Converts an unsigned 16-bit integer to a half-precision float. `(uint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_u16_sdwa = _form206
"""Converts an unsigned 16-bit integer to a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f16_u16` as SDWAWord."""
v_cvt_f32_f16 = _form207
"""Converts a half-precision float to a single-precision float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_f16_sdwa = _form209
"""Converts a half-precision float to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_f16` as SDWAWord."""
v_cvt_f32_i32 = _form222
"""Converts a signed 32-bit integer to a single-precision float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_i32_sdwa = _form206
"""Converts a signed 32-bit integer to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_i32` as SDWAWord."""
v_cvt_f32_u32 = _form222
"""Converts an unsigned 32-bit integer to a single-precision float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_u32_sdwa = _form206
"""Converts an unsigned 32-bit integer to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_u32` as SDWAWord."""
v_cvt_f32_ubyte0 = _form222
"""Converts a register's unsigned byte 0 to a single-precision float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte0_sdwa = _form206
"""Converts a register's unsigned byte 0 to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_ubyte0` as SDWAWord."""
v_cvt_f32_ubyte1 = _form222
"""Converts a register's unsigned byte 1 to a single-precision float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte1_sdwa = _form206
"""Converts a register's unsigned byte 1 to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_ubyte1` as SDWAWord."""
v_cvt_f32_ubyte2 = _form222
"""Converts a register's unsigned byte 2 to a single-precision float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte2_sdwa = _form206
"""Converts a register's unsigned byte 2 to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_ubyte2` as SDWAWord."""
v_cvt_f32_ubyte3 = _form222
"""Converts a register's unsigned byte 3 to a single-precision float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte3_sdwa = _form206
"""Converts a register's unsigned byte 3 to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_f32_ubyte3` as SDWAWord."""
v_cvt_flr_i32_f32 = _form227
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_flr_i32_f32_sdwa = _form209
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_flr_i32_f32` as SDWAWord."""
v_cvt_i16_f16 = _form207
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i16_f16_sdwa = _form209
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_i16_f16` as SDWAWord."""
v_cvt_i32_f32 = _form207
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i32_f32_sdwa = _form209
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_i32_f32` as SDWAWord."""
v_cvt_off_f32_i4 = _form222
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_off_f32_i4_sdwa = _form206
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_off_f32_i4` as SDWAWord."""
v_cvt_rpi_i32_f32 = _form227
"""Converts a single-precision float to the nearest signed integer, with ties upward. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_rpi_i32_f32_sdwa = _form209
"""Converts a single-precision float to the nearest signed integer, with ties upward. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_rpi_i32_f32` as SDWAWord."""
v_cvt_u16_f16 = _form207
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u16_f16_sdwa = _form209
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_u16_f16` as SDWAWord."""
v_cvt_u32_f32 = _form207
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u32_f32_sdwa = _form209
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_u32_f32` as SDWAWord."""
v_div_fixup_f16 = _form106
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f16_e64 = _form106
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. Same as `v_div_fixup_f16`."""
v_exp_f16 = _form207
"""Approximates 2 to the power of a half-precision float. `(exp_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f16_sdwa = _form209
"""Approximates 2 to the power of a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_exp_f16` as SDWAWord."""
v_exp_f32 = _form207
"""Approximates 2 to the power of a single-precision float. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f32_sdwa = _form209
"""Approximates 2 to the power of a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_exp_f32` as SDWAWord."""
v_exp_legacy_f32 = _form207
"""Approximates 2 to the power of a single-precision float, as older chips did. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_legacy_f32_sdwa = _form209
"""Approximates 2 to the power of a single-precision float, as older chips did. Its operands may be single bytes or halves of registers (SDWA). `v_exp_legacy_f32` as SDWAWord."""
v_ffbh_i32 = _form204
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_i32_sdwa = _form206
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. Its operands may be single bytes or halves of registers (SDWA). `v_ffbh_i32` as SDWAWord."""
v_ffbh_u32 = _form204
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_u32_sdwa = _form206
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. Its operands may be single bytes or halves of registers (SDWA). `v_ffbh_u32` as SDWAWord."""
v_ffbl_b32 = _form204
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbl_b32_sdwa = _form206
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. Its operands may be single bytes or halves of registers (SDWA). `v_ffbl_b32` as SDWAWord."""
v_floor_f16 = _form207
"""Rounds a half-precision float down to a whole number. `(ffloor f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f16_sdwa = _form209
"""Rounds a half-precision float down to a whole number. Its operands may be single bytes or halves of registers (SDWA). `v_floor_f16` as SDWAWord."""
v_floor_f32 = _form207
"""Rounds a single-precision float down to a whole number. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f32_sdwa = _form209
"""Rounds a single-precision float down to a whole number. Its operands may be single bytes or halves of registers (SDWA). `v_floor_f32` as SDWAWord."""
v_fma_f16 = _form106
"""Multiplies two half-precision floats and adds a third, rounding once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP3A."""
v_fma_f16_e64 = _form106
"""Multiplies two half-precision floats and adds a third, rounding once. Same as `v_fma_f16`."""
v_fract_f16 = _form207
"""Gives a half-precision float less its floor, which is from 0 to just below 1. `(fract f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f16_sdwa = _form209
"""Gives a half-precision float less its floor, which is from 0 to just below 1. Its operands may be single bytes or halves of registers (SDWA). `v_fract_f16` as SDWAWord."""
v_fract_f32 = _form207
"""Gives a single-precision float less its floor, which is from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f32_sdwa = _form209
"""Gives a single-precision float less its floor, which is from 0 to just below 1. Its operands may be single bytes or halves of registers (SDWA). `v_fract_f32` as SDWAWord."""
v_frexp_exp_i16_f16 = _form207
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i16_f16_sdwa = _form209
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. Its operands may be single bytes or halves of registers (SDWA). `v_frexp_exp_i16_f16` as SDWAWord."""
v_frexp_exp_i32_f32 = _form227
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i32_f32_sdwa = _form209
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. Its operands may be single bytes or halves of registers (SDWA). `v_frexp_exp_i32_f32` as SDWAWord."""
v_frexp_mant_f16 = _form207
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f16_sdwa = _form209
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. Its operands may be single bytes or halves of registers (SDWA). `v_frexp_mant_f16` as SDWAWord."""
v_frexp_mant_f32 = _form207
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f32_sdwa = _form209
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. Its operands may be single bytes or halves of registers (SDWA). `v_frexp_mant_f32` as SDWAWord."""
v_ldexp_f16 = _form239
"""Multiplies a half-precision float by 2 to the power of an integer. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ldexp_f16_sdwa = _form241
"""Multiplies a half-precision float by 2 to the power of an integer. Its operands may be single bytes or halves of registers (SDWA). `v_ldexp_f16` as SDWAWord."""
v_log_f16 = _form207
"""Approximates the base-2 logarithm of a half-precision float. `(log_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f16_sdwa = _form209
"""Approximates the base-2 logarithm of a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_log_f16` as SDWAWord."""
v_log_f32 = _form207
"""Approximates the base-2 logarithm of a single-precision float. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f32_sdwa = _form209
"""Approximates the base-2 logarithm of a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_log_f32` as SDWAWord."""
v_log_legacy_f32 = _form207
"""Approximates the base-2 logarithm of a single-precision float, as older chips did. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_legacy_f32_sdwa = _form209
"""Approximates the base-2 logarithm of a single-precision float, as older chips did. Its operands may be single bytes or halves of registers (SDWA). `v_log_legacy_f32` as SDWAWord."""
v_lshlrev_b16 = _form202
"""Shifts a 16-bit value left. The count is the first source, modulo the width. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b16_sdwa = _form193
"""Shifts a 16-bit value left. The count is the first source, modulo the width. Its operands may be single bytes or halves of registers (SDWA). `v_lshlrev_b16` as SDWAWord."""
v_lshlrev_b32 = _form202
"""Shifts a 32-bit value left. The count is the first source, modulo the width. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b32_sdwa = _form193
"""Shifts a 32-bit value left. The count is the first source, modulo the width. Its operands may be single bytes or halves of registers (SDWA). `v_lshlrev_b32` as SDWAWord."""
v_lshrrev_b16 = _form202
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b16_sdwa = _form193
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. Its operands may be single bytes or halves of registers (SDWA). `v_lshrrev_b16` as SDWAWord."""
v_lshrrev_b32 = _form202
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b32_sdwa = _form193
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. Its operands may be single bytes or halves of registers (SDWA). `v_lshrrev_b32` as SDWAWord."""
v_mac_f16 = _form187
"""Multiplies two half-precision floats and adds the result's old value, rounding twice. `(fmad f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mac_f16_sdwa = _form189
"""Multiplies two half-precision floats and adds the result's old value, rounding twice. Its operands may be single bytes or halves of registers (SDWA). `v_mac_f16` as SDWAWord."""
v_mac_f32 = _form187
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. `(fmad f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mac_f32_sdwa = _form189
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. Its operands may be single bytes or halves of registers (SDWA). `v_mac_f32` as SDWAWord."""
v_mad_f16 = _form106
"""Multiplies two half-precision floats and adds a third, rounding twice. `(fmad f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP3A."""
v_mad_f16_e64 = _form106
"""Multiplies two half-precision floats and adds a third, rounding twice. Same as `v_mad_f16`."""
v_mad_i16 = _form242
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_i16_e64 = _form242
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. Same as `v_mad_i16`."""
v_mad_u16 = _form242
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_u16_e64 = _form242
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. Same as `v_mad_u16`."""
v_max_f16 = _form187
"""Gives the greater of two half-precision floats. It passes over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f16_sdwa = _form189
"""Gives the greater of two half-precision floats. It passes over a NaN. Its operands may be single bytes or halves of registers (SDWA). `v_max_f16` as SDWAWord."""
v_max_f32 = _form187
"""Gives the greater of two single-precision floats. It passes over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f32_sdwa = _form189
"""Gives the greater of two single-precision floats. It passes over a NaN. Its operands may be single bytes or halves of registers (SDWA). `v_max_f32` as SDWAWord."""
v_max_i16 = _form202
"""Gives the greater of two signed 16-bit integers. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i16_sdwa = _form193
"""Gives the greater of two signed 16-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_max_i16` as SDWAWord."""
v_max_i32 = _form202
"""Gives the greater of two signed 32-bit integers. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i32_sdwa = _form193
"""Gives the greater of two signed 32-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_max_i32` as SDWAWord."""
v_max_u16 = _form202
"""Gives the greater of two unsigned 16-bit integers. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u16_sdwa = _form193
"""Gives the greater of two unsigned 16-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_max_u16` as SDWAWord."""
v_max_u32 = _form202
"""Gives the greater of two unsigned 32-bit integers. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u32_sdwa = _form193
"""Gives the greater of two unsigned 32-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_max_u32` as SDWAWord."""
v_min_f16 = _form187
"""Gives the lesser of two half-precision floats. It passes over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f16_sdwa = _form189
"""Gives the lesser of two half-precision floats. It passes over a NaN. Its operands may be single bytes or halves of registers (SDWA). `v_min_f16` as SDWAWord."""
v_min_f32 = _form187
"""Gives the lesser of two single-precision floats. It passes over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f32_sdwa = _form189
"""Gives the lesser of two single-precision floats. It passes over a NaN. Its operands may be single bytes or halves of registers (SDWA). `v_min_f32` as SDWAWord."""
v_min_i16 = _form202
"""Gives the lesser of two signed 16-bit integers. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i16_sdwa = _form193
"""Gives the lesser of two signed 16-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_min_i16` as SDWAWord."""
v_min_i32 = _form202
"""Gives the lesser of two signed 32-bit integers. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i32_sdwa = _form193
"""Gives the lesser of two signed 32-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_min_i32` as SDWAWord."""
v_min_u16 = _form202
"""Gives the lesser of two unsigned 16-bit integers. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u16_sdwa = _form193
"""Gives the lesser of two unsigned 16-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_min_u16` as SDWAWord."""
v_min_u32 = _form202
"""Gives the lesser of two unsigned 32-bit integers. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u32_sdwa = _form193
"""Gives the lesser of two unsigned 32-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_min_u32` as SDWAWord."""
v_mov_b32 = _form204
"""Copies a 32-bit value. `i32:$src0` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_mov_b32_sdwa = _form206
"""Copies a 32-bit value. Its operands may be single bytes or halves of registers (SDWA). `v_mov_b32` as SDWAWord."""
v_movreld_b32 = _form81
"""Copies a 32-bit value to the register that lies m0 beyond the one named. It reads exec and m0. Format: VOP1, VOP3A."""
v_movreld_b32_e64 = _form82
"""Copies a 32-bit value to the register that lies m0 beyond the one named. `v_movreld_b32` as VOP3A."""
v_movrels_b32 = _form142
"""Copies a 32-bit value from the register that lies m0 beyond the one named. It reads exec and m0. Format: VOP1, VOP3A."""
v_movrelsd_b32 = _form142
"""Copies a 32-bit value, with m0 added to the numbers of both registers. It reads exec and m0. Format: VOP1, VOP3A."""
v_mul_f16 = _form187
"""Multiplies two half-precision floats. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f16_sdwa = _form189
"""Multiplies two half-precision floats. Its operands may be single bytes or halves of registers (SDWA). `v_mul_f16` as SDWAWord."""
v_mul_f32 = _form187
"""Multiplies two single-precision floats. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f32_sdwa = _form189
"""Multiplies two single-precision floats. Its operands may be single bytes or halves of registers (SDWA). `v_mul_f32` as SDWAWord."""
v_mul_hi_i32_i24 = _form202
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_i32_i24_sdwa = _form193
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. Its operands may be single bytes or halves of registers (SDWA). `v_mul_hi_i32_i24` as SDWAWord."""
v_mul_hi_u32_u24 = _form202
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_u32_u24_sdwa = _form193
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. Its operands may be single bytes or halves of registers (SDWA). `v_mul_hi_u32_u24` as SDWAWord."""
v_mul_i32_i24 = _form190
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_i32_i24_sdwa = _form193
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. Its operands may be single bytes or halves of registers (SDWA). `v_mul_i32_i24` as SDWAWord."""
v_mul_legacy_f32 = _form187
"""Multiplies two single-precision floats. Zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_legacy_f32_sdwa = _form189
"""Multiplies two single-precision floats. Zero times anything is zero. Its operands may be single bytes or halves of registers (SDWA). `v_mul_legacy_f32` as SDWAWord."""
v_mul_lo_u16 = _form202
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_lo_u16_sdwa = _form193
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. Its operands may be single bytes or halves of registers (SDWA). `v_mul_lo_u16` as SDWAWord."""
v_mul_u32_u24 = _form190
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_u32_u24_sdwa = _form193
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. Its operands may be single bytes or halves of registers (SDWA). `v_mul_u32_u24` as SDWAWord."""
v_not_b32 = _form204
"""Inverts every bit of a 32-bit value. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_not_b32_sdwa = _form206
"""Inverts every bit of a 32-bit value. Its operands may be single bytes or halves of registers (SDWA). `v_not_b32` as SDWAWord."""
v_or_b32 = _form202
"""Gives the bitwise OR of two 32-bit values. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_or_b32_sdwa = _form193
"""Gives the bitwise OR of two 32-bit values. Its operands may be single bytes or halves of registers (SDWA). `v_or_b32` as SDWAWord."""
v_rcp_f16 = _form207
"""Approximates the reciprocal of a half-precision float. `(rcp f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f16_sdwa = _form209
"""Approximates the reciprocal of a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_rcp_f16` as SDWAWord."""
v_rcp_f32 = _form207
"""Approximates the reciprocal of a single-precision float. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f32_sdwa = _form209
"""Approximates the reciprocal of a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_rcp_f32` as SDWAWord."""
v_rcp_iflag_f32 = _form207
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_iflag_f32_sdwa = _form209
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. Its operands may be single bytes or halves of registers (SDWA). `v_rcp_iflag_f32` as SDWAWord."""
v_rndne_f16 = _form207
"""Rounds a half-precision float to the nearest whole number, with ties to even. `(froundeven f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f16_sdwa = _form209
"""Rounds a half-precision float to the nearest whole number, with ties to even. Its operands may be single bytes or halves of registers (SDWA). `v_rndne_f16` as SDWAWord."""
v_rndne_f32 = _form207
"""Rounds a single-precision float to the nearest whole number, with ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f32_sdwa = _form209
"""Rounds a single-precision float to the nearest whole number, with ties to even. Its operands may be single bytes or halves of registers (SDWA). `v_rndne_f32` as SDWAWord."""
v_rsq_f16 = _form207
"""Approximates the reciprocal of the square root of a half-precision float. `(rsq f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f16_sdwa = _form209
"""Approximates the reciprocal of the square root of a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_rsq_f16` as SDWAWord."""
v_rsq_f32 = _form207
"""Approximates the reciprocal of the square root of a single-precision float. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f32_sdwa = _form209
"""Approximates the reciprocal of the square root of a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_rsq_f32` as SDWAWord."""
v_sin_f16 = _form207
"""Approximates the sine of a half-precision float, which counts whole turns. `(sin_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f16_sdwa = _form209
"""Approximates the sine of a half-precision float, which counts whole turns. Its operands may be single bytes or halves of registers (SDWA). `v_sin_f16` as SDWAWord."""
v_sin_f32 = _form207
"""Approximates the sine of a single-precision float, which counts whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f32_sdwa = _form209
"""Approximates the sine of a single-precision float, which counts whole turns. Its operands may be single bytes or halves of registers (SDWA). `v_sin_f32` as SDWAWord."""
v_sqrt_f16 = _form207
"""Approximates the square root of a half-precision float. `(sqrt_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f16_sdwa = _form209
"""Approximates the square root of a half-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_sqrt_f16` as SDWAWord."""
v_sqrt_f32 = _form207
"""Approximates the square root of a single-precision float. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f32_sdwa = _form209
"""Approximates the square root of a single-precision float. Its operands may be single bytes or halves of registers (SDWA). `v_sqrt_f32` as SDWAWord."""
v_sub_f16 = _form187
"""Subtracts the second of two half-precision floats from the first. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f16_sdwa = _form189
"""Subtracts the second of two half-precision floats from the first. Its operands may be single bytes or halves of registers (SDWA). `v_sub_f16` as SDWAWord."""
v_sub_f32 = _form187
"""Subtracts the second of two single-precision floats from the first. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f32_sdwa = _form189
"""Subtracts the second of two single-precision floats from the first. Its operands may be single bytes or halves of registers (SDWA). `v_sub_f32` as SDWAWord."""
v_sub_u16 = _form190
"""Subtracts the second of two unsigned 16-bit integers from the first. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u16_sdwa = _form193
"""Subtracts the second of two unsigned 16-bit integers from the first. Its operands may be single bytes or halves of registers (SDWA). `v_sub_u16` as SDWAWord."""
v_sub_u32 = _form194
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_sub_u32_dpp = _form195
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. Its first source comes from another lane (DPP). `v_sub_u32` as ShortDPP."""
v_sub_u32_e32 = _form72
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `v_sub_u32` as VOP2."""
v_sub_u32_e64 = _form196
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `v_sub_u32` as VOP3B."""
v_sub_u32_sdwa = _form197
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. Its operands may be single bytes or halves of registers (SDWA). `v_sub_u32` as SDWAWord."""
v_subb_u32 = _form198
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subb_u32_dpp = _form199
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. Its first source comes from another lane (DPP). `v_subb_u32` as ShortDPP."""
v_subb_u32_e64 = _form200
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `v_subb_u32` as VOP3B."""
v_subb_u32_sdwa = _form201
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. Its operands may be single bytes or halves of registers (SDWA). `v_subb_u32` as SDWAWord."""
v_subbrev_u32 = _form198
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subbrev_u32_dpp = _form199
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. Its first source comes from another lane (DPP). `v_subbrev_u32` as ShortDPP."""
v_subbrev_u32_e64 = _form200
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `v_subbrev_u32` as VOP3B."""
v_subbrev_u32_sdwa = _form201
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. Its operands may be single bytes or halves of registers (SDWA). `v_subbrev_u32` as SDWAWord."""
v_subrev_f16 = _form187
"""Subtracts the first of two half-precision floats from the second. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f16_sdwa = _form189
"""Subtracts the first of two half-precision floats from the second. Its operands may be single bytes or halves of registers (SDWA). `v_subrev_f16` as SDWAWord."""
v_subrev_f32 = _form187
"""Subtracts the first of two single-precision floats from the second. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f32_sdwa = _form189
"""Subtracts the first of two single-precision floats from the second. Its operands may be single bytes or halves of registers (SDWA). `v_subrev_f32` as SDWAWord."""
v_subrev_u16 = _form190
"""Subtracts the first of two unsigned 16-bit integers from the second. `(sub i16:$src1, i16:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u16_sdwa = _form193
"""Subtracts the first of two unsigned 16-bit integers from the second. Its operands may be single bytes or halves of registers (SDWA). `v_subrev_u16` as SDWAWord."""
v_subrev_u32 = _form194
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subrev_u32_dpp = _form195
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. Its first source comes from another lane (DPP). `v_subrev_u32` as ShortDPP."""
v_subrev_u32_e32 = _form72
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `v_subrev_u32` as VOP2."""
v_subrev_u32_e64 = _form196
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `v_subrev_u32` as VOP3B."""
v_subrev_u32_sdwa = _form197
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. Its operands may be single bytes or halves of registers (SDWA). `v_subrev_u32` as SDWAWord."""
v_trunc_f16 = _form207
"""Rounds a half-precision float toward zero, to a whole number. `(ftrunc f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f16_sdwa = _form209
"""Rounds a half-precision float toward zero, to a whole number. Its operands may be single bytes or halves of registers (SDWA). `v_trunc_f16` as SDWAWord."""
v_trunc_f32 = _form207
"""Rounds a single-precision float toward zero, to a whole number. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f32_sdwa = _form209
"""Rounds a single-precision float toward zero, to a whole number. Its operands may be single bytes or halves of registers (SDWA). `v_trunc_f32` as SDWAWord."""
v_xor_b32 = _form202
"""Gives the bitwise XOR of two 32-bit values. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_xor_b32_sdwa = _form193
"""Gives the bitwise XOR of two 32-bit values. Its operands may be single bytes or halves of registers (SDWA). `v_xor_b32` as SDWAWord."""
