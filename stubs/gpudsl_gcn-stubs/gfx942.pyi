# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of gfx942 as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

_T = TypeVar("_T")
_gpr_idx: TypeAlias = Literal["DST", "SRC0", "SRC1", "SRC2"]
_hwreg: TypeAlias = int | Literal["HW_REG_GPR_ALLOC", "HW_REG_HW_ID", "HW_REG_IB_STS", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_SH_MEM_BASES", "HW_REG_SQ_PERF_SNAPSHOT_DATA", "HW_REG_SQ_PERF_SNAPSHOT_DATA1", "HW_REG_SQ_PERF_SNAPSHOT_PC_HI", "HW_REG_SQ_PERF_SNAPSHOT_PC_LO", "HW_REG_STATUS", "HW_REG_TBA_HI", "HW_REG_TBA_LO", "HW_REG_TMA_HI", "HW_REG_TMA_LO", "HW_REG_TRAPSTS", "HW_REG_XCC_ID"]
_sendmsg: TypeAlias = int | Literal["MSG_EARLY_PRIM_DEALLOC", "MSG_GET_DOORBELL", "MSG_GS_ALLOC_REQ", "MSG_HALT_WAVES", "MSG_INTERRUPT", "MSG_ORDERED_PS_DONE", "MSG_SAVEWAVE", "MSG_STALL_WAVE_GEN"]
_sendmsg_: TypeAlias = int | Literal["MSG_GS", "MSG_GS_DONE", "MSG_SYSMSG"]
_sendmsg_2: TypeAlias = int | Literal["GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT", "GS_OP_NOP", "SYSMSG_OP_ECC_ERR_INTERRUPT", "SYSMSG_OP_REG_RD", "SYSMSG_OP_TTRACE_PC"]
_swizzle: TypeAlias = Literal["BITMASK_PERM", "FFT", "REVERSE", "SWAP"]
_AV_32: TypeAlias = Reg[Literal["a", "v"]]
_SReg_128: TypeAlias = Reg[Literal["s[:]", "ttmp[:]"]]
_SS_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "s", "src_execz", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_VGPR_32: TypeAlias = Reg[Literal["v"]]
_VReg_64: TypeAlias = Reg[Literal["v[:]"]]
_AV_64: TypeAlias = Reg[Literal["a[:]", "v[:]"]]
_offset: TypeAlias = int | Applied[Literal["swizzle"], None]
_SAddr_64: TypeAlias = Reg[Literal["flat_scratch", "s[:]", "ttmp[:]", "vcc", "xnack_mask"]]
_SAddr_64_OR_EXEC: TypeAlias = Reg[Literal["exec", "flat_scratch", "s[:]", "ttmp[:]", "vcc", "xnack_mask"]]
_SReg_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "s", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_SS_32_imm: TypeAlias = _SS_32 | float | Applied[Literal["lit"], float]
_SS_64: TypeAlias = Reg[Literal["exec", "flat_scratch", "s[:]", "src_execz", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "ttmp[:]", "vcc", "xnack_mask"]]
_SS_64_imm: TypeAlias = _SS_64 | float | Applied[Literal["lit"], float]
_SReg_32_XM0_XEXEC: TypeAlias = Reg[Literal["flat_scratch_hi", "flat_scratch_lo", "s", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_simm16: TypeAlias = int | str | Applied[Literal["hwreg"], None]
_simm16_: TypeAlias = int | Applied[Literal["sendmsg"], None]
_simm16_2: TypeAlias = int | Literal["gpr_idx()"] | Applied[Literal["gpr_idx"], None]
_off: TypeAlias = Reg[Literal["exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "s", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_format: TypeAlias = Literal["BUF_DATA_FORMAT_10_10_10_2", "BUF_DATA_FORMAT_10_11_11", "BUF_DATA_FORMAT_11_11_10", "BUF_DATA_FORMAT_16", "BUF_DATA_FORMAT_16_16", "BUF_DATA_FORMAT_16_16_16_16", "BUF_DATA_FORMAT_2_10_10_10", "BUF_DATA_FORMAT_32", "BUF_DATA_FORMAT_32_32", "BUF_DATA_FORMAT_32_32_32", "BUF_DATA_FORMAT_32_32_32_32", "BUF_DATA_FORMAT_8", "BUF_DATA_FORMAT_8_8", "BUF_DATA_FORMAT_8_8_8_8", "BUF_DATA_FORMAT_INVALID", "BUF_DATA_FORMAT_RESERVED_15", "BUF_NUM_FORMAT_FLOAT", "BUF_NUM_FORMAT_RESERVED_6", "BUF_NUM_FORMAT_SINT", "BUF_NUM_FORMAT_SNORM", "BUF_NUM_FORMAT_SSCALED", "BUF_NUM_FORMAT_UINT", "BUF_NUM_FORMAT_UNORM", "BUF_NUM_FORMAT_USCALED"]
_AGPR_32: TypeAlias = Reg[Literal["a"]]
_VS_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "s", "src_execz", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "ttmp", "v", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_VCC: TypeAlias = Reg[Literal["vcc"]]
_VS_32_imm: TypeAlias = _VS_32 | float | Applied[Literal["lit"], float]
_dst_sel: TypeAlias = Literal["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "DWORD", "WORD_0", "WORD_1"]
_dst_unused: TypeAlias = Literal["UNUSED_PAD", "UNUSED_PRESERVE", "UNUSED_SEXT"]
_VS_32_imm_sext: TypeAlias = _VS_32 | float | Applied[Literal["sext"], _VS_32 | float]
_VS_32_imm_: TypeAlias = float | Applied[Literal["lit"], float]
_VS_32_imm_2: TypeAlias = float | Applied[Literal["abs"], _VS_32_imm_] | Applied[Literal["lit"], float]
_VS_32_imm_3: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32_imm_] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_2]
_VS_32_imm_abs: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32 | float]
_VS_32_imm_abs_neg: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32 | float] | Applied[Literal["neg"], _VS_32_imm_abs]
_VGPR_32_abs: TypeAlias = _VGPR_32 | Applied[Literal["abs"], _VGPR_32]
_VGPR_32_abs_neg: TypeAlias = _VGPR_32 | Applied[Literal["abs"], _VGPR_32] | Applied[Literal["neg"], _VGPR_32_abs]
_VS_64: TypeAlias = Reg[Literal["exec", "flat_scratch", "s[:]", "src_execz", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "ttmp[:]", "v[:]", "vcc", "xnack_mask"]]
_VS_64_imm_abs: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_64 | float]
_VS_64_imm_abs_neg: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_64 | float] | Applied[Literal["neg"], _VS_64_imm_abs]
_VS_64_imm: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_32_imm_] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_2]
_VReg_64_abs: TypeAlias = _VReg_64 | Applied[Literal["abs"], _VReg_64]
_VReg_64_abs_neg: TypeAlias = _VReg_64 | Applied[Literal["abs"], _VReg_64] | Applied[Literal["neg"], _VReg_64_abs]
_VS_64_imm_: TypeAlias = _VS_64 | float | Applied[Literal["lit"], float]
_VS_32_imm_neg: TypeAlias = _VS_32 | float | Applied[Literal["neg"], _VS_32 | float]
_VS_64_imm_neg: TypeAlias = _VS_64 | float | Applied[Literal["neg"], _VS_64 | float]
_AReg_128: TypeAlias = Reg[Literal["a[:]"]]
_AISrc_128: TypeAlias = Reg[Literal["a[:]", "src_execz", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz"]]
_VISrc_128: TypeAlias = Reg[Literal["src_execz", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "v[:]"]]
_SDst_Lane: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "s", "src_execz", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]

class _v_register_(Reg[Literal["v"]]):
    l: Reg[Literal["v.l"]]
    """A part such as `v0.l`."""
    h: Reg[Literal["v.h"]]
    """A part such as `v0.h`."""
class _v_file_:
    @overload
    def __getitem__(self, number: int, /) -> _v_register_: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> Reg[Literal["v[:]"]]: ...
v: _v_file_
"""The registers `v[0]` to `v[255]`. A range such as `v[0:1]` includes its last register."""
class _a_file_:
    @overload
    def __getitem__(self, number: int, /) -> Reg[Literal["a"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> Reg[Literal["a[:]"]]: ...
a: _a_file_
"""The registers `a[0]` to `a[255]`. A range such as `a[0:1]` includes its last register."""
class _s_file_:
    @overload
    def __getitem__(self, number: int, /) -> Reg[Literal["s"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> Reg[Literal["s[:]"]]: ...
s: _s_file_
"""The registers `s[0]` to `s[101]`. A range such as `s[0:1]` includes its last register."""
class _ttmp_file_:
    @overload
    def __getitem__(self, number: int, /) -> Reg[Literal["ttmp"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> Reg[Literal["ttmp[:]"]]: ...
ttmp: _ttmp_file_
"""The registers `ttmp[0]` to `ttmp[15]`. A range such as `ttmp[0:1]` includes its last register."""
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
flat_scratch_lo: Reg[Literal["flat_scratch_lo"]]
"""The 32-bit register `flat_scratch_lo`."""
flat_scratch_hi: Reg[Literal["flat_scratch_hi"]]
"""The 32-bit register `flat_scratch_hi`."""
flat_scratch: Reg[Literal["flat_scratch"]]
"""The 64-bit register `flat_scratch`."""
xnack_mask_lo: Reg[Literal["xnack_mask_lo"]]
"""The 32-bit register `xnack_mask_lo`."""
xnack_mask_hi: Reg[Literal["xnack_mask_hi"]]
"""The 32-bit register `xnack_mask_hi`."""
xnack_mask: Reg[Literal["xnack_mask"]]
"""The 64-bit register `xnack_mask`."""
m0: Reg[Literal["m0"]]
"""The 32-bit register `m0`."""
src_shared_base: Reg[Literal["src_shared_base"]]
"""The 32-bit register `src_shared_base`."""
src_shared_limit: Reg[Literal["src_shared_limit"]]
"""The 32-bit register `src_shared_limit`."""
src_private_base: Reg[Literal["src_private_base"]]
"""The 32-bit register `src_private_base`."""
src_private_limit: Reg[Literal["src_private_limit"]]
"""The 32-bit register `src_private_limit`."""
src_pops_exiting_wave_id: Reg[Literal["src_pops_exiting_wave_id"]]
"""The 32-bit register `src_pops_exiting_wave_id`."""
src_vccz: Reg[Literal["src_vccz"]]
"""The 32-bit register `src_vccz`."""
src_execz: Reg[Literal["src_execz"]]
"""The 32-bit register `src_execz`."""
src_scc: Reg[Literal["src_scc"]]
"""The 32-bit register `src_scc`."""
class _acc_file_:
    def __getitem__(self, number: int, /) -> Reg[Literal["a"]]: ...
acc: _acc_file_
"""The registers `acc[0]` to `acc[255]`."""
shared_base: Reg[Literal["src_shared_base"]]
"""The 32-bit register `src_shared_base`."""
shared_limit: Reg[Literal["src_shared_limit"]]
"""The 32-bit register `src_shared_limit`."""
private_base: Reg[Literal["src_private_base"]]
"""The 32-bit register `src_private_base`."""
private_limit: Reg[Literal["src_private_limit"]]
"""The 32-bit register `src_private_limit`."""
pops_exiting_wave_id: Reg[Literal["src_pops_exiting_wave_id"]]
"""The 32-bit register `src_pops_exiting_wave_id`."""
vccz: Reg[Literal["src_vccz"]]
"""The 32-bit register `src_vccz`."""
execz: Reg[Literal["src_execz"]]
"""The 32-bit register `src_execz`."""
scc: Reg[Literal["scc"]]
"""The 1-bit register `scc`."""
off: Final = "off"
"""The operand `off`."""
@overload
def gpr_idx(x0: _gpr_idx, /) -> Applied[Literal["gpr_idx"], None]:
    """The operand that assembly writes as `gpr_idx(...)`."""
@overload
def gpr_idx(x0: _gpr_idx, x1: _gpr_idx, /) -> Applied[Literal["gpr_idx"], None]:
    """The operand that assembly writes as `gpr_idx(...)`."""
@overload
def gpr_idx(x0: _gpr_idx, x1: _gpr_idx, x2: _gpr_idx, /) -> Applied[Literal["gpr_idx"], None]:
    """The operand that assembly writes as `gpr_idx(...)`."""
@overload
def gpr_idx(x0: _gpr_idx, x1: _gpr_idx, x2: _gpr_idx, x3: _gpr_idx, /) -> Applied[Literal["gpr_idx"], None]:
    """The operand that assembly writes as `gpr_idx(...)`."""
@overload
def hwreg(x0: _hwreg, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def hwreg(x0: _hwreg, x1: int, x2: int, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def sendmsg(x0: _sendmsg, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg_, x1: _sendmsg_2, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg_, x1: _sendmsg_2, x2: int, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
def sext(x: _T, /) -> Applied[Literal["sext"], _T]:
    """The operand that assembly writes as `sext(...)`."""
def neg(x: _T, /) -> Applied[Literal["neg"], _T]:
    """The operand that assembly writes as `neg(...)`."""
def abs_(x: _T, /) -> Applied[Literal["abs"], _T]:
    """The operand that assembly writes as `abs(...)`."""
@overload
def swizzle(x0: _swizzle, x1: int | str, /) -> Applied[Literal["swizzle"], None]:
    """The operand that assembly writes as `swizzle(...)`."""
@overload
def swizzle(x0: Literal["BROADCAST", "ROTATE"], x1: int, x2: int, /) -> Applied[Literal["swizzle"], None]:
    """The operand that assembly writes as `swizzle(...)`."""
@overload
def swizzle(x0: Literal["QUAD_PERM"], x1: int, x2: int, x3: int, x4: int, /) -> Applied[Literal["swizzle"], None]:
    """The operand that assembly writes as `swizzle(...)`."""
def lit(x: _T, /) -> Applied[Literal["lit"], _T]:
    """The operand that assembly writes as `lit(...)`."""

@overload
def _form0(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form0(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form0(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form0(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form3(*, sc0: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form4(off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form4(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form4(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form4(vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ..., lds: bool) -> Inst: ...
@overload
def _form5(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form6(addr: _VGPR_32, data0: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form7(addr: _VGPR_32, data0: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form8(vdst: _AV_32, addr: _VGPR_32, data0: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form9(vdst: _AV_64, addr: _VGPR_32, data0: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form10(vdst: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form11(addr: _VGPR_32, data0: _AV_32, data1: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form12(addr: _VGPR_32, data0: _AV_64, data1: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form13(vdst: _AV_32, addr: _VGPR_32, data0: _AV_32, data1: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form14(vdst: _AV_64, addr: _VGPR_32, data0: _AV_64, data1: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form15(data0: _AV_32, /, *, offset: int = ..., gds: bool) -> Inst: ...
def _form16(*, offset: int = ..., gds: bool) -> Inst: ...
def _form17() -> Inst: ...
def _form18(vdst: _AV_64, addr: _VGPR_32, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form19(vdst: _AV_64, addr: _VGPR_32, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form20(vdst: _AV_64, addr: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form21(vdst: _AV_32, addr: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form22(vdst: _AV_64, addr: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form23(vdst: _AV_64, addr: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form24(vdst: _AV_32, addr: _VGPR_32, /, *, offset: _offset = ...) -> Inst: ...
def _form25(addr: _VGPR_32, data0: _AV_32, data1: _AV_32, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form26(addr: _VGPR_32, data0: _AV_64, data1: _AV_64, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form27(data0: _AV_32, /, *, offset: int = ...) -> Inst: ...
def _form28(addr: _VGPR_32, data0: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form29(addr: _VGPR_32, data0: _AV_64, /, *, offset: int = ...) -> Inst: ...
def _form30(vdst: _AV_64, addr: _VGPR_32, data0: _AV_32, data1: _AV_32, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form31(vdst: _AV_64, addr: _VGPR_32, data0: _AV_64, data1: _AV_64, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
@overload
def _form32(vaddr: _VReg_64, vdata: _AV_32, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form32(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_32, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form33(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form33(vdst: _AV_64, vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form34(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form34(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form35(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form35(vdst: _AV_64, vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form36(vdst: _AV_32, vaddr: _VReg_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form37(vdst: _AV_64, vaddr: _VReg_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form38(vdst: _AV_64, vaddr: _VReg_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form39(vdst: _AV_64, vaddr: _VReg_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form40(vaddr: _VReg_64, vdata: _AV_32, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form41(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form42(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form43(vaddr: _VReg_64, vdata: _AV_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form44(vaddr: _VReg_64, vdata: _AV_32, off: Literal["off"], /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form44(vaddr: _VGPR_32, vdata: _AV_32, saddr: _SAddr_64, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form44(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_32, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form44(vdst: _AV_32, vaddr: _VGPR_32, vdata: _AV_32, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form45(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form45(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form45(vdst: _AV_64, vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form45(vdst: _AV_64, vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form46(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form46(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form46(vdst: _AV_32, vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form46(vdst: _AV_32, vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form47(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form47(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form47(vdst: _AV_64, vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form47(vdst: _AV_64, vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form48(vdst: _AV_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form48(vdst: _AV_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form49(vdst: _AV_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form49(vdst: _AV_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form50(vdst: _AV_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form50(vdst: _AV_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form51(vdst: _AV_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form51(vdst: _AV_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form52(vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form52(vaddr: _VGPR_32, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form53(vaddr: _VReg_64, vdata: _AV_32, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form53(vaddr: _VGPR_32, vdata: _AV_32, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form54(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form54(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form55(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form55(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form56(vaddr: _VReg_64, vdata: _AV_64, off: Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form56(vaddr: _VGPR_32, vdata: _AV_64, saddr: _SAddr_64, /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form57(sdst: _SReg_32, src0: _SS_32_imm, /) -> Inst: ...
def _form58(sdst: _SReg_32, src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form59(sdst: _SReg_32, simm16: int, /) -> Inst: ...
def _form60(sdst: _SAddr_64_OR_EXEC, src0: _SS_64_imm, src1: _SS_64_imm, /) -> Inst: ...
def _form61(sdst: _SAddr_64_OR_EXEC, src0: _SS_64_imm, /) -> Inst: ...
def _form62(sdst: _SAddr_64_OR_EXEC, src0: _SS_64_imm, src1: _SS_32_imm, /) -> Inst: ...
@overload
def _form63(sdata: int, sbase: _SAddr_64_OR_EXEC, /) -> Inst: ...
@overload
def _form63(sdata: int, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form63(sdata: int, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
@overload
def _form64(sdata: int, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form64(sdata: int, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form64(sdata: int, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
@overload
def _form65(sdst: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form65(sdst: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form65(sdst: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form66(sdst: _SAddr_64, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form66(sdst: _SAddr_64, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form66(sdst: _SAddr_64, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form67(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form67(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form67(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
def _form68(sdst: _SReg_32, src0: _SS_64_imm, /) -> Inst: ...
def _form69(sdst: _SAddr_64_OR_EXEC, src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form70(src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form71(src0: _SS_64_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form72(sdst: _SAddr_64_OR_EXEC, src0: _SS_32_imm, /) -> Inst: ...
def _form73(simm16: int, /) -> Inst: ...
@overload
def _form74(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form74(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form74(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form75(sdst: _SAddr_64, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form75(sdst: _SAddr_64, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form75(sdst: _SAddr_64, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form76(sdst: _SReg_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form76(sdst: _SReg_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form76(sdst: _SReg_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form77(sdst: _SReg_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form77(sdst: _SReg_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form77(sdst: _SReg_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form78(sdst: _SReg_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form78(sdst: _SReg_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form78(sdst: _SReg_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form79(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form79(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form79(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form80(sdata: _SAddr_64, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form80(sdata: _SAddr_64, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form80(sdata: _SAddr_64, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form81(sdata: _SReg_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form81(sdata: _SReg_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form81(sdata: _SReg_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
def _form82(sdst: _SAddr_64_OR_EXEC, simm16: int, /) -> Inst: ...
def _form83(src0: _SS_64 | float, src1: _SS_64 | float, /) -> Inst: ...
def _form84(src0: _SS_32, /) -> Inst: ...
def _form85(src0: _SS_64_imm, src1: _SS_64_imm, /) -> Inst: ...
@overload
def _form86(sbase: _SAddr_64_OR_EXEC, /) -> Inst: ...
@overload
def _form86(sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form86(sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
@overload
def _form87(simm16: int, /) -> Inst: ...
@overload
def _form87() -> Inst: ...
def _form88(sdst: _SAddr_64_OR_EXEC, /) -> Inst: ...
def _form89(sdst: _SReg_32, simm16: _simm16, /) -> Inst: ...
@overload
def _form90(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form90(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form90(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form91(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form91(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form91(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
def _form92(sdst: _SAddr_64, /) -> Inst: ...
def _form93(sdst: _SReg_32, src0: _SS_32, /) -> Inst: ...
def _form94(sdst: _SAddr_64_OR_EXEC, src0: _SAddr_64_OR_EXEC, /) -> Inst: ...
def _form95(src0: _SAddr_64_OR_EXEC, /) -> Inst: ...
@overload
def _form96(sdata: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form96(sdata: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form96(sdata: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form97(sdata: _SAddr_64, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form97(sdata: _SAddr_64, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form97(sdata: _SAddr_64, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form98(sdata: _SReg_128, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form98(sdata: _SReg_128, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form98(sdata: _SReg_128, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
def _form99(simm16: _simm16_, /) -> Inst: ...
def _form100(src0: _SS_32_imm, /) -> Inst: ...
def _form101(simm16: _simm16_2, /) -> Inst: ...
def _form102(src0: _SS_32_imm, src1: _simm16_2, /) -> Inst: ...
def _form103(simm16: _simm16, sdst: _SReg_32, /) -> Inst: ...
def _form104(simm16: _simm16, imm: float, /) -> Inst: ...
@overload
def _form105(*, vmcnt: int = ..., vmcnt_sat: int = ..., expcnt: int = ..., expcnt_sat: int = ..., lgkmcnt: int = ..., lgkmcnt_sat: int = ...) -> Inst: ...
@overload
def _form105(simm16: int, /) -> Inst: ...
def _form106(vdst: _AV_32, vaddr: _VGPR_32 | Literal["off"], off: _off | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form107(vdst: _AV_64, vaddr: _VGPR_32 | Literal["off"], off: _off | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form108(vdst: _AV_64, vaddr: _VGPR_32 | Literal["off"], off: _off | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form109(vdst: _AV_64, vaddr: _VGPR_32 | Literal["off"], off: _off | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form110(vaddr: _VGPR_32 | Literal["off"], off: _off | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form111(vaddr: _VGPR_32 | Literal["off"], vdata: _AV_32, off: _off | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form112(vaddr: _VGPR_32 | Literal["off"], vdata: _AV_64, off: _off | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form113(vaddr: _VGPR_32 | Literal["off"], vdata: _AV_64, off: _off | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form114(vaddr: _VGPR_32 | Literal["off"], vdata: _AV_64, off: _off | Literal["off"], /, *, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form115(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form115(vdata: _AV_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form115(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form115(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form115(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form115(vdata: _AV_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form115(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form115(vdata: _AV_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form116(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form116(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form116(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form116(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form116(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form116(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form116(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form116(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form117(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form117(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form117(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form117(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form117(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form117(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form117(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form117(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form118(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form118(vdata: _AV_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form118(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form118(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form118(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form118(vdata: _AV_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form118(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
@overload
def _form118(vdata: _AV_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., sc0: bool = ..., nt: bool = ..., sc1: bool = ...) -> Inst: ...
def _form119(vdst: _AGPR_32, src0: _AGPR_32, /) -> Inst: ...
def _form120(vdst: _VGPR_32, src0: _AGPR_32, /) -> Inst: ...
def _form121(vdst: _AGPR_32, src0: _VS_32 | float, /) -> Inst: ...
def _form122(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /) -> Inst: ...
@overload
def _form123(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form123(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form123(vdst: _VGPR_32, sdst: _SAddr_64_OR_EXEC, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form123(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form123(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form123(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form124(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form124(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form125(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form125(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
def _form126(vdst: _VGPR_32, sdst: _SAddr_64_OR_EXEC, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form127(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form128(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form128(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form128(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form129(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form130(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form131(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form132(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form133(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form134(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form135(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form136(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form136(vdst: _VGPR_32, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form136(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form137(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form138(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
def _form139(vdst: _VGPR_32, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form140(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form140(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form140(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form140(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form140(vdst: _VGPR_32, sdst: _SAddr_64_OR_EXEC, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form140(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form140(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form140(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form140(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form140(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form141(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form141(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form141(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form141(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form142(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form142(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form142(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form142(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
def _form143(vdst: _VGPR_32, sdst: _SAddr_64_OR_EXEC, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /, *, clamp: bool = ...) -> Inst: ...
def _form144(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form145(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form146(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
def _form147(vdst: _VReg_64, src0: _VS_32 | float, src1: _VS_64 | float, /) -> Inst: ...
@overload
def _form148(vdst: _VGPR_32, src0: _VS_32_imm, /) -> Inst: ...
@overload
def _form148(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form148(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form149(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form150(vdst: _VGPR_32, src0: _VS_32_imm, /) -> Inst: ...
def _form151(vdst: _VGPR_32, src0: _VS_32 | float, /) -> Inst: ...
def _form152(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form153(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form153(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form153(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form154(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form155(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
def _form156(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form157(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form158(vdst: _VReg_64, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form158(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form158(vdst: _VReg_64, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form159(vdst: _VReg_64, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form160(vdst: _VReg_64, src0: _VS_64_imm, /) -> Inst: ...
def _form161(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form162(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form162(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form162(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form163(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form163(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form164(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
def _form165(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form166(vdst: _VCC, src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form166(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form166(vdst: _SAddr_64_OR_EXEC, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form167(vdst: _VCC, src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form167(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
def _form168(vdst: _SAddr_64_OR_EXEC, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form169(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form169(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form169(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form169(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form170(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form171(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form172(vdst: _VCC, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form172(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form172(vdst: _SAddr_64_OR_EXEC, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form173(vdst: _VCC, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form173(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
def _form174(vdst: _SAddr_64_OR_EXEC, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form175(vdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form175(src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form175(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form176(vdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form176(src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
def _form177(vdst: _SAddr_64_OR_EXEC, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
def _form178(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form179(vdst: _VCC, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form179(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form179(vdst: _SAddr_64_OR_EXEC, src0: _VS_64 | float, src1: _VS_64 | float, /) -> Inst: ...
@overload
def _form180(vdst: _VCC, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form180(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
def _form181(vdst: _SAddr_64_OR_EXEC, src0: _VS_64 | float, src1: _VS_64 | float, /) -> Inst: ...
@overload
def _form182(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form182(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form182(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
@overload
def _form182(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form182(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form182(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form183(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form183(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form184(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form184(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form185(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
def _form186(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form187(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form188(vdst: _VGPR_32, src0: _VS_32_imm, /) -> Inst: ...
@overload
def _form188(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form188(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form189(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form190(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form191(vdst: _VGPR_32, src0: _VS_32_imm, /) -> Inst: ...
@overload
def _form191(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form191(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form192(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form193(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form193(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form193(vdst: _VGPR_32, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form194(vdst: _VGPR_32, src0: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form195(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
def _form196(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form197(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form197(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form197(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form198(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form199(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
def _form200(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form201(vdst: _VReg_64, src0: _VS_32_imm, /) -> Inst: ...
@overload
def _form201(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form201(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form202(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form203(vdst: _VReg_64, src0: _VS_32_imm, /) -> Inst: ...
def _form204(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form205(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form205(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form205(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form206(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form207(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form208(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form208(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form208(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form208(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form209(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form210(vdst: _VReg_64, src0: _VS_32_imm, /) -> Inst: ...
@overload
def _form210(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form210(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form211(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., src0_sel: _dst_sel = ...) -> Inst: ...
def _form212(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form213(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form214(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form215(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form216(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form217(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form218(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, src2: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form219(vdst: _VGPR_32, sdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_neg, src1: _VS_32_imm_neg, src2: _VS_32_imm_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form220(vdst: _VReg_64, sdst: _SAddr_64_OR_EXEC, src0: _VS_64_imm_neg, src1: _VS_64_imm_neg, src2: _VS_64_imm_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form221(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form222(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form222(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form222(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form223(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form223(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form223(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form224(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form225(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, imm: _VS_32_imm_, /) -> Inst: ...
@overload
def _form226(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form226(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form226(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form227(vdst: _VReg_64, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form227(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form227(vdst: _VReg_64, src0: _VReg_64_abs_neg, src1: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form228(vdst: _VReg_64, src0: _VReg_64_abs_neg, src1: _VReg_64_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form229(vdst: _VReg_64, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
def _form230(vdst: _VGPR_32, src0: _VS_32_imm, imm: _VS_32_imm_, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form231(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form231(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form231(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form232(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form233(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form234(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form235(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form236(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, src2: _VS_64 | float, /) -> Inst: ...
def _form237(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form238(vdst: _VReg_64, sdst: _SAddr_64_OR_EXEC, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form239(vdst: _AReg_128, src0: _AV_64, src1: _AV_64, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form239(vdst: _VReg_64, src0: _AV_64, src1: _AV_64, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form240(vdst: _AReg_128, src0: _AV_32, src1: _AV_32, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form240(vdst: _VReg_64, src0: _AV_32, src1: _AV_32, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form241(vdst: _AReg_128, src0: _AV_64, src1: _AV_64, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form241(vdst: _VReg_64, src0: _AV_64, src1: _AV_64, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form242(vdst: _AReg_128, src0: _AV_32, src1: _AV_32, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form242(vdst: _VReg_64, src0: _AV_32, src1: _AV_32, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form243(vdst: _AReg_128, src0: _AV_32, src1: _AV_32, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form243(vdst: _VReg_64, src0: _AV_32, src1: _AV_32, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form244(vdst: _AReg_128, src0: _AV_64, src1: _AV_64, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form244(vdst: _VReg_64, src0: _AV_64, src1: _AV_64, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., blgp: int = ...) -> Inst: ...
@overload
def _form245(vdst: _AReg_128, src0: _AV_64, src1: _AV_64, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., neg: Sequence[int] = ...) -> Inst: ...
@overload
def _form245(vdst: _VReg_64, src0: _AV_64, src1: _AV_64, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., neg: Sequence[int] = ...) -> Inst: ...
@overload
def _form246(vdst: _AReg_128, src0: _AV_64, src1: _AV_64, src2: _AISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., neg: Sequence[int] = ...) -> Inst: ...
@overload
def _form246(vdst: _VReg_64, src0: _AV_64, src1: _AV_64, src2: _VISrc_128 | float, /, *, cbsz: int = ..., abid: int = ..., neg: Sequence[int] = ...) -> Inst: ...
@overload
def _form247(vdst: _VReg_64, src0: _VS_64_imm_, /) -> Inst: ...
@overload
def _form247(vdst: _VReg_64, src0: _VReg_64, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form248(vdst: _VReg_64, src0: _VReg_64, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form249(vdst: _VReg_64, src0: _VS_64_imm_, /) -> Inst: ...
def _form250(vdst: _VReg_64, src0: _VS_64 | float, /) -> Inst: ...
def _form251(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form252(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, src2: _VReg_64, /, *, clamp: bool = ...) -> Inst: ...
def _form253(*, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form254(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form255(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_64 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form256(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form257(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_64 | float, src2: _VS_64 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form258(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form258(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form258(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_newbcast: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form259(vdst: _SDst_Lane, src0: _VGPR_32, /) -> Inst: ...
def _form260(vdst: _SDst_Lane, src0: _VGPR_32, src1: _SS_32 | float, /) -> Inst: ...
def _form261(vdst: _AV_64, src0: _AV_64, src1: _AV_64, idx: _VGPR_32, /, *, cbsz: int = ..., abid: int = ...) -> Inst: ...
def _form262(vdst: _AV_64, src0: _AV_64, src1: _AV_64, idx: _VGPR_32, /, *, cbsz: int = ..., abid: int = ...) -> Inst: ...
def _form263(vdst: _VGPR_32, vdst1: _VGPR_32, /) -> Inst: ...
def _form264(vdst: _VGPR_32, src0: _SS_32 | float, src1: _SS_32 | float, /) -> Inst: ...

buffer_atomic_add = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_f32 = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_f64 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_add_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_and = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_and_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_cmpswap = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_cmpswap_x2 = _form2
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_dec = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_dec_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_inc = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_inc_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_max_f64 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_min_f64 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_or = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_or_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_pk_add_f16 = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smax = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smax_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smin = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_smin_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_sub = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_sub_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_swap = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_swap_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umax = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umax_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umin = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_umin_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_xor = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_xor_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_inv = _form3
"""It reads exec. Format: MUBUF8."""
buffer_load_dword = _form4
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx2 = _form1
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx3 = _form5
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx4 = _form2
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_hi_x = _form0
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_x = _form0
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xy = _form0
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyz = _form1
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyzw = _form1
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_x = _form4
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xy = _form1
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyz = _form5
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyzw = _form2
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte = _form4
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte_d16 = _form0
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte_d16_hi = _form0
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_short_d16 = _form0
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_short_d16_hi = _form0
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_sshort = _form4
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte = _form4
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte_d16 = _form0
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte_d16_hi = _form0
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_ushort = _form4
"""It loads; reads exec. Format: MUBUF8."""
buffer_store_byte = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_byte_d16_hi = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dword = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx2 = _form1
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx3 = _form5
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx4 = _form2
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_hi_x = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_x = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xy = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyz = _form1
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_d16_xyzw = _form1
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_x = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xy = _form1
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xyz = _form5
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xyzw = _form2
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_short = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_short_d16_hi = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_wbl2 = _form3
"""It reads exec. Format: MUBUF8."""
ds_add_f32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_f64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec. Format: DS8."""
ds_add_rtn_f32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_f64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec. Format: DS8."""
ds_add_rtn_u32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_u64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_u32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_u64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_b32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_b64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_rtn_b32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_rtn_b64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_append = _form10
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS8."""
ds_bpermute_b32 = _form8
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
ds_condxchg32_rtn_b64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_consume = _form10
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_rtn_u32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_rtn_u64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_u32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_u64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_barrier = _form15
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_init = _form15
"""A semaphore or barrier between waves of any workgroup. It stores; reads exec and m0. Format: DS8."""
ds_gws_sema_br = _form15
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_sema_p = _form16
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_sema_release_all = _form16
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_sema_v = _form16
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_rtn_u32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_rtn_u64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_u32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_u64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_f32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_f64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_i32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_i64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_f32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_f64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_i32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_i64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_u32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_u64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_u32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_u64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_f32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_f64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_i32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_i64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_f32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_f64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_i32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_i64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_u32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_u64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_u32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_u64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_b32 = _form11
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_b64 = _form12
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_rtn_b32 = _form13
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_rtn_b64 = _form14
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_nop = _form17
"""It reads exec and m0. Format: DS8."""
ds_or_b32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_b64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_rtn_b32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_rtn_b64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_permute_b32 = _form8
"""Moves data between lanes, whose numbers are the addresses over 4. No memory is touched. It reads exec. Format: DS8."""
ds_pk_add_bf16 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec. Format: DS8."""
ds_pk_add_f16 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec. Format: DS8."""
ds_pk_add_rtn_bf16 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec. Format: DS8."""
ds_pk_add_rtn_f16 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec. Format: DS8."""
ds_read2_b32 = _form18
"""It loads; reads exec and m0. Format: DS8."""
ds_read2_b64 = _form19
"""It loads; reads exec and m0. Format: DS8."""
ds_read2st64_b32 = _form18
"""It loads; reads exec and m0. Format: DS8."""
ds_read2st64_b64 = _form19
"""It loads; reads exec and m0. Format: DS8."""
ds_read_addtid_b32 = _form10
"""Its address comes from m0. It loads; reads exec and m0. Format: DS8."""
ds_read_b128 = _form20
"""It loads; reads exec and m0. Format: DS8."""
ds_read_b32 = _form21
"""It loads; reads exec and m0. Format: DS8."""
ds_read_b64 = _form22
"""It loads; reads exec and m0. Format: DS8."""
ds_read_b96 = _form23
"""It loads; reads exec and m0. Format: DS8."""
ds_read_i16 = _form21
"""It loads; reads exec and m0. Format: DS8."""
ds_read_i8 = _form21
"""It loads; reads exec and m0. Format: DS8."""
ds_read_i8_d16 = _form21
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_i8_d16_hi = _form21
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_u16 = _form21
"""It loads; reads exec and m0. Format: DS8."""
ds_read_u16_d16 = _form21
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_u16_d16_hi = _form21
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_u8 = _form21
"""It loads; reads exec and m0. Format: DS8."""
ds_read_u8_d16 = _form21
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_u8_d16_hi = _form21
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_rsub_rtn_u32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_rtn_u64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_u32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_u64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_rtn_u32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_rtn_u64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_u32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_u64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_swizzle_b32 = _form24
"""Reads another lane's register, by a pattern that the offset gives. No memory is touched. It reads exec. Format: DS8."""
ds_wrap_rtn_b32 = _form13
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_write2_b32 = _form25
"""It stores; reads exec and m0. Format: DS8."""
ds_write2_b64 = _form26
"""It stores; reads exec and m0. Format: DS8."""
ds_write2st64_b32 = _form25
"""It stores; reads exec and m0. Format: DS8."""
ds_write2st64_b64 = _form26
"""It stores; reads exec and m0. Format: DS8."""
ds_write_addtid_b32 = _form27
"""Its address comes from m0. It stores; reads exec and m0. Format: DS8."""
ds_write_b128 = _form28
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b16 = _form6
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b16_d16_hi = _form6
"""It stores; reads exec. Format: DS8."""
ds_write_b32 = _form6
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b64 = _form7
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b8 = _form6
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b8_d16_hi = _form6
"""It stores; reads exec. Format: DS8."""
ds_write_b96 = _form29
"""It stores; reads exec and m0. Format: DS8."""
ds_wrxchg2_rtn_b32 = _form30
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2_rtn_b64 = _form31
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2st64_rtn_b32 = _form30
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2st64_rtn_b64 = _form31
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg_rtn_b32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg_rtn_b64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_b32 = _form6
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_b64 = _form7
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_rtn_b32 = _form8
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_rtn_b64 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
flat_atomic_add = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_add_f32 = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_add_f64 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_add_x2 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_and = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_and_x2 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_cmpswap = _form34
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_cmpswap_x2 = _form35
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_dec = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_dec_x2 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_inc = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_inc_x2 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_max_f64 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_min_f64 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_or = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_or_x2 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_pk_add_bf16 = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_pk_add_f16 = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smax = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smax_x2 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smin = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smin_x2 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_sub = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_sub_x2 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_swap = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_swap_x2 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umax = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umax_x2 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umin = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umin_x2 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_xor = _form32
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_xor_x2 = _form33
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dword = _form36
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dwordx2 = _form37
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dwordx3 = _form38
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dwordx4 = _form39
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sbyte = _form36
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sbyte_d16 = _form36
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sbyte_d16_hi = _form36
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_short_d16 = _form36
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_short_d16_hi = _form36
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sshort = _form36
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ubyte = _form36
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ubyte_d16 = _form36
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ubyte_d16_hi = _form36
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ushort = _form36
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_store_byte = _form40
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_byte_d16_hi = _form40
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dword = _form40
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dwordx2 = _form41
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dwordx3 = _form42
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dwordx4 = _form43
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_short = _form40
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_short_d16_hi = _form40
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
global_atomic_add = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_add_f32 = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_add_f64 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_add_x2 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_and = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_and_x2 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_cmpswap = _form46
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_cmpswap_x2 = _form47
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_dec = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_dec_x2 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_inc = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_inc_x2 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_max_f64 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_min_f64 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_or = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_or_x2 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_pk_add_bf16 = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_pk_add_f16 = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_smax = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_smax_x2 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_smin = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_smin_x2 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_sub = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_sub_x2 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_swap = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_swap_x2 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_umax = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_umax_x2 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_umin = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_umin_x2 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_xor = _form44
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_xor_x2 = _form45
"""It loads; stores; reads exec. Format: FLAT8."""
global_load_dword = _form48
"""It loads; reads exec. Format: FLAT8."""
global_load_dwordx2 = _form49
"""It loads; reads exec. Format: FLAT8."""
global_load_dwordx3 = _form50
"""It loads; reads exec. Format: FLAT8."""
global_load_dwordx4 = _form51
"""It loads; reads exec. Format: FLAT8."""
global_load_lds_dword = _form52
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0. Format: FLAT8."""
global_load_lds_sbyte = _form52
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0. Format: FLAT8."""
global_load_lds_sshort = _form52
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0. Format: FLAT8."""
global_load_lds_ubyte = _form52
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0. Format: FLAT8."""
global_load_lds_ushort = _form52
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0. Format: FLAT8."""
global_load_sbyte = _form48
"""It loads; reads exec. Format: FLAT8."""
global_load_sbyte_d16 = _form48
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_sbyte_d16_hi = _form48
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_short_d16 = _form48
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_short_d16_hi = _form48
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_sshort = _form48
"""It loads; reads exec. Format: FLAT8."""
global_load_ubyte = _form48
"""It loads; reads exec. Format: FLAT8."""
global_load_ubyte_d16 = _form48
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_ubyte_d16_hi = _form48
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_ushort = _form48
"""It loads; reads exec. Format: FLAT8."""
global_store_byte = _form53
"""It stores; reads exec. Format: FLAT8."""
global_store_byte_d16_hi = _form53
"""It stores; reads exec. Format: FLAT8."""
global_store_dword = _form53
"""It stores; reads exec. Format: FLAT8."""
global_store_dwordx2 = _form54
"""It stores; reads exec. Format: FLAT8."""
global_store_dwordx3 = _form55
"""It stores; reads exec. Format: FLAT8."""
global_store_dwordx4 = _form56
"""It stores; reads exec. Format: FLAT8."""
global_store_short = _form53
"""It stores; reads exec. Format: FLAT8."""
global_store_short_d16_hi = _form53
"""It stores; reads exec. Format: FLAT8."""
s_abs_i32 = _form57
"""SCC says whether the result is not zero. `(abs i32:$src0)` It writes scc. Format: SOP1Word."""
s_absdiff_i32 = _form58
"""SCC says whether the result is not zero. `(abs (sub i32:$src0, i32:$src1))` It writes scc. Format: SOP2Word."""
s_add_i32 = _form58
"""SCC says whether the result overflowed. `(add i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_add_u32 = _form58
"""Unsigned arithmetic that leaves its carry or borrow in SCC. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` Format: SOP2Word."""
s_addc_u32 = _form58
"""Unsigned arithmetic that takes a carry or borrow from SCC, and leaves the next one there. `(uaddo_carry i32:$src0, i32:$src1, i1:$scc_in):0; (uaddo_carry i32:$src0, i32:$src1, i1:$scc_in):1` Format: SOP2Word."""
s_addk_i32 = _form59
"""`(add i32:$src0, (sext i16:$simm16))` It writes scc. Format: SOPKWord."""
s_and_b32 = _form58
"""SCC says whether the result is not zero. `(and i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_and_b64 = _form60
"""SCC says whether the result is not zero. `(and i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_and_saveexec_b64 = _form61
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn1_saveexec_b64 = _form61
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn1_wrexec_b64 = _form61
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn2_b32 = _form58
"""SCC says whether the result is not zero. `(and i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_andn2_b64 = _form60
"""SCC says whether the result is not zero. `(and i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_andn2_saveexec_b64 = _form61
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn2_wrexec_b64 = _form61
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_ashr_i32 = _form58
"""SCC says whether the result is not zero. `(sra i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_ashr_i64 = _form62
"""SCC says whether the result is not zero. `(sra i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_atc_probe = _form63
"""Asks for an address's translation ahead of its use. Format: SMEM."""
s_atc_probe_buffer = _form64
"""Asks for an address's translation ahead of its use. Format: SMEM."""
s_atomic_add = _form65
"""It loads; stores. Format: SMEM."""
s_atomic_add_x2 = _form66
"""It loads; stores. Format: SMEM."""
s_atomic_and = _form65
"""It loads; stores. Format: SMEM."""
s_atomic_and_x2 = _form66
"""It loads; stores. Format: SMEM."""
s_atomic_cmpswap = _form66
"""It loads; stores. Format: SMEM."""
s_atomic_cmpswap_x2 = _form67
"""It loads; stores. Format: SMEM."""
s_atomic_dec = _form65
"""It loads; stores. Format: SMEM."""
s_atomic_dec_x2 = _form66
"""It loads; stores. Format: SMEM."""
s_atomic_inc = _form65
"""It loads; stores. Format: SMEM."""
s_atomic_inc_x2 = _form66
"""It loads; stores. Format: SMEM."""
s_atomic_or = _form65
"""It loads; stores. Format: SMEM."""
s_atomic_or_x2 = _form66
"""It loads; stores. Format: SMEM."""
s_atomic_smax = _form65
"""It loads; stores. Format: SMEM."""
s_atomic_smax_x2 = _form66
"""It loads; stores. Format: SMEM."""
s_atomic_smin = _form65
"""It loads; stores. Format: SMEM."""
s_atomic_smin_x2 = _form66
"""It loads; stores. Format: SMEM."""
s_atomic_sub = _form65
"""It loads; stores. Format: SMEM."""
s_atomic_sub_x2 = _form66
"""It loads; stores. Format: SMEM."""
s_atomic_swap = _form65
"""It loads; stores. Format: SMEM."""
s_atomic_swap_x2 = _form66
"""It loads; stores. Format: SMEM."""
s_atomic_umax = _form65
"""It loads; stores. Format: SMEM."""
s_atomic_umax_x2 = _form66
"""It loads; stores. Format: SMEM."""
s_atomic_umin = _form65
"""It loads; stores. Format: SMEM."""
s_atomic_umin_x2 = _form66
"""It loads; stores. Format: SMEM."""
s_atomic_xor = _form65
"""It loads; stores. Format: SMEM."""
s_atomic_xor_x2 = _form66
"""It loads; stores. Format: SMEM."""
s_barrier = _form17
"""Format: SOPPWord."""
s_bcnt0_i32_b32 = _form57
"""SCC says whether the result is not zero. `(ctpop (xor i32:$src0, (i32 -1)))` It writes scc. Format: SOP1Word."""
s_bcnt0_i32_b64 = _form68
"""SCC says whether the result is not zero. `(trunc (ctpop (xor i64:$src0, (i64 -1))))` It writes scc. Format: SOP1Word."""
s_bcnt1_i32_b32 = _form57
"""SCC says whether the result is not zero. `(ctpop i32:$src0)` It writes scc. Format: SOP1Word."""
s_bcnt1_i32_b64 = _form68
"""SCC says whether the result is not zero. `(trunc (ctpop i64:$src0))` It writes scc. Format: SOP1Word."""
s_bfe_i32 = _form58
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfe_i64 = _form62
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfe_u32 = _form58
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfe_u64 = _form62
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfm_b32 = _form58
"""`(shl (add (shl (i32 1), (and i32:$src0, (i32 31))), (i32 -1)), (and i32:$src1, (i32 31)))` Format: SOP2Word."""
s_bfm_b64 = _form69
"""`(shl (add (shl (i64 1), (and i32:$src0, (i32 63))), (i64 -1)), (and i32:$src1, (i32 63)))` Format: SOP2Word."""
s_bitcmp0_b32 = _form70
"""`(setcc (and (srl i32:$src0, (and i32:$src1, (i32 31))), (i32 1)), (i32 0), seteq)` Format: SOPCWord."""
s_bitcmp0_b64 = _form71
"""`(setcc (and (srl i64:$src0, (and i32:$src1, (i32 63))), (i64 1)), (i64 0), seteq)` Format: SOPCWord."""
s_bitcmp1_b32 = _form70
"""`(setcc (and (srl i32:$src0, (and i32:$src1, (i32 31))), (i32 1)), (i32 0), setne)` Format: SOPCWord."""
s_bitcmp1_b64 = _form71
"""`(setcc (and (srl i64:$src0, (and i32:$src1, (i32 63))), (i64 1)), (i64 0), setne)` Format: SOPCWord."""
s_bitreplicate_b64_b32 = _form72
"""Format: SOP1Word."""
s_bitset0_b32 = _form57
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_bitset0_b64 = _form72
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_bitset1_b32 = _form57
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_bitset1_b64 = _form72
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_branch = _form73
"""`(br label:$simm16)` It branches. Format: SOPPWord."""
s_brev_b32 = _form57
"""`(bitreverse i32:$src0)` Format: SOP1Word."""
s_brev_b64 = _form61
"""`(bitreverse i64:$src0)` Format: SOP1Word."""
s_buffer_atomic_add = _form74
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_add_x2 = _form75
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_and = _form74
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_and_x2 = _form75
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_cmpswap = _form75
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_cmpswap_x2 = _form76
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_dec = _form74
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_dec_x2 = _form75
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_inc = _form74
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_inc_x2 = _form75
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_or = _form74
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_or_x2 = _form75
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_smax = _form74
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_smax_x2 = _form75
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_smin = _form74
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_smin_x2 = _form75
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_sub = _form74
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_sub_x2 = _form75
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_swap = _form74
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_swap_x2 = _form75
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_umax = _form74
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_umax_x2 = _form75
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_umin = _form74
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_umin_x2 = _form75
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_xor = _form74
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_xor_x2 = _form75
"""It loads; stores. Format: SMEM."""
s_buffer_load_dword = _form74
"""It loads. Format: SMEM."""
s_buffer_load_dwordx16 = _form77
"""It loads. Format: SMEM."""
s_buffer_load_dwordx2 = _form75
"""It loads. Format: SMEM."""
s_buffer_load_dwordx4 = _form76
"""It loads. Format: SMEM."""
s_buffer_load_dwordx8 = _form78
"""It loads. Format: SMEM."""
s_buffer_store_dword = _form79
"""It stores. Format: SMEM."""
s_buffer_store_dwordx2 = _form80
"""It stores. Format: SMEM."""
s_buffer_store_dwordx4 = _form81
"""It stores. Format: SMEM."""
s_call_b64 = _form82
"""Branches, and yields the address of the next instruction. It calls. Format: SOPKWord."""
s_cbranch_cdbgsys = _form73
"""It branches. Format: SOPPWord."""
s_cbranch_cdbgsys_and_user = _form73
"""It branches. Format: SOPPWord."""
s_cbranch_cdbgsys_or_user = _form73
"""It branches. Format: SOPPWord."""
s_cbranch_cdbguser = _form73
"""It branches. Format: SOPPWord."""
s_cbranch_execnz = _form73
"""It branches; reads exec. Format: SOPPWord."""
s_cbranch_execz = _form73
"""It branches; reads exec. Format: SOPPWord."""
s_cbranch_g_fork = _form83
"""Splits a wave by a mask. Format: SOP2Word."""
s_cbranch_i_fork = _form82
"""Splits a wave by a mask. Format: SOPKWord."""
s_cbranch_join = _form84
"""Rejoins a split wave. Format: SOP1Word."""
s_cbranch_scc0 = _form73
"""`(brcond (xor i1:$scc, (i1 1)), label:$simm16)` It branches. Format: SOPPWord."""
s_cbranch_scc1 = _form73
"""`(brcond i1:$scc, label:$simm16)` It branches. Format: SOPPWord."""
s_cbranch_vccnz = _form73
"""VCCZ is taken if no bit of vcc is set, and VCCNZ if any is. It branches. Format: SOPPWord."""
s_cbranch_vccz = _form73
"""VCCZ is taken if no bit of vcc is set, and VCCNZ if any is. It branches. Format: SOPPWord."""
s_cmov_b32 = _form57
"""Moves only if SCC is set. It reads scc. Format: SOP1Word."""
s_cmov_b64 = _form61
"""Moves only if SCC is set. It reads scc. Format: SOP1Word."""
s_cmovk_i32 = _form59
"""The immediate, sign-extended. It reads scc. Format: SOPKWord."""
s_cmp_eq_i32 = _form70
"""`(setcc i32:$src0, i32:$src1, seteq)` Format: SOPCWord."""
s_cmp_eq_u32 = _form70
"""`(setcc i32:$src0, i32:$src1, seteq)` Format: SOPCWord."""
s_cmp_eq_u64 = _form85
"""`(setcc i64:$src0, i64:$src1, seteq)` Format: SOPCWord."""
s_cmp_ge_i32 = _form70
"""`(setcc i32:$src0, i32:$src1, setge)` Format: SOPCWord."""
s_cmp_ge_u32 = _form70
"""`(setcc i32:$src0, i32:$src1, setuge)` Format: SOPCWord."""
s_cmp_gt_i32 = _form70
"""`(setcc i32:$src0, i32:$src1, setgt)` Format: SOPCWord."""
s_cmp_gt_u32 = _form70
"""`(setcc i32:$src0, i32:$src1, setugt)` Format: SOPCWord."""
s_cmp_le_i32 = _form70
"""`(setcc i32:$src0, i32:$src1, setle)` Format: SOPCWord."""
s_cmp_le_u32 = _form70
"""`(setcc i32:$src0, i32:$src1, setule)` Format: SOPCWord."""
s_cmp_lg_i32 = _form70
"""`(setcc i32:$src0, i32:$src1, setne)` Format: SOPCWord."""
s_cmp_lg_u32 = _form70
"""`(setcc i32:$src0, i32:$src1, setne)` Format: SOPCWord."""
s_cmp_lg_u64 = _form85
"""`(setcc i64:$src0, i64:$src1, setne)` Format: SOPCWord."""
s_cmp_lt_i32 = _form70
"""`(setcc i32:$src0, i32:$src1, setlt)` Format: SOPCWord."""
s_cmp_lt_u32 = _form70
"""`(setcc i32:$src0, i32:$src1, setult)` Format: SOPCWord."""
s_cmpk_eq_i32 = _form59
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), seteq)` Format: SOPKWord."""
s_cmpk_eq_u32 = _form59
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), seteq)` Format: SOPKWord."""
s_cmpk_ge_i32 = _form59
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setge)` Format: SOPKWord."""
s_cmpk_ge_u32 = _form59
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setuge)` Format: SOPKWord."""
s_cmpk_gt_i32 = _form59
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setgt)` Format: SOPKWord."""
s_cmpk_gt_u32 = _form59
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setugt)` Format: SOPKWord."""
s_cmpk_le_i32 = _form59
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setle)` Format: SOPKWord."""
s_cmpk_le_u32 = _form59
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setule)` Format: SOPKWord."""
s_cmpk_lg_i32 = _form59
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setne)` Format: SOPKWord."""
s_cmpk_lg_u32 = _form59
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setne)` Format: SOPKWord."""
s_cmpk_lt_i32 = _form59
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setlt)` Format: SOPKWord."""
s_cmpk_lt_u32 = _form59
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setult)` Format: SOPKWord."""
s_cselect_b32 = _form58
"""The first source if SCC is set, and the second if not. `(select i1:$scc, i32:$src0, i32:$src1)` Format: SOP2Word."""
s_cselect_b64 = _form60
"""The first source if SCC is set, and the second if not. `(select i1:$scc, i64:$src0, i64:$src1)` Format: SOP2Word."""
s_dcache_discard = _form86
"""Drops lines from the scalar cache without writing them back. Format: SMEM."""
s_dcache_discard_x2 = _form86
"""Drops lines from the scalar cache without writing them back. Format: SMEM."""
s_dcache_inv = _form17
"""It loads. Format: SMEM."""
s_dcache_inv_vol = _form17
"""It loads. Format: SMEM."""
s_dcache_wb = _form17
"""It loads. Format: SMEM."""
s_dcache_wb_vol = _form17
"""It loads. Format: SMEM."""
s_decperflevel = _form73
"""Format: SOPPWord."""
s_endpgm = _form87
"""Ends the wave. It returns. Format: SOPPWord."""
s_endpgm_ordered_ps_done = _form17
"""It returns. Format: SOPPWord."""
s_endpgm_saved = _form17
"""It returns. Format: SOPPWord."""
s_ff0_i32_b32 = _form57
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_ff0_i32_b64 = _form68
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_ff1_i32_b32 = _form57
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` Format: SOP1Word."""
s_ff1_i32_b64 = _form68
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (cttz i64:$src0)))` Format: SOP1Word."""
s_flbit_i32 = _form57
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_flbit_i32_b32 = _form57
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` Format: SOP1Word."""
s_flbit_i32_b64 = _form68
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (ctlz i64:$src0)))` Format: SOP1Word."""
s_flbit_i32_i64 = _form68
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_getpc_b64 = _form88
"""The address of the next instruction. Format: SOP1Word."""
s_getreg_b32 = _form89
"""Reads bits of a hardware register. It loads. Format: SOPKWord."""
s_icache_inv = _form17
"""Format: SOPPWord."""
s_incperflevel = _form73
"""Format: SOPPWord."""
s_load_dword = _form65
"""It loads. Format: SMEM."""
s_load_dwordx16 = _form90
"""It loads. Format: SMEM."""
s_load_dwordx2 = _form66
"""It loads. Format: SMEM."""
s_load_dwordx4 = _form67
"""It loads. Format: SMEM."""
s_load_dwordx8 = _form91
"""It loads. Format: SMEM."""
s_lshl1_add_u32 = _form58
"""SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 1)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl2_add_u32 = _form58
"""SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 2)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl3_add_u32 = _form58
"""SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 3)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl4_add_u32 = _form58
"""SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 4)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl_b32 = _form58
"""SCC says whether the result is not zero. `(shl i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_lshl_b64 = _form62
"""SCC says whether the result is not zero. `(shl i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_lshr_b32 = _form58
"""SCC says whether the result is not zero. `(srl i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_lshr_b64 = _form62
"""SCC says whether the result is not zero. `(srl i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_max_i32 = _form58
"""SCC says whether the first source was chosen. `(smax i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_max_u32 = _form58
"""SCC says whether the first source was chosen. `(umax i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_memrealtime = _form92
"""A counter of constant rate. Format: SMEM."""
s_memtime = _form92
"""The core's cycle counter. Format: SMEM."""
s_min_i32 = _form58
"""SCC says whether the first source was chosen. `(smin i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_min_u32 = _form58
"""SCC says whether the first source was chosen. `(umin i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_mov_b32 = _form57
"""`i32:$src0` Format: SOP1Word."""
s_mov_b64 = _form61
"""`i64:$src0` Format: SOP1Word."""
s_movk_i32 = _form59
"""The immediate, sign-extended. `(sext i16:$simm16)` Format: SOPKWord."""
s_movreld_b32 = _form57
"""Writes the register that lies m0 beyond the one named, so that one is no result. It reads m0. Format: SOP1Word."""
s_movreld_b64 = _form61
"""Writes the register that lies m0 beyond the one named, so that one is no result. It reads m0. Format: SOP1Word."""
s_movrels_b32 = _form93
"""Reads the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_movrels_b64 = _form94
"""Reads the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_mul_hi_i32 = _form58
"""`(mulhs i32:$src0, i32:$src1)` Format: SOP2Word."""
s_mul_hi_u32 = _form58
"""`(mulhu i32:$src0, i32:$src1)` Format: SOP2Word."""
s_mul_i32 = _form58
"""`(mul i32:$src0, i32:$src1)` Format: SOP2Word."""
s_mulk_i32 = _form59
"""`(mul i32:$src0, (sext i16:$simm16))` Format: SOPKWord."""
s_nand_b32 = _form58
"""SCC says whether the result is not zero. `(xor (and i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_nand_b64 = _form60
"""SCC says whether the result is not zero. `(xor (and i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_nand_saveexec_b64 = _form61
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_nop = _form73
"""Idles for one cycle more than it says. Format: SOPPWord."""
s_nor_b32 = _form58
"""SCC says whether the result is not zero. `(xor (or i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_nor_b64 = _form60
"""SCC says whether the result is not zero. `(xor (or i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_nor_saveexec_b64 = _form61
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_not_b32 = _form57
"""SCC says whether the result is not zero. `(xor i32:$src0, (i32 -1))` It writes scc. Format: SOP1Word."""
s_not_b64 = _form61
"""SCC says whether the result is not zero. `(xor i64:$src0, (i64 -1))` It writes scc. Format: SOP1Word."""
s_or_b32 = _form58
"""SCC says whether the result is not zero. `(or i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_or_b64 = _form60
"""SCC says whether the result is not zero. `(or i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_or_saveexec_b64 = _form61
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_orn1_saveexec_b64 = _form61
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_orn2_b32 = _form58
"""SCC says whether the result is not zero. `(or i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_orn2_b64 = _form60
"""SCC says whether the result is not zero. `(or i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_orn2_saveexec_b64 = _form61
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_pack_hh_b32_b16 = _form58
"""`(or (srl i32:$src0, (i32 16)), (and i32:$src1, (i32 -65536)))` Format: SOP2Word."""
s_pack_lh_b32_b16 = _form58
"""`(or (and i32:$src0, (i32 65535)), (and i32:$src1, (i32 -65536)))` Format: SOP2Word."""
s_pack_ll_b32_b16 = _form58
"""`(or (and i32:$src0, (i32 65535)), (shl i32:$src1, (i32 16)))` Format: SOP2Word."""
s_quadmask_b32 = _form57
"""One bit for each group of four, set if any of them is. It writes scc. Format: SOP1Word."""
s_quadmask_b64 = _form61
"""One bit for each group of four, set if any of them is. It writes scc. Format: SOP1Word."""
s_rfe_b64 = _form95
"""Returns from a trap. Format: SOP1Word."""
s_rfe_restore_b64 = _form71
"""Format: SOP2Word."""
s_scratch_load_dword = _form65
"""It loads; reads flat_scratch. Format: SMEM."""
s_scratch_load_dwordx2 = _form66
"""It loads; reads flat_scratch. Format: SMEM."""
s_scratch_load_dwordx4 = _form67
"""It loads; reads flat_scratch. Format: SMEM."""
s_scratch_store_dword = _form96
"""It stores; reads flat_scratch. Format: SMEM."""
s_scratch_store_dwordx2 = _form97
"""It stores; reads flat_scratch. Format: SMEM."""
s_scratch_store_dwordx4 = _form98
"""It stores; reads flat_scratch. Format: SMEM."""
s_sendmsg = _form99
"""It reads exec and m0. Format: SOPPWord."""
s_sendmsghalt = _form99
"""It reads exec and m0. Format: SOPPWord."""
s_set_gpr_idx_idx = _form100
"""It reads m0 and mode; writes m0 and mode. Format: SOP1Word."""
s_set_gpr_idx_mode = _form101
"""It reads mode; writes m0 and mode. Format: SOPPWord."""
s_set_gpr_idx_off = _form17
"""It reads mode; writes mode. Format: SOPPWord."""
s_set_gpr_idx_on = _form102
"""From here on, src0 is added to the VGPR numbers of the operands listed. It reads m0 and mode; writes m0 and mode. Format: SOPCWord."""
s_sethalt = _form73
"""Format: SOPPWord."""
s_setkill = _form73
"""Format: SOPPWord."""
s_setpc_b64 = _form95
"""It branches. Format: SOP1Word."""
s_setprio = _form73
"""Format: SOPPWord."""
s_setreg_b32 = _form103
"""Writes bits of a hardware register. It reads mode; writes mode. Format: SOPKWord."""
s_setreg_imm32_b32 = _form104
"""Writes bits of a hardware register from the word after the instruction. It reads mode; writes mode. Format: SOPKWithLiteral."""
s_setvskip = _form70
"""Skips vector instructions from here on if bit src1 of src0 is set. Format: SOPCWord."""
s_sext_i32_i16 = _form57
"""`(sext_inreg i32:$src0, i16)` Format: SOP1Word."""
s_sext_i32_i8 = _form57
"""`(sext_inreg i32:$src0, i8)` Format: SOP1Word."""
s_sleep = _form73
"""Format: SOPPWord."""
s_store_dword = _form96
"""It stores. Format: SMEM."""
s_store_dwordx2 = _form97
"""It stores. Format: SMEM."""
s_store_dwordx4 = _form98
"""It stores. Format: SMEM."""
s_sub_i32 = _form58
"""SCC says whether the result overflowed. `(sub i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_sub_u32 = _form58
"""Unsigned arithmetic that leaves its carry or borrow in SCC. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` Format: SOP2Word."""
s_subb_u32 = _form58
"""Unsigned arithmetic that takes a carry or borrow from SCC, and leaves the next one there. `(usubo_carry i32:$src0, i32:$src1, i1:$scc_in):0; (usubo_carry i32:$src0, i32:$src1, i1:$scc_in):1` Format: SOP2Word."""
s_swappc_b64 = _form61
"""It calls. Format: SOP1Word."""
s_trap = _form73
"""Format: SOPPWord."""
s_ttracedata = _form17
"""It reads m0. Format: SOPPWord."""
s_waitcnt = _form105
"""Format: SOPPWord."""
s_wakeup = _form17
"""It loads; stores. Format: SOPPWord."""
s_wqm_b32 = _form57
"""Fills each group of four bits that has any bit set. It writes scc. Format: SOP1Word."""
s_wqm_b64 = _form61
"""Fills each group of four bits that has any bit set. It writes scc. Format: SOP1Word."""
s_xnor_b32 = _form58
"""SCC says whether the result is not zero. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_xnor_b64 = _form60
"""SCC says whether the result is not zero. `(xor (xor i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_xnor_saveexec_b64 = _form61
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_xor_b32 = _form58
"""SCC says whether the result is not zero. `(xor i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_xor_b64 = _form60
"""SCC says whether the result is not zero. `(xor i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_xor_saveexec_b64 = _form61
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
scratch_load_dword = _form106
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_dwordx2 = _form107
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_dwordx3 = _form108
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_dwordx4 = _form109
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_lds_dword = _form110
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT8."""
scratch_load_lds_sbyte = _form110
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT8."""
scratch_load_lds_sshort = _form110
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT8."""
scratch_load_lds_ubyte = _form110
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT8."""
scratch_load_lds_ushort = _form110
"""Loads straight into the data share, at the address in m0. It loads; stores; reads exec and m0 and flat_scratch. Format: FLAT8."""
scratch_load_sbyte = _form106
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_sbyte_d16 = _form106
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_sbyte_d16_hi = _form106
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_short_d16 = _form106
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_short_d16_hi = _form106
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_sshort = _form106
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_ubyte = _form106
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_ubyte_d16 = _form106
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_ubyte_d16_hi = _form106
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_ushort = _form106
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_byte = _form111
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_byte_d16_hi = _form111
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_dword = _form111
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_dwordx2 = _form112
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_dwordx3 = _form113
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_dwordx4 = _form114
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_short = _form111
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_short_d16_hi = _form111
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
tbuffer_load_format_d16_x = _form115
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xy = _form115
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyz = _form116
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyzw = _form116
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_x = _form115
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xy = _form116
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyz = _form117
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyzw = _form118
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_x = _form115
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xy = _form115
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyz = _form116
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyzw = _form116
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_x = _form115
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xy = _form116
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyz = _form117
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyzw = _form118
"""It stores; reads exec. Format: MTBUF8."""
v_accvgpr_mov_b32 = _form119
"""A copy between AGPRs, or to or from one. `i32:$src0` It reads exec. Format: VOP1."""
v_accvgpr_mov_b32_e64 = _form119
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_mov_b32`."""
v_accvgpr_read = _form120
"""A copy between AGPRs, or to or from one. `i32:$src0` It reads exec. Format: VOP3P."""
v_accvgpr_read_b32 = _form120
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_read`."""
v_accvgpr_read_b32_e64 = _form120
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_read`."""
v_accvgpr_read_e64 = _form120
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_read`."""
v_accvgpr_write = _form121
"""A copy between AGPRs, or to or from one. `i32:$src0` It reads exec. Format: VOP3P."""
v_accvgpr_write_b32 = _form121
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_write`."""
v_accvgpr_write_b32_e64 = _form121
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_write`."""
v_accvgpr_write_e64 = _form121
"""A copy between AGPRs, or to or from one. Same as `v_accvgpr_write`."""
v_add3_u32 = _form122
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `(add (add<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_add3_u32_e64 = _form122
"""The sum, wrapping. Then, with the third source: the sum, wrapping. Same as `v_add3_u32`."""
v_add_co_u32 = _form123
"""The sum and its carry. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_add_co_u32_dpp = _form124
"""The sum and its carry. `v_add_co_u32` as ShortDPP."""
v_add_co_u32_e32 = _form125
"""The sum and its carry. `v_add_co_u32` as VOP2."""
v_add_co_u32_e64 = _form126
"""The sum and its carry. `v_add_co_u32` as VOP3B."""
v_add_co_u32_sdwa = _form127
"""The sum and its carry. `v_add_co_u32` as SDWAWord."""
v_add_f16 = _form128
"""The sum, rounded to nearest even. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f16_dpp = _form129
"""The sum, rounded to nearest even. `v_add_f16` as ShortDPP."""
v_add_f16_e32 = _form130
"""The sum, rounded to nearest even. `v_add_f16` as VOP2."""
v_add_f16_e64 = _form131
"""The sum, rounded to nearest even. `v_add_f16` as VOP3A."""
v_add_f16_sdwa = _form132
"""The sum, rounded to nearest even. `v_add_f16` as SDWAWord."""
v_add_f32 = _form128
"""The sum, rounded to nearest even. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f32_dpp = _form129
"""The sum, rounded to nearest even. `v_add_f32` as ShortDPP."""
v_add_f32_e32 = _form130
"""The sum, rounded to nearest even. `v_add_f32` as VOP2."""
v_add_f32_e64 = _form131
"""The sum, rounded to nearest even. `v_add_f32` as VOP3A."""
v_add_f32_sdwa = _form132
"""The sum, rounded to nearest even. `v_add_f32` as SDWAWord."""
v_add_f64 = _form133
"""The sum, rounded to nearest even. It reads exec and mode. Format: VOP3A."""
v_add_f64_e64 = _form133
"""The sum, rounded to nearest even. Same as `v_add_f64`."""
v_add_i16 = _form134
"""The sum, wrapping. `(fold<$clamp> (add i16:$src0, i16:$src1))` It reads exec. Format: VOP3A."""
v_add_i16_e64 = _form134
"""The sum, wrapping. Same as `v_add_i16`."""
v_add_i32 = _form135
"""The sum, wrapping. `(fold<$clamp> (add i32:$src0, i32:$src1))` It reads exec. Format: VOP3A."""
v_add_i32_e64 = _form135
"""The sum, wrapping. Same as `v_add_i32`."""
v_add_lshl_u32 = _form122
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `(shl (add<one_use=1> i32:$src0, i32:$src1), (and i32:$src2, (i32 31)))` It reads exec. Format: VOP3A."""
v_add_lshl_u32_e64 = _form122
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. Same as `v_add_lshl_u32`."""
v_add_u16 = _form136
"""The sum, wrapping. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u16_dpp = _form137
"""The sum, wrapping. `v_add_u16` as ShortDPP."""
v_add_u16_e32 = _form138
"""The sum, wrapping. `v_add_u16` as VOP2."""
v_add_u16_e64 = _form135
"""The sum, wrapping. `v_add_u16` as VOP3A."""
v_add_u16_sdwa = _form139
"""The sum, wrapping. `v_add_u16` as SDWAWord."""
v_add_u32 = _form136
"""The sum, wrapping. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u32_dpp = _form137
"""The sum, wrapping. `v_add_u32` as ShortDPP."""
v_add_u32_e32 = _form138
"""The sum, wrapping. `v_add_u32` as VOP2."""
v_add_u32_e64 = _form135
"""The sum, wrapping. `v_add_u32` as VOP3A."""
v_add_u32_sdwa = _form139
"""The sum, wrapping. `v_add_u32` as SDWAWord."""
v_addc_co_u32 = _form140
"""The sum with a carry in, and the carry out. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_addc_co_u32_dpp = _form141
"""The sum with a carry in, and the carry out. `v_addc_co_u32` as ShortDPP."""
v_addc_co_u32_e32 = _form142
"""The sum with a carry in, and the carry out. `v_addc_co_u32` as VOP2."""
v_addc_co_u32_e64 = _form143
"""The sum with a carry in, and the carry out. `v_addc_co_u32` as VOP3B."""
v_addc_co_u32_sdwa = _form144
"""The sum with a carry in, and the carry out. `v_addc_co_u32` as SDWAWord."""
v_alignbit_b32 = _form145
"""The low half of high:low shifted right, modulo the width. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A."""
v_alignbit_b32_e64 = _form145
"""The low half of high:low shifted right, modulo the width. Same as `v_alignbit_b32`."""
v_alignbyte_b32 = _form145
"""The low half of two words shifted right by 0 to 3 bytes. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A."""
v_alignbyte_b32_e64 = _form145
"""The low half of two words shifted right by 0 to 3 bytes. Same as `v_alignbyte_b32`."""
v_and_b32 = _form136
"""Bitwise and. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_and_b32_dpp = _form137
"""Bitwise and. `v_and_b32` as ShortDPP."""
v_and_b32_e32 = _form138
"""Bitwise and. `v_and_b32` as VOP2."""
v_and_b32_e64 = _form146
"""Bitwise and. `v_and_b32` as VOP3A."""
v_and_b32_sdwa = _form139
"""Bitwise and. `v_and_b32` as SDWAWord."""
v_and_or_b32 = _form122
"""Bitwise and. Then, with the third source: bitwise or. `(or (and<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_and_or_b32_e64 = _form122
"""Bitwise and. Then, with the third source: bitwise or. Same as `v_and_or_b32`."""
v_ashrrev_i16 = _form136
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i16_dpp = _form137
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as ShortDPP."""
v_ashrrev_i16_e32 = _form138
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as VOP2."""
v_ashrrev_i16_e64 = _form146
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as VOP3A."""
v_ashrrev_i16_sdwa = _form139
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as SDWAWord."""
v_ashrrev_i32 = _form136
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i32_dpp = _form137
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as ShortDPP."""
v_ashrrev_i32_e32 = _form138
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP2."""
v_ashrrev_i32_e64 = _form146
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP3A."""
v_ashrrev_i32_sdwa = _form139
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as SDWAWord."""
v_ashrrev_i64 = _form147
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_ashrrev_i64_e64 = _form147
"""Arithmetic shift right, modulo the width. The sources are swapped. Same as `v_ashrrev_i64`."""
v_bcnt_u32_b32 = _form146
"""The number of set bits, plus the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP3A."""
v_bcnt_u32_b32_e64 = _form146
"""The number of set bits, plus the second source. Same as `v_bcnt_u32_b32`."""
v_bfe_i32 = _form122
"""`width` bits from `offset` up, extended with their sign. It reads exec. Format: VOP3A."""
v_bfe_i32_e64 = _form122
"""`width` bits from `offset` up, extended with their sign. Same as `v_bfe_i32`."""
v_bfe_u32 = _form122
"""`width` bits from `offset` up, extended with zeros. It reads exec. Format: VOP3A."""
v_bfe_u32_e64 = _form122
"""`width` bits from `offset` up, extended with zeros. Same as `v_bfe_u32`."""
v_bfi_b32 = _form122
"""The second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A."""
v_bfi_b32_e64 = _form122
"""The second source's bits where the first has ones, and the third's elsewhere. Same as `v_bfi_b32`."""
v_bfm_b32 = _form146
"""A mask of `width` bits from `offset` up. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP3A."""
v_bfm_b32_e64 = _form146
"""A mask of `width` bits from `offset` up. Same as `v_bfm_b32`."""
v_bfrev_b32 = _form148
"""The bits reversed. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_bfrev_b32_dpp = _form149
"""The bits reversed. `v_bfrev_b32` as ShortDPP."""
v_bfrev_b32_e32 = _form150
"""The bits reversed. `v_bfrev_b32` as VOP1."""
v_bfrev_b32_e64 = _form151
"""The bits reversed. `v_bfrev_b32` as VOP3A."""
v_bfrev_b32_sdwa = _form152
"""The bits reversed. `v_bfrev_b32` as SDWAWord."""
v_ceil_f16 = _form153
"""Rounded up to an integer. `(fceil f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f16_dpp = _form154
"""Rounded up to an integer. `v_ceil_f16` as ShortDPP."""
v_ceil_f16_e32 = _form155
"""Rounded up to an integer. `v_ceil_f16` as VOP1."""
v_ceil_f16_e64 = _form156
"""Rounded up to an integer. `v_ceil_f16` as VOP3A."""
v_ceil_f16_sdwa = _form157
"""Rounded up to an integer. `v_ceil_f16` as SDWAWord."""
v_ceil_f32 = _form153
"""Rounded up to an integer. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f32_dpp = _form154
"""Rounded up to an integer. `v_ceil_f32` as ShortDPP."""
v_ceil_f32_e32 = _form155
"""Rounded up to an integer. `v_ceil_f32` as VOP1."""
v_ceil_f32_e64 = _form156
"""Rounded up to an integer. `v_ceil_f32` as VOP3A."""
v_ceil_f32_sdwa = _form157
"""Rounded up to an integer. `v_ceil_f32` as SDWAWord."""
v_ceil_f64 = _form158
"""Rounded up to an integer. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_ceil_f64_dpp = _form159
"""Rounded up to an integer. `v_ceil_f64` as ShortDPP."""
v_ceil_f64_e32 = _form160
"""Rounded up to an integer. `v_ceil_f64` as VOP1."""
v_ceil_f64_e64 = _form161
"""Rounded up to an integer. `v_ceil_f64` as VOP3A."""
v_clrexcp = _form17
"""Clears the wave's exception flags. It reads exec. Format: VOP1."""
v_clrexcp_e32 = _form17
"""Clears the wave's exception flags. Same as `v_clrexcp`."""
v_clrexcp_e64 = _form17
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A."""
v_cmp_class_f16 = _form162
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_class_f16_e32 = _form163
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as VOPC."""
v_cmp_class_f16_e64 = _form164
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as VOP3A."""
v_cmp_class_f16_sdwa = _form165
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as SDWAWord."""
v_cmp_class_f32 = _form162
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_class_f32_e32 = _form163
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOPC."""
v_cmp_class_f32_e64 = _form164
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOP3A."""
v_cmp_class_f32_sdwa = _form165
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as SDWAWord."""
v_cmp_class_f64 = _form166
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_class_f64_e32 = _form167
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOPC."""
v_cmp_class_f64_e64 = _form168
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOP3A."""
v_cmp_eq_f16 = _form169
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_f16_e32 = _form163
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as VOPC."""
v_cmp_eq_f16_e64 = _form170
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as VOP3A."""
v_cmp_eq_f16_sdwa = _form171
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as SDWAWord."""
v_cmp_eq_f32 = _form169
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_f32_e32 = _form163
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOPC."""
v_cmp_eq_f32_e64 = _form170
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOP3A."""
v_cmp_eq_f32_sdwa = _form171
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as SDWAWord."""
v_cmp_eq_f64 = _form172
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_eq_f64_e32 = _form173
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOPC."""
v_cmp_eq_f64_e64 = _form174
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOP3A."""
v_cmp_eq_i16 = _form175
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_i16_e32 = _form176
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as VOPC."""
v_cmp_eq_i16_e64 = _form177
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as VOP3A."""
v_cmp_eq_i16_sdwa = _form178
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as SDWAWord."""
v_cmp_eq_i32 = _form175
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_i32_e32 = _form176
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOPC."""
v_cmp_eq_i32_e64 = _form177
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOP3A."""
v_cmp_eq_i32_sdwa = _form178
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as SDWAWord."""
v_cmp_eq_i64 = _form179
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_i64_e32 = _form180
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOPC."""
v_cmp_eq_i64_e64 = _form181
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOP3A."""
v_cmp_eq_u16 = _form175
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_u16_e32 = _form176
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as VOPC."""
v_cmp_eq_u16_e64 = _form177
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as VOP3A."""
v_cmp_eq_u16_sdwa = _form178
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as SDWAWord."""
v_cmp_eq_u32 = _form175
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_u32_e32 = _form176
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOPC."""
v_cmp_eq_u32_e64 = _form177
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOP3A."""
v_cmp_eq_u32_sdwa = _form178
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as SDWAWord."""
v_cmp_eq_u64 = _form179
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_u64_e32 = _form180
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOPC."""
v_cmp_eq_u64_e64 = _form181
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOP3A."""
v_cmp_f_f16 = _form169
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_f16_e32 = _form163
"""Whether F holds in each lane. `v_cmp_f_f16` as VOPC."""
v_cmp_f_f16_e64 = _form170
"""Whether F holds in each lane. `v_cmp_f_f16` as VOP3A."""
v_cmp_f_f16_sdwa = _form171
"""Whether F holds in each lane. `v_cmp_f_f16` as SDWAWord."""
v_cmp_f_f32 = _form169
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_f32_e32 = _form163
"""Whether F holds in each lane. `v_cmp_f_f32` as VOPC."""
v_cmp_f_f32_e64 = _form170
"""Whether F holds in each lane. `v_cmp_f_f32` as VOP3A."""
v_cmp_f_f32_sdwa = _form171
"""Whether F holds in each lane. `v_cmp_f_f32` as SDWAWord."""
v_cmp_f_f64 = _form172
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_f_f64_e32 = _form173
"""Whether F holds in each lane. `v_cmp_f_f64` as VOPC."""
v_cmp_f_f64_e64 = _form174
"""Whether F holds in each lane. `v_cmp_f_f64` as VOP3A."""
v_cmp_f_i16 = _form175
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_i16_e32 = _form176
"""Whether F holds in each lane. `v_cmp_f_i16` as VOPC."""
v_cmp_f_i16_e64 = _form177
"""Whether F holds in each lane. `v_cmp_f_i16` as VOP3A."""
v_cmp_f_i16_sdwa = _form178
"""Whether F holds in each lane. `v_cmp_f_i16` as SDWAWord."""
v_cmp_f_i32 = _form175
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_i32_e32 = _form176
"""Whether F holds in each lane. `v_cmp_f_i32` as VOPC."""
v_cmp_f_i32_e64 = _form177
"""Whether F holds in each lane. `v_cmp_f_i32` as VOP3A."""
v_cmp_f_i32_sdwa = _form178
"""Whether F holds in each lane. `v_cmp_f_i32` as SDWAWord."""
v_cmp_f_i64 = _form179
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_i64_e32 = _form180
"""Whether F holds in each lane. `v_cmp_f_i64` as VOPC."""
v_cmp_f_i64_e64 = _form181
"""Whether F holds in each lane. `v_cmp_f_i64` as VOP3A."""
v_cmp_f_u16 = _form175
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_u16_e32 = _form176
"""Whether F holds in each lane. `v_cmp_f_u16` as VOPC."""
v_cmp_f_u16_e64 = _form177
"""Whether F holds in each lane. `v_cmp_f_u16` as VOP3A."""
v_cmp_f_u16_sdwa = _form178
"""Whether F holds in each lane. `v_cmp_f_u16` as SDWAWord."""
v_cmp_f_u32 = _form175
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_u32_e32 = _form176
"""Whether F holds in each lane. `v_cmp_f_u32` as VOPC."""
v_cmp_f_u32_e64 = _form177
"""Whether F holds in each lane. `v_cmp_f_u32` as VOP3A."""
v_cmp_f_u32_sdwa = _form178
"""Whether F holds in each lane. `v_cmp_f_u32` as SDWAWord."""
v_cmp_f_u64 = _form179
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_u64_e32 = _form180
"""Whether F holds in each lane. `v_cmp_f_u64` as VOPC."""
v_cmp_f_u64_e64 = _form181
"""Whether F holds in each lane. `v_cmp_f_u64` as VOP3A."""
v_cmp_ge_f16 = _form169
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_f16_e32 = _form163
"""Whether GE holds in each lane. `v_cmp_ge_f16` as VOPC."""
v_cmp_ge_f16_e64 = _form170
"""Whether GE holds in each lane. `v_cmp_ge_f16` as VOP3A."""
v_cmp_ge_f16_sdwa = _form171
"""Whether GE holds in each lane. `v_cmp_ge_f16` as SDWAWord."""
v_cmp_ge_f32 = _form169
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_f32_e32 = _form163
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOPC."""
v_cmp_ge_f32_e64 = _form170
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOP3A."""
v_cmp_ge_f32_sdwa = _form171
"""Whether GE holds in each lane. `v_cmp_ge_f32` as SDWAWord."""
v_cmp_ge_f64 = _form172
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ge_f64_e32 = _form173
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOPC."""
v_cmp_ge_f64_e64 = _form174
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOP3A."""
v_cmp_ge_i16 = _form175
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_i16_e32 = _form176
"""Whether GE holds in each lane. `v_cmp_ge_i16` as VOPC."""
v_cmp_ge_i16_e64 = _form177
"""Whether GE holds in each lane. `v_cmp_ge_i16` as VOP3A."""
v_cmp_ge_i16_sdwa = _form178
"""Whether GE holds in each lane. `v_cmp_ge_i16` as SDWAWord."""
v_cmp_ge_i32 = _form175
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_i32_e32 = _form176
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOPC."""
v_cmp_ge_i32_e64 = _form177
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOP3A."""
v_cmp_ge_i32_sdwa = _form178
"""Whether GE holds in each lane. `v_cmp_ge_i32` as SDWAWord."""
v_cmp_ge_i64 = _form179
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_i64_e32 = _form180
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOPC."""
v_cmp_ge_i64_e64 = _form181
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOP3A."""
v_cmp_ge_u16 = _form175
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_u16_e32 = _form176
"""Whether GE holds in each lane. `v_cmp_ge_u16` as VOPC."""
v_cmp_ge_u16_e64 = _form177
"""Whether GE holds in each lane. `v_cmp_ge_u16` as VOP3A."""
v_cmp_ge_u16_sdwa = _form178
"""Whether GE holds in each lane. `v_cmp_ge_u16` as SDWAWord."""
v_cmp_ge_u32 = _form175
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_u32_e32 = _form176
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOPC."""
v_cmp_ge_u32_e64 = _form177
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOP3A."""
v_cmp_ge_u32_sdwa = _form178
"""Whether GE holds in each lane. `v_cmp_ge_u32` as SDWAWord."""
v_cmp_ge_u64 = _form179
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_u64_e32 = _form180
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOPC."""
v_cmp_ge_u64_e64 = _form181
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOP3A."""
v_cmp_gt_f16 = _form169
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_f16_e32 = _form163
"""Whether GT holds in each lane. `v_cmp_gt_f16` as VOPC."""
v_cmp_gt_f16_e64 = _form170
"""Whether GT holds in each lane. `v_cmp_gt_f16` as VOP3A."""
v_cmp_gt_f16_sdwa = _form171
"""Whether GT holds in each lane. `v_cmp_gt_f16` as SDWAWord."""
v_cmp_gt_f32 = _form169
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_f32_e32 = _form163
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOPC."""
v_cmp_gt_f32_e64 = _form170
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOP3A."""
v_cmp_gt_f32_sdwa = _form171
"""Whether GT holds in each lane. `v_cmp_gt_f32` as SDWAWord."""
v_cmp_gt_f64 = _form172
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_gt_f64_e32 = _form173
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOPC."""
v_cmp_gt_f64_e64 = _form174
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOP3A."""
v_cmp_gt_i16 = _form175
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_i16_e32 = _form176
"""Whether GT holds in each lane. `v_cmp_gt_i16` as VOPC."""
v_cmp_gt_i16_e64 = _form177
"""Whether GT holds in each lane. `v_cmp_gt_i16` as VOP3A."""
v_cmp_gt_i16_sdwa = _form178
"""Whether GT holds in each lane. `v_cmp_gt_i16` as SDWAWord."""
v_cmp_gt_i32 = _form175
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_i32_e32 = _form176
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOPC."""
v_cmp_gt_i32_e64 = _form177
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOP3A."""
v_cmp_gt_i32_sdwa = _form178
"""Whether GT holds in each lane. `v_cmp_gt_i32` as SDWAWord."""
v_cmp_gt_i64 = _form179
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_i64_e32 = _form180
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOPC."""
v_cmp_gt_i64_e64 = _form181
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOP3A."""
v_cmp_gt_u16 = _form175
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_u16_e32 = _form176
"""Whether GT holds in each lane. `v_cmp_gt_u16` as VOPC."""
v_cmp_gt_u16_e64 = _form177
"""Whether GT holds in each lane. `v_cmp_gt_u16` as VOP3A."""
v_cmp_gt_u16_sdwa = _form178
"""Whether GT holds in each lane. `v_cmp_gt_u16` as SDWAWord."""
v_cmp_gt_u32 = _form175
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_u32_e32 = _form176
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOPC."""
v_cmp_gt_u32_e64 = _form177
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOP3A."""
v_cmp_gt_u32_sdwa = _form178
"""Whether GT holds in each lane. `v_cmp_gt_u32` as SDWAWord."""
v_cmp_gt_u64 = _form179
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_u64_e32 = _form180
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOPC."""
v_cmp_gt_u64_e64 = _form181
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOP3A."""
v_cmp_le_f16 = _form169
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_f16_e32 = _form163
"""Whether LE holds in each lane. `v_cmp_le_f16` as VOPC."""
v_cmp_le_f16_e64 = _form170
"""Whether LE holds in each lane. `v_cmp_le_f16` as VOP3A."""
v_cmp_le_f16_sdwa = _form171
"""Whether LE holds in each lane. `v_cmp_le_f16` as SDWAWord."""
v_cmp_le_f32 = _form169
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_f32_e32 = _form163
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOPC."""
v_cmp_le_f32_e64 = _form170
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOP3A."""
v_cmp_le_f32_sdwa = _form171
"""Whether LE holds in each lane. `v_cmp_le_f32` as SDWAWord."""
v_cmp_le_f64 = _form172
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_le_f64_e32 = _form173
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOPC."""
v_cmp_le_f64_e64 = _form174
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOP3A."""
v_cmp_le_i16 = _form175
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_i16_e32 = _form176
"""Whether LE holds in each lane. `v_cmp_le_i16` as VOPC."""
v_cmp_le_i16_e64 = _form177
"""Whether LE holds in each lane. `v_cmp_le_i16` as VOP3A."""
v_cmp_le_i16_sdwa = _form178
"""Whether LE holds in each lane. `v_cmp_le_i16` as SDWAWord."""
v_cmp_le_i32 = _form175
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_i32_e32 = _form176
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOPC."""
v_cmp_le_i32_e64 = _form177
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOP3A."""
v_cmp_le_i32_sdwa = _form178
"""Whether LE holds in each lane. `v_cmp_le_i32` as SDWAWord."""
v_cmp_le_i64 = _form179
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_i64_e32 = _form180
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOPC."""
v_cmp_le_i64_e64 = _form181
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOP3A."""
v_cmp_le_u16 = _form175
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_u16_e32 = _form176
"""Whether LE holds in each lane. `v_cmp_le_u16` as VOPC."""
v_cmp_le_u16_e64 = _form177
"""Whether LE holds in each lane. `v_cmp_le_u16` as VOP3A."""
v_cmp_le_u16_sdwa = _form178
"""Whether LE holds in each lane. `v_cmp_le_u16` as SDWAWord."""
v_cmp_le_u32 = _form175
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_u32_e32 = _form176
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOPC."""
v_cmp_le_u32_e64 = _form177
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOP3A."""
v_cmp_le_u32_sdwa = _form178
"""Whether LE holds in each lane. `v_cmp_le_u32` as SDWAWord."""
v_cmp_le_u64 = _form179
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_u64_e32 = _form180
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOPC."""
v_cmp_le_u64_e64 = _form181
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOP3A."""
v_cmp_lg_f16 = _form169
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lg_f16_e32 = _form163
"""Whether LG holds in each lane. `v_cmp_lg_f16` as VOPC."""
v_cmp_lg_f16_e64 = _form170
"""Whether LG holds in each lane. `v_cmp_lg_f16` as VOP3A."""
v_cmp_lg_f16_sdwa = _form171
"""Whether LG holds in each lane. `v_cmp_lg_f16` as SDWAWord."""
v_cmp_lg_f32 = _form169
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lg_f32_e32 = _form163
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOPC."""
v_cmp_lg_f32_e64 = _form170
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOP3A."""
v_cmp_lg_f32_sdwa = _form171
"""Whether LG holds in each lane. `v_cmp_lg_f32` as SDWAWord."""
v_cmp_lg_f64 = _form172
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lg_f64_e32 = _form173
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOPC."""
v_cmp_lg_f64_e64 = _form174
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOP3A."""
v_cmp_lt_f16 = _form169
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_f16_e32 = _form163
"""Whether LT holds in each lane. `v_cmp_lt_f16` as VOPC."""
v_cmp_lt_f16_e64 = _form170
"""Whether LT holds in each lane. `v_cmp_lt_f16` as VOP3A."""
v_cmp_lt_f16_sdwa = _form171
"""Whether LT holds in each lane. `v_cmp_lt_f16` as SDWAWord."""
v_cmp_lt_f32 = _form169
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_f32_e32 = _form163
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOPC."""
v_cmp_lt_f32_e64 = _form170
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOP3A."""
v_cmp_lt_f32_sdwa = _form171
"""Whether LT holds in each lane. `v_cmp_lt_f32` as SDWAWord."""
v_cmp_lt_f64 = _form172
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lt_f64_e32 = _form173
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOPC."""
v_cmp_lt_f64_e64 = _form174
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOP3A."""
v_cmp_lt_i16 = _form175
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_i16_e32 = _form176
"""Whether LT holds in each lane. `v_cmp_lt_i16` as VOPC."""
v_cmp_lt_i16_e64 = _form177
"""Whether LT holds in each lane. `v_cmp_lt_i16` as VOP3A."""
v_cmp_lt_i16_sdwa = _form178
"""Whether LT holds in each lane. `v_cmp_lt_i16` as SDWAWord."""
v_cmp_lt_i32 = _form175
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_i32_e32 = _form176
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOPC."""
v_cmp_lt_i32_e64 = _form177
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOP3A."""
v_cmp_lt_i32_sdwa = _form178
"""Whether LT holds in each lane. `v_cmp_lt_i32` as SDWAWord."""
v_cmp_lt_i64 = _form179
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_i64_e32 = _form180
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOPC."""
v_cmp_lt_i64_e64 = _form181
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOP3A."""
v_cmp_lt_u16 = _form175
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_u16_e32 = _form176
"""Whether LT holds in each lane. `v_cmp_lt_u16` as VOPC."""
v_cmp_lt_u16_e64 = _form177
"""Whether LT holds in each lane. `v_cmp_lt_u16` as VOP3A."""
v_cmp_lt_u16_sdwa = _form178
"""Whether LT holds in each lane. `v_cmp_lt_u16` as SDWAWord."""
v_cmp_lt_u32 = _form175
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_u32_e32 = _form176
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOPC."""
v_cmp_lt_u32_e64 = _form177
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOP3A."""
v_cmp_lt_u32_sdwa = _form178
"""Whether LT holds in each lane. `v_cmp_lt_u32` as SDWAWord."""
v_cmp_lt_u64 = _form179
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_u64_e32 = _form180
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOPC."""
v_cmp_lt_u64_e64 = _form181
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOP3A."""
v_cmp_ne_i16 = _form175
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_i16_e32 = _form176
"""Whether NE holds in each lane. `v_cmp_ne_i16` as VOPC."""
v_cmp_ne_i16_e64 = _form177
"""Whether NE holds in each lane. `v_cmp_ne_i16` as VOP3A."""
v_cmp_ne_i16_sdwa = _form178
"""Whether NE holds in each lane. `v_cmp_ne_i16` as SDWAWord."""
v_cmp_ne_i32 = _form175
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_i32_e32 = _form176
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOPC."""
v_cmp_ne_i32_e64 = _form177
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOP3A."""
v_cmp_ne_i32_sdwa = _form178
"""Whether NE holds in each lane. `v_cmp_ne_i32` as SDWAWord."""
v_cmp_ne_i64 = _form179
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_i64_e32 = _form180
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOPC."""
v_cmp_ne_i64_e64 = _form181
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOP3A."""
v_cmp_ne_u16 = _form175
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_u16_e32 = _form176
"""Whether NE holds in each lane. `v_cmp_ne_u16` as VOPC."""
v_cmp_ne_u16_e64 = _form177
"""Whether NE holds in each lane. `v_cmp_ne_u16` as VOP3A."""
v_cmp_ne_u16_sdwa = _form178
"""Whether NE holds in each lane. `v_cmp_ne_u16` as SDWAWord."""
v_cmp_ne_u32 = _form175
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_u32_e32 = _form176
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOPC."""
v_cmp_ne_u32_e64 = _form177
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOP3A."""
v_cmp_ne_u32_sdwa = _form178
"""Whether NE holds in each lane. `v_cmp_ne_u32` as SDWAWord."""
v_cmp_ne_u64 = _form179
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_u64_e32 = _form180
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOPC."""
v_cmp_ne_u64_e64 = _form181
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOP3A."""
v_cmp_neq_f16 = _form169
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_neq_f16_e32 = _form163
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as VOPC."""
v_cmp_neq_f16_e64 = _form170
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as VOP3A."""
v_cmp_neq_f16_sdwa = _form171
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as SDWAWord."""
v_cmp_neq_f32 = _form169
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_neq_f32_e32 = _form163
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOPC."""
v_cmp_neq_f32_e64 = _form170
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOP3A."""
v_cmp_neq_f32_sdwa = _form171
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as SDWAWord."""
v_cmp_neq_f64 = _form172
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_neq_f64_e32 = _form173
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOPC."""
v_cmp_neq_f64_e64 = _form174
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOP3A."""
v_cmp_nge_f16 = _form169
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nge_f16_e32 = _form163
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as VOPC."""
v_cmp_nge_f16_e64 = _form170
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as VOP3A."""
v_cmp_nge_f16_sdwa = _form171
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as SDWAWord."""
v_cmp_nge_f32 = _form169
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nge_f32_e32 = _form163
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOPC."""
v_cmp_nge_f32_e64 = _form170
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOP3A."""
v_cmp_nge_f32_sdwa = _form171
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as SDWAWord."""
v_cmp_nge_f64 = _form172
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nge_f64_e32 = _form173
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOPC."""
v_cmp_nge_f64_e64 = _form174
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOP3A."""
v_cmp_ngt_f16 = _form169
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ngt_f16_e32 = _form163
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as VOPC."""
v_cmp_ngt_f16_e64 = _form170
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as VOP3A."""
v_cmp_ngt_f16_sdwa = _form171
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as SDWAWord."""
v_cmp_ngt_f32 = _form169
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ngt_f32_e32 = _form163
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOPC."""
v_cmp_ngt_f32_e64 = _form170
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOP3A."""
v_cmp_ngt_f32_sdwa = _form171
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as SDWAWord."""
v_cmp_ngt_f64 = _form172
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ngt_f64_e32 = _form173
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOPC."""
v_cmp_ngt_f64_e64 = _form174
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOP3A."""
v_cmp_nle_f16 = _form169
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nle_f16_e32 = _form163
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as VOPC."""
v_cmp_nle_f16_e64 = _form170
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as VOP3A."""
v_cmp_nle_f16_sdwa = _form171
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as SDWAWord."""
v_cmp_nle_f32 = _form169
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nle_f32_e32 = _form163
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOPC."""
v_cmp_nle_f32_e64 = _form170
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOP3A."""
v_cmp_nle_f32_sdwa = _form171
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as SDWAWord."""
v_cmp_nle_f64 = _form172
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nle_f64_e32 = _form173
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOPC."""
v_cmp_nle_f64_e64 = _form174
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOP3A."""
v_cmp_nlg_f16 = _form169
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlg_f16_e32 = _form163
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as VOPC."""
v_cmp_nlg_f16_e64 = _form170
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as VOP3A."""
v_cmp_nlg_f16_sdwa = _form171
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as SDWAWord."""
v_cmp_nlg_f32 = _form169
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlg_f32_e32 = _form163
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOPC."""
v_cmp_nlg_f32_e64 = _form170
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOP3A."""
v_cmp_nlg_f32_sdwa = _form171
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as SDWAWord."""
v_cmp_nlg_f64 = _form172
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlg_f64_e32 = _form173
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOPC."""
v_cmp_nlg_f64_e64 = _form174
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOP3A."""
v_cmp_nlt_f16 = _form169
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlt_f16_e32 = _form163
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as VOPC."""
v_cmp_nlt_f16_e64 = _form170
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as VOP3A."""
v_cmp_nlt_f16_sdwa = _form171
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as SDWAWord."""
v_cmp_nlt_f32 = _form169
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlt_f32_e32 = _form163
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOPC."""
v_cmp_nlt_f32_e64 = _form170
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOP3A."""
v_cmp_nlt_f32_sdwa = _form171
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as SDWAWord."""
v_cmp_nlt_f64 = _form172
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlt_f64_e32 = _form173
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOPC."""
v_cmp_nlt_f64_e64 = _form174
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOP3A."""
v_cmp_o_f16 = _form169
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_o_f16_e32 = _form163
"""Whether O holds in each lane. `v_cmp_o_f16` as VOPC."""
v_cmp_o_f16_e64 = _form170
"""Whether O holds in each lane. `v_cmp_o_f16` as VOP3A."""
v_cmp_o_f16_sdwa = _form171
"""Whether O holds in each lane. `v_cmp_o_f16` as SDWAWord."""
v_cmp_o_f32 = _form169
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_o_f32_e32 = _form163
"""Whether O holds in each lane. `v_cmp_o_f32` as VOPC."""
v_cmp_o_f32_e64 = _form170
"""Whether O holds in each lane. `v_cmp_o_f32` as VOP3A."""
v_cmp_o_f32_sdwa = _form171
"""Whether O holds in each lane. `v_cmp_o_f32` as SDWAWord."""
v_cmp_o_f64 = _form172
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_o_f64_e32 = _form173
"""Whether O holds in each lane. `v_cmp_o_f64` as VOPC."""
v_cmp_o_f64_e64 = _form174
"""Whether O holds in each lane. `v_cmp_o_f64` as VOP3A."""
v_cmp_t_i16 = _form175
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_i16_e32 = _form176
"""Whether T holds in each lane. `v_cmp_t_i16` as VOPC."""
v_cmp_t_i16_e64 = _form177
"""Whether T holds in each lane. `v_cmp_t_i16` as VOP3A."""
v_cmp_t_i16_sdwa = _form178
"""Whether T holds in each lane. `v_cmp_t_i16` as SDWAWord."""
v_cmp_t_i32 = _form175
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_i32_e32 = _form176
"""Whether T holds in each lane. `v_cmp_t_i32` as VOPC."""
v_cmp_t_i32_e64 = _form177
"""Whether T holds in each lane. `v_cmp_t_i32` as VOP3A."""
v_cmp_t_i32_sdwa = _form178
"""Whether T holds in each lane. `v_cmp_t_i32` as SDWAWord."""
v_cmp_t_i64 = _form179
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_i64_e32 = _form180
"""Whether T holds in each lane. `v_cmp_t_i64` as VOPC."""
v_cmp_t_i64_e64 = _form181
"""Whether T holds in each lane. `v_cmp_t_i64` as VOP3A."""
v_cmp_t_u16 = _form175
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_u16_e32 = _form176
"""Whether T holds in each lane. `v_cmp_t_u16` as VOPC."""
v_cmp_t_u16_e64 = _form177
"""Whether T holds in each lane. `v_cmp_t_u16` as VOP3A."""
v_cmp_t_u16_sdwa = _form178
"""Whether T holds in each lane. `v_cmp_t_u16` as SDWAWord."""
v_cmp_t_u32 = _form175
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_u32_e32 = _form176
"""Whether T holds in each lane. `v_cmp_t_u32` as VOPC."""
v_cmp_t_u32_e64 = _form177
"""Whether T holds in each lane. `v_cmp_t_u32` as VOP3A."""
v_cmp_t_u32_sdwa = _form178
"""Whether T holds in each lane. `v_cmp_t_u32` as SDWAWord."""
v_cmp_t_u64 = _form179
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_u64_e32 = _form180
"""Whether T holds in each lane. `v_cmp_t_u64` as VOPC."""
v_cmp_t_u64_e64 = _form181
"""Whether T holds in each lane. `v_cmp_t_u64` as VOP3A."""
v_cmp_tru_f16 = _form169
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_tru_f16_e32 = _form163
"""Whether TRU holds in each lane. `v_cmp_tru_f16` as VOPC."""
v_cmp_tru_f16_e64 = _form170
"""Whether TRU holds in each lane. `v_cmp_tru_f16` as VOP3A."""
v_cmp_tru_f16_sdwa = _form171
"""Whether TRU holds in each lane. `v_cmp_tru_f16` as SDWAWord."""
v_cmp_tru_f32 = _form169
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_tru_f32_e32 = _form163
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as VOPC."""
v_cmp_tru_f32_e64 = _form170
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as VOP3A."""
v_cmp_tru_f32_sdwa = _form171
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as SDWAWord."""
v_cmp_tru_f64 = _form172
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_tru_f64_e32 = _form173
"""Whether TRU holds in each lane. `v_cmp_tru_f64` as VOPC."""
v_cmp_tru_f64_e64 = _form174
"""Whether TRU holds in each lane. `v_cmp_tru_f64` as VOP3A."""
v_cmp_u_f16 = _form169
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_u_f16_e32 = _form163
"""Whether U holds in each lane. `v_cmp_u_f16` as VOPC."""
v_cmp_u_f16_e64 = _form170
"""Whether U holds in each lane. `v_cmp_u_f16` as VOP3A."""
v_cmp_u_f16_sdwa = _form171
"""Whether U holds in each lane. `v_cmp_u_f16` as SDWAWord."""
v_cmp_u_f32 = _form169
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_u_f32_e32 = _form163
"""Whether U holds in each lane. `v_cmp_u_f32` as VOPC."""
v_cmp_u_f32_e64 = _form170
"""Whether U holds in each lane. `v_cmp_u_f32` as VOP3A."""
v_cmp_u_f32_sdwa = _form171
"""Whether U holds in each lane. `v_cmp_u_f32` as SDWAWord."""
v_cmp_u_f64 = _form172
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_u_f64_e32 = _form173
"""Whether U holds in each lane. `v_cmp_u_f64` as VOPC."""
v_cmp_u_f64_e64 = _form174
"""Whether U holds in each lane. `v_cmp_u_f64` as VOP3A."""
v_cmpx_class_f16 = _form162
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_class_f16_e32 = _form163
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as VOPC."""
v_cmpx_class_f16_e64 = _form164
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as VOP3A."""
v_cmpx_class_f16_sdwa = _form165
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as SDWAWord."""
v_cmpx_class_f32 = _form162
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_class_f32_e32 = _form163
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOPC."""
v_cmpx_class_f32_e64 = _form164
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOP3A."""
v_cmpx_class_f32_sdwa = _form165
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as SDWAWord."""
v_cmpx_class_f64 = _form166
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_class_f64_e32 = _form167
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOPC."""
v_cmpx_class_f64_e64 = _form168
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOP3A."""
v_cmpx_eq_f16 = _form169
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_f16_e32 = _form163
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as VOPC."""
v_cmpx_eq_f16_e64 = _form170
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as VOP3A."""
v_cmpx_eq_f16_sdwa = _form171
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as SDWAWord."""
v_cmpx_eq_f32 = _form169
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_f32_e32 = _form163
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOPC."""
v_cmpx_eq_f32_e64 = _form170
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOP3A."""
v_cmpx_eq_f32_sdwa = _form171
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as SDWAWord."""
v_cmpx_eq_f64 = _form172
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_f64_e32 = _form173
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOPC."""
v_cmpx_eq_f64_e64 = _form174
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOP3A."""
v_cmpx_eq_i16 = _form175
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_i16_e32 = _form176
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as VOPC."""
v_cmpx_eq_i16_e64 = _form177
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as VOP3A."""
v_cmpx_eq_i16_sdwa = _form178
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as SDWAWord."""
v_cmpx_eq_i32 = _form175
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_i32_e32 = _form176
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOPC."""
v_cmpx_eq_i32_e64 = _form177
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOP3A."""
v_cmpx_eq_i32_sdwa = _form178
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as SDWAWord."""
v_cmpx_eq_i64 = _form179
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_i64_e32 = _form180
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOPC."""
v_cmpx_eq_i64_e64 = _form181
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOP3A."""
v_cmpx_eq_u16 = _form175
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_u16_e32 = _form176
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as VOPC."""
v_cmpx_eq_u16_e64 = _form177
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as VOP3A."""
v_cmpx_eq_u16_sdwa = _form178
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as SDWAWord."""
v_cmpx_eq_u32 = _form175
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_u32_e32 = _form176
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOPC."""
v_cmpx_eq_u32_e64 = _form177
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOP3A."""
v_cmpx_eq_u32_sdwa = _form178
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as SDWAWord."""
v_cmpx_eq_u64 = _form179
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_u64_e32 = _form180
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOPC."""
v_cmpx_eq_u64_e64 = _form181
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOP3A."""
v_cmpx_f_f16 = _form169
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_f16_e32 = _form163
"""Whether F holds in each lane. `v_cmpx_f_f16` as VOPC."""
v_cmpx_f_f16_e64 = _form170
"""Whether F holds in each lane. `v_cmpx_f_f16` as VOP3A."""
v_cmpx_f_f16_sdwa = _form171
"""Whether F holds in each lane. `v_cmpx_f_f16` as SDWAWord."""
v_cmpx_f_f32 = _form169
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_f32_e32 = _form163
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOPC."""
v_cmpx_f_f32_e64 = _form170
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOP3A."""
v_cmpx_f_f32_sdwa = _form171
"""Whether F holds in each lane. `v_cmpx_f_f32` as SDWAWord."""
v_cmpx_f_f64 = _form172
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_f64_e32 = _form173
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOPC."""
v_cmpx_f_f64_e64 = _form174
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOP3A."""
v_cmpx_f_i16 = _form175
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_i16_e32 = _form176
"""Whether F holds in each lane. `v_cmpx_f_i16` as VOPC."""
v_cmpx_f_i16_e64 = _form177
"""Whether F holds in each lane. `v_cmpx_f_i16` as VOP3A."""
v_cmpx_f_i16_sdwa = _form178
"""Whether F holds in each lane. `v_cmpx_f_i16` as SDWAWord."""
v_cmpx_f_i32 = _form175
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_i32_e32 = _form176
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOPC."""
v_cmpx_f_i32_e64 = _form177
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOP3A."""
v_cmpx_f_i32_sdwa = _form178
"""Whether F holds in each lane. `v_cmpx_f_i32` as SDWAWord."""
v_cmpx_f_i64 = _form179
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_i64_e32 = _form180
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOPC."""
v_cmpx_f_i64_e64 = _form181
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOP3A."""
v_cmpx_f_u16 = _form175
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_u16_e32 = _form176
"""Whether F holds in each lane. `v_cmpx_f_u16` as VOPC."""
v_cmpx_f_u16_e64 = _form177
"""Whether F holds in each lane. `v_cmpx_f_u16` as VOP3A."""
v_cmpx_f_u16_sdwa = _form178
"""Whether F holds in each lane. `v_cmpx_f_u16` as SDWAWord."""
v_cmpx_f_u32 = _form175
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_u32_e32 = _form176
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOPC."""
v_cmpx_f_u32_e64 = _form177
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOP3A."""
v_cmpx_f_u32_sdwa = _form178
"""Whether F holds in each lane. `v_cmpx_f_u32` as SDWAWord."""
v_cmpx_f_u64 = _form179
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_u64_e32 = _form180
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOPC."""
v_cmpx_f_u64_e64 = _form181
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOP3A."""
v_cmpx_ge_f16 = _form169
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_f16_e32 = _form163
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as VOPC."""
v_cmpx_ge_f16_e64 = _form170
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as VOP3A."""
v_cmpx_ge_f16_sdwa = _form171
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as SDWAWord."""
v_cmpx_ge_f32 = _form169
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_f32_e32 = _form163
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOPC."""
v_cmpx_ge_f32_e64 = _form170
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOP3A."""
v_cmpx_ge_f32_sdwa = _form171
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as SDWAWord."""
v_cmpx_ge_f64 = _form172
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_f64_e32 = _form173
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOPC."""
v_cmpx_ge_f64_e64 = _form174
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOP3A."""
v_cmpx_ge_i16 = _form175
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_i16_e32 = _form176
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as VOPC."""
v_cmpx_ge_i16_e64 = _form177
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as VOP3A."""
v_cmpx_ge_i16_sdwa = _form178
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as SDWAWord."""
v_cmpx_ge_i32 = _form175
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_i32_e32 = _form176
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOPC."""
v_cmpx_ge_i32_e64 = _form177
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOP3A."""
v_cmpx_ge_i32_sdwa = _form178
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as SDWAWord."""
v_cmpx_ge_i64 = _form179
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_i64_e32 = _form180
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOPC."""
v_cmpx_ge_i64_e64 = _form181
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOP3A."""
v_cmpx_ge_u16 = _form175
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_u16_e32 = _form176
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as VOPC."""
v_cmpx_ge_u16_e64 = _form177
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as VOP3A."""
v_cmpx_ge_u16_sdwa = _form178
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as SDWAWord."""
v_cmpx_ge_u32 = _form175
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_u32_e32 = _form176
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOPC."""
v_cmpx_ge_u32_e64 = _form177
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOP3A."""
v_cmpx_ge_u32_sdwa = _form178
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as SDWAWord."""
v_cmpx_ge_u64 = _form179
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_u64_e32 = _form180
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOPC."""
v_cmpx_ge_u64_e64 = _form181
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOP3A."""
v_cmpx_gt_f16 = _form169
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_f16_e32 = _form163
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as VOPC."""
v_cmpx_gt_f16_e64 = _form170
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as VOP3A."""
v_cmpx_gt_f16_sdwa = _form171
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as SDWAWord."""
v_cmpx_gt_f32 = _form169
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_f32_e32 = _form163
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOPC."""
v_cmpx_gt_f32_e64 = _form170
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOP3A."""
v_cmpx_gt_f32_sdwa = _form171
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as SDWAWord."""
v_cmpx_gt_f64 = _form172
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_f64_e32 = _form173
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOPC."""
v_cmpx_gt_f64_e64 = _form174
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOP3A."""
v_cmpx_gt_i16 = _form175
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_i16_e32 = _form176
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as VOPC."""
v_cmpx_gt_i16_e64 = _form177
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as VOP3A."""
v_cmpx_gt_i16_sdwa = _form178
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as SDWAWord."""
v_cmpx_gt_i32 = _form175
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_i32_e32 = _form176
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOPC."""
v_cmpx_gt_i32_e64 = _form177
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOP3A."""
v_cmpx_gt_i32_sdwa = _form178
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as SDWAWord."""
v_cmpx_gt_i64 = _form179
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_i64_e32 = _form180
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOPC."""
v_cmpx_gt_i64_e64 = _form181
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOP3A."""
v_cmpx_gt_u16 = _form175
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_u16_e32 = _form176
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as VOPC."""
v_cmpx_gt_u16_e64 = _form177
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as VOP3A."""
v_cmpx_gt_u16_sdwa = _form178
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as SDWAWord."""
v_cmpx_gt_u32 = _form175
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_u32_e32 = _form176
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOPC."""
v_cmpx_gt_u32_e64 = _form177
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOP3A."""
v_cmpx_gt_u32_sdwa = _form178
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as SDWAWord."""
v_cmpx_gt_u64 = _form179
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_u64_e32 = _form180
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOPC."""
v_cmpx_gt_u64_e64 = _form181
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOP3A."""
v_cmpx_le_f16 = _form169
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_f16_e32 = _form163
"""Whether LE holds in each lane. `v_cmpx_le_f16` as VOPC."""
v_cmpx_le_f16_e64 = _form170
"""Whether LE holds in each lane. `v_cmpx_le_f16` as VOP3A."""
v_cmpx_le_f16_sdwa = _form171
"""Whether LE holds in each lane. `v_cmpx_le_f16` as SDWAWord."""
v_cmpx_le_f32 = _form169
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_f32_e32 = _form163
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOPC."""
v_cmpx_le_f32_e64 = _form170
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOP3A."""
v_cmpx_le_f32_sdwa = _form171
"""Whether LE holds in each lane. `v_cmpx_le_f32` as SDWAWord."""
v_cmpx_le_f64 = _form172
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_f64_e32 = _form173
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOPC."""
v_cmpx_le_f64_e64 = _form174
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOP3A."""
v_cmpx_le_i16 = _form175
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_i16_e32 = _form176
"""Whether LE holds in each lane. `v_cmpx_le_i16` as VOPC."""
v_cmpx_le_i16_e64 = _form177
"""Whether LE holds in each lane. `v_cmpx_le_i16` as VOP3A."""
v_cmpx_le_i16_sdwa = _form178
"""Whether LE holds in each lane. `v_cmpx_le_i16` as SDWAWord."""
v_cmpx_le_i32 = _form175
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_i32_e32 = _form176
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOPC."""
v_cmpx_le_i32_e64 = _form177
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOP3A."""
v_cmpx_le_i32_sdwa = _form178
"""Whether LE holds in each lane. `v_cmpx_le_i32` as SDWAWord."""
v_cmpx_le_i64 = _form179
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_i64_e32 = _form180
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOPC."""
v_cmpx_le_i64_e64 = _form181
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOP3A."""
v_cmpx_le_u16 = _form175
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_u16_e32 = _form176
"""Whether LE holds in each lane. `v_cmpx_le_u16` as VOPC."""
v_cmpx_le_u16_e64 = _form177
"""Whether LE holds in each lane. `v_cmpx_le_u16` as VOP3A."""
v_cmpx_le_u16_sdwa = _form178
"""Whether LE holds in each lane. `v_cmpx_le_u16` as SDWAWord."""
v_cmpx_le_u32 = _form175
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_u32_e32 = _form176
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOPC."""
v_cmpx_le_u32_e64 = _form177
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOP3A."""
v_cmpx_le_u32_sdwa = _form178
"""Whether LE holds in each lane. `v_cmpx_le_u32` as SDWAWord."""
v_cmpx_le_u64 = _form179
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_u64_e32 = _form180
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOPC."""
v_cmpx_le_u64_e64 = _form181
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOP3A."""
v_cmpx_lg_f16 = _form169
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lg_f16_e32 = _form163
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as VOPC."""
v_cmpx_lg_f16_e64 = _form170
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as VOP3A."""
v_cmpx_lg_f16_sdwa = _form171
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as SDWAWord."""
v_cmpx_lg_f32 = _form169
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lg_f32_e32 = _form163
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOPC."""
v_cmpx_lg_f32_e64 = _form170
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOP3A."""
v_cmpx_lg_f32_sdwa = _form171
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as SDWAWord."""
v_cmpx_lg_f64 = _form172
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lg_f64_e32 = _form173
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOPC."""
v_cmpx_lg_f64_e64 = _form174
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOP3A."""
v_cmpx_lt_f16 = _form169
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_f16_e32 = _form163
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as VOPC."""
v_cmpx_lt_f16_e64 = _form170
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as VOP3A."""
v_cmpx_lt_f16_sdwa = _form171
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as SDWAWord."""
v_cmpx_lt_f32 = _form169
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_f32_e32 = _form163
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOPC."""
v_cmpx_lt_f32_e64 = _form170
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOP3A."""
v_cmpx_lt_f32_sdwa = _form171
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as SDWAWord."""
v_cmpx_lt_f64 = _form172
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_f64_e32 = _form173
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOPC."""
v_cmpx_lt_f64_e64 = _form174
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOP3A."""
v_cmpx_lt_i16 = _form175
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_i16_e32 = _form176
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as VOPC."""
v_cmpx_lt_i16_e64 = _form177
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as VOP3A."""
v_cmpx_lt_i16_sdwa = _form178
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as SDWAWord."""
v_cmpx_lt_i32 = _form175
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_i32_e32 = _form176
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOPC."""
v_cmpx_lt_i32_e64 = _form177
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOP3A."""
v_cmpx_lt_i32_sdwa = _form178
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as SDWAWord."""
v_cmpx_lt_i64 = _form179
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_i64_e32 = _form180
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOPC."""
v_cmpx_lt_i64_e64 = _form181
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOP3A."""
v_cmpx_lt_u16 = _form175
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_u16_e32 = _form176
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as VOPC."""
v_cmpx_lt_u16_e64 = _form177
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as VOP3A."""
v_cmpx_lt_u16_sdwa = _form178
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as SDWAWord."""
v_cmpx_lt_u32 = _form175
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_u32_e32 = _form176
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOPC."""
v_cmpx_lt_u32_e64 = _form177
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOP3A."""
v_cmpx_lt_u32_sdwa = _form178
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as SDWAWord."""
v_cmpx_lt_u64 = _form179
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_u64_e32 = _form180
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOPC."""
v_cmpx_lt_u64_e64 = _form181
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOP3A."""
v_cmpx_ne_i16 = _form175
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_i16_e32 = _form176
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as VOPC."""
v_cmpx_ne_i16_e64 = _form177
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as VOP3A."""
v_cmpx_ne_i16_sdwa = _form178
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as SDWAWord."""
v_cmpx_ne_i32 = _form175
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_i32_e32 = _form176
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOPC."""
v_cmpx_ne_i32_e64 = _form177
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOP3A."""
v_cmpx_ne_i32_sdwa = _form178
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as SDWAWord."""
v_cmpx_ne_i64 = _form179
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_i64_e32 = _form180
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOPC."""
v_cmpx_ne_i64_e64 = _form181
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOP3A."""
v_cmpx_ne_u16 = _form175
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_u16_e32 = _form176
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as VOPC."""
v_cmpx_ne_u16_e64 = _form177
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as VOP3A."""
v_cmpx_ne_u16_sdwa = _form178
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as SDWAWord."""
v_cmpx_ne_u32 = _form175
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_u32_e32 = _form176
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOPC."""
v_cmpx_ne_u32_e64 = _form177
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOP3A."""
v_cmpx_ne_u32_sdwa = _form178
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as SDWAWord."""
v_cmpx_ne_u64 = _form179
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_u64_e32 = _form180
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOPC."""
v_cmpx_ne_u64_e64 = _form181
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOP3A."""
v_cmpx_neq_f16 = _form169
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_neq_f16_e32 = _form163
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as VOPC."""
v_cmpx_neq_f16_e64 = _form170
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as VOP3A."""
v_cmpx_neq_f16_sdwa = _form171
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as SDWAWord."""
v_cmpx_neq_f32 = _form169
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_neq_f32_e32 = _form163
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOPC."""
v_cmpx_neq_f32_e64 = _form170
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOP3A."""
v_cmpx_neq_f32_sdwa = _form171
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as SDWAWord."""
v_cmpx_neq_f64 = _form172
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_neq_f64_e32 = _form173
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOPC."""
v_cmpx_neq_f64_e64 = _form174
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOP3A."""
v_cmpx_nge_f16 = _form169
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nge_f16_e32 = _form163
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as VOPC."""
v_cmpx_nge_f16_e64 = _form170
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as VOP3A."""
v_cmpx_nge_f16_sdwa = _form171
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as SDWAWord."""
v_cmpx_nge_f32 = _form169
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nge_f32_e32 = _form163
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOPC."""
v_cmpx_nge_f32_e64 = _form170
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOP3A."""
v_cmpx_nge_f32_sdwa = _form171
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as SDWAWord."""
v_cmpx_nge_f64 = _form172
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nge_f64_e32 = _form173
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOPC."""
v_cmpx_nge_f64_e64 = _form174
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOP3A."""
v_cmpx_ngt_f16 = _form169
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ngt_f16_e32 = _form163
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as VOPC."""
v_cmpx_ngt_f16_e64 = _form170
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as VOP3A."""
v_cmpx_ngt_f16_sdwa = _form171
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as SDWAWord."""
v_cmpx_ngt_f32 = _form169
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ngt_f32_e32 = _form163
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOPC."""
v_cmpx_ngt_f32_e64 = _form170
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOP3A."""
v_cmpx_ngt_f32_sdwa = _form171
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as SDWAWord."""
v_cmpx_ngt_f64 = _form172
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ngt_f64_e32 = _form173
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOPC."""
v_cmpx_ngt_f64_e64 = _form174
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOP3A."""
v_cmpx_nle_f16 = _form169
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nle_f16_e32 = _form163
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as VOPC."""
v_cmpx_nle_f16_e64 = _form170
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as VOP3A."""
v_cmpx_nle_f16_sdwa = _form171
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as SDWAWord."""
v_cmpx_nle_f32 = _form169
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nle_f32_e32 = _form163
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOPC."""
v_cmpx_nle_f32_e64 = _form170
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOP3A."""
v_cmpx_nle_f32_sdwa = _form171
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as SDWAWord."""
v_cmpx_nle_f64 = _form172
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nle_f64_e32 = _form173
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOPC."""
v_cmpx_nle_f64_e64 = _form174
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOP3A."""
v_cmpx_nlg_f16 = _form169
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlg_f16_e32 = _form163
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as VOPC."""
v_cmpx_nlg_f16_e64 = _form170
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as VOP3A."""
v_cmpx_nlg_f16_sdwa = _form171
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as SDWAWord."""
v_cmpx_nlg_f32 = _form169
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlg_f32_e32 = _form163
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOPC."""
v_cmpx_nlg_f32_e64 = _form170
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOP3A."""
v_cmpx_nlg_f32_sdwa = _form171
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as SDWAWord."""
v_cmpx_nlg_f64 = _form172
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlg_f64_e32 = _form173
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOPC."""
v_cmpx_nlg_f64_e64 = _form174
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOP3A."""
v_cmpx_nlt_f16 = _form169
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlt_f16_e32 = _form163
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as VOPC."""
v_cmpx_nlt_f16_e64 = _form170
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as VOP3A."""
v_cmpx_nlt_f16_sdwa = _form171
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as SDWAWord."""
v_cmpx_nlt_f32 = _form169
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlt_f32_e32 = _form163
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOPC."""
v_cmpx_nlt_f32_e64 = _form170
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOP3A."""
v_cmpx_nlt_f32_sdwa = _form171
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as SDWAWord."""
v_cmpx_nlt_f64 = _form172
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlt_f64_e32 = _form173
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOPC."""
v_cmpx_nlt_f64_e64 = _form174
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOP3A."""
v_cmpx_o_f16 = _form169
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_o_f16_e32 = _form163
"""Whether O holds in each lane. `v_cmpx_o_f16` as VOPC."""
v_cmpx_o_f16_e64 = _form170
"""Whether O holds in each lane. `v_cmpx_o_f16` as VOP3A."""
v_cmpx_o_f16_sdwa = _form171
"""Whether O holds in each lane. `v_cmpx_o_f16` as SDWAWord."""
v_cmpx_o_f32 = _form169
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_o_f32_e32 = _form163
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOPC."""
v_cmpx_o_f32_e64 = _form170
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOP3A."""
v_cmpx_o_f32_sdwa = _form171
"""Whether O holds in each lane. `v_cmpx_o_f32` as SDWAWord."""
v_cmpx_o_f64 = _form172
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_o_f64_e32 = _form173
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOPC."""
v_cmpx_o_f64_e64 = _form174
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOP3A."""
v_cmpx_t_i16 = _form175
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_i16_e32 = _form176
"""Whether T holds in each lane. `v_cmpx_t_i16` as VOPC."""
v_cmpx_t_i16_e64 = _form177
"""Whether T holds in each lane. `v_cmpx_t_i16` as VOP3A."""
v_cmpx_t_i16_sdwa = _form178
"""Whether T holds in each lane. `v_cmpx_t_i16` as SDWAWord."""
v_cmpx_t_i32 = _form175
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_i32_e32 = _form176
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOPC."""
v_cmpx_t_i32_e64 = _form177
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOP3A."""
v_cmpx_t_i32_sdwa = _form178
"""Whether T holds in each lane. `v_cmpx_t_i32` as SDWAWord."""
v_cmpx_t_i64 = _form179
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_i64_e32 = _form180
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOPC."""
v_cmpx_t_i64_e64 = _form181
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOP3A."""
v_cmpx_t_u16 = _form175
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_u16_e32 = _form176
"""Whether T holds in each lane. `v_cmpx_t_u16` as VOPC."""
v_cmpx_t_u16_e64 = _form177
"""Whether T holds in each lane. `v_cmpx_t_u16` as VOP3A."""
v_cmpx_t_u16_sdwa = _form178
"""Whether T holds in each lane. `v_cmpx_t_u16` as SDWAWord."""
v_cmpx_t_u32 = _form175
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_u32_e32 = _form176
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOPC."""
v_cmpx_t_u32_e64 = _form177
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOP3A."""
v_cmpx_t_u32_sdwa = _form178
"""Whether T holds in each lane. `v_cmpx_t_u32` as SDWAWord."""
v_cmpx_t_u64 = _form179
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_u64_e32 = _form180
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOPC."""
v_cmpx_t_u64_e64 = _form181
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOP3A."""
v_cmpx_tru_f16 = _form169
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_tru_f16_e32 = _form163
"""Whether TRU holds in each lane. `v_cmpx_tru_f16` as VOPC."""
v_cmpx_tru_f16_e64 = _form170
"""Whether TRU holds in each lane. `v_cmpx_tru_f16` as VOP3A."""
v_cmpx_tru_f16_sdwa = _form171
"""Whether TRU holds in each lane. `v_cmpx_tru_f16` as SDWAWord."""
v_cmpx_tru_f32 = _form169
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_tru_f32_e32 = _form163
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as VOPC."""
v_cmpx_tru_f32_e64 = _form170
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as VOP3A."""
v_cmpx_tru_f32_sdwa = _form171
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as SDWAWord."""
v_cmpx_tru_f64 = _form172
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_tru_f64_e32 = _form173
"""Whether TRU holds in each lane. `v_cmpx_tru_f64` as VOPC."""
v_cmpx_tru_f64_e64 = _form174
"""Whether TRU holds in each lane. `v_cmpx_tru_f64` as VOP3A."""
v_cmpx_u_f16 = _form169
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_u_f16_e32 = _form163
"""Whether U holds in each lane. `v_cmpx_u_f16` as VOPC."""
v_cmpx_u_f16_e64 = _form170
"""Whether U holds in each lane. `v_cmpx_u_f16` as VOP3A."""
v_cmpx_u_f16_sdwa = _form171
"""Whether U holds in each lane. `v_cmpx_u_f16` as SDWAWord."""
v_cmpx_u_f32 = _form169
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_u_f32_e32 = _form163
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOPC."""
v_cmpx_u_f32_e64 = _form170
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOP3A."""
v_cmpx_u_f32_sdwa = _form171
"""Whether U holds in each lane. `v_cmpx_u_f32` as SDWAWord."""
v_cmpx_u_f64 = _form172
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_u_f64_e32 = _form173
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOPC."""
v_cmpx_u_f64_e64 = _form174
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOP3A."""
v_cndmask_b32 = _form182
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_cndmask_b32_dpp = _form183
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as ShortDPP."""
v_cndmask_b32_e32 = _form184
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP2."""
v_cndmask_b32_e64 = _form185
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP3A."""
v_cndmask_b32_sdwa = _form186
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as SDWAWord."""
v_cos_f16 = _form153
"""The approximate cosine of a number of whole turns. `(cos_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f16_dpp = _form154
"""The approximate cosine of a number of whole turns. `v_cos_f16` as ShortDPP."""
v_cos_f16_e32 = _form155
"""The approximate cosine of a number of whole turns. `v_cos_f16` as VOP1."""
v_cos_f16_e64 = _form156
"""The approximate cosine of a number of whole turns. `v_cos_f16` as VOP3A."""
v_cos_f16_sdwa = _form157
"""The approximate cosine of a number of whole turns. `v_cos_f16` as SDWAWord."""
v_cos_f32 = _form153
"""The approximate cosine of a number of whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f32_dpp = _form154
"""The approximate cosine of a number of whole turns. `v_cos_f32` as ShortDPP."""
v_cos_f32_e32 = _form155
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP1."""
v_cos_f32_e64 = _form156
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP3A."""
v_cos_f32_sdwa = _form157
"""The approximate cosine of a number of whole turns. `v_cos_f32` as SDWAWord."""
v_cubeid_f32 = _form187
"""The face of a cube map that a direction meets. It reads exec and mode. Format: VOP3A."""
v_cubeid_f32_e64 = _form187
"""The face of a cube map that a direction meets. Same as `v_cubeid_f32`."""
v_cubema_f32 = _form187
"""Twice a direction's major axis. It reads exec and mode. Format: VOP3A."""
v_cubema_f32_e64 = _form187
"""Twice a direction's major axis. Same as `v_cubema_f32`."""
v_cubesc_f32 = _form187
"""A direction's s on its cube face. It reads exec and mode. Format: VOP3A."""
v_cubesc_f32_e64 = _form187
"""A direction's s on its cube face. Same as `v_cubesc_f32`."""
v_cubetc_f32 = _form187
"""A direction's t on its cube face. It reads exec and mode. Format: VOP3A."""
v_cubetc_f32_e64 = _form187
"""A direction's t on its cube face. Same as `v_cubetc_f32`."""
v_cvt_f16_f32 = _form153
"""Rounded to a narrower float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_f32_dpp = _form154
"""Rounded to a narrower float. `v_cvt_f16_f32` as ShortDPP."""
v_cvt_f16_f32_e32 = _form155
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP1."""
v_cvt_f16_f32_e64 = _form156
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP3A."""
v_cvt_f16_f32_sdwa = _form157
"""Rounded to a narrower float. `v_cvt_f16_f32` as SDWAWord."""
v_cvt_f16_i16 = _form188
"""A signed integer as a float. `(sint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_i16_dpp = _form149
"""A signed integer as a float. `v_cvt_f16_i16` as ShortDPP."""
v_cvt_f16_i16_e32 = _form150
"""A signed integer as a float. `v_cvt_f16_i16` as VOP1."""
v_cvt_f16_i16_e64 = _form189
"""A signed integer as a float. `v_cvt_f16_i16` as VOP3A."""
v_cvt_f16_i16_sdwa = _form190
"""A signed integer as a float. `v_cvt_f16_i16` as SDWAWord."""
v_cvt_f16_u16 = _form188
"""An unsigned integer as a float. `(uint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_u16_dpp = _form149
"""An unsigned integer as a float. `v_cvt_f16_u16` as ShortDPP."""
v_cvt_f16_u16_e32 = _form150
"""An unsigned integer as a float. `v_cvt_f16_u16` as VOP1."""
v_cvt_f16_u16_e64 = _form189
"""An unsigned integer as a float. `v_cvt_f16_u16` as VOP3A."""
v_cvt_f16_u16_sdwa = _form190
"""An unsigned integer as a float. `v_cvt_f16_u16` as SDWAWord."""
v_cvt_f32_bf8 = _form191
"""An E5M2 byte as f32. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_bf8_dpp = _form149
"""An E5M2 byte as f32. `v_cvt_f32_bf8` as ShortDPP."""
v_cvt_f32_bf8_e32 = _form150
"""An E5M2 byte as f32. `v_cvt_f32_bf8` as VOP1."""
v_cvt_f32_bf8_e64 = _form189
"""An E5M2 byte as f32. `v_cvt_f32_bf8` as VOP3A."""
v_cvt_f32_bf8_sdwa = _form192
"""An E5M2 byte as f32. `v_cvt_f32_bf8` as SDWAWord."""
v_cvt_f32_f16 = _form153
"""As a wider float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_f16_dpp = _form154
"""As a wider float. `v_cvt_f32_f16` as ShortDPP."""
v_cvt_f32_f16_e32 = _form155
"""As a wider float. `v_cvt_f32_f16` as VOP1."""
v_cvt_f32_f16_e64 = _form156
"""As a wider float. `v_cvt_f32_f16` as VOP3A."""
v_cvt_f32_f16_sdwa = _form157
"""As a wider float. `v_cvt_f32_f16` as SDWAWord."""
v_cvt_f32_f64 = _form193
"""Rounded to a narrower float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f32_f64_dpp = _form194
"""Rounded to a narrower float. `v_cvt_f32_f64` as ShortDPP."""
v_cvt_f32_f64_e32 = _form195
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP1."""
v_cvt_f32_f64_e64 = _form196
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP3A."""
v_cvt_f32_fp8 = _form191
"""An E4M3 byte as f32. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_fp8_dpp = _form149
"""An E4M3 byte as f32. `v_cvt_f32_fp8` as ShortDPP."""
v_cvt_f32_fp8_e32 = _form150
"""An E4M3 byte as f32. `v_cvt_f32_fp8` as VOP1."""
v_cvt_f32_fp8_e64 = _form189
"""An E4M3 byte as f32. `v_cvt_f32_fp8` as VOP3A."""
v_cvt_f32_fp8_sdwa = _form192
"""An E4M3 byte as f32. `v_cvt_f32_fp8` as SDWAWord."""
v_cvt_f32_i32 = _form188
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_i32_dpp = _form149
"""A signed integer as a float. `v_cvt_f32_i32` as ShortDPP."""
v_cvt_f32_i32_e32 = _form150
"""A signed integer as a float. `v_cvt_f32_i32` as VOP1."""
v_cvt_f32_i32_e64 = _form189
"""A signed integer as a float. `v_cvt_f32_i32` as VOP3A."""
v_cvt_f32_i32_sdwa = _form190
"""A signed integer as a float. `v_cvt_f32_i32` as SDWAWord."""
v_cvt_f32_u32 = _form188
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_u32_dpp = _form149
"""An unsigned integer as a float. `v_cvt_f32_u32` as ShortDPP."""
v_cvt_f32_u32_e32 = _form150
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP1."""
v_cvt_f32_u32_e64 = _form189
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP3A."""
v_cvt_f32_u32_sdwa = _form190
"""An unsigned integer as a float. `v_cvt_f32_u32` as SDWAWord."""
v_cvt_f32_ubyte0 = _form188
"""Byte 0, unsigned, as a float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte0_dpp = _form149
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as ShortDPP."""
v_cvt_f32_ubyte0_e32 = _form150
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP1."""
v_cvt_f32_ubyte0_e64 = _form189
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP3A."""
v_cvt_f32_ubyte0_sdwa = _form190
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as SDWAWord."""
v_cvt_f32_ubyte1 = _form188
"""Byte 1, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte1_dpp = _form149
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as ShortDPP."""
v_cvt_f32_ubyte1_e32 = _form150
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP1."""
v_cvt_f32_ubyte1_e64 = _form189
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP3A."""
v_cvt_f32_ubyte1_sdwa = _form190
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as SDWAWord."""
v_cvt_f32_ubyte2 = _form188
"""Byte 2, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte2_dpp = _form149
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as ShortDPP."""
v_cvt_f32_ubyte2_e32 = _form150
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP1."""
v_cvt_f32_ubyte2_e64 = _form189
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP3A."""
v_cvt_f32_ubyte2_sdwa = _form190
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as SDWAWord."""
v_cvt_f32_ubyte3 = _form188
"""Byte 3, unsigned, as a float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte3_dpp = _form149
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as ShortDPP."""
v_cvt_f32_ubyte3_e32 = _form150
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP1."""
v_cvt_f32_ubyte3_e64 = _form189
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP3A."""
v_cvt_f32_ubyte3_sdwa = _form190
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as SDWAWord."""
v_cvt_f64_f32 = _form197
"""As a wider float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_f32_dpp = _form198
"""As a wider float. `v_cvt_f64_f32` as ShortDPP."""
v_cvt_f64_f32_e32 = _form199
"""As a wider float. `v_cvt_f64_f32` as VOP1."""
v_cvt_f64_f32_e64 = _form200
"""As a wider float. `v_cvt_f64_f32` as VOP3A."""
v_cvt_f64_i32 = _form201
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_i32_dpp = _form202
"""A signed integer as a float. `v_cvt_f64_i32` as ShortDPP."""
v_cvt_f64_i32_e32 = _form203
"""A signed integer as a float. `v_cvt_f64_i32` as VOP1."""
v_cvt_f64_i32_e64 = _form204
"""A signed integer as a float. `v_cvt_f64_i32` as VOP3A."""
v_cvt_f64_u32 = _form201
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_u32_dpp = _form202
"""An unsigned integer as a float. `v_cvt_f64_u32` as ShortDPP."""
v_cvt_f64_u32_e32 = _form203
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP1."""
v_cvt_f64_u32_e64 = _form204
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP3A."""
v_cvt_flr_i32_f32 = _form205
"""Rounded down to a signed integer, saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_flr_i32_f32_dpp = _form154
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as ShortDPP."""
v_cvt_flr_i32_f32_e32 = _form155
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as VOP1."""
v_cvt_flr_i32_f32_e64 = _form206
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as VOP3A."""
v_cvt_flr_i32_f32_sdwa = _form207
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as SDWAWord."""
v_cvt_i16_f16 = _form208
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i16_f16_dpp = _form154
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as ShortDPP."""
v_cvt_i16_f16_e32 = _form155
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as VOP1."""
v_cvt_i16_f16_e64 = _form156
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as VOP3A."""
v_cvt_i16_f16_sdwa = _form207
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as SDWAWord."""
v_cvt_i32_f32 = _form208
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i32_f32_dpp = _form154
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as ShortDPP."""
v_cvt_i32_f32_e32 = _form155
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP1."""
v_cvt_i32_f32_e64 = _form156
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP3A."""
v_cvt_i32_f32_sdwa = _form207
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as SDWAWord."""
v_cvt_i32_f64 = _form193
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_i32_f64_dpp = _form194
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as ShortDPP."""
v_cvt_i32_f64_e32 = _form195
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP1."""
v_cvt_i32_f64_e64 = _form196
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP3A."""
v_cvt_norm_i16_f16 = _form208
"""-1 to 1 as the range of an i16. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_i16_f16_dpp = _form154
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as ShortDPP."""
v_cvt_norm_i16_f16_e32 = _form155
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as VOP1."""
v_cvt_norm_i16_f16_e64 = _form156
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as VOP3A."""
v_cvt_norm_i16_f16_sdwa = _form207
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as SDWAWord."""
v_cvt_norm_u16_f16 = _form208
"""0 to 1 as the range of a u16. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_u16_f16_dpp = _form154
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as ShortDPP."""
v_cvt_norm_u16_f16_e32 = _form155
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as VOP1."""
v_cvt_norm_u16_f16_e64 = _form156
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as VOP3A."""
v_cvt_norm_u16_f16_sdwa = _form207
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as SDWAWord."""
v_cvt_off_f32_i4 = _form188
"""Four signed bits, in sixteenths. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_off_f32_i4_dpp = _form149
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as ShortDPP."""
v_cvt_off_f32_i4_e32 = _form150
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP1."""
v_cvt_off_f32_i4_e64 = _form189
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP3A."""
v_cvt_off_f32_i4_sdwa = _form190
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as SDWAWord."""
v_cvt_pk_bf8_f32 = _form209
"""Two f32 as E5M2 bytes. It reads exec and mode. Format: VOP3A."""
v_cvt_pk_bf8_f32_e64 = _form209
"""Two f32 as E5M2 bytes. Same as `v_cvt_pk_bf8_f32`."""
v_cvt_pk_f32_bf8 = _form210
"""Two E5M2 bytes as f32. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_pk_f32_bf8_dpp = _form202
"""Two E5M2 bytes as f32. `v_cvt_pk_f32_bf8` as ShortDPP."""
v_cvt_pk_f32_bf8_e32 = _form203
"""Two E5M2 bytes as f32. `v_cvt_pk_f32_bf8` as VOP1."""
v_cvt_pk_f32_bf8_e64 = _form204
"""Two E5M2 bytes as f32. `v_cvt_pk_f32_bf8` as VOP3A."""
v_cvt_pk_f32_bf8_sdwa = _form211
"""Two E5M2 bytes as f32. `v_cvt_pk_f32_bf8` as SDWAWord."""
v_cvt_pk_f32_fp8 = _form210
"""Two E4M3 bytes as f32. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_pk_f32_fp8_dpp = _form202
"""Two E4M3 bytes as f32. `v_cvt_pk_f32_fp8` as ShortDPP."""
v_cvt_pk_f32_fp8_e32 = _form203
"""Two E4M3 bytes as f32. `v_cvt_pk_f32_fp8` as VOP1."""
v_cvt_pk_f32_fp8_e64 = _form204
"""Two E4M3 bytes as f32. `v_cvt_pk_f32_fp8` as VOP3A."""
v_cvt_pk_f32_fp8_sdwa = _form211
"""Two E4M3 bytes as f32. `v_cvt_pk_f32_fp8` as SDWAWord."""
v_cvt_pk_fp8_f32 = _form209
"""Two f32 as E4M3 bytes. It reads exec and mode. Format: VOP3A."""
v_cvt_pk_fp8_f32_e64 = _form209
"""Two f32 as E4M3 bytes. Same as `v_cvt_pk_fp8_f32`."""
v_cvt_pk_i16_i32 = _form146
"""Two i32 as i16. It reads exec. Format: VOP3A."""
v_cvt_pk_i16_i32_e64 = _form146
"""Two i32 as i16. Same as `v_cvt_pk_i16_i32`."""
v_cvt_pk_u16_u32 = _form146
"""Two u32 as u16. It reads exec. Format: VOP3A."""
v_cvt_pk_u16_u32_e64 = _form146
"""Two u32 as u16. Same as `v_cvt_pk_u16_u32`."""
v_cvt_pk_u8_f32 = _form212
"""An f32 into a byte of a word. It reads exec and mode. Format: VOP3A."""
v_cvt_pk_u8_f32_e64 = _form212
"""An f32 into a byte of a word. Same as `v_cvt_pk_u8_f32`."""
v_cvt_pkaccum_u8_f32 = _form213
"""An f32 into a byte of the result. It reads exec and mode. Format: VOP3A."""
v_cvt_pkaccum_u8_f32_e64 = _form213
"""An f32 into a byte of the result. Same as `v_cvt_pkaccum_u8_f32`."""
v_cvt_pknorm_i16_f16 = _form214
"""Two f16 as snorm16. It reads exec and mode. Format: VOP3A."""
v_cvt_pknorm_i16_f16_e64 = _form214
"""Two f16 as snorm16. Same as `v_cvt_pknorm_i16_f16`."""
v_cvt_pknorm_i16_f32 = _form215
"""Two f32 as snorm16. It reads exec. Format: VOP3A."""
v_cvt_pknorm_i16_f32_e64 = _form215
"""Two f32 as snorm16. Same as `v_cvt_pknorm_i16_f32`."""
v_cvt_pknorm_u16_f16 = _form214
"""Two f16 as unorm16. It reads exec and mode. Format: VOP3A."""
v_cvt_pknorm_u16_f16_e64 = _form214
"""Two f16 as unorm16. Same as `v_cvt_pknorm_u16_f16`."""
v_cvt_pknorm_u16_f32 = _form215
"""Two f32 as unorm16. It reads exec. Format: VOP3A."""
v_cvt_pknorm_u16_f32_e64 = _form215
"""Two f32 as unorm16. Same as `v_cvt_pknorm_u16_f32`."""
v_cvt_pkrtz_f16_f32 = _form131
"""Two f32 as f16, toward zero. It reads exec and mode. Format: VOP3A."""
v_cvt_pkrtz_f16_f32_e64 = _form131
"""Two f32 as f16, toward zero. Same as `v_cvt_pkrtz_f16_f32`."""
v_cvt_rpi_i32_f32 = _form205
"""The nearest integer, ties upward. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_rpi_i32_f32_dpp = _form154
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as ShortDPP."""
v_cvt_rpi_i32_f32_e32 = _form155
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as VOP1."""
v_cvt_rpi_i32_f32_e64 = _form206
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as VOP3A."""
v_cvt_rpi_i32_f32_sdwa = _form207
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as SDWAWord."""
v_cvt_sr_bf8_f32 = _form216
"""As E5M2, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_sr_bf8_f32_e64 = _form216
"""As E5M2, rounded at random. Same as `v_cvt_sr_bf8_f32`."""
v_cvt_sr_fp8_f32 = _form216
"""As E4M3, rounded at random. It reads exec and mode. Format: VOP3A."""
v_cvt_sr_fp8_f32_e64 = _form216
"""As E4M3, rounded at random. Same as `v_cvt_sr_fp8_f32`."""
v_cvt_u16_f16 = _form208
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u16_f16_dpp = _form154
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as ShortDPP."""
v_cvt_u16_f16_e32 = _form155
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as VOP1."""
v_cvt_u16_f16_e64 = _form156
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as VOP3A."""
v_cvt_u16_f16_sdwa = _form207
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as SDWAWord."""
v_cvt_u32_f32 = _form208
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u32_f32_dpp = _form154
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as ShortDPP."""
v_cvt_u32_f32_e32 = _form155
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP1."""
v_cvt_u32_f32_e64 = _form156
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP3A."""
v_cvt_u32_f32_sdwa = _form207
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as SDWAWord."""
v_cvt_u32_f64 = _form193
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_u32_f64_dpp = _form194
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as ShortDPP."""
v_cvt_u32_f64_e32 = _form195
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP1."""
v_cvt_u32_f64_e64 = _form196
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP3A."""
v_div_fixup_f16 = _form217
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f16_e64 = _form217
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f16`."""
v_div_fixup_f32 = _form187
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f32_e64 = _form187
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f32`."""
v_div_fixup_f64 = _form218
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f64_e64 = _form218
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f64`."""
v_div_fixup_legacy_f16 = _form187
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_legacy_f16_e64 = _form187
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_legacy_f16`."""
v_div_fmas_f32 = _form187
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f32_e64 = _form187
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f32`."""
v_div_fmas_f64 = _form218
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f64_e64 = _form218
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f64`."""
v_div_scale_f32 = _form219
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f32_e64 = _form219
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f32`."""
v_div_scale_f64 = _form220
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f64_e64 = _form220
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f64`."""
v_dot2_f32_f16 = _form221
"""The dot product of the parts of two sources, plus the third. It reads exec and mode. Format: VOP3P."""
v_dot2_f32_f16_e64 = _form221
"""The dot product of the parts of two sources, plus the third. Same as `v_dot2_f32_f16`."""
v_dot2_i32_i16 = _form221
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot2_i32_i16_e64 = _form221
"""The dot product of the parts of two sources, plus the third. Same as `v_dot2_i32_i16`."""
v_dot2_u32_u16 = _form221
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot2_u32_u16_e64 = _form221
"""The dot product of the parts of two sources, plus the third. Same as `v_dot2_u32_u16`."""
v_dot2c_f32_f16 = _form222
"""A dot product of two f16. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_dot2c_f32_f16_dpp = _form129
"""A dot product of two f16. `v_dot2c_f32_f16` as ShortDPP."""
v_dot2c_f32_f16_e32 = _form138
"""A dot product of two f16. `v_dot2c_f32_f16` as VOP2."""
v_dot2c_f32_f16_e64 = _form131
"""A dot product of two f16. `v_dot2c_f32_f16` as VOP3A."""
v_dot2c_i32_i16 = _form223
"""A dot product of two i16. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot2c_i32_i16_dpp = _form137
"""A dot product of two i16. `v_dot2c_i32_i16` as ShortDPP."""
v_dot2c_i32_i16_e32 = _form138
"""A dot product of two i16. `v_dot2c_i32_i16` as VOP2."""
v_dot2c_i32_i16_e64 = _form135
"""A dot product of two i16. `v_dot2c_i32_i16` as VOP3A."""
v_dot4_i32_i8 = _form221
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot4_i32_i8_e64 = _form221
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_i32_i8`."""
v_dot4_u32_u8 = _form221
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot4_u32_u8_e64 = _form221
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_u32_u8`."""
v_dot4c_i32_i8 = _form223
"""A dot product of four i8. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot4c_i32_i8_dpp = _form137
"""A dot product of four i8. `v_dot4c_i32_i8` as ShortDPP."""
v_dot4c_i32_i8_e32 = _form138
"""A dot product of four i8. `v_dot4c_i32_i8` as VOP2."""
v_dot4c_i32_i8_e64 = _form135
"""A dot product of four i8. `v_dot4c_i32_i8` as VOP3A."""
v_dot8_i32_i4 = _form221
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot8_i32_i4_e64 = _form221
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_i32_i4`."""
v_dot8_u32_u4 = _form221
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot8_u32_u4_e64 = _form221
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_u32_u4`."""
v_dot8c_i32_i4 = _form223
"""A dot product of eight i4. It reads exec. Format: VOP2, VOP3A, ShortDPP."""
v_dot8c_i32_i4_dpp = _form137
"""A dot product of eight i4. `v_dot8c_i32_i4` as ShortDPP."""
v_dot8c_i32_i4_e32 = _form138
"""A dot product of eight i4. `v_dot8c_i32_i4` as VOP2."""
v_dot8c_i32_i4_e64 = _form135
"""A dot product of eight i4. `v_dot8c_i32_i4` as VOP3A."""
v_exp_f16 = _form153
"""Approximately two to this power. `(exp_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f16_dpp = _form154
"""Approximately two to this power. `v_exp_f16` as ShortDPP."""
v_exp_f16_e32 = _form155
"""Approximately two to this power. `v_exp_f16` as VOP1."""
v_exp_f16_e64 = _form156
"""Approximately two to this power. `v_exp_f16` as VOP3A."""
v_exp_f16_sdwa = _form157
"""Approximately two to this power. `v_exp_f16` as SDWAWord."""
v_exp_f32 = _form153
"""Approximately two to this power. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f32_dpp = _form154
"""Approximately two to this power. `v_exp_f32` as ShortDPP."""
v_exp_f32_e32 = _form155
"""Approximately two to this power. `v_exp_f32` as VOP1."""
v_exp_f32_e64 = _form156
"""Approximately two to this power. `v_exp_f32` as VOP3A."""
v_exp_f32_sdwa = _form157
"""Approximately two to this power. `v_exp_f32` as SDWAWord."""
v_exp_legacy_f32 = _form153
"""Two to this power, as older chips had it. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_legacy_f32_dpp = _form154
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as ShortDPP."""
v_exp_legacy_f32_e32 = _form155
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as VOP1."""
v_exp_legacy_f32_e64 = _form156
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as VOP3A."""
v_exp_legacy_f32_sdwa = _form157
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as SDWAWord."""
v_ffbh_i32 = _form148
"""The number of leading bits that equal the sign, or -1 if all do. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_i32_dpp = _form149
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as ShortDPP."""
v_ffbh_i32_e32 = _form150
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as VOP1."""
v_ffbh_i32_e64 = _form151
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as VOP3A."""
v_ffbh_i32_sdwa = _form152
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as SDWAWord."""
v_ffbh_u32 = _form148
"""The number of leading zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_u32_dpp = _form149
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as ShortDPP."""
v_ffbh_u32_e32 = _form150
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as VOP1."""
v_ffbh_u32_e64 = _form151
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as VOP3A."""
v_ffbh_u32_sdwa = _form152
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as SDWAWord."""
v_ffbl_b32 = _form148
"""The number of trailing zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbl_b32_dpp = _form149
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as ShortDPP."""
v_ffbl_b32_e32 = _form150
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as VOP1."""
v_ffbl_b32_e64 = _form151
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as VOP3A."""
v_ffbl_b32_sdwa = _form152
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as SDWAWord."""
v_floor_f16 = _form153
"""Rounded down to an integer. `(ffloor f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f16_dpp = _form154
"""Rounded down to an integer. `v_floor_f16` as ShortDPP."""
v_floor_f16_e32 = _form155
"""Rounded down to an integer. `v_floor_f16` as VOP1."""
v_floor_f16_e64 = _form156
"""Rounded down to an integer. `v_floor_f16` as VOP3A."""
v_floor_f16_sdwa = _form157
"""Rounded down to an integer. `v_floor_f16` as SDWAWord."""
v_floor_f32 = _form153
"""Rounded down to an integer. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f32_dpp = _form154
"""Rounded down to an integer. `v_floor_f32` as ShortDPP."""
v_floor_f32_e32 = _form155
"""Rounded down to an integer. `v_floor_f32` as VOP1."""
v_floor_f32_e64 = _form156
"""Rounded down to an integer. `v_floor_f32` as VOP3A."""
v_floor_f32_sdwa = _form157
"""Rounded down to an integer. `v_floor_f32` as SDWAWord."""
v_floor_f64 = _form158
"""Rounded down to an integer. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_floor_f64_dpp = _form159
"""Rounded down to an integer. `v_floor_f64` as ShortDPP."""
v_floor_f64_e32 = _form160
"""Rounded down to an integer. `v_floor_f64` as VOP1."""
v_floor_f64_e64 = _form161
"""Rounded down to an integer. `v_floor_f64` as VOP3A."""
v_fma_f16 = _form217
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fma_f16_e64 = _form217
"""a * b + c, rounded once. Same as `v_fma_f16`."""
v_fma_f32 = _form187
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fma_f32_e64 = _form187
"""a * b + c, rounded once. Same as `v_fma_f32`."""
v_fma_f64 = _form218
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fma_f64_e64 = _form218
"""a * b + c, rounded once. Same as `v_fma_f64`."""
v_fma_legacy_f16 = _form187
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fma_legacy_f16_e64 = _form187
"""a * b + c, rounded once. Same as `v_fma_legacy_f16`."""
v_fma_mix_f32 = _form224
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P."""
v_fma_mix_f32_e64 = _form224
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. Same as `v_fma_mix_f32`."""
v_fma_mixhi_f16 = _form224
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P."""
v_fma_mixhi_f16_e64 = _form224
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. Same as `v_fma_mixhi_f16`."""
v_fma_mixlo_f16 = _form224
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P."""
v_fma_mixlo_f16_e64 = _form224
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. Same as `v_fma_mixlo_f16`."""
v_fmaak_f32 = _form225
"""The product of the sources, plus a literal. `(fma f32:$src0, f32:$src1, f32:$imm)` It reads exec and mode. Format: VOP2."""
v_fmaak_f32_e32 = _form225
"""The product of the sources, plus a literal. Same as `v_fmaak_f32`."""
v_fmac_f32 = _form226
"""a * b + c, rounded once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_fmac_f32_dpp = _form129
"""a * b + c, rounded once. `v_fmac_f32` as ShortDPP."""
v_fmac_f32_e32 = _form130
"""a * b + c, rounded once. `v_fmac_f32` as VOP2."""
v_fmac_f32_e64 = _form131
"""a * b + c, rounded once. `v_fmac_f32` as VOP3A."""
v_fmac_f64 = _form227
"""a * b + c, rounded once. `(fma f64:$src0, f64:$src1, f64:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_fmac_f64_dpp = _form228
"""a * b + c, rounded once. `v_fmac_f64` as ShortDPP."""
v_fmac_f64_e32 = _form229
"""a * b + c, rounded once. `v_fmac_f64` as VOP2."""
v_fmac_f64_e64 = _form133
"""a * b + c, rounded once. `v_fmac_f64` as VOP3A."""
v_fmamk_f32 = _form230
"""The first source times a literal, plus the second. `(fma f32:$src0, f32:$imm, f32:$src1)` It reads exec and mode. Format: VOP2."""
v_fmamk_f32_e32 = _form230
"""The first source times a literal, plus the second. Same as `v_fmamk_f32`."""
v_fract_f16 = _form153
"""The part after the point, from 0 to just below 1. `(fract f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f16_dpp = _form154
"""The part after the point, from 0 to just below 1. `v_fract_f16` as ShortDPP."""
v_fract_f16_e32 = _form155
"""The part after the point, from 0 to just below 1. `v_fract_f16` as VOP1."""
v_fract_f16_e64 = _form156
"""The part after the point, from 0 to just below 1. `v_fract_f16` as VOP3A."""
v_fract_f16_sdwa = _form157
"""The part after the point, from 0 to just below 1. `v_fract_f16` as SDWAWord."""
v_fract_f32 = _form153
"""The part after the point, from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f32_dpp = _form154
"""The part after the point, from 0 to just below 1. `v_fract_f32` as ShortDPP."""
v_fract_f32_e32 = _form155
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP1."""
v_fract_f32_e64 = _form156
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP3A."""
v_fract_f32_sdwa = _form157
"""The part after the point, from 0 to just below 1. `v_fract_f32` as SDWAWord."""
v_fract_f64 = _form158
"""The part after the point, from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_fract_f64_dpp = _form159
"""The part after the point, from 0 to just below 1. `v_fract_f64` as ShortDPP."""
v_fract_f64_e32 = _form160
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP1."""
v_fract_f64_e64 = _form161
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP3A."""
v_frexp_exp_i16_f16 = _form208
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i16_f16_dpp = _form154
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as ShortDPP."""
v_frexp_exp_i16_f16_e32 = _form155
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as VOP1."""
v_frexp_exp_i16_f16_e64 = _form156
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as VOP3A."""
v_frexp_exp_i16_f16_sdwa = _form207
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as SDWAWord."""
v_frexp_exp_i32_f32 = _form205
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i32_f32_dpp = _form154
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as ShortDPP."""
v_frexp_exp_i32_f32_e32 = _form155
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP1."""
v_frexp_exp_i32_f32_e64 = _form206
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP3A."""
v_frexp_exp_i32_f32_sdwa = _form207
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as SDWAWord."""
v_frexp_exp_i32_f64 = _form193
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_frexp_exp_i32_f64_dpp = _form194
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as ShortDPP."""
v_frexp_exp_i32_f64_e32 = _form195
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP1."""
v_frexp_exp_i32_f64_e64 = _form196
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP3A."""
v_frexp_mant_f16 = _form153
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f16_dpp = _form154
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as ShortDPP."""
v_frexp_mant_f16_e32 = _form155
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as VOP1."""
v_frexp_mant_f16_e64 = _form156
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as VOP3A."""
v_frexp_mant_f16_sdwa = _form157
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as SDWAWord."""
v_frexp_mant_f32 = _form153
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f32_dpp = _form154
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as ShortDPP."""
v_frexp_mant_f32_e32 = _form155
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP1."""
v_frexp_mant_f32_e64 = _form156
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP3A."""
v_frexp_mant_f32_sdwa = _form157
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as SDWAWord."""
v_frexp_mant_f64 = _form158
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_frexp_mant_f64_dpp = _form159
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as ShortDPP."""
v_frexp_mant_f64_e32 = _form160
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP1."""
v_frexp_mant_f64_e64 = _form161
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP3A."""
v_ldexp_f16 = _form231
"""`value` times two to the `exponent`. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ldexp_f16_dpp = _form232
"""`value` times two to the `exponent`. `v_ldexp_f16` as ShortDPP."""
v_ldexp_f16_e32 = _form130
"""`value` times two to the `exponent`. `v_ldexp_f16` as VOP2."""
v_ldexp_f16_e64 = _form233
"""`value` times two to the `exponent`. `v_ldexp_f16` as VOP3A."""
v_ldexp_f16_sdwa = _form234
"""`value` times two to the `exponent`. `v_ldexp_f16` as SDWAWord."""
v_ldexp_f32 = _form233
"""`value` times two to the `exponent`. `(fold<$clamp> (fold<$omod> (fldexp (fold<$src0_neg> (fold<$src0_abs> f32:$src0)), i32:$src1)))` It reads exec and mode. Format: VOP3A."""
v_ldexp_f32_e64 = _form233
"""`value` times two to the `exponent`. Same as `v_ldexp_f32`."""
v_ldexp_f64 = _form235
"""`value` times two to the `exponent`. `(fold<$clamp> (fold<$omod> (fldexp (fold<$src0_neg> (fold<$src0_abs> f64:$src0)), i32:$src1)))` It reads exec and mode. Format: VOP3A."""
v_ldexp_f64_e64 = _form235
"""`value` times two to the `exponent`. Same as `v_ldexp_f64`."""
v_lerp_u8 = _form122
"""The averages of four pairs of bytes. It reads exec. Format: VOP3A."""
v_lerp_u8_e64 = _form122
"""The averages of four pairs of bytes. Same as `v_lerp_u8`."""
v_log_f16 = _form153
"""The approximate logarithm to base two. `(log_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f16_dpp = _form154
"""The approximate logarithm to base two. `v_log_f16` as ShortDPP."""
v_log_f16_e32 = _form155
"""The approximate logarithm to base two. `v_log_f16` as VOP1."""
v_log_f16_e64 = _form156
"""The approximate logarithm to base two. `v_log_f16` as VOP3A."""
v_log_f16_sdwa = _form157
"""The approximate logarithm to base two. `v_log_f16` as SDWAWord."""
v_log_f32 = _form153
"""The approximate logarithm to base two. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f32_dpp = _form154
"""The approximate logarithm to base two. `v_log_f32` as ShortDPP."""
v_log_f32_e32 = _form155
"""The approximate logarithm to base two. `v_log_f32` as VOP1."""
v_log_f32_e64 = _form156
"""The approximate logarithm to base two. `v_log_f32` as VOP3A."""
v_log_f32_sdwa = _form157
"""The approximate logarithm to base two. `v_log_f32` as SDWAWord."""
v_log_legacy_f32 = _form153
"""The logarithm, as older chips had it. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_legacy_f32_dpp = _form154
"""The logarithm, as older chips had it. `v_log_legacy_f32` as ShortDPP."""
v_log_legacy_f32_e32 = _form155
"""The logarithm, as older chips had it. `v_log_legacy_f32` as VOP1."""
v_log_legacy_f32_e64 = _form156
"""The logarithm, as older chips had it. `v_log_legacy_f32` as VOP3A."""
v_log_legacy_f32_sdwa = _form157
"""The logarithm, as older chips had it. `v_log_legacy_f32` as SDWAWord."""
v_lshl_add_u32 = _form122
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `(add (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A."""
v_lshl_add_u32_e64 = _form122
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. Same as `v_lshl_add_u32`."""
v_lshl_add_u64 = _form236
"""Shifted left by up to 4 bits, plus the third source. It reads exec. Format: VOP3A."""
v_lshl_add_u64_e64 = _form236
"""Shifted left by up to 4 bits, plus the third source. Same as `v_lshl_add_u64`."""
v_lshl_or_b32 = _form122
"""Shift left, modulo the width. Then, with the third source: bitwise or. `(or (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A."""
v_lshl_or_b32_e64 = _form122
"""Shift left, modulo the width. Then, with the third source: bitwise or. Same as `v_lshl_or_b32`."""
v_lshlrev_b16 = _form136
"""Shift left, modulo the width. The sources are swapped. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b16_dpp = _form137
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as ShortDPP."""
v_lshlrev_b16_e32 = _form138
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as VOP2."""
v_lshlrev_b16_e64 = _form146
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as VOP3A."""
v_lshlrev_b16_sdwa = _form139
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as SDWAWord."""
v_lshlrev_b32 = _form136
"""Shift left, modulo the width. The sources are swapped. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b32_dpp = _form137
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as ShortDPP."""
v_lshlrev_b32_e32 = _form138
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP2."""
v_lshlrev_b32_e64 = _form146
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP3A."""
v_lshlrev_b32_sdwa = _form139
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as SDWAWord."""
v_lshlrev_b64 = _form147
"""Shift left, modulo the width. The sources are swapped. `(shl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshlrev_b64_e64 = _form147
"""Shift left, modulo the width. The sources are swapped. Same as `v_lshlrev_b64`."""
v_lshrrev_b16 = _form136
"""Logical shift right, modulo the width. The sources are swapped. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b16_dpp = _form137
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as ShortDPP."""
v_lshrrev_b16_e32 = _form138
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as VOP2."""
v_lshrrev_b16_e64 = _form146
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as VOP3A."""
v_lshrrev_b16_sdwa = _form139
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as SDWAWord."""
v_lshrrev_b32 = _form136
"""Logical shift right, modulo the width. The sources are swapped. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b32_dpp = _form137
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as ShortDPP."""
v_lshrrev_b32_e32 = _form138
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP2."""
v_lshrrev_b32_e64 = _form146
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP3A."""
v_lshrrev_b32_sdwa = _form139
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as SDWAWord."""
v_lshrrev_b64 = _form147
"""Logical shift right, modulo the width. The sources are swapped. `(srl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshrrev_b64_e64 = _form147
"""Logical shift right, modulo the width. The sources are swapped. Same as `v_lshrrev_b64`."""
v_mac_f16 = _form226
"""a * b + c, rounded twice. `(fmad f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_mac_f16_dpp = _form129
"""a * b + c, rounded twice. `v_mac_f16` as ShortDPP."""
v_mac_f16_e32 = _form130
"""a * b + c, rounded twice. `v_mac_f16` as VOP2."""
v_mac_f16_e64 = _form131
"""a * b + c, rounded twice. `v_mac_f16` as VOP3A."""
v_mad_f16 = _form217
"""a * b + c, rounded twice. It reads exec and mode. Format: VOP3A."""
v_mad_f16_e64 = _form217
"""a * b + c, rounded twice. Same as `v_mad_f16`."""
v_mad_i16 = _form145
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_i16_e64 = _form145
"""The low half of the product. Then, with the third source: the sum, wrapping. Same as `v_mad_i16`."""
v_mad_i32_i16 = _form145
"""The full signed product, plus a word. `(add (mul (sext i16:$src0), (sext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_i32_i16_e64 = _form145
"""The full signed product, plus a word. Same as `v_mad_i32_i16`."""
v_mad_i32_i24 = _form237
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. It reads exec. Format: VOP3A."""
v_mad_i32_i24_e64 = _form237
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_i32_i24`."""
v_mad_i64_i32 = _form238
"""The full signed product plus 64 bits, and bit 64 of that sum. It reads exec. Format: VOP3B."""
v_mad_i64_i32_e64 = _form238
"""The full signed product plus 64 bits, and bit 64 of that sum. Same as `v_mad_i64_i32`."""
v_mad_legacy_f16 = _form187
"""a * b + c, rounded twice. It reads exec and mode. Format: VOP3A."""
v_mad_legacy_f16_e64 = _form187
"""a * b + c, rounded twice. Same as `v_mad_legacy_f16`."""
v_mad_legacy_i16 = _form237
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_legacy_i16_e64 = _form237
"""The low half of the product. Then, with the third source: the sum, wrapping. Same as `v_mad_legacy_i16`."""
v_mad_legacy_u16 = _form237
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_legacy_u16_e64 = _form237
"""The low half of the product. Then, with the third source: the sum, wrapping. Same as `v_mad_legacy_u16`."""
v_mad_u16 = _form145
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_u16_e64 = _form145
"""The low half of the product. Then, with the third source: the sum, wrapping. Same as `v_mad_u16`."""
v_mad_u32_u16 = _form145
"""The full unsigned product, plus a word. `(add (mul (zext i16:$src0), (zext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_u32_u16_e64 = _form145
"""The full unsigned product, plus a word. Same as `v_mad_u32_u16`."""
v_mad_u32_u24 = _form237
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_u32_u24_e64 = _form237
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_u32_u24`."""
v_mad_u64_u32 = _form238
"""The full unsigned product plus 64 bits, and the carry. It reads exec. Format: VOP3B."""
v_mad_u64_u32_e64 = _form238
"""The full unsigned product plus 64 bits, and the carry. Same as `v_mad_u64_u32`."""
v_madak_f16 = _form225
"""The product of the sources, plus a literal. `(fmad f16:$src0, f16:$src1, f16:$imm)` It reads exec and mode. Format: VOP2."""
v_madak_f16_e32 = _form225
"""The product of the sources, plus a literal. Same as `v_madak_f16`."""
v_madmk_f16 = _form230
"""The first source times a literal, plus the second. `(fmad f16:$src0, f16:$imm, f16:$src1)` It reads exec and mode. Format: VOP2."""
v_madmk_f16_e32 = _form230
"""The first source times a literal, plus the second. Same as `v_madmk_f16`."""
v_max3_f16 = _form217
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A."""
v_max3_f16_e64 = _form217
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. Same as `v_max3_f16`."""
v_max3_f32 = _form187
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A."""
v_max3_f32_e64 = _form187
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. Same as `v_max3_f32`."""
v_max3_i16 = _form145
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_max3_i16_e64 = _form145
"""The signed maximum. Then, with the third source: the signed maximum. Same as `v_max3_i16`."""
v_max3_i32 = _form122
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_max3_i32_e64 = _form122
"""The signed maximum. Then, with the third source: the signed maximum. Same as `v_max3_i32`."""
v_max3_u16 = _form145
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_max3_u16_e64 = _form145
"""The unsigned maximum. Then, with the third source: the unsigned maximum. Same as `v_max3_u16`."""
v_max3_u32 = _form122
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_max3_u32_e64 = _form122
"""The unsigned maximum. Then, with the third source: the unsigned maximum. Same as `v_max3_u32`."""
v_max_f16 = _form128
"""The maximum, passing over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f16_dpp = _form129
"""The maximum, passing over a NaN. `v_max_f16` as ShortDPP."""
v_max_f16_e32 = _form130
"""The maximum, passing over a NaN. `v_max_f16` as VOP2."""
v_max_f16_e64 = _form131
"""The maximum, passing over a NaN. `v_max_f16` as VOP3A."""
v_max_f16_sdwa = _form132
"""The maximum, passing over a NaN. `v_max_f16` as SDWAWord."""
v_max_f32 = _form128
"""The maximum, passing over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f32_dpp = _form129
"""The maximum, passing over a NaN. `v_max_f32` as ShortDPP."""
v_max_f32_e32 = _form130
"""The maximum, passing over a NaN. `v_max_f32` as VOP2."""
v_max_f32_e64 = _form131
"""The maximum, passing over a NaN. `v_max_f32` as VOP3A."""
v_max_f32_sdwa = _form132
"""The maximum, passing over a NaN. `v_max_f32` as SDWAWord."""
v_max_f64 = _form133
"""The maximum, passing over a NaN. It reads exec and mode. Format: VOP3A."""
v_max_f64_e64 = _form133
"""The maximum, passing over a NaN. Same as `v_max_f64`."""
v_max_i16 = _form136
"""The signed maximum. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i16_dpp = _form137
"""The signed maximum. `v_max_i16` as ShortDPP."""
v_max_i16_e32 = _form138
"""The signed maximum. `v_max_i16` as VOP2."""
v_max_i16_e64 = _form146
"""The signed maximum. `v_max_i16` as VOP3A."""
v_max_i16_sdwa = _form139
"""The signed maximum. `v_max_i16` as SDWAWord."""
v_max_i32 = _form136
"""The signed maximum. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i32_dpp = _form137
"""The signed maximum. `v_max_i32` as ShortDPP."""
v_max_i32_e32 = _form138
"""The signed maximum. `v_max_i32` as VOP2."""
v_max_i32_e64 = _form146
"""The signed maximum. `v_max_i32` as VOP3A."""
v_max_i32_sdwa = _form139
"""The signed maximum. `v_max_i32` as SDWAWord."""
v_max_u16 = _form136
"""The unsigned maximum. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u16_dpp = _form137
"""The unsigned maximum. `v_max_u16` as ShortDPP."""
v_max_u16_e32 = _form138
"""The unsigned maximum. `v_max_u16` as VOP2."""
v_max_u16_e64 = _form146
"""The unsigned maximum. `v_max_u16` as VOP3A."""
v_max_u16_sdwa = _form139
"""The unsigned maximum. `v_max_u16` as SDWAWord."""
v_max_u32 = _form136
"""The unsigned maximum. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u32_dpp = _form137
"""The unsigned maximum. `v_max_u32` as ShortDPP."""
v_max_u32_e32 = _form138
"""The unsigned maximum. `v_max_u32` as VOP2."""
v_max_u32_e64 = _form146
"""The unsigned maximum. `v_max_u32` as VOP3A."""
v_max_u32_sdwa = _form139
"""The unsigned maximum. `v_max_u32` as SDWAWord."""
v_mbcnt_hi_u32_b32 = _form146
"""The mask's ones below this lane, added: lanes 32 to 63. It reads exec. Format: VOP3A."""
v_mbcnt_hi_u32_b32_e64 = _form146
"""The mask's ones below this lane, added: lanes 32 to 63. Same as `v_mbcnt_hi_u32_b32`."""
v_mbcnt_lo_u32_b32 = _form146
"""The mask's ones below this lane, added: lanes 0 to 31. It reads exec. Format: VOP3A."""
v_mbcnt_lo_u32_b32_e64 = _form146
"""The mask's ones below this lane, added: lanes 0 to 31. Same as `v_mbcnt_lo_u32_b32`."""
v_med3_f16 = _form217
"""The middle one of three. It reads exec and mode. Format: VOP3A."""
v_med3_f16_e64 = _form217
"""The middle one of three. Same as `v_med3_f16`."""
v_med3_f32 = _form187
"""The middle one of three. It reads exec and mode. Format: VOP3A."""
v_med3_f32_e64 = _form187
"""The middle one of three. Same as `v_med3_f32`."""
v_med3_i16 = _form145
"""The middle one of three. `(smax (smin i16:$src0, i16:$src1), (smin (smax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A."""
v_med3_i16_e64 = _form145
"""The middle one of three. Same as `v_med3_i16`."""
v_med3_i32 = _form122
"""The middle one of three. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A."""
v_med3_i32_e64 = _form122
"""The middle one of three. Same as `v_med3_i32`."""
v_med3_u16 = _form145
"""The middle one of three. `(umax (umin i16:$src0, i16:$src1), (umin (umax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A."""
v_med3_u16_e64 = _form145
"""The middle one of three. Same as `v_med3_u16`."""
v_med3_u32 = _form122
"""The middle one of three. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A."""
v_med3_u32_e64 = _form122
"""The middle one of three. Same as `v_med3_u32`."""
v_mfma_f32_16x16x16_bf16 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x16_bf16_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16_f16 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x16_f16_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_f16`."""
v_mfma_f32_16x16x16bf16 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16bf16_1k = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16bf16_1k_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16bf16_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_bf16`."""
v_mfma_f32_16x16x16f16 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_f16`."""
v_mfma_f32_16x16x16f16_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x16_f16`."""
v_mfma_f32_16x16x1_4b_f32 = _form240
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x1_4b_f32_e64 = _form240
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x1_4b_f32`."""
v_mfma_f32_16x16x1f32 = _form240
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x1_4b_f32`."""
v_mfma_f32_16x16x1f32_e64 = _form240
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x1_4b_f32`."""
v_mfma_f32_16x16x32_bf8_bf8 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_bf8_bf8_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x32_bf8_bf8`."""
v_mfma_f32_16x16x32_bf8_fp8 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_bf8_fp8_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x32_bf8_fp8`."""
v_mfma_f32_16x16x32_fp8_bf8 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_fp8_bf8_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x32_fp8_bf8`."""
v_mfma_f32_16x16x32_fp8_fp8 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x32_fp8_fp8_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x32_fp8_fp8`."""
v_mfma_f32_16x16x4_4b_bf16 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4_4b_bf16_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4_4b_f16 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4_4b_f16_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_f16`."""
v_mfma_f32_16x16x4_f32 = _form242
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x4_f32_e64 = _form242
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_f32`."""
v_mfma_f32_16x16x4bf16 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4bf16_1k = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4bf16_1k_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4bf16_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_bf16`."""
v_mfma_f32_16x16x4f16 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_f16`."""
v_mfma_f32_16x16x4f16_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_4b_f16`."""
v_mfma_f32_16x16x4f32 = _form242
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_f32`."""
v_mfma_f32_16x16x4f32_e64 = _form242
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x4_f32`."""
v_mfma_f32_16x16x8_xf32 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_16x16x8_xf32_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x8_xf32`."""
v_mfma_f32_16x16x8xf32 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x8_xf32`."""
v_mfma_f32_16x16x8xf32_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_16x16x8_xf32`."""
v_mfma_f32_32x32x16_bf8_bf8 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_bf8_bf8_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x16_bf8_bf8`."""
v_mfma_f32_32x32x16_bf8_fp8 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_bf8_fp8_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x16_bf8_fp8`."""
v_mfma_f32_32x32x16_fp8_bf8 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_fp8_bf8_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x16_fp8_bf8`."""
v_mfma_f32_32x32x16_fp8_fp8 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x16_fp8_fp8_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x16_fp8_fp8`."""
v_mfma_f32_32x32x1_2b_f32 = _form243
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x1_2b_f32_e64 = _form243
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x1_2b_f32`."""
v_mfma_f32_32x32x1f32 = _form243
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x1_2b_f32`."""
v_mfma_f32_32x32x1f32_e64 = _form243
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x1_2b_f32`."""
v_mfma_f32_32x32x2_f32 = _form240
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x2_f32_e64 = _form240
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x2_f32`."""
v_mfma_f32_32x32x2f32 = _form240
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x2_f32`."""
v_mfma_f32_32x32x2f32_e64 = _form240
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x2_f32`."""
v_mfma_f32_32x32x4_2b_bf16 = _form244
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4_2b_bf16_e64 = _form244
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4_2b_f16 = _form244
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4_2b_f16_e64 = _form244
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_f16`."""
v_mfma_f32_32x32x4_xf32 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x4_xf32_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_xf32`."""
v_mfma_f32_32x32x4bf16 = _form244
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4bf16_1k = _form244
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4bf16_1k_e64 = _form244
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4bf16_e64 = _form244
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_bf16`."""
v_mfma_f32_32x32x4f16 = _form244
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_f16`."""
v_mfma_f32_32x32x4f16_e64 = _form244
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_2b_f16`."""
v_mfma_f32_32x32x4xf32 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_xf32`."""
v_mfma_f32_32x32x4xf32_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x4_xf32`."""
v_mfma_f32_32x32x8_bf16 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x8_bf16_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8_f16 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_32x32x8_f16_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_f16`."""
v_mfma_f32_32x32x8bf16 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8bf16_1k = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8bf16_1k_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8bf16_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_bf16`."""
v_mfma_f32_32x32x8f16 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_f16`."""
v_mfma_f32_32x32x8f16_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_32x32x8_f16`."""
v_mfma_f32_4x4x1_16b_f32 = _form242
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x1_16b_f32_e64 = _form242
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x1_16b_f32`."""
v_mfma_f32_4x4x1f32 = _form242
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x1_16b_f32`."""
v_mfma_f32_4x4x1f32_e64 = _form242
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x1_16b_f32`."""
v_mfma_f32_4x4x4_16b_bf16 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x4_16b_bf16_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4_16b_f16 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f32_4x4x4_16b_f16_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_f16`."""
v_mfma_f32_4x4x4bf16 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4bf16_1k = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4bf16_1k_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4bf16_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_bf16`."""
v_mfma_f32_4x4x4f16 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_f16`."""
v_mfma_f32_4x4x4f16_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f32_4x4x4_16b_f16`."""
v_mfma_f64_16x16x4_f64 = _form245
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f64_16x16x4_f64_e64 = _form245
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f64_16x16x4_f64`."""
v_mfma_f64_16x16x4f64 = _form245
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f64_16x16x4_f64`."""
v_mfma_f64_16x16x4f64_e64 = _form245
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f64_16x16x4_f64`."""
v_mfma_f64_4x4x4_4b_f64 = _form246
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_f64_4x4x4_4b_f64_e64 = _form246
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f64_4x4x4_4b_f64`."""
v_mfma_f64_4x4x4f64 = _form246
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f64_4x4x4_4b_f64`."""
v_mfma_f64_4x4x4f64_e64 = _form246
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_f64_4x4x4_4b_f64`."""
v_mfma_i32_16x16x32_i8 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_16x16x32_i8_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_16x16x32_i8`."""
v_mfma_i32_16x16x32i8 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_16x16x32_i8`."""
v_mfma_i32_16x16x32i8_e64 = _form239
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_16x16x32_i8`."""
v_mfma_i32_16x16x4_4b_i8 = _form240
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_16x16x4_4b_i8_e64 = _form240
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_16x16x4_4b_i8`."""
v_mfma_i32_16x16x4i8 = _form240
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_16x16x4_4b_i8`."""
v_mfma_i32_16x16x4i8_e64 = _form240
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_16x16x4_4b_i8`."""
v_mfma_i32_32x32x16_i8 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_32x32x16_i8_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_32x32x16_i8`."""
v_mfma_i32_32x32x16i8 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_32x32x16_i8`."""
v_mfma_i32_32x32x16i8_e64 = _form241
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_32x32x16_i8`."""
v_mfma_i32_32x32x4_2b_i8 = _form243
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_32x32x4_2b_i8_e64 = _form243
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_32x32x4_2b_i8`."""
v_mfma_i32_32x32x4i8 = _form243
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_32x32x4_2b_i8`."""
v_mfma_i32_32x32x4i8_e64 = _form243
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_32x32x4_2b_i8`."""
v_mfma_i32_4x4x4_16b_i8 = _form242
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. It reads exec and mode. Format: VOP3P_MAI."""
v_mfma_i32_4x4x4_16b_i8_e64 = _form242
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_4x4x4_16b_i8`."""
v_mfma_i32_4x4x4i8 = _form242
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_4x4x4_16b_i8`."""
v_mfma_i32_4x4x4i8_e64 = _form242
"""A matrix product plus a matrix. cbsz and abid broadcast a block of A, and blgp moves B. Same as `v_mfma_i32_4x4x4_16b_i8`."""
v_min3_f16 = _form217
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A."""
v_min3_f16_e64 = _form217
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. Same as `v_min3_f16`."""
v_min3_f32 = _form187
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A."""
v_min3_f32_e64 = _form187
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. Same as `v_min3_f32`."""
v_min3_i16 = _form145
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_min3_i16_e64 = _form145
"""The signed minimum. Then, with the third source: the signed minimum. Same as `v_min3_i16`."""
v_min3_i32 = _form122
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_min3_i32_e64 = _form122
"""The signed minimum. Then, with the third source: the signed minimum. Same as `v_min3_i32`."""
v_min3_u16 = _form145
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_min3_u16_e64 = _form145
"""The unsigned minimum. Then, with the third source: the unsigned minimum. Same as `v_min3_u16`."""
v_min3_u32 = _form122
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_min3_u32_e64 = _form122
"""The unsigned minimum. Then, with the third source: the unsigned minimum. Same as `v_min3_u32`."""
v_min_f16 = _form128
"""The minimum, passing over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f16_dpp = _form129
"""The minimum, passing over a NaN. `v_min_f16` as ShortDPP."""
v_min_f16_e32 = _form130
"""The minimum, passing over a NaN. `v_min_f16` as VOP2."""
v_min_f16_e64 = _form131
"""The minimum, passing over a NaN. `v_min_f16` as VOP3A."""
v_min_f16_sdwa = _form132
"""The minimum, passing over a NaN. `v_min_f16` as SDWAWord."""
v_min_f32 = _form128
"""The minimum, passing over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f32_dpp = _form129
"""The minimum, passing over a NaN. `v_min_f32` as ShortDPP."""
v_min_f32_e32 = _form130
"""The minimum, passing over a NaN. `v_min_f32` as VOP2."""
v_min_f32_e64 = _form131
"""The minimum, passing over a NaN. `v_min_f32` as VOP3A."""
v_min_f32_sdwa = _form132
"""The minimum, passing over a NaN. `v_min_f32` as SDWAWord."""
v_min_f64 = _form133
"""The minimum, passing over a NaN. It reads exec and mode. Format: VOP3A."""
v_min_f64_e64 = _form133
"""The minimum, passing over a NaN. Same as `v_min_f64`."""
v_min_i16 = _form136
"""The signed minimum. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i16_dpp = _form137
"""The signed minimum. `v_min_i16` as ShortDPP."""
v_min_i16_e32 = _form138
"""The signed minimum. `v_min_i16` as VOP2."""
v_min_i16_e64 = _form146
"""The signed minimum. `v_min_i16` as VOP3A."""
v_min_i16_sdwa = _form139
"""The signed minimum. `v_min_i16` as SDWAWord."""
v_min_i32 = _form136
"""The signed minimum. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i32_dpp = _form137
"""The signed minimum. `v_min_i32` as ShortDPP."""
v_min_i32_e32 = _form138
"""The signed minimum. `v_min_i32` as VOP2."""
v_min_i32_e64 = _form146
"""The signed minimum. `v_min_i32` as VOP3A."""
v_min_i32_sdwa = _form139
"""The signed minimum. `v_min_i32` as SDWAWord."""
v_min_u16 = _form136
"""The unsigned minimum. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u16_dpp = _form137
"""The unsigned minimum. `v_min_u16` as ShortDPP."""
v_min_u16_e32 = _form138
"""The unsigned minimum. `v_min_u16` as VOP2."""
v_min_u16_e64 = _form146
"""The unsigned minimum. `v_min_u16` as VOP3A."""
v_min_u16_sdwa = _form139
"""The unsigned minimum. `v_min_u16` as SDWAWord."""
v_min_u32 = _form136
"""The unsigned minimum. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u32_dpp = _form137
"""The unsigned minimum. `v_min_u32` as ShortDPP."""
v_min_u32_e32 = _form138
"""The unsigned minimum. `v_min_u32` as VOP2."""
v_min_u32_e64 = _form146
"""The unsigned minimum. `v_min_u32` as VOP3A."""
v_min_u32_sdwa = _form139
"""The unsigned minimum. `v_min_u32` as SDWAWord."""
v_mov_b32 = _form148
"""A copy. `i32:$src0` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_mov_b32_dpp = _form149
"""A copy. `v_mov_b32` as ShortDPP."""
v_mov_b32_e32 = _form150
"""A copy. `v_mov_b32` as VOP1."""
v_mov_b32_e64 = _form151
"""A copy. `v_mov_b32` as VOP3A."""
v_mov_b32_sdwa = _form152
"""A copy. `v_mov_b32` as SDWAWord."""
v_mov_b64 = _form247
"""A copy. `i64:$src0` It reads exec. Format: VOP1, VOP3A, ShortDPP."""
v_mov_b64_dpp = _form248
"""A copy. `v_mov_b64` as ShortDPP."""
v_mov_b64_e32 = _form249
"""A copy. `v_mov_b64` as VOP1."""
v_mov_b64_e64 = _form250
"""A copy. `v_mov_b64` as VOP3A."""
v_mqsad_pk_u16_u8 = _form251
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_pk_u16_u8_e64 = _form251
"""Four masked SADs. Same as `v_mqsad_pk_u16_u8`."""
v_mqsad_u32_u8 = _form252
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_u32_u8_e64 = _form252
"""Four masked SADs. Same as `v_mqsad_u32_u8`."""
v_msad_u8 = _form237
"""The SAD of the bytes that are not masked, added. It reads exec. Format: VOP3A."""
v_msad_u8_e64 = _form237
"""The SAD of the bytes that are not masked, added. Same as `v_msad_u8`."""
v_mul_f16 = _form128
"""The product. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f16_dpp = _form129
"""The product. `v_mul_f16` as ShortDPP."""
v_mul_f16_e32 = _form130
"""The product. `v_mul_f16` as VOP2."""
v_mul_f16_e64 = _form131
"""The product. `v_mul_f16` as VOP3A."""
v_mul_f16_sdwa = _form132
"""The product. `v_mul_f16` as SDWAWord."""
v_mul_f32 = _form128
"""The product. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f32_dpp = _form129
"""The product. `v_mul_f32` as ShortDPP."""
v_mul_f32_e32 = _form130
"""The product. `v_mul_f32` as VOP2."""
v_mul_f32_e64 = _form131
"""The product. `v_mul_f32` as VOP3A."""
v_mul_f32_sdwa = _form132
"""The product. `v_mul_f32` as SDWAWord."""
v_mul_f64 = _form133
"""The product. It reads exec and mode. Format: VOP3A."""
v_mul_f64_e64 = _form133
"""The product. Same as `v_mul_f64`."""
v_mul_hi_i32 = _form146
"""The high half of the signed product. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_i32_e64 = _form146
"""The high half of the signed product. Same as `v_mul_hi_i32`."""
v_mul_hi_i32_i24 = _form136
"""The high half of the signed product of the low 24 bits. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_i32_i24_dpp = _form137
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as ShortDPP."""
v_mul_hi_i32_i24_e32 = _form138
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP2."""
v_mul_hi_i32_i24_e64 = _form146
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP3A."""
v_mul_hi_i32_i24_sdwa = _form139
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as SDWAWord."""
v_mul_hi_u32 = _form146
"""The high half of the unsigned product. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_u32_e64 = _form146
"""The high half of the unsigned product. Same as `v_mul_hi_u32`."""
v_mul_hi_u32_u24 = _form136
"""The high half of the unsigned product of the low 24 bits. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_u32_u24_dpp = _form137
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as ShortDPP."""
v_mul_hi_u32_u24_e32 = _form138
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP2."""
v_mul_hi_u32_u24_e64 = _form146
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP3A."""
v_mul_hi_u32_u24_sdwa = _form139
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as SDWAWord."""
v_mul_i32_i24 = _form136
"""The signed product of the low 24 bits. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_i32_i24_dpp = _form137
"""The signed product of the low 24 bits. `v_mul_i32_i24` as ShortDPP."""
v_mul_i32_i24_e32 = _form138
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP2."""
v_mul_i32_i24_e64 = _form135
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP3A."""
v_mul_i32_i24_sdwa = _form139
"""The signed product of the low 24 bits. `v_mul_i32_i24` as SDWAWord."""
v_mul_legacy_f32 = _form131
"""The product, where zero times anything is zero. It reads exec and mode. Format: VOP3A."""
v_mul_legacy_f32_e64 = _form131
"""The product, where zero times anything is zero. Same as `v_mul_legacy_f32`."""
v_mul_lo_u16 = _form136
"""The low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_lo_u16_dpp = _form137
"""The low half of the product. `v_mul_lo_u16` as ShortDPP."""
v_mul_lo_u16_e32 = _form138
"""The low half of the product. `v_mul_lo_u16` as VOP2."""
v_mul_lo_u16_e64 = _form146
"""The low half of the product. `v_mul_lo_u16` as VOP3A."""
v_mul_lo_u16_sdwa = _form139
"""The low half of the product. `v_mul_lo_u16` as SDWAWord."""
v_mul_lo_u32 = _form146
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_lo_u32_e64 = _form146
"""The low half of the product. Same as `v_mul_lo_u32`."""
v_mul_u32_u24 = _form136
"""The unsigned product of the low 24 bits. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_u32_u24_dpp = _form137
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as ShortDPP."""
v_mul_u32_u24_e32 = _form138
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP2."""
v_mul_u32_u24_e64 = _form135
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP3A."""
v_mul_u32_u24_sdwa = _form139
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as SDWAWord."""
v_nop = _form253
"""Does nothing. It reads exec. Format: VOP1, ShortDPP."""
v_nop_dpp = _form253
"""The DPP form of an instruction with no operands. `v_nop` as ShortDPP."""
v_nop_e32 = _form17
"""Does nothing. `v_nop` as VOP1."""
v_nop_e64 = _form17
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A."""
v_not_b32 = _form148
"""Every bit flipped. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_not_b32_dpp = _form149
"""Every bit flipped. `v_not_b32` as ShortDPP."""
v_not_b32_e32 = _form150
"""Every bit flipped. `v_not_b32` as VOP1."""
v_not_b32_e64 = _form151
"""Every bit flipped. `v_not_b32` as VOP3A."""
v_not_b32_sdwa = _form152
"""Every bit flipped. `v_not_b32` as SDWAWord."""
v_or3_b32 = _form122
"""Bitwise or. Then, with the third source: bitwise or. `(or (or<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_or3_b32_e64 = _form122
"""Bitwise or. Then, with the third source: bitwise or. Same as `v_or3_b32`."""
v_or_b32 = _form136
"""Bitwise or. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_or_b32_dpp = _form137
"""Bitwise or. `v_or_b32` as ShortDPP."""
v_or_b32_e32 = _form138
"""Bitwise or. `v_or_b32` as VOP2."""
v_or_b32_e64 = _form146
"""Bitwise or. `v_or_b32` as VOP3A."""
v_or_b32_sdwa = _form139
"""Bitwise or. `v_or_b32` as SDWAWord."""
v_pack_b32_f16 = _form214
"""Two f16 in one register. It reads exec and mode. Format: VOP3A."""
v_pack_b32_f16_e64 = _form214
"""Two f16 in one register. Same as `v_pack_b32_f16`."""
v_perm_b32 = _form122
"""Any four of the bytes of two words. It reads exec. Format: VOP3A."""
v_perm_b32_e64 = _form122
"""Any four of the bytes of two words. Same as `v_perm_b32`."""
v_pk_add_f16 = _form254
"""One operation on both halves. `(fadd (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_add_f16_e64 = _form254
"""One operation on both halves. Same as `v_pk_add_f16`."""
v_pk_add_f32 = _form255
"""One operation on both halves. `(fadd (fold<$src0_neg> v2f32:$src0), (fold<$src1_neg> v2f32:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_add_f32_e64 = _form255
"""One operation on both halves. Same as `v_pk_add_f32`."""
v_pk_add_i16 = _form254
"""One operation on both halves. `(fold<$clamp> (add v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_add_i16_e64 = _form254
"""One operation on both halves. Same as `v_pk_add_i16`."""
v_pk_add_u16 = _form254
"""One operation on both halves. `(fold<$clamp> (add v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_add_u16_e64 = _form254
"""One operation on both halves. Same as `v_pk_add_u16`."""
v_pk_ashrrev_i16 = _form254
"""One operation on both halves. `(sra v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_ashrrev_i16_e64 = _form254
"""One operation on both halves. Same as `v_pk_ashrrev_i16`."""
v_pk_fma_f16 = _form256
"""One operation on both halves. `(fma (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1), (fold<$src2_neg> v2f16:$src2))` It reads exec and mode. Format: VOP3P."""
v_pk_fma_f16_e64 = _form256
"""One operation on both halves. Same as `v_pk_fma_f16`."""
v_pk_fma_f32 = _form257
"""One operation on both halves. `(fma (fold<$src0_neg> v2f32:$src0), (fold<$src1_neg> v2f32:$src1), (fold<$src2_neg> v2f32:$src2))` It reads exec and mode. Format: VOP3P."""
v_pk_fma_f32_e64 = _form257
"""One operation on both halves. Same as `v_pk_fma_f32`."""
v_pk_fmac_f16 = _form258
"""a * b + c, rounded once. `(fma v2f16:$src0, v2f16:$src1, v2f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_pk_fmac_f16_dpp = _form129
"""a * b + c, rounded once. `v_pk_fmac_f16` as ShortDPP."""
v_pk_fmac_f16_e32 = _form138
"""a * b + c, rounded once. `v_pk_fmac_f16` as VOP2."""
v_pk_fmac_f16_e64 = _form131
"""a * b + c, rounded once. `v_pk_fmac_f16` as VOP3A."""
v_pk_fmac_f16_sdwa = _form132
"""a * b + c, rounded once. `v_pk_fmac_f16` as SDWAWord."""
v_pk_lshlrev_b16 = _form254
"""One operation on both halves. `(shl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshlrev_b16_e64 = _form254
"""One operation on both halves. Same as `v_pk_lshlrev_b16`."""
v_pk_lshrrev_b16 = _form254
"""One operation on both halves. `(srl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshrrev_b16_e64 = _form254
"""One operation on both halves. Same as `v_pk_lshrrev_b16`."""
v_pk_mad_i16 = _form256
"""One operation on both halves. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_i16_e64 = _form256
"""One operation on both halves. Same as `v_pk_mad_i16`."""
v_pk_mad_u16 = _form256
"""One operation on both halves. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_u16_e64 = _form256
"""One operation on both halves. Same as `v_pk_mad_u16`."""
v_pk_max_f16 = _form254
"""One operation on both halves. `(fmaxnum (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_max_f16_e64 = _form254
"""One operation on both halves. Same as `v_pk_max_f16`."""
v_pk_max_i16 = _form254
"""One operation on both halves. `(smax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_i16_e64 = _form254
"""One operation on both halves. Same as `v_pk_max_i16`."""
v_pk_max_u16 = _form254
"""One operation on both halves. `(umax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_u16_e64 = _form254
"""One operation on both halves. Same as `v_pk_max_u16`."""
v_pk_min_f16 = _form254
"""One operation on both halves. `(fminnum (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_min_f16_e64 = _form254
"""One operation on both halves. Same as `v_pk_min_f16`."""
v_pk_min_i16 = _form254
"""One operation on both halves. `(smin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_i16_e64 = _form254
"""One operation on both halves. Same as `v_pk_min_i16`."""
v_pk_min_u16 = _form254
"""One operation on both halves. `(umin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_u16_e64 = _form254
"""One operation on both halves. Same as `v_pk_min_u16`."""
v_pk_mov_b32 = _form255
"""One operation on both halves. It reads exec. Format: VOP3P."""
v_pk_mov_b32_e64 = _form255
"""One operation on both halves. Same as `v_pk_mov_b32`."""
v_pk_mul_f16 = _form254
"""One operation on both halves. `(fmul (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_mul_f16_e64 = _form254
"""One operation on both halves. Same as `v_pk_mul_f16`."""
v_pk_mul_f32 = _form255
"""One operation on both halves. `(fmul (fold<$src0_neg> v2f32:$src0), (fold<$src1_neg> v2f32:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_mul_f32_e64 = _form255
"""One operation on both halves. Same as `v_pk_mul_f32`."""
v_pk_mul_lo_u16 = _form254
"""One operation on both halves. `(mul v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_mul_lo_u16_e64 = _form254
"""One operation on both halves. Same as `v_pk_mul_lo_u16`."""
v_pk_sub_i16 = _form254
"""One operation on both halves. `(fold<$clamp> (sub v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_sub_i16_e64 = _form254
"""One operation on both halves. Same as `v_pk_sub_i16`."""
v_pk_sub_u16 = _form254
"""One operation on both halves. `(fold<$clamp> (sub v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_sub_u16_e64 = _form254
"""One operation on both halves. Same as `v_pk_sub_u16`."""
v_qsad_pk_u16_u8 = _form251
"""Four sliding SADs. It reads exec. Format: VOP3A."""
v_qsad_pk_u16_u8_e64 = _form251
"""Four sliding SADs. Same as `v_qsad_pk_u16_u8`."""
v_rcp_f16 = _form153
"""The approximate reciprocal. `(rcp f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f16_dpp = _form154
"""The approximate reciprocal. `v_rcp_f16` as ShortDPP."""
v_rcp_f16_e32 = _form155
"""The approximate reciprocal. `v_rcp_f16` as VOP1."""
v_rcp_f16_e64 = _form156
"""The approximate reciprocal. `v_rcp_f16` as VOP3A."""
v_rcp_f16_sdwa = _form157
"""The approximate reciprocal. `v_rcp_f16` as SDWAWord."""
v_rcp_f32 = _form153
"""The approximate reciprocal. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f32_dpp = _form154
"""The approximate reciprocal. `v_rcp_f32` as ShortDPP."""
v_rcp_f32_e32 = _form155
"""The approximate reciprocal. `v_rcp_f32` as VOP1."""
v_rcp_f32_e64 = _form156
"""The approximate reciprocal. `v_rcp_f32` as VOP3A."""
v_rcp_f32_sdwa = _form157
"""The approximate reciprocal. `v_rcp_f32` as SDWAWord."""
v_rcp_f64 = _form158
"""The approximate reciprocal. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_rcp_f64_dpp = _form159
"""The approximate reciprocal. `v_rcp_f64` as ShortDPP."""
v_rcp_f64_e32 = _form160
"""The approximate reciprocal. `v_rcp_f64` as VOP1."""
v_rcp_f64_e64 = _form161
"""The approximate reciprocal. `v_rcp_f64` as VOP3A."""
v_rcp_iflag_f32 = _form153
"""The reciprocal, for integer division. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_iflag_f32_dpp = _form154
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as ShortDPP."""
v_rcp_iflag_f32_e32 = _form155
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP1."""
v_rcp_iflag_f32_e64 = _form156
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP3A."""
v_rcp_iflag_f32_sdwa = _form157
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as SDWAWord."""
v_readfirstlane_b32 = _form259
"""Copies the first active lane's value to a scalar register. `(readfirstlane i32:$src0)` It reads exec. Format: VOP1."""
v_readfirstlane_b32_e32 = _form259
"""Copies the first active lane's value to a scalar register. Same as `v_readfirstlane_b32`."""
v_readlane_b32 = _form260
"""Copies one lane's value to a scalar register. `(readlane i32:$src0, i32:$src1)` Format: VOP3A."""
v_readlane_b32_e32 = _form260
"""Copies one lane's value to a scalar register. Same as `v_readlane_b32`."""
v_rndne_f16 = _form153
"""Rounded to an integer, ties to even. `(froundeven f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f16_dpp = _form154
"""Rounded to an integer, ties to even. `v_rndne_f16` as ShortDPP."""
v_rndne_f16_e32 = _form155
"""Rounded to an integer, ties to even. `v_rndne_f16` as VOP1."""
v_rndne_f16_e64 = _form156
"""Rounded to an integer, ties to even. `v_rndne_f16` as VOP3A."""
v_rndne_f16_sdwa = _form157
"""Rounded to an integer, ties to even. `v_rndne_f16` as SDWAWord."""
v_rndne_f32 = _form153
"""Rounded to an integer, ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f32_dpp = _form154
"""Rounded to an integer, ties to even. `v_rndne_f32` as ShortDPP."""
v_rndne_f32_e32 = _form155
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP1."""
v_rndne_f32_e64 = _form156
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP3A."""
v_rndne_f32_sdwa = _form157
"""Rounded to an integer, ties to even. `v_rndne_f32` as SDWAWord."""
v_rndne_f64 = _form158
"""Rounded to an integer, ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_rndne_f64_dpp = _form159
"""Rounded to an integer, ties to even. `v_rndne_f64` as ShortDPP."""
v_rndne_f64_e32 = _form160
"""Rounded to an integer, ties to even. `v_rndne_f64` as VOP1."""
v_rndne_f64_e64 = _form161
"""Rounded to an integer, ties to even. `v_rndne_f64` as VOP3A."""
v_rsq_f16 = _form153
"""The approximate reciprocal of the square root. `(rsq f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f16_dpp = _form154
"""The approximate reciprocal of the square root. `v_rsq_f16` as ShortDPP."""
v_rsq_f16_e32 = _form155
"""The approximate reciprocal of the square root. `v_rsq_f16` as VOP1."""
v_rsq_f16_e64 = _form156
"""The approximate reciprocal of the square root. `v_rsq_f16` as VOP3A."""
v_rsq_f16_sdwa = _form157
"""The approximate reciprocal of the square root. `v_rsq_f16` as SDWAWord."""
v_rsq_f32 = _form153
"""The approximate reciprocal of the square root. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f32_dpp = _form154
"""The approximate reciprocal of the square root. `v_rsq_f32` as ShortDPP."""
v_rsq_f32_e32 = _form155
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP1."""
v_rsq_f32_e64 = _form156
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP3A."""
v_rsq_f32_sdwa = _form157
"""The approximate reciprocal of the square root. `v_rsq_f32` as SDWAWord."""
v_rsq_f64 = _form158
"""The approximate reciprocal of the square root. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_rsq_f64_dpp = _form159
"""The approximate reciprocal of the square root. `v_rsq_f64` as ShortDPP."""
v_rsq_f64_e32 = _form160
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP1."""
v_rsq_f64_e64 = _form161
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP3A."""
v_sad_hi_u8 = _form237
"""The SAD of four bytes, added at bit 16. It reads exec. Format: VOP3A."""
v_sad_hi_u8_e64 = _form237
"""The SAD of four bytes, added at bit 16. Same as `v_sad_hi_u8`."""
v_sad_u16 = _form237
"""The SAD of two halves, added. It reads exec. Format: VOP3A."""
v_sad_u16_e64 = _form237
"""The SAD of two halves, added. Same as `v_sad_u16`."""
v_sad_u32 = _form237
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_sad_u32_e64 = _form237
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. Same as `v_sad_u32`."""
v_sad_u8 = _form237
"""The SAD of four bytes, added. It reads exec. Format: VOP3A."""
v_sad_u8_e64 = _form237
"""The SAD of four bytes, added. Same as `v_sad_u8`."""
v_sat_pk_u8_i16 = _form148
"""Two i16 saturated to two bytes. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sat_pk_u8_i16_dpp = _form149
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as ShortDPP."""
v_sat_pk_u8_i16_e32 = _form150
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as VOP1."""
v_sat_pk_u8_i16_e64 = _form151
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as VOP3A."""
v_sat_pk_u8_i16_sdwa = _form152
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as SDWAWord."""
v_screen_partition_4se_b32 = _form148
"""The shader engines of a tile. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_screen_partition_4se_b32_dpp = _form149
"""The shader engines of a tile. `v_screen_partition_4se_b32` as ShortDPP."""
v_screen_partition_4se_b32_e32 = _form150
"""The shader engines of a tile. `v_screen_partition_4se_b32` as VOP1."""
v_screen_partition_4se_b32_e64 = _form151
"""The shader engines of a tile. `v_screen_partition_4se_b32` as VOP3A."""
v_screen_partition_4se_b32_sdwa = _form152
"""The shader engines of a tile. `v_screen_partition_4se_b32` as SDWAWord."""
v_sin_f16 = _form153
"""The approximate sine of a number of whole turns. `(sin_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f16_dpp = _form154
"""The approximate sine of a number of whole turns. `v_sin_f16` as ShortDPP."""
v_sin_f16_e32 = _form155
"""The approximate sine of a number of whole turns. `v_sin_f16` as VOP1."""
v_sin_f16_e64 = _form156
"""The approximate sine of a number of whole turns. `v_sin_f16` as VOP3A."""
v_sin_f16_sdwa = _form157
"""The approximate sine of a number of whole turns. `v_sin_f16` as SDWAWord."""
v_sin_f32 = _form153
"""The approximate sine of a number of whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f32_dpp = _form154
"""The approximate sine of a number of whole turns. `v_sin_f32` as ShortDPP."""
v_sin_f32_e32 = _form155
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP1."""
v_sin_f32_e64 = _form156
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP3A."""
v_sin_f32_sdwa = _form157
"""The approximate sine of a number of whole turns. `v_sin_f32` as SDWAWord."""
v_smfmac_f32_16x16x32_bf16 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x32_bf16_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x32_bf16`."""
v_smfmac_f32_16x16x32_f16 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x32_f16_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x32_f16`."""
v_smfmac_f32_16x16x32bf16 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x32_bf16`."""
v_smfmac_f32_16x16x32bf16_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x32_bf16`."""
v_smfmac_f32_16x16x32f16 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x32_f16`."""
v_smfmac_f32_16x16x32f16_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x32_f16`."""
v_smfmac_f32_16x16x64_bf8_bf8 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_bf8_bf8_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_bf8_bf8`."""
v_smfmac_f32_16x16x64_bf8_fp8 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_bf8_fp8_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_bf8_fp8`."""
v_smfmac_f32_16x16x64_fp8_bf8 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_fp8_bf8_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_fp8_bf8`."""
v_smfmac_f32_16x16x64_fp8_fp8 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_16x16x64_fp8_fp8_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_fp8_fp8`."""
v_smfmac_f32_16x16x64bf8bf8 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_bf8_bf8`."""
v_smfmac_f32_16x16x64bf8bf8_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_bf8_bf8`."""
v_smfmac_f32_16x16x64bf8fp8 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_bf8_fp8`."""
v_smfmac_f32_16x16x64bf8fp8_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_bf8_fp8`."""
v_smfmac_f32_16x16x64fp8bf8 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_fp8_bf8`."""
v_smfmac_f32_16x16x64fp8bf8_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_fp8_bf8`."""
v_smfmac_f32_16x16x64fp8fp8 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_fp8_fp8`."""
v_smfmac_f32_16x16x64fp8fp8_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_16x16x64_fp8_fp8`."""
v_smfmac_f32_32x32x16_bf16 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x16_bf16_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x16_bf16`."""
v_smfmac_f32_32x32x16_f16 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x16_f16_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x16_f16`."""
v_smfmac_f32_32x32x16bf16 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x16_bf16`."""
v_smfmac_f32_32x32x16bf16_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x16_bf16`."""
v_smfmac_f32_32x32x16f16 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x16_f16`."""
v_smfmac_f32_32x32x16f16_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x16_f16`."""
v_smfmac_f32_32x32x32_bf8_bf8 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_bf8_bf8_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_bf8_bf8`."""
v_smfmac_f32_32x32x32_bf8_fp8 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_bf8_fp8_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_bf8_fp8`."""
v_smfmac_f32_32x32x32_fp8_bf8 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_fp8_bf8_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_fp8_bf8`."""
v_smfmac_f32_32x32x32_fp8_fp8 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_f32_32x32x32_fp8_fp8_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_fp8_fp8`."""
v_smfmac_f32_32x32x32bf8bf8 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_bf8_bf8`."""
v_smfmac_f32_32x32x32bf8bf8_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_bf8_bf8`."""
v_smfmac_f32_32x32x32bf8fp8 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_bf8_fp8`."""
v_smfmac_f32_32x32x32bf8fp8_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_bf8_fp8`."""
v_smfmac_f32_32x32x32fp8bf8 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_fp8_bf8`."""
v_smfmac_f32_32x32x32fp8bf8_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_fp8_bf8`."""
v_smfmac_f32_32x32x32fp8fp8 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_fp8_fp8`."""
v_smfmac_f32_32x32x32fp8fp8_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_f32_32x32x32_fp8_fp8`."""
v_smfmac_i32_16x16x64_i8 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_i32_16x16x64_i8_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_i32_16x16x64_i8`."""
v_smfmac_i32_16x16x64i8 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_i32_16x16x64_i8`."""
v_smfmac_i32_16x16x64i8_e64 = _form261
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_i32_16x16x64_i8`."""
v_smfmac_i32_32x32x32_i8 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. It reads exec and mode. Format: VOP3P_MAI."""
v_smfmac_i32_32x32x32_i8_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_i32_32x32x32_i8`."""
v_smfmac_i32_32x32x32i8 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_i32_32x32x32_i8`."""
v_smfmac_i32_32x32x32i8_e64 = _form262
"""Adds a product to its result. Half of A is zeros, and the third source says which half. Same as `v_smfmac_i32_32x32x32_i8`."""
v_sqrt_f16 = _form153
"""The approximate square root. `(sqrt_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f16_dpp = _form154
"""The approximate square root. `v_sqrt_f16` as ShortDPP."""
v_sqrt_f16_e32 = _form155
"""The approximate square root. `v_sqrt_f16` as VOP1."""
v_sqrt_f16_e64 = _form156
"""The approximate square root. `v_sqrt_f16` as VOP3A."""
v_sqrt_f16_sdwa = _form157
"""The approximate square root. `v_sqrt_f16` as SDWAWord."""
v_sqrt_f32 = _form153
"""The approximate square root. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f32_dpp = _form154
"""The approximate square root. `v_sqrt_f32` as ShortDPP."""
v_sqrt_f32_e32 = _form155
"""The approximate square root. `v_sqrt_f32` as VOP1."""
v_sqrt_f32_e64 = _form156
"""The approximate square root. `v_sqrt_f32` as VOP3A."""
v_sqrt_f32_sdwa = _form157
"""The approximate square root. `v_sqrt_f32` as SDWAWord."""
v_sqrt_f64 = _form158
"""The approximate square root. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_sqrt_f64_dpp = _form159
"""The approximate square root. `v_sqrt_f64` as ShortDPP."""
v_sqrt_f64_e32 = _form160
"""The approximate square root. `v_sqrt_f64` as VOP1."""
v_sqrt_f64_e64 = _form161
"""The approximate square root. `v_sqrt_f64` as VOP3A."""
v_sub_co_u32 = _form123
"""The difference and its borrow. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_sub_co_u32_dpp = _form124
"""The difference and its borrow. `v_sub_co_u32` as ShortDPP."""
v_sub_co_u32_e32 = _form125
"""The difference and its borrow. `v_sub_co_u32` as VOP2."""
v_sub_co_u32_e64 = _form126
"""The difference and its borrow. `v_sub_co_u32` as VOP3B."""
v_sub_co_u32_sdwa = _form127
"""The difference and its borrow. `v_sub_co_u32` as SDWAWord."""
v_sub_f16 = _form128
"""The difference. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f16_dpp = _form129
"""The difference. `v_sub_f16` as ShortDPP."""
v_sub_f16_e32 = _form130
"""The difference. `v_sub_f16` as VOP2."""
v_sub_f16_e64 = _form131
"""The difference. `v_sub_f16` as VOP3A."""
v_sub_f16_sdwa = _form132
"""The difference. `v_sub_f16` as SDWAWord."""
v_sub_f32 = _form128
"""The difference. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f32_dpp = _form129
"""The difference. `v_sub_f32` as ShortDPP."""
v_sub_f32_e32 = _form130
"""The difference. `v_sub_f32` as VOP2."""
v_sub_f32_e64 = _form131
"""The difference. `v_sub_f32` as VOP3A."""
v_sub_f32_sdwa = _form132
"""The difference. `v_sub_f32` as SDWAWord."""
v_sub_i16 = _form134
"""The difference, wrapping. `(fold<$clamp> (sub i16:$src0, i16:$src1))` It reads exec. Format: VOP3A."""
v_sub_i16_e64 = _form134
"""The difference, wrapping. Same as `v_sub_i16`."""
v_sub_i32 = _form135
"""The difference, wrapping. `(fold<$clamp> (sub i32:$src0, i32:$src1))` It reads exec. Format: VOP3A."""
v_sub_i32_e64 = _form135
"""The difference, wrapping. Same as `v_sub_i32`."""
v_sub_u16 = _form136
"""The difference, wrapping. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u16_dpp = _form137
"""The difference, wrapping. `v_sub_u16` as ShortDPP."""
v_sub_u16_e32 = _form138
"""The difference, wrapping. `v_sub_u16` as VOP2."""
v_sub_u16_e64 = _form135
"""The difference, wrapping. `v_sub_u16` as VOP3A."""
v_sub_u16_sdwa = _form139
"""The difference, wrapping. `v_sub_u16` as SDWAWord."""
v_sub_u32 = _form136
"""The difference, wrapping. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u32_dpp = _form137
"""The difference, wrapping. `v_sub_u32` as ShortDPP."""
v_sub_u32_e32 = _form138
"""The difference, wrapping. `v_sub_u32` as VOP2."""
v_sub_u32_e64 = _form135
"""The difference, wrapping. `v_sub_u32` as VOP3A."""
v_sub_u32_sdwa = _form139
"""The difference, wrapping. `v_sub_u32` as SDWAWord."""
v_subb_co_u32 = _form140
"""The difference less a borrow, and the borrow out. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subb_co_u32_dpp = _form141
"""The difference less a borrow, and the borrow out. `v_subb_co_u32` as ShortDPP."""
v_subb_co_u32_e32 = _form142
"""The difference less a borrow, and the borrow out. `v_subb_co_u32` as VOP2."""
v_subb_co_u32_e64 = _form143
"""The difference less a borrow, and the borrow out. `v_subb_co_u32` as VOP3B."""
v_subb_co_u32_sdwa = _form144
"""The difference less a borrow, and the borrow out. `v_subb_co_u32` as SDWAWord."""
v_subbrev_co_u32 = _form140
"""The second source less the first and a borrow, and the borrow out. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subbrev_co_u32_dpp = _form141
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_co_u32` as ShortDPP."""
v_subbrev_co_u32_e32 = _form142
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_co_u32` as VOP2."""
v_subbrev_co_u32_e64 = _form143
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_co_u32` as VOP3B."""
v_subbrev_co_u32_sdwa = _form144
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_co_u32` as SDWAWord."""
v_subrev_co_u32 = _form123
"""The difference and its borrow. The sources are swapped. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subrev_co_u32_dpp = _form124
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as ShortDPP."""
v_subrev_co_u32_e32 = _form125
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as VOP2."""
v_subrev_co_u32_e64 = _form126
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as VOP3B."""
v_subrev_co_u32_sdwa = _form127
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as SDWAWord."""
v_subrev_f16 = _form128
"""The difference. The sources are swapped. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f16_dpp = _form129
"""The difference. The sources are swapped. `v_subrev_f16` as ShortDPP."""
v_subrev_f16_e32 = _form130
"""The difference. The sources are swapped. `v_subrev_f16` as VOP2."""
v_subrev_f16_e64 = _form131
"""The difference. The sources are swapped. `v_subrev_f16` as VOP3A."""
v_subrev_f16_sdwa = _form132
"""The difference. The sources are swapped. `v_subrev_f16` as SDWAWord."""
v_subrev_f32 = _form128
"""The difference. The sources are swapped. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f32_dpp = _form129
"""The difference. The sources are swapped. `v_subrev_f32` as ShortDPP."""
v_subrev_f32_e32 = _form130
"""The difference. The sources are swapped. `v_subrev_f32` as VOP2."""
v_subrev_f32_e64 = _form131
"""The difference. The sources are swapped. `v_subrev_f32` as VOP3A."""
v_subrev_f32_sdwa = _form132
"""The difference. The sources are swapped. `v_subrev_f32` as SDWAWord."""
v_subrev_u16 = _form136
"""The difference, wrapping. The sources are swapped. `(sub i16:$src1, i16:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u16_dpp = _form137
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as ShortDPP."""
v_subrev_u16_e32 = _form138
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as VOP2."""
v_subrev_u16_e64 = _form135
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as VOP3A."""
v_subrev_u16_sdwa = _form139
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as SDWAWord."""
v_subrev_u32 = _form136
"""The difference, wrapping. The sources are swapped. `(sub i32:$src1, i32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u32_dpp = _form137
"""The difference, wrapping. The sources are swapped. `v_subrev_u32` as ShortDPP."""
v_subrev_u32_e32 = _form138
"""The difference, wrapping. The sources are swapped. `v_subrev_u32` as VOP2."""
v_subrev_u32_e64 = _form135
"""The difference, wrapping. The sources are swapped. `v_subrev_u32` as VOP3A."""
v_subrev_u32_sdwa = _form139
"""The difference, wrapping. The sources are swapped. `v_subrev_u32` as SDWAWord."""
v_swap_b32 = _form263
"""Exchanges two VGPRs. `i32:$src0; i32:$src1` It reads exec. Format: VOP1."""
v_swap_b32_e32 = _form263
"""Exchanges two VGPRs. Same as `v_swap_b32`."""
v_trig_preop_f64 = _form235
"""53 bits of 2/pi, to reduce an angle. It reads exec and mode. Format: VOP3A."""
v_trig_preop_f64_e64 = _form235
"""53 bits of 2/pi, to reduce an angle. Same as `v_trig_preop_f64`."""
v_trunc_f16 = _form153
"""Rounded toward zero to an integer. `(ftrunc f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f16_dpp = _form154
"""Rounded toward zero to an integer. `v_trunc_f16` as ShortDPP."""
v_trunc_f16_e32 = _form155
"""Rounded toward zero to an integer. `v_trunc_f16` as VOP1."""
v_trunc_f16_e64 = _form156
"""Rounded toward zero to an integer. `v_trunc_f16` as VOP3A."""
v_trunc_f16_sdwa = _form157
"""Rounded toward zero to an integer. `v_trunc_f16` as SDWAWord."""
v_trunc_f32 = _form153
"""Rounded toward zero to an integer. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f32_dpp = _form154
"""Rounded toward zero to an integer. `v_trunc_f32` as ShortDPP."""
v_trunc_f32_e32 = _form155
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP1."""
v_trunc_f32_e64 = _form156
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP3A."""
v_trunc_f32_sdwa = _form157
"""Rounded toward zero to an integer. `v_trunc_f32` as SDWAWord."""
v_trunc_f64 = _form158
"""Rounded toward zero to an integer. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_trunc_f64_dpp = _form159
"""Rounded toward zero to an integer. `v_trunc_f64` as ShortDPP."""
v_trunc_f64_e32 = _form160
"""Rounded toward zero to an integer. `v_trunc_f64` as VOP1."""
v_trunc_f64_e64 = _form161
"""Rounded toward zero to an integer. `v_trunc_f64` as VOP3A."""
v_writelane_b32 = _form264
"""Copies a scalar value into one lane. `(writelane i32:$src0, i32:$src1, i32:$old)` Format: VOP3A."""
v_writelane_b32_e32 = _form264
"""Copies a scalar value into one lane. Same as `v_writelane_b32`."""
v_xad_u32 = _form122
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `(add (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_xad_u32_e64 = _form122
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. Same as `v_xad_u32`."""
v_xnor_b32 = _form136
"""Ones where the bits are equal. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_xnor_b32_dpp = _form137
"""Ones where the bits are equal. `v_xnor_b32` as ShortDPP."""
v_xnor_b32_e32 = _form138
"""Ones where the bits are equal. `v_xnor_b32` as VOP2."""
v_xnor_b32_e64 = _form146
"""Ones where the bits are equal. `v_xnor_b32` as VOP3A."""
v_xnor_b32_sdwa = _form139
"""Ones where the bits are equal. `v_xnor_b32` as SDWAWord."""
v_xor_b32 = _form136
"""Bitwise exclusive or. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_xor_b32_dpp = _form137
"""Bitwise exclusive or. `v_xor_b32` as ShortDPP."""
v_xor_b32_e32 = _form138
"""Bitwise exclusive or. `v_xor_b32` as VOP2."""
v_xor_b32_e64 = _form146
"""Bitwise exclusive or. `v_xor_b32` as VOP3A."""
v_xor_b32_sdwa = _form139
"""Bitwise exclusive or. `v_xor_b32` as SDWAWord."""
