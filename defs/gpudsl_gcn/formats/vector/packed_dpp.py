"""The few VOP3P operations that gfx11 also has with DPP."""

# isort: skip_file
from __future__ import annotations

from typing import Generic

from typing_extensions import Unpack

from gpudsl import (
    Bits, Computed, Features, Imm, Kind, Kinds, Multiclass, Signature, T, Value, ValueType, const,
    f16, f32, i32, instruction, member, multiclass, no_pattern,
)  # fmt: skip
from gpudsl.syntax import Spelling

from ...constants import VGPR, VCSrc
from ...features import VOP3_DPP
from ...registers import MODE
from .dpp import L, Lanes8, Lanes16, Old
from .words import LongDPP
from .modifiers import OFF, ZERO, Clamp, Source
from .packed import Dot, Mixed, Mixing, OnPairs, PackedForm, Pair

_INLINE_F16 = Computed(lambda _, cpu: VCSrc.kinds(f16, cpu))


@instruction
class PackedCrossing(PackedForm, Generic[L]):
    requires = (VOP3_DPP,)
    convergent = True
    suffix = "_e64_dpp"

    def shows_suffix(self, cpu: Features) -> bool:
        return True

    def encode(self, cpu: Features, vdst: Bits, lanes: L, **operands: Bits) -> LongDPP:
        base = self.word(cpu, vdst, self.fields(operands) | {"src0": lanes.follows()})
        return LongDPP(base=base, dpp=lanes.word(src0=operands["src0"](7, 0)))


@instruction
class DotCrossing(PackedCrossing[L], OnPairs[f32, Value[T], Value[T], Value[f32]], Generic[L, T]):
    """A dot product whose first source is read from another lane."""

    uses = (MODE,)

    def source_kinds(self, name: str, vt: type[ValueType]) -> list[Kind]:
        return [VCSrc if name == "src2" else VGPR, Pair]

    def pattern(
        self,
        old: Old[f32],
        *src: Unpack[tuple[Value[T], Value[T], Value[f32]]],
        op_sel: Imm[i32] = ZERO,
        op_sel_hi: Imm[i32] = const(i32, 0b111),
        clamp: Clamp = OFF,
        lanes: L,
    ) -> Value[f32]:
        no_pattern()

    def asm(self, cpu: Features, **operands: Bits) -> Spelling:
        return super().asm(cpu, **operands), "$lanes"


@instruction
class MixedCrossing(PackedCrossing[L], Mixing):
    """A mixed multiply-add whose first source is read from another lane."""

    def kinds(self, cpu: Features) -> Kinds:
        sources: Kinds = {
            "src0": [VGPR, Source],
            "src1": [VGPR, Source],
            "src2": [_INLINE_F16, Source],
        }
        return {**super().kinds(cpu), **sources}

    def pattern(
        self,
        old: Old[f32],
        src0: Value[f32],
        src1: Value[f32],
        src2: Value[f32],
        *,
        op_sel: Imm[i32] = ZERO,
        op_sel_hi: Imm[i32] = ZERO,
        clamp: Clamp = OFF,
        lanes: L,
    ) -> Value[f32]:
        no_pattern()

    def asm(self, cpu: Features, **operands: Bits) -> Spelling:
        return super().asm(cpu), "$lanes"


@multiclass
class DotInst(Multiclass, Generic[T]):
    """A dot product of floats, which has DPP forms too."""

    types: Signature[f32, Value[T], Value[T], Value[f32]]

    @member
    def itself(self) -> Dot[f32, Value[T], Value[T], Value[f32]]:
        return Dot(self.types, uses=[MODE])

    @member
    def dpp(self) -> DotCrossing[Lanes16, T]:
        return DotCrossing(self.types)

    @member
    def dpp8(self) -> DotCrossing[Lanes8, T]:
        return DotCrossing(self.types)


@multiclass
class MixedInst(Multiclass):
    """A mixed multiply-add with its DPP forms."""

    keeps_half: bool = False

    @member
    def itself(self) -> Mixed:
        return Mixed(self.keeps_half)

    @member
    def dpp(self) -> MixedCrossing[Lanes16]:
        return MixedCrossing()

    @member
    def dpp8(self) -> MixedCrossing[Lanes8]:
        return MixedCrossing()
