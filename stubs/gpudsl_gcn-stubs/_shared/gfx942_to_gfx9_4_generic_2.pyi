"""What gfx942, gfx950, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied
from .gfx908_to_gfx9_4_generic_2 import _AISrc_128, _AReg_128, _AV_32, _AV_64
from .gfx900_to_gfx9_4_generic import _SAddr_32, _SAddr_64, _SAddr_64_OR_EXEC
from .gfx600_to_gfx9_4_generic import _SReg_128, _SS_32, _VGPR_32, _VReg_64, _VS_64, _VS_64_imm_
from .gfx90a_to_gfx9_4_generic import _VISrc_128
from .gfx600_to_gfx9_4_generic_8 import _form143
from .gfx90a_to_gfx9_4_generic_4 import _form336, _form338, _form414, _form415
from .gfx801_to_gfx9_4_generic_3 import _format_
@overload
def _form420(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form420(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form420(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form420(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form421(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form421(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form421(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form421(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form422(*, sc0: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form423(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form423(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form423(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form423(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form423(off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form423(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form423(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form423(vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form424(vaddr: _VReg_64, vdata: _AV_32, /, *, offset: int = ..., inst_offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form424(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_32, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form425(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., inst_offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form425(vdst: _AV_64, vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form426(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., inst_offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form426(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form427(vdst: _AV_32, vaddr: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form428(vdst: _AV_64, vaddr: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form429(vaddr: _VReg_64, vdata: _AV_32, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form430(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form431(vaddr: _VReg_64, vdata: _AV_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form431(vaddr: _VGPR_32, vdata: _AV_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form431(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form431(vdst: _AV_32, vaddr: _VGPR_32, vdata: _AV_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form432(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form432(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form432(vdst: _AV_64, vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form432(vdst: _AV_64, vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form433(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form433(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form433(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form433(vdst: _AV_32, vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form434(vdst: _AV_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form434(vdst: _AV_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form435(vdst: _AV_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form435(vdst: _AV_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form436(vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form436(vaddr: _VGPR_32, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form437(vaddr: _VReg_64, vdata: _AV_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form437(vaddr: _VGPR_32, vdata: _AV_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form438(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form438(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form439(vdst: _AV_32, vaddr: _VGPR_32 | Literal["off"], off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form440(vdst: _AV_64, vaddr: _VGPR_32 | Literal["off"], off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form441(vaddr: _VGPR_32 | Literal["off"], off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form442(vaddr: _VGPR_32 | Literal["off"], vdata: _AV_32, off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form443(vaddr: _VGPR_32 | Literal["off"], vdata: _AV_64, off: _SAddr_32 | Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form444(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form444(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form444(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form444(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form444(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form444(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form444(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form444(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form445(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form445(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form445(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form445(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form445(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form445(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form445(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format_] = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form445(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form452(vdst: _AReg_128, src0: _AV_64, src1: _AV_64, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., neg: Sequence[int] = ...) -> Inst: ...
@overload
def _form452(vdst: _VReg_64, src0: _AV_64, src1: _AV_64, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., neg: Sequence[int] = ...) -> Inst: ...
@overload
def _form453(vdst: _VReg_64, src0: _VS_64_imm_, /) -> Inst: ...
@overload
def _form453(vdst: _VReg_64, src0: _VReg_64, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form454(vdst: _VReg_64, src0: _VReg_64, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form456(vdst: _VReg_64, src0: _VS_64 | float, /) -> Inst: ...
def _form457(vdst: _AV_64, src0: _AV_64, src1: _AV_64, idx: _VGPR_32, /, *, cbsz: int = ..., abid: int = ...) -> Inst: ...
_hwreg_2: TypeAlias = int | Literal["HW_REG_GPR_ALLOC", "HW_REG_HW_ID", "HW_REG_IB_STS", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_SH_MEM_BASES", "HW_REG_SQ_PERF_SNAPSHOT_DATA", "HW_REG_SQ_PERF_SNAPSHOT_DATA1", "HW_REG_SQ_PERF_SNAPSHOT_PC_HI", "HW_REG_SQ_PERF_SNAPSHOT_PC_LO", "HW_REG_STATUS", "HW_REG_TBA_HI", "HW_REG_TBA_LO", "HW_REG_TMA_HI", "HW_REG_TMA_LO", "HW_REG_TRAPSTS", "HW_REG_XCC_ID"]
@overload
def hwreg(x0: _hwreg_2, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def hwreg(x0: _hwreg_2, x1: int, x2: int, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
buffer_atomic_add = _form420
"""Adds to a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_f32 = _form420
"""Adds to an f32 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_f64 = _form421
"""Adds to an f64 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_x2 = _form421
"""Adds to a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_and = _form420
"""ANDs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_and_x2 = _form421
"""ANDs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_cmpswap = _form421
"""Replaces, if it is as expected, a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_cmpswap_x2 = _form421
"""Replaces, if it is as expected, a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_dec = _form420
"""Counts down, wrapping to the data after 0, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_dec_x2 = _form421
"""Counts down, wrapping to the data after 0, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_inc = _form420
"""Counts up, wrapping to 0 after the data, a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_inc_x2 = _form421
"""Counts up, wrapping to 0 after the data, a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_max_f64 = _form421
"""Keeps the greater of the data and an f64 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_min_f64 = _form421
"""Keeps the lesser of the data and an f64 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_or = _form420
"""ORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_or_x2 = _form421
"""ORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_pk_add_f16 = _form420
"""Adds to each of two f16 in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smax = _form420
"""Keeps the greater of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smax_x2 = _form421
"""Keeps the greater of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smin = _form420
"""Keeps the lesser of the data and a signed 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smin_x2 = _form421
"""Keeps the lesser of the data and a signed 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_sub = _form420
"""Subtracts from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_sub_x2 = _form421
"""Subtracts from a 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_swap = _form420
"""Replaces a 32-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_swap_x2 = _form421
"""Replaces a 64-bit value in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umax = _form420
"""Keeps the greater of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umax_x2 = _form421
"""Keeps the greater of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umin = _form420
"""Keeps the lesser of the data and an unsigned 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umin_x2 = _form421
"""Keeps the lesser of the data and an unsigned 64-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_xor = _form420
"""XORs the data into 32 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_xor_x2 = _form421
"""XORs the data into 64 bits in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF8."""
buffer_inv = _form422
"""Invalidates the caches in its scope. It reads exec. Format: MUBUF8."""
buffer_load_dword = _form423
"""Loads a word from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx2 = _form421
"""Loads two words from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_hi_x = _form420
"""Loads one converted 16-bit component, in the high half of a register, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_x = _form420
"""Loads one converted 16-bit component from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xy = _form420
"""Loads two converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyz = _form421
"""Loads three converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyzw = _form421
"""Loads four converted 16-bit components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_x = _form423
"""Loads one converted component from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xy = _form421
"""Loads two converted components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyz = _form421
"""Loads three converted components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyzw = _form421
"""Loads four converted components from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte = _form423
"""Loads a byte, sign-extended, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte_d16 = _form420
"""Loads a byte, sign-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte_d16_hi = _form420
"""Loads a byte, sign-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_short_d16 = _form420
"""Loads the low half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_short_d16_hi = _form420
"""Loads the high half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_sshort = _form423
"""Loads 16 bits, sign-extended, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte = _form423
"""Loads a byte, zero-extended, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte_d16 = _form420
"""Loads a byte, zero-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte_d16_hi = _form420
"""Loads a byte, zero-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_ushort = _form423
"""Loads 16 bits, zero-extended, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_store_byte = _form420
"""Stores a byte to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_byte_d16_hi = _form420
"""Stores the third byte of a register to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_dword = _form420
"""Stores a word to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx2 = _form421
"""Stores two words to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx3 = _form421
"""Stores three words to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx4 = _form421
"""Stores four words to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_hi_x = _form420
"""Stores one converted 16-bit component, in the high half of a register, to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_x = _form420
"""Stores one converted 16-bit component to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xy = _form420
"""Stores two converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyz = _form421
"""Stores three converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyzw = _form421
"""Stores four converted 16-bit components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_x = _form420
"""Stores one converted component to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xy = _form421
"""Stores two converted components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xyz = _form421
"""Stores three converted components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xyzw = _form421
"""Stores four converted components to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_short = _form420
"""Stores 16 bits to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_short_d16_hi = _form420
"""Stores the high half of a register to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_wbl2 = _form422
"""Writes back the L2 cache. It reads exec. Format: MUBUF8."""
ds_pk_add_bf16 = _form336
"""Adds to each of two bf16 in the data share, atomically. It loads; stores; reads exec. Format: DS8."""
ds_pk_add_f16 = _form336
"""Adds to each of two f16 in the data share, atomically. It loads; stores; reads exec. Format: DS8."""
ds_pk_add_rtn_bf16 = _form338
"""Adds to each of two bf16 in the data share, atomically, and yields the old value. It loads; stores; reads exec. Format: DS8."""
ds_pk_add_rtn_f16 = _form338
"""Adds to each of two f16 in the data share, atomically, and yields the old value. It loads; stores; reads exec. Format: DS8."""
flat_atomic_add = _form424
"""Adds to a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_add_f32 = _form424
"""Adds to an f32 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_add_f64 = _form425
"""Adds to an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_add_x2 = _form425
"""Adds to a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_and = _form424
"""ANDs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_and_x2 = _form425
"""ANDs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_cmpswap = _form426
"""Replaces, if it is as expected, a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_cmpswap_x2 = _form425
"""Replaces, if it is as expected, a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_dec = _form424
"""Counts down, wrapping to the data after 0, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_dec_x2 = _form425
"""Counts down, wrapping to the data after 0, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_inc = _form424
"""Counts up, wrapping to 0 after the data, a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_inc_x2 = _form425
"""Counts up, wrapping to 0 after the data, a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_max_f64 = _form425
"""Keeps the greater of the data and an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_min_f64 = _form425
"""Keeps the lesser of the data and an f64 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_or = _form424
"""ORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_or_x2 = _form425
"""ORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_pk_add_bf16 = _form424
"""Adds to each of two bf16 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_pk_add_f16 = _form424
"""Adds to each of two f16 in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_smax = _form424
"""Keeps the greater of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_smax_x2 = _form425
"""Keeps the greater of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_smin = _form424
"""Keeps the lesser of the data and a signed 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_smin_x2 = _form425
"""Keeps the lesser of the data and a signed 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_sub = _form424
"""Subtracts from a 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_sub_x2 = _form425
"""Subtracts from a 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_swap = _form424
"""Replaces a 32-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_swap_x2 = _form425
"""Replaces a 64-bit value in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_umax = _form424
"""Keeps the greater of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_umax_x2 = _form425
"""Keeps the greater of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_umin = _form424
"""Keeps the lesser of the data and an unsigned 32-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_umin_x2 = _form425
"""Keeps the lesser of the data and an unsigned 64-bit integer in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_xor = _form424
"""XORs the data into 32 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_atomic_xor_x2 = _form425
"""XORs the data into 64 bits in memory at a flat address, atomically. It loads; stores; reads exec and flat_scratch. Format: FLAT940."""
flat_load_dword = _form427
"""Loads a word from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_load_dwordx2 = _form428
"""Loads two words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_load_dwordx3 = _form428
"""Loads three words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_load_dwordx4 = _form428
"""Loads four words from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_load_sbyte = _form427
"""Loads a byte, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_load_sbyte_d16 = _form427
"""Loads a byte, sign-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_load_sbyte_d16_hi = _form427
"""Loads a byte, sign-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_load_short_d16 = _form427
"""Loads the low half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_load_short_d16_hi = _form427
"""Loads the high half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_load_sshort = _form427
"""Loads 16 bits, sign-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_load_ubyte = _form427
"""Loads a byte, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_load_ubyte_d16 = _form427
"""Loads a byte, zero-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_load_ubyte_d16_hi = _form427
"""Loads a byte, zero-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_load_ushort = _form427
"""Loads 16 bits, zero-extended, from memory at a flat address. It loads; reads exec and flat_scratch. Format: FLAT940."""
flat_store_byte = _form429
"""Stores a byte to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT940."""
flat_store_byte_d16_hi = _form429
"""Stores the third byte of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT940."""
flat_store_dword = _form429
"""Stores a word to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT940."""
flat_store_dwordx2 = _form430
"""Stores two words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT940."""
flat_store_dwordx3 = _form430
"""Stores three words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT940."""
flat_store_dwordx4 = _form430
"""Stores four words to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT940."""
flat_store_short = _form429
"""Stores 16 bits to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT940."""
flat_store_short_d16_hi = _form429
"""Stores the high half of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT940."""
global_atomic_add = _form431
"""Adds to a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_add_f32 = _form431
"""Adds to an f32 in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_add_f64 = _form432
"""Adds to an f64 in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_add_x2 = _form432
"""Adds to a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_and = _form431
"""ANDs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_and_x2 = _form432
"""ANDs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_cmpswap = _form433
"""Replaces, if it is as expected, a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_cmpswap_x2 = _form432
"""Replaces, if it is as expected, a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_dec = _form431
"""Counts down, wrapping to the data after 0, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_dec_x2 = _form432
"""Counts down, wrapping to the data after 0, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_inc = _form431
"""Counts up, wrapping to 0 after the data, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_inc_x2 = _form432
"""Counts up, wrapping to 0 after the data, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_max_f64 = _form432
"""Keeps the greater of the data and an f64 in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_min_f64 = _form432
"""Keeps the lesser of the data and an f64 in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_or = _form431
"""ORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_or_x2 = _form432
"""ORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_pk_add_bf16 = _form431
"""Adds to each of two bf16 in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_pk_add_f16 = _form431
"""Adds to each of two f16 in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_smax = _form431
"""Keeps the greater of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_smax_x2 = _form432
"""Keeps the greater of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_smin = _form431
"""Keeps the lesser of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_smin_x2 = _form432
"""Keeps the lesser of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_sub = _form431
"""Subtracts from a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_sub_x2 = _form432
"""Subtracts from a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_swap = _form431
"""Replaces a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_swap_x2 = _form432
"""Replaces a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_umax = _form431
"""Keeps the greater of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_umax_x2 = _form432
"""Keeps the greater of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_umin = _form431
"""Keeps the lesser of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_umin_x2 = _form432
"""Keeps the lesser of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_xor = _form431
"""XORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_atomic_xor_x2 = _form432
"""XORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT940."""
global_load_dword = _form434
"""Loads a word from global memory. It loads; reads exec. Format: FLAT940."""
global_load_dwordx2 = _form435
"""Loads two words from global memory. It loads; reads exec. Format: FLAT940."""
global_load_dwordx3 = _form435
"""Loads three words from global memory. It loads; reads exec. Format: FLAT940."""
global_load_dwordx4 = _form435
"""Loads four words from global memory. It loads; reads exec. Format: FLAT940."""
global_load_lds_dword = _form436
"""Copies a word from global memory to the data share, at m0. It loads; stores; reads exec and m0. Format: FLAT940."""
global_load_lds_sbyte = _form436
"""Copies a byte, sign-extended, from global memory to the data share, at m0. It loads; stores; reads exec and m0. Format: FLAT940."""
global_load_lds_sshort = _form436
"""Copies 16 bits, sign-extended, from global memory to the data share, at m0. It loads; stores; reads exec and m0. Format: FLAT940."""
global_load_lds_ubyte = _form436
"""Copies a byte, zero-extended, from global memory to the data share, at m0. It loads; stores; reads exec and m0. Format: FLAT940."""
global_load_lds_ushort = _form436
"""Copies 16 bits, zero-extended, from global memory to the data share, at m0. It loads; stores; reads exec and m0. Format: FLAT940."""
global_load_sbyte = _form434
"""Loads a byte, sign-extended, from global memory. It loads; reads exec. Format: FLAT940."""
global_load_sbyte_d16 = _form434
"""Loads a byte, sign-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT940."""
global_load_sbyte_d16_hi = _form434
"""Loads a byte, sign-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT940."""
global_load_short_d16 = _form434
"""Loads the low half of a register from global memory, and keeps the other half. It loads; reads exec. Format: FLAT940."""
global_load_short_d16_hi = _form434
"""Loads the high half of a register from global memory, and keeps the other half. It loads; reads exec. Format: FLAT940."""
global_load_sshort = _form434
"""Loads 16 bits, sign-extended, from global memory. It loads; reads exec. Format: FLAT940."""
global_load_ubyte = _form434
"""Loads a byte, zero-extended, from global memory. It loads; reads exec. Format: FLAT940."""
global_load_ubyte_d16 = _form434
"""Loads a byte, zero-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT940."""
global_load_ubyte_d16_hi = _form434
"""Loads a byte, zero-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT940."""
global_load_ushort = _form434
"""Loads 16 bits, zero-extended, from global memory. It loads; reads exec. Format: FLAT940."""
global_store_byte = _form437
"""Stores a byte to global memory. It stores; reads exec. Format: FLAT940."""
global_store_byte_d16_hi = _form437
"""Stores the third byte of a register to global memory. It stores; reads exec. Format: FLAT940."""
global_store_dword = _form437
"""Stores a word to global memory. It stores; reads exec. Format: FLAT940."""
global_store_dwordx2 = _form438
"""Stores two words to global memory. It stores; reads exec. Format: FLAT940."""
global_store_dwordx3 = _form438
"""Stores three words to global memory. It stores; reads exec. Format: FLAT940."""
global_store_dwordx4 = _form438
"""Stores four words to global memory. It stores; reads exec. Format: FLAT940."""
global_store_short = _form437
"""Stores 16 bits to global memory. It stores; reads exec. Format: FLAT940."""
global_store_short_d16_hi = _form437
"""Stores the high half of a register to global memory. It stores; reads exec. Format: FLAT940."""
scratch_load_dword = _form439
"""Loads a word from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_load_dwordx2 = _form440
"""Loads two words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_load_dwordx3 = _form440
"""Loads three words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_load_dwordx4 = _form440
"""Loads four words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_load_lds_dword = _form441
"""Copies a word from scratch memory to the data share, at m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT940."""
scratch_load_lds_sbyte = _form441
"""Copies a byte, sign-extended, from scratch memory to the data share, at m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT940."""
scratch_load_lds_sshort = _form441
"""Copies 16 bits, sign-extended, from scratch memory to the data share, at m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT940."""
scratch_load_lds_ubyte = _form441
"""Copies a byte, zero-extended, from scratch memory to the data share, at m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT940."""
scratch_load_lds_ushort = _form441
"""Copies 16 bits, zero-extended, from scratch memory to the data share, at m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT940."""
scratch_load_sbyte = _form439
"""Loads a byte, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_load_sbyte_d16 = _form439
"""Loads a byte, sign-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_load_sbyte_d16_hi = _form439
"""Loads a byte, sign-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_load_short_d16 = _form439
"""Loads the low half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_load_short_d16_hi = _form439
"""Loads the high half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_load_sshort = _form439
"""Loads 16 bits, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_load_ubyte = _form439
"""Loads a byte, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_load_ubyte_d16 = _form439
"""Loads a byte, zero-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_load_ubyte_d16_hi = _form439
"""Loads a byte, zero-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_load_ushort = _form439
"""Loads 16 bits, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT940."""
scratch_store_byte = _form442
"""Stores a byte to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT940."""
scratch_store_byte_d16_hi = _form442
"""Stores the third byte of a register to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT940."""
scratch_store_dword = _form442
"""Stores a word to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT940."""
scratch_store_dwordx2 = _form443
"""Stores two words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT940."""
scratch_store_dwordx3 = _form443
"""Stores three words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT940."""
scratch_store_dwordx4 = _form443
"""Stores four words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT940."""
scratch_store_short = _form442
"""Stores 16 bits to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT940."""
scratch_store_short_d16_hi = _form442
"""Stores the high half of a register to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT940."""
tbuffer_load_format_d16_x = _form444
"""Loads one converted 16-bit component from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xy = _form444
"""Loads two converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyz = _form445
"""Loads three converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyzw = _form445
"""Loads four converted 16-bit components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_x = _form444
"""Loads one converted component from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xy = _form445
"""Loads two converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyz = _form445
"""Loads three converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyzw = _form445
"""Loads four converted components from a buffer of the format given. It loads; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_x = _form444
"""Stores one converted 16-bit component to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xy = _form444
"""Stores two converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyz = _form445
"""Stores three converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyzw = _form445
"""Stores four converted 16-bit components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_x = _form444
"""Stores one converted component to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xy = _form445
"""Stores two converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyz = _form445
"""Stores three converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyzw = _form445
"""Stores four converted components to a buffer of the format given. It stores; reads exec. Format: MTBUF8."""
v_lshl_add_u64 = _form143
"""Shifts an unsigned 64-bit integer left by up to 4 bits, and adds the third source. It reads exec. Format: VOP3A."""
v_lshl_add_u64_e64 = _form143
"""Shifts an unsigned 64-bit integer left by up to 4 bits, and adds the third source. Same as `v_lshl_add_u64`."""
v_mfma_f32_16x16x16_bf16 = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x16_bf16_e64 = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of f32. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16_f16 = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x16_f16_e64 = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f32. Same as `v_mfma_f32_16x16x16_f16`."""
v_mfma_f32_16x16x16bf16 = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of f32. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16bf16_1k = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of f32. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16bf16_1k_e64 = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of f32. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16bf16_e64 = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of f32. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16f16 = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f32. Same as `v_mfma_f32_16x16x16_f16`."""
v_mfma_f32_16x16x16f16_e64 = _form414
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f32. Same as `v_mfma_f32_16x16x16_f16`."""
v_mfma_f32_16x16x1_4b_f32 = _form415
"""Multiplies a matrix of 16x1 by one of 1x16, of f32, and adds one of f32 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x1_4b_f32_e64 = _form415
"""Multiplies a matrix of 16x1 by one of 1x16, of f32, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x1_4b_f32`."""
v_mfma_f32_16x16x1f32 = _form415
"""Multiplies a matrix of 16x1 by one of 1x16, of f32, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x1_4b_f32`."""
v_mfma_f32_16x16x1f32_e64 = _form415
"""Multiplies a matrix of 16x1 by one of 1x16, of f32, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x1_4b_f32`."""
v_mfma_f32_16x16x4_4b_bf16 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of bf16, and adds one of f32 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4_4b_bf16_e64 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of bf16, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4_4b_f16 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of f16, and adds one of f32 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4_4b_f16_e64 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of f16, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x4_4b_f16`."""
v_mfma_f32_16x16x4_f32 = _form415
"""Multiplies a matrix of 16x4 by one of 4x16, of f32, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4_f32_e64 = _form415
"""Multiplies a matrix of 16x4 by one of 4x16, of f32, and adds one of f32. Same as `v_mfma_f32_16x16x4_f32`."""
v_mfma_f32_16x16x4bf16 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of bf16, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4bf16_1k = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of bf16, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4bf16_1k_e64 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of bf16, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4bf16_e64 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of bf16, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4f16 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of f16, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x4_4b_f16`."""
v_mfma_f32_16x16x4f16_e64 = _form414
"""Multiplies a matrix of 16x4 by one of 4x16, of f16, and adds one of f32 in each of 4 blocks. Same as `v_mfma_f32_16x16x4_4b_f16`."""
v_mfma_f32_16x16x4f32 = _form415
"""Multiplies a matrix of 16x4 by one of 4x16, of f32, and adds one of f32. Same as `v_mfma_f32_16x16x4_f32`."""
v_mfma_f32_16x16x4f32_e64 = _form415
"""Multiplies a matrix of 16x4 by one of 4x16, of f32, and adds one of f32. Same as `v_mfma_f32_16x16x4_f32`."""
v_mfma_f32_32x32x1_2b_f32 = _form415
"""Multiplies a matrix of 32x1 by one of 1x32, of f32, and adds one of f32 in each of 2 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x1_2b_f32_e64 = _form415
"""Multiplies a matrix of 32x1 by one of 1x32, of f32, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x1_2b_f32`."""
v_mfma_f32_32x32x1f32 = _form415
"""Multiplies a matrix of 32x1 by one of 1x32, of f32, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x1_2b_f32`."""
v_mfma_f32_32x32x1f32_e64 = _form415
"""Multiplies a matrix of 32x1 by one of 1x32, of f32, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x1_2b_f32`."""
v_mfma_f32_32x32x2_f32 = _form415
"""Multiplies a matrix of 32x2 by one of 2x32, of f32, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x2_f32_e64 = _form415
"""Multiplies a matrix of 32x2 by one of 2x32, of f32, and adds one of f32. Same as `v_mfma_f32_32x32x2_f32`."""
v_mfma_f32_32x32x2f32 = _form415
"""Multiplies a matrix of 32x2 by one of 2x32, of f32, and adds one of f32. Same as `v_mfma_f32_32x32x2_f32`."""
v_mfma_f32_32x32x2f32_e64 = _form415
"""Multiplies a matrix of 32x2 by one of 2x32, of f32, and adds one of f32. Same as `v_mfma_f32_32x32x2_f32`."""
v_mfma_f32_32x32x4_2b_bf16 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of bf16, and adds one of f32 in each of 2 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4_2b_bf16_e64 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of bf16, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4_2b_f16 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of f16, and adds one of f32 in each of 2 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4_2b_f16_e64 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of f16, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x4_2b_f16`."""
v_mfma_f32_32x32x4bf16 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of bf16, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4bf16_1k = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of bf16, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4bf16_1k_e64 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of bf16, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4bf16_e64 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of bf16, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4f16 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of f16, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x4_2b_f16`."""
v_mfma_f32_32x32x4f16_e64 = _form414
"""Multiplies a matrix of 32x4 by one of 4x32, of f16, and adds one of f32 in each of 2 blocks. Same as `v_mfma_f32_32x32x4_2b_f16`."""
v_mfma_f32_32x32x8_bf16 = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of bf16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x8_bf16_e64 = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of bf16, and adds one of f32. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8_f16 = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of f16, and adds one of f32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x8_f16_e64 = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of f16, and adds one of f32. Same as `v_mfma_f32_32x32x8_f16`."""
v_mfma_f32_32x32x8bf16 = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of bf16, and adds one of f32. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8bf16_1k = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of bf16, and adds one of f32. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8bf16_1k_e64 = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of bf16, and adds one of f32. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8bf16_e64 = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of bf16, and adds one of f32. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8f16 = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of f16, and adds one of f32. Same as `v_mfma_f32_32x32x8_f16`."""
v_mfma_f32_32x32x8f16_e64 = _form414
"""Multiplies a matrix of 32x8 by one of 8x32, of f16, and adds one of f32. Same as `v_mfma_f32_32x32x8_f16`."""
v_mfma_f32_4x4x1_16b_f32 = _form415
"""Multiplies a matrix of 4x1 by one of 1x4, of f32, and adds one of f32 in each of 16 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x1_16b_f32_e64 = _form415
"""Multiplies a matrix of 4x1 by one of 1x4, of f32, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x1_16b_f32`."""
v_mfma_f32_4x4x1f32 = _form415
"""Multiplies a matrix of 4x1 by one of 1x4, of f32, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x1_16b_f32`."""
v_mfma_f32_4x4x1f32_e64 = _form415
"""Multiplies a matrix of 4x1 by one of 1x4, of f32, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x1_16b_f32`."""
v_mfma_f32_4x4x4_16b_bf16 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of bf16, and adds one of f32 in each of 16 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x4_16b_bf16_e64 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of bf16, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4_16b_f16 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of f16, and adds one of f32 in each of 16 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x4_16b_f16_e64 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of f16, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x4_16b_f16`."""
v_mfma_f32_4x4x4bf16 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of bf16, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4bf16_1k = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of bf16, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4bf16_1k_e64 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of bf16, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4bf16_e64 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of bf16, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4f16 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of f16, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x4_16b_f16`."""
v_mfma_f32_4x4x4f16_e64 = _form414
"""Multiplies a matrix of 4x4 by one of 4x4, of f16, and adds one of f32 in each of 16 blocks. Same as `v_mfma_f32_4x4x4_16b_f16`."""
v_mfma_f64_16x16x4_f64 = _form452
"""Multiplies a matrix of 16x4 by one of 4x16, of f64, and adds one of f64. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f64_16x16x4_f64_e64 = _form452
"""Multiplies a matrix of 16x4 by one of 4x16, of f64, and adds one of f64. Same as `v_mfma_f64_16x16x4_f64`."""
v_mfma_f64_16x16x4f64 = _form452
"""Multiplies a matrix of 16x4 by one of 4x16, of f64, and adds one of f64. Same as `v_mfma_f64_16x16x4_f64`."""
v_mfma_f64_16x16x4f64_e64 = _form452
"""Multiplies a matrix of 16x4 by one of 4x16, of f64, and adds one of f64. Same as `v_mfma_f64_16x16x4_f64`."""
v_mfma_f64_4x4x4_4b_f64 = _form452
"""Multiplies a matrix of 4x4 by one of 4x4, of f64, and adds one of f64 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f64_4x4x4_4b_f64_e64 = _form452
"""Multiplies a matrix of 4x4 by one of 4x4, of f64, and adds one of f64 in each of 4 blocks. Same as `v_mfma_f64_4x4x4_4b_f64`."""
v_mfma_f64_4x4x4f64 = _form452
"""Multiplies a matrix of 4x4 by one of 4x4, of f64, and adds one of f64 in each of 4 blocks. Same as `v_mfma_f64_4x4x4_4b_f64`."""
v_mfma_f64_4x4x4f64_e64 = _form452
"""Multiplies a matrix of 4x4 by one of 4x4, of f64, and adds one of f64 in each of 4 blocks. Same as `v_mfma_f64_4x4x4_4b_f64`."""
v_mfma_i32_16x16x32_i8 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of i8, and adds one of i32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_16x16x32_i8_e64 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of i8, and adds one of i32. Same as `v_mfma_i32_16x16x32_i8`."""
v_mfma_i32_16x16x32i8 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of i8, and adds one of i32. Same as `v_mfma_i32_16x16x32_i8`."""
v_mfma_i32_16x16x32i8_e64 = _form414
"""Multiplies a matrix of 16x32 by one of 32x16, of i8, and adds one of i32. Same as `v_mfma_i32_16x16x32_i8`."""
v_mfma_i32_16x16x4_4b_i8 = _form415
"""Multiplies a matrix of 16x4 by one of 4x16, of i8, and adds one of i32 in each of 4 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_16x16x4_4b_i8_e64 = _form415
"""Multiplies a matrix of 16x4 by one of 4x16, of i8, and adds one of i32 in each of 4 blocks. Same as `v_mfma_i32_16x16x4_4b_i8`."""
v_mfma_i32_16x16x4i8 = _form415
"""Multiplies a matrix of 16x4 by one of 4x16, of i8, and adds one of i32 in each of 4 blocks. Same as `v_mfma_i32_16x16x4_4b_i8`."""
v_mfma_i32_16x16x4i8_e64 = _form415
"""Multiplies a matrix of 16x4 by one of 4x16, of i8, and adds one of i32 in each of 4 blocks. Same as `v_mfma_i32_16x16x4_4b_i8`."""
v_mfma_i32_32x32x16_i8 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of i8, and adds one of i32. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_32x32x16_i8_e64 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of i8, and adds one of i32. Same as `v_mfma_i32_32x32x16_i8`."""
v_mfma_i32_32x32x16i8 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of i8, and adds one of i32. Same as `v_mfma_i32_32x32x16_i8`."""
v_mfma_i32_32x32x16i8_e64 = _form414
"""Multiplies a matrix of 32x16 by one of 16x32, of i8, and adds one of i32. Same as `v_mfma_i32_32x32x16_i8`."""
v_mfma_i32_32x32x4_2b_i8 = _form415
"""Multiplies a matrix of 32x4 by one of 4x32, of i8, and adds one of i32 in each of 2 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_32x32x4_2b_i8_e64 = _form415
"""Multiplies a matrix of 32x4 by one of 4x32, of i8, and adds one of i32 in each of 2 blocks. Same as `v_mfma_i32_32x32x4_2b_i8`."""
v_mfma_i32_32x32x4i8 = _form415
"""Multiplies a matrix of 32x4 by one of 4x32, of i8, and adds one of i32 in each of 2 blocks. Same as `v_mfma_i32_32x32x4_2b_i8`."""
v_mfma_i32_32x32x4i8_e64 = _form415
"""Multiplies a matrix of 32x4 by one of 4x32, of i8, and adds one of i32 in each of 2 blocks. Same as `v_mfma_i32_32x32x4_2b_i8`."""
v_mfma_i32_4x4x4_16b_i8 = _form415
"""Multiplies a matrix of 4x4 by one of 4x4, of i8, and adds one of i32 in each of 16 blocks. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_4x4x4_16b_i8_e64 = _form415
"""Multiplies a matrix of 4x4 by one of 4x4, of i8, and adds one of i32 in each of 16 blocks. Same as `v_mfma_i32_4x4x4_16b_i8`."""
v_mfma_i32_4x4x4i8 = _form415
"""Multiplies a matrix of 4x4 by one of 4x4, of i8, and adds one of i32 in each of 16 blocks. Same as `v_mfma_i32_4x4x4_16b_i8`."""
v_mfma_i32_4x4x4i8_e64 = _form415
"""Multiplies a matrix of 4x4 by one of 4x4, of i8, and adds one of i32 in each of 16 blocks. Same as `v_mfma_i32_4x4x4_16b_i8`."""
v_mov_b64 = _form453
"""Copies a 64-bit value. `i64:$src0` It reads exec. Format: VOP1, VOP3A, ShortDPP."""
v_mov_b64_dpp = _form454
"""Copies a 64-bit value. Its first source comes from another lane (DPP). `v_mov_b64` as ShortDPP."""
v_mov_b64_e64 = _form456
"""Copies a 64-bit value. `v_mov_b64` as VOP3A."""
v_smfmac_f32_16x16x32_bf16 = _form457
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x32_bf16_e64 = _form457
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x32_bf16`."""
v_smfmac_f32_16x16x32_f16 = _form457
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x32_f16_e64 = _form457
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x32_f16`."""
v_smfmac_f32_16x16x32bf16 = _form457
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x32_bf16`."""
v_smfmac_f32_16x16x32bf16_e64 = _form457
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x32_bf16`."""
v_smfmac_f32_16x16x32f16 = _form457
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x32_f16`."""
v_smfmac_f32_16x16x32f16_e64 = _form457
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_16x16x32_f16`."""
v_smfmac_f32_32x32x16_bf16 = _form457
"""Multiplies a matrix of 32x16 by one of 16x32, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x16_bf16_e64 = _form457
"""Multiplies a matrix of 32x16 by one of 16x32, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x16_bf16`."""
v_smfmac_f32_32x32x16_f16 = _form457
"""Multiplies a matrix of 32x16 by one of 16x32, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x16_f16_e64 = _form457
"""Multiplies a matrix of 32x16 by one of 16x32, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x16_f16`."""
v_smfmac_f32_32x32x16bf16 = _form457
"""Multiplies a matrix of 32x16 by one of 16x32, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x16_bf16`."""
v_smfmac_f32_32x32x16bf16_e64 = _form457
"""Multiplies a matrix of 32x16 by one of 16x32, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x16_bf16`."""
v_smfmac_f32_32x32x16f16 = _form457
"""Multiplies a matrix of 32x16 by one of 16x32, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x16_f16`."""
v_smfmac_f32_32x32x16f16_e64 = _form457
"""Multiplies a matrix of 32x16 by one of 16x32, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_f32_32x32x16_f16`."""
v_smfmac_i32_16x16x64_i8 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_i32_16x16x64_i8_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_16x16x64_i8`."""
v_smfmac_i32_16x16x64i8 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_16x16x64_i8`."""
v_smfmac_i32_16x16x64i8_e64 = _form457
"""Multiplies a matrix of 16x64 by one of 64x16, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_16x16x64_i8`."""
v_smfmac_i32_32x32x32_i8 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_i32_32x32x32_i8_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_32x32x32_i8`."""
v_smfmac_i32_32x32x32i8 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_32x32x32_i8`."""
v_smfmac_i32_32x32x32i8_e64 = _form457
"""Multiplies a matrix of 32x32 by one of 32x32, of i8, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_smfmac_i32_32x32x32_i8`."""
