"""How a target's platform starts kernels in the emulator.

The module `platform` of the target's package has a function `prepare_launch`, from a `Dispatch` to
a `ReadyKernel`. It should import this module only when it is called, since this imports numpy.
"""

from gpudsl.emulate.code import Fetched, Listing
from gpudsl.emulate.dispatch import Dispatch, ReadyKernel, StartingWaves
from gpudsl.emulate.loading import Image
from gpudsl.emulate.memory import DeviceMemory, Trap
from gpudsl.model.registers import Register as MachineRegister

__all__ = [
    "DeviceMemory",
    "Dispatch",
    "Fetched",
    "Image",
    "Listing",
    "MachineRegister",
    "ReadyKernel",
    "StartingWaves",
    "Trap",
]
