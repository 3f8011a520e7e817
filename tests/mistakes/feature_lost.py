"""Scopes add up, so the outer feature cannot be lost; here no processor has both."""

import toy
from toy import FLOATS, MULTIPLIER, Binary

from gpudsl import Target, f32, let
from gpudsl.nodes import fmul
from gpudsl.syntax import Dialect

with let(requires=[MULTIPLIER]):
# right: with let(requires=[~MULTIPLIER]):
    FMUL = Binary(f32, "fmul", fmul, 4).let(requires=[FLOATS])  # error: feature-unreachable

TARGET = Target("case", [toy], dialect=Dialect())
