"""Matrices that a warp holds in fragments: their layouts, products, loads and stores."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from gpudsl import (
    Bits,
    Field,
    T,
    U,
    Value,
    VectorOf,
    const,
    f16,
    f32,
    f64,
    i16,
    i32,
    i64,
    pack,
    part,
    v2f16,
    v2f64,
    v2i32,
    v4f32,
    v4f64,
    v4i32,
    v8f32,
    v8i32,
)
from gpudsl.behaviour import (
    Fragment,
    choose,
    from_lane,
    lane_id,
    matrix_product,
    no_behaviour,
    piece,
    read,
    resized,
    routine,
    together,
    write,
)
from gpudsl.nodes import fpextend, fpround, saddsat, sra, udiv, urem

from .accesses import BITS, Pointed, Word, load_bits, require_aligned, store_bits
from .narrow import BYTE_FLOATS
from .warps import whole_warp

Layout: TypeAlias = Callable[[Bits, Bits, Bits], tuple[Field, Field]]
"""From a block, a row and a column: the lane that has the element, and its index there."""


class Held:
    """A fragment: the type and the bits of its elements, and what its registers hold."""

    def __init__(self, kind: str, bits: int, registers: Sequence[Value[T]]) -> None:
        self.kind, self.bits = kind, bits
        self.per_register = registers[0].value_type.bits // bits
        self.registers = [read(i64, each) for each in registers]

    @property
    def length(self) -> int:
        return self.per_register * len(self.registers)

    @property
    def words(self) -> list[Word]:
        return [part(i32, each) for each in self.registers]

    def raw(self, index: Word) -> Word:
        """An element of up to 32 bits, at the top of a word, with other bits below it."""
        per = self.per_register
        word = choose(index >> per.bit_length() - 1, *self.words)
        return word << 32 - self.bits - (index & per - 1) * self.bits

    def integer(self, index: Word) -> Word:
        unused = const(i32, 32 - self.bits)
        return sra(self.raw(index), unused) if self.kind[0] == "s" else self.raw(index) >> unused

    def single(self, index: Word) -> Value[f32]:
        raw = self.raw(index)
        if self.kind in BYTE_FLOATS:
            return BYTE_FLOATS[self.kind].decode(raw >> 24)
        if self.kind == "f16":
            return fpextend(f32, part(f16, raw, 1))
        return part(f32, raw & -(1 << {"bf16": 16, "tf32": 13, "f32": 0}[self.kind]))

    def double(self, index: Word) -> Value[f64]:
        return choose(index, *(part(f64, each) for each in self.registers))


_SINGLES = ("f16", "bf16", "tf32", *BYTE_FLOATS)
_INTEGER_SUMS: dict[int, type[VectorOf[i32]]] = {2: v2i32, 4: v4i32, 8: v8i32}
_SINGLE_SUMS: dict[int, type[VectorOf[f32]]] = {4: v4f32, 8: v8f32}
_DOUBLE_SUMS: dict[int, type[VectorOf[f64]]] = {2: v2f64, 4: v4f64}


def multiply(
    dst: Sequence[Value[T]],
    shape: tuple[int, int, int],
    held: Sequence[Held],
    layouts: Sequence[Layout],
    clamps: bool,
) -> None:
    """D = A * B + C, from those three. Narrow floats are multiplied and added as singles."""
    a, b, c = held
    together(whole_warp())

    def product(
        result: type[VectorOf[U]], *elements: Callable[[Word], Value[U]]
    ) -> Value[VectorOf[U]]:
        parts = map(Fragment, (each.length for each in held), elements, layouts)
        return matrix_product(result, (1, *shape), *parts)

    def give(values: Iterable[Value[U]]) -> None:
        for register, value in zip(dst, values, strict=True):
            write(register, value)

    if c.kind == "s32":
        sums = product(_INTEGER_SUMS[c.length], a.integer, b.integer, lambda _: const(i32, 0))
        pairs = ((part(i32, sums, n), old) for n, old in enumerate(c.words))
        give(saddsat(new, old) if clamps else new + old for new, old in pairs)
    elif c.kind == "f64":
        doubles = product(_DOUBLE_SUMS[c.length], a.double, b.double, c.double)
        give(part(f64, doubles, n) for n in range(c.length))
    elif a.kind in _SINGLES and b.kind in _SINGLES:
        singles = product(_SINGLE_SUMS[c.length], a.single, b.single, c.single)
        found = [part(f32, singles, n) for n in range(c.length)]
        halves = [fpround(f16, value) for value in found]
        if len(dst) == c.length:
            give(found)
        else:
            give(pack(v2f16, *halves[n : n + 2]) for n in range(0, c.length, 2))
    else:
        no_behaviour()


def mma_layouts(rows: int, per: int) -> list[Layout]:
    """Of A, B and C. Each four lanes have one row, or one column of B, `per` to a register."""

    def of_a(_: Bits, row: Bits, k: Bits) -> tuple[Field, Field]:
        register = k // (4 * per) * (rows // 8) + row // 8
        return row % 8 * 4 + k // per % 4, register * per + k % per

    def of_b(_: Bits, k: Bits, column: Bits) -> tuple[Field, Field]:
        return column * 4 + k // per % 4, k // (4 * per) * per + k % per

    def of_c(_: Bits, row: Bits, column: Bits) -> tuple[Field, Field]:
        return row % 8 * 4 + column // 2, row // 8 * 2 + column % 2

    return [of_a, of_b, of_c]


def opaque_layout(columns: int, length: int) -> Layout:
    """PTX does not say where `wmma` keeps an element. Here they go row by row, lane by lane."""
    return lambda _, row, column: (
        (row * columns + column) // length,
        (row * columns + column) % length,
    )


class Stored(NamedTuple):
    """A matrix in memory, for `wmma`."""

    rows: int
    columns: int
    by_rows: bool
    space: Word
    start: Pointed
    stride: Sequence[Word]

    def addresses(self, held: Held) -> list[Pointed]:
        if held.bits < 8:
            no_behaviour()
        together(whole_warp())
        usual = const(i32, self.columns if self.by_rows else self.rows)
        steps: list[Word] = [[*self.stride, usual][0], const(i32, 1)]
        steps = steps if self.by_rows else steps[::-1]
        sizes = [const(i32, n) for n in (held.length, self.rows, self.columns, held.bits // 8)]
        indexes = (const(i32, n) for n in range(held.length))
        return [element_address(self.start, index, *steps, *sizes) for index in indexes]

    def load(self, held: Held, dst: Sequence[Value[T]]) -> None:
        found = [load_bits(BITS[held.bits], self.space, at) for at in self.addresses(held)]
        for index, register in enumerate(dst):
            own = found[index * held.per_register :][: held.per_register]
            write(register, pack(BITS[32], *own) if len(own) > 1 else own[0])

    def store(self, held: Held) -> None:
        for index, at in enumerate(self.addresses(held)):
            register, within = divmod(index, held.per_register)
            store_bits(self.space, at, part(BITS[held.bits], held.registers[register], within))


@routine
def element_address(
    start: Pointed,
    index: Word,
    down: Word,
    across: Word,
    length: Word,
    rows: Word,
    columns: Word,
    size: Word,
) -> Pointed:
    """Of one of a lane's `length` elements. Where the lanes have room for more, they repeat."""
    number = urem(lane_id() * length + index, rows * columns)
    elements = udiv(number, columns) * down + urem(number, columns) * across
    return start + resized(i64, elements) * resized(i64, size)


def _row(at: Pointed, matrix: Word, row: Word) -> Pointed:
    """Each eight lanes give the addresses of the rows of one matrix."""
    require_aligned(start := from_lane(at, matrix * 8 + row), 16)
    return start


def transposed(pair: Word) -> Word:
    """Of an 8 by 8 matrix, of which each four lanes have a row, two elements in each."""
    row, column = lane_id() >> 2, (lane_id() & 3) * 2
    words = (from_lane(pair, (column + n) * 4 + (row >> 1)) for n in range(2))
    return pack(i32, *(piece(i16, word, row & 1) for word in words))


def _own_pair(at: Pointed, matrix: Word) -> Pointed:
    together(whole_warp())
    return _row(at, matrix, lane_id() >> 2) + resized(i64, lane_id() & 3) * 4


@routine
def load_matrix(transposes: bool, matrix: Word, space: Word, at: Pointed) -> Word:
    pair = load_bits(i32, space, _own_pair(at, matrix))
    return transposed(pair) if transposes else pair


@routine
def store_matrix(transposes: bool, matrix: Word, space: Word, at: Pointed, pair: Word) -> None:
    store_bits(space, _own_pair(at, matrix), transposed(pair) if transposes else pair)
