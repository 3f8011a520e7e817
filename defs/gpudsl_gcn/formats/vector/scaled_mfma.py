"""CDNA 4's products of 8-, 6- and 4-bit floats, which may be scaled by powers of two."""

# isort: skip_file
from __future__ import annotations

from dataclasses import KW_ONLY
from typing import Annotated, TypeAlias

from gpudsl import (
    Bits, Effect, Features, Imm, InRange, InRegister, Kinds, RegisterClass, T, Value, ValueType,
    const, f32, f64, i32, if_else, instruction, lookup, member, multiclass, no_pattern, pack, part,
    v4f64, v8i32,
)  # fmt: skip
from gpudsl.behaviour import Fragment, below, fail, piece, when
from gpudsl.nodes import fpround
from gpudsl.syntax import Rule, Spelling, group, register

from ...behaviours.floats import kept
from ...behaviours.layouts import transposed
from ...behaviours.small_floats import double
from ...constants import VGPR, VCSrc
from ...features import MAI
from ...registers import AV
from ...types import v16f64
from .base import VALU
from .computing import Operands, number
from .matrices import AFTER_SCALES, SCALED, MatrixProduct
from .mfma import LANES, Broadcast, LaneGroups, WithAddend
from .modifiers import ZERO, bit_list
from .multiplying import FORMATS, addend, scaled_element, untyped, write_all
from .packed import HIGH_HALVES, UNREAD_SIGNS, high_halves, per_source
from .packed_words import VOP3P_MAI, MFMAScaleWord, ScaledWords
from .rules import Read, constant_bus
from .words import VOP3P

AV_F8F6F4 = RegisterClass([v8i32], [AV[256], AV[192], AV[128]], prefix="%v")
"""32 floats of 8, 6 or 4 bits."""

Floats: TypeAlias = Annotated[Value[v8i32], InRegister(AV_F8F6F4)]
Scales: TypeAlias = Annotated[Value[i32], VGPR]
Bytes: TypeAlias = Annotated[Imm[i32], InRange(0, 3)]

_FORMAT_BITS = [8, 8, 6, 6, 4, 8, 8, 8]
"""Of fp8, bf8, fp6, bf6 and fp4, and of the three numbers that name no format."""


def _sized(matrix: Bits, format_: Bits) -> Spelling:
    return register(matrix, 32 * lookup(format_, _FORMAT_BITS))


@instruction
class LoadScales(VALU):
    """Sets the scales of A and B for the product that follows it. op_sel chooses their bytes."""

    requires = (MAI,)
    suffix = "_e64"
    side_effects = True
    convergent = True

    def kinds(self) -> Kinds:
        return {"op_sel": per_source("op_sel", 2), "op_sel_hi": per_source("op_sel_hi", 2, 1)}

    def pattern(
        self,
        src0: Annotated[Value[i32], VCSrc],
        src1: Annotated[Value[i32], VCSrc],
        *,
        op_sel: Imm[i32] = ZERO,
        op_sel_hi: Imm[i32] = HIGH_HALVES,
    ) -> Effect:
        no_pattern()

    def asm(self, cpu: Features) -> Spelling:
        return f"{self.mnemonic(cpu)} $src0, $src1", group("$op_sel", "$op_sel_hi")

    def rules(self, cpu: Features) -> list[Rule]:
        return constant_bus([Read("src0"), Read("src1")], cpu)

    def encode(self, cpu: Features, op_sel_hi: Bits, **operands: Bits) -> VOP3P:
        halves = high_halves(op_sel_hi, 2)
        return VOP3P(op=cpu.opcode(self), vdst=0, **operands, **halves, **UNREAD_SIGNS)


