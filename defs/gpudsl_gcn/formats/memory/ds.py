"""DS: the classes of the data share instructions, by their operands."""

from typing import Annotated, ClassVar, Generic, TypeAlias

from gpudsl import (
    Bits,
    Effect,
    Features,
    Field,
    Imm,
    InRange,
    InRegister,
    Kinds,
    T,
    TiedTo,
    U,
    Value,
    concat,
    i1,
    i32,
    i64,
    instruction,
    no_pattern,
    operand,
)
from gpudsl.syntax import Rule, group, require, used_when

from ...features import ALIGNED_VGPRS
from ...registers import AV_96_UNALIGNED, EXEC, M0, VReg_96_UNALIGNED
from .base import MemoryOpcoded
from .capabilities import AGPR_DATA, GDS, UNBOUNDED_LDS
from .elements import Element
from .operands import (
    OFF,
    OFFSET,
    ZERO,
    Data,
    Vgpr,
    accumulates,
    labelled,
    one_file,
    switch_with,
)
from .swizzle import SWIZZLE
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


_OFFSET = group("$offset")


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


@instruction
class DsAccess(DS, Generic[T]):
    element: Element[T]


@instruction
class DsTyped(DS, Generic[T]):
    vt: type[T]


@instruction
class DsRead(DsAccess[T]):
    text = " $vdst, $addr$at"
    may_load = True

    def summary(self) -> str:
        return f"Loads {self.element.text} from the data share."

    def pattern(self, addr: Address, at: Once = Once()) -> Data[T]:
        no_pattern()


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


@instruction
class DsReadTwo(DsTyped[T]):
    text = " $vdst, $addr$at"
    may_load = True

    def summary(self) -> str:
        return f"Loads {self.vt.bits // 2} bits from each of two places in the data share."

    def pattern(self, addr: Address, at: Twice = Twice()) -> Data[T]:
        no_pattern()


@instruction
class DsWrite(DsAccess[T]):
    text = " $addr, $data0$at"
    may_store = True

    def summary(self) -> str:
        return f"Stores {self.element.text} to the data share."

    def pattern(self, addr: Address, data0: Data[T], at: Once = Once()) -> Effect:
        no_pattern()


@instruction
class DsWriteTwo(DsTyped[T]):
    text = " $addr, $data0, $data1$at"
    may_store = True

    def summary(self) -> str:
        return f"Stores {self.vt.bits} bits to each of two places in the data share."

    def pattern(self, addr: Address, data0: Data[T], data1: Data[T], at: Twice = Twice()) -> Effect:
        no_pattern()


@instruction
class DsUpdate(DsWrite[T]):
    may_load = True

    def summary(self) -> str:
        return f"{self.element.text} in the data share, atomically."


@instruction
class DsFetch(DsAccess[T]):
    text = " $vdst, $addr, $data0$at"
    may_load = may_store = True

    def summary(self) -> str:
        return f"{self.element.text} in the data share, atomically, and yields the old value."

    def pattern(self, addr: Address, data0: Data[T], at: Once = Once()) -> Data[T]:
        no_pattern()


@instruction
class DsUpdateByTwo(DsTyped[T]):
    text = " $addr, $data0, $data1$at"
    may_load = may_store = True

    def pattern(self, addr: Address, data0: Data[T], data1: Data[T], at: Once = Once()) -> Effect:
        no_pattern()


@instruction
class DsFetchByTwo(DsTyped[T]):
    text = " $vdst, $addr, $data0, $data1$at"
    may_load = may_store = True

    def pattern(self, addr: Address, data0: Data[T], data1: Data[T], at: Once = Once()) -> Data[T]:
        no_pattern()


@instruction
class DsExchangeTwo(DsTyped[T], Generic[T, U]):
    both: type[U]
    text = " $vdst, $addr, $data0, $data1$at"
    may_load = may_store = True

    def summary(self) -> str:
        return f"Exchanges {self.vt.bits} bits with each of two places in the data share."

    def pattern(
        self, addr: Address, data0: Data[T], data1: Data[T], at: Twice = Twice()
    ) -> Data[U]:
        no_pattern()


