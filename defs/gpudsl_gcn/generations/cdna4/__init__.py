"""What cdna4, gfx950, changed since cdna3."""

from gpudsl import Generation

from ...features import FP8
from ..cdna3 import CDNA3
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

CDNA4 = Generation(
    "CDNA 4",
    name="cdna4",
    parent=CDNA3,
    gains=[FP8],
    changes=[SCALAR, VECTOR, PACKED, MEMORY, TIMING],
)
