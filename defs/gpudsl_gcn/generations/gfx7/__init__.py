"""What gfx7, GCN 2, changed since gfx6."""

from gpudsl import Generation

from ...features import FLAT
from ...registers import FLAT_SCRATCH_HI, FLAT_SCRATCH_LO
from ..gfx6 import GFX6
from .memory import MEMORY
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

GFX7 = Generation(
    "GCN 2, Sea Islands, and later",
    name="gfx7",
    parent=GFX6,
    gains=[FLAT],
    added={FLAT_SCRATCH_LO: 104, FLAT_SCRATCH_HI: 105},
    changes=[SCALAR, VECTOR, MEMORY, TIMING],
)
