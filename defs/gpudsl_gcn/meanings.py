"""What instructions compute, in standard nodes."""

# isort: skip_file
from collections.abc import Callable
from functools import reduce
from typing import Generic, TypeAlias, TypeVar

from gpudsl import (
    F, G, I, J, T, U, Value, const, f32, i1, i8, i16, i32, i64, node, one_use, type_profile,
)  # fmt: skip
from gpudsl.nodes import (
    FloatCond, FloatUnary, IntCond, abs_, add, and_, ctlz, ctpop, cttz, ffloor, fp_to_sint_sat,
    fp_to_uint_sat, fpextend, fpround, fshr, is_fpclass, mul, mulhs, mulhu, or_, select, sext,
    sext_inreg, shl, sint_to_fp, sra, srl, sub, trunc, uaddo, uaddo_carry, uint_to_fp, umax, umin,
    undef, usubo, usubo_carry, xor, zext,
)  # fmt: skip

from .behaviours import floats

Binary: TypeAlias = Callable[[Value[T], Value[T]], Value[T]]
Ternary: TypeAlias = Callable[[Value[T], Value[T], Value[T]], Value[T]]
Shift: TypeAlias = Callable[[Value[I], Value[i32]], Value[I]]
Word: TypeAlias = Value[i32]
Carried: TypeAlias = tuple[Word, Value[i1]]
_Result = TypeVar("_Result")


def _word(n: int) -> Word:
    return const(i32, n)


def described(text: str, function: _Result) -> _Result:
    function.__doc__ = text
    return function


def rev(op: Callable[[Value[T], Value[U]], _Result]) -> Callable[[Value[U], Value[T]], _Result]:
    """An operation with its operands swapped, so that the second can be the scalar one."""
    return lambda b, a: op(a, b)


def same(x: Value[T]) -> Value[T]:
    """A copy."""
    return x


def invert(x: Value[I]) -> Value[I]:
    """Every bit flipped."""
    return xor(x, const(x.value_type, -1))


def equivalent(a: Value[I], b: Value[I]) -> Value[I]:
    """Ones where the bits are equal."""
    return invert(xor(a, b))


def and_not(a: Value[I], b: Value[I]) -> Value[I]:
    return and_(a, invert(b))


def or_not(a: Value[I], b: Value[I]) -> Value[I]:
    return or_(a, invert(b))


def nand(a: Value[I], b: Value[I]) -> Value[I]:
    return invert(and_(a, b))


def nor(a: Value[I], b: Value[I]) -> Value[I]:
    return invert(or_(a, b))


def signed_byte(x: Word) -> Word:
    return sext_inreg(x, i8)


def signed_half(x: Word) -> Word:
    return sext_inreg(x, i16)


def pack_halves(low_from: int, high_from: int) -> Binary[i32]:
    """Of the first source's 16 bits from bit `low_from`, under the second's from `high_from`."""
    half = _word(16)
    return lambda a, b: or_(
        srl(a, half) if low_from else and_(a, _word(0xFFFF)),
        and_(b, _word(0xFFFF0000)) if high_from else shl(b, half),
    )


def sign_extended(x: Value[i16]) -> Word:
    """Widened with its sign."""
    return sext(i32, x)


def zero_extended(x: Value[i16]) -> Word:
    """Widened with zeros."""
    return zext(i32, x)


def choose(no: Value[T], yes: Value[T], mask: Value[i1]) -> Value[T]:
    """The second source where the lane's bit of the mask is set, and else the first."""
    return select(mask, yes, no)


# --- Carries ---


def add_carry(a: Word, b: Word) -> Carried:
    """The sum and its carry."""
    return uaddo(a, b).results


def sub_borrow(a: Word, b: Word) -> Carried:
    """The difference and its borrow."""
    return usubo(a, b).results


