"""Collecting faults, so that one run reports them all and each only once."""

from __future__ import annotations

import dataclasses

from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Error, Note, Source
from gpudsl.diagnostics.calls import callee
from gpudsl.lang.definitions import Definition
from gpudsl.lang.sites import Site, is_authors, keys_named

_MOST_FRAMES = 8
_SLIPS = (
    ("missing 1 required positional argument: 'cls'", "this decorator takes no `()`"),
    ("() takes no arguments", "does the class lack its decorator, such as `@node()`?"),
    ("argument: 'spelling'", 'a keyword has a number and a spelling: `A = 0, ".a"`'),
    ("non-iterable Attribute", "give the attribute its value: `UNIT(3)`"),
)
"""Python's words for common slips."""


class Skipped(Exception):
    """A definition depends on one whose fault is already reported."""


class WrongValue(Error):
    """A fault of `value`, which may be one of the arguments of the definition."""

    def __init__(self, diagnostic: Diagnostic, value: object) -> None:
        super().__init__(diagnostic)
        self.value = value


def faulty_argument(problem: BaseException, definition: Definition) -> Source | None:
    """In a definition that spans lines, the argument that a fault names or has the value of."""
    if not isinstance(problem, Error) or problem.diagnostics[0].source:
        return None
    site, fault = definition._site, problem.diagnostics[0]
    made: object = definition
    fields = dataclasses.fields(made) if dataclasses.is_dataclass(made) else ()
    words = f"{fault.message} {fault.hint}"
    if isinstance(problem, WrongValue):
        held = [each.name for each in fields if getattr(definition, each.name) is problem.value]
        words = f"`{held[0]}`" if len(held) == 1 else ""
    # A helper function that makes the definition has parameters of its own.
    is_direct = (call := site.call()) and callee(call) == type(definition).__name__
    return site.argument(
        *keys_named(words, [f.name for f in fields if is_direct and not f.kw_only])
    )


def diagnose(problem: BaseException, fallback: Source | None) -> tuple[Diagnostic, ...]:
    """What went wrong while an author's code ran, shown in their frames and none of ours."""
    if isinstance(problem, Skipped):
        return ()
    if isinstance(problem.__cause__, Error):  # Python before 3.12 wraps what __set_name__ raises
        problem = problem.__cause__
    if isinstance(problem, Error):
        return tuple(replace(d, source=d.source or fallback) for d in problem.diagnostics)
    if isinstance(problem, SyntaxError) and problem.filename and problem.filename[0] != "<":
        place = Source(problem.filename, problem.lineno or 0, problem.offset or 0)
        return (Diagnostic("syntax", problem.msg, place),)
    sites, trace = [], problem.__traceback__
    while trace:
        if is_authors(trace.tb_frame):
            sites.append(Site(trace.tb_frame.f_code, trace.tb_lasti))
        trace = trace.tb_next
    callers = tuple(Note("called", site.line()) for site in sites[-2:-_MOST_FRAMES:-1])
    message = f"{type(problem).__name__}: {problem}"
    source = sites[-1].expression() if sites else fallback
    hint = next((hint for words, hint in _SLIPS if words in message), "")
    return (Diagnostic("author-exception", message, source, hint, callers),)


class Faults:
    """The faults so far. One that recurs at a place, as a class's does, is only counted."""

    def __init__(self) -> None:
        self._first: dict[tuple[str, Source | None], Diagnostic] = {}
        self._repeats: dict[tuple[str, Source | None], int] = {}

    def add(self, diagnostic: Diagnostic) -> None:
        key = (diagnostic.code, diagnostic.source)
        if key in self._first:
            self._repeats[key] = self._repeats.get(key, 0) + 1
        else:
            self._first[key] = diagnostic

    def all(self) -> tuple[Diagnostic, ...]:
        found = dict(self._first)
        for key, count in self._repeats.items():
            more = Note(f"and in {count} more definition{'s' * (count > 1)}")
            found[key] = replace(found[key], notes=(*found[key].notes, more))
        return tuple(found.values())
