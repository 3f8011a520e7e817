"""The instructions and registers of gfx1100. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, Reg
from ._shared.gfx900_to_gfx1100_ import _SAddr_32, _SAddr_64, _SAddr_64_OR_EXEC, _form258, _form259, _form318
from ._shared.tahiti_to_gfx1100_3 import _SReg_128, _SReg_32, _SReg_32_XM0_XEXEC, _SReg_64, _SReg_64_XEXEC, _SReg_OR_NULL_128, _SS_32, _SS_32_imm, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm, _VS_32_imm_, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg, _VS_64, _VS_64_imm, _VS_64_imm_, _form16, _form29, _form30, _form31, _form32, _form33, _form35, _form4, _form40, _form66, _form77, _form80, _form83, _simm16_
from ._shared.gfx803_to_gfx1100_2 import _VGPR_32_abs_neg
from ._shared.gfx942_to_gfx1100 import _VISrc_128
from ._shared.tahiti_to_gfx1100_2 import _VReg_ANY, _form10, _form11, _form12, _form13, _form14, _form18, _form19, _form20, _form22, _form23, _form24, _form25, _form5, _form6, _form8, _form9
from ._shared.tahiti_to_gfx1100 import _VS_32_imm_abs_neg_, _form145
from ._shared.tahiti_to_gfx1100_ import _form141
from ._shared.gfx803_to_gfx1100_ import _form152
from ._shared.gfx900_to_gfx1100 import _form245
from ._shared.gfx803_to_gfx1100 import *
from ._shared.gfx803_to_gfx1100_2 import *
from ._shared.gfx900_to_gfx1100_ import *
from ._shared.gfx942_to_gfx1100 import *
from ._shared.tahiti_to_gfx1100 import *
from ._shared.tahiti_to_gfx1100_ import *
from ._shared.tahiti_to_gfx1100_3 import *
@overload
def _form419(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form419(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form419(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form419(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form420(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form420(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form420(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form420(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form421(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form421(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form421(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form421(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form421(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form421(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form421(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form421(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form422(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form422(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form422(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form422(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form422(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form422(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form422(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form422(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
def _form423(vdst: _VReg_64, data0: _VGPR_32, /, *, offset: int = ..., gds: bool) -> Inst: ...
def _form424(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, data1: _VReg_64, /, *, offset: int = ...) -> Inst: ...
_tgt_: TypeAlias = Literal["dual_src_blend0", "dual_src_blend1", "mrt0", "mrt1", "mrt2", "mrt3", "mrt4", "mrt5", "mrt6", "mrt7", "mrtz", "pos0", "pos1", "pos2", "pos3", "pos4", "prim"]
def _form425(tgt: _tgt_, src0: _VGPR_32 | Literal["off"], src1: _VGPR_32 | Literal["off"], src2: _VGPR_32 | Literal["off"], src3: _VGPR_32 | Literal["off"], /, *, done: bool = ..., row_en: bool = ...) -> Inst: ...
@overload
def _form426(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form426(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form427(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form427(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form428(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form428(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form429(vdst: _VReg_64, vaddr: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form430(vdst: _VGPR_32, vaddr: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form431(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form432(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form433(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form433(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form433(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form433(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form434(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form434(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form434(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form434(vdst: _VReg_64, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form435(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form435(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form435(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form435(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
_off: TypeAlias = _SAddr_64_OR_EXEC | Literal["off"]
def _form436(vdst: _VGPR_32, off: _off, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form437(vdst: _VReg_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form437(vdst: _VReg_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form438(vdst: _VGPR_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form438(vdst: _VGPR_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form439(vdata: _VGPR_32, off: _off, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form440(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form440(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form441(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form441(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
_dim: TypeAlias = Literal["1D", "1D_ARRAY", "2D", "2D_ARRAY", "2D_MSAA", "2D_MSAA_ARRAY", "3D", "CUBE", "SQ_RSRC_IMG_1D", "SQ_RSRC_IMG_1D_ARRAY", "SQ_RSRC_IMG_2D", "SQ_RSRC_IMG_2D_ARRAY", "SQ_RSRC_IMG_2D_MSAA", "SQ_RSRC_IMG_2D_MSAA_ARRAY", "SQ_RSRC_IMG_3D", "SQ_RSRC_IMG_CUBE"]
def _form442(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ...) -> Inst: ...
@overload
def _form443(vdata: _VReg_64, node: _VReg_64 | Sequence[_VReg_ANY], srsrc: _SReg_128, /) -> Inst: ...
@overload
def _form443(vdata: _VReg_64, node: _VReg_64 | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, a16: bool) -> Inst: ...
def _form444(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., d16: bool = ...) -> Inst: ...
def _form445(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ...) -> Inst: ...
def _form446(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ...) -> Inst: ...
def _form447(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., d16: bool = ...) -> Inst: ...
def _form448(vdst: _VGPR_32, /, *, wait_vdst: int = ...) -> Inst: ...
def _form449(vdst: _VGPR_32, attr: str, /, *, wait_vdst: int = ...) -> Inst: ...
@overload
def _form450(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form450(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form450(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form451(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form451(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form451(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form452(sdst: _SReg_64_XEXEC, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form452(sdst: _SReg_64_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form452(sdst: _SReg_64_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
_instid0: TypeAlias = Literal["FMA_ACCUM_CYCLE_1", "NO_DEP", "SALU_CYCLE_1", "SALU_CYCLE_2", "SALU_CYCLE_3", "TRANS32_DEP_1", "TRANS32_DEP_2", "TRANS32_DEP_3", "VALU_DEP_1", "VALU_DEP_2", "VALU_DEP_3", "VALU_DEP_4"]
_instskip: TypeAlias = Literal["NEXT", "SAME", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"]
@overload
def _form453(simm16: int, /) -> Inst: ...
@overload
def _form453(*, instid0: _instid0 = ..., instskip: _instskip = ..., instid1: _instid0 = ...) -> Inst: ...
@overload
def _form454(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form454(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form454(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form455(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form455(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form455(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form456(sdst: _SReg_64_XEXEC, sbase: _SReg_64, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form456(sdst: _SReg_64_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form456(sdst: _SReg_64_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form457(sdst: _SReg_32, src0: _simm16_, /) -> Inst: ...
def _form458(sdst: _SReg_64, src0: _simm16_, /) -> Inst: ...
def _form459(simm16: int | str, /) -> Inst: ...
@overload
def _form460(*, depctr_hold_cnt: int = ..., depctr_sa_sdst: int = ..., depctr_va_vdst: int = ..., depctr_va_sdst: int = ..., depctr_va_ssrc: int = ..., depctr_va_vcc: int = ..., depctr_vm_vsrc: int = ...) -> Inst: ...
@overload
def _form460(simm16: int, /) -> Inst: ...
_NULL_CLASS: TypeAlias = Reg[Literal["null"]]
def _form461(sdst: _NULL_CLASS, simm16: int, /) -> Inst: ...
def _form462(vdst: _VReg_64, vaddr: _VGPR_32 | Literal["off"], off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form463(vdst: _VGPR_32, vaddr: _VGPR_32 | Literal["off"], off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form464(vaddr: _VGPR_32 | Literal["off"], vdata: _VReg_64, off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form465(vaddr: _VGPR_32 | Literal["off"], vdata: _VGPR_32, off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
_format_2: TypeAlias = Literal["BUF_DATA_FORMAT_10_10_10_2", "BUF_DATA_FORMAT_10_11_11", "BUF_DATA_FORMAT_11_11_10", "BUF_DATA_FORMAT_16", "BUF_DATA_FORMAT_16_16", "BUF_DATA_FORMAT_16_16_16_16", "BUF_DATA_FORMAT_2_10_10_10", "BUF_DATA_FORMAT_32", "BUF_DATA_FORMAT_32_32", "BUF_DATA_FORMAT_32_32_32", "BUF_DATA_FORMAT_32_32_32_32", "BUF_DATA_FORMAT_8", "BUF_DATA_FORMAT_8_8", "BUF_DATA_FORMAT_8_8_8_8", "BUF_DATA_FORMAT_INVALID", "BUF_FMT_10_10_10_2_SINT", "BUF_FMT_10_10_10_2_SNORM", "BUF_FMT_10_10_10_2_UINT", "BUF_FMT_10_10_10_2_UNORM", "BUF_FMT_10_11_11_FLOAT", "BUF_FMT_11_11_10_FLOAT", "BUF_FMT_16_16_16_16_FLOAT", "BUF_FMT_16_16_16_16_SINT", "BUF_FMT_16_16_16_16_SNORM", "BUF_FMT_16_16_16_16_SSCALED", "BUF_FMT_16_16_16_16_UINT", "BUF_FMT_16_16_16_16_UNORM", "BUF_FMT_16_16_16_16_USCALED", "BUF_FMT_16_16_FLOAT", "BUF_FMT_16_16_SINT", "BUF_FMT_16_16_SNORM", "BUF_FMT_16_16_SSCALED", "BUF_FMT_16_16_UINT", "BUF_FMT_16_16_UNORM", "BUF_FMT_16_16_USCALED", "BUF_FMT_16_FLOAT", "BUF_FMT_16_SINT", "BUF_FMT_16_SNORM", "BUF_FMT_16_SSCALED", "BUF_FMT_16_UINT", "BUF_FMT_16_UNORM", "BUF_FMT_16_USCALED", "BUF_FMT_2_10_10_10_SINT", "BUF_FMT_2_10_10_10_SNORM", "BUF_FMT_2_10_10_10_SSCALED", "BUF_FMT_2_10_10_10_UINT", "BUF_FMT_2_10_10_10_UNORM", "BUF_FMT_2_10_10_10_USCALED", "BUF_FMT_32_32_32_32_FLOAT", "BUF_FMT_32_32_32_32_SINT", "BUF_FMT_32_32_32_32_UINT", "BUF_FMT_32_32_32_FLOAT", "BUF_FMT_32_32_32_SINT", "BUF_FMT_32_32_32_UINT", "BUF_FMT_32_32_FLOAT", "BUF_FMT_32_32_SINT", "BUF_FMT_32_32_UINT", "BUF_FMT_32_FLOAT", "BUF_FMT_32_SINT", "BUF_FMT_32_UINT", "BUF_FMT_8_8_8_8_SINT", "BUF_FMT_8_8_8_8_SNORM", "BUF_FMT_8_8_8_8_SSCALED", "BUF_FMT_8_8_8_8_UINT", "BUF_FMT_8_8_8_8_UNORM", "BUF_FMT_8_8_8_8_USCALED", "BUF_FMT_8_8_SINT", "BUF_FMT_8_8_SNORM", "BUF_FMT_8_8_SSCALED", "BUF_FMT_8_8_UINT", "BUF_FMT_8_8_UNORM", "BUF_FMT_8_8_USCALED", "BUF_FMT_8_SINT", "BUF_FMT_8_SNORM", "BUF_FMT_8_SSCALED", "BUF_FMT_8_UINT", "BUF_FMT_8_UNORM", "BUF_FMT_8_USCALED", "BUF_FMT_INVALID", "BUF_NUM_FORMAT_FLOAT", "BUF_NUM_FORMAT_SINT", "BUF_NUM_FORMAT_SNORM", "BUF_NUM_FORMAT_SSCALED", "BUF_NUM_FORMAT_UINT", "BUF_NUM_FORMAT_UNORM", "BUF_NUM_FORMAT_USCALED"]
@overload
def _form466(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form466(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form466(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form466(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form467(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form467(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form467(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form467(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_2] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form468(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form468(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form468(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form469(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form470(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form470(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_VCC_LO: TypeAlias = Reg[Literal["vcc_lo"]]
@overload
def _form471(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form471(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form471(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form471(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _SS_32, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form471(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form471(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form471(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form471(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form471(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form471(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form471(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, src2: _SS_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form471(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, src2: _SS_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form472(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form472(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form472(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form472(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form472(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form472(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form472(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form472(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form473(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form473(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form473(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form473(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form474(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _SS_32, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form475(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, src2: _SS_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form475(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, src2: _SS_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form476(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form476(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form476(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form477(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form478(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form478(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_VGPR_32_: TypeAlias = Reg[Literal["v", "v.h", "v.l"]]
_VS_32_: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "null", "s", "src_execz", "src_lds_direct", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "v", "v.h", "v.l", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_VS_32_imm_4: TypeAlias = _VS_32_ | float | Applied[Literal["lit"], float]
_VS_32_imm_abs_2: TypeAlias = _VS_32_ | float | Applied[Literal["abs"], _VS_32_imm_4] | Applied[Literal["lit"], float]
_VS_32_imm_abs_neg_2: TypeAlias = _VS_32_ | float | Applied[Literal["abs"], _VS_32_imm_4] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_abs_2]
_VGPR_32_abs_: TypeAlias = _VGPR_32_ | Applied[Literal["abs"], _VGPR_32_]
_VGPR_32_abs_neg_: TypeAlias = _VGPR_32_ | Applied[Literal["abs"], _VGPR_32_] | Applied[Literal["neg"], _VGPR_32_abs_]
@overload
def _form479(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form479(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form479(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form480(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form480(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_VSHalf: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "null", "s", "src_execz", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "v", "v.h", "v.l", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_VSHalf_imm: TypeAlias = _VSHalf | float | Applied[Literal["abs"], _VS_32_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_]
def _form481(vdst: _VGPR_32_, src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
def _form482(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form483(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form483(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form484(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form484(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form484(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form485(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form485(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form486(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form487(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form487(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_VS_64_imm_abs_: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_64_imm_] | Applied[Literal["lit"], float]
_VS_64_imm_abs_neg_: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_64_imm_] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_64_imm_abs_]
def _form488(vdst: _VReg_64, src0: _VS_64_imm_abs_neg_, src1: _VS_64_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form489(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form489(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form489(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form490(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form491(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form491(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form492(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form492(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form492(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form493(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form494(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form494(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form495(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form495(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form496(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form496(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form496(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form497(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form498(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form498(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form499(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form499(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form499(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form500(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form501(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form501(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form502(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form502(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form502(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form503(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
def _form504(vdst: _VReg_64, src0: _VS_32_imm_3, src1: _VS_64_imm_, /) -> Inst: ...
@overload
def _form505(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form505(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form505(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form506(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form506(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form507(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form507(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form507(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form508(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form508(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form509(vdst: _VGPR_32_, src0: _VSHalf_imm, /) -> Inst: ...
def _form510(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form511(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form511(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form512(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form512(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form512(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form513(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form513(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form514(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form515(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form515(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form516(vdst: _VReg_64, src0: _VS_64_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form517(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form517(vdst: _SReg_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form517(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form517(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form517(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form517(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form518(vdst: _VCC_LO, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form518(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form518(vdst: _VCC_LO, src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form518(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form519(vdst: _VCC_LO, src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form519(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
def _form520(vdst: _SReg_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form521(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form521(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form522(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form522(vdst: _SReg_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form522(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form522(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form522(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form522(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form523(vdst: _VCC_LO, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form523(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form523(vdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form523(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form524(vdst: _VCC_LO, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form524(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form525(vdst: _SReg_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form526(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form526(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form527(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form527(vdst: _SReg_32, src0: _VS_64_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form528(vdst: _VCC_LO, src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form528(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
def _form529(vdst: _SReg_32, src0: _VS_64_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form530(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form530(vdst: _SReg_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form530(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form530(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form530(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form530(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form531(vdst: _SReg_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form532(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form532(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form533(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form533(vdst: _SReg_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form533(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form533(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form533(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form533(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form534(vdst: _VCC_LO, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form534(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form534(vdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form534(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form535(vdst: _SReg_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form536(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form536(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form537(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form537(vdst: _SReg_32, src0: _VS_64_imm_abs_neg_, src1: _VS_64_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form538(vdst: _VCC_LO, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form538(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
def _form539(vdst: _SReg_32, src0: _VS_64_imm_abs_neg_, src1: _VS_64_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
_VSHalf_imm_: TypeAlias = _VSHalf | float | Applied[Literal["lit"], float]
@overload
def _form540(src0: _VSHalf_imm_, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form540(vdst: _SReg_32, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form540(src0: _VGPR_32_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form540(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form540(vdst: _SReg_32, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form540(vdst: _SReg_32, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form541(vdst: _VCC_LO, src0: _VGPR_32_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form541(src0: _VGPR_32_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form541(vdst: _VCC_LO, src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form541(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form542(vdst: _VCC_LO, src0: _VSHalf_imm_, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form542(src0: _VSHalf_imm_, src1: _VGPR_32_, /) -> Inst: ...
def _form543(vdst: _SReg_32, src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form544(vdst: _SReg_32, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form544(vdst: _SReg_32, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form545(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form545(vdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form545(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form545(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form545(vdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form545(vdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form546(vdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form546(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form546(vdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form546(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form547(vdst: _VCC_LO, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form547(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form548(vdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form549(vdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form549(vdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form550(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form550(vdst: _SReg_32, src0: _VS_64_imm_, src1: _VS_64_imm_, /) -> Inst: ...
@overload
def _form551(vdst: _VCC_LO, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form551(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
def _form552(vdst: _SReg_32, src0: _VS_64_imm_, src1: _VS_64_imm_, /) -> Inst: ...
@overload
def _form553(src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form553(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form553(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form554(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form554(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form555(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
def _form556(src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form557(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form557(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form558(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form558(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form558(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form559(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form559(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form560(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form561(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form562(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form562(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form563(src0: _VS_64_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
def _form564(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form565(src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form565(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form565(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form566(src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form567(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form567(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form568(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form568(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form568(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form569(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form569(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form570(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form571(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form571(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form572(src0: _VS_64_imm_abs_neg_, src1: _VS_64_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
def _form573(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form574(src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form574(src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form574(src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form575(src0: _VGPR_32_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form575(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form576(src0: _VSHalf_imm_, src1: _VGPR_32_, /) -> Inst: ...
def _form577(src0: _VS_32_imm_4, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form578(src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form578(src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form579(src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form579(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form579(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form580(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form580(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form581(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form582(src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
def _form583(src0: _VS_64_imm_, src1: _VS_64_imm_, /) -> Inst: ...
def _form584(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form585(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, src2: _SS_32, /) -> Inst: ...
@overload
def _form585(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form585(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form586(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, src2: _SS_32, /) -> Inst: ...
@overload
def _form587(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form587(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form588(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form588(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _SS_32, /) -> Inst: ...
@overload
def _form588(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form588(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form588(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form588(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form589(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form589(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form589(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form589(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form590(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form590(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form591(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _SS_32, /) -> Inst: ...
@overload
def _form592(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form592(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form593(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form593(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form593(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form594(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form595(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form595(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form596(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form596(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form596(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form597(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form597(vdst: _VGPR_32_, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form598(vdst: _VGPR_32_, src0: _VS_32_imm_2, /) -> Inst: ...
def _form599(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form600(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form600(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form601(vdst: _VGPR_32_, src0: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form601(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form601(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form602(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form602(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form603(vdst: _VGPR_32_, src0: _VSHalf_imm_, /) -> Inst: ...
def _form604(vdst: _VGPR_32_, src0: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form605(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form605(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form606(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form606(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form606(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form607(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form607(vdst: _VGPR_32, src0: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form608(vdst: _VGPR_32, src0: _VSHalf_imm, /) -> Inst: ...
def _form609(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form610(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form610(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form611(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form612(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form612(vdst: _VGPR_32, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form612(vdst: _VGPR_32, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form613(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form614(vdst: _VGPR_32, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form614(vdst: _VGPR_32, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form615(vdst: _VReg_64, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form616(vdst: _VReg_64, src0: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form617(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form617(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form617(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form618(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form619(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form619(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form620(vdst: _VGPR_32, src0: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form620(vdst: _VGPR_32, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form620(vdst: _VGPR_32, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form621(vdst: _VGPR_32, src0: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form621(vdst: _VGPR_32, src0: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form622(vdst: _VGPR_32, src0: _VSHalf_imm_, /) -> Inst: ...
def _form623(vdst: _VGPR_32, src0: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form624(vdst: _VGPR_32, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form624(vdst: _VGPR_32, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form625(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form625(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form625(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form626(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form627(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form627(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form628(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form628(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form628(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form629(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form630(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form630(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form631(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form631(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form631(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form632(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form633(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form633(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_VS_32_imm_abs_3: TypeAlias = _VS_32_ | float | Applied[Literal["abs"], _VS_32_ | float]
_VS_32_imm_abs_neg_3: TypeAlias = _VS_32_ | float | Applied[Literal["abs"], _VS_32_ | float] | Applied[Literal["neg"], _VS_32_imm_abs_3]
@overload
def _form634(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form634(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form634(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form635(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_abs_neg_2, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form636(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form636(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form637(vdst: _VReg_64, src0: _VS_64_imm_abs_neg_, src1: _VS_64_imm_abs_neg_, src2: _VS_64_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
_VS_32_imm_neg_: TypeAlias = _VS_32 | float | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_3]
def _form638(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_neg_, src1: _VS_32_imm_neg_, src2: _VS_32_imm_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
_VS_64_imm_neg_: TypeAlias = _VS_64 | float | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_64_imm_]
def _form639(vdst: _VReg_64, sdst: _SReg_32, src0: _VS_64_imm_neg_, src1: _VS_64_imm_neg_, src2: _VS_64_imm_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form640(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
@overload
def _form640(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form640(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form641(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
@overload
def _form642(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form642(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form643(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form643(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form643(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form644(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form645(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form645(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form646(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form646(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form646(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form647(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
_opY: TypeAlias = Literal["v_dual_add_f32", "v_dual_add_nc_u32", "v_dual_and_b32", "v_dual_cndmask_b32", "v_dual_fmac_f32", "v_dual_lshlrev_b32", "v_dual_max_f32", "v_dual_min_f32", "v_dual_mul_dx9_zero_f32", "v_dual_mul_f32", "v_dual_sub_f32", "v_dual_subrev_f32"]
_opY_: TypeAlias = Literal["v_dual_dot2acc_f32_bf16", "v_dual_dot2acc_f32_f16"]
@overload
def _form648(vdstX: _VGPR_32, src0X: _VS_32_imm_3, vsrc1X: _VGPR_32, opY: _opY, vdstY: _VGPR_32, src0Y: _VS_32_imm_3, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form648(vdstX: _VGPR_32, src0X: _VS_32_imm_3, vsrc1X: _VGPR_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form648(vdstX: _VGPR_32, src0X: _VS_32_imm_3, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_3, vsrc1Y: _VGPR_32, imm: _VS_32_imm, /) -> Inst: ...
@overload
def _form648(vdstX: _VGPR_32, src0X: _VS_32_imm_3, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_3, imm: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form648(vdstX: _VGPR_32, src0X: _VS_32_imm_3, vsrc1X: _VGPR_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form649(vdstX: _VGPR_32, src0X: _VS_32_imm_3, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: _opY, vdstY: _VGPR_32, src0Y: _VS_32_imm_3, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form649(vdstX: _VGPR_32, src0X: _VS_32_imm_3, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form649(vdstX: _VGPR_32, src0X: _VS_32_imm_3, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_3, vsrc1Y: _VGPR_32, imm_: _VS_32_imm, /) -> Inst: ...
@overload
def _form649(vdstX: _VGPR_32, src0X: _VS_32_imm_3, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_3, imm_: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form649(vdstX: _VGPR_32, src0X: _VS_32_imm_3, vsrc1X: _VGPR_32, imm: _VS_32_imm, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form650(vdstX: _VGPR_32, src0X: _VS_32_imm_3, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: _opY, vdstY: _VGPR_32, src0Y: _VS_32_imm_3, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form650(vdstX: _VGPR_32, src0X: _VS_32_imm_3, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form650(vdstX: _VGPR_32, src0X: _VS_32_imm_3, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_3, vsrc1Y: _VGPR_32, imm_: _VS_32_imm, /) -> Inst: ...
@overload
def _form650(vdstX: _VGPR_32, src0X: _VS_32_imm_3, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_3, imm_: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form650(vdstX: _VGPR_32, src0X: _VS_32_imm_3, imm: _VS_32_imm, vsrc1X: _VGPR_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form651(vdstX: _VGPR_32, src0X: _VS_32_imm_3, opY: _opY, vdstY: _VGPR_32, src0Y: _VS_32_imm_3, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form651(vdstX: _VGPR_32, src0X: _VS_32_imm_3, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form651(vdstX: _VGPR_32, src0X: _VS_32_imm_3, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_3, vsrc1Y: _VGPR_32, imm: _VS_32_imm, /) -> Inst: ...
@overload
def _form651(vdstX: _VGPR_32, src0X: _VS_32_imm_3, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm_3, imm: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form651(vdstX: _VGPR_32, src0X: _VS_32_imm_3, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form652(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form652(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form652(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form653(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form654(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form654(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form655(vdst: _VGPR_32_, src0: _VSHalf_imm_, src1: _VGPR_32_, imm: _VS_32_imm, /) -> Inst: ...
def _form656(vdst: _VGPR_32_, src0: _VSHalf_imm_, imm: _VS_32_imm, src1: _VGPR_32_, /) -> Inst: ...
_VGPR_32_neg: TypeAlias = _VGPR_32_ | Applied[Literal["neg"], _VGPR_32_]
_VGPR_32_neg_: TypeAlias = _VGPR_32 | Applied[Literal["neg"], _VGPR_32]
def _form657(vdst: _VGPR_32, src0: _VGPR_32_neg, src1: _VGPR_32_neg_, src2: _VGPR_32_neg, /, *, clamp: bool = ..., op_sel: Sequence[int] = ..., wait_exp: int = ...) -> Inst: ...
def _form658(vdst: _VGPR_32, src0: _VGPR_32_neg_, src1: _VGPR_32_neg_, src2: _VGPR_32_neg_, /, *, clamp: bool = ..., wait_exp: int = ...) -> Inst: ...
def _form659(vdst: _VGPR_32_, src0: _VGPR_32_neg, src1: _VGPR_32_neg_, src2: _VGPR_32_neg_, /, *, clamp: bool = ..., op_sel: Sequence[int] = ..., wait_exp: int = ...) -> Inst: ...
@overload
def _form660(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form660(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form660(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form661(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form661(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form662(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_2, src1: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form663(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form663(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form664(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form664(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form664(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form665(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form666(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form666(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form667(vdst: _VReg_64, src0: _VS_64_imm_abs_neg_, src1: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form668(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, src2: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form668(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form668(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form669(vdst: _VGPR_32_, src0: _VS_32_imm_4, src1: _VS_32_imm_4, src2: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form670(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form670(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form671(vdst: _VGPR_32, src0: _VS_32_imm_4, src1: _VS_32_imm_4, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form671(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form671(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form672(vdst: _VGPR_32, src0: _VS_32_imm_4, src1: _VS_32_imm_4, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form673(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form673(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form674(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form674(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form674(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form675(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form676(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form676(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form677(vdst: _VReg_64, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_64_imm_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form678(vdst: _VGPR_32_, src0: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form678(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form678(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form679(vdst: _VGPR_32_, src0: _VS_32_imm_4, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form680(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form680(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form681(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_32_imm_3, src2: _VS_64_imm_, /, *, clamp: bool = ...) -> Inst: ...
def _form682(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_32_imm_3, src2: _VReg_64, /, *, clamp: bool = ...) -> Inst: ...
def _form683(vdst: _VGPR_32, src0: _VGPR_32, src1: _SS_32_imm, src2: _SS_32_imm, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form684(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form685(vdst: _VGPR_32_, src0: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form685(vdst: _VGPR_32_, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form685(vdst: _VGPR_32_, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form686(vdst: _VGPR_32_, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form686(vdst: _VGPR_32_, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form687(vdst: _VGPR_32_, src0: _VS_32_imm_3, /) -> Inst: ...
def _form688(vdst: _VGPR_32_, src0: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form689(vdst: _VGPR_32_, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form689(vdst: _VGPR_32_, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_VGPR_16_Lo128: TypeAlias = Reg[Literal["v.h", "v.l"]]
def _form690(vdst: _VGPR_16_Lo128, vdst1: _VGPR_16_Lo128, /) -> Inst: ...
def _form691(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ...) -> Inst: ...
def _form692(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, /, *, neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ...) -> Inst: ...
def _form693(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, /, *, neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
_sendmsg_5: TypeAlias = int | Literal["MSG_DEALLOC_VGPRS", "MSG_GS_ALLOC_REQ", "MSG_HALT_WAVES", "MSG_HS_TESSFACTOR", "MSG_INTERRUPT", "MSG_RTN_GET_DDID", "MSG_RTN_GET_DOORBELL", "MSG_RTN_GET_REALTIME", "MSG_RTN_GET_TBA", "MSG_RTN_GET_TBA_TO_PC", "MSG_RTN_GET_TMA", "MSG_RTN_SAVE_WAVE", "MSG_STALL_WAVE_GEN"]
_sendmsg_6: TypeAlias = int | Literal["SYSMSG_OP_ECC_ERR_INTERRUPT", "SYSMSG_OP_REG_RD", "SYSMSG_OP_TTRACE_PC"]
_hwreg_3: TypeAlias = int | Literal["HW_REG_FLAT_SCR_HI", "HW_REG_FLAT_SCR_LO", "HW_REG_GPR_ALLOC", "HW_REG_HW_ID1", "HW_REG_HW_ID2", "HW_REG_IB_STS", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_PERF_SNAPSHOT_DATA", "HW_REG_PERF_SNAPSHOT_PC_HI", "HW_REG_PERF_SNAPSHOT_PC_LO", "HW_REG_SHADER_CYCLES", "HW_REG_SH_MEM_BASES", "HW_REG_STATUS", "HW_REG_TRAPSTS"]
class _s_file_:
    @overload
    def __getitem__(self, number: int, /) -> Reg[Literal["s"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> Reg[Literal["s[:]"]]: ...
s: _s_file_
"""The registers `s[0]` to `s[105]`. A range such as `s[0:1]` includes its last register."""
null: Reg[Literal["null"]]
"""The 32-bit register `null`."""
@overload
def sendmsg(x0: _sendmsg_5, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: int | Literal["MSG_SYSMSG"], x1: _sendmsg_6, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: int | Literal["MSG_SYSMSG"], x1: _sendmsg_6, x2: Literal[0], /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def hwreg(x0: _hwreg_3, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def hwreg(x0: _hwreg_3, x1: int, x2: int, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
buffer_atomic_add = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_add_f32 = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_add_u32 = _form419
"""Same as `buffer_atomic_add`."""
buffer_atomic_add_u64 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_add_x2 = _form420
"""Same as `buffer_atomic_add_u64`."""
buffer_atomic_and = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_and_b32 = _form419
"""Same as `buffer_atomic_and`."""
buffer_atomic_and_b64 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_and_x2 = _form420
"""Same as `buffer_atomic_and_b64`."""
buffer_atomic_cmpswap = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_cmpswap_b32 = _form420
"""Same as `buffer_atomic_cmpswap`."""
buffer_atomic_cmpswap_b64 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_cmpswap_f32 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_cmpswap_x2 = _form420
"""Same as `buffer_atomic_cmpswap_b64`."""
buffer_atomic_csub = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_csub_u32 = _form419
"""Same as `buffer_atomic_csub`."""
buffer_atomic_dec = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_dec_u32 = _form419
"""Same as `buffer_atomic_dec`."""
buffer_atomic_dec_u64 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_dec_x2 = _form420
"""Same as `buffer_atomic_dec_u64`."""
buffer_atomic_fcmpswap = _form420
"""Same as `buffer_atomic_cmpswap_f32`."""
buffer_atomic_fmax = _form419
"""Same as `buffer_atomic_max_f32`."""
buffer_atomic_fmin = _form419
"""Same as `buffer_atomic_min_f32`."""
buffer_atomic_inc = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_inc_u32 = _form419
"""Same as `buffer_atomic_inc`."""
buffer_atomic_inc_u64 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_inc_x2 = _form420
"""Same as `buffer_atomic_inc_u64`."""
buffer_atomic_max_f32 = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_max_i32 = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_max_i64 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_max_u32 = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_max_u64 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_f32 = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_i32 = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_i64 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_u32 = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_u64 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_or = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_or_b32 = _form419
"""Same as `buffer_atomic_or`."""
buffer_atomic_or_b64 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_or_x2 = _form420
"""Same as `buffer_atomic_or_b64`."""
buffer_atomic_smax = _form419
"""Same as `buffer_atomic_max_i32`."""
buffer_atomic_smax_x2 = _form420
"""Same as `buffer_atomic_max_i64`."""
buffer_atomic_smin = _form419
"""Same as `buffer_atomic_min_i32`."""
buffer_atomic_smin_x2 = _form420
"""Same as `buffer_atomic_min_i64`."""
buffer_atomic_sub = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_sub_u32 = _form419
"""Same as `buffer_atomic_sub`."""
buffer_atomic_sub_u64 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_sub_x2 = _form420
"""Same as `buffer_atomic_sub_u64`."""
buffer_atomic_swap = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_swap_b32 = _form419
"""Same as `buffer_atomic_swap`."""
buffer_atomic_swap_b64 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_swap_x2 = _form420
"""Same as `buffer_atomic_swap_b64`."""
buffer_atomic_umax = _form419
"""Same as `buffer_atomic_max_u32`."""
buffer_atomic_umax_x2 = _form420
"""Same as `buffer_atomic_max_u64`."""
buffer_atomic_umin = _form419
"""Same as `buffer_atomic_min_u32`."""
buffer_atomic_umin_x2 = _form420
"""Same as `buffer_atomic_min_u64`."""
buffer_atomic_xor = _form419
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_xor_b32 = _form419
"""Same as `buffer_atomic_xor`."""
buffer_atomic_xor_b64 = _form420
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_xor_x2 = _form420
"""Same as `buffer_atomic_xor_b64`."""
buffer_gl0_inv = _form4
"""It reads exec. Format: MUBUF11."""
buffer_gl1_inv = _form4
"""It reads exec. Format: MUBUF11."""
buffer_load_b128 = _form421
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_b32 = _form422
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_b64 = _form421
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_b96 = _form421
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_b16 = _form422
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_format_x = _form422
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_format_xy = _form422
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_format_xyz = _form421
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_format_xyzw = _form421
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_hi_b16 = _form422
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_hi_format_x = _form422
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_hi_i8 = _form422
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_hi_u8 = _form422
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_i8 = _form422
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_u8 = _form422
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_dword = _form422
"""Same as `buffer_load_b32`."""
buffer_load_dwordx2 = _form421
"""Same as `buffer_load_b64`."""
buffer_load_dwordx3 = _form421
"""Same as `buffer_load_b96`."""
buffer_load_dwordx4 = _form421
"""Same as `buffer_load_b128`."""
buffer_load_format_d16_hi_x = _form422
"""Same as `buffer_load_d16_hi_format_x`."""
buffer_load_format_d16_x = _form422
"""Same as `buffer_load_d16_format_x`."""
buffer_load_format_d16_xy = _form422
"""Same as `buffer_load_d16_format_xy`."""
buffer_load_format_d16_xyz = _form421
"""Same as `buffer_load_d16_format_xyz`."""
buffer_load_format_d16_xyzw = _form421
"""Same as `buffer_load_d16_format_xyzw`."""
buffer_load_format_x = _form422
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_format_xy = _form421
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_format_xyz = _form421
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_format_xyzw = _form421
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_i16 = _form422
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_i8 = _form422
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_sbyte = _form422
"""Same as `buffer_load_i8`."""
buffer_load_sbyte_d16 = _form422
"""Loads half of a register, and keeps the other half. Same as `buffer_load_d16_i8`."""
buffer_load_sbyte_d16_hi = _form422
"""Loads half of a register, and keeps the other half. Same as `buffer_load_d16_hi_i8`."""
buffer_load_short_d16 = _form422
"""Loads half of a register, and keeps the other half. Same as `buffer_load_d16_b16`."""
buffer_load_short_d16_hi = _form422
"""Loads half of a register, and keeps the other half. Same as `buffer_load_d16_hi_b16`."""
buffer_load_sshort = _form422
"""Same as `buffer_load_i16`."""
buffer_load_u16 = _form422
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_u8 = _form422
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_ubyte = _form422
"""Same as `buffer_load_u8`."""
buffer_load_ubyte_d16 = _form422
"""Loads half of a register, and keeps the other half. Same as `buffer_load_d16_u8`."""
buffer_load_ubyte_d16_hi = _form422
"""Loads half of a register, and keeps the other half. Same as `buffer_load_d16_hi_u8`."""
buffer_load_ushort = _form422
"""Same as `buffer_load_u16`."""
buffer_store_b128 = _form420
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_b16 = _form419
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_b32 = _form419
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_b64 = _form420
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_b8 = _form419
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_b96 = _form420
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_byte = _form419
"""Same as `buffer_store_b8`."""
buffer_store_byte_d16_hi = _form419
"""Same as `buffer_store_d16_hi_b8`."""
buffer_store_d16_format_x = _form419
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_format_xy = _form419
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_format_xyz = _form420
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_format_xyzw = _form420
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_hi_b16 = _form419
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_hi_b8 = _form419
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_hi_format_x = _form419
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_dword = _form419
"""Same as `buffer_store_b32`."""
buffer_store_dwordx2 = _form420
"""Same as `buffer_store_b64`."""
buffer_store_dwordx3 = _form420
"""Same as `buffer_store_b96`."""
buffer_store_dwordx4 = _form420
"""Same as `buffer_store_b128`."""
buffer_store_format_d16_hi_x = _form419
"""Same as `buffer_store_d16_hi_format_x`."""
buffer_store_format_d16_x = _form419
"""Same as `buffer_store_d16_format_x`."""
buffer_store_format_d16_xy = _form419
"""Same as `buffer_store_d16_format_xy`."""
buffer_store_format_d16_xyz = _form420
"""Same as `buffer_store_d16_format_xyz`."""
buffer_store_format_d16_xyzw = _form420
"""Same as `buffer_store_d16_format_xyzw`."""
buffer_store_format_x = _form419
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_format_xy = _form420
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_format_xyz = _form420
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_format_xyzw = _form420
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_short = _form419
"""Same as `buffer_store_b16`."""
buffer_store_short_d16_hi = _form419
"""Same as `buffer_store_d16_hi_b16`."""
ds_add_f32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_gs_reg_rtn = _form423
"""Updates a stream-out counter, and yields what it was. It loads; stores; reads exec. Format: DS6."""
ds_add_rtn_f32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_bpermute_b32 = _form152
"""Moves data between lanes, whose numbers are the addresses over 4. No memory is touched. It reads exec. Format: DS6."""
ds_bvh_stack_rtn_b32 = _form424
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
ds_condxchg32_rtn_b64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_sema_release_all = _form16
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_load_2addr_b32 = _form18
"""It loads; reads exec and m0. Format: DS6."""
ds_load_2addr_b64 = _form18
"""It loads; reads exec and m0. Format: DS6."""
ds_load_2addr_stride64_b32 = _form18
"""It loads; reads exec and m0. Format: DS6."""
ds_load_2addr_stride64_b64 = _form18
"""It loads; reads exec and m0. Format: DS6."""
ds_load_addtid_b32 = _form10
"""Its address comes from m0. It loads; reads exec and m0. Format: DS6."""
ds_load_b128 = _form20
"""It loads; reads exec and m0. Format: DS6."""
ds_load_b32 = _form19
"""It loads; reads exec and m0. Format: DS6."""
ds_load_b64 = _form20
"""It loads; reads exec and m0. Format: DS6."""
ds_load_b96 = _form20
"""It loads; reads exec and m0. Format: DS6."""
ds_load_i16 = _form19
"""It loads; reads exec and m0. Format: DS6."""
ds_load_i8 = _form19
"""It loads; reads exec and m0. Format: DS6."""
ds_load_i8_d16 = _form19
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS6."""
ds_load_i8_d16_hi = _form19
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS6."""
ds_load_u16 = _form19
"""It loads; reads exec and m0. Format: DS6."""
ds_load_u16_d16 = _form19
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS6."""
ds_load_u16_d16_hi = _form19
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS6."""
ds_load_u8 = _form19
"""It loads; reads exec and m0. Format: DS6."""
ds_load_u8_d16 = _form19
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS6."""
ds_load_u8_d16_hi = _form19
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS6."""
ds_nop = _form4
"""It reads exec and m0. Format: DS6."""
ds_permute_b32 = _form152
"""Moves data between lanes, whose numbers are the addresses over 4. No memory is touched. It reads exec. Format: DS6."""
ds_read2_b32 = _form18
"""Same as `ds_load_2addr_b32`."""
ds_read2_b64 = _form18
"""Same as `ds_load_2addr_b64`."""
ds_read2st64_b32 = _form18
"""Same as `ds_load_2addr_stride64_b32`."""
ds_read2st64_b64 = _form18
"""Same as `ds_load_2addr_stride64_b64`."""
ds_read_addtid_b32 = _form10
"""Its address comes from m0. Same as `ds_load_addtid_b32`."""
ds_read_b128 = _form20
"""Same as `ds_load_b128`."""
ds_read_b32 = _form19
"""Same as `ds_load_b32`."""
ds_read_b64 = _form20
"""Same as `ds_load_b64`."""
ds_read_b96 = _form20
"""Same as `ds_load_b96`."""
ds_read_i16 = _form19
"""Same as `ds_load_i16`."""
ds_read_i8 = _form19
"""Same as `ds_load_i8`."""
ds_read_i8_d16 = _form19
"""Loads half of a register, and keeps the other half. Same as `ds_load_i8_d16`."""
ds_read_i8_d16_hi = _form19
"""Loads half of a register, and keeps the other half. Same as `ds_load_i8_d16_hi`."""
ds_read_u16 = _form19
"""Same as `ds_load_u16`."""
ds_read_u16_d16 = _form19
"""Loads half of a register, and keeps the other half. Same as `ds_load_u16_d16`."""
ds_read_u16_d16_hi = _form19
"""Loads half of a register, and keeps the other half. Same as `ds_load_u16_d16_hi`."""
ds_read_u8 = _form19
"""Same as `ds_load_u8`."""
ds_read_u8_d16 = _form19
"""Loads half of a register, and keeps the other half. Same as `ds_load_u8_d16`."""
ds_read_u8_d16_hi = _form19
"""Loads half of a register, and keeps the other half. Same as `ds_load_u8_d16_hi`."""
ds_store_2addr_b32 = _form22
"""It stores; reads exec and m0. Format: DS6."""
ds_store_2addr_b64 = _form23
"""It stores; reads exec and m0. Format: DS6."""
ds_store_2addr_stride64_b32 = _form22
"""It stores; reads exec and m0. Format: DS6."""
ds_store_2addr_stride64_b64 = _form23
"""It stores; reads exec and m0. Format: DS6."""
ds_store_addtid_b32 = _form245
"""Its address comes from m0. It stores; reads exec and m0. Format: DS6."""
ds_store_b128 = _form9
"""It stores; reads exec and m0. Format: DS6."""
ds_store_b16 = _form8
"""It stores; reads exec and m0. Format: DS6."""
ds_store_b16_d16_hi = _form8
"""It stores; reads exec. Format: DS6."""
ds_store_b32 = _form8
"""It stores; reads exec and m0. Format: DS6."""
ds_store_b64 = _form9
"""It stores; reads exec and m0. Format: DS6."""
ds_store_b8 = _form8
"""It stores; reads exec and m0. Format: DS6."""
ds_store_b8_d16_hi = _form8
"""It stores; reads exec. Format: DS6."""
ds_store_b96 = _form9
"""It stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_rtn_b32 = _form24
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_rtn_b64 = _form25
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_stride64_rtn_b32 = _form24
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_stride64_rtn_b64 = _form25
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_rtn_b32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_rtn_b64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_gs_reg_rtn = _form423
"""Updates a stream-out counter, and yields what it was. It loads; stores; reads exec. Format: DS6."""
ds_wrap_rtn_b32 = _form13
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_write2_b32 = _form22
"""Same as `ds_store_2addr_b32`."""
ds_write2_b64 = _form23
"""Same as `ds_store_2addr_b64`."""
ds_write2st64_b32 = _form22
"""Same as `ds_store_2addr_stride64_b32`."""
ds_write2st64_b64 = _form23
"""Same as `ds_store_2addr_stride64_b64`."""
ds_write_addtid_b32 = _form245
"""Its address comes from m0. Same as `ds_store_addtid_b32`."""
ds_write_b128 = _form9
"""Same as `ds_store_b128`."""
ds_write_b16 = _form8
"""Same as `ds_store_b16`."""
ds_write_b16_d16_hi = _form8
"""Same as `ds_store_b16_d16_hi`."""
ds_write_b32 = _form8
"""Same as `ds_store_b32`."""
ds_write_b64 = _form9
"""Same as `ds_store_b64`."""
ds_write_b8 = _form8
"""Same as `ds_store_b8`."""
ds_write_b8_d16_hi = _form8
"""Same as `ds_store_b8_d16_hi`."""
ds_write_b96 = _form9
"""Same as `ds_store_b96`."""
ds_wrxchg2_rtn_b32 = _form24
"""Same as `ds_storexchg_2addr_rtn_b32`."""
ds_wrxchg2_rtn_b64 = _form25
"""Same as `ds_storexchg_2addr_rtn_b64`."""
ds_wrxchg2st64_rtn_b32 = _form24
"""Same as `ds_storexchg_2addr_stride64_rtn_b32`."""
ds_wrxchg2st64_rtn_b64 = _form25
"""Same as `ds_storexchg_2addr_stride64_rtn_b64`."""
ds_wrxchg_rtn_b32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. Same as `ds_storexchg_rtn_b32`."""
ds_wrxchg_rtn_b64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. Same as `ds_storexchg_rtn_b64`."""
exp = _form425
"""Sends four components to a later stage of the graphics pipeline. It stores; reads exec. Format: EXPWord."""
flat_atomic_add = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_add_f32 = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_add_u32 = _form426
"""Same as `flat_atomic_add`."""
flat_atomic_add_u64 = _form427
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_add_x2 = _form427
"""Same as `flat_atomic_add_u64`."""
flat_atomic_and = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_and_b32 = _form426
"""Same as `flat_atomic_and`."""
flat_atomic_and_b64 = _form427
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_and_x2 = _form427
"""Same as `flat_atomic_and_b64`."""
flat_atomic_cmpswap = _form428
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_cmpswap_b32 = _form428
"""Same as `flat_atomic_cmpswap`."""
flat_atomic_cmpswap_b64 = _form427
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_cmpswap_f32 = _form428
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_cmpswap_x2 = _form427
"""Same as `flat_atomic_cmpswap_b64`."""
flat_atomic_dec = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_dec_u32 = _form426
"""Same as `flat_atomic_dec`."""
flat_atomic_dec_u64 = _form427
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_dec_x2 = _form427
"""Same as `flat_atomic_dec_u64`."""
flat_atomic_fcmpswap = _form428
"""Same as `flat_atomic_cmpswap_f32`."""
flat_atomic_fmax = _form426
"""Same as `flat_atomic_max_f32`."""
flat_atomic_fmin = _form426
"""Same as `flat_atomic_min_f32`."""
flat_atomic_inc = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_inc_u32 = _form426
"""Same as `flat_atomic_inc`."""
flat_atomic_inc_u64 = _form427
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_inc_x2 = _form427
"""Same as `flat_atomic_inc_u64`."""
flat_atomic_max_f32 = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_max_i32 = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_max_i64 = _form427
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_max_u32 = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_max_u64 = _form427
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_f32 = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_i32 = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_i64 = _form427
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_u32 = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_u64 = _form427
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_or = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_or_b32 = _form426
"""Same as `flat_atomic_or`."""
flat_atomic_or_b64 = _form427
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_or_x2 = _form427
"""Same as `flat_atomic_or_b64`."""
flat_atomic_smax = _form426
"""Same as `flat_atomic_max_i32`."""
flat_atomic_smax_x2 = _form427
"""Same as `flat_atomic_max_i64`."""
flat_atomic_smin = _form426
"""Same as `flat_atomic_min_i32`."""
flat_atomic_smin_x2 = _form427
"""Same as `flat_atomic_min_i64`."""
flat_atomic_sub = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_sub_u32 = _form426
"""Same as `flat_atomic_sub`."""
flat_atomic_sub_u64 = _form427
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_sub_x2 = _form427
"""Same as `flat_atomic_sub_u64`."""
flat_atomic_swap = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_swap_b32 = _form426
"""Same as `flat_atomic_swap`."""
flat_atomic_swap_b64 = _form427
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_swap_x2 = _form427
"""Same as `flat_atomic_swap_b64`."""
flat_atomic_umax = _form426
"""Same as `flat_atomic_max_u32`."""
flat_atomic_umax_x2 = _form427
"""Same as `flat_atomic_max_u64`."""
flat_atomic_umin = _form426
"""Same as `flat_atomic_min_u32`."""
flat_atomic_umin_x2 = _form427
"""Same as `flat_atomic_min_u64`."""
flat_atomic_xor = _form426
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_xor_b32 = _form426
"""Same as `flat_atomic_xor`."""
flat_atomic_xor_b64 = _form427
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_xor_x2 = _form427
"""Same as `flat_atomic_xor_b64`."""
flat_load_b128 = _form429
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_b32 = _form430
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_b64 = _form429
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_b96 = _form429
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_b16 = _form430
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_hi_b16 = _form430
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_hi_i8 = _form430
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_hi_u8 = _form430
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_i8 = _form430
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_u8 = _form430
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_dword = _form430
"""Same as `flat_load_b32`."""
flat_load_dwordx2 = _form429
"""Same as `flat_load_b64`."""
flat_load_dwordx3 = _form429
"""Same as `flat_load_b96`."""
flat_load_dwordx4 = _form429
"""Same as `flat_load_b128`."""
flat_load_i16 = _form430
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_i8 = _form430
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_sbyte = _form430
"""Same as `flat_load_i8`."""
flat_load_sbyte_d16 = _form430
"""Loads half of a register, and keeps the other half. Same as `flat_load_d16_i8`."""
flat_load_sbyte_d16_hi = _form430
"""Loads half of a register, and keeps the other half. Same as `flat_load_d16_hi_i8`."""
flat_load_short_d16 = _form430
"""Loads half of a register, and keeps the other half. Same as `flat_load_d16_b16`."""
flat_load_short_d16_hi = _form430
"""Loads half of a register, and keeps the other half. Same as `flat_load_d16_hi_b16`."""
flat_load_sshort = _form430
"""Same as `flat_load_i16`."""
flat_load_u16 = _form430
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_u8 = _form430
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_ubyte = _form430
"""Same as `flat_load_u8`."""
flat_load_ubyte_d16 = _form430
"""Loads half of a register, and keeps the other half. Same as `flat_load_d16_u8`."""
flat_load_ubyte_d16_hi = _form430
"""Loads half of a register, and keeps the other half. Same as `flat_load_d16_hi_u8`."""
flat_load_ushort = _form430
"""Same as `flat_load_u16`."""
flat_store_b128 = _form431
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b16 = _form432
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b32 = _form432
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b64 = _form431
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b8 = _form432
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b96 = _form431
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_byte = _form432
"""Same as `flat_store_b8`."""
flat_store_byte_d16_hi = _form432
"""Same as `flat_store_d16_hi_b8`."""
flat_store_d16_hi_b16 = _form432
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_d16_hi_b8 = _form432
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_dword = _form432
"""Same as `flat_store_b32`."""
flat_store_dwordx2 = _form431
"""Same as `flat_store_b64`."""
flat_store_dwordx3 = _form431
"""Same as `flat_store_b96`."""
flat_store_dwordx4 = _form431
"""Same as `flat_store_b128`."""
flat_store_short = _form432
"""Same as `flat_store_b16`."""
flat_store_short_d16_hi = _form432
"""Same as `flat_store_d16_hi_b16`."""
global_atomic_add = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_add_f32 = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_add_u32 = _form433
"""Same as `global_atomic_add`."""
global_atomic_add_u64 = _form434
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_add_x2 = _form434
"""Same as `global_atomic_add_u64`."""
global_atomic_and = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_and_b32 = _form433
"""Same as `global_atomic_and`."""
global_atomic_and_b64 = _form434
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_and_x2 = _form434
"""Same as `global_atomic_and_b64`."""
global_atomic_cmpswap = _form435
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_cmpswap_b32 = _form435
"""Same as `global_atomic_cmpswap`."""
global_atomic_cmpswap_b64 = _form434
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_cmpswap_f32 = _form435
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_cmpswap_x2 = _form434
"""Same as `global_atomic_cmpswap_b64`."""
global_atomic_csub = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_csub_u32 = _form433
"""Same as `global_atomic_csub`."""
global_atomic_dec = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_dec_u32 = _form433
"""Same as `global_atomic_dec`."""
global_atomic_dec_u64 = _form434
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_dec_x2 = _form434
"""Same as `global_atomic_dec_u64`."""
global_atomic_fcmpswap = _form435
"""Same as `global_atomic_cmpswap_f32`."""
global_atomic_fmax = _form433
"""Same as `global_atomic_max_f32`."""
global_atomic_fmin = _form433
"""Same as `global_atomic_min_f32`."""
global_atomic_inc = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_inc_u32 = _form433
"""Same as `global_atomic_inc`."""
global_atomic_inc_u64 = _form434
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_inc_x2 = _form434
"""Same as `global_atomic_inc_u64`."""
global_atomic_max_f32 = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_max_i32 = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_max_i64 = _form434
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_max_u32 = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_max_u64 = _form434
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_f32 = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_i32 = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_i64 = _form434
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_u32 = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_u64 = _form434
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_or = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_or_b32 = _form433
"""Same as `global_atomic_or`."""
global_atomic_or_b64 = _form434
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_or_x2 = _form434
"""Same as `global_atomic_or_b64`."""
global_atomic_smax = _form433
"""Same as `global_atomic_max_i32`."""
global_atomic_smax_x2 = _form434
"""Same as `global_atomic_max_i64`."""
global_atomic_smin = _form433
"""Same as `global_atomic_min_i32`."""
global_atomic_smin_x2 = _form434
"""Same as `global_atomic_min_i64`."""
global_atomic_sub = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_sub_u32 = _form433
"""Same as `global_atomic_sub`."""
global_atomic_sub_u64 = _form434
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_sub_x2 = _form434
"""Same as `global_atomic_sub_u64`."""
global_atomic_swap = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_swap_b32 = _form433
"""Same as `global_atomic_swap`."""
global_atomic_swap_b64 = _form434
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_swap_x2 = _form434
"""Same as `global_atomic_swap_b64`."""
global_atomic_umax = _form433
"""Same as `global_atomic_max_u32`."""
global_atomic_umax_x2 = _form434
"""Same as `global_atomic_max_u64`."""
global_atomic_umin = _form433
"""Same as `global_atomic_min_u32`."""
global_atomic_umin_x2 = _form434
"""Same as `global_atomic_min_u64`."""
global_atomic_xor = _form433
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_xor_b32 = _form433
"""Same as `global_atomic_xor`."""
global_atomic_xor_b64 = _form434
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_xor_x2 = _form434
"""Same as `global_atomic_xor_b64`."""
global_load_addtid_b32 = _form436
"""It loads; reads exec. Format: FLAT11."""
global_load_b128 = _form437
"""It loads; reads exec. Format: FLAT11."""
global_load_b32 = _form438
"""It loads; reads exec. Format: FLAT11."""
global_load_b64 = _form437
"""It loads; reads exec. Format: FLAT11."""
global_load_b96 = _form437
"""It loads; reads exec. Format: FLAT11."""
global_load_d16_b16 = _form438
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_hi_b16 = _form438
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_hi_i8 = _form438
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_hi_u8 = _form438
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_i8 = _form438
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_u8 = _form438
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_dword = _form438
"""Same as `global_load_b32`."""
global_load_dword_addtid = _form436
"""Same as `global_load_addtid_b32`."""
global_load_dwordx2 = _form437
"""Same as `global_load_b64`."""
global_load_dwordx3 = _form437
"""Same as `global_load_b96`."""
global_load_dwordx4 = _form437
"""Same as `global_load_b128`."""
global_load_i16 = _form438
"""It loads; reads exec. Format: FLAT11."""
global_load_i8 = _form438
"""It loads; reads exec. Format: FLAT11."""
global_load_sbyte = _form438
"""Same as `global_load_i8`."""
global_load_sbyte_d16 = _form438
"""Loads half of a register, and keeps the other half. Same as `global_load_d16_i8`."""
global_load_sbyte_d16_hi = _form438
"""Loads half of a register, and keeps the other half. Same as `global_load_d16_hi_i8`."""
global_load_short_d16 = _form438
"""Loads half of a register, and keeps the other half. Same as `global_load_d16_b16`."""
global_load_short_d16_hi = _form438
"""Loads half of a register, and keeps the other half. Same as `global_load_d16_hi_b16`."""
global_load_sshort = _form438
"""Same as `global_load_i16`."""
global_load_u16 = _form438
"""It loads; reads exec. Format: FLAT11."""
global_load_u8 = _form438
"""It loads; reads exec. Format: FLAT11."""
global_load_ubyte = _form438
"""Same as `global_load_u8`."""
global_load_ubyte_d16 = _form438
"""Loads half of a register, and keeps the other half. Same as `global_load_d16_u8`."""
global_load_ubyte_d16_hi = _form438
"""Loads half of a register, and keeps the other half. Same as `global_load_d16_hi_u8`."""
global_load_ushort = _form438
"""Same as `global_load_u16`."""
global_store_addtid_b32 = _form439
"""It stores; reads exec. Format: FLAT11."""
global_store_b128 = _form440
"""It stores; reads exec. Format: FLAT11."""
global_store_b16 = _form441
"""It stores; reads exec. Format: FLAT11."""
global_store_b32 = _form441
"""It stores; reads exec. Format: FLAT11."""
global_store_b64 = _form440
"""It stores; reads exec. Format: FLAT11."""
global_store_b8 = _form441
"""It stores; reads exec. Format: FLAT11."""
global_store_b96 = _form440
"""It stores; reads exec. Format: FLAT11."""
global_store_byte = _form441
"""Same as `global_store_b8`."""
global_store_byte_d16_hi = _form441
"""Same as `global_store_d16_hi_b8`."""
global_store_d16_hi_b16 = _form441
"""It stores; reads exec. Format: FLAT11."""
global_store_d16_hi_b8 = _form441
"""It stores; reads exec. Format: FLAT11."""
global_store_dword = _form441
"""Same as `global_store_b32`."""
global_store_dword_addtid = _form439
"""Same as `global_store_addtid_b32`."""
global_store_dwordx2 = _form440
"""Same as `global_store_b64`."""
global_store_dwordx3 = _form440
"""Same as `global_store_b96`."""
global_store_dwordx4 = _form440
"""Same as `global_store_b128`."""
global_store_short = _form441
"""Same as `global_store_b16`."""
global_store_short_d16_hi = _form441
"""Same as `global_store_d16_hi_b16`."""
image_atomic_add = _form442
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_and = _form442
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_cmpswap = _form442
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_dec = _form442
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_inc = _form442
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_or = _form442
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_smax = _form442
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_smin = _form442
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_sub = _form442
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_swap = _form442
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_umax = _form442
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_umin = _form442
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_xor = _form442
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_bvh64_intersect_ray = _form443
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_bvh_intersect_ray = _form443
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4 = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_b = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_b_cl = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c_b = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c_b_cl = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c_cl = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c_l = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c_lz = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c_lz_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_cl = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_l = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_lz = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_lz_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4h = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_get_lod = _form445
"""It reads exec. Format: MIMGScattered, MIMG11."""
image_get_resinfo = _form446
"""It reads exec. Format: MIMG11."""
image_load = _form447
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_load_mip = _form447
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_load_mip_pck = _form442
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_load_mip_pck_sgn = _form442
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_load_pck = _form442
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_load_pck_sgn = _form442
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_msaa_load = _form447
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_b = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_b_cl = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_b_cl_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_b_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_b = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_b_cl = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_b_cl_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_b_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_cl = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_cl_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_cl = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_cl_g16 = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_cl_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_cl_o_g16 = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_g16 = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_o_g16 = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_l = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_l_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_lz = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_lz_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_cl = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_cl_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_cl = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_cl_g16 = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_cl_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_cl_o_g16 = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_g16 = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_o_g16 = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_l = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_l_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_lz = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_lz_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_o = _form444
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_store = _form447
"""It stores; reads exec. Format: MIMGScattered, MIMG11."""
image_store_mip = _form447
"""It stores; reads exec. Format: MIMGScattered, MIMG11."""
image_store_mip_pck = _form442
"""It stores; reads exec. Format: MIMGScattered, MIMG11."""
image_store_pck = _form442
"""It stores; reads exec. Format: MIMGScattered, MIMG11."""
lds_direct_load = _form448
"""The word at the address in m0, into every lane. It loads; reads m0 and exec. Format: LDSDIRWord."""
lds_param_load = _form449
"""A parameter's three values, into the lanes of each quad. It loads; reads m0 and exec. Format: LDSDIRWord."""
s_and_not0_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not0_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not0_wrexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not0_wrexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_b32 = _form30
"""SCC says whether the result is not zero. `(and i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_and_not1_b64 = _form32
"""SCC says whether the result is not zero. `(and i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_and_not1_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_wrexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_wrexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn1_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not0_saveexec_b32`."""
s_andn1_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not0_saveexec_b64`."""
s_andn1_wrexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not0_wrexec_b32`."""
s_andn1_wrexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not0_wrexec_b64`."""
s_andn2_b32 = _form30
"""SCC says whether the result is not zero. Same as `s_and_not1_b32`."""
s_andn2_b64 = _form32
"""SCC says whether the result is not zero. Same as `s_and_not1_b64`."""
s_andn2_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not1_saveexec_b32`."""
s_andn2_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not1_saveexec_b64`."""
s_andn2_wrexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not1_wrexec_b32`."""
s_andn2_wrexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not1_wrexec_b64`."""
s_atc_probe = _form258
"""Asks for an address's translation ahead of its use. Format: SMEM11."""
s_atc_probe_buffer = _form259
"""Asks for an address's translation ahead of its use. Format: SMEM11."""
s_buffer_load_b128 = _form450
"""It loads. Format: SMEM11."""
s_buffer_load_b256 = _form450
"""It loads. Format: SMEM11."""
s_buffer_load_b32 = _form451
"""It loads. Format: SMEM11."""
s_buffer_load_b512 = _form450
"""It loads. Format: SMEM11."""
s_buffer_load_b64 = _form452
"""It loads. Format: SMEM11."""
s_buffer_load_dword = _form451
"""Same as `s_buffer_load_b32`."""
s_buffer_load_dwordx16 = _form450
"""Same as `s_buffer_load_b512`."""
s_buffer_load_dwordx2 = _form452
"""Same as `s_buffer_load_b64`."""
s_buffer_load_dwordx4 = _form450
"""Same as `s_buffer_load_b128`."""
s_buffer_load_dwordx8 = _form450
"""Same as `s_buffer_load_b256`."""
s_clause = _form40
"""Issues the next instructions as one run. Format: SOPPWord."""
s_cls_i32 = _form29
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_cls_i32_i64 = _form35
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_clz_i32_u32 = _form29
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` Format: SOP1Word."""
s_clz_i32_u64 = _form35
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (ctlz i64:$src0)))` Format: SOP1Word."""
s_code_end = _form4
"""Padding after a program's last instruction. It returns. Format: SOPPWord."""
s_ctz_i32_b32 = _form29
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` Format: SOP1Word."""
s_ctz_i32_b64 = _form35
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (cttz i64:$src0)))` Format: SOP1Word."""
s_dcache_inv = _form4
"""It loads. Format: SMEM11."""
s_delay_alu = _form453
"""Format: SOPPWord."""
s_denorm_mode = _form40
"""It reads mode; writes mode. Format: SOPPWord."""
s_ff1_i32_b32 = _form29
"""The position of a bit, or -1 if there is none. Same as `s_ctz_i32_b32`."""
s_ff1_i32_b64 = _form35
"""The position of a bit, or -1 if there is none. Same as `s_ctz_i32_b64`."""
s_flbit_i32 = _form29
"""The position of a bit, or -1 if there is none. Same as `s_cls_i32`."""
s_flbit_i32_b32 = _form29
"""The position of a bit, or -1 if there is none. Same as `s_clz_i32_u32`."""
s_flbit_i32_b64 = _form35
"""The position of a bit, or -1 if there is none. Same as `s_clz_i32_u64`."""
s_flbit_i32_i64 = _form35
"""The position of a bit, or -1 if there is none. Same as `s_cls_i32_i64`."""
s_gl1_inv = _form4
"""It loads. Format: SMEM11."""
s_inst_prefetch = _form40
"""Same as `s_set_inst_prefetch_distance`."""
s_load_b128 = _form454
"""It loads. Format: SMEM11."""
s_load_b256 = _form454
"""It loads. Format: SMEM11."""
s_load_b32 = _form455
"""It loads. Format: SMEM11."""
s_load_b512 = _form454
"""It loads. Format: SMEM11."""
s_load_b64 = _form456
"""It loads. Format: SMEM11."""
s_load_dword = _form455
"""Same as `s_load_b32`."""
s_load_dwordx16 = _form454
"""Same as `s_load_b512`."""
s_load_dwordx2 = _form456
"""Same as `s_load_b64`."""
s_load_dwordx4 = _form454
"""Same as `s_load_b128`."""
s_load_dwordx8 = _form454
"""Same as `s_load_b256`."""
s_movrelsd_2_b32 = _form29
"""Reads the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_nand_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_nor_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_not0_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_not0_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_not1_b32 = _form30
"""SCC says whether the result is not zero. `(or i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_or_not1_b64 = _form32
"""SCC says whether the result is not zero. `(or i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_or_not1_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_not1_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_orn1_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_or_not0_saveexec_b32`."""
s_orn1_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_or_not0_saveexec_b64`."""
s_orn2_b32 = _form30
"""SCC says whether the result is not zero. Same as `s_or_not1_b32`."""
s_orn2_b64 = _form32
"""SCC says whether the result is not zero. Same as `s_or_not1_b64`."""
s_orn2_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_or_not1_saveexec_b32`."""
s_orn2_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_or_not1_saveexec_b64`."""
s_pack_hl_b32_b16 = _form30
"""`(or (srl i32:$src0, (i32 16)), (shl i32:$src1, (i32 16)))` Format: SOP2Word."""
s_round_mode = _form40
"""It reads mode; writes mode. Format: SOPPWord."""
s_sendmsg_rtn_b32 = _form457
"""Sends a message, and receives its answer. Format: SOP1Word."""
s_sendmsg_rtn_b64 = _form458
"""Sends a message, and receives its answer. Format: SOP1Word."""
s_set_inst_prefetch_distance = _form40
"""Format: SOPPWord."""
s_subvector_loop_begin = _form31
"""It branches; reads exec; writes exec. Format: SOPKWord."""
s_subvector_loop_end = _form31
"""It branches; reads exec; writes exec. Format: SOPKWord."""
s_ttracedata_imm = _form40
"""Format: SOPPWord."""
s_version = _form459
"""Says which microcode the program was built for. Format: SOPKWord."""
s_wait_event = _form40
"""Format: SOPPWord."""
s_wait_idle = _form4
"""Format: SOPPWord."""
s_waitcnt_depctr = _form460
"""Format: SOPPWord."""
s_waitcnt_expcnt = _form461
"""Waits until one counter is down to the immediate. It loads; stores. Format: SOPKWord."""
s_waitcnt_lgkmcnt = _form461
"""Waits until one counter is down to the immediate. It loads; stores. Format: SOPKWord."""
s_waitcnt_vmcnt = _form461
"""Waits until one counter is down to the immediate. It loads; stores. Format: SOPKWord."""
s_waitcnt_vscnt = _form461
"""Waits until one counter is down to the immediate. It loads; stores. Format: SOPKWord."""
s_xnor_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_xor_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
scratch_load_b128 = _form462
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_b32 = _form463
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_b64 = _form462
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_b96 = _form462
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_b16 = _form463
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_hi_b16 = _form463
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_hi_i8 = _form463
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_hi_u8 = _form463
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_i8 = _form463
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_u8 = _form463
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_dword = _form463
"""Same as `scratch_load_b32`."""
scratch_load_dwordx2 = _form462
"""Same as `scratch_load_b64`."""
scratch_load_dwordx3 = _form462
"""Same as `scratch_load_b96`."""
scratch_load_dwordx4 = _form462
"""Same as `scratch_load_b128`."""
scratch_load_i16 = _form463
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_i8 = _form463
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_sbyte = _form463
"""Same as `scratch_load_i8`."""
scratch_load_sbyte_d16 = _form463
"""Loads half of a register, and keeps the other half. Same as `scratch_load_d16_i8`."""
scratch_load_sbyte_d16_hi = _form463
"""Loads half of a register, and keeps the other half. Same as `scratch_load_d16_hi_i8`."""
scratch_load_short_d16 = _form463
"""Loads half of a register, and keeps the other half. Same as `scratch_load_d16_b16`."""
scratch_load_short_d16_hi = _form463
"""Loads half of a register, and keeps the other half. Same as `scratch_load_d16_hi_b16`."""
scratch_load_sshort = _form463
"""Same as `scratch_load_i16`."""
scratch_load_u16 = _form463
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_u8 = _form463
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_ubyte = _form463
"""Same as `scratch_load_u8`."""
scratch_load_ubyte_d16 = _form463
"""Loads half of a register, and keeps the other half. Same as `scratch_load_d16_u8`."""
scratch_load_ubyte_d16_hi = _form463
"""Loads half of a register, and keeps the other half. Same as `scratch_load_d16_hi_u8`."""
scratch_load_ushort = _form463
"""Same as `scratch_load_u16`."""
scratch_store_b128 = _form464
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b16 = _form465
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b32 = _form465
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b64 = _form464
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b8 = _form465
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b96 = _form464
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_byte = _form465
"""Same as `scratch_store_b8`."""
scratch_store_byte_d16_hi = _form465
"""Same as `scratch_store_d16_hi_b8`."""
scratch_store_d16_hi_b16 = _form465
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_d16_hi_b8 = _form465
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_dword = _form465
"""Same as `scratch_store_b32`."""
scratch_store_dwordx2 = _form464
"""Same as `scratch_store_b64`."""
scratch_store_dwordx3 = _form464
"""Same as `scratch_store_b96`."""
scratch_store_dwordx4 = _form464
"""Same as `scratch_store_b128`."""
scratch_store_short = _form465
"""Same as `scratch_store_b16`."""
scratch_store_short_d16_hi = _form465
"""Same as `scratch_store_d16_hi_b16`."""
tbuffer_load_d16_format_x = _form466
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_d16_format_xy = _form466
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_d16_format_xyz = _form467
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_d16_format_xyzw = _form467
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_format_d16_x = _form466
"""Same as `tbuffer_load_d16_format_x`."""
tbuffer_load_format_d16_xy = _form466
"""Same as `tbuffer_load_d16_format_xy`."""
tbuffer_load_format_d16_xyz = _form467
"""Same as `tbuffer_load_d16_format_xyz`."""
tbuffer_load_format_d16_xyzw = _form467
"""Same as `tbuffer_load_d16_format_xyzw`."""
tbuffer_load_format_x = _form466
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_format_xy = _form467
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_format_xyz = _form467
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_format_xyzw = _form467
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_store_d16_format_x = _form466
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_d16_format_xy = _form466
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_d16_format_xyz = _form467
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_d16_format_xyzw = _form467
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_format_d16_x = _form466
"""Same as `tbuffer_store_d16_format_x`."""
tbuffer_store_format_d16_xy = _form466
"""Same as `tbuffer_store_d16_format_xy`."""
tbuffer_store_format_d16_xyz = _form467
"""Same as `tbuffer_store_d16_format_xyz`."""
tbuffer_store_format_d16_xyzw = _form467
"""Same as `tbuffer_store_d16_format_xyzw`."""
tbuffer_store_format_x = _form466
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_format_xy = _form467
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_format_xyz = _form467
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_format_xyzw = _form467
"""It stores; reads exec. Format: MTBUF11."""
v_add3_u32 = _form468
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `(add (add<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_add3_u32_e64 = _form469
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `v_add3_u32` as VOP3A."""
v_add3_u32_e64_dpp = _form470
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `v_add3_u32` as LongDPP."""
v_add_co_ci_u32 = _form471
"""The sum with a carry in, and the carry out. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_add_co_ci_u32_dpp = _form472
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as ShortDPP."""
v_add_co_ci_u32_e32 = _form473
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as VOP2."""
v_add_co_ci_u32_e64 = _form474
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as VOP3B."""
v_add_co_ci_u32_e64_dpp = _form475
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as LongDPP."""
v_add_co_u32 = _form476
"""The sum and its carry. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B, LongDPP."""
v_add_co_u32_e64 = _form477
"""The sum and its carry. `v_add_co_u32` as VOP3B."""
v_add_co_u32_e64_dpp = _form478
"""The sum and its carry. `v_add_co_u32` as LongDPP."""
v_add_f16 = _form479
"""The sum, rounded to nearest even. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f16_dpp = _form480
"""The sum, rounded to nearest even. `v_add_f16` as ShortDPP."""
v_add_f16_e32 = _form481
"""The sum, rounded to nearest even. `v_add_f16` as VOP2."""
v_add_f16_e64 = _form482
"""The sum, rounded to nearest even. `v_add_f16` as VOP3A."""
v_add_f16_e64_dpp = _form483
"""The sum, rounded to nearest even. `v_add_f16` as LongDPP."""
v_add_f32 = _form484
"""The sum, rounded to nearest even. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f32_dpp = _form485
"""The sum, rounded to nearest even. `v_add_f32` as ShortDPP."""
v_add_f32_e64 = _form486
"""The sum, rounded to nearest even. `v_add_f32` as VOP3A."""
v_add_f32_e64_dpp = _form487
"""The sum, rounded to nearest even. `v_add_f32` as LongDPP."""
v_add_f64 = _form488
"""The sum, rounded to nearest even. It reads exec and mode. Format: VOP3A."""
v_add_f64_e64 = _form488
"""The sum, rounded to nearest even. Same as `v_add_f64`."""
v_add_i16 = _form489
"""The sum, wrapping. Same as `v_add_nc_i16`."""
v_add_i16_e64 = _form490
"""The sum, wrapping. `v_add_nc_i16` as VOP3A."""
v_add_i16_e64_dpp = _form491
"""The sum, wrapping. `v_add_nc_i16` as LongDPP."""
v_add_i32 = _form492
"""The sum, wrapping. Same as `v_add_nc_i32`."""
v_add_i32_e64 = _form493
"""The sum, wrapping. `v_add_nc_i32` as VOP3A."""
v_add_i32_e64_dpp = _form494
"""The sum, wrapping. `v_add_nc_i32` as LongDPP."""
v_add_lshl_u32 = _form468
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `(shl (add<one_use=1> i32:$src0, i32:$src1), (and i32:$src2, (i32 31)))` It reads exec. Format: VOP3A, LongDPP."""
v_add_lshl_u32_e64 = _form469
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `v_add_lshl_u32` as VOP3A."""
v_add_lshl_u32_e64_dpp = _form470
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `v_add_lshl_u32` as LongDPP."""
v_add_nc_i16 = _form489
"""The sum, wrapping. `(fold<$clamp> (add i16:$src0, i16:$src1))` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_i16_e64 = _form490
"""The sum, wrapping. `v_add_nc_i16` as VOP3A."""
v_add_nc_i16_e64_dpp = _form491
"""The sum, wrapping. `v_add_nc_i16` as LongDPP."""
v_add_nc_i32 = _form492
"""The sum, wrapping. `(fold<$clamp> (add i32:$src0, i32:$src1))` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_i32_e64 = _form493
"""The sum, wrapping. `v_add_nc_i32` as VOP3A."""
v_add_nc_i32_e64_dpp = _form494
"""The sum, wrapping. `v_add_nc_i32` as LongDPP."""
v_add_nc_u16 = _form489
"""The sum, wrapping. `(fold<$clamp> (add i16:$src0, i16:$src1))` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_u16_e64 = _form490
"""The sum, wrapping. `v_add_nc_u16` as VOP3A."""
v_add_nc_u16_e64_dpp = _form491
"""The sum, wrapping. `v_add_nc_u16` as LongDPP."""
v_add_nc_u32 = _form492
"""The sum, wrapping. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_nc_u32_dpp = _form495
"""The sum, wrapping. `v_add_nc_u32` as ShortDPP."""
v_add_nc_u32_e32 = _form77
"""The sum, wrapping. `v_add_nc_u32` as VOP2."""
v_add_nc_u32_e64 = _form493
"""The sum, wrapping. `v_add_nc_u32` as VOP3A."""
v_add_nc_u32_e64_dpp = _form494
"""The sum, wrapping. `v_add_nc_u32` as LongDPP."""
v_add_u16 = _form489
"""The sum, wrapping. Same as `v_add_nc_u16`."""
v_add_u16_e64 = _form490
"""The sum, wrapping. `v_add_nc_u16` as VOP3A."""
v_add_u16_e64_dpp = _form491
"""The sum, wrapping. `v_add_nc_u16` as LongDPP."""
v_add_u32 = _form492
"""The sum, wrapping. Same as `v_add_nc_u32`."""
v_add_u32_dpp = _form495
"""The sum, wrapping. `v_add_nc_u32` as ShortDPP."""
v_add_u32_e32 = _form77
"""The sum, wrapping. `v_add_nc_u32` as VOP2."""
v_add_u32_e64 = _form493
"""The sum, wrapping. `v_add_nc_u32` as VOP3A."""
v_add_u32_e64_dpp = _form494
"""The sum, wrapping. `v_add_nc_u32` as LongDPP."""
v_addc_co_u32 = _form471
"""The sum with a carry in, and the carry out. Same as `v_add_co_ci_u32`."""
v_addc_co_u32_dpp = _form472
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as ShortDPP."""
v_addc_co_u32_e32 = _form473
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as VOP2."""
v_addc_co_u32_e64 = _form474
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as VOP3B."""
v_addc_co_u32_e64_dpp = _form475
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as LongDPP."""
v_alignbit_b32 = _form496
"""The low half of high:low shifted right, modulo the width. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_alignbit_b32_e64 = _form497
"""The low half of high:low shifted right, modulo the width. `v_alignbit_b32` as VOP3A."""
v_alignbit_b32_e64_dpp = _form498
"""The low half of high:low shifted right, modulo the width. `v_alignbit_b32` as LongDPP."""
v_alignbyte_b32 = _form496
"""The low half of two words shifted right by 0 to 3 bytes. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A, LongDPP."""
v_alignbyte_b32_e64 = _form497
"""The low half of two words shifted right by 0 to 3 bytes. `v_alignbyte_b32` as VOP3A."""
v_alignbyte_b32_e64_dpp = _form498
"""The low half of two words shifted right by 0 to 3 bytes. `v_alignbyte_b32` as LongDPP."""
v_and_b16 = _form499
"""Bitwise and. `(and i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_and_b16_e64 = _form500
"""Bitwise and. `v_and_b16` as VOP3A."""
v_and_b16_e64_dpp = _form501
"""Bitwise and. `v_and_b16` as LongDPP."""
v_and_b32 = _form502
"""Bitwise and. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_and_b32_dpp = _form495
"""Bitwise and. `v_and_b32` as ShortDPP."""
v_and_b32_e64 = _form503
"""Bitwise and. `v_and_b32` as VOP3A."""
v_and_b32_e64_dpp = _form495
"""Bitwise and. `v_and_b32` as LongDPP."""
v_and_or_b32 = _form468
"""Bitwise and. Then, with the third source: bitwise or. `(or (and<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_and_or_b32_e64 = _form469
"""Bitwise and. Then, with the third source: bitwise or. `v_and_or_b32` as VOP3A."""
v_and_or_b32_e64_dpp = _form470
"""Bitwise and. Then, with the third source: bitwise or. `v_and_or_b32` as LongDPP."""
v_ashrrev_i16 = _form499
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_ashrrev_i16_e64 = _form500
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as VOP3A."""
v_ashrrev_i16_e64_dpp = _form501
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as LongDPP."""
v_ashrrev_i32 = _form502
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_ashrrev_i32_dpp = _form495
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as ShortDPP."""
v_ashrrev_i32_e64 = _form503
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP3A."""
v_ashrrev_i32_e64_dpp = _form495
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as LongDPP."""
v_ashrrev_i64 = _form504
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_ashrrev_i64_e64 = _form504
"""Arithmetic shift right, modulo the width. The sources are swapped. Same as `v_ashrrev_i64`."""
v_bcnt_u32_b32 = _form502
"""The number of set bits, plus the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_bcnt_u32_b32_e64 = _form503
"""The number of set bits, plus the second source. `v_bcnt_u32_b32` as VOP3A."""
v_bcnt_u32_b32_e64_dpp = _form495
"""The number of set bits, plus the second source. `v_bcnt_u32_b32` as LongDPP."""
v_bfe_i32 = _form468
"""`width` bits from `offset` up, extended with their sign. It reads exec. Format: VOP3A, LongDPP."""
v_bfe_i32_e64 = _form469
"""`width` bits from `offset` up, extended with their sign. `v_bfe_i32` as VOP3A."""
v_bfe_i32_e64_dpp = _form470
"""`width` bits from `offset` up, extended with their sign. `v_bfe_i32` as LongDPP."""
v_bfe_u32 = _form468
"""`width` bits from `offset` up, extended with zeros. It reads exec. Format: VOP3A, LongDPP."""
v_bfe_u32_e64 = _form469
"""`width` bits from `offset` up, extended with zeros. `v_bfe_u32` as VOP3A."""
v_bfe_u32_e64_dpp = _form470
"""`width` bits from `offset` up, extended with zeros. `v_bfe_u32` as LongDPP."""
v_bfi_b32 = _form468
"""The second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_bfi_b32_e64 = _form469
"""The second source's bits where the first has ones, and the third's elsewhere. `v_bfi_b32` as VOP3A."""
v_bfi_b32_e64_dpp = _form470
"""The second source's bits where the first has ones, and the third's elsewhere. `v_bfi_b32` as LongDPP."""
v_bfm_b32 = _form502
"""A mask of `width` bits from `offset` up. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP3A, LongDPP."""
v_bfm_b32_e64 = _form503
"""A mask of `width` bits from `offset` up. `v_bfm_b32` as VOP3A."""
v_bfm_b32_e64_dpp = _form495
"""A mask of `width` bits from `offset` up. `v_bfm_b32` as LongDPP."""
v_bfrev_b32 = _form505
"""The bits reversed. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_bfrev_b32_dpp = _form506
"""The bits reversed. `v_bfrev_b32` as ShortDPP."""
v_bfrev_b32_e64 = _form80
"""The bits reversed. `v_bfrev_b32` as VOP3A."""
v_bfrev_b32_e64_dpp = _form506
"""The bits reversed. `v_bfrev_b32` as LongDPP."""
v_ceil_f16 = _form507
"""Rounded up to an integer. `(fceil f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ceil_f16_dpp = _form508
"""Rounded up to an integer. `v_ceil_f16` as ShortDPP."""
v_ceil_f16_e32 = _form509
"""Rounded up to an integer. `v_ceil_f16` as VOP1."""
v_ceil_f16_e64 = _form510
"""Rounded up to an integer. `v_ceil_f16` as VOP3A."""
v_ceil_f16_e64_dpp = _form511
"""Rounded up to an integer. `v_ceil_f16` as LongDPP."""
v_ceil_f32 = _form512
"""Rounded up to an integer. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ceil_f32_dpp = _form513
"""Rounded up to an integer. `v_ceil_f32` as ShortDPP."""
v_ceil_f32_e64 = _form514
"""Rounded up to an integer. `v_ceil_f32` as VOP3A."""
v_ceil_f32_e64_dpp = _form515
"""Rounded up to an integer. `v_ceil_f32` as LongDPP."""
v_ceil_f64 = _form516
"""Rounded up to an integer. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_ceil_f64_e64 = _form516
"""Rounded up to an integer. `v_ceil_f64` as VOP3A."""
v_cls_i32 = _form505
"""The number of leading bits that equal the sign, or -1 if all do. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cls_i32_dpp = _form506
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as ShortDPP."""
v_cls_i32_e32 = _form80
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as VOP1."""
v_cls_i32_e64 = _form80
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as VOP3A."""
v_cls_i32_e64_dpp = _form506
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as LongDPP."""
v_clz_i32_u32 = _form505
"""The number of leading zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_clz_i32_u32_dpp = _form506
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as ShortDPP."""
v_clz_i32_u32_e32 = _form80
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as VOP1."""
v_clz_i32_u32_e64 = _form80
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as VOP3A."""
v_clz_i32_u32_e64_dpp = _form506
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as LongDPP."""
v_cmp_class_f16 = _form517
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_class_f16_dpp = _form518
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as ShortDPP."""
v_cmp_class_f16_e32 = _form519
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as VOPC."""
v_cmp_class_f16_e64 = _form520
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as VOP3A."""
v_cmp_class_f16_e64_dpp = _form521
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as LongDPP."""
v_cmp_class_f32 = _form522
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_class_f32_dpp = _form523
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as ShortDPP."""
v_cmp_class_f32_e32 = _form524
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOPC."""
v_cmp_class_f32_e64 = _form525
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOP3A."""
v_cmp_class_f32_e64_dpp = _form526
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as LongDPP."""
v_cmp_class_f64 = _form527
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_class_f64_e32 = _form528
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOPC."""
v_cmp_class_f64_e64 = _form529
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOP3A."""
v_cmp_eq_f16 = _form530
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_f16_dpp = _form518
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as ShortDPP."""
v_cmp_eq_f16_e32 = _form519
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as VOPC."""
v_cmp_eq_f16_e64 = _form531
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as VOP3A."""
v_cmp_eq_f16_e64_dpp = _form532
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as LongDPP."""
v_cmp_eq_f32 = _form533
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_f32_dpp = _form534
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as ShortDPP."""
v_cmp_eq_f32_e32 = _form524
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOPC."""
v_cmp_eq_f32_e64 = _form535
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOP3A."""
v_cmp_eq_f32_e64_dpp = _form536
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as LongDPP."""
v_cmp_eq_f64 = _form537
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_eq_f64_e32 = _form538
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOPC."""
v_cmp_eq_f64_e64 = _form539
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOP3A."""
v_cmp_eq_i16 = _form540
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_i16_dpp = _form541
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as ShortDPP."""
v_cmp_eq_i16_e32 = _form542
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as VOPC."""
v_cmp_eq_i16_e64 = _form543
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as VOP3A."""
v_cmp_eq_i16_e64_dpp = _form544
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as LongDPP."""
v_cmp_eq_i32 = _form545
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_i32_dpp = _form546
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as ShortDPP."""
v_cmp_eq_i32_e32 = _form547
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOPC."""
v_cmp_eq_i32_e64 = _form548
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOP3A."""
v_cmp_eq_i32_e64_dpp = _form549
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as LongDPP."""
v_cmp_eq_i64 = _form550
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_i64_e32 = _form551
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOPC."""
v_cmp_eq_i64_e64 = _form552
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOP3A."""
v_cmp_eq_u16 = _form540
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_u16_dpp = _form541
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as ShortDPP."""
v_cmp_eq_u16_e32 = _form542
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as VOPC."""
v_cmp_eq_u16_e64 = _form543
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as VOP3A."""
v_cmp_eq_u16_e64_dpp = _form544
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as LongDPP."""
v_cmp_eq_u32 = _form545
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_u32_dpp = _form546
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as ShortDPP."""
v_cmp_eq_u32_e32 = _form547
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOPC."""
v_cmp_eq_u32_e64 = _form548
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOP3A."""
v_cmp_eq_u32_e64_dpp = _form549
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as LongDPP."""
v_cmp_eq_u64 = _form550
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_u64_e32 = _form551
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOPC."""
v_cmp_eq_u64_e64 = _form552
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOP3A."""
v_cmp_f_f16 = _form530
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_f16_dpp = _form518
"""Whether F holds in each lane. `v_cmp_f_f16` as ShortDPP."""
v_cmp_f_f16_e32 = _form519
"""Whether F holds in each lane. `v_cmp_f_f16` as VOPC."""
v_cmp_f_f16_e64 = _form531
"""Whether F holds in each lane. `v_cmp_f_f16` as VOP3A."""
v_cmp_f_f16_e64_dpp = _form532
"""Whether F holds in each lane. `v_cmp_f_f16` as LongDPP."""
v_cmp_f_f32 = _form533
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_f32_dpp = _form534
"""Whether F holds in each lane. `v_cmp_f_f32` as ShortDPP."""
v_cmp_f_f32_e32 = _form524
"""Whether F holds in each lane. `v_cmp_f_f32` as VOPC."""
v_cmp_f_f32_e64 = _form535
"""Whether F holds in each lane. `v_cmp_f_f32` as VOP3A."""
v_cmp_f_f32_e64_dpp = _form536
"""Whether F holds in each lane. `v_cmp_f_f32` as LongDPP."""
v_cmp_f_f64 = _form537
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_f_f64_e32 = _form538
"""Whether F holds in each lane. `v_cmp_f_f64` as VOPC."""
v_cmp_f_f64_e64 = _form539
"""Whether F holds in each lane. `v_cmp_f_f64` as VOP3A."""
v_cmp_f_i32 = _form545
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_i32_dpp = _form546
"""Whether F holds in each lane. `v_cmp_f_i32` as ShortDPP."""
v_cmp_f_i32_e32 = _form547
"""Whether F holds in each lane. `v_cmp_f_i32` as VOPC."""
v_cmp_f_i32_e64 = _form548
"""Whether F holds in each lane. `v_cmp_f_i32` as VOP3A."""
v_cmp_f_i32_e64_dpp = _form549
"""Whether F holds in each lane. `v_cmp_f_i32` as LongDPP."""
v_cmp_f_i64 = _form550
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_i64_e32 = _form551
"""Whether F holds in each lane. `v_cmp_f_i64` as VOPC."""
v_cmp_f_i64_e64 = _form552
"""Whether F holds in each lane. `v_cmp_f_i64` as VOP3A."""
v_cmp_f_u32 = _form545
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_u32_dpp = _form546
"""Whether F holds in each lane. `v_cmp_f_u32` as ShortDPP."""
v_cmp_f_u32_e32 = _form547
"""Whether F holds in each lane. `v_cmp_f_u32` as VOPC."""
v_cmp_f_u32_e64 = _form548
"""Whether F holds in each lane. `v_cmp_f_u32` as VOP3A."""
v_cmp_f_u32_e64_dpp = _form549
"""Whether F holds in each lane. `v_cmp_f_u32` as LongDPP."""
v_cmp_f_u64 = _form550
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_u64_e32 = _form551
"""Whether F holds in each lane. `v_cmp_f_u64` as VOPC."""
v_cmp_f_u64_e64 = _form552
"""Whether F holds in each lane. `v_cmp_f_u64` as VOP3A."""
v_cmp_ge_f16 = _form530
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_f16_dpp = _form518
"""Whether GE holds in each lane. `v_cmp_ge_f16` as ShortDPP."""
v_cmp_ge_f16_e32 = _form519
"""Whether GE holds in each lane. `v_cmp_ge_f16` as VOPC."""
v_cmp_ge_f16_e64 = _form531
"""Whether GE holds in each lane. `v_cmp_ge_f16` as VOP3A."""
v_cmp_ge_f16_e64_dpp = _form532
"""Whether GE holds in each lane. `v_cmp_ge_f16` as LongDPP."""
v_cmp_ge_f32 = _form533
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_f32_dpp = _form534
"""Whether GE holds in each lane. `v_cmp_ge_f32` as ShortDPP."""
v_cmp_ge_f32_e32 = _form524
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOPC."""
v_cmp_ge_f32_e64 = _form535
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOP3A."""
v_cmp_ge_f32_e64_dpp = _form536
"""Whether GE holds in each lane. `v_cmp_ge_f32` as LongDPP."""
v_cmp_ge_f64 = _form537
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ge_f64_e32 = _form538
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOPC."""
v_cmp_ge_f64_e64 = _form539
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOP3A."""
v_cmp_ge_i16 = _form540
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_i16_dpp = _form541
"""Whether GE holds in each lane. `v_cmp_ge_i16` as ShortDPP."""
v_cmp_ge_i16_e32 = _form542
"""Whether GE holds in each lane. `v_cmp_ge_i16` as VOPC."""
v_cmp_ge_i16_e64 = _form543
"""Whether GE holds in each lane. `v_cmp_ge_i16` as VOP3A."""
v_cmp_ge_i16_e64_dpp = _form544
"""Whether GE holds in each lane. `v_cmp_ge_i16` as LongDPP."""
v_cmp_ge_i32 = _form545
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_i32_dpp = _form546
"""Whether GE holds in each lane. `v_cmp_ge_i32` as ShortDPP."""
v_cmp_ge_i32_e32 = _form547
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOPC."""
v_cmp_ge_i32_e64 = _form548
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOP3A."""
v_cmp_ge_i32_e64_dpp = _form549
"""Whether GE holds in each lane. `v_cmp_ge_i32` as LongDPP."""
v_cmp_ge_i64 = _form550
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_i64_e32 = _form551
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOPC."""
v_cmp_ge_i64_e64 = _form552
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOP3A."""
v_cmp_ge_u16 = _form540
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_u16_dpp = _form541
"""Whether GE holds in each lane. `v_cmp_ge_u16` as ShortDPP."""
v_cmp_ge_u16_e32 = _form542
"""Whether GE holds in each lane. `v_cmp_ge_u16` as VOPC."""
v_cmp_ge_u16_e64 = _form543
"""Whether GE holds in each lane. `v_cmp_ge_u16` as VOP3A."""
v_cmp_ge_u16_e64_dpp = _form544
"""Whether GE holds in each lane. `v_cmp_ge_u16` as LongDPP."""
v_cmp_ge_u32 = _form545
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_u32_dpp = _form546
"""Whether GE holds in each lane. `v_cmp_ge_u32` as ShortDPP."""
v_cmp_ge_u32_e32 = _form547
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOPC."""
v_cmp_ge_u32_e64 = _form548
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOP3A."""
v_cmp_ge_u32_e64_dpp = _form549
"""Whether GE holds in each lane. `v_cmp_ge_u32` as LongDPP."""
v_cmp_ge_u64 = _form550
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_u64_e32 = _form551
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOPC."""
v_cmp_ge_u64_e64 = _form552
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOP3A."""
v_cmp_gt_f16 = _form530
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_f16_dpp = _form518
"""Whether GT holds in each lane. `v_cmp_gt_f16` as ShortDPP."""
v_cmp_gt_f16_e32 = _form519
"""Whether GT holds in each lane. `v_cmp_gt_f16` as VOPC."""
v_cmp_gt_f16_e64 = _form531
"""Whether GT holds in each lane. `v_cmp_gt_f16` as VOP3A."""
v_cmp_gt_f16_e64_dpp = _form532
"""Whether GT holds in each lane. `v_cmp_gt_f16` as LongDPP."""
v_cmp_gt_f32 = _form533
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_f32_dpp = _form534
"""Whether GT holds in each lane. `v_cmp_gt_f32` as ShortDPP."""
v_cmp_gt_f32_e32 = _form524
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOPC."""
v_cmp_gt_f32_e64 = _form535
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOP3A."""
v_cmp_gt_f32_e64_dpp = _form536
"""Whether GT holds in each lane. `v_cmp_gt_f32` as LongDPP."""
v_cmp_gt_f64 = _form537
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_gt_f64_e32 = _form538
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOPC."""
v_cmp_gt_f64_e64 = _form539
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOP3A."""
v_cmp_gt_i16 = _form540
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_i16_dpp = _form541
"""Whether GT holds in each lane. `v_cmp_gt_i16` as ShortDPP."""
v_cmp_gt_i16_e32 = _form542
"""Whether GT holds in each lane. `v_cmp_gt_i16` as VOPC."""
v_cmp_gt_i16_e64 = _form543
"""Whether GT holds in each lane. `v_cmp_gt_i16` as VOP3A."""
v_cmp_gt_i16_e64_dpp = _form544
"""Whether GT holds in each lane. `v_cmp_gt_i16` as LongDPP."""
v_cmp_gt_i32 = _form545
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_i32_dpp = _form546
"""Whether GT holds in each lane. `v_cmp_gt_i32` as ShortDPP."""
v_cmp_gt_i32_e32 = _form547
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOPC."""
v_cmp_gt_i32_e64 = _form548
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOP3A."""
v_cmp_gt_i32_e64_dpp = _form549
"""Whether GT holds in each lane. `v_cmp_gt_i32` as LongDPP."""
v_cmp_gt_i64 = _form550
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_i64_e32 = _form551
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOPC."""
v_cmp_gt_i64_e64 = _form552
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOP3A."""
v_cmp_gt_u16 = _form540
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_u16_dpp = _form541
"""Whether GT holds in each lane. `v_cmp_gt_u16` as ShortDPP."""
v_cmp_gt_u16_e32 = _form542
"""Whether GT holds in each lane. `v_cmp_gt_u16` as VOPC."""
v_cmp_gt_u16_e64 = _form543
"""Whether GT holds in each lane. `v_cmp_gt_u16` as VOP3A."""
v_cmp_gt_u16_e64_dpp = _form544
"""Whether GT holds in each lane. `v_cmp_gt_u16` as LongDPP."""
v_cmp_gt_u32 = _form545
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_u32_dpp = _form546
"""Whether GT holds in each lane. `v_cmp_gt_u32` as ShortDPP."""
v_cmp_gt_u32_e32 = _form547
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOPC."""
v_cmp_gt_u32_e64 = _form548
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOP3A."""
v_cmp_gt_u32_e64_dpp = _form549
"""Whether GT holds in each lane. `v_cmp_gt_u32` as LongDPP."""
v_cmp_gt_u64 = _form550
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_u64_e32 = _form551
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOPC."""
v_cmp_gt_u64_e64 = _form552
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOP3A."""
v_cmp_le_f16 = _form530
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_f16_dpp = _form518
"""Whether LE holds in each lane. `v_cmp_le_f16` as ShortDPP."""
v_cmp_le_f16_e32 = _form519
"""Whether LE holds in each lane. `v_cmp_le_f16` as VOPC."""
v_cmp_le_f16_e64 = _form531
"""Whether LE holds in each lane. `v_cmp_le_f16` as VOP3A."""
v_cmp_le_f16_e64_dpp = _form532
"""Whether LE holds in each lane. `v_cmp_le_f16` as LongDPP."""
v_cmp_le_f32 = _form533
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_f32_dpp = _form534
"""Whether LE holds in each lane. `v_cmp_le_f32` as ShortDPP."""
v_cmp_le_f32_e32 = _form524
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOPC."""
v_cmp_le_f32_e64 = _form535
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOP3A."""
v_cmp_le_f32_e64_dpp = _form536
"""Whether LE holds in each lane. `v_cmp_le_f32` as LongDPP."""
v_cmp_le_f64 = _form537
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_le_f64_e32 = _form538
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOPC."""
v_cmp_le_f64_e64 = _form539
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOP3A."""
v_cmp_le_i16 = _form540
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_i16_dpp = _form541
"""Whether LE holds in each lane. `v_cmp_le_i16` as ShortDPP."""
v_cmp_le_i16_e32 = _form542
"""Whether LE holds in each lane. `v_cmp_le_i16` as VOPC."""
v_cmp_le_i16_e64 = _form543
"""Whether LE holds in each lane. `v_cmp_le_i16` as VOP3A."""
v_cmp_le_i16_e64_dpp = _form544
"""Whether LE holds in each lane. `v_cmp_le_i16` as LongDPP."""
v_cmp_le_i32 = _form545
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_i32_dpp = _form546
"""Whether LE holds in each lane. `v_cmp_le_i32` as ShortDPP."""
v_cmp_le_i32_e32 = _form547
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOPC."""
v_cmp_le_i32_e64 = _form548
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOP3A."""
v_cmp_le_i32_e64_dpp = _form549
"""Whether LE holds in each lane. `v_cmp_le_i32` as LongDPP."""
v_cmp_le_i64 = _form550
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_i64_e32 = _form551
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOPC."""
v_cmp_le_i64_e64 = _form552
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOP3A."""
v_cmp_le_u16 = _form540
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_u16_dpp = _form541
"""Whether LE holds in each lane. `v_cmp_le_u16` as ShortDPP."""
v_cmp_le_u16_e32 = _form542
"""Whether LE holds in each lane. `v_cmp_le_u16` as VOPC."""
v_cmp_le_u16_e64 = _form543
"""Whether LE holds in each lane. `v_cmp_le_u16` as VOP3A."""
v_cmp_le_u16_e64_dpp = _form544
"""Whether LE holds in each lane. `v_cmp_le_u16` as LongDPP."""
v_cmp_le_u32 = _form545
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_u32_dpp = _form546
"""Whether LE holds in each lane. `v_cmp_le_u32` as ShortDPP."""
v_cmp_le_u32_e32 = _form547
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOPC."""
v_cmp_le_u32_e64 = _form548
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOP3A."""
v_cmp_le_u32_e64_dpp = _form549
"""Whether LE holds in each lane. `v_cmp_le_u32` as LongDPP."""
v_cmp_le_u64 = _form550
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_u64_e32 = _form551
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOPC."""
v_cmp_le_u64_e64 = _form552
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOP3A."""
v_cmp_lg_f16 = _form530
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lg_f16_dpp = _form518
"""Whether LG holds in each lane. `v_cmp_lg_f16` as ShortDPP."""
v_cmp_lg_f16_e32 = _form519
"""Whether LG holds in each lane. `v_cmp_lg_f16` as VOPC."""
v_cmp_lg_f16_e64 = _form531
"""Whether LG holds in each lane. `v_cmp_lg_f16` as VOP3A."""
v_cmp_lg_f16_e64_dpp = _form532
"""Whether LG holds in each lane. `v_cmp_lg_f16` as LongDPP."""
v_cmp_lg_f32 = _form533
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lg_f32_dpp = _form534
"""Whether LG holds in each lane. `v_cmp_lg_f32` as ShortDPP."""
v_cmp_lg_f32_e32 = _form524
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOPC."""
v_cmp_lg_f32_e64 = _form535
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOP3A."""
v_cmp_lg_f32_e64_dpp = _form536
"""Whether LG holds in each lane. `v_cmp_lg_f32` as LongDPP."""
v_cmp_lg_f64 = _form537
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lg_f64_e32 = _form538
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOPC."""
v_cmp_lg_f64_e64 = _form539
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOP3A."""
v_cmp_lt_f16 = _form530
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_f16_dpp = _form518
"""Whether LT holds in each lane. `v_cmp_lt_f16` as ShortDPP."""
v_cmp_lt_f16_e32 = _form519
"""Whether LT holds in each lane. `v_cmp_lt_f16` as VOPC."""
v_cmp_lt_f16_e64 = _form531
"""Whether LT holds in each lane. `v_cmp_lt_f16` as VOP3A."""
v_cmp_lt_f16_e64_dpp = _form532
"""Whether LT holds in each lane. `v_cmp_lt_f16` as LongDPP."""
v_cmp_lt_f32 = _form533
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_f32_dpp = _form534
"""Whether LT holds in each lane. `v_cmp_lt_f32` as ShortDPP."""
v_cmp_lt_f32_e32 = _form524
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOPC."""
v_cmp_lt_f32_e64 = _form535
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOP3A."""
v_cmp_lt_f32_e64_dpp = _form536
"""Whether LT holds in each lane. `v_cmp_lt_f32` as LongDPP."""
v_cmp_lt_f64 = _form537
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lt_f64_e32 = _form538
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOPC."""
v_cmp_lt_f64_e64 = _form539
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOP3A."""
v_cmp_lt_i16 = _form540
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_i16_dpp = _form541
"""Whether LT holds in each lane. `v_cmp_lt_i16` as ShortDPP."""
v_cmp_lt_i16_e32 = _form542
"""Whether LT holds in each lane. `v_cmp_lt_i16` as VOPC."""
v_cmp_lt_i16_e64 = _form543
"""Whether LT holds in each lane. `v_cmp_lt_i16` as VOP3A."""
v_cmp_lt_i16_e64_dpp = _form544
"""Whether LT holds in each lane. `v_cmp_lt_i16` as LongDPP."""
v_cmp_lt_i32 = _form545
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_i32_dpp = _form546
"""Whether LT holds in each lane. `v_cmp_lt_i32` as ShortDPP."""
v_cmp_lt_i32_e32 = _form547
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOPC."""
v_cmp_lt_i32_e64 = _form548
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOP3A."""
v_cmp_lt_i32_e64_dpp = _form549
"""Whether LT holds in each lane. `v_cmp_lt_i32` as LongDPP."""
v_cmp_lt_i64 = _form550
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_i64_e32 = _form551
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOPC."""
v_cmp_lt_i64_e64 = _form552
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOP3A."""
v_cmp_lt_u16 = _form540
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_u16_dpp = _form541
"""Whether LT holds in each lane. `v_cmp_lt_u16` as ShortDPP."""
v_cmp_lt_u16_e32 = _form542
"""Whether LT holds in each lane. `v_cmp_lt_u16` as VOPC."""
v_cmp_lt_u16_e64 = _form543
"""Whether LT holds in each lane. `v_cmp_lt_u16` as VOP3A."""
v_cmp_lt_u16_e64_dpp = _form544
"""Whether LT holds in each lane. `v_cmp_lt_u16` as LongDPP."""
v_cmp_lt_u32 = _form545
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_u32_dpp = _form546
"""Whether LT holds in each lane. `v_cmp_lt_u32` as ShortDPP."""
v_cmp_lt_u32_e32 = _form547
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOPC."""
v_cmp_lt_u32_e64 = _form548
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOP3A."""
v_cmp_lt_u32_e64_dpp = _form549
"""Whether LT holds in each lane. `v_cmp_lt_u32` as LongDPP."""
v_cmp_lt_u64 = _form550
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_u64_e32 = _form551
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOPC."""
v_cmp_lt_u64_e64 = _form552
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOP3A."""
v_cmp_ne_i16 = _form540
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_i16_dpp = _form541
"""Whether NE holds in each lane. `v_cmp_ne_i16` as ShortDPP."""
v_cmp_ne_i16_e32 = _form542
"""Whether NE holds in each lane. `v_cmp_ne_i16` as VOPC."""
v_cmp_ne_i16_e64 = _form543
"""Whether NE holds in each lane. `v_cmp_ne_i16` as VOP3A."""
v_cmp_ne_i16_e64_dpp = _form544
"""Whether NE holds in each lane. `v_cmp_ne_i16` as LongDPP."""
v_cmp_ne_i32 = _form545
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_i32_dpp = _form546
"""Whether NE holds in each lane. `v_cmp_ne_i32` as ShortDPP."""
v_cmp_ne_i32_e32 = _form547
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOPC."""
v_cmp_ne_i32_e64 = _form548
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOP3A."""
v_cmp_ne_i32_e64_dpp = _form549
"""Whether NE holds in each lane. `v_cmp_ne_i32` as LongDPP."""
v_cmp_ne_i64 = _form550
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_i64_e32 = _form551
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOPC."""
v_cmp_ne_i64_e64 = _form552
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOP3A."""
v_cmp_ne_u16 = _form540
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_u16_dpp = _form541
"""Whether NE holds in each lane. `v_cmp_ne_u16` as ShortDPP."""
v_cmp_ne_u16_e32 = _form542
"""Whether NE holds in each lane. `v_cmp_ne_u16` as VOPC."""
v_cmp_ne_u16_e64 = _form543
"""Whether NE holds in each lane. `v_cmp_ne_u16` as VOP3A."""
v_cmp_ne_u16_e64_dpp = _form544
"""Whether NE holds in each lane. `v_cmp_ne_u16` as LongDPP."""
v_cmp_ne_u32 = _form545
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_u32_dpp = _form546
"""Whether NE holds in each lane. `v_cmp_ne_u32` as ShortDPP."""
v_cmp_ne_u32_e32 = _form547
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOPC."""
v_cmp_ne_u32_e64 = _form548
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOP3A."""
v_cmp_ne_u32_e64_dpp = _form549
"""Whether NE holds in each lane. `v_cmp_ne_u32` as LongDPP."""
v_cmp_ne_u64 = _form550
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_u64_e32 = _form551
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOPC."""
v_cmp_ne_u64_e64 = _form552
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOP3A."""
v_cmp_neq_f16 = _form530
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_neq_f16_dpp = _form518
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as ShortDPP."""
v_cmp_neq_f16_e32 = _form519
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as VOPC."""
v_cmp_neq_f16_e64 = _form531
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as VOP3A."""
v_cmp_neq_f16_e64_dpp = _form532
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as LongDPP."""
v_cmp_neq_f32 = _form533
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_neq_f32_dpp = _form534
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as ShortDPP."""
v_cmp_neq_f32_e32 = _form524
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOPC."""
v_cmp_neq_f32_e64 = _form535
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOP3A."""
v_cmp_neq_f32_e64_dpp = _form536
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as LongDPP."""
v_cmp_neq_f64 = _form537
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_neq_f64_e32 = _form538
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOPC."""
v_cmp_neq_f64_e64 = _form539
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOP3A."""
v_cmp_nge_f16 = _form530
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nge_f16_dpp = _form518
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as ShortDPP."""
v_cmp_nge_f16_e32 = _form519
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as VOPC."""
v_cmp_nge_f16_e64 = _form531
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as VOP3A."""
v_cmp_nge_f16_e64_dpp = _form532
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as LongDPP."""
v_cmp_nge_f32 = _form533
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nge_f32_dpp = _form534
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as ShortDPP."""
v_cmp_nge_f32_e32 = _form524
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOPC."""
v_cmp_nge_f32_e64 = _form535
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOP3A."""
v_cmp_nge_f32_e64_dpp = _form536
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as LongDPP."""
v_cmp_nge_f64 = _form537
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nge_f64_e32 = _form538
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOPC."""
v_cmp_nge_f64_e64 = _form539
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOP3A."""
v_cmp_ngt_f16 = _form530
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ngt_f16_dpp = _form518
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as ShortDPP."""
v_cmp_ngt_f16_e32 = _form519
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as VOPC."""
v_cmp_ngt_f16_e64 = _form531
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as VOP3A."""
v_cmp_ngt_f16_e64_dpp = _form532
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as LongDPP."""
v_cmp_ngt_f32 = _form533
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ngt_f32_dpp = _form534
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as ShortDPP."""
v_cmp_ngt_f32_e32 = _form524
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOPC."""
v_cmp_ngt_f32_e64 = _form535
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOP3A."""
v_cmp_ngt_f32_e64_dpp = _form536
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as LongDPP."""
v_cmp_ngt_f64 = _form537
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ngt_f64_e32 = _form538
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOPC."""
v_cmp_ngt_f64_e64 = _form539
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOP3A."""
v_cmp_nle_f16 = _form530
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nle_f16_dpp = _form518
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as ShortDPP."""
v_cmp_nle_f16_e32 = _form519
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as VOPC."""
v_cmp_nle_f16_e64 = _form531
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as VOP3A."""
v_cmp_nle_f16_e64_dpp = _form532
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as LongDPP."""
v_cmp_nle_f32 = _form533
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nle_f32_dpp = _form534
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as ShortDPP."""
v_cmp_nle_f32_e32 = _form524
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOPC."""
v_cmp_nle_f32_e64 = _form535
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOP3A."""
v_cmp_nle_f32_e64_dpp = _form536
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as LongDPP."""
v_cmp_nle_f64 = _form537
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nle_f64_e32 = _form538
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOPC."""
v_cmp_nle_f64_e64 = _form539
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOP3A."""
v_cmp_nlg_f16 = _form530
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlg_f16_dpp = _form518
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as ShortDPP."""
v_cmp_nlg_f16_e32 = _form519
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as VOPC."""
v_cmp_nlg_f16_e64 = _form531
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as VOP3A."""
v_cmp_nlg_f16_e64_dpp = _form532
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as LongDPP."""
v_cmp_nlg_f32 = _form533
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlg_f32_dpp = _form534
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as ShortDPP."""
v_cmp_nlg_f32_e32 = _form524
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOPC."""
v_cmp_nlg_f32_e64 = _form535
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOP3A."""
v_cmp_nlg_f32_e64_dpp = _form536
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as LongDPP."""
v_cmp_nlg_f64 = _form537
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlg_f64_e32 = _form538
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOPC."""
v_cmp_nlg_f64_e64 = _form539
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOP3A."""
v_cmp_nlt_f16 = _form530
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlt_f16_dpp = _form518
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as ShortDPP."""
v_cmp_nlt_f16_e32 = _form519
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as VOPC."""
v_cmp_nlt_f16_e64 = _form531
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as VOP3A."""
v_cmp_nlt_f16_e64_dpp = _form532
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as LongDPP."""
v_cmp_nlt_f32 = _form533
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlt_f32_dpp = _form534
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as ShortDPP."""
v_cmp_nlt_f32_e32 = _form524
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOPC."""
v_cmp_nlt_f32_e64 = _form535
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOP3A."""
v_cmp_nlt_f32_e64_dpp = _form536
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as LongDPP."""
v_cmp_nlt_f64 = _form537
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlt_f64_e32 = _form538
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOPC."""
v_cmp_nlt_f64_e64 = _form539
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOP3A."""
v_cmp_o_f16 = _form530
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_o_f16_dpp = _form518
"""Whether O holds in each lane. `v_cmp_o_f16` as ShortDPP."""
v_cmp_o_f16_e32 = _form519
"""Whether O holds in each lane. `v_cmp_o_f16` as VOPC."""
v_cmp_o_f16_e64 = _form531
"""Whether O holds in each lane. `v_cmp_o_f16` as VOP3A."""
v_cmp_o_f16_e64_dpp = _form532
"""Whether O holds in each lane. `v_cmp_o_f16` as LongDPP."""
v_cmp_o_f32 = _form533
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_o_f32_dpp = _form534
"""Whether O holds in each lane. `v_cmp_o_f32` as ShortDPP."""
v_cmp_o_f32_e32 = _form524
"""Whether O holds in each lane. `v_cmp_o_f32` as VOPC."""
v_cmp_o_f32_e64 = _form535
"""Whether O holds in each lane. `v_cmp_o_f32` as VOP3A."""
v_cmp_o_f32_e64_dpp = _form536
"""Whether O holds in each lane. `v_cmp_o_f32` as LongDPP."""
v_cmp_o_f64 = _form537
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_o_f64_e32 = _form538
"""Whether O holds in each lane. `v_cmp_o_f64` as VOPC."""
v_cmp_o_f64_e64 = _form539
"""Whether O holds in each lane. `v_cmp_o_f64` as VOP3A."""
v_cmp_t_f16 = _form530
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_f16_dpp = _form518
"""Whether TRU holds in each lane. `v_cmp_t_f16` as ShortDPP."""
v_cmp_t_f16_e32 = _form519
"""Whether TRU holds in each lane. `v_cmp_t_f16` as VOPC."""
v_cmp_t_f16_e64 = _form531
"""Whether TRU holds in each lane. `v_cmp_t_f16` as VOP3A."""
v_cmp_t_f16_e64_dpp = _form532
"""Whether TRU holds in each lane. `v_cmp_t_f16` as LongDPP."""
v_cmp_t_f32 = _form533
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_f32_dpp = _form534
"""Whether TRU holds in each lane. `v_cmp_t_f32` as ShortDPP."""
v_cmp_t_f32_e32 = _form524
"""Whether TRU holds in each lane. `v_cmp_t_f32` as VOPC."""
v_cmp_t_f32_e64 = _form535
"""Whether TRU holds in each lane. `v_cmp_t_f32` as VOP3A."""
v_cmp_t_f32_e64_dpp = _form536
"""Whether TRU holds in each lane. `v_cmp_t_f32` as LongDPP."""
v_cmp_t_f64 = _form537
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_t_f64_e32 = _form538
"""Whether TRU holds in each lane. `v_cmp_t_f64` as VOPC."""
v_cmp_t_f64_e64 = _form539
"""Whether TRU holds in each lane. `v_cmp_t_f64` as VOP3A."""
v_cmp_t_i32 = _form545
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_i32_dpp = _form546
"""Whether T holds in each lane. `v_cmp_t_i32` as ShortDPP."""
v_cmp_t_i32_e32 = _form547
"""Whether T holds in each lane. `v_cmp_t_i32` as VOPC."""
v_cmp_t_i32_e64 = _form548
"""Whether T holds in each lane. `v_cmp_t_i32` as VOP3A."""
v_cmp_t_i32_e64_dpp = _form549
"""Whether T holds in each lane. `v_cmp_t_i32` as LongDPP."""
v_cmp_t_i64 = _form550
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_i64_e32 = _form551
"""Whether T holds in each lane. `v_cmp_t_i64` as VOPC."""
v_cmp_t_i64_e64 = _form552
"""Whether T holds in each lane. `v_cmp_t_i64` as VOP3A."""
v_cmp_t_u32 = _form545
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_u32_dpp = _form546
"""Whether T holds in each lane. `v_cmp_t_u32` as ShortDPP."""
v_cmp_t_u32_e32 = _form547
"""Whether T holds in each lane. `v_cmp_t_u32` as VOPC."""
v_cmp_t_u32_e64 = _form548
"""Whether T holds in each lane. `v_cmp_t_u32` as VOP3A."""
v_cmp_t_u32_e64_dpp = _form549
"""Whether T holds in each lane. `v_cmp_t_u32` as LongDPP."""
v_cmp_t_u64 = _form550
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_u64_e32 = _form551
"""Whether T holds in each lane. `v_cmp_t_u64` as VOPC."""
v_cmp_t_u64_e64 = _form552
"""Whether T holds in each lane. `v_cmp_t_u64` as VOP3A."""
v_cmp_tru_f16 = _form530
"""Whether TRU holds in each lane. Same as `v_cmp_t_f16`."""
v_cmp_tru_f16_dpp = _form518
"""Whether TRU holds in each lane. `v_cmp_t_f16` as ShortDPP."""
v_cmp_tru_f16_e32 = _form519
"""Whether TRU holds in each lane. `v_cmp_t_f16` as VOPC."""
v_cmp_tru_f16_e64 = _form531
"""Whether TRU holds in each lane. `v_cmp_t_f16` as VOP3A."""
v_cmp_tru_f16_e64_dpp = _form532
"""Whether TRU holds in each lane. `v_cmp_t_f16` as LongDPP."""
v_cmp_tru_f32 = _form533
"""Whether TRU holds in each lane. Same as `v_cmp_t_f32`."""
v_cmp_tru_f32_dpp = _form534
"""Whether TRU holds in each lane. `v_cmp_t_f32` as ShortDPP."""
v_cmp_tru_f32_e32 = _form524
"""Whether TRU holds in each lane. `v_cmp_t_f32` as VOPC."""
v_cmp_tru_f32_e64 = _form535
"""Whether TRU holds in each lane. `v_cmp_t_f32` as VOP3A."""
v_cmp_tru_f32_e64_dpp = _form536
"""Whether TRU holds in each lane. `v_cmp_t_f32` as LongDPP."""
v_cmp_tru_f64 = _form537
"""Whether TRU holds in each lane. Same as `v_cmp_t_f64`."""
v_cmp_tru_f64_e32 = _form538
"""Whether TRU holds in each lane. `v_cmp_t_f64` as VOPC."""
v_cmp_tru_f64_e64 = _form539
"""Whether TRU holds in each lane. `v_cmp_t_f64` as VOP3A."""
v_cmp_u_f16 = _form530
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_u_f16_dpp = _form518
"""Whether U holds in each lane. `v_cmp_u_f16` as ShortDPP."""
v_cmp_u_f16_e32 = _form519
"""Whether U holds in each lane. `v_cmp_u_f16` as VOPC."""
v_cmp_u_f16_e64 = _form531
"""Whether U holds in each lane. `v_cmp_u_f16` as VOP3A."""
v_cmp_u_f16_e64_dpp = _form532
"""Whether U holds in each lane. `v_cmp_u_f16` as LongDPP."""
v_cmp_u_f32 = _form533
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_u_f32_dpp = _form534
"""Whether U holds in each lane. `v_cmp_u_f32` as ShortDPP."""
v_cmp_u_f32_e32 = _form524
"""Whether U holds in each lane. `v_cmp_u_f32` as VOPC."""
v_cmp_u_f32_e64 = _form535
"""Whether U holds in each lane. `v_cmp_u_f32` as VOP3A."""
v_cmp_u_f32_e64_dpp = _form536
"""Whether U holds in each lane. `v_cmp_u_f32` as LongDPP."""
v_cmp_u_f64 = _form537
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_u_f64_e32 = _form538
"""Whether U holds in each lane. `v_cmp_u_f64` as VOPC."""
v_cmp_u_f64_e64 = _form539
"""Whether U holds in each lane. `v_cmp_u_f64` as VOP3A."""
v_cmpx_class_f16 = _form553
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_class_f16_dpp = _form554
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as ShortDPP."""
v_cmpx_class_f16_e32 = _form555
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as VOPC."""
v_cmpx_class_f16_e64 = _form556
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as VOP3A."""
v_cmpx_class_f16_e64_dpp = _form557
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as LongDPP."""
v_cmpx_class_f32 = _form558
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_class_f32_dpp = _form559
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as ShortDPP."""
v_cmpx_class_f32_e32 = _form560
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOPC."""
v_cmpx_class_f32_e64 = _form561
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOP3A."""
v_cmpx_class_f32_e64_dpp = _form562
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as LongDPP."""
v_cmpx_class_f64 = _form563
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_class_f64_e32 = _form564
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOPC."""
v_cmpx_class_f64_e64 = _form563
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOP3A."""
v_cmpx_eq_f16 = _form565
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_f16_dpp = _form554
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as ShortDPP."""
v_cmpx_eq_f16_e32 = _form555
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as VOPC."""
v_cmpx_eq_f16_e64 = _form566
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as VOP3A."""
v_cmpx_eq_f16_e64_dpp = _form567
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as LongDPP."""
v_cmpx_eq_f32 = _form568
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_f32_dpp = _form569
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as ShortDPP."""
v_cmpx_eq_f32_e32 = _form560
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOPC."""
v_cmpx_eq_f32_e64 = _form570
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOP3A."""
v_cmpx_eq_f32_e64_dpp = _form571
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as LongDPP."""
v_cmpx_eq_f64 = _form572
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_f64_e32 = _form573
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOPC."""
v_cmpx_eq_f64_e64 = _form572
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOP3A."""
v_cmpx_eq_i16 = _form574
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_i16_dpp = _form575
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as ShortDPP."""
v_cmpx_eq_i16_e32 = _form576
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as VOPC."""
v_cmpx_eq_i16_e64 = _form577
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as VOP3A."""
v_cmpx_eq_i16_e64_dpp = _form578
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as LongDPP."""
v_cmpx_eq_i32 = _form579
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_i32_dpp = _form580
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as ShortDPP."""
v_cmpx_eq_i32_e32 = _form581
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOPC."""
v_cmpx_eq_i32_e64 = _form582
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOP3A."""
v_cmpx_eq_i32_e64_dpp = _form580
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as LongDPP."""
v_cmpx_eq_i64 = _form583
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_i64_e32 = _form584
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOPC."""
v_cmpx_eq_i64_e64 = _form583
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOP3A."""
v_cmpx_eq_u16 = _form574
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_u16_dpp = _form575
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as ShortDPP."""
v_cmpx_eq_u16_e32 = _form576
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as VOPC."""
v_cmpx_eq_u16_e64 = _form577
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as VOP3A."""
v_cmpx_eq_u16_e64_dpp = _form578
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as LongDPP."""
v_cmpx_eq_u32 = _form579
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_u32_dpp = _form580
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as ShortDPP."""
v_cmpx_eq_u32_e32 = _form581
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOPC."""
v_cmpx_eq_u32_e64 = _form582
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOP3A."""
v_cmpx_eq_u32_e64_dpp = _form580
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as LongDPP."""
v_cmpx_eq_u64 = _form583
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_u64_e32 = _form584
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOPC."""
v_cmpx_eq_u64_e64 = _form583
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOP3A."""
v_cmpx_f_f16 = _form565
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_f16_dpp = _form554
"""Whether F holds in each lane. `v_cmpx_f_f16` as ShortDPP."""
v_cmpx_f_f16_e32 = _form555
"""Whether F holds in each lane. `v_cmpx_f_f16` as VOPC."""
v_cmpx_f_f16_e64 = _form566
"""Whether F holds in each lane. `v_cmpx_f_f16` as VOP3A."""
v_cmpx_f_f16_e64_dpp = _form567
"""Whether F holds in each lane. `v_cmpx_f_f16` as LongDPP."""
v_cmpx_f_f32 = _form568
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_f32_dpp = _form569
"""Whether F holds in each lane. `v_cmpx_f_f32` as ShortDPP."""
v_cmpx_f_f32_e32 = _form560
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOPC."""
v_cmpx_f_f32_e64 = _form570
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOP3A."""
v_cmpx_f_f32_e64_dpp = _form571
"""Whether F holds in each lane. `v_cmpx_f_f32` as LongDPP."""
v_cmpx_f_f64 = _form572
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_f64_e32 = _form573
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOPC."""
v_cmpx_f_f64_e64 = _form572
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOP3A."""
v_cmpx_f_i32 = _form579
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_i32_dpp = _form580
"""Whether F holds in each lane. `v_cmpx_f_i32` as ShortDPP."""
v_cmpx_f_i32_e32 = _form581
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOPC."""
v_cmpx_f_i32_e64 = _form582
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOP3A."""
v_cmpx_f_i32_e64_dpp = _form580
"""Whether F holds in each lane. `v_cmpx_f_i32` as LongDPP."""
v_cmpx_f_i64 = _form583
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_i64_e32 = _form584
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOPC."""
v_cmpx_f_i64_e64 = _form583
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOP3A."""
v_cmpx_f_u32 = _form579
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_u32_dpp = _form580
"""Whether F holds in each lane. `v_cmpx_f_u32` as ShortDPP."""
v_cmpx_f_u32_e32 = _form581
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOPC."""
v_cmpx_f_u32_e64 = _form582
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOP3A."""
v_cmpx_f_u32_e64_dpp = _form580
"""Whether F holds in each lane. `v_cmpx_f_u32` as LongDPP."""
v_cmpx_f_u64 = _form583
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_u64_e32 = _form584
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOPC."""
v_cmpx_f_u64_e64 = _form583
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOP3A."""
v_cmpx_ge_f16 = _form565
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_f16_dpp = _form554
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as ShortDPP."""
v_cmpx_ge_f16_e32 = _form555
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as VOPC."""
v_cmpx_ge_f16_e64 = _form566
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as VOP3A."""
v_cmpx_ge_f16_e64_dpp = _form567
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as LongDPP."""
v_cmpx_ge_f32 = _form568
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_f32_dpp = _form569
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as ShortDPP."""
v_cmpx_ge_f32_e32 = _form560
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOPC."""
v_cmpx_ge_f32_e64 = _form570
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOP3A."""
v_cmpx_ge_f32_e64_dpp = _form571
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as LongDPP."""
v_cmpx_ge_f64 = _form572
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_f64_e32 = _form573
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOPC."""
v_cmpx_ge_f64_e64 = _form572
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOP3A."""
v_cmpx_ge_i16 = _form574
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_i16_dpp = _form575
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as ShortDPP."""
v_cmpx_ge_i16_e32 = _form576
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as VOPC."""
v_cmpx_ge_i16_e64 = _form577
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as VOP3A."""
v_cmpx_ge_i16_e64_dpp = _form578
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as LongDPP."""
v_cmpx_ge_i32 = _form579
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_i32_dpp = _form580
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as ShortDPP."""
v_cmpx_ge_i32_e32 = _form581
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOPC."""
v_cmpx_ge_i32_e64 = _form582
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOP3A."""
v_cmpx_ge_i32_e64_dpp = _form580
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as LongDPP."""
v_cmpx_ge_i64 = _form583
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_i64_e32 = _form584
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOPC."""
v_cmpx_ge_i64_e64 = _form583
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOP3A."""
v_cmpx_ge_u16 = _form574
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_u16_dpp = _form575
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as ShortDPP."""
v_cmpx_ge_u16_e32 = _form576
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as VOPC."""
v_cmpx_ge_u16_e64 = _form577
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as VOP3A."""
v_cmpx_ge_u16_e64_dpp = _form578
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as LongDPP."""
v_cmpx_ge_u32 = _form579
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_u32_dpp = _form580
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as ShortDPP."""
v_cmpx_ge_u32_e32 = _form581
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOPC."""
v_cmpx_ge_u32_e64 = _form582
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOP3A."""
v_cmpx_ge_u32_e64_dpp = _form580
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as LongDPP."""
v_cmpx_ge_u64 = _form583
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_u64_e32 = _form584
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOPC."""
v_cmpx_ge_u64_e64 = _form583
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOP3A."""
v_cmpx_gt_f16 = _form565
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_f16_dpp = _form554
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as ShortDPP."""
v_cmpx_gt_f16_e32 = _form555
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as VOPC."""
v_cmpx_gt_f16_e64 = _form566
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as VOP3A."""
v_cmpx_gt_f16_e64_dpp = _form567
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as LongDPP."""
v_cmpx_gt_f32 = _form568
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_f32_dpp = _form569
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as ShortDPP."""
v_cmpx_gt_f32_e32 = _form560
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOPC."""
v_cmpx_gt_f32_e64 = _form570
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOP3A."""
v_cmpx_gt_f32_e64_dpp = _form571
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as LongDPP."""
v_cmpx_gt_f64 = _form572
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_f64_e32 = _form573
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOPC."""
v_cmpx_gt_f64_e64 = _form572
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOP3A."""
v_cmpx_gt_i16 = _form574
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_i16_dpp = _form575
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as ShortDPP."""
v_cmpx_gt_i16_e32 = _form576
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as VOPC."""
v_cmpx_gt_i16_e64 = _form577
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as VOP3A."""
v_cmpx_gt_i16_e64_dpp = _form578
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as LongDPP."""
v_cmpx_gt_i32 = _form579
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_i32_dpp = _form580
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as ShortDPP."""
v_cmpx_gt_i32_e32 = _form581
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOPC."""
v_cmpx_gt_i32_e64 = _form582
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOP3A."""
v_cmpx_gt_i32_e64_dpp = _form580
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as LongDPP."""
v_cmpx_gt_i64 = _form583
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_i64_e32 = _form584
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOPC."""
v_cmpx_gt_i64_e64 = _form583
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOP3A."""
v_cmpx_gt_u16 = _form574
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_u16_dpp = _form575
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as ShortDPP."""
v_cmpx_gt_u16_e32 = _form576
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as VOPC."""
v_cmpx_gt_u16_e64 = _form577
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as VOP3A."""
v_cmpx_gt_u16_e64_dpp = _form578
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as LongDPP."""
v_cmpx_gt_u32 = _form579
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_u32_dpp = _form580
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as ShortDPP."""
v_cmpx_gt_u32_e32 = _form581
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOPC."""
v_cmpx_gt_u32_e64 = _form582
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOP3A."""
v_cmpx_gt_u32_e64_dpp = _form580
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as LongDPP."""
v_cmpx_gt_u64 = _form583
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_u64_e32 = _form584
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOPC."""
v_cmpx_gt_u64_e64 = _form583
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOP3A."""
v_cmpx_le_f16 = _form565
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_f16_dpp = _form554
"""Whether LE holds in each lane. `v_cmpx_le_f16` as ShortDPP."""
v_cmpx_le_f16_e32 = _form555
"""Whether LE holds in each lane. `v_cmpx_le_f16` as VOPC."""
v_cmpx_le_f16_e64 = _form566
"""Whether LE holds in each lane. `v_cmpx_le_f16` as VOP3A."""
v_cmpx_le_f16_e64_dpp = _form567
"""Whether LE holds in each lane. `v_cmpx_le_f16` as LongDPP."""
v_cmpx_le_f32 = _form568
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_f32_dpp = _form569
"""Whether LE holds in each lane. `v_cmpx_le_f32` as ShortDPP."""
v_cmpx_le_f32_e32 = _form560
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOPC."""
v_cmpx_le_f32_e64 = _form570
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOP3A."""
v_cmpx_le_f32_e64_dpp = _form571
"""Whether LE holds in each lane. `v_cmpx_le_f32` as LongDPP."""
v_cmpx_le_f64 = _form572
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_f64_e32 = _form573
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOPC."""
v_cmpx_le_f64_e64 = _form572
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOP3A."""
v_cmpx_le_i16 = _form574
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_i16_dpp = _form575
"""Whether LE holds in each lane. `v_cmpx_le_i16` as ShortDPP."""
v_cmpx_le_i16_e32 = _form576
"""Whether LE holds in each lane. `v_cmpx_le_i16` as VOPC."""
v_cmpx_le_i16_e64 = _form577
"""Whether LE holds in each lane. `v_cmpx_le_i16` as VOP3A."""
v_cmpx_le_i16_e64_dpp = _form578
"""Whether LE holds in each lane. `v_cmpx_le_i16` as LongDPP."""
v_cmpx_le_i32 = _form579
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_i32_dpp = _form580
"""Whether LE holds in each lane. `v_cmpx_le_i32` as ShortDPP."""
v_cmpx_le_i32_e32 = _form581
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOPC."""
v_cmpx_le_i32_e64 = _form582
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOP3A."""
v_cmpx_le_i32_e64_dpp = _form580
"""Whether LE holds in each lane. `v_cmpx_le_i32` as LongDPP."""
v_cmpx_le_i64 = _form583
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_i64_e32 = _form584
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOPC."""
v_cmpx_le_i64_e64 = _form583
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOP3A."""
v_cmpx_le_u16 = _form574
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_u16_dpp = _form575
"""Whether LE holds in each lane. `v_cmpx_le_u16` as ShortDPP."""
v_cmpx_le_u16_e32 = _form576
"""Whether LE holds in each lane. `v_cmpx_le_u16` as VOPC."""
v_cmpx_le_u16_e64 = _form577
"""Whether LE holds in each lane. `v_cmpx_le_u16` as VOP3A."""
v_cmpx_le_u16_e64_dpp = _form578
"""Whether LE holds in each lane. `v_cmpx_le_u16` as LongDPP."""
v_cmpx_le_u32 = _form579
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_u32_dpp = _form580
"""Whether LE holds in each lane. `v_cmpx_le_u32` as ShortDPP."""
v_cmpx_le_u32_e32 = _form581
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOPC."""
v_cmpx_le_u32_e64 = _form582
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOP3A."""
v_cmpx_le_u32_e64_dpp = _form580
"""Whether LE holds in each lane. `v_cmpx_le_u32` as LongDPP."""
v_cmpx_le_u64 = _form583
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_u64_e32 = _form584
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOPC."""
v_cmpx_le_u64_e64 = _form583
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOP3A."""
v_cmpx_lg_f16 = _form565
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lg_f16_dpp = _form554
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as ShortDPP."""
v_cmpx_lg_f16_e32 = _form555
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as VOPC."""
v_cmpx_lg_f16_e64 = _form566
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as VOP3A."""
v_cmpx_lg_f16_e64_dpp = _form567
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as LongDPP."""
v_cmpx_lg_f32 = _form568
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lg_f32_dpp = _form569
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as ShortDPP."""
v_cmpx_lg_f32_e32 = _form560
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOPC."""
v_cmpx_lg_f32_e64 = _form570
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOP3A."""
v_cmpx_lg_f32_e64_dpp = _form571
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as LongDPP."""
v_cmpx_lg_f64 = _form572
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lg_f64_e32 = _form573
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOPC."""
v_cmpx_lg_f64_e64 = _form572
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOP3A."""
v_cmpx_lt_f16 = _form565
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_f16_dpp = _form554
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as ShortDPP."""
v_cmpx_lt_f16_e32 = _form555
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as VOPC."""
v_cmpx_lt_f16_e64 = _form566
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as VOP3A."""
v_cmpx_lt_f16_e64_dpp = _form567
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as LongDPP."""
v_cmpx_lt_f32 = _form568
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_f32_dpp = _form569
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as ShortDPP."""
v_cmpx_lt_f32_e32 = _form560
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOPC."""
v_cmpx_lt_f32_e64 = _form570
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOP3A."""
v_cmpx_lt_f32_e64_dpp = _form571
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as LongDPP."""
v_cmpx_lt_f64 = _form572
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_f64_e32 = _form573
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOPC."""
v_cmpx_lt_f64_e64 = _form572
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOP3A."""
v_cmpx_lt_i16 = _form574
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_i16_dpp = _form575
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as ShortDPP."""
v_cmpx_lt_i16_e32 = _form576
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as VOPC."""
v_cmpx_lt_i16_e64 = _form577
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as VOP3A."""
v_cmpx_lt_i16_e64_dpp = _form578
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as LongDPP."""
v_cmpx_lt_i32 = _form579
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_i32_dpp = _form580
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as ShortDPP."""
v_cmpx_lt_i32_e32 = _form581
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOPC."""
v_cmpx_lt_i32_e64 = _form582
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOP3A."""
v_cmpx_lt_i32_e64_dpp = _form580
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as LongDPP."""
v_cmpx_lt_i64 = _form583
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_i64_e32 = _form584
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOPC."""
v_cmpx_lt_i64_e64 = _form583
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOP3A."""
v_cmpx_lt_u16 = _form574
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_u16_dpp = _form575
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as ShortDPP."""
v_cmpx_lt_u16_e32 = _form576
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as VOPC."""
v_cmpx_lt_u16_e64 = _form577
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as VOP3A."""
v_cmpx_lt_u16_e64_dpp = _form578
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as LongDPP."""
v_cmpx_lt_u32 = _form579
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_u32_dpp = _form580
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as ShortDPP."""
v_cmpx_lt_u32_e32 = _form581
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOPC."""
v_cmpx_lt_u32_e64 = _form582
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOP3A."""
v_cmpx_lt_u32_e64_dpp = _form580
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as LongDPP."""
v_cmpx_lt_u64 = _form583
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_u64_e32 = _form584
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOPC."""
v_cmpx_lt_u64_e64 = _form583
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOP3A."""
v_cmpx_ne_i16 = _form574
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_i16_dpp = _form575
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as ShortDPP."""
v_cmpx_ne_i16_e32 = _form576
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as VOPC."""
v_cmpx_ne_i16_e64 = _form577
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as VOP3A."""
v_cmpx_ne_i16_e64_dpp = _form578
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as LongDPP."""
v_cmpx_ne_i32 = _form579
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_i32_dpp = _form580
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as ShortDPP."""
v_cmpx_ne_i32_e32 = _form581
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOPC."""
v_cmpx_ne_i32_e64 = _form582
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOP3A."""
v_cmpx_ne_i32_e64_dpp = _form580
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as LongDPP."""
v_cmpx_ne_i64 = _form583
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_i64_e32 = _form584
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOPC."""
v_cmpx_ne_i64_e64 = _form583
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOP3A."""
v_cmpx_ne_u16 = _form574
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_u16_dpp = _form575
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as ShortDPP."""
v_cmpx_ne_u16_e32 = _form576
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as VOPC."""
v_cmpx_ne_u16_e64 = _form577
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as VOP3A."""
v_cmpx_ne_u16_e64_dpp = _form578
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as LongDPP."""
v_cmpx_ne_u32 = _form579
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_u32_dpp = _form580
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as ShortDPP."""
v_cmpx_ne_u32_e32 = _form581
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOPC."""
v_cmpx_ne_u32_e64 = _form582
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOP3A."""
v_cmpx_ne_u32_e64_dpp = _form580
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as LongDPP."""
v_cmpx_ne_u64 = _form583
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_u64_e32 = _form584
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOPC."""
v_cmpx_ne_u64_e64 = _form583
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOP3A."""
v_cmpx_neq_f16 = _form565
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_neq_f16_dpp = _form554
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as ShortDPP."""
v_cmpx_neq_f16_e32 = _form555
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as VOPC."""
v_cmpx_neq_f16_e64 = _form566
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as VOP3A."""
v_cmpx_neq_f16_e64_dpp = _form567
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as LongDPP."""
v_cmpx_neq_f32 = _form568
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_neq_f32_dpp = _form569
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as ShortDPP."""
v_cmpx_neq_f32_e32 = _form560
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOPC."""
v_cmpx_neq_f32_e64 = _form570
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOP3A."""
v_cmpx_neq_f32_e64_dpp = _form571
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as LongDPP."""
v_cmpx_neq_f64 = _form572
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_neq_f64_e32 = _form573
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOPC."""
v_cmpx_neq_f64_e64 = _form572
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOP3A."""
v_cmpx_nge_f16 = _form565
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nge_f16_dpp = _form554
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as ShortDPP."""
v_cmpx_nge_f16_e32 = _form555
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as VOPC."""
v_cmpx_nge_f16_e64 = _form566
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as VOP3A."""
v_cmpx_nge_f16_e64_dpp = _form567
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as LongDPP."""
v_cmpx_nge_f32 = _form568
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nge_f32_dpp = _form569
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as ShortDPP."""
v_cmpx_nge_f32_e32 = _form560
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOPC."""
v_cmpx_nge_f32_e64 = _form570
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOP3A."""
v_cmpx_nge_f32_e64_dpp = _form571
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as LongDPP."""
v_cmpx_nge_f64 = _form572
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nge_f64_e32 = _form573
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOPC."""
v_cmpx_nge_f64_e64 = _form572
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOP3A."""
v_cmpx_ngt_f16 = _form565
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ngt_f16_dpp = _form554
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as ShortDPP."""
v_cmpx_ngt_f16_e32 = _form555
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as VOPC."""
v_cmpx_ngt_f16_e64 = _form566
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as VOP3A."""
v_cmpx_ngt_f16_e64_dpp = _form567
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as LongDPP."""
v_cmpx_ngt_f32 = _form568
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ngt_f32_dpp = _form569
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as ShortDPP."""
v_cmpx_ngt_f32_e32 = _form560
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOPC."""
v_cmpx_ngt_f32_e64 = _form570
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOP3A."""
v_cmpx_ngt_f32_e64_dpp = _form571
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as LongDPP."""
v_cmpx_ngt_f64 = _form572
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ngt_f64_e32 = _form573
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOPC."""
v_cmpx_ngt_f64_e64 = _form572
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOP3A."""
v_cmpx_nle_f16 = _form565
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nle_f16_dpp = _form554
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as ShortDPP."""
v_cmpx_nle_f16_e32 = _form555
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as VOPC."""
v_cmpx_nle_f16_e64 = _form566
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as VOP3A."""
v_cmpx_nle_f16_e64_dpp = _form567
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as LongDPP."""
v_cmpx_nle_f32 = _form568
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nle_f32_dpp = _form569
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as ShortDPP."""
v_cmpx_nle_f32_e32 = _form560
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOPC."""
v_cmpx_nle_f32_e64 = _form570
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOP3A."""
v_cmpx_nle_f32_e64_dpp = _form571
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as LongDPP."""
v_cmpx_nle_f64 = _form572
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nle_f64_e32 = _form573
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOPC."""
v_cmpx_nle_f64_e64 = _form572
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOP3A."""
v_cmpx_nlg_f16 = _form565
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlg_f16_dpp = _form554
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as ShortDPP."""
v_cmpx_nlg_f16_e32 = _form555
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as VOPC."""
v_cmpx_nlg_f16_e64 = _form566
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as VOP3A."""
v_cmpx_nlg_f16_e64_dpp = _form567
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as LongDPP."""
v_cmpx_nlg_f32 = _form568
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlg_f32_dpp = _form569
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as ShortDPP."""
v_cmpx_nlg_f32_e32 = _form560
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOPC."""
v_cmpx_nlg_f32_e64 = _form570
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOP3A."""
v_cmpx_nlg_f32_e64_dpp = _form571
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as LongDPP."""
v_cmpx_nlg_f64 = _form572
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlg_f64_e32 = _form573
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOPC."""
v_cmpx_nlg_f64_e64 = _form572
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOP3A."""
v_cmpx_nlt_f16 = _form565
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlt_f16_dpp = _form554
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as ShortDPP."""
v_cmpx_nlt_f16_e32 = _form555
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as VOPC."""
v_cmpx_nlt_f16_e64 = _form566
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as VOP3A."""
v_cmpx_nlt_f16_e64_dpp = _form567
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as LongDPP."""
v_cmpx_nlt_f32 = _form568
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlt_f32_dpp = _form569
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as ShortDPP."""
v_cmpx_nlt_f32_e32 = _form560
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOPC."""
v_cmpx_nlt_f32_e64 = _form570
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOP3A."""
v_cmpx_nlt_f32_e64_dpp = _form571
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as LongDPP."""
v_cmpx_nlt_f64 = _form572
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlt_f64_e32 = _form573
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOPC."""
v_cmpx_nlt_f64_e64 = _form572
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOP3A."""
v_cmpx_o_f16 = _form565
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_o_f16_dpp = _form554
"""Whether O holds in each lane. `v_cmpx_o_f16` as ShortDPP."""
v_cmpx_o_f16_e32 = _form555
"""Whether O holds in each lane. `v_cmpx_o_f16` as VOPC."""
v_cmpx_o_f16_e64 = _form566
"""Whether O holds in each lane. `v_cmpx_o_f16` as VOP3A."""
v_cmpx_o_f16_e64_dpp = _form567
"""Whether O holds in each lane. `v_cmpx_o_f16` as LongDPP."""
v_cmpx_o_f32 = _form568
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_o_f32_dpp = _form569
"""Whether O holds in each lane. `v_cmpx_o_f32` as ShortDPP."""
v_cmpx_o_f32_e32 = _form560
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOPC."""
v_cmpx_o_f32_e64 = _form570
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOP3A."""
v_cmpx_o_f32_e64_dpp = _form571
"""Whether O holds in each lane. `v_cmpx_o_f32` as LongDPP."""
v_cmpx_o_f64 = _form572
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_o_f64_e32 = _form573
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOPC."""
v_cmpx_o_f64_e64 = _form572
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOP3A."""
v_cmpx_t_f16 = _form565
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_f16_dpp = _form554
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as ShortDPP."""
v_cmpx_t_f16_e32 = _form555
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as VOPC."""
v_cmpx_t_f16_e64 = _form566
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as VOP3A."""
v_cmpx_t_f16_e64_dpp = _form567
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as LongDPP."""
v_cmpx_t_f32 = _form568
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_f32_dpp = _form569
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as ShortDPP."""
v_cmpx_t_f32_e32 = _form560
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as VOPC."""
v_cmpx_t_f32_e64 = _form570
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as VOP3A."""
v_cmpx_t_f32_e64_dpp = _form571
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as LongDPP."""
v_cmpx_t_f64 = _form572
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_f64_e32 = _form573
"""Whether TRU holds in each lane. `v_cmpx_t_f64` as VOPC."""
v_cmpx_t_f64_e64 = _form572
"""Whether TRU holds in each lane. `v_cmpx_t_f64` as VOP3A."""
v_cmpx_t_i32 = _form579
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_i32_dpp = _form580
"""Whether T holds in each lane. `v_cmpx_t_i32` as ShortDPP."""
v_cmpx_t_i32_e32 = _form581
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOPC."""
v_cmpx_t_i32_e64 = _form582
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOP3A."""
v_cmpx_t_i32_e64_dpp = _form580
"""Whether T holds in each lane. `v_cmpx_t_i32` as LongDPP."""
v_cmpx_t_i64 = _form583
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_i64_e32 = _form584
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOPC."""
v_cmpx_t_i64_e64 = _form583
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOP3A."""
v_cmpx_t_u32 = _form579
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_u32_dpp = _form580
"""Whether T holds in each lane. `v_cmpx_t_u32` as ShortDPP."""
v_cmpx_t_u32_e32 = _form581
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOPC."""
v_cmpx_t_u32_e64 = _form582
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOP3A."""
v_cmpx_t_u32_e64_dpp = _form580
"""Whether T holds in each lane. `v_cmpx_t_u32` as LongDPP."""
v_cmpx_t_u64 = _form583
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_u64_e32 = _form584
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOPC."""
v_cmpx_t_u64_e64 = _form583
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOP3A."""
v_cmpx_tru_f16 = _form565
"""Whether TRU holds in each lane. Same as `v_cmpx_t_f16`."""
v_cmpx_tru_f16_dpp = _form554
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as ShortDPP."""
v_cmpx_tru_f16_e32 = _form555
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as VOPC."""
v_cmpx_tru_f16_e64 = _form566
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as VOP3A."""
v_cmpx_tru_f16_e64_dpp = _form567
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as LongDPP."""
v_cmpx_tru_f32 = _form568
"""Whether TRU holds in each lane. Same as `v_cmpx_t_f32`."""
v_cmpx_tru_f32_dpp = _form569
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as ShortDPP."""
v_cmpx_tru_f32_e32 = _form560
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as VOPC."""
v_cmpx_tru_f32_e64 = _form570
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as VOP3A."""
v_cmpx_tru_f32_e64_dpp = _form571
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as LongDPP."""
v_cmpx_tru_f64 = _form572
"""Whether TRU holds in each lane. Same as `v_cmpx_t_f64`."""
v_cmpx_tru_f64_e32 = _form573
"""Whether TRU holds in each lane. `v_cmpx_t_f64` as VOPC."""
v_cmpx_tru_f64_e64 = _form572
"""Whether TRU holds in each lane. `v_cmpx_t_f64` as VOP3A."""
v_cmpx_u_f16 = _form565
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_u_f16_dpp = _form554
"""Whether U holds in each lane. `v_cmpx_u_f16` as ShortDPP."""
v_cmpx_u_f16_e32 = _form555
"""Whether U holds in each lane. `v_cmpx_u_f16` as VOPC."""
v_cmpx_u_f16_e64 = _form566
"""Whether U holds in each lane. `v_cmpx_u_f16` as VOP3A."""
v_cmpx_u_f16_e64_dpp = _form567
"""Whether U holds in each lane. `v_cmpx_u_f16` as LongDPP."""
v_cmpx_u_f32 = _form568
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_u_f32_dpp = _form569
"""Whether U holds in each lane. `v_cmpx_u_f32` as ShortDPP."""
v_cmpx_u_f32_e32 = _form560
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOPC."""
v_cmpx_u_f32_e64 = _form570
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOP3A."""
v_cmpx_u_f32_e64_dpp = _form571
"""Whether U holds in each lane. `v_cmpx_u_f32` as LongDPP."""
v_cmpx_u_f64 = _form572
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_u_f64_e32 = _form573
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOPC."""
v_cmpx_u_f64_e64 = _form572
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOP3A."""
v_cndmask_b16 = _form585
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, i16:$src1, i16:$src0)` It reads exec. Format: VOP3A, LongDPP."""
v_cndmask_b16_e64 = _form586
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b16` as VOP3A."""
v_cndmask_b16_e64_dpp = _form587
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b16` as LongDPP."""
v_cndmask_b32 = _form588
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_cndmask_b32_dpp = _form589
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as ShortDPP."""
v_cndmask_b32_e32 = _form590
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP2."""
v_cndmask_b32_e64 = _form591
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP3A."""
v_cndmask_b32_e64_dpp = _form592
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as LongDPP."""
v_cos_f16 = _form507
"""The approximate cosine of a number of whole turns. `(cos_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cos_f16_dpp = _form508
"""The approximate cosine of a number of whole turns. `v_cos_f16` as ShortDPP."""
v_cos_f16_e32 = _form509
"""The approximate cosine of a number of whole turns. `v_cos_f16` as VOP1."""
v_cos_f16_e64 = _form510
"""The approximate cosine of a number of whole turns. `v_cos_f16` as VOP3A."""
v_cos_f16_e64_dpp = _form511
"""The approximate cosine of a number of whole turns. `v_cos_f16` as LongDPP."""
v_cos_f32 = _form512
"""The approximate cosine of a number of whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cos_f32_dpp = _form513
"""The approximate cosine of a number of whole turns. `v_cos_f32` as ShortDPP."""
v_cos_f32_e64 = _form514
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP3A."""
v_cos_f32_e64_dpp = _form515
"""The approximate cosine of a number of whole turns. `v_cos_f32` as LongDPP."""
v_ctz_i32_b32 = _form505
"""The number of trailing zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ctz_i32_b32_dpp = _form506
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as ShortDPP."""
v_ctz_i32_b32_e32 = _form80
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as VOP1."""
v_ctz_i32_b32_e64 = _form80
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as VOP3A."""
v_ctz_i32_b32_e64_dpp = _form506
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as LongDPP."""
v_cubeid_f32 = _form593
"""The face of a cube map that a direction meets. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubeid_f32_e64 = _form594
"""The face of a cube map that a direction meets. `v_cubeid_f32` as VOP3A."""
v_cubeid_f32_e64_dpp = _form595
"""The face of a cube map that a direction meets. `v_cubeid_f32` as LongDPP."""
v_cubema_f32 = _form593
"""Twice a direction's major axis. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubema_f32_e64 = _form594
"""Twice a direction's major axis. `v_cubema_f32` as VOP3A."""
v_cubema_f32_e64_dpp = _form595
"""Twice a direction's major axis. `v_cubema_f32` as LongDPP."""
v_cubesc_f32 = _form593
"""A direction's s on its cube face. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubesc_f32_e64 = _form594
"""A direction's s on its cube face. `v_cubesc_f32` as VOP3A."""
v_cubesc_f32_e64_dpp = _form595
"""A direction's s on its cube face. `v_cubesc_f32` as LongDPP."""
v_cubetc_f32 = _form593
"""A direction's t on its cube face. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubetc_f32_e64 = _form594
"""A direction's t on its cube face. `v_cubetc_f32` as VOP3A."""
v_cubetc_f32_e64_dpp = _form595
"""A direction's t on its cube face. `v_cubetc_f32` as LongDPP."""
v_cvt_f16_f32 = _form596
"""Rounded to a narrower float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_f32_dpp = _form597
"""Rounded to a narrower float. `v_cvt_f16_f32` as ShortDPP."""
v_cvt_f16_f32_e32 = _form598
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP1."""
v_cvt_f16_f32_e64 = _form599
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP3A."""
v_cvt_f16_f32_e64_dpp = _form600
"""Rounded to a narrower float. `v_cvt_f16_f32` as LongDPP."""
v_cvt_f16_i16 = _form601
"""A signed integer as a float. `(sint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_i16_dpp = _form602
"""A signed integer as a float. `v_cvt_f16_i16` as ShortDPP."""
v_cvt_f16_i16_e32 = _form603
"""A signed integer as a float. `v_cvt_f16_i16` as VOP1."""
v_cvt_f16_i16_e64 = _form604
"""A signed integer as a float. `v_cvt_f16_i16` as VOP3A."""
v_cvt_f16_i16_e64_dpp = _form605
"""A signed integer as a float. `v_cvt_f16_i16` as LongDPP."""
v_cvt_f16_u16 = _form601
"""An unsigned integer as a float. `(uint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_u16_dpp = _form602
"""An unsigned integer as a float. `v_cvt_f16_u16` as ShortDPP."""
v_cvt_f16_u16_e32 = _form603
"""An unsigned integer as a float. `v_cvt_f16_u16` as VOP1."""
v_cvt_f16_u16_e64 = _form604
"""An unsigned integer as a float. `v_cvt_f16_u16` as VOP3A."""
v_cvt_f16_u16_e64_dpp = _form605
"""An unsigned integer as a float. `v_cvt_f16_u16` as LongDPP."""
v_cvt_f32_f16 = _form606
"""As a wider float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_f16_dpp = _form607
"""As a wider float. `v_cvt_f32_f16` as ShortDPP."""
v_cvt_f32_f16_e32 = _form608
"""As a wider float. `v_cvt_f32_f16` as VOP1."""
v_cvt_f32_f16_e64 = _form609
"""As a wider float. `v_cvt_f32_f16` as VOP3A."""
v_cvt_f32_f16_e64_dpp = _form610
"""As a wider float. `v_cvt_f32_f16` as LongDPP."""
v_cvt_f32_f64 = _form611
"""Rounded to a narrower float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f32_f64_e64 = _form611
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP3A."""
v_cvt_f32_i32 = _form612
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_i32_dpp = _form506
"""A signed integer as a float. `v_cvt_f32_i32` as ShortDPP."""
v_cvt_f32_i32_e64 = _form613
"""A signed integer as a float. `v_cvt_f32_i32` as VOP3A."""
v_cvt_f32_i32_e64_dpp = _form614
"""A signed integer as a float. `v_cvt_f32_i32` as LongDPP."""
v_cvt_f32_u32 = _form612
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_u32_dpp = _form506
"""An unsigned integer as a float. `v_cvt_f32_u32` as ShortDPP."""
v_cvt_f32_u32_e64 = _form613
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP3A."""
v_cvt_f32_u32_e64_dpp = _form614
"""An unsigned integer as a float. `v_cvt_f32_u32` as LongDPP."""
v_cvt_f32_ubyte0 = _form612
"""Byte 0, unsigned, as a float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte0_dpp = _form506
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as ShortDPP."""
v_cvt_f32_ubyte0_e64 = _form613
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP3A."""
v_cvt_f32_ubyte0_e64_dpp = _form614
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as LongDPP."""
v_cvt_f32_ubyte1 = _form612
"""Byte 1, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte1_dpp = _form506
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as ShortDPP."""
v_cvt_f32_ubyte1_e64 = _form613
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP3A."""
v_cvt_f32_ubyte1_e64_dpp = _form614
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as LongDPP."""
v_cvt_f32_ubyte2 = _form612
"""Byte 2, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte2_dpp = _form506
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as ShortDPP."""
v_cvt_f32_ubyte2_e64 = _form613
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP3A."""
v_cvt_f32_ubyte2_e64_dpp = _form614
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as LongDPP."""
v_cvt_f32_ubyte3 = _form612
"""Byte 3, unsigned, as a float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte3_dpp = _form506
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as ShortDPP."""
v_cvt_f32_ubyte3_e64 = _form613
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP3A."""
v_cvt_f32_ubyte3_e64_dpp = _form614
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as LongDPP."""
v_cvt_f64_f32 = _form615
"""As a wider float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f64_f32_e64 = _form615
"""As a wider float. `v_cvt_f64_f32` as VOP3A."""
v_cvt_f64_i32 = _form616
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f64_i32_e64 = _form616
"""A signed integer as a float. `v_cvt_f64_i32` as VOP3A."""
v_cvt_f64_u32 = _form616
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f64_u32_e64 = _form616
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP3A."""
v_cvt_floor_i32_f32 = _form617
"""Rounded down to a signed integer, saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_floor_i32_f32_dpp = _form513
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as ShortDPP."""
v_cvt_floor_i32_f32_e32 = _form83
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as VOP1."""
v_cvt_floor_i32_f32_e64 = _form618
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as VOP3A."""
v_cvt_floor_i32_f32_e64_dpp = _form619
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as LongDPP."""
v_cvt_flr_i32_f32 = _form617
"""Rounded down to a signed integer, saturating. Same as `v_cvt_floor_i32_f32`."""
v_cvt_flr_i32_f32_dpp = _form513
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as ShortDPP."""
v_cvt_flr_i32_f32_e32 = _form83
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as VOP1."""
v_cvt_flr_i32_f32_e64 = _form618
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as VOP3A."""
v_cvt_flr_i32_f32_e64_dpp = _form619
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as LongDPP."""
v_cvt_i16_f16 = _form507
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i16_f16_dpp = _form508
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as ShortDPP."""
v_cvt_i16_f16_e32 = _form509
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as VOP1."""
v_cvt_i16_f16_e64 = _form510
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as VOP3A."""
v_cvt_i16_f16_e64_dpp = _form511
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as LongDPP."""
v_cvt_i32_f32 = _form512
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i32_f32_dpp = _form513
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as ShortDPP."""
v_cvt_i32_f32_e64 = _form514
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP3A."""
v_cvt_i32_f32_e64_dpp = _form515
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as LongDPP."""
v_cvt_i32_f64 = _form611
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_i32_f64_e64 = _form611
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP3A."""
v_cvt_i32_i16 = _form620
"""Widened with its sign. `(sext i16:$src0)` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i32_i16_dpp = _form621
"""Widened with its sign. `v_cvt_i32_i16` as ShortDPP."""
v_cvt_i32_i16_e32 = _form622
"""Widened with its sign. `v_cvt_i32_i16` as VOP1."""
v_cvt_i32_i16_e64 = _form623
"""Widened with its sign. `v_cvt_i32_i16` as VOP3A."""
v_cvt_i32_i16_e64_dpp = _form624
"""Widened with its sign. `v_cvt_i32_i16` as LongDPP."""
v_cvt_nearest_i32_f32 = _form617
"""The nearest integer, ties upward. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_nearest_i32_f32_dpp = _form513
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as ShortDPP."""
v_cvt_nearest_i32_f32_e32 = _form83
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as VOP1."""
v_cvt_nearest_i32_f32_e64 = _form618
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as VOP3A."""
v_cvt_nearest_i32_f32_e64_dpp = _form619
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as LongDPP."""
v_cvt_norm_i16_f16 = _form507
"""-1 to 1 as the range of an i16. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_norm_i16_f16_dpp = _form508
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as ShortDPP."""
v_cvt_norm_i16_f16_e32 = _form509
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as VOP1."""
v_cvt_norm_i16_f16_e64 = _form510
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as VOP3A."""
v_cvt_norm_i16_f16_e64_dpp = _form511
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as LongDPP."""
v_cvt_norm_u16_f16 = _form507
"""0 to 1 as the range of a u16. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_norm_u16_f16_dpp = _form508
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as ShortDPP."""
v_cvt_norm_u16_f16_e32 = _form509
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as VOP1."""
v_cvt_norm_u16_f16_e64 = _form510
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as VOP3A."""
v_cvt_norm_u16_f16_e64_dpp = _form511
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as LongDPP."""
v_cvt_off_f32_i4 = _form612
"""Four signed bits, in sixteenths. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_off_f32_i4_dpp = _form506
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as ShortDPP."""
v_cvt_off_f32_i4_e64 = _form613
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP3A."""
v_cvt_off_f32_i4_e64_dpp = _form614
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as LongDPP."""
v_cvt_pk_i16_f32 = _form625
"""Two f32 as i16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_i16_f32_e64 = _form626
"""Two f32 as i16. `v_cvt_pk_i16_f32` as VOP3A."""
v_cvt_pk_i16_f32_e64_dpp = _form627
"""Two f32 as i16. `v_cvt_pk_i16_f32` as LongDPP."""
v_cvt_pk_i16_i32 = _form502
"""Two i32 as i16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_i16_i32_e64 = _form503
"""Two i32 as i16. `v_cvt_pk_i16_i32` as VOP3A."""
v_cvt_pk_i16_i32_e64_dpp = _form495
"""Two i32 as i16. `v_cvt_pk_i16_i32` as LongDPP."""
v_cvt_pk_norm_i16_f16 = _form628
"""Two f16 as snorm16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_i16_f16_e64 = _form629
"""Two f16 as snorm16. `v_cvt_pk_norm_i16_f16` as VOP3A."""
v_cvt_pk_norm_i16_f16_e64_dpp = _form630
"""Two f16 as snorm16. `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pk_norm_i16_f32 = _form625
"""Two f32 as snorm16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_i16_f32_e64 = _form626
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as VOP3A."""
v_cvt_pk_norm_i16_f32_e64_dpp = _form627
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as LongDPP."""
v_cvt_pk_norm_u16_f16 = _form628
"""Two f16 as unorm16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_u16_f16_e64 = _form629
"""Two f16 as unorm16. `v_cvt_pk_norm_u16_f16` as VOP3A."""
v_cvt_pk_norm_u16_f16_e64_dpp = _form630
"""Two f16 as unorm16. `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_cvt_pk_norm_u16_f32 = _form625
"""Two f32 as unorm16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_u16_f32_e64 = _form626
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as VOP3A."""
v_cvt_pk_norm_u16_f32_e64_dpp = _form627
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as LongDPP."""
v_cvt_pk_rtz_f16_f32 = _form484
"""Two f32 as f16, toward zero. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_cvt_pk_rtz_f16_f32_dpp = _form485
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as ShortDPP."""
v_cvt_pk_rtz_f16_f32_e32 = _form66
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as VOP2."""
v_cvt_pk_rtz_f16_f32_e64 = _form486
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as VOP3A."""
v_cvt_pk_rtz_f16_f32_e64_dpp = _form487
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as LongDPP."""
v_cvt_pk_u16_f32 = _form625
"""Two f32 as u16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_u16_f32_e64 = _form626
"""Two f32 as u16. `v_cvt_pk_u16_f32` as VOP3A."""
v_cvt_pk_u16_f32_e64_dpp = _form627
"""Two f32 as u16. `v_cvt_pk_u16_f32` as LongDPP."""
v_cvt_pk_u16_u32 = _form502
"""Two u32 as u16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_u16_u32_e64 = _form503
"""Two u32 as u16. `v_cvt_pk_u16_u32` as VOP3A."""
v_cvt_pk_u16_u32_e64_dpp = _form495
"""Two u32 as u16. `v_cvt_pk_u16_u32` as LongDPP."""
v_cvt_pk_u8_f32 = _form631
"""An f32 into a byte of a word. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_u8_f32_e64 = _form632
"""An f32 into a byte of a word. `v_cvt_pk_u8_f32` as VOP3A."""
v_cvt_pk_u8_f32_e64_dpp = _form633
"""An f32 into a byte of a word. `v_cvt_pk_u8_f32` as LongDPP."""
v_cvt_pknorm_i16_f16 = _form628
"""Two f16 as snorm16. Same as `v_cvt_pk_norm_i16_f16`."""
v_cvt_pknorm_i16_f16_e64 = _form629
"""Two f16 as snorm16. `v_cvt_pk_norm_i16_f16` as VOP3A."""
v_cvt_pknorm_i16_f16_e64_dpp = _form630
"""Two f16 as snorm16. `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pknorm_i16_f32 = _form625
"""Two f32 as snorm16. Same as `v_cvt_pk_norm_i16_f32`."""
v_cvt_pknorm_i16_f32_e64 = _form626
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as VOP3A."""
v_cvt_pknorm_i16_f32_e64_dpp = _form627
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as LongDPP."""
v_cvt_pknorm_u16_f16 = _form628
"""Two f16 as unorm16. Same as `v_cvt_pk_norm_u16_f16`."""
v_cvt_pknorm_u16_f16_e64 = _form629
"""Two f16 as unorm16. `v_cvt_pk_norm_u16_f16` as VOP3A."""
v_cvt_pknorm_u16_f16_e64_dpp = _form630
"""Two f16 as unorm16. `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_cvt_pknorm_u16_f32 = _form625
"""Two f32 as unorm16. Same as `v_cvt_pk_norm_u16_f32`."""
v_cvt_pknorm_u16_f32_e64 = _form626
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as VOP3A."""
v_cvt_pknorm_u16_f32_e64_dpp = _form627
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as LongDPP."""
v_cvt_pkrtz_f16_f32 = _form484
"""Two f32 as f16, toward zero. Same as `v_cvt_pk_rtz_f16_f32`."""
v_cvt_pkrtz_f16_f32_dpp = _form485
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as ShortDPP."""
v_cvt_pkrtz_f16_f32_e32 = _form66
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as VOP2."""
v_cvt_pkrtz_f16_f32_e64 = _form486
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as VOP3A."""
v_cvt_pkrtz_f16_f32_e64_dpp = _form487
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as LongDPP."""
v_cvt_rpi_i32_f32 = _form617
"""The nearest integer, ties upward. Same as `v_cvt_nearest_i32_f32`."""
v_cvt_rpi_i32_f32_dpp = _form513
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as ShortDPP."""
v_cvt_rpi_i32_f32_e32 = _form83
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as VOP1."""
v_cvt_rpi_i32_f32_e64 = _form618
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as VOP3A."""
v_cvt_rpi_i32_f32_e64_dpp = _form619
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as LongDPP."""
v_cvt_u16_f16 = _form507
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u16_f16_dpp = _form508
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as ShortDPP."""
v_cvt_u16_f16_e32 = _form509
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as VOP1."""
v_cvt_u16_f16_e64 = _form510
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as VOP3A."""
v_cvt_u16_f16_e64_dpp = _form511
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as LongDPP."""
v_cvt_u32_f32 = _form512
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u32_f32_dpp = _form513
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as ShortDPP."""
v_cvt_u32_f32_e64 = _form514
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP3A."""
v_cvt_u32_f32_e64_dpp = _form515
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as LongDPP."""
v_cvt_u32_f64 = _form611
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_u32_f64_e64 = _form611
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP3A."""
v_cvt_u32_u16 = _form620
"""Widened with zeros. `(zext i16:$src0)` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u32_u16_dpp = _form621
"""Widened with zeros. `v_cvt_u32_u16` as ShortDPP."""
v_cvt_u32_u16_e32 = _form622
"""Widened with zeros. `v_cvt_u32_u16` as VOP1."""
v_cvt_u32_u16_e64 = _form623
"""Widened with zeros. `v_cvt_u32_u16` as VOP3A."""
v_cvt_u32_u16_e64_dpp = _form624
"""Widened with zeros. `v_cvt_u32_u16` as LongDPP."""
v_div_fixup_f16 = _form634
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A, LongDPP."""
v_div_fixup_f16_e64 = _form635
"""A quotient, corrected for zeros, infinities and NaNs. `v_div_fixup_f16` as VOP3A."""
v_div_fixup_f16_e64_dpp = _form636
"""A quotient, corrected for zeros, infinities and NaNs. `v_div_fixup_f16` as LongDPP."""
v_div_fixup_f32 = _form594
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f32_e64 = _form594
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f32`."""
v_div_fixup_f64 = _form637
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f64_e64 = _form637
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f64`."""
v_div_fmas_f32 = _form594
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f32_e64 = _form594
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f32`."""
v_div_fmas_f64 = _form637
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f64_e64 = _form637
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f64`."""
v_div_scale_f32 = _form638
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f32_e64 = _form638
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f32`."""
v_div_scale_f64 = _form639
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f64_e64 = _form639
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f64`."""
v_dot2_bf16_bf16 = _form640
"""A dot product of two bf16, added. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_bf16_bf16_e64 = _form641
"""A dot product of two bf16, added. `v_dot2_bf16_bf16` as VOP3A."""
v_dot2_bf16_bf16_e64_dpp = _form642
"""A dot product of two bf16, added. `v_dot2_bf16_bf16` as LongDPP."""
v_dot2_f16_f16 = _form640
"""A dot product of two f16, added. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_f16_f16_e64 = _form641
"""A dot product of two f16, added. `v_dot2_f16_f16` as VOP3A."""
v_dot2_f16_f16_e64_dpp = _form642
"""A dot product of two f16, added. `v_dot2_f16_f16` as LongDPP."""
v_dot2_f32_bf16 = _form643
"""The dot product of the parts of two sources, plus the third. It reads exec and mode. Format: VOP3P, LongDPP."""
v_dot2_f32_bf16_e64 = _form644
"""The dot product of the parts of two sources, plus the third. `v_dot2_f32_bf16` as VOP3P."""
v_dot2_f32_bf16_e64_dpp = _form645
"""A dot product whose first source is read from another lane. `v_dot2_f32_bf16` as LongDPP."""
v_dot2_f32_f16 = _form643
"""The dot product of the parts of two sources, plus the third. It reads exec and mode. Format: VOP3P, LongDPP."""
v_dot2_f32_f16_e64 = _form644
"""The dot product of the parts of two sources, plus the third. `v_dot2_f32_f16` as VOP3P."""
v_dot2_f32_f16_e64_dpp = _form645
"""A dot product whose first source is read from another lane. `v_dot2_f32_f16` as LongDPP."""
v_dot2acc_f32_f16 = _form646
"""A dot product of two f16. It reads exec and mode. Format: VOP2, ShortDPP."""
v_dot2acc_f32_f16_dpp = _form485
"""A dot product of two f16. `v_dot2acc_f32_f16` as ShortDPP."""
v_dot2acc_f32_f16_e32 = _form77
"""A dot product of two f16. `v_dot2acc_f32_f16` as VOP2."""
v_dot2c_f32_f16 = _form646
"""A dot product of two f16. Same as `v_dot2acc_f32_f16`."""
v_dot2c_f32_f16_dpp = _form485
"""A dot product of two f16. `v_dot2acc_f32_f16` as ShortDPP."""
v_dot2c_f32_f16_e32 = _form77
"""A dot product of two f16. `v_dot2acc_f32_f16` as VOP2."""
v_dot4_i32_i8 = _form647
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_i32_iu8`."""
v_dot4_i32_i8_e64 = _form647
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_i32_iu8`."""
v_dot4_i32_iu8 = _form647
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot4_i32_iu8_e64 = _form647
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_i32_iu8`."""
v_dot4_u32_u8 = _form647
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot4_u32_u8_e64 = _form647
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_u32_u8`."""
v_dot8_i32_i4 = _form647
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_i32_iu4`."""
v_dot8_i32_i4_e64 = _form647
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_i32_iu4`."""
v_dot8_i32_iu4 = _form647
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot8_i32_iu4_e64 = _form647
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_i32_iu4`."""
v_dot8_u32_u4 = _form647
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot8_u32_u4_e64 = _form647
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_u32_u4`."""
v_dual_add_f32 = _form648
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_cndmask_b32 = _form648
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_dot2acc_f32_bf16 = _form648
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_dot2acc_f32_f16 = _form648
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_fmaak_f32 = _form649
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_fmac_f32 = _form648
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_fmamk_f32 = _form650
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_max_f32 = _form648
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_min_f32 = _form648
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_mov_b32 = _form651
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_mul_dx9_zero_f32 = _form648
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_mul_f32 = _form648
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_sub_f32 = _form648
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_subrev_f32 = _form648
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_exp_f16 = _form507
"""Approximately two to this power. `(exp_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_exp_f16_dpp = _form508
"""Approximately two to this power. `v_exp_f16` as ShortDPP."""
v_exp_f16_e32 = _form509
"""Approximately two to this power. `v_exp_f16` as VOP1."""
v_exp_f16_e64 = _form510
"""Approximately two to this power. `v_exp_f16` as VOP3A."""
v_exp_f16_e64_dpp = _form511
"""Approximately two to this power. `v_exp_f16` as LongDPP."""
v_exp_f32 = _form512
"""Approximately two to this power. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_exp_f32_dpp = _form513
"""Approximately two to this power. `v_exp_f32` as ShortDPP."""
v_exp_f32_e64 = _form514
"""Approximately two to this power. `v_exp_f32` as VOP3A."""
v_exp_f32_e64_dpp = _form515
"""Approximately two to this power. `v_exp_f32` as LongDPP."""
v_ffbh_i32 = _form505
"""The number of leading bits that equal the sign, or -1 if all do. Same as `v_cls_i32`."""
v_ffbh_i32_dpp = _form506
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as ShortDPP."""
v_ffbh_i32_e32 = _form80
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as VOP1."""
v_ffbh_i32_e64 = _form80
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as VOP3A."""
v_ffbh_i32_e64_dpp = _form506
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as LongDPP."""
v_ffbh_u32 = _form505
"""The number of leading zeros, or -1 for 0. Same as `v_clz_i32_u32`."""
v_ffbh_u32_dpp = _form506
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as ShortDPP."""
v_ffbh_u32_e32 = _form80
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as VOP1."""
v_ffbh_u32_e64 = _form80
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as VOP3A."""
v_ffbh_u32_e64_dpp = _form506
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as LongDPP."""
v_ffbl_b32 = _form505
"""The number of trailing zeros, or -1 for 0. Same as `v_ctz_i32_b32`."""
v_ffbl_b32_dpp = _form506
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as ShortDPP."""
v_ffbl_b32_e32 = _form80
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as VOP1."""
v_ffbl_b32_e64 = _form80
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as VOP3A."""
v_ffbl_b32_e64_dpp = _form506
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as LongDPP."""
v_floor_f16 = _form507
"""Rounded down to an integer. `(ffloor f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_floor_f16_dpp = _form508
"""Rounded down to an integer. `v_floor_f16` as ShortDPP."""
v_floor_f16_e32 = _form509
"""Rounded down to an integer. `v_floor_f16` as VOP1."""
v_floor_f16_e64 = _form510
"""Rounded down to an integer. `v_floor_f16` as VOP3A."""
v_floor_f16_e64_dpp = _form511
"""Rounded down to an integer. `v_floor_f16` as LongDPP."""
v_floor_f32 = _form512
"""Rounded down to an integer. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_floor_f32_dpp = _form513
"""Rounded down to an integer. `v_floor_f32` as ShortDPP."""
v_floor_f32_e64 = _form514
"""Rounded down to an integer. `v_floor_f32` as VOP3A."""
v_floor_f32_e64_dpp = _form515
"""Rounded down to an integer. `v_floor_f32` as LongDPP."""
v_floor_f64 = _form516
"""Rounded down to an integer. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_floor_f64_e64 = _form516
"""Rounded down to an integer. `v_floor_f64` as VOP3A."""
v_fma_dx9_zero_f32 = _form594
"""A fused a * b + c, where zero times anything is zero. It reads exec and mode. Format: VOP3A."""
v_fma_dx9_zero_f32_e64 = _form594
"""A fused a * b + c, where zero times anything is zero. Same as `v_fma_dx9_zero_f32`."""
v_fma_f16 = _form634
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f16_e64 = _form635
"""a * b + c, rounded once. `v_fma_f16` as VOP3A."""
v_fma_f16_e64_dpp = _form636
"""a * b + c, rounded once. `v_fma_f16` as LongDPP."""
v_fma_f32 = _form593
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f32_e64 = _form594
"""a * b + c, rounded once. `v_fma_f32` as VOP3A."""
v_fma_f32_e64_dpp = _form595
"""a * b + c, rounded once. `v_fma_f32` as LongDPP."""
v_fma_f64 = _form637
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fma_f64_e64 = _form637
"""a * b + c, rounded once. Same as `v_fma_f64`."""
v_fma_legacy_f32 = _form594
"""A fused a * b + c, where zero times anything is zero. Same as `v_fma_dx9_zero_f32`."""
v_fma_legacy_f32_e64 = _form594
"""A fused a * b + c, where zero times anything is zero. Same as `v_fma_dx9_zero_f32`."""
v_fma_mix_f32 = _form652
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mix_f32_e64 = _form653
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. `v_fma_mix_f32` as VOP3P."""
v_fma_mix_f32_e64_dpp = _form654
"""A mixed multiply-add whose first source is read from another lane. `v_fma_mix_f32` as LongDPP."""
v_fma_mixhi_f16 = _form652
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mixhi_f16_e64 = _form653
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. `v_fma_mixhi_f16` as VOP3P."""
v_fma_mixhi_f16_e64_dpp = _form654
"""A mixed multiply-add whose first source is read from another lane. `v_fma_mixhi_f16` as LongDPP."""
v_fma_mixlo_f16 = _form652
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mixlo_f16_e64 = _form653
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. `v_fma_mixlo_f16` as VOP3P."""
v_fma_mixlo_f16_e64_dpp = _form654
"""A mixed multiply-add whose first source is read from another lane. `v_fma_mixlo_f16` as LongDPP."""
v_fmaak_f16 = _form655
"""The product of the sources, plus a literal. `(fma f16:$src0, f16:$src1, f16:$imm)` It reads exec and mode. Format: VOP2."""
v_fmaak_f16_e32 = _form655
"""The product of the sources, plus a literal. Same as `v_fmaak_f16`."""
v_fmac_dx9_zero_f32 = _form486
"""The product, where zero times anything is zero, added and rounded once. It reads exec and mode. Format: VOP2, VOP3A."""
v_fmac_dx9_zero_f32_e32 = _form66
"""The product, where zero times anything is zero, added and rounded once. `v_fmac_dx9_zero_f32` as VOP2."""
v_fmac_dx9_zero_f32_e64 = _form486
"""The product, where zero times anything is zero, added and rounded once. `v_fmac_dx9_zero_f32` as VOP3A."""
v_fmac_f16 = _form479
"""a * b + c, rounded once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f16_dpp = _form480
"""a * b + c, rounded once. `v_fmac_f16` as ShortDPP."""
v_fmac_f16_e32 = _form481
"""a * b + c, rounded once. `v_fmac_f16` as VOP2."""
v_fmac_f16_e64 = _form482
"""a * b + c, rounded once. `v_fmac_f16` as VOP3A."""
v_fmac_f16_e64_dpp = _form483
"""a * b + c, rounded once. `v_fmac_f16` as LongDPP."""
v_fmac_f32 = _form484
"""a * b + c, rounded once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f32_dpp = _form485
"""a * b + c, rounded once. `v_fmac_f32` as ShortDPP."""
v_fmac_f32_e64 = _form486
"""a * b + c, rounded once. `v_fmac_f32` as VOP3A."""
v_fmac_f32_e64_dpp = _form487
"""a * b + c, rounded once. `v_fmac_f32` as LongDPP."""
v_fmac_legacy_f32 = _form486
"""The product, where zero times anything is zero, added and rounded once. Same as `v_fmac_dx9_zero_f32`."""
v_fmac_legacy_f32_e32 = _form66
"""The product, where zero times anything is zero, added and rounded once. `v_fmac_dx9_zero_f32` as VOP2."""
v_fmac_legacy_f32_e64 = _form486
"""The product, where zero times anything is zero, added and rounded once. `v_fmac_dx9_zero_f32` as VOP3A."""
v_fmamk_f16 = _form656
"""The first source times a literal, plus the second. `(fma f16:$src0, f16:$imm, f16:$src1)` It reads exec and mode. Format: VOP2."""
v_fmamk_f16_e32 = _form656
"""The first source times a literal, plus the second. Same as `v_fmamk_f16`."""
v_fract_f16 = _form507
"""The part after the point, from 0 to just below 1. `(fract f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_fract_f16_dpp = _form508
"""The part after the point, from 0 to just below 1. `v_fract_f16` as ShortDPP."""
v_fract_f16_e32 = _form509
"""The part after the point, from 0 to just below 1. `v_fract_f16` as VOP1."""
v_fract_f16_e64 = _form510
"""The part after the point, from 0 to just below 1. `v_fract_f16` as VOP3A."""
v_fract_f16_e64_dpp = _form511
"""The part after the point, from 0 to just below 1. `v_fract_f16` as LongDPP."""
v_fract_f32 = _form512
"""The part after the point, from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_fract_f32_dpp = _form513
"""The part after the point, from 0 to just below 1. `v_fract_f32` as ShortDPP."""
v_fract_f32_e64 = _form514
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP3A."""
v_fract_f32_e64_dpp = _form515
"""The part after the point, from 0 to just below 1. `v_fract_f32` as LongDPP."""
v_fract_f64 = _form516
"""The part after the point, from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_fract_f64_e64 = _form516
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP3A."""
v_frexp_exp_i16_f16 = _form507
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_exp_i16_f16_dpp = _form508
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as ShortDPP."""
v_frexp_exp_i16_f16_e32 = _form509
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as VOP1."""
v_frexp_exp_i16_f16_e64 = _form510
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as VOP3A."""
v_frexp_exp_i16_f16_e64_dpp = _form511
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as LongDPP."""
v_frexp_exp_i32_f32 = _form617
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_exp_i32_f32_dpp = _form513
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as ShortDPP."""
v_frexp_exp_i32_f32_e64 = _form618
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP3A."""
v_frexp_exp_i32_f32_e64_dpp = _form619
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as LongDPP."""
v_frexp_exp_i32_f64 = _form611
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_exp_i32_f64_e64 = _form611
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP3A."""
v_frexp_mant_f16 = _form507
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_mant_f16_dpp = _form508
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as ShortDPP."""
v_frexp_mant_f16_e32 = _form509
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as VOP1."""
v_frexp_mant_f16_e64 = _form510
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as VOP3A."""
v_frexp_mant_f16_e64_dpp = _form511
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as LongDPP."""
v_frexp_mant_f32 = _form512
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_mant_f32_dpp = _form513
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as ShortDPP."""
v_frexp_mant_f32_e64 = _form514
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP3A."""
v_frexp_mant_f32_e64_dpp = _form515
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as LongDPP."""
v_frexp_mant_f64 = _form516
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_mant_f64_e64 = _form516
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP3A."""
v_illegal = _form4
"""A word of zeros, which traps. It reads exec. Format: VOP2."""
v_illegal_e32 = _form4
"""A word of zeros, which traps. Same as `v_illegal`."""
v_interp_p10_f16_f32 = _form657
"""A step of interpolation on parameters that lds_param_load has put in VGPRs. It reads exec and mode. Format: VINTERP."""
v_interp_p10_f32 = _form658
"""A step of interpolation on parameters that lds_param_load has put in VGPRs. It reads exec and mode. Format: VINTERP."""
v_interp_p10_rtz_f16_f32 = _form657
"""A step of interpolation on parameters that lds_param_load has put in VGPRs. It reads exec and mode. Format: VINTERP."""
v_interp_p2_f16_f32 = _form659
"""A step of interpolation on parameters that lds_param_load has put in VGPRs. It reads exec and mode. Format: VINTERP."""
v_interp_p2_f32 = _form658
"""A step of interpolation on parameters that lds_param_load has put in VGPRs. It reads exec and mode. Format: VINTERP."""
v_interp_p2_rtz_f16_f32 = _form659
"""A step of interpolation on parameters that lds_param_load has put in VGPRs. It reads exec and mode. Format: VINTERP."""
v_ldexp_f16 = _form660
"""`value` times two to the `exponent`. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_ldexp_f16_dpp = _form661
"""`value` times two to the `exponent`. `v_ldexp_f16` as ShortDPP."""
v_ldexp_f16_e32 = _form481
"""`value` times two to the `exponent`. `v_ldexp_f16` as VOP2."""
v_ldexp_f16_e64 = _form662
"""`value` times two to the `exponent`. `v_ldexp_f16` as VOP3A."""
v_ldexp_f16_e64_dpp = _form663
"""`value` times two to the `exponent`. `v_ldexp_f16` as LongDPP."""
v_ldexp_f32 = _form664
"""`value` times two to the `exponent`. `(fold<$clamp> (fold<$omod> (fldexp (fold<$src0_neg> (fold<$src0_abs> f32:$src0)), i32:$src1)))` It reads exec and mode. Format: VOP3A, LongDPP."""
v_ldexp_f32_e64 = _form665
"""`value` times two to the `exponent`. `v_ldexp_f32` as VOP3A."""
v_ldexp_f32_e64_dpp = _form666
"""`value` times two to the `exponent`. `v_ldexp_f32` as LongDPP."""
v_ldexp_f64 = _form667
"""`value` times two to the `exponent`. `(fold<$clamp> (fold<$omod> (fldexp (fold<$src0_neg> (fold<$src0_abs> f64:$src0)), i32:$src1)))` It reads exec and mode. Format: VOP3A."""
v_ldexp_f64_e64 = _form667
"""`value` times two to the `exponent`. Same as `v_ldexp_f64`."""
v_lerp_u8 = _form468
"""The averages of four pairs of bytes. It reads exec. Format: VOP3A, LongDPP."""
v_lerp_u8_e64 = _form469
"""The averages of four pairs of bytes. `v_lerp_u8` as VOP3A."""
v_lerp_u8_e64_dpp = _form470
"""The averages of four pairs of bytes. `v_lerp_u8` as LongDPP."""
v_log_f16 = _form507
"""The approximate logarithm to base two. `(log_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_log_f16_dpp = _form508
"""The approximate logarithm to base two. `v_log_f16` as ShortDPP."""
v_log_f16_e32 = _form509
"""The approximate logarithm to base two. `v_log_f16` as VOP1."""
v_log_f16_e64 = _form510
"""The approximate logarithm to base two. `v_log_f16` as VOP3A."""
v_log_f16_e64_dpp = _form511
"""The approximate logarithm to base two. `v_log_f16` as LongDPP."""
v_log_f32 = _form512
"""The approximate logarithm to base two. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_log_f32_dpp = _form513
"""The approximate logarithm to base two. `v_log_f32` as ShortDPP."""
v_log_f32_e64 = _form514
"""The approximate logarithm to base two. `v_log_f32` as VOP3A."""
v_log_f32_e64_dpp = _form515
"""The approximate logarithm to base two. `v_log_f32` as LongDPP."""
v_lshl_add_u32 = _form468
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `(add (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_lshl_add_u32_e64 = _form469
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `v_lshl_add_u32` as VOP3A."""
v_lshl_add_u32_e64_dpp = _form470
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `v_lshl_add_u32` as LongDPP."""
v_lshl_or_b32 = _form468
"""Shift left, modulo the width. Then, with the third source: bitwise or. `(or (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_lshl_or_b32_e64 = _form469
"""Shift left, modulo the width. Then, with the third source: bitwise or. `v_lshl_or_b32` as VOP3A."""
v_lshl_or_b32_e64_dpp = _form470
"""Shift left, modulo the width. Then, with the third source: bitwise or. `v_lshl_or_b32` as LongDPP."""
v_lshlrev_b16 = _form499
"""Shift left, modulo the width. The sources are swapped. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshlrev_b16_e64 = _form500
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as VOP3A."""
v_lshlrev_b16_e64_dpp = _form501
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as LongDPP."""
v_lshlrev_b32 = _form502
"""Shift left, modulo the width. The sources are swapped. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshlrev_b32_dpp = _form495
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as ShortDPP."""
v_lshlrev_b32_e64 = _form503
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP3A."""
v_lshlrev_b32_e64_dpp = _form495
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as LongDPP."""
v_lshlrev_b64 = _form504
"""Shift left, modulo the width. The sources are swapped. `(shl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshlrev_b64_e64 = _form504
"""Shift left, modulo the width. The sources are swapped. Same as `v_lshlrev_b64`."""
v_lshrrev_b16 = _form499
"""Logical shift right, modulo the width. The sources are swapped. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshrrev_b16_e64 = _form500
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as VOP3A."""
v_lshrrev_b16_e64_dpp = _form501
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as LongDPP."""
v_lshrrev_b32 = _form502
"""Logical shift right, modulo the width. The sources are swapped. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshrrev_b32_dpp = _form495
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as ShortDPP."""
v_lshrrev_b32_e64 = _form503
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP3A."""
v_lshrrev_b32_e64_dpp = _form495
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as LongDPP."""
v_lshrrev_b64 = _form504
"""Logical shift right, modulo the width. The sources are swapped. `(srl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshrrev_b64_e64 = _form504
"""Logical shift right, modulo the width. The sources are swapped. Same as `v_lshrrev_b64`."""
v_mad_i16 = _form668
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i16_e64 = _form669
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_i16` as VOP3A."""
v_mad_i16_e64_dpp = _form670
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_i16` as LongDPP."""
v_mad_i32_i16 = _form671
"""The full signed product, plus a word. `(add (mul (sext i16:$src0), (sext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i32_i16_e64 = _form672
"""The full signed product, plus a word. `v_mad_i32_i16` as VOP3A."""
v_mad_i32_i16_e64_dpp = _form673
"""The full signed product, plus a word. `v_mad_i32_i16` as LongDPP."""
v_mad_i32_i24 = _form674
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. It reads exec. Format: VOP3A, LongDPP."""
v_mad_i32_i24_e64 = _form675
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_i32_i24` as VOP3A."""
v_mad_i32_i24_e64_dpp = _form676
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_i32_i24` as LongDPP."""
v_mad_i64_i32 = _form677
"""The full signed product plus 64 bits, and bit 64 of that sum. It reads exec. Format: VOP3B."""
v_mad_i64_i32_e64 = _form677
"""The full signed product plus 64 bits, and bit 64 of that sum. Same as `v_mad_i64_i32`."""
v_mad_u16 = _form668
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u16_e64 = _form669
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_u16` as VOP3A."""
v_mad_u16_e64_dpp = _form670
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_u16` as LongDPP."""
v_mad_u32_u16 = _form671
"""The full unsigned product, plus a word. `(add (mul (zext i16:$src0), (zext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_u16_e64 = _form672
"""The full unsigned product, plus a word. `v_mad_u32_u16` as VOP3A."""
v_mad_u32_u16_e64_dpp = _form673
"""The full unsigned product, plus a word. `v_mad_u32_u16` as LongDPP."""
v_mad_u32_u24 = _form674
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_u24_e64 = _form675
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_u32_u24` as VOP3A."""
v_mad_u32_u24_e64_dpp = _form676
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_u32_u24` as LongDPP."""
v_mad_u64_u32 = _form677
"""The full unsigned product plus 64 bits, and the carry. It reads exec. Format: VOP3B."""
v_mad_u64_u32_e64 = _form677
"""The full unsigned product plus 64 bits, and the carry. Same as `v_mad_u64_u32`."""
v_max3_f16 = _form634
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_f16_e64 = _form635
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_max3_f16` as VOP3A."""
v_max3_f16_e64_dpp = _form636
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_max3_f16` as LongDPP."""
v_max3_f32 = _form593
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_f32_e64 = _form594
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_max3_f32` as VOP3A."""
v_max3_f32_e64_dpp = _form595
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_max3_f32` as LongDPP."""
v_max3_i16 = _form668
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_i16_e64 = _form669
"""The signed maximum. Then, with the third source: the signed maximum. `v_max3_i16` as VOP3A."""
v_max3_i16_e64_dpp = _form670
"""The signed maximum. Then, with the third source: the signed maximum. `v_max3_i16` as LongDPP."""
v_max3_i32 = _form468
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_i32_e64 = _form469
"""The signed maximum. Then, with the third source: the signed maximum. `v_max3_i32` as VOP3A."""
v_max3_i32_e64_dpp = _form470
"""The signed maximum. Then, with the third source: the signed maximum. `v_max3_i32` as LongDPP."""
v_max3_u16 = _form668
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_u16_e64 = _form669
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `v_max3_u16` as VOP3A."""
v_max3_u16_e64_dpp = _form670
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `v_max3_u16` as LongDPP."""
v_max3_u32 = _form468
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_u32_e64 = _form469
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `v_max3_u32` as VOP3A."""
v_max3_u32_e64_dpp = _form470
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `v_max3_u32` as LongDPP."""
v_max_f16 = _form479
"""The maximum, passing over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_f16_dpp = _form480
"""The maximum, passing over a NaN. `v_max_f16` as ShortDPP."""
v_max_f16_e32 = _form481
"""The maximum, passing over a NaN. `v_max_f16` as VOP2."""
v_max_f16_e64 = _form482
"""The maximum, passing over a NaN. `v_max_f16` as VOP3A."""
v_max_f16_e64_dpp = _form483
"""The maximum, passing over a NaN. `v_max_f16` as LongDPP."""
v_max_f32 = _form484
"""The maximum, passing over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_f32_dpp = _form485
"""The maximum, passing over a NaN. `v_max_f32` as ShortDPP."""
v_max_f32_e64 = _form486
"""The maximum, passing over a NaN. `v_max_f32` as VOP3A."""
v_max_f32_e64_dpp = _form487
"""The maximum, passing over a NaN. `v_max_f32` as LongDPP."""
v_max_f64 = _form488
"""The maximum, passing over a NaN. It reads exec and mode. Format: VOP3A."""
v_max_f64_e64 = _form488
"""The maximum, passing over a NaN. Same as `v_max_f64`."""
v_max_i16 = _form499
"""The signed maximum. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_i16_e64 = _form500
"""The signed maximum. `v_max_i16` as VOP3A."""
v_max_i16_e64_dpp = _form501
"""The signed maximum. `v_max_i16` as LongDPP."""
v_max_i32 = _form502
"""The signed maximum. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_i32_dpp = _form495
"""The signed maximum. `v_max_i32` as ShortDPP."""
v_max_i32_e64 = _form503
"""The signed maximum. `v_max_i32` as VOP3A."""
v_max_i32_e64_dpp = _form495
"""The signed maximum. `v_max_i32` as LongDPP."""
v_max_u16 = _form499
"""The unsigned maximum. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_u16_e64 = _form500
"""The unsigned maximum. `v_max_u16` as VOP3A."""
v_max_u16_e64_dpp = _form501
"""The unsigned maximum. `v_max_u16` as LongDPP."""
v_max_u32 = _form502
"""The unsigned maximum. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_u32_dpp = _form495
"""The unsigned maximum. `v_max_u32` as ShortDPP."""
v_max_u32_e64 = _form503
"""The unsigned maximum. `v_max_u32` as VOP3A."""
v_max_u32_e64_dpp = _form495
"""The unsigned maximum. `v_max_u32` as LongDPP."""
v_maxmin_f16 = _form634
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_f16_e64 = _form635
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_maxmin_f16` as VOP3A."""
v_maxmin_f16_e64_dpp = _form636
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_maxmin_f16` as LongDPP."""
v_maxmin_f32 = _form593
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_f32_e64 = _form594
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_maxmin_f32` as VOP3A."""
v_maxmin_f32_e64_dpp = _form595
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_maxmin_f32` as LongDPP."""
v_maxmin_i32 = _form468
"""The signed maximum. Then, with the third source: the signed minimum. `(smin (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_maxmin_i32_e64 = _form469
"""The signed maximum. Then, with the third source: the signed minimum. `v_maxmin_i32` as VOP3A."""
v_maxmin_i32_e64_dpp = _form470
"""The signed maximum. Then, with the third source: the signed minimum. `v_maxmin_i32` as LongDPP."""
v_maxmin_u32 = _form468
"""The unsigned maximum. Then, with the third source: the unsigned minimum. `(umin (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_maxmin_u32_e64 = _form469
"""The unsigned maximum. Then, with the third source: the unsigned minimum. `v_maxmin_u32` as VOP3A."""
v_maxmin_u32_e64_dpp = _form470
"""The unsigned maximum. Then, with the third source: the unsigned minimum. `v_maxmin_u32` as LongDPP."""
v_mbcnt_hi_u32_b32 = _form502
"""The mask's ones below this lane, added: lanes 32 to 63. It reads exec. Format: VOP3A, LongDPP."""
v_mbcnt_hi_u32_b32_e64 = _form503
"""The mask's ones below this lane, added: lanes 32 to 63. `v_mbcnt_hi_u32_b32` as VOP3A."""
v_mbcnt_hi_u32_b32_e64_dpp = _form495
"""The mask's ones below this lane, added: lanes 32 to 63. `v_mbcnt_hi_u32_b32` as LongDPP."""
v_mbcnt_lo_u32_b32 = _form502
"""The mask's ones below this lane, added: lanes 0 to 31. It reads exec. Format: VOP3A, LongDPP."""
v_mbcnt_lo_u32_b32_e64 = _form503
"""The mask's ones below this lane, added: lanes 0 to 31. `v_mbcnt_lo_u32_b32` as VOP3A."""
v_mbcnt_lo_u32_b32_e64_dpp = _form495
"""The mask's ones below this lane, added: lanes 0 to 31. `v_mbcnt_lo_u32_b32` as LongDPP."""
v_med3_f16 = _form634
"""The middle one of three. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_f16_e64 = _form635
"""The middle one of three. `v_med3_f16` as VOP3A."""
v_med3_f16_e64_dpp = _form636
"""The middle one of three. `v_med3_f16` as LongDPP."""
v_med3_f32 = _form593
"""The middle one of three. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_f32_e64 = _form594
"""The middle one of three. `v_med3_f32` as VOP3A."""
v_med3_f32_e64_dpp = _form595
"""The middle one of three. `v_med3_f32` as LongDPP."""
v_med3_i16 = _form668
"""The middle one of three. `(smax (smin i16:$src0, i16:$src1), (smin (smax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_i16_e64 = _form669
"""The middle one of three. `v_med3_i16` as VOP3A."""
v_med3_i16_e64_dpp = _form670
"""The middle one of three. `v_med3_i16` as LongDPP."""
v_med3_i32 = _form468
"""The middle one of three. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_i32_e64 = _form469
"""The middle one of three. `v_med3_i32` as VOP3A."""
v_med3_i32_e64_dpp = _form470
"""The middle one of three. `v_med3_i32` as LongDPP."""
v_med3_u16 = _form668
"""The middle one of three. `(umax (umin i16:$src0, i16:$src1), (umin (umax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_u16_e64 = _form669
"""The middle one of three. `v_med3_u16` as VOP3A."""
v_med3_u16_e64_dpp = _form670
"""The middle one of three. `v_med3_u16` as LongDPP."""
v_med3_u32 = _form468
"""The middle one of three. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_u32_e64 = _form469
"""The middle one of three. `v_med3_u32` as VOP3A."""
v_med3_u32_e64_dpp = _form470
"""The middle one of three. `v_med3_u32` as LongDPP."""
v_min3_f16 = _form634
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_f16_e64 = _form635
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_min3_f16` as VOP3A."""
v_min3_f16_e64_dpp = _form636
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_min3_f16` as LongDPP."""
v_min3_f32 = _form593
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_f32_e64 = _form594
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_min3_f32` as VOP3A."""
v_min3_f32_e64_dpp = _form595
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_min3_f32` as LongDPP."""
v_min3_i16 = _form668
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_i16_e64 = _form669
"""The signed minimum. Then, with the third source: the signed minimum. `v_min3_i16` as VOP3A."""
v_min3_i16_e64_dpp = _form670
"""The signed minimum. Then, with the third source: the signed minimum. `v_min3_i16` as LongDPP."""
v_min3_i32 = _form468
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_i32_e64 = _form469
"""The signed minimum. Then, with the third source: the signed minimum. `v_min3_i32` as VOP3A."""
v_min3_i32_e64_dpp = _form470
"""The signed minimum. Then, with the third source: the signed minimum. `v_min3_i32` as LongDPP."""
v_min3_u16 = _form668
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_u16_e64 = _form669
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `v_min3_u16` as VOP3A."""
v_min3_u16_e64_dpp = _form670
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `v_min3_u16` as LongDPP."""
v_min3_u32 = _form468
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_u32_e64 = _form469
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `v_min3_u32` as VOP3A."""
v_min3_u32_e64_dpp = _form470
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `v_min3_u32` as LongDPP."""
v_min_f16 = _form479
"""The minimum, passing over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_f16_dpp = _form480
"""The minimum, passing over a NaN. `v_min_f16` as ShortDPP."""
v_min_f16_e32 = _form481
"""The minimum, passing over a NaN. `v_min_f16` as VOP2."""
v_min_f16_e64 = _form482
"""The minimum, passing over a NaN. `v_min_f16` as VOP3A."""
v_min_f16_e64_dpp = _form483
"""The minimum, passing over a NaN. `v_min_f16` as LongDPP."""
v_min_f32 = _form484
"""The minimum, passing over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_f32_dpp = _form485
"""The minimum, passing over a NaN. `v_min_f32` as ShortDPP."""
v_min_f32_e64 = _form486
"""The minimum, passing over a NaN. `v_min_f32` as VOP3A."""
v_min_f32_e64_dpp = _form487
"""The minimum, passing over a NaN. `v_min_f32` as LongDPP."""
v_min_f64 = _form488
"""The minimum, passing over a NaN. It reads exec and mode. Format: VOP3A."""
v_min_f64_e64 = _form488
"""The minimum, passing over a NaN. Same as `v_min_f64`."""
v_min_i16 = _form499
"""The signed minimum. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_i16_e64 = _form500
"""The signed minimum. `v_min_i16` as VOP3A."""
v_min_i16_e64_dpp = _form501
"""The signed minimum. `v_min_i16` as LongDPP."""
v_min_i32 = _form502
"""The signed minimum. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_i32_dpp = _form495
"""The signed minimum. `v_min_i32` as ShortDPP."""
v_min_i32_e64 = _form503
"""The signed minimum. `v_min_i32` as VOP3A."""
v_min_i32_e64_dpp = _form495
"""The signed minimum. `v_min_i32` as LongDPP."""
v_min_u16 = _form499
"""The unsigned minimum. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_u16_e64 = _form500
"""The unsigned minimum. `v_min_u16` as VOP3A."""
v_min_u16_e64_dpp = _form501
"""The unsigned minimum. `v_min_u16` as LongDPP."""
v_min_u32 = _form502
"""The unsigned minimum. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_u32_dpp = _form495
"""The unsigned minimum. `v_min_u32` as ShortDPP."""
v_min_u32_e64 = _form503
"""The unsigned minimum. `v_min_u32` as VOP3A."""
v_min_u32_e64_dpp = _form495
"""The unsigned minimum. `v_min_u32` as LongDPP."""
v_minmax_f16 = _form634
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_f16_e64 = _form635
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_minmax_f16` as VOP3A."""
v_minmax_f16_e64_dpp = _form636
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_minmax_f16` as LongDPP."""
v_minmax_f32 = _form593
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_f32_e64 = _form594
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_minmax_f32` as VOP3A."""
v_minmax_f32_e64_dpp = _form595
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_minmax_f32` as LongDPP."""
v_minmax_i32 = _form468
"""The signed minimum. Then, with the third source: the signed maximum. `(smax (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_minmax_i32_e64 = _form469
"""The signed minimum. Then, with the third source: the signed maximum. `v_minmax_i32` as VOP3A."""
v_minmax_i32_e64_dpp = _form470
"""The signed minimum. Then, with the third source: the signed maximum. `v_minmax_i32` as LongDPP."""
v_minmax_u32 = _form468
"""The unsigned minimum. Then, with the third source: the unsigned maximum. `(umax (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_minmax_u32_e64 = _form469
"""The unsigned minimum. Then, with the third source: the unsigned maximum. `v_minmax_u32` as VOP3A."""
v_minmax_u32_e64_dpp = _form470
"""The unsigned minimum. Then, with the third source: the unsigned maximum. `v_minmax_u32` as LongDPP."""
v_mov_b16 = _form678
"""A copy. `i16:$src0` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_mov_b16_dpp = _form602
"""A copy. `v_mov_b16` as ShortDPP."""
v_mov_b16_e32 = _form603
"""A copy. `v_mov_b16` as VOP1."""
v_mov_b16_e64 = _form679
"""A copy. `v_mov_b16` as VOP3A."""
v_mov_b16_e64_dpp = _form680
"""A copy. `v_mov_b16` as LongDPP."""
v_mov_b32 = _form505
"""A copy. `i32:$src0` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_mov_b32_dpp = _form506
"""A copy. `v_mov_b32` as ShortDPP."""
v_mov_b32_e64 = _form80
"""A copy. `v_mov_b32` as VOP3A."""
v_mov_b32_e64_dpp = _form506
"""A copy. `v_mov_b32` as LongDPP."""
v_movreld_b32 = _form505
"""A copy to the VGPR m0 further on. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movreld_b32_dpp = _form506
"""A copy to the VGPR m0 further on. `v_movreld_b32` as ShortDPP."""
v_movreld_b32_e64 = _form80
"""A copy to the VGPR m0 further on. `v_movreld_b32` as VOP3A."""
v_movreld_b32_e64_dpp = _form506
"""A copy to the VGPR m0 further on. `v_movreld_b32` as LongDPP."""
v_movrels_b32 = _form506
"""A copy from the VGPR m0 further on. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movrels_b32_dpp = _form506
"""A copy from the VGPR m0 further on. `v_movrels_b32` as ShortDPP."""
v_movrels_b32_e64_dpp = _form506
"""A copy from the VGPR m0 further on. `v_movrels_b32` as LongDPP."""
v_movrelsd_2_b32 = _form506
"""A copy with an offset in m0 for each VGPR. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movrelsd_2_b32_dpp = _form506
"""A copy with an offset in m0 for each VGPR. `v_movrelsd_2_b32` as ShortDPP."""
v_movrelsd_2_b32_e32 = _form141
"""A copy with an offset in m0 for each VGPR. `v_movrelsd_2_b32` as VOP1."""
v_movrelsd_2_b32_e64 = _form141
"""A copy with an offset in m0 for each VGPR. `v_movrelsd_2_b32` as VOP3A."""
v_movrelsd_2_b32_e64_dpp = _form506
"""A copy with an offset in m0 for each VGPR. `v_movrelsd_2_b32` as LongDPP."""
v_movrelsd_b32 = _form506
"""A copy with m0 added to both VGPRs. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movrelsd_b32_dpp = _form506
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as ShortDPP."""
v_movrelsd_b32_e64_dpp = _form506
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as LongDPP."""
v_mqsad_pk_u16_u8 = _form681
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_pk_u16_u8_e64 = _form681
"""Four masked SADs. Same as `v_mqsad_pk_u16_u8`."""
v_mqsad_u32_u8 = _form682
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_u32_u8_e64 = _form682
"""Four masked SADs. Same as `v_mqsad_u32_u8`."""
v_msad_u8 = _form674
"""The SAD of the bytes that are not masked, added. It reads exec. Format: VOP3A, LongDPP."""
v_msad_u8_e64 = _form675
"""The SAD of the bytes that are not masked, added. `v_msad_u8` as VOP3A."""
v_msad_u8_e64_dpp = _form676
"""The SAD of the bytes that are not masked, added. `v_msad_u8` as LongDPP."""
v_mul_dx9_zero_f32 = _form484
"""The product, where zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_dx9_zero_f32_dpp = _form485
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as ShortDPP."""
v_mul_dx9_zero_f32_e32 = _form66
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as VOP2."""
v_mul_dx9_zero_f32_e64 = _form486
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as VOP3A."""
v_mul_dx9_zero_f32_e64_dpp = _form487
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as LongDPP."""
v_mul_f16 = _form479
"""The product. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f16_dpp = _form480
"""The product. `v_mul_f16` as ShortDPP."""
v_mul_f16_e32 = _form481
"""The product. `v_mul_f16` as VOP2."""
v_mul_f16_e64 = _form482
"""The product. `v_mul_f16` as VOP3A."""
v_mul_f16_e64_dpp = _form483
"""The product. `v_mul_f16` as LongDPP."""
v_mul_f32 = _form484
"""The product. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f32_dpp = _form485
"""The product. `v_mul_f32` as ShortDPP."""
v_mul_f32_e64 = _form486
"""The product. `v_mul_f32` as VOP3A."""
v_mul_f32_e64_dpp = _form487
"""The product. `v_mul_f32` as LongDPP."""
v_mul_f64 = _form488
"""The product. It reads exec and mode. Format: VOP3A."""
v_mul_f64_e64 = _form488
"""The product. Same as `v_mul_f64`."""
v_mul_hi_i32 = _form503
"""The high half of the signed product. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_i32_e64 = _form503
"""The high half of the signed product. Same as `v_mul_hi_i32`."""
v_mul_hi_i32_i24 = _form502
"""The high half of the signed product of the low 24 bits. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_hi_i32_i24_dpp = _form495
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as ShortDPP."""
v_mul_hi_i32_i24_e64 = _form503
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP3A."""
v_mul_hi_i32_i24_e64_dpp = _form495
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as LongDPP."""
v_mul_hi_u32 = _form503
"""The high half of the unsigned product. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_u32_e64 = _form503
"""The high half of the unsigned product. Same as `v_mul_hi_u32`."""
v_mul_hi_u32_u24 = _form502
"""The high half of the unsigned product of the low 24 bits. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_hi_u32_u24_dpp = _form495
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as ShortDPP."""
v_mul_hi_u32_u24_e64 = _form503
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP3A."""
v_mul_hi_u32_u24_e64_dpp = _form495
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as LongDPP."""
v_mul_i32_i24 = _form492
"""The signed product of the low 24 bits. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_i32_i24_dpp = _form495
"""The signed product of the low 24 bits. `v_mul_i32_i24` as ShortDPP."""
v_mul_i32_i24_e64 = _form493
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP3A."""
v_mul_i32_i24_e64_dpp = _form494
"""The signed product of the low 24 bits. `v_mul_i32_i24` as LongDPP."""
v_mul_legacy_f32 = _form484
"""The product, where zero times anything is zero. Same as `v_mul_dx9_zero_f32`."""
v_mul_legacy_f32_dpp = _form485
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as ShortDPP."""
v_mul_legacy_f32_e32 = _form66
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as VOP2."""
v_mul_legacy_f32_e64 = _form486
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as VOP3A."""
v_mul_legacy_f32_e64_dpp = _form487
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as LongDPP."""
v_mul_lo_u16 = _form499
"""The low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_mul_lo_u16_e64 = _form500
"""The low half of the product. `v_mul_lo_u16` as VOP3A."""
v_mul_lo_u16_e64_dpp = _form501
"""The low half of the product. `v_mul_lo_u16` as LongDPP."""
v_mul_lo_u32 = _form503
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_lo_u32_e64 = _form503
"""The low half of the product. Same as `v_mul_lo_u32`."""
v_mul_u32_u24 = _form492
"""The unsigned product of the low 24 bits. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_u32_u24_dpp = _form495
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as ShortDPP."""
v_mul_u32_u24_e64 = _form493
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP3A."""
v_mul_u32_u24_e64_dpp = _form494
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as LongDPP."""
v_mullit_f32 = _form593
"""The product for lighting. It reads exec and mode. Format: VOP3A, LongDPP."""
v_mullit_f32_e64 = _form594
"""The product for lighting. `v_mullit_f32` as VOP3A."""
v_mullit_f32_e64_dpp = _form595
"""The product for lighting. `v_mullit_f32` as LongDPP."""
v_not_b16 = _form678
"""Every bit flipped. `(xor i16:$src0, (i16 -1))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_not_b16_dpp = _form602
"""Every bit flipped. `v_not_b16` as ShortDPP."""
v_not_b16_e32 = _form603
"""Every bit flipped. `v_not_b16` as VOP1."""
v_not_b16_e64 = _form679
"""Every bit flipped. `v_not_b16` as VOP3A."""
v_not_b16_e64_dpp = _form680
"""Every bit flipped. `v_not_b16` as LongDPP."""
v_not_b32 = _form505
"""Every bit flipped. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_not_b32_dpp = _form506
"""Every bit flipped. `v_not_b32` as ShortDPP."""
v_not_b32_e64 = _form80
"""Every bit flipped. `v_not_b32` as VOP3A."""
v_not_b32_e64_dpp = _form506
"""Every bit flipped. `v_not_b32` as LongDPP."""
v_or3_b32 = _form468
"""Bitwise or. Then, with the third source: bitwise or. `(or (or<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_or3_b32_e64 = _form469
"""Bitwise or. Then, with the third source: bitwise or. `v_or3_b32` as VOP3A."""
v_or3_b32_e64_dpp = _form470
"""Bitwise or. Then, with the third source: bitwise or. `v_or3_b32` as LongDPP."""
v_or_b16 = _form499
"""Bitwise or. `(or i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_or_b16_e64 = _form500
"""Bitwise or. `v_or_b16` as VOP3A."""
v_or_b16_e64_dpp = _form501
"""Bitwise or. `v_or_b16` as LongDPP."""
v_or_b32 = _form502
"""Bitwise or. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_or_b32_dpp = _form495
"""Bitwise or. `v_or_b32` as ShortDPP."""
v_or_b32_e64 = _form503
"""Bitwise or. `v_or_b32` as VOP3A."""
v_or_b32_e64_dpp = _form495
"""Bitwise or. `v_or_b32` as LongDPP."""
v_pack_b32_f16 = _form628
"""Two f16 in one register. It reads exec and mode. Format: VOP3A, LongDPP."""
v_pack_b32_f16_e64 = _form629
"""Two f16 in one register. `v_pack_b32_f16` as VOP3A."""
v_pack_b32_f16_e64_dpp = _form630
"""Two f16 in one register. `v_pack_b32_f16` as LongDPP."""
v_perm_b32 = _form468
"""Any four of the bytes of two words. It reads exec. Format: VOP3A, LongDPP."""
v_perm_b32_e64 = _form469
"""Any four of the bytes of two words. `v_perm_b32` as VOP3A."""
v_perm_b32_e64_dpp = _form470
"""Any four of the bytes of two words. `v_perm_b32` as LongDPP."""
v_permlane16_b32 = _form683
"""Gathers within rows of 16 lanes, by sixteen lane numbers in two scalars. It reads exec. Format: VOP3A."""
v_permlane16_b32_e64 = _form683
"""Gathers within rows of 16 lanes, by sixteen lane numbers in two scalars. Same as `v_permlane16_b32`."""
v_permlane64_b32 = _form141
"""Exchanges the two halves of a wave64. It reads exec. Format: VOP1."""
v_permlane64_b32_e32 = _form141
"""Exchanges the two halves of a wave64. Same as `v_permlane64_b32`."""
v_permlanex16_b32 = _form683
"""Gathers from the other row of a pair. It reads exec. Format: VOP3A."""
v_permlanex16_b32_e64 = _form683
"""Gathers from the other row of a pair. Same as `v_permlanex16_b32`."""
v_pipeflush = _form4
"""Empties the vector ALU's caches. It reads exec. Format: VOP1."""
v_pipeflush_e32 = _form4
"""Empties the vector ALU's caches. Same as `v_pipeflush`."""
v_pipeflush_e64 = _form4
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A."""
v_pk_add_f16 = _form684
"""One operation on both halves. `(fadd (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_add_f16_e64 = _form684
"""One operation on both halves. Same as `v_pk_add_f16`."""
v_pk_add_i16 = _form684
"""One operation on both halves. `(fold<$clamp> (add v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_add_i16_e64 = _form684
"""One operation on both halves. Same as `v_pk_add_i16`."""
v_pk_add_u16 = _form684
"""One operation on both halves. `(fold<$clamp> (add v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_add_u16_e64 = _form684
"""One operation on both halves. Same as `v_pk_add_u16`."""
v_pk_ashrrev_i16 = _form684
"""One operation on both halves. `(sra v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_ashrrev_i16_e64 = _form684
"""One operation on both halves. Same as `v_pk_ashrrev_i16`."""
v_pk_fma_f16 = _form644
"""One operation on both halves. `(fma (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1), (fold<$src2_neg> v2f16:$src2))` It reads exec and mode. Format: VOP3P."""
v_pk_fma_f16_e64 = _form644
"""One operation on both halves. Same as `v_pk_fma_f16`."""
v_pk_fmac_f16 = _form77
"""a * b + c, rounded once. `(fma v2f16:$src0, v2f16:$src1, v2f16:$src2)` It reads exec and mode. Format: VOP2."""
v_pk_fmac_f16_e32 = _form77
"""a * b + c, rounded once. Same as `v_pk_fmac_f16`."""
v_pk_lshlrev_b16 = _form684
"""One operation on both halves. `(shl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshlrev_b16_e64 = _form684
"""One operation on both halves. Same as `v_pk_lshlrev_b16`."""
v_pk_lshrrev_b16 = _form684
"""One operation on both halves. `(srl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshrrev_b16_e64 = _form684
"""One operation on both halves. Same as `v_pk_lshrrev_b16`."""
v_pk_mad_i16 = _form644
"""One operation on both halves. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_i16_e64 = _form644
"""One operation on both halves. Same as `v_pk_mad_i16`."""
v_pk_mad_u16 = _form644
"""One operation on both halves. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_u16_e64 = _form644
"""One operation on both halves. Same as `v_pk_mad_u16`."""
v_pk_max_f16 = _form684
"""One operation on both halves. `(fmaxnum (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_max_f16_e64 = _form684
"""One operation on both halves. Same as `v_pk_max_f16`."""
v_pk_max_i16 = _form684
"""One operation on both halves. `(smax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_i16_e64 = _form684
"""One operation on both halves. Same as `v_pk_max_i16`."""
v_pk_max_u16 = _form684
"""One operation on both halves. `(umax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_u16_e64 = _form684
"""One operation on both halves. Same as `v_pk_max_u16`."""
v_pk_min_f16 = _form684
"""One operation on both halves. `(fminnum (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_min_f16_e64 = _form684
"""One operation on both halves. Same as `v_pk_min_f16`."""
v_pk_min_i16 = _form684
"""One operation on both halves. `(smin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_i16_e64 = _form684
"""One operation on both halves. Same as `v_pk_min_i16`."""
v_pk_min_u16 = _form684
"""One operation on both halves. `(umin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_u16_e64 = _form684
"""One operation on both halves. Same as `v_pk_min_u16`."""
v_pk_mul_f16 = _form684
"""One operation on both halves. `(fmul (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_mul_f16_e64 = _form684
"""One operation on both halves. Same as `v_pk_mul_f16`."""
v_pk_mul_lo_u16 = _form684
"""One operation on both halves. `(mul v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_mul_lo_u16_e64 = _form684
"""One operation on both halves. Same as `v_pk_mul_lo_u16`."""
v_pk_sub_i16 = _form684
"""One operation on both halves. `(fold<$clamp> (sub v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_sub_i16_e64 = _form684
"""One operation on both halves. Same as `v_pk_sub_i16`."""
v_pk_sub_u16 = _form684
"""One operation on both halves. `(fold<$clamp> (sub v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_sub_u16_e64 = _form684
"""One operation on both halves. Same as `v_pk_sub_u16`."""
v_qsad_pk_u16_u8 = _form681
"""Four sliding SADs. It reads exec. Format: VOP3A."""
v_qsad_pk_u16_u8_e64 = _form681
"""Four sliding SADs. Same as `v_qsad_pk_u16_u8`."""
v_rcp_f16 = _form507
"""The approximate reciprocal. `(rcp f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_f16_dpp = _form508
"""The approximate reciprocal. `v_rcp_f16` as ShortDPP."""
v_rcp_f16_e32 = _form509
"""The approximate reciprocal. `v_rcp_f16` as VOP1."""
v_rcp_f16_e64 = _form510
"""The approximate reciprocal. `v_rcp_f16` as VOP3A."""
v_rcp_f16_e64_dpp = _form511
"""The approximate reciprocal. `v_rcp_f16` as LongDPP."""
v_rcp_f32 = _form512
"""The approximate reciprocal. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_f32_dpp = _form513
"""The approximate reciprocal. `v_rcp_f32` as ShortDPP."""
v_rcp_f32_e64 = _form514
"""The approximate reciprocal. `v_rcp_f32` as VOP3A."""
v_rcp_f32_e64_dpp = _form515
"""The approximate reciprocal. `v_rcp_f32` as LongDPP."""
v_rcp_f64 = _form516
"""The approximate reciprocal. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rcp_f64_e64 = _form516
"""The approximate reciprocal. `v_rcp_f64` as VOP3A."""
v_rcp_iflag_f32 = _form512
"""The reciprocal, for integer division. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_iflag_f32_dpp = _form513
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as ShortDPP."""
v_rcp_iflag_f32_e64 = _form514
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP3A."""
v_rcp_iflag_f32_e64_dpp = _form515
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as LongDPP."""
v_rndne_f16 = _form507
"""Rounded to an integer, ties to even. `(froundeven f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rndne_f16_dpp = _form508
"""Rounded to an integer, ties to even. `v_rndne_f16` as ShortDPP."""
v_rndne_f16_e32 = _form509
"""Rounded to an integer, ties to even. `v_rndne_f16` as VOP1."""
v_rndne_f16_e64 = _form510
"""Rounded to an integer, ties to even. `v_rndne_f16` as VOP3A."""
v_rndne_f16_e64_dpp = _form511
"""Rounded to an integer, ties to even. `v_rndne_f16` as LongDPP."""
v_rndne_f32 = _form512
"""Rounded to an integer, ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rndne_f32_dpp = _form513
"""Rounded to an integer, ties to even. `v_rndne_f32` as ShortDPP."""
v_rndne_f32_e64 = _form514
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP3A."""
v_rndne_f32_e64_dpp = _form515
"""Rounded to an integer, ties to even. `v_rndne_f32` as LongDPP."""
v_rndne_f64 = _form516
"""Rounded to an integer, ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rndne_f64_e64 = _form516
"""Rounded to an integer, ties to even. `v_rndne_f64` as VOP3A."""
v_rsq_f16 = _form507
"""The approximate reciprocal of the square root. `(rsq f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rsq_f16_dpp = _form508
"""The approximate reciprocal of the square root. `v_rsq_f16` as ShortDPP."""
v_rsq_f16_e32 = _form509
"""The approximate reciprocal of the square root. `v_rsq_f16` as VOP1."""
v_rsq_f16_e64 = _form510
"""The approximate reciprocal of the square root. `v_rsq_f16` as VOP3A."""
v_rsq_f16_e64_dpp = _form511
"""The approximate reciprocal of the square root. `v_rsq_f16` as LongDPP."""
v_rsq_f32 = _form512
"""The approximate reciprocal of the square root. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rsq_f32_dpp = _form513
"""The approximate reciprocal of the square root. `v_rsq_f32` as ShortDPP."""
v_rsq_f32_e64 = _form514
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP3A."""
v_rsq_f32_e64_dpp = _form515
"""The approximate reciprocal of the square root. `v_rsq_f32` as LongDPP."""
v_rsq_f64 = _form516
"""The approximate reciprocal of the square root. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rsq_f64_e64 = _form516
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP3A."""
v_sad_hi_u8 = _form674
"""The SAD of four bytes, added at bit 16. It reads exec. Format: VOP3A, LongDPP."""
v_sad_hi_u8_e64 = _form675
"""The SAD of four bytes, added at bit 16. `v_sad_hi_u8` as VOP3A."""
v_sad_hi_u8_e64_dpp = _form676
"""The SAD of four bytes, added at bit 16. `v_sad_hi_u8` as LongDPP."""
v_sad_u16 = _form674
"""The SAD of two halves, added. It reads exec. Format: VOP3A, LongDPP."""
v_sad_u16_e64 = _form675
"""The SAD of two halves, added. `v_sad_u16` as VOP3A."""
v_sad_u16_e64_dpp = _form676
"""The SAD of two halves, added. `v_sad_u16` as LongDPP."""
v_sad_u32 = _form674
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_sad_u32_e64 = _form675
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `v_sad_u32` as VOP3A."""
v_sad_u32_e64_dpp = _form676
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `v_sad_u32` as LongDPP."""
v_sad_u8 = _form674
"""The SAD of four bytes, added. It reads exec. Format: VOP3A, LongDPP."""
v_sad_u8_e64 = _form675
"""The SAD of four bytes, added. `v_sad_u8` as VOP3A."""
v_sad_u8_e64_dpp = _form676
"""The SAD of four bytes, added. `v_sad_u8` as LongDPP."""
v_sat_pk_u8_i16 = _form685
"""Two i16 saturated to two bytes. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sat_pk_u8_i16_dpp = _form686
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as ShortDPP."""
v_sat_pk_u8_i16_e32 = _form687
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as VOP1."""
v_sat_pk_u8_i16_e64 = _form688
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as VOP3A."""
v_sat_pk_u8_i16_e64_dpp = _form689
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as LongDPP."""
v_sin_f16 = _form507
"""The approximate sine of a number of whole turns. `(sin_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sin_f16_dpp = _form508
"""The approximate sine of a number of whole turns. `v_sin_f16` as ShortDPP."""
v_sin_f16_e32 = _form509
"""The approximate sine of a number of whole turns. `v_sin_f16` as VOP1."""
v_sin_f16_e64 = _form510
"""The approximate sine of a number of whole turns. `v_sin_f16` as VOP3A."""
v_sin_f16_e64_dpp = _form511
"""The approximate sine of a number of whole turns. `v_sin_f16` as LongDPP."""
v_sin_f32 = _form512
"""The approximate sine of a number of whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sin_f32_dpp = _form513
"""The approximate sine of a number of whole turns. `v_sin_f32` as ShortDPP."""
v_sin_f32_e64 = _form514
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP3A."""
v_sin_f32_e64_dpp = _form515
"""The approximate sine of a number of whole turns. `v_sin_f32` as LongDPP."""
v_sqrt_f16 = _form507
"""The approximate square root. `(sqrt_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sqrt_f16_dpp = _form508
"""The approximate square root. `v_sqrt_f16` as ShortDPP."""
v_sqrt_f16_e32 = _form509
"""The approximate square root. `v_sqrt_f16` as VOP1."""
v_sqrt_f16_e64 = _form510
"""The approximate square root. `v_sqrt_f16` as VOP3A."""
v_sqrt_f16_e64_dpp = _form511
"""The approximate square root. `v_sqrt_f16` as LongDPP."""
v_sqrt_f32 = _form512
"""The approximate square root. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sqrt_f32_dpp = _form513
"""The approximate square root. `v_sqrt_f32` as ShortDPP."""
v_sqrt_f32_e64 = _form514
"""The approximate square root. `v_sqrt_f32` as VOP3A."""
v_sqrt_f32_e64_dpp = _form515
"""The approximate square root. `v_sqrt_f32` as LongDPP."""
v_sqrt_f64 = _form516
"""The approximate square root. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_sqrt_f64_e64 = _form516
"""The approximate square root. `v_sqrt_f64` as VOP3A."""
v_sub_co_ci_u32 = _form471
"""The difference less a borrow, and the borrow out. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_sub_co_ci_u32_dpp = _form472
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as ShortDPP."""
v_sub_co_ci_u32_e32 = _form473
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as VOP2."""
v_sub_co_ci_u32_e64 = _form474
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as VOP3B."""
v_sub_co_ci_u32_e64_dpp = _form475
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as LongDPP."""
v_sub_co_u32 = _form476
"""The difference and its borrow. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B, LongDPP."""
v_sub_co_u32_e64 = _form477
"""The difference and its borrow. `v_sub_co_u32` as VOP3B."""
v_sub_co_u32_e64_dpp = _form478
"""The difference and its borrow. `v_sub_co_u32` as LongDPP."""
v_sub_f16 = _form479
"""The difference. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_f16_dpp = _form480
"""The difference. `v_sub_f16` as ShortDPP."""
v_sub_f16_e32 = _form481
"""The difference. `v_sub_f16` as VOP2."""
v_sub_f16_e64 = _form482
"""The difference. `v_sub_f16` as VOP3A."""
v_sub_f16_e64_dpp = _form483
"""The difference. `v_sub_f16` as LongDPP."""
v_sub_f32 = _form484
"""The difference. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_f32_dpp = _form485
"""The difference. `v_sub_f32` as ShortDPP."""
v_sub_f32_e64 = _form486
"""The difference. `v_sub_f32` as VOP3A."""
v_sub_f32_e64_dpp = _form487
"""The difference. `v_sub_f32` as LongDPP."""
v_sub_i16 = _form489
"""The difference, wrapping. Same as `v_sub_nc_i16`."""
v_sub_i16_e64 = _form490
"""The difference, wrapping. `v_sub_nc_i16` as VOP3A."""
v_sub_i16_e64_dpp = _form491
"""The difference, wrapping. `v_sub_nc_i16` as LongDPP."""
v_sub_i32 = _form492
"""The difference, wrapping. Same as `v_sub_nc_i32`."""
v_sub_i32_e64 = _form493
"""The difference, wrapping. `v_sub_nc_i32` as VOP3A."""
v_sub_i32_e64_dpp = _form494
"""The difference, wrapping. `v_sub_nc_i32` as LongDPP."""
v_sub_nc_i16 = _form489
"""The difference, wrapping. `(fold<$clamp> (sub i16:$src0, i16:$src1))` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_i16_e64 = _form490
"""The difference, wrapping. `v_sub_nc_i16` as VOP3A."""
v_sub_nc_i16_e64_dpp = _form491
"""The difference, wrapping. `v_sub_nc_i16` as LongDPP."""
v_sub_nc_i32 = _form492
"""The difference, wrapping. `(fold<$clamp> (sub i32:$src0, i32:$src1))` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_i32_e64 = _form493
"""The difference, wrapping. `v_sub_nc_i32` as VOP3A."""
v_sub_nc_i32_e64_dpp = _form494
"""The difference, wrapping. `v_sub_nc_i32` as LongDPP."""
v_sub_nc_u16 = _form489
"""The difference, wrapping. `(fold<$clamp> (sub i16:$src0, i16:$src1))` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_u16_e64 = _form490
"""The difference, wrapping. `v_sub_nc_u16` as VOP3A."""
v_sub_nc_u16_e64_dpp = _form491
"""The difference, wrapping. `v_sub_nc_u16` as LongDPP."""
v_sub_nc_u32 = _form492
"""The difference, wrapping. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_nc_u32_dpp = _form495
"""The difference, wrapping. `v_sub_nc_u32` as ShortDPP."""
v_sub_nc_u32_e32 = _form77
"""The difference, wrapping. `v_sub_nc_u32` as VOP2."""
v_sub_nc_u32_e64 = _form493
"""The difference, wrapping. `v_sub_nc_u32` as VOP3A."""
v_sub_nc_u32_e64_dpp = _form494
"""The difference, wrapping. `v_sub_nc_u32` as LongDPP."""
v_sub_u16 = _form489
"""The difference, wrapping. Same as `v_sub_nc_u16`."""
v_sub_u16_e64 = _form490
"""The difference, wrapping. `v_sub_nc_u16` as VOP3A."""
v_sub_u16_e64_dpp = _form491
"""The difference, wrapping. `v_sub_nc_u16` as LongDPP."""
v_sub_u32 = _form492
"""The difference, wrapping. Same as `v_sub_nc_u32`."""
v_sub_u32_dpp = _form495
"""The difference, wrapping. `v_sub_nc_u32` as ShortDPP."""
v_sub_u32_e32 = _form77
"""The difference, wrapping. `v_sub_nc_u32` as VOP2."""
v_sub_u32_e64 = _form493
"""The difference, wrapping. `v_sub_nc_u32` as VOP3A."""
v_sub_u32_e64_dpp = _form494
"""The difference, wrapping. `v_sub_nc_u32` as LongDPP."""
v_subb_co_u32 = _form471
"""The difference less a borrow, and the borrow out. Same as `v_sub_co_ci_u32`."""
v_subb_co_u32_dpp = _form472
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as ShortDPP."""
v_subb_co_u32_e32 = _form473
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as VOP2."""
v_subb_co_u32_e64 = _form474
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as VOP3B."""
v_subb_co_u32_e64_dpp = _form475
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as LongDPP."""
v_subbrev_co_u32 = _form471
"""The second source less the first and a borrow, and the borrow out. Same as `v_subrev_co_ci_u32`."""
v_subbrev_co_u32_dpp = _form472
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as ShortDPP."""
v_subbrev_co_u32_e32 = _form473
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as VOP2."""
v_subbrev_co_u32_e64 = _form474
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as VOP3B."""
v_subbrev_co_u32_e64_dpp = _form475
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as LongDPP."""
v_subrev_co_ci_u32 = _form471
"""The second source less the first and a borrow, and the borrow out. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_subrev_co_ci_u32_dpp = _form472
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as ShortDPP."""
v_subrev_co_ci_u32_e32 = _form473
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as VOP2."""
v_subrev_co_ci_u32_e64 = _form474
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as VOP3B."""
v_subrev_co_ci_u32_e64_dpp = _form475
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as LongDPP."""
v_subrev_co_u32 = _form476
"""The difference and its borrow. The sources are swapped. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP3B, LongDPP."""
v_subrev_co_u32_e64 = _form477
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as VOP3B."""
v_subrev_co_u32_e64_dpp = _form478
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as LongDPP."""
v_subrev_f16 = _form479
"""The difference. The sources are swapped. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_f16_dpp = _form480
"""The difference. The sources are swapped. `v_subrev_f16` as ShortDPP."""
v_subrev_f16_e32 = _form481
"""The difference. The sources are swapped. `v_subrev_f16` as VOP2."""
v_subrev_f16_e64 = _form482
"""The difference. The sources are swapped. `v_subrev_f16` as VOP3A."""
v_subrev_f16_e64_dpp = _form483
"""The difference. The sources are swapped. `v_subrev_f16` as LongDPP."""
v_subrev_f32 = _form484
"""The difference. The sources are swapped. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_f32_dpp = _form485
"""The difference. The sources are swapped. `v_subrev_f32` as ShortDPP."""
v_subrev_f32_e64 = _form486
"""The difference. The sources are swapped. `v_subrev_f32` as VOP3A."""
v_subrev_f32_e64_dpp = _form487
"""The difference. The sources are swapped. `v_subrev_f32` as LongDPP."""
v_subrev_nc_u32 = _form492
"""The difference, wrapping. The sources are swapped. `(sub i32:$src1, i32:$src0)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_nc_u32_dpp = _form495
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as ShortDPP."""
v_subrev_nc_u32_e32 = _form77
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as VOP2."""
v_subrev_nc_u32_e64 = _form493
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as VOP3A."""
v_subrev_nc_u32_e64_dpp = _form494
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as LongDPP."""
v_subrev_u32 = _form492
"""The difference, wrapping. The sources are swapped. Same as `v_subrev_nc_u32`."""
v_subrev_u32_dpp = _form495
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as ShortDPP."""
v_subrev_u32_e32 = _form77
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as VOP2."""
v_subrev_u32_e64 = _form493
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as VOP3A."""
v_subrev_u32_e64_dpp = _form494
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as LongDPP."""
v_swap_b16 = _form690
"""Exchanges two VGPRs. `i16:$src0; i16:$src1` It reads exec. Format: VOP1."""
v_swap_b16_e32 = _form690
"""Exchanges two VGPRs. Same as `v_swap_b16`."""
v_swaprel_b32 = _form318
"""Exchanges two VGPRs. It reads exec and m0. Format: VOP1."""
v_swaprel_b32_e32 = _form318
"""Exchanges two VGPRs. Same as `v_swaprel_b32`."""
v_trig_preop_f64 = _form667
"""53 bits of 2/pi, to reduce an angle. It reads exec and mode. Format: VOP3A."""
v_trig_preop_f64_e64 = _form667
"""53 bits of 2/pi, to reduce an angle. Same as `v_trig_preop_f64`."""
v_trunc_f16 = _form507
"""Rounded toward zero to an integer. `(ftrunc f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_trunc_f16_dpp = _form508
"""Rounded toward zero to an integer. `v_trunc_f16` as ShortDPP."""
v_trunc_f16_e32 = _form509
"""Rounded toward zero to an integer. `v_trunc_f16` as VOP1."""
v_trunc_f16_e64 = _form510
"""Rounded toward zero to an integer. `v_trunc_f16` as VOP3A."""
v_trunc_f16_e64_dpp = _form511
"""Rounded toward zero to an integer. `v_trunc_f16` as LongDPP."""
v_trunc_f32 = _form512
"""Rounded toward zero to an integer. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_trunc_f32_dpp = _form513
"""Rounded toward zero to an integer. `v_trunc_f32` as ShortDPP."""
v_trunc_f32_e64 = _form514
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP3A."""
v_trunc_f32_e64_dpp = _form515
"""Rounded toward zero to an integer. `v_trunc_f32` as LongDPP."""
v_trunc_f64 = _form516
"""Rounded toward zero to an integer. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_trunc_f64_e64 = _form516
"""Rounded toward zero to an integer. `v_trunc_f64` as VOP3A."""
v_wmma_bf16_16x16x16_bf16 = _form691
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. It reads exec. Format: VOP3P."""
v_wmma_bf16_16x16x16_bf16_e64 = _form691
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. Same as `v_wmma_bf16_16x16x16_bf16`."""
v_wmma_f16_16x16x16_f16 = _form691
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. It reads exec. Format: VOP3P."""
v_wmma_f16_16x16x16_f16_e64 = _form691
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. Same as `v_wmma_f16_16x16x16_f16`."""
v_wmma_f32_16x16x16_bf16 = _form692
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x16_bf16_e64 = _form692
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. Same as `v_wmma_f32_16x16x16_bf16`."""
v_wmma_f32_16x16x16_f16 = _form692
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x16_f16_e64 = _form692
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. Same as `v_wmma_f32_16x16x16_f16`."""
v_wmma_i32_16x16x16_iu4 = _form693
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. It reads exec. Format: VOP3P."""
v_wmma_i32_16x16x16_iu4_e64 = _form693
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. Same as `v_wmma_i32_16x16x16_iu4`."""
v_wmma_i32_16x16x16_iu8 = _form693
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. It reads exec. Format: VOP3P."""
v_wmma_i32_16x16x16_iu8_e64 = _form693
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. Same as `v_wmma_i32_16x16x16_iu8`."""
v_writelane_b32 = _form145
"""Copies a scalar value into one lane. `(writelane i32:$src0, i32:$src1, i32:$old)` Format: VOP3A."""
v_xad_u32 = _form468
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `(add (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_xad_u32_e64 = _form469
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `v_xad_u32` as VOP3A."""
v_xad_u32_e64_dpp = _form470
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `v_xad_u32` as LongDPP."""
v_xnor_b32 = _form502
"""Ones where the bits are equal. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_xnor_b32_dpp = _form495
"""Ones where the bits are equal. `v_xnor_b32` as ShortDPP."""
v_xnor_b32_e64 = _form503
"""Ones where the bits are equal. `v_xnor_b32` as VOP3A."""
v_xnor_b32_e64_dpp = _form495
"""Ones where the bits are equal. `v_xnor_b32` as LongDPP."""
v_xor3_b32 = _form468
"""Bitwise exclusive or. Then, with the third source: bitwise exclusive or. `(xor (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_xor3_b32_e64 = _form469
"""Bitwise exclusive or. Then, with the third source: bitwise exclusive or. `v_xor3_b32` as VOP3A."""
v_xor3_b32_e64_dpp = _form470
"""Bitwise exclusive or. Then, with the third source: bitwise exclusive or. `v_xor3_b32` as LongDPP."""
v_xor_b16 = _form499
"""Bitwise exclusive or. `(xor i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_xor_b16_e64 = _form500
"""Bitwise exclusive or. `v_xor_b16` as VOP3A."""
v_xor_b16_e64_dpp = _form501
"""Bitwise exclusive or. `v_xor_b16` as LongDPP."""
v_xor_b32 = _form502
"""Bitwise exclusive or. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_xor_b32_dpp = _form495
"""Bitwise exclusive or. `v_xor_b32` as ShortDPP."""
v_xor_b32_e64 = _form503
"""Bitwise exclusive or. `v_xor_b32` as VOP3A."""
v_xor_b32_e64_dpp = _form495
"""Bitwise exclusive or. `v_xor_b32` as LongDPP."""
