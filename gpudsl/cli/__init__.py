"""The command line: arguments, output and exit status."""

from __future__ import annotations

import gc
import importlib
import io
import keyword
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import typer

from gpudsl.cli.common import USAGE_FAULTS, report
from gpudsl.diagnostics import Diagnostic, Error, Source

COMMANDS = (
    "new", "check", "build", "show", "select", "asm", "disasm", "run", "lint", "timing",
    "verify", "import", "diff", "explain",
)  # fmt: skip


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"gpudsl {version('gpudsl')}")
        raise typer.Exit


def _root(
    version: bool = typer.Option(
        False, "--version", is_eager=True, callback=_version, help="Print the version."
    ),
) -> None:
    """GPU instruction sets as typed Python: check them, compile them, and run what they describe.

    Start with `gpudsl new toy && gpudsl check toy`, or look at a real one: `gpudsl show nvptx`.

    The exit status is 0 when done, 1 for faults in the input, and 2 for wrong usage.
    """


def application(commands: Sequence[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        name="gpudsl",
        callback=_root,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown" if sys.stdout.isatty() else None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for command in commands:
        name = command + "_" * keyword.iskeyword(command)

        app.command(command)(getattr(importlib.import_module(f"gpudsl.cli.{name}"), name))
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    """Runs a command and exits. Only the command that is named is loaded."""
    arguments = sys.argv[1:] if arguments is None else arguments
    # In place of a closed stream, one that fails when it is used.
    sys.stdin = sys.stdin or open(os.open(os.devnull, os.O_WRONLY))  # noqa: SIM115
    sys.stdout = sys.stdout or open(os.open(os.devnull, os.O_RDONLY), "w")  # noqa: SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            named = [command for command in arguments[:1] if command in COMMANDS]
            application(named or COMMANDS)(args=list(arguments), prog_name="gpudsl")
        finally:
            sys.stdout.flush()
    except Error as problem:
        report(problem.diagnostics)
        sys.exit(2 if any(d.code in USAGE_FAULTS for d in problem.diagnostics) else 1)
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as problem:  # the machine's fault, such as a full disk behind `>`
        with suppress(OSError):  # or Python would fail again as it flushes at exit
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(problem, BrokenPipeError):
            place = Source(str(problem.filename)) if problem.filename else None
            message = f"cannot read or write: {problem.strerror or problem}"
            report([Diagnostic("file", message, place)])
        sys.exit(1)
    except MemoryError:
        report([Diagnostic("limit", "there is not enough memory for this input")])
        sys.exit(1)
    except Exception as problem:
        if os.environ.get("GPUDSL_TRACEBACK"):
            raise
        hint = "this is a fault in gpudsl; GPUDSL_TRACEBACK=1 shows where"
        report([Diagnostic("internal", f"{type(problem).__name__}: {problem}", hint=hint)])
        sys.exit(1)


def run() -> None:
    """`main` as a whole process, in which most objects live to the end and collections are rare."""
    gc.set_threshold(0 if sys.argv[1:2] in (["check"], ["build"]) else 2_000_000)
    if sys.argv[1:2] == ["disasm"]:  # numpy would start a thread on each core, to no use
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        main()
    finally:
        gc.freeze()  # skips the collection at exit
