"""The classes of the buffer instructions: MUBUF, and MTBUF, which states the data's format."""

from dataclasses import KW_ONLY
from enum import Enum
from typing import Annotated, ClassVar, Generic, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Features,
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

from ...constants import SCSrc
from ...registers import EXEC, M0, SReg
from ..base import Opcoded
from .buffer_formats import AFTER_SPLIT, AFTER_UNIFIED, FORMAT
from .cache import CACHE_BITS, CachePolicy, returning
from .capabilities import ADDR64, UNIFIED_FORMATS
from .elements import Element
from .operands import ABSENT, OFFSET, ON, ZERO, Data, Vgpr, accumulates
from .words import filled
from .words.buffer import MTBUF_WORD, MUBUF_WORD, BufferWord

Descriptor: TypeAlias = Annotated[Value[v4i32], InRegister(SReg[128])]
SOffset: TypeAlias = Annotated[Value[i32], SCSrc]
Offset: TypeAlias = Annotated[Imm[i32], InRange(0, 0xFFF), OFFSET]
Format: TypeAlias = Annotated[Imm[i32], InRange(0, 0x7F), FORMAT]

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
class BufferAccess(Opcoded, Generic[T, I]):
    element: Element[T]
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

    def offered(self, cpu: Features) -> bool:
        return self.mode is not Mode.ADDR64 or ADDR64 in cpu

    def kinds(self) -> Kinds:
        lacks = {"vaddr": self.mode is Mode.OFFSET, "format": not self.typed}
        return {name: ABSENT for name, absent in lacks.items() if absent} | self.more_kinds()

    def more_kinds(self) -> dict[str, list[Kind]]:
        return {}

    def operand_text(self, cpu: Features) -> Spelling:
        typed = AFTER_UNIFIED if cpu[UNIFIED_FORMATS] else AFTER_SPLIT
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
    ) -> BufferWord:
        mode = self.mode
        return filled(
            cpu[MTBUF_WORD if self.typed else MUBUF_WORD], op=cpu.opcode(self), vdata=vdata,
            vaddr=vaddr, srsrc=srsrc(6, 2), soffset=soffset, offset=offset, format=format,
            offen=mode in (Mode.OFFEN, Mode.BOTHEN), idxen=mode in (Mode.IDXEN, Mode.BOTHEN),
            addr64=mode is Mode.ADDR64, lds=self.lds, tfe=self.tfe or accumulates(cpu, vdata),
            **cpol.fields(),
        )  # fmt: skip


@instruction
class BufferRead(BufferAccess[T, I]):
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
class BufferReadHalf(BufferAccess[T, I]):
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
class BufferReadToLds(BufferAccess[T, I]):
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
class StoreFromLds(BufferReadToLds[T, I]):
    """Stores straight from the data share, at the address in m0."""

    def operand_text(self, cpu: Features) -> Spelling:
        return " $srsrc, $soffset", group("$offset"), " lds", group(*CACHE_BITS)


@instruction
class BufferWrite(BufferAccess[T, I]):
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
class BufferUpdate(BufferWrite[T, I]):
    may_load = side_effects = True

    def more_kinds(self) -> dict[str, list[Kind]]:
        return {"glc": ABSENT}


@instruction
class BufferFetch(BufferAccess[T, I]):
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
class BufferCacheControl(Opcoded):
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

    def encode(self, cpu: Features, cpol: CachePolicy) -> BufferWord:
        return filled(cpu[MUBUF_WORD], op=cpu.opcode(self), **cpol.fields())
