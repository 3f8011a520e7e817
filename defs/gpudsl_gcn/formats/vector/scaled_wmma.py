"""gfx12.5's products of 8-, 6- and 4-bit floats, which may be scaled."""

# isort: skip_file
from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from typing import Annotated, Generic, TypeAlias

from typing_extensions import Unpack

from gpudsl import (
    Bits, Effect, Features, Field, Imm, InRange, InRegister, Kind, RegisterClass, Spelled, T, Ts,
    U, Value, ValueType, i32, instruction, lookup, member, multiclass, no_pattern, operand,
    signature, v16i32,
)  # fmt: skip
from gpudsl.syntax import Spelling, group, names, number, one_of, register

from ...constants import VCSrc
from ...features import WAVE32, WMMA
from ...registers import VReg
from .base import VALU
from .matrices import AFTER_SCALES, SCALED, Element, MatrixProduct
from .modifiers import ABSENT, OFF, ZERO
from .packed import Pair, high_halves
from .packed_words import ScaledWords, WMMAScaleWord
from .wmma import AnyTypes, ReuseA, ReuseB, WaveProduct
from .words import VOP3P

VReg_F8F6F4 = RegisterClass([v16i32], [VReg[512], VReg[384], VReg[256]], prefix="%v")
"""64 floats of 8, 6 or 4 bits."""

_FORMAT_BITS = {"FP8": 8, "BF8": 8, "FP6": 6, "BF6": 6, "FP4": 4}
_FORMATS = [f"MATRIX_FMT_{name}" for name in _FORMAT_BITS]
_ROWS = ["MATRIX_SCALE_ROW0", "MATRIX_SCALE_ROW1"]
_SCALE_FORMATS = [f"MATRIX_SCALE_FMT_{name}" for name in ("E8", "E5M3", "E4M3")]
_OF_ANY_FORMAT: list[Kind] = [InRegister(VReg_F8F6F4), Pair]


def _choice(label: str, choices: Sequence[str]) -> Spelled:
    """`label:NAME`, or the name's number."""
    return Spelled(lambda x: (f"{label}:", one_of(names(x, choices), number(x))))


FormatA: TypeAlias = Annotated[Imm[i32], InRange(0, 4), _choice("matrix_a_fmt", _FORMATS)]
FormatB: TypeAlias = Annotated[Imm[i32], InRange(0, 4), _choice("matrix_b_fmt", _FORMATS)]
ScaleRow: TypeAlias = Annotated[Imm[i32], InRange(0, 1)]
ScaleFormat: TypeAlias = Annotated[Imm[i32], InRange(0, 2)]
ScaleSource: TypeAlias = Annotated[Value[T], VCSrc]


@operand
class ScaleControls:
    """Which half of the wave holds each matrix's scales, and their format."""

    matrix_a_scale: Annotated[ScaleRow, _choice("matrix_a_scale", _ROWS)] = ZERO
    matrix_b_scale: Annotated[ScaleRow, _choice("matrix_b_scale", _ROWS)] = ZERO
    matrix_a_scale_fmt: Annotated[ScaleFormat, _choice("matrix_a_scale_fmt", _SCALE_FORMATS)] = ZERO
    matrix_b_scale_fmt: Annotated[ScaleFormat, _choice("matrix_b_scale_fmt", _SCALE_FORMATS)] = ZERO
    matrix_a_reuse: ReuseA = OFF
    matrix_b_reuse: ReuseB = OFF


_CONTROLS = [each.name for each in dataclasses.fields(ScaleControls)]
_CONTROL_TEXT = [f"${name}" for name in _CONTROLS]


@instruction
class LoadWaveScales(VALU, Generic[T]):
    """Sets the scales of A and B for the product that follows it."""

    scales: type[T]

    requires = (WMMA,)
    suffix = "_e64"
    side_effects = True
    convergent = True

    def pattern(
        self, scale_src0: ScaleSource[T], scale_src1: ScaleSource[T], controls: ScaleControls
    ) -> Effect:
        no_pattern()

    def asm(self, cpu: Features) -> Spelling:
        return f"{self.mnemonic(cpu)} $scale_src0, $scale_src1", group(*_CONTROL_TEXT)

    def encode(self, cpu: Features, **operands: Bits) -> WMMAScaleWord:
        fields = {name: operands[name] for name in ("scale_src0", "scale_src1", *_CONTROLS)}
        return WMMAScaleWord(op=cpu.opcode(self), **fields)


