"""The timing and hazards of gfx7."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(loses=[LATE_SMEM_SOURCES, STORES_HOLD_DATA], sets=[WIDE_STORE_STATES(1)])
