"""An estimate as text that a person can read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gpudsl.timing.estimates import Estimate, TimedInstruction

MAX_ROWS = 200
"""Of a timeline that was not asked for."""
_COLUMNS, _PATH_SHOWN = 48, 12


def described(estimate: Estimate, timeline: bool) -> Iterator[str]:
    times = f", {estimate.iterations} iterations" * (estimate.iterations > 1)
    name = f"the loop at {estimate.name}" if estimate.is_loop else estimate.name
    yield f"{name}: {_counted(estimate.instructions, 'instruction')}{times}"
    yield f"  cycles         {estimate.cycles}"
    if estimate.cycles_per_iteration is not None:
        yield f"  per iteration  {estimate.cycles_per_iteration:g}, once it has settled"
    places = [_place(each) for each in estimate.critical_path]
    if len(places) > _PATH_SHOWN:
        places[_PATH_SHOWN // 2 : -_PATH_SHOWN // 2] = ["..."]
    word = "line" if estimate.timeline[0].line else "offset"
    through = f"{word}{'s' * (len(places) > 1)} {', '.join(places)}"
    yield f"  critical path  {_counted(estimate.critical_cycles, 'cycle')}, through {through}"
    uses = [
        f"{unit} {busy:g} ({busy / estimate.cycles:.0%})" for unit, busy in estimate.units.items()
    ]
    if uses:
        yield f"  busiest unit   {uses[0]}" + f"; then {', '.join(uses[1:])}" * bool(uses[1:])
    if timeline:
        yield ""
        yield from _rows(estimate.timeline, estimate.cycles, word)


def _counted(count: int, word: str) -> str:
    return f"{count} {word}{'s' * (count != 1)}"


def _place(each: TimedInstruction) -> str:
    return str(each.line) if each.line else f"{each.offset:#x}"


def _rows(timeline: Sequence[TimedInstruction], cycles: int, word: str) -> Iterator[str]:
    scale = -(-cycles // _COLUMNS)
    width = max(-(-cycles // scale), len("timeline"))
    yield f"  {word:>6} {'issue':>6} {'done':>6}  {'timeline':{width}}    instruction"
    for each in timeline:
        times = each.issue - each.stalled, each.issue, max(each.done - 1, each.issue)
        waiting, issue, last = (time // scale for time in times)
        bar = " " * waiting + "." * (issue - waiting) + "#" + "=" * (last - issue)
        stall = f"  <- waits {each.stalled} for {each.cause}" * bool(each.stalled)
        numbers = f"{_place(each):>6} {each.issue:6} {each.done:6}"
        yield f"  {numbers}  {bar:{width}}  {' *'[each.is_critical]} {each.text}{stall}"
    column = _counted(scale, "cycle")
    yield f"  A column is {column}: . stalled, # issued, = under way. * is on the critical path."
