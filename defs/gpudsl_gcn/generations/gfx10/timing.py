"""The timing and hazards of gfx10."""

from gpudsl import Changes

from ...timing.capabilities import *

TIMING = Changes(
    gains=[
        TRANS_UNIT,
        STORE_COUNTER,
        ORDERED_FLAT,
        EARLY_SCALAR_WRITES,
        CMPX_BEFORE_PERMLANE,
        LATE_DENORMAL_MODE,
        LONG_IMAGE_FETCH,
    ],
    loses=[MANUAL_WAIT_STATES],
    sets=[
        SALU_LATENCY(2),
        VALU_LATENCY(5),
        WIDE_LATENCY(6),
        CONVERT_LATENCY(5),
        QUARTER_LATENCY(8),
        MULTIPLY_LATENCY(8),
        TRANS_LATENCY(10),
        DIVIDE_STEP_LATENCY(5),
        F64_LATENCY(22),
        F64_STEP_LATENCY(22),
        F64_CONVERT_LATENCY(22),
        F64_TRANS_LATENCY(24),
        BRANCH_LATENCY(32),
        EXPORT_LATENCY(16),
        LDS_LATENCY(20),
        SMEM_LATENCY(20),
        VMEM_LATENCY(320),
    ],
)
