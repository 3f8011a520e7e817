"""Which line of the author's code is running."""

from __future__ import annotations

import ast
import bisect
import itertools
import linecache
import re
import sys
from collections.abc import Sequence
from functools import lru_cache
from types import CodeType, FrameType
from typing import NamedTuple

from msgspec.structs import replace

from gpudsl.diagnostics import Error, Source, calls, error

_PLUMBING = ("gpudsl", "typing_extensions")


class Site(NamedTuple):
    """An instruction of the author's bytecode. Its line is looked up only when it is needed."""

    code: CodeType
    offset: int

    def line(self) -> Source:
        starts, lines = _line_table(id(self.code), _Held(self.code))
        return Source(self.code.co_filename, lines[bisect.bisect_right(starts, self.offset) - 1])

    def expression(self) -> Source:
        """The line with the columns of the running expression, where Python records them."""
        if (position := self._position()) is None:
            return self.line()
        line, end_line, start, end = position
        return calls.columns(self.code.co_filename, line, start, end if end_line == line else None)

    def _position(self) -> tuple[int, int, int, int] | None:
        if sys.version_info >= (3, 11):
            positions = itertools.islice(self.code.co_positions(), self.offset // 2, None)
            line, end_line, start, end = next(positions)
            if line and end_line and start is not None and end is not None:
                return line, end_line, start, end
        return None

    def call(self) -> ast.Call | None:
        """The running call. Without columns, that is known only if no other starts on its line."""
        found = calls.calls_in(calls.syntax_tree(self.code.co_filename))
        if position := self._position():
            found = [c for c in found if (c.end_lineno, c.end_col_offset) == position[1::2]]
        else:
            found = [c for c in found if c.lineno == self.line().line]
        return found[0] if len(found) == 1 else None

    def argument(self, *keys: int | str) -> Source | None:
        """Where the call spans lines: the first that it has of these positions and keywords."""
        position = self._position()
        if position and position[0] == position[1] or not keys or not (call := self.call()):
            return None
        found = calls.argument(call, keys) if call.end_lineno != call.lineno else None
        return calls.source_of(self.code.co_filename, found) if found else None


class _Held:
    """Keeps a code object alive in a cache key without hashing it, which takes linear time."""

    def __init__(self, code: CodeType) -> None:
        self.code = code

    def __hash__(self) -> int:
        return 0

    def __eq__(self, other: object) -> bool:
        return True


@lru_cache(maxsize=4096)
def _line_table(_identity: int, held: _Held) -> tuple[list[int], list[int]]:
    ranges = [(start, line or held.code.co_firstlineno) for start, _, line in held.code.co_lines()]
    return [start for start, _ in ranges], [line for _, line in ranges]


def is_ours(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith("gpudsl.")


def is_authors(frame: FrameType) -> bool:
    return _is_authors(frame.f_code.co_filename, str(frame.f_globals.get("__name__")))


@lru_cache(maxsize=1024)
def _is_authors(file: str, module: str) -> bool:
    generated, package = file.startswith(("<string>", "<frozen")), module.partition(".")[0]
    return not (generated or package in _PLUMBING or package in sys.stdlib_module_names)


def authors_frame() -> FrameType:
    """For use by our own functions alone, so the caller's frame is passed over."""
    frame = sys._getframe(2)
    while not is_authors(frame) and frame.f_back:
        frame = frame.f_back
    return frame


def here() -> Site:
    frame = authors_frame()
    return Site(frame.f_code, frame.f_lasti)


def fault(code: str, message: str, hint: str = "", argument: Sequence[int | str] = ()) -> Error:
    """An error at the expression of the author's that is running.

    In a call that spans lines it is at the `argument` that has one of these positions or keywords,
    or else at one that the message names.
    """
    site, called = here(), sys._getframe()
    while called.f_back and not is_authors(called.f_back):
        called = called.f_back
    parameters = called.f_code.co_varnames[: called.f_code.co_argcount]
    keys = keys_named(message, [name for name in parameters if name not in ("self", "cls")])
    return error(code, message, site.argument(*argument, *keys) or site.expression(), hint)


def keys_named(message: str, parameters: Sequence[str]) -> list[int | str]:
    """Each name that a message quotes, as a keyword and as a position among the parameters."""
    keys: list[int | str] = []
    for name in re.findall(r"`(\w+)`", message):
        keys += [name, parameters.index(name)] if name in parameters else [name]
    return keys


def at_argument(problem: Error, *keys: int | str) -> Error:
    """A fault of the running call, put at this argument if the call spans lines."""
    if not (place := here().argument(*keys)):
        return problem
    return Error(*(replace(each, source=place) for each in problem.diagnostics))


def function_source(function: object) -> Source:
    """The `def` line of a function, below its decorators."""
    code: CodeType = getattr(function, "__code__")  # noqa: B009
    return below_decorators(Source(code.co_filename, code.co_firstlineno))


def below_decorators(source: Source) -> Source:
    line = source.line
    if linecache.getline(source.file, line).lstrip().startswith("@"):
        for line in range(source.line + 1, source.line + 20):
            if linecache.getline(source.file, line).lstrip().startswith(("def ", "class ")):
                return Source(source.file, line)
    return source
