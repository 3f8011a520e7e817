"""What gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied
from .gfx600_to_gfx9_4_generic import _SReg_128, _SReg_32, _SReg_32_XM0_XEXEC, _SReg_64, _SReg_64_XEXEC, _SReg_OR_NULL_128, _SS_64, _VGPR_32, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_32_imm_abs_neg, _form4, _form78, _form81
from .gfx600_to_gfx9_4_generic_7 import _VCC, _form106, _form76, _form82, _form85
from .gfx900_to_gfx9_4_generic_4 import _VS_32_imm_sext, _form289, _form296, _form298
from .gfx801_to_gfx9_4_generic_ import _dst_sel, _dst_unused
from .gfx801_to_gfx9_4_generic_3 import _form192, _form196, _form200, _form242
from .gfx900_to_gfx9_4_generic_5 import _form261
from .gfx900_to_gfx9_4_generic_2 import _form262
from .gfx600_to_gfx9_4_generic_4 import _form56, _sendmsg, _sendmsg_2
from .gfx900_to_gfx9_4_generic import _sendmsg_5
@overload
def _form263(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form263(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form263(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form264(sdst: _SReg_64_XEXEC, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form264(sdst: _SReg_64_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form264(sdst: _SReg_64_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form265(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form265(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form265(sdst: _SReg_OR_NULL_128, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form266(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form266(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form266(sdst: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form267(sdst: _SReg_64_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form267(sdst: _SReg_64_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form267(sdst: _SReg_64_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form268(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form268(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form268(sdst: _SReg_OR_NULL_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form269(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form269(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form269(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form270(sdata: _SReg_64_XEXEC, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form270(sdata: _SReg_64_XEXEC, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form270(sdata: _SReg_64_XEXEC, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form271(sdata: _SReg_OR_NULL_128, sbase: _SReg_128, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form271(sdata: _SReg_OR_NULL_128, sbase: _SReg_128, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form271(sdata: _SReg_OR_NULL_128, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form272(sbase: _SReg_64, /) -> Inst: ...
@overload
def _form272(sbase: _SReg_64, offset: _SReg_32 | int, /) -> Inst: ...
@overload
def _form272(sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int) -> Inst: ...
@overload
def _form273(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form273(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form273(sdata: _SReg_32_XM0_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form274(sdata: _SReg_64_XEXEC, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form274(sdata: _SReg_64_XEXEC, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form274(sdata: _SReg_64_XEXEC, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form275(sdata: _SReg_OR_NULL_128, sbase: _SReg_64, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form275(sdata: _SReg_OR_NULL_128, sbase: _SReg_64, offset: _SReg_32 | int, /, *, glc: bool = ...) -> Inst: ...
@overload
def _form275(sdata: _SReg_OR_NULL_128, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int, glc: bool = ...) -> Inst: ...
@overload
def _form283(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form283(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form284(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form287(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form292(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form292(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form292(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC, /) -> Inst: ...
@overload
def _form292(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form293(vdst: _VGPR_32, sdst: _VCC, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form294(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form299(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form299(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form299(vdst: _SS_64, src0: _VS_32_imm_abs_neg, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form299(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form300(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form301(vdst: _VCC, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form301(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form301(vdst: _SS_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form301(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form302(vdst: _SReg_64, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
@overload
def _form303(vdst: _VCC, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form303(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form303(vdst: _SS_64, src0: _VS_32 | float, src1: _VS_32 | float, /) -> Inst: ...
@overload
def _form303(vdst: _SReg_64, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form304(vdst: _SReg_64, src0: _VS_32_imm_sext, src1: _VS_32_imm_sext, /, *, src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form306(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VCC, /, *, clamp: bool = ..., dst_sel: _dst_sel = ..., dst_unused: _dst_unused = ..., src0_sel: _dst_sel = ..., src1_sel: _dst_sel = ...) -> Inst: ...
def _form312(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form313(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form319(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form320(vdst: _VGPR_32, src0: _VS_32 | float, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
_sendmsg_4: TypeAlias = int | Literal["MSG_EARLY_PRIM_DEALLOC", "MSG_GET_DOORBELL", "MSG_GS_ALLOC_REQ", "MSG_HALT_WAVES", "MSG_INTERRUPT", "MSG_ORDERED_PS_DONE", "MSG_SAVEWAVE", "MSG_STALL_WAVE_GEN"]
@overload
def sendmsg(x0: _sendmsg_4, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg, x1: _sendmsg_5, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
@overload
def sendmsg(x0: _sendmsg_2, x1: _sendmsg_5, x2: int, /) -> Applied[Literal["sendmsg"], None]:
    """The operand that assembly writes as `sendmsg(...)`."""
s_atc_probe = _form261
"""Asks for an address's translation ahead of its use. Format: SMEM9, SMEM8ByRegister."""
s_atc_probe_buffer = _form262
"""Asks for an address's translation ahead of its use. Format: SMEM9, SMEM8ByRegister."""
s_atomic_add = _form263
"""Adds to a 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_add_x2 = _form264
"""Adds to a 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_and = _form263
"""ANDs the data into 32 bits in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_and_x2 = _form264
"""ANDs the data into 64 bits in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_cmpswap = _form264
"""Replaces, if it is as expected, a 32-bit value in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_cmpswap_x2 = _form265
"""Replaces, if it is as expected, a 64-bit value in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_dec = _form263
"""Counts down, wrapping to the data after 0, a 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_dec_x2 = _form264
"""Counts down, wrapping to the data after 0, a 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_inc = _form263
"""Counts up, wrapping to 0 after the data, a 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_inc_x2 = _form264
"""Counts up, wrapping to 0 after the data, a 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_or = _form263
"""ORs the data into 32 bits in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_or_x2 = _form264
"""ORs the data into 64 bits in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_smax = _form263
"""Keeps the greater of the data and a signed 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_smax_x2 = _form264
"""Keeps the greater of the data and a signed 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_smin = _form263
"""Keeps the lesser of the data and a signed 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_smin_x2 = _form264
"""Keeps the lesser of the data and a signed 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_sub = _form263
"""Subtracts from a 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_sub_x2 = _form264
"""Subtracts from a 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_swap = _form263
"""Replaces a 32-bit value in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_swap_x2 = _form264
"""Replaces a 64-bit value in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_umax = _form263
"""Keeps the greater of the data and an unsigned 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_umax_x2 = _form264
"""Keeps the greater of the data and an unsigned 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_umin = _form263
"""Keeps the lesser of the data and an unsigned 32-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_umin_x2 = _form264
"""Keeps the lesser of the data and an unsigned 64-bit integer in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_xor = _form263
"""XORs the data into 32 bits in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_atomic_xor_x2 = _form264
"""XORs the data into 64 bits in memory, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_add = _form266
"""Adds to a 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_add_x2 = _form267
"""Adds to a 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_and = _form266
"""ANDs the data into 32 bits in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_and_x2 = _form267
"""ANDs the data into 64 bits in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_cmpswap = _form267
"""Replaces, if it is as expected, a 32-bit value in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_cmpswap_x2 = _form268
"""Replaces, if it is as expected, a 64-bit value in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_dec = _form266
"""Counts down, wrapping to the data after 0, a 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_dec_x2 = _form267
"""Counts down, wrapping to the data after 0, a 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_inc = _form266
"""Counts up, wrapping to 0 after the data, a 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_inc_x2 = _form267
"""Counts up, wrapping to 0 after the data, a 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_or = _form266
"""ORs the data into 32 bits in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_or_x2 = _form267
"""ORs the data into 64 bits in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_smax = _form266
"""Keeps the greater of the data and a signed 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_smax_x2 = _form267
"""Keeps the greater of the data and a signed 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_smin = _form266
"""Keeps the lesser of the data and a signed 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_smin_x2 = _form267
"""Keeps the lesser of the data and a signed 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_sub = _form266
"""Subtracts from a 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_sub_x2 = _form267
"""Subtracts from a 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_swap = _form266
"""Replaces a 32-bit value in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_swap_x2 = _form267
"""Replaces a 64-bit value in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_umax = _form266
"""Keeps the greater of the data and an unsigned 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_umax_x2 = _form267
"""Keeps the greater of the data and an unsigned 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_umin = _form266
"""Keeps the lesser of the data and an unsigned 32-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_umin_x2 = _form267
"""Keeps the lesser of the data and an unsigned 64-bit integer in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_xor = _form266
"""XORs the data into 32 bits in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_atomic_xor_x2 = _form267
"""XORs the data into 64 bits in a buffer, atomically and once for the wave. It loads; stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_load_dword = _form266
"""Loads a word from a buffer, through the scalar cache. It loads. Format: SMEM9, SMEM8ByRegister."""
s_buffer_load_dwordx16 = _form268
"""Loads sixteen words from a buffer, through the scalar cache. It loads. Format: SMEM9, SMEM8ByRegister."""
s_buffer_load_dwordx2 = _form267
"""Loads two words from a buffer, through the scalar cache. It loads. Format: SMEM9, SMEM8ByRegister."""
s_buffer_load_dwordx4 = _form268
"""Loads four words from a buffer, through the scalar cache. It loads. Format: SMEM9, SMEM8ByRegister."""
s_buffer_load_dwordx8 = _form268
"""Loads eight words from a buffer, through the scalar cache. It loads. Format: SMEM9, SMEM8ByRegister."""
s_buffer_store_dword = _form269
"""Stores a word to a buffer, through the scalar cache. It stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_store_dwordx2 = _form270
"""Stores two words to a buffer, through the scalar cache. It stores. Format: SMEM9, SMEM8ByRegister."""
s_buffer_store_dwordx4 = _form271
"""Stores four words to a buffer, through the scalar cache. It stores. Format: SMEM9, SMEM8ByRegister."""
s_dcache_discard = _form272
"""Drops lines from the scalar cache without writing them back. Format: SMEM9, SMEM8ByRegister."""
s_dcache_discard_x2 = _form272
"""Drops lines from the scalar cache without writing them back. Format: SMEM9, SMEM8ByRegister."""
s_dcache_inv = _form4
"""Invalidates the scalar cache. It loads. Format: SMEM9."""
s_dcache_inv_vol = _form4
"""Invalidates the scalar cache's volatile lines. It loads. Format: SMEM9."""
s_dcache_wb = _form4
"""Writes back the scalar cache. It loads. Format: SMEM9."""
s_dcache_wb_vol = _form4
"""Writes back the scalar cache's volatile lines. It loads. Format: SMEM9."""
s_load_dword = _form263
"""Loads a word from memory, through the scalar cache. It loads. Format: SMEM9, SMEM8ByRegister."""
s_load_dwordx16 = _form265
"""Loads sixteen words from memory, through the scalar cache. It loads. Format: SMEM9, SMEM8ByRegister."""
s_load_dwordx2 = _form264
"""Loads two words from memory, through the scalar cache. It loads. Format: SMEM9, SMEM8ByRegister."""
s_load_dwordx4 = _form265
"""Loads four words from memory, through the scalar cache. It loads. Format: SMEM9, SMEM8ByRegister."""
s_load_dwordx8 = _form265
"""Loads eight words from memory, through the scalar cache. It loads. Format: SMEM9, SMEM8ByRegister."""
s_memrealtime = _form56
"""Reads a counter of constant rate. Format: SMEM9."""
s_memtime = _form56
"""Reads the core's cycle counter. Format: SMEM9."""
s_scratch_load_dword = _form263
"""Loads a word from memory, through the scalar cache. It loads; reads flat_scratch. Format: SMEM9, SMEM8ByRegister."""
s_scratch_load_dwordx2 = _form264
"""Loads two words from memory, through the scalar cache. It loads; reads flat_scratch. Format: SMEM9, SMEM8ByRegister."""
s_scratch_load_dwordx4 = _form265
"""Loads four words from memory, through the scalar cache. It loads; reads flat_scratch. Format: SMEM9, SMEM8ByRegister."""
s_scratch_store_dword = _form273
"""Stores a word to memory, through the scalar cache. It stores; reads flat_scratch. Format: SMEM9, SMEM8ByRegister."""
s_scratch_store_dwordx2 = _form274
"""Stores two words to memory, through the scalar cache. It stores; reads flat_scratch. Format: SMEM9, SMEM8ByRegister."""
s_scratch_store_dwordx4 = _form275
"""Stores four words to memory, through the scalar cache. It stores; reads flat_scratch. Format: SMEM9, SMEM8ByRegister."""
s_store_dword = _form273
"""Stores a word to memory, through the scalar cache. It stores. Format: SMEM9, SMEM8ByRegister."""
s_store_dwordx2 = _form274
"""Stores two words to memory, through the scalar cache. It stores. Format: SMEM9, SMEM8ByRegister."""
s_store_dwordx4 = _form275
"""Stores four words to memory, through the scalar cache. It stores. Format: SMEM9, SMEM8ByRegister."""
v_add3_u32 = _form76
"""Adds three unsigned 32-bit integers. `(add (add<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_add3_u32_e64 = _form76
"""Adds three unsigned 32-bit integers. Same as `v_add3_u32`."""
v_add_co_u32_e32 = _form283
"""Adds two unsigned 32-bit integers, and gives the carry too. `v_add_co_u32` as VOP2."""
v_add_co_u32_e64 = _form196
"""Adds two unsigned 32-bit integers, and gives the carry too. `v_add_co_u32` as VOP3B."""
v_add_co_u32_sdwa = _form284
"""Adds two unsigned 32-bit integers, and gives the carry too. Its operands may be single bytes or halves of registers (SDWA). `v_add_co_u32` as SDWAWord."""
v_add_i16 = _form287
"""Adds two signed 16-bit integers. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP3A."""
v_add_i16_e64 = _form287
"""Adds two signed 16-bit integers. Same as `v_add_i16`."""
v_add_i32 = _form192
"""Adds two signed 32-bit integers. `(add i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_add_i32_e64 = _form192
"""Adds two signed 32-bit integers. Same as `v_add_i32`."""
v_add_lshl_u32 = _form76
"""Adds two unsigned 32-bit integers, and shifts the sum left by the third source. `(shl (add<one_use=1> i32:$src0, i32:$src1), (and i32:$src2, (i32 31)))` It reads exec. Format: VOP3A."""
v_add_lshl_u32_e64 = _form76
"""Adds two unsigned 32-bit integers, and shifts the sum left by the third source. Same as `v_add_lshl_u32`."""
v_add_u16_sdwa = _form289
"""Adds two unsigned 16-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_add_u16` as SDWAWord."""
v_add_u32_e32 = _form78
"""Adds two unsigned 32-bit integers. `v_add_u32` as VOP2."""
v_add_u32_e64 = _form192
"""Adds two unsigned 32-bit integers. `v_add_u32` as VOP3A."""
v_add_u32_sdwa = _form289
"""Adds two unsigned 32-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_add_u32` as SDWAWord."""
v_addc_co_u32_e32 = _form292
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `v_addc_co_u32` as VOP2."""
v_addc_co_u32_e64 = _form200
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `v_addc_co_u32` as VOP3B."""
v_addc_co_u32_sdwa = _form293
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. Its operands may be single bytes or halves of registers (SDWA). `v_addc_co_u32` as SDWAWord."""
v_alignbit_b32 = _form294
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A."""
v_alignbit_b32_e64 = _form294
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. Same as `v_alignbit_b32`."""
v_alignbyte_b32 = _form294
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A."""
v_alignbyte_b32_e64 = _form294
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. Same as `v_alignbyte_b32`."""
v_and_or_b32 = _form76
"""Takes the bitwise AND of two 32-bit values, and then the OR of that and a third. `(or (and<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_and_or_b32_e64 = _form76
"""Takes the bitwise AND of two 32-bit values, and then the OR of that and a third. Same as `v_and_or_b32`."""
v_ashrrev_i16_sdwa = _form289
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. Its operands may be single bytes or halves of registers (SDWA). `v_ashrrev_i16` as SDWAWord."""
v_cmp_class_f16 = _form299
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f16:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_class_f16_sdwa = _form300
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_class_f16` as SDWAWord."""
v_cmp_class_f32 = _form299
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f32:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_class_f32_sdwa = _form300
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_class_f32` as SDWAWord."""
v_cmp_eq_f16 = _form301
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_f16` as SDWAWord."""
v_cmp_eq_f32 = _form301
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_f32` as SDWAWord."""
v_cmp_eq_i16 = _form303
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_i16_sdwa = _form304
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_i16` as SDWAWord."""
v_cmp_eq_i32 = _form303
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_i32_sdwa = _form304
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_i32` as SDWAWord."""
v_cmp_eq_u16 = _form303
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_u16_sdwa = _form304
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_u16` as SDWAWord."""
v_cmp_eq_u32 = _form303
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_eq_u32_sdwa = _form304
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_eq_u32` as SDWAWord."""
v_cmp_f_f16 = _form301
"""Clears each lane's bit of a mask, whatever two half-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_f16_sdwa = _form302
"""Clears each lane's bit of a mask, whatever two half-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_f16` as SDWAWord."""
v_cmp_f_f32 = _form301
"""Clears each lane's bit of a mask, whatever two single-precision floats are. `(i1 0)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_f32_sdwa = _form302
"""Clears each lane's bit of a mask, whatever two single-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_f32` as SDWAWord."""
v_cmp_f_i16 = _form303
"""Clears each lane's bit of a mask, whatever two signed 16-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_i16_sdwa = _form304
"""Clears each lane's bit of a mask, whatever two signed 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_i16` as SDWAWord."""
v_cmp_f_i32 = _form303
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_i32_sdwa = _form304
"""Clears each lane's bit of a mask, whatever two signed 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_i32` as SDWAWord."""
v_cmp_f_u16 = _form303
"""Clears each lane's bit of a mask, whatever two unsigned 16-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_u16_sdwa = _form304
"""Clears each lane's bit of a mask, whatever two unsigned 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_u16` as SDWAWord."""
v_cmp_f_u32 = _form303
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. `(i1 0)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_f_u32_sdwa = _form304
"""Clears each lane's bit of a mask, whatever two unsigned 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_f_u32` as SDWAWord."""
v_cmp_ge_f16 = _form301
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_f16` as SDWAWord."""
v_cmp_ge_f32 = _form301
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_f32` as SDWAWord."""
v_cmp_ge_i16 = _form303
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_i16_sdwa = _form304
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_i16` as SDWAWord."""
v_cmp_ge_i32 = _form303
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_i32_sdwa = _form304
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_i32` as SDWAWord."""
v_cmp_ge_u16 = _form303
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_u16_sdwa = _form304
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_u16` as SDWAWord."""
v_cmp_ge_u32 = _form303
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ge_u32_sdwa = _form304
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ge_u32` as SDWAWord."""
v_cmp_gt_f16 = _form301
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_f16` as SDWAWord."""
v_cmp_gt_f32 = _form301
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_f32` as SDWAWord."""
v_cmp_gt_i16 = _form303
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_i16_sdwa = _form304
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_i16` as SDWAWord."""
v_cmp_gt_i32 = _form303
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_i32_sdwa = _form304
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_i32` as SDWAWord."""
v_cmp_gt_u16 = _form303
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_u16_sdwa = _form304
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_u16` as SDWAWord."""
v_cmp_gt_u32 = _form303
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_gt_u32_sdwa = _form304
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_gt_u32` as SDWAWord."""
v_cmp_le_f16 = _form301
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_f16` as SDWAWord."""
v_cmp_le_f32 = _form301
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_f32` as SDWAWord."""
v_cmp_le_i16 = _form303
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setle)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_i16_sdwa = _form304
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_i16` as SDWAWord."""
v_cmp_le_i32 = _form303
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setle)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_i32_sdwa = _form304
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_i32` as SDWAWord."""
v_cmp_le_u16 = _form303
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setule)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_u16_sdwa = _form304
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_u16` as SDWAWord."""
v_cmp_le_u32 = _form303
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setule)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_le_u32_sdwa = _form304
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_le_u32` as SDWAWord."""
v_cmp_lg_f16 = _form301
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lg_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lg_f16` as SDWAWord."""
v_cmp_lg_f32 = _form301
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lg_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lg_f32` as SDWAWord."""
v_cmp_lt_f16 = _form301
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_f16` as SDWAWord."""
v_cmp_lt_f32 = _form301
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_f32` as SDWAWord."""
v_cmp_lt_i16 = _form303
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_i16_sdwa = _form304
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_i16` as SDWAWord."""
v_cmp_lt_i32 = _form303
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_i32_sdwa = _form304
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_i32` as SDWAWord."""
v_cmp_lt_u16 = _form303
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setult)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_u16_sdwa = _form304
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_u16` as SDWAWord."""
v_cmp_lt_u32 = _form303
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setult)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_lt_u32_sdwa = _form304
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_lt_u32` as SDWAWord."""
v_cmp_ne_i16 = _form303
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_i16_sdwa = _form304
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ne_i16` as SDWAWord."""
v_cmp_ne_i32 = _form303
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_i32_sdwa = _form304
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ne_i32` as SDWAWord."""
v_cmp_ne_u16 = _form303
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_u16_sdwa = _form304
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ne_u16` as SDWAWord."""
v_cmp_ne_u32 = _form303
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ne_u32_sdwa = _form304
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ne_u32` as SDWAWord."""
v_cmp_neq_f16 = _form301
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_neq_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_neq_f16` as SDWAWord."""
v_cmp_neq_f32 = _form301
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_neq_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_neq_f32` as SDWAWord."""
v_cmp_nge_f16 = _form301
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nge_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nge_f16` as SDWAWord."""
v_cmp_nge_f32 = _form301
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nge_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nge_f32` as SDWAWord."""
v_cmp_ngt_f16 = _form301
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ngt_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ngt_f16` as SDWAWord."""
v_cmp_ngt_f32 = _form301
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_ngt_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_ngt_f32` as SDWAWord."""
v_cmp_nle_f16 = _form301
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nle_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nle_f16` as SDWAWord."""
v_cmp_nle_f32 = _form301
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nle_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nle_f32` as SDWAWord."""
v_cmp_nlg_f16 = _form301
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlg_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nlg_f16` as SDWAWord."""
v_cmp_nlg_f32 = _form301
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlg_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nlg_f32` as SDWAWord."""
v_cmp_nlt_f16 = _form301
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlt_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nlt_f16` as SDWAWord."""
v_cmp_nlt_f32 = _form301
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_nlt_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_nlt_f32` as SDWAWord."""
v_cmp_o_f16 = _form301
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_o_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_o_f16` as SDWAWord."""
v_cmp_o_f32 = _form301
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_o_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_o_f32` as SDWAWord."""
v_cmp_t_i16 = _form303
"""Sets each lane's bit of a mask, whatever two signed 16-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_i16_sdwa = _form304
"""Sets each lane's bit of a mask, whatever two signed 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_t_i16` as SDWAWord."""
v_cmp_t_i32 = _form303
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_i32_sdwa = _form304
"""Sets each lane's bit of a mask, whatever two signed 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_t_i32` as SDWAWord."""
v_cmp_t_u16 = _form303
"""Sets each lane's bit of a mask, whatever two unsigned 16-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_u16_sdwa = _form304
"""Sets each lane's bit of a mask, whatever two unsigned 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_t_u16` as SDWAWord."""
v_cmp_t_u32 = _form303
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. `(i1 1)` It reads exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_t_u32_sdwa = _form304
"""Sets each lane's bit of a mask, whatever two unsigned 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_t_u32` as SDWAWord."""
v_cmp_tru_f16 = _form301
"""Sets each lane's bit of a mask, whatever two half-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_tru_f16_sdwa = _form302
"""Sets each lane's bit of a mask, whatever two half-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_tru_f16` as SDWAWord."""
v_cmp_tru_f32 = _form301
"""Sets each lane's bit of a mask, whatever two single-precision floats are. `(i1 1)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_tru_f32_sdwa = _form302
"""Sets each lane's bit of a mask, whatever two single-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_tru_f32` as SDWAWord."""
v_cmp_u_f16 = _form301
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_u_f16_sdwa = _form302
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_u_f16` as SDWAWord."""
v_cmp_u_f32 = _form301
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, SDWAWord."""
v_cmp_u_f32_sdwa = _form302
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmp_u_f32` as SDWAWord."""
v_cmpx_class_f16 = _form299
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f16:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_class_f16_sdwa = _form300
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_class_f16` as SDWAWord."""
v_cmpx_class_f32 = _form299
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f32:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_class_f32_sdwa = _form300
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_class_f32` as SDWAWord."""
v_cmpx_eq_f16 = _form301
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_f16` as SDWAWord."""
v_cmpx_eq_f32 = _form301
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_f32` as SDWAWord."""
v_cmpx_eq_i16 = _form303
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_i16_sdwa = _form304
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_i16` as SDWAWord."""
v_cmpx_eq_i32 = _form303
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_i32_sdwa = _form304
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_i32` as SDWAWord."""
v_cmpx_eq_u16 = _form303
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_u16_sdwa = _form304
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_u16` as SDWAWord."""
v_cmpx_eq_u32 = _form303
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. `(setcc i32:$src0, i32:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_eq_u32_sdwa = _form304
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_eq_u32` as SDWAWord."""
v_cmpx_f_f16 = _form301
"""Clears each lane's bit of exec, whatever two half-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_f16_sdwa = _form302
"""Clears each lane's bit of exec, whatever two half-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_f16` as SDWAWord."""
v_cmpx_f_f32 = _form301
"""Clears each lane's bit of exec, whatever two single-precision floats are. `(i1 0)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_f32_sdwa = _form302
"""Clears each lane's bit of exec, whatever two single-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_f32` as SDWAWord."""
v_cmpx_f_i16 = _form303
"""Clears each lane's bit of exec, whatever two signed 16-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_i16_sdwa = _form304
"""Clears each lane's bit of exec, whatever two signed 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_i16` as SDWAWord."""
v_cmpx_f_i32 = _form303
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_i32_sdwa = _form304
"""Clears each lane's bit of exec, whatever two signed 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_i32` as SDWAWord."""
v_cmpx_f_u16 = _form303
"""Clears each lane's bit of exec, whatever two unsigned 16-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_u16_sdwa = _form304
"""Clears each lane's bit of exec, whatever two unsigned 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_u16` as SDWAWord."""
v_cmpx_f_u32 = _form303
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. `(i1 0)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_f_u32_sdwa = _form304
"""Clears each lane's bit of exec, whatever two unsigned 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_f_u32` as SDWAWord."""
v_cmpx_ge_f16 = _form301
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_f16` as SDWAWord."""
v_cmpx_ge_f32 = _form301
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_f32` as SDWAWord."""
v_cmpx_ge_i16 = _form303
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_i16_sdwa = _form304
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_i16` as SDWAWord."""
v_cmpx_ge_i32 = _form303
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_i32_sdwa = _form304
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_i32` as SDWAWord."""
v_cmpx_ge_u16 = _form303
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_u16_sdwa = _form304
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_u16` as SDWAWord."""
v_cmpx_ge_u32 = _form303
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. `(setcc i32:$src0, i32:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ge_u32_sdwa = _form304
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ge_u32` as SDWAWord."""
v_cmpx_gt_f16 = _form301
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_f16` as SDWAWord."""
v_cmpx_gt_f32 = _form301
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_f32` as SDWAWord."""
v_cmpx_gt_i16 = _form303
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_i16_sdwa = _form304
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_i16` as SDWAWord."""
v_cmpx_gt_i32 = _form303
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_i32_sdwa = _form304
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_i32` as SDWAWord."""
v_cmpx_gt_u16 = _form303
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_u16_sdwa = _form304
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_u16` as SDWAWord."""
v_cmpx_gt_u32 = _form303
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. `(setcc i32:$src0, i32:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_gt_u32_sdwa = _form304
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_gt_u32` as SDWAWord."""
v_cmpx_le_f16 = _form301
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_f16` as SDWAWord."""
v_cmpx_le_f32 = _form301
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_f32` as SDWAWord."""
v_cmpx_le_i16 = _form303
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_i16_sdwa = _form304
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_i16` as SDWAWord."""
v_cmpx_le_i32 = _form303
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_i32_sdwa = _form304
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_i32` as SDWAWord."""
v_cmpx_le_u16 = _form303
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_u16_sdwa = _form304
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_u16` as SDWAWord."""
v_cmpx_le_u32 = _form303
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. `(setcc i32:$src0, i32:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_le_u32_sdwa = _form304
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_le_u32` as SDWAWord."""
v_cmpx_lg_f16 = _form301
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lg_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lg_f16` as SDWAWord."""
v_cmpx_lg_f32 = _form301
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lg_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lg_f32` as SDWAWord."""
v_cmpx_lt_f16 = _form301
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_f16` as SDWAWord."""
v_cmpx_lt_f32 = _form301
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. `(setcc f32:$src0, f32:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_f32` as SDWAWord."""
v_cmpx_lt_i16 = _form303
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_i16_sdwa = _form304
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_i16` as SDWAWord."""
v_cmpx_lt_i32 = _form303
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_i32_sdwa = _form304
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_i32` as SDWAWord."""
v_cmpx_lt_u16 = _form303
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_u16_sdwa = _form304
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_u16` as SDWAWord."""
v_cmpx_lt_u32 = _form303
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. `(setcc i32:$src0, i32:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_lt_u32_sdwa = _form304
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_lt_u32` as SDWAWord."""
v_cmpx_ne_i16 = _form303
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_i16_sdwa = _form304
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ne_i16` as SDWAWord."""
v_cmpx_ne_i32 = _form303
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_i32_sdwa = _form304
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ne_i32` as SDWAWord."""
v_cmpx_ne_u16 = _form303
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_u16_sdwa = _form304
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ne_u16` as SDWAWord."""
v_cmpx_ne_u32 = _form303
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. `(setcc i32:$src0, i32:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ne_u32_sdwa = _form304
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ne_u32` as SDWAWord."""
v_cmpx_neq_f16 = _form301
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_neq_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_neq_f16` as SDWAWord."""
v_cmpx_neq_f32 = _form301
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_neq_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_neq_f32` as SDWAWord."""
v_cmpx_nge_f16 = _form301
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nge_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nge_f16` as SDWAWord."""
v_cmpx_nge_f32 = _form301
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nge_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nge_f32` as SDWAWord."""
v_cmpx_ngt_f16 = _form301
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ngt_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ngt_f16` as SDWAWord."""
v_cmpx_ngt_f32 = _form301
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_ngt_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_ngt_f32` as SDWAWord."""
v_cmpx_nle_f16 = _form301
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nle_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nle_f16` as SDWAWord."""
v_cmpx_nle_f32 = _form301
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nle_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nle_f32` as SDWAWord."""
v_cmpx_nlg_f16 = _form301
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlg_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nlg_f16` as SDWAWord."""
v_cmpx_nlg_f32 = _form301
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlg_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nlg_f32` as SDWAWord."""
v_cmpx_nlt_f16 = _form301
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlt_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nlt_f16` as SDWAWord."""
v_cmpx_nlt_f32 = _form301
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. `(setcc f32:$src0, f32:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_nlt_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_nlt_f32` as SDWAWord."""
v_cmpx_o_f16 = _form301
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_o_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_o_f16` as SDWAWord."""
v_cmpx_o_f32 = _form301
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_o_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_o_f32` as SDWAWord."""
v_cmpx_t_i16 = _form303
"""Sets each lane's bit of exec, whatever two signed 16-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_i16_sdwa = _form304
"""Sets each lane's bit of exec, whatever two signed 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_t_i16` as SDWAWord."""
v_cmpx_t_i32 = _form303
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_i32_sdwa = _form304
"""Sets each lane's bit of exec, whatever two signed 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_t_i32` as SDWAWord."""
v_cmpx_t_u16 = _form303
"""Sets each lane's bit of exec, whatever two unsigned 16-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_u16_sdwa = _form304
"""Sets each lane's bit of exec, whatever two unsigned 16-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_t_u16` as SDWAWord."""
v_cmpx_t_u32 = _form303
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. `(i1 1)` It reads exec; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_t_u32_sdwa = _form304
"""Sets each lane's bit of exec, whatever two unsigned 32-bit integers are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_t_u32` as SDWAWord."""
v_cmpx_tru_f16 = _form301
"""Sets each lane's bit of exec, whatever two half-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_tru_f16_sdwa = _form302
"""Sets each lane's bit of exec, whatever two half-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_tru_f16` as SDWAWord."""
v_cmpx_tru_f32 = _form301
"""Sets each lane's bit of exec, whatever two single-precision floats are. `(i1 1)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_tru_f32_sdwa = _form302
"""Sets each lane's bit of exec, whatever two single-precision floats are. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_tru_f32` as SDWAWord."""
v_cmpx_u_f16 = _form301
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_u_f16_sdwa = _form302
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_u_f16` as SDWAWord."""
v_cmpx_u_f32 = _form301
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. `(setcc f32:$src0, f32:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, SDWAWord."""
v_cmpx_u_f32_sdwa = _form302
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. Its operands may be single bytes or halves of registers (SDWA). `v_cmpx_u_f32` as SDWAWord."""
v_cndmask_b32_sdwa = _form306
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. Its operands may be single bytes or halves of registers (SDWA). `v_cndmask_b32` as SDWAWord."""
v_cvt_norm_i16_f16_e64 = _form85
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_i16_f16` as VOP3A."""
v_cvt_norm_u16_f16_e64 = _form85
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_u16_f16` as VOP3A."""
v_cvt_pknorm_i16_f16 = _form312
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP3A."""
v_cvt_pknorm_i16_f16_e64 = _form312
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pknorm_i16_f16`."""
v_cvt_pknorm_u16_f16 = _form312
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP3A."""
v_cvt_pknorm_u16_f16_e64 = _form312
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pknorm_u16_f16`."""
v_div_fixup_f16 = _form313
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f16_e64 = _form313
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. Same as `v_div_fixup_f16`."""
v_div_fixup_legacy_f16 = _form106
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A."""
v_div_fixup_legacy_f16_e64 = _form106
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. Same as `v_div_fixup_legacy_f16`."""
v_exp_legacy_f32_sdwa = _form298
"""Approximates 2 to the power of a single-precision float, as older chips did. Its operands may be single bytes or halves of registers (SDWA). `v_exp_legacy_f32` as SDWAWord."""
v_fma_f16 = _form313
"""Multiplies two half-precision floats and adds a third, rounding once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP3A."""
v_fma_f16_e64 = _form313
"""Multiplies two half-precision floats and adds a third, rounding once. Same as `v_fma_f16`."""
v_fma_legacy_f16 = _form106
"""Multiplies two half-precision floats and adds a third, rounding once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP3A."""
v_fma_legacy_f16_e64 = _form106
"""Multiplies two half-precision floats and adds a third, rounding once. Same as `v_fma_legacy_f16`."""
v_log_legacy_f32_sdwa = _form298
"""Approximates the base-2 logarithm of a single-precision float, as older chips did. Its operands may be single bytes or halves of registers (SDWA). `v_log_legacy_f32` as SDWAWord."""
v_lshl_add_u32 = _form76
"""Shifts an unsigned 32-bit integer left by the second source, and adds the third. `(add (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A."""
v_lshl_add_u32_e64 = _form76
"""Shifts an unsigned 32-bit integer left by the second source, and adds the third. Same as `v_lshl_add_u32`."""
v_lshl_or_b32 = _form76
"""Shifts a 32-bit value left by the second source, and ORs in the third. `(or (shl<one_use=1> i32:$src0, (and i32:$src1, (i32 31))), i32:$src2)` It reads exec. Format: VOP3A."""
v_lshl_or_b32_e64 = _form76
"""Shifts a 32-bit value left by the second source, and ORs in the third. Same as `v_lshl_or_b32`."""
v_lshlrev_b16_sdwa = _form289
"""Shifts a 16-bit value left. The count is the first source, modulo the width. Its operands may be single bytes or halves of registers (SDWA). `v_lshlrev_b16` as SDWAWord."""
v_lshrrev_b16_sdwa = _form289
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. Its operands may be single bytes or halves of registers (SDWA). `v_lshrrev_b16` as SDWAWord."""
v_mad_f16 = _form313
"""Multiplies two half-precision floats and adds a third, rounding twice. `(fmad f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP3A."""
v_mad_f16_e64 = _form313
"""Multiplies two half-precision floats and adds a third, rounding twice. Same as `v_mad_f16`."""
v_mad_i16 = _form294
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_i16_e64 = _form294
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. Same as `v_mad_i16`."""
v_mad_i32_i16 = _form294
"""Multiplies two signed 16-bit integers, and adds a signed 32-bit integer. `(add (mul (sext i16:$src0), (sext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_i32_i16_e64 = _form294
"""Multiplies two signed 16-bit integers, and adds a signed 32-bit integer. Same as `v_mad_i32_i16`."""
v_mad_legacy_f16 = _form106
"""Multiplies two half-precision floats and adds a third, rounding twice. `(fmad f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP3A."""
v_mad_legacy_f16_e64 = _form106
"""Multiplies two half-precision floats and adds a third, rounding twice. Same as `v_mad_legacy_f16`."""
v_mad_legacy_i16 = _form242
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_legacy_i16_e64 = _form242
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. Same as `v_mad_legacy_i16`."""
v_mad_legacy_u16 = _form242
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_legacy_u16_e64 = _form242
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. Same as `v_mad_legacy_u16`."""
v_mad_u16 = _form294
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_mad_u16_e64 = _form294
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. Same as `v_mad_u16`."""
v_mad_u32_u16 = _form294
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 32-bit integer. `(add (mul (zext i16:$src0), (zext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A."""
v_mad_u32_u16_e64 = _form294
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 32-bit integer. Same as `v_mad_u32_u16`."""
v_max3_f16 = _form313
"""Gives the greatest of three half-precision floats. It passes over a NaN. `(fmaxnum (fmaxnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A."""
v_max3_f16_e64 = _form313
"""Gives the greatest of three half-precision floats. It passes over a NaN. Same as `v_max3_f16`."""
v_max3_i16 = _form294
"""Gives the greatest of three signed 16-bit integers. `(smax (smax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_max3_i16_e64 = _form294
"""Gives the greatest of three signed 16-bit integers. Same as `v_max3_i16`."""
v_max3_u16 = _form294
"""Gives the greatest of three unsigned 16-bit integers. `(umax (umax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_max3_u16_e64 = _form294
"""Gives the greatest of three unsigned 16-bit integers. Same as `v_max3_u16`."""
v_max_i16_sdwa = _form289
"""Gives the greater of two signed 16-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_max_i16` as SDWAWord."""
v_max_u16_sdwa = _form289
"""Gives the greater of two unsigned 16-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_max_u16` as SDWAWord."""
v_med3_f16 = _form313
"""Gives the middle one of three half-precision floats. It reads exec and mode. Format: VOP3A."""
v_med3_f16_e64 = _form313
"""Gives the middle one of three half-precision floats. Same as `v_med3_f16`."""
v_med3_i16 = _form294
"""Gives the middle one of three signed 16-bit integers. `(smax (smin i16:$src0, i16:$src1), (smin (smax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A."""
v_med3_i16_e64 = _form294
"""Gives the middle one of three signed 16-bit integers. Same as `v_med3_i16`."""
v_med3_u16 = _form294
"""Gives the middle one of three unsigned 16-bit integers. `(umax (umin i16:$src0, i16:$src1), (umin (umax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A."""
v_med3_u16_e64 = _form294
"""Gives the middle one of three unsigned 16-bit integers. Same as `v_med3_u16`."""
v_min3_f16 = _form313
"""Gives the least of three half-precision floats. It passes over a NaN. `(fminnum (fminnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A."""
v_min3_f16_e64 = _form313
"""Gives the least of three half-precision floats. It passes over a NaN. Same as `v_min3_f16`."""
v_min3_i16 = _form294
"""Gives the least of three signed 16-bit integers. `(smin (smin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_min3_i16_e64 = _form294
"""Gives the least of three signed 16-bit integers. Same as `v_min3_i16`."""
v_min3_u16 = _form294
"""Gives the least of three unsigned 16-bit integers. `(umin (umin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A."""
v_min3_u16_e64 = _form294
"""Gives the least of three unsigned 16-bit integers. Same as `v_min3_u16`."""
v_min_i16_sdwa = _form289
"""Gives the lesser of two signed 16-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_min_i16` as SDWAWord."""
v_min_u16_sdwa = _form289
"""Gives the lesser of two unsigned 16-bit integers. Its operands may be single bytes or halves of registers (SDWA). `v_min_u16` as SDWAWord."""
v_mul_lo_u16_sdwa = _form289
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. Its operands may be single bytes or halves of registers (SDWA). `v_mul_lo_u16` as SDWAWord."""
v_or3_b32 = _form76
"""Gives the bitwise OR of three 32-bit values. `(or (or<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_or3_b32_e64 = _form76
"""Gives the bitwise OR of three 32-bit values. Same as `v_or3_b32`."""
v_pack_b32_f16 = _form312
"""Packs two half-precision floats into one register, the first in the low half. `(build_vector f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP3A."""
v_pack_b32_f16_e64 = _form312
"""Packs two half-precision floats into one register, the first in the low half. Same as `v_pack_b32_f16`."""
v_pk_add_f16 = _form319
"""Adds two half-precision floats. It does so in both halves of its operands. `(fadd v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_add_f16_e64 = _form319
"""Adds two half-precision floats. It does so in both halves of its operands. Same as `v_pk_add_f16`."""
v_pk_add_i16 = _form319
"""Adds two signed 16-bit integers. It does so in both halves of its operands. `(add v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_add_i16_e64 = _form319
"""Adds two signed 16-bit integers. It does so in both halves of its operands. Same as `v_pk_add_i16`."""
v_pk_add_u16 = _form319
"""Adds two unsigned 16-bit integers. It does so in both halves of its operands. `(add v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_add_u16_e64 = _form319
"""Adds two unsigned 16-bit integers. It does so in both halves of its operands. Same as `v_pk_add_u16`."""
v_pk_ashrrev_i16 = _form319
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. It does so in both halves of its operands. `(sra v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_ashrrev_i16_e64 = _form319
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. It does so in both halves of its operands. Same as `v_pk_ashrrev_i16`."""
v_pk_fma_f16 = _form320
"""Multiplies two half-precision floats and adds a third, rounding once. It does so in both halves of its operands. `(fma v2f16:$src0, v2f16:$src1, v2f16:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_fma_f16_e64 = _form320
"""Multiplies two half-precision floats and adds a third, rounding once. It does so in both halves of its operands. Same as `v_pk_fma_f16`."""
v_pk_lshlrev_b16 = _form319
"""Shifts a 16-bit value left. The count is the first source, modulo the width. It does so in both halves of its operands. `(shl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshlrev_b16_e64 = _form319
"""Shifts a 16-bit value left. The count is the first source, modulo the width. It does so in both halves of its operands. Same as `v_pk_lshlrev_b16`."""
v_pk_lshrrev_b16 = _form319
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. It does so in both halves of its operands. `(srl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshrrev_b16_e64 = _form319
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. It does so in both halves of its operands. Same as `v_pk_lshrrev_b16`."""
v_pk_mad_i16 = _form320
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. It does so in both halves of its operands. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_i16_e64 = _form320
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. It does so in both halves of its operands. Same as `v_pk_mad_i16`."""
v_pk_mad_u16 = _form320
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. It does so in both halves of its operands. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_u16_e64 = _form320
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. It does so in both halves of its operands. Same as `v_pk_mad_u16`."""
v_pk_max_f16 = _form319
"""Gives the greater of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. `(fmaxnum v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_max_f16_e64 = _form319
"""Gives the greater of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_max_f16`."""
v_pk_max_i16 = _form319
"""Gives the greater of two signed 16-bit integers. It does so in both halves of its operands. `(smax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_i16_e64 = _form319
"""Gives the greater of two signed 16-bit integers. It does so in both halves of its operands. Same as `v_pk_max_i16`."""
v_pk_max_u16 = _form319
"""Gives the greater of two unsigned 16-bit integers. It does so in both halves of its operands. `(umax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_u16_e64 = _form319
"""Gives the greater of two unsigned 16-bit integers. It does so in both halves of its operands. Same as `v_pk_max_u16`."""
v_pk_min_f16 = _form319
"""Gives the lesser of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. `(fminnum v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_min_f16_e64 = _form319
"""Gives the lesser of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_min_f16`."""
v_pk_min_i16 = _form319
"""Gives the lesser of two signed 16-bit integers. It does so in both halves of its operands. `(smin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_i16_e64 = _form319
"""Gives the lesser of two signed 16-bit integers. It does so in both halves of its operands. Same as `v_pk_min_i16`."""
v_pk_min_u16 = _form319
"""Gives the lesser of two unsigned 16-bit integers. It does so in both halves of its operands. `(umin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_u16_e64 = _form319
"""Gives the lesser of two unsigned 16-bit integers. It does so in both halves of its operands. Same as `v_pk_min_u16`."""
v_pk_mul_f16 = _form319
"""Multiplies two half-precision floats. It does so in both halves of its operands. `(fmul v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_mul_f16_e64 = _form319
"""Multiplies two half-precision floats. It does so in both halves of its operands. Same as `v_pk_mul_f16`."""
v_pk_mul_lo_u16 = _form319
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. It does so in both halves of its operands. `(mul v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_mul_lo_u16_e64 = _form319
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. It does so in both halves of its operands. Same as `v_pk_mul_lo_u16`."""
v_pk_sub_i16 = _form319
"""Subtracts the second of two signed 16-bit integers from the first. It does so in both halves of its operands. `(sub v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_sub_i16_e64 = _form319
"""Subtracts the second of two signed 16-bit integers from the first. It does so in both halves of its operands. Same as `v_pk_sub_i16`."""
v_pk_sub_u16 = _form319
"""Subtracts the second of two unsigned 16-bit integers from the first. It does so in both halves of its operands. `(sub v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_sub_u16_e64 = _form319
"""Subtracts the second of two unsigned 16-bit integers from the first. It does so in both halves of its operands. Same as `v_pk_sub_u16`."""
v_sat_pk_u8_i16_e64 = _form82
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. `v_sat_pk_u8_i16` as VOP3A."""
v_screen_partition_4se_b32_e32 = _form81
"""Gives the shader engines of a tile. `v_screen_partition_4se_b32` as VOP1."""
v_screen_partition_4se_b32_e64 = _form82
"""Gives the shader engines of a tile. `v_screen_partition_4se_b32` as VOP3A."""
v_screen_partition_4se_b32_sdwa = _form296
"""Gives the shader engines of a tile. Its operands may be single bytes or halves of registers (SDWA). `v_screen_partition_4se_b32` as SDWAWord."""
v_sub_co_u32_e32 = _form283
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `v_sub_co_u32` as VOP2."""
v_sub_co_u32_e64 = _form196
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `v_sub_co_u32` as VOP3B."""
v_sub_co_u32_sdwa = _form284
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. Its operands may be single bytes or halves of registers (SDWA). `v_sub_co_u32` as SDWAWord."""
v_sub_i16 = _form287
"""Subtracts the second of two signed 16-bit integers from the first. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP3A."""
v_sub_i16_e64 = _form287
"""Subtracts the second of two signed 16-bit integers from the first. Same as `v_sub_i16`."""
v_sub_i32 = _form192
"""Subtracts the second of two signed 32-bit integers from the first. `(sub i32:$src0, i32:$src1)` It reads exec. Format: VOP3A."""
v_sub_i32_e64 = _form192
"""Subtracts the second of two signed 32-bit integers from the first. Same as `v_sub_i32`."""
v_sub_u16_sdwa = _form289
"""Subtracts the second of two unsigned 16-bit integers from the first. Its operands may be single bytes or halves of registers (SDWA). `v_sub_u16` as SDWAWord."""
v_sub_u32_e32 = _form78
"""Subtracts the second of two unsigned 32-bit integers from the first. `v_sub_u32` as VOP2."""
v_sub_u32_e64 = _form192
"""Subtracts the second of two unsigned 32-bit integers from the first. `v_sub_u32` as VOP3A."""
v_sub_u32_sdwa = _form289
"""Subtracts the second of two unsigned 32-bit integers from the first. Its operands may be single bytes or halves of registers (SDWA). `v_sub_u32` as SDWAWord."""
v_subb_co_u32_e32 = _form292
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `v_subb_co_u32` as VOP2."""
v_subb_co_u32_e64 = _form200
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `v_subb_co_u32` as VOP3B."""
v_subb_co_u32_sdwa = _form293
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. Its operands may be single bytes or halves of registers (SDWA). `v_subb_co_u32` as SDWAWord."""
v_subbrev_co_u32_e32 = _form292
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `v_subbrev_co_u32` as VOP2."""
v_subbrev_co_u32_e64 = _form200
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `v_subbrev_co_u32` as VOP3B."""
v_subbrev_co_u32_sdwa = _form293
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. Its operands may be single bytes or halves of registers (SDWA). `v_subbrev_co_u32` as SDWAWord."""
v_subrev_co_u32_e32 = _form283
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `v_subrev_co_u32` as VOP2."""
v_subrev_co_u32_e64 = _form196
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `v_subrev_co_u32` as VOP3B."""
v_subrev_co_u32_sdwa = _form284
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. Its operands may be single bytes or halves of registers (SDWA). `v_subrev_co_u32` as SDWAWord."""
v_subrev_u16_sdwa = _form289
"""Subtracts the first of two unsigned 16-bit integers from the second. Its operands may be single bytes or halves of registers (SDWA). `v_subrev_u16` as SDWAWord."""
v_subrev_u32_e32 = _form78
"""Subtracts the first of two unsigned 32-bit integers from the second. `v_subrev_u32` as VOP2."""
v_subrev_u32_e64 = _form192
"""Subtracts the first of two unsigned 32-bit integers from the second. `v_subrev_u32` as VOP3A."""
v_subrev_u32_sdwa = _form289
"""Subtracts the first of two unsigned 32-bit integers from the second. Its operands may be single bytes or halves of registers (SDWA). `v_subrev_u32` as SDWAWord."""
v_xad_u32 = _form76
"""Takes the bitwise XOR of two unsigned 32-bit integers, and adds a third. `(add (xor<one_use=1> i32:$src0, i32:$src1), i32:$src2)` It reads exec. Format: VOP3A."""
v_xad_u32_e64 = _form76
"""Takes the bitwise XOR of two unsigned 32-bit integers, and adds a third. Same as `v_xad_u32`."""
