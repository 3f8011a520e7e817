"""A flat, global or scratch access in each of its segment's forms of address."""

from typing import ClassVar, Generic

from gpudsl import Feature, Multiclass, T, U, ValueType, i32, i64, member, multiclass

from ...features import WAVE64
from .elements import Change, Element
from .flat import (
    FLAT_SADDR,
    FLAT_VADDR,
    GLOBAL_SADDR,
    GLOBAL_VADDR,
    LANE,
    LANE_SADDR,
    SCRATCH_SADDR,
    SCRATCH_ST,
    SCRATCH_SVS,
    SCRATCH_VADDR,
    AsyncRead,
    AsyncWrite,
    FlatAddress,
    FlatFetch,
    FlatRead,
    FlatReadAhead,
    FlatReadHalf,
    FlatReadToLds,
    FlatReadUnaligned,
    FlatUpdate,
    FlatWrite,
)

_IN_SCRATCH = {"": SCRATCH_VADDR, "SADDR": SCRATCH_SADDR, "SVS": SCRATCH_SVS, "ST": SCRATCH_ST}


@multiclass
class Moving(Multiclass, Generic[T]):
    element: Element[T]
    by_vgprs: ClassVar[FlatAddress[i64, i64]] = GLOBAL_VADDR
    by_sgprs: ClassVar[FlatAddress[i32, i64]] = GLOBAL_SADDR


@multiclass
class GlobalLoad(Moving[T]):
    @member
    def itself(self) -> FlatRead[T, i64, i64]:
        return FlatRead(self.element, self.by_vgprs)

    @member
    def SADDR(self) -> FlatRead[T, i32, i64]:
        return FlatRead(self.element, self.by_sgprs)


@multiclass
class GlobalLoadHalf(Moving[T]):
    @member
    def itself(self) -> FlatReadHalf[T, i64, i64]:
        return FlatReadHalf(self.element, self.by_vgprs)

    @member
    def SADDR(self) -> FlatReadHalf[T, i32, i64]:
        return FlatReadHalf(self.element, self.by_sgprs)


@multiclass
class GlobalLoadToLds(Moving[T]):
    @member
    def itself(self) -> FlatReadToLds[T, i64, i64]:
        return FlatReadToLds(self.element, self.by_vgprs)

    @member
    def SADDR(self) -> FlatReadToLds[T, i32, i64]:
        return FlatReadToLds(self.element, self.by_sgprs)


@multiclass
class GlobalStore(Moving[T]):
    @member
    def itself(self) -> FlatWrite[T, i64, i64]:
        return FlatWrite(self.element, self.by_vgprs)

    @member
    def SADDR(self) -> FlatWrite[T, i32, i64]:
        return FlatWrite(self.element, self.by_sgprs)


@multiclass
class GlobalLoadUnaligned(Moving[T]):
    @member
    def itself(self) -> FlatReadUnaligned[T, i64, i64]:
        return FlatReadUnaligned(self.element, self.by_vgprs)

    @member
    def SADDR(self) -> FlatReadUnaligned[T, i32, i64]:
        return FlatReadUnaligned(self.element, self.by_sgprs)


@multiclass
class GlobalPrefetch(Moving[T]):
    @member
    def itself(self) -> FlatReadAhead[T, i64, i64]:
        return FlatReadAhead(self.element, self.by_vgprs)

    @member
    def SADDR(self) -> FlatReadAhead[T, i32, i64]:
        return FlatReadAhead(self.element, self.by_sgprs)


@multiclass
class GlobalAsyncLoad(Moving[T]):
    @member
    def itself(self) -> AsyncRead[T, i64, i64]:
        return AsyncRead(self.element, self.by_vgprs)

    @member
    def SADDR(self) -> AsyncRead[T, i32, i64]:
        return AsyncRead(self.element, self.by_sgprs)


