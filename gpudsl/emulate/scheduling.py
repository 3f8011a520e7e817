"""Running some groups to their end. All the waves that stand at one address run together.

The lowest address goes first, so that waves which have parted meet again.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from gpudsl.diagnostics import Diagnostic, Error, error
from gpudsl.emulate.arrays import EVERY, Array, filled
from gpudsl.emulate.code import Compiler, Fetched, Listing, Runnable
from gpudsl.emulate.cohort import (
    ENDED,
    HELD,
    RUNS,
    WAITS,
    WRITTEN,
    Cohort,
    Postponed,
    RegisterArrays,
    State,
)
from gpudsl.emulate.memory import DeviceMemory, OwnedMemory, Trap
from gpudsl.model.registers import Register

_TURN = 4096
"""The most instructions that a cohort runs before the others are looked at."""
_PATIENCE = 16 * _TURN
"""A wave that was passed over for so long goes next, since the others may be waiting for it."""
_NEVER = 2**64 - 1


def _end(cohort: Cohort, registers: object) -> None:
    cohort.stop(EVERY)
    cohort.count -= 1  # it is no instruction


_END = Runnable(_end, 0, True, "")


class Setting(NamedTuple):
    """What stays the same through a launch."""

    compiler: Compiler
    listing: Listing
    device: DeviceMemory
    sizes: Mapping[str, int]
    """The bytes of each memory that a group or a lane has."""
    max_steps: int
    unwritten: dict[object, Diagnostic]
    """What has been reported, once for each instruction and register."""
    runnables: dict[tuple[int, ...], dict[int, Runnable]]
    """By mode and by address."""
    watch: Callable[[Flight, Cohort, int, str, Mapping[str, Array]], None] | None = None
    """Called after each instruction with its address and text, and the registers before it."""
    tick: Callable[[int], None] | None = None
    """Called now and then with how many more instructions the waves have run."""


class Flight:
    """Whole groups, with a row for each of their waves."""

    def __init__(
        self, setting: Setting, groups: Sequence[tuple[int, ...]], threads: int, entry: int
    ) -> None:
        """`threads` is how many a group has."""
        self.setting, self.groups, cells = setting, groups, setting.compiler.cells
        self.per_group = -(-threads // cells.lanes)
        count = len(groups) * self.per_group
        self.threads = np.arange(count * cells.lanes).reshape(count, -1) % (
            self.per_group * cells.lanes
        )
        """Each lane's number in its group."""
        self.exists = self.threads < threads
        self._independent = cells.execution.independent
        self.status = np.where(
            self.exists if self._independent else self.exists[:, :1], RUNS, ENDED
        )
        self.pc = np.full(self.status.shape, entry, np.uint64)
        self._arrivals, self._last = np.zeros((2, *self.status.shape), np.int64)
        self._clock = self._at = 0
        self._cohort: Cohort | None = None
        tracks, owners = setting.compiler.tracks, {"group": len(groups), "lane": self.threads.size}
        owned = {
            space.name: OwnedMemory(
                space,
                setting.sizes.get(space.name, 0),
                owners[space.scope],
                setting.device.order,
                tracks,
            )
            for space in cells.execution.memories
            if space.scope != "device"
        }
        self.state = State(
            cells, RegisterArrays(cells), setting.device, owned, np.arange(count) // self.per_group,
            np.zeros(count, np.int64), self.status,
        )  # fmt: skip
        named = setting.compiler.model.register_named
        for name, value in setting.compiler.modes.items():
            self.set(named[name], filled(value, 64))
        if mask := cells.execution.mask:
            bits = self.exists.astype(np.uint64) << np.arange(cells.lanes, dtype=np.uint64)
            ones = np.bitwise_or.reduce(bits, axis=1, keepdims=True)
            self.set(named[mask], ones[:1] if self.exists.all() else ones)

    def set(self, register: Register, value: Array) -> None:
        """One of up to 64 bits that is whole cells."""
        low = 0
        for cell, _, size in self.state.cells.spans(register):
            bits = value.astype(np.uint64) >> np.uint64(low) & np.uint64((1 << size) - 1)
            self.state.registers[cell.name] = bits.astype(filled(0, size).dtype)
            self.state.registers[WRITTEN + cell.name] = EVERY
            low += size

    def restart(self, row: int, listing: Listing, entry: int) -> None:
        """Gives a wave that flies alone another program."""
        if len(self.status) > 1:
            raise error("run-argument", "the waves of a group cannot be given another program")
        self.setting = self.setting._replace(listing=listing, runnables={})
        self.status[row] = np.where(self.exists[row, : self.status.shape[1]], RUNS, ENDED)
        self.pc[row], self.state.steps[row] = entry, 0

    def fetch(self, address: int) -> Fetched | None:
        try:
            return self.setting.listing.fetch(address)
        except Trap:
            return None

    def run(self, only: int | None = None, most: int | None = None) -> None:
        """Until all waves have ended; or `only` that one, for at `most` so many instructions."""
        with np.errstate(all="ignore"):
            try:
                while most != 0 and (turn := self._choose(only)):
                    done = self._take_turn(*turn, min(_TURN, most or _TURN))
                    most = most and most - done
            finally:
                if self._cohort:
                    self._cohort.put_back()
                self._cohort = None

    def _choose(self, only: int | None) -> tuple[Cohort, Array, int, int] | None:
        """The next cohort, which of its lanes go, their address, and that of the next in line."""
        ready = self._ready(only)
        if not ready.any() or self._clock - self._last[self.status != ENDED].min() > _PATIENCE:
            self._release()
            self._last[self.status != RUNS] = self._clock
            if not (ready := self._ready(only)).any():
                self._finish(only)
                return None
        addresses, since = self.pc[ready], self._last[ready]
        is_starved = self._clock - since.min() > _PATIENCE
        address = addresses[since.argmin()] if is_starved else addresses.min()
        going = ready & (self.pc == address)
        rows = np.flatnonzero(going.any(axis=1))
        if not (cohort := self._cohort) or not np.array_equal(rows, cohort.rows):
            cohort = self._gather(rows)
        for name in self.setting.compiler.modes:
            if len(values := cohort.registers[name]) > 1 and (values != values[0]).any():
                cohort = self._gather(cohort.rows[values[:, 0] == values[0, 0]])
        here = going[cohort.rows]
        present = here if self._independent else self.exists[cohort.rows]
        cohort.present = EVERY if present.all() else present
        later = addresses[addresses > address]
        return (
            cohort,
            here,
            int(address),
            int(later.min()) if later.size and not is_starved else _NEVER,
        )

    def _ready(self, only: int | None) -> Array:
        ready: Array = self.status == RUNS
        return ready if only is None else ready & (np.arange(len(ready)) == only)[:, None]

    def _gather(self, rows: Array) -> Cohort:
        if self._cohort:
            self._cohort.put_back()
        self._cohort = Cohort(self.state, rows, self._report)
        return self._cohort

    def _take_turn(self, cohort: Cohort, here: Array, address: int, limit: int, most: int) -> int:
        setting, registers, steps = self.setting, cohort.registers, self.state.steps
        held = [(name, registers[name]) for name in setting.compiler.modes]
        modes = tuple(int(value[0, 0]) for _, value in held)
        runnables, watch = setting.runnables.setdefault(modes, {}), setting.watch
        most = min(most, setting.max_steps - int(steps[cohort.rows].max()))
        cohort.count, postponed, at = 0, None, address
        try:
            if most <= 0:
                message = f"the wave has run {setting.max_steps:,} instructions, which is the limit"
                raise Trap("run-limit", message, (steps[cohort.rows] >= setting.max_steps)[:, None])
            while address < limit and cohort.count < most:
                self._at = at = address
                run, address, ends, text = runnables.get(at) or self._compile(at, modes)
                if watch is None:
                    run(cohort, registers)
                else:
                    before, cohort.stores = dict(registers), []
                    run(cohort, registers)
                    watch(self, cohort, at, text, before)
                cohort.count += 1
                if ends:
                    if (target := _agreed(cohort, address)) is None:
                        break
                    address = target
                    if any(registers[name] is not value for name, value in held):
                        break  # the branch set a mode too, and the code is made for the old one
        except Trap as trap:
            self._place(cohort, here, at)
            raise Error(self._fault(trap, cohort, at)) from None
        except Postponed as wait:
            address, postponed = at, here & wait.waves[:, None]
        self._place(cohort, here, address)
        if postponed is not None:
            self._hold(cohort.rows, postponed, address)
        self._leave(cohort, here)
        return cohort.count

    def _compile(self, address: int, modes: tuple[int, ...]) -> Runnable:
        fetched = self.setting.listing.fetch(address)
        if fetched is None:
            return _END
        made = self.setting.compiler.runnable(fetched, address, modes)
        return self.setting.runnables[modes].setdefault(address, made)

    def _place(self, cohort: Cohort, here: Array, address: int) -> None:
        rows = cohort.rows
        self._clock += cohort.count + 1
        self.pc[rows] = np.where(here, np.uint64(address), self.pc[rows])
        self._last[rows] = np.where(here, self._clock, self._last[rows])
        self.state.steps[rows] += cohort.count
        if self.setting.tick:
            self.setting.tick(cohort.count * len(rows))

    def _leave(self, cohort: Cohort, here: Array) -> None:
        rows = cohort.rows
        for kind, mask, address in cohort.exits:
            taken = here & mask
            if address is not None:
                self.pc[rows] = np.where(taken, address, self.pc[rows])
            elif kind == "arrive":
                self._arrivals[rows] += taken
            else:
                status = self.status[rows]
                if kind == "stop":  # those that were held for these lanes may now go on
                    status[(status == HELD) & taken.any(axis=1, keepdims=True)] = RUNS
                self.status[rows] = np.where(taken, ENDED if kind == "stop" else WAITS, status)
        cohort.exits.clear()

    def _hold(self, rows: Array, lanes: Array, address: int) -> None:
        """Lanes that meet others which are held here try again with them."""
        status = self.status[rows]
        earlier = (status == HELD) & (self.pc[rows] == address) & lanes.any(axis=1, keepdims=True)
        meet = earlier.any(axis=1, keepdims=True)
        self.status[rows] = np.where(earlier, RUNS, np.where(lanes & ~meet, HELD, status))

    def _counted(self) -> Array:
        """How often each has arrived. An ended lane of a wave that goes on is not waited for."""
        ended = self.status == ENDED
        excused = ended & ~ended.all(axis=1, keepdims=True) | ~self.exists[:, : ended.shape[1]]
        return np.where(excused, np.iinfo(np.int64).max, self._arrivals)

    def _release(self) -> None:
        least = self._counted().reshape(len(self.groups), -1).min(axis=1)
        is_open = self._arrivals <= least[self.state.groups, None]
        self.status[(self.status == WAITS) & is_open] = RUNS

    def _finish(self, only: int | None) -> None:
        stuck = (self.status == WAITS) | (self.status == HELD)
        if only is not None or not stuck.any():
            return
        row, lane = np.argwhere(stuck)[0]
        address, message = int(self.pc[row, lane]), "it waits for lanes of its wave that never come"
        if self.status[row, lane] == WAITS:
            first = row - row % self.per_group
            late = self._counted()[first : first + self.per_group].min(axis=1).argmin()
            has_ended = (self.status[first + late] == ENDED).all()
            verb = "ended without coming" if has_ended else "never comes"
            message = f"wave {late} {verb} to this barrier"
            address = self._before(address)
        everyone = Cohort(self.state, np.arange(len(stuck)), self._report)
        raise Error(self._fault(Trap("run-barrier", message, stuck), everyone, address))

    def _before(self, address: int) -> int:
        known = (pair for table in self.setting.runnables.values() for pair in table.items())
        return next((at for at, each in known if each.following == address), address)

    def where(self, row: int) -> str:
        group = ", ".join(map(str, self.groups[row // self.per_group]))
        return f"group ({group}), wave {row % self.per_group}"

    def _fault(self, trap: Trap, cohort: Cohort, at: int) -> Diagnostic:
        listing, lanes = self.setting.listing, self.state.cells.lanes
        among = np.broadcast_to(trap.where, (len(cohort.rows), lanes))
        if (on := among & cohort.active()).any():
            among = on
        row, lane = np.argwhere(among)[0]
        text = f"`{fetched.text}` " if (fetched := self.fetch(at)) else ""
        who = self.where(cohort.rows[row]) + (f", lane {lane}" if lanes > 1 else "")
        message = f"{text}at {listing.name(at)}, in {who}: {trap.message}"
        return listing.placed(at, Diagnostic(trap.code, message, hint=trap.hint))

    def _report(self, what: str, where: Array) -> None:
        key = self._at, what.partition(" of ")[2] or what
        if self._cohort and key not in self.setting.unwritten:
            message = f"it reads {what}, which nothing has written"
            fault = self._fault(Trap("run-unwritten", message, where), self._cohort, self._at)
            self.setting.unwritten[key] = replace(fault, severity="warning")


def _agreed(cohort: Cohort, following: int) -> int | None:
    """Where the whole cohort goes on, if all that it did was to agree on a branch."""
    if len(cohort.exits) != 1:
        return None
    _, mask, target = cohort.exits[0]
    if target is None:
        return None
    if mask.size == 1:
        taken = every = mask.item()
    else:
        taken, every = mask.any(), mask is cohort.present or (mask | ~cohort.present).all()
    if taken and not (every and (target.size == 1 or (target == target.flat[0]).all())):
        return None
    cohort.exits.clear()
    return int(target.flat[0]) if taken else following
