"""A run of code as basic blocks, in an order that visits a block after those that lead to it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Literal, TypeAlias

from gpudsl.mc.inst import Inst
from gpudsl.timing.steps import CodeStep

_ENDS = ("Barrier", "Return")

Arrival: TypeAlias = Literal["launch", "call", "unknown"]
"""How control comes from outside: at a program's start, by a call or its return, or somehow."""


class BasicBlock:
    __slots__ = ("end", "following", "is_reached", "rank", "start")

    def __init__(self, start: int, end: int) -> None:
        self.start, self.end = start, end
        self.following: list[BasicBlock] = []
        """Where it may go on. A call's return is left out."""
        self.is_reached = False
        """Whether a path that can be followed leads to it from an entry."""
        self.rank = -1


def jumps_of(steps: Sequence[CodeStep], offsets: Sequence[int]) -> dict[int, int | None]:
    """For each instruction that may not go straight on, the one to which it leads, if known."""
    found: dict[int, int | None] = {}
    distances: dict[CodeStep, int | None] = {}
    for at in [at for at, step in enumerate(steps) if step.kind.flow]:
        step, found[at] = steps[at], None
        if step not in distances and isinstance(inst := step.item, Inst):
            target = inst.target
            distances[step] = None if target is None else target - inst.address
        if (distance := distances.get(step)) is not None:
            index = bisect_left(offsets, offsets[at] + distance)
            if index < len(steps) and offsets[index] == offsets[at] + distance:
                found[at] = index
    return found


class ControlFlow:
    def __init__(
        self, steps: Sequence[CodeStep], offsets: Sequence[int], entries: Mapping[int, Arrival]
    ) -> None:
        """`entries` has the instructions at which code starts."""
        self.jumps = jumps = jumps_of(steps, offsets)
        targets = (target for target in jumps.values() if target is not None)
        self._cuts = cuts = sorted({0, len(steps), *entries, *targets, *(at + 1 for at in jumps)})
        self.starting = {start: BasicBlock(start, end) for start, end in pairwise(cuts)}
        self._returns: dict[BasicBlock, BasicBlock] = {}
        for block in self.starting.values():
            flow, after = steps[block.end - 1].kind.flow, self.starting.get(block.end)
            if after and "Call" in flow:
                self._returns[block] = after
            elif after and flow.isdisjoint(_ENDS) and entries.get(block.end) != "launch":
                block.following.append(after)
            if (target := jumps.get(block.end - 1)) is not None:
                block.following.append(self.starting[target])
        self.roots: dict[BasicBlock, Arrival] = dict.fromkeys(self._returns.values(), "call")
        """Blocks to which control comes from elsewhere."""
        self.roots.update((self.starting[at], how) for at, how in entries.items())
        self.order = self._sorted(self.starting[at] for at in sorted(entries))
        for block in self.order:
            block.is_reached = True
        for block in self.starting.values():
            if block.rank < 0:
                self.roots.setdefault(block, "unknown")
                self.order += self._sorted([block])
        for rank, block in enumerate(self.order):
            block.rank = rank

    def block_of(self, at: int) -> BasicBlock:
        return self.starting[self._cuts[bisect_right(self._cuts, at) - 1]]

    def _sorted(self, roots: Iterable[BasicBlock]) -> list[BasicBlock]:
        """Those that are first reached from these, in reverse postorder."""
        found: list[BasicBlock] = []
        for root in roots:
            finished, stack = [], [(root, False)]
            while stack:
                block, is_done = stack.pop()
                if is_done:
                    finished.append(block)
                elif block.rank < 0:
                    block.rank = 0
                    stack.append((block, True))
                    if block in self._returns:
                        stack.append((self._returns[block], False))
                    stack += [(each, False) for each in block.following]
            found += reversed(finished)
        return found
