"""A variable is matched and dropped."""

import toy
from toy import ADD

from gpudsl import Rewrite, Target, Value, const, i32, pattern, rewrite
from gpudsl.nodes import add, shl
from gpudsl.syntax import Dialect


@pattern
def add_twice(x: Value[i32], y: Value[i32]) -> Rewrite:
    return rewrite(add(shl(x, const(i32, 1)), y), to=ADD(x, x))  # error: pattern-unused-var
    # right: return rewrite(add(shl(x, const(i32, 1)), y), to=ADD(ADD(x, x), y))

TARGET = Target("case", [toy], dialect=Dialect())
