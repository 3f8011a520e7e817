"""What gfx11.5, RDNA 3.5, changed since gfx11."""

from gpudsl import Generation

from ...features import SCALAR_FLOATS
from ..gfx11 import GFX11
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

GFX11_5 = Generation(
    "RDNA 3.5 and later",
    name="gfx11-5",
    parent=GFX11,
    gains=[SCALAR_FLOATS],
    changes=[SCALAR, VECTOR, PACKED, MEMORY, TIMING],
)
