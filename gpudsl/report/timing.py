"""What a target's tables of timing and hazards say of one instruction, in words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from gpudsl.model.expr import Expr, format_expr
from gpudsl.model.instructions import Instruction
from gpudsl.model.pipeline import CostRow, Pipeline, SpacingRow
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


def timing_facts(model: Model, instruction: Instruction, features: frozenset[str]) -> TimingFacts:
    """On the processor with these features, as `Model.features_of` gives them. It may be empty."""
    switches = frozenset(name for cpu in model.processors for name in cpu.switches)
    view = _view(model.pipeline, features | switches)
    groups = view.groups_of(instruction)
    raised: dict[str, list[str]] = {}
    settled = set()
    for row in view.raises:
        if row.access.group in groups and row.counter not in settled:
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
        _rules(((row, row.second.group) for row in view.spacings), groups, switches),
        _rules(((row, row.first.group) for row in view.spacings), groups, switches),
    )


@lru_cache(maxsize=64)
def _view(pipeline: Pipeline | None, features: frozenset[str]) -> PipelineView:
    return PipelineView(pipeline, features)


def _when(condition: Expr) -> str:
    return "" if condition == 1 else f", if {format_expr(condition)}"


def _cost(row: CostRow) -> str:
    parts = [f"latency {row.latency}", *(f"{cycles} for {name}" for name, cycles in row.results)]
    parts += (f"{unit} for {cycles} cycle{'s' * (cycles > 1)}" for unit, cycles in row.occupies)
    return ", ".join(parts + [f"{row.slots} issue slots"] * (row.slots > 1))


def _rules(
    rows: Iterable[tuple[SpacingRow, int]], groups: Mapping[int, Expr], switches: frozenset[str]
) -> tuple[str, ...]:
    texts = (
        f"{row.states}: {row.description}"
        + "".join(f", under {need}" for need in row.requires if need in switches)
        + _when(groups[group])
        for row, group in rows
        if group in groups
    )
    return tuple(dict.fromkeys(texts))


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
