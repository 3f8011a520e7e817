"""The timing and hazards of gfx10.3."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(loses=[EARLY_SCALAR_WRITES, CMPX_BEFORE_PERMLANE, LONG_IMAGE_FETCH])
