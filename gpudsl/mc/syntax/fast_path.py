"""The short way through a line that is spaced as the printer spaces it.

A form's syntax is cut at its spaces, so that each word of the line is one operand or modifier. A
table for each cut holds the fields that its words store, and is filled by the ordinary parser as
words are met. Any other line, and any line with a symbol, takes the ordinary parser as a whole.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple, TypeAlias

from gpudsl.mc.codec.encoding import Codec, Memo
from gpudsl.mc.codec.forms import FormScope
from gpudsl.mc.codec.opcodes import Opcode
from gpudsl.mc.codec.state import EMPTY, State, compile_function
from gpudsl.mc.syntax.completion import Completion
from gpudsl.mc.syntax.expressions import Line
from gpudsl.mc.syntax.matcher import WORD, LineMatcher
from gpudsl.mc.syntax.parser import Check, checks_of, piece_parser
from gpudsl.model.syntax import Assign, OneOf, Seq, Syntax
from gpudsl.model.syntax_cuts import WordCut, cuts_at_spaces
from gpudsl.model.syntax_queries import MNEMONIC_MARK, flatten, has_space, is_silent, text_of

MAX_WORD = 200
MAX_ROUTES = 32


class Undecided(Exception):
    """Only the whole parser can say what this line is."""


WordTable: TypeAlias = Memo[str, State | None]
"""What each spelling of one operand, or of one of several modifiers, stores."""

Route: TypeAlias = Callable[[list[str], int], bytes | None]
"""One way in which a form's text falls into words: from those and the fixed bits to the bytes."""


class _Stage(NamedTuple):
    words: WordTable
    least: int
    """-1 if it takes one word; else it takes any number, from this many up."""
    may_clash: bool
    """Whether something before it may have stored the same bits."""


def _words(scope: FormScope, items: Sequence[Syntax]) -> WordTable:
    """For a word that is any one of these."""
    rows = [[text_of(each) or "" for each in flatten([item])] or [""] for item in items]
    openings = [re.split("[ ,]", row[0])[0] for row in rows]
    parsers = list(zip(openings, (piece_parser(scope, item) for item in items), strict=True))
    ending = "," if rows and rows[-1][-1].endswith(",") else ""

    def stored(word: str) -> State | None:
        if len(word) > MAX_WORD:
            raise Undecided
        if not word.endswith(ending):
            return None
        line, parsed = Line(scope.machine, word), None
        for opening, parse in parsers:
            if word.startswith(opening) and (parsed := parse(line, 0, EMPTY)):
                break
        if line.saw_symbol or line.warnings or line.lists:
            raise Undecided
        return parsed[1] ^ EMPTY if parsed else None

    return Memo(stored)


def _route(codec: Codec, cuts: Sequence[WordCut]) -> Route | None:
    """None if a word could be missing, or be taken for a member of the group before it."""
    scope, stages, state = codec.scope, [], EMPTY
    defaults: list[Assign] = []
    checks: list[Check] = []
    touched = 0
    for index, (items, group) in enumerate(cuts):
        parts = group.items if group else (Seq(items),)
        any_part = OneOf(parts)
        table = scope.shared("words", any_part, _words, scope, parts)
        checks += checks_of(scope, any_part)
        own = scope.consulted(any_part)
        may_clash, touched = bool(own & touched), touched | own
        if group:
            stages.append(_Stage(table, int(group.nonempty), may_clash))
            defaults += group.defaults
        elif index == 0 and not scope.places_mnemonic or all(map(is_silent, items)):
            if (stored := table[""]) is None or stored & state:
                return None
            state |= stored
        elif index and cuts[index - 1].group or table[""] is not None or has_space(parts[0]):
            return None
        else:
            stages.append(_Stage(table, -1, may_clash))
    encode = Completion(scope.defaults_with(defaults), checks).encoder(codec)
    tables = "".join(f", table{n}" for n in range(len(stages)))
    body = (f" {line}" for line in _source(stages, int(not scope.places_mnemonic)))
    make = compile_function(
        f"state, encode, disagree, Undecided{tables}",
        *("def route(words, value):", *body, "return route"),
    )
    known = state, encode, scope.machine.slots.disagree, Undecided
    route: Route = make(*known, *(stage.words for stage in stages))
    return route


