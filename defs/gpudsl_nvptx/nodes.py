"""PTX's own integer nodes, each with what it computes in terms of the standard ones."""

from collections.abc import Callable
from typing import Generic

from gpudsl import I, Imm, Value, const, i1, i8, i32, i64, node, pack, part, type_profile
from gpudsl.nodes import (
    IntCond,
    abs_,
    add,
    and_,
    bitreverse,
    ctlz,
    ctpop,
    fshl,
    fshr,
    mul,
    or_,
    select,
    sext,
    shl,
    smax,
    smin,
    sra,
    srl,
    sub,
    trunc,
    umax,
    umin,
    xor,
    zext,
)


def u32(number: int) -> Imm[i32]:
    return const(i32, number)


def not_(a: Value[I]) -> Value[I]:
    return xor(a, const(a.value_type, -1))


def ineg(a: Value[I]) -> Value[I]:
    return sub(const(a.value_type, 0), a)


def _clamped(
    shift: Callable[[Value[I], Value[i32]], Value[I]], a: Value[I], n: Value[i32]
) -> Value[I]:
    """A logical shift that gives 0 from the type's width up."""
    vt = a.value_type
    return select(IntCond.ULT(n, u32(vt.bits)), shift(a, n), const(vt, 0))


def _low_byte(a: Value[i32]) -> Value[i32]:
    return and_(a, u32(0xFF))


def _low_ones(vt: type[I], count: Value[i32]) -> Value[I]:
    return not_(_clamped(shl, const(vt, -1), _low_byte(count)))


@type_profile
class BitField(Value[I]):
    value: Value[I]
    start: Value[i32]
    length: Value[i32]


@node()
class bfe_u(BitField[I]):
    """`length` bits from bit `start` up, zero-extended."""

    def meaning(self) -> Value[I]:
        moved = _clamped(srl, self.value, _low_byte(self.start))
        return and_(moved, _low_ones(self.value_type, self.length))


@node()
class bfe_s(BitField[I]):
    """`length` bits from bit `start` up, sign-extended."""

    def meaning(self) -> Value[I]:
        vt, length = self.value_type, _low_byte(self.length)
        moved = sra(self.value, umin(_low_byte(self.start), u32(vt.bits - 1)))
        above = sub(u32(vt.bits), umin(length, u32(vt.bits)))
        return select(IntCond.EQ(length, u32(0)), const(vt, 0), sra(shl(moved, above), above))


@node()
class bfi(Value[I]):
    """`base` with the low `length` bits of `field` put at bit `start`."""

    field: Value[I]
    base: Value[I]
    start: Value[i32]
    length: Value[i32]

    def meaning(self) -> Value[I]:
        start = _low_byte(self.start)
        mask = _clamped(shl, _low_ones(self.value_type, self.length), start)
        return or_(and_(self.base, not_(mask)), and_(_clamped(shl, self.field, start), mask))


@type_profile
class Word2(Value[i32]):
    a: Value[i32]
    b: Value[i32]


@type_profile
class Word3(Word2):
    c: Value[i32]


@node(intrinsic="llvm.nvvm.prmt")
class prmt(Word3):
    """Each nibble of `c` picks a byte of b:a. Its top bit asks for that byte's sign instead."""

    def meaning(self) -> Value[i32]:
        return pack(i32, *(self._byte(srl(self.c, u32(4 * n))) for n in range(4)))

    def _byte(self, nibble: Value[i32]) -> Value[i8]:
        byte = trunc(i8, srl(pack(i64, self.a, self.b), shl(and_(nibble, u32(7)), u32(3))))
        return select(IntCond.EQ(and_(nibble, u32(8)), u32(0)), byte, sra(byte, u32(7)))


@node(intrinsic="llvm.nvvm.fshl.clamp")
class fshl_clamp(Word3):
    """The high half of a:b shifted left by at most 32."""

    def meaning(self) -> Value[i32]:
        return select(IntCond.ULT(self.c, u32(32)), fshl(self.a, self.b, self.c), self.b)


@node(intrinsic="llvm.nvvm.fshr.clamp")
class fshr_clamp(Word3):
    """The low half of a:b shifted right by at most 32."""

    def meaning(self) -> Value[i32]:
        return select(IntCond.ULT(self.c, u32(32)), fshr(self.a, self.b, self.c), self.a)


