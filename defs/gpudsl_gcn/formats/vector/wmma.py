"""The forms of RDNA's matrix products, WMMA, and of their sparse kind, SWMMAC."""

# isort: skip_file
from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, replace
from functools import cache
from typing import Annotated, TypeAlias

from typing_extensions import Unpack

from gpudsl import (
    Bits, EarlyClobber, Features, Field, Imm, InRange, InRegister, Kind, Spelled, T, TiedTo,
    Ts, Value, ValueType, bf16, concat, const, f16, f32, i1, i32, i64, instruction, member,
    multiclass, no_pattern, pack, part, signature,
)  # fmt: skip
from gpudsl.behaviour import Fragment, bit, matrix_product, no_behaviour, piece
from gpudsl.nodes import fpround, saddsat, select
from gpudsl.syntax import Spelling, flag, group

from ...behaviours.floats import kept
from ...behaviours.layouts import by_runs, by_strips, folded, repeated, transposed
from ...constants import VGPR
from ...features import WAVE32, WAVE64
from ...features import WMMA as WAVE_MATRICES
from .computing import Operands, number, switch, with_signs
from .matrices import F16, F32, I32, SPARSE, Element, MatrixProduct
from .modifiers import ABSENT, OFF, PART, ZERO, Clamp, labelled
from .multiplying import Reader, addend, dense, elements, sparse, untyped, write_all
from .operands import INLINE, VISrc
from .packed import HIGH_HALVES, NO_HALVES, OnPairs, Pair
from .words import VOP3P

ReuseA: TypeAlias = Annotated[Imm[i1], Spelled(lambda x: flag(x, "matrix_a_reuse"))]
ReuseB: TypeAlias = Annotated[Imm[i1], Spelled(lambda x: flag(x, "matrix_b_reuse"))]
"""A hint that the next product reads the same matrix."""

AnyTypes: TypeAlias = tuple[Value[ValueType], Value[ValueType], Value[ValueType]]

_REUSE = ("matrix_a_reuse", "matrix_b_reuse")
_INTEGERS = (Element.IU8, Element.IU4)
_SIGN_BITS = {Element.F16: 2, Element.BF16: 2, Element.F32: 1} | dict.fromkeys(_INTEGERS, 1)
"""Of A and B. For integers, neg_lo says that they are signed."""


@cache
def _index_key(choices: int) -> list[Kind]:
    return [InRange(0, choices - 1), labelled("index_key")] if choices > 1 else ABSENT