@instruction
class OfFormats(WithAddend[T]):
    """cbsz is the format of A, and blgp that of B."""

    def head(self, cpu: Features, src0: Bits, src1: Bits, cbsz: Bits, blgp: Bits) -> Spelling:
        matrices = _sized(src0, cbsz), ", ", _sized(src1, blgp)
        return f"{self.mnemonic(cpu)} $vdst, ", *matrices, ", $src2"

    def scales(self, source: int, given: Operands) -> Value[i32]:
        """Those of A or of B, in the low byte."""
        return const(i32, 127)

    def behaviour(self, **given: Value[ValueType]) -> None:
        """It sums doubles, since a scaled element may be beyond a single though no product is."""

        def factor(source: int, name: str) -> Fragment[ValueType]:
            x, format_, scales = (
                given[f"src{source}"],
                number(given, name),
                self.scales(source, given),
            )
            with when(~below(format_, len(FORMATS))):
                fail(f"its {name} names no format")
            rows = self.factor(if_else(given[name].bits < 2, 16, 32))
            return Fragment(
                32,
                lambda n: untyped(scaled_element(self.of.shape[0], x, format_, scales, n)),
                transposed(rows) if source else rows,
            )

        c, sums = addend(self.of.d, given["src2"]), v4f64 if self.result.lanes == 4 else v16f64
        a, b = factor(0, "cbsz"), factor(1, "blgp")
        found = self.product(sums, a, b, lambda n: untyped(double(piece(f32, c, n))))
        singles = (kept(fpround(f32, part(f64, found, n))) for n in range(sums.lanes))
        write_all(given["vdst"], pack(self.result, *singles))


@instruction
class Unscaled(OfFormats[T]):
    def pattern(
        self,
        src0: Floats,
        src1: Floats,
        src2: Value[T],
        *,
        cbsz: Broadcast = ZERO,
        blgp: LaneGroups = ZERO,
    ) -> Value[T]:
        no_pattern()

    def asm(self, cpu: Features, src0: Bits, src1: Bits, cbsz: Bits, blgp: Bits) -> Spelling:
        return self.head(cpu, src0, src1, cbsz, blgp), group("$cbsz", "$blgp")

    def encode(self, cpu: Features, vdst: Bits, **operands: Bits) -> VOP3P_MAI:
        return self.word(cpu, vdst, abid=0, **operands)


@instruction
class Scaled(OfFormats[T]):
    """The load of the scales and the product as one instruction. abid says that it is scaled."""

    loader: LoadScales

    allow = AFTER_SCALES

    def pattern(
        self,
        src0: Floats,
        src1: Floats,
        src2: Value[T],
        scale_src0: Scales,
        scale_src1: Scales,
        *,
        op_sel: Bytes = ZERO,
        op_sel_hi: Bytes = ZERO,
        cbsz: Broadcast = ZERO,
        blgp: LaneGroups = ZERO,
    ) -> Value[T]:
        no_pattern()

    def scales(self, source: int, given: Operands) -> Value[i32]:
        low, high = (number(given, name) >> source & 1 for name in ("op_sel", "op_sel_hi"))
        return number(given, f"scale_src{source}") >> (high * 2 + low) * 8

    def asm(self, cpu: Features, **fields: Bits) -> Spelling:
        low, high = (
            bit_list(name, [fields[name](0), fields[name](1), None])
            for name in ("op_sel", "op_sel_hi")
        )
        head = self.head(cpu, *(fields[name] for name in ("src0", "src1", "cbsz", "blgp")))
        return head, ", $scale_src0, $scale_src1", group(low, high, "$cbsz", "$blgp", always=[1])

    def encode(
        self,
        cpu: Features,
        vdst: Bits,
        scale_src0: Bits,
        scale_src1: Bits,
        op_sel: Bits,
        op_sel_hi: Bits,
        **operands: Bits,
    ) -> ScaledWords:
        scales = MFMAScaleWord(
            op=cpu.opcode(self.loader), src0=scale_src0, src1=scale_src1,
            op_sel=op_sel, op_sel_hi=op_sel_hi,
        )  # fmt: skip
        return ScaledWords(scales=scales, product=self.word(cpu, vdst, abid=1, **operands))


@multiclass
class FormatsMFMA(MatrixProduct):
    _: KW_ONLY
    scales: LoadScales | None = None

    def form(self, in_agprs: bool) -> OfFormats[ValueType]:
        result = self.d.vector(self.shares(LANES)[0])
        if self.scales is None:
            return self.described(Unscaled(self, result, in_agprs))
        return self.described(Scaled(self, result, in_agprs, self.scales), SCALED)

    @member
    def e64(self) -> OfFormats[ValueType]:
        return self.form(in_agprs=True)

    @member
    def vgprcd_e64(self) -> OfFormats[ValueType]:
        return self.form(in_agprs=False)
