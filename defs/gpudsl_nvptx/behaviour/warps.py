"""What the threads of a warp or a block do together: shuffles, votes, reductions and barriers."""

from collections.abc import Callable
from functools import reduce

from gpudsl import I, T, Value, const, i1, i32, i64, part
from gpudsl.behaviour import (
    active,
    arrive,
    ballot,
    below,
    bit,
    choose,
    equal,
    fail,
    field,
    from_lane,
    jump,
    lane_id,
    nonzero,
    pc,
    read,
    resized,
    routine,
    together,
    wait,
    when,
    write,
)
from gpudsl.nodes import IntCond, cttz, or_, select

from ..execution import BARRIERS, PROGRESS, SPECIAL, WARP

Word = Value[i32]
NAMED_BARRIERS = 16


def whole_warp() -> Word:
    return const(i32, -1)


def lanes_where(condition: Value[i1]) -> Word:
    """Among those that are at this instruction."""
    return part(i32, ballot(condition & active()))


def present() -> Word:
    return part(i32, ballot(active()))


def meeting(members: Word) -> Word:
    """Waits for the lanes of a mask, and gives those of them that have not ended."""
    together(members)
    return members & present()


@routine
def shuffled(mode: str, value: Word, b: Word, c: Word) -> tuple[Word, Value[i1]]:
    """The value of the lane that `b` gives, if that is within the segment and the clamp in `c`."""
    lane, offset, segment = lane_id(), b & 31, field(c, 12, 8)
    last = lane & segment | c & 31 & ~segment
    source = {
        "up": lane - offset,
        "down": lane + offset,
        "bfly": lane ^ offset,
        "idx": lane & segment | offset & ~segment,
    }[mode]
    valid = IntCond.GE(source, last) if mode == "up" else IntCond.LE(source, last)
    return from_lane(value, select(valid, source, lane)), valid


def among_members(op: Callable[[Word, Value[T]], Value[I]]) -> Callable[[Word, Value[T]], Value[I]]:
    """The `.sync` form, which first waits for its members."""
    return lambda members, a: op(meeting(members), a)


def among_present(op: Callable[[Word, Value[T]], Value[I]]) -> Callable[[Value[T]], Value[I]]:
    return lambda a: op(present(), a)


def vote_all(members: Word, p: Value[i1]) -> Value[i1]:
    return equal(lanes_where(~p) & members, 0)


def vote_any(members: Word, p: Value[i1]) -> Value[i1]:
    return nonzero(lanes_where(p) & members)


def vote_uniform(members: Word, p: Value[i1]) -> Value[i1]:
    return vote_all(members, p) | vote_all(members, ~p)


def vote_ballot(members: Word, p: Value[i1]) -> Word:
    return lanes_where(p) & members


@routine
def matching(members: Word, value: Value[I]) -> Word:
    """The members that have the same value."""
    same = (resized(i32, equal(from_lane(value, n), value)) << n for n in range(WARP))
    return reduce(or_, same) & members


def reduced(op: Callable[[Word, Word], Word], members: Word, value: Word) -> Word:
    found = value
    for lane in range(WARP):
        other = bit(members, lane) & ~equal(lane_id(), lane)
        found = select(other, op(found, from_lane(value, lane)), found)
    return found


def block_barrier() -> None:
    """Every thread of the block comes to it, so its number makes no difference."""
    arrive()
    wait()


@routine(ambient=True)
def is_whole_block(threads: Word) -> Value[i1]:
    """Whether a barrier for so many threads is for all."""
    x, y, z = (read(i32, SPECIAL["ntid", axis]) for axis in "xyz")
    return equal(threads, x * y * z + WARP - 1 & -WARP)


def _again(step: Word) -> None:
    """To wait without arriving only lets the other threads go first."""
    write(PROGRESS, step)
    wait()
    jump(pc(i64))


@routine(ambient=True)
def counted_barrier(number: Word, threads: Word, waits: bool) -> None:
    """Each barrier has a word with its generation and, below that, the threads that have come."""
    awaited, word = read(i32, PROGRESS), number * 8
    with when(~below(number, NAMED_BARRIERS) | nonzero(threads & WARP - 1) | equal(threads, 0)):
        fail("a barrier has a number from 0 to 15, and is for a multiple of 32 threads")

    def counted(old: Value[i64]) -> Value[i64]:
        full = ~below(part(i32, old) + WARP, threads)
        return select(full, (old | 0xFFFF_FFFF) + 1, old + WARP)

    with when(equal(awaited, 0)):
        first = cttz(meeting(whole_warp()))
        with when(equal(lane_id(), first)):
            old = BARRIERS.update(i64, word, counted)
        if waits:
            _again(from_lane(part(i32, old, 1), first) + 1)
    if waits:
        with when(nonzero(awaited)):
            is_open = ~below(part(i32, BARRIERS.load(i64, word), 1), awaited)
            with when(is_open):
                write(PROGRESS, const(i32, 0))
            with when(~is_open):
                _again(awaited)


def sync_all(number: Word) -> None:
    block_barrier()


def sync_some(number: Word, threads: Word) -> None:
    counted_barrier(number, threads, True)


def arrive_at(number: Word, threads: Word) -> None:
    counted_barrier(number, threads, False)


@routine(ambient=True)
def block_count(p: Value[i1]) -> tuple[Value[i1], Word, Word]:
    """Whether it is done, and then in how many threads of the block `p` holds, and does not.

    It takes three steps, each with a barrier: to clear a counter, to add to it, and to read it.
    """
    step, word = read(i32, PROGRESS), const(i32, NAMED_BARRIERS * 8)
    with when(equal(step, 0)):
        BARRIERS.store(word, const(i64, 0))
    with when(equal(step, 1)):
        BARRIERS.update(i64, word, lambda old: old + select(p, const(i64, 1), const(i64, 1 << 32)))
    with when(done := equal(step, 2)):
        counts = BARRIERS.load(i64, word)
    with when(~done):
        jump(pc(i64))
    write(PROGRESS, choose(step, const(i32, 1), const(i32, 2), const(i32, 0)))
    block_barrier()
    return done, part(i32, counts), part(i32, counts, 1)


def reducing_barrier(dst: Value[T], how: str, p: Value[i1]) -> None:
    done, holds, fails = block_count(p)
    with when(done):
        if how == "popc":
            write(dst, holds)
        else:
            write(dst, equal(fails, 0) if how == "and" else nonzero(holds))
