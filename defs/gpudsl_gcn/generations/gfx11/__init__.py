"""What gfx11, RDNA 3, changed since gfx10.3."""

from gpudsl import Generation

from ...features import REAL_TRUE16, SDWA, TRUE16, VOP3_DPP, VOPD, WAVE64, WMMA
from ...registers import LDS_DIRECT, M0, SGPR_NULL, SRC_EXECZ, SRC_POPS_EXITING_WAVE_ID, SRC_VCCZ
from ..gfx10_3 import GFX10_3
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .timing import TIMING
from .vector import VECTOR

GFX11 = Generation(
    "RDNA 3 and later",
    name="gfx11",
    parent=GFX10_3,
    gains=[VOP3_DPP, TRUE16, REAL_TRUE16, VOPD, WMMA],
    loses=[SDWA],
    options=[WAVE64, REAL_TRUE16],
    removed=[SRC_POPS_EXITING_WAVE_ID, SRC_VCCZ, SRC_EXECZ, LDS_DIRECT],
    renumbered={SGPR_NULL: 124, M0: 125},
    changes=[SCALAR, VECTOR, PACKED, MEMORY, TIMING],
)
