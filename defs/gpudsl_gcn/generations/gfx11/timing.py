"""The timing and hazards of gfx11."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(
    gains=[CMPX_BEFORE_PERMLANE, UNCHECKED_TRANS, STALE_MASKS],
    loses=[LATE_DENORMAL_MODE],
    sets=[
        F64_LATENCY(38),
        F64_STEP_LATENCY(38),
        F64_CONVERT_LATENCY(38),
        F64_TRANS_LATENCY(40),
    ],
)
