"""The arguments that commands share, and how they write."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from gpudsl.diagnostics import Diagnostic

TargetArgument = Annotated[
    str,
    typer.Argument(
        metavar="TARGET",
        show_default=False,
        help="A bundled target (nvptx, gcn, r600), a .py file, a package, a module or a .json.",
    ),
]
CpuOption = Annotated[
    str | None,
    typer.Option("--cpu", metavar="CPU", help="The processor; `gpudsl show TARGET` lists them."),
]
FeaturesOption = Annotated[
    str, typer.Option("--features", metavar="+A,-B", help="Features to turn on or off.")
]


def report(diagnostics: Iterable[Diagnostic]) -> None:
    """Writes diagnostics to standard error, in colour on a terminal."""
    from gpudsl.diagnostics import render

    if not sys.stderr.isatty():
        sys.stderr.writelines(render(diagnostic) + "\n" for diagnostic in diagnostics)
        return
    from rich.console import Console
    from rich.text import Text

    console = Console(stderr=True, soft_wrap=True)
    for diagnostic in diagnostics:
        text = Text(render(diagnostic))
        colour = "bold red" if diagnostic.severity == "error" else "bold yellow"
        text.highlight_regex(r"\A.*", "bold")
        text.highlight_regex(r"(error|warning)\[[\w-]+\]|(?<=\| ) *\^+", colour)
        text.highlight_regex(r"(?m)^ *\d* \||^  (note|hint):", "cyan")
        console.print(text)
