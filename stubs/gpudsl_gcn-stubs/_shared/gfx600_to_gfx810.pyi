"""What gfx600, gfx700, gfx801, gfx802, gfx810 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Iterator
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, NumberedReg, Reg, RegRange
from .gfx600_to_gfx9_4_generic import _SReg_128, _VGPR_32, _VS_32_imm_3
from .gfx600_to_gfx9_4_generic_7 import _VCC, _form76
from .gfx600_to_gfx9_generic_3 import _VReg_ANY
def _form27(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., r128: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ...) -> Inst: ...
def _form28(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., r128: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ...) -> Inst: ...
_SReg_OR_NULL_512: TypeAlias = Reg[Literal["null", "s[:]"]]
def _form72(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form74(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form74(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
_hwreg: TypeAlias = int | Literal["HW_REG_GPR_ALLOC", "HW_REG_HW_ID", "HW_REG_IB_STS", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_STATUS", "HW_REG_TRAPSTS"]
_sendmsg_: TypeAlias = int | Literal["GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT", "GS_OP_NOP", "SYSMSG_OP_ECC_ERR_INTERRUPT", "SYSMSG_OP_HOST_TRAP_ACK", "SYSMSG_OP_REG_RD", "SYSMSG_OP_TTRACE_PC"]
_swizzle: TypeAlias = Literal["BITMASK_PERM", "REVERSE", "SWAP"]
class _ttmp_file_:
    @overload
    def __getitem__(self, number: int, /) -> NumberedReg[Literal["ttmp"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> RegRange[Literal["ttmp[:]"], NumberedReg[Literal["ttmp"]]]: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[NumberedReg[Literal["ttmp"]]]: ...
ttmp: _ttmp_file_
"""The registers `ttmp[0]` to `ttmp[11]`. A range such as `ttmp[0:1]` includes its last register."""
tba_lo: Reg[Literal["tba_lo"]]
"""The 32-bit register `tba_lo`."""
tba_hi: Reg[Literal["tba_hi"]]
"""The 32-bit register `tba_hi`."""
tba: Reg[Literal["tba"]]
"""The 64-bit register `tba`."""
tma_lo: Reg[Literal["tma_lo"]]
"""The 32-bit register `tma_lo`."""
tma_hi: Reg[Literal["tma_hi"]]
"""The 32-bit register `tma_hi`."""
tma: Reg[Literal["tma"]]
"""The 64-bit register `tma`."""
@overload
def hwreg(x0: _hwreg, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def hwreg(x0: _hwreg, x1: int, x2: int, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def swizzle(x0: _swizzle, x1: int | str, /) -> Applied[Literal["swizzle"], None]:
    """The operand that assembly writes as `swizzle(...)`."""
@overload
def swizzle(x0: Literal["BROADCAST"], x1: int, x2: int, /) -> Applied[Literal["swizzle"], None]:
    """The operand that assembly writes as `swizzle(...)`."""
@overload
def swizzle(x0: Literal["QUAD_PERM"], x1: int, x2: int, x3: int, x4: int, /) -> Applied[Literal["swizzle"], None]:
    """The operand that assembly writes as `swizzle(...)`."""
image_atomic_add = _form27
"""Adds to a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_and = _form27
"""ANDs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_cmpswap = _form27
"""Replaces, if it is as expected, a 32-bit value in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_dec = _form27
"""Counts down, wrapping to the data after 0, a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_inc = _form27
"""Counts up, wrapping to 0 after the data, a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_or = _form27
"""ORs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_smax = _form27
"""Keeps the greater of the data and a signed 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_smin = _form27
"""Keeps the lesser of the data and a signed 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_sub = _form27
"""Subtracts from a 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_swap = _form27
"""Replaces a 32-bit value in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_umax = _form27
"""Keeps the greater of the data and an unsigned 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_umin = _form27
"""Keeps the lesser of the data and an unsigned 32-bit integer in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_xor = _form27
"""XORs the data into 32 bits in an image, atomically. It loads; stores; reads exec. Format: MIMG6."""
image_get_lod = _form28
"""Yields the level of detail that a sample would use. It reads exec. Format: MIMG6."""
image_get_resinfo = _form27
"""Yields an image's size at a level of detail. It reads exec. Format: MIMG6."""
image_load_mip_pck = _form27
"""Loads a texel of an image. It is given the mipmap level. The texel is not converted from its format. It loads; reads exec. Format: MIMG6."""
image_load_mip_pck_sgn = _form27
"""Loads a texel of an image. It is given the mipmap level. The texel is not converted from its format. It is extended with its sign. It loads; reads exec. Format: MIMG6."""
image_load_pck = _form27
"""Loads a texel of an image. The texel is not converted from its format. It loads; reads exec. Format: MIMG6."""
image_load_pck_sgn = _form27
"""Loads a texel of an image. The texel is not converted from its format. It is extended with its sign. It loads; reads exec. Format: MIMG6."""
image_store_mip_pck = _form27
"""Stores a texel of an image. It is given the mipmap level. The texel is not converted from its format. It stores; reads exec. Format: MIMG6."""
image_store_pck = _form27
"""Stores a texel of an image. The texel is not converted from its format. It stores; reads exec. Format: MIMG6."""
v_addc_u32_e32 = _form74
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `v_addc_u32` as VOP2."""
v_alignbit_b32_e64 = _form76
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. Same as `v_alignbit_b32`."""
v_alignbyte_b32_e64 = _form76
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. Same as `v_alignbyte_b32`."""
v_subb_u32_e32 = _form74
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `v_subb_u32` as VOP2."""
v_subbrev_u32_e32 = _form74
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `v_subbrev_u32` as VOP2."""
