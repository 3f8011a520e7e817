"""Taking the comments out of a file."""

import re
from collections.abc import Callable, Iterable

from gpudsl.mc.syntax.symbols import Fault


def uncomment(text: str, markers: Iterable[str], report: Callable[[Fault, int], None]) -> str:
    """Every other character keeps its line and column. `report` takes a fault and its row."""
    comments = "".join(f"|{re.escape(marker)}.*" for marker in markers if marker in text)
    if not comments and "/*" not in text and "#" not in text:
        return text
    pattern = rf"""("(?:[^"\\\n]|\\.)*"?|'\\?.')|(/\*(?s:.*?)(\*/|\Z))|^[ \t]*#.*{comments}"""

    def blank(found: re.Match[str]) -> str:
        if found[2] and not found[3]:
            start = found.start() - text.rfind("\n", 0, found.start()) - 1
            fault = Fault("asm-syntax", "this comment is never closed", start, start + 2)
            report(fault, text.count("\n", 0, found.start()))
        return found[1] or (re.sub(".", " ", found[2]) if found[2] else "")

    return re.sub(pattern, blank, text, flags=re.MULTILINE)
