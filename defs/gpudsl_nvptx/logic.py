"""Logic, shifts and bit fields."""

from collections.abc import Callable

from gpudsl import Value, f16, f32, i1, i16, i32, i64, let
from gpudsl.nodes import (
    and_,
    bitconvert,
    bitreverse,
    ctlz,
    ctpop,
    fshl,
    fshr,
    or_,
    shl,
    sra,
    srl,
    trunc,
    xor,
)

from .classes.families import IntBinary, IntOp2, IntShift, IntUnary
from .classes.fields import Extract, Find, Insert
from .classes.forms import AnyTernary, Binary, Funnel, Ternary
from .classes.instructions import Op1, Op2, Unary
from .classes.operands import Lit, Reg
from .nodes import bfe_s, bfe_u, bfind_s, bfind_u, fns, fshl_clamp, fshr_clamp, not_, prmt
from .processors import PTX60
from .registers import WORDS


def on_bits(op: IntOp2) -> Callable[[Value[f32], Value[i32]], Value[f32]]:
    return lambda a, mask: bitconvert(f32, op(bitconvert(i32, a), mask))


AND = IntBinary("and.b", and_)
OR = IntBinary("or.b", or_)
XOR = IntBinary("xor.b", xor)
NOT = IntUnary("not.b", not_)

AND_pred = Binary(i1, i1, "and.pred", and_)
OR_pred = Binary(i1, i1, "or.pred", or_)
XOR_pred = Binary(i1, i1, "xor.pred", xor)
NOT_pred = Unary(i1, "not.pred", not_)

SHL = IntShift("shl.b", shl)
SHR_S = IntShift("shr.s", sra)
SHR_U = IntShift("shr.u", srl)

# An instruction on bits takes a float's register as it is.
with let(selectable=False):
    AND_f32 = Op2[f32, Reg[f32], Lit[i32]]("and.b32", on_bits(and_))
    OR_f32 = Op2[f32, Reg[f32], Lit[i32]]("or.b32", on_bits(or_))
    SHR_U_f16 = Op2[i16, Reg[f16], Lit[i32]]("shr.u16", lambda a, n: srl(bitconvert(i16, a), n))

# PTX writes the low half of a funnel first, and the nodes the high half.
SHF_L_WRAP = Funnel(i32, "shf.l.wrap.b32", lambda low, high, n: fshl(high, low, n))
SHF_R_WRAP = Funnel(i32, "shf.r.wrap.b32", lambda low, high, n: fshr(high, low, n))
SHF_L_CLAMP = Ternary(i32, "shf.l.clamp.b32", lambda low, high, n: fshl_clamp(high, low, n))
SHF_R_CLAMP = Ternary(i32, "shf.r.clamp.b32", lambda low, high, n: fshr_clamp(high, low, n))

# A count has 32 bits, whatever was counted.
POPC_i32 = Unary(i32, "popc.b32", ctpop)
POPC_i64 = Op1[i32, Reg[i64]]("popc.b64", lambda a: trunc(i32, ctpop(a)))
CLZ_i32 = Unary(i32, "clz.b32", ctlz)
CLZ_i64 = Op1[i32, Reg[i64]]("clz.b64", lambda a: trunc(i32, ctlz(a)))
BFIND_S = {vt: Find(vt, f"s{vt.bits}", bfind_s) for vt in WORDS}
BFIND_U = {vt: Find(vt, f"u{vt.bits}", bfind_u) for vt in WORDS}
INT_FNS = AnyTernary(i32, "fns.b32", fns).let(requires=[PTX60])

BREV = IntUnary("brev.b", bitreverse, WORDS)
PRMT = Ternary(i32, "prmt.b32", prmt)

BFE_S32 = Extract(i32, "bfe.s32", bfe_s)
BFE_U32 = Extract(i32, "bfe.u32", bfe_u)
BFE_S64 = Extract(i64, "bfe.s64", bfe_s)
BFE_U64 = Extract(i64, "bfe.u64", bfe_u)
BFI_B32 = Insert(i32, "bfi.b32")
BFI_B64 = Insert(i64, "bfi.b64")
