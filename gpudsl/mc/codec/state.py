"""All the fields of an instruction, packed into one integer: the `State`.

A field has the same slot in every form, so that the parser and printer of a piece of syntax serve
all the forms that use it. `WRITTEN` bits above each bit of a slot lies the mark that the parser has
stored it. Being an integer, a state costs nothing to keep for backtracking.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from gpudsl.diagnostics import error
from gpudsl.model.expr import RUNTIME

State: TypeAlias = int

WRITTEN = 256
"""The distance from a bit to its mark, and so the width of the widest field."""

EMPTY: State = 1
"""No field is stored. The lowest bit belongs to no slot, so that every state is true."""


def ones(width: int) -> int:
    return (1 << width) - 1


class FieldSlot(NamedTuple):
    offset: int
    bits: int

    @property
    def mask(self) -> int:
        return ones(self.bits) << self.offset

    def read(self, state: State) -> int:
        return state >> self.offset & (1 << self.bits) - 1

    def source(self) -> str:
        """Python that reads it from `s`."""
        return f"(s >> {self.offset:d} & {ones(self.bits):d})"


class FieldSlots(dict[tuple[object, int], FieldSlot]):
    """Gives each (name, width) a slot when it is first asked for."""

    _next = 1
    _taken = 0

    def __missing__(self, key: tuple[object, int]) -> FieldSlot:
        name, bits = key
        if not 0 <= bits < WRITTEN:
            raise error("limit", f"the field `{name}` is not from 0 to {WRITTEN - 1} bits wide")
        if self._next % (2 * WRITTEN) + bits > WRITTEN:
            self._next += -self._next % (2 * WRITTEN)
        slot = self[key] = FieldSlot(self._next, bits)
        self._next += bits
        self._taken |= slot.mask
        return slot

    def disagree(self, a: State, b: State) -> bool:
        """Whether some bit is stored in both, with different values."""
        return bool((a & b) >> WRITTEN & (a ^ b) & self._taken)


class Run(NamedTuple):
    """`width` bits that lie at `offset` in a state and at `at` in a value or a word."""

    offset: int
    width: int
    at: int
    invert: bool = False


class BitMap:
    """A `Place` or an encoding's pieces: moves bits between a state and a value."""

    def __init__(self, runs: Iterable[Run]) -> None:
        self.runs = tuple(runs)
        self.mask = self.covered = 0
        self._moves = []
        for offset, width, at, invert in self.runs:
            mask = ones(width)
            self.mask |= mask << offset
            self.covered |= mask << at
            self._moves.append((offset, mask, at, mask * invert))
        self.width = self.covered.bit_length()
        self.marks = self.mask << WRITTEN

    def gather(self, state: State) -> int:
        value = 0
        for offset, mask, at, flip in self._moves:
            value |= (state >> offset & mask ^ flip) << at
        return value

    def scatter(self, value: int) -> State:
        """A state that holds only `value`, unmarked."""
        state = 0
        for offset, mask, at, flip in self._moves:
            state |= (value >> at & mask ^ flip) << offset
        return state


def merge(state: State, bits: State, mask: int) -> State:
    """`state` with `bits` stored under `mask`, or 0 if it holds something else there."""
    if state >> WRITTEN & mask & (state ^ bits):
        return 0
    return state | bits | mask << WRITTEN


def fill(state: State, defaults: State) -> State:
    """`state` with the defaults in the bits that were not stored."""
    return state | defaults & ~(state >> WRITTEN)


@lru_cache(maxsize=8192)
def compile_function(parameters: str, *body: str) -> Callable[..., Any]:
    """Forms that need the same source share the function. The source holds no text of a target."""
    scope: dict[str, Any] = dict(RUNTIME)
    exec(f"def function({parameters}):\n " + "\n ".join(body), scope)
    function: Callable[..., Any] = scope["function"]
    return function
