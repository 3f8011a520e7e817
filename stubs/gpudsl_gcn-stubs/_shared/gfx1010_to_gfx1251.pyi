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
"""Sets exec to the source AND exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_clause = _form48
"""Issues the next instructions as one run. Format: SOPPWord."""
s_code_end = _form4
"""Pads the space after a program's last instruction. It must never run. It returns. Format: SOPPWord."""
s_denorm_mode = _form48
"""Sets whether denormals are kept. It reads mode; writes mode. Format: SOPPWord."""
s_movrelsd_2_b32 = _form29
"""Copies a 32-bit value, with one field of m0 added to the source's number and another to the result's. It reads m0. Format: SOP1Word."""
s_nand_saveexec_b32 = _form29
"""Sets exec to NOT (the source AND exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_nor_saveexec_b32 = _form29
"""Sets exec to NOT (the source OR exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_or_saveexec_b32 = _form29
"""Sets exec to the source OR exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_round_mode = _form48
"""Sets how floats are rounded. It reads mode; writes mode. Format: SOPPWord."""
s_ttracedata_imm = _form48
"""Writes a number to the thread trace. Format: SOPPWord."""
s_version = _form516
"""Says which microcode the program was built for. Format: SOPKWord."""
s_wait_idle = _form4
"""Waits until all the wave's work is done. Format: SOPPWord."""
s_xnor_saveexec_b32 = _form29
"""Sets exec to NOT (the source XOR exec), and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
s_xor_saveexec_b32 = _form29
"""Sets exec to the source XOR exec, and gives the old exec. SCC says whether any lane is on. It reads exec; writes exec and scc. Format: SOP1Word."""
v_add_co_ci_u32_dpp = _form527
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. Its first source comes from another lane (DPP). `v_add_co_ci_u32` as ShortDPP."""
v_add_co_ci_u32_e32 = _form528
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `v_add_co_ci_u32` as VOP2."""
v_add_co_ci_u32_e64 = _form529
"""Adds two unsigned 32-bit integers and a carry, and gives the next carry too. `v_add_co_ci_u32` as VOP3B."""
v_add_f32_dpp = _form533
"""Adds two single-precision floats. Its first source comes from another lane (DPP). `v_add_f32` as ShortDPP."""
v_add_f32_e64 = _form534
"""Adds two single-precision floats. `v_add_f32` as VOP3A."""
v_add_nc_u32_dpp = _form539
"""Adds two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_add_nc_u32` as ShortDPP."""
v_add_nc_u32_e32 = _form78
"""Adds two unsigned 32-bit integers. `v_add_nc_u32` as VOP2."""
v_add_nc_u32_e64 = _form537
"""Adds two unsigned 32-bit integers. `v_add_nc_u32` as VOP3A."""
v_and_b32_dpp = _form539
"""Gives the bitwise AND of two 32-bit values. Its first source comes from another lane (DPP). `v_and_b32` as ShortDPP."""
v_and_b32_e64 = _form542
"""Gives the bitwise AND of two 32-bit values. `v_and_b32` as VOP3A."""
v_ashrrev_i32_dpp = _form539
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_ashrrev_i32` as ShortDPP."""
v_ashrrev_i32_e64 = _form542
"""Shifts a signed 32-bit integer right, keeping its sign. The count is the first source, modulo the width. `v_ashrrev_i32` as VOP3A."""
v_bfrev_b32_dpp = _form545
"""Reverses the bits of a 32-bit value. Its first source comes from another lane (DPP). `v_bfrev_b32` as ShortDPP."""
v_bfrev_b32_e64 = _form81
"""Reverses the bits of a 32-bit value. `v_bfrev_b32` as VOP3A."""
v_ceil_f32_dpp = _form547
"""Rounds a single-precision float up to a whole number. Its first source comes from another lane (DPP). `v_ceil_f32` as ShortDPP."""
v_ceil_f32_e64 = _form548
"""Rounds a single-precision float up to a whole number. `v_ceil_f32` as VOP3A."""
v_ceil_f64_e64 = _form549
"""Rounds a double-precision float up to a whole number. `v_ceil_f64` as VOP3A."""
v_cmp_class_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f32` as VOPC."""
v_cmp_class_f32_e64 = _form552
"""Sets each lane's bit of a mask to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f32` as VOP3A."""
v_cmp_class_f64 = _form554
"""Sets each lane's bit of a mask to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f64:$src0, i32:$src1)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_class_f64_e32 = _form555
"""Sets each lane's bit of a mask to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f64` as VOPC."""
v_cmp_class_f64_e64 = _form556
"""Sets each lane's bit of a mask to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmp_class_f64` as VOP3A."""
v_cmp_eq_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f32` as VOPC."""
v_cmp_eq_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether a single-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f32` as VOP3A."""
v_cmp_eq_f64 = _form560
"""Sets each lane's bit of a mask to whether a double-precision float is equal to another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_eq_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether a double-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f64` as VOPC."""
v_cmp_eq_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether a double-precision float is equal to another. A NaN gives 0. `v_cmp_eq_f64` as VOP3A."""
v_cmp_eq_i32_e32 = _form564
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. `v_cmp_eq_i32` as VOPC."""
v_cmp_eq_i32_e64 = _form565
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is equal to another. `v_cmp_eq_i32` as VOP3A."""
v_cmp_eq_i64 = _form567
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is equal to another. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_i64_e32 = _form568
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is equal to another. `v_cmp_eq_i64` as VOPC."""
v_cmp_eq_i64_e64 = _form569
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is equal to another. `v_cmp_eq_i64` as VOP3A."""
v_cmp_eq_u32_e32 = _form564
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. `v_cmp_eq_u32` as VOPC."""
v_cmp_eq_u32_e64 = _form565
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is equal to another. `v_cmp_eq_u32` as VOP3A."""
v_cmp_eq_u64 = _form567
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is equal to another. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_eq_u64_e32 = _form568
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is equal to another. `v_cmp_eq_u64` as VOPC."""
v_cmp_eq_u64_e64 = _form569
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is equal to another. `v_cmp_eq_u64` as VOP3A."""
v_cmp_ge_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. `v_cmp_ge_f32` as VOPC."""
v_cmp_ge_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether a single-precision float is at least another. A NaN gives 0. `v_cmp_ge_f32` as VOP3A."""
v_cmp_ge_f64 = _form560
"""Sets each lane's bit of a mask to whether a double-precision float is at least another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ge_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether a double-precision float is at least another. A NaN gives 0. `v_cmp_ge_f64` as VOPC."""
v_cmp_ge_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether a double-precision float is at least another. A NaN gives 0. `v_cmp_ge_f64` as VOP3A."""
v_cmp_ge_i32_e32 = _form564
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. `v_cmp_ge_i32` as VOPC."""
v_cmp_ge_i32_e64 = _form565
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at least another. `v_cmp_ge_i32` as VOP3A."""
v_cmp_ge_i64 = _form567
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at least another. `(setcc i64:$src0, i64:$src1, setge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_i64_e32 = _form568
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at least another. `v_cmp_ge_i64` as VOPC."""
v_cmp_ge_i64_e64 = _form569
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at least another. `v_cmp_ge_i64` as VOP3A."""
v_cmp_ge_u32_e32 = _form564
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. `v_cmp_ge_u32` as VOPC."""
v_cmp_ge_u32_e64 = _form565
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at least another. `v_cmp_ge_u32` as VOP3A."""
v_cmp_ge_u64 = _form567
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at least another. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ge_u64_e32 = _form568
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at least another. `v_cmp_ge_u64` as VOPC."""
v_cmp_ge_u64_e64 = _form569
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at least another. `v_cmp_ge_u64` as VOP3A."""
v_cmp_gt_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f32` as VOPC."""
v_cmp_gt_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether a single-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f32` as VOP3A."""
v_cmp_gt_f64 = _form560
"""Sets each lane's bit of a mask to whether a double-precision float is greater than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_gt_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether a double-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f64` as VOPC."""
v_cmp_gt_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether a double-precision float is greater than another. A NaN gives 0. `v_cmp_gt_f64` as VOP3A."""
v_cmp_gt_i32_e32 = _form564
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. `v_cmp_gt_i32` as VOPC."""
v_cmp_gt_i32_e64 = _form565
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is greater than another. `v_cmp_gt_i32` as VOP3A."""
v_cmp_gt_i64 = _form567
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is greater than another. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_i64_e32 = _form568
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is greater than another. `v_cmp_gt_i64` as VOPC."""
v_cmp_gt_i64_e64 = _form569
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is greater than another. `v_cmp_gt_i64` as VOP3A."""
v_cmp_gt_u32_e32 = _form564
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. `v_cmp_gt_u32` as VOPC."""
v_cmp_gt_u32_e64 = _form565
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is greater than another. `v_cmp_gt_u32` as VOP3A."""
v_cmp_gt_u64 = _form567
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is greater than another. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_gt_u64_e32 = _form568
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is greater than another. `v_cmp_gt_u64` as VOPC."""
v_cmp_gt_u64_e64 = _form569
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is greater than another. `v_cmp_gt_u64` as VOP3A."""
v_cmp_le_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. `v_cmp_le_f32` as VOPC."""
v_cmp_le_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether a single-precision float is at most another. A NaN gives 0. `v_cmp_le_f32` as VOP3A."""
v_cmp_le_f64 = _form560
"""Sets each lane's bit of a mask to whether a double-precision float is at most another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_le_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether a double-precision float is at most another. A NaN gives 0. `v_cmp_le_f64` as VOPC."""
v_cmp_le_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether a double-precision float is at most another. A NaN gives 0. `v_cmp_le_f64` as VOP3A."""
v_cmp_le_i32_e32 = _form564
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. `v_cmp_le_i32` as VOPC."""
v_cmp_le_i32_e64 = _form565
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is at most another. `v_cmp_le_i32` as VOP3A."""
v_cmp_le_i64 = _form567
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at most another. `(setcc i64:$src0, i64:$src1, setle)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_i64_e32 = _form568
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at most another. `v_cmp_le_i64` as VOPC."""
v_cmp_le_i64_e64 = _form569
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is at most another. `v_cmp_le_i64` as VOP3A."""
v_cmp_le_u32_e32 = _form564
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. `v_cmp_le_u32` as VOPC."""
v_cmp_le_u32_e64 = _form565
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is at most another. `v_cmp_le_u32` as VOP3A."""
v_cmp_le_u64 = _form567
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at most another. `(setcc i64:$src0, i64:$src1, setule)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_le_u64_e32 = _form568
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at most another. `v_cmp_le_u64` as VOPC."""
v_cmp_le_u64_e64 = _form569
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is at most another. `v_cmp_le_u64` as VOP3A."""
v_cmp_lg_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f32` as VOPC."""
v_cmp_lg_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether a single-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f32` as VOP3A."""
v_cmp_lg_f64 = _form560
"""Sets each lane's bit of a mask to whether a double-precision float is less than or greater than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lg_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether a double-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f64` as VOPC."""
v_cmp_lg_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether a double-precision float is less than or greater than another. A NaN gives 0. `v_cmp_lg_f64` as VOP3A."""
v_cmp_lt_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. `v_cmp_lt_f32` as VOPC."""
v_cmp_lt_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether a single-precision float is less than another. A NaN gives 0. `v_cmp_lt_f32` as VOP3A."""
v_cmp_lt_f64 = _form560
"""Sets each lane's bit of a mask to whether a double-precision float is less than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_lt_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether a double-precision float is less than another. A NaN gives 0. `v_cmp_lt_f64` as VOPC."""
v_cmp_lt_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether a double-precision float is less than another. A NaN gives 0. `v_cmp_lt_f64` as VOP3A."""
v_cmp_lt_i32_e32 = _form564
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. `v_cmp_lt_i32` as VOPC."""
v_cmp_lt_i32_e64 = _form565
"""Sets each lane's bit of a mask to whether a signed 32-bit integer is less than another. `v_cmp_lt_i32` as VOP3A."""
v_cmp_lt_i64 = _form567
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is less than another. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_i64_e32 = _form568
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is less than another. `v_cmp_lt_i64` as VOPC."""
v_cmp_lt_i64_e64 = _form569
"""Sets each lane's bit of a mask to whether a signed 64-bit integer is less than another. `v_cmp_lt_i64` as VOP3A."""
v_cmp_lt_u32_e32 = _form564
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. `v_cmp_lt_u32` as VOPC."""
v_cmp_lt_u32_e64 = _form565
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer is less than another. `v_cmp_lt_u32` as VOP3A."""
v_cmp_lt_u64 = _form567
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is less than another. `(setcc i64:$src0, i64:$src1, setult)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_lt_u64_e32 = _form568
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is less than another. `v_cmp_lt_u64` as VOPC."""
v_cmp_lt_u64_e64 = _form569
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer is less than another. `v_cmp_lt_u64` as VOP3A."""
v_cmp_ne_i32_e32 = _form564
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. `v_cmp_ne_i32` as VOPC."""
v_cmp_ne_i32_e64 = _form565
"""Sets each lane's bit of a mask to whether a signed 32-bit integer differs from another. `v_cmp_ne_i32` as VOP3A."""
v_cmp_ne_i64 = _form567
"""Sets each lane's bit of a mask to whether a signed 64-bit integer differs from another. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_i64_e32 = _form568
"""Sets each lane's bit of a mask to whether a signed 64-bit integer differs from another. `v_cmp_ne_i64` as VOPC."""
v_cmp_ne_i64_e64 = _form569
"""Sets each lane's bit of a mask to whether a signed 64-bit integer differs from another. `v_cmp_ne_i64` as VOP3A."""
v_cmp_ne_u32_e32 = _form564
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. `v_cmp_ne_u32` as VOPC."""
v_cmp_ne_u32_e64 = _form565
"""Sets each lane's bit of a mask to whether an unsigned 32-bit integer differs from another. `v_cmp_ne_u32` as VOP3A."""
v_cmp_ne_u64 = _form567
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer differs from another. `(setcc i64:$src0, i64:$src1, setne)` It reads exec. Format: VOPC, VOP3A."""
v_cmp_ne_u64_e32 = _form568
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer differs from another. `v_cmp_ne_u64` as VOPC."""
v_cmp_ne_u64_e64 = _form569
"""Sets each lane's bit of a mask to whether an unsigned 64-bit integer differs from another. `v_cmp_ne_u64` as VOP3A."""
v_cmp_neq_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f32` as VOPC."""
v_cmp_neq_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether a single-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f32` as VOP3A."""
v_cmp_neq_f64 = _form560
"""Sets each lane's bit of a mask to whether a double-precision float is not equal to another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_neq_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether a double-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f64` as VOPC."""
v_cmp_neq_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether a double-precision float is not equal to another. A NaN gives 1. `v_cmp_neq_f64` as VOP3A."""
v_cmp_nge_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f32` as VOPC."""
v_cmp_nge_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether a single-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f32` as VOP3A."""
v_cmp_nge_f64 = _form560
"""Sets each lane's bit of a mask to whether a double-precision float is not at least another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nge_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether a double-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f64` as VOPC."""
v_cmp_nge_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether a double-precision float is not at least another. A NaN gives 1. `v_cmp_nge_f64` as VOP3A."""
v_cmp_ngt_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f32` as VOPC."""
v_cmp_ngt_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether a single-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f32` as VOP3A."""
v_cmp_ngt_f64 = _form560
"""Sets each lane's bit of a mask to whether a double-precision float is not greater than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_ngt_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether a double-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f64` as VOPC."""
v_cmp_ngt_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether a double-precision float is not greater than another. A NaN gives 1. `v_cmp_ngt_f64` as VOP3A."""
v_cmp_nle_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f32` as VOPC."""
v_cmp_nle_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether a single-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f32` as VOP3A."""
v_cmp_nle_f64 = _form560
"""Sets each lane's bit of a mask to whether a double-precision float is not at most another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nle_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether a double-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f64` as VOPC."""
v_cmp_nle_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether a double-precision float is not at most another. A NaN gives 1. `v_cmp_nle_f64` as VOP3A."""
v_cmp_nlg_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f32` as VOPC."""
v_cmp_nlg_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f32` as VOP3A."""
v_cmp_nlg_f64 = _form560
"""Sets each lane's bit of a mask to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlg_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f64` as VOPC."""
v_cmp_nlg_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmp_nlg_f64` as VOP3A."""
v_cmp_nlt_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f32` as VOPC."""
v_cmp_nlt_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether a single-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f32` as VOP3A."""
v_cmp_nlt_f64 = _form560
"""Sets each lane's bit of a mask to whether a double-precision float is not less than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_nlt_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether a double-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f64` as VOPC."""
v_cmp_nlt_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether a double-precision float is not less than another. A NaN gives 1. `v_cmp_nlt_f64` as VOP3A."""
v_cmp_o_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. `v_cmp_o_f32` as VOPC."""
v_cmp_o_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether neither of two single-precision floats is NaN. `v_cmp_o_f32` as VOP3A."""
v_cmp_o_f64 = _form560
"""Sets each lane's bit of a mask to whether neither of two double-precision floats is NaN. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_o_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether neither of two double-precision floats is NaN. `v_cmp_o_f64` as VOPC."""
v_cmp_o_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether neither of two double-precision floats is NaN. `v_cmp_o_f64` as VOP3A."""
v_cmp_u_f32_e32 = _form551
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. `v_cmp_u_f32` as VOPC."""
v_cmp_u_f32_e64 = _form558
"""Sets each lane's bit of a mask to whether either of two single-precision floats is NaN. `v_cmp_u_f32` as VOP3A."""
v_cmp_u_f64 = _form560
"""Sets each lane's bit of a mask to whether either of two double-precision floats is NaN. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode. Format: VOPC, VOP3A."""
v_cmp_u_f64_e32 = _form561
"""Sets each lane's bit of a mask to whether either of two double-precision floats is NaN. `v_cmp_u_f64` as VOPC."""
v_cmp_u_f64_e64 = _form562
"""Sets each lane's bit of a mask to whether either of two double-precision floats is NaN. `v_cmp_u_f64` as VOP3A."""
v_cmpx_class_f32_e32 = _form571
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f32` as VOPC."""
v_cmpx_class_f32_e64 = _form572
"""Sets each lane's bit of exec to whether a single-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f32` as VOP3A."""
v_cmpx_class_f64 = _form574
"""Sets each lane's bit of exec to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `(fp_class f64:$src0, i32:$src1)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_class_f64_e32 = _form575
"""Sets each lane's bit of exec to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f64` as VOPC."""
v_cmpx_class_f64_e64 = _form574
"""Sets each lane's bit of exec to whether a double-precision float is of a class, such as NaN or denormal, that a mask of ten bits names. `v_cmpx_class_f64` as VOP3A."""
v_cmpx_eq_f32_e32 = _form571
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f32` as VOPC."""
v_cmpx_eq_f32_e64 = _form577
"""Sets each lane's bit of exec to whether a single-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f32` as VOP3A."""
v_cmpx_eq_f64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is equal to another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setoeq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_f64_e32 = _form580
"""Sets each lane's bit of exec to whether a double-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f64` as VOPC."""
v_cmpx_eq_f64_e64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is equal to another. A NaN gives 0. `v_cmpx_eq_f64` as VOP3A."""
v_cmpx_eq_i32_e32 = _form582
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. `v_cmpx_eq_i32` as VOPC."""
v_cmpx_eq_i32_e64 = _form583
"""Sets each lane's bit of exec to whether a signed 32-bit integer is equal to another. `v_cmpx_eq_i32` as VOP3A."""
v_cmpx_eq_i64 = _form585
"""Sets each lane's bit of exec to whether a signed 64-bit integer is equal to another. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_i64_e32 = _form586
"""Sets each lane's bit of exec to whether a signed 64-bit integer is equal to another. `v_cmpx_eq_i64` as VOPC."""
v_cmpx_eq_i64_e64 = _form585
"""Sets each lane's bit of exec to whether a signed 64-bit integer is equal to another. `v_cmpx_eq_i64` as VOP3A."""
v_cmpx_eq_u32_e32 = _form582
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. `v_cmpx_eq_u32` as VOPC."""
v_cmpx_eq_u32_e64 = _form583
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is equal to another. `v_cmpx_eq_u32` as VOP3A."""
v_cmpx_eq_u64 = _form585
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is equal to another. `(setcc i64:$src0, i64:$src1, seteq)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_eq_u64_e32 = _form586
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is equal to another. `v_cmpx_eq_u64` as VOPC."""
v_cmpx_eq_u64_e64 = _form585
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is equal to another. `v_cmpx_eq_u64` as VOP3A."""
v_cmpx_ge_f32_e32 = _form571
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f32` as VOPC."""
v_cmpx_ge_f32_e64 = _form577
"""Sets each lane's bit of exec to whether a single-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f32` as VOP3A."""
v_cmpx_ge_f64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is at least another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setoge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_f64_e32 = _form580
"""Sets each lane's bit of exec to whether a double-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f64` as VOPC."""
v_cmpx_ge_f64_e64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is at least another. A NaN gives 0. `v_cmpx_ge_f64` as VOP3A."""
v_cmpx_ge_i32_e32 = _form582
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. `v_cmpx_ge_i32` as VOPC."""
v_cmpx_ge_i32_e64 = _form583
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at least another. `v_cmpx_ge_i32` as VOP3A."""
v_cmpx_ge_i64 = _form585
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at least another. `(setcc i64:$src0, i64:$src1, setge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_i64_e32 = _form586
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at least another. `v_cmpx_ge_i64` as VOPC."""
v_cmpx_ge_i64_e64 = _form585
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at least another. `v_cmpx_ge_i64` as VOP3A."""
v_cmpx_ge_u32_e32 = _form582
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. `v_cmpx_ge_u32` as VOPC."""
v_cmpx_ge_u32_e64 = _form583
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at least another. `v_cmpx_ge_u32` as VOP3A."""
v_cmpx_ge_u64 = _form585
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at least another. `(setcc i64:$src0, i64:$src1, setuge)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ge_u64_e32 = _form586
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at least another. `v_cmpx_ge_u64` as VOPC."""
v_cmpx_ge_u64_e64 = _form585
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at least another. `v_cmpx_ge_u64` as VOP3A."""
v_cmpx_gt_f32_e32 = _form571
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f32` as VOPC."""
v_cmpx_gt_f32_e64 = _form577
"""Sets each lane's bit of exec to whether a single-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f32` as VOP3A."""
v_cmpx_gt_f64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is greater than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setogt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_f64_e32 = _form580
"""Sets each lane's bit of exec to whether a double-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f64` as VOPC."""
v_cmpx_gt_f64_e64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is greater than another. A NaN gives 0. `v_cmpx_gt_f64` as VOP3A."""
v_cmpx_gt_i32_e32 = _form582
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. `v_cmpx_gt_i32` as VOPC."""
v_cmpx_gt_i32_e64 = _form583
"""Sets each lane's bit of exec to whether a signed 32-bit integer is greater than another. `v_cmpx_gt_i32` as VOP3A."""
v_cmpx_gt_i64 = _form585
"""Sets each lane's bit of exec to whether a signed 64-bit integer is greater than another. `(setcc i64:$src0, i64:$src1, setgt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_i64_e32 = _form586
"""Sets each lane's bit of exec to whether a signed 64-bit integer is greater than another. `v_cmpx_gt_i64` as VOPC."""
v_cmpx_gt_i64_e64 = _form585
"""Sets each lane's bit of exec to whether a signed 64-bit integer is greater than another. `v_cmpx_gt_i64` as VOP3A."""
v_cmpx_gt_u32_e32 = _form582
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. `v_cmpx_gt_u32` as VOPC."""
v_cmpx_gt_u32_e64 = _form583
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is greater than another. `v_cmpx_gt_u32` as VOP3A."""
v_cmpx_gt_u64 = _form585
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is greater than another. `(setcc i64:$src0, i64:$src1, setugt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_gt_u64_e32 = _form586
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is greater than another. `v_cmpx_gt_u64` as VOPC."""
v_cmpx_gt_u64_e64 = _form585
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is greater than another. `v_cmpx_gt_u64` as VOP3A."""
v_cmpx_le_f32_e32 = _form571
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. `v_cmpx_le_f32` as VOPC."""
v_cmpx_le_f32_e64 = _form577
"""Sets each lane's bit of exec to whether a single-precision float is at most another. A NaN gives 0. `v_cmpx_le_f32` as VOP3A."""
v_cmpx_le_f64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is at most another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setole)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_f64_e32 = _form580
"""Sets each lane's bit of exec to whether a double-precision float is at most another. A NaN gives 0. `v_cmpx_le_f64` as VOPC."""
v_cmpx_le_f64_e64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is at most another. A NaN gives 0. `v_cmpx_le_f64` as VOP3A."""
v_cmpx_le_i32_e32 = _form582
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. `v_cmpx_le_i32` as VOPC."""
v_cmpx_le_i32_e64 = _form583
"""Sets each lane's bit of exec to whether a signed 32-bit integer is at most another. `v_cmpx_le_i32` as VOP3A."""
v_cmpx_le_i64 = _form585
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at most another. `(setcc i64:$src0, i64:$src1, setle)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_i64_e32 = _form586
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at most another. `v_cmpx_le_i64` as VOPC."""
v_cmpx_le_i64_e64 = _form585
"""Sets each lane's bit of exec to whether a signed 64-bit integer is at most another. `v_cmpx_le_i64` as VOP3A."""
v_cmpx_le_u32_e32 = _form582
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. `v_cmpx_le_u32` as VOPC."""
v_cmpx_le_u32_e64 = _form583
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is at most another. `v_cmpx_le_u32` as VOP3A."""
v_cmpx_le_u64 = _form585
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at most another. `(setcc i64:$src0, i64:$src1, setule)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_le_u64_e32 = _form586
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at most another. `v_cmpx_le_u64` as VOPC."""
v_cmpx_le_u64_e64 = _form585
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is at most another. `v_cmpx_le_u64` as VOP3A."""
v_cmpx_lg_f32_e32 = _form571
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f32` as VOPC."""
v_cmpx_lg_f32_e64 = _form577
"""Sets each lane's bit of exec to whether a single-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f32` as VOP3A."""
v_cmpx_lg_f64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is less than or greater than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setone)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lg_f64_e32 = _form580
"""Sets each lane's bit of exec to whether a double-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f64` as VOPC."""
v_cmpx_lg_f64_e64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is less than or greater than another. A NaN gives 0. `v_cmpx_lg_f64` as VOP3A."""
v_cmpx_lt_f32_e32 = _form571
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f32` as VOPC."""
v_cmpx_lt_f32_e64 = _form577
"""Sets each lane's bit of exec to whether a single-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f32` as VOP3A."""
v_cmpx_lt_f64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is less than another. A NaN gives 0. `(setcc f64:$src0, f64:$src1, setolt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_f64_e32 = _form580
"""Sets each lane's bit of exec to whether a double-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f64` as VOPC."""
v_cmpx_lt_f64_e64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is less than another. A NaN gives 0. `v_cmpx_lt_f64` as VOP3A."""
v_cmpx_lt_i32_e32 = _form582
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. `v_cmpx_lt_i32` as VOPC."""
v_cmpx_lt_i32_e64 = _form583
"""Sets each lane's bit of exec to whether a signed 32-bit integer is less than another. `v_cmpx_lt_i32` as VOP3A."""
v_cmpx_lt_i64 = _form585
"""Sets each lane's bit of exec to whether a signed 64-bit integer is less than another. `(setcc i64:$src0, i64:$src1, setlt)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_i64_e32 = _form586
"""Sets each lane's bit of exec to whether a signed 64-bit integer is less than another. `v_cmpx_lt_i64` as VOPC."""
v_cmpx_lt_i64_e64 = _form585
"""Sets each lane's bit of exec to whether a signed 64-bit integer is less than another. `v_cmpx_lt_i64` as VOP3A."""
v_cmpx_lt_u32_e32 = _form582
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. `v_cmpx_lt_u32` as VOPC."""
v_cmpx_lt_u32_e64 = _form583
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer is less than another. `v_cmpx_lt_u32` as VOP3A."""
v_cmpx_lt_u64 = _form585
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is less than another. `(setcc i64:$src0, i64:$src1, setult)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_lt_u64_e32 = _form586
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is less than another. `v_cmpx_lt_u64` as VOPC."""
v_cmpx_lt_u64_e64 = _form585
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer is less than another. `v_cmpx_lt_u64` as VOP3A."""
v_cmpx_ne_i32_e32 = _form582
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. `v_cmpx_ne_i32` as VOPC."""
v_cmpx_ne_i32_e64 = _form583
"""Sets each lane's bit of exec to whether a signed 32-bit integer differs from another. `v_cmpx_ne_i32` as VOP3A."""
v_cmpx_ne_i64 = _form585
"""Sets each lane's bit of exec to whether a signed 64-bit integer differs from another. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_i64_e32 = _form586
"""Sets each lane's bit of exec to whether a signed 64-bit integer differs from another. `v_cmpx_ne_i64` as VOPC."""
v_cmpx_ne_i64_e64 = _form585
"""Sets each lane's bit of exec to whether a signed 64-bit integer differs from another. `v_cmpx_ne_i64` as VOP3A."""
v_cmpx_ne_u32_e32 = _form582
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. `v_cmpx_ne_u32` as VOPC."""
v_cmpx_ne_u32_e64 = _form583
"""Sets each lane's bit of exec to whether an unsigned 32-bit integer differs from another. `v_cmpx_ne_u32` as VOP3A."""
v_cmpx_ne_u64 = _form585
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer differs from another. `(setcc i64:$src0, i64:$src1, setne)` It reads exec; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ne_u64_e32 = _form586
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer differs from another. `v_cmpx_ne_u64` as VOPC."""
v_cmpx_ne_u64_e64 = _form585
"""Sets each lane's bit of exec to whether an unsigned 64-bit integer differs from another. `v_cmpx_ne_u64` as VOP3A."""
v_cmpx_neq_f32_e32 = _form571
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f32` as VOPC."""
v_cmpx_neq_f32_e64 = _form577
"""Sets each lane's bit of exec to whether a single-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f32` as VOP3A."""
v_cmpx_neq_f64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is not equal to another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setune)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_neq_f64_e32 = _form580
"""Sets each lane's bit of exec to whether a double-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f64` as VOPC."""
v_cmpx_neq_f64_e64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is not equal to another. A NaN gives 1. `v_cmpx_neq_f64` as VOP3A."""
v_cmpx_nge_f32_e32 = _form571
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f32` as VOPC."""
v_cmpx_nge_f32_e64 = _form577
"""Sets each lane's bit of exec to whether a single-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f32` as VOP3A."""
v_cmpx_nge_f64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is not at least another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setult)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nge_f64_e32 = _form580
"""Sets each lane's bit of exec to whether a double-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f64` as VOPC."""
v_cmpx_nge_f64_e64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is not at least another. A NaN gives 1. `v_cmpx_nge_f64` as VOP3A."""
v_cmpx_ngt_f32_e32 = _form571
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f32` as VOPC."""
v_cmpx_ngt_f32_e64 = _form577
"""Sets each lane's bit of exec to whether a single-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f32` as VOP3A."""
v_cmpx_ngt_f64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is not greater than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setule)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_ngt_f64_e32 = _form580
"""Sets each lane's bit of exec to whether a double-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f64` as VOPC."""
v_cmpx_ngt_f64_e64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is not greater than another. A NaN gives 1. `v_cmpx_ngt_f64` as VOP3A."""
v_cmpx_nle_f32_e32 = _form571
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f32` as VOPC."""
v_cmpx_nle_f32_e64 = _form577
"""Sets each lane's bit of exec to whether a single-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f32` as VOP3A."""
v_cmpx_nle_f64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is not at most another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setugt)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nle_f64_e32 = _form580
"""Sets each lane's bit of exec to whether a double-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f64` as VOPC."""
v_cmpx_nle_f64_e64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is not at most another. A NaN gives 1. `v_cmpx_nle_f64` as VOP3A."""
v_cmpx_nlg_f32_e32 = _form571
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f32` as VOPC."""
v_cmpx_nlg_f32_e64 = _form577
"""Sets each lane's bit of exec to whether a single-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f32` as VOP3A."""
v_cmpx_nlg_f64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setueq)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlg_f64_e32 = _form580
"""Sets each lane's bit of exec to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f64` as VOPC."""
v_cmpx_nlg_f64_e64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is neither less than nor greater than another. A NaN gives 1. `v_cmpx_nlg_f64` as VOP3A."""
v_cmpx_nlt_f32_e32 = _form571
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f32` as VOPC."""
v_cmpx_nlt_f32_e64 = _form577
"""Sets each lane's bit of exec to whether a single-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f32` as VOP3A."""
v_cmpx_nlt_f64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is not less than another. A NaN gives 1. `(setcc f64:$src0, f64:$src1, setuge)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_nlt_f64_e32 = _form580
"""Sets each lane's bit of exec to whether a double-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f64` as VOPC."""
v_cmpx_nlt_f64_e64 = _form579
"""Sets each lane's bit of exec to whether a double-precision float is not less than another. A NaN gives 1. `v_cmpx_nlt_f64` as VOP3A."""
v_cmpx_o_f32_e32 = _form571
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. `v_cmpx_o_f32` as VOPC."""
v_cmpx_o_f32_e64 = _form577
"""Sets each lane's bit of exec to whether neither of two single-precision floats is NaN. `v_cmpx_o_f32` as VOP3A."""
v_cmpx_o_f64 = _form579
"""Sets each lane's bit of exec to whether neither of two double-precision floats is NaN. `(setcc f64:$src0, f64:$src1, seto)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_o_f64_e32 = _form580
"""Sets each lane's bit of exec to whether neither of two double-precision floats is NaN. `v_cmpx_o_f64` as VOPC."""
v_cmpx_o_f64_e64 = _form579
"""Sets each lane's bit of exec to whether neither of two double-precision floats is NaN. `v_cmpx_o_f64` as VOP3A."""
v_cmpx_u_f32_e32 = _form571
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. `v_cmpx_u_f32` as VOPC."""
v_cmpx_u_f32_e64 = _form577
"""Sets each lane's bit of exec to whether either of two single-precision floats is NaN. `v_cmpx_u_f32` as VOP3A."""
v_cmpx_u_f64 = _form579
"""Sets each lane's bit of exec to whether either of two double-precision floats is NaN. `(setcc f64:$src0, f64:$src1, setuo)` It reads exec and mode; writes exec. Format: VOPC, VOP3A."""
v_cmpx_u_f64_e32 = _form580
"""Sets each lane's bit of exec to whether either of two double-precision floats is NaN. `v_cmpx_u_f64` as VOPC."""
v_cmpx_u_f64_e64 = _form579
"""Sets each lane's bit of exec to whether either of two double-precision floats is NaN. `v_cmpx_u_f64` as VOP3A."""
v_cndmask_b32_dpp = _form588
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. Its first source comes from another lane (DPP). `v_cndmask_b32` as ShortDPP."""
v_cndmask_b32_e32 = _form589
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. `v_cndmask_b32` as VOP2."""
v_cndmask_b32_e64 = _form590
"""Gives the second of two 32-bit values where the lane's bit of a mask is set, and the first elsewhere. `v_cndmask_b32` as VOP3A."""
v_cos_f32_dpp = _form547
"""Approximates the cosine of a single-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_cos_f32` as ShortDPP."""
v_cos_f32_e64 = _form548
"""Approximates the cosine of a single-precision float, which counts whole turns. `v_cos_f32` as VOP3A."""
v_cvt_f32_f64_e64 = _form595
"""Converts a double-precision float to a single-precision float. `v_cvt_f32_f64` as VOP3A."""
v_cvt_f32_i32_dpp = _form545
"""Converts a signed 32-bit integer to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_i32` as ShortDPP."""
v_cvt_f32_i32_e64 = _form594
"""Converts a signed 32-bit integer to a single-precision float. `v_cvt_f32_i32` as VOP3A."""
v_cvt_f32_u32_dpp = _form545
"""Converts an unsigned 32-bit integer to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_u32` as ShortDPP."""
v_cvt_f32_u32_e64 = _form594
"""Converts an unsigned 32-bit integer to a single-precision float. `v_cvt_f32_u32` as VOP3A."""
v_cvt_f32_ubyte0_dpp = _form545
"""Converts a register's unsigned byte 0 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte0` as ShortDPP."""
v_cvt_f32_ubyte0_e64 = _form594
"""Converts a register's unsigned byte 0 to a single-precision float. `v_cvt_f32_ubyte0` as VOP3A."""
v_cvt_f32_ubyte1_dpp = _form545
"""Converts a register's unsigned byte 1 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte1` as ShortDPP."""
v_cvt_f32_ubyte1_e64 = _form594
"""Converts a register's unsigned byte 1 to a single-precision float. `v_cvt_f32_ubyte1` as VOP3A."""
v_cvt_f32_ubyte2_dpp = _form545
"""Converts a register's unsigned byte 2 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte2` as ShortDPP."""
v_cvt_f32_ubyte2_e64 = _form594
"""Converts a register's unsigned byte 2 to a single-precision float. `v_cvt_f32_ubyte2` as VOP3A."""
v_cvt_f32_ubyte3_dpp = _form545
"""Converts a register's unsigned byte 3 to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_f32_ubyte3` as ShortDPP."""
v_cvt_f32_ubyte3_e64 = _form594
"""Converts a register's unsigned byte 3 to a single-precision float. `v_cvt_f32_ubyte3` as VOP3A."""
v_cvt_f64_f32_e64 = _form596
"""Converts a single-precision float to a double-precision float. `v_cvt_f64_f32` as VOP3A."""
v_cvt_f64_i32_e64 = _form597
"""Converts a signed 32-bit integer to a double-precision float. `v_cvt_f64_i32` as VOP3A."""
v_cvt_f64_u32_e64 = _form597
"""Converts an unsigned 32-bit integer to a double-precision float. `v_cvt_f64_u32` as VOP3A."""
v_cvt_i32_f32_dpp = _form547
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_i32_f32` as ShortDPP."""
v_cvt_i32_f32_e64 = _form548
"""Converts a single-precision float to a signed 32-bit integer, rounding toward zero and saturating. `v_cvt_i32_f32` as VOP3A."""
v_cvt_i32_f64_e64 = _form595
"""Converts a double-precision float to a signed 32-bit integer, rounding toward zero and saturating. `v_cvt_i32_f64` as VOP3A."""
v_cvt_off_f32_i4_dpp = _form545
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. Its first source comes from another lane (DPP). `v_cvt_off_f32_i4` as ShortDPP."""
v_cvt_off_f32_i4_e64 = _form594
"""Converts a signed 4-bit integer, which counts sixteenths, to a single-precision float. `v_cvt_off_f32_i4` as VOP3A."""
v_cvt_u32_f32_dpp = _form547
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. Its first source comes from another lane (DPP). `v_cvt_u32_f32` as ShortDPP."""
v_cvt_u32_f32_e64 = _form548
"""Converts a single-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `v_cvt_u32_f32` as VOP3A."""
v_cvt_u32_f64_e64 = _form595
"""Converts a double-precision float to an unsigned 32-bit integer, rounding toward zero and saturating. `v_cvt_u32_f64` as VOP3A."""
v_div_fixup_f32 = _form592
"""Corrects a quotient of single-precision floats where the divisor or the dividend is zero, infinite or NaN. It reads exec and mode. Format: VOP3A."""
v_div_fixup_f32_e64 = _form592
"""Corrects a quotient of single-precision floats where the divisor or the dividend is zero, infinite or NaN. Same as `v_div_fixup_f32`."""
v_div_fmas_f32 = _form592
"""Multiplies two single-precision floats and adds a third, rounding once, and undoes `v_div_scale` where vcc is set. It reads exec and vcc and mode. Format: VOP3A."""
v_div_fmas_f32_e64 = _form592
"""Multiplies two single-precision floats and adds a third, rounding once, and undoes `v_div_scale` where vcc is set. Same as `v_div_fmas_f32`."""
v_div_scale_f32 = _form606
"""Scales a dividend or a divisor into the range in which single-precision floats can be divided, and says whether the quotient must be scaled back. It reads exec and mode. Format: VOP3B."""
v_div_scale_f32_e64 = _form606
"""Scales a dividend or a divisor into the range in which single-precision floats can be divided, and says whether the quotient must be scaled back. Same as `v_div_scale_f32`."""
v_exp_f32_dpp = _form547
"""Approximates 2 to the power of a single-precision float. Its first source comes from another lane (DPP). `v_exp_f32` as ShortDPP."""
v_exp_f32_e64 = _form548
"""Approximates 2 to the power of a single-precision float. `v_exp_f32` as VOP3A."""
v_floor_f32_dpp = _form547
"""Rounds a single-precision float down to a whole number. Its first source comes from another lane (DPP). `v_floor_f32` as ShortDPP."""
v_floor_f32_e64 = _form548
"""Rounds a single-precision float down to a whole number. `v_floor_f32` as VOP3A."""
v_floor_f64_e64 = _form549
"""Rounds a double-precision float down to a whole number. `v_floor_f64` as VOP3A."""
v_fmac_f32_dpp = _form533
"""Multiplies two single-precision floats and adds the result's old value, rounding once. Its first source comes from another lane (DPP). `v_fmac_f32` as ShortDPP."""
v_fmac_f32_e64 = _form534
"""Multiplies two single-precision floats and adds the result's old value, rounding once. `v_fmac_f32` as VOP3A."""
v_fract_f32_dpp = _form547
"""Gives a single-precision float less its floor, which is from 0 to just below 1. Its first source comes from another lane (DPP). `v_fract_f32` as ShortDPP."""
v_fract_f32_e64 = _form548
"""Gives a single-precision float less its floor, which is from 0 to just below 1. `v_fract_f32` as VOP3A."""
v_fract_f64_e64 = _form549
"""Gives a double-precision float less its floor, which is from 0 to just below 1. `v_fract_f64` as VOP3A."""
v_frexp_exp_i32_f32_dpp = _form547
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. Its first source comes from another lane (DPP). `v_frexp_exp_i32_f32` as ShortDPP."""
v_frexp_exp_i32_f32_e64 = _form599
"""Gives the exponent of a single-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i32_f32` as VOP3A."""
v_frexp_exp_i32_f64_e64 = _form595
"""Gives the exponent of a double-precision float, which goes with its `frexp_mant`. `v_frexp_exp_i32_f64` as VOP3A."""
v_frexp_mant_f32_dpp = _form547
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. Its first source comes from another lane (DPP). `v_frexp_mant_f32` as ShortDPP."""
v_frexp_mant_f32_e64 = _form548
"""Gives the significand of a single-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f32` as VOP3A."""
v_frexp_mant_f64_e64 = _form549
"""Gives the significand of a double-precision float, from 0.5 to just below 1, with its sign. `v_frexp_mant_f64` as VOP3A."""
v_illegal = _form4
"""Raises the exception for an illegal instruction. It is a word of zeros. It reads exec. Format: VOP2."""
v_illegal_e32 = _form4
"""Raises the exception for an illegal instruction. It is a word of zeros. Same as `v_illegal`."""
v_log_f32_dpp = _form547
"""Approximates the base-2 logarithm of a single-precision float. Its first source comes from another lane (DPP). `v_log_f32` as ShortDPP."""
v_log_f32_e64 = _form548
"""Approximates the base-2 logarithm of a single-precision float. `v_log_f32` as VOP3A."""
v_lshlrev_b32_dpp = _form539
"""Shifts a 32-bit value left. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshlrev_b32` as ShortDPP."""
v_lshlrev_b32_e64 = _form542
"""Shifts a 32-bit value left. The count is the first source, modulo the width. `v_lshlrev_b32` as VOP3A."""
v_lshrrev_b32_dpp = _form539
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. Its first source comes from another lane (DPP). `v_lshrrev_b32` as ShortDPP."""
v_lshrrev_b32_e64 = _form542
"""Shifts a 32-bit value right, filling with zeros. The count is the first source, modulo the width. `v_lshrrev_b32` as VOP3A."""
v_max_i32_dpp = _form539
"""Gives the greater of two signed 32-bit integers. Its first source comes from another lane (DPP). `v_max_i32` as ShortDPP."""
v_max_i32_e64 = _form542
"""Gives the greater of two signed 32-bit integers. `v_max_i32` as VOP3A."""
v_max_u32_dpp = _form539
"""Gives the greater of two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_max_u32` as ShortDPP."""
v_max_u32_e64 = _form542
"""Gives the greater of two unsigned 32-bit integers. `v_max_u32` as VOP3A."""
v_min_i32_dpp = _form539
"""Gives the lesser of two signed 32-bit integers. Its first source comes from another lane (DPP). `v_min_i32` as ShortDPP."""
v_min_i32_e64 = _form542
"""Gives the lesser of two signed 32-bit integers. `v_min_i32` as VOP3A."""
v_min_u32_dpp = _form539
"""Gives the lesser of two unsigned 32-bit integers. Its first source comes from another lane (DPP). `v_min_u32` as ShortDPP."""
v_min_u32_e64 = _form542
"""Gives the lesser of two unsigned 32-bit integers. `v_min_u32` as VOP3A."""
v_mov_b32_dpp = _form545
"""Copies a 32-bit value. Its first source comes from another lane (DPP). `v_mov_b32` as ShortDPP."""
v_mov_b32_e64 = _form81
"""Copies a 32-bit value. `v_mov_b32` as VOP3A."""
v_movreld_b32_dpp = _form545
"""Copies a 32-bit value to the register that lies m0 beyond the one named. Its first source comes from another lane (DPP). `v_movreld_b32` as ShortDPP."""
v_movreld_b32_e64 = _form81
"""Copies a 32-bit value to the register that lies m0 beyond the one named. `v_movreld_b32` as VOP3A."""
v_movrels_b32_dpp = _form545
"""Copies a 32-bit value from the register that lies m0 beyond the one named. Its first source comes from another lane (DPP). `v_movrels_b32` as ShortDPP."""
v_movrelsd_2_b32_dpp = _form545
"""Copies a 32-bit value, with one field of m0 added to the source's number and another to the result's. Its first source comes from another lane (DPP). `v_movrelsd_2_b32` as ShortDPP."""
v_movrelsd_2_b32_e32 = _form142
"""Copies a 32-bit value, with one field of m0 added to the source's number and another to the result's. `v_movrelsd_2_b32` as VOP1."""
v_movrelsd_2_b32_e64 = _form142
"""Copies a 32-bit value, with one field of m0 added to the source's number and another to the result's. `v_movrelsd_2_b32` as VOP3A."""
v_movrelsd_b32_dpp = _form545
"""Copies a 32-bit value, with m0 added to the numbers of both registers. Its first source comes from another lane (DPP). `v_movrelsd_b32` as ShortDPP."""
v_mul_f32_dpp = _form533
"""Multiplies two single-precision floats. Its first source comes from another lane (DPP). `v_mul_f32` as ShortDPP."""
v_mul_f32_e64 = _form534
"""Multiplies two single-precision floats. `v_mul_f32` as VOP3A."""
v_mul_hi_i32_i24_dpp = _form539
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. Its first source comes from another lane (DPP). `v_mul_hi_i32_i24` as ShortDPP."""
v_mul_hi_i32_i24_e64 = _form542
"""Multiplies two signed 24-bit integers, and keeps the bits of the product from 32 up. `v_mul_hi_i32_i24` as VOP3A."""
v_mul_hi_u32_u24_dpp = _form539
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. Its first source comes from another lane (DPP). `v_mul_hi_u32_u24` as ShortDPP."""
v_mul_hi_u32_u24_e64 = _form542
"""Multiplies two unsigned 24-bit integers, and keeps the bits of the product from 32 up. `v_mul_hi_u32_u24` as VOP3A."""
v_mul_i32_i24_dpp = _form539
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. Its first source comes from another lane (DPP). `v_mul_i32_i24` as ShortDPP."""
v_mul_i32_i24_e64 = _form537
"""Multiplies two signed 24-bit integers, and keeps as many low bits as the result has. `v_mul_i32_i24` as VOP3A."""
v_mul_u32_u24_dpp = _form539
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. Its first source comes from another lane (DPP). `v_mul_u32_u24` as ShortDPP."""
v_mul_u32_u24_e64 = _form537
"""Multiplies two unsigned 24-bit integers, and keeps as many low bits as the result has. `v_mul_u32_u24` as VOP3A."""
v_not_b32_dpp = _form545
"""Inverts every bit of a 32-bit value. Its first source comes from another lane (DPP). `v_not_b32` as ShortDPP."""
v_not_b32_e64 = _form81
"""Inverts every bit of a 32-bit value. `v_not_b32` as VOP3A."""
v_or_b32_dpp = _form539
"""Gives the bitwise OR of two 32-bit values. Its first source comes from another lane (DPP). `v_or_b32` as ShortDPP."""
v_or_b32_e64 = _form542
"""Gives the bitwise OR of two 32-bit values. `v_or_b32` as VOP3A."""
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
"""Gives the 64-bit form of an instruction with no operands. It reads exec. Format: VOP3A."""
v_pk_add_f16 = _form621
"""Adds two half-precision floats. It does so in both halves of its operands. `(fadd v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_add_f16_e64 = _form621
"""Adds two half-precision floats. It does so in both halves of its operands. Same as `v_pk_add_f16`."""
v_pk_add_i16 = _form621
"""Adds two signed 16-bit integers. It does so in both halves of its operands. `(add v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_add_i16_e64 = _form621
"""Adds two signed 16-bit integers. It does so in both halves of its operands. Same as `v_pk_add_i16`."""
v_pk_add_u16 = _form621
"""Adds two unsigned 16-bit integers. It does so in both halves of its operands. `(add v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_add_u16_e64 = _form621
"""Adds two unsigned 16-bit integers. It does so in both halves of its operands. Same as `v_pk_add_u16`."""
v_pk_ashrrev_i16 = _form621
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. It does so in both halves of its operands. `(sra v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_ashrrev_i16_e64 = _form621
"""Shifts a signed 16-bit integer right, keeping its sign. The count is the first source, modulo the width. It does so in both halves of its operands. Same as `v_pk_ashrrev_i16`."""
v_pk_fma_f16 = _form622
"""Multiplies two half-precision floats and adds a third, rounding once. It does so in both halves of its operands. `(fma v2f16:$src0, v2f16:$src1, v2f16:$src2)` It reads exec and mode. Format: VOP3P."""
v_pk_fma_f16_e64 = _form622
"""Multiplies two half-precision floats and adds a third, rounding once. It does so in both halves of its operands. Same as `v_pk_fma_f16`."""
v_pk_lshlrev_b16 = _form621
"""Shifts a 16-bit value left. The count is the first source, modulo the width. It does so in both halves of its operands. `(shl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshlrev_b16_e64 = _form621
"""Shifts a 16-bit value left. The count is the first source, modulo the width. It does so in both halves of its operands. Same as `v_pk_lshlrev_b16`."""
v_pk_lshrrev_b16 = _form621
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. It does so in both halves of its operands. `(srl v2i16:$src1, (and v2i16:$src0, (v2i16 0xf000f)))` It reads exec. Format: VOP3P."""
v_pk_lshrrev_b16_e64 = _form621
"""Shifts a 16-bit value right, filling with zeros. The count is the first source, modulo the width. It does so in both halves of its operands. Same as `v_pk_lshrrev_b16`."""
v_pk_mad_i16 = _form622
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. It does so in both halves of its operands. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_i16_e64 = _form622
"""Multiplies two signed 16-bit integers, and adds a signed 16-bit integer. It does so in both halves of its operands. Same as `v_pk_mad_i16`."""
v_pk_mad_u16 = _form622
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. It does so in both halves of its operands. `(add (mul<one_use=1> v2i16:$src0, v2i16:$src1), v2i16:$src2)` It reads exec. Format: VOP3P."""
v_pk_mad_u16_e64 = _form622
"""Multiplies two unsigned 16-bit integers, and adds an unsigned 16-bit integer. It does so in both halves of its operands. Same as `v_pk_mad_u16`."""
v_pk_max_i16 = _form621
"""Gives the greater of two signed 16-bit integers. It does so in both halves of its operands. `(smax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_i16_e64 = _form621
"""Gives the greater of two signed 16-bit integers. It does so in both halves of its operands. Same as `v_pk_max_i16`."""
v_pk_max_u16 = _form621
"""Gives the greater of two unsigned 16-bit integers. It does so in both halves of its operands. `(umax v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_max_u16_e64 = _form621
"""Gives the greater of two unsigned 16-bit integers. It does so in both halves of its operands. Same as `v_pk_max_u16`."""
v_pk_min_i16 = _form621
"""Gives the lesser of two signed 16-bit integers. It does so in both halves of its operands. `(smin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_i16_e64 = _form621
"""Gives the lesser of two signed 16-bit integers. It does so in both halves of its operands. Same as `v_pk_min_i16`."""
v_pk_min_u16 = _form621
"""Gives the lesser of two unsigned 16-bit integers. It does so in both halves of its operands. `(umin v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_min_u16_e64 = _form621
"""Gives the lesser of two unsigned 16-bit integers. It does so in both halves of its operands. Same as `v_pk_min_u16`."""
v_pk_mul_f16 = _form621
"""Multiplies two half-precision floats. It does so in both halves of its operands. `(fmul v2f16:$src0, v2f16:$src1)` It reads exec and mode. Format: VOP3P."""
v_pk_mul_f16_e64 = _form621
"""Multiplies two half-precision floats. It does so in both halves of its operands. Same as `v_pk_mul_f16`."""
v_pk_mul_lo_u16 = _form621
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. It does so in both halves of its operands. `(mul v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_mul_lo_u16_e64 = _form621
"""Multiplies two unsigned 16-bit integers, and keeps the low half of the product. It does so in both halves of its operands. Same as `v_pk_mul_lo_u16`."""
v_pk_sub_i16 = _form621
"""Subtracts the second of two signed 16-bit integers from the first. It does so in both halves of its operands. `(sub v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_sub_i16_e64 = _form621
"""Subtracts the second of two signed 16-bit integers from the first. It does so in both halves of its operands. Same as `v_pk_sub_i16`."""
v_pk_sub_u16 = _form621
"""Subtracts the second of two unsigned 16-bit integers from the first. It does so in both halves of its operands. `(sub v2i16:$src0, v2i16:$src1)` It reads exec. Format: VOP3P."""
v_pk_sub_u16_e64 = _form621
"""Subtracts the second of two unsigned 16-bit integers from the first. It does so in both halves of its operands. Same as `v_pk_sub_u16`."""
v_rcp_f32_dpp = _form547
"""Approximates the reciprocal of a single-precision float. Its first source comes from another lane (DPP). `v_rcp_f32` as ShortDPP."""
v_rcp_f32_e64 = _form548
"""Approximates the reciprocal of a single-precision float. `v_rcp_f32` as VOP3A."""
v_rcp_f64_e64 = _form549
"""Approximates the reciprocal of a double-precision float. `v_rcp_f64` as VOP3A."""
v_rcp_iflag_f32_dpp = _form547
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. Its first source comes from another lane (DPP). `v_rcp_iflag_f32` as ShortDPP."""
v_rcp_iflag_f32_e64 = _form548
"""Approximates the reciprocal of a single-precision float for an integer division. Zero raises the integer exception. `v_rcp_iflag_f32` as VOP3A."""
v_rndne_f32_dpp = _form547
"""Rounds a single-precision float to the nearest whole number, with ties to even. Its first source comes from another lane (DPP). `v_rndne_f32` as ShortDPP."""
v_rndne_f32_e64 = _form548
"""Rounds a single-precision float to the nearest whole number, with ties to even. `v_rndne_f32` as VOP3A."""
v_rndne_f64_e64 = _form549
"""Rounds a double-precision float to the nearest whole number, with ties to even. `v_rndne_f64` as VOP3A."""
v_rsq_f32_dpp = _form547
"""Approximates the reciprocal of the square root of a single-precision float. Its first source comes from another lane (DPP). `v_rsq_f32` as ShortDPP."""
v_rsq_f32_e64 = _form548
"""Approximates the reciprocal of the square root of a single-precision float. `v_rsq_f32` as VOP3A."""
v_rsq_f64_e64 = _form549
"""Approximates the reciprocal of the square root of a double-precision float. `v_rsq_f64` as VOP3A."""
v_sin_f32_dpp = _form547
"""Approximates the sine of a single-precision float, which counts whole turns. Its first source comes from another lane (DPP). `v_sin_f32` as ShortDPP."""
v_sin_f32_e64 = _form548
"""Approximates the sine of a single-precision float, which counts whole turns. `v_sin_f32` as VOP3A."""
v_sqrt_f32_dpp = _form547
"""Approximates the square root of a single-precision float. Its first source comes from another lane (DPP). `v_sqrt_f32` as ShortDPP."""
v_sqrt_f32_e64 = _form548
"""Approximates the square root of a single-precision float. `v_sqrt_f32` as VOP3A."""
v_sqrt_f64_e64 = _form549
"""Approximates the square root of a double-precision float. `v_sqrt_f64` as VOP3A."""
v_sub_co_ci_u32_dpp = _form527
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. Its first source comes from another lane (DPP). `v_sub_co_ci_u32` as ShortDPP."""
v_sub_co_ci_u32_e32 = _form528
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `v_sub_co_ci_u32` as VOP2."""
v_sub_co_ci_u32_e64 = _form529
"""Subtracts the second of two unsigned 32-bit integers, and a borrow, from the first, and gives the next borrow too. `v_sub_co_ci_u32` as VOP3B."""
v_sub_f32_dpp = _form533
"""Subtracts the second of two single-precision floats from the first. Its first source comes from another lane (DPP). `v_sub_f32` as ShortDPP."""
v_sub_f32_e64 = _form534
"""Subtracts the second of two single-precision floats from the first. `v_sub_f32` as VOP3A."""
v_sub_nc_u32_dpp = _form539
"""Subtracts the second of two unsigned 32-bit integers from the first. Its first source comes from another lane (DPP). `v_sub_nc_u32` as ShortDPP."""
v_sub_nc_u32_e32 = _form78
"""Subtracts the second of two unsigned 32-bit integers from the first. `v_sub_nc_u32` as VOP2."""
v_sub_nc_u32_e64 = _form537
"""Subtracts the second of two unsigned 32-bit integers from the first. `v_sub_nc_u32` as VOP3A."""
v_subrev_co_ci_u32_dpp = _form527
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. Its first source comes from another lane (DPP). `v_subrev_co_ci_u32` as ShortDPP."""
v_subrev_co_ci_u32_e32 = _form528
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `v_subrev_co_ci_u32` as VOP2."""
v_subrev_co_ci_u32_e64 = _form529
"""Subtracts the first of two unsigned 32-bit integers, and a borrow, from the second, and gives the next borrow too. `v_subrev_co_ci_u32` as VOP3B."""
v_subrev_f32_dpp = _form533
"""Subtracts the first of two single-precision floats from the second. Its first source comes from another lane (DPP). `v_subrev_f32` as ShortDPP."""
v_subrev_f32_e64 = _form534
"""Subtracts the first of two single-precision floats from the second. `v_subrev_f32` as VOP3A."""
v_subrev_nc_u32_dpp = _form539
"""Subtracts the first of two unsigned 32-bit integers from the second. Its first source comes from another lane (DPP). `v_subrev_nc_u32` as ShortDPP."""
v_subrev_nc_u32_e32 = _form78
"""Subtracts the first of two unsigned 32-bit integers from the second. `v_subrev_nc_u32` as VOP2."""
v_subrev_nc_u32_e64 = _form537
"""Subtracts the first of two unsigned 32-bit integers from the second. `v_subrev_nc_u32` as VOP3A."""
v_swaprel_b32 = _form321
"""Exchanges two VGPRs, with a field of m0 added to the number of each. It reads exec and m0. Format: VOP1."""
v_swaprel_b32_e32 = _form321
"""Exchanges two VGPRs, with a field of m0 added to the number of each. Same as `v_swaprel_b32`."""
v_trunc_f32_dpp = _form547
"""Rounds a single-precision float toward zero, to a whole number. Its first source comes from another lane (DPP). `v_trunc_f32` as ShortDPP."""
v_trunc_f32_e64 = _form548
"""Rounds a single-precision float toward zero, to a whole number. `v_trunc_f32` as VOP3A."""
v_trunc_f64_e64 = _form549
"""Rounds a double-precision float toward zero, to a whole number. `v_trunc_f64` as VOP3A."""
v_writelane_b32 = _form146
"""Copies a scalar value into one lane. `(writelane i32:$src0, i32:$src1, i32:$old)` Format: VOP3A."""
v_xnor_b32_dpp = _form539
"""Inverts the bitwise XOR of two 32-bit values. Its first source comes from another lane (DPP). `v_xnor_b32` as ShortDPP."""
v_xnor_b32_e64 = _form542
"""Inverts the bitwise XOR of two 32-bit values. `v_xnor_b32` as VOP3A."""
v_xor_b32_dpp = _form539
"""Gives the bitwise XOR of two 32-bit values. Its first source comes from another lane (DPP). `v_xor_b32` as ShortDPP."""
v_xor_b32_e64 = _form542
"""Gives the bitwise XOR of two 32-bit values. `v_xor_b32` as VOP3A."""
