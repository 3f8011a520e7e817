"""VOP profiles: an operation's types, and the operands and modifiers that follow from them."""

# isort: skip_file
from __future__ import annotations

import enum
from dataclasses import KW_ONLY
from functools import cached_property
from typing import Generic, Literal, TypeAlias, TypeVar

from typing_extensions import Unpack

from gpudsl import (
    F, Features, FloatType, Imm, Signature, T, Ts, Value, ValueType, fold, i1, i32, profile,
)  # fmt: skip

from ...features import REAL_TRUE16, TRUE16
from .capabilities import BYTE_SEL, INTEGER_CLAMP, KEEPS_OTHER_HALF, Offer, holds
from .modifiers import scaled_and_clamped

R = TypeVar("R")
"""What an operation yields: a value, or a value and a lane mask."""

WithMask: TypeAlias = tuple[Value[T], Value[i1]]


class Byte(enum.Enum):
    """Whose byte `byte_sel` chooses."""

    OF_SOURCE = enum.auto()
    OF_RESULT = enum.auto()


def is_float(vt: type[ValueType]) -> bool:
    return issubclass(vt, FloatType)


@profile
class Profile(Generic[R, T, Unpack[Ts]]):
    """LLVM's VOPProfile. An i1 is a lane mask: as the result a comparison, as a source a carry."""

    types: Signature[T, Unpack[Ts]]
    _: KW_ONLY

    # --- The modifiers of VOP3 ---
    clamp: Offer | None = None
    """None, here and in the next two, means as its types say."""
    omod: Offer | None = None
    signs: bool | None = None
    """Whether its sources have neg and abs."""
    op_sel: Offer = False
    op_sel_bits: tuple[int | None, ...] = ()
    """What `op_sel:[...]` lists, if not a bit for each source and then bit 3, the result's."""
    byte_sel: Byte | None = None
    immediate: Literal["bitop3", "scale_sel"] | None = None
    """An operand that lies in the bits of modifiers that it lacks."""

    # --- Its registers ---
    accumulates: bool = False
    """Its last source is its result's register, and is not written."""
    writes_part: bool = False
    """It changes some bytes of its result's register and keeps the others."""
    early_clobber: bool = False
    """It writes part of its result before it has read all its sources."""
    vgpr_source: bool = False
    """Its first source can only be a VGPR."""
    inline: bool = True
    """Whether its sources take inline constants."""
    scalar: bool = False
    """It computes one value, from and to scalar registers."""
    whole_result: bool = False
    """SDWA chooses a part of its source alone, and does not extend that."""

    # --- Where true16 sees other types ---
    half_result: bool = False
    last_half: type[ValueType] | None = None
    """Its last source is then a half of a register, with the modifiers of this type."""
    last_constants: type[ValueType] | None = None
    """In VOP3, a last source of 16 bits takes the constants of this type."""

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
        written = self.types.srcs[:-1] if self.accumulates else self.types.srcs
        return {f"src{n}": vt for n, vt in enumerate(written)}

    @cached_property
    def operand_types(self) -> list[type[ValueType]]:
        return [self.types.dst, *self.types.srcs]

    @cached_property
    def is_wide(self) -> bool:
        return any(vt.bits > 32 for vt in self.operand_types)

    @cached_property
    def has_floats(self) -> bool:
        return any(map(is_float, self.operand_types))

    @cached_property
    def _halves(self) -> list[str]:
        named: dict[str, type[ValueType]] = {"vdst": self.types.dst, **self.sources}
        others = [*self.sources][-1:] if self.last_half else []
        others += ["vdst"] if self.half_result else []
        found = [name for name, vt in named.items() if vt.bits == 16 or name in others]
        return [] if self.scalar else found

    def halves(self, cpu: Features) -> list[str]:
        """The operands whose encoding names a half of a register."""
        return self._halves if self._halves and TRUE16 in cpu else []

    def named_halves(self, cpu: Features) -> list[str]:
        """The operands that are written as a half of a register, such as v1.h."""
        return self._halves if self._halves and REAL_TRUE16 in cpu else []

    def has_clamp(self, cpu: Features) -> bool:
        if self.clamp is not None:
            return holds(self.clamp, cpu)
        if is_float(self.types.dst) and not self.carries:
            return True
        return is_float(self.types.srcs[0]) and INTEGER_CLAMP in cpu

    def has_omod(self, cpu: Features) -> bool:
        return is_float(self.types.dst) if self.omod is None else holds(self.omod, cpu)

    def chosen_byte(self, cpu: Features) -> Byte | None:
        return self.byte_sel if self.byte_sel and BYTE_SEL in cpu else None

    def keeps_part(self, cpu: Features) -> bool:
        """Whether part of the result's register stays, which at first none did."""
        if self.accumulates or self.scalar:
            return False
        is_half = self.types.dst.bits == 16
        return self.writes_part or (
            is_half and (KEEPS_OTHER_HALF in cpu or holds(self.op_sel, cpu))
        )

    def op_sel_entries(self, cpu: Features) -> tuple[int | None, ...]:
        """The bits of op_sel that its text lists."""
        if not (self.halves(cpu) or holds(self.op_sel, cpu)):
            return ()
        if self.op_sel_bits:
            return self.op_sel_bits
        if self.compares:
            return (0, 1, None)
        sources = [n for n, vt in enumerate(self.sources.values()) if vt is not i1]
        if self.accumulates and self.types.dst.bits == 16:
            sources.append(3)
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
