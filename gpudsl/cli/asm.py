"""`gpudsl asm`."""

from __future__ import annotations

import sys
from enum import Enum
from functools import cache, partial
from pathlib import Path
from typing import Annotated

import typer

from gpudsl.cli.common import CpuOption, FeaturesOption, TargetArgument, likely_processor, report


class AsmFormat(Enum):
    RAW = "raw"
    OBJECT = "object"
    CODE_OBJECT = "code-object"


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
        typer.Option("--output", "-o", metavar="FILE", help="Write here."),
    ] = None,
    kind: Annotated[
        AsmFormat,
        typer.Option("--format", help="The bytes of .text, an ELF object, or a linked one."),
    ] = AsmFormat.RAW,
    include: Annotated[
        list[str] | None,
        typer.Option("-I", metavar="DIR", help="A folder in which .include and .incbin look."),
    ] = None,
    symbols: Annotated[
        list[str] | None,
        typer.Option("--defsym", metavar="NAME=VALUE", help="Set a symbol before the first line."),
    ] = None,
) -> None:
    """Assemble a file: print each instruction in hexadecimal, or write the code with -o.

    `echo 'v_add_f32 v1, -|v2|, 1.0' | gpudsl asm gcn --cpu gfx900 -`

    `gpudsl asm gcn --cpu gfx1100 kernel.s -o kernel.bin`

    `gpudsl asm gcn kernel.s --format code-object -o kernel.hsaco`

    It reads what llvm-mc reads: labels, expressions, macros, conditions and included files, and a
    compiler's output as it is. Every wrong line is reported in one run, and nothing is written.
    """
    from gpudsl.diagnostics import Error, read_text, write_atomically
    from gpudsl.diagnostics.files import display_name
    from gpudsl.mc.asm.assembler import MAX_SOURCE, Assembler, Assembly, read_definitions
    from gpudsl.project import Opened, excerpt, open_likely, open_target

    if output is None and kind is not AsmFormat.RAW:
        raise typer.BadParameter(f"--format {kind.value} needs -o FILE, or -o -")
    values, printed, inputs = read_definitions(symbols or ()), list[str](), list[Path]()
    text = cache(lambda: read_text(file, MAX_SOURCE))

    def translate(opened: Opened) -> Assembly:
        printed.clear()
        inputs.extend(opened.files)
        try:
            return Assembler(opened.model, cpu, features).translate(
                text(),
                display_name(file),
                format=kind.value,
                include=include or (),
                symbols=values,
                show=printed.append,
                included=inputs,
            )
        except Error as problem:
            if opened.package is None or len(opened.model.processors) != 1:
                raise
            is_misjudged = guess and any(d.code == "asm-target" for d in problem.diagnostics)
            if is_misjudged and len((whole := open_target(target)).model.processors) > 1:
                return translate(whole)
            from gpudsl.mc.asm.elsewhere import naming_others

            own, others = cpu or opened.model.processors[0].name, partial(excerpt, target)
            raise Error(*naming_others(problem.diagnostics, own, features, others)) from None

    guess = None if cpu else likely_processor(target, text())
    try:
        assembly = translate(open_likely(target, cpu, features, guess))
    finally:
        stream = sys.stderr if output in (None, "-") else sys.stdout  # never among the code
        stream.writelines(line + "\n" for line in printed)
    report(assembly.warnings)
    if output is None:
        sys.stdout.writelines(piece.hex() + "\n" for piece in assembly.pieces())
    elif output == "-":
        sys.stdout.buffer.write(assembly.data)
    else:
        write_atomically(output, assembly.data, [file, *inputs])
