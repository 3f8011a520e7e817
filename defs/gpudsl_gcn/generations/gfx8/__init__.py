"""What gfx8, GCN 3, changed since gfx6."""

from gpudsl import Generation

from ...features import DPP, FLAT, INSTS_16_BIT, INV_2PI, SCALAR_STORES, SDWA, VGPR_INDEXING
from ...registers import FLAT_SCRATCH_HI, FLAT_SCRATCH_LO, SGPRS
from ..gfx6 import GFX6
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .vector import VECTOR

GFX8 = Generation(
    "GCN 3, Volcanic Islands, and later",
    name="gfx8",
    parent=GFX6,
    gains=[INSTS_16_BIT, INV_2PI, SDWA, DPP, FLAT, SCALAR_STORES, VGPR_INDEXING],
    added={FLAT_SCRATCH_LO: 102, FLAT_SCRATCH_HI: 103},
    removed=SGPRS[102:104],
    changes=[SCALAR, VECTOR, PACKED, MEMORY],
)
