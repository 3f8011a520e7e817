"""What gfx803, gfx900 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from .tahiti_to_gfx1100_3 import _SReg_128, _SS_32, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg, _form4
from .tahiti_to_gfx942 import _VCC, _form105, _form67
from .gfx803_to_gfx1100_2 import _VGPR_32_abs_neg
from .tahiti_to_gfx1100_2 import _form10, _form11, _form12, _form13, _form14, _form15, _form17, _form18, _form19, _form20, _form21, _form22, _form23, _form24, _form25, _form5, _form6, _form8, _form9
from .tahiti_to_gfx900 import _form106, _form131, _form134, _form135, _form7
from .gfx803_to_gfx1100_ import _form152
from .gfx803_to_gfx942 import _format_
@overload
def _form146(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form146(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form146(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form146(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form147(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form147(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form147(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form147(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form148(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form148(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form148(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form148(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form148(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form148(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form148(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form148(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form148(off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form148(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form148(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form148(vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form149(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form149(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form149(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form149(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form149(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form149(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form149(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form149(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form150(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form150(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form150(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form150(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form150(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form150(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form150(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form150(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
def _form151(srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., lds: bool, glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form153(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form153(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form154(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form154(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form155(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form155(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form156(vdst: _VGPR_32, vaddr: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form157(vdst: _VReg_64, vaddr: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form158(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form159(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form182(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form182(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form182(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form182(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form182(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form182(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form182(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form182(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form183(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form183(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form183(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form183(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form183(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form183(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form183(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form183(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form185(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form188(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form202(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form205(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form217(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form217(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form220(vdst: _VReg_64, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form220(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form220(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form221(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form222(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form222(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form222(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form223(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form231(vdst: _VGPR_32, src1: Literal["p0", "p10", "p20"], attr: str, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form232(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form233(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, /, *, high: bool = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form234(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, src2: _VGPR_32_abs_neg, /, *, high: bool = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form235(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, src2: _VGPR_32_abs_neg, /, *, high: bool = ..., clamp: bool = ...) -> Inst: ...
def _form237(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form243(*, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
buffer_atomic_add = _form146
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_x2 = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_and = _form146
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_and_x2 = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_cmpswap = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_cmpswap_x2 = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_dec = _form146
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_dec_x2 = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_inc = _form146
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_inc_x2 = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_or = _form146
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_or_x2 = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smax = _form146
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smax_x2 = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smin = _form146
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smin_x2 = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_sub = _form146
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_sub_x2 = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_swap = _form146
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_swap_x2 = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umax = _form146
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umax_x2 = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umin = _form146
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umin_x2 = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_xor = _form146
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_xor_x2 = _form147
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_load_dword = _form148
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx2 = _form149
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx3 = _form149
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx4 = _form149
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_x = _form150
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyz = _form149
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyzw = _form149
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_x = _form148
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xy = _form149
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyz = _form149
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyzw = _form149
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte = _form148
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_sshort = _form148
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte = _form148
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_ushort = _form148
"""It loads; reads exec. Format: MUBUF8."""
buffer_store_byte = _form146
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dword = _form146
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx2 = _form147
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx3 = _form147
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx4 = _form147
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_x = _form146
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyz = _form147
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyzw = _form147
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_x = _form146
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xy = _form147
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xyz = _form147
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xyzw = _form147
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_lds_dword = _form151
"""Stores straight from the data share, at the address in m0. It loads; stores; reads exec and m0. Format: MUBUF8."""
buffer_store_short = _form146
"""It stores; reads exec. Format: MUBUF8."""
buffer_wbinvl1 = _form4
"""It reads exec. Format: MUBUF8."""
buffer_wbinvl1_vol = _form4
"""It reads exec. Format: MUBUF8."""
ds_add_f32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_f32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_src2_f32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_b32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_b64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_rtn_b32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_rtn_b64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_src2_b32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_src2_b64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_append = _form10
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS8."""
ds_bpermute_b32 = _form152
"""Moves data between lanes, whose numbers are the addresses over 4. No memory is touched. It reads exec. Format: DS8."""
ds_cmpst_b32 = _form11
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_b64 = _form12
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_f32 = _form11
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_f64 = _form12
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_b32 = _form13
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_b64 = _form14
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_f32 = _form13
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_f64 = _form14
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_condxchg32_rtn_b64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_consume = _form10
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_barrier = _form15
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_init = _form15
"""A semaphore or barrier between waves of any workgroup. It stores; reads exec and m0. Format: DS8."""
ds_gws_sema_br = _form15
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_f32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_f64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_i32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_i64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_f32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_f64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_i32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_i64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_f32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_f64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_i32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_i64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_f32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_f64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_i32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_i64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_f32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_f64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_i32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_i64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_f32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_f64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_i32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_i64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_b32 = _form11
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_b64 = _form12
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_rtn_b32 = _form13
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_rtn_b64 = _form14
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_or_b32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_b64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_rtn_b32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_rtn_b64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_src2_b32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_src2_b64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_ordered_count = _form17
"""Adds to a counter in the order in which the waves were launched. It loads; stores; reads exec and m0. Format: DS8."""
ds_permute_b32 = _form152
"""Moves data between lanes, whose numbers are the addresses over 4. No memory is touched. It reads exec. Format: DS8."""
ds_read2_b32 = _form18
"""It loads; reads exec and m0. Format: DS8."""
ds_read2_b64 = _form18
"""It loads; reads exec and m0. Format: DS8."""
ds_read2st64_b32 = _form18
"""It loads; reads exec and m0. Format: DS8."""
ds_read2st64_b64 = _form18
"""It loads; reads exec and m0. Format: DS8."""
ds_read_b128 = _form20
"""It loads; reads exec and m0. Format: DS8."""
ds_read_b32 = _form19
"""It loads; reads exec and m0. Format: DS8."""
ds_read_b64 = _form20
"""It loads; reads exec and m0. Format: DS8."""
ds_read_b96 = _form20
"""It loads; reads exec and m0. Format: DS8."""
ds_read_i16 = _form19
"""It loads; reads exec and m0. Format: DS8."""
ds_read_i8 = _form19
"""It loads; reads exec and m0. Format: DS8."""
ds_read_u16 = _form19
"""It loads; reads exec and m0. Format: DS8."""
ds_read_u8 = _form19
"""It loads; reads exec and m0. Format: DS8."""
ds_rsub_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_rtn_u32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_rtn_u64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_src2_u32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_src2_u64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_u32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_u64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_swizzle_b32 = _form21
"""Reads another lane's register, by a pattern that the offset gives. No memory is touched. It reads exec. Format: DS8."""
ds_wrap_rtn_b32 = _form13
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_write2_b32 = _form22
"""It stores; reads exec and m0. Format: DS8."""
ds_write2_b64 = _form23
"""It stores; reads exec and m0. Format: DS8."""
ds_write2st64_b32 = _form22
"""It stores; reads exec and m0. Format: DS8."""
ds_write2st64_b64 = _form23
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b128 = _form9
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b16 = _form8
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b32 = _form8
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b64 = _form9
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b8 = _form8
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b96 = _form9
"""It stores; reads exec and m0. Format: DS8."""
ds_write_src2_b32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_write_src2_b64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2_rtn_b32 = _form24
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2_rtn_b64 = _form25
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2st64_rtn_b32 = _form24
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2st64_rtn_b64 = _form25
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg_rtn_b32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg_rtn_b64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_b32 = _form8
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_b64 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_rtn_b32 = _form5
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_rtn_b64 = _form6
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_src2_b32 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_src2_b64 = _form7
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
flat_atomic_add = _form153
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_add_x2 = _form154
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_and = _form153
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_and_x2 = _form154
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_cmpswap = _form155
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_cmpswap_x2 = _form154
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_dec = _form153
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_dec_x2 = _form154
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_inc = _form153
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_inc_x2 = _form154
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_or = _form153
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_or_x2 = _form154
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smax = _form153
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smax_x2 = _form154
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smin = _form153
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smin_x2 = _form154
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_sub = _form153
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_sub_x2 = _form154
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_swap = _form153
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_swap_x2 = _form154
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umax = _form153
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umax_x2 = _form154
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umin = _form153
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umin_x2 = _form154
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_xor = _form153
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_xor_x2 = _form154
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dword = _form156
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dwordx2 = _form157
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dwordx3 = _form157
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dwordx4 = _form157
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sbyte = _form156
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sshort = _form156
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ubyte = _form156
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ushort = _form156
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_store_byte = _form158
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dword = _form158
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dwordx2 = _form159
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dwordx3 = _form159
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dwordx4 = _form159
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_short = _form158
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
tbuffer_load_format_d16_x = _form182
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyz = _form183
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyzw = _form183
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_x = _form182
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xy = _form183
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyz = _form183
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyzw = _form183
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_x = _form182
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyz = _form183
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyzw = _form183
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_x = _form182
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xy = _form183
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyz = _form183
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyzw = _form183
"""It stores; reads exec. Format: MTBUF8."""
v_add_f16_dpp = _form185
"""The sum, rounded to nearest even. `v_add_f16` as ShortDPP."""
v_add_f32_dpp = _form185
"""The sum, rounded to nearest even. `v_add_f32` as ShortDPP."""
v_add_u16_dpp = _form188
"""The sum, wrapping. `v_add_u16` as ShortDPP."""
v_and_b32_dpp = _form188
"""Bitwise and. `v_and_b32` as ShortDPP."""
v_ashrrev_i16_dpp = _form188
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as ShortDPP."""
v_ashrrev_i32_dpp = _form188
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as ShortDPP."""
v_bfrev_b32_dpp = _form202
"""The bits reversed. `v_bfrev_b32` as ShortDPP."""
v_ceil_f16_dpp = _form205
"""Rounded up to an integer. `v_ceil_f16` as ShortDPP."""
v_ceil_f32_dpp = _form205
"""Rounded up to an integer. `v_ceil_f32` as ShortDPP."""
v_ceil_f64 = _form131
"""Rounded up to an integer. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cndmask_b32_dpp = _form217
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as ShortDPP."""
v_cos_f16_dpp = _form205
"""The approximate cosine of a number of whole turns. `v_cos_f16` as ShortDPP."""
v_cos_f32_dpp = _form205
"""The approximate cosine of a number of whole turns. `v_cos_f32` as ShortDPP."""
v_cvt_f16_f32_dpp = _form205
"""Rounded to a narrower float. `v_cvt_f16_f32` as ShortDPP."""
v_cvt_f16_i16_dpp = _form202
"""A signed integer as a float. `v_cvt_f16_i16` as ShortDPP."""
v_cvt_f16_u16_dpp = _form202
"""An unsigned integer as a float. `v_cvt_f16_u16` as ShortDPP."""
v_cvt_f32_f16_dpp = _form205
"""As a wider float. `v_cvt_f32_f16` as ShortDPP."""
v_cvt_f32_f64 = _form106
"""Rounded to a narrower float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f32_i32_dpp = _form202
"""A signed integer as a float. `v_cvt_f32_i32` as ShortDPP."""
v_cvt_f32_u32_dpp = _form202
"""An unsigned integer as a float. `v_cvt_f32_u32` as ShortDPP."""
v_cvt_f32_ubyte0_dpp = _form202
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as ShortDPP."""
v_cvt_f32_ubyte1_dpp = _form202
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as ShortDPP."""
v_cvt_f32_ubyte2_dpp = _form202
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as ShortDPP."""
v_cvt_f32_ubyte3_dpp = _form202
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as ShortDPP."""
v_cvt_f64_f32 = _form220
"""As a wider float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_f32_dpp = _form221
"""As a wider float. `v_cvt_f64_f32` as ShortDPP."""
v_cvt_f64_i32 = _form222
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_i32_dpp = _form223
"""A signed integer as a float. `v_cvt_f64_i32` as ShortDPP."""
v_cvt_f64_u32 = _form222
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_u32_dpp = _form223
"""An unsigned integer as a float. `v_cvt_f64_u32` as ShortDPP."""
v_cvt_flr_i32_f32_dpp = _form205
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as ShortDPP."""
v_cvt_i16_f16_dpp = _form205
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as ShortDPP."""
v_cvt_i32_f32_dpp = _form205
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as ShortDPP."""
v_cvt_i32_f64 = _form106
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_off_f32_i4_dpp = _form202
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as ShortDPP."""
v_cvt_rpi_i32_f32_dpp = _form205
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as ShortDPP."""
v_cvt_u16_f16_dpp = _form205
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as ShortDPP."""
v_cvt_u32_f32_dpp = _form205
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as ShortDPP."""
v_cvt_u32_f64 = _form106
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_exp_f16_dpp = _form205
"""Approximately two to this power. `v_exp_f16` as ShortDPP."""
v_exp_f32_dpp = _form205
"""Approximately two to this power. `v_exp_f32` as ShortDPP."""
v_exp_legacy_f32_dpp = _form205
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as ShortDPP."""
v_ffbh_i32_dpp = _form202
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as ShortDPP."""
v_ffbh_u32_dpp = _form202
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as ShortDPP."""
v_ffbl_b32_dpp = _form202
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as ShortDPP."""
v_floor_f16_dpp = _form205
"""Rounded down to an integer. `v_floor_f16` as ShortDPP."""
v_floor_f32_dpp = _form205
"""Rounded down to an integer. `v_floor_f32` as ShortDPP."""
v_floor_f64 = _form131
"""Rounded down to an integer. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_fract_f16_dpp = _form205
"""The part after the point, from 0 to just below 1. `v_fract_f16` as ShortDPP."""
v_fract_f32_dpp = _form205
"""The part after the point, from 0 to just below 1. `v_fract_f32` as ShortDPP."""
v_fract_f64 = _form131
"""The part after the point, from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_exp_i16_f16_dpp = _form205
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as ShortDPP."""
v_frexp_exp_i32_f32_dpp = _form205
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as ShortDPP."""
v_frexp_exp_i32_f64 = _form106
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_mant_f16_dpp = _form205
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as ShortDPP."""
v_frexp_mant_f32_dpp = _form205
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as ShortDPP."""
v_frexp_mant_f64 = _form131
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_interp_mov_f32 = _form231
"""One of a parameter's three values, as it is. It reads mode and m0 and exec. Format: VINTRPWord, VOP3A."""
v_interp_mov_f32_e32 = _form134
"""One of a parameter's three values, as it is. `v_interp_mov_f32` as VINTRPWord."""
v_interp_mov_f32_e64 = _form231
"""Copies one of an attribute's three parameters. `v_interp_mov_f32` as VOP3A."""
v_interp_p1_f32 = _form232
"""The first half of an interpolation: P0 + i * P10. It reads mode and m0 and exec. Format: VINTRPWord, VOP3A."""
v_interp_p1_f32_e32 = _form135
"""The first half of an interpolation: P0 + i * P10. `v_interp_p1_f32` as VINTRPWord."""
v_interp_p1_f32_e64 = _form232
"""One of the two steps that weigh an attribute by a barycentric coordinate. `v_interp_p1_f32` as VOP3A."""
v_interp_p1ll_f16 = _form233
"""A step of interpolating one half of an attribute that holds two f16. It reads exec and m0 and mode. Format: VOP3A."""
v_interp_p1ll_f16_e64 = _form233
"""A step of interpolating one half of an attribute that holds two f16. Same as `v_interp_p1ll_f16`."""
v_interp_p1lv_f16 = _form234
"""A step of interpolating one half of an attribute that holds two f16. It reads exec and m0 and mode. Format: VOP3A."""
v_interp_p1lv_f16_e64 = _form234
"""A step of interpolating one half of an attribute that holds two f16. Same as `v_interp_p1lv_f16`."""
v_interp_p2_f32 = _form232
"""The second half of an interpolation: it adds j * P20. It reads mode and m0 and exec. Format: VINTRPWord, VOP3A."""
v_interp_p2_f32_e32 = _form135
"""The second half of an interpolation: it adds j * P20. `v_interp_p2_f32` as VINTRPWord."""
v_interp_p2_f32_e64 = _form232
"""One of the two steps that weigh an attribute by a barycentric coordinate. `v_interp_p2_f32` as VOP3A."""
v_ldexp_f16_dpp = _form237
"""`value` times two to the `exponent`. `v_ldexp_f16` as ShortDPP."""
v_log_f16_dpp = _form205
"""The approximate logarithm to base two. `v_log_f16` as ShortDPP."""
v_log_f32_dpp = _form205
"""The approximate logarithm to base two. `v_log_f32` as ShortDPP."""
v_log_legacy_f32_dpp = _form205
"""The logarithm, as older chips had it. `v_log_legacy_f32` as ShortDPP."""
v_lshlrev_b16_dpp = _form188
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as ShortDPP."""
v_lshlrev_b32_dpp = _form188
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as ShortDPP."""
v_lshrrev_b16_dpp = _form188
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as ShortDPP."""
v_lshrrev_b32_dpp = _form188
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as ShortDPP."""
v_mac_f16_dpp = _form185
"""a * b + c, rounded twice. `v_mac_f16` as ShortDPP."""
v_mac_f32_dpp = _form185
"""a * b + c, rounded twice. `v_mac_f32` as ShortDPP."""
v_mac_f32_e64 = _form67
"""a * b + c, rounded twice. `v_mac_f32` as VOP3A."""
v_mad_f32 = _form105
"""a * b + c, rounded twice. It reads exec and mode. Format: VOP3A."""
v_mad_legacy_f32 = _form105
"""a * b + c, where zero times anything is zero. It reads exec and mode. Format: VOP3A."""
v_max_f16_dpp = _form185
"""The maximum, passing over a NaN. `v_max_f16` as ShortDPP."""
v_max_f32_dpp = _form185
"""The maximum, passing over a NaN. `v_max_f32` as ShortDPP."""
v_max_i16_dpp = _form188
"""The signed maximum. `v_max_i16` as ShortDPP."""
v_max_i32_dpp = _form188
"""The signed maximum. `v_max_i32` as ShortDPP."""
v_max_u16_dpp = _form188
"""The unsigned maximum. `v_max_u16` as ShortDPP."""
v_max_u32_dpp = _form188
"""The unsigned maximum. `v_max_u32` as ShortDPP."""
v_min_f16_dpp = _form185
"""The minimum, passing over a NaN. `v_min_f16` as ShortDPP."""
v_min_f32_dpp = _form185
"""The minimum, passing over a NaN. `v_min_f32` as ShortDPP."""
v_min_i16_dpp = _form188
"""The signed minimum. `v_min_i16` as ShortDPP."""
v_min_i32_dpp = _form188
"""The signed minimum. `v_min_i32` as ShortDPP."""
v_min_u16_dpp = _form188
"""The unsigned minimum. `v_min_u16` as ShortDPP."""
v_min_u32_dpp = _form188
"""The unsigned minimum. `v_min_u32` as ShortDPP."""
v_mov_b32_dpp = _form202
"""A copy. `v_mov_b32` as ShortDPP."""
v_mul_f16_dpp = _form185
"""The product. `v_mul_f16` as ShortDPP."""
v_mul_f32_dpp = _form185
"""The product. `v_mul_f32` as ShortDPP."""
v_mul_hi_i32_i24_dpp = _form188
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as ShortDPP."""
v_mul_hi_u32_u24_dpp = _form188
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as ShortDPP."""
v_mul_i32_i24_dpp = _form188
"""The signed product of the low 24 bits. `v_mul_i32_i24` as ShortDPP."""
v_mul_legacy_f32_dpp = _form185
"""The product, where zero times anything is zero. `v_mul_legacy_f32` as ShortDPP."""
v_mul_legacy_f32_e64 = _form67
"""The product, where zero times anything is zero. `v_mul_legacy_f32` as VOP3A."""
v_mul_lo_u16_dpp = _form188
"""The low half of the product. `v_mul_lo_u16` as ShortDPP."""
v_mul_u32_u24_dpp = _form188
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as ShortDPP."""
v_nop = _form243
"""Does nothing. It reads exec. Format: VOP1, ShortDPP."""
v_nop_dpp = _form243
"""The DPP form of an instruction with no operands. `v_nop` as ShortDPP."""
v_not_b32_dpp = _form202
"""Every bit flipped. `v_not_b32` as ShortDPP."""
v_or_b32_dpp = _form188
"""Bitwise or. `v_or_b32` as ShortDPP."""
v_rcp_f16_dpp = _form205
"""The approximate reciprocal. `v_rcp_f16` as ShortDPP."""
v_rcp_f32_dpp = _form205
"""The approximate reciprocal. `v_rcp_f32` as ShortDPP."""
v_rcp_f64 = _form131
"""The approximate reciprocal. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rcp_iflag_f32_dpp = _form205
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as ShortDPP."""
v_rndne_f16_dpp = _form205
"""Rounded to an integer, ties to even. `v_rndne_f16` as ShortDPP."""
v_rndne_f32_dpp = _form205
"""Rounded to an integer, ties to even. `v_rndne_f32` as ShortDPP."""
v_rndne_f64 = _form131
"""Rounded to an integer, ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rsq_f16_dpp = _form205
"""The approximate reciprocal of the square root. `v_rsq_f16` as ShortDPP."""
v_rsq_f32_dpp = _form205
"""The approximate reciprocal of the square root. `v_rsq_f32` as ShortDPP."""
v_rsq_f64 = _form131
"""The approximate reciprocal of the square root. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_sin_f16_dpp = _form205
"""The approximate sine of a number of whole turns. `v_sin_f16` as ShortDPP."""
v_sin_f32_dpp = _form205
"""The approximate sine of a number of whole turns. `v_sin_f32` as ShortDPP."""
v_sqrt_f16_dpp = _form205
"""The approximate square root. `v_sqrt_f16` as ShortDPP."""
v_sqrt_f32_dpp = _form205
"""The approximate square root. `v_sqrt_f32` as ShortDPP."""
v_sqrt_f64 = _form131
"""The approximate square root. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_sub_f16_dpp = _form185
"""The difference. `v_sub_f16` as ShortDPP."""
v_sub_f32_dpp = _form185
"""The difference. `v_sub_f32` as ShortDPP."""
v_sub_u16_dpp = _form188
"""The difference, wrapping. `v_sub_u16` as ShortDPP."""
v_subrev_f16_dpp = _form185
"""The difference. The sources are swapped. `v_subrev_f16` as ShortDPP."""
v_subrev_f32_dpp = _form185
"""The difference. The sources are swapped. `v_subrev_f32` as ShortDPP."""
v_subrev_u16_dpp = _form188
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as ShortDPP."""
v_trunc_f16_dpp = _form205
"""Rounded toward zero to an integer. `v_trunc_f16` as ShortDPP."""
v_trunc_f32_dpp = _form205
"""Rounded toward zero to an integer. `v_trunc_f32` as ShortDPP."""
v_trunc_f64 = _form131
"""Rounded toward zero to an integer. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_xor_b32_dpp = _form188
"""Bitwise exclusive or. `v_xor_b32` as ShortDPP."""
