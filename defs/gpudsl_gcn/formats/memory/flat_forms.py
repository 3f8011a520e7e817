"""A flat, global or scratch access in each of its segment's forms of address."""

from typing import Generic

from gpudsl import Multiclass, T, U, i32, i64, member, multiclass

from .elements import Change, Element
from .flat import (
    FLAT_VADDR,
    GLOBAL_SADDR,
    GLOBAL_VADDR,
    LANE,
    LANE_SADDR,
    SCRATCH_SADDR,
    SCRATCH_ST,
    SCRATCH_SVS,
    SCRATCH_VADDR,
    FlatFetch,
    FlatRead,
    FlatReadHalf,
    FlatReadToLds,
    FlatUpdate,
    FlatWrite,
)

_IN_SCRATCH = {"": SCRATCH_VADDR, "SADDR": SCRATCH_SADDR, "SVS": SCRATCH_SVS, "ST": SCRATCH_ST}


@multiclass
class Moving(Multiclass, Generic[T]):
    element: Element[T]


@multiclass
class FlatLoad(Moving[T]):
    @member
    def itself(self) -> FlatRead[T, i64, i64]:
        return FlatRead(self.element, FLAT_VADDR)


@multiclass
class FlatLoadHalf(Moving[T]):
    @member
    def itself(self) -> FlatReadHalf[T, i64, i64]:
        return FlatReadHalf(self.element, FLAT_VADDR)


@multiclass
class FlatStore(Moving[T]):
    @member
    def itself(self) -> FlatWrite[T, i64, i64]:
        return FlatWrite(self.element, FLAT_VADDR)


@multiclass
class GlobalLoad(Moving[T]):
    @member
    def itself(self) -> FlatRead[T, i64, i64]:
        return FlatRead(self.element, GLOBAL_VADDR)

    @member
    def SADDR(self) -> FlatRead[T, i32, i64]:
        return FlatRead(self.element, GLOBAL_SADDR)


@multiclass
class GlobalLoadHalf(Moving[T]):
    @member
    def itself(self) -> FlatReadHalf[T, i64, i64]:
        return FlatReadHalf(self.element, GLOBAL_VADDR)

    @member
    def SADDR(self) -> FlatReadHalf[T, i32, i64]:
        return FlatReadHalf(self.element, GLOBAL_SADDR)


@multiclass
class GlobalLoadToLds(Moving[T]):
    @member
    def itself(self) -> FlatReadToLds[T, i64, i64]:
        return FlatReadToLds(self.element, GLOBAL_VADDR)

    @member
    def SADDR(self) -> FlatReadToLds[T, i32, i64]:
        return FlatReadToLds(self.element, GLOBAL_SADDR)


@multiclass
class GlobalStore(Moving[T]):
    @member
    def itself(self) -> FlatWrite[T, i64, i64]:
        return FlatWrite(self.element, GLOBAL_VADDR)

    @member
    def SADDR(self) -> FlatWrite[T, i32, i64]:
        return FlatWrite(self.element, GLOBAL_SADDR)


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


@multiclass
class FlatAtomic(Multiclass, Generic[T, U]):
    change: Change[T, U]

    @member
    def itself(self) -> FlatUpdate[T, i64, i64]:
        return FlatUpdate(self.change, FLAT_VADDR)

    @member
    def RTN(self) -> FlatFetch[T, i64, i64, U]:
        return FlatFetch(self.change, FLAT_VADDR, self.change.old)


@multiclass
class GlobalAtomic(Multiclass, Generic[T, U]):
    change: Change[T, U]

    @member
    def itself(self) -> FlatUpdate[T, i64, i64]:
        return FlatUpdate(self.change, GLOBAL_VADDR)

    @member
    def SADDR(self) -> FlatUpdate[T, i32, i64]:
        return FlatUpdate(self.change, GLOBAL_SADDR)

    @member
    def RTN(self) -> FlatFetch[T, i64, i64, U]:
        return FlatFetch(self.change, GLOBAL_VADDR, self.change.old)

    @member
    def SADDR_RTN(self) -> FlatFetch[T, i32, i64, U]:
        return FlatFetch(self.change, GLOBAL_SADDR, self.change.old)
