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
"""Adds two double-precision floats. `(fadd f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f64_dpp = _form1168
"""Adds two double-precision floats. Its first source comes from another lane (DPP). `v_add_f64` as ShortDPP."""
v_add_f64_e64_dpp = _form1169
"""Adds two double-precision floats. Its first source comes from another lane (DPP). `v_add_f64` as LongDPP."""
v_add_nc_u64 = _form1170
"""Adds two unsigned 64-bit integers. `(add i64:$src0, i64:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_nc_u64_dpp = _form1171
"""Adds two unsigned 64-bit integers. Its first source comes from another lane (DPP). `v_add_nc_u64` as ShortDPP."""
v_add_nc_u64_e64_dpp = _form1172
"""Adds two unsigned 64-bit integers. Its first source comes from another lane (DPP). `v_add_nc_u64` as LongDPP."""
v_ashrrev_i64 = _form1173
"""Shifts a signed 64-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A, LongDPP."""
v_ashrrev_i64_e64 = _form543
"""Shifts a signed 64-bit integer right, keeping its sign. The count is the first source, modulo the width. `v_ashrrev_i64` as VOP3A."""
v_ashrrev_i64_e64_dpp = _form1174
"""Shifts a signed 64-bit integer right, keeping its sign. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_ashrrev_i64` as LongDPP."""
v_ceil_f64 = _form1175
"""Rounds a double-precision float up to a whole number. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ceil_f64_dpp = _form1176
"""Rounds a double-precision float up to a whole number. Its first source comes from another lane (DPP). `v_ceil_f64` as ShortDPP."""
v_ceil_f64_e64_dpp = _form1177
"""Rounds a double-precision float up to a whole number. Its first source comes from another lane (DPP). `v_ceil_f64` as LongDPP."""
v_cvt_f32_f64 = _form1178
"""Converts a double-precision float to a single-precision float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_f64_dpp = _form1179
"""Converts a double-precision float to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_f64` as ShortDPP."""
v_cvt_f32_f64_e64_dpp = _form1180
"""Converts a double-precision float to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_f64` as LongDPP."""
v_cvt_f64_f32 = _form1181
"""Converts a single-precision float to a double-precision float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f64_f32_dpp = _form1182
"""Converts a single-precision float to a double-precision float. Its first source comes from another lane (DPP). `v_cvt_f64_f32` as ShortDPP."""
v_cvt_f64_f32_e64_dpp = _form1183
"""Converts a single-precision float to a double-precision float. Its first source comes from another lane (DPP). `v_cvt_f64_f32` as LongDPP."""
v_cvt_f64_i32 = _form1184
"""Converts a signed 32-bit integer to a double-precision float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f64_i32_dpp = _form1185
"""Converts a signed 32-bit integer to a double-precision float. Its first source comes from another lane (DPP). `v_cvt_f64_i32` as ShortDPP."""
v_cvt_f64_i32_e64_dpp = _form1186
"""Converts a signed 32-bit integer to a double-precision float. Its first source comes from another lane (DPP). `v_cvt_f64_i32` as LongDPP."""
v_cvt_f64_u32 = _form1184
"""Converts an unsigned 32-bit integer to a double-precision float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f64_u32_dpp = _form1185
"""Converts an unsigned 32-bit integer to a double-precision float. Its first source comes from another lane (DPP). `v_cvt_f64_u32` as ShortDPP."""
v_cvt_f64_u32_e64_dpp = _form1186
"""Converts an unsigned 32-bit integer to a double-precision float. Its first source comes from another lane (DPP). `v_cvt_f64_u32` as LongDPP."""
v_cvt_i32_f64 = _form1178
"""Converts a double-precision float to a signed 32-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i32_f64_dpp = _form1179
"""Converts a double-precision float to a signed 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_i32_f64` as ShortDPP."""
v_cvt_i32_f64_e64_dpp = _form1180
"""Converts a double-precision float to a signed 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_i32_f64` as LongDPP."""
v_cvt_u32_f64 = _form1178
"""Converts a double-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u32_f64_dpp = _form1179
"""Converts a double-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_u32_f64` as ShortDPP."""
v_cvt_u32_f64_e64_dpp = _form1180
"""Converts a double-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_u32_f64` as LongDPP."""
v_div_fixup_f64 = _form1187
"""Corrects a quotient of double-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A, LongDPP."""
v_div_fixup_f64_e64 = _form605
"""Corrects a quotient of double-precision floats where the divisor or the dividend is zero, infinite or NaN. `v_div_fixup_f64` as VOP3A."""
v_div_fixup_f64_e64_dpp = _form1188
"""Corrects a quotient of double-precision floats where the divisor or the dividend is zero, infinite or NaN. Its first source comes from another lane (DPP). `v_div_fixup_f64` as LongDPP."""
v_div_fmas_f64 = _form1187
"""Multiplies two double-precision floats and adds a third, rounding once, and undoes `v_div_scale` where vcc is set. It reads exec and vcc and mode. Format: VOP3A, LongDPP."""
v_div_fmas_f64_e64 = _form605
"""Multiplies two double-precision floats and adds a third, rounding once, and undoes `v_div_scale` where vcc is set. `v_div_fmas_f64` as VOP3A."""
v_div_fmas_f64_e64_dpp = _form1188
"""Multiplies two double-precision floats and adds a third, rounding once, and undoes `v_div_scale` where vcc is set. Its first source comes from another lane (DPP). `v_div_fmas_f64` as LongDPP."""
v_div_scale_f64 = _form1189
"""Scales a dividend or a divisor into the range in which double-precision floats can be divided, and says whether the quotient must be scaled back. It reads exec and mode. Format: VOP3B, LongDPP."""
v_div_scale_f64_e64 = _form607
"""Scales a dividend or a divisor into the range in which double-precision floats can be divided, and says whether the quotient must be scaled back. `v_div_scale_f64` as VOP3B."""
v_div_scale_f64_e64_dpp = _form1190
"""Scales a dividend or a divisor into the range in which double-precision floats can be divided, and says whether the quotient must be scaled back. Its first source comes from another lane (DPP). `v_div_scale_f64` as LongDPP."""
v_floor_f64 = _form1175
"""Rounds a double-precision float down to a whole number. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_floor_f64_dpp = _form1176
"""Rounds a double-precision float down to a whole number. Its first source comes from another lane (DPP). `v_floor_f64` as ShortDPP."""
v_floor_f64_e64_dpp = _form1177
"""Rounds a double-precision float down to a whole number. Its first source comes from another lane (DPP). `v_floor_f64` as LongDPP."""
v_fma_f64 = _form1187
"""Multiplies two double-precision floats and adds a third, rounding once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f64_e64 = _form605
"""Multiplies two double-precision floats and adds a third, rounding once. `v_fma_f64` as VOP3A."""
v_fma_f64_e64_dpp = _form1188
"""Multiplies two double-precision floats and adds a third, rounding once. Its first source comes from another lane (DPP). `v_fma_f64` as LongDPP."""
v_fmac_f64 = _form1167
"""Multiplies two double-precision floats and adds the result's old value, rounding once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f64_dpp = _form1168
"""Multiplies two double-precision floats and adds the result's old value, rounding once. Its first source comes from another lane (DPP). `v_fmac_f64` as ShortDPP."""
v_fmac_f64_e64_dpp = _form1169
"""Multiplies two double-precision floats and adds the result's old value, rounding once. Its first source comes from another lane (DPP). `v_fmac_f64` as LongDPP."""
v_fract_f64 = _form1175
"""Gives a double-precision float less its floor, which is from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_fract_f64_dpp = _form1176
"""Gives a double-precision float less its floor, which is from 0 to just below 1. Its first source comes from another lane (DPP). `v_fract_f64` as ShortDPP."""
v_fract_f64_e64_dpp = _form1177
"""Gives a double-precision float less its floor, which is from 0 to just below 1. Its first source comes from another lane (DPP). `v_fract_f64` as LongDPP."""
v_frexp_exp_i32_f64 = _form1178
"""Gives the exponent of a double-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_exp_i32_f64_dpp = _form1179
"""Gives the exponent of a double-precision float, which goes with its `frexp_mant`. Its first source comes from another lane (DPP). `v_frexp_exp_i32_f64` as ShortDPP."""
v_frexp_exp_i32_f64_e64_dpp = _form1180
"""Gives the exponent of a double-precision float, which goes with its `frexp_mant`. Its first source comes from another lane (DPP). `v_frexp_exp_i32_f64` as LongDPP."""
v_frexp_mant_f64 = _form1175
"""Gives the significand of a double-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_mant_f64_dpp = _form1176
"""Gives the significand of a double-precision float, from 0.5 to just below 1, with its sign. Its first source comes from another lane (DPP). `v_frexp_mant_f64` as ShortDPP."""
v_frexp_mant_f64_e64_dpp = _form1177
"""Gives the significand of a double-precision float, from 0.5 to just below 1, with its sign. Its first source comes from another lane (DPP). `v_frexp_mant_f64` as LongDPP."""
v_ldexp_f64 = _form1191
"""Multiplies a double-precision float by 2 to the power of an integer. `(fldexp f64:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_ldexp_f64_e64 = _form613
"""Multiplies a double-precision float by 2 to the power of an integer. `v_ldexp_f64` as VOP3A."""
v_ldexp_f64_e64_dpp = _form1192
"""Multiplies a double-precision float by 2 to the power of an integer. Its first source comes from another lane (DPP). `v_ldexp_f64` as LongDPP."""
v_lshl_add_u64 = _form1193
"""Shifts an unsigned 64-bit integer left by up to 4 bits, and adds the third source. It reads exec. Format: VOP3A, LongDPP."""
v_lshl_add_u64_e64 = _form1142
"""Shifts an unsigned 64-bit integer left by up to 4 bits, and adds the third source. `v_lshl_add_u64` as VOP3A."""
v_lshl_add_u64_e64_dpp = _form1194
"""Shifts an unsigned 64-bit integer left by up to 4 bits, and adds the third source. Its first source comes from another lane (DPP). `v_lshl_add_u64` as LongDPP."""
v_lshlrev_b64 = _form1173
"""Shifts a 64-bit value left. The count is the first source, modulo the width. `(shl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshlrev_b64_dpp = _form1195
"""Shifts a 64-bit value left. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshlrev_b64` as ShortDPP."""
v_lshlrev_b64_e64_dpp = _form1174
"""Shifts a 64-bit value left. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshlrev_b64` as LongDPP."""
v_lshrrev_b64 = _form1173
"""Shifts a 64-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshrrev_b64_e64 = _form543
"""Shifts a 64-bit value right, filling with zeros. The count is the first source, modulo the width. `v_lshrrev_b64` as VOP3A."""
v_lshrrev_b64_e64_dpp = _form1174
"""Shifts a 64-bit value right, filling with zeros. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshrrev_b64` as LongDPP."""
v_mad_co_i64_i32 = _form1196
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. It reads exec. Format: VOP3B, LongDPP."""
v_mad_co_i64_i32_e64 = _form615
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. `v_mad_co_i64_i32` as VOP3B."""
v_mad_co_i64_i32_e64_dpp = _form1197
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. Its first source comes from another lane (DPP). `v_mad_co_i64_i32` as LongDPP."""
v_mad_co_u64_u32 = _form1196
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. It reads exec. Format: VOP3B, LongDPP."""
v_mad_co_u64_u32_e64 = _form615
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. `v_mad_co_u64_u32` as VOP3B."""
v_mad_co_u64_u32_e64_dpp = _form1197
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. Its first source comes from another lane (DPP). `v_mad_co_u64_u32` as LongDPP."""
v_mad_i64_i32 = _form1196
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_co_i64_i32`."""
v_mad_i64_i32_e64 = _form615
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. `v_mad_co_i64_i32` as VOP3B."""
v_mad_i64_i32_e64_dpp = _form1197
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. Its first source comes from another lane (DPP). `v_mad_co_i64_i32` as LongDPP."""
v_mad_nc_i64_i32 = _form1198
"""Multiplies two signed 32-bit integers, and adds a signed 64-bit integer. `(add (mul (sext i32:$src0), (sext i32:$src1)), i64:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_nc_i64_i32_e64 = _form1143
"""Multiplies two signed 32-bit integers, and adds a signed 64-bit integer. `v_mad_nc_i64_i32` as VOP3A."""
v_mad_nc_i64_i32_e64_dpp = _form1199
"""Multiplies two signed 32-bit integers, and adds a signed 64-bit integer. Its first source comes from another lane (DPP). `v_mad_nc_i64_i32` as LongDPP."""
v_mad_nc_u64_u32 = _form1198
"""Multiplies two unsigned 32-bit integers, and adds an unsigned 64-bit integer. `(add (mul (zext i32:$src0), (zext i32:$src1)), i64:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_nc_u64_u32_e64 = _form1143
"""Multiplies two unsigned 32-bit integers, and adds an unsigned 64-bit integer. `v_mad_nc_u64_u32` as VOP3A."""
v_mad_nc_u64_u32_e64_dpp = _form1199
"""Multiplies two unsigned 32-bit integers, and adds an unsigned 64-bit integer. Its first source comes from another lane (DPP). `v_mad_nc_u64_u32` as LongDPP."""
v_mad_u32 = _form1200
"""Multiplies two unsigned 32-bit integers, and adds an unsigned 32-bit integer. `(add (mul<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_e64 = _form525
"""Multiplies two unsigned 32-bit integers, and adds an unsigned 32-bit integer. `v_mad_u32` as VOP3A."""
v_mad_u32_e64_dpp = _form1201
"""Multiplies two unsigned 32-bit integers, and adds an unsigned 32-bit integer. Its first source comes from another lane (DPP). `v_mad_u32` as LongDPP."""
v_mad_u64_u32 = _form1196
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_co_u64_u32`."""
v_mad_u64_u32_e64 = _form615
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. `v_mad_co_u64_u32` as VOP3B."""
v_mad_u64_u32_e64_dpp = _form1197
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. Its first source comes from another lane (DPP). `v_mad_co_u64_u32` as LongDPP."""
v_max_f64 = _form1167
"""Gives the greater of two double-precision floats. It passes over a NaN. Same as `v_max_num_f64`."""
v_max_f64_dpp = _form1168
"""Gives the greater of two double-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_num_f64` as ShortDPP."""
v_max_f64_e64_dpp = _form1169
"""Gives the greater of two double-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_num_f64` as LongDPP."""
v_max_i64 = _form1202
"""Gives the greater of two signed 64-bit integers. `(smax i64:$src0, i64:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_i64_e64 = _form1144
"""Gives the greater of two signed 64-bit integers. `v_max_i64` as VOP3A."""
v_max_i64_e64_dpp = _form1203
"""Gives the greater of two signed 64-bit integers. Its first source comes from another lane (DPP). `v_max_i64` as LongDPP."""
v_max_num_f64 = _form1167
"""Gives the greater of two double-precision floats. It passes over a NaN. `(fmaxnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_num_f64_dpp = _form1168
"""Gives the greater of two double-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_num_f64` as ShortDPP."""
v_max_num_f64_e64_dpp = _form1169
"""Gives the greater of two double-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_num_f64` as LongDPP."""
v_max_u64 = _form1202
"""Gives the greater of two unsigned 64-bit integers. `(umax i64:$src0, i64:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_u64_e64 = _form1144
"""Gives the greater of two unsigned 64-bit integers. `v_max_u64` as VOP3A."""
v_max_u64_e64_dpp = _form1203
"""Gives the greater of two unsigned 64-bit integers. Its first source comes from another lane (DPP). `v_max_u64` as LongDPP."""
v_maximum_f64 = _form1167
"""Gives the greater of two double-precision floats. Any NaN gives NaN. `(fmaximum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maximum_f64_e64 = _form535
"""Gives the greater of two double-precision floats. Any NaN gives NaN. `v_maximum_f64` as VOP3A."""
v_maximum_f64_e64_dpp = _form1169
"""Gives the greater of two double-precision floats. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_maximum_f64` as LongDPP."""
v_min_f64 = _form1167
"""Gives the lesser of two double-precision floats. It passes over a NaN. Same as `v_min_num_f64`."""
v_min_f64_dpp = _form1168
"""Gives the lesser of two double-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_num_f64` as ShortDPP."""
v_min_f64_e64_dpp = _form1169
"""Gives the lesser of two double-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_num_f64` as LongDPP."""
v_min_i64 = _form1202
"""Gives the lesser of two signed 64-bit integers. `(smin i64:$src0, i64:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_i64_e64 = _form1144
"""Gives the lesser of two signed 64-bit integers. `v_min_i64` as VOP3A."""
v_min_i64_e64_dpp = _form1203
"""Gives the lesser of two signed 64-bit integers. Its first source comes from another lane (DPP). `v_min_i64` as LongDPP."""
v_min_num_f64 = _form1167
"""Gives the lesser of two double-precision floats. It passes over a NaN. `(fminnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_num_f64_dpp = _form1168
"""Gives the lesser of two double-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_num_f64` as ShortDPP."""
v_min_num_f64_e64_dpp = _form1169
"""Gives the lesser of two double-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_num_f64` as LongDPP."""
v_min_u64 = _form1202
"""Gives the lesser of two unsigned 64-bit integers. `(umin i64:$src0, i64:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_u64_e64 = _form1144
"""Gives the lesser of two unsigned 64-bit integers. `v_min_u64` as VOP3A."""
v_min_u64_e64_dpp = _form1203
"""Gives the lesser of two unsigned 64-bit integers. Its first source comes from another lane (DPP). `v_min_u64` as LongDPP."""
v_minimum_f64 = _form1167
"""Gives the lesser of two double-precision floats. Any NaN gives NaN. `(fminimum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minimum_f64_e64 = _form535
"""Gives the lesser of two double-precision floats. Any NaN gives NaN. `v_minimum_f64` as VOP3A."""
v_minimum_f64_e64_dpp = _form1169
"""Gives the lesser of two double-precision floats. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_minimum_f64` as LongDPP."""
v_mov_b64 = _form1204
"""Copies a 64-bit value. `i64:$src0` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_mov_b64_dpp = _form1205
"""Copies a 64-bit value. Its first source comes from another lane (DPP). `v_mov_b64` as ShortDPP."""
v_mov_b64_e64_dpp = _form1205
"""Copies a 64-bit value. Its first source comes from another lane (DPP). `v_mov_b64` as LongDPP."""
v_mqsad_pk_u16_u8 = _form1206
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. It reads exec. Format: VOP3A, LongDPP."""
v_mqsad_pk_u16_u8_e64 = _form617
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. `v_mqsad_pk_u16_u8` as VOP3A."""
v_mqsad_pk_u16_u8_e64_dpp = _form1207
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_mqsad_pk_u16_u8` as LongDPP."""
v_mqsad_u32_u8 = _form1208
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 32-bit integers. It reads exec. Format: VOP3A, LongDPP."""
v_mqsad_u32_u8_e64 = _form618
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 32-bit integers. `v_mqsad_u32_u8` as VOP3A."""
v_mqsad_u32_u8_e64_dpp = _form1209
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_mqsad_u32_u8` as LongDPP."""
v_mul_f64 = _form1167
"""Multiplies two double-precision floats. `(fmul f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f64_dpp = _form1168
"""Multiplies two double-precision floats. Its first source comes from another lane (DPP). `v_mul_f64` as ShortDPP."""
v_mul_f64_e64_dpp = _form1169
"""Multiplies two double-precision floats. Its first source comes from another lane (DPP). `v_mul_f64` as LongDPP."""
v_mul_hi_i32 = _form1210
"""Multiplies two signed 32-bit integers, and keeps the bits of the product from 32 up. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_mul_hi_i32_e64 = _form542
"""Multiplies two signed 32-bit integers, and keeps the bits of the product from 32 up. `v_mul_hi_i32` as VOP3A."""
v_mul_hi_i32_e64_dpp = _form1211
"""Multiplies two signed 32-bit integers, and keeps the bits of the product from 32 up. Its first source comes from another lane (DPP). `v_mul_hi_i32` as LongDPP."""
v_mul_hi_u32 = _form1210
"""Multiplies two unsigned 32-bit integers, and keeps the bits of the product from 32 up. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_mul_hi_u32_e64 = _form542
"""Multiplies two unsigned 32-bit integers, and keeps the bits of the product from 32 up. `v_mul_hi_u32` as VOP3A."""
v_mul_hi_u32_e64_dpp = _form1211
"""Multiplies two unsigned 32-bit integers, and keeps the bits of the product from 32 up. Its first source comes from another lane (DPP). `v_mul_hi_u32` as LongDPP."""
v_mul_lo_u32 = _form1210
"""Multiplies two unsigned 32-bit integers, and keeps the low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_mul_lo_u32_e64 = _form542
"""Multiplies two unsigned 32-bit integers, and keeps the low half of the product. `v_mul_lo_u32` as VOP3A."""
v_mul_lo_u32_e64_dpp = _form1211
"""Multiplies two unsigned 32-bit integers, and keeps the low half of the product. Its first source comes from another lane (DPP). `v_mul_lo_u32` as LongDPP."""
v_qsad_pk_u16_u8 = _form1206
"""Does `v_sad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. It reads exec. Format: VOP3A, LongDPP."""
v_qsad_pk_u16_u8_e64 = _form617
"""Does `v_sad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. `v_qsad_pk_u16_u8` as VOP3A."""
v_qsad_pk_u16_u8_e64_dpp = _form1207
"""Does `v_sad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_qsad_pk_u16_u8` as LongDPP."""
v_rcp_f64 = _form1175
"""Approximates the reciprocal of a double-precision float. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_f64_dpp = _form1176
"""Approximates the reciprocal of a double-precision float. Its first source comes from another lane (DPP). `v_rcp_f64` as ShortDPP."""
v_rcp_f64_e64_dpp = _form1177
"""Approximates the reciprocal of a double-precision float. Its first source comes from another lane (DPP). `v_rcp_f64` as LongDPP."""
v_rndne_f64 = _form1175
"""Rounds a double-precision float to the nearest whole number, with ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rndne_f64_dpp = _form1176
"""Rounds a double-precision float to the nearest whole number, with ties to even. Its first source comes from another lane (DPP). `v_rndne_f64` as ShortDPP."""
v_rndne_f64_e64_dpp = _form1177
"""Rounds a double-precision float to the nearest whole number, with ties to even. Its first source comes from another lane (DPP). `v_rndne_f64` as LongDPP."""
v_rsq_f64 = _form1175
"""Approximates the reciprocal of the square root of a double-precision float. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rsq_f64_dpp = _form1176
"""Approximates the reciprocal of the square root of a double-precision float. Its first source comes from another lane (DPP). `v_rsq_f64` as ShortDPP."""
v_rsq_f64_e64_dpp = _form1177
"""Approximates the reciprocal of the square root of a double-precision float. Its first source comes from another lane (DPP). `v_rsq_f64` as LongDPP."""
v_sqrt_f64 = _form1175
"""Approximates the square root of a double-precision float. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sqrt_f64_dpp = _form1176
"""Approximates the square root of a double-precision float. Its first source comes from another lane (DPP). `v_sqrt_f64` as ShortDPP."""
v_sqrt_f64_e64_dpp = _form1177
"""Approximates the square root of a double-precision float. Its first source comes from another lane (DPP). `v_sqrt_f64` as LongDPP."""
v_sub_nc_u64 = _form1170
"""Subtracts the second of two unsigned 64-bit integers from the first. `(sub i64:$src0, i64:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_nc_u64_dpp = _form1171
"""Subtracts the second of two unsigned 64-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_u64` as ShortDPP."""
v_sub_nc_u64_e64_dpp = _form1172
"""Subtracts the second of two unsigned 64-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_u64` as LongDPP."""
v_trig_preop_f64 = _form1191
"""Gives a 53-bit part of 2/pi, with which a large angle is brought into range. It reads exec and mode. Format: VOP3A, LongDPP."""
v_trig_preop_f64_e64 = _form613
"""Gives a 53-bit part of 2/pi, with which a large angle is brought into range. `v_trig_preop_f64` as VOP3A."""
v_trig_preop_f64_e64_dpp = _form1192
"""Gives a 53-bit part of 2/pi, with which a large angle is brought into range. Its first source comes from another lane (DPP). `v_trig_preop_f64` as LongDPP."""
v_trunc_f64 = _form1175
"""Rounds a double-precision float toward zero, to a whole number. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_trunc_f64_dpp = _form1176
"""Rounds a double-precision float toward zero, to a whole number. Its first source comes from another lane (DPP). `v_trunc_f64` as ShortDPP."""
v_trunc_f64_e64_dpp = _form1177
"""Rounds a double-precision float toward zero, to a whole number. Its first source comes from another lane (DPP). `v_trunc_f64` as LongDPP."""
