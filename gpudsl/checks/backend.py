"""What a target that has an `abi` still lacks to be a compiler back end."""

from __future__ import annotations

from collections.abc import Callable

from gpudsl.diagnostics import Diagnostic, Source
from gpudsl.model.target import Model


def diagnostics(model: Model, place: Callable[[Source], Source]) -> list[Diagnostic]:
    """A lack is only a warning, since every other tool works without what is missing."""
    if model.abi is None:
        return []
    from gpudsl.lowering import faults_of, plans

    source = model.abi.source and place(model.abi.source)
    return [
        Diagnostic(code, message, source, severity="error" if code == "abi-conflict" else "warning")
        for code, message in faults_of(model, plans(model))
    ]
