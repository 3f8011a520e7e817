"""What a load, a store or an atomic does, wherever its family's addressing leads it."""

# isort: skip_file
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from gpudsl import IntType, T, U, Value, ValueType, i1, i8, i16, i32, i64, pack, part
from gpudsl.behaviour import (
    MemorySpace, below, bit, equal, field, from_lane, lane_id, no_behaviour, read, resized, routine,
    when, write,
)  # fmt: skip
from gpudsl.nodes import select

from ...behaviours.small_floats import packed_field, side_by_side
from ...execution import GLOBAL, LDS, LDS_APERTURE, SCRATCH, SCRATCH_APERTURE
from ...registers import M0
from .elements import BLOCK, Change, Element, Tile

_INTEGERS: dict[int, type[IntType]] = {8: i8, 16: i16}


class Route(NamedTuple):
    space: MemorySpace
    address: Value[i32] | Value[i64]
    taken: Value[i1] | None = None
    """Where it is the one. A lane that takes none loads 0."""


class Reach(NamedTuple):
    """Where an access goes."""

    routes: Callable[[int, int], Sequence[Route]]
    """For so many bytes on from its address, and a size in bytes."""
    by_word: bool = False
    """Each word has routes of its own."""

    def _pieces(self, vt: type[ValueType]) -> list[tuple[type[ValueType], int]]:
        if self.by_word and vt.bits > 32:
            return [(i32, 4 * n) for n in range(vt.bits // 32)]
        return [(vt, 0)]

    def load(self, vt: type[T], skip: int = 0) -> Value[T]:
        def one(unit: type[ValueType], at: int) -> Value[ValueType]:
            routes = self.routes(skip + at, unit.bits // 8)
            return _through(routes, lambda route: route.space.load(unit, route.address))

        return pack(vt, *(one(unit, at) for unit, at in self._pieces(vt)))

    def store(self, value: Value[T], skip: int = 0) -> None:
        for unit, at in self._pieces(value.value_type):
            for route in self.routes(skip + at, unit.bits // 8):
                with _taking(route):
                    route.space.store(route.address, part(unit, value, at // 4))

    def update(self, vt: type[T], change: Callable[[Value[T]], Value[T]]) -> Value[T]:
        routes = self.routes(0, vt.bits // 8)
        return _through(routes, lambda route: route.space.update(vt, route.address, change))


def _taking(route: Route) -> AbstractContextManager[None]:
    return nullcontext() if route.taken is None else when(route.taken)


def _through(routes: Sequence[Route], access: Callable[[Route], Value[T]]) -> Value[T]:
    found = []
    for route in routes:
        with _taking(route):
            found.append(access(route))
    result = found[-1]
    for route, value in zip(routes[:-1], found, strict=False):
        result = value if route.taken is None else select(route.taken, value, result)
    return result


def within(space: MemorySpace, address: Value[i32] | Value[i64]) -> Reach:
    return Reach(lambda skip, _: [Route(space, address + skip if skip else address)])


def flat(address: Value[i64]) -> Reach:
    """The high word says whether the low one is an address in the data share or in scratch."""

    def routes(skip: int, size: int) -> list[Route]:
        in_lds, in_scratch = (
            equal(part(i32, address, 1), x) for x in (LDS_APERTURE, SCRATCH_APERTURE)
        )
        whole = address + skip if skip else address
        low = part(i32, whole)
        return [
            Route(LDS, low, in_lds),
            Route(SCRATCH, low, in_scratch),
            Route(GLOBAL, whole, ~(in_lds | in_scratch)),
        ]

    return Reach(routes)


def _stored(element: Element[T]) -> type[ValueType]:
    return element.stored or no_behaviour()


def _widened(to: type[IntType], element: Element[T], reach: Reach) -> Value[IntType]:
    narrow = _stored(element)
    return resized(to, part(_INTEGERS[narrow.bits], reach.load(narrow)), signed=element.signed)


def _chosen_words(action: Callable[[int], None]) -> None:
    for n in range(32):
        with when(bit(read(i32, M0), n)):
            action(n)


@routine
def column_of(vt: type[T], bits: int, columns: int, loaded: Value[U]) -> Value[T]:
    """The lanes of a group have loaded a tile row by row. Each gets the column with its number."""
    count, per_lane = vt.bits // bits, loaded.value_type.bits // bits
    lane, down = lane_id(), columns // per_lane
    first = (lane & -columns) + ((lane & columns - 1) >> per_lane.bit_length() - 1)
    if count < per_lane:
        first = (first & 31) + (lane >> 5) * count
    rows = (from_lane(loaded, first + n * down) for n in range(count))
    values = [packed_field(bits, row, lane & per_lane - 1) & (1 << bits) - 1 for row in rows]
    return pack(vt, *side_by_side(bits, values))


def _transposed(tile: Tile[T], reach: Reach) -> Value[T]:
    stored = _stored(tile)
    with when(below(lane_id(), 32)) if stored.bits > tile.vt.bits else nullcontext():
        loaded = reach.load(stored)
    return column_of(tile.vt, tile.bits, tile.columns, loaded)


def load_into(result: Value[ValueType], element: Element[T], reach: Reach) -> None:
    if element is BLOCK:
        _chosen_words(lambda n: write(part(i32, result, n), reach.load(i32, 4 * n)))
    elif isinstance(element, Tile):
        write(result, _transposed(element, reach))
    elif element.half is not None:
        write(part(i16, result, element.half), _widened(i16, element, reach))
    elif _stored(element).bits < 32:
        write(result, _widened(i32, element, reach))
    else:
        write(result, reach.load(_stored(element)))


def store_from(data: Value[ValueType], element: Element[T], reach: Reach) -> None:
    if element is BLOCK:
        return _chosen_words(lambda n: reach.store(part(i32, data, n), 4 * n))
    vt = _stored(element)
    return reach.store(part(vt, data, 16 * (element.half or 0) // vt.bits))


def updated(data: Value[U], element: Element[T], reach: Reach) -> Value[ValueType]:
    """The old value."""
    if not isinstance(element, Change) or (change := element.change) is None:
        no_behaviour()
    return reach.update(element.old, lambda old: change(old, part(element.vt, data)))


def copy_to_lds(element: Element[T], reach: Reach, offset: Value[i32]) -> None:
    """The lanes' data lie side by side from m0 on, in a word each or in four."""
    vt = _stored(element)
    at = field(read(i32, M0), 17, 0) + offset + lane_id() * (4 if vt.bits <= 32 else 16)
    if vt.bits > 16:
        LDS.store(at, reach.load(vt))
    else:
        LDS.store(at, _widened(i32, element, reach))
