"""A literal stands where a register is wanted."""

import toy
from toy import ADD, ADDI

from gpudsl import Rewrite, Target, Value, const, i32, pattern, rewrite
from gpudsl.nodes import sub
from gpudsl.syntax import Dialect


@pattern
def increment(x: Value[i32]) -> Rewrite:
    return rewrite(sub(x, const(i32, -1)), to=ADD(x, const(i32, 1)))  # error: pattern-imm-for-reg
    # right: return rewrite(sub(x, const(i32, -1)), to=ADDI(x, const(i32, 1)))

TARGET = Target("case", [toy], dialect=Dialect())
