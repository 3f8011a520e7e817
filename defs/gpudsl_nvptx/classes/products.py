"""The classes of `mma`, in which a warp computes D = A * B + C from fragments in registers."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Generic, TypeAlias, TypeVar

from gpudsl import (
    Imm,
    InRange,
    Intrinsic,
    Kinds,
    Multiclass,
    Need,
    T,
    U,
    Value,
    ValueType,
    f32,
    i16,
    i32,
    instruction,
    member,
    multiclass,
    operand,
    profile,
)
from gpudsl.behaviour import no_behaviour

from ..behaviour.matrices import Held, Layout, mma_layouts, multiply
from .elements import F16, F32, FP8, TF32, Element, Factor, Tile
from .instructions import PTX
from .intrinsics import Regs, counts, together
from .operands import Reg

Out = TypeVar("Out", bound=ValueType)
"""The register type of D."""


@profile
class Matrices(Generic[T, U, Out]):
    """The shape and the element types of one product."""

    tile: Tile
    a: Element[T]
    b: Element[T]
    c: Element[U]
    d: Element[Out]

    @property
    def types(self) -> str:
        return f"{self.d}.{self.a}.{self.b}.{self.c}"

    @property
    def intrinsic_types(self) -> str:
        """LLVM names only those that tell one intrinsic from another."""
        if self.a.name == "f16":
            return f"{self.d}.{self.c}"
        if self.a.name.startswith("e"):
            return self.types
        return self.a.name if self.a is self.b else f"{self.a}.{self.b}"


@instruction
class MatrixProduct(PTX, Generic[T, U, Out]):
    """What all products of fragments share."""

    of: Matrices[T, U, Out]
    mnemonic: str
    op: Intrinsic

    def lengths(self) -> dict[str, int]:
        """The registers in each fragment. Each group of 8 threads has its own m8n8k4 of halves."""
        of, (m, n, k) = self.of, self.of.tile.value
        threads = 8 if of.tile is Tile.m8n8k4 and of.a.name == F16.name else 32
        return {
            "a": of.a.registers(m * k, threads),
            "b": of.b.registers(k * n, threads),
            "c": of.c.registers(m * n, threads),
            "dst": of.d.registers(m * n, threads),
        }

    def kinds(self) -> Kinds:
        return counts(**self.lengths())

    def computed(self, *operands: Value[T] | Value[U] | Value[i32] | Value[i16]) -> Regs[Out]:
        return self.op.values(self.of.d.register, self.lengths()["dst"], *operands)


@instruction
class Mma(MatrixProduct[T, U, Out]):
    """A dense product."""

    asm = "$mnemonic {$results}, {$a}, {$b}, {$c};"

    def pattern(self, a: Regs[T], b: Regs[T], c: Regs[U]) -> Regs[Out]:
        return self.computed(*a, *b, *c)

    def layouts(self, held: Sequence[Held]) -> Sequence[Layout]:
        if self.of.tile is Tile.m8n8k4 and self.of.a.name == F16.name:
            no_behaviour()
        return mma_layouts(self.of.tile.m, held[0].per_register)

    def behaviour(self, results: Regs[Out], a: Regs[T], b: Regs[T], c: Regs[U]) -> None:
        of, words = self.of, set(self.mnemonic.split("."))
        if words & {"xor", "rz", "rm", "rp"}:
            no_behaviour()
        held = [Held(of.a.name, of.a.bits, a), Held(of.b.name, of.b.bits, b)]
        held.append(Held(of.c.name, of.c.bits, c))
        multiply(results, of.tile.value, held, self.layouts(held), "satfinite" in words)


@instruction
class Halved(MatrixProduct[T, U, Out]):
    """Half of A is zeros that are not stored. `metadata` says which half."""

    def lengths(self) -> dict[str, int]:
        dense = super().lengths()
        return dense | {"a": dense["a"] // 2}

    def kinds(self) -> Kinds:
        """`selector` picks the threads of each four that hold the metadata, if not all must."""
        width = 2 if self.of.a.name == TF32.name else 0.5 if self.of.a.bits == 4 else 1
        choices = int(64 / (self.of.tile.k * width))
        return {**super().kinds(), "selector": [InRange(0, choices - 1)]}


@instruction
class SparseMma(Halved[T, U, Out]):
    """A product whose A is sparse."""

    asm = "$mnemonic {$results}, {$a}, {$b}, {$c}, $metadata, $selector;"

    def pattern(
        self, a: Regs[T], b: Regs[T], c: Regs[U], metadata: Reg[i32], selector: Imm[i32]
    ) -> Regs[Out]:
        return self.computed(*a, *b, *c, metadata, selector)


@operand
class Scales:
    """A register of scale factors, and which of its bytes, in which threads, count."""

    factors: Reg[i32]
    byte: Reg[i16]
    thread: Reg[i16]
    asm = "$factors, {$byte, $thread}"

    @property
    def all(self) -> tuple[Value[i32], Value[i16], Value[i16]]:
        return self.factors, self.byte, self.thread


@instruction
class ScaledMma(MatrixProduct[i32, f32, f32]):
    """A product in which each block of A and of B has a scale factor."""

    asm = "$mnemonic {$results}, {$a}, {$b}, {$c}, $scale_a, $scale_b;"

    def pattern(
        self, a: Regs[i32], b: Regs[i32], c: Regs[f32], scale_a: Scales, scale_b: Scales
    ) -> Regs[f32]:
        return self.computed(*a, *b, *c, *scale_a.all, *scale_b.all)


@instruction
class SparseScaledMma(Halved[i32, f32, f32]):
    """A scaled product whose A is sparse."""

    asm = "$mnemonic {$results}, {$a}, {$b}, {$c}, $metadata, $selector, $scale_a, $scale_b;"

    def pattern(
        self,
        a: Regs[i32],
        b: Regs[i32],
        c: Regs[f32],
        metadata: Reg[i32],
        selector: Imm[i32],
        scale_a: Scales,
        scale_b: Scales,
    ) -> Regs[f32]:
        return self.computed(*a, *b, *c, metadata, selector, *scale_a.all, *scale_b.all)


Point: TypeAlias = tuple[Tile, Element[T], Element[T]]
"""A shape, and the element types of A and B."""


def _in_llvm(qualifiers: str) -> str:
    return qualifiers.replace("::", ".").replace("_", ".")


@multiclass
class Grid(Multiclass, Generic[T, U]):
    """A row of the manual's table: A and B of any of the `factors`, in each of the `tiles`."""

    accumulator: Element[U]
    factors: Sequence[Factor[T, U]]
    tiles: Mapping[Tile, Sequence[Need]]
    qualifier: str = ""
    narrow: Sequence[Need] = ()
    """What a factor of six or four bits needs besides."""

    def points(self) -> Iterator[tuple[Point[T], Matrices[T, U, U], Sequence[Need]]]:
        for (tile, needs), a, b in product(self.tiles.items(), self.factors, self.factors):
            more = () if {a.name, b.name} <= {each.name for each in FP8} else self.narrow
            of = Matrices(tile, a, b, self.accumulator, self.accumulator)
            yield (tile, a, b), of, [*needs, *more]


