"""A second definition takes the first one's variable."""

import toy
from toy import Binary

from gpudsl import Target, i32
from gpudsl.nodes import and_, xor
from gpudsl.syntax import Dialect

XOR = Binary(i32, "xor", xor, 4)  # error: never-bound
XOR = Binary(i32, "and", and_, 5)
# right: AND = Binary(i32, "and", and_, 5)

TARGET = Target("case", [toy], dialect=Dialect())
