"""`gpudsl select`."""

from __future__ import annotations

import sys
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from gpudsl.cli.common import CpuOption, FeaturesOption, TargetArgument


def select(
    target: TargetArgument,
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[FILE]...",
            show_default=False,
            help="LLVM IR, as .ll or .bc; - is standard input. Several only with --coverage.",
        ),
    ] = None,
    expressions: Annotated[
        list[str] | None,
        typer.Option("--expression", "-e", metavar="EXPR", help="A DAG in TableGen's notation."),
    ] = None,
    cpu: CpuOption = None,
    features: FeaturesOption = "",
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE", help="Write here.")
    ] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Name each instruction's pattern and its line.")
    ] = False,
    coverage: Annotated[
        bool, typer.Option("--coverage", help="List the patterns that the input never used.")
    ] = False,
) -> None:
    """Run the target's patterns on an expression, or on a module of LLVM IR.

    `gpudsl select nvptx --cpu sm_90 -e '(add (mul i32:$a, 5), i32:$c)'`

    `gpudsl select nvptx --cpu sm_90 kernel.ll -o kernel.ptx`

    In an expression, `i32:$a` is an input, `(i64 (sext ...))` states a type, `(...):$t` names a
    value for use again, and `(load<address_space=1> i64:$p)` states a fact. Put it in single
    quotes. When nothing matches, the error says why the nearest patterns failed.

    A target with a frame, such as nvptx, gives a whole module. Any other lists its instructions on
    virtual registers.
    """
    from msgspec.structs import replace

    from gpudsl.diagnostics import Diagnostic, Error, error, read_bytes, write_atomically
    from gpudsl.diagnostics.files import display_name
    from gpudsl.importers.llvmir import (
        CodeListing,
        IRFile,
        coverage_report,
        frame_of,
        select_module,
    )
    from gpudsl.importers.llvmir.reader import MAX_BYTES
    from gpudsl.isel import Selector
    from gpudsl.model.machine import MachineInstruction
    from gpudsl.project import Opened, open_target

    files, expressions = files or [], expressions or []
    if not files and not expressions:
        raise error("usage", "give a FILE of LLVM IR, or an expression with -e")
    if not coverage and (len(files) > 1 or (files and expressions)):
        raise error("usage", "give one FILE or -e; only --coverage takes more")
    contents = cache(lambda file: read_bytes(file, MAX_BYTES))  # a pipe can be read only once

    def selected(opened: Opened) -> tuple[str, tuple[Path, ...]]:
        selector = Selector(opened.model, cpu, features)
        frame = frame_of(opened.submodule("frame"), selector) if files else None
        code: list[MachineInstruction] = []
        faults: list[Diagnostic] = []
        modules = []
        for index, source in enumerate([*expressions, *files]):
            try:
                if index < len(expressions):
                    code += selector.select_text(source).instructions
                else:
                    module = IRFile(display_name(source), contents(source))
                    modules.append(select_module(selector, module, frame))
            except Error as problem:
                faults += problem.diagnostics
        if faults:
            # Only the notes are about the target: a fault's own place is in the input.
            raise Error(*(replace(fault, notes=opened.placed(fault).notes) for fault in faults))
        if coverage:
            code += (instruction for module in modules for instruction in module.instructions())
            return coverage_report(selector, code), opened.files
        listing = CodeListing(selector, frame, explain)
        return listing.module(modules[0]) if modules else listing.lines(code), opened.files

    opened = open_target(target, cpu, features)
    try:
        text, sources = selected(opened)
    except Error as problem:
        # Only the whole target can say which other processors have a pattern or a node.
        is_lacking = any(d.code in ("unselectable", "unknown-node") for d in problem.diagnostics)
        if not (is_lacking and cpu and opened.package):
            raise
        text, sources = selected(open_target(target))
    if output in (None, "-"):
        sys.stdout.write(text)
    else:
        write_atomically(str(output), text.encode(), [*files, *sources])
