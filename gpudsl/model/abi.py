"""What a compiler must be told, since no pattern says it: how functions call each other."""

from __future__ import annotations

from collections.abc import Container

from msgspec.structs import replace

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

    def within(self, registers: Container[str]) -> CallingConvention:
        """For a processor that has only these."""
        lists = ("arguments", "results", "callee_saved", "reserved")
        kept = {key: tuple(n for n in getattr(self, key) if n in registers) for key in lists}
        return replace(self, **kept)
