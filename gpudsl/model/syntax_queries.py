"""The questions that tools ask of a piece of syntax, so that they need not know its kinds of node.

A new leaf needs an answer here only where the last line of a function is wrong for it. A new node
with children needs one wherever `Seq`, `OneOf` and `Group` are told apart.
"""

from __future__ import annotations

import string
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from gpudsl.model.expr import Expr, fields_of
from gpudsl.model.syntax import (
    Assign,
    Constant,
    Group,
    Mnemonic,
    Name,
    Names,
    Number,
    OneOf,
    RegisterName,
    Require,
    Seq,
    Syntax,
    Text,
    children,
    fields_stored,
    operand_of,
    walk,
)  # fmt: skip

WORD_CHARACTERS = frozenset(string.ascii_letters + string.digits + "_.$")
NOTHING = Text("")
MNEMONIC = Mnemonic()
MNEMONIC_MARK = "\0"
"""What a `Mnemonic` prints as, since a form serves instructions with different ones."""

_remembered = lru_cache(maxsize=4096)


def with_mnemonic(mnemonic: str, text: str) -> str:
    """A form's text with an instruction's mnemonic in its place."""
    return text.replace(MNEMONIC_MARK, mnemonic) if MNEMONIC_MARK in text else mnemonic + text


@_remembered
def holds_mnemonic(node: Syntax) -> bool:
    return MNEMONIC in walk(node)


def text_of(node: Syntax) -> str | None:
    """What it is, if it is fixed text."""
    return node.text if isinstance(node, Text) else None


def names_of(node: Syntax) -> tuple[Name, ...]:
    """Its spellings, if it has one for each value of its place."""
    return node.names if isinstance(node, Names) else ()


def expression_of(node: Syntax) -> Expr | None:
    """What the node itself computes from the fields: a condition, or a register's size."""
    if isinstance(node, Require):
        return node.condition
    return node.bits if isinstance(node, RegisterName) else None


def is_silent(node: Syntax) -> bool:
    """Whether it is a leaf that has no text."""
    return isinstance(node, Assign | Require)


def folds_signs(node: Syntax) -> bool:
    return isinstance(node, Constant) and node.folds


def registers_in(node: Syntax) -> list[RegisterName]:
    return [leaf for leaf in walk(node) if isinstance(leaf, RegisterName)]


def numbers_in(node: Syntax) -> list[Number]:
    return [leaf for leaf in walk(node) if isinstance(leaf, Number)]


@_remembered
def shows_address(node: Syntax) -> bool:
    return any(number.address for number in numbers_in(node))


def conditions_in(node: Syntax) -> list[Require]:
    return [leaf for leaf in walk(node) if isinstance(leaf, Require)]


def fixed_texts(node: Syntax) -> list[str]:
    return [leaf.text for leaf in walk(node) if isinstance(leaf, Text)]


def all_texts(node: Syntax) -> list[str]:
    """Its fixed texts, and then the spellings of its values."""
    return fixed_texts(node) + [name.text for leaf in walk(node) for name in names_of(leaf)]


def word_choices(node: Syntax) -> set[str]:
    """The words of a node that is only a choice of words, without the blank."""
    plain = Text | Names | Seq | OneOf
    only_words = all(isinstance(each, plain) or is_silent(each) for each in walk(node))
    return set(all_texts(node)) - {""} if only_words else set()


@_remembered
def fields_used(node: Syntax) -> tuple[str, ...]:
    """The fields that it stores, and then those that it only reads."""
    names = list(fields_stored(node))
    for each in walk(node):
        if (expression := expression_of(each)) is not None:
            names += fields_of(expression)
        elif isinstance(each, Group):
            names += fields_stored(Seq(each.defaults))
    return tuple(dict.fromkeys(names))


def main_field(node: Syntax) -> str:
    """The field that it is named after: the first that a register, number or name stores."""
    values = (leaf for leaf in walk(node) if isinstance(leaf, RegisterName | Number | Names))
    return next(fields_stored(Seq((*values, node))), "")


def main_fields(fields: Iterable[str]) -> list[str]:
    """Without the modifiers of the others, whose names start with their operand's."""
    names = list(dict.fromkeys(fields))
    return [name for name in names if not any(name.startswith(f"{other}_") for other in names)]


def settable_bits(leaf: Syntax) -> int:
    """The bits of its place that it can set."""
    if isinstance(leaf, Number):
        highest = (leaf.high - leaf.bias) // (leaf.scale or 1)
        return -1 if leaf.low < leaf.bias or leaf.float_type else (1 << highest.bit_length()) - 1
    bits = leaf.value if isinstance(leaf, Assign) else 0
    for name in names_of(leaf):
        bits |= name.value
    return bits


@_remembered
def has_value(node: Syntax) -> bool:
    """Whether it may hold a register or a constant."""
    return any(map(operand_of, walk(node)))


def times_shown(node: Syntax) -> Counter[str]:
    """How often each operand can be printed whole."""
    counts = Counter([operand_of(node)] if operand_of(node) else [])
    if isinstance(node, Number) and not node.float_type:
        counts.update(piece.field for piece in node.place[:1] if piece.low == 0)
    for item in children(node):  # what a choice or a group repeats is another spelling
        counts = counts + times_shown(item) if isinstance(node, Seq) else counts | times_shown(item)
    return counts


