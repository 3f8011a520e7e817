"""The forms of VOP3P, whose modifiers have a bit for each half of each source."""

# isort: skip_file
from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY
from functools import cache
from typing import Annotated, Generic

from typing_extensions import Unpack

from gpudsl import (
    Bits, F, Features, Field, Flag, I, Imm, InRange, Kind, Kinds, Satisfies, Signature, Spelled, T,
    TiedTo, Ts, Value, ValueType, concat, const, f32, fold, i32, i64, instruction, no_pattern,
    operand,
)  # fmt: skip
from gpudsl.nodes import bitconvert, fneg, xor
from gpudsl.syntax import Rule, Spelling, assign, group

from ...constants import VGPR, VOP3Src
from ...features import DOT
from ...features import VOP3P as PACKED_MATH
from ...registers import MODE
from .base import VALU
from .words import VOP3P
from .modifiers import ABSENT, OFF, ZERO, Clamp, Source, bit_list, present
from .operands import AS_F16
from .packed_capabilities import FLOAT_DOT_OP_SEL, VOP3P_TAG
from .profiles import is_float
from .rules import Read, constant_bus, no_lds_direct, reads

_THREE = ("src0", "src1", "src2")
_MIXED_LISTS = group("$op_sel", "$op_sel_hi", "$clamp")


@cache
def per_source(name: str, count: int, unused: int = 0) -> list[Kind]:
    """A list with a bit for each source. The bit of a missing third source is `unused`."""

    def spelling(x: Bits) -> Spelling:
        rest = [assign(x(n), unused) for n in range(count, 3)]
        return *rest, bit_list(name, [x(n) for n in range(count)], unused)

    third = [Satisfies(lambda x: x(2) == unused)] if count == 2 else []
    return [InRange(0, 7), *third, Spelled(spelling)]


@operand
class Pair(Value[T]):
    """A source of two halves. Bit 0 of `neg` negates the low one, and bit 1 the high one."""

    value: Value[T]
    neg: Annotated[Imm[i32], InRange(0, 3)] = ZERO
    asm = "$value"


def _flipped(x: Value[F], as_bits: type[I], bit: int) -> Value[F]:
    return bitconvert(x.value_type, xor(bitconvert(as_bits, x), const(as_bits, 1 << bit)))


