# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of rv770 as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

from .r600 import (
    ADD as ADD,
    ADD_64 as ADD_64,
    ADD_INT as ADD_INT,
    ALU as ALU,
    ALU_BREAK as ALU_BREAK,
    ALU_CONTINUE as ALU_CONTINUE,
    ALU_ELSE_AFTER as ALU_ELSE_AFTER,
    ALU_POP2_AFTER as ALU_POP2_AFTER,
    ALU_POP_AFTER as ALU_POP_AFTER,
    ALU_PUSH_BEFORE as ALU_PUSH_BEFORE,
    AND_INT as AND_INT,
    ASHR as ASHR,
    CALL as CALL,
    CALL_FS as CALL_FS,
    CEIL as CEIL,
    CF_END as CF_END,
    CF_NOP as CF_NOP,
    CNDE as CNDE,
    CNDE_INT as CNDE_INT,
    CNDGE as CNDGE,
    CNDGE_INT as CNDGE_INT,
    CNDGT as CNDGT,
    CNDGT_INT as CNDGT_INT,
    CONTINUE as CONTINUE,
    COS as COS,
    CUBE as CUBE,
    CUT_VERTEX as CUT_VERTEX,
    DOT4 as DOT4,
    DOT4_IEEE as DOT4_IEEE,
    ELSE as ELSE,
    EMIT_CUT_VERTEX as EMIT_CUT_VERTEX,
    EMIT_VERTEX as EMIT_VERTEX,
    END_LOOP as END_LOOP,
    EXPORT as EXPORT,
    EXP_IEEE as EXP_IEEE,
    FLOOR as FLOOR,
    FLT32_TO_FLT64 as FLT32_TO_FLT64,
    FLT64_TO_FLT32 as FLT64_TO_FLT32,
    FLT_TO_INT as FLT_TO_INT,
    FLT_TO_UINT as FLT_TO_UINT,
    FRACT as FRACT,
    FRACT_64 as FRACT_64,
    FREXP_64 as FREXP_64,
    INT_TO_FLT as INT_TO_FLT,
    JUMP as JUMP,
    KILL as KILL,
    KILLE as KILLE,
    KILLE_INT as KILLE_INT,
    KILLGE as KILLGE,
    KILLGE_INT as KILLGE_INT,
    KILLGE_UINT as KILLGE_UINT,
    KILLGT as KILLGT,
    KILLGT_INT as KILLGT_INT,
    KILLGT_UINT as KILLGT_UINT,
    KILLNE as KILLNE,
    KILLNE_INT as KILLNE_INT,
    LDEXP_64 as LDEXP_64,
    LITERALS as LITERALS,
    LOG_CLAMPED as LOG_CLAMPED,
    LOG_IEEE as LOG_IEEE,
    LOOP_BREAK as LOOP_BREAK,
    LOOP_START as LOOP_START,
    LOOP_START_DX10 as LOOP_START_DX10,
    LOOP_START_NO_AL as LOOP_START_NO_AL,
    LSHL as LSHL,
    LSHR as LSHR,
    MAX as MAX,
    MAX4 as MAX4,
    MAX_DX10 as MAX_DX10,
    MAX_INT as MAX_INT,
    MAX_UINT as MAX_UINT,
    MIN as MIN,
    MIN_DX10 as MIN_DX10,
    MIN_INT as MIN_INT,
    MIN_UINT as MIN_UINT,
    MOV as MOV,
    MOVA as MOVA,
    MOVA_FLOOR as MOVA_FLOOR,
    MOVA_INT as MOVA_INT,
    MULADD as MULADD,
    MULADD_64 as MULADD_64,
    MULADD_64_D2 as MULADD_64_D2,
    MULADD_64_M2 as MULADD_64_M2,
    MULADD_64_M4 as MULADD_64_M4,
    MULADD_D2 as MULADD_D2,
    MULADD_IEEE as MULADD_IEEE,
    MULADD_IEEE_D2 as MULADD_IEEE_D2,
    MULADD_IEEE_M2 as MULADD_IEEE_M2,
    MULADD_IEEE_M4 as MULADD_IEEE_M4,
    MULADD_M2 as MULADD_M2,
    MULADD_M4 as MULADD_M4,
    MULHI as MULHI,
    MULHI_INT as MULHI_INT,
    MULLO_INT as MULLO_INT,
    MULLO_UINT as MULLO_UINT,
    MUL_64 as MUL_64,
    MUL_IEEE as MUL_IEEE,
    MUL_LIT as MUL_LIT,
    MUL_LIT_D2 as MUL_LIT_D2,
    MUL_LIT_M2 as MUL_LIT_M2,
    MUL_LIT_M4 as MUL_LIT_M4,
    MUL_NON_IEEE as MUL_NON_IEEE,
    NOP as NOP,
    NOT_INT as NOT_INT,
    OR_INT as OR_INT,
    PAD as PAD,
    POP as POP,
    POP_JUMP as POP_JUMP,
    POP_PUSH as POP_PUSH,
    POP_PUSH_ELSE as POP_PUSH_ELSE,
    PRED_SETE as PRED_SETE,
    PRED_SETE_64 as PRED_SETE_64,
    PRED_SETE_INT as PRED_SETE_INT,
    PRED_SETE_PUSH as PRED_SETE_PUSH,
    PRED_SETE_PUSH_INT as PRED_SETE_PUSH_INT,
    PRED_SETGE as PRED_SETGE,
    PRED_SETGE_64 as PRED_SETGE_64,
    PRED_SETGE_INT as PRED_SETGE_INT,
    PRED_SETGE_PUSH as PRED_SETGE_PUSH,
    PRED_SETGE_PUSH_INT as PRED_SETGE_PUSH_INT,
    PRED_SETGE_UINT as PRED_SETGE_UINT,
    PRED_SETGT as PRED_SETGT,
    PRED_SETGT_64 as PRED_SETGT_64,
    PRED_SETGT_INT as PRED_SETGT_INT,
    PRED_SETGT_PUSH as PRED_SETGT_PUSH,
    PRED_SETGT_PUSH_INT as PRED_SETGT_PUSH_INT,
    PRED_SETGT_UINT as PRED_SETGT_UINT,
    PRED_SETLE_PUSH_INT as PRED_SETLE_PUSH_INT,
    PRED_SETLT_PUSH_INT as PRED_SETLT_PUSH_INT,
    PRED_SETNE as PRED_SETNE,
    PRED_SETNE_INT as PRED_SETNE_INT,
    PRED_SETNE_PUSH as PRED_SETNE_PUSH,
    PRED_SETNE_PUSH_INT as PRED_SETNE_PUSH_INT,
    PRED_SET_CLR as PRED_SET_CLR,
    PRED_SET_INV as PRED_SET_INV,
    PRED_SET_POP as PRED_SET_POP,
    PRED_SET_RESTORE as PRED_SET_RESTORE,
    PUSH as PUSH,
    PUSH_ELSE as PUSH_ELSE,
    RECIPSQRT_CLAMPED as RECIPSQRT_CLAMPED,
    RECIPSQRT_FF as RECIPSQRT_FF,
    RECIPSQRT_IEEE as RECIPSQRT_IEEE,
    RECIP_CLAMPED as RECIP_CLAMPED,
    RECIP_FF as RECIP_FF,
    RECIP_IEEE as RECIP_IEEE,
    RECIP_INT as RECIP_INT,
    RECIP_UINT as RECIP_UINT,
    RETURN as RETURN,
    RNDNE as RNDNE,
    SETE as SETE,
    SETE_DX10 as SETE_DX10,
    SETE_INT as SETE_INT,
    SETGE as SETGE,
    SETGE_DX10 as SETGE_DX10,
    SETGE_INT as SETGE_INT,
    SETGE_UINT as SETGE_UINT,
    SETGT as SETGT,
    SETGT_DX10 as SETGT_DX10,
    SETGT_INT as SETGT_INT,
    SETGT_UINT as SETGT_UINT,
    SETNE as SETNE,
    SETNE_DX10 as SETNE_DX10,
    SETNE_INT as SETNE_INT,
    SIN as SIN,
    SQRT_IEEE as SQRT_IEEE,
    SUB_INT as SUB_INT,
    TEX as TEX,
    TEX_GET_GRADIENTS_H as TEX_GET_GRADIENTS_H,
    TEX_GET_GRADIENTS_V as TEX_GET_GRADIENTS_V,
    TEX_GET_LOD as TEX_GET_LOD,
    TEX_GET_NUMBER_OF_SAMPLES as TEX_GET_NUMBER_OF_SAMPLES,
    TEX_GET_TEXTURE_RESINFO as TEX_GET_TEXTURE_RESINFO,
    TEX_LD as TEX_LD,
    TEX_SAMPLE as TEX_SAMPLE,
    TEX_SAMPLE_C as TEX_SAMPLE_C,
    TEX_SAMPLE_C_G as TEX_SAMPLE_C_G,
    TEX_SAMPLE_C_G_LB as TEX_SAMPLE_C_G_LB,
    TEX_SAMPLE_C_L as TEX_SAMPLE_C_L,
    TEX_SAMPLE_C_LB as TEX_SAMPLE_C_LB,
    TEX_SAMPLE_C_LZ as TEX_SAMPLE_C_LZ,
    TEX_SAMPLE_G as TEX_SAMPLE_G,
    TEX_SAMPLE_G_LB as TEX_SAMPLE_G_LB,
    TEX_SAMPLE_L as TEX_SAMPLE_L,
    TEX_SAMPLE_LB as TEX_SAMPLE_LB,
    TEX_SAMPLE_LZ as TEX_SAMPLE_LZ,
    TEX_SET_GRADIENTS_H as TEX_SET_GRADIENTS_H,
    TEX_SET_GRADIENTS_V as TEX_SET_GRADIENTS_V,
    TEX_VTX_EXPLICIT_READ as TEX_VTX_EXPLICIT_READ,
    TRUNC as TRUNC,
    UINT_TO_FLT as UINT_TO_FLT,
    VTX as VTX,
    VTX_READ_128 as VTX_READ_128,
    VTX_READ_16 as VTX_READ_16,
    VTX_READ_32 as VTX_READ_32,
    VTX_READ_64 as VTX_READ_64,
    VTX_READ_8 as VTX_READ_8,
    VTX_READ_eg as VTX_READ_eg,
    VTX_TC as VTX_TC,
    XOR_INT as XOR_INT,
)

