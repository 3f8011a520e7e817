"""What gfx900, gfx904, gfx906, gfx908, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, overload
from gpudsl import Inst
from .gfx900_to_gfx9_4_generic import _SAddr_32, _SAddr_64, _SAddr_64_OR_EXEC
from .gfx600_to_gfx9_4_generic import _SReg_128, _SReg_64, _SS_64, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg
from .gfx600_to_gfx9_4_generic_7 import _VCC
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx600_to_gfx9_generic_3 import _VReg_ANY
from .gfx900_to_gfx9_4_generic_4 import _VS_32_imm_sext
from .gfx801_to_gfx9_4_generic_ import _dst_sel, _dst_unused
from .gfx600_to_gfx9_generic import _form10, _form19, _form8
from .gfx700_to_gfx9_generic import _form150, _form152
from .gfx801_to_gfx9_generic_ import _form156, _form238
from .gfx801_to_gfx9_generic_3 import _form160, _form191, _form205, _form208
from .gfx900_to_gfx9_generic import _form248
@overload
def _form249(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form249(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form249(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form249(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form250(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form250(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form250(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form250(vdst: _VReg_64, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form251(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form251(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form251(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form251(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form252(vdst: _VGPR_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form252(vdst: _VGPR_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form252(vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form252(vaddr: _VGPR_32, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form253(vdst: _VReg_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form253(vdst: _VReg_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form254(vdst: _VGPR_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form254(vdst: _VGPR_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form255(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form255(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form256(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form256(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form257(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ...) -> Inst: ...
def _form258(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ..., d16: bool = ...) -> Inst: ...
def _form259(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ...) -> Inst: ...
def _form260(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ..., d16: bool = ...) -> Inst: ...
@overload
def _form276(vdst: _VGPR_32, vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form276(vdst: _VGPR_32, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form276(vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form276(off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form277(vdst: _VReg_64, vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form277(vdst: _VReg_64, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form278(vdst: _VGPR_32, vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form278(vdst: _VGPR_32, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form279(vaddr: _VGPR_32, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form279(off: Literal["off"], vdata: _VGPR_32, saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form280(vaddr: _VGPR_32, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form280(off: Literal["off"], vdata: _VReg_64, saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form281(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form281(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form281(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form281(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form281(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form281(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form282(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form282(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form285(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form285(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form285(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form288(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form288(vdst: _VGPR_32, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form288(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form290(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form290(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form290(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form290(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form290(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form290(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form290(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form290(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form290(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form290(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form291(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form291(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form291(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form291(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form295(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form295(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form295(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form297(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form297(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form297(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form305(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form305(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form305(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
@overload
def _form305(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form305(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form305(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form307(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form307(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form307(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form309(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form309(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form309(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form311(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form311(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form311(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form311(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form314(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, src2: _VGPR_32_abs_neg, /, *, high: bool = ..., clamp: bool = ..., op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form315(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form315(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form315(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form317(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form317(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form317(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
buffer_load_format_d16_hi_x = _form160
"""Loads one converted 16-bit component, in the high half of a register, from a buffer. It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte_d16 = _form160
"""Loads a byte, sign-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte_d16_hi = _form160
"""Loads a byte, sign-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_short_d16 = _form160
"""Loads the low half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_short_d16_hi = _form160
"""Loads the high half of a register from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte_d16 = _form160
"""Loads a byte, zero-extended in the low half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte_d16_hi = _form160
"""Loads a byte, zero-extended in the high half of a register, from a buffer, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_store_byte_d16_hi = _form156
"""Stores the third byte of a register to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_hi_x = _form156
"""Stores one converted 16-bit component, in the high half of a register, to a buffer. It stores; reads exec. Format: MUBUF8."""
buffer_store_short_d16_hi = _form156
"""Stores the high half of a register to a buffer. It stores; reads exec. Format: MUBUF8."""
ds_read_addtid_b32 = _form10
"""Loads a word at m0 + 4 times the lane's number. It loads; reads exec and m0. Format: DS8."""
ds_read_i8_d16 = _form19
"""Loads a byte, sign-extended in the low half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS8."""
ds_read_i8_d16_hi = _form19
"""Loads a byte, sign-extended in the high half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS8."""
ds_read_u16_d16 = _form19
"""Loads the low half of a register from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS8."""
ds_read_u16_d16_hi = _form19
"""Loads the high half of a register from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS8."""
ds_read_u8_d16 = _form19
"""Loads a byte, zero-extended in the low half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS8."""
ds_read_u8_d16_hi = _form19
"""Loads a byte, zero-extended in the high half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS8."""
ds_write_addtid_b32 = _form248
"""Stores a word at m0 + 4 times the lane's number. It stores; reads exec and m0. Format: DS8."""
ds_write_b16_d16_hi = _form8
"""Stores the high half of a register to the data share. It stores; reads exec and m0. Format: DS8."""
ds_write_b8_d16_hi = _form8
"""Stores the third byte of a register to the data share. It stores; reads exec and m0. Format: DS8."""
flat_load_sbyte_d16 = _form150
"""Loads a byte, sign-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_sbyte_d16_hi = _form150
"""Loads a byte, sign-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_short_d16 = _form150
"""Loads the low half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_short_d16_hi = _form150
"""Loads the high half of a register from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_ubyte_d16 = _form150
"""Loads a byte, zero-extended in the low half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_load_ubyte_d16_hi = _form150
"""Loads a byte, zero-extended in the high half of a register, from memory at a flat address, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
flat_store_byte_d16_hi = _form152
"""Stores the third byte of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
flat_store_short_d16_hi = _form152
"""Stores the high half of a register to memory at a flat address. It stores; reads exec and flat_scratch. Format: FLAT7."""
global_atomic_add = _form249
"""Adds to a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_add_x2 = _form250
"""Adds to a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_and = _form249
"""ANDs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_and_x2 = _form250
"""ANDs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_cmpswap = _form251
"""Replaces, if it is as expected, a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_cmpswap_x2 = _form250
"""Replaces, if it is as expected, a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_dec = _form249
"""Counts down, wrapping to the data after 0, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_dec_x2 = _form250
"""Counts down, wrapping to the data after 0, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_inc = _form249
"""Counts up, wrapping to 0 after the data, a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_inc_x2 = _form250
"""Counts up, wrapping to 0 after the data, a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_or = _form249
"""ORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_or_x2 = _form250
"""ORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_smax = _form249
"""Keeps the greater of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_smax_x2 = _form250
"""Keeps the greater of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_smin = _form249
"""Keeps the lesser of the data and a signed 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_smin_x2 = _form250
"""Keeps the lesser of the data and a signed 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_sub = _form249
"""Subtracts from a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_sub_x2 = _form250
"""Subtracts from a 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_swap = _form249
"""Replaces a 32-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_swap_x2 = _form250
"""Replaces a 64-bit value in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_umax = _form249
"""Keeps the greater of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_umax_x2 = _form250
"""Keeps the greater of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_umin = _form249
"""Keeps the lesser of the data and an unsigned 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_umin_x2 = _form250
"""Keeps the lesser of the data and an unsigned 64-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_xor = _form249
"""XORs the data into 32 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_atomic_xor_x2 = _form250
"""XORs the data into 64 bits in global memory, atomically. It loads; stores; reads exec. Format: FLAT7."""
global_load_dword = _form252
"""Loads a word from global memory. It loads; reads exec. Format: FLAT7."""
global_load_dwordx2 = _form253
"""Loads two words from global memory. It loads; reads exec. Format: FLAT7."""
global_load_dwordx3 = _form253
"""Loads three words from global memory. It loads; reads exec. Format: FLAT7."""
global_load_dwordx4 = _form253
"""Loads four words from global memory. It loads; reads exec. Format: FLAT7."""
global_load_sbyte = _form252
"""Loads a byte, sign-extended, from global memory. It loads; reads exec. Format: FLAT7."""
global_load_sbyte_d16 = _form254
"""Loads a byte, sign-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT7."""
global_load_sbyte_d16_hi = _form254
"""Loads a byte, sign-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT7."""
global_load_short_d16 = _form254
"""Loads the low half of a register from global memory, and keeps the other half. It loads; reads exec. Format: FLAT7."""
global_load_short_d16_hi = _form254
"""Loads the high half of a register from global memory, and keeps the other half. It loads; reads exec. Format: FLAT7."""
global_load_sshort = _form252
"""Loads 16 bits, sign-extended, from global memory. It loads; reads exec. Format: FLAT7."""
global_load_ubyte = _form252
"""Loads a byte, zero-extended, from global memory. It loads; reads exec. Format: FLAT7."""
global_load_ubyte_d16 = _form254
"""Loads a byte, zero-extended in the low half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT7."""
global_load_ubyte_d16_hi = _form254
"""Loads a byte, zero-extended in the high half of a register, from global memory, and keeps the other half. It loads; reads exec. Format: FLAT7."""
global_load_ushort = _form252
"""Loads 16 bits, zero-extended, from global memory. It loads; reads exec. Format: FLAT7."""
global_store_byte = _form255
"""Stores a byte to global memory. It stores; reads exec. Format: FLAT7."""
global_store_byte_d16_hi = _form255
"""Stores the third byte of a register to global memory. It stores; reads exec. Format: FLAT7."""
global_store_dword = _form255
"""Stores a word to global memory. It stores; reads exec. Format: FLAT7."""
global_store_dwordx2 = _form256
"""Stores two words to global memory. It stores; reads exec. Format: FLAT7."""
global_store_dwordx3 = _form256
"""Stores three words to global memory. It stores; reads exec. Format: FLAT7."""
global_store_dwordx4 = _form256
"""Stores four words to global memory. It stores; reads exec. Format: FLAT7."""
global_store_short = _form255
"""Stores 16 bits to global memory. It stores; reads exec. Format: FLAT7."""
global_store_short_d16_hi = _form255
"""Stores the high half of a register to global memory. It stores; reads exec. Format: FLAT7."""
image_atomic_add = _form257
"""Adds to a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_and = _form257
"""ANDs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_cmpswap = _form257
"""Replaces, if it is as expected, a 32-bit value in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_dec = _form257
"""Counts down, wrapping to the data after 0, a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_inc = _form257
"""Counts up, wrapping to 0 after the data, a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_or = _form257
"""ORs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_smax = _form257
"""Keeps the greater of the data and a signed 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_smin = _form257
"""Keeps the lesser of the data and a signed 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_sub = _form257
"""Subtracts from a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_swap = _form257
"""Replaces a 32-bit value in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_umax = _form257
"""Keeps the greater of the data and an unsigned 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_umin = _form257
"""Keeps the lesser of the data and an unsigned 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_atomic_xor = _form257
"""XORs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: MIMG9."""
image_gather4 = _form258
"""Loads one component of each of the four texels around a point. It loads; reads exec. Format: MIMG9."""
image_gather4_b = _form258
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It loads; reads exec. Format: MIMG9."""
image_gather4_b_cl = _form258
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG9."""
image_gather4_b_cl_o = _form258
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_gather4_b_o = _form258
"""Loads one component of each of the four texels around a point. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_gather4_c = _form258
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It loads; reads exec. Format: MIMG9."""
image_gather4_c_b = _form258
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It loads; reads exec. Format: MIMG9."""
image_gather4_c_b_cl = _form258
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG9."""
image_gather4_c_b_cl_o = _form258
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_gather4_c_b_o = _form258
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_gather4_c_cl = _form258
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG9."""
image_gather4_c_cl_o = _form258
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_gather4_c_l = _form258
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given the level of detail. It loads; reads exec. Format: MIMG9."""
image_gather4_c_l_o = _form258
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_gather4_c_lz = _form258
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. The level of detail is 0. It loads; reads exec. Format: MIMG9."""
image_gather4_c_lz_o = _form258
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_gather4_c_o = _form258
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_gather4_cl = _form258
"""Loads one component of each of the four texels around a point. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG9."""
image_gather4_cl_o = _form258
"""Loads one component of each of the four texels around a point. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_gather4_l = _form258
"""Loads one component of each of the four texels around a point. It is given the level of detail. It loads; reads exec. Format: MIMG9."""
image_gather4_l_o = _form258
"""Loads one component of each of the four texels around a point. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_gather4_lz = _form258
"""Loads one component of each of the four texels around a point. The level of detail is 0. It loads; reads exec. Format: MIMG9."""
image_gather4_lz_o = _form258
"""Loads one component of each of the four texels around a point. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_gather4_o = _form258
"""Loads one component of each of the four texels around a point. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_gather4h = _form258
"""Loads one component of each of four texels in a row. It loads; reads exec. Format: MIMG9."""
image_get_lod = _form259
"""Yields the level of detail that a sample would use. It reads exec. Format: MIMG9."""
image_get_resinfo = _form257
"""Yields an image's size at a level of detail. It reads exec. Format: MIMG9."""
image_load = _form260
"""Loads a texel of an image. It loads; reads exec. Format: MIMG9."""
image_load_mip = _form260
"""Loads a texel of an image. It is given the mipmap level. It loads; reads exec. Format: MIMG9."""
image_load_mip_pck = _form257
"""Loads a texel of an image. It is given the mipmap level. The texel is not converted from its format. It loads; reads exec. Format: MIMG9."""
image_load_mip_pck_sgn = _form257
"""Loads a texel of an image. It is given the mipmap level. The texel is not converted from its format. It is extended with its sign. It loads; reads exec. Format: MIMG9."""
image_load_pck = _form257
"""Loads a texel of an image. The texel is not converted from its format. It loads; reads exec. Format: MIMG9."""
image_load_pck_sgn = _form257
"""Loads a texel of an image. The texel is not converted from its format. It is extended with its sign. It loads; reads exec. Format: MIMG9."""
image_sample = _form258
"""Samples an image. It loads; reads exec. Format: MIMG9."""
image_sample_b = _form258
"""Samples an image. It is given a bias to the level of detail. It loads; reads exec. Format: MIMG9."""
image_sample_b_cl = _form258
"""Samples an image. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG9."""
image_sample_b_cl_o = _form258
"""Samples an image. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_sample_b_o = _form258
"""Samples an image. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_sample_c = _form258
"""Samples an image. It compares each texel with a depth. It loads; reads exec. Format: MIMG9."""
image_sample_c_b = _form258
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It loads; reads exec. Format: MIMG9."""
image_sample_c_b_cl = _form258
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG9."""
image_sample_c_b_cl_o = _form258
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_sample_c_b_o = _form258
"""Samples an image. It compares each texel with a depth. It is given a bias to the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_sample_c_cd = _form258
"""Samples an image. It compares each texel with a depth. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG9."""
image_sample_c_cd_cl = _form258
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG9."""
image_sample_c_cd_cl_o = _form258
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG9."""
image_sample_c_cd_o = _form258
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG9."""
image_sample_c_cl = _form258
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG9."""
image_sample_c_cl_o = _form258
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_sample_c_d = _form258
"""Samples an image. It compares each texel with a depth. It is given gradients. It loads; reads exec. Format: MIMG9."""
image_sample_c_d_cl = _form258
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given gradients. It loads; reads exec. Format: MIMG9."""
image_sample_c_d_cl_o = _form258
"""Samples an image. It compares each texel with a depth. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: MIMG9."""
image_sample_c_d_o = _form258
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: MIMG9."""
image_sample_c_l = _form258
"""Samples an image. It compares each texel with a depth. It is given the level of detail. It loads; reads exec. Format: MIMG9."""
image_sample_c_l_o = _form258
"""Samples an image. It compares each texel with a depth. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_sample_c_lz = _form258
"""Samples an image. It compares each texel with a depth. The level of detail is 0. It loads; reads exec. Format: MIMG9."""
image_sample_c_lz_o = _form258
"""Samples an image. It compares each texel with a depth. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_sample_c_o = _form258
"""Samples an image. It compares each texel with a depth. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_sample_cd = _form258
"""Samples an image. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG9."""
image_sample_cd_cl = _form258
"""Samples an image. It is given a bound on the level of detail. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG9."""
image_sample_cd_cl_o = _form258
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG9."""
image_sample_cd_o = _form258
"""Samples an image. It is given an offset in texels. It is given gradients for a whole quad. It loads; reads exec. Format: MIMG9."""
image_sample_cl = _form258
"""Samples an image. It is given a bound on the level of detail. It loads; reads exec. Format: MIMG9."""
image_sample_cl_o = _form258
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_sample_d = _form258
"""Samples an image. It is given gradients. It loads; reads exec. Format: MIMG9."""
image_sample_d_cl = _form258
"""Samples an image. It is given a bound on the level of detail. It is given gradients. It loads; reads exec. Format: MIMG9."""
image_sample_d_cl_o = _form258
"""Samples an image. It is given a bound on the level of detail. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: MIMG9."""
image_sample_d_o = _form258
"""Samples an image. It is given an offset in texels. It is given gradients. It loads; reads exec. Format: MIMG9."""
image_sample_l = _form258
"""Samples an image. It is given the level of detail. It loads; reads exec. Format: MIMG9."""
image_sample_l_o = _form258
"""Samples an image. It is given the level of detail. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_sample_lz = _form258
"""Samples an image. The level of detail is 0. It loads; reads exec. Format: MIMG9."""
image_sample_lz_o = _form258
"""Samples an image. The level of detail is 0. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_sample_o = _form258
"""Samples an image. It is given an offset in texels. It loads; reads exec. Format: MIMG9."""
image_store = _form260
"""Stores a texel of an image. It stores; reads exec. Format: MIMG9."""
image_store_mip = _form260
"""Stores a texel of an image. It is given the mipmap level. It stores; reads exec. Format: MIMG9."""
image_store_mip_pck = _form257
"""Stores a texel of an image. It is given the mipmap level. The texel is not converted from its format. It stores; reads exec. Format: MIMG9."""
image_store_pck = _form257
"""Stores a texel of an image. The texel is not converted from its format. It stores; reads exec. Format: MIMG9."""
scratch_load_dword = _form276
"""Loads a word from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_dwordx2 = _form277
"""Loads two words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_dwordx3 = _form277
"""Loads three words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_dwordx4 = _form277
"""Loads four words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_sbyte = _form276
"""Loads a byte, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_sbyte_d16 = _form278
"""Loads a byte, sign-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_sbyte_d16_hi = _form278
"""Loads a byte, sign-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_short_d16 = _form278
"""Loads the low half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_short_d16_hi = _form278
"""Loads the high half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_sshort = _form276
"""Loads 16 bits, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_ubyte = _form276
"""Loads a byte, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_ubyte_d16 = _form278
"""Loads a byte, zero-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_ubyte_d16_hi = _form278
"""Loads a byte, zero-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_load_ushort = _form276
"""Loads 16 bits, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_byte = _form279
"""Stores a byte to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_byte_d16_hi = _form279
"""Stores the third byte of a register to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_dword = _form279
"""Stores a word to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_dwordx2 = _form280
"""Stores two words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_dwordx3 = _form280
"""Stores three words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_dwordx4 = _form280
"""Stores four words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_short = _form279
"""Stores 16 bits to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
scratch_store_short_d16_hi = _form279
"""Stores the high half of a register to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT7."""
v_add_co_u32 = _form281
"""Adds two unsigned 32-bit integers, and gives the carry too. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_add_co_u32_dpp = _form282
"""Adds two unsigned 32-bit integers, and gives the carry too. Its first source comes from another lane (DPP). `v_add_co_u32` as ShortDPP."""
v_add_f16 = _form285
"""Adds two half-precision floats. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f32 = _form285
"""Adds two single-precision floats. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u16 = _form288
"""Adds two unsigned 16-bit integers. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u32 = _form288
"""Adds two unsigned 32-bit integers. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u32_dpp = _form191
"""Adds two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_add_u32` as ShortDPP."""
v_addc_co_u32 = _form290
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_addc_co_u32_dpp = _form291
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. Its first source comes from another lane (DPP). `v_addc_co_u32` as ShortDPP."""
v_and_b32 = _form288
"""Gives the bitwise AND of two 32-bit values. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i16 = _form288
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i32 = _form288
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_bfrev_b32 = _form295
"""Reverses the bits of a 32-bit value. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f16 = _form297
"""Rounds a half-precision float up to a whole number. `(fceil f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f32 = _form297
"""Rounds a single-precision float up to a whole number. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cndmask_b32 = _form305
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_cos_f16 = _form297
"""Approximates the cosine of a half-precision float, which counts whole turns. `(cos_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f32 = _form297
"""Approximates the cosine of a single-precision float, which counts whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_f32 = _form297
"""Converts a single-precision float to a half-precision float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_i16 = _form307
"""Converts a signed 16-bit integer to a half-precision float. `(sint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_u16 = _form307
"""Converts an unsigned 16-bit integer to a half-precision float. `(uint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_f16 = _form297
"""Converts a half-precision float to a single-precision float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_i32 = _form307
"""Converts a signed 32-bit integer to a single-precision float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_u32 = _form307
"""Converts an unsigned 32-bit integer to a single-precision float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte0 = _form307
"""Converts a register's unsigned byte 0 to a single-precision float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte1 = _form307
"""Converts a register's unsigned byte 1 to a single-precision float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte2 = _form307
"""Converts a register's unsigned byte 2 to a single-precision float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte3 = _form307
"""Converts a register's unsigned byte 3 to a single-precision float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_flr_i32_f32 = _form309
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i16_f16 = _form311
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i32_f32 = _form311
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_i16_f16 = _form311
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_i16_f16_dpp = _form208
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_norm_i16_f16` as ShortDPP."""
v_cvt_norm_u16_f16 = _form311
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_u16_f16_dpp = _form208
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_norm_u16_f16` as ShortDPP."""
v_cvt_off_f32_i4 = _form307
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_rpi_i32_f32 = _form309
"""Converts a single-precision float to the nearest signed integer, with ties upward. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u16_f16 = _form311
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u32_f32 = _form311
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f16 = _form297
"""Approximates 2 to the power of a half-precision float. `(exp_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f32 = _form297
"""Approximates 2 to the power of a single-precision float. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_legacy_f32 = _form297
"""Approximates 2 to the power of a single-precision float, as older chips did. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_i32 = _form295
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_u32 = _form295
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbl_b32 = _form295
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f16 = _form297
"""Rounds a half-precision float down to a whole number. `(ffloor f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f32 = _form297
"""Rounds a single-precision float down to a whole number. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f16 = _form297
"""Gives a half-precision float less its floor, which is from 0 to just below 1. `(fract f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f32 = _form297
"""Gives a single-precision float less its floor, which is from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i16_f16 = _form311
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i32_f32 = _form309
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f16 = _form297
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f32 = _form297
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_interp_p2_f16 = _form314
"""Finishes interpolating an attribute of half-precision floats, by adding j * P20. It reads exec and m0 and mode. Format: VOP3A."""
v_interp_p2_f16_e64 = _form314
"""Finishes interpolating an attribute of half-precision floats, by adding j * P20. Same as `v_interp_p2_f16`."""
v_interp_p2_legacy_f16 = _form238
"""Finishes interpolating an attribute of half-precision floats, by adding j * P20. It reads exec and m0 and mode. Format: VOP3A."""
v_interp_p2_legacy_f16_e64 = _form238
"""Finishes interpolating an attribute of half-precision floats, by adding j * P20. Same as `v_interp_p2_legacy_f16`."""
v_ldexp_f16 = _form315
"""Multiplies a half-precision float by 2 to the power of an integer. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_log_f16 = _form297
"""Approximates the base-2 logarithm of a half-precision float. `(log_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f32 = _form297
"""Approximates the base-2 logarithm of a single-precision float. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_legacy_f32 = _form297
"""Approximates the base-2 logarithm of a single-precision float, as older chips did. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b16 = _form288
"""Shifts a 16-bit value left. The count is the first source, modulo the width. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b32 = _form288
"""Shifts a 32-bit value left. The count is the first source, modulo the width. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b16 = _form288
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b32 = _form288
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mac_f16 = _form317
"""Multiplies two half-precision floats and adds the result's old value, rounding twice. `(fmad f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_mac_f32 = _form317
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. `(fmad f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_max_f16 = _form285
"""Gives the greater of two half-precision floats. It passes over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f32 = _form285
"""Gives the greater of two single-precision floats. It passes over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i16 = _form288
"""Gives the greater of two signed 16-bit integers. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i32 = _form288
"""Gives the greater of two signed 32-bit integers. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u16 = _form288
"""Gives the greater of two unsigned 16-bit integers. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u32 = _form288
"""Gives the greater of two unsigned 32-bit integers. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f16 = _form285
"""Gives the lesser of two half-precision floats. It passes over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f32 = _form285
"""Gives the lesser of two single-precision floats. It passes over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i16 = _form288
"""Gives the lesser of two signed 16-bit integers. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i32 = _form288
"""Gives the lesser of two signed 32-bit integers. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u16 = _form288
"""Gives the lesser of two unsigned 16-bit integers. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u32 = _form288
"""Gives the lesser of two unsigned 32-bit integers. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mov_b32 = _form295
"""Copies a 32-bit value. `i32:$src0` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_mul_f16 = _form285
"""Multiplies two half-precision floats. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f32 = _form285
"""Multiplies two single-precision floats. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_i32_i24 = _form288
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_u32_u24 = _form288
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_i32_i24 = _form288
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_legacy_f32 = _form285
"""Multiplies two single-precision floats. Zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_lo_u16 = _form288
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_u32_u24 = _form288
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_not_b32 = _form295
"""Inverts every bit of a 32-bit value. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_or_b32 = _form288
"""Gives the bitwise OR of two 32-bit values. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f16 = _form297
"""Approximates the reciprocal of a half-precision float. `(rcp f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f32 = _form297
"""Approximates the reciprocal of a single-precision float. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_iflag_f32 = _form297
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f16 = _form297
"""Rounds a half-precision float to the nearest whole number, with ties to even. `(froundeven f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f32 = _form297
"""Rounds a single-precision float to the nearest whole number, with ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f16 = _form297
"""Approximates the reciprocal of the square root of a half-precision float. `(rsq f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f32 = _form297
"""Approximates the reciprocal of the square root of a single-precision float. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sat_pk_u8_i16 = _form295
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sat_pk_u8_i16_dpp = _form205
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. Its first source comes from another lane (DPP). `v_sat_pk_u8_i16` as ShortDPP."""
v_screen_partition_4se_b32 = _form295
"""Gives the shader engines of a tile. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_screen_partition_4se_b32_dpp = _form205
"""Gives the shader engines of a tile. Its first source comes from another lane (DPP). `v_screen_partition_4se_b32` as ShortDPP."""
v_sin_f16 = _form297
"""Approximates the sine of a half-precision float, which counts whole turns. `(sin_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f32 = _form297
"""Approximates the sine of a single-precision float, which counts whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f16 = _form297
"""Approximates the square root of a half-precision float. `(sqrt_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f32 = _form297
"""Approximates the square root of a single-precision float. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sub_co_u32 = _form281
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_sub_co_u32_dpp = _form282
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. Its first source comes from another lane (DPP). `v_sub_co_u32` as ShortDPP."""
v_sub_f16 = _form285
"""Subtracts the second of two half-precision floats from the first. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f32 = _form285
"""Subtracts the second of two single-precision floats from the first. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u16 = _form288
"""Subtracts the second of two unsigned 16-bit integers from the first. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u32 = _form288
"""Subtracts the second of two unsigned 32-bit integers from the first. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u32_dpp = _form191
"""Subtracts the second of two unsigned 32-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_u32` as ShortDPP."""
v_subb_co_u32 = _form290
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subb_co_u32_dpp = _form291
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. Its first source comes from another lane (DPP). `v_subb_co_u32` as ShortDPP."""
v_subbrev_co_u32 = _form290
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subbrev_co_u32_dpp = _form291
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. Its first source comes from another lane (DPP). `v_subbrev_co_u32` as ShortDPP."""
v_subrev_co_u32 = _form281
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subrev_co_u32_dpp = _form282
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. Its first source comes from another lane (DPP). `v_subrev_co_u32` as ShortDPP."""
v_subrev_f16 = _form285
"""Subtracts the first of two half-precision floats from the second. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f32 = _form285
"""Subtracts the first of two single-precision floats from the second. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u16 = _form288
"""Subtracts the first of two unsigned 16-bit integers from the second. `(sub i16:$src1, i16:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u32 = _form288
"""Subtracts the first of two unsigned 32-bit integers from the second. `(sub i32:$src1, i32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u32_dpp = _form191
"""Subtracts the first of two unsigned 32-bit integers from the second. Its first source comes from another lane (DPP). `v_subrev_u32` as ShortDPP."""
v_trunc_f16 = _form297
"""Rounds a half-precision float toward zero, to a whole number. `(ftrunc f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f32 = _form297
"""Rounds a single-precision float toward zero, to a whole number. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_xor_b32 = _form288
"""Gives the bitwise XOR of two 32-bit values. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
