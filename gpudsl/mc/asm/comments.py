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
    pattern = rf"""("(?:[^"\\\n]|\\.)*"?|'\\?.')|(/\*(?s:.*?)(\*/|\Z))|^[ \t]*#.*{comments}"""

    def blank(found: re.Match[str]) -> str:
        if not found[2]:
            return found[1] or ""
        spaces = re.sub(".", " ", found[2])
        if "\n" not in spaces and found[3]:
            return spaces
        before = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
        if not found[3]:
            fault = Fault(
                "asm-syntax", "this comment is never closed", len(before), len(before) + 2
            )
            report(fault, text.count("\n", 0, found.start()))
        after = text[found.end() : text.find("\n", found.end()) % (len(text) + 1)]
        # A statement goes on after a comment, so the line ends in it must wait for the statement's.
        return "\r" * spaces.count("\n") if before.strip() and after.strip() else spaces

    code = re.sub(pattern, blank, text, flags=re.MULTILINE)
    if "\r" in code:
        return _JOINED.sub(
            lambda line: line[0].replace("\r", " ") + "\n" * line[0].count("\r"), code
        )
    return code