@multiclass
class GlobalAsyncStore(Moving[T]):
    @member
    def itself(self) -> AsyncWrite[T, i64, i64]:
        return AsyncWrite(self.element, self.by_vgprs)

    @member
    def SADDR(self) -> AsyncWrite[T, i32, i64]:
        return AsyncWrite(self.element, self.by_sgprs)


@multiclass
class GlobalAtomic(Moving[T], Generic[T, U]):
    element: Change[T, U]
    returns_with: Feature | None = None
    """What a processor needs for the forms that yield the old value."""

    @member
    def itself(self) -> FlatUpdate[T, i64, i64]:
        return FlatUpdate(self.element, self.by_vgprs)

    @member
    def SADDR(self) -> FlatUpdate[T, i32, i64]:
        return FlatUpdate(self.element, self.by_sgprs)

    @member
    def RTN(self) -> FlatFetch[T, i64, i64, U]:
        return FlatFetch(self.element, self.by_vgprs, self.element.old, needs=self.returns_with)

    @member
    def SADDR_RTN(self) -> FlatFetch[T, i32, i64, U]:
        return FlatFetch(self.element, self.by_sgprs, self.element.old, needs=self.returns_with)


@multiclass
class GlobalLoadByWave(Multiclass):
    """The wave loads a tile of one size, so with 64 lanes each gets half as much."""

    of_32: Element[ValueType]
    of_64: Element[ValueType]

    @member
    def w32(self) -> GlobalLoad[ValueType]:
        return GlobalLoad(self.of_32).let(requires=[~WAVE64])

    @member
    def w64(self) -> GlobalLoad[ValueType]:
        return GlobalLoad(self.of_64).let(requires=[WAVE64])


@multiclass
class FlatLoad(GlobalLoad[T]):
    by_vgprs, by_sgprs = FLAT_VADDR, FLAT_SADDR


@multiclass
class FlatLoadHalf(GlobalLoadHalf[T]):
    by_vgprs, by_sgprs = FLAT_VADDR, FLAT_SADDR


@multiclass
class FlatStore(GlobalStore[T]):
    by_vgprs, by_sgprs = FLAT_VADDR, FLAT_SADDR


@multiclass
class FlatPrefetch(GlobalPrefetch[T]):
    by_vgprs, by_sgprs = FLAT_VADDR, FLAT_SADDR


@multiclass
class FlatAtomic(GlobalAtomic[T, U]):
    by_vgprs, by_sgprs = FLAT_VADDR, FLAT_SADDR


@multiclass
class ScratchLoad(Moving[T]):
    @member
    def itself(self) -> dict[str, FlatRead[T, i32, i32]]:
        return {form: FlatRead(self.element, at) for form, at in _IN_SCRATCH.items()}


@multiclass
class ScratchLoadHalf(Moving[T]):
    @member
    def itself(self) -> dict[str, FlatReadHalf[T, i32, i32]]:
        return {form: FlatReadHalf(self.element, at) for form, at in _IN_SCRATCH.items()}


@multiclass
class ScratchLoadToLds(Moving[T]):
    @member
    def itself(self) -> dict[str, FlatReadToLds[T, i32, i32]]:
        return {form: FlatReadToLds(self.element, at) for form, at in _IN_SCRATCH.items()}


@multiclass
class ScratchStore(Moving[T]):
    @member
    def itself(self) -> dict[str, FlatWrite[T, i32, i32]]:
        return {form: FlatWrite(self.element, at) for form, at in _IN_SCRATCH.items()}


@multiclass
class LaneLoad(Moving[T]):
    @member
    def itself(self) -> FlatRead[T, i32, i64]:
        return FlatRead(self.element, LANE)

    @member
    def SADDR(self) -> FlatRead[T, i32, i64]:
        return FlatRead(self.element, LANE_SADDR)


@multiclass
class LaneStore(Moving[T]):
    @member
    def itself(self) -> FlatWrite[T, i32, i64]:
        return FlatWrite(self.element, LANE)

    @member
    def SADDR(self) -> FlatWrite[T, i32, i64]:
        return FlatWrite(self.element, LANE_SADDR)