_T = TypeVar("_T")
_sw_x: TypeAlias = Literal[0, 1, "W", "X", "Y", "Z", "_"]
_R600_Reg128: TypeAlias = Reg[Literal["T"]]

PS: Reg[Literal["PS"]]
"""The 32-bit register `PS`."""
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
class _C_register_:
    X: Reg[Literal["C.X"]]
    """A part such as `C0.X`."""
    Y: Reg[Literal["C.Y"]]
    """A part such as `C0.Y`."""
    Z: Reg[Literal["C.Z"]]
    """A part such as `C0.Z`."""
    W: Reg[Literal["C.W"]]
    """A part such as `C0.W`."""
class _C_file_:
    def __getitem__(self, number: int, /) -> _C_register_: ...
C: _C_file_
"""The registers `C[0]` to `C[255]`."""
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

def _form0(count: int, addr: int, /) -> Inst: ...
def _form1(dst: _R600_Reg128, src: _R600_Reg128, /, *, sw_x: _sw_x = ..., sw_y: _sw_x = ..., sw_z: _sw_x = ..., sw_w: _sw_x = ..., srcx: _sw_x = ..., srcy: _sw_x = ..., srcz: _sw_x = ..., srcw: _sw_x = ..., RID: int, SID: int, CT: str, OFFSET: Sequence[int] = ...) -> Inst: ...
def _form2() -> Inst: ...

TEX_ACK = _form0
"""Runs `count` + 1 fetches. Format: CF_WORD_R600."""
TEX_KEEP_GRADIENTS = _form1
"""A texture fetch. Format: TEX_WORD."""
WAIT_ACK = _form2
"""A control-flow instruction without operands. Format: CF_WORD_R600."""
