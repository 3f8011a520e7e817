"""Diagnostics for programs to read: JSON for editors, and annotations for GitHub Actions."""

from __future__ import annotations

import json
from collections.abc import Sequence

from gpudsl.diagnostics import Diagnostic, Source
from gpudsl.diagnostics.render import display_path


def _place(source: Source | None) -> dict[str, str | int | None]:
    """What is not known is null. The end is the column after the last."""
    source = source or Source("")
    return {
        "file": display_path(source.file) if source.file else None,
        "line": source.line or None,
        "column": source.column or None,
        "end_column": source.column + source.width if source.column and source.width else None,
    }


def as_json(diagnostics: Sequence[Diagnostic]) -> str:
    rows = [
        {
            **_place(d.source),
            "severity": d.severity,
            "code": d.code,
            "message": d.message,
            "hint": d.hint or None,
            "notes": [{"message": note.message, **_place(note.source)} for note in d.notes],
        }
        for d in diagnostics
    ]
    return json.dumps(rows, indent=2) + "\n"


def _escaped(text: object, also: str = "") -> str:
    return "".join(f"%{ord(c):02X}" if c in "%\r\n" + also else c for c in str(text))


def as_github(diagnostics: Sequence[Diagnostic]) -> str:
    """Workflow commands, which put each finding on its line of a pull request."""
    lines = []
    for d in diagnostics:
        names = ("file", "line", "col", "endColumn", "title")
        values = (*_place(d.source).values(), d.code)
        pairs = (f"{n}={_escaped(v, ':,')}" for n, v in zip(names, values, strict=True) if v)
        notes = (
            n.message + (f" at {display_path(n.source.file)}:{n.source.line}" if n.source else "")
            for n in d.notes
        )
        text = "\n".join(filter(None, (d.message, d.hint, *notes)))
        lines.append(f"::{d.severity} {','.join(pairs)}::{_escaped(text)}\n")
    return "".join(lines)
