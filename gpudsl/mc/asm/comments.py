"""Taking the comments out of a file."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from gpudsl.mc.syntax.symbols import Fault

_JOINED = re.compile(r"^.*\r.*", re.MULTILINE)


def uncomment(text: str, markers: Iterable[str], report: Callable[[Fault, int], None]) -> str:
    """Every statement keeps its line and column. `report` takes a fault and its row."""
    comments = "".join(f"|{re.escape(marker)}.*" for marker in markers if marker in text)
    if not comments and "/*" not in text and "#" not in text:
        return text
    # Each choice starts with a character of its own, which lets the search skip along.
    pattern = rf""""(?:[^"\\\n]|\\.)*"?|'\\?.'|/\*(?s:.*?)(?:\*/|\Z)|\n[ \t]*#.*{comments}"""
    text = f"\n{text}"

    def blank(found: re.Match[str]) -> str:
        if not (comment := found[0]).startswith("/*"):
            return comment if comment[0] in "\"'" else "\n" * (comment[0] == "\n")
        is_closed = comment.endswith("*/", 2)
        if is_closed and "\n" not in comment:
            return " " * len(comment)
        spaces = re.sub(".", " ", comment)
        before = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
        if not is_closed:
            fault = Fault(
                "asm-syntax", "this comment is never closed", len(before), len(before) + 2
            )
            report(fault, text.count("\n", 1, found.start()))
        after = text[found.end() : text.find("\n", found.end()) % (len(text) + 1)]
        # A statement goes on after a comment, so the line ends in it must wait for the statement's.
        return "\r" * spaces.count("\n") if before.strip() and after.strip() else spaces

    code = re.sub(pattern, blank, text)[1:]
    if "\r" in code:
        return _JOINED.sub(
            lambda line: line[0].replace("\r", " ") + "\n" * line[0].count("\r"), code
        )
    return code
