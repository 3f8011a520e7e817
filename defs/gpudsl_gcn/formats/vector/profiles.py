"""VOP profiles: an operation's types, and the operands and modifiers that follow from them."""

# isort: skip_file
from __future__ import annotations

import enum
from dataclasses import KW_ONLY
from functools import cached_property
from typing import Generic, TypeAlias, TypeVar

from typing_extensions import Unpack

from gpudsl import (
    F, Features, FloatType, Imm, Signature, T, Ts, Value, ValueType, fold, i1, i32, profile,
)  # fmt: skip

from ...features import TRUE16
from .capabilities import INTEGER_CLAMP, VOP3_OP_SEL
from .modifiers import scaled_and_clamped

R = TypeVar("R")
"""What an operation yields: a value, or a value and a lane mask."""

WithMask: TypeAlias = tuple[Value[T], Value[i1]]


class OpSel(enum.Enum):
    """What op_sel chooses, on the processors whose VOP3 has it."""

    NOTHING = enum.auto()
    HALVES = enum.auto()
    """The half of each register. The operation then has the clamp bit too."""
    RESULT_BYTE = enum.auto()


def is_float(vt: type[ValueType]) -> bool:
    return issubclass(vt, FloatType)


@profile
class Profile(Generic[R, T, Unpack[Ts]]):
    """LLVM's VOPProfile. An i1 is a lane mask: as the result a comparison, as a source a carry."""

    types: Signature[T, Unpack[Ts]]
    _: KW_ONLY
    clamp: bool | None = None
    """Whether VOP3 has this modifier for it. None leaves that to its types."""
    omod: bool | None = None
    op_sel: OpSel = OpSel.NOTHING
    signed_sources: bool = False
    """Its sources have neg and abs though they are integers."""
    accumulates: bool = False
    """Its last source is its result's register, and is not written."""
    early_clobber: bool = False
    """It writes part of its result before it has read all its sources."""
    vgpr_source: bool = False
    """Its source is the number of a VGPR."""
    whole_result: bool = False
    """SDWA chooses a part of its source alone, and does not extend that."""
    last_half: type[ValueType] | None = None
    """With true16, its last source is a half of a register, with the modifiers of this type."""
    last_as_f16: bool = False
    """In VOP3, a last source of 16 bits takes the constants of an f16."""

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
        last = [*self.sources][-1:] if self.last_half else []
        return [name for name, vt in named.items() if vt.bits == 16 or name in last]

    def halves(self, cpu: Features) -> list[str]:
        """The operands that are a half of a register, such as v1.h."""
        return self._halves if self._halves and TRUE16 in cpu else []

    def has_clamp(self, cpu: Features) -> bool:
        if self.clamp is False:
            return False
        if is_float(self.types.dst) and not self.carries:
            return True
        if self.op_sel is OpSel.HALVES:
            return VOP3_OP_SEL in cpu
        return (self.clamp or is_float(self.types.srcs[0])) and INTEGER_CLAMP in cpu

    @cached_property
    def has_omod(self) -> bool:
        return is_float(self.types.dst) if self.omod is None else self.omod

    def op_sel_entries(self, cpu: Features) -> tuple[int | None, ...]:
        """The bits of op_sel that its text lists."""
        if self.op_sel is OpSel.RESULT_BYTE:
            return (0, 1, 2, 3)
        if not (self.halves(cpu) or (self.op_sel is OpSel.HALVES and VOP3_OP_SEL in cpu)):
            return ()
        if self.compares:
            return (0, 1, None)
        sources = [
            n if vt.lanes == 1 else None for n, vt in enumerate(self.types.srcs) if vt is not i1
        ]
        if self.accumulates:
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
