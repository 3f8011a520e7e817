"""The timing and hazards of gfx9."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(gains=[LATE_M0_INDEXES])
