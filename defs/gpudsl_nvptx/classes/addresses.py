"""State spaces and addressing modes."""

from collections.abc import Iterable
from enum import Enum
from typing import Annotated, ClassVar, Generic, TypeAlias, TypeVar

from gpudsl import (
    Bits,
    Condition,
    Features,
    I,
    Imm,
    InRange,
    Keyword,
    Multiclass,
    Need,
    Symbol,
    Value,
    address_space,
    const,
    i32,
    i64,
    instruction,
    iPTR,
    member,
    multiclass,
    operand,
)
from gpudsl.behaviour import no_behaviour, write
from gpudsl.nodes import add, addrspacecast
from gpudsl.syntax import Rule, require

from ..execution import LOCAL_WINDOW, SHARED_WINDOW
from ..processors import ADDR32
from .instructions import Unary
from .operands import Reg


class Space(Keyword, Enum):
    """A state space, under its number in LLVM IR."""

    GENERIC = 0, ""
    GLOBAL = 1, ".global"
    SHARED = 3, ".shared"
    CONST = 4, ".const"
    LOCAL = 5, ".local"
    PARAM = 101, ".param"

    @property
    def accessed(self) -> Condition:
        return address_space(self.number)


COHERENT = (Space.GENERIC, Space.GLOBAL, Space.SHARED)
"""The spaces that another thread can write, and so the ones with volatile and atomic accesses."""


def within(space: Bits, spaces: Iterable[Space]) -> Bits:
    return space.among(*(each.number for each in spaces))


class Address(Value[iPTR]):
    """An addressing mode: a complex pattern that matches a pointer of either width."""

    narrow: ClassVar[bool] = False
    named: ClassVar[bool] = False

    @classmethod
    def writable(cls) -> list[Space]:
        """A parameter can be read through a pointer, but written only by its name."""
        return [*COHERENT, Space.LOCAL, *([Space.PARAM] if cls.named else [])]

    @classmethod
    def needs(cls, space: Space) -> list[Need]:
        return [ADDR32] if cls.narrow and space is not Space.SHARED else []

    @classmethod
    def rules(cls, cpu: Features, space: Bits) -> list[Rule]:
        if not cls.narrow or ADDR32 in cpu:
            return []
        return [require(space == Space.SHARED.number, "only shared memory has 32-bit addresses")]


At = TypeVar("At", bound=Address)
"""An addressing mode."""

Offset: TypeAlias = Annotated[Imm[I], InRange(-(2**31), 2**31 - 1)]


@operand
class Variable(Address):
    base: Symbol[iPTR]
    named = True
    asm = "[$base]"


@operand
class VariablePlus(Address):
    base: Symbol[iPTR]
    offset: Offset[iPTR]
    named = True
    asm = "[$base+$offset]"

    def matches(self) -> Value[iPTR]:
        return add(self.base, self.offset)


@operand
class Register32(Address):
    base: Reg[i32]
    narrow = True
    asm = "[$base]"


@operand
class Register32Plus(Address):
    base: Reg[i32]
    offset: Offset[i32]
    narrow = True
    asm = "[$base+$offset]"

    def matches(self) -> Value[i32]:
        return add(self.base, self.offset)


@operand
class Register64(Address):
    base: Reg[i64]
    asm = "[$base]"


@operand
class Register64Plus(Address):
    base: Reg[i64]
    offset: Offset[i64]
    asm = "[$base+$offset]"

    def matches(self) -> Value[i64]:
        return add(self.base, self.offset)


MODES: dict[str, type[Address]] = {
    "avar": Variable,
    "asi": VariablePlus,
    "areg": Register32,
    "ari": Register32Plus,
    "areg_64": Register64,
    "ari_64": Register64Plus,
}


WINDOWS = {Space.SHARED: SHARED_WINDOW, Space.LOCAL: LOCAL_WINDOW}


@instruction
class Rebased(Unary[I]):
    """An address that another space has `distance` bytes further on."""

    distance: int = 0

    def behaviour(self, dst: Reg[I], a: Reg[I]) -> None:
        if self.vt is i32:
            no_behaviour()
        write(dst, a + self.distance)


@multiclass
class AddressCast(Multiclass, Generic[I]):
    """An address in a space as a generic one, and back."""

    vt: type[I]
    space: Space

    def _cast(self, stem: str, source: Space, to: Space) -> Unary[I]:
        spaces = const(i32, source.number), const(i32, to.number)
        mnemonic = f"{stem}{self.space.spelling}.u{self.vt.bits}"
        distance = WINDOWS.get(source, 0) - WINDOWS.get(to, 0)
        return Rebased(self.vt, mnemonic, lambda a: addrspacecast(self.vt, a, *spaces), distance)

    @member
    def itself(self) -> Unary[I]:
        return self._cast("cvta", self.space, Space.GENERIC)

    @member
    def to(self) -> Unary[I]:
        return self._cast("cvta.to", Space.GENERIC, self.space)
