"""What gfx90a, gfx942, gfx950, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from .gfx908_to_gfx9_4_generic_2 import _AGPR_32, _AISrc_128, _AReg_128, _AV_32, _AV_64
from .gfx600_to_gfx9_4_generic import _SReg_64, _SS_64, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg, _VS_64, _VS_64_imm, _offset
from .gfx600_to_gfx9_4_generic_7 import _VCC, _form69, _form70
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx90a_to_gfx9_4_generic import _VISrc_128
from .gfx90a_to_gfx9_4_generic_3 import _VReg_64_abs_neg
from .gfx900_to_gfx9_4_generic_4 import _VS_32_imm_sext
from .gfx600_to_gfx9_4_generic_6 import _VS_64_imm_abs_neg
from .gfx801_to_gfx9_4_generic_ import _dst_sel, _dst_unused
def _form336(addr: _VGPR_32, data0: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form337(addr: _VGPR_32, data0: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form338(vdst: _AV_32, addr: _VGPR_32, data0: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form339(vdst: _AV_64, addr: _VGPR_32, data0: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form340(vdst: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form341(addr: _VGPR_32, data0: _AV_32, data1: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form342(addr: _VGPR_32, data0: _AV_64, data1: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form343(vdst: _AV_32, addr: _VGPR_32, data0: _AV_32, data1: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form344(vdst: _AV_64, addr: _VGPR_32, data0: _AV_64, data1: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form345(data0: _AV_32, /, *, offset: int = ..., gds: bool) -> Inst: ...
def _form346(vdst: _AV_64, addr: _VGPR_32, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form347(vdst: _AV_64, addr: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form348(vdst: _AV_32, addr: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form349(vdst: _AV_32, addr: _VGPR_32, /, *, offset: _offset = ...) -> Inst: ...
def _form350(addr: _VGPR_32, data0: _AV_32, data1: _AV_32, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form351(addr: _VGPR_32, data0: _AV_64, data1: _AV_64, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form352(data0: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form353(vdst: _AV_64, addr: _VGPR_32, data0: _AV_32, data1: _AV_32, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form354(vdst: _AV_64, addr: _VGPR_32, data0: _AV_64, data1: _AV_64, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form380(vdst: _AGPR_32, src0: _AGPR_32, /) -> Inst: ...
@overload
def _form381(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form381(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form381(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form381(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form381(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form381(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form382(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form382(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form383(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form383(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form383(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form384(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form385(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form385(vdst: _VGPR_32, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form385(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form386(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form387(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form387(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form387(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form387(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form387(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form387(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form387(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form387(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form387(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form387(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form388(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form388(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form388(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form388(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form389(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form389(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form389(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form390(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form391(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form391(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form391(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form392(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form393(vdst: _VReg_64, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form393(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form393(vdst: _VReg_64, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form394(vdst: _VReg_64, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form395(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form395(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form395(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
@overload
def _form395(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form395(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form395(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form396(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form396(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form397(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form397(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form397(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form398(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form398(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form398(vdst: _VGPR_32, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form399(vdst: _VGPR_32, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form400(vdst: _VReg_64, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form400(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form400(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form401(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form402(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form402(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form402(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form403(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form404(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form404(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form404(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form405(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form405(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form405(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form405(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form406(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form406(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form406(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form407(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form407(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form407(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form408(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form408(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form408(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form409(vdst: _VReg_64, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form409(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form409(vdst: _VReg_64, src0: _VReg_64_abs_neg, src1: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form410(vdst: _VReg_64, src0: _VReg_64_abs_neg, src1: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form412(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form412(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form412(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form413(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form414(vdst: _AReg_128, src0: _AV_64, src1: _AV_64, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form414(vdst: _VReg_64, src0: _AV_64, src1: _AV_64, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form415(vdst: _AReg_128, src0: _AV_32, src1: _AV_32, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form415(vdst: _VReg_64, src0: _AV_32, src1: _AV_32, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
def _form416(*, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form417(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_64 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form418(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_64 | float, src2: _VS_64 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form419(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form419(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form419(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
ds_add_f32 = _form336
"""Adds to an f32 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_f64 = _form337
"""Adds to an f64 in the data share, atomically. It loads; stores; reads exec. Format: DS8."""
ds_add_rtn_f32 = _form338
"""Adds to an f32 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_f64 = _form339
"""Adds to an f64 in the data share, atomically, and yields the old value. It loads; stores; reads exec. Format: DS8."""
ds_add_rtn_u32 = _form338
"""Adds to a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_u64 = _form339
"""Adds to a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_u32 = _form336
"""Adds to a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_u64 = _form337
"""Adds to a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_b32 = _form336
"""ANDs the data into 32 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_b64 = _form337
"""ANDs the data into 64 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_rtn_b32 = _form338
"""ANDs the data into 32 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_rtn_b64 = _form339
"""ANDs the data into 64 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_append = _form340
"""Adds the count of active lanes to a word. It loads; stores; reads exec and m0. Format: DS8."""
ds_bpermute_b32 = _form338
"""Takes the data of the lane whose number is addr / 4. It reads exec. Format: DS8."""
ds_cmpst_b32 = _form341
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_b64 = _form342
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_f32 = _form341
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_f64 = _form342
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_b32 = _form343
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_b64 = _form344
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_f32 = _form343
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_f64 = _form344
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_condxchg32_rtn_b64 = _form339
"""Replaces, where the data's top bit is set, each of two words in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_consume = _form340
"""Takes the count of active lanes from a word. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_rtn_u32 = _form338
"""Counts down, wrapping to the data after 0, a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_rtn_u64 = _form339
"""Counts down, wrapping to the data after 0, a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_u32 = _form336
"""Counts down, wrapping to the data after 0, a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_u64 = _form337
"""Counts down, wrapping to the data after 0, a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_barrier = _form345
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_init = _form345
"""A semaphore or barrier between waves of any workgroup. It stores; reads exec and m0. Format: DS8."""
ds_gws_sema_br = _form345
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_rtn_u32 = _form338
"""Counts up, wrapping to 0 after the data, a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_rtn_u64 = _form339
"""Counts up, wrapping to 0 after the data, a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_u32 = _form336
"""Counts up, wrapping to 0 after the data, a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_u64 = _form337
"""Counts up, wrapping to 0 after the data, a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_f32 = _form336
"""Keeps the greater of the data and an f32 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_f64 = _form337
"""Keeps the greater of the data and an f64 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_i32 = _form336
"""Keeps the greater of the data and a signed 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_i64 = _form337
"""Keeps the greater of the data and a signed 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_f32 = _form338
"""Keeps the greater of the data and an f32 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_f64 = _form339
"""Keeps the greater of the data and an f64 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_i32 = _form338
"""Keeps the greater of the data and a signed 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_i64 = _form339
"""Keeps the greater of the data and a signed 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_u32 = _form338
"""Keeps the greater of the data and an unsigned 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_u64 = _form339
"""Keeps the greater of the data and an unsigned 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_u32 = _form336
"""Keeps the greater of the data and an unsigned 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_u64 = _form337
"""Keeps the greater of the data and an unsigned 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_f32 = _form336
"""Keeps the lesser of the data and an f32 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_f64 = _form337
"""Keeps the lesser of the data and an f64 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_i32 = _form336
"""Keeps the lesser of the data and a signed 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_i64 = _form337
"""Keeps the lesser of the data and a signed 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_f32 = _form338
"""Keeps the lesser of the data and an f32 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_f64 = _form339
"""Keeps the lesser of the data and an f64 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_i32 = _form338
"""Keeps the lesser of the data and a signed 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_i64 = _form339
"""Keeps the lesser of the data and a signed 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_u32 = _form338
"""Keeps the lesser of the data and an unsigned 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_u64 = _form339
"""Keeps the lesser of the data and an unsigned 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_u32 = _form336
"""Keeps the lesser of the data and an unsigned 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_u64 = _form337
"""Keeps the lesser of the data and an unsigned 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_b32 = _form341
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_b64 = _form342
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_rtn_b32 = _form343
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_rtn_b64 = _form344
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_b32 = _form336
"""ORs the data into 32 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_b64 = _form337
"""ORs the data into 64 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_rtn_b32 = _form338
"""ORs the data into 32 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_rtn_b64 = _form339
"""ORs the data into 64 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_permute_b32 = _form338
"""Sends the data to the lane whose number is addr / 4. It reads exec. Format: DS8."""
ds_read2_b32 = _form346
"""Loads 32 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS8."""
ds_read2_b64 = _form346
"""Loads 64 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS8."""
ds_read2st64_b32 = _form346
"""Loads 32 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS8."""
ds_read2st64_b64 = _form346
"""Loads 64 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_addtid_b32 = _form340
"""Loads a word at m0 + 4 times the lane's number. It loads; reads exec and m0. Format: DS8."""
ds_read_b128 = _form347
"""Loads four words from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_b32 = _form348
"""Loads a word from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_b64 = _form347
"""Loads two words from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_b96 = _form347
"""Loads three words from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_i16 = _form348
"""Loads 16 bits, sign-extended, from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_i8 = _form348
"""Loads a byte, sign-extended, from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_i8_d16 = _form348
"""Loads a byte, sign-extended in the low half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS8."""
ds_read_i8_d16_hi = _form348
"""Loads a byte, sign-extended in the high half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS8."""
ds_read_u16 = _form348
"""Loads 16 bits, zero-extended, from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_u16_d16 = _form348
"""Loads the low half of a register from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS8."""
ds_read_u16_d16_hi = _form348
"""Loads the high half of a register from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS8."""
ds_read_u8 = _form348
"""Loads a byte, zero-extended, from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_u8_d16 = _form348
"""Loads a byte, zero-extended in the low half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS8."""
ds_read_u8_d16_hi = _form348
"""Loads a byte, zero-extended in the high half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS8."""
ds_rsub_rtn_u32 = _form338
"""Takes from the data, and so replaces, a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_rtn_u64 = _form339
"""Takes from the data, and so replaces, a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_u32 = _form336
"""Takes from the data, and so replaces, a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_u64 = _form337
"""Takes from the data, and so replaces, a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_rtn_u32 = _form338
"""Subtracts from a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_rtn_u64 = _form339
"""Subtracts from a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_u32 = _form336
"""Subtracts from a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_u64 = _form337
"""Subtracts from a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_swizzle_b32 = _form349
"""Reads another lane's register, by a pattern that the offset gives. No memory is touched. It reads exec. Format: DS8."""
ds_wrap_rtn_b32 = _form343
"""Subtracts data0 if it can, or adds data1. It loads; stores; reads exec and m0. Format: DS8."""
ds_write2_b32 = _form350
"""Stores 32 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS8."""
ds_write2_b64 = _form351
"""Stores 64 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS8."""
ds_write2st64_b32 = _form350
"""Stores 32 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS8."""
ds_write2st64_b64 = _form351
"""Stores 64 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_addtid_b32 = _form352
"""Stores a word at m0 + 4 times the lane's number. It stores; reads exec and m0. Format: DS8."""
ds_write_b128 = _form337
"""Stores four words to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b16 = _form336
"""Stores 16 bits to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b16_d16_hi = _form336
"""Stores the high half of a register to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b32 = _form336
"""Stores a word to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b64 = _form337
"""Stores two words to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b8 = _form336
"""Stores a byte to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b8_d16_hi = _form336
"""Stores the third byte of a register to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b96 = _form337
"""Stores three words to the data share. It stores; reads exec and m0. Format: DS8."""
ds_wrxchg2_rtn_b32 = _form353
"""Exchanges 32 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2_rtn_b64 = _form354
"""Exchanges 64 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2st64_rtn_b32 = _form353
"""Exchanges 32 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2st64_rtn_b64 = _form354
"""Exchanges 64 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg_rtn_b32 = _form338
"""Replaces a 32-bit value in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg_rtn_b64 = _form339
"""Replaces a 64-bit value in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_b32 = _form336
"""XORs the data into 32 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_b64 = _form337
"""XORs the data into 64 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_rtn_b32 = _form338
"""XORs the data into 32 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_rtn_b64 = _form339
"""XORs the data into 64 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
v_accvgpr_mov_b32 = _form380
"""A copy between AGPRs. `i32:$src0` It reads exec. Format: VOP1."""
v_accvgpr_mov_b32_e32 = _form380
"""A copy between AGPRs. Same as `v_accvgpr_mov_b32`."""
v_add_co_u32 = _form381
"""The sum and its carry. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_add_co_u32_dpp = _form382
"""The sum and its carry. `v_add_co_u32` as ShortDPP."""
v_add_f16 = _form383
"""The sum, rounded to nearest even. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f16_dpp = _form384
"""The sum, rounded to nearest even. `v_add_f16` as ShortDPP."""
v_add_f32 = _form383
"""The sum, rounded to nearest even. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f32_dpp = _form384
"""The sum, rounded to nearest even. `v_add_f32` as ShortDPP."""
v_add_u16 = _form385
"""The sum, wrapping. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u16_dpp = _form386
"""The sum, wrapping. `v_add_u16` as ShortDPP."""
v_add_u32 = _form385
"""The sum, wrapping. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u32_dpp = _form386
"""The sum, wrapping. `v_add_u32` as ShortDPP."""
v_addc_co_u32 = _form387
"""The sum with a carry in, and the carry out. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_addc_co_u32_dpp = _form388
"""The sum with a carry in, and the carry out. `v_addc_co_u32` as ShortDPP."""
v_and_b32 = _form385
"""Bitwise and. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_and_b32_dpp = _form386
"""Bitwise and. `v_and_b32` as ShortDPP."""
v_ashrrev_i16 = _form385
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i16_dpp = _form386
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as ShortDPP."""
v_ashrrev_i32 = _form385
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i32_dpp = _form386
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as ShortDPP."""
v_bfrev_b32 = _form389
"""The bits reversed. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_bfrev_b32_dpp = _form390
"""The bits reversed. `v_bfrev_b32` as ShortDPP."""
v_ceil_f16 = _form391
"""Rounded up to an integer. `(fceil f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f16_dpp = _form392
"""Rounded up to an integer. `v_ceil_f16` as ShortDPP."""
v_ceil_f32 = _form391
"""Rounded up to an integer. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f32_dpp = _form392
"""Rounded up to an integer. `v_ceil_f32` as ShortDPP."""
v_ceil_f64 = _form393
"""Rounded up to an integer. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_ceil_f64_dpp = _form394
"""Rounded up to an integer. `v_ceil_f64` as ShortDPP."""
v_cndmask_b32 = _form395
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_cndmask_b32_dpp = _form396
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as ShortDPP."""
v_cos_f16 = _form391
"""The approximate cosine of a number of whole turns. `(cos_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f16_dpp = _form392
"""The approximate cosine of a number of whole turns. `v_cos_f16` as ShortDPP."""
v_cos_f32 = _form391
"""The approximate cosine of a number of whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f32_dpp = _form392
"""The approximate cosine of a number of whole turns. `v_cos_f32` as ShortDPP."""
v_cvt_f16_f32 = _form391
"""Rounded to a narrower float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_f32_dpp = _form392
"""Rounded to a narrower float. `v_cvt_f16_f32` as ShortDPP."""
v_cvt_f16_i16 = _form397
"""A signed integer as a float. `(sint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_i16_dpp = _form390
"""A signed integer as a float. `v_cvt_f16_i16` as ShortDPP."""
v_cvt_f16_u16 = _form397
"""An unsigned integer as a float. `(uint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_u16_dpp = _form390
"""An unsigned integer as a float. `v_cvt_f16_u16` as ShortDPP."""
v_cvt_f32_f16 = _form391
"""As a wider float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_f16_dpp = _form392
"""As a wider float. `v_cvt_f32_f16` as ShortDPP."""
v_cvt_f32_f64 = _form398
"""Rounded to a narrower float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f32_f64_dpp = _form399
"""Rounded to a narrower float. `v_cvt_f32_f64` as ShortDPP."""
v_cvt_f32_i32 = _form397
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_i32_dpp = _form390
"""A signed integer as a float. `v_cvt_f32_i32` as ShortDPP."""
v_cvt_f32_u32 = _form397
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_u32_dpp = _form390
"""An unsigned integer as a float. `v_cvt_f32_u32` as ShortDPP."""
v_cvt_f32_ubyte0 = _form397
"""Byte 0, unsigned, as a float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte0_dpp = _form390
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as ShortDPP."""
v_cvt_f32_ubyte1 = _form397
"""Byte 1, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte1_dpp = _form390
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as ShortDPP."""
v_cvt_f32_ubyte2 = _form397
"""Byte 2, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte2_dpp = _form390
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as ShortDPP."""
v_cvt_f32_ubyte3 = _form397
"""Byte 3, unsigned, as a float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte3_dpp = _form390
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as ShortDPP."""
v_cvt_f64_f32 = _form400
"""As a wider float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_f32_dpp = _form401
"""As a wider float. `v_cvt_f64_f32` as ShortDPP."""
v_cvt_f64_i32 = _form402
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_i32_dpp = _form403
"""A signed integer as a float. `v_cvt_f64_i32` as ShortDPP."""
v_cvt_f64_u32 = _form402
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_u32_dpp = _form403
"""An unsigned integer as a float. `v_cvt_f64_u32` as ShortDPP."""
v_cvt_flr_i32_f32 = _form404
"""Rounded down to a signed integer, saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_flr_i32_f32_dpp = _form392
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as ShortDPP."""
v_cvt_i16_f16 = _form405
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i16_f16_dpp = _form392
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as ShortDPP."""
v_cvt_i32_f32 = _form405
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i32_f32_dpp = _form392
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as ShortDPP."""
v_cvt_i32_f64 = _form398
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_i32_f64_dpp = _form399
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as ShortDPP."""
v_cvt_norm_i16_f16 = _form405
"""-1 to 1 as the range of an i16. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_i16_f16_dpp = _form392
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as ShortDPP."""
v_cvt_norm_u16_f16 = _form405
"""0 to 1 as the range of a u16. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_u16_f16_dpp = _form392
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as ShortDPP."""
v_cvt_off_f32_i4 = _form397
"""Four signed bits, in sixteenths. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_off_f32_i4_dpp = _form390
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as ShortDPP."""
v_cvt_rpi_i32_f32 = _form404
"""The nearest integer, ties upward. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_rpi_i32_f32_dpp = _form392
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as ShortDPP."""
v_cvt_u16_f16 = _form405
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u16_f16_dpp = _form392
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as ShortDPP."""
v_cvt_u32_f32 = _form405
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u32_f32_dpp = _form392
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as ShortDPP."""
v_cvt_u32_f64 = _form398
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_u32_f64_dpp = _form399
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as ShortDPP."""
v_dot2c_f32_f16 = _form406
"""A dot product of two f16. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_dot2c_f32_f16_dpp = _form384
"""A dot product of two f16. `v_dot2c_f32_f16` as ShortDPP."""
v_dot2c_i32_i16 = _form407
"""A dot product of two i16. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot2c_i32_i16_dpp = _form386
"""A dot product of two i16. `v_dot2c_i32_i16` as ShortDPP."""
v_dot4c_i32_i8 = _form407
"""A dot product of four i8. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot4c_i32_i8_dpp = _form386
"""A dot product of four i8. `v_dot4c_i32_i8` as ShortDPP."""
v_dot8c_i32_i4 = _form407
"""A dot product of eight i4. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot8c_i32_i4_dpp = _form386
"""A dot product of eight i4. `v_dot8c_i32_i4` as ShortDPP."""
v_exp_f16 = _form391
"""Approximately two to this power. `(exp_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f16_dpp = _form392
"""Approximately two to this power. `v_exp_f16` as ShortDPP."""
v_exp_f32 = _form391
"""Approximately two to this power. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f32_dpp = _form392
"""Approximately two to this power. `v_exp_f32` as ShortDPP."""
v_exp_legacy_f32 = _form391
"""Two to this power, as older chips had it. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_legacy_f32_dpp = _form392
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as ShortDPP."""
v_ffbh_i32 = _form389
"""The number of leading bits that equal the sign, or -1 if all do. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_i32_dpp = _form390
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as ShortDPP."""
v_ffbh_u32 = _form389
"""The number of leading zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_u32_dpp = _form390
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as ShortDPP."""
v_ffbl_b32 = _form389
"""The number of trailing zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbl_b32_dpp = _form390
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as ShortDPP."""
v_floor_f16 = _form391
"""Rounded down to an integer. `(ffloor f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f16_dpp = _form392
"""Rounded down to an integer. `v_floor_f16` as ShortDPP."""
v_floor_f32 = _form391
"""Rounded down to an integer. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f32_dpp = _form392
"""Rounded down to an integer. `v_floor_f32` as ShortDPP."""
v_floor_f64 = _form393
"""Rounded down to an integer. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_floor_f64_dpp = _form394
"""Rounded down to an integer. `v_floor_f64` as ShortDPP."""
v_fmac_f32 = _form408
"""a * b + c, rounded once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_fmac_f32_dpp = _form384
"""a * b + c, rounded once. `v_fmac_f32` as ShortDPP."""
v_fmac_f64 = _form409
"""a * b + c, rounded once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_fmac_f64_dpp = _form410
"""a * b + c, rounded once. `v_fmac_f64` as ShortDPP."""
v_fmac_f64_e64 = _form70
"""a * b + c, rounded once. `v_fmac_f64` as VOP3A."""
v_fract_f16 = _form391
"""The part after the point, from 0 to just below 1. `(fract f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f16_dpp = _form392
"""The part after the point, from 0 to just below 1. `v_fract_f16` as ShortDPP."""
v_fract_f32 = _form391
"""The part after the point, from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f32_dpp = _form392
"""The part after the point, from 0 to just below 1. `v_fract_f32` as ShortDPP."""
v_fract_f64 = _form393
"""The part after the point, from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_fract_f64_dpp = _form394
"""The part after the point, from 0 to just below 1. `v_fract_f64` as ShortDPP."""
v_frexp_exp_i16_f16 = _form405
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i16_f16_dpp = _form392
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as ShortDPP."""
v_frexp_exp_i32_f32 = _form404
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i32_f32_dpp = _form392
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as ShortDPP."""
v_frexp_exp_i32_f64 = _form398
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_frexp_exp_i32_f64_dpp = _form399
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as ShortDPP."""
v_frexp_mant_f16 = _form391
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f16_dpp = _form392
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as ShortDPP."""
v_frexp_mant_f32 = _form391
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f32_dpp = _form392
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as ShortDPP."""
v_frexp_mant_f64 = _form393
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_frexp_mant_f64_dpp = _form394
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as ShortDPP."""
v_ldexp_f16 = _form412
"""`value` times two to the `exponent`. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ldexp_f16_dpp = _form413
"""`value` times two to the `exponent`. `v_ldexp_f16` as ShortDPP."""
v_log_f16 = _form391
"""The approximate logarithm to base two. `(log_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f16_dpp = _form392
"""The approximate logarithm to base two. `v_log_f16` as ShortDPP."""
v_log_f32 = _form391
"""The approximate logarithm to base two. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f32_dpp = _form392
"""The approximate logarithm to base two. `v_log_f32` as ShortDPP."""
v_log_legacy_f32 = _form391
"""The logarithm, as older chips had it. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_legacy_f32_dpp = _form392
"""The logarithm, as older chips had it. `v_log_legacy_f32` as ShortDPP."""
v_lshlrev_b16 = _form385
"""Shift left, modulo the width. The sources are swapped. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b16_dpp = _form386
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as ShortDPP."""
v_lshlrev_b32 = _form385
"""Shift left, modulo the width. The sources are swapped. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b32_dpp = _form386
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as ShortDPP."""
v_lshrrev_b16 = _form385
"""Logical shift right, modulo the width. The sources are swapped. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b16_dpp = _form386
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as ShortDPP."""
v_lshrrev_b32 = _form385
"""Logical shift right, modulo the width. The sources are swapped. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b32_dpp = _form386
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as ShortDPP."""
v_mac_f16 = _form408
"""a * b + c, rounded twice. `(fmad f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_mac_f16_dpp = _form384
"""a * b + c, rounded twice. `v_mac_f16` as ShortDPP."""
v_max_f16 = _form383
"""The maximum, passing over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f16_dpp = _form384
"""The maximum, passing over a NaN. `v_max_f16` as ShortDPP."""
v_max_f32 = _form383
"""The maximum, passing over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f32_dpp = _form384
"""The maximum, passing over a NaN. `v_max_f32` as ShortDPP."""
v_max_i16 = _form385
"""The signed maximum. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i16_dpp = _form386
"""The signed maximum. `v_max_i16` as ShortDPP."""
v_max_i32 = _form385
"""The signed maximum. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i32_dpp = _form386
"""The signed maximum. `v_max_i32` as ShortDPP."""
v_max_u16 = _form385
"""The unsigned maximum. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u16_dpp = _form386
"""The unsigned maximum. `v_max_u16` as ShortDPP."""
v_max_u32 = _form385
"""The unsigned maximum. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u32_dpp = _form386
"""The unsigned maximum. `v_max_u32` as ShortDPP."""
v_min_f16 = _form383
"""The minimum, passing over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f16_dpp = _form384
"""The minimum, passing over a NaN. `v_min_f16` as ShortDPP."""
v_min_f32 = _form383
"""The minimum, passing over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f32_dpp = _form384
"""The minimum, passing over a NaN. `v_min_f32` as ShortDPP."""
v_min_i16 = _form385
"""The signed minimum. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i16_dpp = _form386
"""The signed minimum. `v_min_i16` as ShortDPP."""
v_min_i32 = _form385
"""The signed minimum. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i32_dpp = _form386
"""The signed minimum. `v_min_i32` as ShortDPP."""
v_min_u16 = _form385
"""The unsigned minimum. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u16_dpp = _form386
"""The unsigned minimum. `v_min_u16` as ShortDPP."""
v_min_u32 = _form385
"""The unsigned minimum. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u32_dpp = _form386
"""The unsigned minimum. `v_min_u32` as ShortDPP."""
v_mov_b32 = _form389
"""A copy. `i32:$src0` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_mov_b32_dpp = _form390
"""A copy. `v_mov_b32` as ShortDPP."""
v_mul_f16 = _form383
"""The product. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f16_dpp = _form384
"""The product. `v_mul_f16` as ShortDPP."""
v_mul_f32 = _form383
"""The product. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f32_dpp = _form384
"""The product. `v_mul_f32` as ShortDPP."""
v_mul_hi_i32_i24 = _form385
"""The high half of the signed product of the low 24 bits. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_i32_i24_dpp = _form386
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as ShortDPP."""
v_mul_hi_u32_u24 = _form385
"""The high half of the unsigned product of the low 24 bits. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_u32_u24_dpp = _form386
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as ShortDPP."""
v_mul_i32_i24 = _form385
"""The signed product of the low 24 bits. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_i32_i24_dpp = _form386
"""The signed product of the low 24 bits. `v_mul_i32_i24` as ShortDPP."""
v_mul_legacy_f32 = _form69
"""The product, where zero times anything is zero. It reads exec and mode. Format: VOP3A."""
v_mul_legacy_f32_e64 = _form69
"""The product, where zero times anything is zero. Same as `v_mul_legacy_f32`."""
v_mul_lo_u16 = _form385
"""The low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_lo_u16_dpp = _form386
"""The low half of the product. `v_mul_lo_u16` as ShortDPP."""
v_mul_u32_u24 = _form385
"""The unsigned product of the low 24 bits. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_u32_u24_dpp = _form386
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as ShortDPP."""
v_nop = _form416
"""Does nothing. It reads exec. Format: VOP1, ShortDPP."""
v_nop_dpp = _form416
"""A DPP form of an instruction with no operands. `v_nop` as ShortDPP."""
v_not_b32 = _form389
"""Every bit flipped. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_not_b32_dpp = _form390
"""Every bit flipped. `v_not_b32` as ShortDPP."""
v_or_b32 = _form385
"""Bitwise or. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_or_b32_dpp = _form386
"""Bitwise or. `v_or_b32` as ShortDPP."""
v_pk_add_f32 = _form417
"""One operation on both halves. `(fadd v2f32:$src0, v2f32:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_add_f32_e64 = _form417
"""One operation on both halves. Same as `v_pk_add_f32`."""
v_pk_fma_f32 = _form418
"""One operation on both halves. `(fma v2f32:$src0, v2f32:$src1, v2f32:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_fma_f32_e64 = _form418
"""One operation on both halves. Same as `v_pk_fma_f32`."""
v_pk_fmac_f16 = _form419
"""a * b + c, rounded once. `(fma v2f16:$src0, v2f16:$src1, v2f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_pk_fmac_f16_dpp = _form384
"""a * b + c, rounded once. `v_pk_fmac_f16` as ShortDPP."""
v_pk_mov_b32 = _form417
"""A word of each source. It reads exec. Format: VOP3P."""
v_pk_mov_b32_e64 = _form417
"""A word of each source. Same as `v_pk_mov_b32`."""
v_pk_mul_f32 = _form417
"""One operation on both halves. `(fmul v2f32:$src0, v2f32:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_mul_f32_e64 = _form417
"""One operation on both halves. Same as `v_pk_mul_f32`."""
v_rcp_f16 = _form391
"""The approximate reciprocal. `(rcp f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f16_dpp = _form392
"""The approximate reciprocal. `v_rcp_f16` as ShortDPP."""
v_rcp_f32 = _form391
"""The approximate reciprocal. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f32_dpp = _form392
"""The approximate reciprocal. `v_rcp_f32` as ShortDPP."""
v_rcp_f64 = _form393
"""The approximate reciprocal. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_rcp_f64_dpp = _form394
"""The approximate reciprocal. `v_rcp_f64` as ShortDPP."""
v_rcp_iflag_f32 = _form391
"""The reciprocal, for integer division. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_iflag_f32_dpp = _form392
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as ShortDPP."""
v_rndne_f16 = _form391
"""Rounded to an integer, ties to even. `(froundeven f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f16_dpp = _form392
"""Rounded to an integer, ties to even. `v_rndne_f16` as ShortDPP."""
v_rndne_f32 = _form391
"""Rounded to an integer, ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f32_dpp = _form392
"""Rounded to an integer, ties to even. `v_rndne_f32` as ShortDPP."""
v_rndne_f64 = _form393
"""Rounded to an integer, ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_rndne_f64_dpp = _form394
"""Rounded to an integer, ties to even. `v_rndne_f64` as ShortDPP."""
v_rsq_f16 = _form391
"""The approximate reciprocal of the square root. `(rsq f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f16_dpp = _form392
"""The approximate reciprocal of the square root. `v_rsq_f16` as ShortDPP."""
v_rsq_f32 = _form391
"""The approximate reciprocal of the square root. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f32_dpp = _form392
"""The approximate reciprocal of the square root. `v_rsq_f32` as ShortDPP."""
v_rsq_f64 = _form393
"""The approximate reciprocal of the square root. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_rsq_f64_dpp = _form394
"""The approximate reciprocal of the square root. `v_rsq_f64` as ShortDPP."""
v_sat_pk_u8_i16 = _form389
"""Two i16 saturated to two bytes. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sat_pk_u8_i16_dpp = _form390
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as ShortDPP."""
v_screen_partition_4se_b32 = _form389
"""The shader engines of a tile. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_screen_partition_4se_b32_dpp = _form390
"""The shader engines of a tile. `v_screen_partition_4se_b32` as ShortDPP."""
v_sin_f16 = _form391
"""The approximate sine of a number of whole turns. `(sin_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f16_dpp = _form392
"""The approximate sine of a number of whole turns. `v_sin_f16` as ShortDPP."""
v_sin_f32 = _form391
"""The approximate sine of a number of whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f32_dpp = _form392
"""The approximate sine of a number of whole turns. `v_sin_f32` as ShortDPP."""
v_sqrt_f16 = _form391
"""The approximate square root. `(sqrt_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f16_dpp = _form392
"""The approximate square root. `v_sqrt_f16` as ShortDPP."""
v_sqrt_f32 = _form391
"""The approximate square root. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f32_dpp = _form392
"""The approximate square root. `v_sqrt_f32` as ShortDPP."""
v_sqrt_f64 = _form393
"""The approximate square root. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_sqrt_f64_dpp = _form394
"""The approximate square root. `v_sqrt_f64` as ShortDPP."""
v_sub_co_u32 = _form381
"""The difference and its borrow. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_sub_co_u32_dpp = _form382
"""The difference and its borrow. `v_sub_co_u32` as ShortDPP."""
v_sub_f16 = _form383
"""The difference. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f16_dpp = _form384
"""The difference. `v_sub_f16` as ShortDPP."""
v_sub_f32 = _form383
"""The difference. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f32_dpp = _form384
"""The difference. `v_sub_f32` as ShortDPP."""
v_sub_u16 = _form385
"""The difference, wrapping. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u16_dpp = _form386
"""The difference, wrapping. `v_sub_u16` as ShortDPP."""
v_sub_u32 = _form385
"""The difference, wrapping. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u32_dpp = _form386
"""The difference, wrapping. `v_sub_u32` as ShortDPP."""
v_subb_co_u32 = _form387
"""The difference less a borrow, and the borrow out. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subb_co_u32_dpp = _form388
"""The difference less a borrow, and the borrow out. `v_subb_co_u32` as ShortDPP."""
v_subbrev_co_u32 = _form387
"""The second source less the first and a borrow, and the borrow out. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subbrev_co_u32_dpp = _form388
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_co_u32` as ShortDPP."""
v_subrev_co_u32 = _form381
"""The difference and its borrow. The sources are swapped. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subrev_co_u32_dpp = _form382
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as ShortDPP."""
v_subrev_f16 = _form383
"""The difference. The sources are swapped. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f16_dpp = _form384
"""The difference. The sources are swapped. `v_subrev_f16` as ShortDPP."""
v_subrev_f32 = _form383
"""The difference. The sources are swapped. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f32_dpp = _form384
"""The difference. The sources are swapped. `v_subrev_f32` as ShortDPP."""
v_subrev_u16 = _form385
"""The difference, wrapping. The sources are swapped. `(sub i16:$src1, i16:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u16_dpp = _form386
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as ShortDPP."""
v_subrev_u32 = _form385
"""The difference, wrapping. The sources are swapped. `(sub i32:$src1, i32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u32_dpp = _form386
"""The difference, wrapping. The sources are swapped. `v_subrev_u32` as ShortDPP."""
v_trunc_f16 = _form391
"""Rounded toward zero to an integer. `(ftrunc f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f16_dpp = _form392
"""Rounded toward zero to an integer. `v_trunc_f16` as ShortDPP."""
v_trunc_f32 = _form391
"""Rounded toward zero to an integer. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f32_dpp = _form392
"""Rounded toward zero to an integer. `v_trunc_f32` as ShortDPP."""
v_trunc_f64 = _form393
"""Rounded toward zero to an integer. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_trunc_f64_dpp = _form394
"""Rounded toward zero to an integer. `v_trunc_f64` as ShortDPP."""
v_xnor_b32 = _form385
"""Ones where the bits are equal. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_xnor_b32_dpp = _form386
"""Ones where the bits are equal. `v_xnor_b32` as ShortDPP."""
v_xor_b32 = _form385
"""Bitwise exclusive or. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_xor_b32_dpp = _form386
"""Bitwise exclusive or. `v_xor_b32` as ShortDPP."""
