"""The memories of a run, and accesses by many lanes at once."""

from __future__ import annotations

import bisect
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np

from gpudsl.diagnostics import error
from gpudsl.emulate.arrays import EVERY, Array
from gpudsl.model.behaviour import MemorySpace

_GAP = 1 << 16
"""At least so many bytes lie between two regions, so that an access past the end meets none."""
_WORD = 4
_FIRST_ADDRESS = {16: 0x100, 32: 0x1000_0000, 64: 0x7FFE_F000_0000}
"""The high half of a long address is not 0, so that code which drops it does not pass."""


class Trap(Exception):
    """A run cannot go on. `where` is true for the waves and lanes that are at fault."""

    def __init__(self, code: str, message: str, where: Array = EVERY, hint: str = "") -> None:
        super().__init__(message)
        self.code, self.message, self.where, self.hint = code, message, where, hint


class Bytes:
    """Memory, with views in which a word may start at any byte."""

    def __init__(self, data: Array, order: str, tracked: bool = False) -> None:
        self.data, self._order = data, order
        self.written = Bytes(np.zeros_like(data), order) if tracked else None
        self._views: dict[tuple[int, int], Array] = {}

    def words(self, unit: int, skip: int) -> Array:
        if (found := self._views.get((unit, skip))) is None:
            count = len(self.data) - skip - unit + 1
            found = np.ndarray((count,), f"{self._order}u{unit}", self.data, skip, (1,))
            self._views[unit, skip] = found
        return found

    def read(self, unit: int, count: int, offsets: Array) -> list[Array]:
        """So many words from each offset. numpy takes aligned ones several times as fast."""
        if np.bitwise_or.reduce(offsets, axis=None) % unit:
            found = [self.words(unit, n * unit)[offsets] for n in range(count)]
        else:
            whole = np.ndarray((len(self.data) // unit,), f"{self._order}u{unit}", self.data)
            first = offsets >> unit.bit_length() - 1
            found = [whole[n:].take(first) for n in range(count)]
        return [words.astype(f"=u{unit}", copy=False) for words in found]

    def put_back(self) -> bool:
        """After an update. False if bytes have changed for which there is no place."""
        return True


class LastWord(Bytes):
    """A copy of the word in which an array ends, filled with zeros.

    Compilers widen a narrow load or atomic to its aligned word, which is harmless on hardware.
    """

    def __init__(self, rest: Array, order: str) -> None:
        super().__init__(np.concatenate([rest, np.zeros(_WORD - len(rest), np.uint8)]), order)
        self.data.flags.writeable, self._rest = rest.flags.writeable, rest

    def put_back(self) -> bool:
        self._rest[:], beyond = np.split(self.data, [len(self._rest)])
        return not beyond.any()


class Region(NamedTuple):
    address: int
    size: int
    name: str
    bytes: Bytes


class DeviceMemory:
    """What all waves share: arrays, each at an address of its own. They change in place."""

    def __init__(self, address_bits: int, big_endian: bool) -> None:
        self.order: Literal["<", ">"] = ">" if big_endian else "<"
        self._limit = 1 << address_bits
        self.address_bytes = address_bits // 8
        self._free = _FIRST_ADDRESS.get(address_bits, 0x100)
        self._gap = min(_GAP, self._limit >> 8)
        self._null = min(self._gap, self._free) // 2
        self.regions: list[Region] = []
        self._starts: list[int] = []

    def reserve(self, size: int) -> int:
        """An address from which so many bytes are free."""
        address = self._free
        self._free += size + self._gap + -size % self._gap
        if address + size > self._limit:
            raise error("run-argument", "the arrays do not fit the target's addresses")
        return address

    def add(self, data: Array | bytes | bytearray, name: str, address: int | None = None) -> int:
        """Gives the address. `bytes` are read-only. `name` is what messages call the region."""
        if not isinstance(data, np.ndarray):
            data = np.frombuffer(data, np.uint8)
        if not (data.flags.c_contiguous or data.flags.f_contiguous) or data.dtype.hasobject:
            hint = "copy it with numpy.ascontiguousarray"
            raise error("run-argument", f"{name} is not one run of plain bytes", hint=hint)
        flat = data.ravel("K").view(np.uint8)
        address = self.reserve(len(flat)) if address is None else address
        at = bisect.bisect(self._starts, address)
        self._starts.insert(at, address)
        self.regions.insert(at, Region(address, len(flat), name, Bytes(flat, self.order)))
        return address

    def region_at(self, address: int) -> Region | None:
        """The last that starts at or before an address."""
        at = bisect.bisect(self._starts, address)
        return self.regions[at - 1] if at else None

    def locate(
        self, address: Array, size: int, owners: Array, may_be_widened: bool
    ) -> Iterator[tuple[Bytes, Array, Any]]:
        """Each memory that is met, with offsets in it and which of the addresses they are."""
        low, high = int(address.min()), int(address.max())
        region = self.region_at(low)
        if region and high + size <= region.address + region.size:
            yield region.bytes, (address - address.dtype.type(region.address)).astype(np.intp), ...
            return
        address = address.astype(np.uint64)
        numbers = np.searchsorted(np.array(self._starts, np.uint64), address, "right")
        ends = np.array(
            [0, *(max(0, r.address + r.size - size + 1) for r in self.regions)], np.uint64
        )
        outside = address >= ends[numbers]
        inside = ~outside
        for region in self.regions if may_be_widened and size == _WORD and outside.any() else ():
            whole = region.size - region.size % _WORD
            if whole < region.size and (which := address == region.address + whole).any():
                outside &= ~which
                word = LastWord(region.bytes.data[whole:], self.order)
                yield word, np.zeros(which.sum(), np.intp), which
        if outside.any():
            first = int(address[outside][0])
            hint = "a null pointer: was every argument given, and loaded?" * (first < self._null)
            raise Trap("run-bounds", self._beside(first, size), outside, hint)
        for number in np.unique(numbers[inside]):
            region, which = self.regions[number - 1], inside & (numbers == number)
            yield region.bytes, (address[which] - np.uint64(region.address)).astype(np.intp), which

    def _beside(self, address: int, size: int) -> str:
        what = f"{size} byte{'s' * (size > 1)} at {address:#x}"
        for region in self.regions:
            if (
                -self._gap // 2
                < (offset := address - region.address)
                < region.size + self._gap // 2
            ):
                has = f"which has {region.size} bytes"
                return f"{what}: that is offset {offset} of {region.name}, {has}"
        return f"{what}: nothing is there"


class OwnedMemory:
    """A memory of which each group, or each lane, has a copy."""

    def __init__(
        self, space: MemorySpace, size: int, owners: int, order: str, tracked: bool
    ) -> None:
        self.name, self.scope, self.size = space.name, space.scope, size
        self.bytes = Bytes(np.zeros(owners * size, np.uint8), order, tracked)

    def locate(
        self, address: Array, size: int, owners: Array, may_be_widened: bool
    ) -> Iterator[tuple[Bytes, Array, Any]]:
        if int(address.max()) + size > self.size:
            outside = address.astype(np.uint64) >= max(0, self.size - size + 1)
            what = f"{size} byte{'s' * (size > 1)} at offset {int(address[outside][0])}"
            hint = "state its size in the kernel, or give `--shared BYTES` (`shared=` in Python)"
            hint *= self.scope == "group" and not self.size
            message = f"{what} of {self.name}, which has {self.size} bytes"
            raise Trap("run-bounds", message, outside, hint)
        yield self.bytes, owners * self.size + address.astype(np.intp), ...


class LaneAccess:
    """One instruction's access, by the lanes that take part. Each moves `count` words."""

    def __init__(
        self,
        memory: DeviceMemory | OwnedMemory,
        owners: Array,
        address: Array,
        mask: Array,
        shape: tuple[int, ...],
    ) -> None:
        """`shape` is the least that the lanes take, whether or not their addresses differ."""
        if mask is not EVERY and mask.all():
            mask = EVERY
        if not address.shape == owners.shape == mask.shape == shape:
            shape = np.broadcast_shapes(address.shape, owners.shape, mask.shape, shape)
        self._memory, self._shape = memory, shape
        self._mask = None if mask is EVERY else np.broadcast_to(mask, shape)
        self._address = self._taken(address)
        self._owners = owners if self._mask is None or owners.size == 1 else self._taken(owners)
        self._owners = self._owners.ravel() if self._mask is not None else self._owners

    def _taken(self, value: Array) -> Array:
        """What the lanes that take part have of it."""
        value = value if value.shape == self._shape else np.broadcast_to(value, self._shape)
        return value if self._mask is None else value[self._mask]

    def _spread(self, value: Array) -> Array:
        if self._mask is None:
            return value
        found = np.zeros(self._shape, value.dtype)
        found[self._mask] = value
        return found

    def _places(self, verb: str, size: int) -> list[tuple[Bytes, Array, Any]]:
        if not self._address.size:
            return []
        try:
            found = list(self._memory.locate(self._address, size, self._owners, verb != "stores"))
        except Trap as trap:
            message, where = f"it {verb} {trap.message}", self._spread(trap.where)
            raise Trap(trap.code, message, where, trap.hint) from None
        for memory, _, which in found if verb != "loads" else ():
            if not memory.data.flags.writeable:
                where = np.zeros(self._address.shape, np.bool_)
                where[which] = True
                message = f"it {verb} {int(self._address[where][0]):#x}, which is read-only"
                raise Trap("run-bounds", message, self._spread(where))
        return found

    def load(self, unit: int, count: int, unwritten: Callable[[Array], None]) -> list[Array]:
        places = self._places("loads", unit * count)
        if len(places) == 1 and places[0][2] is ... and not places[0][0].written:
            return [self._spread(words) for words in places[0][0].read(unit, count, places[0][1])]
        found = [np.zeros(self._address.shape, f"u{unit}") for _ in range(count)]
        for memory, offsets, which in places:
            for number, words in enumerate(found):
                words[which] = memory.words(unit, number * unit)[offsets]
            if memory.written:
                marks = (memory.written.words(unit, n * unit)[offsets] for n in range(count))
                unwritten(self._spread(np.all([each == 0 for each in marks], axis=0)))
        return [self._spread(words) for words in found]

    def store(self, values: Sequence[Array]) -> None:
        unit, taken = values[0].itemsize, [self._taken(value) for value in values]
        for memory, offsets, which in self._places("stores", unit * len(values)):
            for number, words in enumerate(taken):
                memory.words(unit, number * unit)[offsets] = words[which]
                if memory.written:
                    memory.written.words(unit, number * unit)[offsets] = (1 << 8 * unit) - 1

    def update(
        self,
        unit: int,
        change: Callable[..., Array] | None,
        values: Sequence[Array],
        unwritten: Callable[[Array], None],
    ) -> Array:
        """One lane after another, by `change(old, *values)`. None adds the one value."""
        taken, found = (
            [self._taken(value) for value in values],
            np.zeros(self._address.shape, f"u{unit}"),
        )
        for memory, offsets, which in self._places("updates", unit):
            if memory.written:
                unwritten(self._spread(memory.written.words(unit, 0)[offsets] == 0))
                memory.written.words(unit, 0)[offsets] = (1 << 8 * unit) - 1
            given = [value[which].ravel() for value in taken]
            old = _in_turn(memory.words(unit, 0), offsets.ravel(), change, given)
            found[which] = old.reshape(offsets.shape)
            if not memory.put_back():
                where = self._spread(self._address == self._address[which].flat[0])
                raise Trap("run-bounds", "it changes bytes beyond the end of an array", where)
        return self._spread(found)


def _in_turn(
    words: Array, offsets: Array, change: Callable[..., Array] | None, values: Sequence[Array]
) -> Array:
    """The nth lanes of all addresses go together."""
    order = np.argsort(offsets, kind="stable")
    at, old = offsets[order], np.empty(len(offsets), words.dtype.newbyteorder("="))
    is_first = np.concatenate(([True], at[1:] != at[:-1]))
    first = np.maximum.accumulate(np.arange(len(at)) * is_first)
    if change is None:
        addends = values[0][order]
        before = np.cumsum(addends, dtype=addends.dtype) - addends
        old[order] = words[at] + before - before[first]
        words[at] = old[order] + addends
        return old
    turns = np.arange(len(at)) - first
    by_turn = order[np.argsort(turns, kind="stable")]
    for lanes in np.split(by_turn, np.cumsum(np.bincount(turns))[:-1]):
        old[lanes] = words[offsets[lanes]]
        words[offsets[lanes]] = change(old[None, lanes], *(v[None, lanes] for v in values))[0]
    return old
