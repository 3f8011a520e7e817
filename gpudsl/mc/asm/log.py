"""Where a statement comes from, and the faults of a run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from gpudsl.diagnostics import Diagnostic, Note, Source
from gpudsl.mc.syntax.symbols import Fault

MAX_LINE = 1 << 16
"""Characters of a statement."""
MAX_ERRORS = 10_000
THOROUGH_ERRORS = 100
"""So many errors get the hints that take long to find."""


class Origin(NamedTuple):
    """Lines of text: a file, or what a statement expanded to."""

    file: str
    lines: Sequence[str]
    first: int = 1
    """The number that the first of them has in the file."""
    caller: Position | None = None
    why: str = ""
    """What the caller did, for a note."""


class Position(NamedTuple):
    origin: Origin
    row: int

    def source(self, column: int = 0, width: int = 0) -> Source:
        return Source(self.origin.file, self.origin.first + self.row, column, width)

    def chain(self) -> Iterator[Position]:
        """This, and each call that led here."""
        position: Position | None = self
        while position:
            yield position
            position = position.origin.caller


class Log:
    def __init__(self) -> None:
        self.errors = 0
        self._found: list[tuple[list[int], Diagnostic]] = []

    def add(self, fault: Fault, at: Position, level: Literal["error", "warning"] = "error") -> None:
        self.errors += level == "error"
        column = fault.start + 1 if fault.start or fault.end else 0
        source, chain = at.source(column, max(fault.end - fault.start, 0)), list(at.chain())
        notes = tuple(
            Note(p.origin.why, p.origin.caller.source()) for p in chain if p.origin.caller
        )
        text = at.origin.lines[at.row][: MAX_LINE + 200]
        found = Diagnostic(fault.code, fault.message, source, fault.hint, notes, level, text)
        self._found.append(([position.row for position in reversed(chain)], found))

    def diagnostics(self) -> list[Diagnostic]:
        """In the order of the source."""
        return [found for _, found in sorted(self._found, key=lambda entry: entry[0])]
