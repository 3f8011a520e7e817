"""mbarriers and asynchronous copies. Each copy is done at once, so none is ever waited for."""

from collections.abc import Callable

from gpudsl import I, Value, const, i1, i8, i32, i64, i128
from gpudsl.behaviour import (
    below,
    bit,
    equal,
    fail,
    field,
    jump,
    nonzero,
    pc,
    read,
    resized,
    routine,
    wait,
    when,
    write,
)
from gpudsl.nodes import select

from ..execution import PROGRESS, SHARED, SHARED_WINDOW
from .accesses import (
    GLOBAL,
    IN_SHARED,
    Pointed,
    Word,
    in_window,
    load_bits,
    require_aligned,
    store_bits,
)

State = Value[i64]
"""An mbarrier. From the low end: 20 bits each of arrivals that are pending and expected, 23 of
bytes that are awaited, and the parity of the phase."""
_EXPECTED, _BYTES, _PHASE = 20, 40, 63


def nothing(*operands: object) -> None:
    """The behaviour of a hint, and of what only orders accesses or waits for copies."""


def _offset(at: Pointed) -> Pointed:
    """An mbarrier is in shared memory, whether or not its address is generic."""
    require_aligned(at, 8)
    return select(in_window(at, SHARED_WINDOW), at - SHARED_WINDOW, at)


def initialise(at: Pointed, count: Word) -> None:
    with when(~below(count - 1, (1 << _EXPECTED) - 1)):
        fail("an mbarrier expects from 1 to 2**20 - 1 arrivals")
    SHARED.store(_offset(at), resized(i64, count) << _EXPECTED | resized(i64, count))


@routine
def counted(at: Pointed, arrivals: Word, dropped: Word, more_bytes: Word) -> State:
    """The old state. A phase ends when it awaits no more arrivals and no more bytes."""

    def changed(old: State) -> State:
        pending = field(old, _EXPECTED - 1, 0) - resized(i64, arrivals) & (1 << _EXPECTED) - 1
        expected = field(old, _BYTES - 1, _EXPECTED) - resized(i64, dropped)
        awaited = field(field(old, _PHASE - 1, _BYTES) + resized(i64, more_bytes), 22, 0)
        kept = old & 1 << _PHASE | field(expected, _EXPECTED - 1, 0) << _EXPECTED
        ends = equal(pending | awaited, 0)
        return select(ends, (kept ^ 1 << _PHASE) | expected, kept | awaited << _BYTES | pending)

    return SHARED.update(i64, _offset(at), changed)


def arrival(stem: str) -> Callable[..., State]:
    """Its second operand is a count of arrivals, or with `expect_tx` one of bytes."""

    def behaviour(at: Pointed, given: Word | None = None) -> State:
        zero, one = const(i32, 0), const(i32, 1)
        count = one if given is None or "expect_tx" in stem else given
        more = given if given is not None and "expect_tx" in stem else zero
        return counted(at, count, count if "drop" in stem else zero, more)

    return behaviour


def arrive_once(at: Pointed) -> None:
    arrival("arrive")(at)


def expect_bytes(at: Pointed, count: Word) -> None:
    counted(at, const(i32, 0), const(i32, 0), count)


def complete_bytes(at: Pointed, count: Word) -> None:
    expect_bytes(at, 0 - count)


def pending_count(state: State) -> Word:
    return resized(i32, field(state, _EXPECTED - 1, 0))


def has_passed(at: Pointed, phase: Value[I]) -> Value[i1]:
    """Whether the phase of a state, or with a parity, is over. If not, other threads go first."""
    parity = bit(phase, _PHASE if phase.value_type is i64 else 0)
    over = bit(SHARED.load(i64, _offset(at)), _PHASE) ^ parity
    with when(~over):
        wait()
    return over


@routine
def copy_padded(length: int, to: Pointed, source: Pointed, size: Word) -> None:
    """`size` bytes from global to shared memory, and then zeros up to `length`."""
    require_aligned(to, length)
    with when(nonzero(size)):
        require_aligned(source, length)
    with when(below(const(i32, length), size)):
        fail(f"it may read at most {length} bytes")
    for start in range(0, length, 4):
        with when(whole := ~below(size, start + 4)):
            word = load_bits(i32, const(i32, GLOBAL), source + start)
        for index in range(3):
            with when(~whole & below(const(i32, start + index), size)):
                byte = load_bits(i8, const(i32, GLOBAL), source + start + index)
            word |= resized(i32, byte) << 8 * index
        store_bits(const(i32, IN_SHARED), to + start, word)


@routine(ambient=True)
def copy_in_steps(
    to_space: Word, to: Pointed, space: Word, source: Pointed, size: Word
) -> Value[i1]:
    """Sixteen bytes, after which the instruction runs again. It gives whether all are copied."""
    done = read(i32, PROGRESS)
    with when(nonzero(size & 15)):
        fail("its size is not a multiple of 16")
    with when(more := below(done, size)):
        bytes_ = load_bits(i128, space, source + resized(i64, done))
        store_bits(to_space, to + resized(i64, done), bytes_)
        jump(pc(i64))
    write(PROGRESS, select(more, done + 16, const(i32, 0)))
    return ~more
