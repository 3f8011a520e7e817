"""The classes of compare and swap."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic

from gpudsl import (
    I,
    Multiclass,
    Need,
    Rewrite,
    Value,
    const,
    i32,
    instruction,
    member,
    multiclass,
    pattern,
    rewrite,
)
from gpudsl.behaviour import write
from gpudsl.nodes import atomic_cmp_swap

from ..behaviour.accesses import Word, address, update
from ..processors import SM60
from .addresses import (
    At,
    Register32,
    Register64,
    Register64Plus,
    Space,
)
from .atomic import BEYOND_BLOCK, Atomic, Consistency, Order, Scope
from .instructions import PTX, A, B
from .memory import Base, Displacement
from .operands import Lit, Reg


@instruction
class OrderedSwap(Atomic[At], Generic[I, At]):
    """Compare and swap, with an ordering and a scope."""

    asm = "atom$how.cas.$suffix $dst, $addr, $b, $c;"

    def pattern(self, how: Consistency, addr: At, b: Reg[I], c: Reg[I]) -> Reg[I]:
        return atomic_cmp_swap(addr, b, c)

    def behaviour(
        self,
        dst: Reg[I],
        how_space: Word,
        addr: Base,
        b: Reg[I],
        c: Reg[I],
        addr_offset: Displacement = None,
    ) -> None:
        write(dst, update(f"cas.{self.suffix}", how_space, address(addr, addr_offset), b, c))


@multiclass
class OrderedSwaps(Multiclass, Generic[I]):
    vt: type[I]
    serving: Sequence[Consistency]
    system: Sequence[Need] = ()
    """What the scope `.sys` needs besides."""

    @member
    def itself(self) -> OrderedSwap[I, Register64]:
        return OrderedSwap(Register64, f"b{self.vt.bits}")

    @member
    def offset(self) -> OrderedSwap[I, Register64Plus]:
        return OrderedSwap(Register64Plus, f"b{self.vt.bits}")

    @pattern
    def swap(
        self, addr: Register64, further: Register64Plus, b: Value[I], c: Value[I]
    ) -> Iterator[Rewrite]:
        for how in self.serving:
            needs = [*how.needs(Register64), *(self.system if how.scope is Scope.SYS else ())]
            plain, offset = (atomic_cmp_swap(at, b, c).where(*how.facts) for at in (addr, further))
            yield rewrite(plain, to=self.itself(how, addr, b, c)).let(requires=needs)
            yield rewrite(offset, to=self.offset(how, further, b, c)).let(requires=needs)


@instruction
class Swap(PTX, Generic[I, At, A, B]):
    """Compare and swap, relaxed."""

    space: Space
    op: Callable[[At, A, B], Value[I]]
    bits: int
    asm = "atom$space.cas.b$bits $dst, $addr, $b, $c;"

    def pattern(self, addr: At, b: A, c: B) -> Reg[I]:
        return self.op(addr, b, c).where(*Consistency(Order.UNSAID, Scope.UNSAID, self.space).facts)

    def behaviour(self, dst: Reg[I], addr: Base, b: Reg[I], c: Reg[I]) -> None:
        space = const(i32, self.space.number)
        write(dst, update(f"cas.b{self.bits}", space, address(addr), b, c))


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

    @pattern
    def before_scopes(self, addr: At, b: Value[I], c: Value[I]) -> Iterator[Rewrite]:
        """The GPU was then the widest scope."""
        if self.space in BEYOND_BLOCK:
            facts = self.space.accessed, Order.UNSAID.asked, Scope.SYS.asked
            node = atomic_cmp_swap(addr, b, c).where(*facts)
            yield rewrite(node, to=self.reg(addr, b, c)).let(requires=[~SM60])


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
