"""The words of an instruction's `behaviour`, and what a target says once of its waves."""

from gpudsl.lang.actions import (
    active, all_lanes, arrive, ballot, choose, elapsed, fail, from_lane, indexed, is_constant,
    is_per_lane, jump, lane_count, lane_id, next_pc, no_behaviour, pc, piece, read, routine, stop,
    to_lane, together, wait, when, write,
)  # fmt: skip
from gpudsl.lang.computing import (
    Fragment, below, bit, equal, field, matrix_product, nonzero, resized,
)  # fmt: skip
from gpudsl.lang.execution import Execution, FloatMode, MemorySpace, Rounding, in_mode
from gpudsl.lang.small_floats import SmallFloat

# isort: skip_file
__all__ = [
    "Execution", "FloatMode", "Fragment", "MemorySpace", "Rounding", "SmallFloat", "active",
    "all_lanes", "arrive", "ballot", "below", "bit", "choose", "elapsed", "equal", "fail", "field",
    "from_lane", "in_mode", "indexed", "is_constant", "is_per_lane", "jump", "lane_count",
    "lane_id", "matrix_product", "next_pc", "no_behaviour", "nonzero", "pc", "piece", "read",
    "resized", "routine", "stop", "to_lane", "together", "wait", "when", "write",
]  # fmt: skip
