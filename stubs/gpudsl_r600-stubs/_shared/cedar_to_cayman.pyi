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
"""Gives the carry of adding two unsigned integers. `(carry i32:$src0, i32:$src1)` Format: ALU_OP2."""
ADD_PREV = _form4
"""Adds a float to the result of the slot before. Format: ALU_OP2."""
BCNT_ACCUM_PREV_INT = _form4
"""Counts the set bits of a word, and adds the result of the slot before. Format: ALU_OP2."""
BCNT_INT = _form4
"""Counts the set bits of a word. `(ctpop i32:$src0)` Format: ALU_OP2."""
BFE_INT = _form5
"""Extracts a bit field, by its offset and width, and extends it as signed. `(bfe_i32 i32:$src0, i32:$src1, i32:$src2)` Format: ALU_OP3."""
BFE_UINT = _form5
"""Extracts a bit field, by its offset and width, and extends it as unsigned. `(bfe_u32 i32:$src0, i32:$src1, i32:$src2)` Format: ALU_OP3."""
BFI_INT = _form5
"""Takes the second source's bits where the first has ones, and the third's elsewhere. `(bfi i32:$src0, i32:$src1, i32:$src2)` Format: ALU_OP3."""
BFM_INT = _form0
"""Makes a mask from a width and an offset. `(bfm i32:$src0, i32:$src1)` Format: ALU_OP2."""
BFREV_INT = _form4
"""Reverses the bits of a word. `(bitreverse i32:$src0)` Format: ALU_OP2."""
BIT_ALIGN_INT = _form5
"""Joins two words, the first on top, and gives 32 bits from a bit up. `(fshr i32:$src0, i32:$src1, i32:$src2)` Format: ALU_OP3."""
BYTE_ALIGN_INT = _form5
"""Joins two words, the first on top, and gives 32 bits from a byte up. `(fshr i32:$src0, i32:$src1, (shl i32:$src2, (i32 3)))` Format: ALU_OP3."""
CALL = _form2
"""Calls the subroutine at an address. Format: CF_WORD."""
CALL_FS = _form3
"""Calls the fetch shader. Format: CF_WORD."""
CF_END = _form3
"""Ends the shader program. Format: CF_WORD."""
CF_NOP = _form3
"""Does nothing, in the control-flow program. Format: CF_WORD."""
CNDNE_64 = _form5
"""Gives the second source if the first, as a double, is unequal to 0, and otherwise the third. Format: ALU_OP3."""
CONTINUE = _form2
"""Turns the active pixels off until the loop's next turn. Format: CF_WORD."""
CUT_VERTEX = _form3
"""Ends a geometry shader's strip of primitives. Format: CF_WORD."""
DOT = _form0
"""Sums the products of two floats from each of some neighbouring slots. Zero times anything is zero. Format: ALU_OP2."""
DOT_IEEE = _form0
"""Sums the products of two floats from each of some neighbouring slots. Format: ALU_OP2."""
ELSE = _form6
"""Turns to the other side of a branch, and jumps if no pixel is then active. Format: CF_WORD."""
EMIT_CUT_VERTEX = _form3
"""Says that a geometry shader has written the last vertex of a strip. Format: CF_WORD."""
EMIT_VERTEX = _form3
"""Says that a geometry shader has written a vertex. Format: CF_WORD."""
END_LOOP = _form2
"""Goes back to the start of a loop, unless the loop is done. Format: CF_WORD."""
FFBH_INT = _form4
"""Counts the leading bits of a word that equal its sign, or gives -1 if all do. Format: ALU_OP2."""
FFBH_UINT = _form4
"""Counts the leading zeros of a word, or gives -1 for 0. `(ffbh_u32 i32:$src0)` Format: ALU_OP2."""
FFBL_INT = _form4
"""Counts the trailing zeros of a word, or gives -1 for 0. `(ffbl_b32 i32:$src0)` Format: ALU_OP2."""
FLT16_TO_FLT32 = _form4
"""Widens a half-precision float to single precision. Format: ALU_OP2."""
FLT32_TO_FLT16 = _form4
"""Rounds a float to half precision. Format: ALU_OP2."""
FLT_TO_INT = _form4
"""Converts a float to a 32-bit signed integer. `(fp_to_sint (frint f32:$src0))` Format: ALU_OP2."""
FLT_TO_INT_FLOOR = _form4
"""Converts a float to a signed integer, rounding down. `(fp_to_sint (ffloor f32:$src0))` Format: ALU_OP2."""
FLT_TO_INT_RPI = _form4
"""Converts a float to the nearest signed integer, with ties upward. Format: ALU_OP2."""
FLT_TO_UINT = _form4
"""Converts a float to a 32-bit unsigned integer. `(fp_to_uint (frint f32:$src0))` Format: ALU_OP2."""
FLT_TO_UINT4 = _form4
"""Converts the floats of four slots to unsigned bytes, and packs those. Format: ALU_OP2."""
FMA_64 = _form5
"""Multiplies two doubles and adds a third, rounding once. Format: ALU_OP3."""
GROUP_BARRIER = _form3
"""Waits for the whole work-group. It ends its instruction group. It loads; stores. Format: ALU_OP2."""
INTERP_LOAD_P0 = _form4
"""Loads a parameter's value at the first vertex. Format: ALU_OP2."""
INTERP_LOAD_P10 = _form4
"""Loads a parameter's change from the first vertex to the second. Format: ALU_OP2."""
INTERP_LOAD_P20 = _form4
"""Loads a parameter's change from the first vertex to the third. Format: ALU_OP2."""
INTERP_X = _form0
"""Interpolates channel x of a parameter, at barycentric coordinates. Format: ALU_OP2."""
INTERP_XY = _form0
"""Interpolates channels x and y of a parameter, at barycentric coordinates. Format: ALU_OP2."""
INTERP_Z = _form0
"""Interpolates channel z of a parameter, at barycentric coordinates. Format: ALU_OP2."""
INTERP_ZW = _form0
"""Interpolates channels z and w of a parameter, at barycentric coordinates. Format: ALU_OP2."""
JUMP = _form6
"""Jumps if no pixel is active, and then pops the stack. Format: CF_WORD."""
KILL = _form3
"""Discards the active pixels. Format: CF_WORD."""
LDS_ADD = _form17
"""Atomically replaces a word of the local data share with its sum with the data. Format: LDS_IDX_OP."""
LDS_ADD_RET = _form18
"""Atomically replaces a word of the local data share with its sum with the data. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_AND = _form17
"""Atomically replaces a word of the local data share with its bitwise AND with the data. Format: LDS_IDX_OP."""
LDS_AND_RET = _form18
"""Atomically replaces a word of the local data share with its bitwise AND with the data. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_BYTE_READ_RET = _form19
"""Loads a signed byte from the local data share into the output queue. It loads. Format: LDS_IDX_OP."""
LDS_BYTE_WRITE = _form17
"""Stores a byte to the local data share. It stores. Format: LDS_IDX_OP."""
LDS_CMPST = _form20
"""Atomically replaces a word of the local data share with the data, if it is as expected. Format: LDS_IDX_OP."""
LDS_CMPST_RET = _form21
"""Atomically replaces a word of the local data share with the data, if it is as expected. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_DEC = _form17
"""Atomically replaces a word of the local data share with one less, or the data if it is 0 or above the data. Format: LDS_IDX_OP."""
LDS_DEC_RET = _form18
"""Atomically replaces a word of the local data share with one less, or the data if it is 0 or above the data. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_INC = _form17
"""Atomically replaces a word of the local data share with one more, or 0 once it has reached the data. Format: LDS_IDX_OP."""
LDS_INC_RET = _form18
"""Atomically replaces a word of the local data share with one more, or 0 once it has reached the data. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_MAX_INT = _form17
"""Atomically replaces a word of the local data share with the greater of it and the data, as signed integers. Format: LDS_IDX_OP."""
LDS_MAX_INT_RET = _form18
"""Atomically replaces a word of the local data share with the greater of it and the data, as signed integers. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_MAX_UINT = _form17
"""Atomically replaces a word of the local data share with the greater of it and the data, as unsigned integers. Format: LDS_IDX_OP."""
LDS_MAX_UINT_RET = _form18
"""Atomically replaces a word of the local data share with the greater of it and the data, as unsigned integers. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_MIN_INT = _form17
"""Atomically replaces a word of the local data share with the lesser of it and the data, as signed integers. Format: LDS_IDX_OP."""
LDS_MIN_INT_RET = _form18
"""Atomically replaces a word of the local data share with the lesser of it and the data, as signed integers. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_MIN_UINT = _form17
"""Atomically replaces a word of the local data share with the lesser of it and the data, as unsigned integers. Format: LDS_IDX_OP."""
LDS_MIN_UINT_RET = _form18
"""Atomically replaces a word of the local data share with the lesser of it and the data, as unsigned integers. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_MSKOR = _form20
"""Atomically replaces a word of the local data share with itself, with a mask's bits cleared and the data's set. Format: LDS_IDX_OP."""
LDS_MSKOR_RET = _form21
"""Atomically replaces a word of the local data share with itself, with a mask's bits cleared and the data's set. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_OR = _form17
"""Atomically replaces a word of the local data share with its bitwise OR with the data. Format: LDS_IDX_OP."""
LDS_OR_RET = _form18
"""Atomically replaces a word of the local data share with its bitwise OR with the data. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_READ_RET = _form19
"""Loads a word from the local data share into the output queue. It loads. Format: LDS_IDX_OP."""
LDS_RSUB = _form17
"""Atomically replaces a word of the local data share with the data less itself. Format: LDS_IDX_OP."""
LDS_RSUB_RET = _form18
"""Atomically replaces a word of the local data share with the data less itself. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_SHORT_READ_RET = _form19
"""Loads a signed 16-bit value from the local data share into the output queue. It loads. Format: LDS_IDX_OP."""
LDS_SHORT_WRITE = _form17
"""Stores 16 bits to the local data share. It stores. Format: LDS_IDX_OP."""
LDS_SUB = _form17
"""Atomically replaces a word of the local data share with itself less the data. Format: LDS_IDX_OP."""
LDS_SUB_RET = _form18
"""Atomically replaces a word of the local data share with itself less the data. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_UBYTE_READ_RET = _form19
"""Loads an unsigned byte from the local data share into the output queue. It loads. Format: LDS_IDX_OP."""
LDS_USHORT_READ_RET = _form19
"""Loads an unsigned 16-bit value from the local data share into the output queue. It loads. Format: LDS_IDX_OP."""
LDS_WRITE = _form17
"""Stores a word to the local data share. It stores. Format: LDS_IDX_OP."""
LDS_WRXCHG = _form17
"""Stores a word to the local data share. Same as `LDS_WRITE`."""
LDS_WRXCHG_RET = _form18
"""Atomically replaces a word of the local data share with the data. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LDS_XOR = _form17
"""Atomically replaces a word of the local data share with its bitwise XOR with the data. Format: LDS_IDX_OP."""
LDS_XOR_RET = _form18
"""Atomically replaces a word of the local data share with its bitwise XOR with the data. It queues the old word. It loads; stores. Format: LDS_IDX_OP."""
LERP_UINT = _form5
"""Averages four pairs of bytes, rounding as a third source says. Format: ALU_OP3."""
LOAD_STORE_FLAGS = _form4
"""Exchanges the floating-point exception flags with a register. Format: ALU_OP2."""
LOOP_BREAK = _form2
"""Takes the active pixels out of the loop. Format: CF_WORD."""
LOOP_START = _form2
"""Starts a counted loop, and sets the loop index from a constant. Format: CF_WORD."""
LOOP_START_DX10 = _form2
"""Starts a loop that runs until every pixel has left it. Format: CF_WORD."""
LOOP_START_NO_AL = _form2
"""Starts a counted loop, and leaves the loop index as it is. Format: CF_WORD."""
MAX_64 = _form0
"""Gives the greater of two doubles. Format: ALU_OP2."""
MBCNT_32HI_INT = _form4
"""Counts a mask's set bits below this thread, among threads 32 to 63. Format: ALU_OP2."""
MBCNT_32LO_ACCUM_PREV_INT = _form4
"""Counts a mask's set bits below this thread, among threads 0 to 31, and adds the result of the slot before. Format: ALU_OP2."""
MEM_RAT_ATOMIC_ADD = _form22
"""Atomically replaces a word of a buffer with its sum with the data. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_ADD_RTN = _form22
"""Atomically replaces a word of a buffer with its sum with the data. It returns the old word. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_AND = _form22
"""Atomically replaces a word of a buffer with its bitwise AND with the data. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_AND_RTN = _form22
"""Atomically replaces a word of a buffer with its bitwise AND with the data. It returns the old word. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_CMPXCHG_INT = _form22
"""Atomically replaces a word of a buffer with the data, if it is as expected. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_CMPXCHG_INT_RTN = _form22
"""Atomically replaces a word of a buffer with the data, if it is as expected. It returns the old word. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_DEC_UINT = _form22
"""Atomically replaces a word of a buffer with one less, or the data if it is 0 or above the data. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_DEC_UINT_RTN = _form22
"""Atomically replaces a word of a buffer with one less, or the data if it is 0 or above the data. It returns the old word. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_INC_UINT = _form22
"""Atomically replaces a word of a buffer with one more, or 0 once it has reached the data. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_INC_UINT_RTN = _form22
"""Atomically replaces a word of a buffer with one more, or 0 once it has reached the data. It returns the old word. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MAX_INT = _form22
"""Atomically replaces a word of a buffer with the greater of it and the data, as signed integers. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MAX_INT_RTN = _form22
"""Atomically replaces a word of a buffer with the greater of it and the data, as signed integers. It returns the old word. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MAX_UINT = _form22
"""Atomically replaces a word of a buffer with the greater of it and the data, as unsigned integers. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MAX_UINT_RTN = _form22
"""Atomically replaces a word of a buffer with the greater of it and the data, as unsigned integers. It returns the old word. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MIN_INT = _form22
"""Atomically replaces a word of a buffer with the lesser of it and the data, as signed integers. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MIN_INT_RTN = _form22
"""Atomically replaces a word of a buffer with the lesser of it and the data, as signed integers. It returns the old word. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MIN_UINT = _form22
"""Atomically replaces a word of a buffer with the lesser of it and the data, as unsigned integers. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_MIN_UINT_RTN = _form22
"""Atomically replaces a word of a buffer with the lesser of it and the data, as unsigned integers. It returns the old word. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_OR = _form22
"""Atomically replaces a word of a buffer with its bitwise OR with the data. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_OR_RTN = _form22
"""Atomically replaces a word of a buffer with its bitwise OR with the data. It returns the old word. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_RSUB = _form22
"""Atomically replaces a word of a buffer with the data less itself. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_RSUB_RTN = _form22
"""Atomically replaces a word of a buffer with the data less itself. It returns the old word. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_SUB = _form22
"""Atomically replaces a word of a buffer with itself less the data. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_SUB_RTN = _form22
"""Atomically replaces a word of a buffer with itself less the data. It returns the old word. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_XCHG_INT = _form22
"""Atomically replaces a word of a buffer with the data. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_XOR = _form22
"""Atomically replaces a word of a buffer with its bitwise XOR with the data. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_ATOMIC_XOR_RTN = _form22
"""Atomically replaces a word of a buffer with its bitwise XOR with the data. It returns the old word. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MEM_RAT_MSKOR = _form22
"""Atomically replaces a word of a buffer with itself, with a mask's bits cleared and the data's set. It stores. Format: CF_ALLOC_EXPORT_WORD."""
MIN_64 = _form0
"""Gives the lesser of two doubles. Format: ALU_OP2."""
MULADD_IEEE_PREV = _form0
"""Multiplies and adds floats, of which one is the result of the slot before. Format: ALU_OP2."""
MULADD_PREV = _form0
"""Multiplies and adds floats, of which one is the result of the slot before. Zero times anything is zero. Format: ALU_OP2."""
MULADD_UINT24 = _form5
"""Multiplies two unsigned 24-bit integers, and adds a word. `(add (mul_u24 i32:$src0, i32:$src1), i32:$src2)` Format: ALU_OP3."""
MULHI_UINT24 = _form0
"""Multiplies two unsigned 24-bit integers, and keeps the bits from 32 up. `(mulhi_u24 i32:$src0, i32:$src1)` Format: ALU_OP2."""
MUL_IEEE_PREV = _form4
"""Multiplies a float by the result of the slot before. Format: ALU_OP2."""
MUL_PREV = _form4
"""Multiplies a float by the result of the slot before. Zero times anything is zero. Format: ALU_OP2."""
MUL_UINT24 = _form0
"""Multiplies two unsigned 24-bit integers, and keeps the low 32 bits. `(mul_u24 i32:$src0, i32:$src1)` Format: ALU_OP2."""
OFFSET_TO_FLT = _form4
"""Converts a signed 4-bit integer, which counts sixteenths, to a float. Format: ALU_OP2."""
PAD = _form3
"""Fills a word between control-flow instructions and their clauses. Format: CF_WORD."""
POP = _form6
"""Pops masks of active pixels from the stack. Format: CF_WORD."""
PUSH = _form6
"""Pushes the mask of active pixels, or jumps if no pixel passes the condition. Format: CF_WORD."""
RECIPSQRT_64 = _form0
"""Approximates the reciprocal of the square root of a double. Format: ALU_OP2."""
RECIPSQRT_CLAMPED_64 = _form0
"""Approximates the reciprocal of the square root of a double. An infinite result becomes the largest double. Format: ALU_OP2."""
RECIP_64 = _form0
"""Approximates the reciprocal of a double. Format: ALU_OP2."""
RECIP_CLAMPED_64 = _form0
"""Approximates the reciprocal of a double. An infinite result becomes the largest double. Format: ALU_OP2."""
RETURN = _form3
"""Returns from a subroutine. Format: CF_WORD."""
SAD_ACCUM_HI_UINT = _form5
"""Adds the absolute differences of four pairs of bytes to the high half of a third source. Format: ALU_OP3."""
SAD_ACCUM_PREV_UINT = _form0
"""Adds the absolute differences of four pairs of bytes to the result of the slot before. Format: ALU_OP2."""
SAD_ACCUM_UINT = _form5
"""Adds the absolute differences of four pairs of bytes to a third source. Format: ALU_OP3."""
SETE_64 = _form0
"""Gives true if the first of two doubles is equal to the second, and otherwise 0. Format: ALU_OP2."""
SETGE_64 = _form0
"""Gives true if the first of two doubles is at least the second, and otherwise 0. Format: ALU_OP2."""
SETGT_64 = _form0
"""Gives true if the first of two doubles is greater than the second, and otherwise 0. Format: ALU_OP2."""
SETNE_64 = _form0
"""Gives true if the first of two doubles is unequal to the second, and otherwise 0. Format: ALU_OP2."""
SET_LDS_SIZE = _form0
"""Sets the size of the local data share that may be accessed. Format: ALU_OP2."""
SET_MODE = _form0
"""Overrides how floats are rounded, and whether denormals are kept. Format: ALU_OP2."""
SQRT_64 = _form0
"""Approximates the square root of a double. Format: ALU_OP2."""
STORE_FLAGS = _form4
"""Copies the floating-point exception flags to a register. Format: ALU_OP2."""
SUBB_UINT = _form0
"""Gives the borrow of subtracting an unsigned integer from another. `(borrow i32:$src0, i32:$src1)` Format: ALU_OP2."""
TEX = _form10
"""Runs a clause of fetches through the texture cache. Format: CF_WORD."""
TEX_ACK = _form10
"""Runs a clause of fetches through the texture cache, which are acknowledged. Format: CF_WORD."""
TEX_GATHER4 = _form11
"""Loads one component of each of the four texels around a point. Format: TEX_WORD."""
TEX_GATHER4_C = _form11
"""Loads one component of each of the four texels around a point. It compares each texel with a depth. Format: TEX_WORD."""
TEX_GATHER4_C_O = _form11
"""Loads one component of each of the four texels around a point, moved by the offsets that were set. It compares each texel with a depth. Format: TEX_WORD."""
TEX_GATHER4_O = _form11
"""Loads one component of each of the four texels around a point, moved by the offsets that were set. Format: TEX_WORD."""
TEX_LDPTR = _form11
"""Loads the map from a multisampled texel's samples to its fragments. Format: TEX_WORD."""
TEX_SET_TEXTURE_OFFSETS = _form11
"""Sets the offsets, in texels, for a later fetch. Format: TEX_WORD."""
UBYTE0_FLT = _form4
"""Converts byte 0 of a word, unsigned, to a float. `(uint_to_fp (and i32:$src0, (i32 255)))` Format: ALU_OP2."""
UBYTE1_FLT = _form4
"""Converts byte 1 of a word, unsigned, to a float. `(uint_to_fp (and (srl i32:$src0, (i32 8)), (i32 255)))` Format: ALU_OP2."""
UBYTE2_FLT = _form4
"""Converts byte 2 of a word, unsigned, to a float. `(uint_to_fp (and (srl i32:$src0, (i32 16)), (i32 255)))` Format: ALU_OP2."""
UBYTE3_FLT = _form4
"""Converts byte 3 of a word, unsigned, to a float. `(uint_to_fp (and (srl i32:$src0, (i32 24)), (i32 255)))` Format: ALU_OP2."""
WAIT_ACK = _form3
"""Waits until earlier accesses to memory have been acknowledged. Format: CF_WORD."""
