"""Running programs by the behaviours of their instructions."""

from gpudsl.emulate.emulator import Emulator, Launched
from gpudsl.emulate.waves import Executed, Wave

__all__ = ["Emulator", "Executed", "Launched", "Wave"]
