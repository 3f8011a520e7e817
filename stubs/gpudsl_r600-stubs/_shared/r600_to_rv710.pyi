"""What r600, rv710 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from collections.abc import Iterator
from typing import Literal, overload
from gpudsl import Inst
from gpudsl.builders import NumberedReg
from .r600_to_cayman import _R600_Reg128, _form10, _form2, _form3, _form4, _form5, _form6, _sw_x
@overload
def _form7(gpr: _R600_Reg128, /, *, sw_x: _sw_x = ..., sw_y: _sw_x = ..., sw_z: _sw_x = ..., sw_w: _sw_x = ..., PIXEL: bool = ..., POS: bool = ..., PARAM: bool = ..., BASE: int = ..., DONE: bool = ..., EOP: bool = ...) -> Inst: ...
@overload
def _form7(gpr: _R600_Reg128, /, *, MEM_STREAM0: bool = ..., MEM_STREAM1: bool = ..., MEM_STREAM2: bool = ..., MEM_STREAM3: bool = ..., TYPE: int = ..., BASE: int = ..., SIZE: int = ..., MASK: int = ..., EOP: bool = ...) -> Inst: ...
class _C_register_:
    X: NumberedReg[Literal["C.X"]]
    """A part such as `C0.X`."""
    Y: NumberedReg[Literal["C.Y"]]
    """A part such as `C0.Y`."""
    Z: NumberedReg[Literal["C.Z"]]
    """A part such as `C0.Z`."""
    W: NumberedReg[Literal["C.W"]]
    """A part such as `C0.W`."""
class _C_file_:
    def __getitem__(self, number: int, /) -> _C_register_: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[_C_register_]: ...
C: _C_file_
"""The registers `C[0]` to `C[255]`."""
CALL = _form2
"""Calls the subroutine at an address. Format: CF_WORD_R600."""
CALL_FS = _form3
"""Calls the fetch shader. Format: CF_WORD_R600."""
CF_END = _form3
"""Ends the shader program. Format: CF_WORD_R600."""
CF_NOP = _form3
"""Does nothing, in the control-flow program. Format: CF_WORD_R600."""
CONTINUE = _form2
"""Turns the active pixels off until the loop's next turn. Format: CF_WORD_R600."""
CUT_VERTEX = _form3
"""Ends a geometry shader's strip of primitives. Format: CF_WORD_R600."""
ELSE = _form6
"""Turns to the other side of a branch, and jumps if no pixel is then active. Format: CF_WORD_R600."""
EMIT_CUT_VERTEX = _form3
"""Says that a geometry shader has written the last vertex of a strip. Format: CF_WORD_R600."""
EMIT_VERTEX = _form3
"""Says that a geometry shader has written a vertex. Format: CF_WORD_R600."""
END_LOOP = _form2
"""Goes back to the start of a loop, unless the loop is done. Format: CF_WORD_R600."""
EXPORT = _form7
"""Hands a colour, a position or a parameter to the next stage. Format: CF_ALLOC_EXPORT_WORD."""
FLT_TO_INT = _form4
"""Converts a float to a 32-bit signed integer. `(fp_to_sint f32:$src0)` Format: ALU_OP2."""
FLT_TO_UINT = _form4
"""Converts a float to a 32-bit unsigned integer. `(fp_to_uint f32:$src0)` Format: ALU_OP2."""
JUMP = _form6
"""Jumps if no pixel is active, and then pops the stack. Format: CF_WORD_R600."""
KILL = _form3
"""Discards the active pixels. Format: CF_WORD_R600."""
LOOP_BREAK = _form2
"""Takes the active pixels out of the loop. Format: CF_WORD_R600."""
LOOP_START = _form2
"""Starts a counted loop, and sets the loop index from a constant. Format: CF_WORD_R600."""
LOOP_START_DX10 = _form2
"""Starts a loop that runs until every pixel has left it. Format: CF_WORD_R600."""
LOOP_START_NO_AL = _form2
"""Starts a counted loop, and leaves the loop index as it is. Format: CF_WORD_R600."""
MOVA = _form4
"""Rounds a float to the nearest integer, into the address register. Format: ALU_OP2."""
MOVA_FLOOR = _form4
"""Rounds a float down to an integer, into the address register. Format: ALU_OP2."""
MULADD_64 = _form5
"""Multiplies two doubles, and adds a third. Format: ALU_OP3."""
MULADD_64_D2 = _form5
"""Multiplies two doubles, and adds a third. It halves the result. Format: ALU_OP3."""
MULADD_64_M2 = _form5
"""Multiplies two doubles, and adds a third. It doubles the result. Format: ALU_OP3."""
MULADD_64_M4 = _form5
"""Multiplies two doubles, and adds a third. It multiplies the result by 4. Format: ALU_OP3."""
MULADD_IEEE_D2 = _form5
"""Multiplies two floats, and adds a third. It halves the result. Format: ALU_OP3."""
MULADD_IEEE_M2 = _form5
"""Multiplies two floats, and adds a third. It doubles the result. Format: ALU_OP3."""
MULADD_IEEE_M4 = _form5
"""Multiplies two floats, and adds a third. It multiplies the result by 4. Format: ALU_OP3."""
MUL_LIT_D2 = _form5
"""Multiplies two floats for lighting. It gives the lowest float where the third source is not above 0, or the second is NaN or no more than that float. It halves the result. Format: ALU_OP3."""
MUL_LIT_M2 = _form5
"""Multiplies two floats for lighting. It gives the lowest float where the third source is not above 0, or the second is NaN or no more than that float. It doubles the result. Format: ALU_OP3."""
MUL_LIT_M4 = _form5
"""Multiplies two floats for lighting. It gives the lowest float where the third source is not above 0, or the second is NaN or no more than that float. It multiplies the result by 4. Format: ALU_OP3."""
PAD = _form3
"""Fills a word between control-flow instructions and their clauses. Format: CF_WORD_R600."""
POP = _form6
"""Pops masks of active pixels from the stack. Format: CF_WORD_R600."""
POP_JUMP = _form6
"""Pops the stack, and then does as `JUMP`. Format: CF_WORD_R600."""
POP_PUSH = _form6
"""Pops the stack, and then does as `PUSH`. Format: CF_WORD_R600."""
POP_PUSH_ELSE = _form6
"""Pops the stack, and then does as `PUSH_ELSE`. Format: CF_WORD_R600."""
PUSH = _form6
"""Pushes the mask of active pixels, or jumps if no pixel passes the condition. Format: CF_WORD_R600."""
PUSH_ELSE = _form2
"""Pushes the mask of active pixels, and jumps if no pixel passes the condition. Format: CF_WORD_R600."""
RETURN = _form3
"""Returns from a subroutine. Format: CF_WORD_R600."""
TEX = _form10
"""Runs a clause of fetches through the texture cache. Format: CF_WORD_R600."""
VTX = _form10
"""Runs a clause of fetches through the vertex cache. Format: CF_WORD_R600."""
VTX_TC = _form10
"""Runs a clause of vertex fetches through the texture cache. Format: CF_WORD_R600."""
