"""Following bundles and clauses through a program, to know which space comes next."""

from __future__ import annotations

import heapq

from gpudsl.mc.codec.encoding import Codec
from gpudsl.mc.codec.state import State


class BundleTracker:
    def __init__(self, space: str = "") -> None:
        self._space = space
        self._clauses: list[tuple[int, int, str]] = []
        self._needs = 0
        self.owed = 0
        """How many words of the space `data` must come next."""
        self.data = ""

    def step(self, codec: Codec, state: State, end: int) -> None:
        """Take note of an instruction that ends at the offset `end`."""
        function, bundle, clause = (
            codec.scope.function,
            codec.encoding.bundle,
            codec.encoding.clause,
        )
        self.owed = max(self.owed - 1, 0)
        if bundle:
            self._needs = max(self._needs, function(bundle.needs)(state))
            if function(bundle.last)(state):
                self.owed, self.data, self._needs = self._needs, bundle.data, 0
        if clause:
            start, size = function(clause.start)(state), function(clause.size)(state)
            if start >= end and size > 0:
                heapq.heappush(self._clauses, (start, start + size, clause.space))

    def interrupt(self) -> None:
        """Forget the bundle in progress: something else came."""
        self.owed = self._needs = 0

    def space_at(self, offset: int, limit: int) -> tuple[str, int]:
        """The space of the instruction at `offset`, and the offset by which it must end."""
        space, clauses = self._space, self._clauses
        while clauses and clauses[0][1] <= offset:
            heapq.heappop(clauses)
        if clauses:
            start, end, inner = clauses[0]
            space, limit = (
                (inner, min(end, limit)) if start <= offset else (space, min(start, limit))
            )
        return self.data if self.owed else space, limit
