"""The waves that run an instruction together, as generated code sees them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from gpudsl.emulate.arrays import EVERY, Array, blend, filled, spread
from gpudsl.emulate.memory import DeviceMemory, LaneAccess, OwnedMemory, Trap
from gpudsl.emulate.registers import RegisterCells
from gpudsl.model.behaviour import MemorySpace

RUNS, WAITS, HELD, ENDED = range(4)
"""`WAITS` is at a barrier, and `HELD` for other lanes of its wave."""
WRITTEN = "?"
"""Before a cell's name: the cell that says which lanes have written it."""


class Postponed(Exception):
    """Some waves have lanes that are yet to come, so the instruction did nothing."""

    def __init__(self, waves: Array) -> None:
        self.waves = waves


class Stored(NamedTuple):
    space: str
    address: Array
    mask: Array
    size: int


class RegisterArrays(dict[str, Array]):
    """Each cell of all the waves in flight. One that nothing has written is 0."""

    def __init__(self, cells: RegisterCells) -> None:
        self._cells = cells

    def __missing__(self, name: str) -> Array:
        return self.setdefault(
            name, filled(0, 1 if name[0] == WRITTEN else self._cells.named[name].bits)
        )


class _SomeRows(dict[str, Array]):
    """Those of some waves. A cell is taken out when it is first used."""

    def __init__(self, whole: RegisterArrays, rows: Array, count: int) -> None:
        self._whole, self._rows, self._count = whole, rows, count
        self._taken: dict[str, Array] = {}

    def __missing__(self, name: str) -> Array:
        value = self._whole[name]
        self[name] = self._taken[name] = value if len(value) == 1 else value[self._rows]
        return self[name]

    def put_back(self) -> None:
        for name, value in self.items():
            if value is not self._taken.get(name):
                old = self._whole[name]
                new = np.empty((self._count, max(old.shape[1], value.shape[1])), old.dtype)
                new[:], new[self._rows] = old, value
                self._whole[name], self._taken[name] = new, value


class State(NamedTuple):
    """What the waves in flight hold."""

    cells: RegisterCells
    registers: RegisterArrays
    device: DeviceMemory
    owned: Mapping[str, OwnedMemory]
    groups: Array
    """For each wave, which of the groups in flight it is of."""
    steps: Array
    status: Array
    """For each wave, or where they are independent each lane: `RUNS`, `ENDED` and so on."""


