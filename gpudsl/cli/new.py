"""`gpudsl new`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Start a target: a small GPU that checks, assembles, selects and has a test.

    `gpudsl new toy`, and from then on `toy` is a TARGET: `gpudsl check toy`, `gpudsl show toy`.
    """
    from gpudsl.project.starting import start

    for path in start(folder):
        print(f"wrote {path}")
    print(f"Next: gpudsl check {folder}")
