"""The instructions and registers of gfx942. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, Reg
from ._shared.gfx900_to_gfx1100_ import _SAddr_32, _SAddr_64, _SAddr_64_OR_EXEC
from ._shared.tahiti_to_gfx1100_3 import _SReg_128, _SReg_64, _SS_32, _SS_64, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg, _VS_64, _VS_64_imm, _VS_64_imm_, _form115, _form77, _form80, _offset
from ._shared.tahiti_to_gfx942 import _VCC, _VS_64_imm_abs_neg, _form110, _form116, _form67, _form68, _form78
from ._shared.gfx803_to_gfx1100_2 import _VGPR_32_abs_neg
from ._shared.gfx942_to_gfx1100 import _VISrc_128
from ._shared.gfx900_to_gfx942 import _VS_32_imm_sext, _form283, _form286, _form315
from ._shared.gfx803_to_gfx942 import _dst_sel, _dst_unused, _form189, _format_
from ._shared.tahiti_to_gfx942_ import _form142
from ._shared.gfx803_to_gfx942 import *
from ._shared.gfx803_to_gfx1100_2 import *
from ._shared.gfx900_to_gfx942 import *
from ._shared.gfx900_to_gfx1100_ import *
from ._shared.gfx942_to_gfx1100 import *
from ._shared.tahiti_to_gfx942 import *
from ._shared.tahiti_to_gfx1100_3 import *
_AV_32: TypeAlias = Reg[Literal["a", "v"]]
@overload
def _form319(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form319(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form319(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form319(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
_AV_64: TypeAlias = Reg[Literal["a[:]", "v[:]"]]
@overload
def _form320(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form320(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form320(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form320(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form321(*, sc0: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form322(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form322(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form322(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form322(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form322(off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form322(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form322(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form322(vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
def _form323(addr: _VGPR_32, data0: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form324(addr: _VGPR_32, data0: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form325(vdst: _AV_32, addr: _VGPR_32, data0: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form326(vdst: _AV_64, addr: _VGPR_32, data0: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form327(vdst: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form328(addr: _VGPR_32, data0: _AV_32, data1: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form329(addr: _VGPR_32, data0: _AV_64, data1: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form330(vdst: _AV_32, addr: _VGPR_32, data0: _AV_32, data1: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form331(vdst: _AV_64, addr: _VGPR_32, data0: _AV_64, data1: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form332(data0: _AV_32, /, *, offset: int = ..., gds: bool) -> Inst: ...
def _form333(vdst: _AV_64, addr: _VGPR_32, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form334(vdst: _AV_64, addr: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form335(vdst: _AV_32, addr: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form336(vdst: _AV_32, addr: _VGPR_32, /, *, offset: _offset = ...) -> Inst: ...
def _form337(addr: _VGPR_32, data0: _AV_32, data1: _AV_32, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form338(addr: _VGPR_32, data0: _AV_64, data1: _AV_64, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form339(data0: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form340(vdst: _AV_64, addr: _VGPR_32, data0: _AV_32, data1: _AV_32, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form341(vdst: _AV_64, addr: _VGPR_32, data0: _AV_64, data1: _AV_64, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
@overload
def _form342(vaddr: _VReg_64, vdata: _AV_32, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form342(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_32, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form343(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form343(vdst: _AV_64, vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form344(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form344(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form345(vdst: _AV_32, vaddr: _VReg_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form346(vdst: _AV_64, vaddr: _VReg_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form347(vaddr: _VReg_64, vdata: _AV_32, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form348(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form349(vaddr: _VReg_64, vdata: _AV_32, off: Literal["off"], /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form349(vaddr: _VGPR_32, vdata: _AV_32, saddr: _SAddr_64, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form349(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_32, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form349(vdst: _AV_32, vaddr: _VGPR_32, vdata: _AV_32, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form350(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form350(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form350(vdst: _AV_64, vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form350(vdst: _AV_64, vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form351(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form351(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form351(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form351(vdst: _AV_32, vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form352(vdst: _AV_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form352(vdst: _AV_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form353(vdst: _AV_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form353(vdst: _AV_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form354(vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form354(vaddr: _VGPR_32, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form355(vaddr: _VReg_64, vdata: _AV_32, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form355(vaddr: _VGPR_32, vdata: _AV_32, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form356(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form356(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form357(vdst: _AV_32, vaddr: _VGPR_32 | Literal["off"], off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form358(vdst: _AV_64, vaddr: _VGPR_32 | Literal["off"], off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form359(vaddr: _VGPR_32 | Literal["off"], off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form360(vaddr: _VGPR_32 | Literal["off"], vdata: _AV_32, off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form361(vaddr: _VGPR_32 | Literal["off"], vdata: _AV_64, off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form362(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form362(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form362(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form362(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form362(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form362(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form362(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form362(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form363(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form363(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form363(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form363(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form363(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form363(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form363(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form363(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
_AGPR_32: TypeAlias = Reg[Literal["a"]]
def _form364(vdst: _AGPR_32, src0: _AGPR_32, /) -> Inst: ...
def _form365(vdst: _VGPR_32, src0: _AGPR_32, /) -> Inst: ...
def _form366(vdst: _AGPR_32, src0: _VS_32 | float, /) -> Inst: ...
@overload
def _form367(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form367(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form367(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form367(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form367(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form367(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form368(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form368(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form369(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form369(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form369(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form370(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form371(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form371(vdst: _VGPR_32, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form371(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form372(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form373(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form373(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form373(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form373(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form373(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form373(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form373(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form373(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form373(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form373(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form374(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form374(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form374(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form374(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form375(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form375(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form375(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form376(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form377(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form377(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form377(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form378(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
_VReg_64_abs: TypeAlias = _VReg_64 | Applied[Literal["abs"], _VReg_64]
_VReg_64_abs_neg: TypeAlias = _VReg_64 | Applied[Literal["abs"], _VReg_64] | Applied[Literal["neg"], _VReg_64_abs]
@overload
def _form379(vdst: _VReg_64, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form379(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form379(vdst: _VReg_64, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form380(vdst: _VReg_64, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form381(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form381(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form381(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
@overload
def _form381(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form381(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form381(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form382(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form382(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form383(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form383(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form383(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form384(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form384(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form384(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form385(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form386(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form386(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form386(vdst: _VGPR_32, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form387(vdst: _VGPR_32, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form388(vdst: _VReg_64, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form388(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form388(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form389(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form390(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form390(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form390(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form391(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form392(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form392(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form392(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form393(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form393(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form393(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form393(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form394(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form395(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form395(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form395(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form396(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., src0_sel: _dst_sel = ...) -> Inst: ...
def _form397(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form398(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form399(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form399(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form399(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form400(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form400(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form400(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form401(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form401(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form401(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form402(vdst: _VReg_64, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form402(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form402(vdst: _VReg_64, src0: _VReg_64_abs_neg, src1: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form403(vdst: _VReg_64, src0: _VReg_64_abs_neg, src1: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form404(vdst: _VReg_64, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form405(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form405(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form405(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form406(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
_AReg_128: TypeAlias = Reg[Literal["a[:]"]]
_AISrc_128: TypeAlias = Reg[Literal["a[:]", "null", "src_execz", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz"]]
@overload
def _form407(vdst: _AReg_128, src0: _AV_64, src1: _AV_64, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form407(vdst: _VReg_64, src0: _AV_64, src1: _AV_64, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form408(vdst: _AReg_128, src0: _AV_32, src1: _AV_32, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form408(vdst: _VReg_64, src0: _AV_32, src1: _AV_32, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form409(vdst: _AReg_128, src0: _AV_64, src1: _AV_64, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., neg: Sequence[int] = ...) -> Inst: ...
@overload
def _form409(vdst: _VReg_64, src0: _AV_64, src1: _AV_64, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., neg: Sequence[int] = ...) -> Inst: ...
@overload
def _form410(vdst: _VReg_64, src0: _VS_64_imm_, /) -> Inst: ...
@overload
def _form410(vdst: _VReg_64, src0: _VReg_64, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form411(vdst: _VReg_64, src0: _VReg_64, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form412(vdst: _VReg_64, src0: _VS_64_imm_, /) -> Inst: ...
def _form413(vdst: _VReg_64, src0: _VS_64 | float, /) -> Inst: ...
def _form414(*, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form415(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_64 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form416(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_64 | float, src2: _VS_64 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form417(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form417(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form417(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form418(vdst: _AV_64, src0: _AV_64, src1: _AV_64, idx: _VGPR_32, /, *, cbsz: int = ..., abid: int = ...) -> Inst: ...
_hwreg_2: TypeAlias = int | Literal["HW_REG_GPR_ALLOC", "HW_REG_HW_ID", "HW_REG_IB_STS", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_SH_MEM_BASES", "HW_REG_SQ_PERF_SNAPSHOT_DATA", "HW_REG_SQ_PERF_SNAPSHOT_DATA1", "HW_REG_SQ_PERF_SNAPSHOT_PC_HI", "HW_REG_SQ_PERF_SNAPSHOT_PC_LO", "HW_REG_STATUS", "HW_REG_TBA_HI", "HW_REG_TBA_LO", "HW_REG_TMA_HI", "HW_REG_TMA_LO", "HW_REG_TRAPSTS", "HW_REG_XCC_ID"]
class _a_file_:
    @overload
    def __getitem__(self, number: int, /) -> Reg[Literal["a"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> Reg[Literal["a[:]"]]: ...
a: _a_file_
"""The registers `a[0]` to `a[255]`. A range such as `a[0:1]` includes its last register."""
class _acc_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["a"]]: ...
acc: _acc_file_
"""The registers `acc[0]` to `acc[255]`."""
@overload
def hwreg(x0: _hwreg_2, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def hwreg(x0: _hwreg_2, x1: int, x2: int, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
buffer_atomic_add = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_f32 = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_f64 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_x2 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_and = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_and_x2 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_cmpswap = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_cmpswap_x2 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_dec = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_dec_x2 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_inc = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_inc_x2 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_max_f64 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_min_f64 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_or = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_or_x2 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_pk_add_f16 = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smax = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smax_x2 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smin = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smin_x2 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_sub = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_sub_x2 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_swap = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_swap_x2 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umax = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umax_x2 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umin = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umin_x2 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_xor = _form319
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_xor_x2 = _form320
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_inv = _form321
"""It reads exec. Format: MUBUF8."""
buffer_load_dword = _form322
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx2 = _form320
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx3 = _form320
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx4 = _form320
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_hi_x = _form319
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_x = _form319
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xy = _form319
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyz = _form320
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyzw = _form320
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_x = _form322
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xy = _form320
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyz = _form320
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyzw = _form320
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte = _form322
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte_d16 = _form319
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte_d16_hi = _form319
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_short_d16 = _form319
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_short_d16_hi = _form319
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_sshort = _form322
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte = _form322
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte_d16 = _form319
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte_d16_hi = _form319
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_ushort = _form322
"""It loads; reads exec. Format: MUBUF8."""
buffer_store_byte = _form319
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_byte_d16_hi = _form319
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dword = _form319
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx2 = _form320
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx3 = _form320
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx4 = _form320
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_hi_x = _form319
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_x = _form319
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xy = _form319
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyz = _form320
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyzw = _form320
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_x = _form319
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xy = _form320
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xyz = _form320
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xyzw = _form320
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_short = _form319
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_short_d16_hi = _form319
"""It stores; reads exec. Format: MUBUF8."""
buffer_wbl2 = _form321
"""It reads exec. Format: MUBUF8."""
ds_add_f32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_f64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec. Format: DS8."""
ds_add_rtn_f32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_f64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec. Format: DS8."""
ds_add_rtn_u32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_u64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_u32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_u64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_b32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_b64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_rtn_b32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_rtn_b64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_append = _form327
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS8."""
ds_bpermute_b32 = _form325
"""Moves data between lanes, whose numbers are the addresses over 4. No memory is touched. It reads exec. Format: DS8."""
ds_cmpst_b32 = _form328
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_b64 = _form329
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_f32 = _form328
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_f64 = _form329
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_b32 = _form330
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_b64 = _form331
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_f32 = _form330
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_f64 = _form331
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_condxchg32_rtn_b64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_consume = _form327
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_rtn_u32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_rtn_u64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_u32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_u64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_barrier = _form332
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_init = _form332
"""A semaphore or barrier between waves of any workgroup. It stores; reads exec and m0. Format: DS8."""
ds_gws_sema_br = _form332
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_rtn_u32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_rtn_u64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_u32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_u64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_f32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_f64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_i32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_i64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_f32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_f64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_i32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_i64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_u32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_u64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_u32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_u64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_f32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_f64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_i32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_i64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_f32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_f64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_i32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_i64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_u32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_u64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_u32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_u64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_b32 = _form328
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_b64 = _form329
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_rtn_b32 = _form330
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_rtn_b64 = _form331
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_or_b32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_b64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_rtn_b32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_rtn_b64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_permute_b32 = _form325
"""Moves data between lanes, whose numbers are the addresses over 4. No memory is touched. It reads exec. Format: DS8."""
ds_pk_add_bf16 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec. Format: DS8."""
ds_pk_add_f16 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec. Format: DS8."""
ds_pk_add_rtn_bf16 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec. Format: DS8."""
ds_pk_add_rtn_f16 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec. Format: DS8."""
ds_read2_b32 = _form333
"""It loads; reads exec and m0. Format: DS8."""
ds_read2_b64 = _form333
"""It loads; reads exec and m0. Format: DS8."""
ds_read2st64_b32 = _form333
"""It loads; reads exec and m0. Format: DS8."""
ds_read2st64_b64 = _form333
"""It loads; reads exec and m0. Format: DS8."""
ds_read_addtid_b32 = _form327
"""Its address comes from m0. It loads; reads exec and m0. Format: DS8."""
ds_read_b128 = _form334
"""It loads; reads exec and m0. Format: DS8."""
ds_read_b32 = _form335
"""It loads; reads exec and m0. Format: DS8."""
ds_read_b64 = _form334
"""It loads; reads exec and m0. Format: DS8."""
ds_read_b96 = _form334
"""It loads; reads exec and m0. Format: DS8."""
ds_read_i16 = _form335
"""It loads; reads exec and m0. Format: DS8."""
ds_read_i8 = _form335
"""It loads; reads exec and m0. Format: DS8."""
ds_read_i8_d16 = _form335
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_i8_d16_hi = _form335
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_u16 = _form335
"""It loads; reads exec and m0. Format: DS8."""
ds_read_u16_d16 = _form335
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_u16_d16_hi = _form335
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_u8 = _form335
"""It loads; reads exec and m0. Format: DS8."""
ds_read_u8_d16 = _form335
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_u8_d16_hi = _form335
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_rsub_rtn_u32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_rtn_u64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_u32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_u64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_rtn_u32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_rtn_u64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_u32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_u64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_swizzle_b32 = _form336
"""Reads another lane's register, by a pattern that the offset gives. No memory is touched. It reads exec. Format: DS8."""
ds_wrap_rtn_b32 = _form330
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_write2_b32 = _form337
"""It stores; reads exec and m0. Format: DS8."""
ds_write2_b64 = _form338
"""It stores; reads exec and m0. Format: DS8."""
ds_write2st64_b32 = _form337
"""It stores; reads exec and m0. Format: DS8."""
ds_write2st64_b64 = _form338
"""It stores; reads exec and m0. Format: DS8."""
ds_write_addtid_b32 = _form339
"""Its address comes from m0. It stores; reads exec and m0. Format: DS8."""
ds_write_b128 = _form324
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b16 = _form323
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b16_d16_hi = _form323
"""It stores; reads exec. Format: DS8."""
ds_write_b32 = _form323
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b64 = _form324
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b8 = _form323
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b8_d16_hi = _form323
"""It stores; reads exec. Format: DS8."""
ds_write_b96 = _form324
"""It stores; reads exec and m0. Format: DS8."""
ds_wrxchg2_rtn_b32 = _form340
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2_rtn_b64 = _form341
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2st64_rtn_b32 = _form340
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2st64_rtn_b64 = _form341
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg_rtn_b32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg_rtn_b64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_b32 = _form323
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_b64 = _form324
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_rtn_b32 = _form325
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_rtn_b64 = _form326
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
flat_atomic_add = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_add_f32 = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_add_f64 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_add_x2 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_and = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_and_x2 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_cmpswap = _form344
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_cmpswap_x2 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_dec = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_dec_x2 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_inc = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_inc_x2 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_max_f64 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_min_f64 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_or = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_or_x2 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_pk_add_bf16 = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_pk_add_f16 = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smax = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smax_x2 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smin = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smin_x2 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_sub = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_sub_x2 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_swap = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_swap_x2 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umax = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umax_x2 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umin = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umin_x2 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_xor = _form342
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_xor_x2 = _form343
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dword = _form345
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dwordx2 = _form346
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dwordx3 = _form346
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dwordx4 = _form346
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sbyte = _form345
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sbyte_d16 = _form345
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sbyte_d16_hi = _form345
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_short_d16 = _form345
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_short_d16_hi = _form345
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sshort = _form345
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ubyte = _form345
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ubyte_d16 = _form345
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ubyte_d16_hi = _form345
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ushort = _form345
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_store_byte = _form347
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_byte_d16_hi = _form347
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dword = _form347
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dwordx2 = _form348
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dwordx3 = _form348
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dwordx4 = _form348
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_short = _form347
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_short_d16_hi = _form347
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
global_atomic_add = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_add_f32 = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_add_f64 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_add_x2 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_and = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_and_x2 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_cmpswap = _form351
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_cmpswap_x2 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_dec = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_dec_x2 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_inc = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_inc_x2 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_max_f64 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_min_f64 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_or = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_or_x2 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_pk_add_bf16 = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_pk_add_f16 = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_smax = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_smax_x2 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_smin = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_smin_x2 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_sub = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_sub_x2 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_swap = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_swap_x2 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_umax = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_umax_x2 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_umin = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_umin_x2 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_xor = _form349
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_xor_x2 = _form350
"""It loads; stores; reads exec. Format: FLAT8."""
global_load_dword = _form352
"""It loads; reads exec. Format: FLAT8."""
global_load_dwordx2 = _form353
"""It loads; reads exec. Format: FLAT8."""
global_load_dwordx3 = _form353
"""It loads; reads exec. Format: FLAT8."""
global_load_dwordx4 = _form353
"""It loads; reads exec. Format: FLAT8."""
global_load_lds_dword = _form354
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0. Format: FLAT8."""
global_load_lds_sbyte = _form354
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0. Format: FLAT8."""
global_load_lds_sshort = _form354
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0. Format: FLAT8."""
global_load_lds_ubyte = _form354
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0. Format: FLAT8."""
global_load_lds_ushort = _form354
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0. Format: FLAT8."""
global_load_sbyte = _form352
"""It loads; reads exec. Format: FLAT8."""
global_load_sbyte_d16 = _form352
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_sbyte_d16_hi = _form352
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_short_d16 = _form352
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_short_d16_hi = _form352
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_sshort = _form352
"""It loads; reads exec. Format: FLAT8."""
global_load_ubyte = _form352
"""It loads; reads exec. Format: FLAT8."""
global_load_ubyte_d16 = _form352
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_ubyte_d16_hi = _form352
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_ushort = _form352
"""It loads; reads exec. Format: FLAT8."""
global_store_byte = _form355
"""It stores; reads exec. Format: FLAT8."""
global_store_byte_d16_hi = _form355
"""It stores; reads exec. Format: FLAT8."""
global_store_dword = _form355
"""It stores; reads exec. Format: FLAT8."""
global_store_dwordx2 = _form356
"""It stores; reads exec. Format: FLAT8."""
global_store_dwordx3 = _form356
"""It stores; reads exec. Format: FLAT8."""
global_store_dwordx4 = _form356
"""It stores; reads exec. Format: FLAT8."""
global_store_short = _form355
"""It stores; reads exec. Format: FLAT8."""
global_store_short_d16_hi = _form355
"""It stores; reads exec. Format: FLAT8."""
scratch_load_dword = _form357
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_dwordx2 = _form358
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_dwordx3 = _form358
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_dwordx4 = _form358
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_lds_dword = _form359
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT8."""
scratch_load_lds_sbyte = _form359
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT8."""
scratch_load_lds_sshort = _form359
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT8."""
scratch_load_lds_ubyte = _form359
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT8."""
scratch_load_lds_ushort = _form359
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT8."""
scratch_load_sbyte = _form357
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_sbyte_d16 = _form357
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_sbyte_d16_hi = _form357
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_short_d16 = _form357
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_short_d16_hi = _form357
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_sshort = _form357
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_ubyte = _form357
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_ubyte_d16 = _form357
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_ubyte_d16_hi = _form357
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_ushort = _form357
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_byte = _form360
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_byte_d16_hi = _form360
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_dword = _form360
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_dwordx2 = _form361
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_dwordx3 = _form361
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_dwordx4 = _form361
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_short = _form360
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_short_d16_hi = _form360
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
tbuffer_load_format_d16_x = _form362
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xy = _form362
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyz = _form363
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyzw = _form363
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_x = _form362
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xy = _form363
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyz = _form363
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyzw = _form363
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_x = _form362
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xy = _form362
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyz = _form363
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyzw = _form363
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_x = _form362
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xy = _form363
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyz = _form363
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyzw = _form363
"""It stores; reads exec. Format: MTBUF8."""
v_accvgpr_mov_b32 = _form364
"""A copy between AGPRs, or to or from one. `i32:$src0` It reads exec. Format: VOP1."""
v_accvgpr_mov_b32_e64 = _form364
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_mov_b32`."""
v_accvgpr_read = _form365
"""A copy between AGPRs, or to or from one. `i32:$src0` It reads exec. Format: VOP3P."""
v_accvgpr_read_b32 = _form365
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_read`."""
v_accvgpr_read_b32_e64 = _form365
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_read`."""
v_accvgpr_read_e64 = _form365
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_read`."""
v_accvgpr_write = _form366
"""A copy between AGPRs, or to or from one. `i32:$src0` It reads exec. Format: VOP3P."""
v_accvgpr_write_b32 = _form366
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_write`."""
v_accvgpr_write_b32_e64 = _form366
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_write`."""
v_accvgpr_write_e64 = _form366
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_write`."""
v_add_co_u32 = _form367
"""The sum and its carry. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_add_co_u32_dpp = _form368
"""The sum and its carry. `v_add_co_u32` as ShortDPP."""
v_add_f16 = _form369
"""The sum, rounded to nearest even. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f16_dpp = _form370
"""The sum, rounded to nearest even. `v_add_f16` as ShortDPP."""
v_add_f32 = _form369
"""The sum, rounded to nearest even. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f32_dpp = _form370
"""The sum, rounded to nearest even. `v_add_f32` as ShortDPP."""
v_add_u16 = _form371
"""The sum, wrapping. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u16_dpp = _form372
"""The sum, wrapping. `v_add_u16` as ShortDPP."""
v_add_u32 = _form371
"""The sum, wrapping. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u32_dpp = _form372
"""The sum, wrapping. `v_add_u32` as ShortDPP."""
v_addc_co_u32 = _form373
"""The sum with a carry in, and the carry out. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_addc_co_u32_dpp = _form374
"""The sum with a carry in, and the carry out. `v_addc_co_u32` as ShortDPP."""
v_and_b32 = _form371
"""Bitwise and. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_and_b32_dpp = _form372
"""Bitwise and. `v_and_b32` as ShortDPP."""
v_ashrrev_i16 = _form371
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i16_dpp = _form372
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as ShortDPP."""
v_ashrrev_i32 = _form371
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i32_dpp = _form372
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as ShortDPP."""
v_bfrev_b32 = _form375
"""The bits reversed. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_bfrev_b32_dpp = _form376
"""The bits reversed. `v_bfrev_b32` as ShortDPP."""
v_ceil_f16 = _form377
"""Rounded up to an integer. `(fceil f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f16_dpp = _form378
"""Rounded up to an integer. `v_ceil_f16` as ShortDPP."""
v_ceil_f32 = _form377
"""Rounded up to an integer. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f32_dpp = _form378
"""Rounded up to an integer. `v_ceil_f32` as ShortDPP."""
v_ceil_f64 = _form379
"""Rounded up to an integer. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_ceil_f64_dpp = _form380
"""Rounded up to an integer. `v_ceil_f64` as ShortDPP."""
v_cndmask_b32 = _form381
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_cndmask_b32_dpp = _form382
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as ShortDPP."""
v_cos_f16 = _form377
"""The approximate cosine of a number of whole turns. `(cos_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f16_dpp = _form378
"""The approximate cosine of a number of whole turns. `v_cos_f16` as ShortDPP."""
v_cos_f32 = _form377
"""The approximate cosine of a number of whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f32_dpp = _form378
"""The approximate cosine of a number of whole turns. `v_cos_f32` as ShortDPP."""
v_cvt_f16_f32 = _form377
"""Rounded to a narrower float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_f32_dpp = _form378
"""Rounded to a narrower float. `v_cvt_f16_f32` as ShortDPP."""
v_cvt_f16_i16 = _form383
"""A signed integer as a float. `(sint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_i16_dpp = _form376
"""A signed integer as a float. `v_cvt_f16_i16` as ShortDPP."""
v_cvt_f16_u16 = _form383
"""An unsigned integer as a float. `(uint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_u16_dpp = _form376
"""An unsigned integer as a float. `v_cvt_f16_u16` as ShortDPP."""
v_cvt_f32_bf8 = _form384
"""An E5M2 byte as f32. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_bf8_dpp = _form376
"""An E5M2 byte as f32. `v_cvt_f32_bf8` as ShortDPP."""
v_cvt_f32_bf8_e32 = _form80
"""An E5M2 byte as f32. `v_cvt_f32_bf8` as VOP1."""
v_cvt_f32_bf8_e64 = _form110
"""An E5M2 byte as f32. `v_cvt_f32_bf8` as VOP3A."""
v_cvt_f32_bf8_sdwa = _form385
"""An E5M2 byte as f32. `v_cvt_f32_bf8` as SDWAWord."""
v_cvt_f32_f16 = _form377
"""As a wider float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_f16_dpp = _form378
"""As a wider float. `v_cvt_f32_f16` as ShortDPP."""
v_cvt_f32_f64 = _form386
"""Rounded to a narrower float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f32_f64_dpp = _form387
"""Rounded to a narrower float. `v_cvt_f32_f64` as ShortDPP."""
v_cvt_f32_fp8 = _form384
"""An E4M3 byte as f32. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_fp8_dpp = _form376
"""An E4M3 byte as f32. `v_cvt_f32_fp8` as ShortDPP."""
v_cvt_f32_fp8_e32 = _form80
"""An E4M3 byte as f32. `v_cvt_f32_fp8` as VOP1."""
v_cvt_f32_fp8_e64 = _form110
"""An E4M3 byte as f32. `v_cvt_f32_fp8` as VOP3A."""
v_cvt_f32_fp8_sdwa = _form385
"""An E4M3 byte as f32. `v_cvt_f32_fp8` as SDWAWord."""
v_cvt_f32_i32 = _form383
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_i32_dpp = _form376
"""A signed integer as a float. `v_cvt_f32_i32` as ShortDPP."""
v_cvt_f32_u32 = _form383
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_u32_dpp = _form376
"""An unsigned integer as a float. `v_cvt_f32_u32` as ShortDPP."""
v_cvt_f32_ubyte0 = _form383
"""Byte 0, unsigned, as a float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte0_dpp = _form376
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as ShortDPP."""
v_cvt_f32_ubyte1 = _form383
"""Byte 1, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte1_dpp = _form376
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as ShortDPP."""
v_cvt_f32_ubyte2 = _form383
"""Byte 2, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte2_dpp = _form376
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as ShortDPP."""
v_cvt_f32_ubyte3 = _form383
"""Byte 3, unsigned, as a float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte3_dpp = _form376
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as ShortDPP."""
v_cvt_f64_f32 = _form388
"""As a wider float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_f32_dpp = _form389
"""As a wider float. `v_cvt_f64_f32` as ShortDPP."""
v_cvt_f64_i32 = _form390
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_i32_dpp = _form391
"""A signed integer as a float. `v_cvt_f64_i32` as ShortDPP."""
v_cvt_f64_u32 = _form390
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_u32_dpp = _form391
"""An unsigned integer as a float. `v_cvt_f64_u32` as ShortDPP."""
v_cvt_flr_i32_f32 = _form392
"""Rounded down to a signed integer, saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_flr_i32_f32_dpp = _form378
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as ShortDPP."""
v_cvt_i16_f16 = _form393
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i16_f16_dpp = _form378
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as ShortDPP."""
v_cvt_i32_f32 = _form393
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i32_f32_dpp = _form378
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as ShortDPP."""
v_cvt_i32_f64 = _form386
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_i32_f64_dpp = _form387
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as ShortDPP."""
v_cvt_norm_i16_f16 = _form393
"""-1 to 1 as the range of an i16. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_i16_f16_dpp = _form378
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as ShortDPP."""
v_cvt_norm_u16_f16 = _form393
"""0 to 1 as the range of a u16. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_u16_f16_dpp = _form378
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as ShortDPP."""
v_cvt_off_f32_i4 = _form383
"""Four signed bits, in sixteenths. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_off_f32_i4_dpp = _form376
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as ShortDPP."""
v_cvt_pk_bf8_f32 = _form394
"""Two f32 as E5M2 bytes. It reads exec and mode. Format: VOP3A."""
v_cvt_pk_bf8_f32_e64 = _form394
"""Two f32 as E5M2 bytes. Same as `v_cvt_pk_bf8_f32`."""
v_cvt_pk_f32_bf8 = _form395
"""Two E5M2 bytes as f32. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_pk_f32_bf8_dpp = _form391
"""Two E5M2 bytes as f32. `v_cvt_pk_f32_bf8` as ShortDPP."""
v_cvt_pk_f32_bf8_e32 = _form115
"""Two E5M2 bytes as f32. `v_cvt_pk_f32_bf8` as VOP1."""
v_cvt_pk_f32_bf8_e64 = _form116
"""Two E5M2 bytes as f32. `v_cvt_pk_f32_bf8` as VOP3A."""
v_cvt_pk_f32_bf8_sdwa = _form396
"""Two E5M2 bytes as f32. `v_cvt_pk_f32_bf8` as SDWAWord."""
v_cvt_pk_f32_fp8 = _form395
"""Two E4M3 bytes as f32. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_pk_f32_fp8_dpp = _form391
"""Two E4M3 bytes as f32. `v_cvt_pk_f32_fp8` as ShortDPP."""
v_cvt_pk_f32_fp8_e32 = _form115
"""Two E4M3 bytes as f32. `v_cvt_pk_f32_fp8` as VOP1."""
v_cvt_pk_f32_fp8_e64 = _form116
"""Two E4M3 bytes as f32. `v_cvt_pk_f32_fp8` as VOP3A."""
v_cvt_pk_f32_fp8_sdwa = _form396
"""Two E4M3 bytes as f32. `v_cvt_pk_f32_fp8` as SDWAWord."""
v_cvt_pk_fp8_f32 = _form394
"""Two f32 as E4M3 bytes. It reads exec and mode. Format: VOP3A."""
v_cvt_pk_fp8_f32_e64 = _form394
"""Two f32 as E4M3 bytes. Same as `v_cvt_pk_fp8_f32`."""
v_cvt_rpi_i32_f32 = _form392
"""The nearest integer, ties upward. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_rpi_i32_f32_dpp = _form378
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as ShortDPP."""
v_cvt_sr_bf8_f32 = _form397
"""As E5M2, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_sr_bf8_f32_e64 = _form397
"""As E5M2, rounded at random. Same as `v_cvt_sr_bf8_f32`."""
v_cvt_sr_fp8_f32 = _form397
"""As E4M3, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_sr_fp8_f32_e64 = _form397
"""As E4M3, rounded at random. Same as `v_cvt_sr_fp8_f32`."""
v_cvt_u16_f16 = _form393
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u16_f16_dpp = _form378
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as ShortDPP."""
v_cvt_u32_f32 = _form393
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u32_f32_dpp = _form378
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as ShortDPP."""
v_cvt_u32_f64 = _form386
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_u32_f64_dpp = _form387
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as ShortDPP."""
v_dot2_f32_f16 = _form398
"""The dot product of the parts of two sources, plus the third. It reads exec and mode. Format: VOP3P."""
v_dot2_f32_f16_e64 = _form398
"""The dot product of the parts of two sources, plus the third. Same as `v_dot2_f32_f16`."""
v_dot2_i32_i16 = _form398
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot2_i32_i16_e64 = _form398
"""The dot product of the parts of two sources, plus the third. Same as `v_dot2_i32_i16`."""
v_dot2_u32_u16 = _form398
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot2_u32_u16_e64 = _form398
"""The dot product of the parts of two sources, plus the third. Same as `v_dot2_u32_u16`."""
v_dot2c_f32_f16 = _form399
"""A dot product of two f16. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_dot2c_f32_f16_dpp = _form370
"""A dot product of two f16. `v_dot2c_f32_f16` as ShortDPP."""
v_dot2c_f32_f16_e32 = _form77
"""A dot product of two f16. `v_dot2c_f32_f16` as VOP2."""
v_dot2c_f32_f16_e64 = _form67
"""A dot product of two f16. `v_dot2c_f32_f16` as VOP3A."""
v_dot2c_i32_i16 = _form400
"""A dot product of two i16. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot2c_i32_i16_dpp = _form372
"""A dot product of two i16. `v_dot2c_i32_i16` as ShortDPP."""
v_dot2c_i32_i16_e32 = _form77
"""A dot product of two i16. `v_dot2c_i32_i16` as VOP2."""
v_dot2c_i32_i16_e64 = _form189
"""A dot product of two i16. `v_dot2c_i32_i16` as VOP3A."""
v_dot4_i32_i8 = _form398
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot4_i32_i8_e64 = _form398
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_i32_i8`."""
v_dot4_u32_u8 = _form398
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot4_u32_u8_e64 = _form398
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_u32_u8`."""
v_dot4c_i32_i8 = _form400
"""A dot product of four i8. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot4c_i32_i8_dpp = _form372
"""A dot product of four i8. `v_dot4c_i32_i8` as ShortDPP."""
v_dot4c_i32_i8_e32 = _form77
"""A dot product of four i8. `v_dot4c_i32_i8` as VOP2."""
v_dot4c_i32_i8_e64 = _form189
"""A dot product of four i8. `v_dot4c_i32_i8` as VOP3A."""
v_dot8_i32_i4 = _form398
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot8_i32_i4_e64 = _form398
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_i32_i4`."""
v_dot8_u32_u4 = _form398
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot8_u32_u4_e64 = _form398
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_u32_u4`."""
v_dot8c_i32_i4 = _form400
"""A dot product of eight i4. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot8c_i32_i4_dpp = _form372
"""A dot product of eight i4. `v_dot8c_i32_i4` as ShortDPP."""
v_dot8c_i32_i4_e32 = _form77
"""A dot product of eight i4. `v_dot8c_i32_i4` as VOP2."""
v_dot8c_i32_i4_e64 = _form189
"""A dot product of eight i4. `v_dot8c_i32_i4` as VOP3A."""
v_exp_f16 = _form377
"""Approximately two to this power. `(exp_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f16_dpp = _form378
"""Approximately two to this power. `v_exp_f16` as ShortDPP."""
v_exp_f32 = _form377
"""Approximately two to this power. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f32_dpp = _form378
"""Approximately two to this power. `v_exp_f32` as ShortDPP."""
v_exp_legacy_f32 = _form377
"""Two to this power, as older chips had it. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_legacy_f32_dpp = _form378
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as ShortDPP."""
v_ffbh_i32 = _form375
"""The number of leading bits that equal the sign, or -1 if all do. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_i32_dpp = _form376
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as ShortDPP."""
v_ffbh_u32 = _form375
"""The number of leading zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_u32_dpp = _form376
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as ShortDPP."""
v_ffbl_b32 = _form375
"""The number of trailing zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbl_b32_dpp = _form376
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as ShortDPP."""
v_floor_f16 = _form377
"""Rounded down to an integer. `(ffloor f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f16_dpp = _form378
"""Rounded down to an integer. `v_floor_f16` as ShortDPP."""
v_floor_f32 = _form377
"""Rounded down to an integer. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f32_dpp = _form378
"""Rounded down to an integer. `v_floor_f32` as ShortDPP."""
v_floor_f64 = _form379
"""Rounded down to an integer. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_floor_f64_dpp = _form380
"""Rounded down to an integer. `v_floor_f64` as ShortDPP."""
v_fma_mix_f32 = _form315
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P."""
v_fma_mix_f32_e64 = _form315
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. Same as `v_fma_mix_f32`."""
v_fma_mixhi_f16 = _form315
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P."""
v_fma_mixhi_f16_e64 = _form315
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. Same as `v_fma_mixhi_f16`."""
v_fma_mixlo_f16 = _form315
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P."""
v_fma_mixlo_f16_e64 = _form315
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. Same as `v_fma_mixlo_f16`."""
v_fmac_f32 = _form401
"""a * b + c, rounded once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_fmac_f32_dpp = _form370
"""a * b + c, rounded once. `v_fmac_f32` as ShortDPP."""
v_fmac_f32_e64 = _form67
"""a * b + c, rounded once. `v_fmac_f32` as VOP3A."""
v_fmac_f64 = _form402
"""a * b + c, rounded once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_fmac_f64_dpp = _form403
"""a * b + c, rounded once. `v_fmac_f64` as ShortDPP."""
v_fmac_f64_e32 = _form404
"""a * b + c, rounded once. `v_fmac_f64` as VOP2."""
v_fmac_f64_e64 = _form68
"""a * b + c, rounded once. `v_fmac_f64` as VOP3A."""
v_fract_f16 = _form377
"""The part after the point, from 0 to just below 1. `(fract f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f16_dpp = _form378
"""The part after the point, from 0 to just below 1. `v_fract_f16` as ShortDPP."""
v_fract_f32 = _form377
"""The part after the point, from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f32_dpp = _form378
"""The part after the point, from 0 to just below 1. `v_fract_f32` as ShortDPP."""
v_fract_f64 = _form379
"""The part after the point, from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_fract_f64_dpp = _form380
"""The part after the point, from 0 to just below 1. `v_fract_f64` as ShortDPP."""
v_frexp_exp_i16_f16 = _form393
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i16_f16_dpp = _form378
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as ShortDPP."""
v_frexp_exp_i32_f32 = _form392
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i32_f32_dpp = _form378
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as ShortDPP."""
v_frexp_exp_i32_f64 = _form386
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_frexp_exp_i32_f64_dpp = _form387
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as ShortDPP."""
v_frexp_mant_f16 = _form377
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f16_dpp = _form378
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as ShortDPP."""
v_frexp_mant_f32 = _form377
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f32_dpp = _form378
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as ShortDPP."""
v_frexp_mant_f64 = _form379
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_frexp_mant_f64_dpp = _form380
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as ShortDPP."""
v_ldexp_f16 = _form405
"""`value` times two to the `exponent`. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ldexp_f16_dpp = _form406
"""`value` times two to the `exponent`. `v_ldexp_f16` as ShortDPP."""
v_log_f16 = _form377
"""The approximate logarithm to base two. `(log_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f16_dpp = _form378
"""The approximate logarithm to base two. `v_log_f16` as ShortDPP."""
v_log_f32 = _form377
"""The approximate logarithm to base two. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f32_dpp = _form378
"""The approximate logarithm to base two. `v_log_f32` as ShortDPP."""
v_log_legacy_f32 = _form377
"""The logarithm, as older chips had it. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_legacy_f32_dpp = _form378
"""The logarithm, as older chips had it. `v_log_legacy_f32` as ShortDPP."""
v_lshl_add_u64 = _form142
"""Shifted left by up to 4 bits, plus the third source. It reads exec. Format: VOP3A."""
v_lshl_add_u64_e64 = _form142
"""Shifted left by up to 4 bits, plus the third source. Same as `v_lshl_add_u64`."""
v_lshlrev_b16 = _form371
"""Shift left, modulo the width. The sources are swapped. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b16_dpp = _form372
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as ShortDPP."""
v_lshlrev_b32 = _form371
"""Shift left, modulo the width. The sources are swapped. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b32_dpp = _form372
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as ShortDPP."""
v_lshrrev_b16 = _form371
"""Logical shift right, modulo the width. The sources are swapped. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b16_dpp = _form372
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as ShortDPP."""
v_lshrrev_b32 = _form371
"""Logical shift right, modulo the width. The sources are swapped. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b32_dpp = _form372
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as ShortDPP."""
v_mac_f16 = _form401
"""a * b + c, rounded twice. `(fmad f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_mac_f16_dpp = _form370
"""a * b + c, rounded twice. `v_mac_f16` as ShortDPP."""
v_max_f16 = _form369
"""The maximum, passing over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f16_dpp = _form370
"""The maximum, passing over a NaN. `v_max_f16` as ShortDPP."""
v_max_f32 = _form369
"""The maximum, passing over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f32_dpp = _form370
"""The maximum, passing over a NaN. `v_max_f32` as ShortDPP."""
v_max_i16 = _form371
"""The signed maximum. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i16_dpp = _form372
"""The signed maximum. `v_max_i16` as ShortDPP."""
v_max_i32 = _form371
"""The signed maximum. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i32_dpp = _form372
"""The signed maximum. `v_max_i32` as ShortDPP."""
v_max_u16 = _form371
"""The unsigned maximum. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u16_dpp = _form372
"""The unsigned maximum. `v_max_u16` as ShortDPP."""
v_max_u32 = _form371
"""The unsigned maximum. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u32_dpp = _form372
"""The unsigned maximum. `v_max_u32` as ShortDPP."""
v_mfma_f32_16x16x16_bf16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x16_bf16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16_f16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x16_f16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_f16`."""
v_mfma_f32_16x16x16bf16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16bf16_1k = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16bf16_1k_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16bf16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16f16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_f16`."""
v_mfma_f32_16x16x16f16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_f16`."""
v_mfma_f32_16x16x1_4b_f32 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x1_4b_f32_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x1_4b_f32`."""
v_mfma_f32_16x16x1f32 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x1_4b_f32`."""
v_mfma_f32_16x16x1f32_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x1_4b_f32`."""
v_mfma_f32_16x16x32_bf8_bf8 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_bf8_bf8_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x32_bf8_bf8`."""
v_mfma_f32_16x16x32_bf8_fp8 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_bf8_fp8_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x32_bf8_fp8`."""
v_mfma_f32_16x16x32_fp8_bf8 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_fp8_bf8_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x32_fp8_bf8`."""
v_mfma_f32_16x16x32_fp8_fp8 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_fp8_fp8_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x32_fp8_fp8`."""
v_mfma_f32_16x16x4_4b_bf16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4_4b_bf16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4_4b_f16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4_4b_f16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_f16`."""
v_mfma_f32_16x16x4_f32 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4_f32_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_f32`."""
v_mfma_f32_16x16x4bf16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4bf16_1k = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4bf16_1k_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4bf16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4f16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_f16`."""
v_mfma_f32_16x16x4f16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_f16`."""
v_mfma_f32_16x16x4f32 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_f32`."""
v_mfma_f32_16x16x4f32_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_f32`."""
v_mfma_f32_16x16x8_xf32 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x8_xf32_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x8_xf32`."""
v_mfma_f32_16x16x8xf32 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x8_xf32`."""
v_mfma_f32_16x16x8xf32_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x8_xf32`."""
v_mfma_f32_32x32x16_bf8_bf8 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_bf8_bf8_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x16_bf8_bf8`."""
v_mfma_f32_32x32x16_bf8_fp8 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_bf8_fp8_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x16_bf8_fp8`."""
v_mfma_f32_32x32x16_fp8_bf8 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_fp8_bf8_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x16_fp8_bf8`."""
v_mfma_f32_32x32x16_fp8_fp8 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_fp8_fp8_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x16_fp8_fp8`."""
v_mfma_f32_32x32x1_2b_f32 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x1_2b_f32_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x1_2b_f32`."""
v_mfma_f32_32x32x1f32 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x1_2b_f32`."""
v_mfma_f32_32x32x1f32_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x1_2b_f32`."""
v_mfma_f32_32x32x2_f32 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x2_f32_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x2_f32`."""
v_mfma_f32_32x32x2f32 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x2_f32`."""
v_mfma_f32_32x32x2f32_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x2_f32`."""
v_mfma_f32_32x32x4_2b_bf16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4_2b_bf16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4_2b_f16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4_2b_f16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_f16`."""
v_mfma_f32_32x32x4_xf32 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4_xf32_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_xf32`."""
v_mfma_f32_32x32x4bf16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4bf16_1k = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4bf16_1k_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4bf16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4f16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_f16`."""
v_mfma_f32_32x32x4f16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_f16`."""
v_mfma_f32_32x32x4xf32 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_xf32`."""
v_mfma_f32_32x32x4xf32_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_xf32`."""
v_mfma_f32_32x32x8_bf16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x8_bf16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8_f16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x8_f16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_f16`."""
v_mfma_f32_32x32x8bf16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8bf16_1k = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8bf16_1k_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8bf16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8f16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_f16`."""
v_mfma_f32_32x32x8f16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_f16`."""
v_mfma_f32_4x4x1_16b_f32 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x1_16b_f32_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x1_16b_f32`."""
v_mfma_f32_4x4x1f32 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x1_16b_f32`."""
v_mfma_f32_4x4x1f32_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x1_16b_f32`."""
v_mfma_f32_4x4x4_16b_bf16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x4_16b_bf16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4_16b_f16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x4_16b_f16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_f16`."""
v_mfma_f32_4x4x4bf16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4bf16_1k = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4bf16_1k_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4bf16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4f16 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_f16`."""
v_mfma_f32_4x4x4f16_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_f16`."""
v_mfma_f64_16x16x4_f64 = _form409
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f64_16x16x4_f64_e64 = _form409
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f64_16x16x4_f64`."""
v_mfma_f64_16x16x4f64 = _form409
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f64_16x16x4_f64`."""
v_mfma_f64_16x16x4f64_e64 = _form409
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f64_16x16x4_f64`."""
v_mfma_f64_4x4x4_4b_f64 = _form409
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f64_4x4x4_4b_f64_e64 = _form409
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f64_4x4x4_4b_f64`."""
v_mfma_f64_4x4x4f64 = _form409
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f64_4x4x4_4b_f64`."""
v_mfma_f64_4x4x4f64_e64 = _form409
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f64_4x4x4_4b_f64`."""
v_mfma_i32_16x16x32_i8 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_16x16x32_i8_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_16x16x32_i8`."""
v_mfma_i32_16x16x32i8 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_16x16x32_i8`."""
v_mfma_i32_16x16x32i8_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_16x16x32_i8`."""
v_mfma_i32_16x16x4_4b_i8 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_16x16x4_4b_i8_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_16x16x4_4b_i8`."""
v_mfma_i32_16x16x4i8 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_16x16x4_4b_i8`."""
v_mfma_i32_16x16x4i8_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_16x16x4_4b_i8`."""
v_mfma_i32_32x32x16_i8 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_32x32x16_i8_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_32x32x16_i8`."""
v_mfma_i32_32x32x16i8 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_32x32x16_i8`."""
v_mfma_i32_32x32x16i8_e64 = _form407
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_32x32x16_i8`."""
v_mfma_i32_32x32x4_2b_i8 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_32x32x4_2b_i8_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_32x32x4_2b_i8`."""
v_mfma_i32_32x32x4i8 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_32x32x4_2b_i8`."""
v_mfma_i32_32x32x4i8_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_32x32x4_2b_i8`."""
v_mfma_i32_4x4x4_16b_i8 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_4x4x4_16b_i8_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_4x4x4_16b_i8`."""
v_mfma_i32_4x4x4i8 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_4x4x4_16b_i8`."""
v_mfma_i32_4x4x4i8_e64 = _form408
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_4x4x4_16b_i8`."""
v_min_f16 = _form369
"""The minimum, passing over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f16_dpp = _form370
"""The minimum, passing over a NaN. `v_min_f16` as ShortDPP."""
v_min_f32 = _form369
"""The minimum, passing over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f32_dpp = _form370
"""The minimum, passing over a NaN. `v_min_f32` as ShortDPP."""
v_min_i16 = _form371
"""The signed minimum. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i16_dpp = _form372
"""The signed minimum. `v_min_i16` as ShortDPP."""
v_min_i32 = _form371
"""The signed minimum. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i32_dpp = _form372
"""The signed minimum. `v_min_i32` as ShortDPP."""
v_min_u16 = _form371
"""The unsigned minimum. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u16_dpp = _form372
"""The unsigned minimum. `v_min_u16` as ShortDPP."""
v_min_u32 = _form371
"""The unsigned minimum. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u32_dpp = _form372
"""The unsigned minimum. `v_min_u32` as ShortDPP."""
v_mov_b32 = _form375
"""A copy. `i32:$src0` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_mov_b32_dpp = _form376
"""A copy. `v_mov_b32` as ShortDPP."""
v_mov_b64 = _form410
"""A copy. `i64:$src0` It reads exec. Format: VOP1, VOP3A, ShortDPP."""
v_mov_b64_dpp = _form411
"""A copy. `v_mov_b64` as ShortDPP."""
v_mov_b64_e32 = _form412
"""A copy. `v_mov_b64` as VOP1."""
v_mov_b64_e64 = _form413
"""A copy. `v_mov_b64` as VOP3A."""
v_mul_f16 = _form369
"""The product. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f16_dpp = _form370
"""The product. `v_mul_f16` as ShortDPP."""
v_mul_f32 = _form369
"""The product. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f32_dpp = _form370
"""The product. `v_mul_f32` as ShortDPP."""
v_mul_hi_i32_i24 = _form371
"""The high half of the signed product of the low 24 bits. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_i32_i24_dpp = _form372
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as ShortDPP."""
v_mul_hi_u32_u24 = _form371
"""The high half of the unsigned product of the low 24 bits. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_u32_u24_dpp = _form372
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as ShortDPP."""
v_mul_i32_i24 = _form371
"""The signed product of the low 24 bits. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_i32_i24_dpp = _form372
"""The signed product of the low 24 bits. `v_mul_i32_i24` as ShortDPP."""
v_mul_legacy_f32 = _form67
"""The product, where zero times anything is zero. It reads exec and mode. Format: VOP3A."""
v_mul_legacy_f32_e64 = _form67
"""The product, where zero times anything is zero. Same as `v_mul_legacy_f32`."""
v_mul_lo_u16 = _form371
"""The low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_lo_u16_dpp = _form372
"""The low half of the product. `v_mul_lo_u16` as ShortDPP."""
v_mul_u32_u24 = _form371
"""The unsigned product of the low 24 bits. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_u32_u24_dpp = _form372
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as ShortDPP."""
v_nop = _form414
"""Does nothing. It reads exec. Format: VOP1, ShortDPP."""
v_nop_dpp = _form414
"""The DPP form of an instruction with no operands. `v_nop` as ShortDPP."""
v_not_b32 = _form375
"""Every bit flipped. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_not_b32_dpp = _form376
"""Every bit flipped. `v_not_b32` as ShortDPP."""
v_or_b32 = _form371
"""Bitwise or. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_or_b32_dpp = _form372
"""Bitwise or. `v_or_b32` as ShortDPP."""
v_pk_add_f32 = _form415
"""One operation on both halves. `(fadd (fold<$src0_neg> v2f32:$src0), (fold<$src1_neg> v2f32:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_add_f32_e64 = _form415
"""One operation on both halves. Same as `v_pk_add_f32`."""
v_pk_fma_f32 = _form416
"""One operation on both halves. `(fma (fold<$src0_neg> v2f32:$src0), (fold<$src1_neg> v2f32:$src1), (fold<$src2_neg> v2f32:$src2))` It reads exec and mode. Format: VOP3P."""
v_pk_fma_f32_e64 = _form416
"""One operation on both halves. Same as `v_pk_fma_f32`."""
v_pk_fmac_f16 = _form417
"""a * b + c, rounded once. `(fma v2f16:$src0, v2f16:$src1, v2f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_pk_fmac_f16_dpp = _form370
"""a * b + c, rounded once. `v_pk_fmac_f16` as ShortDPP."""
v_pk_fmac_f16_e32 = _form77
"""a * b + c, rounded once. `v_pk_fmac_f16` as VOP2."""
v_pk_fmac_f16_e64 = _form67
"""a * b + c, rounded once. `v_pk_fmac_f16` as VOP3A."""
v_pk_fmac_f16_sdwa = _form283
"""a * b + c, rounded once. `v_pk_fmac_f16` as SDWAWord."""
v_pk_mov_b32 = _form415
"""One operation on both halves. It reads exec. Format: VOP3P."""
v_pk_mov_b32_e64 = _form415
"""One operation on both halves. Same as `v_pk_mov_b32`."""
v_pk_mul_f32 = _form415
"""One operation on both halves. `(fmul (fold<$src0_neg> v2f32:$src0), (fold<$src1_neg> v2f32:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_mul_f32_e64 = _form415
"""One operation on both halves. Same as `v_pk_mul_f32`."""
v_rcp_f16 = _form377
"""The approximate reciprocal. `(rcp f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f16_dpp = _form378
"""The approximate reciprocal. `v_rcp_f16` as ShortDPP."""
v_rcp_f32 = _form377
"""The approximate reciprocal. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f32_dpp = _form378
"""The approximate reciprocal. `v_rcp_f32` as ShortDPP."""
v_rcp_f64 = _form379
"""The approximate reciprocal. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_rcp_f64_dpp = _form380
"""The approximate reciprocal. `v_rcp_f64` as ShortDPP."""
v_rcp_iflag_f32 = _form377
"""The reciprocal, for integer division. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_iflag_f32_dpp = _form378
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as ShortDPP."""
v_rndne_f16 = _form377
"""Rounded to an integer, ties to even. `(froundeven f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f16_dpp = _form378
"""Rounded to an integer, ties to even. `v_rndne_f16` as ShortDPP."""
v_rndne_f32 = _form377
"""Rounded to an integer, ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f32_dpp = _form378
"""Rounded to an integer, ties to even. `v_rndne_f32` as ShortDPP."""
v_rndne_f64 = _form379
"""Rounded to an integer, ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_rndne_f64_dpp = _form380
"""Rounded to an integer, ties to even. `v_rndne_f64` as ShortDPP."""
v_rsq_f16 = _form377
"""The approximate reciprocal of the square root. `(rsq f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f16_dpp = _form378
"""The approximate reciprocal of the square root. `v_rsq_f16` as ShortDPP."""
v_rsq_f32 = _form377
"""The approximate reciprocal of the square root. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f32_dpp = _form378
"""The approximate reciprocal of the square root. `v_rsq_f32` as ShortDPP."""
v_rsq_f64 = _form379
"""The approximate reciprocal of the square root. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_rsq_f64_dpp = _form380
"""The approximate reciprocal of the square root. `v_rsq_f64` as ShortDPP."""
v_sat_pk_u8_i16 = _form375
"""Two i16 saturated to two bytes. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sat_pk_u8_i16_dpp = _form376
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as ShortDPP."""
v_screen_partition_4se_b32 = _form375
"""The shader engines of a tile. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_screen_partition_4se_b32_dpp = _form376
"""The shader engines of a tile. `v_screen_partition_4se_b32` as ShortDPP."""
v_sin_f16 = _form377
"""The approximate sine of a number of whole turns. `(sin_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f16_dpp = _form378
"""The approximate sine of a number of whole turns. `v_sin_f16` as ShortDPP."""
v_sin_f32 = _form377
"""The approximate sine of a number of whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f32_dpp = _form378
"""The approximate sine of a number of whole turns. `v_sin_f32` as ShortDPP."""
v_smfmac_f32_16x16x32_bf16 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x32_bf16_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x32_bf16`."""
v_smfmac_f32_16x16x32_f16 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x32_f16_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x32_f16`."""
v_smfmac_f32_16x16x32bf16 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x32_bf16`."""
v_smfmac_f32_16x16x32bf16_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x32_bf16`."""
v_smfmac_f32_16x16x32f16 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x32_f16`."""
v_smfmac_f32_16x16x32f16_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x32_f16`."""
v_smfmac_f32_16x16x64_bf8_bf8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_bf8_bf8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_bf8_bf8`."""
v_smfmac_f32_16x16x64_bf8_fp8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_bf8_fp8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_bf8_fp8`."""
v_smfmac_f32_16x16x64_fp8_bf8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_fp8_bf8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_fp8_bf8`."""
v_smfmac_f32_16x16x64_fp8_fp8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_fp8_fp8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_fp8_fp8`."""
v_smfmac_f32_16x16x64bf8bf8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_bf8_bf8`."""
v_smfmac_f32_16x16x64bf8bf8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_bf8_bf8`."""
v_smfmac_f32_16x16x64bf8fp8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_bf8_fp8`."""
v_smfmac_f32_16x16x64bf8fp8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_bf8_fp8`."""
v_smfmac_f32_16x16x64fp8bf8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_fp8_bf8`."""
v_smfmac_f32_16x16x64fp8bf8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_fp8_bf8`."""
v_smfmac_f32_16x16x64fp8fp8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_fp8_fp8`."""
v_smfmac_f32_16x16x64fp8fp8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_fp8_fp8`."""
v_smfmac_f32_32x32x16_bf16 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x16_bf16_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x16_bf16`."""
v_smfmac_f32_32x32x16_f16 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x16_f16_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x16_f16`."""
v_smfmac_f32_32x32x16bf16 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x16_bf16`."""
v_smfmac_f32_32x32x16bf16_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x16_bf16`."""
v_smfmac_f32_32x32x16f16 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x16_f16`."""
v_smfmac_f32_32x32x16f16_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x16_f16`."""
v_smfmac_f32_32x32x32_bf8_bf8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_bf8_bf8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_bf8_bf8`."""
v_smfmac_f32_32x32x32_bf8_fp8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_bf8_fp8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_bf8_fp8`."""
v_smfmac_f32_32x32x32_fp8_bf8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_fp8_bf8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_fp8_bf8`."""
v_smfmac_f32_32x32x32_fp8_fp8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_fp8_fp8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_fp8_fp8`."""
v_smfmac_f32_32x32x32bf8bf8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_bf8_bf8`."""
v_smfmac_f32_32x32x32bf8bf8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_bf8_bf8`."""
v_smfmac_f32_32x32x32bf8fp8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_bf8_fp8`."""
v_smfmac_f32_32x32x32bf8fp8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_bf8_fp8`."""
v_smfmac_f32_32x32x32fp8bf8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_fp8_bf8`."""
v_smfmac_f32_32x32x32fp8bf8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_fp8_bf8`."""
v_smfmac_f32_32x32x32fp8fp8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_fp8_fp8`."""
v_smfmac_f32_32x32x32fp8fp8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_fp8_fp8`."""
v_smfmac_i32_16x16x64_i8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_i32_16x16x64_i8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_i32_16x16x64_i8`."""
v_smfmac_i32_16x16x64i8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_i32_16x16x64_i8`."""
v_smfmac_i32_16x16x64i8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_i32_16x16x64_i8`."""
v_smfmac_i32_32x32x32_i8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_i32_32x32x32_i8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_i32_32x32x32_i8`."""
v_smfmac_i32_32x32x32i8 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_i32_32x32x32_i8`."""
v_smfmac_i32_32x32x32i8_e64 = _form418
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_i32_32x32x32_i8`."""
v_sqrt_f16 = _form377
"""The approximate square root. `(sqrt_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f16_dpp = _form378
"""The approximate square root. `v_sqrt_f16` as ShortDPP."""
v_sqrt_f32 = _form377
"""The approximate square root. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f32_dpp = _form378
"""The approximate square root. `v_sqrt_f32` as ShortDPP."""
v_sqrt_f64 = _form379
"""The approximate square root. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_sqrt_f64_dpp = _form380
"""The approximate square root. `v_sqrt_f64` as ShortDPP."""
v_sub_co_u32 = _form367
"""The difference and its borrow. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_sub_co_u32_dpp = _form368
"""The difference and its borrow. `v_sub_co_u32` as ShortDPP."""
v_sub_f16 = _form369
"""The difference. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f16_dpp = _form370
"""The difference. `v_sub_f16` as ShortDPP."""
v_sub_f32 = _form369
"""The difference. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f32_dpp = _form370
"""The difference. `v_sub_f32` as ShortDPP."""
v_sub_u16 = _form371
"""The difference, wrapping. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u16_dpp = _form372
"""The difference, wrapping. `v_sub_u16` as ShortDPP."""
v_sub_u32 = _form371
"""The difference, wrapping. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u32_dpp = _form372
"""The difference, wrapping. `v_sub_u32` as ShortDPP."""
v_subb_co_u32 = _form373
"""The difference less a borrow, and the borrow out. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subb_co_u32_dpp = _form374
"""The difference less a borrow, and the borrow out. `v_subb_co_u32` as ShortDPP."""
v_subbrev_co_u32 = _form373
"""The second source less the first and a borrow, and the borrow out. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subbrev_co_u32_dpp = _form374
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_co_u32` as ShortDPP."""
v_subrev_co_u32 = _form367
"""The difference and its borrow. The sources are swapped. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subrev_co_u32_dpp = _form368
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as ShortDPP."""
v_subrev_f16 = _form369
"""The difference. The sources are swapped. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f16_dpp = _form370
"""The difference. The sources are swapped. `v_subrev_f16` as ShortDPP."""
v_subrev_f32 = _form369
"""The difference. The sources are swapped. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f32_dpp = _form370
"""The difference. The sources are swapped. `v_subrev_f32` as ShortDPP."""
v_subrev_u16 = _form371
"""The difference, wrapping. The sources are swapped. `(sub i16:$src1, i16:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u16_dpp = _form372
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as ShortDPP."""
v_subrev_u32 = _form371
"""The difference, wrapping. The sources are swapped. `(sub i32:$src1, i32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u32_dpp = _form372
"""The difference, wrapping. The sources are swapped. `v_subrev_u32` as ShortDPP."""
v_trunc_f16 = _form377
"""Rounded toward zero to an integer. `(ftrunc f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f16_dpp = _form378
"""Rounded toward zero to an integer. `v_trunc_f16` as ShortDPP."""
v_trunc_f32 = _form377
"""Rounded toward zero to an integer. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f32_dpp = _form378
"""Rounded toward zero to an integer. `v_trunc_f32` as ShortDPP."""
v_trunc_f64 = _form379
"""Rounded toward zero to an integer. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_trunc_f64_dpp = _form380
"""Rounded toward zero to an integer. `v_trunc_f64` as ShortDPP."""
v_xnor_b32 = _form371
"""Ones where the bits are equal. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_xnor_b32_dpp = _form372
"""Ones where the bits are equal. `v_xnor_b32` as ShortDPP."""
v_xnor_b32_e64 = _form78
"""Ones where the bits are equal. `v_xnor_b32` as VOP3A."""
v_xnor_b32_sdwa = _form286
"""Ones where the bits are equal. `v_xnor_b32` as SDWAWord."""
v_xor_b32 = _form371
"""Bitwise exclusive or. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_xor_b32_dpp = _form372
"""Bitwise exclusive or. `v_xor_b32` as ShortDPP."""
