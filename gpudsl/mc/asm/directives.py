"""Finding what a directive does, and the directives that only speak or are passed over."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from functools import partial
from typing import Literal

from gpudsl.diagnostics import did_you_mean
from gpudsl.mc.asm import data_directives, section_directives, symbol_directives
from gpudsl.mc.asm.arguments import Arguments
from gpudsl.mc.asm.unit import Unit
from gpudsl.mc.syntax.symbols import Fault

_PASSED_OVER = (".extern", ".file", ".line", ".no_dead_strip", ".lto_discard", ".cg_profile")
"""These change nothing that a linker or a loader needs."""
_FOR_DEBUGGERS = (".loc", ".loc_label", ".cfi_*")
_RAW_ONLY = (".symver", ".weakref")
"""These change no byte of code, but an object would be wrong without them."""


def _message(level: Literal["error", "warning"], unit: Unit, arguments: Arguments) -> None:
    message = arguments.rest().strip('"') or f"`{arguments.directive}`"
    unit.log.add(Fault("asm-directive", message), unit.position, level)


def _print(unit: Unit, arguments: Arguments) -> None:
    text = arguments.quoted()
    arguments.finish()
    unit.spend(len(text))
    unit.printed.append(text)


HANDLERS: dict[str, Callable[[Unit, Arguments], None]] = {
    **data_directives.HANDLERS,
    **section_directives.HANDLERS,
    **symbol_directives.HANDLERS,
    **dict.fromkeys((".error", ".err", ".abort"), partial(_message, "error")),
    ".warning": partial(_message, "warning"),
    ".print": _print,
}


def pass_over(unit: Unit, arguments: Arguments, known: Iterable[str]) -> None:
    """A directive that has no handler. `known` are those that have."""
    word, dialect, is_raw = arguments.directive, unit.dialect, unit.output == "raw"

    def among(globs: Iterable[str]) -> bool:
        return any(fnmatchcase(word.lower(), glob.lower()) for glob in globs)

    closer = dict(dialect.ignored_blocks).get(word)
    if among(_FOR_DEBUGGERS):
        if not is_raw:
            unit.warn_once("asm-directive", "tables of lines and of call frames are not written")
    elif closer or among(dialect.ignored_directives):
        if not is_raw:
            message = f"`{word}` is passed over, so the object lacks what it says"
            unit.warn_once("asm-directive", message, "a table has no platform: give its package")
        if closer:
            unit.block(word, closer)
    elif not (among(_PASSED_OVER) or is_raw and among(_RAW_ONLY)):
        hint = did_you_mean(word, known, 1)
        raise arguments.fault("asm-directive", f"the directive `{word}` is not implemented", hint)
