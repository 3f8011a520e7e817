"""What gfx906, Vega 20, changed since gfx9."""

from gpudsl import Generation

from ...features import DOT, FMA_MIX
from ..gfx9 import GFX9
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .vector import VECTOR

GFX906 = Generation(
    "Vega 20, and the compute line after it",
    name="vega20",
    parent=GFX9,
    gains=[FMA_MIX, DOT],
    changes=[SCALAR, VECTOR, PACKED, MEMORY],
)
