"""The shapes of the flat, global and scratch instructions."""

from dataclasses import dataclass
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
    J,
    Kind,
    Kinds,
    T,
    TiedTo,
    U,
    Value,
    i32,
    instruction,
    no_pattern,
)
from gpudsl.syntax import Rule, Spelling, group

from ..base import Opcoded
from ..features import FLAT_SEGMENTS
from ..generations import CDNA3, GFX11
from ..registers import EXEC, M0, SAddr_32, SAddr_64, SAddr_64_OR_EXEC
from .formats import FLAT8, FLAT11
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
    one_file,
    padded,
    returning,
)

Sgpr: TypeAlias = Annotated[Value[J], InRegister(SAddr_32, SAddr_64)]
Offset: TypeAlias = Annotated[Imm[i32], OFFSET]

_MODIFIERS = group("$offset", *CACHE_BITS)
_RETURNING = returning("$offset", *CACHE_BITS)
_NO_SGPR, _NULL = 0x7F, 124


class Segment(Enum):
    FLAT = 0
    SCRATCH = 1
    GLOBAL = 2


@dataclass(frozen=True)
class Addressing:
    """The registers whose sum is the address. One that is None is written `off`."""

    segment: Segment
    vaddr: type[IntType] | None
    saddr: type[IntType] | None
    by_lane: bool = False
    """The lane's number takes the place of a VGPR."""


@instruction
class Flat(Opcoded, Generic[T, I, J]):
    vt: type[T]
    vaddr_type: type[I]
    saddr_type: type[J]
    at: Addressing
    uses = (EXEC,)
    result_names = ("vdst",)
    operands: ClassVar[tuple[str, ...]] = ()
    lds: ClassVar[bool] = False
    returns: ClassVar[bool] = False

    def kinds(self, cpu: Features) -> Kinds:
        bounds = InRange(0 if self.at.segment is Segment.FLAT else -0x1000, 0xFFF)
        takes_exec = self.lds or self.at.by_lane
        saddr: list[Kind] = [InRegister(SAddr_32, SAddr_64_OR_EXEC)] if takes_exec else []
        return {
            "vaddr": [] if self.at.vaddr else ABSENT,
            "saddr": saddr if self.at.saddr else ABSENT,
            "offset": [bounds if FLAT_SEGMENTS in cpu else InRange(0, 0)],
            **self.more_kinds(),
        }

    def more_kinds(self) -> dict[str, list[Kind]]:
        return {}

    def operand_text(self, cpu: Features) -> Spelling:
        at = self.at
        if (
            at.segment is Segment.SCRATCH
            and bool(at.vaddr) == bool(at.saddr)
            and not (CDNA3 in cpu or GFX11 in cpu)
        ):
            cpu.lacks_it()
        vaddr = "$vaddr" if at.vaddr else "" if at.by_lane else "off"
        saddr = "$saddr" if at.saddr else "" if at.segment is Segment.FLAT else "off"
        written = [vaddr if name == "$vaddr" else name for name in self.operands]
        return (
            " " + ", ".join(filter(None, [*written, saddr])),
            _RETURNING if self.returns else _MODIFIERS,
            " lds" if self.lds and CDNA3 not in cpu else "",
        )

    def encode(
        self,
        cpu: Features,
        vaddr: Bits,
        saddr: Bits,
        offset: Bits,
        cpol: CachePolicy,
        vdst: Bits | None = None,
        vdata: Bits | None = None,
    ) -> FLAT8 | FLAT11:
        at = self.at
        fields: dict[str, Field] = {
            "op": self.op.number(cpu), "seg": at.segment.value, "vaddr": vaddr,
            "vdst": 0 if vdst is None else vdst, "vdata": 0 if vdata is None else vdata,
            "offset": padded(offset) if FLAT_SEGMENTS in cpu else 0,
            "glc": cpol.glc.bits, "slc": cpol.slc.bits,
        }  # fmt: skip
        sve = at.segment is Segment.SCRATCH and at.vaddr is not None
        if GFX11 in cpu:
            return FLAT11(**fields, saddr=saddr if at.saddr else _NULL, dlc=cpol.dlc.bits, sve=sve)
        fields["saddr"] = saddr if at.saddr or at.segment is Segment.FLAT else _NO_SGPR
        if CDNA3 in cpu:
            return FLAT8(**fields, lds=sve, sc1=cpol.sc1.bits, acc=accumulates(cpu, vdst, vdata))
        return FLAT8(**fields, lds=self.lds)

    def rules(
        self, cpu: Features, vdst: Bits | None = None, vdata: Bits | None = None
    ) -> list[Rule]:
        return one_file(cpu, vdst, vdata)


@instruction
class Load(Flat[T, I, J]):
    operands = ("$vdst", "$vaddr")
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
class LoadHalf(Flat[T, I, J]):
    """Loads half of a register, and keeps the other half."""

    operands = ("$vdst", "$vaddr")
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
class LoadToLds(Flat[T, I, J]):
    """Loads straight into the data share, at the address in m0."""

    operands = ("$vaddr",)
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

    def aliases(self, cpu: Features) -> list[str]:
        """Its earlier name is still that of the plain load."""
        return []


@instruction
class Store(Flat[T, I, J]):
    operands = ("$vaddr", "$vdata")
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
class Atomic(Store[T, I, J]):
    may_load = True

    def more_kinds(self) -> dict[str, list[Kind]]:
        return {"glc": ABSENT}


@instruction
class ReturningAtomic(Flat[T, I, J], Generic[T, I, J, U]):
    result: type[U]
    operands = ("$vdst", "$vaddr", "$vdata")
    may_load = may_store = returns = True

    def pattern(
        self,
        vaddr: Vgpr[I],
        vdata: Data[T],
        saddr: Sgpr[J],
        offset: Offset = ZERO,
        cpol: CachePolicy = CachePolicy(glc=ON),
    ) -> Data[U]:
        no_pattern()
