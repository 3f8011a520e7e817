"""The classes of the buffer instructions: MUBUF, and MTBUF, which states the data's format."""

from collections.abc import Mapping
from dataclasses import KW_ONLY
from enum import Enum
from typing import Annotated, ClassVar, Generic, TypeAlias

from gpudsl import (
    IGNORED,
    Bits,
    Computed,
    Effect,
    Features,
    I,
    Imm,
    InRange,
    InRegister,
    IntType,
    Kinds,
    T,
    TiedTo,
    Value,
    ValueType,
    const,
    i32,
    i64,
    instruction,
    no_pattern,
    part,
    v2i32,
    v4i32,
)
from gpudsl.behaviour import no_behaviour, read, resized, write
from gpudsl.syntax import Spelling, group

from ...constants import SGPR, SCSrc
from ...execution import GLOBAL
from ...features import UNPACKED_D16
from ...registers import EXEC, M0, SReg
from .accessing import Reach, copy_to_lds, load_into, store_from, updated, within
from .base import MemoryOpcoded
from .buffer_formats import AFTER_SPLIT, AFTER_UNIFIED, FORMAT
from .cache import RETURNING, CachePolicy, Hints, policy_words, vector_modifiers
from .capabilities import (
    ADDR64,
    BUFFER_ATOMIC_DLC,
    BUFFER_OFFSETS,
    CACHE_POLICY,
    CONSTANT_SOFFSET,
    SCOPED_CACHE_CONTROL,
    UNIFIED_FORMATS,
)
from .descriptors import in_buffer, past_base
from .elements import Element
from .operands import ABSENT, OFFSET, PARTLY, ZERO, Data, Vgpr, accumulates, padded
from .words import filled
from .words.buffer import MTBUF_WORD, MUBUF_WORD, BufferWord

Descriptor: TypeAlias = Annotated[Value[v4i32], InRegister(SReg[128])]
SOffset: TypeAlias = Annotated[
    Value[i32],
    Computed(lambda vt, cpu: SCSrc.kinds(vt, cpu) if CONSTANT_SOFFSET in cpu else [SGPR]),
]
Offset: TypeAlias = Annotated[
    Imm[i32], Computed(lambda _, cpu: [InRange(*cpu[BUFFER_OFFSETS])]), OFFSET
]
Format: TypeAlias = Annotated[Imm[i32], InRange(0, 0x7F), FORMAT]

_BYTES = const(i32, 1)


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
class BufferAccess(MemoryOpcoded, Generic[T, I]):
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
    hints: ClassVar[Hints] = Hints.LOAD

    @property
    def space(self) -> str:
        return "a buffer of the format given" if self.typed else "a buffer"

    def offered(self, cpu: Features) -> bool:
        return super().offered(cpu) and (self.mode is not Mode.ADDR64 or ADDR64 in cpu)

    def kinds(self, cpu: Features) -> Kinds:
        is_atomic = self.hints in (Hints.UPDATE, Hints.FETCH)
        lacks = {
            "vaddr": self.mode is Mode.OFFSET,
            "format": not self.typed,
            "dlc": is_atomic and BUFFER_ATOMIC_DLC not in cpu,
            "scale_offset": True,
        }
        return {name: ABSENT for name, absent in lacks.items() if absent} | self.hints.kinds()

    def operand_text(self, cpu: Features) -> Spelling:
        typed = AFTER_UNIFIED if cpu[UNIFIED_FORMATS] else AFTER_SPLIT
        return (
            " " if self.lds else " $vdata, ",
            "off, $srsrc, " if self.mode is Mode.OFFSET else "$vaddr, $srsrc, ",
            typed if self.typed else "$soffset",
            self.mode.value,
            vector_modifiers(cpu, self.hints),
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
            vaddr=None if mode is Mode.OFFSET else vaddr, srsrc=srsrc(6, 2), soffset=soffset,
            offset=padded(offset), format=format if self.typed else None,
            offen=mode in (Mode.OFFEN, Mode.BOTHEN), idxen=mode in (Mode.IDXEN, Mode.BOTHEN),
            addr64=mode is Mode.ADDR64, lds=self.lds, tfe=self.tfe or accumulates(cpu, vdata),
            **cpol.fields(cpu),
        )  # fmt: skip

    def reach(self, cpu: Features, given: Mapping[str, Value[ValueType]]) -> Reach:
        mode, vaddr, descriptor = self.mode, given["vaddr"], read(v4i32, given["srsrc"])
        offset, soffset = read(i32, given["offset"]), read(i32, given["soffset"])
        if mode is Mode.ADDR64:
            address = read(i64, vaddr) + resized(i64, offset + soffset)
            return within(GLOBAL, past_base(descriptor, address))
        if mode in (Mode.OFFEN, Mode.BOTHEN):
            offset = part(i32, vaddr, mode is Mode.BOTHEN) + offset
        index = part(i32, vaddr) if mode in (Mode.IDXEN, Mode.BOTHEN) else None
        return in_buffer(cpu, descriptor, index, offset, soffset)


