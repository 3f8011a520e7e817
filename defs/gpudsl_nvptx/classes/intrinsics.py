"""LLVM's NVVM intrinsics as nodes, and the operands that their instructions share."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Generic, TypeAlias

from gpudsl import (
    Effect,
    Intrinsic,
    Keyword,
    Kind,
    Kinds,
    Repeated,
    T,
    U,
    Value,
    any_of,
    const,
    i64,
    instruction,
    operand,
)
from gpudsl.nodes import add
from gpudsl.syntax import Spelling, assign, one_of

from .addresses import Offset
from .instructions import PTX
from .operands import Reg

Regs: TypeAlias = tuple[Reg[T], ...]
"""Any number of registers of one type. The instruction's `kinds` says how many."""
Does: TypeAlias = Callable[..., object] | None
"""The behaviour of an intrinsic, as a function of its operands."""


def counts(**operands: int) -> dict[str, list[Kind]]:
    """For `kinds`: how many there are of each. An optional operand has 0 or 1."""
    return {name: [Repeated(int(count))] for name, count in operands.items()}


def _named(name: str) -> str:
    return f"nvvm_{name.replace('.', '_')}"


@cache
def pure(name: str, behaviour: Does = None) -> Intrinsic:
    """`llvm.nvvm.<name>`, whose result depends on its operands alone."""
    return Intrinsic(_named(name), behaviour=behaviour, intrinsic=f"llvm.nvvm.{name}")


@cache
def reading(name: str) -> Intrinsic:
    """One that reads memory."""
    return Intrinsic(_named(name), intrinsic=f"llvm.nvvm.{name}", may_load=True)


@cache
def writing(name: str) -> Intrinsic:
    """One that writes memory."""
    return Intrinsic(_named(name), intrinsic=f"llvm.nvvm.{name}", may_store=True)


@cache
def together(name: str) -> Intrinsic:
    """One that a warp computes together, from registers alone."""
    return Intrinsic(_named(name), intrinsic=f"llvm.nvvm.{name}", convergent=True, has_chain=True)


@cache
def acting(name: str, behaviour: Does = None) -> Intrinsic:
    """One that other threads can notice, and that keeps its place among memory accesses."""
    return Intrinsic(
        _named(name),
        behaviour=behaviour,
        intrinsic=f"llvm.nvvm.{name}",
        may_load=True,
        may_store=True,
        convergent=True,
    )


class CoherentSpace(Keyword, Enum):
    """A space that threads share, under its number in LLVM IR."""

    GENERIC = 0, ""
    GLOBAL = 1, ".global"
    SHARED = 3, ".shared", ".shared::cta"


@operand
class Pointer(Value[i64]):
    """An address in a register, plus any offset."""

    base: Reg[i64]
    offset: Offset[i64] = const(i64, 0)

    def asm(self) -> Spelling:
        return "[$base", one_of(assign(self.offset.bits, 0), "+$offset"), "]"

    def matches(self) -> Value[i64]:
        return any_of(add(self.base, self.offset), self.base)

    @property
    def address(self) -> Value[i64]:
        """For a behaviour."""
        return add(self.base, self.offset)


@instruction
class Computes(PTX, Generic[T, U]):
    """A result from `arity` registers of one type, as an intrinsic gives it."""

    to: type[T]
    source: type[U]
    arity: int
    mnemonic: str
    op: Intrinsic
    asm = "$mnemonic $dst, $src;"

    def pattern(self, src: Regs[U]) -> Reg[T]:
        return self.op.value(self.to, *src)

    def kinds(self) -> Kinds:
        return counts(src=self.arity)


@instruction
class Signals(PTX):
    """An intrinsic with no operand."""

    mnemonic: str
    op: Intrinsic
    asm = "$mnemonic;"

    def pattern(self) -> Effect:
        return self.op.effect()


@instruction
class Acting(PTX):
    """An instruction with the effects of an `acting` intrinsic, and no node of its own."""

    may_load = True
    may_store = True
    convergent = True
