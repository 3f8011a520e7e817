"""The timing and hazards of cdna2."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(
    gains=[UNIFIED_MATRICES],
    loses=[ACCUMULATOR_MOVES],
    sets=[
        WIDE_LATENCY(1),
        MULTIPLY_LATENCY(1),
        DIVIDE_STEP_LATENCY(1),
        F64_LATENCY(1),
        F64_STEP_LATENCY(1),
        F64_CONVERT_LATENCY(1),
        F64_TRANS_LATENCY(4),
    ],
)
