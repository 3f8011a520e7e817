"""One wave, to be set up, stepped and inspected."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from gpudsl.diagnostics import error
from gpudsl.emulate.arrays import UNSIGNED, Array, container, filled
from gpudsl.emulate.code import Listing
from gpudsl.emulate.cohort import ENDED, WRITTEN, Cohort
from gpudsl.emulate.registers import CellSpan
from gpudsl.emulate.scheduling import Flight
from gpudsl.model.registers import Register


class Executed(NamedTuple):
    """An instruction that a wave has run. `str()` gives the line that `run --trace` prints."""

    wave: str
    place: str
    text: str
    changes: Mapping[str, int | Array]
    """The new value of each register that it changed."""
    stores: tuple[str, ...]
    """Where it wrote to memory."""

    def __str__(self) -> str:
        changed = [f"{name} = {_shown(value)}" for name, value in self.changes.items()]
        after = "; ".join([*changed, *self.stores])
        return f"{self.wave}: {self.place}: {self.text}" + (f"  => {after}" if after else "")


def _shown(value: int | Array) -> str:
    if isinstance(value, int):
        return hex(value)
    if (value == value[0]).all():
        return f"{int(value[0]):#x} in all lanes"
    return f"[{' '.join(f'{int(lane):x}' for lane in value)}]"


def executed(
    flight: Flight, cohort: Cohort, address: int, text: str, before: Mapping[str, Array]
) -> Iterator[Executed]:
    """What each of a cohort's waves has just done."""
    cells, count = flight.state.cells, len(cohort.rows)
    written = {}
    for name, new in cohort.registers.items():
        if name[0] != WRITTEN and new is not before.get(name):
            old = before[name] if name in before else cohort.untouched(name)
            shape = count, cells.lanes if cells.named[name].per_lane else 1
            written[name] = np.broadcast_to(old, shape), np.broadcast_to(new, shape)
    for index, row in enumerate(cohort.rows):
        changes = {
            cells.text(name): new[index].copy()
            if cells.named[name].per_lane
            else int(new[index, 0])
            for name, (old, new) in written.items()
            if (old[index] != new[index]).any()
        }
        stores = []
        for space, at, mask, size in cohort.stores or ():
            at, mask = np.broadcast_arrays(at, mask, np.empty((count, 1)))[:2]
            if (found := np.unique(at[index][mask[index]])).size:
                span = f"{found[0]:#x}" + (f" to {found[-1]:#x}" if found.size > 1 else "")
                stores.append(f"{found.size} x {size} bytes of {space} at {span}")
        place = flight.setting.listing.name(address)
        yield Executed(flight.where(row), place, text, changes, tuple(stores))


