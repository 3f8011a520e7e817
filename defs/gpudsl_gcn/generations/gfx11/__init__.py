"""What gfx11, RDNA 3, changed since gfx9."""

from gpudsl import Generation

from ...features import (
    DOT,
    DPP8,
    NSA,
    SCALAR_ATOMICS,
    SCALAR_STORES,
    SDWA,
    TRUE16,
    VGPR_INDEXING,
    VOP3_DPP,
    VOP3_LITERAL,
    VOPD,
    WAVE32,
    WAVE64,
    WMMA,
)
from ...registers import (
    FLAT_SCR,
    LDS_DIRECT,
    M0,
    SGPR_NULL,
    SGPRS,
    SRC_EXECZ,
    SRC_POPS_EXITING_WAVE_ID,
    SRC_VCCZ,
    XNACK_MASK,
)
from ..gfx9 import GFX9
from .memory import MEMORY
from .packed import PACKED
from .scalar import SCALAR
from .vector import VECTOR

GFX11 = Generation(
    "RDNA 3",
    name="gfx11",
    parent=GFX9,
    gains=[WAVE32, VOP3_LITERAL, DPP8, VOP3_DPP, TRUE16, VOPD, WMMA, NSA, DOT],
    loses=[WAVE64, SDWA, SCALAR_STORES, SCALAR_ATOMICS, VGPR_INDEXING],
    options=[WAVE64],
    added={**{SGPRS[n]: n for n in range(102, 106)}, SGPR_NULL: 124},
    removed=[
        *FLAT_SCR.parts,
        *XNACK_MASK.parts,
        SRC_POPS_EXITING_WAVE_ID,
        SRC_VCCZ,
        SRC_EXECZ,
        LDS_DIRECT,
    ],
    renumbered={M0: 125},
    changes=[SCALAR, VECTOR, PACKED, MEMORY],
)
