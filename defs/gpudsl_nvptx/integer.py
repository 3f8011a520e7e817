"""Integer arithmetic."""

from gpudsl import I, Value, allow, i16, i32, i64, let, multiclass, one_use
from gpudsl.nodes import (
    abs_,
    add,
    mul,
    mulhs,
    mulhu,
    saddsat,
    sdiv,
    sext,
    smax,
    smin,
    srem,
    ssubsat,
    sub,
    udiv,
    umax,
    umin,
    urem,
    zext,
)

from .classes.families import IntBinary, IntUnary
from .classes.forms import Binary, Ternary, Widening
from .nodes import dp4a_s, dp4a_u, ineg, mul24_s, mul24_u, sad_s, sad_u
from .processors import SM61

ADDS_THE_NEGATIVE = allow("pattern-shadowed", "a constant is subtracted by adding its negative")

ADD = IntBinary("add.s", add)
SUB = IntBinary("sub.s", sub, ordered=True).let(allow=[ADDS_THE_NEGATIVE])
MUL_LO = IntBinary("mul.lo.s", mul)
MUL_HI_S = IntBinary("mul.hi.s", mulhs)
MUL_HI_U = IntBinary("mul.hi.u", mulhu)
DIV_S = IntBinary("div.s", sdiv, ordered=True)
DIV_U = IntBinary("div.u", udiv, ordered=True)
REM_S = IntBinary("rem.s", srem, ordered=True)
REM_U = IntBinary("rem.u", urem, ordered=True)
MIN_S = IntBinary("min.s", smin)
MIN_U = IntBinary("min.u", umin)
MAX_S = IntBinary("max.s", smax)
MAX_U = IntBinary("max.u", umax)
ABS = IntUnary("abs.s", abs_)
NEG = IntUnary("neg.s", ineg)

# These exist for 32 bits alone. As in llc, one sequence saturates at every width.
with let(selectable=False):
    ADD_SAT = Binary(i32, i32, "add.sat.s32", saddsat)
    SUB_SAT = Binary(i32, i32, "sub.sat.s32", ssubsat, ordered=True)

MUL_WIDE_S16 = Widening(i32, i16, "mul.wide.s16", sext, signed=True)
MUL_WIDE_U16 = Widening(i32, i16, "mul.wide.u16", zext, signed=False)
MUL_WIDE_S32 = Widening(i64, i32, "mul.wide.s32", sext, signed=True)
MUL_WIDE_U32 = Widening(i64, i32, "mul.wide.u32", zext, signed=False)

MUL24_S = Binary(i32, i32, "mul24.lo.s32", mul24_s)
MUL24_U = Binary(i32, i32, "mul24.lo.u32", mul24_u)
SAD_S = Ternary(i32, "sad.s32", sad_s)
SAD_U = Ternary(i32, "sad.u32", sad_u)
DP4A_S = Ternary(i32, "dp4a.s32.s32", dp4a_s).let(requires=[SM61])
DP4A_U = Ternary(i32, "dp4a.u32.u32", dp4a_u).let(requires=[SM61])


def mad(a: Value[I], b: Value[I], c: Value[I]) -> Value[I]:
    """A product that something else needs too is computed once, and then added."""
    return add(mul(a, b).where(one_use()), c)


@multiclass
class Mad(Ternary[I]):
    separator = ""


MAD16 = Mad(i16, "mad.lo.s16", mad)
MAD32 = Mad(i32, "mad.lo.s32", mad)
MAD64 = Mad(i64, "mad.lo.s64", mad)
