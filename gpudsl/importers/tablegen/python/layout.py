"""Python source laid out as `ruff format` would leave it."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

WIDTH = 100
INDENT = "    "
_LONG_LIST = 12


class Brackets(NamedTuple):
    """Items between brackets, which may be broken across lines."""

    opening: str
    items: Sequence[Code]
    closing: str


Code: TypeAlias = str | Brackets


def quoted(text: str) -> str:
    """A string literal. Text from a dump reaches the source in no other way but `comment`."""
    literal = repr(text)
    return f'"{literal[1:-1]}"' if '"' not in text else literal


def long_quoted(text: str) -> str:
    """A literal that is too long for a line, as several that Python joins."""
    if len(literal := quoted(text)) + len(INDENT) < WIDTH:
        return literal
    return "\n".join(map(quoted, re.findall(r"(?s).{1,76}?\n|.{1,76}(?: |\Z)|.{1,76}", text)))


def hexadecimal(value: int) -> str:
    return f"0x{value:02X}"


def comment(text: str, depth: int = 0) -> list[str]:
    plain = "".join(c if c.isprintable() else " " for c in text) if not text.isprintable() else text
    margin = INDENT * depth + "# "
    if len(margin) + len(plain) <= WIDTH:
        return [(margin + plain).rstrip()]
    return textwrap.wrap(plain, WIDTH, initial_indent=margin, subsequent_indent=margin)


def call(function: str, *args: Code) -> Brackets:
    return Brackets(f"{function}(", args, ")")


def listed(items: Iterable[Code]) -> Brackets:
    return Brackets("[", tuple(items), "]")


def subscript(generic: str, *args: Code) -> Brackets:
    return Brackets(f"{generic}[", args, "]")


def around(before: str, code: Code, after: str = "") -> Code:
    if isinstance(code, str):
        return before + code + after
    return Brackets(before + code.opening, code.items, code.closing + after)


def keywords(**values: Code | None) -> list[Code]:
    """Keyword arguments, less those that are None."""
    return [around(f"{name}=", value) for name, value in values.items() if value is not None]


def flat(code: Code) -> str:
    if isinstance(code, str):
        return code
    return code.opening + ", ".join(map(flat, code.items)) + code.closing


def statement(code: Code, depth: int = 0) -> list[str]:
    lines: list[str] = []
    by_hand = False

    def place(code: Code, margin: str, end: str) -> None:
        nonlocal by_hand
        line = margin + flat(code) + end
        if isinstance(code, str) and "\n" in code:
            lines.extend(margin + part for part in (code + end).split("\n"))
            return
        if len(line) <= WIDTH or isinstance(code, str) or not code.items:
            # The formatter would break a bracket inside a string of ours, or add some.
            by_hand |= len(line) > WIDTH and not line.lstrip().startswith(("'", '"'))
            lines.append(line)
            return
        inner, joined = margin + INDENT, ", ".join(map(flat, code.items))
        by_hand |= "(" in code.closing or code.closing.count("]") > 1 or ")[" in code.closing
        by_hand |= len(margin + code.opening) > WIDTH or len(margin + code.closing) > WIDTH
        lines.append(margin + code.opening)
        words = [item for item in code.items if isinstance(item, str) and item.isidentifier()]
        if len(words) == len(code.items) > _LONG_LIST:
            by_hand = True
            lines.extend(textwrap.wrap(
                f"{joined},", WIDTH, initial_indent=inner, subsequent_indent=inner,
                break_long_words=False,
            ))  # fmt: skip
        elif len(inner + joined) <= WIDTH and code.opening.endswith("(") and " import " not in line:
            lines.append(inner + joined)
        else:
            for item in code.items:
                place(item, inner, ",")
        lines.append(margin + code.closing + end)

    place(code, INDENT * depth, "")
    if by_hand:
        lines[-1] += "  # fmt: skip"
    return lines