@instruction
class OfSmallFloats(WaveProduct[T, Unpack[Ts]]):
    """The formats of A and B, if it has a choice of them, lie in op_sel and op_sel_hi."""

    def has_formats(self) -> bool:
        return self.of.a is Element.F8F6F4

    def sign_bits(self) -> Sequence[int]:
        return 0, 0, 2

    def source_kinds(self, name: str, vt: type[ValueType], cpu: Features) -> list[Kind]:
        if name != "src2" and self.has_formats():
            return _OF_ANY_FORMAT
        return super().source_kinds(name, vt, cpu)

    def modifier_kinds(self, count: int) -> dict[str, list[Kind]]:
        return {} if self.has_formats() else {"matrix_a_fmt": ABSENT, "matrix_b_fmt": ABSENT}

    def half_fields(self, operands: Mapping[str, Bits]) -> dict[str, Field]:
        if not self.has_formats():
            return {}
        return {"op_sel": operands["matrix_a_fmt"], **high_halves(operands["matrix_b_fmt"])}

    def head(self, cpu: Features, operands: Mapping[str, Bits]) -> Spelling:
        def sized(matrix: str, format_: str) -> Spelling:
            bits = lookup(operands[format_], [*_FORMAT_BITS.values()])
            return register(operands[matrix], 64 * bits) if self.has_formats() else f"${matrix}"

        a, b = sized("src0", "matrix_a_fmt"), sized("src1", "matrix_b_fmt")
        return f"{self.mnemonic(cpu)} $vdst, ", a, ", ", b, ", $src2"


@instruction
class UnscaledWave(OfSmallFloats[T, Unpack[Ts]]):
    def pattern(
        self, *src: Unpack[Ts], matrix_a_fmt: FormatA = ZERO, matrix_b_fmt: FormatB = ZERO
    ) -> Value[T]:
        no_pattern()

    def asm(self, cpu: Features, **operands: Bits) -> Spelling:
        modifiers = group("$matrix_a_fmt", "$matrix_b_fmt", *self.sign_lists(operands))
        return self.head(cpu, operands), modifiers

    def encode(self, cpu: Features, vdst: Bits, **operands: Bits) -> VOP3P:
        return self.word(cpu, vdst, self.fields(operands))


@instruction
class ScaledWave(OfSmallFloats[T, Unpack[Ts]], Generic[U, T, Unpack[Ts]]):
    """The load of the scales and the product as one instruction."""

    loader: LoadWaveScales[U]

    allow = AFTER_SCALES

    def pattern(
        self,
        *src: Unpack[Ts],
        scale_src0: ScaleSource[U],
        scale_src1: ScaleSource[U],
        matrix_a_fmt: FormatA = ZERO,
        matrix_b_fmt: FormatB = ZERO,
        controls: ScaleControls,
    ) -> Value[T]:
        no_pattern()

    def asm(self, cpu: Features, **operands: Bits) -> Spelling:
        signs = self.sign_lists(operands)
        modifiers = group("$matrix_a_fmt", "$matrix_b_fmt", *_CONTROL_TEXT, *signs)
        return self.head(cpu, operands), ", $scale_src0, $scale_src1", modifiers

    def encode(self, cpu: Features, vdst: Bits, **operands: Bits) -> ScaledWords:
        product = self.word(cpu, vdst, self.fields(operands))
        return ScaledWords(scales=self.loader.encode(cpu, **operands), product=product)


@multiclass
class SmallFloatWMMA(MatrixProduct):
    _: KW_ONLY
    scales: VALU | None = None
    """The `LoadWaveScales` that goes before it, of either width."""

    @member
    def w32(self) -> OfSmallFloats[ValueType, Unpack[AnyTypes]]:
        d, a, b = self.shares(32)
        types = signature(self.d.vector(d), self.a.vector(a), self.b.vector(b), self.d.vector(d))
        if not isinstance(self.scales, LoadWaveScales):
            return self.described(UnscaledWave(types, self, 32, requires=[WAVE32]))
        return self.described(ScaledWave(types, self, 32, self.scales, requires=[WAVE32]), SCALED)
