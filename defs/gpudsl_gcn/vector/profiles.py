"""VOP profiles: an operation's types, and the operands and modifiers that follow from them."""

# isort: skip_file
from __future__ import annotations

import enum
from dataclasses import replace
from functools import cache, cached_property
from typing import Generic, TypeAlias, TypeVar

from typing_extensions import Unpack

from gpudsl import (
    F, Features, FloatType, Imm, Signature, T, Ts, Value, ValueType, bf16, f16, f32, f64, fold, i1,
    i16, i32, i64, profile, signature, v2f16, v2f32, v2i16, v4i32,
)  # fmt: skip

from ..features import TRUE16
from ..generations import GFX8, GFX9, GFX11
from ..types import v2bf16
from .modifiers import scaled_and_clamped

R = TypeVar("R")
"""What an operation yields: a value, or a value and a lane mask."""

WithMask: TypeAlias = tuple[Value[T], Value[i1]]


class Trait(enum.Flag):
    """How an instruction differs from what its types alone would say."""

    NONE = 0
    COMMUTES = enum.auto()
    """Its first two sources may be swapped, if need be by changing to the commuted opcode."""
    REVERSED = enum.auto()
    """The hardware swaps its sources, and so cannot read the first from LDS."""
    PARTNER_ON_GFX6 = enum.auto()
    """Only gfx6, which has no SDWA, has its commuted opcode."""
    ACCUMULATES = enum.auto()
    """Its last source is its result's register, and is not written."""
    CLAMP = enum.auto()
    """It has the clamp bit though it works on integers."""
    OMOD = enum.auto()
    """It has the omod bits though its result is an integer."""
    NO_CLAMP = enum.auto()
    NO_OMOD = enum.auto()
    OP_SEL = enum.auto()
    """From gfx9 on it can choose the half of each register, and has the clamp bit."""
    BYTE_SEL = enum.auto()
    """Bits 2 and 3 of op_sel choose a byte of its result."""
    WHOLE_RESULT = enum.auto()
    """SDWA chooses a part of its source alone, and does not extend that."""
    HALF_LAST = enum.auto()
    """With true16, its last source is a half of a register whatever its type."""
    F16_LAST = enum.auto()
    """In VOP3, a last source of 16 bits takes the constants of an f16."""
    SIGNED = enum.auto()
    """Its sources have neg and abs though they are integers."""
    SIGNED_LAST = enum.auto()
    """With true16, its last source has neg and abs though it is an integer."""
    EXACT = enum.auto()
    """It does not read the rounding and denormal modes, though it has a float operand."""
    SCATTERS = enum.auto()
    """It writes part of its result before it has read all its sources."""
    NARROW_BUS = enum.auto()
    """It takes one scalar source even where others take two."""
    NO_RDNA_DPP = enum.auto()
    NO_RDNA_VOP3 = enum.auto()
    READS_VCC = enum.auto()
    READS_M0 = enum.auto()
    WRITES_EXEC = enum.auto()
    VGPR_SOURCE = enum.auto()
    """Its source is the number of a VGPR."""


COMMUTES, REVERSED, ACCUMULATES = Trait.COMMUTES, Trait.REVERSED, Trait.ACCUMULATES
CLAMP, OMOD, OP_SEL, EXACT = Trait.CLAMP, Trait.OMOD, Trait.OP_SEL, Trait.EXACT


def is_float(vt: type[ValueType]) -> bool:
    return issubclass(vt, FloatType)


