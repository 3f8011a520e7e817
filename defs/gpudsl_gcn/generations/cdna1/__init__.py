"""What cdna1, gfx908, changed since gfx906."""

from gpudsl import Generation

from ...features import MAI
from ..gfx906 import GFX906
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

CDNA1 = Generation(
    "CDNA 1 and later",
    name="cdna1",
    parent=GFX906,
    gains=[MAI],
    changes=[SCALAR, VECTOR, PACKED, MEMORY, TIMING],
)
