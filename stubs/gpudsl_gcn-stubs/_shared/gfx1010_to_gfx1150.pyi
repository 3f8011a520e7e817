"""What gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from gpudsl.builders import ProgramLabel
from .gfx900_to_gfx9_4_generic import _SAddr_64
from .gfx600_to_gfx9_4_generic import _SReg_128, _SReg_32, _SReg_32_XM0_XEXEC, _SReg_64_XEXEC, _SReg_OR_NULL_128, _SS_32, _VGPR_32, _VReg_64, _VS_32_imm_3
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx600_to_gfx9_generic_3 import _VReg_ANY
from .gfx1010_to_gfx1200 import _dim
from .gfx600_to_gfx9_generic import _form5, _form8
from .gfx1010_to_gfx1251 import _form533, _form534, _form535, _form543, _form551, _form558, _form560, _form561, _form562, _form564, _form565, _form567, _form568, _form569, _form571, _form577, _form579, _form580, _form582, _form583, _form585, _form586, _form615, _form621
@overload
def _form475(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form475(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form475(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form475(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form475(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form475(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form475(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form475(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form476(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form476(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form476(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form476(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form476(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form476(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form476(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form476(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form477(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form477(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form477(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form477(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form478(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form478(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form478(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form478(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form480(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form480(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form481(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form481(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form482(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form482(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form483(vdst: _VGPR_32, vaddr: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form484(vdst: _VReg_64, vaddr: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form485(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form486(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form487(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form487(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form487(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form487(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form488(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form488(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form488(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form488(vdst: _VReg_64, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form489(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form489(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form489(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form489(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form491(vdst: _VReg_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form491(vdst: _VReg_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form492(vdst: _VGPR_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form492(vdst: _VGPR_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form493(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form493(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form494(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form494(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form495(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ...) -> Inst: ...
def _form496(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., d16: bool = ...) -> Inst: ...
def _form497(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ...) -> Inst: ...
def _form498(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ...) -> Inst: ...
def _form499(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., d16: bool = ...) -> Inst: ...
@overload
def _form504(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form504(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form504(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form505(sdst: _SReg_64_XEXEC, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form505(sdst: _SReg_64_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form505(sdst: _SReg_64_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form506(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form506(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form506(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form515(sdst: _SReg_32, simm16: int | ProgramLabel, /) -> Inst: ...
@overload
def _form623(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form623(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form623(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
ds_add_f32 = _form8
"""Adds to an f32 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_rtn_f32 = _form5
"""Adds to an f32 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
s_subvector_loop_begin = _form515
"""Starts code that each half-wave runs. It branches; reads exec; writes exec. Format: SOPKWord."""
s_subvector_loop_end = _form515
"""Goes back for the other half-wave. It branches; reads exec; writes exec. Format: SOPKWord."""
v_add_f64 = _form535
"""Adds two double-precision floats. `(fadd f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_add_f64_e64 = _form535
"""Adds two double-precision floats. Same as `v_add_f64`."""
v_cmp_f_f32_e32 = _form551
"""Clears each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_f_f32` as VOPC."""
v_cmp_f_f32_e64 = _form558
"""Clears each lane's bit of a mask, whatever two single-precision floats are. `v_cmp_f_f32` as VOP3A."""
v_cmp_f_f64 = _form560
"""Clears each lane's bit of a mask, whatever two double-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_f_f64_e32 = _form561
"""Clears each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_f_f64` as VOPC."""
v_cmp_f_f64_e64 = _form562
"""Clears each lane's bit of a mask, whatever two double-precision floats are. `v_cmp_f_f64` as VOP3A."""
v_cmp_f_i32_e32 = _form564
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. `v_cmp_f_i32` as VOPC."""
v_cmp_f_i32_e64 = _form565
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. `v_cmp_f_i32` as VOP3A."""
v_cmp_f_i64 = _form567
"""Clears each lane's bit of a mask, whatever two signed 64-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_i64_e32 = _form568
"""Clears each lane's bit of a mask, whatever two signed 64-bit integers are. `v_cmp_f_i64` as VOPC."""
v_cmp_f_i64_e64 = _form569
"""Clears each lane's bit of a mask, whatever two signed 64-bit integers are. `v_cmp_f_i64` as VOP3A."""
v_cmp_f_u32_e32 = _form564
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. `v_cmp_f_u32` as VOPC."""
v_cmp_f_u32_e64 = _form565
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. `v_cmp_f_u32` as VOP3A."""
v_cmp_f_u64 = _form567
"""Clears each lane's bit of a mask, whatever two unsigned 64-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_u64_e32 = _form568
"""Clears each lane's bit of a mask, whatever two unsigned 64-bit integers are. `v_cmp_f_u64` as VOPC."""
v_cmp_f_u64_e64 = _form569
"""Clears each lane's bit of a mask, whatever two unsigned 64-bit integers are. `v_cmp_f_u64` as VOP3A."""
v_cmp_t_i32_e32 = _form564
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. `v_cmp_t_i32` as VOPC."""
v_cmp_t_i32_e64 = _form565
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. `v_cmp_t_i32` as VOP3A."""
v_cmp_t_i64 = _form567
"""Sets each lane's bit of a mask, whatever two signed 64-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_i64_e32 = _form568
"""Sets each lane's bit of a mask, whatever two signed 64-bit integers are. `v_cmp_t_i64` as VOPC."""
v_cmp_t_i64_e64 = _form569
"""Sets each lane's bit of a mask, whatever two signed 64-bit integers are. `v_cmp_t_i64` as VOP3A."""
v_cmp_t_u32_e32 = _form564
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. `v_cmp_t_u32` as VOPC."""
v_cmp_t_u32_e64 = _form565
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. `v_cmp_t_u32` as VOP3A."""
v_cmp_t_u64 = _form567
"""Sets each lane's bit of a mask, whatever two unsigned 64-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_u64_e32 = _form568
"""Sets each lane's bit of a mask, whatever two unsigned 64-bit integers are. `v_cmp_t_u64` as VOPC."""
v_cmp_t_u64_e64 = _form569
"""Sets each lane's bit of a mask, whatever two unsigned 64-bit integers are. `v_cmp_t_u64` as VOP3A."""
v_cmpx_f_f32_e32 = _form571
"""Clears each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_f_f32` as VOPC."""
v_cmpx_f_f32_e64 = _form577
"""Clears each lane's bit of exec, whatever two single-precision floats are. `v_cmpx_f_f32` as VOP3A."""
v_cmpx_f_f64 = _form579
"""Clears each lane's bit of exec, whatever two double-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_f64_e32 = _form580
"""Clears each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_f_f64` as VOPC."""
v_cmpx_f_f64_e64 = _form579
"""Clears each lane's bit of exec, whatever two double-precision floats are. `v_cmpx_f_f64` as VOP3A."""
v_cmpx_f_i32_e32 = _form582
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. `v_cmpx_f_i32` as VOPC."""
v_cmpx_f_i32_e64 = _form583
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. `v_cmpx_f_i32` as VOP3A."""
v_cmpx_f_i64 = _form585
"""Clears each lane's bit of exec, whatever two signed 64-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_i64_e32 = _form586
"""Clears each lane's bit of exec, whatever two signed 64-bit integers are. `v_cmpx_f_i64` as VOPC."""
v_cmpx_f_i64_e64 = _form585
"""Clears each lane's bit of exec, whatever two signed 64-bit integers are. `v_cmpx_f_i64` as VOP3A."""
v_cmpx_f_u32_e32 = _form582
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. `v_cmpx_f_u32` as VOPC."""
v_cmpx_f_u32_e64 = _form583
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. `v_cmpx_f_u32` as VOP3A."""
v_cmpx_f_u64 = _form585
"""Clears each lane's bit of exec, whatever two unsigned 64-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_u64_e32 = _form586
"""Clears each lane's bit of exec, whatever two unsigned 64-bit integers are. `v_cmpx_f_u64` as VOPC."""
v_cmpx_f_u64_e64 = _form585
"""Clears each lane's bit of exec, whatever two unsigned 64-bit integers are. `v_cmpx_f_u64` as VOP3A."""
v_cmpx_t_i32_e32 = _form582
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. `v_cmpx_t_i32` as VOPC."""
v_cmpx_t_i32_e64 = _form583
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. `v_cmpx_t_i32` as VOP3A."""
v_cmpx_t_i64 = _form585
"""Sets each lane's bit of exec, whatever two signed 64-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_i64_e32 = _form586
"""Sets each lane's bit of exec, whatever two signed 64-bit integers are. `v_cmpx_t_i64` as VOPC."""
v_cmpx_t_i64_e64 = _form585
"""Sets each lane's bit of exec, whatever two signed 64-bit integers are. `v_cmpx_t_i64` as VOP3A."""
v_cmpx_t_u32_e32 = _form582
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. `v_cmpx_t_u32` as VOPC."""
v_cmpx_t_u32_e64 = _form583
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. `v_cmpx_t_u32` as VOP3A."""
v_cmpx_t_u64 = _form585
"""Sets each lane's bit of exec, whatever two unsigned 64-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_u64_e32 = _form586
"""Sets each lane's bit of exec, whatever two unsigned 64-bit integers are. `v_cmpx_t_u64` as VOPC."""
v_cmpx_t_u64_e64 = _form585
"""Sets each lane's bit of exec, whatever two unsigned 64-bit integers are. `v_cmpx_t_u64` as VOP3A."""
v_lshlrev_b64 = _form543
"""Shifts a 64-bit value left. The count is the first source, modulo the width. `(shl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshlrev_b64_e64 = _form543
"""Shifts a 64-bit value left. The count is the first source, modulo the width. Same as `v_lshlrev_b64`."""
v_mad_i64_i32 = _form615
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. It reads exec. Format: VOP3B."""
v_mad_i64_i32_e64 = _form615
"""Multiplies two signed 32-bit integers and adds a signed 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_i64_i32`."""
v_mad_u64_u32 = _form615
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. It reads exec. Format: VOP3B."""
v_mad_u64_u32_e64 = _form615
"""Multiplies two unsigned 32-bit integers and adds an unsigned 64-bit integer, and gives bit 64 of the sum too. Same as `v_mad_u64_u32`."""
v_max_f32_dpp = _form533
"""Gives the greater of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_f32` as ShortDPP."""
v_max_f32_e64 = _form534
"""Gives the greater of two single-precision floats. It passes over a NaN. `v_max_f32` as VOP3A."""
v_max_f64 = _form535
"""Gives the greater of two double-precision floats. It passes over a NaN. `(fmaxnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_max_f64_e64 = _form535
"""Gives the greater of two double-precision floats. It passes over a NaN. Same as `v_max_f64`."""
v_min_f32_dpp = _form533
"""Gives the lesser of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_f32` as ShortDPP."""
v_min_f32_e64 = _form534
"""Gives the lesser of two single-precision floats. It passes over a NaN. `v_min_f32` as VOP3A."""
v_min_f64 = _form535
"""Gives the lesser of two double-precision floats. It passes over a NaN. `(fminnum f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_min_f64_e64 = _form535
"""Gives the lesser of two double-precision floats. It passes over a NaN. Same as `v_min_f64`."""
v_mul_f64 = _form535
"""Multiplies two double-precision floats. `(fmul f64:$src0, f64:$src1)` It reads exec and mode. Format: VOP3A."""
v_mul_f64_e64 = _form535
"""Multiplies two double-precision floats. Same as `v_mul_f64`."""
v_pk_max_f16 = _form621
"""Gives the greater of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. `(fmaxnum v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_max_f16_e64 = _form621
"""Gives the greater of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_max_f16`."""
v_pk_min_f16 = _form621
"""Gives the lesser of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. `(fminnum v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_min_f16_e64 = _form621
"""Gives the lesser of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_min_f16`."""
