"""Reading what follows a directive's name."""

from __future__ import annotations

import re
from collections.abc import Iterator

from gpudsl.mc.asm.unit import Deferred, Unit
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.symbols import Fault, NoValue, Term

_BLANKS = re.compile(r"\s*")
_NAME = re.compile(r'"([^"]+)"|([A-Za-z_.$][\w.$]*)')
_STRING = re.compile(r'"((?:[^"\\]|\\.)*)"')
_OTHER_SPACE = re.compile(r"[^\S ]")
_ESCAPE = re.compile(rb"\\(?:[xX]([0-9a-fA-F]+)|([0-7]{1,3})|(.))")
_ESCAPES = {b"b": 8, b"f": 12, b"n": 10, b"r": 13, b"t": 9, b'"': 34, b"\\": 92}


def line_of(unit: Unit, text: str) -> Line:
    return Line(unit.machine, _OTHER_SPACE.sub(" ", text), unit.symbols, unit.here)


class Arguments:
    """Reads a statement from left to right, and raises `Fault` where it is not as expected.

    What was read last lies from `start` to `end` of `text`. At first that is the directive's name.
    """

    def __init__(self, unit: Unit, text: str, start: int, end: int) -> None:
        self._unit, self.text, self.start, self.end = unit, text, start, end
        self.directive = text[start:end]
        self.position = unit.position
        self._line: Line | None = None

    def fault(self, code: str, message: str, hint: str = "") -> Fault:
        """A fault in what was read last, to raise."""
        return Fault(code, message, self.start, self.end, hint)

    def place(self, term: Term = 0) -> Deferred:
        """Where what was read last stands."""
        return Deferred(term, self.position, self.start, self.end)

    def below(self, rows: int, text: str) -> Arguments:
        """For a line of a block, which is so many lines further on."""
        line = Arguments(self._unit, text.rstrip(), 0, 0)
        line.position = self.place().below(rows, 0).position
        return line

    def _next(self) -> int:
        if not self.text[self.end : self.end + 1].isspace():
            return self.end
        found = _BLANKS.match(self.text, self.end)
        return found.end() if found else self.end

    def ahead(self) -> str:
        """The next character, or nothing at the end."""
        at = self._next()
        return self.text[at : at + 1]

    def take(self, mark: str) -> bool:
        """Passes over `mark` if it comes next."""
        if found := self.text.startswith(mark, at := self._next()):
            self.end = at + len(mark)
        return found

    def expect(self, mark: str) -> None:
        if not self.take(mark):
            raise Fault("asm-syntax", f"expected `{mark}`", self._next())

    def finish(self) -> None:
        """Nothing may be left."""
        if self.end < len(self.text) and self.ahead():
            raise Fault("asm-syntax", "expected the end of the line", self._next())

    def rest(self) -> str:
        """All that is left."""
        self.start, self.end = self._next(), len(self.text)
        return self.text[self.start :]

    def attempt(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        """Reads a regular expression, if that comes next."""
        compiled = re.compile(pattern) if isinstance(pattern, str) else pattern
        if found := compiled.match(self.text, self._next()):
            self.start, self.end = found.span()
        return found

    def match(self, pattern: str | re.Pattern[str], what: str) -> re.Match[str]:
        if found := self.attempt(pattern):
            return found
        raise Fault("asm-syntax", f"expected {what}", self._next())

    def each(self) -> Iterator[None]:
        """Once for each item of a list, which the caller reads."""
        more = bool(self.ahead())
        while more:
            yield
            if not (more := self.take(",")) and self.ahead():
                raise Fault("asm-syntax", "expected `,` or the end of the line", self._next())

    def name(self) -> str:
        """A symbol, bare or in quotes."""
        found = self.match(_NAME, "a name")
        return found[1] or found[2]

    def quoted(self) -> str:
        """A string as it is written, without its quotes."""
        return self.match(_STRING, "a string")[1]

    def string(self) -> bytes:
        """A string, with its escapes worked out."""

        def unescape(found: re.Match[bytes]) -> bytes:
            code = int(found[1], 16) if found[1] else int(found[2], 8) if found[2] else None
            if (code := _ESCAPES.get(found[3], 256) if code is None else code) > 255:
                escape = found[0].decode(errors="replace")[:40]
                raise self.fault("asm-syntax", f"`{escape}` is not the escape of a byte")
            return bytes([code])

        try:
            return _ESCAPE.sub(unescape, self.quoted().encode(errors="surrogateescape"))
        except UnicodeEncodeError:
            raise self.fault("asm-syntax", "the string is not Unicode text") from None

    def term(self) -> Term:
        self.start = self._next()
        stop = self.text.find(",", self.start) % (len(self.text) + 1)
        if (value := self._unit.calculator.value(self.text[self.start : stop])) is not None:
            self.end = stop
            return value
        line = self._line = self._line or line_of(self._unit, self.text)
        line.takes_symbols = line.in_directive = True
        line.here, line.misses = self._unit.here, []
        if (found := line.number(self.start)) and not isinstance(found[1], float):
            self.end = found[0]
            return found[1]
        for miss in line.misses:
            message = miss.text if miss.code else f"expected {miss.text}"
            raise Fault(miss.code or "asm-syntax", message, miss.start, miss.end, miss.hint)
        raise Fault("asm-syntax", "expected a number or an expression", self.start)

    def later(self) -> Deferred:
        """An expression whose symbols may be defined further on."""
        return self.place(self.term())

    def integer(self) -> int:
        """An expression whose value is known here."""
        if isinstance(term := self.term(), int):
            return term
        try:
            value = self._unit.symbols.evaluate(term)
        except Fault as fault:
            raise self.fault(fault.code, fault.message, fault.hint) from None
        if not value.is_number:
            hint = f"`{value.unknown}` is not defined" if value.unknown else "it is an address"
            raise self.fault("asm-expression", "expected an integer that is known here", hint)
        return value.number

    def size(self, section: str | None = None) -> int:
        """An expression on which the layout depends. It may be a place in `section`."""
        if isinstance(term := self.term(), int):
            return term
        try:
            value = self._unit.symbols.evaluate(term)
        except NoValue:
            return self._unit.guess(self.place(term), section)
        if value.unknown:
            return self._unit.guess(self.place(term), section)
        if value.specifier or value.minus or value.section not in (None, section):
            raise self.fault("asm-expression", "expected a number, not an address")
        return value.number

    def optional(self, count: int) -> list[int | None]:
        """Up to `count` more integers, each after a comma. Any of them may be left out."""
        found: list[int | None] = []
        while len(found) < count and self.take(","):
            found.append(None if self.ahead() == "," else self.integer())
        self.finish()
        return found + [None] * (count - len(found))
