"""The target, and its modules in the order of their definitions."""

from gpudsl import Target, i32, i64

from . import (
    atomics,
    bfloat,
    bitwise,
    caches,
    carries,
    cluster,
    collectives,
    compare,
    control,
    convert,
    execution,
    floating,
    flushing,
    glossary,
    halves,
    images,
    integer,
    logic,
    memory,
    move,
    narrow,
    parallel,
    processors,
    reductions,
    registers,
    rounded,
    special,
    wide,
)
from .asynchronous import copies, mbarrier, tensor_maps, tensors
from .matrix import fragments, mma, tcgen05, tcgen05_mma, wgmma, wmma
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
from .unselected import comparisons, conversions, formulas, thread

TARGET = Target(
    "nvptx",
    [
        *(processors, registers, execution),
        *(integer, logic, floating, rounded, flushing, compare, convert, move),
        *(memory, atomics, wide, control, special, parallel),
        *(bitwise, carries, bfloat, halves, narrow, caches, reductions, collectives, cluster),
        *(copies, tensors, tensor_maps, mbarrier, images),
        *(mma, wmma, fragments, wgmma, tcgen05, tcgen05_mma),
        *(conversions, formulas, comparisons, thread),
        *(arithmetic, division, constants, bits, widths, predicates, floats, whole, synonyms),
    ],
    description="NVIDIA PTX",
    glossary=glossary.by_name,
    pointer_types=(i64, i32),
    execution=execution.EXECUTION,
)
