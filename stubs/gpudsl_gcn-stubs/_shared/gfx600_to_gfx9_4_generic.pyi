"""What gfx600, gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Iterator
from typing import Final, Literal, TypeAlias, TypeVar, overload
from gpudsl import Inst
from gpudsl.builders import Applied, NumberedReg, ProgramLabel, Reg, RegRange
_T = TypeVar("_T")
_VGPR_32: TypeAlias = Reg[Literal["v"]]
_SReg_128: TypeAlias = Reg[Literal["s[:]", "ttmp[:]"]]
_SS_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "null", "s", "src_execz", "src_flat_scratch_base_hi", "src_flat_scratch_base_lo", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_VReg_64: TypeAlias = Reg[Literal["v[:]"]]
def _form4() -> Inst: ...
_offset: TypeAlias = int | Applied[Literal["swizzle"], None]
_SReg_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "null", "s", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_SS_32_imm: TypeAlias = _SS_32 | float | Applied[Literal["lit"], float]
def _form29(sdst: _SReg_32, src0: _SS_32_imm, /) -> Inst: ...
def _form30(sdst: _SReg_32, src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form31(sdst: _SReg_32, simm16: int, /) -> Inst: ...
_SReg_64: TypeAlias = Reg[Literal["exec", "flat_scratch", "null", "s[:]", "tba", "tma", "ttmp[:]", "vcc", "xnack_mask"]]
_SS_64: TypeAlias = Reg[Literal["exec", "flat_scratch", "null", "s[:]", "src_execz", "src_flat_scratch_base_hi", "src_flat_scratch_base_lo", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "tba", "tma", "ttmp[:]", "vcc", "xnack_mask"]]
_SS_64_imm: TypeAlias = _SS_64 | float | Applied[Literal["lit"], float]
def _form32(sdst: _SReg_64, src0: _SS_64_imm, src1: _SS_64_imm, /) -> Inst: ...
def _form33(sdst: _SReg_64, src0: _SS_64_imm, /) -> Inst: ...
def _form34(sdst: _SReg_64, src0: _SS_64_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form35(sdst: _SReg_32, src0: _SS_64_imm, /) -> Inst: ...
def _form36(sdst: _SReg_64, src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form37(src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form38(src0: _SS_64_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form39(sdst: _SReg_64, src0: _SS_32_imm, /) -> Inst: ...
def _form40(simm16: int | ProgramLabel, /) -> Inst: ...
_SReg_32_XM0_XEXEC: TypeAlias = Reg[Literal["flat_scratch_hi", "flat_scratch_lo", "null", "s", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_SReg_64_XEXEC: TypeAlias = Reg[Literal["flat_scratch", "null", "s[:]", "tba", "tma", "ttmp[:]", "vcc", "xnack_mask"]]
_SReg_OR_NULL_128: TypeAlias = Reg[Literal["null", "s[:]", "ttmp[:]"]]
def _form46(sdst: _SReg_64, simm16: int | ProgramLabel, /) -> Inst: ...
def _form48(simm16: int, /) -> Inst: ...
@overload
def _form49(simm16: int, /) -> Inst: ...
@overload
def _form49() -> Inst: ...
def _form50(sdst: _SReg_64, /) -> Inst: ...
_simm16: TypeAlias = int | str | Applied[Literal["hwreg"], None]
def _form51(sdst: _SReg_32, simm16: _simm16, /) -> Inst: ...
def _form57(sdst: _SReg_32, src0: _SS_32, /) -> Inst: ...
def _form58(sdst: _SReg_64, src0: _SReg_64, /) -> Inst: ...
def _form59(src0: _SReg_64, /) -> Inst: ...
_simm16_: TypeAlias = int | Applied[Literal["sendmsg"], None]
def _form60(simm16: _simm16_, /) -> Inst: ...
def _form61(simm16: _simm16, sdst: _SReg_32, /) -> Inst: ...
def _form62(simm16: _simm16, imm: float, /) -> Inst: ...
_VS_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "null", "s", "src_execz", "src_flat_scratch_base_hi", "src_flat_scratch_base_lo", "src_lds_direct", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "v", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_VS_32_imm: TypeAlias = float | Applied[Literal["lit"], float]
_VS_32_imm_: TypeAlias = float | Applied[Literal["abs"], _VS_32_imm] | Applied[Literal["lit"], float]
_VS_32_imm_2: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_]
_VS_32_imm_abs: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32 | float]
_VS_32_imm_abs_neg: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32 | float] | Applied[Literal["neg"], _VS_32_imm_abs]
def _form68(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
_VS_64: TypeAlias = Reg[Literal["exec", "flat_scratch", "null", "s[:]", "src_execz", "src_flat_scratch_base_hi", "src_flat_scratch_base_lo", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "tba", "tma", "ttmp[:]", "v[:]", "vcc", "xnack_mask"]]
_VS_32_imm_3: TypeAlias = _VS_32 | float | Applied[Literal["lit"], float]
def _form78(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form81(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
def _form84(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
_VS_64_imm: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_32_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_]
_VS_64_imm_: TypeAlias = _VS_64 | float | Applied[Literal["lit"], float]
def _form108(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
def _form113(vdst: _VReg_64, src0: _VS_32_imm_2, /) -> Inst: ...
def _form116(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
def _form133(vdst: _VReg_64, src0: _VS_64_imm, /) -> Inst: ...
def _form140(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, imm: _VS_32_imm, /) -> Inst: ...
def _form141(vdst: _VGPR_32, src0: _VS_32_imm_3, imm: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
_SDst_Lane: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "null", "s", "src_execz", "src_flat_scratch_base_hi", "src_flat_scratch_base_lo", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_VRegOrLds_32: TypeAlias = Reg[Literal["src_lds_direct", "v"]]
def _form144(vdst: _SDst_Lane, src0: _VRegOrLds_32, /) -> Inst: ...
def _form145(vdst: _SDst_Lane, src0: _VRegOrLds_32, src1: _SS_32 | float, /) -> Inst: ...
_SRegOrLds_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "null", "s", "src_execz", "src_flat_scratch_base_hi", "src_flat_scratch_base_lo", "src_lds_direct", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
class _v_register_(NumberedReg[Literal["v"]]):
    l: NumberedReg[Literal["v.l"]]
    """A part such as `v0.l`."""
    h: NumberedReg[Literal["v.h"]]
    """A part such as `v0.h`."""
class _v_file_:
    @overload
    def __getitem__(self, number: int, /) -> _v_register_: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> RegRange[Literal["v[:]"], _v_register_]: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[_v_register_]: ...
v: _v_file_
"""The registers `v[0]` to `v[255]`. A range such as `v[0:1]` includes its last register."""
vcc_lo: Reg[Literal["vcc_lo"]]
"""The 32-bit register `vcc_lo`."""
vcc_hi: Reg[Literal["vcc_hi"]]
"""The 32-bit register `vcc_hi`."""
vcc: Reg[Literal["vcc"]]
"""The 64-bit register `vcc`."""
exec_lo: Reg[Literal["exec_lo"]]
"""The 32-bit register `exec_lo`."""
exec_hi: Reg[Literal["exec_hi"]]
"""The 32-bit register `exec_hi`."""
exec: Reg[Literal["exec"]]
"""The 64-bit register `exec`."""
m0: Reg[Literal["m0"]]
"""The 32-bit register `m0`."""
src_scc: Reg[Literal["src_scc"]]
"""The 32-bit register `src_scc`."""
scc: Reg[Literal["scc"]]
"""The 1-bit register `scc`."""
off: Final = "off"
"""The operand `off`."""
def neg(x: _T, /) -> Applied[Literal["neg"], _T]:
    """The operand that assembly writes as `neg(...)`."""
def abs_(x: _T, /) -> Applied[Literal["abs"], _T]:
    """The operand that assembly writes as `abs(...)`."""
def lit(x: _T, /) -> Applied[Literal["lit"], _T]:
    """The operand that assembly writes as `lit(...)`."""
s_abs_i32 = _form29
"""Gives the absolute value of a signed 32-bit integer. SCC says whether the result is not zero. `(abs i32:$src0)` It writes scc. Format: SOP1Word."""
s_absdiff_i32 = _form30
"""Gives the absolute value of the difference of two signed 32-bit integers. SCC says whether the result is not zero. `(abs (sub i32:$src0, i32:$src1))` It writes scc. Format: SOP2Word."""
s_and_b32 = _form30
"""Gives the bitwise AND of two 32-bit values. SCC says whether the result is not zero. `(and i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_and_b64 = _form32
"""Gives the bitwise AND of two 64-bit values. SCC says whether the result is not zero. `(and i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_and_saveexec_b64 = _form33
"""Sets exec to the source AND exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_ashr_i32 = _form30
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the second source, modulo the width. SCC says whether the result is not zero. `(sra i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_ashr_i64 = _form34
"""Shifts a signed 64-bit integer right, keeping its sign. The count is the second source, modulo the width. SCC says whether the result is not zero. `(sra i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_bcnt0_i32_b32 = _form29
"""Counts the clear bits of a 32-bit value. SCC says whether the result is not zero. `(ctpop (xor i32:$src0, (i32 -1)))` It writes scc. Format: SOP1Word."""
s_bcnt0_i32_b64 = _form35
"""Counts the clear bits of a 64-bit value. SCC says whether the result is not zero. `(trunc (ctpop (xor i64:$src0, (i64 -1))))` It writes scc. Format: SOP1Word."""
s_bcnt1_i32_b32 = _form29
"""Counts the set bits of a 32-bit value. SCC says whether the result is not zero. `(ctpop i32:$src0)` It writes scc. Format: SOP1Word."""
s_bcnt1_i32_b64 = _form35
"""Counts the set bits of a 64-bit value. SCC says whether the result is not zero. `(trunc (ctpop i64:$src0))` It writes scc. Format: SOP1Word."""
s_bfe_i32 = _form30
"""Extracts a bit field, by its offset and width, and extends it to a signed 32-bit integer. The second source has the offset, and from bit 16 the width. It writes scc. Format: SOP2Word."""
s_bfe_i64 = _form34
"""Extracts a bit field, by its offset and width, and extends it to a signed 64-bit integer. The second source has the offset, and from bit 16 the width. It writes scc. Format: SOP2Word."""
s_bfe_u32 = _form30
"""Extracts a bit field, by its offset and width, and extends it to an unsigned 32-bit integer. The second source has the offset, and from bit 16 the width. It writes scc. Format: SOP2Word."""
s_bfe_u64 = _form34
"""Extracts a bit field, by its offset and width, and extends it to an unsigned 64-bit integer. The second source has the offset, and from bit 16 the width. It writes scc. Format: SOP2Word."""
s_bfm_b32 = _form30
"""Makes a mask, in a 32-bit value, from a width and an offset. `(shl (add (shl (i32 1), (and i32:$src0, (i32 31))), (i32 -1)), (and i32:$src1, (i32 31)))` Format: SOP2Word."""
s_bfm_b64 = _form36
"""Makes a mask, in a 64-bit value, from a width and an offset. `(shl (add (shl (i64 1), (and i32:$src0, (i32 63))), (i64 -1)), (and i32:$src1, (i32 63)))` Format: SOP2Word."""
s_bitcmp0_b32 = _form37
"""Sets SCC to whether the bit of a 32-bit value at a position is 0. `(setcc (and (srl i32:$src0, (and i32:$src1, (i32 31))), (i32 1)), (i32 0), seteq)` Format: SOPCWord."""
s_bitcmp0_b64 = _form38
"""Sets SCC to whether the bit of a 64-bit value at a position is 0. `(setcc (and (srl i64:$src0, (and i32:$src1, (i32 63))), (i64 1)), (i64 0), seteq)` Format: SOPCWord."""
s_bitcmp1_b32 = _form37
"""Sets SCC to whether the bit of a 32-bit value at a position is 1. `(setcc (and (srl i32:$src0, (and i32:$src1, (i32 31))), (i32 1)), (i32 0), setne)` Format: SOPCWord."""
s_bitcmp1_b64 = _form38
"""Sets SCC to whether the bit of a 64-bit value at a position is 1. `(setcc (and (srl i64:$src0, (and i32:$src1, (i32 63))), (i64 1)), (i64 0), setne)` Format: SOPCWord."""
s_bitset0_b32 = _form29
"""Clears the bit of a 32-bit value whose position is the source. Format: SOP1Word."""
s_bitset0_b64 = _form39
"""Clears the bit of a 64-bit value whose position is the source. Format: SOP1Word."""
s_bitset1_b32 = _form29
"""Sets the bit of a 32-bit value whose position is the source. Format: SOP1Word."""
s_bitset1_b64 = _form39
"""Sets the bit of a 64-bit value whose position is the source. Format: SOP1Word."""
s_branch = _form40
"""Jumps to a label. `(br label:$simm16)` It branches. Format: SOPPWord."""
s_brev_b32 = _form29
"""Reverses the bits of a 32-bit value. `(bitreverse i32:$src0)` Format: SOP1Word."""
s_brev_b64 = _form33
"""Reverses the bits of a 64-bit value. `(bitreverse i64:$src0)` Format: SOP1Word."""
s_cbranch_execnz = _form40
"""Jumps if any lane is active. It branches; reads exec. Format: SOPPWord."""
s_cbranch_execz = _form40
"""Jumps if no lane is active. It branches; reads exec. Format: SOPPWord."""
s_cbranch_scc0 = _form40
"""Jumps if SCC is clear. `(brcond (xor i1:$scc, (i1 1)), label:$simm16)` It branches. Format: SOPPWord."""
s_cbranch_scc1 = _form40
"""Jumps if SCC is set. `(brcond i1:$scc, label:$simm16)` It branches. Format: SOPPWord."""
s_cbranch_vccnz = _form40
"""Jumps if any bit of vcc is set. It branches. Format: SOPPWord."""
s_cbranch_vccz = _form40
"""Jumps if no bit of vcc is set. It branches. Format: SOPPWord."""
s_cmov_b32 = _form29
"""Copies the source if SCC is set, and otherwise leaves the result as it was. It reads scc. Format: SOP1Word."""
s_cmov_b64 = _form33
"""Copies the source if SCC is set, and otherwise leaves the result as it was. It reads scc. Format: SOP1Word."""
s_cmovk_i32 = _form31
"""Copies the sign-extended immediate to a register, if SCC is set. It reads scc. Format: SOPKWord."""
s_cmp_eq_i32 = _form37
"""Sets SCC to whether a signed 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` Format: SOPCWord."""
s_cmp_eq_u32 = _form37
"""Sets SCC to whether an unsigned 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` Format: SOPCWord."""
s_cmp_ge_i32 = _form37
"""Sets SCC to whether a signed 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setge)` Format: SOPCWord."""
s_cmp_ge_u32 = _form37
"""Sets SCC to whether an unsigned 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setuge)` Format: SOPCWord."""
s_cmp_gt_i32 = _form37
"""Sets SCC to whether a signed 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setgt)` Format: SOPCWord."""
s_cmp_gt_u32 = _form37
"""Sets SCC to whether an unsigned 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setugt)` Format: SOPCWord."""
s_cmp_le_i32 = _form37
"""Sets SCC to whether a signed 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setle)` Format: SOPCWord."""
s_cmp_le_u32 = _form37
"""Sets SCC to whether an unsigned 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setule)` Format: SOPCWord."""
s_cmp_lg_i32 = _form37
"""Sets SCC to whether a signed 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` Format: SOPCWord."""
s_cmp_lg_u32 = _form37
"""Sets SCC to whether an unsigned 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` Format: SOPCWord."""
s_cmp_lt_i32 = _form37
"""Sets SCC to whether a signed 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setlt)` Format: SOPCWord."""
s_cmp_lt_u32 = _form37
"""Sets SCC to whether an unsigned 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setult)` Format: SOPCWord."""
s_cselect_b32 = _form30
"""Gives the first of two 32-bit values if SCC is set, and the second if not. `(select i1:$scc, i32:$src0, i32:$src1)` Format: SOP2Word."""
s_cselect_b64 = _form32
"""Gives the first of two 64-bit values if SCC is set, and the second if not. `(select i1:$scc, i64:$src0, i64:$src1)` Format: SOP2Word."""
s_decperflevel = _form48
"""Takes one from a performance counter. Format: SOPPWord."""
s_endpgm = _form49
"""Ends the wave. It returns. Format: SOPPWord."""
s_getreg_b32 = _form51
"""Reads bits of a hardware register. It loads. Format: SOPKWord."""
s_icache_inv = _form4
"""Empties the instruction cache. Format: SOPPWord."""
s_incperflevel = _form48
"""Adds one to a performance counter. Format: SOPPWord."""
s_lshl_b32 = _form30
"""Shifts a 32-bit value left. The count is the second source, modulo the width. SCC says whether the result is not zero. `(shl i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_lshl_b64 = _form34
"""Shifts a 64-bit value left. The count is the second source, modulo the width. SCC says whether the result is not zero. `(shl i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_lshr_b32 = _form30
"""Shifts a 32-bit value right, filling with zeros. The count is the second source, modulo the width. SCC says whether the result is not zero. `(srl i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_lshr_b64 = _form34
"""Shifts a 64-bit value right, filling with zeros. The count is the second source, modulo the width. SCC says whether the result is not zero. `(srl i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_max_i32 = _form30
"""Gives the greater of two signed 32-bit integers. SCC says whether the first source was chosen. `(smax i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_max_u32 = _form30
"""Gives the greater of two unsigned 32-bit integers. SCC says whether the first source was chosen. `(umax i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_min_i32 = _form30
"""Gives the lesser of two signed 32-bit integers. SCC says whether the first source was chosen. `(smin i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_min_u32 = _form30
"""Gives the lesser of two unsigned 32-bit integers. SCC says whether the first source was chosen. `(umin i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_mov_b32 = _form29
"""Copies a 32-bit value. `i32:$src0` Format: SOP1Word."""
s_mov_b64 = _form33
"""Copies a 64-bit value. `i64:$src0` Format: SOP1Word."""
s_movk_i32 = _form31
"""Copies the sign-extended immediate to a register. `(sext i16:$simm16)` Format: SOPKWord."""
s_movreld_b32 = _form29
"""Copies a 32-bit value to the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_movreld_b64 = _form33
"""Copies a 64-bit value to the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_movrels_b32 = _form57
"""Copies a 32-bit value from the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_movrels_b64 = _form58
"""Copies a 64-bit value from the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_mul_i32 = _form30
"""Multiplies two signed 32-bit integers, and keeps as many low bits as the result has. `(mul i32:$src0, i32:$src1)` Format: SOP2Word."""
s_mulk_i32 = _form31
"""Multiplies a register by the sign-extended immediate, and keeps the low 32 bits. `(mul i32:$src0, (sext i16:$simm16))` Format: SOPKWord."""
s_nand_b32 = _form30
"""Inverts the bitwise AND of two 32-bit values. SCC says whether the result is not zero. `(xor (and i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_nand_b64 = _form32
"""Inverts the bitwise AND of two 64-bit values. SCC says whether the result is not zero. `(xor (and i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_nand_saveexec_b64 = _form33
"""Sets exec to NOT (the source AND exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_nop = _form48
"""Idles for one cycle more than it says. Format: SOPPWord."""
s_nor_b32 = _form30
"""Inverts the bitwise OR of two 32-bit values. SCC says whether the result is not zero. `(xor (or i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_nor_b64 = _form32
"""Inverts the bitwise OR of two 64-bit values. SCC says whether the result is not zero. `(xor (or i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_nor_saveexec_b64 = _form33
"""Sets exec to NOT (the source OR exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_not_b32 = _form29
"""Inverts every bit of a 32-bit value. SCC says whether the result is not zero. `(xor i32:$src0, (i32 -1))` It writes scc. Format: SOP1Word."""
s_not_b64 = _form33
"""Inverts every bit of a 64-bit value. SCC says whether the result is not zero. `(xor i64:$src0, (i64 -1))` It writes scc. Format: SOP1Word."""
s_or_b32 = _form30
"""Gives the bitwise OR of two 32-bit values. SCC says whether the result is not zero. `(or i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_or_b64 = _form32
"""Gives the bitwise OR of two 64-bit values. SCC says whether the result is not zero. `(or i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_or_saveexec_b64 = _form33
"""Sets exec to the source OR exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_quadmask_b32 = _form29
"""Gives one bit for each four bits of a 32-bit value, set if any of them is. It writes scc. Format: SOP1Word."""
s_quadmask_b64 = _form33
"""Gives one bit for each four bits of a 64-bit value, set if any of them is. It writes scc. Format: SOP1Word."""
s_sendmsg = _form60
"""Sends a message, with data in m0. It reads exec and m0. Format: SOPPWord."""
s_sendmsghalt = _form60
"""Sends a message, and halts. It reads exec and m0. Format: SOPPWord."""
s_sethalt = _form48
"""Halts the wave, or lets it go on. Format: SOPPWord."""
s_setprio = _form48
"""Sets the wave's priority, from 0 to 3. Format: SOPPWord."""
s_setreg_b32 = _form61
"""Writes bits of a hardware register. It reads mode; writes mode. Format: SOPKWord."""
s_setreg_imm32_b32 = _form62
"""Writes bits of a hardware register from the word after the instruction. It reads mode; writes mode. Format: SOPKWithLiteral."""
s_sext_i32_i16 = _form29
"""Extends a signed 16-bit integer to 32 bits, with its sign. `(sext_inreg i32:$src0, i16)` Format: SOP1Word."""
s_sext_i32_i8 = _form29
"""Extends a signed 8-bit integer to 32 bits, with its sign. `(sext_inreg i32:$src0, i8)` Format: SOP1Word."""
s_sleep = _form48
"""Sleeps for about 64 cycles times the number. Format: SOPPWord."""
s_trap = _form48
"""Enters the trap handler. Format: SOPPWord."""
s_ttracedata = _form4
"""Writes m0 to the thread trace. It reads m0. Format: SOPPWord."""
s_wqm_b32 = _form29
"""Fills each group of four bits that has any bit set. It writes scc. Format: SOP1Word."""
s_wqm_b64 = _form33
"""Fills each group of four bits that has any bit set. It writes scc. Format: SOP1Word."""
s_xnor_b32 = _form30
"""Inverts the bitwise XOR of two 32-bit values. SCC says whether the result is not zero. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_xnor_b64 = _form32
"""Inverts the bitwise XOR of two 64-bit values. SCC says whether the result is not zero. `(xor (xor i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_xnor_saveexec_b64 = _form33
"""Sets exec to NOT (the source XOR exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_xor_b32 = _form30
"""Gives the bitwise XOR of two 32-bit values. SCC says whether the result is not zero. `(xor i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_xor_b64 = _form32
"""Gives the bitwise XOR of two 64-bit values. SCC says whether the result is not zero. `(xor i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_xor_saveexec_b64 = _form33
"""Sets exec to the source XOR exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
v_add_f32_e32 = _form68
"""Adds two single-precision floats. `v_add_f32` as VOP2."""
v_and_b32_e32 = _form78
"""Gives the bitwise AND of two 32-bit values. `v_and_b32` as VOP2."""
v_ashrrev_i32_e32 = _form78
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. `v_ashrrev_i32` as VOP2."""
v_bfrev_b32_e32 = _form81
"""Reverses the bits of a 32-bit value. `v_bfrev_b32` as VOP1."""
v_ceil_f32_e32 = _form84
"""Rounds a single-precision float up to a whole number. `v_ceil_f32` as VOP1."""
v_cos_f32_e32 = _form84
"""Approximates the cosine of a single-precision float, which counts whole turns. `v_cos_f32` as VOP1."""
v_cvt_f32_f64_e32 = _form108
"""Converts a double-precision float to a single-precision float. `v_cvt_f32_f64` as VOP1."""
v_cvt_f32_i32_e32 = _form81
"""Converts a signed 32-bit integer to a single-precision float. `v_cvt_f32_i32` as VOP1."""
v_cvt_f32_u32_e32 = _form81
"""Converts an unsigned 32-bit integer to a single-precision float. `v_cvt_f32_u32` as VOP1."""
v_cvt_f32_ubyte0_e32 = _form81
"""Converts a register's unsigned byte 0 to a single-precision float. `v_cvt_f32_ubyte0` as VOP1."""
v_cvt_f32_ubyte1_e32 = _form81
"""Converts a register's unsigned byte 1 to a single-precision float. `v_cvt_f32_ubyte1` as VOP1."""
v_cvt_f32_ubyte2_e32 = _form81
"""Converts a register's unsigned byte 2 to a single-precision float. `v_cvt_f32_ubyte2` as VOP1."""
v_cvt_f32_ubyte3_e32 = _form81
"""Converts a register's unsigned byte 3 to a single-precision float. `v_cvt_f32_ubyte3` as VOP1."""
v_cvt_f64_f32_e32 = _form113
"""Converts a single-precision float to a double-precision float. `v_cvt_f64_f32` as VOP1."""
v_cvt_f64_i32_e32 = _form116
"""Converts a signed 32-bit integer to a double-precision float. `v_cvt_f64_i32` as VOP1."""
v_cvt_f64_u32_e32 = _form116
"""Converts an unsigned 32-bit integer to a double-precision float. `v_cvt_f64_u32` as VOP1."""
v_cvt_i32_f32_e32 = _form84
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. `v_cvt_i32_f32` as VOP1."""
v_cvt_i32_f64_e32 = _form108
"""Converts a double-precision float to a signed 32-bit integer, rounding toward zero and saturating. `v_cvt_i32_f64` as VOP1."""
v_cvt_off_f32_i4_e32 = _form81
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. `v_cvt_off_f32_i4` as VOP1."""
v_cvt_u32_f32_e32 = _form84
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `v_cvt_u32_f32` as VOP1."""
v_cvt_u32_f64_e32 = _form108
"""Converts a double-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `v_cvt_u32_f64` as VOP1."""
v_exp_f32_e32 = _form84
"""Approximates 2 to the power of a single-precision float. `v_exp_f32` as VOP1."""
v_floor_f32_e32 = _form84
"""Rounds a single-precision float down to a whole number. `v_floor_f32` as VOP1."""
v_fract_f32_e32 = _form84
"""Gives a single-precision float less its floor, which is from 0 to just below 1. `v_fract_f32` as VOP1."""
v_fract_f64_e32 = _form133
"""Gives a double-precision float less its floor, which is from 0 to just below 1. `v_fract_f64` as VOP1."""
v_frexp_exp_i32_f32_e32 = _form84
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i32_f32` as VOP1."""
v_frexp_exp_i32_f64_e32 = _form108
"""Gives the exponent of a double-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i32_f64` as VOP1."""
v_frexp_mant_f32_e32 = _form84
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f32` as VOP1."""
v_frexp_mant_f64_e32 = _form133
"""Gives the significand of a double-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f64` as VOP1."""
v_log_f32_e32 = _form84
"""Approximates the base-2 logarithm of a single-precision float. `v_log_f32` as VOP1."""
v_lshlrev_b32_e32 = _form78
"""Shifts a 32-bit value left. The count is the first source, modulo the width. `v_lshlrev_b32` as VOP2."""
v_lshrrev_b32_e32 = _form78
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. `v_lshrrev_b32` as VOP2."""
v_max_i32_e32 = _form78
"""Gives the greater of two signed 32-bit integers. `v_max_i32` as VOP2."""
v_max_u32_e32 = _form78
"""Gives the greater of two unsigned 32-bit integers. `v_max_u32` as VOP2."""
v_min_i32_e32 = _form78
"""Gives the lesser of two signed 32-bit integers. `v_min_i32` as VOP2."""
v_min_u32_e32 = _form78
"""Gives the lesser of two unsigned 32-bit integers. `v_min_u32` as VOP2."""
v_mov_b32_e32 = _form81
"""Copies a 32-bit value. `v_mov_b32` as VOP1."""
v_mul_f32_e32 = _form68
"""Multiplies two single-precision floats. `v_mul_f32` as VOP2."""
v_mul_hi_i32_i24_e32 = _form78
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. `v_mul_hi_i32_i24` as VOP2."""
v_mul_hi_u32_u24_e32 = _form78
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. `v_mul_hi_u32_u24` as VOP2."""
v_mul_i32_i24_e32 = _form78
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. `v_mul_i32_i24` as VOP2."""
v_mul_u32_u24_e32 = _form78
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. `v_mul_u32_u24` as VOP2."""
v_not_b32_e32 = _form81
"""Inverts every bit of a 32-bit value. `v_not_b32` as VOP1."""
v_or_b32_e32 = _form78
"""Gives the bitwise OR of two 32-bit values. `v_or_b32` as VOP2."""
v_rcp_f32_e32 = _form84
"""Approximates the reciprocal of a single-precision float. `v_rcp_f32` as VOP1."""
v_rcp_f64_e32 = _form133
"""Approximates the reciprocal of a double-precision float. `v_rcp_f64` as VOP1."""
v_rcp_iflag_f32_e32 = _form84
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. `v_rcp_iflag_f32` as VOP1."""
v_readfirstlane_b32 = _form144
"""Copies the first active lane's value to a scalar register. `(readfirstlane i32:$src0)` It reads exec. Format: VOP1."""
v_readfirstlane_b32_e32 = _form144
"""Copies the first active lane's value to a scalar register. Same as `v_readfirstlane_b32`."""
v_readlane_b32_e32 = _form145
"""Copies one lane's value to a scalar register. Same as `v_readlane_b32`."""
v_rndne_f32_e32 = _form84
"""Rounds a single-precision float to the nearest whole number, with ties to even. `v_rndne_f32` as VOP1."""
v_rsq_f32_e32 = _form84
"""Approximates the reciprocal of the square root of a single-precision float. `v_rsq_f32` as VOP1."""
v_rsq_f64_e32 = _form133
"""Approximates the reciprocal of the square root of a double-precision float. `v_rsq_f64` as VOP1."""
v_sin_f32_e32 = _form84
"""Approximates the sine of a single-precision float, which counts whole turns. `v_sin_f32` as VOP1."""
v_sqrt_f32_e32 = _form84
"""Approximates the square root of a single-precision float. `v_sqrt_f32` as VOP1."""
v_sqrt_f64_e32 = _form133
"""Approximates the square root of a double-precision float. `v_sqrt_f64` as VOP1."""
v_sub_f32_e32 = _form68
"""Subtracts the second of two single-precision floats from the first. `v_sub_f32` as VOP2."""
v_subrev_f32_e32 = _form68
"""Subtracts the first of two single-precision floats from the second. `v_subrev_f32` as VOP2."""
v_trunc_f32_e32 = _form84
"""Rounds a single-precision float toward zero, to a whole number. `v_trunc_f32` as VOP1."""
v_xor_b32_e32 = _form78
"""Gives the bitwise XOR of two 32-bit values. `v_xor_b32` as VOP2."""
