"""Rules over a model, one family to a file."""

from __future__ import annotations

from collections.abc import Callable

from gpudsl.checks import (
    ambiguity,
    assembly,
    backend,
    clashes,
    features,
    fields,
    flags,
    operands,
    patterns,
    registers,
    round_trip,
    shadows,
)
from gpudsl.checks.reporting import diagnostics_of
from gpudsl.checks.survey import Survey
from gpudsl.diagnostics import Diagnostic, Source
from gpudsl.model.serialize import without_collections
from gpudsl.model.target import Model

__all__ = ["FAMILIES", "check"]

FAMILIES = (
    registers, features, operands, assembly, ambiguity, fields, round_trip, clashes, flags,
    patterns, shadows,
)  # fmt: skip


def check(
    model: Model, place: Callable[[Source], Source] = lambda source: source, complete: bool = True
) -> list[Diagnostic]:
    """Every broken rule that is not allowed, and every allowance that is not needed.

    `place` finds the model's source files on this machine, for carets. A model that is not
    `complete` lacks faulty definitions, for which an allowance may be there.
    """
    with without_collections():
        survey = Survey(model)
        findings = [finding for family in FAMILIES for finding in family.findings(survey)]
    lacking = backend.diagnostics(model, place) if complete else []
    return diagnostics_of(model, findings, place, complete) + lacking
