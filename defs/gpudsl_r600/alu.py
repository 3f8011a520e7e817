"""The ALU instructions that R600 has, with their Evergreen opcodes where those moved."""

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
from gpudsl_r600.processors import CAYMAN, EVERGREEN, R700

Test: TypeAlias = Callable[[Value[T], Value[T]], Value[i1]]


def one_if(test: Test[f32]) -> Callable[[Value[f32], Value[f32]], Value[f32]]:
    return lambda a, b: select(test(a, b), real(1), real(0))


def ones_if(test: Test[T]) -> Callable[[Value[T], Value[T]], Value[i32]]:
    return lambda a, b: select(test(a, b), word(-1), word(0))


def by_sign(test: Test[T], zero: Value[T]) -> Callable[[Value[T], Value[T], Value[T]], Value[T]]:
    return lambda a, yes, no: select(test(a, zero), yes, no)


# Floats. MUL, MULADD and DOT4 are Direct3D 9's: zero times anything is zero.
ADD = Op2(0x00, f32, f32, fadd)
MUL = Op2(0x01, f32, f32, fmul_legacy, text="MUL NON-IEEE")
MUL_IEEE = Op2(0x02, f32, f32, fmul)
MAX = Op2(0x03, f32, f32, lambda a, b: select(FloatCond.OGE(a, b), a, b))
MIN = Op2(0x04, f32, f32, lambda a, b: select(FloatCond.OLT(a, b), a, b))
MAX_DX10 = Op2(0x05, f32, f32, fmaxnum)
MIN_DX10 = Op2(0x06, f32, f32, fminnum)
FRACT = Op1(0x10, f32, f32, fract)
TRUNC = Op1(0x11, f32, f32, ftrunc)
CEIL = Op1(0x12, f32, f32, fceil)
RNDNE = Op1(0x13, f32, f32, froundeven)
FLOOR = Op1(0x14, f32, f32, ffloor)
MOV = Op1(0x19, f32, f32, lambda a: a, selectable=False)
NOP = Op0(0x1A)
MULADD = Op3(0x10, f32, lambda a, b, c: fadd(fmul_legacy(a, b), c), evergreen=0x14)
MULADD_M2 = Op3(0x11, f32, evergreen=0x15)
MULADD_M4 = Op3(0x12, f32, evergreen=0x16)
MULADD_D2 = Op3(0x13, f32, evergreen=0x17)
MULADD_IEEE = Op3(0x14, f32, fmad, evergreen=0x18)
MUL_LIT = Op3(0x0C, f32, evergreen=0x1F)

# These take all four vector slots of a group.
DOT4 = Op2(0x50, f32, f32, evergreen=0xBE)
DOT4_IEEE = Op2(0x51, f32, f32, evergreen=0xBF)
CUBE_real = Op2(0x52, f32, f32, evergreen=0xC0, text="CUBE")
MAX4 = Op1(0x53, f32, f32, evergreen=0xC1)

# Integers
AND_INT = Op2(0x30, i32, i32, and_)
OR_INT = Op2(0x31, i32, i32, or_)
XOR_INT = Op2(0x32, i32, i32, xor)
NOT_INT = Op1(0x33, i32, i32, lambda a: xor(a, word(-1)))
ADD_INT = Op2(0x34, i32, i32, add)
SUB_INT = Op2(0x35, i32, i32, sub)
MAX_INT = Op2(0x36, i32, i32, smax)
MIN_INT = Op2(0x37, i32, i32, smin)
MAX_UINT = Op2(0x38, i32, i32, umax)
MIN_UINT = Op2(0x39, i32, i32, umin)
ASHR = Op2(0x70, i32, i32, sra, evergreen=0x15)
LSHR = Op2(0x71, i32, i32, srl, evergreen=0x16)
LSHL = Op2(0x72, i32, i32, shl, evergreen=0x17)

