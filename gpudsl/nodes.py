"""SelectionDAG's standard nodes, under TableGen's names. A Python keyword gains an underscore."""

from __future__ import annotations

import enum
from typing import Any, Generic, overload

from gpudsl.lang.nodes import apply, standard, type_profile
from gpudsl.lang.types import F, G, I, J, T, U, V, i1, i32, type_name
from gpudsl.lang.values import Effect, Imm, Label, Results, Value, tree_of, wrap
from gpudsl.model.nodes import swapped_condition
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.trees import Token

# A table, a line for each.
# ruff: noqa: E701
# fmt: off
__all__ = [
    "FloatBinary", "FloatCond", "FloatTernary", "FloatUnary", "IntBinary", "IntCond", "IntShift",
    "IntUnary", "abs_", "add", "addrspacecast", "and_", "anyext", "atomic_cmp_swap", "atomic_fence",
    "atomic_load", "atomic_load_add", "atomic_load_and", "atomic_load_fadd", "atomic_load_fmax",
    "atomic_load_fmin", "atomic_load_fsub", "atomic_load_max", "atomic_load_min",
    "atomic_load_nand", "atomic_load_or", "atomic_load_sub", "atomic_load_udec_wrap",
    "atomic_load_uinc_wrap", "atomic_load_umax", "atomic_load_umin", "atomic_load_xor",
    "atomic_store", "atomic_swap", "bitconvert", "bitreverse", "br", "brcond", "bswap",
    "build_vector", "ctlz", "ctlz_zero_undef", "ctpop", "cttz", "cttz_zero_undef", "extload",
    "extractelt", "fabs", "fadd", "fcanonicalize", "fceil", "fcopysign", "fcos", "fdiv", "fexp2",
    "ffloor", "fldexp", "flog2", "fma", "fmad", "fmaximum", "fmaxnum", "fminimum", "fminnum",
    "fmul", "fnearbyint", "fneg", "fp_to_sint", "fp_to_sint_sat", "fp_to_uint", "fp_to_uint_sat",
    "fpextend", "fpow", "fpround", "frem", "frint", "fround", "froundeven", "fshl", "fshr", "fsin",
    "fsqrt", "fsub", "ftrunc", "insertelt", "is_fpclass", "load", "mul", "mulhs", "mulhu", "or_",
    "rotl", "rotr", "saddo", "saddsat", "sdiv", "select", "selectcc", "setcc", "sext", "sext_inreg",
    "sextload", "shl", "sint_to_fp", "smax", "smin", "smullohi", "sra", "srem", "srl", "ssubo",
    "ssubsat", "store", "sub", "trap", "trunc", "truncstore", "uaddo", "uaddo_carry", "uaddsat",
    "udiv", "uint_to_fp", "umax", "umin", "umullohi", "undef", "urem", "usubo", "usubo_carry",
    "usubsat", "xor", "zext", "zextload",
]

@type_profile
class IntUnary(Value[I]):
    """SDTIntUnaryOp."""
    value: Value[I]

@type_profile
class IntBinary(Value[I]):
    """SDTIntBinOp."""
    lhs: Value[I]
    rhs: Value[I]

@type_profile
class IntShift(Value[I], Generic[I, J]):
    """SDTIntShiftOp."""
    value: Value[I]
    amount: Value[J]

@type_profile
class FloatUnary(Value[F]):
    """SDTFPUnaryOp."""
    value: Value[F]

@type_profile
class FloatBinary(Value[F]):
    """SDTFPBinOp."""
    lhs: Value[F]
    rhs: Value[F]

@type_profile
class FloatTernary(Value[F]):
    """SDTFPTernaryOp."""
    a: Value[F]
    b: Value[F]
    c: Value[F]

@type_profile
class _Funnel(Value[I]):
    high: Value[I]
    low: Value[I]
    amount: Value[I]

@type_profile
class _Overflowing(Results[Value[I], Value[i1]]):
    lhs: Value[I]
    rhs: Value[I]

@type_profile
class _Carrying(_Overflowing[I]):
    carry: Value[i1]

@type_profile
class _LowAndHigh(Results[Value[I], Value[I]]):
    lhs: Value[I]
    rhs: Value[I]

@type_profile
class _Conversion(Value[T], Generic[T, U]):
    to: type[T]
    value: Value[U]

@type_profile
class _Load(Value[T], Generic[T, J]):
    result: type[T]
    address: Value[J]

@type_profile
class _ExtendingLoad(Value[T], Generic[T, U, J]):
    result: type[T]
    memory: type[U]
    address: Value[J]

@type_profile
class _Store(Effect, Generic[T, J]):
    value: Value[T]
    address: Value[J]

@type_profile
class _Atomic(Value[T], Generic[T, J]):
    address: Value[J]
    value: Value[T]

