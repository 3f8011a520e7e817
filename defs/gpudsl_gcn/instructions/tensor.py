"""The tensor mover, which copies tiles between global memory and the data share."""

from ..formats.memory.cache import Hints
from ..formats.memory.flat import GlobalControl
from ..formats.memory.tensor import TensorMove, TensorSave

TENSOR_LOAD_TO_LDS = TensorMove(Hints.LOAD, "Starts a copy of a tensor's tile to the data share.")
TENSOR_STORE_FROM_LDS = TensorMove(Hints.STORE, "Starts a copy of a tile from the data share.")
TENSOR_SAVE = TensorSave()
TENSOR_STOP = GlobalControl(Hints.STORE, description="Stops the wave's tensor copies.")
