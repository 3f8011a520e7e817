"""Which registers wait for which unfinished instructions, along one path or where paths meet."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple, TypeAlias

from gpudsl.mc.codec.encoding import Memo
from gpudsl.model.pipeline import MarkRow, RaiseRow, WaitRow
from gpudsl.timing.flow import Arrival
from gpudsl.timing.steps import CodeStep, StepKind, StepMaker

_UNLIMITED = 1 << 10


class Hold:
    """A row of `Raises`, made ready for one processor."""

    def __init__(self, row: RaiseRow, maker: StepMaker) -> None:
        self.row, self.counter, self.queue = row, row.counter, row.queue
        self.limit = maker.view.limits.get(row.counter, _UNLIMITED)
        self.accessed = maker.access(row.access) if row.access.mode else None
        self.is_of_results = row.access.mode != "reads"
        self._blocks = [(access.group, maker.access(access)) for access in row.blocks]

    def stops(self, step: CodeStep) -> int:
        """The registers for which an instruction would have to wait, if they were held."""
        groups, found = step.kind.groups, 0
        if self._blocks:
            for group, accessed in self._blocks:
                if group in groups:
                    found |= accessed(step)
            return found
        found = 0 if self.row.replaced_by in groups else step.writes
        return found | step.reads if self.is_of_results else found


class Wanted(NamedTuple):
    """An instruction must wait until a counter is down to `count`."""

    hold: Hold
    count_left: int
    registers: int
    producer: int


class CounterEffects(NamedTuple):
    """What an instruction does to counters and marks."""

    waits: tuple[tuple[Mapping[str, int], int, int | None], ...]
    """Counts, and the registers of which one must bear a mark for the wait to happen."""
    raises: tuple[tuple[Hold, int], ...]
    marks: tuple[tuple[int, int, bool], ...]
    """A mark, the registers that gain it, and whether it lasts only until they are written."""
    replaces: tuple[Hold, ...]


class CounterRules:
    """The rows that matter to a program with instructions of these groups."""

    def __init__(self, maker: StepMaker, present: Collection[int]) -> None:
        view = maker.view
        self._maker, self.marks = maker, view.whole.marks
        self.holds = [Hold(row, maker) for row in view.raises if row.access.group in present]
        self.counted = {row.counter for row in view.raises}
        accesses = [row.access for row in view.raises] + [row.access for row in view.waits]
        used = sorted({access.marked for access in accesses if access.marked is not None})
        self._marks = [(n, self.marks[n], self._marker(self.marks[n])) for n in used]
        self.stopped = {a.group for row in view.raises for a in row.blocks if not a.mode}
        """Groups that wait for held registers whether or not they touch them."""

    def _marker(self, mark: MarkRow) -> Callable[[CodeStep], int]:
        accessed = self._maker.access(mark.access)
        wholes = self._maker.masks.members(mark.whole) if mark.whole else []

        def widen(mask: int) -> int:
            for whole in [whole for whole in wholes if whole & mask]:
                mask |= whole
            return mask

        widened = Memo(widen)
        return lambda step: widened[accessed(step)]

    def effects(self, kind: StepKind) -> Callable[[CodeStep], CounterEffects | None] | None:
        """None where no instruction of this kind has any."""
        groups, maker = kind.groups, self._maker
        waits = [
            (row, maker.access(row.access))
            for row in maker.view.waits
            if row.access.group in groups
        ]
        holds = [hold for hold in self.holds if hold.row.access.group in groups]
        marks = [
            (index, marker if mark.access.group in groups else None, mark.until_written)
            for index, mark, marker in self._marks
            if mark.access.group in groups or mark.until_written
        ]
        replaces = tuple(hold for hold in self.holds if hold.row.replaced_by in groups)

        def of(step: CodeStep) -> CounterEffects | None:
            raised: dict[str, tuple[Hold, int]] = {}
            for hold in holds:
                held = hold.accessed(step) if hold.accessed else step.writes
                if held or not hold.accessed:
                    raised.setdefault(hold.counter, (hold, held))
            waited = [
                (counts_of(row, step), mask, row.access.marked)
                for row, accessed in waits
                if (mask := accessed(step))
            ]
            marked = [
                (index, gained, is_brief)
                for index, marker, is_brief in marks
                if (gained := marker(step) if marker else 0) or is_brief
            ]
            if not (raised or waited or marked or replaces):
                return None
            return CounterEffects(tuple(waited), tuple(raised.values()), tuple(marked), replaces)

        return of if waits or holds or marks or replaces else None


def counts_of(row: WaitRow, step: CodeStep) -> dict[str, int]:
    """What an instruction waits for, but for the counts that are no wait."""
    return {c.counter: count for c in row.counts if (count := step.value(c.count)) < c.most}


_Held: TypeAlias = dict[tuple[Hold, int], tuple[int, int]]
"""For some registers and what holds them: its place in its queue, and where it stands."""


class Scoreboard:
    """The state of the counters at one place. A place in a queue counts from the last merge."""

    __slots__ = ("blocked", "counts", "held", "issued", "marks")

    def __init__(self, counts: dict[str, int], marks: list[int]) -> None:
        self.counts, self.marks = counts, marks
        """The most that each counter may hold, and the registers that bear each mark."""
        self.held: _Held = {}
        self.issued: dict[str, int] = {}
        self.blocked = 0
        """All held registers, and perhaps some that no longer are."""

    def copy(self) -> Scoreboard:
        twin = Scoreboard(self.counts.copy(), self.marks.copy())
        for (hold, mask), (place, at) in self.held.items():
            if (later := self.issued.get(hold.queue, 0) - place) < hold.limit:
                twin.held[hold, mask] = -later, at
                twin.blocked |= mask
        return twin

    def absorb(self, other: Scoreboard, closes_loop: bool) -> bool:
        """Takes in what another path brings. Whether that changed anything."""
        changed = False
        for counter, count in other.counts.items():
            if count > self.counts.get(counter, 0):
                # A count that a loop raises would otherwise take a turn for each step.
                self.counts[counter], changed = _UNLIMITED if closes_loop else count, True
        for index, mask in enumerate(other.marks):
            if mask & ~self.marks[index]:
                self.marks[index] |= mask
                changed = True
        for key, (place, at) in other.held.items():
            hold, mask = key
            later = other.issued.get(hold.queue, 0) - place
            if later < (-self.held[key][0] if key in self.held else hold.limit):
                self.held[key], changed = (-later, at), True
                self.blocked |= mask
        return changed

    def wanted(self, step: CodeStep, touched: int) -> list[Wanted]:
        """A counter cannot pass its limit, so what has that many behind it has finished."""
        return [
            Wanted(hold, later, clash, at)
            for (hold, mask), (place, at) in self.held.items()
            if mask & touched
            and (clash := mask & hold.stops(step))
            and (later := self.issued.get(hold.queue, 0) - place) < hold.limit
        ]

    def wait(self, counts: Mapping[str, int]) -> bool:
        """Whether any of the counters may have been above its count."""
        stalls = False
        for counter, count in counts.items():
            if self.counts.get(counter, 0) > count:
                self.counts[counter], stalls = count, True
        if stalls and self.held:
            kept, self.held, self.blocked = self.held, {}, 0
            for key, entry in kept.items():
                hold = key[0]
                if self.issued.get(hold.queue, 0) - entry[0] < counts.get(hold.counter, hold.limit):
                    self.held[key] = entry
                    self.blocked |= key[1]
        return stalls

    def issue(self, step: CodeStep, effects: CounterEffects, at: int) -> None:
        if effects.replaces and self.blocked & step.writes:
            for hold, mask in [key for key in self.held if key[1] & step.writes]:
                if hold in effects.replaces:
                    entry = self.held.pop((hold, mask))
                    if rest := mask & ~step.writes:
                        self.held[hold, rest] = max(entry, self.held.get((hold, rest), entry))
        marks = self.marks
        for index, gained, is_brief in effects.marks:
            if not is_brief:
                marks[index] |= gained
        for hold, mask in effects.raises:
            self.counts[hold.counter] = min(self.counts.get(hold.counter, 0) + 1, _UNLIMITED)
            place = 0
            if queue := hold.queue:
                place = self.issued[queue] = self.issued.get(queue, 0) + 1
            if (mark := hold.row.access.marked) is not None:
                mask &= marks[mark]
            if mask:
                self.held[hold, mask] = place, at
                self.blocked |= mask
        for index, gained, is_brief in effects.marks:
            if is_brief:
                marks[index] = marks[index] & ~step.writes | gained


def fresh_scoreboard(rules: CounterRules, arrival: Arrival) -> Scoreboard:
    """Where other code has run, any counter may be up. That code has waited for its registers."""
    counts = {} if arrival == "launch" else dict.fromkeys(rules.counted, _UNLIMITED)
    marks = [-1 if arrival == "call" and not mark.until_written else 0 for mark in rules.marks]
    return Scoreboard(counts, marks)
