"""Reading what follows a directive's name."""

import re
from collections.abc import Iterator

from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.symbols import Fault, Term

SYMBOL = r'(?:"([^"]+)"|([A-Za-z_.$][\w.$]*))'
_STRING = r'"((?:[^"\\]|\\.)*)"'
_ESCAPE = re.compile(rb"\\(?:x([0-9a-fA-F]+)|([0-7]{1,3})|(.))")
_ESCAPES = {b"b": 8, b"f": 12, b"n": 10, b"r": 13, b"t": 9, b'"': 34, b"\\": 92}


class Arguments:
    """Reads from left to right. What was read last lies from `start` to `end`."""

    def __init__(self, line: Line, at: int, written: str) -> None:
        self.line, self.start, self.end, self._written = line, at, at, written + "\n"
        line.takes_symbols = line.in_directive = True

    def fault(self, code: str, message: str, hint: str = "") -> Fault:
        return Fault(code, message, self.start, self.end, hint)

    def ahead(self) -> str:
        """The next character, or nothing at the end."""
        return self.line.text[self.line.skip(self.end)].strip()

    def match(self, pattern: str, what: str) -> re.Match[str]:
        self.start = self.line.skip(self.end)
        if not (found := re.compile(pattern).match(self._written, self.start)):
            raise Fault("asm-syntax", f"expected {what}", self.start)
        self.end = found.end()
        return found

    def each(self) -> Iterator[None]:
        """Once for each item of a list, which the caller reads."""
        while self.ahead():
            yield
            self.match(r",(?!\s*$)|$", "`,` and more, or the end of the line")

    def term(self) -> Term | float:
        line, self.start = self.line, self.line.skip(self.end)
        line.misses = []
        found, misses, line.misses = line.number(self.start), line.misses, None
        for miss in () if found else misses:
            message = miss.text if miss.code else f"expected {miss.text}"
            raise Fault(miss.code or "asm-syntax", message, miss.start, miss.end, miss.hint)
        if not found:
            raise Fault("asm-syntax", "expected a number or an expression", self.start)
        self.end = found[0]
        return found[1]

    def integer(self) -> int:
        term = self.term()
        value = None if isinstance(term, float) else self.line.symbols.evaluate(term)
        if value is None or value.section or value.unknown:
            raise self.fault("asm-expression", "expected an integer that is known here")
        return value.number

    def integers(self, most: int) -> list[int | None]:
        """Up to `most` that must be known now. Any but the first may be left out."""
        found: list[int | None] = []
        for _ in self.each():
            found.append(None if found and self.ahead() == "," else self.integer())
            if len(found) > most:
                raise self.fault("asm-syntax", f"this directive takes at most {most} arguments")
        return found + [None] * (most - len(found))

    def string(self) -> bytes:
        def unescape(found: re.Match[bytes]) -> bytes:
            code = int(found[1], 16) if found[1] else int(found[2], 8) if found[2] else None
            if (code := _ESCAPES.get(found[3], 256) if code is None else code) > 255:
                raise Fault("asm-syntax", f"`{found[0].decode(errors='replace')}` is not an escape")
            return bytes([code])

        text = self.match(_STRING, "a string")[1]
        return _ESCAPE.sub(unescape, text.encode(errors="surrogateescape"))


def pack(line: Line, value: int, size: int, start: int = 0, end: int = 0) -> bytes:
    if size and not -(1 << 8 * size >> 1) <= value < 1 << 8 * size:
        raise Fault("asm-range", f"{value} does not fit {8 * size} bits", start, end)
    data = (value % (1 << 8 * size)).to_bytes(size, "little")
    return data[::-1] if line.machine.dialect.big_endian else data
