"""Strings, numbers, comments and calls as Python source. Each statement is one line at first."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Sequence

WIDTH = 100
_MANY = 6


def quoted(text: str) -> str:
    """A string literal. Text from a dump reaches the source in no other way but `comment`."""
    literal = repr(text)
    return f'"{literal[1:-1]}"' if '"' not in text else literal


def long_quoted(text: str) -> str:
    """A formatter breaks no string, so a long one is several that Python joins."""
    if len(literal := quoted(text)) < WIDTH - 4:
        return literal
    return " ".join(map(quoted, re.findall(r"(?s).{1,76}?\n|.{1,76}(?: |\Z)|.{1,76}", text)))


def hexadecimal(value: int) -> str:
    return f"0x{value:02X}"


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def comment(text: str) -> list[str]:
    if len(line := f"# {printable(text)}") <= WIDTH:
        return [line]
    return textwrap.wrap(line, WIDTH, subsequent_indent="# ")


def packed(statement: str) -> list[str]:
    """A call on long lists of names, to each of which a formatter would give a line."""
    if len(statement) <= 2 * WIDTH:
        return [statement]
    head, bracket, rest = statement.partition("(")
    lines = textwrap.wrap(rest[:-1], WIDTH - 4, break_long_words=False)
    return [head + bracket, *(f"    {line}" for line in lines), ")  # fmt: skip"]


def filled(head: str, items: Sequence[str], tail: str, depth: int) -> list[str]:
    """`head(items)tail`. Where a formatter would give each item a line, they fill lines."""
    indent, inner = "    " * depth, "    " * (depth + 1)
    if len(inner + (joined := ", ".join(items))) <= WIDTH or len(items) < _MANY:
        return [f"{indent}{head}({joined}){tail}"]
    lines = [f"{inner}{items[0]},"]
    for item in items[1:]:
        if len(longer := f"{lines[-1]} {item},") <= WIDTH:
            lines[-1] = longer
        else:
            lines.append(f"{inner}{item},")
    return [f"{indent}{head}(", *lines, f"{indent}){tail}  # fmt: skip"]


def call(function: str, *args: str, **named: str | None) -> str:
    """Keyword arguments that are None are left out."""
    keywords = (f"{name}={value}" for name, value in named.items() if value is not None)
    return f"{function}({', '.join([*args, *keywords])})"


def listed(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"


def listed_if_any(items: Iterable[str]) -> str | None:
    return None if (text := listed(items)) == "[]" else text


def reference(name: str, following: str) -> str:
    """`$name` in a template, and the text after it."""
    return (f"${{{name}}}" if re.match(r"\w", following) else f"${name}") + following
