"""`gpudsl lint`."""

from __future__ import annotations

import sys
from typing import Annotated

import typer

from gpudsl.cli.check import FindingsFormat
from gpudsl.cli.common import CpuOption, FeaturesOption, TargetArgument, report
from gpudsl.cli.programs import CodeArgument, IncludeOption, SymbolsOption, open_program


def lint(
    target: TargetArgument,
    file: CodeArgument,
    cpu: CpuOption = None,
    features: FeaturesOption = "",
    output: Annotated[
        FindingsFormat,
        typer.Option(help="json and github go to standard output, for editors and CI."),
    ] = FindingsFormat.text,
    fix: Annotated[
        str | None,
        typer.Option("--fix", metavar="FILE", help="Write a copy with the missing waits here."),
    ] = None,
    include: IncludeOption = None,
    symbols: SymbolsOption = None,
) -> None:
    """Find the missing waits and wait states in assembly or a code object.

    `gpudsl lint gcn --cpu gfx942 kernel.s`

    `gpudsl lint gcn kernel.hsaco --output json`

    `gpudsl lint gcn kernel.s --fix mended.s`

    It follows branches and loops. Each error shows both instructions, and the weakest wait that
    mends it. Waits that do nothing, and registers beyond a kernel's count, are warnings.
    With --fix, what is reported is what remains in the copy.
    """
    import warnings

    from gpudsl.diagnostics import error, write_atomically
    from gpudsl.diagnostics.files import decode_text
    from gpudsl.timing.code import is_object
    from gpudsl.timing.linter import Linter

    if fix == "-" and output is not FindingsFormat.text:
        raise error("usage", f"`--fix -` and `--output {output.value}` both need standard output")
    program = open_program(target, file, cpu, features, symbols)
    code, name, folders = program.code, program.name, include or ()
    linter, mended = Linter(program.opened.model, cpu, features), None
    if fix is not None:
        if is_object(code):
            hint = "make that with `gpudsl disasm --labels`"
            raise error("usage", "`--fix` needs assembly, and this is an object", hint=hint)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            text = decode_text(code, name)
            mended = linter.insert_waits(text, name, include=folders, symbols=program.symbols)
        sys.stderr.writelines(f"{warning.message}\n" for warning in caught)
        if fix == "-":
            sys.stdout.write(mended)
        else:
            end = "\r\n" if b"\r\n" in code and "\r" not in mended else "\n"
            data = mended.replace("\n", end).encode(errors="surrogateescape")
            write_atomically(fix, data, [file, *program.opened.files])
            name = fix
    found = linter.lint(mended or code, name, include=folders, symbols=program.symbols)
    errors = sum(finding.severity == "error" for finding in found)
    if output is not FindingsFormat.text:
        from gpudsl.checks.output import as_github, as_json

        sys.stdout.write(as_json(found) if output is FindingsFormat.json else as_github(found))
    else:
        report(found)
        counts = (("error", errors), ("warning", len(found) - errors))
        summary = ", ".join(f"{n or 'no'} {word}{'s' * (n != 1)}" for word, n in counts)
        print(f"{name}: {summary}", file=sys.stderr if errors or fix == "-" else sys.stdout)
    raise typer.Exit(1 if errors else 0)
