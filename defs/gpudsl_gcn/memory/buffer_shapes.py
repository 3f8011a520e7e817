"""The shapes of the buffer instructions: MUBUF, and MTBUF, which states the data's format."""

from dataclasses import KW_ONLY
from enum import Enum
from typing import Annotated, ClassVar, Generic, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Features,
    Field,
    I,
    Imm,
    InRange,
    InRegister,
    IntType,
    Kind,
    Kinds,
    T,
    TiedTo,
    Value,
    const,
    i32,
    i64,
    instruction,
    no_pattern,
    v2i32,
    v4i32,
)
from gpudsl.syntax import Spelling, group

from ..base import Opcoded
from ..constants import SCSrc
from ..generations import CDNA3, GFX8, GFX11
from ..registers import EXEC, M0, SReg
from .buffer_formats import AFTER_SPLIT, AFTER_UNIFIED, FORMAT
from .formats import MTBUF6, MTBUF8, MTBUF11, MUBUF6, MUBUF8, MUBUF11
from .operands import (
    ABSENT,
    CACHE_BITS,
    OFFSET,
    ON,
    ZERO,
    CachePolicy,
    Data,
    Vgpr,
    accumulates,
    returning,
)

Descriptor: TypeAlias = Annotated[Value[v4i32], InRegister(SReg[128])]
SOffset: TypeAlias = Annotated[Value[i32], SCSrc]
Offset: TypeAlias = Annotated[Imm[i32], InRange(0, 0xFFF), OFFSET]
Format: TypeAlias = Annotated[Imm[i32], InRange(0, 0x7F), FORMAT]
_Word: TypeAlias = MUBUF6 | MUBUF8 | MTBUF6 | MTBUF8 | MUBUF11 | MTBUF11

_BYTES = const(i32, 1)
_MODIFIERS = group("$offset", *CACHE_BITS)
_RETURNING = returning("$offset", *CACHE_BITS)


class Mode(Enum):
    """What each lane adds to the address: nothing, an offset, an index, both, or an address."""

    OFFSET = ""
    OFFEN = " offen"
    IDXEN = " idxen"
    BOTHEN = " idxen offen"
    ADDR64 = " addr64"

    @property
    def vaddr(self) -> type[IntType]:
        return v2i32 if self is Mode.BOTHEN else i64 if self is Mode.ADDR64 else i32


@instruction
class Buffer(Opcoded, Generic[T, I]):
    vt: type[T]
    address: type[I]
    mode: Mode
    _: KW_ONLY
    typed: bool = False
    tfe: bool = False
    """One more register says whether the load failed."""
    uses = (EXEC,)
    result_names = ("vdata",)
    lds: ClassVar[bool] = False
    returns: ClassVar[bool] = False

    def kinds(self) -> Kinds:
        lacks = {"vaddr": self.mode is Mode.OFFSET, "format": not self.typed}
        return {name: ABSENT for name, absent in lacks.items() if absent} | self.more_kinds()

    def more_kinds(self) -> dict[str, list[Kind]]:
        return {}

    def operand_text(self, cpu: Features) -> Spelling:
        typed = AFTER_UNIFIED if GFX11 in cpu else AFTER_SPLIT
        return (
            " " if self.lds else " $vdata, ",
            "off, $srsrc, " if self.mode is Mode.OFFSET else "$vaddr, $srsrc, ",
            typed if self.typed else "$soffset",
            self.mode.value,
            _RETURNING if self.returns else _MODIFIERS,
            " lds" if self.lds else " tfe" if self.tfe else "",
        )

    def encode(
        self,
        cpu: Features,
        vaddr: Bits,
        srsrc: Bits,
        soffset: Bits,
        offset: Bits,
        format: Bits,
        cpol: CachePolicy,
        vdata: Bits | None = None,
    ) -> _Word:
        fields: dict[str, Field] = {
            "op": self.op.number(cpu), "vaddr": vaddr, "srsrc": srsrc(6, 2), "soffset": soffset,
            "offset": offset, "vdata": 0 if vdata is None else vdata, "tfe": self.tfe,
            "offen": self.mode in (Mode.OFFEN, Mode.BOTHEN),
            "idxen": self.mode in (Mode.IDXEN, Mode.BOTHEN),
            "glc": cpol.glc.bits, "slc": cpol.slc.bits,
        }  # fmt: skip
        if GFX11 in cpu:
            fields["dlc"] = cpol.dlc.bits
            return MTBUF11(**fields, format=format) if self.typed else MUBUF11(**fields)
        if CDNA3 in cpu:
            fields |= {"sc1": cpol.sc1.bits, "tfe": accumulates(cpu, vdata)}
        if GFX8 in cpu:
            return MTBUF8(**fields, format=format) if self.typed else MUBUF8(**fields, lds=self.lds)
        fields["addr64"] = self.mode is Mode.ADDR64
        return MTBUF6(**fields, format=format) if self.typed else MUBUF6(**fields, lds=self.lds)


