"""Syntax as a grammar for people: a line with named slots, and the ways to write each slot."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from gpudsl.model import syntax
from gpudsl.model.syntax import Group, Names, Number, OneOf, Place, Seq, Syntax, Text
from gpudsl.model.syntax_queries import flatten, holds_mnemonic, is_silent, main_field, main_fields


class Placeholder(NamedTuple):
    """What stands for text that varies."""

    kind: Literal["mnemonic", "slot", "number"]
    name: str = ""


class Bracket(NamedTuple):
    """`optional` has one way."""

    kind: Literal["optional", "either"]
    ways: tuple[Way, ...]


Way: TypeAlias = tuple[str | Placeholder | Bracket, ...]

_FEW = 4
"""So many short alternatives stand in the line itself."""
_MANY = 6
"""A choice with more ways is named, and not multiplied out with its neighbours."""
_MOST = 24
"""The ways of one sequence, past which all its choices are named."""
_BRACKETS = ("()", "[]", "{}")


class Grammar(NamedTuple):
    line: Way
    rules: tuple[tuple[str, tuple[Way, ...]], ...]
    """A slot that has no rule is an operand. So is one that stands in the rule of its own name."""


def grammar_of(node: Syntax, every_spelling: bool = False) -> Grammar:
    """Without `every_spelling`, it leaves out synonyms that are never printed."""
    writer = _GrammarWriter(every_spelling)
    line = _joined(writer.inline(node, ""))
    rules: dict[str, tuple[Way, ...]] = {}
    mentioned = list(_slots_in([line]))
    for name in mentioned:
        if name in writer.rules and name not in rules:
            rules[name] = tuple(map(_joined, writer.rules[name]))
            mentioned += _slots_in(rules[name])
    return Grammar(line, tuple(rules.items()))


def _slots_in(ways: Iterable[Way]) -> Iterator[str]:
    for part in itertools.chain.from_iterable(ways):
        if isinstance(part, Bracket):
            yield from _slots_in(part.ways)
        elif isinstance(part, Placeholder) and part.kind == "slot":
            yield part.name


class _GrammarWriter:
    """Its ways hold each word and each other character apart, until `_joined`."""

    def __init__(self, every_spelling: bool) -> None:
        self._every = every_spelling
        self.rules: dict[str, Sequence[Way]] = {}

    def inline(self, node: Syntax, owner: str) -> Way:
        """`owner` is the slot or the modifier that it is part of."""
        if isinstance(node, Seq):
            return tuple(part for item in node.items for part in self.inline(item, owner))
        if isinstance(node, OneOf) and holds_mnemonic(node):
            return self._single(self._ways(node, ""), "instruction")
        name = _name(node) if isinstance(node, OneOf | Names) else owner
        return self._single(self._ways(node, name), name or "choice")

    def _ways(self, node: Syntax, owner: str) -> list[Way]:
        match node:
            case Text(text):
                return [_split(text)]
            case syntax.Mnemonic():
                return [(Placeholder("mnemonic"),)]
            case syntax.RegisterName() | syntax.Constant():
                return [(Placeholder("slot", node.operand),)]
            case Number():
                field = "" if owner else main_field(node)
                return [(Placeholder("slot", field),) if field else _number(node)]
            case Names():
                printed = {name.value: name for name in reversed(node.names)}.values()
                names = node.names if self._every else sorted(printed, key=node.names.index)
                return _counted_up([name.text for name in names]) or _distinct(
                    _split(name.text) if name.text.strip() else () for name in names
                )
            case OneOf():
                last = next((n for n, item in enumerate(node.items) if _always_fits(item)), None)
                items = node.items if self._every or last is None else node.items[: last + 1]
                return _distinct(way for item in items for way in self._ways(item, owner))
            case Seq():
                return self._sequence(node, owner)
            case Group():
                return [self._group(node, owner)]
        return [()]

    def _sequence(self, node: Seq, owner: str) -> list[Way]:
        items = [item for item in flatten(node.items) if not is_silent(item)]
        if len(items) == 1:
            return self._ways(items[0], owner)
        names = [_name(item) if isinstance(item, OneOf | Names) else owner for item in items]
        factors = [self._ways(item, name) for item, name in zip(items, names, strict=True)]
        crowded = math.prod(min(len(ways), _MANY) for ways in factors) > _MOST
        for index, (ways, name) in enumerate(zip(factors, names, strict=True)):
            foreign = name not in (owner, "") and all(map(_is_balanced, ways))
            if foreign or crowded or len(ways) > _MANY:
                words = all(len(_joined(way)) == 1 for way in ways)
                label = name if foreign else f"{owner}_{'name' if words else 'form'}"
                factors[index] = [self._single(ways, label)]
        return _distinct(sum(ways, ()) for ways in itertools.product(*factors))

    def _group(self, node: Group, owner: str) -> Way:
        found: Way = ()
        for item in node.items:
            if (name := main_field(item) or "modifier") == owner:
                way = self._single(self._ways(item, owner), f"{owner}_form")
            else:
                way = self.inline(item, name)
            if len(way) == 1 and isinstance(way[0], Bracket) and way[0].kind == "optional":
                (way,) = way[0].ways
            if way:
                joint = node.separator if found else node.lead
                found += (" ",) * (joint != "" and not joint.strip())
                found += (Bracket("optional", (_split(joint) * bool(joint.strip()) + way,)),)
        return found

    def _single(self, ways: Sequence[Way], name: str) -> Way:
        """One way that stands for all of these."""
        if len(ways) <= 1:
            return ways[0] if ways else ()
        if () in ways:
            return (Bracket("optional", (self._single([way for way in ways if way], name),)),)
        balanced = all(map(_is_balanced, ways))
        if not balanced and len({way[-1] for way in ways}) == 1:
            return self._single([way[:-1] for way in ways], name) + ways[0][-1:]
        shortest = min(ways, key=len)
        if all(way[: len(shortest)] == shortest for way in ways):
            return shortest + self._single([way[len(shortest) :] for way in ways], name)
        if len({way[0] for way in ways}) == 1 and (not balanced or ways[0][0] in (" ", ",")):
            return ways[0][:1] + self._single([way[1:] for way in ways], name)
        parts = [part for way in ways for part in way]
        texts = [part for part in parts if isinstance(part, str) and part not in "|()[] "]
        if len(ways) <= _FEW and texts == parts and sum(map(len, texts)) <= 8 * _FEW:
            return (Bracket("either", tuple(ways)),)
        labels = itertools.chain([name], (f"{name}_{n}" for n in itertools.count(2)))
        label = next(each for each in labels if self.rules.setdefault(each, ways) == ways)
        return (Placeholder("slot", label),)


def _name(node: Syntax) -> str:
    """Its operand's. With an ellipsis, it spells others too."""
    shown = (leaf for leaf in syntax.walk(node) if not syntax.children(leaf))
    fields = main_fields(main_field(leaf) for leaf in shown if not is_silent(leaf))
    fields = [field for field in fields if field and field != "literal"] or [main_field(node)]
    return fields[0] + "…" * (len(fields) > 1)


