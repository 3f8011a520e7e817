"""What cdna2, gfx90a, changed since cdna1."""

from gpudsl import Generation

from ...features import ALIGNED_VGPRS, DPP_64_BIT, GRAPHICS, PACKED_F32
from ...registers import LDS_DIRECT
from ..cdna1 import CDNA1
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

CDNA2 = Generation(
    "CDNA 2 and later",
    name="cdna2",
    parent=CDNA1,
    gains=[ALIGNED_VGPRS, PACKED_F32, DPP_64_BIT],
    loses=[GRAPHICS],
    removed=[LDS_DIRECT],
    changes=[SCALAR, VECTOR, PACKED, MEMORY, TIMING],
)
