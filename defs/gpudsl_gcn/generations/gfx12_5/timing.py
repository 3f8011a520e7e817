"""The timing and hazards of gfx12.5."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(loses=[STALE_SGPRS])
