"""What gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from gpudsl.builders import Applied, NumberedReg, Reg, RegRange
from .gfx600_to_gfx9_4_generic import _SReg_32, _SS_32, _SS_32_imm, _VGPR_32, _VReg_64, _VS_32, _VS_32_imm_2, _VS_32_imm_3, _VS_64, _VS_64_imm, _VS_64_imm_, _form29, _form4, _form48, _form78, _form81
from .gfx801_to_gfx9_4_generic import _VGPR_32_abs_neg
from .gfx600_to_gfx1251 import _VS_32_imm_abs_neg_, _form146
from .gfx600_to_gfx1251_2 import _form142
from .gfx801_to_gfx9_generic import _form162
from .gfx900_to_gfx9_4_generic import _form321
def _form516(simm16: int | str, /) -> Inst: ...
def _form525(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /) -> Inst: ...
_VCC_LO: TypeAlias = Reg[Literal["vcc_lo"]]
@overload
def _form527(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form527(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form527(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form527(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form527(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form527(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form527(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form527(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form528(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form528(vdst: _VGPR_32, sdst: _VCC_LO, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form528(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form528(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form529(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _SS_32, /, *, clamp: bool = ...) -> Inst: ...
def _form531(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form533(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form533(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form534(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
_VS_64_imm_abs_: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_64_imm_] | Applied[Literal["lit"], float]
_VS_64_imm_abs_neg_: TypeAlias = _VS_64 | float | Applied[Literal["abs"], _VS_64_imm_] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_64_imm_abs_]
def _form535(vdst: _VReg_64, src0: _VS_64_imm_abs_neg_, src1: _VS_64_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form537(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form539(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form539(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form542(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
def _form543(vdst: _VReg_64, src0: _VS_32_imm_3, src1: _VS_64_imm_, /) -> Inst: ...
@overload
def _form545(vdst: _VGPR_32, src0: _VGPR_32, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form545(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form547(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form547(vdst: _VGPR_32, src0: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
def _form548(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form549(vdst: _VReg_64, src0: _VS_64_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
@overload
def _form551(vdst: _VCC_LO, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form551(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form552(vdst: _SS_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form554(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form554(vdst: _SS_32, src0: _VS_64_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form555(vdst: _VCC_LO, src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form555(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
def _form556(vdst: _SS_32, src0: _VS_64_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
def _form558(vdst: _SS_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form560(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form560(vdst: _SS_32, src0: _VS_64_imm_abs_neg_, src1: _VS_64_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form561(vdst: _VCC_LO, src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
@overload
def _form561(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
def _form562(vdst: _SS_32, src0: _VS_64_imm_abs_neg_, src1: _VS_64_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
@overload
def _form564(vdst: _VCC_LO, src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
@overload
def _form564(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form565(vdst: _SS_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
@overload
def _form567(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form567(vdst: _SS_32, src0: _VS_64_imm_, src1: _VS_64_imm_, /) -> Inst: ...
@overload
def _form568(vdst: _VCC_LO, src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form568(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
def _form569(vdst: _SS_32, src0: _VS_64_imm_, src1: _VS_64_imm_, /) -> Inst: ...
def _form571(src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form572(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
def _form574(src0: _VS_64_imm_abs_neg_, src1: _VS_32_imm_3, /) -> Inst: ...
def _form575(src0: _VS_64_imm, src1: _VGPR_32, /) -> Inst: ...
def _form577(src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
def _form579(src0: _VS_64_imm_abs_neg_, src1: _VS_64_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
def _form580(src0: _VS_64_imm, src1: _VReg_64, /) -> Inst: ...
def _form582(src0: _VS_32_imm_3, src1: _VGPR_32, /) -> Inst: ...
def _form583(src0: _VS_32_imm_3, src1: _VS_32_imm_3, /) -> Inst: ...
def _form585(src0: _VS_64_imm_, src1: _VS_64_imm_, /) -> Inst: ...
def _form586(src0: _VS_64_imm_, src1: _VReg_64, /) -> Inst: ...
@overload
def _form588(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, src2: _VCC_LO, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form588(vdst: _VGPR_32, src0: _VGPR_32_abs_neg, src1: _VGPR_32_abs_neg, /, *, quad_perm: Sequence[int] = ..., row_shl: int = ..., row_shr: int = ..., row_ror: int = ..., row_share: int = ..., row_xmask: int = ..., row_mirror: bool = ..., row_half_mirror: bool = ..., row_mask: int = ..., bank_mask: int = ..., bound_ctrl: bool | Literal[0, 1] = ..., fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form588(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, src2: _VCC_LO, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form588(vdst: _VGPR_32, src0: _VGPR_32, src1: _VGPR_32, /, *, dpp8: Sequence[int], fi: bool | Literal[0, 1] = ...) -> Inst: ...
@overload
def _form589(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, src2: _VCC_LO, /) -> Inst: ...
@overload
def _form589(vdst: _VGPR_32, src0: _VS_32_imm_2, src1: _VGPR_32, /) -> Inst: ...
def _form590(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _SS_32, /) -> Inst: ...
def _form592(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form594(vdst: _VGPR_32, src0: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form595(vdst: _VGPR_32, src0: _VS_64_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form596(vdst: _VReg_64, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form597(vdst: _VReg_64, src0: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form599(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
def _form601(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
def _form603(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, /, *, clamp: bool = ...) -> Inst: ...
def _form605(vdst: _VReg_64, src0: _VS_64_imm_abs_neg_, src1: _VS_64_imm_abs_neg_, src2: _VS_64_imm_abs_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
_VS_32_imm_neg_: TypeAlias = _VS_32 | float | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_32_imm_3]
def _form606(vdst: _VGPR_32, sdst: _SReg_32, src0: _VS_32_imm_neg_, src1: _VS_32_imm_neg_, src2: _VS_32_imm_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
_VS_64_imm_neg_: TypeAlias = _VS_64 | float | Applied[Literal["lit"], float] | Applied[Literal["neg"], _VS_64_imm_]
def _form607(vdst: _VReg_64, sdst: _SReg_32, src0: _VS_64_imm_neg_, src1: _VS_64_imm_neg_, src2: _VS_64_imm_neg_, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form608(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_abs_neg_, src2: _VS_32_imm_abs_neg_, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form612(vdst: _VGPR_32, src0: _VS_32_imm_abs_neg_, src1: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form613(vdst: _VReg_64, src0: _VS_64_imm_abs_neg_, src1: _VS_32_imm_3, /, *, clamp: bool = ..., mul: Literal[1, 2, 4] = ..., div: Literal[1, 2] = ...) -> Inst: ...
def _form614(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, clamp: bool = ...) -> Inst: ...
def _form615(vdst: _VReg_64, sdst: _SReg_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_64_imm_, /, *, clamp: bool = ...) -> Inst: ...
def _form617(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_32_imm_3, src2: _VS_64_imm_, /, *, clamp: bool = ...) -> Inst: ...
def _form618(vdst: _VReg_64, src0: _VS_64_imm_, src1: _VS_32_imm_3, src2: _VReg_64, /, *, clamp: bool = ...) -> Inst: ...
def _form620(vdst: _VGPR_32, src0: _VGPR_32, src1: _SS_32_imm, src2: _SS_32_imm, /, *, op_sel: Sequence[int] = ...) -> Inst: ...
def _form621(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
def _form622(vdst: _VGPR_32, src0: _VS_32_imm_3, src1: _VS_32_imm_3, src2: _VS_32_imm_3, /, *, op_sel: Sequence[int] = ..., op_sel_hi: Sequence[int] = ..., neg_lo: Sequence[int] = ..., neg_hi: Sequence[int] = ..., clamp: bool = ...) -> Inst: ...
class _s_file_:
    @overload
    def __getitem__(self, number: int, /) -> NumberedReg[Literal["s"]]: ...
    @overload
    def __getitem__(self, inclusive: slice, /) -> RegRange[Literal["s[:]"], NumberedReg[Literal["s"]]]: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[NumberedReg[Literal["s"]]]: ...
s: _s_file_
"""The registers `s[0]` to `s[105]`. A range such as `s[0:1]` includes its last register."""
null: Reg[Literal["null"]]
"""The 32-bit register `null`."""
ds_bpermute_b32 = _form162
"""Takes the data of the lane whose number is addr / 4. It reads exec. Format: DS6."""
ds_permute_b32 = _form162
"""Sends the data to the lane whose number is addr / 4. It reads exec. Format: DS6."""
s_and_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_clause = _form48
"""Issues the next instructions as one run. Format: SOPPWord."""
s_code_end = _form4
"""Padding after a program's last instruction. It returns. Format: SOPPWord."""
s_denorm_mode = _form48
"""Sets whether denormals are kept. It reads mode; writes mode. Format: SOPPWord."""
s_movrelsd_2_b32 = _form29
"""Reads the register that lies m0 beyond the one named. It reads m0. Format: SOP1Word."""
s_nand_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_nor_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_round_mode = _form48
"""Sets how floats are rounded. It reads mode; writes mode. Format: SOPPWord."""
s_ttracedata_imm = _form48
"""Writes a number to the thread trace. Format: SOPPWord."""
s_version = _form516
"""Says which microcode the program was built for. Format: SOPKWord."""
s_wait_idle = _form4
"""Waits until all the wave's work is done. Format: SOPPWord."""
s_xnor_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
s_xor_saveexec_b32 = _form29
"""Combines the source with exec. SAVEEXEC yields the old mask, and WREXEC the new. It reads exec; writes exec and scc. Format: SOP1Word."""
v_add_co_ci_u32_dpp = _form527
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as ShortDPP."""
v_add_co_ci_u32_e32 = _form528
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as VOP2."""
v_add_co_ci_u32_e64 = _form529
"""The sum with a carry in, and the carry out. `v_add_co_ci_u32` as VOP3B."""
v_add_f32_dpp = _form533
"""The sum, rounded to nearest even. `v_add_f32` as ShortDPP."""
v_add_f32_e64 = _form534
"""The sum, rounded to nearest even. `v_add_f32` as VOP3A."""
v_add_nc_u32_dpp = _form539
"""The sum, wrapping. `v_add_nc_u32` as ShortDPP."""
v_add_nc_u32_e32 = _form78
"""The sum, wrapping. `v_add_nc_u32` as VOP2."""
v_add_nc_u32_e64 = _form537
"""The sum, wrapping. `v_add_nc_u32` as VOP3A."""
v_and_b32_dpp = _form539
"""Bitwise and. `v_and_b32` as ShortDPP."""
v_and_b32_e64 = _form542
"""Bitwise and. `v_and_b32` as VOP3A."""
v_ashrrev_i32_dpp = _form539
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as ShortDPP."""
v_ashrrev_i32_e64 = _form542
"""Arithmetic shift right, modulo the width. The sources are swapped. `v_ashrrev_i32` as VOP3A."""
v_bfrev_b32_dpp = _form545
"""The bits reversed. `v_bfrev_b32` as ShortDPP."""
v_bfrev_b32_e64 = _form81
"""The bits reversed. `v_bfrev_b32` as VOP3A."""
v_ceil_f32_dpp = _form547
"""Rounded up to an integer. `v_ceil_f32` as ShortDPP."""
v_ceil_f32_e64 = _form548
"""Rounded up to an integer. `v_ceil_f32` as VOP3A."""
v_ceil_f64_e64 = _form549
"""Rounded up to an integer. `v_ceil_f64` as VOP3A."""
v_cmp_class_f32_e32 = _form551
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOPC."""
v_cmp_class_f32_e64 = _form552
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f32` as VOP3A."""
v_cmp_class_f64 = _form554
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_class_f64_e32 = _form555
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOPC."""
v_cmp_class_f64_e64 = _form556
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmp_class_f64` as VOP3A."""
v_cmp_eq_f32_e32 = _form551
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOPC."""
v_cmp_eq_f32_e64 = _form558
"""Whether EQ holds in each lane. `v_cmp_eq_f32` as VOP3A."""
v_cmp_eq_f64 = _form560
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_eq_f64_e32 = _form561
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOPC."""
v_cmp_eq_f64_e64 = _form562
"""Whether EQ holds in each lane. `v_cmp_eq_f64` as VOP3A."""
v_cmp_eq_i32_e32 = _form564
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOPC."""
v_cmp_eq_i32_e64 = _form565
"""Whether EQ holds in each lane. `v_cmp_eq_i32` as VOP3A."""
v_cmp_eq_i64 = _form567
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_i64_e32 = _form568
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOPC."""
v_cmp_eq_i64_e64 = _form569
"""Whether EQ holds in each lane. `v_cmp_eq_i64` as VOP3A."""
v_cmp_eq_u32_e32 = _form564
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOPC."""
v_cmp_eq_u32_e64 = _form565
"""Whether EQ holds in each lane. `v_cmp_eq_u32` as VOP3A."""
v_cmp_eq_u64 = _form567
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_u64_e32 = _form568
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOPC."""
v_cmp_eq_u64_e64 = _form569
"""Whether EQ holds in each lane. `v_cmp_eq_u64` as VOP3A."""
v_cmp_ge_f32_e32 = _form551
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOPC."""
v_cmp_ge_f32_e64 = _form558
"""Whether GE holds in each lane. `v_cmp_ge_f32` as VOP3A."""
v_cmp_ge_f64 = _form560
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ge_f64_e32 = _form561
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOPC."""
v_cmp_ge_f64_e64 = _form562
"""Whether GE holds in each lane. `v_cmp_ge_f64` as VOP3A."""
v_cmp_ge_i32_e32 = _form564
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOPC."""
v_cmp_ge_i32_e64 = _form565
"""Whether GE holds in each lane. `v_cmp_ge_i32` as VOP3A."""
v_cmp_ge_i64 = _form567
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_i64_e32 = _form568
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOPC."""
v_cmp_ge_i64_e64 = _form569
"""Whether GE holds in each lane. `v_cmp_ge_i64` as VOP3A."""
v_cmp_ge_u32_e32 = _form564
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOPC."""
v_cmp_ge_u32_e64 = _form565
"""Whether GE holds in each lane. `v_cmp_ge_u32` as VOP3A."""
v_cmp_ge_u64 = _form567
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_u64_e32 = _form568
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOPC."""
v_cmp_ge_u64_e64 = _form569
"""Whether GE holds in each lane. `v_cmp_ge_u64` as VOP3A."""
v_cmp_gt_f32_e32 = _form551
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOPC."""
v_cmp_gt_f32_e64 = _form558
"""Whether GT holds in each lane. `v_cmp_gt_f32` as VOP3A."""
v_cmp_gt_f64 = _form560
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_gt_f64_e32 = _form561
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOPC."""
v_cmp_gt_f64_e64 = _form562
"""Whether GT holds in each lane. `v_cmp_gt_f64` as VOP3A."""
v_cmp_gt_i32_e32 = _form564
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOPC."""
v_cmp_gt_i32_e64 = _form565
"""Whether GT holds in each lane. `v_cmp_gt_i32` as VOP3A."""
v_cmp_gt_i64 = _form567
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_i64_e32 = _form568
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOPC."""
v_cmp_gt_i64_e64 = _form569
"""Whether GT holds in each lane. `v_cmp_gt_i64` as VOP3A."""
v_cmp_gt_u32_e32 = _form564
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOPC."""
v_cmp_gt_u32_e64 = _form565
"""Whether GT holds in each lane. `v_cmp_gt_u32` as VOP3A."""
v_cmp_gt_u64 = _form567
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_u64_e32 = _form568
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOPC."""
v_cmp_gt_u64_e64 = _form569
"""Whether GT holds in each lane. `v_cmp_gt_u64` as VOP3A."""
v_cmp_le_f32_e32 = _form551
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOPC."""
v_cmp_le_f32_e64 = _form558
"""Whether LE holds in each lane. `v_cmp_le_f32` as VOP3A."""
v_cmp_le_f64 = _form560
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_le_f64_e32 = _form561
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOPC."""
v_cmp_le_f64_e64 = _form562
"""Whether LE holds in each lane. `v_cmp_le_f64` as VOP3A."""
v_cmp_le_i32_e32 = _form564
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOPC."""
v_cmp_le_i32_e64 = _form565
"""Whether LE holds in each lane. `v_cmp_le_i32` as VOP3A."""
v_cmp_le_i64 = _form567
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_i64_e32 = _form568
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOPC."""
v_cmp_le_i64_e64 = _form569
"""Whether LE holds in each lane. `v_cmp_le_i64` as VOP3A."""
v_cmp_le_u32_e32 = _form564
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOPC."""
v_cmp_le_u32_e64 = _form565
"""Whether LE holds in each lane. `v_cmp_le_u32` as VOP3A."""
v_cmp_le_u64 = _form567
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_u64_e32 = _form568
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOPC."""
v_cmp_le_u64_e64 = _form569
"""Whether LE holds in each lane. `v_cmp_le_u64` as VOP3A."""
v_cmp_lg_f32_e32 = _form551
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOPC."""
v_cmp_lg_f32_e64 = _form558
"""Whether LG holds in each lane. `v_cmp_lg_f32` as VOP3A."""
v_cmp_lg_f64 = _form560
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lg_f64_e32 = _form561
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOPC."""
v_cmp_lg_f64_e64 = _form562
"""Whether LG holds in each lane. `v_cmp_lg_f64` as VOP3A."""
v_cmp_lt_f32_e32 = _form551
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOPC."""
v_cmp_lt_f32_e64 = _form558
"""Whether LT holds in each lane. `v_cmp_lt_f32` as VOP3A."""
v_cmp_lt_f64 = _form560
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lt_f64_e32 = _form561
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOPC."""
v_cmp_lt_f64_e64 = _form562
"""Whether LT holds in each lane. `v_cmp_lt_f64` as VOP3A."""
v_cmp_lt_i32_e32 = _form564
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOPC."""
v_cmp_lt_i32_e64 = _form565
"""Whether LT holds in each lane. `v_cmp_lt_i32` as VOP3A."""
v_cmp_lt_i64 = _form567
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_i64_e32 = _form568
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOPC."""
v_cmp_lt_i64_e64 = _form569
"""Whether LT holds in each lane. `v_cmp_lt_i64` as VOP3A."""
v_cmp_lt_u32_e32 = _form564
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOPC."""
v_cmp_lt_u32_e64 = _form565
"""Whether LT holds in each lane. `v_cmp_lt_u32` as VOP3A."""
v_cmp_lt_u64 = _form567
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_u64_e32 = _form568
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOPC."""
v_cmp_lt_u64_e64 = _form569
"""Whether LT holds in each lane. `v_cmp_lt_u64` as VOP3A."""
v_cmp_ne_i32_e32 = _form564
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOPC."""
v_cmp_ne_i32_e64 = _form565
"""Whether NE holds in each lane. `v_cmp_ne_i32` as VOP3A."""
v_cmp_ne_i64 = _form567
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_i64_e32 = _form568
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOPC."""
v_cmp_ne_i64_e64 = _form569
"""Whether NE holds in each lane. `v_cmp_ne_i64` as VOP3A."""
v_cmp_ne_u32_e32 = _form564
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOPC."""
v_cmp_ne_u32_e64 = _form565
"""Whether NE holds in each lane. `v_cmp_ne_u32` as VOP3A."""
v_cmp_ne_u64 = _form567
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_u64_e32 = _form568
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOPC."""
v_cmp_ne_u64_e64 = _form569
"""Whether NE holds in each lane. `v_cmp_ne_u64` as VOP3A."""
v_cmp_neq_f32_e32 = _form551
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOPC."""
v_cmp_neq_f32_e64 = _form558
"""Whether NEQ holds in each lane. `v_cmp_neq_f32` as VOP3A."""
v_cmp_neq_f64 = _form560
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_neq_f64_e32 = _form561
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOPC."""
v_cmp_neq_f64_e64 = _form562
"""Whether NEQ holds in each lane. `v_cmp_neq_f64` as VOP3A."""
v_cmp_nge_f32_e32 = _form551
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOPC."""
v_cmp_nge_f32_e64 = _form558
"""Whether NGE holds in each lane. `v_cmp_nge_f32` as VOP3A."""
v_cmp_nge_f64 = _form560
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nge_f64_e32 = _form561
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOPC."""
v_cmp_nge_f64_e64 = _form562
"""Whether NGE holds in each lane. `v_cmp_nge_f64` as VOP3A."""
v_cmp_ngt_f32_e32 = _form551
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOPC."""
v_cmp_ngt_f32_e64 = _form558
"""Whether NGT holds in each lane. `v_cmp_ngt_f32` as VOP3A."""
v_cmp_ngt_f64 = _form560
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ngt_f64_e32 = _form561
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOPC."""
v_cmp_ngt_f64_e64 = _form562
"""Whether NGT holds in each lane. `v_cmp_ngt_f64` as VOP3A."""
v_cmp_nle_f32_e32 = _form551
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOPC."""
v_cmp_nle_f32_e64 = _form558
"""Whether NLE holds in each lane. `v_cmp_nle_f32` as VOP3A."""
v_cmp_nle_f64 = _form560
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nle_f64_e32 = _form561
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOPC."""
v_cmp_nle_f64_e64 = _form562
"""Whether NLE holds in each lane. `v_cmp_nle_f64` as VOP3A."""
v_cmp_nlg_f32_e32 = _form551
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOPC."""
v_cmp_nlg_f32_e64 = _form558
"""Whether NLG holds in each lane. `v_cmp_nlg_f32` as VOP3A."""
v_cmp_nlg_f64 = _form560
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlg_f64_e32 = _form561
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOPC."""
v_cmp_nlg_f64_e64 = _form562
"""Whether NLG holds in each lane. `v_cmp_nlg_f64` as VOP3A."""
v_cmp_nlt_f32_e32 = _form551
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOPC."""
v_cmp_nlt_f32_e64 = _form558
"""Whether NLT holds in each lane. `v_cmp_nlt_f32` as VOP3A."""
v_cmp_nlt_f64 = _form560
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlt_f64_e32 = _form561
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOPC."""
v_cmp_nlt_f64_e64 = _form562
"""Whether NLT holds in each lane. `v_cmp_nlt_f64` as VOP3A."""
v_cmp_o_f32_e32 = _form551
"""Whether O holds in each lane. `v_cmp_o_f32` as VOPC."""
v_cmp_o_f32_e64 = _form558
"""Whether O holds in each lane. `v_cmp_o_f32` as VOP3A."""
v_cmp_o_f64 = _form560
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_o_f64_e32 = _form561
"""Whether O holds in each lane. `v_cmp_o_f64` as VOPC."""
v_cmp_o_f64_e64 = _form562
"""Whether O holds in each lane. `v_cmp_o_f64` as VOP3A."""
v_cmp_u_f32_e32 = _form551
"""Whether U holds in each lane. `v_cmp_u_f32` as VOPC."""
v_cmp_u_f32_e64 = _form558
"""Whether U holds in each lane. `v_cmp_u_f32` as VOP3A."""
v_cmp_u_f64 = _form560
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_u_f64_e32 = _form561
"""Whether U holds in each lane. `v_cmp_u_f64` as VOPC."""
v_cmp_u_f64_e64 = _form562
"""Whether U holds in each lane. `v_cmp_u_f64` as VOP3A."""
v_cmpx_class_f32_e32 = _form571
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOPC."""
v_cmpx_class_f32_e64 = _form572
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f32` as VOP3A."""
v_cmpx_class_f64 = _form574
"""Whether a float is of one of the ten classes in a mask, which may be a register. `(fp_class f64:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_class_f64_e32 = _form575
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOPC."""
v_cmpx_class_f64_e64 = _form574
"""Whether a float is of one of the ten classes in a mask, which may be a register. `v_cmpx_class_f64` as VOP3A."""
v_cmpx_eq_f32_e32 = _form571
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOPC."""
v_cmpx_eq_f32_e64 = _form577
"""Whether EQ holds in each lane. `v_cmpx_eq_f32` as VOP3A."""
v_cmpx_eq_f64 = _form579
"""Whether EQ holds in each lane. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_f64_e32 = _form580
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOPC."""
v_cmpx_eq_f64_e64 = _form579
"""Whether EQ holds in each lane. `v_cmpx_eq_f64` as VOP3A."""
v_cmpx_eq_i32_e32 = _form582
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOPC."""
v_cmpx_eq_i32_e64 = _form583
"""Whether EQ holds in each lane. `v_cmpx_eq_i32` as VOP3A."""
v_cmpx_eq_i64 = _form585
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_i64_e32 = _form586
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOPC."""
v_cmpx_eq_i64_e64 = _form585
"""Whether EQ holds in each lane. `v_cmpx_eq_i64` as VOP3A."""
v_cmpx_eq_u32_e32 = _form582
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOPC."""
v_cmpx_eq_u32_e64 = _form583
"""Whether EQ holds in each lane. `v_cmpx_eq_u32` as VOP3A."""
v_cmpx_eq_u64 = _form585
"""Whether EQ holds in each lane. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_u64_e32 = _form586
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOPC."""
v_cmpx_eq_u64_e64 = _form585
"""Whether EQ holds in each lane. `v_cmpx_eq_u64` as VOP3A."""
v_cmpx_ge_f32_e32 = _form571
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOPC."""
v_cmpx_ge_f32_e64 = _form577
"""Whether GE holds in each lane. `v_cmpx_ge_f32` as VOP3A."""
v_cmpx_ge_f64 = _form579
"""Whether GE holds in each lane. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_f64_e32 = _form580
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOPC."""
v_cmpx_ge_f64_e64 = _form579
"""Whether GE holds in each lane. `v_cmpx_ge_f64` as VOP3A."""
v_cmpx_ge_i32_e32 = _form582
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOPC."""
v_cmpx_ge_i32_e64 = _form583
"""Whether GE holds in each lane. `v_cmpx_ge_i32` as VOP3A."""
v_cmpx_ge_i64 = _form585
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_i64_e32 = _form586
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOPC."""
v_cmpx_ge_i64_e64 = _form585
"""Whether GE holds in each lane. `v_cmpx_ge_i64` as VOP3A."""
v_cmpx_ge_u32_e32 = _form582
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOPC."""
v_cmpx_ge_u32_e64 = _form583
"""Whether GE holds in each lane. `v_cmpx_ge_u32` as VOP3A."""
v_cmpx_ge_u64 = _form585
"""Whether GE holds in each lane. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_u64_e32 = _form586
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOPC."""
v_cmpx_ge_u64_e64 = _form585
"""Whether GE holds in each lane. `v_cmpx_ge_u64` as VOP3A."""
v_cmpx_gt_f32_e32 = _form571
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOPC."""
v_cmpx_gt_f32_e64 = _form577
"""Whether GT holds in each lane. `v_cmpx_gt_f32` as VOP3A."""
v_cmpx_gt_f64 = _form579
"""Whether GT holds in each lane. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_f64_e32 = _form580
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOPC."""
v_cmpx_gt_f64_e64 = _form579
"""Whether GT holds in each lane. `v_cmpx_gt_f64` as VOP3A."""
v_cmpx_gt_i32_e32 = _form582
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOPC."""
v_cmpx_gt_i32_e64 = _form583
"""Whether GT holds in each lane. `v_cmpx_gt_i32` as VOP3A."""
v_cmpx_gt_i64 = _form585
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_i64_e32 = _form586
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOPC."""
v_cmpx_gt_i64_e64 = _form585
"""Whether GT holds in each lane. `v_cmpx_gt_i64` as VOP3A."""
v_cmpx_gt_u32_e32 = _form582
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOPC."""
v_cmpx_gt_u32_e64 = _form583
"""Whether GT holds in each lane. `v_cmpx_gt_u32` as VOP3A."""
v_cmpx_gt_u64 = _form585
"""Whether GT holds in each lane. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_u64_e32 = _form586
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOPC."""
v_cmpx_gt_u64_e64 = _form585
"""Whether GT holds in each lane. `v_cmpx_gt_u64` as VOP3A."""
v_cmpx_le_f32_e32 = _form571
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOPC."""
v_cmpx_le_f32_e64 = _form577
"""Whether LE holds in each lane. `v_cmpx_le_f32` as VOP3A."""
v_cmpx_le_f64 = _form579
"""Whether LE holds in each lane. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_f64_e32 = _form580
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOPC."""
v_cmpx_le_f64_e64 = _form579
"""Whether LE holds in each lane. `v_cmpx_le_f64` as VOP3A."""
v_cmpx_le_i32_e32 = _form582
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOPC."""
v_cmpx_le_i32_e64 = _form583
"""Whether LE holds in each lane. `v_cmpx_le_i32` as VOP3A."""
v_cmpx_le_i64 = _form585
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_i64_e32 = _form586
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOPC."""
v_cmpx_le_i64_e64 = _form585
"""Whether LE holds in each lane. `v_cmpx_le_i64` as VOP3A."""
v_cmpx_le_u32_e32 = _form582
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOPC."""
v_cmpx_le_u32_e64 = _form583
"""Whether LE holds in each lane. `v_cmpx_le_u32` as VOP3A."""
v_cmpx_le_u64 = _form585
"""Whether LE holds in each lane. `(setcc i64:$src0, i64:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_u64_e32 = _form586
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOPC."""
v_cmpx_le_u64_e64 = _form585
"""Whether LE holds in each lane. `v_cmpx_le_u64` as VOP3A."""
v_cmpx_lg_f32_e32 = _form571
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOPC."""
v_cmpx_lg_f32_e64 = _form577
"""Whether LG holds in each lane. `v_cmpx_lg_f32` as VOP3A."""
v_cmpx_lg_f64 = _form579
"""Whether LG holds in each lane. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lg_f64_e32 = _form580
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOPC."""
v_cmpx_lg_f64_e64 = _form579
"""Whether LG holds in each lane. `v_cmpx_lg_f64` as VOP3A."""
v_cmpx_lt_f32_e32 = _form571
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOPC."""
v_cmpx_lt_f32_e64 = _form577
"""Whether LT holds in each lane. `v_cmpx_lt_f32` as VOP3A."""
v_cmpx_lt_f64 = _form579
"""Whether LT holds in each lane. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_f64_e32 = _form580
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOPC."""
v_cmpx_lt_f64_e64 = _form579
"""Whether LT holds in each lane. `v_cmpx_lt_f64` as VOP3A."""
v_cmpx_lt_i32_e32 = _form582
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOPC."""
v_cmpx_lt_i32_e64 = _form583
"""Whether LT holds in each lane. `v_cmpx_lt_i32` as VOP3A."""
v_cmpx_lt_i64 = _form585
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_i64_e32 = _form586
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOPC."""
v_cmpx_lt_i64_e64 = _form585
"""Whether LT holds in each lane. `v_cmpx_lt_i64` as VOP3A."""
v_cmpx_lt_u32_e32 = _form582
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOPC."""
v_cmpx_lt_u32_e64 = _form583
"""Whether LT holds in each lane. `v_cmpx_lt_u32` as VOP3A."""
v_cmpx_lt_u64 = _form585
"""Whether LT holds in each lane. `(setcc i64:$src0, i64:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_u64_e32 = _form586
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOPC."""
v_cmpx_lt_u64_e64 = _form585
"""Whether LT holds in each lane. `v_cmpx_lt_u64` as VOP3A."""
v_cmpx_ne_i32_e32 = _form582
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOPC."""
v_cmpx_ne_i32_e64 = _form583
"""Whether NE holds in each lane. `v_cmpx_ne_i32` as VOP3A."""
v_cmpx_ne_i64 = _form585
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_i64_e32 = _form586
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOPC."""
v_cmpx_ne_i64_e64 = _form585
"""Whether NE holds in each lane. `v_cmpx_ne_i64` as VOP3A."""
v_cmpx_ne_u32_e32 = _form582
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOPC."""
v_cmpx_ne_u32_e64 = _form583
"""Whether NE holds in each lane. `v_cmpx_ne_u32` as VOP3A."""
v_cmpx_ne_u64 = _form585
"""Whether NE holds in each lane. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_u64_e32 = _form586
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOPC."""
v_cmpx_ne_u64_e64 = _form585
"""Whether NE holds in each lane. `v_cmpx_ne_u64` as VOP3A."""
v_cmpx_neq_f32_e32 = _form571
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOPC."""
v_cmpx_neq_f32_e64 = _form577
"""Whether NEQ holds in each lane. `v_cmpx_neq_f32` as VOP3A."""
v_cmpx_neq_f64 = _form579
"""Whether NEQ holds in each lane. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_neq_f64_e32 = _form580
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOPC."""
v_cmpx_neq_f64_e64 = _form579
"""Whether NEQ holds in each lane. `v_cmpx_neq_f64` as VOP3A."""
v_cmpx_nge_f32_e32 = _form571
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOPC."""
v_cmpx_nge_f32_e64 = _form577
"""Whether NGE holds in each lane. `v_cmpx_nge_f32` as VOP3A."""
v_cmpx_nge_f64 = _form579
"""Whether NGE holds in each lane. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nge_f64_e32 = _form580
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOPC."""
v_cmpx_nge_f64_e64 = _form579
"""Whether NGE holds in each lane. `v_cmpx_nge_f64` as VOP3A."""
v_cmpx_ngt_f32_e32 = _form571
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOPC."""
v_cmpx_ngt_f32_e64 = _form577
"""Whether NGT holds in each lane. `v_cmpx_ngt_f32` as VOP3A."""
v_cmpx_ngt_f64 = _form579
"""Whether NGT holds in each lane. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ngt_f64_e32 = _form580
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOPC."""
v_cmpx_ngt_f64_e64 = _form579
"""Whether NGT holds in each lane. `v_cmpx_ngt_f64` as VOP3A."""
v_cmpx_nle_f32_e32 = _form571
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOPC."""
v_cmpx_nle_f32_e64 = _form577
"""Whether NLE holds in each lane. `v_cmpx_nle_f32` as VOP3A."""
v_cmpx_nle_f64 = _form579
"""Whether NLE holds in each lane. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nle_f64_e32 = _form580
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOPC."""
v_cmpx_nle_f64_e64 = _form579
"""Whether NLE holds in each lane. `v_cmpx_nle_f64` as VOP3A."""
v_cmpx_nlg_f32_e32 = _form571
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOPC."""
v_cmpx_nlg_f32_e64 = _form577
"""Whether NLG holds in each lane. `v_cmpx_nlg_f32` as VOP3A."""
v_cmpx_nlg_f64 = _form579
"""Whether NLG holds in each lane. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlg_f64_e32 = _form580
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOPC."""
v_cmpx_nlg_f64_e64 = _form579
"""Whether NLG holds in each lane. `v_cmpx_nlg_f64` as VOP3A."""
v_cmpx_nlt_f32_e32 = _form571
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOPC."""
v_cmpx_nlt_f32_e64 = _form577
"""Whether NLT holds in each lane. `v_cmpx_nlt_f32` as VOP3A."""
v_cmpx_nlt_f64 = _form579
"""Whether NLT holds in each lane. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlt_f64_e32 = _form580
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOPC."""
v_cmpx_nlt_f64_e64 = _form579
"""Whether NLT holds in each lane. `v_cmpx_nlt_f64` as VOP3A."""
v_cmpx_o_f32_e32 = _form571
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOPC."""
v_cmpx_o_f32_e64 = _form577
"""Whether O holds in each lane. `v_cmpx_o_f32` as VOP3A."""
v_cmpx_o_f64 = _form579
"""Whether O holds in each lane. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_o_f64_e32 = _form580
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOPC."""
v_cmpx_o_f64_e64 = _form579
"""Whether O holds in each lane. `v_cmpx_o_f64` as VOP3A."""
v_cmpx_u_f32_e32 = _form571
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOPC."""
v_cmpx_u_f32_e64 = _form577
"""Whether U holds in each lane. `v_cmpx_u_f32` as VOP3A."""
v_cmpx_u_f64 = _form579
"""Whether U holds in each lane. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_u_f64_e32 = _form580
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOPC."""
v_cmpx_u_f64_e64 = _form579
"""Whether U holds in each lane. `v_cmpx_u_f64` as VOP3A."""
v_cndmask_b32_dpp = _form588
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as ShortDPP."""
v_cndmask_b32_e32 = _form589
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP2."""
v_cndmask_b32_e64 = _form590
"""The second source where the lane's bit of the mask is set, and else the first. `v_cndmask_b32` as VOP3A."""
v_cos_f32_dpp = _form547
"""The approximate cosine of a number of whole turns. `v_cos_f32` as ShortDPP."""
v_cos_f32_e64 = _form548
"""The approximate cosine of a number of whole turns. `v_cos_f32` as VOP3A."""
v_cvt_f32_f64_e64 = _form595
"""Rounded to a narrower float. `v_cvt_f32_f64` as VOP3A."""
v_cvt_f32_i32_dpp = _form545
"""A signed integer as a float. `v_cvt_f32_i32` as ShortDPP."""
v_cvt_f32_i32_e64 = _form594
"""A signed integer as a float. `v_cvt_f32_i32` as VOP3A."""
v_cvt_f32_u32_dpp = _form545
"""An unsigned integer as a float. `v_cvt_f32_u32` as ShortDPP."""
v_cvt_f32_u32_e64 = _form594
"""An unsigned integer as a float. `v_cvt_f32_u32` as VOP3A."""
v_cvt_f32_ubyte0_dpp = _form545
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as ShortDPP."""
v_cvt_f32_ubyte0_e64 = _form594
"""Byte 0, unsigned, as a float. `v_cvt_f32_ubyte0` as VOP3A."""
v_cvt_f32_ubyte1_dpp = _form545
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as ShortDPP."""
v_cvt_f32_ubyte1_e64 = _form594
"""Byte 1, unsigned, as a float. `v_cvt_f32_ubyte1` as VOP3A."""
v_cvt_f32_ubyte2_dpp = _form545
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as ShortDPP."""
v_cvt_f32_ubyte2_e64 = _form594
"""Byte 2, unsigned, as a float. `v_cvt_f32_ubyte2` as VOP3A."""
v_cvt_f32_ubyte3_dpp = _form545
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as ShortDPP."""
v_cvt_f32_ubyte3_e64 = _form594
"""Byte 3, unsigned, as a float. `v_cvt_f32_ubyte3` as VOP3A."""
v_cvt_f64_f32_e64 = _form596
"""As a wider float. `v_cvt_f64_f32` as VOP3A."""
v_cvt_f64_i32_e64 = _form597
"""A signed integer as a float. `v_cvt_f64_i32` as VOP3A."""
v_cvt_f64_u32_e64 = _form597
"""An unsigned integer as a float. `v_cvt_f64_u32` as VOP3A."""
v_cvt_i32_f32_dpp = _form547
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as ShortDPP."""
v_cvt_i32_f32_e64 = _form548
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f32` as VOP3A."""
v_cvt_i32_f64_e64 = _form595
"""Toward zero, saturating; NaN gives 0. `v_cvt_i32_f64` as VOP3A."""
v_cvt_off_f32_i4_dpp = _form545
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as ShortDPP."""
v_cvt_off_f32_i4_e64 = _form594
"""Four signed bits, in sixteenths. `v_cvt_off_f32_i4` as VOP3A."""
v_cvt_u32_f32_dpp = _form547
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as ShortDPP."""
v_cvt_u32_f32_e64 = _form548
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f32` as VOP3A."""
v_cvt_u32_f64_e64 = _form595
"""Toward zero, saturating; NaN gives 0. `v_cvt_u32_f64` as VOP3A."""
v_div_fixup_f32 = _form592
"""A quotient, corrected for zeros, infinities and NaNs. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f32_e64 = _form592
"""A quotient, corrected for zeros, infinities and NaNs. Same as `v_div_fixup_f32`."""
v_div_fmas_f32 = _form592
"""A fused a * b + c, scaled back where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f32_e64 = _form592
"""A fused a * b + c, scaled back where vcc is set. Same as `v_div_fmas_f32`."""
v_div_scale_f32 = _form606
"""A dividend or divisor scaled into range, and whether the quotient is. It reads exec and mode. Format: VOP3B."""
v_div_scale_f32_e64 = _form606
"""A dividend or divisor scaled into range, and whether the quotient is. Same as `v_div_scale_f32`."""
v_exp_f32_dpp = _form547
"""Approximately two to this power. `v_exp_f32` as ShortDPP."""
v_exp_f32_e64 = _form548
"""Approximately two to this power. `v_exp_f32` as VOP3A."""
v_floor_f32_dpp = _form547
"""Rounded down to an integer. `v_floor_f32` as ShortDPP."""
v_floor_f32_e64 = _form548
"""Rounded down to an integer. `v_floor_f32` as VOP3A."""
v_floor_f64_e64 = _form549
"""Rounded down to an integer. `v_floor_f64` as VOP3A."""
v_fmac_f32_dpp = _form533
"""a * b + c, rounded once. `v_fmac_f32` as ShortDPP."""
v_fmac_f32_e64 = _form534
"""a * b + c, rounded once. `v_fmac_f32` as VOP3A."""
v_fract_f32_dpp = _form547
"""The part after the point, from 0 to just below 1. `v_fract_f32` as ShortDPP."""
v_fract_f32_e64 = _form548
"""The part after the point, from 0 to just below 1. `v_fract_f32` as VOP3A."""
v_fract_f64_e64 = _form549
"""The part after the point, from 0 to just below 1. `v_fract_f64` as VOP3A."""
v_frexp_exp_i32_f32_dpp = _form547
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as ShortDPP."""
v_frexp_exp_i32_f32_e64 = _form599
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f32` as VOP3A."""
v_frexp_exp_i32_f64_e64 = _form595
"""The exponent that goes with frexp_mant. `v_frexp_exp_i32_f64` as VOP3A."""
v_frexp_mant_f32_dpp = _form547
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as ShortDPP."""
v_frexp_mant_f32_e64 = _form548
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f32` as VOP3A."""
v_frexp_mant_f64_e64 = _form549
"""The significand, from 0.5 to just below 1, with the sign. `v_frexp_mant_f64` as VOP3A."""
v_illegal = _form4
"""A word of zeros, which traps. It reads exec. Format: VOP2."""
v_illegal_e32 = _form4
"""A word of zeros, which traps. Same as `v_illegal`."""
v_log_f32_dpp = _form547
"""The approximate logarithm to base two. `v_log_f32` as ShortDPP."""
v_log_f32_e64 = _form548
"""The approximate logarithm to base two. `v_log_f32` as VOP3A."""
v_lshlrev_b32_dpp = _form539
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as ShortDPP."""
v_lshlrev_b32_e64 = _form542
"""Shift left, modulo the width. The sources are swapped. `v_lshlrev_b32` as VOP3A."""
v_lshrrev_b32_dpp = _form539
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as ShortDPP."""
v_lshrrev_b32_e64 = _form542
"""Logical shift right, modulo the width. The sources are swapped. `v_lshrrev_b32` as VOP3A."""
v_max_i32_dpp = _form539
"""The signed maximum. `v_max_i32` as ShortDPP."""
v_max_i32_e64 = _form542
"""The signed maximum. `v_max_i32` as VOP3A."""
v_max_u32_dpp = _form539
"""The unsigned maximum. `v_max_u32` as ShortDPP."""
v_max_u32_e64 = _form542
"""The unsigned maximum. `v_max_u32` as VOP3A."""
v_min_i32_dpp = _form539
"""The signed minimum. `v_min_i32` as ShortDPP."""
v_min_i32_e64 = _form542
"""The signed minimum. `v_min_i32` as VOP3A."""
v_min_u32_dpp = _form539
"""The unsigned minimum. `v_min_u32` as ShortDPP."""
v_min_u32_e64 = _form542
"""The unsigned minimum. `v_min_u32` as VOP3A."""
v_mov_b32_dpp = _form545
"""A copy. `v_mov_b32` as ShortDPP."""
v_mov_b32_e64 = _form81
"""A copy. `v_mov_b32` as VOP3A."""
v_movreld_b32_dpp = _form545
"""A copy to the VGPR m0 further on. `v_movreld_b32` as ShortDPP."""
v_movreld_b32_e64 = _form81
"""A copy to the VGPR m0 further on. `v_movreld_b32` as VOP3A."""
v_movrels_b32_dpp = _form545
"""A copy from the VGPR m0 further on. `v_movrels_b32` as ShortDPP."""
v_movrelsd_2_b32_dpp = _form545
"""A copy with an offset in m0 for each VGPR. `v_movrelsd_2_b32` as ShortDPP."""
v_movrelsd_2_b32_e32 = _form142
"""A copy with an offset in m0 for each VGPR. `v_movrelsd_2_b32` as VOP1."""
v_movrelsd_2_b32_e64 = _form142
"""A copy with an offset in m0 for each VGPR. `v_movrelsd_2_b32` as VOP3A."""
v_movrelsd_b32_dpp = _form545
"""A copy with m0 added to both VGPRs. `v_movrelsd_b32` as ShortDPP."""
v_mul_f32_dpp = _form533
"""The product. `v_mul_f32` as ShortDPP."""
v_mul_f32_e64 = _form534
"""The product. `v_mul_f32` as VOP3A."""
v_mul_hi_i32_i24_dpp = _form539
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as ShortDPP."""
v_mul_hi_i32_i24_e64 = _form542
"""The high half of the signed product of the low 24 bits. `v_mul_hi_i32_i24` as VOP3A."""
v_mul_hi_u32_u24_dpp = _form539
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as ShortDPP."""
v_mul_hi_u32_u24_e64 = _form542
"""The high half of the unsigned product of the low 24 bits. `v_mul_hi_u32_u24` as VOP3A."""
v_mul_i32_i24_dpp = _form539
"""The signed product of the low 24 bits. `v_mul_i32_i24` as ShortDPP."""
v_mul_i32_i24_e64 = _form537
"""The signed product of the low 24 bits. `v_mul_i32_i24` as VOP3A."""
v_mul_u32_u24_dpp = _form539
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as ShortDPP."""
v_mul_u32_u24_e64 = _form537
"""The unsigned product of the low 24 bits. `v_mul_u32_u24` as VOP3A."""
v_not_b32_dpp = _form545
"""Every bit flipped. `v_not_b32` as ShortDPP."""
v_not_b32_e64 = _form81
"""Every bit flipped. `v_not_b32` as VOP3A."""
v_or_b32_dpp = _form539
"""Bitwise or. `v_or_b32` as ShortDPP."""
v_or_b32_e64 = _form542
"""Bitwise or. `v_or_b32` as VOP3A."""
v_permlane16_b32 = _form620
"""Gathers within rows of 16 lanes, by sixteen lane numbers in two scalars. It reads exec. Format: VOP3A."""
v_permlane16_b32_e64 = _form620
"""Gathers within rows of 16 lanes, by sixteen lane numbers in two scalars. Same as `v_permlane16_b32`."""
v_permlanex16_b32 = _form620
"""Gathers from the other row of a pair. It reads exec. Format: VOP3A."""
v_permlanex16_b32_e64 = _form620
"""Gathers from the other row of a pair. Same as `v_permlanex16_b32`."""
v_pipeflush = _form4
"""Empties the vector ALU's caches. It reads exec. Format: VOP1."""
v_pipeflush_e32 = _form4
"""Empties the vector ALU's caches. Same as `v_pipeflush`."""
v_pipeflush_e64 = _form4
"""The 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A."""
v_pk_add_f16 = _form621
"""One operation on both halves. `(fadd v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_add_f16_e64 = _form621
"""One operation on both halves. Same as `v_pk_add_f16`."""
v_pk_add_i16 = _form621
"""One operation on both halves. `(add v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_add_i16_e64 = _form621
"""One operation on both halves. Same as `v_pk_add_i16`."""
v_pk_add_u16 = _form621
"""One operation on both halves. `(add v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_add_u16_e64 = _form621
"""One operation on both halves. Same as `v_pk_add_u16`."""
v_pk_ashrrev_i16 = _form621
"""One operation on both halves. `(sra v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_ashrrev_i16_e64 = _form621
"""One operation on both halves. Same as `v_pk_ashrrev_i16`."""
v_pk_fma_f16 = _form622
"""One operation on both halves. `(fma v2f16:$src0, v2f16:$src1, v2f16:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_fma_f16_e64 = _form622
"""One operation on both halves. Same as `v_pk_fma_f16`."""
v_pk_lshlrev_b16 = _form621
"""One operation on both halves. `(shl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshlrev_b16_e64 = _form621
"""One operation on both halves. Same as `v_pk_lshlrev_b16`."""
v_pk_lshrrev_b16 = _form621
"""One operation on both halves. `(srl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshrrev_b16_e64 = _form621
"""One operation on both halves. Same as `v_pk_lshrrev_b16`."""
v_pk_mad_i16 = _form622
"""One operation on both halves. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_i16_e64 = _form622
"""One operation on both halves. Same as `v_pk_mad_i16`."""
v_pk_mad_u16 = _form622
"""One operation on both halves. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_u16_e64 = _form622
"""One operation on both halves. Same as `v_pk_mad_u16`."""
v_pk_max_i16 = _form621
"""One operation on both halves. `(smax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_i16_e64 = _form621
"""One operation on both halves. Same as `v_pk_max_i16`."""
v_pk_max_u16 = _form621
"""One operation on both halves. `(umax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_u16_e64 = _form621
"""One operation on both halves. Same as `v_pk_max_u16`."""
v_pk_min_i16 = _form621
"""One operation on both halves. `(smin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_i16_e64 = _form621
"""One operation on both halves. Same as `v_pk_min_i16`."""
v_pk_min_u16 = _form621
"""One operation on both halves. `(umin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_u16_e64 = _form621
"""One operation on both halves. Same as `v_pk_min_u16`."""
v_pk_mul_f16 = _form621
"""One operation on both halves. `(fmul v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_mul_f16_e64 = _form621
"""One operation on both halves. Same as `v_pk_mul_f16`."""
v_pk_mul_lo_u16 = _form621
"""One operation on both halves. `(mul v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_mul_lo_u16_e64 = _form621
"""One operation on both halves. Same as `v_pk_mul_lo_u16`."""
v_pk_sub_i16 = _form621
"""One operation on both halves. `(sub v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_sub_i16_e64 = _form621
"""One operation on both halves. Same as `v_pk_sub_i16`."""
v_pk_sub_u16 = _form621
"""One operation on both halves. `(sub v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_sub_u16_e64 = _form621
"""One operation on both halves. Same as `v_pk_sub_u16`."""
v_rcp_f32_dpp = _form547
"""The approximate reciprocal. `v_rcp_f32` as ShortDPP."""
v_rcp_f32_e64 = _form548
"""The approximate reciprocal. `v_rcp_f32` as VOP3A."""
v_rcp_f64_e64 = _form549
"""The approximate reciprocal. `v_rcp_f64` as VOP3A."""
v_rcp_iflag_f32_dpp = _form547
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as ShortDPP."""
v_rcp_iflag_f32_e64 = _form548
"""The reciprocal, for integer division. `v_rcp_iflag_f32` as VOP3A."""
v_rndne_f32_dpp = _form547
"""Rounded to an integer, ties to even. `v_rndne_f32` as ShortDPP."""
v_rndne_f32_e64 = _form548
"""Rounded to an integer, ties to even. `v_rndne_f32` as VOP3A."""
v_rndne_f64_e64 = _form549
"""Rounded to an integer, ties to even. `v_rndne_f64` as VOP3A."""
v_rsq_f32_dpp = _form547
"""The approximate reciprocal of the square root. `v_rsq_f32` as ShortDPP."""
v_rsq_f32_e64 = _form548
"""The approximate reciprocal of the square root. `v_rsq_f32` as VOP3A."""
v_rsq_f64_e64 = _form549
"""The approximate reciprocal of the square root. `v_rsq_f64` as VOP3A."""
v_sin_f32_dpp = _form547
"""The approximate sine of a number of whole turns. `v_sin_f32` as ShortDPP."""
v_sin_f32_e64 = _form548
"""The approximate sine of a number of whole turns. `v_sin_f32` as VOP3A."""
v_sqrt_f32_dpp = _form547
"""The approximate square root. `v_sqrt_f32` as ShortDPP."""
v_sqrt_f32_e64 = _form548
"""The approximate square root. `v_sqrt_f32` as VOP3A."""
v_sqrt_f64_e64 = _form549
"""The approximate square root. `v_sqrt_f64` as VOP3A."""
v_sub_co_ci_u32_dpp = _form527
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as ShortDPP."""
v_sub_co_ci_u32_e32 = _form528
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as VOP2."""
v_sub_co_ci_u32_e64 = _form529
"""The difference less a borrow, and the borrow out. `v_sub_co_ci_u32` as VOP3B."""
v_sub_f32_dpp = _form533
"""The difference. `v_sub_f32` as ShortDPP."""
v_sub_f32_e64 = _form534
"""The difference. `v_sub_f32` as VOP3A."""
v_sub_nc_u32_dpp = _form539
"""The difference, wrapping. `v_sub_nc_u32` as ShortDPP."""
v_sub_nc_u32_e32 = _form78
"""The difference, wrapping. `v_sub_nc_u32` as VOP2."""
v_sub_nc_u32_e64 = _form537
"""The difference, wrapping. `v_sub_nc_u32` as VOP3A."""
v_subrev_co_ci_u32_dpp = _form527
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as ShortDPP."""
v_subrev_co_ci_u32_e32 = _form528
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as VOP2."""
v_subrev_co_ci_u32_e64 = _form529
"""The second source less the first and a borrow, and the borrow out. `v_subrev_co_ci_u32` as VOP3B."""
v_subrev_f32_dpp = _form533
"""The difference. The sources are swapped. `v_subrev_f32` as ShortDPP."""
v_subrev_f32_e64 = _form534
"""The difference. The sources are swapped. `v_subrev_f32` as VOP3A."""
v_subrev_nc_u32_dpp = _form539
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as ShortDPP."""
v_subrev_nc_u32_e32 = _form78
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as VOP2."""
v_subrev_nc_u32_e64 = _form537
"""The difference, wrapping. The sources are swapped. `v_subrev_nc_u32` as VOP3A."""
v_swaprel_b32 = _form321
"""Exchanges two VGPRs. It reads exec and m0. Format: VOP1."""
v_swaprel_b32_e32 = _form321
"""Exchanges two VGPRs. Same as `v_swaprel_b32`."""
v_trunc_f32_dpp = _form547
"""Rounded toward zero to an integer. `v_trunc_f32` as ShortDPP."""
v_trunc_f32_e64 = _form548
"""Rounded toward zero to an integer. `v_trunc_f32` as VOP3A."""
v_trunc_f64_e64 = _form549
"""Rounded toward zero to an integer. `v_trunc_f64` as VOP3A."""
v_writelane_b32 = _form146
"""Copies a scalar value into one lane. `(writelane i32:$src0, i32:$src1, i32:$old)` Format: VOP3A."""
v_xnor_b32_dpp = _form539
"""Ones where the bits are equal. `v_xnor_b32` as ShortDPP."""
v_xnor_b32_e64 = _form542
"""Ones where the bits are equal. `v_xnor_b32` as VOP3A."""
v_xor_b32_dpp = _form539
"""Bitwise exclusive or. `v_xor_b32` as ShortDPP."""
v_xor_b32_e64 = _form542
"""Bitwise exclusive or. `v_xor_b32` as VOP3A."""
