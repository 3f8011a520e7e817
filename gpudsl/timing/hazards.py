"""Follows a program's control flow until what may be under way at each block is known."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from gpudsl.model.expr import Expr
from gpudsl.timing.counters import (
    CounterEffects,
    CounterRules,
    Scoreboard,
    Wanted,
    fresh_scoreboard,
)
from gpudsl.timing.flow import BasicBlock, ControlFlow
from gpudsl.timing.mending import Mender
from gpudsl.timing.registers import ALWAYS
from gpudsl.timing.spacing import (
    Carried,
    Opening,
    RecentHazards,
    Shortfall,
    SpacingRules,
    starts_of,
)
from gpudsl.timing.steps import CodeStep, StepKind, StepMaker


class Breach(NamedTuple):
    """An instruction that comes too early, and what to put before it, if anything can mend it."""

    at: int
    cause: Wanted | Shortfall
    mend: Sequence[CodeStep]
    counts: Mapping[str, int] = {}
    """What the mend of a missing wait waits for."""


class Verdict(NamedTuple):
    breaches: list[Breach]
    idle: list[int]
    """The waits and fillers that do nothing."""


class _KindPlan(NamedTuple):
    counters: Callable[[CodeStep], CounterEffects | None] | None
    openings: list[Opening]
    ticks: int
    touched: int
    states: Expr | None
    """Of a filler that does nothing else."""
    is_wait: bool


class HazardSearch:
    """One run over one piece of code."""

    def __init__(self, maker: StepMaker, mender: Mender, steps: Sequence[CodeStep]) -> None:
        self._view, self._mender, self._steps = maker.view, mender, steps
        distinct = set(steps)
        present = frozenset[int]().union(*(kind.groups for kind in {s.kind for s in distinct}))
        self._counters, self._spacing = CounterRules(maker, present), SpacingRules(maker, present)
        self._plans: dict[StepKind, _KindPlan] = {}
        self._prepare(distinct)

    def _plan(self, kind: StepKind) -> _KindPlan:
        fillers = (row for row in self._view.fillers if not row.operands)
        plan = self._plans[kind] = _KindPlan(
            self._counters.effects(kind),
            self._spacing.openings(kind),
            self._spacing.ticks(kind),
            ALWAYS if self._counters.stopped.isdisjoint(kind.groups) else -1,
            next((row.states for row in fillers if row.instruction == kind.name), None),
            bool(kind.name) and any(row.instruction == kind.name for row in self._view.waits),
        )
        return plan

    def _prepare(self, steps: Iterable[CodeStep]) -> None:
        plans = self._plans
        for step in steps:
            counters, openings, ticks, touched, states, _ = plans.get(step.kind) or self._plan(
                step.kind
            )
            step.effects = (
                touched | step.reads | step.writes,
                counters and counters(step),
                openings and starts_of(step, openings),
                ticks if states is None else ticks * max(step.value(states), 0),
                states is not None,
            )

    def run(self, flow: ControlFlow) -> Verdict:
        """Each sweep takes the blocks whose start has changed. Only loops need a second one."""
        starts: dict[BasicBlock, tuple[Scoreboard, Carried]] = {
            block: (fresh_scoreboard(self._counters, arrival), {})
            for block, arrival in flow.roots.items()
        }
        verdicts: dict[BasicBlock, Verdict] = {}
        queued = {block.rank for block in starts}
        queue = sorted((0, rank) for rank in queued)
        while queue:
            sweep, rank = heappop(queue)
            queued.remove(rank)
            block = flow.order[rank]
            board, recent = (
                starts[block][0].copy(),
                RecentHazards(self._spacing.tops, starts[block][1]),
            )
            verdict = verdicts[block] = Verdict([], [])
            self._scan(
                enumerate(self._steps[block.start : block.end], block.start), board, recent, verdict
            )
            carried = recent.carried()
            if block.is_reached:
                verdict.idle.extend(at for _, at in recent.fillers)
            else:
                verdict.idle.clear()
            for following in block.following:
                goes_back = following.rank <= rank
                if not (known := starts.get(following)):
                    starts[following] = board.copy(), dict(carried)
                elif known[0].absorb(board, goes_back) | (not carried.keys() <= known[1].keys()):
                    known[1].update(carried)
                else:
                    continue
                if following.rank not in queued:
                    queued.add(following.rank)
                    heappush(queue, (sweep + goes_back, following.rank))
        found = [verdicts[block] for block in flow.starting.values()]
        breaches = [breach for verdict in found for breach in verdict.breaches]
        return Verdict(breaches, sorted(at for verdict in found for at in verdict.idle))

    def _scan(
        self,
        steps: Iterable[tuple[int, CodeStep]],
        board: Scoreboard,
        recent: RecentHazards,
        verdict: Verdict | None,
    ) -> None:
        """After a breach it goes on as if that were mended, so one fault is reported once.

        A mend itself is scanned with no `verdict`.
        """
        for at, step in steps:
            touched, counters, starts, ticks, is_filler = step.effects
            if counters and counters.waits:
                self._wait(at, step, board, recent, verdict)
            if board.blocked & touched and verdict and (wanted := board.wanted(step, touched)):
                self._mend_counters(at, wanted, board, recent, verdict)
            if recent.live and (short := recent.shortfalls(step, touched)) and verdict:
                self._mend_spacing(at, step, short, board, recent, verdict)
            if counters:
                board.issue(step, counters, at)
            if is_filler:
                recent.fill(ticks, at if verdict else None)
                continue
            clock = recent.clock = recent.clock + ticks
            for bias, suspect, opening in starts:
                recent.live.append((bias - clock, suspect, opening, step, at, clock, recent.filled))

    def _wait(
        self,
        at: int,
        step: CodeStep,
        board: Scoreboard,
        recent: RecentHazards,
        verdict: Verdict | None,
    ) -> None:
        is_useful = False
        for counts, registers, mark in step.effects[1].waits:
            if mark is None or registers & board.marks[mark]:
                is_useful |= board.wait(counts) or not counts.keys() <= self._counters.counted
                if recent.live:
                    recent.clock += self._spacing.ticks_of_wait(counts)
        if verdict and not is_useful and self._plans[step.kind].is_wait:
            # It may still be there as a wait state.
            ticks = step.effects[3]
            recent.fill(ticks, at)
            recent.clock -= ticks

    def _insert(
        self, at: int, mend: Sequence[CodeStep], board: Scoreboard, recent: RecentHazards
    ) -> None:
        self._prepare(mend)
        self._scan(((at, step) for step in mend), board, recent, None)

    def _mend_counters(
        self,
        at: int,
        wanted: list[Wanted],
        board: Scoreboard,
        recent: RecentHazards,
        verdict: Verdict,
    ) -> None:
        counts: dict[str, int] = {}
        for each in wanted:
            counter = each.hold.counter
            counts[counter] = min(counts.get(counter, each.count_left), each.count_left)
        mend = self._mender.waits(counts) or []
        cause = min(wanted, key=lambda each: (each.count_left, -each.producer))
        verdict.breaches.append(Breach(at, cause, mend, counts))
        board.wait(counts)
        self._insert(at, mend, board, recent)

    def _mend_spacing(
        self,
        at: int,
        step: CodeStep,
        short: list[Shortfall],
        board: Scoreboard,
        recent: RecentHazards,
        verdict: Verdict,
    ) -> None:
        """A mend that only some instructions can give comes first, since it serves the rest too."""
        tried: set[object] = set()
        while short := [each for each in short if (each.row, each.producer) not in tried]:
            worst = max(short, key=lambda s: (_is_particular(s), s.row.states - s.found))
            row = worst.row
            tried.add((row, worst.producer))
            if row.counter:
                mend = self._mender.waits({row.counter: 0}) or []
            else:
                mend = self._mender.fillers(row.states - worst.found, row.counting) or []
            verdict.breaches.append(Breach(at, worst, mend))
            self._insert(at, mend, board, recent)
            short = recent.shortfalls(step, step.effects[0])


def _is_particular(short: Shortfall) -> bool:
    """One missing wait state that a plain filler gives is not."""
    row = short.row
    return bool(row.counter) or (row.counting is not None and row.states > 1)
