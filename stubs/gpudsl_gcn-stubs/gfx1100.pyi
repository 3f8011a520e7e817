"""The instructions and registers of gfx1100. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from ._shared.gfx600_to_gfx9_4_generic import _SReg_32, _SS_32, _VGPR_32, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg
from ._shared.gfx1010_to_gfx1251 import _VCC_LO, _form527, _form528, _form529, _form539
from ._shared.gfx1100_to_gfx1251 import _VGPR_32_, _VSHalf_imm, _VSHalf_imm_, _form729
from ._shared.gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from ._shared.gfx1100_to_gfx1150 import _VGPR_32_abs_neg_, _VS_32_, _VS_32_imm_4, _VS_32_imm_abs_neg_2, _VS_32_imm_abs_neg_3, _form668
from ._shared.gfx600_to_gfx1251 import _VS_32_imm_abs_neg_
from ._shared.gfx1010_to_gfx1150 import *
from ._shared.gfx1010_to_gfx1250 import *
from ._shared.gfx1010_to_gfx1251 import *
from ._shared.gfx1011_to_gfx1251 import *
from ._shared.gfx1030_to_gfx1150 import *
from ._shared.gfx1100_to_gfx1150 import *
from ._shared.gfx1100_to_gfx1200 import *
from ._shared.gfx1100_to_gfx1251 import *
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
def _form654(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form654(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form654(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form655(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form655(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form656(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form656(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form656(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form656(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _SS_32, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form656(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form656(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form656(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form656(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form656(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form656(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form656(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, src2: _SS_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form656(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, src2: _SS_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form657(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, src2: _SS_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form657(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, src2: _SS_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form658(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form658(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form658(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form659(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form659(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form660(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form660(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form660(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form664(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form664(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form665(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form665(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form665(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form666(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form666(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form667(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form667(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form667(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form669(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form669(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form670(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form670(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form670(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form671(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form671(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form672(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form672(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form672(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form674(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form674(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form675(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form675(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form675(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form677(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form677(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form678(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form678(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form678(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form687(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form687(vdst: _SS_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form687(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form687(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form687(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form687(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form691(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form691(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form692(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form692(vdst: _SS_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form692(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form692(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form692(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form692(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form694(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form694(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form695(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form695(vdst: _SS_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form695(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form695(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form695(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form695(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form697(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form697(vdst: _SS_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form698(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form698(vdst: _SS_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form698(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form698(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form698(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form698(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form700(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form700(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form701(src0: _VSHalf_imm_, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form701(vdst: _SS_32, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form701(src0: _VGPR_32_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form701(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form701(vdst: _SS_32, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form701(vdst: _SS_32, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form705(vdst: _SS_32, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form705(vdst: _SS_32, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form706(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form706(vdst: _SS_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form706(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form706(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form706(vdst: _SS_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form706(vdst: _SS_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form708(vdst: _SS_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form708(vdst: _SS_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form709(src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form709(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form709(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form713(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form713(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form714(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form714(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form714(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form716(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form716(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form717(src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form717(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form717(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form719(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form719(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form720(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form720(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form720(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form722(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form722(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form723(src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form723(src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form723(src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form727(src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form727(src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form728(src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form728(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form728(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form730(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, src2: _SS_32, /) -> Inst: ...
@overload
def _form730(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form730(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form732(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form732(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form733(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form733(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _SS_32, /) -> Inst: ...
@overload
def _form733(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form733(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form733(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form733(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form734(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form734(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form735(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form735(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form735(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form736(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form736(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form761(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form761(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form761(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form762(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form762(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form763(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form763(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form763(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form765(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form765(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form766(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form766(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form766(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form767(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form767(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form768(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form768(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form768(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form770(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form770(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form771(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
@overload
def _form771(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form771(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form773(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form773(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form774(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form774(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form774(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form775(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form775(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form787(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form787(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form787(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form790(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form790(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form791(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form791(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form791(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form792(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form792(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form793(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, src2: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form793(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form793(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form795(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form795(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form796(vdst: _VGPR_32, src0: _VS_32_imm_4, src1: _VS_32_imm_4, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form796(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form796(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form798(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form798(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form799(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form799(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form799(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form800(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form800(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
v_add3_u32 = _form654
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `(add (add<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_add3_u32_e64_dpp = _form655
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `v_add3_u32` as LongDPP."""
v_add_co_ci_u32 = _form656
"""The sum with a carry in, and the carry out. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_add_co_ci_u32_e64_dpp = _form657
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as LongDPP."""
v_add_co_u32 = _form658
"""The sum and its carry. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B, LongDPP."""
v_add_co_u32_e64_dpp = _form659
"""The sum and its carry. `v_add_co_u32` as LongDPP."""
v_add_f16 = _form660
"""The sum, rounded to nearest even. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f16_e64_dpp = _form664
"""The sum, rounded to nearest even. `v_add_f16` as LongDPP."""
v_add_f32 = _form665
"""The sum, rounded to nearest even. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f32_e64_dpp = _form666
"""The sum, rounded to nearest even. `v_add_f32` as LongDPP."""
v_add_i16 = _form667
"""The sum, wrapping. Same as `v_add_nc_i16`."""
v_add_i16_e64 = _form668
"""The sum, wrapping. `v_add_nc_i16` as VOP3A."""
v_add_i16_e64_dpp = _form669
"""The sum, wrapping. `v_add_nc_i16` as LongDPP."""
v_add_i32 = _form670
"""The sum, wrapping. Same as `v_add_nc_i32`."""
v_add_i32_e64_dpp = _form671
"""The sum, wrapping. `v_add_nc_i32` as LongDPP."""
v_add_lshl_u32 = _form654
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `(shl (add<one_use=1> i32:$src0, i32:$src1), (and i32:$src2, (i32 31)))` It reads exec. Format: VOP3A, LongDPP."""
v_add_lshl_u32_e64_dpp = _form655
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `v_add_lshl_u32` as LongDPP."""
v_add_nc_i16 = _form667
"""The sum, wrapping. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_i16_e64_dpp = _form669
"""The sum, wrapping. `v_add_nc_i16` as LongDPP."""
v_add_nc_i32 = _form670
"""The sum, wrapping. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_i32_e64_dpp = _form671
"""The sum, wrapping. `v_add_nc_i32` as LongDPP."""
v_add_nc_u16 = _form667
"""The sum, wrapping. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_u16_e64_dpp = _form669
"""The sum, wrapping. `v_add_nc_u16` as LongDPP."""
v_add_nc_u32 = _form670
"""The sum, wrapping. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_nc_u32_e64_dpp = _form671
"""The sum, wrapping. `v_add_nc_u32` as LongDPP."""
v_add_u16 = _form667
"""The sum, wrapping. Same as `v_add_nc_u16`."""
v_add_u16_e64 = _form668
"""The sum, wrapping. `v_add_nc_u16` as VOP3A."""
v_add_u16_e64_dpp = _form669
"""The sum, wrapping. `v_add_nc_u16` as LongDPP."""
v_add_u32 = _form670
"""The sum, wrapping. Same as `v_add_nc_u32`."""
v_add_u32_e64_dpp = _form671
"""The sum, wrapping. `v_add_nc_u32` as LongDPP."""
v_addc_co_u32 = _form656
"""The sum with a carry in, and the carry out. Same as `v_add_co_ci_u32`."""
v_addc_co_u32_dpp = _form527
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as ShortDPP."""
v_addc_co_u32_e32 = _form528
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as VOP2."""
v_addc_co_u32_e64 = _form529
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as VOP3B."""
v_addc_co_u32_e64_dpp = _form657
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as LongDPP."""
v_alignbit_b32 = _form672
"""The low half of high:low shifted right, modulo the width. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_alignbit_b32_e64_dpp = _form674
"""The low half of high:low shifted right, modulo the width. `v_alignbit_b32` as LongDPP."""
v_alignbyte_b32 = _form672
"""The low half of two words shifted right by 0 to 3 bytes. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A, LongDPP."""
v_alignbyte_b32_e64_dpp = _form674
"""The low half of two words shifted right by 0 to 3 bytes. `v_alignbyte_b32` as LongDPP."""
v_and_b16 = _form675
"""Bitwise and. `(and i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_and_b16_e64_dpp = _form677
"""Bitwise and. `v_and_b16` as LongDPP."""
v_and_b32 = _form678
"""Bitwise and. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_and_b32_e64_dpp = _form539
"""Bitwise and. `v_and_b32` as LongDPP."""
v_and_or_b32 = _form654
"""Bitwise and. Then, with the third source: bitwise or. `(or (and<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_and_or_b32_e64_dpp = _form655
"""Bitwise and. Then, with the third source: bitwise or. `v_and_or_b32` as LongDPP."""
v_ashrrev_i16 = _form675
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_ashrrev_i16_e64_dpp = _form677
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as LongDPP."""
v_ashrrev_i32 = _form678
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_ashrrev_i32_e64_dpp = _form539
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as LongDPP."""
v_bcnt_u32_b32 = _form678
"""The number of set bits, plus the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_bcnt_u32_b32_e64_dpp = _form539
"""The number of set bits, plus the second source. `v_bcnt_u32_b32` as LongDPP."""
v_bfe_i32 = _form654
"""`width` bits from `offset` up, extended with their sign. It reads exec. Format: VOP3A, LongDPP."""
v_bfe_i32_e64_dpp = _form655
"""`width` bits from `offset` up, extended with their sign. `v_bfe_i32` as LongDPP."""
v_bfe_u32 = _form654
"""`width` bits from `offset` up, extended with zeros. It reads exec. Format: VOP3A, LongDPP."""
v_bfe_u32_e64_dpp = _form655
"""`width` bits from `offset` up, extended with zeros. `v_bfe_u32` as LongDPP."""
v_bfi_b32 = _form654
"""The second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_bfi_b32_e64_dpp = _form655
"""The second source's bits where the first has ones, and the third's elsewhere. `v_bfi_b32` as LongDPP."""
v_bfm_b32 = _form678
"""A mask of `width` bits from `offset` up. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP3A, LongDPP."""
v_bfm_b32_e64_dpp = _form539
"""A mask of `width` bits from `offset` up. `v_bfm_b32` as LongDPP."""
v_cmp_class_f16 = _form687
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_class_f16_e64_dpp = _form691
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as LongDPP."""
v_cmp_class_f32 = _form692
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_class_f32_e64_dpp = _form694
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as LongDPP."""
v_cmp_eq_f16 = _form695
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_f16_e64_dpp = _form697
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as LongDPP."""
v_cmp_eq_f32 = _form698
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_f32_e64_dpp = _form700
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as LongDPP."""
v_cmp_eq_i16 = _form701
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_i16_e64_dpp = _form705
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as LongDPP."""
v_cmp_eq_i32 = _form706
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_i32_e64_dpp = _form708
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as LongDPP."""
v_cmp_eq_u16 = _form701
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_u16_e64_dpp = _form705
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as LongDPP."""
v_cmp_eq_u32 = _form706
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_u32_e64_dpp = _form708
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as LongDPP."""
v_cmp_f_f16 = _form695
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_f16_e64_dpp = _form697
"""Whether F holds in each lane. `v_cmp_f_f16` as LongDPP."""
v_cmp_f_f32 = _form698
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_f32_e64_dpp = _form700
"""Whether F holds in each lane. `v_cmp_f_f32` as LongDPP."""
v_cmp_f_i32 = _form706
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_i32_e64_dpp = _form708
"""Whether F holds in each lane. `v_cmp_f_i32` as LongDPP."""
v_cmp_f_u32 = _form706
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_u32_e64_dpp = _form708
"""Whether F holds in each lane. `v_cmp_f_u32` as LongDPP."""
v_cmp_ge_f16 = _form695
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_f16_e64_dpp = _form697
"""Whether GE holds in each lane. `v_cmp_ge_f16` as LongDPP."""
v_cmp_ge_f32 = _form698
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_f32_e64_dpp = _form700
"""Whether GE holds in each lane. `v_cmp_ge_f32` as LongDPP."""
v_cmp_ge_i16 = _form701
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_i16_e64_dpp = _form705
"""Whether GE holds in each lane. `v_cmp_ge_i16` as LongDPP."""
v_cmp_ge_i32 = _form706
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_i32_e64_dpp = _form708
"""Whether GE holds in each lane. `v_cmp_ge_i32` as LongDPP."""
v_cmp_ge_u16 = _form701
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_u16_e64_dpp = _form705
"""Whether GE holds in each lane. `v_cmp_ge_u16` as LongDPP."""
v_cmp_ge_u32 = _form706
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_u32_e64_dpp = _form708
"""Whether GE holds in each lane. `v_cmp_ge_u32` as LongDPP."""
v_cmp_gt_f16 = _form695
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_f16_e64_dpp = _form697
"""Whether GT holds in each lane. `v_cmp_gt_f16` as LongDPP."""
v_cmp_gt_f32 = _form698
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_f32_e64_dpp = _form700
"""Whether GT holds in each lane. `v_cmp_gt_f32` as LongDPP."""
v_cmp_gt_i16 = _form701
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_i16_e64_dpp = _form705
"""Whether GT holds in each lane. `v_cmp_gt_i16` as LongDPP."""
v_cmp_gt_i32 = _form706
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_i32_e64_dpp = _form708
"""Whether GT holds in each lane. `v_cmp_gt_i32` as LongDPP."""
v_cmp_gt_u16 = _form701
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_u16_e64_dpp = _form705
"""Whether GT holds in each lane. `v_cmp_gt_u16` as LongDPP."""
v_cmp_gt_u32 = _form706
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_u32_e64_dpp = _form708
"""Whether GT holds in each lane. `v_cmp_gt_u32` as LongDPP."""
v_cmp_le_f16 = _form695
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_f16_e64_dpp = _form697
"""Whether LE holds in each lane. `v_cmp_le_f16` as LongDPP."""
v_cmp_le_f32 = _form698
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_f32_e64_dpp = _form700
"""Whether LE holds in each lane. `v_cmp_le_f32` as LongDPP."""
v_cmp_le_i16 = _form701
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_i16_e64_dpp = _form705
"""Whether LE holds in each lane. `v_cmp_le_i16` as LongDPP."""
v_cmp_le_i32 = _form706
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_i32_e64_dpp = _form708
"""Whether LE holds in each lane. `v_cmp_le_i32` as LongDPP."""
v_cmp_le_u16 = _form701
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_u16_e64_dpp = _form705
"""Whether LE holds in each lane. `v_cmp_le_u16` as LongDPP."""
v_cmp_le_u32 = _form706
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_u32_e64_dpp = _form708
"""Whether LE holds in each lane. `v_cmp_le_u32` as LongDPP."""
v_cmp_lg_f16 = _form695
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lg_f16_e64_dpp = _form697
"""Whether LG holds in each lane. `v_cmp_lg_f16` as LongDPP."""
v_cmp_lg_f32 = _form698
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lg_f32_e64_dpp = _form700
"""Whether LG holds in each lane. `v_cmp_lg_f32` as LongDPP."""
v_cmp_lt_f16 = _form695
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_f16_e64_dpp = _form697
"""Whether LT holds in each lane. `v_cmp_lt_f16` as LongDPP."""
v_cmp_lt_f32 = _form698
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_f32_e64_dpp = _form700
"""Whether LT holds in each lane. `v_cmp_lt_f32` as LongDPP."""
v_cmp_lt_i16 = _form701
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_i16_e64_dpp = _form705
"""Whether LT holds in each lane. `v_cmp_lt_i16` as LongDPP."""
v_cmp_lt_i32 = _form706
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_i32_e64_dpp = _form708
"""Whether LT holds in each lane. `v_cmp_lt_i32` as LongDPP."""
v_cmp_lt_u16 = _form701
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_u16_e64_dpp = _form705
"""Whether LT holds in each lane. `v_cmp_lt_u16` as LongDPP."""
v_cmp_lt_u32 = _form706
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_u32_e64_dpp = _form708
"""Whether LT holds in each lane. `v_cmp_lt_u32` as LongDPP."""
v_cmp_ne_i16 = _form701
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_i16_e64_dpp = _form705
"""Whether NE holds in each lane. `v_cmp_ne_i16` as LongDPP."""
v_cmp_ne_i32 = _form706
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_i32_e64_dpp = _form708
"""Whether NE holds in each lane. `v_cmp_ne_i32` as LongDPP."""
v_cmp_ne_u16 = _form701
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_u16_e64_dpp = _form705
"""Whether NE holds in each lane. `v_cmp_ne_u16` as LongDPP."""
v_cmp_ne_u32 = _form706
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_u32_e64_dpp = _form708
"""Whether NE holds in each lane. `v_cmp_ne_u32` as LongDPP."""
v_cmp_neq_f16 = _form695
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_neq_f16_e64_dpp = _form697
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as LongDPP."""
v_cmp_neq_f32 = _form698
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_neq_f32_e64_dpp = _form700
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as LongDPP."""
v_cmp_nge_f16 = _form695
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nge_f16_e64_dpp = _form697
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as LongDPP."""
v_cmp_nge_f32 = _form698
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nge_f32_e64_dpp = _form700
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as LongDPP."""
v_cmp_ngt_f16 = _form695
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ngt_f16_e64_dpp = _form697
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as LongDPP."""
v_cmp_ngt_f32 = _form698
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ngt_f32_e64_dpp = _form700
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as LongDPP."""
v_cmp_nle_f16 = _form695
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nle_f16_e64_dpp = _form697
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as LongDPP."""
v_cmp_nle_f32 = _form698
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nle_f32_e64_dpp = _form700
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as LongDPP."""
v_cmp_nlg_f16 = _form695
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlg_f16_e64_dpp = _form697
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as LongDPP."""
v_cmp_nlg_f32 = _form698
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlg_f32_e64_dpp = _form700
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as LongDPP."""
v_cmp_nlt_f16 = _form695
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlt_f16_e64_dpp = _form697
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as LongDPP."""
v_cmp_nlt_f32 = _form698
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlt_f32_e64_dpp = _form700
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as LongDPP."""
v_cmp_o_f16 = _form695
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_o_f16_e64_dpp = _form697
"""Whether O holds in each lane. `v_cmp_o_f16` as LongDPP."""
v_cmp_o_f32 = _form698
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_o_f32_e64_dpp = _form700
"""Whether O holds in each lane. `v_cmp_o_f32` as LongDPP."""
v_cmp_t_f16 = _form695
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_f16_e64_dpp = _form697
"""Whether TRU holds in each lane. `v_cmp_t_f16` as LongDPP."""
v_cmp_t_f32 = _form698
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_f32_e64_dpp = _form700
"""Whether TRU holds in each lane. `v_cmp_t_f32` as LongDPP."""
v_cmp_t_i32 = _form706
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_i32_e64_dpp = _form708
"""Whether T holds in each lane. `v_cmp_t_i32` as LongDPP."""
v_cmp_t_u32 = _form706
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_u32_e64_dpp = _form708
"""Whether T holds in each lane. `v_cmp_t_u32` as LongDPP."""
v_cmp_tru_f16 = _form695
"""Whether TRU holds in each lane. Same as `v_cmp_t_f16`."""
v_cmp_tru_f16_e64_dpp = _form697
"""Whether TRU holds in each lane. `v_cmp_t_f16` as LongDPP."""
v_cmp_tru_f32 = _form698
"""Whether TRU holds in each lane. Same as `v_cmp_t_f32`."""
v_cmp_tru_f32_e64_dpp = _form700
"""Whether TRU holds in each lane. `v_cmp_t_f32` as LongDPP."""
v_cmp_u_f16 = _form695
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_u_f16_e64_dpp = _form697
"""Whether U holds in each lane. `v_cmp_u_f16` as LongDPP."""
v_cmp_u_f32 = _form698
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_u_f32_e64_dpp = _form700
"""Whether U holds in each lane. `v_cmp_u_f32` as LongDPP."""
v_cmpx_class_f16 = _form709
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_class_f16_e64_dpp = _form713
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as LongDPP."""
v_cmpx_class_f32 = _form714
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_class_f32_e64_dpp = _form716
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as LongDPP."""
v_cmpx_eq_f16 = _form717
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_f16_e64_dpp = _form719
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as LongDPP."""
v_cmpx_eq_f32 = _form720
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_f32_e64_dpp = _form722
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as LongDPP."""
v_cmpx_eq_i16 = _form723
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_i16_e64_dpp = _form727
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as LongDPP."""
v_cmpx_eq_i32 = _form728
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_i32_e64_dpp = _form729
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as LongDPP."""
v_cmpx_eq_u16 = _form723
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_u16_e64_dpp = _form727
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as LongDPP."""
v_cmpx_eq_u32 = _form728
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_u32_e64_dpp = _form729
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as LongDPP."""
v_cmpx_f_f16 = _form717
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_f16_e64_dpp = _form719
"""Whether F holds in each lane. `v_cmpx_f_f16` as LongDPP."""
v_cmpx_f_f32 = _form720
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_f32_e64_dpp = _form722
"""Whether F holds in each lane. `v_cmpx_f_f32` as LongDPP."""
v_cmpx_f_i32 = _form728
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_i32_e64_dpp = _form729
"""Whether F holds in each lane. `v_cmpx_f_i32` as LongDPP."""
v_cmpx_f_u32 = _form728
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_u32_e64_dpp = _form729
"""Whether F holds in each lane. `v_cmpx_f_u32` as LongDPP."""
v_cmpx_ge_f16 = _form717
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_f16_e64_dpp = _form719
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as LongDPP."""
v_cmpx_ge_f32 = _form720
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_f32_e64_dpp = _form722
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as LongDPP."""
v_cmpx_ge_i16 = _form723
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_i16_e64_dpp = _form727
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as LongDPP."""
v_cmpx_ge_i32 = _form728
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_i32_e64_dpp = _form729
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as LongDPP."""
v_cmpx_ge_u16 = _form723
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_u16_e64_dpp = _form727
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as LongDPP."""
v_cmpx_ge_u32 = _form728
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_u32_e64_dpp = _form729
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as LongDPP."""
v_cmpx_gt_f16 = _form717
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_f16_e64_dpp = _form719
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as LongDPP."""
v_cmpx_gt_f32 = _form720
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_f32_e64_dpp = _form722
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as LongDPP."""
v_cmpx_gt_i16 = _form723
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_i16_e64_dpp = _form727
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as LongDPP."""
v_cmpx_gt_i32 = _form728
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_i32_e64_dpp = _form729
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as LongDPP."""
v_cmpx_gt_u16 = _form723
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_u16_e64_dpp = _form727
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as LongDPP."""
v_cmpx_gt_u32 = _form728
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_u32_e64_dpp = _form729
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as LongDPP."""
v_cmpx_le_f16 = _form717
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_f16_e64_dpp = _form719
"""Whether LE holds in each lane. `v_cmpx_le_f16` as LongDPP."""
v_cmpx_le_f32 = _form720
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_f32_e64_dpp = _form722
"""Whether LE holds in each lane. `v_cmpx_le_f32` as LongDPP."""
v_cmpx_le_i16 = _form723
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_i16_e64_dpp = _form727
"""Whether LE holds in each lane. `v_cmpx_le_i16` as LongDPP."""
v_cmpx_le_i32 = _form728
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_i32_e64_dpp = _form729
"""Whether LE holds in each lane. `v_cmpx_le_i32` as LongDPP."""
v_cmpx_le_u16 = _form723
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_u16_e64_dpp = _form727
"""Whether LE holds in each lane. `v_cmpx_le_u16` as LongDPP."""
v_cmpx_le_u32 = _form728
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_u32_e64_dpp = _form729
"""Whether LE holds in each lane. `v_cmpx_le_u32` as LongDPP."""
v_cmpx_lg_f16 = _form717
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lg_f16_e64_dpp = _form719
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as LongDPP."""
v_cmpx_lg_f32 = _form720
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lg_f32_e64_dpp = _form722
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as LongDPP."""
v_cmpx_lt_f16 = _form717
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_f16_e64_dpp = _form719
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as LongDPP."""
v_cmpx_lt_f32 = _form720
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_f32_e64_dpp = _form722
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as LongDPP."""
v_cmpx_lt_i16 = _form723
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_i16_e64_dpp = _form727
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as LongDPP."""
v_cmpx_lt_i32 = _form728
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_i32_e64_dpp = _form729
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as LongDPP."""
v_cmpx_lt_u16 = _form723
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_u16_e64_dpp = _form727
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as LongDPP."""
v_cmpx_lt_u32 = _form728
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_u32_e64_dpp = _form729
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as LongDPP."""
v_cmpx_ne_i16 = _form723
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_i16_e64_dpp = _form727
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as LongDPP."""
v_cmpx_ne_i32 = _form728
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_i32_e64_dpp = _form729
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as LongDPP."""
v_cmpx_ne_u16 = _form723
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_u16_e64_dpp = _form727
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as LongDPP."""
v_cmpx_ne_u32 = _form728
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_u32_e64_dpp = _form729
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as LongDPP."""
v_cmpx_neq_f16 = _form717
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_neq_f16_e64_dpp = _form719
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as LongDPP."""
v_cmpx_neq_f32 = _form720
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_neq_f32_e64_dpp = _form722
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as LongDPP."""
v_cmpx_nge_f16 = _form717
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nge_f16_e64_dpp = _form719
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as LongDPP."""
v_cmpx_nge_f32 = _form720
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nge_f32_e64_dpp = _form722
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as LongDPP."""
v_cmpx_ngt_f16 = _form717
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ngt_f16_e64_dpp = _form719
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as LongDPP."""
v_cmpx_ngt_f32 = _form720
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ngt_f32_e64_dpp = _form722
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as LongDPP."""
v_cmpx_nle_f16 = _form717
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nle_f16_e64_dpp = _form719
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as LongDPP."""
v_cmpx_nle_f32 = _form720
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nle_f32_e64_dpp = _form722
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as LongDPP."""
v_cmpx_nlg_f16 = _form717
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlg_f16_e64_dpp = _form719
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as LongDPP."""
v_cmpx_nlg_f32 = _form720
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlg_f32_e64_dpp = _form722
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as LongDPP."""
v_cmpx_nlt_f16 = _form717
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlt_f16_e64_dpp = _form719
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as LongDPP."""
v_cmpx_nlt_f32 = _form720
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlt_f32_e64_dpp = _form722
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as LongDPP."""
v_cmpx_o_f16 = _form717
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_o_f16_e64_dpp = _form719
"""Whether O holds in each lane. `v_cmpx_o_f16` as LongDPP."""
v_cmpx_o_f32 = _form720
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_o_f32_e64_dpp = _form722
"""Whether O holds in each lane. `v_cmpx_o_f32` as LongDPP."""
v_cmpx_t_f16 = _form717
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_f16_e64_dpp = _form719
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as LongDPP."""
v_cmpx_t_f32 = _form720
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_f32_e64_dpp = _form722
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as LongDPP."""
v_cmpx_t_i32 = _form728
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_i32_e64_dpp = _form729
"""Whether T holds in each lane. `v_cmpx_t_i32` as LongDPP."""
v_cmpx_t_u32 = _form728
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_u32_e64_dpp = _form729
"""Whether T holds in each lane. `v_cmpx_t_u32` as LongDPP."""
v_cmpx_tru_f16 = _form717
"""Whether TRU holds in each lane. Same as `v_cmpx_t_f16`."""
v_cmpx_tru_f16_e64_dpp = _form719
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as LongDPP."""
v_cmpx_tru_f32 = _form720
"""Whether TRU holds in each lane. Same as `v_cmpx_t_f32`."""
v_cmpx_tru_f32_e64_dpp = _form722
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as LongDPP."""
v_cmpx_u_f16 = _form717
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_u_f16_e64_dpp = _form719
"""Whether U holds in each lane. `v_cmpx_u_f16` as LongDPP."""
v_cmpx_u_f32 = _form720
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_u_f32_e64_dpp = _form722
"""Whether U holds in each lane. `v_cmpx_u_f32` as LongDPP."""
v_cndmask_b16 = _form730
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, i16:$src1, i16:$src0)` It reads exec. Format: VOP3A, LongDPP."""
v_cndmask_b16_e64_dpp = _form732
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b16` as LongDPP."""
v_cndmask_b32 = _form733
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_cndmask_b32_e64_dpp = _form734
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as LongDPP."""
v_cubeid_f32 = _form735
"""The face of a cube map that a direction meets. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubeid_f32_e64_dpp = _form736
"""The face of a cube map that a direction meets. `v_cubeid_f32` as LongDPP."""
v_cubema_f32 = _form735
"""Twice a direction's major axis. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubema_f32_e64_dpp = _form736
"""Twice a direction's major axis. `v_cubema_f32` as LongDPP."""
v_cubesc_f32 = _form735
"""A direction's s on its cube face. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubesc_f32_e64_dpp = _form736
"""A direction's s on its cube face. `v_cubesc_f32` as LongDPP."""
v_cubetc_f32 = _form735
"""A direction's t on its cube face. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubetc_f32_e64_dpp = _form736
"""A direction's t on its cube face. `v_cubetc_f32` as LongDPP."""
v_cvt_pk_i16_f32 = _form761
"""Two f32 as i16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_i16_f32_e64_dpp = _form762
"""Two f32 as i16. `v_cvt_pk_i16_f32` as LongDPP."""
v_cvt_pk_i16_i32 = _form678
"""Two i32 as i16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_i16_i32_e64_dpp = _form539
"""Two i32 as i16. `v_cvt_pk_i16_i32` as LongDPP."""
v_cvt_pk_norm_i16_f16 = _form763
"""Two f16 as snorm16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_i16_f16_e64_dpp = _form765
"""Two f16 as snorm16. `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pk_norm_i16_f32 = _form761
"""Two f32 as snorm16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_i16_f32_e64_dpp = _form762
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as LongDPP."""
v_cvt_pk_norm_u16_f16 = _form763
"""Two f16 as unorm16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_u16_f16_e64_dpp = _form765
"""Two f16 as unorm16. `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_cvt_pk_norm_u16_f32 = _form761
"""Two f32 as unorm16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_u16_f32_e64_dpp = _form762
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as LongDPP."""
v_cvt_pk_rtz_f16_f32 = _form665
"""Two f32 as f16, toward zero. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_cvt_pk_rtz_f16_f32_e64_dpp = _form666
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as LongDPP."""
v_cvt_pk_u16_f32 = _form761
"""Two f32 as u16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_u16_f32_e64_dpp = _form762
"""Two f32 as u16. `v_cvt_pk_u16_f32` as LongDPP."""
v_cvt_pk_u16_u32 = _form678
"""Two u32 as u16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_u16_u32_e64_dpp = _form539
"""Two u32 as u16. `v_cvt_pk_u16_u32` as LongDPP."""
v_cvt_pk_u8_f32 = _form766
"""An f32 into a byte of a word. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_u8_f32_e64_dpp = _form767
"""An f32 into a byte of a word. `v_cvt_pk_u8_f32` as LongDPP."""
v_cvt_pknorm_i16_f16 = _form763
"""Two f16 as snorm16. Same as `v_cvt_pk_norm_i16_f16`."""
v_cvt_pknorm_i16_f16_e64_dpp = _form765
"""Two f16 as snorm16. `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pknorm_i16_f32 = _form761
"""Two f32 as snorm16. Same as `v_cvt_pk_norm_i16_f32`."""
v_cvt_pknorm_i16_f32_e64_dpp = _form762
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as LongDPP."""
v_cvt_pknorm_u16_f16 = _form763
"""Two f16 as unorm16. Same as `v_cvt_pk_norm_u16_f16`."""
v_cvt_pknorm_u16_f16_e64_dpp = _form765
"""Two f16 as unorm16. `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_cvt_pknorm_u16_f32 = _form761
"""Two f32 as unorm16. Same as `v_cvt_pk_norm_u16_f32`."""
v_cvt_pknorm_u16_f32_e64_dpp = _form762
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as LongDPP."""
v_cvt_pkrtz_f16_f32 = _form665
"""Two f32 as f16, toward zero. Same as `v_cvt_pk_rtz_f16_f32`."""
v_cvt_pkrtz_f16_f32_e64_dpp = _form666
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as LongDPP."""
v_div_fixup_f16 = _form768
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A, LongDPP."""
v_div_fixup_f16_e64_dpp = _form770
"""A quotient, corrected for zeros, infinities and NaNs. `v_div_fixup_f16` as LongDPP."""
v_dot2_bf16_bf16 = _form771
"""A dot product of two bf16, added. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_bf16_bf16_e64_dpp = _form773
"""A dot product of two bf16, added. `v_dot2_bf16_bf16` as LongDPP."""
v_dot2_f16_f16 = _form771
"""A dot product of two f16, added. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_f16_f16_e64_dpp = _form773
"""A dot product of two f16, added. `v_dot2_f16_f16` as LongDPP."""
v_dot2_f32_bf16 = _form774
"""The dot product of the parts of two sources, plus the third. It reads exec and mode. Format: VOP3P, LongDPP."""
v_dot2_f32_bf16_e64_dpp = _form775
"""A dot product whose first source is read from another lane. `v_dot2_f32_bf16` as LongDPP."""
v_dot2_f32_f16 = _form774
"""The dot product of the parts of two sources, plus the third. It reads exec and mode. Format: VOP3P, LongDPP."""
v_dot2_f32_f16_e64_dpp = _form775
"""A dot product whose first source is read from another lane. `v_dot2_f32_f16` as LongDPP."""
v_fma_f16 = _form768
"""a * b + c, rounded once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f16_e64_dpp = _form770
"""a * b + c, rounded once. `v_fma_f16` as LongDPP."""
v_fma_f32 = _form735
"""a * b + c, rounded once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f32_e64_dpp = _form736
"""a * b + c, rounded once. `v_fma_f32` as LongDPP."""
v_fmac_f16 = _form660
"""a * b + c, rounded once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f16_e64_dpp = _form664
"""a * b + c, rounded once. `v_fmac_f16` as LongDPP."""
v_fmac_f32 = _form665
"""a * b + c, rounded once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f32_e64_dpp = _form666
"""a * b + c, rounded once. `v_fmac_f32` as LongDPP."""
v_ldexp_f16 = _form787
"""`value` times two to the `exponent`. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_ldexp_f16_e64_dpp = _form790
"""`value` times two to the `exponent`. `v_ldexp_f16` as LongDPP."""
v_ldexp_f32 = _form791
"""`value` times two to the `exponent`. `(fldexp f32:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_ldexp_f32_e64_dpp = _form792
"""`value` times two to the `exponent`. `v_ldexp_f32` as LongDPP."""
v_lerp_u8 = _form654
"""The averages of four pairs of bytes. It reads exec. Format: VOP3A, LongDPP."""
v_lerp_u8_e64_dpp = _form655
"""The averages of four pairs of bytes. `v_lerp_u8` as LongDPP."""
v_lshl_add_u32 = _form654
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `(add (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_lshl_add_u32_e64_dpp = _form655
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `v_lshl_add_u32` as LongDPP."""
v_lshl_or_b32 = _form654
"""Shift left, modulo the width. Then, with the third source: bitwise or. `(or (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_lshl_or_b32_e64_dpp = _form655
"""Shift left, modulo the width. Then, with the third source: bitwise or. `v_lshl_or_b32` as LongDPP."""
v_lshlrev_b16 = _form675
"""Shift left, modulo the width. The sources are swapped. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshlrev_b16_e64_dpp = _form677
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as LongDPP."""
v_lshlrev_b32 = _form678
"""Shift left, modulo the width. The sources are swapped. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshlrev_b32_e64_dpp = _form539
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as LongDPP."""
v_lshrrev_b16 = _form675
"""Logical shift right, modulo the width. The sources are swapped. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshrrev_b16_e64_dpp = _form677
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as LongDPP."""
v_lshrrev_b32 = _form678
"""Logical shift right, modulo the width. The sources are swapped. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshrrev_b32_e64_dpp = _form539
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as LongDPP."""
v_mad_i16 = _form793
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i16_e64_dpp = _form795
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_i16` as LongDPP."""
v_mad_i32_i16 = _form796
"""The full signed product, plus a word. `(add (mul (sext i16:$src0), (sext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i32_i16_e64_dpp = _form798
"""The full signed product, plus a word. `v_mad_i32_i16` as LongDPP."""
v_mad_i32_i24 = _form799
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. It reads exec. Format: VOP3A, LongDPP."""
v_mad_i32_i24_e64_dpp = _form800
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_i32_i24` as LongDPP."""
v_mad_u16 = _form793
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u16_e64_dpp = _form795
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_u16` as LongDPP."""
v_mad_u32_u16 = _form796
"""The full unsigned product, plus a word. `(add (mul (zext i16:$src0), (zext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_u16_e64_dpp = _form798
"""The full unsigned product, plus a word. `v_mad_u32_u16` as LongDPP."""
v_mad_u32_u24 = _form799
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_u24_e64_dpp = _form800
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_u32_u24` as LongDPP."""
v_max3_f16 = _form768
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `(fmaxnum (fmaxnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_f16_e64_dpp = _form770
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_max3_f16` as LongDPP."""
v_max3_f32 = _form735
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `(fmaxnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_f32_e64_dpp = _form736
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_max3_f32` as LongDPP."""
v_max3_i16 = _form793
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_i16_e64_dpp = _form795
"""The signed maximum. Then, with the third source: the signed maximum. `v_max3_i16` as LongDPP."""
v_max3_i32 = _form654
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_i32_e64_dpp = _form655
"""The signed maximum. Then, with the third source: the signed maximum. `v_max3_i32` as LongDPP."""
v_max3_u16 = _form793
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_u16_e64_dpp = _form795
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `v_max3_u16` as LongDPP."""
v_max3_u32 = _form654
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_u32_e64_dpp = _form655
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `v_max3_u32` as LongDPP."""
v_max_f16 = _form660
"""The maximum, passing over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_f16_e64_dpp = _form664
"""The maximum, passing over a NaN. `v_max_f16` as LongDPP."""
v_max_f32 = _form665
"""The maximum, passing over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_f32_e64_dpp = _form666
"""The maximum, passing over a NaN. `v_max_f32` as LongDPP."""
v_max_i16 = _form675
"""The signed maximum. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_i16_e64_dpp = _form677
"""The signed maximum. `v_max_i16` as LongDPP."""
v_max_i32 = _form678
"""The signed maximum. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_i32_e64_dpp = _form539
"""The signed maximum. `v_max_i32` as LongDPP."""
v_max_u16 = _form675
"""The unsigned maximum. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_u16_e64_dpp = _form677
"""The unsigned maximum. `v_max_u16` as LongDPP."""
v_max_u32 = _form678
"""The unsigned maximum. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_u32_e64_dpp = _form539
"""The unsigned maximum. `v_max_u32` as LongDPP."""
v_maxmin_f16 = _form768
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `(fminnum (fmaxnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_f16_e64_dpp = _form770
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_maxmin_f16` as LongDPP."""
v_maxmin_f32 = _form735
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `(fminnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_f32_e64_dpp = _form736
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_maxmin_f32` as LongDPP."""
v_maxmin_i32 = _form654
"""The signed maximum. Then, with the third source: the signed minimum. `(smin (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_maxmin_i32_e64_dpp = _form655
"""The signed maximum. Then, with the third source: the signed minimum. `v_maxmin_i32` as LongDPP."""
v_maxmin_u32 = _form654
"""The unsigned maximum. Then, with the third source: the unsigned minimum. `(umin (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_maxmin_u32_e64_dpp = _form655
"""The unsigned maximum. Then, with the third source: the unsigned minimum. `v_maxmin_u32` as LongDPP."""
v_mbcnt_hi_u32_b32 = _form678
"""The mask's ones below this lane, added: lanes 32 to 63. It reads exec. Format: VOP3A, LongDPP."""
v_mbcnt_hi_u32_b32_e64_dpp = _form539
"""The mask's ones below this lane, added: lanes 32 to 63. `v_mbcnt_hi_u32_b32` as LongDPP."""
v_mbcnt_lo_u32_b32 = _form678
"""The mask's ones below this lane, added: lanes 0 to 31. It reads exec. Format: VOP3A, LongDPP."""
v_mbcnt_lo_u32_b32_e64_dpp = _form539
"""The mask's ones below this lane, added: lanes 0 to 31. `v_mbcnt_lo_u32_b32` as LongDPP."""
v_med3_f16 = _form768
"""The middle one of three. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_f16_e64_dpp = _form770
"""The middle one of three. `v_med3_f16` as LongDPP."""
v_med3_f32 = _form735
"""The middle one of three. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_f32_e64_dpp = _form736
"""The middle one of three. `v_med3_f32` as LongDPP."""
v_med3_i16 = _form793
"""The middle one of three. `(smax (smin i16:$src0, i16:$src1), (smin (smax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_i16_e64_dpp = _form795
"""The middle one of three. `v_med3_i16` as LongDPP."""
v_med3_i32 = _form654
"""The middle one of three. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_i32_e64_dpp = _form655
"""The middle one of three. `v_med3_i32` as LongDPP."""
v_med3_u16 = _form793
"""The middle one of three. `(umax (umin i16:$src0, i16:$src1), (umin (umax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_u16_e64_dpp = _form795
"""The middle one of three. `v_med3_u16` as LongDPP."""
v_med3_u32 = _form654
"""The middle one of three. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_u32_e64_dpp = _form655
"""The middle one of three. `v_med3_u32` as LongDPP."""
v_min3_f16 = _form768
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `(fminnum (fminnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_f16_e64_dpp = _form770
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_min3_f16` as LongDPP."""
v_min3_f32 = _form735
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `(fminnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_f32_e64_dpp = _form736
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_min3_f32` as LongDPP."""
v_min3_i16 = _form793
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_i16_e64_dpp = _form795
"""The signed minimum. Then, with the third source: the signed minimum. `v_min3_i16` as LongDPP."""
v_min3_i32 = _form654
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_i32_e64_dpp = _form655
"""The signed minimum. Then, with the third source: the signed minimum. `v_min3_i32` as LongDPP."""
v_min3_u16 = _form793
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_u16_e64_dpp = _form795
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `v_min3_u16` as LongDPP."""
v_min3_u32 = _form654
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_u32_e64_dpp = _form655
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `v_min3_u32` as LongDPP."""
v_min_f16 = _form660
"""The minimum, passing over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_f16_e64_dpp = _form664
"""The minimum, passing over a NaN. `v_min_f16` as LongDPP."""
v_min_f32 = _form665
"""The minimum, passing over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_f32_e64_dpp = _form666
"""The minimum, passing over a NaN. `v_min_f32` as LongDPP."""
v_min_i16 = _form675
"""The signed minimum. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_i16_e64_dpp = _form677
"""The signed minimum. `v_min_i16` as LongDPP."""
v_min_i32 = _form678
"""The signed minimum. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_i32_e64_dpp = _form539
"""The signed minimum. `v_min_i32` as LongDPP."""
v_min_u16 = _form675
"""The unsigned minimum. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_u16_e64_dpp = _form677
"""The unsigned minimum. `v_min_u16` as LongDPP."""
v_min_u32 = _form678
"""The unsigned minimum. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_u32_e64_dpp = _form539
"""The unsigned minimum. `v_min_u32` as LongDPP."""
v_minmax_f16 = _form768
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `(fmaxnum (fminnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_f16_e64_dpp = _form770
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_minmax_f16` as LongDPP."""
v_minmax_f32 = _form735
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `(fmaxnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_f32_e64_dpp = _form736
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_minmax_f32` as LongDPP."""
v_minmax_i32 = _form654
"""The signed minimum. Then, with the third source: the signed maximum. `(smax (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_minmax_i32_e64_dpp = _form655
"""The signed minimum. Then, with the third source: the signed maximum. `v_minmax_i32` as LongDPP."""
v_minmax_u32 = _form654
"""The unsigned minimum. Then, with the third source: the unsigned maximum. `(umax (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_minmax_u32_e64_dpp = _form655
"""The unsigned minimum. Then, with the third source: the unsigned maximum. `v_minmax_u32` as LongDPP."""
v_msad_u8 = _form799
"""The SAD of the bytes that are not masked, added. It reads exec. Format: VOP3A, LongDPP."""
v_msad_u8_e64_dpp = _form800
"""The SAD of the bytes that are not masked, added. `v_msad_u8` as LongDPP."""
v_mul_dx9_zero_f32 = _form665
"""The product, where zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_dx9_zero_f32_e64_dpp = _form666
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as LongDPP."""
v_mul_f16 = _form660
"""The product. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f16_e64_dpp = _form664
"""The product. `v_mul_f16` as LongDPP."""
v_mul_f32 = _form665
"""The product. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f32_e64_dpp = _form666
"""The product. `v_mul_f32` as LongDPP."""
v_mul_hi_i32_i24 = _form678
"""The high half of the signed product of the low 24 bits. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_hi_i32_i24_e64_dpp = _form539
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as LongDPP."""
v_mul_hi_u32_u24 = _form678
"""The high half of the unsigned product of the low 24 bits. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_hi_u32_u24_e64_dpp = _form539
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as LongDPP."""
v_mul_i32_i24 = _form670
"""The signed product of the low 24 bits. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_i32_i24_e64_dpp = _form671
"""The signed product of the low 24 bits. `v_mul_i32_i24` as LongDPP."""
v_mul_legacy_f32 = _form665
"""The product, where zero times anything is zero. Same as `v_mul_dx9_zero_f32`."""
v_mul_legacy_f32_e64_dpp = _form666
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as LongDPP."""
v_mul_lo_u16 = _form675
"""The low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_mul_lo_u16_e64_dpp = _form677
"""The low half of the product. `v_mul_lo_u16` as LongDPP."""
v_mul_u32_u24 = _form670
"""The unsigned product of the low 24 bits. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_u32_u24_e64_dpp = _form671
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as LongDPP."""
v_mullit_f32 = _form735
"""The product for lighting. It reads exec and mode. Format: VOP3A, LongDPP."""
v_mullit_f32_e64_dpp = _form736
"""The product for lighting. `v_mullit_f32` as LongDPP."""
v_or3_b32 = _form654
"""Bitwise or. Then, with the third source: bitwise or. `(or (or<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_or3_b32_e64_dpp = _form655
"""Bitwise or. Then, with the third source: bitwise or. `v_or3_b32` as LongDPP."""
v_or_b16 = _form675
"""Bitwise or. `(or i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_or_b16_e64_dpp = _form677
"""Bitwise or. `v_or_b16` as LongDPP."""
v_or_b32 = _form678
"""Bitwise or. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_or_b32_e64_dpp = _form539
"""Bitwise or. `v_or_b32` as LongDPP."""
v_pack_b32_f16 = _form763
"""Two f16 in one register. `(build_vector f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_pack_b32_f16_e64_dpp = _form765
"""Two f16 in one register. `v_pack_b32_f16` as LongDPP."""
v_perm_b32 = _form654
"""Any four of the bytes of two words. It reads exec. Format: VOP3A, LongDPP."""
v_perm_b32_e64_dpp = _form655
"""Any four of the bytes of two words. `v_perm_b32` as LongDPP."""
v_sad_hi_u8 = _form799
"""The SAD of four bytes, added at bit 16. It reads exec. Format: VOP3A, LongDPP."""
v_sad_hi_u8_e64_dpp = _form800
"""The SAD of four bytes, added at bit 16. `v_sad_hi_u8` as LongDPP."""
v_sad_u16 = _form799
"""The SAD of two halves, added. It reads exec. Format: VOP3A, LongDPP."""
v_sad_u16_e64_dpp = _form800
"""The SAD of two halves, added. `v_sad_u16` as LongDPP."""
v_sad_u32 = _form799
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_sad_u32_e64_dpp = _form800
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `v_sad_u32` as LongDPP."""
v_sad_u8 = _form799
"""The SAD of four bytes, added. It reads exec. Format: VOP3A, LongDPP."""
v_sad_u8_e64_dpp = _form800
"""The SAD of four bytes, added. `v_sad_u8` as LongDPP."""
v_sub_co_ci_u32 = _form656
"""The difference less a borrow, and the borrow out. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_sub_co_ci_u32_e64_dpp = _form657
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as LongDPP."""
v_sub_co_u32 = _form658
"""The difference and its borrow. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B, LongDPP."""
v_sub_co_u32_e64_dpp = _form659
"""The difference and its borrow. `v_sub_co_u32` as LongDPP."""
v_sub_f16 = _form660
"""The difference. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_f16_e64_dpp = _form664
"""The difference. `v_sub_f16` as LongDPP."""
v_sub_f32 = _form665
"""The difference. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_f32_e64_dpp = _form666
"""The difference. `v_sub_f32` as LongDPP."""
v_sub_i16 = _form667
"""The difference, wrapping. Same as `v_sub_nc_i16`."""
v_sub_i16_e64 = _form668
"""The difference, wrapping. `v_sub_nc_i16` as VOP3A."""
v_sub_i16_e64_dpp = _form669
"""The difference, wrapping. `v_sub_nc_i16` as LongDPP."""
v_sub_i32 = _form670
"""The difference, wrapping. Same as `v_sub_nc_i32`."""
v_sub_i32_e64_dpp = _form671
"""The difference, wrapping. `v_sub_nc_i32` as LongDPP."""
v_sub_nc_i16 = _form667
"""The difference, wrapping. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_i16_e64_dpp = _form669
"""The difference, wrapping. `v_sub_nc_i16` as LongDPP."""
v_sub_nc_i32 = _form670
"""The difference, wrapping. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_i32_e64_dpp = _form671
"""The difference, wrapping. `v_sub_nc_i32` as LongDPP."""
v_sub_nc_u16 = _form667
"""The difference, wrapping. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_u16_e64_dpp = _form669
"""The difference, wrapping. `v_sub_nc_u16` as LongDPP."""
v_sub_nc_u32 = _form670
"""The difference, wrapping. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_nc_u32_e64_dpp = _form671
"""The difference, wrapping. `v_sub_nc_u32` as LongDPP."""
v_sub_u16 = _form667
"""The difference, wrapping. Same as `v_sub_nc_u16`."""
v_sub_u16_e64 = _form668
"""The difference, wrapping. `v_sub_nc_u16` as VOP3A."""
v_sub_u16_e64_dpp = _form669
"""The difference, wrapping. `v_sub_nc_u16` as LongDPP."""
v_sub_u32 = _form670
"""The difference, wrapping. Same as `v_sub_nc_u32`."""
v_sub_u32_e64_dpp = _form671
"""The difference, wrapping. `v_sub_nc_u32` as LongDPP."""
v_subb_co_u32 = _form656
"""The difference less a borrow, and the borrow out. Same as `v_sub_co_ci_u32`."""
v_subb_co_u32_dpp = _form527
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as ShortDPP."""
v_subb_co_u32_e32 = _form528
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as VOP2."""
v_subb_co_u32_e64 = _form529
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as VOP3B."""
v_subb_co_u32_e64_dpp = _form657
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as LongDPP."""
v_subbrev_co_u32 = _form656
"""The second source less the first and a borrow, and the borrow out. Same as `v_subrev_co_ci_u32`."""
v_subbrev_co_u32_dpp = _form527
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as ShortDPP."""
v_subbrev_co_u32_e32 = _form528
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as VOP2."""
v_subbrev_co_u32_e64 = _form529
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as VOP3B."""
v_subbrev_co_u32_e64_dpp = _form657
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as LongDPP."""
v_subrev_co_ci_u32 = _form656
"""The second source less the first and a borrow, and the borrow out. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_subrev_co_ci_u32_e64_dpp = _form657
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as LongDPP."""
v_subrev_co_u32 = _form658
"""The difference and its borrow. The sources are swapped. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP3B, LongDPP."""
v_subrev_co_u32_e64_dpp = _form659
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as LongDPP."""
v_subrev_f16 = _form660
"""The difference. The sources are swapped. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_f16_e64_dpp = _form664
"""The difference. The sources are swapped. `v_subrev_f16` as LongDPP."""
v_subrev_f32 = _form665
"""The difference. The sources are swapped. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_f32_e64_dpp = _form666
"""The difference. The sources are swapped. `v_subrev_f32` as LongDPP."""
v_subrev_nc_u32 = _form670
"""The difference, wrapping. The sources are swapped. `(sub i32:$src1, i32:$src0)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_nc_u32_e64_dpp = _form671
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as LongDPP."""
v_subrev_u32 = _form670
"""The difference, wrapping. The sources are swapped. Same as `v_subrev_nc_u32`."""
v_subrev_u32_e64_dpp = _form671
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as LongDPP."""
v_xad_u32 = _form654
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `(add (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_xad_u32_e64_dpp = _form655
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `v_xad_u32` as LongDPP."""
v_xnor_b32 = _form678
"""Ones where the bits are equal. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_xnor_b32_e64_dpp = _form539
"""Ones where the bits are equal. `v_xnor_b32` as LongDPP."""
v_xor3_b32 = _form654
"""Bitwise exclusive or. Then, with the third source: bitwise exclusive or. `(xor (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_xor3_b32_e64_dpp = _form655
"""Bitwise exclusive or. Then, with the third source: bitwise exclusive or. `v_xor3_b32` as LongDPP."""
v_xor_b16 = _form675
"""Bitwise exclusive or. `(xor i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_xor_b16_e64_dpp = _form677
"""Bitwise exclusive or. `v_xor_b16` as LongDPP."""
v_xor_b32 = _form678
"""Bitwise exclusive or. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_xor_b32_e64_dpp = _form539
"""Bitwise exclusive or. `v_xor_b32` as LongDPP."""
