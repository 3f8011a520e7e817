"""`gpudsl disasm`."""

from __future__ import annotations

import sys
from typing import Annotated

import typer

from gpudsl.cli.common import CpuOption, FeaturesOption, TargetArgument, report


def disasm(
    target: TargetArgument,
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE",
            show_default=False,
            help="Hexadecimal text or an ELF object; - is standard input.",
        ),
    ],
    cpu: CpuOption = None,
    features: FeaturesOption = "",
    binary: Annotated[bool, typer.Option("--binary", help="The file is raw bytes.")] = False,
    space: Annotated[
        str | None,
        typer.Option("--space", metavar="SPACE", help="The decoding space in which code starts."),
    ] = None,
    show_bytes: Annotated[
        bool, typer.Option("--bytes", help="End each line with its address and bytes.")
    ] = False,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE", help="Write here.")
    ] = None,
) -> None:
    """Disassemble hexadecimal text, raw bytes or an ELF code object.

    `echo 0x02,0x07,0x02,0x02 | gpudsl disasm gcn --cpu gfx900 -`

    `gpudsl disasm gcn --cpu gfx1100 --binary kernel.bin`

    `gpudsl disasm gcn kernel.o`

    An object names its own processor, and its symbols become labels. Bytes that decode to nothing
    print as `.long`, so the text can always be assembled again.
    """
    from itertools import islice

    from gpudsl.diagnostics import write_atomically
    from gpudsl.mc.disasm.listing import list_file
    from gpudsl.project import load, open_target

    opened = open_target(target, cpu, features)
    lines, warnings = list_file(
        opened.model, lambda: load(target), file, cpu, features, binary, space, show_bytes
    )
    report(warnings)
    blocks = iter(lambda: "\n".join([*islice(lines, 4096), ""]), "")
    if output in (None, "-"):
        sys.stdout.writelines(blocks)
    else:
        write_atomically(str(output), b"".join(map(str.encode, blocks)), [file, *opened.files])
