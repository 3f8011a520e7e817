"""The instructions and registers of gfx1251. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from ._shared.gfx600_to_gfx9_4_generic import _SReg_32, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_3, _VS_64, _VS_64_imm_
from ._shared.gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from ._shared.gfx90a_to_gfx9_4_generic_3 import _VReg_64_abs_neg
from ._shared.gfx1250_to_gfx1251 import _VReg_64_neg, _form1142, _form1143, _form1144
from ._shared.gfx600_to_gfx1251 import _VS_32_imm_abs_neg_
from ._shared.gfx600_to_gfx9_4_generic_6 import _VS_64_imm_abs_neg
from ._shared.gfx1010_to_gfx1251 import _VS_64_imm_abs_neg_, _VS_64_imm_neg_, _form525, _form535, _form542, _form543, _form605, _form607, _form613, _form615, _form617, _form618
from ._shared.gfx600_to_gfx9_4_generic_5 import _VS_64_imm_neg
from ._shared.gfx1010_to_gfx1251 import *
from ._shared.gfx1010_to_gfx1251_ import *
from ._shared.gfx1011_to_gfx1251 import *
from ._shared.gfx1100_to_gfx1251 import *
from ._shared.gfx1150_to_gfx1251 import *
from ._shared.gfx1200_to_gfx1251 import *
from ._shared.gfx1250_to_gfx1251 import *
from ._shared.gfx600_to_gfx1251 import *
from ._shared.gfx600_to_gfx1251_ import *
from ._shared.gfx600_to_gfx1251_2 import *
from ._shared.gfx600_to_gfx9_4_generic import *
from ._shared.gfx600_to_gfx9_4_generic_3 import *
from ._shared.gfx700_to_gfx1251 import *
from ._shared.gfx700_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx1251 import *
from ._shared.gfx801_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic_3 import *
from ._shared.gfx906_to_gfx9_4_generic import *
from ._shared.gfx90a_to_gfx9_4_generic_2 import *
from ._shared.gfx942_to_gfx9_4_generic import *
from ._shared.gfx942_to_gfx1251 import *
from ._shared.gfx942_to_gfx9_4_generic_ import *
from ._shared.gfx950_to_gfx1251 import *
@overload
def _form1167(vdst: _VReg_64, src0: _VS_64_imm_abs_neg_, src1: _VS_64_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1167(vdst: _VReg_64, src0: _VReg_64_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1168(vdst: _VReg_64, src0: _VReg_64_abs_neg, src1: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1169(vdst: _VReg_64, src0: _VReg_64_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1170(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_64_imm_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form1170(vdst: _VReg_64, src0: _VReg_64, src1: _VS_64 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1171(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1172(vdst: _VReg_64, src0: _VReg_64, src1: _VS_64 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1173(vdst: _VReg_64, src0: _VS_32_imm_3, src1: _VS_64_imm_, /) -> Inst: ...
@overload
def _form1173(vdst: _VReg_64, src0: _VGPR_32, src1: _VS_64 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1174(vdst: _VReg_64, src0: _VGPR_32, src1: _VS_64 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1175(vdst: _VReg_64, src0: _VS_64_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1175(vdst: _VReg_64, src0: _VReg_64_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1176(vdst: _VReg_64, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1177(vdst: _VReg_64, src0: _VReg_64_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1178(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1178(vdst: _VGPR_32, src0: _VReg_64_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1179(vdst: _VGPR_32, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1180(vdst: _VGPR_32, src0: _VReg_64_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1181(vdst: _VReg_64, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1181(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1182(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1183(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1184(vdst: _VReg_64, src0: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1184(vdst: _VReg_64, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1185(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1186(vdst: _VReg_64, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1187(vdst: _VReg_64, src0: _VS_64_imm_abs_neg_, src1: _VS_64_imm_abs_neg_, src2: _VS_64_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1187(vdst: _VReg_64, src0: _VReg_64_abs_neg, src1: _VS_64_imm_abs_neg, src2: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1188(vdst: _VReg_64, src0: _VReg_64_abs_neg, src1: _VS_64_imm_abs_neg, src2: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1189(vdst: _VReg_64, sdst: _SReg_32, src0: _VS_64_imm_neg_, src1: _VS_64_imm_neg_, src2: _VS_64_imm_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1189(vdst: _VReg_64, sdst: _SReg_32, src0: _VReg_64_neg, src1: _VS_64_imm_neg, src2: _VS_64_imm_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1190(vdst: _VReg_64, sdst: _SReg_32, src0: _VReg_64_neg, src1: _VS_64_imm_neg, src2: _VS_64_imm_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1191(vdst: _VReg_64, src0: _VS_64_imm_abs_neg_, src1: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1191(vdst: _VReg_64, src0: _VReg_64_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1192(vdst: _VReg_64, src0: _VReg_64_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1193(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_32_imm_3, src2: _VS_64_imm_, /) -> Inst: ...
@overload
def _form1193(vdst: _VReg_64, src0: _VReg_64, src1: _VS_32 | float, src2: _VS_64 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1194(vdst: _VReg_64, src0: _VReg_64, src1: _VS_32 | float, src2: _VS_64 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1195(vdst: _VReg_64, src0: _VGPR_32, src1: _VReg_64, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1196(vdst: _VReg_64, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_64_imm_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form1196(vdst: _VReg_64, sdst: _SReg_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1197(vdst: _VReg_64, sdst: _SReg_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1198(vdst: _VReg_64, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_64_imm_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form1198(vdst: _VReg_64, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1199(vdst: _VReg_64, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1200(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form1200(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1201(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1202(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_64_imm_, /) -> Inst: ...
@overload
def _form1202(vdst: _VReg_64, src0: _VReg_64, src1: _VS_64 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1203(vdst: _VReg_64, src0: _VReg_64, src1: _VS_64 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1204(vdst: _VReg_64, src0: _VS_64_imm_, /) -> Inst: ...
@overload
def _form1204(vdst: _VReg_64, src0: _VReg_64, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1205(vdst: _VReg_64, src0: _VReg_64, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1206(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_32_imm_3, src2: _VS_64_imm_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form1206(vdst: _VReg_64, src0: _VReg_64, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1207(vdst: _VReg_64, src0: _VReg_64, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1208(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_32_imm_3, src2: _VReg_64, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form1208(vdst: _VReg_64, src0: _VReg_64, src1: _VS_32 | float, src2: _VReg_64, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1209(vdst: _VReg_64, src0: _VReg_64, src1: _VS_32 | float, src2: _VReg_64, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1210(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form1210(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1211(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
v_add_f64 = _form1167
"""The sum, rounded to nearest even. `(fadd f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f64_dpp = _form1168
"""The sum, rounded to nearest even. `v_add_f64` as ShortDPP."""
v_add_f64_e64_dpp = _form1169
"""The sum, rounded to nearest even. `v_add_f64` as LongDPP."""
v_add_nc_u64 = _form1170
"""The sum, wrapping. `(add i64:$src0, i64:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_nc_u64_dpp = _form1171
"""The sum, wrapping. `v_add_nc_u64` as ShortDPP."""
v_add_nc_u64_e64_dpp = _form1172
"""The sum, wrapping. `v_add_nc_u64` as LongDPP."""
v_ashrrev_i64 = _form1173
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A, LongDPP."""
v_ashrrev_i64_e64 = _form543
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i64` as VOP3A."""
v_ashrrev_i64_e64_dpp = _form1174
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i64` as LongDPP."""
v_ceil_f64 = _form1175
"""Rounded up to an integer. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ceil_f64_dpp = _form1176
"""Rounded up to an integer. `v_ceil_f64` as ShortDPP."""
v_ceil_f64_e64_dpp = _form1177
"""Rounded up to an integer. `v_ceil_f64` as LongDPP."""
v_cvt_f32_f64 = _form1178
"""Rounded to a narrower float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_f64_dpp = _form1179
"""Rounded to a narrower float. `v_cvt_f32_f64` as ShortDPP."""
v_cvt_f32_f64_e64_dpp = _form1180
"""Rounded to a narrower float. `v_cvt_f32_f64` as LongDPP."""
v_cvt_f64_f32 = _form1181
"""As a wider float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f64_f32_dpp = _form1182
"""As a wider float. `v_cvt_f64_f32` as ShortDPP."""
v_cvt_f64_f32_e64_dpp = _form1183
"""As a wider float. `v_cvt_f64_f32` as LongDPP."""
v_cvt_f64_i32 = _form1184
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f64_i32_dpp = _form1185
"""A signed integer as a float. `v_cvt_f64_i32` as ShortDPP."""
v_cvt_f64_i32_e64_dpp = _form1186
"""A signed integer as a float. `v_cvt_f64_i32` as LongDPP."""
v_cvt_f64_u32 = _form1184
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f64_u32_dpp = _form1185
"""An unsigned integer as a float. `v_cvt_f64_u32` as ShortDPP."""
v_cvt_f64_u32_e64_dpp = _form1186
"""An unsigned integer as a float. `v_cvt_f64_u32` as LongDPP."""
v_cvt_i32_f64 = _form1178
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i32_f64_dpp = _form1179
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as ShortDPP."""
v_cvt_i32_f64_e64_dpp = _form1180
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as LongDPP."""
v_cvt_u32_f64 = _form1178
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u32_f64_dpp = _form1179
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as ShortDPP."""
v_cvt_u32_f64_e64_dpp = _form1180
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as LongDPP."""
v_div_fixup_f64 = _form1187
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A, LongDPP."""
v_div_fixup_f64_e64 = _form605
"""A quotient, corrected for zeros, infinities and NaNs. `v_div_fixup_f64` as VOP3A."""
v_div_fixup_f64_e64_dpp = _form1188
"""A quotient, corrected for zeros, infinities and NaNs. `v_div_fixup_f64` as LongDPP."""
v_div_fmas_f64 = _form1187
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A, LongDPP."""
v_div_fmas_f64_e64 = _form605
"""A fused a * b + c, scaled back where vcc is set. `v_div_fmas_f64` as VOP3A."""
v_div_fmas_f64_e64_dpp = _form1188
"""A fused a * b + c, scaled back where vcc is set. `v_div_fmas_f64` as LongDPP."""
v_div_scale_f64 = _form1189
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B, LongDPP."""
v_div_scale_f64_e64 = _form607
"""A dividend or divisor scaled into range, and whether the quotient is. `v_div_scale_f64` as VOP3B."""
v_div_scale_f64_e64_dpp = _form1190
"""A dividend or divisor scaled into range, and whether the quotient is. `v_div_scale_f64` as LongDPP."""
v_floor_f64 = _form1175
"""Rounded down to an integer. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_floor_f64_dpp = _form1176
"""Rounded down to an integer. `v_floor_f64` as ShortDPP."""
v_floor_f64_e64_dpp = _form1177
"""Rounded down to an integer. `v_floor_f64` as LongDPP."""
v_fma_f64 = _form1187
"""a * b + c, rounded once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f64_e64 = _form605
"""a * b + c, rounded once. `v_fma_f64` as VOP3A."""
v_fma_f64_e64_dpp = _form1188
"""a * b + c, rounded once. `v_fma_f64` as LongDPP."""
v_fmac_f64 = _form1167
"""a * b + c, rounded once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f64_dpp = _form1168
"""a * b + c, rounded once. `v_fmac_f64` as ShortDPP."""
v_fmac_f64_e64_dpp = _form1169
"""a * b + c, rounded once. `v_fmac_f64` as LongDPP."""
v_fract_f64 = _form1175
"""The part after the point, from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_fract_f64_dpp = _form1176
"""The part after the point, from 0 to just below 1. `v_fract_f64` as ShortDPP."""
v_fract_f64_e64_dpp = _form1177
"""The part after the point, from 0 to just below 1. `v_fract_f64` as LongDPP."""
v_frexp_exp_i32_f64 = _form1178
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_exp_i32_f64_dpp = _form1179
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as ShortDPP."""
v_frexp_exp_i32_f64_e64_dpp = _form1180
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as LongDPP."""
v_frexp_mant_f64 = _form1175
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_mant_f64_dpp = _form1176
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as ShortDPP."""
v_frexp_mant_f64_e64_dpp = _form1177
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as LongDPP."""
v_ldexp_f64 = _form1191
"""`value` times two to the `exponent`. `(fldexp f64:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_ldexp_f64_e64 = _form613
"""`value` times two to the `exponent`. `v_ldexp_f64` as VOP3A."""
v_ldexp_f64_e64_dpp = _form1192
"""`value` times two to the `exponent`. `v_ldexp_f64` as LongDPP."""
v_lshl_add_u64 = _form1193
"""Shifted left by up to 4 bits, plus the third source. It reads exec. Format: VOP3A, LongDPP."""
v_lshl_add_u64_e64 = _form1142
"""Shifted left by up to 4 bits, plus the third source. `v_lshl_add_u64` as VOP3A."""
v_lshl_add_u64_e64_dpp = _form1194
"""Shifted left by up to 4 bits, plus the third source. `v_lshl_add_u64` as LongDPP."""
v_lshlrev_b64 = _form1173
"""Shift left, modulo the width. The sources are swapped. `(shl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshlrev_b64_dpp = _form1195
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b64` as ShortDPP."""
v_lshlrev_b64_e64_dpp = _form1174
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b64` as LongDPP."""
v_lshrrev_b64 = _form1173
"""Logical shift right, modulo the width. The sources are swapped. `(srl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshrrev_b64_e64 = _form543
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b64` as VOP3A."""
v_lshrrev_b64_e64_dpp = _form1174
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b64` as LongDPP."""
v_mad_co_i64_i32 = _form1196
"""The full signed product plus 64 bits, and bit 64 of that sum. It reads exec. Format: VOP3B, LongDPP."""
v_mad_co_i64_i32_e64 = _form615
"""The full signed product plus 64 bits, and bit 64 of that sum. `v_mad_co_i64_i32` as VOP3B."""
v_mad_co_i64_i32_e64_dpp = _form1197
"""The full signed product plus 64 bits, and bit 64 of that sum. `v_mad_co_i64_i32` as LongDPP."""
v_mad_co_u64_u32 = _form1196
"""The full unsigned product plus 64 bits, and the carry. It reads exec. Format: VOP3B, LongDPP."""
v_mad_co_u64_u32_e64 = _form615
"""The full unsigned product plus 64 bits, and the carry. `v_mad_co_u64_u32` as VOP3B."""
v_mad_co_u64_u32_e64_dpp = _form1197
"""The full unsigned product plus 64 bits, and the carry. `v_mad_co_u64_u32` as LongDPP."""
v_mad_i64_i32 = _form1196
"""The full signed product plus 64 bits, and bit 64 of that sum. Same as `v_mad_co_i64_i32`."""
v_mad_i64_i32_e64 = _form615
"""The full signed product plus 64 bits, and bit 64 of that sum. `v_mad_co_i64_i32` as VOP3B."""
v_mad_i64_i32_e64_dpp = _form1197
"""The full signed product plus 64 bits, and bit 64 of that sum. `v_mad_co_i64_i32` as LongDPP."""
v_mad_nc_i64_i32 = _form1198
"""The full signed product plus 64 bits. `(add (mul (sext i32:$src0), (sext i32:$src1)), i64:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_nc_i64_i32_e64 = _form1143
"""The full signed product plus 64 bits. `v_mad_nc_i64_i32` as VOP3A."""
v_mad_nc_i64_i32_e64_dpp = _form1199
"""The full signed product plus 64 bits. `v_mad_nc_i64_i32` as LongDPP."""
v_mad_nc_u64_u32 = _form1198
"""The full unsigned product plus 64 bits. `(add (mul (zext i32:$src0), (zext i32:$src1)), i64:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_nc_u64_u32_e64 = _form1143
"""The full unsigned product plus 64 bits. `v_mad_nc_u64_u32` as VOP3A."""
v_mad_nc_u64_u32_e64_dpp = _form1199
"""The full unsigned product plus 64 bits. `v_mad_nc_u64_u32` as LongDPP."""
v_mad_u32 = _form1200
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_e64 = _form525
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_u32` as VOP3A."""
v_mad_u32_e64_dpp = _form1201
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_u32` as LongDPP."""
v_mad_u64_u32 = _form1196
"""The full unsigned product plus 64 bits, and the carry. Same as `v_mad_co_u64_u32`."""
v_mad_u64_u32_e64 = _form615
"""The full unsigned product plus 64 bits, and the carry. `v_mad_co_u64_u32` as VOP3B."""
v_mad_u64_u32_e64_dpp = _form1197
"""The full unsigned product plus 64 bits, and the carry. `v_mad_co_u64_u32` as LongDPP."""
v_max_f64 = _form1167
"""The maximum, passing over a NaN. Same as `v_max_num_f64`."""
v_max_f64_dpp = _form1168
"""The maximum, passing over a NaN. `v_max_num_f64` as ShortDPP."""
v_max_f64_e64_dpp = _form1169
"""The maximum, passing over a NaN. `v_max_num_f64` as LongDPP."""
v_max_i64 = _form1202
"""The signed maximum. `(smax i64:$src0, i64:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_i64_e64 = _form1144
"""The signed maximum. `v_max_i64` as VOP3A."""
v_max_i64_e64_dpp = _form1203
"""The signed maximum. `v_max_i64` as LongDPP."""
v_max_num_f64 = _form1167
"""The maximum, passing over a NaN. `(fmaxnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_num_f64_dpp = _form1168
"""The maximum, passing over a NaN. `v_max_num_f64` as ShortDPP."""
v_max_num_f64_e64_dpp = _form1169
"""The maximum, passing over a NaN. `v_max_num_f64` as LongDPP."""
v_max_u64 = _form1202
"""The unsigned maximum. `(umax i64:$src0, i64:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_u64_e64 = _form1144
"""The unsigned maximum. `v_max_u64` as VOP3A."""
v_max_u64_e64_dpp = _form1203
"""The unsigned maximum. `v_max_u64` as LongDPP."""
v_maximum_f64 = _form1167
"""The maximum; NaN if either is. `(fmaximum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maximum_f64_e64 = _form535
"""The maximum; NaN if either is. `v_maximum_f64` as VOP3A."""
v_maximum_f64_e64_dpp = _form1169
"""The maximum; NaN if either is. `v_maximum_f64` as LongDPP."""
v_min_f64 = _form1167
"""The minimum, passing over a NaN. Same as `v_min_num_f64`."""
v_min_f64_dpp = _form1168
"""The minimum, passing over a NaN. `v_min_num_f64` as ShortDPP."""
v_min_f64_e64_dpp = _form1169
"""The minimum, passing over a NaN. `v_min_num_f64` as LongDPP."""
v_min_i64 = _form1202
"""The signed minimum. `(smin i64:$src0, i64:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_i64_e64 = _form1144
"""The signed minimum. `v_min_i64` as VOP3A."""
v_min_i64_e64_dpp = _form1203
"""The signed minimum. `v_min_i64` as LongDPP."""
v_min_num_f64 = _form1167
"""The minimum, passing over a NaN. `(fminnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_num_f64_dpp = _form1168
"""The minimum, passing over a NaN. `v_min_num_f64` as ShortDPP."""
v_min_num_f64_e64_dpp = _form1169
"""The minimum, passing over a NaN. `v_min_num_f64` as LongDPP."""
v_min_u64 = _form1202
"""The unsigned minimum. `(umin i64:$src0, i64:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_u64_e64 = _form1144
"""The unsigned minimum. `v_min_u64` as VOP3A."""
v_min_u64_e64_dpp = _form1203
"""The unsigned minimum. `v_min_u64` as LongDPP."""
v_minimum_f64 = _form1167
"""The minimum; NaN if either is. `(fminimum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minimum_f64_e64 = _form535
"""The minimum; NaN if either is. `v_minimum_f64` as VOP3A."""
v_minimum_f64_e64_dpp = _form1169
"""The minimum; NaN if either is. `v_minimum_f64` as LongDPP."""
v_mov_b64 = _form1204
"""A copy. `i64:$src0` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_mov_b64_dpp = _form1205
"""A copy. `v_mov_b64` as ShortDPP."""
v_mov_b64_e64_dpp = _form1205
"""A copy. `v_mov_b64` as LongDPP."""
v_mqsad_pk_u16_u8 = _form1206
"""Four masked SADs. It reads exec. Format: VOP3A, LongDPP."""
v_mqsad_pk_u16_u8_e64 = _form617
"""Four masked SADs. `v_mqsad_pk_u16_u8` as VOP3A."""
v_mqsad_pk_u16_u8_e64_dpp = _form1207
"""Four masked SADs. `v_mqsad_pk_u16_u8` as LongDPP."""
v_mqsad_u32_u8 = _form1208
"""Four masked SADs. It reads exec. Format: VOP3A, LongDPP."""
v_mqsad_u32_u8_e64 = _form618
"""Four masked SADs. `v_mqsad_u32_u8` as VOP3A."""
v_mqsad_u32_u8_e64_dpp = _form1209
"""Four masked SADs. `v_mqsad_u32_u8` as LongDPP."""
v_mul_f64 = _form1167
"""The product. `(fmul f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f64_dpp = _form1168
"""The product. `v_mul_f64` as ShortDPP."""
v_mul_f64_e64_dpp = _form1169
"""The product. `v_mul_f64` as LongDPP."""
v_mul_hi_i32 = _form1210
"""The high half of the signed product. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_mul_hi_i32_e64 = _form542
"""The high half of the signed product. `v_mul_hi_i32` as VOP3A."""
v_mul_hi_i32_e64_dpp = _form1211
"""The high half of the signed product. `v_mul_hi_i32` as LongDPP."""
v_mul_hi_u32 = _form1210
"""The high half of the unsigned product. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_mul_hi_u32_e64 = _form542
"""The high half of the unsigned product. `v_mul_hi_u32` as VOP3A."""
v_mul_hi_u32_e64_dpp = _form1211
"""The high half of the unsigned product. `v_mul_hi_u32` as LongDPP."""
v_mul_lo_u32 = _form1210
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_mul_lo_u32_e64 = _form542
"""The low half of the product. `v_mul_lo_u32` as VOP3A."""
v_mul_lo_u32_e64_dpp = _form1211
"""The low half of the product. `v_mul_lo_u32` as LongDPP."""
v_qsad_pk_u16_u8 = _form1206
"""Four sliding SADs. It reads exec. Format: VOP3A, LongDPP."""
v_qsad_pk_u16_u8_e64 = _form617
"""Four sliding SADs. `v_qsad_pk_u16_u8` as VOP3A."""
v_qsad_pk_u16_u8_e64_dpp = _form1207
"""Four sliding SADs. `v_qsad_pk_u16_u8` as LongDPP."""
v_rcp_f64 = _form1175
"""The approximate reciprocal. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_f64_dpp = _form1176
"""The approximate reciprocal. `v_rcp_f64` as ShortDPP."""
v_rcp_f64_e64_dpp = _form1177
"""The approximate reciprocal. `v_rcp_f64` as LongDPP."""
v_rndne_f64 = _form1175
"""Rounded to an integer, ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rndne_f64_dpp = _form1176
"""Rounded to an integer, ties to even. `v_rndne_f64` as ShortDPP."""
v_rndne_f64_e64_dpp = _form1177
"""Rounded to an integer, ties to even. `v_rndne_f64` as LongDPP."""
v_rsq_f64 = _form1175
"""The approximate reciprocal of the square root. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rsq_f64_dpp = _form1176
"""The approximate reciprocal of the square root. `v_rsq_f64` as ShortDPP."""
v_rsq_f64_e64_dpp = _form1177
"""The approximate reciprocal of the square root. `v_rsq_f64` as LongDPP."""
v_sqrt_f64 = _form1175
"""The approximate square root. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sqrt_f64_dpp = _form1176
"""The approximate square root. `v_sqrt_f64` as ShortDPP."""
v_sqrt_f64_e64_dpp = _form1177
"""The approximate square root. `v_sqrt_f64` as LongDPP."""
v_sub_nc_u64 = _form1170
"""The difference, wrapping. `(sub i64:$src0, i64:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_nc_u64_dpp = _form1171
"""The difference, wrapping. `v_sub_nc_u64` as ShortDPP."""
v_sub_nc_u64_e64_dpp = _form1172
"""The difference, wrapping. `v_sub_nc_u64` as LongDPP."""
v_trig_preop_f64 = _form1191
"""53 bits of 2/pi, to reduce an angle. It reads exec and mode. Format: VOP3A, LongDPP."""
v_trig_preop_f64_e64 = _form613
"""53 bits of 2/pi, to reduce an angle. `v_trig_preop_f64` as VOP3A."""
v_trig_preop_f64_e64_dpp = _form1192
"""53 bits of 2/pi, to reduce an angle. `v_trig_preop_f64` as LongDPP."""
v_trunc_f64 = _form1175
"""Rounded toward zero to an integer. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_trunc_f64_dpp = _form1176
"""Rounded toward zero to an integer. `v_trunc_f64` as ShortDPP."""
v_trunc_f64_e64_dpp = _form1177
"""Rounded toward zero to an integer. `v_trunc_f64` as LongDPP."""
