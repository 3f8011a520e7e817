"""The exception that carries faults."""

from __future__ import annotations

from gpudsl.diagnostics.faults import Diagnostic, Source
from gpudsl.diagnostics.render import render


class Error(Exception):
    """Every fault in the input. `diagnostics` lists them, and `str()` renders them."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(render(diagnostic) for diagnostic in self.diagnostics)


def error(code: str, message: str, source: Source | None = None, hint: str = "") -> Error:
    """An `Error` of one fault, ready to raise."""
    return Error(Diagnostic(code, message, source, hint))
