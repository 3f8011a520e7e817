"""What all definitions share: their source line, and the `let`s around them."""

from __future__ import annotations

from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any

from typing_extensions import Self

from gpudsl.lang.sites import Site, authors_frame, is_authors, is_ours

MADE = "__gpudsl_made__"
"""Each module lists here what its top level made, so that none of it can vanish unnamed."""

LETS: ContextVar[Mapping[str, Any]] = ContextVar("let", default={})  # noqa: B039
"""The settings of the `with let(...)` blocks that are running."""


class Definition:
    """Something that takes its name from the variable, member or key that first holds it."""

    _site: Site
    _lets: Mapping[str, Any]
    _derived: bool = False
    """Whether another definition was made from this one, which then needs no name."""
    _name: str = ""
    _holders: tuple[Definition, ...] = ()
    """The multiclass instances of which it is a member, innermost first."""

    def __new__(cls, *args: object, **keywords: object) -> Self:
        self = super().__new__(cls)
        # The line that counts is the table's row, not that of a helper function which it calls.
        row = frame = authors_frame()
        while frame.f_code.co_name != "<module>" and frame.f_back and not is_ours(frame.f_back):
            inner, frame = frame, frame.f_back
            if is_authors(frame) and not inner.f_code.co_name.endswith(("comp>", "<genexpr>")):
                row = frame
        at_top = frame.f_code.co_name == "<module>"
        if at_top:
            frame.f_globals.setdefault(MADE, []).append(self)
        state = vars(self)
        state["_site"] = Site(row.f_code, row.f_lasti)
        state["_lets"] = LETS.get() if at_top else {}
        return self
