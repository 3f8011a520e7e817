# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of cypress as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

_T = TypeVar("_T")
_omod: TypeAlias = Literal["* 2.0", "* 4.0", "/ 2.0"]
_pred_sel: TypeAlias = Literal["Pred_sel_off", "Pred_sel_one", "Pred_sel_zero"]
_BS: TypeAlias = Literal["VEC_021/SCL_122", "VEC_102/SCL_221", "VEC_120/SCL_212", "VEC_201", "VEC_210"]
_R600_TReg32: TypeAlias = Reg[Literal["T.W", "T.X", "T.Y", "T.Z"]]
_R600_Reg32: TypeAlias = Reg[Literal["KC0.W", "KC0.X", "KC0.Y", "KC0.Z", "KC1.W", "KC1.X", "KC1.Y", "KC1.Z", "KC2.W", "KC2.X", "KC2.Y", "KC2.Z", "KC3.W", "KC3.X", "KC3.Y", "KC3.Z", "LDS_DIRECT_A", "LDS_DIRECT_B", "OQA", "OQAP", "OQB", "OQBP", "PS", "PV.W", "PV.X", "PV.Y", "PV.Z", "Param.W", "Param.X", "Param.Y", "Param.Z", "T.W", "T.X", "T.Y", "T.Z", "literal.w", "literal.x", "literal.y", "literal.z"]]
_R600_Reg32_imm: TypeAlias = _R600_Reg32 | float | str | Applied[Literal["lit"], float]
_R600_Reg32_imm_abs: TypeAlias = _R600_Reg32 | Applied[Literal["abs"], _R600_Reg32_imm] | Applied[Literal["lit"], float]
_R600_Reg32_imm_abs_neg: TypeAlias = _R600_Reg32 | float | str | Applied[Literal["abs"], _R600_Reg32_imm] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _R600_Reg32_imm_abs]
_bank_swizzle: TypeAlias = Literal["BS:VEC_021/SCL_122", "BS:VEC_102/SCL_221", "BS:VEC_120/SCL_212", "BS:VEC_201", "BS:VEC_210"]
_R600_Reg32_imm_: TypeAlias = _R600_Reg32 | Applied[Literal["lit"], float]
_R600_Reg32_imm_neg: TypeAlias = _R600_Reg32 | float | str | Applied[Literal["lit"], float] | Applied[Literal["neg"], _R600_Reg32_imm_]
_sw_x: TypeAlias = Literal[0, 1, "W", "X", "Y", "Z", "_"]
_R600_Reg128: TypeAlias = Reg[Literal["T"]]
_OQAP: TypeAlias = Reg[Literal["OQAP"]]
_R600_TReg32_X: TypeAlias = Reg[Literal["T.X"]]
_R600_TReg32_X_: TypeAlias = Reg[Literal["T", "T.X", "T.XY"]]
_R600_Reg64: TypeAlias = Reg[Literal["T.XY"]]

PS: Reg[Literal["PS"]]
"""The 32-bit register `PS`."""
OQA: Reg[Literal["OQA"]]
"""The 32-bit register `OQA`."""
OQB: Reg[Literal["OQB"]]
"""The 32-bit register `OQB`."""
OQAP: Reg[Literal["OQAP"]]
"""The 32-bit register `OQAP`."""
OQBP: Reg[Literal["OQBP"]]
"""The 32-bit register `OQBP`."""
LDS_DIRECT_A: Reg[Literal["LDS_DIRECT_A"]]
"""The 32-bit register `LDS_DIRECT_A`."""
LDS_DIRECT_B: Reg[Literal["LDS_DIRECT_B"]]
"""The 32-bit register `LDS_DIRECT_B`."""
class _T_register_(Reg[Literal["T"]]):
    X: Reg[Literal["T.X"]]
    """A part such as `T0.X`."""
    Y: Reg[Literal["T.Y"]]
    """A part such as `T0.Y`."""
    Z: Reg[Literal["T.Z"]]
    """A part such as `T0.Z`."""
    W: Reg[Literal["T.W"]]
    """A part such as `T0.W`."""
    XY: Reg[Literal["T.XY"]]
    """A part such as `T0.XY`."""
class _T_file_:
    def __getitem__(self, number: int, /) -> _T_register_: ...
T: _T_file_
"""The registers `T[0]` to `T[127]`."""
class _KC0_register_:
    X: Reg[Literal["KC0.X"]]
    """A part such as `KC0[0].X`."""
    Y: Reg[Literal["KC0.Y"]]
    """A part such as `KC0[0].Y`."""
    Z: Reg[Literal["KC0.Z"]]
    """A part such as `KC0[0].Z`."""
    W: Reg[Literal["KC0.W"]]
    """A part such as `KC0[0].W`."""
class _KC0_file_:
    def __getitem__(self, number: int, /) -> _KC0_register_: ...
