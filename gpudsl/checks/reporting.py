"""From findings to diagnostics: allowances, lines, and one report for a fault in a class."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from gpudsl.checks.places import Places, chain_of
from gpudsl.checks.survey import Finding, Owner
from gpudsl.diagnostics import Diagnostic, Note, Source, did_you_mean
from gpudsl.diagnostics.catalogue import CATALOGUE
from gpudsl.model.patterns import Pattern
from gpudsl.model.registers import Allowance
from gpudsl.model.target import Model

_LISTED = 5
"""How many more clashes at one place are spelled out."""


def diagnostics_of(
    model: Model, findings: list[Finding], place: Callable[[Source], Source], complete: bool
) -> list[Diagnostic]:
    needed: set[Allowance] = set()
    kept = []
    for finding in findings:
        offered = finding.owner.allowances + finding.allowed
        offered += finding.rival.allowances if finding.rival else ()
        allowances = [allowance for allowance in offered if allowance.code == finding.code]
        needed.update(allowances)
        if finding.is_sure and not allowances:
            kept.append(finding)
    kept += _idle_allowances(model, needed, complete)
    places = Places(model, place)
    groups: dict[object, tuple[Source | None, list[Finding]]] = {}
    for finding in kept:
        source = places.of(finding)
        key = (finding.code, source or finding.owner.name)
        groups.setdefault(key, (source, []))[1].append(finding)
    return [_diagnostic(places, source, group) for source, group in groups.values()]


def _diagnostic(places: Places, source: Source | None, group: list[Finding]) -> Diagnostic:
    finding = group[0]
    owner, rival = finding.owner, finding.rival
    notes = [*finding.notes]
    if words := list(dict.fromkeys(f"`{other.word}`" for other in group))[1:]:
        notes.append(Note(f"likewise {', '.join(words[:20])}{' and more' * (len(words) > 20)}"))
    if rival:
        *steps, defined = _way_to(rival, f"the other is {rival.name}")
        notes.append(defined)
        if chain_of(rival)[-1:] != chain_of(owner)[-1:]:
            notes += (Note(f"which is made {step.message}", step.source) for step in steps[:1])
    own = _way_to(owner, f"in {owner.name}")
    here = owner.source and source and places.real(owner.source).line == source.line
    notes += own[:-1] if here and owner.name in finding.message else own
    others = list({other.owner.name: other for other in group}.values())[1:]
    if rival:  # each has a rival of its own to name
        notes += (Note(f"likewise, {other.message}") for other in others[:_LISTED])
        others = others[_LISTED:]
    if others:
        names = ", ".join(other.owner.name for other in others[:3]) + ", ..." * (len(others) > 3)
        notes.append(
            Note(f"and in {len(others)} more definition{'s' * (len(others) > 1)}: {names}")
        )
    placed = tuple(Note(n.message, n.source and places.real(n.source)) for n in notes)
    severity = CATALOGUE[finding.code].severity
    return Diagnostic(finding.code, finding.message, source, finding.hint, placed, severity)


def _way_to(owner: Owner, words: str) -> list[Note]:
    steps = [Note(f"in {step.name}", step.source) for step in reversed(chain_of(owner))]
    return [*steps, Note(f"{words}, defined" if owner.source else words, owner.source)]


def _idle_allowances(model: Model, needed: set[Allowance], complete: bool) -> Iterator[Finding]:
    """An allowance that a class or a `let` gives to many is in use if one of them needs it."""
    seen = set(needed)
    owners: tuple[Owner, ...] = (
        *model.registers, *model.register_classes, *model.instructions, *model.patterns,
    )  # fmt: skip
    for owner in owners:
        for allowance in owner.allowances:
            if allowance in seen or (isinstance(owner, Pattern) and owner.instruction):
                continue
            seen.add(allowance)
            code, entry = allowance.code, CATALOGUE.get(allowance.code)
            if entry is None or not entry.allowable:
                rules = [name for name, other in CATALOGUE.items() if other.allowable]
                message = f"`{code}` is no rule that can be allowed"
                hint = "mend the fault itself" if entry else did_you_mean(code, rules, 1)
                yield Finding("allowance-unknown", message, owner, "setting", code, hint)
            elif complete and entry.found_by == "rules":
                message = f"{owner.name} is allowed `{code}`, but does not break that rule"
                yield Finding("allowance-stale", message, owner, "setting", code, "remove it")