class Cohort:
    def __init__(self, state: State, rows: Array, report: Callable[[str, Array], None]) -> None:
        """`report` takes what was read and not written, and which waves and lanes read it."""
        self.state, self.rows, self._report = state, rows, report
        self.registers: dict[str, Array] = state.registers
        if len(rows) < len(state.groups):
            self.registers = _SomeRows(state.registers, rows, len(state.groups))
        self.present = EVERY
        """The lanes that are at this instruction, where no register says so."""
        self.count = 0
        """The instructions that it has run and that `steps` lacks."""
        self.exits: list[tuple[str, Array, Array | None]] = []
        self.stores: list[Stored] | None = None
        mask, self._lanes = state.cells.execution.mask, state.cells.lanes
        spans = state.cells.of(mask) if mask else ()
        self._mask = (
            [span.cell.name for span in spans[: -(-self._lanes // spans[0].size)]] if mask else []
        )
        self._low = self._high = self._active = EVERY

    def put_back(self) -> None:
        if isinstance(self.registers, _SomeRows):
            self.registers.put_back()

    def untouched(self, name: str) -> Array:
        """A cell as it was before the cohort first used it."""
        if not isinstance(self.registers, _SomeRows):
            return filled(0, 8)
        value = self.state.registers[name]
        return value if len(value) == 1 else value[self.rows]

    def active(self) -> Array:
        if not self._mask:
            return self.present
        low, high = self.registers[self._mask[0]], self.registers[self._mask[-1]]
        if low is not self._low or high is not self._high:
            whole, at = np.zeros((1, 1), np.uint64), 0
            for name in self._mask:
                whole = whole | self.registers[name].astype(np.uint64) << np.uint64(at)
                at += self.state.cells.named[name].bits
            ones = np.uint64((1 << self._lanes) - 1)
            self._active = EVERY if (whole & ones == ones).all() else spread(whole, self._lanes)
            self._low, self._high = low, high
        return self._active

    def elapsed(self) -> Array:
        found: Array = (self.state.steps[self.rows, None] + self.count).astype(np.uint64)
        return found

    # --- Registers ---

    def _beyond(self, name: str, offset: Array) -> list[tuple[str, Array]]:
        cells, found = self.state.cells, []
        for number in np.unique(offset := np.atleast_2d(offset)):
            if not (cell := cells.beyond(cells.named[name], int(number))):
                message = f"there is no register {number} beyond {cells.text(name)}"
                raise Trap("run-bounds", message, offset == number)
            found.append((cell.name, offset == number))
        return found

    def read_beyond(self, name: str, offset: Array) -> Array:
        found = self.registers[name]
        for other, where in self._beyond(name, offset):
            found = blend(where, self.registers[other], found)
        return found

    def write_beyond(
        self, name: str, offset: Array, value: Array, kept: Array, mask: Array
    ) -> None:
        for other, where in self._beyond(name, offset):
            old = self.registers[other]
            self.registers[other] = blend(where & mask, old & kept | value, old)
            self.mark(other, where & mask)

    def mark(self, name: str, mask: Array) -> None:
        self.registers[WRITTEN + name] = self.registers[WRITTEN + name] | mask

    def expect(self, name: str, mask: Array, crosses: bool) -> None:
        """An instruction that `crosses` may read any lane, so one written lane will do."""
        written = self.registers[WRITTEN + name]
        if (lacking := mask & ~(written.any(axis=1, keepdims=True) if crosses else written)).any():
            self._report(self.state.cells.text(name), lacking)

    # --- Memory ---

    @cached_property
    def _owners(self) -> Mapping[str, Array]:
        lanes = self.rows[:, None] * self._lanes + np.arange(self._lanes)
        return {"device": filled(0, 8), "group": self.state.groups[self.rows, None], "lane": lanes}

    def _access(
        self, space: MemorySpace, address: Array, mask: Array, shape: tuple[int, ...]
    ) -> LaneAccess:
        memory = self.state.device if space.scope == "device" else self.state.owned[space.name]
        return LaneAccess(memory, self._owners[space.scope], address, mask, shape)

    def _unwritten(self, space: MemorySpace, address: Array) -> Callable[[Array], None]:
        def report(where: Array) -> None:
            if where.any():
                first = np.broadcast_to(address, where.shape)[where][0]
                self._report(f"offset {first} of {space.name}", where)

        return report

    def load(
        self, space: MemorySpace, address: Array, mask: Array, unit: int, count: int
    ) -> list[Array]:
        if mask.size == 1 and not mask.item():
            return [filled(0, 8 * unit)] * count
        access = self._access(space, address, mask, address.shape)
        return access.load(unit, count, self._unwritten(space, address))

    def store(
        self, space: MemorySpace, address: Array, mask: Array, values: Sequence[Array]
    ) -> None:
        if mask.size > 1 or mask.item():
            shape = np.broadcast_shapes(*(value.shape for value in values))
            self._access(space, address, mask, shape).store(values)
            self._note(space, address, mask, values[0].itemsize * len(values))

    def update(
        self,
        space: MemorySpace,
        address: Array,
        mask: Array,
        per_lane: bool,
        unit: int,
        change: Callable[..., Array] | None,
        values: Sequence[Array],
    ) -> Array:
        if mask.size == 1 and not mask.item():
            return filled(0, 8 * unit)
        access = self._access(
            space, address, mask, (len(self.rows), self._lanes if per_lane else 1)
        )
        self._note(space, address, mask, unit)
        return access.update(unit, change, values, self._unwritten(space, address))

    def _note(self, space: MemorySpace, address: Array, mask: Array, size: int) -> None:
        if self.stores is not None:
            self.stores.append(Stored(space.name, address, mask, size))

    # --- Control ---

    def jump(self, mask: Array, address: Array) -> None:
        self.exits.append(("jump", mask, address))

    def stop(self, mask: Array) -> None:
        self.exits.append(("stop", mask, None))

    def arrive(self, mask: Array) -> None:
        self.exits.append(("arrive", mask, None))

    def wait(self, mask: Array) -> None:
        self.exits.append(("wait", mask, None))

    def fail(self, mask: Array, message: str) -> None:
        if mask.any():
            raise Trap("run-failed", message, mask)

    def together(self, mask: Array, lanes: Array) -> None:
        if self.present is not EVERY:
            wanted = np.bitwise_or.reduce(np.where(mask, lanes, 0), axis=1, keepdims=True)
            lacking = (
                spread(wanted, self._lanes)
                & ~self.present
                & (self.state.status[self.rows] != ENDED)
            )
            if lacking.any():
                raise Postponed(np.asarray(lacking.any(axis=1)))
