"""The generations. Each has a folder that says what it changed since its parent.

gfx6 - gfx7 - gfx8 - gfx9 -+- gfx906 - cdna1 - cdna2 - cdna3 - cdna4
                           +- gfx10 - gfx10.3 - gfx11 - gfx11.5 - gfx12 - gfx12.5
"""

# isort: skip_file
from .gfx6 import GFX6
from .gfx7 import GFX7
from .gfx8 import GFX8
from .gfx9 import GFX9
from .gfx906 import GFX906
from .cdna1 import CDNA1
from .cdna2 import CDNA2
from .cdna3 import CDNA3
from .cdna4 import CDNA4
from .gfx10 import GFX10
from .gfx10_3 import GFX10_3
from .gfx11 import GFX11
from .gfx11_5 import GFX11_5
from .gfx12 import GFX12
from .gfx12_5 import GFX12_5

__all__ = [
    "GFX6", "GFX7", "GFX8", "GFX9", "GFX906", "CDNA1", "CDNA2", "CDNA3", "CDNA4",
    "GFX10", "GFX10_3", "GFX11", "GFX11_5", "GFX12", "GFX12_5",
]  # fmt: skip
