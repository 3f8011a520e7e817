"""`gpudsl disasm`."""

from __future__ import annotations

import io
import sys
from typing import Annotated

import typer

from gpudsl.cli.common import CpuOption, FeaturesOption, TargetArgument, likely_processor, report


def disasm(
    target: TargetArgument,
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE",
            show_default=False,
            help="Hexadecimal text, an ELF object or an offload bundle; - is standard input.",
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
    labels: Annotated[
        bool,
        typer.Option("--labels", help="Write source, with labels, that gives the same bytes."),
    ] = False,
    unused: Annotated[
        bool, typer.Option("--unused", help="Report the bits that are set where they mean nothing.")
    ] = False,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE", help="Write here.")
    ] = None,
) -> None:
    """Disassemble hexadecimal text, raw bytes or an ELF code object.

    `echo 0x02,0x07,0x02,0x02 | gpudsl disasm gcn --cpu gfx900 -`

    `gpudsl disasm gcn --cpu gfx1100 --binary kernel.bin`

    `gpudsl disasm gcn kernel.o`

    `gpudsl disasm gcn kernel.hsaco --labels -o kernel.s`

    An object names its own processor, and its symbols become labels. Bytes that decode to nothing
    print as `.long`. With --labels, branches get labels, data and descriptors become directives,
    and the text assembles to the same bytes.
    """
    from itertools import islice

    from gpudsl.diagnostics import error, read_bytes, write_atomically
    from gpudsl.diagnostics.files import display_name
    from gpudsl.mc.disasm.listing import MAX_INPUT, Lister
    from gpudsl.project import excerpt, open_likely

    if unused and labels:
        raise error("usage", "`--labels` writes a word with unused bits as data: drop `--unused`")
    data = read_bytes(file, MAX_INPUT)
    opened = open_likely(target, cpu, features, None if cpu else likely_processor(target, data))
    lister = Lister(opened.model, display_name(file), cpu, features, space, show_bytes, labels)
    lister.show_unused, lister.whole = unused, lambda: excerpt(target)
    lines = lister.lines(data, binary)
    report(lister.warnings)
    blocks = iter(lambda: "\n".join([*islice(lines, 4096), ""]), "")
    if output in (None, "-"):
        sys.stdout.writelines(blocks)
    else:
        whole = io.BytesIO()  # which, unlike `join`, holds the text only once
        whole.writelines(map(str.encode, blocks))
        write_atomically(str(output), whole.getvalue(), [file, *opened.files])
