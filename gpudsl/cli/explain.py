"""`gpudsl explain`."""

from __future__ import annotations

import enum
import sys
import textwrap
from typing import Annotated

import typer


class ExampleSide(str, enum.Enum):
    wrong = "wrong"
    right = "right"


def explain(
    code: Annotated[
        str | None, typer.Argument(metavar="[CODE]", help="The word in `error[...]`.")
    ] = None,
    example: Annotated[
        ExampleSide | None, typer.Option(help="Print only that example, as a whole target file.")
    ] = None,
) -> None:
    """Say what an error code means, with a wrong and a right example. With no CODE, list them.

    To try one: `gpudsl explain field-narrow --example wrong > try.py && gpudsl check try.py`.
    """
    from gpudsl.diagnostics import did_you_mean, error
    from gpudsl.diagnostics.catalogue import CATALOGUE, SECTIONS

    if code is None and example is None:
        for title, entries in SECTIONS.items():
            print(title, *(f"  {e.code:24}{e.summary}" for e in entries), "", sep="\n")
        return
    word = (code or "").strip().lower().rpartition("[")[2].rstrip("]:").replace("_", "-")
    if (entry := CATALOGUE.get(word)) is None:
        hint = did_you_mean(word, CATALOGUE) or "`gpudsl explain` lists them"
        raise error("usage", f"there is no code `{word}`", hint=hint)
    if example is not None:
        if not entry.example:
            raise error("usage", f"`{word}` is no fault of a description, and has no example")
        sys.stdout.write(entry.program(example is ExampleSide.right))
        return
    print(textwrap.fill(f"{entry.code}: {entry.summary}", 100, break_on_hyphens=False))
    if entry.example:
        for side in ExampleSide:
            print(f"\n{side.value.title()}:\n")
            _code(textwrap.indent(entry.snippet(side is ExampleSide.right), "    "))
        print(f"\n`gpudsl explain {word} --example wrong` prints it as a whole target.")
    if entry.allowable:
        print(f'Where it is deliberate, give the definition `allow=[allow("{word}", "why")]`.')


def _code(text: str) -> None:
    if not sys.stdout.isatty():
        sys.stdout.write(text)
        return
    from rich.console import Console
    from rich.syntax import Syntax

    Console().print(Syntax(text.rstrip(), "python", theme="ansi_dark", word_wrap=True))
