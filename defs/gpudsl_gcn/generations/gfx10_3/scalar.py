"""The scalar ALU and program control of gfx10.3."""

from gpudsl import Changes

from ...formats.scalar.capabilities import (
    HARDWARE_REGISTERS,
    HOLD_COUNTER,
)
from ..gfx10 import scalar as gfx10
from ..tables import without

# fmt: off
HWREGS = {**without(gfx10.HWREGS, "XNACK_MASK"), 29: "SHADER_CYCLES"}

SCALAR = Changes(
    gains=[HOLD_COUNTER],
    sets=[HARDWARE_REGISTERS(HWREGS)],
)
