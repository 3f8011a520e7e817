"""An allowance no longer applies."""

import toy
from toy import Binary

from gpudsl import Target, allow, i32
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

XOR = Binary(i32, "xor", xor, 4, allow=[allow("encoding-duplicate", "it was sub")])  # error: allowance-stale
# right: XOR = Binary(i32, "xor", xor, 4)

TARGET = Target("case", [toy], dialect=Dialect())
