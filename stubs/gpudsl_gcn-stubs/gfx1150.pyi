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
"""`(fmaxnum f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_max_f32 = _form30
"""`(fmaxnum f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
s_min_f16 = _form30
"""`(fminnum f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_min_f32 = _form30
"""`(fminnum f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
v_add_f16 = _form821
"""The sum, rounded to nearest even. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f16_e64_dpp = _form822
"""The sum, rounded to nearest even. `v_add_f16` as LongDPP."""
v_add_nc_i16 = _form827
"""The sum, wrapping. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_i16_e64_dpp = _form828
"""The sum, wrapping. `v_add_nc_i16` as LongDPP."""
v_add_nc_u16 = _form827
"""The sum, wrapping. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_u16_e64_dpp = _form828
"""The sum, wrapping. `v_add_nc_u16` as LongDPP."""
v_alignbit_b32 = _form829
"""The low half of high:low shifted right, modulo the width. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_alignbit_b32_e64_dpp = _form830
"""The low half of high:low shifted right, modulo the width. `v_alignbit_b32` as LongDPP."""
v_alignbyte_b32 = _form829
"""The low half of two words shifted right by 0 to 3 bytes. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A, LongDPP."""
v_alignbyte_b32_e64_dpp = _form830
"""The low half of two words shifted right by 0 to 3 bytes. `v_alignbyte_b32` as LongDPP."""
v_and_b16 = _form831
"""Bitwise and. `(and i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_and_b16_e64_dpp = _form832
"""Bitwise and. `v_and_b16` as LongDPP."""
v_ashrrev_i16 = _form831
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_ashrrev_i16_e64_dpp = _form832
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as LongDPP."""
v_cmp_class_f16 = _form835
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_class_f16_e64_dpp = _form836
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as LongDPP."""
v_cmp_eq_f16 = _form839
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_f16_e64_dpp = _form840
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as LongDPP."""
v_cmp_eq_i16 = _form843
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_i16_e64_dpp = _form844
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as LongDPP."""
v_cmp_eq_u16 = _form843
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_u16_e64_dpp = _form844
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as LongDPP."""
v_cmp_f_f16 = _form839
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_f16_e64_dpp = _form840
"""Whether F holds in each lane. `v_cmp_f_f16` as LongDPP."""
v_cmp_f_f32 = _form841
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_f32_e64_dpp = _form842
"""Whether F holds in each lane. `v_cmp_f_f32` as LongDPP."""
v_cmp_f_i32 = _form845
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_i32_e64_dpp = _form846
"""Whether F holds in each lane. `v_cmp_f_i32` as LongDPP."""
v_cmp_f_u32 = _form845
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_u32_e64_dpp = _form846
"""Whether F holds in each lane. `v_cmp_f_u32` as LongDPP."""
v_cmp_ge_f16 = _form839
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_f16_e64_dpp = _form840
"""Whether GE holds in each lane. `v_cmp_ge_f16` as LongDPP."""
v_cmp_ge_i16 = _form843
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_i16_e64_dpp = _form844
"""Whether GE holds in each lane. `v_cmp_ge_i16` as LongDPP."""
v_cmp_ge_u16 = _form843
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_u16_e64_dpp = _form844
"""Whether GE holds in each lane. `v_cmp_ge_u16` as LongDPP."""
v_cmp_gt_f16 = _form839
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_f16_e64_dpp = _form840
"""Whether GT holds in each lane. `v_cmp_gt_f16` as LongDPP."""
v_cmp_gt_i16 = _form843
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_i16_e64_dpp = _form844
"""Whether GT holds in each lane. `v_cmp_gt_i16` as LongDPP."""
v_cmp_gt_u16 = _form843
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_u16_e64_dpp = _form844
"""Whether GT holds in each lane. `v_cmp_gt_u16` as LongDPP."""
v_cmp_le_f16 = _form839
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_f16_e64_dpp = _form840
"""Whether LE holds in each lane. `v_cmp_le_f16` as LongDPP."""
v_cmp_le_i16 = _form843
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_i16_e64_dpp = _form844
"""Whether LE holds in each lane. `v_cmp_le_i16` as LongDPP."""
v_cmp_le_u16 = _form843
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_u16_e64_dpp = _form844
"""Whether LE holds in each lane. `v_cmp_le_u16` as LongDPP."""
v_cmp_lg_f16 = _form839
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lg_f16_e64_dpp = _form840
"""Whether LG holds in each lane. `v_cmp_lg_f16` as LongDPP."""
v_cmp_lt_f16 = _form839
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_f16_e64_dpp = _form840
"""Whether LT holds in each lane. `v_cmp_lt_f16` as LongDPP."""
v_cmp_lt_i16 = _form843
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_i16_e64_dpp = _form844
"""Whether LT holds in each lane. `v_cmp_lt_i16` as LongDPP."""
v_cmp_lt_u16 = _form843
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_u16_e64_dpp = _form844
"""Whether LT holds in each lane. `v_cmp_lt_u16` as LongDPP."""
v_cmp_ne_i16 = _form843
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_i16_e64_dpp = _form844
"""Whether NE holds in each lane. `v_cmp_ne_i16` as LongDPP."""
v_cmp_ne_u16 = _form843
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_u16_e64_dpp = _form844
"""Whether NE holds in each lane. `v_cmp_ne_u16` as LongDPP."""
v_cmp_neq_f16 = _form839
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_neq_f16_e64_dpp = _form840
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as LongDPP."""
v_cmp_nge_f16 = _form839
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nge_f16_e64_dpp = _form840
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as LongDPP."""
v_cmp_ngt_f16 = _form839
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ngt_f16_e64_dpp = _form840
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as LongDPP."""
v_cmp_nle_f16 = _form839
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nle_f16_e64_dpp = _form840
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as LongDPP."""
v_cmp_nlg_f16 = _form839
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlg_f16_e64_dpp = _form840
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as LongDPP."""
v_cmp_nlt_f16 = _form839
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlt_f16_e64_dpp = _form840
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as LongDPP."""
v_cmp_o_f16 = _form839
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_o_f16_e64_dpp = _form840
"""Whether O holds in each lane. `v_cmp_o_f16` as LongDPP."""
v_cmp_t_f16 = _form839
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_f16_e64_dpp = _form840
"""Whether TRU holds in each lane. `v_cmp_t_f16` as LongDPP."""
v_cmp_t_f32 = _form841
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_f32_e64_dpp = _form842
"""Whether TRU holds in each lane. `v_cmp_t_f32` as LongDPP."""
v_cmp_t_i32 = _form845
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_i32_e64_dpp = _form846
"""Whether T holds in each lane. `v_cmp_t_i32` as LongDPP."""
v_cmp_t_u32 = _form845
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_u32_e64_dpp = _form846
"""Whether T holds in each lane. `v_cmp_t_u32` as LongDPP."""
v_cmp_tru_f16 = _form839
"""Whether TRU holds in each lane. Same as `v_cmp_t_f16`."""
v_cmp_tru_f16_e64_dpp = _form840
"""Whether TRU holds in each lane. `v_cmp_t_f16` as LongDPP."""
v_cmp_tru_f32 = _form841
"""Whether TRU holds in each lane. Same as `v_cmp_t_f32`."""
v_cmp_tru_f32_e64_dpp = _form842
"""Whether TRU holds in each lane. `v_cmp_t_f32` as LongDPP."""
v_cmp_u_f16 = _form839
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_u_f16_e64_dpp = _form840
"""Whether U holds in each lane. `v_cmp_u_f16` as LongDPP."""
v_cmpx_class_f16 = _form847
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_class_f16_e64_dpp = _form848
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as LongDPP."""
v_cmpx_eq_f16 = _form851
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_f16_e64_dpp = _form852
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as LongDPP."""
v_cmpx_eq_i16 = _form855
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_i16_e64_dpp = _form856
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as LongDPP."""
v_cmpx_eq_u16 = _form855
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_u16_e64_dpp = _form856
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as LongDPP."""
v_cmpx_f_f16 = _form851
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_f16_e64_dpp = _form852
"""Whether F holds in each lane. `v_cmpx_f_f16` as LongDPP."""
v_cmpx_f_f32 = _form853
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_f32_e64_dpp = _form854
"""Whether F holds in each lane. `v_cmpx_f_f32` as LongDPP."""
v_cmpx_f_i32 = _form857
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_i32_e64_dpp = _form858
"""Whether F holds in each lane. `v_cmpx_f_i32` as LongDPP."""
v_cmpx_f_u32 = _form857
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_u32_e64_dpp = _form858
"""Whether F holds in each lane. `v_cmpx_f_u32` as LongDPP."""
v_cmpx_ge_f16 = _form851
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_f16_e64_dpp = _form852
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as LongDPP."""
v_cmpx_ge_i16 = _form855
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_i16_e64_dpp = _form856
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as LongDPP."""
v_cmpx_ge_u16 = _form855
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_u16_e64_dpp = _form856
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as LongDPP."""
v_cmpx_gt_f16 = _form851
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_f16_e64_dpp = _form852
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as LongDPP."""
v_cmpx_gt_i16 = _form855
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_i16_e64_dpp = _form856
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as LongDPP."""
v_cmpx_gt_u16 = _form855
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_u16_e64_dpp = _form856
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as LongDPP."""
v_cmpx_le_f16 = _form851
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_f16_e64_dpp = _form852
"""Whether LE holds in each lane. `v_cmpx_le_f16` as LongDPP."""
v_cmpx_le_i16 = _form855
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_i16_e64_dpp = _form856
"""Whether LE holds in each lane. `v_cmpx_le_i16` as LongDPP."""
v_cmpx_le_u16 = _form855
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_u16_e64_dpp = _form856
"""Whether LE holds in each lane. `v_cmpx_le_u16` as LongDPP."""
v_cmpx_lg_f16 = _form851
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lg_f16_e64_dpp = _form852
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as LongDPP."""
v_cmpx_lt_f16 = _form851
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_f16_e64_dpp = _form852
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as LongDPP."""
v_cmpx_lt_i16 = _form855
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_i16_e64_dpp = _form856
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as LongDPP."""
v_cmpx_lt_u16 = _form855
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_u16_e64_dpp = _form856
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as LongDPP."""
v_cmpx_ne_i16 = _form855
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_i16_e64_dpp = _form856
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as LongDPP."""
v_cmpx_ne_u16 = _form855
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_u16_e64_dpp = _form856
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as LongDPP."""
v_cmpx_neq_f16 = _form851
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_neq_f16_e64_dpp = _form852
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as LongDPP."""
v_cmpx_nge_f16 = _form851
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nge_f16_e64_dpp = _form852
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as LongDPP."""
v_cmpx_ngt_f16 = _form851
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ngt_f16_e64_dpp = _form852
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as LongDPP."""
v_cmpx_nle_f16 = _form851
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nle_f16_e64_dpp = _form852
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as LongDPP."""
v_cmpx_nlg_f16 = _form851
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlg_f16_e64_dpp = _form852
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as LongDPP."""
v_cmpx_nlt_f16 = _form851
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlt_f16_e64_dpp = _form852
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as LongDPP."""
v_cmpx_o_f16 = _form851
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_o_f16_e64_dpp = _form852
"""Whether O holds in each lane. `v_cmpx_o_f16` as LongDPP."""
v_cmpx_t_f16 = _form851
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_f16_e64_dpp = _form852
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as LongDPP."""
v_cmpx_t_f32 = _form853
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_f32_e64_dpp = _form854
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as LongDPP."""
v_cmpx_t_i32 = _form857
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_i32_e64_dpp = _form858
"""Whether T holds in each lane. `v_cmpx_t_i32` as LongDPP."""
v_cmpx_t_u32 = _form857
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_u32_e64_dpp = _form858
"""Whether T holds in each lane. `v_cmpx_t_u32` as LongDPP."""
v_cmpx_tru_f16 = _form851
"""Whether TRU holds in each lane. Same as `v_cmpx_t_f16`."""
v_cmpx_tru_f16_e64_dpp = _form852
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as LongDPP."""
v_cmpx_tru_f32 = _form853
"""Whether TRU holds in each lane. Same as `v_cmpx_t_f32`."""
v_cmpx_tru_f32_e64_dpp = _form854
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as LongDPP."""
v_cmpx_u_f16 = _form851
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_u_f16_e64_dpp = _form852
"""Whether U holds in each lane. `v_cmpx_u_f16` as LongDPP."""
v_cndmask_b16 = _form859
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, i16:$src1, i16:$src0)` It reads exec. Format: VOP3A, LongDPP."""
v_cndmask_b16_e64_dpp = _form860
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b16` as LongDPP."""
v_cvt_pk_norm_i16_f16 = _form867
"""Two f16 as snorm16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_i16_f16_e64_dpp = _form868
"""Two f16 as snorm16. `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pk_norm_u16_f16 = _form867
"""Two f16 as unorm16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_u16_f16_e64_dpp = _form868
"""Two f16 as unorm16. `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_cvt_pknorm_i16_f16 = _form867
"""Two f16 as snorm16. Same as `v_cvt_pk_norm_i16_f16`."""
v_cvt_pknorm_i16_f16_e64_dpp = _form868
"""Two f16 as snorm16. `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pknorm_u16_f16 = _form867
"""Two f16 as unorm16. Same as `v_cvt_pk_norm_u16_f16`."""
v_cvt_pknorm_u16_f16_e64_dpp = _form868
"""Two f16 as unorm16. `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_div_fixup_f16 = _form871
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A, LongDPP."""
v_div_fixup_f16_e64_dpp = _form872
"""A quotient, corrected for zeros, infinities and NaNs. `v_div_fixup_f16` as LongDPP."""
v_dot2_bf16_bf16 = _form873
"""A dot product of two bf16, added. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_bf16_bf16_e64_dpp = _form874
"""A dot product of two bf16, added. `v_dot2_bf16_bf16` as LongDPP."""
v_dot2_f16_f16 = _form873
"""A dot product of two f16, added. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_f16_f16_e64_dpp = _form874
"""A dot product of two f16, added. `v_dot2_f16_f16` as LongDPP."""
v_fma_f16 = _form871
"""a * b + c, rounded once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f16_e64_dpp = _form872
"""a * b + c, rounded once. `v_fma_f16` as LongDPP."""
v_fmac_f16 = _form821
"""a * b + c, rounded once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f16_e64_dpp = _form822
"""a * b + c, rounded once. `v_fmac_f16` as LongDPP."""
v_ldexp_f16 = _form877
"""`value` times two to the `exponent`. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_ldexp_f16_e64_dpp = _form878
"""`value` times two to the `exponent`. `v_ldexp_f16` as LongDPP."""
v_lshlrev_b16 = _form831
"""Shift left, modulo the width. The sources are swapped. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshlrev_b16_e64_dpp = _form832
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as LongDPP."""
v_lshrrev_b16 = _form831
"""Logical shift right, modulo the width. The sources are swapped. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshrrev_b16_e64_dpp = _form832
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as LongDPP."""
v_mad_i16 = _form881
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i16_e64_dpp = _form882
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_i16` as LongDPP."""
v_mad_i32_i16 = _form883
"""The full signed product, plus a word. `(add (mul (sext i16:$src0), (sext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i32_i16_e64_dpp = _form884
"""The full signed product, plus a word. `v_mad_i32_i16` as LongDPP."""
v_mad_u16 = _form881
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u16_e64_dpp = _form882
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_u16` as LongDPP."""
v_mad_u32_u16 = _form883
"""The full unsigned product, plus a word. `(add (mul (zext i16:$src0), (zext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_u16_e64_dpp = _form884
"""The full unsigned product, plus a word. `v_mad_u32_u16` as LongDPP."""
v_max3_f16 = _form871
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `(fmaxnum (fmaxnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_f16_e64_dpp = _form872
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_max3_f16` as LongDPP."""
v_max3_f32 = _form863
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `(fmaxnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_f32_e64_dpp = _form864
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_max3_f32` as LongDPP."""
v_max3_i16 = _form881
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_i16_e64_dpp = _form882
"""The signed maximum. Then, with the third source: the signed maximum. `v_max3_i16` as LongDPP."""
v_max3_u16 = _form881
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_u16_e64_dpp = _form882
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `v_max3_u16` as LongDPP."""
v_max_f16 = _form821
"""The maximum, passing over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_f16_e64_dpp = _form822
"""The maximum, passing over a NaN. `v_max_f16` as LongDPP."""
v_max_f32 = _form823
"""The maximum, passing over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_f32_e64_dpp = _form824
"""The maximum, passing over a NaN. `v_max_f32` as LongDPP."""
v_max_i16 = _form831
"""The signed maximum. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_i16_e64_dpp = _form832
"""The signed maximum. `v_max_i16` as LongDPP."""
v_max_u16 = _form831
"""The unsigned maximum. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_u16_e64_dpp = _form832
"""The unsigned maximum. `v_max_u16` as LongDPP."""
v_maxmin_f16 = _form871
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `(fminnum (fmaxnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_f16_e64_dpp = _form872
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_maxmin_f16` as LongDPP."""
v_maxmin_f32 = _form863
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `(fminnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_f32_e64_dpp = _form864
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_maxmin_f32` as LongDPP."""
v_med3_f16 = _form871
"""The middle one of three. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_f16_e64_dpp = _form872
"""The middle one of three. `v_med3_f16` as LongDPP."""
v_med3_f32 = _form863
"""The middle one of three. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_f32_e64_dpp = _form864
"""The middle one of three. `v_med3_f32` as LongDPP."""
v_med3_i16 = _form881
"""The middle one of three. `(smax (smin i16:$src0, i16:$src1), (smin (smax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_i16_e64_dpp = _form882
"""The middle one of three. `v_med3_i16` as LongDPP."""
v_med3_u16 = _form881
"""The middle one of three. `(umax (umin i16:$src0, i16:$src1), (umin (umax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_u16_e64_dpp = _form882
"""The middle one of three. `v_med3_u16` as LongDPP."""
v_min3_f16 = _form871
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `(fminnum (fminnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_f16_e64_dpp = _form872
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_min3_f16` as LongDPP."""
v_min3_f32 = _form863
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `(fminnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_f32_e64_dpp = _form864
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_min3_f32` as LongDPP."""
v_min3_i16 = _form881
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_i16_e64_dpp = _form882
"""The signed minimum. Then, with the third source: the signed minimum. `v_min3_i16` as LongDPP."""
v_min3_u16 = _form881
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_u16_e64_dpp = _form882
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `v_min3_u16` as LongDPP."""
v_min_f16 = _form821
"""The minimum, passing over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_f16_e64_dpp = _form822
"""The minimum, passing over a NaN. `v_min_f16` as LongDPP."""
v_min_f32 = _form823
"""The minimum, passing over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_f32_e64_dpp = _form824
"""The minimum, passing over a NaN. `v_min_f32` as LongDPP."""
v_min_i16 = _form831
"""The signed minimum. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_i16_e64_dpp = _form832
"""The signed minimum. `v_min_i16` as LongDPP."""
v_min_u16 = _form831
"""The unsigned minimum. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_u16_e64_dpp = _form832
"""The unsigned minimum. `v_min_u16` as LongDPP."""
v_minmax_f16 = _form871
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `(fmaxnum (fminnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_f16_e64_dpp = _form872
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_minmax_f16` as LongDPP."""
v_minmax_f32 = _form863
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `(fmaxnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_f32_e64_dpp = _form864
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_minmax_f32` as LongDPP."""
v_mul_f16 = _form821
"""The product. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f16_e64_dpp = _form822
"""The product. `v_mul_f16` as LongDPP."""
v_mul_lo_u16 = _form831
"""The low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_mul_lo_u16_e64_dpp = _form832
"""The low half of the product. `v_mul_lo_u16` as LongDPP."""
v_or_b16 = _form831
"""Bitwise or. `(or i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_or_b16_e64_dpp = _form832
"""Bitwise or. `v_or_b16` as LongDPP."""
v_pack_b32_f16 = _form867
"""Two f16 in one register. `(build_vector f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_pack_b32_f16_e64_dpp = _form868
"""Two f16 in one register. `v_pack_b32_f16` as LongDPP."""
v_sub_f16 = _form821
"""The difference. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_f16_e64_dpp = _form822
"""The difference. `v_sub_f16` as LongDPP."""
v_sub_nc_i16 = _form827
"""The difference, wrapping. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_i16_e64_dpp = _form828
"""The difference, wrapping. `v_sub_nc_i16` as LongDPP."""
v_sub_nc_u16 = _form827
"""The difference, wrapping. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_u16_e64_dpp = _form828
"""The difference, wrapping. `v_sub_nc_u16` as LongDPP."""
v_subrev_f16 = _form821
"""The difference. The sources are swapped. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_f16_e64_dpp = _form822
"""The difference. The sources are swapped. `v_subrev_f16` as LongDPP."""
v_xor_b16 = _form831
"""Bitwise exclusive or. `(xor i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_xor_b16_e64_dpp = _form832
"""Bitwise exclusive or. `v_xor_b16` as LongDPP."""
