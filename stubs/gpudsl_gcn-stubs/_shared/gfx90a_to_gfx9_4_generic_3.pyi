"""What gfx90a, gfx942, gfx950, gfx1251, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
from typing import Literal, TypeAlias
from gpudsl.builders import Applied
from .gfx600_to_gfx9_4_generic import _VReg_64
_VReg_64_abs: TypeAlias = _VReg_64 | Applied[Literal["abs"], _VReg_64]
_VReg_64_abs_neg: TypeAlias = _VReg_64 | Applied[Literal["abs"], _VReg_64] | Applied[Literal["neg"], _VReg_64_abs]
