"""The shapes of the scalar memory instructions."""

from enum import Enum
from typing import Annotated, ClassVar, Generic, TypeAlias

from gpudsl import (
    Bits,
    Computed,
    Effect,
    Features,
    Field,
    Imm,
    InRange,
    InRegister,
    Kinds,
    Spelled,
    T,
    TiedTo,
    U,
    Value,
    i1,
    i32,
    i64,
    instruction,
    no_pattern,
    operand,
)
from gpudsl.syntax import Spelling, group, number, one_of

from ..base import Opcoded
from ..constants import SGPR
from ..features import SCALAR_ATOMICS, SCALAR_STORES
from ..generations import GFX8, GFX9, GFX11
from ..registers import SReg, SReg_32_XM0_XEXEC, SReg_64, SReg_64_XEXEC, SReg_OR_NULL
from .formats import SMEM, SMEM11, SMRD
from .operands import ABSENT, OFF, ON, ZERO, padded, returning, switch

_GLC, _HEX = switch("glc"), Spelled(lambda x: number(x, radix=16))
_PROBE = Spelled(lambda x: one_of(number(x, 0, 64), number(x, radix=16)))
_DLC, _NULL = switch("dlc"), 124

SData: TypeAlias = Annotated[
    Value[T], InRegister(SReg_32_XM0_XEXEC, SReg_64_XEXEC, *SReg_OR_NULL.values())
]
Base: TypeAlias = Annotated[Value[U], InRegister(SReg_64, SReg[128])]
"""An address, or a buffer's four-word descriptor."""
SOffset: TypeAlias = Annotated[Value[i32], SGPR]
Offset: TypeAlias = Annotated[Imm[i32], _HEX]
"""In words on gfx6, and in bytes since."""


@operand
class Policy:
    glc: Annotated[Imm[i1], Computed(lambda _, cpu: [_GLC] if GFX8 in cpu else ABSENT)] = OFF
    dlc: Annotated[Imm[i1], Computed(lambda _, cpu: [_DLC] if GFX11 in cpu else ABSENT)] = OFF


class Plus(Enum):
    """What is added to the base, and how that is written."""

    IMM = one_of(", $offset", "")
    SGPR = ", $soffset"
    SGPR_IMM = ", $soffset offset:$offset"


_POLICY = group("$glc", "$dlc")
_RETURNING = returning("$glc")


@instruction
class ScalarMemory(Opcoded):
    result_names = ("sdst",)

    def word(
        self,
        cpu: Features,
        sdata: Field,
        sbase: Field = 0,
        soffset: Bits | None = None,
        offset: Bits | None = None,
        glc: Field = 0,
        dlc: Field = 0,
    ) -> SMRD | SMEM | SMEM11:
        op, imm = self.op.number(cpu), offset is not None
        number = 0 if offset is None else padded(offset)
        if GFX11 in cpu:
            added = (_NULL if imm else 0) if soffset is None else soffset
            return SMEM11(
                op=op, sdata=sdata, sbase=sbase, soffset=added, offset=number, glc=glc, dlc=dlc
            )
        # A register alone lies where the immediate would.
        first = number if imm or soffset is None else padded(soffset)
        if GFX8 not in cpu:
            return SMRD(op=op, sdata=sdata, sbase=sbase, imm=imm, offset=first)
        second = soffset if imm else None
        return SMEM(
            op=op, sdata=sdata, sbase=sbase, imm=imm, offset=first, glc=glc,
            soe=second is not None, soffset=0 if second is None else second,
        )  # fmt: skip


@instruction
class Addressed(ScalarMemory, Generic[T, U]):
    vt: type[T]
    base: type[U]
    plus: Plus
    data: ClassVar[str] = "$sdata, "
    modifiers: ClassVar[Spelling] = _POLICY

    def kinds(self, cpu: Features) -> Kinds:
        bounds = InRange(0, 0xFFFFF if GFX8 in cpu else 0xFF)
        if GFX9 in cpu and self.base is i64:
            bounds = InRange(-0x100000, 0xFFFFF)
        return {
            "soffset": ABSENT if self.plus is Plus.IMM else [],
            "offset": ABSENT if self.plus is Plus.SGPR else [bounds],
        }

    def operand_text(self, cpu: Features) -> Spelling:
        return f" {self.data}$sbase", self.plus.value, self.modifiers

    def encode(
        self,
        cpu: Features,
        sbase: Bits,
        soffset: Bits,
        offset: Bits,
        sdst: Bits | None = None,
        sdata: Field = 0,
        glc: Field = 0,
        dlc: Field = 0,
    ) -> SMRD | SMEM | SMEM11:
        return self.word(
            cpu,
            sdata if sdst is None else sdst,
            sbase(6, 1),
            None if self.plus is Plus.IMM else soffset,
            None if self.plus is Plus.SGPR else offset,
            glc,
            dlc,
        )


@instruction
class Load(Addressed[T, U]):
    data = "$sdst, "
    may_load = True

    def pattern(
        self, sbase: Base[U], soffset: SOffset, offset: Offset = ZERO, cpol: Policy = Policy()
    ) -> SData[T]:
        no_pattern()


@instruction
class Store(Addressed[T, U]):
    requires = (SCALAR_STORES,)
    may_store = True

    def pattern(
        self,
        sdata: SData[T],
        sbase: Base[U],
        soffset: SOffset,
        offset: Offset = ZERO,
        cpol: Policy = Policy(),
    ) -> Effect:
        no_pattern()


@instruction
class Atomic(Addressed[T, U]):
    requires = (SCALAR_ATOMICS,)
    may_load = may_store = side_effects = True
    modifiers = ""

    def pattern(
        self, sdata: SData[T], sbase: Base[U], soffset: SOffset, offset: Offset = ZERO
    ) -> Effect:
        no_pattern()


@instruction
class ReturningAtomic(Addressed[T, U]):
    requires = (SCALAR_ATOMICS,)
    may_load = may_store = side_effects = True
    data, modifiers = "$sdst, ", _RETURNING

    def pattern(
        self,
        sdata: Annotated[Value[T], TiedTo()],
        sbase: Base[U],
        soffset: SOffset,
        offset: Offset = ZERO,
        glc: Annotated[Imm[i1], _GLC] = ON,
    ) -> SData[T]:
        no_pattern()


@instruction
class Probe(Addressed[T, U]):
    """Asks for an address's translation ahead of its use."""

    side_effects = True
    modifiers = ""

    def pattern(
        self,
        sdata: Annotated[Imm[T], InRange(0, 127), _PROBE],
        sbase: Base[U],
        soffset: SOffset,
        offset: Offset = ZERO,
    ) -> Effect:
        no_pattern()


@instruction
class Discard(Addressed[T, U]):
    """Drops lines from the scalar cache without writing them back."""

    side_effects = True
    data = modifiers = ""

    def pattern(self, sbase: Base[U], soffset: SOffset, offset: Offset = ZERO) -> Effect:
        no_pattern()


@instruction
class CacheControl(ScalarMemory):
    may_load = side_effects = True

    def pattern(self) -> Effect:
        no_pattern()

    def encode(self, cpu: Features) -> SMRD | SMEM | SMEM11:
        return self.word(cpu, 0)


@instruction
class Clock(ScalarMemory):
    text = " $sdst"
    side_effects = True

    def pattern(self) -> SData[i64]:
        no_pattern()

    def encode(self, cpu: Features, sdst: Bits) -> SMRD | SMEM | SMEM11:
        return self.word(cpu, sdst)
