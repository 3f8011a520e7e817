"""The forms of VOP3P, whose modifiers have a bit for each half of each source."""

# isort: skip_file
from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY
from functools import cache
from typing import Annotated, Generic

from typing_extensions import Unpack

from gpudsl import (
    IGNORED, Bits, F, Features, Field, Flag, FloatType, I, Imm, InRange, Kind, Kinds, Signature,
    Spelled, T, TiedTo, Ts, Value, ValueType, concat, const, f16, f32, fold, i1, i32, i64,
    ignored, instruction, no_pattern, operand, part, v2f32,
)  # fmt: skip
from gpudsl.behaviour import bit, is_constant, no_behaviour, piece, write
from gpudsl.nodes import bitconvert, fma, fneg, fpextend, fpround, select, xor
from gpudsl.syntax import Rule, Spelling, assign, group, require

from ...behaviours.floats import mad
from ...behaviours.packed import sum_of_products, with_addend
from ...constants import VGPR, VOP3Src
from ...features import DOT
from ...features import VOP3P as PACKED_MATH
from ...registers import MODE
from .base import VALU
from .computing import (
    Operands, as_constant_of, chosen_halves, finished, number, signed_source, switch, with_signs,
    write_half,
)  # fmt: skip
from .words import VOP3P
from .modifiers import ABSENT, OFF, ZERO, Clamp, Source, bit_list, exists, present
from .operands import as_type
from .packed_capabilities import DOT_OP_SEL, DOT_SIGNS, ONE_SGPR_PAIRS, VOP3P_TAG
from .profiles import is_float
from .rules import Read, constant_bus, no_lds_direct, reads

HIGH_HALVES = const(i32, 0b111)
NO_HALVES = {"op_sel": ABSENT, "op_sel_hi": ABSENT}
UNREAD_HALVES = {"op_sel_hi": ignored(0b11), "op_sel_hi2": ignored(1)}
UNREAD_SIGNS = {"neg_lo": IGNORED, "neg_hi": IGNORED}

_THREE = ("src0", "src1", "src2")
_MIXED_LISTS = group("$op_sel", "$op_sel_hi", "$clamp")
_SIGN_KINDS: list[list[Kind]] = [ABSENT, [InRange(0, 1)], []]


@cache
def per_source(name: str, count: int, unused: int = 0) -> list[Kind]:
    """A list with a bit for each source. The bit of a missing third source is `unused`."""

    def spelling(x: Bits) -> Spelling:
        rest = [assign(x(2), 1)] if count == 2 and unused else []
        return *rest, bit_list(name, [x(n) for n in range(count)], unused)

    least = unused << 2 if count == 2 else 0
    return [InRange(least, least + (1 << count) - 1), Spelled(spelling)]


def high_halves(op_sel_hi: Bits, count: int = 3) -> dict[str, Field]:
    """The third source's bit lies apart. Producers differ in what they write for a missing one."""
    return {"op_sel_hi": op_sel_hi(1, 0), "op_sel_hi2": op_sel_hi(2) if count == 3 else ignored(1)}


@operand
class Pair(Value[T]):
    """A source of two halves. Bit 0 of `neg` negates the low one, and bit 1 the high one."""

    value: Value[T]
    neg: Annotated[Imm[i32], InRange(0, 3)] = ZERO
    asm = "$value"


def _flipped(x: Value[F], as_bits: type[I], sign: int) -> Value[F]:
    return bitconvert(x.value_type, xor(bitconvert(as_bits, x), const(as_bits, 1 << sign)))


