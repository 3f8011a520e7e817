"""TableGen's InstrMapping, as pairs of instructions."""

from __future__ import annotations

from collections.abc import Iterator

import msgspec

from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.context import DumpContext
from gpudsl.importers.tablegen.records import Def, Value
from gpudsl.model.instructions import Relation


def _text(value: Value) -> str:
    """As an InstrMapping spells the value of a column."""
    if isinstance(value, tuple):
        return "{ " + ", ".join(map(_text, reversed(value))) + " }"
    return value.name if isinstance(value, Def) else "?" if value is None else str(value)


def relations(context: DumpContext) -> Iterator[Relation]:
    dump = context.dump
    mappings = dump.all(records.TdInstrMapping)
    wanted = sorted({name for each in mappings for name in each.RowFields + each.ColFields})
    renamed = {f"field{index}": name for index, name in enumerate(wanted)}
    row_type = msgspec.defstruct("row", [(name, Value, None) for name in renamed], rename=renamed)
    rows: dict[str, dict[str, str]] = {}

    def fields(name: str, names: tuple[str, ...]) -> tuple[str, ...]:
        if name not in rows:
            values = msgspec.structs.astuple(dump.decode(name, row_type))
            rows[name] = dict(zip(wanted, map(_text, values), strict=True))
        return tuple(rows[name][field] for field in names)

    for mapping in mappings:
        cells = {
            (fields(name, mapping.RowFields), fields(name, mapping.ColFields)): name
            for name in context.instructions
            if dump.is_a(name, mapping.FilterClass)
        }
        keys = [(row, name) for (row, column), name in cells.items() if column == mapping.KeyCol]
        for column in mapping.ValueCols:
            pairs = tuple(
                (name, cells[row, column]) for row, name in keys if (row, column) in cells
            )
            several = len(mapping.ValueCols) > 1
            name = "_".join((mapping.name, *column)) if several else mapping.name
            yield Relation(name, pairs)
