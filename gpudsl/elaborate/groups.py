"""Finds the instructions of a group, and makes the rows of accesses."""

from __future__ import annotations

import inspect
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from gpudsl.diagnostics import did_you_mean, error
from gpudsl.elaborate.context import Context
from gpudsl.lang.attributes import AttributeValue, Flag
from gpudsl.lang.bits import Bits, expr_of
from gpudsl.lang.definitions import Definition
from gpudsl.lang.features import Features
from gpudsl.lang.groups import GroupMember, InstructionGroup, Marks, RegisterAccess, instructions
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.registers import Register, RegisterClass
from gpudsl.model import instructions as rows
from gpudsl.model.expr import Expr, Op
from gpudsl.model.pipeline import AccessRow, GroupPart, MarkRow
from gpudsl.model.record import DistinctRows

Members: TypeAlias = dict[int, Expr]
"""For each opcode, the condition on its operands. That is 1 for most."""


def operands_asked(function: Callable[..., object]) -> list[str]:
    return [name for name in inspect.signature(function).parameters if name != "cpu"]


def traced(function: Callable[..., Any], cpu: Features | None = None) -> Any:
    """What a function gives for the operands that its parameters name."""
    names = inspect.signature(function).parameters
    return function(**{name: cpu if name == "cpu" else Bits(name) for name in names})


def _both(a: Expr, b: Expr) -> Expr:
    return b if a == 1 else a if b == 1 else Op("if", (a, b, 0))


class GroupFinder:
    def __init__(self, context: Context, made: Sequence[rows.Instruction]) -> None:
        self._context = context
        self.groups: DistinctRows[tuple[GroupPart, ...]] = DistinctRows()
        self.marks: DistinctRows[MarkRow] = DistinctRows()
        self.named = named = {row.name: row for row in made}
        self._rows = {row.opcode: row for row in made}
        self._found: dict[InstructionGroup, Members] = {}
        self._indexes: dict[InstructionGroup, int] = {}
        self._under: dict[Definition, list[int]] = defaultdict(list)
        """The opcodes of each instruction and multiclass."""
        for entry, definition in context.names.of(Instruction):
            if row := named.get(entry.name):
                for each in (definition, *definition._holders):
                    self._under[each].append(row.opcode)
        self._instances: dict[type, list[Definition]] = defaultdict(list)
        for each in self._under:
            self._instances[type(each)].append(each)

    def index(self, member: GroupMember) -> int:
        """Its place among the model's groups."""
        if (group := instructions(member)) not in self._indexes:
            parts: dict[Expr, list[int]] = defaultdict(list)
            for opcode, when in sorted(self._members(group).items()):
                parts[when].append(opcode)
            row = tuple(GroupPart(tuple(opcodes), when) for when, opcodes in parts.items())
            self._indexes[group] = self.groups.index(row)
        return self._indexes[group]

    def access(self, who: GroupMember | RegisterAccess) -> AccessRow:
        if not isinstance(who, RegisterAccess):
            return AccessRow(self.index(who))
        named = self._context.named
        operands = tuple(each for each in who.among if isinstance(each, str))
        self.some_have(who.group, operands)
        if who.key:
            self.all_have(who.group, operands_asked(who.key))
        return AccessRow(
            self.index(who.group),
            who.mode,
            operands,
            named(each for each in who.among if isinstance(each, Register)),
            named(each for each in who.among if isinstance(each, RegisterClass)),
            expr_of(traced(who.key)) if who.key else 0,
            self._mark(who.mark) if who.mark else None,
        )

    def some_have(self, group: InstructionGroup, operands: Sequence[str]) -> None:
        """With one processor, the instructions that have an operand may all be another's."""
        if operands and self._context.cpu is None and (members := self._members(group)):
            known = {name for opcode in members for name in self._rows[opcode].operands}
            for name in operands:
                if name not in known:
                    message = f"no instruction of this group has an operand `{name}`"
                    raise error("group-operand", message, hint=did_you_mean(name, known))

    def all_have(self, member: GroupMember, operands: Sequence[str]) -> None:
        for opcode in self._members(instructions(member)) if operands else ():
            row = self._rows[opcode]
            for name in operands:
                if name not in row.operands:
                    hint = did_you_mean(name, row.operands)
                    raise error("group-operand", f"{row.name} has no operand `{name}`", hint=hint)

    def _mark(self, mark: Marks) -> int:
        if mark.access.mark:
            raise error("type-mismatch", "the access that leaves a mark cannot ask for another")
        whole = self._context.names.name_of(mark.whole) if mark.whole else None
        return self.marks.index(MarkRow(self.access(mark.access), whole, mark.until_written))

    def _members(self, group: InstructionGroup) -> Members:
        if group not in self._found:
            self._found[group] = self._find(group)
        return self._found[group]

    def _find(self, group: InstructionGroup) -> Members:
        if group.how == "union":
            return self._union([self._one(member) for member in group.of])
        if group.how == "flag":
            return {opcode: 1 for opcode, row in self._rows.items() if group.of[0] in row.flags}
        own, other = self._members(group.of[0]), group.of[1]
        if group.how == "those":
            passed = (each for each in self._of_class(other) if group.of[2](each))
            return {opcode: 1 for each in passed for opcode in self._under[each]}
        if group.how == "when":
            asked, when = operands_asked(other), expr_of(traced(other))
            self.some_have(group.of[0], asked)
            having = (n for n in own if all(name in self._rows[n].operands for name in asked))
            return {opcode: _both(own[opcode], when) for opcode in having if when != 0}
        others = self._members(other)
        if group.how == "both":
            return {n: _both(when, others[n]) for n, when in own.items() if n in others}
        return {
            n: _both(when, Op("eq", (others[n], 0))) if n in others else when
            for n, when in own.items()
            if others.get(n) != 1
        }

    def _union(self, parts: Sequence[Mapping[int, Expr]]) -> Members:
        found: Members = {}
        for part in parts:
            twice = {n: (found[n], part[n]) for n in found.keys() & part.keys()}
            found.update(part)
            found.update((n, 1 if 1 in ab else Op("or", ab)) for n, ab in twice.items())
        return found

    def _of_class(self, cls: type) -> list[Definition]:
        return [e for kind, each in self._instances.items() if issubclass(kind, cls) for e in each]

    def _one(self, member: object) -> Members:
        if isinstance(member, InstructionGroup):
            return self._members(member)
        if isinstance(member, type):
            return {opcode: 1 for each in self._of_class(member) for opcode in self._under[each]}
        if isinstance(member, Definition):
            self._context.names.entry_of(member)
            return dict.fromkeys(self._under.get(member, ()), 1)
        every = self._rows.items()
        if isinstance(member, Flag):
            return self._find(InstructionGroup("flag", (member.name,)))
        if isinstance(member, AttributeValue):
            name, value = self._context.names.name_of(member.attribute), member.value
            return {n: 1 for n, row in every if dict(row.attributes).get(name, 0) == value}
        return {opcode: 1 for opcode, row in every if row.schedule == member}
