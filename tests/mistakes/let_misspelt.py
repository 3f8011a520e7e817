"""A setting of `let` is misspelt."""

import toy
from toy import Binary

from gpudsl import Target, i32
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

XOR = Binary(i32, "xor", xor, 4).let(maylaod=False)  # error: let-unknown
# right: XOR = Binary(i32, "xor", xor, 4).let(may_load=False)

TARGET = Target("case", [toy], dialect=Dialect())
