"""DS: the classes of the data share instructions, by their operands."""

from collections.abc import Mapping
from dataclasses import KW_ONLY
from functools import partial
from typing import Annotated, ClassVar, Generic, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Features,
    Field,
    Imm,
    InRange,
    T,
    TiedTo,
    U,
    Value,
    ValueType,
    concat,
    const,
    i1,
    i32,
    instruction,
    no_pattern,
    operand,
    pack,
    v2i32,
)
from gpudsl.behaviour import bit, fail, field, read, when, write
from gpudsl.nodes import select, sra
from gpudsl.syntax import Rule, group, require, used_when

from ...behaviours.atomics import replaced
from ...execution import LDS
from ...features import ALIGNED_VGPRS
from ...meanings import Ternary, Word
from ...registers import EXEC, M0
from .accessing import Reach, load_into, store_from, updated, within
from .base import MemoryOpcoded
from .capabilities import GDS, UNBOUNDED_LDS
from .elements import Element
from .operands import OFF, OFFSET, ZERO, Data, Vgpr, accumulates, labelled, one_file, switch_with
from .words import filled
from .words.ds import DS_WORD, DSWord

Address: TypeAlias = Vgpr[i32]
Offset: TypeAlias = Annotated[Imm[i32], InRange(0, 0xFFFF), OFFSET]
Gds: TypeAlias = Annotated[Imm[i1], switch_with("gds", GDS)]
"""The global data share, in place of the workgroup's own."""


@operand
class Once:
    offset: Offset = ZERO
    gds: Gds = OFF


@operand
class Twice:
    """Two places, each so many elements beyond the address, or so many times 64 for ST64."""

    offset0: Annotated[Imm[i32], InRange(0, 0xFF), labelled("offset0")] = ZERO
    offset1: Annotated[Imm[i32], InRange(0, 0xFF), labelled("offset1")] = ZERO
    gds: Gds = OFF


OFFSET_TEXT = group("$offset")


@instruction
class DS(MemoryOpcoded):
    uses = (EXEC,)
    result_names = ("vdst", "addr")
    only_gds: ClassVar[bool] = False
    at_m0: ClassVar[bool] = False
    data_as_address: ClassVar[bool] = False

    def encode(
        self,
        cpu: Features,
        vdst: Bits | None = None,
        addr: Field = 0,
        data0: Bits | None = None,
        data1: Bits | None = None,
        offset: Field = 0,
        offset0: Bits | None = None,
        offset1: Bits | None = None,
        gds: Field = 0,
    ) -> DSWord:
        if offset0 is not None and offset1 is not None:
            offset = concat(offset1, offset0)
        return filled(
            cpu[DS_WORD], op=cpu.opcode(self), vdst=vdst, data1=data1, offset=offset,
            addr=data0 if self.data_as_address else addr,
            data0=None if self.data_as_address else data0,
            gds=1 if self.only_gds else gds if GDS in cpu else None,
            acc=accumulates(cpu, vdst, data0, data1),
        )  # fmt: skip

    def rules(
        self,
        cpu: Features,
        vdst: Bits | None = None,
        data0: Bits | None = None,
        data1: Bits | None = None,
        gds: Field = 0,
    ) -> list[Rule]:
        if self.data_as_address and data0 is not None and ALIGNED_VGPRS in cpu:
            return [require(data0(0) == 0, "the register's number must be even")]
        rules = one_file(cpu, vdst, data0, data1)
        if UNBOUNDED_LDS in cpu and not (self.at_m0 or self.only_gds):
            rules.append(used_when(M0, gds))
        return rules

    def reach(
        self, cpu: Features, given: Mapping[str, Value[ValueType]], skip: Word | None = None
    ) -> Reach:
        """At the address and the offset, or else at so many bytes beyond the address."""
        if GDS in cpu:
            with when(read(i1, given["gds"])):
                fail("the global data share is not emulated")
        start = field(read(i32, M0), 15, 0) if self.at_m0 else read(i32, given["addr"])
        return within(LDS, start + (read(i32, given["offset"]) if skip is None else skip))


@instruction
class DsAccess(DS, Generic[T]):
    element: Element[T]


@instruction
class DsTyped(DS, Generic[T]):
    vt: type[T]


