"""The parts of a row of comparisons that a generation's table may name."""

from collections.abc import Mapping
from typing import TypeVar

_T = TypeVar("_T")


def constant(*rows: Mapping[str, _T]) -> list[_T]:
    """The first and the last of each row, which never and always hold."""
    return [cell for row in rows for cell in ([*row.values()][0], [*row.values()][-1])]


def varying(row: Mapping[str, _T]) -> dict[str, _T]:
    """All but those two."""
    return dict([*row.items()][1:-1])


def ordered(row: Mapping[str, _T]) -> dict[str, _T]:
    """The first eight conditions on floats, which fail on a NaN."""
    return dict([*row.items()][:8])


def unordered(row: Mapping[str, _T]) -> dict[str, _T]:
    """The last eight, which hold of a NaN."""
    return dict([*row.items()][8:])
