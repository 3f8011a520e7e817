"""A rewrite takes its result's features, so it cannot lack them; this one denies them."""

import toy
from toy import MULTIPLIER, Binary

from gpudsl import Rewrite, Target, Value, i32, pattern, rewrite
from gpudsl.nodes import mul
from gpudsl.syntax import Dialect

MUL = Binary(i32, "mul", mul, 4, requires=[MULTIPLIER])


@pattern
def cube(x: Value[i32]) -> Rewrite:
    return rewrite(mul(mul(x, x), x), to=MUL(MUL(x, x), x)).let(requires=[~MULTIPLIER])  # error: feature-unreachable
    # right: return rewrite(mul(mul(x, x), x), to=MUL(MUL(x, x), x))

TARGET = Target("case", [toy], dialect=Dialect())
