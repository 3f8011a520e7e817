"""Moves, and addresses between the generic space and the others."""

from collections.abc import Callable, Iterator
from typing import Generic

from gpudsl import (
    Flag,
    Rewrite,
    Symbol,
    T,
    U,
    Value,
    ValueType,
    bf16,
    const,
    f16,
    f32,
    f64,
    i1,
    i16,
    i32,
    i64,
    instruction,
    pack,
    part,
    pattern,
    rewrite,
    v2f16,
)
from gpudsl.nodes import bitconvert, build_vector, extractelt

from .classes.addresses import AddressCast, Space
from .classes.families import once
from .classes.forms import Move
from .classes.instructions import PTX, Convert, Op1
from .classes.operands import Reg, untyped
from .processors import ADDR32, PTX77, SM70
from .registers import SCALARS, v2bf16


@once
def move(vt: type[T]) -> Move[T]:
    return Move(vt, f"mov.{untyped(vt)}")


_HELD: list[type[ValueType]] = [i1, *SCALARS, v2f16, v2bf16]

MOV = {vt: move(vt) for vt in _HELD}

MOV_ADDR32 = Op1[i32, Symbol[i32]]("mov.b32", lambda a: a)
MOV_ADDR64 = Op1[i64, Symbol[i64]]("mov.b64", lambda a: a)

_SAME_SIZE = (
    (i16, f16),
    (i16, bf16),
    (f16, bf16),
    (i32, f32),
    (i64, f64),
    (i32, v2f16),
    (f32, v2f16),
    (i32, v2bf16),
)


@once
def bitcast(to: type[T], source: type[U]) -> Convert[T, U]:
    return Convert(to, source, f"mov.b{to.bits}", bitconvert, flags=[Flag.Bitcast])


BITCAST = {
    (to, source): bitcast(to, source)
    for one, other in _SAME_SIZE
    for to, source in ((one, other), (other, one))
}


@instruction
class Join(PTX, Generic[T, U]):
    """Two registers side by side in one, the first at the low end."""

    whole: type[T]
    half: type[U]
    mnemonic: str
    op: Callable[[type[T], Value[U], Value[U]], Value[T]]
    asm = "$mnemonic $dst, {$low, $high};"
    description = "Join two registers into one, with the first at the low end."

    def pattern(self, low: Reg[U], high: Reg[U]) -> Reg[T]:
        return self.op(self.whole, low, high)


@instruction
class Split(PTX, Generic[T, U]):
    """The two halves of a register, the low one first."""

    whole: type[T]
    half: type[U]
    mnemonic: str
    asm = "$mnemonic {$results}, $a;"
    description = "Split a register into its halves, the low one first."

    def pattern(self, a: Reg[T]) -> tuple[Reg[U], Reg[U]]:
        return part(self.half, a, 0), part(self.half, a, 1)


PACK_i64 = Join(i64, i32, "mov.b64", pack)
PACK_v2f16 = Join(v2f16, f16, "mov.b32", build_vector)
PACK_v2bf16 = Join(v2bf16, bf16, "mov.b32", build_vector)
UNPACK_i64 = Split(i64, i32, "mov.b64")
UNPACK_v2f16 = Split(v2f16, f16, "mov.b32")
UNPACK_v2bf16 = Split(v2bf16, bf16, "mov.b32")


@pattern
def extract_half(a: Value[v2f16], b: Value[v2bf16]) -> Iterator[Rewrite]:
    for index, half in enumerate(UNPACK_v2f16(a)):
        yield rewrite(extractelt(f16, a, const(i32, index)), to=half)
    for index, brain in enumerate(UNPACK_v2bf16(b)):
        yield rewrite(extractelt(bf16, b, const(i32, index)), to=brain)


CVTA = {
    space: AddressCast(i64, space)
    for space in (Space.GLOBAL, Space.SHARED, Space.CONST, Space.LOCAL)
}
CVTA_PARAM = AddressCast(i64, Space.PARAM).let(requires=[SM70, PTX77])
CVTA32 = {space: AddressCast(i32, space).let(requires=[ADDR32]) for space in CVTA}
