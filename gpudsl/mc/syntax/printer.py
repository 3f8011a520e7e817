"""Syntax compiled to functions from a state to its text."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from gpudsl.mc.codec.constants import scientific
from gpudsl.mc.codec.forms import FormScope
from gpudsl.mc.codec.state import State, ones
from gpudsl.model.floats import FORMATS
from gpudsl.model.registers import Register
from gpudsl.model.syntax import (
    Assign,
    Constant,
    Group,
    Mnemonic,
    Names,
    Number,
    OneOf,
    RegisterName,
    Require,
    Seq,
    Syntax,
    Text,
)
from gpudsl.model.syntax_queries import MNEMONIC_MARK, flatten


class Shown(NamedTuple):
    """What an operand prints as where its field cannot say: a virtual register, or a symbol."""

    text: str
    is_register: bool


Overrides: TypeAlias = Mapping[str, Shown]
Print: TypeAlias = Callable[[State, Overrides], str | None]
"""Gives None where the syntax does not fit."""

_Choice: TypeAlias = tuple[State, int, Print]

PLAIN: Overrides = {}


def printer(scope: FormScope, node: Syntax) -> Print:
    return scope.shared("print", node, lambda: _build(scope, node))


def _build(scope: FormScope, node: Syntax) -> Print:
    match node:
        case Text(text):
            return lambda state, shown: text
        case Mnemonic():
            return lambda state, shown: MNEMONIC_MARK
        case Number():
            return _number(scope, node)
        case Names():
            gather = scope.bits(node.place).gather
            texts = {name.value: name.text for name in reversed(node.names)}
            return lambda state, shown: texts.get(gather(state))
        case Assign():
            bits, mask = scope.assigned([node])
            return lambda state, shown: "" if state & mask == bits else None
        case Require():
            holds = scope.function(node.condition)
            return lambda state, shown: "" if holds(state) else None
        case RegisterName():
            return _register(scope, node)
        case Constant():
            return _constant(scope, node)
        case Seq():
            items = list(flatten(node.items))
            if len(items) == 2 and isinstance(items[0], Text):  # as in `offset:16`
                return _after(items[0].text, printer(scope, items[1]))
            return _sequence([printer(scope, item) for item in items])
        case OneOf():
            return _first(list(_guarded(scope, node, 0, 0)))
        case Group():
            return _group(scope, node)


def _after(lead: str, item: Print) -> Print:
    return lambda state, shown: None if (text := item(state, shown)) is None else lead + text


def _sequence(items: Sequence[Print]) -> Print:
    def print_(state: State, shown: Overrides) -> str | None:
        text = ""
        for item in items:
            if (part := item(state, shown)) is None:
                return None
            text += part
        return text

    return print_


def _guarded(scope: FormScope, node: Syntax, bits: State, mask: int) -> Iterator[_Choice]:
    """The alternatives of `node` laid flat, each with what its leading `Assign`s demand."""
    items = list(flatten([node]))
    while items and isinstance(first := items[0], Assign):
        more, where = scope.assigned([first])
        if (bits ^ more) & mask & where:
            return
        bits, mask, items = bits | more, mask | where, items[1:]
    if len(items) == 1 and isinstance(items[0], OneOf):
        for item in items[0].items:
            yield from _guarded(scope, item, bits, mask)
    else:
        yield bits, mask, printer(scope, items[0] if len(items) == 1 else Seq(tuple(items)))


def _first(choices: Sequence[_Choice]) -> Print:
    if len(choices) == 1 and not choices[0][1]:
        return choices[0][2]

    def print_(state: State, shown: Overrides) -> str | None:
        for bits, mask, item in choices:
            if state & mask == bits and (text := item(state, shown)) is not None:
                return text
        return None

    return print_


def _number(scope: FormScope, node: Number) -> Print:
    place = scope.bits(node.place)
    gather, sign = place.gather, 1 << place.width >> 1 if node.signed else 0
    is_plain = node.radix == 10 and not node.prefix and not node.digits
    form = FORMATS[node.rounds] if node.decimal else None
    field = node.place[0].field if node.place else ""

    def print_(state: State, shown: Overrides) -> str | None:
        if field in shown:
            return None if shown[field].is_register else shown[field].text
        if node.float_type:
            return scientific(node.float_type, gather(state))
        value = ((gather(state) ^ sign) - sign) * node.scale + node.bias
        if not node.low <= value <= node.high:
            return None
        if form and value & form.infinity != form.infinity:
            return form.shortest(value)
        return str(value) if is_plain else integer_text(node, value)

    return print_


def integer_text(node: Number, value: int) -> str:
    kind = {2: "b", 10: "d", 16: "X" if node.upper else "x"}[node.radix]
    return f"{'-' * (value < 0)}{node.prefix}{abs(value):0{node.digits or 1}{kind}}"


def register_finder(scope: FormScope, node: RegisterName) -> Callable[[State], Register | None]:
    operand = scope.operands[node.operand]
    table, (offset, bits) = scope.machine.registers(operand), scope.slot(node.operand)
    mask = ones(bits)
    if node.bits is None:
        at = table.at.get
        return lambda state: at(state >> offset & mask)
    size, sized = scope.function(node.bits), table.sized.get
    return lambda state: sized((state >> offset & mask, size(state)))


def _register(scope: FormScope, node: RegisterName) -> Print:
    find, name = register_finder(scope, node), node.operand

    def print_(state: State, shown: Overrides) -> str | None:
        if name in shown:
            return shown[name].text if shown[name].is_register else None
        register = find(state)
        return register.asm if register else None

    return print_


def _constant(scope: FormScope, node: Constant) -> Print:
    name = node.operand
    table, code = scope.machine.constants(scope.operands[name]), scope.slot(name)
    literal = scope.literal_slot(name)

    def print_(state: State, shown: Overrides) -> str | None:
        if name in shown:
            return None if shown[name].is_register else shown[name].text
        return table.text(code.read(state), literal.read(state)) if table else None

    return print_


def group_member(scope: FormScope, group: Group, index: int) -> Print:
    """Prints an item of a group: '' where it is left out."""
    item = printer(scope, group.items[index])
    if index in group.always:
        return item
    mask, fields = scope.stored(group.items[index]), scope.fields(group.items[index])
    usual = scope.defaults_with(group.defaults) & mask

    def print_(state: State, shown: Overrides) -> str | None:
        if state & mask == usual and not (shown and any(name in shown for name in fields)):
            return ""
        return item(state, shown)

    return scope.machine.once(("member", item, usual), lambda: print_)


def _group(scope: FormScope, node: Group) -> Print:
    members = [group_member(scope, node, index) for index in range(len(node.items))]
    everything = [printer(scope, item) for item in node.items]

    def print_(state: State, shown: Overrides) -> str | None:
        parts = [member(state, shown) for member in members]
        if node.nonempty and None not in parts and not any(parts):
            parts = [item(state, shown) for item in everything]
        if None in parts:
            return None
        text = node.separator.join(filter(None, parts))
        return text and node.lead + text

    return print_


def printed_parts(scope: FormScope) -> Iterator[tuple[str, str, Syntax, Print]]:
    """The parts of a form that print apart from each other.

    Each comes with the text before it, and the text that leads it unless it prints as ''.
    """
    before = ""
    for item in scope.items:
        if isinstance(item, Text):
            before += item.text
        elif isinstance(item, Group) and item.lead == item.separator and not item.nonempty:
            for index, member in enumerate(item.items):
                yield before, item.lead, member, group_member(scope, item, index)
                before = ""
        else:
            yield before, "", item, printer(scope, item)
            before = ""
    if before:
        yield before, "", Seq(()), printer(scope, Seq(()))


def printed_leaves(scope: FormScope, node: Syntax, state: State) -> Iterator[Syntax]:
    """The leaves that print for a state which `node` fits."""
    if isinstance(node, Seq):
        chosen = list(node.items)
    elif isinstance(node, OneOf):
        fitting = (item for item in node.items if printer(scope, item)(state, PLAIN) is not None)
        chosen = [next(fitting)]
    elif isinstance(node, Group):
        members = enumerate(node.items)
        chosen = [item for n, item in members if group_member(scope, node, n)(state, PLAIN)]
    else:
        chosen = []
        yield node
    for item in chosen:
        yield from printed_leaves(scope, item, state)
