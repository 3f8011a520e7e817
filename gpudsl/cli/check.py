"""`gpudsl check`."""

from __future__ import annotations

import enum
import sys
from contextlib import nullcontext
from typing import TYPE_CHECKING, Annotated

import typer

from gpudsl.cli.common import USAGE_FAULTS, CpuOption, FeaturesOption, TargetArgument, report

if TYPE_CHECKING:
    from gpudsl.diagnostics import Diagnostic
    from gpudsl.model.target import Model


class FindingsFormat(str, enum.Enum):
    text = "text"
    json = "json"
    github = "github"


def check(
    target: TargetArgument,
    cpu: CpuOption = None,
    features: FeaturesOption = "",
    output: Annotated[
        FindingsFormat,
        typer.Option(help="json and github go to standard output, for editors and CI."),
    ] = FindingsFormat.text,
    types: Annotated[bool, typer.Option(help="Run mypy as well as the rules.")] = True,
) -> None:
    """Find the mistakes in a target: mypy, then every rule.

    `gpudsl check nvptx`, or in CI, `gpudsl check my_target --output github`.
    With `--cpu`, the rules see only what that processor has, which is quicker.

    The rules cover assembly strings, encodings, patterns, flags, features, registers and operands.
    `gpudsl explain CODE` shows a wrong and a right example of a finding. What is deliberate is
    allowed on its definition: `allow=[allow("asm-duplicate", "the reason")]`.

    Whether a pattern computes the right value is for `gpudsl verify` to say.
    """
    from gpudsl.checks.output import as_github, as_json
    from gpudsl.diagnostics import error

    if features and not cpu:
        raise error("usage", "`--features` needs `--cpu`")
    model, found = _findings(target, cpu, features, types)
    errors = sum(diagnostic.severity == "error" for diagnostic in found)
    if output is not FindingsFormat.text:
        sys.stdout.write(as_json(found) if output is FindingsFormat.json else as_github(found))
    elif errors:
        report(found)
        first = next(each for each in found if each.severity == "error")
        more = f"`gpudsl explain {first.code}` says more"
        print(f"{errors} error{'s' * (errors > 1)}; {more}", file=sys.stderr)
    elif model:
        report(found)
        counts = f"{len(model.instructions):,} instructions, {len(model.patterns):,} patterns"
        print(f"{model.name}: no mistakes found ({counts})")
    raise typer.Exit(1 if errors else 0)


def _findings(
    target: str, cpu: str | None, features: str, types: bool
) -> tuple[Model | None, list[Diagnostic]]:
    """What loading, mypy and the rules find, in the order of their lines."""
    from gpudsl import checks
    from gpudsl.diagnostics import Error
    from gpudsl.model.resolve import resolve
    from gpudsl.project import open_target
    from gpudsl.project.finding import locate
    from gpudsl.project.typecheck import Typechecker

    location, model, broken = locate(target), None, []
    with Typechecker(location) if types and location.module else nullcontext() as mypy:
        try:
            opened = open_target(target, cpu, features, partial=True)
        except Error as problem:
            if any(fault.code in USAGE_FAULTS for fault in problem.diagnostics):
                raise
            faults = problem.diagnostics
        else:
            model, faults = opened.model, opened.faults
            if cpu and location.module is None:
                model = resolve(model, cpu, features)
            if cpu:
                broken = checks.check_processor(model, opened.place)
            else:
                broken = checks.check(model, opened.place, complete=not faults)
        unreadable = any(fault.code in ("syntax", "file") for fault in faults)
        found = (mypy.findings(faults) if mypy and not unreadable else [*faults]) + broken
    return model, sorted(
        found, key=lambda d: (d.source.file, d.source.line) if d.source else ("", 0)
    )