# Comparisons. Only "not equal" holds of a NaN.
SETE = Op2(0x08, f32, f32, one_if(FloatCond.OEQ))
SGT = Op2(0x09, f32, f32, one_if(FloatCond.OGT), text="SETGT")
SGE = Op2(0x0A, f32, f32, one_if(FloatCond.OGE), text="SETGE")
SNE = Op2(0x0B, f32, f32, one_if(FloatCond.UNE), text="SETNE")
SETE_DX10 = Op2(0x0C, i32, f32, ones_if(FloatCond.OEQ))
SETGT_DX10 = Op2(0x0D, i32, f32, ones_if(FloatCond.OGT))
SETGE_DX10 = Op2(0x0E, i32, f32, ones_if(FloatCond.OGE))
SETNE_DX10 = Op2(0x0F, i32, f32, ones_if(FloatCond.UNE))
SETE_INT = Op2(0x3A, i32, i32, ones_if(IntCond.EQ))
SETGT_INT = Op2(0x3B, i32, i32, ones_if(IntCond.GT))
SETGE_INT = Op2(0x3C, i32, i32, ones_if(IntCond.GE))
SETNE_INT = Op2(0x3D, i32, i32, ones_if(IntCond.NE))
SETGT_UINT = Op2(0x3E, i32, i32, ones_if(IntCond.UGT))
SETGE_UINT = Op2(0x3F, i32, i32, ones_if(IntCond.UGE))
CNDE = Op3(0x18, f32, by_sign(FloatCond.OEQ, real(0)), evergreen=0x19)
CNDGT = Op3(0x19, f32, by_sign(FloatCond.OGT, real(0)), evergreen=0x1A, schedule="VecALU")
CNDGE = Op3(0x1A, f32, by_sign(FloatCond.OGE, real(0)), evergreen=0x1B, schedule="VecALU")
CNDE_INT = Op3(0x1C, i32, by_sign(IntCond.EQ, word(0)))
CNDGT_INT = Op3(0x1D, i32, by_sign(IntCond.GT, word(0)))
CNDGE_INT = Op3(0x1E, i32, by_sign(IntCond.GE, word(0)))


def comparing(
    family: str,
    suffix: str,
    first: int,
    source: type[T],
    relations: tuple[str, ...],
    sink: str = "",
) -> dict[str, Op2[f32, T]]:
    """An instruction for each relation, with opcodes that count up."""
    mnemonics = (f"{family}{relation}{suffix}" for relation in relations)
    return {name: Op2(first + n, f32, source, sink=sink) for n, name in enumerate(mnemonics)}


# The predicate, and discarding pixels
ALL, ORDERS, BIT = ("E", "GT", "GE", "NE"), ("GT", "GE"), "PredicateBit"
PRED_SET = comparing("PRED_SET", "", 0x20, f32, ALL, BIT)
PRED_SET_INT = comparing("PRED_SET", "_INT", 0x42, i32, ALL, BIT)
PRED_SET_UINT = comparing("PRED_SET", "_UINT", 0x1E, i32, ORDERS, BIT)
PRED_SET_PUSH = comparing("PRED_SET", "_PUSH", 0x28, f32, ALL, BIT)
PRED_SET_PUSH_INT = comparing("PRED_SET", "_PUSH_INT", 0x4A, i32, (*ALL, "LT", "LE"), BIT)
PRED_SET_INV = Op1(0x24, f32, f32, sink=BIT)
PRED_SET_POP = Op2(0x25, f32, f32, sink=BIT)
PRED_SET_CLR = Op0(0x26)
PRED_SET_RESTORE = Op1(0x27, f32, f32, sink=BIT)
with let(side_effects=True):
    KILL = comparing("KILL", "", 0x2C, f32, ALL)
    KILL_INT = comparing("KILL", "_INT", 0x46, i32, ALL)
    KILL_UINT = comparing("KILL", "_UINT", 0x40, i32, ORDERS)
    MOVA_INT = Op1(0x18, i32, i32, evergreen=0xCC, sink="AR.x", schedule="VecALU")