def dense(
    of: Matrices[T, U, Out],
    needs: Sequence[Need],
    layouts: str = "row.col",
    qualifier: str = "",
    operation: str = "",
) -> Mma[T, U, Out]:
    shape = f"{of.tile.name}.{layouts}{qualifier}"
    op = together(f"mma{operation}.{_in_llvm(shape)}.{of.intrinsic_types}")
    return Mma(of, f"mma.sync.aligned.{shape}.{of.types}{operation}", op, requires=needs)


@multiclass
class Dense(Grid[T, U]):
    operation: str = ""
    """What takes the place of multiplying and adding, for single bits."""

    def __getitem__(self, point: Point[T]) -> Mma[T, U, U]:
        return self.itself[point]

    @member
    def itself(self) -> dict[Point[T], Mma[T, U, U]]:
        return {
            point: dense(of, needs, "row.col", self.qualifier, self.operation)
            for point, of, needs in self.points()
        }


@multiclass
class Sparse(Grid[T, U]):
    """`mma.sp`, and the form whose metadata must be in order, which needs `ordering` too."""

    ordering: Sequence[Need] = ()
    only_ordered: bool = False

    def _forms(self, opcode: str, more: Sequence[Need]) -> dict[Point[T], SparseMma[T, U, U]]:
        found: dict[Point[T], SparseMma[T, U, U]] = {}
        for point, of, needs in self.points():
            shape = f"{of.tile.name}.row.col{self.qualifier}"
            op = together(f"{_in_llvm(f'{opcode}.{shape}')}.{of.intrinsic_types}")
            mnemonic = f"{opcode}.sync.aligned.{shape}.{of.types}"
            found[point] = SparseMma(of, mnemonic, op, requires=[*needs, *more])
        return found

    @member
    def itself(self) -> dict[Point[T], SparseMma[T, U, U]]:
        return {} if self.only_ordered else self._forms("mma.sp", ())

    @member
    def ordered(self) -> dict[Point[T], SparseMma[T, U, U]]:
        return self._forms("mma.sp::ordered_metadata", self.ordering)


@multiclass
class BlockScaled(Multiclass):
    """One kind, with `vector` factors of the type `scale` for each row; 0 leaves it unsaid."""

    kind: str
    factors: Sequence[Factor[i32, f32]]
    vector: int
    scale: str
    tile: Tile
    sparse_tile: Tile
    sparse_needs: Sequence[Need] = ()

    def _each(
        self, opcode: str, tile: Tile
    ) -> Iterator[tuple[Point[i32], Matrices[i32, f32, f32], str, Intrinsic]]:
        shape, size = f"{tile.name}.row.col", self.vector
        for a, b in product(self.factors, repeat=2):
            of = Matrices(tile, a, b, F32, F32)
            types = f"{of.types}.{self.scale}"
            said, word = (f".scale_vec::{size}X", f".scale.{size}x") if size else ("", "")
            mnemonic = f"{opcode}.sync.aligned.{shape}.kind::{self.kind}.block_scale{said}.{types}"
            op = together(f"{_in_llvm(opcode)}.block.scale.{shape}.{self.kind}{word}.{types}")
            yield (tile, a, b), of, mnemonic, op

    @member
    def itself(self) -> dict[Point[i32], ScaledMma]:
        return {
            point: ScaledMma(of, text, op) for point, of, text, op in self._each("mma", self.tile)
        }

    @member
    def sparse(self) -> dict[Point[i32], SparseScaledMma]:
        return {
            point: SparseScaledMma(of, text, op, requires=self.sparse_needs)
            for point, of, text, op in self._each("mma.sp::ordered_metadata", self.sparse_tile)
        }
