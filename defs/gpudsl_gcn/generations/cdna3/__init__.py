"""What cdna3, CDNA 3, changed since gfx9."""

from gpudsl import Generation

from ...features import ALIGNED_VGPRS, DOT, DPP_64_BIT, FP8, GRAPHICS, MAI, PACKED_F32
from ...registers import LDS_DIRECT
from ..gfx9 import GFX9
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .vector import VECTOR

CDNA3 = Generation(
    "CDNA 3, the compute line after Vega",
    name="cdna3",
    parent=GFX9,
    gains=[MAI, ALIGNED_VGPRS, PACKED_F32, FP8, DPP_64_BIT, DOT],
    loses=[GRAPHICS],
    removed=[LDS_DIRECT],
    changes=[SCALAR, VECTOR, PACKED, MEMORY],
)
