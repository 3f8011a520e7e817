"""A report as headings, tables and text, and its plain form."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias


class Heading(NamedTuple):
    text: str


class Table(NamedTuple):
    """Without a header, its first column labels the rows."""

    rows: Sequence[Sequence[str]]
    header: Sequence[str] = ()

    def trimmed(self) -> Table:
        """Without the columns that are empty in every row."""
        kept = [n for n in range(len(self.rows[0])) if any(row[n] for row in self.rows)]
        rows = [[row[n] for n in kept] for row in self.rows]
        return Table(rows, [self.header[n] for n in kept] if self.header else ())


Block: TypeAlias = Heading | Table | str


def plain(blocks: Sequence[Block]) -> Iterator[str]:
    """The lines of a report, with no colour and no wrapping."""
    for index, block in enumerate(blocks):
        if isinstance(block, Heading):
            yield "\n" * bool(index) + block.text
        elif isinstance(block, str):
            yield from (f"  {line}".rstrip() for line in block.splitlines())
        elif block.rows:
            table = block.trimmed()
            rows = [table.header, *table.rows] if table.header else table.rows
            widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            for row in rows:
                yield ("  " + "  ".join(map(str.ljust, row, widths))).rstrip()
