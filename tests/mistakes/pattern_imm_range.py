"""The literal 5000 is given to a 12-bit operand."""

import toy
from toy import ADDI

from gpudsl import Rewrite, Target, Value, const, i32, pattern, rewrite
from gpudsl.nodes import sub
from gpudsl.syntax import Dialect


@pattern
def increment(x: Value[i32]) -> Rewrite:
    return rewrite(sub(x, const(i32, -1)), to=ADDI(x, const(i32, 5000)))  # error: pattern-imm-range
    # right: return rewrite(sub(x, const(i32, -1)), to=ADDI(x, const(i32, 1)))

TARGET = Target("case", [toy], dialect=Dialect())
