"""The mistakes that an import found in its TableGen source."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from gpudsl.diagnostics import Diagnostic, Source
from gpudsl.model.target import Model


def refusals(model: Model, place: Callable[[Source], Source]) -> Iterator[Diagnostic]:
    faulty = [hook for hook in model.hooks if hook.fault]
    rows = reversed(model.instructions) if faulty else ()
    holders = {name: row.source for row in rows for name in row.hooks}
    for hook in faulty:
        source, hint = hook.source, "mend the source and import it again"
        if source is None:
            source, hint = holders.get(hook.name), f"mend it, and remove the hook `{hook.name}`"
        yield Diagnostic("tblgen-refuses", hook.fault, source and place(source), hint)
