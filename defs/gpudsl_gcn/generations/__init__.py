"""The generations. Each has a folder that says what it changed since its parent."""

from .cdna3 import CDNA3
from .gfx6 import GFX6
from .gfx8 import GFX8
from .gfx9 import GFX9
from .gfx11 import GFX11

__all__ = ["GFX6", "GFX8", "GFX9", "CDNA3", "GFX11"]
