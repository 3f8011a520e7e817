"""The classes of atomic accesses."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from itertools import product
from typing import Generic

from gpudsl import (
    Bits,
    Condition,
    Effect,
    Features,
    I,
    Imm,
    Keyword,
    Multiclass,
    Need,
    Rewrite,
    T,
    Value,
    instruction,
    iPTR,
    member,
    multiclass,
    operand,
    pattern,
    rewrite,
)
from gpudsl.nodes import atomic_cmp_swap, atomic_load, atomic_store
from gpudsl.syntax import Rule, require

from ..processors import SM70, SM90
from ..registers import HALVES
from .addresses import COHERENT, MODES, Address, At, Register32, Register64, Space, within
from .instructions import PTX, A, B
from .memory import Loads, Stores, Volatile
from .operands import Lit, Reg


class Order(Keyword, Enum):
    """A memory ordering, under its number in LLVM IR. Left unsaid, it is relaxed."""

    UNSAID = 0, ""
    RELAXED = 2, ".relaxed"
    ACQUIRE = 4, ".acquire"
    RELEASE = 5, ".release"
    ACQ_REL = 6, ".acq_rel"

    @property
    def asked(self) -> Condition:
        weak = self in (Order.UNSAID, Order.RELAXED)
        return Condition("ordering", 0, 1, 2) if weak else Condition("ordering", self.number)


class Scope(Keyword, Enum):
    """The threads that an ordering is for. Left unsaid, they are those of the GPU."""

    SYS = 0, ".sys"
    UNSAID = 1, ""
    CTA = 2, ".cta"
    CLUSTER = 3, ".cluster"
    GPU = 4, ".gpu"

    @property
    def asked(self) -> Condition:
        return Condition("scope", self.number)

    @property
    def needs(self) -> list[Need]:
        return [SM90 if self is Scope.CLUSTER else SM70]


SCOPES = (Scope.CTA, Scope.CLUSTER, Scope.GPU, Scope.SYS)
SYNCHRONISING = (Order.ACQUIRE, Order.RELEASE, Order.ACQ_REL)


@operand
class Consistency:
    """The keywords of an atomic access."""

    order: Order
    scope: Scope
    space: Space
    asm = "$order$scope$space"

    @property
    def facts(self) -> tuple[Condition, ...]:
        """What a node asks for, if these keywords serve it."""
        scoped = () if self.scope is Scope.UNSAID else (self.scope.asked,)
        return self.space.accessed, self.order.asked, *scoped

    def needs(self, mode: type[Address]) -> list[Need]:
        return [*mode.needs(self.space), *(() if self.scope is Scope.UNSAID else self.scope.needs)]


def stated(*orders: Order) -> list[Consistency]:
    return [Consistency(*keywords) for keywords in product(orders, SCOPES, COHERENT)]


UNSTATED = [Consistency(Order.UNSAID, Scope.UNSAID, space) for space in COHERENT]


@instruction
class Atomic(PTX, Generic[At]):
    """An access with a `Consistency` called `how`, whose patterns are one for each."""

    mode: type[At]
    suffix: str
    selectable = False

    def rules(self, cpu: Features, how_space: Bits) -> list[Rule]:
        coherent = within(how_space, COHERENT)
        return [require(coherent, "this space has no atomics"), *self.mode.rules(cpu, how_space)]


@instruction
class Update(Atomic[At], Generic[T, At, A]):
    """Changes a value in memory, and gives the old one."""

    op: Callable[[Value[iPTR], A], Value[T]]
    asm = "atom$how.$suffix $dst, $addr, $b;"

    def pattern(self, how: Consistency, addr: At, b: A) -> Reg[T]:
        return self.op(addr, b)


@multiclass
class UpdateAt(Multiclass, Generic[T, At]):
    """An update in one addressing mode."""

    vt: type[T]
    mode: type[At]
    suffix: str
    op: Callable[[Value[iPTR], Value[T]], Value[T]]

    @member
    def r(self) -> Update[T, At, Reg[T]]:
        return Update(self.mode, self.suffix, self.op)

    @member
    def i(self) -> Update[T, At, Lit[T]] | None:
        return None if self.vt in HALVES else Update(self.mode, self.suffix, self.op)

    @pattern
    def by_register(self, addr: At, b: Value[T]) -> Iterator[Rewrite]:
        # The orderings that synchronise are rare, and so have just the plainest mode.
        for how in UNSTATED + (stated(*SYNCHRONISING) if self.mode is Register64 else []):
            node = self.op(addr, b).where(*how.facts)
            yield rewrite(node, to=self.r(how, addr, b)).let(requires=how.needs(self.mode))

    @pattern
    def by_literal(self, addr: At, b: Imm[T]) -> Iterator[Rewrite]:
        if self.i is not None:
            for how in UNSTATED:
                node = self.op(addr, b).where(*how.facts)
                yield rewrite(node, to=self.i(how, addr, b)).let(requires=how.needs(self.mode))


@multiclass
class Atom(Multiclass, Generic[T]):
    """`atom` with one operation at one type."""

    vt: type[T]
    suffix: str
    op: Callable[[Value[iPTR], Value[T]], Value[T]]

    @member
    def itself(self) -> dict[str, UpdateAt[T, Address]]:
        modes = ("avar", "areg", "areg_64", "ari_64")
        return {name: UpdateAt(self.vt, MODES[name], self.suffix, self.op) for name in modes}


@instruction
class AtomicLoad(Atomic[At], Generic[T, At]):
    """A load that the memory model orders."""

    vt: type[T]
    asm = "ld$how.$suffix $dst, $addr;"

    def pattern(self, how: Consistency, addr: At) -> Reg[T]:
        return atomic_load(self.vt, addr)


@instruction
class AtomicStore(Atomic[At], Generic[T, At]):
    """A store that the memory model orders."""

    asm = "st$how.$suffix $addr, $src;"

    def pattern(self, src: Reg[T], how: Consistency, addr: At) -> Effect:
        return atomic_store(src, addr)


@multiclass
class OrderedAccess(Multiclass, Generic[T, At]):
    """The atomic load and store of one type."""

    vt: type[T]
    mode: type[At]

    @member
    def ld(self) -> AtomicLoad[T, At]:
        return AtomicLoad(self.mode, f"b{self.vt.bits}", self.vt)

    @member
    def st(self) -> AtomicStore[T, At]:
        return AtomicStore(self.mode, f"b{self.vt.bits}")

    @pattern
    def load(self, addr: At) -> Iterator[Rewrite]:
        for how in stated(Order.RELAXED, Order.ACQUIRE):
            node = atomic_load(self.vt, addr).where(*how.facts)
            yield rewrite(node, to=self.ld(how, addr)).let(requires=how.needs(self.mode))

    @pattern
    def store(self, src: Value[T], addr: At) -> Iterator[Rewrite]:
        for how in stated(Order.RELAXED, Order.RELEASE):
            node = atomic_store(src, addr).where(*how.facts)
            yield rewrite(node, to=self.st(src, how, addr)).let(requires=how.needs(self.mode))


@multiclass
class VolatileAccess(Multiclass, Generic[T]):
    """Relaxed atomic loads and stores, as volatile ones."""

    loads: Loads[T]
    stores: Stores[T]

    @pattern
    def relaxed(self, value: Value[T], addr: Register64) -> Iterator[Rewrite]:
        load, store = self.loads.itself["areg_64"].itself, self.stores.itself["areg_64"].itself
        for how in UNSTATED:
            loaded = load(Volatile.YES, how.space, addr)
            stored = store(value, Volatile.YES, how.space, addr)
            yield rewrite(atomic_load(self.loads.vt, addr).where(*how.facts), to=loaded)
            yield rewrite(atomic_store(value, addr).where(*how.facts), to=stored)


@instruction
class OrderedSwap(Atomic[At], Generic[I, At]):
    """Compare and swap, with an ordering and a scope."""

    asm = "atom$how.cas.$suffix $dst, $addr, $b, $c;"

    def pattern(self, how: Consistency, addr: At, b: Reg[I], c: Reg[I]) -> Reg[I]:
        return atomic_cmp_swap(addr, b, c)


@multiclass
class OrderedSwaps(Multiclass, Generic[I]):
    vt: type[I]
    serving: Sequence[Consistency]

    @member
    def itself(self) -> OrderedSwap[I, Register64]:
        return OrderedSwap(Register64, f"b{self.vt.bits}")

    @pattern
    def swap(self, addr: Register64, b: Value[I], c: Value[I]) -> Iterator[Rewrite]:
        for how in self.serving:
            node = atomic_cmp_swap(addr, b, c).where(*how.facts)
            yield rewrite(node, to=self.itself(how, addr, b, c)).let(requires=how.needs(Register64))


@instruction
class Swap(PTX, Generic[I, At, A, B]):
    """Compare and swap, relaxed."""

    space: Space
    op: Callable[[At, A, B], Value[I]]
    bits: int
    asm = "atom$space.cas.b$bits $dst, $addr, $b, $c;"

    def pattern(self, addr: At, b: A, c: B) -> Reg[I]:
        return self.op(addr, b, c).where(self.space.accessed, Order.UNSAID.asked)


@multiclass
class SwapAt(Multiclass, Generic[I, At]):
    vt: type[I]
    mode: type[At]
    space: Space
    separator = ""

    @member
    def reg(self) -> Swap[I, At, Reg[I], Reg[I]]:
        return Swap(self.space, atomic_cmp_swap, self.vt.bits)

    @member
    def imm1(self) -> Swap[I, At, Lit[I], Reg[I]]:
        return Swap(self.space, atomic_cmp_swap, self.vt.bits)

    @member
    def imm2(self) -> Swap[I, At, Reg[I], Lit[I]]:
        return Swap(self.space, atomic_cmp_swap, self.vt.bits)

    @member
    def imm3(self) -> Swap[I, At, Lit[I], Lit[I]]:
        return Swap(self.space, atomic_cmp_swap, self.vt.bits)


@multiclass
class CompareAndSwap(Multiclass, Generic[I]):
    """`atom.cas` in one space, through pointers of both widths."""

    vt: type[I]
    space: Space
    separator = ""

    @member
    def p32(self) -> SwapAt[I, Register32]:
        return SwapAt(self.vt, Register32, self.space).let(requires=Register32.needs(self.space))

    @member
    def p64(self) -> SwapAt[I, Register64]:
        return SwapAt(self.vt, Register64, self.space)
