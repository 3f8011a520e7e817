"""The stated size is not the encoding's."""

import toy
from toy import Binary

from gpudsl import Target, i32
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

XOR = Binary(i32, "xor", xor, 4, size=8)  # error: size-wrong
# right: XOR = Binary(i32, "xor", xor, 4)

TARGET = Target("case", [toy], dialect=Dialect())
