"""128-bit registers, which are only moved and accessed atomically."""

from collections.abc import Iterator

from gpudsl import Flag, Rewrite, Value, i64, i128, let, pack, part, pattern, rewrite
from gpudsl.nodes import atomic_swap

from .atomics import ANY_ORDER
from .classes.addresses import Register64
from .classes.atomic import OrderedAccess, Scope, Update
from .classes.instructions import Op1
from .classes.operands import Reg
from .classes.swaps import OrderedSwaps
from .move import Join, Split
from .processors import PTX83, PTX84, SM70, SM90

with let(requires=[SM70, PTX83]):
    MOV_i128 = Op1[i128, Reg[i128]]("mov.b128", lambda a: a, flags=[Flag.MoveReg])
    PACK_i128 = Join(i128, i64, "mov.b128", pack)
    UNPACK_i128 = Split(i128, i64, "mov.b128")
    ORDERED_i128 = OrderedAccess(i128, Register64, system=[PTX84])


@pattern
def wide_of_halves(low: Value[i64], high: Value[i64]) -> Rewrite:
    return rewrite(pack(i128, low, high), to=PACK_i128(low, high))


@pattern
def half_of_wide(a: Value[i128]) -> Iterator[Rewrite]:
    for index, half in enumerate(UNPACK_i128(a)):
        yield rewrite(part(i64, a, index), to=half)


with let(requires=[SM90, PTX83]):
    ATOM_CAS_i128 = OrderedSwaps(i128, ANY_ORDER, system=[PTX84])
    ATOM_EXCH_i128 = Update[i128, Register64, Reg[i128]](Register64, "exch.b128", atomic_swap)


@pattern
def exchange_wide(addr: Register64, b: Value[i128]) -> Iterator[Rewrite]:
    for how in ANY_ORDER:
        node, needs = atomic_swap(addr, b).where(*how.facts), [PTX84] * (how.scope is Scope.SYS)
        yield rewrite(node, to=ATOM_EXCH_i128(how, addr, b)).let(requires=needs)
