"""`lop3`, masks, extensions, the modes of `prmt`, and the rarer dot products and distances."""

from collections.abc import Callable, Iterator
from functools import reduce
from itertools import product
from typing import Annotated, Generic, TypeAlias

from gpudsl import (
    I,
    Imm,
    InRange,
    J,
    Multiclass,
    Rewrite,
    T,
    Value,
    ValueType,
    const,
    f32,
    f64,
    i1,
    i8,
    i16,
    i32,
    i64,
    let,
    multiclass,
    node,
    part,
    pattern,
    rewrite,
)
from gpudsl.nodes import (
    add,
    and_,
    mul,
    or_,
    sext,
    shl,
    smax,
    smin,
    srl,
    sub,
    trunc,
    umax,
    umin,
    zext,
)

from .classes.families import IntOp2
from .classes.forms import Binary, Ternary
from .classes.instructions import Op3, Op4
from .classes.intrinsics import pure
from .classes.operands import Reg
from .move import move
from .nodes import Word2, Word3, bfe_s, bfe_u, bfi, ineg, not_, prmt, u32
from .processors import PTX43, PTX76, SM61, SM70

Word: TypeAlias = Value[i32]


@node()
class lop3(Word3):
    """Each bit is the one of `table` that the bits of `a`, `b` and `c` number, `a` the highest."""

    table: Imm[i32]

    def meaning(self) -> Word:
        return reduce(or_, map(self._row, range(8)))

    def _row(self, row: int) -> Word:
        sources = {4: self.a, 2: self.b, 1: self.c}
        literals = (value if row & weight else not_(value) for weight, value in sources.items())
        return reduce(and_, literals, ineg(and_(srl(self.table, u32(row)), u32(1))))


TruthTable: TypeAlias = Annotated[Imm[i32], InRange(0, 255)]
LOP3 = Op4[i32, Reg[i32], Reg[i32], Reg[i32], TruthTable]("lop3.b32", lop3, requires=[PTX43])


def of_two(name: str, formula: Callable[[Word, Word], Word]) -> Callable[[Word, Word], Word]:
    @node(f"nvvm_{name.replace('.', '_')}", intrinsic=f"llvm.nvvm.{name}")
    class made(Word2):
        def meaning(self) -> Word:
            return formula(self.a, self.b)

    return made


def of_three(
    name: str, formula: Callable[[Word, Word, Word], Word], intrinsic: bool = True
) -> Callable[[Word, Word, Word], Word]:
    @node(f"nvvm_{name.replace('.', '_')}", intrinsic=f"llvm.nvvm.{name}" * intrinsic)
    class made(Word3):
        def meaning(self) -> Word:
            return formula(self.a, self.b, self.c)

    return made


def limited(mode: str, count: Word) -> Word:
    return umin(count, u32(32)) if mode == "clamp" else and_(count, u32(31))


def mask(mode: str) -> Binary[i32, i32]:
    def formula(start: Word, length: Word) -> Word:
        return bfi(u32(-1), u32(0), limited(mode, start), limited(mode, length))

    return Binary(i32, i32, f"bmsk.{mode}.b32", of_two(f"bmsk.{mode}", formula), ordered=True)


def extension(mode: str, signed: bool) -> Binary[i32, i32]:
    def formula(value: Word, length: Word) -> Word:
        return (bfe_s if signed else bfe_u)(value, u32(0), limited(mode, length))

    op = of_two(f"{'sext' if signed else 'zext'}.{mode}", formula)
    return Binary(i32, i32, f"szext.{mode}.{'s' if signed else 'u'}32", op)


with let(requires=[SM70, PTX76]):
    BMSK_CLAMP, BMSK_WRAP = mask("clamp"), mask("wrap")
    SEXT_CLAMP, SEXT_WRAP = extension("clamp", True), extension("wrap", True)
    ZEXT_CLAMP, ZEXT_WRAP = extension("clamp", False), extension("wrap", False)


def permutation(mode: str, *selectors: int, intrinsic: bool = False) -> Ternary[i32]:
    """The low two bits of `c` choose among the `selectors` of a plain `prmt`."""
    table = const(i64, sum(selector << 16 * n for n, selector in enumerate(selectors)))

    def formula(a: Word, b: Word, c: Word) -> Word:
        return prmt(a, b, trunc(i32, srl(table, shl(and_(c, u32(3)), u32(4)))))

    name = f"prmt.{mode}" if intrinsic else f"prmt.{mode}.both"
    return Ternary(i32, f"prmt.b32.{mode}", of_three(name, formula, intrinsic))


