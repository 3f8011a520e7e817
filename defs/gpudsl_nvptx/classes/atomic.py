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
    Imm,
    Keyword,
    Multiclass,
    Need,
    Rewrite,
    T,
    Value,
    bf16,
    f32,
    i32,
    i64,
    instruction,
    iPTR,
    member,
    multiclass,
    operand,
    pattern,
    rewrite,
)
from gpudsl.behaviour import write
from gpudsl.nodes import atomic_load, atomic_store
from gpudsl.syntax import Rule, require

from ..behaviour.accesses import Word, address, load_into, store_from, update
from ..processors import SM60, SM70, SM90
from ..registers import HALVES, v2bf16
from .addresses import (
    COHERENT,
    MODES,
    Address,
    At,
    Register64,
    Space,
    within,
)
from .instructions import PTX, A
from .memory import Base, Displacement, Loads, Stores, Volatile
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
        return Condition("scope", (Scope.GPU if self is Scope.UNSAID else self).number)

    @property
    def needs(self) -> list[Need]:
        return [SM90 if self is Scope.CLUSTER else SM70]


SCOPES = (Scope.CTA, Scope.CLUSTER, Scope.GPU, Scope.SYS)
UNSCOPED_TYPES = (i32, i64, f32)
"""Those that had atomics before there were scopes."""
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
        # No thread outside the GPU can reach shared memory.
        any_scope = self.scope is Scope.UNSAID and self.space is Space.SHARED
        return self.space.accessed, self.order.asked, *(() if any_scope else (self.scope.asked,))

    def needs(self, mode: type[Address]) -> list[Need]:
        scoped = self.scope.needs if self.scope is not Scope.UNSAID else []
        if self.order is Order.UNSAID and self.scope in (Scope.CTA, Scope.SYS):
            scoped = [SM60]
        return [*mode.needs(self.space), *scoped]


def stated(*orders: Order) -> list[Consistency]:
    return [Consistency(*keywords) for keywords in product(orders, SCOPES, COHERENT)]


UNSTATED = [Consistency(Order.UNSAID, Scope.UNSAID, space) for space in COHERENT]
BEYOND_BLOCK = (Space.GENERIC, Space.GLOBAL)
"""The spaces in which a relaxed access needs a scope."""
NOT_VOLATILE, VOLATILE = Condition("volatile", 0), Condition("volatile", 1)


def scoped(*scopes: Scope) -> list[Consistency]:
    return [Consistency(Order.UNSAID, *keywords) for keywords in product(scopes, BEYOND_BLOCK)]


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

    def behaviour(
        self, dst: Reg[T], how_space: Word, addr: Base, b: Reg[T], addr_offset: Displacement = None
    ) -> None:
        write(dst, update(self.suffix, how_space, address(addr, addr_offset), b))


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
        return (
            None if self.vt in (*HALVES, bf16, v2bf16) else Update(self.mode, self.suffix, self.op)
        )

    @pattern
    def by_register(self, addr: At, b: Value[T]) -> Iterator[Rewrite]:
        # The other orderings and scopes are rare, and so have just the plainest mode.
        rare = stated(*SYNCHRONISING) + scoped(Scope.CTA, Scope.CLUSTER)
        for how in UNSTATED + scoped(Scope.SYS) + (rare if self.mode is Register64 else []):
            node = self.op(addr, b).where(*how.facts)
            yield rewrite(node, to=self.r(how, addr, b)).let(requires=how.needs(self.mode))

    @pattern
    def by_literal(self, addr: At, b: Imm[T]) -> Iterator[Rewrite]:
        if self.i is not None:
            for how in UNSTATED + scoped(Scope.SYS):
                node = self.op(addr, b).where(*how.facts)
                yield rewrite(node, to=self.i(how, addr, b)).let(requires=how.needs(self.mode))

    @pattern
    def before_scopes(self, addr: At, b: Value[T]) -> Iterator[Rewrite]:
        """The GPU was then the widest scope."""
        for how in UNSTATED if self.mode is Register64 and self.vt in UNSCOPED_TYPES else ():
            if how.space in BEYOND_BLOCK:
                node = self.op(addr, b).where(how.space.accessed, how.order.asked, Scope.SYS.asked)
                yield rewrite(node, to=self.r(how, addr, b)).let(requires=[~SM60])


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

    def behaviour(
        self, dst: Reg[T], how_space: Word, addr: Base, addr_offset: Displacement = None
    ) -> None:
        load_into(dst, self.suffix, how_space, address(addr, addr_offset))


