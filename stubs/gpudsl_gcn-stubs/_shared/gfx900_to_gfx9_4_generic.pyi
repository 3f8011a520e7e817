"""What gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Iterator
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, NumberedReg, Reg, RegRange
from .gfx600_to_gfx9_4_generic import _VGPR_32, _form30, _form39
_SAddr_64: TypeAlias = Reg[Literal["flat_scratch", "s[:]", "tba", "tma", "ttmp[:]", "vcc", "xnack_mask"]]
_SAddr_64_OR_EXEC: TypeAlias = Reg[Literal["exec", "flat_scratch", "s[:]", "tba", "tma", "ttmp[:]", "vcc", "xnack_mask"]]
_SAddr_32: TypeAlias = Reg[Literal["exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "s", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
def _form321(vdst: _VGPR_32, vdst1: _VGPR_32, /) -> Inst: ...
_sendmsg_5: TypeAlias = int | Literal["GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT", "GS_OP_NOP", "SYSMSG_OP_ECC_ERR_INTERRUPT", "SYSMSG_OP_REG_RD", "SYSMSG_OP_TTRACE_PC"]
_swizzle_: TypeAlias = Literal["BITMASK_PERM", "FFT", "REVERSE", "SWAP"]
class _ttmp_file_:
    @overload
    def __getitem__(self, number: int, /) -> NumberedReg[Literal["ttmp"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> RegRange[Literal["ttmp[:]"], NumberedReg[Literal["ttmp"]]]: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[NumberedReg[Literal["ttmp"]]]: ...
ttmp: _ttmp_file_
"""The registers `ttmp[0]` to `ttmp[15]`. A range such as `ttmp[0:1]` includes its last register."""
src_shared_base: Reg[Literal["src_shared_base"]]
"""The 32-bit register `src_shared_base`."""
src_shared_limit: Reg[Literal["src_shared_limit"]]
"""The 32-bit register `src_shared_limit`."""
src_private_base: Reg[Literal["src_private_base"]]
"""The 32-bit register `src_private_base`."""
src_private_limit: Reg[Literal["src_private_limit"]]
"""The 32-bit register `src_private_limit`."""
shared_base: Reg[Literal["src_shared_base"]]
"""The 32-bit register `src_shared_base`."""
shared_limit: Reg[Literal["src_shared_limit"]]
"""The 32-bit register `src_shared_limit`."""
private_base: Reg[Literal["src_private_base"]]
"""The 32-bit register `src_private_base`."""
private_limit: Reg[Literal["src_private_limit"]]
"""The 32-bit register `src_private_limit`."""
@overload
def swizzle(x0: _swizzle_, x1: int | str, /) -> Applied[Literal["swizzle"], None]:
    """The operand that assembly writes as `swizzle(...)`."""
@overload
def swizzle(x0: Literal["BROADCAST", "ROTATE"], x1: int, x2: int, /) -> Applied[Literal["swizzle"], None]:
    """The operand that assembly writes as `swizzle(...)`."""
@overload
def swizzle(x0: Literal["QUAD_PERM"], x1: int, x2: int, x3: int, x4: int, /) -> Applied[Literal["swizzle"], None]:
    """The operand that assembly writes as `swizzle(...)`."""
s_bitreplicate_b64_b32 = _form39
"""Doubles each bit of a 32-bit value, to make a 64-bit value. Format: SOP1Word."""
s_lshl1_add_u32 = _form30
"""Multiplies an unsigned 32-bit integer by 2, and adds another. SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 1)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl2_add_u32 = _form30
"""Multiplies an unsigned 32-bit integer by 4, and adds another. SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 2)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl3_add_u32 = _form30
"""Multiplies an unsigned 32-bit integer by 8, and adds another. SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 3)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl4_add_u32 = _form30
"""Multiplies an unsigned 32-bit integer by 16, and adds another. SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 4)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_mul_hi_i32 = _form30
"""Multiplies two signed 32-bit integers, and keeps the bits of the product from 32 up. `(mulhs i32:$src0, i32:$src1)` Format: SOP2Word."""
s_mul_hi_u32 = _form30
"""Multiplies two unsigned 32-bit integers, and keeps the bits of the product from 32 up. `(mulhu i32:$src0, i32:$src1)` Format: SOP2Word."""
s_pack_hh_b32_b16 = _form30
"""Packs the first source's high half, and above it the second's high half. `(or (srl i32:$src0, (i32 16)), (and i32:$src1, (i32 -65536)))` Format: SOP2Word."""
s_pack_lh_b32_b16 = _form30
"""Packs the first source's low half, and above it the second's high half. `(or (and i32:$src0, (i32 65535)), (and i32:$src1, (i32 -65536)))` Format: SOP2Word."""
s_pack_ll_b32_b16 = _form30
"""Packs the first source's low half, and above it the second's low half. `(or (and i32:$src0, (i32 65535)), (shl i32:$src1, (i32 16)))` Format: SOP2Word."""
v_swap_b32 = _form321
"""Exchanges two VGPRs. `i32:$src0; i32:$src1` It reads exec. Format: VOP1."""
v_swap_b32_e32 = _form321
"""Exchanges two VGPRs. Same as `v_swap_b32`."""