@standard
class add(IntBinary[I]): """The sum, wrapping."""
@standard
class sub(IntBinary[I]): """The difference, wrapping."""
@standard
class mul(IntBinary[I]): """The low half of the product."""
@standard
class mulhs(IntBinary[I]): """The high half of the signed product."""
@standard
class mulhu(IntBinary[I]): """The high half of the unsigned product."""
@standard
class sdiv(IntBinary[I]): """The signed quotient, toward zero."""
@standard
class udiv(IntBinary[I]): """The unsigned quotient."""
@standard
class srem(IntBinary[I]): """The signed remainder."""
@standard
class urem(IntBinary[I]): """The unsigned remainder."""
@standard
class and_(IntBinary[I]): """Bitwise and."""
@standard
class or_(IntBinary[I]): """Bitwise or."""
@standard
class xor(IntBinary[I]): """Bitwise exclusive or."""
@standard
class smin(IntBinary[I]): """The signed minimum."""
@standard
class smax(IntBinary[I]): """The signed maximum."""
@standard
class umin(IntBinary[I]): """The unsigned minimum."""
@standard
class umax(IntBinary[I]): """The unsigned maximum."""
@standard
class saddsat(IntBinary[I]): """The signed sum, saturating."""
@standard
class uaddsat(IntBinary[I]): """The unsigned sum, saturating."""
@standard
class ssubsat(IntBinary[I]): """The signed difference, saturating."""
@standard
class usubsat(IntBinary[I]): """The unsigned difference, saturating."""

@standard
class shl(IntShift[I, J]): """Shift left; undefined from the type's width up."""
@standard
class srl(IntShift[I, J]): """Logical shift right; undefined from the width up."""
@standard
class sra(IntShift[I, J]): """Arithmetic shift right; undefined from the width up."""
@standard
class rotl(IntShift[I, J]): """Rotate left."""
@standard
class rotr(IntShift[I, J]): """Rotate right."""

@standard
class fshl(_Funnel[I]): """The high half of high:low shifted left, modulo the width."""
@standard
class fshr(_Funnel[I]): """The low half of high:low shifted right, modulo the width."""

@standard
class abs_(IntUnary[I]): """The absolute value, wrapping."""
@standard
class ctpop(IntUnary[I]): """The number of set bits."""
@standard
class ctlz(IntUnary[I]): """The number of leading zeros."""
@standard
class cttz(IntUnary[I]): """The number of trailing zeros."""
@standard
class ctlz_zero_undef(IntUnary[I]): """`ctlz`, undefined for 0."""
@standard
class cttz_zero_undef(IntUnary[I]): """`cttz`, undefined for 0."""
@standard
class bswap(IntUnary[I]): """The bytes reversed."""
@standard
class bitreverse(IntUnary[I]): """The bits reversed."""

@standard
class uaddo(_Overflowing[I]): """The sum and its carry."""
@standard
class saddo(_Overflowing[I]): """The sum and its signed overflow."""
@standard
class usubo(_Overflowing[I]): """The difference and its borrow."""
@standard
class ssubo(_Overflowing[I]): """The difference and its signed overflow."""

@standard
class uaddo_carry(_Carrying[I]): """The sum with a carry in, and the carry out."""
@standard
class usubo_carry(_Carrying[I]): """The difference less a borrow, and the borrow out."""

@standard
class umullohi(_LowAndHigh[I]): """Both halves of the unsigned product."""
@standard
class smullohi(_LowAndHigh[I]): """Both halves of the signed product."""

@standard
class fadd(FloatBinary[F]): """The sum, rounded to nearest even."""
@standard
class fsub(FloatBinary[F]): """The difference."""
@standard
class fmul(FloatBinary[F]): """The product."""
@standard
class fdiv(FloatBinary[F]): """The quotient."""
@standard
class frem(FloatBinary[F]): """The remainder, as C's fmod."""
@standard
class fpow(FloatBinary[F]): """`lhs` to the power `rhs`."""
@standard
class fminnum(FloatBinary[F]): """The minimum, passing over a NaN."""
@standard
class fmaxnum(FloatBinary[F]): """The maximum, passing over a NaN."""
@standard
class fminimum(FloatBinary[F]): """The minimum; NaN if either is."""
@standard
class fmaximum(FloatBinary[F]): """The maximum; NaN if either is."""
@standard
class fcopysign(FloatBinary[F]): """`lhs` with the sign of `rhs`."""

@standard
class fma(FloatTernary[F]): """a * b + c, rounded once."""
@standard
class fmad(FloatTernary[F]): """a * b + c, rounded twice."""

