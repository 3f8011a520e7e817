"""Every code that a diagnostic can have, and what it means."""

from collections.abc import Mapping

from gpudsl.diagnostics.catalogue import (
    assembly,
    backend,
    behaviours,
    definitions,
    encodings,
    inputs,
    patterns,
    pipeline,
)
from gpudsl.diagnostics.catalogue.entry import ErrorCode

__all__ = ["CATALOGUE", "SECTIONS", "ErrorCode"]

SECTIONS: Mapping[str, tuple[ErrorCode, ...]] = {
    "Definitions": definitions.DEFINITIONS,
    "Registers and operands": definitions.OPERANDS,
    "Assembly strings": assembly.ENTRIES,
    "Encodings": encodings.ENTRIES,
    "Patterns": patterns.ENTRIES,
    "Behaviours": behaviours.ENTRIES,
    "Timing and hazards": pipeline.TABLES,
    **inputs.SECTIONS,
    "Back ends": backend.ENTRIES,
    "lint and timing": pipeline.FINDINGS,
}

CATALOGUE: Mapping[str, ErrorCode] = {e.code: e for entries in SECTIONS.values() for e in entries}
