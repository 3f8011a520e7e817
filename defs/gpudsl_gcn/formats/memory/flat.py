"""FLAT, GLOBAL and SCRATCH: the classes of accesses at addresses held in registers."""

from collections.abc import Mapping
from enum import Enum
from typing import Annotated, ClassVar, Generic, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Feature,
    Features,
    I,
    Imm,
    InRange,
    InRegister,
    J,
    Kind,
    Kinds,
    Spelled,
    T,
    TiedTo,
    U,
    Value,
    ValueType,
    allow,
    i1,
    i32,
    i64,
    instruction,
    no_pattern,
    profile,
)
from gpudsl.behaviour import lane_id, read, resized, write
from gpudsl.nodes import select
from gpudsl.syntax import Rule, Spelling, group, number, one_of

from ...execution import GLOBAL, SCRATCH
from ...features import FLAT_SEGMENTS
from ...registers import EXEC, M0, SAddr_32, SAddr_64, SAddr_64_OR_EXEC, VReg_96_UNALIGNED
from .accessing import Reach, copy_to_lds, flat, load_into, store_from, updated, within
from .base import MemoryOpcoded
from .cache import RETURNING, CachePolicy, Hints, policy_words, vector_modifiers
from .capabilities import (
    FLAT_BY_SGPR,
    FLAT_OFFSETS,
    LDS_MODIFIER,
    NO_FLAT_SADDR,
    NO_SCRATCH_ADDRESS,
    NO_SGPR,
    SCRATCH_BY_BOTH,
    SCRATCH_BY_NEITHER,
    SEGMENT_OFFSETS,
)
from .elements import Element
from .operands import ABSENT, PARTLY, ZERO, Data, Vgpr, accumulates, one_file, padded
from .words import filled
from .words.flat import FLAT_WORD, FlatWord

Sgpr: TypeAlias = Annotated[Value[J], InRegister(SAddr_32, SAddr_64)]
Offset: TypeAlias = Annotated[
    Imm[i32], Spelled(lambda x: (one_of("offset:", "inst_offset:"), number(x)))
]

_OFF_OR_NULL = one_of("off", "null")


class Segment(Enum):
    FLAT = 0
    SCRATCH = 1
    GLOBAL = 2


_SPACES = {
    Segment.FLAT: "memory at a flat address",
    Segment.SCRATCH: "scratch memory",
    Segment.GLOBAL: "global memory",
}


@profile
class FlatAddress(Generic[I, J]):
    """The registers whose sum is an address, and how each is written."""

    segment: Segment
    vaddr_type: type[I]
    saddr_type: type[J]
    vaddr: str
    """`$vaddr`, or `off`, or nothing."""
    saddr: str
    needs: Feature | None = None

    @property
    def has_vaddr(self) -> bool:
        return self.vaddr == "$vaddr"

    @property
    def has_saddr(self) -> bool:
        return self.saddr == "$saddr"

    @property
    def scales(self) -> bool:
        """Whether its VGPR is an offset, which `scale_offset` can multiply."""
        return self.has_vaddr and self.vaddr_type is i32

    @property
    def space(self) -> str:
        return _SPACES[self.segment] + ("" if self.vaddr else ", at the lane's number of words")

    def no_saddr(self, cpu: Features) -> int:
        if self.segment is Segment.FLAT:
            return cpu[NO_FLAT_SADDR]
        return cpu[NO_SCRATCH_ADDRESS if self.vaddr == "off" else NO_SGPR]

    def saddr_text(self, cpu: Features) -> Spelling:
        """`null` is taken where it gives the same bits as `off`."""
        is_scratch = self.segment is Segment.SCRATCH
        takes_null = self.saddr == "off" and (is_scratch or not self.vaddr)
        return _OFF_OR_NULL if takes_null and self.no_saddr(cpu) != 0x7F else self.saddr


FLAT_VADDR = FlatAddress(Segment.FLAT, i64, i64, "$vaddr", "")
FLAT_SADDR = FlatAddress(Segment.FLAT, i32, i64, "$vaddr", "$saddr", FLAT_BY_SGPR)
GLOBAL_VADDR = FlatAddress(Segment.GLOBAL, i64, i64, "$vaddr", "off")
GLOBAL_SADDR = FlatAddress(Segment.GLOBAL, i32, i64, "$vaddr", "$saddr")
SCRATCH_VADDR = FlatAddress(Segment.SCRATCH, i32, i32, "$vaddr", "off")
SCRATCH_SADDR = FlatAddress(Segment.SCRATCH, i32, i32, "off", "$saddr")
SCRATCH_SVS = FlatAddress(Segment.SCRATCH, i32, i32, "$vaddr", "$saddr", SCRATCH_BY_BOTH)
SCRATCH_ST = FlatAddress(Segment.SCRATCH, i32, i32, "off", "off", SCRATCH_BY_NEITHER)
# Four times the lane's number takes the place of a VGPR.
LANE = FlatAddress(Segment.GLOBAL, i32, i64, "", "off")
LANE_SADDR = FlatAddress(Segment.GLOBAL, i32, i64, "", "$saddr")


