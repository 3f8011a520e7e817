"""Random fields for a form, drawn from what its syntax can spell, and mostly from the extremes."""

from __future__ import annotations

import random
import re

from gpudsl.mc.codec.forms import FormScope
from gpudsl.mc.codec.registers import RegisterTable
from gpudsl.mc.codec.state import EMPTY, WRITTEN, State, fill
from gpudsl.model.syntax import (
    Assign,
    Constant,
    Group,
    Names,
    Number,
    OneOf,
    RegisterName,
    Seq,
    Syntax,
)

_DIGITS = re.compile(r"\d+")


class StateSampler:
    """A sample may break a condition of the syntax, and then has no text."""

    def __init__(self, scope: FormScope, chance: random.Random) -> None:
        self._scope, self._chance = scope, chance
        self._state = EMPTY

    def draw(self) -> State:
        self._state = EMPTY
        for item in self._scope.syntax:
            self._visit(item)
        return fill(self._state, self._scope.defaults)

    def _store(self, bits: State, mask: int) -> None:
        """What was stored first stays."""
        self._state |= bits & mask & ~(self._state >> WRITTEN) | mask << WRITTEN

    def _visit(self, node: Syntax) -> None:
        scope, choose = self._scope, self._chance.choice
        match node:
            case Seq():
                for item in node.items:
                    self._visit(item)
            case OneOf() if node.items:
                self._visit(choose(node.items))
            case Group():
                for item in node.items:
                    if choose((False, True)):
                        self._visit(item)
                self._store(*scope.assigned(node.defaults))
            case Assign():
                self._store(*scope.assigned([node]))
            case Names() if node.names:
                place = scope.bits(node.place)
                self._store(place.scatter(choose(node.names).value), place.mask)
            case Number() if node.low <= node.high:
                small = min(max(1, node.low), node.high)
                value = choose(
                    (node.low, node.high, small, self._chance.randint(node.low, node.high))
                )
                place = scope.bits(node.place)
                self._store(place.scatter((value - node.bias) // node.scale), place.mask)
            case RegisterName():
                table = scope.machine.registers(scope.operands[node.operand])
                if codes := scope.machine.once(("extreme codes", table), _extreme_codes, table):
                    self._field(node.operand, choose(codes))
            case Constant():
                self._constant(node.operand)

    def _field(self, name: str, value: int) -> None:
        slot = self._scope.slot(name)
        self._store(value << slot.offset, slot.mask)

    def _constant(self, name: str) -> None:
        if (table := self._scope.machine.constants(self._scope.operands[name])) is None:
            return
        choose, inline = self._chance.choice, table.rules.inline
        if table.slot and (not inline or choose((False, False, True))):
            self._field(name, table.slot.code)
            self._field(table.slot.field, choose((1, 0x7F, 0x1234)))
        elif inline:
            self._field(name, choose(inline).code)


def _extreme_codes(table: RegisterTable) -> list[int]:
    """Of the first two and the last register of each numbered file, and of all the others."""
    files: dict[str, list[int]] = {}
    for register, code in table.entries:
        files.setdefault(_DIGITS.sub("0", register.asm), []).append(code)
    return [code for codes in files.values() for code in {*codes[:2], codes[-1]}]
