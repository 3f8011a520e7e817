# Written by gpudsl. Do not edit.
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false, reportUnusedImport=false
# ruff: noqa
# fmt: off
"""The instructions of cayman as typed functions, and its registers."""
from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, TypeVar, overload

from gpudsl import Inst
from gpudsl.builders import Applied, Reg, Statement

from .cypress import (
    ADD as ADD,
    ADDC_UINT as ADDC_UINT,
    ADD_64 as ADD_64,
    ADD_INT as ADD_INT,
    ADD_PREV as ADD_PREV,
    ALU as ALU,
    ALU_BREAK as ALU_BREAK,
    ALU_CONTINUE as ALU_CONTINUE,
    ALU_ELSE_AFTER as ALU_ELSE_AFTER,
    ALU_POP2_AFTER as ALU_POP2_AFTER,
    ALU_POP_AFTER as ALU_POP_AFTER,
    ALU_PUSH_BEFORE as ALU_PUSH_BEFORE,
    AND_INT as AND_INT,
    ASHR as ASHR,
    BCNT_ACCUM_PREV_INT as BCNT_ACCUM_PREV_INT,
    BCNT_INT as BCNT_INT,
    BFE_INT as BFE_INT,
    BFE_UINT as BFE_UINT,
    BFI_INT as BFI_INT,
    BFM_INT as BFM_INT,
    BFREV_INT as BFREV_INT,
    BIT_ALIGN_INT as BIT_ALIGN_INT,
    BYTE_ALIGN_INT as BYTE_ALIGN_INT,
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
    CNDNE_64 as CNDNE_64,
    CONTINUE as CONTINUE,
    COS as COS,
    CUBE as CUBE,
    CUT_VERTEX as CUT_VERTEX,
    DOT as DOT,
    DOT4 as DOT4,
    DOT4_IEEE as DOT4_IEEE,
    DOT_IEEE as DOT_IEEE,
    ELSE as ELSE,
    EMIT_CUT_VERTEX as EMIT_CUT_VERTEX,
    EMIT_VERTEX as EMIT_VERTEX,
    END_LOOP as END_LOOP,
    EXPORT as EXPORT,
    EXP_IEEE as EXP_IEEE,
    FFBH_INT as FFBH_INT,
    FFBH_UINT as FFBH_UINT,
    FFBL_INT as FFBL_INT,
    FLOOR as FLOOR,
    FLT16_TO_FLT32 as FLT16_TO_FLT32,
    FLT32_TO_FLT16 as FLT32_TO_FLT16,
    FLT32_TO_FLT64 as FLT32_TO_FLT64,
    FLT64_TO_FLT32 as FLT64_TO_FLT32,
    FLT_TO_INT as FLT_TO_INT,
    FLT_TO_INT_FLOOR as FLT_TO_INT_FLOOR,
    FLT_TO_INT_RPI as FLT_TO_INT_RPI,
    FLT_TO_UINT as FLT_TO_UINT,
    FLT_TO_UINT4 as FLT_TO_UINT4,
    FMA as FMA,
    FMA_64 as FMA_64,
    FRACT as FRACT,
    FRACT_64 as FRACT_64,
    FREXP_64 as FREXP_64,
    GROUP_BARRIER as GROUP_BARRIER,
    INTERP_LOAD_P0 as INTERP_LOAD_P0,
    INTERP_LOAD_P10 as INTERP_LOAD_P10,
    INTERP_LOAD_P20 as INTERP_LOAD_P20,
    INTERP_X as INTERP_X,
    INTERP_XY as INTERP_XY,
    INTERP_Z as INTERP_Z,
    INTERP_ZW as INTERP_ZW,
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
    LDS_ADD as LDS_ADD,
    LDS_ADD_RET as LDS_ADD_RET,
    LDS_AND as LDS_AND,
    LDS_AND_RET as LDS_AND_RET,
    LDS_BYTE_READ_RET as LDS_BYTE_READ_RET,
    LDS_BYTE_WRITE as LDS_BYTE_WRITE,
    LDS_CMPST as LDS_CMPST,
    LDS_CMPST_RET as LDS_CMPST_RET,
    LDS_DEC as LDS_DEC,
    LDS_DEC_RET as LDS_DEC_RET,
    LDS_INC as LDS_INC,
    LDS_INC_RET as LDS_INC_RET,
    LDS_MAX_INT as LDS_MAX_INT,
    LDS_MAX_INT_RET as LDS_MAX_INT_RET,
    LDS_MAX_UINT as LDS_MAX_UINT,
    LDS_MAX_UINT_RET as LDS_MAX_UINT_RET,
    LDS_MIN_INT as LDS_MIN_INT,
    LDS_MIN_INT_RET as LDS_MIN_INT_RET,
    LDS_MIN_UINT as LDS_MIN_UINT,
    LDS_MIN_UINT_RET as LDS_MIN_UINT_RET,
    LDS_MSKOR as LDS_MSKOR,
    LDS_MSKOR_RET as LDS_MSKOR_RET,
    LDS_OR as LDS_OR,
    LDS_OR_RET as LDS_OR_RET,
    LDS_READ_RET as LDS_READ_RET,
    LDS_RSUB as LDS_RSUB,
    LDS_RSUB_RET as LDS_RSUB_RET,
    LDS_SHORT_READ_RET as LDS_SHORT_READ_RET,
    LDS_SHORT_WRITE as LDS_SHORT_WRITE,
    LDS_SUB as LDS_SUB,
    LDS_SUB_RET as LDS_SUB_RET,
    LDS_UBYTE_READ_RET as LDS_UBYTE_READ_RET,
    LDS_USHORT_READ_RET as LDS_USHORT_READ_RET,
    LDS_WRITE as LDS_WRITE,
    LDS_WRXCHG as LDS_WRXCHG,
    LDS_WRXCHG_RET as LDS_WRXCHG_RET,
    LDS_XOR as LDS_XOR,
    LDS_XOR_RET as LDS_XOR_RET,
    LERP_UINT as LERP_UINT,
    LITERALS as LITERALS,
    LOAD_STORE_FLAGS as LOAD_STORE_FLAGS,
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
    MAX_64 as MAX_64,
    MAX_DX10 as MAX_DX10,
    MAX_INT as MAX_INT,
    MAX_UINT as MAX_UINT,
    MBCNT_32HI_INT as MBCNT_32HI_INT,
    MBCNT_32LO_ACCUM_PREV_INT as MBCNT_32LO_ACCUM_PREV_INT,
    MEM_RAT_ATOMIC_ADD as MEM_RAT_ATOMIC_ADD,
    MEM_RAT_ATOMIC_ADD_RTN as MEM_RAT_ATOMIC_ADD_RTN,
    MEM_RAT_ATOMIC_AND as MEM_RAT_ATOMIC_AND,
    MEM_RAT_ATOMIC_AND_RTN as MEM_RAT_ATOMIC_AND_RTN,
    MEM_RAT_ATOMIC_CMPXCHG_INT as MEM_RAT_ATOMIC_CMPXCHG_INT,
    MEM_RAT_ATOMIC_CMPXCHG_INT_RTN as MEM_RAT_ATOMIC_CMPXCHG_INT_RTN,
    MEM_RAT_ATOMIC_DEC_UINT as MEM_RAT_ATOMIC_DEC_UINT,
    MEM_RAT_ATOMIC_DEC_UINT_RTN as MEM_RAT_ATOMIC_DEC_UINT_RTN,
    MEM_RAT_ATOMIC_INC_UINT as MEM_RAT_ATOMIC_INC_UINT,
    MEM_RAT_ATOMIC_INC_UINT_RTN as MEM_RAT_ATOMIC_INC_UINT_RTN,
    MEM_RAT_ATOMIC_MAX_INT as MEM_RAT_ATOMIC_MAX_INT,
    MEM_RAT_ATOMIC_MAX_INT_RTN as MEM_RAT_ATOMIC_MAX_INT_RTN,
    MEM_RAT_ATOMIC_MAX_UINT as MEM_RAT_ATOMIC_MAX_UINT,
    MEM_RAT_ATOMIC_MAX_UINT_RTN as MEM_RAT_ATOMIC_MAX_UINT_RTN,
    MEM_RAT_ATOMIC_MIN_INT as MEM_RAT_ATOMIC_MIN_INT,
    MEM_RAT_ATOMIC_MIN_INT_RTN as MEM_RAT_ATOMIC_MIN_INT_RTN,
    MEM_RAT_ATOMIC_MIN_UINT as MEM_RAT_ATOMIC_MIN_UINT,
    MEM_RAT_ATOMIC_MIN_UINT_RTN as MEM_RAT_ATOMIC_MIN_UINT_RTN,
    MEM_RAT_ATOMIC_OR as MEM_RAT_ATOMIC_OR,
    MEM_RAT_ATOMIC_OR_RTN as MEM_RAT_ATOMIC_OR_RTN,
    MEM_RAT_ATOMIC_RSUB as MEM_RAT_ATOMIC_RSUB,
    MEM_RAT_ATOMIC_RSUB_RTN as MEM_RAT_ATOMIC_RSUB_RTN,
    MEM_RAT_ATOMIC_SUB as MEM_RAT_ATOMIC_SUB,
    MEM_RAT_ATOMIC_SUB_RTN as MEM_RAT_ATOMIC_SUB_RTN,
    MEM_RAT_ATOMIC_XCHG_INT as MEM_RAT_ATOMIC_XCHG_INT,
    MEM_RAT_ATOMIC_XOR as MEM_RAT_ATOMIC_XOR,
    MEM_RAT_ATOMIC_XOR_RTN as MEM_RAT_ATOMIC_XOR_RTN,
    MEM_RAT_MSKOR as MEM_RAT_MSKOR,
    MIN as MIN,
    MIN_64 as MIN_64,
    MIN_DX10 as MIN_DX10,
    MIN_INT as MIN_INT,
    MIN_UINT as MIN_UINT,
    MOV as MOV,
    MOVA_INT as MOVA_INT,
    MULADD as MULADD,
    MULADD_D2 as MULADD_D2,
    MULADD_IEEE as MULADD_IEEE,
    MULADD_IEEE_PREV as MULADD_IEEE_PREV,
    MULADD_M2 as MULADD_M2,
    MULADD_M4 as MULADD_M4,
    MULADD_PREV as MULADD_PREV,
    MULADD_UINT24 as MULADD_UINT24,
    MULHI as MULHI,
    MULHI_INT as MULHI_INT,
    MULHI_UINT24 as MULHI_UINT24,
    MULLO_INT as MULLO_INT,
    MULLO_UINT as MULLO_UINT,
    MUL_64 as MUL_64,
    MUL_IEEE as MUL_IEEE,
    MUL_IEEE_PREV as MUL_IEEE_PREV,
    MUL_LIT as MUL_LIT,
    MUL_NON_IEEE as MUL_NON_IEEE,
    MUL_PREV as MUL_PREV,
    MUL_UINT24 as MUL_UINT24,
    NOP as NOP,
    NOT_INT as NOT_INT,
    OFFSET_TO_FLT as OFFSET_TO_FLT,
    OR_INT as OR_INT,
    PAD as PAD,
    POP as POP,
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
    RECIPSQRT_64 as RECIPSQRT_64,
    RECIPSQRT_CLAMPED as RECIPSQRT_CLAMPED,
    RECIPSQRT_CLAMPED_64 as RECIPSQRT_CLAMPED_64,
    RECIPSQRT_FF as RECIPSQRT_FF,
    RECIPSQRT_IEEE as RECIPSQRT_IEEE,
    RECIP_64 as RECIP_64,
    RECIP_CLAMPED as RECIP_CLAMPED,
    RECIP_CLAMPED_64 as RECIP_CLAMPED_64,
    RECIP_FF as RECIP_FF,
    RECIP_IEEE as RECIP_IEEE,
    RETURN as RETURN,
    RNDNE as RNDNE,
    SAD_ACCUM_HI_UINT as SAD_ACCUM_HI_UINT,
    SAD_ACCUM_PREV_UINT as SAD_ACCUM_PREV_UINT,
    SAD_ACCUM_UINT as SAD_ACCUM_UINT,
    SETE as SETE,
    SETE_64 as SETE_64,
    SETE_DX10 as SETE_DX10,
    SETE_INT as SETE_INT,
    SETGE as SETGE,
    SETGE_64 as SETGE_64,
    SETGE_DX10 as SETGE_DX10,
    SETGE_INT as SETGE_INT,
    SETGE_UINT as SETGE_UINT,
    SETGT as SETGT,
    SETGT_64 as SETGT_64,
    SETGT_DX10 as SETGT_DX10,
    SETGT_INT as SETGT_INT,
    SETGT_UINT as SETGT_UINT,
    SETNE as SETNE,
    SETNE_64 as SETNE_64,
    SETNE_DX10 as SETNE_DX10,
    SETNE_INT as SETNE_INT,
    SET_LDS_SIZE as SET_LDS_SIZE,
    SET_MODE as SET_MODE,
    SIN as SIN,
    SQRT_64 as SQRT_64,
    SQRT_IEEE as SQRT_IEEE,
    STORE_FLAGS as STORE_FLAGS,
    SUBB_UINT as SUBB_UINT,
    SUB_INT as SUB_INT,
    TEX as TEX,
    TEX_ACK as TEX_ACK,
    TEX_GATHER4 as TEX_GATHER4,
    TEX_GATHER4_C as TEX_GATHER4_C,
    TEX_GATHER4_C_O as TEX_GATHER4_C_O,
    TEX_GATHER4_O as TEX_GATHER4_O,
    TEX_GET_GRADIENTS_H as TEX_GET_GRADIENTS_H,
    TEX_GET_GRADIENTS_V as TEX_GET_GRADIENTS_V,
    TEX_GET_LOD as TEX_GET_LOD,
    TEX_GET_NUMBER_OF_SAMPLES as TEX_GET_NUMBER_OF_SAMPLES,
    TEX_GET_TEXTURE_RESINFO as TEX_GET_TEXTURE_RESINFO,
    TEX_KEEP_GRADIENTS as TEX_KEEP_GRADIENTS,
    TEX_LD as TEX_LD,
    TEX_LDPTR as TEX_LDPTR,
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
    TEX_SET_TEXTURE_OFFSETS as TEX_SET_TEXTURE_OFFSETS,
    TEX_VTX_EXPLICIT_READ as TEX_VTX_EXPLICIT_READ,
    TRUNC as TRUNC,
    UBYTE0_FLT as UBYTE0_FLT,
    UBYTE1_FLT as UBYTE1_FLT,
    UBYTE2_FLT as UBYTE2_FLT,
    UBYTE3_FLT as UBYTE3_FLT,
    UINT_TO_FLT as UINT_TO_FLT,
    VTX as VTX,
    VTX_READ_128 as VTX_READ_128,
    VTX_READ_16 as VTX_READ_16,
    VTX_READ_32 as VTX_READ_32,
    VTX_READ_64 as VTX_READ_64,
    VTX_READ_8 as VTX_READ_8,
    VTX_READ_eg as VTX_READ_eg,
    WAIT_ACK as WAIT_ACK,
    XOR_INT as XOR_INT,
)

