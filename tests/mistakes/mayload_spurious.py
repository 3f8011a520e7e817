"""may_load is True on xor."""

import toy
from toy import Binary

from gpudsl import Target, i32
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

XOR = Binary(i32, "xor", xor, 4, may_load=True)  # error: flag-spurious
# right: XOR = Binary(i32, "xor", xor, 4)

TARGET = Target("case", [toy], dialect=Dialect())
