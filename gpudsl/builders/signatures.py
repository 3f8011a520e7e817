"""The ways to call an instruction, derived from its syntax.

What stands between commas is a positional operand. What has a label (`name:1`, `name(1)`), or is
a word after the operands, is a keyword. Any other spelling of a field is a keyword of its name.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import dropwhile, islice
from typing import Literal, NamedTuple, TypeAlias

from gpudsl.builders.registers import python_name
from gpudsl.builders.values import called
from gpudsl.diagnostics import error
from gpudsl.mc.codec.forms import FormScope
from gpudsl.model.instructions import Operand
from gpudsl.model.syntax import (
    Assign,
    Constant,
    Dialect,
    Name,
    Names,
    Number,
    OneOf,
    Piece,
    RegisterName,
    Seq,
    Syntax,
    Text,
    fields_stored,
    operand_of,
    place_of,
    walk,
)
from gpudsl.model.syntax_cuts import Stretch, cuts_at_mnemonic, cuts_between_operands
from gpudsl.model.syntax_queries import (
    flatten,
    has_value,
    is_silent,
    main_field,
    may_be_blank,
    members,
    names_of,
    numbers_in,
    openings,
    registers_in,
    text_of,
    word_choices,
)

MAX_SIGNATURES = 1024
"""Of one form."""

Style: TypeAlias = Literal["value", "flag", "bit"]
"""A flag is a word that is written or not. A bit is a field of one bit, whatever spells it."""

_LABEL = re.compile(r"([A-Za-z_]\w*)([:=(\[])(.*)", re.ASCII)
_WORD = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_LEADING = re.compile(r"^(?: +[A-Z][\w-]*(?= (?! *,)|$))+", re.ASCII)
_CLOSERS = {"(": ")", "[": "]"}
_TRUE = Text("1")


class CallParameter(NamedTuple):
    name: str
    syntax: Syntax
    """Parses the argument alone, without its label."""
    style: Style = "value"


class Modifier(NamedTuple):
    """The keywords that stand for one piece of syntax."""

    keywords: tuple[CallParameter, ...]
    otherwise: Syntax | None
    """What parses the empty text where none is given. None where one must be."""
    several: bool = False
    """More than one may be given."""


class CallSignature(NamedTuple):
    operands: tuple[CallParameter, ...]
    modifiers: tuple[Modifier, ...]
    silent: Seq
    """The assignments and conditions that belong to no parameter."""
    defaults: tuple[Assign, ...]

    @property
    def keywords(self) -> dict[str, CallParameter]:
        return {each.name: each for modifier in self.modifiers for each in modifier.keywords}

    def usage(self, name: str) -> str:
        """As in `add(dst, a, b, [clamp=])`."""
        parts = [operand.name for operand in self.operands]
        for keywords, otherwise, several in self.modifiers:
            text = (", " if several else " | ").join(f"{keyword.name}=" for keyword in keywords)
            parts.append(text if otherwise is None else f"[{text}]")
        return f"{name}({', '.join(parts)})"


def name_words(syntax: Iterable[Syntax]) -> tuple[str, ...]:
    """The fixed words that belong to the name: glued to the mnemonic, or in capitals after it."""
    words: list[str] = []
    for index, item in enumerate(flatten(syntax)):
        if members(item) != (item,) or has_value(item):
            break
        if (text := text_of(item)) is not None:
            if not index and (found := _LEADING.match(text)):
                return tuple(found[0].split())
            glued, *rest = re.split(r"[\s,]", text, maxsplit=1)
            words += re.findall(r"\w+", glued)
            if rest:
                break
    return tuple(words)


def signatures(scope: FormScope) -> list[CallSignature]:
    """In the order in which the assembler would try them."""

    def ways(prefix: list[Syntax], items: list[Syntax]) -> Iterator[CallSignature]:
        if items and (text := text_of(items[0])):
            items[0] = Text(_LEADING.sub("", text))
        if items and (text := text_of(items[-1])):  # a statement's end is no part of an operand
            items[-1] = Text(text.rstrip("; "))
        operands, modifiers, silent = _prefix(scope, prefix)
        for each in cuts_between_operands(items):
            rest = _signature(scope, each)
            yield CallSignature(
                (*operands, *rest.operands),
                _distinct((*rest.modifiers, *modifiers)),
                Seq((*silent, *rest.silent.items)),
                rest.defaults,
            )

    def build() -> list[CallSignature]:
        every = (way for cut in cuts_at_mnemonic(scope.items) for way in ways(*cut))
        if len(found := list(islice(every, MAX_SIGNATURES + 1))) > MAX_SIGNATURES:
            raise error("limit", f"a syntax has more than {MAX_SIGNATURES} lists of operands")
        return found

    return scope.machine.once(("signatures", scope), build)


def _prefix(
    scope: FormScope, items: Sequence[Syntax]
) -> tuple[list[CallParameter], list[Modifier], list[Syntax]]:
    """The operands before the mnemonic, each by itself: a keyword if it has a default."""
    silent = list(filter(is_silent, items))
    loud = Seq(tuple(item for item in items if not is_silent(item)))
    operands, modifiers = [], []
    for name in dict.fromkeys(fields_stored(loud)):
        operand = scope.operands[name]
        parameter = CallParameter(python_name(name), _plain_syntax(operand))
        if operand.default is None:
            operands.append(parameter)
        else:
            style: Style = "bit" if operand.bits == 1 and not operand.register_class else "value"
            modifiers.append(Modifier((parameter._replace(style=style),), Seq(())))
    return operands, modifiers, silent


def _plain_syntax(operand: Operand) -> Syntax:
    if operand.kind == "register" or operand.constants is not None:
        ways: list[Syntax] = [RegisterName(operand.name)] * (operand.kind == "register")
        return OneOf((*ways, *[Constant(operand.name)] * (operand.constants is not None)))
    place = (Piece(operand.name, 0, operand.bits),)
    if operand.keywords:
        return Names(place, tuple(Name(k.value, k.text.strip(" ,.")) for k in operand.keywords))
    low, high = operand.low or 0, (1 << operand.bits) - 1 if operand.high is None else operand.high
    return Number(place, low, high, signed=low < 0)


def _signature(scope: FormScope, parts: Sequence[Stretch]) -> CallSignature:
    operands: list[CallParameter] = []
    modifiers: list[Modifier] = []
    silent: list[Syntax] = []
    defaults: list[Assign] = []
    # From the end, since a word is an operand, and no flag, if another operand follows it.
    for position, stretch in reversed(list(enumerate(parts))):
        lead, items = stretch
        silent += filter(is_silent, items)
        items = tuple(item for item in items if not is_silent(item))
        if not items:
            continue
        if group := stretch.group:
            defaults += group.defaults
            optional = [_member(scope, item) for item in group.items]
            if group.nonempty:
                whole = tuple(keyword for member in optional for keyword in member.keywords)
                optional = [Modifier(whole, None, several=True)]
            modifiers[:0] = optional
            continue
        if (
            has_value(Seq(parts[0].items))
            and not parts[0].lead
            and not any(fields_stored(Seq(items)))
            and "," not in lead
        ):
            continue  # the mnemonic, of an instruction that starts with an operand
        trailing = position > 0 and "," not in lead and not operands
        for each in reversed(list(_parameters(scope, items, bool(lead), trailing))):
            if isinstance(each, Modifier):
                modifiers.insert(0, each)
            else:
                operands.insert(0, each)
    modifiers = [modifier for modifier in modifiers if modifier.keywords]
    return CallSignature(tuple(operands), _distinct(modifiers), Seq(tuple(silent)), tuple(defaults))


def _distinct(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    """With `_` added to a keyword that an earlier modifier has too."""
    taken: set[str] = set()
    found = []
    for modifier in modifiers:
        renamed = []
        for keyword in modifier.keywords:
            while keyword.name in taken:
                keyword = keyword._replace(name=f"{keyword.name}_")
            taken.add(keyword.name)
            renamed.append(keyword)
        found.append(modifier._replace(keywords=tuple(renamed)))
    return tuple(found)


def _parameters(
    scope: FormScope, items: tuple[Syntax, ...], apart: bool, trailing: bool
) -> Iterator[CallParameter | Modifier]:
    """Of one stretch. `apart`: it is not glued to the mnemonic. `trailing`: it may be a flag."""
    whole = Seq(items)
    leaves = [item for item in items if text_of(item) is None]
    text = "".join(text_of(item) or "" for item in items)
    blank = may_be_blank(whole)
    keywords = _keywords(whole, calls=text_of(items[0]) is not None) if apart else None
    if keywords and (trailing and not blank or any(k.style == "value" for k in keywords)):
        optional = [each.syntax for each in keywords if may_be_blank(each.syntax)]
        yield Modifier(keywords, whole if blank else next(iter(optional), None))
    elif has_value(whole) and not _is_list(items):
        yield from _around_values(scope, items)
    elif not leaves:
        if apart and _WORD.search(text):
            yield CallParameter(python_name(text), Text(text))
    elif blank or not apart:
        yield from (_field(scope, leaf) for leaf in leaves)
    elif _WORD.search(text) or _is_list(items):
        yield CallParameter(_field_name(whole), whole)
    elif len(leaves) == 1 or leaves == numbers_in(whole):
        yield from (CallParameter(_field_name(leaf), leaf) for leaf in leaves)
    else:
        yield CallParameter(_field_name(whole), whole)


def _is_list(items: Sequence[Syntax]) -> bool:
    """Whether it is several registers in square brackets."""
    whole = Seq(tuple(items))
    registers = {leaf.operand for leaf in registers_in(whole)}
    plain = not numbers_in(whole) and not any(map(names_of, walk(whole)))
    return items[0] == Text("[") and plain and len(registers) > 1


def _around_values(scope: FormScope, items: Sequence[Syntax]) -> Iterator[CallParameter | Modifier]:
    """Each register or number is an operand, with its signs. Punctuation is left to the printer."""
    is_sign = partial(_is_sign, scope.machine.dialect)
    start = index = 0
    while index < len(items):
        item = items[index]
        index += 1
        if has_value(item) or numbers_in(item):
            for later in items[index:]:
                if not (
                    is_sign(later) and later in items[start:index] or _is_part(scope, item, later)
                ):
                    break
                index += 1
            yield CallParameter(_field_name(item), Seq(tuple(items[start:index])))
        elif is_sign(item) and has_value(next(dropwhile(is_sign, items[index:]), _TRUE)):
            continue
        elif text_of(item) is None:
            yield _field(scope, item)
        start = index


def _is_sign(dialect: Dialect, node: Syntax) -> bool:
    """Whether it is a mark of negation or absolute value, and no call, that may be left out."""
    marks = (way for way in dialect.negate + dialect.absolute if not called((way,)))
    return may_be_blank(node) and any(word_choices(node) == {t} for way in marks for t in way)


def _is_part(scope: FormScope, register: Syntax, suffix: Syntax) -> bool:
    """Whether a register and each choice of the suffix together name another, as in `r1.lo`."""
    if registers_in(register) != [register] or text_of(suffix) is not None:
        return False
    entries = scope.machine.registers(scope.operands[operand_of(register)]).entries
    words = word_choices(suffix)
    known = scope.machine.register_spelt
    return bool(entries and words) and all(entries[0][0].asm + word in known for word in words)


def _field_name(node: Syntax) -> str:
    return python_name(main_field(node) or "operand")


def _member(scope: FormScope, item: Syntax) -> Modifier:
    """An item of a group."""
    return Modifier(_keywords(item, calls=True) or _field(scope, item).keywords, Seq(()))


def _field(scope: FormScope, node: Syntax) -> Modifier:
    """A keyword that is named after the field."""
    fields = list(fields_stored(node))
    if not fields:
        return Modifier((), Seq(()))
    operands = [scope.operands.get(field) for field in fields]
    defaulted = all(operand and operand.default is not None for operand in operands)
    otherwise = node if may_be_blank(node) else Seq(()) if defaulted else None
    keyword = CallParameter(_field_name(node), node)
    if names := tuple(Name(name.value, name.text.strip(" ,.")) for name in names_of(node)):
        if may_be_blank(node) and {name.value for name in names} == {0, 1}:
            names, keyword = (Name(0, "0"), Name(1, "1")), keyword._replace(style="bit")
        keyword = keyword._replace(syntax=Names(place_of(node), names))
    return Modifier((keyword,), otherwise)


def _keywords(node: Syntax, calls: bool) -> tuple[CallParameter, ...] | None:
    """One for each label or flag. None if it can also be written without any.

    `calls`: `name(...)` is a label too.
    """
    found: dict[tuple[str, Style], list[Syntax]] = {}
    for items in openings(node):
        silent = tuple(filter(is_silent, items))
        loud = [item for item in items if not is_silent(item) and item != Text("")]
        ways = [loud] if loud else []
        if len(loud) == 1 and (names := names_of(loud[0])):
            # A second spelling of the blank, such as `noflag`, is the flag left out.
            off = {name.value for name in names if not name.text.strip()}
            spelt, place = (name for name in names if name.value not in off), place_of(loud[0])
            ways = [[Text(name.text.strip()), Assign(place, name.value)] for name in spelt]
        for way in ways:
            if not (keyword := _labelled(way, calls)):
                return None
            syntax = Seq((*silent, keyword.syntax))
            found.setdefault((keyword.name, keyword.style), []).append(syntax)
    return tuple(
        CallParameter(name, OneOf(tuple(ways)), style) for (name, style), ways in found.items()
    )


def _labelled(items: Sequence[Syntax], calls: bool) -> CallParameter | None:
    first, rest = text_of(items[0]) or "", list(items[1:])
    if _WORD.fullmatch(first) and all(map(is_silent, rest)):
        return CallParameter(python_name(first), Seq((*rest, _TRUE)), "flag")
    if not (label := _LABEL.fullmatch(first)):
        return None
    name, opener, text = label.groups()
    rest.insert(0, Text(text))
    if closer := _CLOSERS.get(opener):
        last = text_of(rest.pop()) or ""
        if not calls or not last.endswith(closer):
            return None
        rest.append(Text(last[:-1]))
    return CallParameter(python_name(name), Seq(tuple(item for item in rest if item != Text(""))))
