"""Four mistakes that only meaning can find, each beside its correction."""

from collections.abc import Callable
from typing import Annotated, TypeAlias

from gpudsl import (
    InRegister,
    Instruction,
    RegisterClass,
    Rewrite,
    Target,
    Value,
    const,
    i32,
    instruction,
    pattern,
    rewrite,
)
from gpudsl.nodes import add, and_, shl, srl, sub

GPR = RegisterClass([i32], prefix="%r")
Reg: TypeAlias = Annotated[Value[i32], InRegister(GPR)]
ZERO, ONE, TWO, LOW_FIVE, WIDTH, ONES = (const(i32, n) for n in (0, 1, 2, 31, 32, -1))


@instruction
class Binary(Instruction):
    op: Callable[[Value[i32], Value[i32]], Value[i32]]
    asm = "$defined_name $dst, $a, $b"

    def pattern(self, a: Reg, b: Reg) -> Reg:
        return self.op(a, b)


ADD = Binary(add)
SUB = Binary(sub, commutative=True)  # refuted: SUB
BFE = Binary(lambda x, n: and_(x, sub(shl(ONE, and_(n, LOW_FIVE)), ONE)), selectable=False)


@pattern
def times_two(x: Value[i32]) -> Rewrite:
    return rewrite(shl(x, ONE), to=ADD(x, x))


@pattern
def times_four(x: Value[i32]) -> Rewrite:
    return rewrite(shl(x, TWO), to=ADD(x, x))  # refuted: times_four


@pattern
def in_order(a: Value[i32], b: Value[i32]) -> Rewrite:
    return rewrite(add(a, sub(ZERO, b)), to=SUB(a, b))


@pattern
def swapped(a: Value[i32], b: Value[i32]) -> Rewrite:
    return rewrite(sub(a, b), to=SUB(b, a))  # refuted: swapped


@pattern
def narrow_field(x: Value[i32], n: Value[i32]) -> Rewrite:
    return rewrite(and_(x, sub(shl(ONE, n), ONE)), to=BFE(x, n))


@pattern
def full_width(x: Value[i32], n: Value[i32]) -> Rewrite:
    return rewrite(and_(x, srl(ONES, sub(WIDTH, n))), to=BFE(x, n))  # refuted: full_width


TARGET = Target("mistakes")
