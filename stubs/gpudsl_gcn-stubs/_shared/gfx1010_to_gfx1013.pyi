"""What gfx1010, gfx1011, gfx1013 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied
from .gfx900_to_gfx9_4_generic import _SAddr_32, _SAddr_64_OR_EXEC
from .gfx600_to_gfx9_4_generic import _SReg_128, _SReg_32, _SReg_32_XM0_XEXEC, _SReg_64_XEXEC, _SReg_OR_NULL_128, _VGPR_32, _VReg_64, _form4
from .gfx1010_to_gfx1030 import _form501, _form502, _form503, _form609
from .gfx1010_to_gfx1150 import _form504, _form505, _form506
from .gfx1010_to_gfx1251 import _form533, _form534, _form542, _form592
from .gfx600_to_gfx9_generic_2 import _form7
@overload
def _form507(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form507(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form507(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form508(sdata: _SReg_64_XEXEC, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form508(sdata: _SReg_64_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form508(sdata: _SReg_64_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form509(sdata: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form509(sdata: _SReg_OR_NULL_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form509(sdata: _SReg_OR_NULL_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form510(sbase: _SAddr_64_OR_EXEC, /) -> Inst: ...
@overload
def _form510(sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form510(sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
def _form511(sdst: _SReg_32_XM0_XEXEC, /) -> Inst: ...
@overload
def _form512(sdata: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form512(sdata: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form512(sdata: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form513(sdata: _SReg_64_XEXEC, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form513(sdata: _SReg_64_XEXEC, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form513(sdata: _SReg_64_XEXEC, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form514(sdata: _SReg_OR_NULL_128, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form514(sdata: _SReg_OR_NULL_128, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form514(sdata: _SReg_OR_NULL_128, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form517(*, depctr_sa_sdst: int = ..., depctr_va_vdst: int = ..., depctr_va_sdst: int = ..., depctr_va_ssrc: int = ..., depctr_va_vcc: int = ..., depctr_vm_vsrc: int = ...) -> Inst: ...
@overload
def _form517(simm16: int, /) -> Inst: ...
@overload
def _form518(vdst: _VGPR_32, vaddr: _VGPR_32, operand: Literal["null", "off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form518(vdst: _VGPR_32, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form518(vaddr: _VGPR_32, operand: Literal["null", "off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form518(off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form519(vdst: _VReg_64, vaddr: _VGPR_32, operand: Literal["null", "off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form519(vdst: _VReg_64, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form520(vdst: _VGPR_32, vaddr: _VGPR_32, operand: Literal["null", "off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form520(vdst: _VGPR_32, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form521(vaddr: _VGPR_32, vdata: _VGPR_32, operand: Literal["null", "off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form521(off: Literal["off"], vdata: _VGPR_32, saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form522(vaddr: _VGPR_32, vdata: _VReg_64, operand: Literal["null", "off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form522(off: Literal["off"], vdata: _VReg_64, saddr: _SAddr_32, /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
_hwreg_3: TypeAlias = int | Literal["HW_REG_FLAT_SCR_HI", "HW_REG_FLAT_SCR_LO", "HW_REG_GPR_ALLOC", "HW_REG_HW_ID", "HW_REG_HW_ID1", "HW_REG_HW_ID2", "HW_REG_IB_STS", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_POPS_PACKER", "HW_REG_SH_MEM_BASES", "HW_REG_STATUS", "HW_REG_TBA_HI", "HW_REG_TBA_LO", "HW_REG_TMA_HI", "HW_REG_TMA_LO", "HW_REG_TRAPSTS", "HW_REG_XNACK_MASK"]
@overload
def hwreg(x0: _hwreg_3, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def hwreg(x0: _hwreg_3, x1: int, x2: int, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
ds_add_src2_f32 = _form7
"""Adds to an f32 in the data share, with data that is there too. It loads; stores; reads exec and m0. Format: DS6."""
s_atomic_add = _form501
"""Adds to a 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_add_x2 = _form502
"""Adds to a 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_and = _form501
"""ANDs the data into 32 bits in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_and_x2 = _form502
"""ANDs the data into 64 bits in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_cmpswap = _form502
"""Replaces, if it is as expected, a 32-bit value in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_cmpswap_x2 = _form503
"""Replaces, if it is as expected, a 64-bit value in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_dec = _form501
"""Counts down, wrapping to the data after 0, a 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_dec_x2 = _form502
"""Counts down, wrapping to the data after 0, a 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_inc = _form501
"""Counts up, wrapping to 0 after the data, a 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_inc_x2 = _form502
"""Counts up, wrapping to 0 after the data, a 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_or = _form501
"""ORs the data into 32 bits in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_or_x2 = _form502
"""ORs the data into 64 bits in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_smax = _form501
"""Keeps the greater of the data and a signed 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_smax_x2 = _form502
"""Keeps the greater of the data and a signed 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_smin = _form501
"""Keeps the lesser of the data and a signed 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_smin_x2 = _form502
"""Keeps the lesser of the data and a signed 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_sub = _form501
"""Subtracts from a 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_sub_x2 = _form502
"""Subtracts from a 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_swap = _form501
"""Replaces a 32-bit value in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_swap_x2 = _form502
"""Replaces a 64-bit value in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_umax = _form501
"""Keeps the greater of the data and an unsigned 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_umax_x2 = _form502
"""Keeps the greater of the data and an unsigned 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_umin = _form501
"""Keeps the lesser of the data and an unsigned 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_umin_x2 = _form502
"""Keeps the lesser of the data and an unsigned 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_xor = _form501
"""XORs the data into 32 bits in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_atomic_xor_x2 = _form502
"""XORs the data into 64 bits in memory, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_add = _form504
"""Adds to a 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_add_x2 = _form505
"""Adds to a 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_and = _form504
"""ANDs the data into 32 bits in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_and_x2 = _form505
"""ANDs the data into 64 bits in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_cmpswap = _form505
"""Replaces, if it is as expected, a 32-bit value in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_cmpswap_x2 = _form506
"""Replaces, if it is as expected, a 64-bit value in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_dec = _form504
"""Counts down, wrapping to the data after 0, a 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_dec_x2 = _form505
"""Counts down, wrapping to the data after 0, a 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_inc = _form504
"""Counts up, wrapping to 0 after the data, a 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_inc_x2 = _form505
"""Counts up, wrapping to 0 after the data, a 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_or = _form504
"""ORs the data into 32 bits in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_or_x2 = _form505
"""ORs the data into 64 bits in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_smax = _form504
"""Keeps the greater of the data and a signed 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_smax_x2 = _form505
"""Keeps the greater of the data and a signed 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_smin = _form504
"""Keeps the lesser of the data and a signed 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_smin_x2 = _form505
"""Keeps the lesser of the data and a signed 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_sub = _form504
"""Subtracts from a 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_sub_x2 = _form505
"""Subtracts from a 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_swap = _form504
"""Replaces a 32-bit value in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_swap_x2 = _form505
"""Replaces a 64-bit value in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_umax = _form504
"""Keeps the greater of the data and an unsigned 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_umax_x2 = _form505
"""Keeps the greater of the data and an unsigned 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_umin = _form504
"""Keeps the lesser of the data and an unsigned 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_umin_x2 = _form505
"""Keeps the lesser of the data and an unsigned 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_xor = _form504
"""XORs the data into 32 bits in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_atomic_xor_x2 = _form505
"""XORs the data into 64 bits in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM10."""
s_buffer_store_dword = _form507
"""Stores a word to a buffer, through the scalar cache. It stores. Format: SMEM10."""
s_buffer_store_dwordx2 = _form508
"""Stores two words to a buffer, through the scalar cache. It stores. Format: SMEM10."""
s_buffer_store_dwordx4 = _form509
"""Stores four words to a buffer, through the scalar cache. It stores. Format: SMEM10."""
s_dcache_discard = _form510
"""Drops lines from the scalar cache without writing them back. Format: SMEM10."""
s_dcache_discard_x2 = _form510
"""Drops lines from the scalar cache without writing them back. Format: SMEM10."""
s_dcache_wb = _form4
"""Writes back the scalar cache. It loads. Format: SMEM10."""
s_get_waveid_in_workgroup = _form511
"""Reads the wave's number in its group. Format: SMEM10."""
s_scratch_load_dword = _form501
"""Loads a word from memory, through the scalar cache. It loads; reads flat_scratch. Format: SMEM10."""
s_scratch_load_dwordx2 = _form502
"""Loads two words from memory, through the scalar cache. It loads; reads flat_scratch. Format: SMEM10."""
s_scratch_load_dwordx4 = _form503
"""Loads four words from memory, through the scalar cache. It loads; reads flat_scratch. Format: SMEM10."""
s_scratch_store_dword = _form512
"""Stores a word to memory, through the scalar cache. It stores; reads flat_scratch. Format: SMEM10."""
s_scratch_store_dwordx2 = _form513
"""Stores two words to memory, through the scalar cache. It stores; reads flat_scratch. Format: SMEM10."""
s_scratch_store_dwordx4 = _form514
"""Stores four words to memory, through the scalar cache. It stores; reads flat_scratch. Format: SMEM10."""
s_store_dword = _form512
"""Stores a word to memory, through the scalar cache. It stores. Format: SMEM10."""
s_store_dwordx2 = _form513
"""Stores two words to memory, through the scalar cache. It stores. Format: SMEM10."""
s_store_dwordx4 = _form514
"""Stores four words to memory, through the scalar cache. It stores. Format: SMEM10."""
s_waitcnt_depctr = _form517
"""Waits for earlier reads and writes of registers. Format: SOPPWord."""
scratch_load_dword = _form518
"""Loads a word from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_dwordx2 = _form519
"""Loads two words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_dwordx3 = _form519
"""Loads three words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_dwordx4 = _form519
"""Loads four words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_sbyte = _form518
"""Loads a byte, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_sbyte_d16 = _form520
"""Loads a byte, sign-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_sbyte_d16_hi = _form520
"""Loads a byte, sign-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_short_d16 = _form520
"""Loads the low half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_short_d16_hi = _form520
"""Loads the high half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_sshort = _form518
"""Loads 16 bits, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_ubyte = _form518
"""Loads a byte, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_ubyte_d16 = _form520
"""Loads a byte, zero-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_ubyte_d16_hi = _form520
"""Loads a byte, zero-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_ushort = _form518
"""Loads 16 bits, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_byte = _form521
"""Stores a byte to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_byte_d16_hi = _form521
"""Stores the third byte of a register to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_dword = _form521
"""Stores a word to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_dwordx2 = _form522
"""Stores two words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_dwordx3 = _form522
"""Stores three words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_dwordx4 = _form522
"""Stores four words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_short = _form521
"""Stores 16 bits to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_short_d16_hi = _form521
"""Stores the high half of a register to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
v_mac_f32 = _form609
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. `(fmad f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_mac_f32_dpp = _form533
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. Its first source comes from another lane (DPP). `v_mac_f32` as ShortDPP."""
v_mac_f32_e64 = _form534
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. `v_mac_f32` as VOP3A."""
v_mac_legacy_f32 = _form534
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. Zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A."""
v_mac_legacy_f32_e64 = _form534
"""Multiplies two single-precision floats and adds the result's old value, rounding twice. Zero times anything is zero. `v_mac_legacy_f32` as VOP3A."""
v_mad_f32 = _form592
"""Multiplies two single-precision floats and adds a third, rounding twice. `(fmad f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP3A."""
v_mad_f32_e64 = _form592
"""Multiplies two single-precision floats and adds a third, rounding twice. Same as `v_mad_f32`."""
v_mad_legacy_f32 = _form592
"""Multiplies two single-precision floats and adds a third, rounding twice. Zero times anything is zero. It reads exec and mode. Format: VOP3A."""
v_mad_legacy_f32_e64 = _form592
"""Multiplies two single-precision floats and adds a third, rounding twice. Zero times anything is zero. Same as `v_mad_legacy_f32`."""
v_mul_lo_i32 = _form542
"""Multiplies two signed 32-bit integers, and keeps the low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_lo_i32_e64 = _form542
"""Multiplies two signed 32-bit integers, and keeps the low half of the product. Same as `v_mul_lo_i32`."""
