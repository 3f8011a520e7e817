"""Instructions that move data between lanes or register files, and those that do nothing."""

# isort: skip_file
from gpudsl import i16, i32

from ..formats.vector.lanes import (
    Illegal, NoOperands, Nop, Permute, ReadFirstLane, ReadLane, Swap, SwapHalves, WriteLane,
)  # fmt: skip
from ..registers import M0

V_READFIRSTLANE_B32 = ReadFirstLane()
V_READLANE_B32 = ReadLane()
V_WRITELANE_B32 = WriteLane()
V_SWAP_B32 = Swap(i32)
V_SWAP_B16 = Swap(i16)
V_SWAPREL_B32 = Swap(i32, indexed=True, uses=[M0])
V_PERMLANE16_B32_e64 = Permute()
V_PERMLANEX16_B32_e64 = Permute(description="Gathers from the other row of a pair.")
V_PERMLANE64_B32 = SwapHalves()

V_NOP = Nop("Does nothing.")
V_CLREXCP = NoOperands("Clears the wave's exception flags.")
V_PIPEFLUSH = NoOperands("Empties the vector ALU's caches.")
V_ILLEGAL = Illegal()
