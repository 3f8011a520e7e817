"""What a target's tables of timing and hazards say of one instruction, in words."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from gpudsl.model.expr import Expr, format_expr
from gpudsl.model.instructions import Instruction
from gpudsl.model.pipeline import AccessRow, CostRow, SpacingRow
from gpudsl.model.pipeline_view import PipelineView
from gpudsl.model.target import Model
from gpudsl.report.blocks import Block, Heading, Table


class TimingFacts(NamedTuple):
    """Each is a phrase. One that holds only for some operands or under a switch ends with that."""

    cost: tuple[str, ...]
    """Its latency, units and slots."""
    raises: tuple[str, ...]
    """The counters that it raises."""
    waits: tuple[str, ...]
    """The counters for which it waits."""
    before: tuple[str, ...]
    """The rules of wait states in which it can be the later instruction."""
    after: tuple[str, ...]
    """Those in which it can be the earlier one."""


TIMING_TITLES = "cost", "raises", "waits for", "wait states before", "wait states after"


class _ProcessorFacts:
    """What the facts of all a processor's instructions share."""

    def __init__(self, model: Model, features: frozenset[str]) -> None:
        self._model, self._features = model, features
        self.switches = frozenset(name for cpu in model.processors for name in cpu.switches)
        self.view = view = PipelineView(model.pipeline, features | self.switches)
        own = {row.opcode for row in model.instructions if model.variant_of(row, features)}
        exists = [any(own.intersection(p.opcodes) for p in parts) for parts in view.whole.groups]
        self.spacings = [
            r for r in view.spacings if exists[r.first.group] and exists[r.second.group]
        ]
        self._leaves, self._meet = cache(self._leaves_of), cache(self._have_in_common)

    def _leaves_of(self, registers: tuple[str, ...], classes: tuple[str, ...]) -> frozenset[str]:
        named = self._model.register_named
        pending = [named[name] for name in registers if name in named]
        pending += (register for name in classes for register in self._model.members_of(name))
        found = set()
        while pending:
            if (register := pending.pop()).name not in found:
                found.add(register.name)
                pending += map(named.__getitem__, register.parts)
        return frozenset(found)

    def _have_in_common(self, access: AccessRow, register: str | None, group: str | None) -> bool:
        own = self._leaves((register,) if register else (), (group,) if group else ())
        is_narrowed = access.registers or access.classes
        return bool(own & self._leaves(access.registers, access.classes) if is_narrowed else own)

    def can_make(self, instruction: Instruction, access: AccessRow) -> bool:
        """Whether some operands would give it that access."""
        if access.mode in (None, "names"):
            return True
        model, count = self._model, instruction.num_defs
        variant = model.variant_of(instruction, self._features)
        operands = model.operands_of(model.forms[variant.form] if variant else instruction)
        implicit = instruction.uses + instruction.defs
        if access.mode == "reads":
            partly = (each for each in operands[:count] if each.partly_written)
            operands, implicit = (*partly, *operands[count:]), instruction.uses
        elif access.mode != "touches":
            operands, implicit = operands[:count], instruction.defs
        if access.operands:
            operands, implicit = tuple(o for o in operands if o.name in access.operands), ()
        return any(self._meet(access, name, None) for name in implicit) or any(
            self._meet(access, each.register, each.register_class) for each in operands
        )


def timing_facts(model: Model, instruction: Instruction, features: frozenset[str]) -> TimingFacts:
    """On the processor with these features, as `Model.features_of` gives them. It may be empty."""
    known: dict[frozenset[str], _ProcessorFacts] = vars(model).setdefault("timing facts", {})
    cpu = known.get(features) or known.setdefault(features, _ProcessorFacts(model, features))
    view, groups = cpu.view, cpu.view.groups_of(instruction)

    def makes(access: AccessRow) -> bool:
        return access.group in groups and cpu.can_make(instruction, access)

    def rules(side: Callable[[SpacingRow], AccessRow]) -> tuple[str, ...]:
        texts = (
            f"{row.states}: {row.description}"
            + "".join(f", under {need}" for need in row.requires if need in cpu.switches)
            + _when(groups[side(row).group])
            for row in cpu.spacings
            if makes(side(row))
        )
        return tuple(dict.fromkeys(texts))

    raised: dict[str, list[str]] = {}
    settled = set()
    for row in view.raises:
        if row.counter not in settled and makes(row.access):
            when = _when(groups[row.access.group])
            order = "in order" if row.queue else "in any order"
            raised.setdefault(row.counter, []).append(f"{row.counter}, {order}{when}")
            settled |= set() if when or row.access.mode else {row.counter}
    waits = (
        count.counter
        for row in view.waits
        if row.access.group in groups and not row.access.mode
        for count in row.counts
    )
    return TimingFacts(
        tuple(_cost(row) + _when(groups[row.group]) for row in view.costs_of(groups)),
        tuple(dict.fromkeys(text for texts in raised.values() for text in texts)),
        tuple(dict.fromkeys(waits)),
        rules(lambda row: row.second),
        rules(lambda row: row.first),
    )


def _when(condition: Expr) -> str:
    return "" if condition == 1 else f", if {format_expr(condition)}"


def _cost(row: CostRow) -> str:
    parts = [f"latency {row.latency}", *(f"{cycles} for {name}" for name, cycles in row.results)]
    parts += (f"{unit} for {cycles} cycle{'s' * (cycles > 1)}" for unit, cycles in row.occupies)
    return ", ".join(parts + [f"{row.slots} issue slots"] * (row.slots > 1))


def timing_blocks(model: Model, instruction: Instruction) -> Iterator[Block]:
    """For each set of processors on which the same holds."""
    availability = model.availability
    exists, alike = availability.of(instruction), dict[TimingFacts, int]()
    for features, where in availability.alike.items() if model.pipeline else ():
        if where & exists and any(facts := timing_facts(model, instruction, features)):
            alike[facts] = alike.get(facts, 0) | where
    for facts, where in alike.items():
        yield Heading("Timing" + f" on {availability.in_words(where)}" * (where != exists))
        named = zip(TIMING_TITLES, facts, strict=True)
        yield Table(
            [("" if n else title, t) for title, texts in named for n, t in enumerate(texts)]
        )
