"""A buffer access in each mode of addressing."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, Generic, TypeAlias, TypeVar

from gpudsl import (
    Instruction,
    IntType,
    Multiclass,
    Need,
    T,
    ValueType,
    i32,
    member,
    multiclass,
    v2i32,
    v3i32,
    v4i32,
)

from ...types import v5i32
from .buffer import (
    BufferFetch,
    BufferRead,
    BufferReadHalf,
    BufferReadToLds,
    BufferUpdate,
    BufferWrite,
    Mode,
)
from .capabilities import ADDR64, BUFFER_TFE, BUFFER_TO_LDS
from .elements import Element

_Made = TypeVar("_Made", bound=Instruction)
_Modes: TypeAlias = dict[Mode, _Made]

_ONE_MORE: dict[type[ValueType], type[ValueType]] = {
    i32: v2i32, v2i32: v3i32, v3i32: v4i32, v4i32: v5i32
}  # fmt: skip


def _with_status(element: Element[T]) -> Element[ValueType]:
    return Element(_ONE_MORE[element.vt], element.text)


def _modes(
    access: Callable[[Element[T], type[IntType], Mode], _Made], element: Element[T], *needs: Need
) -> _Modes[_Made]:
    return {
        mode: access(element, mode.vaddr, mode).let(
            requires=[*needs, ADDR64] if mode is Mode.ADDR64 else needs
        )
        for mode in Mode
    }


@multiclass
class InModes(Multiclass):
    element: Element[ValueType]


@multiclass
class LoadModes(InModes):
    typed: ClassVar[bool] = False

    @member
    def itself(self) -> _Modes[BufferRead[ValueType, IntType]]:
        return _modes(partial(BufferRead, typed=self.typed), self.element)


@multiclass
class StoreModes(InModes):
    typed: ClassVar[bool] = False

    @member
    def itself(self) -> _Modes[BufferWrite[ValueType, IntType]]:
        return _modes(partial(BufferWrite, typed=self.typed), self.element)


@multiclass
class MtbufLoad(LoadModes):
    typed = True


@multiclass
class MtbufStore(StoreModes):
    typed = True


@multiclass
class MubufLoad(LoadModes):
    lds: bool = False
    """It may write the local data share in place of a register."""

    @member
    def TFE(self) -> _Modes[Instruction]:
        return _modes(partial(BufferRead, tfe=True), _with_status(self.element), BUFFER_TFE)

    @member
    def LDS(self) -> _Modes[Instruction]:
        return _modes(BufferReadToLds, self.element, BUFFER_TO_LDS) if self.lds else {}


@multiclass
class MubufLoadHalf(InModes):
    @member
    def itself(self) -> _Modes[BufferReadHalf[ValueType, IntType]]:
        return _modes(BufferReadHalf, self.element)

    @member
    def TFE(self) -> _Modes[Instruction]:
        return _modes(partial(BufferReadHalf, tfe=True), _with_status(self.element), BUFFER_TFE)


@multiclass
class MubufStore(StoreModes):
    pass


@multiclass
class AtomicsOfMode(Multiclass, Generic[T]):
    """One that yields nothing, and one that yields the old value."""

    change: Element[T]
    mode: Mode

    @member
    def itself(self) -> BufferUpdate[T, IntType]:
        return BufferUpdate(self.change, self.mode.vaddr, self.mode)

    @member
    def RTN(self) -> BufferFetch[T, IntType]:
        return BufferFetch(self.change, self.mode.vaddr, self.mode)


@multiclass
class MubufAtomic(InModes):
    @member
    def itself(self) -> dict[Mode, AtomicsOfMode[ValueType]]:
        modes = {mode: AtomicsOfMode(self.element, mode) for mode in Mode}
        return modes | {Mode.ADDR64: modes[Mode.ADDR64].let(requires=[ADDR64])}
