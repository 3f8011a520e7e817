"""The timing and hazards of gfx12."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(
    gains=[SPLIT_COUNTERS, STALE_SGPRS],
    loses=[STALE_MASKS],
    sets=[LONGEST_NOP(128)],
)
