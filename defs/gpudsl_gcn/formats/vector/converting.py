"""The operations that convert to and from small floats, and which bytes of a register they use."""

# isort: skip_file
from __future__ import annotations

from dataclasses import KW_ONLY

from typing_extensions import Unpack

from gpudsl import (
    F, Features, T, Ts, Value, ValueType, bf16, const, f16, f32, i32, multiclass, pack, part,
)  # fmt: skip
from gpudsl.behaviour import SmallFloat, field, no_behaviour, read, routine
from gpudsl.nodes import fdiv, fmul, fpround

from ...behaviours.floats import kept
from ...behaviours.integers import next_random
from ...behaviours.small_floats import as_on, double, packed_field, scale_factor, side_by_side
from ...meanings import Word
from .capabilities import TO_FP8_CLAMP
from .computing import Operands, has, number
from .families import VOP3Inst, VOPInst
from .operation import Operation


@routine
def scaled_up(vt: type[F], form: SmallFloat, codes: Value[T], index: Word, scale: Word) -> Value[F]:
    """Of the scale, which is an f32, only the exponent counts."""
    value = double(form.decode(packed_field(form.bits, codes, index)))
    return kept(fpround(vt, kept(fmul(value, scale_factor(scale >> 23)))))


@routine
def scaled_down(form: SmallFloat, x: Value[F], scale: Word) -> Word:
    return form.encode(kept(fdiv(double(x), scale_factor(scale >> 23))))


@routine
def scaled_down_at_random(form: SmallFloat, x: Value[F], scale: Word, random: Word) -> Word:
    return form.encode(kept(fdiv(double(x), scale_factor(scale >> 23))), random=random)


@routine
def following_random(x: Word) -> Word:
    return next_random(x)


@routine
def with_part(bits: int, old: Word, index: Word, new: Word) -> Word:
    return old & ~(const(i32, (1 << bits) - 1) << index * bits) | new << index * bits


def _element(vt: type[ValueType]) -> type[f16] | type[bf16] | type[f32]:
    return next(each for each in (bf16, f16, f32) if vt.__name__.endswith(each.__name__))


@multiclass
class Conversion(Operation[Value[T], T, Unpack[Ts]]):
    _: KW_ONLY
    small: SmallFloat

    def form(self, cpu: Features) -> SmallFloat:
        """gfx12.5's conversions have further formats and scales, which are not described."""
        return no_behaviour() if TO_FP8_CLAMP in cpu else as_on(cpu, self.small)


@multiclass
class Widening(Conversion[T, Unpack[Ts]], VOPInst[Value[T], T, Unpack[Ts]]):
    """From a byte or two. Its form has moved them to the low end, unless byte_sel chooses."""

    def computed(self, cpu: Features, operands: Operands, *src: Value[ValueType]) -> Value[T]:
        vt, form, codes = self.profile.types.dst, self.form(cpu), part(i32, src[0])
        if has(operands, "byte_sel"):
            codes = packed_field(8, codes, number(operands, "byte_sel"))
        return pack(vt, *(form.decode(codes >> 8 * n) for n in range(vt.lanes)))


@multiclass
class ScaledWidening(Conversion[T, Unpack[Ts]], VOP3Inst[Value[T], T, Unpack[Ts]]):
    """Where its source has room for more than it converts, op_sel says which part."""

    def computed(self, cpu: Features, operands: Operands, *src: Value[ValueType]) -> Value[T]:
        vt, form, codes, scale = self.profile.types.dst, self.form(cpu), src[0], part(i32, src[1])
        if (bits := vt.lanes * form.bits) < 32:
            which = number(operands, "op_sel") & 32 // bits - 1
            codes = part(codes.value_type, packed_field(bits, codes, which))
        indexes = (const(i32, n) for n in range(vt.lanes))
        return pack(vt, *(scaled_up(_element(vt), form, codes, n, scale) for n in indexes))


@multiclass
class Narrowing(Conversion[T, Unpack[Ts]], VOP3Inst[Value[T], T, Unpack[Ts]]):
    """Its sources are the values, any random bits, and any scale. Two vectors are interleaved."""

    _: KW_ONLY
    random: bool = False
    scaled: bool = False

    def codes(self, form: SmallFloat, src: list[Value[ValueType]]) -> list[Word]:
        scale = part(i32, src.pop()) if self.scaled else const(i32, 127 << 23)
        random = part(i32, src.pop()) if self.random else None
        vt, found = src[0].value_type, []
        for x in (part(_element(vt), each, n) for n in range(vt.lanes) for each in src):
            if random is None:
                found.append(scaled_down(form, x, scale))
            else:
                found.append(scaled_down_at_random(form, x, scale, random))
                random = following_random(random)
        return found

    def computed(self, cpu: Features, operands: Operands, *src: Value[ValueType]) -> Value[T]:
        vt, form = self.profile.types.dst, self.form(cpu)
        codes = self.codes(form, [*src[: len(self.profile.sources)]])
        words, bits = side_by_side(form.bits, codes), form.bits * len(codes)
        if bits < vt.bits:
            which = field(number(operands, "op_sel"), 3, 2 if bits == 8 else 3)
            which = number(operands, "byte_sel") if has(operands, "byte_sel") else which
            return part(vt, with_part(bits, read(i32, operands["vdst"]), which, words[0]))
        return pack(vt, *words) if len(words) > 1 else part(vt, words[0])
