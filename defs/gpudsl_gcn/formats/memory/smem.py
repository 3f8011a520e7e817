"""SMRD and SMEM: the classes of the scalar memory instructions, and their forms of offset."""

from collections.abc import Callable
from enum import Enum
from typing import Annotated, ClassVar, Generic, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Features,
    Field,
    Imm,
    InRange,
    InRegister,
    Instruction,
    Kinds,
    Multiclass,
    Spelled,
    T,
    TiedTo,
    U,
    Value,
    allow,
    i1,
    i32,
    i64,
    instruction,
    member,
    multiclass,
    no_pattern,
    v4i32,
)
from gpudsl.syntax import Spelling, group, number, one_of

from ...constants import SGPR
from ...features import SCALAR_ATOMICS, SCALAR_STORES
from ...registers import SReg, SReg_32_XM0_XEXEC, SReg_64, SReg_64_XEXEC, SReg_OR_NULL
from ..base import Opcoded
from .cache import ScalarCachePolicy, returning
from .capabilities import SMEM_BUFFER_OFFSETS, SMEM_OFFSETS, SMEM_TWO_OFFSETS
from .elements import DWORD, Element
from .operands import ABSENT, ON, ZERO, padded, switch
from .words import filled
from .words.smem import NO_SOFFSET, SMEM_WORD, SMEMWord

ADDRESS, BUFFER = i64, v4i32
"""The types of the two bases: an address, and a buffer's descriptor."""

_HEX = Spelled(lambda x: number(x, radix=16))
_PROBE = Spelled(lambda x: one_of(number(x, 0, 64), number(x, radix=16)))
_POLICY = group("$glc", "$dlc")
_RETURNING = returning("$glc")

SData: TypeAlias = Annotated[
    Value[T], InRegister(SReg_32_XM0_XEXEC, SReg_64_XEXEC, *SReg_OR_NULL.values())
]
Base: TypeAlias = Annotated[Value[U], InRegister(SReg_64, SReg[128])]
SOffset: TypeAlias = Annotated[Value[i32], SGPR]
Offset: TypeAlias = Annotated[Imm[i32], _HEX]


class Plus(Enum):
    """What is added to the base, and how that is written."""

    IMM = one_of(", $offset", "")
    SGPR = ", $soffset"
    SGPR_IMM = ", $soffset offset:$offset"


@instruction
class SMEM(Opcoded):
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
    ) -> SMEMWord:
        imm, null = offset is not None, cpu[NO_SOFFSET]
        first: Field = 0 if offset is None else padded(offset)
        second: Field | None = soffset
        if null is not None and soffset is None:
            second = null if imm else 0
        elif null is None and soffset is not None and not imm:
            first, second = padded(soffset), None  # alone, it lies where the number would
        return filled(
            cpu[SMEM_WORD], op=cpu.opcode(self), sdata=sdata, sbase=sbase, imm=imm, offset=first,
            soe=second is not None, soffset=0 if second is None else second, glc=glc, dlc=dlc,
        )  # fmt: skip


@instruction
class ScalarAccess(SMEM, Generic[T, U]):
    element: Element[T]
    base: type[U]
    plus: Plus
    data: ClassVar[str] = "$sdata, "
    modifiers: ClassVar[Spelling] = _POLICY

    def kinds(self, cpu: Features) -> Kinds:
        bounds = InRange(*cpu[SMEM_OFFSETS if self.base is ADDRESS else SMEM_BUFFER_OFFSETS])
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
    ) -> SMEMWord:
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
class ScalarRead(ScalarAccess[T, U]):
    data = "$sdst, "
    may_load = True

    def pattern(
        self,
        sbase: Base[U],
        soffset: SOffset,
        offset: Offset = ZERO,
        cpol: ScalarCachePolicy = ScalarCachePolicy(),
    ) -> SData[T]:
        no_pattern()


@instruction
class ScalarWrite(ScalarAccess[T, U]):
    requires = (SCALAR_STORES,)
    may_store = True

    def pattern(
        self,
        sdata: SData[T],
        sbase: Base[U],
        soffset: SOffset,
        offset: Offset = ZERO,
        cpol: ScalarCachePolicy = ScalarCachePolicy(),
    ) -> Effect:
        no_pattern()


