"""What a compiler must be told, since no pattern says it: how functions call each other."""

from __future__ import annotations

from collections.abc import Container

from msgspec.structs import replace

from gpudsl.diagnostics import Source
from gpudsl.model.record import Record


class CallingConvention(Record, frozen=True):
    """The model's form of `gpudsl.abi.Abi`. Registers are given by name."""

    stack: str
    """The stack pointer."""
    arguments: tuple[str, ...] = ()
    """The registers that pass the first arguments."""
    results: tuple[str, ...] = ()
    """The registers that pass results."""
    callee_saved: tuple[str, ...] = ()
    """The registers that a function leaves as it found them."""
    reserved: tuple[str, ...] = ()
    """The registers that the allocator never uses."""
    link: str | None = None
    """The register in which a call leaves its return address."""
    stack_alignment: int = 8
    """Of the stack pointer, in bytes."""
    data_alignment: int = 8
    """The most that any value in memory is aligned to, in bytes."""
    source: Source | None = None
    """Where it is defined."""

    def within(self, registers: Container[str]) -> CallingConvention:
        """For a processor that has only these."""
        lists = ("arguments", "results", "callee_saved", "reserved")
        kept = {key: tuple(n for n in getattr(self, key) if n in registers) for key in lists}
        return replace(self, **kept)
