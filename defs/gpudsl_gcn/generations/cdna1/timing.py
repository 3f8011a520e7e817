"""The timing and hazards of cdna1."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(gains=[ACCUMULATOR_MOVES])
