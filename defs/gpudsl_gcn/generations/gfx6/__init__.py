"""gfx6: the first GCN, in full."""

from gpudsl import Generation

from ...features import GRAPHICS, WAVE64
from .memory import MEMORY
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

GFX6 = Generation(
    "GCN 1, Southern Islands, and all that follows",
    name="gfx6",
    gains=[WAVE64, GRAPHICS],
    changes=[SCALAR, VECTOR, MEMORY, TIMING],
)
