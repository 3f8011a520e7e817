"""Instructions that move data between lanes or register files, and those that do nothing."""

# isort: skip_file
from gpudsl import i16, i32

from ..features import REAL_TRUE16
from ..formats.vector.lanes import (
    Permute,
    PermuteEach,
    ReadFirstLane,
    ReadLane,
    Shuffle,
    ShuffleIndex,
    Swap,
    SwapHalves,
    SwapRows,
    WriteLane,
)
from ..formats.vector.bare import Illegal, NoOperands, Nop
from ..registers import M0

V_READFIRSTLANE_B32 = ReadFirstLane()
V_READLANE_B32 = ReadLane()
V_WRITELANE_B32 = WriteLane()
V_SWAP_B32 = Swap(i32)
V_SWAP_B16 = Swap(i16, requires=[REAL_TRUE16])
V_SWAPREL_B32 = Swap(i32, indexed=True, uses=[M0])
V_PERMLANE16_B32_e64 = Permute()
V_PERMLANEX16_B32_e64 = Permute(other_row=True, description="Gathers from the other row of a pair.")
V_PERMLANE16_VAR_B32 = PermuteEach()
V_PERMLANEX16_VAR_B32 = PermuteEach(
    other_row=True, description="Gathers from the other row, by each lane's number."
)
V_PERMLANE64_B32 = SwapHalves()
V_PERMLANE16_SWAP_B32 = SwapRows(16, "Exchanges one VGPR's odd rows with another's even.")
V_PERMLANE32_SWAP_B32 = SwapRows(32, "Exchanges one VGPR's upper half with another's lower.")
V_PERMLANE_BCAST_B32 = Shuffle(description="Each lane reads one given lane of its group.")
V_PERMLANE_UP_B32 = Shuffle(description="Values move up their group by a number of lanes.")
V_PERMLANE_DOWN_B32 = Shuffle(description="Values move down their group by a number of lanes.")
V_PERMLANE_XOR_B32 = Shuffle(description="Each lane reads the one whose number differs by a mask.")
V_PERMLANE_IDX_GEN_B32 = ShuffleIndex()

V_NOP = Nop("Does nothing.")
V_CLREXCP = NoOperands("Clears the wave's exception flags.")
V_PIPEFLUSH = NoOperands("Empties the vector ALU's caches.")
V_ILLEGAL = Illegal()
