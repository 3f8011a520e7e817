"""The operands of sub are swapped."""

import toy
from toy import SUB

from gpudsl import Rewrite, Target, Value, const, i32, pattern, rewrite
from gpudsl.nodes import add, sub
from gpudsl.syntax import Dialect


@pattern
def add_negated(x: Value[i32], y: Value[i32]) -> Rewrite:
    negated = sub(const(i32, 0), y)
    return rewrite(add(x, negated), to=SUB(y, x))  # error: pattern-refuted
    # right: return rewrite(add(x, negated), to=SUB(x, y))

TARGET = Target("case", [toy], dialect=Dialect())
