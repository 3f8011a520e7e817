"""Which line of the author's code is running."""

from __future__ import annotations

import bisect
import itertools
import linecache
import sys
from functools import lru_cache
from types import CodeType, FrameType
from typing import NamedTuple

from gpudsl.diagnostics import Error, Source, error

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
        if sys.version_info >= (3, 11):
            positions = itertools.islice(self.code.co_positions(), self.offset // 2, None)
            line, end_line, start, end = next(positions)
            if line and start is not None and end is not None:
                text = linecache.getline(self.code.co_filename, line).encode().rstrip()
                before = text[:start].decode(errors="ignore")
                inside = text[start : end if end_line == line else None].decode(errors="ignore")
                return Source(self.code.co_filename, line, len(before) + 1, len(inside))
        return self.line()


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
    generated = frame.f_code.co_filename.startswith(("<string>", "<frozen"))
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    return not (generated or package in _PLUMBING or package in sys.stdlib_module_names)


def authors_frame() -> FrameType:
    frame = sys._getframe(1)
    while not is_authors(frame) and frame.f_back:
        frame = frame.f_back
    return frame


def here() -> Site:
    frame = authors_frame()
    return Site(frame.f_code, frame.f_lasti)


def fault(code: str, message: str, hint: str = "") -> Error:
    """An error at the expression of the author's that is running."""
    return error(code, message, here().expression(), hint)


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
