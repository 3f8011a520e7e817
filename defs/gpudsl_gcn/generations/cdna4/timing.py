"""The timing and hazards of cdna4."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(gains=[DEEPER_XDL])