@instruction
class WaveProduct(OnPairs[T, Unpack[Ts]]):
    """A matrix product that is spread over a wave of so many lanes."""

    of: MatrixProduct
    lanes: int

    requires = (WAVE_MATRICES,)
    convergent = True

    def offered(self, cpu: Features) -> bool:
        return (WAVE64 if self.lanes == 64 else WAVE32) in cpu

    def stem(self, cpu: Features) -> str:
        return super().stem(cpu).removesuffix("_gfx12")

    def source_kinds(self, name: str, vt: type[ValueType], cpu: Features) -> list[Kind]:
        return [InRegister(VISrc[vt.bits]), INLINE, Pair] if name == "src2" else [VGPR, Pair]

    def result_kinds(self) -> list[Kind]:
        return [VGPR, EarlyClobber()]

    def clamp_kinds(self) -> dict[str, list[Kind]]:
        return {} if self.of.a in _INTEGERS else {"clamp": ABSENT}

    def factor(self, cpu: Features, source: int, given: Operands) -> Reader:
        kind, name = self.of.b if source else self.of.a, f"src{source}"
        return dense(cpu, kind, given[name], number(given, f"{name}_neg"))

    def addend(self, kind: Element, given: Operands) -> Value[ValueType]:
        c, signs = addend(kind, given["src2"]), number(given, "src2_neg")
        return c if kind is I32 else with_signs(c, bit(signs, 0), bit(signs, 1))

    def sums(
        self, blocks: int, a: Fragment[ValueType], b: Fragment[ValueType], c: Fragment[ValueType],
        given: Operands,
    ) -> list[Value[ValueType]]:  # fmt: skip
        """A lane's elements of D. Floats of 16 bits are summed as singles, and then rounded."""
        m, n, k = self.of.shape
        shape, d, own = (blocks, m // blocks, n, k), self.of.d, range(c.count)
        if d is I32:
            zeros = replace(c, element=lambda _: untyped(const(i32, 0)))
            found, clamp = (
                matrix_product(d.vector(c.count), shape, a, b, zeros),
                switch(given, "clamp"),
            )
            pairs = ((part(i32, found, n), part(i32, c.element(const(i32, n)))) for n in own)
            return [untyped(select(clamp, saddsat(x, y), x + y)) for x, y in pairs]
        found = matrix_product(F32.vector(c.count), shape, a, b, c)
        if d is F32:
            return [found]
        half = f16 if d is F16 else bf16
        return [untyped(kept(fpround(half, part(f32, found, n)))) for n in own]


@instruction
class Repeating(WaveProduct[T, Unpack[Ts]]):
    """Every 16 lanes hold all of A and B. op_sel says which half of a register has a 16-bit D."""

    def modifier_kinds(self, count: int) -> dict[str, list[Kind]]:
        halves = super().modifier_kinds(count) if self.of.d.size == 16 else NO_HALVES
        return halves | self.clamp_kinds()

    def result_kinds(self) -> list[Kind]:
        return super().result_kinds() + (PART if self.of.d.size == 16 else [])

    def pattern(
        self,
        *src: Unpack[Ts],
        op_sel: Imm[i32] = ZERO,
        op_sel_hi: Imm[i32] = HIGH_HALVES,
        clamp: Clamp = OFF,
    ) -> Value[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        d, vdst, groups = self.of.d, given["vdst"], self.lanes // 16
        of_a, of_b, of_c = repeated(groups)
        a, b = (
            Fragment(16, self.factor(cpu, 0, given), of_a),
            Fragment(16, self.factor(cpu, 1, given), of_b),
        )
        stored, half = elements(d, self.addend(d, given)), number(given, "op_sel") >> 2
        c = Fragment(16 // groups, stored if d.size == 32 else lambda n: stored(n * 2 + half), of_c)
        sums = self.sums(groups, a, b, c, given)
        if d.size == 32:
            write_all(vdst, pack(vdst.value_type, *sums))
        else:
            for n, value in enumerate(sums):
                write_all(piece(d.held_as, vdst, half + 2 * n), value)

    def encode(self, cpu: Features, vdst: Bits, **operands: Bits) -> VOP3P:
        return self.word(cpu, vdst, self.fields(operands))


@multiclass
class RepeatingWMMA(MatrixProduct):
    """RDNA 3's, in which an element of D takes a whole register."""

    def form(self, lanes: int) -> Repeating[ValueType, Unpack[AnyTypes]]:
        result = self.d.vector(self.shares(lanes)[0] * 32 // self.d.size)
        source = self.a.vector(self.shape[2])
        types = signature(result, source, source, result)
        return self.described(Repeating(types, self, lanes))

    @member
    def w32(self) -> Repeating[ValueType, Unpack[AnyTypes]]:
        return self.form(32).let(requires=[WAVE32])

    @member
    def w64(self) -> Repeating[ValueType, Unpack[AnyTypes]]:
        return self.form(64).let(requires=[WAVE64])


@instruction
class Compact(WaveProduct[T, Unpack[Ts]]):
    """Each element is in one lane only. neg_hi on a float addend is its abs."""

    hints: bool = False

    def sign_bits(self) -> Sequence[int]:
        factors = _SIGN_BITS.get(self.of.a, 0)
        return factors, factors, 0 if self.of.a in _INTEGERS else 2

    def modifier_kinds(self, count: int) -> dict[str, list[Kind]]:
        return self.clamp_kinds() | ({} if self.hints else dict.fromkeys(_REUSE, ABSENT))

    def multiply(
        self, cpu: Features, first: Reader, stored: int, addends: Reader, given: Operands
    ) -> None:
        """A holds 1 in `stored` of its elements. With 32 lanes, a run of it fills two registers."""
        (m, n, k), size, types = self.of.shape, self.of.a.size, self.types
        rows = by_runs(32, 1, m, min(64 * stored // size, k // 2))
        in_a, in_b = types.srcs[0].bits // size * stored, types.srcs[1].bits // size
        in_c = m * n // self.lanes
        a = Fragment(in_a, first, folded(rows, in_a))
        b = Fragment(in_b, self.factor(cpu, 1, given), transposed(folded(rows, in_b)))
        c = Fragment(in_c, addends, folded(by_strips(32, m, n, 8), in_c))
        write_all(given["vdst"], pack(types.dst, *self.sums(1, a, b, c, given)))

    def half_fields(self, operands: Mapping[str, Bits]) -> dict[str, Field]:
        """The hints have the bits that would choose the third source's halves."""
        key = operands.get("index_key", Bits(0, 2))
        if not self.hints:
            return {"op_sel": key}
        op_sel = concat(operands["matrix_a_reuse"], Bits(0, 1), key(0))
        return {"op_sel": op_sel, "op_sel_hi2": operands["matrix_b_reuse"]}

    def asm(self, cpu: Features, **operands: Bits) -> Spelling:
        keys = [f"${name}" for name in ("index_key", *_REUSE) if name in operands]
        modifiers = group(*keys, *self.sign_lists(operands), "$clamp")
        return f"{self.mnemonic(cpu)} $vdst, $src", modifiers

    def encode(self, cpu: Features, vdst: Bits, **operands: Bits) -> VOP3P:
        return self.word(cpu, vdst, self.fields(operands))


@instruction
class DenseWave(Compact[T, Unpack[Ts]]):
    def pattern(
        self,
        *src: Unpack[Ts],
        matrix_a_reuse: ReuseA = OFF,
        matrix_b_reuse: ReuseB = OFF,
        clamp: Clamp = OFF,
    ) -> Value[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        kind = self.of.d if self.types.srcs[2] is self.types.dst else F32
        addends = elements(kind, self.addend(kind, given))
        self.multiply(cpu, self.factor(cpu, 0, given), 1, addends, given)


@instruction
class SparseWave(Compact[T, Unpack[Ts]]):
    """Its third source is the index, and index_key says which part of that register."""

    def sign_bits(self) -> Sequence[int]:
        return *super().sign_bits()[:2], 0

    def source_kinds(self, name: str, vt: type[ValueType], cpu: Features) -> list[Kind]:
        return [VGPR, Pair]

    def modifier_kinds(self, count: int) -> dict[str, list[Kind]]:
        """Each element of A that is kept has two bits of the index."""
        needed = self.of.shares(self.lanes)[1]
        choices = 2 if self.hints or self.types.srcs[1].bits == 32 else 32 // needed
        return super().modifier_kinds(count) | {"index_key": _index_key(choices)}

    def pattern(
        self,
        old: Annotated[Value[T], TiedTo()],
        *src: Unpack[Ts],
        index_key: Imm[i32] = ZERO,
        matrix_a_reuse: ReuseA = OFF,
        matrix_b_reuse: ReuseB = OFF,
        clamp: Clamp = OFF,
    ) -> Value[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        """gfx12.5's, which have hints, lay their indexes out in a way that is not described."""
        if self.hints:
            no_behaviour()
        count = 2 * self.types.srcs[0].bits // self.of.a.size
        indexes, which = number(given, "src2"), number(given, "index_key")
        first = sparse(self.factor(cpu, 0, given), count, indexes, which)
        self.multiply(cpu, first, 2, elements(self.of.d, given["old"]), given)


@multiclass
class CompactProduct(MatrixProduct):
    _: KW_ONLY
    hints: bool = False
    """It has the hints matrix_a_reuse and matrix_b_reuse."""

    def form(self, lanes: int) -> Compact[ValueType, Unpack[AnyTypes]]:
        raise NotImplementedError

    @member
    def w32(self) -> Compact[ValueType, Unpack[AnyTypes]]:
        return self.form(32).let(requires=[WAVE32])

    @member
    def w64(self) -> Compact[ValueType, Unpack[AnyTypes]]:
        return self.form(64).let(requires=[WAVE64])


@multiclass
class WMMAInst(CompactProduct):
    _: KW_ONLY
    c: Element | None = None
    """The addend's elements, where they are not the result's."""

    def form(self, lanes: int) -> Compact[ValueType, Unpack[AnyTypes]]:
        d, a, b = self.shares(lanes)
        addend = (self.c or self.d).vector(d)
        types = signature(self.d.vector(d), self.a.vector(a), self.b.vector(b), addend)
        remark = f"The addend is of {self.c.text} instead." if self.c else ""
        return self.described(DenseWave(types, self, lanes, self.hints), remark)


_INDEXES: list[type[ValueType]] = [i32, i64]


@multiclass
class SWMMACInst(CompactProduct):
    def form(self, lanes: int) -> Compact[ValueType, Unpack[AnyTypes]]:
        d, a, b = self.shares(lanes)
        index = _INDEXES[a > 32]
        types = signature(self.d.vector(d), self.a.vector(a // 2), self.b.vector(b), index)
        return self.described(SparseWave(types, self, lanes, self.hints), SPARSE)