@standard
class fneg(FloatUnary[F]): """The sign flipped."""
@standard
class fabs(FloatUnary[F]): """The sign cleared."""
@standard
class fsqrt(FloatUnary[F]): """The square root."""
@standard
class fsin(FloatUnary[F]): """The sine of radians."""
@standard
class fcos(FloatUnary[F]): """The cosine of radians."""
@standard
class fexp2(FloatUnary[F]): """Two to this power."""
@standard
class flog2(FloatUnary[F]): """The logarithm to base two."""
@standard
class fcanonicalize(FloatUnary[F]): """The same number, a NaN made quiet."""
@standard
class ffloor(FloatUnary[F]): """Rounded down to an integer."""
@standard
class fceil(FloatUnary[F]): """Rounded up to an integer."""
@standard
class ftrunc(FloatUnary[F]): """Rounded toward zero to an integer."""
@standard
class frint(FloatUnary[F]): """Rounded to an integer in the current mode."""
@standard
class fnearbyint(FloatUnary[F]): """`frint` that raises no exception."""
@standard
class fround(FloatUnary[F]): """Rounded to an integer, ties away from zero."""
@standard
class froundeven(FloatUnary[F]): """Rounded to an integer, ties to even."""

@standard
class sext(_Conversion[I, J]): """Widened with its sign: `sext(i64, x)`."""
@standard
class zext(_Conversion[I, J]): """Widened with zeros: `zext(i64, x)`."""
@standard
class anyext(_Conversion[I, J]): """Widened with any bits."""
@standard
class trunc(_Conversion[I, J]): """Its low bits: `trunc(i16, x)`."""

@standard
class fpextend(_Conversion[F, G]): """As a wider float."""
@standard
class fpround(_Conversion[F, G]): """Rounded to a narrower float."""

@standard
class sint_to_fp(_Conversion[F, I]): """A signed integer as a float."""
@standard
class uint_to_fp(_Conversion[F, I]): """An unsigned integer as a float."""

@standard
class fp_to_sint(_Conversion[I, F]): """Toward zero; undefined out of range."""
@standard
class fp_to_uint(_Conversion[I, F]): """Toward zero; undefined out of range."""
@standard
class fp_to_sint_sat(_Conversion[I, F]): """Toward zero, saturating; NaN gives 0."""
@standard
class fp_to_uint_sat(_Conversion[I, F]): """Toward zero, saturating; NaN gives 0."""

@standard
class bitconvert(_Conversion[T, U]): """The same bits as another type."""

@standard
class load(_Load[T, J]): """The value at an address: `load(f32, p)`."""
@standard
class atomic_load(_Load[T, J]): """An atomic load."""

@standard
class extload(_ExtendingLoad[T, U, J]): """A narrower value, widened with any bits."""

@standard
class sextload(_ExtendingLoad[I, U, J]): """A narrower integer, sign-extended."""
@standard
class zextload(_ExtendingLoad[I, U, J]): """A narrower integer, zero-extended."""

@standard
class store(_Store[T, J]): """Stores a value at an address."""
@standard
class atomic_store(_Store[T, J]): """An atomic store."""

@standard
class atomic_swap(_Atomic[T, J]): """Stores a value and yields the old one."""

@standard
class atomic_load_add(_Atomic[I, J]): """Adds; yields the old value."""
@standard
class atomic_load_sub(_Atomic[I, J]): """Subtracts; yields the old value."""
@standard
class atomic_load_xor(_Atomic[I, J]): """Exclusive or; yields the old value."""
@standard
class atomic_load_nand(_Atomic[I, J]): """Not-and; yields the old value."""
@standard
class atomic_load_min(_Atomic[I, J]): """Signed minimum; yields the old value."""
@standard
class atomic_load_max(_Atomic[I, J]): """Signed maximum; yields the old value."""
@standard
class atomic_load_umin(_Atomic[I, J]): """Unsigned minimum; yields the old value."""
@standard
class atomic_load_umax(_Atomic[I, J]): """Unsigned maximum; yields the old value."""
@standard
class atomic_load_uinc_wrap(_Atomic[I, J]): """Counts up; yields the old value."""
@standard
class atomic_load_udec_wrap(_Atomic[I, J]): """Counts down; yields the old value."""
@standard
class atomic_load_and(_Atomic[I, J]): """And; yields the old value."""
@standard
class atomic_load_or(_Atomic[I, J]): """Or; yields the old value."""

@standard
class atomic_load_fadd(_Atomic[F, J]): """Adds; yields the old value."""
@standard
class atomic_load_fsub(_Atomic[F, J]): """Subtracts; yields the old value."""
@standard
class atomic_load_fmin(_Atomic[F, J]): """Minimum; yields the old value."""
@standard
class atomic_load_fmax(_Atomic[F, J]): """Maximum; yields the old value."""

@standard
class atomic_fence(Effect): """A fence, of the node's `ordering` and `scope`."""
@standard
class trap(Effect): """Aborts the program."""

