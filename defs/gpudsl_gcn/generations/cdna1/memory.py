"""The memory instructions of CDNA 1: atomic sums of floats, which yield nothing."""

from gpudsl import Changes

from ...instructions.buffer import *
from ...instructions.flat import *

# fmt: off
MEMORY = Changes(
    added={
        BUFFER_ATOMIC_ADD_F32: 0x4D, BUFFER_ATOMIC_PK_ADD_F16: 0x4E,
        GLOBAL_ATOMIC_ADD_F32: 0x4D, GLOBAL_ATOMIC_PK_ADD_F16: 0x4E,
    },
)
