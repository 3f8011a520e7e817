"""The short way through a line that is spaced as the printer spaces it.

A form's syntax is cut at its spaces, so that each word of the line is one operand or modifier. A
table for each cut holds the fields that its words store, and is filled by the ordinary parser as
words are met. Any other line, and any line with a symbol, takes the ordinary parser as a whole.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from gpudsl.mc.codec.forms import FormScope, flatten
from gpudsl.mc.codec.state import EMPTY, WRITTEN, State
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.matcher import LineMatcher
from gpudsl.mc.syntax.parser import Check, checks_of, word_parser
from gpudsl.model.syntax import Assign, Group, Names, OneOf, Require, Seq, Syntax, Text, walk

MAX_WORDS = 1 << 14
"""How many spellings of one operand are remembered."""
MAX_WORD = 200
MAX_ROUTES = 32


class Undecided(Exception):
    """Only the whole parser can say what this line is."""


class Words(dict[str, State | None]):
    """What each spelling of one operand, or of one of several modifiers, stores."""

    def __init__(self, scope: FormScope, items: Sequence[Syntax]) -> None:
        self._line = Line(scope.machine, "")
        self._parsers = [(_opening(item), word_parser(scope, item)) for item in items]
        last = list(flatten(items))[-1:]
        self._comma = any(isinstance(text, Text) and text.text.endswith(",") for text in last)

    def __missing__(self, word: str) -> State | None:
        if len(word) > MAX_WORD:
            raise Undecided
        found = None
        if word.endswith(",") or not self._comma:
            line = self._line
            line.restart(word)
            for opening, parse in self._parsers:
                if word.startswith(opening) and (parsed := parse(line, 0, EMPTY)):
                    found = parsed[1] ^ EMPTY
                    break
            if line.saw_symbol or line.warnings or line.lists:
                line.symbols.named.clear()
                raise Undecided
        if len(self) < MAX_WORDS:
            self[word] = found
        return found


def _opening(node: Syntax) -> str:
    """Text with which it always starts."""
    first = next(flatten([node]), None)
    return first.text.partition(" ")[0].partition(",")[0] if isinstance(first, Text) else ""


Stages: TypeAlias = Sequence[tuple[Words, int]]
"""Each table, and -1 if it takes one word; else it takes any number, from this many up."""


class Route(NamedTuple):
    """One way in which a form's text falls into words."""

    stages: Stages
    state: State
    defaults: State
    checks: Sequence[Check]


def _spaced(node: Syntax) -> bool:
    """Whether its text may hold a space."""
    for item in walk(node):
        texts = (
            [item.text] if isinstance(item, Text)
            else [name.text for name in item.names] if isinstance(item, Names)
            else [item.lead, item.separator] if isinstance(item, Group)
            else []
        )  # fmt: skip
        if any(character.isspace() for text in texts for character in text):
            return True
    return False


def _expansions(scope: FormScope, items: Sequence[Syntax]) -> Iterator[list[Syntax]]:
    """The items with each choice that holds a space made, in the order that the parser tries."""
    for index, item in enumerate(items):
        if isinstance(item, OneOf | Names) and scope.machine.once(("spaced", item), _spaced, item):
            if isinstance(item, Names):
                names = sorted(item.names, key=lambda name: -len(name.text.strip()))
                item = OneOf(tuple(Seq((Assign(item.place, n.value), Text(n.text))) for n in names))
            for choice in item.items:
                for rest in _expansions(scope, [*flatten([choice]), *items[index + 1 :]]):
                    yield [*items[:index], *rest]
            return
    yield list(items)


def _route(scope: FormScope, items: Sequence[Syntax]) -> Route | None:
    """None if the items do not fall into words."""
    cuts: list[list[Syntax] | Group] = []
    word: list[Syntax] = []
    for item in items:
        if isinstance(item, Text):
            first, *rest = re.split(r"\s+", item.text)
            word += [Text(first)] * bool(first)
            for text in rest:
                cuts.append(word)
                word = [Text(text)] * bool(text)
        elif isinstance(item, Group) and item.separator.isspace():
            if item.lead.strip() or not item.lead and (word or not cuts):
                return None
            cuts += [word, item]
            word = []
        else:
            word.append(item)
    cuts.append(word)
    stages, state, defaults = [], EMPTY, scope.defaults
    for index, cut in enumerate(cuts):
        parts = cut.items if isinstance(cut, Group) else (Seq(tuple(cut)),)
        table = scope.shared("words", OneOf(parts), Words, scope, parts)
        if isinstance(cut, Group):
            stages.append((table, int(cut.nonempty)))
            bits, mask = scope.assigned(cut.defaults)
            defaults = defaults & ~mask | bits
        elif index == 0 or all(isinstance(item, Assign | Require) for item in cut):
            if (stored := table[""]) is None or stored & state:
                return None
            state |= stored
        elif isinstance(cuts[index - 1], Group) or table[""] is not None or _spaced(parts[0]):
            return None
        else:
            stages.append((table, -1))
    return Route(stages, state, defaults, checks_of(scope, Seq(tuple(items))))


def _routes(scope: FormScope) -> tuple[list[Route], bool]:
    """The routes that the parser would try first, and whether they are all that it would."""
    found = []
    expansions = list(islice(_expansions(scope, scope.items), MAX_ROUTES + 1))
    for items in expansions[:MAX_ROUTES]:
        if route := _route(scope, items):
            found.append(route)
    return found, len(found) == len(expansions)


Candidate: TypeAlias = tuple[
    Stages, State, State, Sequence[Check], Callable[[State, int], bytes | None], int
]
"""The fields of a route, then the encoder and fixed bits of its instruction."""


class FastPath(dict[str, Sequence[Candidate]]):
    """The candidates of each mnemonic."""

    def __init__(self, matcher: LineMatcher) -> None:
        self._matcher = matcher
        self._disagree = matcher.machine.slots.disagree

    def __missing__(self, word: str) -> Sequence[Candidate]:
        found: list[Candidate] = []
        doubtful: set[str] = set()
        for opcode in self._matcher.spelt(word.lower()):
            # An earlier instruction might take the line in a way that has no route. One with this
            # very mnemonic would then have the same text, which the checks of a target forbid.
            if opcode.obstacle or opcode.codec.structured or doubtful - {opcode.mnemonic}:
                break
            routes, complete = opcode.machine.once(("routes", opcode.scope), _routes, opcode.scope)
            found += [(*route, opcode.codec.encode, opcode.value) for route in routes]
            if not routes:
                break
            if not complete:
                doubtful.add(opcode.mnemonic)
        if self._matcher.spelt(word.lower()) and (word.islower() or word.isupper()):
            self[word] = found
        return found

    def encode(self, text: str) -> bytes | None:
        """The bytes of a line, or None if it must take the long way."""
        if not (words := text.split()):
            return None
        count = len(words)
        try:
            for stages, state, defaults, checks, encode, value in self[words[0]]:
                index = 1
                for table, least in stages:
                    if least < 0:
                        if index == count or (stored := table[words[index]]) is None:
                            break
                        index += 1
                    else:
                        stored, least = 0, least + index
                        while index < count and (more := table[words[index]]) is not None:
                            if stored & more:
                                return None
                            stored |= more
                            index += 1
                        if index < least:
                            break
                    if state & stored and self._disagree(state, stored):
                        break
                    state |= stored
                else:
                    if defaults:
                        state |= defaults & ~(state >> WRITTEN)
                    for check in checks:
                        if state & check.pending and not check.holds(state):
                            break
                    else:
                        if index == count and (data := encode(state, value)):
                            return data
        except Undecided:
            pass
        return None
