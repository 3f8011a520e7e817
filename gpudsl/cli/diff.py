"""`gpudsl diff`."""

from __future__ import annotations

import enum
from typing import Annotated

import typer

from gpudsl.cli.common import FeaturesOption, TargetArgument, display


class ChangesFormat(str, enum.Enum):
    text = "text"
    json = "json"


def diff(
    old: TargetArgument,
    new: Annotated[
        str | None, typer.Argument(metavar="[TARGET]", help="By default, the same target.")
    ] = None,
    cpu: Annotated[
        list[str] | None,
        typer.Option("--cpu", metavar="CPU", help="One processor for both sides, or one for each."),
    ] = None,
    features: FeaturesOption = "",
    output: Annotated[ChangesFormat, typer.Option("--output", "--format")] = ChangesFormat.text,
    in_full: Annotated[bool, typer.Option("--all", help="Fold no long list.")] = False,
    exit_code: Annotated[
        bool, typer.Option("--exit-code", help="Exit with 1 if there are differences.")
    ] = False,
) -> None:
    """Say what was added, removed or changed between two targets, or two processors.

    `gpudsl diff old/gcn.json gcn` reviews an edit, on every processor.

    `gpudsl diff gcn --cpu gfx900 --cpu gfx942` reads like release notes.
    """
    import msgspec

    from gpudsl.diagnostics import error
    from gpudsl.model.resolve import resolve
    from gpudsl.project import load
    from gpudsl.report.diff import compare
    from gpudsl.report.notes import notes

    cpus = [name for word in cpu or () for name in word.split(",")]
    if len(cpus) > 2 or (new is None and len(cpus) != 2):
        raise error("usage", "`diff` takes two targets, or one target and two `--cpu`")
    sides, names = [load(old)], [old, new or old]
    sides.append(sides[0] if new in (None, old) else load(names[1]))
    if cpus or features:
        chosen = [cpus[0], cpus[-1]] if cpus else [None, None]
        sides = [resolve(model, name, features) for model, name in zip(sides, chosen, strict=True)]
        names = [f"{a} for {b.processors[0].name}" for a, b in zip(names, sides, strict=True)]
    changes = compare(*sides)
    if output is ChangesFormat.json:
        report = {"old": names[0], "new": names[1], "changes": changes}
        print(msgspec.json.format(msgspec.json.encode(report)).decode())
    else:
        order = [processor.name for processor in sides[0].processors]
        display(notes(changes, f"From {names[0]} to {names[1]}", in_full, order))
    if changes and exit_code:
        raise typer.Exit(1)
