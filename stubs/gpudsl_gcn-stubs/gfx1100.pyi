# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of gfx1100 as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

_T = TypeVar("_T")
_sendmsg: TypeAlias = int | Literal["MSG_DEALLOC_VGPRS", "MSG_GS_ALLOC_REQ", "MSG_HALT_WAVES", "MSG_HS_TESSFACTOR", "MSG_INTERRUPT", "MSG_RTN_GET_DDID", "MSG_RTN_GET_DOORBELL", "MSG_RTN_GET_REALTIME", "MSG_RTN_GET_TBA", "MSG_RTN_GET_TBA_TO_PC", "MSG_RTN_GET_TMA", "MSG_RTN_SAVE_WAVE", "MSG_STALL_WAVE_GEN"]
_sendmsg_: TypeAlias = int | Literal["SYSMSG_OP_ECC_ERR_INTERRUPT", "SYSMSG_OP_REG_RD", "SYSMSG_OP_TTRACE_PC"]
_hwreg: TypeAlias = int | Literal["HW_REG_FLAT_SCR_HI", "HW_REG_FLAT_SCR_LO", "HW_REG_GPR_ALLOC", "HW_REG_HW_ID1", "HW_REG_HW_ID2", "HW_REG_IB_STS", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_PERF_SNAPSHOT_DATA", "HW_REG_PERF_SNAPSHOT_PC_HI", "HW_REG_PERF_SNAPSHOT_PC_LO", "HW_REG_SHADER_CYCLES", "HW_REG_SH_MEM_BASES", "HW_REG_STATUS", "HW_REG_TRAPSTS"]
_swizzle: TypeAlias = Literal["BITMASK_PERM", "FFT", "REVERSE", "SWAP"]
_VGPR_32: TypeAlias = Reg[Literal["v"]]
_SReg_128: TypeAlias = Reg[Literal["s[:]", "ttmp[:]"]]
_SS_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "m0", "null", "s", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "ttmp", "vcc_hi", "vcc_lo"]]
_VReg_64: TypeAlias = Reg[Literal["v[:]"]]
_offset: TypeAlias = int | Applied[Literal["swizzle"], None]
_tgt: TypeAlias = Literal["dual_src_blend0", "dual_src_blend1", "mrt0", "mrt1", "mrt2", "mrt3", "mrt4", "mrt5", "mrt6", "mrt7", "mrtz", "pos0", "pos1", "pos2", "pos3", "pos4", "prim"]
_SAddr_64: TypeAlias = Reg[Literal["s[:]", "ttmp[:]", "vcc"]]
_off: TypeAlias = Reg[Literal["exec", "s[:]", "ttmp[:]", "vcc"]]
_dim: TypeAlias = Literal["1D", "1D_ARRAY", "2D", "2D_ARRAY", "2D_MSAA", "2D_MSAA_ARRAY", "3D", "CUBE", "SQ_RSRC_IMG_1D", "SQ_RSRC_IMG_1D_ARRAY", "SQ_RSRC_IMG_2D", "SQ_RSRC_IMG_2D_ARRAY", "SQ_RSRC_IMG_2D_MSAA", "SQ_RSRC_IMG_2D_MSAA_ARRAY", "SQ_RSRC_IMG_3D", "SQ_RSRC_IMG_CUBE"]
_VReg_ANY: TypeAlias = Reg[Literal["v", "v[:]"]]
_SReg_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "m0", "null", "s", "ttmp", "vcc_hi", "vcc_lo"]]
_SS_32_imm: TypeAlias = _SS_32 | float | Applied[Literal["lit"], float]
_SReg_64: TypeAlias = Reg[Literal["exec", "null", "s[:]", "ttmp[:]", "vcc"]]
_SS_64: TypeAlias = Reg[Literal["exec", "null", "s[:]", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "ttmp[:]", "vcc"]]
_SS_64_imm: TypeAlias = _SS_64 | float | Applied[Literal["lit"], float]
_SReg_OR_NULL_128: TypeAlias = Reg[Literal["null", "s[:]", "ttmp[:]"]]
_SReg_32_XM0_XEXEC: TypeAlias = Reg[Literal["null", "s", "ttmp", "vcc_hi", "vcc_lo"]]
_SReg_64_XEXEC: TypeAlias = Reg[Literal["null", "s[:]", "ttmp[:]", "vcc"]]
_instid0: TypeAlias = Literal["FMA_ACCUM_CYCLE_1", "NO_DEP", "SALU_CYCLE_1", "SALU_CYCLE_2", "SALU_CYCLE_3", "TRANS32_DEP_1", "TRANS32_DEP_2", "TRANS32_DEP_3", "VALU_DEP_1", "VALU_DEP_2", "VALU_DEP_3", "VALU_DEP_4"]
_instskip: TypeAlias = Literal["NEXT", "SAME", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"]
_simm16: TypeAlias = int | str | Applied[Literal["hwreg"], None]
_simm16_: TypeAlias = int | Applied[Literal["sendmsg"], None]
_NULL_CLASS: TypeAlias = Reg[Literal["null"]]
_off_: TypeAlias = Reg[Literal["exec_lo", "m0", "s", "ttmp", "vcc_hi", "vcc_lo"]]
_format: TypeAlias = Literal["BUF_DATA_FORMAT_10_10_10_2", "BUF_DATA_FORMAT_10_11_11", "BUF_DATA_FORMAT_11_11_10", "BUF_DATA_FORMAT_16", "BUF_DATA_FORMAT_16_16", "BUF_DATA_FORMAT_16_16_16_16", "BUF_DATA_FORMAT_2_10_10_10", "BUF_DATA_FORMAT_32", "BUF_DATA_FORMAT_32_32", "BUF_DATA_FORMAT_32_32_32", "BUF_DATA_FORMAT_32_32_32_32", "BUF_DATA_FORMAT_8", "BUF_DATA_FORMAT_8_8", "BUF_DATA_FORMAT_8_8_8_8", "BUF_DATA_FORMAT_INVALID", "BUF_FMT_10_10_10_2_SINT", "BUF_FMT_10_10_10_2_SNORM", "BUF_FMT_10_10_10_2_UINT", "BUF_FMT_10_10_10_2_UNORM", "BUF_FMT_10_11_11_FLOAT", "BUF_FMT_11_11_10_FLOAT", "BUF_FMT_16_16_16_16_FLOAT", "BUF_FMT_16_16_16_16_SINT", "BUF_FMT_16_16_16_16_SNORM", "BUF_FMT_16_16_16_16_SSCALED", "BUF_FMT_16_16_16_16_UINT", "BUF_FMT_16_16_16_16_UNORM", "BUF_FMT_16_16_16_16_USCALED", "BUF_FMT_16_16_FLOAT", "BUF_FMT_16_16_SINT", "BUF_FMT_16_16_SNORM", "BUF_FMT_16_16_SSCALED", "BUF_FMT_16_16_UINT", "BUF_FMT_16_16_UNORM", "BUF_FMT_16_16_USCALED", "BUF_FMT_16_FLOAT", "BUF_FMT_16_SINT", "BUF_FMT_16_SNORM", "BUF_FMT_16_SSCALED", "BUF_FMT_16_UINT", "BUF_FMT_16_UNORM", "BUF_FMT_16_USCALED", "BUF_FMT_2_10_10_10_SINT", "BUF_FMT_2_10_10_10_SNORM", "BUF_FMT_2_10_10_10_SSCALED", "BUF_FMT_2_10_10_10_UINT", "BUF_FMT_2_10_10_10_UNORM", "BUF_FMT_2_10_10_10_USCALED", "BUF_FMT_32_32_32_32_FLOAT", "BUF_FMT_32_32_32_32_SINT", "BUF_FMT_32_32_32_32_UINT", "BUF_FMT_32_32_32_FLOAT", "BUF_FMT_32_32_32_SINT", "BUF_FMT_32_32_32_UINT", "BUF_FMT_32_32_FLOAT", "BUF_FMT_32_32_SINT", "BUF_FMT_32_32_UINT", "BUF_FMT_32_FLOAT", "BUF_FMT_32_SINT", "BUF_FMT_32_UINT", "BUF_FMT_8_8_8_8_SINT", "BUF_FMT_8_8_8_8_SNORM", "BUF_FMT_8_8_8_8_SSCALED", "BUF_FMT_8_8_8_8_UINT", "BUF_FMT_8_8_8_8_UNORM", "BUF_FMT_8_8_8_8_USCALED", "BUF_FMT_8_8_SINT", "BUF_FMT_8_8_SNORM", "BUF_FMT_8_8_SSCALED", "BUF_FMT_8_8_UINT", "BUF_FMT_8_8_UNORM", "BUF_FMT_8_8_USCALED", "BUF_FMT_8_SINT", "BUF_FMT_8_SNORM", "BUF_FMT_8_SSCALED", "BUF_FMT_8_UINT", "BUF_FMT_8_UNORM", "BUF_FMT_8_USCALED", "BUF_FMT_INVALID", "BUF_NUM_FORMAT_FLOAT", "BUF_NUM_FORMAT_SINT", "BUF_NUM_FORMAT_SNORM", "BUF_NUM_FORMAT_SSCALED", "BUF_NUM_FORMAT_UINT", "BUF_NUM_FORMAT_UNORM", "BUF_NUM_FORMAT_USCALED"]
_VS_32: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "m0", "null", "s", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "ttmp", "v", "vcc_hi", "vcc_lo"]]
_VS_32_imm: TypeAlias = _VS_32 | float | Applied[Literal["lit"], float]
_VCC_LO: TypeAlias = Reg[Literal["vcc_lo"]]
_VGPR_32_: TypeAlias = Reg[Literal["v", "v.h", "v.l"]]
_VS_32_: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "m0", "null", "s", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "ttmp", "v", "v.h", "v.l", "vcc_hi", "vcc_lo"]]
_VS_32_imm_: TypeAlias = _VS_32_ | float | Applied[Literal["lit"], float]
_VS_32_imm_abs: TypeAlias = _VS_32_ | float | Applied[Literal["abs"], _VS_32_imm_] | Applied[Literal["lit"], float]
_VS_32_imm_abs_neg: TypeAlias = _VS_32_ | float | Applied[Literal["abs"], _VS_32_imm_] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_abs]
_VGPR_32_abs: TypeAlias = _VGPR_32_ | Applied[Literal["abs"], _VGPR_32_]
_VGPR_32_abs_neg: TypeAlias = _VGPR_32_ | Applied[Literal["abs"], _VGPR_32_] | Applied[Literal["neg"], _VGPR_32_abs]
_VSHalf_imm: TypeAlias = float | Applied[Literal["lit"], float]
_VSHalf_imm_: TypeAlias = float | Applied[Literal["abs"], _VSHalf_imm] | Applied[Literal["lit"], float]
_VSHalf_imm_2: TypeAlias = _VS_32_ | float | Applied[Literal["abs"], _VSHalf_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VSHalf_imm_]
_VS_32_imm_abs_: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32_imm] | Applied[Literal["lit"], float]
_VS_32_imm_abs_neg_: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_abs_]
_VGPR_32_abs_: TypeAlias = _VGPR_32 | Applied[Literal["abs"], _VGPR_32]
_VGPR_32_abs_neg_: TypeAlias = _VGPR_32 | Applied[Literal["abs"], _VGPR_32] | Applied[Literal["neg"], _VGPR_32_abs_]
_VS_32_imm_2: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VSHalf_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VSHalf_imm_]
_VS_64: TypeAlias = Reg[Literal["exec", "null", "s[:]", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "ttmp[:]", "v[:]", "vcc"]]
_VS_64_imm: TypeAlias = _VS_64 | float | Applied[Literal["lit"], float]
_VS_64_imm_abs: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_64_imm] | Applied[Literal["lit"], float]
_VS_64_imm_abs_neg: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_64_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_64_imm_abs]
_VS_64_imm_: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VSHalf_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VSHalf_imm_]
_VS_32_imm_abs_2: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32 | float]
_VS_32_imm_abs_neg_2: TypeAlias = _VS_32 | float | Applied[Literal["abs"], _VS_32 | float] | Applied[Literal["neg"], _VS_32_imm_abs_2]
_VS_32_imm_abs_3: TypeAlias = _VS_32_ | float | Applied[Literal["abs"], _VS_32_ | float]
_VS_32_imm_abs_neg_3: TypeAlias = _VS_32_ | float | Applied[Literal["abs"], _VS_32_ | float] | Applied[Literal["neg"], _VS_32_imm_abs_3]
_VS_32_imm_neg: TypeAlias = _VS_32 | float | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm]
_VS_64_imm_neg: TypeAlias = _VS_64 | float | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_64_imm]
_opY: TypeAlias = Literal["v_dual_add_f32", "v_dual_add_nc_u32", "v_dual_and_b32", "v_dual_cndmask_b32", "v_dual_fmac_f32", "v_dual_lshlrev_b32", "v_dual_max_f32", "v_dual_min_f32", "v_dual_mul_dx9_zero_f32", "v_dual_mul_f32", "v_dual_sub_f32", "v_dual_subrev_f32"]
_opY_: TypeAlias = Literal["v_dual_dot2acc_f32_bf16", "v_dual_dot2acc_f32_f16"]
_VGPR_32_neg: TypeAlias = _VGPR_32_ | Applied[Literal["neg"], _VGPR_32_]
_VGPR_32_neg_: TypeAlias = _VGPR_32 | Applied[Literal["neg"], _VGPR_32]
_SDst_Lane: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "null", "s", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "ttmp", "vcc_hi", "vcc_lo"]]
_VGPR_16_Lo128: TypeAlias = Reg[Literal["v.h", "v.l"]]
_VISrc_256: TypeAlias = Reg[Literal["null", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "v[:]"]]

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
"""The registers `s[0]` to `s[105]`. A range such as `s[0:1]` includes its last register."""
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
m0: Reg[Literal["m0"]]
"""The 32-bit register `m0`."""
null: Reg[Literal["null"]]
"""The 32-bit register `null`."""
src_shared_base: Reg[Literal["src_shared_base"]]
"""The 32-bit register `src_shared_base`."""
src_shared_limit: Reg[Literal["src_shared_limit"]]
"""The 32-bit register `src_shared_limit`."""
src_private_base: Reg[Literal["src_private_base"]]
"""The 32-bit register `src_private_base`."""
src_private_limit: Reg[Literal["src_private_limit"]]
"""The 32-bit register `src_private_limit`."""
src_scc: Reg[Literal["src_scc"]]
"""The 32-bit register `src_scc`."""
shared_base: Reg[Literal["src_shared_base"]]
"""The 32-bit register `src_shared_base`."""
shared_limit: Reg[Literal["src_shared_limit"]]
"""The 32-bit register `src_shared_limit`."""
private_base: Reg[Literal["src_private_base"]]
"""The 32-bit register `src_private_base`."""
private_limit: Reg[Literal["src_private_limit"]]
"""The 32-bit register `src_private_limit`."""
scc: Reg[Literal["scc"]]
"""The 1-bit register `scc`."""
off: Final = "off"
"""The operand `off`."""
@overload
def sendmsg(x0: _sendmsg, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: int | Literal["MSG_SYSMSG"], x1: _sendmsg_, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: int | Literal["MSG_SYSMSG"], x1: _sendmsg_, x2: Literal[0], /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def hwreg(x0: _hwreg, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def hwreg(x0: _hwreg, x1: int, x2: int, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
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
def _form0(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form0(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form0(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form0(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form1(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form2(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form3() -> Inst: ...
@overload
def _form4(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form4(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form5(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form5(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form6(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form7(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., tfe: bool) -> Inst: ...
@overload
def _form8(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form8(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form8(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form8(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form9(addr: _VGPR_32, data0: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form10(vdst: _VReg_64, data0: _VGPR_32, /, *, offset: int = ..., gds: bool) -> Inst: ...
def _form11(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form12(vdst: _VReg_64, addr: _VGPR_32, data0: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form13(addr: _VGPR_32, data0: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form14(vdst: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form15(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form16(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, data1: _VReg_64, /, *, offset: int = ...) -> Inst: ...
def _form17(addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form18(addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form19(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form20(vdst: _VReg_64, addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form21(data0: _VGPR_32, /, *, offset: int = ..., gds: bool) -> Inst: ...
def _form22(*, offset: int = ..., gds: bool) -> Inst: ...
def _form23(vdst: _VReg_64, addr: _VGPR_32, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form24(vdst: _VReg_64, addr: _VGPR_32, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form25(vdst: _VReg_64, addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form26(vdst: _VGPR_32, addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form27(vdst: _VReg_64, addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form28(vdst: _VReg_64, addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form29(vdst: _VGPR_32, addr: _VGPR_32, /, *, offset: int = ..., gds: bool) -> Inst: ...
def _form30(addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form31(addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form32(data0: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form33(addr: _VGPR_32, data0: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form34(addr: _VGPR_32, data0: _VReg_64, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
def _form35(vdst: _VReg_64, addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form36(vdst: _VReg_64, addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset0: int = ..., offset1: int = ..., gds: bool = ...) -> Inst: ...
def _form37(vdst: _VGPR_32, addr: _VGPR_32, /, *, offset: _offset = ..., gds: bool = ...) -> Inst: ...
def _form38(tgt: _tgt, src0: _VGPR_32 | Literal["off"], src1: _VGPR_32 | Literal["off"], src2: _VGPR_32 | Literal["off"], src3: _VGPR_32 | Literal["off"], /, *, done: bool = ..., row_en: bool = ...) -> Inst: ...
@overload
def _form39(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form39(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form40(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form40(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form41(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form41(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form42(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form42(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form43(vdst: _VReg_64, vaddr: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form44(vdst: _VGPR_32, vaddr: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form45(vdst: _VReg_64, vaddr: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form46(vdst: _VReg_64, vaddr: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form47(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form48(vaddr: _VReg_64, vdata: _VGPR_32, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form49(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form50(vaddr: _VReg_64, vdata: _VReg_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form51(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form51(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form51(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form51(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form52(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form52(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form52(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form52(vdst: _VReg_64, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form53(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form53(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form53(vdst: _VGPR_32, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form53(vdst: _VGPR_32, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form54(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form54(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form54(vdst: _VReg_64, vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form54(vdst: _VReg_64, vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form55(vdst: _VGPR_32, off: _off | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form56(vdst: _VReg_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form56(vdst: _VReg_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form57(vdst: _VGPR_32, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form57(vdst: _VGPR_32, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form58(vdst: _VReg_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form58(vdst: _VReg_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form59(vdst: _VReg_64, vaddr: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form59(vdst: _VReg_64, vaddr: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form60(vdata: _VGPR_32, off: _off | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form61(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form61(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form62(vaddr: _VReg_64, vdata: _VGPR_32, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form62(vaddr: _VGPR_32, vdata: _VGPR_32, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form63(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form63(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form64(vaddr: _VReg_64, vdata: _VReg_64, off: Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form64(vaddr: _VGPR_32, vdata: _VReg_64, saddr: _SAddr_64, /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form65(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ...) -> Inst: ...
@overload
def _form66(vdata: _VReg_64, node: _VReg_64 | Sequence[_VReg_ANY], srsrc: _SReg_128, /) -> Inst: ...
@overload
def _form66(vdata: _VReg_64, node: _VReg_64 | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, a16: bool) -> Inst: ...
@overload
def _form67(vdata: _VReg_64, node: _VReg_64 | Sequence[_VReg_ANY], srsrc: _SReg_128, /) -> Inst: ...
@overload
def _form67(vdata: _VReg_64, node: _VReg_64 | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, a16: bool) -> Inst: ...
def _form68(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., d16: bool = ...) -> Inst: ...
def _form69(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, ssamp: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ...) -> Inst: ...
def _form70(vdata: _VReg_ANY, vaddr: _VReg_ANY, srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ...) -> Inst: ...
def _form71(vdata: _VReg_ANY, vaddr: _VReg_ANY | Sequence[_VReg_ANY], srsrc: _SReg_128, /, *, dmask: int = ..., dim: _dim, unorm: bool = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ..., r128: bool = ..., a16: bool = ..., tfe: bool = ..., lwe: bool = ..., d16: bool = ...) -> Inst: ...
def _form72(vdst: _VGPR_32, /, *, wait_vdst: int = ...) -> Inst: ...
def _form73(vdst: _VGPR_32, attr: str, /, *, wait_vdst: int = ...) -> Inst: ...
def _form74(sdst: _SReg_32, src0: _SS_32_imm, /) -> Inst: ...
def _form75(sdst: _SReg_32, src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form76(sdst: _SReg_32, simm16: int, /) -> Inst: ...
def _form77(sdst: _SReg_64, src0: _SS_64_imm, src1: _SS_64_imm, /) -> Inst: ...
def _form78(sdst: _SReg_64, src0: _SS_64_imm, /) -> Inst: ...
def _form79(sdst: _SReg_64, src0: _SS_64_imm, src1: _SS_32_imm, /) -> Inst: ...
@overload
def _form80(sdata: int, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form80(sdata: int, sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form80(sdata: int, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
@overload
def _form81(sdata: int, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form81(sdata: int, sbase: _SReg_128, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form81(sdata: int, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
def _form82(sdst: _SReg_32, src0: _SS_64_imm, /) -> Inst: ...
def _form83(sdst: _SReg_64, src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form84(src0: _SS_32_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form85(src0: _SS_64_imm, src1: _SS_32_imm, /) -> Inst: ...
def _form86(sdst: _SReg_64, src0: _SS_32_imm, /) -> Inst: ...
def _form87(simm16: int, /) -> Inst: ...
@overload
def _form88(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form88(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form88(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form89(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form89(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form89(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form90(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form90(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form90(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form91(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form91(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form91(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form92(sdst: _SReg_64_XEXEC, sbase: _SReg_128, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form92(sdst: _SReg_64_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form92(sdst: _SReg_64_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form93(sdst: _SReg_64, simm16: int, /) -> Inst: ...
def _form94(src0: _SS_64_imm, src1: _SS_64_imm, /) -> Inst: ...
@overload
def _form95(simm16: int, /) -> Inst: ...
@overload
def _form95(*, instid0: _instid0 = ..., instskip: _instskip = ..., instid1: _instid0 = ...) -> Inst: ...
@overload
def _form96(simm16: int, /) -> Inst: ...
@overload
def _form96() -> Inst: ...
def _form97(sdst: _SReg_64, /) -> Inst: ...
def _form98(sdst: _SReg_32, simm16: _simm16, /) -> Inst: ...
@overload
def _form99(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form99(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form99(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form100(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form100(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form100(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form101(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form101(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form101(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form102(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form102(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form102(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form103(sdst: _SReg_64_XEXEC, sbase: _SReg_64, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form103(sdst: _SReg_64_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form103(sdst: _SReg_64_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form104(sdst: _SReg_32, src0: _SS_32, /) -> Inst: ...
def _form105(sdst: _SReg_64, src0: _SReg_64, /) -> Inst: ...
def _form106(src0: _SReg_64, /) -> Inst: ...
def _form107(simm16: _simm16_, /) -> Inst: ...
def _form108(sdst: _SReg_32, src0: _simm16_, /) -> Inst: ...
def _form109(sdst: _SReg_64, src0: _simm16_, /) -> Inst: ...
def _form110(simm16: _simm16, sdst: _SReg_32, /) -> Inst: ...
def _form111(simm16: _simm16, imm: float, /) -> Inst: ...
def _form112(simm16: int | str, /) -> Inst: ...
@overload
def _form113(*, vmcnt: int = ..., vmcnt_sat: int = ..., expcnt: int = ..., expcnt_sat: int = ..., lgkmcnt: int = ..., lgkmcnt_sat: int = ...) -> Inst: ...
@overload
def _form113(simm16: int, /) -> Inst: ...
@overload
def _form114(*, depctr_hold_cnt: int = ..., depctr_sa_sdst: int = ..., depctr_va_vdst: int = ..., depctr_va_sdst: int = ..., depctr_va_ssrc: int = ..., depctr_va_vcc: int = ..., depctr_vm_vsrc: int = ...) -> Inst: ...
@overload
def _form114(simm16: int, /) -> Inst: ...
def _form115(sdst: _NULL_CLASS, simm16: int, /) -> Inst: ...
def _form116(vdst: _VReg_64, vaddr: _VGPR_32 | Literal["off"], off: _off_ | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form117(vdst: _VGPR_32, vaddr: _VGPR_32 | Literal["off"], off: _off_ | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form118(vdst: _VReg_64, vaddr: _VGPR_32 | Literal["off"], off: _off_ | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form119(vdst: _VReg_64, vaddr: _VGPR_32 | Literal["off"], off: _off_ | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form120(vaddr: _VGPR_32 | Literal["off"], vdata: _VReg_64, off: _off_ | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form121(vaddr: _VGPR_32 | Literal["off"], vdata: _VGPR_32, off: _off_ | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form122(vaddr: _VGPR_32 | Literal["off"], vdata: _VReg_64, off: _off_ | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
def _form123(vaddr: _VGPR_32 | Literal["off"], vdata: _VReg_64, off: _off_ | Literal["off"], /, *, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form124(vdata: _VGPR_32, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form124(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form124(vdata: _VGPR_32, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form124(vdata: _VGPR_32, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form125(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form125(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form125(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form125(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form126(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form126(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form126(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form126(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form127(vdata: _VReg_64, off: Literal["off"], srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form127(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form127(vdata: _VReg_64, vaddr: _VGPR_32, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form127(vdata: _VReg_64, vaddr: _VReg_64, srsrc: _SReg_128, soffset: _SS_32 | float, /, *, format: int | Sequence[_format] = ..., idxen: bool, offen: bool, offset: int = ..., glc: bool = ..., slc: bool = ..., dlc: bool = ...) -> Inst: ...
@overload
def _form128(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, src2: _VS_32_imm, /) -> Inst: ...
@overload
def _form128(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form128(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form129(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, src2: _VS_32_imm, /) -> Inst: ...
@overload
def _form130(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form130(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form131(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form131(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form131(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form131(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm, src1: _VS_32_imm, src2: _SS_32, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form131(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form131(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form131(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form131(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form131(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form131(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form131(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, src2: _SS_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form131(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, src2: _SS_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form132(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form133(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VS_32_imm, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form133(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form133(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form133(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
def _form134(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm, src1: _VS_32_imm, src2: _SS_32, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form135(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, src2: _SS_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form135(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, src2: _SS_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form136(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm, src1: _VS_32_imm, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form136(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form136(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form137(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm, src1: _VS_32_imm, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form138(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form138(vdst: _VGPR_32, sdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form139(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form139(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form139(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form140(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form140(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form141(vdst: _VGPR_32_, src0: _VSHalf_imm_2, src1: _VGPR_32_, /) -> Inst: ...
def _form142(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form143(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form143(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form144(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form144(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form144(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form145(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form145(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form146(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form147(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form148(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form148(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form149(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form150(vdst: _VGPR_32_, src0: _VS_32_imm_, src1: _VS_32_imm_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form150(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form150(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form151(vdst: _VGPR_32_, src0: _VS_32_imm_, src1: _VS_32_imm_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form152(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form152(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form153(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form153(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form153(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form154(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form155(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form155(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form156(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form156(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form157(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form158(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, src2: _VS_32_imm_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form158(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form158(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form159(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, src2: _VS_32_imm_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form160(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form160(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form161(vdst: _VGPR_32_, src0: _VS_32_imm_, src1: _VS_32_imm_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form161(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form161(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form162(vdst: _VGPR_32_, src0: _VS_32_imm_, src1: _VS_32_imm_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form163(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form163(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form164(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, /) -> Inst: ...
@overload
def _form164(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form164(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form165(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, /) -> Inst: ...
def _form166(vdst: _VReg_64, src0: _VS_32_imm, src1: _VS_64_imm, /) -> Inst: ...
@overload
def _form167(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, /) -> Inst: ...
@overload
def _form167(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form167(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form168(vdst: _VGPR_32, src0: _VS_32_imm, /) -> Inst: ...
@overload
def _form168(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form168(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form169(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form169(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form170(vdst: _VGPR_32, src0: _VS_32_imm, /) -> Inst: ...
@overload
def _form171(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form171(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form171(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form172(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form172(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form173(vdst: _VGPR_32_, src0: _VSHalf_imm_2, /) -> Inst: ...
def _form174(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form175(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form175(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form176(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form176(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form176(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form177(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form177(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form178(vdst: _VGPR_32, src0: _VS_32_imm_2, /) -> Inst: ...
def _form179(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form180(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form180(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form181(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form182(vdst: _VReg_64, src0: _VS_64_imm_, /) -> Inst: ...
@overload
def _form183(src0: _VSHalf_imm_2, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form183(vdst: _SReg_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form183(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form183(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form183(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form183(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form184(vdst: _VCC_LO, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form184(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form184(vdst: _VCC_LO, src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form184(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form185(vdst: _VCC_LO, src0: _VSHalf_imm_2, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form185(src0: _VSHalf_imm_2, src1: _VGPR_32_, /) -> Inst: ...
def _form186(vdst: _SReg_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form187(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form187(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form188(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form188(vdst: _SReg_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm, /) -> Inst: ...
@overload
def _form188(src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form188(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form188(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form188(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form189(vdst: _VCC_LO, src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form189(src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form189(vdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form189(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form190(vdst: _VCC_LO, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form190(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form191(vdst: _SReg_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm, /) -> Inst: ...
@overload
def _form192(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form192(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form193(src0: _VS_64_imm_, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form193(vdst: _SReg_32, src0: _VS_64_imm_abs_neg, src1: _VS_32_imm, /) -> Inst: ...
@overload
def _form194(vdst: _VCC_LO, src0: _VS_64_imm_, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form194(src0: _VS_64_imm_, src1: _VGPR_32, /) -> Inst: ...
def _form195(vdst: _SReg_32, src0: _VS_64_imm_abs_neg, src1: _VS_32_imm, /) -> Inst: ...
@overload
def _form196(src0: _VSHalf_imm_2, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form196(vdst: _SReg_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form196(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form196(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form196(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form196(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form197(vdst: _SReg_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form198(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form198(vdst: _SReg_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form199(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form199(vdst: _SReg_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form199(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form199(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form199(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form199(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form200(vdst: _VCC_LO, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form200(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form200(vdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form200(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form201(vdst: _SReg_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form202(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form202(vdst: _SReg_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form203(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form203(vdst: _SReg_32, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form204(vdst: _VCC_LO, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form204(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
def _form205(vdst: _SReg_32, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form206(src0: _VS_32_imm_, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form206(vdst: _SReg_32, src0: _VS_32_imm_, src1: _VS_32_imm_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form206(src0: _VGPR_32_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form206(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form206(vdst: _SReg_32, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form206(vdst: _SReg_32, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form207(vdst: _VCC_LO, src0: _VGPR_32_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form207(src0: _VGPR_32_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form207(vdst: _VCC_LO, src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form207(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form208(vdst: _VCC_LO, src0: _VS_32_imm_, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form208(src0: _VS_32_imm_, src1: _VGPR_32_, /) -> Inst: ...
def _form209(vdst: _SReg_32, src0: _VS_32_imm_, src1: _VS_32_imm_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form210(vdst: _SReg_32, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form210(vdst: _SReg_32, src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form211(src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form211(vdst: _SReg_32, src0: _VS_32_imm, src1: _VS_32_imm, /) -> Inst: ...
@overload
def _form211(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form211(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form211(vdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form211(vdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form212(vdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form212(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form212(vdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form212(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form213(vdst: _VCC_LO, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form213(src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
def _form214(vdst: _SReg_32, src0: _VS_32_imm, src1: _VS_32_imm, /) -> Inst: ...
@overload
def _form215(vdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form215(vdst: _SReg_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form216(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form216(vdst: _SReg_32, src0: _VS_64_imm, src1: _VS_64_imm, /) -> Inst: ...
@overload
def _form217(vdst: _VCC_LO, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form217(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
def _form218(vdst: _SReg_32, src0: _VS_64_imm, src1: _VS_64_imm, /) -> Inst: ...
@overload
def _form219(src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form219(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form219(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form220(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form220(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form221(src0: _VSHalf_imm_2, src1: _VGPR_32_, /) -> Inst: ...
def _form222(src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form223(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form223(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form224(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm, /) -> Inst: ...
@overload
def _form224(src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form224(src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form225(src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form225(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form226(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form227(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm, /) -> Inst: ...
@overload
def _form228(src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form228(src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form229(src0: _VS_64_imm_abs_neg, src1: _VS_32_imm, /) -> Inst: ...
def _form230(src0: _VS_64_imm_, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form231(src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form231(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form231(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form232(src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form233(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form233(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form234(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form234(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form234(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form235(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form235(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form236(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form237(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form237(src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form238(src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
def _form239(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form240(src0: _VS_32_imm_, src1: _VS_32_imm_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form240(src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form240(src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form241(src0: _VGPR_32_, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form241(src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form242(src0: _VS_32_imm_, src1: _VGPR_32_, /) -> Inst: ...
def _form243(src0: _VS_32_imm_, src1: _VS_32_imm_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form244(src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form244(src0: _VGPR_32_, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form245(src0: _VS_32_imm, src1: _VS_32_imm, /) -> Inst: ...
@overload
def _form245(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form245(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form246(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form246(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form247(src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
def _form248(src0: _VS_32_imm, src1: _VS_32_imm, /) -> Inst: ...
def _form249(src0: _VS_64_imm, src1: _VS_64_imm, /) -> Inst: ...
def _form250(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
def _form251(src0: _VS_64_imm, src1: _VS_64_imm, /) -> Inst: ...
@overload
def _form252(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_32, /) -> Inst: ...
@overload
def _form252(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form252(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form253(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_32, /) -> Inst: ...
@overload
def _form254(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form254(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form255(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form255(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _SS_32, /) -> Inst: ...
@overload
def _form255(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form255(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form255(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form255(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form256(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form256(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form256(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form256(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form257(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form257(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form258(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _SS_32, /) -> Inst: ...
@overload
def _form259(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _SS_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form259(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _SS_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form260(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form260(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_2, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form260(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_2, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form261(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form262(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_2, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form262(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_2, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form263(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form263(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form263(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form264(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form264(vdst: _VGPR_32_, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form265(vdst: _VGPR_32_, src0: _VS_32_imm_2, /) -> Inst: ...
def _form266(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form267(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form267(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form268(vdst: _VGPR_32_, src0: _VS_32_imm_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form268(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form268(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form269(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form269(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form270(vdst: _VGPR_32_, src0: _VS_32_imm_, /) -> Inst: ...
def _form271(vdst: _VGPR_32_, src0: _VS_32_imm_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form272(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form272(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form273(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form273(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form273(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form274(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form274(vdst: _VGPR_32, src0: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form275(vdst: _VGPR_32, src0: _VSHalf_imm_2, /) -> Inst: ...
def _form276(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form277(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form277(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form278(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form279(vdst: _VGPR_32, src0: _VS_64_imm_, /) -> Inst: ...
@overload
def _form280(vdst: _VGPR_32, src0: _VS_32_imm, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form280(vdst: _VGPR_32, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form280(vdst: _VGPR_32, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form281(vdst: _VGPR_32, src0: _VS_32_imm, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form282(vdst: _VGPR_32, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form282(vdst: _VGPR_32, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form283(vdst: _VReg_64, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form284(vdst: _VReg_64, src0: _VS_32_imm_2, /) -> Inst: ...
def _form285(vdst: _VReg_64, src0: _VS_32_imm, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form286(vdst: _VReg_64, src0: _VS_32_imm, /) -> Inst: ...
@overload
def _form287(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form287(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form287(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form288(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form289(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form289(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form290(vdst: _VGPR_32, src0: _VS_32_imm_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form290(vdst: _VGPR_32, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form290(vdst: _VGPR_32, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form291(vdst: _VGPR_32, src0: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form291(vdst: _VGPR_32, src0: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form292(vdst: _VGPR_32, src0: _VS_32_imm_, /) -> Inst: ...
def _form293(vdst: _VGPR_32, src0: _VS_32_imm_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form294(vdst: _VGPR_32, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form294(vdst: _VGPR_32, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form295(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form295(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form295(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form296(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form297(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form297(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form298(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form298(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form298(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form299(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form300(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form300(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form301(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm, src2: _VS_32_imm, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form301(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form301(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form302(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm, src2: _VS_32_imm, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form303(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form303(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form304(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form304(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form304(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form305(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form306(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form306(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form307(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_64_imm_abs_neg, src2: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form308(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_neg, src1: _VS_32_imm_neg, src2: _VS_32_imm_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form309(vdst: _VReg_64, sdst: _SReg_32, src0: _VS_64_imm_neg, src1: _VS_64_imm_neg, src2: _VS_64_imm_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form310(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg, /, *, op_sel: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
@overload
def _form310(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form310(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form311(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg, /, *, op_sel: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
@overload
def _form312(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form312(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_3, /, *, op_sel: Literal["[0]"] | Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form313(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, src2: _VS_32_imm, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form313(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form313(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form314(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, src2: _VS_32_imm, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form315(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form315(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form316(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form316(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form316(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form317(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, src2: _VS_32_imm, /, *, neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form318(vdstX: _VGPR_32, src0X: _VS_32_imm, vsrc1X: _VGPR_32, opY: _opY, vdstY: _VGPR_32, src0Y: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form318(vdstX: _VGPR_32, src0X: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm, /) -> Inst: ...
@overload
def _form318(vdstX: _VGPR_32, src0X: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm, vsrc1Y: _VGPR_32, imm: _VSHalf_imm, /) -> Inst: ...
@overload
def _form318(vdstX: _VGPR_32, src0X: _VS_32_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm, imm: _VSHalf_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form318(vdstX: _VGPR_32, src0X: _VS_32_imm, vsrc1X: _VGPR_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form319(vdstX: _VGPR_32, src0X: _VS_32_imm, vsrc1X: _VGPR_32, imm: _VSHalf_imm, opY: _opY, vdstY: _VGPR_32, src0Y: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form319(vdstX: _VGPR_32, src0X: _VS_32_imm, vsrc1X: _VGPR_32, imm: _VSHalf_imm, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm, /) -> Inst: ...
@overload
def _form319(vdstX: _VGPR_32, src0X: _VS_32_imm, vsrc1X: _VGPR_32, imm: _VSHalf_imm, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm, vsrc1Y: _VGPR_32, imm_: _VSHalf_imm, /) -> Inst: ...
@overload
def _form319(vdstX: _VGPR_32, src0X: _VS_32_imm, vsrc1X: _VGPR_32, imm: _VSHalf_imm, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm, imm_: _VSHalf_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form319(vdstX: _VGPR_32, src0X: _VS_32_imm, vsrc1X: _VGPR_32, imm: _VSHalf_imm, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form320(vdstX: _VGPR_32, src0X: _VS_32_imm, imm: _VSHalf_imm, vsrc1X: _VGPR_32, opY: _opY, vdstY: _VGPR_32, src0Y: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form320(vdstX: _VGPR_32, src0X: _VS_32_imm, imm: _VSHalf_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm, /) -> Inst: ...
@overload
def _form320(vdstX: _VGPR_32, src0X: _VS_32_imm, imm: _VSHalf_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm, vsrc1Y: _VGPR_32, imm_: _VSHalf_imm, /) -> Inst: ...
@overload
def _form320(vdstX: _VGPR_32, src0X: _VS_32_imm, imm: _VSHalf_imm, vsrc1X: _VGPR_32, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm, imm_: _VSHalf_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form320(vdstX: _VGPR_32, src0X: _VS_32_imm, imm: _VSHalf_imm, vsrc1X: _VGPR_32, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form321(vdstX: _VGPR_32, src0X: _VS_32_imm, opY: _opY, vdstY: _VGPR_32, src0Y: _VS_32_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form321(vdstX: _VGPR_32, src0X: _VS_32_imm, opY: Literal["v_dual_mov_b32"], vdstY: _VGPR_32, src0Y: _VS_32_imm, /) -> Inst: ...
@overload
def _form321(vdstX: _VGPR_32, src0X: _VS_32_imm, opY: Literal["v_dual_fmaak_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm, vsrc1Y: _VGPR_32, imm: _VSHalf_imm, /) -> Inst: ...
@overload
def _form321(vdstX: _VGPR_32, src0X: _VS_32_imm, opY: Literal["v_dual_fmamk_f32"], vdstY: _VGPR_32, src0Y: _VS_32_imm, imm: _VSHalf_imm, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form321(vdstX: _VGPR_32, src0X: _VS_32_imm, opY: _opY_, vdstY: _VGPR_32, src0Y: _VS_32 | float, vsrc1Y: _VGPR_32, /) -> Inst: ...
@overload
def _form322(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form322(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form322(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form323(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form324(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form324(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32_abs_neg_, src2: _VS_32_imm_abs_neg_2, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form325(vdst: _VGPR_32_, src0: _VS_32_imm_, src1: _VGPR_32_, imm: _VSHalf_imm, /) -> Inst: ...
def _form326(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VGPR_32, imm: _VSHalf_imm, /) -> Inst: ...
def _form327(vdst: _VGPR_32_, src0: _VS_32_imm_, imm: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
def _form328(vdst: _VGPR_32, src0: _VS_32_imm, imm: _VSHalf_imm, src1: _VGPR_32, /) -> Inst: ...
def _form329(vdst: _VGPR_32, src0: _VGPR_32_neg, src1: _VGPR_32_neg_, src2: _VGPR_32_neg, /, *, clamp: bool = ..., op_sel: Sequence[int] = ..., wait_exp: int = ...) -> Inst: ...
def _form330(vdst: _VGPR_32, src0: _VGPR_32_neg_, src1: _VGPR_32_neg_, src2: _VGPR_32_neg_, /, *, clamp: bool = ..., wait_exp: int = ...) -> Inst: ...
def _form331(vdst: _VGPR_32_, src0: _VGPR_32_neg, src1: _VGPR_32_neg_, src2: _VGPR_32_neg_, /, *, clamp: bool = ..., op_sel: Sequence[int] = ..., wait_exp: int = ...) -> Inst: ...
@overload
def _form332(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form332(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form332(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form333(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form333(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form334(vdst: _VGPR_32_, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form335(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form335(vdst: _VGPR_32_, src0: _VGPR_32_abs_neg, src1: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form336(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form336(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form336(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form337(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form338(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form338(vdst: _VGPR_32, src0: _VGPR_32_abs_neg_, src1: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form339(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, src1: _VS_32_imm, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form340(vdst: _VGPR_32_, src0: _VS_32_imm_, src1: _VS_32_imm_, src2: _VS_32_imm_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form340(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form340(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form341(vdst: _VGPR_32_, src0: _VS_32_imm_, src1: _VS_32_imm_, src2: _VS_32_imm_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form342(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form342(vdst: _VGPR_32_, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32_ | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form343(vdst: _VGPR_32, src0: _VS_32_imm_, src1: _VS_32_imm_, src2: _VS_32_imm, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form343(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form343(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form344(vdst: _VGPR_32, src0: _VS_32_imm_, src1: _VS_32_imm_, src2: _VS_32_imm, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form345(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form345(vdst: _VGPR_32, src0: _VGPR_32_, src1: _VGPR_32_, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form346(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, src2: _VS_32_imm, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form346(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form346(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form347(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, src2: _VS_32_imm, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form348(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form348(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VS_32 | float, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form349(vdst: _VReg_64, sdst: _SReg_32, src0: _VS_32_imm, src1: _VS_32_imm, src2: _VS_64_imm, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form350(vdst: _VGPR_32_, src0: _VS_32_imm_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form350(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form350(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form351(vdst: _VGPR_32_, src0: _VS_32_imm_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form352(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form352(vdst: _VGPR_32_, src0: _VGPR_32_, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form353(vdst: _VGPR_32, src0: _VGPR_32, /) -> Inst: ...
def _form354(vdst: _VReg_64, src0: _VS_64_imm, src1: _VS_32_imm, src2: _VS_64_imm, /, *, clamp: bool = ...) -> Inst: ...
def _form355(vdst: _VReg_64, src0: _VS_64_imm, src1: _VS_32_imm, src2: _VReg_64, /, *, clamp: bool = ...) -> Inst: ...
def _form356(vdst: _VGPR_32, src0: _VGPR_32, src1: _SS_32_imm, src2: _SS_32_imm, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form357(vdst: _VGPR_32, src0: _VS_32_imm, src1: _VS_32_imm, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form358(vdst: _SDst_Lane, src0: _VGPR_32, /) -> Inst: ...
def _form359(vdst: _SDst_Lane, src0: _VGPR_32, src1: _SS_32 | float, /) -> Inst: ...
@overload
def _form360(vdst: _VGPR_32_, src0: _VS_32_imm, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form360(vdst: _VGPR_32_, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form360(vdst: _VGPR_32_, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form361(vdst: _VGPR_32_, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form361(vdst: _VGPR_32_, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form362(vdst: _VGPR_32_, src0: _VS_32_imm, /) -> Inst: ...
def _form363(vdst: _VGPR_32_, src0: _VS_32_imm, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form364(vdst: _VGPR_32_, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form364(vdst: _VGPR_32_, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form365(vdst: _VGPR_16_Lo128, vdst1: _VGPR_16_Lo128, /) -> Inst: ...
def _form366(vdst: _VGPR_32, vdst1: _VGPR_32, /) -> Inst: ...
def _form367(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_256 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ...) -> Inst: ...
def _form368(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_256 | float, /, *, neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ...) -> Inst: ...
def _form369(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_256 | float, /, *, neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form370(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_256 | float, /, *, neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form371(vdst: _VGPR_32, src0: _SS_32_imm, src1: _SS_32 | float, /) -> Inst: ...

buffer_atomic_add = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_add_f32 = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_add_u32 = _form0
"""Same as `buffer_atomic_add`."""
buffer_atomic_add_u64 = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_add_x2 = _form1
"""Same as `buffer_atomic_add_u64`."""
buffer_atomic_and = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_and_b32 = _form0
"""Same as `buffer_atomic_and`."""
buffer_atomic_and_b64 = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_and_x2 = _form1
"""Same as `buffer_atomic_and_b64`."""
buffer_atomic_cmpswap = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_cmpswap_b32 = _form1
"""Same as `buffer_atomic_cmpswap`."""
buffer_atomic_cmpswap_b64 = _form2
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_cmpswap_f32 = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_cmpswap_x2 = _form2
"""Same as `buffer_atomic_cmpswap_b64`."""
buffer_atomic_csub = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_csub_u32 = _form0
"""Same as `buffer_atomic_csub`."""
buffer_atomic_dec = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_dec_u32 = _form0
"""Same as `buffer_atomic_dec`."""
buffer_atomic_dec_u64 = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_dec_x2 = _form1
"""Same as `buffer_atomic_dec_u64`."""
buffer_atomic_fcmpswap = _form1
"""Same as `buffer_atomic_cmpswap_f32`."""
buffer_atomic_fmax = _form0
"""Same as `buffer_atomic_max_f32`."""
buffer_atomic_fmin = _form0
"""Same as `buffer_atomic_min_f32`."""
buffer_atomic_inc = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_inc_u32 = _form0
"""Same as `buffer_atomic_inc`."""
buffer_atomic_inc_u64 = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_inc_x2 = _form1
"""Same as `buffer_atomic_inc_u64`."""
buffer_atomic_max_f32 = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_max_i32 = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_max_i64 = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_max_u32 = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_max_u64 = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_f32 = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_i32 = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_i64 = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_u32 = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_min_u64 = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_or = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_or_b32 = _form0
"""Same as `buffer_atomic_or`."""
buffer_atomic_or_b64 = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_or_x2 = _form1
"""Same as `buffer_atomic_or_b64`."""
buffer_atomic_smax = _form0
"""Same as `buffer_atomic_max_i32`."""
buffer_atomic_smax_x2 = _form1
"""Same as `buffer_atomic_max_i64`."""
buffer_atomic_smin = _form0
"""Same as `buffer_atomic_min_i32`."""
buffer_atomic_smin_x2 = _form1
"""Same as `buffer_atomic_min_i64`."""
buffer_atomic_sub = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_sub_u32 = _form0
"""Same as `buffer_atomic_sub`."""
buffer_atomic_sub_u64 = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_sub_x2 = _form1
"""Same as `buffer_atomic_sub_u64`."""
buffer_atomic_swap = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_swap_b32 = _form0
"""Same as `buffer_atomic_swap`."""
buffer_atomic_swap_b64 = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_swap_x2 = _form1
"""Same as `buffer_atomic_swap_b64`."""
buffer_atomic_umax = _form0
"""Same as `buffer_atomic_max_u32`."""
buffer_atomic_umax_x2 = _form1
"""Same as `buffer_atomic_max_u64`."""
buffer_atomic_umin = _form0
"""Same as `buffer_atomic_min_u32`."""
buffer_atomic_umin_x2 = _form1
"""Same as `buffer_atomic_min_u64`."""
buffer_atomic_xor = _form0
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_xor_b32 = _form0
"""Same as `buffer_atomic_xor`."""
buffer_atomic_xor_b64 = _form1
"""It loads; stores; reads exec. Format: MUBUF11."""
buffer_atomic_xor_x2 = _form1
"""Same as `buffer_atomic_xor_b64`."""
buffer_gl0_inv = _form3
"""It reads exec. Format: MUBUF11."""
buffer_gl1_inv = _form3
"""It reads exec. Format: MUBUF11."""
buffer_load_b128 = _form4
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_b32 = _form5
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_b64 = _form6
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_b96 = _form7
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_b16 = _form5
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_format_x = _form5
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_format_xy = _form5
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_format_xyz = _form6
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_format_xyzw = _form6
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_hi_b16 = _form5
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_hi_format_x = _form5
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_hi_i8 = _form5
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_hi_u8 = _form5
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_i8 = _form5
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_d16_u8 = _form5
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: MUBUF11."""
buffer_load_dword = _form5
"""Same as `buffer_load_b32`."""
buffer_load_dwordx2 = _form6
"""Same as `buffer_load_b64`."""
buffer_load_dwordx3 = _form7
"""Same as `buffer_load_b96`."""
buffer_load_dwordx4 = _form4
"""Same as `buffer_load_b128`."""
buffer_load_format_d16_hi_x = _form5
"""Same as `buffer_load_d16_hi_format_x`."""
buffer_load_format_d16_x = _form5
"""Same as `buffer_load_d16_format_x`."""
buffer_load_format_d16_xy = _form5
"""Same as `buffer_load_d16_format_xy`."""
buffer_load_format_d16_xyz = _form6
"""Same as `buffer_load_d16_format_xyz`."""
buffer_load_format_d16_xyzw = _form6
"""Same as `buffer_load_d16_format_xyzw`."""
buffer_load_format_x = _form5
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_format_xy = _form6
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_format_xyz = _form7
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_format_xyzw = _form4
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_i16 = _form5
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_i8 = _form5
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_sbyte = _form5
"""Same as `buffer_load_i8`."""
buffer_load_sbyte_d16 = _form5
"""Loads half of a register, and keeps the other half. Same as `buffer_load_d16_i8`."""
buffer_load_sbyte_d16_hi = _form5
"""Loads half of a register, and keeps the other half. Same as `buffer_load_d16_hi_i8`."""
buffer_load_short_d16 = _form5
"""Loads half of a register, and keeps the other half. Same as `buffer_load_d16_b16`."""
buffer_load_short_d16_hi = _form5
"""Loads half of a register, and keeps the other half. Same as `buffer_load_d16_hi_b16`."""
buffer_load_sshort = _form5
"""Same as `buffer_load_i16`."""
buffer_load_u16 = _form5
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_u8 = _form5
"""It loads; reads exec. Format: MUBUF11."""
buffer_load_ubyte = _form5
"""Same as `buffer_load_u8`."""
buffer_load_ubyte_d16 = _form5
"""Loads half of a register, and keeps the other half. Same as `buffer_load_d16_u8`."""
buffer_load_ubyte_d16_hi = _form5
"""Loads half of a register, and keeps the other half. Same as `buffer_load_d16_hi_u8`."""
buffer_load_ushort = _form5
"""Same as `buffer_load_u16`."""
buffer_store_b128 = _form2
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_b16 = _form0
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_b32 = _form0
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_b64 = _form1
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_b8 = _form0
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_b96 = _form8
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_byte = _form0
"""Same as `buffer_store_b8`."""
buffer_store_byte_d16_hi = _form0
"""Same as `buffer_store_d16_hi_b8`."""
buffer_store_d16_format_x = _form0
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_format_xy = _form0
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_format_xyz = _form1
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_format_xyzw = _form1
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_hi_b16 = _form0
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_hi_b8 = _form0
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_d16_hi_format_x = _form0
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_dword = _form0
"""Same as `buffer_store_b32`."""
buffer_store_dwordx2 = _form1
"""Same as `buffer_store_b64`."""
buffer_store_dwordx3 = _form8
"""Same as `buffer_store_b96`."""
buffer_store_dwordx4 = _form2
"""Same as `buffer_store_b128`."""
buffer_store_format_d16_hi_x = _form0
"""Same as `buffer_store_d16_hi_format_x`."""
buffer_store_format_d16_x = _form0
"""Same as `buffer_store_d16_format_x`."""
buffer_store_format_d16_xy = _form0
"""Same as `buffer_store_d16_format_xy`."""
buffer_store_format_d16_xyz = _form1
"""Same as `buffer_store_d16_format_xyz`."""
buffer_store_format_d16_xyzw = _form1
"""Same as `buffer_store_d16_format_xyzw`."""
buffer_store_format_x = _form0
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_format_xy = _form1
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_format_xyz = _form8
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_format_xyzw = _form2
"""It stores; reads exec. Format: MUBUF11."""
buffer_store_short = _form0
"""Same as `buffer_store_b16`."""
buffer_store_short_d16_hi = _form0
"""Same as `buffer_store_d16_hi_b16`."""
ds_add_f32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_gs_reg_rtn = _form10
"""Updates a stream-out counter, and yields what it was. It loads; stores; reads exec. Format: DS6."""
ds_add_rtn_f32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_rtn_u32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_rtn_u64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_u32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_b32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_b64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_rtn_b32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_rtn_b64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_append = _form14
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS6."""
ds_bpermute_b32 = _form15
"""Moves data between lanes, whose numbers are the addresses over 4. No memory is touched. It reads exec. Format: DS6."""
ds_bvh_stack_rtn_b32 = _form16
"""Pushes nodes of a ray's traversal, pops the next, and moves the stack's address. It loads; stores; reads exec. Format: DS6."""
ds_cmpstore_b32 = _form17
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_b64 = _form18
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_f32 = _form17
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_f64 = _form18
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_rtn_b32 = _form19
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_rtn_b64 = _form20
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_rtn_f32 = _form19
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_rtn_f64 = _form20
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_condxchg32_rtn_b64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_consume = _form14
"""Its address comes from m0. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_rtn_u32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_rtn_u64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_u32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_barrier = _form21
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_init = _form21
"""A semaphore or barrier between waves of any workgroup. It stores; reads exec and m0. Format: DS6."""
ds_gws_sema_br = _form21
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_sema_p = _form22
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_sema_release_all = _form22
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_gws_sema_v = _form22
"""A semaphore or barrier between waves of any workgroup. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_rtn_u32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_rtn_u64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_u32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_load_2addr_b32 = _form23
"""It loads; reads exec and m0. Format: DS6."""
ds_load_2addr_b64 = _form24
"""It loads; reads exec and m0. Format: DS6."""
ds_load_2addr_stride64_b32 = _form23
"""It loads; reads exec and m0. Format: DS6."""
ds_load_2addr_stride64_b64 = _form24
"""It loads; reads exec and m0. Format: DS6."""
ds_load_addtid_b32 = _form14
"""Its address comes from m0. It loads; reads exec and m0. Format: DS6."""
ds_load_b128 = _form25
"""It loads; reads exec and m0. Format: DS6."""
ds_load_b32 = _form26
"""It loads; reads exec and m0. Format: DS6."""
ds_load_b64 = _form27
"""It loads; reads exec and m0. Format: DS6."""
ds_load_b96 = _form28
"""It loads; reads exec and m0. Format: DS6."""
ds_load_i16 = _form26
"""It loads; reads exec and m0. Format: DS6."""
ds_load_i8 = _form26
"""It loads; reads exec and m0. Format: DS6."""
ds_load_i8_d16 = _form26
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS6."""
ds_load_i8_d16_hi = _form26
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS6."""
ds_load_u16 = _form26
"""It loads; reads exec and m0. Format: DS6."""
ds_load_u16_d16 = _form26
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS6."""
ds_load_u16_d16_hi = _form26
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS6."""
ds_load_u8 = _form26
"""It loads; reads exec and m0. Format: DS6."""
ds_load_u8_d16 = _form26
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS6."""
ds_load_u8_d16_hi = _form26
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: DS6."""
ds_max_f32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_f64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_i32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_i64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_f32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_f64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_i32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_i64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_u32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_u64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_u32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_f32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_f64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_i32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_i64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_f32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_f64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_i32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_i64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_u32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_u64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_u32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_b32 = _form17
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_b64 = _form18
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_rtn_b32 = _form19
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_rtn_b64 = _form20
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_nop = _form3
"""It reads exec and m0. Format: DS6."""
ds_or_b32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_b64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_rtn_b32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_rtn_b64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_ordered_count = _form29
"""Adds to a counter in the order in which the waves were launched. It loads; stores; reads exec and m0. Format: DS6."""
ds_permute_b32 = _form15
"""Moves data between lanes, whose numbers are the addresses over 4. No memory is touched. It reads exec. Format: DS6."""
ds_read2_b32 = _form23
"""Same as `ds_load_2addr_b32`."""
ds_read2_b64 = _form24
"""Same as `ds_load_2addr_b64`."""
ds_read2st64_b32 = _form23
"""Same as `ds_load_2addr_stride64_b32`."""
ds_read2st64_b64 = _form24
"""Same as `ds_load_2addr_stride64_b64`."""
ds_read_addtid_b32 = _form14
"""Its address comes from m0. Same as `ds_load_addtid_b32`."""
ds_read_b128 = _form25
"""Same as `ds_load_b128`."""
ds_read_b32 = _form26
"""Same as `ds_load_b32`."""
ds_read_b64 = _form27
"""Same as `ds_load_b64`."""
ds_read_b96 = _form28
"""Same as `ds_load_b96`."""
ds_read_i16 = _form26
"""Same as `ds_load_i16`."""
ds_read_i8 = _form26
"""Same as `ds_load_i8`."""
ds_read_i8_d16 = _form26
"""Loads half of a register, and keeps the other half. Same as `ds_load_i8_d16`."""
ds_read_i8_d16_hi = _form26
"""Loads half of a register, and keeps the other half. Same as `ds_load_i8_d16_hi`."""
ds_read_u16 = _form26
"""Same as `ds_load_u16`."""
ds_read_u16_d16 = _form26
"""Loads half of a register, and keeps the other half. Same as `ds_load_u16_d16`."""
ds_read_u16_d16_hi = _form26
"""Loads half of a register, and keeps the other half. Same as `ds_load_u16_d16_hi`."""
ds_read_u8 = _form26
"""Same as `ds_load_u8`."""
ds_read_u8_d16 = _form26
"""Loads half of a register, and keeps the other half. Same as `ds_load_u8_d16`."""
ds_read_u8_d16_hi = _form26
"""Loads half of a register, and keeps the other half. Same as `ds_load_u8_d16_hi`."""
ds_rsub_rtn_u32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_rtn_u64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_u32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_store_2addr_b32 = _form30
"""It stores; reads exec and m0. Format: DS6."""
ds_store_2addr_b64 = _form31
"""It stores; reads exec and m0. Format: DS6."""
ds_store_2addr_stride64_b32 = _form30
"""It stores; reads exec and m0. Format: DS6."""
ds_store_2addr_stride64_b64 = _form31
"""It stores; reads exec and m0. Format: DS6."""
ds_store_addtid_b32 = _form32
"""Its address comes from m0. It stores; reads exec and m0. Format: DS6."""
ds_store_b128 = _form33
"""It stores; reads exec and m0. Format: DS6."""
ds_store_b16 = _form9
"""It stores; reads exec and m0. Format: DS6."""
ds_store_b16_d16_hi = _form9
"""It stores; reads exec. Format: DS6."""
ds_store_b32 = _form9
"""It stores; reads exec and m0. Format: DS6."""
ds_store_b64 = _form13
"""It stores; reads exec and m0. Format: DS6."""
ds_store_b8 = _form9
"""It stores; reads exec and m0. Format: DS6."""
ds_store_b8_d16_hi = _form9
"""It stores; reads exec. Format: DS6."""
ds_store_b96 = _form34
"""It stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_rtn_b32 = _form35
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_rtn_b64 = _form36
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_stride64_rtn_b32 = _form35
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_stride64_rtn_b64 = _form36
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_rtn_b32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_rtn_b64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_gs_reg_rtn = _form10
"""Updates a stream-out counter, and yields what it was. It loads; stores; reads exec. Format: DS6."""
ds_sub_rtn_u32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_rtn_u64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_u32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_u64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_swizzle_b32 = _form37
"""Reads another lane's register, by a pattern that the offset gives. No memory is touched. It reads exec. Format: DS6."""
ds_wrap_rtn_b32 = _form19
"""It loads; stores; reads exec and m0. Format: DS6."""
ds_write2_b32 = _form30
"""Same as `ds_store_2addr_b32`."""
ds_write2_b64 = _form31
"""Same as `ds_store_2addr_b64`."""
ds_write2st64_b32 = _form30
"""Same as `ds_store_2addr_stride64_b32`."""
ds_write2st64_b64 = _form31
"""Same as `ds_store_2addr_stride64_b64`."""
ds_write_addtid_b32 = _form32
"""Its address comes from m0. Same as `ds_store_addtid_b32`."""
ds_write_b128 = _form33
"""Same as `ds_store_b128`."""
ds_write_b16 = _form9
"""Same as `ds_store_b16`."""
ds_write_b16_d16_hi = _form9
"""Same as `ds_store_b16_d16_hi`."""
ds_write_b32 = _form9
"""Same as `ds_store_b32`."""
ds_write_b64 = _form13
"""Same as `ds_store_b64`."""
ds_write_b8 = _form9
"""Same as `ds_store_b8`."""
ds_write_b8_d16_hi = _form9
"""Same as `ds_store_b8_d16_hi`."""
ds_write_b96 = _form34
"""Same as `ds_store_b96`."""
ds_wrxchg2_rtn_b32 = _form35
"""Same as `ds_storexchg_2addr_rtn_b32`."""
ds_wrxchg2_rtn_b64 = _form36
"""Same as `ds_storexchg_2addr_rtn_b64`."""
ds_wrxchg2st64_rtn_b32 = _form35
"""Same as `ds_storexchg_2addr_stride64_rtn_b32`."""
ds_wrxchg2st64_rtn_b64 = _form36
"""Same as `ds_storexchg_2addr_stride64_rtn_b64`."""
ds_wrxchg_rtn_b32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. Same as `ds_storexchg_rtn_b32`."""
ds_wrxchg_rtn_b64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. Same as `ds_storexchg_rtn_b64`."""
ds_xor_b32 = _form9
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_b64 = _form13
"""Combines the data with what is in memory, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_rtn_b32 = _form11
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_rtn_b64 = _form12
"""Combines the data with what is in memory, atomically, and yields what was there. It loads; stores; reads exec and m0. Format: DS6."""
exp = _form38
"""Sends four components to a later stage of the graphics pipeline. It stores; reads exec. Format: EXPWord."""
flat_atomic_add = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_add_f32 = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_add_u32 = _form39
"""Same as `flat_atomic_add`."""
flat_atomic_add_u64 = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_add_x2 = _form40
"""Same as `flat_atomic_add_u64`."""
flat_atomic_and = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_and_b32 = _form39
"""Same as `flat_atomic_and`."""
flat_atomic_and_b64 = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_and_x2 = _form40
"""Same as `flat_atomic_and_b64`."""
flat_atomic_cmpswap = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_cmpswap_b32 = _form41
"""Same as `flat_atomic_cmpswap`."""
flat_atomic_cmpswap_b64 = _form42
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_cmpswap_f32 = _form41
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_cmpswap_x2 = _form42
"""Same as `flat_atomic_cmpswap_b64`."""
flat_atomic_dec = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_dec_u32 = _form39
"""Same as `flat_atomic_dec`."""
flat_atomic_dec_u64 = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_dec_x2 = _form40
"""Same as `flat_atomic_dec_u64`."""
flat_atomic_fcmpswap = _form41
"""Same as `flat_atomic_cmpswap_f32`."""
flat_atomic_fmax = _form39
"""Same as `flat_atomic_max_f32`."""
flat_atomic_fmin = _form39
"""Same as `flat_atomic_min_f32`."""
flat_atomic_inc = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_inc_u32 = _form39
"""Same as `flat_atomic_inc`."""
flat_atomic_inc_u64 = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_inc_x2 = _form40
"""Same as `flat_atomic_inc_u64`."""
flat_atomic_max_f32 = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_max_i32 = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_max_i64 = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_max_u32 = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_max_u64 = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_f32 = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_i32 = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_i64 = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_u32 = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_min_u64 = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_or = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_or_b32 = _form39
"""Same as `flat_atomic_or`."""
flat_atomic_or_b64 = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_or_x2 = _form40
"""Same as `flat_atomic_or_b64`."""
flat_atomic_smax = _form39
"""Same as `flat_atomic_max_i32`."""
flat_atomic_smax_x2 = _form40
"""Same as `flat_atomic_max_i64`."""
flat_atomic_smin = _form39
"""Same as `flat_atomic_min_i32`."""
flat_atomic_smin_x2 = _form40
"""Same as `flat_atomic_min_i64`."""
flat_atomic_sub = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_sub_u32 = _form39
"""Same as `flat_atomic_sub`."""
flat_atomic_sub_u64 = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_sub_x2 = _form40
"""Same as `flat_atomic_sub_u64`."""
flat_atomic_swap = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_swap_b32 = _form39
"""Same as `flat_atomic_swap`."""
flat_atomic_swap_b64 = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_swap_x2 = _form40
"""Same as `flat_atomic_swap_b64`."""
flat_atomic_umax = _form39
"""Same as `flat_atomic_max_u32`."""
flat_atomic_umax_x2 = _form40
"""Same as `flat_atomic_max_u64`."""
flat_atomic_umin = _form39
"""Same as `flat_atomic_min_u32`."""
flat_atomic_umin_x2 = _form40
"""Same as `flat_atomic_min_u64`."""
flat_atomic_xor = _form39
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_xor_b32 = _form39
"""Same as `flat_atomic_xor`."""
flat_atomic_xor_b64 = _form40
"""It loads; stores; reads exec and flat_scratch. Format: FLAT11."""
flat_atomic_xor_x2 = _form40
"""Same as `flat_atomic_xor_b64`."""
flat_load_b128 = _form43
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_b32 = _form44
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_b64 = _form45
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_b96 = _form46
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_b16 = _form44
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_hi_b16 = _form44
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_hi_i8 = _form44
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_hi_u8 = _form44
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_i8 = _form44
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_d16_u8 = _form44
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_dword = _form44
"""Same as `flat_load_b32`."""
flat_load_dwordx2 = _form45
"""Same as `flat_load_b64`."""
flat_load_dwordx3 = _form46
"""Same as `flat_load_b96`."""
flat_load_dwordx4 = _form43
"""Same as `flat_load_b128`."""
flat_load_i16 = _form44
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_i8 = _form44
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_sbyte = _form44
"""Same as `flat_load_i8`."""
flat_load_sbyte_d16 = _form44
"""Loads half of a register, and keeps the other half. Same as `flat_load_d16_i8`."""
flat_load_sbyte_d16_hi = _form44
"""Loads half of a register, and keeps the other half. Same as `flat_load_d16_hi_i8`."""
flat_load_short_d16 = _form44
"""Loads half of a register, and keeps the other half. Same as `flat_load_d16_b16`."""
flat_load_short_d16_hi = _form44
"""Loads half of a register, and keeps the other half. Same as `flat_load_d16_hi_b16`."""
flat_load_sshort = _form44
"""Same as `flat_load_i16`."""
flat_load_u16 = _form44
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_u8 = _form44
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
flat_load_ubyte = _form44
"""Same as `flat_load_u8`."""
flat_load_ubyte_d16 = _form44
"""Loads half of a register, and keeps the other half. Same as `flat_load_d16_u8`."""
flat_load_ubyte_d16_hi = _form44
"""Loads half of a register, and keeps the other half. Same as `flat_load_d16_hi_u8`."""
flat_load_ushort = _form44
"""Same as `flat_load_u16`."""
flat_store_b128 = _form47
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b16 = _form48
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b32 = _form48
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b64 = _form49
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b8 = _form48
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_b96 = _form50
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_byte = _form48
"""Same as `flat_store_b8`."""
flat_store_byte_d16_hi = _form48
"""Same as `flat_store_d16_hi_b8`."""
flat_store_d16_hi_b16 = _form48
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_d16_hi_b8 = _form48
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
flat_store_dword = _form48
"""Same as `flat_store_b32`."""
flat_store_dwordx2 = _form49
"""Same as `flat_store_b64`."""
flat_store_dwordx3 = _form50
"""Same as `flat_store_b96`."""
flat_store_dwordx4 = _form47
"""Same as `flat_store_b128`."""
flat_store_short = _form48
"""Same as `flat_store_b16`."""
flat_store_short_d16_hi = _form48
"""Same as `flat_store_d16_hi_b16`."""
global_atomic_add = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_add_f32 = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_add_u32 = _form51
"""Same as `global_atomic_add`."""
global_atomic_add_u64 = _form52
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_add_x2 = _form52
"""Same as `global_atomic_add_u64`."""
global_atomic_and = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_and_b32 = _form51
"""Same as `global_atomic_and`."""
global_atomic_and_b64 = _form52
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_and_x2 = _form52
"""Same as `global_atomic_and_b64`."""
global_atomic_cmpswap = _form53
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_cmpswap_b32 = _form53
"""Same as `global_atomic_cmpswap`."""
global_atomic_cmpswap_b64 = _form54
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_cmpswap_f32 = _form53
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_cmpswap_x2 = _form54
"""Same as `global_atomic_cmpswap_b64`."""
global_atomic_csub = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_csub_u32 = _form51
"""Same as `global_atomic_csub`."""
global_atomic_dec = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_dec_u32 = _form51
"""Same as `global_atomic_dec`."""
global_atomic_dec_u64 = _form52
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_dec_x2 = _form52
"""Same as `global_atomic_dec_u64`."""
global_atomic_fcmpswap = _form53
"""Same as `global_atomic_cmpswap_f32`."""
global_atomic_fmax = _form51
"""Same as `global_atomic_max_f32`."""
global_atomic_fmin = _form51
"""Same as `global_atomic_min_f32`."""
global_atomic_inc = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_inc_u32 = _form51
"""Same as `global_atomic_inc`."""
global_atomic_inc_u64 = _form52
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_inc_x2 = _form52
"""Same as `global_atomic_inc_u64`."""
global_atomic_max_f32 = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_max_i32 = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_max_i64 = _form52
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_max_u32 = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_max_u64 = _form52
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_f32 = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_i32 = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_i64 = _form52
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_u32 = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_min_u64 = _form52
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_or = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_or_b32 = _form51
"""Same as `global_atomic_or`."""
global_atomic_or_b64 = _form52
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_or_x2 = _form52
"""Same as `global_atomic_or_b64`."""
global_atomic_smax = _form51
"""Same as `global_atomic_max_i32`."""
global_atomic_smax_x2 = _form52
"""Same as `global_atomic_max_i64`."""
global_atomic_smin = _form51
"""Same as `global_atomic_min_i32`."""
global_atomic_smin_x2 = _form52
"""Same as `global_atomic_min_i64`."""
global_atomic_sub = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_sub_u32 = _form51
"""Same as `global_atomic_sub`."""
global_atomic_sub_u64 = _form52
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_sub_x2 = _form52
"""Same as `global_atomic_sub_u64`."""
global_atomic_swap = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_swap_b32 = _form51
"""Same as `global_atomic_swap`."""
global_atomic_swap_b64 = _form52
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_swap_x2 = _form52
"""Same as `global_atomic_swap_b64`."""
global_atomic_umax = _form51
"""Same as `global_atomic_max_u32`."""
global_atomic_umax_x2 = _form52
"""Same as `global_atomic_max_u64`."""
global_atomic_umin = _form51
"""Same as `global_atomic_min_u32`."""
global_atomic_umin_x2 = _form52
"""Same as `global_atomic_min_u64`."""
global_atomic_xor = _form51
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_xor_b32 = _form51
"""Same as `global_atomic_xor`."""
global_atomic_xor_b64 = _form52
"""It loads; stores; reads exec. Format: FLAT11."""
global_atomic_xor_x2 = _form52
"""Same as `global_atomic_xor_b64`."""
global_load_addtid_b32 = _form55
"""It loads; reads exec. Format: FLAT11."""
global_load_b128 = _form56
"""It loads; reads exec. Format: FLAT11."""
global_load_b32 = _form57
"""It loads; reads exec. Format: FLAT11."""
global_load_b64 = _form58
"""It loads; reads exec. Format: FLAT11."""
global_load_b96 = _form59
"""It loads; reads exec. Format: FLAT11."""
global_load_d16_b16 = _form57
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_hi_b16 = _form57
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_hi_i8 = _form57
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_hi_u8 = _form57
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_i8 = _form57
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_d16_u8 = _form57
"""Loads half of a register, and keeps the other half. It loads; reads exec. Format: FLAT11."""
global_load_dword = _form57
"""Same as `global_load_b32`."""
global_load_dword_addtid = _form55
"""Same as `global_load_addtid_b32`."""
global_load_dwordx2 = _form58
"""Same as `global_load_b64`."""
global_load_dwordx3 = _form59
"""Same as `global_load_b96`."""
global_load_dwordx4 = _form56
"""Same as `global_load_b128`."""
global_load_i16 = _form57
"""It loads; reads exec. Format: FLAT11."""
global_load_i8 = _form57
"""It loads; reads exec. Format: FLAT11."""
global_load_sbyte = _form57
"""Same as `global_load_i8`."""
global_load_sbyte_d16 = _form57
"""Loads half of a register, and keeps the other half. Same as `global_load_d16_i8`."""
global_load_sbyte_d16_hi = _form57
"""Loads half of a register, and keeps the other half. Same as `global_load_d16_hi_i8`."""
global_load_short_d16 = _form57
"""Loads half of a register, and keeps the other half. Same as `global_load_d16_b16`."""
global_load_short_d16_hi = _form57
"""Loads half of a register, and keeps the other half. Same as `global_load_d16_hi_b16`."""
global_load_sshort = _form57
"""Same as `global_load_i16`."""
global_load_u16 = _form57
"""It loads; reads exec. Format: FLAT11."""
global_load_u8 = _form57
"""It loads; reads exec. Format: FLAT11."""
global_load_ubyte = _form57
"""Same as `global_load_u8`."""
global_load_ubyte_d16 = _form57
"""Loads half of a register, and keeps the other half. Same as `global_load_d16_u8`."""
global_load_ubyte_d16_hi = _form57
"""Loads half of a register, and keeps the other half. Same as `global_load_d16_hi_u8`."""
global_load_ushort = _form57
"""Same as `global_load_u16`."""
global_store_addtid_b32 = _form60
"""It stores; reads exec. Format: FLAT11."""
global_store_b128 = _form61
"""It stores; reads exec. Format: FLAT11."""
global_store_b16 = _form62
"""It stores; reads exec. Format: FLAT11."""
global_store_b32 = _form62
"""It stores; reads exec. Format: FLAT11."""
global_store_b64 = _form63
"""It stores; reads exec. Format: FLAT11."""
global_store_b8 = _form62
"""It stores; reads exec. Format: FLAT11."""
global_store_b96 = _form64
"""It stores; reads exec. Format: FLAT11."""
global_store_byte = _form62
"""Same as `global_store_b8`."""
global_store_byte_d16_hi = _form62
"""Same as `global_store_d16_hi_b8`."""
global_store_d16_hi_b16 = _form62
"""It stores; reads exec. Format: FLAT11."""
global_store_d16_hi_b8 = _form62
"""It stores; reads exec. Format: FLAT11."""
global_store_dword = _form62
"""Same as `global_store_b32`."""
global_store_dword_addtid = _form60
"""Same as `global_store_addtid_b32`."""
global_store_dwordx2 = _form63
"""Same as `global_store_b64`."""
global_store_dwordx3 = _form64
"""Same as `global_store_b96`."""
global_store_dwordx4 = _form61
"""Same as `global_store_b128`."""
global_store_short = _form62
"""Same as `global_store_b16`."""
global_store_short_d16_hi = _form62
"""Same as `global_store_d16_hi_b16`."""
image_atomic_add = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_and = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_cmpswap = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_dec = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_inc = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_or = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_smax = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_smin = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_sub = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_swap = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_umax = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_umin = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_atomic_xor = _form65
"""With glc, the data's registers receive what the texel held. It loads; stores; reads exec. Format: MIMGScattered, MIMG11."""
image_bvh64_intersect_ray = _form66
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_bvh_intersect_ray = _form67
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4 = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_b = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_b_cl = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c_b = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c_b_cl = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c_cl = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c_l = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c_lz = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_c_lz_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_cl = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_l = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_lz = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_lz_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_gather4h = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_get_lod = _form69
"""It reads exec. Format: MIMGScattered, MIMG11."""
image_get_resinfo = _form70
"""It reads exec. Format: MIMG11."""
image_load = _form71
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_load_mip = _form71
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_load_mip_pck = _form65
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_load_mip_pck_sgn = _form65
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_load_pck = _form65
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_load_pck_sgn = _form65
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_msaa_load = _form71
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_b = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_b_cl = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_b_cl_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_b_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_b = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_b_cl = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_b_cl_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_b_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_cl = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_cl_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_cl = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_cl_g16 = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_cl_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_cl_o_g16 = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_g16 = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_d_o_g16 = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_l = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_l_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_lz = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_lz_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_c_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_cl = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_cl_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_cl = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_cl_g16 = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_cl_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_cl_o_g16 = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_g16 = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_d_o_g16 = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_l = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_l_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_lz = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_lz_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_sample_o = _form68
"""It loads; reads exec. Format: MIMGScattered, MIMG11."""
image_store = _form71
"""It stores; reads exec. Format: MIMGScattered, MIMG11."""
image_store_mip = _form71
"""It stores; reads exec. Format: MIMGScattered, MIMG11."""
image_store_mip_pck = _form65
"""It stores; reads exec. Format: MIMGScattered, MIMG11."""
image_store_pck = _form65
"""It stores; reads exec. Format: MIMGScattered, MIMG11."""
lds_direct_load = _form72
"""The word at the address in m0, into every lane. It loads; reads m0 and exec. Format: LDSDIRWord."""
lds_param_load = _form73
"""A parameter's three values, into the lanes of each quad. It loads; reads m0 and exec. Format: LDSDIRWord."""
s_abs_i32 = _form74
"""SCC says whether the result is not zero. `(abs i32:$src0)` It writes scc. Format: SOP1Word."""
s_absdiff_i32 = _form75
"""SCC says whether the result is not zero. `(abs (sub i32:$src0, i32:$src1))` It writes scc. Format: SOP2Word."""
s_add_i32 = _form75
"""SCC says whether the result overflowed. `(add i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_add_u32 = _form75
"""Unsigned arithmetic that leaves its carry or borrow in SCC. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` Format: SOP2Word."""
s_addc_u32 = _form75
"""Unsigned arithmetic that takes a carry or borrow from SCC, and leaves the next one there. `(uaddo_carry i32:$src0, i32:$src1, i1:$scc_in):0; (uaddo_carry i32:$src0, i32:$src1, i1:$scc_in):1` Format: SOP2Word."""
s_addk_i32 = _form76
"""`(add i32:$src0, (sext i16:$simm16))` It writes scc. Format: SOPKWord."""
s_and_b32 = _form75
"""SCC says whether the result is not zero. `(and i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_and_b64 = _form77
"""SCC says whether the result is not zero. `(and i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_and_not0_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not0_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not0_wrexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not0_wrexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_b32 = _form75
"""SCC says whether the result is not zero. `(and i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_and_not1_b64 = _form77
"""SCC says whether the result is not zero. `(and i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_and_not1_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_wrexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_wrexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn1_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not0_saveexec_b32`."""
s_andn1_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not0_saveexec_b64`."""
s_andn1_wrexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not0_wrexec_b32`."""
s_andn1_wrexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not0_wrexec_b64`."""
s_andn2_b32 = _form75
"""SCC says whether the result is not zero. Same as `s_and_not1_b32`."""
s_andn2_b64 = _form77
"""SCC says whether the result is not zero. Same as `s_and_not1_b64`."""
s_andn2_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not1_saveexec_b32`."""
s_andn2_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not1_saveexec_b64`."""
s_andn2_wrexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not1_wrexec_b32`."""
s_andn2_wrexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not1_wrexec_b64`."""
s_ashr_i32 = _form75
"""SCC says whether the result is not zero. `(sra i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_ashr_i64 = _form79
"""SCC says whether the result is not zero. `(sra i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_atc_probe = _form80
"""Asks for an address's translation ahead of its use. Format: SMEM11."""
s_atc_probe_buffer = _form81
"""Asks for an address's translation ahead of its use. Format: SMEM11."""
s_barrier = _form3
"""Format: SOPPWord."""
s_bcnt0_i32_b32 = _form74
"""SCC says whether the result is not zero. `(ctpop (xor i32:$src0, (i32 -1)))` It writes scc. Format: SOP1Word."""
s_bcnt0_i32_b64 = _form82
"""SCC says whether the result is not zero. `(trunc (ctpop (xor i64:$src0, (i64 -1))))` It writes scc. Format: SOP1Word."""
s_bcnt1_i32_b32 = _form74
"""SCC says whether the result is not zero. `(ctpop i32:$src0)` It writes scc. Format: SOP1Word."""
s_bcnt1_i32_b64 = _form82
"""SCC says whether the result is not zero. `(trunc (ctpop i64:$src0))` It writes scc. Format: SOP1Word."""
s_bfe_i32 = _form75
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfe_i64 = _form79
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfe_u32 = _form75
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfe_u64 = _form79
"""A bit field: src1 has its offset, and from bit 16 its width. It writes scc. Format: SOP2Word."""
s_bfm_b32 = _form75
"""`(shl (add (shl (i32 1), (and i32:$src0, (i32 31))), (i32 -1)), (and i32:$src1, (i32 31)))` Format: SOP2Word."""
s_bfm_b64 = _form83
"""`(shl (add (shl (i64 1), (and i32:$src0, (i32 63))), (i64 -1)), (and i32:$src1, (i32 63)))` Format: SOP2Word."""
s_bitcmp0_b32 = _form84
"""`(setcc (and (srl i32:$src0, (and i32:$src1, (i32 31))), (i32 1)), (i32 0), seteq)` Format: SOPCWord."""
s_bitcmp0_b64 = _form85
"""`(setcc (and (srl i64:$src0, (and i32:$src1, (i32 63))), (i64 1)), (i64 0), seteq)` Format: SOPCWord."""
s_bitcmp1_b32 = _form84
"""`(setcc (and (srl i32:$src0, (and i32:$src1, (i32 31))), (i32 1)), (i32 0), setne)` Format: SOPCWord."""
s_bitcmp1_b64 = _form85
"""`(setcc (and (srl i64:$src0, (and i32:$src1, (i32 63))), (i64 1)), (i64 0), setne)` Format: SOPCWord."""
s_bitreplicate_b64_b32 = _form86
"""Format: SOP1Word."""
s_bitset0_b32 = _form74
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_bitset0_b64 = _form86
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_bitset1_b32 = _form74
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_bitset1_b64 = _form86
"""Clears or sets the one bit that the source numbers. Format: SOP1Word."""
s_branch = _form87
"""`(br label:$simm16)` It branches. Format: SOPPWord."""
s_brev_b32 = _form74
"""`(bitreverse i32:$src0)` Format: SOP1Word."""
s_brev_b64 = _form78
"""`(bitreverse i64:$src0)` Format: SOP1Word."""
s_buffer_load_b128 = _form88
"""It loads. Format: SMEM11."""
s_buffer_load_b256 = _form89
"""It loads. Format: SMEM11."""
s_buffer_load_b32 = _form90
"""It loads. Format: SMEM11."""
s_buffer_load_b512 = _form91
"""It loads. Format: SMEM11."""
s_buffer_load_b64 = _form92
"""It loads. Format: SMEM11."""
s_buffer_load_dword = _form90
"""Same as `s_buffer_load_b32`."""
s_buffer_load_dwordx16 = _form91
"""Same as `s_buffer_load_b512`."""
s_buffer_load_dwordx2 = _form92
"""Same as `s_buffer_load_b64`."""
s_buffer_load_dwordx4 = _form88
"""Same as `s_buffer_load_b128`."""
s_buffer_load_dwordx8 = _form89
"""Same as `s_buffer_load_b256`."""
s_call_b64 = _form93
"""Branches, and yields the address of the next instruction. It calls. Format: SOPKWord."""
s_cbranch_cdbgsys = _form87
"""It branches. Format: SOPPWord."""
s_cbranch_cdbgsys_and_user = _form87
"""It branches. Format: SOPPWord."""
s_cbranch_cdbgsys_or_user = _form87
"""It branches. Format: SOPPWord."""
s_cbranch_cdbguser = _form87
"""It branches. Format: SOPPWord."""
s_cbranch_execnz = _form87
"""It branches; reads exec. Format: SOPPWord."""
s_cbranch_execz = _form87
"""It branches; reads exec. Format: SOPPWord."""
s_cbranch_scc0 = _form87
"""`(brcond (xor i1:$scc, (i1 1)), label:$simm16)` It branches. Format: SOPPWord."""
s_cbranch_scc1 = _form87
"""`(brcond i1:$scc, label:$simm16)` It branches. Format: SOPPWord."""
s_cbranch_vccnz = _form87
"""VCCZ is taken if no bit of vcc is set, and VCCNZ if any is. It branches. Format: SOPPWord."""
s_cbranch_vccz = _form87
"""VCCZ is taken if no bit of vcc is set, and VCCNZ if any is. It branches. Format: SOPPWord."""
s_clause = _form87
"""Issues the next instructions as one run. Format: SOPPWord."""
s_cls_i32 = _form74
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_cls_i32_i64 = _form82
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_clz_i32_u32 = _form74
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` Format: SOP1Word."""
s_clz_i32_u64 = _form82
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (ctlz i64:$src0)))` Format: SOP1Word."""
s_cmov_b32 = _form74
"""Moves only if SCC is set. It reads scc. Format: SOP1Word."""
s_cmov_b64 = _form78
"""Moves only if SCC is set. It reads scc. Format: SOP1Word."""
s_cmovk_i32 = _form76
"""The immediate, sign-extended. It reads scc. Format: SOPKWord."""
s_cmp_eq_i32 = _form84
"""`(setcc i32:$src0, i32:$src1, seteq)` Format: SOPCWord."""
s_cmp_eq_u32 = _form84
"""`(setcc i32:$src0, i32:$src1, seteq)` Format: SOPCWord."""
s_cmp_eq_u64 = _form94
"""`(setcc i64:$src0, i64:$src1, seteq)` Format: SOPCWord."""
s_cmp_ge_i32 = _form84
"""`(setcc i32:$src0, i32:$src1, setge)` Format: SOPCWord."""
s_cmp_ge_u32 = _form84
"""`(setcc i32:$src0, i32:$src1, setuge)` Format: SOPCWord."""
s_cmp_gt_i32 = _form84
"""`(setcc i32:$src0, i32:$src1, setgt)` Format: SOPCWord."""
s_cmp_gt_u32 = _form84
"""`(setcc i32:$src0, i32:$src1, setugt)` Format: SOPCWord."""
s_cmp_le_i32 = _form84
"""`(setcc i32:$src0, i32:$src1, setle)` Format: SOPCWord."""
s_cmp_le_u32 = _form84
"""`(setcc i32:$src0, i32:$src1, setule)` Format: SOPCWord."""
s_cmp_lg_i32 = _form84
"""`(setcc i32:$src0, i32:$src1, setne)` Format: SOPCWord."""
s_cmp_lg_u32 = _form84
"""`(setcc i32:$src0, i32:$src1, setne)` Format: SOPCWord."""
s_cmp_lg_u64 = _form94
"""`(setcc i64:$src0, i64:$src1, setne)` Format: SOPCWord."""
s_cmp_lt_i32 = _form84
"""`(setcc i32:$src0, i32:$src1, setlt)` Format: SOPCWord."""
s_cmp_lt_u32 = _form84
"""`(setcc i32:$src0, i32:$src1, setult)` Format: SOPCWord."""
s_cmpk_eq_i32 = _form76
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), seteq)` Format: SOPKWord."""
s_cmpk_eq_u32 = _form76
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), seteq)` Format: SOPKWord."""
s_cmpk_ge_i32 = _form76
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setge)` Format: SOPKWord."""
s_cmpk_ge_u32 = _form76
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setuge)` Format: SOPKWord."""
s_cmpk_gt_i32 = _form76
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setgt)` Format: SOPKWord."""
s_cmpk_gt_u32 = _form76
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setugt)` Format: SOPKWord."""
s_cmpk_le_i32 = _form76
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setle)` Format: SOPKWord."""
s_cmpk_le_u32 = _form76
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setule)` Format: SOPKWord."""
s_cmpk_lg_i32 = _form76
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setne)` Format: SOPKWord."""
s_cmpk_lg_u32 = _form76
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setne)` Format: SOPKWord."""
s_cmpk_lt_i32 = _form76
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (sext i16:$simm16), setlt)` Format: SOPKWord."""
s_cmpk_lt_u32 = _form76
"""Compares a register with the immediate, which is extended as the mnemonic's type says. `(setcc i32:$sdst, (zext i16:$simm16), setult)` Format: SOPKWord."""
s_code_end = _form3
"""Padding after a program's last instruction. It returns. Format: SOPPWord."""
s_cselect_b32 = _form75
"""The first source if SCC is set, and the second if not. `(select i1:$scc, i32:$src0, i32:$src1)` Format: SOP2Word."""
s_cselect_b64 = _form77
"""The first source if SCC is set, and the second if not. `(select i1:$scc, i64:$src0, i64:$src1)` Format: SOP2Word."""
s_ctz_i32_b32 = _form74
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` Format: SOP1Word."""
s_ctz_i32_b64 = _form82
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (cttz i64:$src0)))` Format: SOP1Word."""
s_dcache_inv = _form3
"""It loads. Format: SMEM11."""
s_decperflevel = _form87
"""Format: SOPPWord."""
s_delay_alu = _form95
"""Format: SOPPWord."""
s_denorm_mode = _form87
"""It reads mode; writes mode. Format: SOPPWord."""
s_endpgm = _form96
"""Ends the wave. It returns. Format: SOPPWord."""
s_endpgm_ordered_ps_done = _form3
"""It returns. Format: SOPPWord."""
s_endpgm_saved = _form3
"""It returns. Format: SOPPWord."""
s_ff1_i32_b32 = _form74
"""The position of a bit, or -1 if there is none. Same as `s_ctz_i32_b32`."""
s_ff1_i32_b64 = _form82
"""The position of a bit, or -1 if there is none. Same as `s_ctz_i32_b64`."""
s_flbit_i32 = _form74
"""The position of a bit, or -1 if there is none. Same as `s_cls_i32`."""
s_flbit_i32_b32 = _form74
"""The position of a bit, or -1 if there is none. Same as `s_clz_i32_u32`."""
s_flbit_i32_b64 = _form82
"""The position of a bit, or -1 if there is none. Same as `s_clz_i32_u64`."""
s_flbit_i32_i64 = _form82
"""The position of a bit, or -1 if there is none. Same as `s_cls_i32_i64`."""
s_getpc_b64 = _form97
"""The address of the next instruction. Format: SOP1Word."""
s_getreg_b32 = _form98
"""Reads bits of a hardware register. It loads. Format: SOPKWord."""
s_gl1_inv = _form3
"""It loads. Format: SMEM11."""
s_icache_inv = _form3
"""Format: SOPPWord."""
s_incperflevel = _form87
"""Format: SOPPWord."""
s_inst_prefetch = _form87
"""Same as `s_set_inst_prefetch_distance`."""
s_load_b128 = _form99
"""It loads. Format: SMEM11."""
s_load_b256 = _form100
"""It loads. Format: SMEM11."""
s_load_b32 = _form101
"""It loads. Format: SMEM11."""
s_load_b512 = _form102
"""It loads. Format: SMEM11."""
s_load_b64 = _form103
"""It loads. Format: SMEM11."""
s_load_dword = _form101
"""Same as `s_load_b32`."""
s_load_dwordx16 = _form102
"""Same as `s_load_b512`."""
s_load_dwordx2 = _form103
"""Same as `s_load_b64`."""
s_load_dwordx4 = _form99
"""Same as `s_load_b128`."""
s_load_dwordx8 = _form100
"""Same as `s_load_b256`."""
s_lshl1_add_u32 = _form75
"""SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 1)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl2_add_u32 = _form75
"""SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 2)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl3_add_u32 = _form75
"""SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 3)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl4_add_u32 = _form75
"""SCC says whether the result overflowed. `(add (shl i32:$src0, (i32 4)), i32:$src1)` It writes scc. Format: SOP2Word."""
s_lshl_b32 = _form75
"""SCC says whether the result is not zero. `(shl i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_lshl_b64 = _form79
"""SCC says whether the result is not zero. `(shl i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_lshr_b32 = _form75
"""SCC says whether the result is not zero. `(srl i32:$src0, (and i32:$src1, (i32 31)))` It writes scc. Format: SOP2Word."""
s_lshr_b64 = _form79
"""SCC says whether the result is not zero. `(srl i64:$src0, (and i32:$src1, (i32 63)))` It writes scc. Format: SOP2Word."""
s_max_i32 = _form75
"""SCC says whether the first source was chosen. `(smax i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_max_u32 = _form75
"""SCC says whether the first source was chosen. `(umax i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_min_i32 = _form75
"""SCC says whether the first source was chosen. `(smin i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_min_u32 = _form75
"""SCC says whether the first source was chosen. `(umin i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_mov_b32 = _form74
"""`i32:$src0` Format: SOP1Word."""
s_mov_b64 = _form78
"""`i64:$src0` Format: SOP1Word."""
s_movk_i32 = _form76
"""The immediate, sign-extended. `(sext i16:$simm16)` Format: SOPKWord."""
s_movreld_b32 = _form74
"""Writes the register that lies m0 beyond the one named, so that one is no result. It reads m0. Format: SOP1Word."""
s_movreld_b64 = _form78
"""Writes the register that lies m0 beyond the one named, so that one is no result. It reads m0. Format: SOP1Word."""
s_movrels_b32 = _form104
"""Reads the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_movrels_b64 = _form105
"""Reads the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_movrelsd_2_b32 = _form74
"""Reads the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_mul_hi_i32 = _form75
"""`(mulhs i32:$src0, i32:$src1)` Format: SOP2Word."""
s_mul_hi_u32 = _form75
"""`(mulhu i32:$src0, i32:$src1)` Format: SOP2Word."""
s_mul_i32 = _form75
"""`(mul i32:$src0, i32:$src1)` Format: SOP2Word."""
s_mulk_i32 = _form76
"""`(mul i32:$src0, (sext i16:$simm16))` Format: SOPKWord."""
s_nand_b32 = _form75
"""SCC says whether the result is not zero. `(xor (and i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_nand_b64 = _form77
"""SCC says whether the result is not zero. `(xor (and i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_nand_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_nand_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_nop = _form87
"""Idles for one cycle more than it says. Format: SOPPWord."""
s_nor_b32 = _form75
"""SCC says whether the result is not zero. `(xor (or i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_nor_b64 = _form77
"""SCC says whether the result is not zero. `(xor (or i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_nor_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_nor_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_not_b32 = _form74
"""SCC says whether the result is not zero. `(xor i32:$src0, (i32 -1))` It writes scc. Format: SOP1Word."""
s_not_b64 = _form78
"""SCC says whether the result is not zero. `(xor i64:$src0, (i64 -1))` It writes scc. Format: SOP1Word."""
s_or_b32 = _form75
"""SCC says whether the result is not zero. `(or i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_or_b64 = _form77
"""SCC says whether the result is not zero. `(or i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_or_not0_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_not0_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_not1_b32 = _form75
"""SCC says whether the result is not zero. `(or i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_or_not1_b64 = _form77
"""SCC says whether the result is not zero. `(or i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_or_not1_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_not1_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_orn1_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_or_not0_saveexec_b32`."""
s_orn1_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_or_not0_saveexec_b64`."""
s_orn2_b32 = _form75
"""SCC says whether the result is not zero. Same as `s_or_not1_b32`."""
s_orn2_b64 = _form77
"""SCC says whether the result is not zero. Same as `s_or_not1_b64`."""
s_orn2_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_or_not1_saveexec_b32`."""
s_orn2_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_or_not1_saveexec_b64`."""
s_pack_hh_b32_b16 = _form75
"""`(or (srl i32:$src0, (i32 16)), (and i32:$src1, (i32 -65536)))` Format: SOP2Word."""
s_pack_hl_b32_b16 = _form75
"""`(or (srl i32:$src0, (i32 16)), (shl i32:$src1, (i32 16)))` Format: SOP2Word."""
s_pack_lh_b32_b16 = _form75
"""`(or (and i32:$src0, (i32 65535)), (and i32:$src1, (i32 -65536)))` Format: SOP2Word."""
s_pack_ll_b32_b16 = _form75
"""`(or (and i32:$src0, (i32 65535)), (shl i32:$src1, (i32 16)))` Format: SOP2Word."""
s_quadmask_b32 = _form74
"""One bit for each group of four, set if any of them is. It writes scc. Format: SOP1Word."""
s_quadmask_b64 = _form78
"""One bit for each group of four, set if any of them is. It writes scc. Format: SOP1Word."""
s_rfe_b64 = _form106
"""Returns from a trap. Format: SOP1Word."""
s_round_mode = _form87
"""It reads mode; writes mode. Format: SOPPWord."""
s_sendmsg = _form107
"""It reads exec and m0. Format: SOPPWord."""
s_sendmsg_rtn_b32 = _form108
"""Sends a message, and receives its answer. Format: SOP1Word."""
s_sendmsg_rtn_b64 = _form109
"""Sends a message, and receives its answer. Format: SOP1Word."""
s_sendmsghalt = _form107
"""It reads exec and m0. Format: SOPPWord."""
s_set_inst_prefetch_distance = _form87
"""Format: SOPPWord."""
s_sethalt = _form87
"""Format: SOPPWord."""
s_setkill = _form87
"""Format: SOPPWord."""
s_setpc_b64 = _form106
"""It branches. Format: SOP1Word."""
s_setprio = _form87
"""Format: SOPPWord."""
s_setreg_b32 = _form110
"""Writes bits of a hardware register. It reads mode; writes mode. Format: SOPKWord."""
s_setreg_imm32_b32 = _form111
"""Writes bits of a hardware register from the word after the instruction. It reads mode; writes mode. Format: SOPKWithLiteral."""
s_sext_i32_i16 = _form74
"""`(sext_inreg i32:$src0, i16)` Format: SOP1Word."""
s_sext_i32_i8 = _form74
"""`(sext_inreg i32:$src0, i8)` Format: SOP1Word."""
s_sleep = _form87
"""Format: SOPPWord."""
s_sub_i32 = _form75
"""SCC says whether the result overflowed. `(sub i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_sub_u32 = _form75
"""Unsigned arithmetic that leaves its carry or borrow in SCC. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` Format: SOP2Word."""
s_subb_u32 = _form75
"""Unsigned arithmetic that takes a carry or borrow from SCC, and leaves the next one there. `(usubo_carry i32:$src0, i32:$src1, i1:$scc_in):0; (usubo_carry i32:$src0, i32:$src1, i1:$scc_in):1` Format: SOP2Word."""
s_subvector_loop_begin = _form76
"""It branches; reads exec; writes exec. Format: SOPKWord."""
s_subvector_loop_end = _form76
"""It branches; reads exec; writes exec. Format: SOPKWord."""
s_swappc_b64 = _form78
"""It calls. Format: SOP1Word."""
s_trap = _form87
"""Format: SOPPWord."""
s_ttracedata = _form3
"""It reads m0. Format: SOPPWord."""
s_ttracedata_imm = _form87
"""Format: SOPPWord."""
s_version = _form112
"""Says which microcode the program was built for. Format: SOPKWord."""
s_wait_event = _form87
"""Format: SOPPWord."""
s_wait_idle = _form3
"""Format: SOPPWord."""
s_waitcnt = _form113
"""Format: SOPPWord."""
s_waitcnt_depctr = _form114
"""Format: SOPPWord."""
s_waitcnt_expcnt = _form115
"""Waits until one counter is down to the immediate. It loads; stores. Format: SOPKWord."""
s_waitcnt_lgkmcnt = _form115
"""Waits until one counter is down to the immediate. It loads; stores. Format: SOPKWord."""
s_waitcnt_vmcnt = _form115
"""Waits until one counter is down to the immediate. It loads; stores. Format: SOPKWord."""
s_waitcnt_vscnt = _form115
"""Waits until one counter is down to the immediate. It loads; stores. Format: SOPKWord."""
s_wakeup = _form3
"""It loads; stores. Format: SOPPWord."""
s_wqm_b32 = _form74
"""Fills each group of four bits that has any bit set. It writes scc. Format: SOP1Word."""
s_wqm_b64 = _form78
"""Fills each group of four bits that has any bit set. It writes scc. Format: SOP1Word."""
s_xnor_b32 = _form75
"""SCC says whether the result is not zero. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It writes scc. Format: SOP2Word."""
s_xnor_b64 = _form77
"""SCC says whether the result is not zero. `(xor (xor i64:$src0, i64:$src1), (i64 -1))` It writes scc. Format: SOP2Word."""
s_xnor_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_xnor_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_xor_b32 = _form75
"""SCC says whether the result is not zero. `(xor i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_xor_b64 = _form77
"""SCC says whether the result is not zero. `(xor i64:$src0, i64:$src1)` It writes scc. Format: SOP2Word."""
s_xor_saveexec_b32 = _form74
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_xor_saveexec_b64 = _form78
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
scratch_load_b128 = _form116
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_b32 = _form117
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_b64 = _form118
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_b96 = _form119
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_b16 = _form117
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_hi_b16 = _form117
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_hi_i8 = _form117
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_hi_u8 = _form117
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_i8 = _form117
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_d16_u8 = _form117
"""Loads half of a register, and keeps the other half. It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_dword = _form117
"""Same as `scratch_load_b32`."""
scratch_load_dwordx2 = _form118
"""Same as `scratch_load_b64`."""
scratch_load_dwordx3 = _form119
"""Same as `scratch_load_b96`."""
scratch_load_dwordx4 = _form116
"""Same as `scratch_load_b128`."""
scratch_load_i16 = _form117
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_i8 = _form117
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_sbyte = _form117
"""Same as `scratch_load_i8`."""
scratch_load_sbyte_d16 = _form117
"""Loads half of a register, and keeps the other half. Same as `scratch_load_d16_i8`."""
scratch_load_sbyte_d16_hi = _form117
"""Loads half of a register, and keeps the other half. Same as `scratch_load_d16_hi_i8`."""
scratch_load_short_d16 = _form117
"""Loads half of a register, and keeps the other half. Same as `scratch_load_d16_b16`."""
scratch_load_short_d16_hi = _form117
"""Loads half of a register, and keeps the other half. Same as `scratch_load_d16_hi_b16`."""
scratch_load_sshort = _form117
"""Same as `scratch_load_i16`."""
scratch_load_u16 = _form117
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_u8 = _form117
"""It loads; reads exec and flat_scratch. Format: FLAT11."""
scratch_load_ubyte = _form117
"""Same as `scratch_load_u8`."""
scratch_load_ubyte_d16 = _form117
"""Loads half of a register, and keeps the other half. Same as `scratch_load_d16_u8`."""
scratch_load_ubyte_d16_hi = _form117
"""Loads half of a register, and keeps the other half. Same as `scratch_load_d16_hi_u8`."""
scratch_load_ushort = _form117
"""Same as `scratch_load_u16`."""
scratch_store_b128 = _form120
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b16 = _form121
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b32 = _form121
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b64 = _form122
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b8 = _form121
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_b96 = _form123
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_byte = _form121
"""Same as `scratch_store_b8`."""
scratch_store_byte_d16_hi = _form121
"""Same as `scratch_store_d16_hi_b8`."""
scratch_store_d16_hi_b16 = _form121
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_d16_hi_b8 = _form121
"""It stores; reads exec and flat_scratch. Format: FLAT11."""
scratch_store_dword = _form121
"""Same as `scratch_store_b32`."""
scratch_store_dwordx2 = _form122
"""Same as `scratch_store_b64`."""
scratch_store_dwordx3 = _form123
"""Same as `scratch_store_b96`."""
scratch_store_dwordx4 = _form120
"""Same as `scratch_store_b128`."""
scratch_store_short = _form121
"""Same as `scratch_store_b16`."""
scratch_store_short_d16_hi = _form121
"""Same as `scratch_store_d16_hi_b16`."""
tbuffer_load_d16_format_x = _form124
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_d16_format_xy = _form124
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_d16_format_xyz = _form125
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_d16_format_xyzw = _form125
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_format_d16_x = _form124
"""Same as `tbuffer_load_d16_format_x`."""
tbuffer_load_format_d16_xy = _form124
"""Same as `tbuffer_load_d16_format_xy`."""
tbuffer_load_format_d16_xyz = _form125
"""Same as `tbuffer_load_d16_format_xyz`."""
tbuffer_load_format_d16_xyzw = _form125
"""Same as `tbuffer_load_d16_format_xyzw`."""
tbuffer_load_format_x = _form124
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_format_xy = _form125
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_format_xyz = _form126
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_load_format_xyzw = _form127
"""It loads; reads exec. Format: MTBUF11."""
tbuffer_store_d16_format_x = _form124
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_d16_format_xy = _form124
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_d16_format_xyz = _form125
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_d16_format_xyzw = _form125
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_format_d16_x = _form124
"""Same as `tbuffer_store_d16_format_x`."""
tbuffer_store_format_d16_xy = _form124
"""Same as `tbuffer_store_d16_format_xy`."""
tbuffer_store_format_d16_xyz = _form125
"""Same as `tbuffer_store_d16_format_xyz`."""
tbuffer_store_format_d16_xyzw = _form125
"""Same as `tbuffer_store_d16_format_xyzw`."""
tbuffer_store_format_x = _form124
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_format_xy = _form125
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_format_xyz = _form126
"""It stores; reads exec. Format: MTBUF11."""
tbuffer_store_format_xyzw = _form127
"""It stores; reads exec. Format: MTBUF11."""
v_add3_u32 = _form128
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `(add (add<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_add3_u32_e64 = _form129
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `v_add3_u32` as VOP3A."""
v_add3_u32_e64_dpp = _form130
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `v_add3_u32` as LongDPP."""
v_add_co_ci_u32 = _form131
"""The sum with a carry in, and the carry out. `(uaddo_carry i32:$src0, i32:$src1, i1:$src2):0; (uaddo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_add_co_ci_u32_dpp = _form132
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as ShortDPP."""
v_add_co_ci_u32_e32 = _form133
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as VOP2."""
v_add_co_ci_u32_e64 = _form134
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as VOP3B."""
v_add_co_ci_u32_e64_dpp = _form135
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as LongDPP."""
v_add_co_u32 = _form136
"""The sum and its carry. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B, LongDPP."""
v_add_co_u32_e64 = _form137
"""The sum and its carry. `v_add_co_u32` as VOP3B."""
v_add_co_u32_e64_dpp = _form138
"""The sum and its carry. `v_add_co_u32` as LongDPP."""
v_add_f16 = _form139
"""The sum, rounded to nearest even. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f16_dpp = _form140
"""The sum, rounded to nearest even. `v_add_f16` as ShortDPP."""
v_add_f16_e32 = _form141
"""The sum, rounded to nearest even. `v_add_f16` as VOP2."""
v_add_f16_e64 = _form142
"""The sum, rounded to nearest even. `v_add_f16` as VOP3A."""
v_add_f16_e64_dpp = _form143
"""The sum, rounded to nearest even. `v_add_f16` as LongDPP."""
v_add_f32 = _form144
"""The sum, rounded to nearest even. `(fadd f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f32_dpp = _form145
"""The sum, rounded to nearest even. `v_add_f32` as ShortDPP."""
v_add_f32_e32 = _form146
"""The sum, rounded to nearest even. `v_add_f32` as VOP2."""
v_add_f32_e64 = _form147
"""The sum, rounded to nearest even. `v_add_f32` as VOP3A."""
v_add_f32_e64_dpp = _form148
"""The sum, rounded to nearest even. `v_add_f32` as LongDPP."""
v_add_f64 = _form149
"""The sum, rounded to nearest even. It reads exec and mode. Format: VOP3A."""
v_add_f64_e64 = _form149
"""The sum, rounded to nearest even. Same as `v_add_f64`."""
v_add_i16 = _form150
"""The sum, wrapping. Same as `v_add_nc_i16`."""
v_add_i16_e64 = _form151
"""The sum, wrapping. `v_add_nc_i16` as VOP3A."""
v_add_i16_e64_dpp = _form152
"""The sum, wrapping. `v_add_nc_i16` as LongDPP."""
v_add_i32 = _form153
"""The sum, wrapping. Same as `v_add_nc_i32`."""
v_add_i32_e64 = _form154
"""The sum, wrapping. `v_add_nc_i32` as VOP3A."""
v_add_i32_e64_dpp = _form155
"""The sum, wrapping. `v_add_nc_i32` as LongDPP."""
v_add_lshl_u32 = _form128
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `(shl (add<one_use=1> i32:$src0, i32:$src1), (and i32:$src2, (i32 31)))` It reads exec. Format: VOP3A, LongDPP."""
v_add_lshl_u32_e64 = _form129
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `v_add_lshl_u32` as VOP3A."""
v_add_lshl_u32_e64_dpp = _form130
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `v_add_lshl_u32` as LongDPP."""
v_add_nc_i16 = _form150
"""The sum, wrapping. `(fold<$clamp> (add i16:$src0, i16:$src1))` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_i16_e64 = _form151
"""The sum, wrapping. `v_add_nc_i16` as VOP3A."""
v_add_nc_i16_e64_dpp = _form152
"""The sum, wrapping. `v_add_nc_i16` as LongDPP."""
v_add_nc_i32 = _form153
"""The sum, wrapping. `(fold<$clamp> (add i32:$src0, i32:$src1))` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_i32_e64 = _form154
"""The sum, wrapping. `v_add_nc_i32` as VOP3A."""
v_add_nc_i32_e64_dpp = _form155
"""The sum, wrapping. `v_add_nc_i32` as LongDPP."""
v_add_nc_u16 = _form150
"""The sum, wrapping. `(fold<$clamp> (add i16:$src0, i16:$src1))` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_u16_e64 = _form151
"""The sum, wrapping. `v_add_nc_u16` as VOP3A."""
v_add_nc_u16_e64_dpp = _form152
"""The sum, wrapping. `v_add_nc_u16` as LongDPP."""
v_add_nc_u32 = _form153
"""The sum, wrapping. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_nc_u32_dpp = _form156
"""The sum, wrapping. `v_add_nc_u32` as ShortDPP."""
v_add_nc_u32_e32 = _form157
"""The sum, wrapping. `v_add_nc_u32` as VOP2."""
v_add_nc_u32_e64 = _form154
"""The sum, wrapping. `v_add_nc_u32` as VOP3A."""
v_add_nc_u32_e64_dpp = _form155
"""The sum, wrapping. `v_add_nc_u32` as LongDPP."""
v_add_u16 = _form150
"""The sum, wrapping. Same as `v_add_nc_u16`."""
v_add_u16_e64 = _form151
"""The sum, wrapping. `v_add_nc_u16` as VOP3A."""
v_add_u16_e64_dpp = _form152
"""The sum, wrapping. `v_add_nc_u16` as LongDPP."""
v_add_u32 = _form153
"""The sum, wrapping. Same as `v_add_nc_u32`."""
v_add_u32_dpp = _form156
"""The sum, wrapping. `v_add_nc_u32` as ShortDPP."""
v_add_u32_e32 = _form157
"""The sum, wrapping. `v_add_nc_u32` as VOP2."""
v_add_u32_e64 = _form154
"""The sum, wrapping. `v_add_nc_u32` as VOP3A."""
v_add_u32_e64_dpp = _form155
"""The sum, wrapping. `v_add_nc_u32` as LongDPP."""
v_addc_co_u32 = _form131
"""The sum with a carry in, and the carry out. Same as `v_add_co_ci_u32`."""
v_addc_co_u32_dpp = _form132
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as ShortDPP."""
v_addc_co_u32_e32 = _form133
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as VOP2."""
v_addc_co_u32_e64 = _form134
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as VOP3B."""
v_addc_co_u32_e64_dpp = _form135
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as LongDPP."""
v_alignbit_b32 = _form158
"""The low half of high:low shifted right, modulo the width. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_alignbit_b32_e64 = _form159
"""The low half of high:low shifted right, modulo the width. `v_alignbit_b32` as VOP3A."""
v_alignbit_b32_e64_dpp = _form160
"""The low half of high:low shifted right, modulo the width. `v_alignbit_b32` as LongDPP."""
v_alignbyte_b32 = _form158
"""The low half of two words shifted right by 0 to 3 bytes. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A, LongDPP."""
v_alignbyte_b32_e64 = _form159
"""The low half of two words shifted right by 0 to 3 bytes. `v_alignbyte_b32` as VOP3A."""
v_alignbyte_b32_e64_dpp = _form160
"""The low half of two words shifted right by 0 to 3 bytes. `v_alignbyte_b32` as LongDPP."""
v_and_b16 = _form161
"""Bitwise and. `(and i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_and_b16_e64 = _form162
"""Bitwise and. `v_and_b16` as VOP3A."""
v_and_b16_e64_dpp = _form163
"""Bitwise and. `v_and_b16` as LongDPP."""
v_and_b32 = _form164
"""Bitwise and. `(and i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_and_b32_dpp = _form156
"""Bitwise and. `v_and_b32` as ShortDPP."""
v_and_b32_e32 = _form157
"""Bitwise and. `v_and_b32` as VOP2."""
v_and_b32_e64 = _form165
"""Bitwise and. `v_and_b32` as VOP3A."""
v_and_b32_e64_dpp = _form156
"""Bitwise and. `v_and_b32` as LongDPP."""
v_and_or_b32 = _form128
"""Bitwise and. Then, with the third source: bitwise or. `(or (and<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_and_or_b32_e64 = _form129
"""Bitwise and. Then, with the third source: bitwise or. `v_and_or_b32` as VOP3A."""
v_and_or_b32_e64_dpp = _form130
"""Bitwise and. Then, with the third source: bitwise or. `v_and_or_b32` as LongDPP."""
v_ashrrev_i16 = _form161
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_ashrrev_i16_e64 = _form162
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as VOP3A."""
v_ashrrev_i16_e64_dpp = _form163
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as LongDPP."""
v_ashrrev_i32 = _form164
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_ashrrev_i32_dpp = _form156
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as ShortDPP."""
v_ashrrev_i32_e32 = _form157
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP2."""
v_ashrrev_i32_e64 = _form165
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP3A."""
v_ashrrev_i32_e64_dpp = _form156
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as LongDPP."""
v_ashrrev_i64 = _form166
"""Arithmetic shift right, modulo the width. The sources are swapped. `(sra i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_ashrrev_i64_e64 = _form166
"""Arithmetic shift right, modulo the width. The sources are swapped. Same as `v_ashrrev_i64`."""
v_bcnt_u32_b32 = _form167
"""The number of set bits, plus the second source. `(add (ctpop i32:$src0), i32:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_bcnt_u32_b32_e64 = _form165
"""The number of set bits, plus the second source. `v_bcnt_u32_b32` as VOP3A."""
v_bcnt_u32_b32_e64_dpp = _form156
"""The number of set bits, plus the second source. `v_bcnt_u32_b32` as LongDPP."""
v_bfe_i32 = _form128
"""`width` bits from `offset` up, extended with their sign. It reads exec. Format: VOP3A, LongDPP."""
v_bfe_i32_e64 = _form129
"""`width` bits from `offset` up, extended with their sign. `v_bfe_i32` as VOP3A."""
v_bfe_i32_e64_dpp = _form130
"""`width` bits from `offset` up, extended with their sign. `v_bfe_i32` as LongDPP."""
v_bfe_u32 = _form128
"""`width` bits from `offset` up, extended with zeros. It reads exec. Format: VOP3A, LongDPP."""
v_bfe_u32_e64 = _form129
"""`width` bits from `offset` up, extended with zeros. `v_bfe_u32` as VOP3A."""
v_bfe_u32_e64_dpp = _form130
"""`width` bits from `offset` up, extended with zeros. `v_bfe_u32` as LongDPP."""
v_bfi_b32 = _form128
"""The second source's bits where the first has ones, and the third's elsewhere. `(or (and i32:$src0, i32:$src1), (and (xor i32:$src0, (i32 -1)), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_bfi_b32_e64 = _form129
"""The second source's bits where the first has ones, and the third's elsewhere. `v_bfi_b32` as VOP3A."""
v_bfi_b32_e64_dpp = _form130
"""The second source's bits where the first has ones, and the third's elsewhere. `v_bfi_b32` as LongDPP."""
v_bfm_b32 = _form167
"""A mask of `width` bits from `offset` up. `(shl (sub (shl (i32 1), (and i32:$src0, (i32 31))), (i32 1)), (and i32:$src1, (i32 31)))` It reads exec. Format: VOP3A, LongDPP."""
v_bfm_b32_e64 = _form165
"""A mask of `width` bits from `offset` up. `v_bfm_b32` as VOP3A."""
v_bfm_b32_e64_dpp = _form156
"""A mask of `width` bits from `offset` up. `v_bfm_b32` as LongDPP."""
v_bfrev_b32 = _form168
"""The bits reversed. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_bfrev_b32_dpp = _form169
"""The bits reversed. `v_bfrev_b32` as ShortDPP."""
v_bfrev_b32_e32 = _form170
"""The bits reversed. `v_bfrev_b32` as VOP1."""
v_bfrev_b32_e64 = _form170
"""The bits reversed. `v_bfrev_b32` as VOP3A."""
v_bfrev_b32_e64_dpp = _form169
"""The bits reversed. `v_bfrev_b32` as LongDPP."""
v_ceil_f16 = _form171
"""Rounded up to an integer. `(fceil f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ceil_f16_dpp = _form172
"""Rounded up to an integer. `v_ceil_f16` as ShortDPP."""
v_ceil_f16_e32 = _form173
"""Rounded up to an integer. `v_ceil_f16` as VOP1."""
v_ceil_f16_e64 = _form174
"""Rounded up to an integer. `v_ceil_f16` as VOP3A."""
v_ceil_f16_e64_dpp = _form175
"""Rounded up to an integer. `v_ceil_f16` as LongDPP."""
v_ceil_f32 = _form176
"""Rounded up to an integer. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ceil_f32_dpp = _form177
"""Rounded up to an integer. `v_ceil_f32` as ShortDPP."""
v_ceil_f32_e32 = _form178
"""Rounded up to an integer. `v_ceil_f32` as VOP1."""
v_ceil_f32_e64 = _form179
"""Rounded up to an integer. `v_ceil_f32` as VOP3A."""
v_ceil_f32_e64_dpp = _form180
"""Rounded up to an integer. `v_ceil_f32` as LongDPP."""
v_ceil_f64 = _form181
"""Rounded up to an integer. `(fceil f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_ceil_f64_e32 = _form182
"""Rounded up to an integer. `v_ceil_f64` as VOP1."""
v_ceil_f64_e64 = _form181
"""Rounded up to an integer. `v_ceil_f64` as VOP3A."""
v_cls_i32 = _form168
"""The number of leading bits that equal the sign, or -1 if all do. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cls_i32_dpp = _form169
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as ShortDPP."""
v_cls_i32_e32 = _form170
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as VOP1."""
v_cls_i32_e64 = _form170
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as VOP3A."""
v_cls_i32_e64_dpp = _form169
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as LongDPP."""
v_clz_i32_u32 = _form168
"""The number of leading zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_clz_i32_u32_dpp = _form169
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as ShortDPP."""
v_clz_i32_u32_e32 = _form170
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as VOP1."""
v_clz_i32_u32_e64 = _form170
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as VOP3A."""
v_clz_i32_u32_e64_dpp = _form169
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as LongDPP."""
v_cmp_class_f16 = _form183
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_class_f16_dpp = _form184
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as ShortDPP."""
v_cmp_class_f16_e32 = _form185
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as VOPC."""
v_cmp_class_f16_e64 = _form186
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as VOP3A."""
v_cmp_class_f16_e64_dpp = _form187
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as LongDPP."""
v_cmp_class_f32 = _form188
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_class_f32_dpp = _form189
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as ShortDPP."""
v_cmp_class_f32_e32 = _form190
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOPC."""
v_cmp_class_f32_e64 = _form191
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOP3A."""
v_cmp_class_f32_e64_dpp = _form192
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as LongDPP."""
v_cmp_class_f64 = _form193
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_class_f64_e32 = _form194
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOPC."""
v_cmp_class_f64_e64 = _form195
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOP3A."""
v_cmp_eq_f16 = _form196
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_f16_dpp = _form184
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as ShortDPP."""
v_cmp_eq_f16_e32 = _form185
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as VOPC."""
v_cmp_eq_f16_e64 = _form197
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as VOP3A."""
v_cmp_eq_f16_e64_dpp = _form198
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as LongDPP."""
v_cmp_eq_f32 = _form199
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_f32_dpp = _form200
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as ShortDPP."""
v_cmp_eq_f32_e32 = _form190
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOPC."""
v_cmp_eq_f32_e64 = _form201
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOP3A."""
v_cmp_eq_f32_e64_dpp = _form202
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as LongDPP."""
v_cmp_eq_f64 = _form203
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_eq_f64_e32 = _form204
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOPC."""
v_cmp_eq_f64_e64 = _form205
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOP3A."""
v_cmp_eq_i16 = _form206
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_i16_dpp = _form207
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as ShortDPP."""
v_cmp_eq_i16_e32 = _form208
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as VOPC."""
v_cmp_eq_i16_e64 = _form209
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as VOP3A."""
v_cmp_eq_i16_e64_dpp = _form210
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as LongDPP."""
v_cmp_eq_i32 = _form211
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_i32_dpp = _form212
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as ShortDPP."""
v_cmp_eq_i32_e32 = _form213
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOPC."""
v_cmp_eq_i32_e64 = _form214
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOP3A."""
v_cmp_eq_i32_e64_dpp = _form215
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as LongDPP."""
v_cmp_eq_i64 = _form216
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_i64_e32 = _form217
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOPC."""
v_cmp_eq_i64_e64 = _form218
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOP3A."""
v_cmp_eq_u16 = _form206
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_u16_dpp = _form207
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as ShortDPP."""
v_cmp_eq_u16_e32 = _form208
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as VOPC."""
v_cmp_eq_u16_e64 = _form209
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as VOP3A."""
v_cmp_eq_u16_e64_dpp = _form210
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as LongDPP."""
v_cmp_eq_u32 = _form211
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_u32_dpp = _form212
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as ShortDPP."""
v_cmp_eq_u32_e32 = _form213
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOPC."""
v_cmp_eq_u32_e64 = _form214
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOP3A."""
v_cmp_eq_u32_e64_dpp = _form215
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as LongDPP."""
v_cmp_eq_u64 = _form216
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_u64_e32 = _form217
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOPC."""
v_cmp_eq_u64_e64 = _form218
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOP3A."""
v_cmp_f_f16 = _form196
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_f16_dpp = _form184
"""Whether F holds in each lane. `v_cmp_f_f16` as ShortDPP."""
v_cmp_f_f16_e32 = _form185
"""Whether F holds in each lane. `v_cmp_f_f16` as VOPC."""
v_cmp_f_f16_e64 = _form197
"""Whether F holds in each lane. `v_cmp_f_f16` as VOP3A."""
v_cmp_f_f16_e64_dpp = _form198
"""Whether F holds in each lane. `v_cmp_f_f16` as LongDPP."""
v_cmp_f_f32 = _form199
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_f32_dpp = _form200
"""Whether F holds in each lane. `v_cmp_f_f32` as ShortDPP."""
v_cmp_f_f32_e32 = _form190
"""Whether F holds in each lane. `v_cmp_f_f32` as VOPC."""
v_cmp_f_f32_e64 = _form201
"""Whether F holds in each lane. `v_cmp_f_f32` as VOP3A."""
v_cmp_f_f32_e64_dpp = _form202
"""Whether F holds in each lane. `v_cmp_f_f32` as LongDPP."""
v_cmp_f_f64 = _form203
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_f_f64_e32 = _form204
"""Whether F holds in each lane. `v_cmp_f_f64` as VOPC."""
v_cmp_f_f64_e64 = _form205
"""Whether F holds in each lane. `v_cmp_f_f64` as VOP3A."""
v_cmp_f_i32 = _form211
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_i32_dpp = _form212
"""Whether F holds in each lane. `v_cmp_f_i32` as ShortDPP."""
v_cmp_f_i32_e32 = _form213
"""Whether F holds in each lane. `v_cmp_f_i32` as VOPC."""
v_cmp_f_i32_e64 = _form214
"""Whether F holds in each lane. `v_cmp_f_i32` as VOP3A."""
v_cmp_f_i32_e64_dpp = _form215
"""Whether F holds in each lane. `v_cmp_f_i32` as LongDPP."""
v_cmp_f_i64 = _form216
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_i64_e32 = _form217
"""Whether F holds in each lane. `v_cmp_f_i64` as VOPC."""
v_cmp_f_i64_e64 = _form218
"""Whether F holds in each lane. `v_cmp_f_i64` as VOP3A."""
v_cmp_f_u32 = _form211
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_f_u32_dpp = _form212
"""Whether F holds in each lane. `v_cmp_f_u32` as ShortDPP."""
v_cmp_f_u32_e32 = _form213
"""Whether F holds in each lane. `v_cmp_f_u32` as VOPC."""
v_cmp_f_u32_e64 = _form214
"""Whether F holds in each lane. `v_cmp_f_u32` as VOP3A."""
v_cmp_f_u32_e64_dpp = _form215
"""Whether F holds in each lane. `v_cmp_f_u32` as LongDPP."""
v_cmp_f_u64 = _form216
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_f_u64_e32 = _form217
"""Whether F holds in each lane. `v_cmp_f_u64` as VOPC."""
v_cmp_f_u64_e64 = _form218
"""Whether F holds in each lane. `v_cmp_f_u64` as VOP3A."""
v_cmp_ge_f16 = _form196
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_f16_dpp = _form184
"""Whether GE holds in each lane. `v_cmp_ge_f16` as ShortDPP."""
v_cmp_ge_f16_e32 = _form185
"""Whether GE holds in each lane. `v_cmp_ge_f16` as VOPC."""
v_cmp_ge_f16_e64 = _form197
"""Whether GE holds in each lane. `v_cmp_ge_f16` as VOP3A."""
v_cmp_ge_f16_e64_dpp = _form198
"""Whether GE holds in each lane. `v_cmp_ge_f16` as LongDPP."""
v_cmp_ge_f32 = _form199
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_f32_dpp = _form200
"""Whether GE holds in each lane. `v_cmp_ge_f32` as ShortDPP."""
v_cmp_ge_f32_e32 = _form190
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOPC."""
v_cmp_ge_f32_e64 = _form201
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOP3A."""
v_cmp_ge_f32_e64_dpp = _form202
"""Whether GE holds in each lane. `v_cmp_ge_f32` as LongDPP."""
v_cmp_ge_f64 = _form203
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ge_f64_e32 = _form204
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOPC."""
v_cmp_ge_f64_e64 = _form205
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOP3A."""
v_cmp_ge_i16 = _form206
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_i16_dpp = _form207
"""Whether GE holds in each lane. `v_cmp_ge_i16` as ShortDPP."""
v_cmp_ge_i16_e32 = _form208
"""Whether GE holds in each lane. `v_cmp_ge_i16` as VOPC."""
v_cmp_ge_i16_e64 = _form209
"""Whether GE holds in each lane. `v_cmp_ge_i16` as VOP3A."""
v_cmp_ge_i16_e64_dpp = _form210
"""Whether GE holds in each lane. `v_cmp_ge_i16` as LongDPP."""
v_cmp_ge_i32 = _form211
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_i32_dpp = _form212
"""Whether GE holds in each lane. `v_cmp_ge_i32` as ShortDPP."""
v_cmp_ge_i32_e32 = _form213
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOPC."""
v_cmp_ge_i32_e64 = _form214
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOP3A."""
v_cmp_ge_i32_e64_dpp = _form215
"""Whether GE holds in each lane. `v_cmp_ge_i32` as LongDPP."""
v_cmp_ge_i64 = _form216
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_i64_e32 = _form217
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOPC."""
v_cmp_ge_i64_e64 = _form218
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOP3A."""
v_cmp_ge_u16 = _form206
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_u16_dpp = _form207
"""Whether GE holds in each lane. `v_cmp_ge_u16` as ShortDPP."""
v_cmp_ge_u16_e32 = _form208
"""Whether GE holds in each lane. `v_cmp_ge_u16` as VOPC."""
v_cmp_ge_u16_e64 = _form209
"""Whether GE holds in each lane. `v_cmp_ge_u16` as VOP3A."""
v_cmp_ge_u16_e64_dpp = _form210
"""Whether GE holds in each lane. `v_cmp_ge_u16` as LongDPP."""
v_cmp_ge_u32 = _form211
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_u32_dpp = _form212
"""Whether GE holds in each lane. `v_cmp_ge_u32` as ShortDPP."""
v_cmp_ge_u32_e32 = _form213
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOPC."""
v_cmp_ge_u32_e64 = _form214
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOP3A."""
v_cmp_ge_u32_e64_dpp = _form215
"""Whether GE holds in each lane. `v_cmp_ge_u32` as LongDPP."""
v_cmp_ge_u64 = _form216
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_u64_e32 = _form217
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOPC."""
v_cmp_ge_u64_e64 = _form218
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOP3A."""
v_cmp_gt_f16 = _form196
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_f16_dpp = _form184
"""Whether GT holds in each lane. `v_cmp_gt_f16` as ShortDPP."""
v_cmp_gt_f16_e32 = _form185
"""Whether GT holds in each lane. `v_cmp_gt_f16` as VOPC."""
v_cmp_gt_f16_e64 = _form197
"""Whether GT holds in each lane. `v_cmp_gt_f16` as VOP3A."""
v_cmp_gt_f16_e64_dpp = _form198
"""Whether GT holds in each lane. `v_cmp_gt_f16` as LongDPP."""
v_cmp_gt_f32 = _form199
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_f32_dpp = _form200
"""Whether GT holds in each lane. `v_cmp_gt_f32` as ShortDPP."""
v_cmp_gt_f32_e32 = _form190
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOPC."""
v_cmp_gt_f32_e64 = _form201
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOP3A."""
v_cmp_gt_f32_e64_dpp = _form202
"""Whether GT holds in each lane. `v_cmp_gt_f32` as LongDPP."""
v_cmp_gt_f64 = _form203
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_gt_f64_e32 = _form204
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOPC."""
v_cmp_gt_f64_e64 = _form205
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOP3A."""
v_cmp_gt_i16 = _form206
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_i16_dpp = _form207
"""Whether GT holds in each lane. `v_cmp_gt_i16` as ShortDPP."""
v_cmp_gt_i16_e32 = _form208
"""Whether GT holds in each lane. `v_cmp_gt_i16` as VOPC."""
v_cmp_gt_i16_e64 = _form209
"""Whether GT holds in each lane. `v_cmp_gt_i16` as VOP3A."""
v_cmp_gt_i16_e64_dpp = _form210
"""Whether GT holds in each lane. `v_cmp_gt_i16` as LongDPP."""
v_cmp_gt_i32 = _form211
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_i32_dpp = _form212
"""Whether GT holds in each lane. `v_cmp_gt_i32` as ShortDPP."""
v_cmp_gt_i32_e32 = _form213
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOPC."""
v_cmp_gt_i32_e64 = _form214
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOP3A."""
v_cmp_gt_i32_e64_dpp = _form215
"""Whether GT holds in each lane. `v_cmp_gt_i32` as LongDPP."""
v_cmp_gt_i64 = _form216
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_i64_e32 = _form217
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOPC."""
v_cmp_gt_i64_e64 = _form218
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOP3A."""
v_cmp_gt_u16 = _form206
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_u16_dpp = _form207
"""Whether GT holds in each lane. `v_cmp_gt_u16` as ShortDPP."""
v_cmp_gt_u16_e32 = _form208
"""Whether GT holds in each lane. `v_cmp_gt_u16` as VOPC."""
v_cmp_gt_u16_e64 = _form209
"""Whether GT holds in each lane. `v_cmp_gt_u16` as VOP3A."""
v_cmp_gt_u16_e64_dpp = _form210
"""Whether GT holds in each lane. `v_cmp_gt_u16` as LongDPP."""
v_cmp_gt_u32 = _form211
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_u32_dpp = _form212
"""Whether GT holds in each lane. `v_cmp_gt_u32` as ShortDPP."""
v_cmp_gt_u32_e32 = _form213
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOPC."""
v_cmp_gt_u32_e64 = _form214
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOP3A."""
v_cmp_gt_u32_e64_dpp = _form215
"""Whether GT holds in each lane. `v_cmp_gt_u32` as LongDPP."""
v_cmp_gt_u64 = _form216
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_u64_e32 = _form217
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOPC."""
v_cmp_gt_u64_e64 = _form218
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOP3A."""
v_cmp_le_f16 = _form196
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_f16_dpp = _form184
"""Whether LE holds in each lane. `v_cmp_le_f16` as ShortDPP."""
v_cmp_le_f16_e32 = _form185
"""Whether LE holds in each lane. `v_cmp_le_f16` as VOPC."""
v_cmp_le_f16_e64 = _form197
"""Whether LE holds in each lane. `v_cmp_le_f16` as VOP3A."""
v_cmp_le_f16_e64_dpp = _form198
"""Whether LE holds in each lane. `v_cmp_le_f16` as LongDPP."""
v_cmp_le_f32 = _form199
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_f32_dpp = _form200
"""Whether LE holds in each lane. `v_cmp_le_f32` as ShortDPP."""
v_cmp_le_f32_e32 = _form190
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOPC."""
v_cmp_le_f32_e64 = _form201
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOP3A."""
v_cmp_le_f32_e64_dpp = _form202
"""Whether LE holds in each lane. `v_cmp_le_f32` as LongDPP."""
v_cmp_le_f64 = _form203
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_le_f64_e32 = _form204
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOPC."""
v_cmp_le_f64_e64 = _form205
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOP3A."""
v_cmp_le_i16 = _form206
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_i16_dpp = _form207
"""Whether LE holds in each lane. `v_cmp_le_i16` as ShortDPP."""
v_cmp_le_i16_e32 = _form208
"""Whether LE holds in each lane. `v_cmp_le_i16` as VOPC."""
v_cmp_le_i16_e64 = _form209
"""Whether LE holds in each lane. `v_cmp_le_i16` as VOP3A."""
v_cmp_le_i16_e64_dpp = _form210
"""Whether LE holds in each lane. `v_cmp_le_i16` as LongDPP."""
v_cmp_le_i32 = _form211
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_i32_dpp = _form212
"""Whether LE holds in each lane. `v_cmp_le_i32` as ShortDPP."""
v_cmp_le_i32_e32 = _form213
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOPC."""
v_cmp_le_i32_e64 = _form214
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOP3A."""
v_cmp_le_i32_e64_dpp = _form215
"""Whether LE holds in each lane. `v_cmp_le_i32` as LongDPP."""
v_cmp_le_i64 = _form216
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_i64_e32 = _form217
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOPC."""
v_cmp_le_i64_e64 = _form218
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOP3A."""
v_cmp_le_u16 = _form206
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_u16_dpp = _form207
"""Whether LE holds in each lane. `v_cmp_le_u16` as ShortDPP."""
v_cmp_le_u16_e32 = _form208
"""Whether LE holds in each lane. `v_cmp_le_u16` as VOPC."""
v_cmp_le_u16_e64 = _form209
"""Whether LE holds in each lane. `v_cmp_le_u16` as VOP3A."""
v_cmp_le_u16_e64_dpp = _form210
"""Whether LE holds in each lane. `v_cmp_le_u16` as LongDPP."""
v_cmp_le_u32 = _form211
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_u32_dpp = _form212
"""Whether LE holds in each lane. `v_cmp_le_u32` as ShortDPP."""
v_cmp_le_u32_e32 = _form213
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOPC."""
v_cmp_le_u32_e64 = _form214
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOP3A."""
v_cmp_le_u32_e64_dpp = _form215
"""Whether LE holds in each lane. `v_cmp_le_u32` as LongDPP."""
v_cmp_le_u64 = _form216
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_u64_e32 = _form217
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOPC."""
v_cmp_le_u64_e64 = _form218
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOP3A."""
v_cmp_lg_f16 = _form196
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lg_f16_dpp = _form184
"""Whether LG holds in each lane. `v_cmp_lg_f16` as ShortDPP."""
v_cmp_lg_f16_e32 = _form185
"""Whether LG holds in each lane. `v_cmp_lg_f16` as VOPC."""
v_cmp_lg_f16_e64 = _form197
"""Whether LG holds in each lane. `v_cmp_lg_f16` as VOP3A."""
v_cmp_lg_f16_e64_dpp = _form198
"""Whether LG holds in each lane. `v_cmp_lg_f16` as LongDPP."""
v_cmp_lg_f32 = _form199
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lg_f32_dpp = _form200
"""Whether LG holds in each lane. `v_cmp_lg_f32` as ShortDPP."""
v_cmp_lg_f32_e32 = _form190
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOPC."""
v_cmp_lg_f32_e64 = _form201
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOP3A."""
v_cmp_lg_f32_e64_dpp = _form202
"""Whether LG holds in each lane. `v_cmp_lg_f32` as LongDPP."""
v_cmp_lg_f64 = _form203
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lg_f64_e32 = _form204
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOPC."""
v_cmp_lg_f64_e64 = _form205
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOP3A."""
v_cmp_lt_f16 = _form196
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_f16_dpp = _form184
"""Whether LT holds in each lane. `v_cmp_lt_f16` as ShortDPP."""
v_cmp_lt_f16_e32 = _form185
"""Whether LT holds in each lane. `v_cmp_lt_f16` as VOPC."""
v_cmp_lt_f16_e64 = _form197
"""Whether LT holds in each lane. `v_cmp_lt_f16` as VOP3A."""
v_cmp_lt_f16_e64_dpp = _form198
"""Whether LT holds in each lane. `v_cmp_lt_f16` as LongDPP."""
v_cmp_lt_f32 = _form199
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_f32_dpp = _form200
"""Whether LT holds in each lane. `v_cmp_lt_f32` as ShortDPP."""
v_cmp_lt_f32_e32 = _form190
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOPC."""
v_cmp_lt_f32_e64 = _form201
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOP3A."""
v_cmp_lt_f32_e64_dpp = _form202
"""Whether LT holds in each lane. `v_cmp_lt_f32` as LongDPP."""
v_cmp_lt_f64 = _form203
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lt_f64_e32 = _form204
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOPC."""
v_cmp_lt_f64_e64 = _form205
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOP3A."""
v_cmp_lt_i16 = _form206
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_i16_dpp = _form207
"""Whether LT holds in each lane. `v_cmp_lt_i16` as ShortDPP."""
v_cmp_lt_i16_e32 = _form208
"""Whether LT holds in each lane. `v_cmp_lt_i16` as VOPC."""
v_cmp_lt_i16_e64 = _form209
"""Whether LT holds in each lane. `v_cmp_lt_i16` as VOP3A."""
v_cmp_lt_i16_e64_dpp = _form210
"""Whether LT holds in each lane. `v_cmp_lt_i16` as LongDPP."""
v_cmp_lt_i32 = _form211
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_i32_dpp = _form212
"""Whether LT holds in each lane. `v_cmp_lt_i32` as ShortDPP."""
v_cmp_lt_i32_e32 = _form213
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOPC."""
v_cmp_lt_i32_e64 = _form214
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOP3A."""
v_cmp_lt_i32_e64_dpp = _form215
"""Whether LT holds in each lane. `v_cmp_lt_i32` as LongDPP."""
v_cmp_lt_i64 = _form216
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_i64_e32 = _form217
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOPC."""
v_cmp_lt_i64_e64 = _form218
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOP3A."""
v_cmp_lt_u16 = _form206
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_u16_dpp = _form207
"""Whether LT holds in each lane. `v_cmp_lt_u16` as ShortDPP."""
v_cmp_lt_u16_e32 = _form208
"""Whether LT holds in each lane. `v_cmp_lt_u16` as VOPC."""
v_cmp_lt_u16_e64 = _form209
"""Whether LT holds in each lane. `v_cmp_lt_u16` as VOP3A."""
v_cmp_lt_u16_e64_dpp = _form210
"""Whether LT holds in each lane. `v_cmp_lt_u16` as LongDPP."""
v_cmp_lt_u32 = _form211
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_u32_dpp = _form212
"""Whether LT holds in each lane. `v_cmp_lt_u32` as ShortDPP."""
v_cmp_lt_u32_e32 = _form213
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOPC."""
v_cmp_lt_u32_e64 = _form214
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOP3A."""
v_cmp_lt_u32_e64_dpp = _form215
"""Whether LT holds in each lane. `v_cmp_lt_u32` as LongDPP."""
v_cmp_lt_u64 = _form216
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_u64_e32 = _form217
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOPC."""
v_cmp_lt_u64_e64 = _form218
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOP3A."""
v_cmp_ne_i16 = _form206
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_i16_dpp = _form207
"""Whether NE holds in each lane. `v_cmp_ne_i16` as ShortDPP."""
v_cmp_ne_i16_e32 = _form208
"""Whether NE holds in each lane. `v_cmp_ne_i16` as VOPC."""
v_cmp_ne_i16_e64 = _form209
"""Whether NE holds in each lane. `v_cmp_ne_i16` as VOP3A."""
v_cmp_ne_i16_e64_dpp = _form210
"""Whether NE holds in each lane. `v_cmp_ne_i16` as LongDPP."""
v_cmp_ne_i32 = _form211
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_i32_dpp = _form212
"""Whether NE holds in each lane. `v_cmp_ne_i32` as ShortDPP."""
v_cmp_ne_i32_e32 = _form213
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOPC."""
v_cmp_ne_i32_e64 = _form214
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOP3A."""
v_cmp_ne_i32_e64_dpp = _form215
"""Whether NE holds in each lane. `v_cmp_ne_i32` as LongDPP."""
v_cmp_ne_i64 = _form216
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_i64_e32 = _form217
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOPC."""
v_cmp_ne_i64_e64 = _form218
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOP3A."""
v_cmp_ne_u16 = _form206
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_u16_dpp = _form207
"""Whether NE holds in each lane. `v_cmp_ne_u16` as ShortDPP."""
v_cmp_ne_u16_e32 = _form208
"""Whether NE holds in each lane. `v_cmp_ne_u16` as VOPC."""
v_cmp_ne_u16_e64 = _form209
"""Whether NE holds in each lane. `v_cmp_ne_u16` as VOP3A."""
v_cmp_ne_u16_e64_dpp = _form210
"""Whether NE holds in each lane. `v_cmp_ne_u16` as LongDPP."""
v_cmp_ne_u32 = _form211
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_u32_dpp = _form212
"""Whether NE holds in each lane. `v_cmp_ne_u32` as ShortDPP."""
v_cmp_ne_u32_e32 = _form213
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOPC."""
v_cmp_ne_u32_e64 = _form214
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOP3A."""
v_cmp_ne_u32_e64_dpp = _form215
"""Whether NE holds in each lane. `v_cmp_ne_u32` as LongDPP."""
v_cmp_ne_u64 = _form216
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_u64_e32 = _form217
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOPC."""
v_cmp_ne_u64_e64 = _form218
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOP3A."""
v_cmp_neq_f16 = _form196
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_neq_f16_dpp = _form184
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as ShortDPP."""
v_cmp_neq_f16_e32 = _form185
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as VOPC."""
v_cmp_neq_f16_e64 = _form197
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as VOP3A."""
v_cmp_neq_f16_e64_dpp = _form198
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as LongDPP."""
v_cmp_neq_f32 = _form199
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_neq_f32_dpp = _form200
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as ShortDPP."""
v_cmp_neq_f32_e32 = _form190
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOPC."""
v_cmp_neq_f32_e64 = _form201
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOP3A."""
v_cmp_neq_f32_e64_dpp = _form202
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as LongDPP."""
v_cmp_neq_f64 = _form203
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_neq_f64_e32 = _form204
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOPC."""
v_cmp_neq_f64_e64 = _form205
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOP3A."""
v_cmp_nge_f16 = _form196
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nge_f16_dpp = _form184
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as ShortDPP."""
v_cmp_nge_f16_e32 = _form185
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as VOPC."""
v_cmp_nge_f16_e64 = _form197
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as VOP3A."""
v_cmp_nge_f16_e64_dpp = _form198
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as LongDPP."""
v_cmp_nge_f32 = _form199
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nge_f32_dpp = _form200
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as ShortDPP."""
v_cmp_nge_f32_e32 = _form190
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOPC."""
v_cmp_nge_f32_e64 = _form201
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOP3A."""
v_cmp_nge_f32_e64_dpp = _form202
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as LongDPP."""
v_cmp_nge_f64 = _form203
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nge_f64_e32 = _form204
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOPC."""
v_cmp_nge_f64_e64 = _form205
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOP3A."""
v_cmp_ngt_f16 = _form196
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ngt_f16_dpp = _form184
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as ShortDPP."""
v_cmp_ngt_f16_e32 = _form185
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as VOPC."""
v_cmp_ngt_f16_e64 = _form197
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as VOP3A."""
v_cmp_ngt_f16_e64_dpp = _form198
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as LongDPP."""
v_cmp_ngt_f32 = _form199
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ngt_f32_dpp = _form200
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as ShortDPP."""
v_cmp_ngt_f32_e32 = _form190
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOPC."""
v_cmp_ngt_f32_e64 = _form201
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOP3A."""
v_cmp_ngt_f32_e64_dpp = _form202
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as LongDPP."""
v_cmp_ngt_f64 = _form203
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ngt_f64_e32 = _form204
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOPC."""
v_cmp_ngt_f64_e64 = _form205
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOP3A."""
v_cmp_nle_f16 = _form196
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nle_f16_dpp = _form184
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as ShortDPP."""
v_cmp_nle_f16_e32 = _form185
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as VOPC."""
v_cmp_nle_f16_e64 = _form197
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as VOP3A."""
v_cmp_nle_f16_e64_dpp = _form198
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as LongDPP."""
v_cmp_nle_f32 = _form199
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nle_f32_dpp = _form200
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as ShortDPP."""
v_cmp_nle_f32_e32 = _form190
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOPC."""
v_cmp_nle_f32_e64 = _form201
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOP3A."""
v_cmp_nle_f32_e64_dpp = _form202
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as LongDPP."""
v_cmp_nle_f64 = _form203
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nle_f64_e32 = _form204
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOPC."""
v_cmp_nle_f64_e64 = _form205
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOP3A."""
v_cmp_nlg_f16 = _form196
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlg_f16_dpp = _form184
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as ShortDPP."""
v_cmp_nlg_f16_e32 = _form185
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as VOPC."""
v_cmp_nlg_f16_e64 = _form197
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as VOP3A."""
v_cmp_nlg_f16_e64_dpp = _form198
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as LongDPP."""
v_cmp_nlg_f32 = _form199
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlg_f32_dpp = _form200
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as ShortDPP."""
v_cmp_nlg_f32_e32 = _form190
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOPC."""
v_cmp_nlg_f32_e64 = _form201
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOP3A."""
v_cmp_nlg_f32_e64_dpp = _form202
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as LongDPP."""
v_cmp_nlg_f64 = _form203
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlg_f64_e32 = _form204
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOPC."""
v_cmp_nlg_f64_e64 = _form205
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOP3A."""
v_cmp_nlt_f16 = _form196
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlt_f16_dpp = _form184
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as ShortDPP."""
v_cmp_nlt_f16_e32 = _form185
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as VOPC."""
v_cmp_nlt_f16_e64 = _form197
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as VOP3A."""
v_cmp_nlt_f16_e64_dpp = _form198
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as LongDPP."""
v_cmp_nlt_f32 = _form199
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlt_f32_dpp = _form200
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as ShortDPP."""
v_cmp_nlt_f32_e32 = _form190
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOPC."""
v_cmp_nlt_f32_e64 = _form201
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOP3A."""
v_cmp_nlt_f32_e64_dpp = _form202
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as LongDPP."""
v_cmp_nlt_f64 = _form203
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlt_f64_e32 = _form204
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOPC."""
v_cmp_nlt_f64_e64 = _form205
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOP3A."""
v_cmp_o_f16 = _form196
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_o_f16_dpp = _form184
"""Whether O holds in each lane. `v_cmp_o_f16` as ShortDPP."""
v_cmp_o_f16_e32 = _form185
"""Whether O holds in each lane. `v_cmp_o_f16` as VOPC."""
v_cmp_o_f16_e64 = _form197
"""Whether O holds in each lane. `v_cmp_o_f16` as VOP3A."""
v_cmp_o_f16_e64_dpp = _form198
"""Whether O holds in each lane. `v_cmp_o_f16` as LongDPP."""
v_cmp_o_f32 = _form199
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_o_f32_dpp = _form200
"""Whether O holds in each lane. `v_cmp_o_f32` as ShortDPP."""
v_cmp_o_f32_e32 = _form190
"""Whether O holds in each lane. `v_cmp_o_f32` as VOPC."""
v_cmp_o_f32_e64 = _form201
"""Whether O holds in each lane. `v_cmp_o_f32` as VOP3A."""
v_cmp_o_f32_e64_dpp = _form202
"""Whether O holds in each lane. `v_cmp_o_f32` as LongDPP."""
v_cmp_o_f64 = _form203
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_o_f64_e32 = _form204
"""Whether O holds in each lane. `v_cmp_o_f64` as VOPC."""
v_cmp_o_f64_e64 = _form205
"""Whether O holds in each lane. `v_cmp_o_f64` as VOP3A."""
v_cmp_t_f16 = _form196
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_f16_dpp = _form184
"""Whether TRU holds in each lane. `v_cmp_t_f16` as ShortDPP."""
v_cmp_t_f16_e32 = _form185
"""Whether TRU holds in each lane. `v_cmp_t_f16` as VOPC."""
v_cmp_t_f16_e64 = _form197
"""Whether TRU holds in each lane. `v_cmp_t_f16` as VOP3A."""
v_cmp_t_f16_e64_dpp = _form198
"""Whether TRU holds in each lane. `v_cmp_t_f16` as LongDPP."""
v_cmp_t_f32 = _form199
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_f32_dpp = _form200
"""Whether TRU holds in each lane. `v_cmp_t_f32` as ShortDPP."""
v_cmp_t_f32_e32 = _form190
"""Whether TRU holds in each lane. `v_cmp_t_f32` as VOPC."""
v_cmp_t_f32_e64 = _form201
"""Whether TRU holds in each lane. `v_cmp_t_f32` as VOP3A."""
v_cmp_t_f32_e64_dpp = _form202
"""Whether TRU holds in each lane. `v_cmp_t_f32` as LongDPP."""
v_cmp_t_f64 = _form203
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_t_f64_e32 = _form204
"""Whether TRU holds in each lane. `v_cmp_t_f64` as VOPC."""
v_cmp_t_f64_e64 = _form205
"""Whether TRU holds in each lane. `v_cmp_t_f64` as VOP3A."""
v_cmp_t_i32 = _form211
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_i32_dpp = _form212
"""Whether T holds in each lane. `v_cmp_t_i32` as ShortDPP."""
v_cmp_t_i32_e32 = _form213
"""Whether T holds in each lane. `v_cmp_t_i32` as VOPC."""
v_cmp_t_i32_e64 = _form214
"""Whether T holds in each lane. `v_cmp_t_i32` as VOP3A."""
v_cmp_t_i32_e64_dpp = _form215
"""Whether T holds in each lane. `v_cmp_t_i32` as LongDPP."""
v_cmp_t_i64 = _form216
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_i64_e32 = _form217
"""Whether T holds in each lane. `v_cmp_t_i64` as VOPC."""
v_cmp_t_i64_e64 = _form218
"""Whether T holds in each lane. `v_cmp_t_i64` as VOP3A."""
v_cmp_t_u32 = _form211
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_t_u32_dpp = _form212
"""Whether T holds in each lane. `v_cmp_t_u32` as ShortDPP."""
v_cmp_t_u32_e32 = _form213
"""Whether T holds in each lane. `v_cmp_t_u32` as VOPC."""
v_cmp_t_u32_e64 = _form214
"""Whether T holds in each lane. `v_cmp_t_u32` as VOP3A."""
v_cmp_t_u32_e64_dpp = _form215
"""Whether T holds in each lane. `v_cmp_t_u32` as LongDPP."""
v_cmp_t_u64 = _form216
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_t_u64_e32 = _form217
"""Whether T holds in each lane. `v_cmp_t_u64` as VOPC."""
v_cmp_t_u64_e64 = _form218
"""Whether T holds in each lane. `v_cmp_t_u64` as VOP3A."""
v_cmp_tru_f16 = _form196
"""Whether TRU holds in each lane. Same as `v_cmp_t_f16`."""
v_cmp_tru_f16_dpp = _form184
"""Whether TRU holds in each lane. `v_cmp_t_f16` as ShortDPP."""
v_cmp_tru_f16_e32 = _form185
"""Whether TRU holds in each lane. `v_cmp_t_f16` as VOPC."""
v_cmp_tru_f16_e64 = _form197
"""Whether TRU holds in each lane. `v_cmp_t_f16` as VOP3A."""
v_cmp_tru_f16_e64_dpp = _form198
"""Whether TRU holds in each lane. `v_cmp_t_f16` as LongDPP."""
v_cmp_tru_f32 = _form199
"""Whether TRU holds in each lane. Same as `v_cmp_t_f32`."""
v_cmp_tru_f32_dpp = _form200
"""Whether TRU holds in each lane. `v_cmp_t_f32` as ShortDPP."""
v_cmp_tru_f32_e32 = _form190
"""Whether TRU holds in each lane. `v_cmp_t_f32` as VOPC."""
v_cmp_tru_f32_e64 = _form201
"""Whether TRU holds in each lane. `v_cmp_t_f32` as VOP3A."""
v_cmp_tru_f32_e64_dpp = _form202
"""Whether TRU holds in each lane. `v_cmp_t_f32` as LongDPP."""
v_cmp_tru_f64 = _form203
"""Whether TRU holds in each lane. Same as `v_cmp_t_f64`."""
v_cmp_tru_f64_e32 = _form204
"""Whether TRU holds in each lane. `v_cmp_t_f64` as VOPC."""
v_cmp_tru_f64_e64 = _form205
"""Whether TRU holds in each lane. `v_cmp_t_f64` as VOP3A."""
v_cmp_u_f16 = _form196
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_u_f16_dpp = _form184
"""Whether U holds in each lane. `v_cmp_u_f16` as ShortDPP."""
v_cmp_u_f16_e32 = _form185
"""Whether U holds in each lane. `v_cmp_u_f16` as VOPC."""
v_cmp_u_f16_e64 = _form197
"""Whether U holds in each lane. `v_cmp_u_f16` as VOP3A."""
v_cmp_u_f16_e64_dpp = _form198
"""Whether U holds in each lane. `v_cmp_u_f16` as LongDPP."""
v_cmp_u_f32 = _form199
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_u_f32_dpp = _form200
"""Whether U holds in each lane. `v_cmp_u_f32` as ShortDPP."""
v_cmp_u_f32_e32 = _form190
"""Whether U holds in each lane. `v_cmp_u_f32` as VOPC."""
v_cmp_u_f32_e64 = _form201
"""Whether U holds in each lane. `v_cmp_u_f32` as VOP3A."""
v_cmp_u_f32_e64_dpp = _form202
"""Whether U holds in each lane. `v_cmp_u_f32` as LongDPP."""
v_cmp_u_f64 = _form203
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_u_f64_e32 = _form204
"""Whether U holds in each lane. `v_cmp_u_f64` as VOPC."""
v_cmp_u_f64_e64 = _form205
"""Whether U holds in each lane. `v_cmp_u_f64` as VOP3A."""
v_cmpx_class_f16 = _form219
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_class_f16_dpp = _form220
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as ShortDPP."""
v_cmpx_class_f16_e32 = _form221
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as VOPC."""
v_cmpx_class_f16_e64 = _form222
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as VOP3A."""
v_cmpx_class_f16_e64_dpp = _form223
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as LongDPP."""
v_cmpx_class_f32 = _form224
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_class_f32_dpp = _form225
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as ShortDPP."""
v_cmpx_class_f32_e32 = _form226
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOPC."""
v_cmpx_class_f32_e64 = _form227
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOP3A."""
v_cmpx_class_f32_e64_dpp = _form228
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as LongDPP."""
v_cmpx_class_f64 = _form229
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_class_f64_e32 = _form230
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOPC."""
v_cmpx_class_f64_e64 = _form229
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOP3A."""
v_cmpx_eq_f16 = _form231
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_f16_dpp = _form220
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as ShortDPP."""
v_cmpx_eq_f16_e32 = _form221
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as VOPC."""
v_cmpx_eq_f16_e64 = _form232
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as VOP3A."""
v_cmpx_eq_f16_e64_dpp = _form233
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as LongDPP."""
v_cmpx_eq_f32 = _form234
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_f32_dpp = _form235
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as ShortDPP."""
v_cmpx_eq_f32_e32 = _form226
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOPC."""
v_cmpx_eq_f32_e64 = _form236
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOP3A."""
v_cmpx_eq_f32_e64_dpp = _form237
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as LongDPP."""
v_cmpx_eq_f64 = _form238
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_f64_e32 = _form239
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOPC."""
v_cmpx_eq_f64_e64 = _form238
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOP3A."""
v_cmpx_eq_i16 = _form240
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_i16_dpp = _form241
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as ShortDPP."""
v_cmpx_eq_i16_e32 = _form242
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as VOPC."""
v_cmpx_eq_i16_e64 = _form243
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as VOP3A."""
v_cmpx_eq_i16_e64_dpp = _form244
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as LongDPP."""
v_cmpx_eq_i32 = _form245
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_i32_dpp = _form246
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as ShortDPP."""
v_cmpx_eq_i32_e32 = _form247
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOPC."""
v_cmpx_eq_i32_e64 = _form248
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOP3A."""
v_cmpx_eq_i32_e64_dpp = _form246
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as LongDPP."""
v_cmpx_eq_i64 = _form249
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_i64_e32 = _form250
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOPC."""
v_cmpx_eq_i64_e64 = _form251
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOP3A."""
v_cmpx_eq_u16 = _form240
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_u16_dpp = _form241
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as ShortDPP."""
v_cmpx_eq_u16_e32 = _form242
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as VOPC."""
v_cmpx_eq_u16_e64 = _form243
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as VOP3A."""
v_cmpx_eq_u16_e64_dpp = _form244
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as LongDPP."""
v_cmpx_eq_u32 = _form245
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_u32_dpp = _form246
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as ShortDPP."""
v_cmpx_eq_u32_e32 = _form247
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOPC."""
v_cmpx_eq_u32_e64 = _form248
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOP3A."""
v_cmpx_eq_u32_e64_dpp = _form246
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as LongDPP."""
v_cmpx_eq_u64 = _form249
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_u64_e32 = _form250
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOPC."""
v_cmpx_eq_u64_e64 = _form251
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOP3A."""
v_cmpx_f_f16 = _form231
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_f16_dpp = _form220
"""Whether F holds in each lane. `v_cmpx_f_f16` as ShortDPP."""
v_cmpx_f_f16_e32 = _form221
"""Whether F holds in each lane. `v_cmpx_f_f16` as VOPC."""
v_cmpx_f_f16_e64 = _form232
"""Whether F holds in each lane. `v_cmpx_f_f16` as VOP3A."""
v_cmpx_f_f16_e64_dpp = _form233
"""Whether F holds in each lane. `v_cmpx_f_f16` as LongDPP."""
v_cmpx_f_f32 = _form234
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_f32_dpp = _form235
"""Whether F holds in each lane. `v_cmpx_f_f32` as ShortDPP."""
v_cmpx_f_f32_e32 = _form226
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOPC."""
v_cmpx_f_f32_e64 = _form236
"""Whether F holds in each lane. `v_cmpx_f_f32` as VOP3A."""
v_cmpx_f_f32_e64_dpp = _form237
"""Whether F holds in each lane. `v_cmpx_f_f32` as LongDPP."""
v_cmpx_f_f64 = _form238
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_f64_e32 = _form239
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOPC."""
v_cmpx_f_f64_e64 = _form238
"""Whether F holds in each lane. `v_cmpx_f_f64` as VOP3A."""
v_cmpx_f_i32 = _form245
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_i32_dpp = _form246
"""Whether F holds in each lane. `v_cmpx_f_i32` as ShortDPP."""
v_cmpx_f_i32_e32 = _form247
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOPC."""
v_cmpx_f_i32_e64 = _form248
"""Whether F holds in each lane. `v_cmpx_f_i32` as VOP3A."""
v_cmpx_f_i32_e64_dpp = _form246
"""Whether F holds in each lane. `v_cmpx_f_i32` as LongDPP."""
v_cmpx_f_i64 = _form249
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_i64_e32 = _form250
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOPC."""
v_cmpx_f_i64_e64 = _form251
"""Whether F holds in each lane. `v_cmpx_f_i64` as VOP3A."""
v_cmpx_f_u32 = _form245
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_f_u32_dpp = _form246
"""Whether F holds in each lane. `v_cmpx_f_u32` as ShortDPP."""
v_cmpx_f_u32_e32 = _form247
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOPC."""
v_cmpx_f_u32_e64 = _form248
"""Whether F holds in each lane. `v_cmpx_f_u32` as VOP3A."""
v_cmpx_f_u32_e64_dpp = _form246
"""Whether F holds in each lane. `v_cmpx_f_u32` as LongDPP."""
v_cmpx_f_u64 = _form249
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_f_u64_e32 = _form250
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOPC."""
v_cmpx_f_u64_e64 = _form251
"""Whether F holds in each lane. `v_cmpx_f_u64` as VOP3A."""
v_cmpx_ge_f16 = _form231
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_f16_dpp = _form220
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as ShortDPP."""
v_cmpx_ge_f16_e32 = _form221
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as VOPC."""
v_cmpx_ge_f16_e64 = _form232
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as VOP3A."""
v_cmpx_ge_f16_e64_dpp = _form233
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as LongDPP."""
v_cmpx_ge_f32 = _form234
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_f32_dpp = _form235
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as ShortDPP."""
v_cmpx_ge_f32_e32 = _form226
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOPC."""
v_cmpx_ge_f32_e64 = _form236
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOP3A."""
v_cmpx_ge_f32_e64_dpp = _form237
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as LongDPP."""
v_cmpx_ge_f64 = _form238
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_f64_e32 = _form239
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOPC."""
v_cmpx_ge_f64_e64 = _form238
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOP3A."""
v_cmpx_ge_i16 = _form240
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_i16_dpp = _form241
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as ShortDPP."""
v_cmpx_ge_i16_e32 = _form242
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as VOPC."""
v_cmpx_ge_i16_e64 = _form243
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as VOP3A."""
v_cmpx_ge_i16_e64_dpp = _form244
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as LongDPP."""
v_cmpx_ge_i32 = _form245
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_i32_dpp = _form246
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as ShortDPP."""
v_cmpx_ge_i32_e32 = _form247
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOPC."""
v_cmpx_ge_i32_e64 = _form248
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOP3A."""
v_cmpx_ge_i32_e64_dpp = _form246
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as LongDPP."""
v_cmpx_ge_i64 = _form249
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_i64_e32 = _form250
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOPC."""
v_cmpx_ge_i64_e64 = _form251
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOP3A."""
v_cmpx_ge_u16 = _form240
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_u16_dpp = _form241
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as ShortDPP."""
v_cmpx_ge_u16_e32 = _form242
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as VOPC."""
v_cmpx_ge_u16_e64 = _form243
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as VOP3A."""
v_cmpx_ge_u16_e64_dpp = _form244
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as LongDPP."""
v_cmpx_ge_u32 = _form245
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_u32_dpp = _form246
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as ShortDPP."""
v_cmpx_ge_u32_e32 = _form247
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOPC."""
v_cmpx_ge_u32_e64 = _form248
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOP3A."""
v_cmpx_ge_u32_e64_dpp = _form246
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as LongDPP."""
v_cmpx_ge_u64 = _form249
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_u64_e32 = _form250
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOPC."""
v_cmpx_ge_u64_e64 = _form251
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOP3A."""
v_cmpx_gt_f16 = _form231
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_f16_dpp = _form220
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as ShortDPP."""
v_cmpx_gt_f16_e32 = _form221
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as VOPC."""
v_cmpx_gt_f16_e64 = _form232
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as VOP3A."""
v_cmpx_gt_f16_e64_dpp = _form233
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as LongDPP."""
v_cmpx_gt_f32 = _form234
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_f32_dpp = _form235
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as ShortDPP."""
v_cmpx_gt_f32_e32 = _form226
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOPC."""
v_cmpx_gt_f32_e64 = _form236
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOP3A."""
v_cmpx_gt_f32_e64_dpp = _form237
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as LongDPP."""
v_cmpx_gt_f64 = _form238
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_f64_e32 = _form239
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOPC."""
v_cmpx_gt_f64_e64 = _form238
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOP3A."""
v_cmpx_gt_i16 = _form240
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_i16_dpp = _form241
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as ShortDPP."""
v_cmpx_gt_i16_e32 = _form242
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as VOPC."""
v_cmpx_gt_i16_e64 = _form243
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as VOP3A."""
v_cmpx_gt_i16_e64_dpp = _form244
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as LongDPP."""
v_cmpx_gt_i32 = _form245
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_i32_dpp = _form246
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as ShortDPP."""
v_cmpx_gt_i32_e32 = _form247
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOPC."""
v_cmpx_gt_i32_e64 = _form248
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOP3A."""
v_cmpx_gt_i32_e64_dpp = _form246
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as LongDPP."""
v_cmpx_gt_i64 = _form249
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_i64_e32 = _form250
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOPC."""
v_cmpx_gt_i64_e64 = _form251
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOP3A."""
v_cmpx_gt_u16 = _form240
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_u16_dpp = _form241
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as ShortDPP."""
v_cmpx_gt_u16_e32 = _form242
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as VOPC."""
v_cmpx_gt_u16_e64 = _form243
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as VOP3A."""
v_cmpx_gt_u16_e64_dpp = _form244
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as LongDPP."""
v_cmpx_gt_u32 = _form245
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_u32_dpp = _form246
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as ShortDPP."""
v_cmpx_gt_u32_e32 = _form247
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOPC."""
v_cmpx_gt_u32_e64 = _form248
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOP3A."""
v_cmpx_gt_u32_e64_dpp = _form246
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as LongDPP."""
v_cmpx_gt_u64 = _form249
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_u64_e32 = _form250
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOPC."""
v_cmpx_gt_u64_e64 = _form251
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOP3A."""
v_cmpx_le_f16 = _form231
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_f16_dpp = _form220
"""Whether LE holds in each lane. `v_cmpx_le_f16` as ShortDPP."""
v_cmpx_le_f16_e32 = _form221
"""Whether LE holds in each lane. `v_cmpx_le_f16` as VOPC."""
v_cmpx_le_f16_e64 = _form232
"""Whether LE holds in each lane. `v_cmpx_le_f16` as VOP3A."""
v_cmpx_le_f16_e64_dpp = _form233
"""Whether LE holds in each lane. `v_cmpx_le_f16` as LongDPP."""
v_cmpx_le_f32 = _form234
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_f32_dpp = _form235
"""Whether LE holds in each lane. `v_cmpx_le_f32` as ShortDPP."""
v_cmpx_le_f32_e32 = _form226
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOPC."""
v_cmpx_le_f32_e64 = _form236
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOP3A."""
v_cmpx_le_f32_e64_dpp = _form237
"""Whether LE holds in each lane. `v_cmpx_le_f32` as LongDPP."""
v_cmpx_le_f64 = _form238
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_f64_e32 = _form239
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOPC."""
v_cmpx_le_f64_e64 = _form238
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOP3A."""
v_cmpx_le_i16 = _form240
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_i16_dpp = _form241
"""Whether LE holds in each lane. `v_cmpx_le_i16` as ShortDPP."""
v_cmpx_le_i16_e32 = _form242
"""Whether LE holds in each lane. `v_cmpx_le_i16` as VOPC."""
v_cmpx_le_i16_e64 = _form243
"""Whether LE holds in each lane. `v_cmpx_le_i16` as VOP3A."""
v_cmpx_le_i16_e64_dpp = _form244
"""Whether LE holds in each lane. `v_cmpx_le_i16` as LongDPP."""
v_cmpx_le_i32 = _form245
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_i32_dpp = _form246
"""Whether LE holds in each lane. `v_cmpx_le_i32` as ShortDPP."""
v_cmpx_le_i32_e32 = _form247
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOPC."""
v_cmpx_le_i32_e64 = _form248
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOP3A."""
v_cmpx_le_i32_e64_dpp = _form246
"""Whether LE holds in each lane. `v_cmpx_le_i32` as LongDPP."""
v_cmpx_le_i64 = _form249
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_i64_e32 = _form250
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOPC."""
v_cmpx_le_i64_e64 = _form251
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOP3A."""
v_cmpx_le_u16 = _form240
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_u16_dpp = _form241
"""Whether LE holds in each lane. `v_cmpx_le_u16` as ShortDPP."""
v_cmpx_le_u16_e32 = _form242
"""Whether LE holds in each lane. `v_cmpx_le_u16` as VOPC."""
v_cmpx_le_u16_e64 = _form243
"""Whether LE holds in each lane. `v_cmpx_le_u16` as VOP3A."""
v_cmpx_le_u16_e64_dpp = _form244
"""Whether LE holds in each lane. `v_cmpx_le_u16` as LongDPP."""
v_cmpx_le_u32 = _form245
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_u32_dpp = _form246
"""Whether LE holds in each lane. `v_cmpx_le_u32` as ShortDPP."""
v_cmpx_le_u32_e32 = _form247
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOPC."""
v_cmpx_le_u32_e64 = _form248
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOP3A."""
v_cmpx_le_u32_e64_dpp = _form246
"""Whether LE holds in each lane. `v_cmpx_le_u32` as LongDPP."""
v_cmpx_le_u64 = _form249
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_u64_e32 = _form250
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOPC."""
v_cmpx_le_u64_e64 = _form251
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOP3A."""
v_cmpx_lg_f16 = _form231
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lg_f16_dpp = _form220
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as ShortDPP."""
v_cmpx_lg_f16_e32 = _form221
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as VOPC."""
v_cmpx_lg_f16_e64 = _form232
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as VOP3A."""
v_cmpx_lg_f16_e64_dpp = _form233
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as LongDPP."""
v_cmpx_lg_f32 = _form234
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lg_f32_dpp = _form235
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as ShortDPP."""
v_cmpx_lg_f32_e32 = _form226
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOPC."""
v_cmpx_lg_f32_e64 = _form236
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOP3A."""
v_cmpx_lg_f32_e64_dpp = _form237
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as LongDPP."""
v_cmpx_lg_f64 = _form238
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lg_f64_e32 = _form239
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOPC."""
v_cmpx_lg_f64_e64 = _form238
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOP3A."""
v_cmpx_lt_f16 = _form231
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_f16_dpp = _form220
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as ShortDPP."""
v_cmpx_lt_f16_e32 = _form221
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as VOPC."""
v_cmpx_lt_f16_e64 = _form232
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as VOP3A."""
v_cmpx_lt_f16_e64_dpp = _form233
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as LongDPP."""
v_cmpx_lt_f32 = _form234
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_f32_dpp = _form235
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as ShortDPP."""
v_cmpx_lt_f32_e32 = _form226
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOPC."""
v_cmpx_lt_f32_e64 = _form236
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOP3A."""
v_cmpx_lt_f32_e64_dpp = _form237
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as LongDPP."""
v_cmpx_lt_f64 = _form238
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_f64_e32 = _form239
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOPC."""
v_cmpx_lt_f64_e64 = _form238
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOP3A."""
v_cmpx_lt_i16 = _form240
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_i16_dpp = _form241
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as ShortDPP."""
v_cmpx_lt_i16_e32 = _form242
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as VOPC."""
v_cmpx_lt_i16_e64 = _form243
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as VOP3A."""
v_cmpx_lt_i16_e64_dpp = _form244
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as LongDPP."""
v_cmpx_lt_i32 = _form245
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_i32_dpp = _form246
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as ShortDPP."""
v_cmpx_lt_i32_e32 = _form247
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOPC."""
v_cmpx_lt_i32_e64 = _form248
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOP3A."""
v_cmpx_lt_i32_e64_dpp = _form246
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as LongDPP."""
v_cmpx_lt_i64 = _form249
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_i64_e32 = _form250
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOPC."""
v_cmpx_lt_i64_e64 = _form251
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOP3A."""
v_cmpx_lt_u16 = _form240
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_u16_dpp = _form241
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as ShortDPP."""
v_cmpx_lt_u16_e32 = _form242
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as VOPC."""
v_cmpx_lt_u16_e64 = _form243
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as VOP3A."""
v_cmpx_lt_u16_e64_dpp = _form244
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as LongDPP."""
v_cmpx_lt_u32 = _form245
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_u32_dpp = _form246
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as ShortDPP."""
v_cmpx_lt_u32_e32 = _form247
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOPC."""
v_cmpx_lt_u32_e64 = _form248
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOP3A."""
v_cmpx_lt_u32_e64_dpp = _form246
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as LongDPP."""
v_cmpx_lt_u64 = _form249
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_u64_e32 = _form250
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOPC."""
v_cmpx_lt_u64_e64 = _form251
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOP3A."""
v_cmpx_ne_i16 = _form240
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_i16_dpp = _form241
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as ShortDPP."""
v_cmpx_ne_i16_e32 = _form242
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as VOPC."""
v_cmpx_ne_i16_e64 = _form243
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as VOP3A."""
v_cmpx_ne_i16_e64_dpp = _form244
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as LongDPP."""
v_cmpx_ne_i32 = _form245
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_i32_dpp = _form246
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as ShortDPP."""
v_cmpx_ne_i32_e32 = _form247
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOPC."""
v_cmpx_ne_i32_e64 = _form248
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOP3A."""
v_cmpx_ne_i32_e64_dpp = _form246
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as LongDPP."""
v_cmpx_ne_i64 = _form249
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_i64_e32 = _form250
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOPC."""
v_cmpx_ne_i64_e64 = _form251
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOP3A."""
v_cmpx_ne_u16 = _form240
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_u16_dpp = _form241
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as ShortDPP."""
v_cmpx_ne_u16_e32 = _form242
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as VOPC."""
v_cmpx_ne_u16_e64 = _form243
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as VOP3A."""
v_cmpx_ne_u16_e64_dpp = _form244
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as LongDPP."""
v_cmpx_ne_u32 = _form245
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_u32_dpp = _form246
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as ShortDPP."""
v_cmpx_ne_u32_e32 = _form247
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOPC."""
v_cmpx_ne_u32_e64 = _form248
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOP3A."""
v_cmpx_ne_u32_e64_dpp = _form246
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as LongDPP."""
v_cmpx_ne_u64 = _form249
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_u64_e32 = _form250
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOPC."""
v_cmpx_ne_u64_e64 = _form251
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOP3A."""
v_cmpx_neq_f16 = _form231
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_neq_f16_dpp = _form220
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as ShortDPP."""
v_cmpx_neq_f16_e32 = _form221
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as VOPC."""
v_cmpx_neq_f16_e64 = _form232
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as VOP3A."""
v_cmpx_neq_f16_e64_dpp = _form233
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as LongDPP."""
v_cmpx_neq_f32 = _form234
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_neq_f32_dpp = _form235
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as ShortDPP."""
v_cmpx_neq_f32_e32 = _form226
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOPC."""
v_cmpx_neq_f32_e64 = _form236
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOP3A."""
v_cmpx_neq_f32_e64_dpp = _form237
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as LongDPP."""
v_cmpx_neq_f64 = _form238
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_neq_f64_e32 = _form239
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOPC."""
v_cmpx_neq_f64_e64 = _form238
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOP3A."""
v_cmpx_nge_f16 = _form231
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nge_f16_dpp = _form220
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as ShortDPP."""
v_cmpx_nge_f16_e32 = _form221
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as VOPC."""
v_cmpx_nge_f16_e64 = _form232
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as VOP3A."""
v_cmpx_nge_f16_e64_dpp = _form233
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as LongDPP."""
v_cmpx_nge_f32 = _form234
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nge_f32_dpp = _form235
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as ShortDPP."""
v_cmpx_nge_f32_e32 = _form226
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOPC."""
v_cmpx_nge_f32_e64 = _form236
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOP3A."""
v_cmpx_nge_f32_e64_dpp = _form237
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as LongDPP."""
v_cmpx_nge_f64 = _form238
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nge_f64_e32 = _form239
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOPC."""
v_cmpx_nge_f64_e64 = _form238
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOP3A."""
v_cmpx_ngt_f16 = _form231
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ngt_f16_dpp = _form220
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as ShortDPP."""
v_cmpx_ngt_f16_e32 = _form221
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as VOPC."""
v_cmpx_ngt_f16_e64 = _form232
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as VOP3A."""
v_cmpx_ngt_f16_e64_dpp = _form233
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as LongDPP."""
v_cmpx_ngt_f32 = _form234
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ngt_f32_dpp = _form235
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as ShortDPP."""
v_cmpx_ngt_f32_e32 = _form226
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOPC."""
v_cmpx_ngt_f32_e64 = _form236
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOP3A."""
v_cmpx_ngt_f32_e64_dpp = _form237
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as LongDPP."""
v_cmpx_ngt_f64 = _form238
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ngt_f64_e32 = _form239
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOPC."""
v_cmpx_ngt_f64_e64 = _form238
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOP3A."""
v_cmpx_nle_f16 = _form231
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nle_f16_dpp = _form220
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as ShortDPP."""
v_cmpx_nle_f16_e32 = _form221
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as VOPC."""
v_cmpx_nle_f16_e64 = _form232
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as VOP3A."""
v_cmpx_nle_f16_e64_dpp = _form233
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as LongDPP."""
v_cmpx_nle_f32 = _form234
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nle_f32_dpp = _form235
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as ShortDPP."""
v_cmpx_nle_f32_e32 = _form226
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOPC."""
v_cmpx_nle_f32_e64 = _form236
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOP3A."""
v_cmpx_nle_f32_e64_dpp = _form237
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as LongDPP."""
v_cmpx_nle_f64 = _form238
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nle_f64_e32 = _form239
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOPC."""
v_cmpx_nle_f64_e64 = _form238
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOP3A."""
v_cmpx_nlg_f16 = _form231
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlg_f16_dpp = _form220
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as ShortDPP."""
v_cmpx_nlg_f16_e32 = _form221
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as VOPC."""
v_cmpx_nlg_f16_e64 = _form232
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as VOP3A."""
v_cmpx_nlg_f16_e64_dpp = _form233
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as LongDPP."""
v_cmpx_nlg_f32 = _form234
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlg_f32_dpp = _form235
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as ShortDPP."""
v_cmpx_nlg_f32_e32 = _form226
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOPC."""
v_cmpx_nlg_f32_e64 = _form236
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOP3A."""
v_cmpx_nlg_f32_e64_dpp = _form237
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as LongDPP."""
v_cmpx_nlg_f64 = _form238
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlg_f64_e32 = _form239
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOPC."""
v_cmpx_nlg_f64_e64 = _form238
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOP3A."""
v_cmpx_nlt_f16 = _form231
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlt_f16_dpp = _form220
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as ShortDPP."""
v_cmpx_nlt_f16_e32 = _form221
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as VOPC."""
v_cmpx_nlt_f16_e64 = _form232
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as VOP3A."""
v_cmpx_nlt_f16_e64_dpp = _form233
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as LongDPP."""
v_cmpx_nlt_f32 = _form234
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlt_f32_dpp = _form235
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as ShortDPP."""
v_cmpx_nlt_f32_e32 = _form226
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOPC."""
v_cmpx_nlt_f32_e64 = _form236
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOP3A."""
v_cmpx_nlt_f32_e64_dpp = _form237
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as LongDPP."""
v_cmpx_nlt_f64 = _form238
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlt_f64_e32 = _form239
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOPC."""
v_cmpx_nlt_f64_e64 = _form238
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOP3A."""
v_cmpx_o_f16 = _form231
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_o_f16_dpp = _form220
"""Whether O holds in each lane. `v_cmpx_o_f16` as ShortDPP."""
v_cmpx_o_f16_e32 = _form221
"""Whether O holds in each lane. `v_cmpx_o_f16` as VOPC."""
v_cmpx_o_f16_e64 = _form232
"""Whether O holds in each lane. `v_cmpx_o_f16` as VOP3A."""
v_cmpx_o_f16_e64_dpp = _form233
"""Whether O holds in each lane. `v_cmpx_o_f16` as LongDPP."""
v_cmpx_o_f32 = _form234
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_o_f32_dpp = _form235
"""Whether O holds in each lane. `v_cmpx_o_f32` as ShortDPP."""
v_cmpx_o_f32_e32 = _form226
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOPC."""
v_cmpx_o_f32_e64 = _form236
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOP3A."""
v_cmpx_o_f32_e64_dpp = _form237
"""Whether O holds in each lane. `v_cmpx_o_f32` as LongDPP."""
v_cmpx_o_f64 = _form238
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_o_f64_e32 = _form239
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOPC."""
v_cmpx_o_f64_e64 = _form238
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOP3A."""
v_cmpx_t_f16 = _form231
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_f16_dpp = _form220
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as ShortDPP."""
v_cmpx_t_f16_e32 = _form221
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as VOPC."""
v_cmpx_t_f16_e64 = _form232
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as VOP3A."""
v_cmpx_t_f16_e64_dpp = _form233
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as LongDPP."""
v_cmpx_t_f32 = _form234
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_f32_dpp = _form235
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as ShortDPP."""
v_cmpx_t_f32_e32 = _form226
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as VOPC."""
v_cmpx_t_f32_e64 = _form236
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as VOP3A."""
v_cmpx_t_f32_e64_dpp = _form237
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as LongDPP."""
v_cmpx_t_f64 = _form238
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_f64_e32 = _form239
"""Whether TRU holds in each lane. `v_cmpx_t_f64` as VOPC."""
v_cmpx_t_f64_e64 = _form238
"""Whether TRU holds in each lane. `v_cmpx_t_f64` as VOP3A."""
v_cmpx_t_i32 = _form245
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_i32_dpp = _form246
"""Whether T holds in each lane. `v_cmpx_t_i32` as ShortDPP."""
v_cmpx_t_i32_e32 = _form247
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOPC."""
v_cmpx_t_i32_e64 = _form248
"""Whether T holds in each lane. `v_cmpx_t_i32` as VOP3A."""
v_cmpx_t_i32_e64_dpp = _form246
"""Whether T holds in each lane. `v_cmpx_t_i32` as LongDPP."""
v_cmpx_t_i64 = _form249
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_i64_e32 = _form250
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOPC."""
v_cmpx_t_i64_e64 = _form251
"""Whether T holds in each lane. `v_cmpx_t_i64` as VOP3A."""
v_cmpx_t_u32 = _form245
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_t_u32_dpp = _form246
"""Whether T holds in each lane. `v_cmpx_t_u32` as ShortDPP."""
v_cmpx_t_u32_e32 = _form247
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOPC."""
v_cmpx_t_u32_e64 = _form248
"""Whether T holds in each lane. `v_cmpx_t_u32` as VOP3A."""
v_cmpx_t_u32_e64_dpp = _form246
"""Whether T holds in each lane. `v_cmpx_t_u32` as LongDPP."""
v_cmpx_t_u64 = _form249
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_t_u64_e32 = _form250
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOPC."""
v_cmpx_t_u64_e64 = _form251
"""Whether T holds in each lane. `v_cmpx_t_u64` as VOP3A."""
v_cmpx_tru_f16 = _form231
"""Whether TRU holds in each lane. Same as `v_cmpx_t_f16`."""
v_cmpx_tru_f16_dpp = _form220
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as ShortDPP."""
v_cmpx_tru_f16_e32 = _form221
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as VOPC."""
v_cmpx_tru_f16_e64 = _form232
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as VOP3A."""
v_cmpx_tru_f16_e64_dpp = _form233
"""Whether TRU holds in each lane. `v_cmpx_t_f16` as LongDPP."""
v_cmpx_tru_f32 = _form234
"""Whether TRU holds in each lane. Same as `v_cmpx_t_f32`."""
v_cmpx_tru_f32_dpp = _form235
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as ShortDPP."""
v_cmpx_tru_f32_e32 = _form226
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as VOPC."""
v_cmpx_tru_f32_e64 = _form236
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as VOP3A."""
v_cmpx_tru_f32_e64_dpp = _form237
"""Whether TRU holds in each lane. `v_cmpx_t_f32` as LongDPP."""
v_cmpx_tru_f64 = _form238
"""Whether TRU holds in each lane. Same as `v_cmpx_t_f64`."""
v_cmpx_tru_f64_e32 = _form239
"""Whether TRU holds in each lane. `v_cmpx_t_f64` as VOPC."""
v_cmpx_tru_f64_e64 = _form238
"""Whether TRU holds in each lane. `v_cmpx_t_f64` as VOP3A."""
v_cmpx_u_f16 = _form231
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_u_f16_dpp = _form220
"""Whether U holds in each lane. `v_cmpx_u_f16` as ShortDPP."""
v_cmpx_u_f16_e32 = _form221
"""Whether U holds in each lane. `v_cmpx_u_f16` as VOPC."""
v_cmpx_u_f16_e64 = _form232
"""Whether U holds in each lane. `v_cmpx_u_f16` as VOP3A."""
v_cmpx_u_f16_e64_dpp = _form233
"""Whether U holds in each lane. `v_cmpx_u_f16` as LongDPP."""
v_cmpx_u_f32 = _form234
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_u_f32_dpp = _form235
"""Whether U holds in each lane. `v_cmpx_u_f32` as ShortDPP."""
v_cmpx_u_f32_e32 = _form226
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOPC."""
v_cmpx_u_f32_e64 = _form236
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOP3A."""
v_cmpx_u_f32_e64_dpp = _form237
"""Whether U holds in each lane. `v_cmpx_u_f32` as LongDPP."""
v_cmpx_u_f64 = _form238
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_u_f64_e32 = _form239
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOPC."""
v_cmpx_u_f64_e64 = _form238
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOP3A."""
v_cndmask_b16 = _form252
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, i16:$src1, i16:$src0)` It reads exec. Format: VOP3A, LongDPP."""
v_cndmask_b16_e64 = _form253
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b16` as VOP3A."""
v_cndmask_b16_e64_dpp = _form254
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b16` as LongDPP."""
v_cndmask_b32 = _form255
"""The second source where the lane's bit of the mask is set, and else the first. `(select i1:$src2, f32:$src1, f32:$src0)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_cndmask_b32_dpp = _form256
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as ShortDPP."""
v_cndmask_b32_e32 = _form257
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP2."""
v_cndmask_b32_e64 = _form258
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP3A."""
v_cndmask_b32_e64_dpp = _form259
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as LongDPP."""
v_cos_f16 = _form171
"""The approximate cosine of a number of whole turns. `(cos_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cos_f16_dpp = _form172
"""The approximate cosine of a number of whole turns. `v_cos_f16` as ShortDPP."""
v_cos_f16_e32 = _form173
"""The approximate cosine of a number of whole turns. `v_cos_f16` as VOP1."""
v_cos_f16_e64 = _form174
"""The approximate cosine of a number of whole turns. `v_cos_f16` as VOP3A."""
v_cos_f16_e64_dpp = _form175
"""The approximate cosine of a number of whole turns. `v_cos_f16` as LongDPP."""
v_cos_f32 = _form176
"""The approximate cosine of a number of whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cos_f32_dpp = _form177
"""The approximate cosine of a number of whole turns. `v_cos_f32` as ShortDPP."""
v_cos_f32_e32 = _form178
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP1."""
v_cos_f32_e64 = _form179
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP3A."""
v_cos_f32_e64_dpp = _form180
"""The approximate cosine of a number of whole turns. `v_cos_f32` as LongDPP."""
v_ctz_i32_b32 = _form168
"""The number of trailing zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ctz_i32_b32_dpp = _form169
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as ShortDPP."""
v_ctz_i32_b32_e32 = _form170
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as VOP1."""
v_ctz_i32_b32_e64 = _form170
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as VOP3A."""
v_ctz_i32_b32_e64_dpp = _form169
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as LongDPP."""
v_cubeid_f32 = _form260
"""The face of a cube map that a direction meets. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubeid_f32_e64 = _form261
"""The face of a cube map that a direction meets. `v_cubeid_f32` as VOP3A."""
v_cubeid_f32_e64_dpp = _form262
"""The face of a cube map that a direction meets. `v_cubeid_f32` as LongDPP."""
v_cubema_f32 = _form260
"""Twice a direction's major axis. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubema_f32_e64 = _form261
"""Twice a direction's major axis. `v_cubema_f32` as VOP3A."""
v_cubema_f32_e64_dpp = _form262
"""Twice a direction's major axis. `v_cubema_f32` as LongDPP."""
v_cubesc_f32 = _form260
"""A direction's s on its cube face. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubesc_f32_e64 = _form261
"""A direction's s on its cube face. `v_cubesc_f32` as VOP3A."""
v_cubesc_f32_e64_dpp = _form262
"""A direction's s on its cube face. `v_cubesc_f32` as LongDPP."""
v_cubetc_f32 = _form260
"""A direction's t on its cube face. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cubetc_f32_e64 = _form261
"""A direction's t on its cube face. `v_cubetc_f32` as VOP3A."""
v_cubetc_f32_e64_dpp = _form262
"""A direction's t on its cube face. `v_cubetc_f32` as LongDPP."""
v_cvt_f16_f32 = _form263
"""Rounded to a narrower float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_f32_dpp = _form264
"""Rounded to a narrower float. `v_cvt_f16_f32` as ShortDPP."""
v_cvt_f16_f32_e32 = _form265
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP1."""
v_cvt_f16_f32_e64 = _form266
"""Rounded to a narrower float. `v_cvt_f16_f32` as VOP3A."""
v_cvt_f16_f32_e64_dpp = _form267
"""Rounded to a narrower float. `v_cvt_f16_f32` as LongDPP."""
v_cvt_f16_i16 = _form268
"""A signed integer as a float. `(sint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_i16_dpp = _form269
"""A signed integer as a float. `v_cvt_f16_i16` as ShortDPP."""
v_cvt_f16_i16_e32 = _form270
"""A signed integer as a float. `v_cvt_f16_i16` as VOP1."""
v_cvt_f16_i16_e64 = _form271
"""A signed integer as a float. `v_cvt_f16_i16` as VOP3A."""
v_cvt_f16_i16_e64_dpp = _form272
"""A signed integer as a float. `v_cvt_f16_i16` as LongDPP."""
v_cvt_f16_u16 = _form268
"""An unsigned integer as a float. `(uint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_u16_dpp = _form269
"""An unsigned integer as a float. `v_cvt_f16_u16` as ShortDPP."""
v_cvt_f16_u16_e32 = _form270
"""An unsigned integer as a float. `v_cvt_f16_u16` as VOP1."""
v_cvt_f16_u16_e64 = _form271
"""An unsigned integer as a float. `v_cvt_f16_u16` as VOP3A."""
v_cvt_f16_u16_e64_dpp = _form272
"""An unsigned integer as a float. `v_cvt_f16_u16` as LongDPP."""
v_cvt_f32_f16 = _form273
"""As a wider float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_f16_dpp = _form274
"""As a wider float. `v_cvt_f32_f16` as ShortDPP."""
v_cvt_f32_f16_e32 = _form275
"""As a wider float. `v_cvt_f32_f16` as VOP1."""
v_cvt_f32_f16_e64 = _form276
"""As a wider float. `v_cvt_f32_f16` as VOP3A."""
v_cvt_f32_f16_e64_dpp = _form277
"""As a wider float. `v_cvt_f32_f16` as LongDPP."""
v_cvt_f32_f64 = _form278
"""Rounded to a narrower float. `(fpround f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f32_f64_e32 = _form279
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP1."""
v_cvt_f32_f64_e64 = _form278
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP3A."""
v_cvt_f32_i32 = _form280
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_i32_dpp = _form169
"""A signed integer as a float. `v_cvt_f32_i32` as ShortDPP."""
v_cvt_f32_i32_e32 = _form170
"""A signed integer as a float. `v_cvt_f32_i32` as VOP1."""
v_cvt_f32_i32_e64 = _form281
"""A signed integer as a float. `v_cvt_f32_i32` as VOP3A."""
v_cvt_f32_i32_e64_dpp = _form282
"""A signed integer as a float. `v_cvt_f32_i32` as LongDPP."""
v_cvt_f32_u32 = _form280
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_u32_dpp = _form169
"""An unsigned integer as a float. `v_cvt_f32_u32` as ShortDPP."""
v_cvt_f32_u32_e32 = _form170
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP1."""
v_cvt_f32_u32_e64 = _form281
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP3A."""
v_cvt_f32_u32_e64_dpp = _form282
"""An unsigned integer as a float. `v_cvt_f32_u32` as LongDPP."""
v_cvt_f32_ubyte0 = _form280
"""Byte 0, unsigned, as a float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte0_dpp = _form169
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as ShortDPP."""
v_cvt_f32_ubyte0_e32 = _form170
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP1."""
v_cvt_f32_ubyte0_e64 = _form281
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP3A."""
v_cvt_f32_ubyte0_e64_dpp = _form282
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as LongDPP."""
v_cvt_f32_ubyte1 = _form280
"""Byte 1, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte1_dpp = _form169
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as ShortDPP."""
v_cvt_f32_ubyte1_e32 = _form170
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP1."""
v_cvt_f32_ubyte1_e64 = _form281
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP3A."""
v_cvt_f32_ubyte1_e64_dpp = _form282
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as LongDPP."""
v_cvt_f32_ubyte2 = _form280
"""Byte 2, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte2_dpp = _form169
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as ShortDPP."""
v_cvt_f32_ubyte2_e32 = _form170
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP1."""
v_cvt_f32_ubyte2_e64 = _form281
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP3A."""
v_cvt_f32_ubyte2_e64_dpp = _form282
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as LongDPP."""
v_cvt_f32_ubyte3 = _form280
"""Byte 3, unsigned, as a float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte3_dpp = _form169
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as ShortDPP."""
v_cvt_f32_ubyte3_e32 = _form170
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP1."""
v_cvt_f32_ubyte3_e64 = _form281
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP3A."""
v_cvt_f32_ubyte3_e64_dpp = _form282
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as LongDPP."""
v_cvt_f64_f32 = _form283
"""As a wider float. `(fpextend f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f64_f32_e32 = _form284
"""As a wider float. `v_cvt_f64_f32` as VOP1."""
v_cvt_f64_f32_e64 = _form283
"""As a wider float. `v_cvt_f64_f32` as VOP3A."""
v_cvt_f64_i32 = _form285
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f64_i32_e32 = _form286
"""A signed integer as a float. `v_cvt_f64_i32` as VOP1."""
v_cvt_f64_i32_e64 = _form285
"""A signed integer as a float. `v_cvt_f64_i32` as VOP3A."""
v_cvt_f64_u32 = _form285
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_f64_u32_e32 = _form286
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP1."""
v_cvt_f64_u32_e64 = _form285
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP3A."""
v_cvt_floor_i32_f32 = _form287
"""Rounded down to a signed integer, saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_floor_i32_f32_dpp = _form177
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as ShortDPP."""
v_cvt_floor_i32_f32_e32 = _form178
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as VOP1."""
v_cvt_floor_i32_f32_e64 = _form288
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as VOP3A."""
v_cvt_floor_i32_f32_e64_dpp = _form289
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as LongDPP."""
v_cvt_flr_i32_f32 = _form287
"""Rounded down to a signed integer, saturating. Same as `v_cvt_floor_i32_f32`."""
v_cvt_flr_i32_f32_dpp = _form177
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as ShortDPP."""
v_cvt_flr_i32_f32_e32 = _form178
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as VOP1."""
v_cvt_flr_i32_f32_e64 = _form288
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as VOP3A."""
v_cvt_flr_i32_f32_e64_dpp = _form289
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as LongDPP."""
v_cvt_i16_f16 = _form171
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i16_f16_dpp = _form172
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as ShortDPP."""
v_cvt_i16_f16_e32 = _form173
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as VOP1."""
v_cvt_i16_f16_e64 = _form174
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as VOP3A."""
v_cvt_i16_f16_e64_dpp = _form175
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as LongDPP."""
v_cvt_i32_f32 = _form176
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i32_f32_dpp = _form177
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as ShortDPP."""
v_cvt_i32_f32_e32 = _form178
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP1."""
v_cvt_i32_f32_e64 = _form179
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP3A."""
v_cvt_i32_f32_e64_dpp = _form180
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as LongDPP."""
v_cvt_i32_f64 = _form278
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_i32_f64_e32 = _form279
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP1."""
v_cvt_i32_f64_e64 = _form278
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP3A."""
v_cvt_i32_i16 = _form290
"""Widened with its sign. `(sext i16:$src0)` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i32_i16_dpp = _form291
"""Widened with its sign. `v_cvt_i32_i16` as ShortDPP."""
v_cvt_i32_i16_e32 = _form292
"""Widened with its sign. `v_cvt_i32_i16` as VOP1."""
v_cvt_i32_i16_e64 = _form293
"""Widened with its sign. `v_cvt_i32_i16` as VOP3A."""
v_cvt_i32_i16_e64_dpp = _form294
"""Widened with its sign. `v_cvt_i32_i16` as LongDPP."""
v_cvt_nearest_i32_f32 = _form287
"""The nearest integer, ties upward. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_nearest_i32_f32_dpp = _form177
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as ShortDPP."""
v_cvt_nearest_i32_f32_e32 = _form178
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as VOP1."""
v_cvt_nearest_i32_f32_e64 = _form288
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as VOP3A."""
v_cvt_nearest_i32_f32_e64_dpp = _form289
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as LongDPP."""
v_cvt_norm_i16_f16 = _form171
"""-1 to 1 as the range of an i16. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_norm_i16_f16_dpp = _form172
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as ShortDPP."""
v_cvt_norm_i16_f16_e32 = _form173
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as VOP1."""
v_cvt_norm_i16_f16_e64 = _form174
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as VOP3A."""
v_cvt_norm_i16_f16_e64_dpp = _form175
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as LongDPP."""
v_cvt_norm_u16_f16 = _form171
"""0 to 1 as the range of a u16. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_norm_u16_f16_dpp = _form172
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as ShortDPP."""
v_cvt_norm_u16_f16_e32 = _form173
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as VOP1."""
v_cvt_norm_u16_f16_e64 = _form174
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as VOP3A."""
v_cvt_norm_u16_f16_e64_dpp = _form175
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as LongDPP."""
v_cvt_off_f32_i4 = _form280
"""Four signed bits, in sixteenths. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_off_f32_i4_dpp = _form169
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as ShortDPP."""
v_cvt_off_f32_i4_e32 = _form170
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP1."""
v_cvt_off_f32_i4_e64 = _form281
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP3A."""
v_cvt_off_f32_i4_e64_dpp = _form282
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as LongDPP."""
v_cvt_pk_i16_f32 = _form295
"""Two f32 as i16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_i16_f32_e64 = _form296
"""Two f32 as i16. `v_cvt_pk_i16_f32` as VOP3A."""
v_cvt_pk_i16_f32_e64_dpp = _form297
"""Two f32 as i16. `v_cvt_pk_i16_f32` as LongDPP."""
v_cvt_pk_i16_i32 = _form167
"""Two i32 as i16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_i16_i32_e64 = _form165
"""Two i32 as i16. `v_cvt_pk_i16_i32` as VOP3A."""
v_cvt_pk_i16_i32_e64_dpp = _form156
"""Two i32 as i16. `v_cvt_pk_i16_i32` as LongDPP."""
v_cvt_pk_norm_i16_f16 = _form298
"""Two f16 as snorm16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_i16_f16_e64 = _form299
"""Two f16 as snorm16. `v_cvt_pk_norm_i16_f16` as VOP3A."""
v_cvt_pk_norm_i16_f16_e64_dpp = _form300
"""Two f16 as snorm16. `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pk_norm_i16_f32 = _form295
"""Two f32 as snorm16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_i16_f32_e64 = _form296
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as VOP3A."""
v_cvt_pk_norm_i16_f32_e64_dpp = _form297
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as LongDPP."""
v_cvt_pk_norm_u16_f16 = _form298
"""Two f16 as unorm16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_u16_f16_e64 = _form299
"""Two f16 as unorm16. `v_cvt_pk_norm_u16_f16` as VOP3A."""
v_cvt_pk_norm_u16_f16_e64_dpp = _form300
"""Two f16 as unorm16. `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_cvt_pk_norm_u16_f32 = _form295
"""Two f32 as unorm16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_u16_f32_e64 = _form296
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as VOP3A."""
v_cvt_pk_norm_u16_f32_e64_dpp = _form297
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as LongDPP."""
v_cvt_pk_rtz_f16_f32 = _form144
"""Two f32 as f16, toward zero. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_cvt_pk_rtz_f16_f32_dpp = _form145
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as ShortDPP."""
v_cvt_pk_rtz_f16_f32_e32 = _form146
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as VOP2."""
v_cvt_pk_rtz_f16_f32_e64 = _form147
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as VOP3A."""
v_cvt_pk_rtz_f16_f32_e64_dpp = _form148
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as LongDPP."""
v_cvt_pk_u16_f32 = _form295
"""Two f32 as u16. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_u16_f32_e64 = _form296
"""Two f32 as u16. `v_cvt_pk_u16_f32` as VOP3A."""
v_cvt_pk_u16_f32_e64_dpp = _form297
"""Two f32 as u16. `v_cvt_pk_u16_f32` as LongDPP."""
v_cvt_pk_u16_u32 = _form167
"""Two u32 as u16. It reads exec. Format: VOP3A, LongDPP."""
v_cvt_pk_u16_u32_e64 = _form165
"""Two u32 as u16. `v_cvt_pk_u16_u32` as VOP3A."""
v_cvt_pk_u16_u32_e64_dpp = _form156
"""Two u32 as u16. `v_cvt_pk_u16_u32` as LongDPP."""
v_cvt_pk_u8_f32 = _form301
"""An f32 into a byte of a word. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_u8_f32_e64 = _form302
"""An f32 into a byte of a word. `v_cvt_pk_u8_f32` as VOP3A."""
v_cvt_pk_u8_f32_e64_dpp = _form303
"""An f32 into a byte of a word. `v_cvt_pk_u8_f32` as LongDPP."""
v_cvt_pknorm_i16_f16 = _form298
"""Two f16 as snorm16. Same as `v_cvt_pk_norm_i16_f16`."""
v_cvt_pknorm_i16_f16_e64 = _form299
"""Two f16 as snorm16. `v_cvt_pk_norm_i16_f16` as VOP3A."""
v_cvt_pknorm_i16_f16_e64_dpp = _form300
"""Two f16 as snorm16. `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pknorm_i16_f32 = _form295
"""Two f32 as snorm16. Same as `v_cvt_pk_norm_i16_f32`."""
v_cvt_pknorm_i16_f32_e64 = _form296
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as VOP3A."""
v_cvt_pknorm_i16_f32_e64_dpp = _form297
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as LongDPP."""
v_cvt_pknorm_u16_f16 = _form298
"""Two f16 as unorm16. Same as `v_cvt_pk_norm_u16_f16`."""
v_cvt_pknorm_u16_f16_e64 = _form299
"""Two f16 as unorm16. `v_cvt_pk_norm_u16_f16` as VOP3A."""
v_cvt_pknorm_u16_f16_e64_dpp = _form300
"""Two f16 as unorm16. `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_cvt_pknorm_u16_f32 = _form295
"""Two f32 as unorm16. Same as `v_cvt_pk_norm_u16_f32`."""
v_cvt_pknorm_u16_f32_e64 = _form296
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as VOP3A."""
v_cvt_pknorm_u16_f32_e64_dpp = _form297
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as LongDPP."""
v_cvt_pkrtz_f16_f32 = _form144
"""Two f32 as f16, toward zero. Same as `v_cvt_pk_rtz_f16_f32`."""
v_cvt_pkrtz_f16_f32_dpp = _form145
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as ShortDPP."""
v_cvt_pkrtz_f16_f32_e32 = _form146
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as VOP2."""
v_cvt_pkrtz_f16_f32_e64 = _form147
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as VOP3A."""
v_cvt_pkrtz_f16_f32_e64_dpp = _form148
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as LongDPP."""
v_cvt_rpi_i32_f32 = _form287
"""The nearest integer, ties upward. Same as `v_cvt_nearest_i32_f32`."""
v_cvt_rpi_i32_f32_dpp = _form177
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as ShortDPP."""
v_cvt_rpi_i32_f32_e32 = _form178
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as VOP1."""
v_cvt_rpi_i32_f32_e64 = _form288
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as VOP3A."""
v_cvt_rpi_i32_f32_e64_dpp = _form289
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as LongDPP."""
v_cvt_u16_f16 = _form171
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u16_f16_dpp = _form172
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as ShortDPP."""
v_cvt_u16_f16_e32 = _form173
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as VOP1."""
v_cvt_u16_f16_e64 = _form174
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as VOP3A."""
v_cvt_u16_f16_e64_dpp = _form175
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as LongDPP."""
v_cvt_u32_f32 = _form176
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u32_f32_dpp = _form177
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as ShortDPP."""
v_cvt_u32_f32_e32 = _form178
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP1."""
v_cvt_u32_f32_e64 = _form179
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP3A."""
v_cvt_u32_f32_e64_dpp = _form180
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as LongDPP."""
v_cvt_u32_f64 = _form278
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_u32_f64_e32 = _form279
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP1."""
v_cvt_u32_f64_e64 = _form278
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP3A."""
v_cvt_u32_u16 = _form290
"""Widened with zeros. `(zext i16:$src0)` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u32_u16_dpp = _form291
"""Widened with zeros. `v_cvt_u32_u16` as ShortDPP."""
v_cvt_u32_u16_e32 = _form292
"""Widened with zeros. `v_cvt_u32_u16` as VOP1."""
v_cvt_u32_u16_e64 = _form293
"""Widened with zeros. `v_cvt_u32_u16` as VOP3A."""
v_cvt_u32_u16_e64_dpp = _form294
"""Widened with zeros. `v_cvt_u32_u16` as LongDPP."""
v_div_fixup_f16 = _form304
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A, LongDPP."""
v_div_fixup_f16_e64 = _form305
"""A quotient, corrected for zeros, infinities and NaNs. `v_div_fixup_f16` as VOP3A."""
v_div_fixup_f16_e64_dpp = _form306
"""A quotient, corrected for zeros, infinities and NaNs. `v_div_fixup_f16` as LongDPP."""
v_div_fixup_f32 = _form261
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f32_e64 = _form261
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f32`."""
v_div_fixup_f64 = _form307
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f64_e64 = _form307
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f64`."""
v_div_fmas_f32 = _form261
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f32_e64 = _form261
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f32`."""
v_div_fmas_f64 = _form307
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f64_e64 = _form307
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f64`."""
v_div_scale_f32 = _form308
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f32_e64 = _form308
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f32`."""
v_div_scale_f64 = _form309
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f64_e64 = _form309
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f64`."""
v_dot2_bf16_bf16 = _form310
"""A dot product of two bf16, added. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_bf16_bf16_e64 = _form311
"""A dot product of two bf16, added. `v_dot2_bf16_bf16` as VOP3A."""
v_dot2_bf16_bf16_e64_dpp = _form312
"""A dot product of two bf16, added. `v_dot2_bf16_bf16` as LongDPP."""
v_dot2_f16_f16 = _form310
"""A dot product of two f16, added. It reads exec and mode. Format: VOP3A, LongDPP."""
v_dot2_f16_f16_e64 = _form311
"""A dot product of two f16, added. `v_dot2_f16_f16` as VOP3A."""
v_dot2_f16_f16_e64_dpp = _form312
"""A dot product of two f16, added. `v_dot2_f16_f16` as LongDPP."""
v_dot2_f32_bf16 = _form313
"""The dot product of the parts of two sources, plus the third. It reads exec and mode. Format: VOP3P, LongDPP."""
v_dot2_f32_bf16_e64 = _form314
"""The dot product of the parts of two sources, plus the third. `v_dot2_f32_bf16` as VOP3P."""
v_dot2_f32_bf16_e64_dpp = _form315
"""A dot product whose first source is read from another lane. `v_dot2_f32_bf16` as LongDPP."""
v_dot2_f32_f16 = _form313
"""The dot product of the parts of two sources, plus the third. It reads exec and mode. Format: VOP3P, LongDPP."""
v_dot2_f32_f16_e64 = _form314
"""The dot product of the parts of two sources, plus the third. `v_dot2_f32_f16` as VOP3P."""
v_dot2_f32_f16_e64_dpp = _form315
"""A dot product whose first source is read from another lane. `v_dot2_f32_f16` as LongDPP."""
v_dot2acc_f32_f16 = _form316
"""A dot product of two f16. It reads exec and mode. Format: VOP2, ShortDPP."""
v_dot2acc_f32_f16_dpp = _form145
"""A dot product of two f16. `v_dot2acc_f32_f16` as ShortDPP."""
v_dot2acc_f32_f16_e32 = _form157
"""A dot product of two f16. `v_dot2acc_f32_f16` as VOP2."""
v_dot2c_f32_f16 = _form316
"""A dot product of two f16. Same as `v_dot2acc_f32_f16`."""
v_dot2c_f32_f16_dpp = _form145
"""A dot product of two f16. `v_dot2acc_f32_f16` as ShortDPP."""
v_dot2c_f32_f16_e32 = _form157
"""A dot product of two f16. `v_dot2acc_f32_f16` as VOP2."""
v_dot4_i32_i8 = _form317
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_i32_iu8`."""
v_dot4_i32_i8_e64 = _form317
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_i32_iu8`."""
v_dot4_i32_iu8 = _form317
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot4_i32_iu8_e64 = _form317
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_i32_iu8`."""
v_dot4_u32_u8 = _form317
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot4_u32_u8_e64 = _form317
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_u32_u8`."""
v_dot8_i32_i4 = _form317
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_i32_iu4`."""
v_dot8_i32_i4_e64 = _form317
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_i32_iu4`."""
v_dot8_i32_iu4 = _form317
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot8_i32_iu4_e64 = _form317
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_i32_iu4`."""
v_dot8_u32_u4 = _form317
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot8_u32_u4_e64 = _form317
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_u32_u4`."""
v_dual_add_f32 = _form318
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_cndmask_b32 = _form318
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_dot2acc_f32_bf16 = _form318
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_dot2acc_f32_f16 = _form318
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_fmaak_f32 = _form319
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_fmac_f32 = _form318
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_fmamk_f32 = _form320
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_max_f32 = _form318
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_min_f32 = _form318
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_mov_b32 = _form321
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_mul_dx9_zero_f32 = _form318
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_mul_f32 = _form318
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_sub_f32 = _form318
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_dual_subrev_f32 = _form318
"""Two independent operations at once. vcc_lo and both results count as read, for Y's sake. It reads vcc_lo and mode and exec. Format: VOPDWord."""
v_exp_f16 = _form171
"""Approximately two to this power. `(exp_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_exp_f16_dpp = _form172
"""Approximately two to this power. `v_exp_f16` as ShortDPP."""
v_exp_f16_e32 = _form173
"""Approximately two to this power. `v_exp_f16` as VOP1."""
v_exp_f16_e64 = _form174
"""Approximately two to this power. `v_exp_f16` as VOP3A."""
v_exp_f16_e64_dpp = _form175
"""Approximately two to this power. `v_exp_f16` as LongDPP."""
v_exp_f32 = _form176
"""Approximately two to this power. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_exp_f32_dpp = _form177
"""Approximately two to this power. `v_exp_f32` as ShortDPP."""
v_exp_f32_e32 = _form178
"""Approximately two to this power. `v_exp_f32` as VOP1."""
v_exp_f32_e64 = _form179
"""Approximately two to this power. `v_exp_f32` as VOP3A."""
v_exp_f32_e64_dpp = _form180
"""Approximately two to this power. `v_exp_f32` as LongDPP."""
v_ffbh_i32 = _form168
"""The number of leading bits that equal the sign, or -1 if all do. Same as `v_cls_i32`."""
v_ffbh_i32_dpp = _form169
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as ShortDPP."""
v_ffbh_i32_e32 = _form170
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as VOP1."""
v_ffbh_i32_e64 = _form170
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as VOP3A."""
v_ffbh_i32_e64_dpp = _form169
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as LongDPP."""
v_ffbh_u32 = _form168
"""The number of leading zeros, or -1 for 0. Same as `v_clz_i32_u32`."""
v_ffbh_u32_dpp = _form169
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as ShortDPP."""
v_ffbh_u32_e32 = _form170
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as VOP1."""
v_ffbh_u32_e64 = _form170
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as VOP3A."""
v_ffbh_u32_e64_dpp = _form169
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as LongDPP."""
v_ffbl_b32 = _form168
"""The number of trailing zeros, or -1 for 0. Same as `v_ctz_i32_b32`."""
v_ffbl_b32_dpp = _form169
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as ShortDPP."""
v_ffbl_b32_e32 = _form170
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as VOP1."""
v_ffbl_b32_e64 = _form170
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as VOP3A."""
v_ffbl_b32_e64_dpp = _form169
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as LongDPP."""
v_floor_f16 = _form171
"""Rounded down to an integer. `(ffloor f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_floor_f16_dpp = _form172
"""Rounded down to an integer. `v_floor_f16` as ShortDPP."""
v_floor_f16_e32 = _form173
"""Rounded down to an integer. `v_floor_f16` as VOP1."""
v_floor_f16_e64 = _form174
"""Rounded down to an integer. `v_floor_f16` as VOP3A."""
v_floor_f16_e64_dpp = _form175
"""Rounded down to an integer. `v_floor_f16` as LongDPP."""
v_floor_f32 = _form176
"""Rounded down to an integer. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_floor_f32_dpp = _form177
"""Rounded down to an integer. `v_floor_f32` as ShortDPP."""
v_floor_f32_e32 = _form178
"""Rounded down to an integer. `v_floor_f32` as VOP1."""
v_floor_f32_e64 = _form179
"""Rounded down to an integer. `v_floor_f32` as VOP3A."""
v_floor_f32_e64_dpp = _form180
"""Rounded down to an integer. `v_floor_f32` as LongDPP."""
v_floor_f64 = _form181
"""Rounded down to an integer. `(ffloor f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_floor_f64_e32 = _form182
"""Rounded down to an integer. `v_floor_f64` as VOP1."""
v_floor_f64_e64 = _form181
"""Rounded down to an integer. `v_floor_f64` as VOP3A."""
v_fma_dx9_zero_f32 = _form261
"""A fused a * b + c, where zero times anything is zero. It reads exec and mode. Format: VOP3A."""
v_fma_dx9_zero_f32_e64 = _form261
"""A fused a * b + c, where zero times anything is zero. Same as `v_fma_dx9_zero_f32`."""
v_fma_f16 = _form304
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f16_e64 = _form305
"""a * b + c, rounded once. `v_fma_f16` as VOP3A."""
v_fma_f16_e64_dpp = _form306
"""a * b + c, rounded once. `v_fma_f16` as LongDPP."""
v_fma_f32 = _form260
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f32_e64 = _form261
"""a * b + c, rounded once. `v_fma_f32` as VOP3A."""
v_fma_f32_e64_dpp = _form262
"""a * b + c, rounded once. `v_fma_f32` as LongDPP."""
v_fma_f64 = _form307
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fma_f64_e64 = _form307
"""a * b + c, rounded once. Same as `v_fma_f64`."""
v_fma_legacy_f32 = _form261
"""A fused a * b + c, where zero times anything is zero. Same as `v_fma_dx9_zero_f32`."""
v_fma_legacy_f32_e64 = _form261
"""A fused a * b + c, where zero times anything is zero. Same as `v_fma_dx9_zero_f32`."""
v_fma_mix_f32 = _form322
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mix_f32_e64 = _form323
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. `v_fma_mix_f32` as VOP3P."""
v_fma_mix_f32_e64_dpp = _form324
"""A mixed multiply-add whose first source is read from another lane. `v_fma_mix_f32` as LongDPP."""
v_fma_mixhi_f16 = _form322
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mixhi_f16_e64 = _form323
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. `v_fma_mixhi_f16` as VOP3P."""
v_fma_mixhi_f16_e64_dpp = _form324
"""A mixed multiply-add whose first source is read from another lane. `v_fma_mixhi_f16` as LongDPP."""
v_fma_mixlo_f16 = _form322
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mixlo_f16_e64 = _form323
"""A multiply-add in f32, whose sources may each be an f32 or either f16 of a register. `v_fma_mixlo_f16` as VOP3P."""
v_fma_mixlo_f16_e64_dpp = _form324
"""A mixed multiply-add whose first source is read from another lane. `v_fma_mixlo_f16` as LongDPP."""
v_fmaak_f16 = _form325
"""The product of the sources, plus a literal. `(fma f16:$src0, f16:$src1, f16:$imm)` It reads exec and mode. Format: VOP2."""
v_fmaak_f16_e32 = _form325
"""The product of the sources, plus a literal. Same as `v_fmaak_f16`."""
v_fmaak_f32 = _form326
"""The product of the sources, plus a literal. `(fma f32:$src0, f32:$src1, f32:$imm)` It reads exec and mode. Format: VOP2."""
v_fmaak_f32_e32 = _form326
"""The product of the sources, plus a literal. Same as `v_fmaak_f32`."""
v_fmac_dx9_zero_f32 = _form147
"""The product, where zero times anything is zero, added and rounded once. It reads exec and mode. Format: VOP2, VOP3A."""
v_fmac_dx9_zero_f32_e32 = _form146
"""The product, where zero times anything is zero, added and rounded once. `v_fmac_dx9_zero_f32` as VOP2."""
v_fmac_dx9_zero_f32_e64 = _form147
"""The product, where zero times anything is zero, added and rounded once. `v_fmac_dx9_zero_f32` as VOP3A."""
v_fmac_f16 = _form139
"""a * b + c, rounded once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f16_dpp = _form140
"""a * b + c, rounded once. `v_fmac_f16` as ShortDPP."""
v_fmac_f16_e32 = _form141
"""a * b + c, rounded once. `v_fmac_f16` as VOP2."""
v_fmac_f16_e64 = _form142
"""a * b + c, rounded once. `v_fmac_f16` as VOP3A."""
v_fmac_f16_e64_dpp = _form143
"""a * b + c, rounded once. `v_fmac_f16` as LongDPP."""
v_fmac_f32 = _form144
"""a * b + c, rounded once. `(fma f32:$src0, f32:$src1, f32:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f32_dpp = _form145
"""a * b + c, rounded once. `v_fmac_f32` as ShortDPP."""
v_fmac_f32_e32 = _form146
"""a * b + c, rounded once. `v_fmac_f32` as VOP2."""
v_fmac_f32_e64 = _form147
"""a * b + c, rounded once. `v_fmac_f32` as VOP3A."""
v_fmac_f32_e64_dpp = _form148
"""a * b + c, rounded once. `v_fmac_f32` as LongDPP."""
v_fmac_legacy_f32 = _form147
"""The product, where zero times anything is zero, added and rounded once. Same as `v_fmac_dx9_zero_f32`."""
v_fmac_legacy_f32_e32 = _form146
"""The product, where zero times anything is zero, added and rounded once. `v_fmac_dx9_zero_f32` as VOP2."""
v_fmac_legacy_f32_e64 = _form147
"""The product, where zero times anything is zero, added and rounded once. `v_fmac_dx9_zero_f32` as VOP3A."""
v_fmamk_f16 = _form327
"""The first source times a literal, plus the second. `(fma f16:$src0, f16:$imm, f16:$src1)` It reads exec and mode. Format: VOP2."""
v_fmamk_f16_e32 = _form327
"""The first source times a literal, plus the second. Same as `v_fmamk_f16`."""
v_fmamk_f32 = _form328
"""The first source times a literal, plus the second. `(fma f32:$src0, f32:$imm, f32:$src1)` It reads exec and mode. Format: VOP2."""
v_fmamk_f32_e32 = _form328
"""The first source times a literal, plus the second. Same as `v_fmamk_f32`."""
v_fract_f16 = _form171
"""The part after the point, from 0 to just below 1. `(fract f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_fract_f16_dpp = _form172
"""The part after the point, from 0 to just below 1. `v_fract_f16` as ShortDPP."""
v_fract_f16_e32 = _form173
"""The part after the point, from 0 to just below 1. `v_fract_f16` as VOP1."""
v_fract_f16_e64 = _form174
"""The part after the point, from 0 to just below 1. `v_fract_f16` as VOP3A."""
v_fract_f16_e64_dpp = _form175
"""The part after the point, from 0 to just below 1. `v_fract_f16` as LongDPP."""
v_fract_f32 = _form176
"""The part after the point, from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_fract_f32_dpp = _form177
"""The part after the point, from 0 to just below 1. `v_fract_f32` as ShortDPP."""
v_fract_f32_e32 = _form178
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP1."""
v_fract_f32_e64 = _form179
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP3A."""
v_fract_f32_e64_dpp = _form180
"""The part after the point, from 0 to just below 1. `v_fract_f32` as LongDPP."""
v_fract_f64 = _form181
"""The part after the point, from 0 to just below 1. `(fract f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_fract_f64_e32 = _form182
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP1."""
v_fract_f64_e64 = _form181
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP3A."""
v_frexp_exp_i16_f16 = _form171
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_exp_i16_f16_dpp = _form172
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as ShortDPP."""
v_frexp_exp_i16_f16_e32 = _form173
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as VOP1."""
v_frexp_exp_i16_f16_e64 = _form174
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as VOP3A."""
v_frexp_exp_i16_f16_e64_dpp = _form175
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as LongDPP."""
v_frexp_exp_i32_f32 = _form287
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_exp_i32_f32_dpp = _form177
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as ShortDPP."""
v_frexp_exp_i32_f32_e32 = _form178
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP1."""
v_frexp_exp_i32_f32_e64 = _form288
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP3A."""
v_frexp_exp_i32_f32_e64_dpp = _form289
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as LongDPP."""
v_frexp_exp_i32_f64 = _form278
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_exp_i32_f64_e32 = _form279
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP1."""
v_frexp_exp_i32_f64_e64 = _form278
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP3A."""
v_frexp_mant_f16 = _form171
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_mant_f16_dpp = _form172
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as ShortDPP."""
v_frexp_mant_f16_e32 = _form173
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as VOP1."""
v_frexp_mant_f16_e64 = _form174
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as VOP3A."""
v_frexp_mant_f16_e64_dpp = _form175
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as LongDPP."""
v_frexp_mant_f32 = _form176
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_mant_f32_dpp = _form177
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as ShortDPP."""
v_frexp_mant_f32_e32 = _form178
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP1."""
v_frexp_mant_f32_e64 = _form179
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP3A."""
v_frexp_mant_f32_e64_dpp = _form180
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as LongDPP."""
v_frexp_mant_f64 = _form181
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_frexp_mant_f64_e32 = _form182
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP1."""
v_frexp_mant_f64_e64 = _form181
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP3A."""
v_illegal = _form3
"""A word of zeros, which traps. It reads exec. Format: VOP2."""
v_illegal_e32 = _form3
"""A word of zeros, which traps. Same as `v_illegal`."""
v_interp_p10_f16_f32 = _form329
"""A step of interpolation on parameters that lds_param_load has put in VGPRs. It reads exec and mode. Format: VINTERP."""
v_interp_p10_f32 = _form330
"""A step of interpolation on parameters that lds_param_load has put in VGPRs. It reads exec and mode. Format: VINTERP."""
v_interp_p10_rtz_f16_f32 = _form329
"""A step of interpolation on parameters that lds_param_load has put in VGPRs. It reads exec and mode. Format: VINTERP."""
v_interp_p2_f16_f32 = _form331
"""A step of interpolation on parameters that lds_param_load has put in VGPRs. It reads exec and mode. Format: VINTERP."""
v_interp_p2_f32 = _form330
"""A step of interpolation on parameters that lds_param_load has put in VGPRs. It reads exec and mode. Format: VINTERP."""
v_interp_p2_rtz_f16_f32 = _form331
"""A step of interpolation on parameters that lds_param_load has put in VGPRs. It reads exec and mode. Format: VINTERP."""
v_ldexp_f16 = _form332
"""`value` times two to the `exponent`. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_ldexp_f16_dpp = _form333
"""`value` times two to the `exponent`. `v_ldexp_f16` as ShortDPP."""
v_ldexp_f16_e32 = _form141
"""`value` times two to the `exponent`. `v_ldexp_f16` as VOP2."""
v_ldexp_f16_e64 = _form334
"""`value` times two to the `exponent`. `v_ldexp_f16` as VOP3A."""
v_ldexp_f16_e64_dpp = _form335
"""`value` times two to the `exponent`. `v_ldexp_f16` as LongDPP."""
v_ldexp_f32 = _form336
"""`value` times two to the `exponent`. `(fold<$clamp> (fold<$omod> (fldexp (fold<$src0_neg> (fold<$src0_abs> f32:$src0)), i32:$src1)))` It reads exec and mode. Format: VOP3A, LongDPP."""
v_ldexp_f32_e64 = _form337
"""`value` times two to the `exponent`. `v_ldexp_f32` as VOP3A."""
v_ldexp_f32_e64_dpp = _form338
"""`value` times two to the `exponent`. `v_ldexp_f32` as LongDPP."""
v_ldexp_f64 = _form339
"""`value` times two to the `exponent`. `(fold<$clamp> (fold<$omod> (fldexp (fold<$src0_neg> (fold<$src0_abs> f64:$src0)), i32:$src1)))` It reads exec and mode. Format: VOP3A."""
v_ldexp_f64_e64 = _form339
"""`value` times two to the `exponent`. Same as `v_ldexp_f64`."""
v_lerp_u8 = _form128
"""The averages of four pairs of bytes. It reads exec. Format: VOP3A, LongDPP."""
v_lerp_u8_e64 = _form129
"""The averages of four pairs of bytes. `v_lerp_u8` as VOP3A."""
v_lerp_u8_e64_dpp = _form130
"""The averages of four pairs of bytes. `v_lerp_u8` as LongDPP."""
v_log_f16 = _form171
"""The approximate logarithm to base two. `(log_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_log_f16_dpp = _form172
"""The approximate logarithm to base two. `v_log_f16` as ShortDPP."""
v_log_f16_e32 = _form173
"""The approximate logarithm to base two. `v_log_f16` as VOP1."""
v_log_f16_e64 = _form174
"""The approximate logarithm to base two. `v_log_f16` as VOP3A."""
v_log_f16_e64_dpp = _form175
"""The approximate logarithm to base two. `v_log_f16` as LongDPP."""
v_log_f32 = _form176
"""The approximate logarithm to base two. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_log_f32_dpp = _form177
"""The approximate logarithm to base two. `v_log_f32` as ShortDPP."""
v_log_f32_e32 = _form178
"""The approximate logarithm to base two. `v_log_f32` as VOP1."""
v_log_f32_e64 = _form179
"""The approximate logarithm to base two. `v_log_f32` as VOP3A."""
v_log_f32_e64_dpp = _form180
"""The approximate logarithm to base two. `v_log_f32` as LongDPP."""
v_lshl_add_u32 = _form128
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `(add (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_lshl_add_u32_e64 = _form129
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `v_lshl_add_u32` as VOP3A."""
v_lshl_add_u32_e64_dpp = _form130
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `v_lshl_add_u32` as LongDPP."""
v_lshl_or_b32 = _form128
"""Shift left, modulo the width. Then, with the third source: bitwise or. `(or (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_lshl_or_b32_e64 = _form129
"""Shift left, modulo the width. Then, with the third source: bitwise or. `v_lshl_or_b32` as VOP3A."""
v_lshl_or_b32_e64_dpp = _form130
"""Shift left, modulo the width. Then, with the third source: bitwise or. `v_lshl_or_b32` as LongDPP."""
v_lshlrev_b16 = _form161
"""Shift left, modulo the width. The sources are swapped. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshlrev_b16_e64 = _form162
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as VOP3A."""
v_lshlrev_b16_e64_dpp = _form163
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as LongDPP."""
v_lshlrev_b32 = _form164
"""Shift left, modulo the width. The sources are swapped. `(shl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshlrev_b32_dpp = _form156
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as ShortDPP."""
v_lshlrev_b32_e32 = _form157
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP2."""
v_lshlrev_b32_e64 = _form165
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP3A."""
v_lshlrev_b32_e64_dpp = _form156
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as LongDPP."""
v_lshlrev_b64 = _form166
"""Shift left, modulo the width. The sources are swapped. `(shl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshlrev_b64_e64 = _form166
"""Shift left, modulo the width. The sources are swapped. Same as `v_lshlrev_b64`."""
v_lshrrev_b16 = _form161
"""Logical shift right, modulo the width. The sources are swapped. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshrrev_b16_e64 = _form162
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as VOP3A."""
v_lshrrev_b16_e64_dpp = _form163
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as LongDPP."""
v_lshrrev_b32 = _form164
"""Logical shift right, modulo the width. The sources are swapped. `(srl i32:$src1, (and i32:$src0, (i32 31)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_lshrrev_b32_dpp = _form156
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as ShortDPP."""
v_lshrrev_b32_e32 = _form157
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP2."""
v_lshrrev_b32_e64 = _form165
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP3A."""
v_lshrrev_b32_e64_dpp = _form156
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as LongDPP."""
v_lshrrev_b64 = _form166
"""Logical shift right, modulo the width. The sources are swapped. `(srl i64:$src1, (and i32:$src0, (i32 63)))` It reads exec. Format: VOP3A."""
v_lshrrev_b64_e64 = _form166
"""Logical shift right, modulo the width. The sources are swapped. Same as `v_lshrrev_b64`."""
v_mad_i16 = _form340
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i16_e64 = _form341
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_i16` as VOP3A."""
v_mad_i16_e64_dpp = _form342
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_i16` as LongDPP."""
v_mad_i32_i16 = _form343
"""The full signed product, plus a word. `(add (mul (sext i16:$src0), (sext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i32_i16_e64 = _form344
"""The full signed product, plus a word. `v_mad_i32_i16` as VOP3A."""
v_mad_i32_i16_e64_dpp = _form345
"""The full signed product, plus a word. `v_mad_i32_i16` as LongDPP."""
v_mad_i32_i24 = _form346
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. It reads exec. Format: VOP3A, LongDPP."""
v_mad_i32_i24_e64 = _form347
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_i32_i24` as VOP3A."""
v_mad_i32_i24_e64_dpp = _form348
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_i32_i24` as LongDPP."""
v_mad_i64_i32 = _form349
"""The full signed product plus 64 bits, and bit 64 of that sum. It reads exec. Format: VOP3B."""
v_mad_i64_i32_e64 = _form349
"""The full signed product plus 64 bits, and bit 64 of that sum. Same as `v_mad_i64_i32`."""
v_mad_u16 = _form340
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u16_e64 = _form341
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_u16` as VOP3A."""
v_mad_u16_e64_dpp = _form342
"""The low half of the product. Then, with the third source: the sum, wrapping. `v_mad_u16` as LongDPP."""
v_mad_u32_u16 = _form343
"""The full unsigned product, plus a word. `(add (mul (zext i16:$src0), (zext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_u16_e64 = _form344
"""The full unsigned product, plus a word. `v_mad_u32_u16` as VOP3A."""
v_mad_u32_u16_e64_dpp = _form345
"""The full unsigned product, plus a word. `v_mad_u32_u16` as LongDPP."""
v_mad_u32_u24 = _form346
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215))), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_u24_e64 = _form347
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_u32_u24` as VOP3A."""
v_mad_u32_u24_e64_dpp = _form348
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_u32_u24` as LongDPP."""
v_mad_u64_u32 = _form349
"""The full unsigned product plus 64 bits, and the carry. It reads exec. Format: VOP3B."""
v_mad_u64_u32_e64 = _form349
"""The full unsigned product plus 64 bits, and the carry. Same as `v_mad_u64_u32`."""
v_max3_f16 = _form304
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_f16_e64 = _form305
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_max3_f16` as VOP3A."""
v_max3_f16_e64_dpp = _form306
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_max3_f16` as LongDPP."""
v_max3_f32 = _form260
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_f32_e64 = _form261
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_max3_f32` as VOP3A."""
v_max3_f32_e64_dpp = _form262
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_max3_f32` as LongDPP."""
v_max3_i16 = _form340
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_i16_e64 = _form341
"""The signed maximum. Then, with the third source: the signed maximum. `v_max3_i16` as VOP3A."""
v_max3_i16_e64_dpp = _form342
"""The signed maximum. Then, with the third source: the signed maximum. `v_max3_i16` as LongDPP."""
v_max3_i32 = _form128
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_i32_e64 = _form129
"""The signed maximum. Then, with the third source: the signed maximum. `v_max3_i32` as VOP3A."""
v_max3_i32_e64_dpp = _form130
"""The signed maximum. Then, with the third source: the signed maximum. `v_max3_i32` as LongDPP."""
v_max3_u16 = _form340
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_u16_e64 = _form341
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `v_max3_u16` as VOP3A."""
v_max3_u16_e64_dpp = _form342
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `v_max3_u16` as LongDPP."""
v_max3_u32 = _form128
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_u32_e64 = _form129
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `v_max3_u32` as VOP3A."""
v_max3_u32_e64_dpp = _form130
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `v_max3_u32` as LongDPP."""
v_max_f16 = _form139
"""The maximum, passing over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_f16_dpp = _form140
"""The maximum, passing over a NaN. `v_max_f16` as ShortDPP."""
v_max_f16_e32 = _form141
"""The maximum, passing over a NaN. `v_max_f16` as VOP2."""
v_max_f16_e64 = _form142
"""The maximum, passing over a NaN. `v_max_f16` as VOP3A."""
v_max_f16_e64_dpp = _form143
"""The maximum, passing over a NaN. `v_max_f16` as LongDPP."""
v_max_f32 = _form144
"""The maximum, passing over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_f32_dpp = _form145
"""The maximum, passing over a NaN. `v_max_f32` as ShortDPP."""
v_max_f32_e32 = _form146
"""The maximum, passing over a NaN. `v_max_f32` as VOP2."""
v_max_f32_e64 = _form147
"""The maximum, passing over a NaN. `v_max_f32` as VOP3A."""
v_max_f32_e64_dpp = _form148
"""The maximum, passing over a NaN. `v_max_f32` as LongDPP."""
v_max_f64 = _form149
"""The maximum, passing over a NaN. It reads exec and mode. Format: VOP3A."""
v_max_f64_e64 = _form149
"""The maximum, passing over a NaN. Same as `v_max_f64`."""
v_max_i16 = _form161
"""The signed maximum. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_i16_e64 = _form162
"""The signed maximum. `v_max_i16` as VOP3A."""
v_max_i16_e64_dpp = _form163
"""The signed maximum. `v_max_i16` as LongDPP."""
v_max_i32 = _form164
"""The signed maximum. `(smax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_i32_dpp = _form156
"""The signed maximum. `v_max_i32` as ShortDPP."""
v_max_i32_e32 = _form157
"""The signed maximum. `v_max_i32` as VOP2."""
v_max_i32_e64 = _form165
"""The signed maximum. `v_max_i32` as VOP3A."""
v_max_i32_e64_dpp = _form156
"""The signed maximum. `v_max_i32` as LongDPP."""
v_max_u16 = _form161
"""The unsigned maximum. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_u16_e64 = _form162
"""The unsigned maximum. `v_max_u16` as VOP3A."""
v_max_u16_e64_dpp = _form163
"""The unsigned maximum. `v_max_u16` as LongDPP."""
v_max_u32 = _form164
"""The unsigned maximum. `(umax i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_u32_dpp = _form156
"""The unsigned maximum. `v_max_u32` as ShortDPP."""
v_max_u32_e32 = _form157
"""The unsigned maximum. `v_max_u32` as VOP2."""
v_max_u32_e64 = _form165
"""The unsigned maximum. `v_max_u32` as VOP3A."""
v_max_u32_e64_dpp = _form156
"""The unsigned maximum. `v_max_u32` as LongDPP."""
v_maxmin_f16 = _form304
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_f16_e64 = _form305
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_maxmin_f16` as VOP3A."""
v_maxmin_f16_e64_dpp = _form306
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_maxmin_f16` as LongDPP."""
v_maxmin_f32 = _form260
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_f32_e64 = _form261
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_maxmin_f32` as VOP3A."""
v_maxmin_f32_e64_dpp = _form262
"""The maximum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_maxmin_f32` as LongDPP."""
v_maxmin_i32 = _form128
"""The signed maximum. Then, with the third source: the signed minimum. `(smin (smax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_maxmin_i32_e64 = _form129
"""The signed maximum. Then, with the third source: the signed minimum. `v_maxmin_i32` as VOP3A."""
v_maxmin_i32_e64_dpp = _form130
"""The signed maximum. Then, with the third source: the signed minimum. `v_maxmin_i32` as LongDPP."""
v_maxmin_u32 = _form128
"""The unsigned maximum. Then, with the third source: the unsigned minimum. `(umin (umax<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_maxmin_u32_e64 = _form129
"""The unsigned maximum. Then, with the third source: the unsigned minimum. `v_maxmin_u32` as VOP3A."""
v_maxmin_u32_e64_dpp = _form130
"""The unsigned maximum. Then, with the third source: the unsigned minimum. `v_maxmin_u32` as LongDPP."""
v_mbcnt_hi_u32_b32 = _form167
"""The mask's ones below this lane, added: lanes 32 to 63. It reads exec. Format: VOP3A, LongDPP."""
v_mbcnt_hi_u32_b32_e64 = _form165
"""The mask's ones below this lane, added: lanes 32 to 63. `v_mbcnt_hi_u32_b32` as VOP3A."""
v_mbcnt_hi_u32_b32_e64_dpp = _form156
"""The mask's ones below this lane, added: lanes 32 to 63. `v_mbcnt_hi_u32_b32` as LongDPP."""
v_mbcnt_lo_u32_b32 = _form167
"""The mask's ones below this lane, added: lanes 0 to 31. It reads exec. Format: VOP3A, LongDPP."""
v_mbcnt_lo_u32_b32_e64 = _form165
"""The mask's ones below this lane, added: lanes 0 to 31. `v_mbcnt_lo_u32_b32` as VOP3A."""
v_mbcnt_lo_u32_b32_e64_dpp = _form156
"""The mask's ones below this lane, added: lanes 0 to 31. `v_mbcnt_lo_u32_b32` as LongDPP."""
v_med3_f16 = _form304
"""The middle one of three. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_f16_e64 = _form305
"""The middle one of three. `v_med3_f16` as VOP3A."""
v_med3_f16_e64_dpp = _form306
"""The middle one of three. `v_med3_f16` as LongDPP."""
v_med3_f32 = _form260
"""The middle one of three. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_f32_e64 = _form261
"""The middle one of three. `v_med3_f32` as VOP3A."""
v_med3_f32_e64_dpp = _form262
"""The middle one of three. `v_med3_f32` as LongDPP."""
v_med3_i16 = _form340
"""The middle one of three. `(smax (smin i16:$src0, i16:$src1), (smin (smax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_i16_e64 = _form341
"""The middle one of three. `v_med3_i16` as VOP3A."""
v_med3_i16_e64_dpp = _form342
"""The middle one of three. `v_med3_i16` as LongDPP."""
v_med3_i32 = _form128
"""The middle one of three. `(smax (smin i32:$src0, i32:$src1), (smin (smax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_i32_e64 = _form129
"""The middle one of three. `v_med3_i32` as VOP3A."""
v_med3_i32_e64_dpp = _form130
"""The middle one of three. `v_med3_i32` as LongDPP."""
v_med3_u16 = _form340
"""The middle one of three. `(umax (umin i16:$src0, i16:$src1), (umin (umax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_u16_e64 = _form341
"""The middle one of three. `v_med3_u16` as VOP3A."""
v_med3_u16_e64_dpp = _form342
"""The middle one of three. `v_med3_u16` as LongDPP."""
v_med3_u32 = _form128
"""The middle one of three. `(umax (umin i32:$src0, i32:$src1), (umin (umax i32:$src0, i32:$src1), i32:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_u32_e64 = _form129
"""The middle one of three. `v_med3_u32` as VOP3A."""
v_med3_u32_e64_dpp = _form130
"""The middle one of three. `v_med3_u32` as LongDPP."""
v_min3_f16 = _form304
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_f16_e64 = _form305
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_min3_f16` as VOP3A."""
v_min3_f16_e64_dpp = _form306
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_min3_f16` as LongDPP."""
v_min3_f32 = _form260
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_f32_e64 = _form261
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_min3_f32` as VOP3A."""
v_min3_f32_e64_dpp = _form262
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. `v_min3_f32` as LongDPP."""
v_min3_i16 = _form340
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_i16_e64 = _form341
"""The signed minimum. Then, with the third source: the signed minimum. `v_min3_i16` as VOP3A."""
v_min3_i16_e64_dpp = _form342
"""The signed minimum. Then, with the third source: the signed minimum. `v_min3_i16` as LongDPP."""
v_min3_i32 = _form128
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_i32_e64 = _form129
"""The signed minimum. Then, with the third source: the signed minimum. `v_min3_i32` as VOP3A."""
v_min3_i32_e64_dpp = _form130
"""The signed minimum. Then, with the third source: the signed minimum. `v_min3_i32` as LongDPP."""
v_min3_u16 = _form340
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_u16_e64 = _form341
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `v_min3_u16` as VOP3A."""
v_min3_u16_e64_dpp = _form342
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `v_min3_u16` as LongDPP."""
v_min3_u32 = _form128
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_u32_e64 = _form129
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `v_min3_u32` as VOP3A."""
v_min3_u32_e64_dpp = _form130
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `v_min3_u32` as LongDPP."""
v_min_f16 = _form139
"""The minimum, passing over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_f16_dpp = _form140
"""The minimum, passing over a NaN. `v_min_f16` as ShortDPP."""
v_min_f16_e32 = _form141
"""The minimum, passing over a NaN. `v_min_f16` as VOP2."""
v_min_f16_e64 = _form142
"""The minimum, passing over a NaN. `v_min_f16` as VOP3A."""
v_min_f16_e64_dpp = _form143
"""The minimum, passing over a NaN. `v_min_f16` as LongDPP."""
v_min_f32 = _form144
"""The minimum, passing over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_f32_dpp = _form145
"""The minimum, passing over a NaN. `v_min_f32` as ShortDPP."""
v_min_f32_e32 = _form146
"""The minimum, passing over a NaN. `v_min_f32` as VOP2."""
v_min_f32_e64 = _form147
"""The minimum, passing over a NaN. `v_min_f32` as VOP3A."""
v_min_f32_e64_dpp = _form148
"""The minimum, passing over a NaN. `v_min_f32` as LongDPP."""
v_min_f64 = _form149
"""The minimum, passing over a NaN. It reads exec and mode. Format: VOP3A."""
v_min_f64_e64 = _form149
"""The minimum, passing over a NaN. Same as `v_min_f64`."""
v_min_i16 = _form161
"""The signed minimum. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_i16_e64 = _form162
"""The signed minimum. `v_min_i16` as VOP3A."""
v_min_i16_e64_dpp = _form163
"""The signed minimum. `v_min_i16` as LongDPP."""
v_min_i32 = _form164
"""The signed minimum. `(smin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_i32_dpp = _form156
"""The signed minimum. `v_min_i32` as ShortDPP."""
v_min_i32_e32 = _form157
"""The signed minimum. `v_min_i32` as VOP2."""
v_min_i32_e64 = _form165
"""The signed minimum. `v_min_i32` as VOP3A."""
v_min_i32_e64_dpp = _form156
"""The signed minimum. `v_min_i32` as LongDPP."""
v_min_u16 = _form161
"""The unsigned minimum. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_u16_e64 = _form162
"""The unsigned minimum. `v_min_u16` as VOP3A."""
v_min_u16_e64_dpp = _form163
"""The unsigned minimum. `v_min_u16` as LongDPP."""
v_min_u32 = _form164
"""The unsigned minimum. `(umin i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_u32_dpp = _form156
"""The unsigned minimum. `v_min_u32` as ShortDPP."""
v_min_u32_e32 = _form157
"""The unsigned minimum. `v_min_u32` as VOP2."""
v_min_u32_e64 = _form165
"""The unsigned minimum. `v_min_u32` as VOP3A."""
v_min_u32_e64_dpp = _form156
"""The unsigned minimum. `v_min_u32` as LongDPP."""
v_minmax_f16 = _form304
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_f16_e64 = _form305
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_minmax_f16` as VOP3A."""
v_minmax_f16_e64_dpp = _form306
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_minmax_f16` as LongDPP."""
v_minmax_f32 = _form260
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_f32_e64 = _form261
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_minmax_f32` as VOP3A."""
v_minmax_f32_e64_dpp = _form262
"""The minimum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. `v_minmax_f32` as LongDPP."""
v_minmax_i32 = _form128
"""The signed minimum. Then, with the third source: the signed maximum. `(smax (smin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_minmax_i32_e64 = _form129
"""The signed minimum. Then, with the third source: the signed maximum. `v_minmax_i32` as VOP3A."""
v_minmax_i32_e64_dpp = _form130
"""The signed minimum. Then, with the third source: the signed maximum. `v_minmax_i32` as LongDPP."""
v_minmax_u32 = _form128
"""The unsigned minimum. Then, with the third source: the unsigned maximum. `(umax (umin<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_minmax_u32_e64 = _form129
"""The unsigned minimum. Then, with the third source: the unsigned maximum. `v_minmax_u32` as VOP3A."""
v_minmax_u32_e64_dpp = _form130
"""The unsigned minimum. Then, with the third source: the unsigned maximum. `v_minmax_u32` as LongDPP."""
v_mov_b16 = _form350
"""A copy. `i16:$src0` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_mov_b16_dpp = _form269
"""A copy. `v_mov_b16` as ShortDPP."""
v_mov_b16_e32 = _form270
"""A copy. `v_mov_b16` as VOP1."""
v_mov_b16_e64 = _form351
"""A copy. `v_mov_b16` as VOP3A."""
v_mov_b16_e64_dpp = _form352
"""A copy. `v_mov_b16` as LongDPP."""
v_mov_b32 = _form168
"""A copy. `i32:$src0` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_mov_b32_dpp = _form169
"""A copy. `v_mov_b32` as ShortDPP."""
v_mov_b32_e32 = _form170
"""A copy. `v_mov_b32` as VOP1."""
v_mov_b32_e64 = _form170
"""A copy. `v_mov_b32` as VOP3A."""
v_mov_b32_e64_dpp = _form169
"""A copy. `v_mov_b32` as LongDPP."""
v_movreld_b32 = _form168
"""A copy to the VGPR m0 further on. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movreld_b32_dpp = _form169
"""A copy to the VGPR m0 further on. `v_movreld_b32` as ShortDPP."""
v_movreld_b32_e32 = _form170
"""A copy to the VGPR m0 further on. `v_movreld_b32` as VOP1."""
v_movreld_b32_e64 = _form170
"""A copy to the VGPR m0 further on. `v_movreld_b32` as VOP3A."""
v_movreld_b32_e64_dpp = _form169
"""A copy to the VGPR m0 further on. `v_movreld_b32` as LongDPP."""
v_movrels_b32 = _form169
"""A copy from the VGPR m0 further on. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movrels_b32_dpp = _form169
"""A copy from the VGPR m0 further on. `v_movrels_b32` as ShortDPP."""
v_movrels_b32_e32 = _form353
"""A copy from the VGPR m0 further on. `v_movrels_b32` as VOP1."""
v_movrels_b32_e64 = _form353
"""A copy from the VGPR m0 further on. `v_movrels_b32` as VOP3A."""
v_movrels_b32_e64_dpp = _form169
"""A copy from the VGPR m0 further on. `v_movrels_b32` as LongDPP."""
v_movrelsd_2_b32 = _form169
"""A copy with an offset in m0 for each VGPR. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movrelsd_2_b32_dpp = _form169
"""A copy with an offset in m0 for each VGPR. `v_movrelsd_2_b32` as ShortDPP."""
v_movrelsd_2_b32_e32 = _form353
"""A copy with an offset in m0 for each VGPR. `v_movrelsd_2_b32` as VOP1."""
v_movrelsd_2_b32_e64 = _form353
"""A copy with an offset in m0 for each VGPR. `v_movrelsd_2_b32` as VOP3A."""
v_movrelsd_2_b32_e64_dpp = _form169
"""A copy with an offset in m0 for each VGPR. `v_movrelsd_2_b32` as LongDPP."""
v_movrelsd_b32 = _form169
"""A copy with m0 added to both VGPRs. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movrelsd_b32_dpp = _form169
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as ShortDPP."""
v_movrelsd_b32_e32 = _form353
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as VOP1."""
v_movrelsd_b32_e64 = _form353
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as VOP3A."""
v_movrelsd_b32_e64_dpp = _form169
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as LongDPP."""
v_mqsad_pk_u16_u8 = _form354
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_pk_u16_u8_e64 = _form354
"""Four masked SADs. Same as `v_mqsad_pk_u16_u8`."""
v_mqsad_u32_u8 = _form355
"""Four masked SADs. It reads exec. Format: VOP3A."""
v_mqsad_u32_u8_e64 = _form355
"""Four masked SADs. Same as `v_mqsad_u32_u8`."""
v_msad_u8 = _form346
"""The SAD of the bytes that are not masked, added. It reads exec. Format: VOP3A, LongDPP."""
v_msad_u8_e64 = _form347
"""The SAD of the bytes that are not masked, added. `v_msad_u8` as VOP3A."""
v_msad_u8_e64_dpp = _form348
"""The SAD of the bytes that are not masked, added. `v_msad_u8` as LongDPP."""
v_mul_dx9_zero_f32 = _form144
"""The product, where zero times anything is zero. It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_dx9_zero_f32_dpp = _form145
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as ShortDPP."""
v_mul_dx9_zero_f32_e32 = _form146
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as VOP2."""
v_mul_dx9_zero_f32_e64 = _form147
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as VOP3A."""
v_mul_dx9_zero_f32_e64_dpp = _form148
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as LongDPP."""
v_mul_f16 = _form139
"""The product. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f16_dpp = _form140
"""The product. `v_mul_f16` as ShortDPP."""
v_mul_f16_e32 = _form141
"""The product. `v_mul_f16` as VOP2."""
v_mul_f16_e64 = _form142
"""The product. `v_mul_f16` as VOP3A."""
v_mul_f16_e64_dpp = _form143
"""The product. `v_mul_f16` as LongDPP."""
v_mul_f32 = _form144
"""The product. `(fmul f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f32_dpp = _form145
"""The product. `v_mul_f32` as ShortDPP."""
v_mul_f32_e32 = _form146
"""The product. `v_mul_f32` as VOP2."""
v_mul_f32_e64 = _form147
"""The product. `v_mul_f32` as VOP3A."""
v_mul_f32_e64_dpp = _form148
"""The product. `v_mul_f32` as LongDPP."""
v_mul_f64 = _form149
"""The product. It reads exec and mode. Format: VOP3A."""
v_mul_f64_e64 = _form149
"""The product. Same as `v_mul_f64`."""
v_mul_hi_i32 = _form165
"""The high half of the signed product. `(mulhs i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_i32_e64 = _form165
"""The high half of the signed product. Same as `v_mul_hi_i32`."""
v_mul_hi_i32_i24 = _form164
"""The high half of the signed product of the low 24 bits. `(mulhs (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_hi_i32_i24_dpp = _form156
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as ShortDPP."""
v_mul_hi_i32_i24_e32 = _form157
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP2."""
v_mul_hi_i32_i24_e64 = _form165
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP3A."""
v_mul_hi_i32_i24_e64_dpp = _form156
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as LongDPP."""
v_mul_hi_u32 = _form165
"""The high half of the unsigned product. `(mulhu i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_hi_u32_e64 = _form165
"""The high half of the unsigned product. Same as `v_mul_hi_u32`."""
v_mul_hi_u32_u24 = _form164
"""The high half of the unsigned product of the low 24 bits. `(mulhu (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_hi_u32_u24_dpp = _form156
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as ShortDPP."""
v_mul_hi_u32_u24_e32 = _form157
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP2."""
v_mul_hi_u32_u24_e64 = _form165
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP3A."""
v_mul_hi_u32_u24_e64_dpp = _form156
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as LongDPP."""
v_mul_i32_i24 = _form153
"""The signed product of the low 24 bits. `(mul (sra (shl i32:$src0, (i32 8)), (i32 8)), (sra (shl i32:$src1, (i32 8)), (i32 8)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_i32_i24_dpp = _form156
"""The signed product of the low 24 bits. `v_mul_i32_i24` as ShortDPP."""
v_mul_i32_i24_e32 = _form157
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP2."""
v_mul_i32_i24_e64 = _form154
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP3A."""
v_mul_i32_i24_e64_dpp = _form155
"""The signed product of the low 24 bits. `v_mul_i32_i24` as LongDPP."""
v_mul_legacy_f32 = _form144
"""The product, where zero times anything is zero. Same as `v_mul_dx9_zero_f32`."""
v_mul_legacy_f32_dpp = _form145
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as ShortDPP."""
v_mul_legacy_f32_e32 = _form146
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as VOP2."""
v_mul_legacy_f32_e64 = _form147
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as VOP3A."""
v_mul_legacy_f32_e64_dpp = _form148
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as LongDPP."""
v_mul_lo_u16 = _form161
"""The low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_mul_lo_u16_e64 = _form162
"""The low half of the product. `v_mul_lo_u16` as VOP3A."""
v_mul_lo_u16_e64_dpp = _form163
"""The low half of the product. `v_mul_lo_u16` as LongDPP."""
v_mul_lo_u32 = _form165
"""The low half of the product. `(mul i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_mul_lo_u32_e64 = _form165
"""The low half of the product. Same as `v_mul_lo_u32`."""
v_mul_u32_u24 = _form153
"""The unsigned product of the low 24 bits. `(mul (and i32:$src0, (i32 16777215)), (and i32:$src1, (i32 16777215)))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_u32_u24_dpp = _form156
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as ShortDPP."""
v_mul_u32_u24_e32 = _form157
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP2."""
v_mul_u32_u24_e64 = _form154
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP3A."""
v_mul_u32_u24_e64_dpp = _form155
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as LongDPP."""
v_mullit_f32 = _form260
"""The product for lighting. It reads exec and mode. Format: VOP3A, LongDPP."""
v_mullit_f32_e64 = _form261
"""The product for lighting. `v_mullit_f32` as VOP3A."""
v_mullit_f32_e64_dpp = _form262
"""The product for lighting. `v_mullit_f32` as LongDPP."""
v_nop = _form3
"""Does nothing. It reads exec. Format: VOP1."""
v_nop_e32 = _form3
"""Does nothing. Same as `v_nop`."""
v_nop_e64 = _form3
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A."""
v_not_b16 = _form350
"""Every bit flipped. `(xor i16:$src0, (i16 -1))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_not_b16_dpp = _form269
"""Every bit flipped. `v_not_b16` as ShortDPP."""
v_not_b16_e32 = _form270
"""Every bit flipped. `v_not_b16` as VOP1."""
v_not_b16_e64 = _form351
"""Every bit flipped. `v_not_b16` as VOP3A."""
v_not_b16_e64_dpp = _form352
"""Every bit flipped. `v_not_b16` as LongDPP."""
v_not_b32 = _form168
"""Every bit flipped. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_not_b32_dpp = _form169
"""Every bit flipped. `v_not_b32` as ShortDPP."""
v_not_b32_e32 = _form170
"""Every bit flipped. `v_not_b32` as VOP1."""
v_not_b32_e64 = _form170
"""Every bit flipped. `v_not_b32` as VOP3A."""
v_not_b32_e64_dpp = _form169
"""Every bit flipped. `v_not_b32` as LongDPP."""
v_or3_b32 = _form128
"""Bitwise or. Then, with the third source: bitwise or. `(or (or<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_or3_b32_e64 = _form129
"""Bitwise or. Then, with the third source: bitwise or. `v_or3_b32` as VOP3A."""
v_or3_b32_e64_dpp = _form130
"""Bitwise or. Then, with the third source: bitwise or. `v_or3_b32` as LongDPP."""
v_or_b16 = _form161
"""Bitwise or. `(or i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_or_b16_e64 = _form162
"""Bitwise or. `v_or_b16` as VOP3A."""
v_or_b16_e64_dpp = _form163
"""Bitwise or. `v_or_b16` as LongDPP."""
v_or_b32 = _form164
"""Bitwise or. `(or i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_or_b32_dpp = _form156
"""Bitwise or. `v_or_b32` as ShortDPP."""
v_or_b32_e32 = _form157
"""Bitwise or. `v_or_b32` as VOP2."""
v_or_b32_e64 = _form165
"""Bitwise or. `v_or_b32` as VOP3A."""
v_or_b32_e64_dpp = _form156
"""Bitwise or. `v_or_b32` as LongDPP."""
v_pack_b32_f16 = _form298
"""Two f16 in one register. It reads exec and mode. Format: VOP3A, LongDPP."""
v_pack_b32_f16_e64 = _form299
"""Two f16 in one register. `v_pack_b32_f16` as VOP3A."""
v_pack_b32_f16_e64_dpp = _form300
"""Two f16 in one register. `v_pack_b32_f16` as LongDPP."""
v_perm_b32 = _form128
"""Any four of the bytes of two words. It reads exec. Format: VOP3A, LongDPP."""
v_perm_b32_e64 = _form129
"""Any four of the bytes of two words. `v_perm_b32` as VOP3A."""
v_perm_b32_e64_dpp = _form130
"""Any four of the bytes of two words. `v_perm_b32` as LongDPP."""
v_permlane16_b32 = _form356
"""Gathers within rows of 16 lanes, by sixteen lane numbers in two scalars. It reads exec. Format: VOP3A."""
v_permlane16_b32_e64 = _form356
"""Gathers within rows of 16 lanes, by sixteen lane numbers in two scalars. Same as `v_permlane16_b32`."""
v_permlane64_b32 = _form353
"""Exchanges the two halves of a wave64. It reads exec. Format: VOP1."""
v_permlane64_b32_e32 = _form353
"""Exchanges the two halves of a wave64. Same as `v_permlane64_b32`."""
v_permlanex16_b32 = _form356
"""Gathers from the other row of a pair. It reads exec. Format: VOP3A."""
v_permlanex16_b32_e64 = _form356
"""Gathers from the other row of a pair. Same as `v_permlanex16_b32`."""
v_pipeflush = _form3
"""Empties the vector ALU's caches. It reads exec. Format: VOP1."""
v_pipeflush_e32 = _form3
"""Empties the vector ALU's caches. Same as `v_pipeflush`."""
v_pipeflush_e64 = _form3
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A."""
v_pk_add_f16 = _form357
"""One operation on both halves. `(fadd (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_add_f16_e64 = _form357
"""One operation on both halves. Same as `v_pk_add_f16`."""
v_pk_add_i16 = _form357
"""One operation on both halves. `(fold<$clamp> (add v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_add_i16_e64 = _form357
"""One operation on both halves. Same as `v_pk_add_i16`."""
v_pk_add_u16 = _form357
"""One operation on both halves. `(fold<$clamp> (add v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_add_u16_e64 = _form357
"""One operation on both halves. Same as `v_pk_add_u16`."""
v_pk_ashrrev_i16 = _form357
"""One operation on both halves. `(sra v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_ashrrev_i16_e64 = _form357
"""One operation on both halves. Same as `v_pk_ashrrev_i16`."""
v_pk_fma_f16 = _form314
"""One operation on both halves. `(fma (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1), (fold<$src2_neg> v2f16:$src2))` It reads exec and mode. Format: VOP3P."""
v_pk_fma_f16_e64 = _form314
"""One operation on both halves. Same as `v_pk_fma_f16`."""
v_pk_fmac_f16 = _form157
"""a * b + c, rounded once. `(fma v2f16:$src0, v2f16:$src1, v2f16:$src2)` It reads exec and mode. Format: VOP2."""
v_pk_fmac_f16_e32 = _form157
"""a * b + c, rounded once. Same as `v_pk_fmac_f16`."""
v_pk_lshlrev_b16 = _form357
"""One operation on both halves. `(shl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshlrev_b16_e64 = _form357
"""One operation on both halves. Same as `v_pk_lshlrev_b16`."""
v_pk_lshrrev_b16 = _form357
"""One operation on both halves. `(srl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshrrev_b16_e64 = _form357
"""One operation on both halves. Same as `v_pk_lshrrev_b16`."""
v_pk_mad_i16 = _form314
"""One operation on both halves. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_i16_e64 = _form314
"""One operation on both halves. Same as `v_pk_mad_i16`."""
v_pk_mad_u16 = _form314
"""One operation on both halves. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_u16_e64 = _form314
"""One operation on both halves. Same as `v_pk_mad_u16`."""
v_pk_max_f16 = _form357
"""One operation on both halves. `(fmaxnum (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_max_f16_e64 = _form357
"""One operation on both halves. Same as `v_pk_max_f16`."""
v_pk_max_i16 = _form357
"""One operation on both halves. `(smax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_i16_e64 = _form357
"""One operation on both halves. Same as `v_pk_max_i16`."""
v_pk_max_u16 = _form357
"""One operation on both halves. `(umax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_u16_e64 = _form357
"""One operation on both halves. Same as `v_pk_max_u16`."""
v_pk_min_f16 = _form357
"""One operation on both halves. `(fminnum (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_min_f16_e64 = _form357
"""One operation on both halves. Same as `v_pk_min_f16`."""
v_pk_min_i16 = _form357
"""One operation on both halves. `(smin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_i16_e64 = _form357
"""One operation on both halves. Same as `v_pk_min_i16`."""
v_pk_min_u16 = _form357
"""One operation on both halves. `(umin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_u16_e64 = _form357
"""One operation on both halves. Same as `v_pk_min_u16`."""
v_pk_mul_f16 = _form357
"""One operation on both halves. `(fmul (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_mul_f16_e64 = _form357
"""One operation on both halves. Same as `v_pk_mul_f16`."""
v_pk_mul_lo_u16 = _form357
"""One operation on both halves. `(mul v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_mul_lo_u16_e64 = _form357
"""One operation on both halves. Same as `v_pk_mul_lo_u16`."""
v_pk_sub_i16 = _form357
"""One operation on both halves. `(fold<$clamp> (sub v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_sub_i16_e64 = _form357
"""One operation on both halves. Same as `v_pk_sub_i16`."""
v_pk_sub_u16 = _form357
"""One operation on both halves. `(fold<$clamp> (sub v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_sub_u16_e64 = _form357
"""One operation on both halves. Same as `v_pk_sub_u16`."""
v_qsad_pk_u16_u8 = _form354
"""Four sliding SADs. It reads exec. Format: VOP3A."""
v_qsad_pk_u16_u8_e64 = _form354
"""Four sliding SADs. Same as `v_qsad_pk_u16_u8`."""
v_rcp_f16 = _form171
"""The approximate reciprocal. `(rcp f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_f16_dpp = _form172
"""The approximate reciprocal. `v_rcp_f16` as ShortDPP."""
v_rcp_f16_e32 = _form173
"""The approximate reciprocal. `v_rcp_f16` as VOP1."""
v_rcp_f16_e64 = _form174
"""The approximate reciprocal. `v_rcp_f16` as VOP3A."""
v_rcp_f16_e64_dpp = _form175
"""The approximate reciprocal. `v_rcp_f16` as LongDPP."""
v_rcp_f32 = _form176
"""The approximate reciprocal. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_f32_dpp = _form177
"""The approximate reciprocal. `v_rcp_f32` as ShortDPP."""
v_rcp_f32_e32 = _form178
"""The approximate reciprocal. `v_rcp_f32` as VOP1."""
v_rcp_f32_e64 = _form179
"""The approximate reciprocal. `v_rcp_f32` as VOP3A."""
v_rcp_f32_e64_dpp = _form180
"""The approximate reciprocal. `v_rcp_f32` as LongDPP."""
v_rcp_f64 = _form181
"""The approximate reciprocal. `(rcp f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rcp_f64_e32 = _form182
"""The approximate reciprocal. `v_rcp_f64` as VOP1."""
v_rcp_f64_e64 = _form181
"""The approximate reciprocal. `v_rcp_f64` as VOP3A."""
v_rcp_iflag_f32 = _form176
"""The reciprocal, for integer division. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_iflag_f32_dpp = _form177
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as ShortDPP."""
v_rcp_iflag_f32_e32 = _form178
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP1."""
v_rcp_iflag_f32_e64 = _form179
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP3A."""
v_rcp_iflag_f32_e64_dpp = _form180
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as LongDPP."""
v_readfirstlane_b32 = _form358
"""Copies the first active lane's value to a scalar register. `(readfirstlane i32:$src0)` It reads exec. Format: VOP1."""
v_readfirstlane_b32_e32 = _form358
"""Copies the first active lane's value to a scalar register. Same as `v_readfirstlane_b32`."""
v_readlane_b32 = _form359
"""Copies one lane's value to a scalar register. `(readlane i32:$src0, i32:$src1)` Format: VOP3A."""
v_readlane_b32_e32 = _form359
"""Copies one lane's value to a scalar register. Same as `v_readlane_b32`."""
v_rndne_f16 = _form171
"""Rounded to an integer, ties to even. `(froundeven f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rndne_f16_dpp = _form172
"""Rounded to an integer, ties to even. `v_rndne_f16` as ShortDPP."""
v_rndne_f16_e32 = _form173
"""Rounded to an integer, ties to even. `v_rndne_f16` as VOP1."""
v_rndne_f16_e64 = _form174
"""Rounded to an integer, ties to even. `v_rndne_f16` as VOP3A."""
v_rndne_f16_e64_dpp = _form175
"""Rounded to an integer, ties to even. `v_rndne_f16` as LongDPP."""
v_rndne_f32 = _form176
"""Rounded to an integer, ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rndne_f32_dpp = _form177
"""Rounded to an integer, ties to even. `v_rndne_f32` as ShortDPP."""
v_rndne_f32_e32 = _form178
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP1."""
v_rndne_f32_e64 = _form179
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP3A."""
v_rndne_f32_e64_dpp = _form180
"""Rounded to an integer, ties to even. `v_rndne_f32` as LongDPP."""
v_rndne_f64 = _form181
"""Rounded to an integer, ties to even. `(froundeven f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rndne_f64_e32 = _form182
"""Rounded to an integer, ties to even. `v_rndne_f64` as VOP1."""
v_rndne_f64_e64 = _form181
"""Rounded to an integer, ties to even. `v_rndne_f64` as VOP3A."""
v_rsq_f16 = _form171
"""The approximate reciprocal of the square root. `(rsq f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rsq_f16_dpp = _form172
"""The approximate reciprocal of the square root. `v_rsq_f16` as ShortDPP."""
v_rsq_f16_e32 = _form173
"""The approximate reciprocal of the square root. `v_rsq_f16` as VOP1."""
v_rsq_f16_e64 = _form174
"""The approximate reciprocal of the square root. `v_rsq_f16` as VOP3A."""
v_rsq_f16_e64_dpp = _form175
"""The approximate reciprocal of the square root. `v_rsq_f16` as LongDPP."""
v_rsq_f32 = _form176
"""The approximate reciprocal of the square root. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rsq_f32_dpp = _form177
"""The approximate reciprocal of the square root. `v_rsq_f32` as ShortDPP."""
v_rsq_f32_e32 = _form178
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP1."""
v_rsq_f32_e64 = _form179
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP3A."""
v_rsq_f32_e64_dpp = _form180
"""The approximate reciprocal of the square root. `v_rsq_f32` as LongDPP."""
v_rsq_f64 = _form181
"""The approximate reciprocal of the square root. `(rsq f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_rsq_f64_e32 = _form182
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP1."""
v_rsq_f64_e64 = _form181
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP3A."""
v_sad_hi_u8 = _form346
"""The SAD of four bytes, added at bit 16. It reads exec. Format: VOP3A, LongDPP."""
v_sad_hi_u8_e64 = _form347
"""The SAD of four bytes, added at bit 16. `v_sad_hi_u8` as VOP3A."""
v_sad_hi_u8_e64_dpp = _form348
"""The SAD of four bytes, added at bit 16. `v_sad_hi_u8` as LongDPP."""
v_sad_u16 = _form346
"""The SAD of two halves, added. It reads exec. Format: VOP3A, LongDPP."""
v_sad_u16_e64 = _form347
"""The SAD of two halves, added. `v_sad_u16` as VOP3A."""
v_sad_u16_e64_dpp = _form348
"""The SAD of two halves, added. `v_sad_u16` as LongDPP."""
v_sad_u32 = _form346
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `(add (sub<one_use=1> (umax i32:$src0, i32:$src1), (umin i32:$src0, i32:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_sad_u32_e64 = _form347
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `v_sad_u32` as VOP3A."""
v_sad_u32_e64_dpp = _form348
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `v_sad_u32` as LongDPP."""
v_sad_u8 = _form346
"""The SAD of four bytes, added. It reads exec. Format: VOP3A, LongDPP."""
v_sad_u8_e64 = _form347
"""The SAD of four bytes, added. `v_sad_u8` as VOP3A."""
v_sad_u8_e64_dpp = _form348
"""The SAD of four bytes, added. `v_sad_u8` as LongDPP."""
v_sat_pk_u8_i16 = _form360
"""Two i16 saturated to two bytes. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sat_pk_u8_i16_dpp = _form361
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as ShortDPP."""
v_sat_pk_u8_i16_e32 = _form362
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as VOP1."""
v_sat_pk_u8_i16_e64 = _form363
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as VOP3A."""
v_sat_pk_u8_i16_e64_dpp = _form364
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as LongDPP."""
v_sin_f16 = _form171
"""The approximate sine of a number of whole turns. `(sin_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sin_f16_dpp = _form172
"""The approximate sine of a number of whole turns. `v_sin_f16` as ShortDPP."""
v_sin_f16_e32 = _form173
"""The approximate sine of a number of whole turns. `v_sin_f16` as VOP1."""
v_sin_f16_e64 = _form174
"""The approximate sine of a number of whole turns. `v_sin_f16` as VOP3A."""
v_sin_f16_e64_dpp = _form175
"""The approximate sine of a number of whole turns. `v_sin_f16` as LongDPP."""
v_sin_f32 = _form176
"""The approximate sine of a number of whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sin_f32_dpp = _form177
"""The approximate sine of a number of whole turns. `v_sin_f32` as ShortDPP."""
v_sin_f32_e32 = _form178
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP1."""
v_sin_f32_e64 = _form179
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP3A."""
v_sin_f32_e64_dpp = _form180
"""The approximate sine of a number of whole turns. `v_sin_f32` as LongDPP."""
v_sqrt_f16 = _form171
"""The approximate square root. `(sqrt_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sqrt_f16_dpp = _form172
"""The approximate square root. `v_sqrt_f16` as ShortDPP."""
v_sqrt_f16_e32 = _form173
"""The approximate square root. `v_sqrt_f16` as VOP1."""
v_sqrt_f16_e64 = _form174
"""The approximate square root. `v_sqrt_f16` as VOP3A."""
v_sqrt_f16_e64_dpp = _form175
"""The approximate square root. `v_sqrt_f16` as LongDPP."""
v_sqrt_f32 = _form176
"""The approximate square root. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sqrt_f32_dpp = _form177
"""The approximate square root. `v_sqrt_f32` as ShortDPP."""
v_sqrt_f32_e32 = _form178
"""The approximate square root. `v_sqrt_f32` as VOP1."""
v_sqrt_f32_e64 = _form179
"""The approximate square root. `v_sqrt_f32` as VOP3A."""
v_sqrt_f32_e64_dpp = _form180
"""The approximate square root. `v_sqrt_f32` as LongDPP."""
v_sqrt_f64 = _form181
"""The approximate square root. `(sqrt_hw f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_sqrt_f64_e32 = _form182
"""The approximate square root. `v_sqrt_f64` as VOP1."""
v_sqrt_f64_e64 = _form181
"""The approximate square root. `v_sqrt_f64` as VOP3A."""
v_sub_co_ci_u32 = _form131
"""The difference less a borrow, and the borrow out. `(usubo_carry i32:$src0, i32:$src1, i1:$src2):0; (usubo_carry i32:$src0, i32:$src1, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_sub_co_ci_u32_dpp = _form132
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as ShortDPP."""
v_sub_co_ci_u32_e32 = _form133
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as VOP2."""
v_sub_co_ci_u32_e64 = _form134
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as VOP3B."""
v_sub_co_ci_u32_e64_dpp = _form135
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as LongDPP."""
v_sub_co_u32 = _form136
"""The difference and its borrow. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` It reads exec. Format: VOP3B, LongDPP."""
v_sub_co_u32_e64 = _form137
"""The difference and its borrow. `v_sub_co_u32` as VOP3B."""
v_sub_co_u32_e64_dpp = _form138
"""The difference and its borrow. `v_sub_co_u32` as LongDPP."""
v_sub_f16 = _form139
"""The difference. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_f16_dpp = _form140
"""The difference. `v_sub_f16` as ShortDPP."""
v_sub_f16_e32 = _form141
"""The difference. `v_sub_f16` as VOP2."""
v_sub_f16_e64 = _form142
"""The difference. `v_sub_f16` as VOP3A."""
v_sub_f16_e64_dpp = _form143
"""The difference. `v_sub_f16` as LongDPP."""
v_sub_f32 = _form144
"""The difference. `(fsub f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_f32_dpp = _form145
"""The difference. `v_sub_f32` as ShortDPP."""
v_sub_f32_e32 = _form146
"""The difference. `v_sub_f32` as VOP2."""
v_sub_f32_e64 = _form147
"""The difference. `v_sub_f32` as VOP3A."""
v_sub_f32_e64_dpp = _form148
"""The difference. `v_sub_f32` as LongDPP."""
v_sub_i16 = _form150
"""The difference, wrapping. Same as `v_sub_nc_i16`."""
v_sub_i16_e64 = _form151
"""The difference, wrapping. `v_sub_nc_i16` as VOP3A."""
v_sub_i16_e64_dpp = _form152
"""The difference, wrapping. `v_sub_nc_i16` as LongDPP."""
v_sub_i32 = _form153
"""The difference, wrapping. Same as `v_sub_nc_i32`."""
v_sub_i32_e64 = _form154
"""The difference, wrapping. `v_sub_nc_i32` as VOP3A."""
v_sub_i32_e64_dpp = _form155
"""The difference, wrapping. `v_sub_nc_i32` as LongDPP."""
v_sub_nc_i16 = _form150
"""The difference, wrapping. `(fold<$clamp> (sub i16:$src0, i16:$src1))` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_i16_e64 = _form151
"""The difference, wrapping. `v_sub_nc_i16` as VOP3A."""
v_sub_nc_i16_e64_dpp = _form152
"""The difference, wrapping. `v_sub_nc_i16` as LongDPP."""
v_sub_nc_i32 = _form153
"""The difference, wrapping. `(fold<$clamp> (sub i32:$src0, i32:$src1))` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_i32_e64 = _form154
"""The difference, wrapping. `v_sub_nc_i32` as VOP3A."""
v_sub_nc_i32_e64_dpp = _form155
"""The difference, wrapping. `v_sub_nc_i32` as LongDPP."""
v_sub_nc_u16 = _form150
"""The difference, wrapping. `(fold<$clamp> (sub i16:$src0, i16:$src1))` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_u16_e64 = _form151
"""The difference, wrapping. `v_sub_nc_u16` as VOP3A."""
v_sub_nc_u16_e64_dpp = _form152
"""The difference, wrapping. `v_sub_nc_u16` as LongDPP."""
v_sub_nc_u32 = _form153
"""The difference, wrapping. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_nc_u32_dpp = _form156
"""The difference, wrapping. `v_sub_nc_u32` as ShortDPP."""
v_sub_nc_u32_e32 = _form157
"""The difference, wrapping. `v_sub_nc_u32` as VOP2."""
v_sub_nc_u32_e64 = _form154
"""The difference, wrapping. `v_sub_nc_u32` as VOP3A."""
v_sub_nc_u32_e64_dpp = _form155
"""The difference, wrapping. `v_sub_nc_u32` as LongDPP."""
v_sub_u16 = _form150
"""The difference, wrapping. Same as `v_sub_nc_u16`."""
v_sub_u16_e64 = _form151
"""The difference, wrapping. `v_sub_nc_u16` as VOP3A."""
v_sub_u16_e64_dpp = _form152
"""The difference, wrapping. `v_sub_nc_u16` as LongDPP."""
v_sub_u32 = _form153
"""The difference, wrapping. Same as `v_sub_nc_u32`."""
v_sub_u32_dpp = _form156
"""The difference, wrapping. `v_sub_nc_u32` as ShortDPP."""
v_sub_u32_e32 = _form157
"""The difference, wrapping. `v_sub_nc_u32` as VOP2."""
v_sub_u32_e64 = _form154
"""The difference, wrapping. `v_sub_nc_u32` as VOP3A."""
v_sub_u32_e64_dpp = _form155
"""The difference, wrapping. `v_sub_nc_u32` as LongDPP."""
v_subb_co_u32 = _form131
"""The difference less a borrow, and the borrow out. Same as `v_sub_co_ci_u32`."""
v_subb_co_u32_dpp = _form132
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as ShortDPP."""
v_subb_co_u32_e32 = _form133
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as VOP2."""
v_subb_co_u32_e64 = _form134
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as VOP3B."""
v_subb_co_u32_e64_dpp = _form135
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as LongDPP."""
v_subbrev_co_u32 = _form131
"""The second source less the first and a borrow, and the borrow out. Same as `v_subrev_co_ci_u32`."""
v_subbrev_co_u32_dpp = _form132
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as ShortDPP."""
v_subbrev_co_u32_e32 = _form133
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as VOP2."""
v_subbrev_co_u32_e64 = _form134
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as VOP3B."""
v_subbrev_co_u32_e64_dpp = _form135
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as LongDPP."""
v_subrev_co_ci_u32 = _form131
"""The second source less the first and a borrow, and the borrow out. `(usubo_carry i32:$src1, i32:$src0, i1:$src2):0; (usubo_carry i32:$src1, i32:$src0, i1:$src2):1` It reads exec. Format: VOP2, VOP3B, ShortDPP, LongDPP."""
v_subrev_co_ci_u32_dpp = _form132
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as ShortDPP."""
v_subrev_co_ci_u32_e32 = _form133
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as VOP2."""
v_subrev_co_ci_u32_e64 = _form134
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as VOP3B."""
v_subrev_co_ci_u32_e64_dpp = _form135
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as LongDPP."""
v_subrev_co_u32 = _form136
"""The difference and its borrow. The sources are swapped. `(usubo i32:$src1, i32:$src0):0; (usubo i32:$src1, i32:$src0):1` It reads exec. Format: VOP3B, LongDPP."""
v_subrev_co_u32_e64 = _form137
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as VOP3B."""
v_subrev_co_u32_e64_dpp = _form138
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as LongDPP."""
v_subrev_f16 = _form139
"""The difference. The sources are swapped. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_f16_dpp = _form140
"""The difference. The sources are swapped. `v_subrev_f16` as ShortDPP."""
v_subrev_f16_e32 = _form141
"""The difference. The sources are swapped. `v_subrev_f16` as VOP2."""
v_subrev_f16_e64 = _form142
"""The difference. The sources are swapped. `v_subrev_f16` as VOP3A."""
v_subrev_f16_e64_dpp = _form143
"""The difference. The sources are swapped. `v_subrev_f16` as LongDPP."""
v_subrev_f32 = _form144
"""The difference. The sources are swapped. `(fsub f32:$src1, f32:$src0)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_f32_dpp = _form145
"""The difference. The sources are swapped. `v_subrev_f32` as ShortDPP."""
v_subrev_f32_e32 = _form146
"""The difference. The sources are swapped. `v_subrev_f32` as VOP2."""
v_subrev_f32_e64 = _form147
"""The difference. The sources are swapped. `v_subrev_f32` as VOP3A."""
v_subrev_f32_e64_dpp = _form148
"""The difference. The sources are swapped. `v_subrev_f32` as LongDPP."""
v_subrev_nc_u32 = _form153
"""The difference, wrapping. The sources are swapped. `(sub i32:$src1, i32:$src0)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_nc_u32_dpp = _form156
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as ShortDPP."""
v_subrev_nc_u32_e32 = _form157
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as VOP2."""
v_subrev_nc_u32_e64 = _form154
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as VOP3A."""
v_subrev_nc_u32_e64_dpp = _form155
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as LongDPP."""
v_subrev_u32 = _form153
"""The difference, wrapping. The sources are swapped. Same as `v_subrev_nc_u32`."""
v_subrev_u32_dpp = _form156
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as ShortDPP."""
v_subrev_u32_e32 = _form157
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as VOP2."""
v_subrev_u32_e64 = _form154
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as VOP3A."""
v_subrev_u32_e64_dpp = _form155
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as LongDPP."""
v_swap_b16 = _form365
"""Exchanges two VGPRs. `i16:$src0; i16:$src1` It reads exec. Format: VOP1."""
v_swap_b16_e32 = _form365
"""Exchanges two VGPRs. Same as `v_swap_b16`."""
v_swap_b32 = _form366
"""Exchanges two VGPRs. `i32:$src0; i32:$src1` It reads exec. Format: VOP1."""
v_swap_b32_e32 = _form366
"""Exchanges two VGPRs. Same as `v_swap_b32`."""
v_swaprel_b32 = _form366
"""Exchanges two VGPRs. It reads exec and m0. Format: VOP1."""
v_swaprel_b32_e32 = _form366
"""Exchanges two VGPRs. Same as `v_swaprel_b32`."""
v_trig_preop_f64 = _form339
"""53 bits of 2/pi, to reduce an angle. It reads exec and mode. Format: VOP3A."""
v_trig_preop_f64_e64 = _form339
"""53 bits of 2/pi, to reduce an angle. Same as `v_trig_preop_f64`."""
v_trunc_f16 = _form171
"""Rounded toward zero to an integer. `(ftrunc f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_trunc_f16_dpp = _form172
"""Rounded toward zero to an integer. `v_trunc_f16` as ShortDPP."""
v_trunc_f16_e32 = _form173
"""Rounded toward zero to an integer. `v_trunc_f16` as VOP1."""
v_trunc_f16_e64 = _form174
"""Rounded toward zero to an integer. `v_trunc_f16` as VOP3A."""
v_trunc_f16_e64_dpp = _form175
"""Rounded toward zero to an integer. `v_trunc_f16` as LongDPP."""
v_trunc_f32 = _form176
"""Rounded toward zero to an integer. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_trunc_f32_dpp = _form177
"""Rounded toward zero to an integer. `v_trunc_f32` as ShortDPP."""
v_trunc_f32_e32 = _form178
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP1."""
v_trunc_f32_e64 = _form179
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP3A."""
v_trunc_f32_e64_dpp = _form180
"""Rounded toward zero to an integer. `v_trunc_f32` as LongDPP."""
v_trunc_f64 = _form181
"""Rounded toward zero to an integer. `(ftrunc f64:$src0)` It reads exec and mode. Format: VOP1, VOP3A."""
v_trunc_f64_e32 = _form182
"""Rounded toward zero to an integer. `v_trunc_f64` as VOP1."""
v_trunc_f64_e64 = _form181
"""Rounded toward zero to an integer. `v_trunc_f64` as VOP3A."""
v_wmma_bf16_16x16x16_bf16 = _form367
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. It reads exec. Format: VOP3P."""
v_wmma_bf16_16x16x16_bf16_e64 = _form367
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. Same as `v_wmma_bf16_16x16x16_bf16`."""
v_wmma_f16_16x16x16_f16 = _form367
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. It reads exec. Format: VOP3P."""
v_wmma_f16_16x16x16_f16_e64 = _form367
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. Same as `v_wmma_f16_16x16x16_f16`."""
v_wmma_f32_16x16x16_bf16 = _form368
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x16_bf16_e64 = _form368
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. Same as `v_wmma_f32_16x16x16_bf16`."""
v_wmma_f32_16x16x16_f16 = _form368
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x16_f16_e64 = _form368
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. Same as `v_wmma_f32_16x16x16_f16`."""
v_wmma_i32_16x16x16_iu4 = _form369
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. It reads exec. Format: VOP3P."""
v_wmma_i32_16x16x16_iu4_e64 = _form369
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. Same as `v_wmma_i32_16x16x16_iu4`."""
v_wmma_i32_16x16x16_iu8 = _form370
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. It reads exec. Format: VOP3P."""
v_wmma_i32_16x16x16_iu8_e64 = _form370
"""A matrix product plus a matrix. For integers, neg_lo says which sources are signed. Same as `v_wmma_i32_16x16x16_iu8`."""
v_writelane_b32 = _form371
"""Copies a scalar value into one lane. `(writelane i32:$src0, i32:$src1, i32:$old)` Format: VOP3A."""
v_writelane_b32_e32 = _form371
"""Copies a scalar value into one lane. Same as `v_writelane_b32`."""
v_xad_u32 = _form128
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `(add (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_xad_u32_e64 = _form129
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `v_xad_u32` as VOP3A."""
v_xad_u32_e64_dpp = _form130
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `v_xad_u32` as LongDPP."""
v_xnor_b32 = _form164
"""Ones where the bits are equal. `(xor (xor i32:$src0, i32:$src1), (i32 -1))` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_xnor_b32_dpp = _form156
"""Ones where the bits are equal. `v_xnor_b32` as ShortDPP."""
v_xnor_b32_e32 = _form157
"""Ones where the bits are equal. `v_xnor_b32` as VOP2."""
v_xnor_b32_e64 = _form165
"""Ones where the bits are equal. `v_xnor_b32` as VOP3A."""
v_xnor_b32_e64_dpp = _form156
"""Ones where the bits are equal. `v_xnor_b32` as LongDPP."""
v_xor3_b32 = _form128
"""Bitwise exclusive or. Then, with the third source: bitwise exclusive or. `(xor (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_xor3_b32_e64 = _form129
"""Bitwise exclusive or. Then, with the third source: bitwise exclusive or. `v_xor3_b32` as VOP3A."""
v_xor3_b32_e64_dpp = _form130
"""Bitwise exclusive or. Then, with the third source: bitwise exclusive or. `v_xor3_b32` as LongDPP."""
v_xor_b16 = _form161
"""Bitwise exclusive or. `(xor i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_xor_b16_e64 = _form162
"""Bitwise exclusive or. `v_xor_b16` as VOP3A."""
v_xor_b16_e64_dpp = _form163
"""Bitwise exclusive or. `v_xor_b16` as LongDPP."""
v_xor_b32 = _form164
"""Bitwise exclusive or. `(xor i32:$src0, i32:$src1)` It reads exec. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_xor_b32_dpp = _form156
"""Bitwise exclusive or. `v_xor_b32` as ShortDPP."""
v_xor_b32_e32 = _form157
"""Bitwise exclusive or. `v_xor_b32` as VOP2."""
v_xor_b32_e64 = _form165
"""Bitwise exclusive or. `v_xor_b32` as VOP3A."""
v_xor_b32_e64_dpp = _form156
"""Bitwise exclusive or. `v_xor_b32` as LongDPP."""
