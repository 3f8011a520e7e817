"""The ALU instructions that R600 has. Their opcodes are in the generations' tables."""

from collections.abc import Callable
from typing import TypeAlias

from gpudsl import (
    Bits,
    Field,
    Imm,
    Instruction,
    T,
    Value,
    bits,
    encoding,
    f32,
    i1,
    i32,
    instruction,
    let,
    no_pattern,
)
from gpudsl.nodes import (
    FloatCond,
    IntCond,
    add,
    and_,
    fadd,
    fceil,
    ffloor,
    fmad,
    fmaxnum,
    fminnum,
    fmul,
    fp_to_sint,
    fp_to_uint,
    froundeven,
    ftrunc,
    mul,
    mulhs,
    mulhu,
    or_,
    select,
    shl,
    sint_to_fp,
    smax,
    smin,
    sra,
    srl,
    sub,
    uint_to_fp,
    umax,
    umin,
    xor,
)
from gpudsl.syntax import Spelling, number, one_of, scientific
from gpudsl_r600.formats import Op0, Op1, Op2, Op3
from gpudsl_r600.nodes import (
    cos_hw,
    exp_hw,
    fmul_legacy,
    fract,
    log_hw,
    rcp,
    real,
    rsq,
    sin_hw,
    urecip,
    word,
)

Test: TypeAlias = Callable[[Value[T], Value[T]], Value[i1]]


def one_if(test: Test[f32]) -> Callable[[Value[f32], Value[f32]], Value[f32]]:
    return lambda a, b: select(test(a, b), real(1), real(0))


def ones_if(test: Test[T]) -> Callable[[Value[T], Value[T]], Value[i32]]:
    return lambda a, b: select(test(a, b), word(-1), word(0))


def by_sign(test: Test[T], zero: Value[T]) -> Callable[[Value[T], Value[T], Value[T]], Value[T]]:
    return lambda a, yes, no: select(test(a, zero), yes, no)


# Floats. MUL, MULADD and DOT4 are Direct3D 9's: zero times anything is zero.
ADD = Op2(f32, f32, fadd)
MUL = Op2(f32, f32, fmul_legacy, text="MUL NON-IEEE")
MUL_IEEE = Op2(f32, f32, fmul)
MAX = Op2(f32, f32, lambda a, b: select(FloatCond.OGE(a, b), a, b))
MIN = Op2(f32, f32, lambda a, b: select(FloatCond.OLT(a, b), a, b))
MAX_DX10 = Op2(f32, f32, fmaxnum)
MIN_DX10 = Op2(f32, f32, fminnum)
FRACT = Op1(f32, f32, fract)
TRUNC = Op1(f32, f32, ftrunc)
CEIL = Op1(f32, f32, fceil)
RNDNE = Op1(f32, f32, froundeven)
FLOOR = Op1(f32, f32, ffloor)
MOV = Op1(f32, f32, lambda a: a, selectable=False)
NOP = Op0()
MULADD = Op3(f32, lambda a, b, c: fadd(fmul_legacy(a, b), c))
MULADD_M2 = Op3(f32)
MULADD_M4 = Op3(f32)
MULADD_D2 = Op3(f32)
MULADD_IEEE = Op3(f32, fmad)
MUL_LIT = Op3(f32)

# These take all four vector slots of a group.
DOT4 = Op2(f32, f32)
DOT4_IEEE = Op2(f32, f32)
CUBE_real = Op2(f32, f32, text="CUBE")
MAX4 = Op1(f32, f32)

# Integers
AND_INT = Op2(i32, i32, and_)
OR_INT = Op2(i32, i32, or_)
XOR_INT = Op2(i32, i32, xor)
NOT_INT = Op1(i32, i32, lambda a: xor(a, word(-1)))
ADD_INT = Op2(i32, i32, add)
SUB_INT = Op2(i32, i32, sub)
MAX_INT = Op2(i32, i32, smax)
MIN_INT = Op2(i32, i32, smin)
MAX_UINT = Op2(i32, i32, umax)
MIN_UINT = Op2(i32, i32, umin)
ASHR = Op2(i32, i32, sra)
LSHR = Op2(i32, i32, srl)
LSHL = Op2(i32, i32, shl)

