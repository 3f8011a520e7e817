"""A register stands where an immediate is wanted."""

import toy
from toy import ADD, ADDI

from gpudsl import Rewrite, Target, Value, const, i32, pattern, rewrite
from gpudsl.nodes import shl
from gpudsl.syntax import Dialect


@pattern
def double(x: Value[i32]) -> Rewrite:
    return rewrite(shl(x, const(i32, 1)), to=ADDI(x, x))  # error: pattern-reg-for-imm
    # right: return rewrite(shl(x, const(i32, 1)), to=ADD(x, x))

TARGET = Target("case", [toy], dialect=Dialect())