@instruction
class AtomicStore(Atomic[At], Generic[T, At]):
    """A store that the memory model orders."""

    asm = "st$how.$suffix $addr, $src;"

    def pattern(self, src: Reg[T], how: Consistency, addr: At) -> Effect:
        return atomic_store(src, addr)

    def behaviour(
        self, src: Reg[T], how_space: Word, addr: Base, addr_offset: Displacement = None
    ) -> None:
        store_from(src, self.suffix, how_space, address(addr, addr_offset))


@multiclass
class OrderedAccess(Multiclass, Generic[T, At]):
    """The atomic load and store of one type."""

    vt: type[T]
    mode: type[At]
    system: Sequence[Need] = ()
    """What the scope `.sys` needs besides."""

    def _needs(self, how: Consistency) -> list[Need]:
        return [*how.needs(self.mode), *(self.system if how.scope is Scope.SYS else ())]

    @member
    def ld(self) -> AtomicLoad[T, At]:
        return AtomicLoad(self.mode, f"b{self.vt.bits}", self.vt)

    @member
    def st(self) -> AtomicStore[T, At]:
        return AtomicStore(self.mode, f"b{self.vt.bits}")

    @pattern
    def load(self, addr: At) -> Iterator[Rewrite]:
        for how in stated(Order.RELAXED, Order.ACQUIRE):
            node = atomic_load(self.vt, addr).where(*how.facts, NOT_VOLATILE)
            yield rewrite(node, to=self.ld(how, addr)).let(requires=self._needs(how))

    @pattern
    def store(self, src: Value[T], addr: At) -> Iterator[Rewrite]:
        for how in stated(Order.RELAXED, Order.RELEASE):
            node = atomic_store(src, addr).where(*how.facts, NOT_VOLATILE)
            yield rewrite(node, to=self.st(src, how, addr)).let(requires=self._needs(how))


@multiclass
class VolatileAccess(Multiclass, Generic[T]):
    """Relaxed atomic loads and stores as volatile ones, which are relaxed for the whole system."""

    loads: Loads[T]
    stores: Stores[T]
    when: Condition

    @pattern
    def relaxed(self, value: Value[T], addr: Register64) -> Iterator[Rewrite]:
        load, store = self.loads.itself["areg_64"].itself, self.stores.itself["areg_64"].itself
        for how in UNSTATED:
            loaded = load(Volatile.YES, how.space, addr)
            stored = store(value, Volatile.YES, how.space, addr)
            facts = how.space.accessed, how.order.asked, self.when
            yield rewrite(atomic_load(self.loads.vt, addr).where(*facts), to=loaded)
            yield rewrite(atomic_store(value, addr).where(*facts), to=stored)


_DEVICE = Space.GLOBAL.accessed, Order.RELAXED.asked, VOLATILE


@instruction
class DeviceLoad(PTX, Generic[T]):
    """A load that is always performed, and never more widely: memory-mapped I/O."""

    vt: type[T]
    suffix: str
    asm = "ld.mmio.relaxed.sys.global.$suffix $dst, $addr;"

    def pattern(self, addr: Register64) -> Reg[T]:
        return atomic_load(self.vt, addr).where(*_DEVICE)


@instruction
class DeviceStore(PTX, Generic[T]):
    """A store that is always performed, and never joined with another."""

    vt: type[T]
    suffix: str
    asm = "st.mmio.relaxed.sys.global.$suffix $addr, $src;"

    def pattern(self, src: Reg[T], addr: Register64) -> Effect:
        return atomic_store(src, addr).where(*_DEVICE)