_T = TypeVar("_T")
_R600_TReg32_X: TypeAlias = Reg[Literal["T", "T.X", "T.XY"]]
_R600_TReg32_X_: TypeAlias = Reg[Literal["T.X"]]
_R600_Reg128: TypeAlias = Reg[Literal["T"]]
_pred_sel: TypeAlias = Literal["Pred_sel_off", "Pred_sel_one", "Pred_sel_zero"]
_bank_swizzle: TypeAlias = Literal["BS:VEC_021/SCL_122", "BS:VEC_102/SCL_221", "BS:VEC_120/SCL_212", "BS:VEC_201", "BS:VEC_210"]
_R600_TReg32: TypeAlias = Reg[Literal["T.W", "T.X", "T.Y", "T.Z"]]
_R600_Reg32: TypeAlias = Reg[Literal["KC0.W", "KC0.X", "KC0.Y", "KC0.Z", "KC1.W", "KC1.X", "KC1.Y", "KC1.Z", "KC2.W", "KC2.X", "KC2.Y", "KC2.Z", "KC3.W", "KC3.X", "KC3.Y", "KC3.Z", "LDS_DIRECT_A", "LDS_DIRECT_B", "OQA", "OQAP", "OQB", "OQBP", "PS", "PV.W", "PV.X", "PV.Y", "PV.Z", "Param.W", "Param.X", "Param.Y", "Param.Z", "T.W", "T.X", "T.Y", "T.Z", "literal.w", "literal.x", "literal.y", "literal.z"]]
_R600_Reg32_imm: TypeAlias = _R600_Reg32 | Applied[Literal["lit"], float]
_R600_Reg32_imm_neg: TypeAlias = _R600_Reg32 | float | str | Applied[Literal["lit"], float] | Applied[Literal["neg"], _R600_Reg32_imm]
_omod: TypeAlias = Literal["* 2.0", "* 4.0", "/ 2.0"]
_BS: TypeAlias = Literal["VEC_021/SCL_122", "VEC_102/SCL_221", "VEC_120/SCL_212", "VEC_201", "VEC_210"]
_R600_Reg32_imm_: TypeAlias = _R600_Reg32 | float | str | Applied[Literal["lit"], float]
_R600_Reg32_imm_abs: TypeAlias = _R600_Reg32 | Applied[Literal["abs"], _R600_Reg32_imm_] | Applied[Literal["lit"], float]
_R600_Reg32_imm_abs_neg: TypeAlias = _R600_Reg32 | float | str | Applied[Literal["abs"], _R600_Reg32_imm_] | Applied[Literal["lit"], float] | Applied[Literal["neg"], _R600_Reg32_imm_abs]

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

