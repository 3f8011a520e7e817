"""Estimates of blocks and loops: their cycles, critical path and busiest unit."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise, repeat
from typing import NamedTuple

from msgspec import Struct

from gpudsl.diagnostics import Diagnostic, Error, Source, did_you_mean, error
from gpudsl.model.serialize import without_collections
from gpudsl.model.target import Model, expect_model
from gpudsl.timing.code import CodeReader, DecodedCode
from gpudsl.timing.simulation import Issued, IssueSimulator

MAX_ISSUED = 1 << 22
"""Instructions in one estimate, all its iterations together."""
_WARM, _MEASURED = 4, 12
"""Turns of a loop before its steady state is taken, and over which that is averaged."""


class TimedInstruction(Struct, frozen=True):
    """An instruction on the timeline."""

    text: str
    line: int
    """In assembly, or 0."""
    offset: int
    issue: int
    done: int
    stalled: int
    """For how many cycles before its issue it stood first in line."""
    cause: str
    """Of that stall: a register, a unit or a counter."""
    is_critical: bool


class Estimate(Struct, frozen=True):
    """What a sequence of instructions takes under the scheduling model, with no branch taken."""

    name: str
    """Its label, or where it starts."""
    is_loop: bool
    instructions: int
    """In one iteration."""
    iterations: int
    cycles: int
    """From the first issue to the last result of all iterations."""
    cycles_per_iteration: float | None
    """Of a loop or a repeated block, once it has settled."""
    critical_cycles: int
    """Of the longest chain of results and their readers."""
    units: dict[str, float]
    """The cycles for which each is busy, the busiest first."""
    timeline: list[TimedInstruction]

    @property
    def busiest_unit(self) -> str | None:
        return next(iter(self.units), None)

    @property
    def critical_path(self) -> list[TimedInstruction]:
        return [each for each in self.timeline if each.is_critical]


class _Region(NamedTuple):
    name: str
    start: int
    end: int
    is_loop: bool = False


class Estimator:
    """Estimates code by a target's scheduling model.

    ```python
    (estimate,) = Estimator(gpudsl.load("mygpu"), cpu="mygpu2").estimate(text)
    print(estimate.cycles, estimate.busiest_unit)
    ```
    """

    def __init__(
        self, model: Model, cpu: str | None = None, features: str | Iterable[str] = ""
    ) -> None:
        """A target whose sources and objects name their processor needs no `cpu`."""
        expect_model(model)
        if not (model.pipeline and model.pipeline.costs):
            hint = "describe one with `Cost` of gpudsl.pipeline"
            raise error("no-timing", f"{model.name} has no scheduling model", hint=hint)
        self._reader = CodeReader(model, cpu, features)

    def estimate(
        self,
        code: str | bytes,
        file: str = "<text>",
        *,
        block: str | None = None,
        iterations: int = 1,
        include: Iterable[str | os.PathLike[str]] = (),
        symbols: Mapping[str, int] | None = None,
    ) -> list[Estimate]:
        """Each function from end to end, and each loop that has no other inside it.

        With a label as `block`, only the function, loop or basic block that starts there.
        """
        if not isinstance(iterations, int) or iterations < 1:
            raise error("usage", "there must be at least one iteration")
        with without_collections():
            runs, found = self._reader.read(code, file, include, symbols), []
            for run in runs:
                simulator = IssueSimulator(run.rules)
                regions = _regions(run) if block is None else _labelled(run, block)
                found += [_estimate(run, each, simulator, iterations, file) for each in regions]
        if not found and block is not None:
            hint = did_you_mean(block, (name for run in runs for name in run.run.labels))
            raise error("unknown-name", f"no code has the label `{block}`", Source(file), hint)
        if not found:
            raise error("no-timing", "there is no instruction to estimate", Source(file))
        return found


def _functions(code: DecodedCode) -> Iterator[_Region]:
    """Each without the padding after it, which no path reaches."""
    flow, starts = code.flow, sorted({0, *code.functions})
    for start, end in pairwise([*starts, len(code.steps)]):
        while not (last := flow.block_of(end - 1)).is_reached:
            end = last.start
        yield _Region(code.functions.get(start, "the code"), start, end)


def _loops(code: DecodedCode) -> dict[int, int]:
    """For each instruction to which a branch of its own loop leads back, the end of the last."""
    flow = code.flow
    return {
        target: at + 1
        for at, target in flow.jumps.items()
        if target is not None
        and target <= at
        and "Call" not in code.steps[at].kind.flow
        and flow.block_of(target).rank <= flow.block_of(at).rank
    }


def _regions(code: DecodedCode) -> list[_Region]:
    names = {offset: name for name, offset in reversed(list(code.run.labels.items()))}
    found, nearest_end = list(_functions(code)), len(code.steps) + 1
    for start, end in sorted(_loops(code).items(), reverse=True):
        if end < nearest_end:
            offset, nearest_end = code.offsets[start], end
            found.append(_Region(names.get(offset, f"{offset:#x}"), start, end, True))
    loops = {(each.start, each.end) for each in found if each.is_loop}
    return sorted(
        (each for each in found if each.is_loop or (each.start, each.end) not in loops),
        key=lambda each: (each.start, each.is_loop),
    )


def _labelled(code: DecodedCode, label: str) -> list[_Region]:
    offset = code.run.labels.get(label, -1)
    start = code.index(offset)
    if function := next((each for each in _functions(code) if each.name == label), None):
        return [function]
    if start == len(code.steps) or code.offsets[start] != offset:
        return []
    if end := _loops(code).get(start):
        return [_Region(label, start, end, True)]
    return [_Region(label, start, code.flow.block_of(start).end)]


def _estimate(
    code: DecodedCode, region: _Region, simulator: IssueSimulator, iterations: int, file: str
) -> Estimate:
    steps = code.steps[region.start : region.end]
    size, repeats = len(steps), region.is_loop or iterations > 1
    turns = max(iterations, _WARM + _MEASURED + 1) if repeats else 1
    if size * turns > MAX_ISSUED:
        raise error("limit", f"an estimate may issue at most {MAX_ISSUED:,} instructions")
    for at, step in enumerate(steps, region.start):
        if problem := simulator.obstacle(step):
            position = code.run.position(code.offsets[at])
            source, text = (position.source(), position.text()) if position else (Source(file), "")
            raise Error(Diagnostic("no-timing", problem, source, text=text))
    issued = simulator.run(chain.from_iterable(repeat(steps, turns)))
    last = (turns - 1) * size
    steady = (issued[last].cycle - issued[last - _MEASURED * size].cycle) if repeats else 0
    del issued[iterations * size :]
    critical = max(range(len(issued)), key=lambda index: (issued[index].depth, index))
    return Estimate(
        region.name,
        region.is_loop,
        size,
        iterations,
        max(each.done for each in issued) + 1,
        round(steady / _MEASURED, 2) if repeats else None,
        issued[critical].depth,
        _units(code, issued),
        list(_timeline(code, region, issued, critical)),
    )


def _units(code: DecodedCode, issued: Sequence[Issued]) -> dict[str, float]:
    busy: Counter[str] = Counter()
    for cost, times in Counter(each.cost for each in issued).items():
        busy.update({unit: cycles * times for unit, cycles in cost.occupies})
    each = {u.name: busy[u.name] / u.count for u in code.rules.view.whole.units if busy[u.name]}
    return dict(sorted(each.items(), key=lambda pair: -pair[1]))


def _timeline(
    code: DecodedCode, region: _Region, issued: Sequence[Issued], critical: int
) -> Iterator[TimedInstruction]:
    path, size = set(), region.end - region.start
    while critical >= 0:
        path.add(critical)
        critical = issued[critical].source
    for index, each in enumerate(issued):
        at, cause = region.start + index % size, each.cause
        step, position = code.steps[at], code.run.position(code.offsets[at])
        if isinstance(cause, int):
            writer = code.steps[region.start + cause % size]
            cause = code.rules.maker.name(step.reads & writer.writes, step, writer)
        line = [*position.chain()][-1].source().line if position else 0
        yield TimedInstruction(
            code.text(at), line, code.offsets[at], each.cycle, each.done, each.stalled, cause,
            index in path,
        )  # fmt: skip
