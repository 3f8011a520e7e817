"""What an operation is, whatever the form in which it is encoded."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY
from typing import Generic

from typing_extensions import Unpack

from gpudsl import Features, Multiclass, Register, T, Ts, Value, ValueType, multiclass, no_pattern
from gpudsl.behaviour import indexed, is_per_lane, no_behaviour

from ...features import VGPR_INDEXING
from .capabilities import Offer
from .computing import Operands, vgpr_offset
from .profiles import Profile, R


@multiclass
class Operation(Multiclass, Generic[R, T, Unpack[Ts]]):
    profile: Profile[R, T, Unpack[Ts]]
    op: Callable[[Unpack[Ts]], R] | str = ""
    """What it computes: in nodes, or in words where neither they nor the glossary can say it."""
    _: KW_ONLY
    saturating: Callable[[Unpack[Ts]], R] | None = None
    """What it computes under `clamp`, if its result is an integer."""
    does: Callable[[Unpack[Ts]], R] | None = None
    """Its behaviour, where `op` has no nodes or the hardware does more than its nodes say."""
    clamped: Callable[[Unpack[Ts]], R] | None = None
    """Likewise under `clamp`, in place of `saturating`."""
    commutes: bool = False
    """Its first two sources may be swapped, if need be by changing to the commuted opcode."""
    reversed: bool = False
    """The hardware swaps its sources, and so cannot read the first from LDS."""
    exact: bool = False
    """It does not read the rounding and denormal modes, though it has a float operand."""
    signed: bool = False
    """A 64-bit source is signed, so a literal is extended with its sign."""
    uses: Sequence[Register] = ()
    defs: Sequence[Register] = ()
    one_scalar: Offer = False
    """Whether it takes only one scalar source, though the constant bus carries two."""
    has_vop3: Offer = True
    """Whether it has this form, where its processor and its types allow one."""
    has_dpp: Offer = True
    has_sdwa: Offer | None = None
    """By default it has SDWA unless it accumulates."""
    has_suffix: bool = True
    """Whether `_e32` and `_e64` are printed, where it has both forms."""
    in_f64_unit: bool = False
    """The f64 unit runs it though its operands are narrow, so it has DPP only as f64 has."""

    def meaning(self, *src: Unpack[Ts]) -> R:
        return no_pattern() if isinstance(self.op, str) else self.op(*src)

    def computed(self, cpu: Features, operands: Operands, *src: Value[ValueType]) -> R:
        """From the sources under their modifiers. A few operations read other operands too."""
        function: Callable[..., R] | str = self.does or self.op
        return no_behaviour() if isinstance(function, str) else function(*src)

    def under_clamp(self, *src: Value[ValueType]) -> R | None:
        function: Callable[..., R] | None = self.clamped or self.saturating
        return function(*src) if function else None

    def displaced(self, place: Value[ValueType], number: int, cpu: Features) -> Value[ValueType]:
        """The register that stands for source 0, 1 or 2, or with 3 for the result."""
        if VGPR_INDEXING not in cpu:
            return place
        return indexed(place, vgpr_offset(number, is_per_lane(place)))

    @property
    def summary(self) -> str:
        return self.op if isinstance(self.op, str) else (self.op.__doc__ or "").partition("\n")[0]
