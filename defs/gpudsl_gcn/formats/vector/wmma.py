"""The forms of RDNA's matrix products, WMMA, and of their sparse kind, SWMMAC."""

# isort: skip_file
from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from functools import cache
from typing import Annotated, TypeAlias

from typing_extensions import Unpack

from gpudsl import (
    Bits, EarlyClobber, Features, Field, Imm, InRange, InRegister, Kind, Spelled, T, TiedTo,
    Ts, Value, ValueType, concat, i1, i32, i64, instruction, member, multiclass, no_pattern,
    signature,
)  # fmt: skip
from gpudsl.syntax import Spelling, flag, group

from ...constants import VGPR
from ...features import WAVE32, WAVE64
from ...features import WMMA as WAVE_MATRICES
from .matrices import SPARSE, Element, MatrixProduct
from .modifiers import ABSENT, OFF, PART, ZERO, Clamp, labelled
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


@multiclass
class SWMMACInst(CompactProduct):
    def form(self, lanes: int) -> Compact[ValueType, Unpack[AnyTypes]]:
        d, a, b = self.shares(lanes)
        index: type[ValueType] = i64 if a > 32 else i32
        types = signature(self.d.vector(d), self.a.vector(a // 2), self.b.vector(b), index)
        return self.described(SparseWave(types, self, lanes, self.hints), SPARSE)
