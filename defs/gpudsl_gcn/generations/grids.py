"""Helpers for the parts of the manuals' tables that are grids."""

from collections.abc import Mapping
from typing import TypeVar

_Key = TypeVar("_Key")


def in_a_row(first: int, row: Mapping[str, _Key], without: tuple[str, ...] = ()) -> dict[_Key, int]:
    """Consecutive opcodes from `first`, with gaps for the conditions that it is `without`."""
    gaps = cells(row, *without)
    return {cell: opcode for opcode, cell in enumerate(row.values(), first) if cell not in gaps}


def cells(row: Mapping[str, _Key], *conditions: str) -> list[_Key]:
    """The comparisons of a row that test these conditions: "LT" is V_CMP_LT_F32."""
    return [cell for name, cell in row.items() if name.split("_")[2] in conditions]
