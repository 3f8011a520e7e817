"""Which lane each lane reads, in DPP, swizzles and permutations. A row has 16 lanes."""

from gpudsl import T, Value, const, i1, i32, i64, part
from gpudsl.behaviour import (
    active,
    ballot,
    below,
    bit,
    choose,
    field,
    from_lane,
    lane_id,
    nonzero,
    resized,
    routine,
)
from gpudsl.nodes import bitreverse, ctpop, cttz, select

from ..meanings import Word


def first_active_lane() -> Word:
    """Or with none on, lane 0: 64 wraps round."""
    return resized(i32, cttz(ballot(active())))


def _within_quad(choices: Word) -> Word:
    me = lane_id()
    return me & ~3 | choices >> (me & 3) * 2 & 3


@routine
def dpp_source(control: Word) -> tuple[Word, Value[i1]]:
    """The lane that `dpp_ctrl` names, and whether there is such a lane."""
    me, n, always = lane_id(), control & 15, const(i1, 1)
    row, place = me & ~15, me & 15
    by_wave = [
        (me + 1, below(me, 63)),  # wave_shl
        (me + 1, always),  # wave_rol
        (me - 1, nonzero(me)),  # wave_shr
        (me - 1, always),  # wave_ror
    ]
    others = [
        (me ^ 15, always),  # row_mirror
        (me ^ 7, always),  # row_half_mirror
        (row - 1, nonzero(row)),  # row_bcast:15
        (const(i32, 31), bit(me, 5)),  # row_bcast:31
    ]
    kinds = [
        (me + n, below(place + n, 16)),  # row_shl
        (me - n, ~below(place, n)),  # row_shr
        (row | me - n & 15, always),  # row_ror
        _among(n >> 2, by_wave),
        _among(n, others),
        (row | n, always),  # row_share and row_newbcast
        (me ^ n, always),  # row_xmask
    ]
    return _among(
        control >> 8, [(_within_quad(control), always), _among(field(control, 6, 4), kinds)]
    )


def _among(index: Word, options: list[tuple[Word, Value[i1]]]) -> tuple[Word, Value[i1]]:
    return choose(index, *(x for x, _ in options)), choose(index, *(x for _, x in options))


@routine
def dpp_enables(row_mask: Word, bank_mask: Word) -> Value[i1]:
    """Whether the lane's row is written, and its bank: each four lanes of a row."""
    return bit(row_mask >> (lane_id() >> 4), 0) & bit(bank_mask >> field(lane_id(), 3, 2), 0)


@routine
def dpp8_source(choices: Word) -> Word:
    me = lane_id()
    return me & ~7 | choices >> (me & 7) * 3 & 7


@routine
def can_read(lane: Word, fetches_inactive: Value[i1]) -> Value[i1]:
    return fetches_inactive | from_lane(active(), lane)


def taken(value: Value[T], lane: Word, is_there: Value[i1]) -> Value[T]:
    """Another lane's value, or 0."""
    return select(is_there, from_lane(value, lane), part(value.value_type, const(i64, 0)))


@routine
def swizzle_source(offset: Word, has_fft: bool) -> Word:
    """Within each 32 lanes: by masks, by a choice within four, a rotation, or an FFT's order."""
    me, mask = lane_id(), offset & 31
    by_masks = (me & mask | field(offset, 9, 5)) ^ field(offset, 14, 10)
    found = select(bit(offset, 15), _within_quad(offset), by_masks)
    if has_fft:
        count = field(offset, 9, 5)
        turned = me & mask | select(bit(offset, 10), me - count, me + count) & ~mask
        reordered = bitreverse(me & 31) >> 27 >> ctpop(mask) | me & mask
        found = select(below(offset, 0xC000), found, select(bit(offset, 13), reordered, turned))
    return me & 32 | found & 31
