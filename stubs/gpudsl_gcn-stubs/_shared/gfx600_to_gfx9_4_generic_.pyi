"""What gfx600, gfx700, gfx801, gfx802, gfx810, gfx900, gfx904, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1011, gfx1013, gfx1030, gfx1100, gfx1150, gfx1200, gfx9_generic, gfx9_4_generic share. Written by gpudsl."""

# ruff: noqa
# fmt: off
# mypy: disable-error-code="overload-cannot-match"
# pyright: reportOverlappingOverload=false
from typing import overload
from gpudsl import Inst
from .gfx600_to_gfx9_4_generic import _form33, _form48, _form50, _form59
@overload
def _form63(*, vmcnt: int = ..., vmcnt_sat: int = ..., expcnt: int = ..., expcnt_sat: int = ..., lgkmcnt: int = ..., lgkmcnt_sat: int = ...) -> Inst: ...
@overload
def _form63(simm16: int, /) -> Inst: ...
s_getpc_b64 = _form50
"""Gives the address of the next instruction. Format: SOP1Word."""
s_rfe_b64 = _form59
"""Ends a trap handler. It branches. Format: SOP1Word."""
s_setkill = _form48
"""Kills the wave if bit 0 is set. Format: SOPPWord."""
s_setpc_b64 = _form59
"""Jumps to an address. It branches. Format: SOP1Word."""
s_swappc_b64 = _form33
"""Jumps, and yields the way back. It calls. Format: SOP1Word."""
s_waitcnt = _form63
"""Waits until at most so many accesses are under way. Format: SOPPWord."""
