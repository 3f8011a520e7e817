"""Two instructions have the same encoding."""

import toy
from toy import Binary

from gpudsl import Target, i32
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

XOR = Binary(i32, "xor", xor, 3)  # error: encoding-duplicate
# right: XOR = Binary(i32, "xor", xor, 4)

TARGET = Target("case", [toy], dialect=Dialect())
