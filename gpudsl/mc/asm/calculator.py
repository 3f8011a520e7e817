"""The short way through expressions whose symbols are all numbers.

Source that is full of macros has many expressions of few shapes. The ordinary parser reads each
shape once, with a placeholder for every word, and its term is compiled to Python. Whatever this
cannot work out takes the ordinary parser as a whole, which also says what is wrong with it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from types import NoneType
from typing import TypeAlias

from gpudsl.mc.codec.encoding import Memo
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.syntax.expressions import Line, read_integer
from gpudsl.mc.syntax.matcher import LineMatcher
from gpudsl.mc.syntax.symbols import OPERATIONS, AsmSymbol, Fault, Symbols, Term, calculate
from gpudsl.model.syntax import Syntax
from gpudsl.model.syntax_queries import all_texts, numbers_in

MAX_ENTRIES = 1 << 16
MAX_WORDS = 60
MAX_CHARACTERS = 2000

_WORDS = re.compile(r"([\w.$]+)")
_STARTS = re.compile(r"[\[(:,] *|^ *@ +")
_ENDS = re.compile(r" *(?:[\]):,]|\n)| +@")
_RING = ("+", "-", "*", "&", "|", "^")
"""These give the same low 64 bits whatever lies above them."""

Compiled: TypeAlias = Callable[[Sequence[str], "WordValues"], tuple[int | str, ...]]
"""From the words of a text and their values to what stands in its template."""


class WordValues(dict[str, int | None]):
    """The number that each word is, as a literal or as a symbol."""

    def __init__(self, machine: MachineTables, symbols: Symbols) -> None:
        self._machine, self._symbols = machine, symbols

    def __missing__(self, word: str) -> int | None:
        value = None
        if word[0].isdigit():
            with suppress(Fault):
                value = read_integer(word, 0)
        elif (symbol := self._symbols.named.get(word)) and isinstance(symbol.definition, int):
            is_special = word in self._symbols.counters or self._machine.is_register(word)
            value = None if is_special else symbol.definition
        self[word] = value
        return value


class Calculator:
    def __init__(self, machine: MachineTables, symbols: Symbols) -> None:
        self._expression_shapes = machine.once(
            "expression shapes", Memo, partial(_expression, machine)
        )
        self._shapes = machine.once("line shapes", Memo, lambda key: _operands(machine, *key))
        self._keywords: dict[str, frozenset[str] | None] = machine.once("keywords", dict)
        self._values = symbols.memo = WordValues(machine, symbols)
        self._expressions: dict[str, tuple[Compiled, list[str]] | None] = {}
        self._lines: dict[str, tuple[str, Compiled, list[str]] | None] = {}

    def value(self, text: str) -> int | None:
        """Of a text that is one expression."""
        if text not in self._expressions:
            if len(self._expressions) == MAX_ENTRIES:
                self._expressions.clear()
            parts = _WORDS.split(text)
            compiled = (
                self._expression_shapes[tuple(parts[::2])] if len(parts) < 2 * MAX_WORDS else None
            )
            self._expressions[text] = compiled and (compiled, parts[1::2])
        if entry := self._expressions[text]:
            try:
                (value,) = entry[0](entry[1], self._values)
            except (TypeError, Fault):  # a word has no value, or an operator refuses one
                return None
            return value if isinstance(value, int) else None
        return None

    def fold(self, text: str, matcher: LineMatcher) -> str:
        """An instruction with a number in place of each operand that is an expression."""
        try:
            entry = self._lines[text]
        except KeyError:
            if len(self._lines) == MAX_ENTRIES:
                self._lines.clear()
            entry = self._lines[text] = self._prepare(text, matcher)
        try:
            folded = entry[0] % entry[1](entry[2], self._values) if entry else text
        except (TypeError, Fault):
            return text
        return text if folded == text else folded

    def _prepare(self, text: str, matcher: LineMatcher) -> tuple[str, Compiled, list[str]] | None:
        parts, value = _WORDS.split(text), self._values.__getitem__
        if not (words := parts[1::2]) or len(words) > MAX_WORDS or len(text) > MAX_CHARACTERS:
            return None
        if words[0] not in self._keywords:
            self._keywords[words[0]] = _keywords(matcher, words[0].lower())
        if (keywords := self._keywords[words[0]]) is None:
            return None
        kinds = list(map(type, map(value, words)))
        for word in keywords.intersection(words):
            if value(word) is not None:  # the syntax's own word goes before a symbol
                kinds = [NoneType if w == word else k for w, k in zip(words, kinds, strict=True)]
        shape = self._shapes[tuple(parts[::2]), tuple(kinds)]
        return shape and (*shape, words)


def _keywords(matcher: LineMatcher, mnemonic: str) -> frozenset[str] | None:
    """The words of a mnemonic's syntax. None where its own operators stand between numbers."""
    nodes = {node for opcode in matcher.spelt(mnemonic) for node in opcode.scope.syntax}
    found = [matcher.machine.once(("keywords", node), _words_of, node) for node in nodes]
    return frozenset().union(*filter(None, found)) if found and None not in found else None