def _form0(data: _R600_TReg32_X, index: _R600_TReg32_X_, /) -> Inst: ...
@overload
def _form1(data: _R600_Reg128, index: _R600_Reg128, eop: int, /, *, RAT: int) -> Inst: ...
@overload
def _form1(data: _R600_Reg128, index: _R600_Reg128, /, *, RAT: int) -> Inst: ...
def _form2(dst: _R600_TReg32 | str, src0: _R600_Reg32_imm_neg, src1: _R600_Reg32_imm_neg, src2: _R600_Reg32_imm_neg, /, *, clamp: bool = ..., last: bool = ..., dst_rel: bool = ..., src0_rel: bool = ..., src1_rel: bool = ..., src2_rel: bool = ..., pred_sel: _pred_sel = ..., bank_swizzle: _bank_swizzle = ...) -> Inst: ...
def _form3(dst: _R600_TReg32 | str, src0: _R600_Reg32_imm_abs_neg, src1: _R600_Reg32_imm_abs_neg, /, *, clamp: bool = ..., last: bool = ..., update_exec_mask: bool = ..., update_pred: bool = ..., write: bool = ..., dst_rel: bool = ..., omod: _omod = ..., src0_rel: bool = ..., src1_rel: bool = ..., pred_sel: _pred_sel = ..., BS: _BS = ...) -> Inst: ...

MEM_RAT_CACHELESS_STORE_DWORD = _form0
"""Stores at a word's index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_STORE_TYPED = _form1
"""Stores a texel of an image. It loads; stores. Format: CF_ALLOC_EXPORT_WORD."""
MULADD_INT24 = _form2
"""An ALU instruction of three sources. `(add (mul_i24 i32:$src0, i32:$src1), i32:$src2)` Format: ALU_OP3."""
MULHI_INT24 = _form3
"""An ALU instruction of two sources. `(mulhi_i24 i32:$src0, i32:$src1)` Format: ALU_OP2."""
MUL_INT24 = _form3
"""An ALU instruction of two sources. `(mul_i24 i32:$src0, i32:$src1)` Format: ALU_OP2."""
