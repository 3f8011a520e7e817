"""A diagnostic as text: its place, its line and a caret."""

from __future__ import annotations

import linecache
import re
from contextlib import suppress
from pathlib import Path

from gpudsl.diagnostics.faults import Diagnostic, Source

_LONGEST_LINE = 200
_LARGEST_DESCRIPTION = 32 << 20


def display_path(file: str) -> str:
    """The path as a user would type it: relative where it lies under the working folder."""
    with suppress(ValueError, OSError):
        return str(Path(file).relative_to(Path.cwd()))
    return file


def find_text(start: Source, text: str, lines: int = 80) -> Source:
    """Where `text` next stands as a whole word, from the line `start` on; else `start`."""
    before = "" if text.startswith("$") else r"(?<![\w$])"
    word = re.compile(rf"{before}{re.escape(text)}(?!\w)")
    for line in range(start.line, start.line + lines):
        code = linecache.getline(start.file, line)
        if not code.lstrip().startswith("#") and (found := word.search(code)):
            return Source(start.file, line, found.start() + 1, len(text))
    return start


def render(diagnostic: Diagnostic) -> str:
    """`file:line:column: error[code]: message`, then the line, a caret and the notes."""
    source = diagnostic.source
    head = f"{diagnostic.severity}[{diagnostic.code}]: {diagnostic.message}"
    lines, excerpt = [f"gpudsl: {head}"], []
    if source is not None:
        text = (_line_at(source) if diagnostic.text is None else diagnostic.text).rstrip()
        column = source.column or len(text) - len(text.lstrip()) + 1
        lines = [f"{display_path(source.file)}:{source.line or 1}:{column}: {head}"]
        if text:
            excerpt = _excerpt(source, text, column, diagnostic.hint)
    lines += excerpt
    if diagnostic.hint and not excerpt:
        lines.append(f"  hint: {diagnostic.hint}")
    for note in diagnostic.notes:
        place = f" at {display_path(note.source.file)}:{note.source.line}" if note.source else ""
        lines.append(f"  note: {note.message}{place}")
    return "\n".join(lines)


def _line_at(source: Source) -> str:
    """A line of a description. Other input is never read again: it may be huge, or a pipe."""
    path = Path(source.file)
    with suppress(OSError, ValueError, SyntaxError):
        described = source.line and path.suffix.lower() in (".py", ".td") and path.is_file()
        if described and path.stat().st_size <= _LARGEST_DESCRIPTION:
            return linecache.getline(source.file, source.line)
    return ""


def _excerpt(source: Source, text: str, column: int, hint: str) -> list[str]:
    skipped = max(0, column - _LONGEST_LINE // 2) if len(text) > _LONGEST_LINE else 0
    text = "".join(c if c.isprintable() else " " for c in text[skipped : skipped + _LONGEST_LINE])
    start = column - 1 - skipped
    room = max(1, len(text) - start)
    carets = "^" * min(source.width or (1 if source.column else room), room)
    return [f"{source.line:5} | {text}", f"      | {' ' * start}{carets} {hint}".rstrip()]
