"""A definition is made and never named."""

import toy
from toy import Binary

from gpudsl import Target, i32
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

Binary(i32, "xor", xor, 4)  # error: never-bound
# right: XOR = Binary(i32, "xor", xor, 4)

TARGET = Target("case", [toy], dialect=Dialect())
