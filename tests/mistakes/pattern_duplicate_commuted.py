"""A rewrite repeats another with the operands of a commutative node swapped."""

import toy
from toy import ADD, SUB

from gpudsl import Rewrite, Target, Value, const, i32, pattern, rewrite
from gpudsl.nodes import add, sub
from gpudsl.syntax import Dialect


@pattern
def first(x: Value[i32], y: Value[i32]) -> Rewrite:
    return rewrite(add(x, sub(const(i32, 0), y)), to=SUB(x, y))


@pattern
def second(p: Value[i32], q: Value[i32]) -> Rewrite:
    return rewrite(add(sub(const(i32, 0), q), p), to=SUB(p, q))  # error: pattern-duplicate
    # right: return rewrite(sub(p, sub(const(i32, 0), q)), to=ADD(p, q))

TARGET = Target("case", [toy], dialect=Dialect())
