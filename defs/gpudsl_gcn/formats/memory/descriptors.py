"""How a buffer's descriptor, four scalar registers, makes an address and bounds it."""

# isort: skip_file
from gpudsl import Features, Value, const, i1, i32, i64, lane, pack, v4i32
from gpudsl.behaviour import (
    below, bit, choose, equal, field, lane_count, lane_id, no_behaviour, nonzero, resized, routine,
)  # fmt: skip
from gpudsl.nodes import select, udiv

from ...execution import GLOBAL, SCRATCH
from ...meanings import Word
from .accessing import Reach, Route
from .capabilities import BOUNDS_SELECT, LONG_BUFFER_BASES, SWIZZLE_SIZES

_ADDS_LANE = 23
"""The bit of the last word that adds the lane's number to the index."""


def _base(descriptor: Value[v4i32]) -> Value[i64]:
    return pack(i64, lane(descriptor, 0), lane(descriptor, 1) & 0xFFFF)


def _stride(descriptor: Value[v4i32]) -> Word:
    return field(lane(descriptor, 1), 29, 16)


def _fits(offset: Word, size: int, limit: Word) -> Value[i1]:
    return below(offset, limit) & below(resized(i64, offset) + (size - 1), resized(i64, limit))


@routine
def swizzle_size(descriptor: Value[v4i32], has_sizes: bool) -> Word:
    """The bytes of one index that lie together, or 0 where a buffer is not swizzled."""
    if has_sizes:
        return choose(lane(descriptor, 1) >> 30, *(const(i32, n) for n in (0, 4, 8, 16)))
    return lane(descriptor, 1) >> 31 << 2


@routine
def buffer_address(descriptor: Value[v4i32], index: Word, offset: Word, unit: Word) -> Value[i64]:
    """Swizzled, each `unit` of 8 to 64 neighbouring indexes lies side by side."""
    stride, together = _stride(descriptor), const(i32, 8) << field(lane(descriptor, 3), 22, 21)
    among, inside = index & together - 1, offset & unit - 1
    swizzled = (index - among) * stride + (offset - inside) * together + among * unit + inside
    return _base(descriptor) + resized(
        i64, select(nonzero(unit), swizzled, index * stride + offset)
    )


@routine
def in_range(
    descriptor: Value[v4i32], index: Word, offset: Word, size: int, how: Word
) -> Value[i1]:
    """By index and by offset in a record, by index alone, unless it is empty, or by bytes."""
    records = lane(descriptor, 2)
    has_record = below(index, records)
    in_record = has_record & _fits(offset, size, _stride(descriptor))
    return choose(how, in_record, has_record, nonzero(records), _fits(offset, size, records))


@routine
def is_scratch(descriptor: Value[v4i32]) -> Value[i1]:
    """The descriptor that a kernel is started with has no real address."""
    return equal(lane(descriptor, 1) & 0xFFFF, 0) & bit(lane(descriptor, 3), _ADDS_LANE)


def in_buffer(
    cpu: Features, descriptor: Value[v4i32], index: Word | None, offset: Word, soffset: Word
) -> Reach:
    """A load out of range gives 0, and a store there is dropped. `soffset` is not bounded."""
    if LONG_BUFFER_BASES in cpu:
        no_behaviour()
    zero, adds_lane = const(i32, 0), bit(lane(descriptor, 3), _ADDS_LANE)
    whole: Value[i32] = select(adds_lane, lane_id(), zero)
    whole = whole if index is None else index + whole
    unit, has_records = swizzle_size(descriptor, SWIZZLE_SIZES in cpu), nonzero(_stride(descriptor))
    if BOUNDS_SELECT in cpu:
        how = field(lane(descriptor, 3), 29, 28)
        how = select(equal(how, 3) & nonzero(unit) & has_records, zero, how)
    else:
        by_index = has_records & adds_lane if index is None else has_records
        how = select(by_index, select(nonzero(unit), zero, const(i32, 1)), const(i32, 3))
    own = is_scratch(descriptor)
    # A wave's offset in scratch counts the bytes of all its lanes.
    start = udiv(lane(descriptor, 0) + soffset, lane_count())

    def routes(skip: int, size: int) -> list[Route]:
        at = offset + skip if skip else offset
        address = buffer_address(descriptor, whole, at, unit) + resized(i64, soffset)
        is_there = in_range(descriptor, whole, at, size, how)
        return [Route(SCRATCH, start + at, own), Route(GLOBAL, address, ~own & is_there)]

    return Reach(routes, by_word=True)


def in_scalar_buffer(cpu: Features, descriptor: Value[v4i32], offset: Word) -> Reach:
    if LONG_BUFFER_BASES in cpu:
        no_behaviour()
    stride, records = _stride(descriptor), lane(descriptor, 2)
    limit = select(nonzero(stride), stride * records, records)

    def routes(skip: int, size: int) -> list[Route]:
        at = offset + skip if skip else offset
        return [Route(GLOBAL, _base(descriptor) + resized(i64, at), _fits(at, size, limit))]

    return Reach(routes, by_word=True)


def past_base(descriptor: Value[v4i32], address: Value[i64]) -> Value[i64]:
    return _base(descriptor) + address
