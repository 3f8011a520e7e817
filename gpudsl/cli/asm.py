"""`gpudsl asm`."""

from __future__ import annotations

import sys
from functools import cache
from typing import Annotated

import typer

from gpudsl.cli.common import CpuOption, FeaturesOption, TargetArgument, report


def asm(
    target: TargetArgument,
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", show_default=False, help="Assembly; - is standard input."),
    ],
    cpu: CpuOption = None,
    features: FeaturesOption = "",
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the bytes of .text here."),
    ] = None,
) -> None:
    """Assemble a file: print each instruction in hexadecimal, or write the code with -o.

    `echo 'v_add_f32 v1, -|v2|, 1.0' | gpudsl asm gcn --cpu gfx900 -`

    `gpudsl asm gcn --cpu gfx1100 kernel.s -o kernel.bin`

    It reads labels, symbols, expressions and the usual directives, and a compiler's output as it
    is. Every wrong line is reported in one run, and then nothing is written.
    """
    from gpudsl.diagnostics import read_text, write_atomically
    from gpudsl.diagnostics.files import display_name
    from gpudsl.mc.asm.assembler import MAX_SOURCE, Assembler
    from gpudsl.project import on_processor

    source = cache(lambda: read_text(file, MAX_SOURCE))  # a pipe can be read only once
    assembly, sources = on_processor(
        target,
        cpu,
        features,
        lambda opened: (
            Assembler(opened.model, cpu, features).translate(source(), display_name(file)),
            opened.files,
        ),
    )
    report(assembly.warnings)
    if output is None:
        sys.stdout.writelines(piece.hex() + "\n" for piece in assembly.pieces())
    elif output == "-":
        sys.stdout.buffer.write(assembly.data)
    else:
        write_atomically(output, assembly.data, [file, *sources])
