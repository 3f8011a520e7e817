"""Loads, stores and atomic updates in each state space."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gpudsl import (
    F,
    I,
    IntType,
    J,
    T,
    Value,
    bf16,
    const,
    f16,
    f32,
    f64,
    i1,
    i8,
    i16,
    i32,
    i64,
    i128,
    pack,
    part,
)
from gpudsl.behaviour import (
    MemorySpace,
    below,
    equal,
    fail,
    in_mode,
    no_behaviour,
    nonzero,
    read,
    resized,
    routine,
    when,
    write,
)
from gpudsl.nodes import fadd, select, smax, smin, umax, umin

from ..execution import DEVICE, LOCAL, LOCAL_WINDOW, SHARED, SHARED_WINDOW, WINDOW_BYTES

GENERIC, GLOBAL, IN_SHARED, IN_LOCAL, PARAMETER = 0, 1, 3, 5, 101
BITS: dict[int, type[IntType]] = {8: i8, 16: i16, 32: i32, 64: i64, 128: i128}

Word = Value[i32]
Pointed = Value[i64]


def address(base: Value[I], offset: Value[J] | None = None) -> Pointed:
    """A short address wraps round in its own width."""
    short = base.value_type is i32
    start = (
        read(i64, base) if offset is None else read(i64, base) + resized(i64, offset, signed=True)
    )
    return start & 0xFFFF_FFFF if short else start


def in_window(at: Pointed, window: int) -> Value[i1]:
    return below(at - window, WINDOW_BYTES)


def is_in(space: str) -> Callable[[Pointed], Value[i1]] | None:
    """`isspacep`. Constants lie among the global variables, and cannot be told from them."""
    if space == "global":
        return lambda at: ~(in_window(at, SHARED_WINDOW) | in_window(at, LOCAL_WINDOW))
    window = LOCAL_WINDOW if space == "local" else SHARED_WINDOW
    return None if space == "const" else partial(in_window, window=window)


def _places(space: Word, at: Pointed) -> Iterator[tuple[MemorySpace, Value[i1], Pointed]]:
    """Each memory, whether the access is to it, and the address there."""
    generic = equal(space, GENERIC)
    shared = equal(space, IN_SHARED) | generic & in_window(at, SHARED_WINDOW)
    local = equal(space, IN_LOCAL) | generic & in_window(at, LOCAL_WINDOW)
    local |= equal(space, PARAMETER) & in_window(at, 0)
    yield SHARED, shared, select(generic, at - SHARED_WINDOW, at)
    yield LOCAL, local, select(generic, at - LOCAL_WINDOW, at)
    yield DEVICE, ~(shared | local), at


def require_aligned(at: Pointed, size: int) -> None:
    if size > 1:
        with when(nonzero(at & size - 1)):
            fail(f"its address is not a multiple of {size}")


@routine
def load_bits(vt: type[I], space: Word, at: Pointed) -> Value[I]:
    """An aligned value from the memory that a state space and an address mean."""
    require_aligned(at, vt.bits // 8)
    found: Value[I] = const(vt, 0)
    for memory, is_there, offset in _places(space, at):
        with when(is_there):
            found |= memory.load(vt, offset)
    return found


@routine
def store_bits(space: Word, at: Pointed, value: Value[I]) -> None:
    """An aligned value to the memory that a state space and an address mean."""
    require_aligned(at, value.value_type.bits // 8)
    for memory, is_there, offset in _places(space, at):
        with when(is_there):
            memory.store(offset, value)


def load_into(dst: Value[T], suffix: str, space: Word, at: Pointed) -> None:
    """`suffix` is the type in memory, such as `s8`."""
    found = load_bits(BITS[int(suffix[1:])], space, at)
    write(dst, resized(BITS[dst.value_type.bits], found, signed=suffix[0] == "s"))


def store_from(src: Value[T], suffix: str, space: Word, at: Pointed) -> None:
    store_bits(space, at, read(BITS[int(suffix[1:])], src))


def _sizes(bits: Word, count: int, at: Pointed) -> Iterator[type[IntType]]:
    for vt in (i8, i16, i32, i64):
        with when(equal(bits, vt.bits)):
            require_aligned(at, count * vt.bits // 8)
            yield vt


@routine
def load_element(
    index: int, count: int, bits: Word, signed: Value[i1], space: Word, at: Pointed
) -> Value[i64]:
    """One of the `count` values of a vector, each of so many bits."""
    found: Value[i64] = const(i64, 0)
    for vt in _sizes(bits, 1 if index else count, at):
        own = load_bits(vt, space, at + index * vt.bits // 8)
        found |= select(signed, resized(i64, own, signed=True), resized(i64, own))
    return found


@routine
def store_element(
    index: int, count: int, bits: Word, space: Word, at: Pointed, value: Value[i64]
) -> None:
    """One of the `count` values of a vector, each of so many bits."""
    for vt in _sizes(bits, 1 if index else count, at):
        store_bits(space, at + index * vt.bits // 8, resized(vt, value))


def load_vector(
    dst: Sequence[Value[T]], bits: Word, signed: Value[i1], space: Word, at: Pointed
) -> None:
    for index, register in enumerate(dst):
        found = load_element(index, len(dst), bits, signed, space, at)
        write(register, resized(BITS[register.value_type.bits], found))


def store_vector(src: Sequence[Value[T]], bits: Word, space: Word, at: Pointed) -> None:
    for index, register in enumerate(src):
        store_element(index, len(src), bits, space, at, read(i64, register))


def _sum(vt: type[F], old: Value[I], b: Value[I], flush: bool = False) -> Value[I]:
    """Of one float, or of each of two."""
    count = old.value_type.bits // vt.bits
    sums = [in_mode(fadd(part(vt, old, n), part(vt, b, n)), flush=flush) for n in range(count)]
    return pack(old.value_type, *sums) if count > 1 else part(old.value_type, sums[0])


def _changed(suffix: str, memory: MemorySpace, old: Value[I], b: Value[I], c: Value[I]) -> Value[I]:
    operation, kind = suffix.split(".")[0], suffix.split(".")[-1].removesuffix("x2")
    zero = const(old.value_type, 0)
    results: dict[str, Callable[[], Value[I]]] = {
        "add": lambda: old + b,
        "and": lambda: old & b,
        "or": lambda: old | b,
        "xor": lambda: old ^ b,
        "min": lambda: smin(old, b) if kind[0] == "s" else umin(old, b),
        "max": lambda: smax(old, b) if kind[0] == "s" else umax(old, b),
        "inc": lambda: select(below(old, b), old + 1, zero),
        "dec": lambda: select(equal(old, 0) | below(b, old), b, old - 1),
        "exch": lambda: b,
        "cas": lambda: select(equal(old, b), c, old),
        "f16": lambda: _sum(f16, old, b),
        "bf16": lambda: _sum(bf16, old, b),
        "f32": lambda: _sum(f32, old, b, flush=memory is DEVICE),
        "f64": lambda: _sum(f64, old, b),
    }
    return results.get(kind, results[operation])()


@routine
def update_bits(suffix: str, space: Word, at: Pointed, b: Value[I], c: Value[I]) -> Value[I]:
    """The old value, after an atomic operation with a type, such as `min.s32`."""
    vt = b.value_type
    require_aligned(at, vt.bits // 8)
    found: Value[I] = const(vt, 0)
    for memory, is_there, offset in _places(space, at):
        with when(is_there):
            if memory is LOCAL:
                fail("local memory has no atomics")
            else:
                found |= memory.update(vt, offset, partial(_changed, suffix, memory, b=b, c=c))
    return found


def update(suffix: str, space: Word, at: Pointed, *sources: Value[T]) -> Value[IntType]:
    if (vt := BITS[sources[0].value_type.bits]) is i128:
        no_behaviour()
    return update_bits(suffix, space, at, read(vt, sources[0]), read(vt, sources[-1]))
