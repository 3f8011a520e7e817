"""Rules over a model, one family to a file."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from types import ModuleType

from gpudsl.checks import (
    ambiguity,
    assembly,
    backend,
    behaviours,
    clashes,
    features,
    fields,
    flags,
    imports,
    operands,
    patterns,
    registers,
    round_trip,
    shadows,
    timing,
)
from gpudsl.checks.reporting import diagnostics_of
from gpudsl.checks.survey import Finding, Survey
from gpudsl.diagnostics import Diagnostic, Source
from gpudsl.model.serialize import without_collections
from gpudsl.model.target import Model

__all__ = ["FAMILIES", "check", "check_processor"]

FAMILIES = (
    registers, features, operands, assembly, ambiguity, fields, round_trip, clashes, flags,
    behaviours, patterns, shadows, timing,
)  # fmt: skip

_NEVER_USED = (
    "feature-unreachable", "pattern-duplicate", "pattern-shadowed", "behaviour-def-spurious",
    "behaviour-flag-spurious",
)  # fmt: skip
"""One processor cannot show these, since what it never uses may be there for another."""


def check(
    model: Model, place: Callable[[Source], Source] = lambda source: source, complete: bool = True
) -> list[Diagnostic]:
    """Every broken rule that is not allowed, and every allowance that is not needed.

    `place` finds the model's source files on this machine, for carets. A model that is not
    `complete` lacks faulty definitions, for which an allowance may be there.
    """
    findings = _findings(model, FAMILIES)
    lacking = backend.diagnostics(model, place) if complete else []
    refused = list(imports.refusals(model, place))
    return diagnostics_of(model, findings, place, complete) + lacking + refused


def check_processor(model: Model, place: Callable[[Source], Source]) -> list[Diagnostic]:
    """As `check`, for a model that has one processor of a target."""
    findings = _findings(model, [family for family in FAMILIES if family is not shadows])
    kept = [finding for finding in findings if finding.code not in _NEVER_USED]
    return [*diagnostics_of(model, kept, place, False), *imports.refusals(model, place)]


def _findings(model: Model, families: Iterable[ModuleType]) -> list[Finding]:
    with without_collections():
        survey = Survey(model)
        return [finding for family in families for finding in family.findings(survey)]
