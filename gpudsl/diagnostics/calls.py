"""The calls in a description's file, so that a caret can go under one argument."""

from __future__ import annotations

import ast
import linecache
import warnings
from collections.abc import Iterable
from functools import lru_cache

from gpudsl.diagnostics.faults import Source


def syntax_tree(file: str) -> ast.Module:
    """Empty unless the file is Python: an exported table may outlive its source."""
    return _parsed("".join(linecache.getlines(file)) if file.endswith(".py") else "")


@lru_cache(maxsize=16)
def _parsed(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text)
    except (SyntaxError, ValueError):
        return ast.parse("")


def calls_in(tree: ast.AST) -> list[ast.Call]:
    """The outermost first."""
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call)]


def callee(call: ast.Call) -> str:
    """The last word of what is called, without any subscript."""
    called = call.func.value if isinstance(call.func, ast.Subscript) else call.func
    return str(getattr(called, "id", getattr(called, "attr", "")))


def argument(call: ast.Call, keys: Iterable[int | str]) -> ast.expr | ast.keyword | None:
    """The first that it has of these positions and keywords."""
    starred = (n for n, each in enumerate(call.args) if isinstance(each, ast.Starred))
    given: dict[object, ast.expr | ast.keyword] = dict(enumerate(call.args[: next(starred, None)]))
    given.update((each.arg, each) for each in call.keywords)
    return next((given[key] for key in keys if key in given), None)


def source_of(file: str, node: ast.expr | ast.keyword) -> Source:
    """As much of it as stands on its first line."""
    end = node.end_col_offset if node.end_lineno == node.lineno else None
    return columns(file, node.lineno, node.col_offset, end)


def columns(file: str, line: int, start: int, end: int | None) -> Source:
    """From Python's offsets, which count the bytes of a line."""
    text = linecache.getline(file, line).encode().rstrip()
    before, inside = (part.decode(errors="ignore") for part in (text[:start], text[start:end]))
    return Source(file, line, len(before) + 1, len(inside))
