"""The instructions and registers of gfx1030. Written by gpudsl: do not edit."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied
from ._shared.gfx900_to_gfx9_4_generic import _SAddr_32
from ._shared.gfx600_to_gfx9_4_generic import _VGPR_32, _VReg_64, _form68
from ._shared.gfx801_to_gfx9_generic_ import _form156
from ._shared.gfx1010_to_gfx1150 import _form487
from ._shared.gfx1010_to_gfx1251 import _form534, _form592
from ._shared.gfx1030_to_gfx1150 import _form627, _form628
from ._shared.gfx1010_to_gfx1030 import *
from ._shared.gfx1010_to_gfx1150 import *
from ._shared.gfx1010_to_gfx1250 import *
from ._shared.gfx1010_to_gfx1251 import *
from ._shared.gfx1010_to_gfx1251_ import *
from ._shared.gfx1011_to_gfx1030 import *
from ._shared.gfx1011_to_gfx1251 import *
from ._shared.gfx1013_to_gfx1030 import *
from ._shared.gfx1030_to_gfx1150 import *
from ._shared.gfx600_to_gfx1030 import *
from ._shared.gfx600_to_gfx1150 import *
from ._shared.gfx600_to_gfx1251 import *
from ._shared.gfx600_to_gfx1251_2 import *
from ._shared.gfx600_to_gfx9_generic_ import *
from ._shared.gfx600_to_gfx9_4_generic import *
from ._shared.gfx600_to_gfx9_4_generic_ import *
from ._shared.gfx600_to_gfx9_4_generic_2 import *
from ._shared.gfx600_to_gfx9_4_generic_3 import *
from ._shared.gfx600_to_gfx9_4_generic_4 import *
from ._shared.gfx700_to_gfx1030 import *
from ._shared.gfx700_to_gfx1150 import *
from ._shared.gfx700_to_gfx1251 import *
from ._shared.gfx700_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx1030 import *
from ._shared.gfx801_to_gfx1251 import *
from ._shared.gfx801_to_gfx9_generic_ import *
from ._shared.gfx801_to_gfx9_4_generic import *
from ._shared.gfx801_to_gfx9_4_generic_ import *
from ._shared.gfx900_to_gfx9_generic_ import *
from ._shared.gfx900_to_gfx9_4_generic import *
from ._shared.gfx900_to_gfx9_4_generic_ import *
from ._shared.gfx900_to_gfx9_4_generic_2 import *
from ._shared.gfx900_to_gfx9_4_generic_3 import *
from ._shared.gfx900_to_gfx9_4_generic_4 import *
from ._shared.gfx906_to_gfx9_4_generic import *
from ._shared.gfx906_to_gfx9_4_generic_ import *
from ._shared.gfx908_to_gfx9_4_generic import *
from ._shared.gfx908_to_gfx9_4_generic_ import *
from ._shared.gfx942_to_gfx9_4_generic import *
@overload
def _form630(vdst: _VGPR_32, vaddr: _VGPR_32, operand: Literal["null", "off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form630(vdst: _VGPR_32, off: Literal["off"], saddr: _SAddr_32 | Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form630(vaddr: _VGPR_32, operand: Literal["null", "off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form630(off: Literal["off"], saddr: _SAddr_32 | Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form631(vdst: _VReg_64, vaddr: _VGPR_32, operand: Literal["null", "off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form631(vdst: _VReg_64, off: Literal["off"], saddr: _SAddr_32 | Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form632(vdst: _VGPR_32, vaddr: _VGPR_32, operand: Literal["null", "off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form632(vdst: _VGPR_32, off: Literal["off"], saddr: _SAddr_32 | Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form633(vaddr: _VGPR_32, vdata: _VGPR_32, operand: Literal["null", "off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form633(off: Literal["off"], vdata: _VGPR_32, saddr: _SAddr_32 | Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form634(vaddr: _VGPR_32, vdata: _VReg_64, operand: Literal["null", "off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form634(off: Literal["off"], vdata: _VReg_64, saddr: _SAddr_32 | Literal["off"], /, *, offset: int = ..., inst_offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
_hwreg_4: TypeAlias = int | Literal["HW_REG_FLAT_SCR_HI", "HW_REG_FLAT_SCR_LO", "HW_REG_GPR_ALLOC", "HW_REG_HW_ID", "HW_REG_HW_ID1", "HW_REG_HW_ID2", "HW_REG_IB_STS", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_POPS_PACKER", "HW_REG_SHADER_CYCLES", "HW_REG_SH_MEM_BASES", "HW_REG_STATUS", "HW_REG_TBA_HI", "HW_REG_TBA_LO", "HW_REG_TMA_HI", "HW_REG_TMA_LO", "HW_REG_TRAPSTS"]
@overload
def hwreg(x0: _hwreg_4, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def hwreg(x0: _hwreg_4, x1: int, x2: int, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
buffer_atomic_csub = _form156
"""Subtracts, stopping at 0, from a 32-bit integer in a buffer, atomically. It loads; stores; reads exec. Format: MUBUF10."""
global_atomic_csub = _form487
"""Subtracts, stopping at 0, from a 32-bit integer in global memory, atomically. It loads; stores; reads exec. Format: FLAT10."""
global_load_dword_addtid = _form627
"""Loads a word from global memory, at the lane's number of words. It loads; reads exec. Format: FLAT10."""
global_store_dword_addtid = _form628
"""Stores a word to global memory, at the lane's number of words. It stores; reads exec. Format: FLAT10."""
scratch_load_dword = _form630
"""Loads a word from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_dwordx2 = _form631
"""Loads two words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_dwordx3 = _form631
"""Loads three words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_dwordx4 = _form631
"""Loads four words from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_sbyte = _form630
"""Loads a byte, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_sbyte_d16 = _form632
"""Loads a byte, sign-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_sbyte_d16_hi = _form632
"""Loads a byte, sign-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_short_d16 = _form632
"""Loads the low half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_short_d16_hi = _form632
"""Loads the high half of a register from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_sshort = _form630
"""Loads 16 bits, sign-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_ubyte = _form630
"""Loads a byte, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_ubyte_d16 = _form632
"""Loads a byte, zero-extended in the low half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_ubyte_d16_hi = _form632
"""Loads a byte, zero-extended in the high half of a register, from scratch memory, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_load_ushort = _form630
"""Loads 16 bits, zero-extended, from scratch memory. It loads; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_byte = _form633
"""Stores a byte to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_byte_d16_hi = _form633
"""Stores the third byte of a register to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_dword = _form633
"""Stores a word to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_dwordx2 = _form634
"""Stores two words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_dwordx3 = _form634
"""Stores three words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_dwordx4 = _form634
"""Stores four words to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_short = _form633
"""Stores 16 bits to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
scratch_store_short_d16_hi = _form633
"""Stores the high half of a register to scratch memory. It stores; reads exec and flat_scratch. Format: FLAT10."""
v_fma_legacy_f32 = _form592
"""Multiplies two single-precision floats and adds a third, rounding once. Zero times anything is zero. It reads exec and mode. Format: VOP3A."""
v_fma_legacy_f32_e64 = _form592
"""Multiplies two single-precision floats and adds a third, rounding once. Zero times anything is zero. Same as `v_fma_legacy_f32`."""
v_fmac_legacy_f32 = _form534
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A."""
v_fmac_legacy_f32_e32 = _form68
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Zero times anything is zero. `v_fmac_legacy_f32` as VOP2."""
v_fmac_legacy_f32_e64 = _form534
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Zero times anything is zero. `v_fmac_legacy_f32` as VOP3A."""
