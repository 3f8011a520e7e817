"""DS instructions that are no plain access: moves between lanes, counters and stacks."""

from typing import Annotated, Generic

from gpudsl import (
    Effect,
    Features,
    Imm,
    InRange,
    InRegister,
    Kinds,
    T,
    TiedTo,
    U,
    Value,
    ValueType,
    const,
    i1,
    i32,
    i64,
    instruction,
    no_pattern,
)
from gpudsl.behaviour import active, ballot, lane_id, read, resized, to_lane, write
from gpudsl.nodes import ctpop
from gpudsl.syntax import group

from ...behaviours.lanes import can_read, swizzle_source, taken
from ...meanings import Word
from ...registers import AV_96_UNALIGNED, M0, VReg_96_UNALIGNED
from .capabilities import AGPR_DATA, FFT_SWIZZLES, HALF_WAVE_PERMUTES
from .ds import DS, OFFSET_TEXT, Address, DsRead, Gds, Offset, Once
from .operands import OFF, ZERO, Data, Vgpr
from .swizzle import SWIZZLE


@instruction
class DsGet(DS):
    """Its address comes from m0."""

    step: int = 0
    """What it adds to a counter for each lane that is on. With 0, each lane loads its own word."""
    uses = (M0,)
    at_m0 = True
    text = " $vdst$at"
    may_load = True

    def pattern(self, at: Once = Once()) -> Data[i32]:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        if not self.step:
            own = read(i32, given["offset"]) + lane_id() * 4
            return write(given["vdst"], self.reach(cpu, given, own).load(i32))
        change = resized(i32, ctpop(ballot(active()))) * self.step
        return write(given["vdst"], self.reach(cpu, given).update(i32, lambda old: old + change))


@instruction
class DsPut(DS):
    """Its address comes from m0."""

    uses = (M0,)
    at_m0 = True
    text = " $data0$at"
    may_store = True

    def pattern(self, data0: Data[i32], at: Once = Once()) -> Effect:
        no_pattern()

    def behaviour(self, cpu: Features, **given: Value[ValueType]) -> None:
        self.reach(cpu, given, read(i32, given["offset"]) + lane_id() * 4).store(given["data0"])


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

    def behaviour(self, cpu: Features, vdst: Word, addr: Word, offset: Word) -> None:
        lane = swizzle_source(offset, FFT_SWIZZLES in cpu)
        write(vdst, taken(addr, lane, can_read(lane, OFF)))


@instruction
class DsPermute(DS):
    """Moves data between lanes, whose numbers are the addresses over 4. No memory is touched."""

    sends: bool = False
    fetches_inactive: bool = False
    text = " $vdst, $addr, $data0", OFFSET_TEXT
    convergent = True

    def pattern(self, addr: Address, data0: Data[i32], offset: Offset = ZERO) -> Data[i32]:
        no_pattern()

    def behaviour(self, cpu: Features, vdst: Word, addr: Word, data0: Word, offset: Word) -> None:
        lane = addr + offset >> 2
        lane = lane_id() & 32 | lane & 31 if HALF_WAVE_PERMUTES in cpu else lane
        if self.sends:
            write(vdst, to_lane(data0, lane))
        else:
            write(vdst, taken(data0, lane, can_read(lane, const(i1, self.fetches_inactive))))


@instruction
class DsGlobal(DS):
    uses = (M0,)
    only_gds = True
    may_load = may_store = True


@instruction
class DsSync(DsGlobal):
    """A semaphore or barrier between waves of any workgroup."""

    text = OFFSET_TEXT, " gds"
    side_effects = convergent = True

    def pattern(self, offset: Offset = ZERO) -> Effect:
        no_pattern()


@instruction
class DsSyncWithCount(DsGlobal):
    """A semaphore or barrier between waves of any workgroup."""

    text = " $data0", OFFSET_TEXT, " gds"
    data_as_address = side_effects = convergent = True

    def pattern(self, data0: Data[i32], offset: Offset = ZERO) -> Effect:
        no_pattern()


@instruction
class OrderedCount(DsGlobal):
    """Adds to a counter in the order in which the waves were launched."""

    text = " $vdst, $addr", OFFSET_TEXT, " gds"

    def pattern(self, addr: Vgpr[i32], offset: Offset = ZERO) -> Data[i32]:
        no_pattern()


@instruction
class DsNothing(DS):
    """Does nothing."""

    side_effects = True

    def pattern(self) -> Effect:
        no_pattern()

    def behaviour(self) -> None:
        pass


@instruction
class StreamOut(DS):
    """Updates a stream-out counter, and yields what it was."""

    text = " $vdst, $data0", OFFSET_TEXT, " gds"
    uses = (M0,)
    only_gds = may_load = may_store = side_effects = True

    def pattern(self, data0: Data[i32], offset: Offset = ZERO) -> Data[i64]:
        no_pattern()


@instruction
class RayStack(DS, Generic[T, U]):
    """Pushes nodes of a ray's traversal, pops the next, and moves the stack's address."""

    popped: type[T]
    pushed: type[U]
    text = " $vdst, $addr, $data0, $data1", OFFSET_TEXT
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
