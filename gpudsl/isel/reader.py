"""TableGen's DAG notation, read into terms that have no types yet."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gpudsl.diagnostics import Diagnostic, Error, Source

MAX_DEPTH = 200
MAX_LENGTH = 1 << 24

_TOKEN = re.compile(
    r"""(?P<space>(?:\s|//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|\ufeff)+)
    | (?P<number>[-+]?(?:0[xX]\w+|0[bB]\w+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\w*|(?:inf|nan)\b))
    | (?P<name>\$\w+) | (?P<symbol>@[\w.$]+) | (?P<word>[A-Za-z_][\w.]*) | (?P<mark>.)""",
    re.VERBOSE | re.ASCII,
)


class Lexeme(NamedTuple):
    kind: str
    text: str
    start: int


@dataclass(eq=False)
class ExpressionTerm:
    """`(head<facts> args):$name:result`, or a leaf after its `qualifiers:`."""

    kind: Literal["call", "number", "name", "symbol", "word"]
    head: Lexeme
    args: list[ExpressionTerm] = field(default_factory=list)
    facts: list[tuple[Lexeme, Lexeme | None]] = field(default_factory=list)
    qualifiers: list[Lexeme] = field(default_factory=list)
    name: Lexeme | None = None
    result: Lexeme | None = None


class Reader:
    def __init__(self, text: str, file: str) -> None:
        self._text, self._file = text, file
        if len(text) > MAX_LENGTH:
            message = f"the expression is longer than {MAX_LENGTH >> 20} MiB"
            raise Error(Diagnostic("limit", message))
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self._words = [
            Lexeme(found.lastgroup or "", found[0], found.start())
            for found in _TOKEN.finditer(text)
            if found.lastgroup != "space"
        ]
        self._words.append(Lexeme("end", "", len(text.rstrip())))
        self._at = 0

    def place(self, word: Lexeme) -> Source:
        line = bisect_right(self._line_starts, word.start)
        column = word.start - self._line_starts[line - 1] + 1
        return Source(self._file, line, column, len(word.text))

    def fault(self, word: Lexeme, code: str, message: str, hint: str = "") -> Error:
        place = self.place(word)
        line = self._text.split("\n")[place.line - 1]
        return Error(Diagnostic(code, message, place, hint, text=line))

    def _unexpected(self, wanted: str, hint: str = "") -> Error:
        word = self._words[self._at]
        found = f"`{word.text}`" if word.text else "the end"
        return self.fault(word, "syntax", f"expected {wanted}, found {found}", hint)

    def _accept(self, *kinds: str) -> Lexeme | None:
        """The next word, if it is of one of these kinds or is one of these marks."""
        word = self._words[self._at]
        if (word.text if word.kind == "mark" else word.kind) not in kinds:
            return None
        self._at += 1
        return word

    def _expect(self, wanted: str, *kinds: str) -> Lexeme:
        if word := self._accept(*kinds):
            return word
        raise self._unexpected(wanted)

    def roots(self) -> list[ExpressionTerm]:
        roots = []
        while True:
            roots.append(self._term(0))
            self._accept(",", ";")
            if self._words[self._at].kind == "end":
                return roots

    def _term(self, depth: int) -> ExpressionTerm:
        term = self._call(depth) if self._accept("(") else self._leaf()
        while self._accept(":"):
            suffix = self._expect("a `$name` or the number of a result", "name", "number")
            if suffix.kind == "number":
                term.result = suffix
            elif term.kind == "name" or term.name or term.result:
                raise self.fault(suffix, "syntax", "this value cannot take another name")
            else:
                term.name = suffix
        return term

    def _leaf(self) -> ExpressionTerm:
        qualifiers: list[Lexeme] = []
        while word := self._accept("word"):
            if not self._accept(":"):
                return ExpressionTerm("word", word, qualifiers=qualifiers)
            qualifiers.append(word)
        if word := self._accept("name"):
            return ExpressionTerm("name", word, qualifiers=qualifiers)
        if word := self._accept("number"):
            return ExpressionTerm("number", word, qualifiers=qualifiers)
        if word := self._accept("symbol"):
            return ExpressionTerm("symbol", word, qualifiers=qualifiers)
        quoted = "put the expression in single quotes, or the shell eats each `$name`"
        raise self._unexpected(
            "a `$name`" if qualifiers else "a value, such as `(add i32:$a, 1)`",
            quoted if qualifiers else "",
        )

    def _call(self, depth: int) -> ExpressionTerm:
        term = ExpressionTerm("call", self._expect("a node or a type", "word"))
        if depth >= MAX_DEPTH:
            message = f"the expression is nested more than {MAX_DEPTH} deep"
            raise self.fault(term.head, "limit", message, "name a part: `(...):$t; (... $t)`")
        if self._accept("<"):
            while not self._accept(">"):
                fact = self._expect("a fact or `>`", "word")
                value = self._expect("a number", "number") if self._accept("=") else None
                term.facts.append((fact, value))
                self._accept(",")
        if self._accept(":"):
            term.name = self._expect("a `$name`", "name")
        while not self._accept(")"):
            if self._words[self._at].kind == "end":
                raise self._unexpected(f"`)` to close `{term.head.text}`")
            term.args.append(self._term(depth + 1))
            self._accept(",")
        return term
