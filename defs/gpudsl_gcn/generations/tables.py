"""Shorthands for the generations' tables."""

from collections.abc import Mapping
from typing import TypeVar

_T = TypeVar("_T")


def in_order(row: Mapping[str, _T], *, first: int) -> dict[_T, int]:
    """A row of the manual's grid, whose opcodes count up from the first."""
    return {definition: opcode for opcode, definition in enumerate(row.values(), first)}


def without(names: Mapping[int, _T], *withdrawn: str) -> dict[int, _T]:
    """A parent's names for a field's values, but for those that its child withdraws."""
    assert all(name in names.values() for name in withdrawn), "the parent has no such name"
    return {number: name for number, name in names.items() if name not in withdrawn}
