"""A small GPU. Try `gpudsl check`, `show`, `select`, `asm`, `run` and `build` on this folder."""

from gpudsl import Target, i32
from gpudsl.syntax import Dialect

from . import instructions, machine

TARGET = Target(
    "template",
    [machine, instructions],
    pointer_types=[i32],
    dialect=Dialect(),
    execution=machine.EXECUTION,
)