# Comparisons. Only "not equal" holds of a NaN.
SETE = Op2(f32, f32, one_if(FloatCond.OEQ))
SGT = Op2(f32, f32, one_if(FloatCond.OGT), text="SETGT")
SGE = Op2(f32, f32, one_if(FloatCond.OGE), text="SETGE")
SNE = Op2(f32, f32, one_if(FloatCond.UNE), text="SETNE")
SETE_DX10 = Op2(i32, f32, ones_if(FloatCond.OEQ))
SETGT_DX10 = Op2(i32, f32, ones_if(FloatCond.OGT))
SETGE_DX10 = Op2(i32, f32, ones_if(FloatCond.OGE))
SETNE_DX10 = Op2(i32, f32, ones_if(FloatCond.UNE))
SETE_INT = Op2(i32, i32, ones_if(IntCond.EQ))
SETGT_INT = Op2(i32, i32, ones_if(IntCond.GT))
SETGE_INT = Op2(i32, i32, ones_if(IntCond.GE))
SETNE_INT = Op2(i32, i32, ones_if(IntCond.NE))
SETGT_UINT = Op2(i32, i32, ones_if(IntCond.UGT))
SETGE_UINT = Op2(i32, i32, ones_if(IntCond.UGE))
CNDE = Op3(f32, by_sign(FloatCond.OEQ, real(0)))
CNDGT = Op3(f32, by_sign(FloatCond.OGT, real(0)), schedule="VecALU")
CNDGE = Op3(f32, by_sign(FloatCond.OGE, real(0)), schedule="VecALU")
CNDE_INT = Op3(i32, by_sign(IntCond.EQ, word(0)))
CNDGT_INT = Op3(i32, by_sign(IntCond.GT, word(0)))
CNDGE_INT = Op3(i32, by_sign(IntCond.GE, word(0)))


def comparing(
    family: str, suffix: str, source: type[T], relations: tuple[str, ...], sink: str = ""
) -> dict[str, Op2[f32, T]]:
    """An instruction for each relation."""
    return {f"{family}{relation}{suffix}": Op2(f32, source, sink=sink) for relation in relations}


# The predicate, and discarding pixels
ALL, ORDERS, BIT = ("E", "GT", "GE", "NE"), ("GT", "GE"), "PredicateBit"
PRED_SET = comparing("PRED_SET", "", f32, ALL, BIT)
PRED_SET_INT = comparing("PRED_SET", "_INT", i32, ALL, BIT)
PRED_SET_UINT = comparing("PRED_SET", "_UINT", i32, ORDERS, BIT)
PRED_SET_PUSH = comparing("PRED_SET", "_PUSH", f32, ALL, BIT)
PRED_SET_PUSH_INT = comparing("PRED_SET", "_PUSH_INT", i32, (*ALL, "LT", "LE"), BIT)
PRED_SET_INV = Op1(f32, f32, sink=BIT)
PRED_SET_POP = Op2(f32, f32, sink=BIT)
PRED_SET_CLR = Op0()
PRED_SET_RESTORE = Op1(f32, f32, sink=BIT)
with let(side_effects=True):
    KILL = comparing("KILL", "", f32, ALL)
    KILL_INT = comparing("KILL", "_INT", i32, ALL)
    KILL_UINT = comparing("KILL", "_UINT", i32, ORDERS)
    MOVA_INT = Op1(i32, i32, sink="AR.x", schedule="VecALU")

