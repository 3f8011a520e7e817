"""What tahiti, gfx803, gfx900 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Reg
from .tahiti_to_gfx1100_3 import _VGPR_32, _VReg_64, _VS_64_imm, _form139, _form140, _form66
from .tahiti_to_gfx942 import _VS_64_imm_abs_neg, _form105
def _form7(addr: _VGPR_32, /, *, offset: int = ..., gds: bool = ...) -> Inst: ...
_tgt: TypeAlias = Literal["mrt0", "mrt1", "mrt2", "mrt3", "mrt4", "mrt5", "mrt6", "mrt7", "mrtz", "null", "param0", "param1", "param10", "param11", "param12", "param13", "param14", "param15", "param16", "param17", "param18", "param19", "param2", "param20", "param21", "param22", "param23", "param24", "param25", "param26", "param27", "param28", "param29", "param3", "param30", "param31", "param4", "param5", "param6", "param7", "param8", "param9", "pos0", "pos1", "pos2", "pos3"]
def _form26(tgt: _tgt, src0: _VGPR_32 | Literal["off"], src0_: _VGPR_32 | Literal["off"], src1: _VGPR_32 | Literal["off"], src1_: _VGPR_32 | Literal["off"], /, *, done: bool = ..., compr: bool = ..., vm: bool = ...) -> Inst: ...
@overload
def _form106(vdst: _VGPR_32, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form106(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form131(vdst: _VReg_64, src0: _VS_64_imm, /) -> Inst: ...
@overload
def _form131(vdst: _VReg_64, src0: _VS_64_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form134(vdst: _VGPR_32, vsrc: Literal["p0", "p10", "p20"], attr: str, /) -> Inst: ...
def _form135(vdst: _VGPR_32, vsrc: _VGPR_32, attr: str, /) -> Inst: ...
src_lds_direct: Reg[Literal["src_lds_direct"]]
"""The 32-bit register `src_lds_direct`."""
lds_direct: Reg[Literal["src_lds_direct"]]
"""The 32-bit register `src_lds_direct`."""
exp = _form26
"""Sends four components to a later stage of the graphics pipeline. It stores; reads exec. Format: EXPWord."""
v_mac_f32_e32 = _form66
"""a * b + c, rounded twice. `v_mac_f32` as VOP2."""
v_mad_f32_e64 = _form105
"""a * b + c, rounded twice. Same as `v_mad_f32`."""
v_mad_legacy_f32_e64 = _form105
"""a * b + c, where zero times anything is zero. Same as `v_mad_legacy_f32`."""
v_madak_f32 = _form139
"""The product of the sources, plus a literal. `(fmad f32:$src0, f32:$src1, f32:$imm)` It reads exec and mode. Format: VOP2."""
v_madak_f32_e32 = _form139
"""The product of the sources, plus a literal. Same as `v_madak_f32`."""
v_madmk_f32 = _form140
"""The first source times a literal, plus the second. `(fmad f32:$src0, f32:$imm, f32:$src1)` It reads exec and mode. Format: VOP2."""
v_madmk_f32_e32 = _form140
"""The first source times a literal, plus the second. Same as `v_madmk_f32`."""
v_mul_legacy_f32_e32 = _form66
"""The product, where zero times anything is zero. `v_mul_legacy_f32` as VOP2."""
