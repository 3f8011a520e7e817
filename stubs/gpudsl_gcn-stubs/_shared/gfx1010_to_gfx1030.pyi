"""What gfx1010, gfx1011, gfx1013, gfx1030 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied
from .gfx900_to_gfx9_4_generic import _SAddr_64, _SAddr_64_OR_EXEC, _sendmsg_5
from .gfx600_to_gfx9_4_generic import _SReg_128, _SReg_32, _SReg_32_XM0_XEXEC, _SReg_64_XEXEC, _SReg_OR_NULL_128, _SS_32, _VGPR_32, _VReg_64, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg, _form140, _form141, _form29, _form31, _form4, _form48, _form68, _form81
from .gfx1010_to_gfx1251 import _VCC_LO, _form525, _form531, _form533, _form534, _form537, _form542, _form545, _form547, _form548, _form551, _form552, _form558, _form560, _form561, _form562, _form564, _form565, _form571, _form572, _form577, _form579, _form580, _form582, _form583, _form592, _form594, _form599, _form601, _form603, _form608, _form612, _form614
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx801_to_gfx1030 import _VGPR_32_sext, _form206
from .gfx600_to_gfx1251 import _VS_32_imm_abs_neg_
from .gfx900_to_gfx9_4_generic_4 import _VS_32_imm_sext, _form286, _form289, _form296
from .gfx801_to_gfx9_4_generic_ import _dst_sel, _dst_unused
from .gfx600_to_gfx9_generic import _form10, _form19, _form8
from .gfx801_to_gfx9_generic_ import _form156, _form157
from .gfx900_to_gfx9_generic import _form248
from .gfx900_to_gfx9_4_generic_2 import _form262
from .gfx1010_to_gfx1150 import _form475, _form476, _form477, _form478, _form480, _form481, _form482, _form483, _form484, _form485, _form486, _form487, _form488, _form489, _form491, _form492, _form493, _form494, _form495, _form496, _form497, _form498, _form499, _form504, _form505, _form506, _form623
from .gfx1010_to_gfx1251_ import _form536, _form540, _form602, _form604
from .gfx600_to_gfx9_4_generic_4 import _form56, _sendmsg, _sendmsg_2
@overload
def _form474(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form474(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form474(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form474(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form474(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form474(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form474(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form474(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form474(off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form474(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form474(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form474(vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., lds: bool) -> Inst: ...
_tgt_: TypeAlias = Literal["mrt0", "mrt1", "mrt2", "mrt3", "mrt4", "mrt5", "mrt6", "mrt7", "mrtz", "null", "param0", "param1", "param10", "param11", "param12", "param13", "param14", "param15", "param16", "param17", "param18", "param19", "param2", "param20", "param21", "param22", "param23", "param24", "param25", "param26", "param27", "param28", "param29", "param3", "param30", "param31", "param4", "param5", "param6", "param7", "param8", "param9", "pos0", "pos1", "pos2", "pos3", "pos4", "prim"]
def _form479(tgt: _tgt_, src0: _VGPR_32 | Literal["off"], src0_: _VGPR_32 | Literal["off"], src1: _VGPR_32 | Literal["off"], src1_: _VGPR_32 | Literal["off"], /, *, done: bool = ..., compr: bool = ..., vm: bool = ...) -> Inst: ...
@overload
def _form490(vdst: _VGPR_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form490(vdst: _VGPR_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form490(vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form490(vaddr: _VGPR_32, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form500(sdata: int, sbase: _SAddr_64_OR_EXEC, /) -> Inst: ...
@overload
def _form500(sdata: int, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form500(sdata: int, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
@overload
def _form501(sdst: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form501(sdst: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form501(sdst: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form502(sdst: _SReg_64_XEXEC, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form502(sdst: _SReg_64_XEXEC, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form502(sdst: _SReg_64_XEXEC, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form503(sdst: _SReg_OR_NULL_128, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form503(sdst: _SReg_OR_NULL_128, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form503(sdst: _SReg_OR_NULL_128, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
_format_2: TypeAlias = Literal["BUF_DATA_FORMAT_10_10_10_2", "BUF_DATA_FORMAT_10_11_11", "BUF_DATA_FORMAT_11_11_10", "BUF_DATA_FORMAT_16", "BUF_DATA_FORMAT_16_16", "BUF_DATA_FORMAT_16_16_16_16", "BUF_DATA_FORMAT_2_10_10_10", "BUF_DATA_FORMAT_32", "BUF_DATA_FORMAT_32_32", "BUF_DATA_FORMAT_32_32_32", "BUF_DATA_FORMAT_32_32_32_32", "BUF_DATA_FORMAT_8", "BUF_DATA_FORMAT_8_8", "BUF_DATA_FORMAT_8_8_8_8", "BUF_DATA_FORMAT_INVALID", "BUF_FMT_10_10_10_2_SINT", "BUF_FMT_10_10_10_2_SNORM", "BUF_FMT_10_10_10_2_SSCALED", "BUF_FMT_10_10_10_2_UINT", "BUF_FMT_10_10_10_2_UNORM", "BUF_FMT_10_10_10_2_USCALED", "BUF_FMT_10_11_11_FLOAT", "BUF_FMT_10_11_11_SINT", "BUF_FMT_10_11_11_SNORM", "BUF_FMT_10_11_11_SSCALED", "BUF_FMT_10_11_11_UINT", "BUF_FMT_10_11_11_UNORM", "BUF_FMT_10_11_11_USCALED", "BUF_FMT_11_11_10_FLOAT", "BUF_FMT_11_11_10_SINT", "BUF_FMT_11_11_10_SNORM", "BUF_FMT_11_11_10_SSCALED", "BUF_FMT_11_11_10_UINT", "BUF_FMT_11_11_10_UNORM", "BUF_FMT_11_11_10_USCALED", "BUF_FMT_16_16_16_16_FLOAT", "BUF_FMT_16_16_16_16_SINT", "BUF_FMT_16_16_16_16_SNORM", "BUF_FMT_16_16_16_16_SSCALED", "BUF_FMT_16_16_16_16_UINT", "BUF_FMT_16_16_16_16_UNORM", "BUF_FMT_16_16_16_16_USCALED", "BUF_FMT_16_16_FLOAT", "BUF_FMT_16_16_SINT", "BUF_FMT_16_16_SNORM", "BUF_FMT_16_16_SSCALED", "BUF_FMT_16_16_UINT", "BUF_FMT_16_16_UNORM", "BUF_FMT_16_16_USCALED", "BUF_FMT_16_FLOAT", "BUF_FMT_16_SINT", "BUF_FMT_16_SNORM", "BUF_FMT_16_SSCALED", "BUF_FMT_16_UINT", "BUF_FMT_16_UNORM", "BUF_FMT_16_USCALED", "BUF_FMT_2_10_10_10_SINT", "BUF_FMT_2_10_10_10_SNORM", "BUF_FMT_2_10_10_10_SSCALED", "BUF_FMT_2_10_10_10_UINT", "BUF_FMT_2_10_10_10_UNORM", "BUF_FMT_2_10_10_10_USCALED", "BUF_FMT_32_32_32_32_FLOAT", "BUF_FMT_32_32_32_32_SINT", "BUF_FMT_32_32_32_32_UINT", "BUF_FMT_32_32_32_FLOAT", "BUF_FMT_32_32_32_SINT", "BUF_FMT_32_32_32_UINT", "BUF_FMT_32_32_FLOAT", "BUF_FMT_32_32_SINT", "BUF_FMT_32_32_UINT", "BUF_FMT_32_FLOAT", "BUF_FMT_32_SINT", "BUF_FMT_32_UINT", "BUF_FMT_8_8_8_8_SINT", "BUF_FMT_8_8_8_8_SNORM", "BUF_FMT_8_8_8_8_SSCALED", "BUF_FMT_8_8_8_8_UINT", "BUF_FMT_8_8_8_8_UNORM", "BUF_FMT_8_8_8_8_USCALED", "BUF_FMT_8_8_SINT", "BUF_FMT_8_8_SNORM", "BUF_FMT_8_8_SSCALED", "BUF_FMT_8_8_UINT", "BUF_FMT_8_8_UNORM", "BUF_FMT_8_8_USCALED", "BUF_FMT_8_SINT", "BUF_FMT_8_SNORM", "BUF_FMT_8_SSCALED", "BUF_FMT_8_UINT", "BUF_FMT_8_UNORM", "BUF_FMT_8_USCALED", "BUF_FMT_INVALID", "BUF_NUM_FORMAT_FLOAT", "BUF_NUM_FORMAT_SINT", "BUF_NUM_FORMAT_SNORM", "BUF_NUM_FORMAT_SSCALED", "BUF_NUM_FORMAT_UINT", "BUF_NUM_FORMAT_UNORM", "BUF_NUM_FORMAT_USCALED"]
@overload
def _form523(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form523(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form523(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form523(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form524(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form524(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form524(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form524(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form526(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form526(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form526(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form526(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _SS_32, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form526(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, src2: _VCC_LO, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form526(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form526(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form526(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form526(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form526(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form526(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form526(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form526(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form530(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, src2: _VCC_LO, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form532(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form532(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form532(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form532(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form538(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form538(vdst: _VGPR_32, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form538(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form538(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form541(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form541(vdst: _VGPR_32, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form541(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form541(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form544(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form544(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form544(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form544(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form546(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form546(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form546(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form546(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form550(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form550(vdst: _SS_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form550(vdst: _SReg_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form553(vdst: _SReg_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form557(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form557(vdst: _SS_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form557(vdst: _SReg_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form559(vdst: _SReg_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form563(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form563(vdst: _SS_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form563(vdst: _SReg_32, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form566(vdst: _SReg_32, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form570(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form570(src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form573(src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form576(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form576(src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form578(src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form581(src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form581(src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form584(src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form587(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form587(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _SS_32, /) -> Inst: ...
@overload
def _form587(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VCC_LO, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form587(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form587(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form587(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form587(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form591(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VCC_LO, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form593(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form593(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form593(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form593(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form598(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form598(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form598(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form598(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form600(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form600(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form600(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form600(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form609(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form609(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form609(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form610(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form610(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form610(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form610(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form616(vdst: _VGPR_32, src0: _VGPR_32_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form616(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form616(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form619(*, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form619(*, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_sendmsg_6: TypeAlias = int | Literal["MSG_EARLY_PRIM_DEALLOC", "MSG_GET_DDID", "MSG_GET_DOORBELL", "MSG_GS_ALLOC_REQ", "MSG_HALT_WAVES", "MSG_INTERRUPT", "MSG_ORDERED_PS_DONE", "MSG_SAVEWAVE", "MSG_STALL_WAVE_GEN"]
@overload
def sendmsg(x0: _sendmsg_6, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg, x1: _sendmsg_5, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg_2, x1: _sendmsg_5, x2: int, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
buffer_atomic_add = _form156
"""Adds to a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_add_x2 = _form157
"""Adds to a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_and = _form156
"""ANDs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_and_x2 = _form157
"""ANDs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_cmpswap = _form157
"""Replaces, if it is as expected, a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_cmpswap_x2 = _form157
"""Replaces, if it is as expected, a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_dec = _form156
"""Counts down, wrapping to the data after 0, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_dec_x2 = _form157
"""Counts down, wrapping to the data after 0, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_fcmpswap = _form157
"""Replaces, if it is as expected, an f32 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_fcmpswap_x2 = _form157
"""Replaces, if it is as expected, an f64 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_fmax = _form156
"""Keeps the greater of the data and an f32 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_fmax_x2 = _form157
"""Keeps the greater of the data and an f64 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_fmin = _form156
"""Keeps the lesser of the data and an f32 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_fmin_x2 = _form157
"""Keeps the lesser of the data and an f64 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_inc = _form156
"""Counts up, wrapping to 0 after the data, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_inc_x2 = _form157
"""Counts up, wrapping to 0 after the data, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_or = _form156
"""ORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_or_x2 = _form157
"""ORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_smax = _form156
"""Keeps the greater of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_smax_x2 = _form157
"""Keeps the greater of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_smin = _form156
"""Keeps the lesser of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_smin_x2 = _form157
"""Keeps the lesser of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_sub = _form156
"""Subtracts from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_sub_x2 = _form157
"""Subtracts from a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_swap = _form156
"""Replaces a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_swap_x2 = _form157
"""Replaces a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_umax = _form156
"""Keeps the greater of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_umax_x2 = _form157
"""Keeps the greater of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_umin = _form156
"""Keeps the lesser of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_umin_x2 = _form157
"""Keeps the lesser of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_xor = _form156
"""XORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_atomic_xor_x2 = _form157
"""XORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
buffer_gl0_inv = _form4
"""Invalidates the graphics L0 cache. It reads exec. Format: MUBUF10."""
buffer_gl1_inv = _form4
"""Invalidates the graphics L1 cache. It reads exec. Format: MUBUF10."""
buffer_load_dword = _form474
"""Loads a word from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_dwordx2 = _form475
"""Loads two words from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_dwordx3 = _form475
"""Loads three words from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_dwordx4 = _form475
"""Loads four words from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_format_d16_hi_x = _form476
"""Loads one converted 16-bit component, in the high half of a register, from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_format_d16_x = _form476
"""Loads one converted 16-bit component from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_format_d16_xy = _form476
"""Loads two converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_format_d16_xyz = _form475
"""Loads three converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_format_d16_xyzw = _form475
"""Loads four converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_format_x = _form474
"""Loads one converted component from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_format_xy = _form475
"""Loads two converted components from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_format_xyz = _form475
"""Loads three converted components from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_format_xyzw = _form475
"""Loads four converted components from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_sbyte = _form474
"""Loads a byte, sign-extended, from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_sbyte_d16 = _form476
"""Loads a byte, sign-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF10."""
buffer_load_sbyte_d16_hi = _form476
"""Loads a byte, sign-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF10."""
buffer_load_short_d16 = _form476
"""Loads the low half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF10."""
buffer_load_short_d16_hi = _form476
"""Loads the high half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF10."""
buffer_load_sshort = _form474
"""Loads 16 bits, sign-extended, from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_ubyte = _form474
"""Loads a byte, zero-extended, from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_load_ubyte_d16 = _form476
"""Loads a byte, zero-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF10."""
buffer_load_ubyte_d16_hi = _form476
"""Loads a byte, zero-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF10."""
buffer_load_ushort = _form474
"""Loads 16 bits, zero-extended, from a buffer. It loads; reads exec. Format: MUBUF10."""
buffer_store_byte = _form477
"""Stores a byte to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_byte_d16_hi = _form477
"""Stores the third byte of a register to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_dword = _form477
"""Stores a word to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_dwordx2 = _form478
"""Stores two words to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_dwordx3 = _form478
"""Stores three words to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_dwordx4 = _form478
"""Stores four words to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_format_d16_hi_x = _form477
"""Stores one converted 16-bit component, in the high half of a register, to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_format_d16_x = _form477
"""Stores one converted 16-bit component to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_format_d16_xy = _form477
"""Stores two converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_format_d16_xyz = _form478
"""Stores three converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_format_d16_xyzw = _form478
"""Stores four converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_format_x = _form477
"""Stores one converted component to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_format_xy = _form478
"""Stores two converted components to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_format_xyz = _form478
"""Stores three converted components to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_format_xyzw = _form478
"""Stores four converted components to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_short = _form477
"""Stores 16 bits to a buffer. It stores; reads exec. Format: MUBUF10."""
buffer_store_short_d16_hi = _form477
"""Stores the high half of a register to a buffer. It stores; reads exec. Format: MUBUF10."""
ds_read_addtid_b32 = _form10
"""Loads a word at m0 + 4 times the lane's number. It loads; reads exec and m0. Format: DS6."""
ds_read_i8_d16 = _form19
"""Loads a byte, sign-extended in the low half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_read_i8_d16_hi = _form19
"""Loads a byte, sign-extended in the high half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_read_u16_d16 = _form19
"""Loads the low half of a register from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_read_u16_d16_hi = _form19
"""Loads the high half of a register from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_read_u8_d16 = _form19
"""Loads a byte, zero-extended in the low half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_read_u8_d16_hi = _form19
"""Loads a byte, zero-extended in the high half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_write_addtid_b32 = _form248
"""Stores a word at m0 + 4 times the lane's number. It stores; reads exec and m0. Format: DS6."""
ds_write_b16_d16_hi = _form8
"""Stores the high half of a register to the data share. It stores; reads exec and m0. Format: DS6."""
ds_write_b8_d16_hi = _form8
"""Stores the third byte of a register to the data share. It stores; reads exec and m0. Format: DS6."""
exp = _form479
"""Sends four components to a later stage of the graphics pipeline. It stores; reads exec. Format: EXPWord."""
flat_atomic_add = _form480
"""Adds to a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_add_x2 = _form481
"""Adds to a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_and = _form480
"""ANDs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_and_x2 = _form481
"""ANDs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_cmpswap = _form482
"""Replaces, if it is as expected, a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_cmpswap_x2 = _form481
"""Replaces, if it is as expected, a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_dec = _form480
"""Counts down, wrapping to the data after 0, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_dec_x2 = _form481
"""Counts down, wrapping to the data after 0, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_fcmpswap = _form482
"""Replaces, if it is as expected, an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_fcmpswap_x2 = _form481
"""Replaces, if it is as expected, an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_fmax = _form480
"""Keeps the greater of the data and an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_fmax_x2 = _form481
"""Keeps the greater of the data and an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_fmin = _form480
"""Keeps the lesser of the data and an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_fmin_x2 = _form481
"""Keeps the lesser of the data and an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_inc = _form480
"""Counts up, wrapping to 0 after the data, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_inc_x2 = _form481
"""Counts up, wrapping to 0 after the data, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_or = _form480
"""ORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_or_x2 = _form481
"""ORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_smax = _form480
"""Keeps the greater of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_smax_x2 = _form481
"""Keeps the greater of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_smin = _form480
"""Keeps the lesser of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_smin_x2 = _form481
"""Keeps the lesser of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_sub = _form480
"""Subtracts from a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_sub_x2 = _form481
"""Subtracts from a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_swap = _form480
"""Replaces a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_swap_x2 = _form481
"""Replaces a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_umax = _form480
"""Keeps the greater of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_umax_x2 = _form481
"""Keeps the greater of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_umin = _form480
"""Keeps the lesser of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_umin_x2 = _form481
"""Keeps the lesser of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_xor = _form480
"""XORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_atomic_xor_x2 = _form481
"""XORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT10."""
flat_load_dword = _form483
"""Loads a word from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_load_dwordx2 = _form484
"""Loads two words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_load_dwordx3 = _form484
"""Loads three words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_load_dwordx4 = _form484
"""Loads four words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_load_sbyte = _form483
"""Loads a byte, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_load_sbyte_d16 = _form483
"""Loads a byte, sign-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_load_sbyte_d16_hi = _form483
"""Loads a byte, sign-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_load_short_d16 = _form483
"""Loads the low half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_load_short_d16_hi = _form483
"""Loads the high half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_load_sshort = _form483
"""Loads 16 bits, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_load_ubyte = _form483
"""Loads a byte, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_load_ubyte_d16 = _form483
"""Loads a byte, zero-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_load_ubyte_d16_hi = _form483
"""Loads a byte, zero-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_load_ushort = _form483
"""Loads 16 bits, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT10."""
flat_store_byte = _form485
"""Stores a byte to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT10."""
flat_store_byte_d16_hi = _form485
"""Stores the third byte of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT10."""
flat_store_dword = _form485
"""Stores a word to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT10."""
flat_store_dwordx2 = _form486
"""Stores two words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT10."""
flat_store_dwordx3 = _form486
"""Stores three words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT10."""
flat_store_dwordx4 = _form486
"""Stores four words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT10."""
flat_store_short = _form485
"""Stores 16 bits to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT10."""
flat_store_short_d16_hi = _form485
"""Stores the high half of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT10."""
global_atomic_add = _form487
"""Adds to a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_add_x2 = _form488
"""Adds to a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_and = _form487
"""ANDs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_and_x2 = _form488
"""ANDs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_cmpswap = _form489
"""Replaces, if it is as expected, a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_cmpswap_x2 = _form488
"""Replaces, if it is as expected, a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_dec = _form487
"""Counts down, wrapping to the data after 0, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_dec_x2 = _form488
"""Counts down, wrapping to the data after 0, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_fcmpswap = _form489
"""Replaces, if it is as expected, an f32 in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_fcmpswap_x2 = _form488
"""Replaces, if it is as expected, an f64 in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_fmax = _form487
"""Keeps the greater of the data and an f32 in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_fmax_x2 = _form488
"""Keeps the greater of the data and an f64 in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_fmin = _form487
"""Keeps the lesser of the data and an f32 in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_fmin_x2 = _form488
"""Keeps the lesser of the data and an f64 in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_inc = _form487
"""Counts up, wrapping to 0 after the data, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_inc_x2 = _form488
"""Counts up, wrapping to 0 after the data, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_or = _form487
"""ORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_or_x2 = _form488
"""ORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_smax = _form487
"""Keeps the greater of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_smax_x2 = _form488
"""Keeps the greater of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_smin = _form487
"""Keeps the lesser of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_smin_x2 = _form488
"""Keeps the lesser of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_sub = _form487
"""Subtracts from a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_sub_x2 = _form488
"""Subtracts from a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_swap = _form487
"""Replaces a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_swap_x2 = _form488
"""Replaces a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_umax = _form487
"""Keeps the greater of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_umax_x2 = _form488
"""Keeps the greater of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_umin = _form487
"""Keeps the lesser of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_umin_x2 = _form488
"""Keeps the lesser of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_xor = _form487
"""XORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_atomic_xor_x2 = _form488
"""XORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_load_dword = _form490
"""Loads a word from global memory. It loads; reads exec. Format: FLAT10."""
global_load_dwordx2 = _form491
"""Loads two words from global memory. It loads; reads exec. Format: FLAT10."""
global_load_dwordx3 = _form491
"""Loads three words from global memory. It loads; reads exec. Format: FLAT10."""
global_load_dwordx4 = _form491
"""Loads four words from global memory. It loads; reads exec. Format: FLAT10."""
global_load_sbyte = _form490
"""Loads a byte, sign-extended, from global memory. It loads; reads exec. Format: FLAT10."""
global_load_sbyte_d16 = _form492
"""Loads a byte, sign-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT10."""
global_load_sbyte_d16_hi = _form492
"""Loads a byte, sign-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT10."""
global_load_short_d16 = _form492
"""Loads the low half of a register from global memory, and keeps the other half. It loads; reads exec. Format: FLAT10."""
global_load_short_d16_hi = _form492
"""Loads the high half of a register from global memory, and keeps the other half. It loads; reads exec. Format: FLAT10."""
global_load_sshort = _form490
"""Loads 16 bits, sign-extended, from global memory. It loads; reads exec. Format: FLAT10."""
global_load_ubyte = _form490
"""Loads a byte, zero-extended, from global memory. It loads; reads exec. Format: FLAT10."""
global_load_ubyte_d16 = _form492
"""Loads a byte, zero-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT10."""
global_load_ubyte_d16_hi = _form492
"""Loads a byte, zero-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT10."""
global_load_ushort = _form490
"""Loads 16 bits, zero-extended, from global memory. It loads; reads exec. Format: FLAT10."""
global_store_byte = _form493
"""Stores a byte to global memory. It stores; reads exec. Format: FLAT10."""
global_store_byte_d16_hi = _form493
"""Stores the third byte of a register to global memory. It stores; reads exec. Format: FLAT10."""
global_store_dword = _form493
"""Stores a word to global memory. It stores; reads exec. Format: FLAT10."""
global_store_dwordx2 = _form494
"""Stores two words to global memory. It stores; reads exec. Format: FLAT10."""
global_store_dwordx3 = _form494
"""Stores three words to global memory. It stores; reads exec. Format: FLAT10."""
global_store_dwordx4 = _form494
"""Stores four words to global memory. It stores; reads exec. Format: FLAT10."""
global_store_short = _form493
"""Stores 16 bits to global memory. It stores; reads exec. Format: FLAT10."""
global_store_short_d16_hi = _form493
"""Stores the high half of a register to global memory. It stores; reads exec. Format: FLAT10."""
image_atomic_add = _form495
"""Adds to a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_and = _form495
"""ANDs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_cmpswap = _form495
"""Replaces, if it is as expected, a 32-bit value in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_dec = _form495
"""Counts down, wrapping to the data after 0, a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_fcmpswap = _form495
"""Replaces, if it is as expected, an f32 in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_fmax = _form495
"""Keeps the greater of the data and an f32 in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_fmin = _form495
"""Keeps the lesser of the data and an f32 in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_inc = _form495
"""Counts up, wrapping to 0 after the data, a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_or = _form495
"""ORs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_smax = _form495
"""Keeps the greater of the data and a signed 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_smin = _form495
"""Keeps the lesser of the data and a signed 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_sub = _form495
"""Subtracts from a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_swap = _form495
"""Replaces a 32-bit value in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_umax = _form495
"""Keeps the greater of the data and an unsigned 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_umin = _form495
"""Keeps the lesser of the data and an unsigned 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_atomic_xor = _form495
"""XORs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: NSA1, MIMG10."""
image_gather4 = _form496
"""Loads one component of each of the four texels around a point. It loads; reads exec. Format: NSA1, MIMG10."""
image_gather4_b = _form496
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It loads; reads exec. Format: NSA1, MIMG10."""
image_gather4_b_cl = _form496
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_b_cl_o = _form496
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_b_o = _form496
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_c = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It loads; reads exec. Format: NSA1, MIMG10."""
image_gather4_c_b = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_c_b_cl = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_c_b_cl_o = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_c_b_o = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_c_cl = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_c_cl_o = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_c_l = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given the level of detail. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_c_l_o = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_c_lz = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. The level of detail is 0. It loads; reads exec. Format: NSA1, MIMG10."""
image_gather4_c_lz_o = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_c_o = _form496
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_cl = _form496
"""Loads one component of each of the four texels around a point. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, MIMG10."""
image_gather4_cl_o = _form496
"""Loads one component of each of the four texels around a point. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_l = _form496
"""Loads one component of each of the four texels around a point. It is given the level of detail. It loads; reads exec. Format: NSA1, MIMG10."""
image_gather4_l_o = _form496
"""Loads one component of each of the four texels around a point. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_gather4_lz = _form496
"""Loads one component of each of the four texels around a point. The level of detail is 0. It loads; reads exec. Format: NSA1, MIMG10."""
image_gather4_lz_o = _form496
"""Loads one component of each of the four texels around a point. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG10."""
image_gather4_o = _form496
"""Loads one component of each of the four texels around a point. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG10."""
image_gather4h = _form496
"""Loads one component of each of four texels in a row. It loads; reads exec. Format: NSA1, MIMG10."""
image_get_lod = _form497
"""Yields the level of detail that a sample would use. It reads exec. Format: NSA1, MIMG10."""
image_get_resinfo = _form498
"""Yields an image's size at a level of detail. It reads exec. Format: MIMG10."""
image_load = _form499
"""Loads a texel of an image. It loads; reads exec. Format: NSA1, MIMG10."""
image_load_mip = _form499
"""Loads a texel of an image. It is given the mipmap level. It loads; reads exec. Format: NSA1, MIMG10."""
image_load_mip_pck = _form495
"""Loads a texel of an image. It is given the mipmap level. The texel is not converted from its format. It loads; reads exec. Format: NSA1, MIMG10."""
image_load_mip_pck_sgn = _form495
"""Loads a texel of an image. It is given the mipmap level. The texel is not converted from its format. It is extended with its sign. It loads; reads exec. Format: NSA1, MIMG10."""
image_load_pck = _form495
"""Loads a texel of an image. The texel is not converted from its format. It loads; reads exec. Format: NSA1, MIMG10."""
image_load_pck_sgn = _form495
"""Loads a texel of an image. The texel is not converted from its format. It is extended with its sign. It loads; reads exec. Format: NSA1, MIMG10."""
image_sample = _form496
"""Samples an image. It loads; reads exec. Format: NSA1, MIMG10."""
image_sample_b = _form496
"""Samples an image. It is given a bias to the level of detail. It loads; reads exec. Format: NSA1, MIMG10."""
image_sample_b_cl = _form496
"""Samples an image. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_b_cl_o = _form496
"""Samples an image. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_b_o = _form496
"""Samples an image. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c = _form496
"""Samples an image. It compares each texel with a depth. It loads; reads exec. Format: NSA1, MIMG10."""
image_sample_c_b = _form496
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_b_cl = _form496
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_b_cl_o = _form496
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_b_o = _form496
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_cd = _form496
"""Samples an image. It compares each texel with a depth. It is given gradients for a whole quad. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_c_cd_cl = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients for a whole quad. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_c_cd_cl_g16 = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients for a whole quad. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_cd_cl_o = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_c_cd_cl_o_g16 = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients for a whole quad. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_c_cd_g16 = _form496
"""Samples an image. It compares each texel with a depth. It is given gradients for a whole quad. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_cd_o = _form496
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_c_cd_o_g16 = _form496
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients for a whole quad. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_cl = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_cl_o = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_d = _form496
"""Samples an image. It compares each texel with a depth. It is given gradients. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_c_d_cl = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_c_d_cl_g16 = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_d_cl_o = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_c_d_cl_o_g16 = _form496
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_c_d_g16 = _form496
"""Samples an image. It compares each texel with a depth. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_d_o = _form496
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_c_d_o_g16 = _form496
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_l = _form496
"""Samples an image. It compares each texel with a depth. It is given the level of detail. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_l_o = _form496
"""Samples an image. It compares each texel with a depth. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_lz = _form496
"""Samples an image. It compares each texel with a depth. The level of detail is 0. It loads; reads exec. Format: NSA1, MIMG10."""
image_sample_c_lz_o = _form496
"""Samples an image. It compares each texel with a depth. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_c_o = _form496
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_cd = _form496
"""Samples an image. It is given gradients for a whole quad. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_cd_cl = _form496
"""Samples an image. It is given a bound on the level of detail. It is given gradients for a whole quad. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_cd_cl_g16 = _form496
"""Samples an image. It is given a bound on the level of detail. It is given gradients for a whole quad. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_cd_cl_o = _form496
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_cd_cl_o_g16 = _form496
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients for a whole quad. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_cd_g16 = _form496
"""Samples an image. It is given gradients for a whole quad. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_cd_o = _form496
"""Samples an image. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_cd_o_g16 = _form496
"""Samples an image. It is given an offset in texels. It is given gradients for a whole quad. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_cl = _form496
"""Samples an image. It is given a bound on the level of detail. It loads; reads exec. Format: NSA1, MIMG10."""
image_sample_cl_o = _form496
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_d = _form496
"""Samples an image. It is given gradients. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_d_cl = _form496
"""Samples an image. It is given a bound on the level of detail. It is given gradients. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_d_cl_g16 = _form496
"""Samples an image. It is given a bound on the level of detail. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_d_cl_o = _form496
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_d_cl_o_g16 = _form496
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_d_g16 = _form496
"""Samples an image. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_d_o = _form496
"""Samples an image. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: NSA1, NSA2, NSA3, MIMG10."""
image_sample_d_o_g16 = _form496
"""Samples an image. It is given an offset in texels. It is given gradients. They are 16 bits wide. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_l = _form496
"""Samples an image. It is given the level of detail. It loads; reads exec. Format: NSA1, MIMG10."""
image_sample_l_o = _form496
"""Samples an image. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: NSA1, NSA2, MIMG10."""
image_sample_lz = _form496
"""Samples an image. The level of detail is 0. It loads; reads exec. Format: NSA1, MIMG10."""
image_sample_lz_o = _form496
"""Samples an image. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG10."""
image_sample_o = _form496
"""Samples an image. It is given an offset in texels. It loads; reads exec. Format: NSA1, MIMG10."""
image_store = _form499
"""Stores a texel of an image. It stores; reads exec. Format: NSA1, MIMG10."""
image_store_mip = _form499
"""Stores a texel of an image. It is given the mipmap level. It stores; reads exec. Format: NSA1, MIMG10."""
image_store_mip_pck = _form495
"""Stores a texel of an image. It is given the mipmap level. The texel is not converted from its format. It stores; reads exec. Format: NSA1, MIMG10."""
image_store_pck = _form495
"""Stores a texel of an image. The texel is not converted from its format. It stores; reads exec. Format: NSA1, MIMG10."""
s_andn1_saveexec_b32 = _form29
"""Sets exec to (NOT the source) AND exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn1_wrexec_b32 = _form29
"""Sets exec to (NOT the source) AND exec, and gives the new exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn2_saveexec_b32 = _form29
"""Sets exec to the source AND (NOT exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn2_wrexec_b32 = _form29
"""Sets exec to the source AND (NOT exec), and gives the new exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_atc_probe = _form500
"""Asks for an address's translation ahead of its use. Format: SMEM10."""
s_atc_probe_buffer = _form262
"""Asks for an address's translation ahead of its use. Format: SMEM10."""
s_buffer_load_dword = _form504
"""Loads a word from a buffer, through the scalar cache. It loads. Format: SMEM10."""
s_buffer_load_dwordx16 = _form506
"""Loads sixteen words from a buffer, through the scalar cache. It loads. Format: SMEM10."""
s_buffer_load_dwordx2 = _form505
"""Loads two words from a buffer, through the scalar cache. It loads. Format: SMEM10."""
s_buffer_load_dwordx4 = _form506
"""Loads four words from a buffer, through the scalar cache. It loads. Format: SMEM10."""
s_buffer_load_dwordx8 = _form506
"""Loads eight words from a buffer, through the scalar cache. It loads. Format: SMEM10."""
s_dcache_inv = _form4
"""Invalidates the scalar cache. It loads. Format: SMEM10."""
s_gl1_inv = _form4
"""Invalidates the graphics L1 cache. It loads. Format: SMEM10."""
s_inst_prefetch = _form48
"""Sets how far ahead instructions are fetched. Format: SOPPWord."""
s_load_dword = _form501
"""Loads a word from memory, through the scalar cache. It loads. Format: SMEM10."""
s_load_dwordx16 = _form503
"""Loads sixteen words from memory, through the scalar cache. It loads. Format: SMEM10."""
s_load_dwordx2 = _form502
"""Loads two words from memory, through the scalar cache. It loads. Format: SMEM10."""
s_load_dwordx4 = _form503
"""Loads four words from memory, through the scalar cache. It loads. Format: SMEM10."""
s_load_dwordx8 = _form503
"""Loads eight words from memory, through the scalar cache. It loads. Format: SMEM10."""
s_memrealtime = _form56
"""Reads a counter of constant rate. Format: SMEM10."""
s_memtime = _form56
"""Reads the core's cycle counter. Format: SMEM10."""
s_orn1_saveexec_b32 = _form29
"""Sets exec to (NOT the source) OR exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_orn2_saveexec_b32 = _form29
"""Sets exec to the source OR (NOT exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_waitcnt_expcnt = _form31
"""Waits until at most so many exports are under way. It loads; stores. Format: SOPKWord."""
s_waitcnt_lgkmcnt = _form31
"""Waits until at most so many scalar loads, messages and accesses to the data share are under way. It loads; stores. Format: SOPKWord."""
s_waitcnt_vmcnt = _form31
"""Waits until at most so many vector loads are under way. It loads; stores. Format: SOPKWord."""
s_waitcnt_vscnt = _form31
"""Waits until at most so many vector stores are under way. It loads; stores. Format: SOPKWord."""
tbuffer_load_format_d16_x = _form523
"""Loads one converted 16-bit component from a buffer of the format given. It loads; reads exec. Format: MTBUF10."""
tbuffer_load_format_d16_xy = _form523
"""Loads two converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF10."""
tbuffer_load_format_d16_xyz = _form524
"""Loads three converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF10."""
tbuffer_load_format_d16_xyzw = _form524
"""Loads four converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF10."""
tbuffer_load_format_x = _form523
"""Loads one converted component from a buffer of the format given. It loads; reads exec. Format: MTBUF10."""
tbuffer_load_format_xy = _form524
"""Loads two converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF10."""
tbuffer_load_format_xyz = _form524
"""Loads three converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF10."""
tbuffer_load_format_xyzw = _form524
"""Loads four converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF10."""
tbuffer_store_format_d16_x = _form523
"""Stores one converted 16-bit component to a buffer of the format given. It stores; reads exec. Format: MTBUF10."""
tbuffer_store_format_d16_xy = _form523
"""Stores two converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF10."""
tbuffer_store_format_d16_xyz = _form524
"""Stores three converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF10."""
tbuffer_store_format_d16_xyzw = _form524
"""Stores four converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF10."""
tbuffer_store_format_x = _form523
"""Stores one converted component to a buffer of the format given. It stores; reads exec. Format: MTBUF10."""
tbuffer_store_format_xy = _form524
"""Stores two converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF10."""
tbuffer_store_format_xyz = _form524
"""Stores three converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF10."""
tbuffer_store_format_xyzw = _form524
"""Stores four converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF10."""
v_add3_u32 = _form525
"""Adds three unsigned 32-bit integers. `(add (add<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_add3_u32_e64 = _form525
"""Adds three unsigned 32-bit integers. Same as `v_add3_u32`."""
v_add_co_ci_u32 = _form526
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_add_co_ci_u32_sdwa = _form530
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. Its operands may be single bytes or halves of registers (SDWA). `v_add_co_ci_u32` as SDWAWord."""
v_add_co_u32 = _form531
"""Adds two unsigned 32-bit integers, and gives the carry too. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B."""
v_add_co_u32_e64 = _form531
"""Adds two unsigned 32-bit integers, and gives the carry too. Same as `v_add_co_u32`."""
v_add_f16 = _form532
"""Adds two half-precision floats. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f16_e64 = _form534
"""Adds two half-precision floats. `v_add_f16` as VOP3A."""
v_add_f32 = _form532
"""Adds two single-precision floats. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_lshl_u32 = _form525
"""Adds two unsigned 32-bit integers, and shifts the sum left by the third source. `(shl (add<one_use=1> i32:$src0, i32:$src1), (and i32:$src2, (i32 31)))` It reads exec. Format: VOP3A."""
v_add_lshl_u32_e64 = _form525
"""Adds two unsigned 32-bit integers, and shifts the sum left by the third source. Same as `v_add_lshl_u32`."""
v_add_nc_i16 = _form536
"""Adds two signed 16-bit integers. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP3A."""
v_add_nc_i16_e64 = _form536
"""Adds two signed 16-bit integers. Same as `v_add_nc_i16`."""
v_add_nc_i32 = _form537
"""Adds two signed 32-bit integers. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_add_nc_i32_e64 = _form537
"""Adds two signed 32-bit integers. Same as `v_add_nc_i32`."""
v_add_nc_u16 = _form536
"""Adds two unsigned 16-bit integers. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP3A."""
v_add_nc_u16_e64 = _form536
"""Adds two unsigned 16-bit integers. Same as `v_add_nc_u16`."""
v_add_nc_u32 = _form538
"""Adds two unsigned 32-bit integers. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_nc_u32_sdwa = _form289
"""Adds two unsigned 32-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_add_nc_u32` as SDWAWord."""
v_alignbit_b32 = _form540
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A."""
v_alignbit_b32_e64 = _form540
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. Same as `v_alignbit_b32`."""
v_alignbyte_b32 = _form540
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A."""
v_alignbyte_b32_e64 = _form540
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. Same as `v_alignbyte_b32`."""
v_and_b32 = _form541
"""Gives the bitwise AND of two 32-bit values. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_and_or_b32 = _form525
"""Takes the bitwise AND of two 32-bit values, and then the OR of that and a third. `(or (and<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_and_or_b32_e64 = _form525
"""Takes the bitwise AND of two 32-bit values, and then the OR of that and a third. Same as `v_and_or_b32`."""
v_ashrrev_i16 = _form536
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A."""
v_ashrrev_i16_e64 = _form536
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. Same as `v_ashrrev_i16`."""
v_ashrrev_i32 = _form541
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_bcnt_u32_b32 = _form542
"""Counts the set bits of a 32-bit value, and adds the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP3A."""
v_bcnt_u32_b32_e64 = _form542
"""Counts the set bits of a 32-bit value, and adds the second source. Same as `v_bcnt_u32_b32`."""
v_bfe_i32 = _form525
"""Extracts a bit field, by its offset and width, and extends it to a signed 32-bit integer. It reads exec. Format: VOP3A."""
v_bfe_i32_e64 = _form525
"""Extracts a bit field, by its offset and width, and extends it to a signed 32-bit integer. Same as `v_bfe_i32`."""
v_bfe_u32 = _form525
"""Extracts a bit field, by its offset and width, and extends it to an unsigned 32-bit integer. It reads exec. Format: VOP3A."""
v_bfe_u32_e64 = _form525
"""Extracts a bit field, by its offset and width, and extends it to an unsigned 32-bit integer. Same as `v_bfe_u32`."""
v_bfi_b32 = _form525
"""Takes the second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A."""
v_bfi_b32_e64 = _form525
"""Takes the second source's bits where the first has ones, and the third's elsewhere. Same as `v_bfi_b32`."""
v_bfm_b32 = _form542
"""Makes a mask, in a 32-bit value, from a width and an offset. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP3A."""
v_bfm_b32_e64 = _form542
"""Makes a mask, in a 32-bit value, from a width and an offset. Same as `v_bfm_b32`."""
v_bfrev_b32 = _form544
"""Reverses the bits of a 32-bit value. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f16 = _form546
"""Rounds a half-precision float up to a whole number. `(fceil f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f16_e64 = _form548
"""Rounds a half-precision float up to a whole number. `v_ceil_f16` as VOP3A."""
v_ceil_f32 = _form546
"""Rounds a single-precision float up to a whole number. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cmp_class_f16 = _form550
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f16:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_class_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f16` as VOPC."""
v_cmp_class_f16_e64 = _form552
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f16` as VOP3A."""
v_cmp_class_f16_sdwa = _form553
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_class_f16` as SDWAWord."""
v_cmp_class_f32 = _form550
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_class_f32_sdwa = _form553
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_class_f32` as SDWAWord."""
v_cmp_eq_f16 = _form557
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f16` as VOPC."""
v_cmp_eq_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f16` as VOP3A."""
v_cmp_eq_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_f16` as SDWAWord."""
v_cmp_eq_f32 = _form557
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_f32` as SDWAWord."""
v_cmp_eq_i16 = _form563
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_i16_e32 = _form564
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. `v_cmp_eq_i16` as VOPC."""
v_cmp_eq_i16_e64 = _form565
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. `v_cmp_eq_i16` as VOP3A."""
v_cmp_eq_i16_sdwa = _form566
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_i16` as SDWAWord."""
v_cmp_eq_i32 = _form563
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_i32_sdwa = _form566
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_i32` as SDWAWord."""
v_cmp_eq_u16 = _form563
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_u16_e32 = _form564
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. `v_cmp_eq_u16` as VOPC."""
v_cmp_eq_u16_e64 = _form565
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. `v_cmp_eq_u16` as VOP3A."""
v_cmp_eq_u16_sdwa = _form566
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_u16` as SDWAWord."""
v_cmp_eq_u32 = _form563
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_u32_sdwa = _form566
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_u32` as SDWAWord."""
v_cmp_f_f16 = _form557
"""Clears each lane's bit of a mask, whatever two half-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_f16_e32 = _form551
"""Clears each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_f_f16` as VOPC."""
v_cmp_f_f16_e64 = _form558
"""Clears each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_f_f16` as VOP3A."""
v_cmp_f_f16_sdwa = _form559
"""Clears each lane's bit of a mask, whatever two half-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_f16` as SDWAWord."""
v_cmp_f_f32 = _form557
"""Clears each lane's bit of a mask, whatever two single-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_f32_sdwa = _form559
"""Clears each lane's bit of a mask, whatever two single-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_f32` as SDWAWord."""
v_cmp_f_i32 = _form563
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_i32_sdwa = _form566
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_i32` as SDWAWord."""
v_cmp_f_u32 = _form563
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_u32_sdwa = _form566
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_u32` as SDWAWord."""
v_cmp_ge_f16 = _form557
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. `v_cmp_ge_f16` as VOPC."""
v_cmp_ge_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. `v_cmp_ge_f16` as VOP3A."""
v_cmp_ge_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_f16` as SDWAWord."""
v_cmp_ge_f32 = _form557
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_f32` as SDWAWord."""
v_cmp_ge_i16 = _form563
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_i16_e32 = _form564
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. `v_cmp_ge_i16` as VOPC."""
v_cmp_ge_i16_e64 = _form565
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. `v_cmp_ge_i16` as VOP3A."""
v_cmp_ge_i16_sdwa = _form566
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_i16` as SDWAWord."""
v_cmp_ge_i32 = _form563
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_i32_sdwa = _form566
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_i32` as SDWAWord."""
v_cmp_ge_u16 = _form563
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_u16_e32 = _form564
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. `v_cmp_ge_u16` as VOPC."""
v_cmp_ge_u16_e64 = _form565
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. `v_cmp_ge_u16` as VOP3A."""
v_cmp_ge_u16_sdwa = _form566
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_u16` as SDWAWord."""
v_cmp_ge_u32 = _form563
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_u32_sdwa = _form566
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_u32` as SDWAWord."""
v_cmp_gt_f16 = _form557
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f16` as VOPC."""
v_cmp_gt_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f16` as VOP3A."""
v_cmp_gt_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_f16` as SDWAWord."""
v_cmp_gt_f32 = _form557
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_f32` as SDWAWord."""
v_cmp_gt_i16 = _form563
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_i16_e32 = _form564
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. `v_cmp_gt_i16` as VOPC."""
v_cmp_gt_i16_e64 = _form565
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. `v_cmp_gt_i16` as VOP3A."""
v_cmp_gt_i16_sdwa = _form566
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_i16` as SDWAWord."""
v_cmp_gt_i32 = _form563
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_i32_sdwa = _form566
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_i32` as SDWAWord."""
v_cmp_gt_u16 = _form563
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_u16_e32 = _form564
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. `v_cmp_gt_u16` as VOPC."""
v_cmp_gt_u16_e64 = _form565
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. `v_cmp_gt_u16` as VOP3A."""
v_cmp_gt_u16_sdwa = _form566
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_u16` as SDWAWord."""
v_cmp_gt_u32 = _form563
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_u32_sdwa = _form566
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_u32` as SDWAWord."""
v_cmp_le_f16 = _form557
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. `v_cmp_le_f16` as VOPC."""
v_cmp_le_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. `v_cmp_le_f16` as VOP3A."""
v_cmp_le_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_f16` as SDWAWord."""
v_cmp_le_f32 = _form557
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_f32` as SDWAWord."""
v_cmp_le_i16 = _form563
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setle)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_i16_e32 = _form564
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. `v_cmp_le_i16` as VOPC."""
v_cmp_le_i16_e64 = _form565
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. `v_cmp_le_i16` as VOP3A."""
v_cmp_le_i16_sdwa = _form566
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_i16` as SDWAWord."""
v_cmp_le_i32 = _form563
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_i32_sdwa = _form566
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_i32` as SDWAWord."""
v_cmp_le_u16 = _form563
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setule)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_u16_e32 = _form564
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. `v_cmp_le_u16` as VOPC."""
v_cmp_le_u16_e64 = _form565
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. `v_cmp_le_u16` as VOP3A."""
v_cmp_le_u16_sdwa = _form566
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_u16` as SDWAWord."""
v_cmp_le_u32 = _form563
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_u32_sdwa = _form566
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_u32` as SDWAWord."""
v_cmp_lg_f16 = _form557
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lg_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f16` as VOPC."""
v_cmp_lg_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f16` as VOP3A."""
v_cmp_lg_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lg_f16` as SDWAWord."""
v_cmp_lg_f32 = _form557
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lg_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lg_f32` as SDWAWord."""
v_cmp_lt_f16 = _form557
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. `v_cmp_lt_f16` as VOPC."""
v_cmp_lt_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. `v_cmp_lt_f16` as VOP3A."""
v_cmp_lt_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_f16` as SDWAWord."""
v_cmp_lt_f32 = _form557
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_f32` as SDWAWord."""
v_cmp_lt_i16 = _form563
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_i16_e32 = _form564
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. `v_cmp_lt_i16` as VOPC."""
v_cmp_lt_i16_e64 = _form565
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. `v_cmp_lt_i16` as VOP3A."""
v_cmp_lt_i16_sdwa = _form566
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_i16` as SDWAWord."""
v_cmp_lt_i32 = _form563
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_i32_sdwa = _form566
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_i32` as SDWAWord."""
v_cmp_lt_u16 = _form563
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setult)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_u16_e32 = _form564
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. `v_cmp_lt_u16` as VOPC."""
v_cmp_lt_u16_e64 = _form565
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. `v_cmp_lt_u16` as VOP3A."""
v_cmp_lt_u16_sdwa = _form566
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_u16` as SDWAWord."""
v_cmp_lt_u32 = _form563
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_u32_sdwa = _form566
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_u32` as SDWAWord."""
v_cmp_ne_i16 = _form563
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_i16_e32 = _form564
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. `v_cmp_ne_i16` as VOPC."""
v_cmp_ne_i16_e64 = _form565
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. `v_cmp_ne_i16` as VOP3A."""
v_cmp_ne_i16_sdwa = _form566
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ne_i16` as SDWAWord."""
v_cmp_ne_i32 = _form563
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_i32_sdwa = _form566
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ne_i32` as SDWAWord."""
v_cmp_ne_u16 = _form563
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_u16_e32 = _form564
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. `v_cmp_ne_u16` as VOPC."""
v_cmp_ne_u16_e64 = _form565
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. `v_cmp_ne_u16` as VOP3A."""
v_cmp_ne_u16_sdwa = _form566
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ne_u16` as SDWAWord."""
v_cmp_ne_u32 = _form563
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_u32_sdwa = _form566
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ne_u32` as SDWAWord."""
v_cmp_neq_f16 = _form557
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_neq_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f16` as VOPC."""
v_cmp_neq_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f16` as VOP3A."""
v_cmp_neq_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_neq_f16` as SDWAWord."""
v_cmp_neq_f32 = _form557
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_neq_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_neq_f32` as SDWAWord."""
v_cmp_nge_f16 = _form557
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nge_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f16` as VOPC."""
v_cmp_nge_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f16` as VOP3A."""
v_cmp_nge_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nge_f16` as SDWAWord."""
v_cmp_nge_f32 = _form557
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nge_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nge_f32` as SDWAWord."""
v_cmp_ngt_f16 = _form557
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ngt_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f16` as VOPC."""
v_cmp_ngt_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f16` as VOP3A."""
v_cmp_ngt_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ngt_f16` as SDWAWord."""
v_cmp_ngt_f32 = _form557
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ngt_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ngt_f32` as SDWAWord."""
v_cmp_nle_f16 = _form557
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nle_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f16` as VOPC."""
v_cmp_nle_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f16` as VOP3A."""
v_cmp_nle_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nle_f16` as SDWAWord."""
v_cmp_nle_f32 = _form557
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nle_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nle_f32` as SDWAWord."""
v_cmp_nlg_f16 = _form557
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlg_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f16` as VOPC."""
v_cmp_nlg_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f16` as VOP3A."""
v_cmp_nlg_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nlg_f16` as SDWAWord."""
v_cmp_nlg_f32 = _form557
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlg_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nlg_f32` as SDWAWord."""
v_cmp_nlt_f16 = _form557
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlt_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f16` as VOPC."""
v_cmp_nlt_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f16` as VOP3A."""
v_cmp_nlt_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nlt_f16` as SDWAWord."""
v_cmp_nlt_f32 = _form557
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlt_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nlt_f32` as SDWAWord."""
v_cmp_o_f16 = _form557
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_o_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. `v_cmp_o_f16` as VOPC."""
v_cmp_o_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. `v_cmp_o_f16` as VOP3A."""
v_cmp_o_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_o_f16` as SDWAWord."""
v_cmp_o_f32 = _form557
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_o_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_o_f32` as SDWAWord."""
v_cmp_t_i32 = _form563
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_i32_sdwa = _form566
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_t_i32` as SDWAWord."""
v_cmp_t_u32 = _form563
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_u32_sdwa = _form566
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_t_u32` as SDWAWord."""
v_cmp_tru_f16 = _form557
"""Sets each lane's bit of a mask, whatever two half-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_tru_f16_e32 = _form551
"""Sets each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_tru_f16` as VOPC."""
v_cmp_tru_f16_e64 = _form558
"""Sets each lane's bit of a mask, whatever two half-precision floats are. `v_cmp_tru_f16` as VOP3A."""
v_cmp_tru_f16_sdwa = _form559
"""Sets each lane's bit of a mask, whatever two half-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_tru_f16` as SDWAWord."""
v_cmp_tru_f32 = _form557
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_tru_f32_e32 = _form551
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_tru_f32` as VOPC."""
v_cmp_tru_f32_e64 = _form558
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_tru_f32` as VOP3A."""
v_cmp_tru_f32_sdwa = _form559
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_tru_f32` as SDWAWord."""
v_cmp_tru_f64 = _form560
"""Sets each lane's bit of a mask, whatever two double-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_tru_f64_e32 = _form561
"""Sets each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_tru_f64` as VOPC."""
v_cmp_tru_f64_e64 = _form562
"""Sets each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_tru_f64` as VOP3A."""
v_cmp_u_f16 = _form557
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_u_f16_e32 = _form551
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. `v_cmp_u_f16` as VOPC."""
v_cmp_u_f16_e64 = _form558
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. `v_cmp_u_f16` as VOP3A."""
v_cmp_u_f16_sdwa = _form559
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_u_f16` as SDWAWord."""
v_cmp_u_f32 = _form557
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_u_f32_sdwa = _form559
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_u_f32` as SDWAWord."""
v_cmpx_class_f16 = _form570
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f16:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_class_f16_e32 = _form571
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f16` as VOPC."""
v_cmpx_class_f16_e64 = _form572
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f16` as VOP3A."""
v_cmpx_class_f16_sdwa = _form573
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_class_f16` as SDWAWord."""
v_cmpx_class_f32 = _form570
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_class_f32_sdwa = _form573
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_class_f32` as SDWAWord."""
v_cmpx_eq_f16 = _form576
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_f16_e32 = _form571
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f16` as VOPC."""
v_cmpx_eq_f16_e64 = _form577
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f16` as VOP3A."""
v_cmpx_eq_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_f16` as SDWAWord."""
v_cmpx_eq_f32 = _form576
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_f32` as SDWAWord."""
v_cmpx_eq_i16 = _form581
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_i16_e32 = _form582
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. `v_cmpx_eq_i16` as VOPC."""
v_cmpx_eq_i16_e64 = _form583
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. `v_cmpx_eq_i16` as VOP3A."""
v_cmpx_eq_i16_sdwa = _form584
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_i16` as SDWAWord."""
v_cmpx_eq_i32 = _form581
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_i32_sdwa = _form584
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_i32` as SDWAWord."""
v_cmpx_eq_u16 = _form581
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_u16_e32 = _form582
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. `v_cmpx_eq_u16` as VOPC."""
v_cmpx_eq_u16_e64 = _form583
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. `v_cmpx_eq_u16` as VOP3A."""
v_cmpx_eq_u16_sdwa = _form584
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_u16` as SDWAWord."""
v_cmpx_eq_u32 = _form581
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_u32_sdwa = _form584
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_u32` as SDWAWord."""
v_cmpx_f_f16 = _form576
"""Clears each lane's bit of exec, whatever two half-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_f16_e32 = _form571
"""Clears each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_f_f16` as VOPC."""
v_cmpx_f_f16_e64 = _form577
"""Clears each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_f_f16` as VOP3A."""
v_cmpx_f_f16_sdwa = _form578
"""Clears each lane's bit of exec, whatever two half-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_f16` as SDWAWord."""
v_cmpx_f_f32 = _form576
"""Clears each lane's bit of exec, whatever two single-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_f32_sdwa = _form578
"""Clears each lane's bit of exec, whatever two single-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_f32` as SDWAWord."""
v_cmpx_f_i32 = _form581
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_i32_sdwa = _form584
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_i32` as SDWAWord."""
v_cmpx_f_u32 = _form581
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_u32_sdwa = _form584
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_u32` as SDWAWord."""
v_cmpx_ge_f16 = _form576
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_f16_e32 = _form571
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f16` as VOPC."""
v_cmpx_ge_f16_e64 = _form577
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f16` as VOP3A."""
v_cmpx_ge_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_f16` as SDWAWord."""
v_cmpx_ge_f32 = _form576
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_f32` as SDWAWord."""
v_cmpx_ge_i16 = _form581
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_i16_e32 = _form582
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. `v_cmpx_ge_i16` as VOPC."""
v_cmpx_ge_i16_e64 = _form583
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. `v_cmpx_ge_i16` as VOP3A."""
v_cmpx_ge_i16_sdwa = _form584
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_i16` as SDWAWord."""
v_cmpx_ge_i32 = _form581
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_i32_sdwa = _form584
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_i32` as SDWAWord."""
v_cmpx_ge_u16 = _form581
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_u16_e32 = _form582
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. `v_cmpx_ge_u16` as VOPC."""
v_cmpx_ge_u16_e64 = _form583
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. `v_cmpx_ge_u16` as VOP3A."""
v_cmpx_ge_u16_sdwa = _form584
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_u16` as SDWAWord."""
v_cmpx_ge_u32 = _form581
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_u32_sdwa = _form584
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_u32` as SDWAWord."""
v_cmpx_gt_f16 = _form576
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_f16_e32 = _form571
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f16` as VOPC."""
v_cmpx_gt_f16_e64 = _form577
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f16` as VOP3A."""
v_cmpx_gt_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_f16` as SDWAWord."""
v_cmpx_gt_f32 = _form576
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_f32` as SDWAWord."""
v_cmpx_gt_i16 = _form581
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_i16_e32 = _form582
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. `v_cmpx_gt_i16` as VOPC."""
v_cmpx_gt_i16_e64 = _form583
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. `v_cmpx_gt_i16` as VOP3A."""
v_cmpx_gt_i16_sdwa = _form584
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_i16` as SDWAWord."""
v_cmpx_gt_i32 = _form581
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_i32_sdwa = _form584
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_i32` as SDWAWord."""
v_cmpx_gt_u16 = _form581
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_u16_e32 = _form582
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. `v_cmpx_gt_u16` as VOPC."""
v_cmpx_gt_u16_e64 = _form583
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. `v_cmpx_gt_u16` as VOP3A."""
v_cmpx_gt_u16_sdwa = _form584
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_u16` as SDWAWord."""
v_cmpx_gt_u32 = _form581
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_u32_sdwa = _form584
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_u32` as SDWAWord."""
v_cmpx_le_f16 = _form576
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_f16_e32 = _form571
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. `v_cmpx_le_f16` as VOPC."""
v_cmpx_le_f16_e64 = _form577
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. `v_cmpx_le_f16` as VOP3A."""
v_cmpx_le_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_f16` as SDWAWord."""
v_cmpx_le_f32 = _form576
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_f32` as SDWAWord."""
v_cmpx_le_i16 = _form581
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_i16_e32 = _form582
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. `v_cmpx_le_i16` as VOPC."""
v_cmpx_le_i16_e64 = _form583
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. `v_cmpx_le_i16` as VOP3A."""
v_cmpx_le_i16_sdwa = _form584
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_i16` as SDWAWord."""
v_cmpx_le_i32 = _form581
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_i32_sdwa = _form584
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_i32` as SDWAWord."""
v_cmpx_le_u16 = _form581
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_u16_e32 = _form582
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. `v_cmpx_le_u16` as VOPC."""
v_cmpx_le_u16_e64 = _form583
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. `v_cmpx_le_u16` as VOP3A."""
v_cmpx_le_u16_sdwa = _form584
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_u16` as SDWAWord."""
v_cmpx_le_u32 = _form581
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_u32_sdwa = _form584
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_u32` as SDWAWord."""
v_cmpx_lg_f16 = _form576
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lg_f16_e32 = _form571
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f16` as VOPC."""
v_cmpx_lg_f16_e64 = _form577
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f16` as VOP3A."""
v_cmpx_lg_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lg_f16` as SDWAWord."""
v_cmpx_lg_f32 = _form576
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lg_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lg_f32` as SDWAWord."""
v_cmpx_lt_f16 = _form576
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_f16_e32 = _form571
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f16` as VOPC."""
v_cmpx_lt_f16_e64 = _form577
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f16` as VOP3A."""
v_cmpx_lt_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_f16` as SDWAWord."""
v_cmpx_lt_f32 = _form576
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_f32` as SDWAWord."""
v_cmpx_lt_i16 = _form581
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_i16_e32 = _form582
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. `v_cmpx_lt_i16` as VOPC."""
v_cmpx_lt_i16_e64 = _form583
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. `v_cmpx_lt_i16` as VOP3A."""
v_cmpx_lt_i16_sdwa = _form584
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_i16` as SDWAWord."""
v_cmpx_lt_i32 = _form581
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_i32_sdwa = _form584
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_i32` as SDWAWord."""
v_cmpx_lt_u16 = _form581
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_u16_e32 = _form582
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. `v_cmpx_lt_u16` as VOPC."""
v_cmpx_lt_u16_e64 = _form583
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. `v_cmpx_lt_u16` as VOP3A."""
v_cmpx_lt_u16_sdwa = _form584
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_u16` as SDWAWord."""
v_cmpx_lt_u32 = _form581
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_u32_sdwa = _form584
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_u32` as SDWAWord."""
v_cmpx_ne_i16 = _form581
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_i16_e32 = _form582
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. `v_cmpx_ne_i16` as VOPC."""
v_cmpx_ne_i16_e64 = _form583
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. `v_cmpx_ne_i16` as VOP3A."""
v_cmpx_ne_i16_sdwa = _form584
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ne_i16` as SDWAWord."""
v_cmpx_ne_i32 = _form581
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_i32_sdwa = _form584
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ne_i32` as SDWAWord."""
v_cmpx_ne_u16 = _form581
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_u16_e32 = _form582
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. `v_cmpx_ne_u16` as VOPC."""
v_cmpx_ne_u16_e64 = _form583
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. `v_cmpx_ne_u16` as VOP3A."""
v_cmpx_ne_u16_sdwa = _form584
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ne_u16` as SDWAWord."""
v_cmpx_ne_u32 = _form581
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_u32_sdwa = _form584
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ne_u32` as SDWAWord."""
v_cmpx_neq_f16 = _form576
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_neq_f16_e32 = _form571
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f16` as VOPC."""
v_cmpx_neq_f16_e64 = _form577
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f16` as VOP3A."""
v_cmpx_neq_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_neq_f16` as SDWAWord."""
v_cmpx_neq_f32 = _form576
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_neq_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_neq_f32` as SDWAWord."""
v_cmpx_nge_f16 = _form576
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nge_f16_e32 = _form571
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f16` as VOPC."""
v_cmpx_nge_f16_e64 = _form577
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f16` as VOP3A."""
v_cmpx_nge_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nge_f16` as SDWAWord."""
v_cmpx_nge_f32 = _form576
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nge_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nge_f32` as SDWAWord."""
v_cmpx_ngt_f16 = _form576
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ngt_f16_e32 = _form571
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f16` as VOPC."""
v_cmpx_ngt_f16_e64 = _form577
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f16` as VOP3A."""
v_cmpx_ngt_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ngt_f16` as SDWAWord."""
v_cmpx_ngt_f32 = _form576
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ngt_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ngt_f32` as SDWAWord."""
v_cmpx_nle_f16 = _form576
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nle_f16_e32 = _form571
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f16` as VOPC."""
v_cmpx_nle_f16_e64 = _form577
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f16` as VOP3A."""
v_cmpx_nle_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nle_f16` as SDWAWord."""
v_cmpx_nle_f32 = _form576
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nle_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nle_f32` as SDWAWord."""
v_cmpx_nlg_f16 = _form576
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlg_f16_e32 = _form571
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f16` as VOPC."""
v_cmpx_nlg_f16_e64 = _form577
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f16` as VOP3A."""
v_cmpx_nlg_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nlg_f16` as SDWAWord."""
v_cmpx_nlg_f32 = _form576
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlg_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nlg_f32` as SDWAWord."""
v_cmpx_nlt_f16 = _form576
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlt_f16_e32 = _form571
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f16` as VOPC."""
v_cmpx_nlt_f16_e64 = _form577
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f16` as VOP3A."""
v_cmpx_nlt_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nlt_f16` as SDWAWord."""
v_cmpx_nlt_f32 = _form576
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlt_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nlt_f32` as SDWAWord."""
v_cmpx_o_f16 = _form576
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_o_f16_e32 = _form571
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. `v_cmpx_o_f16` as VOPC."""
v_cmpx_o_f16_e64 = _form577
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. `v_cmpx_o_f16` as VOP3A."""
v_cmpx_o_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_o_f16` as SDWAWord."""
v_cmpx_o_f32 = _form576
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_o_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_o_f32` as SDWAWord."""
v_cmpx_t_i32 = _form581
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_i32_sdwa = _form584
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_t_i32` as SDWAWord."""
v_cmpx_t_u32 = _form581
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_u32_sdwa = _form584
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_t_u32` as SDWAWord."""
v_cmpx_tru_f16 = _form576
"""Sets each lane's bit of exec, whatever two half-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_tru_f16_e32 = _form571
"""Sets each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_tru_f16` as VOPC."""
v_cmpx_tru_f16_e64 = _form577
"""Sets each lane's bit of exec, whatever two half-precision floats are. `v_cmpx_tru_f16` as VOP3A."""
v_cmpx_tru_f16_sdwa = _form578
"""Sets each lane's bit of exec, whatever two half-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_tru_f16` as SDWAWord."""
v_cmpx_tru_f32 = _form576
"""Sets each lane's bit of exec, whatever two single-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_tru_f32_e32 = _form571
"""Sets each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_tru_f32` as VOPC."""
v_cmpx_tru_f32_e64 = _form577
"""Sets each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_tru_f32` as VOP3A."""
v_cmpx_tru_f32_sdwa = _form578
"""Sets each lane's bit of exec, whatever two single-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_tru_f32` as SDWAWord."""
v_cmpx_tru_f64 = _form579
"""Sets each lane's bit of exec, whatever two double-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_tru_f64_e32 = _form580
"""Sets each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_tru_f64` as VOPC."""
v_cmpx_tru_f64_e64 = _form579
"""Sets each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_tru_f64` as VOP3A."""
v_cmpx_u_f16 = _form576
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_u_f16_e32 = _form571
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. `v_cmpx_u_f16` as VOPC."""
v_cmpx_u_f16_e64 = _form577
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. `v_cmpx_u_f16` as VOP3A."""
v_cmpx_u_f16_sdwa = _form578
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_u_f16` as SDWAWord."""
v_cmpx_u_f32 = _form576
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_u_f32_sdwa = _form578
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_u_f32` as SDWAWord."""
v_cndmask_b32 = _form587
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_cndmask_b32_sdwa = _form591
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. Its operands may be single bytes or halves of registers (SDWA). `v_cndmask_b32` as SDWAWord."""
v_cos_f16 = _form546
"""Approximates the cosine of a half-precision float, which counts whole turns. `(cos_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f16_e64 = _form548
"""Approximates the cosine of a half-precision float, which counts whole turns. `v_cos_f16` as VOP3A."""
v_cos_f32 = _form546
"""Approximates the cosine of a single-precision float, which counts whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cubeid_f32 = _form592
"""Gives the number of the cube map's face at which a direction points. It reads exec and mode. Format: VOP3A."""
v_cubeid_f32_e64 = _form592
"""Gives the number of the cube map's face at which a direction points. Same as `v_cubeid_f32`."""
v_cubema_f32 = _form592
"""Gives twice that coordinate of a direction which has the largest magnitude. It reads exec and mode. Format: VOP3A."""
v_cubema_f32_e64 = _form592
"""Gives twice that coordinate of a direction which has the largest magnitude. Same as `v_cubema_f32`."""
v_cubesc_f32 = _form592
"""Gives a direction's coordinate s on its face of a cube map, before division. It reads exec and mode. Format: VOP3A."""
v_cubesc_f32_e64 = _form592
"""Gives a direction's coordinate s on its face of a cube map, before division. Same as `v_cubesc_f32`."""
v_cubetc_f32 = _form592
"""Gives a direction's coordinate t on its face of a cube map, before division. It reads exec and mode. Format: VOP3A."""
v_cubetc_f32_e64 = _form592
"""Gives a direction's coordinate t on its face of a cube map, before division. Same as `v_cubetc_f32`."""
v_cvt_f16_f32 = _form546
"""Converts a single-precision float to a half-precision float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_f32_e64 = _form548
"""Converts a single-precision float to a half-precision float. `v_cvt_f16_f32` as VOP3A."""
v_cvt_f16_i16 = _form593
"""Converts a signed 16-bit integer to a half-precision float. `(sint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_i16_e64 = _form594
"""Converts a signed 16-bit integer to a half-precision float. `v_cvt_f16_i16` as VOP3A."""
v_cvt_f16_u16 = _form593
"""Converts an unsigned 16-bit integer to a half-precision float. `(uint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_u16_e64 = _form594
"""Converts an unsigned 16-bit integer to a half-precision float. `v_cvt_f16_u16` as VOP3A."""
v_cvt_f32_f16 = _form546
"""Converts a half-precision float to a single-precision float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_f16_e64 = _form548
"""Converts a half-precision float to a single-precision float. `v_cvt_f32_f16` as VOP3A."""
v_cvt_f32_i32 = _form593
"""Converts a signed 32-bit integer to a single-precision float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_u32 = _form593
"""Converts an unsigned 32-bit integer to a single-precision float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte0 = _form593
"""Converts a register's unsigned byte 0 to a single-precision float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte1 = _form593
"""Converts a register's unsigned byte 1 to a single-precision float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte2 = _form593
"""Converts a register's unsigned byte 2 to a single-precision float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte3 = _form593
"""Converts a register's unsigned byte 3 to a single-precision float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_flr_i32_f32 = _form598
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_flr_i32_f32_dpp = _form547
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. Its first source comes from another lane (DPP). `v_cvt_flr_i32_f32` as ShortDPP."""
v_cvt_flr_i32_f32_e64 = _form599
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `v_cvt_flr_i32_f32` as VOP3A."""
v_cvt_i16_f16 = _form600
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i16_f16_e64 = _form548
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. `v_cvt_i16_f16` as VOP3A."""
v_cvt_i32_f32 = _form600
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_i16_f16 = _form600
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_i16_f16_e64 = _form548
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_i16_f16` as VOP3A."""
v_cvt_norm_u16_f16 = _form600
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_u16_f16_e64 = _form548
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_u16_f16` as VOP3A."""
v_cvt_off_f32_i4 = _form593
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_pk_i16_i32 = _form542
"""Converts two signed 32-bit integers to packed signed 16-bit integers, saturating. It reads exec. Format: VOP3A."""
v_cvt_pk_i16_i32_e64 = _form542
"""Converts two signed 32-bit integers to packed signed 16-bit integers, saturating. Same as `v_cvt_pk_i16_i32`."""
v_cvt_pk_u16_u32 = _form542
"""Converts two unsigned 32-bit integers to packed unsigned 16-bit integers, saturating. It reads exec. Format: VOP3A."""
v_cvt_pk_u16_u32_e64 = _form542
"""Converts two unsigned 32-bit integers to packed unsigned 16-bit integers, saturating. Same as `v_cvt_pk_u16_u32`."""
v_cvt_pk_u8_f32 = _form601
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of a third source. It reads exec and mode. Format: VOP3A."""
v_cvt_pk_u8_f32_e64 = _form601
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of a third source. Same as `v_cvt_pk_u8_f32`."""
v_cvt_pknorm_i16_f16 = _form602
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP3A."""
v_cvt_pknorm_i16_f16_e64 = _form602
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pknorm_i16_f16`."""
v_cvt_pknorm_i16_f32 = _form603
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. It reads exec. Format: VOP3A."""
v_cvt_pknorm_i16_f32_e64 = _form603
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pknorm_i16_f32`."""
v_cvt_pknorm_u16_f16 = _form602
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP3A."""
v_cvt_pknorm_u16_f16_e64 = _form602
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pknorm_u16_f16`."""
v_cvt_pknorm_u16_f32 = _form603
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. It reads exec. Format: VOP3A."""
v_cvt_pknorm_u16_f32_e64 = _form603
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pknorm_u16_f32`."""
v_cvt_pkrtz_f16_f32 = _form532
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_cvt_pkrtz_f16_f32_dpp = _form533
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. Its first source comes from another lane (DPP). `v_cvt_pkrtz_f16_f32` as ShortDPP."""
v_cvt_pkrtz_f16_f32_e64 = _form534
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. `v_cvt_pkrtz_f16_f32` as VOP3A."""
v_cvt_pkrtz_f16_f32_sdwa = _form286
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. Its operands may be single bytes or halves of registers (SDWA). `v_cvt_pkrtz_f16_f32` as SDWAWord."""
v_cvt_rpi_i32_f32 = _form598
"""Converts a single-precision float to the nearest signed integer, with ties upward. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_rpi_i32_f32_dpp = _form547
"""Converts a single-precision float to the nearest signed integer, with ties upward. Its first source comes from another lane (DPP). `v_cvt_rpi_i32_f32` as ShortDPP."""
v_cvt_rpi_i32_f32_e64 = _form599
"""Converts a single-precision float to the nearest signed integer, with ties upward. `v_cvt_rpi_i32_f32` as VOP3A."""
v_cvt_u16_f16 = _form600
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u16_f16_e64 = _form548
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. `v_cvt_u16_f16` as VOP3A."""
v_cvt_u32_f32 = _form600
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_div_fixup_f16 = _form604
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f16_e64 = _form604
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. Same as `v_div_fixup_f16`."""
v_exp_f16 = _form546
"""Approximates 2 to the power of a half-precision float. `(exp_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f16_e64 = _form548
"""Approximates 2 to the power of a half-precision float. `v_exp_f16` as VOP3A."""
v_exp_f32 = _form546
"""Approximates 2 to the power of a single-precision float. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_i32 = _form544
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_i32_dpp = _form545
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. Its first source comes from another lane (DPP). `v_ffbh_i32` as ShortDPP."""
v_ffbh_i32_e64 = _form81
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. `v_ffbh_i32` as VOP3A."""
v_ffbh_u32 = _form544
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_u32_dpp = _form545
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. Its first source comes from another lane (DPP). `v_ffbh_u32` as ShortDPP."""
v_ffbh_u32_e64 = _form81
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `v_ffbh_u32` as VOP3A."""
v_ffbl_b32 = _form544
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbl_b32_dpp = _form545
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. Its first source comes from another lane (DPP). `v_ffbl_b32` as ShortDPP."""
v_ffbl_b32_e64 = _form81
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `v_ffbl_b32` as VOP3A."""
v_floor_f16 = _form546
"""Rounds a half-precision float down to a whole number. `(ffloor f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f16_e64 = _form548
"""Rounds a half-precision float down to a whole number. `v_floor_f16` as VOP3A."""
v_floor_f32 = _form546
"""Rounds a single-precision float down to a whole number. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fma_f16 = _form604
"""Multiplies two half-precision floats and adds a third, rounding once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP3A."""
v_fma_f16_e64 = _form604
"""Multiplies two half-precision floats and adds a third, rounding once. Same as `v_fma_f16`."""
v_fma_f32 = _form592
"""Multiplies two single-precision floats and adds a third, rounding once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_fma_f32_e64 = _form592
"""Multiplies two single-precision floats and adds a third, rounding once. Same as `v_fma_f32`."""
v_fma_mix_f32 = _form608
"""Multiplies two sources and adds a third in single precision, fused, into a single-precision float. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P."""
v_fma_mix_f32_e64 = _form608
"""Multiplies two sources and adds a third in single precision, fused, into a single-precision float. Each source is an f32 or either half of a register. Same as `v_fma_mix_f32`."""
v_fma_mixhi_f16 = _form608
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the high half. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P."""
v_fma_mixhi_f16_e64 = _form608
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the high half. Each source is an f32 or either half of a register. Same as `v_fma_mixhi_f16`."""
v_fma_mixlo_f16 = _form608
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the low half. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P."""
v_fma_mixlo_f16_e64 = _form608
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the low half. Each source is an f32 or either half of a register. Same as `v_fma_mixlo_f16`."""
v_fmaak_f16 = _form140
"""Multiplies two half-precision floats and adds a literal, rounding once. `(fma f16:$src0, f16:$src1, f16:$imm)` It reads exec and mode. Format: VOP2."""
v_fmaak_f16_e32 = _form140
"""Multiplies two half-precision floats and adds a literal, rounding once. Same as `v_fmaak_f16`."""
v_fmac_f16 = _form609
"""Multiplies two half-precision floats and adds the result's old value, rounding once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_fmac_f16_e32 = _form68
"""Multiplies two half-precision floats and adds the result's old value, rounding once. `v_fmac_f16` as VOP2."""
v_fmac_f16_e64 = _form534
"""Multiplies two half-precision floats and adds the result's old value, rounding once. `v_fmac_f16` as VOP3A."""
v_fmac_f32 = _form609
"""Multiplies two single-precision floats and adds the result's old value, rounding once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_fmamk_f16 = _form141
"""Multiplies a half-precision float by a literal and adds another source, rounding once. `(fma f16:$src0, f16:$imm, f16:$src1)` It reads exec and mode. Format: VOP2."""
v_fmamk_f16_e32 = _form141
"""Multiplies a half-precision float by a literal and adds another source, rounding once. Same as `v_fmamk_f16`."""
v_fract_f16 = _form546
"""Gives a half-precision float less its floor, which is from 0 to just below 1. `(fract f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f16_e64 = _form548
"""Gives a half-precision float less its floor, which is from 0 to just below 1. `v_fract_f16` as VOP3A."""
v_fract_f32 = _form546
"""Gives a single-precision float less its floor, which is from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i16_f16 = _form600
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i16_f16_e64 = _form548
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i16_f16` as VOP3A."""
v_frexp_exp_i32_f32 = _form598
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f16 = _form546
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f16_e64 = _form548
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f16` as VOP3A."""
v_frexp_mant_f32 = _form546
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ldexp_f16 = _form610
"""Multiplies a half-precision float by 2 to the power of an integer. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ldexp_f16_e64 = _form612
"""Multiplies a half-precision float by 2 to the power of an integer. `v_ldexp_f16` as VOP3A."""
v_ldexp_f32 = _form612
"""Multiplies a single-precision float by 2 to the power of an integer. `(fldexp f32:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A."""
v_ldexp_f32_e64 = _form612
"""Multiplies a single-precision float by 2 to the power of an integer. Same as `v_ldexp_f32`."""
v_lerp_u8 = _form525
"""Averages four pairs of bytes. The low bit of each byte of a third source rounds up. It reads exec. Format: VOP3A."""
v_lerp_u8_e64 = _form525
"""Averages four pairs of bytes. The low bit of each byte of a third source rounds up. Same as `v_lerp_u8`."""
v_log_f16 = _form546
"""Approximates the base-2 logarithm of a half-precision float. `(log_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f16_e64 = _form548
"""Approximates the base-2 logarithm of a half-precision float. `v_log_f16` as VOP3A."""
v_log_f32 = _form546
"""Approximates the base-2 logarithm of a single-precision float. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_lshl_add_u32 = _form525
"""Shifts an unsigned 32-bit integer left by the second source, and adds the third. `(add (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A."""
v_lshl_add_u32_e64 = _form525
"""Shifts an unsigned 32-bit integer left by the second source, and adds the third. Same as `v_lshl_add_u32`."""
v_lshl_or_b32 = _form525
"""Shifts a 32-bit value left by the second source, and ORs in the third. `(or (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A."""
v_lshl_or_b32_e64 = _form525
"""Shifts a 32-bit value left by the second source, and ORs in the third. Same as `v_lshl_or_b32`."""
v_lshlrev_b16 = _form536
"""Shifts a 16-bit value left. The count is the first source, modulo the width. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A."""
v_lshlrev_b16_e64 = _form536
"""Shifts a 16-bit value left. The count is the first source, modulo the width. Same as `v_lshlrev_b16`."""
v_lshlrev_b32 = _form541
"""Shifts a 32-bit value left. The count is the first source, modulo the width. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b16 = _form536
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A."""
v_lshrrev_b16_e64 = _form536
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. Same as `v_lshrrev_b16`."""
v_lshrrev_b32 = _form541
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mad_i16 = _form540
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_i16_e64 = _form540
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. Same as `v_mad_i16`."""
v_mad_i32_i16 = _form540
"""Multiplies two signed 16-bit integers, and adds a signed 32-bit integer. `(add (mul (sext i16:$src0), (sext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_i32_i16_e64 = _form540
"""Multiplies two signed 16-bit integers, and adds a signed 32-bit integer. Same as `v_mad_i32_i16`."""
v_mad_i32_i24 = _form614
"""Multiplies two signed 24-bit integers, and adds a signed 32-bit integer. It reads exec. Format: VOP3A."""
v_mad_i32_i24_e64 = _form614
"""Multiplies two signed 24-bit integers, and adds a signed 32-bit integer. Same as `v_mad_i32_i24`."""
v_mad_u16 = _form540
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_u16_e64 = _form540
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. Same as `v_mad_u16`."""
v_mad_u32_u16 = _form540
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 32-bit integer. `(add (mul (zext i16:$src0), (zext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_u32_u16_e64 = _form540
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 32-bit integer. Same as `v_mad_u32_u16`."""
v_mad_u32_u24 = _form614
"""Multiplies two unsigned 24-bit integers, and adds an unsigned 32-bit integer. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_u32_u24_e64 = _form614
"""Multiplies two unsigned 24-bit integers, and adds an unsigned 32-bit integer. Same as `v_mad_u32_u24`."""
v_max3_f16 = _form604
"""Gives the greatest of three half-precision floats. It passes over a NaN. `(fmaxnum (fmaxnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A."""
v_max3_f16_e64 = _form604
"""Gives the greatest of three half-precision floats. It passes over a NaN. Same as `v_max3_f16`."""
v_max3_f32 = _form592
"""Gives the greatest of three single-precision floats. It passes over a NaN. `(fmaxnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_max3_f32_e64 = _form592
"""Gives the greatest of three single-precision floats. It passes over a NaN. Same as `v_max3_f32`."""
v_max3_i16 = _form540
"""Gives the greatest of three signed 16-bit integers. `(smax (smax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_max3_i16_e64 = _form540
"""Gives the greatest of three signed 16-bit integers. Same as `v_max3_i16`."""
v_max3_i32 = _form525
"""Gives the greatest of three signed 32-bit integers. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_max3_i32_e64 = _form525
"""Gives the greatest of three signed 32-bit integers. Same as `v_max3_i32`."""
v_max3_u16 = _form540
"""Gives the greatest of three unsigned 16-bit integers. `(umax (umax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_max3_u16_e64 = _form540
"""Gives the greatest of three unsigned 16-bit integers. Same as `v_max3_u16`."""
v_max3_u32 = _form525
"""Gives the greatest of three unsigned 32-bit integers. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_max3_u32_e64 = _form525
"""Gives the greatest of three unsigned 32-bit integers. Same as `v_max3_u32`."""
v_max_f16 = _form532
"""Gives the greater of two half-precision floats. It passes over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f16_dpp = _form533
"""Gives the greater of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_f16` as ShortDPP."""
v_max_f16_e64 = _form534
"""Gives the greater of two half-precision floats. It passes over a NaN. `v_max_f16` as VOP3A."""
v_max_f32 = _form532
"""Gives the greater of two single-precision floats. It passes over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i16 = _form536
"""Gives the greater of two signed 16-bit integers. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A."""
v_max_i16_e64 = _form536
"""Gives the greater of two signed 16-bit integers. Same as `v_max_i16`."""
v_max_i32 = _form541
"""Gives the greater of two signed 32-bit integers. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u16 = _form536
"""Gives the greater of two unsigned 16-bit integers. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A."""
v_max_u16_e64 = _form536
"""Gives the greater of two unsigned 16-bit integers. Same as `v_max_u16`."""
v_max_u32 = _form541
"""Gives the greater of two unsigned 32-bit integers. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mbcnt_hi_u32_b32 = _form542
"""Counts a mask's set bits below this lane, among lanes 32 to 63, and adds the second source. It reads exec. Format: VOP3A."""
v_mbcnt_hi_u32_b32_e64 = _form542
"""Counts a mask's set bits below this lane, among lanes 32 to 63, and adds the second source. Same as `v_mbcnt_hi_u32_b32`."""
v_mbcnt_lo_u32_b32 = _form542
"""Counts a mask's set bits below this lane, among lanes 0 to 31, and adds the second source. It reads exec. Format: VOP3A."""
v_mbcnt_lo_u32_b32_e64 = _form542
"""Counts a mask's set bits below this lane, among lanes 0 to 31, and adds the second source. Same as `v_mbcnt_lo_u32_b32`."""
v_med3_f16 = _form604
"""Gives the middle one of three half-precision floats. It reads exec and mode. Format: VOP3A."""
v_med3_f16_e64 = _form604
"""Gives the middle one of three half-precision floats. Same as `v_med3_f16`."""
v_med3_f32 = _form592
"""Gives the middle one of three single-precision floats. It reads exec and mode. Format: VOP3A."""
v_med3_f32_e64 = _form592
"""Gives the middle one of three single-precision floats. Same as `v_med3_f32`."""
v_med3_i16 = _form540
"""Gives the middle one of three signed 16-bit integers. `(smax (smin i16:$src0, i16:$src1), (smin (smax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A."""
v_med3_i16_e64 = _form540
"""Gives the middle one of three signed 16-bit integers. Same as `v_med3_i16`."""
v_med3_i32 = _form525
"""Gives the middle one of three signed 32-bit integers. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A."""
v_med3_i32_e64 = _form525
"""Gives the middle one of three signed 32-bit integers. Same as `v_med3_i32`."""
v_med3_u16 = _form540
"""Gives the middle one of three unsigned 16-bit integers. `(umax (umin i16:$src0, i16:$src1), (umin (umax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A."""
v_med3_u16_e64 = _form540
"""Gives the middle one of three unsigned 16-bit integers. Same as `v_med3_u16`."""
v_med3_u32 = _form525
"""Gives the middle one of three unsigned 32-bit integers. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A."""
v_med3_u32_e64 = _form525
"""Gives the middle one of three unsigned 32-bit integers. Same as `v_med3_u32`."""
v_min3_f16 = _form604
"""Gives the least of three half-precision floats. It passes over a NaN. `(fminnum (fminnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A."""
v_min3_f16_e64 = _form604
"""Gives the least of three half-precision floats. It passes over a NaN. Same as `v_min3_f16`."""
v_min3_f32 = _form592
"""Gives the least of three single-precision floats. It passes over a NaN. `(fminnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_min3_f32_e64 = _form592
"""Gives the least of three single-precision floats. It passes over a NaN. Same as `v_min3_f32`."""
v_min3_i16 = _form540
"""Gives the least of three signed 16-bit integers. `(smin (smin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_min3_i16_e64 = _form540
"""Gives the least of three signed 16-bit integers. Same as `v_min3_i16`."""
v_min3_i32 = _form525
"""Gives the least of three signed 32-bit integers. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_min3_i32_e64 = _form525
"""Gives the least of three signed 32-bit integers. Same as `v_min3_i32`."""
v_min3_u16 = _form540
"""Gives the least of three unsigned 16-bit integers. `(umin (umin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_min3_u16_e64 = _form540
"""Gives the least of three unsigned 16-bit integers. Same as `v_min3_u16`."""
v_min3_u32 = _form525
"""Gives the least of three unsigned 32-bit integers. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_min3_u32_e64 = _form525
"""Gives the least of three unsigned 32-bit integers. Same as `v_min3_u32`."""
v_min_f16 = _form532
"""Gives the lesser of two half-precision floats. It passes over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f16_dpp = _form533
"""Gives the lesser of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_f16` as ShortDPP."""
v_min_f16_e64 = _form534
"""Gives the lesser of two half-precision floats. It passes over a NaN. `v_min_f16` as VOP3A."""
v_min_f32 = _form532
"""Gives the lesser of two single-precision floats. It passes over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i16 = _form536
"""Gives the lesser of two signed 16-bit integers. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A."""
v_min_i16_e64 = _form536
"""Gives the lesser of two signed 16-bit integers. Same as `v_min_i16`."""
v_min_i32 = _form541
"""Gives the lesser of two signed 32-bit integers. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u16 = _form536
"""Gives the lesser of two unsigned 16-bit integers. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A."""
v_min_u16_e64 = _form536
"""Gives the lesser of two unsigned 16-bit integers. Same as `v_min_u16`."""
v_min_u32 = _form541
"""Gives the lesser of two unsigned 32-bit integers. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mov_b32 = _form544
"""Copies a 32-bit value. `i32:$src0` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_movreld_b32 = _form544
"""Copies a 32-bit value to the register that lies m0 beyond the one named. It reads exec and m0. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_movreld_b32_sdwa = _form296
"""Copies a 32-bit value to the register that lies m0 beyond the one named. Its operands may be single bytes or halves of registers (SDWA). `v_movreld_b32` as SDWAWord."""
v_movrels_b32 = _form616
"""Copies a 32-bit value from the register that lies m0 beyond the one named. It reads exec and m0. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_movrels_b32_sdwa = _form206
"""Copies a 32-bit value from the register that lies m0 beyond the one named. Its operands may be single bytes or halves of registers (SDWA). `v_movrels_b32` as SDWAWord."""
v_movrelsd_2_b32 = _form616
"""Copies a 32-bit value, with one field of m0 added to the source's number and another to the result's. It reads exec and m0. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_movrelsd_2_b32_sdwa = _form206
"""Copies a 32-bit value, with one field of m0 added to the source's number and another to the result's. Its operands may be single bytes or halves of registers (SDWA). `v_movrelsd_2_b32` as SDWAWord."""
v_movrelsd_b32 = _form616
"""Copies a 32-bit value, with m0 added to the numbers of both registers. It reads exec and m0. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_movrelsd_b32_sdwa = _form206
"""Copies a 32-bit value, with m0 added to the numbers of both registers. Its operands may be single bytes or halves of registers (SDWA). `v_movrelsd_b32` as SDWAWord."""
v_msad_u8 = _form614
"""Adds the sum of the absolute differences of two registers' bytes to a third source, but leaves out those where the second has 0. It reads exec. Format: VOP3A."""
v_msad_u8_e64 = _form614
"""Adds the sum of the absolute differences of two registers' bytes to a third source, but leaves out those where the second has 0. Same as `v_msad_u8`."""
v_mul_f16 = _form532
"""Multiplies two half-precision floats. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f16_e64 = _form534
"""Multiplies two half-precision floats. `v_mul_f16` as VOP3A."""
v_mul_f32 = _form532
"""Multiplies two single-precision floats. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_i32_i24 = _form541
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_u32_u24 = _form541
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_i32_i24 = _form538
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_legacy_f32 = _form532
"""Multiplies two single-precision floats. Zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_legacy_f32_dpp = _form533
"""Multiplies two single-precision floats. Zero times anything is zero. Its first source comes from another lane (DPP). `v_mul_legacy_f32` as ShortDPP."""
v_mul_legacy_f32_e64 = _form534
"""Multiplies two single-precision floats. Zero times anything is zero. `v_mul_legacy_f32` as VOP3A."""
v_mul_lo_u16 = _form536
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP3A."""
v_mul_lo_u16_e64 = _form536
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. Same as `v_mul_lo_u16`."""
v_mul_u32_u24 = _form538
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mullit_f32 = _form592
"""Multiplies two single-precision floats for lighting. It gives the lowest float where the third source is not above 0, or the second is NaN or no more than that float. It reads exec and mode. Format: VOP3A."""
v_mullit_f32_e64 = _form592
"""Multiplies two single-precision floats for lighting. It gives the lowest float where the third source is not above 0, or the second is NaN or no more than that float. Same as `v_mullit_f32`."""
v_nop = _form619
"""Does nothing, in the vector ALU. It reads exec. Format: VOP1, ShortDPP."""
v_nop_dpp = _form619
"""Does nothing, in the vector ALU. `v_nop` as ShortDPP."""
v_not_b32 = _form544
"""Inverts every bit of a 32-bit value. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_or3_b32 = _form525
"""Gives the bitwise OR of three 32-bit values. `(or (or<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_or3_b32_e64 = _form525
"""Gives the bitwise OR of three 32-bit values. Same as `v_or3_b32`."""
v_or_b32 = _form541
"""Gives the bitwise OR of two 32-bit values. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_pack_b32_f16 = _form602
"""Packs two half-precision floats into one register, the first in the low half. `(build_vector f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP3A."""
v_pack_b32_f16_e64 = _form602
"""Packs two half-precision floats into one register, the first in the low half. Same as `v_pack_b32_f16`."""
v_perm_b32 = _form525
"""Picks four bytes from the eight of two registers. A byte may also be 0x00, 0xff or copies of a sign bit. It reads exec. Format: VOP3A."""
v_perm_b32_e64 = _form525
"""Picks four bytes from the eight of two registers. A byte may also be 0x00, 0xff or copies of a sign bit. Same as `v_perm_b32`."""
v_pk_fmac_f16 = _form623
"""Multiplies two half-precision floats and adds the result's old value, rounding once. It does so in both halves of its operands. `(fma v2f16:$src0, v2f16:$src1, v2f16:$src2)` It reads exec and mode. Format: VOP2, ShortDPP."""
v_pk_fmac_f16_dpp = _form533
"""Multiplies two half-precision floats and adds the result's old value, rounding once. It does so in both halves of its operands. Its first source comes from another lane (DPP). `v_pk_fmac_f16` as ShortDPP."""
v_rcp_f16 = _form546
"""Approximates the reciprocal of a half-precision float. `(rcp f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f16_e64 = _form548
"""Approximates the reciprocal of a half-precision float. `v_rcp_f16` as VOP3A."""
v_rcp_f32 = _form546
"""Approximates the reciprocal of a single-precision float. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_iflag_f32 = _form546
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f16 = _form546
"""Rounds a half-precision float to the nearest whole number, with ties to even. `(froundeven f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f16_e64 = _form548
"""Rounds a half-precision float to the nearest whole number, with ties to even. `v_rndne_f16` as VOP3A."""
v_rndne_f32 = _form546
"""Rounds a single-precision float to the nearest whole number, with ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f16 = _form546
"""Approximates the reciprocal of the square root of a half-precision float. `(rsq f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f16_e64 = _form548
"""Approximates the reciprocal of the square root of a half-precision float. `v_rsq_f16` as VOP3A."""
v_rsq_f32 = _form546
"""Approximates the reciprocal of the square root of a single-precision float. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sad_hi_u8 = _form614
"""Adds the sum of the absolute differences of two registers' bytes to a third's high half. It reads exec. Format: VOP3A."""
v_sad_hi_u8_e64 = _form614
"""Adds the sum of the absolute differences of two registers' bytes to a third's high half. Same as `v_sad_hi_u8`."""
v_sad_u16 = _form614
"""Adds the sum of the absolute differences of two registers' unsigned 16-bit integers to a third source. It reads exec. Format: VOP3A."""
v_sad_u16_e64 = _form614
"""Adds the sum of the absolute differences of two registers' unsigned 16-bit integers to a third source. Same as `v_sad_u16`."""
v_sad_u32 = _form614
"""Adds the absolute difference of two unsigned 32-bit integers to a third. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_sad_u32_e64 = _form614
"""Adds the absolute difference of two unsigned 32-bit integers to a third. Same as `v_sad_u32`."""
v_sad_u8 = _form614
"""Adds the sum of the absolute differences of two registers' unsigned 8-bit integers to a third source. It reads exec. Format: VOP3A."""
v_sad_u8_e64 = _form614
"""Adds the sum of the absolute differences of two registers' unsigned 8-bit integers to a third source. Same as `v_sad_u8`."""
v_sat_pk_u8_i16 = _form544
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sat_pk_u8_i16_e64 = _form81
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. `v_sat_pk_u8_i16` as VOP3A."""
v_sin_f16 = _form546
"""Approximates the sine of a half-precision float, which counts whole turns. `(sin_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f16_e64 = _form548
"""Approximates the sine of a half-precision float, which counts whole turns. `v_sin_f16` as VOP3A."""
v_sin_f32 = _form546
"""Approximates the sine of a single-precision float, which counts whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f16 = _form546
"""Approximates the square root of a half-precision float. `(sqrt_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f16_e64 = _form548
"""Approximates the square root of a half-precision float. `v_sqrt_f16` as VOP3A."""
v_sqrt_f32 = _form546
"""Approximates the square root of a single-precision float. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sub_co_ci_u32 = _form526
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_sub_co_ci_u32_sdwa = _form530
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. Its operands may be single bytes or halves of registers (SDWA). `v_sub_co_ci_u32` as SDWAWord."""
v_sub_co_u32 = _form531
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B."""
v_sub_co_u32_e64 = _form531
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. Same as `v_sub_co_u32`."""
v_sub_f16 = _form532
"""Subtracts the second of two half-precision floats from the first. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f16_e64 = _form534
"""Subtracts the second of two half-precision floats from the first. `v_sub_f16` as VOP3A."""
v_sub_f32 = _form532
"""Subtracts the second of two single-precision floats from the first. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_nc_i16 = _form536
"""Subtracts the second of two signed 16-bit integers from the first. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP3A."""
v_sub_nc_i16_e64 = _form536
"""Subtracts the second of two signed 16-bit integers from the first. Same as `v_sub_nc_i16`."""
v_sub_nc_i32 = _form537
"""Subtracts the second of two signed 32-bit integers from the first. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_sub_nc_i32_e64 = _form537
"""Subtracts the second of two signed 32-bit integers from the first. Same as `v_sub_nc_i32`."""
v_sub_nc_u16 = _form536
"""Subtracts the second of two unsigned 16-bit integers from the first. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP3A."""
v_sub_nc_u16_e64 = _form536
"""Subtracts the second of two unsigned 16-bit integers from the first. Same as `v_sub_nc_u16`."""
v_sub_nc_u32 = _form538
"""Subtracts the second of two unsigned 32-bit integers from the first. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_nc_u32_sdwa = _form289
"""Subtracts the second of two unsigned 32-bit integers from the first. Its operands may be single bytes or halves of registers (SDWA). `v_sub_nc_u32` as SDWAWord."""
v_subrev_co_ci_u32 = _form526
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subrev_co_ci_u32_sdwa = _form530
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. Its operands may be single bytes or halves of registers (SDWA). `v_subrev_co_ci_u32` as SDWAWord."""
v_subrev_co_u32 = _form531
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP3B."""
v_subrev_co_u32_e64 = _form531
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. Same as `v_subrev_co_u32`."""
v_subrev_f16 = _form532
"""Subtracts the first of two half-precision floats from the second. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f16_e64 = _form534
"""Subtracts the first of two half-precision floats from the second. `v_subrev_f16` as VOP3A."""
v_subrev_f32 = _form532
"""Subtracts the first of two single-precision floats from the second. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_nc_u32 = _form538
"""Subtracts the first of two unsigned 32-bit integers from the second. `(sub i32:$src1, i32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_nc_u32_sdwa = _form289
"""Subtracts the first of two unsigned 32-bit integers from the second. Its operands may be single bytes or halves of registers (SDWA). `v_subrev_nc_u32` as SDWAWord."""
v_trunc_f16 = _form546
"""Rounds a half-precision float toward zero, to a whole number. `(ftrunc f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f16_e64 = _form548
"""Rounds a half-precision float toward zero, to a whole number. `v_trunc_f16` as VOP3A."""
v_trunc_f32 = _form546
"""Rounds a single-precision float toward zero, to a whole number. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_xad_u32 = _form525
"""Takes the bitwise XOR of two unsigned 32-bit integers, and adds a third. `(add (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_xad_u32_e64 = _form525
"""Takes the bitwise XOR of two unsigned 32-bit integers, and adds a third. Same as `v_xad_u32`."""
v_xnor_b32 = _form541
"""Inverts the bitwise XOR of two 32-bit values. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_xor3_b32 = _form525
"""Gives the bitwise XOR of three 32-bit values. `(xor (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_xor3_b32_e64 = _form525
"""Gives the bitwise XOR of three 32-bit values. Same as `v_xor3_b32`."""
v_xor_b32 = _form541
"""Gives the bitwise XOR of two 32-bit values. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
