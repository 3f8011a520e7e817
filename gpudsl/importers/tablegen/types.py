"""TableGen's value types under the model's names."""

from __future__ import annotations

from functools import cache

from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.dump import Dump
from gpudsl.model.types import POINTER, type_info

OTHER = "OtherVT"
"""The type of what is no value: a label, a condition code or a type."""


class ValueTypes:
    def __init__(self, dump: Dump) -> None:
        self._dump = dump
        self.name_of = cache(self._name_of)

    def _name_of(self, record: str) -> str:
        """`PtrValueType<i64, 1>` is i64, and a type that varies by HwMode is its default."""
        name = self._dump.by_default_mode(record)
        name = POINTER if name in ("iPTRAny", "pAny") else name
        return f"i{self.bits(name)}" if self._dump.is_a(name, "PtrValueType") else name

    def bits(self, name: str) -> int:
        if type_info(name).bits or name == POINTER or name not in self._dump:
            return type_info(name).bits
        return self._dump.get(name, records.TdValueType).Size
