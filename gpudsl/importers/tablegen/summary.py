"""How much of a target came across whole, and what stands in the way of the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gpudsl.importers.tablegen.context import Choices
from gpudsl.importers.tablegen.ledger import Omission
from gpudsl.importers.tablegen.obstacles import BYTE_ORDER, REGISTER_CODES
from gpudsl.importers.tablegen.python.spelling import printable
from gpudsl.model.instructions import Instruction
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

    def is_stopped(instruction: Instruction) -> bool:
        return model.dialect is None or not encoders.isdisjoint(instruction.hooks)

    def total(kind: str, hooked: Iterable[object], left_out: int = 0) -> tuple[str, ...]:
        counts = Counter(map(bool, hooked))
        return kind, f"{counts[False]:,}", f"{counts[True]:,}", f"{left_out:,}"

    totals = [
        ("imported", "whole", "with hooks", "left out"),
        total("instructions", (each.hooks for each in model.instructions)),
        total("encodings", map(is_stopped, encoded), kinds["encoding"]),
        total("patterns", (each.hooks for each in model.patterns), kinds["pattern"]),
    ]
    aliases = {v.alias: each for each in model.instructions for o in each.variants for v in o.views}
    lost = sum(count for kind, count in kinds.items() if kind.endswith(" alias"))
    totals += [total("aliases", map(is_stopped, aliases.values()), lost)] * bool(aliases or lost)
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


def remarks(model: Model, choices: Choices) -> Iterator[str]:
    """What its user must know or say before trusting an import's bytes."""
    texts = {hook.text for hook in model.hooks if hook.kind == "encoder"}
    if faults := sum(bool(hook.fault) for hook in model.hooks):
        yield f"The source has {faults:,} mistake{'s' * (faults > 1)}: `gpudsl check` lists them."
    if model.dialect is None:
        if any(form.encoding for form in model.forms):
            yield "No encoding assembles: all are isCodeGenOnly, which leaves them to C++."
        return
    if REGISTER_CODES in texts:
        yield "Some registers have no HWEncoding. See --register-codes."
    if BYTE_ORDER in texts:
        yield "Nothing assembles until you give --byte-order little or big."
    elif choices.byte_order is None:
        yield "Only C++ knows the byte order. Little-endian is assumed: see --byte-order."


def listing(omissions: Iterable[Omission]) -> str:
    """A line for each thing that was left out, with its place and its TableGen text."""
    lines = []
    for kind, name, reason, source, text in omissions:
        place = f"{source.file}:{source.line}: " if source else ""
        lines.append(printable(f"{place}{kind} {name}: {reason}{': ' * bool(text)}{text}") + "\n")
    return "".join(lines)
