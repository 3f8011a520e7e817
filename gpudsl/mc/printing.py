"""Syntax compiled to functions from a state to its text."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from gpudsl.mc.constants import scientific
from gpudsl.mc.fields import State
from gpudsl.mc.scope import Scope, flatten
from gpudsl.model.registers import Register
from gpudsl.model.syntax import (
    Assign,
    Constant,
    Group,
    Names,
    Number,
    OneOf,
    RegisterName,
    Require,
    Seq,
    Syntax,
    Text,
)
from gpudsl.model.types import signed


class Shown(NamedTuple):
    """What an operand prints as where its field cannot say: a virtual register, or a symbol."""

    text: str
    is_register: bool


Overrides: TypeAlias = Mapping[str, Shown]
Print: TypeAlias = Callable[[State, Overrides], str | None]
"""Gives None where the syntax does not fit."""

PLAIN: Overrides = MappingProxyType({})


def printer(scope: Scope, node: Syntax) -> Print:
    return scope.shared("print", node, lambda: _build(scope, node))


def _build(scope: Scope, node: Syntax) -> Print:
    match node:
        case Text(text):
            return lambda state, shown: text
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
            return _sequence([printer(scope, item) for item in flatten(node.items)])
        case OneOf():
            return _first([printer(scope, item) for item in node.items])
        case Group():
            return _group(scope, node)


def _sequence(items: Sequence[Print]) -> Print:
    def print_(state: State, shown: Overrides) -> str | None:
        text = ""
        for item in items:
            if (part := item(state, shown)) is None:
                return None
            text += part
        return text

    return print_


def _first(items: Sequence[Print]) -> Print:
    def print_(state: State, shown: Overrides) -> str | None:
        for item in items:
            if (text := item(state, shown)) is not None:
                return text
        return None

    return print_


def number_value(node: Number, width: int, raw: int) -> int:
    """What a `Number` whose place holds `raw` stands for."""
    return (signed(raw, width) if node.signed and width else raw) * node.scale + node.bias


def _number(scope: Scope, node: Number) -> Print:
    place = scope.bits(node.place)
    gather, width = place.gather, place.width
    field = node.place[0].field if node.place else ""
    spec = f"0{node.digits or 1}" + {2: "b", 10: "d", 16: "X" if node.upper else "x"}[node.radix]

    def print_(state: State, shown: Overrides) -> str | None:
        if field in shown:
            return None if shown[field].is_register else shown[field].text
        if node.float_type:
            return scientific(node.float_type, gather(state))
        value = number_value(node, width, gather(state))
        if not node.low <= value <= node.high:
            return None
        return f"-{node.prefix}{-value:{spec}}" if value < 0 else f"{node.prefix}{value:{spec}}"

    return print_


def register_finder(scope: Scope, node: RegisterName) -> Callable[[State], Register | None]:
    operand = scope.operands[node.operand]
    table, read = scope.machine.registers(operand), scope.slot(node.operand).read
    if node.bits is None:
        return lambda state: table.at.get(read(state))
    size = scope.function(node.bits)
    return lambda state: table.sized.get((read(state), size(state)))


def _register(scope: Scope, node: RegisterName) -> Print:
    find, name = register_finder(scope, node), node.operand

    def print_(state: State, shown: Overrides) -> str | None:
        if name in shown:
            return shown[name].text if shown[name].is_register else None
        register = find(state)
        return register.asm if register else None

    return print_


def _constant(scope: Scope, node: Constant) -> Print:
    name = node.operand
    table, code = scope.machine.constants(scope.operands[name]), scope.slot(name)
    literal = scope.slot(table.slot.field) if table and table.slot else code

    def print_(state: State, shown: Overrides) -> str | None:
        if name in shown:
            return None if shown[name].is_register else shown[name].text
        return table.text(code.read(state), literal.read(state)) if table else None

    return print_


def group_member(scope: Scope, group: Group, index: int) -> Print:
    """Prints an item of a group: '' where it is left out."""
    item = printer(scope, group.items[index])
    if index in group.always:
        return item
    mask, fields = scope.stored(group.items[index]), scope.fields(group.items[index])
    bits, own = scope.assigned(group.defaults)
    usual = (scope.defaults & ~own | bits) & mask

    def print_(state: State, shown: Overrides) -> str | None:
        if state & mask == usual and not (shown and any(name in shown for name in fields)):
            return ""
        return item(state, shown)

    return scope.machine.once(("member", item, usual), lambda: print_)


def _group(scope: Scope, node: Group) -> Print:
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


def printed_leaves(scope: Scope, node: Syntax, state: State) -> Iterator[Syntax]:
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