@operand
class FloatPair(Pair[F]):
    def matches(self) -> Value[F]:
        size = self.value.value_type.bits

        def one_half(sign: int) -> Callable[[Value[F]], Value[F]]:
            return lambda x: _flipped(x, i32, sign) if size == 32 else _flipped(x, i64, sign)

        return fold(self.neg, self.value, one_half(size // 2 - 1), one_half(size - 1), fneg)


@instruction
class PackedForm(VALU):
    requires = (PACKED_MATH,)
    suffix = "_e64"

    def word(self, cpu: Features, vdst: Bits, fields: Mapping[str, Field]) -> VOP3P:
        """gfx12.5's opcodes have an eighth bit, which was the lowest of the tag."""
        extra, op = divmod(cpu.opcode(self), 128)
        return VOP3P(op=op, tag=cpu[VOP3P_TAG] | extra, vdst=vdst(7, 0), **fields)

    def fields(self, operands: Mapping[str, Bits]) -> dict[str, Field]:
        raise NotImplementedError


@instruction
class OnPairs(PackedForm, Generic[T, Unpack[Ts]]):
    """op_sel and op_sel_hi say which half of a source feeds the low and the high operation."""

    types: Signature[T, Unpack[Ts]]

    def sources(self) -> dict[str, type[ValueType]]:
        return {f"src{n}": vt for n, vt in enumerate(self.types.srcs)}

    def sign_bits(self) -> Sequence[int]:
        """For each source: 2 if it has neg_lo and neg_hi, 1 if only neg_lo, and 0 if neither."""
        return [2] * len(self.types.srcs)

    def kinds(self, cpu: Features) -> Kinds:
        count = len(self.types.srcs)
        found = {name: self.source_kinds(name, vt, cpu) for name, vt in self.sources().items()}
        found |= {f"src{n}_neg": _SIGN_KINDS[bits] for n, bits in enumerate(self.sign_bits())}
        return found | {"vdst": self.result_kinds(), **self.modifier_kinds(count)}

    def result_kinds(self) -> list[Kind]:
        return [VGPR]

    def modifier_kinds(self, count: int) -> dict[str, list[Kind]]:
        return {
            "op_sel": per_source("op_sel", count),
            "op_sel_hi": per_source("op_sel_hi", count, 1),
        }

    def source_kinds(self, name: str, vt: type[ValueType], cpu: Features) -> list[Kind]:
        return [VOP3Src, FloatPair if is_float(vt) and vt.lanes == 2 else Pair]

    def negations(self, operands: Mapping[str, Bits], half: int) -> list[Bits | None]:
        counts = enumerate(self.sign_bits())
        return [operands[f"src{n}_neg"](half) if half < bits else None for n, bits in counts]

    def chosen(self, operands: Operands) -> list[Value[ValueType]]:
        """The sources under their modifiers. Only a pair has halves to choose."""
        found = []
        for n, (name, vt) in enumerate(self.sources().items()):
            x, neg = operands[name], number(operands, f"{name}_neg")
            if vt.lanes == 2:
                low, high = (bit(number(operands, y), n) for y in NO_HALVES)
                x = chosen_halves(x, low, high, neg)
            elif is_float(vt):
                x = with_signs(x, bit(neg, 0), bit(neg, 1))
            found.append(x)
        return found

    def sign_lists(self, operands: Mapping[str, Bits]) -> list[Spelling]:
        lists = enumerate(("neg_lo", "neg_hi")[: max(self.sign_bits())])
        return [bit_list(name, self.negations(operands, half)) for half, name in lists]

    def asm(self, cpu: Features, **operands: Bits) -> Spelling:
        lists = group("$op_sel", "$op_sel_hi", *self.sign_lists(operands), "$clamp")
        return f"{self.mnemonic(cpu)} $vdst, $src", lists

    def fields(self, operands: Mapping[str, Bits]) -> dict[str, Field]:
        plain = {*self.sources(), "op_sel", "clamp"}
        found: dict[str, Field] = {n: bits for n, bits in present(operands).items() if n in plain}
        for half, name in enumerate(("neg_lo", "neg_hi")):
            signs = self.negations(operands, half)[::-1]
            found[name] = concat(*(Bits(0, 1) if x is None else x for x in signs))
        return found | self.half_fields(operands)

    def half_fields(self, operands: Mapping[str, Bits]) -> dict[str, Field]:
        if exists(operands["op_sel_hi"]):
            return high_halves(operands["op_sel_hi"], len(self.types.srcs))
        return dict(UNREAD_HALVES)


@instruction
class Packed(OnPairs[T, Unpack[Ts]]):
    """One operation on both halves."""

    op: Callable[[Unpack[Ts]], Value[T]] | None = None
    _: KW_ONLY
    saturating: Callable[[Unpack[Ts]], Value[T]] | None = None
    does: Callable[[Unpack[Ts]], Value[T]] | None = None
    """Its behaviour, where it has no `op` or the hardware does more than that says."""
    clamped: Callable[[Unpack[Ts]], Value[T]] | None = None
    """Likewise under `clamp`, in place of `saturating`."""
    reversed: bool = False
    negates: bool = True

    def sign_bits(self) -> Sequence[int]:
        return [2 if self.negates else 0] * len(self.types.srcs)

    def fields(self, operands: Mapping[str, Bits]) -> dict[str, Field]:
        return super().fields(operands) | ({} if self.negates else UNREAD_SIGNS)

    def pattern(
        self,
        *src: Unpack[Ts],
        op_sel: Imm[i32] = ZERO,
        op_sel_hi: Imm[i32] = HIGH_HALVES,
        clamp: Clamp = OFF,
    ) -> Value[T]:
        if self.op is None:
            no_pattern()
        plain, saturating = self.op(*src), self.saturating
        return plain if saturating is None else fold(clamp, plain, lambda _: saturating(*src))

    def behaviour(self, cpu: Features, **operands: Value[ValueType]) -> None:
        write(operands["vdst"], finished(self.result(cpu, operands), operands))

    def result(self, cpu: Features, operands: Operands) -> Value[T]:
        plain: Callable[..., Value[T]] | None = self.does or self.op
        clamped: Callable[..., Value[T]] | None = self.clamped or self.saturating
        sources = self.chosen(operands)
        found = plain(*sources) if plain else no_behaviour()
        return select(switch(operands, "clamp"), clamped(*sources), found) if clamped else found

    def rules(self, cpu: Features) -> list[Rule]:
        narrow = [name for name, vt in self.sources().items() if vt.bits == 32]
        found = constant_bus(reads(self.sources().items(), cpu), cpu)
        if self.types.dst is v2f32 and ONE_SGPR_PAIRS in cpu:
            found = found + [_first_register_only(n) for n in range(len(self.types.srcs))]
        return found + no_lds_direct(*(narrow if self.reversed else narrow[1:]))

    def encode(self, cpu: Features, vdst: Bits, **operands: Bits) -> VOP3P:
        return self.word(cpu, vdst, self.fields(operands))


def _first_register_only(n: int) -> Rule:
    """Like llvm-mc, this passes over the trap registers."""
    code = Bits(f"src{n}", 9)
    is_scalar = (code < 108) | code.between(126, 127) | code.between(230, 238) | (code == 253)
    is_first = (Bits("op_sel", 3)(n) | Bits("op_sel_hi", 3)(n)) == 0
    return require(~is_scalar | is_first, "op_sel and op_sel_hi must be 0 for a scalar source")


@instruction
class Dot(Packed[T, Unpack[Ts]]):
    """The dot product of the parts of two sources, plus the third."""

    requires = (DOT,)

    def has_pairs(self) -> bool:
        return self.types.srcs[0].lanes == 2

    def kinds(self, cpu: Features) -> Kinds:
        return {**super().kinds(cpu), **({} if self.has_pairs() else NO_HALVES)}

    def rules(self, cpu: Features) -> list[Rule]:
        if DOT_OP_SEL in cpu or not self.has_pairs():
            return super().rules(cpu)
        as_they_lie = (Bits("op_sel") == 0) & (Bits("op_sel_hi") == 0b111)
        return [*super().rules(cpu), require(as_they_lie, "this dot product cannot choose halves")]


@instruction
class IntegerDot(Dot[i32, Value[T], Value[T], Value[i32]]):
    _: KW_ONLY
    bits: int
    signed: bool

    def result(self, cpu: Features, operands: Operands) -> Value[i32]:
        a, b, c = (part(i32, x) for x in self.chosen(operands))
        by_neg = self.signed and self.bits < 16 and DOT_SIGNS in cpu
        signs = [
            bit(number(operands, name), 0) if by_neg else const(i1, self.signed)
            for name in ("src0_neg", "src1_neg")
        ]
        total = sum_of_products(self.bits, a, b, signs[0], signs[1])
        return with_addend(total, c, self.signed, switch(operands, "clamp"))


@instruction
class OnBytes(OnPairs[f32, Value[i32], Value[i32], Value[f32]]):
    """A dot product of 8-bit floats. Only its addend has modifiers, and neg_hi is its abs."""

    def sign_bits(self) -> Sequence[int]:
        return 0, 0, 2

    def kinds(self, cpu: Features) -> Kinds:
        return {**super().kinds(cpu), **NO_HALVES, "clamp": ABSENT}

    def half_fields(self, operands: Mapping[str, Bits]) -> dict[str, Field]:
        return {}


@instruction
class ByteDot(OnBytes, Dot[f32, Value[i32], Value[i32], Value[f32]]): ...


@instruction
class Mixing(PackedForm):
    """op_sel_hi makes a source a 16-bit float, and op_sel says of which half."""

    narrow: type[FloatType] = f16
    half: int | None = None
    """The half of the register that takes a result of 16 bits, while the other stays."""
    fused: bool = True

    uses = (MODE,)
    flags = (Flag.MayRaiseFPException,)

    def kinds(self, cpu: Features) -> Kinds:
        found = {name: per_source(name, 3) for name in ("op_sel", "op_sel_hi")}
        source: list[Kind] = [as_type(VOP3Src, self.narrow), Source]
        return found | {"vdst": [VGPR]} | dict.fromkeys(_THREE, source)

    def asm(self, cpu: Features, **operands: Bits) -> Spelling:
        return f"{self.mnemonic(cpu)} $vdst, $src0, $src1, $src2", _MIXED_LISTS

    def widened(self, n: int, x: Value[ValueType], operands: Operands) -> Value[f32]:
        high, is_half = (bit(number(operands, name), n) for name in NO_HALVES)
        whole = as_constant_of(f32, self.narrow, x, is_constant(operands[f"src{n}"]))
        found = select(is_half, fpextend(f32, piece(self.narrow, x, high)), part(f32, whole))
        return signed_source(found, operands, f"src{n}")

    def deliver(self, first: Value[ValueType], operands: Operands) -> None:
        sources = first, operands["src1"], operands["src2"]
        a, b, c = (self.widened(n, x, operands) for n, x in enumerate(sources))
        result = finished(fma(a, b, c) if self.fused else mad(a, b, c), operands)
        if self.half is None:
            write(operands["vdst"], result)
        else:
            write_half(operands["vdst"], fpround(self.narrow, result), self.half)

    def fields(self, operands: Mapping[str, Bits]) -> dict[str, Field]:
        """neg_hi holds the abs bits."""
        plain = {name: operands[name] for name in (*_THREE, "op_sel", "clamp")}
        neg, abs_ = ([operands[f"src{n}_{x}"] for n in (2, 1, 0)] for x in ("neg", "abs"))
        halves = high_halves(operands["op_sel_hi"])
        return {"neg_lo": concat(*neg), "neg_hi": concat(*abs_), **plain, **halves}


@instruction
class Mixed(Mixing):
    """A multiply-add in f32, whose sources may each be an f32 or either half of a register."""

    commutative = True

    def kinds(self, cpu: Features) -> Kinds:
        return {**super().kinds(cpu), "old": ABSENT if self.half is None else [TiedTo()]}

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

    def behaviour(self, **operands: Value[ValueType]) -> None:
        self.deliver(operands["src0"], operands)

    def rules(self, cpu: Features) -> list[Rule]:
        return constant_bus([Read(name) for name in _THREE], cpu) + no_lds_direct("src1", "src2")

    def encode(self, cpu: Features, vdst: Bits, **operands: Bits) -> VOP3P:
        return self.word(cpu, vdst, self.fields(operands))
