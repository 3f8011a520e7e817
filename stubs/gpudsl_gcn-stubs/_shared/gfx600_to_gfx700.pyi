"""What gfx600, gfx700 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, NumberedReg, RegRange
from .gfx600_to_gfx9_4_generic import _SReg_128, _SReg_32, _SReg_32_XM0_XEXEC, _SReg_64, _SReg_64_XEXEC, _SReg_OR_NULL_128, _SS_32, _SS_64, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg, _VS_64, _VS_64_imm, _form133, _form145, _form4, _form68, _form78, _form81, _form84
from .gfx600_to_gfx810 import _SReg_OR_NULL_512, _form27, _form28, _form72, _sendmsg_
from .gfx600_to_gfx9_4_generic_7 import _VCC, _form100, _form102, _form105, _form106, _form109, _form111, _form114, _form117, _form129, _form134, _form138, _form139, _form69, _form70, _form76, _form79, _form82, _form85, _form87, _form88, _form89, _form91, _form95, _form99
from .gfx600_to_gfx1251 import _VS_32_imm_abs_neg_, _form146
from .gfx600_to_gfx9_4_generic_5 import _VS_32_imm_neg, _VS_64_imm_neg
from .gfx600_to_gfx9_4_generic_6 import _VS_64_imm_abs_neg
from .gfx600_to_gfx9_generic_6 import _form107, _form132
from .gfx600_to_gfx9_generic_ import _form135, _form136
from .gfx600_to_gfx1251_2 import _form142
from .gfx600_to_gfx9_4_generic_8 import _form143
from .gfx600_to_gfx9_4_generic_4 import _form56, _sendmsg, _sendmsg_2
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
def _form52(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form52(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form53(sdst: _SReg_OR_NULL_512, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form53(sdst: _SReg_OR_NULL_512, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form54(sdst: _SReg_64_XEXEC, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form54(sdst: _SReg_64_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form55(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form55(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
_format: TypeAlias = Literal["BUF_DATA_FORMAT_10_10_10_2", "BUF_DATA_FORMAT_10_11_11", "BUF_DATA_FORMAT_11_11_10", "BUF_DATA_FORMAT_16", "BUF_DATA_FORMAT_16_16", "BUF_DATA_FORMAT_16_16_16_16", "BUF_DATA_FORMAT_2_10_10_10", "BUF_DATA_FORMAT_32", "BUF_DATA_FORMAT_32_32", "BUF_DATA_FORMAT_32_32_32", "BUF_DATA_FORMAT_32_32_32_32", "BUF_DATA_FORMAT_8", "BUF_DATA_FORMAT_8_8", "BUF_DATA_FORMAT_8_8_8_8", "BUF_DATA_FORMAT_INVALID", "BUF_DATA_FORMAT_RESERVED_15", "BUF_NUM_FORMAT_FLOAT", "BUF_NUM_FORMAT_SINT", "BUF_NUM_FORMAT_SNORM", "BUF_NUM_FORMAT_SNORM_OGL", "BUF_NUM_FORMAT_SSCALED", "BUF_NUM_FORMAT_UINT", "BUF_NUM_FORMAT_UNORM", "BUF_NUM_FORMAT_USCALED"]
@overload
def _form64(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form65(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form65(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form65(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form65(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form65(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form65(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form65(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form65(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form65(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form65(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form66(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form67(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form67(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form71(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form71(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form73(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form73(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form73(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /) -> Inst: ...
def _form75(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /) -> Inst: ...
@overload
def _form77(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form77(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
def _form80(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form83(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form83(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form86(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form86(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form86(vdst: _SS_64, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form92(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form92(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form92(vdst: _SS_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /) -> Inst: ...
def _form93(vdst: _SS_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /) -> Inst: ...
@overload
def _form94(vdst: _VCC, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form94(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form94(vdst: _SS_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /) -> Inst: ...
def _form96(vdst: _SS_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /) -> Inst: ...
@overload
def _form97(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form97(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form97(vdst: _SS_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form103(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form103(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form103(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
@overload
def _form110(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form110(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form112(vdst: _VReg_64, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form112(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form115(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form115(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form118(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /) -> Inst: ...
def _form119(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /) -> Inst: ...
@overload
def _form120(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form120(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form121(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form122(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form122(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form123(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form124(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, src2: _VS_32 | float, /) -> Inst: ...
@overload
def _form125(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form125(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
def _form126(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form127(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form127(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /) -> Inst: ...
def _form128(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /) -> Inst: ...
def _form130(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32_imm_neg, src1: _VS_32_imm_neg, src2: _VS_32_imm_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form131(vdst: _VReg_64, sdst: _SReg_64, src0: _VS_64_imm_neg, src1: _VS_64_imm_neg, src2: _VS_64_imm_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form137(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form137(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
class _s_file_:
    @overload
    def __getitem__(self, number: int, /) -> NumberedReg[Literal["s"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> RegRange[Literal["s[:]"], NumberedReg[Literal["s"]]]: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[NumberedReg[Literal["s"]]]: ...
s: _s_file_
"""The registers `s[0]` to `s[103]`. A range such as `s[0:1]` includes its last register."""
@overload
def sendmsg(x0: int | Literal["MSG_INTERRUPT"], /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg, x1: _sendmsg_, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg_2, x1: _sendmsg_, x2: int, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
buffer_atomic_add = _form0
"""Adds to a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_add_x2 = _form1
"""Adds to a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_and = _form0
"""ANDs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_and_x2 = _form1
"""ANDs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_cmpswap = _form1
"""Replaces, if it is as expected, a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_cmpswap_x2 = _form1
"""Replaces, if it is as expected, a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_dec = _form0
"""Counts down, wrapping to the data after 0, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_dec_x2 = _form1
"""Counts down, wrapping to the data after 0, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fcmpswap = _form1
"""Replaces, if it is as expected, an f32 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fcmpswap_x2 = _form1
"""Replaces, if it is as expected, an f64 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fmax = _form0
"""Keeps the greater of the data and an f32 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fmax_x2 = _form1
"""Keeps the greater of the data and an f64 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fmin = _form0
"""Keeps the lesser of the data and an f32 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fmin_x2 = _form1
"""Keeps the lesser of the data and an f64 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_inc = _form0
"""Counts up, wrapping to 0 after the data, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_inc_x2 = _form1
"""Counts up, wrapping to 0 after the data, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_or = _form0
"""ORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_or_x2 = _form1
"""ORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_smax = _form0
"""Keeps the greater of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_smax_x2 = _form1
"""Keeps the greater of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_smin = _form0
"""Keeps the lesser of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_smin_x2 = _form1
"""Keeps the lesser of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_sub = _form0
"""Subtracts from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_sub_x2 = _form1
"""Subtracts from a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_swap = _form0
"""Replaces a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_swap_x2 = _form1
"""Replaces a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_umax = _form0
"""Keeps the greater of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_umax_x2 = _form1
"""Keeps the greater of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_umin = _form0
"""Keeps the lesser of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_umin_x2 = _form1
"""Keeps the lesser of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_xor = _form0
"""XORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_xor_x2 = _form1
"""XORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF6."""
buffer_load_dword = _form2
"""Loads a word from a buffer. It loads; reads exec. Format: MUBUF6."""
buffer_load_dwordx2 = _form3
"""Loads two words from a buffer. It loads; reads exec. Format: MUBUF6."""
buffer_load_dwordx3 = _form3
"""Loads three words from a buffer. It loads; reads exec. Format: MUBUF6."""
buffer_load_dwordx4 = _form3
"""Loads four words from a buffer. It loads; reads exec. Format: MUBUF6."""
buffer_load_format_x = _form2
"""Loads one converted component from a buffer. It loads; reads exec. Format: MUBUF6."""
buffer_load_format_xy = _form3
"""Loads two converted components from a buffer. It loads; reads exec. Format: MUBUF6."""
buffer_load_format_xyz = _form3
"""Loads three converted components from a buffer. It loads; reads exec. Format: MUBUF6."""
buffer_load_format_xyzw = _form3
"""Loads four converted components from a buffer. It loads; reads exec. Format: MUBUF6."""
buffer_load_sbyte = _form2
"""Loads a byte, sign-extended, from a buffer. It loads; reads exec. Format: MUBUF6."""
buffer_load_sshort = _form2
"""Loads 16 bits, sign-extended, from a buffer. It loads; reads exec. Format: MUBUF6."""
buffer_load_ubyte = _form2
"""Loads a byte, zero-extended, from a buffer. It loads; reads exec. Format: MUBUF6."""
buffer_load_ushort = _form2
"""Loads 16 bits, zero-extended, from a buffer. It loads; reads exec. Format: MUBUF6."""
buffer_store_byte = _form0
"""Stores a byte to a buffer. It stores; reads exec. Format: MUBUF6."""
buffer_store_dword = _form0
"""Stores a word to a buffer. It stores; reads exec. Format: MUBUF6."""
buffer_store_dwordx2 = _form1
"""Stores two words to a buffer. It stores; reads exec. Format: MUBUF6."""
buffer_store_dwordx3 = _form1
"""Stores three words to a buffer. It stores; reads exec. Format: MUBUF6."""
buffer_store_dwordx4 = _form1
"""Stores four words to a buffer. It stores; reads exec. Format: MUBUF6."""
buffer_store_format_x = _form0
"""Stores one converted component to a buffer. It stores; reads exec. Format: MUBUF6."""
buffer_store_format_xy = _form1
"""Stores two converted components to a buffer. It stores; reads exec. Format: MUBUF6."""
buffer_store_format_xyz = _form1
"""Stores three converted components to a buffer. It stores; reads exec. Format: MUBUF6."""
buffer_store_format_xyzw = _form1
"""Stores four converted components to a buffer. It stores; reads exec. Format: MUBUF6."""
buffer_store_short = _form0
"""Stores 16 bits to a buffer. It stores; reads exec. Format: MUBUF6."""
buffer_wbinvl1 = _form4
"""Writes back and invalidates the L1 cache. It reads exec. Format: MUBUF6."""
image_atomic_fcmpswap = _form27
"""Replaces, if it is as expected, an f32 in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_fmax = _form27
"""Keeps the greater of the data and an f32 in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_fmin = _form27
"""Keeps the lesser of the data and an f32 in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_rsub = _form27
"""Takes from the data, and so replaces, a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_gather4 = _form28
"""Loads one component of each of the four texels around a point. It loads; reads exec. Format: MIMG6."""
image_gather4_b = _form28
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_b_cl = _form28
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_b_cl_o = _form28
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_b_o = _form28
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_c = _form28
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It loads; reads exec. Format: MIMG6."""
image_gather4_c_b = _form28
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_cl = _form28
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_cl_o = _form28
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_o = _form28
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_c_cl = _form28
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_c_cl_o = _form28
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_c_l = _form28
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_c_l_o = _form28
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_c_lz = _form28
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. The level of detail is 0. It loads; reads exec. Format: MIMG6."""
image_gather4_c_lz_o = _form28
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_c_o = _form28
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_cl = _form28
"""Loads one component of each of the four texels around a point. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_cl_o = _form28
"""Loads one component of each of the four texels around a point. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_l = _form28
"""Loads one component of each of the four texels around a point. It is given the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_l_o = _form28
"""Loads one component of each of the four texels around a point. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_lz = _form28
"""Loads one component of each of the four texels around a point. The level of detail is 0. It loads; reads exec. Format: MIMG6."""
image_gather4_lz_o = _form28
"""Loads one component of each of the four texels around a point. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_o = _form28
"""Loads one component of each of the four texels around a point. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_load = _form27
"""Loads a texel of an image. It loads; reads exec. Format: MIMG6."""
image_load_mip = _form27
"""Loads a texel of an image. It is given the mipmap level. It loads; reads exec. Format: MIMG6."""
image_sample = _form28
"""Samples an image. It loads; reads exec. Format: MIMG6."""
image_sample_b = _form28
"""Samples an image. It is given a bias to the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_b_cl = _form28
"""Samples an image. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_b_cl_o = _form28
"""Samples an image. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_b_o = _form28
"""Samples an image. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_c = _form28
"""Samples an image. It compares each texel with a depth. It loads; reads exec. Format: MIMG6."""
image_sample_c_b = _form28
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_c_b_cl = _form28
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_c_b_cl_o = _form28
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_c_b_o = _form28
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_c_cd = _form28
"""Samples an image. It compares each texel with a depth. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_cl = _form28
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_cl_o = _form28
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_o = _form28
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_c_cl = _form28
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_c_cl_o = _form28
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_c_d = _form28
"""Samples an image. It compares each texel with a depth. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_c_d_cl = _form28
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_c_d_cl_o = _form28
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_c_d_o = _form28
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_c_l = _form28
"""Samples an image. It compares each texel with a depth. It is given the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_c_l_o = _form28
"""Samples an image. It compares each texel with a depth. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_c_lz = _form28
"""Samples an image. It compares each texel with a depth. The level of detail is 0. It loads; reads exec. Format: MIMG6."""
image_sample_c_lz_o = _form28
"""Samples an image. It compares each texel with a depth. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_c_o = _form28
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_cd = _form28
"""Samples an image. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_cd_cl = _form28
"""Samples an image. It is given a bound on the level of detail. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_cd_cl_o = _form28
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_cd_o = _form28
"""Samples an image. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG6."""
image_sample_cl = _form28
"""Samples an image. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_cl_o = _form28
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_d = _form28
"""Samples an image. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_d_cl = _form28
"""Samples an image. It is given a bound on the level of detail. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_d_cl_o = _form28
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_d_o = _form28
"""Samples an image. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_l = _form28
"""Samples an image. It is given the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_l_o = _form28
"""Samples an image. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_lz = _form28
"""Samples an image. The level of detail is 0. It loads; reads exec. Format: MIMG6."""
image_sample_lz_o = _form28
"""Samples an image. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_o = _form28
"""Samples an image. It is given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_store = _form27
"""Stores a texel of an image. It stores; reads exec. Format: MIMG6."""
image_store_mip = _form27
"""Stores a texel of an image. It is given the mipmap level. It stores; reads exec. Format: MIMG6."""
s_dcache_inv = _form4
"""Invalidates the scalar cache. It loads. Format: SMRD."""
s_memtime = _form56
"""Reads the core's cycle counter. Format: SMRD."""
tbuffer_load_format_x = _form64
"""Loads one converted component from a buffer of the format given. It loads; reads exec. Format: MTBUF6."""
tbuffer_load_format_xy = _form65
"""Loads two converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF6."""
tbuffer_load_format_xyz = _form65
"""Loads three converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF6."""
tbuffer_load_format_xyzw = _form65
"""Loads four converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF6."""
tbuffer_store_format_x = _form64
"""Stores one converted component to a buffer of the format given. It stores; reads exec. Format: MTBUF6."""
tbuffer_store_format_xy = _form65
"""Stores two converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF6."""
tbuffer_store_format_xyz = _form65
"""Stores three converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF6."""
tbuffer_store_format_xyzw = _form65
"""Stores four converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF6."""
v_add_co_u32 = _form66
"""Adds two unsigned 32-bit integers, and gives the carry too. `v_add_i32` as VOP3B_gfx6."""
v_add_co_u32_e64 = _form66
"""Adds two unsigned 32-bit integers, and gives the carry too. `v_add_i32` as VOP3B_gfx6."""
v_add_f32 = _form67
"""Adds two single-precision floats. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_add_f32_e64 = _form69
"""Adds two single-precision floats. `v_add_f32` as VOP3A_gfx6."""
v_add_f64 = _form70
"""Adds two double-precision floats. `(fadd f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A_gfx6."""
v_add_i32 = _form71
"""Adds two unsigned 32-bit integers, and gives the carry too. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_add_i32_e32 = _form72
"""Adds two unsigned 32-bit integers, and gives the carry too. `v_add_i32` as VOP2."""
v_add_i32_e64 = _form66
"""Adds two unsigned 32-bit integers, and gives the carry too. `v_add_i32` as VOP3B_gfx6."""
v_addc_u32 = _form73
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_addc_u32_e64 = _form75
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `v_addc_u32` as VOP3B_gfx6."""
v_alignbit_b32 = _form76
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_alignbyte_b32 = _form76
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A_gfx6."""
v_and_b32 = _form77
"""Gives the bitwise AND of two 32-bit values. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_and_b32_e64 = _form79
"""Gives the bitwise AND of two 32-bit values. `v_and_b32` as VOP3A_gfx6."""
v_ashr_i32 = _form77
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the second source, modulo the width. `(sra i32:$src0, (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_ashr_i32_e32 = _form78
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the second source, modulo the width. `v_ashr_i32` as VOP2."""
v_ashr_i32_e64 = _form79
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the second source, modulo the width. `v_ashr_i32` as VOP3A_gfx6."""
v_ashr_i64 = _form80
"""Shifts a signed 64-bit integer right, keeping its sign. The count is the second source, modulo the width. `(sra i64:$src0, (and i32:$src1, (i32 63)))` It reads exec. Format: VOP3A_gfx6."""
v_ashr_i64_e64 = _form80
"""Shifts a signed 64-bit integer right, keeping its sign. The count is the second source, modulo the width. Same as `v_ashr_i64`."""
v_ashrrev_i32 = _form77
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_ashrrev_i32_e64 = _form79
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. `v_ashrrev_i32` as VOP3A_gfx6."""
v_bcnt_u32_b32 = _form77
"""Counts the set bits of a 32-bit value, and adds the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_bcnt_u32_b32_e32 = _form78
"""Counts the set bits of a 32-bit value, and adds the second source. `v_bcnt_u32_b32` as VOP2."""
v_bcnt_u32_b32_e64 = _form79
"""Counts the set bits of a 32-bit value, and adds the second source. `v_bcnt_u32_b32` as VOP3A_gfx6."""
v_bfe_i32 = _form76
"""Extracts a bit field, by its offset and width, and extends it to a signed 32-bit integer. It reads exec. Format: VOP3A_gfx6."""
v_bfe_u32 = _form76
"""Extracts a bit field, by its offset and width, and extends it to an unsigned 32-bit integer. It reads exec. Format: VOP3A_gfx6."""
v_bfi_b32 = _form76
"""Takes the second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A_gfx6."""
v_bfm_b32 = _form77
"""Makes a mask, in a 32-bit value, from a width and an offset. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_bfm_b32_e32 = _form78
"""Makes a mask, in a 32-bit value, from a width and an offset. `v_bfm_b32` as VOP2."""
v_bfm_b32_e64 = _form79
"""Makes a mask, in a 32-bit value, from a width and an offset. `v_bfm_b32` as VOP3A_gfx6."""
v_bfrev_b32 = _form81
"""Reverses the bits of a 32-bit value. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_bfrev_b32_e64 = _form82
"""Reverses the bits of a 32-bit value. `v_bfrev_b32` as VOP3A_gfx6."""
v_ceil_f32 = _form83
"""Rounds a single-precision float up to a whole number. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_ceil_f32_e64 = _form85
"""Rounds a single-precision float up to a whole number. `v_ceil_f32` as VOP3A_gfx6."""
v_clrexcp_e64 = _form4
"""Gives the 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A_gfx6."""
v_cmp_class_f32 = _form86
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_class_f32_e64 = _form88
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f32` as VOP3A_gfx6."""
v_cmp_class_f64 = _form89
"""Sets each lane's bit of a mask to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f64:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_class_f64_e64 = _form91
"""Sets each lane's bit of a mask to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f64` as VOP3A_gfx6."""
v_cmp_eq_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f32` as VOP3A_gfx6."""
v_cmp_eq_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is equal to another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f64` as VOP3A_gfx6."""
v_cmp_eq_i32 = _form97
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_i32_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. `v_cmp_eq_i32` as VOP3A_gfx6."""
v_cmp_eq_i64 = _form100
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is equal to another. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_i64_e64 = _form102
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is equal to another. `v_cmp_eq_i64` as VOP3A_gfx6."""
v_cmp_eq_u32 = _form97
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_u32_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. `v_cmp_eq_u32` as VOP3A_gfx6."""
v_cmp_eq_u64 = _form100
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is equal to another. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_u64_e64 = _form102
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is equal to another. `v_cmp_eq_u64` as VOP3A_gfx6."""
v_cmp_f_f32 = _form92
"""Clears each lane's bit of a mask, whatever two single-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_f32_e64 = _form93
"""Clears each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_f_f32` as VOP3A_gfx6."""
v_cmp_f_f64 = _form94
"""Clears each lane's bit of a mask, whatever two double-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_f64_e64 = _form96
"""Clears each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_f_f64` as VOP3A_gfx6."""
v_cmp_f_i32 = _form97
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_i32_e64 = _form99
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. `v_cmp_f_i32` as VOP3A_gfx6."""
v_cmp_f_i64 = _form100
"""Clears each lane's bit of a mask, whatever two signed 64-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_i64_e64 = _form102
"""Clears each lane's bit of a mask, whatever two signed 64-bit integers are. `v_cmp_f_i64` as VOP3A_gfx6."""
v_cmp_f_u32 = _form97
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_u32_e64 = _form99
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. `v_cmp_f_u32` as VOP3A_gfx6."""
v_cmp_f_u64 = _form100
"""Clears each lane's bit of a mask, whatever two unsigned 64-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_u64_e64 = _form102
"""Clears each lane's bit of a mask, whatever two unsigned 64-bit integers are. `v_cmp_f_u64` as VOP3A_gfx6."""
v_cmp_ge_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. `v_cmp_ge_f32` as VOP3A_gfx6."""
v_cmp_ge_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is at least another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is at least another. A NaN gives 0. `v_cmp_ge_f64` as VOP3A_gfx6."""
v_cmp_ge_i32 = _form97
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_i32_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. `v_cmp_ge_i32` as VOP3A_gfx6."""
v_cmp_ge_i64 = _form100
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at least another. `(setcc i64:$src0, i64:$src1, setge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_i64_e64 = _form102
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at least another. `v_cmp_ge_i64` as VOP3A_gfx6."""
v_cmp_ge_u32 = _form97
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_u32_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. `v_cmp_ge_u32` as VOP3A_gfx6."""
v_cmp_ge_u64 = _form100
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at least another. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_u64_e64 = _form102
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at least another. `v_cmp_ge_u64` as VOP3A_gfx6."""
v_cmp_gt_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f32` as VOP3A_gfx6."""
v_cmp_gt_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is greater than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f64` as VOP3A_gfx6."""
v_cmp_gt_i32 = _form97
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_i32_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. `v_cmp_gt_i32` as VOP3A_gfx6."""
v_cmp_gt_i64 = _form100
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is greater than another. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_i64_e64 = _form102
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is greater than another. `v_cmp_gt_i64` as VOP3A_gfx6."""
v_cmp_gt_u32 = _form97
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_u32_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. `v_cmp_gt_u32` as VOP3A_gfx6."""
v_cmp_gt_u64 = _form100
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is greater than another. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_u64_e64 = _form102
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is greater than another. `v_cmp_gt_u64` as VOP3A_gfx6."""
v_cmp_le_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. `v_cmp_le_f32` as VOP3A_gfx6."""
v_cmp_le_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is at most another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is at most another. A NaN gives 0. `v_cmp_le_f64` as VOP3A_gfx6."""
v_cmp_le_i32 = _form97
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_i32_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. `v_cmp_le_i32` as VOP3A_gfx6."""
v_cmp_le_i64 = _form100
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at most another. `(setcc i64:$src0, i64:$src1, setle)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_i64_e64 = _form102
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at most another. `v_cmp_le_i64` as VOP3A_gfx6."""
v_cmp_le_u32 = _form97
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_u32_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. `v_cmp_le_u32` as VOP3A_gfx6."""
v_cmp_le_u64 = _form100
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at most another. `(setcc i64:$src0, i64:$src1, setule)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_u64_e64 = _form102
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at most another. `v_cmp_le_u64` as VOP3A_gfx6."""
v_cmp_lg_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lg_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f32` as VOP3A_gfx6."""
v_cmp_lg_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is less than or greater than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lg_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f64` as VOP3A_gfx6."""
v_cmp_lt_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. `v_cmp_lt_f32` as VOP3A_gfx6."""
v_cmp_lt_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is less than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is less than another. A NaN gives 0. `v_cmp_lt_f64` as VOP3A_gfx6."""
v_cmp_lt_i32 = _form97
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_i32_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. `v_cmp_lt_i32` as VOP3A_gfx6."""
v_cmp_lt_i64 = _form100
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is less than another. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_i64_e64 = _form102
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is less than another. `v_cmp_lt_i64` as VOP3A_gfx6."""
v_cmp_lt_u32 = _form97
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_u32_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. `v_cmp_lt_u32` as VOP3A_gfx6."""
v_cmp_lt_u64 = _form100
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is less than another. `(setcc i64:$src0, i64:$src1, setult)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_u64_e64 = _form102
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is less than another. `v_cmp_lt_u64` as VOP3A_gfx6."""
v_cmp_ne_i32 = _form97
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_i32_e64 = _form99
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. `v_cmp_ne_i32` as VOP3A_gfx6."""
v_cmp_ne_i64 = _form100
"""Sets each lane's bit of a mask to whether a signed 64-bit integer differs from another. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_i64_e64 = _form102
"""Sets each lane's bit of a mask to whether a signed 64-bit integer differs from another. `v_cmp_ne_i64` as VOP3A_gfx6."""
v_cmp_ne_u32 = _form97
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_u32_e64 = _form99
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. `v_cmp_ne_u32` as VOP3A_gfx6."""
v_cmp_ne_u64 = _form100
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer differs from another. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_u64_e64 = _form102
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer differs from another. `v_cmp_ne_u64` as VOP3A_gfx6."""
v_cmp_neq_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_neq_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f32` as VOP3A_gfx6."""
v_cmp_neq_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is not equal to another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_neq_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f64` as VOP3A_gfx6."""
v_cmp_nge_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nge_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f32` as VOP3A_gfx6."""
v_cmp_nge_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is not at least another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nge_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f64` as VOP3A_gfx6."""
v_cmp_ngt_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ngt_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f32` as VOP3A_gfx6."""
v_cmp_ngt_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is not greater than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ngt_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f64` as VOP3A_gfx6."""
v_cmp_nle_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nle_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f32` as VOP3A_gfx6."""
v_cmp_nle_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is not at most another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nle_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f64` as VOP3A_gfx6."""
v_cmp_nlg_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlg_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f32` as VOP3A_gfx6."""
v_cmp_nlg_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlg_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f64` as VOP3A_gfx6."""
v_cmp_nlt_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlt_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f32` as VOP3A_gfx6."""
v_cmp_nlt_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is not less than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlt_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f64` as VOP3A_gfx6."""
v_cmp_o_f32 = _form92
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_o_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. `v_cmp_o_f32` as VOP3A_gfx6."""
v_cmp_o_f64 = _form94
"""Sets each lane's bit of a mask to whether neither of two double-precision floats is NaN. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_o_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether neither of two double-precision floats is NaN. `v_cmp_o_f64` as VOP3A_gfx6."""
v_cmp_t_i32 = _form97
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_i32_e64 = _form99
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. `v_cmp_t_i32` as VOP3A_gfx6."""
v_cmp_t_i64 = _form100
"""Sets each lane's bit of a mask, whatever two signed 64-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_i64_e64 = _form102
"""Sets each lane's bit of a mask, whatever two signed 64-bit integers are. `v_cmp_t_i64` as VOP3A_gfx6."""
v_cmp_t_u32 = _form97
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_u32_e64 = _form99
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. `v_cmp_t_u32` as VOP3A_gfx6."""
v_cmp_t_u64 = _form100
"""Sets each lane's bit of a mask, whatever two unsigned 64-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_u64_e64 = _form102
"""Sets each lane's bit of a mask, whatever two unsigned 64-bit integers are. `v_cmp_t_u64` as VOP3A_gfx6."""
v_cmp_tru_f32 = _form92
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_tru_f32_e64 = _form93
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_tru_f32` as VOP3A_gfx6."""
v_cmp_tru_f64 = _form94
"""Sets each lane's bit of a mask, whatever two double-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_tru_f64_e64 = _form96
"""Sets each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_tru_f64` as VOP3A_gfx6."""
v_cmp_u_f32 = _form92
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_u_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. `v_cmp_u_f32` as VOP3A_gfx6."""
v_cmp_u_f64 = _form94
"""Sets each lane's bit of a mask to whether either of two double-precision floats is NaN. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_u_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether either of two double-precision floats is NaN. `v_cmp_u_f64` as VOP3A_gfx6."""
v_cmps_eq_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_eq_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. Any NaN raises an exception. `v_cmps_eq_f32` as VOPC."""
v_cmps_eq_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. Any NaN raises an exception. `v_cmps_eq_f32` as VOP3A_gfx6."""
v_cmps_eq_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is equal to another. A NaN gives 0. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_eq_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is equal to another. A NaN gives 0. Any NaN raises an exception. `v_cmps_eq_f64` as VOPC."""
v_cmps_eq_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is equal to another. A NaN gives 0. Any NaN raises an exception. `v_cmps_eq_f64` as VOP3A_gfx6."""
v_cmps_f_f32 = _form92
"""Clears each lane's bit of a mask, whatever two single-precision floats are. Any NaN raises an exception. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_f_f32_e32 = _form87
"""Clears each lane's bit of a mask, whatever two single-precision floats are. Any NaN raises an exception. `v_cmps_f_f32` as VOPC."""
v_cmps_f_f32_e64 = _form93
"""Clears each lane's bit of a mask, whatever two single-precision floats are. Any NaN raises an exception. `v_cmps_f_f32` as VOP3A_gfx6."""
v_cmps_f_f64 = _form94
"""Clears each lane's bit of a mask, whatever two double-precision floats are. Any NaN raises an exception. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_f_f64_e32 = _form95
"""Clears each lane's bit of a mask, whatever two double-precision floats are. Any NaN raises an exception. `v_cmps_f_f64` as VOPC."""
v_cmps_f_f64_e64 = _form96
"""Clears each lane's bit of a mask, whatever two double-precision floats are. Any NaN raises an exception. `v_cmps_f_f64` as VOP3A_gfx6."""
v_cmps_ge_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ge_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. Any NaN raises an exception. `v_cmps_ge_f32` as VOPC."""
v_cmps_ge_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. Any NaN raises an exception. `v_cmps_ge_f32` as VOP3A_gfx6."""
v_cmps_ge_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is at least another. A NaN gives 0. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ge_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is at least another. A NaN gives 0. Any NaN raises an exception. `v_cmps_ge_f64` as VOPC."""
v_cmps_ge_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is at least another. A NaN gives 0. Any NaN raises an exception. `v_cmps_ge_f64` as VOP3A_gfx6."""
v_cmps_gt_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_gt_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmps_gt_f32` as VOPC."""
v_cmps_gt_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmps_gt_f32` as VOP3A_gfx6."""
v_cmps_gt_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is greater than another. A NaN gives 0. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_gt_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmps_gt_f64` as VOPC."""
v_cmps_gt_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmps_gt_f64` as VOP3A_gfx6."""
v_cmps_le_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_le_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. Any NaN raises an exception. `v_cmps_le_f32` as VOPC."""
v_cmps_le_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. Any NaN raises an exception. `v_cmps_le_f32` as VOP3A_gfx6."""
v_cmps_le_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is at most another. A NaN gives 0. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_le_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is at most another. A NaN gives 0. Any NaN raises an exception. `v_cmps_le_f64` as VOPC."""
v_cmps_le_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is at most another. A NaN gives 0. Any NaN raises an exception. `v_cmps_le_f64` as VOP3A_gfx6."""
v_cmps_lg_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lg_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmps_lg_f32` as VOPC."""
v_cmps_lg_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmps_lg_f32` as VOP3A_gfx6."""
v_cmps_lg_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is less than or greater than another. A NaN gives 0. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lg_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is less than or greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmps_lg_f64` as VOPC."""
v_cmps_lg_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is less than or greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmps_lg_f64` as VOP3A_gfx6."""
v_cmps_lt_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lt_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. Any NaN raises an exception. `v_cmps_lt_f32` as VOPC."""
v_cmps_lt_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. Any NaN raises an exception. `v_cmps_lt_f32` as VOP3A_gfx6."""
v_cmps_lt_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is less than another. A NaN gives 0. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lt_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is less than another. A NaN gives 0. Any NaN raises an exception. `v_cmps_lt_f64` as VOPC."""
v_cmps_lt_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is less than another. A NaN gives 0. Any NaN raises an exception. `v_cmps_lt_f64` as VOP3A_gfx6."""
v_cmps_neq_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_neq_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. Any NaN raises an exception. `v_cmps_neq_f32` as VOPC."""
v_cmps_neq_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. Any NaN raises an exception. `v_cmps_neq_f32` as VOP3A_gfx6."""
v_cmps_neq_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is not equal to another. A NaN gives 1. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_neq_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is not equal to another. A NaN gives 1. Any NaN raises an exception. `v_cmps_neq_f64` as VOPC."""
v_cmps_neq_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is not equal to another. A NaN gives 1. Any NaN raises an exception. `v_cmps_neq_f64` as VOP3A_gfx6."""
v_cmps_nge_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nge_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nge_f32` as VOPC."""
v_cmps_nge_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nge_f32` as VOP3A_gfx6."""
v_cmps_nge_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is not at least another. A NaN gives 1. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nge_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is not at least another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nge_f64` as VOPC."""
v_cmps_nge_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is not at least another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nge_f64` as VOP3A_gfx6."""
v_cmps_ngt_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ngt_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmps_ngt_f32` as VOPC."""
v_cmps_ngt_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmps_ngt_f32` as VOP3A_gfx6."""
v_cmps_ngt_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is not greater than another. A NaN gives 1. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ngt_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is not greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmps_ngt_f64` as VOPC."""
v_cmps_ngt_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is not greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmps_ngt_f64` as VOP3A_gfx6."""
v_cmps_nle_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nle_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nle_f32` as VOPC."""
v_cmps_nle_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nle_f32` as VOP3A_gfx6."""
v_cmps_nle_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is not at most another. A NaN gives 1. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nle_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is not at most another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nle_f64` as VOPC."""
v_cmps_nle_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is not at most another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nle_f64` as VOP3A_gfx6."""
v_cmps_nlg_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlg_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nlg_f32` as VOPC."""
v_cmps_nlg_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nlg_f32` as VOP3A_gfx6."""
v_cmps_nlg_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlg_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nlg_f64` as VOPC."""
v_cmps_nlg_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nlg_f64` as VOP3A_gfx6."""
v_cmps_nlt_f32 = _form92
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlt_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nlt_f32` as VOPC."""
v_cmps_nlt_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nlt_f32` as VOP3A_gfx6."""
v_cmps_nlt_f64 = _form94
"""Sets each lane's bit of a mask to whether a double-precision float is not less than another. A NaN gives 1. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlt_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether a double-precision float is not less than another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nlt_f64` as VOPC."""
v_cmps_nlt_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether a double-precision float is not less than another. A NaN gives 1. Any NaN raises an exception. `v_cmps_nlt_f64` as VOP3A_gfx6."""
v_cmps_o_f32 = _form92
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_o_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. Any NaN raises an exception. `v_cmps_o_f32` as VOPC."""
v_cmps_o_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. Any NaN raises an exception. `v_cmps_o_f32` as VOP3A_gfx6."""
v_cmps_o_f64 = _form94
"""Sets each lane's bit of a mask to whether neither of two double-precision floats is NaN. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_o_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether neither of two double-precision floats is NaN. Any NaN raises an exception. `v_cmps_o_f64` as VOPC."""
v_cmps_o_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether neither of two double-precision floats is NaN. Any NaN raises an exception. `v_cmps_o_f64` as VOP3A_gfx6."""
v_cmps_tru_f32 = _form92
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Any NaN raises an exception. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_tru_f32_e32 = _form87
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Any NaN raises an exception. `v_cmps_tru_f32` as VOPC."""
v_cmps_tru_f32_e64 = _form93
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Any NaN raises an exception. `v_cmps_tru_f32` as VOP3A_gfx6."""
v_cmps_tru_f64 = _form94
"""Sets each lane's bit of a mask, whatever two double-precision floats are. Any NaN raises an exception. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_tru_f64_e32 = _form95
"""Sets each lane's bit of a mask, whatever two double-precision floats are. Any NaN raises an exception. `v_cmps_tru_f64` as VOPC."""
v_cmps_tru_f64_e64 = _form96
"""Sets each lane's bit of a mask, whatever two double-precision floats are. Any NaN raises an exception. `v_cmps_tru_f64` as VOP3A_gfx6."""
v_cmps_u_f32 = _form92
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_u_f32_e32 = _form87
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. Any NaN raises an exception. `v_cmps_u_f32` as VOPC."""
v_cmps_u_f32_e64 = _form93
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. Any NaN raises an exception. `v_cmps_u_f32` as VOP3A_gfx6."""
v_cmps_u_f64 = _form94
"""Sets each lane's bit of a mask to whether either of two double-precision floats is NaN. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_u_f64_e32 = _form95
"""Sets each lane's bit of a mask to whether either of two double-precision floats is NaN. Any NaN raises an exception. `v_cmps_u_f64` as VOPC."""
v_cmps_u_f64_e64 = _form96
"""Sets each lane's bit of a mask to whether either of two double-precision floats is NaN. Any NaN raises an exception. `v_cmps_u_f64` as VOP3A_gfx6."""
v_cmpsx_eq_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_eq_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_eq_f32` as VOPC."""
v_cmpsx_eq_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_eq_f32` as VOP3A_gfx6."""
v_cmpsx_eq_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is equal to another. A NaN gives 0. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_eq_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is equal to another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_eq_f64` as VOPC."""
v_cmpsx_eq_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is equal to another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_eq_f64` as VOP3A_gfx6."""
v_cmpsx_f_f32 = _form92
"""Clears each lane's bit of exec, whatever two single-precision floats are. Any NaN raises an exception. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_f_f32_e32 = _form87
"""Clears each lane's bit of exec, whatever two single-precision floats are. Any NaN raises an exception. `v_cmpsx_f_f32` as VOPC."""
v_cmpsx_f_f32_e64 = _form93
"""Clears each lane's bit of exec, whatever two single-precision floats are. Any NaN raises an exception. `v_cmpsx_f_f32` as VOP3A_gfx6."""
v_cmpsx_f_f64 = _form94
"""Clears each lane's bit of exec, whatever two double-precision floats are. Any NaN raises an exception. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_f_f64_e32 = _form95
"""Clears each lane's bit of exec, whatever two double-precision floats are. Any NaN raises an exception. `v_cmpsx_f_f64` as VOPC."""
v_cmpsx_f_f64_e64 = _form96
"""Clears each lane's bit of exec, whatever two double-precision floats are. Any NaN raises an exception. `v_cmpsx_f_f64` as VOP3A_gfx6."""
v_cmpsx_ge_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ge_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_ge_f32` as VOPC."""
v_cmpsx_ge_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_ge_f32` as VOP3A_gfx6."""
v_cmpsx_ge_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is at least another. A NaN gives 0. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ge_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is at least another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_ge_f64` as VOPC."""
v_cmpsx_ge_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is at least another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_ge_f64` as VOP3A_gfx6."""
v_cmpsx_gt_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_gt_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_gt_f32` as VOPC."""
v_cmpsx_gt_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_gt_f32` as VOP3A_gfx6."""
v_cmpsx_gt_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is greater than another. A NaN gives 0. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_gt_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_gt_f64` as VOPC."""
v_cmpsx_gt_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_gt_f64` as VOP3A_gfx6."""
v_cmpsx_le_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_le_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_le_f32` as VOPC."""
v_cmpsx_le_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_le_f32` as VOP3A_gfx6."""
v_cmpsx_le_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is at most another. A NaN gives 0. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_le_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is at most another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_le_f64` as VOPC."""
v_cmpsx_le_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is at most another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_le_f64` as VOP3A_gfx6."""
v_cmpsx_lg_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lg_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_lg_f32` as VOPC."""
v_cmpsx_lg_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_lg_f32` as VOP3A_gfx6."""
v_cmpsx_lg_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is less than or greater than another. A NaN gives 0. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lg_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is less than or greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_lg_f64` as VOPC."""
v_cmpsx_lg_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is less than or greater than another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_lg_f64` as VOP3A_gfx6."""
v_cmpsx_lt_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lt_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_lt_f32` as VOPC."""
v_cmpsx_lt_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_lt_f32` as VOP3A_gfx6."""
v_cmpsx_lt_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is less than another. A NaN gives 0. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lt_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is less than another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_lt_f64` as VOPC."""
v_cmpsx_lt_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is less than another. A NaN gives 0. Any NaN raises an exception. `v_cmpsx_lt_f64` as VOP3A_gfx6."""
v_cmpsx_neq_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_neq_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_neq_f32` as VOPC."""
v_cmpsx_neq_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_neq_f32` as VOP3A_gfx6."""
v_cmpsx_neq_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is not equal to another. A NaN gives 1. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_neq_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is not equal to another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_neq_f64` as VOPC."""
v_cmpsx_neq_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is not equal to another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_neq_f64` as VOP3A_gfx6."""
v_cmpsx_nge_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nge_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nge_f32` as VOPC."""
v_cmpsx_nge_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nge_f32` as VOP3A_gfx6."""
v_cmpsx_nge_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is not at least another. A NaN gives 1. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nge_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is not at least another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nge_f64` as VOPC."""
v_cmpsx_nge_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is not at least another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nge_f64` as VOP3A_gfx6."""
v_cmpsx_ngt_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ngt_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_ngt_f32` as VOPC."""
v_cmpsx_ngt_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_ngt_f32` as VOP3A_gfx6."""
v_cmpsx_ngt_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is not greater than another. A NaN gives 1. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ngt_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is not greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_ngt_f64` as VOPC."""
v_cmpsx_ngt_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is not greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_ngt_f64` as VOP3A_gfx6."""
v_cmpsx_nle_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nle_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nle_f32` as VOPC."""
v_cmpsx_nle_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nle_f32` as VOP3A_gfx6."""
v_cmpsx_nle_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is not at most another. A NaN gives 1. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nle_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is not at most another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nle_f64` as VOPC."""
v_cmpsx_nle_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is not at most another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nle_f64` as VOP3A_gfx6."""
v_cmpsx_nlg_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlg_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nlg_f32` as VOPC."""
v_cmpsx_nlg_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nlg_f32` as VOP3A_gfx6."""
v_cmpsx_nlg_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlg_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nlg_f64` as VOPC."""
v_cmpsx_nlg_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nlg_f64` as VOP3A_gfx6."""
v_cmpsx_nlt_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlt_f32_e32 = _form87
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nlt_f32` as VOPC."""
v_cmpsx_nlt_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nlt_f32` as VOP3A_gfx6."""
v_cmpsx_nlt_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is not less than another. A NaN gives 1. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlt_f64_e32 = _form95
"""Sets each lane's bit of exec to whether a double-precision float is not less than another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nlt_f64` as VOPC."""
v_cmpsx_nlt_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is not less than another. A NaN gives 1. Any NaN raises an exception. `v_cmpsx_nlt_f64` as VOP3A_gfx6."""
v_cmpsx_o_f32 = _form92
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_o_f32_e32 = _form87
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. Any NaN raises an exception. `v_cmpsx_o_f32` as VOPC."""
v_cmpsx_o_f32_e64 = _form93
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. Any NaN raises an exception. `v_cmpsx_o_f32` as VOP3A_gfx6."""
v_cmpsx_o_f64 = _form94
"""Sets each lane's bit of exec to whether neither of two double-precision floats is NaN. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_o_f64_e32 = _form95
"""Sets each lane's bit of exec to whether neither of two double-precision floats is NaN. Any NaN raises an exception. `v_cmpsx_o_f64` as VOPC."""
v_cmpsx_o_f64_e64 = _form96
"""Sets each lane's bit of exec to whether neither of two double-precision floats is NaN. Any NaN raises an exception. `v_cmpsx_o_f64` as VOP3A_gfx6."""
v_cmpsx_tru_f32 = _form92
"""Sets each lane's bit of exec, whatever two single-precision floats are. Any NaN raises an exception. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_tru_f32_e32 = _form87
"""Sets each lane's bit of exec, whatever two single-precision floats are. Any NaN raises an exception. `v_cmpsx_tru_f32` as VOPC."""
v_cmpsx_tru_f32_e64 = _form93
"""Sets each lane's bit of exec, whatever two single-precision floats are. Any NaN raises an exception. `v_cmpsx_tru_f32` as VOP3A_gfx6."""
v_cmpsx_tru_f64 = _form94
"""Sets each lane's bit of exec, whatever two double-precision floats are. Any NaN raises an exception. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_tru_f64_e32 = _form95
"""Sets each lane's bit of exec, whatever two double-precision floats are. Any NaN raises an exception. `v_cmpsx_tru_f64` as VOPC."""
v_cmpsx_tru_f64_e64 = _form96
"""Sets each lane's bit of exec, whatever two double-precision floats are. Any NaN raises an exception. `v_cmpsx_tru_f64` as VOP3A_gfx6."""
v_cmpsx_u_f32 = _form92
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. Any NaN raises an exception. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_u_f32_e32 = _form87
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. Any NaN raises an exception. `v_cmpsx_u_f32` as VOPC."""
v_cmpsx_u_f32_e64 = _form93
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. Any NaN raises an exception. `v_cmpsx_u_f32` as VOP3A_gfx6."""
v_cmpsx_u_f64 = _form94
"""Sets each lane's bit of exec to whether either of two double-precision floats is NaN. Any NaN raises an exception. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_u_f64_e32 = _form95
"""Sets each lane's bit of exec to whether either of two double-precision floats is NaN. Any NaN raises an exception. `v_cmpsx_u_f64` as VOPC."""
v_cmpsx_u_f64_e64 = _form96
"""Sets each lane's bit of exec to whether either of two double-precision floats is NaN. Any NaN raises an exception. `v_cmpsx_u_f64` as VOP3A_gfx6."""
v_cmpx_class_f32 = _form86
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_class_f32_e64 = _form88
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f32` as VOP3A_gfx6."""
v_cmpx_class_f64 = _form89
"""Sets each lane's bit of exec to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f64:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_class_f64_e64 = _form91
"""Sets each lane's bit of exec to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f64` as VOP3A_gfx6."""
v_cmpx_eq_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f32` as VOP3A_gfx6."""
v_cmpx_eq_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is equal to another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f64` as VOP3A_gfx6."""
v_cmpx_eq_i32 = _form97
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_i32_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. `v_cmpx_eq_i32` as VOP3A_gfx6."""
v_cmpx_eq_i64 = _form100
"""Sets each lane's bit of exec to whether a signed 64-bit integer is equal to another. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_i64_e64 = _form102
"""Sets each lane's bit of exec to whether a signed 64-bit integer is equal to another. `v_cmpx_eq_i64` as VOP3A_gfx6."""
v_cmpx_eq_u32 = _form97
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_u32_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. `v_cmpx_eq_u32` as VOP3A_gfx6."""
v_cmpx_eq_u64 = _form100
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is equal to another. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_u64_e64 = _form102
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is equal to another. `v_cmpx_eq_u64` as VOP3A_gfx6."""
v_cmpx_f_f32 = _form92
"""Clears each lane's bit of exec, whatever two single-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_f32_e64 = _form93
"""Clears each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_f_f32` as VOP3A_gfx6."""
v_cmpx_f_f64 = _form94
"""Clears each lane's bit of exec, whatever two double-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_f64_e64 = _form96
"""Clears each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_f_f64` as VOP3A_gfx6."""
v_cmpx_f_i32 = _form97
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_i32_e64 = _form99
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. `v_cmpx_f_i32` as VOP3A_gfx6."""
v_cmpx_f_i64 = _form100
"""Clears each lane's bit of exec, whatever two signed 64-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_i64_e64 = _form102
"""Clears each lane's bit of exec, whatever two signed 64-bit integers are. `v_cmpx_f_i64` as VOP3A_gfx6."""
v_cmpx_f_u32 = _form97
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_u32_e64 = _form99
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. `v_cmpx_f_u32` as VOP3A_gfx6."""
v_cmpx_f_u64 = _form100
"""Clears each lane's bit of exec, whatever two unsigned 64-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_u64_e64 = _form102
"""Clears each lane's bit of exec, whatever two unsigned 64-bit integers are. `v_cmpx_f_u64` as VOP3A_gfx6."""
v_cmpx_ge_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f32` as VOP3A_gfx6."""
v_cmpx_ge_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is at least another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f64` as VOP3A_gfx6."""
v_cmpx_ge_i32 = _form97
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_i32_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. `v_cmpx_ge_i32` as VOP3A_gfx6."""
v_cmpx_ge_i64 = _form100
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at least another. `(setcc i64:$src0, i64:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_i64_e64 = _form102
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at least another. `v_cmpx_ge_i64` as VOP3A_gfx6."""
v_cmpx_ge_u32 = _form97
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_u32_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. `v_cmpx_ge_u32` as VOP3A_gfx6."""
v_cmpx_ge_u64 = _form100
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at least another. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_u64_e64 = _form102
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at least another. `v_cmpx_ge_u64` as VOP3A_gfx6."""
v_cmpx_gt_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f32` as VOP3A_gfx6."""
v_cmpx_gt_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is greater than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f64` as VOP3A_gfx6."""
v_cmpx_gt_i32 = _form97
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_i32_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. `v_cmpx_gt_i32` as VOP3A_gfx6."""
v_cmpx_gt_i64 = _form100
"""Sets each lane's bit of exec to whether a signed 64-bit integer is greater than another. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_i64_e64 = _form102
"""Sets each lane's bit of exec to whether a signed 64-bit integer is greater than another. `v_cmpx_gt_i64` as VOP3A_gfx6."""
v_cmpx_gt_u32 = _form97
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_u32_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. `v_cmpx_gt_u32` as VOP3A_gfx6."""
v_cmpx_gt_u64 = _form100
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is greater than another. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_u64_e64 = _form102
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is greater than another. `v_cmpx_gt_u64` as VOP3A_gfx6."""
v_cmpx_le_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. `v_cmpx_le_f32` as VOP3A_gfx6."""
v_cmpx_le_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is at most another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is at most another. A NaN gives 0. `v_cmpx_le_f64` as VOP3A_gfx6."""
v_cmpx_le_i32 = _form97
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_i32_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. `v_cmpx_le_i32` as VOP3A_gfx6."""
v_cmpx_le_i64 = _form100
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at most another. `(setcc i64:$src0, i64:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_i64_e64 = _form102
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at most another. `v_cmpx_le_i64` as VOP3A_gfx6."""
v_cmpx_le_u32 = _form97
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_u32_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. `v_cmpx_le_u32` as VOP3A_gfx6."""
v_cmpx_le_u64 = _form100
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at most another. `(setcc i64:$src0, i64:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_u64_e64 = _form102
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at most another. `v_cmpx_le_u64` as VOP3A_gfx6."""
v_cmpx_lg_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lg_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f32` as VOP3A_gfx6."""
v_cmpx_lg_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is less than or greater than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lg_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f64` as VOP3A_gfx6."""
v_cmpx_lt_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f32` as VOP3A_gfx6."""
v_cmpx_lt_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is less than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f64` as VOP3A_gfx6."""
v_cmpx_lt_i32 = _form97
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_i32_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. `v_cmpx_lt_i32` as VOP3A_gfx6."""
v_cmpx_lt_i64 = _form100
"""Sets each lane's bit of exec to whether a signed 64-bit integer is less than another. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_i64_e64 = _form102
"""Sets each lane's bit of exec to whether a signed 64-bit integer is less than another. `v_cmpx_lt_i64` as VOP3A_gfx6."""
v_cmpx_lt_u32 = _form97
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_u32_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. `v_cmpx_lt_u32` as VOP3A_gfx6."""
v_cmpx_lt_u64 = _form100
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is less than another. `(setcc i64:$src0, i64:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_u64_e64 = _form102
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is less than another. `v_cmpx_lt_u64` as VOP3A_gfx6."""
v_cmpx_ne_i32 = _form97
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_i32_e64 = _form99
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. `v_cmpx_ne_i32` as VOP3A_gfx6."""
v_cmpx_ne_i64 = _form100
"""Sets each lane's bit of exec to whether a signed 64-bit integer differs from another. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_i64_e64 = _form102
"""Sets each lane's bit of exec to whether a signed 64-bit integer differs from another. `v_cmpx_ne_i64` as VOP3A_gfx6."""
v_cmpx_ne_u32 = _form97
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_u32_e64 = _form99
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. `v_cmpx_ne_u32` as VOP3A_gfx6."""
v_cmpx_ne_u64 = _form100
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer differs from another. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_u64_e64 = _form102
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer differs from another. `v_cmpx_ne_u64` as VOP3A_gfx6."""
v_cmpx_neq_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_neq_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f32` as VOP3A_gfx6."""
v_cmpx_neq_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is not equal to another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_neq_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f64` as VOP3A_gfx6."""
v_cmpx_nge_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nge_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f32` as VOP3A_gfx6."""
v_cmpx_nge_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is not at least another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nge_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f64` as VOP3A_gfx6."""
v_cmpx_ngt_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ngt_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f32` as VOP3A_gfx6."""
v_cmpx_ngt_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is not greater than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ngt_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f64` as VOP3A_gfx6."""
v_cmpx_nle_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nle_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f32` as VOP3A_gfx6."""
v_cmpx_nle_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is not at most another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nle_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f64` as VOP3A_gfx6."""
v_cmpx_nlg_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlg_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f32` as VOP3A_gfx6."""
v_cmpx_nlg_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlg_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f64` as VOP3A_gfx6."""
v_cmpx_nlt_f32 = _form92
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlt_f32_e64 = _form93
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f32` as VOP3A_gfx6."""
v_cmpx_nlt_f64 = _form94
"""Sets each lane's bit of exec to whether a double-precision float is not less than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlt_f64_e64 = _form96
"""Sets each lane's bit of exec to whether a double-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f64` as VOP3A_gfx6."""
v_cmpx_o_f32 = _form92
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_o_f32_e64 = _form93
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. `v_cmpx_o_f32` as VOP3A_gfx6."""
v_cmpx_o_f64 = _form94
"""Sets each lane's bit of exec to whether neither of two double-precision floats is NaN. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_o_f64_e64 = _form96
"""Sets each lane's bit of exec to whether neither of two double-precision floats is NaN. `v_cmpx_o_f64` as VOP3A_gfx6."""
v_cmpx_t_i32 = _form97
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_i32_e64 = _form99
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. `v_cmpx_t_i32` as VOP3A_gfx6."""
v_cmpx_t_i64 = _form100
"""Sets each lane's bit of exec, whatever two signed 64-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_i64_e64 = _form102
"""Sets each lane's bit of exec, whatever two signed 64-bit integers are. `v_cmpx_t_i64` as VOP3A_gfx6."""
v_cmpx_t_u32 = _form97
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_u32_e64 = _form99
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. `v_cmpx_t_u32` as VOP3A_gfx6."""
v_cmpx_t_u64 = _form100
"""Sets each lane's bit of exec, whatever two unsigned 64-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_u64_e64 = _form102
"""Sets each lane's bit of exec, whatever two unsigned 64-bit integers are. `v_cmpx_t_u64` as VOP3A_gfx6."""
v_cmpx_tru_f32 = _form92
"""Sets each lane's bit of exec, whatever two single-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_tru_f32_e64 = _form93
"""Sets each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_tru_f32` as VOP3A_gfx6."""
v_cmpx_tru_f64 = _form94
"""Sets each lane's bit of exec, whatever two double-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_tru_f64_e64 = _form96
"""Sets each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_tru_f64` as VOP3A_gfx6."""
v_cmpx_u_f32 = _form92
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_u_f32_e64 = _form93
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. `v_cmpx_u_f32` as VOP3A_gfx6."""
v_cmpx_u_f64 = _form94
"""Sets each lane's bit of exec to whether either of two double-precision floats is NaN. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_u_f64_e64 = _form96
"""Sets each lane's bit of exec to whether either of two double-precision floats is NaN. `v_cmpx_u_f64` as VOP3A_gfx6."""
v_cndmask_b32 = _form103
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cndmask_b32_e64 = _form105
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. `v_cndmask_b32` as VOP3A_gfx6."""
v_cos_f32 = _form83
"""Approximates the cosine of a single-precision float, which counts whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cos_f32_e64 = _form85
"""Approximates the cosine of a single-precision float, which counts whole turns. `v_cos_f32` as VOP3A_gfx6."""
v_cubeid_f32 = _form106
"""Gives the number of the cube map's face at which a direction points. It reads exec and mode. Format: VOP3A_gfx6."""
v_cubema_f32 = _form106
"""Gives twice that coordinate of a direction which has the largest magnitude. It reads exec and mode. Format: VOP3A_gfx6."""
v_cubesc_f32 = _form106
"""Gives a direction's coordinate s on its face of a cube map, before division. It reads exec and mode. Format: VOP3A_gfx6."""
v_cubetc_f32 = _form106
"""Gives a direction's coordinate t on its face of a cube map, before division. It reads exec and mode. Format: VOP3A_gfx6."""
v_cvt_f16_f32 = _form83
"""Converts a single-precision float to a half-precision float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f16_f32_e64 = _form85
"""Converts a single-precision float to a half-precision float. `v_cvt_f16_f32` as VOP3A_gfx6."""
v_cvt_f32_f16 = _form83
"""Converts a half-precision float to a single-precision float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_f16_e64 = _form85
"""Converts a half-precision float to a single-precision float. `v_cvt_f32_f16` as VOP3A_gfx6."""
v_cvt_f32_f64 = _form107
"""Converts a double-precision float to a single-precision float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_f64_e64 = _form109
"""Converts a double-precision float to a single-precision float. `v_cvt_f32_f64` as VOP3A_gfx6."""
v_cvt_f32_i32 = _form110
"""Converts a signed 32-bit integer to a single-precision float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_i32_e64 = _form111
"""Converts a signed 32-bit integer to a single-precision float. `v_cvt_f32_i32` as VOP3A_gfx6."""
v_cvt_f32_u32 = _form110
"""Converts an unsigned 32-bit integer to a single-precision float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_u32_e64 = _form111
"""Converts an unsigned 32-bit integer to a single-precision float. `v_cvt_f32_u32` as VOP3A_gfx6."""
v_cvt_f32_ubyte0 = _form110
"""Converts a register's unsigned byte 0 to a single-precision float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte0_e64 = _form111
"""Converts a register's unsigned byte 0 to a single-precision float. `v_cvt_f32_ubyte0` as VOP3A_gfx6."""
v_cvt_f32_ubyte1 = _form110
"""Converts a register's unsigned byte 1 to a single-precision float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte1_e64 = _form111
"""Converts a register's unsigned byte 1 to a single-precision float. `v_cvt_f32_ubyte1` as VOP3A_gfx6."""
v_cvt_f32_ubyte2 = _form110
"""Converts a register's unsigned byte 2 to a single-precision float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte2_e64 = _form111
"""Converts a register's unsigned byte 2 to a single-precision float. `v_cvt_f32_ubyte2` as VOP3A_gfx6."""
v_cvt_f32_ubyte3 = _form110
"""Converts a register's unsigned byte 3 to a single-precision float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte3_e64 = _form111
"""Converts a register's unsigned byte 3 to a single-precision float. `v_cvt_f32_ubyte3` as VOP3A_gfx6."""
v_cvt_f64_f32 = _form112
"""Converts a single-precision float to a double-precision float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f64_f32_e64 = _form114
"""Converts a single-precision float to a double-precision float. `v_cvt_f64_f32` as VOP3A_gfx6."""
v_cvt_f64_i32 = _form115
"""Converts a signed 32-bit integer to a double-precision float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f64_i32_e64 = _form117
"""Converts a signed 32-bit integer to a double-precision float. `v_cvt_f64_i32` as VOP3A_gfx6."""
v_cvt_f64_u32 = _form115
"""Converts an unsigned 32-bit integer to a double-precision float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f64_u32_e64 = _form117
"""Converts an unsigned 32-bit integer to a double-precision float. `v_cvt_f64_u32` as VOP3A_gfx6."""
v_cvt_flr_i32_f32 = _form118
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_flr_i32_f32_e64 = _form119
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `v_cvt_flr_i32_f32` as VOP3A_gfx6."""
v_cvt_i32_f32 = _form120
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_i32_f32_e64 = _form121
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. `v_cvt_i32_f32` as VOP3A_gfx6."""
v_cvt_i32_f64 = _form122
"""Converts a double-precision float to a signed 32-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_i32_f64_e64 = _form123
"""Converts a double-precision float to a signed 32-bit integer, rounding toward zero and saturating. `v_cvt_i32_f64` as VOP3A_gfx6."""
v_cvt_off_f32_i4 = _form110
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_off_f32_i4_e64 = _form111
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. `v_cvt_off_f32_i4` as VOP3A_gfx6."""
v_cvt_pk_i16_i32 = _form77
"""Converts two signed 32-bit integers to packed signed 16-bit integers, saturating. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pk_i16_i32_e32 = _form78
"""Converts two signed 32-bit integers to packed signed 16-bit integers, saturating. `v_cvt_pk_i16_i32` as VOP2."""
v_cvt_pk_i16_i32_e64 = _form79
"""Converts two signed 32-bit integers to packed signed 16-bit integers, saturating. `v_cvt_pk_i16_i32` as VOP3A_gfx6."""
v_cvt_pk_u16_u32 = _form77
"""Converts two unsigned 32-bit integers to packed unsigned 16-bit integers, saturating. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pk_u16_u32_e32 = _form78
"""Converts two unsigned 32-bit integers to packed unsigned 16-bit integers, saturating. `v_cvt_pk_u16_u32` as VOP2."""
v_cvt_pk_u16_u32_e64 = _form79
"""Converts two unsigned 32-bit integers to packed unsigned 16-bit integers, saturating. `v_cvt_pk_u16_u32` as VOP3A_gfx6."""
v_cvt_pk_u8_f32 = _form124
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of a third source. It reads exec and mode. Format: VOP3A_gfx6."""
v_cvt_pk_u8_f32_e64 = _form124
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of a third source. Same as `v_cvt_pk_u8_f32`."""
v_cvt_pkaccum_u8_f32 = _form125
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of the result. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_cvt_pkaccum_u8_f32_e32 = _form68
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of the result. `v_cvt_pkaccum_u8_f32` as VOP2."""
v_cvt_pkaccum_u8_f32_e64 = _form126
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of the result. `v_cvt_pkaccum_u8_f32` as VOP3A_gfx6."""
v_cvt_pknorm_i16_f32 = _form127
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pknorm_i16_f32_e32 = _form68
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pknorm_i16_f32` as VOP2."""
v_cvt_pknorm_i16_f32_e64 = _form128
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pknorm_i16_f32` as VOP3A_gfx6."""
v_cvt_pknorm_u16_f32 = _form127
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pknorm_u16_f32_e32 = _form68
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pknorm_u16_f32` as VOP2."""
v_cvt_pknorm_u16_f32_e64 = _form128
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pknorm_u16_f32` as VOP3A_gfx6."""
v_cvt_pkrtz_f16_f32 = _form67
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_cvt_pkrtz_f16_f32_e64 = _form69
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. `v_cvt_pkrtz_f16_f32` as VOP3A_gfx6."""
v_cvt_rpi_i32_f32 = _form118
"""Converts a single-precision float to the nearest signed integer, with ties upward. It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_rpi_i32_f32_e64 = _form119
"""Converts a single-precision float to the nearest signed integer, with ties upward. `v_cvt_rpi_i32_f32` as VOP3A_gfx6."""
v_cvt_u32_f32 = _form120
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_u32_f32_e64 = _form121
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `v_cvt_u32_f32` as VOP3A_gfx6."""
v_cvt_u32_f64 = _form122
"""Converts a double-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_u32_f64_e64 = _form123
"""Converts a double-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `v_cvt_u32_f64` as VOP3A_gfx6."""
v_div_fixup_f32 = _form106
"""Corrects a quotient of single-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A_gfx6."""
v_div_fixup_f64 = _form129
"""Corrects a quotient of double-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A_gfx6."""
v_div_fmas_f32 = _form106
"""Multiplies two single-precision floats and adds a third, rounding once, and undoes `v_div_scale` where vcc is set. It reads exec and vcc and mode. Format: VOP3A_gfx6."""
v_div_fmas_f64 = _form129
"""Multiplies two double-precision floats and adds a third, rounding once, and undoes `v_div_scale` where vcc is set. It reads exec and vcc and mode. Format: VOP3A_gfx6."""
v_div_scale_f32 = _form130
"""Scales a dividend or a divisor into the range in which single-precision floats can be divided, and says whether the quotient must be scaled back. It reads exec and mode. Format: VOP3B_gfx6."""
v_div_scale_f32_e64 = _form130
"""Scales a dividend or a divisor into the range in which single-precision floats can be divided, and says whether the quotient must be scaled back. Same as `v_div_scale_f32`."""
v_div_scale_f64 = _form131
"""Scales a dividend or a divisor into the range in which double-precision floats can be divided, and says whether the quotient must be scaled back. It reads exec and mode. Format: VOP3B_gfx6."""
v_div_scale_f64_e64 = _form131
"""Scales a dividend or a divisor into the range in which double-precision floats can be divided, and says whether the quotient must be scaled back. Same as `v_div_scale_f64`."""
v_exp_f32 = _form83
"""Approximates 2 to the power of a single-precision float. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_exp_f32_e64 = _form85
"""Approximates 2 to the power of a single-precision float. `v_exp_f32` as VOP3A_gfx6."""
v_ffbh_i32 = _form81
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. It reads exec. Format: VOP1, VOP3A_gfx6."""
v_ffbh_i32_e64 = _form82
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. `v_ffbh_i32` as VOP3A_gfx6."""
v_ffbh_u32 = _form81
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_ffbh_u32_e64 = _form82
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `v_ffbh_u32` as VOP3A_gfx6."""
v_ffbl_b32 = _form81
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_ffbl_b32_e64 = _form82
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `v_ffbl_b32` as VOP3A_gfx6."""
v_floor_f32 = _form83
"""Rounds a single-precision float down to a whole number. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_floor_f32_e64 = _form85
"""Rounds a single-precision float down to a whole number. `v_floor_f32` as VOP3A_gfx6."""
v_fma_f32 = _form106
"""Multiplies two single-precision floats and adds a third, rounding once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP3A_gfx6."""
v_fma_f64 = _form129
"""Multiplies two double-precision floats and adds a third, rounding once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP3A_gfx6."""
v_fract_f32 = _form83
"""Gives a single-precision float less its floor, which is from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_fract_f32_e64 = _form85
"""Gives a single-precision float less its floor, which is from 0 to just below 1. `v_fract_f32` as VOP3A_gfx6."""
v_fract_f64 = _form132
"""Gives a double-precision float less its floor, which is from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_fract_f64_e64 = _form134
"""Gives a double-precision float less its floor, which is from 0 to just below 1. `v_fract_f64` as VOP3A_gfx6."""
v_frexp_exp_i32_f32 = _form118
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_exp_i32_f32_e64 = _form119
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i32_f32` as VOP3A_gfx6."""
v_frexp_exp_i32_f64 = _form122
"""Gives the exponent of a double-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_exp_i32_f64_e64 = _form123
"""Gives the exponent of a double-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i32_f64` as VOP3A_gfx6."""
v_frexp_mant_f32 = _form83
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_mant_f32_e64 = _form85
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f32` as VOP3A_gfx6."""
v_frexp_mant_f64 = _form132
"""Gives the significand of a double-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_mant_f64_e64 = _form134
"""Gives the significand of a double-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f64` as VOP3A_gfx6."""
v_interp_mov_f32 = _form135
"""Copies one of an attribute's parameters, P0, P10 or P20, from the data share. It reads mode and m0 and exec. Format: VINTRPWord."""
v_interp_mov_f32_e32 = _form135
"""Copies one of an attribute's parameters, P0, P10 or P20, from the data share. Same as `v_interp_mov_f32`."""
v_interp_p1_f32 = _form136
"""Starts interpolating an attribute in the data share: P0 + i * P10. It reads mode and m0 and exec. Format: VINTRPWord."""
v_interp_p1_f32_e32 = _form136
"""Starts interpolating an attribute in the data share: P0 + i * P10. Same as `v_interp_p1_f32`."""
v_interp_p2_f32 = _form136
"""Finishes interpolating an attribute of single-precision floats, by adding j * P20. It reads mode and m0 and exec. Format: VINTRPWord."""
v_interp_p2_f32_e32 = _form136
"""Finishes interpolating an attribute of single-precision floats, by adding j * P20. Same as `v_interp_p2_f32`."""
v_ldexp_f32 = _form137
"""Multiplies a single-precision float by 2 to the power of an integer. `(fldexp f32:$src0, i32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_ldexp_f32_e32 = _form68
"""Multiplies a single-precision float by 2 to the power of an integer. `v_ldexp_f32` as VOP2."""
v_ldexp_f32_e64 = _form138
"""Multiplies a single-precision float by 2 to the power of an integer. `v_ldexp_f32` as VOP3A_gfx6."""
v_ldexp_f64 = _form139
"""Multiplies a double-precision float by 2 to the power of an integer. `(fldexp f64:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A_gfx6."""
v_lerp_u8 = _form76
"""Averages four pairs of bytes. The low bit of each byte of a third source rounds up. It reads exec. Format: VOP3A_gfx6."""
v_log_clamp_f32 = _form83
"""Approximates the base-2 logarithm of a single-precision float. An infinite result becomes the largest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_log_clamp_f32_e32 = _form84
"""Approximates the base-2 logarithm of a single-precision float. An infinite result becomes the largest float. `v_log_clamp_f32` as VOP1."""
v_log_clamp_f32_e64 = _form85
"""Approximates the base-2 logarithm of a single-precision float. An infinite result becomes the largest float. `v_log_clamp_f32` as VOP3A_gfx6."""
v_log_f32 = _form83
"""Approximates the base-2 logarithm of a single-precision float. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_log_f32_e64 = _form85
"""Approximates the base-2 logarithm of a single-precision float. `v_log_f32` as VOP3A_gfx6."""
v_lshl_b32 = _form77
"""Shifts a 32-bit value left. The count is the second source, modulo the width. `(shl i32:$src0, (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshl_b32_e32 = _form78
"""Shifts a 32-bit value left. The count is the second source, modulo the width. `v_lshl_b32` as VOP2."""
v_lshl_b32_e64 = _form79
"""Shifts a 32-bit value left. The count is the second source, modulo the width. `v_lshl_b32` as VOP3A_gfx6."""
v_lshl_b64 = _form80
"""Shifts a 64-bit value left. The count is the second source, modulo the width. `(shl i64:$src0, (and i32:$src1, (i32 63)))` It reads exec. Format: VOP3A_gfx6."""
v_lshl_b64_e64 = _form80
"""Shifts a 64-bit value left. The count is the second source, modulo the width. Same as `v_lshl_b64`."""
v_lshlrev_b32 = _form77
"""Shifts a 32-bit value left. The count is the first source, modulo the width. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshlrev_b32_e64 = _form79
"""Shifts a 32-bit value left. The count is the first source, modulo the width. `v_lshlrev_b32` as VOP3A_gfx6."""
v_lshr_b32 = _form77
"""Shifts a 32-bit value right, filling with zeros. The count is the second source, modulo the width. `(srl i32:$src0, (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshr_b32_e32 = _form78
"""Shifts a 32-bit value right, filling with zeros. The count is the second source, modulo the width. `v_lshr_b32` as VOP2."""
v_lshr_b32_e64 = _form79
"""Shifts a 32-bit value right, filling with zeros. The count is the second source, modulo the width. `v_lshr_b32` as VOP3A_gfx6."""
v_lshr_b64 = _form80
"""Shifts a 64-bit value right, filling with zeros. The count is the second source, modulo the width. `(srl i64:$src0, (and i32:$src1, (i32 63)))` It reads exec. Format: VOP3A_gfx6."""
v_lshr_b64_e64 = _form80
"""Shifts a 64-bit value right, filling with zeros. The count is the second source, modulo the width. Same as `v_lshr_b64`."""
v_lshrrev_b32 = _form77
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshrrev_b32_e64 = _form79
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. `v_lshrrev_b32` as VOP3A_gfx6."""
v_mac_f32 = _form67
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. `(fmad f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mac_f32_e64 = _form69
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. `v_mac_f32` as VOP3A_gfx6."""
v_mac_legacy_f32 = _form67
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. Zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mac_legacy_f32_e64 = _form69
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. Zero times anything is zero. `v_mac_legacy_f32` as VOP3A_gfx6."""
v_mad_f32 = _form106
"""Multiplies two single-precision floats and adds a third, rounding twice. `(fmad f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP3A_gfx6."""
v_mad_i32_i24 = _form76
"""Multiplies two signed 24-bit integers, and adds a signed 32-bit integer. It reads exec. Format: VOP3A_gfx6."""
v_mad_i32_i24_e64 = _form76
"""Multiplies two signed 24-bit integers, and adds a signed 32-bit integer. Same as `v_mad_i32_i24`."""
v_mad_legacy_f32 = _form106
"""Multiplies two single-precision floats and adds a third, rounding twice. Zero times anything is zero. It reads exec and mode. Format: VOP3A_gfx6."""
v_mad_u32_u24 = _form76
"""Multiplies two unsigned 24-bit integers, and adds an unsigned 32-bit integer. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_mad_u32_u24_e64 = _form76
"""Multiplies two unsigned 24-bit integers, and adds an unsigned 32-bit integer. Same as `v_mad_u32_u24`."""
v_max3_f32 = _form106
"""Gives the greatest of three single-precision floats. It passes over a NaN. `(fmaxnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A_gfx6."""
v_max3_i32 = _form76
"""Gives the greatest of three signed 32-bit integers. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_max3_u32 = _form76
"""Gives the greatest of three unsigned 32-bit integers. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_max_f32 = _form67
"""Gives the greater of two single-precision floats. It passes over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_max_f32_e64 = _form69
"""Gives the greater of two single-precision floats. It passes over a NaN. `v_max_f32` as VOP3A_gfx6."""
v_max_f64 = _form70
"""Gives the greater of two double-precision floats. It passes over a NaN. `(fmaxnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A_gfx6."""
v_max_i32 = _form77
"""Gives the greater of two signed 32-bit integers. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_max_i32_e64 = _form79
"""Gives the greater of two signed 32-bit integers. `v_max_i32` as VOP3A_gfx6."""
v_max_legacy_f32 = _form67
"""Gives the greater of two single-precision floats. If either is NaN, it gives the second. `(select (setcc f32:$src0, f32:$src1, setoge), f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_max_legacy_f32_e32 = _form68
"""Gives the greater of two single-precision floats. If either is NaN, it gives the second. `v_max_legacy_f32` as VOP2."""
v_max_legacy_f32_e64 = _form69
"""Gives the greater of two single-precision floats. If either is NaN, it gives the second. `v_max_legacy_f32` as VOP3A_gfx6."""
v_max_u32 = _form77
"""Gives the greater of two unsigned 32-bit integers. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_max_u32_e64 = _form79
"""Gives the greater of two unsigned 32-bit integers. `v_max_u32` as VOP3A_gfx6."""
v_mbcnt_hi_u32_b32 = _form77
"""Counts a mask's set bits below this lane, among lanes 32 to 63, and adds the second source. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mbcnt_hi_u32_b32_e32 = _form78
"""Counts a mask's set bits below this lane, among lanes 32 to 63, and adds the second source. `v_mbcnt_hi_u32_b32` as VOP2."""
v_mbcnt_hi_u32_b32_e64 = _form79
"""Counts a mask's set bits below this lane, among lanes 32 to 63, and adds the second source. `v_mbcnt_hi_u32_b32` as VOP3A_gfx6."""
v_mbcnt_lo_u32_b32 = _form77
"""Counts a mask's set bits below this lane, among lanes 0 to 31, and adds the second source. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mbcnt_lo_u32_b32_e32 = _form78
"""Counts a mask's set bits below this lane, among lanes 0 to 31, and adds the second source. `v_mbcnt_lo_u32_b32` as VOP2."""
v_mbcnt_lo_u32_b32_e64 = _form79
"""Counts a mask's set bits below this lane, among lanes 0 to 31, and adds the second source. `v_mbcnt_lo_u32_b32` as VOP3A_gfx6."""
v_med3_f32 = _form106
"""Gives the middle one of three single-precision floats. It reads exec and mode. Format: VOP3A_gfx6."""
v_med3_i32 = _form76
"""Gives the middle one of three signed 32-bit integers. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A_gfx6."""
v_med3_u32 = _form76
"""Gives the middle one of three unsigned 32-bit integers. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A_gfx6."""
v_min3_f32 = _form106
"""Gives the least of three single-precision floats. It passes over a NaN. `(fminnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A_gfx6."""
v_min3_i32 = _form76
"""Gives the least of three signed 32-bit integers. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_min3_u32 = _form76
"""Gives the least of three unsigned 32-bit integers. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_min_f32 = _form67
"""Gives the lesser of two single-precision floats. It passes over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_min_f32_e64 = _form69
"""Gives the lesser of two single-precision floats. It passes over a NaN. `v_min_f32` as VOP3A_gfx6."""
v_min_f64 = _form70
"""Gives the lesser of two double-precision floats. It passes over a NaN. `(fminnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A_gfx6."""
v_min_i32 = _form77
"""Gives the lesser of two signed 32-bit integers. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_min_i32_e64 = _form79
"""Gives the lesser of two signed 32-bit integers. `v_min_i32` as VOP3A_gfx6."""
v_min_legacy_f32 = _form67
"""Gives the lesser of two single-precision floats. If either is NaN, it gives the second. `(select (setcc f32:$src0, f32:$src1, setolt), f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_min_legacy_f32_e32 = _form68
"""Gives the lesser of two single-precision floats. If either is NaN, it gives the second. `v_min_legacy_f32` as VOP2."""
v_min_legacy_f32_e64 = _form69
"""Gives the lesser of two single-precision floats. If either is NaN, it gives the second. `v_min_legacy_f32` as VOP3A_gfx6."""
v_min_u32 = _form77
"""Gives the lesser of two unsigned 32-bit integers. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_min_u32_e64 = _form79
"""Gives the lesser of two unsigned 32-bit integers. `v_min_u32` as VOP3A_gfx6."""
v_mov_b32 = _form81
"""Copies a 32-bit value. `i32:$src0` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_mov_b32_e64 = _form82
"""Copies a 32-bit value. `v_mov_b32` as VOP3A_gfx6."""
v_movreld_b32 = _form81
"""Copies a 32-bit value to the register that lies m0 beyond the one named. It reads exec and m0. Format: VOP1, VOP3A_gfx6."""
v_movreld_b32_e64 = _form82
"""Copies a 32-bit value to the register that lies m0 beyond the one named. `v_movreld_b32` as VOP3A_gfx6."""
v_movrels_b32 = _form142
"""Copies a 32-bit value from the register that lies m0 beyond the one named. It reads exec and m0. Format: VOP1, VOP3A_gfx6."""
v_movrels_b32_e64 = _form142
"""Copies a 32-bit value from the register that lies m0 beyond the one named. `v_movrels_b32` as VOP3A_gfx6."""
v_movrelsd_b32 = _form142
"""Copies a 32-bit value, with m0 added to the numbers of both registers. It reads exec and m0. Format: VOP1, VOP3A_gfx6."""
v_movrelsd_b32_e64 = _form142
"""Copies a 32-bit value, with m0 added to the numbers of both registers. `v_movrelsd_b32` as VOP3A_gfx6."""
v_mqsad_pk_u16_u8 = _form143
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. It reads exec. Format: VOP3A_gfx6."""
v_mqsad_pk_u16_u8_e64 = _form143
"""Does `v_msad_u8` at four neighbouring byte offsets of a 64-bit source, into unsigned 16-bit integers. Same as `v_mqsad_pk_u16_u8`."""
v_msad_u8 = _form76
"""Adds the sum of the absolute differences of two registers' bytes to a third source, but leaves out those where the second has 0. It reads exec. Format: VOP3A_gfx6."""
v_msad_u8_e64 = _form76
"""Adds the sum of the absolute differences of two registers' bytes to a third source, but leaves out those where the second has 0. Same as `v_msad_u8`."""
v_mul_f32 = _form67
"""Multiplies two single-precision floats. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mul_f32_e64 = _form69
"""Multiplies two single-precision floats. `v_mul_f32` as VOP3A_gfx6."""
v_mul_f64 = _form70
"""Multiplies two double-precision floats. `(fmul f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A_gfx6."""
v_mul_hi_i32 = _form79
"""Multiplies two signed 32-bit integers, and keeps the bits of the product from 32 up. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_hi_i32_i24 = _form77
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_hi_i32_i24_e64 = _form79
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. `v_mul_hi_i32_i24` as VOP3A_gfx6."""
v_mul_hi_u32 = _form79
"""Multiplies two unsigned 32-bit integers, and keeps the bits of the product from 32 up. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_hi_u32_u24 = _form77
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_hi_u32_u24_e64 = _form79
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. `v_mul_hi_u32_u24` as VOP3A_gfx6."""
v_mul_i32_i24 = _form77
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_i32_i24_e64 = _form79
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. `v_mul_i32_i24` as VOP3A_gfx6."""
v_mul_legacy_f32 = _form67
"""Multiplies two single-precision floats. Zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mul_legacy_f32_e64 = _form69
"""Multiplies two single-precision floats. Zero times anything is zero. `v_mul_legacy_f32` as VOP3A_gfx6."""
v_mul_lo_i32 = _form79
"""Multiplies two signed 32-bit integers, and keeps the low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_lo_i32_e64 = _form79
"""Multiplies two signed 32-bit integers, and keeps the low half of the product. Same as `v_mul_lo_i32`."""
v_mul_lo_u32 = _form79
"""Multiplies two unsigned 32-bit integers, and keeps the low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_u32_u24 = _form77
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_u32_u24_e64 = _form79
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. `v_mul_u32_u24` as VOP3A_gfx6."""
v_mullit_f32 = _form106
"""Multiplies two single-precision floats for lighting. It gives the lowest float where the third source is not above 0, or the second is NaN or no more than that float. It reads exec and mode. Format: VOP3A_gfx6."""
v_mullit_f32_e64 = _form106
"""Multiplies two single-precision floats for lighting. It gives the lowest float where the third source is not above 0, or the second is NaN or no more than that float. Same as `v_mullit_f32`."""
v_nop_e64 = _form4
"""Does nothing, in the vector ALU. It reads exec. Format: VOP3A_gfx6."""
v_not_b32 = _form81
"""Inverts every bit of a 32-bit value. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_not_b32_e64 = _form82
"""Inverts every bit of a 32-bit value. `v_not_b32` as VOP3A_gfx6."""
v_or_b32 = _form77
"""Gives the bitwise OR of two 32-bit values. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_or_b32_e64 = _form79
"""Gives the bitwise OR of two 32-bit values. `v_or_b32` as VOP3A_gfx6."""
v_rcp_clamp_f32 = _form83
"""Approximates the reciprocal of a single-precision float. An infinite result becomes the largest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_clamp_f32_e32 = _form84
"""Approximates the reciprocal of a single-precision float. An infinite result becomes the largest float. `v_rcp_clamp_f32` as VOP1."""
v_rcp_clamp_f32_e64 = _form85
"""Approximates the reciprocal of a single-precision float. An infinite result becomes the largest float. `v_rcp_clamp_f32` as VOP3A_gfx6."""
v_rcp_clamp_f64 = _form132
"""Approximates the reciprocal of a double-precision float. An infinite result becomes the largest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_clamp_f64_e32 = _form133
"""Approximates the reciprocal of a double-precision float. An infinite result becomes the largest float. `v_rcp_clamp_f64` as VOP1."""
v_rcp_clamp_f64_e64 = _form134
"""Approximates the reciprocal of a double-precision float. An infinite result becomes the largest float. `v_rcp_clamp_f64` as VOP3A_gfx6."""
v_rcp_f32 = _form83
"""Approximates the reciprocal of a single-precision float. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_f32_e64 = _form85
"""Approximates the reciprocal of a single-precision float. `v_rcp_f32` as VOP3A_gfx6."""
v_rcp_f64 = _form132
"""Approximates the reciprocal of a double-precision float. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_f64_e64 = _form134
"""Approximates the reciprocal of a double-precision float. `v_rcp_f64` as VOP3A_gfx6."""
v_rcp_iflag_f32 = _form83
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_iflag_f32_e64 = _form85
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. `v_rcp_iflag_f32` as VOP3A_gfx6."""
v_rcp_legacy_f32 = _form83
"""Approximates the reciprocal of a single-precision float. An infinite result becomes zero. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_legacy_f32_e32 = _form84
"""Approximates the reciprocal of a single-precision float. An infinite result becomes zero. `v_rcp_legacy_f32` as VOP1."""
v_rcp_legacy_f32_e64 = _form85
"""Approximates the reciprocal of a single-precision float. An infinite result becomes zero. `v_rcp_legacy_f32` as VOP3A_gfx6."""
v_readlane_b32 = _form145
"""Copies one lane's value to a scalar register. `(readlane i32:$src0, i32:$src1)` Format: VOP2."""
v_rndne_f32 = _form83
"""Rounds a single-precision float to the nearest whole number, with ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rndne_f32_e64 = _form85
"""Rounds a single-precision float to the nearest whole number, with ties to even. `v_rndne_f32` as VOP3A_gfx6."""
v_rsq_clamp_f32 = _form83
"""Approximates the reciprocal of the square root of a single-precision float. An infinite result becomes the largest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_clamp_f32_e32 = _form84
"""Approximates the reciprocal of the square root of a single-precision float. An infinite result becomes the largest float. `v_rsq_clamp_f32` as VOP1."""
v_rsq_clamp_f32_e64 = _form85
"""Approximates the reciprocal of the square root of a single-precision float. An infinite result becomes the largest float. `v_rsq_clamp_f32` as VOP3A_gfx6."""
v_rsq_clamp_f64 = _form132
"""Approximates the reciprocal of the square root of a double-precision float. An infinite result becomes the largest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_clamp_f64_e32 = _form133
"""Approximates the reciprocal of the square root of a double-precision float. An infinite result becomes the largest float. `v_rsq_clamp_f64` as VOP1."""
v_rsq_clamp_f64_e64 = _form134
"""Approximates the reciprocal of the square root of a double-precision float. An infinite result becomes the largest float. `v_rsq_clamp_f64` as VOP3A_gfx6."""
v_rsq_f32 = _form83
"""Approximates the reciprocal of the square root of a single-precision float. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_f32_e64 = _form85
"""Approximates the reciprocal of the square root of a single-precision float. `v_rsq_f32` as VOP3A_gfx6."""
v_rsq_f64 = _form132
"""Approximates the reciprocal of the square root of a double-precision float. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_f64_e64 = _form134
"""Approximates the reciprocal of the square root of a double-precision float. `v_rsq_f64` as VOP3A_gfx6."""
v_rsq_legacy_f32 = _form83
"""Approximates the reciprocal of the square root of a single-precision float. An infinite result becomes zero. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_legacy_f32_e32 = _form84
"""Approximates the reciprocal of the square root of a single-precision float. An infinite result becomes zero. `v_rsq_legacy_f32` as VOP1."""
v_rsq_legacy_f32_e64 = _form85
"""Approximates the reciprocal of the square root of a single-precision float. An infinite result becomes zero. `v_rsq_legacy_f32` as VOP3A_gfx6."""
v_sad_hi_u8 = _form76
"""Adds the sum of the absolute differences of two registers' bytes to a third's high half. It reads exec. Format: VOP3A_gfx6."""
v_sad_hi_u8_e64 = _form76
"""Adds the sum of the absolute differences of two registers' bytes to a third's high half. Same as `v_sad_hi_u8`."""
v_sad_u16 = _form76
"""Adds the sum of the absolute differences of two registers' unsigned 16-bit integers to a third source. It reads exec. Format: VOP3A_gfx6."""
v_sad_u16_e64 = _form76
"""Adds the sum of the absolute differences of two registers' unsigned 16-bit integers to a third source. Same as `v_sad_u16`."""
v_sad_u32 = _form76
"""Adds the absolute difference of two unsigned 32-bit integers to a third. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_sad_u32_e64 = _form76
"""Adds the absolute difference of two unsigned 32-bit integers to a third. Same as `v_sad_u32`."""
v_sad_u8 = _form76
"""Adds the sum of the absolute differences of two registers' unsigned 8-bit integers to a third source. It reads exec. Format: VOP3A_gfx6."""
v_sad_u8_e64 = _form76
"""Adds the sum of the absolute differences of two registers' unsigned 8-bit integers to a third source. Same as `v_sad_u8`."""
v_sin_f32 = _form83
"""Approximates the sine of a single-precision float, which counts whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_sin_f32_e64 = _form85
"""Approximates the sine of a single-precision float, which counts whole turns. `v_sin_f32` as VOP3A_gfx6."""
v_sqrt_f32 = _form83
"""Approximates the square root of a single-precision float. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_sqrt_f32_e64 = _form85
"""Approximates the square root of a single-precision float. `v_sqrt_f32` as VOP3A_gfx6."""
v_sqrt_f64 = _form132
"""Approximates the square root of a double-precision float. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_sqrt_f64_e64 = _form134
"""Approximates the square root of a double-precision float. `v_sqrt_f64` as VOP3A_gfx6."""
v_sub_co_u32 = _form66
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `v_sub_i32` as VOP3B_gfx6."""
v_sub_co_u32_e64 = _form66
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `v_sub_i32` as VOP3B_gfx6."""
v_sub_f32 = _form67
"""Subtracts the second of two single-precision floats from the first. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_sub_f32_e64 = _form69
"""Subtracts the second of two single-precision floats from the first. `v_sub_f32` as VOP3A_gfx6."""
v_sub_i32 = _form71
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_sub_i32_e32 = _form72
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `v_sub_i32` as VOP2."""
v_sub_i32_e64 = _form66
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `v_sub_i32` as VOP3B_gfx6."""
v_subb_u32 = _form73
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_subb_u32_e64 = _form75
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `v_subb_u32` as VOP3B_gfx6."""
v_subbrev_u32 = _form73
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_subbrev_u32_e64 = _form75
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `v_subbrev_u32` as VOP3B_gfx6."""
v_subrev_co_u32 = _form66
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `v_subrev_i32` as VOP3B_gfx6."""
v_subrev_co_u32_e64 = _form66
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `v_subrev_i32` as VOP3B_gfx6."""
v_subrev_f32 = _form67
"""Subtracts the first of two single-precision floats from the second. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_subrev_f32_e64 = _form69
"""Subtracts the first of two single-precision floats from the second. `v_subrev_f32` as VOP3A_gfx6."""
v_subrev_i32 = _form71
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_subrev_i32_e32 = _form72
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `v_subrev_i32` as VOP2."""
v_subrev_i32_e64 = _form66
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `v_subrev_i32` as VOP3B_gfx6."""
v_trig_preop_f64 = _form139
"""Gives a 53-bit part of 2/pi, with which a large angle is brought into range. It reads exec and mode. Format: VOP3A_gfx6."""
v_trunc_f32 = _form83
"""Rounds a single-precision float toward zero, to a whole number. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_trunc_f32_e64 = _form85
"""Rounds a single-precision float toward zero, to a whole number. `v_trunc_f32` as VOP3A_gfx6."""
v_writelane_b32 = _form146
"""Copies a scalar value into one lane. `(writelane i32:$src0, i32:$src1, i32:$old)` Format: VOP2."""
v_xor_b32 = _form77
"""Gives the bitwise XOR of two 32-bit values. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_xor_b32_e64 = _form79
"""Gives the bitwise XOR of two 32-bit values. `v_xor_b32` as VOP3A_gfx6."""
