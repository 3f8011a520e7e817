"""Scalar loads and stores."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from functools import partial
from typing import Generic, NamedTuple, TypeAlias

from gpudsl import (
    Bits,
    Condition,
    Effect,
    Features,
    Keyword,
    Multiclass,
    Need,
    Rewrite,
    T,
    Value,
    const,
    i32,
    i64,
    instruction,
    iPTR,
    member,
    multiclass,
    pattern,
    rewrite,
)
from gpudsl.nodes import load
from gpudsl.syntax import Rule, require

from ..behaviour.accesses import GLOBAL, Word, address, load_into, store_from
from .addresses import COHERENT, MODES, Address, At, Space, within
from .instructions import PTX
from .operands import Reg

Base: TypeAlias = Value[i64]
Displacement: TypeAlias = Value[i64] | None
"""The parts of an address, as a behaviour gets them. Not every mode has an offset."""


class Volatile(Keyword, Enum):
    NO = 0, ""
    YES = 1, ".volatile"


class Access(NamedTuple):
    """One way to reach memory: its keywords, the facts of the nodes it serves, and its features."""

    volatile: Volatile
    space: Space
    facts: tuple[Condition, ...]
    needs: list[Need]


def accesses(mode: type[Address], spaces: Iterable[Space]) -> Iterator[Access]:
    for space in spaces:
        needs = mode.needs(space)
        if space in COHERENT:
            for volatile in Volatile:
                facts = space.accessed, Condition("volatile", volatile.number)
                yield Access(volatile, space, facts, needs)
        else:  # no other thread can tell whether such an access is volatile
            yield Access(Volatile.NO, space, (space.accessed,), needs)


@instruction
class Memory(PTX, Generic[At]):
    """An instruction with the keywords `volatile` and `space`, and an address."""

    mode: type[At]

    def rules(self, cpu: Features, volatile: Bits, space: Bits) -> list[Rule]:
        plain = within(space, COHERENT) | (volatile == 0)
        return [require(plain, "this space has no volatile accesses"), *self.mode.rules(cpu, space)]


@instruction
class Writing(Memory[At]):
    """Any store."""

    def rules(self, cpu: Features, volatile: Bits, space: Bits) -> list[Rule]:
        allowed = require(within(space, self.mode.writable()), "this space cannot be written so")
        return [allowed, *super().rules(cpu, volatile, space)]


@instruction
class Load(Memory[At], Generic[T, At]):
    """A value from memory."""

    suffix: str
    read: Callable[[Value[iPTR]], Value[T]]
    asm = "ld$volatile$space.$suffix $dst, $addr;"
    selectable = False

    def pattern(self, volatile: Volatile, space: Space, addr: At) -> Reg[T]:
        return self.read(addr)

    def behaviour(
        self, dst: Reg[T], space: Word, addr: Base, addr_offset: Displacement = None
    ) -> None:
        load_into(dst, self.suffix, space, address(addr, addr_offset))


@instruction
class ReadOnlyLoad(PTX, Generic[T, At]):
    """A value from global memory that no thread writes, through the texture cache."""

    vt: type[T]
    mode: type[At]
    suffix: str
    asm = "ld.global.nc.$suffix $dst, $addr;"

    def pattern(self, addr: At) -> Reg[T]:
        unchanging = Condition("invariant"), Condition("volatile", 0)
        return load(self.vt, addr).where(Space.GLOBAL.accessed, *unchanging)

    def behaviour(self, dst: Reg[T], addr: Base, addr_offset: Displacement = None) -> None:
        load_into(dst, self.suffix, const(i32, GLOBAL), address(addr, addr_offset))


@instruction
class Store(Writing[At], Generic[T, At]):
    """A value to memory."""

    suffix: str
    write: Callable[[Value[T], Value[iPTR]], Effect]
    asm = "st$volatile$space.$suffix $addr, $src;"
    selectable = False

    def pattern(self, src: Reg[T], volatile: Volatile, space: Space, addr: At) -> Effect:
        return self.write(src, addr)

    def behaviour(
        self, src: Reg[T], space: Word, addr: Base, addr_offset: Displacement = None
    ) -> None:
        store_from(src, self.suffix, space, address(addr, addr_offset))


@multiclass
class LoadAt(Multiclass, Generic[T, At]):
    """A load in one addressing mode, with a pattern for each space."""

    vt: type[T]
    mode: type[At]
    suffix: str
    read: Callable[[Value[iPTR]], Value[T]]

    @member
    def itself(self) -> Load[T, At]:
        return Load(self.mode, self.suffix, self.read)

    @pattern
    def load(self, addr: At) -> Iterator[Rewrite]:
        node = self.read(addr)
        for volatile, space, facts, needs in accesses(self.mode, Space):
            loaded = self.itself(volatile, space, addr)
            yield rewrite(node.where(*facts), to=loaded).let(requires=needs)


@multiclass
class StoreAt(Multiclass, Generic[T, At]):
    """A store in one addressing mode, with a pattern for each space."""

    vt: type[T]
    mode: type[At]
    suffix: str
    write: Callable[[Value[T], Value[iPTR]], Effect]

    @member
    def itself(self) -> Store[T, At]:
        return Store(self.mode, self.suffix, self.write)

    @pattern
    def store(self, src: Value[T], addr: At) -> Iterator[Rewrite]:
        node = self.write(src, addr)
        for volatile, space, facts, needs in accesses(self.mode, self.mode.writable()):
            stored = self.itself(src, volatile, space, addr)
            yield rewrite(node.where(*facts), to=stored).let(requires=needs)


@multiclass
class Loads(Multiclass, Generic[T]):
    """A load in every addressing mode."""

    vt: type[T]
    suffix: str
    read: Callable[[type[T], Value[iPTR]], Value[T]]

    @member
    def itself(self) -> dict[str, LoadAt[T, Address]]:
        read = partial(self.read, self.vt)
        return {name: LoadAt(self.vt, mode, self.suffix, read) for name, mode in MODES.items()}


@multiclass
class Stores(Multiclass, Generic[T]):
    """A store in every addressing mode."""

    vt: type[T]
    suffix: str
    write: Callable[[Value[T], Value[iPTR]], Effect]

    @member
    def itself(self) -> dict[str, StoreAt[T, Address]]:
        return {
            name: StoreAt(self.vt, mode, self.suffix, self.write) for name, mode in MODES.items()
        }
