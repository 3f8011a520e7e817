"""NVIDIA's PTX, from sm_50 to sm_100."""

from gpudsl import Target, i32, i64

from . import compare, convert, floating, integer, logic, memory, move, processors, registers

TARGET = Target(
    "nvptx",
    [processors, registers, integer, logic, floating, compare, convert, move, memory],
    description="NVIDIA PTX",
    pointer_types=(i64, i32),
)
