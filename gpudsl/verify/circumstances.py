"""What a proof of a pattern against a behaviour depends on, so that equal ones are shared."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from gpudsl.model.behaviour import Assumption, Behaviour, Execution, mentioned
from gpudsl.model.expr import Expr, Op, features_read
from gpudsl.model.instructions import Instruction, Operand
from gpudsl.model.registers import unmet
from gpudsl.model.target import Model
from gpudsl.model.trees import Apply, Choice, Transform, Tree, children, subtrees
from gpudsl.model.types import width
from gpudsl.semantics.callees import per_lane_registers, trees_of
from gpudsl.semantics.conditions import admitted, bound, default_of, every, meaningful, some


class StandIn(NamedTuple):
    """What stands for an operand: a number, a register, or else a variable."""

    name: str
    type: str
    bits: int
    """Those of its registers, which may be more than its type has."""
    is_register: bool = False
    is_per_lane: bool = False
    number: int | None = None
    register: str | None = None
    shares: str | None = None
    """Of a result, the input that is tied to it."""


class Circumstances(NamedTuple):
    """A behaviour, with the operands and modes under which a pattern speaks of it."""

    behaviour: Behaviour
    operands: tuple[StandIn, ...]
    num_defs: int
    lanes: int
    modes: tuple[tuple[str, int], ...]
    premise: Expr
    per_lane: frozenset[str]
    """The registers of which each lane has its own."""


class CircumstanceFinder:
    def __init__(self, model: Model) -> None:
        self._model, self._execution = model, model.execution or Execution()
        self._own = per_lane_registers(model)
        self._shape = cache(self._shape_of)
        self._operands = cache(self._operands_of)
        self._modes = cache(self._modes_of)
        self._occurs = cache(self._occurs_in)
        self.features_read = cache(self._features_in)

    def of(
        self, row: Instruction, info: int, index: int, features: frozenset[str]
    ) -> Iterator[Circumstances]:
        """`info` numbers a list of operands, and `index` a behaviour."""
        used = mentioned(row.meaning)
        operands, ranges = self._operands(info, row.num_defs, used, features)
        lanes = next((c.value for c in self._execution.lanes if not unmet(c.requires, features)), 1)
        behaviour = self._model.behaviours[index]
        for modes, premise in self._modes(row.meaning):
            holds = every([ranges, premise])
            yield Circumstances(behaviour, operands, row.num_defs, lanes, modes, holds, self._own)

    def _features_in(self, index: int) -> frozenset[str]:
        used = subtrees(*trees_of(self._model.behaviours[index]))
        return frozenset(
            name for t in used if type(t) is Transform for name in features_read(t.expr)
        )

    def _shape_of(self, group: str) -> tuple[int, bool]:
        """The width of a class's registers, and whether some are a lane's own."""
        members = list(self._model.members_of(group))
        own = [register for register in members if register.name in self._own]
        return max((register.bits for register in own or members), default=0), bool(own)

    def _operands_of(
        self, info: int, num_defs: int, used: frozenset[str], features: frozenset[str]
    ) -> tuple[tuple[StandIn, ...], Expr]:
        operands = self._model.operand_lists[info]
        tied = {each.tied_to: each.name for each in operands if each.tied_to}
        found, ranges = [], []
        for position, each in enumerate(operands):
            is_left_out = position >= num_defs and each.name not in used and not each.tied_to
            held = self._holding(each, is_left_out or each.kind == "absent", features)
            found.append(held._replace(shares=tied.get(each.name)))
            if held.number is None and not held.is_register:
                ranges.append(admitted(each))
        return tuple(found), every(ranges)

    def _holding(self, operand: Operand, at_default: bool, features: frozenset[str]) -> StandIn:
        model, group = self._model, operand.register_class
        held = StandIn(operand.name, operand.type, width(operand.type))
        number = default_of(model, operand) if at_default else None
        if operand.kind != "register":
            return held._replace(number=(number or 0) if operand.kind == "absent" else number)
        register = operand.register
        if number is not None and not register:
            codes = model.codes_of(group, features) if group else []
            register = next((r.name for r, code in codes if code == operand.default), None)
            if register is None:
                return held._replace(number=number)
        bits, is_own = self._shape(group) if group else (0, False)
        is_own = register in self._own if register else is_own
        return StandIn(held.name, held.type, max(bits, held.bits), True, is_own, None, register)

    def _modes_of(
        self, meaning: tuple[Tree, ...]
    ) -> Sequence[tuple[tuple[tuple[str, int], ...], Expr]]:
        """Each mix of assumptions that a meaning's alternatives make, and when they make it."""
        when: dict[Expr, list[Assumption]] = {}
        for each in self._execution.assumes:
            if (condition := _any(self._occurs(tree, each) for tree in meaning)) != 0:
                when.setdefault(condition, []).append(each)
        found = []
        for mix in itertools.product(*((True,) if x == 1 else (False, True) for x in when)):
            start = dict(self._execution.modes)
            changed = dict.fromkeys(start, 0)
            for each in itertools.chain.from_iterable(itertools.compress(when.values(), mix)):
                for name, value in each.modes:
                    changed[name] |= value ^ start[name]
            tests = (x if holds else Op("eq", (x, 0)) for x, holds in zip(when, mix, strict=True))
            modes = tuple((name, value ^ changed[name]) for name, value in start.items())
            found.append((modes, every([meaningful(meaning), *tests])))
        return found

    def _occurs_in(self, tree: Tree, assumption: Assumption) -> Expr:
        """Whether the alternatives that the modifiers choose have the fact or the node."""
        if isinstance(tree, Apply) and (
            tree.node == assumption.node or assumption.fact in tree.facts
        ):
            return 1
        inner = [self._occurs(child, assumption) for child in children(tree)]
        if not isinstance(tree, Choice) or len(set(inner)) == 1:
            return _any(inner)
        found: Expr = 0
        for each, condition in reversed(list(zip(tree.alternatives, inner, strict=True))):
            found = Op("if", (bound(each.binds), condition, found)) if each.binds else condition
        return found


def _any(conditions: Iterator[Expr] | Sequence[Expr]) -> Expr:
    possible = [each for each in dict.fromkeys(conditions) if each != 0]
    return some(possible) if possible else 0
