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
"""Loads one component of each of four neighbouring texels. It loads; reads exec. Format: MIMG6."""
image_gather4_b = _form28
"""Loads one component of each of four neighbouring texels, given a bias to the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_b_cl = _form28
"""Loads one component of each of four neighbouring texels, given a bias to the level of detail, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_gather4_b_cl_o = _form28
"""Loads one component of each of four neighbouring texels, given an offset in texels, a bias to the level of detail, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_gather4_b_o = _form28
"""Loads one component of each of four neighbouring texels, given an offset in texels, a bias to the level of detail. It loads; reads exec. Format: MIMG6."""
image_gather4_c = _form28
"""Loads one component of each of four neighbouring texels, given a depth to compare with. It loads; reads exec. Format: MIMG6."""
image_gather4_c_b = _form28
"""Loads one component of each of four neighbouring texels, given a bias to the level of detail, a depth to compare with. It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_cl = _form28
"""Loads one component of each of four neighbouring texels, given a bias to the level of detail, a depth to compare with, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_cl_o = _form28
"""Loads one component of each of four neighbouring texels, given an offset in texels, a bias to the level of detail, a depth to compare with, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_o = _form28
"""Loads one component of each of four neighbouring texels, given an offset in texels, a bias to the level of detail, a depth to compare with. It loads; reads exec. Format: MIMG6."""
image_gather4_c_cl = _form28
"""Loads one component of each of four neighbouring texels, given a depth to compare with, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_gather4_c_cl_o = _form28
"""Loads one component of each of four neighbouring texels, given an offset in texels, a depth to compare with, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_gather4_c_l = _form28
"""Loads one component of each of four neighbouring texels, given a depth to compare with, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_gather4_c_l_o = _form28
"""Loads one component of each of four neighbouring texels, given an offset in texels, a depth to compare with, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_gather4_c_lz = _form28
"""Loads one component of each of four neighbouring texels, given a depth to compare with. It loads; reads exec. Format: MIMG6."""
image_gather4_c_lz_o = _form28
"""Loads one component of each of four neighbouring texels, given an offset in texels, a depth to compare with. It loads; reads exec. Format: MIMG6."""
image_gather4_c_o = _form28
"""Loads one component of each of four neighbouring texels, given an offset in texels, a depth to compare with. It loads; reads exec. Format: MIMG6."""
image_gather4_cl = _form28
"""Loads one component of each of four neighbouring texels, given a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_gather4_cl_o = _form28
"""Loads one component of each of four neighbouring texels, given an offset in texels, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_gather4_l = _form28
"""Loads one component of each of four neighbouring texels, given a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_gather4_l_o = _form28
"""Loads one component of each of four neighbouring texels, given an offset in texels, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_gather4_lz = _form28
"""Loads one component of each of four neighbouring texels. It loads; reads exec. Format: MIMG6."""
image_gather4_lz_o = _form28
"""Loads one component of each of four neighbouring texels, given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_gather4_o = _form28
"""Loads one component of each of four neighbouring texels, given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_load = _form27
"""Loads a texel. It loads; reads exec. Format: MIMG6."""
image_load_mip = _form27
"""Loads a texel, given a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample = _form28
"""Samples an image. It loads; reads exec. Format: MIMG6."""
image_sample_b = _form28
"""Samples an image, given a bias to the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_b_cl = _form28
"""Samples an image, given a bias to the level of detail, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_b_cl_o = _form28
"""Samples an image, given an offset in texels, a bias to the level of detail, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_b_o = _form28
"""Samples an image, given an offset in texels, a bias to the level of detail. It loads; reads exec. Format: MIMG6."""
image_sample_c = _form28
"""Samples an image, given a depth to compare with. It loads; reads exec. Format: MIMG6."""
image_sample_c_b = _form28
"""Samples an image, given a bias to the level of detail, a depth to compare with. It loads; reads exec. Format: MIMG6."""
image_sample_c_b_cl = _form28
"""Samples an image, given a bias to the level of detail, a depth to compare with, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_c_b_cl_o = _form28
"""Samples an image, given an offset in texels, a bias to the level of detail, a depth to compare with, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_c_b_o = _form28
"""Samples an image, given an offset in texels, a bias to the level of detail, a depth to compare with. It loads; reads exec. Format: MIMG6."""
image_sample_c_cd = _form28
"""Samples an image, given a depth to compare with, gradients. It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_cl = _form28
"""Samples an image, given a depth to compare with, gradients, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_cl_o = _form28
"""Samples an image, given an offset in texels, a depth to compare with, gradients, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_o = _form28
"""Samples an image, given an offset in texels, a depth to compare with, gradients. It loads; reads exec. Format: MIMG6."""
image_sample_c_cl = _form28
"""Samples an image, given a depth to compare with, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_c_cl_o = _form28
"""Samples an image, given an offset in texels, a depth to compare with, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_c_d = _form28
"""Samples an image, given a depth to compare with, gradients. It loads; reads exec. Format: MIMG6."""
image_sample_c_d_cl = _form28
"""Samples an image, given a depth to compare with, gradients, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_c_d_cl_o = _form28
"""Samples an image, given an offset in texels, a depth to compare with, gradients, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_c_d_o = _form28
"""Samples an image, given an offset in texels, a depth to compare with, gradients. It loads; reads exec. Format: MIMG6."""
image_sample_c_l = _form28
"""Samples an image, given a depth to compare with, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_c_l_o = _form28
"""Samples an image, given an offset in texels, a depth to compare with, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_c_lz = _form28
"""Samples an image, given a depth to compare with. It loads; reads exec. Format: MIMG6."""
image_sample_c_lz_o = _form28
"""Samples an image, given an offset in texels, a depth to compare with. It loads; reads exec. Format: MIMG6."""
image_sample_c_o = _form28
"""Samples an image, given an offset in texels, a depth to compare with. It loads; reads exec. Format: MIMG6."""
image_sample_cd = _form28
"""Samples an image, given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_cd_cl = _form28
"""Samples an image, given gradients, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_cd_cl_o = _form28
"""Samples an image, given an offset in texels, gradients, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_cd_o = _form28
"""Samples an image, given an offset in texels, gradients. It loads; reads exec. Format: MIMG6."""
image_sample_cl = _form28
"""Samples an image, given a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_cl_o = _form28
"""Samples an image, given an offset in texels, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_d = _form28
"""Samples an image, given gradients. It loads; reads exec. Format: MIMG6."""
image_sample_d_cl = _form28
"""Samples an image, given gradients, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_d_cl_o = _form28
"""Samples an image, given an offset in texels, gradients, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_d_o = _form28
"""Samples an image, given an offset in texels, gradients. It loads; reads exec. Format: MIMG6."""
image_sample_l = _form28
"""Samples an image, given a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_l_o = _form28
"""Samples an image, given an offset in texels, a level of detail or a bound on it. It loads; reads exec. Format: MIMG6."""
image_sample_lz = _form28
"""Samples an image. It loads; reads exec. Format: MIMG6."""
image_sample_lz_o = _form28
"""Samples an image, given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_sample_o = _form28
"""Samples an image, given an offset in texels. It loads; reads exec. Format: MIMG6."""
image_store = _form27
"""Stores a texel. It stores; reads exec. Format: MIMG6."""
image_store_mip = _form27
"""Stores a texel, given a level of detail or a bound on it. It stores; reads exec. Format: MIMG6."""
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
"""The sum and its carry. `v_add_i32` as VOP3B_gfx6."""
v_add_co_u32_e64 = _form66
"""The sum and its carry. `v_add_i32` as VOP3B_gfx6."""
v_add_f32 = _form67
"""The sum, rounded to nearest even. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_add_f32_e64 = _form69
"""The sum, rounded to nearest even. `v_add_f32` as VOP3A_gfx6."""
v_add_f64 = _form70
"""The sum, rounded to nearest even. `(fadd f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A_gfx6."""
v_add_i32 = _form71
"""The sum and its carry. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_add_i32_e32 = _form72
"""The sum and its carry. `v_add_i32` as VOP2."""
v_add_i32_e64 = _form66
"""The sum and its carry. `v_add_i32` as VOP3B_gfx6."""
v_addc_u32 = _form73
"""The sum with a carry in, and the carry out. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_addc_u32_e64 = _form75
"""The sum with a carry in, and the carry out. `v_addc_u32` as VOP3B_gfx6."""
v_alignbit_b32 = _form76
"""The low half of high:low shifted right, modulo the width. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_alignbyte_b32 = _form76
"""The low half of two words shifted right by 0 to 3 bytes. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A_gfx6."""
v_and_b32 = _form77
"""Bitwise and. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_and_b32_e64 = _form79
"""Bitwise and. `v_and_b32` as VOP3A_gfx6."""
v_ashr_i32 = _form77
"""Arithmetic shift right, modulo the width. `(sra i32:$src0, (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_ashr_i32_e32 = _form78
"""Arithmetic shift right, modulo the width. `v_ashr_i32` as VOP2."""
v_ashr_i32_e64 = _form79
"""Arithmetic shift right, modulo the width. `v_ashr_i32` as VOP3A_gfx6."""
v_ashr_i64 = _form80
"""Arithmetic shift right, modulo the width. `(sra i64:$src0, (and i32:$src1, (i32 63)))` It reads exec. Format: VOP3A_gfx6."""
v_ashr_i64_e64 = _form80
"""Arithmetic shift right, modulo the width. Same as `v_ashr_i64`."""
v_ashrrev_i32 = _form77
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_ashrrev_i32_e64 = _form79
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP3A_gfx6."""
v_bcnt_u32_b32 = _form77
"""The number of set bits, plus the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_bcnt_u32_b32_e32 = _form78
"""The number of set bits, plus the second source. `v_bcnt_u32_b32` as VOP2."""
v_bcnt_u32_b32_e64 = _form79
"""The number of set bits, plus the second source. `v_bcnt_u32_b32` as VOP3A_gfx6."""
v_bfe_i32 = _form76
"""`width` bits from `offset` up, extended with their sign. It reads exec. Format: VOP3A_gfx6."""
v_bfe_u32 = _form76
"""`width` bits from `offset` up, extended with zeros. It reads exec. Format: VOP3A_gfx6."""
v_bfi_b32 = _form76
"""The second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A_gfx6."""
v_bfm_b32 = _form77
"""A mask of `width` bits from `offset` up. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_bfm_b32_e32 = _form78
"""A mask of `width` bits from `offset` up. `v_bfm_b32` as VOP2."""
v_bfm_b32_e64 = _form79
"""A mask of `width` bits from `offset` up. `v_bfm_b32` as VOP3A_gfx6."""
v_bfrev_b32 = _form81
"""The bits reversed. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_bfrev_b32_e64 = _form82
"""The bits reversed. `v_bfrev_b32` as VOP3A_gfx6."""
v_ceil_f32 = _form83
"""Rounded up to an integer. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_ceil_f32_e64 = _form85
"""Rounded up to an integer. `v_ceil_f32` as VOP3A_gfx6."""
v_clrexcp_e64 = _form4
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A_gfx6."""
v_cmp_class_f32 = _form86
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_class_f32_e64 = _form88
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOP3A_gfx6."""
v_cmp_class_f64 = _form89
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_class_f64_e64 = _form91
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOP3A_gfx6."""
v_cmp_eq_f32 = _form92
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_f32_e64 = _form93
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOP3A_gfx6."""
v_cmp_eq_f64 = _form94
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_f64_e64 = _form96
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOP3A_gfx6."""
v_cmp_eq_i32 = _form97
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_i32_e64 = _form99
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOP3A_gfx6."""
v_cmp_eq_i64 = _form100
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_i64_e64 = _form102
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOP3A_gfx6."""
v_cmp_eq_u32 = _form97
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_u32_e64 = _form99
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOP3A_gfx6."""
v_cmp_eq_u64 = _form100
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_u64_e64 = _form102
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOP3A_gfx6."""
v_cmp_f_f32 = _form92
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_f32_e64 = _form93
"""Whether F holds in each lane. `v_cmp_f_f32` as VOP3A_gfx6."""
v_cmp_f_f64 = _form94
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_f64_e64 = _form96
"""Whether F holds in each lane. `v_cmp_f_f64` as VOP3A_gfx6."""
v_cmp_f_i32 = _form97
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_i32_e64 = _form99
"""Whether F holds in each lane. `v_cmp_f_i32` as VOP3A_gfx6."""
v_cmp_f_i64 = _form100
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_i64_e64 = _form102
"""Whether F holds in each lane. `v_cmp_f_i64` as VOP3A_gfx6."""
v_cmp_f_u32 = _form97
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_u32_e64 = _form99
"""Whether F holds in each lane. `v_cmp_f_u32` as VOP3A_gfx6."""
v_cmp_f_u64 = _form100
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_u64_e64 = _form102
"""Whether F holds in each lane. `v_cmp_f_u64` as VOP3A_gfx6."""
v_cmp_ge_f32 = _form92
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_f32_e64 = _form93
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOP3A_gfx6."""
v_cmp_ge_f64 = _form94
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_f64_e64 = _form96
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOP3A_gfx6."""
v_cmp_ge_i32 = _form97
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_i32_e64 = _form99
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOP3A_gfx6."""
v_cmp_ge_i64 = _form100
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_i64_e64 = _form102
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOP3A_gfx6."""
v_cmp_ge_u32 = _form97
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_u32_e64 = _form99
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOP3A_gfx6."""
v_cmp_ge_u64 = _form100
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_u64_e64 = _form102
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOP3A_gfx6."""
v_cmp_gt_f32 = _form92
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_f32_e64 = _form93
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOP3A_gfx6."""
v_cmp_gt_f64 = _form94
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_f64_e64 = _form96
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOP3A_gfx6."""
v_cmp_gt_i32 = _form97
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_i32_e64 = _form99
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOP3A_gfx6."""
v_cmp_gt_i64 = _form100
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_i64_e64 = _form102
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOP3A_gfx6."""
v_cmp_gt_u32 = _form97
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_u32_e64 = _form99
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOP3A_gfx6."""
v_cmp_gt_u64 = _form100
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_u64_e64 = _form102
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOP3A_gfx6."""
v_cmp_le_f32 = _form92
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_f32_e64 = _form93
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOP3A_gfx6."""
v_cmp_le_f64 = _form94
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_f64_e64 = _form96
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOP3A_gfx6."""
v_cmp_le_i32 = _form97
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_i32_e64 = _form99
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOP3A_gfx6."""
v_cmp_le_i64 = _form100
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_i64_e64 = _form102
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOP3A_gfx6."""
v_cmp_le_u32 = _form97
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_u32_e64 = _form99
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOP3A_gfx6."""
v_cmp_le_u64 = _form100
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_u64_e64 = _form102
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOP3A_gfx6."""
v_cmp_lg_f32 = _form92
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lg_f32_e64 = _form93
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOP3A_gfx6."""
v_cmp_lg_f64 = _form94
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lg_f64_e64 = _form96
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOP3A_gfx6."""
v_cmp_lt_f32 = _form92
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_f32_e64 = _form93
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOP3A_gfx6."""
v_cmp_lt_f64 = _form94
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_f64_e64 = _form96
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOP3A_gfx6."""
v_cmp_lt_i32 = _form97
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_i32_e64 = _form99
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOP3A_gfx6."""
v_cmp_lt_i64 = _form100
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_i64_e64 = _form102
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOP3A_gfx6."""
v_cmp_lt_u32 = _form97
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_u32_e64 = _form99
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOP3A_gfx6."""
v_cmp_lt_u64 = _form100
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_u64_e64 = _form102
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOP3A_gfx6."""
v_cmp_ne_i32 = _form97
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_i32_e64 = _form99
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOP3A_gfx6."""
v_cmp_ne_i64 = _form100
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_i64_e64 = _form102
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOP3A_gfx6."""
v_cmp_ne_u32 = _form97
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_u32_e64 = _form99
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOP3A_gfx6."""
v_cmp_ne_u64 = _form100
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_u64_e64 = _form102
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOP3A_gfx6."""
v_cmp_neq_f32 = _form92
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_neq_f32_e64 = _form93
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOP3A_gfx6."""
v_cmp_neq_f64 = _form94
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_neq_f64_e64 = _form96
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOP3A_gfx6."""
v_cmp_nge_f32 = _form92
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nge_f32_e64 = _form93
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOP3A_gfx6."""
v_cmp_nge_f64 = _form94
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nge_f64_e64 = _form96
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOP3A_gfx6."""
v_cmp_ngt_f32 = _form92
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ngt_f32_e64 = _form93
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOP3A_gfx6."""
v_cmp_ngt_f64 = _form94
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ngt_f64_e64 = _form96
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOP3A_gfx6."""
v_cmp_nle_f32 = _form92
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nle_f32_e64 = _form93
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOP3A_gfx6."""
v_cmp_nle_f64 = _form94
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nle_f64_e64 = _form96
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOP3A_gfx6."""
v_cmp_nlg_f32 = _form92
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlg_f32_e64 = _form93
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOP3A_gfx6."""
v_cmp_nlg_f64 = _form94
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlg_f64_e64 = _form96
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOP3A_gfx6."""
v_cmp_nlt_f32 = _form92
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlt_f32_e64 = _form93
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOP3A_gfx6."""
v_cmp_nlt_f64 = _form94
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlt_f64_e64 = _form96
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOP3A_gfx6."""
v_cmp_o_f32 = _form92
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_o_f32_e64 = _form93
"""Whether O holds in each lane. `v_cmp_o_f32` as VOP3A_gfx6."""
v_cmp_o_f64 = _form94
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_o_f64_e64 = _form96
"""Whether O holds in each lane. `v_cmp_o_f64` as VOP3A_gfx6."""
v_cmp_t_i32 = _form97
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_i32_e64 = _form99
"""Whether T holds in each lane. `v_cmp_t_i32` as VOP3A_gfx6."""
v_cmp_t_i64 = _form100
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_i64_e64 = _form102
"""Whether T holds in each lane. `v_cmp_t_i64` as VOP3A_gfx6."""
v_cmp_t_u32 = _form97
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_u32_e64 = _form99
"""Whether T holds in each lane. `v_cmp_t_u32` as VOP3A_gfx6."""
v_cmp_t_u64 = _form100
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_u64_e64 = _form102
"""Whether T holds in each lane. `v_cmp_t_u64` as VOP3A_gfx6."""
v_cmp_tru_f32 = _form92
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_tru_f32_e64 = _form93
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as VOP3A_gfx6."""
v_cmp_tru_f64 = _form94
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_tru_f64_e64 = _form96
"""Whether TRU holds in each lane. `v_cmp_tru_f64` as VOP3A_gfx6."""
v_cmp_u_f32 = _form92
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_u_f32_e64 = _form93
"""Whether U holds in each lane. `v_cmp_u_f32` as VOP3A_gfx6."""
v_cmp_u_f64 = _form94
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_u_f64_e64 = _form96
"""Whether U holds in each lane. `v_cmp_u_f64` as VOP3A_gfx6."""
v_cmps_eq_f32 = _form92
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_eq_f32_e32 = _form87
"""Whether EQ holds in each lane. `v_cmps_eq_f32` as VOPC."""
v_cmps_eq_f32_e64 = _form93
"""Whether EQ holds in each lane. `v_cmps_eq_f32` as VOP3A_gfx6."""
v_cmps_eq_f64 = _form94
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_eq_f64_e32 = _form95
"""Whether EQ holds in each lane. `v_cmps_eq_f64` as VOPC."""
v_cmps_eq_f64_e64 = _form96
"""Whether EQ holds in each lane. `v_cmps_eq_f64` as VOP3A_gfx6."""
v_cmps_f_f32 = _form92
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_f_f32_e32 = _form87
"""Whether F holds in each lane. `v_cmps_f_f32` as VOPC."""
v_cmps_f_f32_e64 = _form93
"""Whether F holds in each lane. `v_cmps_f_f32` as VOP3A_gfx6."""
v_cmps_f_f64 = _form94
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_f_f64_e32 = _form95
"""Whether F holds in each lane. `v_cmps_f_f64` as VOPC."""
v_cmps_f_f64_e64 = _form96
"""Whether F holds in each lane. `v_cmps_f_f64` as VOP3A_gfx6."""
v_cmps_ge_f32 = _form92
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ge_f32_e32 = _form87
"""Whether GE holds in each lane. `v_cmps_ge_f32` as VOPC."""
v_cmps_ge_f32_e64 = _form93
"""Whether GE holds in each lane. `v_cmps_ge_f32` as VOP3A_gfx6."""
v_cmps_ge_f64 = _form94
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ge_f64_e32 = _form95
"""Whether GE holds in each lane. `v_cmps_ge_f64` as VOPC."""
v_cmps_ge_f64_e64 = _form96
"""Whether GE holds in each lane. `v_cmps_ge_f64` as VOP3A_gfx6."""
v_cmps_gt_f32 = _form92
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_gt_f32_e32 = _form87
"""Whether GT holds in each lane. `v_cmps_gt_f32` as VOPC."""
v_cmps_gt_f32_e64 = _form93
"""Whether GT holds in each lane. `v_cmps_gt_f32` as VOP3A_gfx6."""
v_cmps_gt_f64 = _form94
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_gt_f64_e32 = _form95
"""Whether GT holds in each lane. `v_cmps_gt_f64` as VOPC."""
v_cmps_gt_f64_e64 = _form96
"""Whether GT holds in each lane. `v_cmps_gt_f64` as VOP3A_gfx6."""
v_cmps_le_f32 = _form92
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_le_f32_e32 = _form87
"""Whether LE holds in each lane. `v_cmps_le_f32` as VOPC."""
v_cmps_le_f32_e64 = _form93
"""Whether LE holds in each lane. `v_cmps_le_f32` as VOP3A_gfx6."""
v_cmps_le_f64 = _form94
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_le_f64_e32 = _form95
"""Whether LE holds in each lane. `v_cmps_le_f64` as VOPC."""
v_cmps_le_f64_e64 = _form96
"""Whether LE holds in each lane. `v_cmps_le_f64` as VOP3A_gfx6."""
v_cmps_lg_f32 = _form92
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lg_f32_e32 = _form87
"""Whether LG holds in each lane. `v_cmps_lg_f32` as VOPC."""
v_cmps_lg_f32_e64 = _form93
"""Whether LG holds in each lane. `v_cmps_lg_f32` as VOP3A_gfx6."""
v_cmps_lg_f64 = _form94
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lg_f64_e32 = _form95
"""Whether LG holds in each lane. `v_cmps_lg_f64` as VOPC."""
v_cmps_lg_f64_e64 = _form96
"""Whether LG holds in each lane. `v_cmps_lg_f64` as VOP3A_gfx6."""
v_cmps_lt_f32 = _form92
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lt_f32_e32 = _form87
"""Whether LT holds in each lane. `v_cmps_lt_f32` as VOPC."""
v_cmps_lt_f32_e64 = _form93
"""Whether LT holds in each lane. `v_cmps_lt_f32` as VOP3A_gfx6."""
v_cmps_lt_f64 = _form94
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lt_f64_e32 = _form95
"""Whether LT holds in each lane. `v_cmps_lt_f64` as VOPC."""
v_cmps_lt_f64_e64 = _form96
"""Whether LT holds in each lane. `v_cmps_lt_f64` as VOP3A_gfx6."""
v_cmps_neq_f32 = _form92
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_neq_f32_e32 = _form87
"""Whether NEQ holds in each lane. `v_cmps_neq_f32` as VOPC."""
v_cmps_neq_f32_e64 = _form93
"""Whether NEQ holds in each lane. `v_cmps_neq_f32` as VOP3A_gfx6."""
v_cmps_neq_f64 = _form94
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_neq_f64_e32 = _form95
"""Whether NEQ holds in each lane. `v_cmps_neq_f64` as VOPC."""
v_cmps_neq_f64_e64 = _form96
"""Whether NEQ holds in each lane. `v_cmps_neq_f64` as VOP3A_gfx6."""
v_cmps_nge_f32 = _form92
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nge_f32_e32 = _form87
"""Whether NGE holds in each lane. `v_cmps_nge_f32` as VOPC."""
v_cmps_nge_f32_e64 = _form93
"""Whether NGE holds in each lane. `v_cmps_nge_f32` as VOP3A_gfx6."""
v_cmps_nge_f64 = _form94
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nge_f64_e32 = _form95
"""Whether NGE holds in each lane. `v_cmps_nge_f64` as VOPC."""
v_cmps_nge_f64_e64 = _form96
"""Whether NGE holds in each lane. `v_cmps_nge_f64` as VOP3A_gfx6."""
v_cmps_ngt_f32 = _form92
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ngt_f32_e32 = _form87
"""Whether NGT holds in each lane. `v_cmps_ngt_f32` as VOPC."""
v_cmps_ngt_f32_e64 = _form93
"""Whether NGT holds in each lane. `v_cmps_ngt_f32` as VOP3A_gfx6."""
v_cmps_ngt_f64 = _form94
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ngt_f64_e32 = _form95
"""Whether NGT holds in each lane. `v_cmps_ngt_f64` as VOPC."""
v_cmps_ngt_f64_e64 = _form96
"""Whether NGT holds in each lane. `v_cmps_ngt_f64` as VOP3A_gfx6."""
v_cmps_nle_f32 = _form92
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nle_f32_e32 = _form87
"""Whether NLE holds in each lane. `v_cmps_nle_f32` as VOPC."""
v_cmps_nle_f32_e64 = _form93
"""Whether NLE holds in each lane. `v_cmps_nle_f32` as VOP3A_gfx6."""
v_cmps_nle_f64 = _form94
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nle_f64_e32 = _form95
"""Whether NLE holds in each lane. `v_cmps_nle_f64` as VOPC."""
v_cmps_nle_f64_e64 = _form96
"""Whether NLE holds in each lane. `v_cmps_nle_f64` as VOP3A_gfx6."""
v_cmps_nlg_f32 = _form92
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlg_f32_e32 = _form87
"""Whether NLG holds in each lane. `v_cmps_nlg_f32` as VOPC."""
v_cmps_nlg_f32_e64 = _form93
"""Whether NLG holds in each lane. `v_cmps_nlg_f32` as VOP3A_gfx6."""
v_cmps_nlg_f64 = _form94
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlg_f64_e32 = _form95
"""Whether NLG holds in each lane. `v_cmps_nlg_f64` as VOPC."""
v_cmps_nlg_f64_e64 = _form96
"""Whether NLG holds in each lane. `v_cmps_nlg_f64` as VOP3A_gfx6."""
v_cmps_nlt_f32 = _form92
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlt_f32_e32 = _form87
"""Whether NLT holds in each lane. `v_cmps_nlt_f32` as VOPC."""
v_cmps_nlt_f32_e64 = _form93
"""Whether NLT holds in each lane. `v_cmps_nlt_f32` as VOP3A_gfx6."""
v_cmps_nlt_f64 = _form94
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlt_f64_e32 = _form95
"""Whether NLT holds in each lane. `v_cmps_nlt_f64` as VOPC."""
v_cmps_nlt_f64_e64 = _form96
"""Whether NLT holds in each lane. `v_cmps_nlt_f64` as VOP3A_gfx6."""
v_cmps_o_f32 = _form92
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_o_f32_e32 = _form87
"""Whether O holds in each lane. `v_cmps_o_f32` as VOPC."""
v_cmps_o_f32_e64 = _form93
"""Whether O holds in each lane. `v_cmps_o_f32` as VOP3A_gfx6."""
v_cmps_o_f64 = _form94
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_o_f64_e32 = _form95
"""Whether O holds in each lane. `v_cmps_o_f64` as VOPC."""
v_cmps_o_f64_e64 = _form96
"""Whether O holds in each lane. `v_cmps_o_f64` as VOP3A_gfx6."""
v_cmps_tru_f32 = _form92
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_tru_f32_e32 = _form87
"""Whether TRU holds in each lane. `v_cmps_tru_f32` as VOPC."""
v_cmps_tru_f32_e64 = _form93
"""Whether TRU holds in each lane. `v_cmps_tru_f32` as VOP3A_gfx6."""
v_cmps_tru_f64 = _form94
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_tru_f64_e32 = _form95
"""Whether TRU holds in each lane. `v_cmps_tru_f64` as VOPC."""
v_cmps_tru_f64_e64 = _form96
"""Whether TRU holds in each lane. `v_cmps_tru_f64` as VOP3A_gfx6."""
v_cmps_u_f32 = _form92
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_u_f32_e32 = _form87
"""Whether U holds in each lane. `v_cmps_u_f32` as VOPC."""
v_cmps_u_f32_e64 = _form93
"""Whether U holds in each lane. `v_cmps_u_f32` as VOP3A_gfx6."""
v_cmps_u_f64 = _form94
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_u_f64_e32 = _form95
"""Whether U holds in each lane. `v_cmps_u_f64` as VOPC."""
v_cmps_u_f64_e64 = _form96
"""Whether U holds in each lane. `v_cmps_u_f64` as VOP3A_gfx6."""
v_cmpsx_eq_f32 = _form92
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_eq_f32_e32 = _form87
"""Whether EQ holds in each lane. `v_cmpsx_eq_f32` as VOPC."""
v_cmpsx_eq_f32_e64 = _form93
"""Whether EQ holds in each lane. `v_cmpsx_eq_f32` as VOP3A_gfx6."""
v_cmpsx_eq_f64 = _form94
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_eq_f64_e32 = _form95
"""Whether EQ holds in each lane. `v_cmpsx_eq_f64` as VOPC."""
v_cmpsx_eq_f64_e64 = _form96
"""Whether EQ holds in each lane. `v_cmpsx_eq_f64` as VOP3A_gfx6."""
v_cmpsx_f_f32 = _form92
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_f_f32_e32 = _form87
"""Whether F holds in each lane. `v_cmpsx_f_f32` as VOPC."""
v_cmpsx_f_f32_e64 = _form93
"""Whether F holds in each lane. `v_cmpsx_f_f32` as VOP3A_gfx6."""
v_cmpsx_f_f64 = _form94
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_f_f64_e32 = _form95
"""Whether F holds in each lane. `v_cmpsx_f_f64` as VOPC."""
v_cmpsx_f_f64_e64 = _form96
"""Whether F holds in each lane. `v_cmpsx_f_f64` as VOP3A_gfx6."""
v_cmpsx_ge_f32 = _form92
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ge_f32_e32 = _form87
"""Whether GE holds in each lane. `v_cmpsx_ge_f32` as VOPC."""
v_cmpsx_ge_f32_e64 = _form93
"""Whether GE holds in each lane. `v_cmpsx_ge_f32` as VOP3A_gfx6."""
v_cmpsx_ge_f64 = _form94
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ge_f64_e32 = _form95
"""Whether GE holds in each lane. `v_cmpsx_ge_f64` as VOPC."""
v_cmpsx_ge_f64_e64 = _form96
"""Whether GE holds in each lane. `v_cmpsx_ge_f64` as VOP3A_gfx6."""
v_cmpsx_gt_f32 = _form92
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_gt_f32_e32 = _form87
"""Whether GT holds in each lane. `v_cmpsx_gt_f32` as VOPC."""
v_cmpsx_gt_f32_e64 = _form93
"""Whether GT holds in each lane. `v_cmpsx_gt_f32` as VOP3A_gfx6."""
v_cmpsx_gt_f64 = _form94
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_gt_f64_e32 = _form95
"""Whether GT holds in each lane. `v_cmpsx_gt_f64` as VOPC."""
v_cmpsx_gt_f64_e64 = _form96
"""Whether GT holds in each lane. `v_cmpsx_gt_f64` as VOP3A_gfx6."""
v_cmpsx_le_f32 = _form92
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_le_f32_e32 = _form87
"""Whether LE holds in each lane. `v_cmpsx_le_f32` as VOPC."""
v_cmpsx_le_f32_e64 = _form93
"""Whether LE holds in each lane. `v_cmpsx_le_f32` as VOP3A_gfx6."""
v_cmpsx_le_f64 = _form94
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_le_f64_e32 = _form95
"""Whether LE holds in each lane. `v_cmpsx_le_f64` as VOPC."""
v_cmpsx_le_f64_e64 = _form96
"""Whether LE holds in each lane. `v_cmpsx_le_f64` as VOP3A_gfx6."""
v_cmpsx_lg_f32 = _form92
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lg_f32_e32 = _form87
"""Whether LG holds in each lane. `v_cmpsx_lg_f32` as VOPC."""
v_cmpsx_lg_f32_e64 = _form93
"""Whether LG holds in each lane. `v_cmpsx_lg_f32` as VOP3A_gfx6."""
v_cmpsx_lg_f64 = _form94
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lg_f64_e32 = _form95
"""Whether LG holds in each lane. `v_cmpsx_lg_f64` as VOPC."""
v_cmpsx_lg_f64_e64 = _form96
"""Whether LG holds in each lane. `v_cmpsx_lg_f64` as VOP3A_gfx6."""
v_cmpsx_lt_f32 = _form92
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lt_f32_e32 = _form87
"""Whether LT holds in each lane. `v_cmpsx_lt_f32` as VOPC."""
v_cmpsx_lt_f32_e64 = _form93
"""Whether LT holds in each lane. `v_cmpsx_lt_f32` as VOP3A_gfx6."""
v_cmpsx_lt_f64 = _form94
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lt_f64_e32 = _form95
"""Whether LT holds in each lane. `v_cmpsx_lt_f64` as VOPC."""
v_cmpsx_lt_f64_e64 = _form96
"""Whether LT holds in each lane. `v_cmpsx_lt_f64` as VOP3A_gfx6."""
v_cmpsx_neq_f32 = _form92
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_neq_f32_e32 = _form87
"""Whether NEQ holds in each lane. `v_cmpsx_neq_f32` as VOPC."""
v_cmpsx_neq_f32_e64 = _form93
"""Whether NEQ holds in each lane. `v_cmpsx_neq_f32` as VOP3A_gfx6."""
v_cmpsx_neq_f64 = _form94
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_neq_f64_e32 = _form95
"""Whether NEQ holds in each lane. `v_cmpsx_neq_f64` as VOPC."""
v_cmpsx_neq_f64_e64 = _form96
"""Whether NEQ holds in each lane. `v_cmpsx_neq_f64` as VOP3A_gfx6."""
v_cmpsx_nge_f32 = _form92
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nge_f32_e32 = _form87
"""Whether NGE holds in each lane. `v_cmpsx_nge_f32` as VOPC."""
v_cmpsx_nge_f32_e64 = _form93
"""Whether NGE holds in each lane. `v_cmpsx_nge_f32` as VOP3A_gfx6."""
v_cmpsx_nge_f64 = _form94
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nge_f64_e32 = _form95
"""Whether NGE holds in each lane. `v_cmpsx_nge_f64` as VOPC."""
v_cmpsx_nge_f64_e64 = _form96
"""Whether NGE holds in each lane. `v_cmpsx_nge_f64` as VOP3A_gfx6."""
v_cmpsx_ngt_f32 = _form92
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ngt_f32_e32 = _form87
"""Whether NGT holds in each lane. `v_cmpsx_ngt_f32` as VOPC."""
v_cmpsx_ngt_f32_e64 = _form93
"""Whether NGT holds in each lane. `v_cmpsx_ngt_f32` as VOP3A_gfx6."""
v_cmpsx_ngt_f64 = _form94
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ngt_f64_e32 = _form95
"""Whether NGT holds in each lane. `v_cmpsx_ngt_f64` as VOPC."""
v_cmpsx_ngt_f64_e64 = _form96
"""Whether NGT holds in each lane. `v_cmpsx_ngt_f64` as VOP3A_gfx6."""
v_cmpsx_nle_f32 = _form92
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nle_f32_e32 = _form87
"""Whether NLE holds in each lane. `v_cmpsx_nle_f32` as VOPC."""
v_cmpsx_nle_f32_e64 = _form93
"""Whether NLE holds in each lane. `v_cmpsx_nle_f32` as VOP3A_gfx6."""
v_cmpsx_nle_f64 = _form94
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nle_f64_e32 = _form95
"""Whether NLE holds in each lane. `v_cmpsx_nle_f64` as VOPC."""
v_cmpsx_nle_f64_e64 = _form96
"""Whether NLE holds in each lane. `v_cmpsx_nle_f64` as VOP3A_gfx6."""
v_cmpsx_nlg_f32 = _form92
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlg_f32_e32 = _form87
"""Whether NLG holds in each lane. `v_cmpsx_nlg_f32` as VOPC."""
v_cmpsx_nlg_f32_e64 = _form93
"""Whether NLG holds in each lane. `v_cmpsx_nlg_f32` as VOP3A_gfx6."""
v_cmpsx_nlg_f64 = _form94
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlg_f64_e32 = _form95
"""Whether NLG holds in each lane. `v_cmpsx_nlg_f64` as VOPC."""
v_cmpsx_nlg_f64_e64 = _form96
"""Whether NLG holds in each lane. `v_cmpsx_nlg_f64` as VOP3A_gfx6."""
v_cmpsx_nlt_f32 = _form92
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlt_f32_e32 = _form87
"""Whether NLT holds in each lane. `v_cmpsx_nlt_f32` as VOPC."""
v_cmpsx_nlt_f32_e64 = _form93
"""Whether NLT holds in each lane. `v_cmpsx_nlt_f32` as VOP3A_gfx6."""
v_cmpsx_nlt_f64 = _form94
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlt_f64_e32 = _form95
"""Whether NLT holds in each lane. `v_cmpsx_nlt_f64` as VOPC."""
v_cmpsx_nlt_f64_e64 = _form96
"""Whether NLT holds in each lane. `v_cmpsx_nlt_f64` as VOP3A_gfx6."""
v_cmpsx_o_f32 = _form92
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_o_f32_e32 = _form87
"""Whether O holds in each lane. `v_cmpsx_o_f32` as VOPC."""
v_cmpsx_o_f32_e64 = _form93
"""Whether O holds in each lane. `v_cmpsx_o_f32` as VOP3A_gfx6."""
v_cmpsx_o_f64 = _form94
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_o_f64_e32 = _form95
"""Whether O holds in each lane. `v_cmpsx_o_f64` as VOPC."""
v_cmpsx_o_f64_e64 = _form96
"""Whether O holds in each lane. `v_cmpsx_o_f64` as VOP3A_gfx6."""
v_cmpsx_tru_f32 = _form92
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_tru_f32_e32 = _form87
"""Whether TRU holds in each lane. `v_cmpsx_tru_f32` as VOPC."""
v_cmpsx_tru_f32_e64 = _form93
"""Whether TRU holds in each lane. `v_cmpsx_tru_f32` as VOP3A_gfx6."""
v_cmpsx_tru_f64 = _form94
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_tru_f64_e32 = _form95
"""Whether TRU holds in each lane. `v_cmpsx_tru_f64` as VOPC."""
v_cmpsx_tru_f64_e64 = _form96
"""Whether TRU holds in each lane. `v_cmpsx_tru_f64` as VOP3A_gfx6."""
v_cmpsx_u_f32 = _form92
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_u_f32_e32 = _form87
"""Whether U holds in each lane. `v_cmpsx_u_f32` as VOPC."""
v_cmpsx_u_f32_e64 = _form93
"""Whether U holds in each lane. `v_cmpsx_u_f32` as VOP3A_gfx6."""
v_cmpsx_u_f64 = _form94
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_u_f64_e32 = _form95
"""Whether U holds in each lane. `v_cmpsx_u_f64` as VOPC."""
v_cmpsx_u_f64_e64 = _form96
"""Whether U holds in each lane. `v_cmpsx_u_f64` as VOP3A_gfx6."""
v_cmpx_class_f32 = _form86
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_class_f32_e64 = _form88
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOP3A_gfx6."""
v_cmpx_class_f64 = _form89
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_class_f64_e64 = _form91
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOP3A_gfx6."""
v_cmpx_eq_f32 = _form92
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_f32_e64 = _form93
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOP3A_gfx6."""
v_cmpx_eq_f64 = _form94
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_f64_e64 = _form96
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOP3A_gfx6."""
v_cmpx_eq_i32 = _form97
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_i32_e64 = _form99
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOP3A_gfx6."""
v_cmpx_eq_i64 = _form100
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_i64_e64 = _form102
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOP3A_gfx6."""
v_cmpx_eq_u32 = _form97
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_u32_e64 = _form99
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOP3A_gfx6."""
v_cmpx_eq_u64 = _form100
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_u64_e64 = _form102
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOP3A_gfx6."""
v_cmpx_f_f32 = _form92
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_f32_e64 = _form93
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOP3A_gfx6."""
v_cmpx_f_f64 = _form94
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_f64_e64 = _form96
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOP3A_gfx6."""
v_cmpx_f_i32 = _form97
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_i32_e64 = _form99
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOP3A_gfx6."""
v_cmpx_f_i64 = _form100
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_i64_e64 = _form102
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOP3A_gfx6."""
v_cmpx_f_u32 = _form97
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_u32_e64 = _form99
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOP3A_gfx6."""
v_cmpx_f_u64 = _form100
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_u64_e64 = _form102
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOP3A_gfx6."""
v_cmpx_ge_f32 = _form92
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_f32_e64 = _form93
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOP3A_gfx6."""
v_cmpx_ge_f64 = _form94
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_f64_e64 = _form96
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOP3A_gfx6."""
v_cmpx_ge_i32 = _form97
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_i32_e64 = _form99
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOP3A_gfx6."""
v_cmpx_ge_i64 = _form100
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_i64_e64 = _form102
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOP3A_gfx6."""
v_cmpx_ge_u32 = _form97
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_u32_e64 = _form99
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOP3A_gfx6."""
v_cmpx_ge_u64 = _form100
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_u64_e64 = _form102
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOP3A_gfx6."""
v_cmpx_gt_f32 = _form92
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_f32_e64 = _form93
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOP3A_gfx6."""
v_cmpx_gt_f64 = _form94
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_f64_e64 = _form96
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOP3A_gfx6."""
v_cmpx_gt_i32 = _form97
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_i32_e64 = _form99
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOP3A_gfx6."""
v_cmpx_gt_i64 = _form100
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_i64_e64 = _form102
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOP3A_gfx6."""
v_cmpx_gt_u32 = _form97
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_u32_e64 = _form99
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOP3A_gfx6."""
v_cmpx_gt_u64 = _form100
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_u64_e64 = _form102
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOP3A_gfx6."""
v_cmpx_le_f32 = _form92
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_f32_e64 = _form93
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOP3A_gfx6."""
v_cmpx_le_f64 = _form94
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_f64_e64 = _form96
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOP3A_gfx6."""
v_cmpx_le_i32 = _form97
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_i32_e64 = _form99
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOP3A_gfx6."""
v_cmpx_le_i64 = _form100
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_i64_e64 = _form102
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOP3A_gfx6."""
v_cmpx_le_u32 = _form97
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_u32_e64 = _form99
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOP3A_gfx6."""
v_cmpx_le_u64 = _form100
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_u64_e64 = _form102
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOP3A_gfx6."""
v_cmpx_lg_f32 = _form92
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lg_f32_e64 = _form93
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOP3A_gfx6."""
v_cmpx_lg_f64 = _form94
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lg_f64_e64 = _form96
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOP3A_gfx6."""
v_cmpx_lt_f32 = _form92
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_f32_e64 = _form93
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOP3A_gfx6."""
v_cmpx_lt_f64 = _form94
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_f64_e64 = _form96
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOP3A_gfx6."""
v_cmpx_lt_i32 = _form97
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_i32_e64 = _form99
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOP3A_gfx6."""
v_cmpx_lt_i64 = _form100
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_i64_e64 = _form102
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOP3A_gfx6."""
v_cmpx_lt_u32 = _form97
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_u32_e64 = _form99
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOP3A_gfx6."""
v_cmpx_lt_u64 = _form100
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_u64_e64 = _form102
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOP3A_gfx6."""
v_cmpx_ne_i32 = _form97
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_i32_e64 = _form99
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOP3A_gfx6."""
v_cmpx_ne_i64 = _form100
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_i64_e64 = _form102
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOP3A_gfx6."""
v_cmpx_ne_u32 = _form97
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_u32_e64 = _form99
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOP3A_gfx6."""
v_cmpx_ne_u64 = _form100
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_u64_e64 = _form102
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOP3A_gfx6."""
v_cmpx_neq_f32 = _form92
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_neq_f32_e64 = _form93
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOP3A_gfx6."""
v_cmpx_neq_f64 = _form94
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_neq_f64_e64 = _form96
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOP3A_gfx6."""
v_cmpx_nge_f32 = _form92
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nge_f32_e64 = _form93
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOP3A_gfx6."""
v_cmpx_nge_f64 = _form94
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nge_f64_e64 = _form96
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOP3A_gfx6."""
v_cmpx_ngt_f32 = _form92
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ngt_f32_e64 = _form93
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOP3A_gfx6."""
v_cmpx_ngt_f64 = _form94
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ngt_f64_e64 = _form96
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOP3A_gfx6."""
v_cmpx_nle_f32 = _form92
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nle_f32_e64 = _form93
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOP3A_gfx6."""
v_cmpx_nle_f64 = _form94
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nle_f64_e64 = _form96
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOP3A_gfx6."""
v_cmpx_nlg_f32 = _form92
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlg_f32_e64 = _form93
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOP3A_gfx6."""
v_cmpx_nlg_f64 = _form94
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlg_f64_e64 = _form96
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOP3A_gfx6."""
v_cmpx_nlt_f32 = _form92
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlt_f32_e64 = _form93
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOP3A_gfx6."""
v_cmpx_nlt_f64 = _form94
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlt_f64_e64 = _form96
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOP3A_gfx6."""
v_cmpx_o_f32 = _form92
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_o_f32_e64 = _form93
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOP3A_gfx6."""
v_cmpx_o_f64 = _form94
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_o_f64_e64 = _form96
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOP3A_gfx6."""
v_cmpx_t_i32 = _form97
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_i32_e64 = _form99
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOP3A_gfx6."""
v_cmpx_t_i64 = _form100
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_i64_e64 = _form102
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOP3A_gfx6."""
v_cmpx_t_u32 = _form97
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_u32_e64 = _form99
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOP3A_gfx6."""
v_cmpx_t_u64 = _form100
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_u64_e64 = _form102
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOP3A_gfx6."""
v_cmpx_tru_f32 = _form92
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_tru_f32_e64 = _form93
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as VOP3A_gfx6."""
v_cmpx_tru_f64 = _form94
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_tru_f64_e64 = _form96
"""Whether TRU holds in each lane. `v_cmpx_tru_f64` as VOP3A_gfx6."""
v_cmpx_u_f32 = _form92
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_u_f32_e64 = _form93
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOP3A_gfx6."""
v_cmpx_u_f64 = _form94
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_u_f64_e64 = _form96
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOP3A_gfx6."""
v_cndmask_b32 = _form103
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cndmask_b32_e64 = _form105
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP3A_gfx6."""
v_cos_f32 = _form83
"""The approximate cosine of a number of whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cos_f32_e64 = _form85
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP3A_gfx6."""
v_cubeid_f32 = _form106
"""The face of a cube map that a direction meets. It reads exec and mode. Format: VOP3A_gfx6."""
v_cubema_f32 = _form106
"""Twice a direction's major axis. It reads exec and mode. Format: VOP3A_gfx6."""
v_cubesc_f32 = _form106
"""A direction's s on its cube face. It reads exec and mode. Format: VOP3A_gfx6."""
v_cubetc_f32 = _form106
"""A direction's t on its cube face. It reads exec and mode. Format: VOP3A_gfx6."""
v_cvt_f16_f32 = _form83
"""Rounded to a narrower float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f16_f32_e64 = _form85
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP3A_gfx6."""
v_cvt_f32_f16 = _form83
"""As a wider float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_f16_e64 = _form85
"""As a wider float. `v_cvt_f32_f16` as VOP3A_gfx6."""
v_cvt_f32_f64 = _form107
"""Rounded to a narrower float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_f64_e64 = _form109
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP3A_gfx6."""
v_cvt_f32_i32 = _form110
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_i32_e64 = _form111
"""A signed integer as a float. `v_cvt_f32_i32` as VOP3A_gfx6."""
v_cvt_f32_u32 = _form110
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_u32_e64 = _form111
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP3A_gfx6."""
v_cvt_f32_ubyte0 = _form110
"""Byte 0, unsigned, as a float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte0_e64 = _form111
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP3A_gfx6."""
v_cvt_f32_ubyte1 = _form110
"""Byte 1, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte1_e64 = _form111
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP3A_gfx6."""
v_cvt_f32_ubyte2 = _form110
"""Byte 2, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte2_e64 = _form111
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP3A_gfx6."""
v_cvt_f32_ubyte3 = _form110
"""Byte 3, unsigned, as a float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte3_e64 = _form111
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP3A_gfx6."""
v_cvt_f64_f32 = _form112
"""As a wider float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f64_f32_e64 = _form114
"""As a wider float. `v_cvt_f64_f32` as VOP3A_gfx6."""
v_cvt_f64_i32 = _form115
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f64_i32_e64 = _form117
"""A signed integer as a float. `v_cvt_f64_i32` as VOP3A_gfx6."""
v_cvt_f64_u32 = _form115
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f64_u32_e64 = _form117
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP3A_gfx6."""
v_cvt_flr_i32_f32 = _form118
"""Rounded down to a signed integer, saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_flr_i32_f32_e64 = _form119
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as VOP3A_gfx6."""
v_cvt_i32_f32 = _form120
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_i32_f32_e64 = _form121
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP3A_gfx6."""
v_cvt_i32_f64 = _form122
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_i32_f64_e64 = _form123
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP3A_gfx6."""
v_cvt_off_f32_i4 = _form110
"""Four signed bits, in sixteenths. It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_off_f32_i4_e64 = _form111
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP3A_gfx6."""
v_cvt_pk_i16_i32 = _form77
"""Two i32 as i16. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pk_i16_i32_e32 = _form78
"""Two i32 as i16. `v_cvt_pk_i16_i32` as VOP2."""
v_cvt_pk_i16_i32_e64 = _form79
"""Two i32 as i16. `v_cvt_pk_i16_i32` as VOP3A_gfx6."""
v_cvt_pk_u16_u32 = _form77
"""Two u32 as u16. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pk_u16_u32_e32 = _form78
"""Two u32 as u16. `v_cvt_pk_u16_u32` as VOP2."""
v_cvt_pk_u16_u32_e64 = _form79
"""Two u32 as u16. `v_cvt_pk_u16_u32` as VOP3A_gfx6."""
v_cvt_pk_u8_f32 = _form124
"""An f32 into a byte of a word. It reads exec and mode. Format: VOP3A_gfx6."""
v_cvt_pk_u8_f32_e64 = _form124
"""An f32 into a byte of a word. Same as `v_cvt_pk_u8_f32`."""
v_cvt_pkaccum_u8_f32 = _form125
"""An f32 into a byte of the result. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_cvt_pkaccum_u8_f32_e32 = _form68
"""An f32 into a byte of the result. `v_cvt_pkaccum_u8_f32` as VOP2."""
v_cvt_pkaccum_u8_f32_e64 = _form126
"""An f32 into a byte of the result. `v_cvt_pkaccum_u8_f32` as VOP3A_gfx6."""
v_cvt_pknorm_i16_f32 = _form127
"""Two f32 as snorm16. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pknorm_i16_f32_e32 = _form68
"""Two f32 as snorm16. `v_cvt_pknorm_i16_f32` as VOP2."""
v_cvt_pknorm_i16_f32_e64 = _form128
"""Two f32 as snorm16. `v_cvt_pknorm_i16_f32` as VOP3A_gfx6."""
v_cvt_pknorm_u16_f32 = _form127
"""Two f32 as unorm16. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pknorm_u16_f32_e32 = _form68
"""Two f32 as unorm16. `v_cvt_pknorm_u16_f32` as VOP2."""
v_cvt_pknorm_u16_f32_e64 = _form128
"""Two f32 as unorm16. `v_cvt_pknorm_u16_f32` as VOP3A_gfx6."""
v_cvt_pkrtz_f16_f32 = _form67
"""Two f32 as f16, toward zero. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_cvt_pkrtz_f16_f32_e64 = _form69
"""Two f32 as f16, toward zero. `v_cvt_pkrtz_f16_f32` as VOP3A_gfx6."""
v_cvt_rpi_i32_f32 = _form118
"""The nearest integer, ties upward. It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_rpi_i32_f32_e64 = _form119
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as VOP3A_gfx6."""
v_cvt_u32_f32 = _form120
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_u32_f32_e64 = _form121
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP3A_gfx6."""
v_cvt_u32_f64 = _form122
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_u32_f64_e64 = _form123
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP3A_gfx6."""
v_div_fixup_f32 = _form106
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A_gfx6."""
v_div_fixup_f64 = _form129
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A_gfx6."""
v_div_fmas_f32 = _form106
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A_gfx6."""
v_div_fmas_f64 = _form129
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A_gfx6."""
v_div_scale_f32 = _form130
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B_gfx6."""
v_div_scale_f32_e64 = _form130
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f32`."""
v_div_scale_f64 = _form131
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B_gfx6."""
v_div_scale_f64_e64 = _form131
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f64`."""
v_exp_f32 = _form83
"""Approximately two to this power. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_exp_f32_e64 = _form85
"""Approximately two to this power. `v_exp_f32` as VOP3A_gfx6."""
v_ffbh_i32 = _form81
"""The number of leading bits that equal the sign, or -1 if all do. It reads exec. Format: VOP1, VOP3A_gfx6."""
v_ffbh_i32_e64 = _form82
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as VOP3A_gfx6."""
v_ffbh_u32 = _form81
"""The number of leading zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_ffbh_u32_e64 = _form82
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as VOP3A_gfx6."""
v_ffbl_b32 = _form81
"""The number of trailing zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_ffbl_b32_e64 = _form82
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as VOP3A_gfx6."""
v_floor_f32 = _form83
"""Rounded down to an integer. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_floor_f32_e64 = _form85
"""Rounded down to an integer. `v_floor_f32` as VOP3A_gfx6."""
v_fma_f32 = _form106
"""a * b + c, rounded once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP3A_gfx6."""
v_fma_f64 = _form129
"""a * b + c, rounded once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP3A_gfx6."""
v_fract_f32 = _form83
"""The part after the point, from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_fract_f32_e64 = _form85
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP3A_gfx6."""
v_fract_f64 = _form132
"""The part after the point, from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_fract_f64_e64 = _form134
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP3A_gfx6."""
v_frexp_exp_i32_f32 = _form118
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_exp_i32_f32_e64 = _form119
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP3A_gfx6."""
v_frexp_exp_i32_f64 = _form122
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_exp_i32_f64_e64 = _form123
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP3A_gfx6."""
v_frexp_mant_f32 = _form83
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_mant_f32_e64 = _form85
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP3A_gfx6."""
v_frexp_mant_f64 = _form132
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_mant_f64_e64 = _form134
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP3A_gfx6."""
v_interp_mov_f32 = _form135
"""One of a parameter's three values, as it is. It reads mode and m0 and exec. Format: VINTRPWord."""
v_interp_mov_f32_e32 = _form135
"""One of a parameter's three values, as it is. Same as `v_interp_mov_f32`."""
v_interp_p1_f32 = _form136
"""The first half of an interpolation: P0 + i * P10. It reads mode and m0 and exec. Format: VINTRPWord."""
v_interp_p1_f32_e32 = _form136
"""The first half of an interpolation: P0 + i * P10. Same as `v_interp_p1_f32`."""
v_interp_p2_f32 = _form136
"""The second half of an interpolation: it adds j * P20. It reads mode and m0 and exec. Format: VINTRPWord."""
v_interp_p2_f32_e32 = _form136
"""The second half of an interpolation: it adds j * P20. Same as `v_interp_p2_f32`."""
v_ldexp_f32 = _form137
"""`value` times two to the `exponent`. `(fldexp f32:$src0, i32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_ldexp_f32_e32 = _form68
"""`value` times two to the `exponent`. `v_ldexp_f32` as VOP2."""
v_ldexp_f32_e64 = _form138
"""`value` times two to the `exponent`. `v_ldexp_f32` as VOP3A_gfx6."""
v_ldexp_f64 = _form139
"""`value` times two to the `exponent`. `(fldexp f64:$src0, i32:$src1)` It reads exec and mode. Format: VOP3A_gfx6."""
v_lerp_u8 = _form76
"""The averages of four pairs of bytes. It reads exec. Format: VOP3A_gfx6."""
v_log_clamp_f32 = _form83
"""The logarithm. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_log_clamp_f32_e32 = _form84
"""The logarithm. An infinity becomes the greatest float. `v_log_clamp_f32` as VOP1."""
v_log_clamp_f32_e64 = _form85
"""The logarithm. An infinity becomes the greatest float. `v_log_clamp_f32` as VOP3A_gfx6."""
v_log_f32 = _form83
"""The approximate logarithm to base two. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_log_f32_e64 = _form85
"""The approximate logarithm to base two. `v_log_f32` as VOP3A_gfx6."""
v_lshl_b32 = _form77
"""Shift left, modulo the width. `(shl i32:$src0, (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshl_b32_e32 = _form78
"""Shift left, modulo the width. `v_lshl_b32` as VOP2."""
v_lshl_b32_e64 = _form79
"""Shift left, modulo the width. `v_lshl_b32` as VOP3A_gfx6."""
v_lshl_b64 = _form80
"""Shift left, modulo the width. `(shl i64:$src0, (and i32:$src1, (i32 63)))` It reads exec. Format: VOP3A_gfx6."""
v_lshl_b64_e64 = _form80
"""Shift left, modulo the width. Same as `v_lshl_b64`."""
v_lshlrev_b32 = _form77
"""Shift left, modulo the width. The sources are swapped. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshlrev_b32_e64 = _form79
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP3A_gfx6."""
v_lshr_b32 = _form77
"""Logical shift right, modulo the width. `(srl i32:$src0, (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshr_b32_e32 = _form78
"""Logical shift right, modulo the width. `v_lshr_b32` as VOP2."""
v_lshr_b32_e64 = _form79
"""Logical shift right, modulo the width. `v_lshr_b32` as VOP3A_gfx6."""
v_lshr_b64 = _form80
"""Logical shift right, modulo the width. `(srl i64:$src0, (and i32:$src1, (i32 63)))` It reads exec. Format: VOP3A_gfx6."""
v_lshr_b64_e64 = _form80
"""Logical shift right, modulo the width. Same as `v_lshr_b64`."""
v_lshrrev_b32 = _form77
"""Logical shift right, modulo the width. The sources are swapped. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshrrev_b32_e64 = _form79
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP3A_gfx6."""
v_mac_f32 = _form67
"""a * b + c, rounded twice. `(fmad f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mac_f32_e64 = _form69
"""a * b + c, rounded twice. `v_mac_f32` as VOP3A_gfx6."""
v_mac_legacy_f32 = _form67
"""The product, where zero times anything is zero, added. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mac_legacy_f32_e64 = _form69
"""The product, where zero times anything is zero, added. `v_mac_legacy_f32` as VOP3A_gfx6."""
v_mad_f32 = _form106
"""a * b + c, rounded twice. `(fmad f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP3A_gfx6."""
v_mad_i32_i24 = _form76
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. It reads exec. Format: VOP3A_gfx6."""
v_mad_i32_i24_e64 = _form76
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_i32_i24`."""
v_mad_legacy_f32 = _form106
"""a * b + c, where zero times anything is zero. It reads exec and mode. Format: VOP3A_gfx6."""
v_mad_u32_u24 = _form76
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_mad_u32_u24_e64 = _form76
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_u32_u24`."""
v_max3_f32 = _form106
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `(fmaxnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A_gfx6."""
v_max3_i32 = _form76
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_max3_u32 = _form76
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_max_f32 = _form67
"""The maximum, passing over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_max_f32_e64 = _form69
"""The maximum, passing over a NaN. `v_max_f32` as VOP3A_gfx6."""
v_max_f64 = _form70
"""The maximum, passing over a NaN. `(fmaxnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A_gfx6."""
v_max_i32 = _form77
"""The signed maximum. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_max_i32_e64 = _form79
"""The signed maximum. `v_max_i32` as VOP3A_gfx6."""
v_max_legacy_f32 = _form67
"""The greater; the second source if either is a NaN. `(select (setcc f32:$src0, f32:$src1, setoge), f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_max_legacy_f32_e32 = _form68
"""The greater; the second source if either is a NaN. `v_max_legacy_f32` as VOP2."""
v_max_legacy_f32_e64 = _form69
"""The greater; the second source if either is a NaN. `v_max_legacy_f32` as VOP3A_gfx6."""
v_max_u32 = _form77
"""The unsigned maximum. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_max_u32_e64 = _form79
"""The unsigned maximum. `v_max_u32` as VOP3A_gfx6."""
v_mbcnt_hi_u32_b32 = _form77
"""The mask's ones below this lane, added: lanes 32 to 63. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mbcnt_hi_u32_b32_e32 = _form78
"""The mask's ones below this lane, added: lanes 32 to 63. `v_mbcnt_hi_u32_b32` as VOP2."""
v_mbcnt_hi_u32_b32_e64 = _form79
"""The mask's ones below this lane, added: lanes 32 to 63. `v_mbcnt_hi_u32_b32` as VOP3A_gfx6."""
v_mbcnt_lo_u32_b32 = _form77
"""The mask's ones below this lane, added: lanes 0 to 31. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mbcnt_lo_u32_b32_e32 = _form78
"""The mask's ones below this lane, added: lanes 0 to 31. `v_mbcnt_lo_u32_b32` as VOP2."""
v_mbcnt_lo_u32_b32_e64 = _form79
"""The mask's ones below this lane, added: lanes 0 to 31. `v_mbcnt_lo_u32_b32` as VOP3A_gfx6."""
v_med3_f32 = _form106
"""The middle one of three. It reads exec and mode. Format: VOP3A_gfx6."""
v_med3_i32 = _form76
"""The middle one of three. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A_gfx6."""
v_med3_u32 = _form76
"""The middle one of three. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A_gfx6."""
v_min3_f32 = _form106
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `(fminnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A_gfx6."""
v_min3_i32 = _form76
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_min3_u32 = _form76
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_min_f32 = _form67
"""The minimum, passing over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_min_f32_e64 = _form69
"""The minimum, passing over a NaN. `v_min_f32` as VOP3A_gfx6."""
v_min_f64 = _form70
"""The minimum, passing over a NaN. `(fminnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A_gfx6."""
v_min_i32 = _form77
"""The signed minimum. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_min_i32_e64 = _form79
"""The signed minimum. `v_min_i32` as VOP3A_gfx6."""
v_min_legacy_f32 = _form67
"""The lesser; the second source if either is a NaN. `(select (setcc f32:$src0, f32:$src1, setolt), f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_min_legacy_f32_e32 = _form68
"""The lesser; the second source if either is a NaN. `v_min_legacy_f32` as VOP2."""
v_min_legacy_f32_e64 = _form69
"""The lesser; the second source if either is a NaN. `v_min_legacy_f32` as VOP3A_gfx6."""
v_min_u32 = _form77
"""The unsigned minimum. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_min_u32_e64 = _form79
"""The unsigned minimum. `v_min_u32` as VOP3A_gfx6."""
v_mov_b32 = _form81
"""A copy. `i32:$src0` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_mov_b32_e64 = _form82
"""A copy. `v_mov_b32` as VOP3A_gfx6."""
v_movreld_b32 = _form81
"""A copy to the VGPR m0 further on. It reads exec and m0. Format: VOP1, VOP3A_gfx6."""
v_movreld_b32_e64 = _form82
"""A copy to the VGPR m0 further on. `v_movreld_b32` as VOP3A_gfx6."""
v_movrels_b32 = _form142
"""A copy from the VGPR m0 further on. It reads exec and m0. Format: VOP1, VOP3A_gfx6."""
v_movrels_b32_e64 = _form142
"""A copy from the VGPR m0 further on. `v_movrels_b32` as VOP3A_gfx6."""
v_movrelsd_b32 = _form142
"""A copy with m0 added to both VGPRs. It reads exec and m0. Format: VOP1, VOP3A_gfx6."""
v_movrelsd_b32_e64 = _form142
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as VOP3A_gfx6."""
v_mqsad_pk_u16_u8 = _form143
"""Four masked SADs. It reads exec. Format: VOP3A_gfx6."""
v_mqsad_pk_u16_u8_e64 = _form143
"""Four masked SADs. Same as `v_mqsad_pk_u16_u8`."""
v_msad_u8 = _form76
"""The SAD of the bytes that are not masked, added. It reads exec. Format: VOP3A_gfx6."""
v_msad_u8_e64 = _form76
"""The SAD of the bytes that are not masked, added. Same as `v_msad_u8`."""
v_mul_f32 = _form67
"""The product. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mul_f32_e64 = _form69
"""The product. `v_mul_f32` as VOP3A_gfx6."""
v_mul_f64 = _form70
"""The product. `(fmul f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A_gfx6."""
v_mul_hi_i32 = _form79
"""The high half of the signed product. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_hi_i32_i24 = _form77
"""The high half of the signed product of the low 24 bits. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_hi_i32_i24_e64 = _form79
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP3A_gfx6."""
v_mul_hi_u32 = _form79
"""The high half of the unsigned product. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_hi_u32_u24 = _form77
"""The high half of the unsigned product of the low 24 bits. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_hi_u32_u24_e64 = _form79
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP3A_gfx6."""
v_mul_i32_i24 = _form77
"""The signed product of the low 24 bits. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_i32_i24_e64 = _form79
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP3A_gfx6."""
v_mul_legacy_f32 = _form67
"""The product, where zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mul_legacy_f32_e64 = _form69
"""The product, where zero times anything is zero. `v_mul_legacy_f32` as VOP3A_gfx6."""
v_mul_lo_i32 = _form79
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_lo_i32_e64 = _form79
"""The low half of the product. Same as `v_mul_lo_i32`."""
v_mul_lo_u32 = _form79
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_u32_u24 = _form77
"""The unsigned product of the low 24 bits. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_u32_u24_e64 = _form79
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP3A_gfx6."""
v_mullit_f32 = _form106
"""The product for lighting. It reads exec and mode. Format: VOP3A_gfx6."""
v_mullit_f32_e64 = _form106
"""The product for lighting. Same as `v_mullit_f32`."""
v_nop_e64 = _form4
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A_gfx6."""
v_not_b32 = _form81
"""Every bit flipped. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_not_b32_e64 = _form82
"""Every bit flipped. `v_not_b32` as VOP3A_gfx6."""
v_or_b32 = _form77
"""Bitwise or. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_or_b32_e64 = _form79
"""Bitwise or. `v_or_b32` as VOP3A_gfx6."""
v_rcp_clamp_f32 = _form83
"""The reciprocal. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_clamp_f32_e32 = _form84
"""The reciprocal. An infinity becomes the greatest float. `v_rcp_clamp_f32` as VOP1."""
v_rcp_clamp_f32_e64 = _form85
"""The reciprocal. An infinity becomes the greatest float. `v_rcp_clamp_f32` as VOP3A_gfx6."""
v_rcp_clamp_f64 = _form132
"""The reciprocal. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_clamp_f64_e32 = _form133
"""The reciprocal. An infinity becomes the greatest float. `v_rcp_clamp_f64` as VOP1."""
v_rcp_clamp_f64_e64 = _form134
"""The reciprocal. An infinity becomes the greatest float. `v_rcp_clamp_f64` as VOP3A_gfx6."""
v_rcp_f32 = _form83
"""The approximate reciprocal. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_f32_e64 = _form85
"""The approximate reciprocal. `v_rcp_f32` as VOP3A_gfx6."""
v_rcp_f64 = _form132
"""The approximate reciprocal. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_f64_e64 = _form134
"""The approximate reciprocal. `v_rcp_f64` as VOP3A_gfx6."""
v_rcp_iflag_f32 = _form83
"""The reciprocal, for integer division. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_iflag_f32_e64 = _form85
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP3A_gfx6."""
v_rcp_legacy_f32 = _form83
"""The reciprocal. An infinity becomes zero. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_legacy_f32_e32 = _form84
"""The reciprocal. An infinity becomes zero. `v_rcp_legacy_f32` as VOP1."""
v_rcp_legacy_f32_e64 = _form85
"""The reciprocal. An infinity becomes zero. `v_rcp_legacy_f32` as VOP3A_gfx6."""
v_readlane_b32 = _form145
"""Copies one lane's value to a scalar register. `(readlane i32:$src0, i32:$src1)` Format: VOP2."""
v_rndne_f32 = _form83
"""Rounded to an integer, ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rndne_f32_e64 = _form85
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP3A_gfx6."""
v_rsq_clamp_f32 = _form83
"""The reciprocal root. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_clamp_f32_e32 = _form84
"""The reciprocal root. An infinity becomes the greatest float. `v_rsq_clamp_f32` as VOP1."""
v_rsq_clamp_f32_e64 = _form85
"""The reciprocal root. An infinity becomes the greatest float. `v_rsq_clamp_f32` as VOP3A_gfx6."""
v_rsq_clamp_f64 = _form132
"""The reciprocal root. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_clamp_f64_e32 = _form133
"""The reciprocal root. An infinity becomes the greatest float. `v_rsq_clamp_f64` as VOP1."""
v_rsq_clamp_f64_e64 = _form134
"""The reciprocal root. An infinity becomes the greatest float. `v_rsq_clamp_f64` as VOP3A_gfx6."""
v_rsq_f32 = _form83
"""The approximate reciprocal of the square root. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_f32_e64 = _form85
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP3A_gfx6."""
v_rsq_f64 = _form132
"""The approximate reciprocal of the square root. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_f64_e64 = _form134
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP3A_gfx6."""
v_rsq_legacy_f32 = _form83
"""The reciprocal root. An infinity becomes zero. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_legacy_f32_e32 = _form84
"""The reciprocal root. An infinity becomes zero. `v_rsq_legacy_f32` as VOP1."""
v_rsq_legacy_f32_e64 = _form85
"""The reciprocal root. An infinity becomes zero. `v_rsq_legacy_f32` as VOP3A_gfx6."""
v_sad_hi_u8 = _form76
"""The SAD of four bytes, added at bit 16. It reads exec. Format: VOP3A_gfx6."""
v_sad_hi_u8_e64 = _form76
"""The SAD of four bytes, added at bit 16. Same as `v_sad_hi_u8`."""
v_sad_u16 = _form76
"""The SAD of two halves, added. It reads exec. Format: VOP3A_gfx6."""
v_sad_u16_e64 = _form76
"""The SAD of two halves, added. Same as `v_sad_u16`."""
v_sad_u32 = _form76
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_sad_u32_e64 = _form76
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. Same as `v_sad_u32`."""
v_sad_u8 = _form76
"""The SAD of four bytes, added. It reads exec. Format: VOP3A_gfx6."""
v_sad_u8_e64 = _form76
"""The SAD of four bytes, added. Same as `v_sad_u8`."""
v_sin_f32 = _form83
"""The approximate sine of a number of whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_sin_f32_e64 = _form85
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP3A_gfx6."""
v_sqrt_f32 = _form83
"""The approximate square root. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_sqrt_f32_e64 = _form85
"""The approximate square root. `v_sqrt_f32` as VOP3A_gfx6."""
v_sqrt_f64 = _form132
"""The approximate square root. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_sqrt_f64_e64 = _form134
"""The approximate square root. `v_sqrt_f64` as VOP3A_gfx6."""
v_sub_co_u32 = _form66
"""The difference and its borrow. `v_sub_i32` as VOP3B_gfx6."""
v_sub_co_u32_e64 = _form66
"""The difference and its borrow. `v_sub_i32` as VOP3B_gfx6."""
v_sub_f32 = _form67
"""The difference. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_sub_f32_e64 = _form69
"""The difference. `v_sub_f32` as VOP3A_gfx6."""
v_sub_i32 = _form71
"""The difference and its borrow. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_sub_i32_e32 = _form72
"""The difference and its borrow. `v_sub_i32` as VOP2."""
v_sub_i32_e64 = _form66
"""The difference and its borrow. `v_sub_i32` as VOP3B_gfx6."""
v_subb_u32 = _form73
"""The difference less a borrow, and the borrow out. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_subb_u32_e64 = _form75
"""The difference less a borrow, and the borrow out. `v_subb_u32` as VOP3B_gfx6."""
v_subbrev_u32 = _form73
"""The second source less the first and a borrow, and the borrow out. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_subbrev_u32_e64 = _form75
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_u32` as VOP3B_gfx6."""
v_subrev_co_u32 = _form66
"""The difference and its borrow. The sources are swapped. `v_subrev_i32` as VOP3B_gfx6."""
v_subrev_co_u32_e64 = _form66
"""The difference and its borrow. The sources are swapped. `v_subrev_i32` as VOP3B_gfx6."""
v_subrev_f32 = _form67
"""The difference. The sources are swapped. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_subrev_f32_e64 = _form69
"""The difference. The sources are swapped. `v_subrev_f32` as VOP3A_gfx6."""
v_subrev_i32 = _form71
"""The difference and its borrow. The sources are swapped. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_subrev_i32_e32 = _form72
"""The difference and its borrow. The sources are swapped. `v_subrev_i32` as VOP2."""
v_subrev_i32_e64 = _form66
"""The difference and its borrow. The sources are swapped. `v_subrev_i32` as VOP3B_gfx6."""
v_trig_preop_f64 = _form139
"""53 bits of 2/pi, to reduce an angle. It reads exec and mode. Format: VOP3A_gfx6."""
v_trunc_f32 = _form83
"""Rounded toward zero to an integer. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_trunc_f32_e64 = _form85
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP3A_gfx6."""
v_writelane_b32 = _form146
"""Copies a scalar value into one lane. `(writelane i32:$src0, i32:$src1, i32:$old)` Format: VOP2."""
v_xor_b32 = _form77
"""Bitwise exclusive or. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_xor_b32_e64 = _form79
"""Bitwise exclusive or. `v_xor_b32` as VOP3A_gfx6."""
