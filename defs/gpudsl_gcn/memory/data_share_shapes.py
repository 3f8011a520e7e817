"""The shapes of the data share instructions, by their operands."""

from typing import Annotated, ClassVar, Generic, TypeAlias

from gpudsl import (
    Bits,
    Computed,
    Effect,
    Features,
    Field,
    Imm,
    InRange,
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
    v4i32,
)
from gpudsl.syntax import Rule, group, require

from ..base import Opcoded
from ..features import ALIGNED_VGPRS
from ..generations import CDNA3, GFX8, GFX11
from ..registers import EXEC, M0
from .formats import DS6, DS8
from .operands import ABSENT, OFF, OFFSET, ZERO, Data, Vgpr, accumulates, labelled, one_file, switch
from .swizzle import SWIZZLE

_GDS = switch("gds")

Address: TypeAlias = Vgpr[i32]
Offset: TypeAlias = Annotated[Imm[i32], InRange(0, 0xFFFF), OFFSET]
Gds: TypeAlias = Annotated[Imm[i1], Computed(lambda _, cpu: ABSENT if CDNA3 in cpu else [_GDS])]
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
class DS(Opcoded):
    uses = (EXEC,)
    result_names = ("vdst", "addr")
    only_gds: ClassVar[bool] = False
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
    ) -> DS6 | DS8:
        if offset0 is not None and offset1 is not None:
            offset = concat(offset1, offset0)
        result, first, second = (0 if data is None else data for data in (vdst, data0, data1))
        if self.data_as_address:
            addr, first = first, 0
        fields = {
            "op": self.op.number(cpu), "vdst": result, "addr": addr, "data0": first,
            "data1": second, "offset": offset, "gds": 1 if self.only_gds else gds,
        }  # fmt: skip
        if GFX8 not in cpu or GFX11 in cpu:
            return DS6(**fields)
        return DS8(**fields, acc=accumulates(cpu, vdst, data0, data1))

    def rules(
        self,
        cpu: Features,
        vdst: Bits | None = None,
        data0: Bits | None = None,
        data1: Bits | None = None,
    ) -> list[Rule]:
        if self.data_as_address and data0 is not None and ALIGNED_VGPRS in cpu:
            return [require(data0(0) == 0, "the register's number must be even")]
        return one_file(cpu, vdst, data0, data1)


@instruction
class Typed(DS, Generic[T]):
    vt: type[T]


@instruction
class Read(Typed[T]):
    text = " $vdst, $addr$at"
    may_load = True

    def pattern(self, addr: Address, at: Once = Once()) -> Data[T]:
        no_pattern()


@instruction
class ReadHalf(DS):
    """Loads half of a register, and keeps the other half."""

    text = " $vdst, $addr$at"
    may_load = True

    def pattern(
        self, addr: Address, at: Once = Once(), *, vdst_in: Annotated[Value[i32], TiedTo()]
    ) -> Data[i32]:
        no_pattern()


@instruction
class ReadTwo(Typed[T]):
    text = " $vdst, $addr$at"
    may_load = True

    def pattern(self, addr: Address, at: Twice = Twice()) -> Data[T]:
        no_pattern()


@instruction
class Write(Typed[T]):
    text = " $addr, $data0$at"
    may_store = True

    def pattern(self, addr: Address, data0: Data[T], at: Once = Once()) -> Effect:
        no_pattern()


@instruction
class WriteTwo(Typed[T]):
    text = " $addr, $data0, $data1$at"
    may_store = True

    def pattern(self, addr: Address, data0: Data[T], data1: Data[T], at: Twice = Twice()) -> Effect:
        no_pattern()


@instruction
class Update(Write[T]):
    """Combines the data with what is in memory, atomically."""

    may_load = True


@instruction
class Fetch(Typed[T]):
    """Combines the data with what is in memory, atomically, and yields what was there."""

    text = " $vdst, $addr, $data0$at"
    may_load = may_store = True

    def pattern(self, addr: Address, data0: Data[T], at: Once = Once()) -> Data[T]:
        no_pattern()


