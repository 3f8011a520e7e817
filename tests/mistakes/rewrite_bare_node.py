"""A node is left in the result."""

import toy
from toy import ADD

from gpudsl import Rewrite, Target, Value, const, i32, pattern, rewrite
from gpudsl.nodes import add, shl
from gpudsl.syntax import Dialect


@pattern
def double(x: Value[i32]) -> Rewrite:
    return rewrite(shl(x, const(i32, 1)), to=add(x, x))  # error: rewrite-reversed
    # right: return rewrite(shl(x, const(i32, 1)), to=ADD(x, x))

TARGET = Target("case", [toy], dialect=Dialect())
