"""What gfx12, RDNA 4, changed since gfx11.5."""

from gpudsl import Generation

from ...features import FP8, REAL_TRUE16
from ..gfx11_5 import GFX11_5
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

GFX12 = Generation(
    "RDNA 4 and later",
    name="gfx12",
    parent=GFX11_5,
    gains=[FP8],
    loses=[REAL_TRUE16],
    changes=[SCALAR, VECTOR, PACKED, MEMORY, TIMING],
)