@instruction
class FlatAccess(MemoryOpcoded, Generic[T, I, J]):
    element: Element[T]
    at: FlatAddress[I, J]
    uses = (EXEC,)
    result_names = ("vdst",)
    before: ClassVar[str] = ""
    """The operand before the address's VGPR."""
    after: ClassVar[str] = ""
    lds: ClassVar[bool] = False
    hints: ClassVar[Hints] = Hints.LOAD
    takes_exec: ClassVar[bool] = False
    """llvm-mc lets exec be its scalar address."""

    def offered(self, cpu: Features) -> bool:
        return super().offered(cpu) and (self.at.needs is None or self.at.needs in cpu)

    def kinds(self, cpu: Features) -> Kinds:
        at = self.at
        is_atomic = self.hints in (Hints.UPDATE, Hints.FETCH)
        takes_exec = self.takes_exec or not at.vaddr or (is_atomic and at is FLAT_SADDR)
        saddr: list[Kind] = [InRegister(SAddr_32, SAddr_64_OR_EXEC)] if takes_exec else []
        offsets = FLAT_OFFSETS if at.segment is Segment.FLAT else SEGMENT_OFFSETS
        return {
            "vaddr": [] if at.has_vaddr else ABSENT,
            "saddr": saddr if at.has_saddr else ABSENT,
            "offset": [InRange(*cpu[offsets])],
            "scale_offset": [] if at.scales else ABSENT,
            **self.hints.kinds(),
            **({"vdst": PARTLY} if self.element.partial and self.may_load else {}),
        }

    def operand_text(self, cpu: Features) -> Spelling:
        first = ", ".join(filter(None, [self.before, self.at.vaddr, self.after]))
        saddr = (", " if first else "", self.at.saddr_text(cpu)) if self.at.saddr else ""
        lds = " lds" if self.lds and LDS_MODIFIER in cpu else ""
        return " " + first, saddr, vector_modifiers(cpu, self.hints), lds

    def encode(
        self,
        cpu: Features,
        vaddr: Bits,
        saddr: Bits,
        offset: Bits,
        cpol: CachePolicy,
        vdst: Bits | None = None,
        vdata: Bits | None = None,
    ) -> FlatWord:
        at = self.at
        return filled(
            cpu[FLAT_WORD], op=cpu.opcode(self), seg=at.segment.value, vdst=vdst, vdata=vdata,
            vaddr=vaddr if at.has_vaddr else None,
            saddr=saddr if at.has_saddr else at.no_saddr(cpu),
            offset=padded(offset) if FLAT_SEGMENTS in cpu else 0, lds=self.lds,
            sve=at.segment is Segment.SCRATCH and at.has_vaddr,
            acc=accumulates(cpu, vdst, vdata), **cpol.fields(cpu),
        )  # fmt: skip

    def rules(
        self, cpu: Features, vdst: Bits | None = None, vdata: Bits | None = None
    ) -> list[Rule]:
        return one_file(cpu, vdst, vdata)

    def reach(self, cpu: Features, given: Mapping[str, Value[ValueType]]) -> Reach:
        at, offset = self.at, read(i32, given["offset"])
        own = read(i32, given["vaddr"]) if at.vaddr else lane_id() * 4
        if FLAT_BY_SGPR in cpu and at.scales:
            size = (self.element.stored or i32).bits // 8
            own = select(read(i1, given["scale_offset"]), own * size, own)
        if at.segment is Segment.SCRATCH:
            return within(SCRATCH, read(i32, given["saddr"]) + own + offset)
        address = read(i64, given["vaddr"])
        if at.vaddr_type is i32:
            address = read(i64, given["saddr"]) + resized(i64, own, signed=FLAT_BY_SGPR in cpu)
        address += resized(i64, offset, signed=True)
        return flat(address) if at.segment is Segment.FLAT else within(GLOBAL, address)


