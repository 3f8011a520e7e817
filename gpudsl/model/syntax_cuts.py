"""Cutting a form's syntax into pieces that parse alone: at its spaces, or between its operands."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from gpudsl.model.syntax import Assign, Group, Names, OneOf, Seq, Syntax, Text, walk
from gpudsl.model.syntax_queries import (
    MNEMONIC,
    all_texts,
    flatten,
    has_space,
    holds_mnemonic,
    is_silent,
    names_of,
)

_PIECE = re.compile(r"[\s,]+|[^\s,]+")


class Stretch(NamedTuple):
    """One operand or modifier, or a whole group."""

    lead: str
    """The commas and spaces before it."""
    items: tuple[Syntax, ...]

    @property
    def group(self) -> Group | None:
        first = next((item for item in self.items if not is_silent(item)), None)
        return first if isinstance(first, Group) else None


class WordCut(NamedTuple):
    """The items of one word, or else a group, each member of which is a word."""

    items: tuple[Syntax, ...]
    group: Group | None = None


_Choices: TypeAlias = Callable[[Sequence[Syntax]], Iterator[tuple[int, Sequence[Syntax]]]]
"""Gives the index and alternatives of each item whose choice decides where the items are cut."""


def _expansions(items: Sequence[Syntax], choices: _Choices) -> Iterator[list[Syntax]]:
    """The items with each such choice made, in the order that the parser tries."""
    if not (first := next(choices(items), None)):
        yield list(items)
        return
    index, alternatives = first
    for choice in alternatives:
        for rest in _expansions([*flatten([choice]), *items[index + 1 :]], choices):
            yield [*items[:index], *rest]


def cuts_at_mnemonic(items: Sequence[Syntax]) -> Iterator[tuple[list[Syntax], list[Syntax]]]:
    """Each way in which the items fall into a prefix, and what follows the mnemonic."""
    for way in _expansions(items, _choices_with_mnemonic):
        at = way.index(MNEMONIC) if MNEMONIC in way else -1
        yield way[: max(at, 0)], way[at + 1 :]


def _choices_with_mnemonic(items: Sequence[Syntax]) -> Iterator[tuple[int, Sequence[Syntax]]]:
    for index, item in enumerate(items):
        if isinstance(item, OneOf) and holds_mnemonic(item):
            yield index, item.items


def cuts_at_spaces(items: Sequence[Syntax]) -> Iterator[list[WordCut] | None]:
    """Each way in which the text falls into words, or None for one in which it does not.

    The first cut is what is glued to the mnemonic.
    """
    return map(_words, _expansions(items, _spaced_choices))


def _spaced_choices(items: Sequence[Syntax]) -> Iterator[tuple[int, Sequence[Syntax]]]:
    for index, item in enumerate(items):
        if isinstance(item, OneOf) and has_space(item):
            yield index, item.items
        elif isinstance(item, Names) and has_space(item):
            names = sorted(item.names, key=lambda name: -len(name.text.strip()))
            yield index, [Seq((Assign(item.place, name.value), Text(name.text))) for name in names]


def _words(items: Sequence[Syntax]) -> list[WordCut] | None:
    cuts: list[WordCut] = []
    word: list[Syntax] = []
    for item in items:
        if isinstance(item, Text):
            first, *rest = re.split(r"\s+", item.text)
            word += [Text(first)] * bool(first)
            for text in rest:
                cuts.append(WordCut(tuple(word)))
                word = [Text(text)] * bool(text)
        elif isinstance(item, Group) and item.separator.isspace():
            if item.lead.strip() or not item.lead and (word or not cuts):
                return None
            cuts += [WordCut(tuple(word)), WordCut((), item)]
            word = []
        else:
            word.append(item)
    return [*cuts, WordCut(tuple(word))]


def cuts_between_operands(items: Sequence[Syntax]) -> Iterator[list[Stretch]]:
    """Each way in which the text falls apart at the commas and spaces outside brackets.

    Assignments and conditions lie in the stretch before them.
    """
    return map(_stretches, _expansions(items, _parted_choices))


def _parted_choices(items: Sequence[Syntax]) -> Iterator[tuple[int, Sequence[Syntax]]]:
    depth = 0
    for index, item in enumerate(items):
        cut, depth = _scan(item, depth)
        if cut and isinstance(item, OneOf):
            yield index, item.items
        elif cut and isinstance(item, Group) and _is_optional_operand(item):
            left_out = () if item.nonempty else (Seq(()),)
            yield index, (Seq((Text(item.lead), *item.items)), *left_out)


def _is_optional_operand(group: Group) -> bool:
    """A group of one item that has no word: it is better given by position."""
    worded = re.search(r"\w", "".join(all_texts(group))) or any(map(names_of, walk(group)))
    return len(group.items) == 1 and not group.defaults and not worded


@lru_cache(maxsize=4096)
def _scan(node: Syntax, depth: int) -> tuple[bool, int]:
    """Whether it may be cut outside brackets, and how many brackets are open after it."""
    cut = False
    match node:
        case Text(text):
            for character in text:
                cut |= not depth and (character == "," or character.isspace())
                depth = max(depth + (character in "([{") - (character in ")]}"), 0)
        case Seq():
            for item in node.items:
                inside, depth = _scan(item, depth)
                cut |= inside
        case OneOf() if node.items:
            scans = [_scan(item, depth) for item in node.items]
            cut, depth = any(inside for inside, _ in scans), scans[0][1]
        case Group():
            cut = not depth
    return cut, depth


def _stretches(items: Sequence[Syntax]) -> list[Stretch]:
    found: list[tuple[str, list[Syntax]]] = [("", [])]
    depth = 0
    for item in items:
        parts = map(Text, _PIECE.findall(item.text)) if isinstance(item, Text) else (item,)
        for part in parts:
            cut, depth = _scan(part, depth)
            if not cut:
                found[-1][1].append(part)
            elif isinstance(part, Text):
                found.append((part.text + ("" if found[-1][1] else found.pop()[0]), []))
            else:
                found += [(" ", [part]), (" ", [])]
    return [Stretch(lead, tuple(parts)) for lead, parts in found if parts]
