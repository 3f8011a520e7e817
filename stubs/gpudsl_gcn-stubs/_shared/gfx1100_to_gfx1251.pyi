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
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not0_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not0_wrexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not0_wrexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_b32 = _form30
"""SCC says whether the result is not zero. `(and i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_and_not1_b64 = _form32
"""SCC says whether the result is not zero. `(and i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_and_not1_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_wrexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_and_not1_wrexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_andn1_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not0_saveexec_b32`."""
s_andn1_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not0_saveexec_b64`."""
s_andn1_wrexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not0_wrexec_b32`."""
s_andn1_wrexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not0_wrexec_b64`."""
s_andn2_b32 = _form30
"""SCC says whether the result is not zero. Same as `s_and_not1_b32`."""
s_andn2_b64 = _form32
"""SCC says whether the result is not zero. Same as `s_and_not1_b64`."""
s_andn2_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not1_saveexec_b32`."""
s_andn2_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not1_saveexec_b64`."""
s_andn2_wrexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not1_wrexec_b32`."""
s_andn2_wrexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_and_not1_wrexec_b64`."""
s_cls_i32 = _form29
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_cls_i32_i64 = _form35
"""The position of a bit, or -1 if there is none. Format: SOP1Word."""
s_clz_i32_u32 = _form29
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` Format: SOP1Word."""
s_clz_i32_u64 = _form35
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (ctlz i64:$src0)))` Format: SOP1Word."""
s_ctz_i32_b32 = _form29
"""The position of a bit, or -1 if there is none. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` Format: SOP1Word."""
s_ctz_i32_b64 = _form35
"""The position of a bit, or -1 if there is none. `(select (setcc i64:$src0, (i64 0), seteq), (i32 -1), (trunc (cttz i64:$src0)))` Format: SOP1Word."""
s_delay_alu = _form641
"""Holds the next instructions until their inputs are ready. Format: SOPPWord."""
s_ff1_i32_b32 = _form29
"""The position of a bit, or -1 if there is none. Same as `s_ctz_i32_b32`."""
s_ff1_i32_b64 = _form35
"""The position of a bit, or -1 if there is none. Same as `s_ctz_i32_b64`."""
s_flbit_i32 = _form29
"""The position of a bit, or -1 if there is none. Same as `s_cls_i32`."""
s_flbit_i32_b32 = _form29
"""The position of a bit, or -1 if there is none. Same as `s_clz_i32_u32`."""
s_flbit_i32_b64 = _form35
"""The position of a bit, or -1 if there is none. Same as `s_clz_i32_u64`."""
s_flbit_i32_i64 = _form35
"""The position of a bit, or -1 if there is none. Same as `s_cls_i32_i64`."""
s_or_not0_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_not0_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_not1_b32 = _form30
"""SCC says whether the result is not zero. `(or i32:$src0, (xor i32:$src1, (i32 -1)))` It writes scc. Format: SOP2Word."""
s_or_not1_b64 = _form32
"""SCC says whether the result is not zero. `(or i64:$src0, (xor i64:$src1, (i64 -1)))` It writes scc. Format: SOP2Word."""
s_or_not1_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_not1_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_orn1_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_or_not0_saveexec_b32`."""
s_orn1_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_or_not0_saveexec_b64`."""
s_orn2_b32 = _form30
"""SCC says whether the result is not zero. Same as `s_or_not1_b32`."""
s_orn2_b64 = _form32
"""SCC says whether the result is not zero. Same as `s_or_not1_b64`."""
s_orn2_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_or_not1_saveexec_b32`."""
s_orn2_saveexec_b64 = _form33
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. Same as `s_or_not1_saveexec_b64`."""
s_pack_hl_b32_b16 = _form30
"""`(or (srl i32:$src0, (i32 16)), (shl i32:$src1, (i32 16)))` Format: SOP2Word."""
s_sendmsg_rtn_b32 = _form645
"""Sends a message, and receives its answer. Format: SOP1Word."""
s_sendmsg_rtn_b64 = _form646
"""Sends a message, and receives its answer. Format: SOP1Word."""
v_add3_u32_e64 = _form525
"""The sum, wrapping. Then, with the third source: the sum, wrapping. `v_add3_u32` as VOP3A."""
v_add_co_u32_e64 = _form531
"""The sum and its carry. `v_add_co_u32` as VOP3B."""
v_add_i32_e64 = _form537
"""The sum, wrapping. `v_add_nc_i32` as VOP3A."""
v_add_lshl_u32_e64 = _form525
"""The sum, wrapping. Then, with the third source: shift left, modulo the width. `v_add_lshl_u32` as VOP3A."""
v_add_nc_i32_e64 = _form537
"""The sum, wrapping. `v_add_nc_i32` as VOP3A."""
v_add_u32_dpp = _form539
"""The sum, wrapping. `v_add_nc_u32` as ShortDPP."""
v_add_u32_e32 = _form78
"""The sum, wrapping. `v_add_nc_u32` as VOP2."""
v_add_u32_e64 = _form537
"""The sum, wrapping. `v_add_nc_u32` as VOP3A."""
v_and_or_b32_e64 = _form525
"""Bitwise and. Then, with the third source: bitwise or. `v_and_or_b32` as VOP3A."""
v_bcnt_u32_b32_e64 = _form542
"""The number of set bits, plus the second source. `v_bcnt_u32_b32` as VOP3A."""
v_bfe_i32_e64 = _form525
"""`width` bits from `offset` up, extended with their sign. `v_bfe_i32` as VOP3A."""
v_bfe_u32_e64 = _form525
"""`width` bits from `offset` up, extended with zeros. `v_bfe_u32` as VOP3A."""
v_bfi_b32_e64 = _form525
"""The second source's bits where the first has ones, and the third's elsewhere. `v_bfi_b32` as VOP3A."""
v_bfm_b32_e64 = _form542
"""A mask of `width` bits from `offset` up. `v_bfm_b32` as VOP3A."""
v_bfrev_b32 = _form679
"""The bits reversed. `(bitreverse i32:$src0)` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_bfrev_b32_e64_dpp = _form545
"""The bits reversed. `v_bfrev_b32` as LongDPP."""
v_ceil_f32 = _form685
"""Rounded up to an integer. `(fceil f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ceil_f32_e64_dpp = _form686
"""Rounded up to an integer. `v_ceil_f32` as LongDPP."""
v_cls_i32 = _form679
"""The number of leading bits that equal the sign, or -1 if all do. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cls_i32_dpp = _form545
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as ShortDPP."""
v_cls_i32_e32 = _form81
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as VOP1."""
v_cls_i32_e64 = _form81
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as VOP3A."""
v_cls_i32_e64_dpp = _form545
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as LongDPP."""
v_clz_i32_u32 = _form679
"""The number of leading zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (ctlz i32:$src0))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_clz_i32_u32_dpp = _form545
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as ShortDPP."""
v_clz_i32_u32_e32 = _form81
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as VOP1."""
v_clz_i32_u32_e64 = _form81
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as VOP3A."""
v_clz_i32_u32_e64_dpp = _form545
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as LongDPP."""
v_cmp_class_f16_e32 = _form689
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f16` as VOPC."""
v_cmp_class_f32_dpp = _form693
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as ShortDPP."""
v_cmp_eq_f16_e32 = _form689
"""Whether EQ holds in each lane. `v_cmp_eq_f16` as VOPC."""
v_cmp_eq_f32_dpp = _form699
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as ShortDPP."""
v_cmp_eq_i16_e32 = _form703
"""Whether EQ holds in each lane. `v_cmp_eq_i16` as VOPC."""
v_cmp_eq_i32_dpp = _form707
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as ShortDPP."""
v_cmp_eq_u16_e32 = _form703
"""Whether EQ holds in each lane. `v_cmp_eq_u16` as VOPC."""
v_cmp_eq_u32_dpp = _form707
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as ShortDPP."""
v_cmp_ge_f16_e32 = _form689
"""Whether GE holds in each lane. `v_cmp_ge_f16` as VOPC."""
v_cmp_ge_f32_dpp = _form699
"""Whether GE holds in each lane. `v_cmp_ge_f32` as ShortDPP."""
v_cmp_ge_i16_e32 = _form703
"""Whether GE holds in each lane. `v_cmp_ge_i16` as VOPC."""
v_cmp_ge_i32_dpp = _form707
"""Whether GE holds in each lane. `v_cmp_ge_i32` as ShortDPP."""
v_cmp_ge_u16_e32 = _form703
"""Whether GE holds in each lane. `v_cmp_ge_u16` as VOPC."""
v_cmp_ge_u32_dpp = _form707
"""Whether GE holds in each lane. `v_cmp_ge_u32` as ShortDPP."""
v_cmp_gt_f16_e32 = _form689
"""Whether GT holds in each lane. `v_cmp_gt_f16` as VOPC."""
v_cmp_gt_f32_dpp = _form699
"""Whether GT holds in each lane. `v_cmp_gt_f32` as ShortDPP."""
v_cmp_gt_i16_e32 = _form703
"""Whether GT holds in each lane. `v_cmp_gt_i16` as VOPC."""
v_cmp_gt_i32_dpp = _form707
"""Whether GT holds in each lane. `v_cmp_gt_i32` as ShortDPP."""
v_cmp_gt_u16_e32 = _form703
"""Whether GT holds in each lane. `v_cmp_gt_u16` as VOPC."""
v_cmp_gt_u32_dpp = _form707
"""Whether GT holds in each lane. `v_cmp_gt_u32` as ShortDPP."""
v_cmp_le_f16_e32 = _form689
"""Whether LE holds in each lane. `v_cmp_le_f16` as VOPC."""
v_cmp_le_f32_dpp = _form699
"""Whether LE holds in each lane. `v_cmp_le_f32` as ShortDPP."""
v_cmp_le_i16_e32 = _form703
"""Whether LE holds in each lane. `v_cmp_le_i16` as VOPC."""
v_cmp_le_i32_dpp = _form707
"""Whether LE holds in each lane. `v_cmp_le_i32` as ShortDPP."""
v_cmp_le_u16_e32 = _form703
"""Whether LE holds in each lane. `v_cmp_le_u16` as VOPC."""
v_cmp_le_u32_dpp = _form707
"""Whether LE holds in each lane. `v_cmp_le_u32` as ShortDPP."""
v_cmp_lg_f16_e32 = _form689
"""Whether LG holds in each lane. `v_cmp_lg_f16` as VOPC."""
v_cmp_lg_f32_dpp = _form699
"""Whether LG holds in each lane. `v_cmp_lg_f32` as ShortDPP."""
v_cmp_lt_f16_e32 = _form689
"""Whether LT holds in each lane. `v_cmp_lt_f16` as VOPC."""
v_cmp_lt_f32_dpp = _form699
"""Whether LT holds in each lane. `v_cmp_lt_f32` as ShortDPP."""
v_cmp_lt_i16_e32 = _form703
"""Whether LT holds in each lane. `v_cmp_lt_i16` as VOPC."""
v_cmp_lt_i32_dpp = _form707
"""Whether LT holds in each lane. `v_cmp_lt_i32` as ShortDPP."""
v_cmp_lt_u16_e32 = _form703
"""Whether LT holds in each lane. `v_cmp_lt_u16` as VOPC."""
v_cmp_lt_u32_dpp = _form707
"""Whether LT holds in each lane. `v_cmp_lt_u32` as ShortDPP."""
v_cmp_ne_i16_e32 = _form703
"""Whether NE holds in each lane. `v_cmp_ne_i16` as VOPC."""
v_cmp_ne_i32_dpp = _form707
"""Whether NE holds in each lane. `v_cmp_ne_i32` as ShortDPP."""
v_cmp_ne_u16_e32 = _form703
"""Whether NE holds in each lane. `v_cmp_ne_u16` as VOPC."""
v_cmp_ne_u32_dpp = _form707
"""Whether NE holds in each lane. `v_cmp_ne_u32` as ShortDPP."""
v_cmp_neq_f16_e32 = _form689
"""Whether NEQ holds in each lane. `v_cmp_neq_f16` as VOPC."""
v_cmp_neq_f32_dpp = _form699
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as ShortDPP."""
v_cmp_nge_f16_e32 = _form689
"""Whether NGE holds in each lane. `v_cmp_nge_f16` as VOPC."""
v_cmp_nge_f32_dpp = _form699
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as ShortDPP."""
v_cmp_ngt_f16_e32 = _form689
"""Whether NGT holds in each lane. `v_cmp_ngt_f16` as VOPC."""
v_cmp_ngt_f32_dpp = _form699
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as ShortDPP."""
v_cmp_nle_f16_e32 = _form689
"""Whether NLE holds in each lane. `v_cmp_nle_f16` as VOPC."""
v_cmp_nle_f32_dpp = _form699
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as ShortDPP."""
v_cmp_nlg_f16_e32 = _form689
"""Whether NLG holds in each lane. `v_cmp_nlg_f16` as VOPC."""
v_cmp_nlg_f32_dpp = _form699
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as ShortDPP."""
v_cmp_nlt_f16_e32 = _form689
"""Whether NLT holds in each lane. `v_cmp_nlt_f16` as VOPC."""
v_cmp_nlt_f32_dpp = _form699
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as ShortDPP."""
v_cmp_o_f16_e32 = _form689
"""Whether O holds in each lane. `v_cmp_o_f16` as VOPC."""
v_cmp_o_f32_dpp = _form699
"""Whether O holds in each lane. `v_cmp_o_f32` as ShortDPP."""
v_cmp_u_f16_e32 = _form689
"""Whether U holds in each lane. `v_cmp_u_f16` as VOPC."""
v_cmp_u_f32_dpp = _form699
"""Whether U holds in each lane. `v_cmp_u_f32` as ShortDPP."""
v_cmpx_class_f16_e32 = _form711
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f16` as VOPC."""
v_cmpx_class_f32_dpp = _form715
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as ShortDPP."""
v_cmpx_eq_f16_e32 = _form711
"""Whether EQ holds in each lane. `v_cmpx_eq_f16` as VOPC."""
v_cmpx_eq_f32_dpp = _form721
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as ShortDPP."""
v_cmpx_eq_i16_e32 = _form725
"""Whether EQ holds in each lane. `v_cmpx_eq_i16` as VOPC."""
v_cmpx_eq_i32_dpp = _form729
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as ShortDPP."""
v_cmpx_eq_u16_e32 = _form725
"""Whether EQ holds in each lane. `v_cmpx_eq_u16` as VOPC."""
v_cmpx_eq_u32_dpp = _form729
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as ShortDPP."""
v_cmpx_ge_f16_e32 = _form711
"""Whether GE holds in each lane. `v_cmpx_ge_f16` as VOPC."""
v_cmpx_ge_f32_dpp = _form721
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as ShortDPP."""
v_cmpx_ge_i16_e32 = _form725
"""Whether GE holds in each lane. `v_cmpx_ge_i16` as VOPC."""
v_cmpx_ge_i32_dpp = _form729
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as ShortDPP."""
v_cmpx_ge_u16_e32 = _form725
"""Whether GE holds in each lane. `v_cmpx_ge_u16` as VOPC."""
v_cmpx_ge_u32_dpp = _form729
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as ShortDPP."""
v_cmpx_gt_f16_e32 = _form711
"""Whether GT holds in each lane. `v_cmpx_gt_f16` as VOPC."""
v_cmpx_gt_f32_dpp = _form721
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as ShortDPP."""
v_cmpx_gt_i16_e32 = _form725
"""Whether GT holds in each lane. `v_cmpx_gt_i16` as VOPC."""
v_cmpx_gt_i32_dpp = _form729
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as ShortDPP."""
v_cmpx_gt_u16_e32 = _form725
"""Whether GT holds in each lane. `v_cmpx_gt_u16` as VOPC."""
v_cmpx_gt_u32_dpp = _form729
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as ShortDPP."""
v_cmpx_le_f16_e32 = _form711
"""Whether LE holds in each lane. `v_cmpx_le_f16` as VOPC."""
v_cmpx_le_f32_dpp = _form721
"""Whether LE holds in each lane. `v_cmpx_le_f32` as ShortDPP."""
v_cmpx_le_i16_e32 = _form725
"""Whether LE holds in each lane. `v_cmpx_le_i16` as VOPC."""
v_cmpx_le_i32_dpp = _form729
"""Whether LE holds in each lane. `v_cmpx_le_i32` as ShortDPP."""
v_cmpx_le_u16_e32 = _form725
"""Whether LE holds in each lane. `v_cmpx_le_u16` as VOPC."""
v_cmpx_le_u32_dpp = _form729
"""Whether LE holds in each lane. `v_cmpx_le_u32` as ShortDPP."""
v_cmpx_lg_f16_e32 = _form711
"""Whether LG holds in each lane. `v_cmpx_lg_f16` as VOPC."""
v_cmpx_lg_f32_dpp = _form721
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as ShortDPP."""
v_cmpx_lt_f16_e32 = _form711
"""Whether LT holds in each lane. `v_cmpx_lt_f16` as VOPC."""
v_cmpx_lt_f32_dpp = _form721
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as ShortDPP."""
v_cmpx_lt_i16_e32 = _form725
"""Whether LT holds in each lane. `v_cmpx_lt_i16` as VOPC."""
v_cmpx_lt_i32_dpp = _form729
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as ShortDPP."""
v_cmpx_lt_u16_e32 = _form725
"""Whether LT holds in each lane. `v_cmpx_lt_u16` as VOPC."""
v_cmpx_lt_u32_dpp = _form729
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as ShortDPP."""
v_cmpx_ne_i16_e32 = _form725
"""Whether NE holds in each lane. `v_cmpx_ne_i16` as VOPC."""
v_cmpx_ne_i32_dpp = _form729
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as ShortDPP."""
v_cmpx_ne_u16_e32 = _form725
"""Whether NE holds in each lane. `v_cmpx_ne_u16` as VOPC."""
v_cmpx_ne_u32_dpp = _form729
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as ShortDPP."""
v_cmpx_neq_f16_e32 = _form711
"""Whether NEQ holds in each lane. `v_cmpx_neq_f16` as VOPC."""
v_cmpx_neq_f32_dpp = _form721
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as ShortDPP."""
v_cmpx_nge_f16_e32 = _form711
"""Whether NGE holds in each lane. `v_cmpx_nge_f16` as VOPC."""
v_cmpx_nge_f32_dpp = _form721
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as ShortDPP."""
v_cmpx_ngt_f16_e32 = _form711
"""Whether NGT holds in each lane. `v_cmpx_ngt_f16` as VOPC."""
v_cmpx_ngt_f32_dpp = _form721
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as ShortDPP."""
v_cmpx_nle_f16_e32 = _form711
"""Whether NLE holds in each lane. `v_cmpx_nle_f16` as VOPC."""
v_cmpx_nle_f32_dpp = _form721
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as ShortDPP."""
v_cmpx_nlg_f16_e32 = _form711
"""Whether NLG holds in each lane. `v_cmpx_nlg_f16` as VOPC."""
v_cmpx_nlg_f32_dpp = _form721
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as ShortDPP."""
v_cmpx_nlt_f16_e32 = _form711
"""Whether NLT holds in each lane. `v_cmpx_nlt_f16` as VOPC."""
v_cmpx_nlt_f32_dpp = _form721
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as ShortDPP."""
v_cmpx_o_f16_e32 = _form711
"""Whether O holds in each lane. `v_cmpx_o_f16` as VOPC."""
v_cmpx_o_f32_dpp = _form721
"""Whether O holds in each lane. `v_cmpx_o_f32` as ShortDPP."""
v_cmpx_u_f16_e32 = _form711
"""Whether U holds in each lane. `v_cmpx_u_f16` as VOPC."""
v_cmpx_u_f32_dpp = _form721
"""Whether U holds in each lane. `v_cmpx_u_f32` as ShortDPP."""
v_cos_f32 = _form685
"""The approximate cosine of a number of whole turns. `(cos_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cos_f32_e64_dpp = _form686
"""The approximate cosine of a number of whole turns. `v_cos_f32` as LongDPP."""
v_ctz_i32_b32 = _form679
"""The number of trailing zeros, or -1 for 0. `(select (setcc i32:$src0, (i32 0), seteq), (i32 -1), (cttz i32:$src0))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ctz_i32_b32_dpp = _form545
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as ShortDPP."""
v_ctz_i32_b32_e32 = _form81
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as VOP1."""
v_ctz_i32_b32_e64 = _form81
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as VOP3A."""
v_ctz_i32_b32_e64_dpp = _form545
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as LongDPP."""
v_cubeid_f32_e64 = _form592
"""The face of a cube map that a direction meets. `v_cubeid_f32` as VOP3A."""
v_cubema_f32_e64 = _form592
"""Twice a direction's major axis. `v_cubema_f32` as VOP3A."""
v_cubesc_f32_e64 = _form592
"""A direction's s on its cube face. `v_cubesc_f32` as VOP3A."""
v_cubetc_f32_e64 = _form592
"""A direction's t on its cube face. `v_cubetc_f32` as VOP3A."""
v_cvt_f32_i32 = _form752
"""A signed integer as a float. `(sint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_i32_e64_dpp = _form753
"""A signed integer as a float. `v_cvt_f32_i32` as LongDPP."""
v_cvt_f32_u32 = _form752
"""An unsigned integer as a float. `(uint_to_fp i32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_u32_e64_dpp = _form753
"""An unsigned integer as a float. `v_cvt_f32_u32` as LongDPP."""
v_cvt_f32_ubyte0 = _form752
"""Byte 0, unsigned, as a float. `(uint_to_fp (and i32:$src0, (i32 255)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte0_e64_dpp = _form753
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as LongDPP."""
v_cvt_f32_ubyte1 = _form752
"""Byte 1, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte1_e64_dpp = _form753
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as LongDPP."""
v_cvt_f32_ubyte2 = _form752
"""Byte 2, unsigned, as a float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte2_e64_dpp = _form753
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as LongDPP."""
v_cvt_f32_ubyte3 = _form752
"""Byte 3, unsigned, as a float. `(uint_to_fp (srl i32:$src0, (i32 24)))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_ubyte3_e64_dpp = _form753
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as LongDPP."""
v_cvt_floor_i32_f32 = _form754
"""Rounded down to a signed integer, saturating. `(fp_to_sint_sat (ffloor f32:$src0))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_floor_i32_f32_dpp = _form547
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as ShortDPP."""
v_cvt_floor_i32_f32_e32 = _form84
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as VOP1."""
v_cvt_floor_i32_f32_e64 = _form599
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as VOP3A."""
v_cvt_floor_i32_f32_e64_dpp = _form755
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as LongDPP."""
v_cvt_flr_i32_f32 = _form754
"""Rounded down to a signed integer, saturating. Same as `v_cvt_floor_i32_f32`."""
v_cvt_flr_i32_f32_dpp = _form547
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as ShortDPP."""
v_cvt_flr_i32_f32_e32 = _form84
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as VOP1."""
v_cvt_flr_i32_f32_e64 = _form599
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as VOP3A."""
v_cvt_flr_i32_f32_e64_dpp = _form755
"""Rounded down to a signed integer, saturating. `v_cvt_floor_i32_f32` as LongDPP."""
v_cvt_i32_f32 = _form685
"""Toward zero, saturating; NaN gives 0. `(fp_to_sint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i32_f32_e64_dpp = _form686
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as LongDPP."""
v_cvt_nearest_i32_f32 = _form754
"""The nearest integer, ties upward. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_nearest_i32_f32_dpp = _form547
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as ShortDPP."""
v_cvt_nearest_i32_f32_e32 = _form84
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as VOP1."""
v_cvt_nearest_i32_f32_e64 = _form599
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as VOP3A."""
v_cvt_nearest_i32_f32_e64_dpp = _form755
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as LongDPP."""
v_cvt_off_f32_i4 = _form752
"""Four signed bits, in sixteenths. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_off_f32_i4_e64_dpp = _form753
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as LongDPP."""
v_cvt_pk_i16_f32_e64 = _form603
"""Two f32 as i16. `v_cvt_pk_i16_f32` as VOP3A."""
v_cvt_pk_i16_i32_e64 = _form542
"""Two i32 as i16. `v_cvt_pk_i16_i32` as VOP3A."""
v_cvt_pk_norm_i16_f32_e64 = _form603
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as VOP3A."""
v_cvt_pk_norm_u16_f32_e64 = _form603
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as VOP3A."""
v_cvt_pk_rtz_f16_f32_dpp = _form533
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as ShortDPP."""
v_cvt_pk_rtz_f16_f32_e32 = _form68
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as VOP2."""
v_cvt_pk_rtz_f16_f32_e64 = _form534
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as VOP3A."""
v_cvt_pk_u16_f32_e64 = _form603
"""Two f32 as u16. `v_cvt_pk_u16_f32` as VOP3A."""
v_cvt_pk_u16_u32_e64 = _form542
"""Two u32 as u16. `v_cvt_pk_u16_u32` as VOP3A."""
v_cvt_pk_u8_f32_e64 = _form601
"""An f32 into a byte of a word. `v_cvt_pk_u8_f32` as VOP3A."""
v_cvt_pknorm_i16_f32_e64 = _form603
"""Two f32 as snorm16. `v_cvt_pk_norm_i16_f32` as VOP3A."""
v_cvt_pknorm_u16_f32_e64 = _form603
"""Two f32 as unorm16. `v_cvt_pk_norm_u16_f32` as VOP3A."""
v_cvt_pkrtz_f16_f32_dpp = _form533
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as ShortDPP."""
v_cvt_pkrtz_f16_f32_e32 = _form68
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as VOP2."""
v_cvt_pkrtz_f16_f32_e64 = _form534
"""Two f32 as f16, toward zero. `v_cvt_pk_rtz_f16_f32` as VOP3A."""
v_cvt_rpi_i32_f32 = _form754
"""The nearest integer, ties upward. Same as `v_cvt_nearest_i32_f32`."""
v_cvt_rpi_i32_f32_dpp = _form547
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as ShortDPP."""
v_cvt_rpi_i32_f32_e32 = _form84
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as VOP1."""
v_cvt_rpi_i32_f32_e64 = _form599
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as VOP3A."""
v_cvt_rpi_i32_f32_e64_dpp = _form755
"""The nearest integer, ties upward. `v_cvt_nearest_i32_f32` as LongDPP."""
v_cvt_u32_f32 = _form685
"""Toward zero, saturating; NaN gives 0. `(fp_to_uint_sat f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u32_f32_e64_dpp = _form686
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as LongDPP."""
v_dot4_i32_i8 = _form624
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_i32_iu8`."""
v_dot4_i32_i8_e64 = _form624
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_i32_iu8`."""
v_dot4_i32_iu8 = _form624
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot4_i32_iu8_e64 = _form624
"""The dot product of the parts of two sources, plus the third. Same as `v_dot4_i32_iu8`."""
v_dot8_i32_i4 = _form624
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_i32_iu4`."""
v_dot8_i32_i4_e64 = _form624
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_i32_iu4`."""
v_dot8_i32_iu4 = _form624
"""The dot product of the parts of two sources, plus the third. It reads exec. Format: VOP3P."""
v_dot8_i32_iu4_e64 = _form624
"""The dot product of the parts of two sources, plus the third. Same as `v_dot8_i32_iu4`."""
v_exp_f32 = _form685
"""Approximately two to this power. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_exp_f32_e64_dpp = _form686
"""Approximately two to this power. `v_exp_f32` as LongDPP."""
v_ffbh_i32 = _form679
"""The number of leading bits that equal the sign, or -1 if all do. Same as `v_cls_i32`."""
v_ffbh_i32_dpp = _form545
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as ShortDPP."""
v_ffbh_i32_e32 = _form81
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as VOP1."""
v_ffbh_i32_e64 = _form81
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as VOP3A."""
v_ffbh_i32_e64_dpp = _form545
"""The number of leading bits that equal the sign, or -1 if all do. `v_cls_i32` as LongDPP."""
v_ffbh_u32 = _form679
"""The number of leading zeros, or -1 for 0. Same as `v_clz_i32_u32`."""
v_ffbh_u32_dpp = _form545
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as ShortDPP."""
v_ffbh_u32_e32 = _form81
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as VOP1."""
v_ffbh_u32_e64 = _form81
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as VOP3A."""
v_ffbh_u32_e64_dpp = _form545
"""The number of leading zeros, or -1 for 0. `v_clz_i32_u32` as LongDPP."""
v_ffbl_b32 = _form679
"""The number of trailing zeros, or -1 for 0. Same as `v_ctz_i32_b32`."""
v_ffbl_b32_dpp = _form545
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as ShortDPP."""
v_ffbl_b32_e32 = _form81
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as VOP1."""
v_ffbl_b32_e64 = _form81
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as VOP3A."""
v_ffbl_b32_e64_dpp = _form545
"""The number of trailing zeros, or -1 for 0. `v_ctz_i32_b32` as LongDPP."""
v_floor_f32 = _form685
"""Rounded down to an integer. `(ffloor f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_floor_f32_e64_dpp = _form686
"""Rounded down to an integer. `v_floor_f32` as LongDPP."""
v_fma_dx9_zero_f32 = _form592
"""A fused a * b + c, where zero times anything is zero. It reads exec and mode. Format: VOP3A."""
v_fma_dx9_zero_f32_e64 = _form592
"""A fused a * b + c, where zero times anything is zero. Same as `v_fma_dx9_zero_f32`."""
v_fma_f32_e64 = _form592
"""a * b + c, rounded once. `v_fma_f32` as VOP3A."""
v_fma_legacy_f32 = _form592
"""A fused a * b + c, where zero times anything is zero. Same as `v_fma_dx9_zero_f32`."""
v_fma_legacy_f32_e64 = _form592
"""A fused a * b + c, where zero times anything is zero. Same as `v_fma_dx9_zero_f32`."""
v_fma_mix_f32 = _form780
"""A multiply-add in f32, whose sources may each be an f32 or either half of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mix_f32_e64 = _form608
"""A multiply-add in f32, whose sources may each be an f32 or either half of a register. `v_fma_mix_f32` as VOP3P."""
v_fma_mix_f32_e64_dpp = _form781
"""A mixed multiply-add whose first source is read from another lane. `v_fma_mix_f32` as LongDPP."""
v_fma_mixhi_f16 = _form780
"""A multiply-add in f32, whose sources may each be an f32 or either half of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mixhi_f16_e64 = _form608
"""A multiply-add in f32, whose sources may each be an f32 or either half of a register. `v_fma_mixhi_f16` as VOP3P."""
v_fma_mixhi_f16_e64_dpp = _form781
"""A mixed multiply-add whose first source is read from another lane. `v_fma_mixhi_f16` as LongDPP."""
v_fma_mixlo_f16 = _form780
"""A multiply-add in f32, whose sources may each be an f32 or either half of a register. It reads exec and mode. Format: VOP3P, LongDPP."""
v_fma_mixlo_f16_e64 = _form608
"""A multiply-add in f32, whose sources may each be an f32 or either half of a register. `v_fma_mixlo_f16` as VOP3P."""
v_fma_mixlo_f16_e64_dpp = _form781
"""A mixed multiply-add whose first source is read from another lane. `v_fma_mixlo_f16` as LongDPP."""
v_fract_f32 = _form685
"""The part after the point, from 0 to just below 1. `(fract f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_fract_f32_e64_dpp = _form686
"""The part after the point, from 0 to just below 1. `v_fract_f32` as LongDPP."""
v_frexp_exp_i32_f32 = _form754
"""The exponent that goes with frexp_mant. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_exp_i32_f32_e64_dpp = _form755
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as LongDPP."""
v_frexp_mant_f32 = _form685
"""The significand, from 0.5 to just below 1, with the sign. `(frexp_mant f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_mant_f32_e64_dpp = _form686
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as LongDPP."""
v_ldexp_f32_e64 = _form612
"""`value` times two to the `exponent`. `v_ldexp_f32` as VOP3A."""
v_lerp_u8_e64 = _form525
"""The averages of four pairs of bytes. `v_lerp_u8` as VOP3A."""
v_log_f32 = _form685
"""The approximate logarithm to base two. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_log_f32_e64_dpp = _form686
"""The approximate logarithm to base two. `v_log_f32` as LongDPP."""
v_lshl_add_u32_e64 = _form525
"""Shift left, modulo the width. Then, with the third source: the sum, wrapping. `v_lshl_add_u32` as VOP3A."""
v_lshl_or_b32_e64 = _form525
"""Shift left, modulo the width. Then, with the third source: bitwise or. `v_lshl_or_b32` as VOP3A."""
v_mad_i32_i24_e64 = _form614
"""The signed product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_i32_i24` as VOP3A."""
v_mad_u32_u24_e64 = _form614
"""The unsigned product of the low 24 bits. Then, with the third source: the sum, wrapping. `v_mad_u32_u24` as VOP3A."""
v_max3_i32_e64 = _form525
"""The signed maximum. Then, with the third source: the signed maximum. `v_max3_i32` as VOP3A."""
v_max3_u32_e64 = _form525
"""The unsigned maximum. Then, with the third source: the unsigned maximum. `v_max3_u32` as VOP3A."""
v_maxmin_i32_e64 = _form525
"""The signed maximum. Then, with the third source: the signed minimum. `v_maxmin_i32` as VOP3A."""
v_maxmin_u32_e64 = _form525
"""The unsigned maximum. Then, with the third source: the unsigned minimum. `v_maxmin_u32` as VOP3A."""
v_mbcnt_hi_u32_b32_e64 = _form542
"""The mask's ones below this lane, added: lanes 32 to 63. `v_mbcnt_hi_u32_b32` as VOP3A."""
v_mbcnt_lo_u32_b32_e64 = _form542
"""The mask's ones below this lane, added: lanes 0 to 31. `v_mbcnt_lo_u32_b32` as VOP3A."""
v_med3_i32_e64 = _form525
"""The middle one of three. `v_med3_i32` as VOP3A."""
v_med3_u32_e64 = _form525
"""The middle one of three. `v_med3_u32` as VOP3A."""
v_min3_i32_e64 = _form525
"""The signed minimum. Then, with the third source: the signed minimum. `v_min3_i32` as VOP3A."""
v_min3_u32_e64 = _form525
"""The unsigned minimum. Then, with the third source: the unsigned minimum. `v_min3_u32` as VOP3A."""
v_minmax_i32_e64 = _form525
"""The signed minimum. Then, with the third source: the signed maximum. `v_minmax_i32` as VOP3A."""
v_minmax_u32_e64 = _form525
"""The unsigned minimum. Then, with the third source: the unsigned maximum. `v_minmax_u32` as VOP3A."""
v_mov_b32 = _form679
"""A copy. `i32:$src0` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_mov_b32_e64_dpp = _form545
"""A copy. `v_mov_b32` as LongDPP."""
v_movreld_b32 = _form679
"""A copy to the VGPR m0 further on. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movreld_b32_e64_dpp = _form545
"""A copy to the VGPR m0 further on. `v_movreld_b32` as LongDPP."""
v_movrels_b32 = _form545
"""A copy from the VGPR m0 further on. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movrels_b32_e64_dpp = _form545
"""A copy from the VGPR m0 further on. `v_movrels_b32` as LongDPP."""
v_movrelsd_2_b32 = _form545
"""A copy with an offset in m0 for each VGPR. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movrelsd_2_b32_e64_dpp = _form545
"""A copy with an offset in m0 for each VGPR. `v_movrelsd_2_b32` as LongDPP."""
v_movrelsd_b32 = _form545
"""A copy with m0 added to both VGPRs. It reads exec and m0. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_movrelsd_b32_e64_dpp = _form545
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as LongDPP."""
v_msad_u8_e64 = _form614
"""The SAD of the bytes that are not masked, added. `v_msad_u8` as VOP3A."""
v_mul_dx9_zero_f32_dpp = _form533
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as ShortDPP."""
v_mul_dx9_zero_f32_e32 = _form68
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as VOP2."""
v_mul_dx9_zero_f32_e64 = _form534
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as VOP3A."""
v_mul_legacy_f32_dpp = _form533
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as ShortDPP."""
v_mul_legacy_f32_e32 = _form68
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as VOP2."""
v_mul_legacy_f32_e64 = _form534
"""The product, where zero times anything is zero. `v_mul_dx9_zero_f32` as VOP3A."""
v_mullit_f32_e64 = _form592
"""The product for lighting. `v_mullit_f32` as VOP3A."""
v_not_b32 = _form679
"""Every bit flipped. `(xor i32:$src0, (i32 -1))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_not_b32_e64_dpp = _form545
"""Every bit flipped. `v_not_b32` as LongDPP."""
v_or3_b32_e64 = _form525
"""Bitwise or. Then, with the third source: bitwise or. `v_or3_b32` as VOP3A."""
v_perm_b32_e64 = _form525
"""Any four of the bytes of two words. `v_perm_b32` as VOP3A."""
v_permlane64_b32 = _form142
"""Exchanges the two halves of a wave64. It reads exec. Format: VOP1."""
v_permlane64_b32_e32 = _form142
"""Exchanges the two halves of a wave64. Same as `v_permlane64_b32`."""
v_pk_fmac_f16 = _form78
"""a * b + c, rounded once. `(fma v2f16:$src0, v2f16:$src1, v2f16:$src2)` It reads exec and mode. Format: VOP2."""
v_pk_fmac_f16_e32 = _form78
"""a * b + c, rounded once. Same as `v_pk_fmac_f16`."""
v_rcp_f32 = _form685
"""The approximate reciprocal. `(rcp f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_f32_e64_dpp = _form686
"""The approximate reciprocal. `v_rcp_f32` as LongDPP."""
v_rcp_iflag_f32 = _form685
"""The reciprocal, for integer division. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_iflag_f32_e64_dpp = _form686
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as LongDPP."""
v_rndne_f32 = _form685
"""Rounded to an integer, ties to even. `(froundeven f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rndne_f32_e64_dpp = _form686
"""Rounded to an integer, ties to even. `v_rndne_f32` as LongDPP."""
v_rsq_f32 = _form685
"""The approximate reciprocal of the square root. `(rsq f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rsq_f32_e64_dpp = _form686
"""The approximate reciprocal of the square root. `v_rsq_f32` as LongDPP."""
v_sad_hi_u8_e64 = _form614
"""The SAD of four bytes, added at bit 16. `v_sad_hi_u8` as VOP3A."""
v_sad_u16_e64 = _form614
"""The SAD of two halves, added. `v_sad_u16` as VOP3A."""
v_sad_u32_e64 = _form614
"""The unsigned absolute difference. Then, with the third source: the sum, wrapping. `v_sad_u32` as VOP3A."""
v_sad_u8_e64 = _form614
"""The SAD of four bytes, added. `v_sad_u8` as VOP3A."""
v_sin_f32 = _form685
"""The approximate sine of a number of whole turns. `(sin_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sin_f32_e64_dpp = _form686
"""The approximate sine of a number of whole turns. `v_sin_f32` as LongDPP."""
v_sqrt_f32 = _form685
"""The approximate square root. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sqrt_f32_e64_dpp = _form686
"""The approximate square root. `v_sqrt_f32` as LongDPP."""
v_sub_co_u32_e64 = _form531
"""The difference and its borrow. `v_sub_co_u32` as VOP3B."""
v_sub_i32_e64 = _form537
"""The difference, wrapping. `v_sub_nc_i32` as VOP3A."""
v_sub_nc_i32_e64 = _form537
"""The difference, wrapping. `v_sub_nc_i32` as VOP3A."""
v_sub_u32_dpp = _form539
"""The difference, wrapping. `v_sub_nc_u32` as ShortDPP."""
v_sub_u32_e32 = _form78
"""The difference, wrapping. `v_sub_nc_u32` as VOP2."""
v_sub_u32_e64 = _form537
"""The difference, wrapping. `v_sub_nc_u32` as VOP3A."""
v_subrev_co_u32_e64 = _form531
"""The difference and its borrow. The sources are swapped. `v_subrev_co_u32` as VOP3B."""
v_subrev_u32_dpp = _form539
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as ShortDPP."""
v_subrev_u32_e32 = _form78
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as VOP2."""
v_subrev_u32_e64 = _form537
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as VOP3A."""
v_trunc_f32 = _form685
"""Rounded toward zero to an integer. `(ftrunc f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_trunc_f32_e64_dpp = _form686
"""Rounded toward zero to an integer. `v_trunc_f32` as LongDPP."""
v_wmma_f32_16x16x16_bf16 = _form811
"""A 16x16 matrix times a 16x16 one, of bf16, plus one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x16_bf16_e64 = _form811
"""A 16x16 matrix times a 16x16 one, of bf16, plus one of f32. Same as `v_wmma_f32_16x16x16_bf16`."""
v_wmma_f32_16x16x16_f16 = _form811
"""A 16x16 matrix times a 16x16 one, of f16, plus one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x16_f16_e64 = _form811
"""A 16x16 matrix times a 16x16 one, of f16, plus one of f32. Same as `v_wmma_f32_16x16x16_f16`."""
v_xad_u32_e64 = _form525
"""Bitwise exclusive or. Then, with the third source: the sum, wrapping. `v_xad_u32` as VOP3A."""
v_xor3_b32_e64 = _form525
"""Bitwise exclusive or. Then, with the third source: bitwise exclusive or. `v_xor3_b32` as VOP3A."""
