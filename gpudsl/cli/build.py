"""`gpudsl build`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Annotated

import typer

from gpudsl.cli.common import CpuOption, FeaturesOption, TargetArgument, report


def build(
    target: TargetArgument,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to write to.")
    ],
    formats: Annotated[
        list[str] | None,
        typer.Option(
            "--format",
            metavar="F,G",
            help="Any of json (the default), schema, llvm, llvm-backend, td, c, stubs and html.",
        ),
    ] = None,
    cpu: CpuOption = None,
    features: FeaturesOption = "",
    depfile: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write a Makefile rule that lists the sources."),
    ] = None,
    rules: Annotated[
        bool, typer.Option(help="--no-rules exports a target in spite of what the rules find.")
    ] = True,
) -> None:
    """Run the rules on a target, then write its tables.

    `gpudsl build nvptx -o out` writes out/nvptx.json.

    `gpudsl build gcn -o out --cpu gfx900 --format c,html` exports one processor twice over.

    Only files that would change are written, and none at all if there is a fault.
    """
    from msgspec.structs import replace

    from gpudsl.checks import check, check_processor
    from gpudsl.diagnostics import Error, error, write_files
    from gpudsl.export import depfile_of, export, formats_named
    from gpudsl.model.resolve import resolve
    from gpudsl.project import open_target

    wanted = formats_named(formats or [])
    # Even for one processor, a row lists the operands of them all, so that tables line up.
    opened = open_target(target, partial=True)
    model = resolve(opened.model, cpu, features) if cpu or features else opened.model
    broken = []
    if rules and cpu and len(opened.model.processors) > 1:
        broken = check_processor(model, opened.place)
    elif rules:
        broken = check(opened.model, opened.place, complete=not opened.faults)
    if opened.model.hooks:  # imported: the C++ that it lacks may mend what a rule sees
        broken = [replace(diagnostic, severity="warning") for diagnostic in broken]
    found = [*opened.faults, *broken]
    if any(diagnostic.severity == "error" for diagnostic in found):
        raise Error(*found)
    report(found)
    files = {output / name: data for name, data in export(model, wanted).items()}
    if depfile:
        if os.path.realpath(depfile) in map(os.path.realpath, files):
            raise error("usage", f"`--depfile` names {depfile}, which is one of the outputs")
        files[depfile] = depfile_of(list(files), opened.files)
    changed = write_files(files, opened.files)
    for path in files:
        print(f"{'wrote' if path in changed else 'unchanged'} {path}")
