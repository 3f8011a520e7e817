"""How much of a target came across whole, and what stands in the way of the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gpudsl.importers.tablegen.ledger import Omission
from gpudsl.importers.tablegen.python.spelling import printable
from gpudsl.model.target import Model

WORST_HOOKS = 10

Rows = list[tuple[str, ...]]


class Summary(NamedTuple):
    """Three tables, each with its header first."""

    totals: Rows
    hooks: Rows
    left_out: Rows


def summarise(model: Model, omissions: Sequence[Omission]) -> Summary:
    kinds = Counter(omission.kind for omission in omissions)
    encoders = {hook.name for hook in model.hooks if hook.kind == "encoder"}
    encoded = [
        each for each in model.instructions if any(v.value is not None for v in each.variants)
    ]

    def total(kind: str, hooked: Iterable[object], left_out: int = 0) -> tuple[str, ...]:
        counts = Counter(map(bool, hooked))
        return kind, f"{counts[False]:,}", f"{counts[True]:,}", f"{left_out:,}"

    totals = [
        ("imported", "whole", "with hooks", "left out"),
        total("instructions", (each.hooks for each in model.instructions)),
        total("encodings", (encoders.intersection(e.hooks) for e in encoded), kinds["encoding"]),
        total("patterns", (each.hooks for each in model.patterns), kinds["pattern"]),
    ]
    for kind, rows in (
        ("registers", model.registers),
        ("register classes", model.register_classes),
        ("features", model.features),
        ("processors", model.processors),
        ("nodes", model.nodes),
        ("relations", model.relations),
    ):
        totals += [total(kind, [()] * len(rows))] * bool(rows)

    blocked = Counter(name for pattern in model.patterns for name in pattern.hooks)
    alone = Counter(pattern.hooks[0] for pattern in model.patterns if len(pattern.hooks) == 1)
    named = {hook.name: hook for hook in model.hooks}
    hooks: Rows = [("hook", "kind", "blocks", "alone", "C++")]
    for name, count in blocked.most_common(WORST_HOOKS):
        text = " ".join(printable(named[name].text).split())
        text = text if len(text) <= 48 else f"{text[:45]}..."
        hooks.append((name, named[name].kind, f"{count:,}", f"{alone[name]:,}", text))

    reasons = Counter((omission.kind, omission.reason) for omission in omissions)
    left_out: Rows = [("left out", "count", "why")]
    left_out += ((kind, f"{count:,}", reason) for (kind, reason), count in reasons.items())
    return Summary(totals, hooks, left_out)


def listing(omissions: Iterable[Omission]) -> str:
    """A line for each thing that was left out, with its place and its TableGen text."""
    lines = []
    for kind, name, reason, source, text in omissions:
        place = f"{source.file}:{source.line}: " if source else ""
        lines.append(printable(f"{place}{kind} {name}: {reason}{': ' * bool(text)}{text}") + "\n")
    return "".join(lines)