class Wave:
    """A wave that stands still until it is told to go on. Its registers are its items.

    One that each lane has is an array of unsigned integers, and one that the wave shares an int.
    Past 64 bits the array has a row for each 32.
    """

    def __init__(
        self, flight: Flight, row: int, assemble: Callable[[str], tuple[Listing, int]]
    ) -> None:
        self._flight, self._row, self._assemble = flight, row, assemble

    @property
    def lanes(self) -> int:
        return self._flight.state.cells.lanes

    @property
    def ended(self) -> bool:
        return bool((self._flight.status[self._row] == ENDED).all())

    @property
    def next(self) -> str | None:
        """The text of the instruction that it stands at. None once it has ended."""
        going = self._flight.status[self._row] != ENDED
        if not going.any():
            return None
        fetched = self._flight.fetch(int(self._flight.pc[self._row][going].min()))
        return fetched and fetched.text

    def map(self, array: Array) -> int:
        """Puts an array in the device's memory, and gives its address. It changes in place."""
        device = self._flight.state.device
        return device.add(array, f"array {len(device.regions) + 1}")

    def memory(self, name: str) -> Array:
        """The bytes of its group's memory, or a row for each lane's, to read or change."""
        state = self._flight.state
        if name not in state.owned:
            hint = f"it has {', '.join(state.owned) or 'none'}"
            raise error("unknown-name", f"no group or lane has a memory `{name}`", hint=hint)
        held = state.owned[name]
        if held.scope == "group":
            return held.bytes.data[state.groups[self._row] * held.size :][: held.size]
        return held.bytes.data.reshape(len(state.groups), self.lanes, held.size)[self._row]  # type: ignore[no-any-return]

    def load(self, text: str) -> None:
        """Assembles some lines, and stands at the first. Registers and memory stay as they are."""
        if not isinstance(text, str):
            message = f"a wave takes assembly text, not {type(text).__name__}"
            raise error("run-argument", message, hint="`str()` gives that of an instruction")
        self._flight.restart(self._row, *self._assemble(text))

    def run(self, text: str | None = None) -> None:
        """Runs these lines, or else goes on, until it ends or waits for another wave."""
        if text is not None:
            self.load(text)
        self._flight.run(self._row)

    def step(self) -> Executed | None:
        """Runs one instruction. None if it has ended, or waits for another wave."""
        found: list[Executed] = []
        setting = self._flight.setting
        self._flight.setting = setting._replace(watch=lambda *all: found.extend(executed(*all)))
        try:
            self._flight.run(self._row, 1)
            while (
                found and not found[0].text and not self.ended
            ):  # the listing's own, as for a call
                found.clear()
                self._flight.run(self._row, 1)
        finally:
            self._flight.setting = setting
        return found[0] if found and found[0].text else None

    def _register(self, text: str) -> tuple[Register, tuple[CellSpan, ...]]:
        cells = self._flight.state.cells
        register = self._flight.setting.listing.register(text) or cells.spelt(text)
        if register.name in cells.computed:
            raise error("unknown-name", f"`{text}` holds nothing: it is computed when it is read")
        return register, cells.spans(register)

    def _cell(self, span: CellSpan) -> Array:
        held = self._flight.state.registers[span.cell.name]
        shape = len(self._flight.status), self.lanes if span.cell.per_lane else 1
        return np.broadcast_to(held, shape)

    def __getitem__(self, register: str) -> Any:
        _, spans = self._register(register)
        parts = [
            self._cell(s)[self._row].astype(np.uint64) >> np.uint64(s.low)
            & np.uint64((1 << s.size) - 1)
            for s in spans
        ]
        lows = np.cumsum([0, *(span.size for span in spans)]).tolist()
        if not spans[0].cell.per_lane:
            return sum(int(part[0]) << low for part, low in zip(parts, lows, strict=False))
        if lows[-1] > 64:
            return np.array(parts, np.uint32)
        whole = sum(part << np.uint64(low) for part, low in zip(parts, lows, strict=False))
        return np.asarray(whole).astype(UNSIGNED[container(lows[-1])])

    def __setitem__(self, register: str, value: Any) -> None:
        """A number, or one for each lane. A float is stored in the format that is as wide."""
        _, spans = self._register(register)
        registers, shape = self._flight.state.registers, self._cell(spans[0]).shape
        try:
            parts = _parts(value, [span.size for span in spans], shape[1])
        except (ValueError, TypeError, OverflowError) as problem:
            raise error("run-argument", f"`{register}` cannot be set: {problem}") from None
        for span, part in zip(spans, parts, strict=True):
            name, kind = span.cell.name, filled(0, span.cell.bits).dtype
            cell = self._cell(span).astype(np.uint64)
            kept = np.uint64(~((1 << span.size) - 1 << span.low) % 2**64)
            cell[self._row] = cell[self._row] & kept | part << np.uint64(span.low)
            registers[name] = cell.astype(kind)
            registers[WRITTEN + name] = (
                registers[WRITTEN + name] | (np.arange(shape[0]) == self._row)[:, None]
            )


def _parts(value: Any, sizes: list[int], lanes: int) -> list[Array]:
    """For each span, its bits in each lane."""
    total = sum(sizes)
    given = np.asarray(value, None if isinstance(value, np.ndarray | np.generic) else object)
    if given.ndim == 2 and len(given) == len(sizes):
        return [_parts(row, [size], lanes)[0] for row, size in zip(given, sizes, strict=True)]
    if given.shape not in ((), (lanes,)):
        raise ValueError(f"it takes one value{f' or {lanes}' * (lanes > 1)}, not {given.size}")
    if given.dtype == object and any(isinstance(each, float) for each in given.flat):
        given = given.astype(f"f{total // 8}")
    if given.dtype.kind == "f":
        given = given.view(f"u{given.itemsize}")
    numbers = [operator.index(each) for each in given.ravel().tolist()]
    for number in numbers:
        if not -(1 << total - 1) <= number < 1 << total:
            raise ValueError(f"{number} does not fit its {total} bits")
    lows = np.cumsum([0, *sizes]).tolist()
    pairs = zip(lows, sizes, strict=False)
    return [
        np.array([n >> low & (1 << size) - 1 for n in numbers], np.uint64) for low, size in pairs
    ]
