"""A feature's name is misspelt. Predicates are Python, not strings of C++."""

import toy
from toy import Binary

from gpudsl import Target, i32
from gpudsl.nodes import mul
from gpudsl.syntax import Dialect

MUL = Binary(i32, "mul", mul, 4, requires=[toy.MULTIPLER])  # error: author-exception
# right: MUL = Binary(i32, "mul", mul, 4, requires=[toy.MULTIPLIER])

TARGET = Target("case", [toy], dialect=Dialect())
