"""The scalar ALU and program control of cdna3."""

from gpudsl import Changes

from ...formats.scalar.capabilities import HARDWARE_REGISTERS
from ..gfx9 import scalar as gfx9

# fmt: off
HWREGS = {
    **gfx9.HWREGS, 20: "XCC_ID", 21: "SQ_PERF_SNAPSHOT_DATA", 22: "SQ_PERF_SNAPSHOT_DATA1",
    23: "SQ_PERF_SNAPSHOT_PC_LO", 24: "SQ_PERF_SNAPSHOT_PC_HI",
}

SCALAR = Changes(
    sets=[HARDWARE_REGISTERS(HWREGS)],
)
