"""What a compiler must be told, since no pattern says it: how functions call each other."""

from __future__ import annotations

from gpudsl.diagnostics import Source
from gpudsl.model.record import Record


class CallingConvention(Record, frozen=True):
    """The model's form of `gpudsl.abi.Abi`. Registers are given by name."""

    stack: str
    arguments: tuple[str, ...] = ()
    results: tuple[str, ...] = ()
    callee_saved: tuple[str, ...] = ()
    reserved: tuple[str, ...] = ()
    link: str | None = None
    stack_alignment: int = 8
    data_alignment: int = 8
    source: Source | None = None