@profile
class Profile(Generic[R, T, Unpack[Ts]]):
    """LLVM's VOPProfile. An i1 is a lane mask: as the result a comparison, as a source a carry."""

    types: Signature[T, Unpack[Ts]]
    traits: Trait = Trait.NONE

    @property
    def carries(self) -> bool:
        """Whether a lane mask is its second result."""
        return False

    def finished(self, result: R, clamp: Imm[i1], omod: Imm[i32], saturated: R | None) -> R:
        """The result under the output modifiers."""
        return result

    @cached_property
    def compares(self) -> bool:
        return self.types.dst is i1

    @cached_property
    def sources(self) -> dict[str, type[ValueType]]:
        """The sources that are written in assembly, by name."""
        written = self.types.srcs[:-1] if ACCUMULATES in self.traits else self.types.srcs
        return {f"src{n}": vt for n, vt in enumerate(written)}

    @cached_property
    def operand_types(self) -> list[type[ValueType]]:
        return [self.types.dst, *self.types.srcs]

    @cached_property
    def is_wide(self) -> bool:
        return any(vt.bits > 32 for vt in self.operand_types)

    @cached_property
    def reads_mode(self) -> bool:
        return EXACT not in self.traits and any(map(is_float, self.operand_types))

    @cached_property
    def _halves(self) -> list[str]:
        named: dict[str, type[ValueType]] = {"vdst": self.types.dst, **self.sources}
        last = [*self.sources][-1:] if Trait.HALF_LAST in self.traits else []
        return [name for name, vt in named.items() if vt.bits == 16 or name in last]

    def halves(self, cpu: Features) -> list[str]:
        """The operands that are a half of a register, such as v1.h."""
        return self._halves if self._halves and TRUE16 in cpu else []

    def writes_only_exec(self, cpu: Features) -> bool:
        return Trait.WRITES_EXEC in self.traits and GFX11 in cpu

    def has_clamp(self, cpu: Features) -> bool:
        if Trait.NO_CLAMP in self.traits:
            return False
        if is_float(self.types.dst) and not self.carries:
            return True
        if OP_SEL in self.traits:
            return GFX9 in cpu
        return (CLAMP in self.traits or is_float(self.types.srcs[0])) and GFX8 in cpu

    @cached_property
    def has_omod(self) -> bool:
        return OMOD in self.traits or (
            is_float(self.types.dst) and Trait.NO_OMOD not in self.traits
        )

    def op_sel_entries(self, cpu: Features) -> tuple[int | None, ...]:
        """The bits of op_sel that its text lists."""
        if Trait.BYTE_SEL in self.traits:
            return (0, 1, 2, 3)
        if not (self.halves(cpu) or (OP_SEL in self.traits and GFX9 in cpu)):
            return ()
        if self.compares:
            return (0, 1) if self.writes_only_exec(cpu) else (0, 1, None)
        sources = [
            n if vt.lanes == 1 else None for n, vt in enumerate(self.types.srcs) if vt is not i1
        ]
        if ACCUMULATES in self.traits:
            sources[-1:] = [3] if self.halves(cpu) else []
        return (*sources, 3)


@profile
class Plain(Profile[Value[T], T, Unpack[Ts]], Generic[T, Unpack[Ts]]):
    """With one result. Clamping an integer makes the operation saturate."""

    def finished(
        self, result: Value[T], clamp: Imm[i1], omod: Imm[i32], saturated: Value[T] | None
    ) -> Value[T]:
        return result if saturated is None else fold(clamp, result, lambda _: saturated)


@profile
class Floating(Profile[Value[F], F, Unpack[Ts]], Generic[F, Unpack[Ts]]):
    """With a float result, into which the selector folds omod and clamp: LLVM's VOP3Mods0."""

    def finished(
        self, result: Value[F], clamp: Imm[i1], omod: Imm[i32], saturated: Value[F] | None
    ) -> Value[F]:
        return scaled_and_clamped(result, clamp, omod)


@profile
class Carrying(Profile[WithMask[T], T, Unpack[Ts]], Generic[T, Unpack[Ts]]):
    """With a lane mask for a second result."""

    @property
    def carries(self) -> bool:
        return True


@cache
def with_traits(types: Profile[R, T, Unpack[Ts]], traits: Trait) -> Profile[R, T, Unpack[Ts]]:
    return replace(types, traits=types.traits | traits)


