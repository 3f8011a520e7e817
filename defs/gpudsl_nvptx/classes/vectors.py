"""Loads and stores of two or four registers, with the operands that LLVM gives them."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from typing import Annotated, Generic, TypeVar

from typing_extensions import NamedTuple

from gpudsl import (
    Effect,
    Imm,
    Keyword,
    Multiclass,
    Need,
    Rewrite,
    Satisfies,
    T,
    V,
    Value,
    VectorType,
    i32,
    instruction,
    iPTR,
    member,
    multiclass,
    no_pattern,
    operand,
    pack,
    part,
    pattern,
    profile,
    rewrite,
)
from gpudsl.behaviour import equal
from gpudsl.nodes import extload, load, store, truncstore

from ..behaviour.accesses import Word, address, load_vector, store_vector
from ..processors import VEC256
from .addresses import MODES, Address, At, Space
from .instructions import PTX
from .memory import Access, Base, Displacement, Memory, Volatile, Writing, accesses
from .operands import Reg


class Vec(Keyword, Enum):
    V2 = 2, ".v2"
    V4 = 4, ".v4"


class Sign(Keyword, Enum):
    UNSIGNED = 0, ".u"
    SIGNED = 1, ".s"
    FLOAT = 2, ".f"
    UNTYPED = 3, ".b"


@operand
class Transfer:
    """All that follows `ld` or `st` in the mnemonic."""

    volatile: Volatile = Volatile.NO
    space: Space = Space.GENERIC
    vec: Vec = Vec.V2
    sign: Sign = Sign.UNTYPED
    width: Annotated[int, Satisfies(lambda bits: bits.among(8, 16, 32, 64))] = 32
    asm = "$volatile$space$vec$sign$width"


class Two(NamedTuple, Generic[T]):
    dst1: Reg[T]
    dst2: Reg[T]


class Four(NamedTuple, Generic[T]):
    dst1: Reg[T]
    dst2: Reg[T]
    dst3: Reg[T]
    dst4: Reg[T]


Lanes = TypeVar("Lanes")
"""`Two` or `Four` results."""
W = TypeVar("W", bound=VectorType)
"""A second vector type."""


@instruction
class LoadVector(Memory[At], Generic[Lanes, At]):
    """Load two or four neighbouring values from memory."""

    asm = "ld$how {$results}, $addr;"
    may_load = True

    def pattern(self, how: Transfer, addr: At) -> Lanes:
        no_pattern()

    def behaviour(
        self,
        results: tuple[Word, ...],
        space: Word,
        sign: Word,
        width: Word,
        addr: Base,
        addr_offset: Displacement = None,
    ) -> None:
        load_vector(
            results, width, equal(sign, Sign.SIGNED.number), space, address(addr, addr_offset)
        )


@instruction
class StoreTwo(Writing[At], Generic[T, At]):
    """Store two values next to each other in memory."""

    asm = "st$how $addr, {$src1, $src2};"
    may_store = True

    def pattern(self, src1: Reg[T], src2: Reg[T], how: Transfer, addr: At) -> Effect:
        no_pattern()

    def behaviour(
        self,
        src1: Reg[T],
        src2: Reg[T],
        space: Word,
        width: Word,
        addr: Base,
        addr_offset: Displacement = None,
    ) -> None:
        store_vector((src1, src2), width, space, address(addr, addr_offset))


@instruction
class StoreFour(Writing[At], Generic[T, At]):
    """Store four values next to each other in memory."""

    asm = "st$how $addr, {$src1, $src2, $src3, $src4};"
    may_store = True

    def pattern(
        self, src1: Reg[T], src2: Reg[T], src3: Reg[T], src4: Reg[T], how: Transfer, addr: At
    ) -> Effect:
        no_pattern()

    def behaviour(
        self,
        src1: Reg[T],
        src2: Reg[T],
        src3: Reg[T],
        src4: Reg[T],
        space: Word,
        width: Word,
        addr: Base,
        addr_offset: Displacement = None,
    ) -> None:
        store_vector((src1, src2, src3, src4), width, space, address(addr, addr_offset))


@instruction
class LoadResult(PTX, Generic[Lanes]):
    """Part of what the last call returned."""

    suffix: str
    remark = "They are part of what the last call returned."
    asm = "ld.param.$suffix {$results}, [retval0+$b];"
    may_load = True
    side_effects = True

    def pattern(self, b: Imm[i32]) -> Lanes:
        no_pattern()


@profile
class Shape(Generic[T, V]):
    """A vector, the type of the registers that hold it, and how it lies in memory."""

    register: type[T]
    vector: type[V]
    memory: type[VectorType] | None = None
    """Where its lanes are narrower there."""
    selected: bool = True

    @property
    def count(self) -> int:
        return self.vector.bits // self.register.bits

    @property
    def needs(self) -> list[Need]:
        return [VEC256] if self.vector.bits == 256 else []

    def read(self, addr: Value[iPTR]) -> Value[V]:
        if self.memory is None:
            return load(self.vector, addr)
        return extload(self.vector, self.memory, addr)

    def write(self, value: Value[V], addr: Value[iPTR]) -> Effect:
        return store(value, addr) if self.memory is None else truncstore(self.memory, value, addr)

    def transfers(
        self, mode: type[Address], spaces: Sequence[Space]
    ) -> Iterator[tuple[Transfer, Access]]:
        if not self.selected:
            return
        size = (self.memory or self.vector).bits
        vec = Vec.V2 if self.count == 2 else Vec.V4
        for access in accesses(mode, [Space.GLOBAL] if size == 256 else spaces):
            how = Transfer(access.volatile, access.space, vec, width=size // self.count)
            yield how, access


@multiclass
class VectorAt(Multiclass, Generic[T, V, At]):
    """A vector access in one addressing mode, with a pattern for each space."""

    shape: Shape[T, V]
    mode: type[At]

    def loads(
        self, addr: At, emit: Callable[[Transfer, At], Sequence[Value[T]]]
    ) -> Iterator[Rewrite]:
        node = self.shape.read(addr)
        for how, access in self.shape.transfers(self.mode, list(Space)):
            loaded = pack(self.shape.vector, *emit(how, addr))
            yield rewrite(node.where(*access.facts), to=loaded).let(requires=access.needs)

    def stores(
        self, value: Value[V], addr: At, emit: Callable[[Transfer], Effect]
    ) -> Iterator[Rewrite]:
        node = self.shape.write(value, addr)
        for how, access in self.shape.transfers(self.mode, self.mode.writable()):
            yield rewrite(node.where(*access.facts), to=emit(how)).let(requires=access.needs)


@multiclass
class LoadV2(VectorAt[T, V, At]):
    @member
    def itself(self) -> LoadVector[Two[T], At]:
        return LoadVector(self.mode)

    @pattern
    def load(self, addr: At) -> Iterator[Rewrite]:
        return self.loads(addr, self.itself)


@multiclass
class LoadV4(VectorAt[T, V, At]):
    @member
    def itself(self) -> LoadVector[Four[T], At]:
        return LoadVector(self.mode)

    @pattern
    def load(self, addr: At) -> Iterator[Rewrite]:
        return self.loads(addr, self.itself)


@multiclass
class StoreV2(VectorAt[T, V, At]):
    @member
    def itself(self) -> StoreTwo[T, At]:
        return StoreTwo(self.mode)

    @pattern
    def store(self, value: Value[V], addr: At) -> Iterator[Rewrite]:
        x, y = (part(self.shape.register, value, n) for n in range(2))
        return self.stores(value, addr, lambda how: self.itself(x, y, how, addr))


@multiclass
class StoreV4(VectorAt[T, V, At]):
    @member
    def itself(self) -> StoreFour[T, At]:
        return StoreFour(self.mode)

    @pattern
    def store(self, value: Value[V], addr: At) -> Iterator[Rewrite]:
        x, y, z, w = (part(self.shape.register, value, n) for n in range(4))
        return self.stores(value, addr, lambda how: self.itself(x, y, z, w, how, addr))


@multiclass
class VectorLoads(Multiclass, Generic[T, V, W]):
    """Loads of two and of four registers of one type, in every addressing mode."""

    two: Shape[T, V]
    four: Shape[T, W]

    @member
    def v2(self) -> dict[str, LoadV2[T, V, Address]]:
        return {name: LoadV2(self.two, mode) for name, mode in MODES.items()}

    @member
    def v4(self) -> dict[str, LoadV4[T, W, Address]]:
        needs = self.four.needs
        return {name: LoadV4(self.four, mode).let(requires=needs) for name, mode in MODES.items()}


@multiclass
class VectorStores(Multiclass, Generic[T, V, W]):
    """Stores of two and of four registers of one type, in every addressing mode."""

    two: Shape[T, V]
    four: Shape[T, W]

    @member
    def v2(self) -> dict[str, StoreV2[T, V, Address]]:
        return {name: StoreV2(self.two, mode) for name, mode in MODES.items()}

    @member
    def v4(self) -> dict[str, StoreV4[T, W, Address]]:
        needs = self.four.needs
        return {name: StoreV4(self.four, mode).let(requires=needs) for name, mode in MODES.items()}
