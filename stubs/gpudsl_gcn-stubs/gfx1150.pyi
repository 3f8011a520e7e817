"""The instructions and registers of gfx1150. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from ._shared.gfx600_to_gfx9_4_generic import _SS_32, _VGPR_32, _VS_32, _VS_32_imm_3, _VS_32_imm_abs_neg, _form30
from ._shared.gfx1100_to_gfx1251 import _VGPR_32_, _VSHalf_imm, _VSHalf_imm_
from ._shared.gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from ._shared.gfx1100_to_gfx1150 import _VGPR_32_abs_neg_, _VS_32_, _VS_32_imm_4, _VS_32_imm_abs_neg_2, _VS_32_imm_abs_neg_3
from ._shared.gfx600_to_gfx1251 import _VS_32_imm_abs_neg_
from ._shared.gfx1150_to_gfx1251 import _form823, _form824, _form841, _form842, _form845, _form846, _form853, _form854, _form857, _form858, _form863, _form864
from ._shared.gfx1010_to_gfx1150 import *
from ._shared.gfx1010_to_gfx1250 import *
from ._shared.gfx1010_to_gfx1251 import *
from ._shared.gfx1011_to_gfx1251 import *
from ._shared.gfx1030_to_gfx1150 import *
from ._shared.gfx1100_to_gfx1150 import *
from ._shared.gfx1100_to_gfx1200 import *
from ._shared.gfx1100_to_gfx1251 import *
from ._shared.gfx1150_to_gfx1200 import *
from ._shared.gfx1150_to_gfx1251 import *
from ._shared.gfx600_to_gfx1150 import *
from ._shared.gfx600_to_gfx1251 import *
from ._shared.gfx600_to_gfx1251_ import *
from ._shared.gfx600_to_gfx1251_2 import *
from ._shared.gfx600_to_gfx9_4_generic import *
from ._shared.gfx600_to_gfx9_4_generic_ import *
from ._shared.gfx600_to_gfx9_4_generic_2 import *
from ._shared.gfx700_to_gfx1150 import *
from ._shared.gfx700_to_gfx1251 import *
from ._shared.gfx700_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx1251 import *
from ._shared.gfx801_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic_ import *
from ._shared.gfx900_to_gfx9_4_generic_2 import *
from ._shared.gfx906_to_gfx9_4_generic import *
from ._shared.gfx942_to_gfx9_4_generic import *
@overload
def _form821(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form821(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form821(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form822(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form822(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form827(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form827(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form827(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form828(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form828(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form829(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form829(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form829(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form830(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form830(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form831(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form831(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form831(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form832(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form832(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form835(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form835(vdst: _SS_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form835(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form835(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form835(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form835(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form836(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form836(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form839(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form839(vdst: _SS_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form839(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form839(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form839(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form839(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form840(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form840(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form843(src0: _VSHalf_imm_, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form843(vdst: _SS_32, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form843(src0: _VGPR_32_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form843(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form843(vdst: _SS_32, src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form843(vdst: _SS_32, src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form844(vdst: _SS_32, src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form844(vdst: _SS_32, src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form847(src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form847(src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form847(src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form848(src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form848(src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form851(src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form851(src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form851(src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form852(src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form852(src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form855(src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form855(src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form855(src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form856(src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form856(src0: _VGPR_32_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form859(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, src2: _SS_32, /) -> Inst: ...
@overload
def _form859(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form859(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form860(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form860(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form867(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form867(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form867(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form868(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form868(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form871(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form871(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form871(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form872(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form872(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_imm_abs_neg_3, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form873(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
@overload
def _form873(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form873(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form874(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form874(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form877(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form877(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form877(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form878(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form878(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form881(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, src2: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form881(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VS_32_ | float, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form881(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VS_32_ | float, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form882(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VS_32_ | float, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form882(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VS_32_ | float, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form883(vdst: _VGPR_32, src0: _VS_32_imm_4, src1: _VS_32_imm_4, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form883(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VS_32_ | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form883(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VS_32_ | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form884(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VS_32_ | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form884(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VS_32_ | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
s_max_f16 = _form30
"""Gives the greater of two half-precision floats. It passes over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_max_f32 = _form30
"""Gives the greater of two single-precision floats. It passes over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
s_min_f16 = _form30
"""Gives the lesser of two half-precision floats. It passes over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_min_f32 = _form30
"""Gives the lesser of two single-precision floats. It passes over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
v_add_f16 = _form821
"""Adds two half-precision floats. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f16_e64_dpp = _form822
"""Adds two half-precision floats. Its first source comes from another lane (DPP). `v_add_f16` as LongDPP."""
v_add_nc_i16 = _form827
"""Adds two signed 16-bit integers. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_i16_e64_dpp = _form828
"""Adds two signed 16-bit integers. Its first source comes from another lane (DPP). `v_add_nc_i16` as LongDPP."""
v_add_nc_u16 = _form827
"""Adds two unsigned 16-bit integers. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_u16_e64_dpp = _form828
"""Adds two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_add_nc_u16` as LongDPP."""
v_alignbit_b32 = _form829
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_alignbit_b32_e64_dpp = _form830
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. Its first source comes from another lane (DPP). `v_alignbit_b32` as LongDPP."""
v_alignbyte_b32 = _form829
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A, LongDPP."""
v_alignbyte_b32_e64_dpp = _form830
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. Its first source comes from another lane (DPP). `v_alignbyte_b32` as LongDPP."""
v_and_b16 = _form831
"""Gives the bitwise AND of two 16-bit values. `(and i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_and_b16_e64_dpp = _form832
"""Gives the bitwise AND of two 16-bit values. Its first source comes from another lane (DPP). `v_and_b16` as LongDPP."""
v_ashrrev_i16 = _form831
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_ashrrev_i16_e64_dpp = _form832
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_ashrrev_i16` as LongDPP."""
v_cmp_class_f16 = _form835
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f16:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_class_f16_e64_dpp = _form836
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmp_class_f16` as LongDPP."""
v_cmp_eq_f16 = _form839
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_eq_f16` as LongDPP."""
v_cmp_eq_i16 = _form843
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_i16_e64_dpp = _form844
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_i16` as LongDPP."""
v_cmp_eq_u16 = _form843
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_u16_e64_dpp = _form844
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_u16` as LongDPP."""
v_cmp_f_f16 = _form839
"""Clears each lane's bit of a mask, whatever two half-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_f16_e64_dpp = _form840
"""Clears each lane's bit of a mask, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmp_f_f16` as LongDPP."""
v_cmp_f_f32 = _form841
"""Clears each lane's bit of a mask, whatever two single-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_f32_e64_dpp = _form842
"""Clears each lane's bit of a mask, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmp_f_f32` as LongDPP."""
v_cmp_f_i32 = _form845
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_i32_e64_dpp = _form846
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. Its first source comes from another lane (DPP). `v_cmp_f_i32` as LongDPP."""
v_cmp_f_u32 = _form845
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_u32_e64_dpp = _form846
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. Its first source comes from another lane (DPP). `v_cmp_f_u32` as LongDPP."""
v_cmp_ge_f16 = _form839
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_ge_f16` as LongDPP."""
v_cmp_ge_i16 = _form843
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_i16_e64_dpp = _form844
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_i16` as LongDPP."""
v_cmp_ge_u16 = _form843
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_u16_e64_dpp = _form844
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_u16` as LongDPP."""
v_cmp_gt_f16 = _form839
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_gt_f16` as LongDPP."""
v_cmp_gt_i16 = _form843
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_i16_e64_dpp = _form844
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_i16` as LongDPP."""
v_cmp_gt_u16 = _form843
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_u16_e64_dpp = _form844
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_u16` as LongDPP."""
v_cmp_le_f16 = _form839
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_le_f16` as LongDPP."""
v_cmp_le_i16 = _form843
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setle)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_i16_e64_dpp = _form844
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_i16` as LongDPP."""
v_cmp_le_u16 = _form843
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setule)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_u16_e64_dpp = _form844
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_u16` as LongDPP."""
v_cmp_lg_f16 = _form839
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lg_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lg_f16` as LongDPP."""
v_cmp_lt_f16 = _form839
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lt_f16` as LongDPP."""
v_cmp_lt_i16 = _form843
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_i16_e64_dpp = _form844
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_i16` as LongDPP."""
v_cmp_lt_u16 = _form843
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setult)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_u16_e64_dpp = _form844
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_u16` as LongDPP."""
v_cmp_ne_i16 = _form843
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_i16_e64_dpp = _form844
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_i16` as LongDPP."""
v_cmp_ne_u16 = _form843
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_u16_e64_dpp = _form844
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_u16` as LongDPP."""
v_cmp_neq_f16 = _form839
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_neq_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_neq_f16` as LongDPP."""
v_cmp_nge_f16 = _form839
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nge_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nge_f16` as LongDPP."""
v_cmp_ngt_f16 = _form839
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ngt_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_ngt_f16` as LongDPP."""
v_cmp_nle_f16 = _form839
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nle_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nle_f16` as LongDPP."""
v_cmp_nlg_f16 = _form839
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlg_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlg_f16` as LongDPP."""
v_cmp_nlt_f16 = _form839
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlt_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlt_f16` as LongDPP."""
v_cmp_o_f16 = _form839
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_o_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_o_f16` as LongDPP."""
v_cmp_t_f16 = _form839
"""Sets each lane's bit of a mask, whatever two half-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmp_t_f16` as LongDPP."""
v_cmp_t_f32 = _form841
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmp_t_f32` as LongDPP."""
v_cmp_t_i32 = _form845
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_i32_e64_dpp = _form846
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. Its first source comes from another lane (DPP). `v_cmp_t_i32` as LongDPP."""
v_cmp_t_u32 = _form845
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_u32_e64_dpp = _form846
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. Its first source comes from another lane (DPP). `v_cmp_t_u32` as LongDPP."""
v_cmp_tru_f16 = _form839
"""Sets each lane's bit of a mask, whatever two half-precision floats are. Same as `v_cmp_t_f16`."""
v_cmp_tru_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmp_t_f16` as LongDPP."""
v_cmp_tru_f32 = _form841
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Same as `v_cmp_t_f32`."""
v_cmp_tru_f32_e64_dpp = _form842
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmp_t_f32` as LongDPP."""
v_cmp_u_f16 = _form839
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_u_f16_e64_dpp = _form840
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_u_f16` as LongDPP."""
v_cmpx_class_f16 = _form847
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f16:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_class_f16_e64_dpp = _form848
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmpx_class_f16` as LongDPP."""
v_cmpx_eq_f16 = _form851
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_eq_f16` as LongDPP."""
v_cmpx_eq_i16 = _form855
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_i16_e64_dpp = _form856
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_i16` as LongDPP."""
v_cmpx_eq_u16 = _form855
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_u16_e64_dpp = _form856
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_u16` as LongDPP."""
v_cmpx_f_f16 = _form851
"""Clears each lane's bit of exec, whatever two half-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_f16_e64_dpp = _form852
"""Clears each lane's bit of exec, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_f_f16` as LongDPP."""
v_cmpx_f_f32 = _form853
"""Clears each lane's bit of exec, whatever two single-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_f32_e64_dpp = _form854
"""Clears each lane's bit of exec, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_f_f32` as LongDPP."""
v_cmpx_f_i32 = _form857
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_i32_e64_dpp = _form858
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. Its first source comes from another lane (DPP). `v_cmpx_f_i32` as LongDPP."""
v_cmpx_f_u32 = _form857
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_u32_e64_dpp = _form858
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. Its first source comes from another lane (DPP). `v_cmpx_f_u32` as LongDPP."""
v_cmpx_ge_f16 = _form851
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_ge_f16` as LongDPP."""
v_cmpx_ge_i16 = _form855
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_i16_e64_dpp = _form856
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_i16` as LongDPP."""
v_cmpx_ge_u16 = _form855
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_u16_e64_dpp = _form856
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_u16` as LongDPP."""
v_cmpx_gt_f16 = _form851
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_gt_f16` as LongDPP."""
v_cmpx_gt_i16 = _form855
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_i16_e64_dpp = _form856
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_i16` as LongDPP."""
v_cmpx_gt_u16 = _form855
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_u16_e64_dpp = _form856
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_u16` as LongDPP."""
v_cmpx_le_f16 = _form851
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_le_f16` as LongDPP."""
v_cmpx_le_i16 = _form855
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_i16_e64_dpp = _form856
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_i16` as LongDPP."""
v_cmpx_le_u16 = _form855
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_u16_e64_dpp = _form856
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_u16` as LongDPP."""
v_cmpx_lg_f16 = _form851
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lg_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lg_f16` as LongDPP."""
v_cmpx_lt_f16 = _form851
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lt_f16` as LongDPP."""
v_cmpx_lt_i16 = _form855
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_i16_e64_dpp = _form856
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_i16` as LongDPP."""
v_cmpx_lt_u16 = _form855
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_u16_e64_dpp = _form856
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_u16` as LongDPP."""
v_cmpx_ne_i16 = _form855
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_i16_e64_dpp = _form856
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_i16` as LongDPP."""
v_cmpx_ne_u16 = _form855
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_u16_e64_dpp = _form856
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_u16` as LongDPP."""
v_cmpx_neq_f16 = _form851
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_neq_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_neq_f16` as LongDPP."""
v_cmpx_nge_f16 = _form851
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nge_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nge_f16` as LongDPP."""
v_cmpx_ngt_f16 = _form851
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ngt_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_ngt_f16` as LongDPP."""
v_cmpx_nle_f16 = _form851
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nle_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nle_f16` as LongDPP."""
v_cmpx_nlg_f16 = _form851
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlg_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlg_f16` as LongDPP."""
v_cmpx_nlt_f16 = _form851
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlt_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlt_f16` as LongDPP."""
v_cmpx_o_f16 = _form851
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_o_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_o_f16` as LongDPP."""
v_cmpx_t_f16 = _form851
"""Sets each lane's bit of exec, whatever two half-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_f16_e64_dpp = _form852
"""Sets each lane's bit of exec, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_t_f16` as LongDPP."""
v_cmpx_t_f32 = _form853
"""Sets each lane's bit of exec, whatever two single-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_f32_e64_dpp = _form854
"""Sets each lane's bit of exec, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_t_f32` as LongDPP."""
v_cmpx_t_i32 = _form857
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_i32_e64_dpp = _form858
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. Its first source comes from another lane (DPP). `v_cmpx_t_i32` as LongDPP."""
v_cmpx_t_u32 = _form857
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_u32_e64_dpp = _form858
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. Its first source comes from another lane (DPP). `v_cmpx_t_u32` as LongDPP."""
v_cmpx_tru_f16 = _form851
"""Sets each lane's bit of exec, whatever two half-precision floats are. Same as `v_cmpx_t_f16`."""
v_cmpx_tru_f16_e64_dpp = _form852
"""Sets each lane's bit of exec, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_t_f16` as LongDPP."""
v_cmpx_tru_f32 = _form853
"""Sets each lane's bit of exec, whatever two single-precision floats are. Same as `v_cmpx_t_f32`."""
v_cmpx_tru_f32_e64_dpp = _form854
"""Sets each lane's bit of exec, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_t_f32` as LongDPP."""
v_cmpx_u_f16 = _form851
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_u_f16_e64_dpp = _form852
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_u_f16` as LongDPP."""
v_cndmask_b16 = _form859
"""Gives the second of two 16-bit values where the lane's bit of a mask is set, and the first elsewhere. `(select i1:$src2, i16:$src1, i16:$src0)` It reads exec. Format: VOP3A, LongDPP."""
v_cndmask_b16_e64_dpp = _form860
"""Gives the second of two 16-bit values where the lane's bit of a mask is set, and the first elsewhere. Its first source comes from another lane (DPP). `v_cndmask_b16` as LongDPP."""
v_cvt_pk_norm_i16_f16 = _form867
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_i16_f16_e64_dpp = _form868
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pk_norm_u16_f16 = _form867
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_u16_f16_e64_dpp = _form868
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_cvt_pknorm_i16_f16 = _form867
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pk_norm_i16_f16`."""
v_cvt_pknorm_i16_f16_e64_dpp = _form868
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pknorm_u16_f16 = _form867
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pk_norm_u16_f16`."""
v_cvt_pknorm_u16_f16_e64_dpp = _form868
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_div_fixup_f16 = _form871
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A, LongDPP."""
v_div_fixup_f16_e64_dpp = _form872
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. Its first source comes from another lane (DPP). `v_div_fixup_f16` as LongDPP."""
v_dot2_bf16_bf16 = _form873
"""Adds the products of two pairs of bfloat16 values to a bfloat16 value. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_bf16_bf16_e64_dpp = _form874
"""Adds the products of two pairs of bfloat16 values to a bfloat16 value. Its first source comes from another lane (DPP). `v_dot2_bf16_bf16` as LongDPP."""
v_dot2_f16_f16 = _form873
"""Adds the products of two pairs of half-precision floats to a half-precision float. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_f16_f16_e64_dpp = _form874
"""Adds the products of two pairs of half-precision floats to a half-precision float. Its first source comes from another lane (DPP). `v_dot2_f16_f16` as LongDPP."""
v_fma_f16 = _form871
"""Multiplies two half-precision floats and adds a third, rounding once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f16_e64_dpp = _form872
"""Multiplies two half-precision floats and adds a third, rounding once. Its first source comes from another lane (DPP). `v_fma_f16` as LongDPP."""
v_fmac_f16 = _form821
"""Multiplies two half-precision floats and adds the result's old value, rounding once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f16_e64_dpp = _form822
"""Multiplies two half-precision floats and adds the result's old value, rounding once. Its first source comes from another lane (DPP). `v_fmac_f16` as LongDPP."""
v_ldexp_f16 = _form877
"""Multiplies a half-precision float by 2 to the power of an integer. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_ldexp_f16_e64_dpp = _form878
"""Multiplies a half-precision float by 2 to the power of an integer. Its first source comes from another lane (DPP). `v_ldexp_f16` as LongDPP."""
v_lshlrev_b16 = _form831
"""Shifts a 16-bit value left. The count is the first source, modulo the width. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshlrev_b16_e64_dpp = _form832
"""Shifts a 16-bit value left. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshlrev_b16` as LongDPP."""
v_lshrrev_b16 = _form831
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshrrev_b16_e64_dpp = _form832
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshrrev_b16` as LongDPP."""
v_mad_i16 = _form881
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i16_e64_dpp = _form882
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. Its first source comes from another lane (DPP). `v_mad_i16` as LongDPP."""
v_mad_i32_i16 = _form883
"""Multiplies two signed 16-bit integers, and adds a signed 32-bit integer. `(add (mul (sext i16:$src0), (sext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i32_i16_e64_dpp = _form884
"""Multiplies two signed 16-bit integers, and adds a signed 32-bit integer. Its first source comes from another lane (DPP). `v_mad_i32_i16` as LongDPP."""
v_mad_u16 = _form881
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u16_e64_dpp = _form882
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. Its first source comes from another lane (DPP). `v_mad_u16` as LongDPP."""
v_mad_u32_u16 = _form883
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 32-bit integer. `(add (mul (zext i16:$src0), (zext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_u16_e64_dpp = _form884
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 32-bit integer. Its first source comes from another lane (DPP). `v_mad_u32_u16` as LongDPP."""
v_max3_f16 = _form871
"""Gives the greatest of three half-precision floats. It passes over a NaN. `(fmaxnum (fmaxnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_f16_e64_dpp = _form872
"""Gives the greatest of three half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max3_f16` as LongDPP."""
v_max3_f32 = _form863
"""Gives the greatest of three single-precision floats. It passes over a NaN. `(fmaxnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_f32_e64_dpp = _form864
"""Gives the greatest of three single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max3_f32` as LongDPP."""
v_max3_i16 = _form881
"""Gives the greatest of three signed 16-bit integers. `(smax (smax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_i16_e64_dpp = _form882
"""Gives the greatest of three signed 16-bit integers. Its first source comes from another lane (DPP). `v_max3_i16` as LongDPP."""
v_max3_u16 = _form881
"""Gives the greatest of three unsigned 16-bit integers. `(umax (umax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_u16_e64_dpp = _form882
"""Gives the greatest of three unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_max3_u16` as LongDPP."""
v_max_f16 = _form821
"""Gives the greater of two half-precision floats. It passes over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_f16_e64_dpp = _form822
"""Gives the greater of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_f16` as LongDPP."""
v_max_f32 = _form823
"""Gives the greater of two single-precision floats. It passes over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_f32_e64_dpp = _form824
"""Gives the greater of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_f32` as LongDPP."""
v_max_i16 = _form831
"""Gives the greater of two signed 16-bit integers. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_i16_e64_dpp = _form832
"""Gives the greater of two signed 16-bit integers. Its first source comes from another lane (DPP). `v_max_i16` as LongDPP."""
v_max_u16 = _form831
"""Gives the greater of two unsigned 16-bit integers. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_u16_e64_dpp = _form832
"""Gives the greater of two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_max_u16` as LongDPP."""
v_maxmin_f16 = _form871
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. It passes over a NaN. `(fminnum (fmaxnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_f16_e64_dpp = _form872
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_maxmin_f16` as LongDPP."""
v_maxmin_f32 = _form863
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. It passes over a NaN. `(fminnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_f32_e64_dpp = _form864
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_maxmin_f32` as LongDPP."""
v_med3_f16 = _form871
"""Gives the middle one of three half-precision floats. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_f16_e64_dpp = _form872
"""Gives the middle one of three half-precision floats. Its first source comes from another lane (DPP). `v_med3_f16` as LongDPP."""
v_med3_f32 = _form863
"""Gives the middle one of three single-precision floats. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_f32_e64_dpp = _form864
"""Gives the middle one of three single-precision floats. Its first source comes from another lane (DPP). `v_med3_f32` as LongDPP."""
v_med3_i16 = _form881
"""Gives the middle one of three signed 16-bit integers. `(smax (smin i16:$src0, i16:$src1), (smin (smax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_i16_e64_dpp = _form882
"""Gives the middle one of three signed 16-bit integers. Its first source comes from another lane (DPP). `v_med3_i16` as LongDPP."""
v_med3_u16 = _form881
"""Gives the middle one of three unsigned 16-bit integers. `(umax (umin i16:$src0, i16:$src1), (umin (umax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_u16_e64_dpp = _form882
"""Gives the middle one of three unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_med3_u16` as LongDPP."""
v_min3_f16 = _form871
"""Gives the least of three half-precision floats. It passes over a NaN. `(fminnum (fminnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_f16_e64_dpp = _form872
"""Gives the least of three half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min3_f16` as LongDPP."""
v_min3_f32 = _form863
"""Gives the least of three single-precision floats. It passes over a NaN. `(fminnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_f32_e64_dpp = _form864
"""Gives the least of three single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min3_f32` as LongDPP."""
v_min3_i16 = _form881
"""Gives the least of three signed 16-bit integers. `(smin (smin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_i16_e64_dpp = _form882
"""Gives the least of three signed 16-bit integers. Its first source comes from another lane (DPP). `v_min3_i16` as LongDPP."""
v_min3_u16 = _form881
"""Gives the least of three unsigned 16-bit integers. `(umin (umin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_u16_e64_dpp = _form882
"""Gives the least of three unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_min3_u16` as LongDPP."""
v_min_f16 = _form821
"""Gives the lesser of two half-precision floats. It passes over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_f16_e64_dpp = _form822
"""Gives the lesser of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_f16` as LongDPP."""
v_min_f32 = _form823
"""Gives the lesser of two single-precision floats. It passes over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_f32_e64_dpp = _form824
"""Gives the lesser of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_f32` as LongDPP."""
v_min_i16 = _form831
"""Gives the lesser of two signed 16-bit integers. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_i16_e64_dpp = _form832
"""Gives the lesser of two signed 16-bit integers. Its first source comes from another lane (DPP). `v_min_i16` as LongDPP."""
v_min_u16 = _form831
"""Gives the lesser of two unsigned 16-bit integers. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_u16_e64_dpp = _form832
"""Gives the lesser of two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_min_u16` as LongDPP."""
v_minmax_f16 = _form871
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. It passes over a NaN. `(fmaxnum (fminnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_f16_e64_dpp = _form872
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_minmax_f16` as LongDPP."""
v_minmax_f32 = _form863
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. It passes over a NaN. `(fmaxnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_f32_e64_dpp = _form864
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_minmax_f32` as LongDPP."""
v_mul_f16 = _form821
"""Multiplies two half-precision floats. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f16_e64_dpp = _form822
"""Multiplies two half-precision floats. Its first source comes from another lane (DPP). `v_mul_f16` as LongDPP."""
v_mul_lo_u16 = _form831
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_mul_lo_u16_e64_dpp = _form832
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. Its first source comes from another lane (DPP). `v_mul_lo_u16` as LongDPP."""
v_or_b16 = _form831
"""Gives the bitwise OR of two 16-bit values. `(or i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_or_b16_e64_dpp = _form832
"""Gives the bitwise OR of two 16-bit values. Its first source comes from another lane (DPP). `v_or_b16` as LongDPP."""
v_pack_b32_f16 = _form867
"""Packs two half-precision floats into one register, the first in the low half. `(build_vector f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_pack_b32_f16_e64_dpp = _form868
"""Packs two half-precision floats into one register, the first in the low half. Its first source comes from another lane (DPP). `v_pack_b32_f16` as LongDPP."""
v_sub_f16 = _form821
"""Subtracts the second of two half-precision floats from the first. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_f16_e64_dpp = _form822
"""Subtracts the second of two half-precision floats from the first. Its first source comes from another lane (DPP). `v_sub_f16` as LongDPP."""
v_sub_nc_i16 = _form827
"""Subtracts the second of two signed 16-bit integers from the first. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_i16_e64_dpp = _form828
"""Subtracts the second of two signed 16-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_i16` as LongDPP."""
v_sub_nc_u16 = _form827
"""Subtracts the second of two unsigned 16-bit integers from the first. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_u16_e64_dpp = _form828
"""Subtracts the second of two unsigned 16-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_u16` as LongDPP."""
v_subrev_f16 = _form821
"""Subtracts the first of two half-precision floats from the second. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_f16_e64_dpp = _form822
"""Subtracts the first of two half-precision floats from the second. Its first source comes from another lane (DPP). `v_subrev_f16` as LongDPP."""
v_xor_b16 = _form831
"""Gives the bitwise XOR of two 16-bit values. `(xor i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_xor_b16_e64_dpp = _form832
"""Gives the bitwise XOR of two 16-bit values. Its first source comes from another lane (DPP). `v_xor_b16` as LongDPP."""
