"""Cutting a form's syntax into the stretches between its commas and spaces."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gpudsl.mc.codec.forms import flatten
from gpudsl.model.syntax import (
    Assign,
    Constant,
    Group,
    Names,
    OneOf,
    RegisterName,
    Require,
    Seq,
    Syntax,
    Text,
    walk,
)

_PIECE = re.compile(r"[\s,]+|[^\s,]+")


class Stretch(NamedTuple):
    """One operand or modifier, or a whole group."""

    lead: str
    """The commas and spaces before it."""
    items: tuple[Syntax, ...]


def is_silent(node: Syntax) -> bool:
    return isinstance(node, Assign | Require)


@lru_cache(maxsize=4096)
def has_value(node: Syntax) -> bool:
    """Whether it may hold a register or a constant."""
    return any(isinstance(leaf, RegisterName | Constant) for leaf in walk(node))


@lru_cache(maxsize=4096)
def may_be_blank(node: Syntax) -> bool:
    match node:
        case Text(text):
            return not text.strip()
        case Names():
            return any(not name.text.strip() for name in node.names)
        case Seq():
            return all(map(may_be_blank, node.items))
        case OneOf():
            return any(map(may_be_blank, node.items))
        case Group():
            return not node.nonempty
    return is_silent(node)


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


def _is_optional_operand(node: Syntax) -> bool:
    """A group of one item that starts with no word: it is better given by position."""
    if not isinstance(node, Group) or len(node.items) != 1 or node.defaults:
        return False
    leaves = list(walk(node.items[0]))
    worded = any(isinstance(leaf, Text) and re.search(r"\w", leaf.text) for leaf in leaves)
    return not worded and not any(isinstance(leaf, Names) for leaf in leaves)


def expansions(items: Sequence[Syntax]) -> Iterator[list[Syntax]]:
    """The items with each choice made that decides where they are cut, in the parser's order."""
    depth = 0
    for index, item in enumerate(items):
        cut, depth = _scan(item, depth)
        if cut and isinstance(item, Group) and _is_optional_operand(item):
            left_out = () if item.nonempty else (Seq(()),)
            item = OneOf((Seq((Text(item.lead), *item.items)), *left_out))
        if cut and isinstance(item, OneOf):
            for choice in item.items:
                for rest in expansions([*flatten([choice]), *items[index + 1 :]]):
                    yield [*items[:index], *rest]
            return
    yield list(items)


def stretches(items: Sequence[Syntax]) -> list[Stretch]:
    """Of one expansion. Assignments and conditions lie in the stretch before them."""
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


def alternatives(node: Syntax) -> Iterator[tuple[Syntax, ...]]:
    """The sequences that it may be, once any choice with which it starts is made."""
    items = tuple(flatten([node]))
    at = next((index for index, item in enumerate(items) if not is_silent(item)), None)
    if at is not None and isinstance(first := items[at], OneOf):
        for choice in first.items:
            yield from alternatives(Seq((*items[:at], choice, *items[at + 1 :])))
    else:
        yield items
