"""No processor has the feature that an instruction needs."""

import toy
from toy import MULTIPLIER, Binary

from gpudsl import Feature, Processor, Target, i32
from gpudsl.nodes import xor
from gpudsl.syntax import Dialect

LOGIC = Feature("bitwise operations")
logical = Processor([MULTIPLIER])
# right: logical = Processor([MULTIPLIER, LOGIC])
XOR = Binary(i32, "xor", xor, 4, requires=[LOGIC])  # error: feature-unreachable

TARGET = Target("case", [toy], dialect=Dialect())
