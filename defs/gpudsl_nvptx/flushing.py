"""Single precision in a function that counts subnormal numbers as zeros: `.ftz`."""

from collections.abc import Callable, Iterator

from gpudsl import (
    Condition,
    Rewrite,
    T,
    Value,
    allow,
    any_of,
    const,
    f32,
    f64,
    i1,
    instruction,
    let,
    one_use,
    pattern,
    rewrite,
)
from gpudsl import nodes as n
from gpudsl.behaviour import write
from gpudsl.nodes import FloatCond

from .behaviour.floats import flushed
from .classes.forms import Binary, Ternary
from .classes.instructions import Convert, Op1, Unary
from .classes.operands import Reg
from .floating import CONTRACT
from .processors import APPROX, SM80
from .registers import INTEGERS
from .rounded import COS_APPROX_ftz, EX2_APPROX_ftz, LG2_APPROX_ftz, SIN_APPROX_ftz

FLUSHES = Condition("flushes_denormals")
FIRST = 20
"""Added complexity. No rewrite that keeps subnormals may win, however much it covers."""

Single = Value[f32]


@instruction
class OnSign(Unary[f32]):
    """Its node changes only the sign, and so does not flush."""

    allow = (allow("behaviour-refuted", "it flushes, and llc selects it for the node even so"),)

    def behaviour(self, dst: Single, a: Single) -> None:
        write(dst, self.op(flushed(a)))


def unary(mnemonic: str, op: Callable[[Single], Single]) -> Unary[f32]:
    return Unary(f32, mnemonic, lambda a: op(a).where(FLUSHES))


def binary(
    result: type[T], stem: str, op: Callable[[Single, Single], Value[T]], *facts: Condition
) -> Binary[T, f32]:
    return Binary(result, f32, f"{stem}.ftz.f32", lambda a, b: op(a, b).where(FLUSHES, *facts))


COMPARISONS = {
    "eq": FloatCond.OEQ, "ne": FloatCond.ONE, "lt": FloatCond.OLT, "le": FloatCond.OLE,
    "gt": FloatCond.OGT, "ge": FloatCond.OGE, "equ": FloatCond.UEQ, "neu": FloatCond.UNE,
    "ltu": FloatCond.ULT, "leu": FloatCond.ULE, "gtu": FloatCond.UGT, "geu": FloatCond.UGE,
    "num": FloatCond.O, "nan": FloatCond.UO,
}  # fmt: skip

with let(complexity=FIRST):
    FTZ_ADD = binary(f32, "add.rn", n.fadd)
    FTZ_SUB = binary(f32, "sub.rn", n.fsub)
    FTZ_MUL = binary(f32, "mul.rn", n.fmul)
    FTZ_DIV = binary(f32, "div.rn", n.fdiv)
    FTZ_ADD_FUSABLE = binary(f32, "add", n.fadd, CONTRACT)
    FTZ_SUB_FUSABLE = binary(f32, "sub", n.fsub, CONTRACT)
    FTZ_MUL_FUSABLE = binary(f32, "mul", n.fmul, CONTRACT)
    FTZ_MIN = binary(f32, "min", n.fminnum)
    FTZ_MAX = binary(f32, "max", n.fmaxnum)
    FTZ_FMA = Ternary(f32, "fma.rn.ftz.f32", lambda a, b, c: n.fma(a, b, c).where(FLUSHES))
    FTZ_SETP = {name: binary(i1, f"setp.{name}", cond) for name, cond in COMPARISONS.items()}

    FTZ_NEG = OnSign(f32, "neg.ftz.f32", lambda a: n.fneg(a).where(FLUSHES))
    FTZ_ABS = OnSign(f32, "abs.ftz.f32", lambda a: n.fabs(a).where(FLUSHES))
    FTZ_SQRT = unary("sqrt.rn.ftz.f32", n.fsqrt)
    FTZ_RCP = unary("rcp.rn.ftz.f32", lambda a: n.fdiv(const(f32, 1.0), a))
    FTZ_RNI = unary("cvt.rni.ftz.f32.f32", n.froundeven)
    FTZ_RZI = unary("cvt.rzi.ftz.f32.f32", n.ftrunc)
    FTZ_RMI = unary("cvt.rmi.ftz.f32.f32", n.ffloor)
    FTZ_RPI = unary("cvt.rpi.ftz.f32.f32", n.fceil)

    FTZ_EXTEND = Op1[f64, Reg[f32]]("cvt.ftz.f64.f32", lambda a: n.fpextend(f64, a).where(FLUSHES))
    FTZ_ROUND = Op1[f32, Reg[f64]]("cvt.rn.ftz.f32.f64", lambda a: n.fpround(f32, a).where(FLUSHES))
    FTZ_TO_S = {
        vt: Convert(
            vt, f32, f"cvt.rzi.ftz.s{vt.bits}.f32", lambda to, a: n.fp_to_sint(to, a).where(FLUSHES)
        )
        for vt in INTEGERS
    }
    FTZ_TO_U = {
        vt: Convert(
            vt, f32, f"cvt.rzi.ftz.u{vt.bits}.f32", lambda to, a: n.fp_to_uint(to, a).where(FLUSHES)
        )
        for vt in INTEGERS
    }

    with let(requires=[SM80]):
        FTZ_MIN_NAN = Binary(
            f32, f32, "min.ftz.NaN.f32", lambda a, b: n.fminimum(a, b).where(FLUSHES)
        )
        FTZ_MAX_NAN = Binary(
            f32, f32, "max.ftz.NaN.f32", lambda a, b: n.fmaximum(a, b).where(FLUSHES)
        )

    @pattern
    def flushed_to_nearest(a: Single) -> Rewrite:
        nearest = any_of(n.frint(a).where(FLUSHES), n.fnearbyint(a).where(FLUSHES))
        return rewrite(nearest, to=FTZ_RNI(a))

    @pattern
    def flushed_canonical(a: Single) -> Rewrite:
        return rewrite(n.fcanonicalize(a).where(FLUSHES), to=FTZ_MUL.ri(a, const(f32, 1.0)))

    @pattern
    def flushed_fused(a: Single, b: Single, c: Single) -> Iterator[Rewrite]:
        product = n.fmul(a, b).where(CONTRACT, one_use())
        for source, result in (
            (n.fadd(product, c), FTZ_FMA.rrr(a, b, c)),
            (n.fsub(product, c), FTZ_FMA.rrr(a, b, FTZ_NEG(c))),
            (n.fsub(c, product), FTZ_FMA.rrr(FTZ_NEG(a), b, c)),
        ):
            yield rewrite(source.where(CONTRACT, FLUSHES), to=result)

    @pattern
    def flushed_transcendental(a: Single) -> Iterator[Rewrite]:
        why = "the hardware's result may be off in its last bits"
        yield rewrite(n.fexp2(a).where(FLUSHES), to=EX2_APPROX_ftz(a), approximate=why)
        for node, rough in (
            (n.fsin, SIN_APPROX_ftz),
            (n.fcos, COS_APPROX_ftz),
            (n.flog2, LG2_APPROX_ftz),
        ):
            allowed = node(a).where(FLUSHES, Condition("approximate"))
            yield rewrite(allowed, to=rough(a), approximate=why)
            yield rewrite(node(a).where(FLUSHES), to=rough(a), approximate=why).let(
                requires=[APPROX]
            )
