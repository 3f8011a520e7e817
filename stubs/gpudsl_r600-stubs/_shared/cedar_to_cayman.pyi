"""What cedar, cypress, cayman share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from collections.abc import Iterator
from typing import Literal, TypeAlias
from gpudsl import Inst
from gpudsl.builders import NumberedReg, Reg
from .r600_to_cayman import _R600_Reg128, _R600_Reg32, _R600_TReg32_X, _bank_swizzle, _form0, _form10, _form11, _form2, _form3, _form4, _form5, _form6, _pred_sel
def _form17(src0: _R600_Reg32 | float | str, src1: _R600_Reg32 | float | str, /, *, last: bool = ..., src0_rel: bool = ..., src1_rel: bool = ..., pred_sel: _pred_sel = ..., bank_swizzle: _bank_swizzle = ...) -> Inst: ...
_OQAP: TypeAlias = Reg[Literal["OQAP"]]
def _form18(dst: _OQAP, src0: _R600_Reg32 | float | str, src1: _R600_Reg32 | float | str, /, *, last: bool = ..., src0_rel: bool = ..., src1_rel: bool = ..., pred_sel: _pred_sel = ..., bank_swizzle: _bank_swizzle = ...) -> Inst: ...
def _form19(dst: _OQAP, src0: _R600_Reg32 | float | str, /, *, last: bool = ..., src0_rel: bool = ..., pred_sel: _pred_sel = ..., bank_swizzle: _bank_swizzle = ...) -> Inst: ...
def _form20(src0: _R600_Reg32 | float | str, src1: _R600_Reg32 | float | str, src2: _R600_Reg32 | float | str, /, *, last: bool = ..., src0_rel: bool = ..., src1_rel: bool = ..., src2_rel: bool = ..., pred_sel: _pred_sel = ..., bank_swizzle: _bank_swizzle = ...) -> Inst: ...
def _form21(dst: _OQAP, src0: _R600_Reg32 | float | str, src1: _R600_Reg32 | float | str, src2: _R600_Reg32 | float | str, /, *, last: bool = ..., src0_rel: bool = ..., src1_rel: bool = ..., src2_rel: bool = ..., pred_sel: _pred_sel = ..., bank_swizzle: _bank_swizzle = ...) -> Inst: ...
def _form22(data: _R600_Reg128, index: _R600_TReg32_X, /) -> Inst: ...
_R600_TReg32_X_: TypeAlias = Reg[Literal["T", "T.X", "T.XY"]]
class _KC2_register_:
    X: NumberedReg[Literal["KC2.X"]]
    """A part such as `KC2[0].X`."""
    Y: NumberedReg[Literal["KC2.Y"]]
    """A part such as `KC2[0].Y`."""
    Z: NumberedReg[Literal["KC2.Z"]]
    """A part such as `KC2[0].Z`."""
    W: NumberedReg[Literal["KC2.W"]]
    """A part such as `KC2[0].W`."""
class _KC2_file_:
    def __getitem__(self, number: int, /) -> _KC2_register_: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[_KC2_register_]: ...
KC2: _KC2_file_
"""The registers `KC2[0]` to `KC2[31]`."""
class _KC3_register_:
    X: NumberedReg[Literal["KC3.X"]]
    """A part such as `KC3[0].X`."""
    Y: NumberedReg[Literal["KC3.Y"]]
    """A part such as `KC3[0].Y`."""
    Z: NumberedReg[Literal["KC3.Z"]]
    """A part such as `KC3[0].Z`."""
    W: NumberedReg[Literal["KC3.W"]]
    """A part such as `KC3[0].W`."""
class _KC3_file_:
    def __getitem__(self, number: int, /) -> _KC3_register_: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[_KC3_register_]: ...
KC3: _KC3_file_
"""The registers `KC3[0]` to `KC3[31]`."""
class _Param_register_:
    X: NumberedReg[Literal["Param.X"]]
    """A part such as `Param0.X`."""
    Y: NumberedReg[Literal["Param.Y"]]
    """A part such as `Param0.Y`."""
    Z: NumberedReg[Literal["Param.Z"]]
    """A part such as `Param0.Z`."""
    W: NumberedReg[Literal["Param.W"]]
    """A part such as `Param0.W`."""
class _Param_file_:
    def __getitem__(self, number: int, /) -> _Param_register_: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[_Param_register_]: ...
Param: _Param_file_
"""The registers `Param[0]` to `Param[31]`."""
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
ADDC_UINT = _form0
"""An ALU instruction of two sources. `(carry i32:$src0, i32:$src1)` Format: ALU_OP2."""
ADD_PREV = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
BCNT_ACCUM_PREV_INT = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
BCNT_INT = _form4
"""An ALU instruction of one source. `(ctpop i32:$src0)` Format: ALU_OP2."""
BFE_INT = _form5
"""An ALU instruction of three sources. `(bfe_i32 i32:$src0, i32:$src1, i32:$src2)` Format: ALU_OP3."""
BFE_UINT = _form5
"""An ALU instruction of three sources. `(bfe_u32 i32:$src0, i32:$src1, i32:$src2)` Format: ALU_OP3."""
BFI_INT = _form5
"""An ALU instruction of three sources. `(bfi i32:$src0, i32:$src1, i32:$src2)` Format: ALU_OP3."""
BFM_INT = _form0
"""An ALU instruction of two sources. `(bfm i32:$src0, i32:$src1)` Format: ALU_OP2."""
BFREV_INT = _form4
"""An ALU instruction of one source. `(bitreverse i32:$src0)` Format: ALU_OP2."""
BIT_ALIGN_INT = _form5
"""An ALU instruction of three sources. `(fshr i32:$src0, i32:$src1, i32:$src2)` Format: ALU_OP3."""
BYTE_ALIGN_INT = _form5
"""An ALU instruction of three sources. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` Format: ALU_OP3."""
CALL = _form2
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
CALL_FS = _form3
"""A control-flow instruction without operands. Format: CF_WORD."""
CF_END = _form3
"""A control-flow instruction without operands. Format: CF_WORD."""
CF_NOP = _form3
"""A control-flow instruction without operands. Format: CF_WORD."""
CNDNE_64 = _form5
"""An ALU instruction of three sources. Format: ALU_OP3."""
CONTINUE = _form2
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
CUT_VERTEX = _form3
"""A control-flow instruction without operands. Format: CF_WORD."""
DOT = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
DOT_IEEE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
ELSE = _form6
"""Goes to an address if no pixel is active, and then pops the stack. Format: CF_WORD."""
EMIT_CUT_VERTEX = _form3
"""A control-flow instruction without operands. Format: CF_WORD."""
EMIT_VERTEX = _form3
"""A control-flow instruction without operands. Format: CF_WORD."""
END_LOOP = _form2
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
FFBH_INT = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
FFBH_UINT = _form4
"""An ALU instruction of one source. `(ffbh_u32 i32:$src0)` Format: ALU_OP2."""
FFBL_INT = _form4
"""An ALU instruction of one source. `(ffbl_b32 i32:$src0)` Format: ALU_OP2."""
FLT16_TO_FLT32 = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
FLT32_TO_FLT16 = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
FLT_TO_INT = _form4
"""An ALU instruction of one source. `(fp_to_sint (frint f32:$src0))` Format: ALU_OP2."""
FLT_TO_INT_FLOOR = _form4
"""An ALU instruction of one source. `(fp_to_sint (ffloor f32:$src0))` Format: ALU_OP2."""
FLT_TO_INT_RPI = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
FLT_TO_UINT = _form4
"""An ALU instruction of one source. `(fp_to_uint (frint f32:$src0))` Format: ALU_OP2."""
FLT_TO_UINT4 = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
FMA_64 = _form5
"""An ALU instruction of three sources. Format: ALU_OP3."""
GROUP_BARRIER = _form3
"""Waits for the whole work-group. It ends its instruction group. It loads; stores. Format: ALU_OP2."""
INTERP_LOAD_P0 = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
INTERP_LOAD_P10 = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
INTERP_LOAD_P20 = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
INTERP_X = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
INTERP_XY = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
INTERP_Z = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
INTERP_ZW = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
JUMP = _form6
"""Goes to an address if no pixel is active, and then pops the stack. Format: CF_WORD."""
KILL = _form3
"""A control-flow instruction without operands. Format: CF_WORD."""
LDS_ADD = _form17
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_ADD_RET = _form18
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_AND = _form17
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_AND_RET = _form18
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_BYTE_READ_RET = _form19
"""Queues the value at an address. It loads. Format: LDS_IDX_OP."""
LDS_BYTE_WRITE = _form17
"""Changes the word at an address. It stores. Format: LDS_IDX_OP."""
LDS_CMPST = _form20
"""`Update` with two data. llc prints no space before the star. Format: LDS_IDX_OP."""
LDS_CMPST_RET = _form21
"""`Exchange` with two data. It loads; stores. Format: LDS_IDX_OP."""
LDS_DEC = _form17
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_DEC_RET = _form18
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_INC = _form17
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_INC_RET = _form18
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_MAX_INT = _form17
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_MAX_INT_RET = _form18
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_MAX_UINT = _form17
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_MAX_UINT_RET = _form18
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_MIN_INT = _form17
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_MIN_INT_RET = _form18
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_MIN_UINT = _form17
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_MIN_UINT_RET = _form18
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_MSKOR = _form20
"""`Update` with two data. llc prints no space before the star. Format: LDS_IDX_OP."""
LDS_MSKOR_RET = _form21
"""`Exchange` with two data. It loads; stores. Format: LDS_IDX_OP."""
LDS_OR = _form17
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_OR_RET = _form18
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_READ_RET = _form19
"""Queues the value at an address. It loads. Format: LDS_IDX_OP."""
LDS_RSUB = _form17
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_RSUB_RET = _form18
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_SHORT_READ_RET = _form19
"""Queues the value at an address. It loads. Format: LDS_IDX_OP."""
LDS_SHORT_WRITE = _form17
"""Changes the word at an address. It stores. Format: LDS_IDX_OP."""
LDS_SUB = _form17
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_SUB_RET = _form18
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_UBYTE_READ_RET = _form19
"""Queues the value at an address. It loads. Format: LDS_IDX_OP."""
LDS_USHORT_READ_RET = _form19
"""Queues the value at an address. It loads. Format: LDS_IDX_OP."""
LDS_WRITE = _form17
"""Changes the word at an address. It stores. Format: LDS_IDX_OP."""
LDS_WRXCHG = _form17
"""Changes the word at an address. Same as `LDS_WRITE`."""
LDS_WRXCHG_RET = _form18
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LDS_XOR = _form17
"""Changes the word at an address. Format: LDS_IDX_OP."""
LDS_XOR_RET = _form18
"""Changes the word at an address, and queues what it was. It loads; stores. Format: LDS_IDX_OP."""
LERP_UINT = _form5
"""An ALU instruction of three sources. Format: ALU_OP3."""
LOAD_STORE_FLAGS = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
LOOP_BREAK = _form2
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
LOOP_START = _form2
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
LOOP_START_DX10 = _form2
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
LOOP_START_NO_AL = _form2
"""A control-flow instruction with an address to go to. Format: CF_WORD."""
MAX_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MBCNT_32HI_INT = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
MBCNT_32LO_ACCUM_PREV_INT = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
MEM_RAT_ATOMIC_ADD = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_ADD_RTN = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_AND = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_AND_RTN = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_CMPXCHG_INT = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_CMPXCHG_INT_RTN = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_DEC_UINT = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_DEC_UINT_RTN = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_INC_UINT = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_INC_UINT_RTN = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MAX_INT = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MAX_INT_RTN = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MAX_UINT = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MAX_UINT_RTN = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MIN_INT = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MIN_INT_RTN = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MIN_UINT = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MIN_UINT_RTN = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_OR = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_OR_RTN = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_RSUB = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_RSUB_RTN = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_SUB = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_SUB_RTN = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_XCHG_INT = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_XOR = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_XOR_RTN = _form22
"""Changes the word at an index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_MSKOR = _form22
"""Stores at a word's index. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MIN_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MULADD_IEEE_PREV = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MULADD_PREV = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
MULADD_UINT24 = _form5
"""An ALU instruction of three sources. `(add (mul_u24 i32:$src0, i32:$src1), i32:$src2)` Format: ALU_OP3."""
MULHI_UINT24 = _form0
"""An ALU instruction of two sources. `(mulhi_u24 i32:$src0, i32:$src1)` Format: ALU_OP2."""
MUL_IEEE_PREV = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
MUL_PREV = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
MUL_UINT24 = _form0
"""An ALU instruction of two sources. `(mul_u24 i32:$src0, i32:$src1)` Format: ALU_OP2."""
OFFSET_TO_FLT = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
PAD = _form3
"""A control-flow instruction without operands. Format: CF_WORD."""
POP = _form6
"""Goes to an address if no pixel is active, and then pops the stack. Format: CF_WORD."""
PUSH = _form6
"""Goes to an address if no pixel is active, and then pops the stack. Format: CF_WORD."""
RECIPSQRT_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
RECIPSQRT_CLAMPED_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
RECIP_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
RECIP_CLAMPED_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
RETURN = _form3
"""A control-flow instruction without operands. Format: CF_WORD."""
SAD_ACCUM_HI_UINT = _form5
"""An ALU instruction of three sources. Format: ALU_OP3."""
SAD_ACCUM_PREV_UINT = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SAD_ACCUM_UINT = _form5
"""An ALU instruction of three sources. Format: ALU_OP3."""
SETE_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETGE_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETGT_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SETNE_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SET_LDS_SIZE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SET_MODE = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
SQRT_64 = _form0
"""An ALU instruction of two sources. Format: ALU_OP2."""
STORE_FLAGS = _form4
"""An ALU instruction of one source. Format: ALU_OP2."""
SUBB_UINT = _form0
"""An ALU instruction of two sources. `(borrow i32:$src0, i32:$src1)` Format: ALU_OP2."""
TEX = _form10
"""Runs `count` + 1 fetches. Format: CF_WORD."""
TEX_ACK = _form10
"""Runs `count` + 1 fetches. Format: CF_WORD."""
TEX_GATHER4 = _form11
"""A texture fetch. Format: TEX_WORD."""
TEX_GATHER4_C = _form11
"""A texture fetch. Format: TEX_WORD."""
TEX_GATHER4_C_O = _form11
"""A texture fetch. Format: TEX_WORD."""
TEX_GATHER4_O = _form11
"""A texture fetch. Format: TEX_WORD."""
TEX_LDPTR = _form11
"""A texture fetch. Format: TEX_WORD."""
TEX_SET_TEXTURE_OFFSETS = _form11
"""A texture fetch. Format: TEX_WORD."""
UBYTE0_FLT = _form4
"""An ALU instruction of one source. `(uint_to_fp (and i32:$src0, (i32 255)))` Format: ALU_OP2."""
UBYTE1_FLT = _form4
"""An ALU instruction of one source. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` Format: ALU_OP2."""
UBYTE2_FLT = _form4
"""An ALU instruction of one source. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` Format: ALU_OP2."""
UBYTE3_FLT = _form4
"""An ALU instruction of one source. `(uint_to_fp (and (srl i32:$src0, (i32 24)), (i32 255)))` Format: ALU_OP2."""
WAIT_ACK = _form3
"""A control-flow instruction without operands. Format: CF_WORD."""
