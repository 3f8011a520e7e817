"""The conversions of bytes and halves in every rounding mode, and those that clamp."""

from collections.abc import Iterator
from enum import Enum
from itertools import permutations, product
from typing import Generic

from gpudsl import (
    Keyword,
    T,
    U,
    ValueType,
    bf16,
    const,
    f16,
    f32,
    f64,
    i16,
    i32,
    i64,
    i128,
    instruction,
    no_pattern,
    v2f16,
)
from gpudsl.behaviour import choose, read, resized, write
from gpudsl.nodes import fpextend, smax, smin

from ..behaviour.accesses import BITS, Word
from ..behaviour.floats import FORMATS, converted
from ..classes.instructions import PTX
from ..classes.operands import Reg
from ..processors import SM80, SM90
from ..registers import v2bf16

HELD_IN: dict[str, type[ValueType]] = {
    "u8": i16, "u16": i16, "u32": i32, "u64": i64, "s8": i32, "s16": i32, "s32": i32, "s64": i64,
    "f16": f16, "bf16": bf16, "f32": f32, "f64": f64, "f16x2": v2f16, "bf16x2": v2bf16,
}  # fmt: skip
"""A register may be wider than its type, and a signed result fills it."""
INTEGERS = [name for name in HELD_IN if name[0] in "su"]


class Direction(Keyword, Enum):
    NEAREST = 0, ".rn"
    ZERO = 1, ".rz"
    DOWN = 2, ".rm"
    UP = 3, ".rp"


@instruction
class Directed(PTX, Generic[T, U]):
    """A conversion that rounds."""

    result: type[T]
    register: type[U]
    to: str
    source: str

    @property
    def asm(self) -> str:
        return f"cvt${{way}}{'i' * (self.to in INTEGERS)}.{self.to}.{self.source} $dst, $a;"

    def pattern(self, a: Reg[U], way: Direction = Direction.NEAREST) -> Reg[T]:
        no_pattern()

    def behaviour(self, dst: Reg[T], a: Reg[U], way: Word) -> None:
        bits = BITS[int(self.to.lstrip("bfsu"))]
        texts = (f"{each.spelling[1:]}.{self.to}.{self.source}" for each in Direction)
        found = choose(way, *(converted(bits, text, a) for text in texts))
        write(dst, resized(BITS[self.result.bits], found, signed=self.to[0] == "s"))


def directed(to: str, source: str) -> Directed[ValueType, ValueType]:
    if "bf16" not in (to, source):
        return Directed(HELD_IN[to], HELD_IN[source], to, source)
    exact = HELD_IN | {"s16": i16}  # ptxas takes no wider register beside a bf16
    first = SM80 if (to, source) == ("bf16", "f32") else SM90
    return Directed(exact[to], exact[source], to, source, requires=[first])


# The intrinsics have those between singles or doubles and integers of 32 or 64 bits.
_RARE = [
    (real, whole)
    for real, whole in product(FORMATS, INTEGERS)
    if (real.endswith("16") or int(whole[1:]) < 32) and (real, whole[1:]) != ("bf16", "8")
]
CVT_TO_REAL = {(real, whole): directed(real, whole) for real, whole in _RARE}
CVT_TO_WHOLE = {(whole, real): directed(whole, real) for real, whole in _RARE}
CVT_TO_HALF = {
    (to, source): directed(to, source)
    for to, source in product(("f16", "bf16"), FORMATS)
    if to != source
}


@instruction
class Resize(PTX, Generic[T, U]):
    """An integer as another, cut or clamped."""

    result: type[T]
    register: type[U]
    to: str
    source: str
    clamp: str
    asm = "cvt$clamp.$to.$source $dst, $a;"

    def pattern(self, a: Reg[U]) -> Reg[T]:
        no_pattern()

    def behaviour(self, dst: Reg[T], a: Reg[U]) -> None:
        found = resized(i128, read(BITS[int(self.source[1:])], a), signed=self.source[0] == "s")
        if self.clamp:
            found = smin(smax(found, const(i128, span(self.to)[0])), const(i128, span(self.to)[1]))
        cut = resized(BITS[int(self.to[1:])], found)
        write(dst, resized(BITS[self.result.bits], cut, signed=self.to[0] == "s"))


def span(name: str) -> tuple[int, int]:
    low = -(1 << int(name[1:]) - 1) if name[0] == "s" else 0
    return low, low + (1 << int(name[1:])) - 1


def resizes() -> Iterator[tuple[str, str, str]]:
    """Those that can clamp, and those of bytes. The others are spellings of what is selected."""
    for to, source in permutations(INTEGERS, 2):
        if span(to)[0] > span(source)[0] or span(to)[1] < span(source)[1]:
            yield to, source, ".sat"
        if "8" in (to[1:], source[1:]):
            yield to, source, ""


CVT_RESIZE = {
    (to, source, clamp[1:]): Resize(HELD_IN[to], HELD_IN[source], to, source, clamp)
    for to, source, clamp in resizes()
}


@instruction
class Widen(PTX):
    """No half is a subnormal single, so `.ftz` changes nothing."""

    asm = "cvt.ftz.f32.f16 $dst, $a;"
    selectable = False

    def pattern(self, a: Reg[f16]) -> Reg[f32]:
        return fpextend(f32, a)


CVT_FTZ_f32_f16 = Widen()
