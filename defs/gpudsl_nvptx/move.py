"""Moves, and addresses between the generic space and the others."""

from gpudsl import Flag, Symbol, f16, f32, f64, i1, i16, i32, i64, v2f16
from gpudsl.nodes import bitconvert

from .classes.addresses import AddressCast, Space
from .classes.forms import Move
from .classes.instructions import Convert, Op1
from .classes.operands import untyped
from .processors import ADDR32, PTX77, SM70
from .registers import FLOATS, INTEGERS

MOV = {vt: Move(vt, f"mov.{untyped(vt)}") for vt in (i1, *INTEGERS, *FLOATS, v2f16)}

MOV_ADDR32 = Op1[i32, Symbol[i32]]("mov.b32", lambda a: a)
MOV_ADDR64 = Op1[i64, Symbol[i64]]("mov.b64", lambda a: a)

_SAME_SIZE = ((i16, f16), (i32, f32), (i64, f64), (i32, v2f16), (f32, v2f16))

BITCAST = {
    (to, source): Convert(to, source, f"mov.b{to.bits}", bitconvert, flags=[Flag.Bitcast])
    for one, other in _SAME_SIZE
    for to, source in ((one, other), (other, one))
}

CVTA = {
    space: AddressCast(i64, space)
    for space in (Space.GLOBAL, Space.SHARED, Space.CONST, Space.LOCAL)
}
CVTA_PARAM = AddressCast(i64, Space.PARAM).let(requires=[SM70, PTX77])
CVTA32 = {space: AddressCast(i32, space).let(requires=[ADDR32]) for space in CVTA}
