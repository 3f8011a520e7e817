"""What gfx600, gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1250, gfx1251, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl.builders import Applied
from .gfx600_to_gfx9_4_generic import _VS_32, _VS_64
_VS_32_imm_neg: TypeAlias = _VS_32 | float | Applied[Literal["neg"], _VS_32 | float]
_VS_64_imm_neg: TypeAlias = _VS_64 | float | Applied[Literal["neg"], _VS_64 | float]
