"""One line for an operation: every form that it has, on every processor."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import KW_ONLY, replace
from functools import cached_property
from typing import ClassVar, Generic, TypedDict

from typing_extensions import Unpack

from gpudsl import (
    Features,
    Flag,
    Link,
    Multiclass,
    Register,
    Relation,
    T,
    Ts,
    Value,
    ValueType,
    i1,
    i32,
    member,
    multiclass,
)
from gpudsl.behaviour import field, indexed, read

from ...registers import M0, MODE, VCC
from .capabilities import INDEXED_MOVE_FORMS, PACKED_SUMS_IN_VOP3
from .computing import Operands
from .dpp import Dpp8, Dpp16, LongDpp8, LongDpp16
from .forms import E32
from .long_forms import E64
from .operation import Operation
from .profiles import R
from .sdwa import SubDword

LONG_FORM = Relation("An operation's 32-bit form and its 64-bit form")
COMMUTED = Relation("The opcode that takes the first two sources in the other order", commutes=True)


class _Shared(TypedDict):
    uses: list[Register]
    defs: list[Register]
    flags: list[Flag]
    description: str


@multiclass
class Forms(Operation[R, T, Unpack[Ts]]):
    """An operation, with the settings that all its forms have."""

    @cached_property
    def shared(self) -> _Shared:
        rounds = self.profile.has_floats and not self.exact
        flags = {Flag.MayRaiseFPException: rounds, Flag.Compare: self.profile.compares}
        return _Shared(
            uses=[*self.uses, MODE] if rounds else [*self.uses],
            defs=[*self.defs],
            flags=[flag for flag, holds in flags.items() if holds],
            description=self.summary,
        )

    def long(self) -> E64[R, T, Unpack[Ts]]:
        """With any source scalar, a reversed operation adds nothing to its partner."""
        form = E64(self.profile, self, commutative=self.commutes or None, **self.shared)
        return replace(form, selectable=False) if self.commutes and self.reversed else form


@multiclass
class VOPInst(Forms[R, T, Unpack[Ts]]):
    """An operation of VOP1, VOP2 or VOPC, which its profile tells apart.

    An opcode from 0x100 up says that a generation has it only in VOP3. The assembler tries the
    forms in this order when the mnemonic has no suffix.
    """

    partner_has_sdwa: ClassVar[bool] = True

    @member
    def e32(self) -> E32[R, T, Unpack[Ts]]:
        return E32(self.profile, self, commutative=self.commutes or None, **self.shared)

    @member
    def e64(self) -> E64[R, T, Unpack[Ts]]:
        return self.long()

    @member
    def sdwa(self) -> SubDword[R, T, Unpack[Ts]]:
        commutes = self.partner_has_sdwa and (self.commutes or None)
        return SubDword(self.profile, self, commutative=commutes, **self.shared)

    @member
    def dpp(self) -> Dpp16[R, T, Unpack[Ts]]:
        return Dpp16(self.profile, self, **self.shared)

    @member
    def dpp8(self) -> Dpp8[R, T, Unpack[Ts]]:
        return Dpp8(self.profile, self, **self.shared)

    @member
    def e64_dpp(self) -> LongDpp16[R, T, Unpack[Ts]]:
        return LongDpp16(self.profile, self, **self.shared)

    @member
    def e64_dpp8(self) -> LongDpp8[R, T, Unpack[Ts]]:
        return LongDpp8(self.profile, self, **self.shared)

    @member
    def promotion(self) -> Link:
        return LONG_FORM(self.e32, self.e64)


@multiclass
class RevInst(VOPInst[R, T, Unpack[Ts]]):
    """Another operation with its sources swapped, so that the second can be the scalar one."""

    commutes = True
    reversed = True


@multiclass
class RevShift(RevInst[R, T, Unpack[Ts]]):
    """A reversed shift, whose partner was dropped before SDWA came."""

    partner_has_sdwa = False


@multiclass
class IndexedMove(VOPInst[R, T, Unpack[Ts]]):
    """A move to which m0 gives a register's number."""

    uses = (M0,)
    has_sdwa = INDEXED_MOVE_FORMS
    has_dpp = INDEXED_MOVE_FORMS
    _: KW_ONLY
    source_by: tuple[int, int] | None = None
    """The bits of m0 that are added to the source's number."""
    result_by: tuple[int, int] | None = None

    def displaced(self, place: Value[ValueType], number: int, cpu: Features) -> Value[ValueType]:
        bits = self.result_by if number else self.source_by
        return indexed(place, field(read(i32, M0), *bits)) if bits else place


@multiclass
class IntoResult(VOPInst[R, T, Unpack[Ts]]):
    """`into` gets its result's old value after the sources."""

    _: KW_ONLY
    into: Callable[..., R]

    def computed(self, cpu: Features, operands: Operands, *src: Value[ValueType]) -> R:
        return self.into(*src, operands["vdst"])


@multiclass
class DotAccumulate(VOPInst[R, T, Unpack[Ts]]):
    """A dot product of VOP2, which is added to its result."""

    commutes = True
    has_vop3 = PACKED_SUMS_IN_VOP3


@multiclass
class VOP3Inst(Forms[R, T, Unpack[Ts]]):
    """An operation that has no 32-bit form on any processor."""

    @member
    def e64(self) -> E64[R, T, Unpack[Ts]]:
        return self.long()

    @member
    def e64_dpp(self) -> LongDpp16[R, T, Unpack[Ts]]:
        return LongDpp16(self.profile, self, **self.shared)

    @member
    def e64_dpp8(self) -> LongDpp8[R, T, Unpack[Ts]]:
        return LongDpp8(self.profile, self, **self.shared)


@multiclass
class WithOperand(VOP3Inst[R, T, Unpack[Ts]]):
    """`using` gets, after the sources, its profile's immediate or else the lane's bit of vcc."""

    _: KW_ONLY
    using: Callable[..., R]

    def computed(self, cpu: Features, operands: Operands, *src: Value[ValueType]) -> R:
        name = self.profile.immediate
        return self.using(*src, operands[name] if name else read(i1, VCC))


@multiclass
class Commuted(Multiclass, Generic[R, T, Unpack[Ts]]):
    """Relates two operations both ways, in each form whose sources can be swapped."""

    one: VOPInst[R, T, Unpack[Ts]]
    other: VOPInst[R, T, Unpack[Ts]]

    @member
    def itself(self) -> list[Link]:
        one, other = self.one, self.other
        forms = [(one.e32, other.e32), (one.e64, other.e64), (one.sdwa, other.sdwa)]
        return [link for a, b in forms for link in (COMMUTED(a, b), COMMUTED(b, a))]
