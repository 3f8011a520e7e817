"""A whole 32-bit scalar GPU core. It compiles C, assembles, runs, and has a manual."""

from gpudsl import Target, i32

from . import instructions, machine, timing

TARGET = Target(
    "minigpu",
    [machine, instructions, timing],
    description="A 32-bit little-endian core with integer and float arithmetic.",
    pointer_types=[i32],
    dialect=machine.DIALECT,
    abi=machine.ABI,
)
