"""Negating an immediate takes -2048 out of its range."""

from typing import Annotated, TypeAlias

import toy
from toy import ADDI

from gpudsl import Imm, InRange, Rewrite, Target, Value, i32, pattern, rewrite
from gpudsl.nodes import sub
from gpudsl.syntax import Dialect

Negatable: TypeAlias = Annotated[Imm[i32], InRange(-2048, 2047)]
# right: Negatable: TypeAlias = Annotated[Imm[i32], InRange(-2047, 2048)]


@pattern
def subtract(x: Value[i32], n: Negatable) -> Rewrite:
    return rewrite(sub(x, n), to=ADDI(x, -n))  # error: pattern-imm-range

TARGET = Target("case", [toy], dialect=Dialect())
