"""What r600, rv710, cedar, cypress, cayman share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias, TypeVar, overload
from gpudsl import Inst
from gpudsl.builders import Applied, NumberedReg, Reg
_T = TypeVar("_T")
_omod: TypeAlias = Literal["* 2.0", "* 4.0", "/ 2.0"]
_pred_sel: TypeAlias = Literal["Pred_sel_off", "Pred_sel_one", "Pred_sel_zero"]
_BS: TypeAlias = Literal["VEC_021/SCL_122", "VEC_102/SCL_221", "VEC_120/SCL_212", "VEC_201", "VEC_210"]
_R600_TReg32: TypeAlias = Reg[Literal["T.W", "T.X", "T.Y", "T.Z"]]
_R600_Reg32: TypeAlias = Reg[Literal["C.W", "C.X", "C.Y", "C.Z", "KC0.W", "KC0.X", "KC0.Y", "KC0.Z", "KC1.W", "KC1.X", "KC1.Y", "KC1.Z", "KC2.W", "KC2.X", "KC2.Y", "KC2.Z", "KC3.W", "KC3.X", "KC3.Y", "KC3.Z", "LDS_DIRECT_A", "LDS_DIRECT_B", "OQA", "OQAP", "OQB", "OQBP", "PS", "PV.W", "PV.X", "PV.Y", "PV.Z", "Param.W", "Param.X", "Param.Y", "Param.Z", "T.W", "T.X", "T.Y", "T.Z", "literal.w", "literal.x", "literal.y", "literal.z"]]
_R600_Reg32_imm: TypeAlias = _R600_Reg32 | float | str | Applied[Literal["lit"], float]
_R600_Reg32_imm_abs: TypeAlias = _R600_Reg32 | Applied[Literal["abs"], _R600_Reg32_imm] | Applied[Literal["lit"], float]
_R600_Reg32_imm_abs_neg: TypeAlias = _R600_Reg32 | float | str | Applied[Literal["abs"], _R600_Reg32_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _R600_Reg32_imm_abs]
def _form0(dst: _R600_TReg32 | str, src0: _R600_Reg32_imm_abs_neg, src1: _R600_Reg32_imm_abs_neg, /, *, clamp: bool = ..., last: bool = ..., update_exec_mask: bool = ..., update_pred: bool = ..., write: bool = ..., dst_rel: bool = ..., omod: _omod = ..., src0_rel: bool = ..., src1_rel: bool = ..., pred_sel: _pred_sel = ..., BS: _BS = ...) -> Inst: ...
def _form1(count: int, addr: int, /, *, KC0: str = ..., KC1: str = ...) -> Inst: ...
def _form2(addr: int, /) -> Inst: ...
def _form3() -> Inst: ...
def _form4(dst: _R600_TReg32 | str, src0: _R600_Reg32_imm_abs_neg, /, *, clamp: bool = ..., last: bool = ..., write: bool = ..., dst_rel: bool = ..., omod: _omod = ..., src0_rel: bool = ..., pred_sel: _pred_sel = ..., BS: _BS = ...) -> Inst: ...
_bank_swizzle: TypeAlias = Literal["BS:VEC_021/SCL_122", "BS:VEC_102/SCL_221", "BS:VEC_120/SCL_212", "BS:VEC_201", "BS:VEC_210"]
_R600_Reg32_imm_: TypeAlias = _R600_Reg32 | Applied[Literal["lit"], float]
_R600_Reg32_imm_neg: TypeAlias = _R600_Reg32 | float | str | Applied[Literal["lit"], float] | Applied[Literal["neg"], _R600_Reg32_imm_]
def _form5(dst: _R600_TReg32 | str, src0: _R600_Reg32_imm_neg, src1: _R600_Reg32_imm_neg, src2: _R600_Reg32_imm_neg, /, *, clamp: bool = ..., last: bool = ..., dst_rel: bool = ..., src0_rel: bool = ..., src1_rel: bool = ..., src2_rel: bool = ..., pred_sel: _pred_sel = ..., bank_swizzle: _bank_swizzle = ...) -> Inst: ...
def _form6(addr: int, /, *, POP: int) -> Inst: ...
_sw_x: TypeAlias = Literal[0, 1, "W", "X", "Y", "Z", "_"]
_R600_Reg128: TypeAlias = Reg[Literal["T"]]
def _form8(literal2: float | str, /, *, literal1: float | str) -> Inst: ...
def _form9(*, last: bool = ..., pred_sel: _pred_sel = ..., BS: _BS = ...) -> Inst: ...
def _form10(count: int, addr: int, /) -> Inst: ...
def _form11(dst: _R600_Reg128, src: _R600_Reg128, /, *, sw_x: _sw_x = ..., sw_y: _sw_x = ..., sw_z: _sw_x = ..., sw_w: _sw_x = ..., srcx: _sw_x = ..., srcy: _sw_x = ..., srcz: _sw_x = ..., srcw: _sw_x = ..., RID: int, SID: int, CT: str, OFFSET: Sequence[int] = ...) -> Inst: ...
_R600_TReg32_X: TypeAlias = Reg[Literal["T.X"]]
@overload
def _form12(dst: _R600_Reg128, src: _R600_TReg32_X, offset: int, buffer_id: int, /) -> Inst: ...
@overload
def _form12(dst: _R600_Reg128, src: _R600_TReg32_X, offset: int, /) -> Inst: ...
def _form13(dst: _R600_Reg128, src: _R600_TReg32_X, offset: int, buffer_id: int, /) -> Inst: ...
def _form14(dst: _R600_TReg32_X, src: _R600_TReg32_X, offset: int, buffer_id: int, /) -> Inst: ...
_R600_Reg64: TypeAlias = Reg[Literal["T.XY"]]
def _form15(dst: _R600_Reg64, src: _R600_TReg32_X, offset: int, buffer_id: int, /) -> Inst: ...
class _KC0_register_:
    X: NumberedReg[Literal["KC0.X"]]
    """A part such as `KC0[0].X`."""
    Y: NumberedReg[Literal["KC0.Y"]]
    """A part such as `KC0[0].Y`."""
    Z: NumberedReg[Literal["KC0.Z"]]
    """A part such as `KC0[0].Z`."""
    W: NumberedReg[Literal["KC0.W"]]
    """A part such as `KC0[0].W`."""
class _KC0_file_:
    def __getitem__(self, number: int, /) -> _KC0_register_: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[_KC0_register_]: ...
KC0: _KC0_file_
"""The registers `KC0[0]` to `KC0[31]`."""
class _KC1_register_:
    X: NumberedReg[Literal["KC1.X"]]
    """A part such as `KC1[0].X`."""
    Y: NumberedReg[Literal["KC1.Y"]]
    """A part such as `KC1[0].Y`."""
    Z: NumberedReg[Literal["KC1.Z"]]
    """A part such as `KC1[0].Z`."""
    W: NumberedReg[Literal["KC1.W"]]
    """A part such as `KC1[0].W`."""
class _KC1_file_:
    def __getitem__(self, number: int, /) -> _KC1_register_: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[_KC1_register_]: ...
KC1: _KC1_file_
"""The registers `KC1[0]` to `KC1[31]`."""
PS: Reg[Literal["PS"]]
"""The 32-bit register `PS`."""
class _T_register_(NumberedReg[Literal["T"]]):
    X: NumberedReg[Literal["T.X"]]
    """A part such as `T0.X`."""
    Y: NumberedReg[Literal["T.Y"]]
    """A part such as `T0.Y`."""
    Z: NumberedReg[Literal["T.Z"]]
    """A part such as `T0.Z`."""
    W: NumberedReg[Literal["T.W"]]
    """A part such as `T0.W`."""
    XY: NumberedReg[Literal["T.XY"]]
    """A part such as `T0.XY`."""
class _T_file_:
    def __getitem__(self, number: int, /) -> _T_register_: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[_T_register_]: ...
T: _T_file_
"""The registers `T[0]` to `T[127]`."""
class _PV_file_:
    X: Reg[Literal["PV.X"]]
    """A part such as `PV.X`."""
    Y: Reg[Literal["PV.Y"]]
    """A part such as `PV.Y`."""
    Z: Reg[Literal["PV.Z"]]
    """A part such as `PV.Z`."""
    W: Reg[Literal["PV.W"]]
    """A part such as `PV.W`."""
PV: _PV_file_
"""The 32-bit register `PV.X`. The 32-bit register `PV.Y`. The 32-bit register `PV.Z`. The 32-bit register `PV.W`."""
class _literal_file_:
    x: Reg[Literal["literal.x"]]
    """A part such as `literal.x`."""
    y: Reg[Literal["literal.y"]]
    """A part such as `literal.y`."""
    z: Reg[Literal["literal.z"]]
    """A part such as `literal.z`."""
    w: Reg[Literal["literal.w"]]
    """A part such as `literal.w`."""
literal: _literal_file_
"""The 32-bit register `literal.x`. The 32-bit register `literal.y`. The 32-bit register `literal.z`. The 32-bit register `literal.w`."""
def lit(x: _T, /) -> Applied[Literal["lit"], _T]:
    """The operand that assembly writes as `lit(...)`."""
ADD = _form0
"""Adds two floats. `(fadd f32:$src0, f32:$src1)` Format: ALU_OP2."""
ADD_64 = _form0
"""Adds two doubles. Format: ALU_OP2."""
ADD_INT = _form0
"""Adds two integers. `(add i32:$src0, i32:$src1)` Format: ALU_OP2."""
ALU = _form1
"""Runs a clause of ALU groups and their literals. Format: CF_ALU_WORD."""
ALU_ELSE_AFTER = _form1
"""Runs a clause of ALU groups and their literals. It then turns to the other side of the branch. Format: CF_ALU_WORD."""
ALU_POP2_AFTER = _form1
"""Runs a clause of ALU groups and their literals. It then pops the stack twice. Format: CF_ALU_WORD."""
ALU_POP_AFTER = _form1
"""Runs a clause of ALU groups and their literals. It then pops the stack. Format: CF_ALU_WORD."""
ALU_PUSH_BEFORE = _form1
"""Runs a clause of ALU groups and their literals. It first pushes the mask of active pixels. Format: CF_ALU_WORD."""
AND_INT = _form0
"""Gives the bitwise AND of two words. `(and i32:$src0, i32:$src1)` Format: ALU_OP2."""
ASHR = _form0
"""Shifts a word right, keeping its sign. `(sra i32:$src0, i32:$src1)` Format: ALU_OP2."""
CEIL = _form4
"""Rounds a float up to a whole number. `(fceil f32:$src0)` Format: ALU_OP2."""
CNDE = _form5
"""Gives the second source if the first, as a float, is equal to 0, and otherwise the third. `(select (setcc f32:$src0, (f32 0.0), setoeq), f32:$src1, f32:$src2)` Format: ALU_OP3."""
CNDE_INT = _form5
"""Gives the second source if the first, as a signed integer, is equal to 0, and otherwise the third. `(select (setcc i32:$src0, (i32 0), seteq), i32:$src1, i32:$src2)` Format: ALU_OP3."""
CNDGE = _form5
"""Gives the second source if the first, as a float, is at least 0, and otherwise the third. `(select (setcc f32:$src0, (f32 0.0), setoge), f32:$src1, f32:$src2)` Format: ALU_OP3."""
CNDGE_INT = _form5
"""Gives the second source if the first, as a signed integer, is at least 0, and otherwise the third. `(select (setcc i32:$src0, (i32 0), setge), i32:$src1, i32:$src2)` Format: ALU_OP3."""
CNDGT = _form5
"""Gives the second source if the first, as a float, is greater than 0, and otherwise the third. `(select (setcc f32:$src0, (f32 0.0), setogt), f32:$src1, f32:$src2)` Format: ALU_OP3."""
CNDGT_INT = _form5
"""Gives the second source if the first, as a signed integer, is greater than 0, and otherwise the third. `(select (setcc i32:$src0, (i32 0), setgt), i32:$src1, i32:$src2)` Format: ALU_OP3."""
COS = _form4
"""Approximates the cosine of a float, in radians on R600 and whole turns from R700. `(cos_hw f32:$src0)` Format: ALU_OP2."""
CUBE = _form0
"""Gives, over four slots, a direction's two coordinates on a cube map, twice its major axis, and its face. Format: ALU_OP2."""
DOT4 = _form0
"""Sums the products of two floats from each of a group's four vector slots. Zero times anything is zero. Format: ALU_OP2."""
DOT4_IEEE = _form0
"""Sums the products of two floats from each of a group's four vector slots. Format: ALU_OP2."""
EXP_IEEE = _form4
"""Approximates 2 to the power of a float. `(exp_hw f32:$src0)` Format: ALU_OP2."""
FLOOR = _form4
"""Rounds a float down to a whole number. `(ffloor f32:$src0)` Format: ALU_OP2."""
FLT32_TO_FLT64 = _form4
"""Widens a float to a double. Format: ALU_OP2."""
FLT64_TO_FLT32 = _form4
"""Rounds a double to a float. Format: ALU_OP2."""
FRACT = _form4
"""Gives a float less its floor. `(fract f32:$src0)` Format: ALU_OP2."""
FRACT_64 = _form4
"""Gives a double less its floor. Format: ALU_OP2."""
FREXP_64 = _form4
"""Splits a double into its significand and its exponent. Format: ALU_OP2."""
INT_TO_FLT = _form4
"""Converts a word, taken as signed, to a float. `(sint_to_fp i32:$src0)` Format: ALU_OP2."""
KILLE = _form0
"""Discards the pixel if the first of two floats is equal to the second. Format: ALU_OP2."""
KILLE_INT = _form0
"""Discards the pixel if the first of two signed integers is equal to the second. Format: ALU_OP2."""
KILLGE = _form0
"""Discards the pixel if the first of two floats is at least the second. Format: ALU_OP2."""
KILLGE_INT = _form0
"""Discards the pixel if the first of two signed integers is at least the second. Format: ALU_OP2."""
KILLGE_UINT = _form0
"""Discards the pixel if the first of two unsigned integers is at least the second. Format: ALU_OP2."""
KILLGT = _form0
"""Discards the pixel if the first of two floats is greater than the second. Format: ALU_OP2."""
KILLGT_INT = _form0
"""Discards the pixel if the first of two signed integers is greater than the second. Format: ALU_OP2."""
KILLGT_UINT = _form0
"""Discards the pixel if the first of two unsigned integers is greater than the second. Format: ALU_OP2."""
KILLNE = _form0
"""Discards the pixel if the first of two floats is unequal to the second. Format: ALU_OP2."""
KILLNE_INT = _form0
"""Discards the pixel if the first of two signed integers is unequal to the second. Format: ALU_OP2."""
LDEXP_64 = _form0
"""Multiplies a double by 2 to the power of an integer. Format: ALU_OP2."""
LITERALS = _form8
"""Holds two literals after a group: x and y, or z and w. Format: LiteralPair."""
LOG_CLAMPED = _form4
"""Approximates the base-2 logarithm of a float. An infinite result becomes the largest float. Format: ALU_OP2."""
LOG_IEEE = _form4
"""Approximates the base-2 logarithm of a float. `(log_hw f32:$src0)` Format: ALU_OP2."""
LSHL = _form0
"""Shifts a word left. `(shl i32:$src0, i32:$src1)` Format: ALU_OP2."""
LSHR = _form0
"""Shifts a word right, filling with zeros. `(srl i32:$src0, i32:$src1)` Format: ALU_OP2."""
MAX = _form0
"""Gives the greater of two floats. If either is NaN, it gives the second. `(select (setcc f32:$src0, f32:$src1, setoge), f32:$src0, f32:$src1)` Format: ALU_OP2."""
MAX4 = _form4
"""Gives the greatest of the floats in a group's four vector slots. Format: ALU_OP2."""
MAX_DX10 = _form0
"""Gives the greater of two floats. It passes over a NaN. `(fmaxnum f32:$src0, f32:$src1)` Format: ALU_OP2."""
MAX_INT = _form0
"""Gives the greater of two signed integers. `(smax i32:$src0, i32:$src1)` Format: ALU_OP2."""
MAX_UINT = _form0
"""Gives the greater of two unsigned integers. `(umax i32:$src0, i32:$src1)` Format: ALU_OP2."""
MIN = _form0
"""Gives the lesser of two floats. If either is NaN, it gives the second. `(select (setcc f32:$src0, f32:$src1, setolt), f32:$src0, f32:$src1)` Format: ALU_OP2."""
MIN_DX10 = _form0
"""Gives the lesser of two floats. It passes over a NaN. `(fminnum f32:$src0, f32:$src1)` Format: ALU_OP2."""
MIN_INT = _form0
"""Gives the lesser of two signed integers. `(smin i32:$src0, i32:$src1)` Format: ALU_OP2."""
MIN_UINT = _form0
"""Gives the lesser of two unsigned integers. `(umin i32:$src0, i32:$src1)` Format: ALU_OP2."""
MOV = _form4
"""Copies a 32-bit value. `f32:$src0` Format: ALU_OP2."""
MOVA_INT = _form4
"""Copies an integer to the address register. Format: ALU_OP2."""
MULADD = _form5
"""Multiplies two floats, and adds a third. Zero times anything is zero. `(fadd (fmul_legacy f32:$src0, f32:$src1), f32:$src2)` Format: ALU_OP3."""
MULADD_D2 = _form5
"""Multiplies two floats, and adds a third. Zero times anything is zero. It halves the result. Format: ALU_OP3."""
MULADD_IEEE = _form5
"""Multiplies two floats, and adds a third. `(fmad f32:$src0, f32:$src1, f32:$src2)` Format: ALU_OP3."""
MULADD_M2 = _form5
"""Multiplies two floats, and adds a third. Zero times anything is zero. It doubles the result. Format: ALU_OP3."""
MULADD_M4 = _form5
"""Multiplies two floats, and adds a third. Zero times anything is zero. It multiplies the result by 4. Format: ALU_OP3."""
MULHI = _form0
"""Multiplies two unsigned integers, and keeps the high 32 bits. `(mulhu i32:$src0, i32:$src1)` Format: ALU_OP2."""
MULHI_INT = _form0
"""Multiplies two signed integers, and keeps the high 32 bits. `(mulhs i32:$src0, i32:$src1)` Format: ALU_OP2."""
MULLO_INT = _form0
"""Multiplies two signed integers, and keeps the low 32 bits. `(mul i32:$src0, i32:$src1)` Format: ALU_OP2."""
MULLO_UINT = _form0
"""Multiplies two unsigned integers, and keeps the low 32 bits. `(mul i32:$src0, i32:$src1)` Format: ALU_OP2."""
MUL_64 = _form0
"""Multiplies two doubles. Format: ALU_OP2."""
MUL_IEEE = _form0
"""Multiplies two floats. `(fmul f32:$src0, f32:$src1)` Format: ALU_OP2."""
MUL_LIT = _form5
"""Multiplies two floats for lighting. It gives the lowest float where the third source is not above 0, or the second is NaN or no more than that float. Format: ALU_OP3."""
MUL_NON_IEEE = _form0
"""Multiplies two floats. Zero times anything is zero. `(fmul_legacy f32:$src0, f32:$src1)` Format: ALU_OP2."""
NOP = _form9
"""Fills an ALU slot, and does nothing. Format: ALU_OP2."""
NOT_INT = _form4
"""Inverts every bit of a word. `(xor i32:$src0, (i32 -1))` Format: ALU_OP2."""
OR_INT = _form0
"""Gives the bitwise OR of two words. `(or i32:$src0, i32:$src1)` Format: ALU_OP2."""
PRED_SETE = _form0
"""Sets the predicate to whether the first of two floats is equal to the second. Format: ALU_OP2."""
PRED_SETE_64 = _form0
"""Sets the predicate to whether the first of two doubles is equal to the second. Format: ALU_OP2."""
PRED_SETE_INT = _form0
"""Sets the predicate to whether the first of two signed integers is equal to the second. Format: ALU_OP2."""
PRED_SETE_PUSH = _form0
"""Sets the predicate to whether a counter is 0 and a float is equal to 0. It gives 0 if so, and otherwise the counter plus 1. Format: ALU_OP2."""
PRED_SETE_PUSH_INT = _form0
"""Sets the predicate to whether a counter is 0 and a signed integer is equal to 0. It gives 0 if so, and otherwise the counter plus 1. Format: ALU_OP2."""
PRED_SETGE = _form0
"""Sets the predicate to whether the first of two floats is at least the second. Format: ALU_OP2."""
PRED_SETGE_64 = _form0
"""Sets the predicate to whether the first of two doubles is at least the second. Format: ALU_OP2."""
PRED_SETGE_INT = _form0
"""Sets the predicate to whether the first of two signed integers is at least the second. Format: ALU_OP2."""
PRED_SETGE_PUSH = _form0
"""Sets the predicate to whether a counter is 0 and a float is at least 0. It gives 0 if so, and otherwise the counter plus 1. Format: ALU_OP2."""
PRED_SETGE_PUSH_INT = _form0
"""Sets the predicate to whether a counter is 0 and a signed integer is at least 0. It gives 0 if so, and otherwise the counter plus 1. Format: ALU_OP2."""
PRED_SETGE_UINT = _form0
"""Sets the predicate to whether the first of two unsigned integers is at least the second. Format: ALU_OP2."""
PRED_SETGT = _form0
"""Sets the predicate to whether the first of two floats is greater than the second. Format: ALU_OP2."""
PRED_SETGT_64 = _form0
"""Sets the predicate to whether the first of two doubles is greater than the second. Format: ALU_OP2."""
PRED_SETGT_INT = _form0
"""Sets the predicate to whether the first of two signed integers is greater than the second. Format: ALU_OP2."""
PRED_SETGT_PUSH = _form0
"""Sets the predicate to whether a counter is 0 and a float is greater than 0. It gives 0 if so, and otherwise the counter plus 1. Format: ALU_OP2."""
PRED_SETGT_PUSH_INT = _form0
"""Sets the predicate to whether a counter is 0 and a signed integer is greater than 0. It gives 0 if so, and otherwise the counter plus 1. Format: ALU_OP2."""
PRED_SETGT_UINT = _form0
"""Sets the predicate to whether the first of two unsigned integers is greater than the second. Format: ALU_OP2."""
PRED_SETLE_PUSH_INT = _form0
"""Sets the predicate to whether a counter is 0 and a signed integer is at most 0. It gives 0 if so, and otherwise the counter plus 1. Format: ALU_OP2."""
PRED_SETLT_PUSH_INT = _form0
"""Sets the predicate to whether a counter is 0 and a signed integer is less than 0. It gives 0 if so, and otherwise the counter plus 1. Format: ALU_OP2."""
PRED_SETNE = _form0
"""Sets the predicate to whether the first of two floats is unequal to the second. Format: ALU_OP2."""
PRED_SETNE_INT = _form0
"""Sets the predicate to whether the first of two signed integers is unequal to the second. Format: ALU_OP2."""
PRED_SETNE_PUSH = _form0
"""Sets the predicate to whether a counter is 0 and a float is unequal to 0. It gives 0 if so, and otherwise the counter plus 1. Format: ALU_OP2."""
PRED_SETNE_PUSH_INT = _form0
"""Sets the predicate to whether a counter is 0 and a signed integer is unequal to 0. It gives 0 if so, and otherwise the counter plus 1. Format: ALU_OP2."""
PRED_SET_CLR = _form9
"""Clears the predicate, and gives the largest float as its counter. Format: ALU_OP2."""
PRED_SET_INV = _form4
"""Turns a predicate counter to the other side of its branch, by exchanging 0 and 1, and sets the predicate to whether it is now 0. Format: ALU_OP2."""
PRED_SET_POP = _form0
"""Takes from a predicate counter, stopping at 0, and sets the predicate to whether it is now 0. Format: ALU_OP2."""
PRED_SET_RESTORE = _form4
"""Sets the predicate to whether a saved counter is 0. Format: ALU_OP2."""
RECIPSQRT_CLAMPED = _form4
"""Approximates the reciprocal of the square root of a float. An infinite result becomes the largest float. Format: ALU_OP2."""
RECIPSQRT_FF = _form4
"""Approximates the reciprocal of the square root of a float. An infinite result becomes zero. Format: ALU_OP2."""
RECIPSQRT_IEEE = _form4
"""Approximates the reciprocal of the square root of a float. `(rsq f32:$src0)` Format: ALU_OP2."""
RECIP_CLAMPED = _form4
"""Approximates the reciprocal of a float. An infinite result becomes the largest float. Format: ALU_OP2."""
RECIP_FF = _form4
"""Approximates the reciprocal of a float. An infinite result becomes zero. Format: ALU_OP2."""
RECIP_IEEE = _form4
"""Approximates the reciprocal of a float. `(rcp f32:$src0)` Format: ALU_OP2."""
RNDNE = _form4
"""Rounds a float to the nearest whole number, with ties to even. `(froundeven f32:$src0)` Format: ALU_OP2."""
SETE = _form0
"""Gives 1.0 if the first of two floats is equal to the second, and otherwise 0. `(select (setcc f32:$src0, f32:$src1, setoeq), (f32 1.0), (f32 0.0))` Format: ALU_OP2."""
SETE_DX10 = _form0
"""Gives all ones if the first of two floats is equal to the second, and otherwise 0. `(select (setcc f32:$src0, f32:$src1, setoeq), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETE_INT = _form0
"""Gives all ones if the first of two signed integers is equal to the second, and otherwise 0. `(select (setcc i32:$src0, i32:$src1, seteq), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETGE = _form0
"""Gives 1.0 if the first of two floats is at least the second, and otherwise 0. `(select (setcc f32:$src0, f32:$src1, setoge), (f32 1.0), (f32 0.0))` Format: ALU_OP2."""
SETGE_DX10 = _form0
"""Gives all ones if the first of two floats is at least the second, and otherwise 0. `(select (setcc f32:$src0, f32:$src1, setoge), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETGE_INT = _form0
"""Gives all ones if the first of two signed integers is at least the second, and otherwise 0. `(select (setcc i32:$src0, i32:$src1, setge), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETGE_UINT = _form0
"""Gives all ones if the first of two unsigned integers is at least the second, and otherwise 0. `(select (setcc i32:$src0, i32:$src1, setuge), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETGT = _form0
"""Gives 1.0 if the first of two floats is greater than the second, and otherwise 0. `(select (setcc f32:$src0, f32:$src1, setogt), (f32 1.0), (f32 0.0))` Format: ALU_OP2."""
SETGT_DX10 = _form0
"""Gives all ones if the first of two floats is greater than the second, and otherwise 0. `(select (setcc f32:$src0, f32:$src1, setogt), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETGT_INT = _form0
"""Gives all ones if the first of two signed integers is greater than the second, and otherwise 0. `(select (setcc i32:$src0, i32:$src1, setgt), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETGT_UINT = _form0
"""Gives all ones if the first of two unsigned integers is greater than the second, and otherwise 0. `(select (setcc i32:$src0, i32:$src1, setugt), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETNE = _form0
"""Gives 1.0 if the first of two floats is unequal to the second, and otherwise 0. `(select (setcc f32:$src0, f32:$src1, setune), (f32 1.0), (f32 0.0))` Format: ALU_OP2."""
SETNE_DX10 = _form0
"""Gives all ones if the first of two floats is unequal to the second, and otherwise 0. `(select (setcc f32:$src0, f32:$src1, setune), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETNE_INT = _form0
"""Gives all ones if the first of two signed integers is unequal to the second, and otherwise 0. `(select (setcc i32:$src0, i32:$src1, setne), (i32 -1), (i32 0))` Format: ALU_OP2."""
SIN = _form4
"""Approximates the sine of a float, in radians on R600 and whole turns from R700. `(sin_hw f32:$src0)` Format: ALU_OP2."""
SQRT_IEEE = _form4
"""Approximates the square root of a float. Format: ALU_OP2."""
SUB_INT = _form0
"""Subtracts the second of two integers from the first. `(sub i32:$src0, i32:$src1)` Format: ALU_OP2."""
TEX_GET_GRADIENTS_H = _form11
"""Gives the horizontal differences of a value between neighbouring pixels. Format: TEX_WORD."""
TEX_GET_GRADIENTS_V = _form11
"""Gives the vertical differences of a value between neighbouring pixels. Format: TEX_WORD."""
TEX_GET_LOD = _form11
"""Gives the level of detail that a sample would use. Format: TEX_WORD."""
TEX_GET_NUMBER_OF_SAMPLES = _form11
"""Gives the number of samples in each texel of a texture. Format: TEX_WORD."""
TEX_GET_TEXTURE_RESINFO = _form11
"""Gives a texture's size and its number of mipmap levels. Format: TEX_WORD."""
TEX_LD = _form11
"""Loads a texel by its integer coordinates, with no filtering. Format: TEX_WORD."""
TEX_SAMPLE = _form11
"""Samples a texture. Format: TEX_WORD."""
TEX_SAMPLE_C = _form11
"""Samples a texture. It compares each texel with a depth. Format: TEX_WORD."""
TEX_SAMPLE_C_G = _form11
"""Samples a texture by the gradients that were set. It compares each texel with a depth. Format: TEX_WORD."""
TEX_SAMPLE_C_G_LB = _form11
"""Samples a texture by the gradients that were set, with a bias to the level of detail. It compares each texel with a depth. Format: TEX_WORD."""
TEX_SAMPLE_C_L = _form11
"""Samples a texture at a given level of detail. It compares each texel with a depth. Format: TEX_WORD."""
TEX_SAMPLE_C_LB = _form11
"""Samples a texture with a bias to the level of detail. It compares each texel with a depth. Format: TEX_WORD."""
TEX_SAMPLE_C_LZ = _form11
"""Samples a texture at level of detail 0. It compares each texel with a depth. Format: TEX_WORD."""
TEX_SAMPLE_G = _form11
"""Samples a texture by the gradients that were set. Format: TEX_WORD."""
TEX_SAMPLE_G_LB = _form11
"""Samples a texture by the gradients that were set, with a bias to the level of detail. Format: TEX_WORD."""
TEX_SAMPLE_L = _form11
"""Samples a texture at a given level of detail. Format: TEX_WORD."""
TEX_SAMPLE_LB = _form11
"""Samples a texture with a bias to the level of detail. Format: TEX_WORD."""
TEX_SAMPLE_LZ = _form11
"""Samples a texture at level of detail 0. Format: TEX_WORD."""
TEX_SET_GRADIENTS_H = _form11
"""Sets the horizontal gradients for a later sample. Format: TEX_WORD."""
TEX_SET_GRADIENTS_V = _form11
"""Sets the vertical gradients for a later sample. Format: TEX_WORD."""
TEX_VTX_EXPLICIT_READ = _form12
"""Loads an element of a texture buffer, converted from its format. Format: VTX_WORD."""
TRUNC = _form4
"""Rounds a float toward zero, to a whole number. `(ftrunc f32:$src0)` Format: ALU_OP2."""
UINT_TO_FLT = _form4
"""Converts a word, taken as unsigned, to a float. `(uint_to_fp i32:$src0)` Format: ALU_OP2."""
VTX_READ_128 = _form13
"""Loads 128 bits from a buffer, into as many channels as they fill. It loads. Format: VTX_WORD."""
VTX_READ_16 = _form14
"""Loads 16 bits from a buffer, into as many channels as they fill. It loads. Format: VTX_WORD."""
VTX_READ_32 = _form14
"""Loads 32 bits from a buffer, into as many channels as they fill. It loads. Format: VTX_WORD."""
VTX_READ_64 = _form15
"""Loads 64 bits from a buffer, into as many channels as they fill. It loads. Format: VTX_WORD."""
VTX_READ_8 = _form14
"""Loads 8 bits from a buffer, into as many channels as they fill. It loads. Format: VTX_WORD."""
VTX_READ_eg = _form12
"""Loads four words from a constant buffer. Format: VTX_WORD."""
XOR_INT = _form0
"""Gives the bitwise XOR of two words. `(xor i32:$src0, i32:$src1)` Format: ALU_OP2."""