@_remembered
def may_be_blank(node: Syntax) -> bool:
    match node:
        case Text() | Names():
            return any(not text.strip() for text in all_texts(node))
        case Seq():
            return all(map(may_be_blank, node.items))
        case OneOf():
            return any(map(may_be_blank, node.items))
        case Group():
            return not node.nonempty
    return is_silent(node)


def starts_word(node: Syntax, after: bool) -> bool:
    """Whether its text may start with a character of a word. `after`: what follows it may."""
    match node:
        case Text(text):
            return text[0] in WORD_CHARACTERS if text else after
        case Names():
            return any(starts_word(Text(name.text), after) for name in node.names)
        case Seq():
            for item in reversed(node.items):
                after = starts_word(item, after)
            return after
        case OneOf():
            return any(starts_word(item, after) for item in node.items)
        case Group():
            first = starts_word(Seq((Text(node.lead), OneOf(node.items))), False)
            return first or (after and not node.nonempty)
    return after if is_silent(node) else True


@_remembered
def initials(node: Syntax) -> frozenset[str]:
    """The characters with which its text may start. One that follows a space has that before it.

    '' stands for no text at all, and ' ' for nothing but space.
    """
    match node:
        case Text(text):
            return frozenset([" " * text[:1].isspace() + text.lstrip()[:1]])
        case Names():
            return frozenset().union(*(initials(Text(name.text)) for name in node.names))
        case Seq():
            found = frozenset([""])
            for item in node.items:
                if not (blanks := found & {"", " "}):
                    break
                joined = (a + b.lstrip(a) for a in blanks for b in initials(item))
                found = (found - blanks).union(joined)
            return found
        case OneOf():
            return frozenset().union(*map(initials, node.items))
        case Group():
            found = initials(Seq((Text(node.lead), OneOf(node.items))))
            return found if node.nonempty else found | {""}
        case Number() | Constant():
            return frozenset(string.digits + "-").union(getattr(node, "prefix", "")[:1])
    return frozenset([""] if is_silent(node) else string.ascii_letters)


@_remembered
def has_space(node: Syntax) -> bool:
    """Whether its text may hold a space."""
    joints = (each.lead + each.separator for each in walk(node) if isinstance(each, Group))
    return any(map(str.isspace, "".join((*all_texts(node), *joints))))


def flatten(items: Iterable[Syntax]) -> Iterator[Syntax]:
    """With sequences laid flat."""
    for item in items:
        yield from flatten(item.items) if isinstance(item, Seq) else (item,)


def members(node: Syntax) -> tuple[Syntax, ...]:
    """The items of a group, or else the node alone."""
    return node.items if isinstance(node, Group) else (node,)


def choices(node: Syntax) -> list[Syntax]:
    """Its alternatives, and theirs, in the parser's order; or else the node alone."""
    if not isinstance(node, OneOf):
        return [node]
    return [choice for item in node.items for choice in choices(item)]


def openings(node: Syntax) -> Iterator[tuple[Syntax, ...]]:
    """The sequences that it may be, once any choice with which it starts is made."""
    items = tuple(flatten([node]))
    at = next((index for index, item in enumerate(items) if not is_silent(item)), None)
    if at is not None and isinstance(first := items[at], OneOf):
        for choice in first.items:
            yield from openings(Seq((*items[:at], choice, *items[at + 1 :])))
    else:
        yield items


@_remembered
def operand_leaves(node: Syntax, chosen: bool = False) -> tuple[tuple[Syntax, bool], ...]:
    """The leaves but a modifier's label, each with whether it is in one of several alternatives."""
    inner = children(node)
    if isinstance(node, Group):
        ways = (way for item in inner for way in choices(item))
        inner, chosen = tuple(part for way in ways for part in list(flatten([way]))[1:]), False
    elif not inner:
        return ((node, chosen),)
    chosen = chosen or isinstance(node, OneOf)
    return tuple(dict.fromkeys(found for item in inner for found in operand_leaves(item, chosen)))


def joined(node: Syntax) -> list[Syntax]:
    """The items of nested sequences, with neighbouring texts joined and empty ones dropped."""
    found: list[Syntax] = []
    for item in flatten([node]):
        if isinstance(item, Text) and found and isinstance(found[-1], Text):
            found[-1] = Text(found[-1].text + item.text)
        elif item != NOTHING:
            found.append(item)
    return found


@_remembered
def tidied(node: Syntax) -> Syntax:
    """The same syntax, without empty texts, nested sequences and empty groups."""
    items = tuple(map(tidied, children(node)))
    if isinstance(node, Seq):
        row = joined(Seq(items))
        return Seq(tuple(row)) if len(row) > 1 else row[0] if row else NOTHING
    if isinstance(node, Group):
        kept = {n: item for n, item in enumerate(items) if item != NOTHING}
        always = tuple(n for n, old in enumerate(kept) if old in node.always)
        return replace(node, items=tuple(kept.values()), always=always) if kept else NOTHING
    return replace(node, items=items) if items else node
