"""The memory instructions of CDNA 4: wider copies to the data share, and transposing loads."""

from gpudsl import Changes

from ...formats.memory.capabilities import WIDE_BUFFER_TO_LDS
from ...instructions.buffer import *
from ...instructions.ds import *
from ...instructions.flat import *

# fmt: off
MEMORY = Changes(
    gains=[WIDE_BUFFER_TO_LDS],
    added={
        DS_READ_B64_TR_B4: 0xE0, DS_READ_B96_TR_B6: 0xE1, DS_READ_B64_TR_B8: 0xE2,
        DS_READ_B64_TR_B16: 0xE3,
        BUFFER_ATOMIC_PK_ADD_BF16: 0x52,
        GLOBAL_LOAD_LDS_DWORDX4: 0x7D, GLOBAL_LOAD_LDS_DWORDX3: 0x7E,
    },
)