@instruction
class UpdateByTwo(Typed[T]):
    text = " $addr, $data0, $data1$at"
    may_load = may_store = True

    def pattern(self, addr: Address, data0: Data[T], data1: Data[T], at: Once = Once()) -> Effect:
        no_pattern()


@instruction
class FetchByTwo(Typed[T]):
    text = " $vdst, $addr, $data0, $data1$at"
    may_load = may_store = True

    def pattern(self, addr: Address, data0: Data[T], data1: Data[T], at: Once = Once()) -> Data[T]:
        no_pattern()


@instruction
class ExchangeTwo(Typed[T], Generic[T, U]):
    both: type[U]
    text = " $vdst, $addr, $data0, $data1$at"
    may_load = may_store = True

    def pattern(
        self, addr: Address, data0: Data[T], data1: Data[T], at: Twice = Twice()
    ) -> Data[U]:
        no_pattern()


@instruction
class InPlace(DS):
    """Combines two values that are both in memory."""

    text = " $addr$at"
    may_load = may_store = True

    def pattern(self, addr: Address, at: Once = Once()) -> Effect:
        no_pattern()


@instruction
class Get(DS):
    """Its address comes from m0."""

    text = " $vdst$at"
    may_load = True

    def pattern(self, at: Once = Once()) -> Data[i32]:
        no_pattern()


@instruction
class Put(DS):
    """Its address comes from m0."""

    text = " $data0$at"
    may_store = True

    def pattern(self, data0: Data[i32], at: Once = Once()) -> Effect:
        no_pattern()


@instruction
class Swizzle(DS):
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
class Permute(DS):
    """Moves data between lanes, whose numbers are the addresses over 4. No memory is touched."""

    text = " $vdst, $addr, $data0", _OFFSET
    convergent = True

    def pattern(self, addr: Address, data0: Data[i32], offset: Offset = ZERO) -> Data[i32]:
        no_pattern()


@instruction
class Global(DS):
    uses = (M0,)
    only_gds = True
    may_load = may_store = True


@instruction
class Sync(Global):
    """A semaphore or barrier between waves of any workgroup."""

    text = _OFFSET, " gds"
    side_effects = convergent = True

    def pattern(self, offset: Offset = ZERO) -> Effect:
        no_pattern()


@instruction
class SyncWithCount(Global):
    """A semaphore or barrier between waves of any workgroup."""

    text = " $data0", _OFFSET, " gds"
    data_as_address = side_effects = convergent = True

    def pattern(self, data0: Data[i32], offset: Offset = ZERO) -> Effect:
        no_pattern()


@instruction
class OrderedCount(Global):
    """Adds to a counter in the order in which the waves were launched."""

    text = " $vdst, $addr", _OFFSET, " gds"

    def pattern(self, addr: Vgpr[i32], offset: Offset = ZERO) -> Data[i32]:
        no_pattern()


@instruction
class Nothing(DS):
    side_effects = True

    def pattern(self) -> Effect:
        no_pattern()


@instruction
class StreamOut(DS):
    """Updates a stream-out counter, and yields what it was."""

    text = " $vdst, $data0", _OFFSET, " gds"
    only_gds = may_load = may_store = side_effects = True

    def pattern(self, data0: Data[i32], offset: Offset = ZERO) -> Data[i64]:
        no_pattern()


@instruction
class RayStack(DS):
    """Pushes nodes of a ray's traversal, pops the next, and moves the stack's address."""

    text = " $vdst, $addr, $data0, $data1", _OFFSET
    may_load = may_store = True

    def pattern(
        self,
        addr_in: Annotated[Value[i32], TiedTo("addr")],
        data0: Data[i32],
        data1: Data[v4i32],
        offset: Offset = ZERO,
    ) -> tuple[Data[i32], Address]:
        no_pattern()
