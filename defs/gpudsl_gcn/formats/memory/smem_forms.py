"""A scalar access in each of its forms of offset."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from gpudsl import Instruction, Multiclass, T, U, allow, i32, i64, member, multiclass

from .elements import DWORD, Element
from .smem import (
    ADDRESS,
    DiscardAt,
    Plus,
    ProbeAt,
    ScalarFetch,
    ScalarRead,
    ScalarUpdate,
    ScalarWrite,
)

_Made = TypeVar("_Made", bound=Instruction)

_NOTHING = allow("encoding-overlap", "on RDNA, adding 0 or null is the same word as adding nothing")


def _forms(
    access: Callable[[Element[T], type[U], Plus], _Made], element: Element[T], base: type[U]
) -> dict[Plus, _Made]:
    forms = {plus: access(element, base, plus) for plus in Plus}
    return forms | {plus: forms[plus].let(allow=[_NOTHING]) for plus in (Plus.IMM, Plus.SGPR)}


@multiclass
class ScalarLoad(Multiclass, Generic[T, U]):
    element: Element[T]
    base: type[U]

    @member
    def itself(self) -> dict[Plus, ScalarRead[T, U]]:
        return _forms(ScalarRead, self.element, self.base)


@multiclass
class ScalarStore(Multiclass, Generic[T, U]):
    element: Element[T]
    base: type[U]

    @member
    def itself(self) -> dict[Plus, ScalarWrite[T, U]]:
        return _forms(ScalarWrite, self.element, self.base)


@multiclass
class ScalarAtomic(Multiclass, Generic[T, U]):
    change: Element[T]
    base: type[U]

    @member
    def itself(self) -> dict[tuple[Plus, str], Instruction]:
        updates: Mapping[Plus, Instruction] = _forms(ScalarUpdate, self.change, self.base)
        fetches: Mapping[Plus, Instruction] = _forms(ScalarFetch, self.change, self.base)
        kinds = {"": updates, "RTN": fetches}
        return {(plus, end): forms[plus] for plus in Plus for end, forms in kinds.items()}


@multiclass
class Probe(Multiclass, Generic[U]):
    base: type[U]

    @member
    def itself(self) -> dict[Plus, ProbeAt[i32, U]]:
        return _forms(ProbeAt, DWORD, self.base)


@multiclass
class Discard(Multiclass):
    @member
    def itself(self) -> dict[Plus, DiscardAt[i32, i64]]:
        return _forms(DiscardAt, DWORD, ADDRESS)