@instruction
class DsPaired(DsTyped[T]):
    _: KW_ONLY
    stride: int = 1
    """How many elements each step of an offset passes."""

    def places(
        self, cpu: Features, given: Mapping[str, Value[ValueType]], size: int
    ) -> list[Reach]:
        skips = (read(i32, given[f"offset{n}"]) * (size // 8 * self.stride) for n in (0, 1))
        return [self.reach(cpu, given, skip) for skip in skips]


@instruction
class DsByTwo(DsTyped[T]):
    change: Ternary[T]
    """What it leaves in memory, from the old value and its two data."""
    may_load = may_store = True

    def updated(self, cpu: Features, given: Mapping[str, Value[ValueType]]) -> Value[T]:
        first, second = read(self.vt, given["data0"]), read(self.vt, given["data1"])
        return self.reach(cpu, given).update(self.vt, lambda old: self.change(old, first, second))


@instruction
class DsRead(DsAccess[T]):
    text = " $vdst, $addr$at"
    may_load = True

    def summary(self) -> str:
        return f"Loads {self.element.text} from the data share."

    def pattern(self, addr: Address, at: Once = Once()) -> Data[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        load_into(given["vdst"], self.element, self.reach(cpu, given))


@instruction
class DsReadHalf(DsAccess[i32]):
    text = " $vdst, $addr$at"
    may_load = True

    def summary(self) -> str:
        return f"Loads {self.element.text} from the data share, and keeps the other half."

    def pattern(
        self, addr: Address, at: Once = Once(), *, vdst_in: Annotated[Value[i32], TiedTo()]
    ) -> Data[i32]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        load_into(given["vdst"], self.element, self.reach(cpu, given))


@instruction
class DsReadTwo(DsPaired[T]):
    text = " $vdst, $addr$at"
    may_load = True

    def summary(self) -> str:
        return f"Loads {self.vt.bits // 2} bits from each of two places in the data share."

    def pattern(self, addr: Address, at: Twice = Twice()) -> Data[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        half = i32 if self.vt.bits == 64 else v2i32
        found = [place.load(half) for place in self.places(cpu, given, half.bits)]
        write(given["vdst"], pack(self.vt, *found))


@instruction
class DsWrite(DsAccess[T]):
    text = " $addr, $data0$at"
    may_store = True

    def summary(self) -> str:
        return f"Stores {self.element.text} to the data share."

    def pattern(self, addr: Address, data0: Data[T], at: Once = Once()) -> Effect:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        store_from(given["data0"], self.element, self.reach(cpu, given))


@instruction
class DsWriteTwo(DsPaired[T]):
    text = " $addr, $data0, $data1$at"
    may_store = True

    def summary(self) -> str:
        return f"Stores {self.vt.bits} bits to each of two places in the data share."

    def pattern(self, addr: Address, data0: Data[T], data1: Data[T], at: Twice = Twice()) -> Effect:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        for n, place in enumerate(self.places(cpu, given, self.vt.bits)):
            place.store(given[f"data{n}"])


@instruction
class DsUpdate(DsWrite[T]):
    may_load = True

    def summary(self) -> str:
        return f"{self.element.text} in the data share, atomically."

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        updated(given["data0"], self.element, self.reach(cpu, given))


@instruction
class DsFetch(DsAccess[T]):
    text = " $vdst, $addr, $data0$at"
    may_load = may_store = True

    def summary(self) -> str:
        return f"{self.element.text} in the data share, atomically, and yields the old value."

    def pattern(self, addr: Address, data0: Data[T], at: Once = Once()) -> Data[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        old = updated(given["data0"], self.element, self.reach(cpu, given))
        write(given["vdst"], old)


@instruction
class DsUpdateByTwo(DsByTwo[T]):
    text = " $addr, $data0, $data1$at"

    def pattern(self, addr: Address, data0: Data[T], data1: Data[T], at: Once = Once()) -> Effect:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        self.updated(cpu, given)


@instruction
class DsFetchByTwo(DsByTwo[T]):
    text = " $vdst, $addr, $data0, $data1$at"

    def pattern(self, addr: Address, data0: Data[T], data1: Data[T], at: Once = Once()) -> Data[T]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        write(given["vdst"], self.updated(cpu, given))


@instruction
class DsExchangeTwo(DsPaired[T], Generic[T, U]):
    both: type[U]
    text = " $vdst, $addr, $data0, $data1$at"
    may_load = may_store = True

    def summary(self) -> str:
        return f"Exchanges {self.vt.bits} bits with each of two places in the data share."

    def pattern(
        self, addr: Address, data0: Data[T], data1: Data[T], at: Twice = Twice()
    ) -> Data[U]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        pairs = zip(self.places(cpu, given, self.vt.bits), ("data0", "data1"), strict=True)
        old = [
            at.update(self.vt, partial(replaced, data=read(self.vt, given[n]))) for at, n in pairs
        ]
        write(given["vdst"], pack(self.both, *old))


@instruction
class DsInPlace(DsAccess[T]):
    text = " $addr$at"
    may_load = may_store = True

    def summary(self) -> str:
        return f"{self.element.text} in the data share, with data that is there too."

    def pattern(self, addr: Address, at: Once = Once()) -> Effect:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        """15 bits say how many words on the data is: the offset's, or the address's highest."""
        addr, offset = read(i32, given["addr"]), read(i32, given["offset"])
        in_address = bit(offset, 15)
        words = sra(select(in_address, addr, offset << 17), const(i32, 17))
        start = select(in_address, addr & 0x1FFFF, addr)
        data = within(LDS, start + words * 4).load(self.element.vt)
        updated(data, self.element, self.reach(cpu, given, start - addr))
