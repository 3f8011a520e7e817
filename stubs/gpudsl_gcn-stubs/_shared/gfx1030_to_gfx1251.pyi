"""What gfx1030, gfx1100, gfx1150, gfx1200, gfx1250, gfx1251 share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import Literal, TypeAlias, overload
from gpudsl import Inst
from .gfx900_to_gfx9_4_generic import _SAddr_64_OR_EXEC
_operand: TypeAlias = _SAddr_64_OR_EXEC | Literal["null", "off"]
@overload
def _form629(*, depctr_hold_cnt: int = ..., depctr_sa_sdst: int = ..., depctr_va_vdst: int = ..., depctr_va_sdst: int = ..., depctr_va_ssrc: int = ..., depctr_va_vcc: int = ..., depctr_vm_vsrc: int = ...) -> Inst: ...
@overload
def _form629(simm16: int, /) -> Inst: ...
