"""Some processor has each instruction, and can use each pattern."""

from __future__ import annotations

from collections.abc import Iterator

from gpudsl.checks.survey import Finding, Survey
from gpudsl.model.registers import Requires


def findings(survey: Survey) -> Iterator[Finding]:
    model = survey.model
    if survey.imported:  # TableGen does not say which features a user may turn on
        return
    for instruction in model.instructions:
        if not survey.exists[instruction.name]:
            needs = instruction.requires or tuple(
                need for variant in instruction.variants[:1] for need in variant.requires
            )
            cause, hint = _cause(survey, needs)
            message = f"no processor has {instruction.name}, which needs {cause}"
            yield Finding("feature-unreachable", message, instruction, hint=hint)
    patterns = list(zip(model.patterns, survey.emits, strict=True))
    # A multiclass makes a grid of patterns, of which some corners may exist nowhere.
    grids = {
        p.source
        for p, emits in patterns
        if p.chain and not p.instruction and survey.applies(p, emits)
    }
    for pattern, emits in patterns:
        if pattern.instruction or (pattern.chain and pattern.source in grids):
            continue
        names = list(dict.fromkeys(emit.instruction for emit in emits))
        if survey.applies(pattern, emits) or not all(survey.exists[name] for name in names):
            continue
        cause, hint = _cause(survey, pattern.requires)
        if survey.where(pattern.requires):
            wanted = [*map(_shown, pattern.requires), *names]
            cause, hint = f"{' and '.join(wanted)} together", ""
        message = f"no processor can use the pattern {pattern.name}, which needs {cause}"
        yield Finding("feature-unreachable", message, pattern, hint=hint)


def _cause(survey: Survey, needs: Requires) -> tuple[str, str]:
    """The fewest of the needs that no processor meets, and what to do about them."""
    for need in needs:
        if not survey.where(rest := tuple(other for other in needs if other != need)):
            needs = rest
    if len(needs) == 1 and not needs[0].startswith("!"):
        return _shown(needs[0]), "add it to a Processor's features or options"
    return " and ".join(map(_shown, needs)) or "no feature", ""


def _shown(need: str) -> str:
    return f"`{need.replace('!', '~')}`"
