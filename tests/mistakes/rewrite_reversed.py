"""An instruction is on the side that is matched."""

import toy
from toy import ADD

from gpudsl import Rewrite, Target, Value, const, i32, pattern, rewrite
from gpudsl.nodes import shl
from gpudsl.syntax import Dialect


@pattern
def double(x: Value[i32]) -> Rewrite:
    return rewrite(ADD(x, x), to=shl(x, const(i32, 1)))  # error: rewrite-reversed
    # right: return rewrite(shl(x, const(i32, 1)), to=ADD(x, x))

TARGET = Target("case", [toy], dialect=Dialect())
