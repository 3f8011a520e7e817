"""The classes of `wmma`, whose fragments are opaque, and so have loads and stores of their own."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Generic, TypeAlias

from gpudsl import (
    Effect,
    Intrinsic,
    Kinds,
    Multiclass,
    T,
    U,
    i32,
    instruction,
    member,
    multiclass,
)

from ..behaviour.accesses import Word
from ..behaviour.matrices import Held, Layout, Stored, opaque_layout
from .elements import F16, Element, Factor, Tile
from .instructions import PTX
from .intrinsics import CoherentSpace, Pointer, Regs, acting, counts, together
from .products import Matrices, Mma, Out

LAYOUTS = ("row", "col")


def length(matrix: str, tile: Tile, element: Element[T]) -> int:
    """The registers in a fragment. Those of A and B in halves hold each element more than once."""
    size = {"a": tile.m * tile.k, "b": tile.k * tile.n}.get(matrix)
    if size and element.name == F16.name:
        return 8
    return element.registers(size or tile.m * tile.n)


@instruction
class FragmentAccess(PTX, Generic[T]):
    """Without a `stride`, the rows or columns lie one after the other."""

    element: Element[T]
    length: int
    strided: bool
    mnemonic: str
    op: Intrinsic

    @property
    def last(self) -> str:
        return ", $stride" * self.strided

    def stored(self, space: Word, addr: Pointer, stride: Regs[i32]) -> Stored:
        _, _, matrix, _, _, layout, shape = self.mnemonic.partition("$")[0].split(".")
        m, n, k = Tile[shape].value
        rows, columns = {"a": (m, k), "b": (k, n)}.get(matrix, (m, n))
        return Stored(rows, columns, layout == "row", space, addr.address, stride)


@instruction
class LoadFragment(FragmentAccess[T]):
    """A fragment from memory."""

    asm = "$mnemonic {$results}, $addr$last;"

    def pattern(self, addr: Pointer, stride: Regs[i32], address_space: CoherentSpace) -> Regs[T]:
        return self.op.values(self.element.register, self.length, addr, *stride, address_space)

    def kinds(self) -> Kinds:
        return counts(dst=self.length, stride=self.strided)

    def behaviour(
        self, results: Regs[T], addr: Pointer, stride: Regs[i32], address_space: Word
    ) -> None:
        held = Held(self.element.name, self.element.bits, results)
        self.stored(address_space, addr, stride).load(held, results)


@instruction
class StoreFragment(FragmentAccess[T]):
    """A fragment to memory."""

    asm = "$mnemonic $addr, {$src}$last;"

    def pattern(
        self, addr: Pointer, src: Regs[T], stride: Regs[i32], address_space: CoherentSpace
    ) -> Effect:
        return self.op.effect(addr, *src, *stride, address_space)

    def kinds(self) -> Kinds:
        return counts(src=self.length, stride=self.strided)

    def behaviour(
        self, src: Regs[T], addr: Pointer, stride: Regs[i32], address_space: Word
    ) -> None:
        self.stored(address_space, addr, stride).store(
            Held(self.element.name, self.element.bits, src)
        )


Placed: TypeAlias = tuple[Tile, str, str]
"""A shape, a layout, and `stride` or nothing."""


@multiclass
class InMemory(Multiclass, Generic[T]):
    """The fragments of one element type, in each of the `tiles`."""

    element: Element[T]
    tiles: Sequence[Tile]

    def each(
        self, verb: str, matrix: str, layouts: Sequence[str] = LAYOUTS
    ) -> Iterator[tuple[Placed, tuple[Element[T], int, bool, str, Intrinsic]]]:
        element = self.element
        for tile, layout, stride in product(self.tiles, layouts, ("", "stride")):
            text = f"wmma.{verb}.{matrix}.sync.aligned.{layout}.{tile.name}$address_space.{element}"
            words = ("wmma", tile.name, verb, matrix, layout, stride, element.name)
            op = acting(".".join(filter(None, words)))
            fields = element, length(matrix, tile, element), bool(stride), text, op
            yield (tile, layout, stride), fields


@multiclass
class FactorLoads(InMemory[T]):
    """Elements narrower than a byte lie in rows for A, and in columns for B."""

    @member
    def A(self) -> dict[Placed, LoadFragment[T]]:
        layouts = ["row"] if self.element.bits < 8 else LAYOUTS
        return {key: LoadFragment(*fields) for key, fields in self.each("load", "a", layouts)}

    @member
    def B(self) -> dict[Placed, LoadFragment[T]]:
        layouts = ["col"] if self.element.bits < 8 else LAYOUTS
        return {key: LoadFragment(*fields) for key, fields in self.each("load", "b", layouts)}


@multiclass
class Accumulators(InMemory[T]):
    @member
    def LOAD(self) -> dict[Placed, LoadFragment[T]]:
        return {key: LoadFragment(*fields) for key, fields in self.each("load", "c")}

    @member
    def STORE(self) -> dict[Placed, StoreFragment[T]]:
        return {key: StoreFragment(*fields) for key, fields in self.each("store", "d")}


@instruction
class Wmma(Mma[T, U, Out]):
    """A product of opaque fragments."""

    def lengths(self) -> dict[str, int]:
        of, tile = self.of, self.of.tile
        factors = {"a": length("a", tile, of.a), "b": length("b", tile, of.b)}
        return factors | {"c": length("c", tile, of.c), "dst": length("d", tile, of.d)}

    def layouts(self, held: Sequence[Held]) -> Sequence[Layout]:
        tile = self.of.tile
        return list(map(opaque_layout, (tile.k, tile.n, tile.n), (each.length for each in held)))


@multiclass
class WarpProducts(Multiclass, Generic[T, U, Out]):
    """D = A * B + C in each of the `tiles`, and for each layout of A and of B."""

    d: Element[Out]
    factor: Factor[T, Out]
    c: Element[U]
    tiles: Sequence[Tile]
    rounding: str = ""
    clamp: str = ""
    operation: str = ""

    @member
    def itself(self) -> dict[tuple[Tile, str, str], Wmma[T, U, Out]]:
        packed = self.factor.bits < 8
        layouts = [("row", "col")] if packed else list(product(LAYOUTS, repeat=2))
        return {
            (tile, a, b): self._one(tile, f"{a}.{b}") for tile in self.tiles for a, b in layouts
        }

    def _one(self, tile: Tile, layouts: str) -> Wmma[T, U, Out]:
        of = Matrices(tile, self.factor, self.factor, self.c, self.d)
        types = of.intrinsic_types if self.factor.name == F16.name else of.types
        stem, rounding, clamp = f"mma{self.operation}", self.rounding, self.clamp
        op = together(f"wmma.{tile.name}.{stem}.{layouts}{rounding}.{of.intrinsic_types}{clamp}")
        return Wmma(
            of, f"wmma.{stem}.sync.aligned.{layouts}.{tile.name}{rounding}.{types}{clamp}", op
        )
