"""Two instructions have the same text."""

import toy
from toy import Binary

from gpudsl import Target, i32
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

XOR = Binary(i32, "sub", xor, 4)  # error: asm-duplicate
# right: XOR = Binary(i32, "xor", xor, 4)

TARGET = Target("case", [toy], dialect=Dialect())
