"""What gfx1100, gfx1150, gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, Reg
from .gfx900_to_gfx9_4_generic import _SAddr_32
from .gfx600_to_gfx9_4_generic import _SReg_32, _SReg_64, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm, _VS_32_imm_, _VS_32_imm_3, _VS_32_imm_abs_neg, _form29, _form30, _form32, _form33, _form35, _form68, _form78, _form81, _form84, _simm16_
from .gfx1010_to_gfx1251 import _VCC_LO, _form525, _form531, _form533, _form534, _form537, _form539, _form542, _form545, _form547, _form592, _form599, _form601, _form603, _form608, _form612, _form614
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx90a_to_gfx9_4_generic import _VISrc_128
from .gfx600_to_gfx1251 import _VS_32_imm_abs_neg_
from .gfx600_to_gfx1251_2 import _form142
from .gfx1011_to_gfx1251 import _form624
_instid0: TypeAlias = Literal["FMA_ACCUM_CYCLE_1", "NO_DEP", "SALU_CYCLE_1", "SALU_CYCLE_2", "SALU_CYCLE_3", "TRANS32_DEP_1", "TRANS32_DEP_2", "TRANS32_DEP_3", "VALU_DEP_1", "VALU_DEP_2", "VALU_DEP_3", "VALU_DEP_4"]
_instskip: TypeAlias = Literal["NEXT", "SAME", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"]
@overload
def _form641(simm16: int, /) -> Inst: ...
@overload
def _form641(*, instid0: _instid0 = ..., instskip: _instskip = ..., instid1: _instid0 = ...) -> Inst: ...
def _form645(sdst: _SReg_32, src0: _simm16_, /) -> Inst: ...
def _form646(sdst: _SReg_64, src0: _simm16_, /) -> Inst: ...
_operand_: TypeAlias = _SAddr_32 | Literal["null", "off"]
_VGPR_32_: TypeAlias = Reg[Literal["v", "v.h", "v.l"]]
_VSHalf: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "null", "s", "src_execz", "src_flat_scratch_base_hi", "src_flat_scratch_base_lo", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "v", "v.h", "v.l", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_VSHalf_imm: TypeAlias = _VSHalf | float | Applied[Literal["abs"], _VS_32_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_]
@overload
def _form679(vdst: _VGPR_32, src0: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form679(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form679(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form685(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form685(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form685(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form686(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form686(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form689(vdst: _VCC_LO, src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form689(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form693(vdst: _VCC_LO, src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form693(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form693(vdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form693(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form699(vdst: _VCC_LO, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form699(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form699(vdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form699(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_VSHalf_imm_: TypeAlias = _VSHalf | float | Applied[Literal["lit"], float]
@overload
def _form703(vdst: _VCC_LO, src0: _VSHalf_imm_, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form703(src0: _VSHalf_imm_, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form707(vdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form707(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form707(vdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form707(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form711(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form715(src0: _VGPR_32_abs_neg, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form715(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form721(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form721(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form725(src0: _VSHalf_imm_, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form729(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form729(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form752(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form752(vdst: _VGPR_32, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form752(vdst: _VGPR_32, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form753(vdst: _VGPR_32, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form753(vdst: _VGPR_32, src0: _VGPR_32, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form754(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form754(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form754(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form755(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form755(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_VS_32_imm_5: TypeAlias = _VS_32 | float | Literal["lds_direct", "src_lds_direct"] | Applied[Literal["lit"], float]
_opY_: TypeAlias = Literal["v_dual_dot2acc_f32_f16"]
_VS_32_imm_6: TypeAlias = _VS_32 | float | Literal["0x3118", "0x3800", "0x3c00", "0x4000", "0x4400", "0xb800", "0xbc00", "0xc000", "0xc400", "lds_direct", "src_lds_direct"] | Applied[Literal["lit"], float]
_opY_2: TypeAlias = Literal["v_dual_dot2acc_f32_bf16"]
_VS_32_imm_7: TypeAlias = _VS_32 | float | Literal["0x3e22", "0x3f00", "0x3f80", "0x4000", "0x4080", "0xbf00", "0xbf80", "0xc000", "0xc080", "lds_direct", "src_lds_direct"] | Applied[Literal["lit"], float]
@overload
def _form780(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form780(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form780(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form781(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form781(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_VGPR_32_neg_: TypeAlias = _VGPR_32 | Applied[Literal["neg"], _VGPR_32]
def _form811(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, /, *, neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ...) -> Inst: ...
s_and_not0_saveexec_b32 = _form29
"""Sets exec to (NOT the source) AND exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not0_saveexec_b64 = _form33
"""Sets exec to (NOT the source) AND exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not0_wrexec_b32 = _form29
"""Sets exec to (NOT the source) AND exec, and gives the new exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not0_wrexec_b64 = _form33
"""Sets exec to (NOT the source) AND exec, and gives the new exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_b32 = _form30
"""Gives the bitwise AND of a 32-bit value and the inverse of another. SCC says whether the result is not zero. `(and i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_and_not1_b64 = _form32
"""Gives the bitwise AND of a 64-bit value and the inverse of another. SCC says whether the result is not zero. `(and i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_and_not1_saveexec_b32 = _form29
"""Sets exec to the source AND (NOT exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_saveexec_b64 = _form33
"""Sets exec to the source AND (NOT exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_wrexec_b32 = _form29
"""Sets exec to the source AND (NOT exec), and gives the new exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_wrexec_b64 = _form33
"""Sets exec to the source AND (NOT exec), and gives the new exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn1_saveexec_b32 = _form29
"""Sets exec to (NOT the source) AND exec, and gives the old exec. SCC says whether any lane is on. Same as `s_and_not0_saveexec_b32`."""
s_andn1_saveexec_b64 = _form33
"""Sets exec to (NOT the source) AND exec, and gives the old exec. SCC says whether any lane is on. Same as `s_and_not0_saveexec_b64`."""
s_andn1_wrexec_b32 = _form29
"""Sets exec to (NOT the source) AND exec, and gives the new exec. SCC says whether any lane is on. Same as `s_and_not0_wrexec_b32`."""
s_andn1_wrexec_b64 = _form33
"""Sets exec to (NOT the source) AND exec, and gives the new exec. SCC says whether any lane is on. Same as `s_and_not0_wrexec_b64`."""
s_andn2_b32 = _form30
"""Gives the bitwise AND of a 32-bit value and the inverse of another. SCC says whether the result is not zero. Same as `s_and_not1_b32`."""
s_andn2_b64 = _form32
"""Gives the bitwise AND of a 64-bit value and the inverse of another. SCC says whether the result is not zero. Same as `s_and_not1_b64`."""
s_andn2_saveexec_b32 = _form29
"""Sets exec to the source AND (NOT exec), and gives the old exec. SCC says whether any lane is on. Same as `s_and_not1_saveexec_b32`."""
s_andn2_saveexec_b64 = _form33
"""Sets exec to the source AND (NOT exec), and gives the old exec. SCC says whether any lane is on. Same as `s_and_not1_saveexec_b64`."""
s_andn2_wrexec_b32 = _form29
"""Sets exec to the source AND (NOT exec), and gives the new exec. SCC says whether any lane is on. Same as `s_and_not1_wrexec_b32`."""
s_andn2_wrexec_b64 = _form33
"""Sets exec to the source AND (NOT exec), and gives the new exec. SCC says whether any lane is on. Same as `s_and_not1_wrexec_b64`."""
s_cls_i32 = _form29
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. Format: SOP1Word."""
s_cls_i32_i64 = _form35
"""Counts the leading bits of a signed 64-bit integer that equal its sign, or gives -1 if all do. Format: SOP1Word."""
s_clz_i32_u32 = _form29
"""Counts the leading zeros of a 32-bit value, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` Format: SOP1Word."""
s_clz_i32_u64 = _form35
"""Counts the leading zeros of a 64-bit value, or gives -1 for 0. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (ctlz i64:$src0)))` Format: SOP1Word."""
s_ctz_i32_b32 = _form29
"""Gives the position of the lowest set bit of a 32-bit value, or -1 if it has none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` Format: SOP1Word."""
s_ctz_i32_b64 = _form35
"""Gives the position of the lowest set bit of a 64-bit value, or -1 if it has none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (cttz i64:$src0)))` Format: SOP1Word."""
s_delay_alu = _form641
"""Holds the next instructions until their inputs are ready. Format: SOPPWord."""
s_ff1_i32_b32 = _form29
"""Gives the position of the lowest set bit of a 32-bit value, or -1 if it has none. Same as `s_ctz_i32_b32`."""
s_ff1_i32_b64 = _form35
"""Gives the position of the lowest set bit of a 64-bit value, or -1 if it has none. Same as `s_ctz_i32_b64`."""
s_flbit_i32 = _form29
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. Same as `s_cls_i32`."""
s_flbit_i32_b32 = _form29
"""Counts the leading zeros of a 32-bit value, or gives -1 for 0. Same as `s_clz_i32_u32`."""
s_flbit_i32_b64 = _form35
"""Counts the leading zeros of a 64-bit value, or gives -1 for 0. Same as `s_clz_i32_u64`."""
s_flbit_i32_i64 = _form35
"""Counts the leading bits of a signed 64-bit integer that equal its sign, or gives -1 if all do. Same as `s_cls_i32_i64`."""
s_or_not0_saveexec_b32 = _form29
"""Sets exec to (NOT the source) OR exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_not0_saveexec_b64 = _form33
"""Sets exec to (NOT the source) OR exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_not1_b32 = _form30
"""Gives the bitwise OR of a 32-bit value and the inverse of another. SCC says whether the result is not zero. `(or i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_or_not1_b64 = _form32
"""Gives the bitwise OR of a 64-bit value and the inverse of another. SCC says whether the result is not zero. `(or i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_or_not1_saveexec_b32 = _form29
"""Sets exec to the source OR (NOT exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_not1_saveexec_b64 = _form33
"""Sets exec to the source OR (NOT exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_orn1_saveexec_b32 = _form29
"""Sets exec to (NOT the source) OR exec, and gives the old exec. SCC says whether any lane is on. Same as `s_or_not0_saveexec_b32`."""
s_orn1_saveexec_b64 = _form33
"""Sets exec to (NOT the source) OR exec, and gives the old exec. SCC says whether any lane is on. Same as `s_or_not0_saveexec_b64`."""
s_orn2_b32 = _form30
"""Gives the bitwise OR of a 32-bit value and the inverse of another. SCC says whether the result is not zero. Same as `s_or_not1_b32`."""
s_orn2_b64 = _form32
"""Gives the bitwise OR of a 64-bit value and the inverse of another. SCC says whether the result is not zero. Same as `s_or_not1_b64`."""
s_orn2_saveexec_b32 = _form29
"""Sets exec to the source OR (NOT exec), and gives the old exec. SCC says whether any lane is on. Same as `s_or_not1_saveexec_b32`."""
s_orn2_saveexec_b64 = _form33
"""Sets exec to the source OR (NOT exec), and gives the old exec. SCC says whether any lane is on. Same as `s_or_not1_saveexec_b64`."""
s_pack_hl_b32_b16 = _form30
"""Packs the first source's high half, and above it the second's low half. `(or (srl i32:$src0, (i32 16)), (shl i32:$src1, (i32 16)))` Format: SOP2Word."""
s_sendmsg_rtn_b32 = _form645
"""Sends a message, and receives its answer. Format: SOP1Word."""
s_sendmsg_rtn_b64 = _form646
"""Sends a message, and receives its answer. Format: SOP1Word."""
v_add3_u32_e64 = _form525
"""Adds three unsigned 32-bit integers. `v_add3_u32` as VOP3A."""
v_add_co_u32_e64 = _form531
"""Adds two unsigned 32-bit integers, and gives the carry too. `v_add_co_u32` as VOP3B."""
v_add_i32_e64 = _form537
"""Adds two signed 32-bit integers. `v_add_nc_i32` as VOP3A."""
v_add_lshl_u32_e64 = _form525
"""Adds two unsigned 32-bit integers, and shifts the sum left by the third source. `v_add_lshl_u32` as VOP3A."""
v_add_nc_i32_e64 = _form537
"""Adds two signed 32-bit integers. `v_add_nc_i32` as VOP3A."""
v_add_u32_dpp = _form539
"""Adds two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_add_nc_u32` as ShortDPP."""
v_add_u32_e32 = _form78
"""Adds two unsigned 32-bit integers. `v_add_nc_u32` as VOP2."""
v_add_u32_e64 = _form537
"""Adds two unsigned 32-bit integers. `v_add_nc_u32` as VOP3A."""
v_and_or_b32_e64 = _form525
"""Takes the bitwise AND of two 32-bit values, and then the OR of that and a third. `v_and_or_b32` as VOP3A."""
v_bcnt_u32_b32_e64 = _form542
"""Counts the set bits of a 32-bit value, and adds the second source. `v_bcnt_u32_b32` as VOP3A."""
v_bfe_i32_e64 = _form525
"""Extracts a bit field, by its offset and width, and extends it to a signed 32-bit integer. `v_bfe_i32` as VOP3A."""
v_bfe_u32_e64 = _form525
"""Extracts a bit field, by its offset and width, and extends it to an unsigned 32-bit integer. `v_bfe_u32` as VOP3A."""
v_bfi_b32_e64 = _form525
"""Takes the second source's bits where the first has ones, and the third's elsewhere. `v_bfi_b32` as VOP3A."""
v_bfm_b32_e64 = _form542
"""Makes a mask, in a 32-bit value, from a width and an offset. `v_bfm_b32` as VOP3A."""
v_bfrev_b32 = _form679
"""Reverses the bits of a 32-bit value. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_bfrev_b32_e64_dpp = _form545
"""Reverses the bits of a 32-bit value. Its first source comes from another lane (DPP). `v_bfrev_b32` as LongDPP."""
v_ceil_f32 = _form685
"""Rounds a single-precision float up to a whole number. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ceil_f32_e64_dpp = _form686
"""Rounds a single-precision float up to a whole number. Its first source comes from another lane (DPP). `v_ceil_f32` as LongDPP."""
v_cls_i32 = _form679
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cls_i32_dpp = _form545
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. Its first source comes from another lane (DPP). `v_cls_i32` as ShortDPP."""
v_cls_i32_e32 = _form81
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. `v_cls_i32` as VOP1."""
v_cls_i32_e64 = _form81
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. `v_cls_i32` as VOP3A."""
v_cls_i32_e64_dpp = _form545
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. Its first source comes from another lane (DPP). `v_cls_i32` as LongDPP."""
v_clz_i32_u32 = _form679
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_clz_i32_u32_dpp = _form545
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. Its first source comes from another lane (DPP). `v_clz_i32_u32` as ShortDPP."""
v_clz_i32_u32_e32 = _form81
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `v_clz_i32_u32` as VOP1."""
v_clz_i32_u32_e64 = _form81
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `v_clz_i32_u32` as VOP3A."""
v_clz_i32_u32_e64_dpp = _form545
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. Its first source comes from another lane (DPP). `v_clz_i32_u32` as LongDPP."""
v_cmp_class_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f16` as VOPC."""
v_cmp_class_f32_dpp = _form693
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmp_class_f32` as ShortDPP."""
v_cmp_eq_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f16` as VOPC."""
v_cmp_eq_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_eq_f32` as ShortDPP."""
v_cmp_eq_i16_e32 = _form703
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. `v_cmp_eq_i16` as VOPC."""
v_cmp_eq_i32_dpp = _form707
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_i32` as ShortDPP."""
v_cmp_eq_u16_e32 = _form703
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. `v_cmp_eq_u16` as VOPC."""
v_cmp_eq_u32_dpp = _form707
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_u32` as ShortDPP."""
v_cmp_ge_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. `v_cmp_ge_f16` as VOPC."""
v_cmp_ge_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_ge_f32` as ShortDPP."""
v_cmp_ge_i16_e32 = _form703
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. `v_cmp_ge_i16` as VOPC."""
v_cmp_ge_i32_dpp = _form707
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_i32` as ShortDPP."""
v_cmp_ge_u16_e32 = _form703
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. `v_cmp_ge_u16` as VOPC."""
v_cmp_ge_u32_dpp = _form707
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_u32` as ShortDPP."""
v_cmp_gt_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f16` as VOPC."""
v_cmp_gt_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_gt_f32` as ShortDPP."""
v_cmp_gt_i16_e32 = _form703
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. `v_cmp_gt_i16` as VOPC."""
v_cmp_gt_i32_dpp = _form707
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_i32` as ShortDPP."""
v_cmp_gt_u16_e32 = _form703
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. `v_cmp_gt_u16` as VOPC."""
v_cmp_gt_u32_dpp = _form707
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_u32` as ShortDPP."""
v_cmp_le_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. `v_cmp_le_f16` as VOPC."""
v_cmp_le_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_le_f32` as ShortDPP."""
v_cmp_le_i16_e32 = _form703
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. `v_cmp_le_i16` as VOPC."""
v_cmp_le_i32_dpp = _form707
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_i32` as ShortDPP."""
v_cmp_le_u16_e32 = _form703
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. `v_cmp_le_u16` as VOPC."""
v_cmp_le_u32_dpp = _form707
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_u32` as ShortDPP."""
v_cmp_lg_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f16` as VOPC."""
v_cmp_lg_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lg_f32` as ShortDPP."""
v_cmp_lt_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. `v_cmp_lt_f16` as VOPC."""
v_cmp_lt_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lt_f32` as ShortDPP."""
v_cmp_lt_i16_e32 = _form703
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. `v_cmp_lt_i16` as VOPC."""
v_cmp_lt_i32_dpp = _form707
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_i32` as ShortDPP."""
v_cmp_lt_u16_e32 = _form703
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. `v_cmp_lt_u16` as VOPC."""
v_cmp_lt_u32_dpp = _form707
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_u32` as ShortDPP."""
v_cmp_ne_i16_e32 = _form703
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. `v_cmp_ne_i16` as VOPC."""
v_cmp_ne_i32_dpp = _form707
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_i32` as ShortDPP."""
v_cmp_ne_u16_e32 = _form703
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. `v_cmp_ne_u16` as VOPC."""
v_cmp_ne_u32_dpp = _form707
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_u32` as ShortDPP."""
v_cmp_neq_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f16` as VOPC."""
v_cmp_neq_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_neq_f32` as ShortDPP."""
v_cmp_nge_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f16` as VOPC."""
v_cmp_nge_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nge_f32` as ShortDPP."""
v_cmp_ngt_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f16` as VOPC."""
v_cmp_ngt_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_ngt_f32` as ShortDPP."""
v_cmp_nle_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f16` as VOPC."""
v_cmp_nle_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nle_f32` as ShortDPP."""
v_cmp_nlg_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f16` as VOPC."""
v_cmp_nlg_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlg_f32` as ShortDPP."""
v_cmp_nlt_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f16` as VOPC."""
v_cmp_nlt_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlt_f32` as ShortDPP."""
v_cmp_o_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. `v_cmp_o_f16` as VOPC."""
v_cmp_o_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_o_f32` as ShortDPP."""
v_cmp_u_f16_e32 = _form689
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. `v_cmp_u_f16` as VOPC."""
v_cmp_u_f32_dpp = _form699
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_u_f32` as ShortDPP."""
v_cmpx_class_f16_e32 = _form711
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f16` as VOPC."""
v_cmpx_class_f32_dpp = _form715
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmpx_class_f32` as ShortDPP."""
v_cmpx_eq_f16_e32 = _form711
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f16` as VOPC."""
v_cmpx_eq_f32_dpp = _form721
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_eq_f32` as ShortDPP."""
v_cmpx_eq_i16_e32 = _form725
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. `v_cmpx_eq_i16` as VOPC."""
v_cmpx_eq_i32_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_i32` as ShortDPP."""
v_cmpx_eq_u16_e32 = _form725
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. `v_cmpx_eq_u16` as VOPC."""
v_cmpx_eq_u32_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_u32` as ShortDPP."""
v_cmpx_ge_f16_e32 = _form711
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f16` as VOPC."""
v_cmpx_ge_f32_dpp = _form721
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_ge_f32` as ShortDPP."""
v_cmpx_ge_i16_e32 = _form725
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. `v_cmpx_ge_i16` as VOPC."""
v_cmpx_ge_i32_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_i32` as ShortDPP."""
v_cmpx_ge_u16_e32 = _form725
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. `v_cmpx_ge_u16` as VOPC."""
v_cmpx_ge_u32_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_u32` as ShortDPP."""
v_cmpx_gt_f16_e32 = _form711
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f16` as VOPC."""
v_cmpx_gt_f32_dpp = _form721
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_gt_f32` as ShortDPP."""
v_cmpx_gt_i16_e32 = _form725
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. `v_cmpx_gt_i16` as VOPC."""
v_cmpx_gt_i32_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_i32` as ShortDPP."""
v_cmpx_gt_u16_e32 = _form725
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. `v_cmpx_gt_u16` as VOPC."""
v_cmpx_gt_u32_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_u32` as ShortDPP."""
v_cmpx_le_f16_e32 = _form711
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. `v_cmpx_le_f16` as VOPC."""
v_cmpx_le_f32_dpp = _form721
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_le_f32` as ShortDPP."""
v_cmpx_le_i16_e32 = _form725
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. `v_cmpx_le_i16` as VOPC."""
v_cmpx_le_i32_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_i32` as ShortDPP."""
v_cmpx_le_u16_e32 = _form725
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. `v_cmpx_le_u16` as VOPC."""
v_cmpx_le_u32_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_u32` as ShortDPP."""
v_cmpx_lg_f16_e32 = _form711
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f16` as VOPC."""
v_cmpx_lg_f32_dpp = _form721
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lg_f32` as ShortDPP."""
v_cmpx_lt_f16_e32 = _form711
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f16` as VOPC."""
v_cmpx_lt_f32_dpp = _form721
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lt_f32` as ShortDPP."""
v_cmpx_lt_i16_e32 = _form725
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. `v_cmpx_lt_i16` as VOPC."""
v_cmpx_lt_i32_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_i32` as ShortDPP."""
v_cmpx_lt_u16_e32 = _form725
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. `v_cmpx_lt_u16` as VOPC."""
v_cmpx_lt_u32_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_u32` as ShortDPP."""
v_cmpx_ne_i16_e32 = _form725
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. `v_cmpx_ne_i16` as VOPC."""
v_cmpx_ne_i32_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_i32` as ShortDPP."""
v_cmpx_ne_u16_e32 = _form725
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. `v_cmpx_ne_u16` as VOPC."""
v_cmpx_ne_u32_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_u32` as ShortDPP."""
v_cmpx_neq_f16_e32 = _form711
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f16` as VOPC."""
v_cmpx_neq_f32_dpp = _form721
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_neq_f32` as ShortDPP."""
v_cmpx_nge_f16_e32 = _form711
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f16` as VOPC."""
v_cmpx_nge_f32_dpp = _form721
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nge_f32` as ShortDPP."""
v_cmpx_ngt_f16_e32 = _form711
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f16` as VOPC."""
v_cmpx_ngt_f32_dpp = _form721
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_ngt_f32` as ShortDPP."""
v_cmpx_nle_f16_e32 = _form711
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f16` as VOPC."""
v_cmpx_nle_f32_dpp = _form721
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nle_f32` as ShortDPP."""
v_cmpx_nlg_f16_e32 = _form711
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f16` as VOPC."""
v_cmpx_nlg_f32_dpp = _form721
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlg_f32` as ShortDPP."""
v_cmpx_nlt_f16_e32 = _form711
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f16` as VOPC."""
v_cmpx_nlt_f32_dpp = _form721
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlt_f32` as ShortDPP."""
v_cmpx_o_f16_e32 = _form711
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. `v_cmpx_o_f16` as VOPC."""
v_cmpx_o_f32_dpp = _form721
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_o_f32` as ShortDPP."""
v_cmpx_u_f16_e32 = _form711
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. `v_cmpx_u_f16` as VOPC."""
v_cmpx_u_f32_dpp = _form721
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_u_f32` as ShortDPP."""
v_cos_f32 = _form685
"""Approximates the cosine of a single-precision float, which counts whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cos_f32_e64_dpp = _form686
"""Approximates the cosine of a single-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_cos_f32` as LongDPP."""
v_ctz_i32_b32 = _form679
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ctz_i32_b32_dpp = _form545
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. Its first source comes from another lane (DPP). `v_ctz_i32_b32` as ShortDPP."""
v_ctz_i32_b32_e32 = _form81
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `v_ctz_i32_b32` as VOP1."""
v_ctz_i32_b32_e64 = _form81
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `v_ctz_i32_b32` as VOP3A."""
v_ctz_i32_b32_e64_dpp = _form545
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. Its first source comes from another lane (DPP). `v_ctz_i32_b32` as LongDPP."""
v_cubeid_f32_e64 = _form592
"""Gives the number of the cube map's face at which a direction points. `v_cubeid_f32` as VOP3A."""
v_cubema_f32_e64 = _form592
"""Gives twice that coordinate of a direction which has the largest magnitude. `v_cubema_f32` as VOP3A."""
v_cubesc_f32_e64 = _form592
"""Gives a direction's coordinate s on its face of a cube map, before division. `v_cubesc_f32` as VOP3A."""
v_cubetc_f32_e64 = _form592
"""Gives a direction's coordinate t on its face of a cube map, before division. `v_cubetc_f32` as VOP3A."""
v_cvt_f32_i32 = _form752
"""Converts a signed 32-bit integer to a single-precision float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_i32_e64_dpp = _form753
"""Converts a signed 32-bit integer to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_i32` as LongDPP."""
v_cvt_f32_u32 = _form752
"""Converts an unsigned 32-bit integer to a single-precision float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_u32_e64_dpp = _form753
"""Converts an unsigned 32-bit integer to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_u32` as LongDPP."""
v_cvt_f32_ubyte0 = _form752
"""Converts a register's unsigned byte 0 to a single-precision float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte0_e64_dpp = _form753
"""Converts a register's unsigned byte 0 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte0` as LongDPP."""
v_cvt_f32_ubyte1 = _form752
"""Converts a register's unsigned byte 1 to a single-precision float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte1_e64_dpp = _form753
"""Converts a register's unsigned byte 1 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte1` as LongDPP."""
v_cvt_f32_ubyte2 = _form752
"""Converts a register's unsigned byte 2 to a single-precision float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte2_e64_dpp = _form753
"""Converts a register's unsigned byte 2 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte2` as LongDPP."""
v_cvt_f32_ubyte3 = _form752
"""Converts a register's unsigned byte 3 to a single-precision float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte3_e64_dpp = _form753
"""Converts a register's unsigned byte 3 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte3` as LongDPP."""
v_cvt_floor_i32_f32 = _form754
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_floor_i32_f32_dpp = _form547
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. Its first source comes from another lane (DPP). `v_cvt_floor_i32_f32` as ShortDPP."""
v_cvt_floor_i32_f32_e32 = _form84
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `v_cvt_floor_i32_f32` as VOP1."""
v_cvt_floor_i32_f32_e64 = _form599
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `v_cvt_floor_i32_f32` as VOP3A."""
v_cvt_floor_i32_f32_e64_dpp = _form755
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. Its first source comes from another lane (DPP). `v_cvt_floor_i32_f32` as LongDPP."""
v_cvt_flr_i32_f32 = _form754
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. Same as `v_cvt_floor_i32_f32`."""
v_cvt_flr_i32_f32_dpp = _form547
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. Its first source comes from another lane (DPP). `v_cvt_floor_i32_f32` as ShortDPP."""
v_cvt_flr_i32_f32_e32 = _form84
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `v_cvt_floor_i32_f32` as VOP1."""
v_cvt_flr_i32_f32_e64 = _form599
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. `v_cvt_floor_i32_f32` as VOP3A."""
v_cvt_flr_i32_f32_e64_dpp = _form755
"""Converts a single-precision float to a signed 32-bit integer, rounding down and saturating. Its first source comes from another lane (DPP). `v_cvt_floor_i32_f32` as LongDPP."""
v_cvt_i32_f32 = _form685
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i32_f32_e64_dpp = _form686
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_i32_f32` as LongDPP."""
v_cvt_nearest_i32_f32 = _form754
"""Converts a single-precision float to the nearest signed integer, with ties upward. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_nearest_i32_f32_dpp = _form547
"""Converts a single-precision float to the nearest signed integer, with ties upward. Its first source comes from another lane (DPP). `v_cvt_nearest_i32_f32` as ShortDPP."""
v_cvt_nearest_i32_f32_e32 = _form84
"""Converts a single-precision float to the nearest signed integer, with ties upward. `v_cvt_nearest_i32_f32` as VOP1."""
v_cvt_nearest_i32_f32_e64 = _form599
"""Converts a single-precision float to the nearest signed integer, with ties upward. `v_cvt_nearest_i32_f32` as VOP3A."""
v_cvt_nearest_i32_f32_e64_dpp = _form755
"""Converts a single-precision float to the nearest signed integer, with ties upward. Its first source comes from another lane (DPP). `v_cvt_nearest_i32_f32` as LongDPP."""
v_cvt_off_f32_i4 = _form752
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_off_f32_i4_e64_dpp = _form753
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_off_f32_i4` as LongDPP."""
v_cvt_pk_i16_f32_e64 = _form603
"""Converts two single-precision floats to packed signed 16-bit integers, rounding toward zero and saturating. `v_cvt_pk_i16_f32` as VOP3A."""
v_cvt_pk_i16_i32_e64 = _form542
"""Converts two signed 32-bit integers to packed signed 16-bit integers, saturating. `v_cvt_pk_i16_i32` as VOP3A."""
v_cvt_pk_norm_i16_f32_e64 = _form603
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pk_norm_i16_f32` as VOP3A."""
v_cvt_pk_norm_u16_f32_e64 = _form603
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pk_norm_u16_f32` as VOP3A."""
v_cvt_pk_rtz_f16_f32_dpp = _form533
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. Its first source comes from another lane (DPP). `v_cvt_pk_rtz_f16_f32` as ShortDPP."""
v_cvt_pk_rtz_f16_f32_e32 = _form68
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. `v_cvt_pk_rtz_f16_f32` as VOP2."""
v_cvt_pk_rtz_f16_f32_e64 = _form534
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. `v_cvt_pk_rtz_f16_f32` as VOP3A."""
v_cvt_pk_u16_f32_e64 = _form603
"""Converts two single-precision floats to packed unsigned 16-bit integers, rounding toward zero and saturating. `v_cvt_pk_u16_f32` as VOP3A."""
v_cvt_pk_u16_u32_e64 = _form542
"""Converts two unsigned 32-bit integers to packed unsigned 16-bit integers, saturating. `v_cvt_pk_u16_u32` as VOP3A."""
v_cvt_pk_u8_f32_e64 = _form601
"""Converts a single-precision float to an unsigned 8-bit integer, and puts that in one byte of a third source. `v_cvt_pk_u8_f32` as VOP3A."""
v_cvt_pknorm_i16_f32_e64 = _form603
"""Converts two single-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pk_norm_i16_f32` as VOP3A."""
v_cvt_pknorm_u16_f32_e64 = _form603
"""Converts two single-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pk_norm_u16_f32` as VOP3A."""
v_cvt_pkrtz_f16_f32_dpp = _form533
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. Its first source comes from another lane (DPP). `v_cvt_pk_rtz_f16_f32` as ShortDPP."""
v_cvt_pkrtz_f16_f32_e32 = _form68
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. `v_cvt_pk_rtz_f16_f32` as VOP2."""
v_cvt_pkrtz_f16_f32_e64 = _form534
"""Converts two single-precision floats to packed half-precision floats, rounding toward zero. `v_cvt_pk_rtz_f16_f32` as VOP3A."""
v_cvt_rpi_i32_f32 = _form754
"""Converts a single-precision float to the nearest signed integer, with ties upward. Same as `v_cvt_nearest_i32_f32`."""
v_cvt_rpi_i32_f32_dpp = _form547
"""Converts a single-precision float to the nearest signed integer, with ties upward. Its first source comes from another lane (DPP). `v_cvt_nearest_i32_f32` as ShortDPP."""
v_cvt_rpi_i32_f32_e32 = _form84
"""Converts a single-precision float to the nearest signed integer, with ties upward. `v_cvt_nearest_i32_f32` as VOP1."""
v_cvt_rpi_i32_f32_e64 = _form599
"""Converts a single-precision float to the nearest signed integer, with ties upward. `v_cvt_nearest_i32_f32` as VOP3A."""
v_cvt_rpi_i32_f32_e64_dpp = _form755
"""Converts a single-precision float to the nearest signed integer, with ties upward. Its first source comes from another lane (DPP). `v_cvt_nearest_i32_f32` as LongDPP."""
v_cvt_u32_f32 = _form685
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u32_f32_e64_dpp = _form686
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_u32_f32` as LongDPP."""
v_dot4_i32_i8 = _form624
"""Adds the products of four pairs of signed 8-bit integers to a signed 32-bit integer. Same as `v_dot4_i32_iu8`."""
v_dot4_i32_i8_e64 = _form624
"""Adds the products of four pairs of signed 8-bit integers to a signed 32-bit integer. Same as `v_dot4_i32_iu8`."""
v_dot4_i32_iu8 = _form624
"""Adds the products of four pairs of signed 8-bit integers to a signed 32-bit integer. It reads exec. Format: VOP3P."""
v_dot4_i32_iu8_e64 = _form624
"""Adds the products of four pairs of signed 8-bit integers to a signed 32-bit integer. Same as `v_dot4_i32_iu8`."""
v_dot8_i32_i4 = _form624
"""Adds the products of eight pairs of signed 4-bit integers to a signed 32-bit integer. Same as `v_dot8_i32_iu4`."""
v_dot8_i32_i4_e64 = _form624
"""Adds the products of eight pairs of signed 4-bit integers to a signed 32-bit integer. Same as `v_dot8_i32_iu4`."""
v_dot8_i32_iu4 = _form624
"""Adds the products of eight pairs of signed 4-bit integers to a signed 32-bit integer. It reads exec. Format: VOP3P."""
v_dot8_i32_iu4_e64 = _form624
"""Adds the products of eight pairs of signed 4-bit integers to a signed 32-bit integer. Same as `v_dot8_i32_iu4`."""
v_exp_f32 = _form685
"""Approximates 2 to the power of a single-precision float. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_exp_f32_e64_dpp = _form686
"""Approximates 2 to the power of a single-precision float. Its first source comes from another lane (DPP). `v_exp_f32` as LongDPP."""
v_ffbh_i32 = _form679
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. Same as `v_cls_i32`."""
v_ffbh_i32_dpp = _form545
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. Its first source comes from another lane (DPP). `v_cls_i32` as ShortDPP."""
v_ffbh_i32_e32 = _form81
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. `v_cls_i32` as VOP1."""
v_ffbh_i32_e64 = _form81
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. `v_cls_i32` as VOP3A."""
v_ffbh_i32_e64_dpp = _form545
"""Counts the leading bits of a signed 32-bit integer that equal its sign, or gives -1 if all do. Its first source comes from another lane (DPP). `v_cls_i32` as LongDPP."""
v_ffbh_u32 = _form679
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. Same as `v_clz_i32_u32`."""
v_ffbh_u32_dpp = _form545
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. Its first source comes from another lane (DPP). `v_clz_i32_u32` as ShortDPP."""
v_ffbh_u32_e32 = _form81
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `v_clz_i32_u32` as VOP1."""
v_ffbh_u32_e64 = _form81
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. `v_clz_i32_u32` as VOP3A."""
v_ffbh_u32_e64_dpp = _form545
"""Counts the leading zeros of an unsigned 32-bit integer, or gives -1 for 0. Its first source comes from another lane (DPP). `v_clz_i32_u32` as LongDPP."""
v_ffbl_b32 = _form679
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. Same as `v_ctz_i32_b32`."""
v_ffbl_b32_dpp = _form545
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. Its first source comes from another lane (DPP). `v_ctz_i32_b32` as ShortDPP."""
v_ffbl_b32_e32 = _form81
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `v_ctz_i32_b32` as VOP1."""
v_ffbl_b32_e64 = _form81
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. `v_ctz_i32_b32` as VOP3A."""
v_ffbl_b32_e64_dpp = _form545
"""Counts the trailing zeros of a 32-bit value, or gives -1 for 0. Its first source comes from another lane (DPP). `v_ctz_i32_b32` as LongDPP."""
v_floor_f32 = _form685
"""Rounds a single-precision float down to a whole number. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_floor_f32_e64_dpp = _form686
"""Rounds a single-precision float down to a whole number. Its first source comes from another lane (DPP). `v_floor_f32` as LongDPP."""
v_fma_dx9_zero_f32 = _form592
"""Multiplies two single-precision floats and adds a third, rounding once. Zero times anything is zero. It reads exec and mode. Format: VOP3A."""
v_fma_dx9_zero_f32_e64 = _form592
"""Multiplies two single-precision floats and adds a third, rounding once. Zero times anything is zero. Same as `v_fma_dx9_zero_f32`."""
v_fma_f32_e64 = _form592
"""Multiplies two single-precision floats and adds a third, rounding once. `v_fma_f32` as VOP3A."""
v_fma_legacy_f32 = _form592
"""Multiplies two single-precision floats and adds a third, rounding once. Zero times anything is zero. Same as `v_fma_dx9_zero_f32`."""
v_fma_legacy_f32_e64 = _form592
"""Multiplies two single-precision floats and adds a third, rounding once. Zero times anything is zero. Same as `v_fma_dx9_zero_f32`."""
v_fma_mix_f32 = _form780
"""Multiplies two sources and adds a third in single precision, fused, into a single-precision float. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mix_f32_e64 = _form608
"""Multiplies two sources and adds a third in single precision, fused, into a single-precision float. Each source is an f32 or either half of a register. `v_fma_mix_f32` as VOP3P."""
v_fma_mix_f32_e64_dpp = _form781
"""Multiplies two sources and adds a third in single precision, fused, into a single-precision float. Each source is an f32 or either half of a register. Its first source comes from another lane (DPP). `v_fma_mix_f32` as LongDPP."""
v_fma_mixhi_f16 = _form780
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the high half. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mixhi_f16_e64 = _form608
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the high half. Each source is an f32 or either half of a register. `v_fma_mixhi_f16` as VOP3P."""
v_fma_mixhi_f16_e64_dpp = _form781
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the high half. Each source is an f32 or either half of a register. Its first source comes from another lane (DPP). `v_fma_mixhi_f16` as LongDPP."""
v_fma_mixlo_f16 = _form780
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the low half. Each source is an f32 or either half of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mixlo_f16_e64 = _form608
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the low half. Each source is an f32 or either half of a register. `v_fma_mixlo_f16` as VOP3P."""
v_fma_mixlo_f16_e64_dpp = _form781
"""Multiplies two sources and adds a third in single precision, fused, into a half-precision float in the low half. Each source is an f32 or either half of a register. Its first source comes from another lane (DPP). `v_fma_mixlo_f16` as LongDPP."""
v_fract_f32 = _form685
"""Gives a single-precision float less its floor, which is from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_fract_f32_e64_dpp = _form686
"""Gives a single-precision float less its floor, which is from 0 to just below 1. Its first source comes from another lane (DPP). `v_fract_f32` as LongDPP."""
v_frexp_exp_i32_f32 = _form754
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_exp_i32_f32_e64_dpp = _form755
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. Its first source comes from another lane (DPP). `v_frexp_exp_i32_f32` as LongDPP."""
v_frexp_mant_f32 = _form685
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_mant_f32_e64_dpp = _form686
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. Its first source comes from another lane (DPP). `v_frexp_mant_f32` as LongDPP."""
v_ldexp_f32_e64 = _form612
"""Multiplies a single-precision float by 2 to the power of an integer. `v_ldexp_f32` as VOP3A."""
v_lerp_u8_e64 = _form525
"""Averages four pairs of bytes. The low bit of each byte of a third source rounds up. `v_lerp_u8` as VOP3A."""
v_log_f32 = _form685
"""Approximates the base-2 logarithm of a single-precision float. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_log_f32_e64_dpp = _form686
"""Approximates the base-2 logarithm of a single-precision float. Its first source comes from another lane (DPP). `v_log_f32` as LongDPP."""
v_lshl_add_u32_e64 = _form525
"""Shifts an unsigned 32-bit integer left by the second source, and adds the third. `v_lshl_add_u32` as VOP3A."""
v_lshl_or_b32_e64 = _form525
"""Shifts a 32-bit value left by the second source, and ORs in the third. `v_lshl_or_b32` as VOP3A."""
v_mad_i32_i24_e64 = _form614
"""Multiplies two signed 24-bit integers, and adds a signed 32-bit integer. `v_mad_i32_i24` as VOP3A."""
v_mad_u32_u24_e64 = _form614
"""Multiplies two unsigned 24-bit integers, and adds an unsigned 32-bit integer. `v_mad_u32_u24` as VOP3A."""
v_max3_i32_e64 = _form525
"""Gives the greatest of three signed 32-bit integers. `v_max3_i32` as VOP3A."""
v_max3_u32_e64 = _form525
"""Gives the greatest of three unsigned 32-bit integers. `v_max3_u32` as VOP3A."""
v_maxmin_i32_e64 = _form525
"""Takes the greater of two signed 32-bit integers, and then the lesser of that and a third. `v_maxmin_i32` as VOP3A."""
v_maxmin_u32_e64 = _form525
"""Takes the greater of two unsigned 32-bit integers, and then the lesser of that and a third. `v_maxmin_u32` as VOP3A."""
v_mbcnt_hi_u32_b32_e64 = _form542
"""Counts a mask's set bits below this lane, among lanes 32 to 63, and adds the second source. `v_mbcnt_hi_u32_b32` as VOP3A."""
v_mbcnt_lo_u32_b32_e64 = _form542
"""Counts a mask's set bits below this lane, among lanes 0 to 31, and adds the second source. `v_mbcnt_lo_u32_b32` as VOP3A."""
v_med3_i32_e64 = _form525
"""Gives the middle one of three signed 32-bit integers. `v_med3_i32` as VOP3A."""
v_med3_u32_e64 = _form525
"""Gives the middle one of three unsigned 32-bit integers. `v_med3_u32` as VOP3A."""
v_min3_i32_e64 = _form525
"""Gives the least of three signed 32-bit integers. `v_min3_i32` as VOP3A."""
v_min3_u32_e64 = _form525
"""Gives the least of three unsigned 32-bit integers. `v_min3_u32` as VOP3A."""
v_minmax_i32_e64 = _form525
"""Takes the lesser of two signed 32-bit integers, and then the greater of that and a third. `v_minmax_i32` as VOP3A."""
v_minmax_u32_e64 = _form525
"""Takes the lesser of two unsigned 32-bit integers, and then the greater of that and a third. `v_minmax_u32` as VOP3A."""
v_mov_b32 = _form679
"""Copies a 32-bit value. `i32:$src0` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_mov_b32_e64_dpp = _form545
"""Copies a 32-bit value. Its first source comes from another lane (DPP). `v_mov_b32` as LongDPP."""
v_movreld_b32 = _form679
"""Copies a 32-bit value to the register that lies m0 beyond the one named. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movreld_b32_e64_dpp = _form545
"""Copies a 32-bit value to the register that lies m0 beyond the one named. Its first source comes from another lane (DPP). `v_movreld_b32` as LongDPP."""
v_movrels_b32 = _form545
"""Copies a 32-bit value from the register that lies m0 beyond the one named. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movrels_b32_e64_dpp = _form545
"""Copies a 32-bit value from the register that lies m0 beyond the one named. Its first source comes from another lane (DPP). `v_movrels_b32` as LongDPP."""
v_movrelsd_2_b32 = _form545
"""Copies a 32-bit value, with one field of m0 added to the source's number and another to the result's. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movrelsd_2_b32_e64_dpp = _form545
"""Copies a 32-bit value, with one field of m0 added to the source's number and another to the result's. Its first source comes from another lane (DPP). `v_movrelsd_2_b32` as LongDPP."""
v_movrelsd_b32 = _form545
"""Copies a 32-bit value, with m0 added to the numbers of both registers. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movrelsd_b32_e64_dpp = _form545
"""Copies a 32-bit value, with m0 added to the numbers of both registers. Its first source comes from another lane (DPP). `v_movrelsd_b32` as LongDPP."""
v_msad_u8_e64 = _form614
"""Adds the sum of the absolute differences of two registers' bytes to a third source, but leaves out those where the second has 0. `v_msad_u8` as VOP3A."""
v_mul_dx9_zero_f32_dpp = _form533
"""Multiplies two single-precision floats. Zero times anything is zero. Its first source comes from another lane (DPP). `v_mul_dx9_zero_f32` as ShortDPP."""
v_mul_dx9_zero_f32_e32 = _form68
"""Multiplies two single-precision floats. Zero times anything is zero. `v_mul_dx9_zero_f32` as VOP2."""
v_mul_dx9_zero_f32_e64 = _form534
"""Multiplies two single-precision floats. Zero times anything is zero. `v_mul_dx9_zero_f32` as VOP3A."""
v_mul_legacy_f32_dpp = _form533
"""Multiplies two single-precision floats. Zero times anything is zero. Its first source comes from another lane (DPP). `v_mul_dx9_zero_f32` as ShortDPP."""
v_mul_legacy_f32_e32 = _form68
"""Multiplies two single-precision floats. Zero times anything is zero. `v_mul_dx9_zero_f32` as VOP2."""
v_mul_legacy_f32_e64 = _form534
"""Multiplies two single-precision floats. Zero times anything is zero. `v_mul_dx9_zero_f32` as VOP3A."""
v_mullit_f32_e64 = _form592
"""Multiplies two single-precision floats for lighting. It gives the lowest float where the third source is not above 0, or the second is NaN or no more than that float. `v_mullit_f32` as VOP3A."""
v_not_b32 = _form679
"""Inverts every bit of a 32-bit value. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_not_b32_e64_dpp = _form545
"""Inverts every bit of a 32-bit value. Its first source comes from another lane (DPP). `v_not_b32` as LongDPP."""
v_or3_b32_e64 = _form525
"""Gives the bitwise OR of three 32-bit values. `v_or3_b32` as VOP3A."""
v_perm_b32_e64 = _form525
"""Picks four bytes from the eight of two registers. A byte may also be 0x00, 0xff or copies of a sign bit. `v_perm_b32` as VOP3A."""
v_permlane64_b32 = _form142
"""Exchanges the two halves of a wave64. It reads exec. Format: VOP1."""
v_permlane64_b32_e32 = _form142
"""Exchanges the two halves of a wave64. Same as `v_permlane64_b32`."""
v_pk_fmac_f16 = _form78
"""Multiplies two half-precision floats and adds the result's old value, rounding once. It does so in both halves of its operands. `(fma v2f16:$src0, v2f16:$src1, v2f16:$src2)` It reads exec and mode. Format: VOP2."""
v_pk_fmac_f16_e32 = _form78
"""Multiplies two half-precision floats and adds the result's old value, rounding once. It does so in both halves of its operands. Same as `v_pk_fmac_f16`."""
v_rcp_f32 = _form685
"""Approximates the reciprocal of a single-precision float. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_f32_e64_dpp = _form686
"""Approximates the reciprocal of a single-precision float. Its first source comes from another lane (DPP). `v_rcp_f32` as LongDPP."""
v_rcp_iflag_f32 = _form685
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_iflag_f32_e64_dpp = _form686
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. Its first source comes from another lane (DPP). `v_rcp_iflag_f32` as LongDPP."""
v_rndne_f32 = _form685
"""Rounds a single-precision float to the nearest whole number, with ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rndne_f32_e64_dpp = _form686
"""Rounds a single-precision float to the nearest whole number, with ties to even. Its first source comes from another lane (DPP). `v_rndne_f32` as LongDPP."""
v_rsq_f32 = _form685
"""Approximates the reciprocal of the square root of a single-precision float. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rsq_f32_e64_dpp = _form686
"""Approximates the reciprocal of the square root of a single-precision float. Its first source comes from another lane (DPP). `v_rsq_f32` as LongDPP."""
v_sad_hi_u8_e64 = _form614
"""Adds the sum of the absolute differences of two registers' bytes to a third's high half. `v_sad_hi_u8` as VOP3A."""
v_sad_u16_e64 = _form614
"""Adds the sum of the absolute differences of two registers' unsigned 16-bit integers to a third source. `v_sad_u16` as VOP3A."""
v_sad_u32_e64 = _form614
"""Adds the absolute difference of two unsigned 32-bit integers to a third. `v_sad_u32` as VOP3A."""
v_sad_u8_e64 = _form614
"""Adds the sum of the absolute differences of two registers' unsigned 8-bit integers to a third source. `v_sad_u8` as VOP3A."""
v_sin_f32 = _form685
"""Approximates the sine of a single-precision float, which counts whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sin_f32_e64_dpp = _form686
"""Approximates the sine of a single-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_sin_f32` as LongDPP."""
v_sqrt_f32 = _form685
"""Approximates the square root of a single-precision float. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sqrt_f32_e64_dpp = _form686
"""Approximates the square root of a single-precision float. Its first source comes from another lane (DPP). `v_sqrt_f32` as LongDPP."""
v_sub_co_u32_e64 = _form531
"""Subtracts the second of two unsigned 32-bit integers from the first, and gives the borrow too. `v_sub_co_u32` as VOP3B."""
v_sub_i32_e64 = _form537
"""Subtracts the second of two signed 32-bit integers from the first. `v_sub_nc_i32` as VOP3A."""
v_sub_nc_i32_e64 = _form537
"""Subtracts the second of two signed 32-bit integers from the first. `v_sub_nc_i32` as VOP3A."""
v_sub_u32_dpp = _form539
"""Subtracts the second of two unsigned 32-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_u32` as ShortDPP."""
v_sub_u32_e32 = _form78
"""Subtracts the second of two unsigned 32-bit integers from the first. `v_sub_nc_u32` as VOP2."""
v_sub_u32_e64 = _form537
"""Subtracts the second of two unsigned 32-bit integers from the first. `v_sub_nc_u32` as VOP3A."""
v_subrev_co_u32_e64 = _form531
"""Subtracts the first of two unsigned 32-bit integers from the second, and gives the borrow too. `v_subrev_co_u32` as VOP3B."""
v_subrev_u32_dpp = _form539
"""Subtracts the first of two unsigned 32-bit integers from the second. Its first source comes from another lane (DPP). `v_subrev_nc_u32` as ShortDPP."""
v_subrev_u32_e32 = _form78
"""Subtracts the first of two unsigned 32-bit integers from the second. `v_subrev_nc_u32` as VOP2."""
v_subrev_u32_e64 = _form537
"""Subtracts the first of two unsigned 32-bit integers from the second. `v_subrev_nc_u32` as VOP3A."""
v_trunc_f32 = _form685
"""Rounds a single-precision float toward zero, to a whole number. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_trunc_f32_e64_dpp = _form686
"""Rounds a single-precision float toward zero, to a whole number. Its first source comes from another lane (DPP). `v_trunc_f32` as LongDPP."""
v_wmma_f32_16x16x16_bf16 = _form811
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x16_bf16_e64 = _form811
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of f32. Same as `v_wmma_f32_16x16x16_bf16`."""
v_wmma_f32_16x16x16_f16 = _form811
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x16_f16_e64 = _form811
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f32. Same as `v_wmma_f32_16x16x16_f16`."""
v_xad_u32_e64 = _form525
"""Takes the bitwise XOR of two unsigned 32-bit integers, and adds a third. `v_xad_u32` as VOP3A."""
v_xor3_b32_e64 = _form525
"""Gives the bitwise XOR of three 32-bit values. `v_xor3_b32` as VOP3A."""
