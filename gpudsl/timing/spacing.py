"""Which recent instructions still need wait states before others.

A rule counts all instructions, or those of a group, and may lapse after so many of other groups.
Each such count is a clock. All clocks are lanes of one integer, so that an instruction advances
them with one addition. A hazard adds a bias under which a lane's top bit is set once it has passed.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple, TypeAlias

from gpudsl.mc.codec.encoding import Memo
from gpudsl.model.pipeline import SpacingRow
from gpudsl.timing.registers import ALWAYS
from gpudsl.timing.steps import CodeStep, StepKind, StepMaker

_LANE, _TOP = 48, 1 << 46

_Accessed: TypeAlias = Callable[[CodeStep], int]
_Clock: TypeAlias = int | str | None
"""It counts a group's instructions, the waits that empty a counter, or all instructions."""


class Opening:
    """The rules that one kind of instruction starts, and that count alike."""

    def __init__(self, kind: StepKind, rows: list[SpacingRow], rules: SpacingRules) -> None:
        row, access = rows[0], rules.maker.access
        self.shift = rules.lanes[row.counting]
        limits: dict[_Clock, int] = {
            **dict(row.lapses),
            **({row.counter: 1} if row.counter else {}),
        }
        limits.pop(row.counting, None)
        self.bias = sum(_TOP - limit << rules.lanes[clock] for clock, limit in limits.items())
        self.lanes = sum((1 << _LANE) - 1 << rules.lanes[c] for c in (row.counting, *limits))
        starts: dict[tuple[_Accessed, bool], int] = {}
        for row in rows:
            key = access(row.first), _is_related(row)
            starts[key] = max(starts.get(key, 0), row.states)
        self.starts = [(*key, states) for key, states in starts.items()]

        def rules_for(other: StepKind) -> list[tuple[SpacingRow, _Accessed, _Accessed]]:
            return [
                (row, access(row.first), access(row.second))
                for row in rows
                if row.second.group in other.groups
                and row.same_instruction in (None, other.name == kind.name)
            ]

        self.rules_for = Memo(rules_for)


def _is_related(row: SpacingRow) -> bool:
    """Whether it holds only where the second touches a register of the first."""
    modes = row.first.mode, row.second.mode
    return row.overlap != "unrelated" and None not in modes and "names" not in modes


Start: TypeAlias = tuple[int, int, Opening]
"""A hazard's bias, the registers that bring an instruction under suspicion, and its rules."""
Hazard: TypeAlias = tuple[int, int, Opening, CodeStep, int, int, int]
"""Its bias less the clock at its start; the rest of its `Start`; its instruction and where that
stands; and the clock and the fillers' clock at its start."""
Carried: TypeAlias = dict[tuple[Start, CodeStep, int], int]
"""Between blocks: each hazard with the time that has passed, and where its instruction stands."""


class Shortfall(NamedTuple):
    row: SpacingRow
    found: int
    """How many wait states there are."""
    registers: int
    producer: int


class SpacingRules:
    """The rows that matter to a program with instructions of these groups."""

    def __init__(self, maker: StepMaker, present: Collection[int]) -> None:
        self.maker = maker
        self._rows = [
            row
            for row in maker.view.spacings
            if row.first.group in present and row.second.group in present
        ]
        self.lanes: dict[_Clock, int] = {}
        for row in self._rows:
            for clock in (row.counting, *dict(row.lapses), *filter(None, [row.counter])):
                self.lanes.setdefault(clock, _LANE * len(self.lanes))
        self.tops = sum(_TOP << shift for shift in self.lanes.values())

    def ticks(self, kind: StepKind) -> int:
        """What one wait state of this kind adds to the clocks."""
        return sum(
            1 << n for clock, n in self.lanes.items() if clock is None or clock in kind.groups
        )

    def ticks_of_wait(self, counts: Mapping[str, int]) -> int:
        return sum(1 << self.lanes[c] for c, n in counts.items() if not n and c in self.lanes)

    def openings(self, kind: StepKind) -> list[Opening]:
        alike: dict[object, list[SpacingRow]] = {}
        for row in self._rows:
            if row.first.group in kind.groups:
                alike.setdefault((row.counting, row.lapses, row.counter), []).append(row)
        return [Opening(kind, rows, self) for rows in alike.values()]


def starts_of(step: CodeStep, openings: list[Opening]) -> list[Start]:
    found = []
    for opening in openings:
        suspect = longest = 0
        for accessed, is_related, states in opening.starts:
            if mask := accessed(step):
                suspect |= mask if is_related else ALWAYS
                longest = states if states > longest else longest
        if longest:
            found.append((opening.bias + (_TOP - longest << opening.shift), suspect, opening))
    return found


class RecentHazards:
    """The hazards within one block.

    Fillers have a clock of their own, so a hazard is kept as long as it would last without them.
    That shows which fillers are needed.
    """

    __slots__ = ("_tops", "clock", "filled", "fillers", "live")

    def __init__(self, tops: int, carried: Carried) -> None:
        self._tops, self.clock, self.filled = tops, 0, 0
        self.live: list[Hazard] = [
            (bias + passed, suspect, opening, step, at, -passed, 0)
            for ((bias, suspect, opening), step, passed), at in carried.items()
        ]
        self.fillers: list[tuple[int, int]] = []
        """Those that nothing has needed yet: the fillers' clock before each, and its place."""

    def fill(self, ticks: int, at: int | None) -> None:
        if at is not None:
            self.fillers.append((self.filled, at))
        self.filled += ticks

    def _need_fillers(self, since: int) -> None:
        while self.fillers and self.fillers[-1][0] >= since:
            self.fillers.pop()

    def shortfalls(self, step: CodeStep, touched: int) -> list[Shortfall]:
        """What an instruction lacks. Hazards that have passed are dropped."""
        clock, tops, kept, found = self.clock, self._tops, [], []
        for hazard in self.live:
            if (clock + hazard[0]) & tops:
                continue
            kept.append(hazard)
            if hazard[1] & touched and (rules := hazard[2].rules_for[step.kind]):
                _, _, opening, first, at, born, filled = hazard
                bare = (clock - born) >> opening.shift & _TOP - 1
                for row, earlier, later in rules:
                    if bare < row.states and (shared := _shared(row, earlier(first), later(step))):
                        self._need_fillers(filled)
                        passed = clock - born + self.filled - filled
                        states = passed >> opening.shift & _TOP - 1
                        if states < row.states and not (passed + opening.bias) & tops:
                            found.append(Shortfall(row, states, shared, at))
        self.live = kept
        return found

    def carried(self) -> Carried:
        """At the end of a block. What comes next is not known, so it may need the fillers."""
        found: Carried = {}
        for offset, suspect, opening, step, at, born, filled in self.live:
            if not (self.clock + offset) & self._tops:
                self._need_fillers(filled)
                passed = self.clock - born + self.filled - filled & opening.lanes
                if not (passed + (bias := offset + born)) & self._tops:
                    found[(bias, suspect, opening), step, passed] = at
        return found


def _shared(row: SpacingRow, first: int, second: int) -> int:
    """The registers by which a rule holds, or -1 if it holds whatever they are, or 0."""
    if first == -1 or second == -1 or row.overlap == "unrelated":
        return -1 if first and second else 0
    if row.overlap and (first == second) != (row.overlap == "same"):
        return 0
    return first & second