# The transcendental slot. Cayman has none, and repeats these across its vector slots.
with let(schedule="TransALU"):
    EXP_IEEE = Op1(0x61, f32, f32, exp_hw, evergreen=0x81)
    LOG_CLAMPED = Op1(0x62, f32, f32, evergreen=0x82)
    LOG_IEEE = Op1(0x63, f32, f32, log_hw, evergreen=0x83)
    RECIP_CLAMPED = Op1(0x64, f32, f32, evergreen=0x84)
    RECIP_FF = Op1(0x65, f32, f32, evergreen=0x85)
    RECIP_IEEE = Op1(0x66, f32, f32, rcp, evergreen=0x86)
    RECIPSQRT_CLAMPED = Op1(0x67, f32, f32, evergreen=0x87)
    RECIPSQRT_FF = Op1(0x68, f32, f32, evergreen=0x88)
    RECIPSQRT_IEEE = Op1(0x69, f32, f32, rsq, evergreen=0x89)
    SQRT_IEEE = Op1(0x6A, f32, f32, evergreen=0x8A)
    INT_TO_FLT = Op1(0x6C, f32, i32, lambda a: sint_to_fp(f32, a), evergreen=0x9B)
    UINT_TO_FLT = Op1(0x6D, f32, i32, lambda a: uint_to_fp(f32, a), evergreen=0x9C)
    SIN = Op1(0x6E, f32, f32, sin_hw, evergreen=0x8D)
    COS = Op1(0x6F, f32, f32, cos_hw, evergreen=0x8E)
    MULLO_INT = Op2(0x73, i32, i32, mul, evergreen=0x8F)
    MULHI_INT = Op2(0x74, i32, i32, mulhs, evergreen=0x90)
    MULLO_UINT = Op2(0x75, i32, i32, mul, evergreen=0x91, selectable=False)
    MULHI_UINT = Op2(0x76, i32, i32, mulhu, evergreen=0x92, text="MULHI")
    RECIP_INT = Op1(0x77, i32, i32, evergreen=0x93, requires=[~CAYMAN])
    RECIP_UINT = Op1(0x78, i32, i32, urecip, evergreen=0x94, requires=[~CAYMAN])

# A double is a pair of channels, so each of these slots works on half of one.
with let(schedule="VecALU"):
    FREXP_64 = Op1(0x07, i32, i32, evergreen=0xC4)
    LDEXP_64 = Op2(0x7A, i32, i32, evergreen=0xC5)
    FRACT_64 = Op1(0x7B, i32, i32, evergreen=0xC6)
    PRED_SETGT_64 = Op2(0x7C, i32, i32, evergreen=0xC7, sink=BIT)
    PRED_SETE_64 = Op2(0x7D, i32, i32, evergreen=0xC8, sink=BIT)
    PRED_SETGE_64 = Op2(0x7E, i32, i32, evergreen=0xC9, sink=BIT)
    MUL_64 = Op2(0x1B, i32, i32, evergreen=0xCA)
    ADD_64 = Op2(0x17, i32, i32, evergreen=0xCB)
    FLT64_TO_FLT32 = Op1(0x1C, f32, i32, evergreen=0xCD)
    FLT32_TO_FLT64 = Op1(0x1D, i32, f32, evergreen=0xCE)

# What Evergreen dropped or changed. Here a conversion truncates; there it may round.
with let(requires=[~EVERGREEN]):
    FLT_TO_INT_r600 = Op1(0x6B, i32, f32, lambda a: fp_to_sint(i32, a), text="FLT_TO_INT")
    FLT_TO_UINT_r600 = Op1(0x79, i32, f32, lambda a: fp_to_uint(i32, a), text="FLT_TO_UINT")
    MOVA = Op1(0x15, i32, f32, sink="AR.x", side_effects=True)
    MOVA_FLOOR = Op1(0x16, i32, f32, sink="AR.x", side_effects=True)
    MOVA_GPR_INT = Op1(0x60, i32, i32, side_effects=True, requires=[~R700])
    MULADD_64 = Op3(0x08, i32)
    SCALED = {
        f"{name}_{scale}": Op3(plain + n, f32)
        for name, plain in (("MULADD_64", 0x08), ("MUL_LIT", 0x0C), ("MULADD_IEEE", 0x14))
        for n, scale in enumerate(("M2", "M4", "D2"), 1)
    }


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
