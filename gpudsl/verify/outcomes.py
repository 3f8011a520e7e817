"""What came of each claim, and how that is told."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Note, Source
from gpudsl.verify.claims import Claim
from gpudsl.verify.examples import Counterexample

Verdict: TypeAlias = Literal[
    "proved", "refuted", "approximate", "without meaning", "timed out", "definition", "memory"
]
COUNTED: tuple[Verdict, ...] = ("proved", "refuted", "approximate", "without meaning", "timed out")


@dataclass(frozen=True)
class Outcome:
    """The verdict on one claim. A `definition`, and what touches `memory`, is not tried."""

    claim: Claim
    verdict: Verdict
    reason: str = ""
    counterexample: Counterexample | None = None

    def diagnostic(self, root: Path | None = None) -> Diagnostic | None:
        """An error for a refutation and a warning for a time-out, at the claim's line."""
        claim, example = self.claim, self.counterexample

        def placed(source: Source | None) -> Source | None:
            return replace(source, file=str(root / source.file)) if source and root else source

        notes = [Note(f"in {step.name}", placed(step.source)) for step in claim.chain]
        if self.verdict == "timed out":
            message, hint = f"{claim.title} is neither proved nor refuted", self.reason
            place = placed(claim.source)
            return Diagnostic("proof-timeout", message, place, hint, tuple(notes), "warning")
        if example is None:
            return None
        inputs = ", ".join(f"{name} = {value}" for name, value in example.inputs)
        facts = [
            f"with {inputs or 'no inputs'}",
            f"{example.before} is {', '.join(map(str, example.expected))}",
            f"{example.after} is {', '.join(map(str, example.found))}",
        ]
        code, message = "pattern-refuted", f"{claim.name} changes the value of what it matches"
        if claim.kind == "commutative":
            code, message = "commutative-refuted", f"{claim.name} is not commutative"
        elif claim.kind == "behaviour":
            code = "behaviour-refuted"
            message = f"{claim.title} does not compute what its pattern says"
        return Diagnostic(code, message, placed(claim.source), "", (*map(Note, facts), *notes))


def summary(outcomes: Sequence[Outcome]) -> list[str]:
    """The counts, a line for each kind of claim and one for what was not tried."""
    counts = Counter[tuple[str, str]]((outcome.claim.kind, outcome.verdict) for outcome in outcomes)
    titles = {"rewrite": "rewrites", "commutative": "commutative claims"}
    if any(kind == "behaviour" for kind, _ in counts):
        titles["behaviour"] = "behaviours"
    lines = [
        f"{title}: " + ", ".join(f"{counts[kind, verdict]} {verdict}" for verdict in COUNTED)
        for kind, title in titles.items()
    ]
    memory = sum(counts[kind, "memory"] for kind in titles)
    own = counts["rewrite", "definition"]
    return [*lines, f"not tried: {own} that define their instruction, {memory} that touch memory"]


def listing(outcomes: Sequence[Outcome], everything: bool) -> list[str]:
    """A line for each claim without meaning, or for each that is counted, with its reason."""
    return [
        f"{each.verdict}: {each.claim.title}"
        + (" commutes" if each.claim.kind == "commutative" else "")
        + (f" ({each.reason})" if each.reason else "")
        for verdict in (COUNTED if everything else ("without meaning",))
        for each in outcomes
        if each.verdict == verdict
    ]