def _number(node: Number) -> Way:
    if node.low == node.high:
        return (str(node.low),)
    if node.pc_relative is not None:
        return (Placeholder("number", "label"),)
    if node.float_type or node.rounds:
        return (Placeholder("number", node.float_type or node.rounds),)
    if node.high - node.low >= 1 << 31:
        return (Placeholder("number", f"{max(node.high, -node.low).bit_length()}-bit integer"),)
    step = f" by {node.scale}" * (node.scale > 1)
    return (Placeholder("number", f"{node.low}..{node.high}{step}"),)


def _counted_up(texts: Sequence[str]) -> list[Way]:
    """One way for many texts that differ only in a number, which goes up by one."""
    for found in re.finditer(r"[0-9]{1,9}", texts[0]) if len(texts) > 2 * _MANY else ():
        before, low, after = texts[0][: found.start()], int(found[0]), texts[0][found.end() :]
        if all(text == f"{before}{low + n}{after}" for n, text in enumerate(texts)):
            numbers = Placeholder("number", f"{low}..{low + len(texts) - 1}")
            return [(*_split(before), numbers, *_split(after))]
    return []


def _always_fits(node: Syntax) -> bool:
    """Whether it can print any value, so that no later alternative is ever printed."""
    match node:
        case Number():
            return (node.high - node.low) // (node.scale or 1) + 1 >= _values(node.place)
        case Names():
            return len({name.value for name in node.names}) >= _values(node.place)
        case OneOf():
            return any(map(_always_fits, node.items))
        case Seq() | Group():
            return all(map(_always_fits, node.items))
    return isinstance(node, Text)


def _values(place: Place) -> int:
    return 1 << sum(piece.width for piece in place)


def _is_balanced(way: Way) -> bool:
    return all(way.count(pair[0]) == way.count(pair[1]) for pair in _BRACKETS)


def _distinct(ways: Iterable[Way]) -> list[Way]:
    return list(dict.fromkeys(ways))


def _split(text: str) -> Way:
    return tuple(re.findall(r"\w+|\W", re.sub(r"\s+", " ", text)))


def _joined(way: Way) -> Way:
    found: list[str | Placeholder | Bracket] = []
    for part in way:
        match part:
            case str() if found and isinstance(before := found[-1], str):
                found[-1] = before + part
            case Bracket():
                found.append(Bracket(part.kind, tuple(map(_joined, part.ways))))
            case _:
                found.append(part)
    return tuple(found)
