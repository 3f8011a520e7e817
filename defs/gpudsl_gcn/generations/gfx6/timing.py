"""The timing and hazards of gfx6."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(gains=[MANUAL_WAIT_STATES, LATE_SMEM_SOURCES, STORES_HOLD_DATA])
