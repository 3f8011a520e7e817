# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of tahiti as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

_T = TypeVar("_T")
_hwreg: TypeAlias = int | Literal["HW_REG_GPR_ALLOC", "HW_REG_HW_ID", "HW_REG_IB_STS", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_STATUS", "HW_REG_TRAPSTS"]
_sendmsg: TypeAlias = int | Literal["MSG_GS", "MSG_GS_DONE", "MSG_SYSMSG"]
_sendmsg_: TypeAlias = int | Literal["GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT", "GS_OP_NOP", "SYSMSG_OP_ECC_ERR_INTERRUPT", "SYSMSG_OP_HOST_TRAP_ACK", "SYSMSG_OP_REG_RD", "SYSMSG_OP_TTRACE_PC"]
_swizzle: TypeAlias = Literal["BITMASK_PERM", "REVERSE", "SWAP"]
_VGPR_32: TypeAlias = Reg[Literal["v"]]
_SReg_128: TypeAlias = Reg[Literal["s[:]", "ttmp[:]"]]
_SS_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "m0", "s", "src_execz", "src_scc", "src_vccz", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "vcc_hi", "vcc_lo"]]
_VReg_64: TypeAlias = Reg[Literal["v[:]"]]
_offset: TypeAlias = int | Applied[Literal["swizzle"], None]
_tgt: TypeAlias = Literal["mrt0", "mrt1", "mrt2", "mrt3", "mrt4", "mrt5", "mrt6", "mrt7", "mrtz", "null", "param0", "param1", "param10", "param11", "param12", "param13", "param14", "param15", "param16", "param17", "param18", "param19", "param2", "param20", "param21", "param22", "param23", "param24", "param25", "param26", "param27", "param28", "param29", "param3", "param30", "param31", "param4", "param5", "param6", "param7", "param8", "param9", "pos0", "pos1", "pos2", "pos3"]
_VReg_ANY: TypeAlias = Reg[Literal["v", "v[:]"]]
_SReg_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "m0", "s", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "vcc_hi", "vcc_lo"]]
_SS_32_imm: TypeAlias = _SS_32 | float | Applied[Literal["lit"], float]
_SReg_64: TypeAlias = Reg[Literal["exec", "s[:]", "tba", "tma", "ttmp[:]", "vcc"]]
_SS_64: TypeAlias = Reg[Literal["exec", "s[:]", "src_execz", "src_scc", "src_vccz", "tba", "tma", "ttmp[:]", "vcc"]]
_SS_64_imm: TypeAlias = _SS_64 | float | Applied[Literal["lit"], float]
_SReg_32_XM0_XEXEC: TypeAlias = Reg[Literal["s", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "vcc_hi", "vcc_lo"]]
_SReg_OR_NULL_512: TypeAlias = Reg[Literal["s[:]"]]
_SReg_64_XEXEC: TypeAlias = Reg[Literal["s[:]", "tba", "tma", "ttmp[:]", "vcc"]]
_simm16: TypeAlias = int | str | Applied[Literal["hwreg"], None]
_simm16_: TypeAlias = int | Applied[Literal["sendmsg"], None]
_format: TypeAlias = Literal["BUF_DATA_FORMAT_10_10_10_2", "BUF_DATA_FORMAT_10_11_11", "BUF_DATA_FORMAT_11_11_10", "BUF_DATA_FORMAT_16", "BUF_DATA_FORMAT_16_16", "BUF_DATA_FORMAT_16_16_16_16", "BUF_DATA_FORMAT_2_10_10_10", "BUF_DATA_FORMAT_32", "BUF_DATA_FORMAT_32_32", "BUF_DATA_FORMAT_32_32_32", "BUF_DATA_FORMAT_32_32_32_32", "BUF_DATA_FORMAT_8", "BUF_DATA_FORMAT_8_8", "BUF_DATA_FORMAT_8_8_8_8", "BUF_DATA_FORMAT_INVALID", "BUF_DATA_FORMAT_RESERVED_15", "BUF_NUM_FORMAT_FLOAT", "BUF_NUM_FORMAT_SINT", "BUF_NUM_FORMAT_SNORM", "BUF_NUM_FORMAT_SNORM_OGL", "BUF_NUM_FORMAT_SSCALED", "BUF_NUM_FORMAT_UINT", "BUF_NUM_FORMAT_UNORM", "BUF_NUM_FORMAT_USCALED"]
_VS_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "m0", "s", "src_execz", "src_lds_direct", "src_scc", "src_vccz", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "v", "vcc_hi", "vcc_lo"]]
_VS_32_imm: TypeAlias = float | Applied[Literal["lit"], float]
_VS_32_imm_: TypeAlias = float | Applied[Literal["abs"], _VS_32_imm] | Applied[Literal["lit"], float]
_VS_32_imm_2: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_]
_VS_32_imm_abs: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32 | float]
_VS_32_imm_abs_neg: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32 | float] | Applied[Literal["neg"], _VS_32_imm_abs]
_VS_64: TypeAlias = Reg[Literal["exec", "s[:]", "src_execz", "src_scc", "src_vccz", "tba", "tma", "ttmp[:]", "v[:]", "vcc"]]
_VS_64_imm_abs: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_64 | float]
_VS_64_imm_abs_neg: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_64 | float] | Applied[Literal["neg"], _VS_64_imm_abs]
_VCC: TypeAlias = Reg[Literal["vcc"]]
_VS_32_imm_3: TypeAlias = _VS_32 | float | Applied[Literal["lit"], float]
_VS_64_imm: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_32_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_]
_VS_64_imm_: TypeAlias = _VS_64 | float | Applied[Literal["lit"], float]
_VS_32_imm_abs_: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32_imm_3] | Applied[Literal["lit"], float]
_VS_32_imm_abs_neg_: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32_imm_3] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_abs_]
_VS_32_imm_neg: TypeAlias = _VS_32 | float | Applied[Literal["neg"], _VS_32 | float]
_VS_64_imm_neg: TypeAlias = _VS_64 | float | Applied[Literal["neg"], _VS_64 | float]
_SDst_Lane: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "s", "src_execz", "src_scc", "src_vccz", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "vcc_hi", "vcc_lo"]]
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
"""The registers `s[0]` to `s[103]`. A range such as `s[0:1]` includes its last register."""
class _ttmp_file_:
    @overload
    def __getitem__(self, number: int, /) -> Reg[Literal["ttmp"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> Reg[Literal["ttmp[:]"]]: ...
ttmp: _ttmp_file_
"""The registers `ttmp[0]` to `ttmp[11]`. A range such as `ttmp[0:1]` includes its last register."""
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
m0: Reg[Literal["m0"]]
"""The 32-bit register `m0`."""
src_vccz: Reg[Literal["src_vccz"]]
"""The 32-bit register `src_vccz`."""
src_execz: Reg[Literal["src_execz"]]
"""The 32-bit register `src_execz`."""
src_scc: Reg[Literal["src_scc"]]
"""The 32-bit register `src_scc`."""
src_lds_direct: Reg[Literal["src_lds_direct"]]
"""The 32-bit register `src_lds_direct`."""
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
def hwreg(x0: _hwreg, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def hwreg(x0: _hwreg, x1: int, x2: int, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def sendmsg(x0: int | Literal["MSG_INTERRUPT"], /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg, x1: _sendmsg_, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg, x1: _sendmsg_, x2: int, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
def neg(x: _T, /) -> Applied[Literal["neg"], _T]:
    """The operand that assembly writes as `neg(...)`."""
def abs_(x: _T, /) -> Applied[Literal["abs"], _T]:
    """The operand that assembly writes as `abs(...)`."""
@overload
def swizzle(x0: _swizzle, x1: int | str, /) -> Applied[Literal["swizzle"], None]:
    """The operand that assembly writes as `swizzle(...)`."""
@overload
def swizzle(x0: Literal["BROADCAST"], x1: int, x2: int, /) -> Applied[Literal["swizzle"], None]:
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
def _form0(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form3(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form3(off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form3(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form3(vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form3(vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form3(vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., lds: bool) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
def _form8() -> Inst: ...
def _form9(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form10(vdst: _VReg_64, addr: _VGPR_32, data0: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form11(addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form12(addr: _VGPR_32, data0: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form13(addr: _VGPR_32, data0: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form14(vdst: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form15(addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form16(addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form17(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form18(vdst: _VReg_64, addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form19(data0: _VGPR_32, /, *, offset: int = ..., gds: bool) -> Inst: ...
def _form20(*, offset: int = ..., gds: bool) -> Inst: ...
def _form21(vdst: _VGPR_32, addr: _VGPR_32, /, *, offset: int = ..., gds: bool) -> Inst: ...
def _form22(vdst: _VReg_64, addr: _VGPR_32, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form23(vdst: _VReg_64, addr: _VGPR_32, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form24(vdst: _VGPR_32, addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form25(vdst: _VReg_64, addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form26(vdst: _VGPR_32, addr: _VGPR_32, /, *, offset: _offset = ..., gds: bool = ...) -> Inst: ...
def _form27(addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form28(addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form29(vdst: _VReg_64, addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form30(vdst: _VReg_64, addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form31(tgt: _tgt, src0: _VGPR_32 | Literal["off"], src0_: _VGPR_32 | Literal["off"], src1: _VGPR_32 | Literal["off"], src1_: _VGPR_32 | Literal["off"], /, *, done: bool = ..., compr: bool = ..., vm: bool = ...) -> Inst: ...
def _form32(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., r128: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ...) -> Inst: ...
def _form33(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., unorm: bool = ..., glc: bool = ..., slc: bool = ..., r128: bool = ..., tfe: bool = ..., lwe: bool = ..., da: bool = ...) -> Inst: ...
def _form34(sdst: _SReg_32, src0: _SS_32_imm, /) -> Inst: ...
def _form35(sdst: _SReg_32, src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form36(sdst: _SReg_32, simm16: int, /) -> Inst: ...
def _form37(sdst: _SReg_64, src0: _SS_64_imm, src1: _SS_64_imm, /) -> Inst: ...
def _form38(sdst: _SReg_64, src0: _SS_64_imm, /) -> Inst: ...
def _form39(sdst: _SReg_64, src0: _SS_64_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form40(sdst: _SReg_32, src0: _SS_64_imm, /) -> Inst: ...
def _form41(sdst: _SReg_64, src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form42(src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form43(src0: _SS_64_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form44(sdst: _SReg_64, src0: _SS_32_imm, /) -> Inst: ...
def _form45(simm16: int, /) -> Inst: ...
@overload
def _form46(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form46(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form47(sdst: _SReg_OR_NULL_512, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form47(sdst: _SReg_OR_NULL_512, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form48(sdst: _SReg_64_XEXEC, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form48(sdst: _SReg_64_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form49(sdst: _SReg_128, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form49(sdst: _SReg_128, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form50(sdst: _SReg_128, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form50(sdst: _SReg_128, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
def _form51(src0: _SS_64 | float, src1: _SS_64 | float, /) -> Inst: ...
def _form52(sdst: _SReg_64, simm16: int, /) -> Inst: ...
def _form53(src0: _SS_32, /) -> Inst: ...
@overload
def _form54(simm16: int, /) -> Inst: ...
@overload
def _form54() -> Inst: ...
def _form55(sdst: _SReg_64, /) -> Inst: ...
def _form56(sdst: _SReg_32, simm16: _simm16, /) -> Inst: ...
@overload
def _form57(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form57(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form58(sdst: _SReg_OR_NULL_512, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form58(sdst: _SReg_OR_NULL_512, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form59(sdst: _SReg_64_XEXEC, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form59(sdst: _SReg_64_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form60(sdst: _SReg_128, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form60(sdst: _SReg_128, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form61(sdst: _SReg_128, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form61(sdst: _SReg_128, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
def _form62(sdst: _SReg_64_XEXEC, /) -> Inst: ...
def _form63(sdst: _SReg_32, src0: _SS_32, /) -> Inst: ...
def _form64(sdst: _SReg_64, src0: _SReg_64, /) -> Inst: ...
def _form65(src0: _SReg_64, /) -> Inst: ...
def _form66(simm16: _simm16_, /) -> Inst: ...
def _form67(simm16: _simm16, sdst: _SReg_32, /) -> Inst: ...
def _form68(simm16: _simm16, imm: float, /) -> Inst: ...
@overload
def _form69(*, vmcnt: int = ..., vmcnt_sat: int = ..., expcnt: int = ..., expcnt_sat: int = ..., lgkmcnt: int = ..., lgkmcnt_sat: int = ...) -> Inst: ...
@overload
def _form69(simm16: int, /) -> Inst: ...
@overload
def _form70(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form70(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form70(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form70(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form70(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form70(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form70(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form70(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form70(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form70(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form71(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form71(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form71(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form71(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form71(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form71(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form71(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form71(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form71(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form71(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form72(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form72(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form72(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form72(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form72(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form72(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form72(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form72(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form72(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form72(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form73(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form73(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form73(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form73(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form73(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form73(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form73(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form73(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form73(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form73(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, dfmt: int = ..., nfmt: int = ..., addr64: bool, offset: int = ..., glc: bool = ..., slc: bool = ...) -> Inst: ...
@overload
def _form74(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form74(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form75(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form76(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form77(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form78(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form78(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
def _form79(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form80(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form81(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form81(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form81(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /) -> Inst: ...
@overload
def _form82(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form82(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form83(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, src2: _SS_64, /) -> Inst: ...
def _form84(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /) -> Inst: ...
@overload
def _form85(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form85(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
def _form86(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form87(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
def _form88(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, /) -> Inst: ...
def _form89(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
def _form90(vdst: _VGPR_32, src0: _VS_32 | float, /) -> Inst: ...
@overload
def _form91(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form91(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form92(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
def _form93(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form94(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form94(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form94(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form95(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form95(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form96(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form97(vdst: _VCC, src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form97(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form97(vdst: _SReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form98(vdst: _VCC, src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form98(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
def _form99(vdst: _SReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form100(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form100(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form100(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /) -> Inst: ...
def _form101(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /) -> Inst: ...
@overload
def _form102(vdst: _VCC, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form102(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form102(vdst: _SReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /) -> Inst: ...
@overload
def _form103(vdst: _VCC, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form103(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
def _form104(vdst: _SReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /) -> Inst: ...
@overload
def _form105(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form105(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form105(vdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form106(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form106(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form107(vdst: _SReg_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form108(vdst: _VCC, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form108(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form108(vdst: _SReg_64, src0: _VS_64 | float, src1: _VS_64 | float, /) -> Inst: ...
@overload
def _form109(vdst: _VCC, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form109(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
def _form110(vdst: _SReg_64, src0: _VS_64 | float, src1: _VS_64 | float, /) -> Inst: ...
@overload
def _form111(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form111(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form111(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
@overload
def _form112(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form112(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form113(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_64, /) -> Inst: ...
def _form114(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form115(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form115(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form116(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
def _form117(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form118(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form118(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form119(vdst: _VGPR_32, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form120(vdst: _VReg_64, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form120(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form121(vdst: _VReg_64, src0: _VS_32_imm_2, /) -> Inst: ...
def _form122(vdst: _VReg_64, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form123(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form123(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form124(vdst: _VReg_64, src0: _VS_32_imm_3, /) -> Inst: ...
def _form125(vdst: _VReg_64, src0: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form126(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /) -> Inst: ...
def _form127(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /) -> Inst: ...
@overload
def _form128(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
@overload
def _form128(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form129(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form130(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form130(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form131(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form132(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, src2: _VS_32 | float, /) -> Inst: ...
@overload
def _form133(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form133(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
def _form134(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form135(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form135(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /) -> Inst: ...
def _form136(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /) -> Inst: ...
def _form137(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, src2: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form138(vdst: _VGPR_32, sdst: _SReg_64, src0: _VS_32_imm_neg, src1: _VS_32_imm_neg, src2: _VS_32_imm_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form139(vdst: _VReg_64, sdst: _SReg_64, src0: _VS_64_imm_neg, src1: _VS_64_imm_neg, src2: _VS_64_imm_neg, /, *, mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form140(vdst: _VReg_64, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form140(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form141(vdst: _VReg_64, src0: _VS_64_imm, /) -> Inst: ...
def _form142(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form143(vdst: _VGPR_32, vsrc: Literal["p0", "p10", "p20"], attr: str, /) -> Inst: ...
def _form144(vdst: _VGPR_32, vsrc: _VGPR_32, attr: str, /) -> Inst: ...
@overload
def _form145(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form145(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form146(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form147(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_32 | float, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form148(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, imm: _VS_32_imm, /) -> Inst: ...
def _form149(vdst: _VGPR_32, src0: _VS_32_imm_3, imm: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
def _form150(vdst: _VGPR_32, src0: _VGPR_32, /) -> Inst: ...
def _form151(vdst: _VReg_64, src0: _VS_64 | float, src1: _VS_32 | float, src2: _VS_64 | float, /) -> Inst: ...
def _form152(vdst: _SDst_Lane, src0: _VRegOrLds_32, /) -> Inst: ...
def _form153(vdst: _SDst_Lane, src0: _VRegOrLds_32, src1: _SS_32 | float, /) -> Inst: ...
def _form154(vdst: _VGPR_32, src0: _SS_32_imm, src1: _SS_32 | float, /) -> Inst: ...

buffer_atomic_add = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_add_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_and = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_and_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_cmpswap = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_cmpswap_x2 = _form2
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_dec = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_dec_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fcmpswap = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fcmpswap_x2 = _form2
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fmax = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fmax_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fmin = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_fmin_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_inc = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_inc_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_or = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_or_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_smax = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_smax_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_smin = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_smin_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_sub = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_sub_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_swap = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_swap_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_umax = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_umax_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_umin = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_umin_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_xor = _form0
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_atomic_xor_x2 = _form1
"""It loads; stores; reads exec. Format: MUBUF6."""
buffer_load_dword = _form3
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_dwordx2 = _form4
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_dwordx3 = _form5
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_dwordx4 = _form6
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_format_x = _form3
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_format_xy = _form4
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_format_xyz = _form5
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_format_xyzw = _form6
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_sbyte = _form3
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_sshort = _form3
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_ubyte = _form3
"""It loads; reads exec. Format: MUBUF6."""
buffer_load_ushort = _form3
"""It loads; reads exec. Format: MUBUF6."""
buffer_store_byte = _form0
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_dword = _form0
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_dwordx2 = _form1
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_dwordx3 = _form7
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_dwordx4 = _form2
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_format_x = _form0
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_format_xy = _form1
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_format_xyz = _form7
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_format_xyzw = _form2
"""It stores; reads exec. Format: MUBUF6."""
buffer_store_short = _form0
"""It stores; reads exec. Format: MUBUF6."""
buffer_wbinvl1 = _form8
"""It reads exec. Format: MUBUF6."""
buffer_wbinvl1_sc = _form8
"""It reads exec. Format: MUBUF6."""
ds_add_rtn_u32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_rtn_u64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_src2_u32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_src2_u64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_u32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_b32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_b64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_rtn_b32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_rtn_b64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_src2_b32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_src2_b64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_append = _form14
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_b32 = _form15
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_b64 = _form16
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_f32 = _form15
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_f64 = _form16
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_rtn_b32 = _form17
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_rtn_b64 = _form18
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_rtn_f32 = _form17
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpst_rtn_f64 = _form18
"""Stores data1 if memory holds data0. It loads; stores; reads exec and m0. Format: DS6."""
ds_consume = _form14
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_rtn_u32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_rtn_u64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_src2_u32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_src2_u64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_u32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_barrier = _form19
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_init = _form19
"""A semaphore or barrier between waves of any workgroup. It stores; reads exec and m0. Format: DS6."""
ds_gws_sema_br = _form19
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_sema_p = _form20
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_sema_v = _form20
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_rtn_u32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_rtn_u64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_src2_u32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_src2_u64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_u32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_f32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_f64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_i32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_i64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_f32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_f64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_i32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_i64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_u32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_u64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_f32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_f64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_i32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_i64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_u32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_src2_u64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_u32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_f32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_f64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_i32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_i64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_f32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_f64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_i32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_i64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_u32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_u64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_f32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_f64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_i32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_i64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_u32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_src2_u64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_u32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_b32 = _form15
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_b64 = _form16
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_rtn_b32 = _form17
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_rtn_b64 = _form18
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_or_b32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_b64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_rtn_b32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_rtn_b64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_src2_b32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_src2_b64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_ordered_count = _form21
"""Adds to a counter in the order in which the waves were launched. It loads; stores; reads exec and m0. Format: DS6."""
ds_read2_b32 = _form22
"""It loads; reads exec and m0. Format: DS6."""
ds_read2_b64 = _form23
"""It loads; reads exec and m0. Format: DS6."""
ds_read2st64_b32 = _form22
"""It loads; reads exec and m0. Format: DS6."""
ds_read2st64_b64 = _form23
"""It loads; reads exec and m0. Format: DS6."""
ds_read_b32 = _form24
"""It loads; reads exec and m0. Format: DS6."""
ds_read_b64 = _form25
"""It loads; reads exec and m0. Format: DS6."""
ds_read_i16 = _form24
"""It loads; reads exec and m0. Format: DS6."""
ds_read_i8 = _form24
"""It loads; reads exec and m0. Format: DS6."""
ds_read_u16 = _form24
"""It loads; reads exec and m0. Format: DS6."""
ds_read_u8 = _form24
"""It loads; reads exec and m0. Format: DS6."""
ds_rsub_rtn_u32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_rtn_u64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_src2_u32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_src2_u64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_u32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_rtn_u32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_rtn_u64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_src2_u32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_src2_u64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_u32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_swizzle_b32 = _form26
"""Reads another lane's register, by a pattern that the offset gives. No memory is touched. It reads exec. Format: DS6."""
ds_write2_b32 = _form27
"""It stores; reads exec and m0. Format: DS6."""
ds_write2_b64 = _form28
"""It stores; reads exec and m0. Format: DS6."""
ds_write2st64_b32 = _form27
"""It stores; reads exec and m0. Format: DS6."""
ds_write2st64_b64 = _form28
"""It stores; reads exec and m0. Format: DS6."""
ds_write_b16 = _form12
"""It stores; reads exec and m0. Format: DS6."""
ds_write_b32 = _form12
"""It stores; reads exec and m0. Format: DS6."""
ds_write_b64 = _form13
"""It stores; reads exec and m0. Format: DS6."""
ds_write_b8 = _form12
"""It stores; reads exec and m0. Format: DS6."""
ds_write_src2_b32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_write_src2_b64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg2_rtn_b32 = _form29
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg2_rtn_b64 = _form30
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg2st64_rtn_b32 = _form29
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg2st64_rtn_b64 = _form30
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg_rtn_b32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_wrxchg_rtn_b64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_b32 = _form12
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_b64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_rtn_b32 = _form9
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_rtn_b64 = _form10
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_src2_b32 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_src2_b64 = _form11
"""Combines two values that are both in memory. It loads; stores; reads exec and m0. Format: DS6."""
exp = _form31
"""Sends four components to a later stage of the graphics pipeline. It stores; reads exec. Format: EXPWord."""
image_atomic_add = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_and = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_cmpswap = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_dec = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_fcmpswap = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_fmax = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_fmin = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_inc = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_or = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_rsub = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_smax = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_smin = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_sub = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_swap = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_umax = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_umin = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_atomic_xor = _form32
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMG6."""
image_gather4 = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_b = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_b_cl = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_b_cl_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_b_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_b = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_cl = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_cl_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_b_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_cl = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_cl_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_l = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_l_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_lz = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_lz_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_c_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_cl = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_cl_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_l = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_l_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_lz = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_lz_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_gather4_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_get_lod = _form33
"""It reads exec. Format: MIMG6."""
image_get_resinfo = _form32
"""It reads exec. Format: MIMG6."""
image_load = _form32
"""It loads; reads exec. Format: MIMG6."""
image_load_mip = _form32
"""It loads; reads exec. Format: MIMG6."""
image_load_mip_pck = _form32
"""It loads; reads exec. Format: MIMG6."""
image_load_mip_pck_sgn = _form32
"""It loads; reads exec. Format: MIMG6."""
image_load_pck = _form32
"""It loads; reads exec. Format: MIMG6."""
image_load_pck_sgn = _form32
"""It loads; reads exec. Format: MIMG6."""
image_sample = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_b = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_b_cl = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_b_cl_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_b_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_b = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_b_cl = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_b_cl_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_b_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cd = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_cl = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_cl_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cd_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cl = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_cl_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_d = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_d_cl = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_d_cl_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_d_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_l = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_l_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_lz = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_lz_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_c_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_cd = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_cd_cl = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_cd_cl_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_cd_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_cl = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_cl_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_d = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_d_cl = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_d_cl_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_d_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_l = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_l_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_lz = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_lz_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_sample_o = _form33
"""It loads; reads exec. Format: MIMG6."""
image_store = _form32
"""It stores; reads exec. Format: MIMG6."""
image_store_mip = _form32
"""It stores; reads exec. Format: MIMG6."""
image_store_mip_pck = _form32
"""It stores; reads exec. Format: MIMG6."""
image_store_pck = _form32
"""It stores; reads exec. Format: MIMG6."""
s_abs_i32 = _form34
"""SCC says whether the result is not zero. `(abs i32:$src0)` It writes scc. Format: SOP1Word."""
s_absdiff_i32 = _form35
"""SCC says whether the result is not zero. `(abs (sub i32:$src0, i32:$src1))` It writes scc. Format: SOP2Word."""
s_add_i32 = _form35
"""SCC says whether the result overflowed. `(add i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_add_u32 = _form35
"""Unsigned arithmetic that leaves its carry or borrow in SCC. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` Format: SOP2Word."""
s_addc_u32 = _form35
"""Unsigned arithmetic that takes a carry or borrow from SCC, and leaves the next one there. `(uaddo_carry i32:$src0, i32:$src1, i1:$scc_in):0; (uaddo_carry i32:$src0, i32:$src1, i1:$scc_in):1` Format: SOP2Word."""
s_addk_i32 = _form36
"""`(add i32:$src0, (sext i16:$simm16))` It writes scc. Format: SOPKWord."""
s_and_b32 = _form35
"""SCC says whether the result is not zero. `(and i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_and_b64 = _form37
"""SCC says whether the result is not zero. `(and i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_and_saveexec_b64 = _form38
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn2_b32 = _form35
"""SCC says whether the result is not zero. `(and i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_andn2_b64 = _form37
"""SCC says whether the result is not zero. `(and i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_andn2_saveexec_b64 = _form38
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_ashr_i32 = _form35
"""SCC says whether the result is not zero. `(sra i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_ashr_i64 = _form39
"""SCC says whether the result is not zero. `(sra i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_barrier = _form8
"""Format: SOPPWord."""
s_bcnt0_i32_b32 = _form34
"""SCC says whether the result is not zero. `(ctpop (xor i32:$src0, (i32 -1)))` It writes scc. Format: SOP1Word."""
s_bcnt0_i32_b64 = _form40
"""SCC says whether the result is not zero. `(trunc (ctpop (xor i64:$src0, (i64 -1))))` It writes scc. Format: SOP1Word."""
s_bcnt1_i32_b32 = _form34
"""SCC says whether the result is not zero. `(ctpop i32:$src0)` It writes scc. Format: SOP1Word."""
s_bcnt1_i32_b64 = _form40
"""SCC says whether the result is not zero. `(trunc (ctpop i64:$src0))` It writes scc. Format: SOP1Word."""
s_bfe_i32 = _form35
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfe_i64 = _form39
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfe_u32 = _form35
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfe_u64 = _form39
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfm_b32 = _form35
"""`(shl (add (shl (i32 1), (and i32:$src0, (i32 31))), (i32 -1)), (and i32:$src1, (i32 31)))` Format: SOP2Word."""
s_bfm_b64 = _form41
"""`(shl (add (shl (i64 1), (and i32:$src0, (i32 63))), (i64 -1)), (and i32:$src1, (i32 63)))` Format: SOP2Word."""
s_bitcmp0_b32 = _form42
"""`(setcc (and (srl i32:$src0, (and i32:$src1, (i32 31))), (i32 1)), (i32 0), seteq)` Format: SOPCWord."""
s_bitcmp0_b64 = _form43
"""`(setcc (and (srl i64:$src0, (and i32:$src1, (i32 63))), (i64 1)), (i64 0), seteq)` Format: SOPCWord."""
s_bitcmp1_b32 = _form42
"""`(setcc (and (srl i32:$src0, (and i32:$src1, (i32 31))), (i32 1)), (i32 0), setne)` Format: SOPCWord."""
s_bitcmp1_b64 = _form43
"""`(setcc (and (srl i64:$src0, (and i32:$src1, (i32 63))), (i64 1)), (i64 0), setne)` Format: SOPCWord."""
s_bitset0_b32 = _form34
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_bitset0_b64 = _form44
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_bitset1_b32 = _form34
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_bitset1_b64 = _form44
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_branch = _form45
"""`(br label:$simm16)` It branches. Format: SOPPWord."""
s_brev_b32 = _form34
"""`(bitreverse i32:$src0)` Format: SOP1Word."""
s_brev_b64 = _form38
"""`(bitreverse i64:$src0)` Format: SOP1Word."""
s_buffer_load_dword = _form46
"""It loads. Format: SMRD."""
s_buffer_load_dwordx16 = _form47
"""It loads. Format: SMRD."""
s_buffer_load_dwordx2 = _form48
"""It loads. Format: SMRD."""
s_buffer_load_dwordx4 = _form49
"""It loads. Format: SMRD."""
s_buffer_load_dwordx8 = _form50
"""It loads. Format: SMRD."""
s_cbranch_cdbgsys = _form45
"""It branches. Format: SOPPWord."""
s_cbranch_cdbgsys_and_user = _form45
"""It branches. Format: SOPPWord."""
s_cbranch_cdbgsys_or_user = _form45
"""It branches. Format: SOPPWord."""
s_cbranch_cdbguser = _form45
"""It branches. Format: SOPPWord."""
s_cbranch_execnz = _form45
"""It branches; reads exec. Format: SOPPWord."""
s_cbranch_execz = _form45
"""It branches; reads exec. Format: SOPPWord."""
s_cbranch_g_fork = _form51
"""Splits a wave by a mask. Format: SOP2Word."""
s_cbranch_i_fork = _form52
"""Splits a wave by a mask. Format: SOPKWord."""
s_cbranch_join = _form53
"""Rejoins a split wave. Format: SOP1Word."""
s_cbranch_scc0 = _form45
"""`(brcond (xor i1:$scc, (i1 1)), label:$simm16)` It branches. Format: SOPPWord."""
s_cbranch_scc1 = _form45
"""`(brcond i1:$scc, label:$simm16)` It branches. Format: SOPPWord."""
s_cbranch_vccnz = _form45
"""VCCZ is taken if no bit of vcc is set, and VCCNZ if any is. It branches. Format: SOPPWord."""
s_cbranch_vccz = _form45
"""VCCZ is taken if no bit of vcc is set, and VCCNZ if any is. It branches. Format: SOPPWord."""
s_cmov_b32 = _form34
"""Moves only if SCC is set. It reads scc. Format: SOP1Word."""
s_cmov_b64 = _form38
"""Moves only if SCC is set. It reads scc. Format: SOP1Word."""
s_cmovk_i32 = _form36
"""The immediate, sign-extended. It reads scc. Format: SOPKWord."""
s_cmp_eq_i32 = _form42
"""`(setcc i32:$src0, i32:$src1, seteq)` Format: SOPCWord."""
s_cmp_eq_u32 = _form42
"""`(setcc i32:$src0, i32:$src1, seteq)` Format: SOPCWord."""
s_cmp_ge_i32 = _form42
"""`(setcc i32:$src0, i32:$src1, setge)` Format: SOPCWord."""
s_cmp_ge_u32 = _form42
"""`(setcc i32:$src0, i32:$src1, setuge)` Format: SOPCWord."""
s_cmp_gt_i32 = _form42
"""`(setcc i32:$src0, i32:$src1, setgt)` Format: SOPCWord."""
s_cmp_gt_u32 = _form42
"""`(setcc i32:$src0, i32:$src1, setugt)` Format: SOPCWord."""
s_cmp_le_i32 = _form42
"""`(setcc i32:$src0, i32:$src1, setle)` Format: SOPCWord."""
s_cmp_le_u32 = _form42
"""`(setcc i32:$src0, i32:$src1, setule)` Format: SOPCWord."""
s_cmp_lg_i32 = _form42
"""`(setcc i32:$src0, i32:$src1, setne)` Format: SOPCWord."""
s_cmp_lg_u32 = _form42
"""`(setcc i32:$src0, i32:$src1, setne)` Format: SOPCWord."""
s_cmp_lt_i32 = _form42
"""`(setcc i32:$src0, i32:$src1, setlt)` Format: SOPCWord."""
s_cmp_lt_u32 = _form42
"""`(setcc i32:$src0, i32:$src1, setult)` Format: SOPCWord."""
s_cmpk_eq_i32 = _form36
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), seteq)` Format: SOPKWord."""
s_cmpk_eq_u32 = _form36
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), seteq)` Format: SOPKWord."""
s_cmpk_ge_i32 = _form36
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setge)` Format: SOPKWord."""
s_cmpk_ge_u32 = _form36
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setuge)` Format: SOPKWord."""
s_cmpk_gt_i32 = _form36
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setgt)` Format: SOPKWord."""
s_cmpk_gt_u32 = _form36
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setugt)` Format: SOPKWord."""
s_cmpk_le_i32 = _form36
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setle)` Format: SOPKWord."""
s_cmpk_le_u32 = _form36
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setule)` Format: SOPKWord."""
s_cmpk_lg_i32 = _form36
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setne)` Format: SOPKWord."""
s_cmpk_lg_u32 = _form36
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setne)` Format: SOPKWord."""
s_cmpk_lt_i32 = _form36
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setlt)` Format: SOPKWord."""
s_cmpk_lt_u32 = _form36
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setult)` Format: SOPKWord."""
s_cselect_b32 = _form35
"""The first source if SCC is set, and the second if not. `(select i1:$scc, i32:$src0, i32:$src1)` Format: SOP2Word."""
s_cselect_b64 = _form37
"""The first source if SCC is set, and the second if not. `(select i1:$scc, i64:$src0, i64:$src1)` Format: SOP2Word."""
s_dcache_inv = _form8
"""It loads. Format: SMRD."""
s_decperflevel = _form45
"""Format: SOPPWord."""
s_endpgm = _form54
"""Ends the wave. It returns. Format: SOPPWord."""
s_ff0_i32_b32 = _form34
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_ff0_i32_b64 = _form40
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_ff1_i32_b32 = _form34
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` Format: SOP1Word."""
s_ff1_i32_b64 = _form40
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (cttz i64:$src0)))` Format: SOP1Word."""
s_flbit_i32 = _form34
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_flbit_i32_b32 = _form34
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` Format: SOP1Word."""
s_flbit_i32_b64 = _form40
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (ctlz i64:$src0)))` Format: SOP1Word."""
s_flbit_i32_i64 = _form40
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_getpc_b64 = _form55
"""The address of the next instruction. Format: SOP1Word."""
s_getreg_b32 = _form56
"""Reads bits of a hardware register. It loads. Format: SOPKWord."""
s_icache_inv = _form8
"""Format: SOPPWord."""
s_incperflevel = _form45
"""Format: SOPPWord."""
s_load_dword = _form57
"""It loads. Format: SMRD."""
s_load_dwordx16 = _form58
"""It loads. Format: SMRD."""
s_load_dwordx2 = _form59
"""It loads. Format: SMRD."""
s_load_dwordx4 = _form60
"""It loads. Format: SMRD."""
s_load_dwordx8 = _form61
"""It loads. Format: SMRD."""
s_lshl_b32 = _form35
"""SCC says whether the result is not zero. `(shl i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_lshl_b64 = _form39
"""SCC says whether the result is not zero. `(shl i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_lshr_b32 = _form35
"""SCC says whether the result is not zero. `(srl i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_lshr_b64 = _form39
"""SCC says whether the result is not zero. `(srl i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_max_i32 = _form35
"""SCC says whether the first source was chosen. `(smax i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_max_u32 = _form35
"""SCC says whether the first source was chosen. `(umax i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_memtime = _form62
"""The core's cycle counter. Format: SMRD."""
s_min_i32 = _form35
"""SCC says whether the first source was chosen. `(smin i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_min_u32 = _form35
"""SCC says whether the first source was chosen. `(umin i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_mov_b32 = _form34
"""`i32:$src0` Format: SOP1Word."""
s_mov_b64 = _form38
"""`i64:$src0` Format: SOP1Word."""
s_movk_i32 = _form36
"""The immediate, sign-extended. `(sext i16:$simm16)` Format: SOPKWord."""
s_movreld_b32 = _form34
"""Writes the register that lies m0 beyond the one named, so that one is no result. It reads m0. Format: SOP1Word."""
s_movreld_b64 = _form38
"""Writes the register that lies m0 beyond the one named, so that one is no result. It reads m0. Format: SOP1Word."""
s_movrels_b32 = _form63
"""Reads the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_movrels_b64 = _form64
"""Reads the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_mul_i32 = _form35
"""`(mul i32:$src0, i32:$src1)` Format: SOP2Word."""
s_mulk_i32 = _form36
"""`(mul i32:$src0, (sext i16:$simm16))` Format: SOPKWord."""
s_nand_b32 = _form35
"""SCC says whether the result is not zero. `(xor (and i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_nand_b64 = _form37
"""SCC says whether the result is not zero. `(xor (and i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_nand_saveexec_b64 = _form38
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_nop = _form45
"""Idles for one cycle more than it says. Format: SOPPWord."""
s_nor_b32 = _form35
"""SCC says whether the result is not zero. `(xor (or i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_nor_b64 = _form37
"""SCC says whether the result is not zero. `(xor (or i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_nor_saveexec_b64 = _form38
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_not_b32 = _form34
"""SCC says whether the result is not zero. `(xor i32:$src0, (i32 -1))` It writes scc. Format: SOP1Word."""
s_not_b64 = _form38
"""SCC says whether the result is not zero. `(xor i64:$src0, (i64 -1))` It writes scc. Format: SOP1Word."""
s_or_b32 = _form35
"""SCC says whether the result is not zero. `(or i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_or_b64 = _form37
"""SCC says whether the result is not zero. `(or i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_or_saveexec_b64 = _form38
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_orn2_b32 = _form35
"""SCC says whether the result is not zero. `(or i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_orn2_b64 = _form37
"""SCC says whether the result is not zero. `(or i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_orn2_saveexec_b64 = _form38
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_quadmask_b32 = _form34
"""One bit for each group of four, set if any of them is. It writes scc. Format: SOP1Word."""
s_quadmask_b64 = _form38
"""One bit for each group of four, set if any of them is. It writes scc. Format: SOP1Word."""
s_rfe_b64 = _form65
"""Returns from a trap. Format: SOP1Word."""
s_sendmsg = _form66
"""It reads exec and m0. Format: SOPPWord."""
s_sendmsghalt = _form66
"""It reads exec and m0. Format: SOPPWord."""
s_sethalt = _form45
"""Format: SOPPWord."""
s_setkill = _form45
"""Format: SOPPWord."""
s_setpc_b64 = _form65
"""It branches. Format: SOP1Word."""
s_setprio = _form45
"""Format: SOPPWord."""
s_setreg_b32 = _form67
"""Writes bits of a hardware register. It reads mode; writes mode. Format: SOPKWord."""
s_setreg_imm32_b32 = _form68
"""Writes bits of a hardware register from the word after the instruction. It reads mode; writes mode. Format: SOPKWithLiteral."""
s_setvskip = _form42
"""Skips vector instructions from here on if bit src1 of src0 is set. Format: SOPCWord."""
s_sext_i32_i16 = _form34
"""`(sext_inreg i32:$src0, i16)` Format: SOP1Word."""
s_sext_i32_i8 = _form34
"""`(sext_inreg i32:$src0, i8)` Format: SOP1Word."""
s_sleep = _form45
"""Format: SOPPWord."""
s_sub_i32 = _form35
"""SCC says whether the result overflowed. `(sub i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_sub_u32 = _form35
"""Unsigned arithmetic that leaves its carry or borrow in SCC. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` Format: SOP2Word."""
s_subb_u32 = _form35
"""Unsigned arithmetic that takes a carry or borrow from SCC, and leaves the next one there. `(usubo_carry i32:$src0, i32:$src1, i1:$scc_in):0; (usubo_carry i32:$src0, i32:$src1, i1:$scc_in):1` Format: SOP2Word."""
s_swappc_b64 = _form38
"""It calls. Format: SOP1Word."""
s_trap = _form45
"""Format: SOPPWord."""
s_ttracedata = _form8
"""It reads m0. Format: SOPPWord."""
s_waitcnt = _form69
"""Format: SOPPWord."""
s_wqm_b32 = _form34
"""Fills each group of four bits that has any bit set. It writes scc. Format: SOP1Word."""
s_wqm_b64 = _form38
"""Fills each group of four bits that has any bit set. It writes scc. Format: SOP1Word."""
s_xnor_b32 = _form35
"""SCC says whether the result is not zero. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_xnor_b64 = _form37
"""SCC says whether the result is not zero. `(xor (xor i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_xnor_saveexec_b64 = _form38
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_xor_b32 = _form35
"""SCC says whether the result is not zero. `(xor i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_xor_b64 = _form37
"""SCC says whether the result is not zero. `(xor i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_xor_saveexec_b64 = _form38
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
tbuffer_load_format_x = _form70
"""It loads; reads exec. Format: MTBUF6."""
tbuffer_load_format_xy = _form71
"""It loads; reads exec. Format: MTBUF6."""
tbuffer_load_format_xyz = _form72
"""It loads; reads exec. Format: MTBUF6."""
tbuffer_load_format_xyzw = _form73
"""It loads; reads exec. Format: MTBUF6."""
tbuffer_store_format_x = _form70
"""It stores; reads exec. Format: MTBUF6."""
tbuffer_store_format_xy = _form71
"""It stores; reads exec. Format: MTBUF6."""
tbuffer_store_format_xyz = _form72
"""It stores; reads exec. Format: MTBUF6."""
tbuffer_store_format_xyzw = _form73
"""It stores; reads exec. Format: MTBUF6."""
v_add_f32 = _form74
"""The sum, rounded to nearest even. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_add_f32_e32 = _form75
"""The sum, rounded to nearest even. `v_add_f32` as VOP2."""
v_add_f32_e64 = _form76
"""The sum, rounded to nearest even. `v_add_f32` as VOP3A_gfx6."""
v_add_f64 = _form77
"""The sum, rounded to nearest even. It reads exec and mode. Format: VOP3A_gfx6."""
v_add_f64_e64 = _form77
"""The sum, rounded to nearest even. Same as `v_add_f64`."""
v_add_i32 = _form78
"""The sum and its carry. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_add_i32_e32 = _form79
"""The sum and its carry. `v_add_i32` as VOP2."""
v_add_i32_e64 = _form80
"""The sum and its carry. `v_add_i32` as VOP3B_gfx6."""
v_addc_u32 = _form81
"""The sum with a carry in, and the carry out. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_addc_u32_e32 = _form82
"""The sum with a carry in, and the carry out. `v_addc_u32` as VOP2."""
v_addc_u32_e64 = _form83
"""The sum with a carry in, and the carry out. `v_addc_u32` as VOP3B_gfx6."""
v_alignbit_b32 = _form84
"""The low half of high:low shifted right, modulo the width. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_alignbit_b32_e64 = _form84
"""The low half of high:low shifted right, modulo the width. Same as `v_alignbit_b32`."""
v_alignbyte_b32 = _form84
"""The low half of two words shifted right by 0 to 3 bytes. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A_gfx6."""
v_alignbyte_b32_e64 = _form84
"""The low half of two words shifted right by 0 to 3 bytes. Same as `v_alignbyte_b32`."""
v_and_b32 = _form85
"""Bitwise and. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_and_b32_e32 = _form86
"""Bitwise and. `v_and_b32` as VOP2."""
v_and_b32_e64 = _form87
"""Bitwise and. `v_and_b32` as VOP3A_gfx6."""
v_ashr_i32 = _form85
"""Arithmetic shift right, modulo the width. `(sra i32:$src0, (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_ashr_i32_e32 = _form86
"""Arithmetic shift right, modulo the width. `v_ashr_i32` as VOP2."""
v_ashr_i32_e64 = _form87
"""Arithmetic shift right, modulo the width. `v_ashr_i32` as VOP3A_gfx6."""
v_ashr_i64 = _form88
"""Arithmetic shift right, modulo the width. `(sra i64:$src0, (and i32:$src1, (i32 63)))` It reads exec. Format: VOP3A_gfx6."""
v_ashr_i64_e64 = _form88
"""Arithmetic shift right, modulo the width. Same as `v_ashr_i64`."""
v_ashrrev_i32 = _form85
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_ashrrev_i32_e32 = _form86
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP2."""
v_ashrrev_i32_e64 = _form87
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP3A_gfx6."""
v_bcnt_u32_b32 = _form85
"""The number of set bits, plus the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_bcnt_u32_b32_e32 = _form86
"""The number of set bits, plus the second source. `v_bcnt_u32_b32` as VOP2."""
v_bcnt_u32_b32_e64 = _form87
"""The number of set bits, plus the second source. `v_bcnt_u32_b32` as VOP3A_gfx6."""
v_bfe_i32 = _form84
"""`width` bits from `offset` up, extended with their sign. It reads exec. Format: VOP3A_gfx6."""
v_bfe_i32_e64 = _form84
"""`width` bits from `offset` up, extended with their sign. Same as `v_bfe_i32`."""
v_bfe_u32 = _form84
"""`width` bits from `offset` up, extended with zeros. It reads exec. Format: VOP3A_gfx6."""
v_bfe_u32_e64 = _form84
"""`width` bits from `offset` up, extended with zeros. Same as `v_bfe_u32`."""
v_bfi_b32 = _form84
"""The second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A_gfx6."""
v_bfi_b32_e64 = _form84
"""The second source's bits where the first has ones, and the third's elsewhere. Same as `v_bfi_b32`."""
v_bfm_b32 = _form85
"""A mask of `width` bits from `offset` up. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_bfm_b32_e32 = _form86
"""A mask of `width` bits from `offset` up. `v_bfm_b32` as VOP2."""
v_bfm_b32_e64 = _form87
"""A mask of `width` bits from `offset` up. `v_bfm_b32` as VOP3A_gfx6."""
v_bfrev_b32 = _form89
"""The bits reversed. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_bfrev_b32_e32 = _form89
"""The bits reversed. `v_bfrev_b32` as VOP1."""
v_bfrev_b32_e64 = _form90
"""The bits reversed. `v_bfrev_b32` as VOP3A_gfx6."""
v_ceil_f32 = _form91
"""Rounded up to an integer. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_ceil_f32_e32 = _form92
"""Rounded up to an integer. `v_ceil_f32` as VOP1."""
v_ceil_f32_e64 = _form93
"""Rounded up to an integer. `v_ceil_f32` as VOP3A_gfx6."""
v_clrexcp = _form8
"""Clears the wave's exception flags. It reads exec. Format: VOP1."""
v_clrexcp_e32 = _form8
"""Clears the wave's exception flags. Same as `v_clrexcp`."""
v_clrexcp_e64 = _form8
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A_gfx6."""
v_cmp_class_f32 = _form94
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_class_f32_e32 = _form95
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOPC."""
v_cmp_class_f32_e64 = _form96
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOP3A_gfx6."""
v_cmp_class_f64 = _form97
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_class_f64_e32 = _form98
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOPC."""
v_cmp_class_f64_e64 = _form99
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOP3A_gfx6."""
v_cmp_eq_f32 = _form100
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_f32_e32 = _form95
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOPC."""
v_cmp_eq_f32_e64 = _form101
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOP3A_gfx6."""
v_cmp_eq_f64 = _form102
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_f64_e32 = _form103
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOPC."""
v_cmp_eq_f64_e64 = _form104
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOP3A_gfx6."""
v_cmp_eq_i32 = _form105
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_i32_e32 = _form106
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOPC."""
v_cmp_eq_i32_e64 = _form107
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOP3A_gfx6."""
v_cmp_eq_i64 = _form108
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_i64_e32 = _form109
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOPC."""
v_cmp_eq_i64_e64 = _form110
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOP3A_gfx6."""
v_cmp_eq_u32 = _form105
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_u32_e32 = _form106
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOPC."""
v_cmp_eq_u32_e64 = _form107
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOP3A_gfx6."""
v_cmp_eq_u64 = _form108
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_eq_u64_e32 = _form109
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOPC."""
v_cmp_eq_u64_e64 = _form110
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOP3A_gfx6."""
v_cmp_f_f32 = _form100
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_f32_e32 = _form95
"""Whether F holds in each lane. `v_cmp_f_f32` as VOPC."""
v_cmp_f_f32_e64 = _form101
"""Whether F holds in each lane. `v_cmp_f_f32` as VOP3A_gfx6."""
v_cmp_f_f64 = _form102
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_f64_e32 = _form103
"""Whether F holds in each lane. `v_cmp_f_f64` as VOPC."""
v_cmp_f_f64_e64 = _form104
"""Whether F holds in each lane. `v_cmp_f_f64` as VOP3A_gfx6."""
v_cmp_f_i32 = _form105
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_i32_e32 = _form106
"""Whether F holds in each lane. `v_cmp_f_i32` as VOPC."""
v_cmp_f_i32_e64 = _form107
"""Whether F holds in each lane. `v_cmp_f_i32` as VOP3A_gfx6."""
v_cmp_f_i64 = _form108
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_i64_e32 = _form109
"""Whether F holds in each lane. `v_cmp_f_i64` as VOPC."""
v_cmp_f_i64_e64 = _form110
"""Whether F holds in each lane. `v_cmp_f_i64` as VOP3A_gfx6."""
v_cmp_f_u32 = _form105
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_u32_e32 = _form106
"""Whether F holds in each lane. `v_cmp_f_u32` as VOPC."""
v_cmp_f_u32_e64 = _form107
"""Whether F holds in each lane. `v_cmp_f_u32` as VOP3A_gfx6."""
v_cmp_f_u64 = _form108
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_f_u64_e32 = _form109
"""Whether F holds in each lane. `v_cmp_f_u64` as VOPC."""
v_cmp_f_u64_e64 = _form110
"""Whether F holds in each lane. `v_cmp_f_u64` as VOP3A_gfx6."""
v_cmp_ge_f32 = _form100
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_f32_e32 = _form95
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOPC."""
v_cmp_ge_f32_e64 = _form101
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOP3A_gfx6."""
v_cmp_ge_f64 = _form102
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_f64_e32 = _form103
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOPC."""
v_cmp_ge_f64_e64 = _form104
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOP3A_gfx6."""
v_cmp_ge_i32 = _form105
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_i32_e32 = _form106
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOPC."""
v_cmp_ge_i32_e64 = _form107
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOP3A_gfx6."""
v_cmp_ge_i64 = _form108
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_i64_e32 = _form109
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOPC."""
v_cmp_ge_i64_e64 = _form110
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOP3A_gfx6."""
v_cmp_ge_u32 = _form105
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_u32_e32 = _form106
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOPC."""
v_cmp_ge_u32_e64 = _form107
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOP3A_gfx6."""
v_cmp_ge_u64 = _form108
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ge_u64_e32 = _form109
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOPC."""
v_cmp_ge_u64_e64 = _form110
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOP3A_gfx6."""
v_cmp_gt_f32 = _form100
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_f32_e32 = _form95
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOPC."""
v_cmp_gt_f32_e64 = _form101
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOP3A_gfx6."""
v_cmp_gt_f64 = _form102
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_f64_e32 = _form103
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOPC."""
v_cmp_gt_f64_e64 = _form104
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOP3A_gfx6."""
v_cmp_gt_i32 = _form105
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_i32_e32 = _form106
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOPC."""
v_cmp_gt_i32_e64 = _form107
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOP3A_gfx6."""
v_cmp_gt_i64 = _form108
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_i64_e32 = _form109
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOPC."""
v_cmp_gt_i64_e64 = _form110
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOP3A_gfx6."""
v_cmp_gt_u32 = _form105
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_u32_e32 = _form106
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOPC."""
v_cmp_gt_u32_e64 = _form107
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOP3A_gfx6."""
v_cmp_gt_u64 = _form108
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_gt_u64_e32 = _form109
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOPC."""
v_cmp_gt_u64_e64 = _form110
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOP3A_gfx6."""
v_cmp_le_f32 = _form100
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_f32_e32 = _form95
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOPC."""
v_cmp_le_f32_e64 = _form101
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOP3A_gfx6."""
v_cmp_le_f64 = _form102
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_f64_e32 = _form103
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOPC."""
v_cmp_le_f64_e64 = _form104
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOP3A_gfx6."""
v_cmp_le_i32 = _form105
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_i32_e32 = _form106
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOPC."""
v_cmp_le_i32_e64 = _form107
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOP3A_gfx6."""
v_cmp_le_i64 = _form108
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_i64_e32 = _form109
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOPC."""
v_cmp_le_i64_e64 = _form110
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOP3A_gfx6."""
v_cmp_le_u32 = _form105
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_u32_e32 = _form106
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOPC."""
v_cmp_le_u32_e64 = _form107
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOP3A_gfx6."""
v_cmp_le_u64 = _form108
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_le_u64_e32 = _form109
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOPC."""
v_cmp_le_u64_e64 = _form110
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOP3A_gfx6."""
v_cmp_lg_f32 = _form100
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lg_f32_e32 = _form95
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOPC."""
v_cmp_lg_f32_e64 = _form101
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOP3A_gfx6."""
v_cmp_lg_f64 = _form102
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lg_f64_e32 = _form103
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOPC."""
v_cmp_lg_f64_e64 = _form104
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOP3A_gfx6."""
v_cmp_lt_f32 = _form100
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_f32_e32 = _form95
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOPC."""
v_cmp_lt_f32_e64 = _form101
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOP3A_gfx6."""
v_cmp_lt_f64 = _form102
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_f64_e32 = _form103
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOPC."""
v_cmp_lt_f64_e64 = _form104
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOP3A_gfx6."""
v_cmp_lt_i32 = _form105
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_i32_e32 = _form106
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOPC."""
v_cmp_lt_i32_e64 = _form107
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOP3A_gfx6."""
v_cmp_lt_i64 = _form108
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_i64_e32 = _form109
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOPC."""
v_cmp_lt_i64_e64 = _form110
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOP3A_gfx6."""
v_cmp_lt_u32 = _form105
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_u32_e32 = _form106
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOPC."""
v_cmp_lt_u32_e64 = _form107
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOP3A_gfx6."""
v_cmp_lt_u64 = _form108
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_lt_u64_e32 = _form109
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOPC."""
v_cmp_lt_u64_e64 = _form110
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOP3A_gfx6."""
v_cmp_ne_i32 = _form105
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_i32_e32 = _form106
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOPC."""
v_cmp_ne_i32_e64 = _form107
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOP3A_gfx6."""
v_cmp_ne_i64 = _form108
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_i64_e32 = _form109
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOPC."""
v_cmp_ne_i64_e64 = _form110
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOP3A_gfx6."""
v_cmp_ne_u32 = _form105
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_u32_e32 = _form106
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOPC."""
v_cmp_ne_u32_e64 = _form107
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOP3A_gfx6."""
v_cmp_ne_u64 = _form108
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_ne_u64_e32 = _form109
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOPC."""
v_cmp_ne_u64_e64 = _form110
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOP3A_gfx6."""
v_cmp_neq_f32 = _form100
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_neq_f32_e32 = _form95
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOPC."""
v_cmp_neq_f32_e64 = _form101
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOP3A_gfx6."""
v_cmp_neq_f64 = _form102
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_neq_f64_e32 = _form103
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOPC."""
v_cmp_neq_f64_e64 = _form104
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOP3A_gfx6."""
v_cmp_nge_f32 = _form100
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nge_f32_e32 = _form95
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOPC."""
v_cmp_nge_f32_e64 = _form101
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOP3A_gfx6."""
v_cmp_nge_f64 = _form102
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nge_f64_e32 = _form103
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOPC."""
v_cmp_nge_f64_e64 = _form104
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOP3A_gfx6."""
v_cmp_ngt_f32 = _form100
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ngt_f32_e32 = _form95
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOPC."""
v_cmp_ngt_f32_e64 = _form101
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOP3A_gfx6."""
v_cmp_ngt_f64 = _form102
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_ngt_f64_e32 = _form103
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOPC."""
v_cmp_ngt_f64_e64 = _form104
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOP3A_gfx6."""
v_cmp_nle_f32 = _form100
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nle_f32_e32 = _form95
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOPC."""
v_cmp_nle_f32_e64 = _form101
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOP3A_gfx6."""
v_cmp_nle_f64 = _form102
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nle_f64_e32 = _form103
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOPC."""
v_cmp_nle_f64_e64 = _form104
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOP3A_gfx6."""
v_cmp_nlg_f32 = _form100
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlg_f32_e32 = _form95
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOPC."""
v_cmp_nlg_f32_e64 = _form101
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOP3A_gfx6."""
v_cmp_nlg_f64 = _form102
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlg_f64_e32 = _form103
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOPC."""
v_cmp_nlg_f64_e64 = _form104
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOP3A_gfx6."""
v_cmp_nlt_f32 = _form100
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlt_f32_e32 = _form95
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOPC."""
v_cmp_nlt_f32_e64 = _form101
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOP3A_gfx6."""
v_cmp_nlt_f64 = _form102
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_nlt_f64_e32 = _form103
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOPC."""
v_cmp_nlt_f64_e64 = _form104
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOP3A_gfx6."""
v_cmp_o_f32 = _form100
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_o_f32_e32 = _form95
"""Whether O holds in each lane. `v_cmp_o_f32` as VOPC."""
v_cmp_o_f32_e64 = _form101
"""Whether O holds in each lane. `v_cmp_o_f32` as VOP3A_gfx6."""
v_cmp_o_f64 = _form102
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_o_f64_e32 = _form103
"""Whether O holds in each lane. `v_cmp_o_f64` as VOPC."""
v_cmp_o_f64_e64 = _form104
"""Whether O holds in each lane. `v_cmp_o_f64` as VOP3A_gfx6."""
v_cmp_t_i32 = _form105
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_i32_e32 = _form106
"""Whether T holds in each lane. `v_cmp_t_i32` as VOPC."""
v_cmp_t_i32_e64 = _form107
"""Whether T holds in each lane. `v_cmp_t_i32` as VOP3A_gfx6."""
v_cmp_t_i64 = _form108
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_i64_e32 = _form109
"""Whether T holds in each lane. `v_cmp_t_i64` as VOPC."""
v_cmp_t_i64_e64 = _form110
"""Whether T holds in each lane. `v_cmp_t_i64` as VOP3A_gfx6."""
v_cmp_t_u32 = _form105
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_u32_e32 = _form106
"""Whether T holds in each lane. `v_cmp_t_u32` as VOPC."""
v_cmp_t_u32_e64 = _form107
"""Whether T holds in each lane. `v_cmp_t_u32` as VOP3A_gfx6."""
v_cmp_t_u64 = _form108
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A_gfx6."""
v_cmp_t_u64_e32 = _form109
"""Whether T holds in each lane. `v_cmp_t_u64` as VOPC."""
v_cmp_t_u64_e64 = _form110
"""Whether T holds in each lane. `v_cmp_t_u64` as VOP3A_gfx6."""
v_cmp_tru_f32 = _form100
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_tru_f32_e32 = _form95
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as VOPC."""
v_cmp_tru_f32_e64 = _form101
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as VOP3A_gfx6."""
v_cmp_tru_f64 = _form102
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_tru_f64_e32 = _form103
"""Whether TRU holds in each lane. `v_cmp_tru_f64` as VOPC."""
v_cmp_tru_f64_e64 = _form104
"""Whether TRU holds in each lane. `v_cmp_tru_f64` as VOP3A_gfx6."""
v_cmp_u_f32 = _form100
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_u_f32_e32 = _form95
"""Whether U holds in each lane. `v_cmp_u_f32` as VOPC."""
v_cmp_u_f32_e64 = _form101
"""Whether U holds in each lane. `v_cmp_u_f32` as VOP3A_gfx6."""
v_cmp_u_f64 = _form102
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmp_u_f64_e32 = _form103
"""Whether U holds in each lane. `v_cmp_u_f64` as VOPC."""
v_cmp_u_f64_e64 = _form104
"""Whether U holds in each lane. `v_cmp_u_f64` as VOP3A_gfx6."""
v_cmps_eq_f32 = _form100
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_eq_f32_e32 = _form95
"""Whether EQ holds in each lane. `v_cmps_eq_f32` as VOPC."""
v_cmps_eq_f32_e64 = _form101
"""Whether EQ holds in each lane. `v_cmps_eq_f32` as VOP3A_gfx6."""
v_cmps_eq_f64 = _form102
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_eq_f64_e32 = _form103
"""Whether EQ holds in each lane. `v_cmps_eq_f64` as VOPC."""
v_cmps_eq_f64_e64 = _form104
"""Whether EQ holds in each lane. `v_cmps_eq_f64` as VOP3A_gfx6."""
v_cmps_f_f32 = _form100
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_f_f32_e32 = _form95
"""Whether F holds in each lane. `v_cmps_f_f32` as VOPC."""
v_cmps_f_f32_e64 = _form101
"""Whether F holds in each lane. `v_cmps_f_f32` as VOP3A_gfx6."""
v_cmps_f_f64 = _form102
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_f_f64_e32 = _form103
"""Whether F holds in each lane. `v_cmps_f_f64` as VOPC."""
v_cmps_f_f64_e64 = _form104
"""Whether F holds in each lane. `v_cmps_f_f64` as VOP3A_gfx6."""
v_cmps_ge_f32 = _form100
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ge_f32_e32 = _form95
"""Whether GE holds in each lane. `v_cmps_ge_f32` as VOPC."""
v_cmps_ge_f32_e64 = _form101
"""Whether GE holds in each lane. `v_cmps_ge_f32` as VOP3A_gfx6."""
v_cmps_ge_f64 = _form102
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ge_f64_e32 = _form103
"""Whether GE holds in each lane. `v_cmps_ge_f64` as VOPC."""
v_cmps_ge_f64_e64 = _form104
"""Whether GE holds in each lane. `v_cmps_ge_f64` as VOP3A_gfx6."""
v_cmps_gt_f32 = _form100
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_gt_f32_e32 = _form95
"""Whether GT holds in each lane. `v_cmps_gt_f32` as VOPC."""
v_cmps_gt_f32_e64 = _form101
"""Whether GT holds in each lane. `v_cmps_gt_f32` as VOP3A_gfx6."""
v_cmps_gt_f64 = _form102
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_gt_f64_e32 = _form103
"""Whether GT holds in each lane. `v_cmps_gt_f64` as VOPC."""
v_cmps_gt_f64_e64 = _form104
"""Whether GT holds in each lane. `v_cmps_gt_f64` as VOP3A_gfx6."""
v_cmps_le_f32 = _form100
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_le_f32_e32 = _form95
"""Whether LE holds in each lane. `v_cmps_le_f32` as VOPC."""
v_cmps_le_f32_e64 = _form101
"""Whether LE holds in each lane. `v_cmps_le_f32` as VOP3A_gfx6."""
v_cmps_le_f64 = _form102
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_le_f64_e32 = _form103
"""Whether LE holds in each lane. `v_cmps_le_f64` as VOPC."""
v_cmps_le_f64_e64 = _form104
"""Whether LE holds in each lane. `v_cmps_le_f64` as VOP3A_gfx6."""
v_cmps_lg_f32 = _form100
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lg_f32_e32 = _form95
"""Whether LG holds in each lane. `v_cmps_lg_f32` as VOPC."""
v_cmps_lg_f32_e64 = _form101
"""Whether LG holds in each lane. `v_cmps_lg_f32` as VOP3A_gfx6."""
v_cmps_lg_f64 = _form102
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lg_f64_e32 = _form103
"""Whether LG holds in each lane. `v_cmps_lg_f64` as VOPC."""
v_cmps_lg_f64_e64 = _form104
"""Whether LG holds in each lane. `v_cmps_lg_f64` as VOP3A_gfx6."""
v_cmps_lt_f32 = _form100
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lt_f32_e32 = _form95
"""Whether LT holds in each lane. `v_cmps_lt_f32` as VOPC."""
v_cmps_lt_f32_e64 = _form101
"""Whether LT holds in each lane. `v_cmps_lt_f32` as VOP3A_gfx6."""
v_cmps_lt_f64 = _form102
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_lt_f64_e32 = _form103
"""Whether LT holds in each lane. `v_cmps_lt_f64` as VOPC."""
v_cmps_lt_f64_e64 = _form104
"""Whether LT holds in each lane. `v_cmps_lt_f64` as VOP3A_gfx6."""
v_cmps_neq_f32 = _form100
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_neq_f32_e32 = _form95
"""Whether NEQ holds in each lane. `v_cmps_neq_f32` as VOPC."""
v_cmps_neq_f32_e64 = _form101
"""Whether NEQ holds in each lane. `v_cmps_neq_f32` as VOP3A_gfx6."""
v_cmps_neq_f64 = _form102
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_neq_f64_e32 = _form103
"""Whether NEQ holds in each lane. `v_cmps_neq_f64` as VOPC."""
v_cmps_neq_f64_e64 = _form104
"""Whether NEQ holds in each lane. `v_cmps_neq_f64` as VOP3A_gfx6."""
v_cmps_nge_f32 = _form100
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nge_f32_e32 = _form95
"""Whether NGE holds in each lane. `v_cmps_nge_f32` as VOPC."""
v_cmps_nge_f32_e64 = _form101
"""Whether NGE holds in each lane. `v_cmps_nge_f32` as VOP3A_gfx6."""
v_cmps_nge_f64 = _form102
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nge_f64_e32 = _form103
"""Whether NGE holds in each lane. `v_cmps_nge_f64` as VOPC."""
v_cmps_nge_f64_e64 = _form104
"""Whether NGE holds in each lane. `v_cmps_nge_f64` as VOP3A_gfx6."""
v_cmps_ngt_f32 = _form100
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ngt_f32_e32 = _form95
"""Whether NGT holds in each lane. `v_cmps_ngt_f32` as VOPC."""
v_cmps_ngt_f32_e64 = _form101
"""Whether NGT holds in each lane. `v_cmps_ngt_f32` as VOP3A_gfx6."""
v_cmps_ngt_f64 = _form102
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_ngt_f64_e32 = _form103
"""Whether NGT holds in each lane. `v_cmps_ngt_f64` as VOPC."""
v_cmps_ngt_f64_e64 = _form104
"""Whether NGT holds in each lane. `v_cmps_ngt_f64` as VOP3A_gfx6."""
v_cmps_nle_f32 = _form100
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nle_f32_e32 = _form95
"""Whether NLE holds in each lane. `v_cmps_nle_f32` as VOPC."""
v_cmps_nle_f32_e64 = _form101
"""Whether NLE holds in each lane. `v_cmps_nle_f32` as VOP3A_gfx6."""
v_cmps_nle_f64 = _form102
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nle_f64_e32 = _form103
"""Whether NLE holds in each lane. `v_cmps_nle_f64` as VOPC."""
v_cmps_nle_f64_e64 = _form104
"""Whether NLE holds in each lane. `v_cmps_nle_f64` as VOP3A_gfx6."""
v_cmps_nlg_f32 = _form100
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlg_f32_e32 = _form95
"""Whether NLG holds in each lane. `v_cmps_nlg_f32` as VOPC."""
v_cmps_nlg_f32_e64 = _form101
"""Whether NLG holds in each lane. `v_cmps_nlg_f32` as VOP3A_gfx6."""
v_cmps_nlg_f64 = _form102
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlg_f64_e32 = _form103
"""Whether NLG holds in each lane. `v_cmps_nlg_f64` as VOPC."""
v_cmps_nlg_f64_e64 = _form104
"""Whether NLG holds in each lane. `v_cmps_nlg_f64` as VOP3A_gfx6."""
v_cmps_nlt_f32 = _form100
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlt_f32_e32 = _form95
"""Whether NLT holds in each lane. `v_cmps_nlt_f32` as VOPC."""
v_cmps_nlt_f32_e64 = _form101
"""Whether NLT holds in each lane. `v_cmps_nlt_f32` as VOP3A_gfx6."""
v_cmps_nlt_f64 = _form102
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_nlt_f64_e32 = _form103
"""Whether NLT holds in each lane. `v_cmps_nlt_f64` as VOPC."""
v_cmps_nlt_f64_e64 = _form104
"""Whether NLT holds in each lane. `v_cmps_nlt_f64` as VOP3A_gfx6."""
v_cmps_o_f32 = _form100
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_o_f32_e32 = _form95
"""Whether O holds in each lane. `v_cmps_o_f32` as VOPC."""
v_cmps_o_f32_e64 = _form101
"""Whether O holds in each lane. `v_cmps_o_f32` as VOP3A_gfx6."""
v_cmps_o_f64 = _form102
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_o_f64_e32 = _form103
"""Whether O holds in each lane. `v_cmps_o_f64` as VOPC."""
v_cmps_o_f64_e64 = _form104
"""Whether O holds in each lane. `v_cmps_o_f64` as VOP3A_gfx6."""
v_cmps_tru_f32 = _form100
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_tru_f32_e32 = _form95
"""Whether TRU holds in each lane. `v_cmps_tru_f32` as VOPC."""
v_cmps_tru_f32_e64 = _form101
"""Whether TRU holds in each lane. `v_cmps_tru_f32` as VOP3A_gfx6."""
v_cmps_tru_f64 = _form102
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_tru_f64_e32 = _form103
"""Whether TRU holds in each lane. `v_cmps_tru_f64` as VOPC."""
v_cmps_tru_f64_e64 = _form104
"""Whether TRU holds in each lane. `v_cmps_tru_f64` as VOP3A_gfx6."""
v_cmps_u_f32 = _form100
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_u_f32_e32 = _form95
"""Whether U holds in each lane. `v_cmps_u_f32` as VOPC."""
v_cmps_u_f32_e64 = _form101
"""Whether U holds in each lane. `v_cmps_u_f32` as VOP3A_gfx6."""
v_cmps_u_f64 = _form102
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A_gfx6."""
v_cmps_u_f64_e32 = _form103
"""Whether U holds in each lane. `v_cmps_u_f64` as VOPC."""
v_cmps_u_f64_e64 = _form104
"""Whether U holds in each lane. `v_cmps_u_f64` as VOP3A_gfx6."""
v_cmpsx_eq_f32 = _form100
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_eq_f32_e32 = _form95
"""Whether EQ holds in each lane. `v_cmpsx_eq_f32` as VOPC."""
v_cmpsx_eq_f32_e64 = _form101
"""Whether EQ holds in each lane. `v_cmpsx_eq_f32` as VOP3A_gfx6."""
v_cmpsx_eq_f64 = _form102
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_eq_f64_e32 = _form103
"""Whether EQ holds in each lane. `v_cmpsx_eq_f64` as VOPC."""
v_cmpsx_eq_f64_e64 = _form104
"""Whether EQ holds in each lane. `v_cmpsx_eq_f64` as VOP3A_gfx6."""
v_cmpsx_f_f32 = _form100
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_f_f32_e32 = _form95
"""Whether F holds in each lane. `v_cmpsx_f_f32` as VOPC."""
v_cmpsx_f_f32_e64 = _form101
"""Whether F holds in each lane. `v_cmpsx_f_f32` as VOP3A_gfx6."""
v_cmpsx_f_f64 = _form102
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_f_f64_e32 = _form103
"""Whether F holds in each lane. `v_cmpsx_f_f64` as VOPC."""
v_cmpsx_f_f64_e64 = _form104
"""Whether F holds in each lane. `v_cmpsx_f_f64` as VOP3A_gfx6."""
v_cmpsx_ge_f32 = _form100
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ge_f32_e32 = _form95
"""Whether GE holds in each lane. `v_cmpsx_ge_f32` as VOPC."""
v_cmpsx_ge_f32_e64 = _form101
"""Whether GE holds in each lane. `v_cmpsx_ge_f32` as VOP3A_gfx6."""
v_cmpsx_ge_f64 = _form102
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ge_f64_e32 = _form103
"""Whether GE holds in each lane. `v_cmpsx_ge_f64` as VOPC."""
v_cmpsx_ge_f64_e64 = _form104
"""Whether GE holds in each lane. `v_cmpsx_ge_f64` as VOP3A_gfx6."""
v_cmpsx_gt_f32 = _form100
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_gt_f32_e32 = _form95
"""Whether GT holds in each lane. `v_cmpsx_gt_f32` as VOPC."""
v_cmpsx_gt_f32_e64 = _form101
"""Whether GT holds in each lane. `v_cmpsx_gt_f32` as VOP3A_gfx6."""
v_cmpsx_gt_f64 = _form102
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_gt_f64_e32 = _form103
"""Whether GT holds in each lane. `v_cmpsx_gt_f64` as VOPC."""
v_cmpsx_gt_f64_e64 = _form104
"""Whether GT holds in each lane. `v_cmpsx_gt_f64` as VOP3A_gfx6."""
v_cmpsx_le_f32 = _form100
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_le_f32_e32 = _form95
"""Whether LE holds in each lane. `v_cmpsx_le_f32` as VOPC."""
v_cmpsx_le_f32_e64 = _form101
"""Whether LE holds in each lane. `v_cmpsx_le_f32` as VOP3A_gfx6."""
v_cmpsx_le_f64 = _form102
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_le_f64_e32 = _form103
"""Whether LE holds in each lane. `v_cmpsx_le_f64` as VOPC."""
v_cmpsx_le_f64_e64 = _form104
"""Whether LE holds in each lane. `v_cmpsx_le_f64` as VOP3A_gfx6."""
v_cmpsx_lg_f32 = _form100
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lg_f32_e32 = _form95
"""Whether LG holds in each lane. `v_cmpsx_lg_f32` as VOPC."""
v_cmpsx_lg_f32_e64 = _form101
"""Whether LG holds in each lane. `v_cmpsx_lg_f32` as VOP3A_gfx6."""
v_cmpsx_lg_f64 = _form102
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lg_f64_e32 = _form103
"""Whether LG holds in each lane. `v_cmpsx_lg_f64` as VOPC."""
v_cmpsx_lg_f64_e64 = _form104
"""Whether LG holds in each lane. `v_cmpsx_lg_f64` as VOP3A_gfx6."""
v_cmpsx_lt_f32 = _form100
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lt_f32_e32 = _form95
"""Whether LT holds in each lane. `v_cmpsx_lt_f32` as VOPC."""
v_cmpsx_lt_f32_e64 = _form101
"""Whether LT holds in each lane. `v_cmpsx_lt_f32` as VOP3A_gfx6."""
v_cmpsx_lt_f64 = _form102
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_lt_f64_e32 = _form103
"""Whether LT holds in each lane. `v_cmpsx_lt_f64` as VOPC."""
v_cmpsx_lt_f64_e64 = _form104
"""Whether LT holds in each lane. `v_cmpsx_lt_f64` as VOP3A_gfx6."""
v_cmpsx_neq_f32 = _form100
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_neq_f32_e32 = _form95
"""Whether NEQ holds in each lane. `v_cmpsx_neq_f32` as VOPC."""
v_cmpsx_neq_f32_e64 = _form101
"""Whether NEQ holds in each lane. `v_cmpsx_neq_f32` as VOP3A_gfx6."""
v_cmpsx_neq_f64 = _form102
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_neq_f64_e32 = _form103
"""Whether NEQ holds in each lane. `v_cmpsx_neq_f64` as VOPC."""
v_cmpsx_neq_f64_e64 = _form104
"""Whether NEQ holds in each lane. `v_cmpsx_neq_f64` as VOP3A_gfx6."""
v_cmpsx_nge_f32 = _form100
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nge_f32_e32 = _form95
"""Whether NGE holds in each lane. `v_cmpsx_nge_f32` as VOPC."""
v_cmpsx_nge_f32_e64 = _form101
"""Whether NGE holds in each lane. `v_cmpsx_nge_f32` as VOP3A_gfx6."""
v_cmpsx_nge_f64 = _form102
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nge_f64_e32 = _form103
"""Whether NGE holds in each lane. `v_cmpsx_nge_f64` as VOPC."""
v_cmpsx_nge_f64_e64 = _form104
"""Whether NGE holds in each lane. `v_cmpsx_nge_f64` as VOP3A_gfx6."""
v_cmpsx_ngt_f32 = _form100
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ngt_f32_e32 = _form95
"""Whether NGT holds in each lane. `v_cmpsx_ngt_f32` as VOPC."""
v_cmpsx_ngt_f32_e64 = _form101
"""Whether NGT holds in each lane. `v_cmpsx_ngt_f32` as VOP3A_gfx6."""
v_cmpsx_ngt_f64 = _form102
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_ngt_f64_e32 = _form103
"""Whether NGT holds in each lane. `v_cmpsx_ngt_f64` as VOPC."""
v_cmpsx_ngt_f64_e64 = _form104
"""Whether NGT holds in each lane. `v_cmpsx_ngt_f64` as VOP3A_gfx6."""
v_cmpsx_nle_f32 = _form100
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nle_f32_e32 = _form95
"""Whether NLE holds in each lane. `v_cmpsx_nle_f32` as VOPC."""
v_cmpsx_nle_f32_e64 = _form101
"""Whether NLE holds in each lane. `v_cmpsx_nle_f32` as VOP3A_gfx6."""
v_cmpsx_nle_f64 = _form102
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nle_f64_e32 = _form103
"""Whether NLE holds in each lane. `v_cmpsx_nle_f64` as VOPC."""
v_cmpsx_nle_f64_e64 = _form104
"""Whether NLE holds in each lane. `v_cmpsx_nle_f64` as VOP3A_gfx6."""
v_cmpsx_nlg_f32 = _form100
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlg_f32_e32 = _form95
"""Whether NLG holds in each lane. `v_cmpsx_nlg_f32` as VOPC."""
v_cmpsx_nlg_f32_e64 = _form101
"""Whether NLG holds in each lane. `v_cmpsx_nlg_f32` as VOP3A_gfx6."""
v_cmpsx_nlg_f64 = _form102
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlg_f64_e32 = _form103
"""Whether NLG holds in each lane. `v_cmpsx_nlg_f64` as VOPC."""
v_cmpsx_nlg_f64_e64 = _form104
"""Whether NLG holds in each lane. `v_cmpsx_nlg_f64` as VOP3A_gfx6."""
v_cmpsx_nlt_f32 = _form100
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlt_f32_e32 = _form95
"""Whether NLT holds in each lane. `v_cmpsx_nlt_f32` as VOPC."""
v_cmpsx_nlt_f32_e64 = _form101
"""Whether NLT holds in each lane. `v_cmpsx_nlt_f32` as VOP3A_gfx6."""
v_cmpsx_nlt_f64 = _form102
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_nlt_f64_e32 = _form103
"""Whether NLT holds in each lane. `v_cmpsx_nlt_f64` as VOPC."""
v_cmpsx_nlt_f64_e64 = _form104
"""Whether NLT holds in each lane. `v_cmpsx_nlt_f64` as VOP3A_gfx6."""
v_cmpsx_o_f32 = _form100
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_o_f32_e32 = _form95
"""Whether O holds in each lane. `v_cmpsx_o_f32` as VOPC."""
v_cmpsx_o_f32_e64 = _form101
"""Whether O holds in each lane. `v_cmpsx_o_f32` as VOP3A_gfx6."""
v_cmpsx_o_f64 = _form102
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_o_f64_e32 = _form103
"""Whether O holds in each lane. `v_cmpsx_o_f64` as VOPC."""
v_cmpsx_o_f64_e64 = _form104
"""Whether O holds in each lane. `v_cmpsx_o_f64` as VOP3A_gfx6."""
v_cmpsx_tru_f32 = _form100
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_tru_f32_e32 = _form95
"""Whether TRU holds in each lane. `v_cmpsx_tru_f32` as VOPC."""
v_cmpsx_tru_f32_e64 = _form101
"""Whether TRU holds in each lane. `v_cmpsx_tru_f32` as VOP3A_gfx6."""
v_cmpsx_tru_f64 = _form102
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_tru_f64_e32 = _form103
"""Whether TRU holds in each lane. `v_cmpsx_tru_f64` as VOPC."""
v_cmpsx_tru_f64_e64 = _form104
"""Whether TRU holds in each lane. `v_cmpsx_tru_f64` as VOP3A_gfx6."""
v_cmpsx_u_f32 = _form100
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_u_f32_e32 = _form95
"""Whether U holds in each lane. `v_cmpsx_u_f32` as VOPC."""
v_cmpsx_u_f32_e64 = _form101
"""Whether U holds in each lane. `v_cmpsx_u_f32` as VOP3A_gfx6."""
v_cmpsx_u_f64 = _form102
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpsx_u_f64_e32 = _form103
"""Whether U holds in each lane. `v_cmpsx_u_f64` as VOPC."""
v_cmpsx_u_f64_e64 = _form104
"""Whether U holds in each lane. `v_cmpsx_u_f64` as VOP3A_gfx6."""
v_cmpx_class_f32 = _form94
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_class_f32_e32 = _form95
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOPC."""
v_cmpx_class_f32_e64 = _form96
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOP3A_gfx6."""
v_cmpx_class_f64 = _form97
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_class_f64_e32 = _form98
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOPC."""
v_cmpx_class_f64_e64 = _form99
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOP3A_gfx6."""
v_cmpx_eq_f32 = _form100
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_f32_e32 = _form95
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOPC."""
v_cmpx_eq_f32_e64 = _form101
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOP3A_gfx6."""
v_cmpx_eq_f64 = _form102
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_f64_e32 = _form103
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOPC."""
v_cmpx_eq_f64_e64 = _form104
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOP3A_gfx6."""
v_cmpx_eq_i32 = _form105
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_i32_e32 = _form106
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOPC."""
v_cmpx_eq_i32_e64 = _form107
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOP3A_gfx6."""
v_cmpx_eq_i64 = _form108
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_i64_e32 = _form109
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOPC."""
v_cmpx_eq_i64_e64 = _form110
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOP3A_gfx6."""
v_cmpx_eq_u32 = _form105
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_u32_e32 = _form106
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOPC."""
v_cmpx_eq_u32_e64 = _form107
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOP3A_gfx6."""
v_cmpx_eq_u64 = _form108
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_eq_u64_e32 = _form109
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOPC."""
v_cmpx_eq_u64_e64 = _form110
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOP3A_gfx6."""
v_cmpx_f_f32 = _form100
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_f32_e32 = _form95
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOPC."""
v_cmpx_f_f32_e64 = _form101
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOP3A_gfx6."""
v_cmpx_f_f64 = _form102
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_f64_e32 = _form103
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOPC."""
v_cmpx_f_f64_e64 = _form104
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOP3A_gfx6."""
v_cmpx_f_i32 = _form105
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_i32_e32 = _form106
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOPC."""
v_cmpx_f_i32_e64 = _form107
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOP3A_gfx6."""
v_cmpx_f_i64 = _form108
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_i64_e32 = _form109
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOPC."""
v_cmpx_f_i64_e64 = _form110
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOP3A_gfx6."""
v_cmpx_f_u32 = _form105
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_u32_e32 = _form106
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOPC."""
v_cmpx_f_u32_e64 = _form107
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOP3A_gfx6."""
v_cmpx_f_u64 = _form108
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_f_u64_e32 = _form109
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOPC."""
v_cmpx_f_u64_e64 = _form110
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOP3A_gfx6."""
v_cmpx_ge_f32 = _form100
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_f32_e32 = _form95
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOPC."""
v_cmpx_ge_f32_e64 = _form101
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOP3A_gfx6."""
v_cmpx_ge_f64 = _form102
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_f64_e32 = _form103
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOPC."""
v_cmpx_ge_f64_e64 = _form104
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOP3A_gfx6."""
v_cmpx_ge_i32 = _form105
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_i32_e32 = _form106
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOPC."""
v_cmpx_ge_i32_e64 = _form107
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOP3A_gfx6."""
v_cmpx_ge_i64 = _form108
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_i64_e32 = _form109
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOPC."""
v_cmpx_ge_i64_e64 = _form110
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOP3A_gfx6."""
v_cmpx_ge_u32 = _form105
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_u32_e32 = _form106
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOPC."""
v_cmpx_ge_u32_e64 = _form107
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOP3A_gfx6."""
v_cmpx_ge_u64 = _form108
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ge_u64_e32 = _form109
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOPC."""
v_cmpx_ge_u64_e64 = _form110
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOP3A_gfx6."""
v_cmpx_gt_f32 = _form100
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_f32_e32 = _form95
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOPC."""
v_cmpx_gt_f32_e64 = _form101
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOP3A_gfx6."""
v_cmpx_gt_f64 = _form102
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_f64_e32 = _form103
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOPC."""
v_cmpx_gt_f64_e64 = _form104
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOP3A_gfx6."""
v_cmpx_gt_i32 = _form105
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_i32_e32 = _form106
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOPC."""
v_cmpx_gt_i32_e64 = _form107
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOP3A_gfx6."""
v_cmpx_gt_i64 = _form108
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_i64_e32 = _form109
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOPC."""
v_cmpx_gt_i64_e64 = _form110
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOP3A_gfx6."""
v_cmpx_gt_u32 = _form105
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_u32_e32 = _form106
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOPC."""
v_cmpx_gt_u32_e64 = _form107
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOP3A_gfx6."""
v_cmpx_gt_u64 = _form108
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_gt_u64_e32 = _form109
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOPC."""
v_cmpx_gt_u64_e64 = _form110
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOP3A_gfx6."""
v_cmpx_le_f32 = _form100
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_f32_e32 = _form95
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOPC."""
v_cmpx_le_f32_e64 = _form101
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOP3A_gfx6."""
v_cmpx_le_f64 = _form102
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_f64_e32 = _form103
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOPC."""
v_cmpx_le_f64_e64 = _form104
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOP3A_gfx6."""
v_cmpx_le_i32 = _form105
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_i32_e32 = _form106
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOPC."""
v_cmpx_le_i32_e64 = _form107
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOP3A_gfx6."""
v_cmpx_le_i64 = _form108
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_i64_e32 = _form109
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOPC."""
v_cmpx_le_i64_e64 = _form110
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOP3A_gfx6."""
v_cmpx_le_u32 = _form105
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_u32_e32 = _form106
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOPC."""
v_cmpx_le_u32_e64 = _form107
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOP3A_gfx6."""
v_cmpx_le_u64 = _form108
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_le_u64_e32 = _form109
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOPC."""
v_cmpx_le_u64_e64 = _form110
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOP3A_gfx6."""
v_cmpx_lg_f32 = _form100
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lg_f32_e32 = _form95
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOPC."""
v_cmpx_lg_f32_e64 = _form101
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOP3A_gfx6."""
v_cmpx_lg_f64 = _form102
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lg_f64_e32 = _form103
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOPC."""
v_cmpx_lg_f64_e64 = _form104
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOP3A_gfx6."""
v_cmpx_lt_f32 = _form100
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_f32_e32 = _form95
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOPC."""
v_cmpx_lt_f32_e64 = _form101
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOP3A_gfx6."""
v_cmpx_lt_f64 = _form102
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_f64_e32 = _form103
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOPC."""
v_cmpx_lt_f64_e64 = _form104
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOP3A_gfx6."""
v_cmpx_lt_i32 = _form105
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_i32_e32 = _form106
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOPC."""
v_cmpx_lt_i32_e64 = _form107
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOP3A_gfx6."""
v_cmpx_lt_i64 = _form108
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_i64_e32 = _form109
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOPC."""
v_cmpx_lt_i64_e64 = _form110
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOP3A_gfx6."""
v_cmpx_lt_u32 = _form105
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_u32_e32 = _form106
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOPC."""
v_cmpx_lt_u32_e64 = _form107
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOP3A_gfx6."""
v_cmpx_lt_u64 = _form108
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_lt_u64_e32 = _form109
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOPC."""
v_cmpx_lt_u64_e64 = _form110
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOP3A_gfx6."""
v_cmpx_ne_i32 = _form105
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_i32_e32 = _form106
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOPC."""
v_cmpx_ne_i32_e64 = _form107
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOP3A_gfx6."""
v_cmpx_ne_i64 = _form108
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_i64_e32 = _form109
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOPC."""
v_cmpx_ne_i64_e64 = _form110
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOP3A_gfx6."""
v_cmpx_ne_u32 = _form105
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_u32_e32 = _form106
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOPC."""
v_cmpx_ne_u32_e64 = _form107
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOP3A_gfx6."""
v_cmpx_ne_u64 = _form108
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ne_u64_e32 = _form109
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOPC."""
v_cmpx_ne_u64_e64 = _form110
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOP3A_gfx6."""
v_cmpx_neq_f32 = _form100
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_neq_f32_e32 = _form95
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOPC."""
v_cmpx_neq_f32_e64 = _form101
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOP3A_gfx6."""
v_cmpx_neq_f64 = _form102
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_neq_f64_e32 = _form103
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOPC."""
v_cmpx_neq_f64_e64 = _form104
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOP3A_gfx6."""
v_cmpx_nge_f32 = _form100
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nge_f32_e32 = _form95
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOPC."""
v_cmpx_nge_f32_e64 = _form101
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOP3A_gfx6."""
v_cmpx_nge_f64 = _form102
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nge_f64_e32 = _form103
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOPC."""
v_cmpx_nge_f64_e64 = _form104
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOP3A_gfx6."""
v_cmpx_ngt_f32 = _form100
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ngt_f32_e32 = _form95
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOPC."""
v_cmpx_ngt_f32_e64 = _form101
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOP3A_gfx6."""
v_cmpx_ngt_f64 = _form102
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_ngt_f64_e32 = _form103
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOPC."""
v_cmpx_ngt_f64_e64 = _form104
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOP3A_gfx6."""
v_cmpx_nle_f32 = _form100
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nle_f32_e32 = _form95
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOPC."""
v_cmpx_nle_f32_e64 = _form101
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOP3A_gfx6."""
v_cmpx_nle_f64 = _form102
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nle_f64_e32 = _form103
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOPC."""
v_cmpx_nle_f64_e64 = _form104
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOP3A_gfx6."""
v_cmpx_nlg_f32 = _form100
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlg_f32_e32 = _form95
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOPC."""
v_cmpx_nlg_f32_e64 = _form101
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOP3A_gfx6."""
v_cmpx_nlg_f64 = _form102
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlg_f64_e32 = _form103
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOPC."""
v_cmpx_nlg_f64_e64 = _form104
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOP3A_gfx6."""
v_cmpx_nlt_f32 = _form100
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlt_f32_e32 = _form95
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOPC."""
v_cmpx_nlt_f32_e64 = _form101
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOP3A_gfx6."""
v_cmpx_nlt_f64 = _form102
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_nlt_f64_e32 = _form103
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOPC."""
v_cmpx_nlt_f64_e64 = _form104
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOP3A_gfx6."""
v_cmpx_o_f32 = _form100
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_o_f32_e32 = _form95
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOPC."""
v_cmpx_o_f32_e64 = _form101
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOP3A_gfx6."""
v_cmpx_o_f64 = _form102
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_o_f64_e32 = _form103
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOPC."""
v_cmpx_o_f64_e64 = _form104
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOP3A_gfx6."""
v_cmpx_t_i32 = _form105
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_i32_e32 = _form106
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOPC."""
v_cmpx_t_i32_e64 = _form107
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOP3A_gfx6."""
v_cmpx_t_i64 = _form108
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_i64_e32 = _form109
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOPC."""
v_cmpx_t_i64_e64 = _form110
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOP3A_gfx6."""
v_cmpx_t_u32 = _form105
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_u32_e32 = _form106
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOPC."""
v_cmpx_t_u32_e64 = _form107
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOP3A_gfx6."""
v_cmpx_t_u64 = _form108
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_t_u64_e32 = _form109
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOPC."""
v_cmpx_t_u64_e64 = _form110
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOP3A_gfx6."""
v_cmpx_tru_f32 = _form100
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_tru_f32_e32 = _form95
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as VOPC."""
v_cmpx_tru_f32_e64 = _form101
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as VOP3A_gfx6."""
v_cmpx_tru_f64 = _form102
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_tru_f64_e32 = _form103
"""Whether TRU holds in each lane. `v_cmpx_tru_f64` as VOPC."""
v_cmpx_tru_f64_e64 = _form104
"""Whether TRU holds in each lane. `v_cmpx_tru_f64` as VOP3A_gfx6."""
v_cmpx_u_f32 = _form100
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_u_f32_e32 = _form95
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOPC."""
v_cmpx_u_f32_e64 = _form101
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOP3A_gfx6."""
v_cmpx_u_f64 = _form102
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A_gfx6."""
v_cmpx_u_f64_e32 = _form103
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOPC."""
v_cmpx_u_f64_e64 = _form104
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOP3A_gfx6."""
v_cndmask_b32 = _form111
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cndmask_b32_e32 = _form112
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP2."""
v_cndmask_b32_e64 = _form113
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP3A_gfx6."""
v_cos_f32 = _form91
"""The approximate cosine of a number of whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cos_f32_e32 = _form92
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP1."""
v_cos_f32_e64 = _form93
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP3A_gfx6."""
v_cubeid_f32 = _form114
"""The face of a cube map that a direction meets. It reads exec and mode. Format: VOP3A_gfx6."""
v_cubeid_f32_e64 = _form114
"""The face of a cube map that a direction meets. Same as `v_cubeid_f32`."""
v_cubema_f32 = _form114
"""Twice a direction's major axis. It reads exec and mode. Format: VOP3A_gfx6."""
v_cubema_f32_e64 = _form114
"""Twice a direction's major axis. Same as `v_cubema_f32`."""
v_cubesc_f32 = _form114
"""A direction's s on its cube face. It reads exec and mode. Format: VOP3A_gfx6."""
v_cubesc_f32_e64 = _form114
"""A direction's s on its cube face. Same as `v_cubesc_f32`."""
v_cubetc_f32 = _form114
"""A direction's t on its cube face. It reads exec and mode. Format: VOP3A_gfx6."""
v_cubetc_f32_e64 = _form114
"""A direction's t on its cube face. Same as `v_cubetc_f32`."""
v_cvt_f16_f32 = _form91
"""Rounded to a narrower float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f16_f32_e32 = _form92
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP1."""
v_cvt_f16_f32_e64 = _form93
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP3A_gfx6."""
v_cvt_f32_f16 = _form91
"""As a wider float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_f16_e32 = _form92
"""As a wider float. `v_cvt_f32_f16` as VOP1."""
v_cvt_f32_f16_e64 = _form93
"""As a wider float. `v_cvt_f32_f16` as VOP3A_gfx6."""
v_cvt_f32_f64 = _form115
"""Rounded to a narrower float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_f64_e32 = _form116
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP1."""
v_cvt_f32_f64_e64 = _form117
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP3A_gfx6."""
v_cvt_f32_i32 = _form118
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_i32_e32 = _form89
"""A signed integer as a float. `v_cvt_f32_i32` as VOP1."""
v_cvt_f32_i32_e64 = _form119
"""A signed integer as a float. `v_cvt_f32_i32` as VOP3A_gfx6."""
v_cvt_f32_u32 = _form118
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_u32_e32 = _form89
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP1."""
v_cvt_f32_u32_e64 = _form119
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP3A_gfx6."""
v_cvt_f32_ubyte0 = _form118
"""Byte 0, unsigned, as a float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte0_e32 = _form89
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP1."""
v_cvt_f32_ubyte0_e64 = _form119
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP3A_gfx6."""
v_cvt_f32_ubyte1 = _form118
"""Byte 1, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte1_e32 = _form89
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP1."""
v_cvt_f32_ubyte1_e64 = _form119
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP3A_gfx6."""
v_cvt_f32_ubyte2 = _form118
"""Byte 2, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte2_e32 = _form89
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP1."""
v_cvt_f32_ubyte2_e64 = _form119
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP3A_gfx6."""
v_cvt_f32_ubyte3 = _form118
"""Byte 3, unsigned, as a float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_f32_ubyte3_e32 = _form89
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP1."""
v_cvt_f32_ubyte3_e64 = _form119
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP3A_gfx6."""
v_cvt_f64_f32 = _form120
"""As a wider float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f64_f32_e32 = _form121
"""As a wider float. `v_cvt_f64_f32` as VOP1."""
v_cvt_f64_f32_e64 = _form122
"""As a wider float. `v_cvt_f64_f32` as VOP3A_gfx6."""
v_cvt_f64_i32 = _form123
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f64_i32_e32 = _form124
"""A signed integer as a float. `v_cvt_f64_i32` as VOP1."""
v_cvt_f64_i32_e64 = _form125
"""A signed integer as a float. `v_cvt_f64_i32` as VOP3A_gfx6."""
v_cvt_f64_u32 = _form123
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_f64_u32_e32 = _form124
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP1."""
v_cvt_f64_u32_e64 = _form125
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP3A_gfx6."""
v_cvt_flr_i32_f32 = _form126
"""Rounded down to a signed integer, saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_flr_i32_f32_e32 = _form92
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as VOP1."""
v_cvt_flr_i32_f32_e64 = _form127
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as VOP3A_gfx6."""
v_cvt_i32_f32 = _form128
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_i32_f32_e32 = _form92
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP1."""
v_cvt_i32_f32_e64 = _form129
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP3A_gfx6."""
v_cvt_i32_f64 = _form130
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_i32_f64_e32 = _form116
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP1."""
v_cvt_i32_f64_e64 = _form131
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP3A_gfx6."""
v_cvt_off_f32_i4 = _form118
"""Four signed bits, in sixteenths. It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_off_f32_i4_e32 = _form89
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP1."""
v_cvt_off_f32_i4_e64 = _form119
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP3A_gfx6."""
v_cvt_pk_i16_i32 = _form85
"""Two i32 as i16. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pk_i16_i32_e32 = _form86
"""Two i32 as i16. `v_cvt_pk_i16_i32` as VOP2."""
v_cvt_pk_i16_i32_e64 = _form87
"""Two i32 as i16. `v_cvt_pk_i16_i32` as VOP3A_gfx6."""
v_cvt_pk_u16_u32 = _form85
"""Two u32 as u16. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pk_u16_u32_e32 = _form86
"""Two u32 as u16. `v_cvt_pk_u16_u32` as VOP2."""
v_cvt_pk_u16_u32_e64 = _form87
"""Two u32 as u16. `v_cvt_pk_u16_u32` as VOP3A_gfx6."""
v_cvt_pk_u8_f32 = _form132
"""An f32 into a byte of a word. It reads exec and mode. Format: VOP3A_gfx6."""
v_cvt_pk_u8_f32_e64 = _form132
"""An f32 into a byte of a word. Same as `v_cvt_pk_u8_f32`."""
v_cvt_pkaccum_u8_f32 = _form133
"""An f32 into a byte of the result. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_cvt_pkaccum_u8_f32_e32 = _form75
"""An f32 into a byte of the result. `v_cvt_pkaccum_u8_f32` as VOP2."""
v_cvt_pkaccum_u8_f32_e64 = _form134
"""An f32 into a byte of the result. `v_cvt_pkaccum_u8_f32` as VOP3A_gfx6."""
v_cvt_pknorm_i16_f32 = _form135
"""Two f32 as snorm16. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pknorm_i16_f32_e32 = _form75
"""Two f32 as snorm16. `v_cvt_pknorm_i16_f32` as VOP2."""
v_cvt_pknorm_i16_f32_e64 = _form136
"""Two f32 as snorm16. `v_cvt_pknorm_i16_f32` as VOP3A_gfx6."""
v_cvt_pknorm_u16_f32 = _form135
"""Two f32 as unorm16. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_cvt_pknorm_u16_f32_e32 = _form75
"""Two f32 as unorm16. `v_cvt_pknorm_u16_f32` as VOP2."""
v_cvt_pknorm_u16_f32_e64 = _form136
"""Two f32 as unorm16. `v_cvt_pknorm_u16_f32` as VOP3A_gfx6."""
v_cvt_pkrtz_f16_f32 = _form74
"""Two f32 as f16, toward zero. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_cvt_pkrtz_f16_f32_e32 = _form75
"""Two f32 as f16, toward zero. `v_cvt_pkrtz_f16_f32` as VOP2."""
v_cvt_pkrtz_f16_f32_e64 = _form76
"""Two f32 as f16, toward zero. `v_cvt_pkrtz_f16_f32` as VOP3A_gfx6."""
v_cvt_rpi_i32_f32 = _form126
"""The nearest integer, ties upward. It reads exec. Format: VOP1, VOP3A_gfx6."""
v_cvt_rpi_i32_f32_e32 = _form92
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as VOP1."""
v_cvt_rpi_i32_f32_e64 = _form127
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as VOP3A_gfx6."""
v_cvt_u32_f32 = _form128
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_u32_f32_e32 = _form92
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP1."""
v_cvt_u32_f32_e64 = _form129
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP3A_gfx6."""
v_cvt_u32_f64 = _form130
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_cvt_u32_f64_e32 = _form116
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP1."""
v_cvt_u32_f64_e64 = _form131
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP3A_gfx6."""
v_div_fixup_f32 = _form114
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A_gfx6."""
v_div_fixup_f32_e64 = _form114
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f32`."""
v_div_fixup_f64 = _form137
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A_gfx6."""
v_div_fixup_f64_e64 = _form137
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f64`."""
v_div_fmas_f32 = _form114
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A_gfx6."""
v_div_fmas_f32_e64 = _form114
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f32`."""
v_div_fmas_f64 = _form137
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A_gfx6."""
v_div_fmas_f64_e64 = _form137
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f64`."""
v_div_scale_f32 = _form138
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B_gfx6."""
v_div_scale_f32_e64 = _form138
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f32`."""
v_div_scale_f64 = _form139
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B_gfx6."""
v_div_scale_f64_e64 = _form139
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f64`."""
v_exp_f32 = _form91
"""Approximately two to this power. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_exp_f32_e32 = _form92
"""Approximately two to this power. `v_exp_f32` as VOP1."""
v_exp_f32_e64 = _form93
"""Approximately two to this power. `v_exp_f32` as VOP3A_gfx6."""
v_ffbh_i32 = _form89
"""The number of leading bits that equal the sign, or -1 if all do. It reads exec. Format: VOP1, VOP3A_gfx6."""
v_ffbh_i32_e32 = _form89
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as VOP1."""
v_ffbh_i32_e64 = _form90
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as VOP3A_gfx6."""
v_ffbh_u32 = _form89
"""The number of leading zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_ffbh_u32_e32 = _form89
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as VOP1."""
v_ffbh_u32_e64 = _form90
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as VOP3A_gfx6."""
v_ffbl_b32 = _form89
"""The number of trailing zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_ffbl_b32_e32 = _form89
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as VOP1."""
v_ffbl_b32_e64 = _form90
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as VOP3A_gfx6."""
v_floor_f32 = _form91
"""Rounded down to an integer. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_floor_f32_e32 = _form92
"""Rounded down to an integer. `v_floor_f32` as VOP1."""
v_floor_f32_e64 = _form93
"""Rounded down to an integer. `v_floor_f32` as VOP3A_gfx6."""
v_fma_f32 = _form114
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A_gfx6."""
v_fma_f32_e64 = _form114
"""a * b + c, rounded once. Same as `v_fma_f32`."""
v_fma_f64 = _form137
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A_gfx6."""
v_fma_f64_e64 = _form137
"""a * b + c, rounded once. Same as `v_fma_f64`."""
v_fract_f32 = _form91
"""The part after the point, from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_fract_f32_e32 = _form92
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP1."""
v_fract_f32_e64 = _form93
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP3A_gfx6."""
v_fract_f64 = _form140
"""The part after the point, from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_fract_f64_e32 = _form141
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP1."""
v_fract_f64_e64 = _form142
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP3A_gfx6."""
v_frexp_exp_i32_f32 = _form126
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_exp_i32_f32_e32 = _form92
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP1."""
v_frexp_exp_i32_f32_e64 = _form127
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP3A_gfx6."""
v_frexp_exp_i32_f64 = _form130
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_exp_i32_f64_e32 = _form116
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP1."""
v_frexp_exp_i32_f64_e64 = _form131
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP3A_gfx6."""
v_frexp_mant_f32 = _form91
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_mant_f32_e32 = _form92
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP1."""
v_frexp_mant_f32_e64 = _form93
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP3A_gfx6."""
v_frexp_mant_f64 = _form140
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_frexp_mant_f64_e32 = _form141
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP1."""
v_frexp_mant_f64_e64 = _form142
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP3A_gfx6."""
v_interp_mov_f32 = _form143
"""One of a parameter's three values, as it is. It reads mode and m0 and exec. Format: VINTRPWord."""
v_interp_mov_f32_e32 = _form143
"""One of a parameter's three values, as it is. Same as `v_interp_mov_f32`."""
v_interp_p1_f32 = _form144
"""The first half of an interpolation: P0 + i * P10. It reads mode and m0 and exec. Format: VINTRPWord."""
v_interp_p1_f32_e32 = _form144
"""The first half of an interpolation: P0 + i * P10. Same as `v_interp_p1_f32`."""
v_interp_p2_f32 = _form144
"""The second half of an interpolation: it adds j * P20. It reads mode and m0 and exec. Format: VINTRPWord."""
v_interp_p2_f32_e32 = _form144
"""The second half of an interpolation: it adds j * P20. Same as `v_interp_p2_f32`."""
v_ldexp_f32 = _form145
"""`value` times two to the `exponent`. `(fldexp f32:$src0, i32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_ldexp_f32_e32 = _form75
"""`value` times two to the `exponent`. `v_ldexp_f32` as VOP2."""
v_ldexp_f32_e64 = _form146
"""`value` times two to the `exponent`. `v_ldexp_f32` as VOP3A_gfx6."""
v_ldexp_f64 = _form147
"""`value` times two to the `exponent`. `(fold<$clamp> (fold<$omod> (fldexp (fold<$src0_neg> (fold<$src0_abs> f64:$src0)), i32:$src1)))` It reads exec and mode. Format: VOP3A_gfx6."""
v_ldexp_f64_e64 = _form147
"""`value` times two to the `exponent`. Same as `v_ldexp_f64`."""
v_lerp_u8 = _form84
"""The averages of four pairs of bytes. It reads exec. Format: VOP3A_gfx6."""
v_lerp_u8_e64 = _form84
"""The averages of four pairs of bytes. Same as `v_lerp_u8`."""
v_log_clamp_f32 = _form91
"""The logarithm. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_log_clamp_f32_e32 = _form92
"""The logarithm. An infinity becomes the greatest float. `v_log_clamp_f32` as VOP1."""
v_log_clamp_f32_e64 = _form93
"""The logarithm. An infinity becomes the greatest float. `v_log_clamp_f32` as VOP3A_gfx6."""
v_log_f32 = _form91
"""The approximate logarithm to base two. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_log_f32_e32 = _form92
"""The approximate logarithm to base two. `v_log_f32` as VOP1."""
v_log_f32_e64 = _form93
"""The approximate logarithm to base two. `v_log_f32` as VOP3A_gfx6."""
v_lshl_b32 = _form85
"""Shift left, modulo the width. `(shl i32:$src0, (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshl_b32_e32 = _form86
"""Shift left, modulo the width. `v_lshl_b32` as VOP2."""
v_lshl_b32_e64 = _form87
"""Shift left, modulo the width. `v_lshl_b32` as VOP3A_gfx6."""
v_lshl_b64 = _form88
"""Shift left, modulo the width. `(shl i64:$src0, (and i32:$src1, (i32 63)))` It reads exec. Format: VOP3A_gfx6."""
v_lshl_b64_e64 = _form88
"""Shift left, modulo the width. Same as `v_lshl_b64`."""
v_lshlrev_b32 = _form85
"""Shift left, modulo the width. The sources are swapped. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshlrev_b32_e32 = _form86
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP2."""
v_lshlrev_b32_e64 = _form87
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP3A_gfx6."""
v_lshr_b32 = _form85
"""Logical shift right, modulo the width. `(srl i32:$src0, (and i32:$src1, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshr_b32_e32 = _form86
"""Logical shift right, modulo the width. `v_lshr_b32` as VOP2."""
v_lshr_b32_e64 = _form87
"""Logical shift right, modulo the width. `v_lshr_b32` as VOP3A_gfx6."""
v_lshr_b64 = _form88
"""Logical shift right, modulo the width. `(srl i64:$src0, (and i32:$src1, (i32 63)))` It reads exec. Format: VOP3A_gfx6."""
v_lshr_b64_e64 = _form88
"""Logical shift right, modulo the width. Same as `v_lshr_b64`."""
v_lshrrev_b32 = _form85
"""Logical shift right, modulo the width. The sources are swapped. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_lshrrev_b32_e32 = _form86
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP2."""
v_lshrrev_b32_e64 = _form87
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP3A_gfx6."""
v_mac_f32 = _form74
"""a * b + c, rounded twice. `(fmad f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mac_f32_e32 = _form75
"""a * b + c, rounded twice. `v_mac_f32` as VOP2."""
v_mac_f32_e64 = _form76
"""a * b + c, rounded twice. `v_mac_f32` as VOP3A_gfx6."""
v_mac_legacy_f32 = _form74
"""The product, where zero times anything is zero, added. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mac_legacy_f32_e32 = _form75
"""The product, where zero times anything is zero, added. `v_mac_legacy_f32` as VOP2."""
v_mac_legacy_f32_e64 = _form76
"""The product, where zero times anything is zero, added. `v_mac_legacy_f32` as VOP3A_gfx6."""
v_mad_f32 = _form114
"""a * b + c, rounded twice. It reads exec and mode. Format: VOP3A_gfx6."""
v_mad_f32_e64 = _form114
"""a * b + c, rounded twice. Same as `v_mad_f32`."""
v_mad_i32_i24 = _form84
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. It reads exec. Format: VOP3A_gfx6."""
v_mad_i32_i24_e64 = _form84
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_i32_i24`."""
v_mad_legacy_f32 = _form114
"""a * b + c, where zero times anything is zero. It reads exec and mode. Format: VOP3A_gfx6."""
v_mad_legacy_f32_e64 = _form114
"""a * b + c, where zero times anything is zero. Same as `v_mad_legacy_f32`."""
v_mad_u32_u24 = _form84
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_mad_u32_u24_e64 = _form84
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. Same as `v_mad_u32_u24`."""
v_madak_f32 = _form148
"""The product of the sources, plus a literal. `(fmad f32:$src0, f32:$src1, f32:$imm)` It reads exec and mode. Format: VOP2."""
v_madak_f32_e32 = _form148
"""The product of the sources, plus a literal. Same as `v_madak_f32`."""
v_madmk_f32 = _form149
"""The first source times a literal, plus the second. `(fmad f32:$src0, f32:$imm, f32:$src1)` It reads exec and mode. Format: VOP2."""
v_madmk_f32_e32 = _form149
"""The first source times a literal, plus the second. Same as `v_madmk_f32`."""
v_max3_f32 = _form114
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A_gfx6."""
v_max3_f32_e64 = _form114
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. Same as `v_max3_f32`."""
v_max3_i32 = _form84
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_max3_i32_e64 = _form84
"""The signed maximum. Then, with the third source: the signed maximum. Same as `v_max3_i32`."""
v_max3_u32 = _form84
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_max3_u32_e64 = _form84
"""The unsigned maximum. Then, with the third source: the unsigned maximum. Same as `v_max3_u32`."""
v_max_f32 = _form74
"""The maximum, passing over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_max_f32_e32 = _form75
"""The maximum, passing over a NaN. `v_max_f32` as VOP2."""
v_max_f32_e64 = _form76
"""The maximum, passing over a NaN. `v_max_f32` as VOP3A_gfx6."""
v_max_f64 = _form77
"""The maximum, passing over a NaN. It reads exec and mode. Format: VOP3A_gfx6."""
v_max_f64_e64 = _form77
"""The maximum, passing over a NaN. Same as `v_max_f64`."""
v_max_i32 = _form85
"""The signed maximum. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_max_i32_e32 = _form86
"""The signed maximum. `v_max_i32` as VOP2."""
v_max_i32_e64 = _form87
"""The signed maximum. `v_max_i32` as VOP3A_gfx6."""
v_max_legacy_f32 = _form74
"""The greater; the second source if either is a NaN. `(select (setcc f32:$src0, f32:$src1, setoge), f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_max_legacy_f32_e32 = _form75
"""The greater; the second source if either is a NaN. `v_max_legacy_f32` as VOP2."""
v_max_legacy_f32_e64 = _form76
"""The greater; the second source if either is a NaN. `v_max_legacy_f32` as VOP3A_gfx6."""
v_max_u32 = _form85
"""The unsigned maximum. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_max_u32_e32 = _form86
"""The unsigned maximum. `v_max_u32` as VOP2."""
v_max_u32_e64 = _form87
"""The unsigned maximum. `v_max_u32` as VOP3A_gfx6."""
v_mbcnt_hi_u32_b32 = _form85
"""The mask's ones below this lane, added: lanes 32 to 63. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mbcnt_hi_u32_b32_e32 = _form86
"""The mask's ones below this lane, added: lanes 32 to 63. `v_mbcnt_hi_u32_b32` as VOP2."""
v_mbcnt_hi_u32_b32_e64 = _form87
"""The mask's ones below this lane, added: lanes 32 to 63. `v_mbcnt_hi_u32_b32` as VOP3A_gfx6."""
v_mbcnt_lo_u32_b32 = _form85
"""The mask's ones below this lane, added: lanes 0 to 31. It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mbcnt_lo_u32_b32_e32 = _form86
"""The mask's ones below this lane, added: lanes 0 to 31. `v_mbcnt_lo_u32_b32` as VOP2."""
v_mbcnt_lo_u32_b32_e64 = _form87
"""The mask's ones below this lane, added: lanes 0 to 31. `v_mbcnt_lo_u32_b32` as VOP3A_gfx6."""
v_med3_f32 = _form114
"""The middle one of three. It reads exec and mode. Format: VOP3A_gfx6."""
v_med3_f32_e64 = _form114
"""The middle one of three. Same as `v_med3_f32`."""
v_med3_i32 = _form84
"""The middle one of three. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A_gfx6."""
v_med3_i32_e64 = _form84
"""The middle one of three. Same as `v_med3_i32`."""
v_med3_u32 = _form84
"""The middle one of three. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A_gfx6."""
v_med3_u32_e64 = _form84
"""The middle one of three. Same as `v_med3_u32`."""
v_min3_f32 = _form114
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A_gfx6."""
v_min3_f32_e64 = _form114
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. Same as `v_min3_f32`."""
v_min3_i32 = _form84
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_min3_i32_e64 = _form84
"""The signed minimum. Then, with the third source: the signed minimum. Same as `v_min3_i32`."""
v_min3_u32 = _form84
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_min3_u32_e64 = _form84
"""The unsigned minimum. Then, with the third source: the unsigned minimum. Same as `v_min3_u32`."""
v_min_f32 = _form74
"""The minimum, passing over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_min_f32_e32 = _form75
"""The minimum, passing over a NaN. `v_min_f32` as VOP2."""
v_min_f32_e64 = _form76
"""The minimum, passing over a NaN. `v_min_f32` as VOP3A_gfx6."""
v_min_f64 = _form77
"""The minimum, passing over a NaN. It reads exec and mode. Format: VOP3A_gfx6."""
v_min_f64_e64 = _form77
"""The minimum, passing over a NaN. Same as `v_min_f64`."""
v_min_i32 = _form85
"""The signed minimum. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_min_i32_e32 = _form86
"""The signed minimum. `v_min_i32` as VOP2."""
v_min_i32_e64 = _form87
"""The signed minimum. `v_min_i32` as VOP3A_gfx6."""
v_min_legacy_f32 = _form74
"""The lesser; the second source if either is a NaN. `(select (setcc f32:$src0, f32:$src1, setolt), f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_min_legacy_f32_e32 = _form75
"""The lesser; the second source if either is a NaN. `v_min_legacy_f32` as VOP2."""
v_min_legacy_f32_e64 = _form76
"""The lesser; the second source if either is a NaN. `v_min_legacy_f32` as VOP3A_gfx6."""
v_min_u32 = _form85
"""The unsigned minimum. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_min_u32_e32 = _form86
"""The unsigned minimum. `v_min_u32` as VOP2."""
v_min_u32_e64 = _form87
"""The unsigned minimum. `v_min_u32` as VOP3A_gfx6."""
v_mov_b32 = _form89
"""A copy. `i32:$src0` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_mov_b32_e32 = _form89
"""A copy. `v_mov_b32` as VOP1."""
v_mov_b32_e64 = _form90
"""A copy. `v_mov_b32` as VOP3A_gfx6."""
v_movreld_b32 = _form89
"""A copy to the VGPR m0 further on. It reads exec and m0. Format: VOP1, VOP3A_gfx6."""
v_movreld_b32_e32 = _form89
"""A copy to the VGPR m0 further on. `v_movreld_b32` as VOP1."""
v_movreld_b32_e64 = _form90
"""A copy to the VGPR m0 further on. `v_movreld_b32` as VOP3A_gfx6."""
v_movrels_b32 = _form150
"""A copy from the VGPR m0 further on. It reads exec and m0. Format: VOP1, VOP3A_gfx6."""
v_movrels_b32_e32 = _form150
"""A copy from the VGPR m0 further on. `v_movrels_b32` as VOP1."""
v_movrels_b32_e64 = _form150
"""A copy from the VGPR m0 further on. `v_movrels_b32` as VOP3A_gfx6."""
v_movrelsd_b32 = _form150
"""A copy with m0 added to both VGPRs. It reads exec and m0. Format: VOP1, VOP3A_gfx6."""
v_movrelsd_b32_e32 = _form150
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as VOP1."""
v_movrelsd_b32_e64 = _form150
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as VOP3A_gfx6."""
v_mqsad_pk_u16_u8 = _form151
"""Four masked SADs. It reads exec. Format: VOP3A_gfx6."""
v_mqsad_pk_u16_u8_e64 = _form151
"""Four masked SADs. Same as `v_mqsad_pk_u16_u8`."""
v_msad_u8 = _form84
"""The SAD of the bytes that are not masked, added. It reads exec. Format: VOP3A_gfx6."""
v_msad_u8_e64 = _form84
"""The SAD of the bytes that are not masked, added. Same as `v_msad_u8`."""
v_mul_f32 = _form74
"""The product. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mul_f32_e32 = _form75
"""The product. `v_mul_f32` as VOP2."""
v_mul_f32_e64 = _form76
"""The product. `v_mul_f32` as VOP3A_gfx6."""
v_mul_f64 = _form77
"""The product. It reads exec and mode. Format: VOP3A_gfx6."""
v_mul_f64_e64 = _form77
"""The product. Same as `v_mul_f64`."""
v_mul_hi_i32 = _form87
"""The high half of the signed product. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_hi_i32_e64 = _form87
"""The high half of the signed product. Same as `v_mul_hi_i32`."""
v_mul_hi_i32_i24 = _form85
"""The high half of the signed product of the low 24 bits. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_hi_i32_i24_e32 = _form86
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP2."""
v_mul_hi_i32_i24_e64 = _form87
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP3A_gfx6."""
v_mul_hi_u32 = _form87
"""The high half of the unsigned product. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_hi_u32_e64 = _form87
"""The high half of the unsigned product. Same as `v_mul_hi_u32`."""
v_mul_hi_u32_u24 = _form85
"""The high half of the unsigned product of the low 24 bits. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_hi_u32_u24_e32 = _form86
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP2."""
v_mul_hi_u32_u24_e64 = _form87
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP3A_gfx6."""
v_mul_i32_i24 = _form85
"""The signed product of the low 24 bits. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_i32_i24_e32 = _form86
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP2."""
v_mul_i32_i24_e64 = _form87
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP3A_gfx6."""
v_mul_legacy_f32 = _form74
"""The product, where zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_mul_legacy_f32_e32 = _form75
"""The product, where zero times anything is zero. `v_mul_legacy_f32` as VOP2."""
v_mul_legacy_f32_e64 = _form76
"""The product, where zero times anything is zero. `v_mul_legacy_f32` as VOP3A_gfx6."""
v_mul_lo_i32 = _form87
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_lo_i32_e64 = _form87
"""The low half of the product. Same as `v_mul_lo_i32`."""
v_mul_lo_u32 = _form87
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A_gfx6."""
v_mul_lo_u32_e64 = _form87
"""The low half of the product. Same as `v_mul_lo_u32`."""
v_mul_u32_u24 = _form85
"""The unsigned product of the low 24 bits. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_mul_u32_u24_e32 = _form86
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP2."""
v_mul_u32_u24_e64 = _form87
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP3A_gfx6."""
v_mullit_f32 = _form114
"""The product for lighting. It reads exec and mode. Format: VOP3A_gfx6."""
v_mullit_f32_e64 = _form114
"""The product for lighting. Same as `v_mullit_f32`."""
v_nop = _form8
"""Does nothing. It reads exec. Format: VOP1."""
v_nop_e32 = _form8
"""Does nothing. Same as `v_nop`."""
v_nop_e64 = _form8
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A_gfx6."""
v_not_b32 = _form89
"""Every bit flipped. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A_gfx6."""
v_not_b32_e32 = _form89
"""Every bit flipped. `v_not_b32` as VOP1."""
v_not_b32_e64 = _form90
"""Every bit flipped. `v_not_b32` as VOP3A_gfx6."""
v_or_b32 = _form85
"""Bitwise or. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_or_b32_e32 = _form86
"""Bitwise or. `v_or_b32` as VOP2."""
v_or_b32_e64 = _form87
"""Bitwise or. `v_or_b32` as VOP3A_gfx6."""
v_rcp_clamp_f32 = _form91
"""The reciprocal. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_clamp_f32_e32 = _form92
"""The reciprocal. An infinity becomes the greatest float. `v_rcp_clamp_f32` as VOP1."""
v_rcp_clamp_f32_e64 = _form93
"""The reciprocal. An infinity becomes the greatest float. `v_rcp_clamp_f32` as VOP3A_gfx6."""
v_rcp_clamp_f64 = _form140
"""The reciprocal. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_clamp_f64_e32 = _form141
"""The reciprocal. An infinity becomes the greatest float. `v_rcp_clamp_f64` as VOP1."""
v_rcp_clamp_f64_e64 = _form142
"""The reciprocal. An infinity becomes the greatest float. `v_rcp_clamp_f64` as VOP3A_gfx6."""
v_rcp_f32 = _form91
"""The approximate reciprocal. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_f32_e32 = _form92
"""The approximate reciprocal. `v_rcp_f32` as VOP1."""
v_rcp_f32_e64 = _form93
"""The approximate reciprocal. `v_rcp_f32` as VOP3A_gfx6."""
v_rcp_f64 = _form140
"""The approximate reciprocal. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_f64_e32 = _form141
"""The approximate reciprocal. `v_rcp_f64` as VOP1."""
v_rcp_f64_e64 = _form142
"""The approximate reciprocal. `v_rcp_f64` as VOP3A_gfx6."""
v_rcp_iflag_f32 = _form91
"""The reciprocal, for integer division. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_iflag_f32_e32 = _form92
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP1."""
v_rcp_iflag_f32_e64 = _form93
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP3A_gfx6."""
v_rcp_legacy_f32 = _form91
"""The reciprocal. An infinity becomes zero. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rcp_legacy_f32_e32 = _form92
"""The reciprocal. An infinity becomes zero. `v_rcp_legacy_f32` as VOP1."""
v_rcp_legacy_f32_e64 = _form93
"""The reciprocal. An infinity becomes zero. `v_rcp_legacy_f32` as VOP3A_gfx6."""
v_readfirstlane_b32 = _form152
"""Copies the first active lane's value to a scalar register. `(readfirstlane i32:$src0)` It reads exec. Format: VOP1."""
v_readfirstlane_b32_e32 = _form152
"""Copies the first active lane's value to a scalar register. Same as `v_readfirstlane_b32`."""
v_readlane_b32 = _form153
"""Copies one lane's value to a scalar register. `(readlane i32:$src0, i32:$src1)` Format: VOP2."""
v_readlane_b32_e32 = _form153
"""Copies one lane's value to a scalar register. Same as `v_readlane_b32`."""
v_rndne_f32 = _form91
"""Rounded to an integer, ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rndne_f32_e32 = _form92
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP1."""
v_rndne_f32_e64 = _form93
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP3A_gfx6."""
v_rsq_clamp_f32 = _form91
"""The reciprocal root. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_clamp_f32_e32 = _form92
"""The reciprocal root. An infinity becomes the greatest float. `v_rsq_clamp_f32` as VOP1."""
v_rsq_clamp_f32_e64 = _form93
"""The reciprocal root. An infinity becomes the greatest float. `v_rsq_clamp_f32` as VOP3A_gfx6."""
v_rsq_clamp_f64 = _form140
"""The reciprocal root. An infinity becomes the greatest float. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_clamp_f64_e32 = _form141
"""The reciprocal root. An infinity becomes the greatest float. `v_rsq_clamp_f64` as VOP1."""
v_rsq_clamp_f64_e64 = _form142
"""The reciprocal root. An infinity becomes the greatest float. `v_rsq_clamp_f64` as VOP3A_gfx6."""
v_rsq_f32 = _form91
"""The approximate reciprocal of the square root. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_f32_e32 = _form92
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP1."""
v_rsq_f32_e64 = _form93
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP3A_gfx6."""
v_rsq_f64 = _form140
"""The approximate reciprocal of the square root. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_f64_e32 = _form141
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP1."""
v_rsq_f64_e64 = _form142
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP3A_gfx6."""
v_rsq_legacy_f32 = _form91
"""The reciprocal root. An infinity becomes zero. It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_rsq_legacy_f32_e32 = _form92
"""The reciprocal root. An infinity becomes zero. `v_rsq_legacy_f32` as VOP1."""
v_rsq_legacy_f32_e64 = _form93
"""The reciprocal root. An infinity becomes zero. `v_rsq_legacy_f32` as VOP3A_gfx6."""
v_sad_hi_u8 = _form84
"""The SAD of four bytes, added at bit 16. It reads exec. Format: VOP3A_gfx6."""
v_sad_hi_u8_e64 = _form84
"""The SAD of four bytes, added at bit 16. Same as `v_sad_hi_u8`."""
v_sad_u16 = _form84
"""The SAD of two halves, added. It reads exec. Format: VOP3A_gfx6."""
v_sad_u16_e64 = _form84
"""The SAD of two halves, added. Same as `v_sad_u16`."""
v_sad_u32 = _form84
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A_gfx6."""
v_sad_u32_e64 = _form84
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. Same as `v_sad_u32`."""
v_sad_u8 = _form84
"""The SAD of four bytes, added. It reads exec. Format: VOP3A_gfx6."""
v_sad_u8_e64 = _form84
"""The SAD of four bytes, added. Same as `v_sad_u8`."""
v_sin_f32 = _form91
"""The approximate sine of a number of whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_sin_f32_e32 = _form92
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP1."""
v_sin_f32_e64 = _form93
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP3A_gfx6."""
v_sqrt_f32 = _form91
"""The approximate square root. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_sqrt_f32_e32 = _form92
"""The approximate square root. `v_sqrt_f32` as VOP1."""
v_sqrt_f32_e64 = _form93
"""The approximate square root. `v_sqrt_f32` as VOP3A_gfx6."""
v_sqrt_f64 = _form140
"""The approximate square root. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_sqrt_f64_e32 = _form141
"""The approximate square root. `v_sqrt_f64` as VOP1."""
v_sqrt_f64_e64 = _form142
"""The approximate square root. `v_sqrt_f64` as VOP3A_gfx6."""
v_sub_f32 = _form74
"""The difference. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_sub_f32_e32 = _form75
"""The difference. `v_sub_f32` as VOP2."""
v_sub_f32_e64 = _form76
"""The difference. `v_sub_f32` as VOP3A_gfx6."""
v_sub_i32 = _form78
"""The difference and its borrow. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_sub_i32_e32 = _form79
"""The difference and its borrow. `v_sub_i32` as VOP2."""
v_sub_i32_e64 = _form80
"""The difference and its borrow. `v_sub_i32` as VOP3B_gfx6."""
v_subb_u32 = _form81
"""The difference less a borrow, and the borrow out. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_subb_u32_e32 = _form82
"""The difference less a borrow, and the borrow out. `v_subb_u32` as VOP2."""
v_subb_u32_e64 = _form83
"""The difference less a borrow, and the borrow out. `v_subb_u32` as VOP3B_gfx6."""
v_subbrev_u32 = _form81
"""The second source less the first and a borrow, and the borrow out. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_subbrev_u32_e32 = _form82
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_u32` as VOP2."""
v_subbrev_u32_e64 = _form83
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_u32` as VOP3B_gfx6."""
v_subrev_f32 = _form74
"""The difference. The sources are swapped. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A_gfx6."""
v_subrev_f32_e32 = _form75
"""The difference. The sources are swapped. `v_subrev_f32` as VOP2."""
v_subrev_f32_e64 = _form76
"""The difference. The sources are swapped. `v_subrev_f32` as VOP3A_gfx6."""
v_subrev_i32 = _form78
"""The difference and its borrow. The sources are swapped. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP2, VOP3B_gfx6."""
v_subrev_i32_e32 = _form79
"""The difference and its borrow. The sources are swapped. `v_subrev_i32` as VOP2."""
v_subrev_i32_e64 = _form80
"""The difference and its borrow. The sources are swapped. `v_subrev_i32` as VOP3B_gfx6."""
v_trig_preop_f64 = _form147
"""53 bits of 2/pi, to reduce an angle. It reads exec and mode. Format: VOP3A_gfx6."""
v_trig_preop_f64_e64 = _form147
"""53 bits of 2/pi, to reduce an angle. Same as `v_trig_preop_f64`."""
v_trunc_f32 = _form91
"""Rounded toward zero to an integer. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A_gfx6."""
v_trunc_f32_e32 = _form92
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP1."""
v_trunc_f32_e64 = _form93
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP3A_gfx6."""
v_writelane_b32 = _form154
"""Copies a scalar value into one lane. `(writelane i32:$src0, i32:$src1, i32:$old)` Format: VOP2."""
v_writelane_b32_e32 = _form154
"""Copies a scalar value into one lane. Same as `v_writelane_b32`."""
v_xor_b32 = _form85
"""Bitwise exclusive or. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A_gfx6."""
v_xor_b32_e32 = _form86
"""Bitwise exclusive or. `v_xor_b32` as VOP2."""
v_xor_b32_e64 = _form87
"""Bitwise exclusive or. `v_xor_b32` as VOP3A_gfx6."""
