"""Arithmetic on bfloat16, alone and in pairs, and its conversions."""

from gpudsl import (
    F,
    FloatType,
    Multiclass,
    Rewrite,
    Value,
    bf16,
    f32,
    f64,
    i1,
    i32,
    let,
    member,
    multiclass,
    pattern,
    rewrite,
)
from gpudsl import nodes as n

from .classes.families import FloatOp1, FloatOp2, once
from .classes.forms import InRegisters
from .classes.instructions import Convert, Op3, Unary
from .classes.operands import Reg
from .compare import FSETP_GT, FSETP_LT, SELP, SETP_EQ
from .convert import CVT_bf16_f32, CVT_f32_f64, CVT_f64_f32
from .floating import FABS, contracting
from .flushing import COMPARISONS
from .integer import ADD
from .logic import AND
from .move import bitcast
from .nodes import u32
from .processors import SM80, SM90
from .registers import INTEGERS, v2bf16

BRAINS: dict[type[FloatType], str] = {bf16: "bf16", v2bf16: "bf16x2"}


@multiclass
class BrainBinary(Multiclass):
    stem: str
    op: FloatOp2

    @once
    def __getitem__(self, vt: type[F]) -> InRegisters[F, F]:
        return InRegisters(vt, vt, f"{self.stem}.{BRAINS[vt]}", self.op)

    @member
    def itself(self) -> dict[type[FloatType], InRegisters[FloatType, FloatType]]:
        return {vt: self[vt] for vt in BRAINS}


@multiclass
class BrainUnary(Multiclass):
    stem: str
    op: FloatOp1

    @once
    def __getitem__(self, vt: type[F]) -> Unary[F]:
        return Unary(vt, f"{self.stem}.{BRAINS[vt]}", self.op)

    @member
    def itself(self) -> dict[type[FloatType], Unary[FloatType]]:
        return {vt: self[vt] for vt in BRAINS}


with let(requires=[SM80]):
    FMA_bf16 = Op3[bf16, Reg[bf16], Reg[bf16], Reg[bf16]]("fma.rn.bf16", n.fma)
    FMA_v2bf16 = Op3[v2bf16, Reg[v2bf16], Reg[v2bf16], Reg[v2bf16]]("fma.rn.bf16x2", n.fma)
    BF_NEG = BrainUnary("neg", n.fneg)
    BF_ABS = BrainUnary("abs", n.fabs)
    BF_MIN = BrainBinary("min", n.fminnum)
    BF_MAX = BrainBinary("max", n.fmaxnum)
    BF_MIN_NAN = BrainBinary("min.NaN", n.fminimum)
    BF_MAX_NAN = BrainBinary("max.NaN", n.fmaximum)

with let(requires=[SM90]):
    BF_ADD = BrainBinary("add.rn", n.fadd)
    BF_SUB = BrainBinary("sub.rn", n.fsub)
    BF_MUL = BrainBinary("mul.rn", n.fmul)
    BF_ADD_FUSABLE = BrainBinary("add", contracting(n.fadd))
    BF_SUB_FUSABLE = BrainBinary("sub", contracting(n.fsub))
    BF_MUL_FUSABLE = BrainBinary("mul", contracting(n.fmul))
    BF_SETP = {
        (name,): InRegisters(i1, bf16, f"setp.{name}.bf16", cond)
        for name, cond in COMPARISONS.items()
    }

    CVT_RNI_bf16 = Unary(bf16, "cvt.rni.bf16.bf16", n.froundeven)
    CVT_RZI_bf16 = Unary(bf16, "cvt.rzi.bf16.bf16", n.ftrunc)
    CVT_RMI_bf16 = Unary(bf16, "cvt.rmi.bf16.bf16", n.ffloor)
    CVT_RPI_bf16 = Unary(bf16, "cvt.rpi.bf16.bf16", n.fceil)
    CVT_f64_bf16 = Convert(f64, bf16, "cvt.f64.bf16", n.fpextend)
    CVT_bf16_f64 = Convert(bf16, f64, "cvt.rn.bf16.f64", n.fpround)
    CVT_bf16_S = {vt: Convert(bf16, vt, f"cvt.rn.bf16.s{vt.bits}", n.sint_to_fp) for vt in INTEGERS}
    CVT_bf16_U = {vt: Convert(bf16, vt, f"cvt.rn.bf16.u{vt.bits}", n.uint_to_fp) for vt in INTEGERS}
    CVT_S_bf16 = {
        vt: Convert(vt, bf16, f"cvt.rzi.s{vt.bits}.bf16", n.fp_to_sint) for vt in INTEGERS
    }
    CVT_U_bf16 = {
        vt: Convert(vt, bf16, f"cvt.rzi.u{vt.bits}.bf16", n.fp_to_uint) for vt in INTEGERS
    }


@pattern
def double_to_bfloat(a: Value[f64]) -> Rewrite:
    """Through a single. An inexact one is made odd, so that rounding twice is rounding once."""
    nearest = CVT_f32_f64(a)
    size, rounded = FABS[f64](a), FABS[f64](CVT_f64_f32(nearest))
    down = SELP[i32].ii(u32(-1), u32(0), FSETP_LT[f64].rr(size, rounded))
    step = SELP[i32].ir(u32(1), down, FSETP_GT[f64].rr(size, rounded))
    bits = bitcast(i32, f32)(nearest)
    even = SETP_EQ[i32].ri(AND[i32].ri(bits, u32(1)), u32(0))
    odd = bitcast(f32, i32)(SELP[i32].rr(ADD[i32].rr(bits, step), bits, even))
    return rewrite(n.fpround(bf16, a), to=CVT_bf16_f32(odd)).let(requires=[~SM90])
