"""Floating-point arithmetic as IEEE 754 has it: rounded to nearest even, with subnormals."""

from gpudsl import (
    Condition,
    F,
    Multiclass,
    Value,
    const,
    f16,
    f32,
    f64,
    i1,
    i32,
    let,
    member,
    multiclass,
    v2f16,
)
from gpudsl.nodes import (
    fabs,
    fadd,
    fcopysign,
    fdiv,
    fma,
    fmaximum,
    fmaxnum,
    fminimum,
    fminnum,
    fmul,
    fneg,
    fsqrt,
    fsub,
    is_fpclass,
)

from .classes.families import FloatBinary, FloatOp2, FloatUnary, once
from .classes.forms import InRegisters, Ternary
from .classes.instructions import Op1, Op3
from .classes.operands import Reg
from .integer import ADDS_THE_NEGATIVE
from .processors import PTX60, PTX65, SM53, SM80
from .registers import SINGLE_AND_DOUBLE

# An explicit `.rn` is what keeps ptxas from fusing a product with a sum.
FADD = FloatBinary("add.rn", fadd, halves=[SM53])
FSUB = FloatBinary("sub.rn", fsub, halves=[SM53]).let(allow=[ADDS_THE_NEGATIVE])
FMUL = FloatBinary("mul.rn", fmul, halves=[SM53])
FDIV = FloatBinary("div.rn", fdiv)
FMIN = FloatBinary("min", fminnum, halves=[SM80])
FMAX = FloatBinary("max", fmaxnum, halves=[SM80])


@once
def copysign(vt: type[F]) -> InRegisters[F, F]:
    return InRegisters(vt, vt, f"copysign.f{vt.bits}", lambda sign, size: fcopysign(size, sign))


COPYSIGN = {vt: copysign(vt) for vt in SINGLE_AND_DOUBLE}

with let(requires=[SM80]):
    FMIN_NAN = FloatBinary("min.NaN", fminimum, halves=[SM80], types=[f32])
    FMAX_NAN = FloatBinary("max.NaN", fmaximum, halves=[SM80], types=[f32])

FNEG = FloatUnary("neg", fneg, halves=[SM53, PTX60])
FABS = FloatUnary("abs", fabs, halves=[SM53, PTX65])
SQRT = FloatUnary("sqrt.rn", fsqrt)
RCP = FloatUnary("rcp.rn", lambda a: fdiv(const(a.value_type, 1.0), a))

FMA_f32 = Ternary(f32, "fma.rn.f32", fma)
FMA_f64 = Ternary(f64, "fma.rn.f64", fma)

with let(requires=[SM53]):
    FMA_f16 = Op3[f16, Reg[f16], Reg[f16], Reg[f16]]("fma.rn.f16", fma)
    FMA_v2f16 = Op3[v2f16, Reg[v2f16], Reg[v2f16], Reg[v2f16]]("fma.rn.f16x2", fma)

CONTRACT = Condition("contract")


def contracting(op: FloatOp2) -> FloatOp2:
    """The operation where the program lets it fuse with another."""
    return lambda a, b: op(a, b).where(CONTRACT)


FADD_FUSABLE = FloatBinary("add", contracting(fadd), halves=[SM53])
FSUB_FUSABLE = FloatBinary("sub", contracting(fsub), halves=[SM53])
FMUL_FUSABLE = FloatBinary("mul", contracting(fmul), halves=[SM53])

# The classes of `is_fpclass`, of both signs.
NAN, INFINITE, NORMAL, SUBNORMAL, ZERO = 0x003, 0x204, 0x108, 0x090, 0x060


@multiclass
class Test(Multiclass):
    quality: str
    classes: int

    def _holds(self, a: Value[F]) -> Value[i1]:
        return is_fpclass(a, const(i32, self.classes))

    @member
    def f32_(self) -> Op1[i1, Reg[f32]]:
        return Op1(f"testp.{self.quality}.f32", self._holds)

    @member
    def f64_(self) -> Op1[i1, Reg[f64]]:
        return Op1(f"testp.{self.quality}.f64", self._holds)


TESTP_FINITE = Test("finite", NORMAL | SUBNORMAL | ZERO)
TESTP_INFINITE = Test("infinite", INFINITE)
TESTP_NUMBER = Test("number", INFINITE | NORMAL | SUBNORMAL | ZERO)
TESTP_NOTANUMBER = Test("notanumber", NAN)
TESTP_NORMAL = Test("normal", NORMAL | ZERO)  # PTX counts zero as normal
TESTP_SUBNORMAL = Test("subnormal", SUBNORMAL)