@instruction
class BufferRead(BufferAccess[T, I]):
    may_load = True

    def kinds(self, cpu: Features) -> Kinds:
        keeps = self.element.partial and UNPACKED_D16 not in cpu
        return {**super().kinds(cpu), "vdata": PARTLY if keeps else []}

    def summary(self) -> str:
        return f"Loads {self.element.text} from {self.space}."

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

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        load_into(given["vdata"], self.element, self.reach(cpu, given))


@instruction
class BufferReadHalf(BufferAccess[T, I]):
    may_load = True

    def summary(self) -> str:
        return f"Loads {self.element.text} from {self.space}, and keeps the other half."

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

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        load_into(given["vdata"], self.element, self.reach(cpu, given))
        if self.tfe:
            write(part(i32, given["vdata"], 1), const(i32, 0))


@instruction
class BufferReadToLds(BufferAccess[T, I]):
    uses = (M0,)
    may_load = may_store = lds = True

    def summary(self) -> str:
        return f"Copies {self.element.text} from a buffer to the data share, at m0."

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

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        copy_to_lds(self.element, self.reach(cpu, given), read(i32, given["offset"]))


@instruction
class StoreFromLds(BufferReadToLds[T, I]):
    def summary(self) -> str:
        return f"Copies {self.element.text} from the data share, at m0, to a buffer."

    def operand_text(self, cpu: Features) -> Spelling:
        return " $srsrc, $soffset", group("$offset"), " lds", group(*policy_words(cpu))

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        no_behaviour()


@instruction
class BufferWrite(BufferAccess[T, I]):
    hints = Hints.STORE
    may_store = True

    def summary(self) -> str:
        return f"Stores {self.element.text} to {self.space}."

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

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        store_from(given["vdata"], self.element, self.reach(cpu, given))


@instruction
class BufferUpdate(BufferWrite[T, I]):
    hints = Hints.UPDATE
    may_load = side_effects = True

    def summary(self) -> str:
        return f"{self.element.text} in a buffer, atomically."

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        updated(given["vdata"], self.element, self.reach(cpu, given))


@instruction
class BufferFetch(BufferAccess[T, I]):
    hints = Hints.FETCH
    may_load = may_store = side_effects = True

    def summary(self) -> str:
        return f"{self.element.text} in a buffer, atomically, and yields the old value."

    def pattern(
        self,
        vdata_in: Annotated[Value[T], TiedTo()],
        vaddr: Vgpr[I],
        srsrc: Descriptor,
        soffset: SOffset,
        offset: Offset = ZERO,
        format: Format = _BYTES,
        cpol: CachePolicy = RETURNING,
    ) -> Data[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        old = updated(given["vdata_in"], self.element, self.reach(cpu, given))
        write(part(old.value_type, given["vdata"]), old)


@instruction
class BufferCacheControl(MemoryOpcoded):
    scoped: bool = False
    """sc0 and sc1 may say which caches it reaches."""
    uses = (EXEC,)
    side_effects = True
    text = "$cpol"

    def kinds(self, cpu: Features) -> Kinds:
        has = ("glc", "sc1") if self.scoped and SCOPED_CACHE_CONTROL in cpu else ()
        return {name: ABSENT for name in cpu[CACHE_POLICY] if name not in has}

    def pattern(self, cpol: CachePolicy = CachePolicy()) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        pass

    def encode(self, cpu: Features, glc: Bits, sc1: Bits) -> BufferWord:
        if self.scoped and SCOPED_CACHE_CONTROL not in cpu:  # llc sets these bits all the same
            return filled(cpu[MUBUF_WORD], op=cpu.opcode(self), glc=IGNORED)
        return filled(cpu[MUBUF_WORD], op=cpu.opcode(self), glc=glc, sc1=sc1)