@operand
class FloatPair(Pair[F]):
    def matches(self) -> Value[F]:
        size = self.value.value_type.bits

        def one_half(bit: int) -> Callable[[Value[F]], Value[F]]:
            return lambda x: _flipped(x, i32, bit) if size == 32 else _flipped(x, i64, bit)

        return fold(self.neg, self.value, one_half(size // 2 - 1), one_half(size - 1), fneg)


@instruction
class PackedForm(VALU):
    requires = (PACKED_MATH,)
    suffix = "_e64"

    def word(self, cpu: Features, vdst: Bits, fields: Mapping[str, Field]) -> VOP3P:
        return VOP3P(op=cpu.opcode(self), tag=cpu[VOP3P_TAG], vdst=vdst(7, 0), **fields)

    def fields(self, operands: Mapping[str, Bits]) -> dict[str, Field]:
        raise NotImplementedError


@instruction
class OnPairs(PackedForm, Generic[T, Unpack[Ts]]):
    """op_sel and op_sel_hi say which half of a source feeds the low and the high operation."""

    types: Signature[T, Unpack[Ts]]

    def sources(self) -> dict[str, type[ValueType]]:
        return {f"src{n}": vt for n, vt in enumerate(self.types.srcs)}

    def kinds(self, cpu: Features) -> Kinds:
        count = len(self.types.srcs)
        found = {name: self.source_kinds(name, vt) for name, vt in self.sources().items()}
        found["op_sel"] = per_source("op_sel", count)
        found["op_sel_hi"] = per_source("op_sel_hi", count, 1)
        return found | {"vdst": [VGPR]}

    def source_kinds(self, name: str, vt: type[ValueType]) -> list[Kind]:
        return [VOP3Src, FloatPair if is_float(vt) and vt.lanes == 2 else Pair]

    def negations(self, operands: Mapping[str, Bits], half: int) -> list[Bits]:
        return [operands[f"{name}_neg"](half) for name in self.sources()]

    def asm(self, cpu: Features, **operands: Bits) -> Spelling:
        low = bit_list("neg_lo", self.negations(operands, 0))
        high = bit_list("neg_hi", self.negations(operands, 1))
        lists = group("$op_sel", "$op_sel_hi", low, high, "$clamp")
        return f"{self.mnemonic(cpu)} $vdst, $src", lists

    def fields(self, operands: Mapping[str, Bits]) -> dict[str, Field]:
        plain = {*self.sources(), "op_sel", "op_sel_hi", "clamp"}
        low, high = (concat(*self.negations(operands, half)[::-1]) for half in (0, 1))
        found = {name: bits for name, bits in present(operands).items() if name in plain}
        return {"neg_lo": low, "neg_hi": high, **found}


@instruction
class Packed(OnPairs[T, Unpack[Ts]]):
    """One operation on both halves."""

    op: Callable[[Unpack[Ts]], Value[T]] | None = None
    _: KW_ONLY
    saturating: Callable[[Unpack[Ts]], Value[T]] | None = None
    reversed: bool = False

    def pattern(
        self,
        *src: Unpack[Ts],
        op_sel: Imm[i32] = ZERO,
        op_sel_hi: Imm[i32] = const(i32, 0b111),
        clamp: Clamp = OFF,
    ) -> Value[T]:
        if self.op is None:
            no_pattern()
        plain, saturating = self.op(*src), self.saturating
        return plain if saturating is None else fold(clamp, plain, lambda _: saturating(*src))

    def rules(self, cpu: Features) -> list[Rule]:
        narrow = [name for name, vt in self.sources().items() if vt.bits == 32]
        bus = constant_bus(reads(self.sources().items(), cpu), cpu)
        return bus + no_lds_direct(*(narrow if self.reversed else narrow[1:]))

    def encode(self, cpu: Features, vdst: Bits, **operands: Bits) -> VOP3P:
        return self.word(cpu, vdst, self.fields(operands))


@instruction
class Dot(Packed[T, Unpack[Ts]]):
    """The dot product of the parts of two sources, plus the third."""

    requires = (DOT,)

    def kinds(self, cpu: Features) -> Kinds:
        if is_float(self.types.dst) and FLOAT_DOT_OP_SEL in cpu:
            return super().kinds(cpu)
        return {**super().kinds(cpu), "op_sel": ABSENT, "op_sel_hi": ABSENT}


@instruction
class Mixing(PackedForm):
    """op_sel_hi makes a source an f16, and op_sel says of which half."""

    keeps_half: bool = False
    """Its result is an f16, beside which the register's other half stays."""

    uses = (MODE,)
    flags = (Flag.MayRaiseFPException,)

    def kinds(self, cpu: Features) -> Kinds:
        found = {name: per_source(name, 3) for name in ("op_sel", "op_sel_hi")}
        return found | {"vdst": [VGPR]} | {name: [AS_F16, Source] for name in _THREE}

    def asm(self, cpu: Features, **operands: Bits) -> Spelling:
        return f"{self.mnemonic(cpu)} $vdst, $src0, $src1, $src2", _MIXED_LISTS

    def fields(self, operands: Mapping[str, Bits]) -> dict[str, Field]:
        """neg_hi holds the abs bits."""
        plain = (*_THREE, "op_sel", "op_sel_hi", "clamp")
        neg, abs_ = ([operands[f"src{n}_{bit}"] for n in (2, 1, 0)] for bit in ("neg", "abs"))
        return {"neg_lo": concat(*neg), "neg_hi": concat(*abs_), **{n: operands[n] for n in plain}}


@instruction
class Mixed(Mixing):
    """A multiply-add in f32, whose sources may each be an f32 or either f16 of a register."""

    commutative = True

    def kinds(self, cpu: Features) -> Kinds:
        return {**super().kinds(cpu), "old": [TiedTo()] if self.keeps_half else ABSENT}

    def pattern(
        self,
        src0: Value[f32],
        src1: Value[f32],
        src2: Value[f32],
        old: Value[f32],
        *,
        op_sel: Imm[i32] = ZERO,
        op_sel_hi: Imm[i32] = ZERO,
        clamp: Clamp = OFF,
    ) -> Value[f32]:
        no_pattern()

    def rules(self, cpu: Features) -> list[Rule]:
        return constant_bus([Read(name) for name in _THREE], cpu) + no_lds_direct("src1", "src2")

    def encode(self, cpu: Features, vdst: Bits, **operands: Bits) -> VOP3P:
        return self.word(cpu, vdst, self.fields(operands))
