"""An integer node is the argument of a float instruction."""

import toy
from toy import Binary

from gpudsl import Target, f32
from gpudsl.nodes import add, fadd
from gpudsl.syntax import Dialect

FADD = Binary(f32, "fadd", add, 4)  # error: type-mismatch
# right: FADD = Binary(f32, "fadd", fadd, 4)

TARGET = Target("case", [toy], dialect=Dialect())
