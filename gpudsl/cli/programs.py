"""What `lint` and `timing` share: a file of code, and the target's tables for its processor."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from gpudsl.cli.common import likely_processor

if TYPE_CHECKING:
    from gpudsl.project import Opened

CodeArgument = Annotated[
    str,
    typer.Argument(
        metavar="FILE",
        show_default=False,
        help="Assembly, an object, a code object or an offload bundle; - is standard input.",
    ),
]
IncludeOption = Annotated[
    list[str] | None,
    typer.Option("-I", metavar="DIR", help="A folder in which .include and .incbin look."),
]
SymbolsOption = Annotated[
    list[str] | None,
    typer.Option("--defsym", metavar="NAME=VALUE", help="Set a symbol before the first line."),
]


class OpenedProgram(NamedTuple):
    opened: Opened
    code: bytes
    name: str
    symbols: dict[str, int]


def open_program(
    target: str, file: str, cpu: str | None, features: str, symbols: list[str] | None
) -> OpenedProgram:
    from gpudsl.diagnostics import read_bytes
    from gpudsl.diagnostics.files import decode_text, display_name
    from gpudsl.mc.asm.assembler import MAX_SOURCE, read_definitions
    from gpudsl.project import open_likely
    from gpudsl.timing.code import is_bundle, is_object

    values = read_definitions(symbols or ())
    code, name, guess = read_bytes(file, MAX_SOURCE), display_name(file), None
    if not cpu and not is_bundle(code):  # which may hold code for several processors
        guess = likely_processor(target, code if is_object(code) else decode_text(code, name))
    return OpenedProgram(open_likely(target, cpu, features, guess, times=True), code, name, values)
