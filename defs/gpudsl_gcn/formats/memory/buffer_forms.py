"""A buffer access in each mode of addressing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar, Generic, TypeAlias, TypeVar

from gpudsl import (
    Feature,
    Instruction,
    IntType,
    Multiclass,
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
from .capabilities import BUFFER_TFE
from .elements import Element

_Made = TypeVar("_Made", bound=Instruction)
_Modes: TypeAlias = dict[Mode, _Made]

_ONE_MORE: dict[type[ValueType], type[ValueType]] = {
    i32: v2i32, v2i32: v3i32, v3i32: v4i32, v4i32: v5i32
}  # fmt: skip


def _with_status(element: Element[T]) -> Element[ValueType]:
    """No page is ever missing in the emulator, so the status is the 0 above what is loaded."""
    text = element.text.removesuffix(",") + ", and a fault's status,"
    plain: Element[ValueType] = element
    return replace(plain, vt=_ONE_MORE[element.vt], text=text)


def _modes(
    access: Callable[[Element[T], type[IntType], Mode], _Made], element: Element[T]
) -> _Modes[_Made]:
    return {mode: access(element, mode.vaddr, mode) for mode in Mode}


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
    lds: Feature | None = None
    """What a processor needs for it to write the local data share, in place of a register."""

    @member
    def TFE(self) -> _Modes[Instruction]:
        return _modes(partial(BufferRead, tfe=True, needs=BUFFER_TFE), _with_status(self.element))

    @member
    def LDS(self) -> _Modes[Instruction]:
        return _modes(partial(BufferReadToLds, needs=self.lds), self.element) if self.lds else {}


@multiclass
class MubufLoadHalf(InModes):
    @member
    def itself(self) -> _Modes[BufferReadHalf[ValueType, IntType]]:
        return _modes(BufferReadHalf, self.element)

    @member
    def TFE(self) -> _Modes[Instruction]:
        return _modes(
            partial(BufferReadHalf, tfe=True, needs=BUFFER_TFE), _with_status(self.element)
        )


@multiclass
class MubufStore(StoreModes):
    pass


@multiclass
class AtomicsOfMode(Multiclass, Generic[T]):
    """One that yields nothing, and one that yields the old value."""

    change: Element[T]
    mode: Mode
    returns_with: Feature | None

    @member
    def itself(self) -> BufferUpdate[T, IntType]:
        return BufferUpdate(self.change, self.mode.vaddr, self.mode)

    @member
    def RTN(self) -> BufferFetch[T, IntType]:
        return BufferFetch(self.change, self.mode.vaddr, self.mode, needs=self.returns_with)


@multiclass
class MubufAtomic(InModes):
    returns_with: Feature | None = None
    """What a processor needs for the forms that yield the old value."""

    @member
    def itself(self) -> dict[Mode, AtomicsOfMode[ValueType]]:
        return {mode: AtomicsOfMode(self.element, mode, self.returns_with) for mode in Mode}