@node(intrinsic="llvm.nvvm.fns")
class fns(Word3):
    """The position of the `c`th set bit of `a`, counting from bit `b`; -1 if there is none."""

    def behaviour(self) -> Value[i32]:
        """A negative `c` counts down, and 0 asks only whether that bit is set."""
        down = IntCond.LT(self.c, u32(0))
        found: Value[i32] = u32(-1)
        # Counting down is counting up in the mirror image.
        bits = select(down, bitreverse(self.a), self.a)
        start = select(down, sub(u32(31), self.b), self.b)
        wanted, left = umax(abs_(self.c), u32(1)), _clamped(srl, bits, start)
        left = select(IntCond.EQ(self.c, u32(0)), and_(left, u32(1)), left)
        for step in reversed(range(32)):
            enough = IntCond.EQ(ctpop(and_(left, u32((2 << step) - 1))), wanted)
            found = select(enough, add(start, u32(step)), found)
        return select(and_(down, IntCond.GE(found, u32(0))), sub(u32(31), found), found)


@node(intrinsic="llvm.nvvm.flo.u")
class bfind_u(Value[i32], Generic[I]):
    """The position of the highest set bit, or with `as_shift` its distance from the top; or -1."""

    value: Value[I]
    as_shift: Imm[i1]

    def meaning(self) -> Value[i32]:
        vt = self.value.value_type
        zeros = part(i32, ctlz(self.value))
        found = select(self.as_shift, zeros, sub(u32(vt.bits - 1), zeros))
        return select(IntCond.EQ(self.value, const(vt, 0)), u32(-1), found)


@node(intrinsic="llvm.nvvm.flo.s")
class bfind_s(Value[i32], Generic[I]):
    """`bfind_u` of the highest bit that differs from the sign."""

    value: Value[I]
    as_shift: Imm[i1]

    def meaning(self) -> Value[i32]:
        sign = sra(self.value, u32(self.value.value_type.bits - 1))
        return bfind_u(xor(self.value, sign), self.as_shift)


@node(commutative=True, intrinsic="llvm.nvvm.mul24.i")
class mul24_s(Word2):
    """The low half of the product of two signed 24-bit numbers."""

    def meaning(self) -> Value[i32]:
        return mul(*(sra(shl(x, u32(8)), u32(8)) for x in (self.a, self.b)))


@node(commutative=True, intrinsic="llvm.nvvm.mul24.ui")
class mul24_u(Word2):
    """The low half of the product of two unsigned 24-bit numbers."""

    def meaning(self) -> Value[i32]:
        return mul(*(and_(x, u32(0xFFFFFF)) for x in (self.a, self.b)))


@node(intrinsic="llvm.nvvm.sad.i")
class sad_s(Word3):
    """`c` plus the distance between two signed numbers."""

    def meaning(self) -> Value[i32]:
        return add(self.c, sub(smax(self.a, self.b), smin(self.a, self.b)))


@node(intrinsic="llvm.nvvm.sad.ui")
class sad_u(Word3):
    """`c` plus the distance between two unsigned numbers."""

    def meaning(self) -> Value[i32]:
        return add(self.c, sub(umax(self.a, self.b), umin(self.a, self.b)))


def _dot(widen: Callable[[type[i32], Value[i8]], Value[i32]], sources: Word3) -> Value[i32]:
    bytes_ = ((part(i8, sources.a, n), part(i8, sources.b, n)) for n in range(4))
    total = sources.c
    for a, b in bytes_:
        total = add(total, mul(widen(i32, a), widen(i32, b)))
    return total


@node(intrinsic="llvm.nvvm.idp4a.s.s")
class dp4a_s(Word3):
    """`c` plus the dot product of two vectors of four signed bytes."""

    def meaning(self) -> Value[i32]:
        return _dot(sext, self)


@node(intrinsic="llvm.nvvm.idp4a.u.u")
class dp4a_u(Word3):
    """`c` plus the dot product of two vectors of four unsigned bytes."""

    def meaning(self) -> Value[i32]:
        return _dot(zext, self)
