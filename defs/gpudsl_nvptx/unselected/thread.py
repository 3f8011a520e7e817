"""The stack, breakpoints, and ordered accesses to single bytes."""

from itertools import product
from typing import TypeVar

from gpudsl import (
    Effect,
    Imm,
    const,
    i16,
    i32,
    i64,
    instruction,
    let,
    no_pattern,
)
from gpudsl.behaviour import fail

from ..behaviour.accesses import load_into, store_from
from ..classes.addresses import COHERENT, Space
from ..classes.atomic import SCOPES, Order, Scope
from ..classes.instructions import PTX
from ..classes.intrinsics import Pointer
from ..classes.operands import Reg
from ..processors import PTX73, PTX82, SM52, SM70


@instruction
class Breakpoint(PTX):
    """Stop for a debugger, if there is one."""

    asm = "brkpt;"
    side_effects = True

    def pattern(self) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        fail("the program came to a breakpoint")


@instruction
class SaveStack(PTX):
    """Give the stack pointer."""

    asm = "stacksave.u64 $dst;"
    side_effects = True

    def pattern(self) -> Reg[i64]:
        no_pattern()


@instruction
class RestoreStack(PTX):
    """Set the stack pointer to what was saved."""

    asm = "stackrestore.u64 $a;"
    side_effects = True

    def pattern(self, a: Reg[i64]) -> Effect:
        no_pattern()


@instruction
class Allocate(PTX):
    """Take bytes from the stack, and give their address in local memory."""

    asm = "alloca.u64 $dst, $size, $align;"
    side_effects = True

    def pattern(self, size: Reg[i64], align: Imm[i32]) -> Reg[i64]:
        no_pattern()


@instruction
class ByteLoad(PTX):
    space: Space
    qualifiers: str
    asm = "ld$qualifiers$space.b8 $dst, $addr;"
    may_load = True

    def pattern(self, addr: Pointer) -> Reg[i16]:
        no_pattern()

    def behaviour(self, dst: Reg[i16], addr: Pointer) -> None:
        load_into(dst, "b8", const(i32, self.space.number), addr.address)


@instruction
class ByteStore(PTX):
    space: Space
    qualifiers: str
    asm = "st$qualifiers$space.b8 $addr, $src;"
    may_store = True

    def pattern(self, src: Reg[i16], addr: Pointer) -> Effect:
        no_pattern()

    def behaviour(self, src: Reg[i16], addr: Pointer) -> None:
        store_from(src, "b8", const(i32, self.space.number), addr.address)


_Byte = TypeVar("_Byte", ByteLoad, ByteStore)


def ordered(form: type[_Byte], strong: Order) -> dict[tuple[Order, Scope, Space], _Byte]:
    return {
        (order, scope, space): form(space, order.spelling + scope.spelling, requires=scope.needs)
        for order, scope, space in product((Order.RELAXED, strong), SCOPES, COHERENT)
    }


LD_ORDERED_i8 = ordered(ByteLoad, Order.ACQUIRE)
ST_ORDERED_i8 = ordered(ByteStore, Order.RELEASE)
LD_MMIO_i8 = ByteLoad(Space.GLOBAL, ".mmio.relaxed.sys", requires=[SM70, PTX82])
ST_MMIO_i8 = ByteStore(Space.GLOBAL, ".mmio.relaxed.sys", requires=[SM70, PTX82])
BRKPT = Breakpoint()

with let(requires=[SM52, PTX73]):
    STACKSAVE, STACKRESTORE, ALLOCA = SaveStack(), RestoreStack(), Allocate()
