"""A shift is said to be commutative."""

import toy
from toy import Binary

from gpudsl import Target, i32
from gpudsl.nodes import shl
from gpudsl.syntax import Dialect

SHL = Binary(i32, "shl", shl, 4, commutative=True)  # error: commutative-refuted
# right: SHL = Binary(i32, "shl", shl, 4)

TARGET = Target("case", [toy], dialect=Dialect())