# A name lists the result's type, then the sources'. `x3` is three operands of one type.
I16x2 = Plain(signature(i16, i16))
I16_F16 = Plain(signature(i16, f16), OMOD)
I16_I32 = Plain(signature(i16, i32))
I32_I16 = Plain(signature(i32, i16))
I32x2 = Plain(signature(i32, i32))
I32_F32 = Plain(signature(i32, f32))
I32_F64 = Plain(signature(i32, f64), OMOD)
I64x2 = Plain(signature(i64, i64))
F16x2 = Floating(signature(f16, f16))
F16_I16 = Floating(signature(f16, i16))
F16_F32 = Floating(signature(f16, f32))
F32x2 = Floating(signature(f32, f32))
F32_I32 = Floating(signature(f32, i32))
F32_F16 = Floating(signature(f32, f16))
F32_F64 = Floating(signature(f32, f64))
F64x2 = Floating(signature(f64, f64))
F64_I32 = Floating(signature(f64, i32))
F64_F32 = Floating(signature(f64, f32))

I16x3 = Plain(signature(i16, i16, i16))
I32x3 = Plain(signature(i32, i32, i32))
I32_F32_I32 = Plain(signature(i32, f32, i32))
I64_I32_I64 = Plain(signature(i64, i32, i64))
I64_I64_I32 = Plain(signature(i64, i64, i32))
F16x3 = Floating(signature(f16, f16, f16))
F16_F16_I16 = Floating(signature(f16, f16, i16), Trait.F16_LAST)
F32x3 = Floating(signature(f32, f32, f32))
F32_F32_I32 = Floating(signature(f32, f32, i32))
F64x3 = Floating(signature(f64, f64, f64))
F64_F64_I32 = Floating(signature(f64, f64, i32))
V2I16_I32_I32 = Plain(signature(v2i16, i32, i32))
V2I16_F16_F16 = Plain(signature(v2i16, f16, f16))
V2I16_F32_F32 = Plain(signature(v2i16, f32, f32))
V2F16_F16_F16 = Plain(signature(v2f16, f16, f16), Trait.NO_OMOD)
V2F16_F32_F32 = Plain(signature(v2f16, f32, f32))

I16x4 = Plain(signature(i16, i16, i16, i16))
I32x4 = Plain(signature(i32, i32, i32, i32))
I32_I16_I16_I32 = Plain(signature(i32, i16, i16, i32))
I32_F32_I32_I32 = Plain(signature(i32, f32, i32, i32))
I64_I64_I32_I64 = Plain(signature(i64, i64, i32, i64))
V4I32_I64_I32_V4I32 = Plain(signature(v4i32, i64, i32, v4i32))
F16x4 = Floating(signature(f16, f16, f16, f16))
F32x4 = Floating(signature(f32, f32, f32, f32))
F64x4 = Floating(signature(f64, f64, f64, f64))
I32_V2I16_V2I16_I32 = Plain(signature(i32, v2i16, v2i16, i32))
F32_V2F16_V2F16_F32 = Floating(signature(f32, v2f16, v2f16, f32))
V2F16x4 = Plain(signature(v2f16, v2f16, v2f16, v2f16))

_UNSCALED = Trait.NO_CLAMP | Trait.NO_OMOD
DOT_F16 = Plain(signature(f16, v2f16, v2f16, f16), _UNSCALED)
DOT_BF16 = Plain(signature(bf16, v2bf16, v2bf16, bf16), _UNSCALED)

FROM_8 = Floating(signature(f32, i32), Trait.WHOLE_RESULT)
FROM_8_PAIR = Plain(signature(v2f32, i32), Trait.WHOLE_RESULT)
_INTO_PART = ACCUMULATES | Trait.NO_CLAMP
TO_8_PAIR = Plain(signature(i32, f32, f32, i32), _INTO_PART | OP_SEL)
TO_8_RANDOM = Plain(signature(i32, f32, i32, i32), _INTO_PART | Trait.BYTE_SEL)

CARRY_OUT = Carrying(signature(i32, i32, i32), CLAMP)
CARRY_IN_OUT = Carrying(signature(i32, i32, i32, i1), CLAMP)
MAD_64_32 = Carrying(signature(i64, i32, i32, i64), CLAMP)
SCALE_F32 = Carrying(signature(f32, f32, f32, f32))
SCALE_F64 = Carrying(signature(f64, f64, f64, f64))

# The sources are floats for the sake of their modifiers, which work on the top bit of any value.
CHOICE_32 = Plain(signature(f32, f32, f32, i1), EXACT | _UNSCALED)
CHOICE_16 = Plain(signature(i16, i16, i16, i1), Trait.SIGNED)
