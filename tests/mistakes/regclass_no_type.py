"""No register class holds an operand's type."""

from typing import Annotated, TypeAlias

import toy
from toy import R

from gpudsl import (
    InRegister, Instruction, RegisterClass, Target, Value, f64, i64, instruction, tuples,
)
from gpudsl.nodes import fsqrt
from gpudsl.syntax import Dialect

Pairs = RegisterClass([i64], tuples("r[{}:{}]", R, 2))
# right: Pairs = RegisterClass([i64, f64], tuples("r[{}:{}]", R, 2))
Wide: TypeAlias = Annotated[Value[f64], InRegister(Pairs)]


@instruction
class Root(Instruction):
    def pattern(self, a: Wide) -> Wide:  # error: regclass-no-type
        return fsqrt(a)


ROOT = Root()

TARGET = Target("case", [toy], dialect=Dialect())
