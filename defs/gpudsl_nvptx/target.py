"""The target, and its modules in the order of their definitions."""

from gpudsl import Target, i32, i64

from . import (
    atomics,
    compare,
    control,
    convert,
    floating,
    flushing,
    integer,
    logic,
    memory,
    move,
    parallel,
    processors,
    registers,
    rounded,
    special,
    wide,
)
from .matrix import fragments, mma, wmma
from .patterns import (
    arithmetic,
    bits,
    constants,
    division,
    floats,
    predicates,
    synonyms,
    whole,
    widths,
)

TARGET = Target(
    "nvptx",
    [
        *(processors, registers),
        *(integer, logic, floating, rounded, flushing, compare, convert, move),
        *(memory, atomics, wide, control, special, parallel),
        *(mma, wmma, fragments),
        *(arithmetic, division, constants, bits, widths, predicates, floats, whole, synonyms),
    ],
    description="NVIDIA PTX",
    pointer_types=(i64, i32),
)
