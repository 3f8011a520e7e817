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
"""Waits until a number of waves, of any workgroups, have reached a barrier. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_init = _form345
"""Sets the count of a semaphore or barrier that all workgroups share. It stores; reads exec and m0. Format: DS8."""
ds_gws_sema_br = _form345
"""Releases a number of the waves that wait for a shared semaphore. It loads; stores; reads exec and m0. Format: DS8."""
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
"""Copies one AGPR to another. `i32:$src0` It reads exec. Format: VOP1."""
v_accvgpr_mov_b32_e32 = _form380
"""Copies one AGPR to another. Same as `v_accvgpr_mov_b32`."""
v_add_co_u32 = _form381
"""Adds two unsigned 32-bit integers, and gives the carry too. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_add_co_u32_dpp = _form382
"""Adds two unsigned 32-bit integers, and gives the carry too. Its first source comes from another lane (DPP). `v_add_co_u32` as ShortDPP."""
v_add_f16 = _form383
"""Adds two half-precision floats. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f16_dpp = _form384
"""Adds two half-precision floats. Its first source comes from another lane (DPP). `v_add_f16` as ShortDPP."""
v_add_f32 = _form383
"""Adds two single-precision floats. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f32_dpp = _form384
"""Adds two single-precision floats. Its first source comes from another lane (DPP). `v_add_f32` as ShortDPP."""
v_add_u16 = _form385
"""Adds two unsigned 16-bit integers. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u16_dpp = _form386
"""Adds two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_add_u16` as ShortDPP."""
v_add_u32 = _form385
"""Adds two unsigned 32-bit integers. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u32_dpp = _form386
"""Adds two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_add_u32` as ShortDPP."""
v_addc_co_u32 = _form387
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_addc_co_u32_dpp = _form388
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. Its first source comes from another lane (DPP). `v_addc_co_u32` as ShortDPP."""
v_and_b32 = _form385
"""Gives the bitwise AND of two 32-bit values. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_and_b32_dpp = _form386
"""Gives the bitwise AND of two 32-bit values. Its first source comes from another lane (DPP). `v_and_b32` as ShortDPP."""
v_ashrrev_i16 = _form385
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i16_dpp = _form386
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_ashrrev_i16` as ShortDPP."""
v_ashrrev_i32 = _form385
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i32_dpp = _form386
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_ashrrev_i32` as ShortDPP."""
v_bfrev_b32 = _form389
"""Reverses the bits of a 32-bit value. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_bfrev_b32_dpp = _form390
"""Reverses the bits of a 32-bit value. Its first source comes from another lane (DPP). `v_bfrev_b32` as ShortDPP."""
v_ceil_f16 = _form391
"""Rounds a half-precision float up to a whole number. `(fceil f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f16_dpp = _form392
"""Rounds a half-precision float up to a whole number. Its first source comes from another lane (DPP). `v_ceil_f16` as ShortDPP."""
v_ceil_f32 = _form391
"""Rounds a single-precision float up to a whole number. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f32_dpp = _form392
"""Rounds a single-precision float up to a whole number. Its first source comes from another lane (DPP). `v_ceil_f32` as ShortDPP."""
v_ceil_f64 = _form393
"""Rounds a double-precision float up to a whole number. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_ceil_f64_dpp = _form394
"""Rounds a double-precision float up to a whole number. Its first source comes from another lane (DPP). `v_ceil_f64` as ShortDPP."""
v_cndmask_b32 = _form395
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_cndmask_b32_dpp = _form396
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. Its first source comes from another lane (DPP). `v_cndmask_b32` as ShortDPP."""
v_cos_f16 = _form391
"""Approximates the cosine of a half-precision float, which counts whole turns. `(cos_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f16_dpp = _form392
"""Approximates the cosine of a half-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_cos_f16` as ShortDPP."""
v_cos_f32 = _form391
"""Approximates the cosine of a single-precision float, which counts whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f32_dpp = _form392
"""Approximates the cosine of a single-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_cos_f32` as ShortDPP."""
v_cvt_f16_f32 = _form391
"""Converts a single-precision float to a half-precision float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_f32_dpp = _form392
"""Converts a single-precision float to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_f32` as ShortDPP."""
v_cvt_f16_i16 = _form397
"""Converts a signed 16-bit integer to a half-precision float. `(sint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_i16_dpp = _form390
"""Converts a signed 16-bit integer to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_i16` as ShortDPP."""
v_cvt_f16_u16 = _form397
"""Converts an unsigned 16-bit integer to a half-precision float. `(uint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_u16_dpp = _form390
"""Converts an unsigned 16-bit integer to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_u16` as ShortDPP."""
v_cvt_f32_f16 = _form391
"""Converts a half-precision float to a single-precision float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_f16_dpp = _form392
"""Converts a half-precision float to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_f16` as ShortDPP."""
v_cvt_f32_f64 = _form398
"""Converts a double-precision float to a single-precision float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f32_f64_dpp = _form399
"""Converts a double-precision float to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_f64` as ShortDPP."""
v_cvt_f32_i32 = _form397
"""Converts a signed 32-bit integer to a single-precision float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_i32_dpp = _form390
"""Converts a signed 32-bit integer to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_i32` as ShortDPP."""
v_cvt_f32_u32 = _form397
"""Converts an unsigned 32-bit integer to a single-precision float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_u32_dpp = _form390
"""Converts an unsigned 32-bit integer to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_u32` as ShortDPP."""
v_cvt_f32_ubyte0 = _form397
"""Converts a register's unsigned byte 0 to a single-precision float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte0_dpp = _form390
"""Converts a register's unsigned byte 0 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte0` as ShortDPP."""
v_cvt_f32_ubyte1 = _form397
"""Converts a register's unsigned byte 1 to a single-precision float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte1_dpp = _form390
"""Converts a register's unsigned byte 1 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte1` as ShortDPP."""
v_cvt_f32_ubyte2 = _form397
"""Converts a register's unsigned byte 2 to a single-precision float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte2_dpp = _form390
"""Converts a register's unsigned byte 2 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte2` as ShortDPP."""
v_cvt_f32_ubyte3 = _form397
"""Converts a register's unsigned byte 3 to a single-precision float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte3_dpp = _form390
"""Converts a register's unsigned byte 3 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte3` as ShortDPP."""
v_cvt_f64_f32 = _form400
"""Converts a single-precision float to a double-precision float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_f32_dpp = _form401
"""Converts a single-precision float to a double-precision float. Its first source comes from another lane (DPP). `v_cvt_f64_f32` as ShortDPP."""
v_cvt_f64_i32 = _form402
"""Converts a signed 32-bit integer to a double-precision float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_i32_dpp = _form403
"""Converts a signed 32-bit integer to a double-precision float. Its first source comes from another lane (DPP). `v_cvt_f64_i32` as ShortDPP."""
v_cvt_f64_u32 = _form402
"""Converts an unsigned 32-bit integer to a double-precision float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_u32_dpp = _form403
"""Converts an unsigned 32-bit integer to a double-precision float. Its first source comes from another lane (DPP). `v_cvt_f64_u32` as ShortDPP."""
v_cvt_flr_i32_f32 = _form404
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_flr_i32_f32_dpp = _form392
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. Its first source comes from another lane (DPP). `v_cvt_flr_i32_f32` as ShortDPP."""
v_cvt_i16_f16 = _form405
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i16_f16_dpp = _form392
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_i16_f16` as ShortDPP."""
v_cvt_i32_f32 = _form405
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i32_f32_dpp = _form392
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_i32_f32` as ShortDPP."""
v_cvt_i32_f64 = _form398
"""Converts a double-precision float to a signed 32-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_i32_f64_dpp = _form399
"""Converts a double-precision float to a signed 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_i32_f64` as ShortDPP."""
v_cvt_norm_i16_f16 = _form405
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_i16_f16_dpp = _form392
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_norm_i16_f16` as ShortDPP."""
v_cvt_norm_u16_f16 = _form405
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_u16_f16_dpp = _form392
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_norm_u16_f16` as ShortDPP."""
v_cvt_off_f32_i4 = _form397
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_off_f32_i4_dpp = _form390
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_off_f32_i4` as ShortDPP."""
v_cvt_rpi_i32_f32 = _form404
"""Converts a single-precision float to the nearest signed integer, with ties upward. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_rpi_i32_f32_dpp = _form392
"""Converts a single-precision float to the nearest signed integer, with ties upward. Its first source comes from another lane (DPP). `v_cvt_rpi_i32_f32` as ShortDPP."""
v_cvt_u16_f16 = _form405
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u16_f16_dpp = _form392
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_u16_f16` as ShortDPP."""
v_cvt_u32_f32 = _form405
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u32_f32_dpp = _form392
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_u32_f32` as ShortDPP."""
v_cvt_u32_f64 = _form398
"""Converts a double-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_u32_f64_dpp = _form399
"""Converts a double-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_u32_f64` as ShortDPP."""
v_dot2c_f32_f16 = _form406
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_dot2c_f32_f16_dpp = _form384
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. Its first source comes from another lane (DPP). `v_dot2c_f32_f16` as ShortDPP."""
v_dot2c_i32_i16 = _form407
"""Adds the products of two pairs of signed 16-bit integers to the result's old value, a signed 32-bit integer. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot2c_i32_i16_dpp = _form386
"""Adds the products of two pairs of signed 16-bit integers to the result's old value, a signed 32-bit integer. Its first source comes from another lane (DPP). `v_dot2c_i32_i16` as ShortDPP."""
v_dot4c_i32_i8 = _form407
"""Adds the products of four pairs of signed 8-bit integers to the result's old value, a signed 32-bit integer. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot4c_i32_i8_dpp = _form386
"""Adds the products of four pairs of signed 8-bit integers to the result's old value, a signed 32-bit integer. Its first source comes from another lane (DPP). `v_dot4c_i32_i8` as ShortDPP."""
v_dot8c_i32_i4 = _form407
"""Adds the products of eight pairs of signed 4-bit integers to the result's old value, a signed 32-bit integer. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot8c_i32_i4_dpp = _form386
"""Adds the products of eight pairs of signed 4-bit integers to the result's old value, a signed 32-bit integer. Its first source comes from another lane (DPP). `v_dot8c_i32_i4` as ShortDPP."""
v_exp_f16 = _form391
"""Approximates 2 to the power of a half-precision float. `(exp_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f16_dpp = _form392
"""Approximates 2 to the power of a half-precision float. Its first source comes from another lane (DPP). `v_exp_f16` as ShortDPP."""
v_exp_f32 = _form391
"""Approximates 2 to the power of a single-precision float. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f32_dpp = _form392
"""Approximates 2 to the power of a single-precision float. Its first source comes from another lane (DPP). `v_exp_f32` as ShortDPP."""
v_exp_legacy_f32 = _form391
"""Approximates 2 to the power of a single-precision float, as older chips did. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_legacy_f32_dpp = _form392
"""Approximates 2 to the power of a single-precision float, as older chips did. Its first source comes from another lane (DPP). `v_exp_legacy_f32` as ShortDPP."""
v_ffbh_i32 = _form389
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_i32_dpp = _form390
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. Its first source comes from another lane (DPP). `v_ffbh_i32` as ShortDPP."""
v_ffbh_u32 = _form389
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_u32_dpp = _form390
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. Its first source comes from another lane (DPP). `v_ffbh_u32` as ShortDPP."""
v_ffbl_b32 = _form389
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbl_b32_dpp = _form390
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. Its first source comes from another lane (DPP). `v_ffbl_b32` as ShortDPP."""
v_floor_f16 = _form391
"""Rounds a half-precision float down to a whole number. `(ffloor f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f16_dpp = _form392
"""Rounds a half-precision float down to a whole number. Its first source comes from another lane (DPP). `v_floor_f16` as ShortDPP."""
v_floor_f32 = _form391
"""Rounds a single-precision float down to a whole number. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f32_dpp = _form392
"""Rounds a single-precision float down to a whole number. Its first source comes from another lane (DPP). `v_floor_f32` as ShortDPP."""
v_floor_f64 = _form393
"""Rounds a double-precision float down to a whole number. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_floor_f64_dpp = _form394
"""Rounds a double-precision float down to a whole number. Its first source comes from another lane (DPP). `v_floor_f64` as ShortDPP."""
v_fmac_f32 = _form408
"""Multiplies two single-precision floats and adds the result's old value, rounding once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_fmac_f32_dpp = _form384
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Its first source comes from another lane (DPP). `v_fmac_f32` as ShortDPP."""
v_fmac_f64 = _form409
"""Multiplies two double-precision floats and adds the result's old value, rounding once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_fmac_f64_dpp = _form410
"""Multiplies two double-precision floats and adds the result's old value, rounding once. Its first source comes from another lane (DPP). `v_fmac_f64` as ShortDPP."""
v_fmac_f64_e64 = _form70
"""Multiplies two double-precision floats and adds the result's old value, rounding once. `v_fmac_f64` as VOP3A."""
v_fract_f16 = _form391
"""Gives a half-precision float less its floor, which is from 0 to just below 1. `(fract f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f16_dpp = _form392
"""Gives a half-precision float less its floor, which is from 0 to just below 1. Its first source comes from another lane (DPP). `v_fract_f16` as ShortDPP."""
v_fract_f32 = _form391
"""Gives a single-precision float less its floor, which is from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f32_dpp = _form392
"""Gives a single-precision float less its floor, which is from 0 to just below 1. Its first source comes from another lane (DPP). `v_fract_f32` as ShortDPP."""
v_fract_f64 = _form393
"""Gives a double-precision float less its floor, which is from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_fract_f64_dpp = _form394
"""Gives a double-precision float less its floor, which is from 0 to just below 1. Its first source comes from another lane (DPP). `v_fract_f64` as ShortDPP."""
v_frexp_exp_i16_f16 = _form405
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i16_f16_dpp = _form392
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. Its first source comes from another lane (DPP). `v_frexp_exp_i16_f16` as ShortDPP."""
v_frexp_exp_i32_f32 = _form404
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i32_f32_dpp = _form392
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. Its first source comes from another lane (DPP). `v_frexp_exp_i32_f32` as ShortDPP."""
v_frexp_exp_i32_f64 = _form398
"""Gives the exponent of a double-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_frexp_exp_i32_f64_dpp = _form399
"""Gives the exponent of a double-precision float, which goes with its `frexp_mant`. Its first source comes from another lane (DPP). `v_frexp_exp_i32_f64` as ShortDPP."""
v_frexp_mant_f16 = _form391
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f16_dpp = _form392
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. Its first source comes from another lane (DPP). `v_frexp_mant_f16` as ShortDPP."""
v_frexp_mant_f32 = _form391
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f32_dpp = _form392
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. Its first source comes from another lane (DPP). `v_frexp_mant_f32` as ShortDPP."""
v_frexp_mant_f64 = _form393
"""Gives the significand of a double-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_frexp_mant_f64_dpp = _form394
"""Gives the significand of a double-precision float, from 0.5 to just below 1, with its sign. Its first source comes from another lane (DPP). `v_frexp_mant_f64` as ShortDPP."""
v_ldexp_f16 = _form412
"""Multiplies a half-precision float by 2 to the power of an integer. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ldexp_f16_dpp = _form413
"""Multiplies a half-precision float by 2 to the power of an integer. Its first source comes from another lane (DPP). `v_ldexp_f16` as ShortDPP."""
v_log_f16 = _form391
"""Approximates the base-2 logarithm of a half-precision float. `(log_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f16_dpp = _form392
"""Approximates the base-2 logarithm of a half-precision float. Its first source comes from another lane (DPP). `v_log_f16` as ShortDPP."""
v_log_f32 = _form391
"""Approximates the base-2 logarithm of a single-precision float. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f32_dpp = _form392
"""Approximates the base-2 logarithm of a single-precision float. Its first source comes from another lane (DPP). `v_log_f32` as ShortDPP."""
v_log_legacy_f32 = _form391
"""Approximates the base-2 logarithm of a single-precision float, as older chips did. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_legacy_f32_dpp = _form392
"""Approximates the base-2 logarithm of a single-precision float, as older chips did. Its first source comes from another lane (DPP). `v_log_legacy_f32` as ShortDPP."""
v_lshlrev_b16 = _form385
"""Shifts a 16-bit value left. The count is the first source, modulo the width. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b16_dpp = _form386
"""Shifts a 16-bit value left. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshlrev_b16` as ShortDPP."""
v_lshlrev_b32 = _form385
"""Shifts a 32-bit value left. The count is the first source, modulo the width. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b32_dpp = _form386
"""Shifts a 32-bit value left. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshlrev_b32` as ShortDPP."""
v_lshrrev_b16 = _form385
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b16_dpp = _form386
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshrrev_b16` as ShortDPP."""
v_lshrrev_b32 = _form385
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b32_dpp = _form386
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshrrev_b32` as ShortDPP."""
v_mac_f16 = _form408
"""Multiplies two half-precision floats and adds the result's old value, rounding twice. `(fmad f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_mac_f16_dpp = _form384
"""Multiplies two half-precision floats and adds the result's old value, rounding twice. Its first source comes from another lane (DPP). `v_mac_f16` as ShortDPP."""
v_max_f16 = _form383
"""Gives the greater of two half-precision floats. It passes over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f16_dpp = _form384
"""Gives the greater of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_f16` as ShortDPP."""
v_max_f32 = _form383
"""Gives the greater of two single-precision floats. It passes over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f32_dpp = _form384
"""Gives the greater of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_f32` as ShortDPP."""
v_max_i16 = _form385
"""Gives the greater of two signed 16-bit integers. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i16_dpp = _form386
"""Gives the greater of two signed 16-bit integers. Its first source comes from another lane (DPP). `v_max_i16` as ShortDPP."""
v_max_i32 = _form385
"""Gives the greater of two signed 32-bit integers. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i32_dpp = _form386
"""Gives the greater of two signed 32-bit integers. Its first source comes from another lane (DPP). `v_max_i32` as ShortDPP."""
v_max_u16 = _form385
"""Gives the greater of two unsigned 16-bit integers. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u16_dpp = _form386
"""Gives the greater of two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_max_u16` as ShortDPP."""
v_max_u32 = _form385
"""Gives the greater of two unsigned 32-bit integers. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u32_dpp = _form386
"""Gives the greater of two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_max_u32` as ShortDPP."""
v_min_f16 = _form383
"""Gives the lesser of two half-precision floats. It passes over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f16_dpp = _form384
"""Gives the lesser of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_f16` as ShortDPP."""
v_min_f32 = _form383
"""Gives the lesser of two single-precision floats. It passes over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f32_dpp = _form384
"""Gives the lesser of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_f32` as ShortDPP."""
v_min_i16 = _form385
"""Gives the lesser of two signed 16-bit integers. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i16_dpp = _form386
"""Gives the lesser of two signed 16-bit integers. Its first source comes from another lane (DPP). `v_min_i16` as ShortDPP."""
v_min_i32 = _form385
"""Gives the lesser of two signed 32-bit integers. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i32_dpp = _form386
"""Gives the lesser of two signed 32-bit integers. Its first source comes from another lane (DPP). `v_min_i32` as ShortDPP."""
v_min_u16 = _form385
"""Gives the lesser of two unsigned 16-bit integers. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u16_dpp = _form386
"""Gives the lesser of two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_min_u16` as ShortDPP."""
v_min_u32 = _form385
"""Gives the lesser of two unsigned 32-bit integers. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u32_dpp = _form386
"""Gives the lesser of two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_min_u32` as ShortDPP."""
v_mov_b32 = _form389
"""Copies a 32-bit value. `i32:$src0` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_mov_b32_dpp = _form390
"""Copies a 32-bit value. Its first source comes from another lane (DPP). `v_mov_b32` as ShortDPP."""
v_mul_f16 = _form383
"""Multiplies two half-precision floats. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f16_dpp = _form384
"""Multiplies two half-precision floats. Its first source comes from another lane (DPP). `v_mul_f16` as ShortDPP."""
v_mul_f32 = _form383
"""Multiplies two single-precision floats. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f32_dpp = _form384
"""Multiplies two single-precision floats. Its first source comes from another lane (DPP). `v_mul_f32` as ShortDPP."""
v_mul_hi_i32_i24 = _form385
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_i32_i24_dpp = _form386
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. Its first source comes from another lane (DPP). `v_mul_hi_i32_i24` as ShortDPP."""
v_mul_hi_u32_u24 = _form385
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_u32_u24_dpp = _form386
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. Its first source comes from another lane (DPP). `v_mul_hi_u32_u24` as ShortDPP."""
v_mul_i32_i24 = _form385
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_i32_i24_dpp = _form386
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. Its first source comes from another lane (DPP). `v_mul_i32_i24` as ShortDPP."""
v_mul_legacy_f32 = _form69
"""Multiplies two single-precision floats. Zero times anything is zero. It reads exec and mode. Format: VOP3A."""
v_mul_legacy_f32_e64 = _form69
"""Multiplies two single-precision floats. Zero times anything is zero. Same as `v_mul_legacy_f32`."""
v_mul_lo_u16 = _form385
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_lo_u16_dpp = _form386
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. Its first source comes from another lane (DPP). `v_mul_lo_u16` as ShortDPP."""
v_mul_u32_u24 = _form385
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_u32_u24_dpp = _form386
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. Its first source comes from another lane (DPP). `v_mul_u32_u24` as ShortDPP."""
v_nop = _form416
"""Does nothing, in the vector ALU. It reads exec. Format: VOP1, ShortDPP."""
v_nop_dpp = _form416
"""Does nothing, in the vector ALU. `v_nop` as ShortDPP."""
v_not_b32 = _form389
"""Inverts every bit of a 32-bit value. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_not_b32_dpp = _form390
"""Inverts every bit of a 32-bit value. Its first source comes from another lane (DPP). `v_not_b32` as ShortDPP."""
v_or_b32 = _form385
"""Gives the bitwise OR of two 32-bit values. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_or_b32_dpp = _form386
"""Gives the bitwise OR of two 32-bit values. Its first source comes from another lane (DPP). `v_or_b32` as ShortDPP."""
v_pk_add_f32 = _form417
"""Adds two single-precision floats. It does so in both halves of its operands. `(fadd v2f32:$src0, v2f32:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_add_f32_e64 = _form417
"""Adds two single-precision floats. It does so in both halves of its operands. Same as `v_pk_add_f32`."""
v_pk_fma_f32 = _form418
"""Multiplies two single-precision floats and adds a third, rounding once. It does so in both halves of its operands. `(fma v2f32:$src0, v2f32:$src1, v2f32:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_fma_f32_e64 = _form418
"""Multiplies two single-precision floats and adds a third, rounding once. It does so in both halves of its operands. Same as `v_pk_fma_f32`."""
v_pk_fmac_f16 = _form419
"""Multiplies two half-precision floats and adds the result's old value, rounding once. It does so in both halves of its operands. `(fma v2f16:$src0, v2f16:$src1, v2f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_pk_fmac_f16_dpp = _form384
"""Multiplies two half-precision floats and adds the result's old value, rounding once. It does so in both halves of its operands. Its first source comes from another lane (DPP). `v_pk_fmac_f16` as ShortDPP."""
v_pk_mov_b32 = _form417
"""Fills a pair of registers with one word from each of two pairs. It reads exec. Format: VOP3P."""
v_pk_mov_b32_e64 = _form417
"""Fills a pair of registers with one word from each of two pairs. Same as `v_pk_mov_b32`."""
v_pk_mul_f32 = _form417
"""Multiplies two single-precision floats. It does so in both halves of its operands. `(fmul v2f32:$src0, v2f32:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_mul_f32_e64 = _form417
"""Multiplies two single-precision floats. It does so in both halves of its operands. Same as `v_pk_mul_f32`."""
v_rcp_f16 = _form391
"""Approximates the reciprocal of a half-precision float. `(rcp f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f16_dpp = _form392
"""Approximates the reciprocal of a half-precision float. Its first source comes from another lane (DPP). `v_rcp_f16` as ShortDPP."""
v_rcp_f32 = _form391
"""Approximates the reciprocal of a single-precision float. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f32_dpp = _form392
"""Approximates the reciprocal of a single-precision float. Its first source comes from another lane (DPP). `v_rcp_f32` as ShortDPP."""
v_rcp_f64 = _form393
"""Approximates the reciprocal of a double-precision float. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_rcp_f64_dpp = _form394
"""Approximates the reciprocal of a double-precision float. Its first source comes from another lane (DPP). `v_rcp_f64` as ShortDPP."""
v_rcp_iflag_f32 = _form391
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_iflag_f32_dpp = _form392
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. Its first source comes from another lane (DPP). `v_rcp_iflag_f32` as ShortDPP."""
v_rndne_f16 = _form391
"""Rounds a half-precision float to the nearest whole number, with ties to even. `(froundeven f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f16_dpp = _form392
"""Rounds a half-precision float to the nearest whole number, with ties to even. Its first source comes from another lane (DPP). `v_rndne_f16` as ShortDPP."""
v_rndne_f32 = _form391
"""Rounds a single-precision float to the nearest whole number, with ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f32_dpp = _form392
"""Rounds a single-precision float to the nearest whole number, with ties to even. Its first source comes from another lane (DPP). `v_rndne_f32` as ShortDPP."""
v_rndne_f64 = _form393
"""Rounds a double-precision float to the nearest whole number, with ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_rndne_f64_dpp = _form394
"""Rounds a double-precision float to the nearest whole number, with ties to even. Its first source comes from another lane (DPP). `v_rndne_f64` as ShortDPP."""
v_rsq_f16 = _form391
"""Approximates the reciprocal of the square root of a half-precision float. `(rsq f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f16_dpp = _form392
"""Approximates the reciprocal of the square root of a half-precision float. Its first source comes from another lane (DPP). `v_rsq_f16` as ShortDPP."""
v_rsq_f32 = _form391
"""Approximates the reciprocal of the square root of a single-precision float. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f32_dpp = _form392
"""Approximates the reciprocal of the square root of a single-precision float. Its first source comes from another lane (DPP). `v_rsq_f32` as ShortDPP."""
v_rsq_f64 = _form393
"""Approximates the reciprocal of the square root of a double-precision float. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_rsq_f64_dpp = _form394
"""Approximates the reciprocal of the square root of a double-precision float. Its first source comes from another lane (DPP). `v_rsq_f64` as ShortDPP."""
v_sat_pk_u8_i16 = _form389
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sat_pk_u8_i16_dpp = _form390
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. Its first source comes from another lane (DPP). `v_sat_pk_u8_i16` as ShortDPP."""
v_screen_partition_4se_b32 = _form389
"""Gives the shader engines of a tile. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_screen_partition_4se_b32_dpp = _form390
"""Gives the shader engines of a tile. Its first source comes from another lane (DPP). `v_screen_partition_4se_b32` as ShortDPP."""
v_sin_f16 = _form391
"""Approximates the sine of a half-precision float, which counts whole turns. `(sin_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f16_dpp = _form392
"""Approximates the sine of a half-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_sin_f16` as ShortDPP."""
v_sin_f32 = _form391
"""Approximates the sine of a single-precision float, which counts whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f32_dpp = _form392
"""Approximates the sine of a single-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_sin_f32` as ShortDPP."""
v_sqrt_f16 = _form391
"""Approximates the square root of a half-precision float. `(sqrt_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f16_dpp = _form392
"""Approximates the square root of a half-precision float. Its first source comes from another lane (DPP). `v_sqrt_f16` as ShortDPP."""
v_sqrt_f32 = _form391
"""Approximates the square root of a single-precision float. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f32_dpp = _form392
"""Approximates the square root of a single-precision float. Its first source comes from another lane (DPP). `v_sqrt_f32` as ShortDPP."""
v_sqrt_f64 = _form393
"""Approximates the square root of a double-precision float. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_sqrt_f64_dpp = _form394
"""Approximates the square root of a double-precision float. Its first source comes from another lane (DPP). `v_sqrt_f64` as ShortDPP."""
v_sub_co_u32 = _form381
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_sub_co_u32_dpp = _form382
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. Its first source comes from another lane (DPP). `v_sub_co_u32` as ShortDPP."""
v_sub_f16 = _form383
"""Subtracts the second of two half-precision floats from the first. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f16_dpp = _form384
"""Subtracts the second of two half-precision floats from the first. Its first source comes from another lane (DPP). `v_sub_f16` as ShortDPP."""
v_sub_f32 = _form383
"""Subtracts the second of two single-precision floats from the first. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f32_dpp = _form384
"""Subtracts the second of two single-precision floats from the first. Its first source comes from another lane (DPP). `v_sub_f32` as ShortDPP."""
v_sub_u16 = _form385
"""Subtracts the second of two unsigned 16-bit integers from the first. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u16_dpp = _form386
"""Subtracts the second of two unsigned 16-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_u16` as ShortDPP."""
v_sub_u32 = _form385
"""Subtracts the second of two unsigned 32-bit integers from the first. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u32_dpp = _form386
"""Subtracts the second of two unsigned 32-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_u32` as ShortDPP."""
v_subb_co_u32 = _form387
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subb_co_u32_dpp = _form388
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. Its first source comes from another lane (DPP). `v_subb_co_u32` as ShortDPP."""
v_subbrev_co_u32 = _form387
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subbrev_co_u32_dpp = _form388
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. Its first source comes from another lane (DPP). `v_subbrev_co_u32` as ShortDPP."""
v_subrev_co_u32 = _form381
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subrev_co_u32_dpp = _form382
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. Its first source comes from another lane (DPP). `v_subrev_co_u32` as ShortDPP."""
v_subrev_f16 = _form383
"""Subtracts the first of two half-precision floats from the second. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f16_dpp = _form384
"""Subtracts the first of two half-precision floats from the second. Its first source comes from another lane (DPP). `v_subrev_f16` as ShortDPP."""
v_subrev_f32 = _form383
"""Subtracts the first of two single-precision floats from the second. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f32_dpp = _form384
"""Subtracts the first of two single-precision floats from the second. Its first source comes from another lane (DPP). `v_subrev_f32` as ShortDPP."""
v_subrev_u16 = _form385
"""Subtracts the first of two unsigned 16-bit integers from the second. `(sub i16:$src1, i16:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u16_dpp = _form386
"""Subtracts the first of two unsigned 16-bit integers from the second. Its first source comes from another lane (DPP). `v_subrev_u16` as ShortDPP."""
v_subrev_u32 = _form385
"""Subtracts the first of two unsigned 32-bit integers from the second. `(sub i32:$src1, i32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u32_dpp = _form386
"""Subtracts the first of two unsigned 32-bit integers from the second. Its first source comes from another lane (DPP). `v_subrev_u32` as ShortDPP."""
v_trunc_f16 = _form391
"""Rounds a half-precision float toward zero, to a whole number. `(ftrunc f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f16_dpp = _form392
"""Rounds a half-precision float toward zero, to a whole number. Its first source comes from another lane (DPP). `v_trunc_f16` as ShortDPP."""
v_trunc_f32 = _form391
"""Rounds a single-precision float toward zero, to a whole number. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f32_dpp = _form392
"""Rounds a single-precision float toward zero, to a whole number. Its first source comes from another lane (DPP). `v_trunc_f32` as ShortDPP."""
v_trunc_f64 = _form393
"""Rounds a double-precision float toward zero, to a whole number. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_trunc_f64_dpp = _form394
"""Rounds a double-precision float toward zero, to a whole number. Its first source comes from another lane (DPP). `v_trunc_f64` as ShortDPP."""
v_xnor_b32 = _form385
"""Inverts the bitwise XOR of two 32-bit values. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_xnor_b32_dpp = _form386
"""Inverts the bitwise XOR of two 32-bit values. Its first source comes from another lane (DPP). `v_xnor_b32` as ShortDPP."""
v_xor_b32 = _form385
"""Gives the bitwise XOR of two 32-bit values. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_xor_b32_dpp = _form386
"""Gives the bitwise XOR of two 32-bit values. Its first source comes from another lane (DPP). `v_xor_b32` as ShortDPP."""
