"""The instructions and registers of tahiti. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, Reg
from ._shared.tahiti_to_gfx1100_3 import _SReg_128, _SReg_32, _SReg_32_XM0_XEXEC, _SReg_64, _SReg_64_XEXEC, _SReg_OR_NULL_128, _SS_32, _SS_64, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg, _VS_64, _VS_64_imm, _form132, _form144, _form4, _form66, _form77, _form80, _form83
from ._shared.tahiti_to_gfx803 import _SReg_OR_NULL_512, _form27, _form28, _form70, _sendmsg_
from ._shared.tahiti_to_gfx942 import _VCC, _VS_32_imm_neg, _VS_64_imm_abs_neg, _VS_64_imm_neg, _form101, _form104, _form105, _form108, _form110, _form113, _form116, _form128, _form133, _form137, _form138, _form55, _form67, _form68, _form75, _form78, _form81, _form84, _form86, _form87, _form88, _form90, _form94, _form98, _form99, _sendmsg
from ._shared.tahiti_to_gfx1100 import _VS_32_imm_abs_neg_, _form145
from ._shared.tahiti_to_gfx900 import _form106, _form131, _form134, _form135, _form7
from ._shared.tahiti_to_gfx1100_2 import _form11, _form12, _form13, _form14, _form18, _form19, _form20, _form22, _form23, _form24, _form25, _form5, _form6, _form8, _form9
from ._shared.tahiti_to_gfx1100_ import _form141
from ._shared.tahiti_to_gfx942_ import _form142
from ._shared.tahiti_to_gfx1100 import *
from ._shared.tahiti_to_gfx803 import *
from ._shared.tahiti_to_gfx1100_ import *
from ._shared.tahiti_to_gfx900 import *
from ._shared.tahiti_to_gfx942 import *
from ._shared.tahiti_to_gfx1100_3 import *
@overload
def _form0(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form0(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form0(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form0(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form0(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form2(off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form2(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form2(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form2(vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form2(vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form41(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form41(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form42(sdst: _SReg_OR_NULL_512, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form42(sdst: _SReg_OR_NULL_512, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form43(sdst: _SReg_64_XEXEC, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form43(sdst: _SReg_64_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form44(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form44(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form51(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form51(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form52(sdst: _SReg_OR_NULL_512, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form52(sdst: _SReg_OR_NULL_512, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form53(sdst: _SReg_64_XEXEC, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form53(sdst: _SReg_64_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form54(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form54(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
_format: TypeAlias = Literal["BUF_DATA_FORMAT_10_10_10_2", "BUF_DATA_FORMAT_10_11_11", "BUF_DATA_FORMAT_11_11_10", "BUF_DATA_FORMAT_16", "BUF_DATA_FORMAT_16_16", "BUF_DATA_FORMAT_16_16_16_16", "BUF_DATA_FORMAT_2_10_10_10", "BUF_DATA_FORMAT_32", "BUF_DATA_FORMAT_32_32", "BUF_DATA_FORMAT_32_32_32", "BUF_DATA_FORMAT_32_32_32_32", "BUF_DATA_FORMAT_8", "BUF_DATA_FORMAT_8_8", "BUF_DATA_FORMAT_8_8_8_8", "BUF_DATA_FORMAT_INVALID", "BUF_DATA_FORMAT_RESERVED_15", "BUF_NUM_FORMAT_FLOAT", "BUF_NUM_FORMAT_SINT", "BUF_NUM_FORMAT_SNORM", "BUF_NUM_FORMAT_SNORM_OGL", "BUF_NUM_FORMAT_SSCALED", "BUF_NUM_FORMAT_UINT", "BUF_NUM_FORMAT_UNORM", "BUF_NUM_FORMAT_USCALED"]
@overload
def _form63(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form63(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form63(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form63(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form63(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form63(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form63(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form63(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form63(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form63(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form65(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form65(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form69(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form69(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
def _form71(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form72(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form72(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form72(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /) -> Inst: ...
def _form74(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /) -> Inst: ...
@overload
def _form76(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form76(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
def _form79(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form82(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form82(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form85(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form85(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form85(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form91(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form91(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form91(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /) -> Inst: ...
def _form92(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /) -> Inst: ...
@overload
def _form93(vdst: _VCC, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form93(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form93(vdst: _SReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /) -> Inst: ...
def _form95(vdst: _SReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /) -> Inst: ...
@overload
def _form96(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form96(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form96(vdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form102(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form102(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form102(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
@overload
def _form109(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form109(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form111(vdst: _VReg_64, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form111(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form114(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form114(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form117(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /) -> Inst: ...
def _form118(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /) -> Inst: ...
@overload
def _form119(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form119(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form120(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form121(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form121(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form122(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form123(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, src2: _VS_32 | float, /) -> Inst: ...
@overload
def _form124(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form124(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
def _form125(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form126(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form126(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /) -> Inst: ...
def _form127(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /) -> Inst: ...
def _form129(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32_imm_neg, src1: _VS_32_imm_neg, src2: _VS_32_imm_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form130(vdst: _VReg_64, sdst: _SReg_64, src0: _VS_64_imm_neg, src1: _VS_64_imm_neg, src2: _VS_64_imm_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form136(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form136(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
class _s_file_:
    @overload
    def __getitem__(self, number: int, /) -> Reg[Literal["s"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> Reg[Literal["s[:]"]]: ...
s: _s_file_
"""The registers `s[0]` to `s[103]`. A range such as `s[0:1]` includes its last register."""
@overload
def sendmsg(x0: int | Literal["MSG_INTERRUPT"], /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg, x1: _sendmsg_, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg, x1: _sendmsg_, x2: int, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
buffer_atomic_add = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_add_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_and = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_and_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_cmpswap = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_cmpswap_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_dec = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_dec_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fcmpswap = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fcmpswap_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fmax = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fmax_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fmin = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fmin_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_inc = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_inc_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_or = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_or_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_smax = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_smax_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_smin = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_smin_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_sub = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_sub_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_swap = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_swap_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_umax = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_umax_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_umin = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_umin_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_xor = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_xor_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_load_dword = _form2
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_dwordx2 = _form3
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_dwordx3 = _form3
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_dwordx4 = _form3
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_format_x = _form2
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_format_xy = _form3
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_format_xyz = _form3
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_format_xyzw = _form3
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_sbyte = _form2
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_sshort = _form2
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_ubyte = _form2
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_ushort = _form2
"""It loads; reads exec. Format: MUBUF6."""
buffer_store_byte = _form0
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_dword = _form0
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_dwordx2 = _form1
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_dwordx3 = _form1
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_dwordx4 = _form1
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_format_x = _form0
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_format_xy = _form1
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_format_xyz = _form1
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_format_xyzw = _form1
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_short = _form0
"""It stores; reads exec. Format: MUBUF6."""
buffer_wbinvl1 = _form4
"""It reads exec. Format: MUBUF6."""
buffer_wbinvl1_sc = _form4
"""It reads exec. Format: MUBUF6."""
ds_add_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_src2_b32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_src2_b64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_b32 = _form11
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_b64 = _form12
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_f32 = _form11
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_f64 = _form12
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_rtn_b32 = _form13
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_rtn_b64 = _form14
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_rtn_f32 = _form13
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_rtn_f64 = _form14
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_f32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_f64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_i32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_i64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_f32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_f64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_i32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_i64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_src2_b32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_src2_b64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_read2_b32 = _form18
"""It loads; reads exec and m0. Format: DS6."""
ds_read2_b64 = _form18
"""It loads; reads exec and m0. Format: DS6."""
ds_read2st64_b32 = _form18
"""It loads; reads exec and m0. Format: DS6."""
ds_read2st64_b64 = _form18
"""It loads; reads exec and m0. Format: DS6."""
ds_read_b32 = _form19
"""It loads; reads exec and m0. Format: DS6."""
ds_read_b64 = _form20
"""It loads; reads exec and m0. Format: DS6."""
ds_read_i16 = _form19
"""It loads; reads exec and m0. Format: DS6."""
ds_read_i8 = _form19
"""It loads; reads exec and m0. Format: DS6."""
ds_read_u16 = _form19
"""It loads; reads exec and m0. Format: DS6."""
ds_read_u8 = _form19
"""It loads; reads exec and m0. Format: DS6."""
ds_rsub_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_write2_b32 = _form22
"""It stores; reads exec and m0. Format: DS6."""
ds_write2_b64 = _form23
"""It stores; reads exec and m0. Format: DS6."""
ds_write2st64_b32 = _form22
"""It stores; reads exec and m0. Format: DS6."""
ds_write2st64_b64 = _form23
"""It stores; reads exec and m0. Format: DS6."""
ds_write_b16 = _form8
"""It stores; reads exec and m0. Format: DS6."""
ds_write_b32 = _form8
"""It stores; reads exec and m0. Format: DS6."""
ds_write_b64 = _form9
"""It stores; reads exec and m0. Format: DS6."""
ds_write_b8 = _form8
"""It stores; reads exec and m0. Format: DS6."""
ds_write_src2_b32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_write_src2_b64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg2_rtn_b32 = _form24
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg2_rtn_b64 = _form25
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg2st64_rtn_b32 = _form24
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg2st64_rtn_b64 = _form25
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg_rtn_b32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg_rtn_b64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_src2_b32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_src2_b64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
image_atomic_fcmpswap = _form27
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_fmax = _form27
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_fmin = _form27
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_rsub = _form27
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_gather4 = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_b = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_b_cl = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_b_cl_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_b_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_b = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_cl = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_cl_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_cl = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_cl_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_l = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_l_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_lz = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_lz_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_cl = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_cl_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_l = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_l_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_lz = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_lz_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_gather4_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_load = _form27
"""It loads; reads exec. Format: MIMG6."""
image_load_mip = _form27
"""It loads; reads exec. Format: MIMG6."""
image_sample = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_b = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_b_cl = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_b_cl_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_b_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_b = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_b_cl = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_b_cl_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_b_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cd = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_cl = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_cl_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cl = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cl_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_d = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_d_cl = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_d_cl_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_d_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_l = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_l_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_lz = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_lz_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_cd = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_cd_cl = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_cd_cl_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_cd_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_cl = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_cl_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_d = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_d_cl = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_d_cl_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_d_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_l = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_l_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_lz = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_lz_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_sample_o = _form28
"""It loads; reads exec. Format: MIMG6."""
image_store = _form27
"""It stores; reads exec. Format: MIMG6."""
image_store_mip = _form27
"""It stores; reads exec. Format: MIMG6."""
s_buffer_load_dword = _form41
"""It loads. Format: SMRD."""
s_buffer_load_dwordx16 = _form42
"""It loads. Format: SMRD."""
s_buffer_load_dwordx2 = _form43
"""It loads. Format: SMRD."""
s_buffer_load_dwordx4 = _form44
"""It loads. Format: SMRD."""
s_buffer_load_dwordx8 = _form44
"""It loads. Format: SMRD."""
s_dcache_inv = _form4
"""It loads. Format: SMRD."""
s_load_dword = _form51
"""It loads. Format: SMRD."""
s_load_dwordx16 = _form52
"""It loads. Format: SMRD."""
s_load_dwordx2 = _form53
"""It loads. Format: SMRD."""
s_load_dwordx4 = _form54
"""It loads. Format: SMRD."""
s_load_dwordx8 = _form54
"""It loads. Format: SMRD."""
s_memtime = _form55
"""The core's cycle counter. Format: SMRD."""
tbuffer_load_format_x = _form63
"""It loads; reads exec. Format: MTBUF6."""
tbuffer_load_format_xy = _form64
"""It loads; reads exec. Format: MTBUF6."""
tbuffer_load_format_xyz = _form64
"""It loads; reads exec. Format: MTBUF6."""
tbuffer_load_format_xyzw = _form64
"""It loads; reads exec. Format: MTBUF6."""
tbuffer_store_format_x = _form63
"""It stores; reads exec. Format: MTBUF6."""
tbuffer_store_format_xy = _form64
"""It stores; reads exec. Format: MTBUF6."""
tbuffer_store_format_xyz = _form64
"""It stores; reads exec. Format: MTBUF6."""
tbuffer_store_format_xyzw = _form64
"""It stores; reads exec. Format: MTBUF6."""
v_add_f32 = _form65
"""The sum, rounded to nearest even. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_add_f32_e64 = _form67
"""The sum, rounded to nearest even. `v_add_f32` as VOP3A_gfx6."""
v_add_f64 = _form68
"""The sum, rounded to nearest even. It reads exec and mode. Format: VOP3A_gfx6."""
v_add_i32 = _form69
"""The sum and its carry. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_add_i32_e32 = _form70
"""The sum and its carry. `v_add_i32` as VOP2."""
v_add_i32_e64 = _form71
"""The sum and its carry. `v_add_i32` as VOP3B_gfx6."""
v_addc_u32 = _form72
"""The sum with a carry in, and the carry out. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_addc_u32_e64 = _form74
"""The sum with a carry in, and the carry out. `v_addc_u32` as VOP3B_gfx6."""
v_alignbit_b32 = _form75
"""The low half of high:low shifted right, modulo the width. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_alignbyte_b32 = _form75
"""The low half of two words shifted right by 0 to 3 bytes. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A_gfx6."""
v_and_b32 = _form76
"""Bitwise and. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_and_b32_e64 = _form78
"""Bitwise and. `v_and_b32` as VOP3A_gfx6."""
v_ashr_i32 = _form76
"""Arithmetic shift right, modulo the width. `(sra i32:$src0, (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_ashr_i32_e32 = _form77
"""Arithmetic shift right, modulo the width. `v_ashr_i32` as VOP2."""
v_ashr_i32_e64 = _form78
"""Arithmetic shift right, modulo the width. `v_ashr_i32` as VOP3A_gfx6."""
v_ashr_i64 = _form79
"""Arithmetic shift right, modulo the width. `(sra i64:$src0, (and i32:$src1, (i32 63)))` It reads exec. Format: VOP3A_gfx6."""
v_ashr_i64_e64 = _form79
"""Arithmetic shift right, modulo the width. Same as `v_ashr_i64`."""
v_ashrrev_i32 = _form76
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_ashrrev_i32_e64 = _form78
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP3A_gfx6."""
v_bcnt_u32_b32 = _form76
"""The number of set bits, plus the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_bcnt_u32_b32_e32 = _form77
"""The number of set bits, plus the second source. `v_bcnt_u32_b32` as VOP2."""
v_bcnt_u32_b32_e64 = _form78
"""The number of set bits, plus the second source. `v_bcnt_u32_b32` as VOP3A_gfx6."""
v_bfe_i32 = _form75
"""`width` bits from `offset` up, extended with their sign. It reads exec. Format: VOP3A_gfx6."""
v_bfe_u32 = _form75
"""`width` bits from `offset` up, extended with zeros. It reads exec. Format: VOP3A_gfx6."""
v_bfi_b32 = _form75
"""The second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A_gfx6."""
v_bfm_b32 = _form76
"""A mask of `width` bits from `offset` up. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_bfm_b32_e32 = _form77
"""A mask of `width` bits from `offset` up. `v_bfm_b32` as VOP2."""
v_bfm_b32_e64 = _form78
"""A mask of `width` bits from `offset` up. `v_bfm_b32` as VOP3A_gfx6."""
v_bfrev_b32 = _form80
"""The bits reversed. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_bfrev_b32_e64 = _form81
"""The bits reversed. `v_bfrev_b32` as VOP3A_gfx6."""
v_ceil_f32 = _form82
"""Rounded up to an integer. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_ceil_f32_e64 = _form84
"""Rounded up to an integer. `v_ceil_f32` as VOP3A_gfx6."""
v_clrexcp_e64 = _form4
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A_gfx6."""
v_cmp_class_f32 = _form85
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_class_f32_e64 = _form87
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOP3A_gfx6."""
v_cmp_class_f64 = _form88
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_class_f64_e64 = _form90
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOP3A_gfx6."""
v_cmp_eq_f32 = _form91
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_f32_e64 = _form92
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOP3A_gfx6."""
v_cmp_eq_f64 = _form93
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_f64_e64 = _form95
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOP3A_gfx6."""
v_cmp_eq_i32 = _form96
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_i32_e64 = _form98
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOP3A_gfx6."""
v_cmp_eq_i64 = _form99
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_i64_e64 = _form101
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOP3A_gfx6."""
v_cmp_eq_u32 = _form96
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_u32_e64 = _form98
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOP3A_gfx6."""
v_cmp_eq_u64 = _form99
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_u64_e64 = _form101
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOP3A_gfx6."""
v_cmp_f_f32 = _form91
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_f32_e64 = _form92
"""Whether F holds in each lane. `v_cmp_f_f32` as VOP3A_gfx6."""
v_cmp_f_f64 = _form93
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_f64_e64 = _form95
"""Whether F holds in each lane. `v_cmp_f_f64` as VOP3A_gfx6."""
v_cmp_f_i32 = _form96
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_i32_e64 = _form98
"""Whether F holds in each lane. `v_cmp_f_i32` as VOP3A_gfx6."""
v_cmp_f_i64 = _form99
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_i64_e64 = _form101
"""Whether F holds in each lane. `v_cmp_f_i64` as VOP3A_gfx6."""
v_cmp_f_u32 = _form96
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_u32_e64 = _form98
"""Whether F holds in each lane. `v_cmp_f_u32` as VOP3A_gfx6."""
v_cmp_f_u64 = _form99
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_u64_e64 = _form101
"""Whether F holds in each lane. `v_cmp_f_u64` as VOP3A_gfx6."""
v_cmp_ge_f32 = _form91
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_f32_e64 = _form92
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOP3A_gfx6."""
v_cmp_ge_f64 = _form93
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_f64_e64 = _form95
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOP3A_gfx6."""
v_cmp_ge_i32 = _form96
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_i32_e64 = _form98
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOP3A_gfx6."""
v_cmp_ge_i64 = _form99
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_i64_e64 = _form101
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOP3A_gfx6."""
v_cmp_ge_u32 = _form96
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_u32_e64 = _form98
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOP3A_gfx6."""
v_cmp_ge_u64 = _form99
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_u64_e64 = _form101
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOP3A_gfx6."""
v_cmp_gt_f32 = _form91
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_f32_e64 = _form92
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOP3A_gfx6."""
v_cmp_gt_f64 = _form93
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_f64_e64 = _form95
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOP3A_gfx6."""
v_cmp_gt_i32 = _form96
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_i32_e64 = _form98
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOP3A_gfx6."""
v_cmp_gt_i64 = _form99
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_i64_e64 = _form101
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOP3A_gfx6."""
v_cmp_gt_u32 = _form96
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_u32_e64 = _form98
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOP3A_gfx6."""
v_cmp_gt_u64 = _form99
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_u64_e64 = _form101
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOP3A_gfx6."""
v_cmp_le_f32 = _form91
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_f32_e64 = _form92
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOP3A_gfx6."""
v_cmp_le_f64 = _form93
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_f64_e64 = _form95
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOP3A_gfx6."""
v_cmp_le_i32 = _form96
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_i32_e64 = _form98
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOP3A_gfx6."""
v_cmp_le_i64 = _form99
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_i64_e64 = _form101
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOP3A_gfx6."""
v_cmp_le_u32 = _form96
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_u32_e64 = _form98
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOP3A_gfx6."""
v_cmp_le_u64 = _form99
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_u64_e64 = _form101
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOP3A_gfx6."""
v_cmp_lg_f32 = _form91
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lg_f32_e64 = _form92
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOP3A_gfx6."""
v_cmp_lg_f64 = _form93
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lg_f64_e64 = _form95
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOP3A_gfx6."""
v_cmp_lt_f32 = _form91
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_f32_e64 = _form92
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOP3A_gfx6."""
v_cmp_lt_f64 = _form93
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_f64_e64 = _form95
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOP3A_gfx6."""
v_cmp_lt_i32 = _form96
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_i32_e64 = _form98
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOP3A_gfx6."""
v_cmp_lt_i64 = _form99
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_i64_e64 = _form101
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOP3A_gfx6."""
v_cmp_lt_u32 = _form96
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_u32_e64 = _form98
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOP3A_gfx6."""
v_cmp_lt_u64 = _form99
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_u64_e64 = _form101
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOP3A_gfx6."""
v_cmp_ne_i32 = _form96
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_i32_e64 = _form98
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOP3A_gfx6."""
v_cmp_ne_i64 = _form99
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_i64_e64 = _form101
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOP3A_gfx6."""
v_cmp_ne_u32 = _form96
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_u32_e64 = _form98
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOP3A_gfx6."""
v_cmp_ne_u64 = _form99
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_u64_e64 = _form101
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOP3A_gfx6."""
v_cmp_neq_f32 = _form91
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_neq_f32_e64 = _form92
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOP3A_gfx6."""
v_cmp_neq_f64 = _form93
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_neq_f64_e64 = _form95
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOP3A_gfx6."""
v_cmp_nge_f32 = _form91
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nge_f32_e64 = _form92
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOP3A_gfx6."""
v_cmp_nge_f64 = _form93
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nge_f64_e64 = _form95
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOP3A_gfx6."""
v_cmp_ngt_f32 = _form91
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ngt_f32_e64 = _form92
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOP3A_gfx6."""
v_cmp_ngt_f64 = _form93
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ngt_f64_e64 = _form95
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOP3A_gfx6."""
v_cmp_nle_f32 = _form91
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nle_f32_e64 = _form92
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOP3A_gfx6."""
v_cmp_nle_f64 = _form93
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nle_f64_e64 = _form95
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOP3A_gfx6."""
v_cmp_nlg_f32 = _form91
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlg_f32_e64 = _form92
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOP3A_gfx6."""
v_cmp_nlg_f64 = _form93
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlg_f64_e64 = _form95
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOP3A_gfx6."""
v_cmp_nlt_f32 = _form91
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlt_f32_e64 = _form92
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOP3A_gfx6."""
v_cmp_nlt_f64 = _form93
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlt_f64_e64 = _form95
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOP3A_gfx6."""
v_cmp_o_f32 = _form91
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_o_f32_e64 = _form92
"""Whether O holds in each lane. `v_cmp_o_f32` as VOP3A_gfx6."""
v_cmp_o_f64 = _form93
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_o_f64_e64 = _form95
"""Whether O holds in each lane. `v_cmp_o_f64` as VOP3A_gfx6."""
v_cmp_t_i32 = _form96
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_i32_e64 = _form98
"""Whether T holds in each lane. `v_cmp_t_i32` as VOP3A_gfx6."""
v_cmp_t_i64 = _form99
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_i64_e64 = _form101
"""Whether T holds in each lane. `v_cmp_t_i64` as VOP3A_gfx6."""
v_cmp_t_u32 = _form96
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_u32_e64 = _form98
"""Whether T holds in each lane. `v_cmp_t_u32` as VOP3A_gfx6."""
v_cmp_t_u64 = _form99
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_u64_e64 = _form101
"""Whether T holds in each lane. `v_cmp_t_u64` as VOP3A_gfx6."""
v_cmp_tru_f32 = _form91
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_tru_f32_e64 = _form92
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as VOP3A_gfx6."""
v_cmp_tru_f64 = _form93
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_tru_f64_e64 = _form95
"""Whether TRU holds in each lane. `v_cmp_tru_f64` as VOP3A_gfx6."""
v_cmp_u_f32 = _form91
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_u_f32_e64 = _form92
"""Whether U holds in each lane. `v_cmp_u_f32` as VOP3A_gfx6."""
v_cmp_u_f64 = _form93
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_u_f64_e64 = _form95
"""Whether U holds in each lane. `v_cmp_u_f64` as VOP3A_gfx6."""
v_cmps_eq_f32 = _form91
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_eq_f32_e32 = _form86
"""Whether EQ holds in each lane. `v_cmps_eq_f32` as VOPC."""
v_cmps_eq_f32_e64 = _form92
"""Whether EQ holds in each lane. `v_cmps_eq_f32` as VOP3A_gfx6."""
v_cmps_eq_f64 = _form93
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_eq_f64_e32 = _form94
"""Whether EQ holds in each lane. `v_cmps_eq_f64` as VOPC."""
v_cmps_eq_f64_e64 = _form95
"""Whether EQ holds in each lane. `v_cmps_eq_f64` as VOP3A_gfx6."""
v_cmps_f_f32 = _form91
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_f_f32_e32 = _form86
"""Whether F holds in each lane. `v_cmps_f_f32` as VOPC."""
v_cmps_f_f32_e64 = _form92
"""Whether F holds in each lane. `v_cmps_f_f32` as VOP3A_gfx6."""
v_cmps_f_f64 = _form93
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_f_f64_e32 = _form94
"""Whether F holds in each lane. `v_cmps_f_f64` as VOPC."""
v_cmps_f_f64_e64 = _form95
"""Whether F holds in each lane. `v_cmps_f_f64` as VOP3A_gfx6."""
v_cmps_ge_f32 = _form91
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ge_f32_e32 = _form86
"""Whether GE holds in each lane. `v_cmps_ge_f32` as VOPC."""
v_cmps_ge_f32_e64 = _form92
"""Whether GE holds in each lane. `v_cmps_ge_f32` as VOP3A_gfx6."""
v_cmps_ge_f64 = _form93
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ge_f64_e32 = _form94
"""Whether GE holds in each lane. `v_cmps_ge_f64` as VOPC."""
v_cmps_ge_f64_e64 = _form95
"""Whether GE holds in each lane. `v_cmps_ge_f64` as VOP3A_gfx6."""
v_cmps_gt_f32 = _form91
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_gt_f32_e32 = _form86
"""Whether GT holds in each lane. `v_cmps_gt_f32` as VOPC."""
v_cmps_gt_f32_e64 = _form92
"""Whether GT holds in each lane. `v_cmps_gt_f32` as VOP3A_gfx6."""
v_cmps_gt_f64 = _form93
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_gt_f64_e32 = _form94
"""Whether GT holds in each lane. `v_cmps_gt_f64` as VOPC."""
v_cmps_gt_f64_e64 = _form95
"""Whether GT holds in each lane. `v_cmps_gt_f64` as VOP3A_gfx6."""
v_cmps_le_f32 = _form91
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_le_f32_e32 = _form86
"""Whether LE holds in each lane. `v_cmps_le_f32` as VOPC."""
v_cmps_le_f32_e64 = _form92
"""Whether LE holds in each lane. `v_cmps_le_f32` as VOP3A_gfx6."""
v_cmps_le_f64 = _form93
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_le_f64_e32 = _form94
"""Whether LE holds in each lane. `v_cmps_le_f64` as VOPC."""
v_cmps_le_f64_e64 = _form95
"""Whether LE holds in each lane. `v_cmps_le_f64` as VOP3A_gfx6."""
v_cmps_lg_f32 = _form91
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lg_f32_e32 = _form86
"""Whether LG holds in each lane. `v_cmps_lg_f32` as VOPC."""
v_cmps_lg_f32_e64 = _form92
"""Whether LG holds in each lane. `v_cmps_lg_f32` as VOP3A_gfx6."""
v_cmps_lg_f64 = _form93
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lg_f64_e32 = _form94
"""Whether LG holds in each lane. `v_cmps_lg_f64` as VOPC."""
v_cmps_lg_f64_e64 = _form95
"""Whether LG holds in each lane. `v_cmps_lg_f64` as VOP3A_gfx6."""
v_cmps_lt_f32 = _form91
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lt_f32_e32 = _form86
"""Whether LT holds in each lane. `v_cmps_lt_f32` as VOPC."""
v_cmps_lt_f32_e64 = _form92
"""Whether LT holds in each lane. `v_cmps_lt_f32` as VOP3A_gfx6."""
v_cmps_lt_f64 = _form93
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lt_f64_e32 = _form94
"""Whether LT holds in each lane. `v_cmps_lt_f64` as VOPC."""
v_cmps_lt_f64_e64 = _form95
"""Whether LT holds in each lane. `v_cmps_lt_f64` as VOP3A_gfx6."""
v_cmps_neq_f32 = _form91
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_neq_f32_e32 = _form86
"""Whether NEQ holds in each lane. `v_cmps_neq_f32` as VOPC."""
v_cmps_neq_f32_e64 = _form92
"""Whether NEQ holds in each lane. `v_cmps_neq_f32` as VOP3A_gfx6."""
v_cmps_neq_f64 = _form93
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_neq_f64_e32 = _form94
"""Whether NEQ holds in each lane. `v_cmps_neq_f64` as VOPC."""
v_cmps_neq_f64_e64 = _form95
"""Whether NEQ holds in each lane. `v_cmps_neq_f64` as VOP3A_gfx6."""
v_cmps_nge_f32 = _form91
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nge_f32_e32 = _form86
"""Whether NGE holds in each lane. `v_cmps_nge_f32` as VOPC."""
v_cmps_nge_f32_e64 = _form92
"""Whether NGE holds in each lane. `v_cmps_nge_f32` as VOP3A_gfx6."""
v_cmps_nge_f64 = _form93
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nge_f64_e32 = _form94
"""Whether NGE holds in each lane. `v_cmps_nge_f64` as VOPC."""
v_cmps_nge_f64_e64 = _form95
"""Whether NGE holds in each lane. `v_cmps_nge_f64` as VOP3A_gfx6."""
v_cmps_ngt_f32 = _form91
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ngt_f32_e32 = _form86
"""Whether NGT holds in each lane. `v_cmps_ngt_f32` as VOPC."""
v_cmps_ngt_f32_e64 = _form92
"""Whether NGT holds in each lane. `v_cmps_ngt_f32` as VOP3A_gfx6."""
v_cmps_ngt_f64 = _form93
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ngt_f64_e32 = _form94
"""Whether NGT holds in each lane. `v_cmps_ngt_f64` as VOPC."""
v_cmps_ngt_f64_e64 = _form95
"""Whether NGT holds in each lane. `v_cmps_ngt_f64` as VOP3A_gfx6."""
v_cmps_nle_f32 = _form91
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nle_f32_e32 = _form86
"""Whether NLE holds in each lane. `v_cmps_nle_f32` as VOPC."""
v_cmps_nle_f32_e64 = _form92
"""Whether NLE holds in each lane. `v_cmps_nle_f32` as VOP3A_gfx6."""
v_cmps_nle_f64 = _form93
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nle_f64_e32 = _form94
"""Whether NLE holds in each lane. `v_cmps_nle_f64` as VOPC."""
v_cmps_nle_f64_e64 = _form95
"""Whether NLE holds in each lane. `v_cmps_nle_f64` as VOP3A_gfx6."""
v_cmps_nlg_f32 = _form91
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlg_f32_e32 = _form86
"""Whether NLG holds in each lane. `v_cmps_nlg_f32` as VOPC."""
v_cmps_nlg_f32_e64 = _form92
"""Whether NLG holds in each lane. `v_cmps_nlg_f32` as VOP3A_gfx6."""
v_cmps_nlg_f64 = _form93
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlg_f64_e32 = _form94
"""Whether NLG holds in each lane. `v_cmps_nlg_f64` as VOPC."""
v_cmps_nlg_f64_e64 = _form95
"""Whether NLG holds in each lane. `v_cmps_nlg_f64` as VOP3A_gfx6."""
v_cmps_nlt_f32 = _form91
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlt_f32_e32 = _form86
"""Whether NLT holds in each lane. `v_cmps_nlt_f32` as VOPC."""
v_cmps_nlt_f32_e64 = _form92
"""Whether NLT holds in each lane. `v_cmps_nlt_f32` as VOP3A_gfx6."""
v_cmps_nlt_f64 = _form93
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlt_f64_e32 = _form94
"""Whether NLT holds in each lane. `v_cmps_nlt_f64` as VOPC."""
v_cmps_nlt_f64_e64 = _form95
"""Whether NLT holds in each lane. `v_cmps_nlt_f64` as VOP3A_gfx6."""
v_cmps_o_f32 = _form91
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_o_f32_e32 = _form86
"""Whether O holds in each lane. `v_cmps_o_f32` as VOPC."""
v_cmps_o_f32_e64 = _form92
"""Whether O holds in each lane. `v_cmps_o_f32` as VOP3A_gfx6."""
v_cmps_o_f64 = _form93
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_o_f64_e32 = _form94
"""Whether O holds in each lane. `v_cmps_o_f64` as VOPC."""
v_cmps_o_f64_e64 = _form95
"""Whether O holds in each lane. `v_cmps_o_f64` as VOP3A_gfx6."""
v_cmps_tru_f32 = _form91
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_tru_f32_e32 = _form86
"""Whether TRU holds in each lane. `v_cmps_tru_f32` as VOPC."""
v_cmps_tru_f32_e64 = _form92
"""Whether TRU holds in each lane. `v_cmps_tru_f32` as VOP3A_gfx6."""
v_cmps_tru_f64 = _form93
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_tru_f64_e32 = _form94
"""Whether TRU holds in each lane. `v_cmps_tru_f64` as VOPC."""
v_cmps_tru_f64_e64 = _form95
"""Whether TRU holds in each lane. `v_cmps_tru_f64` as VOP3A_gfx6."""
v_cmps_u_f32 = _form91
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_u_f32_e32 = _form86
"""Whether U holds in each lane. `v_cmps_u_f32` as VOPC."""
v_cmps_u_f32_e64 = _form92
"""Whether U holds in each lane. `v_cmps_u_f32` as VOP3A_gfx6."""
v_cmps_u_f64 = _form93
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_u_f64_e32 = _form94
"""Whether U holds in each lane. `v_cmps_u_f64` as VOPC."""
v_cmps_u_f64_e64 = _form95
"""Whether U holds in each lane. `v_cmps_u_f64` as VOP3A_gfx6."""
v_cmpsx_eq_f32 = _form91
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_eq_f32_e32 = _form86
"""Whether EQ holds in each lane. `v_cmpsx_eq_f32` as VOPC."""
v_cmpsx_eq_f32_e64 = _form92
"""Whether EQ holds in each lane. `v_cmpsx_eq_f32` as VOP3A_gfx6."""
v_cmpsx_eq_f64 = _form93
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_eq_f64_e32 = _form94
"""Whether EQ holds in each lane. `v_cmpsx_eq_f64` as VOPC."""
v_cmpsx_eq_f64_e64 = _form95
"""Whether EQ holds in each lane. `v_cmpsx_eq_f64` as VOP3A_gfx6."""
v_cmpsx_f_f32 = _form91
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_f_f32_e32 = _form86
"""Whether F holds in each lane. `v_cmpsx_f_f32` as VOPC."""
v_cmpsx_f_f32_e64 = _form92
"""Whether F holds in each lane. `v_cmpsx_f_f32` as VOP3A_gfx6."""
v_cmpsx_f_f64 = _form93
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_f_f64_e32 = _form94
"""Whether F holds in each lane. `v_cmpsx_f_f64` as VOPC."""
v_cmpsx_f_f64_e64 = _form95
"""Whether F holds in each lane. `v_cmpsx_f_f64` as VOP3A_gfx6."""
v_cmpsx_ge_f32 = _form91
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ge_f32_e32 = _form86
"""Whether GE holds in each lane. `v_cmpsx_ge_f32` as VOPC."""
v_cmpsx_ge_f32_e64 = _form92
"""Whether GE holds in each lane. `v_cmpsx_ge_f32` as VOP3A_gfx6."""
v_cmpsx_ge_f64 = _form93
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ge_f64_e32 = _form94
"""Whether GE holds in each lane. `v_cmpsx_ge_f64` as VOPC."""
v_cmpsx_ge_f64_e64 = _form95
"""Whether GE holds in each lane. `v_cmpsx_ge_f64` as VOP3A_gfx6."""
v_cmpsx_gt_f32 = _form91
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_gt_f32_e32 = _form86
"""Whether GT holds in each lane. `v_cmpsx_gt_f32` as VOPC."""
v_cmpsx_gt_f32_e64 = _form92
"""Whether GT holds in each lane. `v_cmpsx_gt_f32` as VOP3A_gfx6."""
v_cmpsx_gt_f64 = _form93
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_gt_f64_e32 = _form94
"""Whether GT holds in each lane. `v_cmpsx_gt_f64` as VOPC."""
v_cmpsx_gt_f64_e64 = _form95
"""Whether GT holds in each lane. `v_cmpsx_gt_f64` as VOP3A_gfx6."""
v_cmpsx_le_f32 = _form91
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_le_f32_e32 = _form86
"""Whether LE holds in each lane. `v_cmpsx_le_f32` as VOPC."""
v_cmpsx_le_f32_e64 = _form92
"""Whether LE holds in each lane. `v_cmpsx_le_f32` as VOP3A_gfx6."""
v_cmpsx_le_f64 = _form93
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_le_f64_e32 = _form94
"""Whether LE holds in each lane. `v_cmpsx_le_f64` as VOPC."""
v_cmpsx_le_f64_e64 = _form95
"""Whether LE holds in each lane. `v_cmpsx_le_f64` as VOP3A_gfx6."""
v_cmpsx_lg_f32 = _form91
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lg_f32_e32 = _form86
"""Whether LG holds in each lane. `v_cmpsx_lg_f32` as VOPC."""
v_cmpsx_lg_f32_e64 = _form92
"""Whether LG holds in each lane. `v_cmpsx_lg_f32` as VOP3A_gfx6."""
v_cmpsx_lg_f64 = _form93
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lg_f64_e32 = _form94
"""Whether LG holds in each lane. `v_cmpsx_lg_f64` as VOPC."""
v_cmpsx_lg_f64_e64 = _form95
"""Whether LG holds in each lane. `v_cmpsx_lg_f64` as VOP3A_gfx6."""
v_cmpsx_lt_f32 = _form91
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lt_f32_e32 = _form86
"""Whether LT holds in each lane. `v_cmpsx_lt_f32` as VOPC."""
v_cmpsx_lt_f32_e64 = _form92
"""Whether LT holds in each lane. `v_cmpsx_lt_f32` as VOP3A_gfx6."""
v_cmpsx_lt_f64 = _form93
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lt_f64_e32 = _form94
"""Whether LT holds in each lane. `v_cmpsx_lt_f64` as VOPC."""
v_cmpsx_lt_f64_e64 = _form95
"""Whether LT holds in each lane. `v_cmpsx_lt_f64` as VOP3A_gfx6."""
v_cmpsx_neq_f32 = _form91
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_neq_f32_e32 = _form86
"""Whether NEQ holds in each lane. `v_cmpsx_neq_f32` as VOPC."""
v_cmpsx_neq_f32_e64 = _form92
"""Whether NEQ holds in each lane. `v_cmpsx_neq_f32` as VOP3A_gfx6."""
v_cmpsx_neq_f64 = _form93
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_neq_f64_e32 = _form94
"""Whether NEQ holds in each lane. `v_cmpsx_neq_f64` as VOPC."""
v_cmpsx_neq_f64_e64 = _form95
"""Whether NEQ holds in each lane. `v_cmpsx_neq_f64` as VOP3A_gfx6."""
v_cmpsx_nge_f32 = _form91
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nge_f32_e32 = _form86
"""Whether NGE holds in each lane. `v_cmpsx_nge_f32` as VOPC."""
v_cmpsx_nge_f32_e64 = _form92
"""Whether NGE holds in each lane. `v_cmpsx_nge_f32` as VOP3A_gfx6."""
v_cmpsx_nge_f64 = _form93
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nge_f64_e32 = _form94
"""Whether NGE holds in each lane. `v_cmpsx_nge_f64` as VOPC."""
v_cmpsx_nge_f64_e64 = _form95
"""Whether NGE holds in each lane. `v_cmpsx_nge_f64` as VOP3A_gfx6."""
v_cmpsx_ngt_f32 = _form91
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ngt_f32_e32 = _form86
"""Whether NGT holds in each lane. `v_cmpsx_ngt_f32` as VOPC."""
v_cmpsx_ngt_f32_e64 = _form92
"""Whether NGT holds in each lane. `v_cmpsx_ngt_f32` as VOP3A_gfx6."""
v_cmpsx_ngt_f64 = _form93
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ngt_f64_e32 = _form94
"""Whether NGT holds in each lane. `v_cmpsx_ngt_f64` as VOPC."""
v_cmpsx_ngt_f64_e64 = _form95
"""Whether NGT holds in each lane. `v_cmpsx_ngt_f64` as VOP3A_gfx6."""
v_cmpsx_nle_f32 = _form91
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nle_f32_e32 = _form86
"""Whether NLE holds in each lane. `v_cmpsx_nle_f32` as VOPC."""
v_cmpsx_nle_f32_e64 = _form92
"""Whether NLE holds in each lane. `v_cmpsx_nle_f32` as VOP3A_gfx6."""
v_cmpsx_nle_f64 = _form93
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nle_f64_e32 = _form94
"""Whether NLE holds in each lane. `v_cmpsx_nle_f64` as VOPC."""
v_cmpsx_nle_f64_e64 = _form95
"""Whether NLE holds in each lane. `v_cmpsx_nle_f64` as VOP3A_gfx6."""
v_cmpsx_nlg_f32 = _form91
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlg_f32_e32 = _form86
"""Whether NLG holds in each lane. `v_cmpsx_nlg_f32` as VOPC."""
v_cmpsx_nlg_f32_e64 = _form92
"""Whether NLG holds in each lane. `v_cmpsx_nlg_f32` as VOP3A_gfx6."""
v_cmpsx_nlg_f64 = _form93
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlg_f64_e32 = _form94
"""Whether NLG holds in each lane. `v_cmpsx_nlg_f64` as VOPC."""
v_cmpsx_nlg_f64_e64 = _form95
"""Whether NLG holds in each lane. `v_cmpsx_nlg_f64` as VOP3A_gfx6."""
v_cmpsx_nlt_f32 = _form91
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlt_f32_e32 = _form86
"""Whether NLT holds in each lane. `v_cmpsx_nlt_f32` as VOPC."""
v_cmpsx_nlt_f32_e64 = _form92
"""Whether NLT holds in each lane. `v_cmpsx_nlt_f32` as VOP3A_gfx6."""
v_cmpsx_nlt_f64 = _form93
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlt_f64_e32 = _form94
"""Whether NLT holds in each lane. `v_cmpsx_nlt_f64` as VOPC."""
v_cmpsx_nlt_f64_e64 = _form95
"""Whether NLT holds in each lane. `v_cmpsx_nlt_f64` as VOP3A_gfx6."""
v_cmpsx_o_f32 = _form91
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_o_f32_e32 = _form86
"""Whether O holds in each lane. `v_cmpsx_o_f32` as VOPC."""
v_cmpsx_o_f32_e64 = _form92
"""Whether O holds in each lane. `v_cmpsx_o_f32` as VOP3A_gfx6."""
v_cmpsx_o_f64 = _form93
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_o_f64_e32 = _form94
"""Whether O holds in each lane. `v_cmpsx_o_f64` as VOPC."""
v_cmpsx_o_f64_e64 = _form95
"""Whether O holds in each lane. `v_cmpsx_o_f64` as VOP3A_gfx6."""
v_cmpsx_tru_f32 = _form91
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_tru_f32_e32 = _form86
"""Whether TRU holds in each lane. `v_cmpsx_tru_f32` as VOPC."""
v_cmpsx_tru_f32_e64 = _form92
"""Whether TRU holds in each lane. `v_cmpsx_tru_f32` as VOP3A_gfx6."""
v_cmpsx_tru_f64 = _form93
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_tru_f64_e32 = _form94
"""Whether TRU holds in each lane. `v_cmpsx_tru_f64` as VOPC."""
v_cmpsx_tru_f64_e64 = _form95
"""Whether TRU holds in each lane. `v_cmpsx_tru_f64` as VOP3A_gfx6."""
v_cmpsx_u_f32 = _form91
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_u_f32_e32 = _form86
"""Whether U holds in each lane. `v_cmpsx_u_f32` as VOPC."""
v_cmpsx_u_f32_e64 = _form92
"""Whether U holds in each lane. `v_cmpsx_u_f32` as VOP3A_gfx6."""
v_cmpsx_u_f64 = _form93
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_u_f64_e32 = _form94
"""Whether U holds in each lane. `v_cmpsx_u_f64` as VOPC."""
v_cmpsx_u_f64_e64 = _form95
"""Whether U holds in each lane. `v_cmpsx_u_f64` as VOP3A_gfx6."""
v_cmpx_class_f32 = _form85
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_class_f32_e64 = _form87
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOP3A_gfx6."""
v_cmpx_class_f64 = _form88
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_class_f64_e64 = _form90
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOP3A_gfx6."""
v_cmpx_eq_f32 = _form91
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_f32_e64 = _form92
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOP3A_gfx6."""
v_cmpx_eq_f64 = _form93
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_f64_e64 = _form95
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOP3A_gfx6."""
v_cmpx_eq_i32 = _form96
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_i32_e64 = _form98
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOP3A_gfx6."""
v_cmpx_eq_i64 = _form99
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_i64_e64 = _form101
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOP3A_gfx6."""
v_cmpx_eq_u32 = _form96
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_u32_e64 = _form98
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOP3A_gfx6."""
v_cmpx_eq_u64 = _form99
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_u64_e64 = _form101
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOP3A_gfx6."""
v_cmpx_f_f32 = _form91
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_f32_e64 = _form92
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOP3A_gfx6."""
v_cmpx_f_f64 = _form93
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_f64_e64 = _form95
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOP3A_gfx6."""
v_cmpx_f_i32 = _form96
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_i32_e64 = _form98
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOP3A_gfx6."""
v_cmpx_f_i64 = _form99
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_i64_e64 = _form101
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOP3A_gfx6."""
v_cmpx_f_u32 = _form96
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_u32_e64 = _form98
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOP3A_gfx6."""
v_cmpx_f_u64 = _form99
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_u64_e64 = _form101
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOP3A_gfx6."""
v_cmpx_ge_f32 = _form91
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_f32_e64 = _form92
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOP3A_gfx6."""
v_cmpx_ge_f64 = _form93
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_f64_e64 = _form95
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOP3A_gfx6."""
v_cmpx_ge_i32 = _form96
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_i32_e64 = _form98
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOP3A_gfx6."""
v_cmpx_ge_i64 = _form99
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_i64_e64 = _form101
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOP3A_gfx6."""
v_cmpx_ge_u32 = _form96
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_u32_e64 = _form98
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOP3A_gfx6."""
v_cmpx_ge_u64 = _form99
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_u64_e64 = _form101
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOP3A_gfx6."""
v_cmpx_gt_f32 = _form91
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_f32_e64 = _form92
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOP3A_gfx6."""
v_cmpx_gt_f64 = _form93
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_f64_e64 = _form95
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOP3A_gfx6."""
v_cmpx_gt_i32 = _form96
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_i32_e64 = _form98
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOP3A_gfx6."""
v_cmpx_gt_i64 = _form99
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_i64_e64 = _form101
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOP3A_gfx6."""
v_cmpx_gt_u32 = _form96
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_u32_e64 = _form98
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOP3A_gfx6."""
v_cmpx_gt_u64 = _form99
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_u64_e64 = _form101
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOP3A_gfx6."""
v_cmpx_le_f32 = _form91
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_f32_e64 = _form92
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOP3A_gfx6."""
v_cmpx_le_f64 = _form93
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_f64_e64 = _form95
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOP3A_gfx6."""
v_cmpx_le_i32 = _form96
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_i32_e64 = _form98
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOP3A_gfx6."""
v_cmpx_le_i64 = _form99
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_i64_e64 = _form101
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOP3A_gfx6."""
v_cmpx_le_u32 = _form96
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_u32_e64 = _form98
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOP3A_gfx6."""
v_cmpx_le_u64 = _form99
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_u64_e64 = _form101
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOP3A_gfx6."""
v_cmpx_lg_f32 = _form91
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lg_f32_e64 = _form92
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOP3A_gfx6."""
v_cmpx_lg_f64 = _form93
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lg_f64_e64 = _form95
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOP3A_gfx6."""
v_cmpx_lt_f32 = _form91
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_f32_e64 = _form92
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOP3A_gfx6."""
v_cmpx_lt_f64 = _form93
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_f64_e64 = _form95
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOP3A_gfx6."""
v_cmpx_lt_i32 = _form96
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_i32_e64 = _form98
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOP3A_gfx6."""
v_cmpx_lt_i64 = _form99
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_i64_e64 = _form101
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOP3A_gfx6."""
v_cmpx_lt_u32 = _form96
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_u32_e64 = _form98
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOP3A_gfx6."""
v_cmpx_lt_u64 = _form99
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_u64_e64 = _form101
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOP3A_gfx6."""
v_cmpx_ne_i32 = _form96
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_i32_e64 = _form98
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOP3A_gfx6."""
v_cmpx_ne_i64 = _form99
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_i64_e64 = _form101
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOP3A_gfx6."""
v_cmpx_ne_u32 = _form96
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_u32_e64 = _form98
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOP3A_gfx6."""
v_cmpx_ne_u64 = _form99
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_u64_e64 = _form101
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOP3A_gfx6."""
v_cmpx_neq_f32 = _form91
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_neq_f32_e64 = _form92
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOP3A_gfx6."""
v_cmpx_neq_f64 = _form93
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_neq_f64_e64 = _form95
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOP3A_gfx6."""
v_cmpx_nge_f32 = _form91
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nge_f32_e64 = _form92
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOP3A_gfx6."""
v_cmpx_nge_f64 = _form93
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nge_f64_e64 = _form95
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOP3A_gfx6."""
v_cmpx_ngt_f32 = _form91
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ngt_f32_e64 = _form92
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOP3A_gfx6."""
v_cmpx_ngt_f64 = _form93
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ngt_f64_e64 = _form95
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOP3A_gfx6."""
v_cmpx_nle_f32 = _form91
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nle_f32_e64 = _form92
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOP3A_gfx6."""
v_cmpx_nle_f64 = _form93
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nle_f64_e64 = _form95
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOP3A_gfx6."""
v_cmpx_nlg_f32 = _form91
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlg_f32_e64 = _form92
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOP3A_gfx6."""
v_cmpx_nlg_f64 = _form93
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlg_f64_e64 = _form95
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOP3A_gfx6."""
v_cmpx_nlt_f32 = _form91
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlt_f32_e64 = _form92
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOP3A_gfx6."""
v_cmpx_nlt_f64 = _form93
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlt_f64_e64 = _form95
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOP3A_gfx6."""
v_cmpx_o_f32 = _form91
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_o_f32_e64 = _form92
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOP3A_gfx6."""
v_cmpx_o_f64 = _form93
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_o_f64_e64 = _form95
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOP3A_gfx6."""
v_cmpx_t_i32 = _form96
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_i32_e64 = _form98
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOP3A_gfx6."""
v_cmpx_t_i64 = _form99
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_i64_e64 = _form101
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOP3A_gfx6."""
v_cmpx_t_u32 = _form96
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_u32_e64 = _form98
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOP3A_gfx6."""
v_cmpx_t_u64 = _form99
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_u64_e64 = _form101
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOP3A_gfx6."""
v_cmpx_tru_f32 = _form91
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_tru_f32_e64 = _form92
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as VOP3A_gfx6."""
v_cmpx_tru_f64 = _form93
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_tru_f64_e64 = _form95
"""Whether TRU holds in each lane. `v_cmpx_tru_f64` as VOP3A_gfx6."""
v_cmpx_u_f32 = _form91
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_u_f32_e64 = _form92
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOP3A_gfx6."""
v_cmpx_u_f64 = _form93
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_u_f64_e64 = _form95
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOP3A_gfx6."""
v_cndmask_b32 = _form102
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cndmask_b32_e64 = _form104
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP3A_gfx6."""
v_cos_f32 = _form82
"""The approximate cosine of a number of whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cos_f32_e64 = _form84
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP3A_gfx6."""
v_cubeid_f32 = _form105
"""The face of a cube map that a direction meets. It reads exec and mode. Format: VOP3A_gfx6."""
v_cubema_f32 = _form105
"""Twice a direction's major axis. It reads exec and mode. Format: VOP3A_gfx6."""
v_cubesc_f32 = _form105
"""A direction's s on its cube face. It reads exec and mode. Format: VOP3A_gfx6."""
v_cubetc_f32 = _form105
"""A direction's t on its cube face. It reads exec and mode. Format: VOP3A_gfx6."""
v_cvt_f16_f32 = _form82
"""Rounded to a narrower float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f16_f32_e64 = _form84
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP3A_gfx6."""
v_cvt_f32_f16 = _form82
"""As a wider float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_f16_e64 = _form84
"""As a wider float. `v_cvt_f32_f16` as VOP3A_gfx6."""
v_cvt_f32_f64 = _form106
"""Rounded to a narrower float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_f64_e64 = _form108
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP3A_gfx6."""
v_cvt_f32_i32 = _form109
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_i32_e64 = _form110
"""A signed integer as a float. `v_cvt_f32_i32` as VOP3A_gfx6."""
v_cvt_f32_u32 = _form109
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_u32_e64 = _form110
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP3A_gfx6."""
v_cvt_f32_ubyte0 = _form109
"""Byte 0, unsigned, as a float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte0_e64 = _form110
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP3A_gfx6."""
v_cvt_f32_ubyte1 = _form109
"""Byte 1, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte1_e64 = _form110
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP3A_gfx6."""
v_cvt_f32_ubyte2 = _form109
"""Byte 2, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte2_e64 = _form110
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP3A_gfx6."""
v_cvt_f32_ubyte3 = _form109
"""Byte 3, unsigned, as a float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte3_e64 = _form110
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP3A_gfx6."""
v_cvt_f64_f32 = _form111
"""As a wider float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f64_f32_e64 = _form113
"""As a wider float. `v_cvt_f64_f32` as VOP3A_gfx6."""
v_cvt_f64_i32 = _form114
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f64_i32_e64 = _form116
"""A signed integer as a float. `v_cvt_f64_i32` as VOP3A_gfx6."""
v_cvt_f64_u32 = _form114
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f64_u32_e64 = _form116
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP3A_gfx6."""
v_cvt_flr_i32_f32 = _form117
"""Rounded down to a signed integer, saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_flr_i32_f32_e64 = _form118
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as VOP3A_gfx6."""
v_cvt_i32_f32 = _form119
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_i32_f32_e64 = _form120
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP3A_gfx6."""
v_cvt_i32_f64 = _form121
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_i32_f64_e64 = _form122
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP3A_gfx6."""
v_cvt_off_f32_i4 = _form109
"""Four signed bits, in sixteenths. It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_off_f32_i4_e64 = _form110
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP3A_gfx6."""
v_cvt_pk_i16_i32 = _form76
"""Two i32 as i16. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pk_i16_i32_e32 = _form77
"""Two i32 as i16. `v_cvt_pk_i16_i32` as VOP2."""
v_cvt_pk_i16_i32_e64 = _form78
"""Two i32 as i16. `v_cvt_pk_i16_i32` as VOP3A_gfx6."""
v_cvt_pk_u16_u32 = _form76
"""Two u32 as u16. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pk_u16_u32_e32 = _form77
"""Two u32 as u16. `v_cvt_pk_u16_u32` as VOP2."""
v_cvt_pk_u16_u32_e64 = _form78
"""Two u32 as u16. `v_cvt_pk_u16_u32` as VOP3A_gfx6."""
v_cvt_pk_u8_f32 = _form123
"""An f32 into a byte of a word. It reads exec and mode. Format: VOP3A_gfx6."""
v_cvt_pk_u8_f32_e64 = _form123
"""An f32 into a byte of a word. Same as `v_cvt_pk_u8_f32`."""
v_cvt_pkaccum_u8_f32 = _form124
"""An f32 into a byte of the result. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_cvt_pkaccum_u8_f32_e32 = _form66
"""An f32 into a byte of the result. `v_cvt_pkaccum_u8_f32` as VOP2."""
v_cvt_pkaccum_u8_f32_e64 = _form125
"""An f32 into a byte of the result. `v_cvt_pkaccum_u8_f32` as VOP3A_gfx6."""
v_cvt_pknorm_i16_f32 = _form126
"""Two f32 as snorm16. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pknorm_i16_f32_e32 = _form66
"""Two f32 as snorm16. `v_cvt_pknorm_i16_f32` as VOP2."""
v_cvt_pknorm_i16_f32_e64 = _form127
"""Two f32 as snorm16. `v_cvt_pknorm_i16_f32` as VOP3A_gfx6."""
v_cvt_pknorm_u16_f32 = _form126
"""Two f32 as unorm16. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pknorm_u16_f32_e32 = _form66
"""Two f32 as unorm16. `v_cvt_pknorm_u16_f32` as VOP2."""
v_cvt_pknorm_u16_f32_e64 = _form127
"""Two f32 as unorm16. `v_cvt_pknorm_u16_f32` as VOP3A_gfx6."""
v_cvt_pkrtz_f16_f32 = _form65
"""Two f32 as f16, toward zero. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_cvt_pkrtz_f16_f32_e32 = _form66
"""Two f32 as f16, toward zero. `v_cvt_pkrtz_f16_f32` as VOP2."""
v_cvt_pkrtz_f16_f32_e64 = _form67
"""Two f32 as f16, toward zero. `v_cvt_pkrtz_f16_f32` as VOP3A_gfx6."""
v_cvt_rpi_i32_f32 = _form117
"""The nearest integer, ties upward. It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_rpi_i32_f32_e64 = _form118
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as VOP3A_gfx6."""
v_cvt_u32_f32 = _form119
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_u32_f32_e64 = _form120
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP3A_gfx6."""
v_cvt_u32_f64 = _form121
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_u32_f64_e64 = _form122
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP3A_gfx6."""
v_div_fixup_f32 = _form105
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A_gfx6."""
v_div_fixup_f64 = _form128
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A_gfx6."""
v_div_fmas_f32 = _form105
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A_gfx6."""
v_div_fmas_f64 = _form128
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A_gfx6."""
v_div_scale_f32 = _form129
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B_gfx6."""
v_div_scale_f32_e64 = _form129
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f32`."""
v_div_scale_f64 = _form130
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B_gfx6."""
v_div_scale_f64_e64 = _form130
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f64`."""
v_exp_f32 = _form82
"""Approximately two to this power. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_exp_f32_e64 = _form84
"""Approximately two to this power. `v_exp_f32` as VOP3A_gfx6."""
v_ffbh_i32 = _form80
"""The number of leading bits that equal the sign, or -1 if all do. It reads exec. Format: VOP1, VOP3A_gfx6."""
v_ffbh_i32_e64 = _form81
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as VOP3A_gfx6."""
v_ffbh_u32 = _form80
"""The number of leading zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_ffbh_u32_e64 = _form81
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as VOP3A_gfx6."""
v_ffbl_b32 = _form80
"""The number of trailing zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_ffbl_b32_e64 = _form81
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as VOP3A_gfx6."""
v_floor_f32 = _form82
"""Rounded down to an integer. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_floor_f32_e64 = _form84
"""Rounded down to an integer. `v_floor_f32` as VOP3A_gfx6."""
v_fma_f32 = _form105
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A_gfx6."""
v_fma_f64 = _form128
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A_gfx6."""
v_fract_f32 = _form82
"""The part after the point, from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_fract_f32_e64 = _form84
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP3A_gfx6."""
v_fract_f64 = _form131
"""The part after the point, from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_fract_f64_e64 = _form133
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP3A_gfx6."""
v_frexp_exp_i32_f32 = _form117
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_exp_i32_f32_e64 = _form118
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP3A_gfx6."""
v_frexp_exp_i32_f64 = _form121
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_exp_i32_f64_e64 = _form122
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP3A_gfx6."""
v_frexp_mant_f32 = _form82
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_mant_f32_e64 = _form84
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP3A_gfx6."""
v_frexp_mant_f64 = _form131
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_mant_f64_e64 = _form133
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP3A_gfx6."""
v_interp_mov_f32 = _form134
"""One of a parameter's three values, as it is. It reads mode and m0 and exec. Format: VINTRPWord."""
v_interp_mov_f32_e32 = _form134
"""One of a parameter's three values, as it is. Same as `v_interp_mov_f32`."""
v_interp_p1_f32 = _form135
"""The first half of an interpolation: P0 + i * P10. It reads mode and m0 and exec. Format: VINTRPWord."""
v_interp_p1_f32_e32 = _form135
"""The first half of an interpolation: P0 + i * P10. Same as `v_interp_p1_f32`."""
v_interp_p2_f32 = _form135
"""The second half of an interpolation: it adds j * P20. It reads mode and m0 and exec. Format: VINTRPWord."""
v_interp_p2_f32_e32 = _form135
"""The second half of an interpolation: it adds j * P20. Same as `v_interp_p2_f32`."""
v_ldexp_f32 = _form136
"""`value` times two to the `exponent`. `(fldexp f32:$src0, i32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_ldexp_f32_e32 = _form66
"""`value` times two to the `exponent`. `v_ldexp_f32` as VOP2."""
v_ldexp_f32_e64 = _form137
"""`value` times two to the `exponent`. `v_ldexp_f32` as VOP3A_gfx6."""
v_ldexp_f64 = _form138
"""`value` times two to the `exponent`. `(fold<$clamp> (fold<$omod> (fldexp (fold<$src0_neg> (fold<$src0_abs> f64:$src0)), i32:$src1)))` It reads exec and mode. Format: VOP3A_gfx6."""
v_lerp_u8 = _form75
"""The averages of four pairs of bytes. It reads exec. Format: VOP3A_gfx6."""
v_log_clamp_f32 = _form82
"""The logarithm. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_log_clamp_f32_e32 = _form83
"""The logarithm. An infinity becomes the greatest float. `v_log_clamp_f32` as VOP1."""
v_log_clamp_f32_e64 = _form84
"""The logarithm. An infinity becomes the greatest float. `v_log_clamp_f32` as VOP3A_gfx6."""
v_log_f32 = _form82
"""The approximate logarithm to base two. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_log_f32_e64 = _form84
"""The approximate logarithm to base two. `v_log_f32` as VOP3A_gfx6."""
v_lshl_b32 = _form76
"""Shift left, modulo the width. `(shl i32:$src0, (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshl_b32_e32 = _form77
"""Shift left, modulo the width. `v_lshl_b32` as VOP2."""
v_lshl_b32_e64 = _form78
"""Shift left, modulo the width. `v_lshl_b32` as VOP3A_gfx6."""
v_lshl_b64 = _form79
"""Shift left, modulo the width. `(shl i64:$src0, (and i32:$src1, (i32 63)))` It reads exec. Format: VOP3A_gfx6."""
v_lshl_b64_e64 = _form79
"""Shift left, modulo the width. Same as `v_lshl_b64`."""
v_lshlrev_b32 = _form76
"""Shift left, modulo the width. The sources are swapped. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshlrev_b32_e64 = _form78
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP3A_gfx6."""
v_lshr_b32 = _form76
"""Logical shift right, modulo the width. `(srl i32:$src0, (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshr_b32_e32 = _form77
"""Logical shift right, modulo the width. `v_lshr_b32` as VOP2."""
v_lshr_b32_e64 = _form78
"""Logical shift right, modulo the width. `v_lshr_b32` as VOP3A_gfx6."""
v_lshr_b64 = _form79
"""Logical shift right, modulo the width. `(srl i64:$src0, (and i32:$src1, (i32 63)))` It reads exec. Format: VOP3A_gfx6."""
v_lshr_b64_e64 = _form79
"""Logical shift right, modulo the width. Same as `v_lshr_b64`."""
v_lshrrev_b32 = _form76
"""Logical shift right, modulo the width. The sources are swapped. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshrrev_b32_e64 = _form78
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP3A_gfx6."""
v_mac_f32 = _form65
"""a * b + c, rounded twice. `(fmad f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mac_f32_e64 = _form67
"""a * b + c, rounded twice. `v_mac_f32` as VOP3A_gfx6."""
v_mac_legacy_f32 = _form65
"""The product, where zero times anything is zero, added. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mac_legacy_f32_e32 = _form66
"""The product, where zero times anything is zero, added. `v_mac_legacy_f32` as VOP2."""
v_mac_legacy_f32_e64 = _form67
"""The product, where zero times anything is zero, added. `v_mac_legacy_f32` as VOP3A_gfx6."""
v_mad_f32 = _form105
"""a * b + c, rounded twice. It reads exec and mode. Format: VOP3A_gfx6."""
v_mad_i32_i24 = _form75
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. It reads exec. Format: VOP3A_gfx6."""
v_mad_i32_i24_e64 = _form75
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_i32_i24`."""
v_mad_legacy_f32 = _form105
"""a * b + c, where zero times anything is zero. It reads exec and mode. Format: VOP3A_gfx6."""
v_mad_u32_u24 = _form75
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_mad_u32_u24_e64 = _form75
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_u32_u24`."""
v_max3_f32 = _form105
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A_gfx6."""
v_max3_i32 = _form75
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_max3_u32 = _form75
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_max_f32 = _form65
"""The maximum, passing over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_max_f32_e64 = _form67
"""The maximum, passing over a NaN. `v_max_f32` as VOP3A_gfx6."""
v_max_f64 = _form68
"""The maximum, passing over a NaN. It reads exec and mode. Format: VOP3A_gfx6."""
v_max_i32 = _form76
"""The signed maximum. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_max_i32_e64 = _form78
"""The signed maximum. `v_max_i32` as VOP3A_gfx6."""
v_max_legacy_f32 = _form65
"""The greater; the second source if either is a NaN. `(select (setcc f32:$src0, f32:$src1, setoge), f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_max_legacy_f32_e32 = _form66
"""The greater; the second source if either is a NaN. `v_max_legacy_f32` as VOP2."""
v_max_legacy_f32_e64 = _form67
"""The greater; the second source if either is a NaN. `v_max_legacy_f32` as VOP3A_gfx6."""
v_max_u32 = _form76
"""The unsigned maximum. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_max_u32_e64 = _form78
"""The unsigned maximum. `v_max_u32` as VOP3A_gfx6."""
v_mbcnt_hi_u32_b32 = _form76
"""The mask's ones below this lane, added: lanes 32 to 63. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mbcnt_hi_u32_b32_e32 = _form77
"""The mask's ones below this lane, added: lanes 32 to 63. `v_mbcnt_hi_u32_b32` as VOP2."""
v_mbcnt_hi_u32_b32_e64 = _form78
"""The mask's ones below this lane, added: lanes 32 to 63. `v_mbcnt_hi_u32_b32` as VOP3A_gfx6."""
v_mbcnt_lo_u32_b32 = _form76
"""The mask's ones below this lane, added: lanes 0 to 31. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mbcnt_lo_u32_b32_e32 = _form77
"""The mask's ones below this lane, added: lanes 0 to 31. `v_mbcnt_lo_u32_b32` as VOP2."""
v_mbcnt_lo_u32_b32_e64 = _form78
"""The mask's ones below this lane, added: lanes 0 to 31. `v_mbcnt_lo_u32_b32` as VOP3A_gfx6."""
v_med3_f32 = _form105
"""The middle one of three. It reads exec and mode. Format: VOP3A_gfx6."""
v_med3_i32 = _form75
"""The middle one of three. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A_gfx6."""
v_med3_u32 = _form75
"""The middle one of three. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A_gfx6."""
v_min3_f32 = _form105
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A_gfx6."""
v_min3_i32 = _form75
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_min3_u32 = _form75
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_min_f32 = _form65
"""The minimum, passing over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_min_f32_e64 = _form67
"""The minimum, passing over a NaN. `v_min_f32` as VOP3A_gfx6."""
v_min_f64 = _form68
"""The minimum, passing over a NaN. It reads exec and mode. Format: VOP3A_gfx6."""
v_min_i32 = _form76
"""The signed minimum. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_min_i32_e64 = _form78
"""The signed minimum. `v_min_i32` as VOP3A_gfx6."""
v_min_legacy_f32 = _form65
"""The lesser; the second source if either is a NaN. `(select (setcc f32:$src0, f32:$src1, setolt), f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_min_legacy_f32_e32 = _form66
"""The lesser; the second source if either is a NaN. `v_min_legacy_f32` as VOP2."""
v_min_legacy_f32_e64 = _form67
"""The lesser; the second source if either is a NaN. `v_min_legacy_f32` as VOP3A_gfx6."""
v_min_u32 = _form76
"""The unsigned minimum. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_min_u32_e64 = _form78
"""The unsigned minimum. `v_min_u32` as VOP3A_gfx6."""
v_mov_b32 = _form80
"""A copy. `i32:$src0` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_mov_b32_e64 = _form81
"""A copy. `v_mov_b32` as VOP3A_gfx6."""
v_movreld_b32 = _form80
"""A copy to the VGPR m0 further on. It reads exec and m0. Format: VOP1, VOP3A_gfx6."""
v_movreld_b32_e64 = _form81
"""A copy to the VGPR m0 further on. `v_movreld_b32` as VOP3A_gfx6."""
v_movrels_b32 = _form141
"""A copy from the VGPR m0 further on. It reads exec and m0. Format: VOP1, VOP3A_gfx6."""
v_movrels_b32_e64 = _form141
"""A copy from the VGPR m0 further on. `v_movrels_b32` as VOP3A_gfx6."""
v_movrelsd_b32 = _form141
"""A copy with m0 added to both VGPRs. It reads exec and m0. Format: VOP1, VOP3A_gfx6."""
v_movrelsd_b32_e64 = _form141
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as VOP3A_gfx6."""
v_mqsad_pk_u16_u8 = _form142
"""Four masked SADs. It reads exec. Format: VOP3A_gfx6."""
v_mqsad_pk_u16_u8_e64 = _form142
"""Four masked SADs. Same as `v_mqsad_pk_u16_u8`."""
v_msad_u8 = _form75
"""The SAD of the bytes that are not masked, added. It reads exec. Format: VOP3A_gfx6."""
v_msad_u8_e64 = _form75
"""The SAD of the bytes that are not masked, added. Same as `v_msad_u8`."""
v_mul_f32 = _form65
"""The product. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mul_f32_e64 = _form67
"""The product. `v_mul_f32` as VOP3A_gfx6."""
v_mul_f64 = _form68
"""The product. It reads exec and mode. Format: VOP3A_gfx6."""
v_mul_hi_i32 = _form78
"""The high half of the signed product. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_hi_i32_i24 = _form76
"""The high half of the signed product of the low 24 bits. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_hi_i32_i24_e64 = _form78
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP3A_gfx6."""
v_mul_hi_u32 = _form78
"""The high half of the unsigned product. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_hi_u32_u24 = _form76
"""The high half of the unsigned product of the low 24 bits. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_hi_u32_u24_e64 = _form78
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP3A_gfx6."""
v_mul_i32_i24 = _form76
"""The signed product of the low 24 bits. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_i32_i24_e64 = _form78
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP3A_gfx6."""
v_mul_legacy_f32 = _form65
"""The product, where zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mul_legacy_f32_e64 = _form67
"""The product, where zero times anything is zero. `v_mul_legacy_f32` as VOP3A_gfx6."""
v_mul_lo_i32 = _form78
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_lo_i32_e64 = _form78
"""The low half of the product. Same as `v_mul_lo_i32`."""
v_mul_lo_u32 = _form78
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_u32_u24 = _form76
"""The unsigned product of the low 24 bits. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_u32_u24_e64 = _form78
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP3A_gfx6."""
v_mullit_f32 = _form105
"""The product for lighting. It reads exec and mode. Format: VOP3A_gfx6."""
v_mullit_f32_e64 = _form105
"""The product for lighting. Same as `v_mullit_f32`."""
v_nop_e64 = _form4
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A_gfx6."""
v_not_b32 = _form80
"""Every bit flipped. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_not_b32_e64 = _form81
"""Every bit flipped. `v_not_b32` as VOP3A_gfx6."""
v_or_b32 = _form76
"""Bitwise or. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_or_b32_e64 = _form78
"""Bitwise or. `v_or_b32` as VOP3A_gfx6."""
v_rcp_clamp_f32 = _form82
"""The reciprocal. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_clamp_f32_e32 = _form83
"""The reciprocal. An infinity becomes the greatest float. `v_rcp_clamp_f32` as VOP1."""
v_rcp_clamp_f32_e64 = _form84
"""The reciprocal. An infinity becomes the greatest float. `v_rcp_clamp_f32` as VOP3A_gfx6."""
v_rcp_clamp_f64 = _form131
"""The reciprocal. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_clamp_f64_e32 = _form132
"""The reciprocal. An infinity becomes the greatest float. `v_rcp_clamp_f64` as VOP1."""
v_rcp_clamp_f64_e64 = _form133
"""The reciprocal. An infinity becomes the greatest float. `v_rcp_clamp_f64` as VOP3A_gfx6."""
v_rcp_f32 = _form82
"""The approximate reciprocal. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_f32_e64 = _form84
"""The approximate reciprocal. `v_rcp_f32` as VOP3A_gfx6."""
v_rcp_f64 = _form131
"""The approximate reciprocal. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_f64_e64 = _form133
"""The approximate reciprocal. `v_rcp_f64` as VOP3A_gfx6."""
v_rcp_iflag_f32 = _form82
"""The reciprocal, for integer division. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_iflag_f32_e64 = _form84
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP3A_gfx6."""
v_rcp_legacy_f32 = _form82
"""The reciprocal. An infinity becomes zero. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_legacy_f32_e32 = _form83
"""The reciprocal. An infinity becomes zero. `v_rcp_legacy_f32` as VOP1."""
v_rcp_legacy_f32_e64 = _form84
"""The reciprocal. An infinity becomes zero. `v_rcp_legacy_f32` as VOP3A_gfx6."""
v_readlane_b32 = _form144
"""Copies one lane's value to a scalar register. `(readlane i32:$src0, i32:$src1)` Format: VOP2."""
v_rndne_f32 = _form82
"""Rounded to an integer, ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rndne_f32_e64 = _form84
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP3A_gfx6."""
v_rsq_clamp_f32 = _form82
"""The reciprocal root. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_clamp_f32_e32 = _form83
"""The reciprocal root. An infinity becomes the greatest float. `v_rsq_clamp_f32` as VOP1."""
v_rsq_clamp_f32_e64 = _form84
"""The reciprocal root. An infinity becomes the greatest float. `v_rsq_clamp_f32` as VOP3A_gfx6."""
v_rsq_clamp_f64 = _form131
"""The reciprocal root. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_clamp_f64_e32 = _form132
"""The reciprocal root. An infinity becomes the greatest float. `v_rsq_clamp_f64` as VOP1."""
v_rsq_clamp_f64_e64 = _form133
"""The reciprocal root. An infinity becomes the greatest float. `v_rsq_clamp_f64` as VOP3A_gfx6."""
v_rsq_f32 = _form82
"""The approximate reciprocal of the square root. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_f32_e64 = _form84
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP3A_gfx6."""
v_rsq_f64 = _form131
"""The approximate reciprocal of the square root. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_f64_e64 = _form133
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP3A_gfx6."""
v_rsq_legacy_f32 = _form82
"""The reciprocal root. An infinity becomes zero. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_legacy_f32_e32 = _form83
"""The reciprocal root. An infinity becomes zero. `v_rsq_legacy_f32` as VOP1."""
v_rsq_legacy_f32_e64 = _form84
"""The reciprocal root. An infinity becomes zero. `v_rsq_legacy_f32` as VOP3A_gfx6."""
v_sad_hi_u8 = _form75
"""The SAD of four bytes, added at bit 16. It reads exec. Format: VOP3A_gfx6."""
v_sad_hi_u8_e64 = _form75
"""The SAD of four bytes, added at bit 16. Same as `v_sad_hi_u8`."""
v_sad_u16 = _form75
"""The SAD of two halves, added. It reads exec. Format: VOP3A_gfx6."""
v_sad_u16_e64 = _form75
"""The SAD of two halves, added. Same as `v_sad_u16`."""
v_sad_u32 = _form75
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_sad_u32_e64 = _form75
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. Same as `v_sad_u32`."""
v_sad_u8 = _form75
"""The SAD of four bytes, added. It reads exec. Format: VOP3A_gfx6."""
v_sad_u8_e64 = _form75
"""The SAD of four bytes, added. Same as `v_sad_u8`."""
v_sin_f32 = _form82
"""The approximate sine of a number of whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_sin_f32_e64 = _form84
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP3A_gfx6."""
v_sqrt_f32 = _form82
"""The approximate square root. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_sqrt_f32_e64 = _form84
"""The approximate square root. `v_sqrt_f32` as VOP3A_gfx6."""
v_sqrt_f64 = _form131
"""The approximate square root. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_sqrt_f64_e64 = _form133
"""The approximate square root. `v_sqrt_f64` as VOP3A_gfx6."""
v_sub_f32 = _form65
"""The difference. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_sub_f32_e64 = _form67
"""The difference. `v_sub_f32` as VOP3A_gfx6."""
v_sub_i32 = _form69
"""The difference and its borrow. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_sub_i32_e32 = _form70
"""The difference and its borrow. `v_sub_i32` as VOP2."""
v_sub_i32_e64 = _form71
"""The difference and its borrow. `v_sub_i32` as VOP3B_gfx6."""
v_subb_u32 = _form72
"""The difference less a borrow, and the borrow out. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_subb_u32_e64 = _form74
"""The difference less a borrow, and the borrow out. `v_subb_u32` as VOP3B_gfx6."""
v_subbrev_u32 = _form72
"""The second source less the first and a borrow, and the borrow out. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_subbrev_u32_e64 = _form74
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_u32` as VOP3B_gfx6."""
v_subrev_f32 = _form65
"""The difference. The sources are swapped. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_subrev_f32_e64 = _form67
"""The difference. The sources are swapped. `v_subrev_f32` as VOP3A_gfx6."""
v_subrev_i32 = _form69
"""The difference and its borrow. The sources are swapped. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_subrev_i32_e32 = _form70
"""The difference and its borrow. The sources are swapped. `v_subrev_i32` as VOP2."""
v_subrev_i32_e64 = _form71
"""The difference and its borrow. The sources are swapped. `v_subrev_i32` as VOP3B_gfx6."""
v_trig_preop_f64 = _form138
"""53 bits of 2/pi, to reduce an angle. It reads exec and mode. Format: VOP3A_gfx6."""
v_trunc_f32 = _form82
"""Rounded toward zero to an integer. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_trunc_f32_e64 = _form84
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP3A_gfx6."""
v_writelane_b32 = _form145
"""Copies a scalar value into one lane. `(writelane i32:$src0, i32:$src1, i32:$old)` Format: VOP2."""
v_xor_b32 = _form76
"""Bitwise exclusive or. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_xor_b32_e64 = _form78
"""Bitwise exclusive or. `v_xor_b32` as VOP3A_gfx6."""
