"""Where a statement comes from, and the faults of a run."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from gpudsl.diagnostics import Diagnostic, Note, Source
from gpudsl.mc.syntax.symbols import Fault

MAX_LINE = 1 << 16
"""Characters of a statement."""
MAX_ERRORS = 10_000
THOROUGH_ERRORS = 100
"""So many errors get the hints that take long to find."""
_QUOTED = 60


class Origin(NamedTuple):
    """Lines of text: a file, or what a statement expanded to."""

    file: str
    lines: Sequence[str]
    first: int = 1
    """The number that the first of them has in the file."""
    caller: Position | None = None
    why: str = ""
    """What the caller did, for a note: `included by`."""


class Position(NamedTuple):
    origin: Origin
    row: int

    def source(self, column: int = 0, width: int = 0) -> Source:
        return Source(self.origin.file, self.origin.first + self.row, column, width)

    def text(self) -> str:
        return self.origin.lines[self.row][: MAX_LINE + 200]

    def chain(self) -> Iterator[Position]:
        """This, and each call that led here."""
        position: Position | None = self
        while position:
            yield position
            position = position.origin.caller


class Log:
    def __init__(self) -> None:
        self.errors = 0
        self._found: dict[Hashable, tuple[list[int], Diagnostic]] = {}

    def add(self, fault: Fault, at: Position, level: Literal["error", "warning"] = "error") -> None:
        """The same fault at the same place, as in each turn of a `.rept`, is shown once."""
        self.errors += level == "error"
        chain = list(at.chain())
        rows = [position.row for position in reversed(chain)]
        if (key := (fault.message, fault.start, *rows)) in self._found:
            return
        if level == "warning" and len(self._found) >= MAX_ERRORS:
            return
        column = fault.start + 1 if fault.start or fault.end else 0
        source, text = at.source(column, max(fault.end - fault.start, 0)), at.text()
        found = Diagnostic(
            fault.code, fault.message, source, fault.hint, _calls(chain), level, text
        )
        self._found[key] = rows, found

    def diagnostics(self) -> list[Diagnostic]:
        """In the order of the source. A file that is no text gets one error, not one a line."""
        found = [each for _, each in sorted(self._found.values(), key=lambda entry: entry[0])]
        for each in found:
            if each.code == "asm-mnemonic" and each.source and _is_binary(each.text or ""):
                message = "the file is binary, and assembly text is expected"
                hint = "`gpudsl asm -o` writes raw bytes, unless `--format` asks for an object"
                return [Diagnostic("file", message, Source(each.source.file), hint)]
        return found


def _is_binary(line: str) -> bool:
    """Text may have a stray NUL, or another encoding than UTF-8, but hardly both on one line."""
    return "\0" in line and any("\udc80" <= character <= "\udcff" for character in line)


def _calls(chain: Sequence[Position]) -> tuple[Note, ...]:
    """A note for each call, from the inside out. A macro that calls itself gets one for all."""
    notes = []
    for source, run in groupby(pairwise(chain), lambda pair: pair[1].source()):
        (inner, caller), *more = run
        times = f", {len(more) + 1} deep," if more else ""
        notes.append(Note(f"{inner.origin.why} `{shorten(caller.text())}`{times}", source))
    return tuple(notes)


def shorten(text: str) -> str:
    """A line as a message quotes it."""
    words = " ".join(text[: 4 * _QUOTED].split())
    words = "".join(character if character.isprintable() else "?" for character in words)
    return words if len(words) <= _QUOTED else f"{words[:_QUOTED]}..."