@instruction
class Load(Buffer[T, I]):
    may_load = True

    def pattern(
        self,
        vaddr: Vgpr[I],
        srsrc: Descriptor,
        soffset: SOffset,
        offset: Offset = ZERO,
        format: Format = _BYTES,
        cpol: CachePolicy = CachePolicy(),
    ) -> Data[T]:
        no_pattern()


@instruction
class LoadHalf(Buffer[T, I]):
    """Loads half of a register, and keeps the other half."""

    may_load = True

    def pattern(
        self,
        vaddr: Vgpr[I],
        srsrc: Descriptor,
        soffset: SOffset,
        offset: Offset = ZERO,
        format: Format = _BYTES,
        cpol: CachePolicy = CachePolicy(),
        *,
        vdata_in: Annotated[Value[T], TiedTo()],
    ) -> Data[T]:
        no_pattern()


@instruction
class LoadToLds(Buffer[T, I]):
    """Loads straight into the data share, at the address in m0."""

    uses = (M0,)
    may_load = may_store = lds = True

    def pattern(
        self,
        vaddr: Vgpr[I],
        srsrc: Descriptor,
        soffset: SOffset,
        offset: Offset = ZERO,
        format: Format = _BYTES,
        cpol: CachePolicy = CachePolicy(),
    ) -> Effect:
        no_pattern()


@instruction
class StoreFromLds(LoadToLds[T, I]):
    """Stores straight from the data share, at the address in m0."""

    def operand_text(self, cpu: Features) -> Spelling:
        return " $srsrc, $soffset", group("$offset"), " lds", group(*CACHE_BITS)


@instruction
class Store(Buffer[T, I]):
    may_store = True

    def pattern(
        self,
        vdata: Data[T],
        vaddr: Vgpr[I],
        srsrc: Descriptor,
        soffset: SOffset,
        offset: Offset = ZERO,
        format: Format = _BYTES,
        cpol: CachePolicy = CachePolicy(),
    ) -> Effect:
        no_pattern()


@instruction
class Atomic(Store[T, I]):
    may_load = side_effects = True

    def more_kinds(self) -> dict[str, list[Kind]]:
        return {"glc": ABSENT}


@instruction
class ReturningAtomic(Buffer[T, I]):
    may_load = may_store = side_effects = returns = True

    def pattern(
        self,
        vdata_in: Annotated[Value[T], TiedTo()],
        vaddr: Vgpr[I],
        srsrc: Descriptor,
        soffset: SOffset,
        offset: Offset = ZERO,
        format: Format = _BYTES,
        cpol: CachePolicy = CachePolicy(glc=ON),
    ) -> Data[T]:
        no_pattern()


@instruction
class CacheControl(Opcoded):
    scoped: bool = False
    """sc0 and sc1 say which caches it reaches."""
    uses = (EXEC,)
    side_effects = True
    text = "$cpol"

    def kinds(self) -> Kinds:
        lacks = ["slc", "dlc"] if self.scoped else [name.removeprefix("$") for name in CACHE_BITS]
        return dict.fromkeys(lacks, ABSENT)

    def pattern(self, cpol: CachePolicy = CachePolicy()) -> Effect:
        no_pattern()

    def encode(self, cpu: Features, cpol: CachePolicy) -> _Word:
        unused = ("vaddr", "vdata", "srsrc", "soffset", "offset", "offen", "idxen", "slc", "tfe")
        fields: dict[str, Field] = {"op": self.op.number(cpu), "glc": cpol.glc.bits}
        fields |= dict.fromkeys(unused, 0)
        if GFX11 in cpu:
            return MUBUF11(**fields, dlc=0)
        if GFX8 in cpu:
            return MUBUF8(**fields, lds=0, sc1=cpol.sc1.bits)
        return MUBUF6(**fields, lds=0, addr64=0)
