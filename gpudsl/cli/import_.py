"""`gpudsl import`."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from gpudsl.cli.common import display, report

_QUIET_SECONDS = 2.0


def import_(
    dump: Annotated[
        str,
        typer.Argument(
            metavar="DUMP",
            help="What `llvm-tblgen --dump-json` wrote (plain, .xz, .gz or .bz2), or a .td file.",
        ),
    ],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to write into.")
    ],
    include: Annotated[
        list[Path] | None,
        typer.Option("-I", "--include", metavar="DIR", help="Where a .td file's includes are."),
    ] = None,
    tblgen: Annotated[
        str | None,
        typer.Option(metavar="PROGRAM", help="The llvm-tblgen to run on a .td file."),
    ] = None,
    byte_order: Annotated[
        Literal["little", "big"] | None,
        typer.Option(help="How the target's C++ writes `Inst` as bytes."),
    ] = None,
    register_codes: Annotated[
        str | None,
        typer.Option(metavar="FIELD", help="The field with a register's code, if not HWEncoding."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite files in DIR.")] = False,
) -> None:
    """Bring a TableGen target across, from LLVM 14 to 22.

    It writes DIR/NAME.json and the Python package DIR/NAME. Each is a TARGET for `check`, `show`,
    `diff` and `build`. C++ becomes named hooks that keep its text, and a pattern with a hook never
    matches. What could not be brought across is listed in DIR/NAME-left-out.txt.

        gpudsl import llvm/lib/Target/BPF/BPF.td -I llvm/include -o imported

        gpudsl check imported/bpf.json
    """
    from gpudsl.importers.tablegen.context import Choices
    from gpudsl.importers.tablegen.output import import_target
    from gpudsl.report.blocks import Table

    with _progress() as progress:
        done = import_target(
            dump,
            output,
            include=include or (),
            tblgen=tblgen,
            force=force,
            choices=Choices(byte_order, register_codes),
            progress=progress,
        )
    report(done.warnings)
    tables = [Table(rows, header) for header, *rows in done.summary if rows]
    wrote = f"Wrote {done.table}, the package {done.package} and {done.left_out}."
    display([wrote, *done.remarks, *(block for table in tables for block in ("", table))])


@contextmanager
def _progress() -> Iterator[Callable[[str, int, int], None]]:
    """A bar on a terminal. In a pipe, a line every few seconds, so a quick import says nothing."""
    if not sys.stderr.isatty():
        last = time.monotonic()

        def tell(stage: str, done: int, total: int) -> None:
            nonlocal last
            if time.monotonic() - last > _QUIET_SECONDS:
                last = time.monotonic()
                print(f"{stage}: {done:,} of {total:,}" if total else stage, file=sys.stderr)

        yield tell
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("reading", total=None)
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total or None
        )
