"""Where mypy's words hide the cause: the instruction that is called, and its operands' types."""

from __future__ import annotations

import ast
import linecache
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from gpudsl.diagnostics import Source


@lru_cache(maxsize=8)
def _calls(text: str) -> list[ast.Call]:
    """Outer ones first."""
    try:
        return [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)]
    except (SyntaxError, ValueError):
        return []


def callee(file: str, line: int, column: int, of_argument: bool) -> str:
    """What is called at a place, or is given the argument there; '' if nothing is."""
    for call in _calls("".join(linecache.getlines(file))):
        nodes = _arguments(call) if of_argument else [call]
        if any((node.lineno, node.col_offset) == (line, column) for node in nodes):
            return ast.unparse(call.func)
    return ""


def calls_at(file: str, places: Iterable[Source]) -> dict[Source, ast.Call]:
    """The call that mypy means by each place, at most one to a line, and none inside another."""
    wanted = {(place.line, place.column - 1): place for place in places}
    found: dict[Source, ast.Call] = {}
    taken: set[int] = set()
    for node in _calls("".join(linecache.getlines(file))):
        if place := wanted.get((node.lineno, node.col_offset)):
            lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
            if taken.isdisjoint(lines) and not any(isinstance(a, ast.Starred) for a in node.args):
                taken.update(lines)
                found[place] = node
    return found


def revealing(file: str, calls: Iterable[ast.Call]) -> bytes:
    """The file with each call replaced by a question about its callee and arguments."""
    lines = [line.encode() for line in linecache.getlines(file)]
    for call in calls:
        first, last = call.lineno - 1, (call.end_lineno or call.lineno) - 1
        parts = ", ".join(map(ast.unparse, (call.func, *_arguments(call))))
        before, after = lines[first][: call.col_offset], lines[last][call.end_col_offset :]
        lines[first : last + 1] = [b"\n"] * (last - first) + [b")" + after]
        lines[first] = before + f"reveal_type(({parts}))".encode()[:-1] + lines[first]
    return b"".join(lines)


def cause(call: ast.Call, revealed: str) -> str:
    """Our words for a call, from the type of the tuple of its callee and arguments."""
    inside = re.fullmatch(r'Revealed type is "[Tt]uple\[(.*)\]"', revealed)
    called, *types = _split(re.sub(r"\b(\w+\.)+(?=\w)", "", inside[1])) if inside else [""]
    if len(types) != len(_arguments(call)):
        return ""
    signature = re.match(r"def (?:\[.*?\] )?\((.*)\) -> ", called)
    declared = [part.partition(": ") for part in _split(signature[1])] if signature else []
    names = [name for name, colon, _ in declared if colon and name.isidentifier()]
    if len(names) < len(call.args):
        names = [ast.unparse(argument) for argument in call.args]
    names = names[: len(call.args)] + [str(keyword.arg) for keyword in call.keywords]
    typed = [
        f"`{name}` is {_brief(found)}"
        for name, found in zip(names, types, strict=True)
        if "[" in found or "->" in found
    ]
    name = ast.unparse(call.func)
    return f"the types given to `{name}` do not agree: {', '.join(typed)}" if typed else ""


def _brief(text: str) -> str:
    """A type's own name, where mypy shows a class as its constructor."""
    plain = re.fullmatch(r"def \(\) -> (\w+)", text)
    return plain[1] if plain else text.replace(" <: ", ": ")


def _arguments(call: ast.Call) -> list[ast.expr]:
    return [*call.args, *(keyword.value for keyword in call.keywords)]


def _split(text: str) -> Iterator[str]:
    """At the commas that are in no brackets."""
    depth = start = 0
    for index, character in enumerate(text):
        depth += (character in "([{") - (character in ")]}")
        if character == "," and not depth:
            yield text[start:index].strip()
            start = index + 1
    yield text[start:].strip()
