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
"""`(fadd f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_add_f32 = _form30
"""`(fadd f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
s_ceil_f16 = _form29
"""`(fceil f16:$src0)` It reads mode. Format: SOP1Word."""
s_ceil_f32 = _form29
"""`(fceil f32:$src0)` It reads mode. Format: SOP1Word."""
s_cmp_eq_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, setoeq)` It reads mode. Format: SOPCWord."""
s_cmp_eq_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, setoeq)` It reads mode. Format: SOPCWord."""
s_cmp_ge_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, setoge)` It reads mode. Format: SOPCWord."""
s_cmp_ge_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, setoge)` It reads mode. Format: SOPCWord."""
s_cmp_gt_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, setogt)` It reads mode. Format: SOPCWord."""
s_cmp_gt_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, setogt)` It reads mode. Format: SOPCWord."""
s_cmp_le_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, setole)` It reads mode. Format: SOPCWord."""
s_cmp_le_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, setole)` It reads mode. Format: SOPCWord."""
s_cmp_lg_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, setone)` It reads mode. Format: SOPCWord."""
s_cmp_lg_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, setone)` It reads mode. Format: SOPCWord."""
s_cmp_lt_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, setolt)` It reads mode. Format: SOPCWord."""
s_cmp_lt_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, setolt)` It reads mode. Format: SOPCWord."""
s_cmp_neq_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, setune)` It reads mode. Format: SOPCWord."""
s_cmp_neq_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, setune)` It reads mode. Format: SOPCWord."""
s_cmp_nge_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, setult)` It reads mode. Format: SOPCWord."""
s_cmp_nge_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, setult)` It reads mode. Format: SOPCWord."""
s_cmp_ngt_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, setule)` It reads mode. Format: SOPCWord."""
s_cmp_ngt_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, setule)` It reads mode. Format: SOPCWord."""
s_cmp_nle_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, setugt)` It reads mode. Format: SOPCWord."""
s_cmp_nle_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, setugt)` It reads mode. Format: SOPCWord."""
s_cmp_nlg_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, setueq)` It reads mode. Format: SOPCWord."""
s_cmp_nlg_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, setueq)` It reads mode. Format: SOPCWord."""
s_cmp_nlt_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, setuge)` It reads mode. Format: SOPCWord."""
s_cmp_nlt_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, setuge)` It reads mode. Format: SOPCWord."""
s_cmp_o_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, seto)` It reads mode. Format: SOPCWord."""
s_cmp_o_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, seto)` It reads mode. Format: SOPCWord."""
s_cmp_u_f16 = _form37
"""`(setcc f16:$src0, f16:$src1, setuo)` It reads mode. Format: SOPCWord."""
s_cmp_u_f32 = _form37
"""`(setcc f32:$src0, f32:$src1, setuo)` It reads mode. Format: SOPCWord."""
s_cvt_f16_f32 = _form29
"""`(fpround f32:$src0)` It reads mode. Format: SOP1Word."""
s_cvt_f32_f16 = _form29
"""The low f16, as an f32. `(fpextend (bitconvert (trunc i32:$src0)))` It reads mode. Format: SOP1Word."""
s_cvt_f32_i32 = _form29
"""`(sint_to_fp i32:$src0)` It reads mode. Format: SOP1Word."""
s_cvt_f32_u32 = _form29
"""`(uint_to_fp i32:$src0)` It reads mode. Format: SOP1Word."""
s_cvt_hi_f32_f16 = _form29
"""The high f16, as an f32. `(fpextend (bitconvert (trunc (srl i32:$src0, (i32 16)))))` It reads mode. Format: SOP1Word."""
s_cvt_i32_f32 = _form29
"""`(fp_to_sint_sat f32:$src0)` It reads mode. Format: SOP1Word."""
s_cvt_pk_rtz_f16_f32 = _form30
"""Two f32 as a pair of f16, rounded toward zero. It reads mode. Format: SOP2Word."""
s_cvt_u32_f32 = _form29
"""`(fp_to_uint_sat f32:$src0)` It reads mode. Format: SOP1Word."""
s_floor_f16 = _form29
"""`(ffloor f16:$src0)` It reads mode. Format: SOP1Word."""
s_floor_f32 = _form29
"""`(ffloor f32:$src0)` It reads mode. Format: SOP1Word."""
s_fmaak_f32 = _form813
"""The product of the sources plus a literal, rounded once. `(fma f32:$src0, f32:$src1, f32:$imm)` It reads mode. Format: SOP2Word."""
s_fmac_f16 = _form30
"""Adds the product of the sources to the result's old value, and rounds once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads mode. Format: SOP2Word."""
s_fmac_f32 = _form30
"""Adds the product of the sources to the result's old value, and rounds once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads mode. Format: SOP2Word."""
s_fmamk_f32 = _form814
"""The first source times a literal, plus the second, rounded once. `(fma f32:$src0, f32:$imm, f32:$src1)` It reads mode. Format: SOP2Word."""
s_mul_f16 = _form30
"""`(fmul f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_mul_f32 = _form30
"""`(fmul f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
s_rndne_f16 = _form29
"""`(froundeven f16:$src0)` It reads mode. Format: SOP1Word."""
s_rndne_f32 = _form29
"""`(froundeven f32:$src0)` It reads mode. Format: SOP1Word."""
s_sub_f16 = _form30
"""`(fsub f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_sub_f32 = _form30
"""`(fsub f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
s_trunc_f16 = _form29
"""`(ftrunc f16:$src0)` It reads mode. Format: SOP1Word."""
s_trunc_f32 = _form29
"""`(ftrunc f32:$src0)` It reads mode. Format: SOP1Word."""
v_add3_u32 = _form815
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `(add (add<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_add3_u32_e64_dpp = _form816
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `v_add3_u32` as LongDPP."""
v_add_co_ci_u32 = _form817
"""The sum with a carry in, and the carry out. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_add_co_ci_u32_e64_dpp = _form818
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as LongDPP."""
v_add_co_u32 = _form819
"""The sum and its carry. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B, LongDPP."""
v_add_co_u32_e64_dpp = _form820
"""The sum and its carry. `v_add_co_u32` as LongDPP."""
v_add_f32 = _form823
"""The sum, rounded to nearest even. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f32_e64_dpp = _form824
"""The sum, rounded to nearest even. `v_add_f32` as LongDPP."""
v_add_i32 = _form825
"""The sum, wrapping. Same as `v_add_nc_i32`."""
v_add_i32_e64_dpp = _form826
"""The sum, wrapping. `v_add_nc_i32` as LongDPP."""
v_add_lshl_u32 = _form815
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `(shl (add<one_use=1> i32:$src0, i32:$src1), (and i32:$src2, (i32 31)))` It reads exec. Format: VOP3A, LongDPP."""
v_add_lshl_u32_e64_dpp = _form816
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `v_add_lshl_u32` as LongDPP."""
v_add_nc_i32 = _form825
"""The sum, wrapping. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_i32_e64_dpp = _form826
"""The sum, wrapping. `v_add_nc_i32` as LongDPP."""
v_add_nc_u32 = _form825
"""The sum, wrapping. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_nc_u32_e64_dpp = _form826
"""The sum, wrapping. `v_add_nc_u32` as LongDPP."""
v_add_u32 = _form825
"""The sum, wrapping. Same as `v_add_nc_u32`."""
v_add_u32_e64_dpp = _form826
"""The sum, wrapping. `v_add_nc_u32` as LongDPP."""
v_and_b32 = _form833
"""Bitwise and. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_and_b32_e64_dpp = _form834
"""Bitwise and. `v_and_b32` as LongDPP."""
v_and_or_b32 = _form815
"""Bitwise and. Then, with the third source: bitwise or. `(or (and<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_and_or_b32_e64_dpp = _form816
"""Bitwise and. Then, with the third source: bitwise or. `v_and_or_b32` as LongDPP."""
v_ashrrev_i32 = _form833
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_ashrrev_i32_e64_dpp = _form834
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as LongDPP."""
v_bcnt_u32_b32 = _form833
"""The number of set bits, plus the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_bcnt_u32_b32_e64_dpp = _form834
"""The number of set bits, plus the second source. `v_bcnt_u32_b32` as LongDPP."""
v_bfe_i32 = _form815
"""`width` bits from `offset` up, extended with their sign. It reads exec. Format: VOP3A, LongDPP."""
v_bfe_i32_e64_dpp = _form816
"""`width` bits from `offset` up, extended with their sign. `v_bfe_i32` as LongDPP."""
v_bfe_u32 = _form815
"""`width` bits from `offset` up, extended with zeros. It reads exec. Format: VOP3A, LongDPP."""
v_bfe_u32_e64_dpp = _form816
"""`width` bits from `offset` up, extended with zeros. `v_bfe_u32` as LongDPP."""
v_bfi_b32 = _form815
"""The second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_bfi_b32_e64_dpp = _form816
"""The second source's bits where the first has ones, and the third's elsewhere. `v_bfi_b32` as LongDPP."""
v_bfm_b32 = _form833
"""A mask of `width` bits from `offset` up. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP3A, LongDPP."""
v_bfm_b32_e64_dpp = _form834
"""A mask of `width` bits from `offset` up. `v_bfm_b32` as LongDPP."""
v_cmp_class_f32 = _form837
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_class_f32_e64_dpp = _form838
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as LongDPP."""
v_cmp_eq_f32 = _form841
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_f32_e64_dpp = _form842
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as LongDPP."""
v_cmp_eq_i32 = _form845
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_i32_e64_dpp = _form846
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as LongDPP."""
v_cmp_eq_u32 = _form845
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_u32_e64_dpp = _form846
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as LongDPP."""
v_cmp_ge_f32 = _form841
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_f32_e64_dpp = _form842
"""Whether GE holds in each lane. `v_cmp_ge_f32` as LongDPP."""
v_cmp_ge_i32 = _form845
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_i32_e64_dpp = _form846
"""Whether GE holds in each lane. `v_cmp_ge_i32` as LongDPP."""
v_cmp_ge_u32 = _form845
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_u32_e64_dpp = _form846
"""Whether GE holds in each lane. `v_cmp_ge_u32` as LongDPP."""
v_cmp_gt_f32 = _form841
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_f32_e64_dpp = _form842
"""Whether GT holds in each lane. `v_cmp_gt_f32` as LongDPP."""
v_cmp_gt_i32 = _form845
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_i32_e64_dpp = _form846
"""Whether GT holds in each lane. `v_cmp_gt_i32` as LongDPP."""
v_cmp_gt_u32 = _form845
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_u32_e64_dpp = _form846
"""Whether GT holds in each lane. `v_cmp_gt_u32` as LongDPP."""
v_cmp_le_f32 = _form841
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_f32_e64_dpp = _form842
"""Whether LE holds in each lane. `v_cmp_le_f32` as LongDPP."""
v_cmp_le_i32 = _form845
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_i32_e64_dpp = _form846
"""Whether LE holds in each lane. `v_cmp_le_i32` as LongDPP."""
v_cmp_le_u32 = _form845
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_u32_e64_dpp = _form846
"""Whether LE holds in each lane. `v_cmp_le_u32` as LongDPP."""
v_cmp_lg_f32 = _form841
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lg_f32_e64_dpp = _form842
"""Whether LG holds in each lane. `v_cmp_lg_f32` as LongDPP."""
v_cmp_lt_f32 = _form841
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_f32_e64_dpp = _form842
"""Whether LT holds in each lane. `v_cmp_lt_f32` as LongDPP."""
v_cmp_lt_i32 = _form845
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_i32_e64_dpp = _form846
"""Whether LT holds in each lane. `v_cmp_lt_i32` as LongDPP."""
v_cmp_lt_u32 = _form845
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_u32_e64_dpp = _form846
"""Whether LT holds in each lane. `v_cmp_lt_u32` as LongDPP."""
v_cmp_ne_i32 = _form845
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_i32_e64_dpp = _form846
"""Whether NE holds in each lane. `v_cmp_ne_i32` as LongDPP."""
v_cmp_ne_u32 = _form845
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_u32_e64_dpp = _form846
"""Whether NE holds in each lane. `v_cmp_ne_u32` as LongDPP."""
v_cmp_neq_f32 = _form841
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_neq_f32_e64_dpp = _form842
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as LongDPP."""
v_cmp_nge_f32 = _form841
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nge_f32_e64_dpp = _form842
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as LongDPP."""
v_cmp_ngt_f32 = _form841
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ngt_f32_e64_dpp = _form842
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as LongDPP."""
v_cmp_nle_f32 = _form841
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nle_f32_e64_dpp = _form842
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as LongDPP."""
v_cmp_nlg_f32 = _form841
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlg_f32_e64_dpp = _form842
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as LongDPP."""
v_cmp_nlt_f32 = _form841
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlt_f32_e64_dpp = _form842
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as LongDPP."""
v_cmp_o_f32 = _form841
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_o_f32_e64_dpp = _form842
"""Whether O holds in each lane. `v_cmp_o_f32` as LongDPP."""
v_cmp_u_f32 = _form841
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_u_f32_e64_dpp = _form842
"""Whether U holds in each lane. `v_cmp_u_f32` as LongDPP."""
v_cmpx_class_f32 = _form849
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_class_f32_e64_dpp = _form850
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as LongDPP."""
v_cmpx_eq_f32 = _form853
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_f32_e64_dpp = _form854
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as LongDPP."""
v_cmpx_eq_i32 = _form857
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_i32_e64_dpp = _form858
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as LongDPP."""
v_cmpx_eq_u32 = _form857
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_u32_e64_dpp = _form858
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as LongDPP."""
v_cmpx_ge_f32 = _form853
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_f32_e64_dpp = _form854
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as LongDPP."""
v_cmpx_ge_i32 = _form857
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_i32_e64_dpp = _form858
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as LongDPP."""
v_cmpx_ge_u32 = _form857
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_u32_e64_dpp = _form858
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as LongDPP."""
v_cmpx_gt_f32 = _form853
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_f32_e64_dpp = _form854
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as LongDPP."""
v_cmpx_gt_i32 = _form857
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_i32_e64_dpp = _form858
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as LongDPP."""
v_cmpx_gt_u32 = _form857
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_u32_e64_dpp = _form858
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as LongDPP."""
v_cmpx_le_f32 = _form853
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_f32_e64_dpp = _form854
"""Whether LE holds in each lane. `v_cmpx_le_f32` as LongDPP."""
v_cmpx_le_i32 = _form857
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_i32_e64_dpp = _form858
"""Whether LE holds in each lane. `v_cmpx_le_i32` as LongDPP."""
v_cmpx_le_u32 = _form857
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_u32_e64_dpp = _form858
"""Whether LE holds in each lane. `v_cmpx_le_u32` as LongDPP."""
v_cmpx_lg_f32 = _form853
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lg_f32_e64_dpp = _form854
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as LongDPP."""
v_cmpx_lt_f32 = _form853
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_f32_e64_dpp = _form854
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as LongDPP."""
v_cmpx_lt_i32 = _form857
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_i32_e64_dpp = _form858
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as LongDPP."""
v_cmpx_lt_u32 = _form857
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_u32_e64_dpp = _form858
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as LongDPP."""
v_cmpx_ne_i32 = _form857
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_i32_e64_dpp = _form858
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as LongDPP."""
v_cmpx_ne_u32 = _form857
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_u32_e64_dpp = _form858
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as LongDPP."""
v_cmpx_neq_f32 = _form853
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_neq_f32_e64_dpp = _form854
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as LongDPP."""
v_cmpx_nge_f32 = _form853
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nge_f32_e64_dpp = _form854
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as LongDPP."""
v_cmpx_ngt_f32 = _form853
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ngt_f32_e64_dpp = _form854
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as LongDPP."""
v_cmpx_nle_f32 = _form853
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nle_f32_e64_dpp = _form854
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as LongDPP."""
v_cmpx_nlg_f32 = _form853
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlg_f32_e64_dpp = _form854
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as LongDPP."""
v_cmpx_nlt_f32 = _form853
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlt_f32_e64_dpp = _form854
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as LongDPP."""
v_cmpx_o_f32 = _form853
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_o_f32_e64_dpp = _form854
"""Whether O holds in each lane. `v_cmpx_o_f32` as LongDPP."""
v_cmpx_u_f32 = _form853
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_u_f32_e64_dpp = _form854
"""Whether U holds in each lane. `v_cmpx_u_f32` as LongDPP."""
v_cndmask_b32 = _form861
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_cndmask_b32_e64_dpp = _form862
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as LongDPP."""
v_cubeid_f32 = _form863
"""The face of a cube map that a direction meets. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubeid_f32_e64_dpp = _form864
"""The face of a cube map that a direction meets. `v_cubeid_f32` as LongDPP."""
v_cubema_f32 = _form863
"""Twice a direction's major axis. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubema_f32_e64_dpp = _form864
"""Twice a direction's major axis. `v_cubema_f32` as LongDPP."""
v_cubesc_f32 = _form863
"""A direction's s on its cube face. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubesc_f32_e64_dpp = _form864
"""A direction's s on its cube face. `v_cubesc_f32` as LongDPP."""
v_cubetc_f32 = _form863
"""A direction's t on its cube face. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubetc_f32_e64_dpp = _form864
"""A direction's t on its cube face. `v_cubetc_f32` as LongDPP."""
v_cvt_pk_i16_f32 = _form865
"""Two f32 as i16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_i16_f32_e64_dpp = _form866
"""Two f32 as i16. `v_cvt_pk_i16_f32` as LongDPP."""
v_cvt_pk_i16_i32 = _form833
"""Two i32 as i16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_i16_i32_e64_dpp = _form834
"""Two i32 as i16. `v_cvt_pk_i16_i32` as LongDPP."""
v_cvt_pk_norm_i16_f32 = _form865
"""Two f32 as snorm16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_i16_f32_e64_dpp = _form866
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as LongDPP."""
v_cvt_pk_norm_u16_f32 = _form865
"""Two f32 as unorm16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_u16_f32_e64_dpp = _form866
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as LongDPP."""
v_cvt_pk_rtz_f16_f32 = _form823
"""Two f32 as f16, toward zero. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_cvt_pk_rtz_f16_f32_e64_dpp = _form824
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as LongDPP."""
v_cvt_pk_u16_f32 = _form865
"""Two f32 as u16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_u16_f32_e64_dpp = _form866
"""Two f32 as u16. `v_cvt_pk_u16_f32` as LongDPP."""
v_cvt_pk_u16_u32 = _form833
"""Two u32 as u16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_u16_u32_e64_dpp = _form834
"""Two u32 as u16. `v_cvt_pk_u16_u32` as LongDPP."""
v_cvt_pk_u8_f32 = _form869
"""An f32 into a byte of a word. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_u8_f32_e64_dpp = _form870
"""An f32 into a byte of a word. `v_cvt_pk_u8_f32` as LongDPP."""
v_cvt_pknorm_i16_f32 = _form865
"""Two f32 as snorm16. Same as `v_cvt_pk_norm_i16_f32`."""
v_cvt_pknorm_i16_f32_e64_dpp = _form866
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as LongDPP."""
v_cvt_pknorm_u16_f32 = _form865
"""Two f32 as unorm16. Same as `v_cvt_pk_norm_u16_f32`."""
v_cvt_pknorm_u16_f32_e64_dpp = _form866
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as LongDPP."""
v_cvt_pkrtz_f16_f32 = _form823
"""Two f32 as f16, toward zero. Same as `v_cvt_pk_rtz_f16_f32`."""
v_cvt_pkrtz_f16_f32_e64_dpp = _form824
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as LongDPP."""
v_fma_f32 = _form863
"""a * b + c, rounded once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f32_e64_dpp = _form864
"""a * b + c, rounded once. `v_fma_f32` as LongDPP."""
v_fmac_f32 = _form823
"""a * b + c, rounded once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f32_e64_dpp = _form824
"""a * b + c, rounded once. `v_fmac_f32` as LongDPP."""
v_ldexp_f32 = _form879
"""`value` times two to the `exponent`. `(fldexp f32:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_ldexp_f32_e64_dpp = _form880
"""`value` times two to the `exponent`. `v_ldexp_f32` as LongDPP."""
v_lerp_u8 = _form815
"""The averages of four pairs of bytes. It reads exec. Format: VOP3A, LongDPP."""
v_lerp_u8_e64_dpp = _form816
"""The averages of four pairs of bytes. `v_lerp_u8` as LongDPP."""
v_lshl_add_u32 = _form815
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `(add (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_lshl_add_u32_e64_dpp = _form816
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `v_lshl_add_u32` as LongDPP."""
v_lshl_or_b32 = _form815
"""Shift left, modulo the width. Then, with the third source: bitwise or. `(or (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_lshl_or_b32_e64_dpp = _form816
"""Shift left, modulo the width. Then, with the third source: bitwise or. `v_lshl_or_b32` as LongDPP."""
v_lshlrev_b32 = _form833
"""Shift left, modulo the width. The sources are swapped. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshlrev_b32_e64_dpp = _form834
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as LongDPP."""
v_lshrrev_b32 = _form833
"""Logical shift right, modulo the width. The sources are swapped. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshrrev_b32_e64_dpp = _form834
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as LongDPP."""
v_mad_i32_i24 = _form885
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. It reads exec. Format: VOP3A, LongDPP."""
v_mad_i32_i24_e64_dpp = _form886
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_i32_i24` as LongDPP."""
v_mad_u32_u24 = _form885
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_u24_e64_dpp = _form886
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_u32_u24` as LongDPP."""
v_max3_i32 = _form815
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_i32_e64_dpp = _form816
"""The signed maximum. Then, with the third source: the signed maximum. `v_max3_i32` as LongDPP."""
v_max3_u32 = _form815
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_u32_e64_dpp = _form816
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `v_max3_u32` as LongDPP."""
v_max_i32 = _form833
"""The signed maximum. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_i32_e64_dpp = _form834
"""The signed maximum. `v_max_i32` as LongDPP."""
v_max_u32 = _form833
"""The unsigned maximum. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_u32_e64_dpp = _form834
"""The unsigned maximum. `v_max_u32` as LongDPP."""
v_maxmin_i32 = _form815
"""The signed maximum. Then, with the third source: the signed minimum. `(smin (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_maxmin_i32_e64_dpp = _form816
"""The signed maximum. Then, with the third source: the signed minimum. `v_maxmin_i32` as LongDPP."""
v_maxmin_u32 = _form815
"""The unsigned maximum. Then, with the third source: the unsigned minimum. `(umin (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_maxmin_u32_e64_dpp = _form816
"""The unsigned maximum. Then, with the third source: the unsigned minimum. `v_maxmin_u32` as LongDPP."""
v_mbcnt_hi_u32_b32 = _form833
"""The mask's ones below this lane, added: lanes 32 to 63. It reads exec. Format: VOP3A, LongDPP."""
v_mbcnt_hi_u32_b32_e64_dpp = _form834
"""The mask's ones below this lane, added: lanes 32 to 63. `v_mbcnt_hi_u32_b32` as LongDPP."""
v_mbcnt_lo_u32_b32 = _form833
"""The mask's ones below this lane, added: lanes 0 to 31. It reads exec. Format: VOP3A, LongDPP."""
v_mbcnt_lo_u32_b32_e64_dpp = _form834
"""The mask's ones below this lane, added: lanes 0 to 31. `v_mbcnt_lo_u32_b32` as LongDPP."""
v_med3_i32 = _form815
"""The middle one of three. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_i32_e64_dpp = _form816
"""The middle one of three. `v_med3_i32` as LongDPP."""
v_med3_u32 = _form815
"""The middle one of three. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_u32_e64_dpp = _form816
"""The middle one of three. `v_med3_u32` as LongDPP."""
v_min3_i32 = _form815
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_i32_e64_dpp = _form816
"""The signed minimum. Then, with the third source: the signed minimum. `v_min3_i32` as LongDPP."""
v_min3_u32 = _form815
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_u32_e64_dpp = _form816
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `v_min3_u32` as LongDPP."""
v_min_i32 = _form833
"""The signed minimum. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_i32_e64_dpp = _form834
"""The signed minimum. `v_min_i32` as LongDPP."""
v_min_u32 = _form833
"""The unsigned minimum. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_u32_e64_dpp = _form834
"""The unsigned minimum. `v_min_u32` as LongDPP."""
v_minmax_i32 = _form815
"""The signed minimum. Then, with the third source: the signed maximum. `(smax (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_minmax_i32_e64_dpp = _form816
"""The signed minimum. Then, with the third source: the signed maximum. `v_minmax_i32` as LongDPP."""
v_minmax_u32 = _form815
"""The unsigned minimum. Then, with the third source: the unsigned maximum. `(umax (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_minmax_u32_e64_dpp = _form816
"""The unsigned minimum. Then, with the third source: the unsigned maximum. `v_minmax_u32` as LongDPP."""
v_msad_u8 = _form885
"""The SAD of the bytes that are not masked, added. It reads exec. Format: VOP3A, LongDPP."""
v_msad_u8_e64_dpp = _form886
"""The SAD of the bytes that are not masked, added. `v_msad_u8` as LongDPP."""
v_mul_dx9_zero_f32 = _form823
"""The product, where zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_dx9_zero_f32_e64_dpp = _form824
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as LongDPP."""
v_mul_f32 = _form823
"""The product. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f32_e64_dpp = _form824
"""The product. `v_mul_f32` as LongDPP."""
v_mul_hi_i32_i24 = _form833
"""The high half of the signed product of the low 24 bits. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_hi_i32_i24_e64_dpp = _form834
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as LongDPP."""
v_mul_hi_u32_u24 = _form833
"""The high half of the unsigned product of the low 24 bits. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_hi_u32_u24_e64_dpp = _form834
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as LongDPP."""
v_mul_i32_i24 = _form825
"""The signed product of the low 24 bits. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_i32_i24_e64_dpp = _form826
"""The signed product of the low 24 bits. `v_mul_i32_i24` as LongDPP."""
v_mul_legacy_f32 = _form823
"""The product, where zero times anything is zero. Same as `v_mul_dx9_zero_f32`."""
v_mul_legacy_f32_e64_dpp = _form824
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as LongDPP."""
v_mul_u32_u24 = _form825
"""The unsigned product of the low 24 bits. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_u32_u24_e64_dpp = _form826
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as LongDPP."""
v_mullit_f32 = _form863
"""The product for lighting. It reads exec and mode. Format: VOP3A, LongDPP."""
v_mullit_f32_e64_dpp = _form864
"""The product for lighting. `v_mullit_f32` as LongDPP."""
v_or3_b32 = _form815
"""Bitwise or. Then, with the third source: bitwise or. `(or (or<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_or3_b32_e64_dpp = _form816
"""Bitwise or. Then, with the third source: bitwise or. `v_or3_b32` as LongDPP."""
v_or_b32 = _form833
"""Bitwise or. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_or_b32_e64_dpp = _form834
"""Bitwise or. `v_or_b32` as LongDPP."""
v_perm_b32 = _form815
"""Any four of the bytes of two words. It reads exec. Format: VOP3A, LongDPP."""
v_perm_b32_e64_dpp = _form816
"""Any four of the bytes of two words. `v_perm_b32` as LongDPP."""
v_sad_hi_u8 = _form885
"""The SAD of four bytes, added at bit 16. It reads exec. Format: VOP3A, LongDPP."""
v_sad_hi_u8_e64_dpp = _form886
"""The SAD of four bytes, added at bit 16. `v_sad_hi_u8` as LongDPP."""
v_sad_u16 = _form885
"""The SAD of two halves, added. It reads exec. Format: VOP3A, LongDPP."""
v_sad_u16_e64_dpp = _form886
"""The SAD of two halves, added. `v_sad_u16` as LongDPP."""
v_sad_u32 = _form885
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_sad_u32_e64_dpp = _form886
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `v_sad_u32` as LongDPP."""
v_sad_u8 = _form885
"""The SAD of four bytes, added. It reads exec. Format: VOP3A, LongDPP."""
v_sad_u8_e64_dpp = _form886
"""The SAD of four bytes, added. `v_sad_u8` as LongDPP."""
v_sub_co_ci_u32 = _form817
"""The difference less a borrow, and the borrow out. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_sub_co_ci_u32_e64_dpp = _form818
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as LongDPP."""
v_sub_co_u32 = _form819
"""The difference and its borrow. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B, LongDPP."""
v_sub_co_u32_e64_dpp = _form820
"""The difference and its borrow. `v_sub_co_u32` as LongDPP."""
v_sub_f32 = _form823
"""The difference. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_f32_e64_dpp = _form824
"""The difference. `v_sub_f32` as LongDPP."""
v_sub_i32 = _form825
"""The difference, wrapping. Same as `v_sub_nc_i32`."""
v_sub_i32_e64_dpp = _form826
"""The difference, wrapping. `v_sub_nc_i32` as LongDPP."""
v_sub_nc_i32 = _form825
"""The difference, wrapping. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_i32_e64_dpp = _form826
"""The difference, wrapping. `v_sub_nc_i32` as LongDPP."""
v_sub_nc_u32 = _form825
"""The difference, wrapping. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_nc_u32_e64_dpp = _form826
"""The difference, wrapping. `v_sub_nc_u32` as LongDPP."""
v_sub_u32 = _form825
"""The difference, wrapping. Same as `v_sub_nc_u32`."""
v_sub_u32_e64_dpp = _form826
"""The difference, wrapping. `v_sub_nc_u32` as LongDPP."""
v_subrev_co_ci_u32 = _form817
"""The second source less the first and a borrow, and the borrow out. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_subrev_co_ci_u32_e64_dpp = _form818
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as LongDPP."""
v_subrev_co_u32 = _form819
"""The difference and its borrow. The sources are swapped. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP3B, LongDPP."""
v_subrev_co_u32_e64_dpp = _form820
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as LongDPP."""
v_subrev_f32 = _form823
"""The difference. The sources are swapped. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_f32_e64_dpp = _form824
"""The difference. The sources are swapped. `v_subrev_f32` as LongDPP."""
v_subrev_nc_u32 = _form825
"""The difference, wrapping. The sources are swapped. `(sub i32:$src1, i32:$src0)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_nc_u32_e64_dpp = _form826
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as LongDPP."""
v_subrev_u32 = _form825
"""The difference, wrapping. The sources are swapped. Same as `v_subrev_nc_u32`."""
v_subrev_u32_e64_dpp = _form826
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as LongDPP."""
v_xad_u32 = _form815
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `(add (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_xad_u32_e64_dpp = _form816
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `v_xad_u32` as LongDPP."""
v_xnor_b32 = _form833
"""Ones where the bits are equal. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_xnor_b32_e64_dpp = _form834
"""Ones where the bits are equal. `v_xnor_b32` as LongDPP."""
v_xor3_b32 = _form815
"""Bitwise exclusive or. Then, with the third source: bitwise exclusive or. `(xor (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_xor3_b32_e64_dpp = _form816
"""Bitwise exclusive or. Then, with the third source: bitwise exclusive or. `v_xor3_b32` as LongDPP."""
v_xor_b32 = _form833
"""Bitwise exclusive or. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_xor_b32_e64_dpp = _form834
"""Bitwise exclusive or. `v_xor_b32` as LongDPP."""