KC0: _KC0_file_
"""The registers `KC0[0]` to `KC0[31]`."""
class _KC1_register_:
    X: Reg[Literal["KC1.X"]]
    """A part such as `KC1[0].X`."""
    Y: Reg[Literal["KC1.Y"]]
    """A part such as `KC1[0].Y`."""
    Z: Reg[Literal["KC1.Z"]]
    """A part such as `KC1[0].Z`."""
    W: Reg[Literal["KC1.W"]]
    """A part such as `KC1[0].W`."""
class _KC1_file_:
    def __getitem__(self, number: int, /) -> _KC1_register_: ...
KC1: _KC1_file_
"""The registers `KC1[0]` to `KC1[31]`."""
class _KC2_register_:
    X: Reg[Literal["KC2.X"]]
    """A part such as `KC2[0].X`."""
    Y: Reg[Literal["KC2.Y"]]
    """A part such as `KC2[0].Y`."""
    Z: Reg[Literal["KC2.Z"]]
    """A part such as `KC2[0].Z`."""
    W: Reg[Literal["KC2.W"]]
    """A part such as `KC2[0].W`."""
class _KC2_file_:
    def __getitem__(self, number: int, /) -> _KC2_register_: ...
KC2: _KC2_file_
"""The registers `KC2[0]` to `KC2[31]`."""
class _KC3_register_:
    X: Reg[Literal["KC3.X"]]
    """A part such as `KC3[0].X`."""
    Y: Reg[Literal["KC3.Y"]]
    """A part such as `KC3[0].Y`."""
    Z: Reg[Literal["KC3.Z"]]
    """A part such as `KC3[0].Z`."""
    W: Reg[Literal["KC3.W"]]
    """A part such as `KC3[0].W`."""
class _KC3_file_:
    def __getitem__(self, number: int, /) -> _KC3_register_: ...
KC3: _KC3_file_
"""The registers `KC3[0]` to `KC3[31]`."""
class _Param_register_:
    X: Reg[Literal["Param.X"]]
    """A part such as `Param0.X`."""
    Y: Reg[Literal["Param.Y"]]
    """A part such as `Param0.Y`."""
    Z: Reg[Literal["Param.Z"]]
    """A part such as `Param0.Z`."""
    W: Reg[Literal["Param.W"]]
    """A part such as `Param0.W`."""
class _Param_file_:
    def __getitem__(self, number: int, /) -> _Param_register_: ...
Param: _Param_file_
"""The registers `Param[0]` to `Param[31]`."""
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

