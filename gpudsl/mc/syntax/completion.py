"""The way from parsed text to bytes that whole lines, the fast path and the builders all take.

Only the parser reads text: a whole line, or a piece at a time, so that what a piece stores can be
remembered. Either way, the state is then given its defaults, checked and encoded here.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gpudsl.mc.codec.encoding import Codec, Encode
from gpudsl.mc.codec.state import EMPTY, WRITTEN, State, fill
from gpudsl.mc.syntax.parser import Check


class Completion(NamedTuple):
    """What is left to do once all the text is read."""

    defaults: State
    checks: Sequence[Check]

    def broken(self, state: State) -> Check | None:
        """The first check that had to wait, and fails."""
        for check in self.checks:
            if state & check.pending and not check.holds(state):
                return check
        return None

    def settle(
        self, read: Callable[[State], State], blame: Callable[[Check, State], None]
    ) -> State:
        """The whole state, or 0. A check that fails is blamed and banned, and all is read again."""
        initial = EMPTY
        while state := read(initial):
            state = fill(state, self.defaults)
            if not (check := self.broken(state)):
                return state
            blame(check, state)
            initial |= check.banned
        return 0

    def encoder(self, codec: Codec) -> Encode:
        """For a state that is the union of its pieces. Only `settle` gets past a failed check."""
        defaults, checks, broken, encode = self.defaults, self.checks, self.broken, codec.encode

        def finish(state: State, value: int) -> bytes | None:
            if defaults:  # as `fill`, but without its call and its `~`, which is slow
                state |= defaults ^ defaults & state >> WRITTEN
            return None if checks and broken(state) else encode(state, value)

        return finish if defaults or checks else encode
