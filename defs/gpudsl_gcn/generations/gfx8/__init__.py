"""What gfx8, GCN 3, changed since gfx7."""

from gpudsl import Generation

from ...features import DPP, INSTS_16_BIT, INV_2PI, SCALAR_STORES, SDWA, VGPR_INDEXING
from ...registers import FLAT_SCRATCH_HI, FLAT_SCRATCH_LO, SGPRS
from ..gfx7 import GFX7
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

GFX8 = Generation(
    "GCN 3, Volcanic Islands, and later",
    name="gfx8",
    parent=GFX7,
    gains=[INSTS_16_BIT, INV_2PI, SDWA, DPP, SCALAR_STORES, VGPR_INDEXING],
    removed=SGPRS[102:104],
    renumbered={FLAT_SCRATCH_LO: 102, FLAT_SCRATCH_HI: 103},
    changes=[SCALAR, VECTOR, PACKED, MEMORY, TIMING],
)
