"""A result uses a variable that the source does not bind."""

import toy
from toy import ADD

from gpudsl import Rewrite, Target, Value, const, i32, pattern, rewrite
from gpudsl.nodes import shl
from gpudsl.syntax import Dialect


@pattern
def double(x: Value[i32], y: Value[i32]) -> Rewrite:
    return rewrite(shl(x, const(i32, 1)), to=ADD(x, y))  # error: pattern-unbound
    # right: return rewrite(shl(x, const(i32, 1)), to=ADD(x, x))

TARGET = Target("case", [toy], dialect=Dialect())
