"""The instructions and registers of gfx90a. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Reg
from ._shared.gfx908_to_gfx9_4_generic_2 import _AV_32, _AV_64
from ._shared.gfx900_to_gfx9_4_generic import _SAddr_32, _SAddr_64, _SAddr_64_OR_EXEC
from ._shared.gfx600_to_gfx9_4_generic import _SReg_128, _SS_32, _VGPR_32, _VReg_64, _form4
from ._shared.gfx600_to_gfx9_generic_3 import _VReg_ANY
from ._shared.gfx90a_to_gfx9_4_generic_4 import _form384, _form408, _form414, _form415
from ._shared.gfx801_to_gfx9_4_generic_3 import _format_
from ._shared.gfx600_to_gfx9_generic_4 import *
from ._shared.gfx600_to_gfx9_4_generic import *
from ._shared.gfx600_to_gfx9_4_generic_ import *
from ._shared.gfx600_to_gfx9_4_generic_2 import *
from ._shared.gfx600_to_gfx9_4_generic_3 import *
from ._shared.gfx600_to_gfx9_4_generic_4 import *
from ._shared.gfx600_to_gfx9_4_generic_7 import *
from ._shared.gfx600_to_gfx9_generic_5 import *
from ._shared.gfx700_to_gfx9_4_generic import *
from ._shared.gfx700_to_gfx9_4_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx9_4_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic_3 import *
from ._shared.gfx801_to_gfx9_generic_2 import *
from ._shared.gfx801_to_gfx9_4_generic_4 import *
from ._shared.gfx900_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic_ import *
from ._shared.gfx900_to_gfx9_4_generic_2 import *
from ._shared.gfx900_to_gfx9_4_generic_3 import *
from ._shared.gfx900_to_gfx9_4_generic_4 import *
from ._shared.gfx900_to_gfx9_4_generic_7 import *
from ._shared.gfx900_to_gfx9_generic_2 import *
from ._shared.gfx904_to_gfx9_4_generic import *
from ._shared.gfx906_to_gfx9_4_generic import *
from ._shared.gfx906_to_gfx9_4_generic_ import *
from ._shared.gfx906_to_gfx9_4_generic_2 import *
from ._shared.gfx908_to_gfx9_4_generic import *
from ._shared.gfx908_to_gfx9_4_generic_ import *
from ._shared.gfx908_to_gfx9_4_generic_2 import *
from ._shared.gfx90a_to_gfx9_4_generic_2 import *
from ._shared.gfx90a_to_gfx9_4_generic_4 import *
@overload
def _form332(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form332(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form332(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form332(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form333(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form333(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form333(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form333(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form334(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form334(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form334(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form334(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form334(off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form334(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form334(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form334(vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ..., lds: bool) -> Inst: ...
def _form335(srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., lds: bool, glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form355(vaddr: _VReg_64, vdata: _AV_32, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form355(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form356(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form356(vdst: _AV_64, vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form357(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form357(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
def _form358(vdst: _AV_32, vaddr: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
def _form359(vdst: _AV_64, vaddr: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
def _form360(vaddr: _VReg_64, vdata: _AV_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
def _form361(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form362(vaddr: _VReg_64, vdata: _AV_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form362(vaddr: _VGPR_32, vdata: _AV_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form362(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form362(vdst: _AV_32, vaddr: _VGPR_32, vdata: _AV_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form363(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form363(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form363(vdst: _AV_64, vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form363(vdst: _AV_64, vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form364(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form364(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form364(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form364(vdst: _AV_32, vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form365(vdst: _AV_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form365(vdst: _AV_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form365(vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form365(vaddr: _VGPR_32, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form366(vdst: _AV_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form366(vdst: _AV_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form367(vdst: _AV_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form367(vdst: _AV_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form368(vaddr: _VReg_64, vdata: _AV_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form368(vaddr: _VGPR_32, vdata: _AV_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form369(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form369(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
_VA_ANY: TypeAlias = Reg[Literal["a", "a[:]", "v", "v[:]"]]
def _form370(vdata: _VA_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., scc: bool = ..., a16: bool = ..., lwe: bool = ..., da: bool = ...) -> Inst: ...
def _form371(vdata: _VA_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., scc: bool = ..., a16: bool = ..., lwe: bool = ..., da: bool = ..., d16: bool = ...) -> Inst: ...
def _form372(vdata: _VA_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., scc: bool = ..., a16: bool = ..., lwe: bool = ..., da: bool = ..., d16: bool = ...) -> Inst: ...
@overload
def _form373(vdst: _AV_32, vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form373(vdst: _AV_32, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form373(vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form373(off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form374(vdst: _AV_64, vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form374(vdst: _AV_64, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form375(vdst: _AV_32, vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form375(vdst: _AV_32, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form376(vaddr: _VGPR_32, vdata: _AV_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form376(off: Literal["off"], vdata: _AV_32, saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form377(vaddr: _VGPR_32, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form377(off: Literal["off"], vdata: _AV_64, saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form378(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form378(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form378(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form378(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form378(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form378(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form378(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form378(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form379(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form379(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form379(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form379(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form379(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form379(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form379(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
@overload
def _form379(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., scc: bool = ...) -> Inst: ...
buffer_atomic_add = _form332
"""Adds to a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_f32 = _form332
"""Adds to an f32 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_f64 = _form333
"""Adds to an f64 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_x2 = _form333
"""Adds to a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_and = _form332
"""ANDs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_and_x2 = _form333
"""ANDs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_cmpswap = _form333
"""Replaces, if it is as expected, a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_cmpswap_x2 = _form333
"""Replaces, if it is as expected, a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_dec = _form332
"""Counts down, wrapping to the data after 0, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_dec_x2 = _form333
"""Counts down, wrapping to the data after 0, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_inc = _form332
"""Counts up, wrapping to 0 after the data, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_inc_x2 = _form333
"""Counts up, wrapping to 0 after the data, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_max_f64 = _form333
"""Keeps the greater of the data and an f64 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_min_f64 = _form333
"""Keeps the lesser of the data and an f64 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_or = _form332
"""ORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_or_x2 = _form333
"""ORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_pk_add_f16 = _form332
"""Adds to each of two f16 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smax = _form332
"""Keeps the greater of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smax_x2 = _form333
"""Keeps the greater of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smin = _form332
"""Keeps the lesser of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smin_x2 = _form333
"""Keeps the lesser of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_sub = _form332
"""Subtracts from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_sub_x2 = _form333
"""Subtracts from a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_swap = _form332
"""Replaces a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_swap_x2 = _form333
"""Replaces a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umax = _form332
"""Keeps the greater of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umax_x2 = _form333
"""Keeps the greater of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umin = _form332
"""Keeps the lesser of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umin_x2 = _form333
"""Keeps the lesser of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_xor = _form332
"""XORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_xor_x2 = _form333
"""XORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_invl2 = _form4
"""Invalidates the L2 cache. It reads exec. Format: MUBUF8."""
buffer_load_dword = _form334
"""Loads a word from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx2 = _form333
"""Loads two words from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx3 = _form333
"""Loads three words from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx4 = _form333
"""Loads four words from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_hi_x = _form332
"""Loads one converted 16-bit component, in the high half of a register, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_x = _form332
"""Loads one converted 16-bit component from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xy = _form332
"""Loads two converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyz = _form333
"""Loads three converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyzw = _form333
"""Loads four converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_x = _form334
"""Loads one converted component from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xy = _form333
"""Loads two converted components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyz = _form333
"""Loads three converted components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyzw = _form333
"""Loads four converted components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte = _form334
"""Loads a byte, sign-extended, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte_d16 = _form332
"""Loads a byte, sign-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte_d16_hi = _form332
"""Loads a byte, sign-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_short_d16 = _form332
"""Loads the low half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_short_d16_hi = _form332
"""Loads the high half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_sshort = _form334
"""Loads 16 bits, sign-extended, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte = _form334
"""Loads a byte, zero-extended, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte_d16 = _form332
"""Loads a byte, zero-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte_d16_hi = _form332
"""Loads a byte, zero-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_ushort = _form334
"""Loads 16 bits, zero-extended, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_store_byte = _form332
"""Stores a byte to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_byte_d16_hi = _form332
"""Stores the third byte of a register to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_dword = _form332
"""Stores a word to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx2 = _form333
"""Stores two words to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx3 = _form333
"""Stores three words to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx4 = _form333
"""Stores four words to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_hi_x = _form332
"""Stores one converted 16-bit component, in the high half of a register, to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_x = _form332
"""Stores one converted 16-bit component to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xy = _form332
"""Stores two converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyz = _form333
"""Stores three converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyzw = _form333
"""Stores four converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_x = _form332
"""Stores one converted component to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xy = _form333
"""Stores two converted components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xyz = _form333
"""Stores three converted components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xyzw = _form333
"""Stores four converted components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_lds_dword = _form335
"""Copies a word from the data share, at m0, to a buffer. It loads; stores; reads exec and m0. Format: MUBUF8."""
buffer_store_short = _form332
"""Stores 16 bits to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_short_d16_hi = _form332
"""Stores the high half of a register to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_wbl2 = _form4
"""Writes back the L2 cache. It reads exec. Format: MUBUF8."""
flat_atomic_add = _form355
"""Adds to a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_add_f64 = _form356
"""Adds to an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_add_x2 = _form356
"""Adds to a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_and = _form355
"""ANDs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_and_x2 = _form356
"""ANDs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_cmpswap = _form357
"""Replaces, if it is as expected, a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_cmpswap_x2 = _form356
"""Replaces, if it is as expected, a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_dec = _form355
"""Counts down, wrapping to the data after 0, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_dec_x2 = _form356
"""Counts down, wrapping to the data after 0, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_inc = _form355
"""Counts up, wrapping to 0 after the data, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_inc_x2 = _form356
"""Counts up, wrapping to 0 after the data, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_max_f64 = _form356
"""Keeps the greater of the data and an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_min_f64 = _form356
"""Keeps the lesser of the data and an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_or = _form355
"""ORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_or_x2 = _form356
"""ORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_smax = _form355
"""Keeps the greater of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_smax_x2 = _form356
"""Keeps the greater of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_smin = _form355
"""Keeps the lesser of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_smin_x2 = _form356
"""Keeps the lesser of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_sub = _form355
"""Subtracts from a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_sub_x2 = _form356
"""Subtracts from a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_swap = _form355
"""Replaces a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_swap_x2 = _form356
"""Replaces a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_umax = _form355
"""Keeps the greater of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_umax_x2 = _form356
"""Keeps the greater of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_umin = _form355
"""Keeps the lesser of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_umin_x2 = _form356
"""Keeps the lesser of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_xor = _form355
"""XORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_atomic_xor_x2 = _form356
"""XORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT7."""
flat_load_dword = _form358
"""Loads a word from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_dwordx2 = _form359
"""Loads two words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_dwordx3 = _form359
"""Loads three words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_dwordx4 = _form359
"""Loads four words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_sbyte = _form358
"""Loads a byte, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_sbyte_d16 = _form358
"""Loads a byte, sign-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_sbyte_d16_hi = _form358
"""Loads a byte, sign-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_short_d16 = _form358
"""Loads the low half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_short_d16_hi = _form358
"""Loads the high half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_sshort = _form358
"""Loads 16 bits, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_ubyte = _form358
"""Loads a byte, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_ubyte_d16 = _form358
"""Loads a byte, zero-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_ubyte_d16_hi = _form358
"""Loads a byte, zero-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_ushort = _form358
"""Loads 16 bits, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_store_byte = _form360
"""Stores a byte to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
flat_store_byte_d16_hi = _form360
"""Stores the third byte of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
flat_store_dword = _form360
"""Stores a word to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
flat_store_dwordx2 = _form361
"""Stores two words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
flat_store_dwordx3 = _form361
"""Stores three words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
flat_store_dwordx4 = _form361
"""Stores four words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
flat_store_short = _form360
"""Stores 16 bits to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
flat_store_short_d16_hi = _form360
"""Stores the high half of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
global_atomic_add = _form362
"""Adds to a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_add_f32 = _form362
"""Adds to an f32 in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_add_f64 = _form363
"""Adds to an f64 in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_add_x2 = _form363
"""Adds to a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_and = _form362
"""ANDs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_and_x2 = _form363
"""ANDs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_cmpswap = _form364
"""Replaces, if it is as expected, a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_cmpswap_x2 = _form363
"""Replaces, if it is as expected, a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_dec = _form362
"""Counts down, wrapping to the data after 0, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_dec_x2 = _form363
"""Counts down, wrapping to the data after 0, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_inc = _form362
"""Counts up, wrapping to 0 after the data, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_inc_x2 = _form363
"""Counts up, wrapping to 0 after the data, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_max_f64 = _form363
"""Keeps the greater of the data and an f64 in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_min_f64 = _form363
"""Keeps the lesser of the data and an f64 in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_or = _form362
"""ORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_or_x2 = _form363
"""ORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_pk_add_f16 = _form362
"""Adds to each of two f16 in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_smax = _form362
"""Keeps the greater of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_smax_x2 = _form363
"""Keeps the greater of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_smin = _form362
"""Keeps the lesser of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_smin_x2 = _form363
"""Keeps the lesser of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_sub = _form362
"""Subtracts from a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_sub_x2 = _form363
"""Subtracts from a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_swap = _form362
"""Replaces a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_swap_x2 = _form363
"""Replaces a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_umax = _form362
"""Keeps the greater of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_umax_x2 = _form363
"""Keeps the greater of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_umin = _form362
"""Keeps the lesser of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_umin_x2 = _form363
"""Keeps the lesser of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_xor = _form362
"""XORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_xor_x2 = _form363
"""XORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_load_dword = _form365
"""Loads a word from global memory. It loads; reads exec. Format: FLAT7."""
global_load_dwordx2 = _form366
"""Loads two words from global memory. It loads; reads exec. Format: FLAT7."""
global_load_dwordx3 = _form366
"""Loads three words from global memory. It loads; reads exec. Format: FLAT7."""
global_load_dwordx4 = _form366
"""Loads four words from global memory. It loads; reads exec. Format: FLAT7."""
global_load_sbyte = _form365
"""Loads a byte, sign-extended, from global memory. It loads; reads exec. Format: FLAT7."""
global_load_sbyte_d16 = _form367
"""Loads a byte, sign-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT7."""
global_load_sbyte_d16_hi = _form367
"""Loads a byte, sign-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT7."""
global_load_short_d16 = _form367
"""Loads the low half of a register from global memory, and keeps the other half. It loads; reads exec. Format: FLAT7."""
global_load_short_d16_hi = _form367
"""Loads the high half of a register from global memory, and keeps the other half. It loads; reads exec. Format: FLAT7."""
global_load_sshort = _form365
"""Loads 16 bits, sign-extended, from global memory. It loads; reads exec. Format: FLAT7."""
global_load_ubyte = _form365
"""Loads a byte, zero-extended, from global memory. It loads; reads exec. Format: FLAT7."""
global_load_ubyte_d16 = _form367
"""Loads a byte, zero-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT7."""
global_load_ubyte_d16_hi = _form367
"""Loads a byte, zero-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT7."""
global_load_ushort = _form365
"""Loads 16 bits, zero-extended, from global memory. It loads; reads exec. Format: FLAT7."""
global_store_byte = _form368
"""Stores a byte to global memory. It stores; reads exec. Format: FLAT7."""
global_store_byte_d16_hi = _form368
"""Stores the third byte of a register to global memory. It stores; reads exec. Format: FLAT7."""
global_store_dword = _form368
"""Stores a word to global memory. It stores; reads exec. Format: FLAT7."""
global_store_dwordx2 = _form369
"""Stores two words to global memory. It stores; reads exec. Format: FLAT7."""
global_store_dwordx3 = _form369
"""Stores three words to global memory. It stores; reads exec. Format: FLAT7."""
global_store_dwordx4 = _form369
"""Stores four words to global memory. It stores; reads exec. Format: FLAT7."""
global_store_short = _form368
"""Stores 16 bits to global memory. It stores; reads exec. Format: FLAT7."""
global_store_short_d16_hi = _form368
"""Stores the high half of a register to global memory. It stores; reads exec. Format: FLAT7."""
image_atomic_add = _form370
"""Adds to a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_and = _form370
"""ANDs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_cmpswap = _form370
"""Replaces, if it is as expected, a 32-bit value in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_dec = _form370
"""Counts down, wrapping to the data after 0, a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_inc = _form370
"""Counts up, wrapping to 0 after the data, a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_or = _form370
"""ORs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_smax = _form370
"""Keeps the greater of the data and a signed 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_smin = _form370
"""Keeps the lesser of the data and a signed 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_sub = _form370
"""Subtracts from a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_swap = _form370
"""Replaces a 32-bit value in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_umax = _form370
"""Keeps the greater of the data and an unsigned 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_umin = _form370
"""Keeps the lesser of the data and an unsigned 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_xor = _form370
"""XORs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_get_resinfo = _form370
"""Yields an image's size at a level of detail. It reads exec. Format: MIMG9."""
image_load = _form371
"""Loads a texel of an image. It loads; reads exec. Format: MIMG9."""
image_load_mip = _form371
"""Loads a texel of an image. It is given the mipmap level. It loads; reads exec. Format: MIMG9."""
image_load_mip_pck = _form370
"""Loads a texel of an image. It is given the mipmap level. The texel is not converted from its format. It loads; reads exec. Format: MIMG9."""
image_load_mip_pck_sgn = _form370
"""Loads a texel of an image. It is given the mipmap level. The texel is not converted from its format. It is extended with its sign. It loads; reads exec. Format: MIMG9."""
image_load_pck = _form370
"""Loads a texel of an image. The texel is not converted from its format. It loads; reads exec. Format: MIMG9."""
image_load_pck_sgn = _form370
"""Loads a texel of an image. The texel is not converted from its format. It is extended with its sign. It loads; reads exec. Format: MIMG9."""
image_sample = _form372
"""Samples an image. It loads; reads exec. Format: MIMG9."""
image_store = _form371
"""Stores a texel of an image. It stores; reads exec. Format: MIMG9."""
image_store_mip = _form371
"""Stores a texel of an image. It is given the mipmap level. It stores; reads exec. Format: MIMG9."""
image_store_mip_pck = _form370
"""Stores a texel of an image. It is given the mipmap level. The texel is not converted from its format. It stores; reads exec. Format: MIMG9."""
image_store_pck = _form370
"""Stores a texel of an image. The texel is not converted from its format. It stores; reads exec. Format: MIMG9."""
scratch_load_dword = _form373
"""Loads a word from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_dwordx2 = _form374
"""Loads two words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_dwordx3 = _form374
"""Loads three words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_dwordx4 = _form374
"""Loads four words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_sbyte = _form373
"""Loads a byte, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_sbyte_d16 = _form375
"""Loads a byte, sign-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_sbyte_d16_hi = _form375
"""Loads a byte, sign-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_short_d16 = _form375
"""Loads the low half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_short_d16_hi = _form375
"""Loads the high half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_sshort = _form373
"""Loads 16 bits, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_ubyte = _form373
"""Loads a byte, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_ubyte_d16 = _form375
"""Loads a byte, zero-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_ubyte_d16_hi = _form375
"""Loads a byte, zero-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_ushort = _form373
"""Loads 16 bits, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_byte = _form376
"""Stores a byte to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_byte_d16_hi = _form376
"""Stores the third byte of a register to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_dword = _form376
"""Stores a word to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_dwordx2 = _form377
"""Stores two words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_dwordx3 = _form377
"""Stores three words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_dwordx4 = _form377
"""Stores four words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_short = _form376
"""Stores 16 bits to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_short_d16_hi = _form376
"""Stores the high half of a register to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
tbuffer_load_format_d16_x = _form378
"""Loads one converted 16-bit component from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xy = _form378
"""Loads two converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyz = _form379
"""Loads three converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyzw = _form379
"""Loads four converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_x = _form378
"""Loads one converted component from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xy = _form379
"""Loads two converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyz = _form379
"""Loads three converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyzw = _form379
"""Loads four converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_x = _form378
"""Stores one converted 16-bit component to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xy = _form378
"""Stores two converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyz = _form379
"""Stores three converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyzw = _form379
"""Stores four converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_x = _form378
"""Stores one converted component to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xy = _form379
"""Stores two converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyz = _form379
"""Stores three converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyzw = _form379
"""Stores four converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
v_mac_f32 = _form408
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. `(fmad f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_mac_f32_dpp = _form384
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. Its first source comes from another lane (DPP). `v_mac_f32` as ShortDPP."""
v_mfma_f32_16x16x16bf16_1k = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x16bf16_1k_e64 = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of f32. Same as `v_mfma_f32_16x16x16bf16_1k`."""
v_mfma_f32_16x16x16f16 = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x16f16_e64 = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f32. Same as `v_mfma_f32_16x16x16f16`."""
v_mfma_f32_16x16x1f32 = _form415
"""Multiplies a matrix of 16x1 by one of 1x16, of f32, and adds one of f32 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x1f32_e64 = _form415
"""Multiplies a matrix of 16x1 by one of 1x16, of f32, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x1f32`."""
v_mfma_f32_16x16x2bf16 = _form415
"""Multiplies a matrix of 16x2 by one of 2x16, of bf16, and adds one of f32 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x2bf16_e64 = _form415
"""Multiplies a matrix of 16x2 by one of 2x16, of bf16, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x2bf16`."""
v_mfma_f32_16x16x4bf16_1k = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of bf16, and adds one of f32 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4bf16_1k_e64 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of bf16, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x4bf16_1k`."""
v_mfma_f32_16x16x4f16 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of f16, and adds one of f32 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4f16_e64 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of f16, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x4f16`."""
v_mfma_f32_16x16x4f32 = _form415
"""Multiplies a matrix of 16x4 by one of 4x16, of f32, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4f32_e64 = _form415
"""Multiplies a matrix of 16x4 by one of 4x16, of f32, and adds one of f32. Same as `v_mfma_f32_16x16x4f32`."""
v_mfma_f32_16x16x8bf16 = _form415
"""Multiplies a matrix of 16x8 by one of 8x16, of bf16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x8bf16_e64 = _form415
"""Multiplies a matrix of 16x8 by one of 8x16, of bf16, and adds one of f32. Same as `v_mfma_f32_16x16x8bf16`."""
v_mfma_f32_32x32x1f32 = _form415
"""Multiplies a matrix of 32x1 by one of 1x32, of f32, and adds one of f32 in each of 2 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x1f32_e64 = _form415
"""Multiplies a matrix of 32x1 by one of 1x32, of f32, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x1f32`."""
v_mfma_f32_32x32x2bf16 = _form415
"""Multiplies a matrix of 32x2 by one of 2x32, of bf16, and adds one of f32 in each of 2 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x2bf16_e64 = _form415
"""Multiplies a matrix of 32x2 by one of 2x32, of bf16, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x2bf16`."""
v_mfma_f32_32x32x2f32 = _form415
"""Multiplies a matrix of 32x2 by one of 2x32, of f32, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x2f32_e64 = _form415
"""Multiplies a matrix of 32x2 by one of 2x32, of f32, and adds one of f32. Same as `v_mfma_f32_32x32x2f32`."""
v_mfma_f32_32x32x4bf16 = _form415
"""Multiplies a matrix of 32x4 by one of 4x32, of bf16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4bf16_1k = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of bf16, and adds one of f32 in each of 2 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4bf16_1k_e64 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of bf16, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x4bf16_1k`."""
v_mfma_f32_32x32x4bf16_e64 = _form415
"""Multiplies a matrix of 32x4 by one of 4x32, of bf16, and adds one of f32. Same as `v_mfma_f32_32x32x4bf16`."""
v_mfma_f32_32x32x4f16 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of f16, and adds one of f32 in each of 2 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4f16_e64 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of f16, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x4f16`."""
v_mfma_f32_32x32x8bf16_1k = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of bf16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x8bf16_1k_e64 = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of bf16, and adds one of f32. Same as `v_mfma_f32_32x32x8bf16_1k`."""
v_mfma_f32_32x32x8f16 = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of f16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x8f16_e64 = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of f16, and adds one of f32. Same as `v_mfma_f32_32x32x8f16`."""
v_mfma_f32_4x4x1f32 = _form415
"""Multiplies a matrix of 4x1 by one of 1x4, of f32, and adds one of f32 in each of 16 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x1f32_e64 = _form415
"""Multiplies a matrix of 4x1 by one of 1x4, of f32, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x1f32`."""
v_mfma_f32_4x4x2bf16 = _form415
"""Multiplies a matrix of 4x2 by one of 2x4, of bf16, and adds one of f32 in each of 16 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x2bf16_e64 = _form415
"""Multiplies a matrix of 4x2 by one of 2x4, of bf16, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x2bf16`."""
v_mfma_f32_4x4x4bf16_1k = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of bf16, and adds one of f32 in each of 16 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x4bf16_1k_e64 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of bf16, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x4bf16_1k`."""
v_mfma_f32_4x4x4f16 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of f16, and adds one of f32 in each of 16 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x4f16_e64 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of f16, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x4f16`."""
v_mfma_f64_16x16x4f64 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of f64, and adds one of f64. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f64_16x16x4f64_e64 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of f64, and adds one of f64. Same as `v_mfma_f64_16x16x4f64`."""
v_mfma_f64_4x4x4f64 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of f64, and adds one of f64 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f64_4x4x4f64_e64 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of f64, and adds one of f64 in each of 4 blocks. Same as `v_mfma_f64_4x4x4f64`."""
v_mfma_i32_16x16x16i8 = _form415
"""Multiplies a matrix of 16x16 by one of 16x16, of i8, and adds one of i32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_16x16x16i8_e64 = _form415
"""Multiplies a matrix of 16x16 by one of 16x16, of i8, and adds one of i32. Same as `v_mfma_i32_16x16x16i8`."""
v_mfma_i32_16x16x4i8 = _form415
"""Multiplies a matrix of 16x4 by one of 4x16, of i8, and adds one of i32 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_16x16x4i8_e64 = _form415
"""Multiplies a matrix of 16x4 by one of 4x16, of i8, and adds one of i32 in each of 4 blocks. Same as `v_mfma_i32_16x16x4i8`."""
v_mfma_i32_32x32x4i8 = _form415
"""Multiplies a matrix of 32x4 by one of 4x32, of i8, and adds one of i32 in each of 2 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_32x32x4i8_e64 = _form415
"""Multiplies a matrix of 32x4 by one of 4x32, of i8, and adds one of i32 in each of 2 blocks. Same as `v_mfma_i32_32x32x4i8`."""
v_mfma_i32_32x32x8i8 = _form415
"""Multiplies a matrix of 32x8 by one of 8x32, of i8, and adds one of i32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_32x32x8i8_e64 = _form415
"""Multiplies a matrix of 32x8 by one of 8x32, of i8, and adds one of i32. Same as `v_mfma_i32_32x32x8i8`."""
v_mfma_i32_4x4x4i8 = _form415
"""Multiplies a matrix of 4x4 by one of 4x4, of i8, and adds one of i32 in each of 16 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_4x4x4i8_e64 = _form415
"""Multiplies a matrix of 4x4 by one of 4x4, of i8, and adds one of i32 in each of 16 blocks. Same as `v_mfma_i32_4x4x4i8`."""
