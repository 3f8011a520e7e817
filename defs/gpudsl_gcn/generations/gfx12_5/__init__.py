"""What gfx12.5, the compute line after RDNA 4, changed since gfx12."""

from gpudsl import Generation

from ...features import (
    ALIGNED_VGPRS,
    BANKED_VGPRS,
    GRAPHICS,
    LITERAL_64,
    PACKED_F32,
    RAY_TRACING,
    REAL_TRUE16,
)
from ...registers import SRC_FLAT_SCRATCH_BASE_HI, SRC_FLAT_SCRATCH_BASE_LO
from ..gfx12 import GFX12
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

GFX12_5 = Generation(
    "gfx12.5, the compute line after RDNA 4",
    name="gfx12-5",
    parent=GFX12,
    gains=[ALIGNED_VGPRS, BANKED_VGPRS, PACKED_F32, LITERAL_64],
    loses=[GRAPHICS, RAY_TRACING],
    options=[REAL_TRUE16],
    added={SRC_FLAT_SCRATCH_BASE_LO: 230, SRC_FLAT_SCRATCH_BASE_HI: 231},
    changes=[SCALAR, VECTOR, PACKED, MEMORY, TIMING],
)