def _words_of(node: Syntax) -> list[str] | None:
    if any(number.plain for number in numbers_in(node)):
        return None
    return [word for word in _WORDS.findall(" ".join(all_texts(node))) if not word[0].isdigit()]


def _with_placeholders(gaps: Sequence[str], kinds: Sequence[type]) -> str:
    """With `_N` for the word N where that is a number, and `@` for any other."""
    words = (f"_{index}" if kind is int else "@" for index, kind in enumerate(kinds))
    return "".join(gap + word for gap, word in zip(gaps, (*words, ""), strict=True))


def _line(machine: MachineTables, text: str) -> Line:
    line = Line(machine, re.sub(r"\s", " ", text))
    line.takes_symbols = True
    return line


def _expression(machine: MachineTables, gaps: Sequence[str]) -> Compiled | None:
    if re.search("['\"@]", "".join(gaps)):
        return None
    line = _line(machine, _with_placeholders(gaps, [int] * (len(gaps) - 1)))
    found = line.number(0)
    if not found or isinstance(found[1], float) or line.text[found[0] :].strip():
        return None
    return _compile((_source(found[1]),))


def _operands(
    machine: MachineTables, gaps: Sequence[str], kinds: Sequence[type]
) -> tuple[str, Compiled] | None:
    """A template for `%`, and the function that fills it."""
    if re.search("['\"@]", "".join(gaps)):
        return None
    line = _line(machine, written := _with_placeholders(gaps, kinds))
    text, pieces, at = line.text, [], 0
    for start in (mark.end() for mark in _STARTS.finditer(text)):
        found = line.number(start) if start >= at else None
        if found and not isinstance(found[1], float) and _ENDS.match(text, found[0]):
            at, term = found[0], found[1]
            source = _source(term)
            if isinstance(term, AsmSymbol):
                # A literal alone keeps its spelling, which may matter, as in a float's bits.
                word = f"w[{int(term.name[1:]):d}]"
                source = f"({word} if '/' < {word} < ':' else +{source})"
            pieces.append((start, at, source))
    if not pieces:
        return None
    template, sources, at = "", [], 0
    for start, end, source in [*pieces, (len(text) - 1, 0, "")]:
        before = len(re.findall("[@_]", text[:at]))
        kept, count = re.subn(r"@|_\d+", "%s", written[at:start].replace("%", "%%"))
        sources += [f"w[{index}]" for index in range(before, before + count)]
        template, at = template + kept + "%s" * bool(source), end
        sources += [source] * bool(source)
    return template, _compile(tuple(sources))


def _source(term: Term, wrap: bool = True) -> str:
    """Python for a term of placeholders. It holds none of the user's text."""
    if isinstance(term, int):
        return f"({term:d})"
    if isinstance(term, AsmSymbol):
        return f"v[w[{int(term.name[1:]):d}]]"
    if term.name not in _RING:
        left, right = map(_source, term.args)
        return f"f[{list(OPERATIONS).index(term.name):d}](+{left}, +{right})"
    left, right = (_source(arg, wrap=False) for arg in term.args)
    plain = f"({left} {term.name} {right})"
    return f"(({plain} + {1 << 63} & {(1 << 64) - 1}) - {1 << 63})" if wrap else plain


@lru_cache(maxsize=4096)
def _compile(sources: tuple[str, ...]) -> Compiled:
    functions = [partial(calculate, function) for function in OPERATIONS.values()]
    compiled: Compiled = eval(f"lambda w, v: ({', '.join(sources)},)", {"f": functions})
    return compiled
