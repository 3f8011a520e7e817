"""What scalar instructions do to SCC, the mode, the index in m0 and the hardware registers."""

from gpudsl import I, T, Value, allow, const, i1, i8, i16, i32, i64, part
from gpudsl.behaviour import (
    arrive,
    elapsed,
    equal,
    fail,
    field,
    nonzero,
    read,
    resized,
    routine,
    wait,
    when,
    write,
)
from gpudsl.nodes import select

from ...execution import GPR_INDEXING, LDS_APERTURE, SCRATCH_APERTURE
from ...meanings import Word, insert_bits
from ...registers import M0, MODE, SCC

_MODE, _MEMORY_BASES, _CYCLES, _CYCLES_HIGH = 1, 15, 29, 30
_IGNORED = 20, 21, 26
"""The base of flat scratch, which the emulator has no need of, and the scheduling mode."""
_WHOLE_GROUP, _FREES_VGPRS, _ASKS_THE_TIME = -1, 3, 131


def flagged(sdst: Value[I], result: Value[I]) -> None:
    """SCC says whether the result is not zero."""
    write(sdst, result)
    write(SCC, nonzero(result))


def set_mode(low: int, size: int, value: Value[I]) -> None:
    mask = const(i32, (1 << size) - 1 << low)
    write(MODE, insert_bits(mask, resized(i32, value) << low, read(i32, MODE)))


AS_A_MODE = allow("behaviour-def-spurious", "as in LLVM, it keeps vector instructions in order")


def set_index(index: Word | None = None, operands: Value[I] | None = None) -> None:
    """What is added to VGPR numbers is m0's low byte, and to which is its bits 15 to 12."""
    m0 = read(i32, M0)
    m0 = m0 if index is None else m0 & ~0xFF | index & 0xFF
    write(M0, m0 if operands is None else m0 & ~0xF000 | (resized(i32, operands) & 15) << 12)


def turn_indexing(on: bool) -> None:
    set_mode(GPR_INDEXING, 1, const(i1, on))


def _bits_named(which: Value[i16]) -> tuple[Word, Word, Word]:
    """The number of a hardware register, where the bits start, and their mask there."""
    word = resized(i32, which)
    low = field(word, 10, 6)
    return word & 63, low, (const(i32, -1) >> 31 - field(word, 15, 11)) << low


@routine(ambient=True)
def hardware_bits(which: Value[i16]) -> Word:
    number, low, mask = _bits_named(which)
    bases = const(i32, LDS_APERTURE | SCRATCH_APERTURE >> 16)
    is_mode, is_bases = equal(number, _MODE), equal(number, _MEMORY_BASES)
    is_high = equal(number, _CYCLES_HIGH)
    with when(~(is_mode | is_bases | equal(number, _CYCLES) | is_high)):
        fail("only the mode, the memory bases and the cycle count can be read")
    cycles = select(is_high, part(i32, elapsed(), 1), part(i32, elapsed()))
    whole = select(is_mode, read(i32, MODE), select(is_bases, bases, cycles))
    return (whole & mask) >> low


def set_hardware_bits(which: Value[i16], value: Word) -> None:
    number, low, mask = _bits_named(which)
    is_known = is_mode = equal(number, _MODE)
    for ignored in _IGNORED:
        is_known |= equal(number, ignored)
    with when(~is_known):
        fail("this hardware register cannot be set")
    with when(is_mode):
        write(MODE, insert_bits(mask, value << low, read(i32, MODE)))


def barrier() -> None:
    arrive()
    wait()


def _of_whole_group(number: Value[I]) -> None:
    with when(~equal(part(i8, number), _WHOLE_GROUP)):
        fail("only the barrier of the whole group is emulated")


def signal_barrier(number: Word) -> None:
    _of_whole_group(number)
    arrive()


def wait_at_barrier(number: Value[i16]) -> None:
    _of_whole_group(number)
    wait()


def message(number: Value[i16]) -> None:
    with when(~equal(number, _FREES_VGPRS)):
        fail("no message is emulated but that which frees the VGPRs")


def answer(number: Value[i16]) -> Value[i64]:
    with when(~equal(number, _ASKS_THE_TIME)):
        fail("no question is answered but that for the time")
    return elapsed()


def trap(number: Value[i16]) -> None:
    """With no debugger, a debugger's trap does nothing."""
    with when(~equal(part(i8, number), 3)):
        fail("the kernel trapped")


def nothing(*operands: Value[T]) -> None:
    """The behaviour of what only changes timing."""
