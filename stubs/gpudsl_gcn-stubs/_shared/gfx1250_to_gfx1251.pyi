"""What gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, Reg
from .gfx900_to_gfx9_4_generic import _SAddr_64, _SAddr_64_OR_EXEC, _sendmsg_5
from .gfx600_to_gfx9_4_generic import _SReg_128, _SReg_32, _SReg_32_XM0_XEXEC, _SReg_64, _SReg_64_XEXEC, _SReg_OR_NULL_128, _SS_32, _SS_32_imm, _SS_64_imm, _T, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm, _VS_32_imm_3, _VS_32_imm_abs_neg, _VS_64, _VS_64_imm_, _form33, _form46, _form48, _form50, _form59, _form81, _form84
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx1100_to_gfx1251 import _VGPR_32_neg_, _VS_32_imm_5, _VS_32_imm_6, _VS_32_imm_7, _form679, _form685, _form686, _form780, _form781, _opY_, _opY_2, _operand_
from .gfx90a_to_gfx9_4_generic import _VISrc_128
from .gfx600_to_gfx1251 import _VS_32_imm_abs_neg_
from .gfx600_to_gfx9_4_generic_5 import _VS_32_imm_neg, _VS_64_imm_neg
from .gfx1200_to_gfx1251 import _form1001, _form1007, _form1008, _form1009, _form1015, _form1016, _form1046, _form897, _form898, _form907, _form945, _form975, _form976, _form977, _form978, _scope, _th, _th_, _th_2, _th_3, _th_5
from .gfx942_to_gfx9_4_generic_ import _form455
from .gfx1010_to_gfx1251 import _form534, _form535, _form545, _form547, _form548, _form608, _form614, _form621, _form622
from .gfx1010_to_gfx1251_ import _form602
from .gfx1150_to_gfx1251 import _form823, _form824, _form885, _form886
from .gfx1030_to_gfx1251 import _operand
@overload
def _form1049(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1049(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1049(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1049(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1049(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1049(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1049(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1049(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1050(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1050(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1050(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1050(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1050(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1050(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1050(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1050(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1051(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1051(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1051(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1051(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1051(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form1051(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form1051(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form1051(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form1052(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1052(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1052(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1052(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1052(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form1052(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form1052(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form1052(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form1053(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1053(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1053(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1053(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1054(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1054(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, offen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1054(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1054(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SReg_32, /, *, idxen: bool, offen: bool, offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1055(vdst: _VGPR_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1055(vdst: _VGPR_32, vaddr: _VGPR_32, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1056(vdst: _VReg_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1056(vdst: _VReg_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1057(vdst: _VGPR_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1057(vdst: _VGPR_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
def _form1058(addr: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
@overload
def _form1059(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1059(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1059(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1059(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1060(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1060(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1060(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1060(vdst: _VReg_64, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1061(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1061(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1061(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1061(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1062(vdst: _VReg_64, vaddr: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1062(vdst: _VReg_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1063(vdst: _VGPR_32, vaddr: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1063(vdst: _VGPR_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1064(vaddr: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1064(vaddr: _VGPR_32, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1065(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1065(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1066(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1066(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1067(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1067(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1067(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1067(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1068(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1068(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1068(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1068(vdst: _VReg_64, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1069(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1069(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1069(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1069(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_ = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
def _form1070(*, th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
def _form1071(vdst: _VGPR_32, operand: _operand, /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1072(vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1072(vaddr: _VGPR_32, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
def _form1073(vdata: _VGPR_32, operand: _operand, /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1074(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1074(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1075(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1075(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1076(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1076(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
def _form1077(src0: _SS_64_imm, /) -> Inst: ...
@overload
def _form1078(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, offset: int, /, *, th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1078(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1078(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1079(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: int, /, *, th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1079(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1079(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1080(sdst: _SReg_64_XEXEC, sbase: _SReg_128, offset: int, /, *, th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1080(sdst: _SReg_64_XEXEC, sbase: _SReg_128, /, *, th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1080(sdst: _SReg_64_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int = ..., th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1081(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, offset: int, /, *, scale_offset: bool = ..., th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1081(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, /, *, scale_offset: bool = ..., th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1081(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int = ..., scale_offset: bool = ..., th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1082(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: int, /, *, scale_offset: bool = ..., th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1082(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /, *, scale_offset: bool = ..., th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1082(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int = ..., scale_offset: bool = ..., th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1083(sdst: _SReg_64_XEXEC, sbase: _SReg_64, offset: int, /, *, scale_offset: bool = ..., th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1083(sdst: _SReg_64_XEXEC, sbase: _SReg_64, /, *, scale_offset: bool = ..., th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1083(sdst: _SReg_64_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int = ..., scale_offset: bool = ..., th: _th_5 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1084(vdst: _VReg_64, vaddr: _VGPR_32, operand: _operand_, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1084(vdst: _VReg_64, off: Literal["off"], saddr: _operand_, /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1085(vdst: _VGPR_32, vaddr: _VGPR_32, operand: _operand_, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1085(vdst: _VGPR_32, off: Literal["off"], saddr: _operand_, /, *, offset: int = ..., inst_offset: int = ..., th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1086(vaddr: _VGPR_32, vdata: _VReg_64, operand: _operand_, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1086(off: Literal["off"], vdata: _VReg_64, saddr: _operand_, /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1087(vaddr: _VGPR_32, vdata: _VGPR_32, operand: _operand_, /, *, offset: int = ..., inst_offset: int = ..., scale_offset: bool = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1087(off: Literal["off"], vdata: _VGPR_32, saddr: _operand_, /, *, offset: int = ..., inst_offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1088(vaddr0: _SReg_128, vaddr1: _SReg_128, vaddr2: _SReg_128, vaddr3: _SReg_128, /, *, th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1088(vaddr0: _SReg_128, vaddr1: _SReg_128, /, *, th: _th_2 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
def _form1089(saddr: _SReg_64, /, *, offset: int = ..., th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
def _form1090(*, th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1091(vaddr0: _SReg_128, vaddr1: _SReg_128, vaddr2: _SReg_128, vaddr3: _SReg_128, /, *, th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
@overload
def _form1091(vaddr0: _SReg_128, vaddr1: _SReg_128, /, *, th: _th_3 = ..., scope: _scope = ..., nv: bool = ...) -> Inst: ...
def _form1092(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_64_imm_, /, *, clamp: bool = ...) -> Inst: ...
def _form1093(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form1094(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form1094(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1094(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1095(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form1096(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1096(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1097(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, bitop3: int = ..., op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form1097(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, bitop3: int = ..., op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1097(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, bitop3: int = ..., op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1098(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, bitop3: int = ..., op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form1099(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, bitop3: int = ..., op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1099(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, bitop3: int = ..., op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1100(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, bitop3: int = ...) -> Inst: ...
@overload
def _form1100(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, bitop3: int = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1100(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, bitop3: int = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1101(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, bitop3: int = ...) -> Inst: ...
@overload
def _form1102(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, bitop3: int = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1102(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, bitop3: int = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1103(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form1103(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1103(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1104(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form1105(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1105(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1106(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., byte_sel: int = ...) -> Inst: ...
@overload
def _form1106(vdst: _VGPR_32, src0: _VGPR_32, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., byte_sel: int = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1106(vdst: _VGPR_32, src0: _VGPR_32, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., byte_sel: int = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1107(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., byte_sel: int = ...) -> Inst: ...
@overload
def _form1108(vdst: _VGPR_32, src0: _VGPR_32, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., byte_sel: int = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1108(vdst: _VGPR_32, src0: _VGPR_32, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., byte_sel: int = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1109(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, byte_sel: int = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form1109(vdst: _VGPR_32, src0: _VGPR_32, /, *, byte_sel: int = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1109(vdst: _VGPR_32, src0: _VGPR_32, /, *, byte_sel: int = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1110(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, byte_sel: int = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form1111(vdst: _VGPR_32, src0: _VGPR_32, /, *, byte_sel: int = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1111(vdst: _VGPR_32, src0: _VGPR_32, /, *, byte_sel: int = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1112(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form1112(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1112(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1113(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form1114(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1114(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1115(vdst: _VReg_64, src0: _VReg_64, src1: _VS_32_imm_3, /, *, scale_sel: int = ...) -> Inst: ...
def _form1116(vdst: _VReg_64, src0: _VGPR_32, src1: _VS_32_imm_3, /, *, scale_sel: int = ...) -> Inst: ...
def _form1117(vdst: _VReg_64, src0: _VReg_64, src1: _VS_32_imm_3, /) -> Inst: ...
def _form1118(vdst: _VGPR_32, src0: _VReg_64, src1: _VS_32_imm_3, /) -> Inst: ...
def _form1119(vdst: _VReg_64, src0: _VReg_64, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /) -> Inst: ...
def _form1120(vdst: _VGPR_32, src0: _VReg_64, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form1121(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., byte_sel: int = ...) -> Inst: ...
@overload
def _form1121(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., byte_sel: int = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1121(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., byte_sel: int = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1122(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., byte_sel: int = ...) -> Inst: ...
@overload
def _form1123(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., byte_sel: int = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1123(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., byte_sel: int = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1124(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, byte_sel: int = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form1124(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, byte_sel: int = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1124(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, byte_sel: int = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1125(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, byte_sel: int = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form1126(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, byte_sel: int = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1126(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, byte_sel: int = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1127(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1127(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1127(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1128(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1129(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1129(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_opY_4: TypeAlias = Literal["v_dual_add_f32", "v_dual_add_nc_u32", "v_dual_ashrrev_i32", "v_dual_cndmask_b32", "v_dual_fmac_f32", "v_dual_lshlrev_b32", "v_dual_lshrrev_b32", "v_dual_max_i32", "v_dual_max_num_f32", "v_dual_min_i32", "v_dual_min_num_f32", "v_dual_mul_dx9_zero_f32", "v_dual_mul_f32", "v_dual_sub_f32", "v_dual_sub_nc_u32", "v_dual_subrev_f32"]
_opY_5: TypeAlias = Literal["v_dual_add_f32", "v_dual_fmac_f32", "v_dual_max_num_f32", "v_dual_min_num_f32", "v_dual_mul_dx9_zero_f32", "v_dual_mul_f32", "v_dual_sub_f32", "v_dual_subrev_f32"]
_VS_32_imm_8: TypeAlias = _VS_32 | float | Literal["0x3118", "0x3800", "0x3c00", "0x4000", "0x4400", "0xb800", "0xbc00", "0xc000", "0xc400"]
_VS_32_imm_neg_2: TypeAlias = _VS_32 | float | Literal["0x3118", "0x3800", "0x3c00", "0x4000", "0x4400", "0xb800", "0xbc00", "0xc000", "0xc400"] | Applied[Literal["neg"], _VS_32_imm_8]
_VS_32_imm_9: TypeAlias = _VS_32 | float | Literal["0x3e22", "0x3f00", "0x3f80", "0x4000", "0x4080", "0xbf00", "0xbf80", "0xc000", "0xc080"]
_VS_32_imm_neg_3: TypeAlias = _VS_32 | float | Literal["0x3e22", "0x3f00", "0x3f80", "0x4000", "0x4080", "0xbf00", "0xbf80", "0xc000", "0xc080"] | Applied[Literal["neg"], _VS_32_imm_9]
_opY_6: TypeAlias = Literal["v_dual_add_nc_u32", "v_dual_ashrrev_i32", "v_dual_lshlrev_b32", "v_dual_lshrrev_b32", "v_dual_max_i32", "v_dual_min_i32", "v_dual_sub_nc_u32"]
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_4, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm: _VS_32_imm, /) -> Inst: ...
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: _opY_5, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, /) -> Inst: ...
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_2, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_3, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: _opY_6, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: Literal["v_dual_fma_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, vsrc2Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: Literal["v_dual_cndmask_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, maskY: _SS_32, /) -> Inst: ...
@overload
def _form1130(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: Literal["v_dual_bitop2_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /, *, bitop3: int = ...) -> Inst: ...
_VReg_64_neg: TypeAlias = _VReg_64 | Applied[Literal["neg"], _VReg_64]
@overload
def _form1131(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, opY: _opY_5, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1131(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, /) -> Inst: ...
@overload
def _form1131(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_2, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1131(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_3, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1131(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, opY: _opY_6, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1131(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, opY: Literal["v_dual_fma_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, vsrc2Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1131(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, opY: Literal["v_dual_cndmask_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, maskY: _SS_32, /) -> Inst: ...
@overload
def _form1131(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, opY: Literal["v_dual_bitop2_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /, *, bitop3: int = ...) -> Inst: ...
@overload
def _form1132(vdstX: _VGPR_32, src0X: _VS_32 | float, vsrc1X: _VGPR_32, opY: _opY_5, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1132(vdstX: _VGPR_32, src0X: _VS_32 | float, vsrc1X: _VGPR_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, /) -> Inst: ...
@overload
def _form1132(vdstX: _VGPR_32, src0X: _VS_32 | float, vsrc1X: _VGPR_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_2, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1132(vdstX: _VGPR_32, src0X: _VS_32 | float, vsrc1X: _VGPR_32, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_3, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1132(vdstX: _VGPR_32, src0X: _VS_32 | float, vsrc1X: _VGPR_32, opY: _opY_6, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1132(vdstX: _VGPR_32, src0X: _VS_32 | float, vsrc1X: _VGPR_32, opY: Literal["v_dual_fma_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, vsrc2Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1132(vdstX: _VGPR_32, src0X: _VS_32 | float, vsrc1X: _VGPR_32, opY: Literal["v_dual_cndmask_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, maskY: _SS_32, /) -> Inst: ...
@overload
def _form1132(vdstX: _VGPR_32, src0X: _VS_32 | float, vsrc1X: _VGPR_32, opY: Literal["v_dual_bitop2_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /, *, bitop3: int = ...) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_4, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm: _VS_32_imm, /) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, maskX: _SS_32, opY: _opY_5, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, maskX: _SS_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, /) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, maskX: _SS_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_2, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, maskX: _SS_32, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_3, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, maskX: _SS_32, opY: _opY_6, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, maskX: _SS_32, opY: Literal["v_dual_fma_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, vsrc2Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, maskX: _SS_32, opY: Literal["v_dual_cndmask_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, maskY: _SS_32, /) -> Inst: ...
@overload
def _form1133(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, maskX: _SS_32, opY: Literal["v_dual_bitop2_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /, *, bitop3: int = ...) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: _opY_5, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, /) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_2, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_3, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: _opY_6, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: Literal["v_dual_fma_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, vsrc2Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: Literal["v_dual_cndmask_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, maskY: _SS_32, /) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, opY: Literal["v_dual_bitop2_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /, *, bitop3: int = ...) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_4, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm: _VS_32_imm, /) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1134(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1135(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, vsrc2X: _VGPR_32_neg_, opY: _opY_5, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1135(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, vsrc2X: _VGPR_32_neg_, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, /) -> Inst: ...
@overload
def _form1135(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, vsrc2X: _VGPR_32_neg_, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_2, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1135(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, vsrc2X: _VGPR_32_neg_, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_3, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1135(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, vsrc2X: _VGPR_32_neg_, opY: _opY_6, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1135(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, vsrc2X: _VGPR_32_neg_, opY: Literal["v_dual_fma_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, vsrc2Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1135(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, vsrc2X: _VGPR_32_neg_, opY: Literal["v_dual_cndmask_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, maskY: _SS_32, /) -> Inst: ...
@overload
def _form1135(vdstX: _VGPR_32, src0X: _VS_32_imm_neg, vsrc1X: _VGPR_32_neg_, vsrc2X: _VGPR_32_neg_, opY: Literal["v_dual_bitop2_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /, *, bitop3: int = ...) -> Inst: ...
@overload
def _form1136(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, vsrc2X: _VReg_64_neg, opY: _opY_5, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1136(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, vsrc2X: _VReg_64_neg, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, /) -> Inst: ...
@overload
def _form1136(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, vsrc2X: _VReg_64_neg, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_2, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1136(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, vsrc2X: _VReg_64_neg, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_3, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1136(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, vsrc2X: _VReg_64_neg, opY: _opY_6, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1136(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, vsrc2X: _VReg_64_neg, opY: Literal["v_dual_fma_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, vsrc2Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1136(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, vsrc2X: _VReg_64_neg, opY: Literal["v_dual_cndmask_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, maskY: _SS_32, /) -> Inst: ...
@overload
def _form1136(vdstX: _VReg_64, src0X: _VS_64_imm_neg, vsrc1X: _VReg_64_neg, vsrc2X: _VReg_64_neg, opY: Literal["v_dual_bitop2_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /, *, bitop3: int = ...) -> Inst: ...
@overload
def _form1137(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: _opY_4, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1137(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm_: _VS_32_imm, /) -> Inst: ...
@overload
def _form1137(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm_: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1137(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form1137(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1137(vdstX: _VGPR_32, src0X: _VS_32_imm_5, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1138(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: _opY_4, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1138(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm_: _VS_32_imm, /) -> Inst: ...
@overload
def _form1138(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm_: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1138(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form1138(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1138(vdstX: _VGPR_32, src0X: _VS_32_imm_5, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1139(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: _opY_4, vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1139(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, vsrc1Y: _VGPR_32, imm: _VS_32_imm, /) -> Inst: ...
@overload
def _form1139(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, imm: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1139(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_5, /) -> Inst: ...
@overload
def _form1139(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_6, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1139(vdstX: _VGPR_32, src0X: _VS_32_imm_5, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_7, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form1139(vdstX: _VGPR_32, src0X: _VS_32 | float, opY: _opY_5, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1139(vdstX: _VGPR_32, src0X: _VS_32 | float, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_2, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1139(vdstX: _VGPR_32, src0X: _VS_32 | float, opY: _opY_2, vdstY: _VGPR_32, src0Y: _VS_32_imm_neg_3, vsrc1Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1139(vdstX: _VGPR_32, src0X: _VS_32 | float, opY: Literal["v_dual_fma_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, vsrc2Y: _VGPR_32_neg_, /) -> Inst: ...
@overload
def _form1139(vdstX: _VGPR_32, src0X: _VS_32 | float, opY: Literal["v_dual_cndmask_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_neg, vsrc1Y: _VGPR_32_neg_, maskY: _SS_32, /) -> Inst: ...
@overload
def _form1139(vdstX: _VGPR_32, src0X: _VS_32 | float, opY: Literal["v_dual_bitop2_b32"], vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /, *, bitop3: int = ...) -> Inst: ...
def _form1140(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VReg_64, imm: _VS_32_imm, /) -> Inst: ...
def _form1141(vdst: _VReg_64, src0: _VS_64_imm_, imm: _VS_32_imm, src1: _VReg_64, /) -> Inst: ...
def _form1142(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_32_imm_3, src2: _VS_64_imm_, /) -> Inst: ...
def _form1143(vdst: _VReg_64, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_64_imm_, /, *, clamp: bool = ...) -> Inst: ...
def _form1144(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_64_imm_, /) -> Inst: ...
def _form1145(vdst: _VReg_64, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_64_imm_, /) -> Inst: ...
def _form1146(vdst: _VReg_64, src0: _VS_32_imm_3, src1: _VS_64_imm_, src2: _VS_64_imm_, /) -> Inst: ...
def _form1147(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_64_imm_, src2: _VS_64_imm_, /) -> Inst: ...
def _form1148(vdst: _VGPR_32, src0: _VGPR_32, src1: _SS_32_imm, src2: _SS_32_imm, /) -> Inst: ...
def _form1149(vdst: _VGPR_32, src0: _VGPR_32, src1: _SS_32_imm, /) -> Inst: ...
def _form1150(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_64_imm_, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form1151(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form1152(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_64_imm_, src2: _VS_64_imm_, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form1153(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VGPR_32, /, *, index_key: int = ..., matrix_a_reuse: bool = ..., matrix_b_reuse: bool = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ...) -> Inst: ...
def _form1154(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VReg_64, /, *, index_key: int = ..., matrix_a_reuse: bool = ..., matrix_b_reuse: bool = ...) -> Inst: ...
def _form1155(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VReg_64, /, *, index_key: int = ..., matrix_a_reuse: bool = ..., matrix_b_reuse: bool = ..., neg_lo: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form1156(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, /, *, matrix_a_reuse: bool = ..., matrix_b_reuse: bool = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ...) -> Inst: ...
def _form1157(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, /, *, matrix_a_reuse: bool = ..., matrix_b_reuse: bool = ..., neg_lo: Literal["[0]"] | Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
_matrix_a_fmt: TypeAlias = int | Literal["MATRIX_FMT_BF6", "MATRIX_FMT_BF8", "MATRIX_FMT_FP4", "MATRIX_FMT_FP6", "MATRIX_FMT_FP8"]
def _form1158(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, /, *, matrix_a_fmt: _matrix_a_fmt = ..., matrix_b_fmt: _matrix_a_fmt = ..., neg_lo: Literal["[0]"] | Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
def _form1159(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, /, *, matrix_a_reuse: bool = ..., matrix_b_reuse: bool = ..., neg_lo: Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
def _form1160(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, /, *, matrix_a_reuse: bool = ..., matrix_b_reuse: bool = ..., neg_lo: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
_matrix_a_scale: TypeAlias = int | Literal["MATRIX_SCALE_ROW0", "MATRIX_SCALE_ROW1"]
_matrix_a_scale_fmt: TypeAlias = int | Literal["MATRIX_SCALE_FMT_E4M3", "MATRIX_SCALE_FMT_E5M3", "MATRIX_SCALE_FMT_E8"]
def _form1161(scale_src0: _VS_64 | float, scale_src1: _VS_64 | float, /, *, matrix_a_scale: _matrix_a_scale = ..., matrix_b_scale: _matrix_a_scale = ..., matrix_a_scale_fmt: _matrix_a_scale_fmt = ..., matrix_b_scale_fmt: _matrix_a_scale_fmt = ..., matrix_a_reuse: bool = ..., matrix_b_reuse: bool = ...) -> Inst: ...
def _form1162(scale_src0: _VS_32 | float, scale_src1: _VS_32 | float, /, *, matrix_a_scale: _matrix_a_scale = ..., matrix_b_scale: _matrix_a_scale = ..., matrix_a_scale_fmt: _matrix_a_scale_fmt = ..., matrix_b_scale_fmt: _matrix_a_scale_fmt = ..., matrix_a_reuse: bool = ..., matrix_b_reuse: bool = ...) -> Inst: ...
def _form1163(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, scale_src0: _VS_64 | float, scale_src1: _VS_64 | float, /, *, matrix_a_fmt: _matrix_a_fmt = ..., matrix_b_fmt: _matrix_a_fmt = ..., matrix_a_scale: _matrix_a_scale = ..., matrix_b_scale: _matrix_a_scale = ..., matrix_a_scale_fmt: _matrix_a_scale_fmt = ..., matrix_b_scale_fmt: _matrix_a_scale_fmt = ..., matrix_a_reuse: bool = ..., matrix_b_reuse: bool = ..., neg_lo: Literal["[0]"] | Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
def _form1164(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, scale_src0: _VS_64 | float, scale_src1: _VS_64 | float, /, *, matrix_a_scale: _matrix_a_scale = ..., matrix_b_scale: _matrix_a_scale = ..., matrix_a_scale_fmt: _matrix_a_scale_fmt = ..., matrix_b_scale_fmt: _matrix_a_scale_fmt = ..., matrix_a_reuse: bool = ..., matrix_b_reuse: bool = ..., neg_lo: Literal["[0]"] | Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
def _form1165(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, scale_src0: _VS_32 | float, scale_src1: _VS_32 | float, /, *, matrix_a_fmt: _matrix_a_fmt = ..., matrix_b_fmt: _matrix_a_fmt = ..., matrix_a_scale: _matrix_a_scale = ..., matrix_b_scale: _matrix_a_scale = ..., matrix_a_scale_fmt: _matrix_a_scale_fmt = ..., matrix_b_scale_fmt: _matrix_a_scale_fmt = ..., matrix_a_reuse: bool = ..., matrix_b_reuse: bool = ..., neg_lo: Literal["[0]"] | Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
def _form1166(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, scale_src0: _VS_32 | float, scale_src1: _VS_32 | float, /, *, matrix_a_scale: _matrix_a_scale = ..., matrix_b_scale: _matrix_a_scale = ..., matrix_a_scale_fmt: _matrix_a_scale_fmt = ..., matrix_b_scale_fmt: _matrix_a_scale_fmt = ..., matrix_a_reuse: bool = ..., matrix_b_reuse: bool = ..., neg_lo: Literal["[0]"] | Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
_sendmsg_9: TypeAlias = int | Literal["MSG_DEALLOC_VGPRS", "MSG_GS_ALLOC_REQ", "MSG_HS_TESSFACTOR", "MSG_INTERRUPT", "MSG_RTN_GET_CLUSTER_BARRIER_STATE", "MSG_RTN_GET_DDID", "MSG_RTN_GET_DOORBELL", "MSG_RTN_GET_REALTIME", "MSG_RTN_GET_SE_AID_ID", "MSG_RTN_GET_TBA", "MSG_RTN_GET_TBA_TO_PC", "MSG_RTN_GET_TMA", "MSG_RTN_SAVE_WAVE", "MSG_SAVEWAVE_HAS_TDM"]
_hwreg_7: TypeAlias = int | Literal["HW_REG_DVGPR_ALLOC_HI", "HW_REG_DVGPR_ALLOC_LO", "HW_REG_EXCP_FLAG_PRIV", "HW_REG_EXCP_FLAG_USER", "HW_REG_GPR_ALLOC", "HW_REG_HW_ID1", "HW_REG_HW_ID2", "HW_REG_IB_STS", "HW_REG_IB_STS2", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_PERF_SNAPSHOT_DATA", "HW_REG_PERF_SNAPSHOT_DATA1", "HW_REG_PERF_SNAPSHOT_DATA2", "HW_REG_PERF_SNAPSHOT_PC_HI", "HW_REG_PERF_SNAPSHOT_PC_LO", "HW_REG_SCRATCH_BASE_HI", "HW_REG_SCRATCH_BASE_LO", "HW_REG_SHADER_CYCLES_HI", "HW_REG_SHADER_CYCLES_LO", "HW_REG_STATE_PRIV", "HW_REG_STATUS", "HW_REG_TRAP_CTRL", "HW_REG_WAVE_DVGPR_ALLOC_HI", "HW_REG_WAVE_DVGPR_ALLOC_LO", "HW_REG_WAVE_EXCP_FLAG_PRIV", "HW_REG_WAVE_EXCP_FLAG_USER", "HW_REG_WAVE_GPR_ALLOC", "HW_REG_WAVE_HW_ID1", "HW_REG_WAVE_HW_ID2", "HW_REG_WAVE_LDS_ALLOC", "HW_REG_WAVE_MODE", "HW_REG_WAVE_SCHED_MODE", "HW_REG_WAVE_SCRATCH_BASE_HI", "HW_REG_WAVE_SCRATCH_BASE_LO", "HW_REG_WAVE_STATE_PRIV", "HW_REG_WAVE_STATUS", "HW_REG_WAVE_TRAP_CTRL", "HW_REG_XNACK_MASK", "HW_REG_XNACK_STATE_PRIV"]
src_flat_scratch_base_lo: Reg[Literal["src_flat_scratch_base_lo"]]
"""The 32-bit register `src_flat_scratch_base_lo`."""
src_flat_scratch_base_hi: Reg[Literal["src_flat_scratch_base_hi"]]
"""The 32-bit register `src_flat_scratch_base_hi`."""
@overload
def sendmsg(x0: _sendmsg_9, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: int | Literal["MSG_SYSMSG"], x1: _sendmsg_5, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: int, x1: _sendmsg_5, x2: int, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def hwreg(x0: _hwreg_7, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def hwreg(x0: _hwreg_7, x1: int, x2: int, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
def lit64(x: _T, /) -> Applied[Literal["lit64"], _T]:
    """The operand that assembly writes as `lit64(...)`."""
buffer_atomic_add = _form1049
"""Adds to a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_add_f32 = _form1049
"""Adds to an f32 in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_add_f64 = _form1050
"""Adds to an f64 in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_add_u32 = _form1049
"""Adds to a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_add`."""
buffer_atomic_add_u64 = _form1050
"""Adds to a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_add_x2 = _form1050
"""Adds to a 64-bit integer in a buffer, atomically. Same as `buffer_atomic_add_u64`."""
buffer_atomic_and = _form1049
"""ANDs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_and_b32 = _form1049
"""ANDs the data into 32 bits in a buffer, atomically. Same as `buffer_atomic_and`."""
buffer_atomic_and_b64 = _form1050
"""ANDs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_and_x2 = _form1050
"""ANDs the data into 64 bits in a buffer, atomically. Same as `buffer_atomic_and_b64`."""
buffer_atomic_cmpswap = _form1050
"""Replaces, if it is as expected, a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_cmpswap_b32 = _form1050
"""Replaces, if it is as expected, a 32-bit value in a buffer, atomically. Same as `buffer_atomic_cmpswap`."""
buffer_atomic_cmpswap_b64 = _form1050
"""Replaces, if it is as expected, a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_cmpswap_x2 = _form1050
"""Replaces, if it is as expected, a 64-bit value in a buffer, atomically. Same as `buffer_atomic_cmpswap_b64`."""
buffer_atomic_cond_sub_u32 = _form1049
"""Subtracts, unless that would wrap, from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_csub = _form1049
"""Subtracts, stopping at 0, from a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_sub_clamp_u32`."""
buffer_atomic_csub_u32 = _form1049
"""Subtracts, stopping at 0, from a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_sub_clamp_u32`."""
buffer_atomic_dec = _form1049
"""Counts down, wrapping to the data after 0, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_dec_u32 = _form1049
"""Counts down, wrapping to the data after 0, a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_dec`."""
buffer_atomic_dec_u64 = _form1050
"""Counts down, wrapping to the data after 0, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_dec_x2 = _form1050
"""Counts down, wrapping to the data after 0, a 64-bit integer in a buffer, atomically. Same as `buffer_atomic_dec_u64`."""
buffer_atomic_fmax = _form1049
"""Keeps the greater of the data and an f32 in a buffer, atomically. Same as `buffer_atomic_max_num_f32`."""
buffer_atomic_fmin = _form1049
"""Keeps the lesser of the data and an f32 in a buffer, atomically. Same as `buffer_atomic_min_num_f32`."""
buffer_atomic_inc = _form1049
"""Counts up, wrapping to 0 after the data, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_inc_u32 = _form1049
"""Counts up, wrapping to 0 after the data, a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_inc`."""
buffer_atomic_inc_u64 = _form1050
"""Counts up, wrapping to 0 after the data, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_inc_x2 = _form1050
"""Counts up, wrapping to 0 after the data, a 64-bit integer in a buffer, atomically. Same as `buffer_atomic_inc_u64`."""
buffer_atomic_max_f32 = _form1049
"""Keeps the greater of the data and an f32 in a buffer, atomically. Same as `buffer_atomic_max_num_f32`."""
buffer_atomic_max_f64 = _form1050
"""Keeps the greater of the data and an f64 in a buffer, atomically. Same as `buffer_atomic_max_num_f64`."""
buffer_atomic_max_i32 = _form1049
"""Keeps the greater of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_max_i64 = _form1050
"""Keeps the greater of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_max_num_f32 = _form1049
"""Keeps the greater of the data and an f32 in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_max_num_f64 = _form1050
"""Keeps the greater of the data and an f64 in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_max_u32 = _form1049
"""Keeps the greater of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_max_u64 = _form1050
"""Keeps the greater of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_min_f32 = _form1049
"""Keeps the lesser of the data and an f32 in a buffer, atomically. Same as `buffer_atomic_min_num_f32`."""
buffer_atomic_min_f64 = _form1050
"""Keeps the lesser of the data and an f64 in a buffer, atomically. Same as `buffer_atomic_min_num_f64`."""
buffer_atomic_min_i32 = _form1049
"""Keeps the lesser of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_min_i64 = _form1050
"""Keeps the lesser of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_min_num_f32 = _form1049
"""Keeps the lesser of the data and an f32 in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_min_num_f64 = _form1050
"""Keeps the lesser of the data and an f64 in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_min_u32 = _form1049
"""Keeps the lesser of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_min_u64 = _form1050
"""Keeps the lesser of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_or = _form1049
"""ORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_or_b32 = _form1049
"""ORs the data into 32 bits in a buffer, atomically. Same as `buffer_atomic_or`."""
buffer_atomic_or_b64 = _form1050
"""ORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_or_x2 = _form1050
"""ORs the data into 64 bits in a buffer, atomically. Same as `buffer_atomic_or_b64`."""
buffer_atomic_pk_add_bf16 = _form1049
"""Adds to each of two bf16 in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_pk_add_f16 = _form1049
"""Adds to each of two f16 in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_smax = _form1049
"""Keeps the greater of the data and a signed 32-bit integer in a buffer, atomically. Same as `buffer_atomic_max_i32`."""
buffer_atomic_smax_x2 = _form1050
"""Keeps the greater of the data and a signed 64-bit integer in a buffer, atomically. Same as `buffer_atomic_max_i64`."""
buffer_atomic_smin = _form1049
"""Keeps the lesser of the data and a signed 32-bit integer in a buffer, atomically. Same as `buffer_atomic_min_i32`."""
buffer_atomic_smin_x2 = _form1050
"""Keeps the lesser of the data and a signed 64-bit integer in a buffer, atomically. Same as `buffer_atomic_min_i64`."""
buffer_atomic_sub = _form1049
"""Subtracts from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_sub_clamp_u32 = _form1049
"""Subtracts, stopping at 0, from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_sub_u32 = _form1049
"""Subtracts from a 32-bit integer in a buffer, atomically. Same as `buffer_atomic_sub`."""
buffer_atomic_sub_u64 = _form1050
"""Subtracts from a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_sub_x2 = _form1050
"""Subtracts from a 64-bit integer in a buffer, atomically. Same as `buffer_atomic_sub_u64`."""
buffer_atomic_swap = _form1049
"""Replaces a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_swap_b32 = _form1049
"""Replaces a 32-bit value in a buffer, atomically. Same as `buffer_atomic_swap`."""
buffer_atomic_swap_b64 = _form1050
"""Replaces a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_swap_x2 = _form1050
"""Replaces a 64-bit value in a buffer, atomically. Same as `buffer_atomic_swap_b64`."""
buffer_atomic_umax = _form1049
"""Keeps the greater of the data and an unsigned 32-bit integer in a buffer, atomically. Same as `buffer_atomic_max_u32`."""
buffer_atomic_umax_x2 = _form1050
"""Keeps the greater of the data and an unsigned 64-bit integer in a buffer, atomically. Same as `buffer_atomic_max_u64`."""
buffer_atomic_umin = _form1049
"""Keeps the lesser of the data and an unsigned 32-bit integer in a buffer, atomically. Same as `buffer_atomic_min_u32`."""
buffer_atomic_umin_x2 = _form1050
"""Keeps the lesser of the data and an unsigned 64-bit integer in a buffer, atomically. Same as `buffer_atomic_min_u64`."""
buffer_atomic_xor = _form1049
"""XORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_xor_b32 = _form1049
"""XORs the data into 32 bits in a buffer, atomically. Same as `buffer_atomic_xor`."""
buffer_atomic_xor_b64 = _form1050
"""XORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: VBUFFER."""
buffer_atomic_xor_x2 = _form1050
"""XORs the data into 64 bits in a buffer, atomically. Same as `buffer_atomic_xor_b64`."""
buffer_load_b128 = _form1051
"""Loads four words from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_b32 = _form1052
"""Loads a word from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_b64 = _form1051
"""Loads two words from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_b96 = _form1051
"""Loads three words from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_b16 = _form1052
"""Loads the low half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_hi_b16 = _form1052
"""Loads the high half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_hi_i8 = _form1052
"""Loads a byte, sign-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_hi_u8 = _form1052
"""Loads a byte, zero-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_i8 = _form1052
"""Loads a byte, sign-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: VBUFFER."""
buffer_load_d16_u8 = _form1052
"""Loads a byte, zero-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: VBUFFER."""
buffer_load_dword = _form1052
"""Loads a word from a buffer. Same as `buffer_load_b32`."""
buffer_load_dwordx2 = _form1051
"""Loads two words from a buffer. Same as `buffer_load_b64`."""
buffer_load_dwordx3 = _form1051
"""Loads three words from a buffer. Same as `buffer_load_b96`."""
buffer_load_dwordx4 = _form1051
"""Loads four words from a buffer. Same as `buffer_load_b128`."""
buffer_load_i16 = _form1052
"""Loads 16 bits, sign-extended, from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_i8 = _form1052
"""Loads a byte, sign-extended, from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_sbyte = _form1052
"""Loads a byte, sign-extended, from a buffer. Same as `buffer_load_i8`."""
buffer_load_sbyte_d16 = _form1052
"""Loads a byte, sign-extended in the low half of a register, from a buffer, and keeps the other half. Same as `buffer_load_d16_i8`."""
buffer_load_sbyte_d16_hi = _form1052
"""Loads a byte, sign-extended in the high half of a register, from a buffer, and keeps the other half. Same as `buffer_load_d16_hi_i8`."""
buffer_load_short_d16 = _form1052
"""Loads the low half of a register from a buffer, and keeps the other half. Same as `buffer_load_d16_b16`."""
buffer_load_short_d16_hi = _form1052
"""Loads the high half of a register from a buffer, and keeps the other half. Same as `buffer_load_d16_hi_b16`."""
buffer_load_sshort = _form1052
"""Loads 16 bits, sign-extended, from a buffer. Same as `buffer_load_i16`."""
buffer_load_u16 = _form1052
"""Loads 16 bits, zero-extended, from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_u8 = _form1052
"""Loads a byte, zero-extended, from a buffer. It loads; reads exec. Format: VBUFFER."""
buffer_load_ubyte = _form1052
"""Loads a byte, zero-extended, from a buffer. Same as `buffer_load_u8`."""
buffer_load_ubyte_d16 = _form1052
"""Loads a byte, zero-extended in the low half of a register, from a buffer, and keeps the other half. Same as `buffer_load_d16_u8`."""
buffer_load_ubyte_d16_hi = _form1052
"""Loads a byte, zero-extended in the high half of a register, from a buffer, and keeps the other half. Same as `buffer_load_d16_hi_u8`."""
buffer_load_ushort = _form1052
"""Loads 16 bits, zero-extended, from a buffer. Same as `buffer_load_u16`."""
buffer_store_b128 = _form1053
"""Stores four words to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_b16 = _form1054
"""Stores 16 bits to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_b32 = _form1054
"""Stores a word to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_b64 = _form1053
"""Stores two words to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_b8 = _form1054
"""Stores a byte to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_b96 = _form1053
"""Stores three words to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_byte = _form1054
"""Stores a byte to a buffer. Same as `buffer_store_b8`."""
buffer_store_byte_d16_hi = _form1054
"""Stores the third byte of a register to a buffer. Same as `buffer_store_d16_hi_b8`."""
buffer_store_d16_hi_b16 = _form1054
"""Stores the high half of a register to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_d16_hi_b8 = _form1054
"""Stores the third byte of a register to a buffer. It stores; reads exec. Format: VBUFFER."""
buffer_store_dword = _form1054
"""Stores a word to a buffer. Same as `buffer_store_b32`."""
buffer_store_dwordx2 = _form1053
"""Stores two words to a buffer. Same as `buffer_store_b64`."""
buffer_store_dwordx3 = _form1053
"""Stores three words to a buffer. Same as `buffer_store_b96`."""
buffer_store_dwordx4 = _form1053
"""Stores four words to a buffer. Same as `buffer_store_b128`."""
buffer_store_short = _form1054
"""Stores 16 bits to a buffer. Same as `buffer_store_b16`."""
buffer_store_short_d16_hi = _form1054
"""Stores the high half of a register to a buffer. Same as `buffer_store_d16_hi_b16`."""
cluster_load_async_to_lds_b128 = _form1055
"""Starts a copy to the data share of each of the workgroups that m0 chooses. It loads; stores; reads exec and m0. Format: VFLAT."""
cluster_load_async_to_lds_b32 = _form1055
"""Starts a copy to the data share of each of the workgroups that m0 chooses. It loads; stores; reads exec and m0. Format: VFLAT."""
cluster_load_async_to_lds_b64 = _form1055
"""Starts a copy to the data share of each of the workgroups that m0 chooses. It loads; stores; reads exec and m0. Format: VFLAT."""
cluster_load_async_to_lds_b8 = _form1055
"""Starts a copy to the data share of each of the workgroups that m0 chooses. It loads; stores; reads exec and m0. Format: VFLAT."""
cluster_load_b128 = _form1056
"""Loads from global memory, once for the workgroups of the cluster that m0 chooses. It loads; reads exec and m0. Format: VFLAT."""
cluster_load_b32 = _form1057
"""Loads from global memory, once for the workgroups of the cluster that m0 chooses. It loads; reads exec and m0. Format: VFLAT."""
cluster_load_b64 = _form1056
"""Loads from global memory, once for the workgroups of the cluster that m0 chooses. It loads; reads exec and m0. Format: VFLAT."""
ds_add_f64 = _form898
"""Adds to an f64 in the data share, atomically. It loads; stores; reads exec. Format: DS6."""
ds_add_rtn_f64 = _form897
"""Adds to an f64 in the data share, atomically, and yields the old value. It loads; stores; reads exec. Format: DS6."""
ds_atomic_async_barrier_arrive_b64 = _form1058
"""Arrives at a barrier in the data share, once the wave's earlier copies have ended. It loads; stores; reads exec. Format: DS6."""
ds_atomic_barrier_arrive_rtn_b64 = _form897
"""Counts the data as arrivals at a barrier in the data share, atomically, and yields the old value. It loads; stores; reads exec. Format: DS6."""
ds_load_b128_tr_b16 = _form907
"""Loads a tile of 16-bit values, transposed, from the data share. Same as `ds_load_tr16_b128`."""
ds_load_b64_tr_b4 = _form907
"""Loads a tile of 4-bit values, transposed, from the data share. Same as `ds_load_tr4_b64`."""
ds_load_b64_tr_b8 = _form907
"""Loads a tile of bytes, transposed, from the data share. Same as `ds_load_tr8_b64`."""
ds_load_b96_tr_b6 = _form907
"""Loads a tile of 6-bit values, transposed, from the data share. Same as `ds_load_tr6_b96`."""
ds_load_tr16_b128 = _form907
"""Loads a tile of 16-bit values, transposed, from the data share. It loads; reads exec. Format: DS6."""
ds_load_tr4_b64 = _form907
"""Loads a tile of 4-bit values, transposed, from the data share. It loads; reads exec. Format: DS6."""
ds_load_tr6_b96 = _form907
"""Loads a tile of 6-bit values, transposed, from the data share. It loads; reads exec. Format: DS6."""
ds_load_tr8_b64 = _form907
"""Loads a tile of bytes, transposed, from the data share. It loads; reads exec. Format: DS6."""
ds_load_tr_b128 = _form907
"""Loads a tile of 16-bit values, transposed, from the data share. Same as `ds_load_tr16_b128`."""
ds_load_tr_b64 = _form907
"""Loads a tile of bytes, transposed, from the data share. Same as `ds_load_tr8_b64`."""
flat_atomic_add = _form1059
"""Adds to a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_add_f32 = _form1059
"""Adds to an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_add_f64 = _form1060
"""Adds to an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_add_u32 = _form1059
"""Adds to a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_add`."""
flat_atomic_add_u64 = _form1060
"""Adds to a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_add_x2 = _form1060
"""Adds to a 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_add_u64`."""
flat_atomic_and = _form1059
"""ANDs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_and_b32 = _form1059
"""ANDs the data into 32 bits in memory at a flat address, atomically. Same as `flat_atomic_and`."""
flat_atomic_and_b64 = _form1060
"""ANDs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_and_x2 = _form1060
"""ANDs the data into 64 bits in memory at a flat address, atomically. Same as `flat_atomic_and_b64`."""
flat_atomic_cmpswap = _form1061
"""Replaces, if it is as expected, a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_cmpswap_b32 = _form1061
"""Replaces, if it is as expected, a 32-bit value in memory at a flat address, atomically. Same as `flat_atomic_cmpswap`."""
flat_atomic_cmpswap_b64 = _form1060
"""Replaces, if it is as expected, a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_cmpswap_x2 = _form1060
"""Replaces, if it is as expected, a 64-bit value in memory at a flat address, atomically. Same as `flat_atomic_cmpswap_b64`."""
flat_atomic_cond_sub_u32 = _form1059
"""Subtracts, unless that would wrap, from a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_csub_u32 = _form1059
"""Subtracts, stopping at 0, from a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_sub_clamp_u32`."""
flat_atomic_dec = _form1059
"""Counts down, wrapping to the data after 0, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_dec_u32 = _form1059
"""Counts down, wrapping to the data after 0, a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_dec`."""
flat_atomic_dec_u64 = _form1060
"""Counts down, wrapping to the data after 0, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_dec_x2 = _form1060
"""Counts down, wrapping to the data after 0, a 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_dec_u64`."""
flat_atomic_fmax = _form1059
"""Keeps the greater of the data and an f32 in memory at a flat address, atomically. Same as `flat_atomic_max_num_f32`."""
flat_atomic_fmin = _form1059
"""Keeps the lesser of the data and an f32 in memory at a flat address, atomically. Same as `flat_atomic_min_num_f32`."""
flat_atomic_inc = _form1059
"""Counts up, wrapping to 0 after the data, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_inc_u32 = _form1059
"""Counts up, wrapping to 0 after the data, a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_inc`."""
flat_atomic_inc_u64 = _form1060
"""Counts up, wrapping to 0 after the data, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_inc_x2 = _form1060
"""Counts up, wrapping to 0 after the data, a 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_inc_u64`."""
flat_atomic_max_f32 = _form1059
"""Keeps the greater of the data and an f32 in memory at a flat address, atomically. Same as `flat_atomic_max_num_f32`."""
flat_atomic_max_f64 = _form1060
"""Keeps the greater of the data and an f64 in memory at a flat address, atomically. Same as `flat_atomic_max_num_f64`."""
flat_atomic_max_i32 = _form1059
"""Keeps the greater of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_max_i64 = _form1060
"""Keeps the greater of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_max_num_f32 = _form1059
"""Keeps the greater of the data and an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_max_num_f64 = _form1060
"""Keeps the greater of the data and an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_max_u32 = _form1059
"""Keeps the greater of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_max_u64 = _form1060
"""Keeps the greater of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_min_f32 = _form1059
"""Keeps the lesser of the data and an f32 in memory at a flat address, atomically. Same as `flat_atomic_min_num_f32`."""
flat_atomic_min_f64 = _form1060
"""Keeps the lesser of the data and an f64 in memory at a flat address, atomically. Same as `flat_atomic_min_num_f64`."""
flat_atomic_min_i32 = _form1059
"""Keeps the lesser of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_min_i64 = _form1060
"""Keeps the lesser of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_min_num_f32 = _form1059
"""Keeps the lesser of the data and an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_min_num_f64 = _form1060
"""Keeps the lesser of the data and an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_min_u32 = _form1059
"""Keeps the lesser of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_min_u64 = _form1060
"""Keeps the lesser of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_or = _form1059
"""ORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_or_b32 = _form1059
"""ORs the data into 32 bits in memory at a flat address, atomically. Same as `flat_atomic_or`."""
flat_atomic_or_b64 = _form1060
"""ORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_or_x2 = _form1060
"""ORs the data into 64 bits in memory at a flat address, atomically. Same as `flat_atomic_or_b64`."""
flat_atomic_pk_add_bf16 = _form1059
"""Adds to each of two bf16 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_pk_add_f16 = _form1059
"""Adds to each of two f16 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_smax = _form1059
"""Keeps the greater of the data and a signed 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_max_i32`."""
flat_atomic_smax_x2 = _form1060
"""Keeps the greater of the data and a signed 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_max_i64`."""
flat_atomic_smin = _form1059
"""Keeps the lesser of the data and a signed 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_min_i32`."""
flat_atomic_smin_x2 = _form1060
"""Keeps the lesser of the data and a signed 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_min_i64`."""
flat_atomic_sub = _form1059
"""Subtracts from a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_sub_clamp_u32 = _form1059
"""Subtracts, stopping at 0, from a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_sub_u32 = _form1059
"""Subtracts from a 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_sub`."""
flat_atomic_sub_u64 = _form1060
"""Subtracts from a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_sub_x2 = _form1060
"""Subtracts from a 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_sub_u64`."""
flat_atomic_swap = _form1059
"""Replaces a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_swap_b32 = _form1059
"""Replaces a 32-bit value in memory at a flat address, atomically. Same as `flat_atomic_swap`."""
flat_atomic_swap_b64 = _form1060
"""Replaces a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_swap_x2 = _form1060
"""Replaces a 64-bit value in memory at a flat address, atomically. Same as `flat_atomic_swap_b64`."""
flat_atomic_umax = _form1059
"""Keeps the greater of the data and an unsigned 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_max_u32`."""
flat_atomic_umax_x2 = _form1060
"""Keeps the greater of the data and an unsigned 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_max_u64`."""
flat_atomic_umin = _form1059
"""Keeps the lesser of the data and an unsigned 32-bit integer in memory at a flat address, atomically. Same as `flat_atomic_min_u32`."""
flat_atomic_umin_x2 = _form1060
"""Keeps the lesser of the data and an unsigned 64-bit integer in memory at a flat address, atomically. Same as `flat_atomic_min_u64`."""
flat_atomic_xor = _form1059
"""XORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_xor_b32 = _form1059
"""XORs the data into 32 bits in memory at a flat address, atomically. Same as `flat_atomic_xor`."""
flat_atomic_xor_b64 = _form1060
"""XORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_atomic_xor_x2 = _form1060
"""XORs the data into 64 bits in memory at a flat address, atomically. Same as `flat_atomic_xor_b64`."""
flat_load_b128 = _form1062
"""Loads four words from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_b32 = _form1063
"""Loads a word from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_b64 = _form1062
"""Loads two words from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_b96 = _form1062
"""Loads three words from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_d16_b16 = _form1063
"""Loads the low half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_d16_hi_b16 = _form1063
"""Loads the high half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_d16_hi_i8 = _form1063
"""Loads a byte, sign-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_d16_hi_u8 = _form1063
"""Loads a byte, zero-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_d16_i8 = _form1063
"""Loads a byte, sign-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_d16_u8 = _form1063
"""Loads a byte, zero-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_dword = _form1063
"""Loads a word from memory at a flat address. Same as `flat_load_b32`."""
flat_load_dwordx2 = _form1062
"""Loads two words from memory at a flat address. Same as `flat_load_b64`."""
flat_load_dwordx3 = _form1062
"""Loads three words from memory at a flat address. Same as `flat_load_b96`."""
flat_load_dwordx4 = _form1062
"""Loads four words from memory at a flat address. Same as `flat_load_b128`."""
flat_load_i16 = _form1063
"""Loads 16 bits, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_i8 = _form1063
"""Loads a byte, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_monitor_b128 = _form1062
"""Loads, and watches the cache line, so that a write to it wakes the wave. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_monitor_b32 = _form1063
"""Loads, and watches the cache line, so that a write to it wakes the wave. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_monitor_b64 = _form1062
"""Loads, and watches the cache line, so that a write to it wakes the wave. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_sbyte = _form1063
"""Loads a byte, sign-extended, from memory at a flat address. Same as `flat_load_i8`."""
flat_load_sbyte_d16 = _form1063
"""Loads a byte, sign-extended in the low half of a register, from memory at a flat address, and keeps the other half. Same as `flat_load_d16_i8`."""
flat_load_sbyte_d16_hi = _form1063
"""Loads a byte, sign-extended in the high half of a register, from memory at a flat address, and keeps the other half. Same as `flat_load_d16_hi_i8`."""
flat_load_short_d16 = _form1063
"""Loads the low half of a register from memory at a flat address, and keeps the other half. Same as `flat_load_d16_b16`."""
flat_load_short_d16_hi = _form1063
"""Loads the high half of a register from memory at a flat address, and keeps the other half. Same as `flat_load_d16_hi_b16`."""
flat_load_sshort = _form1063
"""Loads 16 bits, sign-extended, from memory at a flat address. Same as `flat_load_i16`."""
flat_load_u16 = _form1063
"""Loads 16 bits, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_u8 = _form1063
"""Loads a byte, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: VFLAT."""
flat_load_ubyte = _form1063
"""Loads a byte, zero-extended, from memory at a flat address. Same as `flat_load_u8`."""
flat_load_ubyte_d16 = _form1063
"""Loads a byte, zero-extended in the low half of a register, from memory at a flat address, and keeps the other half. Same as `flat_load_d16_u8`."""
flat_load_ubyte_d16_hi = _form1063
"""Loads a byte, zero-extended in the high half of a register, from memory at a flat address, and keeps the other half. Same as `flat_load_d16_hi_u8`."""
flat_load_ushort = _form1063
"""Loads 16 bits, zero-extended, from memory at a flat address. Same as `flat_load_u16`."""
flat_prefetch_b8 = _form1064
"""Fetches a line of memory at a flat address into a cache, ahead of its use. It loads; stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_b128 = _form1065
"""Stores four words to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_b16 = _form1066
"""Stores 16 bits to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_b32 = _form1066
"""Stores a word to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_b64 = _form1065
"""Stores two words to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_b8 = _form1066
"""Stores a byte to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_b96 = _form1065
"""Stores three words to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_byte = _form1066
"""Stores a byte to memory at a flat address. Same as `flat_store_b8`."""
flat_store_byte_d16_hi = _form1066
"""Stores the third byte of a register to memory at a flat address. Same as `flat_store_d16_hi_b8`."""
flat_store_d16_hi_b16 = _form1066
"""Stores the high half of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_d16_hi_b8 = _form1066
"""Stores the third byte of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: VFLAT."""
flat_store_dword = _form1066
"""Stores a word to memory at a flat address. Same as `flat_store_b32`."""
flat_store_dwordx2 = _form1065
"""Stores two words to memory at a flat address. Same as `flat_store_b64`."""
flat_store_dwordx3 = _form1065
"""Stores three words to memory at a flat address. Same as `flat_store_b96`."""
flat_store_dwordx4 = _form1065
"""Stores four words to memory at a flat address. Same as `flat_store_b128`."""
flat_store_short = _form1066
"""Stores 16 bits to memory at a flat address. Same as `flat_store_b16`."""
flat_store_short_d16_hi = _form1066
"""Stores the high half of a register to memory at a flat address. Same as `flat_store_d16_hi_b16`."""
global_atomic_add = _form1067
"""Adds to a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_add_f32 = _form1067
"""Adds to an f32 in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_add_f64 = _form1068
"""Adds to an f64 in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_add_u32 = _form1067
"""Adds to a 32-bit integer in global memory, atomically. Same as `global_atomic_add`."""
global_atomic_add_u64 = _form1068
"""Adds to a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_add_x2 = _form1068
"""Adds to a 64-bit integer in global memory, atomically. Same as `global_atomic_add_u64`."""
global_atomic_and = _form1067
"""ANDs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_and_b32 = _form1067
"""ANDs the data into 32 bits in global memory, atomically. Same as `global_atomic_and`."""
global_atomic_and_b64 = _form1068
"""ANDs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_and_x2 = _form1068
"""ANDs the data into 64 bits in global memory, atomically. Same as `global_atomic_and_b64`."""
global_atomic_cmpswap = _form1069
"""Replaces, if it is as expected, a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_cmpswap_b32 = _form1069
"""Replaces, if it is as expected, a 32-bit value in global memory, atomically. Same as `global_atomic_cmpswap`."""
global_atomic_cmpswap_b64 = _form1068
"""Replaces, if it is as expected, a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_cmpswap_x2 = _form1068
"""Replaces, if it is as expected, a 64-bit value in global memory, atomically. Same as `global_atomic_cmpswap_b64`."""
global_atomic_cond_sub_u32 = _form1067
"""Subtracts, unless that would wrap, from a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_csub = _form1067
"""Subtracts, stopping at 0, from a 32-bit integer in global memory, atomically. Same as `global_atomic_sub_clamp_u32`."""
global_atomic_csub_u32 = _form1067
"""Subtracts, stopping at 0, from a 32-bit integer in global memory, atomically. Same as `global_atomic_sub_clamp_u32`."""
global_atomic_dec = _form1067
"""Counts down, wrapping to the data after 0, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_dec_u32 = _form1067
"""Counts down, wrapping to the data after 0, a 32-bit integer in global memory, atomically. Same as `global_atomic_dec`."""
global_atomic_dec_u64 = _form1068
"""Counts down, wrapping to the data after 0, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_dec_x2 = _form1068
"""Counts down, wrapping to the data after 0, a 64-bit integer in global memory, atomically. Same as `global_atomic_dec_u64`."""
global_atomic_fmax = _form1067
"""Keeps the greater of the data and an f32 in global memory, atomically. Same as `global_atomic_max_num_f32`."""
global_atomic_fmin = _form1067
"""Keeps the lesser of the data and an f32 in global memory, atomically. Same as `global_atomic_min_num_f32`."""
global_atomic_inc = _form1067
"""Counts up, wrapping to 0 after the data, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_inc_u32 = _form1067
"""Counts up, wrapping to 0 after the data, a 32-bit integer in global memory, atomically. Same as `global_atomic_inc`."""
global_atomic_inc_u64 = _form1068
"""Counts up, wrapping to 0 after the data, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_inc_x2 = _form1068
"""Counts up, wrapping to 0 after the data, a 64-bit integer in global memory, atomically. Same as `global_atomic_inc_u64`."""
global_atomic_max_f32 = _form1067
"""Keeps the greater of the data and an f32 in global memory, atomically. Same as `global_atomic_max_num_f32`."""
global_atomic_max_f64 = _form1068
"""Keeps the greater of the data and an f64 in global memory, atomically. Same as `global_atomic_max_num_f64`."""
global_atomic_max_i32 = _form1067
"""Keeps the greater of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_max_i64 = _form1068
"""Keeps the greater of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_max_num_f32 = _form1067
"""Keeps the greater of the data and an f32 in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_max_num_f64 = _form1068
"""Keeps the greater of the data and an f64 in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_max_u32 = _form1067
"""Keeps the greater of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_max_u64 = _form1068
"""Keeps the greater of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_min_f32 = _form1067
"""Keeps the lesser of the data and an f32 in global memory, atomically. Same as `global_atomic_min_num_f32`."""
global_atomic_min_f64 = _form1068
"""Keeps the lesser of the data and an f64 in global memory, atomically. Same as `global_atomic_min_num_f64`."""
global_atomic_min_i32 = _form1067
"""Keeps the lesser of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_min_i64 = _form1068
"""Keeps the lesser of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_min_num_f32 = _form1067
"""Keeps the lesser of the data and an f32 in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_min_num_f64 = _form1068
"""Keeps the lesser of the data and an f64 in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_min_u32 = _form1067
"""Keeps the lesser of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_min_u64 = _form1068
"""Keeps the lesser of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_or = _form1067
"""ORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_or_b32 = _form1067
"""ORs the data into 32 bits in global memory, atomically. Same as `global_atomic_or`."""
global_atomic_or_b64 = _form1068
"""ORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_or_x2 = _form1068
"""ORs the data into 64 bits in global memory, atomically. Same as `global_atomic_or_b64`."""
global_atomic_pk_add_bf16 = _form1067
"""Adds to each of two bf16 in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_pk_add_f16 = _form1067
"""Adds to each of two f16 in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_smax = _form1067
"""Keeps the greater of the data and a signed 32-bit integer in global memory, atomically. Same as `global_atomic_max_i32`."""
global_atomic_smax_x2 = _form1068
"""Keeps the greater of the data and a signed 64-bit integer in global memory, atomically. Same as `global_atomic_max_i64`."""
global_atomic_smin = _form1067
"""Keeps the lesser of the data and a signed 32-bit integer in global memory, atomically. Same as `global_atomic_min_i32`."""
global_atomic_smin_x2 = _form1068
"""Keeps the lesser of the data and a signed 64-bit integer in global memory, atomically. Same as `global_atomic_min_i64`."""
global_atomic_sub = _form1067
"""Subtracts from a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_sub_clamp_u32 = _form1067
"""Subtracts, stopping at 0, from a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_sub_u32 = _form1067
"""Subtracts from a 32-bit integer in global memory, atomically. Same as `global_atomic_sub`."""
global_atomic_sub_u64 = _form1068
"""Subtracts from a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_sub_x2 = _form1068
"""Subtracts from a 64-bit integer in global memory, atomically. Same as `global_atomic_sub_u64`."""
global_atomic_swap = _form1067
"""Replaces a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_swap_b32 = _form1067
"""Replaces a 32-bit value in global memory, atomically. Same as `global_atomic_swap`."""
global_atomic_swap_b64 = _form1068
"""Replaces a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_swap_x2 = _form1068
"""Replaces a 64-bit value in global memory, atomically. Same as `global_atomic_swap_b64`."""
global_atomic_umax = _form1067
"""Keeps the greater of the data and an unsigned 32-bit integer in global memory, atomically. Same as `global_atomic_max_u32`."""
global_atomic_umax_x2 = _form1068
"""Keeps the greater of the data and an unsigned 64-bit integer in global memory, atomically. Same as `global_atomic_max_u64`."""
global_atomic_umin = _form1067
"""Keeps the lesser of the data and an unsigned 32-bit integer in global memory, atomically. Same as `global_atomic_min_u32`."""
global_atomic_umin_x2 = _form1068
"""Keeps the lesser of the data and an unsigned 64-bit integer in global memory, atomically. Same as `global_atomic_min_u64`."""
global_atomic_xor = _form1067
"""XORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_xor_b32 = _form1067
"""XORs the data into 32 bits in global memory, atomically. Same as `global_atomic_xor`."""
global_atomic_xor_b64 = _form1068
"""XORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: VFLAT."""
global_atomic_xor_x2 = _form1068
"""XORs the data into 64 bits in global memory, atomically. Same as `global_atomic_xor_b64`."""
global_inv = _form1070
"""Invalidates the caches inside its scope. It reads exec. Format: VFLAT."""
global_load_addtid_b32 = _form1071
"""Loads a word from global memory, at the lane's number of words. It loads; reads exec. Format: VFLAT."""
global_load_async_to_lds_b128 = _form1055
"""Starts a copy of four words from global memory to the data share. It loads; stores; reads exec. Format: VFLAT."""
global_load_async_to_lds_b32 = _form1055
"""Starts a copy of a word from global memory to the data share. It loads; stores; reads exec. Format: VFLAT."""
global_load_async_to_lds_b64 = _form1055
"""Starts a copy of two words from global memory to the data share. It loads; stores; reads exec. Format: VFLAT."""
global_load_async_to_lds_b8 = _form1055
"""Starts a copy of a byte from global memory to the data share. It loads; stores; reads exec. Format: VFLAT."""
global_load_b128 = _form1056
"""Loads four words from global memory. It loads; reads exec. Format: VFLAT."""
global_load_b128_tr_b16 = _form1056
"""Loads a tile of 16-bit values, transposed, from global memory. Same as `global_load_tr16_b128`."""
global_load_b32 = _form1057
"""Loads a word from global memory. It loads; reads exec. Format: VFLAT."""
global_load_b64 = _form1056
"""Loads two words from global memory. It loads; reads exec. Format: VFLAT."""
global_load_b64_tr_b4 = _form1056
"""Loads a tile of 4-bit values, transposed, from global memory. Same as `global_load_tr4_b64`."""
global_load_b64_tr_b8 = _form1056
"""Loads a tile of bytes, transposed, from global memory. Same as `global_load_tr8_b64`."""
global_load_b96 = _form1056
"""Loads three words from global memory. It loads; reads exec. Format: VFLAT."""
global_load_b96_tr_b6 = _form1056
"""Loads a tile of 6-bit values, transposed, from global memory. Same as `global_load_tr6_b96`."""
global_load_block = _form1056
"""Loads those of 32 words that the bits of m0 choose from global memory. It loads; reads exec and m0. Format: VFLAT."""
global_load_d16_b16 = _form1057
"""Loads the low half of a register from global memory, and keeps the other half. It loads; reads exec. Format: VFLAT."""
global_load_d16_hi_b16 = _form1057
"""Loads the high half of a register from global memory, and keeps the other half. It loads; reads exec. Format: VFLAT."""
global_load_d16_hi_i8 = _form1057
"""Loads a byte, sign-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: VFLAT."""
global_load_d16_hi_u8 = _form1057
"""Loads a byte, zero-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: VFLAT."""
global_load_d16_i8 = _form1057
"""Loads a byte, sign-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: VFLAT."""
global_load_d16_u8 = _form1057
"""Loads a byte, zero-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: VFLAT."""
global_load_dword = _form1057
"""Loads a word from global memory. Same as `global_load_b32`."""
global_load_dword_addtid = _form1071
"""Loads a word from global memory, at the lane's number of words. Same as `global_load_addtid_b32`."""
global_load_dwordx2 = _form1056
"""Loads two words from global memory. Same as `global_load_b64`."""
global_load_dwordx3 = _form1056
"""Loads three words from global memory. Same as `global_load_b96`."""
global_load_dwordx4 = _form1056
"""Loads four words from global memory. Same as `global_load_b128`."""
global_load_i16 = _form1057
"""Loads 16 bits, sign-extended, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_i8 = _form1057
"""Loads a byte, sign-extended, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_monitor_b128 = _form1056
"""Loads, and watches the cache line, so that a write to it wakes the wave. It loads; reads exec. Format: VFLAT."""
global_load_monitor_b32 = _form1057
"""Loads, and watches the cache line, so that a write to it wakes the wave. It loads; reads exec. Format: VFLAT."""
global_load_monitor_b64 = _form1056
"""Loads, and watches the cache line, so that a write to it wakes the wave. It loads; reads exec. Format: VFLAT."""
global_load_sbyte = _form1057
"""Loads a byte, sign-extended, from global memory. Same as `global_load_i8`."""
global_load_sbyte_d16 = _form1057
"""Loads a byte, sign-extended in the low half of a register, from global memory, and keeps the other half. Same as `global_load_d16_i8`."""
global_load_sbyte_d16_hi = _form1057
"""Loads a byte, sign-extended in the high half of a register, from global memory, and keeps the other half. Same as `global_load_d16_hi_i8`."""
global_load_short_d16 = _form1057
"""Loads the low half of a register from global memory, and keeps the other half. Same as `global_load_d16_b16`."""
global_load_short_d16_hi = _form1057
"""Loads the high half of a register from global memory, and keeps the other half. Same as `global_load_d16_hi_b16`."""
global_load_sshort = _form1057
"""Loads 16 bits, sign-extended, from global memory. Same as `global_load_i16`."""
global_load_tr16_b128 = _form1056
"""Loads a tile of 16-bit values, transposed, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_tr4_b64 = _form1056
"""Loads a tile of 4-bit values, transposed, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_tr6_b96 = _form1056
"""Loads a tile of 6-bit values, transposed, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_tr8_b64 = _form1056
"""Loads a tile of bytes, transposed, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_tr_b128 = _form1056
"""Loads a tile of 16-bit values, transposed, from global memory. Same as `global_load_tr16_b128`."""
global_load_tr_b64 = _form1056
"""Loads a tile of bytes, transposed, from global memory. Same as `global_load_tr8_b64`."""
global_load_u16 = _form1057
"""Loads 16 bits, zero-extended, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_u8 = _form1057
"""Loads a byte, zero-extended, from global memory. It loads; reads exec. Format: VFLAT."""
global_load_ubyte = _form1057
"""Loads a byte, zero-extended, from global memory. Same as `global_load_u8`."""
global_load_ubyte_d16 = _form1057
"""Loads a byte, zero-extended in the low half of a register, from global memory, and keeps the other half. Same as `global_load_d16_u8`."""
global_load_ubyte_d16_hi = _form1057
"""Loads a byte, zero-extended in the high half of a register, from global memory, and keeps the other half. Same as `global_load_d16_hi_u8`."""
global_load_ushort = _form1057
"""Loads 16 bits, zero-extended, from global memory. Same as `global_load_u16`."""
global_prefetch_b8 = _form1072
"""Fetches a line of global memory into a cache, ahead of its use. It loads; stores; reads exec. Format: VFLAT."""
global_store_addtid_b32 = _form1073
"""Stores a word to global memory, at the lane's number of words. It stores; reads exec. Format: VFLAT."""
global_store_async_from_lds_b128 = _form1074
"""Starts a copy of four words from the data share to global memory. It loads; stores; reads exec. Format: VFLAT."""
global_store_async_from_lds_b32 = _form1074
"""Starts a copy of a word from the data share to global memory. It loads; stores; reads exec. Format: VFLAT."""
global_store_async_from_lds_b64 = _form1074
"""Starts a copy of two words from the data share to global memory. It loads; stores; reads exec. Format: VFLAT."""
global_store_async_from_lds_b8 = _form1074
"""Starts a copy of a byte from the data share to global memory. It loads; stores; reads exec. Format: VFLAT."""
global_store_b128 = _form1075
"""Stores four words to global memory. It stores; reads exec. Format: VFLAT."""
global_store_b16 = _form1076
"""Stores 16 bits to global memory. It stores; reads exec. Format: VFLAT."""
global_store_b32 = _form1076
"""Stores a word to global memory. It stores; reads exec. Format: VFLAT."""
global_store_b64 = _form1075
"""Stores two words to global memory. It stores; reads exec. Format: VFLAT."""
global_store_b8 = _form1076
"""Stores a byte to global memory. It stores; reads exec. Format: VFLAT."""
global_store_b96 = _form1075
"""Stores three words to global memory. It stores; reads exec. Format: VFLAT."""
global_store_block = _form1075
"""Stores those of 32 words that the bits of m0 choose to global memory. It stores; reads exec and m0. Format: VFLAT."""
global_store_byte = _form1076
"""Stores a byte to global memory. Same as `global_store_b8`."""
global_store_byte_d16_hi = _form1076
"""Stores the third byte of a register to global memory. Same as `global_store_d16_hi_b8`."""
global_store_d16_hi_b16 = _form1076
"""Stores the high half of a register to global memory. It stores; reads exec. Format: VFLAT."""
global_store_d16_hi_b8 = _form1076
"""Stores the third byte of a register to global memory. It stores; reads exec. Format: VFLAT."""
global_store_dword = _form1076
"""Stores a word to global memory. Same as `global_store_b32`."""
global_store_dword_addtid = _form1073
"""Stores a word to global memory, at the lane's number of words. Same as `global_store_addtid_b32`."""
global_store_dwordx2 = _form1075
"""Stores two words to global memory. Same as `global_store_b64`."""
global_store_dwordx3 = _form1075
"""Stores three words to global memory. Same as `global_store_b96`."""
global_store_dwordx4 = _form1075
"""Stores four words to global memory. Same as `global_store_b128`."""
global_store_short = _form1076
"""Stores 16 bits to global memory. Same as `global_store_b16`."""
global_store_short_d16_hi = _form1076
"""Stores the high half of a register to global memory. Same as `global_store_d16_hi_b16`."""
global_wb = _form1070
"""Writes back the caches inside its scope. It reads exec. Format: VFLAT."""
global_wbinv = _form1070
"""Writes back and invalidates the caches in its scope. It reads exec. Format: VFLAT."""
s_add_pc_i64 = _form1077
"""Jumps by a number of bytes. It branches. Format: SOP1Word."""
s_buffer_load_b128 = _form1078
"""Loads four words from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_b256 = _form1078
"""Loads eight words from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_b32 = _form1079
"""Loads a word from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_b512 = _form1078
"""Loads sixteen words from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_b64 = _form1080
"""Loads two words from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_b96 = _form1078
"""Loads three words from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_dword = _form1079
"""Loads a word from a buffer, through the scalar cache. Same as `s_buffer_load_b32`."""
s_buffer_load_dwordx16 = _form1078
"""Loads sixteen words from a buffer, through the scalar cache. Same as `s_buffer_load_b512`."""
s_buffer_load_dwordx2 = _form1080
"""Loads two words from a buffer, through the scalar cache. Same as `s_buffer_load_b64`."""
s_buffer_load_dwordx4 = _form1078
"""Loads four words from a buffer, through the scalar cache. Same as `s_buffer_load_b128`."""
s_buffer_load_dwordx8 = _form1078
"""Loads eight words from a buffer, through the scalar cache. Same as `s_buffer_load_b256`."""
s_buffer_load_i16 = _form1079
"""Loads 16 bits, sign-extended, from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_i8 = _form1079
"""Loads a byte, sign-extended, from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_u16 = _form1079
"""Loads 16 bits, zero-extended, from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_buffer_load_u8 = _form1079
"""Loads a byte, zero-extended, from a buffer, through the scalar cache. It loads. Format: SMEM12."""
s_call_b64 = _form46
"""Branches, and yields the address of the next instruction. Same as `s_call_i64`."""
s_call_i64 = _form46
"""Branches, and yields the address of the next instruction. It calls. Format: SOPKWord."""
s_get_pc_i64 = _form50
"""Gives the address of the next instruction. Format: SOP1Word."""
s_get_shader_cycles_u64 = _form50
"""Gives the count of clock cycles. Format: SOP1Word."""
s_getpc_b64 = _form50
"""Gives the address of the next instruction. Same as `s_get_pc_i64`."""
s_load_b128 = _form1081
"""Loads four words from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_b256 = _form1081
"""Loads eight words from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_b32 = _form1082
"""Loads a word from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_b512 = _form1081
"""Loads sixteen words from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_b64 = _form1083
"""Loads two words from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_b96 = _form1081
"""Loads three words from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_dword = _form1082
"""Loads a word from memory, through the scalar cache. Same as `s_load_b32`."""
s_load_dwordx16 = _form1081
"""Loads sixteen words from memory, through the scalar cache. Same as `s_load_b512`."""
s_load_dwordx2 = _form1083
"""Loads two words from memory, through the scalar cache. Same as `s_load_b64`."""
s_load_dwordx4 = _form1081
"""Loads four words from memory, through the scalar cache. Same as `s_load_b128`."""
s_load_dwordx8 = _form1081
"""Loads eight words from memory, through the scalar cache. Same as `s_load_b256`."""
s_load_i16 = _form1082
"""Loads 16 bits, sign-extended, from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_i8 = _form1082
"""Loads a byte, sign-extended, from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_u16 = _form1082
"""Loads 16 bits, zero-extended, from memory, through the scalar cache. It loads. Format: SMEM12."""
s_load_u8 = _form1082
"""Loads a byte, zero-extended, from memory, through the scalar cache. It loads. Format: SMEM12."""
s_monitor_sleep = _form48
"""Sleeps, and wakes early if watched memory changes. Format: SOPPWord."""
s_rfe_b64 = _form59
"""Ends a trap handler. Same as `s_rfe_i64`."""
s_rfe_i64 = _form59
"""Ends a trap handler. It branches. Format: SOP1Word."""
s_set_pc_i64 = _form59
"""Jumps to an address. It branches. Format: SOP1Word."""
s_set_vgpr_msb = _form48
"""Sets the top bits of VGPR numbers. It writes mode. Format: SOPPWord."""
s_setpc_b64 = _form59
"""Jumps to an address. Same as `s_set_pc_i64`."""
s_setprio_inc_wg = _form48
"""Raises the priority of the work-group's waves. Format: SOPPWord."""
s_swap_pc_i64 = _form33
"""Jumps, and yields the way back. It calls. Format: SOP1Word."""
s_swappc_b64 = _form33
"""Jumps, and yields the way back. Same as `s_swap_pc_i64`."""
s_wait_asynccnt = _form48
"""Waits for asynchronous copies, but for so many. Format: SOPPWord."""
s_wait_tensorcnt = _form48
"""Waits until only so many tensor copies remain. Format: SOPPWord."""
s_wait_xcnt = _form48
"""Waits until only so many addresses are untranslated. Format: SOPPWord."""
s_wakeup_barrier = _form945
"""Wakes a barrier's sleeping waves. Format: SOP1Word."""
scratch_load_b128 = _form1084
"""Loads four words from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_b32 = _form1085
"""Loads a word from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_b64 = _form1084
"""Loads two words from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_b96 = _form1084
"""Loads three words from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_block = _form1084
"""Loads those of 32 words that the bits of m0 choose from scratch memory. It loads; reads exec and flat_scratch and m0. Format: VFLAT."""
scratch_load_d16_b16 = _form1085
"""Loads the low half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_d16_hi_b16 = _form1085
"""Loads the high half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_d16_hi_i8 = _form1085
"""Loads a byte, sign-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_d16_hi_u8 = _form1085
"""Loads a byte, zero-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_d16_i8 = _form1085
"""Loads a byte, sign-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_d16_u8 = _form1085
"""Loads a byte, zero-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_dword = _form1085
"""Loads a word from scratch memory. Same as `scratch_load_b32`."""
scratch_load_dwordx2 = _form1084
"""Loads two words from scratch memory. Same as `scratch_load_b64`."""
scratch_load_dwordx3 = _form1084
"""Loads three words from scratch memory. Same as `scratch_load_b96`."""
scratch_load_dwordx4 = _form1084
"""Loads four words from scratch memory. Same as `scratch_load_b128`."""
scratch_load_i16 = _form1085
"""Loads 16 bits, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_i8 = _form1085
"""Loads a byte, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_sbyte = _form1085
"""Loads a byte, sign-extended, from scratch memory. Same as `scratch_load_i8`."""
scratch_load_sbyte_d16 = _form1085
"""Loads a byte, sign-extended in the low half of a register, from scratch memory, and keeps the other half. Same as `scratch_load_d16_i8`."""
scratch_load_sbyte_d16_hi = _form1085
"""Loads a byte, sign-extended in the high half of a register, from scratch memory, and keeps the other half. Same as `scratch_load_d16_hi_i8`."""
scratch_load_short_d16 = _form1085
"""Loads the low half of a register from scratch memory, and keeps the other half. Same as `scratch_load_d16_b16`."""
scratch_load_short_d16_hi = _form1085
"""Loads the high half of a register from scratch memory, and keeps the other half. Same as `scratch_load_d16_hi_b16`."""
scratch_load_sshort = _form1085
"""Loads 16 bits, sign-extended, from scratch memory. Same as `scratch_load_i16`."""
scratch_load_u16 = _form1085
"""Loads 16 bits, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_u8 = _form1085
"""Loads a byte, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: VFLAT."""
scratch_load_ubyte = _form1085
"""Loads a byte, zero-extended, from scratch memory. Same as `scratch_load_u8`."""
scratch_load_ubyte_d16 = _form1085
"""Loads a byte, zero-extended in the low half of a register, from scratch memory, and keeps the other half. Same as `scratch_load_d16_u8`."""
scratch_load_ubyte_d16_hi = _form1085
"""Loads a byte, zero-extended in the high half of a register, from scratch memory, and keeps the other half. Same as `scratch_load_d16_hi_u8`."""
scratch_load_ushort = _form1085
"""Loads 16 bits, zero-extended, from scratch memory. Same as `scratch_load_u16`."""
scratch_store_b128 = _form1086
"""Stores four words to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_b16 = _form1087
"""Stores 16 bits to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_b32 = _form1087
"""Stores a word to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_b64 = _form1086
"""Stores two words to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_b8 = _form1087
"""Stores a byte to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_b96 = _form1086
"""Stores three words to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_block = _form1086
"""Stores those of 32 words that the bits of m0 choose to scratch memory. It stores; reads exec and flat_scratch and m0. Format: VFLAT."""
scratch_store_byte = _form1087
"""Stores a byte to scratch memory. Same as `scratch_store_b8`."""
scratch_store_byte_d16_hi = _form1087
"""Stores the third byte of a register to scratch memory. Same as `scratch_store_d16_hi_b8`."""
scratch_store_d16_hi_b16 = _form1087
"""Stores the high half of a register to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_d16_hi_b8 = _form1087
"""Stores the third byte of a register to scratch memory. It stores; reads exec and flat_scratch. Format: VFLAT."""
scratch_store_dword = _form1087
"""Stores a word to scratch memory. Same as `scratch_store_b32`."""
scratch_store_dwordx2 = _form1086
"""Stores two words to scratch memory. Same as `scratch_store_b64`."""
scratch_store_dwordx3 = _form1086
"""Stores three words to scratch memory. Same as `scratch_store_b96`."""
scratch_store_dwordx4 = _form1086
"""Stores four words to scratch memory. Same as `scratch_store_b128`."""
scratch_store_short = _form1087
"""Stores 16 bits to scratch memory. Same as `scratch_store_b16`."""
scratch_store_short_d16_hi = _form1087
"""Stores the high half of a register to scratch memory. Same as `scratch_store_d16_hi_b16`."""
tensor_load_to_lds = _form1088
"""Starts a copy of a tensor's tile to the data share. It loads; stores; reads exec. Format: VIMAGEWord."""
tensor_save = _form1089
"""Writes the tensor mover's state to global memory. It stores; reads exec. Format: VFLAT."""
tensor_stop = _form1090
"""Stops the wave's tensor copies. It reads exec. Format: VFLAT."""
tensor_store_from_lds = _form1091
"""Starts a copy of a tile from the data share. It loads; stores; reads exec. Format: VIMAGEWord."""
v_add_max_i32 = _form885
"""Adds two signed 32-bit integers, saturating, and gives the greater of that and a third. `(smax (saddsat<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_add_max_i32_e64 = _form614
"""Adds two signed 32-bit integers, saturating, and gives the greater of that and a third. `v_add_max_i32` as VOP3A."""
v_add_max_i32_e64_dpp = _form886
"""Adds two signed 32-bit integers, saturating, and gives the greater of that and a third. Its first source comes from another lane (DPP). `v_add_max_i32` as LongDPP."""
v_add_max_u32 = _form885
"""Adds two unsigned 32-bit integers, saturating, and gives the greater of that and a third. `(umax (uaddsat<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_add_max_u32_e64 = _form614
"""Adds two unsigned 32-bit integers, saturating, and gives the greater of that and a third. `v_add_max_u32` as VOP3A."""
v_add_max_u32_e64_dpp = _form886
"""Adds two unsigned 32-bit integers, saturating, and gives the greater of that and a third. Its first source comes from another lane (DPP). `v_add_max_u32` as LongDPP."""
v_add_min_i32 = _form885
"""Adds two signed 32-bit integers, saturating, and gives the lesser of that and a third. `(smin (saddsat<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_add_min_i32_e64 = _form614
"""Adds two signed 32-bit integers, saturating, and gives the lesser of that and a third. `v_add_min_i32` as VOP3A."""
v_add_min_i32_e64_dpp = _form886
"""Adds two signed 32-bit integers, saturating, and gives the lesser of that and a third. Its first source comes from another lane (DPP). `v_add_min_i32` as LongDPP."""
v_add_min_u32 = _form885
"""Adds two unsigned 32-bit integers, saturating, and gives the lesser of that and a third. `(umin (uaddsat<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_add_min_u32_e64 = _form614
"""Adds two unsigned 32-bit integers, saturating, and gives the lesser of that and a third. `v_add_min_u32` as VOP3A."""
v_add_min_u32_e64_dpp = _form886
"""Adds two unsigned 32-bit integers, saturating, and gives the lesser of that and a third. Its first source comes from another lane (DPP). `v_add_min_u32` as LongDPP."""
v_add_nc_u64_e32 = _form1093
"""Adds two unsigned 64-bit integers. `v_add_nc_u64` as VOP2."""
v_add_nc_u64_e64 = _form1092
"""Adds two unsigned 64-bit integers. `v_add_nc_u64` as VOP3A."""
v_ashr_pk_i8_i32 = _form1094
"""Shifts two signed 32-bit integers right, saturates them to signed 8-bit integers, and packs those. It reads exec. Format: VOP3A, LongDPP."""
v_ashr_pk_i8_i32_e64 = _form1095
"""Shifts two signed 32-bit integers right, saturates them to signed 8-bit integers, and packs those. `v_ashr_pk_i8_i32` as VOP3A."""
v_ashr_pk_i8_i32_e64_dpp = _form1096
"""Shifts two signed 32-bit integers right, saturates them to signed 8-bit integers, and packs those. Its first source comes from another lane (DPP). `v_ashr_pk_i8_i32` as LongDPP."""
v_ashr_pk_u8_i32 = _form1094
"""Shifts two signed 32-bit integers right, saturates them to unsigned 8-bit integers, and packs those. It reads exec. Format: VOP3A, LongDPP."""
v_ashr_pk_u8_i32_e64 = _form1095
"""Shifts two signed 32-bit integers right, saturates them to unsigned 8-bit integers, and packs those. `v_ashr_pk_u8_i32` as VOP3A."""
v_ashr_pk_u8_i32_e64_dpp = _form1096
"""Shifts two signed 32-bit integers right, saturates them to unsigned 8-bit integers, and packs those. Its first source comes from another lane (DPP). `v_ashr_pk_u8_i32` as LongDPP."""
v_bitop3_b16 = _form1097
"""Applies any function of three bits, given as its truth table, to three 16-bit values. It reads exec. Format: VOP3A, LongDPP."""
v_bitop3_b16_e64 = _form1098
"""Applies any function of three bits, given as its truth table, to three 16-bit values. `v_bitop3_b16` as VOP3A."""
v_bitop3_b16_e64_dpp = _form1099
"""Applies any function of three bits, given as its truth table, to three 16-bit values. Its first source comes from another lane (DPP). `v_bitop3_b16` as LongDPP."""
v_bitop3_b32 = _form1100
"""Applies any function of three bits, given as its truth table, to three 32-bit values. It reads exec. Format: VOP3A, LongDPP."""
v_bitop3_b32_e64 = _form1101
"""Applies any function of three bits, given as its truth table, to three 32-bit values. `v_bitop3_b32` as VOP3A."""
v_bitop3_b32_e64_dpp = _form1102
"""Applies any function of three bits, given as its truth table, to three 32-bit values. Its first source comes from another lane (DPP). `v_bitop3_b32` as LongDPP."""
v_cos_bf16 = _form1103
"""Approximates the cosine of a bfloat16 value, which counts whole turns. `(cos_hw bf16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cos_bf16_dpp = _form547
"""Approximates the cosine of a bfloat16 value, which counts whole turns. Its first source comes from another lane (DPP). `v_cos_bf16` as ShortDPP."""
v_cos_bf16_e32 = _form976
"""Approximates the cosine of a bfloat16 value, which counts whole turns. `v_cos_bf16` as VOP1."""
v_cos_bf16_e64 = _form1104
"""Approximates the cosine of a bfloat16 value, which counts whole turns. `v_cos_bf16` as VOP3A."""
v_cos_bf16_e64_dpp = _form1105
"""Approximates the cosine of a bfloat16 value, which counts whole turns. Its first source comes from another lane (DPP). `v_cos_bf16` as LongDPP."""
v_cvt_f16_bf8 = _form1106
"""Converts an 8-bit float (E5M2) to a half-precision float. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_bf8_dpp = _form545
"""Converts an 8-bit float (E5M2) to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_bf8` as ShortDPP."""
v_cvt_f16_bf8_e32 = _form81
"""Converts an 8-bit float (E5M2) to a half-precision float. `v_cvt_f16_bf8` as VOP1."""
v_cvt_f16_bf8_e64 = _form1107
"""Converts an 8-bit float (E5M2) to a half-precision float. `v_cvt_f16_bf8` as VOP3A."""
v_cvt_f16_bf8_e64_dpp = _form1108
"""Converts an 8-bit float (E5M2) to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_bf8` as LongDPP."""
v_cvt_f16_fp8 = _form1106
"""Converts an 8-bit float (E4M3) to a half-precision float. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_fp8_dpp = _form545
"""Converts an 8-bit float (E4M3) to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_fp8` as ShortDPP."""
v_cvt_f16_fp8_e32 = _form81
"""Converts an 8-bit float (E4M3) to a half-precision float. `v_cvt_f16_fp8` as VOP1."""
v_cvt_f16_fp8_e64 = _form1107
"""Converts an 8-bit float (E4M3) to a half-precision float. `v_cvt_f16_fp8` as VOP3A."""
v_cvt_f16_fp8_e64_dpp = _form1108
"""Converts an 8-bit float (E4M3) to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_fp8` as LongDPP."""
v_cvt_f32_bf16 = _form1103
"""Converts a bfloat16 value to a single-precision float. `(fpextend bf16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_bf16_dpp = _form547
"""Converts a bfloat16 value to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_bf16` as ShortDPP."""
v_cvt_f32_bf16_e32 = _form976
"""Converts a bfloat16 value to a single-precision float. `v_cvt_f32_bf16` as VOP1."""
v_cvt_f32_bf16_e64 = _form1104
"""Converts a bfloat16 value to a single-precision float. `v_cvt_f32_bf16` as VOP3A."""
v_cvt_f32_bf16_e64_dpp = _form1105
"""Converts a bfloat16 value to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_bf16` as LongDPP."""
v_cvt_f32_fp8 = _form1109
"""Converts an 8-bit float (E4M3) to a single-precision float. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_fp8_e64 = _form1110
"""Converts an 8-bit float (E4M3) to a single-precision float. `v_cvt_f32_fp8` as VOP3A."""
v_cvt_f32_fp8_e64_dpp = _form1111
"""Converts an 8-bit float (E4M3) to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_fp8` as LongDPP."""
v_cvt_pk_bf16_f32 = _form823
"""Converts two single-precision floats to packed bfloat16 values. `(build_vector (fpround f32:$src0), (fpround f32:$src1))` It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_bf16_f32_e64 = _form534
"""Converts two single-precision floats to packed bfloat16 values. `v_cvt_pk_bf16_f32` as VOP3A."""
v_cvt_pk_bf16_f32_e64_dpp = _form824
"""Converts two single-precision floats to packed bfloat16 values. Its first source comes from another lane (DPP). `v_cvt_pk_bf16_f32` as LongDPP."""
v_cvt_pk_bf8_f16 = _form1112
"""Converts two half-precision floats to packed 8-bit floats (E5M2). It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_bf8_f16_e64 = _form1113
"""Converts two half-precision floats to packed 8-bit floats (E5M2). `v_cvt_pk_bf8_f16` as VOP3A."""
v_cvt_pk_bf8_f16_e64_dpp = _form1114
"""Converts two half-precision floats to packed 8-bit floats (E5M2). Its first source comes from another lane (DPP). `v_cvt_pk_bf8_f16` as LongDPP."""
v_cvt_pk_f16_bf8 = _form1007
"""Converts two 8-bit floats (E5M2) to packed half-precision floats. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_pk_f16_bf8_dpp = _form545
"""Converts two 8-bit floats (E5M2) to packed half-precision floats. Its first source comes from another lane (DPP). `v_cvt_pk_f16_bf8` as ShortDPP."""
v_cvt_pk_f16_bf8_e32 = _form1001
"""Converts two 8-bit floats (E5M2) to packed half-precision floats. `v_cvt_pk_f16_bf8` as VOP1."""
v_cvt_pk_f16_bf8_e64 = _form1008
"""Converts two 8-bit floats (E5M2) to packed half-precision floats. `v_cvt_pk_f16_bf8` as VOP3A."""
v_cvt_pk_f16_bf8_e64_dpp = _form1009
"""Converts two 8-bit floats (E5M2) to packed half-precision floats. Its first source comes from another lane (DPP). `v_cvt_pk_f16_bf8` as LongDPP."""
v_cvt_pk_f16_f32 = _form823
"""Converts two single-precision floats to packed half-precision floats. `(build_vector (fpround f32:$src0), (fpround f32:$src1))` It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_f16_f32_e64 = _form534
"""Converts two single-precision floats to packed half-precision floats. `v_cvt_pk_f16_f32` as VOP3A."""
v_cvt_pk_f16_f32_e64_dpp = _form824
"""Converts two single-precision floats to packed half-precision floats. Its first source comes from another lane (DPP). `v_cvt_pk_f16_f32` as LongDPP."""
v_cvt_pk_f16_fp8 = _form1007
"""Converts two 8-bit floats (E4M3) to packed half-precision floats. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_pk_f16_fp8_dpp = _form545
"""Converts two 8-bit floats (E4M3) to packed half-precision floats. Its first source comes from another lane (DPP). `v_cvt_pk_f16_fp8` as ShortDPP."""
v_cvt_pk_f16_fp8_e32 = _form1001
"""Converts two 8-bit floats (E4M3) to packed half-precision floats. `v_cvt_pk_f16_fp8` as VOP1."""
v_cvt_pk_f16_fp8_e64 = _form1008
"""Converts two 8-bit floats (E4M3) to packed half-precision floats. `v_cvt_pk_f16_fp8` as VOP3A."""
v_cvt_pk_f16_fp8_e64_dpp = _form1009
"""Converts two 8-bit floats (E4M3) to packed half-precision floats. Its first source comes from another lane (DPP). `v_cvt_pk_f16_fp8` as LongDPP."""
v_cvt_pk_fp8_f16 = _form1112
"""Converts two half-precision floats to packed 8-bit floats (E4M3). It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_fp8_f16_e64 = _form1113
"""Converts two half-precision floats to packed 8-bit floats (E4M3). `v_cvt_pk_fp8_f16` as VOP3A."""
v_cvt_pk_fp8_f16_e64_dpp = _form1114
"""Converts two half-precision floats to packed 8-bit floats (E4M3). Its first source comes from another lane (DPP). `v_cvt_pk_fp8_f16` as LongDPP."""
v_cvt_pk_fp8_f32 = _form1015
"""Converts two single-precision floats to packed 8-bit floats (E4M3). It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_fp8_f32_e64 = _form602
"""Converts two single-precision floats to packed 8-bit floats (E4M3). `v_cvt_pk_fp8_f32` as VOP3A."""
v_cvt_pk_fp8_f32_e64_dpp = _form1016
"""Converts two single-precision floats to packed 8-bit floats (E4M3). Its first source comes from another lane (DPP). `v_cvt_pk_fp8_f32` as LongDPP."""
v_cvt_scale_pk16_bf16_bf6 = _form1115
"""Converts sixteen 6-bit floats (E3M2) to packed bfloat16 values, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk16_bf16_bf6_e64 = _form1115
"""Converts sixteen 6-bit floats (E3M2) to packed bfloat16 values, multiplied by a scale. Same as `v_cvt_scale_pk16_bf16_bf6`."""
v_cvt_scale_pk16_bf16_fp6 = _form1115
"""Converts sixteen 6-bit floats (E2M3) to packed bfloat16 values, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk16_bf16_fp6_e64 = _form1115
"""Converts sixteen 6-bit floats (E2M3) to packed bfloat16 values, multiplied by a scale. Same as `v_cvt_scale_pk16_bf16_fp6`."""
v_cvt_scale_pk16_f16_bf6 = _form1115
"""Converts sixteen 6-bit floats (E3M2) to packed half-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk16_f16_bf6_e64 = _form1115
"""Converts sixteen 6-bit floats (E3M2) to packed half-precision floats, multiplied by a scale. Same as `v_cvt_scale_pk16_f16_bf6`."""
v_cvt_scale_pk16_f16_fp6 = _form1115
"""Converts sixteen 6-bit floats (E2M3) to packed half-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk16_f16_fp6_e64 = _form1115
"""Converts sixteen 6-bit floats (E2M3) to packed half-precision floats, multiplied by a scale. Same as `v_cvt_scale_pk16_f16_fp6`."""
v_cvt_scale_pk16_f32_bf6 = _form1115
"""Converts sixteen 6-bit floats (E3M2) to packed single-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk16_f32_bf6_e64 = _form1115
"""Converts sixteen 6-bit floats (E3M2) to packed single-precision floats, multiplied by a scale. Same as `v_cvt_scale_pk16_f32_bf6`."""
v_cvt_scale_pk16_f32_fp6 = _form1115
"""Converts sixteen 6-bit floats (E2M3) to packed single-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk16_f32_fp6_e64 = _form1115
"""Converts sixteen 6-bit floats (E2M3) to packed single-precision floats, multiplied by a scale. Same as `v_cvt_scale_pk16_f32_fp6`."""
v_cvt_scale_pk8_bf16_bf8 = _form1115
"""Converts eight 8-bit floats (E5M2) to packed bfloat16 values, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk8_bf16_bf8_e64 = _form1115
"""Converts eight 8-bit floats (E5M2) to packed bfloat16 values, multiplied by a scale. Same as `v_cvt_scale_pk8_bf16_bf8`."""
v_cvt_scale_pk8_bf16_fp4 = _form1116
"""Converts eight 4-bit floats (E2M1) to packed bfloat16 values, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk8_bf16_fp4_e64 = _form1116
"""Converts eight 4-bit floats (E2M1) to packed bfloat16 values, multiplied by a scale. Same as `v_cvt_scale_pk8_bf16_fp4`."""
v_cvt_scale_pk8_bf16_fp8 = _form1115
"""Converts eight 8-bit floats (E4M3) to packed bfloat16 values, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk8_bf16_fp8_e64 = _form1115
"""Converts eight 8-bit floats (E4M3) to packed bfloat16 values, multiplied by a scale. Same as `v_cvt_scale_pk8_bf16_fp8`."""
v_cvt_scale_pk8_f16_bf8 = _form1115
"""Converts eight 8-bit floats (E5M2) to packed half-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk8_f16_bf8_e64 = _form1115
"""Converts eight 8-bit floats (E5M2) to packed half-precision floats, multiplied by a scale. Same as `v_cvt_scale_pk8_f16_bf8`."""
v_cvt_scale_pk8_f16_fp4 = _form1116
"""Converts eight 4-bit floats (E2M1) to packed half-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk8_f16_fp4_e64 = _form1116
"""Converts eight 4-bit floats (E2M1) to packed half-precision floats, multiplied by a scale. Same as `v_cvt_scale_pk8_f16_fp4`."""
v_cvt_scale_pk8_f16_fp8 = _form1115
"""Converts eight 8-bit floats (E4M3) to packed half-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk8_f16_fp8_e64 = _form1115
"""Converts eight 8-bit floats (E4M3) to packed half-precision floats, multiplied by a scale. Same as `v_cvt_scale_pk8_f16_fp8`."""
v_cvt_scale_pk8_f32_bf8 = _form1115
"""Converts eight 8-bit floats (E5M2) to packed single-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk8_f32_bf8_e64 = _form1115
"""Converts eight 8-bit floats (E5M2) to packed single-precision floats, multiplied by a scale. Same as `v_cvt_scale_pk8_f32_bf8`."""
v_cvt_scale_pk8_f32_fp4 = _form1116
"""Converts eight 4-bit floats (E2M1) to packed single-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk8_f32_fp4_e64 = _form1116
"""Converts eight 4-bit floats (E2M1) to packed single-precision floats, multiplied by a scale. Same as `v_cvt_scale_pk8_f32_fp4`."""
v_cvt_scale_pk8_f32_fp8 = _form1115
"""Converts eight 8-bit floats (E4M3) to packed single-precision floats, multiplied by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scale_pk8_f32_fp8_e64 = _form1115
"""Converts eight 8-bit floats (E4M3) to packed single-precision floats, multiplied by a scale. Same as `v_cvt_scale_pk8_f32_fp8`."""
v_cvt_scalef32_pk16_bf6_bf16 = _form1117
"""Converts sixteen bfloat16 values to packed 6-bit floats (E3M2), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk16_bf6_bf16_e64 = _form1117
"""Converts sixteen bfloat16 values to packed 6-bit floats (E3M2), after dividing by a scale. Same as `v_cvt_scalef32_pk16_bf6_bf16`."""
v_cvt_scalef32_pk16_bf6_f16 = _form1117
"""Converts sixteen half-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk16_bf6_f16_e64 = _form1117
"""Converts sixteen half-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. Same as `v_cvt_scalef32_pk16_bf6_f16`."""
v_cvt_scalef32_pk16_bf6_f32 = _form1117
"""Converts sixteen single-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk16_bf6_f32_e64 = _form1117
"""Converts sixteen single-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. Same as `v_cvt_scalef32_pk16_bf6_f32`."""
v_cvt_scalef32_pk16_fp6_bf16 = _form1117
"""Converts sixteen bfloat16 values to packed 6-bit floats (E2M3), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk16_fp6_bf16_e64 = _form1117
"""Converts sixteen bfloat16 values to packed 6-bit floats (E2M3), after dividing by a scale. Same as `v_cvt_scalef32_pk16_fp6_bf16`."""
v_cvt_scalef32_pk16_fp6_f16 = _form1117
"""Converts sixteen half-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk16_fp6_f16_e64 = _form1117
"""Converts sixteen half-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. Same as `v_cvt_scalef32_pk16_fp6_f16`."""
v_cvt_scalef32_pk16_fp6_f32 = _form1117
"""Converts sixteen single-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk16_fp6_f32_e64 = _form1117
"""Converts sixteen single-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. Same as `v_cvt_scalef32_pk16_fp6_f32`."""
v_cvt_scalef32_pk8_bf8_bf16 = _form1117
"""Converts eight bfloat16 values to packed 8-bit floats (E5M2), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk8_bf8_bf16_e64 = _form1117
"""Converts eight bfloat16 values to packed 8-bit floats (E5M2), after dividing by a scale. Same as `v_cvt_scalef32_pk8_bf8_bf16`."""
v_cvt_scalef32_pk8_bf8_f16 = _form1117
"""Converts eight half-precision floats to packed 8-bit floats (E5M2), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk8_bf8_f16_e64 = _form1117
"""Converts eight half-precision floats to packed 8-bit floats (E5M2), after dividing by a scale. Same as `v_cvt_scalef32_pk8_bf8_f16`."""
v_cvt_scalef32_pk8_bf8_f32 = _form1117
"""Converts eight single-precision floats to packed 8-bit floats (E5M2), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk8_bf8_f32_e64 = _form1117
"""Converts eight single-precision floats to packed 8-bit floats (E5M2), after dividing by a scale. Same as `v_cvt_scalef32_pk8_bf8_f32`."""
v_cvt_scalef32_pk8_fp4_bf16 = _form1118
"""Converts eight bfloat16 values to packed 4-bit floats (E2M1), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk8_fp4_bf16_e64 = _form1118
"""Converts eight bfloat16 values to packed 4-bit floats (E2M1), after dividing by a scale. Same as `v_cvt_scalef32_pk8_fp4_bf16`."""
v_cvt_scalef32_pk8_fp4_f16 = _form1118
"""Converts eight half-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk8_fp4_f16_e64 = _form1118
"""Converts eight half-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. Same as `v_cvt_scalef32_pk8_fp4_f16`."""
v_cvt_scalef32_pk8_fp4_f32 = _form1118
"""Converts eight single-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk8_fp4_f32_e64 = _form1118
"""Converts eight single-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. Same as `v_cvt_scalef32_pk8_fp4_f32`."""
v_cvt_scalef32_pk8_fp8_bf16 = _form1117
"""Converts eight bfloat16 values to packed 8-bit floats (E4M3), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk8_fp8_bf16_e64 = _form1117
"""Converts eight bfloat16 values to packed 8-bit floats (E4M3), after dividing by a scale. Same as `v_cvt_scalef32_pk8_fp8_bf16`."""
v_cvt_scalef32_pk8_fp8_f16 = _form1117
"""Converts eight half-precision floats to packed 8-bit floats (E4M3), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk8_fp8_f16_e64 = _form1117
"""Converts eight half-precision floats to packed 8-bit floats (E4M3), after dividing by a scale. Same as `v_cvt_scalef32_pk8_fp8_f16`."""
v_cvt_scalef32_pk8_fp8_f32 = _form1117
"""Converts eight single-precision floats to packed 8-bit floats (E4M3), after dividing by a scale. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_pk8_fp8_f32_e64 = _form1117
"""Converts eight single-precision floats to packed 8-bit floats (E4M3), after dividing by a scale. Same as `v_cvt_scalef32_pk8_fp8_f32`."""
v_cvt_scalef32_sr_pk16_bf6_bf16 = _form1119
"""Converts sixteen bfloat16 values to packed 6-bit floats (E3M2), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk16_bf6_bf16_e64 = _form1119
"""Converts sixteen bfloat16 values to packed 6-bit floats (E3M2), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk16_bf6_bf16`."""
v_cvt_scalef32_sr_pk16_bf6_f16 = _form1119
"""Converts sixteen half-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk16_bf6_f16_e64 = _form1119
"""Converts sixteen half-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk16_bf6_f16`."""
v_cvt_scalef32_sr_pk16_bf6_f32 = _form1119
"""Converts sixteen single-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk16_bf6_f32_e64 = _form1119
"""Converts sixteen single-precision floats to packed 6-bit floats (E3M2), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk16_bf6_f32`."""
v_cvt_scalef32_sr_pk16_fp6_bf16 = _form1119
"""Converts sixteen bfloat16 values to packed 6-bit floats (E2M3), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk16_fp6_bf16_e64 = _form1119
"""Converts sixteen bfloat16 values to packed 6-bit floats (E2M3), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk16_fp6_bf16`."""
v_cvt_scalef32_sr_pk16_fp6_f16 = _form1119
"""Converts sixteen half-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk16_fp6_f16_e64 = _form1119
"""Converts sixteen half-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk16_fp6_f16`."""
v_cvt_scalef32_sr_pk16_fp6_f32 = _form1119
"""Converts sixteen single-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk16_fp6_f32_e64 = _form1119
"""Converts sixteen single-precision floats to packed 6-bit floats (E2M3), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk16_fp6_f32`."""
v_cvt_scalef32_sr_pk8_bf8_bf16 = _form1119
"""Converts eight bfloat16 values to packed 8-bit floats (E5M2), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk8_bf8_bf16_e64 = _form1119
"""Converts eight bfloat16 values to packed 8-bit floats (E5M2), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk8_bf8_bf16`."""
v_cvt_scalef32_sr_pk8_bf8_f16 = _form1119
"""Converts eight half-precision floats to packed 8-bit floats (E5M2), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk8_bf8_f16_e64 = _form1119
"""Converts eight half-precision floats to packed 8-bit floats (E5M2), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk8_bf8_f16`."""
v_cvt_scalef32_sr_pk8_bf8_f32 = _form1119
"""Converts eight single-precision floats to packed 8-bit floats (E5M2), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk8_bf8_f32_e64 = _form1119
"""Converts eight single-precision floats to packed 8-bit floats (E5M2), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk8_bf8_f32`."""
v_cvt_scalef32_sr_pk8_fp4_bf16 = _form1120
"""Converts eight bfloat16 values to packed 4-bit floats (E2M1), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk8_fp4_bf16_e64 = _form1120
"""Converts eight bfloat16 values to packed 4-bit floats (E2M1), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk8_fp4_bf16`."""
v_cvt_scalef32_sr_pk8_fp4_f16 = _form1120
"""Converts eight half-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk8_fp4_f16_e64 = _form1120
"""Converts eight half-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk8_fp4_f16`."""
v_cvt_scalef32_sr_pk8_fp4_f32 = _form1120
"""Converts eight single-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk8_fp4_f32_e64 = _form1120
"""Converts eight single-precision floats to packed 4-bit floats (E2M1), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk8_fp4_f32`."""
v_cvt_scalef32_sr_pk8_fp8_bf16 = _form1119
"""Converts eight bfloat16 values to packed 8-bit floats (E4M3), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk8_fp8_bf16_e64 = _form1119
"""Converts eight bfloat16 values to packed 8-bit floats (E4M3), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk8_fp8_bf16`."""
v_cvt_scalef32_sr_pk8_fp8_f16 = _form1119
"""Converts eight half-precision floats to packed 8-bit floats (E4M3), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk8_fp8_f16_e64 = _form1119
"""Converts eight half-precision floats to packed 8-bit floats (E4M3), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk8_fp8_f16`."""
v_cvt_scalef32_sr_pk8_fp8_f32 = _form1119
"""Converts eight single-precision floats to packed 8-bit floats (E4M3), after dividing by a scale. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A."""
v_cvt_scalef32_sr_pk8_fp8_f32_e64 = _form1119
"""Converts eight single-precision floats to packed 8-bit floats (E4M3), after dividing by a scale. Random bits in another source decide the rounding. Same as `v_cvt_scalef32_sr_pk8_fp8_f32`."""
v_cvt_sr_bf8_f16 = _form1121
"""Converts a half-precision float to an 8-bit float (E5M2). Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_sr_bf8_f16_e64 = _form1122
"""Converts a half-precision float to an 8-bit float (E5M2). Random bits in another source decide the rounding. `v_cvt_sr_bf8_f16` as VOP3A."""
v_cvt_sr_bf8_f16_e64_dpp = _form1123
"""Converts a half-precision float to an 8-bit float (E5M2). Random bits in another source decide the rounding. Its first source comes from another lane (DPP). `v_cvt_sr_bf8_f16` as LongDPP."""
v_cvt_sr_fp8_f16 = _form1121
"""Converts a half-precision float to an 8-bit float (E4M3). Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_sr_fp8_f16_e64 = _form1122
"""Converts a half-precision float to an 8-bit float (E4M3). Random bits in another source decide the rounding. `v_cvt_sr_fp8_f16` as VOP3A."""
v_cvt_sr_fp8_f16_e64_dpp = _form1123
"""Converts a half-precision float to an 8-bit float (E4M3). Random bits in another source decide the rounding. Its first source comes from another lane (DPP). `v_cvt_sr_fp8_f16` as LongDPP."""
v_cvt_sr_fp8_f32 = _form1124
"""Converts a single-precision float to an 8-bit float (E4M3). Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_sr_fp8_f32_e64 = _form1125
"""Converts a single-precision float to an 8-bit float (E4M3). Random bits in another source decide the rounding. `v_cvt_sr_fp8_f32` as VOP3A."""
v_cvt_sr_fp8_f32_e64_dpp = _form1126
"""Converts a single-precision float to an 8-bit float (E4M3). Random bits in another source decide the rounding. Its first source comes from another lane (DPP). `v_cvt_sr_fp8_f32` as LongDPP."""
v_cvt_sr_pk_bf16_f32 = _form1127
"""Converts two single-precision floats to packed bfloat16 values. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_sr_pk_bf16_f32_e64 = _form1128
"""Converts two single-precision floats to packed bfloat16 values. Random bits in another source decide the rounding. `v_cvt_sr_pk_bf16_f32` as VOP3A."""
v_cvt_sr_pk_bf16_f32_e64_dpp = _form1129
"""Converts two single-precision floats to packed bfloat16 values. Random bits in another source decide the rounding. Its first source comes from another lane (DPP). `v_cvt_sr_pk_bf16_f32` as LongDPP."""
v_cvt_sr_pk_f16_f32 = _form1127
"""Converts two single-precision floats to packed half-precision floats. Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_sr_pk_f16_f32_e64 = _form1128
"""Converts two single-precision floats to packed half-precision floats. Random bits in another source decide the rounding. `v_cvt_sr_pk_f16_f32` as VOP3A."""
v_cvt_sr_pk_f16_f32_e64_dpp = _form1129
"""Converts two single-precision floats to packed half-precision floats. Random bits in another source decide the rounding. Its first source comes from another lane (DPP). `v_cvt_sr_pk_f16_f32` as LongDPP."""
v_dual_add_f32 = _form1130
"""Adds two single-precision floats. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord, VOPD3Word."""
v_dual_add_f64 = _form1131
"""Adds two double-precision floats. A second operation, after `::`, runs beside it. It reads mode and exec. Format: VOPD3Word."""
v_dual_add_nc_u32 = _form1132
"""Adds two unsigned 32-bit integers. A second operation, after `::`, runs beside it. It reads mode and exec. Format: VOPD3Word."""
v_dual_ashrrev_i32 = _form1132
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. A second operation, after `::`, runs beside it. It reads mode and exec. Format: VOPD3Word."""
v_dual_cndmask_b32 = _form1133
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord, VOPD3Word."""
v_dual_dot2acc_f32_bf16 = _form1134
"""Adds the products of two pairs of bfloat16 values to the result's old value, a single-precision float. A second operation, after `::`, runs beside it. It reads mode and exec. Format: VOPD3Word, VOPDWord."""
v_dual_dot2acc_f32_f16 = _form1130
"""Adds the products of two pairs of half-precision floats to the result's old value, a single-precision float. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord, VOPD3Word."""
v_dual_fma_f32 = _form1135
"""Multiplies two single-precision floats and adds a third, rounding once. A second operation, after `::`, runs beside it. It reads mode and exec. Format: VOPD3Word."""
v_dual_fma_f64 = _form1136
"""Multiplies two double-precision floats and adds a third, rounding once. A second operation, after `::`, runs beside it. It reads mode and exec. Format: VOPD3Word."""
v_dual_fmaak_f32 = _form1137
"""Multiplies two single-precision floats and adds a literal, rounding once. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_fmac_f32 = _form1130
"""Multiplies two single-precision floats and adds the result's old value, rounding once. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord, VOPD3Word."""
v_dual_fmamk_f32 = _form1138
"""Multiplies a single-precision float by a literal and adds another source, rounding once. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord."""
v_dual_lshlrev_b32 = _form1132
"""Shifts a 32-bit value left. The count is the first source, modulo the width. A second operation, after `::`, runs beside it. It reads mode and exec. Format: VOPD3Word."""
v_dual_lshrrev_b32 = _form1132
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. A second operation, after `::`, runs beside it. It reads mode and exec. Format: VOPD3Word."""
v_dual_max_num_f32 = _form1130
"""Gives the greater of two single-precision floats. It passes over a NaN. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord, VOPD3Word."""
v_dual_max_num_f64 = _form1131
"""Gives the greater of two double-precision floats. It passes over a NaN. A second operation, after `::`, runs beside it. It reads mode and exec. Format: VOPD3Word."""
v_dual_min_num_f32 = _form1130
"""Gives the lesser of two single-precision floats. It passes over a NaN. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord, VOPD3Word."""
v_dual_min_num_f64 = _form1131
"""Gives the lesser of two double-precision floats. It passes over a NaN. A second operation, after `::`, runs beside it. It reads mode and exec. Format: VOPD3Word."""
v_dual_mov_b32 = _form1139
"""Copies a 32-bit value. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord, VOPD3Word."""
v_dual_mul_dx9_zero_f32 = _form1130
"""Multiplies two single-precision floats. Zero times anything is zero. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord, VOPD3Word."""
v_dual_mul_f32 = _form1130
"""Multiplies two single-precision floats. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord, VOPD3Word."""
v_dual_mul_f64 = _form1131
"""Multiplies two double-precision floats. A second operation, after `::`, runs beside it. It reads mode and exec. Format: VOPD3Word."""
v_dual_sub_f32 = _form1130
"""Subtracts the second of two single-precision floats from the first. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord, VOPD3Word."""
v_dual_sub_nc_u32 = _form1132
"""Subtracts the second of two unsigned 32-bit integers from the first. A second operation, after `::`, runs beside it. It reads mode and exec. Format: VOPD3Word."""
v_dual_subrev_f32 = _form1130
"""Subtracts the first of two single-precision floats from the second. A second operation, after `::`, runs beside it. It reads mode and exec and vcc_lo. Format: VOPDWord, VOPD3Word."""
v_exp_bf16 = _form1103
"""Approximates 2 to the power of a bfloat16 value. `(exp_hw bf16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_exp_bf16_dpp = _form547
"""Approximates 2 to the power of a bfloat16 value. Its first source comes from another lane (DPP). `v_exp_bf16` as ShortDPP."""
v_exp_bf16_e32 = _form976
"""Approximates 2 to the power of a bfloat16 value. `v_exp_bf16` as VOP1."""
v_exp_bf16_e64 = _form1104
"""Approximates 2 to the power of a bfloat16 value. `v_exp_bf16` as VOP3A."""
v_exp_bf16_e64_dpp = _form1105
"""Approximates 2 to the power of a bfloat16 value. Its first source comes from another lane (DPP). `v_exp_bf16` as LongDPP."""
v_fma_mix_f32_bf16 = _form780
"""Multiplies two sources and adds a third in single precision, fused, into a single-precision float. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mix_f32_bf16_e64 = _form608
"""Multiplies two sources and adds a third in single precision, fused, into a single-precision float. Each source is an f32 or either half of a register. `v_fma_mix_f32_bf16` as VOP3P."""
v_fma_mix_f32_bf16_e64_dpp = _form781
"""Multiplies two sources and adds a third in single precision, fused, into a single-precision float. Each source is an f32 or either half of a register. Its first source comes from another lane (DPP). `v_fma_mix_f32_bf16` as LongDPP."""
v_fma_mixhi_bf16 = _form780
"""Multiplies two sources and adds a third in single precision, fused, into a bfloat16 value in the high half. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mixhi_bf16_e64 = _form608
"""Multiplies two sources and adds a third in single precision, fused, into a bfloat16 value in the high half. Each source is an f32 or either half of a register. `v_fma_mixhi_bf16` as VOP3P."""
v_fma_mixhi_bf16_e64_dpp = _form781
"""Multiplies two sources and adds a third in single precision, fused, into a bfloat16 value in the high half. Each source is an f32 or either half of a register. Its first source comes from another lane (DPP). `v_fma_mixhi_bf16` as LongDPP."""
v_fma_mixlo_bf16 = _form780
"""Multiplies two sources and adds a third in single precision, fused, into a bfloat16 value in the low half. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mixlo_bf16_e64 = _form608
"""Multiplies two sources and adds a third in single precision, fused, into a bfloat16 value in the low half. Each source is an f32 or either half of a register. `v_fma_mixlo_bf16` as VOP3P."""
v_fma_mixlo_bf16_e64_dpp = _form781
"""Multiplies two sources and adds a third in single precision, fused, into a bfloat16 value in the low half. Each source is an f32 or either half of a register. Its first source comes from another lane (DPP). `v_fma_mixlo_bf16` as LongDPP."""
v_fmaak_f64 = _form1140
"""Multiplies two double-precision floats and adds a literal, rounding once. `(fma f64:$src0, f64:$src1, f64:$imm)` It reads exec and mode. Format: VOP2."""
v_fmaak_f64_e32 = _form1140
"""Multiplies two double-precision floats and adds a literal, rounding once. Same as `v_fmaak_f64`."""
v_fmac_f64_e64 = _form535
"""Multiplies two double-precision floats and adds the result's old value, rounding once. `v_fmac_f64` as VOP3A."""
v_fmamk_f64 = _form1141
"""Multiplies a double-precision float by a literal and adds another source, rounding once. `(fma f64:$src0, f64:$imm, f64:$src1)` It reads exec and mode. Format: VOP2."""
v_fmamk_f64_e32 = _form1141
"""Multiplies a double-precision float by a literal and adds another source, rounding once. Same as `v_fmamk_f64`."""
v_log_bf16 = _form1103
"""Approximates the base-2 logarithm of a bfloat16 value. `(log_hw bf16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_log_bf16_dpp = _form547
"""Approximates the base-2 logarithm of a bfloat16 value. Its first source comes from another lane (DPP). `v_log_bf16` as ShortDPP."""
v_log_bf16_e32 = _form976
"""Approximates the base-2 logarithm of a bfloat16 value. `v_log_bf16` as VOP1."""
v_log_bf16_e64 = _form1104
"""Approximates the base-2 logarithm of a bfloat16 value. `v_log_bf16` as VOP3A."""
v_log_bf16_e64_dpp = _form1105
"""Approximates the base-2 logarithm of a bfloat16 value. Its first source comes from another lane (DPP). `v_log_bf16` as LongDPP."""
v_mov_b64_e64 = _form455
"""Copies a 64-bit value. `v_mov_b64` as VOP3A."""
v_mul_u64 = _form1144
"""Multiplies two unsigned 64-bit integers, and keeps as many low bits as the result has. `(mul i64:$src0, i64:$src1)` It reads exec. Format: VOP2, VOP3A."""
v_mul_u64_e32 = _form1093
"""Multiplies two unsigned 64-bit integers, and keeps as many low bits as the result has. `v_mul_u64` as VOP2."""
v_mul_u64_e64 = _form1144
"""Multiplies two unsigned 64-bit integers, and keeps as many low bits as the result has. `v_mul_u64` as VOP3A."""
v_perm_pk16_b4_u4 = _form1145
"""Looks up sixteen 4-bit indexes in a table of sixteen 4-bit values. It reads exec. Format: VOP3A."""
v_perm_pk16_b4_u4_e64 = _form1145
"""Looks up sixteen 4-bit indexes in a table of sixteen 4-bit values. Same as `v_perm_pk16_b4_u4`."""
v_perm_pk16_b6_u4 = _form1146
"""Looks up sixteen 4-bit indexes in a table of sixteen 6-bit values. It reads exec. Format: VOP3A."""
v_perm_pk16_b6_u4_e64 = _form1146
"""Looks up sixteen 4-bit indexes in a table of sixteen 6-bit values. Same as `v_perm_pk16_b6_u4`."""
v_perm_pk16_b8_u4 = _form1147
"""Looks up sixteen 4-bit indexes in a table of sixteen 8-bit values. It reads exec. Format: VOP3A."""
v_perm_pk16_b8_u4_e64 = _form1147
"""Looks up sixteen 4-bit indexes in a table of sixteen 8-bit values. Same as `v_perm_pk16_b8_u4`."""
v_permlane_bcast_b32 = _form1148
"""Each lane reads one given lane of its group. It reads exec. Format: VOP3A."""
v_permlane_bcast_b32_e64 = _form1148
"""Each lane reads one given lane of its group. Same as `v_permlane_bcast_b32`."""
v_permlane_down_b32 = _form1148
"""Values move down their group by a number of lanes. It reads exec. Format: VOP3A."""
v_permlane_down_b32_e64 = _form1148
"""Values move down their group by a number of lanes. Same as `v_permlane_down_b32`."""
v_permlane_idx_gen_b32 = _form1149
"""Makes the lane indexes of a shuffle, within groups whose size is the second source. It reads exec. Format: VOP3A."""
v_permlane_idx_gen_b32_e64 = _form1149
"""Makes the lane indexes of a shuffle, within groups whose size is the second source. Same as `v_permlane_idx_gen_b32`."""
v_permlane_up_b32 = _form1148
"""Values move up their group by a number of lanes. It reads exec. Format: VOP3A."""
v_permlane_up_b32_e64 = _form1148
"""Values move up their group by a number of lanes. Same as `v_permlane_up_b32`."""
v_permlane_xor_b32 = _form1148
"""Each lane reads the one whose number differs by a mask. It reads exec. Format: VOP3A."""
v_permlane_xor_b32_e64 = _form1148
"""Each lane reads the one whose number differs by a mask. Same as `v_permlane_xor_b32`."""
v_pk_add_bf16 = _form621
"""Adds two bfloat16 values. It does so in both halves of its operands. `(fadd v2bf16:$src0, v2bf16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_add_bf16_e64 = _form621
"""Adds two bfloat16 values. It does so in both halves of its operands. Same as `v_pk_add_bf16`."""
v_pk_add_f32 = _form1150
"""Adds two single-precision floats. It does so in both halves of its operands. `(fadd v2f32:$src0, v2f32:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_add_f32_e64 = _form1150
"""Adds two single-precision floats. It does so in both halves of its operands. Same as `v_pk_add_f32`."""
v_pk_add_max_i16 = _form1151
"""Adds two signed 16-bit integers, saturating, and gives the greater of that and a third. It does so in both halves of its operands. `(smax (saddsat<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_add_max_i16_e64 = _form1151
"""Adds two signed 16-bit integers, saturating, and gives the greater of that and a third. It does so in both halves of its operands. Same as `v_pk_add_max_i16`."""
v_pk_add_max_u16 = _form1151
"""Adds two unsigned 16-bit integers, saturating, and gives the greater of that and a third. It does so in both halves of its operands. `(umax (uaddsat<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_add_max_u16_e64 = _form1151
"""Adds two unsigned 16-bit integers, saturating, and gives the greater of that and a third. It does so in both halves of its operands. Same as `v_pk_add_max_u16`."""
v_pk_add_min_i16 = _form1151
"""Adds two signed 16-bit integers, saturating, and gives the lesser of that and a third. It does so in both halves of its operands. `(smin (saddsat<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_add_min_i16_e64 = _form1151
"""Adds two signed 16-bit integers, saturating, and gives the lesser of that and a third. It does so in both halves of its operands. Same as `v_pk_add_min_i16`."""
v_pk_add_min_u16 = _form1151
"""Adds two unsigned 16-bit integers, saturating, and gives the lesser of that and a third. It does so in both halves of its operands. `(umin (uaddsat<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_add_min_u16_e64 = _form1151
"""Adds two unsigned 16-bit integers, saturating, and gives the lesser of that and a third. It does so in both halves of its operands. Same as `v_pk_add_min_u16`."""
v_pk_fma_bf16 = _form622
"""Multiplies two bfloat16 values and adds a third, rounding once. It does so in both halves of its operands. `(fma v2bf16:$src0, v2bf16:$src1, v2bf16:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_fma_bf16_e64 = _form622
"""Multiplies two bfloat16 values and adds a third, rounding once. It does so in both halves of its operands. Same as `v_pk_fma_bf16`."""
v_pk_fma_f32 = _form1152
"""Multiplies two single-precision floats and adds a third, rounding once. It does so in both halves of its operands. `(fma v2f32:$src0, v2f32:$src1, v2f32:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_fma_f32_e64 = _form1152
"""Multiplies two single-precision floats and adds a third, rounding once. It does so in both halves of its operands. Same as `v_pk_fma_f32`."""
v_pk_max3_i16 = _form1151
"""Gives the greatest of three signed 16-bit integers. It does so in both halves of its operands. `(smax (smax<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_max3_i16_e64 = _form1151
"""Gives the greatest of three signed 16-bit integers. It does so in both halves of its operands. Same as `v_pk_max3_i16`."""
v_pk_max3_num_f16 = _form622
"""Gives the greatest of three half-precision floats. It passes over a NaN. It does so in both halves of its operands. `(fmaxnum (fmaxnum<one_use=1> v2f16:$src0, v2f16:$src1), v2f16:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_max3_num_f16_e64 = _form622
"""Gives the greatest of three half-precision floats. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_max3_num_f16`."""
v_pk_max3_u16 = _form1151
"""Gives the greatest of three unsigned 16-bit integers. It does so in both halves of its operands. `(umax (umax<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_max3_u16_e64 = _form1151
"""Gives the greatest of three unsigned 16-bit integers. It does so in both halves of its operands. Same as `v_pk_max3_u16`."""
v_pk_max_num_bf16 = _form621
"""Gives the greater of two bfloat16 values. It passes over a NaN. It does so in both halves of its operands. `(fmaxnum v2bf16:$src0, v2bf16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_max_num_bf16_e64 = _form621
"""Gives the greater of two bfloat16 values. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_max_num_bf16`."""
v_pk_maximum3_f16 = _form622
"""Gives the greatest of three half-precision floats. Any NaN gives NaN. It does so in both halves of its operands. `(fmaximum (fmaximum<one_use=1> v2f16:$src0, v2f16:$src1), v2f16:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_maximum3_f16_e64 = _form622
"""Gives the greatest of three half-precision floats. Any NaN gives NaN. It does so in both halves of its operands. Same as `v_pk_maximum3_f16`."""
v_pk_min3_i16 = _form1151
"""Gives the least of three signed 16-bit integers. It does so in both halves of its operands. `(smin (smin<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_min3_i16_e64 = _form1151
"""Gives the least of three signed 16-bit integers. It does so in both halves of its operands. Same as `v_pk_min3_i16`."""
v_pk_min3_num_f16 = _form622
"""Gives the least of three half-precision floats. It passes over a NaN. It does so in both halves of its operands. `(fminnum (fminnum<one_use=1> v2f16:$src0, v2f16:$src1), v2f16:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_min3_num_f16_e64 = _form622
"""Gives the least of three half-precision floats. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_min3_num_f16`."""
v_pk_min3_u16 = _form1151
"""Gives the least of three unsigned 16-bit integers. It does so in both halves of its operands. `(umin (umin<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_min3_u16_e64 = _form1151
"""Gives the least of three unsigned 16-bit integers. It does so in both halves of its operands. Same as `v_pk_min3_u16`."""
v_pk_min_num_bf16 = _form621
"""Gives the lesser of two bfloat16 values. It passes over a NaN. It does so in both halves of its operands. `(fminnum v2bf16:$src0, v2bf16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_min_num_bf16_e64 = _form621
"""Gives the lesser of two bfloat16 values. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_min_num_bf16`."""
v_pk_minimum3_f16 = _form622
"""Gives the least of three half-precision floats. Any NaN gives NaN. It does so in both halves of its operands. `(fminimum (fminimum<one_use=1> v2f16:$src0, v2f16:$src1), v2f16:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_minimum3_f16_e64 = _form622
"""Gives the least of three half-precision floats. Any NaN gives NaN. It does so in both halves of its operands. Same as `v_pk_minimum3_f16`."""
v_pk_mul_bf16 = _form621
"""Multiplies two bfloat16 values. It does so in both halves of its operands. `(fmul v2bf16:$src0, v2bf16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_mul_bf16_e64 = _form621
"""Multiplies two bfloat16 values. It does so in both halves of its operands. Same as `v_pk_mul_bf16`."""
v_pk_mul_f32 = _form1150
"""Multiplies two single-precision floats. It does so in both halves of its operands. `(fmul v2f32:$src0, v2f32:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_mul_f32_e64 = _form1150
"""Multiplies two single-precision floats. It does so in both halves of its operands. Same as `v_pk_mul_f32`."""
v_prng_b32 = _form679
"""Gives the next number of a pseudo-random sequence. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_prng_b32_dpp = _form545
"""Gives the next number of a pseudo-random sequence. Its first source comes from another lane (DPP). `v_prng_b32` as ShortDPP."""
v_prng_b32_e64 = _form81
"""Gives the next number of a pseudo-random sequence. `v_prng_b32` as VOP3A."""
v_prng_b32_e64_dpp = _form545
"""Gives the next number of a pseudo-random sequence. Its first source comes from another lane (DPP). `v_prng_b32` as LongDPP."""
v_rcp_bf16 = _form1103
"""Approximates the reciprocal of a bfloat16 value. `(rcp bf16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_bf16_dpp = _form547
"""Approximates the reciprocal of a bfloat16 value. Its first source comes from another lane (DPP). `v_rcp_bf16` as ShortDPP."""
v_rcp_bf16_e32 = _form976
"""Approximates the reciprocal of a bfloat16 value. `v_rcp_bf16` as VOP1."""
v_rcp_bf16_e64 = _form1104
"""Approximates the reciprocal of a bfloat16 value. `v_rcp_bf16` as VOP3A."""
v_rcp_bf16_e64_dpp = _form1105
"""Approximates the reciprocal of a bfloat16 value. Its first source comes from another lane (DPP). `v_rcp_bf16` as LongDPP."""
v_rsq_bf16 = _form1103
"""Approximates the reciprocal of the square root of a bfloat16 value. `(rsq bf16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rsq_bf16_dpp = _form547
"""Approximates the reciprocal of the square root of a bfloat16 value. Its first source comes from another lane (DPP). `v_rsq_bf16` as ShortDPP."""
v_rsq_bf16_e32 = _form976
"""Approximates the reciprocal of the square root of a bfloat16 value. `v_rsq_bf16` as VOP1."""
v_rsq_bf16_e64 = _form1104
"""Approximates the reciprocal of the square root of a bfloat16 value. `v_rsq_bf16` as VOP3A."""
v_rsq_bf16_e64_dpp = _form1105
"""Approximates the reciprocal of the square root of a bfloat16 value. Its first source comes from another lane (DPP). `v_rsq_bf16` as LongDPP."""
v_sat_pk4_i4_i8 = _form1007
"""Saturates four signed 8-bit integers to signed 4-bit integers, and packs those. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sat_pk4_i4_i8_dpp = _form545
"""Saturates four signed 8-bit integers to signed 4-bit integers, and packs those. Its first source comes from another lane (DPP). `v_sat_pk4_i4_i8` as ShortDPP."""
v_sat_pk4_i4_i8_e32 = _form81
"""Saturates four signed 8-bit integers to signed 4-bit integers, and packs those. `v_sat_pk4_i4_i8` as VOP1."""
v_sat_pk4_i4_i8_e64 = _form1008
"""Saturates four signed 8-bit integers to signed 4-bit integers, and packs those. `v_sat_pk4_i4_i8` as VOP3A."""
v_sat_pk4_i4_i8_e64_dpp = _form1009
"""Saturates four signed 8-bit integers to signed 4-bit integers, and packs those. Its first source comes from another lane (DPP). `v_sat_pk4_i4_i8` as LongDPP."""
v_sat_pk4_u4_u8 = _form1007
"""Saturates four unsigned 8-bit integers to unsigned 4-bit integers, and packs those. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sat_pk4_u4_u8_dpp = _form545
"""Saturates four unsigned 8-bit integers to unsigned 4-bit integers, and packs those. Its first source comes from another lane (DPP). `v_sat_pk4_u4_u8` as ShortDPP."""
v_sat_pk4_u4_u8_e32 = _form81
"""Saturates four unsigned 8-bit integers to unsigned 4-bit integers, and packs those. `v_sat_pk4_u4_u8` as VOP1."""
v_sat_pk4_u4_u8_e64 = _form1008
"""Saturates four unsigned 8-bit integers to unsigned 4-bit integers, and packs those. `v_sat_pk4_u4_u8` as VOP3A."""
v_sat_pk4_u4_u8_e64_dpp = _form1009
"""Saturates four unsigned 8-bit integers to unsigned 4-bit integers, and packs those. Its first source comes from another lane (DPP). `v_sat_pk4_u4_u8` as LongDPP."""
v_sin_bf16 = _form1103
"""Approximates the sine of a bfloat16 value, which counts whole turns. `(sin_hw bf16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sin_bf16_dpp = _form547
"""Approximates the sine of a bfloat16 value, which counts whole turns. Its first source comes from another lane (DPP). `v_sin_bf16` as ShortDPP."""
v_sin_bf16_e32 = _form976
"""Approximates the sine of a bfloat16 value, which counts whole turns. `v_sin_bf16` as VOP1."""
v_sin_bf16_e64 = _form1104
"""Approximates the sine of a bfloat16 value, which counts whole turns. `v_sin_bf16` as VOP3A."""
v_sin_bf16_e64_dpp = _form1105
"""Approximates the sine of a bfloat16 value, which counts whole turns. Its first source comes from another lane (DPP). `v_sin_bf16` as LongDPP."""
v_sqrt_bf16 = _form1103
"""Approximates the square root of a bfloat16 value. `(sqrt_hw bf16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sqrt_bf16_dpp = _form547
"""Approximates the square root of a bfloat16 value. Its first source comes from another lane (DPP). `v_sqrt_bf16` as ShortDPP."""
v_sqrt_bf16_e32 = _form976
"""Approximates the square root of a bfloat16 value. `v_sqrt_bf16` as VOP1."""
v_sqrt_bf16_e64 = _form1104
"""Approximates the square root of a bfloat16 value. `v_sqrt_bf16` as VOP3A."""
v_sqrt_bf16_e64_dpp = _form1105
"""Approximates the square root of a bfloat16 value. Its first source comes from another lane (DPP). `v_sqrt_bf16` as LongDPP."""
v_sub_nc_u64_e32 = _form1093
"""Subtracts the second of two unsigned 64-bit integers from the first. `v_sub_nc_u64` as VOP2."""
v_sub_nc_u64_e64 = _form1092
"""Subtracts the second of two unsigned 64-bit integers from the first. `v_sub_nc_u64` as VOP3A."""
v_swmmac_bf16_16x16x64_bf16 = _form1153
"""Multiplies a matrix of 16x64 by one of 64x16, of bf16, and adds one of bf16. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_bf16_16x16x64_bf16_e64 = _form1153
"""Multiplies a matrix of 16x64 by one of 64x16, of bf16, and adds one of bf16. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_bf16_16x16x64_bf16`."""
v_swmmac_bf16f32_16x16x64_bf16 = _form1153
"""Multiplies a matrix of 16x64 by one of 64x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_bf16f32_16x16x64_bf16_e64 = _form1153
"""Multiplies a matrix of 16x64 by one of 64x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_bf16f32_16x16x64_bf16`."""
v_swmmac_f16_16x16x128_bf8_bf8 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8, and adds one of f16. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f16_16x16x128_bf8_bf8_e64 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8, and adds one of f16. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f16_16x16x128_bf8_bf8`."""
v_swmmac_f16_16x16x128_bf8_fp8 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8 and fp8, and adds one of f16. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f16_16x16x128_bf8_fp8_e64 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8 and fp8, and adds one of f16. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f16_16x16x128_bf8_fp8`."""
v_swmmac_f16_16x16x128_fp8_bf8 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8 and bf8, and adds one of f16. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f16_16x16x128_fp8_bf8_e64 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8 and bf8, and adds one of f16. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f16_16x16x128_fp8_bf8`."""
v_swmmac_f16_16x16x128_fp8_fp8 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8, and adds one of f16. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f16_16x16x128_fp8_fp8_e64 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8, and adds one of f16. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f16_16x16x128_fp8_fp8`."""
v_swmmac_f16_16x16x64_f16 = _form1153
"""Multiplies a matrix of 16x64 by one of 64x16, of f16, and adds one of f16. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f16_16x16x64_f16_e64 = _form1153
"""Multiplies a matrix of 16x64 by one of 64x16, of f16, and adds one of f16. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f16_16x16x64_f16`."""
v_swmmac_f32_16x16x128_bf8_bf8 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f32_16x16x128_bf8_bf8_e64 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f32_16x16x128_bf8_bf8`."""
v_swmmac_f32_16x16x128_bf8_fp8 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f32_16x16x128_bf8_fp8_e64 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f32_16x16x128_bf8_fp8`."""
v_swmmac_f32_16x16x128_fp8_bf8 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f32_16x16x128_fp8_bf8_e64 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f32_16x16x128_fp8_bf8`."""
v_swmmac_f32_16x16x128_fp8_fp8 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f32_16x16x128_fp8_fp8_e64 = _form1154
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f32_16x16x128_fp8_fp8`."""
v_swmmac_f32_16x16x64_bf16 = _form1153
"""Multiplies a matrix of 16x64 by one of 64x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f32_16x16x64_bf16_e64 = _form1153
"""Multiplies a matrix of 16x64 by one of 64x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f32_16x16x64_bf16`."""
v_swmmac_f32_16x16x64_f16 = _form1153
"""Multiplies a matrix of 16x64 by one of 64x16, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f32_16x16x64_f16_e64 = _form1153
"""Multiplies a matrix of 16x64 by one of 64x16, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f32_16x16x64_f16`."""
v_swmmac_i32_16x16x128_iu8 = _form1155
"""Multiplies a matrix of 16x128 by one of 128x16, of signed or unsigned bytes, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_i32_16x16x128_iu8_e64 = _form1155
"""Multiplies a matrix of 16x128 by one of 128x16, of signed or unsigned bytes, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_i32_16x16x128_iu8`."""
v_tanh_bf16 = _form1103
"""Approximates the hyperbolic tangent of a bfloat16 value. `(tanh_hw bf16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_tanh_bf16_dpp = _form547
"""Approximates the hyperbolic tangent of a bfloat16 value. Its first source comes from another lane (DPP). `v_tanh_bf16` as ShortDPP."""
v_tanh_bf16_e32 = _form976
"""Approximates the hyperbolic tangent of a bfloat16 value. `v_tanh_bf16` as VOP1."""
v_tanh_bf16_e64 = _form1104
"""Approximates the hyperbolic tangent of a bfloat16 value. `v_tanh_bf16` as VOP3A."""
v_tanh_bf16_e64_dpp = _form1105
"""Approximates the hyperbolic tangent of a bfloat16 value. Its first source comes from another lane (DPP). `v_tanh_bf16` as LongDPP."""
v_tanh_f16 = _form975
"""Approximates the hyperbolic tangent of a half-precision float. `(tanh_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_tanh_f16_dpp = _form547
"""Approximates the hyperbolic tangent of a half-precision float. Its first source comes from another lane (DPP). `v_tanh_f16` as ShortDPP."""
v_tanh_f16_e32 = _form976
"""Approximates the hyperbolic tangent of a half-precision float. `v_tanh_f16` as VOP1."""
v_tanh_f16_e64 = _form977
"""Approximates the hyperbolic tangent of a half-precision float. `v_tanh_f16` as VOP3A."""
v_tanh_f16_e64_dpp = _form978
"""Approximates the hyperbolic tangent of a half-precision float. Its first source comes from another lane (DPP). `v_tanh_f16` as LongDPP."""
v_tanh_f32 = _form685
"""Approximates the hyperbolic tangent of a single-precision float. `(tanh_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_tanh_f32_dpp = _form547
"""Approximates the hyperbolic tangent of a single-precision float. Its first source comes from another lane (DPP). `v_tanh_f32` as ShortDPP."""
v_tanh_f32_e32 = _form84
"""Approximates the hyperbolic tangent of a single-precision float. `v_tanh_f32` as VOP1."""
v_tanh_f32_e64 = _form548
"""Approximates the hyperbolic tangent of a single-precision float. `v_tanh_f32` as VOP3A."""
v_tanh_f32_e64_dpp = _form686
"""Approximates the hyperbolic tangent of a single-precision float. Its first source comes from another lane (DPP). `v_tanh_f32` as LongDPP."""
v_wmma_bf16_16x16x32_bf16 = _form1156
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of bf16. It reads exec. Format: VOP3P."""
v_wmma_bf16_16x16x32_bf16_e64 = _form1156
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of bf16. Same as `v_wmma_bf16_16x16x32_bf16`."""
v_wmma_bf16f32_16x16x32_bf16 = _form1156
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of bf16. The addend is of f32 instead. It reads exec. Format: VOP3P."""
v_wmma_bf16f32_16x16x32_bf16_e64 = _form1156
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of bf16. The addend is of f32 instead. Same as `v_wmma_bf16f32_16x16x32_bf16`."""
v_wmma_f16_16x16x128_bf8_bf8 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8, and adds one of f16. It reads exec. Format: VOP3P."""
v_wmma_f16_16x16x128_bf8_bf8_e64 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8, and adds one of f16. Same as `v_wmma_f16_16x16x128_bf8_bf8`."""
v_wmma_f16_16x16x128_bf8_fp8 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8 and fp8, and adds one of f16. It reads exec. Format: VOP3P."""
v_wmma_f16_16x16x128_bf8_fp8_e64 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8 and fp8, and adds one of f16. Same as `v_wmma_f16_16x16x128_bf8_fp8`."""
v_wmma_f16_16x16x128_fp8_bf8 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8 and bf8, and adds one of f16. It reads exec. Format: VOP3P."""
v_wmma_f16_16x16x128_fp8_bf8_e64 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8 and bf8, and adds one of f16. Same as `v_wmma_f16_16x16x128_fp8_bf8`."""
v_wmma_f16_16x16x128_fp8_fp8 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8, and adds one of f16. It reads exec. Format: VOP3P."""
v_wmma_f16_16x16x128_fp8_fp8_e64 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8, and adds one of f16. Same as `v_wmma_f16_16x16x128_fp8_fp8`."""
v_wmma_f16_16x16x32_f16 = _form1156
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f16. It reads exec. Format: VOP3P."""
v_wmma_f16_16x16x32_f16_e64 = _form1156
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f16. Same as `v_wmma_f16_16x16x32_f16`."""
v_wmma_f16_16x16x64_bf8_bf8 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8, and adds one of f16. It reads exec. Format: VOP3P."""
v_wmma_f16_16x16x64_bf8_bf8_e64 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8, and adds one of f16. Same as `v_wmma_f16_16x16x64_bf8_bf8`."""
v_wmma_f16_16x16x64_bf8_fp8 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8 and fp8, and adds one of f16. It reads exec. Format: VOP3P."""
v_wmma_f16_16x16x64_bf8_fp8_e64 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8 and fp8, and adds one of f16. Same as `v_wmma_f16_16x16x64_bf8_fp8`."""
v_wmma_f16_16x16x64_fp8_bf8 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8 and bf8, and adds one of f16. It reads exec. Format: VOP3P."""
v_wmma_f16_16x16x64_fp8_bf8_e64 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8 and bf8, and adds one of f16. Same as `v_wmma_f16_16x16x64_fp8_bf8`."""
v_wmma_f16_16x16x64_fp8_fp8 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8, and adds one of f16. It reads exec. Format: VOP3P."""
v_wmma_f16_16x16x64_fp8_fp8_e64 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8, and adds one of f16. Same as `v_wmma_f16_16x16x64_fp8_fp8`."""
v_wmma_f32_16x16x128_bf8_bf8 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x128_bf8_bf8_e64 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8, and adds one of f32. Same as `v_wmma_f32_16x16x128_bf8_bf8`."""
v_wmma_f32_16x16x128_bf8_fp8 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8 and fp8, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x128_bf8_fp8_e64 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of bf8 and fp8, and adds one of f32. Same as `v_wmma_f32_16x16x128_bf8_fp8`."""
v_wmma_f32_16x16x128_f8f6f4 = _form1158
"""Multiplies a matrix of 16x128 by one of 128x16, of floats of 8, 6 or 4 bits, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x128_f8f6f4_e64 = _form1158
"""Multiplies a matrix of 16x128 by one of 128x16, of floats of 8, 6 or 4 bits, and adds one of f32. Same as `v_wmma_f32_16x16x128_f8f6f4`."""
v_wmma_f32_16x16x128_fp8_bf8 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8 and bf8, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x128_fp8_bf8_e64 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8 and bf8, and adds one of f32. Same as `v_wmma_f32_16x16x128_fp8_bf8`."""
v_wmma_f32_16x16x128_fp8_fp8 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x128_fp8_fp8_e64 = _form1157
"""Multiplies a matrix of 16x128 by one of 128x16, of fp8, and adds one of f32. Same as `v_wmma_f32_16x16x128_fp8_fp8`."""
v_wmma_f32_16x16x32_bf16 = _form1156
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x32_bf16_e64 = _form1156
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of f32. Same as `v_wmma_f32_16x16x32_bf16`."""
v_wmma_f32_16x16x32_f16 = _form1156
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x32_f16_e64 = _form1156
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f32. Same as `v_wmma_f32_16x16x32_f16`."""
v_wmma_f32_16x16x4_f32 = _form1159
"""Multiplies a matrix of 16x4 by one of 4x16, of f32, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x4_f32_e64 = _form1159
"""Multiplies a matrix of 16x4 by one of 4x16, of f32, and adds one of f32. Same as `v_wmma_f32_16x16x4_f32`."""
v_wmma_f32_16x16x64_bf8_bf8 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x64_bf8_bf8_e64 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8, and adds one of f32. Same as `v_wmma_f32_16x16x64_bf8_bf8`."""
v_wmma_f32_16x16x64_bf8_fp8 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8 and fp8, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x64_bf8_fp8_e64 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of bf8 and fp8, and adds one of f32. Same as `v_wmma_f32_16x16x64_bf8_fp8`."""
v_wmma_f32_16x16x64_fp8_bf8 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8 and bf8, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x64_fp8_bf8_e64 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8 and bf8, and adds one of f32. Same as `v_wmma_f32_16x16x64_fp8_bf8`."""
v_wmma_f32_16x16x64_fp8_fp8 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x64_fp8_fp8_e64 = _form1157
"""Multiplies a matrix of 16x64 by one of 64x16, of fp8, and adds one of f32. Same as `v_wmma_f32_16x16x64_fp8_fp8`."""
v_wmma_f32_32x16x128_f4 = _form1046
"""Multiplies a matrix of 32x128 by one of 128x16, of fp4, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_32x16x128_f4_e64 = _form1046
"""Multiplies a matrix of 32x128 by one of 128x16, of fp4, and adds one of f32. Same as `v_wmma_f32_32x16x128_f4`."""
v_wmma_i32_16x16x64_iu8 = _form1160
"""Multiplies a matrix of 16x64 by one of 64x16, of signed or unsigned bytes, and adds one of i32. It reads exec. Format: VOP3P."""
v_wmma_i32_16x16x64_iu8_e64 = _form1160
"""Multiplies a matrix of 16x64 by one of 64x16, of signed or unsigned bytes, and adds one of i32. Same as `v_wmma_i32_16x16x64_iu8`."""
v_wmma_ld_scale16_paired_b64 = _form1161
"""Sets the scales of A and B for the product that follows it. It reads exec. Format: WMMAScaleWord."""
v_wmma_ld_scale16_paired_b64_e64 = _form1161
"""Sets the scales of A and B for the product that follows it. Same as `v_wmma_ld_scale16_paired_b64`."""
v_wmma_ld_scale_paired_b32 = _form1162
"""Sets the scales of A and B for the product that follows it. It reads exec. Format: WMMAScaleWord."""
v_wmma_ld_scale_paired_b32_e64 = _form1162
"""Sets the scales of A and B for the product that follows it. Same as `v_wmma_ld_scale_paired_b32`."""
v_wmma_scale16_f32_16x16x128_f8f6f4 = _form1163
"""Multiplies a matrix of 16x128 by one of 128x16, of floats of 8, 6 or 4 bits, and adds one of f32. Each run of A and of B along K is first multiplied by its own scale. It reads exec. Format: ScaledWords."""
v_wmma_scale16_f32_16x16x128_f8f6f4_e64 = _form1163
"""Multiplies a matrix of 16x128 by one of 128x16, of floats of 8, 6 or 4 bits, and adds one of f32. Each run of A and of B along K is first multiplied by its own scale. Same as `v_wmma_scale16_f32_16x16x128_f8f6f4`."""
v_wmma_scale16_f32_32x16x128_f4 = _form1164
"""Multiplies a matrix of 32x128 by one of 128x16, of fp4, and adds one of f32. Each run of A and of B along K is first multiplied by its own scale. It reads exec. Format: ScaledWords."""
v_wmma_scale16_f32_32x16x128_f4_e64 = _form1164
"""Multiplies a matrix of 32x128 by one of 128x16, of fp4, and adds one of f32. Each run of A and of B along K is first multiplied by its own scale. Same as `v_wmma_scale16_f32_32x16x128_f4`."""
v_wmma_scale_f32_16x16x128_f8f6f4 = _form1165
"""Multiplies a matrix of 16x128 by one of 128x16, of floats of 8, 6 or 4 bits, and adds one of f32. Each run of A and of B along K is first multiplied by its own scale. It reads exec. Format: ScaledWords."""
v_wmma_scale_f32_16x16x128_f8f6f4_e64 = _form1165
"""Multiplies a matrix of 16x128 by one of 128x16, of floats of 8, 6 or 4 bits, and adds one of f32. Each run of A and of B along K is first multiplied by its own scale. Same as `v_wmma_scale_f32_16x16x128_f8f6f4`."""
v_wmma_scale_f32_32x16x128_f4 = _form1166
"""Multiplies a matrix of 32x128 by one of 128x16, of fp4, and adds one of f32. Each run of A and of B along K is first multiplied by its own scale. It reads exec. Format: ScaledWords."""
v_wmma_scale_f32_32x16x128_f4_e64 = _form1166
"""Multiplies a matrix of 32x128 by one of 128x16, of fp4, and adds one of f32. Each run of A and of B along K is first multiplied by its own scale. Same as `v_wmma_scale_f32_32x16x128_f4`."""
