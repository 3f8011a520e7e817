"""The lines still to be read: a stack of files, macro bodies and repetitions."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from gpudsl.mc.asm.log import Origin
from gpudsl.mc.syntax.symbols import Fault

MAX_NESTING = 256
MAX_LINES = 1 << 23
"""Lines that macros, repetitions and included files may give in all."""
MAX_CHARACTERS = 1 << 29
DEEP, MAX_DEEP = 20, 50_000
"""llvm-mc nests macros 20 deep. Only so many expansions may lie deeper, which stops a recursion
that branches long before it has used up the lines."""
_SAMPLE = 100_000
"""After so many lines, the turns of a repetition so far stand for those to come."""

FIRST_WORD = re.compile(r"\s*(\.[\w.$]*)(?!\s*[:=])(?![\w.$])")
"""The name of a directive that starts a line."""


class Expansion:
    """A file, a macro's body, or the turns of a repetition."""

    def __init__(self, origin: Origin, lines: Sequence[str], conditions: int | None = None) -> None:
        self.origin, self.lines, self.rows = origin, lines, enumerate(lines)
        self.conditions = conditions
        """How many `.if`s were open when it began. None for a file, which `.exitm` leaves alone."""
        self.turns: Iterator[Sequence[str]] = iter(())


class LineReader:
    def __init__(self) -> None:
        self.stack: list[Expansion] = []
        self.is_abandoned = False
        self._lines = self._characters = self._deep = 0

    def push(self, expansion: Expansion) -> None:
        if len(self.stack) > DEEP:
            self._deep += 1
            if len(self.stack) > MAX_NESTING:
                raise self.abandon(f"macros, repetitions and files may nest {MAX_NESTING} deep")
            if self._deep > MAX_DEEP:
                raise self.abandon(f"at most {MAX_DEEP:,} expansions may lie more than {DEEP} deep")
        self.stack.append(expansion)

    def spend(self, lines: int, characters: int) -> None:
        """Call before making so much text."""
        self._lines += lines
        self._characters += characters
        if self._lines > MAX_LINES:
            raise self._too_long()
        if self._characters > MAX_CHARACTERS:
            raise self.abandon(f"the source may expand to {MAX_CHARACTERS:,} characters")

    def paced(self, turns: Iterable[Sequence[str]], count: int) -> Iterator[Sequence[str]]:
        """The turns of a repetition, refused as soon as they are on course to pass the limit."""
        start = self._lines
        for done, lines in enumerate(turns):
            spent = self._lines - start
            if done > 1 and spent > _SAMPLE and start + spent * count // done > MAX_LINES:
                raise self._too_long()
            yield lines

    def advance(self) -> None:
        """The innermost expansion has no more rows: start its next turn, or end it."""
        top = self.stack[-1]
        if (lines := next(top.turns, None)) is None:
            self.stack.pop()
        else:
            top.lines, top.rows = lines, enumerate(lines)
            if lines is not top.origin.lines:
                top.origin = top.origin._replace(lines=lines)

    def block(self, closers: Sequence[str], openers: Sequence[str] = ()) -> list[str] | None:
        """The lines up to one of the directives `closers`, or None if it never comes."""
        lines: list[str] = []
        depth, match = 0, FIRST_WORD.match
        for _, text in self.stack[-1].rows:
            if found := match(text):
                word = found[1].lower()
                depth += (word in openers) - (word in closers)
                if depth < 0:
                    return lines
            lines.append(text)
        return None

    def abandon(self, message: str) -> Fault:
        """Read no more. Returns the fault that says why."""
        self.stack.clear()
        self.is_abandoned = True
        return Fault("limit", message)

    def _too_long(self) -> Fault:
        return self.abandon(f"the source may expand to {MAX_LINES:,} lines")