@instruction
class DsInPlace(DsAccess[T]):
    text = " $addr$at"
    may_load = may_store = True

    def summary(self) -> str:
        return f"{self.element.text} in the data share, with data that is there too."

    def pattern(self, addr: Address, at: Once = Once()) -> Effect:
        no_pattern()


@instruction
class DsGet(DS):
    """Its address comes from m0."""

    uses = (M0,)
    at_m0 = True
    text = " $vdst$at"
    may_load = True

    def pattern(self, at: Once = Once()) -> Data[i32]:
        no_pattern()


@instruction
class DsPut(DS):
    """Its address comes from m0."""

    uses = (M0,)
    at_m0 = True
    text = " $data0$at"
    may_store = True

    def pattern(self, data0: Data[i32], at: Once = Once()) -> Effect:
        no_pattern()


@instruction
class DsSwizzle(DS):
    """Reads another lane's register, by a pattern that the offset gives. No memory is touched."""

    text = " $vdst, $addr", group("$offset", "$gds")
    convergent = True

    def pattern(
        self,
        addr: Vgpr[i32],
        offset: Annotated[Imm[i32], InRange(0, 0xFFFF), SWIZZLE] = ZERO,
        gds: Gds = OFF,
    ) -> Data[i32]:
        no_pattern()


@instruction
class DsPermute(DS):
    """Moves data between lanes, whose numbers are the addresses over 4. No memory is touched."""

    text = " $vdst, $addr, $data0", _OFFSET
    convergent = True

    def pattern(self, addr: Address, data0: Data[i32], offset: Offset = ZERO) -> Data[i32]:
        no_pattern()


@instruction
class DsGlobal(DS):
    uses = (M0,)
    only_gds = True
    may_load = may_store = True


@instruction
class DsSync(DsGlobal):
    """A semaphore or barrier between waves of any workgroup."""

    text = _OFFSET, " gds"
    side_effects = convergent = True

    def pattern(self, offset: Offset = ZERO) -> Effect:
        no_pattern()


@instruction
class DsSyncWithCount(DsGlobal):
    """A semaphore or barrier between waves of any workgroup."""

    text = " $data0", _OFFSET, " gds"
    data_as_address = side_effects = convergent = True

    def pattern(self, data0: Data[i32], offset: Offset = ZERO) -> Effect:
        no_pattern()


@instruction
class OrderedCount(DsGlobal):
    """Adds to a counter in the order in which the waves were launched."""

    text = " $vdst, $addr", _OFFSET, " gds"

    def pattern(self, addr: Vgpr[i32], offset: Offset = ZERO) -> Data[i32]:
        no_pattern()


@instruction
class DsNothing(DS):
    """Does nothing."""

    side_effects = True

    def pattern(self) -> Effect:
        no_pattern()


@instruction
class StreamOut(DS):
    """Updates a stream-out counter, and yields what it was."""

    text = " $vdst, $data0", _OFFSET, " gds"
    uses = (M0,)
    only_gds = may_load = may_store = side_effects = True

    def pattern(self, data0: Data[i32], offset: Offset = ZERO) -> Data[i64]:
        no_pattern()


@instruction
class RayStack(DS, Generic[T, U]):
    """Pushes nodes of a ray's traversal, pops the next, and moves the stack's address."""

    popped: type[T]
    pushed: type[U]
    text = " $vdst, $addr, $data0, $data1", _OFFSET
    may_load = may_store = True

    def pattern(
        self,
        addr_in: Annotated[Value[i32], TiedTo("addr")],
        data0: Data[i32],
        data1: Data[U],
        offset: Offset = ZERO,
    ) -> tuple[Data[T], Address]:
        no_pattern()


@instruction
class DsReadUnaligned(DsRead[T]):
    def kinds(self, cpu: Features) -> Kinds:
        return {"vdst": [InRegister(AV_96_UNALIGNED if AGPR_DATA in cpu else VReg_96_UNALIGNED)]}


@instruction
class DsArriveLater(DS):
    """Arrives at a barrier in the data share, once the wave's earlier copies have ended."""

    text = " $addr$at"
    may_load = may_store = side_effects = True

    def pattern(self, addr: Address, at: Once = Once()) -> Effect:
        no_pattern()
