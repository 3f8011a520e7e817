"""What gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, Reg
from .gfx600_to_gfx9_4_generic import _SReg_128, _SReg_32, _SReg_64, _SS_32, _SS_32_imm, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm, _VS_32_imm_, _VS_32_imm_3, _VS_32_imm_abs_neg, _form30, _form31, _form32, _form4, _form48, _form68, _offset
from .gfx1010_to_gfx1251 import _VCC_LO, _form533, _form534, _form535, _form543, _form545, _form592, _form621
from .gfx1100_to_gfx1251 import _VGPR_32_, _VSHalf_imm, _VSHalf_imm_, _form699, _form707, _form721, _form729, _form811
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx90a_to_gfx9_4_generic import _VISrc_128
from .gfx600_to_gfx1251 import _VS_32_imm_abs_neg_
from .gfx801_to_gfx9_generic import _form162
from .gfx801_to_gfx9_4_generic_2 import _form179
from .gfx90a_to_gfx9_4_generic_ import _form411
from .gfx1010_to_gfx1251_ import _form536, _form540, _form602, _form604
from .gfx1030_to_gfx1251 import _form629
from .gfx1150_to_gfx1251 import _form823, _form824, _form863, _form864
_th: TypeAlias = Literal["TH_ATOMIC_0x4", "TH_ATOMIC_0x6", "TH_ATOMIC_CASCADE_NT", "TH_ATOMIC_CASCADE_RT", "TH_ATOMIC_NT", "TH_ATOMIC_RT", "TH_DEFAULT", "TH_LOAD_RT", "TH_STORE_RT"]
_scope: TypeAlias = int | Literal["SCOPE_CU", "SCOPE_DEV", "SCOPE_SE", "SCOPE_SYS"]
_th_: TypeAlias = Literal["TH_ATOMIC_0x5", "TH_ATOMIC_0x7", "TH_ATOMIC_NT_RETURN", "TH_ATOMIC_RETURN", "TH_ATOMIC_RT_RETURN"]
_th_2: TypeAlias = Literal["0x7", "TH_ATOMIC_RT", "TH_DEFAULT", "TH_LOAD_BYPASS", "TH_LOAD_HT", "TH_LOAD_LU", "TH_LOAD_NT", "TH_LOAD_NT_HT", "TH_LOAD_NT_RT", "TH_LOAD_RT", "TH_LOAD_RT_NT", "TH_STORE_RT"]
_th_3: TypeAlias = Literal["TH_ATOMIC_RT", "TH_DEFAULT", "TH_LOAD_RT", "TH_STORE_BYPASS", "TH_STORE_HT", "TH_STORE_NT", "TH_STORE_NT_HT", "TH_STORE_NT_RT", "TH_STORE_NT_WB", "TH_STORE_RT", "TH_STORE_RT_NT", "TH_STORE_WB"]
def _form896(addr: _VGPR_32, data0: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form897(vdst: _VReg_64, addr: _VGPR_32, data0: _VReg_64, /, *, offset: int = ...) -> Inst: ...
def _form898(addr: _VGPR_32, data0: _VReg_64, /, *, offset: int = ...) -> Inst: ...
def _form899(vdst: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form901(addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form902(addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset: int = ...) -> Inst: ...
def _form903(vdst: _VGPR_32, addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form904(vdst: _VReg_64, addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset: int = ...) -> Inst: ...
def _form906(vdst: _VReg_64, addr: _VGPR_32, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form907(vdst: _VReg_64, addr: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form908(vdst: _VGPR_32, addr: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form910(addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form911(addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form912(data0: _VGPR_32, /, *, offset: int = ...) -> Inst: ...
def _form913(vdst: _VReg_64, addr: _VGPR_32, data0: _VGPR_32, data1: _VGPR_32, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form914(vdst: _VReg_64, addr: _VGPR_32, data0: _VReg_64, data1: _VReg_64, /, *, offset0: int = ..., offset1: int = ...) -> Inst: ...
def _form915(vdst: _VGPR_32, addr: _VGPR_32, /, *, offset: _offset = ...) -> Inst: ...
@overload
def _form943(sdata: int, sbase: _SReg_64, offset: int, /) -> Inst: ...
@overload
def _form943(sdata: int, sbase: _SReg_64, /) -> Inst: ...
@overload
def _form943(sdata: int, sbase: _SReg_64, soffset: _SReg_32, /, *, offset: int = ...) -> Inst: ...
@overload
def _form944(sdata: int, sbase: _SReg_128, offset: int, /) -> Inst: ...
@overload
def _form944(sdata: int, sbase: _SReg_128, /) -> Inst: ...
@overload
def _form944(sdata: int, sbase: _SReg_128, soffset: _SReg_32, /, *, offset: int = ...) -> Inst: ...
_M0_CLASS: TypeAlias = Reg[Literal["m0"]]
def _form945(src0: _M0_CLASS | float, /) -> Inst: ...
_th_5: TypeAlias = Literal["TH_ATOMIC_RT", "TH_DEFAULT", "TH_LOAD_BYPASS", "TH_LOAD_HT", "TH_LOAD_LU", "TH_LOAD_NT", "TH_LOAD_RT", "TH_STORE_RT"]
def _form949(sbase: _SReg_128, offset: int, soffset: _SReg_32, sdata: int, /) -> Inst: ...
def _form950(sdst: _SReg_32, src0: _M0_CLASS | float, /) -> Inst: ...
def _form954(sbase: _SReg_64, offset: int, soffset: _SReg_32, sdata: int, /) -> Inst: ...
def _form955(offset: int, soffset: _SReg_32, sdata: int, /) -> Inst: ...
@overload
def _form964(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form964(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form964(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_VS_32_Lo128: TypeAlias = Reg[Literal["exec_hi", "exec_lo", "flat_scratch_hi", "flat_scratch_lo", "m0", "null", "s", "src_execz", "src_flat_scratch_base_hi", "src_flat_scratch_base_lo", "src_pops_exiting_wave_id", "src_private_base", "src_private_limit", "src_scc", "src_shared_base", "src_shared_limit", "src_vccz", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "v", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_VS_32_Lo128_imm: TypeAlias = _VS_32_Lo128 | float | Applied[Literal["abs"], _VS_32_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_]
def _form965(vdst: _VGPR_32, src0: _VS_32_Lo128_imm, src1: _VGPR_32, /) -> Inst: ...
def _form966(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form967(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form967(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form968(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form968(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form968(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form969(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form969(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form970(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form970(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form970(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form971(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form971(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, src2: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form972(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form972(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form972(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form973(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form974(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form974(vdst: _VGPR_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form975(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form975(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form975(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form976(vdst: _VGPR_32, src0: _VS_32_Lo128_imm, /) -> Inst: ...
def _form977(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form978(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form978(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form979(vdst: _VCC_LO, src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form979(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form979(vdst: _SS_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form979(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form979(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form979(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form979(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form980(vdst: _SS_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form981(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form981(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form982(vdst: _VCC_LO, src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form982(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form982(vdst: _SS_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form982(src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form982(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form982(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form982(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form983(vdst: _SS_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form984(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form984(vdst: _SS_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form985(vdst: _VCC_LO, src0: _VSHalf_imm_, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form985(src0: _VSHalf_imm_, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form985(vdst: _SS_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form985(src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form985(src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form985(vdst: _SS_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form985(vdst: _SS_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form986(vdst: _SS_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form987(vdst: _SS_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form987(vdst: _SS_32, src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form988(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form988(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form988(src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form988(src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form989(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form990(src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form990(src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form991(src0: _VSHalf_imm, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form991(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form991(src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form991(src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form992(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form993(src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form993(src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form994(src0: _VSHalf_imm_, src1: _VGPR_32_, /) -> Inst: ...
@overload
def _form994(src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form994(src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form994(src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form995(src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form996(src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form996(src0: _VGPR_32, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form997(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _SS_32, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form997(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_32, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form997(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_32, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form998(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _SS_32, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form999(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_32, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form999(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _SS_32, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1000(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1000(vdst: _VGPR_32, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1000(vdst: _VGPR_32, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
_VS_32_Lo128_imm_: TypeAlias = _VS_32_Lo128 | float | Applied[Literal["lit"], float]
def _form1001(vdst: _VGPR_32, src0: _VS_32_Lo128_imm_, /) -> Inst: ...
def _form1002(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1003(vdst: _VGPR_32, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1003(vdst: _VGPR_32, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1004(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, byte_sel: int = ...) -> Inst: ...
@overload
def _form1004(vdst: _VGPR_32, src0: _VGPR_32, /, *, byte_sel: int = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1004(vdst: _VGPR_32, src0: _VGPR_32, /, *, byte_sel: int = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1005(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, byte_sel: int = ...) -> Inst: ...
@overload
def _form1006(vdst: _VGPR_32, src0: _VGPR_32, /, *, byte_sel: int = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1006(vdst: _VGPR_32, src0: _VGPR_32, /, *, byte_sel: int = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1007(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form1007(vdst: _VGPR_32, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1007(vdst: _VGPR_32, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1008(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form1009(vdst: _VGPR_32, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1009(vdst: _VGPR_32, src0: _VGPR_32, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1010(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form1010(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1010(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1011(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
@overload
def _form1012(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1012(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1013(vdst: _VReg_64, src0: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form1014(vdst: _VReg_64, src0: _VS_32_Lo128_imm_, /) -> Inst: ...
@overload
def _form1015(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
@overload
def _form1015(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1015(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1016(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1016(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1017(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, byte_sel: int = ...) -> Inst: ...
@overload
def _form1017(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, byte_sel: int = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1017(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, byte_sel: int = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1018(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, byte_sel: int = ...) -> Inst: ...
@overload
def _form1019(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, byte_sel: int = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1019(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, byte_sel: int = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1020(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1020(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1020(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1021(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1021(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32_imm_abs_neg, src2: _VS_32_imm_abs_neg, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1032(vdst: _VGPR_32, src0: _VS_32_Lo128_imm_, src1: _VGPR_32, imm: _VS_32_imm, /) -> Inst: ...
def _form1033(vdst: _VGPR_32, src0: _VS_32_Lo128_imm_, imm: _VS_32_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form1035(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1035(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1035(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1036(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form1037(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form1037(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VS_32 | float, /, *, op_sel: Sequence[int] = ..., clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ..., dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form1038(vdst: _VReg_64, src0: _VS_32_imm_3, src1: _VReg_64, /) -> Inst: ...
def _form1039(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
_SReg_32_XEXEC: TypeAlias = Reg[Literal["flat_scratch_hi", "flat_scratch_lo", "m0", "null", "s", "src_flat_scratch_base_hi", "src_flat_scratch_base_lo", "src_scc", "tba_hi", "tba_lo", "tma_hi", "tma_lo", "ttmp", "vcc_hi", "vcc_lo", "xnack_mask_hi", "xnack_mask_lo"]]
_SS_32_imm_abs: TypeAlias = _SS_32 | float | Applied[Literal["abs"], _SS_32_imm] | Applied[Literal["lit"], float]
_SS_32_imm_abs_neg: TypeAlias = _SS_32 | float | Applied[Literal["abs"], _SS_32_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _SS_32_imm_abs]
def _form1040(vdst: _SReg_32_XEXEC, src0: _SS_32_imm_abs_neg, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form1041(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VGPR_32, /, *, index_key: int = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ...) -> Inst: ...
def _form1042(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VGPR_32, /, *, index_key: int = ...) -> Inst: ...
def _form1043(vdst: _VReg_64, src0: _VGPR_32, src1: _VReg_64, src2: _VGPR_32, /, *, index_key: int = ..., neg_lo: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form1044(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VGPR_32, /, *, index_key: int = ..., neg_lo: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form1045(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VGPR_32, /, *, neg_lo: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form1046(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, /, *, neg_lo: Literal["[0]"] | Sequence[int] = ..., neg_hi: Literal["[0]"] | Sequence[int] = ...) -> Inst: ...
def _form1047(vdst: _VReg_64, src0: _VGPR_32, src1: _VGPR_32, src2: _VISrc_128 | float, /, *, neg_lo: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form1048(vdst: _VReg_64, src0: _VReg_64, src1: _VReg_64, src2: _VISrc_128 | float, /, *, neg_lo: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
ds_add_f32 = _form896
"""Adds to an f32 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_rtn_f32 = _form162
"""Adds to an f32 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_rtn_u32 = _form162
"""Adds to a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_rtn_u64 = _form897
"""Adds to a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_u32 = _form896
"""Adds to a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_add_u64 = _form898
"""Adds to a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_b32 = _form896
"""ANDs the data into 32 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_b64 = _form898
"""ANDs the data into 64 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_rtn_b32 = _form162
"""ANDs the data into 32 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_and_rtn_b64 = _form897
"""ANDs the data into 64 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_append = _form899
"""Adds the count of active lanes to a word. It loads; stores; reads exec and m0. Format: DS6."""
ds_bpermute_fi_b32 = _form162
"""Takes the data of lane addr / 4, even if it is off. It reads exec. Format: DS6."""
ds_cmpstore_b32 = _form901
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_b64 = _form902
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_rtn_b32 = _form903
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cmpstore_rtn_b64 = _form904
"""Stores data0 if memory holds data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_cond_sub_rtn_u32 = _form162
"""Subtracts, unless that would wrap, from a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec. Format: DS6."""
ds_cond_sub_u32 = _form896
"""Subtracts, unless that would wrap, from a 32-bit integer in the data share, atomically. It loads; stores; reads exec. Format: DS6."""
ds_condxchg32_rtn_b64 = _form897
"""Replaces, where the data's top bit is set, each of two words in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_consume = _form899
"""Takes the count of active lanes from a word. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_rtn_u32 = _form162
"""Counts down, wrapping to the data after 0, a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_rtn_u64 = _form897
"""Counts down, wrapping to the data after 0, a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_u32 = _form896
"""Counts down, wrapping to the data after 0, a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_dec_u64 = _form898
"""Counts down, wrapping to the data after 0, a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_rtn_u32 = _form162
"""Counts up, wrapping to 0 after the data, a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_rtn_u64 = _form897
"""Counts up, wrapping to 0 after the data, a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_u32 = _form896
"""Counts up, wrapping to 0 after the data, a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_inc_u64 = _form898
"""Counts up, wrapping to 0 after the data, a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_load_2addr_b32 = _form906
"""Loads 32 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_2addr_b64 = _form906
"""Loads 64 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_2addr_stride64_b32 = _form906
"""Loads 32 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_2addr_stride64_b64 = _form906
"""Loads 64 bits from each of two places in the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_addtid_b32 = _form899
"""Loads a word at m0 + 4 times the lane's number. It loads; reads exec and m0. Format: DS6."""
ds_load_b128 = _form907
"""Loads four words from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_b32 = _form908
"""Loads a word from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_b64 = _form907
"""Loads two words from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_b96 = _form907
"""Loads three words from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_i16 = _form908
"""Loads 16 bits, sign-extended, from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_i8 = _form908
"""Loads a byte, sign-extended, from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_i8_d16 = _form908
"""Loads a byte, sign-extended in the low half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_load_i8_d16_hi = _form908
"""Loads a byte, sign-extended in the high half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_load_u16 = _form908
"""Loads 16 bits, zero-extended, from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_u16_d16 = _form908
"""Loads the low half of a register from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_load_u16_d16_hi = _form908
"""Loads the high half of a register from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_load_u8 = _form908
"""Loads a byte, zero-extended, from the data share. It loads; reads exec and m0. Format: DS6."""
ds_load_u8_d16 = _form908
"""Loads a byte, zero-extended in the low half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_load_u8_d16_hi = _form908
"""Loads a byte, zero-extended in the high half of a register, from the data share, and keeps the other half. It loads; reads exec and m0. Format: DS6."""
ds_max_f32 = _form896
"""Keeps the greater of the data and an f32 in the data share, atomically. Same as `ds_max_num_f32`."""
ds_max_f64 = _form898
"""Keeps the greater of the data and an f64 in the data share, atomically. Same as `ds_max_num_f64`."""
ds_max_i32 = _form896
"""Keeps the greater of the data and a signed 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_i64 = _form898
"""Keeps the greater of the data and a signed 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_num_f32 = _form896
"""Keeps the greater of the data and an f32 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_num_f64 = _form898
"""Keeps the greater of the data and an f64 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_num_rtn_f32 = _form162
"""Keeps the greater of the data and an f32 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_num_rtn_f64 = _form897
"""Keeps the greater of the data and an f64 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_f32 = _form162
"""Keeps the greater of the data and an f32 in the data share, atomically, and yields the old value. Same as `ds_max_num_rtn_f32`."""
ds_max_rtn_f64 = _form897
"""Keeps the greater of the data and an f64 in the data share, atomically, and yields the old value. Same as `ds_max_num_rtn_f64`."""
ds_max_rtn_i32 = _form162
"""Keeps the greater of the data and a signed 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_i64 = _form897
"""Keeps the greater of the data and a signed 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_u32 = _form162
"""Keeps the greater of the data and an unsigned 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_rtn_u64 = _form897
"""Keeps the greater of the data and an unsigned 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_u32 = _form896
"""Keeps the greater of the data and an unsigned 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_max_u64 = _form898
"""Keeps the greater of the data and an unsigned 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_f32 = _form896
"""Keeps the lesser of the data and an f32 in the data share, atomically. Same as `ds_min_num_f32`."""
ds_min_f64 = _form898
"""Keeps the lesser of the data and an f64 in the data share, atomically. Same as `ds_min_num_f64`."""
ds_min_i32 = _form896
"""Keeps the lesser of the data and a signed 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_i64 = _form898
"""Keeps the lesser of the data and a signed 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_num_f32 = _form896
"""Keeps the lesser of the data and an f32 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_num_f64 = _form898
"""Keeps the lesser of the data and an f64 in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_num_rtn_f32 = _form162
"""Keeps the lesser of the data and an f32 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_num_rtn_f64 = _form897
"""Keeps the lesser of the data and an f64 in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_f32 = _form162
"""Keeps the lesser of the data and an f32 in the data share, atomically, and yields the old value. Same as `ds_min_num_rtn_f32`."""
ds_min_rtn_f64 = _form897
"""Keeps the lesser of the data and an f64 in the data share, atomically, and yields the old value. Same as `ds_min_num_rtn_f64`."""
ds_min_rtn_i32 = _form162
"""Keeps the lesser of the data and a signed 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_i64 = _form897
"""Keeps the lesser of the data and a signed 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_u32 = _form162
"""Keeps the lesser of the data and an unsigned 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_rtn_u64 = _form897
"""Keeps the lesser of the data and an unsigned 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_u32 = _form896
"""Keeps the lesser of the data and an unsigned 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_min_u64 = _form898
"""Keeps the lesser of the data and an unsigned 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_b32 = _form901
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_b64 = _form902
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_rtn_b32 = _form903
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_mskor_rtn_b64 = _form904
"""Clears the bits of data0 in the data share, then sets those of data1. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_b32 = _form896
"""ORs the data into 32 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_b64 = _form898
"""ORs the data into 64 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_rtn_b32 = _form162
"""ORs the data into 32 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_or_rtn_b64 = _form897
"""ORs the data into 64 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_pk_add_bf16 = _form896
"""Adds to each of two bf16 in the data share, atomically. It loads; stores; reads exec. Format: DS6."""
ds_pk_add_f16 = _form896
"""Adds to each of two f16 in the data share, atomically. It loads; stores; reads exec. Format: DS6."""
ds_pk_add_rtn_bf16 = _form162
"""Adds to each of two bf16 in the data share, atomically, and yields the old value. It loads; stores; reads exec. Format: DS6."""
ds_pk_add_rtn_f16 = _form162
"""Adds to each of two f16 in the data share, atomically, and yields the old value. It loads; stores; reads exec. Format: DS6."""
ds_read2_b32 = _form906
"""Loads 32 bits from each of two places in the data share. Same as `ds_load_2addr_b32`."""
ds_read2_b64 = _form906
"""Loads 64 bits from each of two places in the data share. Same as `ds_load_2addr_b64`."""
ds_read2st64_b32 = _form906
"""Loads 32 bits from each of two places in the data share. Same as `ds_load_2addr_stride64_b32`."""
ds_read2st64_b64 = _form906
"""Loads 64 bits from each of two places in the data share. Same as `ds_load_2addr_stride64_b64`."""
ds_read_addtid_b32 = _form899
"""Loads a word at m0 + 4 times the lane's number. Same as `ds_load_addtid_b32`."""
ds_read_b128 = _form907
"""Loads four words from the data share. Same as `ds_load_b128`."""
ds_read_b32 = _form908
"""Loads a word from the data share. Same as `ds_load_b32`."""
ds_read_b64 = _form907
"""Loads two words from the data share. Same as `ds_load_b64`."""
ds_read_b96 = _form907
"""Loads three words from the data share. Same as `ds_load_b96`."""
ds_read_i16 = _form908
"""Loads 16 bits, sign-extended, from the data share. Same as `ds_load_i16`."""
ds_read_i8 = _form908
"""Loads a byte, sign-extended, from the data share. Same as `ds_load_i8`."""
ds_read_i8_d16 = _form908
"""Loads a byte, sign-extended in the low half of a register, from the data share, and keeps the other half. Same as `ds_load_i8_d16`."""
ds_read_i8_d16_hi = _form908
"""Loads a byte, sign-extended in the high half of a register, from the data share, and keeps the other half. Same as `ds_load_i8_d16_hi`."""
ds_read_u16 = _form908
"""Loads 16 bits, zero-extended, from the data share. Same as `ds_load_u16`."""
ds_read_u16_d16 = _form908
"""Loads the low half of a register from the data share, and keeps the other half. Same as `ds_load_u16_d16`."""
ds_read_u16_d16_hi = _form908
"""Loads the high half of a register from the data share, and keeps the other half. Same as `ds_load_u16_d16_hi`."""
ds_read_u8 = _form908
"""Loads a byte, zero-extended, from the data share. Same as `ds_load_u8`."""
ds_read_u8_d16 = _form908
"""Loads a byte, zero-extended in the low half of a register, from the data share, and keeps the other half. Same as `ds_load_u8_d16`."""
ds_read_u8_d16_hi = _form908
"""Loads a byte, zero-extended in the high half of a register, from the data share, and keeps the other half. Same as `ds_load_u8_d16_hi`."""
ds_rsub_rtn_u32 = _form162
"""Takes from the data, and so replaces, a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_rtn_u64 = _form897
"""Takes from the data, and so replaces, a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_u32 = _form896
"""Takes from the data, and so replaces, a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_rsub_u64 = _form898
"""Takes from the data, and so replaces, a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_store_2addr_b32 = _form910
"""Stores 32 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_2addr_b64 = _form911
"""Stores 64 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_2addr_stride64_b32 = _form910
"""Stores 32 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_2addr_stride64_b64 = _form911
"""Stores 64 bits to each of two places in the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_addtid_b32 = _form912
"""Stores a word at m0 + 4 times the lane's number. It stores; reads exec and m0. Format: DS6."""
ds_store_b128 = _form898
"""Stores four words to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b16 = _form896
"""Stores 16 bits to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b16_d16_hi = _form896
"""Stores the high half of a register to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b32 = _form896
"""Stores a word to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b64 = _form898
"""Stores two words to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b8 = _form896
"""Stores a byte to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b8_d16_hi = _form896
"""Stores the third byte of a register to the data share. It stores; reads exec and m0. Format: DS6."""
ds_store_b96 = _form898
"""Stores three words to the data share. It stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_rtn_b32 = _form913
"""Exchanges 32 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_rtn_b64 = _form914
"""Exchanges 64 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_stride64_rtn_b32 = _form913
"""Exchanges 32 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_2addr_stride64_rtn_b64 = _form914
"""Exchanges 64 bits with each of two places in the data share. It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_rtn_b32 = _form162
"""Replaces a 32-bit value in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_storexchg_rtn_b64 = _form897
"""Replaces a 64-bit value in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_clamp_rtn_u32 = _form162
"""Subtracts, stopping at 0, from a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec. Format: DS6."""
ds_sub_clamp_u32 = _form896
"""Subtracts, stopping at 0, from a 32-bit integer in the data share, atomically. It loads; stores; reads exec. Format: DS6."""
ds_sub_rtn_u32 = _form162
"""Subtracts from a 32-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_rtn_u64 = _form897
"""Subtracts from a 64-bit integer in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_u32 = _form896
"""Subtracts from a 32-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_sub_u64 = _form898
"""Subtracts from a 64-bit integer in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_swizzle_b32 = _form915
"""Reads another lane's register, by a pattern that the offset gives. No memory is touched. It reads exec. Format: DS6."""
ds_write2_b32 = _form910
"""Stores 32 bits to each of two places in the data share. Same as `ds_store_2addr_b32`."""
ds_write2_b64 = _form911
"""Stores 64 bits to each of two places in the data share. Same as `ds_store_2addr_b64`."""
ds_write2st64_b32 = _form910
"""Stores 32 bits to each of two places in the data share. Same as `ds_store_2addr_stride64_b32`."""
ds_write2st64_b64 = _form911
"""Stores 64 bits to each of two places in the data share. Same as `ds_store_2addr_stride64_b64`."""
ds_write_addtid_b32 = _form912
"""Stores a word at m0 + 4 times the lane's number. Same as `ds_store_addtid_b32`."""
ds_write_b128 = _form898
"""Stores four words to the data share. Same as `ds_store_b128`."""
ds_write_b16 = _form896
"""Stores 16 bits to the data share. Same as `ds_store_b16`."""
ds_write_b16_d16_hi = _form896
"""Stores the high half of a register to the data share. Same as `ds_store_b16_d16_hi`."""
ds_write_b32 = _form896
"""Stores a word to the data share. Same as `ds_store_b32`."""
ds_write_b64 = _form898
"""Stores two words to the data share. Same as `ds_store_b64`."""
ds_write_b8 = _form896
"""Stores a byte to the data share. Same as `ds_store_b8`."""
ds_write_b8_d16_hi = _form896
"""Stores the third byte of a register to the data share. Same as `ds_store_b8_d16_hi`."""
ds_write_b96 = _form898
"""Stores three words to the data share. Same as `ds_store_b96`."""
ds_wrxchg2_rtn_b32 = _form913
"""Exchanges 32 bits with each of two places in the data share. Same as `ds_storexchg_2addr_rtn_b32`."""
ds_wrxchg2_rtn_b64 = _form914
"""Exchanges 64 bits with each of two places in the data share. Same as `ds_storexchg_2addr_rtn_b64`."""
ds_wrxchg2st64_rtn_b32 = _form913
"""Exchanges 32 bits with each of two places in the data share. Same as `ds_storexchg_2addr_stride64_rtn_b32`."""
ds_wrxchg2st64_rtn_b64 = _form914
"""Exchanges 64 bits with each of two places in the data share. Same as `ds_storexchg_2addr_stride64_rtn_b64`."""
ds_wrxchg_rtn_b32 = _form162
"""Replaces a 32-bit value in the data share, atomically, and yields the old value. Same as `ds_storexchg_rtn_b32`."""
ds_wrxchg_rtn_b64 = _form897
"""Replaces a 64-bit value in the data share, atomically, and yields the old value. Same as `ds_storexchg_rtn_b64`."""
ds_xor_b32 = _form896
"""XORs the data into 32 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_b64 = _form898
"""XORs the data into 64 bits in the data share, atomically. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_rtn_b32 = _form162
"""XORs the data into 32 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
ds_xor_rtn_b64 = _form897
"""XORs the data into 64 bits in the data share, atomically, and yields the old value. It loads; stores; reads exec and m0. Format: DS6."""
s_add_co_ci_u32 = _form30
"""Adds two unsigned 32-bit integers and SCC. SCC gets the carry. `(uaddo_carry i32:$src0, i32:$src1, i1:$scc_in):0; (uaddo_carry i32:$src0, i32:$src1, i1:$scc_in):1` Format: SOP2Word."""
s_add_co_i32 = _form30
"""Adds two signed 32-bit integers. SCC says whether the result overflowed. `(add i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_add_co_u32 = _form30
"""Adds two unsigned 32-bit integers. SCC gets the carry. `(uaddo i32:$src0, i32:$src1):0; (uaddo i32:$src0, i32:$src1):1` Format: SOP2Word."""
s_add_i32 = _form30
"""Adds two signed 32-bit integers. SCC says whether the result overflowed. Same as `s_add_co_i32`."""
s_add_nc_u64 = _form32
"""Adds two unsigned 64-bit integers. `(add i64:$src0, i64:$src1)` Format: SOP2Word."""
s_add_u32 = _form30
"""Adds two unsigned 32-bit integers. SCC gets the carry. Same as `s_add_co_u32`."""
s_add_u64 = _form32
"""Adds two unsigned 64-bit integers. Same as `s_add_nc_u64`."""
s_addc_u32 = _form30
"""Adds two unsigned 32-bit integers and SCC. SCC gets the carry. Same as `s_add_co_ci_u32`."""
s_addk_co_i32 = _form31
"""Adds the sign-extended immediate to a register. SCC says whether that overflowed. `(add i32:$src0, (sext i16:$simm16))` It writes scc. Format: SOPKWord."""
s_addk_i32 = _form31
"""Adds the sign-extended immediate to a register. SCC says whether that overflowed. Same as `s_addk_co_i32`."""
s_alloc_vgpr = _form179
"""Asks for so many VGPRs. SCC says whether it got them. It writes scc. Format: SOP1Word."""
s_atc_probe = _form943
"""Asks for an address's translation ahead of its use. Format: SMEM12."""
s_atc_probe_buffer = _form944
"""Asks for an address's translation ahead of its use. Format: SMEM12."""
s_barrier_init = _form945
"""Sets how many waves a barrier waits for. Format: SOP1Word."""
s_barrier_join = _form945
"""Chooses the named barrier to wait at. Format: SOP1Word."""
s_barrier_leave = _form4
"""Leaves the named barrier that the wave joined. It writes scc. Format: SOPPWord."""
s_barrier_signal = _form945
"""Tells a barrier that the wave has come. Format: SOP1Word."""
s_barrier_signal_isfirst = _form945
"""Signals a barrier. SCC says whether no wave had yet. It writes scc. Format: SOP1Word."""
s_barrier_wait = _form48
"""Waits until all of a barrier's waves have signalled. Format: SOPPWord."""
s_buffer_prefetch_data = _form949
"""Fetches scalar data ahead of use, at an offset from a buffer's start. It loads; stores. Format: SMEM12."""
s_dcache_inv = _form4
"""Invalidates the scalar cache. It loads. Format: SMEM12."""
s_get_barrier_state = _form950
"""Reads a barrier's counts. Format: SOP1Word."""
s_max_f16 = _form30
"""Gives the greater of two half-precision floats. It passes over a NaN. Same as `s_max_num_f16`."""
s_max_f32 = _form30
"""Gives the greater of two single-precision floats. It passes over a NaN. Same as `s_max_num_f32`."""
s_max_num_f16 = _form30
"""Gives the greater of two half-precision floats. It passes over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_max_num_f32 = _form30
"""Gives the greater of two single-precision floats. It passes over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
s_maximum_f16 = _form30
"""Gives the greater of two half-precision floats. Any NaN gives NaN. `(fmaximum f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_maximum_f32 = _form30
"""Gives the greater of two single-precision floats. Any NaN gives NaN. `(fmaximum f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
s_min_f16 = _form30
"""Gives the lesser of two half-precision floats. It passes over a NaN. Same as `s_min_num_f16`."""
s_min_f32 = _form30
"""Gives the lesser of two single-precision floats. It passes over a NaN. Same as `s_min_num_f32`."""
s_min_num_f16 = _form30
"""Gives the lesser of two half-precision floats. It passes over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_min_num_f32 = _form30
"""Gives the lesser of two single-precision floats. It passes over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
s_minimum_f16 = _form30
"""Gives the lesser of two half-precision floats. Any NaN gives NaN. `(fminimum f16:$src0, f16:$src1)` It reads mode. Format: SOP2Word."""
s_minimum_f32 = _form30
"""Gives the lesser of two single-precision floats. Any NaN gives NaN. `(fminimum f32:$src0, f32:$src1)` It reads mode. Format: SOP2Word."""
s_mul_u64 = _form32
"""Multiplies two unsigned 64-bit integers, and keeps as many low bits as the result has. `(mul i64:$src0, i64:$src1)` Format: SOP2Word."""
s_prefetch_data = _form954
"""Fetches scalar data ahead of use, at an offset from an address. It loads; stores. Format: SMEM12."""
s_prefetch_data_pc_rel = _form955
"""Fetches scalar data ahead of use, at an offset from the program counter. It loads; stores. Format: SMEM12."""
s_prefetch_inst = _form954
"""Fetches instructions ahead of use, at an offset from an address. It loads; stores. Format: SMEM12."""
s_prefetch_inst_pc_rel = _form955
"""Fetches instructions ahead of use, at an offset from the program counter. It loads; stores. Format: SMEM12."""
s_sleep_var = _form179
"""Sleeps for about 64 cycles times the source. Format: SOP1Word."""
s_sub_co_ci_u32 = _form30
"""Subtracts the second of two unsigned 32-bit integers, and SCC, from the first. SCC gets the borrow. `(usubo_carry i32:$src0, i32:$src1, i1:$scc_in):0; (usubo_carry i32:$src0, i32:$src1, i1:$scc_in):1` Format: SOP2Word."""
s_sub_co_i32 = _form30
"""Subtracts the second of two signed 32-bit integers from the first. SCC says whether the result overflowed. `(sub i32:$src0, i32:$src1)` It writes scc. Format: SOP2Word."""
s_sub_co_u32 = _form30
"""Subtracts the second of two unsigned 32-bit integers from the first. SCC gets the borrow. `(usubo i32:$src0, i32:$src1):0; (usubo i32:$src0, i32:$src1):1` Format: SOP2Word."""
s_sub_i32 = _form30
"""Subtracts the second of two signed 32-bit integers from the first. SCC says whether the result overflowed. Same as `s_sub_co_i32`."""
s_sub_nc_u64 = _form32
"""Subtracts the second of two unsigned 64-bit integers from the first. `(sub i64:$src0, i64:$src1)` Format: SOP2Word."""
s_sub_u32 = _form30
"""Subtracts the second of two unsigned 32-bit integers from the first. SCC gets the borrow. Same as `s_sub_co_u32`."""
s_sub_u64 = _form32
"""Subtracts the second of two unsigned 64-bit integers from the first. Same as `s_sub_nc_u64`."""
s_subb_u32 = _form30
"""Subtracts the second of two unsigned 32-bit integers, and SCC, from the first. SCC gets the borrow. Same as `s_sub_co_ci_u32`."""
s_wait_alu = _form629
"""Waits for earlier reads and writes of registers. Format: SOPPWord."""
s_wait_dscnt = _form48
"""Waits until only so many DS accesses remain. Format: SOPPWord."""
s_wait_kmcnt = _form48
"""Waits for scalar loads and messages, but for so many. Format: SOPPWord."""
s_wait_loadcnt = _form48
"""Waits until only so many vector loads remain. Format: SOPPWord."""
s_wait_loadcnt_dscnt = _form48
"""Waits for loads by the high byte, DS by the low. Format: SOPPWord."""
s_wait_storecnt = _form48
"""Waits until only so many vector stores remain. Format: SOPPWord."""
s_wait_storecnt_dscnt = _form48
"""Waits for stores by the high byte, DS by the low. Format: SOPPWord."""
s_waitcnt_depctr = _form629
"""Waits for earlier reads and writes of registers. Same as `s_wait_alu`."""
v_add_f16 = _form964
"""Adds two half-precision floats. `(fadd f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_add_f16_e32 = _form965
"""Adds two half-precision floats. `v_add_f16` as VOP2."""
v_add_f16_e64 = _form966
"""Adds two half-precision floats. `v_add_f16` as VOP3A."""
v_add_f16_e64_dpp = _form967
"""Adds two half-precision floats. Its first source comes from another lane (DPP). `v_add_f16` as LongDPP."""
v_add_f64_e32 = _form411
"""Adds two double-precision floats. `v_add_f64` as VOP2."""
v_add_f64_e64 = _form535
"""Adds two double-precision floats. `v_add_f64` as VOP3A."""
v_add_nc_i16 = _form968
"""Adds two signed 16-bit integers. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_i16_e64 = _form536
"""Adds two signed 16-bit integers. `v_add_nc_i16` as VOP3A."""
v_add_nc_i16_e64_dpp = _form969
"""Adds two signed 16-bit integers. Its first source comes from another lane (DPP). `v_add_nc_i16` as LongDPP."""
v_add_nc_u16 = _form968
"""Adds two unsigned 16-bit integers. `(add i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_add_nc_u16_e64 = _form536
"""Adds two unsigned 16-bit integers. `v_add_nc_u16` as VOP3A."""
v_add_nc_u16_e64_dpp = _form969
"""Adds two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_add_nc_u16` as LongDPP."""
v_alignbit_b32 = _form970
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. `(fshr i32:$src0, i32:$src1, i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_alignbit_b32_e64 = _form540
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. `v_alignbit_b32` as VOP3A."""
v_alignbit_b32_e64_dpp = _form971
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a bit up. Its first source comes from another lane (DPP). `v_alignbit_b32` as LongDPP."""
v_alignbyte_b32 = _form970
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` It reads exec. Format: VOP3A, LongDPP."""
v_alignbyte_b32_e64 = _form540
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. `v_alignbyte_b32` as VOP3A."""
v_alignbyte_b32_e64_dpp = _form971
"""Joins two 32-bit values, the first on top, and gives 32 bits of them from a byte up. Its first source comes from another lane (DPP). `v_alignbyte_b32` as LongDPP."""
v_and_b16 = _form972
"""Gives the bitwise AND of two 16-bit values. `(and i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_and_b16_e64 = _form973
"""Gives the bitwise AND of two 16-bit values. `v_and_b16` as VOP3A."""
v_and_b16_e64_dpp = _form974
"""Gives the bitwise AND of two 16-bit values. Its first source comes from another lane (DPP). `v_and_b16` as LongDPP."""
v_ashrrev_i16 = _form972
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. `(sra i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_ashrrev_i16_e64 = _form973
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. `v_ashrrev_i16` as VOP3A."""
v_ashrrev_i16_e64_dpp = _form974
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_ashrrev_i16` as LongDPP."""
v_ceil_f16 = _form975
"""Rounds a half-precision float up to a whole number. `(fceil f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_ceil_f16_e32 = _form976
"""Rounds a half-precision float up to a whole number. `v_ceil_f16` as VOP1."""
v_ceil_f16_e64 = _form977
"""Rounds a half-precision float up to a whole number. `v_ceil_f16` as VOP3A."""
v_ceil_f16_e64_dpp = _form978
"""Rounds a half-precision float up to a whole number. Its first source comes from another lane (DPP). `v_ceil_f16` as LongDPP."""
v_cmp_class_f16 = _form979
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f16:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_class_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmp_class_f16` as ShortDPP."""
v_cmp_class_f16_e64 = _form980
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f16` as VOP3A."""
v_cmp_class_f16_e64_dpp = _form981
"""Sets each lane's bit of a mask to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmp_class_f16` as LongDPP."""
v_cmp_eq_f16 = _form982
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_eq_f16` as ShortDPP."""
v_cmp_eq_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f16` as VOP3A."""
v_cmp_eq_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether a half-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_eq_f16` as LongDPP."""
v_cmp_eq_i16 = _form985
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_i16_dpp = _form707
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_i16` as ShortDPP."""
v_cmp_eq_i16_e64 = _form986
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. `v_cmp_eq_i16` as VOP3A."""
v_cmp_eq_i16_e64_dpp = _form987
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_i16` as LongDPP."""
v_cmp_eq_u16 = _form985
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_eq_u16_dpp = _form707
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_u16` as ShortDPP."""
v_cmp_eq_u16_e64 = _form986
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. `v_cmp_eq_u16` as VOP3A."""
v_cmp_eq_u16_e64_dpp = _form987
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmp_eq_u16` as LongDPP."""
v_cmp_ge_f16 = _form982
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_ge_f16` as ShortDPP."""
v_cmp_ge_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. `v_cmp_ge_f16` as VOP3A."""
v_cmp_ge_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether a half-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_ge_f16` as LongDPP."""
v_cmp_ge_i16 = _form985
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_i16_dpp = _form707
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_i16` as ShortDPP."""
v_cmp_ge_i16_e64 = _form986
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. `v_cmp_ge_i16` as VOP3A."""
v_cmp_ge_i16_e64_dpp = _form987
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_i16` as LongDPP."""
v_cmp_ge_u16 = _form985
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ge_u16_dpp = _form707
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_u16` as ShortDPP."""
v_cmp_ge_u16_e64 = _form986
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. `v_cmp_ge_u16` as VOP3A."""
v_cmp_ge_u16_e64_dpp = _form987
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmp_ge_u16` as LongDPP."""
v_cmp_gt_f16 = _form982
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_gt_f16` as ShortDPP."""
v_cmp_gt_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f16` as VOP3A."""
v_cmp_gt_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether a half-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_gt_f16` as LongDPP."""
v_cmp_gt_i16 = _form985
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_i16_dpp = _form707
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_i16` as ShortDPP."""
v_cmp_gt_i16_e64 = _form986
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. `v_cmp_gt_i16` as VOP3A."""
v_cmp_gt_i16_e64_dpp = _form987
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_i16` as LongDPP."""
v_cmp_gt_u16 = _form985
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_gt_u16_dpp = _form707
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_u16` as ShortDPP."""
v_cmp_gt_u16_e64 = _form986
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. `v_cmp_gt_u16` as VOP3A."""
v_cmp_gt_u16_e64_dpp = _form987
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmp_gt_u16` as LongDPP."""
v_cmp_le_f16 = _form982
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_le_f16` as ShortDPP."""
v_cmp_le_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. `v_cmp_le_f16` as VOP3A."""
v_cmp_le_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether a half-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_le_f16` as LongDPP."""
v_cmp_le_i16 = _form985
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setle)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_i16_dpp = _form707
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_i16` as ShortDPP."""
v_cmp_le_i16_e64 = _form986
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. `v_cmp_le_i16` as VOP3A."""
v_cmp_le_i16_e64_dpp = _form987
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_i16` as LongDPP."""
v_cmp_le_u16 = _form985
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setule)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_le_u16_dpp = _form707
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_u16` as ShortDPP."""
v_cmp_le_u16_e64 = _form986
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. `v_cmp_le_u16` as VOP3A."""
v_cmp_le_u16_e64_dpp = _form987
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmp_le_u16` as LongDPP."""
v_cmp_lg_f16 = _form982
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lg_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lg_f16` as ShortDPP."""
v_cmp_lg_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f16` as VOP3A."""
v_cmp_lg_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether a half-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lg_f16` as LongDPP."""
v_cmp_lt_f16 = _form982
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lt_f16` as ShortDPP."""
v_cmp_lt_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. `v_cmp_lt_f16` as VOP3A."""
v_cmp_lt_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether a half-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmp_lt_f16` as LongDPP."""
v_cmp_lt_i16 = _form985
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_i16_dpp = _form707
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_i16` as ShortDPP."""
v_cmp_lt_i16_e64 = _form986
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. `v_cmp_lt_i16` as VOP3A."""
v_cmp_lt_i16_e64_dpp = _form987
"""Sets each lane's bit of a mask to whether a signed 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_i16` as LongDPP."""
v_cmp_lt_u16 = _form985
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setult)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_lt_u16_dpp = _form707
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_u16` as ShortDPP."""
v_cmp_lt_u16_e64 = _form986
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. `v_cmp_lt_u16` as VOP3A."""
v_cmp_lt_u16_e64_dpp = _form987
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmp_lt_u16` as LongDPP."""
v_cmp_ne_i16 = _form985
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_i16_dpp = _form707
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_i16` as ShortDPP."""
v_cmp_ne_i16_e64 = _form986
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. `v_cmp_ne_i16` as VOP3A."""
v_cmp_ne_i16_e64_dpp = _form987
"""Sets each lane's bit of a mask to whether a signed 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_i16` as LongDPP."""
v_cmp_ne_u16 = _form985
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ne_u16_dpp = _form707
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_u16` as ShortDPP."""
v_cmp_ne_u16_e64 = _form986
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. `v_cmp_ne_u16` as VOP3A."""
v_cmp_ne_u16_e64_dpp = _form987
"""Sets each lane's bit of a mask to whether an unsigned 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmp_ne_u16` as LongDPP."""
v_cmp_neq_f16 = _form982
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_neq_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_neq_f16` as ShortDPP."""
v_cmp_neq_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f16` as VOP3A."""
v_cmp_neq_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether a half-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_neq_f16` as LongDPP."""
v_cmp_nge_f16 = _form982
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nge_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nge_f16` as ShortDPP."""
v_cmp_nge_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f16` as VOP3A."""
v_cmp_nge_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether a half-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nge_f16` as LongDPP."""
v_cmp_ngt_f16 = _form982
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_ngt_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_ngt_f16` as ShortDPP."""
v_cmp_ngt_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f16` as VOP3A."""
v_cmp_ngt_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether a half-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_ngt_f16` as LongDPP."""
v_cmp_nle_f16 = _form982
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nle_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nle_f16` as ShortDPP."""
v_cmp_nle_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f16` as VOP3A."""
v_cmp_nle_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether a half-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nle_f16` as LongDPP."""
v_cmp_nlg_f16 = _form982
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlg_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlg_f16` as ShortDPP."""
v_cmp_nlg_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f16` as VOP3A."""
v_cmp_nlg_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlg_f16` as LongDPP."""
v_cmp_nlt_f16 = _form982
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_nlt_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlt_f16` as ShortDPP."""
v_cmp_nlt_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f16` as VOP3A."""
v_cmp_nlt_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether a half-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmp_nlt_f16` as LongDPP."""
v_cmp_o_f16 = _form982
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_o_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_o_f16` as ShortDPP."""
v_cmp_o_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. `v_cmp_o_f16` as VOP3A."""
v_cmp_o_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether neither of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_o_f16` as LongDPP."""
v_cmp_u_f16 = _form982
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmp_u_f16_dpp = _form699
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_u_f16` as ShortDPP."""
v_cmp_u_f16_e64 = _form983
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. `v_cmp_u_f16` as VOP3A."""
v_cmp_u_f16_e64_dpp = _form984
"""Sets each lane's bit of a mask to whether either of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmp_u_f16` as LongDPP."""
v_cmpx_class_f16 = _form988
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f16:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_class_f16_dpp = _form721
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmpx_class_f16` as ShortDPP."""
v_cmpx_class_f16_e64 = _form989
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f16` as VOP3A."""
v_cmpx_class_f16_e64_dpp = _form990
"""Sets each lane's bit of exec to whether a half-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. Its first source comes from another lane (DPP). `v_cmpx_class_f16` as LongDPP."""
v_cmpx_eq_f16 = _form991
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_f16_dpp = _form721
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_eq_f16` as ShortDPP."""
v_cmpx_eq_f16_e64 = _form992
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f16` as VOP3A."""
v_cmpx_eq_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether a half-precision float is equal to another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_eq_f16` as LongDPP."""
v_cmpx_eq_i16 = _form994
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_i16_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_i16` as ShortDPP."""
v_cmpx_eq_i16_e64 = _form995
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. `v_cmpx_eq_i16` as VOP3A."""
v_cmpx_eq_i16_e64_dpp = _form996
"""Sets each lane's bit of exec to whether a signed 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_i16` as LongDPP."""
v_cmpx_eq_u16 = _form994
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. `(setcc i16:$src0, i16:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_eq_u16_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_u16` as ShortDPP."""
v_cmpx_eq_u16_e64 = _form995
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. `v_cmpx_eq_u16` as VOP3A."""
v_cmpx_eq_u16_e64_dpp = _form996
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is equal to another. Its first source comes from another lane (DPP). `v_cmpx_eq_u16` as LongDPP."""
v_cmpx_ge_f16 = _form991
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_f16_dpp = _form721
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_ge_f16` as ShortDPP."""
v_cmpx_ge_f16_e64 = _form992
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f16` as VOP3A."""
v_cmpx_ge_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether a half-precision float is at least another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_ge_f16` as LongDPP."""
v_cmpx_ge_i16 = _form994
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_i16_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_i16` as ShortDPP."""
v_cmpx_ge_i16_e64 = _form995
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. `v_cmpx_ge_i16` as VOP3A."""
v_cmpx_ge_i16_e64_dpp = _form996
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_i16` as LongDPP."""
v_cmpx_ge_u16 = _form994
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. `(setcc i16:$src0, i16:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ge_u16_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_u16` as ShortDPP."""
v_cmpx_ge_u16_e64 = _form995
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. `v_cmpx_ge_u16` as VOP3A."""
v_cmpx_ge_u16_e64_dpp = _form996
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at least another. Its first source comes from another lane (DPP). `v_cmpx_ge_u16` as LongDPP."""
v_cmpx_gt_f16 = _form991
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_f16_dpp = _form721
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_gt_f16` as ShortDPP."""
v_cmpx_gt_f16_e64 = _form992
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f16` as VOP3A."""
v_cmpx_gt_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether a half-precision float is greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_gt_f16` as LongDPP."""
v_cmpx_gt_i16 = _form994
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_i16_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_i16` as ShortDPP."""
v_cmpx_gt_i16_e64 = _form995
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. `v_cmpx_gt_i16` as VOP3A."""
v_cmpx_gt_i16_e64_dpp = _form996
"""Sets each lane's bit of exec to whether a signed 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_i16` as LongDPP."""
v_cmpx_gt_u16 = _form994
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. `(setcc i16:$src0, i16:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_gt_u16_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_u16` as ShortDPP."""
v_cmpx_gt_u16_e64 = _form995
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. `v_cmpx_gt_u16` as VOP3A."""
v_cmpx_gt_u16_e64_dpp = _form996
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is greater than another. Its first source comes from another lane (DPP). `v_cmpx_gt_u16` as LongDPP."""
v_cmpx_le_f16 = _form991
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_f16_dpp = _form721
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_le_f16` as ShortDPP."""
v_cmpx_le_f16_e64 = _form992
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. `v_cmpx_le_f16` as VOP3A."""
v_cmpx_le_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether a half-precision float is at most another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_le_f16` as LongDPP."""
v_cmpx_le_i16 = _form994
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_i16_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_i16` as ShortDPP."""
v_cmpx_le_i16_e64 = _form995
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. `v_cmpx_le_i16` as VOP3A."""
v_cmpx_le_i16_e64_dpp = _form996
"""Sets each lane's bit of exec to whether a signed 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_i16` as LongDPP."""
v_cmpx_le_u16 = _form994
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. `(setcc i16:$src0, i16:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_le_u16_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_u16` as ShortDPP."""
v_cmpx_le_u16_e64 = _form995
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. `v_cmpx_le_u16` as VOP3A."""
v_cmpx_le_u16_e64_dpp = _form996
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is at most another. Its first source comes from another lane (DPP). `v_cmpx_le_u16` as LongDPP."""
v_cmpx_lg_f16 = _form991
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lg_f16_dpp = _form721
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lg_f16` as ShortDPP."""
v_cmpx_lg_f16_e64 = _form992
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f16` as VOP3A."""
v_cmpx_lg_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether a half-precision float is less than or greater than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lg_f16` as LongDPP."""
v_cmpx_lt_f16 = _form991
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. `(setcc f16:$src0, f16:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_f16_dpp = _form721
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lt_f16` as ShortDPP."""
v_cmpx_lt_f16_e64 = _form992
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f16` as VOP3A."""
v_cmpx_lt_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether a half-precision float is less than another. A NaN gives 0. Its first source comes from another lane (DPP). `v_cmpx_lt_f16` as LongDPP."""
v_cmpx_lt_i16 = _form994
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_i16_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_i16` as ShortDPP."""
v_cmpx_lt_i16_e64 = _form995
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. `v_cmpx_lt_i16` as VOP3A."""
v_cmpx_lt_i16_e64_dpp = _form996
"""Sets each lane's bit of exec to whether a signed 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_i16` as LongDPP."""
v_cmpx_lt_u16 = _form994
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. `(setcc i16:$src0, i16:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_lt_u16_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_u16` as ShortDPP."""
v_cmpx_lt_u16_e64 = _form995
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. `v_cmpx_lt_u16` as VOP3A."""
v_cmpx_lt_u16_e64_dpp = _form996
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer is less than another. Its first source comes from another lane (DPP). `v_cmpx_lt_u16` as LongDPP."""
v_cmpx_ne_i16 = _form994
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_i16_dpp = _form729
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_i16` as ShortDPP."""
v_cmpx_ne_i16_e64 = _form995
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. `v_cmpx_ne_i16` as VOP3A."""
v_cmpx_ne_i16_e64_dpp = _form996
"""Sets each lane's bit of exec to whether a signed 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_i16` as LongDPP."""
v_cmpx_ne_u16 = _form994
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. `(setcc i16:$src0, i16:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ne_u16_dpp = _form729
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_u16` as ShortDPP."""
v_cmpx_ne_u16_e64 = _form995
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. `v_cmpx_ne_u16` as VOP3A."""
v_cmpx_ne_u16_e64_dpp = _form996
"""Sets each lane's bit of exec to whether an unsigned 16-bit integer differs from another. Its first source comes from another lane (DPP). `v_cmpx_ne_u16` as LongDPP."""
v_cmpx_neq_f16 = _form991
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_neq_f16_dpp = _form721
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_neq_f16` as ShortDPP."""
v_cmpx_neq_f16_e64 = _form992
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f16` as VOP3A."""
v_cmpx_neq_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether a half-precision float is not equal to another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_neq_f16` as LongDPP."""
v_cmpx_nge_f16 = _form991
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nge_f16_dpp = _form721
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nge_f16` as ShortDPP."""
v_cmpx_nge_f16_e64 = _form992
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f16` as VOP3A."""
v_cmpx_nge_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether a half-precision float is not at least another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nge_f16` as LongDPP."""
v_cmpx_ngt_f16 = _form991
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_ngt_f16_dpp = _form721
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_ngt_f16` as ShortDPP."""
v_cmpx_ngt_f16_e64 = _form992
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f16` as VOP3A."""
v_cmpx_ngt_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether a half-precision float is not greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_ngt_f16` as LongDPP."""
v_cmpx_nle_f16 = _form991
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nle_f16_dpp = _form721
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nle_f16` as ShortDPP."""
v_cmpx_nle_f16_e64 = _form992
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f16` as VOP3A."""
v_cmpx_nle_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether a half-precision float is not at most another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nle_f16` as LongDPP."""
v_cmpx_nlg_f16 = _form991
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlg_f16_dpp = _form721
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlg_f16` as ShortDPP."""
v_cmpx_nlg_f16_e64 = _form992
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f16` as VOP3A."""
v_cmpx_nlg_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether a half-precision float is neither less than nor greater than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlg_f16` as LongDPP."""
v_cmpx_nlt_f16 = _form991
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. `(setcc f16:$src0, f16:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_nlt_f16_dpp = _form721
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlt_f16` as ShortDPP."""
v_cmpx_nlt_f16_e64 = _form992
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f16` as VOP3A."""
v_cmpx_nlt_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether a half-precision float is not less than another. A NaN gives 1. Its first source comes from another lane (DPP). `v_cmpx_nlt_f16` as LongDPP."""
v_cmpx_o_f16 = _form991
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_o_f16_dpp = _form721
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_o_f16` as ShortDPP."""
v_cmpx_o_f16_e64 = _form992
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. `v_cmpx_o_f16` as VOP3A."""
v_cmpx_o_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether neither of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_o_f16` as LongDPP."""
v_cmpx_u_f16 = _form991
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. `(setcc f16:$src0, f16:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A, ShortDPP, LongDPP."""
v_cmpx_u_f16_dpp = _form721
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_u_f16` as ShortDPP."""
v_cmpx_u_f16_e64 = _form992
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. `v_cmpx_u_f16` as VOP3A."""
v_cmpx_u_f16_e64_dpp = _form993
"""Sets each lane's bit of exec to whether either of two half-precision floats is NaN. Its first source comes from another lane (DPP). `v_cmpx_u_f16` as LongDPP."""
v_cndmask_b16 = _form997
"""Gives the second of two 16-bit values where the lane's bit of a mask is set, and the first elsewhere. `(select i1:$src2, i16:$src1, i16:$src0)` It reads exec. Format: VOP3A, LongDPP."""
v_cndmask_b16_e64 = _form998
"""Gives the second of two 16-bit values where the lane's bit of a mask is set, and the first elsewhere. `v_cndmask_b16` as VOP3A."""
v_cndmask_b16_e64_dpp = _form999
"""Gives the second of two 16-bit values where the lane's bit of a mask is set, and the first elsewhere. Its first source comes from another lane (DPP). `v_cndmask_b16` as LongDPP."""
v_cos_f16 = _form975
"""Approximates the cosine of a half-precision float, which counts whole turns. `(cos_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cos_f16_e32 = _form976
"""Approximates the cosine of a half-precision float, which counts whole turns. `v_cos_f16` as VOP1."""
v_cos_f16_e64 = _form977
"""Approximates the cosine of a half-precision float, which counts whole turns. `v_cos_f16` as VOP3A."""
v_cos_f16_e64_dpp = _form978
"""Approximates the cosine of a half-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_cos_f16` as LongDPP."""
v_cvt_f16_f32 = _form975
"""Converts a single-precision float to a half-precision float. `(fpround f32:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_f32_e64 = _form977
"""Converts a single-precision float to a half-precision float. `v_cvt_f16_f32` as VOP3A."""
v_cvt_f16_f32_e64_dpp = _form978
"""Converts a single-precision float to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_f32` as LongDPP."""
v_cvt_f16_i16 = _form1000
"""Converts a signed 16-bit integer to a half-precision float. `(sint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_i16_e32 = _form1001
"""Converts a signed 16-bit integer to a half-precision float. `v_cvt_f16_i16` as VOP1."""
v_cvt_f16_i16_e64 = _form1002
"""Converts a signed 16-bit integer to a half-precision float. `v_cvt_f16_i16` as VOP3A."""
v_cvt_f16_i16_e64_dpp = _form1003
"""Converts a signed 16-bit integer to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_i16` as LongDPP."""
v_cvt_f16_u16 = _form1000
"""Converts an unsigned 16-bit integer to a half-precision float. `(uint_to_fp i16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f16_u16_e32 = _form1001
"""Converts an unsigned 16-bit integer to a half-precision float. `v_cvt_f16_u16` as VOP1."""
v_cvt_f16_u16_e64 = _form1002
"""Converts an unsigned 16-bit integer to a half-precision float. `v_cvt_f16_u16` as VOP3A."""
v_cvt_f16_u16_e64_dpp = _form1003
"""Converts an unsigned 16-bit integer to a half-precision float. Its first source comes from another lane (DPP). `v_cvt_f16_u16` as LongDPP."""
v_cvt_f32_bf8 = _form1004
"""Converts an 8-bit float (E5M2) to a single-precision float. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_bf8_dpp = _form545
"""Converts an 8-bit float (E5M2) to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_bf8` as ShortDPP."""
v_cvt_f32_bf8_e64 = _form1005
"""Converts an 8-bit float (E5M2) to a single-precision float. `v_cvt_f32_bf8` as VOP3A."""
v_cvt_f32_bf8_e64_dpp = _form1006
"""Converts an 8-bit float (E5M2) to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_bf8` as LongDPP."""
v_cvt_f32_f16 = _form975
"""Converts a half-precision float to a single-precision float. `(fpextend f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_f32_f16_e32 = _form976
"""Converts a half-precision float to a single-precision float. `v_cvt_f32_f16` as VOP1."""
v_cvt_f32_f16_e64 = _form977
"""Converts a half-precision float to a single-precision float. `v_cvt_f32_f16` as VOP3A."""
v_cvt_f32_f16_e64_dpp = _form978
"""Converts a half-precision float to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_f16` as LongDPP."""
v_cvt_f32_fp8_dpp = _form545
"""Converts an 8-bit float (E4M3) to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_fp8` as ShortDPP."""
v_cvt_i16_f16 = _form975
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. `(fp_to_sint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i16_f16_e32 = _form976
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. `v_cvt_i16_f16` as VOP1."""
v_cvt_i16_f16_e64 = _form977
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. `v_cvt_i16_f16` as VOP3A."""
v_cvt_i16_f16_e64_dpp = _form978
"""Converts a half-precision float to a signed 16-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_i16_f16` as LongDPP."""
v_cvt_i32_i16 = _form1007
"""Converts a signed 16-bit integer to a signed 32-bit integer. `(sext i16:$src0)` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_i32_i16_dpp = _form545
"""Converts a signed 16-bit integer to a signed 32-bit integer. Its first source comes from another lane (DPP). `v_cvt_i32_i16` as ShortDPP."""
v_cvt_i32_i16_e32 = _form1001
"""Converts a signed 16-bit integer to a signed 32-bit integer. `v_cvt_i32_i16` as VOP1."""
v_cvt_i32_i16_e64 = _form1008
"""Converts a signed 16-bit integer to a signed 32-bit integer. `v_cvt_i32_i16` as VOP3A."""
v_cvt_i32_i16_e64_dpp = _form1009
"""Converts a signed 16-bit integer to a signed 32-bit integer. Its first source comes from another lane (DPP). `v_cvt_i32_i16` as LongDPP."""
v_cvt_norm_i16_f16 = _form975
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_norm_i16_f16_e32 = _form976
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_i16_f16` as VOP1."""
v_cvt_norm_i16_f16_e64 = _form977
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_i16_f16` as VOP3A."""
v_cvt_norm_i16_f16_e64_dpp = _form978
"""Converts a half-precision float to a signed 16-bit integer, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_norm_i16_f16` as LongDPP."""
v_cvt_norm_u16_f16 = _form975
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_norm_u16_f16_e32 = _form976
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_u16_f16` as VOP1."""
v_cvt_norm_u16_f16_e64 = _form977
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. `v_cvt_norm_u16_f16` as VOP3A."""
v_cvt_norm_u16_f16_e64_dpp = _form978
"""Converts a half-precision float to an unsigned 16-bit integer, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_norm_u16_f16` as LongDPP."""
v_cvt_pk_bf8_f32 = _form1010
"""Converts two single-precision floats to packed 8-bit floats (E5M2). It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_bf8_f32_e64 = _form1011
"""Converts two single-precision floats to packed 8-bit floats (E5M2). `v_cvt_pk_bf8_f32` as VOP3A."""
v_cvt_pk_bf8_f32_e64_dpp = _form1012
"""Converts two single-precision floats to packed 8-bit floats (E5M2). Its first source comes from another lane (DPP). `v_cvt_pk_bf8_f32` as LongDPP."""
v_cvt_pk_f32_bf8 = _form1013
"""Converts two 8-bit floats (E5M2) to packed single-precision floats. It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_pk_f32_bf8_e32 = _form1014
"""Converts two 8-bit floats (E5M2) to packed single-precision floats. `v_cvt_pk_f32_bf8` as VOP1."""
v_cvt_pk_f32_bf8_e64 = _form1013
"""Converts two 8-bit floats (E5M2) to packed single-precision floats. `v_cvt_pk_f32_bf8` as VOP3A."""
v_cvt_pk_f32_fp8 = _form1013
"""Converts two 8-bit floats (E4M3) to packed single-precision floats. It reads exec and mode. Format: VOP1, VOP3A."""
v_cvt_pk_f32_fp8_e32 = _form1014
"""Converts two 8-bit floats (E4M3) to packed single-precision floats. `v_cvt_pk_f32_fp8` as VOP1."""
v_cvt_pk_f32_fp8_e64 = _form1013
"""Converts two 8-bit floats (E4M3) to packed single-precision floats. `v_cvt_pk_f32_fp8` as VOP3A."""
v_cvt_pk_norm_i16_f16 = _form1015
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_i16_f16_e64 = _form602
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pk_norm_i16_f16` as VOP3A."""
v_cvt_pk_norm_i16_f16_e64_dpp = _form1016
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pk_norm_u16_f16 = _form1015
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_pk_norm_u16_f16_e64 = _form602
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pk_norm_u16_f16` as VOP3A."""
v_cvt_pk_norm_u16_f16_e64_dpp = _form1016
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_cvt_pknorm_i16_f16 = _form1015
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pk_norm_i16_f16`."""
v_cvt_pknorm_i16_f16_e64 = _form602
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pk_norm_i16_f16` as VOP3A."""
v_cvt_pknorm_i16_f16_e64_dpp = _form1016
"""Converts two half-precision floats to packed signed 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_i16_f16` as LongDPP."""
v_cvt_pknorm_u16_f16 = _form1015
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Same as `v_cvt_pk_norm_u16_f16`."""
v_cvt_pknorm_u16_f16_e64 = _form602
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. `v_cvt_pk_norm_u16_f16` as VOP3A."""
v_cvt_pknorm_u16_f16_e64_dpp = _form1016
"""Converts two half-precision floats to packed unsigned 16-bit integers, normalised so that 1.0 gives the largest. Its first source comes from another lane (DPP). `v_cvt_pk_norm_u16_f16` as LongDPP."""
v_cvt_sr_bf8_f32 = _form1017
"""Converts a single-precision float to an 8-bit float (E5M2). Random bits in another source decide the rounding. It reads exec and mode. Format: VOP3A, LongDPP."""
v_cvt_sr_bf8_f32_e64 = _form1018
"""Converts a single-precision float to an 8-bit float (E5M2). Random bits in another source decide the rounding. `v_cvt_sr_bf8_f32` as VOP3A."""
v_cvt_sr_bf8_f32_e64_dpp = _form1019
"""Converts a single-precision float to an 8-bit float (E5M2). Random bits in another source decide the rounding. Its first source comes from another lane (DPP). `v_cvt_sr_bf8_f32` as LongDPP."""
v_cvt_u16_f16 = _form975
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. `(fp_to_uint_sat f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u16_f16_e32 = _form976
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. `v_cvt_u16_f16` as VOP1."""
v_cvt_u16_f16_e64 = _form977
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. `v_cvt_u16_f16` as VOP3A."""
v_cvt_u16_f16_e64_dpp = _form978
"""Converts a half-precision float to an unsigned 16-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_u16_f16` as LongDPP."""
v_cvt_u32_u16 = _form1007
"""Converts an unsigned 16-bit integer to an unsigned 32-bit integer. `(zext i16:$src0)` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_cvt_u32_u16_dpp = _form545
"""Converts an unsigned 16-bit integer to an unsigned 32-bit integer. Its first source comes from another lane (DPP). `v_cvt_u32_u16` as ShortDPP."""
v_cvt_u32_u16_e32 = _form1001
"""Converts an unsigned 16-bit integer to an unsigned 32-bit integer. `v_cvt_u32_u16` as VOP1."""
v_cvt_u32_u16_e64 = _form1008
"""Converts an unsigned 16-bit integer to an unsigned 32-bit integer. `v_cvt_u32_u16` as VOP3A."""
v_cvt_u32_u16_e64_dpp = _form1009
"""Converts an unsigned 16-bit integer to an unsigned 32-bit integer. Its first source comes from another lane (DPP). `v_cvt_u32_u16` as LongDPP."""
v_div_fixup_f16 = _form1020
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A, LongDPP."""
v_div_fixup_f16_e64 = _form604
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. `v_div_fixup_f16` as VOP3A."""
v_div_fixup_f16_e64_dpp = _form1021
"""Corrects a quotient of half-precision floats where the divisor or the dividend is zero, infinite or NaN. Its first source comes from another lane (DPP). `v_div_fixup_f16` as LongDPP."""
v_exp_f16 = _form975
"""Approximates 2 to the power of a half-precision float. `(exp_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_exp_f16_e32 = _form976
"""Approximates 2 to the power of a half-precision float. `v_exp_f16` as VOP1."""
v_exp_f16_e64 = _form977
"""Approximates 2 to the power of a half-precision float. `v_exp_f16` as VOP3A."""
v_exp_f16_e64_dpp = _form978
"""Approximates 2 to the power of a half-precision float. Its first source comes from another lane (DPP). `v_exp_f16` as LongDPP."""
v_floor_f16 = _form975
"""Rounds a half-precision float down to a whole number. `(ffloor f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_floor_f16_e32 = _form976
"""Rounds a half-precision float down to a whole number. `v_floor_f16` as VOP1."""
v_floor_f16_e64 = _form977
"""Rounds a half-precision float down to a whole number. `v_floor_f16` as VOP3A."""
v_floor_f16_e64_dpp = _form978
"""Rounds a half-precision float down to a whole number. Its first source comes from another lane (DPP). `v_floor_f16` as LongDPP."""
v_fma_f16 = _form1020
"""Multiplies two half-precision floats and adds a third, rounding once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_fma_f16_e64 = _form604
"""Multiplies two half-precision floats and adds a third, rounding once. `v_fma_f16` as VOP3A."""
v_fma_f16_e64_dpp = _form1021
"""Multiplies two half-precision floats and adds a third, rounding once. Its first source comes from another lane (DPP). `v_fma_f16` as LongDPP."""
v_fmaak_f16 = _form1032
"""Multiplies two half-precision floats and adds a literal, rounding once. `(fma f16:$src0, f16:$src1, f16:$imm)` It reads exec and mode. Format: VOP2."""
v_fmaak_f16_e32 = _form1032
"""Multiplies two half-precision floats and adds a literal, rounding once. Same as `v_fmaak_f16`."""
v_fmac_f16 = _form964
"""Multiplies two half-precision floats and adds the result's old value, rounding once. `(fma f16:$src0, f16:$src1, f16:$src2)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_fmac_f16_e32 = _form965
"""Multiplies two half-precision floats and adds the result's old value, rounding once. `v_fmac_f16` as VOP2."""
v_fmac_f16_e64 = _form966
"""Multiplies two half-precision floats and adds the result's old value, rounding once. `v_fmac_f16` as VOP3A."""
v_fmac_f16_e64_dpp = _form967
"""Multiplies two half-precision floats and adds the result's old value, rounding once. Its first source comes from another lane (DPP). `v_fmac_f16` as LongDPP."""
v_fmamk_f16 = _form1033
"""Multiplies a half-precision float by a literal and adds another source, rounding once. `(fma f16:$src0, f16:$imm, f16:$src1)` It reads exec and mode. Format: VOP2."""
v_fmamk_f16_e32 = _form1033
"""Multiplies a half-precision float by a literal and adds another source, rounding once. Same as `v_fmamk_f16`."""
v_fract_f16 = _form975
"""Gives a half-precision float less its floor, which is from 0 to just below 1. `(fract f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_fract_f16_e32 = _form976
"""Gives a half-precision float less its floor, which is from 0 to just below 1. `v_fract_f16` as VOP1."""
v_fract_f16_e64 = _form977
"""Gives a half-precision float less its floor, which is from 0 to just below 1. `v_fract_f16` as VOP3A."""
v_fract_f16_e64_dpp = _form978
"""Gives a half-precision float less its floor, which is from 0 to just below 1. Its first source comes from another lane (DPP). `v_fract_f16` as LongDPP."""
v_frexp_exp_i16_f16 = _form975
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_exp_i16_f16_e32 = _form976
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i16_f16` as VOP1."""
v_frexp_exp_i16_f16_e64 = _form977
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i16_f16` as VOP3A."""
v_frexp_exp_i16_f16_e64_dpp = _form978
"""Gives the exponent of a half-precision float, which goes with its `frexp_mant`. Its first source comes from another lane (DPP). `v_frexp_exp_i16_f16` as LongDPP."""
v_frexp_mant_f16 = _form975
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. `(frexp_mant f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_frexp_mant_f16_e32 = _form976
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f16` as VOP1."""
v_frexp_mant_f16_e64 = _form977
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f16` as VOP3A."""
v_frexp_mant_f16_e64_dpp = _form978
"""Gives the significand of a half-precision float, from 0.5 to just below 1, with its sign. Its first source comes from another lane (DPP). `v_frexp_mant_f16` as LongDPP."""
v_ldexp_f16 = _form1035
"""Multiplies a half-precision float by 2 to the power of an integer. `(fldexp f16:$src0, i16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_ldexp_f16_e32 = _form965
"""Multiplies a half-precision float by 2 to the power of an integer. `v_ldexp_f16` as VOP2."""
v_ldexp_f16_e64 = _form1036
"""Multiplies a half-precision float by 2 to the power of an integer. `v_ldexp_f16` as VOP3A."""
v_ldexp_f16_e64_dpp = _form1037
"""Multiplies a half-precision float by 2 to the power of an integer. Its first source comes from another lane (DPP). `v_ldexp_f16` as LongDPP."""
v_log_f16 = _form975
"""Approximates the base-2 logarithm of a half-precision float. `(log_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_log_f16_e32 = _form976
"""Approximates the base-2 logarithm of a half-precision float. `v_log_f16` as VOP1."""
v_log_f16_e64 = _form977
"""Approximates the base-2 logarithm of a half-precision float. `v_log_f16` as VOP3A."""
v_log_f16_e64_dpp = _form978
"""Approximates the base-2 logarithm of a half-precision float. Its first source comes from another lane (DPP). `v_log_f16` as LongDPP."""
v_lshlrev_b16 = _form972
"""Shifts a 16-bit value left. The count is the first source, modulo the width. `(shl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshlrev_b16_e64 = _form973
"""Shifts a 16-bit value left. The count is the first source, modulo the width. `v_lshlrev_b16` as VOP3A."""
v_lshlrev_b16_e64_dpp = _form974
"""Shifts a 16-bit value left. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshlrev_b16` as LongDPP."""
v_lshlrev_b64_e32 = _form1038
"""Shifts a 64-bit value left. The count is the first source, modulo the width. `v_lshlrev_b64` as VOP2."""
v_lshlrev_b64_e64 = _form543
"""Shifts a 64-bit value left. The count is the first source, modulo the width. `v_lshlrev_b64` as VOP3A."""
v_lshrrev_b16 = _form972
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. `(srl i16:$src1, (and i16:$src0, (i16 15)))` It reads exec. Format: VOP3A, LongDPP."""
v_lshrrev_b16_e64 = _form973
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. `v_lshrrev_b16` as VOP3A."""
v_lshrrev_b16_e64_dpp = _form974
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshrrev_b16` as LongDPP."""
v_mad_i16 = _form970
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i16_e64 = _form540
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. `v_mad_i16` as VOP3A."""
v_mad_i16_e64_dpp = _form971
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. Its first source comes from another lane (DPP). `v_mad_i16` as LongDPP."""
v_mad_i32_i16 = _form970
"""Multiplies two signed 16-bit integers, and adds a signed 32-bit integer. `(add (mul (sext i16:$src0), (sext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_i32_i16_e64 = _form540
"""Multiplies two signed 16-bit integers, and adds a signed 32-bit integer. `v_mad_i32_i16` as VOP3A."""
v_mad_i32_i16_e64_dpp = _form971
"""Multiplies two signed 16-bit integers, and adds a signed 32-bit integer. Its first source comes from another lane (DPP). `v_mad_i32_i16` as LongDPP."""
v_mad_u16 = _form970
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. `(add (mul<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u16_e64 = _form540
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. `v_mad_u16` as VOP3A."""
v_mad_u16_e64_dpp = _form971
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. Its first source comes from another lane (DPP). `v_mad_u16` as LongDPP."""
v_mad_u32_u16 = _form970
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 32-bit integer. `(add (mul (zext i16:$src0), (zext i16:$src1)), i32:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_mad_u32_u16_e64 = _form540
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 32-bit integer. `v_mad_u32_u16` as VOP3A."""
v_mad_u32_u16_e64_dpp = _form971
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 32-bit integer. Its first source comes from another lane (DPP). `v_mad_u32_u16` as LongDPP."""
v_max3_f16 = _form1020
"""Gives the greatest of three half-precision floats. It passes over a NaN. Same as `v_max3_num_f16`."""
v_max3_f16_e64 = _form604
"""Gives the greatest of three half-precision floats. It passes over a NaN. `v_max3_num_f16` as VOP3A."""
v_max3_f16_e64_dpp = _form1021
"""Gives the greatest of three half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max3_num_f16` as LongDPP."""
v_max3_f32 = _form863
"""Gives the greatest of three single-precision floats. It passes over a NaN. Same as `v_max3_num_f32`."""
v_max3_f32_e64 = _form592
"""Gives the greatest of three single-precision floats. It passes over a NaN. `v_max3_num_f32` as VOP3A."""
v_max3_f32_e64_dpp = _form864
"""Gives the greatest of three single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max3_num_f32` as LongDPP."""
v_max3_i16 = _form970
"""Gives the greatest of three signed 16-bit integers. `(smax (smax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_i16_e64 = _form540
"""Gives the greatest of three signed 16-bit integers. `v_max3_i16` as VOP3A."""
v_max3_i16_e64_dpp = _form971
"""Gives the greatest of three signed 16-bit integers. Its first source comes from another lane (DPP). `v_max3_i16` as LongDPP."""
v_max3_num_f16 = _form1020
"""Gives the greatest of three half-precision floats. It passes over a NaN. `(fmaxnum (fmaxnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_num_f16_e64 = _form604
"""Gives the greatest of three half-precision floats. It passes over a NaN. `v_max3_num_f16` as VOP3A."""
v_max3_num_f16_e64_dpp = _form1021
"""Gives the greatest of three half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max3_num_f16` as LongDPP."""
v_max3_num_f32 = _form863
"""Gives the greatest of three single-precision floats. It passes over a NaN. `(fmaxnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_max3_num_f32_e64 = _form592
"""Gives the greatest of three single-precision floats. It passes over a NaN. `v_max3_num_f32` as VOP3A."""
v_max3_num_f32_e64_dpp = _form864
"""Gives the greatest of three single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max3_num_f32` as LongDPP."""
v_max3_u16 = _form970
"""Gives the greatest of three unsigned 16-bit integers. `(umax (umax<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_max3_u16_e64 = _form540
"""Gives the greatest of three unsigned 16-bit integers. `v_max3_u16` as VOP3A."""
v_max3_u16_e64_dpp = _form971
"""Gives the greatest of three unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_max3_u16` as LongDPP."""
v_max_f16 = _form964
"""Gives the greater of two half-precision floats. It passes over a NaN. Same as `v_max_num_f16`."""
v_max_f16_dpp = _form533
"""Gives the greater of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_num_f16` as ShortDPP."""
v_max_f16_e32 = _form965
"""Gives the greater of two half-precision floats. It passes over a NaN. `v_max_num_f16` as VOP2."""
v_max_f16_e64 = _form966
"""Gives the greater of two half-precision floats. It passes over a NaN. `v_max_num_f16` as VOP3A."""
v_max_f16_e64_dpp = _form967
"""Gives the greater of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_num_f16` as LongDPP."""
v_max_f32 = _form823
"""Gives the greater of two single-precision floats. It passes over a NaN. Same as `v_max_num_f32`."""
v_max_f32_dpp = _form533
"""Gives the greater of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_num_f32` as ShortDPP."""
v_max_f32_e32 = _form68
"""Gives the greater of two single-precision floats. It passes over a NaN. `v_max_num_f32` as VOP2."""
v_max_f32_e64 = _form534
"""Gives the greater of two single-precision floats. It passes over a NaN. `v_max_num_f32` as VOP3A."""
v_max_f32_e64_dpp = _form824
"""Gives the greater of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_num_f32` as LongDPP."""
v_max_f64_e32 = _form411
"""Gives the greater of two double-precision floats. It passes over a NaN. `v_max_num_f64` as VOP2."""
v_max_f64_e64 = _form535
"""Gives the greater of two double-precision floats. It passes over a NaN. `v_max_num_f64` as VOP3A."""
v_max_i16 = _form972
"""Gives the greater of two signed 16-bit integers. `(smax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_i16_e64 = _form973
"""Gives the greater of two signed 16-bit integers. `v_max_i16` as VOP3A."""
v_max_i16_e64_dpp = _form974
"""Gives the greater of two signed 16-bit integers. Its first source comes from another lane (DPP). `v_max_i16` as LongDPP."""
v_max_num_f16 = _form964
"""Gives the greater of two half-precision floats. It passes over a NaN. `(fmaxnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_num_f16_dpp = _form533
"""Gives the greater of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_num_f16` as ShortDPP."""
v_max_num_f16_e32 = _form965
"""Gives the greater of two half-precision floats. It passes over a NaN. `v_max_num_f16` as VOP2."""
v_max_num_f16_e64 = _form966
"""Gives the greater of two half-precision floats. It passes over a NaN. `v_max_num_f16` as VOP3A."""
v_max_num_f16_e64_dpp = _form967
"""Gives the greater of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_num_f16` as LongDPP."""
v_max_num_f32 = _form823
"""Gives the greater of two single-precision floats. It passes over a NaN. `(fmaxnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_max_num_f32_dpp = _form533
"""Gives the greater of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_num_f32` as ShortDPP."""
v_max_num_f32_e32 = _form68
"""Gives the greater of two single-precision floats. It passes over a NaN. `v_max_num_f32` as VOP2."""
v_max_num_f32_e64 = _form534
"""Gives the greater of two single-precision floats. It passes over a NaN. `v_max_num_f32` as VOP3A."""
v_max_num_f32_e64_dpp = _form824
"""Gives the greater of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_max_num_f32` as LongDPP."""
v_max_num_f64_e32 = _form411
"""Gives the greater of two double-precision floats. It passes over a NaN. `v_max_num_f64` as VOP2."""
v_max_num_f64_e64 = _form535
"""Gives the greater of two double-precision floats. It passes over a NaN. `v_max_num_f64` as VOP3A."""
v_max_u16 = _form972
"""Gives the greater of two unsigned 16-bit integers. `(umax i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_max_u16_e64 = _form973
"""Gives the greater of two unsigned 16-bit integers. `v_max_u16` as VOP3A."""
v_max_u16_e64_dpp = _form974
"""Gives the greater of two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_max_u16` as LongDPP."""
v_maximum3_f16 = _form1020
"""Gives the greatest of three half-precision floats. Any NaN gives NaN. `(fmaximum (fmaximum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maximum3_f16_e64 = _form604
"""Gives the greatest of three half-precision floats. Any NaN gives NaN. `v_maximum3_f16` as VOP3A."""
v_maximum3_f16_e64_dpp = _form1021
"""Gives the greatest of three half-precision floats. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_maximum3_f16` as LongDPP."""
v_maximum3_f32 = _form863
"""Gives the greatest of three single-precision floats. Any NaN gives NaN. `(fmaximum (fmaximum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maximum3_f32_e64 = _form592
"""Gives the greatest of three single-precision floats. Any NaN gives NaN. `v_maximum3_f32` as VOP3A."""
v_maximum3_f32_e64_dpp = _form864
"""Gives the greatest of three single-precision floats. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_maximum3_f32` as LongDPP."""
v_maximum_f16 = _form964
"""Gives the greater of two half-precision floats. Any NaN gives NaN. `(fmaximum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maximum_f16_e64 = _form966
"""Gives the greater of two half-precision floats. Any NaN gives NaN. `v_maximum_f16` as VOP3A."""
v_maximum_f16_e64_dpp = _form967
"""Gives the greater of two half-precision floats. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_maximum_f16` as LongDPP."""
v_maximum_f32 = _form823
"""Gives the greater of two single-precision floats. Any NaN gives NaN. `(fmaximum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maximum_f32_e64 = _form534
"""Gives the greater of two single-precision floats. Any NaN gives NaN. `v_maximum_f32` as VOP3A."""
v_maximum_f32_e64_dpp = _form824
"""Gives the greater of two single-precision floats. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_maximum_f32` as LongDPP."""
v_maximumminimum_f16 = _form1020
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. Any NaN gives NaN. `(fminimum (fmaximum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maximumminimum_f16_e64 = _form604
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. Any NaN gives NaN. `v_maximumminimum_f16` as VOP3A."""
v_maximumminimum_f16_e64_dpp = _form1021
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_maximumminimum_f16` as LongDPP."""
v_maximumminimum_f32 = _form863
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. Any NaN gives NaN. `(fminimum (fmaximum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maximumminimum_f32_e64 = _form592
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. Any NaN gives NaN. `v_maximumminimum_f32` as VOP3A."""
v_maximumminimum_f32_e64_dpp = _form864
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_maximumminimum_f32` as LongDPP."""
v_maxmin_f16 = _form1020
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. It passes over a NaN. Same as `v_maxmin_num_f16`."""
v_maxmin_f16_e64 = _form604
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. It passes over a NaN. `v_maxmin_num_f16` as VOP3A."""
v_maxmin_f16_e64_dpp = _form1021
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_maxmin_num_f16` as LongDPP."""
v_maxmin_f32 = _form863
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. It passes over a NaN. Same as `v_maxmin_num_f32`."""
v_maxmin_f32_e64 = _form592
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. It passes over a NaN. `v_maxmin_num_f32` as VOP3A."""
v_maxmin_f32_e64_dpp = _form864
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_maxmin_num_f32` as LongDPP."""
v_maxmin_num_f16 = _form1020
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. It passes over a NaN. `(fminnum (fmaxnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_num_f16_e64 = _form604
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. It passes over a NaN. `v_maxmin_num_f16` as VOP3A."""
v_maxmin_num_f16_e64_dpp = _form1021
"""Takes the greater of two half-precision floats, and then the lesser of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_maxmin_num_f16` as LongDPP."""
v_maxmin_num_f32 = _form863
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. It passes over a NaN. `(fminnum (fmaxnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_maxmin_num_f32_e64 = _form592
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. It passes over a NaN. `v_maxmin_num_f32` as VOP3A."""
v_maxmin_num_f32_e64_dpp = _form864
"""Takes the greater of two single-precision floats, and then the lesser of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_maxmin_num_f32` as LongDPP."""
v_med3_f16 = _form1020
"""Gives the middle one of three half-precision floats. Same as `v_med3_num_f16`."""
v_med3_f16_e64 = _form604
"""Gives the middle one of three half-precision floats. `v_med3_num_f16` as VOP3A."""
v_med3_f16_e64_dpp = _form1021
"""Gives the middle one of three half-precision floats. Its first source comes from another lane (DPP). `v_med3_num_f16` as LongDPP."""
v_med3_f32 = _form863
"""Gives the middle one of three single-precision floats. Same as `v_med3_num_f32`."""
v_med3_f32_e64 = _form592
"""Gives the middle one of three single-precision floats. `v_med3_num_f32` as VOP3A."""
v_med3_f32_e64_dpp = _form864
"""Gives the middle one of three single-precision floats. Its first source comes from another lane (DPP). `v_med3_num_f32` as LongDPP."""
v_med3_i16 = _form970
"""Gives the middle one of three signed 16-bit integers. `(smax (smin i16:$src0, i16:$src1), (smin (smax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_i16_e64 = _form540
"""Gives the middle one of three signed 16-bit integers. `v_med3_i16` as VOP3A."""
v_med3_i16_e64_dpp = _form971
"""Gives the middle one of three signed 16-bit integers. Its first source comes from another lane (DPP). `v_med3_i16` as LongDPP."""
v_med3_num_f16 = _form1020
"""Gives the middle one of three half-precision floats. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_num_f16_e64 = _form604
"""Gives the middle one of three half-precision floats. `v_med3_num_f16` as VOP3A."""
v_med3_num_f16_e64_dpp = _form1021
"""Gives the middle one of three half-precision floats. Its first source comes from another lane (DPP). `v_med3_num_f16` as LongDPP."""
v_med3_num_f32 = _form863
"""Gives the middle one of three single-precision floats. It reads exec and mode. Format: VOP3A, LongDPP."""
v_med3_num_f32_e64 = _form592
"""Gives the middle one of three single-precision floats. `v_med3_num_f32` as VOP3A."""
v_med3_num_f32_e64_dpp = _form864
"""Gives the middle one of three single-precision floats. Its first source comes from another lane (DPP). `v_med3_num_f32` as LongDPP."""
v_med3_u16 = _form970
"""Gives the middle one of three unsigned 16-bit integers. `(umax (umin i16:$src0, i16:$src1), (umin (umax i16:$src0, i16:$src1), i16:$src2))` It reads exec. Format: VOP3A, LongDPP."""
v_med3_u16_e64 = _form540
"""Gives the middle one of three unsigned 16-bit integers. `v_med3_u16` as VOP3A."""
v_med3_u16_e64_dpp = _form971
"""Gives the middle one of three unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_med3_u16` as LongDPP."""
v_min3_f16 = _form1020
"""Gives the least of three half-precision floats. It passes over a NaN. Same as `v_min3_num_f16`."""
v_min3_f16_e64 = _form604
"""Gives the least of three half-precision floats. It passes over a NaN. `v_min3_num_f16` as VOP3A."""
v_min3_f16_e64_dpp = _form1021
"""Gives the least of three half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min3_num_f16` as LongDPP."""
v_min3_f32 = _form863
"""Gives the least of three single-precision floats. It passes over a NaN. Same as `v_min3_num_f32`."""
v_min3_f32_e64 = _form592
"""Gives the least of three single-precision floats. It passes over a NaN. `v_min3_num_f32` as VOP3A."""
v_min3_f32_e64_dpp = _form864
"""Gives the least of three single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min3_num_f32` as LongDPP."""
v_min3_i16 = _form970
"""Gives the least of three signed 16-bit integers. `(smin (smin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_i16_e64 = _form540
"""Gives the least of three signed 16-bit integers. `v_min3_i16` as VOP3A."""
v_min3_i16_e64_dpp = _form971
"""Gives the least of three signed 16-bit integers. Its first source comes from another lane (DPP). `v_min3_i16` as LongDPP."""
v_min3_num_f16 = _form1020
"""Gives the least of three half-precision floats. It passes over a NaN. `(fminnum (fminnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_num_f16_e64 = _form604
"""Gives the least of three half-precision floats. It passes over a NaN. `v_min3_num_f16` as VOP3A."""
v_min3_num_f16_e64_dpp = _form1021
"""Gives the least of three half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min3_num_f16` as LongDPP."""
v_min3_num_f32 = _form863
"""Gives the least of three single-precision floats. It passes over a NaN. `(fminnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_min3_num_f32_e64 = _form592
"""Gives the least of three single-precision floats. It passes over a NaN. `v_min3_num_f32` as VOP3A."""
v_min3_num_f32_e64_dpp = _form864
"""Gives the least of three single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min3_num_f32` as LongDPP."""
v_min3_u16 = _form970
"""Gives the least of three unsigned 16-bit integers. `(umin (umin<one_use=1> i16:$src0, i16:$src1), i16:$src2)` It reads exec. Format: VOP3A, LongDPP."""
v_min3_u16_e64 = _form540
"""Gives the least of three unsigned 16-bit integers. `v_min3_u16` as VOP3A."""
v_min3_u16_e64_dpp = _form971
"""Gives the least of three unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_min3_u16` as LongDPP."""
v_min_f16 = _form964
"""Gives the lesser of two half-precision floats. It passes over a NaN. Same as `v_min_num_f16`."""
v_min_f16_dpp = _form533
"""Gives the lesser of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_num_f16` as ShortDPP."""
v_min_f16_e32 = _form965
"""Gives the lesser of two half-precision floats. It passes over a NaN. `v_min_num_f16` as VOP2."""
v_min_f16_e64 = _form966
"""Gives the lesser of two half-precision floats. It passes over a NaN. `v_min_num_f16` as VOP3A."""
v_min_f16_e64_dpp = _form967
"""Gives the lesser of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_num_f16` as LongDPP."""
v_min_f32 = _form823
"""Gives the lesser of two single-precision floats. It passes over a NaN. Same as `v_min_num_f32`."""
v_min_f32_dpp = _form533
"""Gives the lesser of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_num_f32` as ShortDPP."""
v_min_f32_e32 = _form68
"""Gives the lesser of two single-precision floats. It passes over a NaN. `v_min_num_f32` as VOP2."""
v_min_f32_e64 = _form534
"""Gives the lesser of two single-precision floats. It passes over a NaN. `v_min_num_f32` as VOP3A."""
v_min_f32_e64_dpp = _form824
"""Gives the lesser of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_num_f32` as LongDPP."""
v_min_f64_e32 = _form411
"""Gives the lesser of two double-precision floats. It passes over a NaN. `v_min_num_f64` as VOP2."""
v_min_f64_e64 = _form535
"""Gives the lesser of two double-precision floats. It passes over a NaN. `v_min_num_f64` as VOP3A."""
v_min_i16 = _form972
"""Gives the lesser of two signed 16-bit integers. `(smin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_i16_e64 = _form973
"""Gives the lesser of two signed 16-bit integers. `v_min_i16` as VOP3A."""
v_min_i16_e64_dpp = _form974
"""Gives the lesser of two signed 16-bit integers. Its first source comes from another lane (DPP). `v_min_i16` as LongDPP."""
v_min_num_f16 = _form964
"""Gives the lesser of two half-precision floats. It passes over a NaN. `(fminnum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_num_f16_dpp = _form533
"""Gives the lesser of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_num_f16` as ShortDPP."""
v_min_num_f16_e32 = _form965
"""Gives the lesser of two half-precision floats. It passes over a NaN. `v_min_num_f16` as VOP2."""
v_min_num_f16_e64 = _form966
"""Gives the lesser of two half-precision floats. It passes over a NaN. `v_min_num_f16` as VOP3A."""
v_min_num_f16_e64_dpp = _form967
"""Gives the lesser of two half-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_num_f16` as LongDPP."""
v_min_num_f32 = _form823
"""Gives the lesser of two single-precision floats. It passes over a NaN. `(fminnum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_min_num_f32_dpp = _form533
"""Gives the lesser of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_num_f32` as ShortDPP."""
v_min_num_f32_e32 = _form68
"""Gives the lesser of two single-precision floats. It passes over a NaN. `v_min_num_f32` as VOP2."""
v_min_num_f32_e64 = _form534
"""Gives the lesser of two single-precision floats. It passes over a NaN. `v_min_num_f32` as VOP3A."""
v_min_num_f32_e64_dpp = _form824
"""Gives the lesser of two single-precision floats. It passes over a NaN. Its first source comes from another lane (DPP). `v_min_num_f32` as LongDPP."""
v_min_num_f64_e32 = _form411
"""Gives the lesser of two double-precision floats. It passes over a NaN. `v_min_num_f64` as VOP2."""
v_min_num_f64_e64 = _form535
"""Gives the lesser of two double-precision floats. It passes over a NaN. `v_min_num_f64` as VOP3A."""
v_min_u16 = _form972
"""Gives the lesser of two unsigned 16-bit integers. `(umin i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_min_u16_e64 = _form973
"""Gives the lesser of two unsigned 16-bit integers. `v_min_u16` as VOP3A."""
v_min_u16_e64_dpp = _form974
"""Gives the lesser of two unsigned 16-bit integers. Its first source comes from another lane (DPP). `v_min_u16` as LongDPP."""
v_minimum3_f16 = _form1020
"""Gives the least of three half-precision floats. Any NaN gives NaN. `(fminimum (fminimum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minimum3_f16_e64 = _form604
"""Gives the least of three half-precision floats. Any NaN gives NaN. `v_minimum3_f16` as VOP3A."""
v_minimum3_f16_e64_dpp = _form1021
"""Gives the least of three half-precision floats. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_minimum3_f16` as LongDPP."""
v_minimum3_f32 = _form863
"""Gives the least of three single-precision floats. Any NaN gives NaN. `(fminimum (fminimum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minimum3_f32_e64 = _form592
"""Gives the least of three single-precision floats. Any NaN gives NaN. `v_minimum3_f32` as VOP3A."""
v_minimum3_f32_e64_dpp = _form864
"""Gives the least of three single-precision floats. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_minimum3_f32` as LongDPP."""
v_minimum_f16 = _form964
"""Gives the lesser of two half-precision floats. Any NaN gives NaN. `(fminimum f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minimum_f16_e64 = _form966
"""Gives the lesser of two half-precision floats. Any NaN gives NaN. `v_minimum_f16` as VOP3A."""
v_minimum_f16_e64_dpp = _form967
"""Gives the lesser of two half-precision floats. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_minimum_f16` as LongDPP."""
v_minimum_f32 = _form823
"""Gives the lesser of two single-precision floats. Any NaN gives NaN. `(fminimum f32:$src0, f32:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minimum_f32_e64 = _form534
"""Gives the lesser of two single-precision floats. Any NaN gives NaN. `v_minimum_f32` as VOP3A."""
v_minimum_f32_e64_dpp = _form824
"""Gives the lesser of two single-precision floats. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_minimum_f32` as LongDPP."""
v_minimummaximum_f16 = _form1020
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. Any NaN gives NaN. `(fmaximum (fminimum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minimummaximum_f16_e64 = _form604
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. Any NaN gives NaN. `v_minimummaximum_f16` as VOP3A."""
v_minimummaximum_f16_e64_dpp = _form1021
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_minimummaximum_f16` as LongDPP."""
v_minimummaximum_f32 = _form863
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. Any NaN gives NaN. `(fmaximum (fminimum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minimummaximum_f32_e64 = _form592
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. Any NaN gives NaN. `v_minimummaximum_f32` as VOP3A."""
v_minimummaximum_f32_e64_dpp = _form864
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. Any NaN gives NaN. Its first source comes from another lane (DPP). `v_minimummaximum_f32` as LongDPP."""
v_minmax_f16 = _form1020
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. It passes over a NaN. Same as `v_minmax_num_f16`."""
v_minmax_f16_e64 = _form604
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. It passes over a NaN. `v_minmax_num_f16` as VOP3A."""
v_minmax_f16_e64_dpp = _form1021
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_minmax_num_f16` as LongDPP."""
v_minmax_f32 = _form863
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. It passes over a NaN. Same as `v_minmax_num_f32`."""
v_minmax_f32_e64 = _form592
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. It passes over a NaN. `v_minmax_num_f32` as VOP3A."""
v_minmax_f32_e64_dpp = _form864
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_minmax_num_f32` as LongDPP."""
v_minmax_num_f16 = _form1020
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. It passes over a NaN. `(fmaxnum (fminnum<one_use=1> f16:$src0, f16:$src1), f16:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_num_f16_e64 = _form604
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. It passes over a NaN. `v_minmax_num_f16` as VOP3A."""
v_minmax_num_f16_e64_dpp = _form1021
"""Takes the lesser of two half-precision floats, and then the greater of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_minmax_num_f16` as LongDPP."""
v_minmax_num_f32 = _form863
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. It passes over a NaN. `(fmaxnum (fminnum<one_use=1> f32:$src0, f32:$src1), f32:$src2)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_minmax_num_f32_e64 = _form592
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. It passes over a NaN. `v_minmax_num_f32` as VOP3A."""
v_minmax_num_f32_e64_dpp = _form864
"""Takes the lesser of two single-precision floats, and then the greater of that and a third. It passes over a NaN. Its first source comes from another lane (DPP). `v_minmax_num_f32` as LongDPP."""
v_mul_f16 = _form964
"""Multiplies two half-precision floats. `(fmul f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_mul_f16_e32 = _form965
"""Multiplies two half-precision floats. `v_mul_f16` as VOP2."""
v_mul_f16_e64 = _form966
"""Multiplies two half-precision floats. `v_mul_f16` as VOP3A."""
v_mul_f16_e64_dpp = _form967
"""Multiplies two half-precision floats. Its first source comes from another lane (DPP). `v_mul_f16` as LongDPP."""
v_mul_f64_e32 = _form411
"""Multiplies two double-precision floats. `v_mul_f64` as VOP2."""
v_mul_f64_e64 = _form535
"""Multiplies two double-precision floats. `v_mul_f64` as VOP3A."""
v_mul_lo_u16 = _form972
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. `(mul i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_mul_lo_u16_e64 = _form973
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. `v_mul_lo_u16` as VOP3A."""
v_mul_lo_u16_e64_dpp = _form974
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. Its first source comes from another lane (DPP). `v_mul_lo_u16` as LongDPP."""
v_not_b16 = _form1007
"""Inverts every bit of a 16-bit value. `(xor i16:$src0, (i16 -1))` It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_not_b16_dpp = _form545
"""Inverts every bit of a 16-bit value. Its first source comes from another lane (DPP). `v_not_b16` as ShortDPP."""
v_not_b16_e32 = _form1001
"""Inverts every bit of a 16-bit value. `v_not_b16` as VOP1."""
v_not_b16_e64 = _form1008
"""Inverts every bit of a 16-bit value. `v_not_b16` as VOP3A."""
v_not_b16_e64_dpp = _form1009
"""Inverts every bit of a 16-bit value. Its first source comes from another lane (DPP). `v_not_b16` as LongDPP."""
v_or_b16 = _form972
"""Gives the bitwise OR of two 16-bit values. `(or i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_or_b16_e64 = _form973
"""Gives the bitwise OR of two 16-bit values. `v_or_b16` as VOP3A."""
v_or_b16_e64_dpp = _form974
"""Gives the bitwise OR of two 16-bit values. Its first source comes from another lane (DPP). `v_or_b16` as LongDPP."""
v_pack_b32_f16 = _form1015
"""Packs two half-precision floats into one register, the first in the low half. `(build_vector f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP3A, LongDPP."""
v_pack_b32_f16_e64 = _form602
"""Packs two half-precision floats into one register, the first in the low half. `v_pack_b32_f16` as VOP3A."""
v_pack_b32_f16_e64_dpp = _form1016
"""Packs two half-precision floats into one register, the first in the low half. Its first source comes from another lane (DPP). `v_pack_b32_f16` as LongDPP."""
v_permlane16_var_b32 = _form1039
"""Gathers within rows of 16 lanes, by each lane's own lane number. It reads exec. Format: VOP3A."""
v_permlane16_var_b32_e64 = _form1039
"""Gathers within rows of 16 lanes, by each lane's own lane number. Same as `v_permlane16_var_b32`."""
v_permlanex16_var_b32 = _form1039
"""Gathers from the other row, by each lane's number. It reads exec. Format: VOP3A."""
v_permlanex16_var_b32_e64 = _form1039
"""Gathers from the other row, by each lane's number. Same as `v_permlanex16_var_b32`."""
v_pk_max_f16 = _form621
"""Gives the greater of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_max_num_f16`."""
v_pk_max_f16_e64 = _form621
"""Gives the greater of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_max_num_f16`."""
v_pk_max_num_f16 = _form621
"""Gives the greater of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. `(fmaxnum v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_max_num_f16_e64 = _form621
"""Gives the greater of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_max_num_f16`."""
v_pk_maximum_f16 = _form621
"""Gives the greater of two half-precision floats. Any NaN gives NaN. It does so in both halves of its operands. `(fmaximum v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_maximum_f16_e64 = _form621
"""Gives the greater of two half-precision floats. Any NaN gives NaN. It does so in both halves of its operands. Same as `v_pk_maximum_f16`."""
v_pk_min_f16 = _form621
"""Gives the lesser of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_min_num_f16`."""
v_pk_min_f16_e64 = _form621
"""Gives the lesser of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_min_num_f16`."""
v_pk_min_num_f16 = _form621
"""Gives the lesser of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. `(fminnum v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_min_num_f16_e64 = _form621
"""Gives the lesser of two half-precision floats. It passes over a NaN. It does so in both halves of its operands. Same as `v_pk_min_num_f16`."""
v_pk_minimum_f16 = _form621
"""Gives the lesser of two half-precision floats. Any NaN gives NaN. It does so in both halves of its operands. `(fminimum v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_minimum_f16_e64 = _form621
"""Gives the lesser of two half-precision floats. Any NaN gives NaN. It does so in both halves of its operands. Same as `v_pk_minimum_f16`."""
v_rcp_f16 = _form975
"""Approximates the reciprocal of a half-precision float. `(rcp f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rcp_f16_e32 = _form976
"""Approximates the reciprocal of a half-precision float. `v_rcp_f16` as VOP1."""
v_rcp_f16_e64 = _form977
"""Approximates the reciprocal of a half-precision float. `v_rcp_f16` as VOP3A."""
v_rcp_f16_e64_dpp = _form978
"""Approximates the reciprocal of a half-precision float. Its first source comes from another lane (DPP). `v_rcp_f16` as LongDPP."""
v_rndne_f16 = _form975
"""Rounds a half-precision float to the nearest whole number, with ties to even. `(froundeven f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rndne_f16_e32 = _form976
"""Rounds a half-precision float to the nearest whole number, with ties to even. `v_rndne_f16` as VOP1."""
v_rndne_f16_e64 = _form977
"""Rounds a half-precision float to the nearest whole number, with ties to even. `v_rndne_f16` as VOP3A."""
v_rndne_f16_e64_dpp = _form978
"""Rounds a half-precision float to the nearest whole number, with ties to even. Its first source comes from another lane (DPP). `v_rndne_f16` as LongDPP."""
v_rsq_f16 = _form975
"""Approximates the reciprocal of the square root of a half-precision float. `(rsq f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_rsq_f16_e32 = _form976
"""Approximates the reciprocal of the square root of a half-precision float. `v_rsq_f16` as VOP1."""
v_rsq_f16_e64 = _form977
"""Approximates the reciprocal of the square root of a half-precision float. `v_rsq_f16` as VOP3A."""
v_rsq_f16_e64_dpp = _form978
"""Approximates the reciprocal of the square root of a half-precision float. Its first source comes from another lane (DPP). `v_rsq_f16` as LongDPP."""
v_s_exp_f16 = _form1040
"""Approximates 2 to the power of a half-precision float, from a scalar register to a scalar register. `(exp_hw f16:$src0)` It reads exec and mode. Format: VOP3A."""
v_s_exp_f16_e64 = _form1040
"""Approximates 2 to the power of a half-precision float, from a scalar register to a scalar register. Same as `v_s_exp_f16`."""
v_s_exp_f32 = _form1040
"""Approximates 2 to the power of a single-precision float, from a scalar register to a scalar register. `(exp_hw f32:$src0)` It reads exec and mode. Format: VOP3A."""
v_s_exp_f32_e64 = _form1040
"""Approximates 2 to the power of a single-precision float, from a scalar register to a scalar register. Same as `v_s_exp_f32`."""
v_s_log_f16 = _form1040
"""Approximates the base-2 logarithm of a half-precision float, from a scalar register to a scalar register. `(log_hw f16:$src0)` It reads exec and mode. Format: VOP3A."""
v_s_log_f16_e64 = _form1040
"""Approximates the base-2 logarithm of a half-precision float, from a scalar register to a scalar register. Same as `v_s_log_f16`."""
v_s_log_f32 = _form1040
"""Approximates the base-2 logarithm of a single-precision float, from a scalar register to a scalar register. `(log_hw f32:$src0)` It reads exec and mode. Format: VOP3A."""
v_s_log_f32_e64 = _form1040
"""Approximates the base-2 logarithm of a single-precision float, from a scalar register to a scalar register. Same as `v_s_log_f32`."""
v_s_rcp_f16 = _form1040
"""Approximates the reciprocal of a half-precision float, from a scalar register to a scalar register. `(rcp f16:$src0)` It reads exec and mode. Format: VOP3A."""
v_s_rcp_f16_e64 = _form1040
"""Approximates the reciprocal of a half-precision float, from a scalar register to a scalar register. Same as `v_s_rcp_f16`."""
v_s_rcp_f32 = _form1040
"""Approximates the reciprocal of a single-precision float, from a scalar register to a scalar register. `(rcp f32:$src0)` It reads exec and mode. Format: VOP3A."""
v_s_rcp_f32_e64 = _form1040
"""Approximates the reciprocal of a single-precision float, from a scalar register to a scalar register. Same as `v_s_rcp_f32`."""
v_s_rsq_f16 = _form1040
"""Approximates the reciprocal of the square root of a half-precision float, from a scalar register to a scalar register. `(rsq f16:$src0)` It reads exec and mode. Format: VOP3A."""
v_s_rsq_f16_e64 = _form1040
"""Approximates the reciprocal of the square root of a half-precision float, from a scalar register to a scalar register. Same as `v_s_rsq_f16`."""
v_s_rsq_f32 = _form1040
"""Approximates the reciprocal of the square root of a single-precision float, from a scalar register to a scalar register. `(rsq f32:$src0)` It reads exec and mode. Format: VOP3A."""
v_s_rsq_f32_e64 = _form1040
"""Approximates the reciprocal of the square root of a single-precision float, from a scalar register to a scalar register. Same as `v_s_rsq_f32`."""
v_s_sqrt_f16 = _form1040
"""Approximates the square root of a half-precision float, from a scalar register to a scalar register. `(sqrt_hw f16:$src0)` It reads exec and mode. Format: VOP3A."""
v_s_sqrt_f16_e64 = _form1040
"""Approximates the square root of a half-precision float, from a scalar register to a scalar register. Same as `v_s_sqrt_f16`."""
v_s_sqrt_f32 = _form1040
"""Approximates the square root of a single-precision float, from a scalar register to a scalar register. `(sqrt_hw f32:$src0)` It reads exec and mode. Format: VOP3A."""
v_s_sqrt_f32_e64 = _form1040
"""Approximates the square root of a single-precision float, from a scalar register to a scalar register. Same as `v_s_sqrt_f32`."""
v_sat_pk_u8_i16 = _form1007
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. It reads exec. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sat_pk_u8_i16_e64 = _form1008
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. `v_sat_pk_u8_i16` as VOP3A."""
v_sat_pk_u8_i16_e64_dpp = _form1009
"""Saturates two signed 16-bit integers to unsigned 8-bit integers, and packs those. Its first source comes from another lane (DPP). `v_sat_pk_u8_i16` as LongDPP."""
v_sin_f16 = _form975
"""Approximates the sine of a half-precision float, which counts whole turns. `(sin_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sin_f16_e32 = _form976
"""Approximates the sine of a half-precision float, which counts whole turns. `v_sin_f16` as VOP1."""
v_sin_f16_e64 = _form977
"""Approximates the sine of a half-precision float, which counts whole turns. `v_sin_f16` as VOP3A."""
v_sin_f16_e64_dpp = _form978
"""Approximates the sine of a half-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_sin_f16` as LongDPP."""
v_sqrt_f16 = _form975
"""Approximates the square root of a half-precision float. `(sqrt_hw f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_sqrt_f16_e32 = _form976
"""Approximates the square root of a half-precision float. `v_sqrt_f16` as VOP1."""
v_sqrt_f16_e64 = _form977
"""Approximates the square root of a half-precision float. `v_sqrt_f16` as VOP3A."""
v_sqrt_f16_e64_dpp = _form978
"""Approximates the square root of a half-precision float. Its first source comes from another lane (DPP). `v_sqrt_f16` as LongDPP."""
v_sub_f16 = _form964
"""Subtracts the second of two half-precision floats from the first. `(fsub f16:$src0, f16:$src1)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_sub_f16_e32 = _form965
"""Subtracts the second of two half-precision floats from the first. `v_sub_f16` as VOP2."""
v_sub_f16_e64 = _form966
"""Subtracts the second of two half-precision floats from the first. `v_sub_f16` as VOP3A."""
v_sub_f16_e64_dpp = _form967
"""Subtracts the second of two half-precision floats from the first. Its first source comes from another lane (DPP). `v_sub_f16` as LongDPP."""
v_sub_nc_i16 = _form968
"""Subtracts the second of two signed 16-bit integers from the first. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_i16_e64 = _form536
"""Subtracts the second of two signed 16-bit integers from the first. `v_sub_nc_i16` as VOP3A."""
v_sub_nc_i16_e64_dpp = _form969
"""Subtracts the second of two signed 16-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_i16` as LongDPP."""
v_sub_nc_u16 = _form968
"""Subtracts the second of two unsigned 16-bit integers from the first. `(sub i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_sub_nc_u16_e64 = _form536
"""Subtracts the second of two unsigned 16-bit integers from the first. `v_sub_nc_u16` as VOP3A."""
v_sub_nc_u16_e64_dpp = _form969
"""Subtracts the second of two unsigned 16-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_u16` as LongDPP."""
v_subrev_f16 = _form964
"""Subtracts the first of two half-precision floats from the second. `(fsub f16:$src1, f16:$src0)` It reads exec and mode. Format: VOP2, VOP3A, ShortDPP, LongDPP."""
v_subrev_f16_e32 = _form965
"""Subtracts the first of two half-precision floats from the second. `v_subrev_f16` as VOP2."""
v_subrev_f16_e64 = _form966
"""Subtracts the first of two half-precision floats from the second. `v_subrev_f16` as VOP3A."""
v_subrev_f16_e64_dpp = _form967
"""Subtracts the first of two half-precision floats from the second. Its first source comes from another lane (DPP). `v_subrev_f16` as LongDPP."""
v_swmmac_bf16_16x16x32_bf16 = _form1041
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of bf16. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_bf16_16x16x32_bf16_e64 = _form1041
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of bf16. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_bf16_16x16x32_bf16`."""
v_swmmac_f16_16x16x32_f16 = _form1041
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f16. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f16_16x16x32_f16_e64 = _form1041
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f16. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f16_16x16x32_f16`."""
v_swmmac_f32_16x16x32_bf16 = _form1041
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f32_16x16x32_bf16_e64 = _form1041
"""Multiplies a matrix of 16x32 by one of 32x16, of bf16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f32_16x16x32_bf16`."""
v_swmmac_f32_16x16x32_bf8_bf8 = _form1042
"""Multiplies a matrix of 16x32 by one of 32x16, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f32_16x16x32_bf8_bf8_e64 = _form1042
"""Multiplies a matrix of 16x32 by one of 32x16, of bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f32_16x16x32_bf8_bf8`."""
v_swmmac_f32_16x16x32_bf8_fp8 = _form1042
"""Multiplies a matrix of 16x32 by one of 32x16, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f32_16x16x32_bf8_fp8_e64 = _form1042
"""Multiplies a matrix of 16x32 by one of 32x16, of bf8 and fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f32_16x16x32_bf8_fp8`."""
v_swmmac_f32_16x16x32_f16 = _form1041
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f32_16x16x32_f16_e64 = _form1041
"""Multiplies a matrix of 16x32 by one of 32x16, of f16, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f32_16x16x32_f16`."""
v_swmmac_f32_16x16x32_fp8_bf8 = _form1042
"""Multiplies a matrix of 16x32 by one of 32x16, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f32_16x16x32_fp8_bf8_e64 = _form1042
"""Multiplies a matrix of 16x32 by one of 32x16, of fp8 and bf8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f32_16x16x32_fp8_bf8`."""
v_swmmac_f32_16x16x32_fp8_fp8 = _form1042
"""Multiplies a matrix of 16x32 by one of 32x16, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_f32_16x16x32_fp8_fp8_e64 = _form1042
"""Multiplies a matrix of 16x32 by one of 32x16, of fp8, and adds one of f32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_f32_16x16x32_fp8_fp8`."""
v_swmmac_i32_16x16x32_iu4 = _form1043
"""Multiplies a matrix of 16x32 by one of 32x16, of signed or unsigned nibbles, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_i32_16x16x32_iu4_e64 = _form1043
"""Multiplies a matrix of 16x32 by one of 32x16, of signed or unsigned nibbles, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_i32_16x16x32_iu4`."""
v_swmmac_i32_16x16x32_iu8 = _form1044
"""Multiplies a matrix of 16x32 by one of 32x16, of signed or unsigned bytes, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_i32_16x16x32_iu8_e64 = _form1044
"""Multiplies a matrix of 16x32 by one of 32x16, of signed or unsigned bytes, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_i32_16x16x32_iu8`."""
v_swmmac_i32_16x16x64_iu4 = _form1045
"""Multiplies a matrix of 16x64 by one of 64x16, of signed or unsigned nibbles, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. It reads exec. Format: VOP3P."""
v_swmmac_i32_16x16x64_iu4_e64 = _form1045
"""Multiplies a matrix of 16x64 by one of 64x16, of signed or unsigned nibbles, and adds one of i32. Half of A is zeros, and an index says which half. The result is the addend too. Same as `v_swmmac_i32_16x16x64_iu4`."""
v_trunc_f16 = _form975
"""Rounds a half-precision float toward zero, to a whole number. `(ftrunc f16:$src0)` It reads exec and mode. Format: VOP1, VOP3A, ShortDPP, LongDPP."""
v_trunc_f16_e32 = _form976
"""Rounds a half-precision float toward zero, to a whole number. `v_trunc_f16` as VOP1."""
v_trunc_f16_e64 = _form977
"""Rounds a half-precision float toward zero, to a whole number. `v_trunc_f16` as VOP3A."""
v_trunc_f16_e64_dpp = _form978
"""Rounds a half-precision float toward zero, to a whole number. Its first source comes from another lane (DPP). `v_trunc_f16` as LongDPP."""
v_wmma_bf16_16x16x16_bf16 = _form811
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of bf16. It reads exec. Format: VOP3P."""
v_wmma_bf16_16x16x16_bf16_e64 = _form811
"""Multiplies a matrix of 16x16 by one of 16x16, of bf16, and adds one of bf16. Same as `v_wmma_bf16_16x16x16_bf16`."""
v_wmma_f16_16x16x16_f16 = _form811
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f16. It reads exec. Format: VOP3P."""
v_wmma_f16_16x16x16_f16_e64 = _form811
"""Multiplies a matrix of 16x16 by one of 16x16, of f16, and adds one of f16. Same as `v_wmma_f16_16x16x16_f16`."""
v_wmma_f32_16x16x16_bf8_bf8 = _form1046
"""Multiplies a matrix of 16x16 by one of 16x16, of bf8, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x16_bf8_bf8_e64 = _form1046
"""Multiplies a matrix of 16x16 by one of 16x16, of bf8, and adds one of f32. Same as `v_wmma_f32_16x16x16_bf8_bf8`."""
v_wmma_f32_16x16x16_bf8_fp8 = _form1046
"""Multiplies a matrix of 16x16 by one of 16x16, of bf8 and fp8, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x16_bf8_fp8_e64 = _form1046
"""Multiplies a matrix of 16x16 by one of 16x16, of bf8 and fp8, and adds one of f32. Same as `v_wmma_f32_16x16x16_bf8_fp8`."""
v_wmma_f32_16x16x16_fp8_bf8 = _form1046
"""Multiplies a matrix of 16x16 by one of 16x16, of fp8 and bf8, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x16_fp8_bf8_e64 = _form1046
"""Multiplies a matrix of 16x16 by one of 16x16, of fp8 and bf8, and adds one of f32. Same as `v_wmma_f32_16x16x16_fp8_bf8`."""
v_wmma_f32_16x16x16_fp8_fp8 = _form1046
"""Multiplies a matrix of 16x16 by one of 16x16, of fp8, and adds one of f32. It reads exec. Format: VOP3P."""
v_wmma_f32_16x16x16_fp8_fp8_e64 = _form1046
"""Multiplies a matrix of 16x16 by one of 16x16, of fp8, and adds one of f32. Same as `v_wmma_f32_16x16x16_fp8_fp8`."""
v_wmma_i32_16x16x16_iu4 = _form1047
"""Multiplies a matrix of 16x16 by one of 16x16, of signed or unsigned nibbles, and adds one of i32. It reads exec. Format: VOP3P."""
v_wmma_i32_16x16x16_iu4_e64 = _form1047
"""Multiplies a matrix of 16x16 by one of 16x16, of signed or unsigned nibbles, and adds one of i32. Same as `v_wmma_i32_16x16x16_iu4`."""
v_wmma_i32_16x16x16_iu8 = _form1048
"""Multiplies a matrix of 16x16 by one of 16x16, of signed or unsigned bytes, and adds one of i32. It reads exec. Format: VOP3P."""
v_wmma_i32_16x16x16_iu8_e64 = _form1048
"""Multiplies a matrix of 16x16 by one of 16x16, of signed or unsigned bytes, and adds one of i32. Same as `v_wmma_i32_16x16x16_iu8`."""
v_wmma_i32_16x16x32_iu4 = _form1048
"""Multiplies a matrix of 16x32 by one of 32x16, of signed or unsigned nibbles, and adds one of i32. It reads exec. Format: VOP3P."""
v_wmma_i32_16x16x32_iu4_e64 = _form1048
"""Multiplies a matrix of 16x32 by one of 32x16, of signed or unsigned nibbles, and adds one of i32. Same as `v_wmma_i32_16x16x32_iu4`."""
v_xor_b16 = _form972
"""Gives the bitwise XOR of two 16-bit values. `(xor i16:$src0, i16:$src1)` It reads exec. Format: VOP3A, LongDPP."""
v_xor_b16_e64 = _form973
"""Gives the bitwise XOR of two 16-bit values. `v_xor_b16` as VOP3A."""
v_xor_b16_e64_dpp = _form974
"""Gives the bitwise XOR of two 16-bit values. Its first source comes from another lane (DPP). `v_xor_b16` as LongDPP."""
