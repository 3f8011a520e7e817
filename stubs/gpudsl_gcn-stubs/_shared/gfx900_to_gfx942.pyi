"""What gfx900, gfx942 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, Reg
from .tahiti_to_gfx1100_3 import _SReg_128, _SReg_32, _SReg_32_XM0_XEXEC, _SReg_64, _SReg_64_XEXEC, _SReg_OR_NULL_128, _VGPR_32, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg, _form33, _form77, _form80, _form83
from .tahiti_to_gfx942 import _VCC, _form105, _form75, _form81, _form84, _sendmsg
from .gfx803_to_gfx942 import _dst_sel, _dst_unused, _form189, _form193, _form197, _form239
from .gfx900_to_gfx1100_ import _form258, _form259
@overload
def _form260(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form260(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form260(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form261(sdst: _SReg_64_XEXEC, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form261(sdst: _SReg_64_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form261(sdst: _SReg_64_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form262(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form262(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form262(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form263(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form263(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form263(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form264(sdst: _SReg_64_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form264(sdst: _SReg_64_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form264(sdst: _SReg_64_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form265(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form265(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form265(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form266(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form266(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form266(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form267(sdata: _SReg_64_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form267(sdata: _SReg_64_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form267(sdata: _SReg_64_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form268(sdata: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form268(sdata: _SReg_OR_NULL_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form268(sdata: _SReg_OR_NULL_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form269(sbase: _SReg_64, /) -> Inst: ...
@overload
def _form269(sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form269(sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
@overload
def _form270(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form270(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form270(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form271(sdata: _SReg_64_XEXEC, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form271(sdata: _SReg_64_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form271(sdata: _SReg_64_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form272(sdata: _SReg_OR_NULL_128, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form272(sdata: _SReg_OR_NULL_128, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form272(sdata: _SReg_OR_NULL_128, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
_VS_32_imm_sext: TypeAlias = _VS_32 | float | Applied[Literal["sext"], _VS_32 | float]
@overload
def _form280(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form280(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form281(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form283(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form284(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form286(vdst: _VGPR_32, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form289(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form289(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form289(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form289(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form290(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form291(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form293(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
def _form295(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form296(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form296(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form296(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form297(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form298(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form298(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form298(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form298(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form299(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form300(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form300(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form300(vdst: _SReg_64, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form301(vdst: _SReg_64, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form303(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form305(vdst: _VGPR_32, src0: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
def _form307(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ...) -> Inst: ...
def _form309(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form310(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form313(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form315(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form316(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form317(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
_sendmsg_3: TypeAlias = int | Literal["MSG_EARLY_PRIM_DEALLOC", "MSG_GET_DOORBELL", "MSG_GS_ALLOC_REQ", "MSG_HALT_WAVES", "MSG_INTERRUPT", "MSG_ORDERED_PS_DONE", "MSG_SAVEWAVE", "MSG_STALL_WAVE_GEN"]
_sendmsg_4: TypeAlias = int | Literal["GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT", "GS_OP_NOP", "SYSMSG_OP_ECC_ERR_INTERRUPT", "SYSMSG_OP_REG_RD", "SYSMSG_OP_TTRACE_PC"]
xnack_mask_lo: Reg[Literal["xnack_mask_lo"]]
"""The 32-bit register `xnack_mask_lo`."""
xnack_mask_hi: Reg[Literal["xnack_mask_hi"]]
"""The 32-bit register `xnack_mask_hi`."""
xnack_mask: Reg[Literal["xnack_mask"]]
"""The 64-bit register `xnack_mask`."""
src_pops_exiting_wave_id: Reg[Literal["src_pops_exiting_wave_id"]]
"""The 32-bit register `src_pops_exiting_wave_id`."""
pops_exiting_wave_id: Reg[Literal["src_pops_exiting_wave_id"]]
"""The 32-bit register `src_pops_exiting_wave_id`."""
@overload
def sendmsg(x0: _sendmsg_3, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg, x1: _sendmsg_4, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg, x1: _sendmsg_4, x2: int, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
s_andn1_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn1_wrexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn2_wrexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_atc_probe = _form258
"""Asks for an address's translation ahead of its use. Format: SMEM."""
s_atc_probe_buffer = _form259
"""Asks for an address's translation ahead of its use. Format: SMEM."""
s_atomic_add = _form260
"""It loads; stores. Format: SMEM."""
s_atomic_add_x2 = _form261
"""It loads; stores. Format: SMEM."""
s_atomic_and = _form260
"""It loads; stores. Format: SMEM."""
s_atomic_and_x2 = _form261
"""It loads; stores. Format: SMEM."""
s_atomic_cmpswap = _form261
"""It loads; stores. Format: SMEM."""
s_atomic_cmpswap_x2 = _form262
"""It loads; stores. Format: SMEM."""
s_atomic_dec = _form260
"""It loads; stores. Format: SMEM."""
s_atomic_dec_x2 = _form261
"""It loads; stores. Format: SMEM."""
s_atomic_inc = _form260
"""It loads; stores. Format: SMEM."""
s_atomic_inc_x2 = _form261
"""It loads; stores. Format: SMEM."""
s_atomic_or = _form260
"""It loads; stores. Format: SMEM."""
s_atomic_or_x2 = _form261
"""It loads; stores. Format: SMEM."""
s_atomic_smax = _form260
"""It loads; stores. Format: SMEM."""
s_atomic_smax_x2 = _form261
"""It loads; stores. Format: SMEM."""
s_atomic_smin = _form260
"""It loads; stores. Format: SMEM."""
s_atomic_smin_x2 = _form261
"""It loads; stores. Format: SMEM."""
s_atomic_sub = _form260
"""It loads; stores. Format: SMEM."""
s_atomic_sub_x2 = _form261
"""It loads; stores. Format: SMEM."""
s_atomic_swap = _form260
"""It loads; stores. Format: SMEM."""
s_atomic_swap_x2 = _form261
"""It loads; stores. Format: SMEM."""
s_atomic_umax = _form260
"""It loads; stores. Format: SMEM."""
s_atomic_umax_x2 = _form261
"""It loads; stores. Format: SMEM."""
s_atomic_umin = _form260
"""It loads; stores. Format: SMEM."""
s_atomic_umin_x2 = _form261
"""It loads; stores. Format: SMEM."""
s_atomic_xor = _form260
"""It loads; stores. Format: SMEM."""
s_atomic_xor_x2 = _form261
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_add = _form263
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_add_x2 = _form264
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_and = _form263
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_and_x2 = _form264
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_cmpswap = _form264
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_cmpswap_x2 = _form265
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_dec = _form263
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_dec_x2 = _form264
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_inc = _form263
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_inc_x2 = _form264
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_or = _form263
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_or_x2 = _form264
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_smax = _form263
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_smax_x2 = _form264
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_smin = _form263
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_smin_x2 = _form264
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_sub = _form263
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_sub_x2 = _form264
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_swap = _form263
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_swap_x2 = _form264
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_umax = _form263
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_umax_x2 = _form264
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_umin = _form263
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_umin_x2 = _form264
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_xor = _form263
"""It loads; stores. Format: SMEM."""
s_buffer_atomic_xor_x2 = _form264
"""It loads; stores. Format: SMEM."""
s_buffer_load_dword = _form263
"""It loads. Format: SMEM."""
s_buffer_load_dwordx16 = _form265
"""It loads. Format: SMEM."""
s_buffer_load_dwordx2 = _form264
"""It loads. Format: SMEM."""
s_buffer_load_dwordx4 = _form265
"""It loads. Format: SMEM."""
s_buffer_load_dwordx8 = _form265
"""It loads. Format: SMEM."""
s_buffer_store_dword = _form266
"""It stores. Format: SMEM."""
s_buffer_store_dwordx2 = _form267
"""It stores. Format: SMEM."""
s_buffer_store_dwordx4 = _form268
"""It stores. Format: SMEM."""
s_dcache_discard = _form269
"""Drops lines from the scalar cache without writing them back. Format: SMEM."""
s_dcache_discard_x2 = _form269
"""Drops lines from the scalar cache without writing them back. Format: SMEM."""
s_load_dword = _form260
"""It loads. Format: SMEM."""
s_load_dwordx16 = _form262
"""It loads. Format: SMEM."""
s_load_dwordx2 = _form261
"""It loads. Format: SMEM."""
s_load_dwordx4 = _form262
"""It loads. Format: SMEM."""
s_load_dwordx8 = _form262
"""It loads. Format: SMEM."""
s_orn1_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_scratch_load_dword = _form260
"""It loads; reads flat_scratch. Format: SMEM."""
s_scratch_load_dwordx2 = _form261
"""It loads; reads flat_scratch. Format: SMEM."""
s_scratch_load_dwordx4 = _form262
"""It loads; reads flat_scratch. Format: SMEM."""
s_scratch_store_dword = _form270
"""It stores; reads flat_scratch. Format: SMEM."""
s_scratch_store_dwordx2 = _form271
"""It stores; reads flat_scratch. Format: SMEM."""
s_scratch_store_dwordx4 = _form272
"""It stores; reads flat_scratch. Format: SMEM."""
s_store_dword = _form270
"""It stores. Format: SMEM."""
s_store_dwordx2 = _form271
"""It stores. Format: SMEM."""
s_store_dwordx4 = _form272
"""It stores. Format: SMEM."""
v_add3_u32 = _form75
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `(add (add<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_add3_u32_e64 = _form75
"""The sum, wrapping. Then, with the third source: the sum, wrapping. Same as `v_add3_u32`."""
v_add_co_u32_e32 = _form280
"""The sum and its carry. `v_add_co_u32` as VOP2."""
v_add_co_u32_e64 = _form193
"""The sum and its carry. `v_add_co_u32` as VOP3B."""
v_add_co_u32_sdwa = _form281
"""The sum and its carry. `v_add_co_u32` as SDWAWord."""
v_add_f16_sdwa = _form283
"""The sum, rounded to nearest even. `v_add_f16` as SDWAWord."""
v_add_f32_sdwa = _form283
"""The sum, rounded to nearest even. `v_add_f32` as SDWAWord."""
v_add_i16 = _form284
"""The sum, wrapping. `(fold<$clamp> (add i16:$src0, i16:$src1))` It reads exec. Format: VOP3A."""
v_add_i16_e64 = _form284
"""The sum, wrapping. Same as `v_add_i16`."""
v_add_i32 = _form189
"""The sum, wrapping. `(fold<$clamp> (add i32:$src0, i32:$src1))` It reads exec. Format: VOP3A."""
v_add_i32_e64 = _form189
"""The sum, wrapping. Same as `v_add_i32`."""
v_add_lshl_u32 = _form75
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `(shl (add<one_use=1> i32:$src0, i32:$src1), (and i32:$src2, (i32 31)))` It reads exec. Format: VOP3A."""
v_add_lshl_u32_e64 = _form75
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. Same as `v_add_lshl_u32`."""
v_add_u16_sdwa = _form286
"""The sum, wrapping. `v_add_u16` as SDWAWord."""
v_add_u32_e32 = _form77
"""The sum, wrapping. `v_add_u32` as VOP2."""
v_add_u32_e64 = _form189
"""The sum, wrapping. `v_add_u32` as VOP3A."""
v_add_u32_sdwa = _form286
"""The sum, wrapping. `v_add_u32` as SDWAWord."""
v_addc_co_u32_e32 = _form289
"""The sum with a carry in, and the carry out. `v_addc_co_u32` as VOP2."""
v_addc_co_u32_e64 = _form197
"""The sum with a carry in, and the carry out. `v_addc_co_u32` as VOP3B."""
v_addc_co_u32_sdwa = _form290
"""The sum with a carry in, and the carry out. `v_addc_co_u32` as SDWAWord."""
v_alignbit_b32 = _form291
"""The low half of high:low shifted right, modulo the width. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A."""
v_alignbit_b32_e64 = _form291
"""The low half of high:low shifted right, modulo the width. Same as `v_alignbit_b32`."""
v_alignbyte_b32 = _form291
"""The low half of two words shifted right by 0 to 3 bytes. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A."""
v_alignbyte_b32_e64 = _form291
"""The low half of two words shifted right by 0 to 3 bytes. Same as `v_alignbyte_b32`."""
v_and_b32_sdwa = _form286
"""Bitwise and. `v_and_b32` as SDWAWord."""
v_and_or_b32 = _form75
"""Bitwise and. Then, with the third source: bitwise or. `(or (and<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_and_or_b32_e64 = _form75
"""Bitwise and. Then, with the third source: bitwise or. Same as `v_and_or_b32`."""
v_ashrrev_i16_sdwa = _form286
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i16` as SDWAWord."""
v_ashrrev_i32_sdwa = _form286
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as SDWAWord."""
v_bfrev_b32_sdwa = _form293
"""The bits reversed. `v_bfrev_b32` as SDWAWord."""
v_ceil_f16_sdwa = _form295
"""Rounded up to an integer. `v_ceil_f16` as SDWAWord."""
v_ceil_f32_sdwa = _form295
"""Rounded up to an integer. `v_ceil_f32` as SDWAWord."""
v_cmp_class_f16 = _form296
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_class_f16_sdwa = _form297
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as SDWAWord."""
v_cmp_class_f32 = _form296
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_class_f32_sdwa = _form297
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as SDWAWord."""
v_cmp_eq_f16 = _form298
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_f16_sdwa = _form299
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as SDWAWord."""
v_cmp_eq_f32 = _form298
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_f32_sdwa = _form299
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as SDWAWord."""
v_cmp_eq_i16 = _form300
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_i16_sdwa = _form301
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as SDWAWord."""
v_cmp_eq_i32 = _form300
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_i32_sdwa = _form301
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as SDWAWord."""
v_cmp_eq_u16 = _form300
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_u16_sdwa = _form301
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as SDWAWord."""
v_cmp_eq_u32 = _form300
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_u32_sdwa = _form301
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as SDWAWord."""
v_cmp_f_f16 = _form298
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_f16_sdwa = _form299
"""Whether F holds in each lane. `v_cmp_f_f16` as SDWAWord."""
v_cmp_f_f32 = _form298
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_f32_sdwa = _form299
"""Whether F holds in each lane. `v_cmp_f_f32` as SDWAWord."""
v_cmp_f_i16 = _form300
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_i16_sdwa = _form301
"""Whether F holds in each lane. `v_cmp_f_i16` as SDWAWord."""
v_cmp_f_i32 = _form300
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_i32_sdwa = _form301
"""Whether F holds in each lane. `v_cmp_f_i32` as SDWAWord."""
v_cmp_f_u16 = _form300
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_u16_sdwa = _form301
"""Whether F holds in each lane. `v_cmp_f_u16` as SDWAWord."""
v_cmp_f_u32 = _form300
"""Whether F holds in each lane. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_u32_sdwa = _form301
"""Whether F holds in each lane. `v_cmp_f_u32` as SDWAWord."""
v_cmp_ge_f16 = _form298
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_f16_sdwa = _form299
"""Whether GE holds in each lane. `v_cmp_ge_f16` as SDWAWord."""
v_cmp_ge_f32 = _form298
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_f32_sdwa = _form299
"""Whether GE holds in each lane. `v_cmp_ge_f32` as SDWAWord."""
v_cmp_ge_i16 = _form300
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_i16_sdwa = _form301
"""Whether GE holds in each lane. `v_cmp_ge_i16` as SDWAWord."""
v_cmp_ge_i32 = _form300
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_i32_sdwa = _form301
"""Whether GE holds in each lane. `v_cmp_ge_i32` as SDWAWord."""
v_cmp_ge_u16 = _form300
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_u16_sdwa = _form301
"""Whether GE holds in each lane. `v_cmp_ge_u16` as SDWAWord."""
v_cmp_ge_u32 = _form300
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_u32_sdwa = _form301
"""Whether GE holds in each lane. `v_cmp_ge_u32` as SDWAWord."""
v_cmp_gt_f16 = _form298
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_f16_sdwa = _form299
"""Whether GT holds in each lane. `v_cmp_gt_f16` as SDWAWord."""
v_cmp_gt_f32 = _form298
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_f32_sdwa = _form299
"""Whether GT holds in each lane. `v_cmp_gt_f32` as SDWAWord."""
v_cmp_gt_i16 = _form300
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_i16_sdwa = _form301
"""Whether GT holds in each lane. `v_cmp_gt_i16` as SDWAWord."""
v_cmp_gt_i32 = _form300
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_i32_sdwa = _form301
"""Whether GT holds in each lane. `v_cmp_gt_i32` as SDWAWord."""
v_cmp_gt_u16 = _form300
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_u16_sdwa = _form301
"""Whether GT holds in each lane. `v_cmp_gt_u16` as SDWAWord."""
v_cmp_gt_u32 = _form300
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_u32_sdwa = _form301
"""Whether GT holds in each lane. `v_cmp_gt_u32` as SDWAWord."""
v_cmp_le_f16 = _form298
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_f16_sdwa = _form299
"""Whether LE holds in each lane. `v_cmp_le_f16` as SDWAWord."""
v_cmp_le_f32 = _form298
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_f32_sdwa = _form299
"""Whether LE holds in each lane. `v_cmp_le_f32` as SDWAWord."""
v_cmp_le_i16 = _form300
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_i16_sdwa = _form301
"""Whether LE holds in each lane. `v_cmp_le_i16` as SDWAWord."""
v_cmp_le_i32 = _form300
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_i32_sdwa = _form301
"""Whether LE holds in each lane. `v_cmp_le_i32` as SDWAWord."""
v_cmp_le_u16 = _form300
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_u16_sdwa = _form301
"""Whether LE holds in each lane. `v_cmp_le_u16` as SDWAWord."""
v_cmp_le_u32 = _form300
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_u32_sdwa = _form301
"""Whether LE holds in each lane. `v_cmp_le_u32` as SDWAWord."""
v_cmp_lg_f16 = _form298
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lg_f16_sdwa = _form299
"""Whether LG holds in each lane. `v_cmp_lg_f16` as SDWAWord."""
v_cmp_lg_f32 = _form298
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lg_f32_sdwa = _form299
"""Whether LG holds in each lane. `v_cmp_lg_f32` as SDWAWord."""
v_cmp_lt_f16 = _form298
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_f16_sdwa = _form299
"""Whether LT holds in each lane. `v_cmp_lt_f16` as SDWAWord."""
v_cmp_lt_f32 = _form298
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_f32_sdwa = _form299
"""Whether LT holds in each lane. `v_cmp_lt_f32` as SDWAWord."""
v_cmp_lt_i16 = _form300
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_i16_sdwa = _form301
"""Whether LT holds in each lane. `v_cmp_lt_i16` as SDWAWord."""
v_cmp_lt_i32 = _form300
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_i32_sdwa = _form301
"""Whether LT holds in each lane. `v_cmp_lt_i32` as SDWAWord."""
v_cmp_lt_u16 = _form300
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_u16_sdwa = _form301
"""Whether LT holds in each lane. `v_cmp_lt_u16` as SDWAWord."""
v_cmp_lt_u32 = _form300
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_u32_sdwa = _form301
"""Whether LT holds in each lane. `v_cmp_lt_u32` as SDWAWord."""
v_cmp_ne_i16 = _form300
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_i16_sdwa = _form301
"""Whether NE holds in each lane. `v_cmp_ne_i16` as SDWAWord."""
v_cmp_ne_i32 = _form300
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_i32_sdwa = _form301
"""Whether NE holds in each lane. `v_cmp_ne_i32` as SDWAWord."""
v_cmp_ne_u16 = _form300
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_u16_sdwa = _form301
"""Whether NE holds in each lane. `v_cmp_ne_u16` as SDWAWord."""
v_cmp_ne_u32 = _form300
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_u32_sdwa = _form301
"""Whether NE holds in each lane. `v_cmp_ne_u32` as SDWAWord."""
v_cmp_neq_f16 = _form298
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_neq_f16_sdwa = _form299
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as SDWAWord."""
v_cmp_neq_f32 = _form298
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_neq_f32_sdwa = _form299
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as SDWAWord."""
v_cmp_nge_f16 = _form298
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nge_f16_sdwa = _form299
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as SDWAWord."""
v_cmp_nge_f32 = _form298
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nge_f32_sdwa = _form299
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as SDWAWord."""
v_cmp_ngt_f16 = _form298
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ngt_f16_sdwa = _form299
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as SDWAWord."""
v_cmp_ngt_f32 = _form298
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ngt_f32_sdwa = _form299
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as SDWAWord."""
v_cmp_nle_f16 = _form298
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nle_f16_sdwa = _form299
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as SDWAWord."""
v_cmp_nle_f32 = _form298
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nle_f32_sdwa = _form299
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as SDWAWord."""
v_cmp_nlg_f16 = _form298
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlg_f16_sdwa = _form299
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as SDWAWord."""
v_cmp_nlg_f32 = _form298
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlg_f32_sdwa = _form299
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as SDWAWord."""
v_cmp_nlt_f16 = _form298
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlt_f16_sdwa = _form299
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as SDWAWord."""
v_cmp_nlt_f32 = _form298
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlt_f32_sdwa = _form299
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as SDWAWord."""
v_cmp_o_f16 = _form298
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_o_f16_sdwa = _form299
"""Whether O holds in each lane. `v_cmp_o_f16` as SDWAWord."""
v_cmp_o_f32 = _form298
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_o_f32_sdwa = _form299
"""Whether O holds in each lane. `v_cmp_o_f32` as SDWAWord."""
v_cmp_t_i16 = _form300
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_i16_sdwa = _form301
"""Whether T holds in each lane. `v_cmp_t_i16` as SDWAWord."""
v_cmp_t_i32 = _form300
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_i32_sdwa = _form301
"""Whether T holds in each lane. `v_cmp_t_i32` as SDWAWord."""
v_cmp_t_u16 = _form300
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_u16_sdwa = _form301
"""Whether T holds in each lane. `v_cmp_t_u16` as SDWAWord."""
v_cmp_t_u32 = _form300
"""Whether T holds in each lane. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_u32_sdwa = _form301
"""Whether T holds in each lane. `v_cmp_t_u32` as SDWAWord."""
v_cmp_tru_f16 = _form298
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_tru_f16_sdwa = _form299
"""Whether TRU holds in each lane. `v_cmp_tru_f16` as SDWAWord."""
v_cmp_tru_f32 = _form298
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_tru_f32_sdwa = _form299
"""Whether TRU holds in each lane. `v_cmp_tru_f32` as SDWAWord."""
v_cmp_u_f16 = _form298
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_u_f16_sdwa = _form299
"""Whether U holds in each lane. `v_cmp_u_f16` as SDWAWord."""
v_cmp_u_f32 = _form298
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_u_f32_sdwa = _form299
"""Whether U holds in each lane. `v_cmp_u_f32` as SDWAWord."""
v_cmpx_class_f16 = _form296
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f16:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_class_f16_sdwa = _form297
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as SDWAWord."""
v_cmpx_class_f32 = _form296
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_class_f32_sdwa = _form297
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as SDWAWord."""
v_cmpx_eq_f16 = _form298
"""Whether EQ holds in each lane. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_f16_sdwa = _form299
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as SDWAWord."""
v_cmpx_eq_f32 = _form298
"""Whether EQ holds in each lane. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_f32_sdwa = _form299
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as SDWAWord."""
v_cmpx_eq_i16 = _form300
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_i16_sdwa = _form301
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as SDWAWord."""
v_cmpx_eq_i32 = _form300
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_i32_sdwa = _form301
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as SDWAWord."""
v_cmpx_eq_u16 = _form300
"""Whether EQ holds in each lane. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_u16_sdwa = _form301
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as SDWAWord."""
v_cmpx_eq_u32 = _form300
"""Whether EQ holds in each lane. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_u32_sdwa = _form301
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as SDWAWord."""
v_cmpx_f_f16 = _form298
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_f16_sdwa = _form299
"""Whether F holds in each lane. `v_cmpx_f_f16` as SDWAWord."""
v_cmpx_f_f32 = _form298
"""Whether F holds in each lane. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_f32_sdwa = _form299
"""Whether F holds in each lane. `v_cmpx_f_f32` as SDWAWord."""
v_cmpx_f_i16 = _form300
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_i16_sdwa = _form301
"""Whether F holds in each lane. `v_cmpx_f_i16` as SDWAWord."""
v_cmpx_f_i32 = _form300
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_i32_sdwa = _form301
"""Whether F holds in each lane. `v_cmpx_f_i32` as SDWAWord."""
v_cmpx_f_u16 = _form300
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_u16_sdwa = _form301
"""Whether F holds in each lane. `v_cmpx_f_u16` as SDWAWord."""
v_cmpx_f_u32 = _form300
"""Whether F holds in each lane. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_u32_sdwa = _form301
"""Whether F holds in each lane. `v_cmpx_f_u32` as SDWAWord."""
v_cmpx_ge_f16 = _form298
"""Whether GE holds in each lane. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_f16_sdwa = _form299
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as SDWAWord."""
v_cmpx_ge_f32 = _form298
"""Whether GE holds in each lane. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_f32_sdwa = _form299
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as SDWAWord."""
v_cmpx_ge_i16 = _form300
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_i16_sdwa = _form301
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as SDWAWord."""
v_cmpx_ge_i32 = _form300
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_i32_sdwa = _form301
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as SDWAWord."""
v_cmpx_ge_u16 = _form300
"""Whether GE holds in each lane. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_u16_sdwa = _form301
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as SDWAWord."""
v_cmpx_ge_u32 = _form300
"""Whether GE holds in each lane. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_u32_sdwa = _form301
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as SDWAWord."""
v_cmpx_gt_f16 = _form298
"""Whether GT holds in each lane. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_f16_sdwa = _form299
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as SDWAWord."""
v_cmpx_gt_f32 = _form298
"""Whether GT holds in each lane. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_f32_sdwa = _form299
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as SDWAWord."""
v_cmpx_gt_i16 = _form300
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_i16_sdwa = _form301
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as SDWAWord."""
v_cmpx_gt_i32 = _form300
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_i32_sdwa = _form301
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as SDWAWord."""
v_cmpx_gt_u16 = _form300
"""Whether GT holds in each lane. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_u16_sdwa = _form301
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as SDWAWord."""
v_cmpx_gt_u32 = _form300
"""Whether GT holds in each lane. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_u32_sdwa = _form301
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as SDWAWord."""
v_cmpx_le_f16 = _form298
"""Whether LE holds in each lane. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_f16_sdwa = _form299
"""Whether LE holds in each lane. `v_cmpx_le_f16` as SDWAWord."""
v_cmpx_le_f32 = _form298
"""Whether LE holds in each lane. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_f32_sdwa = _form299
"""Whether LE holds in each lane. `v_cmpx_le_f32` as SDWAWord."""
v_cmpx_le_i16 = _form300
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_i16_sdwa = _form301
"""Whether LE holds in each lane. `v_cmpx_le_i16` as SDWAWord."""
v_cmpx_le_i32 = _form300
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_i32_sdwa = _form301
"""Whether LE holds in each lane. `v_cmpx_le_i32` as SDWAWord."""
v_cmpx_le_u16 = _form300
"""Whether LE holds in each lane. `(setcc i16:$src0, i16:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_u16_sdwa = _form301
"""Whether LE holds in each lane. `v_cmpx_le_u16` as SDWAWord."""
v_cmpx_le_u32 = _form300
"""Whether LE holds in each lane. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_u32_sdwa = _form301
"""Whether LE holds in each lane. `v_cmpx_le_u32` as SDWAWord."""
v_cmpx_lg_f16 = _form298
"""Whether LG holds in each lane. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lg_f16_sdwa = _form299
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as SDWAWord."""
v_cmpx_lg_f32 = _form298
"""Whether LG holds in each lane. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lg_f32_sdwa = _form299
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as SDWAWord."""
v_cmpx_lt_f16 = _form298
"""Whether LT holds in each lane. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_f16_sdwa = _form299
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as SDWAWord."""
v_cmpx_lt_f32 = _form298
"""Whether LT holds in each lane. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_f32_sdwa = _form299
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as SDWAWord."""
v_cmpx_lt_i16 = _form300
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_i16_sdwa = _form301
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as SDWAWord."""
v_cmpx_lt_i32 = _form300
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_i32_sdwa = _form301
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as SDWAWord."""
v_cmpx_lt_u16 = _form300
"""Whether LT holds in each lane. `(setcc i16:$src0, i16:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_u16_sdwa = _form301
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as SDWAWord."""
v_cmpx_lt_u32 = _form300
"""Whether LT holds in each lane. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_u32_sdwa = _form301
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as SDWAWord."""
v_cmpx_ne_i16 = _form300
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_i16_sdwa = _form301
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as SDWAWord."""
v_cmpx_ne_i32 = _form300
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_i32_sdwa = _form301
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as SDWAWord."""
v_cmpx_ne_u16 = _form300
"""Whether NE holds in each lane. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_u16_sdwa = _form301
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as SDWAWord."""
v_cmpx_ne_u32 = _form300
"""Whether NE holds in each lane. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_u32_sdwa = _form301
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as SDWAWord."""
v_cmpx_neq_f16 = _form298
"""Whether NEQ holds in each lane. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_neq_f16_sdwa = _form299
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as SDWAWord."""
v_cmpx_neq_f32 = _form298
"""Whether NEQ holds in each lane. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_neq_f32_sdwa = _form299
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as SDWAWord."""
v_cmpx_nge_f16 = _form298
"""Whether NGE holds in each lane. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nge_f16_sdwa = _form299
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as SDWAWord."""
v_cmpx_nge_f32 = _form298
"""Whether NGE holds in each lane. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nge_f32_sdwa = _form299
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as SDWAWord."""
v_cmpx_ngt_f16 = _form298
"""Whether NGT holds in each lane. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ngt_f16_sdwa = _form299
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as SDWAWord."""
v_cmpx_ngt_f32 = _form298
"""Whether NGT holds in each lane. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ngt_f32_sdwa = _form299
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as SDWAWord."""
v_cmpx_nle_f16 = _form298
"""Whether NLE holds in each lane. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nle_f16_sdwa = _form299
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as SDWAWord."""
v_cmpx_nle_f32 = _form298
"""Whether NLE holds in each lane. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nle_f32_sdwa = _form299
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as SDWAWord."""
v_cmpx_nlg_f16 = _form298
"""Whether NLG holds in each lane. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlg_f16_sdwa = _form299
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as SDWAWord."""
v_cmpx_nlg_f32 = _form298
"""Whether NLG holds in each lane. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlg_f32_sdwa = _form299
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as SDWAWord."""
v_cmpx_nlt_f16 = _form298
"""Whether NLT holds in each lane. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlt_f16_sdwa = _form299
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as SDWAWord."""
v_cmpx_nlt_f32 = _form298
"""Whether NLT holds in each lane. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlt_f32_sdwa = _form299
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as SDWAWord."""
v_cmpx_o_f16 = _form298
"""Whether O holds in each lane. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_o_f16_sdwa = _form299
"""Whether O holds in each lane. `v_cmpx_o_f16` as SDWAWord."""
v_cmpx_o_f32 = _form298
"""Whether O holds in each lane. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_o_f32_sdwa = _form299
"""Whether O holds in each lane. `v_cmpx_o_f32` as SDWAWord."""
v_cmpx_t_i16 = _form300
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_i16_sdwa = _form301
"""Whether T holds in each lane. `v_cmpx_t_i16` as SDWAWord."""
v_cmpx_t_i32 = _form300
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_i32_sdwa = _form301
"""Whether T holds in each lane. `v_cmpx_t_i32` as SDWAWord."""
v_cmpx_t_u16 = _form300
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_u16_sdwa = _form301
"""Whether T holds in each lane. `v_cmpx_t_u16` as SDWAWord."""
v_cmpx_t_u32 = _form300
"""Whether T holds in each lane. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_u32_sdwa = _form301
"""Whether T holds in each lane. `v_cmpx_t_u32` as SDWAWord."""
v_cmpx_tru_f16 = _form298
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_tru_f16_sdwa = _form299
"""Whether TRU holds in each lane. `v_cmpx_tru_f16` as SDWAWord."""
v_cmpx_tru_f32 = _form298
"""Whether TRU holds in each lane. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_tru_f32_sdwa = _form299
"""Whether TRU holds in each lane. `v_cmpx_tru_f32` as SDWAWord."""
v_cmpx_u_f16 = _form298
"""Whether U holds in each lane. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_u_f16_sdwa = _form299
"""Whether U holds in each lane. `v_cmpx_u_f16` as SDWAWord."""
v_cmpx_u_f32 = _form298
"""Whether U holds in each lane. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_u_f32_sdwa = _form299
"""Whether U holds in each lane. `v_cmpx_u_f32` as SDWAWord."""
v_cndmask_b32_sdwa = _form303
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as SDWAWord."""
v_cos_f16_sdwa = _form295
"""The approximate cosine of a number of whole turns. `v_cos_f16` as SDWAWord."""
v_cos_f32_sdwa = _form295
"""The approximate cosine of a number of whole turns. `v_cos_f32` as SDWAWord."""
v_cvt_f16_f32_sdwa = _form295
"""Rounded to a narrower float. `v_cvt_f16_f32` as SDWAWord."""
v_cvt_f16_i16_sdwa = _form305
"""A signed integer as a float. `v_cvt_f16_i16` as SDWAWord."""
v_cvt_f16_u16_sdwa = _form305
"""An unsigned integer as a float. `v_cvt_f16_u16` as SDWAWord."""
v_cvt_f32_f16_sdwa = _form295
"""As a wider float. `v_cvt_f32_f16` as SDWAWord."""
v_cvt_f32_i32_sdwa = _form305
"""A signed integer as a float. `v_cvt_f32_i32` as SDWAWord."""
v_cvt_f32_u32_sdwa = _form305
"""An unsigned integer as a float. `v_cvt_f32_u32` as SDWAWord."""
v_cvt_f32_ubyte0_sdwa = _form305
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as SDWAWord."""
v_cvt_f32_ubyte1_sdwa = _form305
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as SDWAWord."""
v_cvt_f32_ubyte2_sdwa = _form305
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as SDWAWord."""
v_cvt_f32_ubyte3_sdwa = _form305
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as SDWAWord."""
v_cvt_flr_i32_f32_sdwa = _form307
"""Rounded down to a signed integer, saturating. `v_cvt_flr_i32_f32` as SDWAWord."""
v_cvt_i16_f16_sdwa = _form307
"""Toward zero, saturating; NaN gives 0. `v_cvt_i16_f16` as SDWAWord."""
v_cvt_i32_f32_sdwa = _form307
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as SDWAWord."""
v_cvt_norm_i16_f16_e32 = _form83
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as VOP1."""
v_cvt_norm_i16_f16_e64 = _form84
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as VOP3A."""
v_cvt_norm_i16_f16_sdwa = _form307
"""-1 to 1 as the range of an i16. `v_cvt_norm_i16_f16` as SDWAWord."""
v_cvt_norm_u16_f16_e32 = _form83
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as VOP1."""
v_cvt_norm_u16_f16_e64 = _form84
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as VOP3A."""
v_cvt_norm_u16_f16_sdwa = _form307
"""0 to 1 as the range of a u16. `v_cvt_norm_u16_f16` as SDWAWord."""
v_cvt_off_f32_i4_sdwa = _form305
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as SDWAWord."""
v_cvt_pknorm_i16_f16 = _form309
"""Two f16 as snorm16. It reads exec and mode. Format: VOP3A."""
v_cvt_pknorm_i16_f16_e64 = _form309
"""Two f16 as snorm16. Same as `v_cvt_pknorm_i16_f16`."""
v_cvt_pknorm_u16_f16 = _form309
"""Two f16 as unorm16. It reads exec and mode. Format: VOP3A."""
v_cvt_pknorm_u16_f16_e64 = _form309
"""Two f16 as unorm16. Same as `v_cvt_pknorm_u16_f16`."""
v_cvt_rpi_i32_f32_sdwa = _form307
"""The nearest integer, ties upward. `v_cvt_rpi_i32_f32` as SDWAWord."""
v_cvt_u16_f16_sdwa = _form307
"""Toward zero, saturating; NaN gives 0. `v_cvt_u16_f16` as SDWAWord."""
v_cvt_u32_f32_sdwa = _form307
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as SDWAWord."""
v_div_fixup_f16 = _form310
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f16_e64 = _form310
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f16`."""
v_div_fixup_legacy_f16 = _form105
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_legacy_f16_e64 = _form105
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_legacy_f16`."""
v_exp_f16_sdwa = _form295
"""Approximately two to this power. `v_exp_f16` as SDWAWord."""
v_exp_f32_sdwa = _form295
"""Approximately two to this power. `v_exp_f32` as SDWAWord."""
v_exp_legacy_f32_sdwa = _form295
"""Two to this power, as older chips had it. `v_exp_legacy_f32` as SDWAWord."""
v_ffbh_i32_sdwa = _form293
"""The number of leading bits that equal the sign, or -1 if all do. `v_ffbh_i32` as SDWAWord."""
v_ffbh_u32_sdwa = _form293
"""The number of leading zeros, or -1 for 0. `v_ffbh_u32` as SDWAWord."""
v_ffbl_b32_sdwa = _form293
"""The number of trailing zeros, or -1 for 0. `v_ffbl_b32` as SDWAWord."""
v_floor_f16_sdwa = _form295
"""Rounded down to an integer. `v_floor_f16` as SDWAWord."""
v_floor_f32_sdwa = _form295
"""Rounded down to an integer. `v_floor_f32` as SDWAWord."""
v_fma_f16 = _form310
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fma_f16_e64 = _form310
"""a * b + c, rounded once. Same as `v_fma_f16`."""
v_fma_legacy_f16 = _form105
"""a * b + c, rounded once. It reads exec and mode. Format: VOP3A."""
v_fma_legacy_f16_e64 = _form105
"""a * b + c, rounded once. Same as `v_fma_legacy_f16`."""
v_fract_f16_sdwa = _form295
"""The part after the point, from 0 to just below 1. `v_fract_f16` as SDWAWord."""
v_fract_f32_sdwa = _form295
"""The part after the point, from 0 to just below 1. `v_fract_f32` as SDWAWord."""
v_frexp_exp_i16_f16_sdwa = _form307
"""The exponent that goes with frexp_mant. `v_frexp_exp_i16_f16` as SDWAWord."""
v_frexp_exp_i32_f32_sdwa = _form307
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as SDWAWord."""
v_frexp_mant_f16_sdwa = _form295
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f16` as SDWAWord."""
v_frexp_mant_f32_sdwa = _form295
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as SDWAWord."""
v_ldexp_f16_sdwa = _form313
"""`value` times two to the `exponent`. `v_ldexp_f16` as SDWAWord."""
v_log_f16_sdwa = _form295
"""The approximate logarithm to base two. `v_log_f16` as SDWAWord."""
v_log_f32_sdwa = _form295
"""The approximate logarithm to base two. `v_log_f32` as SDWAWord."""
v_log_legacy_f32_sdwa = _form295
"""The logarithm, as older chips had it. `v_log_legacy_f32` as SDWAWord."""
v_lshl_add_u32 = _form75
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `(add (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A."""
v_lshl_add_u32_e64 = _form75
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. Same as `v_lshl_add_u32`."""
v_lshl_or_b32 = _form75
"""Shift left, modulo the width. Then, with the third source: bitwise or. `(or (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A."""
v_lshl_or_b32_e64 = _form75
"""Shift left, modulo the width. Then, with the third source: bitwise or. Same as `v_lshl_or_b32`."""
v_lshlrev_b16_sdwa = _form286
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b16` as SDWAWord."""
v_lshlrev_b32_sdwa = _form286
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as SDWAWord."""
v_lshrrev_b16_sdwa = _form286
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b16` as SDWAWord."""
v_lshrrev_b32_sdwa = _form286
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as SDWAWord."""
v_mad_f16 = _form310
"""a * b + c, rounded twice. It reads exec and mode. Format: VOP3A."""
v_mad_f16_e64 = _form310
"""a * b + c, rounded twice. Same as `v_mad_f16`."""
v_mad_i16 = _form291
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_i16_e64 = _form291
"""The low half of the product. Then, with the third source: the sum, wrapping. Same as `v_mad_i16`."""
v_mad_i32_i16 = _form291
"""The full signed product, plus a word. `(add (mul (sext i16:$src0), (sext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_i32_i16_e64 = _form291
"""The full signed product, plus a word. Same as `v_mad_i32_i16`."""
v_mad_legacy_f16 = _form105
"""a * b + c, rounded twice. It reads exec and mode. Format: VOP3A."""
v_mad_legacy_f16_e64 = _form105
"""a * b + c, rounded twice. Same as `v_mad_legacy_f16`."""
v_mad_legacy_i16 = _form239
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_legacy_i16_e64 = _form239
"""The low half of the product. Then, with the third source: the sum, wrapping. Same as `v_mad_legacy_i16`."""
v_mad_legacy_u16 = _form239
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_legacy_u16_e64 = _form239
"""The low half of the product. Then, with the third source: the sum, wrapping. Same as `v_mad_legacy_u16`."""
v_mad_u16 = _form291
"""The low half of the product. Then, with the third source: the sum, wrapping. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_u16_e64 = _form291
"""The low half of the product. Then, with the third source: the sum, wrapping. Same as `v_mad_u16`."""
v_mad_u32_u16 = _form291
"""The full unsigned product, plus a word. `(add (mul (zext i16:$src0), (zext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_u32_u16_e64 = _form291
"""The full unsigned product, plus a word. Same as `v_mad_u32_u16`."""
v_max3_f16 = _form310
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. It reads exec and mode. Format: VOP3A."""
v_max3_f16_e64 = _form310
"""The maximum, passing over a NaN. Then, with the third source: the maximum, passing over a nan. Same as `v_max3_f16`."""
v_max3_i16 = _form291
"""The signed maximum. Then, with the third source: the signed maximum. `(smax (smax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_max3_i16_e64 = _form291
"""The signed maximum. Then, with the third source: the signed maximum. Same as `v_max3_i16`."""
v_max3_u16 = _form291
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `(umax (umax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_max3_u16_e64 = _form291
"""The unsigned maximum. Then, with the third source: the unsigned maximum. Same as `v_max3_u16`."""
v_max_f16_sdwa = _form283
"""The maximum, passing over a NaN. `v_max_f16` as SDWAWord."""
v_max_f32_sdwa = _form283
"""The maximum, passing over a NaN. `v_max_f32` as SDWAWord."""
v_max_i16_sdwa = _form286
"""The signed maximum. `v_max_i16` as SDWAWord."""
v_max_i32_sdwa = _form286
"""The signed maximum. `v_max_i32` as SDWAWord."""
v_max_u16_sdwa = _form286
"""The unsigned maximum. `v_max_u16` as SDWAWord."""
v_max_u32_sdwa = _form286
"""The unsigned maximum. `v_max_u32` as SDWAWord."""
v_med3_f16 = _form310
"""The middle one of three. It reads exec and mode. Format: VOP3A."""
v_med3_f16_e64 = _form310
"""The middle one of three. Same as `v_med3_f16`."""
v_med3_i16 = _form291
"""The middle one of three. `(smax (smin i16:$src0, i16:$src1), (smin (smax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A."""
v_med3_i16_e64 = _form291
"""The middle one of three. Same as `v_med3_i16`."""
v_med3_u16 = _form291
"""The middle one of three. `(umax (umin i16:$src0, i16:$src1), (umin (umax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A."""
v_med3_u16_e64 = _form291
"""The middle one of three. Same as `v_med3_u16`."""
v_min3_f16 = _form310
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. It reads exec and mode. Format: VOP3A."""
v_min3_f16_e64 = _form310
"""The minimum, passing over a NaN. Then, with the third source: the minimum, passing over a nan. Same as `v_min3_f16`."""
v_min3_i16 = _form291
"""The signed minimum. Then, with the third source: the signed minimum. `(smin (smin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_min3_i16_e64 = _form291
"""The signed minimum. Then, with the third source: the signed minimum. Same as `v_min3_i16`."""
v_min3_u16 = _form291
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `(umin (umin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_min3_u16_e64 = _form291
"""The unsigned minimum. Then, with the third source: the unsigned minimum. Same as `v_min3_u16`."""
v_min_f16_sdwa = _form283
"""The minimum, passing over a NaN. `v_min_f16` as SDWAWord."""
v_min_f32_sdwa = _form283
"""The minimum, passing over a NaN. `v_min_f32` as SDWAWord."""
v_min_i16_sdwa = _form286
"""The signed minimum. `v_min_i16` as SDWAWord."""
v_min_i32_sdwa = _form286
"""The signed minimum. `v_min_i32` as SDWAWord."""
v_min_u16_sdwa = _form286
"""The unsigned minimum. `v_min_u16` as SDWAWord."""
v_min_u32_sdwa = _form286
"""The unsigned minimum. `v_min_u32` as SDWAWord."""
v_mov_b32_sdwa = _form293
"""A copy. `v_mov_b32` as SDWAWord."""
v_mul_f16_sdwa = _form283
"""The product. `v_mul_f16` as SDWAWord."""
v_mul_f32_sdwa = _form283
"""The product. `v_mul_f32` as SDWAWord."""
v_mul_hi_i32_i24_sdwa = _form286
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as SDWAWord."""
v_mul_hi_u32_u24_sdwa = _form286
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as SDWAWord."""
v_mul_i32_i24_sdwa = _form286
"""The signed product of the low 24 bits. `v_mul_i32_i24` as SDWAWord."""
v_mul_lo_u16_sdwa = _form286
"""The low half of the product. `v_mul_lo_u16` as SDWAWord."""
v_mul_u32_u24_sdwa = _form286
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as SDWAWord."""
v_not_b32_sdwa = _form293
"""Every bit flipped. `v_not_b32` as SDWAWord."""
v_or3_b32 = _form75
"""Bitwise or. Then, with the third source: bitwise or. `(or (or<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_or3_b32_e64 = _form75
"""Bitwise or. Then, with the third source: bitwise or. Same as `v_or3_b32`."""
v_or_b32_sdwa = _form286
"""Bitwise or. `v_or_b32` as SDWAWord."""
v_pack_b32_f16 = _form309
"""Two f16 in one register. It reads exec and mode. Format: VOP3A."""
v_pack_b32_f16_e64 = _form309
"""Two f16 in one register. Same as `v_pack_b32_f16`."""
v_pk_add_f16 = _form316
"""One operation on both halves. `(fadd (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_add_f16_e64 = _form316
"""One operation on both halves. Same as `v_pk_add_f16`."""
v_pk_add_i16 = _form316
"""One operation on both halves. `(fold<$clamp> (add v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_add_i16_e64 = _form316
"""One operation on both halves. Same as `v_pk_add_i16`."""
v_pk_add_u16 = _form316
"""One operation on both halves. `(fold<$clamp> (add v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_add_u16_e64 = _form316
"""One operation on both halves. Same as `v_pk_add_u16`."""
v_pk_ashrrev_i16 = _form316
"""One operation on both halves. `(sra v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_ashrrev_i16_e64 = _form316
"""One operation on both halves. Same as `v_pk_ashrrev_i16`."""
v_pk_fma_f16 = _form317
"""One operation on both halves. `(fma (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1), (fold<$src2_neg> v2f16:$src2))` It reads exec and mode. Format: VOP3P."""
v_pk_fma_f16_e64 = _form317
"""One operation on both halves. Same as `v_pk_fma_f16`."""
v_pk_lshlrev_b16 = _form316
"""One operation on both halves. `(shl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshlrev_b16_e64 = _form316
"""One operation on both halves. Same as `v_pk_lshlrev_b16`."""
v_pk_lshrrev_b16 = _form316
"""One operation on both halves. `(srl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshrrev_b16_e64 = _form316
"""One operation on both halves. Same as `v_pk_lshrrev_b16`."""
v_pk_mad_i16 = _form317
"""One operation on both halves. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_i16_e64 = _form317
"""One operation on both halves. Same as `v_pk_mad_i16`."""
v_pk_mad_u16 = _form317
"""One operation on both halves. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_u16_e64 = _form317
"""One operation on both halves. Same as `v_pk_mad_u16`."""
v_pk_max_f16 = _form316
"""One operation on both halves. `(fmaxnum (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_max_f16_e64 = _form316
"""One operation on both halves. Same as `v_pk_max_f16`."""
v_pk_max_i16 = _form316
"""One operation on both halves. `(smax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_i16_e64 = _form316
"""One operation on both halves. Same as `v_pk_max_i16`."""
v_pk_max_u16 = _form316
"""One operation on both halves. `(umax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_u16_e64 = _form316
"""One operation on both halves. Same as `v_pk_max_u16`."""
v_pk_min_f16 = _form316
"""One operation on both halves. `(fminnum (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_min_f16_e64 = _form316
"""One operation on both halves. Same as `v_pk_min_f16`."""
v_pk_min_i16 = _form316
"""One operation on both halves. `(smin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_i16_e64 = _form316
"""One operation on both halves. Same as `v_pk_min_i16`."""
v_pk_min_u16 = _form316
"""One operation on both halves. `(umin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_u16_e64 = _form316
"""One operation on both halves. Same as `v_pk_min_u16`."""
v_pk_mul_f16 = _form316
"""One operation on both halves. `(fmul (fold<$src0_neg> v2f16:$src0), (fold<$src1_neg> v2f16:$src1))` It reads exec and mode. Format: VOP3P."""
v_pk_mul_f16_e64 = _form316
"""One operation on both halves. Same as `v_pk_mul_f16`."""
v_pk_mul_lo_u16 = _form316
"""One operation on both halves. `(mul v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_mul_lo_u16_e64 = _form316
"""One operation on both halves. Same as `v_pk_mul_lo_u16`."""
v_pk_sub_i16 = _form316
"""One operation on both halves. `(fold<$clamp> (sub v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_sub_i16_e64 = _form316
"""One operation on both halves. Same as `v_pk_sub_i16`."""
v_pk_sub_u16 = _form316
"""One operation on both halves. `(fold<$clamp> (sub v2i16:$src0, v2i16:$src1))` It reads exec. Format: VOP3P."""
v_pk_sub_u16_e64 = _form316
"""One operation on both halves. Same as `v_pk_sub_u16`."""
v_rcp_f16_sdwa = _form295
"""The approximate reciprocal. `v_rcp_f16` as SDWAWord."""
v_rcp_f32_sdwa = _form295
"""The approximate reciprocal. `v_rcp_f32` as SDWAWord."""
v_rcp_iflag_f32_sdwa = _form295
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as SDWAWord."""
v_rndne_f16_sdwa = _form295
"""Rounded to an integer, ties to even. `v_rndne_f16` as SDWAWord."""
v_rndne_f32_sdwa = _form295
"""Rounded to an integer, ties to even. `v_rndne_f32` as SDWAWord."""
v_rsq_f16_sdwa = _form295
"""The approximate reciprocal of the square root. `v_rsq_f16` as SDWAWord."""
v_rsq_f32_sdwa = _form295
"""The approximate reciprocal of the square root. `v_rsq_f32` as SDWAWord."""
v_sat_pk_u8_i16_e32 = _form80
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as VOP1."""
v_sat_pk_u8_i16_e64 = _form81
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as VOP3A."""
v_sat_pk_u8_i16_sdwa = _form293
"""Two i16 saturated to two bytes. `v_sat_pk_u8_i16` as SDWAWord."""
v_screen_partition_4se_b32_e32 = _form80
"""The shader engines of a tile. `v_screen_partition_4se_b32` as VOP1."""
v_screen_partition_4se_b32_e64 = _form81
"""The shader engines of a tile. `v_screen_partition_4se_b32` as VOP3A."""
v_screen_partition_4se_b32_sdwa = _form293
"""The shader engines of a tile. `v_screen_partition_4se_b32` as SDWAWord."""
v_sin_f16_sdwa = _form295
"""The approximate sine of a number of whole turns. `v_sin_f16` as SDWAWord."""
v_sin_f32_sdwa = _form295
"""The approximate sine of a number of whole turns. `v_sin_f32` as SDWAWord."""
v_sqrt_f16_sdwa = _form295
"""The approximate square root. `v_sqrt_f16` as SDWAWord."""
v_sqrt_f32_sdwa = _form295
"""The approximate square root. `v_sqrt_f32` as SDWAWord."""
v_sub_co_u32_e32 = _form280
"""The difference and its borrow. `v_sub_co_u32` as VOP2."""
v_sub_co_u32_e64 = _form193
"""The difference and its borrow. `v_sub_co_u32` as VOP3B."""
v_sub_co_u32_sdwa = _form281
"""The difference and its borrow. `v_sub_co_u32` as SDWAWord."""
v_sub_f16_sdwa = _form283
"""The difference. `v_sub_f16` as SDWAWord."""
v_sub_f32_sdwa = _form283
"""The difference. `v_sub_f32` as SDWAWord."""
v_sub_i16 = _form284
"""The difference, wrapping. `(fold<$clamp> (sub i16:$src0, i16:$src1))` It reads exec. Format: VOP3A."""
v_sub_i16_e64 = _form284
"""The difference, wrapping. Same as `v_sub_i16`."""
v_sub_i32 = _form189
"""The difference, wrapping. `(fold<$clamp> (sub i32:$src0, i32:$src1))` It reads exec. Format: VOP3A."""
v_sub_i32_e64 = _form189
"""The difference, wrapping. Same as `v_sub_i32`."""
v_sub_u16_sdwa = _form286
"""The difference, wrapping. `v_sub_u16` as SDWAWord."""
v_sub_u32_e32 = _form77
"""The difference, wrapping. `v_sub_u32` as VOP2."""
v_sub_u32_e64 = _form189
"""The difference, wrapping. `v_sub_u32` as VOP3A."""
v_sub_u32_sdwa = _form286
"""The difference, wrapping. `v_sub_u32` as SDWAWord."""
v_subb_co_u32_e32 = _form289
"""The difference less a borrow, and the borrow out. `v_subb_co_u32` as VOP2."""
v_subb_co_u32_e64 = _form197
"""The difference less a borrow, and the borrow out. `v_subb_co_u32` as VOP3B."""
v_subb_co_u32_sdwa = _form290
"""The difference less a borrow, and the borrow out. `v_subb_co_u32` as SDWAWord."""
v_subbrev_co_u32_e32 = _form289
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_co_u32` as VOP2."""
v_subbrev_co_u32_e64 = _form197
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_co_u32` as VOP3B."""
v_subbrev_co_u32_sdwa = _form290
"""The second source less the first and a borrow, and the borrow out. `v_subbrev_co_u32` as SDWAWord."""
v_subrev_co_u32_e32 = _form280
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as VOP2."""
v_subrev_co_u32_e64 = _form193
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as VOP3B."""
v_subrev_co_u32_sdwa = _form281
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as SDWAWord."""
v_subrev_f16_sdwa = _form283
"""The difference. The sources are swapped. `v_subrev_f16` as SDWAWord."""
v_subrev_f32_sdwa = _form283
"""The difference. The sources are swapped. `v_subrev_f32` as SDWAWord."""
v_subrev_u16_sdwa = _form286
"""The difference, wrapping. The sources are swapped. `v_subrev_u16` as SDWAWord."""
v_subrev_u32_e32 = _form77
"""The difference, wrapping. The sources are swapped. `v_subrev_u32` as VOP2."""
v_subrev_u32_e64 = _form189
"""The difference, wrapping. The sources are swapped. `v_subrev_u32` as VOP3A."""
v_subrev_u32_sdwa = _form286
"""The difference, wrapping. The sources are swapped. `v_subrev_u32` as SDWAWord."""
v_trunc_f16_sdwa = _form295
"""Rounded toward zero to an integer. `v_trunc_f16` as SDWAWord."""
v_trunc_f32_sdwa = _form295
"""Rounded toward zero to an integer. `v_trunc_f32` as SDWAWord."""
v_xad_u32 = _form75
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `(add (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_xad_u32_e64 = _form75
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. Same as `v_xad_u32`."""
v_xor_b32_sdwa = _form286
"""Bitwise exclusive or. `v_xor_b32` as SDWAWord."""
