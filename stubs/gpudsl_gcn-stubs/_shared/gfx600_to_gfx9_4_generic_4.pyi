"""What gfx600, gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl import Inst
from gpudsl.builders import Reg
from .gfx600_to_gfx9_4_generic import _SReg_64_XEXEC, _form29, _form30, _form32, _form33, _form35, _form4, _form81, _form84
def _form56(sdst: _SReg_64_XEXEC, /) -> Inst: ...
_sendmsg: TypeAlias = int | Literal["MSG_GS", "MSG_GS_DONE", "MSG_SYSMSG"]
_sendmsg_2: TypeAlias = int | Literal["MSG_GS", "MSG_GS_DONE"]
src_vccz: Reg[Literal["src_vccz"]]
"""The 32-bit register `src_vccz`."""
src_execz: Reg[Literal["src_execz"]]
"""The 32-bit register `src_execz`."""
vccz: Reg[Literal["src_vccz"]]
"""The 32-bit register `src_vccz`."""
execz: Reg[Literal["src_execz"]]
"""The 32-bit register `src_execz`."""
s_andn2_b32 = _form30
"""Gives the bitwise AND of a 32-bit value and the inverse of another. SCC says whether the result is not zero. `(and i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_andn2_b64 = _form32
"""Gives the bitwise AND of a 64-bit value and the inverse of another. SCC says whether the result is not zero. `(and i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_andn2_saveexec_b64 = _form33
"""Sets exec to the source AND (NOT exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_ff0_i32_b32 = _form29
"""Gives the position of the lowest clear bit of a 32-bit value, or -1 if it has none. Format: SOP1Word."""
s_ff0_i32_b64 = _form35
"""Gives the position of the lowest clear bit of a 64-bit value, or -1 if it has none. Format: SOP1Word."""
s_ff1_i32_b32 = _form29
"""Gives the position of the lowest set bit of a 32-bit value, or -1 if it has none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` Format: SOP1Word."""
s_ff1_i32_b64 = _form35
"""Gives the position of the lowest set bit of a 64-bit value, or -1 if it has none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (cttz i64:$src0)))` Format: SOP1Word."""
s_flbit_i32 = _form29
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. Format: SOP1Word."""
s_flbit_i32_b32 = _form29
"""Counts the leading zeros of a 32-bit value, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` Format: SOP1Word."""
s_flbit_i32_b64 = _form35
"""Counts the leading zeros of a 64-bit value, or gives -1 for 0. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (ctlz i64:$src0)))` Format: SOP1Word."""
s_flbit_i32_i64 = _form35
"""Counts the leading bits of a signed 64-bit integer that equal its sign, or gives -1 if all do. Format: SOP1Word."""
s_orn2_b32 = _form30
"""Gives the bitwise OR of a 32-bit value and the inverse of another. SCC says whether the result is not zero. `(or i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_orn2_b64 = _form32
"""Gives the bitwise OR of a 64-bit value and the inverse of another. SCC says whether the result is not zero. `(or i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_orn2_saveexec_b64 = _form33
"""Sets exec to the source OR (NOT exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
v_clrexcp = _form4
"""Clears the wave's exception flags. It reads exec. Format: VOP1."""
v_clrexcp_e32 = _form4
"""Clears the wave's exception flags. Same as `v_clrexcp`."""
v_cvt_f32_f16_e32 = _form84
"""Converts a half-precision float to a single-precision float. `v_cvt_f32_f16` as VOP1."""
v_cvt_flr_i32_f32_e32 = _form84
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `v_cvt_flr_i32_f32` as VOP1."""
v_cvt_rpi_i32_f32_e32 = _form84
"""Converts a single-precision float to the nearest signed integer, with ties upward. `v_cvt_rpi_i32_f32` as VOP1."""
v_ffbh_i32_e32 = _form81
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. `v_ffbh_i32` as VOP1."""
v_ffbh_u32_e32 = _form81
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `v_ffbh_u32` as VOP1."""
v_ffbl_b32_e32 = _form81
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `v_ffbl_b32` as VOP1."""
