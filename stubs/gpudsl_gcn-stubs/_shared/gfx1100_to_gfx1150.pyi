"""What gfx1100, gfx1150 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, Reg
from .gfx600_to_gfx9_4_generic import _SReg_128, _SReg_32, _SReg_32_XM0_XEXEC, _SReg_64, _SReg_64_XEXEC, _SReg_OR_NULL_128, _SS_32, _VGPR_32, _VReg_64, _VS_32_imm, _VS_32_imm_2, _VS_32_imm_3, _form4, _form48, _form68, _form78
from .gfx1010_to_gfx1251 import _VCC_LO, _form533, _form534, _form551, _form558, _form560, _form561, _form562, _form571, _form577, _form579, _form580, _form592
from .gfx1100_to_gfx1251 import _VGPR_32_, _VGPR_32_neg_, _VSHalf_imm, _VSHalf_imm_, _VS_32_imm_5, _VS_32_imm_6, _VS_32_imm_7, _form689, _form699, _form707, _form711, _form721, _form729, _opY_, _opY_2, _operand_
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx90a_to_gfx9_4_generic import _VISrc_128
from .gfx600_to_gfx9_generic_3 import _VReg_ANY
from .gfx600_to_gfx1251 import _VS_32_imm_abs_neg_
from .gfx600_to_gfx9_generic import _form10, _form11, _form12, _form13, _form14, _form18, _form19, _form20, _form22, _form23, _form24, _form25, _form5, _form6, _form8, _form9
from .gfx900_to_gfx9_generic import _form248
from .gfx900_to_gfx9_4_generic_5 import _form261
from .gfx900_to_gfx9_4_generic_2 import _form262
from .gfx1010_to_gfx1150 import _form475, _form476, _form477, _form478, _form480, _form481, _form482, _form483, _form484, _form485, _form486, _form487, _form488, _form489, _form491, _form492, _form493, _form494, _form495, _form496, _form497, _form498, _form499, _form504, _form505, _form506, _form623
from .gfx1030_to_gfx1150 import _form627, _form628
from .gfx1100_to_gfx1200 import _form636, _format_3
from .gfx900_to_gfx9_4_generic import _sendmsg_5
def _form635(vdst: _VReg_64, data0: _VGPR_32, /, *, offset: int = ..., gds: bool) -> Inst: ...
@overload
def _form638(vdata: _VReg_64, node: _VReg_64 | Sequence[_VReg_ANY], srsrc: _SReg_128, /) -> Inst: ...
@overload
def _form638(vdata: _VReg_64, node: _VReg_64 | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, a16: bool) -> Inst: ...
def _form639(vdst: _VGPR_32, /, *, wait_vdst: int = ...) -> Inst: ...
def _form640(vdst: _VGPR_32, attr: str, /, *, wait_vdst: int = ...) -> Inst: ...
@overload
def _form642(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form642(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form642(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form643(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form643(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form643(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form644(sdst: _SReg_64_XEXEC, sbase: _SReg_64, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form644(sdst: _SReg_64_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form644(sdst: _SReg_64_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
_NULL_CLASS: TypeAlias = Reg[Literal["null"]]
def _form647(sdst: _NULL_CLASS, simm16: int, /) -> Inst: ...
def _form648(vdst: _VReg_64, vaddr: _VGPR_32 | Literal["off"], operand: _operand_, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form649(vdst: _VGPR_32, vaddr: _VGPR_32 | Literal["off"], operand: _operand_, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form650(vaddr: _VGPR_32 | Literal["off"], vdata: _VReg_64, operand: _operand_, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form651(vaddr: _VGPR_32 | Literal["off"], vdata: _VGPR_32, operand: _operand_, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form652(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_3] = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form652(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_3] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form652(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_3] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form652(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_3] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form653(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_3] = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form653(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_3] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form653(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_3] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form653(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_3] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
_VS_32_: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "null", "s", "src_execz", "src_flat_scratch_base_hi", "src_flat_scratch_base_lo", "src_lds_direct", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "v", "v.h", "v.l", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_VS_32_imm_4: TypeAlias = _VS_32_ | float | Applied[Literal["lit"], float]
_VS_32_imm_abs_2: TypeAlias = _VS_32_ | float | Applied[Literal["abs"], _VS_32_imm_4] | Applied[Literal["lit"], float]
_VS_32_imm_abs_neg_2: TypeAlias = _VS_32_ | float | Applied[Literal["abs"], _VS_32_imm_4] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_abs_2]
_VGPR_32_abs_: TypeAlias = _VGPR_32_ | Applied[Literal["abs"], _VGPR_32_]
_VGPR_32_abs_neg_: TypeAlias = _VGPR_32_ | Applied[Literal["abs"], _VGPR_32_] | Applied[Literal["neg"], _VGPR_32_abs_]
@overload
def _form661(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form661(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form662(vdst: _VGPR_32_, src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
def _form663(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form668(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form673(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form676(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form680(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form680(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form680(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form681(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form681(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form682(vdst: _VGPR_32_, src0: _VSHalf_imm, /) -> Inst: ...
def _form683(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form684(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form684(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form688(vdst: _VCC_LO, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form688(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form688(vdst: _VCC_LO, src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form688(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form690(vdst: _SS_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form696(vdst: _SS_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form702(vdst: _VCC_LO, src0: _VGPR_32_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form702(src0: _VGPR_32_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form702(vdst: _VCC_LO, src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form702(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form704(vdst: _SS_32, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form710(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form710(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form712(src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form718(src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form724(src0: _VGPR_32_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form724(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form726(src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form731(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, src2: _SS_32, /) -> Inst: ...
@overload
def _form737(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form737(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form737(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form738(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form738(vdst: _VGPR_32_, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form739(vdst: _VGPR_32_, src0: _VS_32_imm_2, /) -> Inst: ...
def _form740(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form741(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form741(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form742(vdst: _VGPR_32_, src0: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form742(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form742(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form743(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form743(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form744(vdst: _VGPR_32_, src0: _VSHalf_imm_, /) -> Inst: ...
def _form745(vdst: _VGPR_32_, src0: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form746(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form746(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form747(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form747(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form747(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form748(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form748(vdst: _VGPR_32, src0: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form749(vdst: _VGPR_32, src0: _VSHalf_imm, /) -> Inst: ...
def _form750(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form751(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form751(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form756(vdst: _VGPR_32, src0: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form756(vdst: _VGPR_32, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form756(vdst: _VGPR_32, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form757(vdst: _VGPR_32, src0: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form757(vdst: _VGPR_32, src0: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form758(vdst: _VGPR_32, src0: _VSHalf_imm_, /) -> Inst: ...
def _form759(vdst: _VGPR_32, src0: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form760(vdst: _VGPR_32, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form760(vdst: _VGPR_32, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form764(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
_VS_32_imm_abs_3: TypeAlias = _VS_32_ | float | Applied[Literal["abs"], _VS_32_ | float]
_VS_32_imm_abs_neg_3: TypeAlias = _VS_32_ | float | Applied[Literal["abs"], _VS_32_ | float] | Applied[Literal["neg"], _VS_32_imm_abs_3]
def _form769(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form772(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
_opY: TypeAlias = Literal["v_dual_add_f32", "v_dual_add_nc_u32", "v_dual_and_b32", "v_dual_cndmask_b32", "v_dual_fmac_f32", "v_dual_lshlrev_b32", "v_dual_max_f32", "v_dual_min_f32", "v_dual_mul_dx9_zero_f32", "v_dual_mul_f32", "v_dual_sub_f32", "v_dual_subrev_f32"]
@overload
def _form776(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form776(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm: _VS_32_imm, /) -> Inst: ...
@overload
def _form776(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form776(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form776(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form776(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form777(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: _opY, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form777(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm_: _VS_32_imm, /) -> Inst: ...
@overload
def _form777(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm_: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form777(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form777(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form777(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form778(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: _opY, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form778(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm_: _VS_32_imm, /) -> Inst: ...
@overload
def _form778(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm_: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form778(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form778(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form778(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form779(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: _opY, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form779(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm: _VS_32_imm, /) -> Inst: ...
@overload
def _form779(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form779(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form779(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form779(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
def _form782(vdst: _VGPR_32_, src0: _VSHalf_imm_, src1: _VGPR_32_, imm: _VS_32_imm, /) -> Inst: ...
def _form783(vdst: _VGPR_32_, src0: _VSHalf_imm_, imm: _VS_32_imm, src1: _VGPR_32_, /) -> Inst: ...
_VGPR_32_neg: TypeAlias = _VGPR_32_ | Applied[Literal["neg"], _VGPR_32_]
def _form784(vdst: _VGPR_32, src0: _VGPR_32_neg, src1: _VGPR_32_neg_, src2: _VGPR_32_neg, /, *, clamp: bool = ..., op_sel: Sequence[int] = ..., wait_exp: int = ...) -> Inst: ...
def _form786(vdst: _VGPR_32_, src0: _VGPR_32_neg, src1: _VGPR_32_neg_, src2: _VGPR_32_neg_, /, *, clamp: bool = ..., op_sel: Sequence[int] = ..., wait_exp: int = ...) -> Inst: ...
@overload
def _form788(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form788(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form789(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form794(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, src2: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form797(vdst: _VGPR_32, src0: _VS_32_imm_4, src1: _VS_32_imm_4, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form801(vdst: _VGPR_32_, src0: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form801(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form801(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form802(vdst: _VGPR_32_, src0: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form803(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form803(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form804(vdst: _VGPR_32_, src0: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form804(vdst: _VGPR_32_, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form804(vdst: _VGPR_32_, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form805(vdst: _VGPR_32_, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form805(vdst: _VGPR_32_, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form806(vdst: _VGPR_32_, src0: _VS_32_imm_3, /) -> Inst: ...
def _form807(vdst: _VGPR_32_, src0: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form808(vdst: _VGPR_32_, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form808(vdst: _VGPR_32_, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_VGPR_16_Lo128: TypeAlias = Reg[Literal["v.h", "v.l"]]
def _form809(vdst: _VGPR_16_Lo128, vdst1: _VGPR_16_Lo128, /) -> Inst: ...
def _form810(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ...) -> Inst: ...
def _form812(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, /, *, neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
_sendmsg_7: TypeAlias = int | Literal["MSG_DEALLOC_VGPRS", "MSG_GS_ALLOC_REQ", "MSG_HALT_WAVES", "MSG_HS_TESSFACTOR", "MSG_INTERRUPT", "MSG_RTN_GET_DDID", "MSG_RTN_GET_DOORBELL", "MSG_RTN_GET_REALTIME", "MSG_RTN_GET_TBA", "MSG_RTN_GET_TBA_TO_PC", "MSG_RTN_GET_TMA", "MSG_RTN_SAVE_WAVE", "MSG_STALL_WAVE_GEN"]
_hwreg_5: TypeAlias = int | Literal["HW_REG_FLAT_SCR_HI", "HW_REG_FLAT_SCR_LO", "HW_REG_GPR_ALLOC", "HW_REG_HW_ID1", "HW_REG_HW_ID2", "HW_REG_IB_STS", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_PERF_SNAPSHOT_DATA", "HW_REG_PERF_SNAPSHOT_PC_HI", "HW_REG_PERF_SNAPSHOT_PC_LO", "HW_REG_SHADER_CYCLES", "HW_REG_SH_MEM_BASES", "HW_REG_STATUS", "HW_REG_TRAPSTS"]
@overload
def sendmsg(x0: _sendmsg_7, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: int | Literal["MSG_SYSMSG"], x1: _sendmsg_5, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: int, x1: _sendmsg_5, x2: int, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def hwreg(x0: _hwreg_5, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def hwreg(x0: _hwreg_5, x1: int, x2: int, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
buffer_atomic_add = _form477
"""Adds to a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_add_f32 = _form477
"""Adds to an f32 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_add_u32 = _form477
"""Adds to a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_add`."""
buffer_atomic_add_u64 = _form478
"""Adds to a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_add_x2 = _form478
"""Adds to a 64-bit integer in a buffer, atomically. Same as `buffer_atomic_add_u64`."""
buffer_atomic_and = _form477
"""ANDs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_and_b32 = _form477
"""ANDs the data into 32 bits in a buffer, atomically. Same as `buffer_atomic_and`."""
buffer_atomic_and_b64 = _form478
"""ANDs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_and_x2 = _form478
"""ANDs the data into 64 bits in a buffer, atomically. Same as `buffer_atomic_and_b64`."""
buffer_atomic_cmpswap = _form478
"""Replaces, if it is as expected, a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_cmpswap_b32 = _form478
"""Replaces, if it is as expected, a 32-bit value in a buffer, atomically. Same as `buffer_atomic_cmpswap`."""
buffer_atomic_cmpswap_b64 = _form478
"""Replaces, if it is as expected, a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_cmpswap_f32 = _form478
"""Replaces, if it is as expected, an f32 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_cmpswap_x2 = _form478
"""Replaces, if it is as expected, a 64-bit value in a buffer, atomically. Same as `buffer_atomic_cmpswap_b64`."""
buffer_atomic_csub = _form477
"""Subtracts, stopping at 0, from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_csub_u32 = _form477
"""Subtracts, stopping at 0, from a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_csub`."""
buffer_atomic_dec = _form477
"""Counts down, wrapping to the data after 0, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_dec_u32 = _form477
"""Counts down, wrapping to the data after 0, a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_dec`."""
buffer_atomic_dec_u64 = _form478
"""Counts down, wrapping to the data after 0, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_dec_x2 = _form478
"""Counts down, wrapping to the data after 0, a 64-bit integer in a buffer, atomically. Same as `buffer_atomic_dec_u64`."""
buffer_atomic_fcmpswap = _form478
"""Replaces, if it is as expected, an f32 in a buffer, atomically. Same as `buffer_atomic_cmpswap_f32`."""
buffer_atomic_fmax = _form477
"""Keeps the greater of the data and an f32 in a buffer, atomically. Same as `buffer_atomic_max_f32`."""
buffer_atomic_fmin = _form477
"""Keeps the lesser of the data and an f32 in a buffer, atomically. Same as `buffer_atomic_min_f32`."""
buffer_atomic_inc = _form477
"""Counts up, wrapping to 0 after the data, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_inc_u32 = _form477
"""Counts up, wrapping to 0 after the data, a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_inc`."""
buffer_atomic_inc_u64 = _form478
"""Counts up, wrapping to 0 after the data, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_inc_x2 = _form478
"""Counts up, wrapping to 0 after the data, a 64-bit integer in a buffer, atomically. Same as `buffer_atomic_inc_u64`."""
buffer_atomic_max_f32 = _form477
"""Keeps the greater of the data and an f32 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_max_i32 = _form477
"""Keeps the greater of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_max_i64 = _form478
"""Keeps the greater of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_max_u32 = _form477
"""Keeps the greater of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_max_u64 = _form478
"""Keeps the greater of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_f32 = _form477
"""Keeps the lesser of the data and an f32 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_i32 = _form477
"""Keeps the lesser of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_i64 = _form478
"""Keeps the lesser of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_u32 = _form477
"""Keeps the lesser of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_u64 = _form478
"""Keeps the lesser of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_or = _form477
"""ORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_or_b32 = _form477
"""ORs the data into 32 bits in a buffer, atomically. Same as `buffer_atomic_or`."""
buffer_atomic_or_b64 = _form478
"""ORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_or_x2 = _form478
"""ORs the data into 64 bits in a buffer, atomically. Same as `buffer_atomic_or_b64`."""
buffer_atomic_smax = _form477
"""Keeps the greater of the data and a signed 32-bit integer in a buffer, atomically. Same as `buffer_atomic_max_i32`."""
buffer_atomic_smax_x2 = _form478
"""Keeps the greater of the data and a signed 64-bit integer in a buffer, atomically. Same as `buffer_atomic_max_i64`."""
buffer_atomic_smin = _form477
"""Keeps the lesser of the data and a signed 32-bit integer in a buffer, atomically. Same as `buffer_atomic_min_i32`."""
buffer_atomic_smin_x2 = _form478
"""Keeps the lesser of the data and a signed 64-bit integer in a buffer, atomically. Same as `buffer_atomic_min_i64`."""
buffer_atomic_sub = _form477
"""Subtracts from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_sub_u32 = _form477
"""Subtracts from a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_sub`."""
buffer_atomic_sub_u64 = _form478
"""Subtracts from a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_sub_x2 = _form478
"""Subtracts from a 64-bit integer in a buffer, atomically. Same as `buffer_atomic_sub_u64`."""
buffer_atomic_swap = _form477
"""Replaces a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_swap_b32 = _form477
"""Replaces a 32-bit value in a buffer, atomically. Same as `buffer_atomic_swap`."""
buffer_atomic_swap_b64 = _form478
"""Replaces a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_swap_x2 = _form478
"""Replaces a 64-bit value in a buffer, atomically. Same as `buffer_atomic_swap_b64`."""
buffer_atomic_umax = _form477
"""Keeps the greater of the data and an unsigned 32-bit integer in a buffer, atomically. Same as `buffer_atomic_max_u32`."""
buffer_atomic_umax_x2 = _form478
"""Keeps the greater of the data and an unsigned 64-bit integer in a buffer, atomically. Same as `buffer_atomic_max_u64`."""
buffer_atomic_umin = _form477
"""Keeps the lesser of the data and an unsigned 32-bit integer in a buffer, atomically. Same as `buffer_atomic_min_u32`."""
buffer_atomic_umin_x2 = _form478
"""Keeps the lesser of the data and an unsigned 64-bit integer in a buffer, atomically. Same as `buffer_atomic_min_u64`."""
buffer_atomic_xor = _form477
"""XORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_xor_b32 = _form477
"""XORs the data into 32 bits in a buffer, atomically. Same as `buffer_atomic_xor`."""
buffer_atomic_xor_b64 = _form478
"""XORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_xor_x2 = _form478
"""XORs the data into 64 bits in a buffer, atomically. Same as `buffer_atomic_xor_b64`."""
buffer_gl0_inv = _form4
"""Invalidates the graphics L0 cache. It reads exec. Format: MUBUF11."""
buffer_gl1_inv = _form4
"""Invalidates the graphics L1 cache. It reads exec. Format: MUBUF11."""
buffer_load_b128 = _form475
"""Loads four words from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_b32 = _form476
"""Loads a word from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_b64 = _form475
"""Loads two words from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_b96 = _form475
"""Loads three words from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_b16 = _form476
"""Loads the low half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_format_x = _form476
"""Loads one converted 16-bit component from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_format_xy = _form476
"""Loads two converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_format_xyz = _form475
"""Loads three converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_format_xyzw = _form475
"""Loads four converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_hi_b16 = _form476
"""Loads the high half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_hi_format_x = _form476
"""Loads one converted 16-bit component, in the high half of a register, from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_hi_i8 = _form476
"""Loads a byte, sign-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_hi_u8 = _form476
"""Loads a byte, zero-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_i8 = _form476
"""Loads a byte, sign-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_u8 = _form476
"""Loads a byte, zero-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_dword = _form476
"""Loads a word from a buffer. Same as `buffer_load_b32`."""
buffer_load_dwordx2 = _form475
"""Loads two words from a buffer. Same as `buffer_load_b64`."""
buffer_load_dwordx3 = _form475
"""Loads three words from a buffer. Same as `buffer_load_b96`."""
buffer_load_dwordx4 = _form475
"""Loads four words from a buffer. Same as `buffer_load_b128`."""
buffer_load_format_d16_hi_x = _form476
"""Loads one converted 16-bit component, in the high half of a register, from a buffer. Same as `buffer_load_d16_hi_format_x`."""
buffer_load_format_d16_x = _form476
"""Loads one converted 16-bit component from a buffer. Same as `buffer_load_d16_format_x`."""
buffer_load_format_d16_xy = _form476
"""Loads two converted 16-bit components from a buffer. Same as `buffer_load_d16_format_xy`."""
buffer_load_format_d16_xyz = _form475
"""Loads three converted 16-bit components from a buffer. Same as `buffer_load_d16_format_xyz`."""
buffer_load_format_d16_xyzw = _form475
"""Loads four converted 16-bit components from a buffer. Same as `buffer_load_d16_format_xyzw`."""
buffer_load_format_x = _form476
"""Loads one converted component from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_format_xy = _form475
"""Loads two converted components from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_format_xyz = _form475
"""Loads three converted components from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_format_xyzw = _form475
"""Loads four converted components from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_i16 = _form476
"""Loads 16 bits, sign-extended, from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_i8 = _form476
"""Loads a byte, sign-extended, from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_sbyte = _form476
"""Loads a byte, sign-extended, from a buffer. Same as `buffer_load_i8`."""
buffer_load_sbyte_d16 = _form476
"""Loads a byte, sign-extended in the low half of a register, from a buffer, and keeps the other half. Same as `buffer_load_d16_i8`."""
buffer_load_sbyte_d16_hi = _form476
"""Loads a byte, sign-extended in the high half of a register, from a buffer, and keeps the other half. Same as `buffer_load_d16_hi_i8`."""
buffer_load_short_d16 = _form476
"""Loads the low half of a register from a buffer, and keeps the other half. Same as `buffer_load_d16_b16`."""
buffer_load_short_d16_hi = _form476
"""Loads the high half of a register from a buffer, and keeps the other half. Same as `buffer_load_d16_hi_b16`."""
buffer_load_sshort = _form476
"""Loads 16 bits, sign-extended, from a buffer. Same as `buffer_load_i16`."""
buffer_load_u16 = _form476
"""Loads 16 bits, zero-extended, from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_u8 = _form476
"""Loads a byte, zero-extended, from a buffer. It loads; reads exec. Format: MUBUF11."""
buffer_load_ubyte = _form476
"""Loads a byte, zero-extended, from a buffer. Same as `buffer_load_u8`."""
buffer_load_ubyte_d16 = _form476
"""Loads a byte, zero-extended in the low half of a register, from a buffer, and keeps the other half. Same as `buffer_load_d16_u8`."""
buffer_load_ubyte_d16_hi = _form476
"""Loads a byte, zero-extended in the high half of a register, from a buffer, and keeps the other half. Same as `buffer_load_d16_hi_u8`."""
buffer_load_ushort = _form476
"""Loads 16 bits, zero-extended, from a buffer. Same as `buffer_load_u16`."""
buffer_store_b128 = _form478
"""Stores four words to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_b16 = _form477
"""Stores 16 bits to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_b32 = _form477
"""Stores a word to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_b64 = _form478
"""Stores two words to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_b8 = _form477
"""Stores a byte to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_b96 = _form478
"""Stores three words to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_byte = _form477
"""Stores a byte to a buffer. Same as `buffer_store_b8`."""
buffer_store_byte_d16_hi = _form477
"""Stores the third byte of a register to a buffer. Same as `buffer_store_d16_hi_b8`."""
buffer_store_d16_format_x = _form477
"""Stores one converted 16-bit component to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_format_xy = _form477
"""Stores two converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_format_xyz = _form478
"""Stores three converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_format_xyzw = _form478
"""Stores four converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_hi_b16 = _form477
"""Stores the high half of a register to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_hi_b8 = _form477
"""Stores the third byte of a register to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_hi_format_x = _form477
"""Stores one converted 16-bit component, in the high half of a register, to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_dword = _form477
"""Stores a word to a buffer. Same as `buffer_store_b32`."""
buffer_store_dwordx2 = _form478
"""Stores two words to a buffer. Same as `buffer_store_b64`."""
buffer_store_dwordx3 = _form478
"""Stores three words to a buffer. Same as `buffer_store_b96`."""
buffer_store_dwordx4 = _form478
"""Stores four words to a buffer. Same as `buffer_store_b128`."""
buffer_store_format_d16_hi_x = _form477
"""Stores one converted 16-bit component, in the high half of a register, to a buffer. Same as `buffer_store_d16_hi_format_x`."""
buffer_store_format_d16_x = _form477
"""Stores one converted 16-bit component to a buffer. Same as `buffer_store_d16_format_x`."""
buffer_store_format_d16_xy = _form477
"""Stores two converted 16-bit components to a buffer. Same as `buffer_store_d16_format_xy`."""
buffer_store_format_d16_xyz = _form478
"""Stores three converted 16-bit components to a buffer. Same as `buffer_store_d16_format_xyz`."""
buffer_store_format_d16_xyzw = _form478
"""Stores four converted 16-bit components to a buffer. Same as `buffer_store_d16_format_xyzw`."""
buffer_store_format_x = _form477
"""Stores one converted component to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_format_xy = _form478
"""Stores two converted components to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_format_xyz = _form478
"""Stores three converted components to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_format_xyzw = _form478
"""Stores four converted components to a buffer. It stores; reads exec. Format: MUBUF11."""
buffer_store_short = _form477
"""Stores 16 bits to a buffer. Same as `buffer_store_b16`."""
buffer_store_short_d16_hi = _form477
"""Stores the high half of a register to a buffer. Same as `buffer_store_d16_hi_b16`."""
ds_add_gs_reg_rtn = _form635
"""Updates a stream-out counter, and yields what it was. It loads; stores; reads exec and m0. Format: DS6."""
ds_bvh_stack_rtn_b32 = _form636
"""Pushes nodes of a ray's traversal, pops the next, and moves the stack's address. It loads; stores; reads exec. Format: DS6."""
ds_cmpstore_b32 = _form11
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_b64 = _form12
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_f32 = _form11
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_f64 = _form12
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_rtn_b32 = _form13
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_rtn_b64 = _form14
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_rtn_f32 = _form13
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_rtn_f64 = _form14
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_load_2addr_b32 = _form18
"""Loads 32 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_2addr_b64 = _form18
"""Loads 64 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_2addr_stride64_b32 = _form18
"""Loads 32 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_2addr_stride64_b64 = _form18
"""Loads 64 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_addtid_b32 = _form10
"""Loads a word at m0 + 4 times the lane's number. It loads; reads exec and m0. Format: DS6."""
ds_load_b128 = _form20
"""Loads four words from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_b32 = _form19
"""Loads a word from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_b64 = _form20
"""Loads two words from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_b96 = _form20
"""Loads three words from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_i16 = _form19
"""Loads 16 bits, sign-extended, from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_i8 = _form19
"""Loads a byte, sign-extended, from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_i8_d16 = _form19
"""Loads a byte, sign-extended in the low half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_load_i8_d16_hi = _form19
"""Loads a byte, sign-extended in the high half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_load_u16 = _form19
"""Loads 16 bits, zero-extended, from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_u16_d16 = _form19
"""Loads the low half of a register from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_load_u16_d16_hi = _form19
"""Loads the high half of a register from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_load_u8 = _form19
"""Loads a byte, zero-extended, from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_u8_d16 = _form19
"""Loads a byte, zero-extended in the low half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_load_u8_d16_hi = _form19
"""Loads a byte, zero-extended in the high half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_read2_b32 = _form18
"""Loads 32 bits from each of two places in the data share. Same as `ds_load_2addr_b32`."""
ds_read2_b64 = _form18
"""Loads 64 bits from each of two places in the data share. Same as `ds_load_2addr_b64`."""
ds_read2st64_b32 = _form18
"""Loads 32 bits from each of two places in the data share. Same as `ds_load_2addr_stride64_b32`."""
ds_read2st64_b64 = _form18
"""Loads 64 bits from each of two places in the data share. Same as `ds_load_2addr_stride64_b64`."""
ds_read_addtid_b32 = _form10
"""Loads a word at m0 + 4 times the lane's number. Same as `ds_load_addtid_b32`."""
ds_read_b128 = _form20
"""Loads four words from the data share. Same as `ds_load_b128`."""
ds_read_b32 = _form19
"""Loads a word from the data share. Same as `ds_load_b32`."""
ds_read_b64 = _form20
"""Loads two words from the data share. Same as `ds_load_b64`."""
ds_read_b96 = _form20
"""Loads three words from the data share. Same as `ds_load_b96`."""
ds_read_i16 = _form19
"""Loads 16 bits, sign-extended, from the data share. Same as `ds_load_i16`."""
ds_read_i8 = _form19
"""Loads a byte, sign-extended, from the data share. Same as `ds_load_i8`."""
ds_read_i8_d16 = _form19
"""Loads a byte, sign-extended in the low half of a register, from the data share, and keeps the other half. Same as `ds_load_i8_d16`."""
ds_read_i8_d16_hi = _form19
"""Loads a byte, sign-extended in the high half of a register, from the data share, and keeps the other half. Same as `ds_load_i8_d16_hi`."""
ds_read_u16 = _form19
"""Loads 16 bits, zero-extended, from the data share. Same as `ds_load_u16`."""
ds_read_u16_d16 = _form19
"""Loads the low half of a register from the data share, and keeps the other half. Same as `ds_load_u16_d16`."""
ds_read_u16_d16_hi = _form19
"""Loads the high half of a register from the data share, and keeps the other half. Same as `ds_load_u16_d16_hi`."""
ds_read_u8 = _form19
"""Loads a byte, zero-extended, from the data share. Same as `ds_load_u8`."""
ds_read_u8_d16 = _form19
"""Loads a byte, zero-extended in the low half of a register, from the data share, and keeps the other half. Same as `ds_load_u8_d16`."""
ds_read_u8_d16_hi = _form19
"""Loads a byte, zero-extended in the high half of a register, from the data share, and keeps the other half. Same as `ds_load_u8_d16_hi`."""
ds_store_2addr_b32 = _form22
"""Stores 32 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_2addr_b64 = _form23
"""Stores 64 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_2addr_stride64_b32 = _form22
"""Stores 32 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_2addr_stride64_b64 = _form23
"""Stores 64 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_addtid_b32 = _form248
"""Stores a word at m0 + 4 times the lane's number. It stores; reads exec and m0. Format: DS6."""
ds_store_b128 = _form9
"""Stores four words to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b16 = _form8
"""Stores 16 bits to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b16_d16_hi = _form8
"""Stores the high half of a register to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b32 = _form8
"""Stores a word to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b64 = _form9
"""Stores two words to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b8 = _form8
"""Stores a byte to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b8_d16_hi = _form8
"""Stores the third byte of a register to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b96 = _form9
"""Stores three words to the data share. It stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_rtn_b32 = _form24
"""Exchanges 32 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_rtn_b64 = _form25
"""Exchanges 64 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_stride64_rtn_b32 = _form24
"""Exchanges 32 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_stride64_rtn_b64 = _form25
"""Exchanges 64 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_rtn_b32 = _form5
"""Replaces a 32-bit value in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_rtn_b64 = _form6
"""Replaces a 64-bit value in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_gs_reg_rtn = _form635
"""Updates a stream-out counter, and yields what it was. It loads; stores; reads exec and m0. Format: DS6."""
ds_write2_b32 = _form22
"""Stores 32 bits to each of two places in the data share. Same as `ds_store_2addr_b32`."""
ds_write2_b64 = _form23
"""Stores 64 bits to each of two places in the data share. Same as `ds_store_2addr_b64`."""
ds_write2st64_b32 = _form22
"""Stores 32 bits to each of two places in the data share. Same as `ds_store_2addr_stride64_b32`."""
ds_write2st64_b64 = _form23
"""Stores 64 bits to each of two places in the data share. Same as `ds_store_2addr_stride64_b64`."""
ds_write_addtid_b32 = _form248
"""Stores a word at m0 + 4 times the lane's number. Same as `ds_store_addtid_b32`."""
ds_write_b128 = _form9
"""Stores four words to the data share. Same as `ds_store_b128`."""
ds_write_b16 = _form8
"""Stores 16 bits to the data share. Same as `ds_store_b16`."""
ds_write_b16_d16_hi = _form8
"""Stores the high half of a register to the data share. Same as `ds_store_b16_d16_hi`."""
ds_write_b32 = _form8
"""Stores a word to the data share. Same as `ds_store_b32`."""
ds_write_b64 = _form9
"""Stores two words to the data share. Same as `ds_store_b64`."""
ds_write_b8 = _form8
"""Stores a byte to the data share. Same as `ds_store_b8`."""
ds_write_b8_d16_hi = _form8
"""Stores the third byte of a register to the data share. Same as `ds_store_b8_d16_hi`."""
ds_write_b96 = _form9
"""Stores three words to the data share. Same as `ds_store_b96`."""
ds_wrxchg2_rtn_b32 = _form24
"""Exchanges 32 bits with each of two places in the data share. Same as `ds_storexchg_2addr_rtn_b32`."""
ds_wrxchg2_rtn_b64 = _form25
"""Exchanges 64 bits with each of two places in the data share. Same as `ds_storexchg_2addr_rtn_b64`."""
ds_wrxchg2st64_rtn_b32 = _form24
"""Exchanges 32 bits with each of two places in the data share. Same as `ds_storexchg_2addr_stride64_rtn_b32`."""
ds_wrxchg2st64_rtn_b64 = _form25
"""Exchanges 64 bits with each of two places in the data share. Same as `ds_storexchg_2addr_stride64_rtn_b64`."""
ds_wrxchg_rtn_b32 = _form5
"""Replaces a 32-bit value in the data share, atomically, and yields the old value. Same as `ds_storexchg_rtn_b32`."""
ds_wrxchg_rtn_b64 = _form6
"""Replaces a 64-bit value in the data share, atomically, and yields the old value. Same as `ds_storexchg_rtn_b64`."""
flat_atomic_add = _form480
"""Adds to a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_add_f32 = _form480
"""Adds to an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_add_u32 = _form480
"""Adds to a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_add`."""
flat_atomic_add_u64 = _form481
"""Adds to a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_add_x2 = _form481
"""Adds to a 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_add_u64`."""
flat_atomic_and = _form480
"""ANDs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_and_b32 = _form480
"""ANDs the data into 32 bits in memory at a flat address, atomically. Same as `flat_atomic_and`."""
flat_atomic_and_b64 = _form481
"""ANDs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_and_x2 = _form481
"""ANDs the data into 64 bits in memory at a flat address, atomically. Same as `flat_atomic_and_b64`."""
flat_atomic_cmpswap = _form482
"""Replaces, if it is as expected, a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_cmpswap_b32 = _form482
"""Replaces, if it is as expected, a 32-bit value in memory at a flat address, atomically. Same as `flat_atomic_cmpswap`."""
flat_atomic_cmpswap_b64 = _form481
"""Replaces, if it is as expected, a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_cmpswap_f32 = _form482
"""Replaces, if it is as expected, an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_cmpswap_x2 = _form481
"""Replaces, if it is as expected, a 64-bit value in memory at a flat address, atomically. Same as `flat_atomic_cmpswap_b64`."""
flat_atomic_dec = _form480
"""Counts down, wrapping to the data after 0, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_dec_u32 = _form480
"""Counts down, wrapping to the data after 0, a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_dec`."""
flat_atomic_dec_u64 = _form481
"""Counts down, wrapping to the data after 0, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_dec_x2 = _form481
"""Counts down, wrapping to the data after 0, a 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_dec_u64`."""
flat_atomic_fcmpswap = _form482
"""Replaces, if it is as expected, an f32 in memory at a flat address, atomically. Same as `flat_atomic_cmpswap_f32`."""
flat_atomic_fmax = _form480
"""Keeps the greater of the data and an f32 in memory at a flat address, atomically. Same as `flat_atomic_max_f32`."""
flat_atomic_fmin = _form480
"""Keeps the lesser of the data and an f32 in memory at a flat address, atomically. Same as `flat_atomic_min_f32`."""
flat_atomic_inc = _form480
"""Counts up, wrapping to 0 after the data, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_inc_u32 = _form480
"""Counts up, wrapping to 0 after the data, a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_inc`."""
flat_atomic_inc_u64 = _form481
"""Counts up, wrapping to 0 after the data, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_inc_x2 = _form481
"""Counts up, wrapping to 0 after the data, a 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_inc_u64`."""
flat_atomic_max_f32 = _form480
"""Keeps the greater of the data and an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_max_i32 = _form480
"""Keeps the greater of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_max_i64 = _form481
"""Keeps the greater of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_max_u32 = _form480
"""Keeps the greater of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_max_u64 = _form481
"""Keeps the greater of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_f32 = _form480
"""Keeps the lesser of the data and an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_i32 = _form480
"""Keeps the lesser of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_i64 = _form481
"""Keeps the lesser of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_u32 = _form480
"""Keeps the lesser of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_u64 = _form481
"""Keeps the lesser of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_or = _form480
"""ORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_or_b32 = _form480
"""ORs the data into 32 bits in memory at a flat address, atomically. Same as `flat_atomic_or`."""
flat_atomic_or_b64 = _form481
"""ORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_or_x2 = _form481
"""ORs the data into 64 bits in memory at a flat address, atomically. Same as `flat_atomic_or_b64`."""
flat_atomic_smax = _form480
"""Keeps the greater of the data and a signed 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_max_i32`."""
flat_atomic_smax_x2 = _form481
"""Keeps the greater of the data and a signed 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_max_i64`."""
flat_atomic_smin = _form480
"""Keeps the lesser of the data and a signed 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_min_i32`."""
flat_atomic_smin_x2 = _form481
"""Keeps the lesser of the data and a signed 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_min_i64`."""
flat_atomic_sub = _form480
"""Subtracts from a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_sub_u32 = _form480
"""Subtracts from a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_sub`."""
flat_atomic_sub_u64 = _form481
"""Subtracts from a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_sub_x2 = _form481
"""Subtracts from a 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_sub_u64`."""
flat_atomic_swap = _form480
"""Replaces a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_swap_b32 = _form480
"""Replaces a 32-bit value in memory at a flat address, atomically. Same as `flat_atomic_swap`."""
flat_atomic_swap_b64 = _form481
"""Replaces a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_swap_x2 = _form481
"""Replaces a 64-bit value in memory at a flat address, atomically. Same as `flat_atomic_swap_b64`."""
flat_atomic_umax = _form480
"""Keeps the greater of the data and an unsigned 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_max_u32`."""
flat_atomic_umax_x2 = _form481
"""Keeps the greater of the data and an unsigned 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_max_u64`."""
flat_atomic_umin = _form480
"""Keeps the lesser of the data and an unsigned 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_min_u32`."""
flat_atomic_umin_x2 = _form481
"""Keeps the lesser of the data and an unsigned 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_min_u64`."""
flat_atomic_xor = _form480
"""XORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_xor_b32 = _form480
"""XORs the data into 32 bits in memory at a flat address, atomically. Same as `flat_atomic_xor`."""
flat_atomic_xor_b64 = _form481
"""XORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_xor_x2 = _form481
"""XORs the data into 64 bits in memory at a flat address, atomically. Same as `flat_atomic_xor_b64`."""
flat_load_b128 = _form484
"""Loads four words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_b32 = _form483
"""Loads a word from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_b64 = _form484
"""Loads two words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_b96 = _form484
"""Loads three words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_b16 = _form483
"""Loads the low half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_hi_b16 = _form483
"""Loads the high half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_hi_i8 = _form483
"""Loads a byte, sign-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_hi_u8 = _form483
"""Loads a byte, zero-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_i8 = _form483
"""Loads a byte, sign-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_u8 = _form483
"""Loads a byte, zero-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_dword = _form483
"""Loads a word from memory at a flat address. Same as `flat_load_b32`."""
flat_load_dwordx2 = _form484
"""Loads two words from memory at a flat address. Same as `flat_load_b64`."""
flat_load_dwordx3 = _form484
"""Loads three words from memory at a flat address. Same as `flat_load_b96`."""
flat_load_dwordx4 = _form484
"""Loads four words from memory at a flat address. Same as `flat_load_b128`."""
flat_load_i16 = _form483
"""Loads 16 bits, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_i8 = _form483
"""Loads a byte, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_sbyte = _form483
"""Loads a byte, sign-extended, from memory at a flat address. Same as `flat_load_i8`."""
flat_load_sbyte_d16 = _form483
"""Loads a byte, sign-extended in the low half of a register, from memory at a flat address, and keeps the other half. Same as `flat_load_d16_i8`."""
flat_load_sbyte_d16_hi = _form483
"""Loads a byte, sign-extended in the high half of a register, from memory at a flat address, and keeps the other half. Same as `flat_load_d16_hi_i8`."""
flat_load_short_d16 = _form483
"""Loads the low half of a register from memory at a flat address, and keeps the other half. Same as `flat_load_d16_b16`."""
flat_load_short_d16_hi = _form483
"""Loads the high half of a register from memory at a flat address, and keeps the other half. Same as `flat_load_d16_hi_b16`."""
flat_load_sshort = _form483
"""Loads 16 bits, sign-extended, from memory at a flat address. Same as `flat_load_i16`."""
flat_load_u16 = _form483
"""Loads 16 bits, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_u8 = _form483
"""Loads a byte, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_ubyte = _form483
"""Loads a byte, zero-extended, from memory at a flat address. Same as `flat_load_u8`."""
flat_load_ubyte_d16 = _form483
"""Loads a byte, zero-extended in the low half of a register, from memory at a flat address, and keeps the other half. Same as `flat_load_d16_u8`."""
flat_load_ubyte_d16_hi = _form483
"""Loads a byte, zero-extended in the high half of a register, from memory at a flat address, and keeps the other half. Same as `flat_load_d16_hi_u8`."""
flat_load_ushort = _form483
"""Loads 16 bits, zero-extended, from memory at a flat address. Same as `flat_load_u16`."""
flat_store_b128 = _form486
"""Stores four words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b16 = _form485
"""Stores 16 bits to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b32 = _form485
"""Stores a word to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b64 = _form486
"""Stores two words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b8 = _form485
"""Stores a byte to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b96 = _form486
"""Stores three words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_byte = _form485
"""Stores a byte to memory at a flat address. Same as `flat_store_b8`."""
flat_store_byte_d16_hi = _form485
"""Stores the third byte of a register to memory at a flat address. Same as `flat_store_d16_hi_b8`."""
flat_store_d16_hi_b16 = _form485
"""Stores the high half of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_d16_hi_b8 = _form485
"""Stores the third byte of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_dword = _form485
"""Stores a word to memory at a flat address. Same as `flat_store_b32`."""
flat_store_dwordx2 = _form486
"""Stores two words to memory at a flat address. Same as `flat_store_b64`."""
flat_store_dwordx3 = _form486
"""Stores three words to memory at a flat address. Same as `flat_store_b96`."""
flat_store_dwordx4 = _form486
"""Stores four words to memory at a flat address. Same as `flat_store_b128`."""
flat_store_short = _form485
"""Stores 16 bits to memory at a flat address. Same as `flat_store_b16`."""
flat_store_short_d16_hi = _form485
"""Stores the high half of a register to memory at a flat address. Same as `flat_store_d16_hi_b16`."""
global_atomic_add = _form487
"""Adds to a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_add_f32 = _form487
"""Adds to an f32 in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_add_u32 = _form487
"""Adds to a 32-bit integer in global memory, atomically. Same as `global_atomic_add`."""
global_atomic_add_u64 = _form488
"""Adds to a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_add_x2 = _form488
"""Adds to a 64-bit integer in global memory, atomically. Same as `global_atomic_add_u64`."""
global_atomic_and = _form487
"""ANDs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_and_b32 = _form487
"""ANDs the data into 32 bits in global memory, atomically. Same as `global_atomic_and`."""
global_atomic_and_b64 = _form488
"""ANDs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_and_x2 = _form488
"""ANDs the data into 64 bits in global memory, atomically. Same as `global_atomic_and_b64`."""
global_atomic_cmpswap = _form489
"""Replaces, if it is as expected, a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_cmpswap_b32 = _form489
"""Replaces, if it is as expected, a 32-bit value in global memory, atomically. Same as `global_atomic_cmpswap`."""
global_atomic_cmpswap_b64 = _form488
"""Replaces, if it is as expected, a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_cmpswap_f32 = _form489
"""Replaces, if it is as expected, an f32 in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_cmpswap_x2 = _form488
"""Replaces, if it is as expected, a 64-bit value in global memory, atomically. Same as `global_atomic_cmpswap_b64`."""
global_atomic_csub = _form487
"""Subtracts, stopping at 0, from a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_csub_u32 = _form487
"""Subtracts, stopping at 0, from a 32-bit integer in global memory, atomically. Same as `global_atomic_csub`."""
global_atomic_dec = _form487
"""Counts down, wrapping to the data after 0, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_dec_u32 = _form487
"""Counts down, wrapping to the data after 0, a 32-bit integer in global memory, atomically. Same as `global_atomic_dec`."""
global_atomic_dec_u64 = _form488
"""Counts down, wrapping to the data after 0, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_dec_x2 = _form488
"""Counts down, wrapping to the data after 0, a 64-bit integer in global memory, atomically. Same as `global_atomic_dec_u64`."""
global_atomic_fcmpswap = _form489
"""Replaces, if it is as expected, an f32 in global memory, atomically. Same as `global_atomic_cmpswap_f32`."""
global_atomic_fmax = _form487
"""Keeps the greater of the data and an f32 in global memory, atomically. Same as `global_atomic_max_f32`."""
global_atomic_fmin = _form487
"""Keeps the lesser of the data and an f32 in global memory, atomically. Same as `global_atomic_min_f32`."""
global_atomic_inc = _form487
"""Counts up, wrapping to 0 after the data, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_inc_u32 = _form487
"""Counts up, wrapping to 0 after the data, a 32-bit integer in global memory, atomically. Same as `global_atomic_inc`."""
global_atomic_inc_u64 = _form488
"""Counts up, wrapping to 0 after the data, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_inc_x2 = _form488
"""Counts up, wrapping to 0 after the data, a 64-bit integer in global memory, atomically. Same as `global_atomic_inc_u64`."""
global_atomic_max_f32 = _form487
"""Keeps the greater of the data and an f32 in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_max_i32 = _form487
"""Keeps the greater of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_max_i64 = _form488
"""Keeps the greater of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_max_u32 = _form487
"""Keeps the greater of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_max_u64 = _form488
"""Keeps the greater of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_f32 = _form487
"""Keeps the lesser of the data and an f32 in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_i32 = _form487
"""Keeps the lesser of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_i64 = _form488
"""Keeps the lesser of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_u32 = _form487
"""Keeps the lesser of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_u64 = _form488
"""Keeps the lesser of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_or = _form487
"""ORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_or_b32 = _form487
"""ORs the data into 32 bits in global memory, atomically. Same as `global_atomic_or`."""
global_atomic_or_b64 = _form488
"""ORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_or_x2 = _form488
"""ORs the data into 64 bits in global memory, atomically. Same as `global_atomic_or_b64`."""
global_atomic_smax = _form487
"""Keeps the greater of the data and a signed 32-bit integer in global memory, atomically. Same as `global_atomic_max_i32`."""
global_atomic_smax_x2 = _form488
"""Keeps the greater of the data and a signed 64-bit integer in global memory, atomically. Same as `global_atomic_max_i64`."""
global_atomic_smin = _form487
"""Keeps the lesser of the data and a signed 32-bit integer in global memory, atomically. Same as `global_atomic_min_i32`."""
global_atomic_smin_x2 = _form488
"""Keeps the lesser of the data and a signed 64-bit integer in global memory, atomically. Same as `global_atomic_min_i64`."""
global_atomic_sub = _form487
"""Subtracts from a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_sub_u32 = _form487
"""Subtracts from a 32-bit integer in global memory, atomically. Same as `global_atomic_sub`."""
global_atomic_sub_u64 = _form488
"""Subtracts from a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_sub_x2 = _form488
"""Subtracts from a 64-bit integer in global memory, atomically. Same as `global_atomic_sub_u64`."""
global_atomic_swap = _form487
"""Replaces a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_swap_b32 = _form487
"""Replaces a 32-bit value in global memory, atomically. Same as `global_atomic_swap`."""
global_atomic_swap_b64 = _form488
"""Replaces a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_swap_x2 = _form488
"""Replaces a 64-bit value in global memory, atomically. Same as `global_atomic_swap_b64`."""
global_atomic_umax = _form487
"""Keeps the greater of the data and an unsigned 32-bit integer in global memory, atomically. Same as `global_atomic_max_u32`."""
global_atomic_umax_x2 = _form488
"""Keeps the greater of the data and an unsigned 64-bit integer in global memory, atomically. Same as `global_atomic_max_u64`."""
global_atomic_umin = _form487
"""Keeps the lesser of the data and an unsigned 32-bit integer in global memory, atomically. Same as `global_atomic_min_u32`."""
global_atomic_umin_x2 = _form488
"""Keeps the lesser of the data and an unsigned 64-bit integer in global memory, atomically. Same as `global_atomic_min_u64`."""
global_atomic_xor = _form487
"""XORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_xor_b32 = _form487
"""XORs the data into 32 bits in global memory, atomically. Same as `global_atomic_xor`."""
global_atomic_xor_b64 = _form488
"""XORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT11."""
global_atomic_xor_x2 = _form488
"""XORs the data into 64 bits in global memory, atomically. Same as `global_atomic_xor_b64`."""
global_load_addtid_b32 = _form627
"""Loads a word from global memory, at the lane's number of words. It loads; reads exec. Format: FLAT11."""
global_load_b128 = _form491
"""Loads four words from global memory. It loads; reads exec. Format: FLAT11."""
global_load_b32 = _form492
"""Loads a word from global memory. It loads; reads exec. Format: FLAT11."""
global_load_b64 = _form491
"""Loads two words from global memory. It loads; reads exec. Format: FLAT11."""
global_load_b96 = _form491
"""Loads three words from global memory. It loads; reads exec. Format: FLAT11."""
global_load_d16_b16 = _form492
"""Loads the low half of a register from global memory, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_hi_b16 = _form492
"""Loads the high half of a register from global memory, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_hi_i8 = _form492
"""Loads a byte, sign-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_hi_u8 = _form492
"""Loads a byte, zero-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_i8 = _form492
"""Loads a byte, sign-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_u8 = _form492
"""Loads a byte, zero-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_dword = _form492
"""Loads a word from global memory. Same as `global_load_b32`."""
global_load_dword_addtid = _form627
"""Loads a word from global memory, at the lane's number of words. Same as `global_load_addtid_b32`."""
global_load_dwordx2 = _form491
"""Loads two words from global memory. Same as `global_load_b64`."""
global_load_dwordx3 = _form491
"""Loads three words from global memory. Same as `global_load_b96`."""
global_load_dwordx4 = _form491
"""Loads four words from global memory. Same as `global_load_b128`."""
global_load_i16 = _form492
"""Loads 16 bits, sign-extended, from global memory. It loads; reads exec. Format: FLAT11."""
global_load_i8 = _form492
"""Loads a byte, sign-extended, from global memory. It loads; reads exec. Format: FLAT11."""
global_load_sbyte = _form492
"""Loads a byte, sign-extended, from global memory. Same as `global_load_i8`."""
global_load_sbyte_d16 = _form492
"""Loads a byte, sign-extended in the low half of a register, from global memory, and keeps the other half. Same as `global_load_d16_i8`."""
global_load_sbyte_d16_hi = _form492
"""Loads a byte, sign-extended in the high half of a register, from global memory, and keeps the other half. Same as `global_load_d16_hi_i8`."""
global_load_short_d16 = _form492
"""Loads the low half of a register from global memory, and keeps the other half. Same as `global_load_d16_b16`."""
global_load_short_d16_hi = _form492
"""Loads the high half of a register from global memory, and keeps the other half. Same as `global_load_d16_hi_b16`."""
global_load_sshort = _form492
"""Loads 16 bits, sign-extended, from global memory. Same as `global_load_i16`."""
global_load_u16 = _form492
"""Loads 16 bits, zero-extended, from global memory. It loads; reads exec. Format: FLAT11."""
global_load_u8 = _form492
"""Loads a byte, zero-extended, from global memory. It loads; reads exec. Format: FLAT11."""
global_load_ubyte = _form492
"""Loads a byte, zero-extended, from global memory. Same as `global_load_u8`."""
global_load_ubyte_d16 = _form492
"""Loads a byte, zero-extended in the low half of a register, from global memory, and keeps the other half. Same as `global_load_d16_u8`."""
global_load_ubyte_d16_hi = _form492
"""Loads a byte, zero-extended in the high half of a register, from global memory, and keeps the other half. Same as `global_load_d16_hi_u8`."""
global_load_ushort = _form492
"""Loads 16 bits, zero-extended, from global memory. Same as `global_load_u16`."""
global_store_addtid_b32 = _form628
"""Stores a word to global memory, at the lane's number of words. It stores; reads exec. Format: FLAT11."""
global_store_b128 = _form494
"""Stores four words to global memory. It stores; reads exec. Format: FLAT11."""
global_store_b16 = _form493
"""Stores 16 bits to global memory. It stores; reads exec. Format: FLAT11."""
global_store_b32 = _form493
"""Stores a word to global memory. It stores; reads exec. Format: FLAT11."""
global_store_b64 = _form494
"""Stores two words to global memory. It stores; reads exec. Format: FLAT11."""
global_store_b8 = _form493
"""Stores a byte to global memory. It stores; reads exec. Format: FLAT11."""
global_store_b96 = _form494
"""Stores three words to global memory. It stores; reads exec. Format: FLAT11."""
global_store_byte = _form493
"""Stores a byte to global memory. Same as `global_store_b8`."""
global_store_byte_d16_hi = _form493
"""Stores the third byte of a register to global memory. Same as `global_store_d16_hi_b8`."""
global_store_d16_hi_b16 = _form493
"""Stores the high half of a register to global memory. It stores; reads exec. Format: FLAT11."""
global_store_d16_hi_b8 = _form493
"""Stores the third byte of a register to global memory. It stores; reads exec. Format: FLAT11."""
global_store_dword = _form493
"""Stores a word to global memory. Same as `global_store_b32`."""
global_store_dword_addtid = _form628
"""Stores a word to global memory, at the lane's number of words. Same as `global_store_addtid_b32`."""
global_store_dwordx2 = _form494
"""Stores two words to global memory. Same as `global_store_b64`."""
global_store_dwordx3 = _form494
"""Stores three words to global memory. Same as `global_store_b96`."""
global_store_dwordx4 = _form494
"""Stores four words to global memory. Same as `global_store_b128`."""
global_store_short = _form493
"""Stores 16 bits to global memory. Same as `global_store_b16`."""
global_store_short_d16_hi = _form493
"""Stores the high half of a register to global memory. Same as `global_store_d16_hi_b16`."""
image_atomic_add = _form495
"""Adds to a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG11."""
image_atomic_and = _form495
"""ANDs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG11."""
image_atomic_cmpswap = _form495
"""Replaces, if it is as expected, a 32-bit value in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG11."""
image_atomic_dec = _form495
"""Counts down, wrapping to the data after 0, a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG11."""
image_atomic_inc = _form495
"""Counts up, wrapping to 0 after the data, a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG11."""
image_atomic_or = _form495
"""ORs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG11."""
image_atomic_smax = _form495
"""Keeps the greater of the data and a signed 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG11."""
image_atomic_smin = _form495
"""Keeps the lesser of the data and a signed 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG11."""
image_atomic_sub = _form495
"""Subtracts from a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG11."""
image_atomic_swap = _form495
"""Replaces a 32-bit value in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG11."""
image_atomic_umax = _form495
"""Keeps the greater of the data and an unsigned 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG11."""
image_atomic_umin = _form495
"""Keeps the lesser of the data and an unsigned 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG11."""
image_atomic_xor = _form495
"""XORs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG11."""
image_bvh64_intersect_ray = _form638
"""Tests a ray against a node: four boxes, or a triangle. It loads; reads exec. Format: NSA1, MIMG11."""
image_bvh_intersect_ray = _form638
"""Tests a ray against a node: four boxes, or a triangle. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4 = _form496
"""Loads one component of each of the four texels around a point. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_b = _form496
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_b_cl = _form496
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_c = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_c_b = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_c_b_cl = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_c_cl = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_c_l = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_c_lz = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. The level of detail is 0. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_c_lz_o = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_cl = _form496
"""Loads one component of each of the four texels around a point. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_l = _form496
"""Loads one component of each of the four texels around a point. It is given the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_lz = _form496
"""Loads one component of each of the four texels around a point. The level of detail is 0. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_lz_o = _form496
"""Loads one component of each of the four texels around a point. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4_o = _form496
"""Loads one component of each of the four texels around a point. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_gather4h = _form496
"""Loads one component of each of four texels in a row. It loads; reads exec. Format: NSA1, MIMG11."""
image_get_lod = _form497
"""Yields the level of detail that a sample would use. It reads exec. Format: NSA1, MIMG11."""
image_get_resinfo = _form498
"""Yields an image's size at a level of detail. It reads exec. Format: MIMG11."""
image_load = _form499
"""Loads a texel of an image. It loads; reads exec. Format: NSA1, MIMG11."""
image_load_mip = _form499
"""Loads a texel of an image. It is given the mipmap level. It loads; reads exec. Format: NSA1, MIMG11."""
image_load_mip_pck = _form495
"""Loads a texel of an image. It is given the mipmap level. The texel is not converted from its format. It loads; reads exec. Format: NSA1, MIMG11."""
image_load_mip_pck_sgn = _form495
"""Loads a texel of an image. It is given the mipmap level. The texel is not converted from its format. It is extended with its sign. It loads; reads exec. Format: NSA1, MIMG11."""
image_load_pck = _form495
"""Loads a texel of an image. The texel is not converted from its format. It loads; reads exec. Format: NSA1, MIMG11."""
image_load_pck_sgn = _form495
"""Loads a texel of an image. The texel is not converted from its format. It is extended with its sign. It loads; reads exec. Format: NSA1, MIMG11."""
image_msaa_load = _form499
"""Loads from a multisampled image. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample = _form496
"""Samples an image. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_b = _form496
"""Samples an image. It is given a bias to the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_b_cl = _form496
"""Samples an image. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_b_cl_o = _form496
"""Samples an image. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_b_o = _form496
"""Samples an image. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c = _form496
"""Samples an image. It compares each texel with a depth. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_b = _form496
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_b_cl = _form496
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_b_cl_o = _form496
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_b_o = _form496
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_cl = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_cl_o = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_d = _form496
"""Samples an image. It compares each texel with a depth. It is given gradients. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_d_cl = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_d_cl_g16 = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_d_cl_o = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_d_cl_o_g16 = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_d_g16 = _form496
"""Samples an image. It compares each texel with a depth. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_d_o = _form496
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_d_o_g16 = _form496
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_l = _form496
"""Samples an image. It compares each texel with a depth. It is given the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_l_o = _form496
"""Samples an image. It compares each texel with a depth. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_lz = _form496
"""Samples an image. It compares each texel with a depth. The level of detail is 0. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_lz_o = _form496
"""Samples an image. It compares each texel with a depth. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_c_o = _form496
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_cl = _form496
"""Samples an image. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_cl_o = _form496
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_d = _form496
"""Samples an image. It is given gradients. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_d_cl = _form496
"""Samples an image. It is given a bound on the level of detail. It is given gradients. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_d_cl_g16 = _form496
"""Samples an image. It is given a bound on the level of detail. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_d_cl_o = _form496
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_d_cl_o_g16 = _form496
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_d_g16 = _form496
"""Samples an image. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_d_o = _form496
"""Samples an image. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_d_o_g16 = _form496
"""Samples an image. It is given an offset in texels. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_l = _form496
"""Samples an image. It is given the level of detail. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_l_o = _form496
"""Samples an image. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_lz = _form496
"""Samples an image. The level of detail is 0. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_lz_o = _form496
"""Samples an image. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_sample_o = _form496
"""Samples an image. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG11."""
image_store = _form499
"""Stores a texel of an image. It stores; reads exec. Format: NSA1, MIMG11."""
image_store_mip = _form499
"""Stores a texel of an image. It is given the mipmap level. It stores; reads exec. Format: NSA1, MIMG11."""
image_store_mip_pck = _form495
"""Stores a texel of an image. It is given the mipmap level. The texel is not converted from its format. It stores; reads exec. Format: NSA1, MIMG11."""
image_store_pck = _form495
"""Stores a texel of an image. The texel is not converted from its format. It stores; reads exec. Format: NSA1, MIMG11."""
lds_direct_load = _form639
"""Loads the value at the data share's address in m0 into every lane. It loads; reads m0 and exec. Format: LDSDIRWord."""
lds_param_load = _form640
"""Loads an attribute's three parameters into the lanes of each quad. It loads; reads m0 and exec. Format: LDSDIRWord."""
s_atc_probe = _form261
"""Asks for an address's translation ahead of its use. Format: SMEM11."""
s_atc_probe_buffer = _form262
"""Asks for an address's translation ahead of its use. Format: SMEM11."""
s_buffer_load_b128 = _form506
"""Loads four words from a buffer, through the scalar cache. It loads. Format: SMEM11."""
s_buffer_load_b256 = _form506
"""Loads eight words from a buffer, through the scalar cache. It loads. Format: SMEM11."""
s_buffer_load_b32 = _form504
"""Loads a word from a buffer, through the scalar cache. It loads. Format: SMEM11."""
s_buffer_load_b512 = _form506
"""Loads sixteen words from a buffer, through the scalar cache. It loads. Format: SMEM11."""
s_buffer_load_b64 = _form505
"""Loads two words from a buffer, through the scalar cache. It loads. Format: SMEM11."""
s_buffer_load_dword = _form504
"""Loads a word from a buffer, through the scalar cache. Same as `s_buffer_load_b32`."""
s_buffer_load_dwordx16 = _form506
"""Loads sixteen words from a buffer, through the scalar cache. Same as `s_buffer_load_b512`."""
s_buffer_load_dwordx2 = _form505
"""Loads two words from a buffer, through the scalar cache. Same as `s_buffer_load_b64`."""
s_buffer_load_dwordx4 = _form506
"""Loads four words from a buffer, through the scalar cache. Same as `s_buffer_load_b128`."""
s_buffer_load_dwordx8 = _form506
"""Loads eight words from a buffer, through the scalar cache. Same as `s_buffer_load_b256`."""
s_dcache_inv = _form4
"""Invalidates the scalar cache. It loads. Format: SMEM11."""
s_gl1_inv = _form4
"""Invalidates the graphics L1 cache. It loads. Format: SMEM11."""
s_inst_prefetch = _form48
"""Sets how far ahead instructions are fetched. Same as `s_set_inst_prefetch_distance`."""
s_load_b128 = _form642
"""Loads four words from memory, through the scalar cache. It loads. Format: SMEM11."""
s_load_b256 = _form642
"""Loads eight words from memory, through the scalar cache. It loads. Format: SMEM11."""
s_load_b32 = _form643
"""Loads a word from memory, through the scalar cache. It loads. Format: SMEM11."""
s_load_b512 = _form642
"""Loads sixteen words from memory, through the scalar cache. It loads. Format: SMEM11."""
s_load_b64 = _form644
"""Loads two words from memory, through the scalar cache. It loads. Format: SMEM11."""
s_load_dword = _form643
"""Loads a word from memory, through the scalar cache. Same as `s_load_b32`."""
s_load_dwordx16 = _form642
"""Loads sixteen words from memory, through the scalar cache. Same as `s_load_b512`."""
s_load_dwordx2 = _form644
"""Loads two words from memory, through the scalar cache. Same as `s_load_b64`."""
s_load_dwordx4 = _form642
"""Loads four words from memory, through the scalar cache. Same as `s_load_b128`."""
s_load_dwordx8 = _form642
"""Loads eight words from memory, through the scalar cache. Same as `s_load_b256`."""
s_set_inst_prefetch_distance = _form48
"""Sets how far ahead instructions are fetched. Format: SOPPWord."""
s_waitcnt_expcnt = _form647
"""Waits until at most so many exports are under way. It loads; stores. Format: SOPKWord."""
s_waitcnt_lgkmcnt = _form647
"""Waits until at most so many scalar loads, messages and accesses to the data share are under way. It loads; stores. Format: SOPKWord."""
s_waitcnt_vmcnt = _form647
"""Waits until at most so many vector loads are under way. It loads; stores. Format: SOPKWord."""
s_waitcnt_vscnt = _form647
"""Waits until at most so many vector stores are under way. It loads; stores. Format: SOPKWord."""
scratch_load_b128 = _form648
"""Loads four words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_b32 = _form649
"""Loads a word from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_b64 = _form648
"""Loads two words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_b96 = _form648
"""Loads three words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_b16 = _form649
"""Loads the low half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_hi_b16 = _form649
"""Loads the high half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_hi_i8 = _form649
"""Loads a byte, sign-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_hi_u8 = _form649
"""Loads a byte, zero-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_i8 = _form649
"""Loads a byte, sign-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_u8 = _form649
"""Loads a byte, zero-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_dword = _form649
"""Loads a word from scratch memory. Same as `scratch_load_b32`."""
scratch_load_dwordx2 = _form648
"""Loads two words from scratch memory. Same as `scratch_load_b64`."""
scratch_load_dwordx3 = _form648
"""Loads three words from scratch memory. Same as `scratch_load_b96`."""
scratch_load_dwordx4 = _form648
"""Loads four words from scratch memory. Same as `scratch_load_b128`."""
scratch_load_i16 = _form649
"""Loads 16 bits, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_i8 = _form649
"""Loads a byte, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_sbyte = _form649
"""Loads a byte, sign-extended, from scratch memory. Same as `scratch_load_i8`."""
scratch_load_sbyte_d16 = _form649
"""Loads a byte, sign-extended in the low half of a register, from scratch memory, and keeps the other half. Same as `scratch_load_d16_i8`."""
scratch_load_sbyte_d16_hi = _form649
"""Loads a byte, sign-extended in the high half of a register, from scratch memory, and keeps the other half. Same as `scratch_load_d16_hi_i8`."""
scratch_load_short_d16 = _form649
"""Loads the low half of a register from scratch memory, and keeps the other half. Same as `scratch_load_d16_b16`."""
scratch_load_short_d16_hi = _form649
"""Loads the high half of a register from scratch memory, and keeps the other half. Same as `scratch_load_d16_hi_b16`."""
scratch_load_sshort = _form649
"""Loads 16 bits, sign-extended, from scratch memory. Same as `scratch_load_i16`."""
scratch_load_u16 = _form649
"""Loads 16 bits, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_u8 = _form649
"""Loads a byte, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_ubyte = _form649
"""Loads a byte, zero-extended, from scratch memory. Same as `scratch_load_u8`."""
scratch_load_ubyte_d16 = _form649
"""Loads a byte, zero-extended in the low half of a register, from scratch memory, and keeps the other half. Same as `scratch_load_d16_u8`."""
scratch_load_ubyte_d16_hi = _form649
"""Loads a byte, zero-extended in the high half of a register, from scratch memory, and keeps the other half. Same as `scratch_load_d16_hi_u8`."""
scratch_load_ushort = _form649
"""Loads 16 bits, zero-extended, from scratch memory. Same as `scratch_load_u16`."""
scratch_store_b128 = _form650
"""Stores four words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b16 = _form651
"""Stores 16 bits to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b32 = _form651
"""Stores a word to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b64 = _form650
"""Stores two words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b8 = _form651
"""Stores a byte to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b96 = _form650
"""Stores three words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_byte = _form651
"""Stores a byte to scratch memory. Same as `scratch_store_b8`."""
scratch_store_byte_d16_hi = _form651
"""Stores the third byte of a register to scratch memory. Same as `scratch_store_d16_hi_b8`."""
scratch_store_d16_hi_b16 = _form651
"""Stores the high half of a register to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_d16_hi_b8 = _form651
"""Stores the third byte of a register to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_dword = _form651
"""Stores a word to scratch memory. Same as `scratch_store_b32`."""
scratch_store_dwordx2 = _form650
"""Stores two words to scratch memory. Same as `scratch_store_b64`."""
scratch_store_dwordx3 = _form650
"""Stores three words to scratch memory. Same as `scratch_store_b96`."""
scratch_store_dwordx4 = _form650
"""Stores four words to scratch memory. Same as `scratch_store_b128`."""
scratch_store_short = _form651
"""Stores 16 bits to scratch memory. Same as `scratch_store_b16`."""
scratch_store_short_d16_hi = _form651
"""Stores the high half of a register to scratch memory. Same as `scratch_store_d16_hi_b16`."""
tbuffer_load_d16_format_x = _form652
"""Loads one converted 16-bit component from a buffer of the format given. It loads; reads exec. Format: MTBUF11."""
tbuffer_load_d16_format_xy = _form652
"""Loads two converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF11."""
tbuffer_load_d16_format_xyz = _form653
"""Loads three converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF11."""
tbuffer_load_d16_format_xyzw = _form653
"""Loads four converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF11."""
tbuffer_load_format_d16_x = _form652
"""Loads one converted 16-bit component from a buffer of the format given. Same as `tbuffer_load_d16_format_x`."""
tbuffer_load_format_d16_xy = _form652
"""Loads two converted 16-bit components from a buffer of the format given. Same as `tbuffer_load_d16_format_xy`."""
tbuffer_load_format_d16_xyz = _form653
"""Loads three converted 16-bit components from a buffer of the format given. Same as `tbuffer_load_d16_format_xyz`."""
tbuffer_load_format_d16_xyzw = _form653
"""Loads four converted 16-bit components from a buffer of the format given. Same as `tbuffer_load_d16_format_xyzw`."""
tbuffer_load_format_x = _form652
"""Loads one converted component from a buffer of the format given. It loads; reads exec. Format: MTBUF11."""
tbuffer_load_format_xy = _form653
"""Loads two converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF11."""
tbuffer_load_format_xyz = _form653
"""Loads three converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF11."""
tbuffer_load_format_xyzw = _form653
"""Loads four converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF11."""
tbuffer_store_d16_format_x = _form652
"""Stores one converted 16-bit component to a buffer of the format given. It stores; reads exec. Format: MTBUF11."""
tbuffer_store_d16_format_xy = _form652
"""Stores two converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF11."""
tbuffer_store_d16_format_xyz = _form653
"""Stores three converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF11."""
tbuffer_store_d16_format_xyzw = _form653
"""Stores four converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF11."""
tbuffer_store_format_d16_x = _form652
"""Stores one converted 16-bit component to a buffer of the format given. Same as `tbuffer_store_d16_format_x`."""
tbuffer_store_format_d16_xy = _form652
"""Stores two converted 16-bit components to a buffer of the format given. Same as `tbuffer_store_d16_format_xy`."""
tbuffer_store_format_d16_xyz = _form653
"""Stores three converted 16-bit components to a buffer of the format given. Same as `tbuffer_store_d16_format_xyz`."""
tbuffer_store_format_d16_xyzw = _form653
"""Stores four converted 16-bit components to a buffer of the format given. Same as `tbuffer_store_d16_format_xyzw`."""
tbuffer_store_format_x = _form652
"""Stores one converted component to a buffer of the format given. It stores; reads exec. Format: MTBUF11."""
tbuffer_store_format_xy = _form653
"""Stores two converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF11."""
tbuffer_store_format_xyz = _form653
"""Stores three converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF11."""
tbuffer_store_format_xyzw = _form653
"""Stores four converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF11."""
v_add_f16_dpp = _form661
"""Adds two half-precision floats. Its first source comes from another lane (DPP). `v_add_f16` as ShortDPP."""
v_add_f16_e32 = _form662
"""Adds two half-precision floats. `v_add_f16` as VOP2."""
v_add_f16_e64 = _form663
"""Adds two half-precision floats. `v_add_f16` as VOP3A."""
v_add_nc_i16_e64 = _form668
"""Adds two signed 16-bit integers. `v_add_nc_i16` as VOP3A."""
v_add_nc_u16_e64 = _form668
"""Adds two unsigned 16-bit integers. `v_add_nc_u16` as VOP3A."""
v_alignbit_b32_e64 = _form673
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. `v_alignbit_b32` as VOP3A."""
v_alignbyte_b32_e64 = _form673
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. `v_alignbyte_b32` as VOP3A."""
v_and_b16_e64 = _form676
"""Gives the bitwise AND of two 16-bit values. `v_and_b16` as VOP3A."""
v_ashrrev_i16_e64 = _form676
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. `v_ashrrev_i16` as VOP3A."""
v_ceil_f16 = _form680
"""Rounds a half-precision float up to a whole number. `(fceil f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ceil_f16_dpp = _form681
"""Rounds a half-precision float up to a whole number. Its first source comes from another lane (DPP). `v_ceil_f16` as ShortDPP."""
v_ceil_f16_e32 = _form682
"""Rounds a half-precision float up to a whole number. `v_ceil_f16` as VOP1."""
v_ceil_f16_e64 = _form683
"""Rounds a half-precision float up to a whole number. `v_ceil_f16` as VOP3A."""
v_ceil_f16_e64_dpp = _form684
"""Rounds a half-precision float up to a whole number. Its first source comes from another lane (DPP). `v_ceil_f16` as LongDPP."""
v_cmp_class_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmp_class_f16` as ShortDPP."""
v_cmp_class_f16_e64 = _form690
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f16` as VOP3A."""
v_cmp_eq_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_eq_f16` as ShortDPP."""
v_cmp_eq_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f16` as VOP3A."""
v_cmp_eq_i16_dpp = _form702
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_i16` as ShortDPP."""
v_cmp_eq_i16_e64 = _form704
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. `v_cmp_eq_i16` as VOP3A."""
v_cmp_eq_u16_dpp = _form702
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_u16` as ShortDPP."""
v_cmp_eq_u16_e64 = _form704
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. `v_cmp_eq_u16` as VOP3A."""
v_cmp_f_f16_dpp = _form688
"""Clears each lane's bit of a mask, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmp_f_f16` as ShortDPP."""
v_cmp_f_f16_e32 = _form689
"""Clears each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_f_f16` as VOPC."""
v_cmp_f_f16_e64 = _form696
"""Clears each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_f_f16` as VOP3A."""
v_cmp_f_f32_dpp = _form699
"""Clears each lane's bit of a mask, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmp_f_f32` as ShortDPP."""
v_cmp_f_i32_dpp = _form707
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. Its first source comes from another lane (DPP). `v_cmp_f_i32` as ShortDPP."""
v_cmp_f_u32_dpp = _form707
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. Its first source comes from another lane (DPP). `v_cmp_f_u32` as ShortDPP."""
v_cmp_ge_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_ge_f16` as ShortDPP."""
v_cmp_ge_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. `v_cmp_ge_f16` as VOP3A."""
v_cmp_ge_i16_dpp = _form702
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_i16` as ShortDPP."""
v_cmp_ge_i16_e64 = _form704
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. `v_cmp_ge_i16` as VOP3A."""
v_cmp_ge_u16_dpp = _form702
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_u16` as ShortDPP."""
v_cmp_ge_u16_e64 = _form704
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. `v_cmp_ge_u16` as VOP3A."""
v_cmp_gt_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_gt_f16` as ShortDPP."""
v_cmp_gt_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f16` as VOP3A."""
v_cmp_gt_i16_dpp = _form702
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_i16` as ShortDPP."""
v_cmp_gt_i16_e64 = _form704
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. `v_cmp_gt_i16` as VOP3A."""
v_cmp_gt_u16_dpp = _form702
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_u16` as ShortDPP."""
v_cmp_gt_u16_e64 = _form704
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. `v_cmp_gt_u16` as VOP3A."""
v_cmp_le_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_le_f16` as ShortDPP."""
v_cmp_le_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. `v_cmp_le_f16` as VOP3A."""
v_cmp_le_i16_dpp = _form702
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_i16` as ShortDPP."""
v_cmp_le_i16_e64 = _form704
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. `v_cmp_le_i16` as VOP3A."""
v_cmp_le_u16_dpp = _form702
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_u16` as ShortDPP."""
v_cmp_le_u16_e64 = _form704
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. `v_cmp_le_u16` as VOP3A."""
v_cmp_lg_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lg_f16` as ShortDPP."""
v_cmp_lg_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f16` as VOP3A."""
v_cmp_lt_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lt_f16` as ShortDPP."""
v_cmp_lt_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. `v_cmp_lt_f16` as VOP3A."""
v_cmp_lt_i16_dpp = _form702
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_i16` as ShortDPP."""
v_cmp_lt_i16_e64 = _form704
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. `v_cmp_lt_i16` as VOP3A."""
v_cmp_lt_u16_dpp = _form702
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_u16` as ShortDPP."""
v_cmp_lt_u16_e64 = _form704
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. `v_cmp_lt_u16` as VOP3A."""
v_cmp_ne_i16_dpp = _form702
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_i16` as ShortDPP."""
v_cmp_ne_i16_e64 = _form704
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. `v_cmp_ne_i16` as VOP3A."""
v_cmp_ne_u16_dpp = _form702
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_u16` as ShortDPP."""
v_cmp_ne_u16_e64 = _form704
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. `v_cmp_ne_u16` as VOP3A."""
v_cmp_neq_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_neq_f16` as ShortDPP."""
v_cmp_neq_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f16` as VOP3A."""
v_cmp_nge_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nge_f16` as ShortDPP."""
v_cmp_nge_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f16` as VOP3A."""
v_cmp_ngt_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_ngt_f16` as ShortDPP."""
v_cmp_ngt_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f16` as VOP3A."""
v_cmp_nle_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nle_f16` as ShortDPP."""
v_cmp_nle_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f16` as VOP3A."""
v_cmp_nlg_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlg_f16` as ShortDPP."""
v_cmp_nlg_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f16` as VOP3A."""
v_cmp_nlt_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlt_f16` as ShortDPP."""
v_cmp_nlt_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f16` as VOP3A."""
v_cmp_o_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_o_f16` as ShortDPP."""
v_cmp_o_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. `v_cmp_o_f16` as VOP3A."""
v_cmp_t_f16_dpp = _form688
"""Sets each lane's bit of a mask, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmp_t_f16` as ShortDPP."""
v_cmp_t_f16_e32 = _form689
"""Sets each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_t_f16` as VOPC."""
v_cmp_t_f16_e64 = _form696
"""Sets each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_t_f16` as VOP3A."""
v_cmp_t_f32_dpp = _form699
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmp_t_f32` as ShortDPP."""
v_cmp_t_f32_e32 = _form551
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_t_f32` as VOPC."""
v_cmp_t_f32_e64 = _form558
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_t_f32` as VOP3A."""
v_cmp_t_f64 = _form560
"""Sets each lane's bit of a mask, whatever two double-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_t_f64_e32 = _form561
"""Sets each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_t_f64` as VOPC."""
v_cmp_t_f64_e64 = _form562
"""Sets each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_t_f64` as VOP3A."""
v_cmp_t_i32_dpp = _form707
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. Its first source comes from another lane (DPP). `v_cmp_t_i32` as ShortDPP."""
v_cmp_t_u32_dpp = _form707
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. Its first source comes from another lane (DPP). `v_cmp_t_u32` as ShortDPP."""
v_cmp_tru_f16_dpp = _form688
"""Sets each lane's bit of a mask, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmp_t_f16` as ShortDPP."""
v_cmp_tru_f16_e32 = _form689
"""Sets each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_t_f16` as VOPC."""
v_cmp_tru_f16_e64 = _form696
"""Sets each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_t_f16` as VOP3A."""
v_cmp_tru_f32_dpp = _form699
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmp_t_f32` as ShortDPP."""
v_cmp_tru_f32_e32 = _form551
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_t_f32` as VOPC."""
v_cmp_tru_f32_e64 = _form558
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_t_f32` as VOP3A."""
v_cmp_tru_f64 = _form560
"""Sets each lane's bit of a mask, whatever two double-precision floats are. Same as `v_cmp_t_f64`."""
v_cmp_tru_f64_e32 = _form561
"""Sets each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_t_f64` as VOPC."""
v_cmp_tru_f64_e64 = _form562
"""Sets each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_t_f64` as VOP3A."""
v_cmp_u_f16_dpp = _form688
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_u_f16` as ShortDPP."""
v_cmp_u_f16_e64 = _form696
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. `v_cmp_u_f16` as VOP3A."""
v_cmpx_class_f16_dpp = _form710
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmpx_class_f16` as ShortDPP."""
v_cmpx_class_f16_e64 = _form712
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f16` as VOP3A."""
v_cmpx_eq_f16_dpp = _form710
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_eq_f16` as ShortDPP."""
v_cmpx_eq_f16_e64 = _form718
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f16` as VOP3A."""
v_cmpx_eq_i16_dpp = _form724
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_i16` as ShortDPP."""
v_cmpx_eq_i16_e64 = _form726
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. `v_cmpx_eq_i16` as VOP3A."""
v_cmpx_eq_u16_dpp = _form724
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_u16` as ShortDPP."""
v_cmpx_eq_u16_e64 = _form726
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. `v_cmpx_eq_u16` as VOP3A."""
v_cmpx_f_f16_dpp = _form710
"""Clears each lane's bit of exec, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_f_f16` as ShortDPP."""
v_cmpx_f_f16_e32 = _form711
"""Clears each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_f_f16` as VOPC."""
v_cmpx_f_f16_e64 = _form718
"""Clears each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_f_f16` as VOP3A."""
v_cmpx_f_f32_dpp = _form721
"""Clears each lane's bit of exec, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_f_f32` as ShortDPP."""
v_cmpx_f_i32_dpp = _form729
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. Its first source comes from another lane (DPP). `v_cmpx_f_i32` as ShortDPP."""
v_cmpx_f_u32_dpp = _form729
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. Its first source comes from another lane (DPP). `v_cmpx_f_u32` as ShortDPP."""
v_cmpx_ge_f16_dpp = _form710
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_ge_f16` as ShortDPP."""
v_cmpx_ge_f16_e64 = _form718
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f16` as VOP3A."""
v_cmpx_ge_i16_dpp = _form724
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_i16` as ShortDPP."""
v_cmpx_ge_i16_e64 = _form726
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. `v_cmpx_ge_i16` as VOP3A."""
v_cmpx_ge_u16_dpp = _form724
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_u16` as ShortDPP."""
v_cmpx_ge_u16_e64 = _form726
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. `v_cmpx_ge_u16` as VOP3A."""
v_cmpx_gt_f16_dpp = _form710
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_gt_f16` as ShortDPP."""
v_cmpx_gt_f16_e64 = _form718
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f16` as VOP3A."""
v_cmpx_gt_i16_dpp = _form724
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_i16` as ShortDPP."""
v_cmpx_gt_i16_e64 = _form726
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. `v_cmpx_gt_i16` as VOP3A."""
v_cmpx_gt_u16_dpp = _form724
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_u16` as ShortDPP."""
v_cmpx_gt_u16_e64 = _form726
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. `v_cmpx_gt_u16` as VOP3A."""
v_cmpx_le_f16_dpp = _form710
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_le_f16` as ShortDPP."""
v_cmpx_le_f16_e64 = _form718
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. `v_cmpx_le_f16` as VOP3A."""
v_cmpx_le_i16_dpp = _form724
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_i16` as ShortDPP."""
v_cmpx_le_i16_e64 = _form726
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. `v_cmpx_le_i16` as VOP3A."""
v_cmpx_le_u16_dpp = _form724
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_u16` as ShortDPP."""
v_cmpx_le_u16_e64 = _form726
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. `v_cmpx_le_u16` as VOP3A."""
v_cmpx_lg_f16_dpp = _form710
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lg_f16` as ShortDPP."""
v_cmpx_lg_f16_e64 = _form718
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f16` as VOP3A."""
v_cmpx_lt_f16_dpp = _form710
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lt_f16` as ShortDPP."""
v_cmpx_lt_f16_e64 = _form718
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f16` as VOP3A."""
v_cmpx_lt_i16_dpp = _form724
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_i16` as ShortDPP."""
v_cmpx_lt_i16_e64 = _form726
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. `v_cmpx_lt_i16` as VOP3A."""
v_cmpx_lt_u16_dpp = _form724
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_u16` as ShortDPP."""
v_cmpx_lt_u16_e64 = _form726
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. `v_cmpx_lt_u16` as VOP3A."""
v_cmpx_ne_i16_dpp = _form724
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_i16` as ShortDPP."""
v_cmpx_ne_i16_e64 = _form726
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. `v_cmpx_ne_i16` as VOP3A."""
v_cmpx_ne_u16_dpp = _form724
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_u16` as ShortDPP."""
v_cmpx_ne_u16_e64 = _form726
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. `v_cmpx_ne_u16` as VOP3A."""
v_cmpx_neq_f16_dpp = _form710
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_neq_f16` as ShortDPP."""
v_cmpx_neq_f16_e64 = _form718
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f16` as VOP3A."""
v_cmpx_nge_f16_dpp = _form710
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nge_f16` as ShortDPP."""
v_cmpx_nge_f16_e64 = _form718
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f16` as VOP3A."""
v_cmpx_ngt_f16_dpp = _form710
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_ngt_f16` as ShortDPP."""
v_cmpx_ngt_f16_e64 = _form718
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f16` as VOP3A."""
v_cmpx_nle_f16_dpp = _form710
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nle_f16` as ShortDPP."""
v_cmpx_nle_f16_e64 = _form718
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f16` as VOP3A."""
v_cmpx_nlg_f16_dpp = _form710
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlg_f16` as ShortDPP."""
v_cmpx_nlg_f16_e64 = _form718
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f16` as VOP3A."""
v_cmpx_nlt_f16_dpp = _form710
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlt_f16` as ShortDPP."""
v_cmpx_nlt_f16_e64 = _form718
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f16` as VOP3A."""
v_cmpx_o_f16_dpp = _form710
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_o_f16` as ShortDPP."""
v_cmpx_o_f16_e64 = _form718
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. `v_cmpx_o_f16` as VOP3A."""
v_cmpx_t_f16_dpp = _form710
"""Sets each lane's bit of exec, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_t_f16` as ShortDPP."""
v_cmpx_t_f16_e32 = _form711
"""Sets each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_t_f16` as VOPC."""
v_cmpx_t_f16_e64 = _form718
"""Sets each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_t_f16` as VOP3A."""
v_cmpx_t_f32_dpp = _form721
"""Sets each lane's bit of exec, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_t_f32` as ShortDPP."""
v_cmpx_t_f32_e32 = _form571
"""Sets each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_t_f32` as VOPC."""
v_cmpx_t_f32_e64 = _form577
"""Sets each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_t_f32` as VOP3A."""
v_cmpx_t_f64 = _form579
"""Sets each lane's bit of exec, whatever two double-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_f64_e32 = _form580
"""Sets each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_t_f64` as VOPC."""
v_cmpx_t_f64_e64 = _form579
"""Sets each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_t_f64` as VOP3A."""
v_cmpx_t_i32_dpp = _form729
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. Its first source comes from another lane (DPP). `v_cmpx_t_i32` as ShortDPP."""
v_cmpx_t_u32_dpp = _form729
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. Its first source comes from another lane (DPP). `v_cmpx_t_u32` as ShortDPP."""
v_cmpx_tru_f16_dpp = _form710
"""Sets each lane's bit of exec, whatever two half-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_t_f16` as ShortDPP."""
v_cmpx_tru_f16_e32 = _form711
"""Sets each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_t_f16` as VOPC."""
v_cmpx_tru_f16_e64 = _form718
"""Sets each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_t_f16` as VOP3A."""
v_cmpx_tru_f32_dpp = _form721
"""Sets each lane's bit of exec, whatever two single-precision floats are. Its first source comes from another lane (DPP). `v_cmpx_t_f32` as ShortDPP."""
v_cmpx_tru_f32_e32 = _form571
"""Sets each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_t_f32` as VOPC."""
v_cmpx_tru_f32_e64 = _form577
"""Sets each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_t_f32` as VOP3A."""
v_cmpx_tru_f64 = _form579
"""Sets each lane's bit of exec, whatever two double-precision floats are. Same as `v_cmpx_t_f64`."""
v_cmpx_tru_f64_e32 = _form580
"""Sets each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_t_f64` as VOPC."""
v_cmpx_tru_f64_e64 = _form579
"""Sets each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_t_f64` as VOP3A."""
v_cmpx_u_f16_dpp = _form710
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_u_f16` as ShortDPP."""
v_cmpx_u_f16_e64 = _form718
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. `v_cmpx_u_f16` as VOP3A."""
v_cndmask_b16_e64 = _form731
"""Gives the second of two 16-bit values where the lane's bit of a mask is set, and the first elsewhere. `v_cndmask_b16` as VOP3A."""
v_cos_f16 = _form680
"""Approximates the cosine of a half-precision float, which counts whole turns. `(cos_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cos_f16_dpp = _form681
"""Approximates the cosine of a half-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_cos_f16` as ShortDPP."""
v_cos_f16_e32 = _form682
"""Approximates the cosine of a half-precision float, which counts whole turns. `v_cos_f16` as VOP1."""
v_cos_f16_e64 = _form683
"""Approximates the cosine of a half-precision float, which counts whole turns. `v_cos_f16` as VOP3A."""
v_cos_f16_e64_dpp = _form684
"""Approximates the cosine of a half-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_cos_f16` as LongDPP."""
v_cvt_f16_f32 = _form737
"""Converts a single-precision float to a half-precision float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_f32_dpp = _form738
"""Converts a single-precision float to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_f32` as ShortDPP."""
v_cvt_f16_f32_e32 = _form739
"""Converts a single-precision float to a half-precision float. `v_cvt_f16_f32` as VOP1."""
v_cvt_f16_f32_e64 = _form740
"""Converts a single-precision float to a half-precision float. `v_cvt_f16_f32` as VOP3A."""
v_cvt_f16_f32_e64_dpp = _form741
"""Converts a single-precision float to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_f32` as LongDPP."""
v_cvt_f16_i16 = _form742
"""Converts a signed 16-bit integer to a half-precision float. `(sint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_i16_dpp = _form743
"""Converts a signed 16-bit integer to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_i16` as ShortDPP."""
v_cvt_f16_i16_e32 = _form744
"""Converts a signed 16-bit integer to a half-precision float. `v_cvt_f16_i16` as VOP1."""
v_cvt_f16_i16_e64 = _form745
"""Converts a signed 16-bit integer to a half-precision float. `v_cvt_f16_i16` as VOP3A."""
v_cvt_f16_i16_e64_dpp = _form746
"""Converts a signed 16-bit integer to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_i16` as LongDPP."""
v_cvt_f16_u16 = _form742
"""Converts an unsigned 16-bit integer to a half-precision float. `(uint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_u16_dpp = _form743
"""Converts an unsigned 16-bit integer to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_u16` as ShortDPP."""
v_cvt_f16_u16_e32 = _form744
"""Converts an unsigned 16-bit integer to a half-precision float. `v_cvt_f16_u16` as VOP1."""
v_cvt_f16_u16_e64 = _form745
"""Converts an unsigned 16-bit integer to a half-precision float. `v_cvt_f16_u16` as VOP3A."""
v_cvt_f16_u16_e64_dpp = _form746
"""Converts an unsigned 16-bit integer to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_u16` as LongDPP."""
v_cvt_f32_f16 = _form747
"""Converts a half-precision float to a single-precision float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_f16_dpp = _form748
"""Converts a half-precision float to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_f16` as ShortDPP."""
v_cvt_f32_f16_e32 = _form749
"""Converts a half-precision float to a single-precision float. `v_cvt_f32_f16` as VOP1."""
v_cvt_f32_f16_e64 = _form750
"""Converts a half-precision float to a single-precision float. `v_cvt_f32_f16` as VOP3A."""
v_cvt_f32_f16_e64_dpp = _form751
"""Converts a half-precision float to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_f16` as LongDPP."""
v_cvt_i16_f16 = _form680
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i16_f16_dpp = _form681
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_i16_f16` as ShortDPP."""
v_cvt_i16_f16_e32 = _form682
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. `v_cvt_i16_f16` as VOP1."""
v_cvt_i16_f16_e64 = _form683
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. `v_cvt_i16_f16` as VOP3A."""
v_cvt_i16_f16_e64_dpp = _form684
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_i16_f16` as LongDPP."""
v_cvt_i32_i16 = _form756
"""Converts a signed 16-bit integer to a signed 32-bit integer. `(sext i16:$src0)` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i32_i16_dpp = _form757
"""Converts a signed 16-bit integer to a signed 32-bit integer. Its first source comes from another lane (DPP). `v_cvt_i32_i16` as ShortDPP."""
v_cvt_i32_i16_e32 = _form758
"""Converts a signed 16-bit integer to a signed 32-bit integer. `v_cvt_i32_i16` as VOP1."""
v_cvt_i32_i16_e64 = _form759
"""Converts a signed 16-bit integer to a signed 32-bit integer. `v_cvt_i32_i16` as VOP3A."""
v_cvt_i32_i16_e64_dpp = _form760
"""Converts a signed 16-bit integer to a signed 32-bit integer. Its first source comes from another lane (DPP). `v_cvt_i32_i16` as LongDPP."""
v_cvt_norm_i16_f16 = _form680
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_norm_i16_f16_dpp = _form681
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_norm_i16_f16` as ShortDPP."""
v_cvt_norm_i16_f16_e32 = _form682
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_i16_f16` as VOP1."""
v_cvt_norm_i16_f16_e64 = _form683
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_i16_f16` as VOP3A."""
v_cvt_norm_i16_f16_e64_dpp = _form684
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_norm_i16_f16` as LongDPP."""
v_cvt_norm_u16_f16 = _form680
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_norm_u16_f16_dpp = _form681
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_norm_u16_f16` as ShortDPP."""
v_cvt_norm_u16_f16_e32 = _form682
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_u16_f16` as VOP1."""
v_cvt_norm_u16_f16_e64 = _form683
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_u16_f16` as VOP3A."""
v_cvt_norm_u16_f16_e64_dpp = _form684
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_norm_u16_f16` as LongDPP."""
v_cvt_pk_norm_i16_f16_e64 = _form764
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pk_norm_i16_f16` as VOP3A."""
v_cvt_pk_norm_u16_f16_e64 = _form764
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pk_norm_u16_f16` as VOP3A."""
v_cvt_pknorm_i16_f16_e64 = _form764
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pk_norm_i16_f16` as VOP3A."""
v_cvt_pknorm_u16_f16_e64 = _form764
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pk_norm_u16_f16` as VOP3A."""
v_cvt_u16_f16 = _form680
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u16_f16_dpp = _form681
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_u16_f16` as ShortDPP."""
v_cvt_u16_f16_e32 = _form682
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. `v_cvt_u16_f16` as VOP1."""
v_cvt_u16_f16_e64 = _form683
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. `v_cvt_u16_f16` as VOP3A."""
v_cvt_u16_f16_e64_dpp = _form684
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_u16_f16` as LongDPP."""
v_cvt_u32_u16 = _form756
"""Converts an unsigned 16-bit integer to an unsigned 32-bit integer. `(zext i16:$src0)` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u32_u16_dpp = _form757
"""Converts an unsigned 16-bit integer to an unsigned 32-bit integer. Its first source comes from another lane (DPP). `v_cvt_u32_u16` as ShortDPP."""
v_cvt_u32_u16_e32 = _form758
"""Converts an unsigned 16-bit integer to an unsigned 32-bit integer. `v_cvt_u32_u16` as VOP1."""
v_cvt_u32_u16_e64 = _form759
"""Converts an unsigned 16-bit integer to an unsigned 32-bit integer. `v_cvt_u32_u16` as VOP3A."""
v_cvt_u32_u16_e64_dpp = _form760
"""Converts an unsigned 16-bit integer to an unsigned 32-bit integer. Its first source comes from another lane (DPP). `v_cvt_u32_u16` as LongDPP."""
v_div_fixup_f16_e64 = _form769
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. `v_div_fixup_f16` as VOP3A."""
v_dot2_bf16_bf16_e64 = _form772
"""Adds the products of two pairs of bfloat16 values to a bfloat16 value. `v_dot2_bf16_bf16` as VOP3A."""
v_dot2_f16_f16_e64 = _form772
"""Adds the products of two pairs of half-precision floats to a half-precision float. `v_dot2_f16_f16` as VOP3A."""
v_dot2acc_f32_f16 = _form623
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. It reads exec and mode. Format: VOP2, ShortDPP."""
v_dot2acc_f32_f16_dpp = _form533
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. Its first source comes from another lane (DPP). `v_dot2acc_f32_f16` as ShortDPP."""
v_dot2acc_f32_f16_e32 = _form78
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. `v_dot2acc_f32_f16` as VOP2."""
v_dot2c_f32_f16 = _form623
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. Same as `v_dot2acc_f32_f16`."""
v_dot2c_f32_f16_dpp = _form533
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. Its first source comes from another lane (DPP). `v_dot2acc_f32_f16` as ShortDPP."""
v_dot2c_f32_f16_e32 = _form78
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. `v_dot2acc_f32_f16` as VOP2."""
v_dual_add_f32 = _form776
"""Adds two single-precision floats. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_cndmask_b32 = _form776
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_dot2acc_f32_bf16 = _form776
"""Adds the products of two pairs of bfloat16 values to the result's old value, a single-precision float. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_dot2acc_f32_f16 = _form776
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_fmaak_f32 = _form777
"""Multiplies two single-precision floats and adds a literal, rounding once. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_fmac_f32 = _form776
"""Multiplies two single-precision floats and adds the result's old value, rounding once. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_fmamk_f32 = _form778
"""Multiplies a single-precision float by a literal and adds another source, rounding once. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_max_f32 = _form776
"""Gives the greater of two single-precision floats. It passes over a NaN. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_min_f32 = _form776
"""Gives the lesser of two single-precision floats. It passes over a NaN. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_mov_b32 = _form779
"""Copies a 32-bit value. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_mul_dx9_zero_f32 = _form776
"""Multiplies two single-precision floats. Zero times anything is zero. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_mul_f32 = _form776
"""Multiplies two single-precision floats. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_sub_f32 = _form776
"""Subtracts the second of two single-precision floats from the first. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_subrev_f32 = _form776
"""Subtracts the first of two single-precision floats from the second. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_exp_f16 = _form680
"""Approximates 2 to the power of a half-precision float. `(exp_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_exp_f16_dpp = _form681
"""Approximates 2 to the power of a half-precision float. Its first source comes from another lane (DPP). `v_exp_f16` as ShortDPP."""
v_exp_f16_e32 = _form682
"""Approximates 2 to the power of a half-precision float. `v_exp_f16` as VOP1."""
v_exp_f16_e64 = _form683
"""Approximates 2 to the power of a half-precision float. `v_exp_f16` as VOP3A."""
v_exp_f16_e64_dpp = _form684
"""Approximates 2 to the power of a half-precision float. Its first source comes from another lane (DPP). `v_exp_f16` as LongDPP."""
v_floor_f16 = _form680
"""Rounds a half-precision float down to a whole number. `(ffloor f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_floor_f16_dpp = _form681
"""Rounds a half-precision float down to a whole number. Its first source comes from another lane (DPP). `v_floor_f16` as ShortDPP."""
v_floor_f16_e32 = _form682
"""Rounds a half-precision float down to a whole number. `v_floor_f16` as VOP1."""
v_floor_f16_e64 = _form683
"""Rounds a half-precision float down to a whole number. `v_floor_f16` as VOP3A."""
v_floor_f16_e64_dpp = _form684
"""Rounds a half-precision float down to a whole number. Its first source comes from another lane (DPP). `v_floor_f16` as LongDPP."""
v_fma_f16_e64 = _form769
"""Multiplies two half-precision floats and adds a third, rounding once. `v_fma_f16` as VOP3A."""
v_fmaak_f16 = _form782
"""Multiplies two half-precision floats and adds a literal, rounding once. `(fma f16:$src0, f16:$src1, f16:$imm)` It reads exec and mode. Format: VOP2."""
v_fmaak_f16_e32 = _form782
"""Multiplies two half-precision floats and adds a literal, rounding once. Same as `v_fmaak_f16`."""
v_fmac_dx9_zero_f32 = _form534
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A."""
v_fmac_dx9_zero_f32_e32 = _form68
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Zero times anything is zero. `v_fmac_dx9_zero_f32` as VOP2."""
v_fmac_dx9_zero_f32_e64 = _form534
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Zero times anything is zero. `v_fmac_dx9_zero_f32` as VOP3A."""
v_fmac_f16_dpp = _form661
"""Multiplies two half-precision floats and adds the result's old value, rounding once. Its first source comes from another lane (DPP). `v_fmac_f16` as ShortDPP."""
v_fmac_f16_e32 = _form662
"""Multiplies two half-precision floats and adds the result's old value, rounding once. `v_fmac_f16` as VOP2."""
v_fmac_f16_e64 = _form663
"""Multiplies two half-precision floats and adds the result's old value, rounding once. `v_fmac_f16` as VOP3A."""
v_fmac_legacy_f32 = _form534
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Zero times anything is zero. Same as `v_fmac_dx9_zero_f32`."""
v_fmac_legacy_f32_e32 = _form68
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Zero times anything is zero. `v_fmac_dx9_zero_f32` as VOP2."""
v_fmac_legacy_f32_e64 = _form534
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Zero times anything is zero. `v_fmac_dx9_zero_f32` as VOP3A."""
v_fmamk_f16 = _form783
"""Multiplies a half-precision float by a literal and adds another source, rounding once. `(fma f16:$src0, f16:$imm, f16:$src1)` It reads exec and mode. Format: VOP2."""
v_fmamk_f16_e32 = _form783
"""Multiplies a half-precision float by a literal and adds another source, rounding once. Same as `v_fmamk_f16`."""
v_fract_f16 = _form680
"""Gives a half-precision float less its floor, which is from 0 to just below 1. `(fract f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_fract_f16_dpp = _form681
"""Gives a half-precision float less its floor, which is from 0 to just below 1. Its first source comes from another lane (DPP). `v_fract_f16` as ShortDPP."""
v_fract_f16_e32 = _form682
"""Gives a half-precision float less its floor, which is from 0 to just below 1. `v_fract_f16` as VOP1."""
v_fract_f16_e64 = _form683
"""Gives a half-precision float less its floor, which is from 0 to just below 1. `v_fract_f16` as VOP3A."""
v_fract_f16_e64_dpp = _form684
"""Gives a half-precision float less its floor, which is from 0 to just below 1. Its first source comes from another lane (DPP). `v_fract_f16` as LongDPP."""
v_frexp_exp_i16_f16 = _form680
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_exp_i16_f16_dpp = _form681
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. Its first source comes from another lane (DPP). `v_frexp_exp_i16_f16` as ShortDPP."""
v_frexp_exp_i16_f16_e32 = _form682
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i16_f16` as VOP1."""
v_frexp_exp_i16_f16_e64 = _form683
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i16_f16` as VOP3A."""
v_frexp_exp_i16_f16_e64_dpp = _form684
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. Its first source comes from another lane (DPP). `v_frexp_exp_i16_f16` as LongDPP."""
v_frexp_mant_f16 = _form680
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_mant_f16_dpp = _form681
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. Its first source comes from another lane (DPP). `v_frexp_mant_f16` as ShortDPP."""
v_frexp_mant_f16_e32 = _form682
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f16` as VOP1."""
v_frexp_mant_f16_e64 = _form683
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f16` as VOP3A."""
v_frexp_mant_f16_e64_dpp = _form684
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. Its first source comes from another lane (DPP). `v_frexp_mant_f16` as LongDPP."""
v_interp_p10_f16_f32 = _form784
"""Starts interpolating an attribute of half-precision floats that a quad holds: P0 + i * P10. It reads exec and m0 and mode. Format: VINTERP."""
v_interp_p10_rtz_f16_f32 = _form784
"""Starts interpolating an attribute of half-precision floats that a quad holds: P0 + i * P10. It rounds toward zero. It reads exec and m0 and mode. Format: VINTERP."""
v_interp_p2_f16_f32 = _form786
"""Finishes interpolating an attribute of half-precision floats, by adding j * P20. It reads exec and m0 and mode. Format: VINTERP."""
v_interp_p2_rtz_f16_f32 = _form786
"""Finishes interpolating an attribute of half-precision floats, by adding j * P20. It rounds toward zero. It reads exec and m0 and mode. Format: VINTERP."""
v_ldexp_f16_dpp = _form788
"""Multiplies a half-precision float by 2 to the power of an integer. Its first source comes from another lane (DPP). `v_ldexp_f16` as ShortDPP."""
v_ldexp_f16_e32 = _form662
"""Multiplies a half-precision float by 2 to the power of an integer. `v_ldexp_f16` as VOP2."""
v_ldexp_f16_e64 = _form789
"""Multiplies a half-precision float by 2 to the power of an integer. `v_ldexp_f16` as VOP3A."""
v_log_f16 = _form680
"""Approximates the base-2 logarithm of a half-precision float. `(log_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_log_f16_dpp = _form681
"""Approximates the base-2 logarithm of a half-precision float. Its first source comes from another lane (DPP). `v_log_f16` as ShortDPP."""
v_log_f16_e32 = _form682
"""Approximates the base-2 logarithm of a half-precision float. `v_log_f16` as VOP1."""
v_log_f16_e64 = _form683
"""Approximates the base-2 logarithm of a half-precision float. `v_log_f16` as VOP3A."""
v_log_f16_e64_dpp = _form684
"""Approximates the base-2 logarithm of a half-precision float. Its first source comes from another lane (DPP). `v_log_f16` as LongDPP."""
v_lshlrev_b16_e64 = _form676
"""Shifts a 16-bit value left. The count is the first source, modulo the width. `v_lshlrev_b16` as VOP3A."""
v_lshrrev_b16_e64 = _form676
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. `v_lshrrev_b16` as VOP3A."""
v_mad_i16_e64 = _form794
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. `v_mad_i16` as VOP3A."""
v_mad_i32_i16_e64 = _form797
"""Multiplies two signed 16-bit integers, and adds a signed 32-bit integer. `v_mad_i32_i16` as VOP3A."""
v_mad_u16_e64 = _form794
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. `v_mad_u16` as VOP3A."""
v_mad_u32_u16_e64 = _form797
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 32-bit integer. `v_mad_u32_u16` as VOP3A."""
v_max3_f16_e64 = _form769
"""Gives the greatest of three half-precision floats. It passes over a NaN. `v_max3_f16` as VOP3A."""
v_max3_f32_e64 = _form592
"""Gives the greatest of three single-precision floats. It passes over a NaN. `v_max3_f32` as VOP3A."""
v_max3_i16_e64 = _form794
"""Gives the greatest of three signed 16-bit integers. `v_max3_i16` as VOP3A."""
v_max3_u16_e64 = _form794
"""Gives the greatest of three unsigned 16-bit integers. `v_max3_u16` as VOP3A."""
v_max_f16_dpp = _form661
"""Gives the greater of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_f16` as ShortDPP."""
v_max_f16_e32 = _form662
"""Gives the greater of two half-precision floats. It passes over a NaN. `v_max_f16` as VOP2."""
v_max_f16_e64 = _form663
"""Gives the greater of two half-precision floats. It passes over a NaN. `v_max_f16` as VOP3A."""
v_max_i16_e64 = _form676
"""Gives the greater of two signed 16-bit integers. `v_max_i16` as VOP3A."""
v_max_u16_e64 = _form676
"""Gives the greater of two unsigned 16-bit integers. `v_max_u16` as VOP3A."""
v_maxmin_f16_e64 = _form769
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. It passes over a NaN. `v_maxmin_f16` as VOP3A."""
v_maxmin_f32_e64 = _form592
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. It passes over a NaN. `v_maxmin_f32` as VOP3A."""
v_med3_f16_e64 = _form769
"""Gives the middle one of three half-precision floats. `v_med3_f16` as VOP3A."""
v_med3_f32_e64 = _form592
"""Gives the middle one of three single-precision floats. `v_med3_f32` as VOP3A."""
v_med3_i16_e64 = _form794
"""Gives the middle one of three signed 16-bit integers. `v_med3_i16` as VOP3A."""
v_med3_u16_e64 = _form794
"""Gives the middle one of three unsigned 16-bit integers. `v_med3_u16` as VOP3A."""
v_min3_f16_e64 = _form769
"""Gives the least of three half-precision floats. It passes over a NaN. `v_min3_f16` as VOP3A."""
v_min3_f32_e64 = _form592
"""Gives the least of three single-precision floats. It passes over a NaN. `v_min3_f32` as VOP3A."""
v_min3_i16_e64 = _form794
"""Gives the least of three signed 16-bit integers. `v_min3_i16` as VOP3A."""
v_min3_u16_e64 = _form794
"""Gives the least of three unsigned 16-bit integers. `v_min3_u16` as VOP3A."""
v_min_f16_dpp = _form661
"""Gives the lesser of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_f16` as ShortDPP."""
v_min_f16_e32 = _form662
"""Gives the lesser of two half-precision floats. It passes over a NaN. `v_min_f16` as VOP2."""
v_min_f16_e64 = _form663
"""Gives the lesser of two half-precision floats. It passes over a NaN. `v_min_f16` as VOP3A."""
v_min_i16_e64 = _form676
"""Gives the lesser of two signed 16-bit integers. `v_min_i16` as VOP3A."""
v_min_u16_e64 = _form676
"""Gives the lesser of two unsigned 16-bit integers. `v_min_u16` as VOP3A."""
v_minmax_f16_e64 = _form769
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. It passes over a NaN. `v_minmax_f16` as VOP3A."""
v_minmax_f32_e64 = _form592
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. It passes over a NaN. `v_minmax_f32` as VOP3A."""
v_mov_b16 = _form801
"""Copies a 16-bit value. `i16:$src0` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_mov_b16_dpp = _form743
"""Copies a 16-bit value. Its first source comes from another lane (DPP). `v_mov_b16` as ShortDPP."""
v_mov_b16_e32 = _form744
"""Copies a 16-bit value. `v_mov_b16` as VOP1."""
v_mov_b16_e64 = _form802
"""Copies a 16-bit value. `v_mov_b16` as VOP3A."""
v_mov_b16_e64_dpp = _form803
"""Copies a 16-bit value. Its first source comes from another lane (DPP). `v_mov_b16` as LongDPP."""
v_mul_f16_dpp = _form661
"""Multiplies two half-precision floats. Its first source comes from another lane (DPP). `v_mul_f16` as ShortDPP."""
v_mul_f16_e32 = _form662
"""Multiplies two half-precision floats. `v_mul_f16` as VOP2."""
v_mul_f16_e64 = _form663
"""Multiplies two half-precision floats. `v_mul_f16` as VOP3A."""
v_mul_lo_u16_e64 = _form676
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. `v_mul_lo_u16` as VOP3A."""
v_not_b16 = _form801
"""Inverts every bit of a 16-bit value. `(xor i16:$src0, (i16 -1))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_not_b16_dpp = _form743
"""Inverts every bit of a 16-bit value. Its first source comes from another lane (DPP). `v_not_b16` as ShortDPP."""
v_not_b16_e32 = _form744
"""Inverts every bit of a 16-bit value. `v_not_b16` as VOP1."""
v_not_b16_e64 = _form802
"""Inverts every bit of a 16-bit value. `v_not_b16` as VOP3A."""
v_not_b16_e64_dpp = _form803
"""Inverts every bit of a 16-bit value. Its first source comes from another lane (DPP). `v_not_b16` as LongDPP."""
v_or_b16_e64 = _form676
"""Gives the bitwise OR of two 16-bit values. `v_or_b16` as VOP3A."""
v_pack_b32_f16_e64 = _form764
"""Packs two half-precision floats into one register, the first in the low half. `v_pack_b32_f16` as VOP3A."""
v_rcp_f16 = _form680
"""Approximates the reciprocal of a half-precision float. `(rcp f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_f16_dpp = _form681
"""Approximates the reciprocal of a half-precision float. Its first source comes from another lane (DPP). `v_rcp_f16` as ShortDPP."""
v_rcp_f16_e32 = _form682
"""Approximates the reciprocal of a half-precision float. `v_rcp_f16` as VOP1."""
v_rcp_f16_e64 = _form683
"""Approximates the reciprocal of a half-precision float. `v_rcp_f16` as VOP3A."""
v_rcp_f16_e64_dpp = _form684
"""Approximates the reciprocal of a half-precision float. Its first source comes from another lane (DPP). `v_rcp_f16` as LongDPP."""
v_rndne_f16 = _form680
"""Rounds a half-precision float to the nearest whole number, with ties to even. `(froundeven f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rndne_f16_dpp = _form681
"""Rounds a half-precision float to the nearest whole number, with ties to even. Its first source comes from another lane (DPP). `v_rndne_f16` as ShortDPP."""
v_rndne_f16_e32 = _form682
"""Rounds a half-precision float to the nearest whole number, with ties to even. `v_rndne_f16` as VOP1."""
v_rndne_f16_e64 = _form683
"""Rounds a half-precision float to the nearest whole number, with ties to even. `v_rndne_f16` as VOP3A."""
v_rndne_f16_e64_dpp = _form684
"""Rounds a half-precision float to the nearest whole number, with ties to even. Its first source comes from another lane (DPP). `v_rndne_f16` as LongDPP."""
v_rsq_f16 = _form680
"""Approximates the reciprocal of the square root of a half-precision float. `(rsq f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rsq_f16_dpp = _form681
"""Approximates the reciprocal of the square root of a half-precision float. Its first source comes from another lane (DPP). `v_rsq_f16` as ShortDPP."""
v_rsq_f16_e32 = _form682
"""Approximates the reciprocal of the square root of a half-precision float. `v_rsq_f16` as VOP1."""
v_rsq_f16_e64 = _form683
"""Approximates the reciprocal of the square root of a half-precision float. `v_rsq_f16` as VOP3A."""
v_rsq_f16_e64_dpp = _form684
"""Approximates the reciprocal of the square root of a half-precision float. Its first source comes from another lane (DPP). `v_rsq_f16` as LongDPP."""
v_sat_pk_u8_i16 = _form804
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sat_pk_u8_i16_dpp = _form805
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. Its first source comes from another lane (DPP). `v_sat_pk_u8_i16` as ShortDPP."""
v_sat_pk_u8_i16_e32 = _form806
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. `v_sat_pk_u8_i16` as VOP1."""
v_sat_pk_u8_i16_e64 = _form807
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. `v_sat_pk_u8_i16` as VOP3A."""
v_sat_pk_u8_i16_e64_dpp = _form808
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. Its first source comes from another lane (DPP). `v_sat_pk_u8_i16` as LongDPP."""
v_sin_f16 = _form680
"""Approximates the sine of a half-precision float, which counts whole turns. `(sin_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sin_f16_dpp = _form681
"""Approximates the sine of a half-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_sin_f16` as ShortDPP."""
v_sin_f16_e32 = _form682
"""Approximates the sine of a half-precision float, which counts whole turns. `v_sin_f16` as VOP1."""
v_sin_f16_e64 = _form683
"""Approximates the sine of a half-precision float, which counts whole turns. `v_sin_f16` as VOP3A."""
v_sin_f16_e64_dpp = _form684
"""Approximates the sine of a half-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_sin_f16` as LongDPP."""
v_sqrt_f16 = _form680
"""Approximates the square root of a half-precision float. `(sqrt_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sqrt_f16_dpp = _form681
"""Approximates the square root of a half-precision float. Its first source comes from another lane (DPP). `v_sqrt_f16` as ShortDPP."""
v_sqrt_f16_e32 = _form682
"""Approximates the square root of a half-precision float. `v_sqrt_f16` as VOP1."""
v_sqrt_f16_e64 = _form683
"""Approximates the square root of a half-precision float. `v_sqrt_f16` as VOP3A."""
v_sqrt_f16_e64_dpp = _form684
"""Approximates the square root of a half-precision float. Its first source comes from another lane (DPP). `v_sqrt_f16` as LongDPP."""
v_sub_f16_dpp = _form661
"""Subtracts the second of two half-precision floats from the first. Its first source comes from another lane (DPP). `v_sub_f16` as ShortDPP."""
v_sub_f16_e32 = _form662
"""Subtracts the second of two half-precision floats from the first. `v_sub_f16` as VOP2."""
v_sub_f16_e64 = _form663
"""Subtracts the second of two half-precision floats from the first. `v_sub_f16` as VOP3A."""
v_sub_nc_i16_e64 = _form668
"""Subtracts the second of two signed 16-bit integers from the first. `v_sub_nc_i16` as VOP3A."""
v_sub_nc_u16_e64 = _form668
"""Subtracts the second of two unsigned 16-bit integers from the first. `v_sub_nc_u16` as VOP3A."""
v_subrev_f16_dpp = _form661
"""Subtracts the first of two half-precision floats from the second. Its first source comes from another lane (DPP). `v_subrev_f16` as ShortDPP."""
v_subrev_f16_e32 = _form662
"""Subtracts the first of two half-precision floats from the second. `v_subrev_f16` as VOP2."""
v_subrev_f16_e64 = _form663
"""Subtracts the first of two half-precision floats from the second. `v_subrev_f16` as VOP3A."""
v_swap_b16 = _form809
"""Exchanges two VGPRs. `i16:$src0; i16:$src1` It reads exec. Format: VOP1."""
v_swap_b16_e32 = _form809
"""Exchanges two VGPRs. Same as `v_swap_b16`."""
v_trunc_f16 = _form680
"""Rounds a half-precision float toward zero, to a whole number. `(ftrunc f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_trunc_f16_dpp = _form681
"""Rounds a half-precision float toward zero, to a whole number. Its first source comes from another lane (DPP). `v_trunc_f16` as ShortDPP."""
v_trunc_f16_e32 = _form682
"""Rounds a half-precision float toward zero, to a whole number. `v_trunc_f16` as VOP1."""
v_trunc_f16_e64 = _form683
"""Rounds a half-precision float toward zero, to a whole number. `v_trunc_f16` as VOP3A."""
v_trunc_f16_e64_dpp = _form684
"""Rounds a half-precision float toward zero, to a whole number. Its first source comes from another lane (DPP). `v_trunc_f16` as LongDPP."""
v_wmma_bf16_16x16x16_bf16 = _form810
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of bf16. It reads exec. Format: VOP3P."""
v_wmma_bf16_16x16x16_bf16_e64 = _form810
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of bf16. Same as `v_wmma_bf16_16x16x16_bf16`."""
v_wmma_f16_16x16x16_f16 = _form810
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f16. It reads exec. Format: VOP3P."""
v_wmma_f16_16x16x16_f16_e64 = _form810
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f16. Same as `v_wmma_f16_16x16x16_f16`."""
v_wmma_i32_16x16x16_iu4 = _form812
"""Multiplies a matrix of 16x16 by one of 16x16, of signed or unsigned nibbles, and adds one of i32. It reads exec. Format: VOP3P."""
v_wmma_i32_16x16x16_iu4_e64 = _form812
"""Multiplies a matrix of 16x16 by one of 16x16, of signed or unsigned nibbles, and adds one of i32. Same as `v_wmma_i32_16x16x16_iu4`."""
v_wmma_i32_16x16x16_iu8 = _form812
"""Multiplies a matrix of 16x16 by one of 16x16, of signed or unsigned bytes, and adds one of i32. It reads exec. Format: VOP3P."""
v_wmma_i32_16x16x16_iu8_e64 = _form812
"""Multiplies a matrix of 16x16 by one of 16x16, of signed or unsigned bytes, and adds one of i32. Same as `v_wmma_i32_16x16x16_iu8`."""
v_xor_b16_e64 = _form676
"""Gives the bitwise XOR of two 16-bit values. `v_xor_b16` as VOP3A."""
