"""The generations. Each says what it changed since its parent."""

from .cayman import CAYMAN
from .evergreen import EVERGREEN, NORTHERN_ISLANDS
from .r600 import R600
from .r700 import R700

__all__ = ["R600", "R700", "EVERGREEN", "NORTHERN_ISLANDS", "CAYMAN"]