PRMT_F4E = permutation("f4e", 0x3210, 0x4321, 0x5432, 0x6543, intrinsic=True)
PRMT_B4E = permutation("b4e", 0x5670, 0x6701, 0x7012, 0x0123, intrinsic=True)
PRMT_RC8 = permutation("rc8", 0x0000, 0x1111, 0x2222, 0x3333)
PRMT_ECL = permutation("ecl", 0x3210, 0x3211, 0x3222, 0x3333)
PRMT_ECR = permutation("ecr", 0x0000, 0x1110, 0x2210, 0x3210)
PRMT_RC16 = permutation("rc16", 0x1010, 0x3232, 0x1010, 0x3232)


@pattern
def nvvm_prmt(a: Word, c: Word) -> Iterator[Rewrite]:
    """These modes never read `b`, so their intrinsics have none."""
    for mode, form in {
        "rc8": PRMT_RC8,
        "ecl": PRMT_ECL,
        "ecr": PRMT_ECR,
        "rc16": PRMT_RC16,
    }.items():
        yield rewrite(pure(f"prmt.{mode}").value(i32, a, c), to=form.rir(a, u32(0), c))


def widened(sign: str, lane: Value[I]) -> Word:
    return sext(i32, lane) if sign == "s" else zext(i32, lane)


def dot4(first: str, second: str) -> Ternary[i32]:
    def formula(a: Word, b: Word, c: Word) -> Word:
        pairs = (
            (widened(first, part(i8, a, n)), widened(second, part(i8, b, n))) for n in range(4)
        )
        return reduce(add, (mul(*pair) for pair in pairs), c)

    return Ternary(i32, f"dp4a.{first}32.{second}32", of_three(f"idp4a.{first}.{second}", formula))


def dot2(half: str, first: str, second: str) -> Op3[i32, Reg[i32], Reg[i32], Reg[i32]]:
    def formula(a: Word, b: Word, c: Word) -> Word:
        bytes_ = (widened(second, part(i8, b, n + 2 * (half == "hi"))) for n in range(2))
        products = (mul(widened(first, part(i16, a, n)), byte) for n, byte in enumerate(bytes_))
        return reduce(add, products, c)

    op = of_three(f"dp2a.{half}.{first}.{second}", formula, intrinsic=False)
    return Op3[i32, Reg[i32], Reg[i32], Reg[i32]](f"dp2a.{half}.{first}32.{second}32", op)


with let(requires=[SM61]):
    DP4A_SU, DP4A_US = dot4("s", "u"), dot4("u", "s")
    DP2A = {words: dot2(*words) for words in product(("lo", "hi"), "su", "su")}


@pattern
def nvvm_dp2a(a: Word, b: Word, c: Word) -> Iterator[Rewrite]:
    for (half, first, second), form in DP2A.items():
        op = pure(f"idp2a.{first}.{second}")
        yield rewrite(op.value(i32, a, b, const(i1, half == "hi"), c), to=form(a, b, c))


def distance(vt: type[I], sign: str, letters: str) -> Ternary[I]:
    most: IntOp2 = smax if sign == "s" else umax
    least: IntOp2 = smin if sign == "s" else umin

    @node(f"nvvm_sad_{letters}", intrinsic=f"llvm.nvvm.sad.{letters}")
    class sad(Value[J]):
        a: Value[J]
        b: Value[J]
        c: Value[J]

        def meaning(self) -> Value[J]:
            return add(self.c, sub(most(self.a, self.b), least(self.a, self.b)))

    return Ternary(vt, f"sad.{sign}{vt.bits}", sad)


SAD_S16, SAD_U16 = distance(i16, "s", "s"), distance(i16, "u", "us")
SAD_S64, SAD_U64 = distance(i64, "s", "ll"), distance(i64, "u", "ull")


@multiclass
class Moved(Multiclass, Generic[T]):
    vt: type[T]
    name: str

    @pattern
    def copy(self, a: Value[T]) -> Rewrite:
        return rewrite(pure(f"move.{self.name}").value(self.vt, a), to=move(self.vt).r(a))


_MOVED: dict[type[ValueType], str] = {
    i16: "i16",
    i32: "i32",
    i64: "i64",
    f32: "float",
    f64: "double",
}
NVVM_MOVE = {vt: Moved(vt, name) for vt, name in _MOVED.items()}
