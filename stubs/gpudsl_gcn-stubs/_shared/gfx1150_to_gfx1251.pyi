"""What gfx1150, gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _SReg_32, _SS_32, _SS_32_imm, _VGPR_32, _VS_32, _VS_32_imm, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg, _form29, _form30, _form37
from .gfx1010_to_gfx1251 import _VCC_LO
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx600_to_gfx1251 import _VS_32_imm_abs_neg_
def _form813(sdst: _SReg_32, src0: _SS_32_imm, src1: _SS_32_imm, imm: _VS_32_imm, /) -> Inst: ...
def _form814(sdst: _SReg_32, src0: _SS_32_imm, imm: _VS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
@overload
def _form815(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form815(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form815(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form816(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form816(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form817(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form817(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form817(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form817(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _SS_32, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form817(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form817(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form817(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form817(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form817(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form817(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form817(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _SS_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form817(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _SS_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form818(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _SS_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form818(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _SS_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form819(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form819(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form819(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form820(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form820(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form823(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form823(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form823(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form824(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form824(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form825(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form825(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form825(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form826(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form826(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form833(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form833(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form833(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form834(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form834(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form837(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form837(vdst: _SS_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form837(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form837(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form837(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form837(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form838(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form838(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form841(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form841(vdst: _SS_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form841(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form841(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form841(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form841(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form842(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form842(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form845(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form845(vdst: _SS_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form845(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form845(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form845(vdst: _SS_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form845(vdst: _SS_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form846(vdst: _SS_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form846(vdst: _SS_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form849(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form849(src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form849(src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form850(src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form850(src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form853(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form853(src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form853(src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form854(src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form854(src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form857(src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form857(src0: _VGPR_32, src1: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form857(src0: _VGPR_32, src1: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form858(src0: _VGPR_32, src1: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form858(src0: _VGPR_32, src1: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form861(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form861(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _SS_32, /) -> Inst: ...
@overload
def _form861(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form861(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form861(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form861(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form862(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form862(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form863(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form863(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form863(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form864(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form864(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form865(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form865(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form865(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form866(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form866(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form869(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form869(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form869(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form870(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form870(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form879(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form879(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form879(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form880(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form880(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form885(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form885(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form885(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form886(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form886(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
s_add_f16 = _form30
"""Adds two half-precision floats. `(fadd f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_add_f32 = _form30
"""Adds two single-precision floats. `(fadd f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
s_ceil_f16 = _form29
"""Rounds a half-precision float up to a whole number. `(fceil f16:$src0)` It reads mode. Format: SOP1Word."""
s_ceil_f32 = _form29
"""Rounds a single-precision float up to a whole number. `(fceil f32:$src0)` It reads mode. Format: SOP1Word."""
s_cmp_eq_f16 = _form37
"""Sets SCC to whether a half-precision float is equal to another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoeq)` It reads mode. Format: SOPCWord."""
s_cmp_eq_f32 = _form37
"""Sets SCC to whether a single-precision float is equal to another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoeq)` It reads mode. Format: SOPCWord."""
s_cmp_ge_f16 = _form37
"""Sets SCC to whether a half-precision float is at least another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoge)` It reads mode. Format: SOPCWord."""
s_cmp_ge_f32 = _form37
"""Sets SCC to whether a single-precision float is at least another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoge)` It reads mode. Format: SOPCWord."""
s_cmp_gt_f16 = _form37
"""Sets SCC to whether a half-precision float is greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setogt)` It reads mode. Format: SOPCWord."""
s_cmp_gt_f32 = _form37
"""Sets SCC to whether a single-precision float is greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setogt)` It reads mode. Format: SOPCWord."""
s_cmp_le_f16 = _form37
"""Sets SCC to whether a half-precision float is at most another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setole)` It reads mode. Format: SOPCWord."""
s_cmp_le_f32 = _form37
"""Sets SCC to whether a single-precision float is at most another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setole)` It reads mode. Format: SOPCWord."""
s_cmp_lg_f16 = _form37
"""Sets SCC to whether a half-precision float is less than or greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setone)` It reads mode. Format: SOPCWord."""
s_cmp_lg_f32 = _form37
"""Sets SCC to whether a single-precision float is less than or greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setone)` It reads mode. Format: SOPCWord."""
s_cmp_lt_f16 = _form37
"""Sets SCC to whether a half-precision float is less than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setolt)` It reads mode. Format: SOPCWord."""
s_cmp_lt_f32 = _form37
"""Sets SCC to whether a single-precision float is less than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setolt)` It reads mode. Format: SOPCWord."""
s_cmp_neq_f16 = _form37
"""Sets SCC to whether a half-precision float is not equal to another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setune)` It reads mode. Format: SOPCWord."""
s_cmp_neq_f32 = _form37
"""Sets SCC to whether a single-precision float is not equal to another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setune)` It reads mode. Format: SOPCWord."""
s_cmp_nge_f16 = _form37
"""Sets SCC to whether a half-precision float is not at least another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setult)` It reads mode. Format: SOPCWord."""
s_cmp_nge_f32 = _form37
"""Sets SCC to whether a single-precision float is not at least another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setult)` It reads mode. Format: SOPCWord."""
s_cmp_ngt_f16 = _form37
"""Sets SCC to whether a half-precision float is not greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setule)` It reads mode. Format: SOPCWord."""
s_cmp_ngt_f32 = _form37
"""Sets SCC to whether a single-precision float is not greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setule)` It reads mode. Format: SOPCWord."""
s_cmp_nle_f16 = _form37
"""Sets SCC to whether a half-precision float is not at most another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setugt)` It reads mode. Format: SOPCWord."""
s_cmp_nle_f32 = _form37
"""Sets SCC to whether a single-precision float is not at most another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setugt)` It reads mode. Format: SOPCWord."""
s_cmp_nlg_f16 = _form37
"""Sets SCC to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setueq)` It reads mode. Format: SOPCWord."""
s_cmp_nlg_f32 = _form37
"""Sets SCC to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setueq)` It reads mode. Format: SOPCWord."""
s_cmp_nlt_f16 = _form37
"""Sets SCC to whether a half-precision float is not less than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setuge)` It reads mode. Format: SOPCWord."""
s_cmp_nlt_f32 = _form37
"""Sets SCC to whether a single-precision float is not less than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setuge)` It reads mode. Format: SOPCWord."""
s_cmp_o_f16 = _form37
"""Sets SCC to whether neither of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, seto)` It reads mode. Format: SOPCWord."""
s_cmp_o_f32 = _form37
"""Sets SCC to whether neither of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, seto)` It reads mode. Format: SOPCWord."""
s_cmp_u_f16 = _form37
"""Sets SCC to whether either of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, setuo)` It reads mode. Format: SOPCWord."""
s_cmp_u_f32 = _form37
"""Sets SCC to whether either of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, setuo)` It reads mode. Format: SOPCWord."""
s_cvt_f16_f32 = _form29
"""Converts a single-precision float to a half-precision float. `(fpround f32:$src0)` It reads mode. Format: SOP1Word."""
s_cvt_f32_f16 = _form29
"""Converts a half-precision float to a single-precision float. `(fpextend (bitconvert (trunc i32:$src0)))` It reads mode. Format: SOP1Word."""
s_cvt_f32_i32 = _form29
"""Converts a signed 32-bit integer to a single-precision float. `(sint_to_fp i32:$src0)` It reads mode. Format: SOP1Word."""
s_cvt_f32_u32 = _form29
"""Converts an unsigned 32-bit integer to a single-precision float. `(uint_to_fp i32:$src0)` It reads mode. Format: SOP1Word."""
s_cvt_hi_f32_f16 = _form29
"""Converts the high half of a register, a half-precision float, to a single-precision float. `(fpextend (bitconvert (trunc (srl i32:$src0, (i32 16)))))` It reads mode. Format: SOP1Word."""
s_cvt_i32_f32 = _form29
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f32:$src0)` It reads mode. Format: SOP1Word."""
s_cvt_pk_rtz_f16_f32 = _form30
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. It reads mode. Format: SOP2Word."""
s_cvt_u32_f32 = _form29
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f32:$src0)` It reads mode. Format: SOP1Word."""
s_floor_f16 = _form29
"""Rounds a half-precision float down to a whole number. `(ffloor f16:$src0)` It reads mode. Format: SOP1Word."""
s_floor_f32 = _form29
"""Rounds a single-precision float down to a whole number. `(ffloor f32:$src0)` It reads mode. Format: SOP1Word."""
s_fmaak_f32 = _form813
"""Multiplies two single-precision floats and adds a literal, rounding once. `(fma f32:$src0, f32:$src1, f32:$imm)` It reads mode. Format: SOP2Word."""
s_fmac_f16 = _form30
"""Multiplies two half-precision floats and adds the result's old value, rounding once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads mode. Format: SOP2Word."""
s_fmac_f32 = _form30
"""Multiplies two single-precision floats and adds the result's old value, rounding once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads mode. Format: SOP2Word."""
s_fmamk_f32 = _form814
"""Multiplies a single-precision float by a literal and adds another source, rounding once. `(fma f32:$src0, f32:$imm, f32:$src1)` It reads mode. Format: SOP2Word."""
s_mul_f16 = _form30
"""Multiplies two half-precision floats. `(fmul f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_mul_f32 = _form30
"""Multiplies two single-precision floats. `(fmul f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
s_rndne_f16 = _form29
"""Rounds a half-precision float to the nearest whole number, with ties to even. `(froundeven f16:$src0)` It reads mode. Format: SOP1Word."""
s_rndne_f32 = _form29
"""Rounds a single-precision float to the nearest whole number, with ties to even. `(froundeven f32:$src0)` It reads mode. Format: SOP1Word."""
s_sub_f16 = _form30
"""Subtracts the second of two half-precision floats from the first. `(fsub f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_sub_f32 = _form30
"""Subtracts the second of two single-precision floats from the first. `(fsub f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
s_trunc_f16 = _form29
"""Rounds a half-precision float toward zero, to a whole number. `(ftrunc f16:$src0)` It reads mode. Format: SOP1Word."""
s_trunc_f32 = _form29
"""Rounds a single-precision float toward zero, to a whole number. `(ftrunc f32:$src0)` It reads mode. Format: SOP1Word."""
v_add3_u32 = _form815
"""Adds three unsigned 32-bit integers. `(add (add<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_add3_u32_e64_dpp = _form816
"""Adds three unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_add3_u32` as LongDPP."""
v_add_co_ci_u32 = _form817
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_add_co_ci_u32_e64_dpp = _form818
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. Its first source comes from another lane (DPP). `v_add_co_ci_u32` as LongDPP."""
v_add_co_u32 = _form819
"""Adds two unsigned 32-bit integers, and gives the carry too. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B, LongDPP."""
v_add_co_u32_e64_dpp = _form820
"""Adds two unsigned 32-bit integers, and gives the carry too. Its first source comes from another lane (DPP). `v_add_co_u32` as LongDPP."""
v_add_f32 = _form823
"""Adds two single-precision floats. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f32_e64_dpp = _form824
"""Adds two single-precision floats. Its first source comes from another lane (DPP). `v_add_f32` as LongDPP."""
v_add_i32 = _form825
"""Adds two signed 32-bit integers. Same as `v_add_nc_i32`."""
v_add_i32_e64_dpp = _form826
"""Adds two signed 32-bit integers. Its first source comes from another lane (DPP). `v_add_nc_i32` as LongDPP."""
v_add_lshl_u32 = _form815
"""Adds two unsigned 32-bit integers, and shifts the sum left by the third source. `(shl (add<one_use=1> i32:$src0, i32:$src1), (and i32:$src2, (i32 31)))` It reads exec. Format: VOP3A, LongDPP."""
v_add_lshl_u32_e64_dpp = _form816
"""Adds two unsigned 32-bit integers, and shifts the sum left by the third source. Its first source comes from another lane (DPP). `v_add_lshl_u32` as LongDPP."""
v_add_nc_i32 = _form825
"""Adds two signed 32-bit integers. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_i32_e64_dpp = _form826
"""Adds two signed 32-bit integers. Its first source comes from another lane (DPP). `v_add_nc_i32` as LongDPP."""
v_add_nc_u32 = _form825
"""Adds two unsigned 32-bit integers. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_nc_u32_e64_dpp = _form826
"""Adds two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_add_nc_u32` as LongDPP."""
v_add_u32 = _form825
"""Adds two unsigned 32-bit integers. Same as `v_add_nc_u32`."""
v_add_u32_e64_dpp = _form826
"""Adds two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_add_nc_u32` as LongDPP."""
v_and_b32 = _form833
"""Gives the bitwise AND of two 32-bit values. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_and_b32_e64_dpp = _form834
"""Gives the bitwise AND of two 32-bit values. Its first source comes from another lane (DPP). `v_and_b32` as LongDPP."""
v_and_or_b32 = _form815
"""Takes the bitwise AND of two 32-bit values, and then the OR of that and a third. `(or (and<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_and_or_b32_e64_dpp = _form816
"""Takes the bitwise AND of two 32-bit values, and then the OR of that and a third. Its first source comes from another lane (DPP). `v_and_or_b32` as LongDPP."""
v_ashrrev_i32 = _form833
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_ashrrev_i32_e64_dpp = _form834
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_ashrrev_i32` as LongDPP."""
v_bcnt_u32_b32 = _form833
"""Counts the set bits of a 32-bit value, and adds the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_bcnt_u32_b32_e64_dpp = _form834
"""Counts the set bits of a 32-bit value, and adds the second source. Its first source comes from another lane (DPP). `v_bcnt_u32_b32` as LongDPP."""
v_bfe_i32 = _form815
"""Extracts a bit field, by its offset and width, and extends it to a signed 32-bit integer. It reads exec. Format: VOP3A, LongDPP."""
v_bfe_i32_e64_dpp = _form816
"""Extracts a bit field, by its offset and width, and extends it to a signed 32-bit integer. Its first source comes from another lane (DPP). `v_bfe_i32` as LongDPP."""
v_bfe_u32 = _form815
"""Extracts a bit field, by its offset and width, and extends it to an unsigned 32-bit integer. It reads exec. Format: VOP3A, LongDPP."""
v_bfe_u32_e64_dpp = _form816
"""Extracts a bit field, by its offset and width, and extends it to an unsigned 32-bit integer. Its first source comes from another lane (DPP). `v_bfe_u32` as LongDPP."""
v_bfi_b32 = _form815
"""Takes the second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_bfi_b32_e64_dpp = _form816
"""Takes the second source's bits where the first has ones, and the third's elsewhere. Its first source comes from another lane (DPP). `v_bfi_b32` as LongDPP."""
v_bfm_b32 = _form833
"""Makes a mask, in a 32-bit value, from a width and an offset. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP3A, LongDPP."""
v_bfm_b32_e64_dpp = _form834
"""Makes a mask, in a 32-bit value, from a width and an offset. Its first source comes from another lane (DPP). `v_bfm_b32` as LongDPP."""
v_cmp_class_f32 = _form837
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_class_f32_e64_dpp = _form838
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmp_class_f32` as LongDPP."""
v_cmp_eq_f32 = _form841
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_eq_f32` as LongDPP."""
v_cmp_eq_i32 = _form845
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_i32_e64_dpp = _form846
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_i32` as LongDPP."""
v_cmp_eq_u32 = _form845
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_u32_e64_dpp = _form846
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_u32` as LongDPP."""
v_cmp_ge_f32 = _form841
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_ge_f32` as LongDPP."""
v_cmp_ge_i32 = _form845
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_i32_e64_dpp = _form846
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_i32` as LongDPP."""
v_cmp_ge_u32 = _form845
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_u32_e64_dpp = _form846
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_u32` as LongDPP."""
v_cmp_gt_f32 = _form841
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_gt_f32` as LongDPP."""
v_cmp_gt_i32 = _form845
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_i32_e64_dpp = _form846
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_i32` as LongDPP."""
v_cmp_gt_u32 = _form845
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_u32_e64_dpp = _form846
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_u32` as LongDPP."""
v_cmp_le_f32 = _form841
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_le_f32` as LongDPP."""
v_cmp_le_i32 = _form845
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_i32_e64_dpp = _form846
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_i32` as LongDPP."""
v_cmp_le_u32 = _form845
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_u32_e64_dpp = _form846
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_u32` as LongDPP."""
v_cmp_lg_f32 = _form841
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lg_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lg_f32` as LongDPP."""
v_cmp_lt_f32 = _form841
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lt_f32` as LongDPP."""
v_cmp_lt_i32 = _form845
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_i32_e64_dpp = _form846
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_i32` as LongDPP."""
v_cmp_lt_u32 = _form845
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_u32_e64_dpp = _form846
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_u32` as LongDPP."""
v_cmp_ne_i32 = _form845
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_i32_e64_dpp = _form846
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_i32` as LongDPP."""
v_cmp_ne_u32 = _form845
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_u32_e64_dpp = _form846
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_u32` as LongDPP."""
v_cmp_neq_f32 = _form841
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_neq_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_neq_f32` as LongDPP."""
v_cmp_nge_f32 = _form841
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nge_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nge_f32` as LongDPP."""
v_cmp_ngt_f32 = _form841
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ngt_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_ngt_f32` as LongDPP."""
v_cmp_nle_f32 = _form841
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nle_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nle_f32` as LongDPP."""
v_cmp_nlg_f32 = _form841
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlg_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlg_f32` as LongDPP."""
v_cmp_nlt_f32 = _form841
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlt_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlt_f32` as LongDPP."""
v_cmp_o_f32 = _form841
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_o_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_o_f32` as LongDPP."""
v_cmp_u_f32 = _form841
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_u_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_u_f32` as LongDPP."""
v_cmpx_class_f32 = _form849
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_class_f32_e64_dpp = _form850
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmpx_class_f32` as LongDPP."""
v_cmpx_eq_f32 = _form853
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_eq_f32` as LongDPP."""
v_cmpx_eq_i32 = _form857
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_i32_e64_dpp = _form858
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_i32` as LongDPP."""
v_cmpx_eq_u32 = _form857
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_u32_e64_dpp = _form858
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_u32` as LongDPP."""
v_cmpx_ge_f32 = _form853
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_ge_f32` as LongDPP."""
v_cmpx_ge_i32 = _form857
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_i32_e64_dpp = _form858
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_i32` as LongDPP."""
v_cmpx_ge_u32 = _form857
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_u32_e64_dpp = _form858
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_u32` as LongDPP."""
v_cmpx_gt_f32 = _form853
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_gt_f32` as LongDPP."""
v_cmpx_gt_i32 = _form857
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_i32_e64_dpp = _form858
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_i32` as LongDPP."""
v_cmpx_gt_u32 = _form857
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_u32_e64_dpp = _form858
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_u32` as LongDPP."""
v_cmpx_le_f32 = _form853
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_le_f32` as LongDPP."""
v_cmpx_le_i32 = _form857
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_i32_e64_dpp = _form858
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_i32` as LongDPP."""
v_cmpx_le_u32 = _form857
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_u32_e64_dpp = _form858
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_u32` as LongDPP."""
v_cmpx_lg_f32 = _form853
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lg_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lg_f32` as LongDPP."""
v_cmpx_lt_f32 = _form853
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lt_f32` as LongDPP."""
v_cmpx_lt_i32 = _form857
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_i32_e64_dpp = _form858
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_i32` as LongDPP."""
v_cmpx_lt_u32 = _form857
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_u32_e64_dpp = _form858
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_u32` as LongDPP."""
v_cmpx_ne_i32 = _form857
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_i32_e64_dpp = _form858
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_i32` as LongDPP."""
v_cmpx_ne_u32 = _form857
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_u32_e64_dpp = _form858
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_u32` as LongDPP."""
v_cmpx_neq_f32 = _form853
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_neq_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_neq_f32` as LongDPP."""
v_cmpx_nge_f32 = _form853
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nge_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nge_f32` as LongDPP."""
v_cmpx_ngt_f32 = _form853
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ngt_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_ngt_f32` as LongDPP."""
v_cmpx_nle_f32 = _form853
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nle_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nle_f32` as LongDPP."""
v_cmpx_nlg_f32 = _form853
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlg_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlg_f32` as LongDPP."""
v_cmpx_nlt_f32 = _form853
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlt_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlt_f32` as LongDPP."""
v_cmpx_o_f32 = _form853
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_o_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_o_f32` as LongDPP."""
v_cmpx_u_f32 = _form853
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_u_f32_e64_dpp = _form854
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_u_f32` as LongDPP."""
v_cndmask_b32 = _form861
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_cndmask_b32_e64_dpp = _form862
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. Its first source comes from another lane (DPP). `v_cndmask_b32` as LongDPP."""
v_cubeid_f32 = _form863
"""Gives the number of the cube map's face at which a direction points. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubeid_f32_e64_dpp = _form864
"""Gives the number of the cube map's face at which a direction points. Its first source comes from another lane (DPP). `v_cubeid_f32` as LongDPP."""
v_cubema_f32 = _form863
"""Gives twice that coordinate of a direction which has the largest magnitude. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubema_f32_e64_dpp = _form864
"""Gives twice that coordinate of a direction which has the largest magnitude. Its first source comes from another lane (DPP). `v_cubema_f32` as LongDPP."""
v_cubesc_f32 = _form863
"""Gives a direction's coordinate s on its face of a cube map, before division. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubesc_f32_e64_dpp = _form864
"""Gives a direction's coordinate s on its face of a cube map, before division. Its first source comes from another lane (DPP). `v_cubesc_f32` as LongDPP."""
v_cubetc_f32 = _form863
"""Gives a direction's coordinate t on its face of a cube map, before division. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubetc_f32_e64_dpp = _form864
"""Gives a direction's coordinate t on its face of a cube map, before division. Its first source comes from another lane (DPP). `v_cubetc_f32` as LongDPP."""
v_cvt_pk_i16_f32 = _form865
"""Converts two single-precision floats to packed signed 16-bit integers, rounding toward zero and saturating. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_i16_f32_e64_dpp = _form866
"""Converts two single-precision floats to packed signed 16-bit integers, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_pk_i16_f32` as LongDPP."""
v_cvt_pk_i16_i32 = _form833
"""Converts two signed 32-bit integers to packed signed 16-bit integers, saturating. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_i16_i32_e64_dpp = _form834
"""Converts two signed 32-bit integers to packed signed 16-bit integers, saturating. Its first source comes from another lane (DPP). `v_cvt_pk_i16_i32` as LongDPP."""
v_cvt_pk_norm_i16_f32 = _form865
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_i16_f32_e64_dpp = _form866
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_i16_f32` as LongDPP."""
v_cvt_pk_norm_u16_f32 = _form865
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_u16_f32_e64_dpp = _form866
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_u16_f32` as LongDPP."""
v_cvt_pk_rtz_f16_f32 = _form823
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_cvt_pk_rtz_f16_f32_e64_dpp = _form824
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. Its first source comes from another lane (DPP). `v_cvt_pk_rtz_f16_f32` as LongDPP."""
v_cvt_pk_u16_f32 = _form865
"""Converts two single-precision floats to packed unsigned 16-bit integers, rounding toward zero and saturating. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_u16_f32_e64_dpp = _form866
"""Converts two single-precision floats to packed unsigned 16-bit integers, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_pk_u16_f32` as LongDPP."""
v_cvt_pk_u16_u32 = _form833
"""Converts two unsigned 32-bit integers to packed unsigned 16-bit integers, saturating. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_u16_u32_e64_dpp = _form834
"""Converts two unsigned 32-bit integers to packed unsigned 16-bit integers, saturating. Its first source comes from another lane (DPP). `v_cvt_pk_u16_u32` as LongDPP."""
v_cvt_pk_u8_f32 = _form869
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of a third source. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_u8_f32_e64_dpp = _form870
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of a third source. Its first source comes from another lane (DPP). `v_cvt_pk_u8_f32` as LongDPP."""
v_cvt_pknorm_i16_f32 = _form865
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pk_norm_i16_f32`."""
v_cvt_pknorm_i16_f32_e64_dpp = _form866
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_i16_f32` as LongDPP."""
v_cvt_pknorm_u16_f32 = _form865
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pk_norm_u16_f32`."""
v_cvt_pknorm_u16_f32_e64_dpp = _form866
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_u16_f32` as LongDPP."""
v_cvt_pkrtz_f16_f32 = _form823
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. Same as `v_cvt_pk_rtz_f16_f32`."""
v_cvt_pkrtz_f16_f32_e64_dpp = _form824
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. Its first source comes from another lane (DPP). `v_cvt_pk_rtz_f16_f32` as LongDPP."""
v_fma_f32 = _form863
"""Multiplies two single-precision floats and adds a third, rounding once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f32_e64_dpp = _form864
"""Multiplies two single-precision floats and adds a third, rounding once. Its first source comes from another lane (DPP). `v_fma_f32` as LongDPP."""
v_fmac_f32 = _form823
"""Multiplies two single-precision floats and adds the result's old value, rounding once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f32_e64_dpp = _form824
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Its first source comes from another lane (DPP). `v_fmac_f32` as LongDPP."""
v_ldexp_f32 = _form879
"""Multiplies a single-precision float by 2 to the power of an integer. `(fldexp f32:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_ldexp_f32_e64_dpp = _form880
"""Multiplies a single-precision float by 2 to the power of an integer. Its first source comes from another lane (DPP). `v_ldexp_f32` as LongDPP."""
v_lerp_u8 = _form815
"""Averages four pairs of bytes. The low bit of each byte of a third source rounds up. It reads exec. Format: VOP3A, LongDPP."""
v_lerp_u8_e64_dpp = _form816
"""Averages four pairs of bytes. The low bit of each byte of a third source rounds up. Its first source comes from another lane (DPP). `v_lerp_u8` as LongDPP."""
v_lshl_add_u32 = _form815
"""Shifts an unsigned 32-bit integer left by the second source, and adds the third. `(add (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_lshl_add_u32_e64_dpp = _form816
"""Shifts an unsigned 32-bit integer left by the second source, and adds the third. Its first source comes from another lane (DPP). `v_lshl_add_u32` as LongDPP."""
v_lshl_or_b32 = _form815
"""Shifts a 32-bit value left by the second source, and ORs in the third. `(or (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_lshl_or_b32_e64_dpp = _form816
"""Shifts a 32-bit value left by the second source, and ORs in the third. Its first source comes from another lane (DPP). `v_lshl_or_b32` as LongDPP."""
v_lshlrev_b32 = _form833
"""Shifts a 32-bit value left. The count is the first source, modulo the width. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshlrev_b32_e64_dpp = _form834
"""Shifts a 32-bit value left. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshlrev_b32` as LongDPP."""
v_lshrrev_b32 = _form833
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshrrev_b32_e64_dpp = _form834
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshrrev_b32` as LongDPP."""
v_mad_i32_i24 = _form885
"""Multiplies two signed 24-bit integers, and adds a signed 32-bit integer. It reads exec. Format: VOP3A, LongDPP."""
v_mad_i32_i24_e64_dpp = _form886
"""Multiplies two signed 24-bit integers, and adds a signed 32-bit integer. Its first source comes from another lane (DPP). `v_mad_i32_i24` as LongDPP."""
v_mad_u32_u24 = _form885
"""Multiplies two unsigned 24-bit integers, and adds an unsigned 32-bit integer. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_u24_e64_dpp = _form886
"""Multiplies two unsigned 24-bit integers, and adds an unsigned 32-bit integer. Its first source comes from another lane (DPP). `v_mad_u32_u24` as LongDPP."""
v_max3_i32 = _form815
"""Gives the greatest of three signed 32-bit integers. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_i32_e64_dpp = _form816
"""Gives the greatest of three signed 32-bit integers. Its first source comes from another lane (DPP). `v_max3_i32` as LongDPP."""
v_max3_u32 = _form815
"""Gives the greatest of three unsigned 32-bit integers. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_u32_e64_dpp = _form816
"""Gives the greatest of three unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_max3_u32` as LongDPP."""
v_max_i32 = _form833
"""Gives the greater of two signed 32-bit integers. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_i32_e64_dpp = _form834
"""Gives the greater of two signed 32-bit integers. Its first source comes from another lane (DPP). `v_max_i32` as LongDPP."""
v_max_u32 = _form833
"""Gives the greater of two unsigned 32-bit integers. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_u32_e64_dpp = _form834
"""Gives the greater of two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_max_u32` as LongDPP."""
v_maxmin_i32 = _form815
"""Takes the greater of two signed 32-bit integers, and then the lesser of that and a third. `(smin (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_maxmin_i32_e64_dpp = _form816
"""Takes the greater of two signed 32-bit integers, and then the lesser of that and a third. Its first source comes from another lane (DPP). `v_maxmin_i32` as LongDPP."""
v_maxmin_u32 = _form815
"""Takes the greater of two unsigned 32-bit integers, and then the lesser of that and a third. `(umin (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_maxmin_u32_e64_dpp = _form816
"""Takes the greater of two unsigned 32-bit integers, and then the lesser of that and a third. Its first source comes from another lane (DPP). `v_maxmin_u32` as LongDPP."""
v_mbcnt_hi_u32_b32 = _form833
"""Counts a mask's set bits below this lane, among lanes 32 to 63, and adds the second source. It reads exec. Format: VOP3A, LongDPP."""
v_mbcnt_hi_u32_b32_e64_dpp = _form834
"""Counts a mask's set bits below this lane, among lanes 32 to 63, and adds the second source. Its first source comes from another lane (DPP). `v_mbcnt_hi_u32_b32` as LongDPP."""
v_mbcnt_lo_u32_b32 = _form833
"""Counts a mask's set bits below this lane, among lanes 0 to 31, and adds the second source. It reads exec. Format: VOP3A, LongDPP."""
v_mbcnt_lo_u32_b32_e64_dpp = _form834
"""Counts a mask's set bits below this lane, among lanes 0 to 31, and adds the second source. Its first source comes from another lane (DPP). `v_mbcnt_lo_u32_b32` as LongDPP."""
v_med3_i32 = _form815
"""Gives the middle one of three signed 32-bit integers. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_i32_e64_dpp = _form816
"""Gives the middle one of three signed 32-bit integers. Its first source comes from another lane (DPP). `v_med3_i32` as LongDPP."""
v_med3_u32 = _form815
"""Gives the middle one of three unsigned 32-bit integers. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_u32_e64_dpp = _form816
"""Gives the middle one of three unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_med3_u32` as LongDPP."""
v_min3_i32 = _form815
"""Gives the least of three signed 32-bit integers. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_i32_e64_dpp = _form816
"""Gives the least of three signed 32-bit integers. Its first source comes from another lane (DPP). `v_min3_i32` as LongDPP."""
v_min3_u32 = _form815
"""Gives the least of three unsigned 32-bit integers. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_u32_e64_dpp = _form816
"""Gives the least of three unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_min3_u32` as LongDPP."""
v_min_i32 = _form833
"""Gives the lesser of two signed 32-bit integers. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_i32_e64_dpp = _form834
"""Gives the lesser of two signed 32-bit integers. Its first source comes from another lane (DPP). `v_min_i32` as LongDPP."""
v_min_u32 = _form833
"""Gives the lesser of two unsigned 32-bit integers. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_u32_e64_dpp = _form834
"""Gives the lesser of two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_min_u32` as LongDPP."""
v_minmax_i32 = _form815
"""Takes the lesser of two signed 32-bit integers, and then the greater of that and a third. `(smax (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_minmax_i32_e64_dpp = _form816
"""Takes the lesser of two signed 32-bit integers, and then the greater of that and a third. Its first source comes from another lane (DPP). `v_minmax_i32` as LongDPP."""
v_minmax_u32 = _form815
"""Takes the lesser of two unsigned 32-bit integers, and then the greater of that and a third. `(umax (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_minmax_u32_e64_dpp = _form816
"""Takes the lesser of two unsigned 32-bit integers, and then the greater of that and a third. Its first source comes from another lane (DPP). `v_minmax_u32` as LongDPP."""
v_msad_u8 = _form885
"""Adds the sum of the absolute differences of two registers' bytes to a third source, but leaves out those where the second has 0. It reads exec. Format: VOP3A, LongDPP."""
v_msad_u8_e64_dpp = _form886
"""Adds the sum of the absolute differences of two registers' bytes to a third source, but leaves out those where the second has 0. Its first source comes from another lane (DPP). `v_msad_u8` as LongDPP."""
v_mul_dx9_zero_f32 = _form823
"""Multiplies two single-precision floats. Zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_dx9_zero_f32_e64_dpp = _form824
"""Multiplies two single-precision floats. Zero times anything is zero. Its first source comes from another lane (DPP). `v_mul_dx9_zero_f32` as LongDPP."""
v_mul_f32 = _form823
"""Multiplies two single-precision floats. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f32_e64_dpp = _form824
"""Multiplies two single-precision floats. Its first source comes from another lane (DPP). `v_mul_f32` as LongDPP."""
v_mul_hi_i32_i24 = _form833
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_hi_i32_i24_e64_dpp = _form834
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. Its first source comes from another lane (DPP). `v_mul_hi_i32_i24` as LongDPP."""
v_mul_hi_u32_u24 = _form833
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_hi_u32_u24_e64_dpp = _form834
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. Its first source comes from another lane (DPP). `v_mul_hi_u32_u24` as LongDPP."""
v_mul_i32_i24 = _form825
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_i32_i24_e64_dpp = _form826
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. Its first source comes from another lane (DPP). `v_mul_i32_i24` as LongDPP."""
v_mul_legacy_f32 = _form823
"""Multiplies two single-precision floats. Zero times anything is zero. Same as `v_mul_dx9_zero_f32`."""
v_mul_legacy_f32_e64_dpp = _form824
"""Multiplies two single-precision floats. Zero times anything is zero. Its first source comes from another lane (DPP). `v_mul_dx9_zero_f32` as LongDPP."""
v_mul_u32_u24 = _form825
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_u32_u24_e64_dpp = _form826
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. Its first source comes from another lane (DPP). `v_mul_u32_u24` as LongDPP."""
v_mullit_f32 = _form863
"""Multiplies two single-precision floats for lighting. It gives the lowest float where the third source is not above 0, or the second is NaN or no more than that float. It reads exec and mode. Format: VOP3A, LongDPP."""
v_mullit_f32_e64_dpp = _form864
"""Multiplies two single-precision floats for lighting. It gives the lowest float where the third source is not above 0, or the second is NaN or no more than that float. Its first source comes from another lane (DPP). `v_mullit_f32` as LongDPP."""
v_or3_b32 = _form815
"""Gives the bitwise OR of three 32-bit values. `(or (or<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_or3_b32_e64_dpp = _form816
"""Gives the bitwise OR of three 32-bit values. Its first source comes from another lane (DPP). `v_or3_b32` as LongDPP."""
v_or_b32 = _form833
"""Gives the bitwise OR of two 32-bit values. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_or_b32_e64_dpp = _form834
"""Gives the bitwise OR of two 32-bit values. Its first source comes from another lane (DPP). `v_or_b32` as LongDPP."""
v_perm_b32 = _form815
"""Picks four bytes from the eight of two registers. A byte may also be 0x00, 0xff or copies of a sign bit. It reads exec. Format: VOP3A, LongDPP."""
v_perm_b32_e64_dpp = _form816
"""Picks four bytes from the eight of two registers. A byte may also be 0x00, 0xff or copies of a sign bit. Its first source comes from another lane (DPP). `v_perm_b32` as LongDPP."""
v_sad_hi_u8 = _form885
"""Adds the sum of the absolute differences of two registers' bytes to a third's high half. It reads exec. Format: VOP3A, LongDPP."""
v_sad_hi_u8_e64_dpp = _form886
"""Adds the sum of the absolute differences of two registers' bytes to a third's high half. Its first source comes from another lane (DPP). `v_sad_hi_u8` as LongDPP."""
v_sad_u16 = _form885
"""Adds the sum of the absolute differences of two registers' unsigned 16-bit integers to a third source. It reads exec. Format: VOP3A, LongDPP."""
v_sad_u16_e64_dpp = _form886
"""Adds the sum of the absolute differences of two registers' unsigned 16-bit integers to a third source. Its first source comes from another lane (DPP). `v_sad_u16` as LongDPP."""
v_sad_u32 = _form885
"""Adds the absolute difference of two unsigned 32-bit integers to a third. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_sad_u32_e64_dpp = _form886
"""Adds the absolute difference of two unsigned 32-bit integers to a third. Its first source comes from another lane (DPP). `v_sad_u32` as LongDPP."""
v_sad_u8 = _form885
"""Adds the sum of the absolute differences of two registers' unsigned 8-bit integers to a third source. It reads exec. Format: VOP3A, LongDPP."""
v_sad_u8_e64_dpp = _form886
"""Adds the sum of the absolute differences of two registers' unsigned 8-bit integers to a third source. Its first source comes from another lane (DPP). `v_sad_u8` as LongDPP."""
v_sub_co_ci_u32 = _form817
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_sub_co_ci_u32_e64_dpp = _form818
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. Its first source comes from another lane (DPP). `v_sub_co_ci_u32` as LongDPP."""
v_sub_co_u32 = _form819
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B, LongDPP."""
v_sub_co_u32_e64_dpp = _form820
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. Its first source comes from another lane (DPP). `v_sub_co_u32` as LongDPP."""
v_sub_f32 = _form823
"""Subtracts the second of two single-precision floats from the first. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_f32_e64_dpp = _form824
"""Subtracts the second of two single-precision floats from the first. Its first source comes from another lane (DPP). `v_sub_f32` as LongDPP."""
v_sub_i32 = _form825
"""Subtracts the second of two signed 32-bit integers from the first. Same as `v_sub_nc_i32`."""
v_sub_i32_e64_dpp = _form826
"""Subtracts the second of two signed 32-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_i32` as LongDPP."""
v_sub_nc_i32 = _form825
"""Subtracts the second of two signed 32-bit integers from the first. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_i32_e64_dpp = _form826
"""Subtracts the second of two signed 32-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_i32` as LongDPP."""
v_sub_nc_u32 = _form825
"""Subtracts the second of two unsigned 32-bit integers from the first. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_nc_u32_e64_dpp = _form826
"""Subtracts the second of two unsigned 32-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_u32` as LongDPP."""
v_sub_u32 = _form825
"""Subtracts the second of two unsigned 32-bit integers from the first. Same as `v_sub_nc_u32`."""
v_sub_u32_e64_dpp = _form826
"""Subtracts the second of two unsigned 32-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_u32` as LongDPP."""
v_subrev_co_ci_u32 = _form817
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_subrev_co_ci_u32_e64_dpp = _form818
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. Its first source comes from another lane (DPP). `v_subrev_co_ci_u32` as LongDPP."""
v_subrev_co_u32 = _form819
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP3B, LongDPP."""
v_subrev_co_u32_e64_dpp = _form820
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. Its first source comes from another lane (DPP). `v_subrev_co_u32` as LongDPP."""
v_subrev_f32 = _form823
"""Subtracts the first of two single-precision floats from the second. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_f32_e64_dpp = _form824
"""Subtracts the first of two single-precision floats from the second. Its first source comes from another lane (DPP). `v_subrev_f32` as LongDPP."""
v_subrev_nc_u32 = _form825
"""Subtracts the first of two unsigned 32-bit integers from the second. `(sub i32:$src1, i32:$src0)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_nc_u32_e64_dpp = _form826
"""Subtracts the first of two unsigned 32-bit integers from the second. Its first source comes from another lane (DPP). `v_subrev_nc_u32` as LongDPP."""
v_subrev_u32 = _form825
"""Subtracts the first of two unsigned 32-bit integers from the second. Same as `v_subrev_nc_u32`."""
v_subrev_u32_e64_dpp = _form826
"""Subtracts the first of two unsigned 32-bit integers from the second. Its first source comes from another lane (DPP). `v_subrev_nc_u32` as LongDPP."""
v_xad_u32 = _form815
"""Takes the bitwise XOR of two unsigned 32-bit integers, and adds a third. `(add (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_xad_u32_e64_dpp = _form816
"""Takes the bitwise XOR of two unsigned 32-bit integers, and adds a third. Its first source comes from another lane (DPP). `v_xad_u32` as LongDPP."""
v_xnor_b32 = _form833
"""Inverts the bitwise XOR of two 32-bit values. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_xnor_b32_e64_dpp = _form834
"""Inverts the bitwise XOR of two 32-bit values. Its first source comes from another lane (DPP). `v_xnor_b32` as LongDPP."""
v_xor3_b32 = _form815
"""Gives the bitwise XOR of three 32-bit values. `(xor (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_xor3_b32_e64_dpp = _form816
"""Gives the bitwise XOR of three 32-bit values. Its first source comes from another lane (DPP). `v_xor3_b32` as LongDPP."""
v_xor_b32 = _form833
"""Gives the bitwise XOR of two 32-bit values. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_xor_b32_e64_dpp = _form834
"""Gives the bitwise XOR of two 32-bit values. Its first source comes from another lane (DPP). `v_xor_b32` as LongDPP."""