@standard
class fldexp(Value[F], Generic[F, I]):
    """`value` times two to the `exponent`."""
    value: Value[F]
    exponent: Value[I]

@standard
class is_fpclass(Value[i1], Generic[F]):
    """Whether the value is of a class in `mask`, with the bits of `llvm.is.fpclass`."""
    value: Value[F]
    mask: Imm[i32]

@standard
class sext_inreg(Value[I], Generic[I, J]):
    """The low bits of `value`, as many as `inner` has, sign-extended in place."""
    value: Value[I]
    inner: type[J]

@standard
class addrspacecast(_Conversion[I, J]):
    """An address moved from one address space to another."""
    source: Imm[i32]
    destination: Imm[i32]

@standard
class select(Value[T]):
    """`if_true` where `cond` is 1."""
    cond: Value[i1]
    if_true: Value[T]
    if_false: Value[T]

@standard
class undef(Value[T]):
    """Any value of the type."""
    result: type[T]

@standard
class extractelt(Value[T], Generic[T, V, I]):
    """One element of a vector."""
    element: type[T]
    vector: Value[V]
    index: Value[I]

@standard
class insertelt(Value[V], Generic[V, T, I]):
    """A vector with one element replaced."""
    vector: Value[V]
    value: Value[T]
    index: Value[I]

@standard
class truncstore(Effect, Generic[U, T, J]):
    """Stores `value` narrowed to the type `memory`."""
    memory: type[U]
    value: Value[T]
    address: Value[J]

@standard
class atomic_cmp_swap(Value[I], Generic[I, J]):
    """Stores `value` if memory holds `expected`, and yields what it held."""
    address: Value[J]
    expected: Value[I]
    value: Value[I]

@standard
class br(Effect):
    """An unconditional branch."""
    target: Label

@standard
class brcond(Effect):
    """A branch taken where `cond` is 1."""
    cond: Value[i1]
    target: Label
# fmt: on


def build_vector(result: type[V], *lanes: Value[T]) -> Value[V]:
    """A vector from its elements."""
    operands = [tree_of(lane, "each lane of `build_vector`") for lane in lanes]
    return wrap(Value, apply(STANDARD_NODES["build_vector"], operands, [type_name(result)]))


class IntCond(enum.Enum):
    """The integer conditions. Calling one is `setcc`, so a loop over them needs no lambda."""

    EQ = "seteq"
    NE = "setne"
    GT = "setgt"
    GE = "setge"
    LT = "setlt"
    LE = "setle"
    UGT = "setugt"
    UGE = "setuge"
    ULT = "setult"
    ULE = "setule"

    def __call__(self, lhs: Value[I], rhs: Value[I]) -> Value[i1]:
        return setcc(lhs, rhs, self)

    @property
    def swapped(self) -> IntCond:
        """The condition that says the same of the operands swapped."""
        return IntCond(swapped_condition(self.value))


class FloatCond(enum.Enum):
    """The float conditions: with a NaN, O is false and U is true. Calling one is `setcc`."""

    OEQ = "setoeq"
    OGT = "setogt"
    OGE = "setoge"
    OLT = "setolt"
    OLE = "setole"
    ONE = "setone"
    UEQ = "setueq"
    UGT = "setugt"
    UGE = "setuge"
    ULT = "setult"
    ULE = "setule"
    UNE = "setune"
    O = "seto"
    UO = "setuo"

    def __call__(self, lhs: Value[F], rhs: Value[F]) -> Value[i1]:
        return setcc(lhs, rhs, self)

    @property
    def swapped(self) -> FloatCond:
        """The condition that says the same of the operands swapped."""
        return FloatCond(swapped_condition(self.value))


@overload
def setcc(lhs: Value[I], rhs: Value[I], cond: IntCond) -> Value[i1]: ...
@overload
def setcc(lhs: Value[F], rhs: Value[F], cond: FloatCond) -> Value[i1]: ...
def setcc(lhs: Value[T], rhs: Value[T], cond: IntCond | FloatCond) -> Value[i1]:
    """Whether the condition holds of two values."""
    operands = [tree_of(side, "each side of `setcc`") for side in (lhs, rhs)]
    return wrap(Value, apply(STANDARD_NODES["setcc"], [*operands, Token(cond.value)]))


@overload
def selectcc(a: Value[I], b: Value[I], yes: Value[T], no: Value[T], cond: IntCond) -> Value[T]: ...
@overload
def selectcc(
    a: Value[F], b: Value[F], yes: Value[T], no: Value[T], cond: FloatCond
) -> Value[T]: ...
def selectcc(
    a: Value[Any], b: Value[Any], yes: Value[T], no: Value[T], cond: IntCond | FloatCond
) -> Value[T]:
    """Short for `select(setcc(a, b, cond), yes, no)`."""
    return select(cond(a, b), yes, no)