@instruction
class FlatRead(FlatAccess[T, I, J]):
    before = "$vdst"
    may_load = True

    def summary(self) -> str:
        return f"Loads {self.element.text} from {self.at.space}."

    def pattern(
        self,
        saddr: Sgpr[J],
        vaddr: Vgpr[I],
        offset: Offset = ZERO,
        cpol: CachePolicy = CachePolicy(),
    ) -> Data[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        load_into(given["vdst"], self.element, self.reach(cpu, given))


@instruction
class FlatReadUnaligned(FlatRead[T, I, J]):
    def kinds(self, cpu: Features) -> Kinds:
        return {**super().kinds(cpu), "vdst": [InRegister(VReg_96_UNALIGNED)]}


@instruction
class FlatReadHalf(FlatAccess[T, I, J]):
    before = "$vdst"
    may_load = True

    def summary(self) -> str:
        return f"Loads {self.element.text} from {self.at.space}, and keeps the other half."

    def pattern(
        self,
        saddr: Sgpr[J],
        vaddr: Vgpr[I],
        offset: Offset = ZERO,
        cpol: CachePolicy = CachePolicy(),
        *,
        vdst_in: Annotated[Value[T], TiedTo()],
    ) -> Data[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        load_into(given["vdst"], self.element, self.reach(cpu, given))


@instruction
class FlatTouch(FlatAccess[T, I, J]):
    """An access that names no data."""

    takes_exec = True

    def pattern(
        self,
        saddr: Sgpr[J],
        vaddr: Vgpr[I],
        offset: Offset = ZERO,
        cpol: CachePolicy = CachePolicy(),
    ) -> Effect:
        no_pattern()


@instruction
class FlatReadToLds(FlatTouch[T, I, J]):
    uses = (M0,)
    may_load = may_store = lds = True

    def summary(self) -> str:
        return f"Copies {self.element.text} from {self.at.space} to the data share, at m0."

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        copy_to_lds(self.element, self.reach(cpu, given), read(i32, given["offset"]))


@instruction
class FlatReadAhead(FlatTouch[T, I, J]):
    may_load = may_store = True
    allow = (allow("behaviour-flag-spurious", "as in LLVM, no access is to move past it"),)

    def summary(self) -> str:
        return f"Fetches a line of {self.at.space} into a cache, ahead of its use."

    def behaviour(self) -> None:
        pass


@instruction
class AsyncRead(FlatAccess[T, I, J]):
    """`vdst` is no result: it holds the address in the data share."""

    before = "$vdst"
    may_load = may_store = takes_exec = True

    def summary(self) -> str:
        return f"Starts a copy of {self.element.text} from {self.at.space} to the data share."

    def pattern(
        self,
        vdst: Vgpr[i32],
        saddr: Sgpr[J],
        vaddr: Vgpr[I],
        offset: Offset = ZERO,
        cpol: CachePolicy = CachePolicy(),
    ) -> Effect:
        no_pattern()


@instruction
class FlatWrite(FlatAccess[T, I, J]):
    after, hints = "$vdata", Hints.STORE
    may_store = True

    def summary(self) -> str:
        return f"Stores {self.element.text} to {self.at.space}."

    def pattern(
        self,
        vaddr: Vgpr[I],
        vdata: Data[T],
        saddr: Sgpr[J],
        offset: Offset = ZERO,
        cpol: CachePolicy = CachePolicy(),
    ) -> Effect:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        store_from(given["vdata"], self.element, self.reach(cpu, given))


@instruction
class AsyncWrite(FlatAccess[T, I, J]):
    """`vdata` holds the address in the data share."""

    after, hints = "$vdata", Hints.STORE
    may_load = may_store = takes_exec = True

    def summary(self) -> str:
        return f"Starts a copy of {self.element.text} from the data share to {self.at.space}."

    def pattern(
        self,
        vaddr: Vgpr[I],
        vdata: Vgpr[i32],
        saddr: Sgpr[J],
        offset: Offset = ZERO,
        cpol: CachePolicy = CachePolicy(),
    ) -> Effect:
        no_pattern()


@instruction
class FlatUpdate(FlatWrite[T, I, J]):
    hints = Hints.UPDATE
    may_load = True

    def summary(self) -> str:
        return f"{self.element.text} in {self.at.space}, atomically."

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        updated(given["vdata"], self.element, self.reach(cpu, given))


@instruction
class FlatFetch(FlatAccess[T, I, J], Generic[T, I, J, U]):
    result: type[U]
    before, after, hints = "$vdst", "$vdata", Hints.FETCH
    may_load = may_store = True

    def summary(self) -> str:
        return f"{self.element.text} in {self.at.space}, atomically, and yields the old value."

    def pattern(
        self,
        vaddr: Vgpr[I],
        vdata: Data[T],
        saddr: Sgpr[J],
        offset: Offset = ZERO,
        cpol: CachePolicy = RETURNING,
    ) -> Data[U]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        old = updated(given["vdata"], self.element, self.reach(cpu, given))
        write(given["vdst"], old)


@instruction
class GlobalControl(MemoryOpcoded):
    """An instruction of the GLOBAL format that has no address."""

    hints: Hints = Hints.LOAD
    uses = (EXEC,)
    side_effects = True

    def kinds(self) -> Kinds:
        return {"scale_offset": ABSENT, **self.hints.kinds()}

    def operand_text(self, cpu: Features) -> Spelling:
        # llvm-mc prints two blanks before the modifiers of the one that takes a store's hints.
        lead = "  " if self.hints is Hints.STORE else " "
        return group(*policy_words(cpu), lead=lead)

    def pattern(self, cpol: CachePolicy = CachePolicy()) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        pass

    def encode(self, cpu: Features, cpol: CachePolicy) -> FlatWord:
        return filled(
            cpu[FLAT_WORD], op=cpu.opcode(self), seg=Segment.GLOBAL.value, saddr=cpu[NO_SGPR],
            **cpol.fields(cpu),
        )  # fmt: skip
