"""The comparisons of halves that give two predicates, or a number."""

from enum import Enum
from typing import Generic

from gpudsl import (
    Keyword,
    Kinds,
    T,
    Value,
    const,
    f16,
    i1,
    i16,
    i32,
    instruction,
    let,
    no_pattern,
    pack,
    part,
    v2f16,
)
from gpudsl.behaviour import choose, nonzero, routine, write
from gpudsl.nodes import select

from ..behaviour.accesses import Word
from ..behaviour.floats import FORMATS, flushed
from ..classes.instructions import PTX
from ..classes.intrinsics import Regs, counts
from ..classes.operands import Reg
from ..flushing import COMPARISONS
from ..processors import PTX65, SM53, SM90
from ..registers import v2bf16


class HalfTest(Keyword, Enum):
    """In the order of `COMPARISONS`."""

    EQ, NE, LT, LE, GT, GE = (0, ".eq"), (1, ".ne"), (2, ".lt"), (3, ".le"), (4, ".gt"), (5, ".ge")
    EQU, NEU, LTU, LEU = (6, ".equ"), (7, ".neu"), (8, ".ltu"), (9, ".leu")
    GTU, GEU, NUM, NAN = (10, ".gtu"), (11, ".geu"), (12, ".num"), (13, ".nan")


@routine
def holds(name: str, test: Word, flushes: Word, a: Value[i16], b: Value[i16]) -> Value[i1]:
    x, y = (part(FORMATS[name], each) for each in (a, b))
    x, y = (select(nonzero(flushes), flushed(each), each) for each in (x, y))
    return choose(test, *(condition(x, y) for condition in COMPARISONS.values()))


def tested(
    source: str, test: Word, a: Value[T], b: Value[T], flushes: bool = False
) -> list[Value[i1]]:
    """For each half."""
    halves = ((part(i16, a, n), part(i16, b, n)) for n in range(a.value_type.bits // 16))
    return [holds(source.removesuffix("x2"), test, const(i32, flushes), *pair) for pair in halves]


@instruction
class CompareHalves(PTX, Generic[T]):
    """Compare halves, and give a predicate for each."""

    vt: type[T]
    source: str
    ftz: str = ""

    @property
    def asm(self) -> str:
        results = "$dst0|$dst1" if self.vt.bits > 16 else "$dst"
        return f"setp$test{self.ftz}.{self.source} {results}, $a, $b;"

    def pattern(self, a: Reg[T], b: Reg[T], test: HalfTest = HalfTest.EQ) -> Regs[i1]:
        no_pattern()

    def kinds(self) -> Kinds:
        return counts(dst=self.vt.bits // 16)

    def behaviour(self, results: Regs[i1], a: Reg[T], b: Reg[T], test: Word) -> None:
        found = tested(self.source, test, a, b, bool(self.ftz))
        for result, value in zip(results, found, strict=True):
            write(result, value)


@instruction
class CompareToNumber(PTX, Generic[T]):
    """Compare halves, and give for each 0 or else `true`: the float 1, or all ones."""

    vt: type[T]
    to: str
    source: str
    true: int
    asm = "set$test.$to.$source $dst, $a, $b;"

    def pattern(self, a: Reg[T], b: Reg[T], test: HalfTest = HalfTest.EQ) -> Reg[T]:
        no_pattern()

    def behaviour(self, dst: Reg[T], a: Reg[T], b: Reg[T], test: Word) -> None:
        yes, no = const(i16, self.true), const(i16, 0)
        found = [select(each, yes, no) for each in tested(self.source, test, a, b)]
        write(dst, pack(self.vt, *found) if len(found) > 1 else part(self.vt, found[0]))


with let(requires=[SM53]):
    SETP_v2f16 = CompareHalves(v2f16, "f16x2")
    SETP_FTZ_f16 = CompareHalves(f16, "f16", ".ftz")
    SETP_FTZ_v2f16 = CompareHalves(v2f16, "f16x2", ".ftz")
    SET_f16 = CompareToNumber(f16, "f16", "f16", 0x3C00)
    SET_v2f16 = CompareToNumber(v2f16, "f16x2", "f16x2", 0x3C00)
    SET_MASK_v2f16 = CompareToNumber(v2f16, "u32", "f16x2", -1, requires=[PTX65])

with let(requires=[SM90]):
    SETP_v2bf16 = CompareHalves(v2bf16, "bf16x2")
    SET_v2bf16 = CompareToNumber(v2bf16, "bf16x2", "bf16x2", 0x3F80)
    SET_MASK_v2bf16 = CompareToNumber(v2bf16, "u32", "bf16x2", -1)
