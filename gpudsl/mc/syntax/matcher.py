"""Finding the instruction that a line is: by its mnemonic, then by each candidate's syntax."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cached_property

from gpudsl.mc.codec.forms import FormScope, MachineTables
from gpudsl.mc.codec.opcodes import Opcode, opcode_of
from gpudsl.mc.codec.state import State
from gpudsl.mc.syntax.completion import Completion
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.parser import Check, checks_of, whole_parser
from gpudsl.model.syntax import Seq
from gpudsl.model.syntax_queries import WORD_CHARACTERS, holds_mnemonic, starts_word

MAX_PREFIX = 1000
"""How far into a line its mnemonic may stand."""

WORD = re.compile(r"[A-Za-z_][\w.]*", re.ASCII)


class FormParser:
    """Parses a form's text, to the end of the line."""

    def __init__(self, scope: FormScope) -> None:
        syntax = Seq(scope.syntax)
        self.glued = starts_word(syntax, False)
        self._completion = Completion(scope.defaults, checks_of(scope, syntax))
        self._parse = whole_parser(scope, syntax)

    def parse(self, line: Line, start: int) -> State:
        """The whole state, or 0."""

        def read(state: State) -> State:
            line.warnings.clear()
            line.cuts = 0
            parsed = self._parse(line, start, state)
            return parsed[1] if parsed else 0

        def blame(check: Check, state: State) -> None:
            line.blame(*line.spans[check.pending], "asm-rule", check.message(state))

        return self._completion.settle(read, blame)


def form_parser(scope: FormScope) -> FormParser:
    return scope.machine.once(("form parser", scope), lambda: FormParser(scope))


class LineMatcher:
    def __init__(self, machine: MachineTables) -> None:
        self.machine = machine
        self.everywhere = machine.model.instructions_spelt
        self._spelt: dict[str, list[Opcode]] = {}

    def spelt(self, word: str) -> list[Opcode]:
        """The opcodes of a mnemonic in lower case, in the order of definition."""
        if word not in self._spelt and word in self.everywhere:
            opcodes = (opcode_of(self.machine, each) for each in self.everywhere[word])
            self._spelt[word] = [
                opcode
                for main in filter(None, opcodes)
                for opcode in (*main.views, main)
                if word in opcode.spellings and (word or opcode.scope.syntax)
            ]
        return self._spelt.get(word, [])

    @cached_property
    def _longest(self) -> int:
        return max(map(len, self.everywhere), default=0)

    @cached_property
    def has_prefixes(self) -> bool:
        """Whether the text of any instruction has something before its mnemonic."""
        return any(map(holds_mnemonic, self.machine.model.syntaxes))

    def candidates(self, line: Line, start: int) -> Iterator[tuple[Opcode, int]]:
        """Each opcode whose mnemonic the line has, and where the text of its form starts."""
        for opcode, end in self.named_at(line.text, start):
            if not opcode.scope.places_mnemonic:
                yield opcode, end
        for glob, suffix in self.machine.dialect.spare_suffixes:
            word = line.word(start).lower()
            if word.endswith(suffix) and fnmatchcase(stem := word.removesuffix(suffix), glob):
                yield from ((opcode, start + len(word)) for opcode in self.spelt(stem))
        if self.has_prefixes:
            found = (
                o for at in _word_starts(line.text, start) for o, _ in self.named_at(line.text, at)
            )
            seen = set()
            for opcode in found:
                if opcode.scope.places_mnemonic and opcode not in seen:
                    seen.add(opcode)
                    yield opcode, start

    def named_at(self, text: str, start: int) -> Iterator[tuple[Opcode, int]]:
        """Each opcode whose mnemonic stands at `start`, longest first, and where that ends."""
        word = text[start : start + self._longest].partition(" ")[0].rstrip("\n").lower()
        for length in range(len(word), -1, -1):
            if word[:length] in self.everywhere:
                end = start + length
                cut = length and text[end] in WORD_CHARACTERS and text[end - 1] in WORD_CHARACTERS
                for opcode in self.spelt(word[:length]):
                    scope = opcode.scope
                    if not cut or scope.places_mnemonic or form_parser(scope).glued:
                        yield opcode, end

    def match(self, line: Line, start: int) -> tuple[Opcode, int, State, bytes] | None:
        """The first candidate that takes the line, where its mnemonic ends, its state and bytes.

        One whose own syntax has a list goes before one that reads the list as a wide register.
        """
        takers = []
        for opcode, end in self.candidates(line, start):
            line.lists = frozenset()
            if encoded := attempt(opcode, line, end):
                if not line.lists:
                    return opcode, end, *encoded
                takers.append((len(line.lists), opcode, end))
        if not takers:
            return None
        _, opcode, end = min(takers, key=lambda taker: taker[0])
        encoded = attempt(opcode, line, end)  # again, so that the line's warnings are this one's
        return encoded and (opcode, end, *encoded)


def _word_starts(text: str, start: int) -> Iterator[int]:
    """Where a mnemonic may stand: first at the start of a word, then joined to a prefix."""
    words = list(WORD.finditer(text, start, start + MAX_PREFIX))
    yield from (word.start() for word in words)
    yield from (at for word in words for at in range(word.start() + 1, word.end()))


def attempt(opcode: Opcode, line: Line, at: int) -> tuple[State, bytes] | None:
    """Parse the text of an opcode's form, and encode it."""
    line.mnemonics = opcode.spellings
    if not (state := form_parser(opcode.scope).parse(line, at)):
        return None
    if opcode.obstacle:
        line.blame(0, at, "asm-no-encoding", opcode.obstacle)
        return None
    if (data := opcode.codec.encode(state, opcode.value)) is None:
        if line.misses is not None:
            code, message, fields = opcode.codec.refusal(state)
            edges = [edge for field in fields for edge in line.places.get(field, ())]
            edges = edges or [at, len(line.text.rstrip())]
            line.blame(min(edges), max(edges), code, message)
        return None
    return state, data
