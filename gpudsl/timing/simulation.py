"""Issues a sequence of instructions in order, each as soon as the scheduling model lets it."""

from __future__ import annotations

from bisect import bisect_right, insort
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gpudsl.mc.codec.encoding import Memo
from gpudsl.model.pipeline import AccessRow, CostRow
from gpudsl.timing.code import ProcessorRules
from gpudsl.timing.counters import CounterEffects, CounterRules
from gpudsl.timing.steps import CodeStep, StepKind


class Issued(NamedTuple):
    cycle: int
    done: int
    """When its last result can be read."""
    stalled: int
    """For how many cycles it stood first in line."""
    cause: str | int
    """The unit or the counter for which it stalled, or the instruction, by its index."""
    cost: CostRow
    slots: int
    depth: int
    """When it would be done if only its sources held it up."""
    source: int
    """The instruction that gives the last of those, or -1."""


class _Demands(NamedTuple):
    cost: CostRow
    slots: int
    reads: tuple[int, ...]
    writes: tuple[tuple[int, int], ...]
    """Each register's bit, with its latency."""
    counters: CounterEffects | None


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (lowest := mask & -mask).bit_length()
        mask ^= lowest


class IssueSimulator:
    def __init__(self, rules: ProcessorRules) -> None:
        self._view, self._maker = rules.view, rules.maker
        self._counters = CounterRules(rules.maker, range(len(rules.view.whole.groups)))
        self._effects = Memo(self._counters.effects)
        self._costs, self._demands = Memo(self._cost_of), Memo(self._demands_of)

    def _cost_of(self, kind: StepKind) -> CostRow | None:
        return next((row for row in self._view.costs if row.group in kind.groups), None)

    def obstacle(self, step: CodeStep) -> str:
        """Why it cannot be issued, if so."""
        if self._costs[step.kind]:
            return ""
        return f"`{step.item}` {'has no cost' if step.kind.name else 'is no instruction'} here"

    def _demands_of(self, step: CodeStep) -> _Demands:
        cost = self._costs[step.kind]
        assert cost
        latencies = dict.fromkeys(_bits(step.writes), cost.latency)
        for name, latency in cost.results:
            own = self._maker.access(AccessRow(cost.group, "writes", (name,)))(step)
            latencies.update(dict.fromkeys(_bits(own), latency))
        fillers = (row for row in self._view.fillers if row.instruction == step.kind.name)
        slots = cost.slots * max(next((step.value(row.states) for row in fillers), 1), 1)
        effects = self._effects[step.kind]
        reads, writes = tuple(_bits(step.reads)), tuple(latencies.items())
        return _Demands(cost, slots, reads, writes, effects(step) if effects else None)

    def run(self, steps: Iterable[CodeStep]) -> list[Issued]:
        width = self._view.issue_width
        free = {unit.name: [0] * min(unit.count, 64) for unit in self._view.whole.units}
        written: dict[int, tuple[int, int, int]] = {}
        """For each register: when it can be read, when it could at best, and its writer."""
        unfinished: dict[str, list[int]] = {}
        last_in: dict[str, int] = {}
        issued: list[Issued] = []
        slot = 0
        for index, step in enumerate(steps):
            cost, slots, reads, writes, counters = self._demands[step]
            if slots <= width < slot % width + slots:  # it does not fit the rest of this cycle
                slot += -slot % width
            cycle = first = slot // width
            cause: str | int = ""
            depth, source = 0, -1
            for ready, best, writer in filter(None, map(written.get, reads)):
                if ready > cycle:
                    cycle, cause = ready, writer
                if best > depth:
                    depth, source = best, writer
            for counts, _, mark in counters.waits if counters else ():
                for counter, count in counts.items() if mark is None else ():
                    ends = unfinished.get(counter, ())
                    if len(ends) > count and ends[-1 - count] > cycle:
                        cycle, cause = ends[-1 - count], counter
            for unit, _ in cost.occupies:
                if free[unit][0] > cycle:
                    cycle, cause = free[unit][0], unit
            for unit, cycles in cost.occupies:
                del free[unit][0]
                insort(free[unit], cycle + cycles)
            for bit, latency in writes:
                written[bit] = cycle + latency, depth + latency, index
            longest = max([cost.latency, *(latency for _, latency in cost.results)])
            for hold, _ in counters.raises if counters else ():
                end = max(cycle + longest, last_in.get(hold.queue, 0))
                if hold.queue:
                    last_in[hold.queue] = end
                pending = unfinished.setdefault(hold.counter, [])
                del pending[: bisect_right(pending, cycle)]
                insort(pending, end)
            slot = max(slot, cycle * width) + slots
            done = max(cycle + longest, (slot - 1) // width)
            issued.append(
                Issued(cycle, done, cycle - first, cause, cost, slots, depth + longest, source)
            )
        return issued
