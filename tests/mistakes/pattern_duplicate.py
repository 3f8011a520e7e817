"""The same pattern selects two instructions."""

import toy
from toy import Binary

from gpudsl import Target, i32
from gpudsl.nodes import sub, xor
from gpudsl.syntax import Dialect

XOR = Binary(i32, "xor", sub, 4)  # error: pattern-duplicate
# right: XOR = Binary(i32, "xor", xor, 4)

TARGET = Target("case", [toy], dialect=Dialect())
