"""FLAT, GLOBAL and SCRATCH: the classes of accesses at addresses held in registers."""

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
    T,
    TiedTo,
    U,
    Value,
    i32,
    i64,
    instruction,
    no_pattern,
    profile,
)
from gpudsl.syntax import Rule, Spelling, group

from ...features import FLAT_SEGMENTS
from ...registers import EXEC, M0, SAddr_32, SAddr_64, SAddr_64_OR_EXEC
from ..base import Opcoded
from .cache import CACHE_BITS, CachePolicy, returning
from .capabilities import (
    FLAT_OFFSETS,
    LDS_MODIFIER,
    NO_FLAT_SADDR,
    NO_SADDR,
    SCRATCH_BY_BOTH,
    SCRATCH_BY_NEITHER,
    SEGMENT_OFFSETS,
)
from .elements import Element
from .operands import ABSENT, OFFSET, ON, ZERO, Data, Vgpr, accumulates, one_file, padded
from .words import filled
from .words.flat import FLAT_WORD, FlatWord

Sgpr: TypeAlias = Annotated[Value[J], InRegister(SAddr_32, SAddr_64)]
Offset: TypeAlias = Annotated[Imm[i32], OFFSET]

_MODIFIERS = group("$offset", *CACHE_BITS)
_RETURNING = returning("$offset", *CACHE_BITS)


class Segment(Enum):
    FLAT = 0
    SCRATCH = 1
    GLOBAL = 2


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


FLAT_VADDR = FlatAddress(Segment.FLAT, i64, i64, "$vaddr", "")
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
class FlatAccess(Opcoded, Generic[T, I, J]):
    element: Element[T]
    at: FlatAddress[I, J]
    uses = (EXEC,)
    result_names = ("vdst",)
    before: ClassVar[str] = ""
    """The operand before the address's VGPR."""
    after: ClassVar[str] = ""
    lds: ClassVar[bool] = False
    modifiers: ClassVar[Spelling] = _MODIFIERS
    lacks: ClassVar[tuple[str, ...]] = ()

    def offered(self, cpu: Features) -> bool:
        return self.at.needs is None or self.at.needs in cpu

    def kinds(self, cpu: Features) -> Kinds:
        at = self.at
        takes_exec = self.lds or not at.vaddr
        saddr: list[Kind] = [InRegister(SAddr_32, SAddr_64_OR_EXEC)] if takes_exec else []
        offsets = FLAT_OFFSETS if at.segment is Segment.FLAT else SEGMENT_OFFSETS
        return {
            "vaddr": [] if at.has_vaddr else ABSENT,
            "saddr": saddr if at.has_saddr else ABSENT,
            "offset": [InRange(*cpu[offsets])],
            **dict.fromkeys(self.lacks, ABSENT),
        }

    def operand_text(self, cpu: Features) -> Spelling:
        operands = filter(None, [self.before, self.at.vaddr, self.after, self.at.saddr])
        lds = " lds" if self.lds and LDS_MODIFIER in cpu else ""
        return " " + ", ".join(operands), self.modifiers, lds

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
        off = cpu[NO_SADDR if at.saddr else NO_FLAT_SADDR]
        return filled(
            cpu[FLAT_WORD], op=cpu.opcode(self), seg=at.segment.value, vdst=vdst, vdata=vdata,
            vaddr=vaddr, saddr=saddr if at.has_saddr else off,
            offset=padded(offset) if FLAT_SEGMENTS in cpu else 0, lds=self.lds,
            sve=at.segment is Segment.SCRATCH and at.has_vaddr,
            acc=accumulates(cpu, vdst, vdata), **cpol.fields(),
        )  # fmt: skip

    def rules(
        self, cpu: Features, vdst: Bits | None = None, vdata: Bits | None = None
    ) -> list[Rule]:
        return one_file(cpu, vdst, vdata)


@instruction
class FlatRead(FlatAccess[T, I, J]):
    before = "$vdst"
    may_load = True

    def pattern(
        self,
        saddr: Sgpr[J],
        vaddr: Vgpr[I],
        offset: Offset = ZERO,
        cpol: CachePolicy = CachePolicy(),
    ) -> Data[T]:
        no_pattern()


@instruction
class FlatReadHalf(FlatAccess[T, I, J]):
    """Loads half of a register, and keeps the other half."""

    before = "$vdst"
    may_load = True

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


@instruction
class FlatReadToLds(FlatAccess[T, I, J]):
    """Loads straight into the data share, at the address in m0."""

    uses = (M0,)
    may_load = may_store = lds = True

    def pattern(
        self,
        saddr: Sgpr[J],
        vaddr: Vgpr[I],
        offset: Offset = ZERO,
        cpol: CachePolicy = CachePolicy(),
    ) -> Effect:
        no_pattern()


@instruction
class FlatWrite(FlatAccess[T, I, J]):
    after = "$vdata"
    may_store = True

    def pattern(
        self,
        vaddr: Vgpr[I],
        vdata: Data[T],
        saddr: Sgpr[J],
        offset: Offset = ZERO,
        cpol: CachePolicy = CachePolicy(),
    ) -> Effect:
        no_pattern()


@instruction
class FlatUpdate(FlatWrite[T, I, J]):
    may_load = True
    lacks = ("glc",)


@instruction
class FlatFetch(FlatAccess[T, I, J], Generic[T, I, J, U]):
    result: type[U]
    before, after, modifiers = "$vdst", "$vdata", _RETURNING
    may_load = may_store = True

    def pattern(
        self,
        vaddr: Vgpr[I],
        vdata: Data[T],
        saddr: Sgpr[J],
        offset: Offset = ZERO,
        cpol: CachePolicy = CachePolicy(glc=ON),
    ) -> Data[U]:
        no_pattern()
