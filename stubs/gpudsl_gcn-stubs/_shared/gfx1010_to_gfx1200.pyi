"""What gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
_dim: TypeAlias = Literal["1D", "1D_ARRAY", "2D", "2D_ARRAY", "2D_MSAA", "2D_MSAA_ARRAY", "3D", "CUBE", "SQ_RSRC_IMG_1D", "SQ_RSRC_IMG_1D_ARRAY", "SQ_RSRC_IMG_2D", "SQ_RSRC_IMG_2D_ARRAY", "SQ_RSRC_IMG_2D_MSAA", "SQ_RSRC_IMG_2D_MSAA_ARRAY", "SQ_RSRC_IMG_3D", "SQ_RSRC_IMG_CUBE"]