@instruction
class ScalarUpdate(ScalarAccess[T, U]):
    requires = (SCALAR_ATOMICS,)
    may_load = may_store = side_effects = True
    modifiers = ""

    def pattern(
        self, sdata: SData[T], sbase: Base[U], soffset: SOffset, offset: Offset = ZERO
    ) -> Effect:
        no_pattern()


@instruction
class ScalarFetch(ScalarAccess[T, U]):
    requires = (SCALAR_ATOMICS,)
    may_load = may_store = side_effects = True
    data, modifiers = "$sdst, ", _RETURNING

    def pattern(
        self,
        sdata: Annotated[Value[T], TiedTo()],
        sbase: Base[U],
        soffset: SOffset,
        offset: Offset = ZERO,
        glc: Annotated[Imm[i1], switch("glc")] = ON,
    ) -> SData[T]:
        no_pattern()


@instruction
class ProbeAt(ScalarAccess[T, U]):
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
class DiscardAt(ScalarAccess[T, U]):
    """Drops lines from the scalar cache without writing them back."""

    side_effects = True
    data = modifiers = ""

    def pattern(self, sbase: Base[U], soffset: SOffset, offset: Offset = ZERO) -> Effect:
        no_pattern()


@instruction
class ScalarCacheControl(SMEM):
    may_load = side_effects = True

    def pattern(self) -> Effect:
        no_pattern()

    def encode(self, cpu: Features) -> SMEMWord:
        return self.word(cpu, 0)


@instruction
class Clock(SMEM):
    text = " $sdst"
    side_effects = True

    def pattern(self) -> SData[i64]:
        no_pattern()

    def encode(self, cpu: Features, sdst: Bits) -> SMEMWord:
        return self.word(cpu, sdst)


_BOTH = [SMEM_TWO_OFFSETS]
_OFFSET_OR_NULL = allow("encoding-overlap", "an offset of 0 and one of null can be the same word")


@multiclass
class ScalarLoad(Multiclass, Generic[T, U]):
    element: Element[T]
    base: type[U]

    @member
    def IMM(self) -> ScalarRead[T, U]:
        return ScalarRead(self.element, self.base, Plus.IMM, allow=[_OFFSET_OR_NULL])

    @member
    def SGPR(self) -> ScalarRead[T, U]:
        return ScalarRead(self.element, self.base, Plus.SGPR)

    @member
    def SGPR_IMM(self) -> ScalarRead[T, U]:
        return ScalarRead(self.element, self.base, Plus.SGPR_IMM, requires=_BOTH)


def _forms(
    access: Callable[[Element[T], type[U], Plus], Instruction], element: Element[T], base: type[U]
) -> dict[Plus, Instruction]:
    forms = {plus: access(element, base, plus) for plus in Plus}
    return forms | {Plus.SGPR_IMM: forms[Plus.SGPR_IMM].let(requires=_BOTH)}


@multiclass
class ScalarStore(Multiclass, Generic[T, U]):
    element: Element[T]
    base: type[U]

    @member
    def itself(self) -> dict[Plus, Instruction]:
        return _forms(ScalarWrite, self.element, self.base)


@multiclass
class ScalarAtomic(Multiclass, Generic[T, U]):
    change: Element[T]
    base: type[U]

    @member
    def itself(self) -> dict[tuple[Plus, str], Instruction]:
        forms: dict[tuple[Plus, str], Instruction] = {}
        for plus in Plus:
            forms[plus, ""] = ScalarUpdate(self.change, self.base, plus)
            forms[plus, "RTN"] = ScalarFetch(self.change, self.base, plus)
        return forms


@multiclass
class Probe(Multiclass, Generic[U]):
    base: type[U]

    @member
    def itself(self) -> dict[Plus, Instruction]:
        forms = _forms(ProbeAt, DWORD, self.base)
        return forms | {Plus.IMM: forms[Plus.IMM].let(allow=[_OFFSET_OR_NULL])}


@multiclass
class Discard(Multiclass):
    @member
    def itself(self) -> dict[Plus, Instruction]:
        return _forms(DiscardAt, DWORD, ADDRESS)
