"""The arguments that commands share, and how they write."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from gpudsl.diagnostics import Diagnostic
    from gpudsl.report.blocks import Block

USAGE_FAULTS = ("unknown-target", "unknown-cpu", "unknown-feature", "usage")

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


def likely_processor(target: str, source: str | bytes) -> str | None:
    """The one that an input seems to be for, if the target's platform can tell."""
    from gpudsl.project.companions import import_alone
    from gpudsl.project.finding import locate

    platform: Any = getattr(import_alone(locate(target), "platform"), "PLATFORM", None)
    return platform.likely_processor(source) if hasattr(platform, "likely_processor") else None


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


def display(blocks: Sequence[Block]) -> None:
    """Writes a report: tables and colour on a terminal, plain text in a pipe."""
    from gpudsl.report.blocks import Heading, plain

    if not sys.stdout.isatty():
        sys.stdout.writelines(line + "\n" for line in plain(blocks))
        return
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console(highlight=False)
    for index, block in enumerate(blocks):
        if isinstance(block, Heading):
            console.print(Text("\n" * bool(index) + block.text, "bold magenta"))
        elif isinstance(block, str):
            for line in plain([block]):
                console.print(Text(line), soft_wrap=True)
        elif block.rows:
            rows, header = block.trimmed()
            table = Table(box=box.SIMPLE_HEAD, show_header=bool(header), show_edge=False)
            for number, title in enumerate(header or rows[0]):
                table.add_column(Text(title), style="" if number else "cyan", overflow="fold")
            for row in rows:
                table.add_row(*map(Text, row))
            console.print(table)
