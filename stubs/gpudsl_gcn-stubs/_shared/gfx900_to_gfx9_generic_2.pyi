"""What gfx900, gfx904, gfx906, gfx908, gfx90a, gfx9_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl.builders import Applied
_hwreg_: TypeAlias = int | Literal["HW_REG_GPR_ALLOC", "HW_REG_HW_ID", "HW_REG_IB_STS", "HW_REG_LDS_ALLOC", "HW_REG_MODE", "HW_REG_SH_MEM_BASES", "HW_REG_STATUS", "HW_REG_TBA_HI", "HW_REG_TBA_LO", "HW_REG_TMA_HI", "HW_REG_TMA_LO", "HW_REG_TRAPSTS"]
@overload
def hwreg(x0: _hwreg_, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
@overload
def hwreg(x0: _hwreg_, x1: int, x2: int, /) -> Applied[Literal["hwreg"], None]:
    """The operand that assembly writes as `hwreg(...)`."""
