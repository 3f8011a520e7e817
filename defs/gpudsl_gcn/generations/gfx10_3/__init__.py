"""What gfx10.3, RDNA 2, changed since gfx10."""

from gpudsl import Generation

from ...features import DOT, RAY_TRACING, SCALAR_ATOMICS, SCALAR_STORES
from ..gfx10 import GFX10
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

GFX10_3 = Generation(
    "RDNA 2 and later",
    name="gfx10-3",
    parent=GFX10,
    gains=[DOT, RAY_TRACING],
    loses=[SCALAR_STORES, SCALAR_ATOMICS],
    changes=[SCALAR, VECTOR, PACKED, MEMORY, TIMING],
)