def _form0(dst: _R600_TReg32 | str, src0: _R600_Reg32_imm_abs_neg, src1: _R600_Reg32_imm_abs_neg, /, *, clamp: bool = ..., last: bool = ..., update_exec_mask: bool = ..., update_pred: bool = ..., write: bool = ..., dst_rel: bool = ..., omod: _omod = ..., src0_rel: bool = ..., src1_rel: bool = ..., pred_sel: _pred_sel = ..., BS: _BS = ...) -> Inst: ...
def _form1(dst: _R600_TReg32 | str, src0: _R600_Reg32_imm_abs_neg, /, *, clamp: bool = ..., last: bool = ..., write: bool = ..., dst_rel: bool = ..., omod: _omod = ..., src0_rel: bool = ..., pred_sel: _pred_sel = ..., BS: _BS = ...) -> Inst: ...
def _form2(count: int, addr: int, /, *, KC0: str = ..., KC1: str = ...) -> Inst: ...
def _form3(dst: _R600_TReg32 | str, src0: _R600_Reg32_imm_neg, src1: _R600_Reg32_imm_neg, src2: _R600_Reg32_imm_neg, /, *, clamp: bool = ..., last: bool = ..., dst_rel: bool = ..., src0_rel: bool = ..., src1_rel: bool = ..., src2_rel: bool = ..., pred_sel: _pred_sel = ..., bank_swizzle: _bank_swizzle = ...) -> Inst: ...
def _form4(addr: int, /) -> Inst: ...
def _form5() -> Inst: ...
def _form6(addr: int, /, *, POP: int) -> Inst: ...
@overload
def _form7(gpr: _R600_Reg128, /, *, sw_x: _sw_x = ..., sw_y: _sw_x = ..., sw_z: _sw_x = ..., sw_w: _sw_x = ..., PIXEL: bool = ..., POS: bool = ..., PARAM: bool = ..., BASE: int = ..., DONE: bool = ..., EOP: bool = ...) -> Inst: ...
@overload
def _form7(gpr: _R600_Reg128, /, *, MEM_STREAM0_BUF0: bool = ..., MEM_STREAM0_BUF1: bool = ..., MEM_STREAM0_BUF2: bool = ..., MEM_STREAM0_BUF3: bool = ..., MEM_STREAM1_BUF0: bool = ..., MEM_STREAM1_BUF1: bool = ..., MEM_STREAM1_BUF2: bool = ..., MEM_STREAM1_BUF3: bool = ..., MEM_STREAM2_BUF0: bool = ..., MEM_STREAM2_BUF1: bool = ..., MEM_STREAM2_BUF2: bool = ..., MEM_STREAM2_BUF3: bool = ..., MEM_STREAM3_BUF0: bool = ..., MEM_STREAM3_BUF1: bool = ..., MEM_STREAM3_BUF2: bool = ..., MEM_STREAM3_BUF3: bool = ..., TYPE: int = ..., BASE: int = ..., SIZE: int = ..., MASK: int = ..., EOP: bool = ...) -> Inst: ...
def _form8(*, last: bool = ..., pred_sel: _pred_sel = ..., BS: _BS = ...) -> Inst: ...
def _form9(src0: _R600_Reg32 | float | str, src1: _R600_Reg32 | float | str, /, *, last: bool = ..., src0_rel: bool = ..., src1_rel: bool = ..., pred_sel: _pred_sel = ..., bank_swizzle: _bank_swizzle = ...) -> Inst: ...
def _form10(dst: _OQAP, src0: _R600_Reg32 | float | str, src1: _R600_Reg32 | float | str, /, *, last: bool = ..., src0_rel: bool = ..., src1_rel: bool = ..., pred_sel: _pred_sel = ..., bank_swizzle: _bank_swizzle = ...) -> Inst: ...
def _form11(dst: _OQAP, src0: _R600_Reg32 | float | str, /, *, last: bool = ..., src0_rel: bool = ..., pred_sel: _pred_sel = ..., bank_swizzle: _bank_swizzle = ...) -> Inst: ...
def _form12(src0: _R600_Reg32 | float | str, src1: _R600_Reg32 | float | str, src2: _R600_Reg32 | float | str, /, *, last: bool = ..., src0_rel: bool = ..., src1_rel: bool = ..., src2_rel: bool = ..., pred_sel: _pred_sel = ..., bank_swizzle: _bank_swizzle = ...) -> Inst: ...
def _form13(dst: _OQAP, src0: _R600_Reg32 | float | str, src1: _R600_Reg32 | float | str, src2: _R600_Reg32 | float | str, /, *, last: bool = ..., src0_rel: bool = ..., src1_rel: bool = ..., src2_rel: bool = ..., pred_sel: _pred_sel = ..., bank_swizzle: _bank_swizzle = ...) -> Inst: ...
def _form14(literal2: float | str, /, *, literal1: float | str) -> Inst: ...
def _form15(data: _R600_Reg128, index: _R600_TReg32_X, /) -> Inst: ...
def _form16(data: _R600_TReg32_X_, index: _R600_TReg32_X, eop: int, /) -> Inst: ...
def _form17(data: _R600_Reg128, index: _R600_Reg128, eop: int, /, *, RAT: int) -> Inst: ...
def _form18(dst: _R600_TReg32 | str, src0: _R600_Reg32_imm_abs_neg, /, *, clamp: bool = ..., last: bool = ..., write: bool = ..., dst_rel: bool = ..., omod: _omod = ..., src0_rel: bool = ..., pred_sel: _pred_sel = ..., BS: _BS = ...) -> Inst: ...
def _form19(dst: _R600_TReg32 | str, src0: _R600_Reg32_imm_abs_neg, src1: _R600_Reg32_imm_abs_neg, /, *, clamp: bool = ..., last: bool = ..., update_exec_mask: bool = ..., update_pred: bool = ..., write: bool = ..., dst_rel: bool = ..., omod: _omod = ..., src0_rel: bool = ..., src1_rel: bool = ..., pred_sel: _pred_sel = ..., BS: _BS = ...) -> Inst: ...
def _form20(dst: _R600_TReg32 | str, src0: _R600_Reg32_imm_abs_neg, /, *, clamp: bool = ..., last: bool = ..., write: bool = ..., dst_rel: bool = ..., omod: _omod = ..., src0_rel: bool = ..., pred_sel: _pred_sel = ..., BS: _BS = ...) -> Inst: ...
def _form21(count: int, addr: int, /) -> Inst: ...
def _form22(dst: _R600_Reg128, src: _R600_Reg128, /, *, sw_x: _sw_x = ..., sw_y: _sw_x = ..., sw_z: _sw_x = ..., sw_w: _sw_x = ..., srcx: _sw_x = ..., srcy: _sw_x = ..., srcz: _sw_x = ..., srcw: _sw_x = ..., RID: int, SID: int, CT: str, OFFSET: Sequence[int] = ...) -> Inst: ...
@overload
def _form23(dst: _R600_Reg128, src: _R600_TReg32_X, offset: int, buffer_id: int, /) -> Inst: ...
@overload
def _form23(dst: _R600_Reg128, src: _R600_TReg32_X, offset: int, /) -> Inst: ...
def _form24(dst: _R600_Reg128, src: _R600_TReg32_X, offset: int, buffer_id: int, /) -> Inst: ...
def _form25(dst: _R600_TReg32_X, src: _R600_TReg32_X, offset: int, buffer_id: int, /) -> Inst: ...
def _form26(dst: _R600_Reg64, src: _R600_TReg32_X, offset: int, buffer_id: int, /) -> Inst: ...

