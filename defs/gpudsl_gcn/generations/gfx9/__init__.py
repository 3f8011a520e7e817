"""What gfx9, Vega, changed since gfx8."""

from gpudsl import Generation

from ...features import FLAT_SEGMENTS, SCALAR_ATOMICS, VOP3P, XNACK_REGISTER
from ...registers import (
    SRC_POPS_EXITING_WAVE_ID,
    SRC_PRIVATE_BASE,
    SRC_PRIVATE_LIMIT,
    SRC_SHARED_BASE,
    SRC_SHARED_LIMIT,
    TBA,
    TMA,
    TTMPS,
)
from ..gfx8 import GFX8
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

GFX9 = Generation(
    "GCN 5, Vega, and later",
    name="gfx9",
    parent=GFX8,
    gains=[VOP3P, FLAT_SEGMENTS, SCALAR_ATOMICS, XNACK_REGISTER],
    added={
        **{TTMPS[n]: 108 + n for n in range(12, 16)},
        SRC_SHARED_BASE: 235,
        SRC_SHARED_LIMIT: 236,
        SRC_PRIVATE_BASE: 237,
        SRC_PRIVATE_LIMIT: 238,
        SRC_POPS_EXITING_WAVE_ID: 239,
    },
    removed=[*TBA.parts, *TMA.parts],
    renumbered={TTMPS[n]: 108 + n for n in range(12)},
    changes=[SCALAR, VECTOR, PACKED, MEMORY, TIMING],
)
