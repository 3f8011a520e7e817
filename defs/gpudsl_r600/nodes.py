"""The target's own nodes. Those that hardware only approximates have no meaning."""

from gpudsl import Effect, Imm, Value, const, f32, i32, lane, node, v4f32
from gpudsl.nodes import (
    FloatBinary,
    FloatCond,
    FloatUnary,
    IntBinary,
    IntCond,
    IntUnary,
    add,
    and_,
    ctlz,
    cttz,
    fmul,
    fshr,
    mul,
    mulhs,
    mulhu,
    or_,
    select,
    selectcc,
    shl,
    sra,
    srl,
    sub,
    xor,
    zext,
)


def word(value: int) -> Imm[i32]:
    return const(i32, value)


def real(value: float) -> Imm[f32]:
    return const(f32, value)


def low_five(count: Value[i32]) -> Value[i32]:
    return and_(count, word(31))


def low_ones(count: Value[i32]) -> Value[i32]:
    return sub(shl(word(1), low_five(count)), word(1))


def unsigned_24(value: Value[i32]) -> Value[i32]:
    return and_(value, word(0xFFFFFF))


def signed_24(value: Value[i32]) -> Value[i32]:
    return sra(shl(value, word(8)), word(8))


@node()
class rcp(FloatUnary[f32]):
    """Nearly 1 / x."""


@node()
class rsq(FloatUnary[f32]):
    """Nearly 1 / sqrt(x)."""


@node()
class exp_hw(FloatUnary[f32]):
    """Nearly 2 ** x, and 0 where that is subnormal."""


@node()
class log_hw(FloatUnary[f32]):
    """Nearly log2(x), of a normal number."""


@node()
class sin_hw(FloatUnary[f32]):
    """Nearly the sine: of -pi to pi radians on R600, and of -0.5 to 0.5 turns later."""


@node()
class cos_hw(FloatUnary[f32]):
    """Nearly the cosine, of what `sin_hw` takes."""


@node()
class fract(FloatUnary[f32]):
    """The distance from the integer below."""


@node()
class urecip(IntUnary[i32]):
    """Nearly 2 ** 32 / x."""


@node(commutative=True)
class fmul_legacy(FloatBinary[f32]):
    """The product, but zero times anything is zero."""

    def meaning(self) -> Value[f32]:
        zero = or_(FloatCond.OEQ(self.lhs, real(0)), FloatCond.OEQ(self.rhs, real(0)))
        return select(zero, real(0), fmul(self.lhs, self.rhs))


@node()
class bfe_u32(Value[i32]):
    """`width` bits from bit `offset` up. Both count modulo 32, so no field has 32 bits."""

    value: Value[i32]
    offset: Value[i32]
    width: Value[i32]

    def meaning(self) -> Value[i32]:
        return and_(srl(self.value, low_five(self.offset)), low_ones(self.width))


@node()
class bfe_i32(bfe_u32):
    """`bfe_u32`, extended with its sign."""

    def meaning(self) -> Value[i32]:
        spare = sub(word(32), low_five(self.width))
        field = sra(shl(sra(self.value, low_five(self.offset)), spare), spare)
        return selectcc(low_five(self.width), word(0), word(0), field, IntCond.EQ)


@node()
class bfi(Value[i32]):
    """The bits of `ones` where `mask` is set, and of `zeros` elsewhere."""

    mask: Value[i32]
    ones: Value[i32]
    zeros: Value[i32]

    def meaning(self) -> Value[i32]:
        return or_(and_(self.mask, self.ones), and_(xor(self.mask, word(-1)), self.zeros))


@node()
class bfm(IntBinary[i32]):
    """A mask of `lhs` ones from bit `rhs` up."""

    def meaning(self) -> Value[i32]:
        return shl(low_ones(self.lhs), low_five(self.rhs))


@node()
class bitalign(Value[i32]):
    """32 bits of `high:low`, from bit `offset` up."""

    high: Value[i32]
    low: Value[i32]
    offset: Value[i32]

    def meaning(self) -> Value[i32]:
        return fshr(self.high, self.low, self.offset)


@node()
class ffbh_u32(IntUnary[i32]):
    """The number of leading zeros, or -1 of 0."""

    def meaning(self) -> Value[i32]:
        return selectcc(self.value, word(0), word(-1), ctlz(self.value), IntCond.EQ)


@node()
class ffbl_b32(IntUnary[i32]):
    """The number of trailing zeros, or -1 of 0."""

    def meaning(self) -> Value[i32]:
        return selectcc(self.value, word(0), word(-1), cttz(self.value), IntCond.EQ)


@node(commutative=True)
class carry(IntBinary[i32]):
    """1 if the sum overflows, else 0."""

    def meaning(self) -> Value[i32]:
        return zext(i32, IntCond.ULT(add(self.lhs, self.rhs), self.lhs))


@node()
class borrow(IntBinary[i32]):
    """1 if the difference is below zero, else 0."""

    def meaning(self) -> Value[i32]:
        return zext(i32, IntCond.ULT(self.lhs, self.rhs))


@node(commutative=True)
class mul_u24(IntBinary[i32]):
    """The low half of the product of the low 24 bits."""

    def meaning(self) -> Value[i32]:
        return mul(unsigned_24(self.lhs), unsigned_24(self.rhs))


@node(commutative=True)
class mul_i24(IntBinary[i32]):
    """`mul_u24` of signed numbers."""

    def meaning(self) -> Value[i32]:
        return mul(signed_24(self.lhs), signed_24(self.rhs))


@node(commutative=True)
class mulhi_u24(IntBinary[i32]):
    """The high half of the product of the low 24 bits."""

    def meaning(self) -> Value[i32]:
        return mulhu(unsigned_24(self.lhs), unsigned_24(self.rhs))


@node(commutative=True)
class mulhi_i24(IntBinary[i32]):
    """`mulhi_u24` of signed numbers."""

    def meaning(self) -> Value[i32]:
        return mulhs(signed_24(self.lhs), signed_24(self.rhs))


@node()
class dot_slots(Value[f32]):
    """The sum of four `fmul_legacy` products, as a group of DOT4 rounds it."""

    x0: Value[f32]
    x1: Value[f32]
    y0: Value[f32]
    y1: Value[f32]
    z0: Value[f32]
    z1: Value[f32]
    w0: Value[f32]
    w1: Value[f32]


@node(intrinsic="llvm.r600.dot4")
class dot4(Value[f32]):
    """The dot product of two vectors."""

    lhs: Value[v4f32]
    rhs: Value[v4f32]

    def meaning(self) -> Value[f32]:
        return dot_slots(*(lane(v, n) for n in range(4) for v in (self.lhs, self.rhs)))


@node(intrinsic="llvm.r600.cube")
class cube(Value[v4f32]):
    """A direction as coordinates on a face of a cube map."""

    direction: Value[v4f32]


@node(side_effects=True, intrinsic="llvm.r600.kill")
class kill(Effect):
    """Discards the pixel if the value is below zero."""

    value: Value[f32]
