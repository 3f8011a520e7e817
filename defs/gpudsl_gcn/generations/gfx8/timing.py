"""The timing and hazards of gfx8."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(
    gains=[LATE_VMEM_SOURCES, LATE_M0_MESSAGES, LATE_TRAP_STATUS],
    sets=[SETREG_STATES(2), LONGEST_NOP(16)],
)
