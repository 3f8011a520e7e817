"""A shift by 2 is selected as x + x."""

import toy
from toy import ADD

from gpudsl import Rewrite, Target, Value, const, i32, pattern, rewrite
from gpudsl.nodes import shl
from gpudsl.syntax import Dialect


@pattern
def double(x: Value[i32]) -> Rewrite:
    return rewrite(shl(x, const(i32, 2)), to=ADD(x, x))  # error: pattern-refuted
    # right: return rewrite(shl(x, const(i32, 1)), to=ADD(x, x))

TARGET = Target("case", [toy], dialect=Dialect())
