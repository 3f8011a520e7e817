"""What cdna3, gfx942, changed since cdna2."""

from gpudsl import Generation

from ..cdna2 import CDNA2
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

CDNA3 = Generation(
    "CDNA 3 and later",
    name="cdna3",
    parent=CDNA2,
    changes=[SCALAR, VECTOR, PACKED, MEMORY, TIMING],
)
