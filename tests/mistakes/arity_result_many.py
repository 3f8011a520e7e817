"""An instruction in a result is given too many operands."""

import toy
from toy import ADD

from gpudsl import Rewrite, Target, Value, const, i32, pattern, rewrite
from gpudsl.nodes import shl
from gpudsl.syntax import Dialect


@pattern
def double(x: Value[i32]) -> Rewrite:
    return rewrite(shl(x, const(i32, 1)), to=ADD(x, x, x))  # error: arity
    # right: return rewrite(shl(x, const(i32, 1)), to=ADD(x, x))

TARGET = Target("case", [toy], dialect=Dialect())
