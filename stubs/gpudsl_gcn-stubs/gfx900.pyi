# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of gfx900 as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

_T = TypeVar("_T")
_gpr_idx: TypeAlias = Literal["DST", "SRC0", "SRC1", "SRC2"]
_hwreg: TypeAlias = int | Literal["HW_REG_GPR_ALLOC", "HW_REG_HW_ID", "HW_REG_IB_STS", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_SH_MEM_BASES", "HW_REG_STATUS", "HW_REG_TBA_HI", "HW_REG_TBA_LO", "HW_REG_TMA_HI", "HW_REG_TMA_LO", "HW_REG_TRAPSTS"]
_sendmsg: TypeAlias = int | Literal["MSG_EARLY_PRIM_DEALLOC", "MSG_GET_DOORBELL", "MSG_GS_ALLOC_REQ", "MSG_HALT_WAVES", "MSG_INTERRUPT", "MSG_ORDERED_PS_DONE", "MSG_SAVEWAVE", "MSG_STALL_WAVE_GEN"]
_sendmsg_: TypeAlias = int | Literal["MSG_GS", "MSG_GS_DONE", "MSG_SYSMSG"]
_sendmsg_2: TypeAlias = int | Literal["GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT", "GS_OP_NOP", "SYSMSG_OP_ECC_ERR_INTERRUPT", "SYSMSG_OP_REG_RD", "SYSMSG_OP_TTRACE_PC"]
_swizzle: TypeAlias = Literal["BITMASK_PERM", "FFT", "REVERSE", "SWAP"]
_VGPR_32: TypeAlias = Reg[Literal["v"]]
_SReg_128: TypeAlias = Reg[Literal["s[:]", "ttmp[:]"]]
_SS_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "s", "src_execz", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_VReg_64: TypeAlias = Reg[Literal["v[:]"]]
_offset: TypeAlias = int | Applied[Literal["swizzle"], None]
_tgt: TypeAlias = Literal["mrt0", "mrt1", "mrt2", "mrt3", "mrt4", "mrt5", "mrt6", "mrt7", "mrtz", "null", "param0", "param1", "param10", "param11", "param12", "param13", "param14", "param15", "param16", "param17", "param18", "param19", "param2", "param20", "param21", "param22", "param23", "param24", "param25", "param26", "param27", "param28", "param29", "param3", "param30", "param31", "param4", "param5", "param6", "param7", "param8", "param9", "pos0", "pos1", "pos2", "pos3"]
_SAddr_64: TypeAlias = Reg[Literal["flat_scratch", "s[:]", "ttmp[:]", "vcc", "xnack_mask"]]
_SAddr_64_OR_EXEC: TypeAlias = Reg[Literal["exec", "flat_scratch", "s[:]", "ttmp[:]", "vcc", "xnack_mask"]]
_VReg_ANY: TypeAlias = Reg[Literal["v", "v[:]"]]
_SReg_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "s", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_SS_32_imm: TypeAlias = _SS_32 | float | Applied[Literal["lit"], float]
_SS_64: TypeAlias = Reg[Literal["exec", "flat_scratch", "s[:]", "src_execz", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "ttmp[:]", "vcc", "xnack_mask"]]
_SS_64_imm: TypeAlias = _SS_64 | float | Applied[Literal["lit"], float]
_SReg_32_XM0_XEXEC: TypeAlias = Reg[Literal["flat_scratch_hi", "flat_scratch_lo", "s", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_simm16: TypeAlias = int | str | Applied[Literal["hwreg"], None]
_simm16_: TypeAlias = int | Applied[Literal["sendmsg"], None]
_simm16_2: TypeAlias = int | Literal["gpr_idx()"] | Applied[Literal["gpr_idx"], None]
_SAddr_32: TypeAlias = Reg[Literal["exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "s", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_format: TypeAlias = Literal["BUF_DATA_FORMAT_10_10_10_2", "BUF_DATA_FORMAT_10_11_11", "BUF_DATA_FORMAT_11_11_10", "BUF_DATA_FORMAT_16", "BUF_DATA_FORMAT_16_16", "BUF_DATA_FORMAT_16_16_16_16", "BUF_DATA_FORMAT_2_10_10_10", "BUF_DATA_FORMAT_32", "BUF_DATA_FORMAT_32_32", "BUF_DATA_FORMAT_32_32_32", "BUF_DATA_FORMAT_32_32_32_32", "BUF_DATA_FORMAT_8", "BUF_DATA_FORMAT_8_8", "BUF_DATA_FORMAT_8_8_8_8", "BUF_DATA_FORMAT_INVALID", "BUF_DATA_FORMAT_RESERVED_15", "BUF_NUM_FORMAT_FLOAT", "BUF_NUM_FORMAT_RESERVED_6", "BUF_NUM_FORMAT_SINT", "BUF_NUM_FORMAT_SNORM", "BUF_NUM_FORMAT_SSCALED", "BUF_NUM_FORMAT_UINT", "BUF_NUM_FORMAT_UNORM", "BUF_NUM_FORMAT_USCALED"]
_VS_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "s", "src_execz", "src_lds_direct", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "ttmp", "v", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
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
_VS_64_imm_: TypeAlias = _VS_64 | float | Applied[Literal["lit"], float]
_VS_32_imm_neg: TypeAlias = _VS_32 | float | Applied[Literal["neg"], _VS_32 | float]
_VS_64_imm_neg: TypeAlias = _VS_64 | float | Applied[Literal["neg"], _VS_64 | float]
_SDst_Lane: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "s", "src_execz", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_VRegOrLds_32: TypeAlias = Reg[Literal["src_lds_direct", "v"]]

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
src_lds_direct: Reg[Literal["src_lds_direct"]]
"""The 32-bit register `src_lds_direct`."""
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
lds_direct: Reg[Literal["src_lds_direct"]]
"""The 32-bit register `src_lds_direct`."""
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
def _form0(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form0(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form0(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form0(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form3(off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form3(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form3(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form3(vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form7(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form7(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form7(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form7(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form8(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form8(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form8(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form8(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form9(srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., lds: bool, glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form10() -> Inst: ...
def _form11(addr: _VGPR_32, data0: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form12(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form13(vdst: _VReg_64, addr: _VGPR_32, data0: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form14(addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form15(addr: _VGPR_32, data0: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form16(vdst: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form17(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form18(addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form19(addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form20(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form21(vdst: _VReg_64, addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form22(data0: _VGPR_32, /, *, offset: int = ..., gds: bool) -> Inst: ...
def _form23(*, offset: int = ..., gds: bool) -> Inst: ...
def _form24(vdst: _VGPR_32, addr: _VGPR_32, /, *, offset: int = ..., gds: bool) -> Inst: ...
def _form25(vdst: _VReg_64, addr: _VGPR_32, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form26(vdst: _VReg_64, addr: _VGPR_32, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form27(vdst: _VReg_64, addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form28(vdst: _VGPR_32, addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form29(vdst: _VReg_64, addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form30(vdst: _VReg_64, addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form31(vdst: _VGPR_32, addr: _VGPR_32, /, *, offset: _offset = ..., gds: bool = ...) -> Inst: ...
def _form32(addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form33(addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form34(data0: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form35(addr: _VGPR_32, data0: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form36(addr: _VGPR_32, data0: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form37(vdst: _VReg_64, addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form38(vdst: _VReg_64, addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form39(tgt: _tgt, src0: _VGPR_32 | Literal["off"], src0_: _VGPR_32 | Literal["off"], src1: _VGPR_32 | Literal["off"], src1_: _VGPR_32 | Literal["off"], /, *, done: bool = ..., compr: bool = ..., vm: bool = ...) -> Inst: ...
@overload
def _form40(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form40(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form41(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form41(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form42(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form42(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form43(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form43(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form44(vdst: _VGPR_32, vaddr: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form45(vdst: _VReg_64, vaddr: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form46(vdst: _VReg_64, vaddr: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form47(vdst: _VReg_64, vaddr: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form48(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form49(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form50(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form51(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form52(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form52(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form52(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form52(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form53(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form53(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form53(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form53(vdst: _VReg_64, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form54(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form54(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form54(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form54(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form55(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form55(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., slc: bool = ...) -> Inst: ...
@overload
def _form55(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form55(vdst: _VReg_64, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form56(vdst: _VGPR_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form56(vdst: _VGPR_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form56(vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form56(vaddr: _VGPR_32, saddr: _SAddr_64_OR_EXEC, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form57(vdst: _VReg_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form57(vdst: _VReg_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form58(vdst: _VReg_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form58(vdst: _VReg_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form59(vdst: _VReg_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form59(vdst: _VReg_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form60(vdst: _VGPR_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form60(vdst: _VGPR_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form61(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form61(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form62(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form62(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form63(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form63(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form64(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form65(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ...) -> Inst: ...
def _form66(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ..., d16: bool = ...) -> Inst: ...
def _form67(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ...) -> Inst: ...
def _form68(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ..., d16: bool = ...) -> Inst: ...
def _form69(sdst: _SReg_32, src0: _SS_32_imm, /) -> Inst: ...
def _form70(sdst: _SReg_32, src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form71(sdst: _SReg_32, simm16: int, /) -> Inst: ...
def _form72(sdst: _SAddr_64_OR_EXEC, src0: _SS_64_imm, src1: _SS_64_imm, /) -> Inst: ...
def _form73(sdst: _SAddr_64_OR_EXEC, src0: _SS_64_imm, /) -> Inst: ...
def _form74(sdst: _SAddr_64_OR_EXEC, src0: _SS_64_imm, src1: _SS_32_imm, /) -> Inst: ...
@overload
def _form75(sdata: int, sbase: _SAddr_64_OR_EXEC, /) -> Inst: ...
@overload
def _form75(sdata: int, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form75(sdata: int, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
@overload
def _form76(sdata: int, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form76(sdata: int, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form76(sdata: int, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
@overload
def _form77(sdst: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form77(sdst: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form77(sdst: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form78(sdst: _SAddr_64, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form78(sdst: _SAddr_64, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form78(sdst: _SAddr_64, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form79(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form79(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form79(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
def _form80(sdst: _SReg_32, src0: _SS_64_imm, /) -> Inst: ...
def _form81(sdst: _SAddr_64_OR_EXEC, src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form82(src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form83(src0: _SS_64_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form84(sdst: _SAddr_64_OR_EXEC, src0: _SS_32_imm, /) -> Inst: ...
def _form85(simm16: int, /) -> Inst: ...
@overload
def _form86(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form86(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form86(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form87(sdst: _SAddr_64, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form87(sdst: _SAddr_64, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form87(sdst: _SAddr_64, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form88(sdst: _SReg_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form88(sdst: _SReg_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form88(sdst: _SReg_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form89(sdst: _SReg_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form89(sdst: _SReg_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form89(sdst: _SReg_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form90(sdst: _SReg_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form90(sdst: _SReg_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form90(sdst: _SReg_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form91(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form91(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form91(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form92(sdata: _SAddr_64, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form92(sdata: _SAddr_64, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form92(sdata: _SAddr_64, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form93(sdata: _SReg_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form93(sdata: _SReg_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form93(sdata: _SReg_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
def _form94(sdst: _SAddr_64_OR_EXEC, simm16: int, /) -> Inst: ...
def _form95(src0: _SS_64 | float, src1: _SS_64 | float, /) -> Inst: ...
def _form96(src0: _SS_32, /) -> Inst: ...
def _form97(src0: _SS_64_imm, src1: _SS_64_imm, /) -> Inst: ...
@overload
def _form98(sbase: _SAddr_64_OR_EXEC, /) -> Inst: ...
@overload
def _form98(sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form98(sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
@overload
def _form99(simm16: int, /) -> Inst: ...
@overload
def _form99() -> Inst: ...
def _form100(sdst: _SAddr_64_OR_EXEC, /) -> Inst: ...
def _form101(sdst: _SReg_32, simm16: _simm16, /) -> Inst: ...
@overload
def _form102(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form102(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form102(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form103(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form103(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form103(sdst: _SReg_128, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
def _form104(sdst: _SAddr_64, /) -> Inst: ...
def _form105(sdst: _SReg_32, src0: _SS_32, /) -> Inst: ...
def _form106(sdst: _SAddr_64_OR_EXEC, src0: _SAddr_64_OR_EXEC, /) -> Inst: ...
def _form107(src0: _SAddr_64_OR_EXEC, /) -> Inst: ...
@overload
def _form108(sdata: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form108(sdata: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form108(sdata: _SReg_32_XM0_XEXEC, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form109(sdata: _SAddr_64, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form109(sdata: _SAddr_64, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form109(sdata: _SAddr_64, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form110(sdata: _SReg_128, sbase: _SAddr_64_OR_EXEC, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form110(sdata: _SReg_128, sbase: _SAddr_64_OR_EXEC, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form110(sdata: _SReg_128, sbase: _SAddr_64_OR_EXEC, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
def _form111(simm16: _simm16_, /) -> Inst: ...
def _form112(src0: _SS_32_imm, /) -> Inst: ...
def _form113(simm16: _simm16_2, /) -> Inst: ...
def _form114(src0: _SS_32_imm, src1: _simm16_2, /) -> Inst: ...
def _form115(simm16: _simm16, sdst: _SReg_32, /) -> Inst: ...
def _form116(simm16: _simm16, imm: float, /) -> Inst: ...
@overload
def _form117(*, vmcnt: int = ..., vmcnt_sat: int = ..., expcnt: int = ..., expcnt_sat: int = ..., lgkmcnt: int = ..., lgkmcnt_sat: int = ...) -> Inst: ...
@overload
def _form117(simm16: int, /) -> Inst: ...
@overload
def _form118(vdst: _VGPR_32, vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form118(vdst: _VGPR_32, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form118(vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form118(off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form119(vdst: _VReg_64, vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form119(vdst: _VReg_64, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form120(vdst: _VReg_64, vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form120(vdst: _VReg_64, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form121(vdst: _VReg_64, vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form121(vdst: _VReg_64, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form122(vdst: _VGPR_32, vaddr: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form122(vdst: _VGPR_32, off: Literal["off"], saddr: _SAddr_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form123(vaddr: _VGPR_32, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form123(off: Literal["off"], vdata: _VGPR_32, saddr: _SAddr_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form124(vaddr: _VGPR_32, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form124(off: Literal["off"], vdata: _VReg_64, saddr: _SAddr_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form125(vaddr: _VGPR_32, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form125(off: Literal["off"], vdata: _VReg_64, saddr: _SAddr_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form126(vaddr: _VGPR_32, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form126(off: Literal["off"], vdata: _VReg_64, saddr: _SAddr_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form127(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form127(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form127(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form127(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form127(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form127(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form127(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form127(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form128(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form128(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form128(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form128(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form128(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form128(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form128(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form128(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form129(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form129(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form129(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form129(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form129(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form129(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form129(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form129(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form130(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form130(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form130(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form130(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form130(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form130(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form130(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form130(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form131(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, sdst: _SAddr_64_OR_EXEC, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form133(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form133(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form134(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form134(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
def _form135(vdst: _VGPR_32, sdst: _SAddr_64_OR_EXEC, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form136(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form137(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form137(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form137(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form138(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form139(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form140(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form141(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form142(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form143(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form144(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form145(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form145(vdst: _VGPR_32, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form145(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form146(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form147(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
def _form148(vdst: _VGPR_32, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form149(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form149(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form149(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form149(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form149(vdst: _VGPR_32, sdst: _SAddr_64_OR_EXEC, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form149(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form149(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form149(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form149(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form149(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form150(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form150(vdst: _VGPR_32, sdst: _VCC, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form150(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form150(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form151(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form151(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form151(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form151(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
def _form152(vdst: _VGPR_32, sdst: _SAddr_64_OR_EXEC, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /, *, clamp: bool = ...) -> Inst: ...
def _form153(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form154(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form155(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
def _form156(vdst: _VReg_64, src0: _VS_32 | float, src1: _VS_64 | float, /) -> Inst: ...
@overload
def _form157(vdst: _VGPR_32, src0: _VS_32_imm, /) -> Inst: ...
@overload
def _form157(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form157(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form158(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form159(vdst: _VGPR_32, src0: _VS_32_imm, /) -> Inst: ...
def _form160(vdst: _VGPR_32, src0: _VS_32 | float, /) -> Inst: ...
def _form161(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form162(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form162(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form162(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form163(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form164(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
def _form165(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form166(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form167(vdst: _VReg_64, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form167(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form168(vdst: _VReg_64, src0: _VS_64_imm, /) -> Inst: ...
def _form169(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form170(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form170(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form170(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form171(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form171(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form172(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
def _form173(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form174(vdst: _VCC, src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form174(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form174(vdst: _SAddr_64_OR_EXEC, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form175(vdst: _VCC, src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form175(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
def _form176(vdst: _SAddr_64_OR_EXEC, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form177(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form177(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form177(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form177(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form178(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form179(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form180(vdst: _VCC, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form180(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form180(vdst: _SAddr_64_OR_EXEC, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form181(vdst: _VCC, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form181(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
def _form182(vdst: _SAddr_64_OR_EXEC, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form183(vdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form183(src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form183(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form184(vdst: _VCC, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form184(src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
def _form185(vdst: _SAddr_64_OR_EXEC, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
def _form186(vdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form187(vdst: _VCC, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form187(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form187(vdst: _SAddr_64_OR_EXEC, src0: _VS_64 | float, src1: _VS_64 | float, /) -> Inst: ...
@overload
def _form188(vdst: _VCC, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form188(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
def _form189(vdst: _SAddr_64_OR_EXEC, src0: _VS_64 | float, src1: _VS_64 | float, /) -> Inst: ...
@overload
def _form190(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form190(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form190(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
@overload
def _form190(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form190(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form190(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form191(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form191(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form192(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form192(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form193(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
def _form194(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form195(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form196(vdst: _VGPR_32, src0: _VS_32_imm, /) -> Inst: ...
@overload
def _form196(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form196(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form197(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form198(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form199(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form199(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form200(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
def _form201(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form202(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form202(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form202(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form203(vdst: _VReg_64, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form204(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
def _form205(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form206(vdst: _VReg_64, src0: _VS_32_imm, /) -> Inst: ...
@overload
def _form206(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form206(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form207(vdst: _VReg_64, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form208(vdst: _VReg_64, src0: _VS_32_imm, /) -> Inst: ...
def _form209(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form210(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form210(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form210(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form211(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form212(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form213(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form213(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form213(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form213(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form214(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form215(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form216(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form217(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form218(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form219(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, src2: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form220(vdst: _VGPR_32, sdst: _SAddr_64_OR_EXEC, src0: _VS_32_imm_neg, src1: _VS_32_imm_neg, src2: _VS_32_imm_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form221(vdst: _VReg_64, sdst: _SAddr_64_OR_EXEC, src0: _VS_64_imm_neg, src1: _VS_64_imm_neg, src2: _VS_64_imm_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form222(vdst: _VGPR_32, src1: Literal["p0", "p10", "p20"], attr: str, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form223(vdst: _VGPR_32, vsrc: Literal["p0", "p10", "p20"], attr: str, /) -> Inst: ...
def _form224(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form225(vdst: _VGPR_32, vsrc: _VGPR_32, attr: str, /) -> Inst: ...
def _form226(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, /, *, high: bool = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form227(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, src2: _VGPR_32_abs_neg, /, *, high: bool = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form228(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, src2: _VGPR_32_abs_neg, /, *, high: bool = ..., clamp: bool = ..., op_sel: Sequence[int] = ...) -> Inst: ...
def _form229(vdst: _VGPR_32, src1: _VGPR_32_abs_neg, attr: str, src2: _VGPR_32_abs_neg, /, *, high: bool = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form230(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form230(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form230(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form231(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form232(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form233(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form234(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form235(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form235(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form235(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form236(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form237(vdst: _VReg_64, sdst: _SAddr_64_OR_EXEC, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form238(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form239(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, imm: _VS_32_imm_, /) -> Inst: ...
def _form240(vdst: _VGPR_32, src0: _VS_32_imm, imm: _VS_32_imm_, src1: _VGPR_32, /) -> Inst: ...
def _form241(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, src2: _VS_64 | float, /, *, clamp: bool = ...) -> Inst: ...
def _form242(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, src2: _VReg_64, /, *, clamp: bool = ...) -> Inst: ...
def _form243(*, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., wave_shl: Literal[1] = ..., wave_rol: Literal[1] = ..., wave_shr: Literal[1] = ..., wave_ror: Literal[1] = ..., row_bcast: Literal[15, 31] = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ...) -> Inst: ...
def _form244(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form245(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form246(vdst: _SDst_Lane, src0: _VRegOrLds_32, /) -> Inst: ...
def _form247(vdst: _SDst_Lane, src0: _VRegOrLds_32, src1: _SS_32 | float, /) -> Inst: ...
def _form248(vdst: _VGPR_32, vdst1: _VGPR_32, /) -> Inst: ...
def _form249(vdst: _VGPR_32, src0: _SS_32 | float, src1: _SS_32 | float, /) -> Inst: ...

buffer_atomic_add = _form0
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
buffer_atomic_or = _form0
"""It loads; stores; reads exec. Format: MUBUF8."""
buffer_atomic_or_x2 = _form1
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
buffer_load_dword = _form3
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx2 = _form4
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx3 = _form5
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_dwordx4 = _form6
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_hi_x = _form7
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_x = _form7
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xy = _form7
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyz = _form4
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_d16_xyzw = _form4
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_x = _form3
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xy = _form4
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyz = _form5
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_format_xyzw = _form6
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte = _form3
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte_d16 = _form7
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_sbyte_d16_hi = _form7
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_short_d16 = _form7
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_short_d16_hi = _form7
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_sshort = _form3
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte = _form3
"""It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte_d16 = _form7
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_ubyte_d16_hi = _form7
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF8."""
buffer_load_ushort = _form3
"""It loads; reads exec. Format: MUBUF8."""
buffer_store_byte = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_byte_d16_hi = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dword = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx2 = _form1
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_dwordx3 = _form8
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
buffer_store_format_xyz = _form8
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_format_xyzw = _form2
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_lds_dword = _form9
"""Stores straight from the data share, at the address in m0. It loads; stores; reads exec and m0. Format: MUBUF8."""
buffer_store_short = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_store_short_d16_hi = _form0
"""It stores; reads exec. Format: MUBUF8."""
buffer_wbinvl1 = _form10
"""It reads exec. Format: MUBUF8."""
buffer_wbinvl1_vol = _form10
"""It reads exec. Format: MUBUF8."""
ds_add_f32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_f32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_u32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_rtn_u64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_src2_f32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_src2_u32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_src2_u64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_u32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_add_u64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_b32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_b64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_rtn_b32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_rtn_b64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_src2_b32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_and_src2_b64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_append = _form16
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS8."""
ds_bpermute_b32 = _form17
"""Moves data between lanes, whose numbers are the addresses over 4. No memory is touched. It reads exec. Format: DS8."""
ds_cmpst_b32 = _form18
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_b64 = _form19
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_f32 = _form18
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_f64 = _form19
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_b32 = _form20
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_b64 = _form21
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_f32 = _form20
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_cmpst_rtn_f64 = _form21
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS8."""
ds_condxchg32_rtn_b64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_consume = _form16
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_rtn_u32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_rtn_u64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_src2_u32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_src2_u64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_u32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_dec_u64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_barrier = _form22
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_init = _form22
"""A semaphore or barrier between waves of any workgroup. It stores; reads exec and m0. Format: DS8."""
ds_gws_sema_br = _form22
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_sema_p = _form23
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_sema_release_all = _form23
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_gws_sema_v = _form23
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_rtn_u32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_rtn_u64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_src2_u32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_src2_u64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_u32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_inc_u64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_f32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_f64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_i32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_i64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_f32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_f64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_i32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_i64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_u32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_rtn_u64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_f32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_f64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_i32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_i64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_u32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_src2_u64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_u32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_max_u64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_f32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_f64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_i32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_i64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_f32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_f64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_i32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_i64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_u32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_rtn_u64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_f32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_f64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_i32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_i64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_u32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_src2_u64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_u32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_min_u64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_b32 = _form18
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_b64 = _form19
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_rtn_b32 = _form20
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_mskor_rtn_b64 = _form21
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_nop = _form10
"""It reads exec and m0. Format: DS8."""
ds_or_b32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_b64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_rtn_b32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_rtn_b64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_src2_b32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_or_src2_b64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_ordered_count = _form24
"""Adds to a counter in the order in which the waves were launched. It loads; stores; reads exec and m0. Format: DS8."""
ds_permute_b32 = _form17
"""Moves data between lanes, whose numbers are the addresses over 4. No memory is touched. It reads exec. Format: DS8."""
ds_read2_b32 = _form25
"""It loads; reads exec and m0. Format: DS8."""
ds_read2_b64 = _form26
"""It loads; reads exec and m0. Format: DS8."""
ds_read2st64_b32 = _form25
"""It loads; reads exec and m0. Format: DS8."""
ds_read2st64_b64 = _form26
"""It loads; reads exec and m0. Format: DS8."""
ds_read_addtid_b32 = _form16
"""Its address comes from m0. It loads; reads exec and m0. Format: DS8."""
ds_read_b128 = _form27
"""It loads; reads exec and m0. Format: DS8."""
ds_read_b32 = _form28
"""It loads; reads exec and m0. Format: DS8."""
ds_read_b64 = _form29
"""It loads; reads exec and m0. Format: DS8."""
ds_read_b96 = _form30
"""It loads; reads exec and m0. Format: DS8."""
ds_read_i16 = _form28
"""It loads; reads exec and m0. Format: DS8."""
ds_read_i8 = _form28
"""It loads; reads exec and m0. Format: DS8."""
ds_read_i8_d16 = _form28
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_i8_d16_hi = _form28
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_u16 = _form28
"""It loads; reads exec and m0. Format: DS8."""
ds_read_u16_d16 = _form28
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_u16_d16_hi = _form28
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_u8 = _form28
"""It loads; reads exec and m0. Format: DS8."""
ds_read_u8_d16 = _form28
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_read_u8_d16_hi = _form28
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS8."""
ds_rsub_rtn_u32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_rtn_u64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_src2_u32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_src2_u64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_u32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_rsub_u64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_rtn_u32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_rtn_u64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_src2_u32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_src2_u64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_u32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_sub_u64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_swizzle_b32 = _form31
"""Reads another lane's register, by a pattern that the offset gives. No memory is touched. It reads exec. Format: DS8."""
ds_wrap_rtn_b32 = _form20
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_write2_b32 = _form32
"""It stores; reads exec and m0. Format: DS8."""
ds_write2_b64 = _form33
"""It stores; reads exec and m0. Format: DS8."""
ds_write2st64_b32 = _form32
"""It stores; reads exec and m0. Format: DS8."""
ds_write2st64_b64 = _form33
"""It stores; reads exec and m0. Format: DS8."""
ds_write_addtid_b32 = _form34
"""Its address comes from m0. It stores; reads exec and m0. Format: DS8."""
ds_write_b128 = _form35
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b16 = _form11
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b16_d16_hi = _form11
"""It stores; reads exec. Format: DS8."""
ds_write_b32 = _form11
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b64 = _form15
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b8 = _form11
"""It stores; reads exec and m0. Format: DS8."""
ds_write_b8_d16_hi = _form11
"""It stores; reads exec. Format: DS8."""
ds_write_b96 = _form36
"""It stores; reads exec and m0. Format: DS8."""
ds_write_src2_b32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_write_src2_b64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2_rtn_b32 = _form37
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2_rtn_b64 = _form38
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2st64_rtn_b32 = _form37
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg2st64_rtn_b64 = _form38
"""It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg_rtn_b32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_wrxchg_rtn_b64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_b32 = _form11
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_b64 = _form15
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_rtn_b32 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_rtn_b64 = _form13
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_src2_b32 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
ds_xor_src2_b64 = _form14
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS8."""
exp = _form39
"""Sends four components to a later stage of the graphics pipeline. It stores; reads exec. Format: EXPWord."""
flat_atomic_add = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_add_x2 = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_and = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_and_x2 = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_cmpswap = _form42
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_cmpswap_x2 = _form43
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_dec = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_dec_x2 = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_inc = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_inc_x2 = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_or = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_or_x2 = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smax = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smax_x2 = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smin = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_smin_x2 = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_sub = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_sub_x2 = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_swap = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_swap_x2 = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umax = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umax_x2 = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umin = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_umin_x2 = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_xor = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_atomic_xor_x2 = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dword = _form44
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dwordx2 = _form45
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dwordx3 = _form46
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_dwordx4 = _form47
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sbyte = _form44
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sbyte_d16 = _form44
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sbyte_d16_hi = _form44
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_short_d16 = _form44
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_short_d16_hi = _form44
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_sshort = _form44
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ubyte = _form44
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ubyte_d16 = _form44
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ubyte_d16_hi = _form44
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_load_ushort = _form44
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
flat_store_byte = _form48
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_byte_d16_hi = _form48
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dword = _form48
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dwordx2 = _form49
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dwordx3 = _form50
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_dwordx4 = _form51
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_short = _form48
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
flat_store_short_d16_hi = _form48
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
global_atomic_add = _form52
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_add_x2 = _form53
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_and = _form52
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_and_x2 = _form53
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_cmpswap = _form54
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_cmpswap_x2 = _form55
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_dec = _form52
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_dec_x2 = _form53
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_inc = _form52
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_inc_x2 = _form53
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_or = _form52
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_or_x2 = _form53
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_smax = _form52
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_smax_x2 = _form53
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_smin = _form52
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_smin_x2 = _form53
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_sub = _form52
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_sub_x2 = _form53
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_swap = _form52
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_swap_x2 = _form53
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_umax = _form52
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_umax_x2 = _form53
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_umin = _form52
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_umin_x2 = _form53
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_xor = _form52
"""It loads; stores; reads exec. Format: FLAT8."""
global_atomic_xor_x2 = _form53
"""It loads; stores; reads exec. Format: FLAT8."""
global_load_dword = _form56
"""It loads; reads exec. Format: FLAT8."""
global_load_dwordx2 = _form57
"""It loads; reads exec. Format: FLAT8."""
global_load_dwordx3 = _form58
"""It loads; reads exec. Format: FLAT8."""
global_load_dwordx4 = _form59
"""It loads; reads exec. Format: FLAT8."""
global_load_sbyte = _form56
"""It loads; reads exec. Format: FLAT8."""
global_load_sbyte_d16 = _form60
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_sbyte_d16_hi = _form60
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_short_d16 = _form60
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_short_d16_hi = _form60
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_sshort = _form56
"""It loads; reads exec. Format: FLAT8."""
global_load_ubyte = _form56
"""It loads; reads exec. Format: FLAT8."""
global_load_ubyte_d16 = _form60
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_ubyte_d16_hi = _form60
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT8."""
global_load_ushort = _form56
"""It loads; reads exec. Format: FLAT8."""
global_store_byte = _form61
"""It stores; reads exec. Format: FLAT8."""
global_store_byte_d16_hi = _form61
"""It stores; reads exec. Format: FLAT8."""
global_store_dword = _form61
"""It stores; reads exec. Format: FLAT8."""
global_store_dwordx2 = _form62
"""It stores; reads exec. Format: FLAT8."""
global_store_dwordx3 = _form63
"""It stores; reads exec. Format: FLAT8."""
global_store_dwordx4 = _form64
"""It stores; reads exec. Format: FLAT8."""
global_store_short = _form61
"""It stores; reads exec. Format: FLAT8."""
global_store_short_d16_hi = _form61
"""It stores; reads exec. Format: FLAT8."""
image_atomic_add = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_and = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_cmpswap = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_dec = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_inc = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_or = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_smax = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_smin = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_sub = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_swap = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_umax = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_umin = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_xor = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_gather4 = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_b = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_b_cl = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_b_cl_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_b_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_b = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_cl = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_cl_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_cl = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_cl_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_l = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_l_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_lz = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_lz_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_cl = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_cl_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_l = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_l_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_lz = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_lz_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_gather4h = _form66
"""It loads; reads exec. Format: MIMG6."""
image_get_lod = _form67
"""It reads exec. Format: MIMG6."""
image_get_resinfo = _form65
"""It reads exec. Format: MIMG6."""
image_load = _form68
"""It loads; reads exec. Format: MIMG6."""
image_load_mip = _form68
"""It loads; reads exec. Format: MIMG6."""
image_load_mip_pck = _form65
"""It loads; reads exec. Format: MIMG6."""
image_load_mip_pck_sgn = _form65
"""It loads; reads exec. Format: MIMG6."""
image_load_pck = _form65
"""It loads; reads exec. Format: MIMG6."""
image_load_pck_sgn = _form65
"""It loads; reads exec. Format: MIMG6."""
image_sample = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_b = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_b_cl = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_b_cl_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_b_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_b = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_b_cl = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_b_cl_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_b_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cd = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_cl = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_cl_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cl = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cl_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_d = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_d_cl = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_d_cl_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_d_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_l = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_l_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_lz = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_lz_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_cd = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_cd_cl = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_cd_cl_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_cd_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_cl = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_cl_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_d = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_d_cl = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_d_cl_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_d_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_l = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_l_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_lz = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_lz_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_sample_o = _form66
"""It loads; reads exec. Format: MIMG6."""
image_store = _form68
"""It stores; reads exec. Format: MIMG6."""
image_store_mip = _form68
"""It stores; reads exec. Format: MIMG6."""
image_store_mip_pck = _form65
"""It stores; reads exec. Format: MIMG6."""
image_store_pck = _form65
"""It stores; reads exec. Format: MIMG6."""
s_abs_i32 = _form69
"""SCC says whether the result is not zero. `(abs i32:$src0)` It writes scc. Format: SOP1Word."""
s_absdiff_i32 = _form70
"""SCC says whether the result is not zero. `(abs (sub i32:$src0, i32:$src1))` It writes scc. Format: SOP2Word."""
s_add_i32 = _form70
"""SCC says whether the result overflowed. `(add i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_add_u32 = _form70
"""Unsigned arithmetic that leaves its carry or borrow in SCC. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` Format: SOP2Word."""
s_addc_u32 = _form70
"""Unsigned arithmetic that takes a carry or borrow from SCC, and leaves the next one there. `(uaddo_carry i32:$src0, i32:$src1, i1:$scc_in):0; (uaddo_carry i32:$src0, i32:$src1, i1:$scc_in):1` Format: SOP2Word."""
s_addk_i32 = _form71
"""`(add i32:$src0, (sext i16:$simm16))` It writes scc. Format: SOPKWord."""
s_and_b32 = _form70
"""SCC says whether the result is not zero. `(and i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_and_b64 = _form72
"""SCC says whether the result is not zero. `(and i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_and_saveexec_b64 = _form73
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn1_saveexec_b64 = _form73
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn1_wrexec_b64 = _form73
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn2_b32 = _form70
"""SCC says whether the result is not zero. `(and i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_andn2_b64 = _form72
"""SCC says whether the result is not zero. `(and i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_andn2_saveexec_b64 = _form73
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn2_wrexec_b64 = _form73
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_ashr_i32 = _form70
"""SCC says whether the result is not zero. `(sra i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_ashr_i64 = _form74
"""SCC says whether the result is not zero. `(sra i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_atc_probe = _form75
"""Asks for an address's translation ahead of its use. Format: SMEM."""
s_atc_probe_buffer = _form76
"""Asks for an address's translation ahead of its use. Format: SMEM."""
s_atomic_add = _form77
"""It loads; stores. Format: SMEM."""
s_atomic_add_x2 = _form78
"""It loads; stores. Format: SMEM."""
s_atomic_and = _form77
"""It loads; stores. Format: SMEM."""
s_atomic_and_x2 = _form78
"""It loads; stores. Format: SMEM."""
s_atomic_cmpswap = _form78
"""It loads; stores. Format: SMEM."""
s_atomic_cmpswap_x2 = _form79
"""It loads; stores. Format: SMEM."""
s_atomic_dec = _form77
"""It loads; stores. Format: SMEM."""
s_atomic_dec_x2 = _form78
"""It loads; stores. Format: SMEM."""
s_atomic_inc = _form77
"""It loads; stores. Format: SMEM."""
s_atomic_inc_x2 = _form78
"""It loads; stores. Format: SMEM."""
s_atomic_or = _form77
"""It loads; stores. Format: SMEM."""
s_atomic_or_x2 = _form78
"""It loads; stores. Format: SMEM."""
s_atomic_smax = _form77
"""It loads; stores. Format: SMEM."""
s_atomic_smax_x2 = _form78
"""It loads; stores. Format: SMEM."""
s_atomic_smin = _form77
"""It loads; stores. Format: SMEM."""
s_atomic_smin_x2 = _form78
"""It loads; stores. Format: SMEM."""
s_atomic_sub = _form77
"""It loads; stores. Format: SMEM."""
s_atomic_sub_x2 = _form78
"""It loads; stores. Format: SMEM."""
s_atomic_swap = _form77
"""It loads; stores. Format: SMEM."""
s_atomic_swap_x2 = _form78
"""It loads; stores. Format: SMEM."""
s_atomic_umax = _form77
"""It loads; stores. Format: SMEM."""
s_atomic_umax_x2 = _form78
"""It loads; stores. Format: SMEM."""
s_atomic_umin = _form77
"""It loads; stores. Format: SMEM."""
s_atomic_umin_x2 = _form78
"""It loads; stores. Format: SMEM."""
s_atomic_xor = _form77
"""It loads; stores. Format: SMEM."""
s_atomic_xor_x2 = _form78
"""It loads; stores. Format: SMEM."""
s_barrier = _form10
"""Format: SOPPWord."""
s_bcnt0_i32_b32 = _form69
"""SCC says whether the result is not zero. `(ctpop (xor i32:$src0, (i32 -1)))` It writes scc. Format: SOP1Word."""
s_bcnt0_i32_b64 = _form80
"""SCC says whether the result is not zero. `(trunc (ctpop (xor i64:$src0, (i64 -1))))` It writes scc. Format: SOP1Word."""
s_bcnt1_i32_b32 = _form69
"""SCC says whether the result is not zero. `(ctpop i32:$src0)` It writes scc. Format: SOP1Word."""
s_bcnt1_i32_b64 = _form80
"""SCC says whether the result is not zero. `(trunc (ctpop i64:$src0))` It writes scc. Format: SOP1Word."""
s_bfe_i32 = _form70
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfe_i64 = _form74
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfe_u32 = _form70
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfe_u64 = _form74
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfm_b32 = _form70
"""`(shl (add (shl (i32 1), (and i32:$src0, (i32 31))), (i32 -1)), (and i32:$src1, (i32 31)))` Format: SOP2Word."""
s_bfm_b64 = _form81
"""`(shl (add (shl (i64 1), (and i32:$src0, (i32 63))), (i64 -1)), (and i32:$src1, (i32 63)))` Format: SOP2Word."""
s_bitcmp0_b32 = _form82
"""`(setcc (and (srl i32:$src0, (and i32:$src1, (i32 31))), (i32 1)), (i32 0), seteq)` Format: SOPCWord."""
s_bitcmp0_b64 = _form83
"""`(setcc (and (srl i64:$src0, (and i32:$src1, (i32 63))), (i64 1)), (i64 0), seteq)` Format: SOPCWord."""
s_bitcmp1_b32 = _form82
"""`(setcc (and (srl i32:$src0, (and i32:$src1, (i32 31))), (i32 1)), (i32 0), setne)` Format: SOPCWord."""
s_bitcmp1_b64 = _form83
"""`(setcc (and (srl i64:$src0, (and i32:$src1, (i32 63))), (i64 1)), (i64 0), setne)` Format: SOPCWord."""
s_bitreplicate_b64_b32 = _form84
"""Format: SOP1Word."""
s_bitset0_b32 = _form69
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_bitset0_b64 = _form84
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_bitset1_b32 = _form69
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_bitset1_b64 = _form84
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_branch = _form85
"""`(br label:$simm16)` It branches. Format: SOPPWord."""
s_brev_b32 = _form69
"""`(bitreverse i32:$src0)` Format: SOP1Word."""
s_brev_b64 = _form73
"""`(bitreverse i64:$src0)` Format: SOP1Word."""
s_buffer_atomic_add = _form86
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_add_x2 = _form87
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_and = _form86
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_and_x2 = _form87
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_cmpswap = _form87
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_cmpswap_x2 = _form88
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_dec = _form86
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_dec_x2 = _form87
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_inc = _form86
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_inc_x2 = _form87
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_or = _form86
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_or_x2 = _form87
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_smax = _form86
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_smax_x2 = _form87
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_smin = _form86
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_smin_x2 = _form87
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_sub = _form86
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_sub_x2 = _form87
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_swap = _form86
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_swap_x2 = _form87
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_umax = _form86
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_umax_x2 = _form87
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_umin = _form86
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_umin_x2 = _form87
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_xor = _form86
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_xor_x2 = _form87
"""It loads; stores. Format: SMEM."""
s_buffer_load_dword = _form86
"""It loads. Format: SMEM."""
s_buffer_load_dwordx16 = _form89
"""It loads. Format: SMEM."""
s_buffer_load_dwordx2 = _form87
"""It loads. Format: SMEM."""
s_buffer_load_dwordx4 = _form88
"""It loads. Format: SMEM."""
s_buffer_load_dwordx8 = _form90
"""It loads. Format: SMEM."""
s_buffer_store_dword = _form91
"""It stores. Format: SMEM."""
s_buffer_store_dwordx2 = _form92
"""It stores. Format: SMEM."""
s_buffer_store_dwordx4 = _form93
"""It stores. Format: SMEM."""
s_call_b64 = _form94
"""Branches, and yields the address of the next instruction. It calls. Format: SOPKWord."""
s_cbranch_cdbgsys = _form85
"""It branches. Format: SOPPWord."""
s_cbranch_cdbgsys_and_user = _form85
"""It branches. Format: SOPPWord."""
s_cbranch_cdbgsys_or_user = _form85
"""It branches. Format: SOPPWord."""
s_cbranch_cdbguser = _form85
"""It branches. Format: SOPPWord."""
s_cbranch_execnz = _form85
"""It branches; reads exec. Format: SOPPWord."""
s_cbranch_execz = _form85
"""It branches; reads exec. Format: SOPPWord."""
s_cbranch_g_fork = _form95
"""Splits a wave by a mask. Format: SOP2Word."""
s_cbranch_i_fork = _form94
"""Splits a wave by a mask. Format: SOPKWord."""
s_cbranch_join = _form96
"""Rejoins a split wave. Format: SOP1Word."""
s_cbranch_scc0 = _form85
"""`(brcond (xor i1:$scc, (i1 1)), label:$simm16)` It branches. Format: SOPPWord."""
s_cbranch_scc1 = _form85
"""`(brcond i1:$scc, label:$simm16)` It branches. Format: SOPPWord."""
s_cbranch_vccnz = _form85
"""VCCZ is taken if no bit of vcc is set, and VCCNZ if any is. It branches. Format: SOPPWord."""
s_cbranch_vccz = _form85
"""VCCZ is taken if no bit of vcc is set, and VCCNZ if any is. It branches. Format: SOPPWord."""
s_cmov_b32 = _form69
"""Moves only if SCC is set. It reads scc. Format: SOP1Word."""
s_cmov_b64 = _form73
"""Moves only if SCC is set. It reads scc. Format: SOP1Word."""
s_cmovk_i32 = _form71
"""The immediate, sign-extended. It reads scc. Format: SOPKWord."""
s_cmp_eq_i32 = _form82
"""`(setcc i32:$src0, i32:$src1, seteq)` Format: SOPCWord."""
s_cmp_eq_u32 = _form82
"""`(setcc i32:$src0, i32:$src1, seteq)` Format: SOPCWord."""
s_cmp_eq_u64 = _form97
"""`(setcc i64:$src0, i64:$src1, seteq)` Format: SOPCWord."""
s_cmp_ge_i32 = _form82
"""`(setcc i32:$src0, i32:$src1, setge)` Format: SOPCWord."""
s_cmp_ge_u32 = _form82
"""`(setcc i32:$src0, i32:$src1, setuge)` Format: SOPCWord."""
s_cmp_gt_i32 = _form82
"""`(setcc i32:$src0, i32:$src1, setgt)` Format: SOPCWord."""
s_cmp_gt_u32 = _form82
"""`(setcc i32:$src0, i32:$src1, setugt)` Format: SOPCWord."""
s_cmp_le_i32 = _form82
"""`(setcc i32:$src0, i32:$src1, setle)` Format: SOPCWord."""
s_cmp_le_u32 = _form82
"""`(setcc i32:$src0, i32:$src1, setule)` Format: SOPCWord."""
s_cmp_lg_i32 = _form82
"""`(setcc i32:$src0, i32:$src1, setne)` Format: SOPCWord."""
s_cmp_lg_u32 = _form82
"""`(setcc i32:$src0, i32:$src1, setne)` Format: SOPCWord."""
s_cmp_lg_u64 = _form97
"""`(setcc i64:$src0, i64:$src1, setne)` Format: SOPCWord."""
s_cmp_lt_i32 = _form82
"""`(setcc i32:$src0, i32:$src1, setlt)` Format: SOPCWord."""
s_cmp_lt_u32 = _form82
"""`(setcc i32:$src0, i32:$src1, setult)` Format: SOPCWord."""
s_cmpk_eq_i32 = _form71
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), seteq)` Format: SOPKWord."""
s_cmpk_eq_u32 = _form71
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), seteq)` Format: SOPKWord."""
s_cmpk_ge_i32 = _form71
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setge)` Format: SOPKWord."""
s_cmpk_ge_u32 = _form71
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setuge)` Format: SOPKWord."""
s_cmpk_gt_i32 = _form71
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setgt)` Format: SOPKWord."""
s_cmpk_gt_u32 = _form71
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setugt)` Format: SOPKWord."""
s_cmpk_le_i32 = _form71
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setle)` Format: SOPKWord."""
s_cmpk_le_u32 = _form71
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setule)` Format: SOPKWord."""
s_cmpk_lg_i32 = _form71
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setne)` Format: SOPKWord."""
s_cmpk_lg_u32 = _form71
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setne)` Format: SOPKWord."""
s_cmpk_lt_i32 = _form71
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setlt)` Format: SOPKWord."""
s_cmpk_lt_u32 = _form71
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setult)` Format: SOPKWord."""
s_cselect_b32 = _form70
"""The first source if SCC is set, and the second if not. `(select i1:$scc, i32:$src0, i32:$src1)` Format: SOP2Word."""
s_cselect_b64 = _form72
"""The first source if SCC is set, and the second if not. `(select i1:$scc, i64:$src0, i64:$src1)` Format: SOP2Word."""
s_dcache_discard = _form98
"""Drops lines from the scalar cache without writing them back. Format: SMEM."""
s_dcache_discard_x2 = _form98
"""Drops lines from the scalar cache without writing them back. Format: SMEM."""
s_dcache_inv = _form10
"""It loads. Format: SMEM."""
s_dcache_inv_vol = _form10
"""It loads. Format: SMEM."""
s_dcache_wb = _form10
"""It loads. Format: SMEM."""
s_dcache_wb_vol = _form10
"""It loads. Format: SMEM."""
s_decperflevel = _form85
"""Format: SOPPWord."""
s_endpgm = _form99
"""Ends the wave. It returns. Format: SOPPWord."""
s_endpgm_ordered_ps_done = _form10
"""It returns. Format: SOPPWord."""
s_endpgm_saved = _form10
"""It returns. Format: SOPPWord."""
s_ff0_i32_b32 = _form69
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_ff0_i32_b64 = _form80
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_ff1_i32_b32 = _form69
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` Format: SOP1Word."""
s_ff1_i32_b64 = _form80
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (cttz i64:$src0)))` Format: SOP1Word."""
s_flbit_i32 = _form69
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_flbit_i32_b32 = _form69
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` Format: SOP1Word."""
s_flbit_i32_b64 = _form80
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (ctlz i64:$src0)))` Format: SOP1Word."""
s_flbit_i32_i64 = _form80
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_getpc_b64 = _form100
"""The address of the next instruction. Format: SOP1Word."""
s_getreg_b32 = _form101
"""Reads bits of a hardware register. It loads. Format: SOPKWord."""
s_icache_inv = _form10
"""Format: SOPPWord."""
s_incperflevel = _form85
"""Format: SOPPWord."""
s_load_dword = _form77
"""It loads. Format: SMEM."""
s_load_dwordx16 = _form102
"""It loads. Format: SMEM."""
s_load_dwordx2 = _form78
"""It loads. Format: SMEM."""
s_load_dwordx4 = _form79
"""It loads. Format: SMEM."""
s_load_dwordx8 = _form103
"""It loads. Format: SMEM."""
s_lshl1_add_u32 = _form70
"""SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 1)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl2_add_u32 = _form70
"""SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 2)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl3_add_u32 = _form70
"""SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 3)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl4_add_u32 = _form70
"""SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 4)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl_b32 = _form70
"""SCC says whether the result is not zero. `(shl i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_lshl_b64 = _form74
"""SCC says whether the result is not zero. `(shl i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_lshr_b32 = _form70
"""SCC says whether the result is not zero. `(srl i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_lshr_b64 = _form74
"""SCC says whether the result is not zero. `(srl i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_max_i32 = _form70
"""SCC says whether the first source was chosen. `(smax i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_max_u32 = _form70
"""SCC says whether the first source was chosen. `(umax i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_memrealtime = _form104
"""A counter of constant rate. Format: SMEM."""
s_memtime = _form104
"""The core's cycle counter. Format: SMEM."""
s_min_i32 = _form70
"""SCC says whether the first source was chosen. `(smin i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_min_u32 = _form70
"""SCC says whether the first source was chosen. `(umin i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_mov_b32 = _form69
"""`i32:$src0` Format: SOP1Word."""
s_mov_b64 = _form73
"""`i64:$src0` Format: SOP1Word."""
s_movk_i32 = _form71
"""The immediate, sign-extended. `(sext i16:$simm16)` Format: SOPKWord."""
s_movreld_b32 = _form69
"""Writes the register that lies m0 beyond the one named, so that one is no result. It reads m0. Format: SOP1Word."""
s_movreld_b64 = _form73
"""Writes the register that lies m0 beyond the one named, so that one is no result. It reads m0. Format: SOP1Word."""
s_movrels_b32 = _form105
"""Reads the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_movrels_b64 = _form106
"""Reads the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_mul_hi_i32 = _form70
"""`(mulhs i32:$src0, i32:$src1)` Format: SOP2Word."""
s_mul_hi_u32 = _form70
"""`(mulhu i32:$src0, i32:$src1)` Format: SOP2Word."""
s_mul_i32 = _form70
"""`(mul i32:$src0, i32:$src1)` Format: SOP2Word."""
s_mulk_i32 = _form71
"""`(mul i32:$src0, (sext i16:$simm16))` Format: SOPKWord."""
s_nand_b32 = _form70
"""SCC says whether the result is not zero. `(xor (and i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_nand_b64 = _form72
"""SCC says whether the result is not zero. `(xor (and i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_nand_saveexec_b64 = _form73
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_nop = _form85
"""Idles for one cycle more than it says. Format: SOPPWord."""
s_nor_b32 = _form70
"""SCC says whether the result is not zero. `(xor (or i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_nor_b64 = _form72
"""SCC says whether the result is not zero. `(xor (or i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_nor_saveexec_b64 = _form73
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_not_b32 = _form69
"""SCC says whether the result is not zero. `(xor i32:$src0, (i32 -1))` It writes scc. Format: SOP1Word."""
s_not_b64 = _form73
"""SCC says whether the result is not zero. `(xor i64:$src0, (i64 -1))` It writes scc. Format: SOP1Word."""
s_or_b32 = _form70
"""SCC says whether the result is not zero. `(or i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_or_b64 = _form72
"""SCC says whether the result is not zero. `(or i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_or_saveexec_b64 = _form73
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_orn1_saveexec_b64 = _form73
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_orn2_b32 = _form70
"""SCC says whether the result is not zero. `(or i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_orn2_b64 = _form72
"""SCC says whether the result is not zero. `(or i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_orn2_saveexec_b64 = _form73
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_pack_hh_b32_b16 = _form70
"""`(or (srl i32:$src0, (i32 16)), (and i32:$src1, (i32 -65536)))` Format: SOP2Word."""
s_pack_lh_b32_b16 = _form70
"""`(or (and i32:$src0, (i32 65535)), (and i32:$src1, (i32 -65536)))` Format: SOP2Word."""
s_pack_ll_b32_b16 = _form70
"""`(or (and i32:$src0, (i32 65535)), (shl i32:$src1, (i32 16)))` Format: SOP2Word."""
s_quadmask_b32 = _form69
"""One bit for each group of four, set if any of them is. It writes scc. Format: SOP1Word."""
s_quadmask_b64 = _form73
"""One bit for each group of four, set if any of them is. It writes scc. Format: SOP1Word."""
s_rfe_b64 = _form107
"""Returns from a trap. Format: SOP1Word."""
s_rfe_restore_b64 = _form83
"""Format: SOP2Word."""
s_scratch_load_dword = _form77
"""It loads; reads flat_scratch. Format: SMEM."""
s_scratch_load_dwordx2 = _form78
"""It loads; reads flat_scratch. Format: SMEM."""
s_scratch_load_dwordx4 = _form79
"""It loads; reads flat_scratch. Format: SMEM."""
s_scratch_store_dword = _form108
"""It stores; reads flat_scratch. Format: SMEM."""
s_scratch_store_dwordx2 = _form109
"""It stores; reads flat_scratch. Format: SMEM."""
s_scratch_store_dwordx4 = _form110
"""It stores; reads flat_scratch. Format: SMEM."""
s_sendmsg = _form111
"""It reads exec and m0. Format: SOPPWord."""
s_sendmsghalt = _form111
"""It reads exec and m0. Format: SOPPWord."""
s_set_gpr_idx_idx = _form112
"""It reads m0 and mode; writes m0 and mode. Format: SOP1Word."""
s_set_gpr_idx_mode = _form113
"""It reads mode; writes m0 and mode. Format: SOPPWord."""
s_set_gpr_idx_off = _form10
"""It reads mode; writes mode. Format: SOPPWord."""
s_set_gpr_idx_on = _form114
"""From here on, src0 is added to the VGPR numbers of the operands listed. It reads m0 and mode; writes m0 and mode. Format: SOPCWord."""
s_sethalt = _form85
"""Format: SOPPWord."""
s_setkill = _form85
"""Format: SOPPWord."""
s_setpc_b64 = _form107
"""It branches. Format: SOP1Word."""
s_setprio = _form85
"""Format: SOPPWord."""
s_setreg_b32 = _form115
"""Writes bits of a hardware register. It reads mode; writes mode. Format: SOPKWord."""
s_setreg_imm32_b32 = _form116
"""Writes bits of a hardware register from the word after the instruction. It reads mode; writes mode. Format: SOPKWithLiteral."""
s_setvskip = _form82
"""Skips vector instructions from here on if bit src1 of src0 is set. Format: SOPCWord."""
s_sext_i32_i16 = _form69
"""`(sext_inreg i32:$src0, i16)` Format: SOP1Word."""
s_sext_i32_i8 = _form69
"""`(sext_inreg i32:$src0, i8)` Format: SOP1Word."""
s_sleep = _form85
"""Format: SOPPWord."""
s_store_dword = _form108
"""It stores. Format: SMEM."""
s_store_dwordx2 = _form109
"""It stores. Format: SMEM."""
s_store_dwordx4 = _form110
"""It stores. Format: SMEM."""
s_sub_i32 = _form70
"""SCC says whether the result overflowed. `(sub i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_sub_u32 = _form70
"""Unsigned arithmetic that leaves its carry or borrow in SCC. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` Format: SOP2Word."""
s_subb_u32 = _form70
"""Unsigned arithmetic that takes a carry or borrow from SCC, and leaves the next one there. `(usubo_carry i32:$src0, i32:$src1, i1:$scc_in):0; (usubo_carry i32:$src0, i32:$src1, i1:$scc_in):1` Format: SOP2Word."""
s_swappc_b64 = _form73
"""It calls. Format: SOP1Word."""
s_trap = _form85
"""Format: SOPPWord."""
s_ttracedata = _form10
"""It reads m0. Format: SOPPWord."""
s_waitcnt = _form117
"""Format: SOPPWord."""
s_wakeup = _form10
"""It loads; stores. Format: SOPPWord."""
s_wqm_b32 = _form69
"""Fills each group of four bits that has any bit set. It writes scc. Format: SOP1Word."""
s_wqm_b64 = _form73
"""Fills each group of four bits that has any bit set. It writes scc. Format: SOP1Word."""
s_xnor_b32 = _form70
"""SCC says whether the result is not zero. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_xnor_b64 = _form72
"""SCC says whether the result is not zero. `(xor (xor i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_xnor_saveexec_b64 = _form73
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_xor_b32 = _form70
"""SCC says whether the result is not zero. `(xor i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_xor_b64 = _form72
"""SCC says whether the result is not zero. `(xor i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_xor_saveexec_b64 = _form73
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
scratch_load_dword = _form118
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_dwordx2 = _form119
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_dwordx3 = _form120
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_dwordx4 = _form121
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_sbyte = _form118
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_sbyte_d16 = _form122
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_sbyte_d16_hi = _form122
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_short_d16 = _form122
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_short_d16_hi = _form122
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_sshort = _form118
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_ubyte = _form118
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_ubyte_d16 = _form122
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_ubyte_d16_hi = _form122
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_load_ushort = _form118
"""It loads; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_byte = _form123
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_byte_d16_hi = _form123
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_dword = _form123
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_dwordx2 = _form124
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_dwordx3 = _form125
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_dwordx4 = _form126
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_short = _form123
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
scratch_store_short_d16_hi = _form123
"""It stores; reads exec and flat_scratch. Format: FLAT8."""
tbuffer_load_format_d16_x = _form127
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xy = _form127
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyz = _form128
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_d16_xyzw = _form128
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_x = _form127
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xy = _form128
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyz = _form129
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_load_format_xyzw = _form130
"""It loads; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_x = _form127
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xy = _form127
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyz = _form128
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_d16_xyzw = _form128
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_x = _form127
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xy = _form128
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyz = _form129
"""It stores; reads exec. Format: MTBUF8."""
tbuffer_store_format_xyzw = _form130
"""It stores; reads exec. Format: MTBUF8."""
v_add3_u32 = _form131
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `(add (add<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_add3_u32_e64 = _form131
"""The sum, wrapping. Then, with the third source: the sum, wrapping. Same as `v_add3_u32`."""
v_add_co_u32 = _form132
"""The sum and its carry. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_add_co_u32_dpp = _form133
"""The sum and its carry. `v_add_co_u32` as ShortDPP."""
v_add_co_u32_e32 = _form134
"""The sum and its carry. `v_add_co_u32` as VOP2."""
v_add_co_u32_e64 = _form135
"""The sum and its carry. `v_add_co_u32` as VOP3B."""
v_add_co_u32_sdwa = _form136
"""The sum and its carry. `v_add_co_u32` as SDWAWord."""
v_add_f16 = _form137
"""The sum, rounded to nearest even. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f16_dpp = _form138
"""The sum, rounded to nearest even. `v_add_f16` as ShortDPP."""
v_add_f16_e32 = _form139
"""The sum, rounded to nearest even. `v_add_f16` as VOP2."""
v_add_f16_e64 = _form140
"""The sum, rounded to nearest even. `v_add_f16` as VOP3A."""
v_add_f16_sdwa = _form141
"""The sum, rounded to nearest even. `v_add_f16` as SDWAWord."""
v_add_f32 = _form137
"""The sum, rounded to nearest even. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_f32_dpp = _form138
"""The sum, rounded to nearest even. `v_add_f32` as ShortDPP."""
v_add_f32_e32 = _form139
"""The sum, rounded to nearest even. `v_add_f32` as VOP2."""
v_add_f32_e64 = _form140
"""The sum, rounded to nearest even. `v_add_f32` as VOP3A."""
v_add_f32_sdwa = _form141
"""The sum, rounded to nearest even. `v_add_f32` as SDWAWord."""
v_add_f64 = _form142
"""The sum, rounded to nearest even. It reads exec and mode. Format: VOP3A."""
v_add_f64_e64 = _form142
"""The sum, rounded to nearest even. Same as `v_add_f64`."""
v_add_i16 = _form143
"""The sum, wrapping. `(fold<$clamp> (add i16:$src0, i16:$src1))` It reads exec. Format: VOP3A."""
v_add_i16_e64 = _form143
"""The sum, wrapping. Same as `v_add_i16`."""
v_add_i32 = _form144
"""The sum, wrapping. `(fold<$clamp> (add i32:$src0, i32:$src1))` It reads exec. Format: VOP3A."""
v_add_i32_e64 = _form144
"""The sum, wrapping. Same as `v_add_i32`."""
v_add_lshl_u32 = _form131
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `(shl (add<one_use=1> i32:$src0, i32:$src1), (and i32:$src2, (i32 31)))` It reads exec. Format: VOP3A."""
v_add_lshl_u32_e64 = _form131
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. Same as `v_add_lshl_u32`."""
v_add_u16 = _form145
"""The sum, wrapping. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u16_dpp = _form146
"""The sum, wrapping. `v_add_u16` as ShortDPP."""
v_add_u16_e32 = _form147
"""The sum, wrapping. `v_add_u16` as VOP2."""
v_add_u16_e64 = _form144
"""The sum, wrapping. `v_add_u16` as VOP3A."""
v_add_u16_sdwa = _form148
"""The sum, wrapping. `v_add_u16` as SDWAWord."""
v_add_u32 = _form145
"""The sum, wrapping. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_add_u32_dpp = _form146
"""The sum, wrapping. `v_add_u32` as ShortDPP."""
v_add_u32_e32 = _form147
"""The sum, wrapping. `v_add_u32` as VOP2."""
v_add_u32_e64 = _form144
"""The sum, wrapping. `v_add_u32` as VOP3A."""
v_add_u32_sdwa = _form148
"""The sum, wrapping. `v_add_u32` as SDWAWord."""
v_addc_co_u32 = _form149
"""The sum with a carry in, and the carry out. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_addc_co_u32_dpp = _form150
"""The sum with a carry in, and the carry out. `v_addc_co_u32` as ShortDPP."""
v_addc_co_u32_e32 = _form151
"""The sum with a carry in, and the carry out. `v_addc_co_u32` as VOP2."""
v_addc_co_u32_e64 = _form152
"""The sum with a carry in, and the carry out. `v_addc_co_u32` as VOP3B."""
v_addc_co_u32_sdwa = _form153
"""The sum with a carry in, and the carry out. `v_addc_co_u32` as SDWAWord."""
v_alignbit_b32 = _form154
"""The low half of high:low shifted right, modulo the width. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A."""
v_alignbit_b32_e64 = _form154
"""The low half of high:low shifted right, modulo the width. Same as `v_alignbit_b32`."""
v_alignbyte_b32 = _form154
"""The low half of two words shifted right by 0 to 3 bytes. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A."""
v_alignbyte_b32_e64 = _form154
"""The low half of two words shifted right by 0 to 3 bytes. Same as `v_alignbyte_b32`."""
v_and_b32 = _form145
"""Bitwise and. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_and_b32_dpp = _form146
"""Bitwise and. `v_and_b32` as ShortDPP."""
v_and_b32_e32 = _form147
"""Bitwise and. `v_and_b32` as VOP2."""
v_and_b32_e64 = _form155
"""Bitwise and. `v_and_b32` as VOP3A."""
v_and_b32_sdwa = _form148
"""Bitwise and. `v_and_b32` as SDWAWord."""
v_and_or_b32 = _form131
"""Bitwise and. Then, with the third source: bitwise or. `(or (and<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_and_or_b32_e64 = _form131
"""Bitwise and. Then, with the third source: bitwise or. Same as `v_and_or_b32`."""
v_ashrrev_i16 = _form145
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i16_dpp = _form146
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as ShortDPP."""
v_ashrrev_i16_e32 = _form147
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as VOP2."""
v_ashrrev_i16_e64 = _form155
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as VOP3A."""
v_ashrrev_i16_sdwa = _form148
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as SDWAWord."""
v_ashrrev_i32 = _form145
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ashrrev_i32_dpp = _form146
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as ShortDPP."""
v_ashrrev_i32_e32 = _form147
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP2."""
v_ashrrev_i32_e64 = _form155
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP3A."""
v_ashrrev_i32_sdwa = _form148
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as SDWAWord."""
v_ashrrev_i64 = _form156
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_ashrrev_i64_e64 = _form156
"""Arithmetic shift right, modulo the width. The sources are swapped. Same as `v_ashrrev_i64`."""
v_bcnt_u32_b32 = _form155
"""The number of set bits, plus the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP3A."""
v_bcnt_u32_b32_e64 = _form155
"""The number of set bits, plus the second source. Same as `v_bcnt_u32_b32`."""
v_bfe_i32 = _form131
"""`width` bits from `offset` up, extended with their sign. It reads exec. Format: VOP3A."""
v_bfe_i32_e64 = _form131
"""`width` bits from `offset` up, extended with their sign. Same as `v_bfe_i32`."""
v_bfe_u32 = _form131
"""`width` bits from `offset` up, extended with zeros. It reads exec. Format: VOP3A."""
v_bfe_u32_e64 = _form131
"""`width` bits from `offset` up, extended with zeros. Same as `v_bfe_u32`."""
v_bfi_b32 = _form131
"""The second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A."""
v_bfi_b32_e64 = _form131
"""The second source's bits where the first has ones, and the third's elsewhere. Same as `v_bfi_b32`."""
v_bfm_b32 = _form155
"""A mask of `width` bits from `offset` up. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP3A."""
v_bfm_b32_e64 = _form155
"""A mask of `width` bits from `offset` up. Same as `v_bfm_b32`."""
v_bfrev_b32 = _form157
"""The bits reversed. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_bfrev_b32_dpp = _form158
"""The bits reversed. `v_bfrev_b32` as ShortDPP."""
v_bfrev_b32_e32 = _form159
"""The bits reversed. `v_bfrev_b32` as VOP1."""
v_bfrev_b32_e64 = _form160
"""The bits reversed. `v_bfrev_b32` as VOP3A."""
v_bfrev_b32_sdwa = _form161
"""The bits reversed. `v_bfrev_b32` as SDWAWord."""
v_ceil_f16 = _form162
"""Rounded up to an integer. `(fceil f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f16_dpp = _form163
"""Rounded up to an integer. `v_ceil_f16` as ShortDPP."""
v_ceil_f16_e32 = _form164
"""Rounded up to an integer. `v_ceil_f16` as VOP1."""
v_ceil_f16_e64 = _form165
"""Rounded up to an integer. `v_ceil_f16` as VOP3A."""
v_ceil_f16_sdwa = _form166
"""Rounded up to an integer. `v_ceil_f16` as SDWAWord."""
v_ceil_f32 = _form162
"""Rounded up to an integer. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ceil_f32_dpp = _form163
"""Rounded up to an integer. `v_ceil_f32` as ShortDPP."""
v_ceil_f32_e32 = _form164
"""Rounded up to an integer. `v_ceil_f32` as VOP1."""
v_ceil_f32_e64 = _form165
"""Rounded up to an integer. `v_ceil_f32` as VOP3A."""
v_ceil_f32_sdwa = _form166
"""Rounded up to an integer. `v_ceil_f32` as SDWAWord."""
v_ceil_f64 = _form167
"""Rounded up to an integer. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_ceil_f64_e32 = _form168
"""Rounded up to an integer. `v_ceil_f64` as VOP1."""
v_ceil_f64_e64 = _form169
"""Rounded up to an integer. `v_ceil_f64` as VOP3A."""
v_clrexcp = _form10
"""Clears the wave's exception flags. It reads exec. Format: VOP1."""
v_clrexcp_e32 = _form10
"""Clears the wave's exception flags. Same as `v_clrexcp`."""
v_clrexcp_e64 = _form10
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A."""
v_cmp_class_f16 = _form170
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_class_f16_e32 = _form171
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as VOPC."""
v_cmp_class_f16_e64 = _form172
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as VOP3A."""
v_cmp_class_f16_sdwa = _form173
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as SDWAWord."""
v_cmp_class_f32 = _form170
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_class_f32_e32 = _form171
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOPC."""
v_cmp_class_f32_e64 = _form172
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOP3A."""
v_cmp_class_f32_sdwa = _form173
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as SDWAWord."""
v_cmp_class_f64 = _form174
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_class_f64_e32 = _form175
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOPC."""
v_cmp_class_f64_e64 = _form176
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOP3A."""
v_cmp_eq_f16 = _form177
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_f16_e32 = _form171
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as VOPC."""
v_cmp_eq_f16_e64 = _form178
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as VOP3A."""
v_cmp_eq_f16_sdwa = _form179
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as SDWAWord."""
v_cmp_eq_f32 = _form177
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_f32_e32 = _form171
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOPC."""
v_cmp_eq_f32_e64 = _form178
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOP3A."""
v_cmp_eq_f32_sdwa = _form179
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as SDWAWord."""
v_cmp_eq_f64 = _form180
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_eq_f64_e32 = _form181
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOPC."""
v_cmp_eq_f64_e64 = _form182
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOP3A."""
v_cmp_eq_i16 = _form183
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_i16_e32 = _form184
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as VOPC."""
v_cmp_eq_i16_e64 = _form185
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as VOP3A."""
v_cmp_eq_i16_sdwa = _form186
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as SDWAWord."""
v_cmp_eq_i32 = _form183
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_i32_e32 = _form184
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOPC."""
v_cmp_eq_i32_e64 = _form185
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOP3A."""
v_cmp_eq_i32_sdwa = _form186
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as SDWAWord."""
v_cmp_eq_i64 = _form187
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_i64_e32 = _form188
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOPC."""
v_cmp_eq_i64_e64 = _form189
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOP3A."""
v_cmp_eq_u16 = _form183
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_u16_e32 = _form184
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as VOPC."""
v_cmp_eq_u16_e64 = _form185
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as VOP3A."""
v_cmp_eq_u16_sdwa = _form186
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as SDWAWord."""
v_cmp_eq_u32 = _form183
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_u32_e32 = _form184
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOPC."""
v_cmp_eq_u32_e64 = _form185
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOP3A."""
v_cmp_eq_u32_sdwa = _form186
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as SDWAWord."""
v_cmp_eq_u64 = _form187
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_u64_e32 = _form188
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOPC."""
v_cmp_eq_u64_e64 = _form189
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOP3A."""
v_cmp_f_f16 = _form177
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_f16_e32 = _form171
"""Whether F holds in each lane. `v_cmp_f_f16` as VOPC."""
v_cmp_f_f16_e64 = _form178
"""Whether F holds in each lane. `v_cmp_f_f16` as VOP3A."""
v_cmp_f_f16_sdwa = _form179
"""Whether F holds in each lane. `v_cmp_f_f16` as SDWAWord."""
v_cmp_f_f32 = _form177
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_f32_e32 = _form171
"""Whether F holds in each lane. `v_cmp_f_f32` as VOPC."""
v_cmp_f_f32_e64 = _form178
"""Whether F holds in each lane. `v_cmp_f_f32` as VOP3A."""
v_cmp_f_f32_sdwa = _form179
"""Whether F holds in each lane. `v_cmp_f_f32` as SDWAWord."""
v_cmp_f_f64 = _form180
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_f_f64_e32 = _form181
"""Whether F holds in each lane. `v_cmp_f_f64` as VOPC."""
v_cmp_f_f64_e64 = _form182
"""Whether F holds in each lane. `v_cmp_f_f64` as VOP3A."""
v_cmp_f_i16 = _form183
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_i16_e32 = _form184
"""Whether F holds in each lane. `v_cmp_f_i16` as VOPC."""
v_cmp_f_i16_e64 = _form185
"""Whether F holds in each lane. `v_cmp_f_i16` as VOP3A."""
v_cmp_f_i16_sdwa = _form186
"""Whether F holds in each lane. `v_cmp_f_i16` as SDWAWord."""
v_cmp_f_i32 = _form183
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_i32_e32 = _form184
"""Whether F holds in each lane. `v_cmp_f_i32` as VOPC."""
v_cmp_f_i32_e64 = _form185
"""Whether F holds in each lane. `v_cmp_f_i32` as VOP3A."""
v_cmp_f_i32_sdwa = _form186
"""Whether F holds in each lane. `v_cmp_f_i32` as SDWAWord."""
v_cmp_f_i64 = _form187
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_i64_e32 = _form188
"""Whether F holds in each lane. `v_cmp_f_i64` as VOPC."""
v_cmp_f_i64_e64 = _form189
"""Whether F holds in each lane. `v_cmp_f_i64` as VOP3A."""
v_cmp_f_u16 = _form183
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_u16_e32 = _form184
"""Whether F holds in each lane. `v_cmp_f_u16` as VOPC."""
v_cmp_f_u16_e64 = _form185
"""Whether F holds in each lane. `v_cmp_f_u16` as VOP3A."""
v_cmp_f_u16_sdwa = _form186
"""Whether F holds in each lane. `v_cmp_f_u16` as SDWAWord."""
v_cmp_f_u32 = _form183
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_u32_e32 = _form184
"""Whether F holds in each lane. `v_cmp_f_u32` as VOPC."""
v_cmp_f_u32_e64 = _form185
"""Whether F holds in each lane. `v_cmp_f_u32` as VOP3A."""
v_cmp_f_u32_sdwa = _form186
"""Whether F holds in each lane. `v_cmp_f_u32` as SDWAWord."""
v_cmp_f_u64 = _form187
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_u64_e32 = _form188
"""Whether F holds in each lane. `v_cmp_f_u64` as VOPC."""
v_cmp_f_u64_e64 = _form189
"""Whether F holds in each lane. `v_cmp_f_u64` as VOP3A."""
v_cmp_ge_f16 = _form177
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_f16_e32 = _form171
"""Whether GE holds in each lane. `v_cmp_ge_f16` as VOPC."""
v_cmp_ge_f16_e64 = _form178
"""Whether GE holds in each lane. `v_cmp_ge_f16` as VOP3A."""
v_cmp_ge_f16_sdwa = _form179
"""Whether GE holds in each lane. `v_cmp_ge_f16` as SDWAWord."""
v_cmp_ge_f32 = _form177
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_f32_e32 = _form171
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOPC."""
v_cmp_ge_f32_e64 = _form178
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOP3A."""
v_cmp_ge_f32_sdwa = _form179
"""Whether GE holds in each lane. `v_cmp_ge_f32` as SDWAWord."""
v_cmp_ge_f64 = _form180
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ge_f64_e32 = _form181
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOPC."""
v_cmp_ge_f64_e64 = _form182
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOP3A."""
v_cmp_ge_i16 = _form183
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_i16_e32 = _form184
"""Whether GE holds in each lane. `v_cmp_ge_i16` as VOPC."""
v_cmp_ge_i16_e64 = _form185
"""Whether GE holds in each lane. `v_cmp_ge_i16` as VOP3A."""
v_cmp_ge_i16_sdwa = _form186
"""Whether GE holds in each lane. `v_cmp_ge_i16` as SDWAWord."""
v_cmp_ge_i32 = _form183
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_i32_e32 = _form184
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOPC."""
v_cmp_ge_i32_e64 = _form185
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOP3A."""
v_cmp_ge_i32_sdwa = _form186
"""Whether GE holds in each lane. `v_cmp_ge_i32` as SDWAWord."""
v_cmp_ge_i64 = _form187
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_i64_e32 = _form188
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOPC."""
v_cmp_ge_i64_e64 = _form189
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOP3A."""
v_cmp_ge_u16 = _form183
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_u16_e32 = _form184
"""Whether GE holds in each lane. `v_cmp_ge_u16` as VOPC."""
v_cmp_ge_u16_e64 = _form185
"""Whether GE holds in each lane. `v_cmp_ge_u16` as VOP3A."""
v_cmp_ge_u16_sdwa = _form186
"""Whether GE holds in each lane. `v_cmp_ge_u16` as SDWAWord."""
v_cmp_ge_u32 = _form183
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_u32_e32 = _form184
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOPC."""
v_cmp_ge_u32_e64 = _form185
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOP3A."""
v_cmp_ge_u32_sdwa = _form186
"""Whether GE holds in each lane. `v_cmp_ge_u32` as SDWAWord."""
v_cmp_ge_u64 = _form187
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_u64_e32 = _form188
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOPC."""
v_cmp_ge_u64_e64 = _form189
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOP3A."""
v_cmp_gt_f16 = _form177
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_f16_e32 = _form171
"""Whether GT holds in each lane. `v_cmp_gt_f16` as VOPC."""
v_cmp_gt_f16_e64 = _form178
"""Whether GT holds in each lane. `v_cmp_gt_f16` as VOP3A."""
v_cmp_gt_f16_sdwa = _form179
"""Whether GT holds in each lane. `v_cmp_gt_f16` as SDWAWord."""
v_cmp_gt_f32 = _form177
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_f32_e32 = _form171
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOPC."""
v_cmp_gt_f32_e64 = _form178
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOP3A."""
v_cmp_gt_f32_sdwa = _form179
"""Whether GT holds in each lane. `v_cmp_gt_f32` as SDWAWord."""
v_cmp_gt_f64 = _form180
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_gt_f64_e32 = _form181
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOPC."""
v_cmp_gt_f64_e64 = _form182
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOP3A."""
v_cmp_gt_i16 = _form183
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_i16_e32 = _form184
"""Whether GT holds in each lane. `v_cmp_gt_i16` as VOPC."""
v_cmp_gt_i16_e64 = _form185
"""Whether GT holds in each lane. `v_cmp_gt_i16` as VOP3A."""
v_cmp_gt_i16_sdwa = _form186
"""Whether GT holds in each lane. `v_cmp_gt_i16` as SDWAWord."""
v_cmp_gt_i32 = _form183
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_i32_e32 = _form184
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOPC."""
v_cmp_gt_i32_e64 = _form185
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOP3A."""
v_cmp_gt_i32_sdwa = _form186
"""Whether GT holds in each lane. `v_cmp_gt_i32` as SDWAWord."""
v_cmp_gt_i64 = _form187
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_i64_e32 = _form188
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOPC."""
v_cmp_gt_i64_e64 = _form189
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOP3A."""
v_cmp_gt_u16 = _form183
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_u16_e32 = _form184
"""Whether GT holds in each lane. `v_cmp_gt_u16` as VOPC."""
v_cmp_gt_u16_e64 = _form185
"""Whether GT holds in each lane. `v_cmp_gt_u16` as VOP3A."""
v_cmp_gt_u16_sdwa = _form186
"""Whether GT holds in each lane. `v_cmp_gt_u16` as SDWAWord."""
v_cmp_gt_u32 = _form183
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_u32_e32 = _form184
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOPC."""
v_cmp_gt_u32_e64 = _form185
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOP3A."""
v_cmp_gt_u32_sdwa = _form186
"""Whether GT holds in each lane. `v_cmp_gt_u32` as SDWAWord."""
v_cmp_gt_u64 = _form187
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_u64_e32 = _form188
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOPC."""
v_cmp_gt_u64_e64 = _form189
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOP3A."""
v_cmp_le_f16 = _form177
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_f16_e32 = _form171
"""Whether LE holds in each lane. `v_cmp_le_f16` as VOPC."""
v_cmp_le_f16_e64 = _form178
"""Whether LE holds in each lane. `v_cmp_le_f16` as VOP3A."""
v_cmp_le_f16_sdwa = _form179
"""Whether LE holds in each lane. `v_cmp_le_f16` as SDWAWord."""
v_cmp_le_f32 = _form177
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_f32_e32 = _form171
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOPC."""
v_cmp_le_f32_e64 = _form178
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOP3A."""
v_cmp_le_f32_sdwa = _form179
"""Whether LE holds in each lane. `v_cmp_le_f32` as SDWAWord."""
v_cmp_le_f64 = _form180
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_le_f64_e32 = _form181
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOPC."""
v_cmp_le_f64_e64 = _form182
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOP3A."""
v_cmp_le_i16 = _form183
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_i16_e32 = _form184
"""Whether LE holds in each lane. `v_cmp_le_i16` as VOPC."""
v_cmp_le_i16_e64 = _form185
"""Whether LE holds in each lane. `v_cmp_le_i16` as VOP3A."""
v_cmp_le_i16_sdwa = _form186
"""Whether LE holds in each lane. `v_cmp_le_i16` as SDWAWord."""
v_cmp_le_i32 = _form183
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_i32_e32 = _form184
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOPC."""
v_cmp_le_i32_e64 = _form185
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOP3A."""
v_cmp_le_i32_sdwa = _form186
"""Whether LE holds in each lane. `v_cmp_le_i32` as SDWAWord."""
v_cmp_le_i64 = _form187
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_i64_e32 = _form188
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOPC."""
v_cmp_le_i64_e64 = _form189
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOP3A."""
v_cmp_le_u16 = _form183
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_u16_e32 = _form184
"""Whether LE holds in each lane. `v_cmp_le_u16` as VOPC."""
v_cmp_le_u16_e64 = _form185
"""Whether LE holds in each lane. `v_cmp_le_u16` as VOP3A."""
v_cmp_le_u16_sdwa = _form186
"""Whether LE holds in each lane. `v_cmp_le_u16` as SDWAWord."""
v_cmp_le_u32 = _form183
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_u32_e32 = _form184
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOPC."""
v_cmp_le_u32_e64 = _form185
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOP3A."""
v_cmp_le_u32_sdwa = _form186
"""Whether LE holds in each lane. `v_cmp_le_u32` as SDWAWord."""
v_cmp_le_u64 = _form187
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_u64_e32 = _form188
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOPC."""
v_cmp_le_u64_e64 = _form189
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOP3A."""
v_cmp_lg_f16 = _form177
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lg_f16_e32 = _form171
"""Whether LG holds in each lane. `v_cmp_lg_f16` as VOPC."""
v_cmp_lg_f16_e64 = _form178
"""Whether LG holds in each lane. `v_cmp_lg_f16` as VOP3A."""
v_cmp_lg_f16_sdwa = _form179
"""Whether LG holds in each lane. `v_cmp_lg_f16` as SDWAWord."""
v_cmp_lg_f32 = _form177
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lg_f32_e32 = _form171
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOPC."""
v_cmp_lg_f32_e64 = _form178
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOP3A."""
v_cmp_lg_f32_sdwa = _form179
"""Whether LG holds in each lane. `v_cmp_lg_f32` as SDWAWord."""
v_cmp_lg_f64 = _form180
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lg_f64_e32 = _form181
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOPC."""
v_cmp_lg_f64_e64 = _form182
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOP3A."""
v_cmp_lt_f16 = _form177
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_f16_e32 = _form171
"""Whether LT holds in each lane. `v_cmp_lt_f16` as VOPC."""
v_cmp_lt_f16_e64 = _form178
"""Whether LT holds in each lane. `v_cmp_lt_f16` as VOP3A."""
v_cmp_lt_f16_sdwa = _form179
"""Whether LT holds in each lane. `v_cmp_lt_f16` as SDWAWord."""
v_cmp_lt_f32 = _form177
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_f32_e32 = _form171
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOPC."""
v_cmp_lt_f32_e64 = _form178
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOP3A."""
v_cmp_lt_f32_sdwa = _form179
"""Whether LT holds in each lane. `v_cmp_lt_f32` as SDWAWord."""
v_cmp_lt_f64 = _form180
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lt_f64_e32 = _form181
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOPC."""
v_cmp_lt_f64_e64 = _form182
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOP3A."""
v_cmp_lt_i16 = _form183
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_i16_e32 = _form184
"""Whether LT holds in each lane. `v_cmp_lt_i16` as VOPC."""
v_cmp_lt_i16_e64 = _form185
"""Whether LT holds in each lane. `v_cmp_lt_i16` as VOP3A."""
v_cmp_lt_i16_sdwa = _form186
"""Whether LT holds in each lane. `v_cmp_lt_i16` as SDWAWord."""
v_cmp_lt_i32 = _form183
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_i32_e32 = _form184
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOPC."""
v_cmp_lt_i32_e64 = _form185
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOP3A."""
v_cmp_lt_i32_sdwa = _form186
"""Whether LT holds in each lane. `v_cmp_lt_i32` as SDWAWord."""
v_cmp_lt_i64 = _form187
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_i64_e32 = _form188
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOPC."""
v_cmp_lt_i64_e64 = _form189
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOP3A."""
v_cmp_lt_u16 = _form183
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_u16_e32 = _form184
"""Whether LT holds in each lane. `v_cmp_lt_u16` as VOPC."""
v_cmp_lt_u16_e64 = _form185
"""Whether LT holds in each lane. `v_cmp_lt_u16` as VOP3A."""
v_cmp_lt_u16_sdwa = _form186
"""Whether LT holds in each lane. `v_cmp_lt_u16` as SDWAWord."""
v_cmp_lt_u32 = _form183
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_u32_e32 = _form184
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOPC."""
v_cmp_lt_u32_e64 = _form185
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOP3A."""
v_cmp_lt_u32_sdwa = _form186
"""Whether LT holds in each lane. `v_cmp_lt_u32` as SDWAWord."""
v_cmp_lt_u64 = _form187
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_u64_e32 = _form188
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOPC."""
v_cmp_lt_u64_e64 = _form189
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOP3A."""
v_cmp_ne_i16 = _form183
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_i16_e32 = _form184
"""Whether NE holds in each lane. `v_cmp_ne_i16` as VOPC."""
v_cmp_ne_i16_e64 = _form185
"""Whether NE holds in each lane. `v_cmp_ne_i16` as VOP3A."""
v_cmp_ne_i16_sdwa = _form186
"""Whether NE holds in each lane. `v_cmp_ne_i16` as SDWAWord."""
v_cmp_ne_i32 = _form183
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_i32_e32 = _form184
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOPC."""
v_cmp_ne_i32_e64 = _form185
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOP3A."""
v_cmp_ne_i32_sdwa = _form186
"""Whether NE holds in each lane. `v_cmp_ne_i32` as SDWAWord."""
v_cmp_ne_i64 = _form187
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_i64_e32 = _form188
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOPC."""
v_cmp_ne_i64_e64 = _form189
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOP3A."""
v_cmp_ne_u16 = _form183
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_u16_e32 = _form184
"""Whether NE holds in each lane. `v_cmp_ne_u16` as VOPC."""
v_cmp_ne_u16_e64 = _form185
"""Whether NE holds in each lane. `v_cmp_ne_u16` as VOP3A."""
v_cmp_ne_u16_sdwa = _form186
"""Whether NE holds in each lane. `v_cmp_ne_u16` as SDWAWord."""
v_cmp_ne_u32 = _form183
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_u32_e32 = _form184
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOPC."""
v_cmp_ne_u32_e64 = _form185
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOP3A."""
v_cmp_ne_u32_sdwa = _form186
"""Whether NE holds in each lane. `v_cmp_ne_u32` as SDWAWord."""
v_cmp_ne_u64 = _form187
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_u64_e32 = _form188
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOPC."""
v_cmp_ne_u64_e64 = _form189
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOP3A."""
v_cmp_neq_f16 = _form177
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_neq_f16_e32 = _form171
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as VOPC."""
v_cmp_neq_f16_e64 = _form178
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as VOP3A."""
v_cmp_neq_f16_sdwa = _form179
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as SDWAWord."""
v_cmp_neq_f32 = _form177
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_neq_f32_e32 = _form171
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOPC."""
v_cmp_neq_f32_e64 = _form178
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOP3A."""
v_cmp_neq_f32_sdwa = _form179
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as SDWAWord."""
v_cmp_neq_f64 = _form180
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_neq_f64_e32 = _form181
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOPC."""
v_cmp_neq_f64_e64 = _form182
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOP3A."""
v_cmp_nge_f16 = _form177
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nge_f16_e32 = _form171
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as VOPC."""
v_cmp_nge_f16_e64 = _form178
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as VOP3A."""
v_cmp_nge_f16_sdwa = _form179
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as SDWAWord."""
v_cmp_nge_f32 = _form177
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nge_f32_e32 = _form171
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOPC."""
v_cmp_nge_f32_e64 = _form178
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOP3A."""
v_cmp_nge_f32_sdwa = _form179
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as SDWAWord."""
v_cmp_nge_f64 = _form180
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nge_f64_e32 = _form181
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOPC."""
v_cmp_nge_f64_e64 = _form182
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOP3A."""
v_cmp_ngt_f16 = _form177
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ngt_f16_e32 = _form171
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as VOPC."""
v_cmp_ngt_f16_e64 = _form178
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as VOP3A."""
v_cmp_ngt_f16_sdwa = _form179
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as SDWAWord."""
v_cmp_ngt_f32 = _form177
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ngt_f32_e32 = _form171
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOPC."""
v_cmp_ngt_f32_e64 = _form178
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOP3A."""
v_cmp_ngt_f32_sdwa = _form179
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as SDWAWord."""
v_cmp_ngt_f64 = _form180
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ngt_f64_e32 = _form181
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOPC."""
v_cmp_ngt_f64_e64 = _form182
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOP3A."""
v_cmp_nle_f16 = _form177
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nle_f16_e32 = _form171
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as VOPC."""
v_cmp_nle_f16_e64 = _form178
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as VOP3A."""
v_cmp_nle_f16_sdwa = _form179
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as SDWAWord."""
v_cmp_nle_f32 = _form177
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nle_f32_e32 = _form171
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOPC."""
v_cmp_nle_f32_e64 = _form178
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOP3A."""
v_cmp_nle_f32_sdwa = _form179
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as SDWAWord."""
v_cmp_nle_f64 = _form180
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nle_f64_e32 = _form181
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOPC."""
v_cmp_nle_f64_e64 = _form182
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOP3A."""
v_cmp_nlg_f16 = _form177
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlg_f16_e32 = _form171
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as VOPC."""
v_cmp_nlg_f16_e64 = _form178
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as VOP3A."""
v_cmp_nlg_f16_sdwa = _form179
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as SDWAWord."""
v_cmp_nlg_f32 = _form177
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlg_f32_e32 = _form171
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOPC."""
v_cmp_nlg_f32_e64 = _form178
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOP3A."""
v_cmp_nlg_f32_sdwa = _form179
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as SDWAWord."""
v_cmp_nlg_f64 = _form180
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlg_f64_e32 = _form181
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOPC."""
v_cmp_nlg_f64_e64 = _form182
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOP3A."""
v_cmp_nlt_f16 = _form177
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlt_f16_e32 = _form171
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as VOPC."""
v_cmp_nlt_f16_e64 = _form178
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as VOP3A."""
v_cmp_nlt_f16_sdwa = _form179
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as SDWAWord."""
v_cmp_nlt_f32 = _form177
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlt_f32_e32 = _form171
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOPC."""
v_cmp_nlt_f32_e64 = _form178
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOP3A."""
v_cmp_nlt_f32_sdwa = _form179
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as SDWAWord."""
v_cmp_nlt_f64 = _form180
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlt_f64_e32 = _form181
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOPC."""
v_cmp_nlt_f64_e64 = _form182
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOP3A."""
v_cmp_o_f16 = _form177
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_o_f16_e32 = _form171
"""Whether O holds in each lane. `v_cmp_o_f16` as VOPC."""
v_cmp_o_f16_e64 = _form178
"""Whether O holds in each lane. `v_cmp_o_f16` as VOP3A."""
v_cmp_o_f16_sdwa = _form179
"""Whether O holds in each lane. `v_cmp_o_f16` as SDWAWord."""
v_cmp_o_f32 = _form177
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_o_f32_e32 = _form171
"""Whether O holds in each lane. `v_cmp_o_f32` as VOPC."""
v_cmp_o_f32_e64 = _form178
"""Whether O holds in each lane. `v_cmp_o_f32` as VOP3A."""
v_cmp_o_f32_sdwa = _form179
"""Whether O holds in each lane. `v_cmp_o_f32` as SDWAWord."""
v_cmp_o_f64 = _form180
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_o_f64_e32 = _form181
"""Whether O holds in each lane. `v_cmp_o_f64` as VOPC."""
v_cmp_o_f64_e64 = _form182
"""Whether O holds in each lane. `v_cmp_o_f64` as VOP3A."""
v_cmp_t_i16 = _form183
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_i16_e32 = _form184
"""Whether T holds in each lane. `v_cmp_t_i16` as VOPC."""
v_cmp_t_i16_e64 = _form185
"""Whether T holds in each lane. `v_cmp_t_i16` as VOP3A."""
v_cmp_t_i16_sdwa = _form186
"""Whether T holds in each lane. `v_cmp_t_i16` as SDWAWord."""
v_cmp_t_i32 = _form183
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_i32_e32 = _form184
"""Whether T holds in each lane. `v_cmp_t_i32` as VOPC."""
v_cmp_t_i32_e64 = _form185
"""Whether T holds in each lane. `v_cmp_t_i32` as VOP3A."""
v_cmp_t_i32_sdwa = _form186
"""Whether T holds in each lane. `v_cmp_t_i32` as SDWAWord."""
v_cmp_t_i64 = _form187
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_i64_e32 = _form188
"""Whether T holds in each lane. `v_cmp_t_i64` as VOPC."""
v_cmp_t_i64_e64 = _form189
"""Whether T holds in each lane. `v_cmp_t_i64` as VOP3A."""
v_cmp_t_u16 = _form183
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_u16_e32 = _form184
"""Whether T holds in each lane. `v_cmp_t_u16` as VOPC."""
v_cmp_t_u16_e64 = _form185
"""Whether T holds in each lane. `v_cmp_t_u16` as VOP3A."""
v_cmp_t_u16_sdwa = _form186
"""Whether T holds in each lane. `v_cmp_t_u16` as SDWAWord."""
v_cmp_t_u32 = _form183
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_u32_e32 = _form184
"""Whether T holds in each lane. `v_cmp_t_u32` as VOPC."""
v_cmp_t_u32_e64 = _form185
"""Whether T holds in each lane. `v_cmp_t_u32` as VOP3A."""
v_cmp_t_u32_sdwa = _form186
"""Whether T holds in each lane. `v_cmp_t_u32` as SDWAWord."""
v_cmp_t_u64 = _form187
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_u64_e32 = _form188
"""Whether T holds in each lane. `v_cmp_t_u64` as VOPC."""
v_cmp_t_u64_e64 = _form189
"""Whether T holds in each lane. `v_cmp_t_u64` as VOP3A."""
v_cmp_tru_f16 = _form177
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_tru_f16_e32 = _form171
"""Whether TRU holds in each lane. `v_cmp_tru_f16` as VOPC."""
v_cmp_tru_f16_e64 = _form178
"""Whether TRU holds in each lane. `v_cmp_tru_f16` as VOP3A."""
v_cmp_tru_f16_sdwa = _form179
"""Whether TRU holds in each lane. `v_cmp_tru_f16` as SDWAWord."""
v_cmp_tru_f32 = _form177
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_tru_f32_e32 = _form171
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as VOPC."""
v_cmp_tru_f32_e64 = _form178
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as VOP3A."""
v_cmp_tru_f32_sdwa = _form179
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as SDWAWord."""
v_cmp_tru_f64 = _form180
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_tru_f64_e32 = _form181
"""Whether TRU holds in each lane. `v_cmp_tru_f64` as VOPC."""
v_cmp_tru_f64_e64 = _form182
"""Whether TRU holds in each lane. `v_cmp_tru_f64` as VOP3A."""
v_cmp_u_f16 = _form177
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_u_f16_e32 = _form171
"""Whether U holds in each lane. `v_cmp_u_f16` as VOPC."""
v_cmp_u_f16_e64 = _form178
"""Whether U holds in each lane. `v_cmp_u_f16` as VOP3A."""
v_cmp_u_f16_sdwa = _form179
"""Whether U holds in each lane. `v_cmp_u_f16` as SDWAWord."""
v_cmp_u_f32 = _form177
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_u_f32_e32 = _form171
"""Whether U holds in each lane. `v_cmp_u_f32` as VOPC."""
v_cmp_u_f32_e64 = _form178
"""Whether U holds in each lane. `v_cmp_u_f32` as VOP3A."""
v_cmp_u_f32_sdwa = _form179
"""Whether U holds in each lane. `v_cmp_u_f32` as SDWAWord."""
v_cmp_u_f64 = _form180
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_u_f64_e32 = _form181
"""Whether U holds in each lane. `v_cmp_u_f64` as VOPC."""
v_cmp_u_f64_e64 = _form182
"""Whether U holds in each lane. `v_cmp_u_f64` as VOP3A."""
v_cmpx_class_f16 = _form170
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_class_f16_e32 = _form171
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as VOPC."""
v_cmpx_class_f16_e64 = _form172
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as VOP3A."""
v_cmpx_class_f16_sdwa = _form173
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as SDWAWord."""
v_cmpx_class_f32 = _form170
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_class_f32_e32 = _form171
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOPC."""
v_cmpx_class_f32_e64 = _form172
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOP3A."""
v_cmpx_class_f32_sdwa = _form173
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as SDWAWord."""
v_cmpx_class_f64 = _form174
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_class_f64_e32 = _form175
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOPC."""
v_cmpx_class_f64_e64 = _form176
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOP3A."""
v_cmpx_eq_f16 = _form177
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_f16_e32 = _form171
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as VOPC."""
v_cmpx_eq_f16_e64 = _form178
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as VOP3A."""
v_cmpx_eq_f16_sdwa = _form179
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as SDWAWord."""
v_cmpx_eq_f32 = _form177
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_f32_e32 = _form171
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOPC."""
v_cmpx_eq_f32_e64 = _form178
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOP3A."""
v_cmpx_eq_f32_sdwa = _form179
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as SDWAWord."""
v_cmpx_eq_f64 = _form180
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_f64_e32 = _form181
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOPC."""
v_cmpx_eq_f64_e64 = _form182
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOP3A."""
v_cmpx_eq_i16 = _form183
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_i16_e32 = _form184
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as VOPC."""
v_cmpx_eq_i16_e64 = _form185
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as VOP3A."""
v_cmpx_eq_i16_sdwa = _form186
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as SDWAWord."""
v_cmpx_eq_i32 = _form183
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_i32_e32 = _form184
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOPC."""
v_cmpx_eq_i32_e64 = _form185
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOP3A."""
v_cmpx_eq_i32_sdwa = _form186
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as SDWAWord."""
v_cmpx_eq_i64 = _form187
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_i64_e32 = _form188
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOPC."""
v_cmpx_eq_i64_e64 = _form189
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOP3A."""
v_cmpx_eq_u16 = _form183
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_u16_e32 = _form184
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as VOPC."""
v_cmpx_eq_u16_e64 = _form185
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as VOP3A."""
v_cmpx_eq_u16_sdwa = _form186
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as SDWAWord."""
v_cmpx_eq_u32 = _form183
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_u32_e32 = _form184
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOPC."""
v_cmpx_eq_u32_e64 = _form185
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOP3A."""
v_cmpx_eq_u32_sdwa = _form186
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as SDWAWord."""
v_cmpx_eq_u64 = _form187
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_u64_e32 = _form188
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOPC."""
v_cmpx_eq_u64_e64 = _form189
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOP3A."""
v_cmpx_f_f16 = _form177
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_f16_e32 = _form171
"""Whether F holds in each lane. `v_cmpx_f_f16` as VOPC."""
v_cmpx_f_f16_e64 = _form178
"""Whether F holds in each lane. `v_cmpx_f_f16` as VOP3A."""
v_cmpx_f_f16_sdwa = _form179
"""Whether F holds in each lane. `v_cmpx_f_f16` as SDWAWord."""
v_cmpx_f_f32 = _form177
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_f32_e32 = _form171
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOPC."""
v_cmpx_f_f32_e64 = _form178
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOP3A."""
v_cmpx_f_f32_sdwa = _form179
"""Whether F holds in each lane. `v_cmpx_f_f32` as SDWAWord."""
v_cmpx_f_f64 = _form180
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_f64_e32 = _form181
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOPC."""
v_cmpx_f_f64_e64 = _form182
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOP3A."""
v_cmpx_f_i16 = _form183
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_i16_e32 = _form184
"""Whether F holds in each lane. `v_cmpx_f_i16` as VOPC."""
v_cmpx_f_i16_e64 = _form185
"""Whether F holds in each lane. `v_cmpx_f_i16` as VOP3A."""
v_cmpx_f_i16_sdwa = _form186
"""Whether F holds in each lane. `v_cmpx_f_i16` as SDWAWord."""
v_cmpx_f_i32 = _form183
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_i32_e32 = _form184
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOPC."""
v_cmpx_f_i32_e64 = _form185
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOP3A."""
v_cmpx_f_i32_sdwa = _form186
"""Whether F holds in each lane. `v_cmpx_f_i32` as SDWAWord."""
v_cmpx_f_i64 = _form187
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_i64_e32 = _form188
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOPC."""
v_cmpx_f_i64_e64 = _form189
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOP3A."""
v_cmpx_f_u16 = _form183
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_u16_e32 = _form184
"""Whether F holds in each lane. `v_cmpx_f_u16` as VOPC."""
v_cmpx_f_u16_e64 = _form185
"""Whether F holds in each lane. `v_cmpx_f_u16` as VOP3A."""
v_cmpx_f_u16_sdwa = _form186
"""Whether F holds in each lane. `v_cmpx_f_u16` as SDWAWord."""
v_cmpx_f_u32 = _form183
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_u32_e32 = _form184
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOPC."""
v_cmpx_f_u32_e64 = _form185
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOP3A."""
v_cmpx_f_u32_sdwa = _form186
"""Whether F holds in each lane. `v_cmpx_f_u32` as SDWAWord."""
v_cmpx_f_u64 = _form187
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_u64_e32 = _form188
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOPC."""
v_cmpx_f_u64_e64 = _form189
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOP3A."""
v_cmpx_ge_f16 = _form177
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_f16_e32 = _form171
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as VOPC."""
v_cmpx_ge_f16_e64 = _form178
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as VOP3A."""
v_cmpx_ge_f16_sdwa = _form179
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as SDWAWord."""
v_cmpx_ge_f32 = _form177
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_f32_e32 = _form171
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOPC."""
v_cmpx_ge_f32_e64 = _form178
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOP3A."""
v_cmpx_ge_f32_sdwa = _form179
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as SDWAWord."""
v_cmpx_ge_f64 = _form180
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_f64_e32 = _form181
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOPC."""
v_cmpx_ge_f64_e64 = _form182
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOP3A."""
v_cmpx_ge_i16 = _form183
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_i16_e32 = _form184
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as VOPC."""
v_cmpx_ge_i16_e64 = _form185
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as VOP3A."""
v_cmpx_ge_i16_sdwa = _form186
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as SDWAWord."""
v_cmpx_ge_i32 = _form183
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_i32_e32 = _form184
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOPC."""
v_cmpx_ge_i32_e64 = _form185
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOP3A."""
v_cmpx_ge_i32_sdwa = _form186
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as SDWAWord."""
v_cmpx_ge_i64 = _form187
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_i64_e32 = _form188
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOPC."""
v_cmpx_ge_i64_e64 = _form189
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOP3A."""
v_cmpx_ge_u16 = _form183
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_u16_e32 = _form184
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as VOPC."""
v_cmpx_ge_u16_e64 = _form185
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as VOP3A."""
v_cmpx_ge_u16_sdwa = _form186
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as SDWAWord."""
v_cmpx_ge_u32 = _form183
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_u32_e32 = _form184
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOPC."""
v_cmpx_ge_u32_e64 = _form185
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOP3A."""
v_cmpx_ge_u32_sdwa = _form186
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as SDWAWord."""
v_cmpx_ge_u64 = _form187
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_u64_e32 = _form188
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOPC."""
v_cmpx_ge_u64_e64 = _form189
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOP3A."""
v_cmpx_gt_f16 = _form177
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_f16_e32 = _form171
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as VOPC."""
v_cmpx_gt_f16_e64 = _form178
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as VOP3A."""
v_cmpx_gt_f16_sdwa = _form179
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as SDWAWord."""
v_cmpx_gt_f32 = _form177
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_f32_e32 = _form171
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOPC."""
v_cmpx_gt_f32_e64 = _form178
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOP3A."""
v_cmpx_gt_f32_sdwa = _form179
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as SDWAWord."""
v_cmpx_gt_f64 = _form180
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_f64_e32 = _form181
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOPC."""
v_cmpx_gt_f64_e64 = _form182
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOP3A."""
v_cmpx_gt_i16 = _form183
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_i16_e32 = _form184
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as VOPC."""
v_cmpx_gt_i16_e64 = _form185
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as VOP3A."""
v_cmpx_gt_i16_sdwa = _form186
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as SDWAWord."""
v_cmpx_gt_i32 = _form183
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_i32_e32 = _form184
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOPC."""
v_cmpx_gt_i32_e64 = _form185
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOP3A."""
v_cmpx_gt_i32_sdwa = _form186
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as SDWAWord."""
v_cmpx_gt_i64 = _form187
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_i64_e32 = _form188
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOPC."""
v_cmpx_gt_i64_e64 = _form189
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOP3A."""
v_cmpx_gt_u16 = _form183
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_u16_e32 = _form184
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as VOPC."""
v_cmpx_gt_u16_e64 = _form185
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as VOP3A."""
v_cmpx_gt_u16_sdwa = _form186
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as SDWAWord."""
v_cmpx_gt_u32 = _form183
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_u32_e32 = _form184
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOPC."""
v_cmpx_gt_u32_e64 = _form185
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOP3A."""
v_cmpx_gt_u32_sdwa = _form186
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as SDWAWord."""
v_cmpx_gt_u64 = _form187
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_u64_e32 = _form188
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOPC."""
v_cmpx_gt_u64_e64 = _form189
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOP3A."""
v_cmpx_le_f16 = _form177
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_f16_e32 = _form171
"""Whether LE holds in each lane. `v_cmpx_le_f16` as VOPC."""
v_cmpx_le_f16_e64 = _form178
"""Whether LE holds in each lane. `v_cmpx_le_f16` as VOP3A."""
v_cmpx_le_f16_sdwa = _form179
"""Whether LE holds in each lane. `v_cmpx_le_f16` as SDWAWord."""
v_cmpx_le_f32 = _form177
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_f32_e32 = _form171
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOPC."""
v_cmpx_le_f32_e64 = _form178
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOP3A."""
v_cmpx_le_f32_sdwa = _form179
"""Whether LE holds in each lane. `v_cmpx_le_f32` as SDWAWord."""
v_cmpx_le_f64 = _form180
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_f64_e32 = _form181
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOPC."""
v_cmpx_le_f64_e64 = _form182
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOP3A."""
v_cmpx_le_i16 = _form183
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_i16_e32 = _form184
"""Whether LE holds in each lane. `v_cmpx_le_i16` as VOPC."""
v_cmpx_le_i16_e64 = _form185
"""Whether LE holds in each lane. `v_cmpx_le_i16` as VOP3A."""
v_cmpx_le_i16_sdwa = _form186
"""Whether LE holds in each lane. `v_cmpx_le_i16` as SDWAWord."""
v_cmpx_le_i32 = _form183
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_i32_e32 = _form184
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOPC."""
v_cmpx_le_i32_e64 = _form185
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOP3A."""
v_cmpx_le_i32_sdwa = _form186
"""Whether LE holds in each lane. `v_cmpx_le_i32` as SDWAWord."""
v_cmpx_le_i64 = _form187
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_i64_e32 = _form188
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOPC."""
v_cmpx_le_i64_e64 = _form189
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOP3A."""
v_cmpx_le_u16 = _form183
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_u16_e32 = _form184
"""Whether LE holds in each lane. `v_cmpx_le_u16` as VOPC."""
v_cmpx_le_u16_e64 = _form185
"""Whether LE holds in each lane. `v_cmpx_le_u16` as VOP3A."""
v_cmpx_le_u16_sdwa = _form186
"""Whether LE holds in each lane. `v_cmpx_le_u16` as SDWAWord."""
v_cmpx_le_u32 = _form183
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_u32_e32 = _form184
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOPC."""
v_cmpx_le_u32_e64 = _form185
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOP3A."""
v_cmpx_le_u32_sdwa = _form186
"""Whether LE holds in each lane. `v_cmpx_le_u32` as SDWAWord."""
v_cmpx_le_u64 = _form187
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_u64_e32 = _form188
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOPC."""
v_cmpx_le_u64_e64 = _form189
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOP3A."""
v_cmpx_lg_f16 = _form177
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lg_f16_e32 = _form171
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as VOPC."""
v_cmpx_lg_f16_e64 = _form178
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as VOP3A."""
v_cmpx_lg_f16_sdwa = _form179
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as SDWAWord."""
v_cmpx_lg_f32 = _form177
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lg_f32_e32 = _form171
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOPC."""
v_cmpx_lg_f32_e64 = _form178
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOP3A."""
v_cmpx_lg_f32_sdwa = _form179
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as SDWAWord."""
v_cmpx_lg_f64 = _form180
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lg_f64_e32 = _form181
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOPC."""
v_cmpx_lg_f64_e64 = _form182
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOP3A."""
v_cmpx_lt_f16 = _form177
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_f16_e32 = _form171
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as VOPC."""
v_cmpx_lt_f16_e64 = _form178
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as VOP3A."""
v_cmpx_lt_f16_sdwa = _form179
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as SDWAWord."""
v_cmpx_lt_f32 = _form177
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_f32_e32 = _form171
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOPC."""
v_cmpx_lt_f32_e64 = _form178
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOP3A."""
v_cmpx_lt_f32_sdwa = _form179
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as SDWAWord."""
v_cmpx_lt_f64 = _form180
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_f64_e32 = _form181
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOPC."""
v_cmpx_lt_f64_e64 = _form182
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOP3A."""
v_cmpx_lt_i16 = _form183
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_i16_e32 = _form184
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as VOPC."""
v_cmpx_lt_i16_e64 = _form185
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as VOP3A."""
v_cmpx_lt_i16_sdwa = _form186
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as SDWAWord."""
v_cmpx_lt_i32 = _form183
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_i32_e32 = _form184
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOPC."""
v_cmpx_lt_i32_e64 = _form185
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOP3A."""
v_cmpx_lt_i32_sdwa = _form186
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as SDWAWord."""
v_cmpx_lt_i64 = _form187
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_i64_e32 = _form188
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOPC."""
v_cmpx_lt_i64_e64 = _form189
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOP3A."""
v_cmpx_lt_u16 = _form183
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_u16_e32 = _form184
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as VOPC."""
v_cmpx_lt_u16_e64 = _form185
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as VOP3A."""
v_cmpx_lt_u16_sdwa = _form186
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as SDWAWord."""
v_cmpx_lt_u32 = _form183
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_u32_e32 = _form184
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOPC."""
v_cmpx_lt_u32_e64 = _form185
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOP3A."""
v_cmpx_lt_u32_sdwa = _form186
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as SDWAWord."""
v_cmpx_lt_u64 = _form187
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_u64_e32 = _form188
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOPC."""
v_cmpx_lt_u64_e64 = _form189
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOP3A."""
v_cmpx_ne_i16 = _form183
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_i16_e32 = _form184
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as VOPC."""
v_cmpx_ne_i16_e64 = _form185
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as VOP3A."""
v_cmpx_ne_i16_sdwa = _form186
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as SDWAWord."""
v_cmpx_ne_i32 = _form183
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_i32_e32 = _form184
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOPC."""
v_cmpx_ne_i32_e64 = _form185
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOP3A."""
v_cmpx_ne_i32_sdwa = _form186
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as SDWAWord."""
v_cmpx_ne_i64 = _form187
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_i64_e32 = _form188
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOPC."""
v_cmpx_ne_i64_e64 = _form189
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOP3A."""
v_cmpx_ne_u16 = _form183
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_u16_e32 = _form184
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as VOPC."""
v_cmpx_ne_u16_e64 = _form185
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as VOP3A."""
v_cmpx_ne_u16_sdwa = _form186
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as SDWAWord."""
v_cmpx_ne_u32 = _form183
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_u32_e32 = _form184
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOPC."""
v_cmpx_ne_u32_e64 = _form185
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOP3A."""
v_cmpx_ne_u32_sdwa = _form186
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as SDWAWord."""
v_cmpx_ne_u64 = _form187
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_u64_e32 = _form188
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOPC."""
v_cmpx_ne_u64_e64 = _form189
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOP3A."""
v_cmpx_neq_f16 = _form177
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_neq_f16_e32 = _form171
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as VOPC."""
v_cmpx_neq_f16_e64 = _form178
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as VOP3A."""
v_cmpx_neq_f16_sdwa = _form179
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as SDWAWord."""
v_cmpx_neq_f32 = _form177
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_neq_f32_e32 = _form171
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOPC."""
v_cmpx_neq_f32_e64 = _form178
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOP3A."""
v_cmpx_neq_f32_sdwa = _form179
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as SDWAWord."""
v_cmpx_neq_f64 = _form180
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_neq_f64_e32 = _form181
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOPC."""
v_cmpx_neq_f64_e64 = _form182
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOP3A."""
v_cmpx_nge_f16 = _form177
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nge_f16_e32 = _form171
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as VOPC."""
v_cmpx_nge_f16_e64 = _form178
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as VOP3A."""
v_cmpx_nge_f16_sdwa = _form179
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as SDWAWord."""
v_cmpx_nge_f32 = _form177
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nge_f32_e32 = _form171
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOPC."""
v_cmpx_nge_f32_e64 = _form178
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOP3A."""
v_cmpx_nge_f32_sdwa = _form179
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as SDWAWord."""
v_cmpx_nge_f64 = _form180
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nge_f64_e32 = _form181
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOPC."""
v_cmpx_nge_f64_e64 = _form182
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOP3A."""
v_cmpx_ngt_f16 = _form177
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ngt_f16_e32 = _form171
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as VOPC."""
v_cmpx_ngt_f16_e64 = _form178
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as VOP3A."""
v_cmpx_ngt_f16_sdwa = _form179
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as SDWAWord."""
v_cmpx_ngt_f32 = _form177
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ngt_f32_e32 = _form171
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOPC."""
v_cmpx_ngt_f32_e64 = _form178
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOP3A."""
v_cmpx_ngt_f32_sdwa = _form179
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as SDWAWord."""
v_cmpx_ngt_f64 = _form180
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ngt_f64_e32 = _form181
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOPC."""
v_cmpx_ngt_f64_e64 = _form182
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOP3A."""
v_cmpx_nle_f16 = _form177
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nle_f16_e32 = _form171
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as VOPC."""
v_cmpx_nle_f16_e64 = _form178
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as VOP3A."""
v_cmpx_nle_f16_sdwa = _form179
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as SDWAWord."""
v_cmpx_nle_f32 = _form177
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nle_f32_e32 = _form171
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOPC."""
v_cmpx_nle_f32_e64 = _form178
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOP3A."""
v_cmpx_nle_f32_sdwa = _form179
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as SDWAWord."""
v_cmpx_nle_f64 = _form180
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nle_f64_e32 = _form181
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOPC."""
v_cmpx_nle_f64_e64 = _form182
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOP3A."""
v_cmpx_nlg_f16 = _form177
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlg_f16_e32 = _form171
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as VOPC."""
v_cmpx_nlg_f16_e64 = _form178
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as VOP3A."""
v_cmpx_nlg_f16_sdwa = _form179
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as SDWAWord."""
v_cmpx_nlg_f32 = _form177
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlg_f32_e32 = _form171
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOPC."""
v_cmpx_nlg_f32_e64 = _form178
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOP3A."""
v_cmpx_nlg_f32_sdwa = _form179
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as SDWAWord."""
v_cmpx_nlg_f64 = _form180
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlg_f64_e32 = _form181
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOPC."""
v_cmpx_nlg_f64_e64 = _form182
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOP3A."""
v_cmpx_nlt_f16 = _form177
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlt_f16_e32 = _form171
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as VOPC."""
v_cmpx_nlt_f16_e64 = _form178
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as VOP3A."""
v_cmpx_nlt_f16_sdwa = _form179
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as SDWAWord."""
v_cmpx_nlt_f32 = _form177
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlt_f32_e32 = _form171
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOPC."""
v_cmpx_nlt_f32_e64 = _form178
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOP3A."""
v_cmpx_nlt_f32_sdwa = _form179
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as SDWAWord."""
v_cmpx_nlt_f64 = _form180
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlt_f64_e32 = _form181
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOPC."""
v_cmpx_nlt_f64_e64 = _form182
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOP3A."""
v_cmpx_o_f16 = _form177
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_o_f16_e32 = _form171
"""Whether O holds in each lane. `v_cmpx_o_f16` as VOPC."""
v_cmpx_o_f16_e64 = _form178
"""Whether O holds in each lane. `v_cmpx_o_f16` as VOP3A."""
v_cmpx_o_f16_sdwa = _form179
"""Whether O holds in each lane. `v_cmpx_o_f16` as SDWAWord."""
v_cmpx_o_f32 = _form177
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_o_f32_e32 = _form171
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOPC."""
v_cmpx_o_f32_e64 = _form178
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOP3A."""
v_cmpx_o_f32_sdwa = _form179
"""Whether O holds in each lane. `v_cmpx_o_f32` as SDWAWord."""
v_cmpx_o_f64 = _form180
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_o_f64_e32 = _form181
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOPC."""
v_cmpx_o_f64_e64 = _form182
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOP3A."""
v_cmpx_t_i16 = _form183
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_i16_e32 = _form184
"""Whether T holds in each lane. `v_cmpx_t_i16` as VOPC."""
v_cmpx_t_i16_e64 = _form185
"""Whether T holds in each lane. `v_cmpx_t_i16` as VOP3A."""
v_cmpx_t_i16_sdwa = _form186
"""Whether T holds in each lane. `v_cmpx_t_i16` as SDWAWord."""
v_cmpx_t_i32 = _form183
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_i32_e32 = _form184
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOPC."""
v_cmpx_t_i32_e64 = _form185
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOP3A."""
v_cmpx_t_i32_sdwa = _form186
"""Whether T holds in each lane. `v_cmpx_t_i32` as SDWAWord."""
v_cmpx_t_i64 = _form187
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_i64_e32 = _form188
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOPC."""
v_cmpx_t_i64_e64 = _form189
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOP3A."""
v_cmpx_t_u16 = _form183
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_u16_e32 = _form184
"""Whether T holds in each lane. `v_cmpx_t_u16` as VOPC."""
v_cmpx_t_u16_e64 = _form185
"""Whether T holds in each lane. `v_cmpx_t_u16` as VOP3A."""
v_cmpx_t_u16_sdwa = _form186
"""Whether T holds in each lane. `v_cmpx_t_u16` as SDWAWord."""
v_cmpx_t_u32 = _form183
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_u32_e32 = _form184
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOPC."""
v_cmpx_t_u32_e64 = _form185
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOP3A."""
v_cmpx_t_u32_sdwa = _form186
"""Whether T holds in each lane. `v_cmpx_t_u32` as SDWAWord."""
v_cmpx_t_u64 = _form187
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_u64_e32 = _form188
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOPC."""
v_cmpx_t_u64_e64 = _form189
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOP3A."""
v_cmpx_tru_f16 = _form177
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_tru_f16_e32 = _form171
"""Whether TRU holds in each lane. `v_cmpx_tru_f16` as VOPC."""
v_cmpx_tru_f16_e64 = _form178
"""Whether TRU holds in each lane. `v_cmpx_tru_f16` as VOP3A."""
v_cmpx_tru_f16_sdwa = _form179
"""Whether TRU holds in each lane. `v_cmpx_tru_f16` as SDWAWord."""
v_cmpx_tru_f32 = _form177
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_tru_f32_e32 = _form171
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as VOPC."""
v_cmpx_tru_f32_e64 = _form178
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as VOP3A."""
v_cmpx_tru_f32_sdwa = _form179
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as SDWAWord."""
v_cmpx_tru_f64 = _form180
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_tru_f64_e32 = _form181
"""Whether TRU holds in each lane. `v_cmpx_tru_f64` as VOPC."""
v_cmpx_tru_f64_e64 = _form182
"""Whether TRU holds in each lane. `v_cmpx_tru_f64` as VOP3A."""
v_cmpx_u_f16 = _form177
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_u_f16_e32 = _form171
"""Whether U holds in each lane. `v_cmpx_u_f16` as VOPC."""
v_cmpx_u_f16_e64 = _form178
"""Whether U holds in each lane. `v_cmpx_u_f16` as VOP3A."""
v_cmpx_u_f16_sdwa = _form179
"""Whether U holds in each lane. `v_cmpx_u_f16` as SDWAWord."""
v_cmpx_u_f32 = _form177
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_u_f32_e32 = _form171
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOPC."""
v_cmpx_u_f32_e64 = _form178
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOP3A."""
v_cmpx_u_f32_sdwa = _form179
"""Whether U holds in each lane. `v_cmpx_u_f32` as SDWAWord."""
v_cmpx_u_f64 = _form180
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_u_f64_e32 = _form181
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOPC."""
v_cmpx_u_f64_e64 = _form182
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOP3A."""
v_cndmask_b32 = _form190
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_cndmask_b32_dpp = _form191
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as ShortDPP."""
v_cndmask_b32_e32 = _form192
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP2."""
v_cndmask_b32_e64 = _form193
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP3A."""
v_cndmask_b32_sdwa = _form194
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as SDWAWord."""
v_cos_f16 = _form162
"""The approximate cosine of a number of whole turns. `(cos_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f16_dpp = _form163
"""The approximate cosine of a number of whole turns. `v_cos_f16` as ShortDPP."""
v_cos_f16_e32 = _form164
"""The approximate cosine of a number of whole turns. `v_cos_f16` as VOP1."""
v_cos_f16_e64 = _form165
"""The approximate cosine of a number of whole turns. `v_cos_f16` as VOP3A."""
v_cos_f16_sdwa = _form166
"""The approximate cosine of a number of whole turns. `v_cos_f16` as SDWAWord."""
v_cos_f32 = _form162
"""The approximate cosine of a number of whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cos_f32_dpp = _form163
"""The approximate cosine of a number of whole turns. `v_cos_f32` as ShortDPP."""
v_cos_f32_e32 = _form164
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP1."""
v_cos_f32_e64 = _form165
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP3A."""
v_cos_f32_sdwa = _form166
"""The approximate cosine of a number of whole turns. `v_cos_f32` as SDWAWord."""
v_cubeid_f32 = _form195
"""The face of a cube map that a direction meets. It reads exec and mode. Format: VOP3A."""
v_cubeid_f32_e64 = _form195
"""The face of a cube map that a direction meets. Same as `v_cubeid_f32`."""
v_cubema_f32 = _form195
"""Twice a direction's major axis. It reads exec and mode. Format: VOP3A."""
v_cubema_f32_e64 = _form195
"""Twice a direction's major axis. Same as `v_cubema_f32`."""
v_cubesc_f32 = _form195
"""A direction's s on its cube face. It reads exec and mode. Format: VOP3A."""
v_cubesc_f32_e64 = _form195
"""A direction's s on its cube face. Same as `v_cubesc_f32`."""
v_cubetc_f32 = _form195
"""A direction's t on its cube face. It reads exec and mode. Format: VOP3A."""
v_cubetc_f32_e64 = _form195
"""A direction's t on its cube face. Same as `v_cubetc_f32`."""
v_cvt_f16_f32 = _form162
"""Rounded to a narrower float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_f32_dpp = _form163
"""Rounded to a narrower float. `v_cvt_f16_f32` as ShortDPP."""
v_cvt_f16_f32_e32 = _form164
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP1."""
v_cvt_f16_f32_e64 = _form165
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP3A."""
v_cvt_f16_f32_sdwa = _form166
"""Rounded to a narrower float. `v_cvt_f16_f32` as SDWAWord."""
v_cvt_f16_i16 = _form196
"""A signed integer as a float. `(sint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_i16_dpp = _form158
"""A signed integer as a float. `v_cvt_f16_i16` as ShortDPP."""
v_cvt_f16_i16_e32 = _form159
"""A signed integer as a float. `v_cvt_f16_i16` as VOP1."""
v_cvt_f16_i16_e64 = _form197
"""A signed integer as a float. `v_cvt_f16_i16` as VOP3A."""
v_cvt_f16_i16_sdwa = _form198
"""A signed integer as a float. `v_cvt_f16_i16` as SDWAWord."""
v_cvt_f16_u16 = _form196
"""An unsigned integer as a float. `(uint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f16_u16_dpp = _form158
"""An unsigned integer as a float. `v_cvt_f16_u16` as ShortDPP."""
v_cvt_f16_u16_e32 = _form159
"""An unsigned integer as a float. `v_cvt_f16_u16` as VOP1."""
v_cvt_f16_u16_e64 = _form197
"""An unsigned integer as a float. `v_cvt_f16_u16` as VOP3A."""
v_cvt_f16_u16_sdwa = _form198
"""An unsigned integer as a float. `v_cvt_f16_u16` as SDWAWord."""
v_cvt_f32_f16 = _form162
"""As a wider float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_f16_dpp = _form163
"""As a wider float. `v_cvt_f32_f16` as ShortDPP."""
v_cvt_f32_f16_e32 = _form164
"""As a wider float. `v_cvt_f32_f16` as VOP1."""
v_cvt_f32_f16_e64 = _form165
"""As a wider float. `v_cvt_f32_f16` as VOP3A."""
v_cvt_f32_f16_sdwa = _form166
"""As a wider float. `v_cvt_f32_f16` as SDWAWord."""
v_cvt_f32_f64 = _form199
"""Rounded to a narrower float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f32_f64_e32 = _form200
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP1."""
v_cvt_f32_f64_e64 = _form201
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP3A."""
v_cvt_f32_i32 = _form196
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_i32_dpp = _form158
"""A signed integer as a float. `v_cvt_f32_i32` as ShortDPP."""
v_cvt_f32_i32_e32 = _form159
"""A signed integer as a float. `v_cvt_f32_i32` as VOP1."""
v_cvt_f32_i32_e64 = _form197
"""A signed integer as a float. `v_cvt_f32_i32` as VOP3A."""
v_cvt_f32_i32_sdwa = _form198
"""A signed integer as a float. `v_cvt_f32_i32` as SDWAWord."""
v_cvt_f32_u32 = _form196
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_u32_dpp = _form158
"""An unsigned integer as a float. `v_cvt_f32_u32` as ShortDPP."""
v_cvt_f32_u32_e32 = _form159
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP1."""
v_cvt_f32_u32_e64 = _form197
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP3A."""
v_cvt_f32_u32_sdwa = _form198
"""An unsigned integer as a float. `v_cvt_f32_u32` as SDWAWord."""
v_cvt_f32_ubyte0 = _form196
"""Byte 0, unsigned, as a float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte0_dpp = _form158
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as ShortDPP."""
v_cvt_f32_ubyte0_e32 = _form159
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP1."""
v_cvt_f32_ubyte0_e64 = _form197
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP3A."""
v_cvt_f32_ubyte0_sdwa = _form198
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as SDWAWord."""
v_cvt_f32_ubyte1 = _form196
"""Byte 1, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte1_dpp = _form158
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as ShortDPP."""
v_cvt_f32_ubyte1_e32 = _form159
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP1."""
v_cvt_f32_ubyte1_e64 = _form197
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP3A."""
v_cvt_f32_ubyte1_sdwa = _form198
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as SDWAWord."""
v_cvt_f32_ubyte2 = _form196
"""Byte 2, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte2_dpp = _form158
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as ShortDPP."""
v_cvt_f32_ubyte2_e32 = _form159
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP1."""
v_cvt_f32_ubyte2_e64 = _form197
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP3A."""
v_cvt_f32_ubyte2_sdwa = _form198
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as SDWAWord."""
v_cvt_f32_ubyte3 = _form196
"""Byte 3, unsigned, as a float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_f32_ubyte3_dpp = _form158
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as ShortDPP."""
v_cvt_f32_ubyte3_e32 = _form159
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP1."""
v_cvt_f32_ubyte3_e64 = _form197
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP3A."""
v_cvt_f32_ubyte3_sdwa = _form198
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as SDWAWord."""
v_cvt_f64_f32 = _form202
"""As a wider float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_f32_dpp = _form203
"""As a wider float. `v_cvt_f64_f32` as ShortDPP."""
v_cvt_f64_f32_e32 = _form204
"""As a wider float. `v_cvt_f64_f32` as VOP1."""
v_cvt_f64_f32_e64 = _form205
"""As a wider float. `v_cvt_f64_f32` as VOP3A."""
v_cvt_f64_i32 = _form206
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_i32_dpp = _form207
"""A signed integer as a float. `v_cvt_f64_i32` as ShortDPP."""
v_cvt_f64_i32_e32 = _form208
"""A signed integer as a float. `v_cvt_f64_i32` as VOP1."""
v_cvt_f64_i32_e64 = _form209
"""A signed integer as a float. `v_cvt_f64_i32` as VOP3A."""
v_cvt_f64_u32 = _form206
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP."""
v_cvt_f64_u32_dpp = _form207
"""An unsigned integer as a float. `v_cvt_f64_u32` as ShortDPP."""
v_cvt_f64_u32_e32 = _form208
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP1."""
v_cvt_f64_u32_e64 = _form209
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP3A."""
v_cvt_flr_i32_f32 = _form210
"""Rounded down to a signed integer, saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_flr_i32_f32_dpp = _form163
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as ShortDPP."""
v_cvt_flr_i32_f32_e32 = _form164
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as VOP1."""
v_cvt_flr_i32_f32_e64 = _form211
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as VOP3A."""
v_cvt_flr_i32_f32_sdwa = _form212
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as SDWAWord."""
v_cvt_i16_f16 = _form213
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i16_f16_dpp = _form163
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as ShortDPP."""
v_cvt_i16_f16_e32 = _form164
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as VOP1."""
v_cvt_i16_f16_e64 = _form165
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as VOP3A."""
v_cvt_i16_f16_sdwa = _form212
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as SDWAWord."""
v_cvt_i32_f32 = _form213
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_i32_f32_dpp = _form163
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as ShortDPP."""
v_cvt_i32_f32_e32 = _form164
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP1."""
v_cvt_i32_f32_e64 = _form165
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP3A."""
v_cvt_i32_f32_sdwa = _form212
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as SDWAWord."""
v_cvt_i32_f64 = _form199
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_i32_f64_e32 = _form200
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP1."""
v_cvt_i32_f64_e64 = _form201
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP3A."""
v_cvt_norm_i16_f16 = _form213
"""-1 to 1 as the range of an i16. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_i16_f16_dpp = _form163
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as ShortDPP."""
v_cvt_norm_i16_f16_e32 = _form164
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as VOP1."""
v_cvt_norm_i16_f16_e64 = _form165
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as VOP3A."""
v_cvt_norm_i16_f16_sdwa = _form212
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as SDWAWord."""
v_cvt_norm_u16_f16 = _form213
"""0 to 1 as the range of a u16. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_norm_u16_f16_dpp = _form163
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as ShortDPP."""
v_cvt_norm_u16_f16_e32 = _form164
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as VOP1."""
v_cvt_norm_u16_f16_e64 = _form165
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as VOP3A."""
v_cvt_norm_u16_f16_sdwa = _form212
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as SDWAWord."""
v_cvt_off_f32_i4 = _form196
"""Four signed bits, in sixteenths. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_off_f32_i4_dpp = _form158
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as ShortDPP."""
v_cvt_off_f32_i4_e32 = _form159
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP1."""
v_cvt_off_f32_i4_e64 = _form197
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP3A."""
v_cvt_off_f32_i4_sdwa = _form198
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as SDWAWord."""
v_cvt_pk_i16_i32 = _form155
"""Two i32 as i16. It reads exec. Format: VOP3A."""
v_cvt_pk_i16_i32_e64 = _form155
"""Two i32 as i16. Same as `v_cvt_pk_i16_i32`."""
v_cvt_pk_u16_u32 = _form155
"""Two u32 as u16. It reads exec. Format: VOP3A."""
v_cvt_pk_u16_u32_e64 = _form155
"""Two u32 as u16. Same as `v_cvt_pk_u16_u32`."""
v_cvt_pk_u8_f32 = _form214
"""An f32 into a byte of a word. It reads exec and mode. Format: VOP3A."""
v_cvt_pk_u8_f32_e64 = _form214
"""An f32 into a byte of a word. Same as `v_cvt_pk_u8_f32`."""
v_cvt_pkaccum_u8_f32 = _form215
"""An f32 into a byte of the result. It reads exec and mode. Format: VOP3A."""
v_cvt_pkaccum_u8_f32_e64 = _form215
"""An f32 into a byte of the result. Same as `v_cvt_pkaccum_u8_f32`."""
v_cvt_pknorm_i16_f16 = _form216
"""Two f16 as snorm16. It reads exec and mode. Format: VOP3A."""
v_cvt_pknorm_i16_f16_e64 = _form216
"""Two f16 as snorm16. Same as `v_cvt_pknorm_i16_f16`."""
v_cvt_pknorm_i16_f32 = _form217
"""Two f32 as snorm16. It reads exec. Format: VOP3A."""
v_cvt_pknorm_i16_f32_e64 = _form217
"""Two f32 as snorm16. Same as `v_cvt_pknorm_i16_f32`."""
v_cvt_pknorm_u16_f16 = _form216
"""Two f16 as unorm16. It reads exec and mode. Format: VOP3A."""
v_cvt_pknorm_u16_f16_e64 = _form216
"""Two f16 as unorm16. Same as `v_cvt_pknorm_u16_f16`."""
v_cvt_pknorm_u16_f32 = _form217
"""Two f32 as unorm16. It reads exec. Format: VOP3A."""
v_cvt_pknorm_u16_f32_e64 = _form217
"""Two f32 as unorm16. Same as `v_cvt_pknorm_u16_f32`."""
v_cvt_pkrtz_f16_f32 = _form140
"""Two f32 as f16, toward zero. It reads exec and mode. Format: VOP3A."""
v_cvt_pkrtz_f16_f32_e64 = _form140
"""Two f32 as f16, toward zero. Same as `v_cvt_pkrtz_f16_f32`."""
v_cvt_rpi_i32_f32 = _form210
"""The nearest integer, ties upward. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_rpi_i32_f32_dpp = _form163
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as ShortDPP."""
v_cvt_rpi_i32_f32_e32 = _form164
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as VOP1."""
v_cvt_rpi_i32_f32_e64 = _form211
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as VOP3A."""
v_cvt_rpi_i32_f32_sdwa = _form212
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as SDWAWord."""
v_cvt_u16_f16 = _form213
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u16_f16_dpp = _form163
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as ShortDPP."""
v_cvt_u16_f16_e32 = _form164
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as VOP1."""
v_cvt_u16_f16_e64 = _form165
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as VOP3A."""
v_cvt_u16_f16_sdwa = _form212
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as SDWAWord."""
v_cvt_u32_f32 = _form213
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_cvt_u32_f32_dpp = _form163
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as ShortDPP."""
v_cvt_u32_f32_e32 = _form164
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP1."""
v_cvt_u32_f32_e64 = _form165
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP3A."""
v_cvt_u32_f32_sdwa = _form212
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as SDWAWord."""
v_cvt_u32_f64 = _form199
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_u32_f64_e32 = _form200
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP1."""
v_cvt_u32_f64_e64 = _form201
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP3A."""
v_div_fixup_f16 = _form218
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f16_e64 = _form218
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f16`."""
v_div_fixup_f32 = _form195
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f32_e64 = _form195
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f32`."""
v_div_fixup_f64 = _form219
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f64_e64 = _form219
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f64`."""
v_div_fixup_legacy_f16 = _form195
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_legacy_f16_e64 = _form195
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_legacy_f16`."""
v_div_fmas_f32 = _form195
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f32_e64 = _form195
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f32`."""
v_div_fmas_f64 = _form219
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f64_e64 = _form219
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f64`."""
v_div_scale_f32 = _form220
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f32_e64 = _form220
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f32`."""
v_div_scale_f64 = _form221
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f64_e64 = _form221
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f64`."""
v_exp_f16 = _form162
"""Approximately two to this power. `(exp_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f16_dpp = _form163
"""Approximately two to this power. `v_exp_f16` as ShortDPP."""
v_exp_f16_e32 = _form164
"""Approximately two to this power. `v_exp_f16` as VOP1."""
v_exp_f16_e64 = _form165
"""Approximately two to this power. `v_exp_f16` as VOP3A."""
v_exp_f16_sdwa = _form166
"""Approximately two to this power. `v_exp_f16` as SDWAWord."""
v_exp_f32 = _form162
"""Approximately two to this power. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_f32_dpp = _form163
"""Approximately two to this power. `v_exp_f32` as ShortDPP."""
v_exp_f32_e32 = _form164
"""Approximately two to this power. `v_exp_f32` as VOP1."""
v_exp_f32_e64 = _form165
"""Approximately two to this power. `v_exp_f32` as VOP3A."""
v_exp_f32_sdwa = _form166
"""Approximately two to this power. `v_exp_f32` as SDWAWord."""
v_exp_legacy_f32 = _form162
"""Two to this power, as older chips had it. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_exp_legacy_f32_dpp = _form163
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as ShortDPP."""
v_exp_legacy_f32_e32 = _form164
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as VOP1."""
v_exp_legacy_f32_e64 = _form165
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as VOP3A."""
v_exp_legacy_f32_sdwa = _form166
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as SDWAWord."""
v_ffbh_i32 = _form157
"""The number of leading bits that equal the sign, or -1 if all do. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_i32_dpp = _form158
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as ShortDPP."""
v_ffbh_i32_e32 = _form159
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as VOP1."""
v_ffbh_i32_e64 = _form160
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as VOP3A."""
v_ffbh_i32_sdwa = _form161
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as SDWAWord."""
v_ffbh_u32 = _form157
"""The number of leading zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbh_u32_dpp = _form158
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as ShortDPP."""
v_ffbh_u32_e32 = _form159
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as VOP1."""
v_ffbh_u32_e64 = _form160
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as VOP3A."""
v_ffbh_u32_sdwa = _form161
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as SDWAWord."""
v_ffbl_b32 = _form157
"""The number of trailing zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_ffbl_b32_dpp = _form158
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as ShortDPP."""
v_ffbl_b32_e32 = _form159
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as VOP1."""
v_ffbl_b32_e64 = _form160
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as VOP3A."""
v_ffbl_b32_sdwa = _form161
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as SDWAWord."""
v_floor_f16 = _form162
"""Rounded down to an integer. `(ffloor f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f16_dpp = _form163
"""Rounded down to an integer. `v_floor_f16` as ShortDPP."""
v_floor_f16_e32 = _form164
"""Rounded down to an integer. `v_floor_f16` as VOP1."""
v_floor_f16_e64 = _form165
"""Rounded down to an integer. `v_floor_f16` as VOP3A."""
v_floor_f16_sdwa = _form166
"""Rounded down to an integer. `v_floor_f16` as SDWAWord."""
v_floor_f32 = _form162
"""Rounded down to an integer. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_floor_f32_dpp = _form163
"""Rounded down to an integer. `v_floor_f32` as ShortDPP."""
v_floor_f32_e32 = _form164
"""Rounded down to an integer. `v_floor_f32` as VOP1."""
v_floor_f32_e64 = _form165
"""Rounded down to an integer. `v_floor_f32` as VOP3A."""
v_floor_f32_sdwa = _form166
"""Rounded down to an integer. `v_floor_f32` as SDWAWord."""
v_floor_f64 = _form167
"""Rounded down to an integer. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_floor_f64_e32 = _form168
"""Rounded down to an integer. `v_floor_f64` as VOP1."""
v_floor_f64_e64 = _form169
"""Rounded down to an integer. `v_floor_f64` as VOP3A."""
v_fma_f16 = _form218
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fma_f16_e64 = _form218
"""a * b + c, rounded once. Same as `v_fma_f16`."""
v_fma_f32 = _form195
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fma_f32_e64 = _form195
"""a * b + c, rounded once. Same as `v_fma_f32`."""
v_fma_f64 = _form219
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fma_f64_e64 = _form219
"""a * b + c, rounded once. Same as `v_fma_f64`."""
v_fma_legacy_f16 = _form195
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fma_legacy_f16_e64 = _form195
"""a * b + c, rounded once. Same as `v_fma_legacy_f16`."""
v_fract_f16 = _form162
"""The part after the point, from 0 to just below 1. `(fract f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f16_dpp = _form163
"""The part after the point, from 0 to just below 1. `v_fract_f16` as ShortDPP."""
v_fract_f16_e32 = _form164
"""The part after the point, from 0 to just below 1. `v_fract_f16` as VOP1."""
v_fract_f16_e64 = _form165
"""The part after the point, from 0 to just below 1. `v_fract_f16` as VOP3A."""
v_fract_f16_sdwa = _form166
"""The part after the point, from 0 to just below 1. `v_fract_f16` as SDWAWord."""
v_fract_f32 = _form162
"""The part after the point, from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_fract_f32_dpp = _form163
"""The part after the point, from 0 to just below 1. `v_fract_f32` as ShortDPP."""
v_fract_f32_e32 = _form164
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP1."""
v_fract_f32_e64 = _form165
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP3A."""
v_fract_f32_sdwa = _form166
"""The part after the point, from 0 to just below 1. `v_fract_f32` as SDWAWord."""
v_fract_f64 = _form167
"""The part after the point, from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_fract_f64_e32 = _form168
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP1."""
v_fract_f64_e64 = _form169
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP3A."""
v_frexp_exp_i16_f16 = _form213
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i16_f16_dpp = _form163
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as ShortDPP."""
v_frexp_exp_i16_f16_e32 = _form164
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as VOP1."""
v_frexp_exp_i16_f16_e64 = _form165
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as VOP3A."""
v_frexp_exp_i16_f16_sdwa = _form212
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as SDWAWord."""
v_frexp_exp_i32_f32 = _form210
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_exp_i32_f32_dpp = _form163
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as ShortDPP."""
v_frexp_exp_i32_f32_e32 = _form164
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP1."""
v_frexp_exp_i32_f32_e64 = _form211
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP3A."""
v_frexp_exp_i32_f32_sdwa = _form212
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as SDWAWord."""
v_frexp_exp_i32_f64 = _form199
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_exp_i32_f64_e32 = _form200
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP1."""
v_frexp_exp_i32_f64_e64 = _form201
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP3A."""
v_frexp_mant_f16 = _form162
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f16_dpp = _form163
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as ShortDPP."""
v_frexp_mant_f16_e32 = _form164
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as VOP1."""
v_frexp_mant_f16_e64 = _form165
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as VOP3A."""
v_frexp_mant_f16_sdwa = _form166
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as SDWAWord."""
v_frexp_mant_f32 = _form162
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_frexp_mant_f32_dpp = _form163
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as ShortDPP."""
v_frexp_mant_f32_e32 = _form164
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP1."""
v_frexp_mant_f32_e64 = _form165
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP3A."""
v_frexp_mant_f32_sdwa = _form166
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as SDWAWord."""
v_frexp_mant_f64 = _form167
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_mant_f64_e32 = _form168
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP1."""
v_frexp_mant_f64_e64 = _form169
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP3A."""
v_interp_mov_f32 = _form222
"""One of a parameter's three values, as it is. It reads mode and m0 and exec. Format: VINTRPWord, VOP3A."""
v_interp_mov_f32_e32 = _form223
"""One of a parameter's three values, as it is. `v_interp_mov_f32` as VINTRPWord."""
v_interp_mov_f32_e64 = _form222
"""Copies one of an attribute's three parameters. `v_interp_mov_f32` as VOP3A."""
v_interp_p1_f32 = _form224
"""The first half of an interpolation: P0 + i * P10. It reads mode and m0 and exec. Format: VINTRPWord, VOP3A."""
v_interp_p1_f32_e32 = _form225
"""The first half of an interpolation: P0 + i * P10. `v_interp_p1_f32` as VINTRPWord."""
v_interp_p1_f32_e64 = _form224
"""One of the two steps that weigh an attribute by a barycentric coordinate. `v_interp_p1_f32` as VOP3A."""
v_interp_p1ll_f16 = _form226
"""A step of interpolating one half of an attribute that holds two f16. It reads exec and m0 and mode. Format: VOP3A."""
v_interp_p1ll_f16_e64 = _form226
"""A step of interpolating one half of an attribute that holds two f16. Same as `v_interp_p1ll_f16`."""
v_interp_p1lv_f16 = _form227
"""A step of interpolating one half of an attribute that holds two f16. It reads exec and m0 and mode. Format: VOP3A."""
v_interp_p1lv_f16_e64 = _form227
"""A step of interpolating one half of an attribute that holds two f16. Same as `v_interp_p1lv_f16`."""
v_interp_p2_f16 = _form228
"""A step of interpolating one half of an attribute that holds two f16. It reads exec and m0 and mode. Format: VOP3A."""
v_interp_p2_f16_e64 = _form228
"""A step of interpolating one half of an attribute that holds two f16. Same as `v_interp_p2_f16`."""
v_interp_p2_f32 = _form224
"""The second half of an interpolation: it adds j * P20. It reads mode and m0 and exec. Format: VINTRPWord, VOP3A."""
v_interp_p2_f32_e32 = _form225
"""The second half of an interpolation: it adds j * P20. `v_interp_p2_f32` as VINTRPWord."""
v_interp_p2_f32_e64 = _form224
"""One of the two steps that weigh an attribute by a barycentric coordinate. `v_interp_p2_f32` as VOP3A."""
v_interp_p2_legacy_f16 = _form229
"""A step of interpolating one half of an attribute that holds two f16. It reads exec and m0 and mode. Format: VOP3A."""
v_interp_p2_legacy_f16_e64 = _form229
"""A step of interpolating one half of an attribute that holds two f16. Same as `v_interp_p2_legacy_f16`."""
v_ldexp_f16 = _form230
"""`value` times two to the `exponent`. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_ldexp_f16_dpp = _form231
"""`value` times two to the `exponent`. `v_ldexp_f16` as ShortDPP."""
v_ldexp_f16_e32 = _form139
"""`value` times two to the `exponent`. `v_ldexp_f16` as VOP2."""
v_ldexp_f16_e64 = _form232
"""`value` times two to the `exponent`. `v_ldexp_f16` as VOP3A."""
v_ldexp_f16_sdwa = _form233
"""`value` times two to the `exponent`. `v_ldexp_f16` as SDWAWord."""
v_ldexp_f32 = _form232
"""`value` times two to the `exponent`. `(fold<$clamp> (fold<$omod> (fldexp (fold<$src0_neg> (fold<$src0_abs> f32:$src0)), i32:$src1)))` It reads exec and mode. Format: VOP3A."""
v_ldexp_f32_e64 = _form232
"""`value` times two to the `exponent`. Same as `v_ldexp_f32`."""
v_ldexp_f64 = _form234
"""`value` times two to the `exponent`. `(fold<$clamp> (fold<$omod> (fldexp (fold<$src0_neg> (fold<$src0_abs> f64:$src0)), i32:$src1)))` It reads exec and mode. Format: VOP3A."""
v_ldexp_f64_e64 = _form234
"""`value` times two to the `exponent`. Same as `v_ldexp_f64`."""
v_lerp_u8 = _form131
"""The averages of four pairs of bytes. It reads exec. Format: VOP3A."""
v_lerp_u8_e64 = _form131
"""The averages of four pairs of bytes. Same as `v_lerp_u8`."""
v_log_f16 = _form162
"""The approximate logarithm to base two. `(log_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f16_dpp = _form163
"""The approximate logarithm to base two. `v_log_f16` as ShortDPP."""
v_log_f16_e32 = _form164
"""The approximate logarithm to base two. `v_log_f16` as VOP1."""
v_log_f16_e64 = _form165
"""The approximate logarithm to base two. `v_log_f16` as VOP3A."""
v_log_f16_sdwa = _form166
"""The approximate logarithm to base two. `v_log_f16` as SDWAWord."""
v_log_f32 = _form162
"""The approximate logarithm to base two. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_f32_dpp = _form163
"""The approximate logarithm to base two. `v_log_f32` as ShortDPP."""
v_log_f32_e32 = _form164
"""The approximate logarithm to base two. `v_log_f32` as VOP1."""
v_log_f32_e64 = _form165
"""The approximate logarithm to base two. `v_log_f32` as VOP3A."""
v_log_f32_sdwa = _form166
"""The approximate logarithm to base two. `v_log_f32` as SDWAWord."""
v_log_legacy_f32 = _form162
"""The logarithm, as older chips had it. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_log_legacy_f32_dpp = _form163
"""The logarithm, as older chips had it. `v_log_legacy_f32` as ShortDPP."""
v_log_legacy_f32_e32 = _form164
"""The logarithm, as older chips had it. `v_log_legacy_f32` as VOP1."""
v_log_legacy_f32_e64 = _form165
"""The logarithm, as older chips had it. `v_log_legacy_f32` as VOP3A."""
v_log_legacy_f32_sdwa = _form166
"""The logarithm, as older chips had it. `v_log_legacy_f32` as SDWAWord."""
v_lshl_add_u32 = _form131
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `(add (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A."""
v_lshl_add_u32_e64 = _form131
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. Same as `v_lshl_add_u32`."""
v_lshl_or_b32 = _form131
"""Shift left, modulo the width. Then, with the third source: bitwise or. `(or (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A."""
v_lshl_or_b32_e64 = _form131
"""Shift left, modulo the width. Then, with the third source: bitwise or. Same as `v_lshl_or_b32`."""
v_lshlrev_b16 = _form145
"""Shift left, modulo the width. The sources are swapped. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b16_dpp = _form146
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as ShortDPP."""
v_lshlrev_b16_e32 = _form147
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as VOP2."""
v_lshlrev_b16_e64 = _form155
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as VOP3A."""
v_lshlrev_b16_sdwa = _form148
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as SDWAWord."""
v_lshlrev_b32 = _form145
"""Shift left, modulo the width. The sources are swapped. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshlrev_b32_dpp = _form146
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as ShortDPP."""
v_lshlrev_b32_e32 = _form147
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP2."""
v_lshlrev_b32_e64 = _form155
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP3A."""
v_lshlrev_b32_sdwa = _form148
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as SDWAWord."""
v_lshlrev_b64 = _form156
"""Shift left, modulo the width. The sources are swapped. `(shl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshlrev_b64_e64 = _form156
"""Shift left, modulo the width. The sources are swapped. Same as `v_lshlrev_b64`."""
v_lshrrev_b16 = _form145
"""Logical shift right, modulo the width. The sources are swapped. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b16_dpp = _form146
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as ShortDPP."""
v_lshrrev_b16_e32 = _form147
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as VOP2."""
v_lshrrev_b16_e64 = _form155
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as VOP3A."""
v_lshrrev_b16_sdwa = _form148
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as SDWAWord."""
v_lshrrev_b32 = _form145
"""Logical shift right, modulo the width. The sources are swapped. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_lshrrev_b32_dpp = _form146
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as ShortDPP."""
v_lshrrev_b32_e32 = _form147
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP2."""
v_lshrrev_b32_e64 = _form155
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP3A."""
v_lshrrev_b32_sdwa = _form148
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as SDWAWord."""
v_lshrrev_b64 = _form156
"""Logical shift right, modulo the width. The sources are swapped. `(srl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshrrev_b64_e64 = _form156
"""Logical shift right, modulo the width. The sources are swapped. Same as `v_lshrrev_b64`."""
v_mac_f16 = _form235
"""a * b + c, rounded twice. `(fmad f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_mac_f16_dpp = _form138
"""a * b + c, rounded twice. `v_mac_f16` as ShortDPP."""
v_mac_f16_e32 = _form139
"""a * b + c, rounded twice. `v_mac_f16` as VOP2."""
v_mac_f16_e64 = _form140
"""a * b + c, rounded twice. `v_mac_f16` as VOP3A."""
v_mac_f32 = _form235
"""a * b + c, rounded twice. `(fmad f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP."""
v_mac_f32_dpp = _form138
"""a * b + c, rounded twice. `v_mac_f32` as ShortDPP."""
v_mac_f32_e32 = _form139
"""a * b + c, rounded twice. `v_mac_f32` as VOP2."""
v_mac_f32_e64 = _form140
"""a * b + c, rounded twice. `v_mac_f32` as VOP3A."""
v_mad_f16 = _form218
"""a * b + c, rounded twice. It reads exec and mode. Format: VOP3A."""
v_mad_f16_e64 = _form218
"""a * b + c, rounded twice. Same as `v_mad_f16`."""
v_mad_f32 = _form195
"""a * b + c, rounded twice. It reads exec and mode. Format: VOP3A."""
v_mad_f32_e64 = _form195
"""a * b + c, rounded twice. Same as `v_mad_f32`."""
v_mad_i16 = _form154
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_i16_e64 = _form154
"""The low half of the product. Then, with the third source: the sum, wrapping. Same as `v_mad_i16`."""
v_mad_i32_i16 = _form154
"""The full signed product, plus a word. `(add (mul (sext i16:$src0), (sext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_i32_i16_e64 = _form154
"""The full signed product, plus a word. Same as `v_mad_i32_i16`."""
v_mad_i32_i24 = _form236
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. It reads exec. Format: VOP3A."""
v_mad_i32_i24_e64 = _form236
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_i32_i24`."""
v_mad_i64_i32 = _form237
"""The full signed product plus 64 bits, and bit 64 of that sum. It reads exec. Format: VOP3B."""
v_mad_i64_i32_e64 = _form237
"""The full signed product plus 64 bits, and bit 64 of that sum. Same as `v_mad_i64_i32`."""
v_mad_legacy_f16 = _form195
"""a * b + c, rounded twice. It reads exec and mode. Format: VOP3A."""
v_mad_legacy_f16_e64 = _form195
"""a * b + c, rounded twice. Same as `v_mad_legacy_f16`."""
v_mad_legacy_f32 = _form195
"""a * b + c, where zero times anything is zero. It reads exec and mode. Format: VOP3A."""
v_mad_legacy_f32_e64 = _form195
"""a * b + c, where zero times anything is zero. Same as `v_mad_legacy_f32`."""
v_mad_legacy_i16 = _form236
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_legacy_i16_e64 = _form236
"""The low half of the product. Then, with the third source: the sum, wrapping. Same as `v_mad_legacy_i16`."""
v_mad_legacy_u16 = _form236
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_legacy_u16_e64 = _form236
"""The low half of the product. Then, with the third source: the sum, wrapping. Same as `v_mad_legacy_u16`."""
v_mad_mix_f32 = _form238
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P."""
v_mad_mix_f32_e64 = _form238
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. Same as `v_mad_mix_f32`."""
v_mad_mixhi_f16 = _form238
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P."""
v_mad_mixhi_f16_e64 = _form238
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. Same as `v_mad_mixhi_f16`."""
v_mad_mixlo_f16 = _form238
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P."""
v_mad_mixlo_f16_e64 = _form238
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. Same as `v_mad_mixlo_f16`."""
v_mad_u16 = _form154
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_u16_e64 = _form154
"""The low half of the product. Then, with the third source: the sum, wrapping. Same as `v_mad_u16`."""
v_mad_u32_u16 = _form154
"""The full unsigned product, plus a word. `(add (mul (zext i16:$src0), (zext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_u32_u16_e64 = _form154
"""The full unsigned product, plus a word. Same as `v_mad_u32_u16`."""
v_mad_u32_u24 = _form236
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_u32_u24_e64 = _form236
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_u32_u24`."""
v_mad_u64_u32 = _form237
"""The full unsigned product plus 64 bits, and the carry. It reads exec. Format: VOP3B."""
v_mad_u64_u32_e64 = _form237
"""The full unsigned product plus 64 bits, and the carry. Same as `v_mad_u64_u32`."""
v_madak_f16 = _form239
"""The product of the sources, plus a literal. `(fmad f16:$src0, f16:$src1, f16:$imm)` It reads exec and mode. Format: VOP2."""
v_madak_f16_e32 = _form239
"""The product of the sources, plus a literal. Same as `v_madak_f16`."""
v_madak_f32 = _form239
"""The product of the sources, plus a literal. `(fmad f32:$src0, f32:$src1, f32:$imm)` It reads exec and mode. Format: VOP2."""
v_madak_f32_e32 = _form239
"""The product of the sources, plus a literal. Same as `v_madak_f32`."""
v_madmk_f16 = _form240
"""The first source times a literal, plus the second. `(fmad f16:$src0, f16:$imm, f16:$src1)` It reads exec and mode. Format: VOP2."""
v_madmk_f16_e32 = _form240
"""The first source times a literal, plus the second. Same as `v_madmk_f16`."""
v_madmk_f32 = _form240
"""The first source times a literal, plus the second. `(fmad f32:$src0, f32:$imm, f32:$src1)` It reads exec and mode. Format: VOP2."""
v_madmk_f32_e32 = _form240
"""The first source times a literal, plus the second. Same as `v_madmk_f32`."""
v_max3_f16 = _form218
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A."""
v_max3_f16_e64 = _form218
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. Same as `v_max3_f16`."""
v_max3_f32 = _form195
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A."""
v_max3_f32_e64 = _form195
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. Same as `v_max3_f32`."""
v_max3_i16 = _form154
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_max3_i16_e64 = _form154
"""The signed maximum. Then, with the third source: the signed maximum. Same as `v_max3_i16`."""
v_max3_i32 = _form131
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_max3_i32_e64 = _form131
"""The signed maximum. Then, with the third source: the signed maximum. Same as `v_max3_i32`."""
v_max3_u16 = _form154
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_max3_u16_e64 = _form154
"""The unsigned maximum. Then, with the third source: the unsigned maximum. Same as `v_max3_u16`."""
v_max3_u32 = _form131
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_max3_u32_e64 = _form131
"""The unsigned maximum. Then, with the third source: the unsigned maximum. Same as `v_max3_u32`."""
v_max_f16 = _form137
"""The maximum, passing over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f16_dpp = _form138
"""The maximum, passing over a NaN. `v_max_f16` as ShortDPP."""
v_max_f16_e32 = _form139
"""The maximum, passing over a NaN. `v_max_f16` as VOP2."""
v_max_f16_e64 = _form140
"""The maximum, passing over a NaN. `v_max_f16` as VOP3A."""
v_max_f16_sdwa = _form141
"""The maximum, passing over a NaN. `v_max_f16` as SDWAWord."""
v_max_f32 = _form137
"""The maximum, passing over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_f32_dpp = _form138
"""The maximum, passing over a NaN. `v_max_f32` as ShortDPP."""
v_max_f32_e32 = _form139
"""The maximum, passing over a NaN. `v_max_f32` as VOP2."""
v_max_f32_e64 = _form140
"""The maximum, passing over a NaN. `v_max_f32` as VOP3A."""
v_max_f32_sdwa = _form141
"""The maximum, passing over a NaN. `v_max_f32` as SDWAWord."""
v_max_f64 = _form142
"""The maximum, passing over a NaN. It reads exec and mode. Format: VOP3A."""
v_max_f64_e64 = _form142
"""The maximum, passing over a NaN. Same as `v_max_f64`."""
v_max_i16 = _form145
"""The signed maximum. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i16_dpp = _form146
"""The signed maximum. `v_max_i16` as ShortDPP."""
v_max_i16_e32 = _form147
"""The signed maximum. `v_max_i16` as VOP2."""
v_max_i16_e64 = _form155
"""The signed maximum. `v_max_i16` as VOP3A."""
v_max_i16_sdwa = _form148
"""The signed maximum. `v_max_i16` as SDWAWord."""
v_max_i32 = _form145
"""The signed maximum. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_i32_dpp = _form146
"""The signed maximum. `v_max_i32` as ShortDPP."""
v_max_i32_e32 = _form147
"""The signed maximum. `v_max_i32` as VOP2."""
v_max_i32_e64 = _form155
"""The signed maximum. `v_max_i32` as VOP3A."""
v_max_i32_sdwa = _form148
"""The signed maximum. `v_max_i32` as SDWAWord."""
v_max_u16 = _form145
"""The unsigned maximum. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u16_dpp = _form146
"""The unsigned maximum. `v_max_u16` as ShortDPP."""
v_max_u16_e32 = _form147
"""The unsigned maximum. `v_max_u16` as VOP2."""
v_max_u16_e64 = _form155
"""The unsigned maximum. `v_max_u16` as VOP3A."""
v_max_u16_sdwa = _form148
"""The unsigned maximum. `v_max_u16` as SDWAWord."""
v_max_u32 = _form145
"""The unsigned maximum. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_max_u32_dpp = _form146
"""The unsigned maximum. `v_max_u32` as ShortDPP."""
v_max_u32_e32 = _form147
"""The unsigned maximum. `v_max_u32` as VOP2."""
v_max_u32_e64 = _form155
"""The unsigned maximum. `v_max_u32` as VOP3A."""
v_max_u32_sdwa = _form148
"""The unsigned maximum. `v_max_u32` as SDWAWord."""
v_mbcnt_hi_u32_b32 = _form155
"""The mask's ones below this lane, added: lanes 32 to 63. It reads exec. Format: VOP3A."""
v_mbcnt_hi_u32_b32_e64 = _form155
"""The mask's ones below this lane, added: lanes 32 to 63. Same as `v_mbcnt_hi_u32_b32`."""
v_mbcnt_lo_u32_b32 = _form155
"""The mask's ones below this lane, added: lanes 0 to 31. It reads exec. Format: VOP3A."""
v_mbcnt_lo_u32_b32_e64 = _form155
"""The mask's ones below this lane, added: lanes 0 to 31. Same as `v_mbcnt_lo_u32_b32`."""
v_med3_f16 = _form218
"""The middle one of three. It reads exec and mode. Format: VOP3A."""
v_med3_f16_e64 = _form218
"""The middle one of three. Same as `v_med3_f16`."""
v_med3_f32 = _form195
"""The middle one of three. It reads exec and mode. Format: VOP3A."""
v_med3_f32_e64 = _form195
"""The middle one of three. Same as `v_med3_f32`."""
v_med3_i16 = _form154
"""The middle one of three. `(smax (smin i16:$src0, i16:$src1), (smin (smax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A."""
v_med3_i16_e64 = _form154
"""The middle one of three. Same as `v_med3_i16`."""
v_med3_i32 = _form131
"""The middle one of three. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A."""
v_med3_i32_e64 = _form131
"""The middle one of three. Same as `v_med3_i32`."""
v_med3_u16 = _form154
"""The middle one of three. `(umax (umin i16:$src0, i16:$src1), (umin (umax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A."""
v_med3_u16_e64 = _form154
"""The middle one of three. Same as `v_med3_u16`."""
v_med3_u32 = _form131
"""The middle one of three. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A."""
v_med3_u32_e64 = _form131
"""The middle one of three. Same as `v_med3_u32`."""
v_min3_f16 = _form218
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A."""
v_min3_f16_e64 = _form218
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. Same as `v_min3_f16`."""
v_min3_f32 = _form195
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A."""
v_min3_f32_e64 = _form195
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. Same as `v_min3_f32`."""
v_min3_i16 = _form154
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_min3_i16_e64 = _form154
"""The signed minimum. Then, with the third source: the signed minimum. Same as `v_min3_i16`."""
v_min3_i32 = _form131
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_min3_i32_e64 = _form131
"""The signed minimum. Then, with the third source: the signed minimum. Same as `v_min3_i32`."""
v_min3_u16 = _form154
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_min3_u16_e64 = _form154
"""The unsigned minimum. Then, with the third source: the unsigned minimum. Same as `v_min3_u16`."""
v_min3_u32 = _form131
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_min3_u32_e64 = _form131
"""The unsigned minimum. Then, with the third source: the unsigned minimum. Same as `v_min3_u32`."""
v_min_f16 = _form137
"""The minimum, passing over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f16_dpp = _form138
"""The minimum, passing over a NaN. `v_min_f16` as ShortDPP."""
v_min_f16_e32 = _form139
"""The minimum, passing over a NaN. `v_min_f16` as VOP2."""
v_min_f16_e64 = _form140
"""The minimum, passing over a NaN. `v_min_f16` as VOP3A."""
v_min_f16_sdwa = _form141
"""The minimum, passing over a NaN. `v_min_f16` as SDWAWord."""
v_min_f32 = _form137
"""The minimum, passing over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_f32_dpp = _form138
"""The minimum, passing over a NaN. `v_min_f32` as ShortDPP."""
v_min_f32_e32 = _form139
"""The minimum, passing over a NaN. `v_min_f32` as VOP2."""
v_min_f32_e64 = _form140
"""The minimum, passing over a NaN. `v_min_f32` as VOP3A."""
v_min_f32_sdwa = _form141
"""The minimum, passing over a NaN. `v_min_f32` as SDWAWord."""
v_min_f64 = _form142
"""The minimum, passing over a NaN. It reads exec and mode. Format: VOP3A."""
v_min_f64_e64 = _form142
"""The minimum, passing over a NaN. Same as `v_min_f64`."""
v_min_i16 = _form145
"""The signed minimum. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i16_dpp = _form146
"""The signed minimum. `v_min_i16` as ShortDPP."""
v_min_i16_e32 = _form147
"""The signed minimum. `v_min_i16` as VOP2."""
v_min_i16_e64 = _form155
"""The signed minimum. `v_min_i16` as VOP3A."""
v_min_i16_sdwa = _form148
"""The signed minimum. `v_min_i16` as SDWAWord."""
v_min_i32 = _form145
"""The signed minimum. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_i32_dpp = _form146
"""The signed minimum. `v_min_i32` as ShortDPP."""
v_min_i32_e32 = _form147
"""The signed minimum. `v_min_i32` as VOP2."""
v_min_i32_e64 = _form155
"""The signed minimum. `v_min_i32` as VOP3A."""
v_min_i32_sdwa = _form148
"""The signed minimum. `v_min_i32` as SDWAWord."""
v_min_u16 = _form145
"""The unsigned minimum. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u16_dpp = _form146
"""The unsigned minimum. `v_min_u16` as ShortDPP."""
v_min_u16_e32 = _form147
"""The unsigned minimum. `v_min_u16` as VOP2."""
v_min_u16_e64 = _form155
"""The unsigned minimum. `v_min_u16` as VOP3A."""
v_min_u16_sdwa = _form148
"""The unsigned minimum. `v_min_u16` as SDWAWord."""
v_min_u32 = _form145
"""The unsigned minimum. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_min_u32_dpp = _form146
"""The unsigned minimum. `v_min_u32` as ShortDPP."""
v_min_u32_e32 = _form147
"""The unsigned minimum. `v_min_u32` as VOP2."""
v_min_u32_e64 = _form155
"""The unsigned minimum. `v_min_u32` as VOP3A."""
v_min_u32_sdwa = _form148
"""The unsigned minimum. `v_min_u32` as SDWAWord."""
v_mov_b32 = _form157
"""A copy. `i32:$src0` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_mov_b32_dpp = _form158
"""A copy. `v_mov_b32` as ShortDPP."""
v_mov_b32_e32 = _form159
"""A copy. `v_mov_b32` as VOP1."""
v_mov_b32_e64 = _form160
"""A copy. `v_mov_b32` as VOP3A."""
v_mov_b32_sdwa = _form161
"""A copy. `v_mov_b32` as SDWAWord."""
v_mqsad_pk_u16_u8 = _form241
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_pk_u16_u8_e64 = _form241
"""Four masked SADs. Same as `v_mqsad_pk_u16_u8`."""
v_mqsad_u32_u8 = _form242
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_u32_u8_e64 = _form242
"""Four masked SADs. Same as `v_mqsad_u32_u8`."""
v_msad_u8 = _form236
"""The SAD of the bytes that are not masked, added. It reads exec. Format: VOP3A."""
v_msad_u8_e64 = _form236
"""The SAD of the bytes that are not masked, added. Same as `v_msad_u8`."""
v_mul_f16 = _form137
"""The product. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f16_dpp = _form138
"""The product. `v_mul_f16` as ShortDPP."""
v_mul_f16_e32 = _form139
"""The product. `v_mul_f16` as VOP2."""
v_mul_f16_e64 = _form140
"""The product. `v_mul_f16` as VOP3A."""
v_mul_f16_sdwa = _form141
"""The product. `v_mul_f16` as SDWAWord."""
v_mul_f32 = _form137
"""The product. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_f32_dpp = _form138
"""The product. `v_mul_f32` as ShortDPP."""
v_mul_f32_e32 = _form139
"""The product. `v_mul_f32` as VOP2."""
v_mul_f32_e64 = _form140
"""The product. `v_mul_f32` as VOP3A."""
v_mul_f32_sdwa = _form141
"""The product. `v_mul_f32` as SDWAWord."""
v_mul_f64 = _form142
"""The product. It reads exec and mode. Format: VOP3A."""
v_mul_f64_e64 = _form142
"""The product. Same as `v_mul_f64`."""
v_mul_hi_i32 = _form155
"""The high half of the signed product. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_i32_e64 = _form155
"""The high half of the signed product. Same as `v_mul_hi_i32`."""
v_mul_hi_i32_i24 = _form145
"""The high half of the signed product of the low 24 bits. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_i32_i24_dpp = _form146
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as ShortDPP."""
v_mul_hi_i32_i24_e32 = _form147
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP2."""
v_mul_hi_i32_i24_e64 = _form155
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP3A."""
v_mul_hi_i32_i24_sdwa = _form148
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as SDWAWord."""
v_mul_hi_u32 = _form155
"""The high half of the unsigned product. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_u32_e64 = _form155
"""The high half of the unsigned product. Same as `v_mul_hi_u32`."""
v_mul_hi_u32_u24 = _form145
"""The high half of the unsigned product of the low 24 bits. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_hi_u32_u24_dpp = _form146
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as ShortDPP."""
v_mul_hi_u32_u24_e32 = _form147
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP2."""
v_mul_hi_u32_u24_e64 = _form155
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP3A."""
v_mul_hi_u32_u24_sdwa = _form148
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as SDWAWord."""
v_mul_i32_i24 = _form145
"""The signed product of the low 24 bits. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_i32_i24_dpp = _form146
"""The signed product of the low 24 bits. `v_mul_i32_i24` as ShortDPP."""
v_mul_i32_i24_e32 = _form147
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP2."""
v_mul_i32_i24_e64 = _form144
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP3A."""
v_mul_i32_i24_sdwa = _form148
"""The signed product of the low 24 bits. `v_mul_i32_i24` as SDWAWord."""
v_mul_legacy_f32 = _form137
"""The product, where zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_legacy_f32_dpp = _form138
"""The product, where zero times anything is zero. `v_mul_legacy_f32` as ShortDPP."""
v_mul_legacy_f32_e32 = _form139
"""The product, where zero times anything is zero. `v_mul_legacy_f32` as VOP2."""
v_mul_legacy_f32_e64 = _form140
"""The product, where zero times anything is zero. `v_mul_legacy_f32` as VOP3A."""
v_mul_legacy_f32_sdwa = _form141
"""The product, where zero times anything is zero. `v_mul_legacy_f32` as SDWAWord."""
v_mul_lo_u16 = _form145
"""The low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_lo_u16_dpp = _form146
"""The low half of the product. `v_mul_lo_u16` as ShortDPP."""
v_mul_lo_u16_e32 = _form147
"""The low half of the product. `v_mul_lo_u16` as VOP2."""
v_mul_lo_u16_e64 = _form155
"""The low half of the product. `v_mul_lo_u16` as VOP3A."""
v_mul_lo_u16_sdwa = _form148
"""The low half of the product. `v_mul_lo_u16` as SDWAWord."""
v_mul_lo_u32 = _form155
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_lo_u32_e64 = _form155
"""The low half of the product. Same as `v_mul_lo_u32`."""
v_mul_u32_u24 = _form145
"""The unsigned product of the low 24 bits. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_mul_u32_u24_dpp = _form146
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as ShortDPP."""
v_mul_u32_u24_e32 = _form147
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP2."""
v_mul_u32_u24_e64 = _form144
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP3A."""
v_mul_u32_u24_sdwa = _form148
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as SDWAWord."""
v_nop = _form243
"""Does nothing. It reads exec. Format: VOP1, ShortDPP."""
v_nop_dpp = _form243
"""The DPP form of an instruction with no operands. `v_nop` as ShortDPP."""
v_nop_e32 = _form10
"""Does nothing. `v_nop` as VOP1."""
v_nop_e64 = _form10
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A."""
v_not_b32 = _form157
"""Every bit flipped. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_not_b32_dpp = _form158
"""Every bit flipped. `v_not_b32` as ShortDPP."""
v_not_b32_e32 = _form159
"""Every bit flipped. `v_not_b32` as VOP1."""
v_not_b32_e64 = _form160
"""Every bit flipped. `v_not_b32` as VOP3A."""
v_not_b32_sdwa = _form161
"""Every bit flipped. `v_not_b32` as SDWAWord."""
v_or3_b32 = _form131
"""Bitwise or. Then, with the third source: bitwise or. `(or (or<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_or3_b32_e64 = _form131
"""Bitwise or. Then, with the third source: bitwise or. Same as `v_or3_b32`."""
v_or_b32 = _form145
"""Bitwise or. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_or_b32_dpp = _form146
"""Bitwise or. `v_or_b32` as ShortDPP."""
v_or_b32_e32 = _form147
"""Bitwise or. `v_or_b32` as VOP2."""
v_or_b32_e64 = _form155
"""Bitwise or. `v_or_b32` as VOP3A."""
v_or_b32_sdwa = _form148
"""Bitwise or. `v_or_b32` as SDWAWord."""
v_pack_b32_f16 = _form216
"""Two f16 in one register. It reads exec and mode. Format: VOP3A."""
v_pack_b32_f16_e64 = _form216
"""Two f16 in one register. Same as `v_pack_b32_f16`."""
v_perm_b32 = _form131
"""Any four of the bytes of two words. It reads exec. Format: VOP3A."""
v_perm_b32_e64 = _form131
"""Any four of the bytes of two words. Same as `v_perm_b32`."""
v_pk_add_f16 = _form244
"""One operation on both halves. `(fadd (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_add_f16_e64 = _form244
"""One operation on both halves. Same as `v_pk_add_f16`."""
v_pk_add_i16 = _form244
"""One operation on both halves. `(fold<$clamp> (add v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_add_i16_e64 = _form244
"""One operation on both halves. Same as `v_pk_add_i16`."""
v_pk_add_u16 = _form244
"""One operation on both halves. `(fold<$clamp> (add v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_add_u16_e64 = _form244
"""One operation on both halves. Same as `v_pk_add_u16`."""
v_pk_ashrrev_i16 = _form244
"""One operation on both halves. `(sra v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_ashrrev_i16_e64 = _form244
"""One operation on both halves. Same as `v_pk_ashrrev_i16`."""
v_pk_fma_f16 = _form245
"""One operation on both halves. `(fma (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1), (fold<$src2_neg> v2f16:$src2))` It reads exec and mode. Format: VOP3P."""
v_pk_fma_f16_e64 = _form245
"""One operation on both halves. Same as `v_pk_fma_f16`."""
v_pk_lshlrev_b16 = _form244
"""One operation on both halves. `(shl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshlrev_b16_e64 = _form244
"""One operation on both halves. Same as `v_pk_lshlrev_b16`."""
v_pk_lshrrev_b16 = _form244
"""One operation on both halves. `(srl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshrrev_b16_e64 = _form244
"""One operation on both halves. Same as `v_pk_lshrrev_b16`."""
v_pk_mad_i16 = _form245
"""One operation on both halves. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_i16_e64 = _form245
"""One operation on both halves. Same as `v_pk_mad_i16`."""
v_pk_mad_u16 = _form245
"""One operation on both halves. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_u16_e64 = _form245
"""One operation on both halves. Same as `v_pk_mad_u16`."""
v_pk_max_f16 = _form244
"""One operation on both halves. `(fmaxnum (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_max_f16_e64 = _form244
"""One operation on both halves. Same as `v_pk_max_f16`."""
v_pk_max_i16 = _form244
"""One operation on both halves. `(smax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_i16_e64 = _form244
"""One operation on both halves. Same as `v_pk_max_i16`."""
v_pk_max_u16 = _form244
"""One operation on both halves. `(umax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_u16_e64 = _form244
"""One operation on both halves. Same as `v_pk_max_u16`."""
v_pk_min_f16 = _form244
"""One operation on both halves. `(fminnum (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_min_f16_e64 = _form244
"""One operation on both halves. Same as `v_pk_min_f16`."""
v_pk_min_i16 = _form244
"""One operation on both halves. `(smin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_i16_e64 = _form244
"""One operation on both halves. Same as `v_pk_min_i16`."""
v_pk_min_u16 = _form244
"""One operation on both halves. `(umin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_u16_e64 = _form244
"""One operation on both halves. Same as `v_pk_min_u16`."""
v_pk_mul_f16 = _form244
"""One operation on both halves. `(fmul (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_mul_f16_e64 = _form244
"""One operation on both halves. Same as `v_pk_mul_f16`."""
v_pk_mul_lo_u16 = _form244
"""One operation on both halves. `(mul v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_mul_lo_u16_e64 = _form244
"""One operation on both halves. Same as `v_pk_mul_lo_u16`."""
v_pk_sub_i16 = _form244
"""One operation on both halves. `(fold<$clamp> (sub v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_sub_i16_e64 = _form244
"""One operation on both halves. Same as `v_pk_sub_i16`."""
v_pk_sub_u16 = _form244
"""One operation on both halves. `(fold<$clamp> (sub v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_sub_u16_e64 = _form244
"""One operation on both halves. Same as `v_pk_sub_u16`."""
v_qsad_pk_u16_u8 = _form241
"""Four sliding SADs. It reads exec. Format: VOP3A."""
v_qsad_pk_u16_u8_e64 = _form241
"""Four sliding SADs. Same as `v_qsad_pk_u16_u8`."""
v_rcp_f16 = _form162
"""The approximate reciprocal. `(rcp f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f16_dpp = _form163
"""The approximate reciprocal. `v_rcp_f16` as ShortDPP."""
v_rcp_f16_e32 = _form164
"""The approximate reciprocal. `v_rcp_f16` as VOP1."""
v_rcp_f16_e64 = _form165
"""The approximate reciprocal. `v_rcp_f16` as VOP3A."""
v_rcp_f16_sdwa = _form166
"""The approximate reciprocal. `v_rcp_f16` as SDWAWord."""
v_rcp_f32 = _form162
"""The approximate reciprocal. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_f32_dpp = _form163
"""The approximate reciprocal. `v_rcp_f32` as ShortDPP."""
v_rcp_f32_e32 = _form164
"""The approximate reciprocal. `v_rcp_f32` as VOP1."""
v_rcp_f32_e64 = _form165
"""The approximate reciprocal. `v_rcp_f32` as VOP3A."""
v_rcp_f32_sdwa = _form166
"""The approximate reciprocal. `v_rcp_f32` as SDWAWord."""
v_rcp_f64 = _form167
"""The approximate reciprocal. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rcp_f64_e32 = _form168
"""The approximate reciprocal. `v_rcp_f64` as VOP1."""
v_rcp_f64_e64 = _form169
"""The approximate reciprocal. `v_rcp_f64` as VOP3A."""
v_rcp_iflag_f32 = _form162
"""The reciprocal, for integer division. It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rcp_iflag_f32_dpp = _form163
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as ShortDPP."""
v_rcp_iflag_f32_e32 = _form164
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP1."""
v_rcp_iflag_f32_e64 = _form165
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP3A."""
v_rcp_iflag_f32_sdwa = _form166
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as SDWAWord."""
v_readfirstlane_b32 = _form246
"""Copies the first active lane's value to a scalar register. `(readfirstlane i32:$src0)` It reads exec. Format: VOP1."""
v_readfirstlane_b32_e32 = _form246
"""Copies the first active lane's value to a scalar register. Same as `v_readfirstlane_b32`."""
v_readlane_b32 = _form247
"""Copies one lane's value to a scalar register. `(readlane i32:$src0, i32:$src1)` Format: VOP3A."""
v_readlane_b32_e32 = _form247
"""Copies one lane's value to a scalar register. Same as `v_readlane_b32`."""
v_rndne_f16 = _form162
"""Rounded to an integer, ties to even. `(froundeven f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f16_dpp = _form163
"""Rounded to an integer, ties to even. `v_rndne_f16` as ShortDPP."""
v_rndne_f16_e32 = _form164
"""Rounded to an integer, ties to even. `v_rndne_f16` as VOP1."""
v_rndne_f16_e64 = _form165
"""Rounded to an integer, ties to even. `v_rndne_f16` as VOP3A."""
v_rndne_f16_sdwa = _form166
"""Rounded to an integer, ties to even. `v_rndne_f16` as SDWAWord."""
v_rndne_f32 = _form162
"""Rounded to an integer, ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rndne_f32_dpp = _form163
"""Rounded to an integer, ties to even. `v_rndne_f32` as ShortDPP."""
v_rndne_f32_e32 = _form164
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP1."""
v_rndne_f32_e64 = _form165
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP3A."""
v_rndne_f32_sdwa = _form166
"""Rounded to an integer, ties to even. `v_rndne_f32` as SDWAWord."""
v_rndne_f64 = _form167
"""Rounded to an integer, ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rndne_f64_e32 = _form168
"""Rounded to an integer, ties to even. `v_rndne_f64` as VOP1."""
v_rndne_f64_e64 = _form169
"""Rounded to an integer, ties to even. `v_rndne_f64` as VOP3A."""
v_rsq_f16 = _form162
"""The approximate reciprocal of the square root. `(rsq f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f16_dpp = _form163
"""The approximate reciprocal of the square root. `v_rsq_f16` as ShortDPP."""
v_rsq_f16_e32 = _form164
"""The approximate reciprocal of the square root. `v_rsq_f16` as VOP1."""
v_rsq_f16_e64 = _form165
"""The approximate reciprocal of the square root. `v_rsq_f16` as VOP3A."""
v_rsq_f16_sdwa = _form166
"""The approximate reciprocal of the square root. `v_rsq_f16` as SDWAWord."""
v_rsq_f32 = _form162
"""The approximate reciprocal of the square root. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_rsq_f32_dpp = _form163
"""The approximate reciprocal of the square root. `v_rsq_f32` as ShortDPP."""
v_rsq_f32_e32 = _form164
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP1."""
v_rsq_f32_e64 = _form165
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP3A."""
v_rsq_f32_sdwa = _form166
"""The approximate reciprocal of the square root. `v_rsq_f32` as SDWAWord."""
v_rsq_f64 = _form167
"""The approximate reciprocal of the square root. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rsq_f64_e32 = _form168
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP1."""
v_rsq_f64_e64 = _form169
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP3A."""
v_sad_hi_u8 = _form236
"""The SAD of four bytes, added at bit 16. It reads exec. Format: VOP3A."""
v_sad_hi_u8_e64 = _form236
"""The SAD of four bytes, added at bit 16. Same as `v_sad_hi_u8`."""
v_sad_u16 = _form236
"""The SAD of two halves, added. It reads exec. Format: VOP3A."""
v_sad_u16_e64 = _form236
"""The SAD of two halves, added. Same as `v_sad_u16`."""
v_sad_u32 = _form236
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_sad_u32_e64 = _form236
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. Same as `v_sad_u32`."""
v_sad_u8 = _form236
"""The SAD of four bytes, added. It reads exec. Format: VOP3A."""
v_sad_u8_e64 = _form236
"""The SAD of four bytes, added. Same as `v_sad_u8`."""
v_sat_pk_u8_i16 = _form157
"""Two i16 saturated to two bytes. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sat_pk_u8_i16_dpp = _form158
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as ShortDPP."""
v_sat_pk_u8_i16_e32 = _form159
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as VOP1."""
v_sat_pk_u8_i16_e64 = _form160
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as VOP3A."""
v_sat_pk_u8_i16_sdwa = _form161
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as SDWAWord."""
v_screen_partition_4se_b32 = _form157
"""The shader engines of a tile. It reads exec. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_screen_partition_4se_b32_dpp = _form158
"""The shader engines of a tile. `v_screen_partition_4se_b32` as ShortDPP."""
v_screen_partition_4se_b32_e32 = _form159
"""The shader engines of a tile. `v_screen_partition_4se_b32` as VOP1."""
v_screen_partition_4se_b32_e64 = _form160
"""The shader engines of a tile. `v_screen_partition_4se_b32` as VOP3A."""
v_screen_partition_4se_b32_sdwa = _form161
"""The shader engines of a tile. `v_screen_partition_4se_b32` as SDWAWord."""
v_sin_f16 = _form162
"""The approximate sine of a number of whole turns. `(sin_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f16_dpp = _form163
"""The approximate sine of a number of whole turns. `v_sin_f16` as ShortDPP."""
v_sin_f16_e32 = _form164
"""The approximate sine of a number of whole turns. `v_sin_f16` as VOP1."""
v_sin_f16_e64 = _form165
"""The approximate sine of a number of whole turns. `v_sin_f16` as VOP3A."""
v_sin_f16_sdwa = _form166
"""The approximate sine of a number of whole turns. `v_sin_f16` as SDWAWord."""
v_sin_f32 = _form162
"""The approximate sine of a number of whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sin_f32_dpp = _form163
"""The approximate sine of a number of whole turns. `v_sin_f32` as ShortDPP."""
v_sin_f32_e32 = _form164
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP1."""
v_sin_f32_e64 = _form165
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP3A."""
v_sin_f32_sdwa = _form166
"""The approximate sine of a number of whole turns. `v_sin_f32` as SDWAWord."""
v_sqrt_f16 = _form162
"""The approximate square root. `(sqrt_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f16_dpp = _form163
"""The approximate square root. `v_sqrt_f16` as ShortDPP."""
v_sqrt_f16_e32 = _form164
"""The approximate square root. `v_sqrt_f16` as VOP1."""
v_sqrt_f16_e64 = _form165
"""The approximate square root. `v_sqrt_f16` as VOP3A."""
v_sqrt_f16_sdwa = _form166
"""The approximate square root. `v_sqrt_f16` as SDWAWord."""
v_sqrt_f32 = _form162
"""The approximate square root. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_sqrt_f32_dpp = _form163
"""The approximate square root. `v_sqrt_f32` as ShortDPP."""
v_sqrt_f32_e32 = _form164
"""The approximate square root. `v_sqrt_f32` as VOP1."""
v_sqrt_f32_e64 = _form165
"""The approximate square root. `v_sqrt_f32` as VOP3A."""
v_sqrt_f32_sdwa = _form166
"""The approximate square root. `v_sqrt_f32` as SDWAWord."""
v_sqrt_f64 = _form167
"""The approximate square root. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_sqrt_f64_e32 = _form168
"""The approximate square root. `v_sqrt_f64` as VOP1."""
v_sqrt_f64_e64 = _form169
"""The approximate square root. `v_sqrt_f64` as VOP3A."""
v_sub_co_u32 = _form132
"""The difference and its borrow. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_sub_co_u32_dpp = _form133
"""The difference and its borrow. `v_sub_co_u32` as ShortDPP."""
v_sub_co_u32_e32 = _form134
"""The difference and its borrow. `v_sub_co_u32` as VOP2."""
v_sub_co_u32_e64 = _form135
"""The difference and its borrow. `v_sub_co_u32` as VOP3B."""
v_sub_co_u32_sdwa = _form136
"""The difference and its borrow. `v_sub_co_u32` as SDWAWord."""
v_sub_f16 = _form137
"""The difference. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f16_dpp = _form138
"""The difference. `v_sub_f16` as ShortDPP."""
v_sub_f16_e32 = _form139
"""The difference. `v_sub_f16` as VOP2."""
v_sub_f16_e64 = _form140
"""The difference. `v_sub_f16` as VOP3A."""
v_sub_f16_sdwa = _form141
"""The difference. `v_sub_f16` as SDWAWord."""
v_sub_f32 = _form137
"""The difference. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_f32_dpp = _form138
"""The difference. `v_sub_f32` as ShortDPP."""
v_sub_f32_e32 = _form139
"""The difference. `v_sub_f32` as VOP2."""
v_sub_f32_e64 = _form140
"""The difference. `v_sub_f32` as VOP3A."""
v_sub_f32_sdwa = _form141
"""The difference. `v_sub_f32` as SDWAWord."""
v_sub_i16 = _form143
"""The difference, wrapping. `(fold<$clamp> (sub i16:$src0, i16:$src1))` It reads exec. Format: VOP3A."""
v_sub_i16_e64 = _form143
"""The difference, wrapping. Same as `v_sub_i16`."""
v_sub_i32 = _form144
"""The difference, wrapping. `(fold<$clamp> (sub i32:$src0, i32:$src1))` It reads exec. Format: VOP3A."""
v_sub_i32_e64 = _form144
"""The difference, wrapping. Same as `v_sub_i32`."""
v_sub_u16 = _form145
"""The difference, wrapping. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u16_dpp = _form146
"""The difference, wrapping. `v_sub_u16` as ShortDPP."""
v_sub_u16_e32 = _form147
"""The difference, wrapping. `v_sub_u16` as VOP2."""
v_sub_u16_e64 = _form144
"""The difference, wrapping. `v_sub_u16` as VOP3A."""
v_sub_u16_sdwa = _form148
"""The difference, wrapping. `v_sub_u16` as SDWAWord."""
v_sub_u32 = _form145
"""The difference, wrapping. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_sub_u32_dpp = _form146
"""The difference, wrapping. `v_sub_u32` as ShortDPP."""
v_sub_u32_e32 = _form147
"""The difference, wrapping. `v_sub_u32` as VOP2."""
v_sub_u32_e64 = _form144
"""The difference, wrapping. `v_sub_u32` as VOP3A."""
v_sub_u32_sdwa = _form148
"""The difference, wrapping. `v_sub_u32` as SDWAWord."""
v_subb_co_u32 = _form149
"""The difference less a borrow, and the borrow out. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subb_co_u32_dpp = _form150
"""The difference less a borrow, and the borrow out. `v_subb_co_u32` as ShortDPP."""
v_subb_co_u32_e32 = _form151
"""The difference less a borrow, and the borrow out. `v_subb_co_u32` as VOP2."""
v_subb_co_u32_e64 = _form152
"""The difference less a borrow, and the borrow out. `v_subb_co_u32` as VOP3B."""
v_subb_co_u32_sdwa = _form153
"""The difference less a borrow, and the borrow out. `v_subb_co_u32` as SDWAWord."""
v_subbrev_co_u32 = _form149
"""The second source less the first and a borrow, and the borrow out. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subbrev_co_u32_dpp = _form150
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_co_u32` as ShortDPP."""
v_subbrev_co_u32_e32 = _form151
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_co_u32` as VOP2."""
v_subbrev_co_u32_e64 = _form152
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_co_u32` as VOP3B."""
v_subbrev_co_u32_sdwa = _form153
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_co_u32` as SDWAWord."""
v_subrev_co_u32 = _form132
"""The difference and its borrow. The sources are swapped. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP2, VOP3B, SDWAWord, ShortDPP."""
v_subrev_co_u32_dpp = _form133
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as ShortDPP."""
v_subrev_co_u32_e32 = _form134
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as VOP2."""
v_subrev_co_u32_e64 = _form135
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as VOP3B."""
v_subrev_co_u32_sdwa = _form136
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as SDWAWord."""
v_subrev_f16 = _form137
"""The difference. The sources are swapped. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f16_dpp = _form138
"""The difference. The sources are swapped. `v_subrev_f16` as ShortDPP."""
v_subrev_f16_e32 = _form139
"""The difference. The sources are swapped. `v_subrev_f16` as VOP2."""
v_subrev_f16_e64 = _form140
"""The difference. The sources are swapped. `v_subrev_f16` as VOP3A."""
v_subrev_f16_sdwa = _form141
"""The difference. The sources are swapped. `v_subrev_f16` as SDWAWord."""
v_subrev_f32 = _form137
"""The difference. The sources are swapped. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_f32_dpp = _form138
"""The difference. The sources are swapped. `v_subrev_f32` as ShortDPP."""
v_subrev_f32_e32 = _form139
"""The difference. The sources are swapped. `v_subrev_f32` as VOP2."""
v_subrev_f32_e64 = _form140
"""The difference. The sources are swapped. `v_subrev_f32` as VOP3A."""
v_subrev_f32_sdwa = _form141
"""The difference. The sources are swapped. `v_subrev_f32` as SDWAWord."""
v_subrev_u16 = _form145
"""The difference, wrapping. The sources are swapped. `(sub i16:$src1, i16:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u16_dpp = _form146
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as ShortDPP."""
v_subrev_u16_e32 = _form147
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as VOP2."""
v_subrev_u16_e64 = _form144
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as VOP3A."""
v_subrev_u16_sdwa = _form148
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as SDWAWord."""
v_subrev_u32 = _form145
"""The difference, wrapping. The sources are swapped. `(sub i32:$src1, i32:$src0)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_subrev_u32_dpp = _form146
"""The difference, wrapping. The sources are swapped. `v_subrev_u32` as ShortDPP."""
v_subrev_u32_e32 = _form147
"""The difference, wrapping. The sources are swapped. `v_subrev_u32` as VOP2."""
v_subrev_u32_e64 = _form144
"""The difference, wrapping. The sources are swapped. `v_subrev_u32` as VOP3A."""
v_subrev_u32_sdwa = _form148
"""The difference, wrapping. The sources are swapped. `v_subrev_u32` as SDWAWord."""
v_swap_b32 = _form248
"""Exchanges two VGPRs. `i32:$src0; i32:$src1` It reads exec. Format: VOP1."""
v_swap_b32_e32 = _form248
"""Exchanges two VGPRs. Same as `v_swap_b32`."""
v_trig_preop_f64 = _form234
"""53 bits of 2/pi, to reduce an angle. It reads exec and mode. Format: VOP3A."""
v_trig_preop_f64_e64 = _form234
"""53 bits of 2/pi, to reduce an angle. Same as `v_trig_preop_f64`."""
v_trunc_f16 = _form162
"""Rounded toward zero to an integer. `(ftrunc f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f16_dpp = _form163
"""Rounded toward zero to an integer. `v_trunc_f16` as ShortDPP."""
v_trunc_f16_e32 = _form164
"""Rounded toward zero to an integer. `v_trunc_f16` as VOP1."""
v_trunc_f16_e64 = _form165
"""Rounded toward zero to an integer. `v_trunc_f16` as VOP3A."""
v_trunc_f16_sdwa = _form166
"""Rounded toward zero to an integer. `v_trunc_f16` as SDWAWord."""
v_trunc_f32 = _form162
"""Rounded toward zero to an integer. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, SDWAWord, ShortDPP."""
v_trunc_f32_dpp = _form163
"""Rounded toward zero to an integer. `v_trunc_f32` as ShortDPP."""
v_trunc_f32_e32 = _form164
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP1."""
v_trunc_f32_e64 = _form165
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP3A."""
v_trunc_f32_sdwa = _form166
"""Rounded toward zero to an integer. `v_trunc_f32` as SDWAWord."""
v_trunc_f64 = _form167
"""Rounded toward zero to an integer. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_trunc_f64_e32 = _form168
"""Rounded toward zero to an integer. `v_trunc_f64` as VOP1."""
v_trunc_f64_e64 = _form169
"""Rounded toward zero to an integer. `v_trunc_f64` as VOP3A."""
v_writelane_b32 = _form249
"""Copies a scalar value into one lane. `(writelane i32:$src0, i32:$src1, i32:$old)` Format: VOP3A."""
v_writelane_b32_e32 = _form249
"""Copies a scalar value into one lane. Same as `v_writelane_b32`."""
v_xad_u32 = _form131
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `(add (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_xad_u32_e64 = _form131
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. Same as `v_xad_u32`."""
v_xor_b32 = _form145
"""Bitwise exclusive or. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, SDWAWord, ShortDPP."""
v_xor_b32_dpp = _form146
"""Bitwise exclusive or. `v_xor_b32` as ShortDPP."""
v_xor_b32_e32 = _form147
"""Bitwise exclusive or. `v_xor_b32` as VOP2."""
v_xor_b32_e64 = _form155
"""Bitwise exclusive or. `v_xor_b32` as VOP3A."""
v_xor_b32_sdwa = _form148
"""Bitwise exclusive or. `v_xor_b32` as SDWAWord."""
