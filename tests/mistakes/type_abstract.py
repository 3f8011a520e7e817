"""A family of types stands where a value type is needed."""

import toy
from toy import Binary

from gpudsl import FloatType, Target, f32
from gpudsl.nodes import fadd
from gpudsl.syntax import Dialect

FADD = Binary(FloatType, "fadd", fadd, 4)  # error: type-abstract
# right: FADD = Binary(f32, "fadd", fadd, 4)

TARGET = Target("case", [toy], dialect=Dialect())