def add_with_carry(a: Word, b: Word, carry: Value[i1]) -> Carried:
    """The sum with a carry in, and the carry out."""
    return uaddo_carry(a, b, carry).results


def sub_with_borrow(a: Word, b: Word, borrow: Value[i1]) -> Carried:
    """The difference less a borrow, and the borrow out."""
    return usubo_carry(a, b, borrow).results


def subrev_with_borrow(b: Word, a: Word, borrow: Value[i1]) -> Carried:
    """The second source less the first and a borrow, and the borrow out."""
    return sub_with_borrow(a, b, borrow)


# --- Shifts and bits ---


def _count(amount: Value[J], value: Value[I]) -> Value[J]:
    """The hardware reads only as many bits of a shift count as the lane's width needs."""
    vt = value.value_type
    return and_(amount, const(amount.value_type, vt.bits // vt.lanes - 1))


def lshl(x: Value[I], n: Value[J]) -> Value[I]:
    """Shift left, modulo the width."""
    return shl(x, _count(n, x))


def lshr(x: Value[I], n: Value[J]) -> Value[I]:
    """Logical shift right, modulo the width."""
    return srl(x, _count(n, x))


def ashr(x: Value[I], n: Value[J]) -> Value[I]:
    """Arithmetic shift right, modulo the width."""
    return sra(x, _count(n, x))


def _ones(width: Word) -> Word:
    return sub(lshl(_word(1), width), _word(1))


def field_mask(width: Word, offset: Word) -> Word:
    """A mask of `width` bits from `offset` up."""
    return lshl(_ones(width), offset)


def field_mask_of(vt: type[I]) -> Callable[[Word, Word], Value[I]]:
    one = const(vt, 1)
    return lambda width, offset: lshl(add(lshl(one, width), const(vt, -1)), offset)


def bit_is_set(x: Value[I], index: Word) -> Value[i1]:
    vt = x.value_type
    return IntCond.NE(and_(lshr(x, index), const(vt, 1)), const(vt, 0))


def bit_is_clear(x: Value[I], index: Word) -> Value[i1]:
    vt = x.value_type
    return IntCond.EQ(and_(lshr(x, index), const(vt, 1)), const(vt, 0))


def unsigned_field(x: Word, offset: Word, width: Word) -> Word:
    """`width` bits from `offset` up, extended with zeros."""
    return and_(lshr(x, offset), _ones(width))


def signed_field(x: Word, offset: Word, width: Word) -> Word:
    """`width` bits from `offset` up, extended with their sign."""
    spare = sub(_word(32), width)
    extended = ashr(lshl(ashr(x, offset), spare), spare)
    return select(IntCond.EQ(_count(width, x), _word(0)), _word(0), extended)


def insert_bits(mask: Word, ones: Word, zeros: Word) -> Word:
    """The second source's bits where the first has ones, and the third's elsewhere."""
    return or_(and_(mask, ones), and_(invert(mask), zeros))


def align_bytes(high: Word, low: Word, count: Word) -> Word:
    """The low half of two words shifted right by 0 to 3 bytes."""
    return fshr(high, low, shl(count, _word(3)))


def count_and_add(x: Word, addend: Word) -> Word:
    """The number of set bits, plus the second source."""
    return add(ctpop(x), addend)


def ones_64(x: Value[i64]) -> Word:
    return trunc(i32, ctpop(x))


def zeros_64(x: Value[i64]) -> Word:
    return ones_64(invert(x))


def _or_none(x: Value[I], position: Word) -> Word:
    """A search of no bits at all gives -1."""
    return select(IntCond.EQ(x, const(x.value_type, 0)), _word(-1), position)


def first_high_one(x: Word) -> Word:
    """The number of leading zeros, or -1 for 0."""
    return _or_none(x, ctlz(x))


def first_low_one(x: Word) -> Word:
    """The number of trailing zeros, or -1 for 0."""
    return _or_none(x, cttz(x))


def first_high_one_64(x: Value[i64]) -> Word:
    return _or_none(x, trunc(i32, ctlz(x)))


def first_low_one_64(x: Value[i64]) -> Word:
    return _or_none(x, trunc(i32, cttz(x)))


def first_low_zero_64(x: Value[i64]) -> Word:
    return first_low_one_64(invert(x))


def first_unlike_sign(x: Word) -> Word:
    """The number of leading bits that equal the sign, or -1 if all do."""
    return first_high_one(xor(x, sra(x, _word(31))))


# --- Products, and two operations in one ---


def signed_24(x: Word) -> Word:
    return sra(shl(x, _word(8)), _word(8))


def unsigned_24(x: Word) -> Word:
    return and_(x, _word(0xFFFFFF))


def _of_24(op: Binary[i32], low: Callable[[Word], Word]) -> Binary[i32]:
    return lambda a, b: op(low(a), low(b))


mul_i24 = _of_24(mul, signed_24)
mul_u24 = _of_24(mul, unsigned_24)
mul_hi_i24 = _of_24(mulhs, signed_24)
mul_hi_u24 = _of_24(mulhu, unsigned_24)


def then(first: Binary[T], second: Binary[T]) -> Ternary[T]:
    """Two operations in a row, the second on the first's result and the third source."""
    return lambda a, b, c: second(first(a, b).where(one_use()), c)


def median(least: Binary[T], most: Binary[T]) -> Ternary[T]:
    return lambda a, b, c: most(least(a, b), least(most(a, b), c))


def shift_and_add(a: Value[i64], count: Word, b: Value[i64]) -> Value[i64]:
    """Shifted left by up to 4 bits, plus the third source."""
    count = and_(count, _word(7))
    return select(IntCond.ULE(count, _word(4)), add(shl(a, count), b), undef(i64))


def shift_add(count: int) -> Binary[i32]:
    return lambda a, b: add(shl(a, _word(count)), b)


def absolute_difference(a: Word, b: Word) -> Word:
    return abs_(sub(a, b))


def distance(a: Word, b: Word) -> Word:
    """The unsigned absolute difference."""
    return sub(umax(a, b), umin(a, b))


def mad_u16(a: Value[I], b: Value[I], c: Word) -> Word:
    """The full unsigned product, plus a word."""
    return add(mul(zext(i32, a), zext(i32, b)), c)


def mad_i16(a: Value[I], b: Value[I], c: Word) -> Word:
    """The full signed product, plus a word."""
    return add(mul(sext(i32, a), sext(i32, b)), c)


def mad_u64_alone(a: Word, b: Word, c: Value[i64]) -> Value[i64]:
    """The full unsigned product plus 64 bits."""
    return add(mul(zext(i64, a), zext(i64, b)), c)


def mad_i64_alone(a: Word, b: Word, c: Value[i64]) -> Value[i64]:
    """The full signed product plus 64 bits."""
    return add(mul(sext(i64, a), sext(i64, b)), c)


def mad_u64(a: Word, b: Word, c: Value[i64]) -> tuple[Value[i64], Value[i1]]:
    """The full unsigned product plus 64 bits, and the carry."""
    return uaddo(mul(zext(i64, a), zext(i64, b)), c).results


def mad_i64(a: Word, b: Word, c: Value[i64]) -> tuple[Value[i64], Value[i1]]:
    """The full signed product plus 64 bits, and bit 64 of that sum."""
    product = mul(sext(i64, a), sext(i64, b))
    total, carry = uaddo(product, c).results
    return total, xor(carry, IntCond.LT(xor(product, c), const(i64, 0)))


# --- Floats ---


def legacy_min(a: Value[F], b: Value[F]) -> Value[F]:
    """The lesser; the second source if either is a NaN."""
    return select(FloatCond.OLT(a, b), a, b)


def legacy_max(a: Value[F], b: Value[F]) -> Value[F]:
    """The greater; the second source if either is a NaN."""
    return select(FloatCond.OGE(a, b), a, b)


def from_signed(vt: type[F]) -> Callable[[Value[I]], Value[F]]:
    return lambda x: sint_to_fp(vt, x)


def from_unsigned(vt: type[F]) -> Callable[[Value[I]], Value[F]]:
    return lambda x: uint_to_fp(vt, x)


def to_signed(vt: type[I]) -> Callable[[Value[F]], Value[I]]:
    return lambda x: fp_to_sint_sat(vt, x)


def to_unsigned(vt: type[I]) -> Callable[[Value[F]], Value[I]]:
    return lambda x: fp_to_uint_sat(vt, x)


def widened(vt: type[F]) -> Callable[[Value[G]], Value[F]]:
    return lambda x: fpextend(vt, x)


def narrowed(vt: type[F]) -> Callable[[Value[G]], Value[F]]:
    return lambda x: fpround(vt, x)


def floor_to_int(x: Value[f32]) -> Word:
    """Rounded down to a signed integer, saturating."""
    return fp_to_sint_sat(i32, ffloor(x))


def from_byte(index: int) -> Callable[[Word], Value[f32]]:
    def convert(x: Word) -> Value[f32]:
        moved = srl(x, _word(8 * index)) if index else x
        return uint_to_fp(f32, and_(moved, _word(0xFF)) if index < 3 else moved)

    return convert


@node(intrinsic="llvm.amdgcn.class")
class fp_class(Value[i1], Generic[F]):
    """Whether a float is of one of the ten classes in a mask, which may be a register."""

    value: Value[F]
    mask: Word

    def meaning(self) -> Value[i1]:
        def among(bit: int) -> Value[i1]:
            asked = IntCond.NE(and_(self.mask, _word(bit)), _word(0))
            return and_(asked, is_fpclass(self.value, const(i32, bit)))

        return reduce(lambda a, b: or_(a, b), (among(1 << n) for n in range(10)))


@type_profile
class _Approximate(FloatUnary[F]):
    """Accurate to about one unit in the last place, so no standard node is its meaning."""

    def behaviour(self) -> Value[F]:
        return floats.approximated(self.value, floats.FUNCTIONS[type(self).__name__])


# ruff: noqa: E701
# fmt: off
@node(intrinsic="llvm.amdgcn.rcp")
class rcp(_Approximate[F]): """The approximate reciprocal."""
@node(intrinsic="llvm.amdgcn.rsq")
class rsq(_Approximate[F]): """The approximate reciprocal of the square root."""
@node(intrinsic="llvm.amdgcn.sqrt")
class sqrt_hw(_Approximate[F]): """The approximate square root."""
@node(intrinsic="llvm.amdgcn.exp2")
class exp_hw(_Approximate[F]): """Approximately two to this power."""
@node(intrinsic="llvm.amdgcn.log")
class log_hw(_Approximate[F]): """The approximate logarithm to base two."""
@node(intrinsic="llvm.amdgcn.sin")
class sin_hw(_Approximate[F]): """The approximate sine of a number of whole turns."""
@node(intrinsic="llvm.amdgcn.cos")
class cos_hw(_Approximate[F]): """The approximate cosine of a number of whole turns."""
@node(intrinsic="llvm.amdgcn.tanh")
class tanh_hw(_Approximate[F]): """The approximate hyperbolic tangent."""
# fmt: on


@node(intrinsic="llvm.amdgcn.fract")
class fract(FloatUnary[F]):
    """The part after the point, from 0 to just below 1."""

    def behaviour(self) -> Value[F]:
        return floats.fraction(self.value)


@node(intrinsic="llvm.amdgcn.frexp.mant")
class frexp_mant(FloatUnary[F]):
    """The significand, from 0.5 to just below 1, with the sign."""

    def behaviour(self) -> Value[F]:
        return floats.frexp_significand(self.value)
