"""What gfx10, RDNA 1, changed since gfx9."""

from gpudsl import Generation

from ...features import (
    DPP8,
    FMA_MIX,
    NSA,
    VGPR_INDEXING,
    VOP3_LITERAL,
    WAVE32,
    WAVE64,
    XNACK_REGISTER,
)
from ...registers import FLAT_SCR, SGPR_NULL, SGPRS
from ..gfx9 import GFX9
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

GFX10 = Generation(
    "RDNA 1 and later",
    name="gfx10",
    parent=GFX9,
    gains=[WAVE32, VOP3_LITERAL, DPP8, NSA, FMA_MIX],
    loses=[WAVE64, VGPR_INDEXING, XNACK_REGISTER],
    options=[WAVE64],
    added={**{SGPRS[n]: n for n in range(102, 106)}, SGPR_NULL: 125},
    removed=FLAT_SCR.parts,
    changes=[SCALAR, VECTOR, PACKED, MEMORY, TIMING],
)
