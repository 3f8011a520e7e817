"""`gpudsl run`."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from typing import Annotated

import typer

from gpudsl.cli.common import CpuOption, FeaturesOption, TargetArgument, likely_processor, report

_QUIET_SECONDS = 2.0
"""A run shows its progress once it has taken so long, and in a pipe only this often."""


def run(
    target: TargetArgument,
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", show_default=False, help="A code object or assembly."),
    ],
    kernel: Annotated[str, typer.Argument(metavar="KERNEL", show_default=False, help="Its name.")],
    args: Annotated[
        list[str] | None,
        typer.Argument(metavar="ARG...", help="A number such as i32:5 or f32:2.5, or a .npy file."),
    ] = None,
    cpu: CpuOption = None,
    features: FeaturesOption = "",
    grid: Annotated[str, typer.Option(metavar="X,Y,Z", help="How many groups there are.")] = "1",
    block: Annotated[str, typer.Option(metavar="X,Y,Z", help="The threads of a group.")] = "1",
    shared: Annotated[
        int, typer.Option(metavar="BYTES", min=0, help="More memory for each group.")
    ] = 0,
    trace: Annotated[
        bool, typer.Option("--trace", help="Print each instruction with what it changed.")
    ] = False,
    check_unwritten: Annotated[
        bool,
        typer.Option("--check-unwritten", help="Warn of each read of what nothing has written."),
    ] = False,
    max_steps: Annotated[
        int, typer.Option(metavar="N", min=1, help="The most instructions that a wave may run.")
    ] = 1_000_000,
) -> None:
    """Run a kernel on the emulator. The arrays that it changes are written back to their files.

    `gpudsl run gcn saxpy.hsaco saxpy --grid 4 --block 256 i32:1000 f32:2.5 x.npy y.npy`

    If the kernel is at fault, the error gives the instruction, the group and the lane, and no file
    is written.
    """
    from gpudsl.diagnostics import Error, Source, error
    from gpudsl.diagnostics.files import display_name
    from gpudsl.emulate import Emulator
    from gpudsl.emulate.files import ArgumentFiles, read_code

    sizes = _sizes(grid, "--grid"), _sizes(block, "--block")
    code, given = read_code(file), ArgumentFiles(args or ())
    cpu = cpu or likely_processor(target, code)
    try:
        gpu = Emulator(target, cpu, features, max_steps=max_steps, check_unwritten=check_unwritten)
    except Error as problem:
        if cpu or (fault := problem.diagnostics[0]).code != "unknown-cpu":
            raise
        message = f"the file names no processor of {target}"
        raise error(fault.code, message, Source(display_name(file)), fault.hint) from None
    show = _progress()
    try:
        launched = gpu.launch(
            code, kernel, *sizes, given.values, shared=shared, file=display_name(file),
            trace=print if trace else None, progress=None if trace else show,
        )  # fmt: skip
    finally:
        sys.stdout.flush()  # so that in one pipe a trace comes before its error
        if sys.stderr.isatty():
            sys.stderr.write("\r\x1b[K")
    report(launched.warnings)
    written = given.write_back([file])
    print(f"{kernel}: {launched.steps:,} instructions; {', '.join(written) or 'no array'} changed")


def _sizes(text: str, option: str) -> list[int]:
    try:
        return [int(word) for word in text.split(",")]
    except ValueError:
        raise typer.BadParameter(f"{option} takes X, X,Y or X,Y,Z, not `{text}`") from None


def _progress() -> Callable[[int, int, int], None]:
    due, is_live = time.monotonic() + _QUIET_SECONDS, sys.stderr.isatty()

    def show(done: int, groups: int, steps: int) -> None:
        nonlocal due
        if (now := time.monotonic()) >= due:
            due = now + (0.2 if is_live else _QUIET_SECONDS)
            line = f"{done:,} of {groups:,} groups done, {steps:,} instructions"
            print(f"\r{line}" if is_live else line, end="" if is_live else "\n", file=sys.stderr)

    return show