# The transcendental slot. Cayman has none, and repeats these across its vector slots.
with let(schedule="TransALU"):
    EXP_IEEE = Op1(f32, f32, exp_hw)
    LOG_CLAMPED = Op1(f32, f32)
    LOG_IEEE = Op1(f32, f32, log_hw)
    RECIP_CLAMPED = Op1(f32, f32)
    RECIP_FF = Op1(f32, f32)
    RECIP_IEEE = Op1(f32, f32, rcp)
    RECIPSQRT_CLAMPED = Op1(f32, f32)
    RECIPSQRT_FF = Op1(f32, f32)
    RECIPSQRT_IEEE = Op1(f32, f32, rsq)
    SQRT_IEEE = Op1(f32, f32)
    INT_TO_FLT = Op1(f32, i32, lambda a: sint_to_fp(f32, a))
    UINT_TO_FLT = Op1(f32, i32, lambda a: uint_to_fp(f32, a))
    SIN = Op1(f32, f32, sin_hw)
    COS = Op1(f32, f32, cos_hw)
    MULLO_INT = Op2(i32, i32, mul)
    MULHI_INT = Op2(i32, i32, mulhs)
    MULLO_UINT = Op2(i32, i32, mul, selectable=False)
    MULHI_UINT = Op2(i32, i32, mulhu, text="MULHI")
    RECIP_INT = Op1(i32, i32)
    RECIP_UINT = Op1(i32, i32, urecip)

# A double is a pair of channels, so each of these slots works on half of one.
with let(schedule="VecALU"):
    FREXP_64 = Op1(i32, i32)
    LDEXP_64 = Op2(i32, i32)
    FRACT_64 = Op1(i32, i32)
    PRED_SETGT_64 = Op2(i32, i32, sink=BIT)
    PRED_SETE_64 = Op2(i32, i32, sink=BIT)
    PRED_SETGE_64 = Op2(i32, i32, sink=BIT)
    MUL_64 = Op2(i32, i32)
    ADD_64 = Op2(i32, i32)
    FLT64_TO_FLT32 = Op1(f32, i32)
    FLT32_TO_FLT64 = Op1(i32, f32)

# What Evergreen dropped or changed. Here a conversion truncates; there it may round.
with let(schedule="TransALU"):
    FLT_TO_INT_r600 = Op1(i32, f32, lambda a: fp_to_sint(i32, a), text="FLT_TO_INT")
    FLT_TO_UINT_r600 = Op1(i32, f32, lambda a: fp_to_uint(i32, a), text="FLT_TO_UINT")
MOVA = Op1(i32, f32, sink="AR.x", side_effects=True)
MOVA_FLOOR = Op1(i32, f32, sink="AR.x", side_effects=True)
MOVA_GPR_INT = Op1(i32, i32, side_effects=True)
MULADD_64 = Op3(i32)
MULADD_64_SCALED, MUL_LIT_SCALED, MULADD_IEEE_SCALED = (
    {f"{name}_{scale}": Op3(f32) for scale in ("M2", "M4", "D2")}
    for name in ("MULADD_64", "MUL_LIT", "MULADD_IEEE")
)


@encoding(width=64)
class LiteralPair:
    first: Field = bits(31, 0)
    second: Field = bits(63, 32)


def literal_text(value: Bits) -> Spelling:
    """As an integer, then as a float. People may write either alone."""
    integer, as_float = number(value, -(1 << 31), (1 << 32) - 1, plain=True), scientific(value)
    return one_of((integer, "(", as_float, ")"), integer, as_float)


@instruction
class Literals(Instruction):
    """Two literals after a group: x and y, or z and w."""

    decoding_space = "literals"
    side_effects = True

    def pattern(self, literal1: Imm[i32], literal2: Imm[i32]) -> None:
        no_pattern()

    def asm(self, literal1: Bits, literal2: Bits) -> Spelling:
        return literal_text(literal1), ", ", literal_text(literal2)

    def encode(self, literal1: Bits, literal2: Bits) -> LiteralPair:
        return LiteralPair(first=literal1, second=literal2)


LITERALS = Literals()
