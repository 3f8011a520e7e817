"""What gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _SReg_128, _SS_32, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg
from .gfx600_to_gfx9_4_generic_7 import _VCC, _form69
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx600_to_gfx9_generic import _form10, _form11, _form12, _form13, _form14, _form15, _form17, _form18, _form19, _form20, _form21, _form22, _form23, _form24, _form25, _form5, _form6, _form8, _form9
from .gfx600_to_gfx9_generic_6 import _form107, _form132
from .gfx801_to_gfx9_generic_ import _form156, _form157
from .gfx801_to_gfx9_generic import _form162
from .gfx600_to_gfx9_generic_2 import _form7
from .gfx801_to_gfx9_4_generic_3 import _format_
@overload
def _form158(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form158(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form158(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form158(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form158(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form158(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form158(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form158(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form158(off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form158(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form158(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form158(vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form159(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form159(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form159(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form159(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form159(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form159(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form159(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form159(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form160(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form160(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form160(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form160(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form160(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form160(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form160(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form160(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
def _form161(srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., lds: bool, glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form185(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form185(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form185(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form185(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form185(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form185(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form185(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form185(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form186(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form186(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form186(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form186(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form186(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form186(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form186(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form186(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form188(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form191(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form205(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form208(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form220(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form220(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form223(vdst: _VReg_64, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form223(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form223(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form224(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form225(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form225(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form225(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form226(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form240(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form246(*, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
buffer_atomic_add = _form156
"""Adds to a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_x2 = _form157
"""Adds to a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_and = _form156
"""ANDs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_and_x2 = _form157
"""ANDs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_cmpswap = _form157
"""Replaces, if it is as expected, a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_cmpswap_x2 = _form157
"""Replaces, if it is as expected, a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_dec = _form156
"""Counts down, wrapping to the data after 0, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_dec_x2 = _form157
"""Counts down, wrapping to the data after 0, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_inc = _form156
"""Counts up, wrapping to 0 after the data, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_inc_x2 = _form157
"""Counts up, wrapping to 0 after the data, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_or = _form156
"""ORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_or_x2 = _form157
"""ORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smax = _form156
"""Keeps the greater of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smax_x2 = _form157
"""Keeps the greater of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smin = _form156
"""Keeps the lesser of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smin_x2 = _form157
"""Keeps the lesser of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_sub = _form156
"""Subtracts from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_sub_x2 = _form157
"""Subtracts from a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_swap = _form156
"""Replaces a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_swap_x2 = _form157
"""Replaces a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umax = _form156
"""Keeps the greater of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umax_x2 = _form157
"""Keeps the greater of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umin = _form156
"""Keeps the lesser of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umin_x2 = _form157
"""Keeps the lesser of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_xor = _form156
"""XORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_xor_x2 = _form157
"""XORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_load_dword = _form158
"""Loads a word from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx2 = _form159
"""Loads two words from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx3 = _form159
"""Loads three words from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx4 = _form159
"""Loads four words from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_x = _form160
"""Loads one converted 16-bit component from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_x = _form158
"""Loads one converted component from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xy = _form159
"""Loads two converted components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyz = _form159
"""Loads three converted components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyzw = _form159
"""Loads four converted components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte = _form158
"""Loads a byte, sign-extended, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_sshort = _form158
"""Loads 16 bits, sign-extended, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte = _form158
"""Loads a byte, zero-extended, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_ushort = _form158
"""Loads 16 bits, zero-extended, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_store_byte = _form156
"""Stores a byte to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_dword = _form156
"""Stores a word to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx2 = _form157
"""Stores two words to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx3 = _form157
"""Stores three words to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx4 = _form157
"""Stores four words to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_x = _form156
"""Stores one converted 16-bit component to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_x = _form156
"""Stores one converted component to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xy = _form157
"""Stores two converted components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xyz = _form157
"""Stores three converted components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xyzw = _form157
"""Stores four converted components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_lds_dword = _form161
"""Copies a word from the data share, at m0, to a buffer. It loads; stores; reads exec and m0. Format: MUBUF8."""
buffer_store_short = _form156
"""Stores 16 bits to a buffer. It stores; reads exec. Format: MUBUF8."""
ds_add_f32 = _form8
"""Adds to an f32 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_f32 = _form5
"""Adds to an f32 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_u32 = _form5
"""Adds to a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_u64 = _form6
"""Adds to a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_src2_f32 = _form7
"""Adds to an f32 in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_src2_u32 = _form7
"""Adds to a 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_src2_u64 = _form7
"""Adds to a 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_u32 = _form8
"""Adds to a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_u64 = _form9
"""Adds to a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_b32 = _form8
"""ANDs the data into 32 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_b64 = _form9
"""ANDs the data into 64 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_rtn_b32 = _form5
"""ANDs the data into 32 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_rtn_b64 = _form6
"""ANDs the data into 64 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_src2_b32 = _form7
"""ANDs the data into 32 bits in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_src2_b64 = _form7
"""ANDs the data into 64 bits in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_append = _form10
"""Adds the count of active lanes to a word. It loads; stores; reads exec and m0. Format: DS8."""
ds_bpermute_b32 = _form162
"""Takes the data of the lane whose number is addr / 4. It reads exec. Format: DS8."""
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
"""Replaces, where the data's top bit is set, each of two words in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_consume = _form10
"""Takes the count of active lanes from a word. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_rtn_u32 = _form5
"""Counts down, wrapping to the data after 0, a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_rtn_u64 = _form6
"""Counts down, wrapping to the data after 0, a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_src2_u32 = _form7
"""Counts down, wrapping to the data after 0, a 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_src2_u64 = _form7
"""Counts down, wrapping to the data after 0, a 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_u32 = _form8
"""Counts down, wrapping to the data after 0, a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_u64 = _form9
"""Counts down, wrapping to the data after 0, a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_barrier = _form15
"""Waits until a number of waves, of any workgroups, have reached a barrier. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_init = _form15
"""Sets the count of a semaphore or barrier that all workgroups share. It stores; reads exec and m0. Format: DS8."""
ds_gws_sema_br = _form15
"""Releases a number of the waves that wait for a shared semaphore. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_rtn_u32 = _form5
"""Counts up, wrapping to 0 after the data, a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_rtn_u64 = _form6
"""Counts up, wrapping to 0 after the data, a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_src2_u32 = _form7
"""Counts up, wrapping to 0 after the data, a 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_src2_u64 = _form7
"""Counts up, wrapping to 0 after the data, a 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_u32 = _form8
"""Counts up, wrapping to 0 after the data, a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_u64 = _form9
"""Counts up, wrapping to 0 after the data, a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_f32 = _form8
"""Keeps the greater of the data and an f32 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_f64 = _form9
"""Keeps the greater of the data and an f64 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_i32 = _form8
"""Keeps the greater of the data and a signed 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_i64 = _form9
"""Keeps the greater of the data and a signed 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_f32 = _form5
"""Keeps the greater of the data and an f32 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_f64 = _form6
"""Keeps the greater of the data and an f64 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_i32 = _form5
"""Keeps the greater of the data and a signed 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_i64 = _form6
"""Keeps the greater of the data and a signed 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_u32 = _form5
"""Keeps the greater of the data and an unsigned 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_u64 = _form6
"""Keeps the greater of the data and an unsigned 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_f32 = _form7
"""Keeps the greater of the data and an f32 in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_f64 = _form7
"""Keeps the greater of the data and an f64 in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_i32 = _form7
"""Keeps the greater of the data and a signed 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_i64 = _form7
"""Keeps the greater of the data and a signed 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_u32 = _form7
"""Keeps the greater of the data and an unsigned 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_u64 = _form7
"""Keeps the greater of the data and an unsigned 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_u32 = _form8
"""Keeps the greater of the data and an unsigned 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_u64 = _form9
"""Keeps the greater of the data and an unsigned 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_f32 = _form8
"""Keeps the lesser of the data and an f32 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_f64 = _form9
"""Keeps the lesser of the data and an f64 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_i32 = _form8
"""Keeps the lesser of the data and a signed 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_i64 = _form9
"""Keeps the lesser of the data and a signed 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_f32 = _form5
"""Keeps the lesser of the data and an f32 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_f64 = _form6
"""Keeps the lesser of the data and an f64 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_i32 = _form5
"""Keeps the lesser of the data and a signed 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_i64 = _form6
"""Keeps the lesser of the data and a signed 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_u32 = _form5
"""Keeps the lesser of the data and an unsigned 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_u64 = _form6
"""Keeps the lesser of the data and an unsigned 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_f32 = _form7
"""Keeps the lesser of the data and an f32 in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_f64 = _form7
"""Keeps the lesser of the data and an f64 in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_i32 = _form7
"""Keeps the lesser of the data and a signed 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_i64 = _form7
"""Keeps the lesser of the data and a signed 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_u32 = _form7
"""Keeps the lesser of the data and an unsigned 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_u64 = _form7
"""Keeps the lesser of the data and an unsigned 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_u32 = _form8
"""Keeps the lesser of the data and an unsigned 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_u64 = _form9
"""Keeps the lesser of the data and an unsigned 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_b32 = _form11
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_b64 = _form12
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_rtn_b32 = _form13
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_rtn_b64 = _form14
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_b32 = _form8
"""ORs the data into 32 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_b64 = _form9
"""ORs the data into 64 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_rtn_b32 = _form5
"""ORs the data into 32 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_rtn_b64 = _form6
"""ORs the data into 64 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_src2_b32 = _form7
"""ORs the data into 32 bits in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_src2_b64 = _form7
"""ORs the data into 64 bits in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_ordered_count = _form17
"""Adds to a counter in the order in which the waves were launched. It loads; stores; reads exec and m0. Format: DS8."""
ds_permute_b32 = _form162
"""Sends the data to the lane whose number is addr / 4. It reads exec. Format: DS8."""
ds_read2_b32 = _form18
"""Loads 32 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS8."""
ds_read2_b64 = _form18
"""Loads 64 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS8."""
ds_read2st64_b32 = _form18
"""Loads 32 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS8."""
ds_read2st64_b64 = _form18
"""Loads 64 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_b128 = _form20
"""Loads four words from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_b32 = _form19
"""Loads a word from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_b64 = _form20
"""Loads two words from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_b96 = _form20
"""Loads three words from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_i16 = _form19
"""Loads 16 bits, sign-extended, from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_i8 = _form19
"""Loads a byte, sign-extended, from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_u16 = _form19
"""Loads 16 bits, zero-extended, from the data share. It loads; reads exec and m0. Format: DS8."""
ds_read_u8 = _form19
"""Loads a byte, zero-extended, from the data share. It loads; reads exec and m0. Format: DS8."""
ds_rsub_rtn_u32 = _form5
"""Takes from the data, and so replaces, a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_rtn_u64 = _form6
"""Takes from the data, and so replaces, a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_src2_u32 = _form7
"""Takes from the data, and so replaces, a 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_src2_u64 = _form7
"""Takes from the data, and so replaces, a 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_u32 = _form8
"""Takes from the data, and so replaces, a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_u64 = _form9
"""Takes from the data, and so replaces, a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_rtn_u32 = _form5
"""Subtracts from a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_rtn_u64 = _form6
"""Subtracts from a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_src2_u32 = _form7
"""Subtracts from a 32-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_src2_u64 = _form7
"""Subtracts from a 64-bit integer in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_u32 = _form8
"""Subtracts from a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_u64 = _form9
"""Subtracts from a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_swizzle_b32 = _form21
"""Reads another lane's register, by a pattern that the offset gives. No memory is touched. It reads exec. Format: DS8."""
ds_wrap_rtn_b32 = _form13
"""Subtracts data0 if it can, or adds data1. It loads; stores; reads exec and m0. Format: DS8."""
ds_write2_b32 = _form22
"""Stores 32 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS8."""
ds_write2_b64 = _form23
"""Stores 64 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS8."""
ds_write2st64_b32 = _form22
"""Stores 32 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS8."""
ds_write2st64_b64 = _form23
"""Stores 64 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b128 = _form9
"""Stores four words to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b16 = _form8
"""Stores 16 bits to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b32 = _form8
"""Stores a word to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b64 = _form9
"""Stores two words to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b8 = _form8
"""Stores a byte to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b96 = _form9
"""Stores three words to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_src2_b32 = _form7
"""Replaces a 32-bit value in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_write_src2_b64 = _form7
"""Replaces a 64-bit value in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2_rtn_b32 = _form24
"""Exchanges 32 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2_rtn_b64 = _form25
"""Exchanges 64 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2st64_rtn_b32 = _form24
"""Exchanges 32 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2st64_rtn_b64 = _form25
"""Exchanges 64 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg_rtn_b32 = _form5
"""Replaces a 32-bit value in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg_rtn_b64 = _form6
"""Replaces a 64-bit value in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_b32 = _form8
"""XORs the data into 32 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_b64 = _form9
"""XORs the data into 64 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_rtn_b32 = _form5
"""XORs the data into 32 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_rtn_b64 = _form6
"""XORs the data into 64 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_src2_b32 = _form7
"""XORs the data into 32 bits in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_src2_b64 = _form7
"""XORs the data into 64 bits in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS8."""
tbuffer_load_format_d16_x = _form185
"""Loads one converted 16-bit component from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_x = _form185
"""Loads one converted component from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xy = _form186
"""Loads two converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyz = _form186
"""Loads three converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyzw = _form186
"""Loads four converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_x = _form185
"""Stores one converted 16-bit component to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_x = _form185
"""Stores one converted component to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xy = _form186
"""Stores two converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyz = _form186
"""Stores three converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyzw = _form186
"""Stores four converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
v_add_f16_dpp = _form188
"""Adds two half-precision floats. Its first source comes from another lane (DPP). `v_add_f16` as ShortDPP."""
v_add_f32_dpp = _form188
"""Adds two single-precision floats. Its first source comes from another lane (DPP). `v_add_f32` as ShortDPP."""
v_add_u16_dpp = _form191
"""Adds two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_add_u16` as ShortDPP."""
v_and_b32_dpp = _form191
"""Gives the bitwise AND of two 32-bit values. Its first source comes from another lane (DPP). `v_and_b32` as ShortDPP."""
v_ashrrev_i16_dpp = _form191
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_ashrrev_i16` as ShortDPP."""
v_ashrrev_i32_dpp = _form191
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_ashrrev_i32` as ShortDPP."""
v_bfrev_b32_dpp = _form205
"""Reverses the bits of a 32-bit value. Its first source comes from another lane (DPP). `v_bfrev_b32` as ShortDPP."""
v_ceil_f16_dpp = _form208
"""Rounds a half-precision float up to a whole number. Its first source comes from another lane (DPP). `v_ceil_f16` as ShortDPP."""
v_ceil_f32_dpp = _form208
"""Rounds a single-precision float up to a whole number. Its first source comes from another lane (DPP). `v_ceil_f32` as ShortDPP."""
v_ceil_f64 = _form132
"""Rounds a double-precision float up to a whole number. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cndmask_b32_dpp = _form220
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. Its first source comes from another lane (DPP). `v_cndmask_b32` as ShortDPP."""
v_cos_f16_dpp = _form208
"""Approximates the cosine of a half-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_cos_f16` as ShortDPP."""
v_cos_f32_dpp = _form208
"""Approximates the cosine of a single-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_cos_f32` as ShortDPP."""
v_cvt_f16_f32_dpp = _form208
"""Converts a single-precision float to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_f32` as ShortDPP."""
v_cvt_f16_i16_dpp = _form205
"""Converts a signed 16-bit integer to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_i16` as ShortDPP."""
v_cvt_f16_u16_dpp = _form205
"""Converts an unsigned 16-bit integer to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_u16` as ShortDPP."""
v_cvt_f32_f16_dpp = _form208
"""Converts a half-precision float to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_f16` as ShortDPP."""
v_cvt_f32_f64 = _form107
"""Converts a double-precision float to a single-precision float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f32_i32_dpp = _form205
"""Converts a signed 32-bit integer to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_i32` as ShortDPP."""
v_cvt_f32_u32_dpp = _form205
"""Converts an unsigned 32-bit integer to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_u32` as ShortDPP."""
v_cvt_f32_ubyte0_dpp = _form205
"""Converts a register's unsigned byte 0 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte0` as ShortDPP."""
v_cvt_f32_ubyte1_dpp = _form205
"""Converts a register's unsigned byte 1 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte1` as ShortDPP."""
v_cvt_f32_ubyte2_dpp = _form205
"""Converts a register's unsigned byte 2 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte2` as ShortDPP."""
v_cvt_f32_ubyte3_dpp = _form205
"""Converts a register's unsigned byte 3 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte3` as ShortDPP."""
v_cvt_f64_f32 = _form223
"""Converts a single-precision float to a double-precision float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_f32_dpp = _form224
"""Converts a single-precision float to a double-precision float. Its first source comes from another lane (DPP). `v_cvt_f64_f32` as ShortDPP."""
v_cvt_f64_i32 = _form225
"""Converts a signed 32-bit integer to a double-precision float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_i32_dpp = _form226
"""Converts a signed 32-bit integer to a double-precision float. Its first source comes from another lane (DPP). `v_cvt_f64_i32` as ShortDPP."""
v_cvt_f64_u32 = _form225
"""Converts an unsigned 32-bit integer to a double-precision float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_u32_dpp = _form226
"""Converts an unsigned 32-bit integer to a double-precision float. Its first source comes from another lane (DPP). `v_cvt_f64_u32` as ShortDPP."""
v_cvt_flr_i32_f32_dpp = _form208
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. Its first source comes from another lane (DPP). `v_cvt_flr_i32_f32` as ShortDPP."""
v_cvt_i16_f16_dpp = _form208
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_i16_f16` as ShortDPP."""
v_cvt_i32_f32_dpp = _form208
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_i32_f32` as ShortDPP."""
v_cvt_i32_f64 = _form107
"""Converts a double-precision float to a signed 32-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_off_f32_i4_dpp = _form205
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_off_f32_i4` as ShortDPP."""
v_cvt_rpi_i32_f32_dpp = _form208
"""Converts a single-precision float to the nearest signed integer, with ties upward. Its first source comes from another lane (DPP). `v_cvt_rpi_i32_f32` as ShortDPP."""
v_cvt_u16_f16_dpp = _form208
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_u16_f16` as ShortDPP."""
v_cvt_u32_f32_dpp = _form208
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_u32_f32` as ShortDPP."""
v_cvt_u32_f64 = _form107
"""Converts a double-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_exp_f16_dpp = _form208
"""Approximates 2 to the power of a half-precision float. Its first source comes from another lane (DPP). `v_exp_f16` as ShortDPP."""
v_exp_f32_dpp = _form208
"""Approximates 2 to the power of a single-precision float. Its first source comes from another lane (DPP). `v_exp_f32` as ShortDPP."""
v_exp_legacy_f32_dpp = _form208
"""Approximates 2 to the power of a single-precision float, as older chips did. Its first source comes from another lane (DPP). `v_exp_legacy_f32` as ShortDPP."""
v_ffbh_i32_dpp = _form205
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. Its first source comes from another lane (DPP). `v_ffbh_i32` as ShortDPP."""
v_ffbh_u32_dpp = _form205
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. Its first source comes from another lane (DPP). `v_ffbh_u32` as ShortDPP."""
v_ffbl_b32_dpp = _form205
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. Its first source comes from another lane (DPP). `v_ffbl_b32` as ShortDPP."""
v_floor_f16_dpp = _form208
"""Rounds a half-precision float down to a whole number. Its first source comes from another lane (DPP). `v_floor_f16` as ShortDPP."""
v_floor_f32_dpp = _form208
"""Rounds a single-precision float down to a whole number. Its first source comes from another lane (DPP). `v_floor_f32` as ShortDPP."""
v_floor_f64 = _form132
"""Rounds a double-precision float down to a whole number. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_fract_f16_dpp = _form208
"""Gives a half-precision float less its floor, which is from 0 to just below 1. Its first source comes from another lane (DPP). `v_fract_f16` as ShortDPP."""
v_fract_f32_dpp = _form208
"""Gives a single-precision float less its floor, which is from 0 to just below 1. Its first source comes from another lane (DPP). `v_fract_f32` as ShortDPP."""
v_fract_f64 = _form132
"""Gives a double-precision float less its floor, which is from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_exp_i16_f16_dpp = _form208
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. Its first source comes from another lane (DPP). `v_frexp_exp_i16_f16` as ShortDPP."""
v_frexp_exp_i32_f32_dpp = _form208
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. Its first source comes from another lane (DPP). `v_frexp_exp_i32_f32` as ShortDPP."""
v_frexp_exp_i32_f64 = _form107
"""Gives the exponent of a double-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_mant_f16_dpp = _form208
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. Its first source comes from another lane (DPP). `v_frexp_mant_f16` as ShortDPP."""
v_frexp_mant_f32_dpp = _form208
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. Its first source comes from another lane (DPP). `v_frexp_mant_f32` as ShortDPP."""
v_frexp_mant_f64 = _form132
"""Gives the significand of a double-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_ldexp_f16_dpp = _form240
"""Multiplies a half-precision float by 2 to the power of an integer. Its first source comes from another lane (DPP). `v_ldexp_f16` as ShortDPP."""
v_log_f16_dpp = _form208
"""Approximates the base-2 logarithm of a half-precision float. Its first source comes from another lane (DPP). `v_log_f16` as ShortDPP."""
v_log_f32_dpp = _form208
"""Approximates the base-2 logarithm of a single-precision float. Its first source comes from another lane (DPP). `v_log_f32` as ShortDPP."""
v_log_legacy_f32_dpp = _form208
"""Approximates the base-2 logarithm of a single-precision float, as older chips did. Its first source comes from another lane (DPP). `v_log_legacy_f32` as ShortDPP."""
v_lshlrev_b16_dpp = _form191
"""Shifts a 16-bit value left. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshlrev_b16` as ShortDPP."""
v_lshlrev_b32_dpp = _form191
"""Shifts a 32-bit value left. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshlrev_b32` as ShortDPP."""
v_lshrrev_b16_dpp = _form191
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshrrev_b16` as ShortDPP."""
v_lshrrev_b32_dpp = _form191
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshrrev_b32` as ShortDPP."""
v_mac_f16_dpp = _form188
"""Multiplies two half-precision floats and adds the result's old value, rounding twice. Its first source comes from another lane (DPP). `v_mac_f16` as ShortDPP."""
v_mac_f32_dpp = _form188
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. Its first source comes from another lane (DPP). `v_mac_f32` as ShortDPP."""
v_max_f16_dpp = _form188
"""Gives the greater of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_f16` as ShortDPP."""
v_max_f32_dpp = _form188
"""Gives the greater of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_f32` as ShortDPP."""
v_max_i16_dpp = _form191
"""Gives the greater of two signed 16-bit integers. Its first source comes from another lane (DPP). `v_max_i16` as ShortDPP."""
v_max_i32_dpp = _form191
"""Gives the greater of two signed 32-bit integers. Its first source comes from another lane (DPP). `v_max_i32` as ShortDPP."""
v_max_u16_dpp = _form191
"""Gives the greater of two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_max_u16` as ShortDPP."""
v_max_u32_dpp = _form191
"""Gives the greater of two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_max_u32` as ShortDPP."""
v_min_f16_dpp = _form188
"""Gives the lesser of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_f16` as ShortDPP."""
v_min_f32_dpp = _form188
"""Gives the lesser of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_f32` as ShortDPP."""
v_min_i16_dpp = _form191
"""Gives the lesser of two signed 16-bit integers. Its first source comes from another lane (DPP). `v_min_i16` as ShortDPP."""
v_min_i32_dpp = _form191
"""Gives the lesser of two signed 32-bit integers. Its first source comes from another lane (DPP). `v_min_i32` as ShortDPP."""
v_min_u16_dpp = _form191
"""Gives the lesser of two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_min_u16` as ShortDPP."""
v_min_u32_dpp = _form191
"""Gives the lesser of two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_min_u32` as ShortDPP."""
v_mov_b32_dpp = _form205
"""Copies a 32-bit value. Its first source comes from another lane (DPP). `v_mov_b32` as ShortDPP."""
v_mul_f16_dpp = _form188
"""Multiplies two half-precision floats. Its first source comes from another lane (DPP). `v_mul_f16` as ShortDPP."""
v_mul_f32_dpp = _form188
"""Multiplies two single-precision floats. Its first source comes from another lane (DPP). `v_mul_f32` as ShortDPP."""
v_mul_hi_i32_i24_dpp = _form191
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. Its first source comes from another lane (DPP). `v_mul_hi_i32_i24` as ShortDPP."""
v_mul_hi_u32_u24_dpp = _form191
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. Its first source comes from another lane (DPP). `v_mul_hi_u32_u24` as ShortDPP."""
v_mul_i32_i24_dpp = _form191
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. Its first source comes from another lane (DPP). `v_mul_i32_i24` as ShortDPP."""
v_mul_legacy_f32_dpp = _form188
"""Multiplies two single-precision floats. Zero times anything is zero. Its first source comes from another lane (DPP). `v_mul_legacy_f32` as ShortDPP."""
v_mul_legacy_f32_e64 = _form69
"""Multiplies two single-precision floats. Zero times anything is zero. `v_mul_legacy_f32` as VOP3A."""
v_mul_lo_u16_dpp = _form191
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. Its first source comes from another lane (DPP). `v_mul_lo_u16` as ShortDPP."""
v_mul_u32_u24_dpp = _form191
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. Its first source comes from another lane (DPP). `v_mul_u32_u24` as ShortDPP."""
v_nop = _form246
"""Does nothing, in the vector ALU. It reads exec. Format: VOP1, ShortDPP."""
v_nop_dpp = _form246
"""Does nothing, in the vector ALU. `v_nop` as ShortDPP."""
v_not_b32_dpp = _form205
"""Inverts every bit of a 32-bit value. Its first source comes from another lane (DPP). `v_not_b32` as ShortDPP."""
v_or_b32_dpp = _form191
"""Gives the bitwise OR of two 32-bit values. Its first source comes from another lane (DPP). `v_or_b32` as ShortDPP."""
v_rcp_f16_dpp = _form208
"""Approximates the reciprocal of a half-precision float. Its first source comes from another lane (DPP). `v_rcp_f16` as ShortDPP."""
v_rcp_f32_dpp = _form208
"""Approximates the reciprocal of a single-precision float. Its first source comes from another lane (DPP). `v_rcp_f32` as ShortDPP."""
v_rcp_f64 = _form132
"""Approximates the reciprocal of a double-precision float. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rcp_iflag_f32_dpp = _form208
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. Its first source comes from another lane (DPP). `v_rcp_iflag_f32` as ShortDPP."""
v_rndne_f16_dpp = _form208
"""Rounds a half-precision float to the nearest whole number, with ties to even. Its first source comes from another lane (DPP). `v_rndne_f16` as ShortDPP."""
v_rndne_f32_dpp = _form208
"""Rounds a single-precision float to the nearest whole number, with ties to even. Its first source comes from another lane (DPP). `v_rndne_f32` as ShortDPP."""
v_rndne_f64 = _form132
"""Rounds a double-precision float to the nearest whole number, with ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rsq_f16_dpp = _form208
"""Approximates the reciprocal of the square root of a half-precision float. Its first source comes from another lane (DPP). `v_rsq_f16` as ShortDPP."""
v_rsq_f32_dpp = _form208
"""Approximates the reciprocal of the square root of a single-precision float. Its first source comes from another lane (DPP). `v_rsq_f32` as ShortDPP."""
v_rsq_f64 = _form132
"""Approximates the reciprocal of the square root of a double-precision float. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_sin_f16_dpp = _form208
"""Approximates the sine of a half-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_sin_f16` as ShortDPP."""
v_sin_f32_dpp = _form208
"""Approximates the sine of a single-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_sin_f32` as ShortDPP."""
v_sqrt_f16_dpp = _form208
"""Approximates the square root of a half-precision float. Its first source comes from another lane (DPP). `v_sqrt_f16` as ShortDPP."""
v_sqrt_f32_dpp = _form208
"""Approximates the square root of a single-precision float. Its first source comes from another lane (DPP). `v_sqrt_f32` as ShortDPP."""
v_sqrt_f64 = _form132
"""Approximates the square root of a double-precision float. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_sub_f16_dpp = _form188
"""Subtracts the second of two half-precision floats from the first. Its first source comes from another lane (DPP). `v_sub_f16` as ShortDPP."""
v_sub_f32_dpp = _form188
"""Subtracts the second of two single-precision floats from the first. Its first source comes from another lane (DPP). `v_sub_f32` as ShortDPP."""
v_sub_u16_dpp = _form191
"""Subtracts the second of two unsigned 16-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_u16` as ShortDPP."""
v_subrev_f16_dpp = _form188
"""Subtracts the first of two half-precision floats from the second. Its first source comes from another lane (DPP). `v_subrev_f16` as ShortDPP."""
v_subrev_f32_dpp = _form188
"""Subtracts the first of two single-precision floats from the second. Its first source comes from another lane (DPP). `v_subrev_f32` as ShortDPP."""
v_subrev_u16_dpp = _form191
"""Subtracts the first of two unsigned 16-bit integers from the second. Its first source comes from another lane (DPP). `v_subrev_u16` as ShortDPP."""
v_trunc_f16_dpp = _form208
"""Rounds a half-precision float toward zero, to a whole number. Its first source comes from another lane (DPP). `v_trunc_f16` as ShortDPP."""
v_trunc_f32_dpp = _form208
"""Rounds a single-precision float toward zero, to a whole number. Its first source comes from another lane (DPP). `v_trunc_f32` as ShortDPP."""
v_trunc_f64 = _form132
"""Rounds a double-precision float toward zero, to a whole number. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_xor_b32_dpp = _form191
"""Gives the bitwise XOR of two 32-bit values. Its first source comes from another lane (DPP). `v_xor_b32` as ShortDPP."""
