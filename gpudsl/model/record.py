"""The base of every row in the model, and the tables in which equal rows are shared."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from msgspec import Struct

_Row = TypeVar("_Row", bound=Hashable)


class Record(
    Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True, gc=False
):
    """Frozen, compared by value, and written to JSON without its defaults.

    msgspec knows a default by identity, which a copy of a word or a tuple does not keep. A row with
    such a default says `omit_defaults=False`, so that equal rows are always written alike.
    Frozen rows form no cycles, so the garbage collector need not walk over them.
    """


class DistinctRows(Generic[_Row]):
    """Stores equal rows once."""

    def __init__(self) -> None:
        self.rows: list[_Row] = []
        self._indexes: dict[_Row, int] = {}

    def index(self, row: _Row) -> int:
        index = self._indexes.setdefault(row, len(self.rows))
        if index == len(self.rows):
            self.rows.append(row)
        return index