def _source(stages: Sequence[_Stage], first: int) -> Iterator[str]:
    """The body of a route, with its loop over the stages laid flat."""
    fixed = len(list(takewhile(lambda stage: stage.least < 0, stages)))
    yield f"if (count := len(words)) {'<' if stages[fixed:] else '!='} {first + fixed}: return None"
    yield f"s, at = state, {first + fixed}"
    for n, (_, least, may_clash) in enumerate(stages):
        if n < fixed:
            yield f"if (x := table{n}[words[{first + n}]]) is None: return None"
        elif least < 0:
            yield f"if at == count or (x := table{n}[words[at]]) is None: return None"
            yield "at += 1"
        else:
            yield "x, start = 0, at"
            yield f"while at < count and (more := table{n}[words[at]]) is not None:"
            yield " if x & more: raise Undecided"
            yield " x |= more; at += 1"
            yield from ["if at == start: return None"] * least
        yield from ["if s & x and disagree(s, x): return None"] * may_clash
        yield "s |= x"
    yield "return encode(s, value) if at == count else None"


def _routes(codec: Codec) -> tuple[list[Route], bool]:
    """The routes that the parser would try first, and whether they are all that it would."""
    ways = list(islice(cuts_at_spaces(codec.scope.items), MAX_ROUTES + 1))
    found = [route for cuts in ways[:MAX_ROUTES] if cuts and (route := _route(codec, cuts))]
    return found, len(found) == len(ways)


Candidate: TypeAlias = tuple[Route, int]
"""A route, and the fixed bits of its instruction."""


class FastPath(dict[str, Sequence[Candidate]]):
    """The candidates of each mnemonic: its first opcode's, and all once a line needs more."""

    def __init__(self, matcher: LineMatcher) -> None:
        self._matcher = matcher
        self._placed = Memo(self._find_mnemonic) if matcher.has_prefixes else None
        self._unfinished: dict[str, list[Opcode]] = {}

    def __missing__(self, word: str) -> Sequence[Candidate]:
        spelt = self._matcher.spelt(word.lower())
        opcodes = list(takewhile(lambda each: not each.scope.places_mnemonic, spelt))
        if not (spelt and (word.islower() or word.isupper())):
            return self._candidates(opcodes)
        self[word] = found = self._candidates(opcodes[:1])
        if found and opcodes[1:]:
            self._unfinished[word] = opcodes
        return found

    def _find_mnemonic(self, word: str) -> tuple[str, Sequence[Candidate]] | None:
        """For a word of a line with a prefix: it with the mark for its mnemonic, and candidates."""
        if len(word) > MAX_WORD:
            raise Undecided
        for start in WORD.finditer(word):
            if named := list(self._matcher.named_at(word + "\n", start.start())):
                end = named[0][1]
                opcodes = (opcode for opcode, other in named if other == end)
                if end > start.start() and all(each.scope.places_mnemonic for each, _ in named):
                    marked = word[: start.start()] + MNEMONIC_MARK + word[end:]
                    return marked, self._candidates(opcodes)
                if end > start.start():
                    return word, ()
        return None

    def _candidates(self, opcodes: Iterable[Opcode]) -> Sequence[Candidate]:
        found: list[Candidate] = []
        doubtful: set[str] = set()
        for opcode in opcodes:
            # An earlier instruction might take the line in a way that has no route. One with this
            # very mnemonic would then have the same text, which the checks of a target forbid.
            if opcode.obstacle or opcode.codec.structured or doubtful - {opcode.mnemonic}:
                break
            routes, complete = opcode.machine.once(("routes", opcode.codec), _routes, opcode.codec)
            found += [(route, opcode.value) for route in routes]
            if not routes or not complete and opcode.longer:
                break
            if not complete:
                doubtful.add(opcode.mnemonic)
        return found

    def encode(self, text: str) -> bytes | None:
        """The bytes of a line, or None if it must take the long way."""
        if not (words := text.split()):
            return None
        try:
            candidates = self[words[0]]
            if not candidates and self._placed is not None and MNEMONIC_MARK not in text:
                for index, word in enumerate(words):
                    if placed := self._placed[word]:
                        words[index], candidates = placed
                        break
            for route, value in candidates:
                if data := route(words, value):
                    return data
        except Undecided:
            return None
        if opcodes := self._unfinished.pop(words[0], None):
            self[words[0]] = self._candidates(opcodes)
            return self.encode(text)
        return None