ADD = _form0
"""An ALU instruction of two sources. `(fadd (fold<$src0_neg> (fold<$src0_abs> f32:$src0)), (fold<$src1_neg> (fold<$src1_abs> f32:$src1)))` Format: ALU_OP2."""
ADDC_UINT = _form0
"""An ALU instruction of two sources. `(carry i32:$src0, i32:$src1)` Format: ALU_OP2."""
ADD_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
ADD_INT = _form0
"""An ALU instruction of two sources. `(add i32:$src0, i32:$src1)` Format: ALU_OP2."""
ADD_PREV = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
ALU = _form2
"""Runs `count` + 1 words of ALU groups and their literals. Format: CF_ALU_WORD."""
ALU_BREAK = _form2
"""Runs `count` + 1 words of ALU groups and their literals. Format: CF_ALU_WORD."""
ALU_CONTINUE = _form2
"""Runs `count` + 1 words of ALU groups and their literals. Format: CF_ALU_WORD."""
ALU_ELSE_AFTER = _form2
"""Runs `count` + 1 words of ALU groups and their literals. Format: CF_ALU_WORD."""
ALU_POP2_AFTER = _form2
"""Runs `count` + 1 words of ALU groups and their literals. Format: CF_ALU_WORD."""
ALU_POP_AFTER = _form2
"""Runs `count` + 1 words of ALU groups and their literals. Format: CF_ALU_WORD."""
ALU_PUSH_BEFORE = _form2
"""Runs `count` + 1 words of ALU groups and their literals. Format: CF_ALU_WORD."""
AND_INT = _form0
"""An ALU instruction of two sources. `(and i32:$src0, i32:$src1)` Format: ALU_OP2."""
ASHR = _form0
"""An ALU instruction of two sources. `(sra i32:$src0, i32:$src1)` Format: ALU_OP2."""
BCNT_ACCUM_PREV_INT = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
BCNT_INT = _form1
"""An ALU instruction of one source. `(ctpop i32:$src0)` Format: ALU_OP2."""
BFE_INT = _form3
"""An ALU instruction of three sources. `(bfe_i32 i32:$src0, i32:$src1, i32:$src2)` Format: ALU_OP3."""
BFE_UINT = _form3
"""An ALU instruction of three sources. `(bfe_u32 i32:$src0, i32:$src1, i32:$src2)` Format: ALU_OP3."""
BFI_INT = _form3
"""An ALU instruction of three sources. `(bfi i32:$src0, i32:$src1, i32:$src2)` Format: ALU_OP3."""
BFM_INT = _form0
"""An ALU instruction of two sources. `(bfm i32:$src0, i32:$src1)` Format: ALU_OP2."""
BFREV_INT = _form1
"""An ALU instruction of one source. `(bitreverse i32:$src0)` Format: ALU_OP2."""
BIT_ALIGN_INT = _form3
"""An ALU instruction of three sources. `(fshr i32:$src0, i32:$src1, i32:$src2)` Format: ALU_OP3."""
BYTE_ALIGN_INT = _form3
"""An ALU instruction of three sources. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` Format: ALU_OP3."""
CALL = _form4
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
CALL_FS = _form5
"""A control-flow instruction without operands. Format: CF_WORD."""
CEIL = _form1
"""An ALU instruction of one source. `(fceil (fold<$src0_neg> (fold<$src0_abs> f32:$src0)))` Format: ALU_OP2."""
CF_END = _form5
"""A control-flow instruction without operands. Format: CF_WORD."""
CF_NOP = _form5
"""A control-flow instruction without operands. Format: CF_WORD."""
CNDE = _form3
"""An ALU instruction of three sources. Format: ALU_OP3."""
CNDE_INT = _form3
"""An ALU instruction of three sources. `(select (setcc i32:$src0, (i32 0), seteq), i32:$src1, i32:$src2)` Format: ALU_OP3."""
CNDGE = _form3
"""An ALU instruction of three sources. Format: ALU_OP3."""
CNDGE_INT = _form3
"""An ALU instruction of three sources. `(select (setcc i32:$src0, (i32 0), setge), i32:$src1, i32:$src2)` Format: ALU_OP3."""
CNDGT = _form3
"""An ALU instruction of three sources. Format: ALU_OP3."""
CNDGT_INT = _form3
"""An ALU instruction of three sources. `(select (setcc i32:$src0, (i32 0), setgt), i32:$src1, i32:$src2)` Format: ALU_OP3."""
CNDNE_64 = _form3
"""An ALU instruction of three sources. Format: ALU_OP3."""
CONTINUE = _form4
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
COS = _form1
"""An ALU instruction of one source. `(cos_hw (fold<$src0_neg> (fold<$src0_abs> f32:$src0)))` Format: ALU_OP2."""
CUBE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
CUT_VERTEX = _form5
"""A control-flow instruction without operands. Format: CF_WORD."""
DOT = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
DOT4 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
DOT4_IEEE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
DOT_IEEE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
ELSE = _form6
"""Goes to an address if no pixel is active, and then pops the stack. Format: CF_WORD."""
EMIT_CUT_VERTEX = _form5
"""A control-flow instruction without operands. Format: CF_WORD."""
EMIT_VERTEX = _form5
"""A control-flow instruction without operands. Format: CF_WORD."""
END_LOOP = _form4
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
EXPORT = _form7
"""Hands a colour, a position or a parameter to the next stage. Format: CF_ALLOC_EXPORT_WORD."""
EXP_IEEE = _form1
"""An ALU instruction of one source. `(exp_hw (fold<$src0_neg> (fold<$src0_abs> f32:$src0)))` Format: ALU_OP2."""
FFBH_INT = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
FFBH_UINT = _form1
"""An ALU instruction of one source. `(ffbh_u32 i32:$src0)` Format: ALU_OP2."""
FFBL_INT = _form1
"""An ALU instruction of one source. `(ffbl_b32 i32:$src0)` Format: ALU_OP2."""
FLOOR = _form1
"""An ALU instruction of one source. `(ffloor (fold<$src0_neg> (fold<$src0_abs> f32:$src0)))` Format: ALU_OP2."""
FLT16_TO_FLT32 = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
FLT32_TO_FLT16 = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
FLT32_TO_FLT64 = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
FLT64_TO_FLT32 = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
FLT_TO_INT = _form1
"""An ALU instruction of one source. `(fp_to_sint (frint (fold<$src0_neg> (fold<$src0_abs> f32:$src0))))` Format: ALU_OP2."""
FLT_TO_INT_FLOOR = _form1
"""An ALU instruction of one source. `(fp_to_sint (ffloor (fold<$src0_neg> (fold<$src0_abs> f32:$src0))))` Format: ALU_OP2."""
FLT_TO_INT_RPI = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
FLT_TO_UINT = _form1
"""An ALU instruction of one source. `(fp_to_uint (frint (fold<$src0_neg> (fold<$src0_abs> f32:$src0))))` Format: ALU_OP2."""
FLT_TO_UINT4 = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
FMA = _form3
"""An ALU instruction of three sources. `(fma (fold<$src0_neg> f32:$src0), (fold<$src1_neg> f32:$src1), (fold<$src2_neg> f32:$src2))` Format: ALU_OP3."""
FMA_64 = _form3
"""An ALU instruction of three sources. Format: ALU_OP3."""
FRACT = _form1
"""An ALU instruction of one source. `(fract (fold<$src0_neg> (fold<$src0_abs> f32:$src0)))` Format: ALU_OP2."""
FRACT_64 = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
FREXP_64 = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
GROUP_BARRIER = _form5
"""Waits for the whole work-group. It ends its instruction group. It loads; stores. Format: ALU_OP2."""
GROUP_SEQ_BEGIN = _form8
"""An ALU instruction without sources or a result. Format: ALU_OP2."""
GROUP_SEQ_END = _form8
"""An ALU instruction without sources or a result. Format: ALU_OP2."""
INTERP_LOAD_P0 = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
INTERP_LOAD_P10 = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
INTERP_LOAD_P20 = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
INTERP_X = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
INTERP_XY = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
INTERP_Z = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
INTERP_ZW = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
INT_TO_FLT = _form1
"""An ALU instruction of one source. `(sint_to_fp i32:$src0)` Format: ALU_OP2."""
JUMP = _form6
"""Goes to an address if no pixel is active, and then pops the stack. Format: CF_WORD."""
KILL = _form5
"""A control-flow instruction without operands. Format: CF_WORD."""
KILLE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
KILLE_INT = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
KILLGE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
KILLGE_INT = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
KILLGE_UINT = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
KILLGT = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
KILLGT_INT = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
KILLGT_UINT = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
KILLNE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
KILLNE_INT = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
LDEXP_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
LDS_ADD = _form9
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_ADD_RET = _form10
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_AND = _form9
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_AND_RET = _form10
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_BYTE_READ_RET = _form11
"""Queues the value at an address. It loads. Format: LDS_IDX_OP."""
LDS_BYTE_WRITE = _form9
"""Changes the word at an address. It stores. Format: LDS_IDX_OP."""
LDS_CMPST = _form12
"""`Update` with two data. llc prints no space before the star. Format: LDS_IDX_OP."""
LDS_CMPST_RET = _form13
"""`Exchange` with two data. It loads; stores. Format: LDS_IDX_OP."""
LDS_DEC = _form9
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_DEC_RET = _form10
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_INC = _form9
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_INC_RET = _form10
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_MAX_INT = _form9
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_MAX_INT_RET = _form10
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_MAX_UINT = _form9
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_MAX_UINT_RET = _form10
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_MIN_INT = _form9
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_MIN_INT_RET = _form10
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_MIN_UINT = _form9
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_MIN_UINT_RET = _form10
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_MSKOR = _form12
"""`Update` with two data. llc prints no space before the star. Format: LDS_IDX_OP."""
LDS_MSKOR_RET = _form13
"""`Exchange` with two data. It loads; stores. Format: LDS_IDX_OP."""
LDS_OR = _form9
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_OR_RET = _form10
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_READ_RET = _form11
"""Queues the value at an address. It loads. Format: LDS_IDX_OP."""
LDS_RSUB = _form9
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_RSUB_RET = _form10
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_SHORT_READ_RET = _form11
"""Queues the value at an address. It loads. Format: LDS_IDX_OP."""
LDS_SHORT_WRITE = _form9
"""Changes the word at an address. It stores. Format: LDS_IDX_OP."""
LDS_SUB = _form9
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_SUB_RET = _form10
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_UBYTE_READ_RET = _form11
"""Queues the value at an address. It loads. Format: LDS_IDX_OP."""
LDS_USHORT_READ_RET = _form11
"""Queues the value at an address. It loads. Format: LDS_IDX_OP."""
LDS_WRITE = _form9
"""Changes the word at an address. It stores. Format: LDS_IDX_OP."""
LDS_WRXCHG = _form9
"""Changes the word at an address. Same as `LDS_WRITE`."""
LDS_WRXCHG_RET = _form10
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_XOR = _form9
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_XOR_RET = _form10
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LERP_UINT = _form3
"""An ALU instruction of three sources. Format: ALU_OP3."""
LITERALS = _form14
"""Two literals after a group: x and y, or z and w. Format: LiteralPair."""
LOAD_STORE_FLAGS = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
LOG_CLAMPED = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
LOG_IEEE = _form1
"""An ALU instruction of one source. `(log_hw (fold<$src0_neg> (fold<$src0_abs> f32:$src0)))` Format: ALU_OP2."""
LOOP_BREAK = _form4
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
LOOP_START = _form4
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
LOOP_START_DX10 = _form4
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
LOOP_START_NO_AL = _form4
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
LSHL = _form0
"""An ALU instruction of two sources. `(shl i32:$src0, i32:$src1)` Format: ALU_OP2."""
LSHR = _form0
"""An ALU instruction of two sources. `(srl i32:$src0, i32:$src1)` Format: ALU_OP2."""
MAX = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MAX4 = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
MAX_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MAX_DX10 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MAX_INT = _form0
"""An ALU instruction of two sources. `(smax i32:$src0, i32:$src1)` Format: ALU_OP2."""
MAX_UINT = _form0
"""An ALU instruction of two sources. `(umax i32:$src0, i32:$src1)` Format: ALU_OP2."""
MBCNT_32HI_INT = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
MBCNT_32LO_ACCUM_PREV_INT = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
MEM_RAT_ATOMIC_ADD = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_ADD_RTN = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_AND = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_AND_RTN = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_CMPXCHG_INT = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_CMPXCHG_INT_RTN = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_DEC_UINT = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_DEC_UINT_RTN = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_INC_UINT = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_INC_UINT_RTN = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MAX_INT = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MAX_INT_RTN = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MAX_UINT = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MAX_UINT_RTN = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MIN_INT = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MIN_INT_RTN = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MIN_UINT = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MIN_UINT_RTN = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_OR = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_OR_RTN = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_RSUB = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_RSUB_RTN = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_SUB = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_SUB_RTN = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_XCHG_INT = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_XOR = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_XOR_RTN = _form15
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_CACHELESS_STORE_RAW = _form16
"""`Store`, which may end the program. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_MSKOR = _form15
"""Stores at a word's index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_STORE_TYPED = _form17
"""Stores a texel of an image. It loads; stores. Format: CF_ALLOC_EXPORT_WORD."""
MIN = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MIN_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MIN_DX10 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MIN_INT = _form0
"""An ALU instruction of two sources. `(smin i32:$src0, i32:$src1)` Format: ALU_OP2."""
MIN_UINT = _form0
"""An ALU instruction of two sources. `(umin i32:$src0, i32:$src1)` Format: ALU_OP2."""
MOV = _form1
"""An ALU instruction of one source. `(fold<$src0_neg> (fold<$src0_abs> f32:$src0))` Format: ALU_OP2."""
MOVA_INT = _form18
"""An ALU instruction of one source. Format: ALU_OP2."""
MULADD = _form3
"""An ALU instruction of three sources. Format: ALU_OP3."""
MULADD_D2 = _form3
"""An ALU instruction of three sources. Format: ALU_OP3."""
MULADD_IEEE = _form3
"""An ALU instruction of three sources. `(fmad (fold<$src0_neg> f32:$src0), (fold<$src1_neg> f32:$src1), (fold<$src2_neg> f32:$src2))` Format: ALU_OP3."""
MULADD_IEEE_PREV = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MULADD_M2 = _form3
"""An ALU instruction of three sources. Format: ALU_OP3."""
MULADD_M4 = _form3
"""An ALU instruction of three sources. Format: ALU_OP3."""
MULADD_PREV = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MULADD_UINT24 = _form3
"""An ALU instruction of three sources. `(add (mul_u24 i32:$src0, i32:$src1), i32:$src2)` Format: ALU_OP3."""
MULHI = _form0
"""An ALU instruction of two sources. `(mulhu i32:$src0, i32:$src1)` Format: ALU_OP2."""
MULHI_INT = _form0
"""An ALU instruction of two sources. `(mulhs i32:$src0, i32:$src1)` Format: ALU_OP2."""
MULHI_UINT24 = _form0
"""An ALU instruction of two sources. `(mulhi_u24 i32:$src0, i32:$src1)` Format: ALU_OP2."""
MULLO_INT = _form0
"""An ALU instruction of two sources. `(mul i32:$src0, i32:$src1)` Format: ALU_OP2."""
MULLO_UINT = _form0
"""An ALU instruction of two sources. `(mul i32:$src0, i32:$src1)` Format: ALU_OP2."""
MUL_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MUL_IEEE = _form0
"""An ALU instruction of two sources. `(fmul (fold<$src0_neg> (fold<$src0_abs> f32:$src0)), (fold<$src1_neg> (fold<$src1_abs> f32:$src1)))` Format: ALU_OP2."""
MUL_IEEE_PREV = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
MUL_LIT = _form3
"""An ALU instruction of three sources. Format: ALU_OP3."""
MUL_NON_IEEE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MUL_PREV = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
MUL_UINT24 = _form0
"""An ALU instruction of two sources. `(mul_u24 i32:$src0, i32:$src1)` Format: ALU_OP2."""
NOP = _form8
"""An ALU instruction without sources or a result. Format: ALU_OP2."""
NOT_INT = _form1
"""An ALU instruction of one source. `(xor i32:$src0, (i32 -1))` Format: ALU_OP2."""
OFFSET_TO_FLT = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
OR_INT = _form0
"""An ALU instruction of two sources. `(or i32:$src0, i32:$src1)` Format: ALU_OP2."""
PAD = _form5
"""A control-flow instruction without operands. Format: CF_WORD."""
POP = _form6
"""Goes to an address if no pixel is active, and then pops the stack. Format: CF_WORD."""
PRED_SETE = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETE_64 = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETE_INT = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETE_PUSH = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETE_PUSH_INT = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETGE = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETGE_64 = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETGE_INT = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETGE_PUSH = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETGE_PUSH_INT = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETGE_UINT = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETGT = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETGT_64 = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETGT_INT = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETGT_PUSH = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETGT_PUSH_INT = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETGT_UINT = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETLE_PUSH_INT = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETLT_PUSH_INT = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETNE = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETNE_INT = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETNE_PUSH = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SETNE_PUSH_INT = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SET_CLR = _form8
"""An ALU instruction without sources or a result. Format: ALU_OP2."""
PRED_SET_INV = _form20
"""An ALU instruction of one source. Format: ALU_OP2."""
PRED_SET_POP = _form19
"""An ALU instruction of two sources. Format: ALU_OP2."""
PRED_SET_RESTORE = _form20
"""An ALU instruction of one source. Format: ALU_OP2."""
PUSH = _form6
"""Goes to an address if no pixel is active, and then pops the stack. Format: CF_WORD."""
RECIPSQRT_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
RECIPSQRT_CLAMPED = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
RECIPSQRT_CLAMPED_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
RECIPSQRT_FF = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
RECIPSQRT_IEEE = _form1
"""An ALU instruction of one source. `(rsq (fold<$src0_neg> (fold<$src0_abs> f32:$src0)))` Format: ALU_OP2."""
RECIP_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
RECIP_CLAMPED = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
RECIP_CLAMPED_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
RECIP_FF = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
RECIP_IEEE = _form1
"""An ALU instruction of one source. `(rcp (fold<$src0_neg> (fold<$src0_abs> f32:$src0)))` Format: ALU_OP2."""
RECIP_INT = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
RECIP_UINT = _form1
"""An ALU instruction of one source. `(urecip i32:$src0)` Format: ALU_OP2."""
RETURN = _form5
"""A control-flow instruction without operands. Format: CF_WORD."""
RNDNE = _form1
"""An ALU instruction of one source. `(froundeven (fold<$src0_neg> (fold<$src0_abs> f32:$src0)))` Format: ALU_OP2."""
SAD_ACCUM_HI_UINT = _form3
"""An ALU instruction of three sources. Format: ALU_OP3."""
SAD_ACCUM_PREV_UINT = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SAD_ACCUM_UINT = _form3
"""An ALU instruction of three sources. Format: ALU_OP3."""
SETE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETE_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETE_DX10 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETE_INT = _form0
"""An ALU instruction of two sources. `(select (setcc i32:$src0, i32:$src1, seteq), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETGE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETGE_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETGE_DX10 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETGE_INT = _form0
"""An ALU instruction of two sources. `(select (setcc i32:$src0, i32:$src1, setge), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETGE_UINT = _form0
"""An ALU instruction of two sources. `(select (setcc i32:$src0, i32:$src1, setuge), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETGT = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETGT_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETGT_DX10 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETGT_INT = _form0
"""An ALU instruction of two sources. `(select (setcc i32:$src0, i32:$src1, setgt), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETGT_UINT = _form0
"""An ALU instruction of two sources. `(select (setcc i32:$src0, i32:$src1, setugt), (i32 -1), (i32 0))` Format: ALU_OP2."""
SETNE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETNE_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETNE_DX10 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETNE_INT = _form0
"""An ALU instruction of two sources. `(select (setcc i32:$src0, i32:$src1, setne), (i32 -1), (i32 0))` Format: ALU_OP2."""
SET_CF_IDX0 = _form8
"""An ALU instruction without sources or a result. Format: ALU_OP2."""
SET_CF_IDX1 = _form8
"""An ALU instruction without sources or a result. Format: ALU_OP2."""
SET_LDS_SIZE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SET_MODE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SIN = _form1
"""An ALU instruction of one source. `(sin_hw (fold<$src0_neg> (fold<$src0_abs> f32:$src0)))` Format: ALU_OP2."""
SQRT_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SQRT_IEEE = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
STORE_FLAGS = _form1
"""An ALU instruction of one source. Format: ALU_OP2."""
SUBB_UINT = _form0
"""An ALU instruction of two sources. `(borrow i32:$src0, i32:$src1)` Format: ALU_OP2."""
SUB_INT = _form0
"""An ALU instruction of two sources. `(sub i32:$src0, i32:$src1)` Format: ALU_OP2."""
TEX = _form21
"""Runs `count` + 1 fetches. Format: CF_WORD."""
TEX_ACK = _form21
"""Runs `count` + 1 fetches. Format: CF_WORD."""
TEX_GATHER4 = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_GATHER4_C = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_GATHER4_C_O = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_GATHER4_O = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_GET_GRADIENTS_H = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_GET_GRADIENTS_V = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_GET_LOD = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_GET_NUMBER_OF_SAMPLES = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_GET_TEXTURE_RESINFO = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_KEEP_GRADIENTS = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_LD = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_LDPTR = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SAMPLE = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SAMPLE_C = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SAMPLE_C_G = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SAMPLE_C_G_LB = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SAMPLE_C_L = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SAMPLE_C_LB = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SAMPLE_C_LZ = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SAMPLE_G = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SAMPLE_G_LB = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SAMPLE_L = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SAMPLE_LB = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SAMPLE_LZ = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SET_GRADIENTS_H = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SET_GRADIENTS_V = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_SET_TEXTURE_OFFSETS = _form22
"""A texture fetch. Format: TEX_WORD."""
TEX_VTX_EXPLICIT_READ = _form23
"""Reads some bytes of a buffer into as many channels as they fill. Format: VTX_WORD."""
TRUNC = _form1
"""An ALU instruction of one source. `(ftrunc (fold<$src0_neg> (fold<$src0_abs> f32:$src0)))` Format: ALU_OP2."""
UBYTE0_FLT = _form1
"""An ALU instruction of one source. `(uint_to_fp (and i32:$src0, (i32 255)))` Format: ALU_OP2."""
UBYTE1_FLT = _form1
"""An ALU instruction of one source. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` Format: ALU_OP2."""
UBYTE2_FLT = _form1
"""An ALU instruction of one source. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` Format: ALU_OP2."""
UBYTE3_FLT = _form1
"""An ALU instruction of one source. `(uint_to_fp (and (srl i32:$src0, (i32 24)), (i32 255)))` Format: ALU_OP2."""
UINT_TO_FLT = _form1
"""An ALU instruction of one source. `(uint_to_fp i32:$src0)` Format: ALU_OP2."""
VTX = _form21
"""Runs `count` + 1 fetches. Format: CF_WORD."""
VTX_READ_128 = _form24
"""Reads some bytes of a buffer into as many channels as they fill. It loads. Format: VTX_WORD."""
VTX_READ_16 = _form25
"""Reads some bytes of a buffer into as many channels as they fill. It loads. Format: VTX_WORD."""
VTX_READ_32 = _form25
"""Reads some bytes of a buffer into as many channels as they fill. It loads. Format: VTX_WORD."""
VTX_READ_64 = _form26
"""Reads some bytes of a buffer into as many channels as they fill. It loads. Format: VTX_WORD."""
VTX_READ_8 = _form25
"""Reads some bytes of a buffer into as many channels as they fill. It loads. Format: VTX_WORD."""
VTX_READ_eg = _form23
"""Reads some bytes of a buffer into as many channels as they fill. Format: VTX_WORD."""
WAIT_ACK = _form5
"""A control-flow instruction without operands. Format: CF_WORD."""
XOR_INT = _form0
"""An ALU instruction of two sources. `(xor i32:$src0, i32:$src1)` Format: ALU_OP2."""
