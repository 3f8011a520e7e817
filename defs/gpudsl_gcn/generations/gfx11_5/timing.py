"""The timing and hazards of gfx11.5."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(loses=[UNCHECKED_TRANS])
