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
"""Adds three unsigned 32-bit integers. `(add (add<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_add3_u32_e64_dpp = _form655
"""Adds three unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_add3_u32` as LongDPP."""
v_add_co_ci_u32 = _form656
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_add_co_ci_u32_e64_dpp = _form657
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. Its first source comes from another lane (DPP). `v_add_co_ci_u32` as LongDPP."""
v_add_co_u32 = _form658
"""Adds two unsigned 32-bit integers, and gives the carry too. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B, LongDPP."""
v_add_co_u32_e64_dpp = _form659
"""Adds two unsigned 32-bit integers, and gives the carry too. Its first source comes from another lane (DPP). `v_add_co_u32` as LongDPP."""
v_add_f16 = _form660
"""Adds two half-precision floats. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f16_e64_dpp = _form664
"""Adds two half-precision floats. Its first source comes from another lane (DPP). `v_add_f16` as LongDPP."""
v_add_f32 = _form665
"""Adds two single-precision floats. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f32_e64_dpp = _form666
"""Adds two single-precision floats. Its first source comes from another lane (DPP). `v_add_f32` as LongDPP."""
v_add_i16 = _form667
"""Adds two signed 16-bit integers. Same as `v_add_nc_i16`."""
v_add_i16_e64 = _form668
"""Adds two signed 16-bit integers. `v_add_nc_i16` as VOP3A."""
v_add_i16_e64_dpp = _form669
"""Adds two signed 16-bit integers. Its first source comes from another lane (DPP). `v_add_nc_i16` as LongDPP."""
v_add_i32 = _form670
"""Adds two signed 32-bit integers. Same as `v_add_nc_i32`."""
v_add_i32_e64_dpp = _form671
"""Adds two signed 32-bit integers. Its first source comes from another lane (DPP). `v_add_nc_i32` as LongDPP."""
v_add_lshl_u32 = _form654
"""Adds two unsigned 32-bit integers, and shifts the sum left by the third source. `(shl (add<one_use=1> i32:$src0, i32:$src1), (and i32:$src2, (i32 31)))` It reads exec. Format: VOP3A, LongDPP."""
v_add_lshl_u32_e64_dpp = _form655
"""Adds two unsigned 32-bit integers, and shifts the sum left by the third source. Its first source comes from another lane (DPP). `v_add_lshl_u32` as LongDPP."""
v_add_nc_i16 = _form667
"""Adds two signed 16-bit integers. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_i16_e64_dpp = _form669
"""Adds two signed 16-bit integers. Its first source comes from another lane (DPP). `v_add_nc_i16` as LongDPP."""
v_add_nc_i32 = _form670
"""Adds two signed 32-bit integers. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_i32_e64_dpp = _form671
"""Adds two signed 32-bit integers. Its first source comes from another lane (DPP). `v_add_nc_i32` as LongDPP."""
v_add_nc_u16 = _form667
"""Adds two unsigned 16-bit integers. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_u16_e64_dpp = _form669
"""Adds two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_add_nc_u16` as LongDPP."""
v_add_nc_u32 = _form670
"""Adds two unsigned 32-bit integers. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_nc_u32_e64_dpp = _form671
"""Adds two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_add_nc_u32` as LongDPP."""
v_add_u16 = _form667
"""Adds two unsigned 16-bit integers. Same as `v_add_nc_u16`."""
v_add_u16_e64 = _form668
"""Adds two unsigned 16-bit integers. `v_add_nc_u16` as VOP3A."""
v_add_u16_e64_dpp = _form669
"""Adds two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_add_nc_u16` as LongDPP."""
v_add_u32 = _form670
"""Adds two unsigned 32-bit integers. Same as `v_add_nc_u32`."""
v_add_u32_e64_dpp = _form671
"""Adds two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_add_nc_u32` as LongDPP."""
v_addc_co_u32 = _form656
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. Same as `v_add_co_ci_u32`."""
v_addc_co_u32_dpp = _form527
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. Its first source comes from another lane (DPP). `v_add_co_ci_u32` as ShortDPP."""
v_addc_co_u32_e32 = _form528
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `v_add_co_ci_u32` as VOP2."""
v_addc_co_u32_e64 = _form529
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `v_add_co_ci_u32` as VOP3B."""
v_addc_co_u32_e64_dpp = _form657
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. Its first source comes from another lane (DPP). `v_add_co_ci_u32` as LongDPP."""
v_alignbit_b32 = _form672
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_alignbit_b32_e64_dpp = _form674
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. Its first source comes from another lane (DPP). `v_alignbit_b32` as LongDPP."""
v_alignbyte_b32 = _form672
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A, LongDPP."""
v_alignbyte_b32_e64_dpp = _form674
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. Its first source comes from another lane (DPP). `v_alignbyte_b32` as LongDPP."""
v_and_b16 = _form675
"""Gives the bitwise AND of two 16-bit values. `(and i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_and_b16_e64_dpp = _form677
"""Gives the bitwise AND of two 16-bit values. Its first source comes from another lane (DPP). `v_and_b16` as LongDPP."""
v_and_b32 = _form678
"""Gives the bitwise AND of two 32-bit values. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_and_b32_e64_dpp = _form539
"""Gives the bitwise AND of two 32-bit values. Its first source comes from another lane (DPP). `v_and_b32` as LongDPP."""
v_and_or_b32 = _form654
"""Takes the bitwise AND of two 32-bit values, and then the OR of that and a third. `(or (and<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_and_or_b32_e64_dpp = _form655
"""Takes the bitwise AND of two 32-bit values, and then the OR of that and a third. Its first source comes from another lane (DPP). `v_and_or_b32` as LongDPP."""
v_ashrrev_i16 = _form675
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_ashrrev_i16_e64_dpp = _form677
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_ashrrev_i16` as LongDPP."""
v_ashrrev_i32 = _form678
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_ashrrev_i32_e64_dpp = _form539
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_ashrrev_i32` as LongDPP."""
v_bcnt_u32_b32 = _form678
"""Counts the set bits of a 32-bit value, and adds the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_bcnt_u32_b32_e64_dpp = _form539
"""Counts the set bits of a 32-bit value, and adds the second source. Its first source comes from another lane (DPP). `v_bcnt_u32_b32` as LongDPP."""
v_bfe_i32 = _form654
"""Extracts a bit field, by its offset and width, and extends it to a signed 32-bit integer. It reads exec. Format: VOP3A, LongDPP."""
v_bfe_i32_e64_dpp = _form655
"""Extracts a bit field, by its offset and width, and extends it to a signed 32-bit integer. Its first source comes from another lane (DPP). `v_bfe_i32` as LongDPP."""
v_bfe_u32 = _form654
"""Extracts a bit field, by its offset and width, and extends it to an unsigned 32-bit integer. It reads exec. Format: VOP3A, LongDPP."""
v_bfe_u32_e64_dpp = _form655
"""Extracts a bit field, by its offset and width, and extends it to an unsigned 32-bit integer. Its first source comes from another lane (DPP). `v_bfe_u32` as LongDPP."""
v_bfi_b32 = _form654
"""Takes the second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_bfi_b32_e64_dpp = _form655
"""Takes the second source's bits where the first has ones, and the third's elsewhere. Its first source comes from another lane (DPP). `v_bfi_b32` as LongDPP."""
v_bfm_b32 = _form678
"""Makes a mask, in a 32-bit value, from a width and an offset. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP3A, LongDPP."""
v_bfm_b32_e64_dpp = _form539
"""Makes a mask, in a 32-bit value, from a width and an offset. Its first source comes from another lane (DPP). `v_bfm_b32` as LongDPP."""
v_cmp_class_f16 = _form687
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f16:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_class_f16_e64_dpp = _form691
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmp_class_f16` as LongDPP."""
v_cmp_class_f32 = _form692
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_class_f32_e64_dpp = _form694
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmp_class_f32` as LongDPP."""
v_cmp_eq_f16 = _form695
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_eq_f16` as LongDPP."""
v_cmp_eq_f32 = _form698
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_eq_f32` as LongDPP."""
v_cmp_eq_i16 = _form701
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_i16_e64_dpp = _form705
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_i16` as LongDPP."""
v_cmp_eq_i32 = _form706
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_i32_e64_dpp = _form708
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_i32` as LongDPP."""
v_cmp_eq_u16 = _form701
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_u16_e64_dpp = _form705
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_u16` as LongDPP."""
v_cmp_eq_u32 = _form706
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_u32_e64_dpp = _form708
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_u32` as LongDPP."""
v_cmp_f_f16 = _form695
"""Clears each lane's bit of a mask, whatever two half-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_f16_e64_dpp = _form697
"""Clears each lane's bit of a mask, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmp_f_f16` as LongDPP."""
v_cmp_f_f32 = _form698
"""Clears each lane's bit of a mask, whatever two single-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_f32_e64_dpp = _form700
"""Clears each lane's bit of a mask, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmp_f_f32` as LongDPP."""
v_cmp_f_i32 = _form706
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_i32_e64_dpp = _form708
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. Its first source comes from another lane (DPP). `v_cmp_f_i32` as LongDPP."""
v_cmp_f_u32 = _form706
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_u32_e64_dpp = _form708
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. Its first source comes from another lane (DPP). `v_cmp_f_u32` as LongDPP."""
v_cmp_ge_f16 = _form695
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_ge_f16` as LongDPP."""
v_cmp_ge_f32 = _form698
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_ge_f32` as LongDPP."""
v_cmp_ge_i16 = _form701
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_i16_e64_dpp = _form705
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_i16` as LongDPP."""
v_cmp_ge_i32 = _form706
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_i32_e64_dpp = _form708
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_i32` as LongDPP."""
v_cmp_ge_u16 = _form701
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_u16_e64_dpp = _form705
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_u16` as LongDPP."""
v_cmp_ge_u32 = _form706
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_u32_e64_dpp = _form708
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_u32` as LongDPP."""
v_cmp_gt_f16 = _form695
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_gt_f16` as LongDPP."""
v_cmp_gt_f32 = _form698
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_gt_f32` as LongDPP."""
v_cmp_gt_i16 = _form701
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_i16_e64_dpp = _form705
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_i16` as LongDPP."""
v_cmp_gt_i32 = _form706
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_i32_e64_dpp = _form708
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_i32` as LongDPP."""
v_cmp_gt_u16 = _form701
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_u16_e64_dpp = _form705
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_u16` as LongDPP."""
v_cmp_gt_u32 = _form706
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_u32_e64_dpp = _form708
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_u32` as LongDPP."""
v_cmp_le_f16 = _form695
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_le_f16` as LongDPP."""
v_cmp_le_f32 = _form698
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_le_f32` as LongDPP."""
v_cmp_le_i16 = _form701
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setle)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_i16_e64_dpp = _form705
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_i16` as LongDPP."""
v_cmp_le_i32 = _form706
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_i32_e64_dpp = _form708
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_i32` as LongDPP."""
v_cmp_le_u16 = _form701
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setule)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_u16_e64_dpp = _form705
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_u16` as LongDPP."""
v_cmp_le_u32 = _form706
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_u32_e64_dpp = _form708
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_u32` as LongDPP."""
v_cmp_lg_f16 = _form695
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lg_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lg_f16` as LongDPP."""
v_cmp_lg_f32 = _form698
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lg_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lg_f32` as LongDPP."""
v_cmp_lt_f16 = _form695
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lt_f16` as LongDPP."""
v_cmp_lt_f32 = _form698
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lt_f32` as LongDPP."""
v_cmp_lt_i16 = _form701
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_i16_e64_dpp = _form705
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_i16` as LongDPP."""
v_cmp_lt_i32 = _form706
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_i32_e64_dpp = _form708
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_i32` as LongDPP."""
v_cmp_lt_u16 = _form701
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setult)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_u16_e64_dpp = _form705
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_u16` as LongDPP."""
v_cmp_lt_u32 = _form706
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_u32_e64_dpp = _form708
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_u32` as LongDPP."""
v_cmp_ne_i16 = _form701
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_i16_e64_dpp = _form705
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_i16` as LongDPP."""
v_cmp_ne_i32 = _form706
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_i32_e64_dpp = _form708
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_i32` as LongDPP."""
v_cmp_ne_u16 = _form701
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_u16_e64_dpp = _form705
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_u16` as LongDPP."""
v_cmp_ne_u32 = _form706
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_u32_e64_dpp = _form708
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_u32` as LongDPP."""
v_cmp_neq_f16 = _form695
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_neq_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_neq_f16` as LongDPP."""
v_cmp_neq_f32 = _form698
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_neq_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_neq_f32` as LongDPP."""
v_cmp_nge_f16 = _form695
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nge_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nge_f16` as LongDPP."""
v_cmp_nge_f32 = _form698
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nge_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nge_f32` as LongDPP."""
v_cmp_ngt_f16 = _form695
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ngt_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_ngt_f16` as LongDPP."""
v_cmp_ngt_f32 = _form698
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ngt_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_ngt_f32` as LongDPP."""
v_cmp_nle_f16 = _form695
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nle_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nle_f16` as LongDPP."""
v_cmp_nle_f32 = _form698
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nle_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nle_f32` as LongDPP."""
v_cmp_nlg_f16 = _form695
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlg_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlg_f16` as LongDPP."""
v_cmp_nlg_f32 = _form698
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlg_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlg_f32` as LongDPP."""
v_cmp_nlt_f16 = _form695
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlt_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlt_f16` as LongDPP."""
v_cmp_nlt_f32 = _form698
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlt_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlt_f32` as LongDPP."""
v_cmp_o_f16 = _form695
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_o_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_o_f16` as LongDPP."""
v_cmp_o_f32 = _form698
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_o_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_o_f32` as LongDPP."""
v_cmp_t_f16 = _form695
"""Sets each lane's bit of a mask, whatever two half-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmp_t_f16` as LongDPP."""
v_cmp_t_f32 = _form698
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmp_t_f32` as LongDPP."""
v_cmp_t_i32 = _form706
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_i32_e64_dpp = _form708
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. Its first source comes from another lane (DPP). `v_cmp_t_i32` as LongDPP."""
v_cmp_t_u32 = _form706
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_u32_e64_dpp = _form708
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. Its first source comes from another lane (DPP). `v_cmp_t_u32` as LongDPP."""
v_cmp_tru_f16 = _form695
"""Sets each lane's bit of a mask, whatever two half-precision floats are. Same as `v_cmp_t_f16`."""
v_cmp_tru_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmp_t_f16` as LongDPP."""
v_cmp_tru_f32 = _form698
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Same as `v_cmp_t_f32`."""
v_cmp_tru_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmp_t_f32` as LongDPP."""
v_cmp_u_f16 = _form695
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_u_f16_e64_dpp = _form697
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_u_f16` as LongDPP."""
v_cmp_u_f32 = _form698
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_u_f32_e64_dpp = _form700
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_u_f32` as LongDPP."""
v_cmpx_class_f16 = _form709
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f16:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_class_f16_e64_dpp = _form713
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmpx_class_f16` as LongDPP."""
v_cmpx_class_f32 = _form714
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_class_f32_e64_dpp = _form716
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmpx_class_f32` as LongDPP."""
v_cmpx_eq_f16 = _form717
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_eq_f16` as LongDPP."""
v_cmpx_eq_f32 = _form720
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_eq_f32` as LongDPP."""
v_cmpx_eq_i16 = _form723
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_i16_e64_dpp = _form727
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_i16` as LongDPP."""
v_cmpx_eq_i32 = _form728
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_i32_e64_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_i32` as LongDPP."""
v_cmpx_eq_u16 = _form723
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_u16_e64_dpp = _form727
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_u16` as LongDPP."""
v_cmpx_eq_u32 = _form728
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_u32_e64_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_u32` as LongDPP."""
v_cmpx_f_f16 = _form717
"""Clears each lane's bit of exec, whatever two half-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_f16_e64_dpp = _form719
"""Clears each lane's bit of exec, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_f_f16` as LongDPP."""
v_cmpx_f_f32 = _form720
"""Clears each lane's bit of exec, whatever two single-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_f32_e64_dpp = _form722
"""Clears each lane's bit of exec, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_f_f32` as LongDPP."""
v_cmpx_f_i32 = _form728
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_i32_e64_dpp = _form729
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. Its first source comes from another lane (DPP). `v_cmpx_f_i32` as LongDPP."""
v_cmpx_f_u32 = _form728
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_u32_e64_dpp = _form729
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. Its first source comes from another lane (DPP). `v_cmpx_f_u32` as LongDPP."""
v_cmpx_ge_f16 = _form717
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_ge_f16` as LongDPP."""
v_cmpx_ge_f32 = _form720
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_ge_f32` as LongDPP."""
v_cmpx_ge_i16 = _form723
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_i16_e64_dpp = _form727
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_i16` as LongDPP."""
v_cmpx_ge_i32 = _form728
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_i32_e64_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_i32` as LongDPP."""
v_cmpx_ge_u16 = _form723
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_u16_e64_dpp = _form727
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_u16` as LongDPP."""
v_cmpx_ge_u32 = _form728
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_u32_e64_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_u32` as LongDPP."""
v_cmpx_gt_f16 = _form717
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_gt_f16` as LongDPP."""
v_cmpx_gt_f32 = _form720
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_gt_f32` as LongDPP."""
v_cmpx_gt_i16 = _form723
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_i16_e64_dpp = _form727
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_i16` as LongDPP."""
v_cmpx_gt_i32 = _form728
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_i32_e64_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_i32` as LongDPP."""
v_cmpx_gt_u16 = _form723
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_u16_e64_dpp = _form727
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_u16` as LongDPP."""
v_cmpx_gt_u32 = _form728
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_u32_e64_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_u32` as LongDPP."""
v_cmpx_le_f16 = _form717
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_le_f16` as LongDPP."""
v_cmpx_le_f32 = _form720
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_le_f32` as LongDPP."""
v_cmpx_le_i16 = _form723
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_i16_e64_dpp = _form727
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_i16` as LongDPP."""
v_cmpx_le_i32 = _form728
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_i32_e64_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_i32` as LongDPP."""
v_cmpx_le_u16 = _form723
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_u16_e64_dpp = _form727
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_u16` as LongDPP."""
v_cmpx_le_u32 = _form728
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_u32_e64_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_u32` as LongDPP."""
v_cmpx_lg_f16 = _form717
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lg_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lg_f16` as LongDPP."""
v_cmpx_lg_f32 = _form720
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lg_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lg_f32` as LongDPP."""
v_cmpx_lt_f16 = _form717
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lt_f16` as LongDPP."""
v_cmpx_lt_f32 = _form720
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lt_f32` as LongDPP."""
v_cmpx_lt_i16 = _form723
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_i16_e64_dpp = _form727
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_i16` as LongDPP."""
v_cmpx_lt_i32 = _form728
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_i32_e64_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_i32` as LongDPP."""
v_cmpx_lt_u16 = _form723
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_u16_e64_dpp = _form727
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_u16` as LongDPP."""
v_cmpx_lt_u32 = _form728
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_u32_e64_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_u32` as LongDPP."""
v_cmpx_ne_i16 = _form723
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_i16_e64_dpp = _form727
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_i16` as LongDPP."""
v_cmpx_ne_i32 = _form728
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_i32_e64_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_i32` as LongDPP."""
v_cmpx_ne_u16 = _form723
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_u16_e64_dpp = _form727
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_u16` as LongDPP."""
v_cmpx_ne_u32 = _form728
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_u32_e64_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_u32` as LongDPP."""
v_cmpx_neq_f16 = _form717
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_neq_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_neq_f16` as LongDPP."""
v_cmpx_neq_f32 = _form720
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_neq_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_neq_f32` as LongDPP."""
v_cmpx_nge_f16 = _form717
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nge_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nge_f16` as LongDPP."""
v_cmpx_nge_f32 = _form720
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nge_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nge_f32` as LongDPP."""
v_cmpx_ngt_f16 = _form717
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ngt_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_ngt_f16` as LongDPP."""
v_cmpx_ngt_f32 = _form720
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ngt_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_ngt_f32` as LongDPP."""
v_cmpx_nle_f16 = _form717
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nle_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nle_f16` as LongDPP."""
v_cmpx_nle_f32 = _form720
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nle_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nle_f32` as LongDPP."""
v_cmpx_nlg_f16 = _form717
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlg_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlg_f16` as LongDPP."""
v_cmpx_nlg_f32 = _form720
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlg_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlg_f32` as LongDPP."""
v_cmpx_nlt_f16 = _form717
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlt_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlt_f16` as LongDPP."""
v_cmpx_nlt_f32 = _form720
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlt_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlt_f32` as LongDPP."""
v_cmpx_o_f16 = _form717
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_o_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_o_f16` as LongDPP."""
v_cmpx_o_f32 = _form720
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_o_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_o_f32` as LongDPP."""
v_cmpx_t_f16 = _form717
"""Sets each lane's bit of exec, whatever two half-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_f16_e64_dpp = _form719
"""Sets each lane's bit of exec, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_t_f16` as LongDPP."""
v_cmpx_t_f32 = _form720
"""Sets each lane's bit of exec, whatever two single-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_f32_e64_dpp = _form722
"""Sets each lane's bit of exec, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_t_f32` as LongDPP."""
v_cmpx_t_i32 = _form728
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_i32_e64_dpp = _form729
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. Its first source comes from another lane (DPP). `v_cmpx_t_i32` as LongDPP."""
v_cmpx_t_u32 = _form728
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_u32_e64_dpp = _form729
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. Its first source comes from another lane (DPP). `v_cmpx_t_u32` as LongDPP."""
v_cmpx_tru_f16 = _form717
"""Sets each lane's bit of exec, whatever two half-precision floats are. Same as `v_cmpx_t_f16`."""
v_cmpx_tru_f16_e64_dpp = _form719
"""Sets each lane's bit of exec, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_t_f16` as LongDPP."""
v_cmpx_tru_f32 = _form720
"""Sets each lane's bit of exec, whatever two single-precision floats are. Same as `v_cmpx_t_f32`."""
v_cmpx_tru_f32_e64_dpp = _form722
"""Sets each lane's bit of exec, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_t_f32` as LongDPP."""
v_cmpx_u_f16 = _form717
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_u_f16_e64_dpp = _form719
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_u_f16` as LongDPP."""
v_cmpx_u_f32 = _form720
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_u_f32_e64_dpp = _form722
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_u_f32` as LongDPP."""
v_cndmask_b16 = _form730
"""Gives the second of two 16-bit values where the lane's bit of a mask is set, and the first elsewhere. `(select i1:$src2, i16:$src1, i16:$src0)` It reads exec. Format: VOP3A, LongDPP."""
v_cndmask_b16_e64_dpp = _form732
"""Gives the second of two 16-bit values where the lane's bit of a mask is set, and the first elsewhere. Its first source comes from another lane (DPP). `v_cndmask_b16` as LongDPP."""
v_cndmask_b32 = _form733
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_cndmask_b32_e64_dpp = _form734
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. Its first source comes from another lane (DPP). `v_cndmask_b32` as LongDPP."""
v_cubeid_f32 = _form735
"""Gives the number of the cube map's face at which a direction points. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubeid_f32_e64_dpp = _form736
"""Gives the number of the cube map's face at which a direction points. Its first source comes from another lane (DPP). `v_cubeid_f32` as LongDPP."""
v_cubema_f32 = _form735
"""Gives twice that coordinate of a direction which has the largest magnitude. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubema_f32_e64_dpp = _form736
"""Gives twice that coordinate of a direction which has the largest magnitude. Its first source comes from another lane (DPP). `v_cubema_f32` as LongDPP."""
v_cubesc_f32 = _form735
"""Gives a direction's coordinate s on its face of a cube map, before division. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubesc_f32_e64_dpp = _form736
"""Gives a direction's coordinate s on its face of a cube map, before division. Its first source comes from another lane (DPP). `v_cubesc_f32` as LongDPP."""
v_cubetc_f32 = _form735
"""Gives a direction's coordinate t on its face of a cube map, before division. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubetc_f32_e64_dpp = _form736
"""Gives a direction's coordinate t on its face of a cube map, before division. Its first source comes from another lane (DPP). `v_cubetc_f32` as LongDPP."""
v_cvt_pk_i16_f32 = _form761
"""Converts two single-precision floats to packed signed 16-bit integers, rounding toward zero and saturating. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_i16_f32_e64_dpp = _form762
"""Converts two single-precision floats to packed signed 16-bit integers, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_pk_i16_f32` as LongDPP."""
v_cvt_pk_i16_i32 = _form678
"""Converts two signed 32-bit integers to packed signed 16-bit integers, saturating. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_i16_i32_e64_dpp = _form539
"""Converts two signed 32-bit integers to packed signed 16-bit integers, saturating. Its first source comes from another lane (DPP). `v_cvt_pk_i16_i32` as LongDPP."""
v_cvt_pk_norm_i16_f16 = _form763
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_i16_f16_e64_dpp = _form765
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pk_norm_i16_f32 = _form761
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_i16_f32_e64_dpp = _form762
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_i16_f32` as LongDPP."""
v_cvt_pk_norm_u16_f16 = _form763
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_u16_f16_e64_dpp = _form765
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_cvt_pk_norm_u16_f32 = _form761
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_u16_f32_e64_dpp = _form762
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_u16_f32` as LongDPP."""
v_cvt_pk_rtz_f16_f32 = _form665
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_cvt_pk_rtz_f16_f32_e64_dpp = _form666
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. Its first source comes from another lane (DPP). `v_cvt_pk_rtz_f16_f32` as LongDPP."""
v_cvt_pk_u16_f32 = _form761
"""Converts two single-precision floats to packed unsigned 16-bit integers, rounding toward zero and saturating. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_u16_f32_e64_dpp = _form762
"""Converts two single-precision floats to packed unsigned 16-bit integers, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_pk_u16_f32` as LongDPP."""
v_cvt_pk_u16_u32 = _form678
"""Converts two unsigned 32-bit integers to packed unsigned 16-bit integers, saturating. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_u16_u32_e64_dpp = _form539
"""Converts two unsigned 32-bit integers to packed unsigned 16-bit integers, saturating. Its first source comes from another lane (DPP). `v_cvt_pk_u16_u32` as LongDPP."""
v_cvt_pk_u8_f32 = _form766
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of a third source. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_u8_f32_e64_dpp = _form767
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of a third source. Its first source comes from another lane (DPP). `v_cvt_pk_u8_f32` as LongDPP."""
v_cvt_pknorm_i16_f16 = _form763
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pk_norm_i16_f16`."""
v_cvt_pknorm_i16_f16_e64_dpp = _form765
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pknorm_i16_f32 = _form761
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pk_norm_i16_f32`."""
v_cvt_pknorm_i16_f32_e64_dpp = _form762
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_i16_f32` as LongDPP."""
v_cvt_pknorm_u16_f16 = _form763
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pk_norm_u16_f16`."""
v_cvt_pknorm_u16_f16_e64_dpp = _form765
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_cvt_pknorm_u16_f32 = _form761
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pk_norm_u16_f32`."""
v_cvt_pknorm_u16_f32_e64_dpp = _form762
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_u16_f32` as LongDPP."""
v_cvt_pkrtz_f16_f32 = _form665
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. Same as `v_cvt_pk_rtz_f16_f32`."""
v_cvt_pkrtz_f16_f32_e64_dpp = _form666
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. Its first source comes from another lane (DPP). `v_cvt_pk_rtz_f16_f32` as LongDPP."""
v_div_fixup_f16 = _form768
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A, LongDPP."""
v_div_fixup_f16_e64_dpp = _form770
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. Its first source comes from another lane (DPP). `v_div_fixup_f16` as LongDPP."""
v_dot2_bf16_bf16 = _form771
"""Adds the products of two pairs of bfloat16 values to a bfloat16 value. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_bf16_bf16_e64_dpp = _form773
"""Adds the products of two pairs of bfloat16 values to a bfloat16 value. Its first source comes from another lane (DPP). `v_dot2_bf16_bf16` as LongDPP."""
v_dot2_f16_f16 = _form771
"""Adds the products of two pairs of half-precision floats to a half-precision float. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_f16_f16_e64_dpp = _form773
"""Adds the products of two pairs of half-precision floats to a half-precision float. Its first source comes from another lane (DPP). `v_dot2_f16_f16` as LongDPP."""
v_dot2_f32_bf16 = _form774
"""Adds the products of two pairs of bfloat16 values to a single-precision float. It reads exec and mode. Format: VOP3P, LongDPP."""
v_dot2_f32_bf16_e64_dpp = _form775
"""Adds the products of two pairs of bfloat16 values to a single-precision float. Its first source comes from another lane (DPP). `v_dot2_f32_bf16` as LongDPP."""
v_dot2_f32_f16 = _form774
"""Adds the products of two pairs of half-precision floats to a single-precision float. It reads exec and mode. Format: VOP3P, LongDPP."""
v_dot2_f32_f16_e64_dpp = _form775
"""Adds the products of two pairs of half-precision floats to a single-precision float. Its first source comes from another lane (DPP). `v_dot2_f32_f16` as LongDPP."""
v_fma_f16 = _form768
"""Multiplies two half-precision floats and adds a third, rounding once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f16_e64_dpp = _form770
"""Multiplies two half-precision floats and adds a third, rounding once. Its first source comes from another lane (DPP). `v_fma_f16` as LongDPP."""
v_fma_f32 = _form735
"""Multiplies two single-precision floats and adds a third, rounding once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f32_e64_dpp = _form736
"""Multiplies two single-precision floats and adds a third, rounding once. Its first source comes from another lane (DPP). `v_fma_f32` as LongDPP."""
v_fmac_f16 = _form660
"""Multiplies two half-precision floats and adds the result's old value, rounding once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f16_e64_dpp = _form664
"""Multiplies two half-precision floats and adds the result's old value, rounding once. Its first source comes from another lane (DPP). `v_fmac_f16` as LongDPP."""
v_fmac_f32 = _form665
"""Multiplies two single-precision floats and adds the result's old value, rounding once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f32_e64_dpp = _form666
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Its first source comes from another lane (DPP). `v_fmac_f32` as LongDPP."""
v_ldexp_f16 = _form787
"""Multiplies a half-precision float by 2 to the power of an integer. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_ldexp_f16_e64_dpp = _form790
"""Multiplies a half-precision float by 2 to the power of an integer. Its first source comes from another lane (DPP). `v_ldexp_f16` as LongDPP."""
v_ldexp_f32 = _form791
"""Multiplies a single-precision float by 2 to the power of an integer. `(fldexp f32:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_ldexp_f32_e64_dpp = _form792
"""Multiplies a single-precision float by 2 to the power of an integer. Its first source comes from another lane (DPP). `v_ldexp_f32` as LongDPP."""
v_lerp_u8 = _form654
"""Averages four pairs of bytes. The low bit of each byte of a third source rounds up. It reads exec. Format: VOP3A, LongDPP."""
v_lerp_u8_e64_dpp = _form655
"""Averages four pairs of bytes. The low bit of each byte of a third source rounds up. Its first source comes from another lane (DPP). `v_lerp_u8` as LongDPP."""
v_lshl_add_u32 = _form654
"""Shifts an unsigned 32-bit integer left by the second source, and adds the third. `(add (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_lshl_add_u32_e64_dpp = _form655
"""Shifts an unsigned 32-bit integer left by the second source, and adds the third. Its first source comes from another lane (DPP). `v_lshl_add_u32` as LongDPP."""
v_lshl_or_b32 = _form654
"""Shifts a 32-bit value left by the second source, and ORs in the third. `(or (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_lshl_or_b32_e64_dpp = _form655
"""Shifts a 32-bit value left by the second source, and ORs in the third. Its first source comes from another lane (DPP). `v_lshl_or_b32` as LongDPP."""
v_lshlrev_b16 = _form675
"""Shifts a 16-bit value left. The count is the first source, modulo the width. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshlrev_b16_e64_dpp = _form677
"""Shifts a 16-bit value left. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshlrev_b16` as LongDPP."""
v_lshlrev_b32 = _form678
"""Shifts a 32-bit value left. The count is the first source, modulo the width. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshlrev_b32_e64_dpp = _form539
"""Shifts a 32-bit value left. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshlrev_b32` as LongDPP."""
v_lshrrev_b16 = _form675
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshrrev_b16_e64_dpp = _form677
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshrrev_b16` as LongDPP."""
v_lshrrev_b32 = _form678
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshrrev_b32_e64_dpp = _form539
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshrrev_b32` as LongDPP."""
v_mad_i16 = _form793
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i16_e64_dpp = _form795
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. Its first source comes from another lane (DPP). `v_mad_i16` as LongDPP."""
v_mad_i32_i16 = _form796
"""Multiplies two signed 16-bit integers, and adds a signed 32-bit integer. `(add (mul (sext i16:$src0), (sext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i32_i16_e64_dpp = _form798
"""Multiplies two signed 16-bit integers, and adds a signed 32-bit integer. Its first source comes from another lane (DPP). `v_mad_i32_i16` as LongDPP."""
v_mad_i32_i24 = _form799
"""Multiplies two signed 24-bit integers, and adds a signed 32-bit integer. It reads exec. Format: VOP3A, LongDPP."""
v_mad_i32_i24_e64_dpp = _form800
"""Multiplies two signed 24-bit integers, and adds a signed 32-bit integer. Its first source comes from another lane (DPP). `v_mad_i32_i24` as LongDPP."""
v_mad_u16 = _form793
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u16_e64_dpp = _form795
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. Its first source comes from another lane (DPP). `v_mad_u16` as LongDPP."""
v_mad_u32_u16 = _form796
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 32-bit integer. `(add (mul (zext i16:$src0), (zext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_u16_e64_dpp = _form798
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 32-bit integer. Its first source comes from another lane (DPP). `v_mad_u32_u16` as LongDPP."""
v_mad_u32_u24 = _form799
"""Multiplies two unsigned 24-bit integers, and adds an unsigned 32-bit integer. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_u24_e64_dpp = _form800
"""Multiplies two unsigned 24-bit integers, and adds an unsigned 32-bit integer. Its first source comes from another lane (DPP). `v_mad_u32_u24` as LongDPP."""
v_max3_f16 = _form768
"""Gives the greatest of three half-precision floats. It passes over a NaN. `(fmaxnum (fmaxnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_f16_e64_dpp = _form770
"""Gives the greatest of three half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max3_f16` as LongDPP."""
v_max3_f32 = _form735
"""Gives the greatest of three single-precision floats. It passes over a NaN. `(fmaxnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_f32_e64_dpp = _form736
"""Gives the greatest of three single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max3_f32` as LongDPP."""
v_max3_i16 = _form793
"""Gives the greatest of three signed 16-bit integers. `(smax (smax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_i16_e64_dpp = _form795
"""Gives the greatest of three signed 16-bit integers. Its first source comes from another lane (DPP). `v_max3_i16` as LongDPP."""
v_max3_i32 = _form654
"""Gives the greatest of three signed 32-bit integers. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_i32_e64_dpp = _form655
"""Gives the greatest of three signed 32-bit integers. Its first source comes from another lane (DPP). `v_max3_i32` as LongDPP."""
v_max3_u16 = _form793
"""Gives the greatest of three unsigned 16-bit integers. `(umax (umax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_u16_e64_dpp = _form795
"""Gives the greatest of three unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_max3_u16` as LongDPP."""
v_max3_u32 = _form654
"""Gives the greatest of three unsigned 32-bit integers. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_u32_e64_dpp = _form655
"""Gives the greatest of three unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_max3_u32` as LongDPP."""
v_max_f16 = _form660
"""Gives the greater of two half-precision floats. It passes over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_f16_e64_dpp = _form664
"""Gives the greater of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_f16` as LongDPP."""
v_max_f32 = _form665
"""Gives the greater of two single-precision floats. It passes over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_f32_e64_dpp = _form666
"""Gives the greater of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_f32` as LongDPP."""
v_max_i16 = _form675
"""Gives the greater of two signed 16-bit integers. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_i16_e64_dpp = _form677
"""Gives the greater of two signed 16-bit integers. Its first source comes from another lane (DPP). `v_max_i16` as LongDPP."""
v_max_i32 = _form678
"""Gives the greater of two signed 32-bit integers. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_i32_e64_dpp = _form539
"""Gives the greater of two signed 32-bit integers. Its first source comes from another lane (DPP). `v_max_i32` as LongDPP."""
v_max_u16 = _form675
"""Gives the greater of two unsigned 16-bit integers. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_u16_e64_dpp = _form677
"""Gives the greater of two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_max_u16` as LongDPP."""
v_max_u32 = _form678
"""Gives the greater of two unsigned 32-bit integers. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_u32_e64_dpp = _form539
"""Gives the greater of two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_max_u32` as LongDPP."""
v_maxmin_f16 = _form768
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. It passes over a NaN. `(fminnum (fmaxnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_f16_e64_dpp = _form770
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_maxmin_f16` as LongDPP."""
v_maxmin_f32 = _form735
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. It passes over a NaN. `(fminnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_f32_e64_dpp = _form736
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_maxmin_f32` as LongDPP."""
v_maxmin_i32 = _form654
"""Takes the greater of two signed 32-bit integers, and then the lesser of that and a third. `(smin (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_maxmin_i32_e64_dpp = _form655
"""Takes the greater of two signed 32-bit integers, and then the lesser of that and a third. Its first source comes from another lane (DPP). `v_maxmin_i32` as LongDPP."""
v_maxmin_u32 = _form654
"""Takes the greater of two unsigned 32-bit integers, and then the lesser of that and a third. `(umin (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_maxmin_u32_e64_dpp = _form655
"""Takes the greater of two unsigned 32-bit integers, and then the lesser of that and a third. Its first source comes from another lane (DPP). `v_maxmin_u32` as LongDPP."""
v_mbcnt_hi_u32_b32 = _form678
"""Counts a mask's set bits below this lane, among lanes 32 to 63, and adds the second source. It reads exec. Format: VOP3A, LongDPP."""
v_mbcnt_hi_u32_b32_e64_dpp = _form539
"""Counts a mask's set bits below this lane, among lanes 32 to 63, and adds the second source. Its first source comes from another lane (DPP). `v_mbcnt_hi_u32_b32` as LongDPP."""
v_mbcnt_lo_u32_b32 = _form678
"""Counts a mask's set bits below this lane, among lanes 0 to 31, and adds the second source. It reads exec. Format: VOP3A, LongDPP."""
v_mbcnt_lo_u32_b32_e64_dpp = _form539
"""Counts a mask's set bits below this lane, among lanes 0 to 31, and adds the second source. Its first source comes from another lane (DPP). `v_mbcnt_lo_u32_b32` as LongDPP."""
v_med3_f16 = _form768
"""Gives the middle one of three half-precision floats. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_f16_e64_dpp = _form770
"""Gives the middle one of three half-precision floats. Its first source comes from another lane (DPP). `v_med3_f16` as LongDPP."""
v_med3_f32 = _form735
"""Gives the middle one of three single-precision floats. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_f32_e64_dpp = _form736
"""Gives the middle one of three single-precision floats. Its first source comes from another lane (DPP). `v_med3_f32` as LongDPP."""
v_med3_i16 = _form793
"""Gives the middle one of three signed 16-bit integers. `(smax (smin i16:$src0, i16:$src1), (smin (smax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_i16_e64_dpp = _form795
"""Gives the middle one of three signed 16-bit integers. Its first source comes from another lane (DPP). `v_med3_i16` as LongDPP."""
v_med3_i32 = _form654
"""Gives the middle one of three signed 32-bit integers. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_i32_e64_dpp = _form655
"""Gives the middle one of three signed 32-bit integers. Its first source comes from another lane (DPP). `v_med3_i32` as LongDPP."""
v_med3_u16 = _form793
"""Gives the middle one of three unsigned 16-bit integers. `(umax (umin i16:$src0, i16:$src1), (umin (umax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_u16_e64_dpp = _form795
"""Gives the middle one of three unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_med3_u16` as LongDPP."""
v_med3_u32 = _form654
"""Gives the middle one of three unsigned 32-bit integers. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_u32_e64_dpp = _form655
"""Gives the middle one of three unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_med3_u32` as LongDPP."""
v_min3_f16 = _form768
"""Gives the least of three half-precision floats. It passes over a NaN. `(fminnum (fminnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_f16_e64_dpp = _form770
"""Gives the least of three half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min3_f16` as LongDPP."""
v_min3_f32 = _form735
"""Gives the least of three single-precision floats. It passes over a NaN. `(fminnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_f32_e64_dpp = _form736
"""Gives the least of three single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min3_f32` as LongDPP."""
v_min3_i16 = _form793
"""Gives the least of three signed 16-bit integers. `(smin (smin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_i16_e64_dpp = _form795
"""Gives the least of three signed 16-bit integers. Its first source comes from another lane (DPP). `v_min3_i16` as LongDPP."""
v_min3_i32 = _form654
"""Gives the least of three signed 32-bit integers. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_i32_e64_dpp = _form655
"""Gives the least of three signed 32-bit integers. Its first source comes from another lane (DPP). `v_min3_i32` as LongDPP."""
v_min3_u16 = _form793
"""Gives the least of three unsigned 16-bit integers. `(umin (umin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_u16_e64_dpp = _form795
"""Gives the least of three unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_min3_u16` as LongDPP."""
v_min3_u32 = _form654
"""Gives the least of three unsigned 32-bit integers. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_u32_e64_dpp = _form655
"""Gives the least of three unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_min3_u32` as LongDPP."""
v_min_f16 = _form660
"""Gives the lesser of two half-precision floats. It passes over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_f16_e64_dpp = _form664
"""Gives the lesser of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_f16` as LongDPP."""
v_min_f32 = _form665
"""Gives the lesser of two single-precision floats. It passes over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_f32_e64_dpp = _form666
"""Gives the lesser of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_f32` as LongDPP."""
v_min_i16 = _form675
"""Gives the lesser of two signed 16-bit integers. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_i16_e64_dpp = _form677
"""Gives the lesser of two signed 16-bit integers. Its first source comes from another lane (DPP). `v_min_i16` as LongDPP."""
v_min_i32 = _form678
"""Gives the lesser of two signed 32-bit integers. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_i32_e64_dpp = _form539
"""Gives the lesser of two signed 32-bit integers. Its first source comes from another lane (DPP). `v_min_i32` as LongDPP."""
v_min_u16 = _form675
"""Gives the lesser of two unsigned 16-bit integers. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_u16_e64_dpp = _form677
"""Gives the lesser of two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_min_u16` as LongDPP."""
v_min_u32 = _form678
"""Gives the lesser of two unsigned 32-bit integers. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_u32_e64_dpp = _form539
"""Gives the lesser of two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_min_u32` as LongDPP."""
v_minmax_f16 = _form768
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. It passes over a NaN. `(fmaxnum (fminnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_f16_e64_dpp = _form770
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_minmax_f16` as LongDPP."""
v_minmax_f32 = _form735
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. It passes over a NaN. `(fmaxnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_f32_e64_dpp = _form736
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_minmax_f32` as LongDPP."""
v_minmax_i32 = _form654
"""Takes the lesser of two signed 32-bit integers, and then the greater of that and a third. `(smax (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_minmax_i32_e64_dpp = _form655
"""Takes the lesser of two signed 32-bit integers, and then the greater of that and a third. Its first source comes from another lane (DPP). `v_minmax_i32` as LongDPP."""
v_minmax_u32 = _form654
"""Takes the lesser of two unsigned 32-bit integers, and then the greater of that and a third. `(umax (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_minmax_u32_e64_dpp = _form655
"""Takes the lesser of two unsigned 32-bit integers, and then the greater of that and a third. Its first source comes from another lane (DPP). `v_minmax_u32` as LongDPP."""
v_msad_u8 = _form799
"""Adds the sum of the absolute differences of two registers' bytes to a third source, but leaves out those where the second has 0. It reads exec. Format: VOP3A, LongDPP."""
v_msad_u8_e64_dpp = _form800
"""Adds the sum of the absolute differences of two registers' bytes to a third source, but leaves out those where the second has 0. Its first source comes from another lane (DPP). `v_msad_u8` as LongDPP."""
v_mul_dx9_zero_f32 = _form665
"""Multiplies two single-precision floats. Zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_dx9_zero_f32_e64_dpp = _form666
"""Multiplies two single-precision floats. Zero times anything is zero. Its first source comes from another lane (DPP). `v_mul_dx9_zero_f32` as LongDPP."""
v_mul_f16 = _form660
"""Multiplies two half-precision floats. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f16_e64_dpp = _form664
"""Multiplies two half-precision floats. Its first source comes from another lane (DPP). `v_mul_f16` as LongDPP."""
v_mul_f32 = _form665
"""Multiplies two single-precision floats. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f32_e64_dpp = _form666
"""Multiplies two single-precision floats. Its first source comes from another lane (DPP). `v_mul_f32` as LongDPP."""
v_mul_hi_i32_i24 = _form678
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_hi_i32_i24_e64_dpp = _form539
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. Its first source comes from another lane (DPP). `v_mul_hi_i32_i24` as LongDPP."""
v_mul_hi_u32_u24 = _form678
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_hi_u32_u24_e64_dpp = _form539
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. Its first source comes from another lane (DPP). `v_mul_hi_u32_u24` as LongDPP."""
v_mul_i32_i24 = _form670
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_i32_i24_e64_dpp = _form671
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. Its first source comes from another lane (DPP). `v_mul_i32_i24` as LongDPP."""
v_mul_legacy_f32 = _form665
"""Multiplies two single-precision floats. Zero times anything is zero. Same as `v_mul_dx9_zero_f32`."""
v_mul_legacy_f32_e64_dpp = _form666
"""Multiplies two single-precision floats. Zero times anything is zero. Its first source comes from another lane (DPP). `v_mul_dx9_zero_f32` as LongDPP."""
v_mul_lo_u16 = _form675
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_mul_lo_u16_e64_dpp = _form677
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. Its first source comes from another lane (DPP). `v_mul_lo_u16` as LongDPP."""
v_mul_u32_u24 = _form670
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_u32_u24_e64_dpp = _form671
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. Its first source comes from another lane (DPP). `v_mul_u32_u24` as LongDPP."""
v_mullit_f32 = _form735
"""Multiplies two single-precision floats for lighting. It gives the lowest float where the third source is not above 0, or the second is NaN or no more than that float. It reads exec and mode. Format: VOP3A, LongDPP."""
v_mullit_f32_e64_dpp = _form736
"""Multiplies two single-precision floats for lighting. It gives the lowest float where the third source is not above 0, or the second is NaN or no more than that float. Its first source comes from another lane (DPP). `v_mullit_f32` as LongDPP."""
v_or3_b32 = _form654
"""Gives the bitwise OR of three 32-bit values. `(or (or<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_or3_b32_e64_dpp = _form655
"""Gives the bitwise OR of three 32-bit values. Its first source comes from another lane (DPP). `v_or3_b32` as LongDPP."""
v_or_b16 = _form675
"""Gives the bitwise OR of two 16-bit values. `(or i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_or_b16_e64_dpp = _form677
"""Gives the bitwise OR of two 16-bit values. Its first source comes from another lane (DPP). `v_or_b16` as LongDPP."""
v_or_b32 = _form678
"""Gives the bitwise OR of two 32-bit values. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_or_b32_e64_dpp = _form539
"""Gives the bitwise OR of two 32-bit values. Its first source comes from another lane (DPP). `v_or_b32` as LongDPP."""
v_pack_b32_f16 = _form763
"""Packs two half-precision floats into one register, the first in the low half. `(build_vector f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_pack_b32_f16_e64_dpp = _form765
"""Packs two half-precision floats into one register, the first in the low half. Its first source comes from another lane (DPP). `v_pack_b32_f16` as LongDPP."""
v_perm_b32 = _form654
"""Picks four bytes from the eight of two registers. A byte may also be 0x00, 0xff or copies of a sign bit. It reads exec. Format: VOP3A, LongDPP."""
v_perm_b32_e64_dpp = _form655
"""Picks four bytes from the eight of two registers. A byte may also be 0x00, 0xff or copies of a sign bit. Its first source comes from another lane (DPP). `v_perm_b32` as LongDPP."""
v_sad_hi_u8 = _form799
"""Adds the sum of the absolute differences of two registers' bytes to a third's high half. It reads exec. Format: VOP3A, LongDPP."""
v_sad_hi_u8_e64_dpp = _form800
"""Adds the sum of the absolute differences of two registers' bytes to a third's high half. Its first source comes from another lane (DPP). `v_sad_hi_u8` as LongDPP."""
v_sad_u16 = _form799
"""Adds the sum of the absolute differences of two registers' unsigned 16-bit integers to a third source. It reads exec. Format: VOP3A, LongDPP."""
v_sad_u16_e64_dpp = _form800
"""Adds the sum of the absolute differences of two registers' unsigned 16-bit integers to a third source. Its first source comes from another lane (DPP). `v_sad_u16` as LongDPP."""
v_sad_u32 = _form799
"""Adds the absolute difference of two unsigned 32-bit integers to a third. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_sad_u32_e64_dpp = _form800
"""Adds the absolute difference of two unsigned 32-bit integers to a third. Its first source comes from another lane (DPP). `v_sad_u32` as LongDPP."""
v_sad_u8 = _form799
"""Adds the sum of the absolute differences of two registers' unsigned 8-bit integers to a third source. It reads exec. Format: VOP3A, LongDPP."""
v_sad_u8_e64_dpp = _form800
"""Adds the sum of the absolute differences of two registers' unsigned 8-bit integers to a third source. Its first source comes from another lane (DPP). `v_sad_u8` as LongDPP."""
v_sub_co_ci_u32 = _form656
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_sub_co_ci_u32_e64_dpp = _form657
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. Its first source comes from another lane (DPP). `v_sub_co_ci_u32` as LongDPP."""
v_sub_co_u32 = _form658
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B, LongDPP."""
v_sub_co_u32_e64_dpp = _form659
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. Its first source comes from another lane (DPP). `v_sub_co_u32` as LongDPP."""
v_sub_f16 = _form660
"""Subtracts the second of two half-precision floats from the first. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_f16_e64_dpp = _form664
"""Subtracts the second of two half-precision floats from the first. Its first source comes from another lane (DPP). `v_sub_f16` as LongDPP."""
v_sub_f32 = _form665
"""Subtracts the second of two single-precision floats from the first. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_f32_e64_dpp = _form666
"""Subtracts the second of two single-precision floats from the first. Its first source comes from another lane (DPP). `v_sub_f32` as LongDPP."""
v_sub_i16 = _form667
"""Subtracts the second of two signed 16-bit integers from the first. Same as `v_sub_nc_i16`."""
v_sub_i16_e64 = _form668
"""Subtracts the second of two signed 16-bit integers from the first. `v_sub_nc_i16` as VOP3A."""
v_sub_i16_e64_dpp = _form669
"""Subtracts the second of two signed 16-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_i16` as LongDPP."""
v_sub_i32 = _form670
"""Subtracts the second of two signed 32-bit integers from the first. Same as `v_sub_nc_i32`."""
v_sub_i32_e64_dpp = _form671
"""Subtracts the second of two signed 32-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_i32` as LongDPP."""
v_sub_nc_i16 = _form667
"""Subtracts the second of two signed 16-bit integers from the first. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_i16_e64_dpp = _form669
"""Subtracts the second of two signed 16-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_i16` as LongDPP."""
v_sub_nc_i32 = _form670
"""Subtracts the second of two signed 32-bit integers from the first. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_i32_e64_dpp = _form671
"""Subtracts the second of two signed 32-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_i32` as LongDPP."""
v_sub_nc_u16 = _form667
"""Subtracts the second of two unsigned 16-bit integers from the first. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_u16_e64_dpp = _form669
"""Subtracts the second of two unsigned 16-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_u16` as LongDPP."""
v_sub_nc_u32 = _form670
"""Subtracts the second of two unsigned 32-bit integers from the first. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_nc_u32_e64_dpp = _form671
"""Subtracts the second of two unsigned 32-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_u32` as LongDPP."""
v_sub_u16 = _form667
"""Subtracts the second of two unsigned 16-bit integers from the first. Same as `v_sub_nc_u16`."""
v_sub_u16_e64 = _form668
"""Subtracts the second of two unsigned 16-bit integers from the first. `v_sub_nc_u16` as VOP3A."""
v_sub_u16_e64_dpp = _form669
"""Subtracts the second of two unsigned 16-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_u16` as LongDPP."""
v_sub_u32 = _form670
"""Subtracts the second of two unsigned 32-bit integers from the first. Same as `v_sub_nc_u32`."""
v_sub_u32_e64_dpp = _form671
"""Subtracts the second of two unsigned 32-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_u32` as LongDPP."""
v_subb_co_u32 = _form656
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. Same as `v_sub_co_ci_u32`."""
v_subb_co_u32_dpp = _form527
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. Its first source comes from another lane (DPP). `v_sub_co_ci_u32` as ShortDPP."""
v_subb_co_u32_e32 = _form528
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `v_sub_co_ci_u32` as VOP2."""
v_subb_co_u32_e64 = _form529
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `v_sub_co_ci_u32` as VOP3B."""
v_subb_co_u32_e64_dpp = _form657
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. Its first source comes from another lane (DPP). `v_sub_co_ci_u32` as LongDPP."""
v_subbrev_co_u32 = _form656
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. Same as `v_subrev_co_ci_u32`."""
v_subbrev_co_u32_dpp = _form527
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. Its first source comes from another lane (DPP). `v_subrev_co_ci_u32` as ShortDPP."""
v_subbrev_co_u32_e32 = _form528
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `v_subrev_co_ci_u32` as VOP2."""
v_subbrev_co_u32_e64 = _form529
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `v_subrev_co_ci_u32` as VOP3B."""
v_subbrev_co_u32_e64_dpp = _form657
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. Its first source comes from another lane (DPP). `v_subrev_co_ci_u32` as LongDPP."""
v_subrev_co_ci_u32 = _form656
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_subrev_co_ci_u32_e64_dpp = _form657
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. Its first source comes from another lane (DPP). `v_subrev_co_ci_u32` as LongDPP."""
v_subrev_co_u32 = _form658
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP3B, LongDPP."""
v_subrev_co_u32_e64_dpp = _form659
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. Its first source comes from another lane (DPP). `v_subrev_co_u32` as LongDPP."""
v_subrev_f16 = _form660
"""Subtracts the first of two half-precision floats from the second. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_f16_e64_dpp = _form664
"""Subtracts the first of two half-precision floats from the second. Its first source comes from another lane (DPP). `v_subrev_f16` as LongDPP."""
v_subrev_f32 = _form665
"""Subtracts the first of two single-precision floats from the second. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_f32_e64_dpp = _form666
"""Subtracts the first of two single-precision floats from the second. Its first source comes from another lane (DPP). `v_subrev_f32` as LongDPP."""
v_subrev_nc_u32 = _form670
"""Subtracts the first of two unsigned 32-bit integers from the second. `(sub i32:$src1, i32:$src0)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_nc_u32_e64_dpp = _form671
"""Subtracts the first of two unsigned 32-bit integers from the second. Its first source comes from another lane (DPP). `v_subrev_nc_u32` as LongDPP."""
v_subrev_u32 = _form670
"""Subtracts the first of two unsigned 32-bit integers from the second. Same as `v_subrev_nc_u32`."""
v_subrev_u32_e64_dpp = _form671
"""Subtracts the first of two unsigned 32-bit integers from the second. Its first source comes from another lane (DPP). `v_subrev_nc_u32` as LongDPP."""
v_xad_u32 = _form654
"""Takes the bitwise XOR of two unsigned 32-bit integers, and adds a third. `(add (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_xad_u32_e64_dpp = _form655
"""Takes the bitwise XOR of two unsigned 32-bit integers, and adds a third. Its first source comes from another lane (DPP). `v_xad_u32` as LongDPP."""
v_xnor_b32 = _form678
"""Inverts the bitwise XOR of two 32-bit values. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_xnor_b32_e64_dpp = _form539
"""Inverts the bitwise XOR of two 32-bit values. Its first source comes from another lane (DPP). `v_xnor_b32` as LongDPP."""
v_xor3_b32 = _form654
"""Gives the bitwise XOR of three 32-bit values. `(xor (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_xor3_b32_e64_dpp = _form655
"""Gives the bitwise XOR of three 32-bit values. Its first source comes from another lane (DPP). `v_xor3_b32` as LongDPP."""
v_xor_b16 = _form675
"""Gives the bitwise XOR of two 16-bit values. `(xor i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_xor_b16_e64_dpp = _form677
"""Gives the bitwise XOR of two 16-bit values. Its first source comes from another lane (DPP). `v_xor_b16` as LongDPP."""
v_xor_b32 = _form678
"""Gives the bitwise XOR of two 32-bit values. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_xor_b32_e64_dpp = _form539
"""Gives the bitwise XOR of two 32-bit values. Its first source comes from another lane (DPP). `v_xor_b32` as LongDPP."""
