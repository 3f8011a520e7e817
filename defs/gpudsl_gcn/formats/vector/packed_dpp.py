"""The few VOP3P operations that also have DPP forms, from gfx11 on."""

# isort: skip_file
from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import KW_ONLY
from typing import Generic

from typing_extensions import Unpack

from gpudsl import (
    IGNORED, Bits, Features, FloatType, Imm, Kind, Kinds, Multiclass, Signature, T, Value,
    ValueType, f16, f32, i32, instruction, member, multiclass, no_pattern, signature,
)  # fmt: skip
from gpudsl.behaviour import SmallFloat, when, write
from gpudsl.syntax import Spelling

from ...behaviours.packed import float_dot
from ...behaviours.small_floats import byte_dot
from ...constants import VGPR, VCSrc
from ...features import VOP3_DPP
from ...registers import MODE
from .capabilities import DPP_SCALAR_SRC1
from .computing import Operands, finished
from .dpp import L, Lanes8, Lanes16, Old, from_other_lane
from .words import LongDPP
from .modifiers import OFF, ZERO, Clamp, Source
from .operands import as_type
from .packed import HIGH_HALVES, ByteDot, Dot, Mixed, Mixing, OnBytes, OnPairs, PackedForm, Pair

_UNREAD_SIGNS = dict.fromkeys(("src0_neg", "src0_abs", "src1_neg", "src1_abs"), IGNORED)
_OF_BYTES = signature(f32, i32, i32, f32)


@instruction
class PackedCrossing(PackedForm, Generic[L]):
    requires = (VOP3_DPP,)
    convergent = True
    suffix = "_e64_dpp"

    def shows_suffix(self, cpu: Features) -> bool:
        return True

    def behaviour(self, **operands: Value[ValueType]) -> None:
        first, enabled = from_other_lane(operands["src0"], operands)
        with nullcontext() if enabled is None else when(enabled):
            self.deliver(first, operands)

    def deliver(self, first: Value[ValueType], operands: Operands) -> None:
        raise NotImplementedError

    def encode(self, cpu: Features, vdst: Bits, lanes: L, **operands: Bits) -> LongDPP:
        base = self.word(cpu, vdst, self.fields(operands) | {"src0": lanes.follows()})
        signs = _UNREAD_SIGNS if isinstance(lanes, Lanes16) else {}
        return LongDPP(base=base, dpp=lanes.word(src0=operands["src0"](7, 0), **signs))


@instruction
class DotCrossing(PackedCrossing[L], OnPairs[f32, Value[T], Value[T], Value[f32]], Generic[L, T]):
    """A dot product whose first source is read from another lane."""

    _: KW_ONLY
    does: Callable[[Value[T], Value[T], Value[f32]], Value[f32]]

    uses = (MODE,)

    def source_kinds(self, name: str, vt: type[ValueType], cpu: Features) -> list[Kind]:
        is_scalar = name == "src2" or (name == "src1" and DPP_SCALAR_SRC1 in cpu)
        return [VCSrc if is_scalar else VGPR, Pair]

    def pattern(
        self,
        old: Old[f32],
        *src: Unpack[tuple[Value[T], Value[T], Value[f32]]],
        op_sel: Imm[i32] = ZERO,
        op_sel_hi: Imm[i32] = HIGH_HALVES,
        clamp: Clamp = OFF,
        lanes: L,
    ) -> Value[f32]:
        no_pattern()

    def deliver(self, first: Value[ValueType], operands: Operands) -> None:
        product: Callable[..., Value[f32]] = self.does
        a, b, c = self.chosen({**operands, "src0": first})
        write(operands["vdst"], finished(product(a, b, c), operands))

    def asm(self, cpu: Features, **operands: Bits) -> Spelling:
        return super().asm(cpu, **operands), "$lanes"


@instruction
class ByteDotCrossing(OnBytes, DotCrossing[L, i32]): ...


@instruction
class MixedCrossing(Mixing, PackedCrossing[L]):
    """A mixed multiply-add whose first source is read from another lane."""

    def kinds(self, cpu: Features) -> Kinds:
        sources: Kinds = {
            "src0": [VGPR, Source],
            "src1": [VGPR, Source],
            "src2": [as_type(VCSrc, self.narrow), Source],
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
        return Dot(self.types, does=float_dot, uses=[MODE])

    @member
    def dpp(self) -> DotCrossing[Lanes16, T]:
        return DotCrossing(self.types, does=float_dot)

    @member
    def dpp8(self) -> DotCrossing[Lanes8, T]:
        return DotCrossing(self.types, does=float_dot)


@multiclass
class ByteDotInst(Multiclass):
    """A dot product of 8-bit floats, with its DPP forms."""

    a: SmallFloat
    b: SmallFloat

    @member
    def itself(self) -> ByteDot:
        return ByteDot(_OF_BYTES, does=byte_dot(self.a, self.b))

    @member
    def dpp(self) -> ByteDotCrossing[Lanes16]:
        return ByteDotCrossing(_OF_BYTES, does=byte_dot(self.a, self.b))

    @member
    def dpp8(self) -> ByteDotCrossing[Lanes8]:
        return ByteDotCrossing(_OF_BYTES, does=byte_dot(self.a, self.b))


@multiclass
class MixedInst(Multiclass):
    """A mixed multiply-add with its DPP forms."""

    narrow: type[FloatType] = f16
    half: int | None = None

    @member
    def itself(self) -> Mixed:
        return Mixed(self.narrow, self.half)

    @member
    def dpp(self) -> MixedCrossing[Lanes16]:
        return MixedCrossing(self.narrow, self.half)

    @member
    def dpp8(self) -> MixedCrossing[Lanes8]:
        return MixedCrossing(self.narrow, self.half)
