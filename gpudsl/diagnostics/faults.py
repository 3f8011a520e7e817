"""A fault in the input, and where it is."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct


class Source(Struct, frozen=True, omit_defaults=True, gc=False):
    """A place in a file. Lines and columns count from 1; 0 means unknown."""

    file: str
    """The file's path."""
    line: int = 0
    """The line in that file."""
    column: int = 0
    """The column in that line."""
    width: int = 0
    """How many characters the caret underlines."""


class Note(Struct, frozen=True):
    """A second place or fact that explains a fault."""

    message: str
    source: Source | None = None


class Diagnostic(Struct, frozen=True):
    """One fault: what is wrong, where, and what might mend it."""

    code: str
    message: str
    source: Source | None = None
    hint: str = ""
    notes: tuple[Note, ...] = ()
    severity: Literal["error", "warning"] = "error"
    text: str | None = None
    """The faulty line. Only a description's is looked up in its file when this is None."""


def did_you_mean(word: str, choices: Iterable[str], limit: int = 3) -> str:
    """A hint that lists the choices nearest to `word`, whatever their case; '' if none is near."""
    folded = {choice.lower(): choice for choice in sorted(choices)}
    near = difflib.get_close_matches(word.lower()[:200], folded, limit)
    return f"did you mean {' or '.join(f'`{folded[name]}`' for name in near)}?" if near else ""
